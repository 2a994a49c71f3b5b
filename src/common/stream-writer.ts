import type { Writable } from 'node:stream'

/** Writes a log's lines and raw output to one stream, and knows whether a line is open. */
export class StreamWriter {
  readonly #stream: Writable
  #lineIsOpen = false

  constructor(stream: Writable) {
    this.#stream = stream
    // A reader that went away, such as `head`, must not keep us from cleaning up.
    stream.on('error', () => undefined)
  }

  endLine(): void {
    if (this.#lineIsOpen) this.#stream.write('\n')
    this.#lineIsOpen = false
  }

  line(text: string): void {
    this.endLine()
    this.#stream.write(`${text}\n`)
  }

  raw(chunk: Uint8Array): Promise<void> {
    if (chunk.length > 0) this.#lineIsOpen = chunk.at(-1) !== 0x0a
    return new Promise((resolve) => this.#stream.write(chunk, () => resolve()))
  }
}
