const MASK = '***'
// A shorter piece of a secret, such as a JSON key file's `{`, says nothing and would garble everything.
const SHORTEST_PIECE = 6

/** The secret as programs print it: whole, by line, escaped and encoded. */
function formsOf(secret: string): string[] {
  const whole = secret.trim()
  const pieces = [
    ...whole.split('\n').map((line) => line.trim()),
    JSON.stringify(whole).slice(1, -1),
    whole.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll("'", "\\'"),
    encodeURIComponent(whole),
    Buffer.from(whole).toString('base64'),
  ]
  return [whole, ...pieces.filter((piece) => piece.length >= SHORTEST_PIECE)]
}

/** Removes secrets from text. Result files never pass through the runner's own masking. */
export class Redactor {
  #forms: string[] = []

  /** Returns the secret's forms, for a log to mask. */
  add(secret: string): string[] {
    const forms = secret.trim() ? formsOf(secret) : []
    this.#forms = [...new Set([...this.#forms, ...forms])]
    return [...new Set(forms)]
  }

  text(text: string): string {
    const { clean } = masked(text, this.#forms, text.length)
    return this.#forms.length > 0 && clean.includes('...') ? this.#aroundEllipses(clean) : clean
  }

  /** A filter for one stream. It holds back only what may be the start of a secret; call it with nothing to flush. */
  stream(): (chunk?: Buffer) => Buffer {
    // latin1 maps bytes to characters one to one, so other bytes pass unchanged.
    const forms = this.#forms.map((form) => Buffer.from(form).toString('latin1'))
    let held = ''
    return (chunk) => {
      if (forms.length === 0) return chunk ?? Buffer.alloc(0)
      const text = held + (chunk?.toString('latin1') ?? '')
      const undecided = chunk ? Math.max(...forms.map((form) => overlap(text, form.slice(0, -1)))) : 0
      const { clean, rest } = masked(text, forms, text.length - undecided)
      held = rest
      return Buffer.from(clean, 'latin1')
    }
  }

  // pytest shortens a long value to 'start...end', which leaves both ends of a secret.
  #aroundEllipses(text: string): string {
    const parts = text.split('...')
    const cleaned = parts.map((part, index) => {
      let rest = part
      for (const form of this.#forms) {
        const start = index < parts.length - 1 ? overlap(rest, form) : 0
        if (start >= SHORTEST_PIECE) rest = rest.slice(0, -start) + MASK
        const end = index > 0 ? overlap(form, rest) : 0
        if (end >= SHORTEST_PIECE) rest = MASK + rest.slice(end)
      }
      return rest
    })
    return cleaned.join('...')
  }
}

/** Masks the forms that start before `end`. All are found first, so that one secret that holds another goes whole. */
function masked(text: string, forms: readonly string[], end: number): { clean: string; rest: string } {
  const spans: [number, number][] = []
  for (const form of forms) {
    for (let at = text.indexOf(form); at >= 0 && at < end; at = text.indexOf(form, at + form.length)) {
      spans.push([at, at + form.length])
    }
  }
  let clean = ''
  let done = 0
  for (const [start, stop] of spans.sort(([a], [b]) => a - b)) {
    if (start >= done) clean += text.slice(done, start) + MASK
    done = Math.max(done, stop)
  }
  return { clean: clean + text.slice(done, end), rest: text.slice(Math.max(done, end)) }
}

/** The length of the longest end of `left` with which `right` starts. */
function overlap(left: string, right: string): number {
  for (let start = Math.max(0, left.length - right.length); start < left.length; start++) {
    if (left[start] === right[0] && right.startsWith(left.slice(start))) return left.length - start
  }
  return 0
}
