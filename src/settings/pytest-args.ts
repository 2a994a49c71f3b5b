// The options of pytest and its usual plugins that have a value, and those that have none.
const TAKES_VALUE =
  /^(-[lqsvx]*[kmpcoWnr]|--(ignore|ignore-glob|deselect|junit-?xml|basetemp|rootdir|confcutdir|config-file|override-ini|log-file|report-log|html|cov|cov-config|cov-report))$/
const TAKES_NONE =
  /^(-[lqsvx]+|-[nr].+|--.*=.*|--(pyargs|verbose|quiet|exitfirst|lf|ff|sw|pdb|trace|strict-markers|doctest-modules))$/

/** Whether the argument at this place names tests, and is not an option or an option's value. */
export function namesPath(
  args: readonly string[],
  at: number,
  exists = (arg: string): boolean => /\/|^tests?$/.test(arg),
): boolean {
  const [arg = '', before = ''] = [args[at], args[at - 1]]
  if (arg.startsWith('-') || TAKES_VALUE.test(before)) return false
  return !before.startsWith('-') || TAKES_NONE.test(before) || /\.py$|::/.test(arg) || exists(arg)
}

export const optionsOf = (args: readonly string[]): string[] => args.filter((_, at) => !namesPath(args, at))
export const pathsOf = (args: readonly string[]): string[] => args.filter((_, at) => namesPath(args, at))
