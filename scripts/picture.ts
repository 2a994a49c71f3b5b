// Makes docs/summary.png: the gate's summary of a real run of a small project. Needs pytest, cmark-gfm and chromium.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { measureAction } from '../bench/harness/action.ts'
import { ROOT, scratch } from '../bench/harness/scratch.ts'

const SETTINGS = `
defaults: { retries: 1, device_check: off }
devices:
  a100: { device_type: cuda12, device_name: a100-40gb, total_workers: 3, env: { ARCH: sm80 } }
  h100: { device_type: cuda12, device_name: h100-80gb, env: { ARCH: sm90 } }
suites:
  unit: { when_changed: [src] }
  kernels: { when_changed: [csrc], devices: [h100] }
`
const TESTS = `
import ctypes, os, time, pytest

@pytest.mark.parametrize("length", range(24))
def test_attention(length): time.sleep(0.25)

def test_fused_kernel():
    if os.environ["ARCH"] == "sm90": ctypes.string_at(0)

def test_download():
    if os.environ["ARCH"] == "sm80" and not os.path.exists("tried"):
        open("tried", "w")
        raise ConnectionResetError("the hub closed the connection")
`
const STYLE = `
body { font: 14px/1.5 "Liberation Sans", sans-serif; color: #1f2328; margin: 8px 24px }
h2 { border-bottom: 1px solid #d1d9e0; padding-bottom: 6px }
table { border-collapse: collapse; margin-bottom: 12px } td, th { border: 1px solid #d1d9e0; padding: 5px 11px }
code, pre { font: 12px/1.45 "DejaVu Sans Mono", monospace; background: #f0f2f4; border-radius: 5px; padding: 2px 4px }
pre { padding: 12px }
`

const cwd = scratch({ '.github/accel-test.yml': SETTINGS, 'tests/test_model.py': TESTS })
const change_report = '{ "src": true, "csrc": false }'
const { plan = '', matrix = '' } = (await measureAction('', { mode: 'resolve', flavor: 'all', change_report }, { cwd }))
  .outputs
for (const { flavor, worker_group } of JSON.parse(matrix).include)
  await measureAction('', { plan, flavor, worker_group: String(worker_group), results_dir: 'results' }, { cwd })
const jobs = '{ "plan": { "result": "success" }, "test": { "result": "failure" } }'
const { summary } = await measureAction('gate', { jobs, plan, results: 'results' }, { cwd })

// Less the two longest and least telling tables.
const input = summary.replace(/^### (Slowest tests|Jobs)\n\n.*?(?=^### |$(?![\s\S]))/gms, '')
const body = execFileSync('cmark-gfm', ['--unsafe', '--extension', 'table'], { input, encoding: 'utf8' })
const page = join(
  scratch({ 'page.html': `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>${body}` }),
  'page.html',
)
const browser = ['--headless', '--no-sandbox', '--hide-scrollbars', '--host-resolver-rules=MAP * ~NOTFOUND']
const view = ['--window-size=920,790', '--force-device-scale-factor=1.5']
execFileSync('chromium', [...browser, ...view, `--screenshot=${join(ROOT, 'docs/summary.png')}`, `file://${page}`], {
  stdio: 'ignore',
})
