// Small pytest projects at random. No test depends on another, so any split of them has the same outcomes.
import fc from 'fast-check'

/** The error of a wide fixture's ending, which falls on the last test of its scope in each process. */
export const WIDE_ENDING = 'a wide fixture ended badly'

const mostly = (usual, ...others) =>
  fc.oneof({ arbitrary: fc.constant(usual), weight: 3 }, { arbitrary: fc.constantFrom(...others), weight: 2 })

const BODIES = {
  passes: 'pass',
  prints: 'print("out"); print("err", file=sys.stderr)',
  warns: 'warnings.warn("old", UserWarning)',
  fails: 'assert 1 == 2',
  raises: 'raise OSError("no")',
  exits: 'sys.exit(0)',
  skips: 'pytest.skip("later")',
  xfails: 'pytest.xfail("known")',
  subtestsPass: 'parts(request, [None, None])',
  subtestFails: 'parts(request, [None, pytest.fail, None])',
  subtestSkips: 'parts(request, [pytest.skip, None])',
}
const MARKS = [
  'skip',
  'skipif(False, reason="")',
  'xfail',
  'xfail(strict=True)',
  'xfail(run=False)',
  'slow',
  'parametrize("n", [1, 2])',
]
const HOOKS = [
  'def pytest_collection_modifyitems(items): items.reverse()',
  'def pytest_collection_modifyitems(items): items[:] = [item for item in items if "1" not in item.name]',
  'def pytest_runtest_setup(item):\n    if "2" in item.name: pytest.skip("by a hook")',
  'def pytest_runtest_call(item):\n    if "2" in item.name: raise ValueError("by a hook")',
  '@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_makereport(call):\n    report = (yield).get_result()\n    if call.when == "call" and call.excinfo and call.excinfo.errisinstance(OSError):\n        report.outcome, report.longrepr = "skipped", ("f", 1, "forgiven")',
  'def pytest_configure(config): config.option.markexpr = config.option.markexpr or "not slow"',
  'def pytest_runtestloop(session): print("before the loop")',
  'def pytest_sessionfinish(session): session.exitstatus = 1',
  'def pytest_sessionfinish(exitstatus): os._exit(int(exitstatus))',
]
const ARGUMENTS = [
  '-x',
  '-s',
  '-v',
  '-m slow',
  '-k not(_0)',
  '-W error::UserWarning',
  '--runxfail',
  '--continue-on-collection-errors',
  '--deselect test_m0.py::test_0',
  '--import-mode=importlib',
]

const fixture = fc.record({
  scope: fc.constantFrom('function', 'class', 'module', 'package', 'session'),
  fault: mostly('none', 'setup', 'skip', 'teardown'),
  hasParams: mostly(false, true),
  isAutouse: mostly(false, false, true),
})
const test = fc.record({
  body: mostly('passes', ...Object.keys(BODIES)),
  mark: mostly('', ...MARKS),
  uses: fc.subarray([0, 1, 2], { maxLength: 2 }),
})
const module = fc.record({
  kind: mostly('functions', 'class', 'class', 'unittest', 'unittest', 'broken', 'skipped'),
  tests: fc.array(test, { minLength: 1, maxLength: 4, size: 'max' }),
})

function fixtureText({ scope, fault, hasParams, isAutouse }, number) {
  const ending = scope === 'function' ? 'its own fixture ended badly' : WIDE_ENDING
  return `@pytest.fixture(scope="${scope}", autouse=${isAutouse ? 'True' : 'False'}, params=${hasParams ? '[1, 2]' : 'None'})
def f${number}():
    ${{ setup: 'raise RuntimeError("no setup")', skip: 'pytest.skip("no fixture")' }[fault] ?? 'pass'}
    yield
    ${fault === 'teardown' ? `raise RuntimeError("${ending}")` : 'pass'}`
}

function moduleText({ kind, tests }, mayXfail) {
  const isMethod = kind === 'class' || kind === 'unittest'
  const functions = tests.map(({ body, mark: wanted, uses }, number) => {
    const isUnittest = kind === 'unittest'
    const mark = (wanted.startsWith('xfail') && !mayXfail) || (isUnittest && wanted.startsWith('param')) ? '' : wanted
    const fixtures = isUnittest ? [] : ['request', ...uses.map((used) => `f${used}`)]
    const names = [...(isMethod ? ['self'] : []), ...fixtures, ...(mark.startsWith('param') ? ['n'] : [])]
    const code = isUnittest ? BODIES[body].replace('request', 'self') : BODIES[body]
    const lines = [...(mark ? [`@pytest.mark.${mark}`] : []), `def test_${number}(${names.join(', ')}): ${code}`]
    return lines.map((line) => (isMethod ? `    ${line}` : line)).join('\n')
  })
  const head = {
    class: 'class TestIt:',
    unittest: 'class TestIt(unittest.TestCase):',
    broken: 'import not_there',
    skipped: 'pytest.importorskip("not_there")',
  }[kind]
  return `import sys, unittest, warnings, pytest
def parts(owner, deeds):
    if not hasattr(pytest, "Subtests"): return
    for at, deed in enumerate(deeds):
        with (owner.subTest if hasattr(owner, "subTest") else owner.getfixturevalue("subtests").test)(at=at):
            if deed: deed("in a subtest")
${head ?? ''}
${functions.join('\n')}
`
}

export const projects = fc
  .record({
    fixtures: fc.array(fixture, { minLength: 3, maxLength: 3 }),
    modules: fc.array(module, { minLength: 1, maxLength: 3, size: 'max' }),
    hook: mostly('', ...HOOKS),
    args: fc.subarray(ARGUMENTS, { maxLength: 2 }),
    isHealthy: fc.boolean(),
  })
  .map(({ fixtures: drawn, modules, hook, args, isHealthy }) => {
    // Or nearly every project would be red, whatever else it does.
    const fixtures = drawn.map((each) => (isHealthy ? { ...each, fault: 'none' } : each))
    // pytest forgives an xfail test for the endings that fall on it, so the verdict would depend on the split.
    const mayXfail = fixtures.every(({ fault }) => fault !== 'teardown')
    const files = {
      'pytest.ini': '[pytest]\nmarkers = slow',
      'conftest.py': ['import os, pytest', ...fixtures.map(fixtureText), hook].join('\n'),
      ...Object.fromEntries(modules.map((each, number) => [`test_m${number}.py`, moduleText(each, mayXfail)])),
    }
    return { files, args: args.flatMap((arg) => arg.split(' ')) }
  })
