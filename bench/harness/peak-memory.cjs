// Preloaded into a measured Node process, to report its own peak memory in KiB, without its children's.
const report = process.env.BENCH_PEAK_FILE
delete process.env.BENCH_PEAK_FILE
if (report) process.on('exit', () => require('node:fs').writeFileSync(report, String(process.resourceUsage().maxRSS)))
