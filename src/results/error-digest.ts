import { digestOf } from '../common/digest.ts'

/** A file in a temporary folder keeps its name, which may be all that tells two errors apart. */
function temporary(path: string): string {
  const [first = '', ...below] = path.replace(/^.*?\/tmp\//, '').split('/')
  // tempfile ends a name with eight random characters, and pytest a folder's with a count.
  return `<tmp>/${below.at(-1)?.replace(/\d+$/, '') ?? first.replace(/[a-z0-9_]{8}(?=\.|$)|\d+$/, '')}`
}

// What differs between two runs of the same failure.
const UNSTEADY: [RegExp, string | ((found: string) => string)][] = [
  [/(?<![\w.>-])(\/var)?\/tmp\/[^\s'"`:,;()<>[\]\\]+/g, temporary],
  [/\btmp[a-z0-9_]{8}\b/g, '<tmp>'],
  [
    /(?<=\bat )0x[0-9a-f.]+|\b0x[0-9a-f]{10,16}\b|(?<=\.\.\.)[ at]{0,4}[0-9a-fx]{1,18}(?=>)|(?<= id='|, (?:started|stopped)(?: daemon)? )[\d.]{4,20}|(?<=\.\.\.)[ id=']{0,5}\d{1,20}(?='>)/gi,
    '<address>',
  ],
  [/(?<=\b(localhost|127\.0\.0\.1|0\.0\.0\.0)(:|', |', port=))[3-6]\d{4}\b|(?<=\bpid[ =:]{1,2})\d+/gi, '<number>'],
  [
    /\b(\d{4}-\d\d-\d\d[T ])?\d\d?:\d\d:\d\d([.,]\d+)?|\b(1[6-9]|2\d)\d{8}\.\d+|(?<=datetime\()\d+(, \d+){6}/g,
    '<time>',
  ],
  [/(?<![\w.])\d{1,12}(\.\d+)? ?([mµun]?s|secs?|(milli)?seconds?)\b/g, '<time>'],
]

/** Two failures with the same digest have the same error. */
export function errorDigest(identity: string): string {
  return digestOf(UNSTEADY.reduce((text, [pattern, by]) => text.replace(pattern, by as string), identity))
}

/** Of all a test's failures together. Undefined if any can't be compared, as a crash can't. */
export function jointDigest(digests: readonly (string | null)[]): string | undefined {
  if (digests.length === 0 || digests.includes(null)) return undefined
  return digestOf([...new Set(digests)].sort().join())
}
