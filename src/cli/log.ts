import type { Writable } from 'node:stream'
import type { Annotation, Log } from '../common/log.ts'
import { StreamWriter } from '../common/stream-writer.ts'

/** A terminal's log. Output goes to `stream`; warnings and errors always go to standard error. */
export function terminalLog(stream: Writable): Log {
  const writer = new StreamWriter(stream)
  const alert =
    (level: string): Log['error'] =>
    (message: string, { file, line }: Annotation = {}): void => {
      const place = line ? `${file}:${line}` : file
      const where = file && place && !message.includes(place) ? ` (${place})` : ''
      writer.endLine()
      process.stderr.write(`${level}: ${message}${where}\n`)
    }
  return {
    info: (text) => writer.line(text),
    output: (chunk) => writer.raw(chunk),
    warning: alert('warning'),
    error: alert('error'),
    group(title, work) {
      writer.line(`--- ${title}`)
      return work()
    },
    // A terminal can't mask. The job has removed its secrets from all that it shows.
    mask: () => undefined,
  }
}
