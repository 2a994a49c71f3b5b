/** Ends the run with each reason for a skip and one plain line of counts. With ACCEL_RIG_REQUIRED a skip is a failure. */
export default class ClosingLine {
  onTestRunEnd(modules, unhandledErrors) {
    const results = modules.flatMap((module) => [...module.children.allTests()].map((test) => test.result()))
    const count = (state) => results.filter((result) => result.state === state).length
    const reasons = results.filter(({ state }) => state === 'skipped').map(({ note }) => note ?? 'filtered out')
    for (const reason of new Set(reasons)) {
      process.stdout.write(`Skipped ${reasons.filter((other) => other === reason).length}: ${reason}\n`)
    }
    const forbidden = process.env.ACCEL_RIG_REQUIRED ? reasons.length : 0
    const broken = modules.filter((module) => module.errors().length > 0).length + unhandledErrors.length
    const skipped = reasons.length > forbidden ? `, ${reasons.length} skipped` : ''
    const failed = count('failed') + broken + forbidden
    if (failed > 0) process.exitCode = 1
    process.stdout.write(`${count('passed')} passed, ${failed} failed${skipped}\n`)
  }
}
