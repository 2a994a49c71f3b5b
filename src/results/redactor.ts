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
  /** Longest first, so that a secret that holds another goes whole. */
  #forms: string[] = []

  /** Returns the secret's forms, for a log to mask. */
  add(secret: string): string[] {
    const forms = secret.trim() ? formsOf(secret) : []
    this.#forms = [...new Set([...this.#forms, ...forms])].sort((a, b) => b.length - a.length)
    return [...new Set(forms)]
  }

  text(text: string): string {
    let clean = text
    for (const form of this.#forms) clean = clean.replaceAll(form, MASK)
    return this.#forms.length > 0 && clean.includes('...') ? this.#aroundEllipses(clean) : clean
  }

  /** A filter for one stream. It holds back only what may be the start of a secret; call it with nothing to flush. */
  stream(): (chunk?: Buffer) => Buffer {
    // latin1 maps bytes to characters one to one, so other bytes pass unchanged.
    const forms = this.#forms.map((form) => Buffer.from(form).toString('latin1'))
    let held = ''
    return (chunk) => {
      if (forms.length === 0) return chunk ?? Buffer.alloc(0)
      let text = held + (chunk?.toString('latin1') ?? '')
      for (const form of forms) text = text.replaceAll(form, MASK)
      const keep = chunk ? Math.max(...forms.map((form) => overlap(text, form))) : 0
      held = text.slice(text.length - keep)
      return Buffer.from(text.slice(0, text.length - keep), 'latin1')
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

/** The length of the longest end of `left` with which `right` starts. */
function overlap(left: string, right: string): number {
  for (let start = Math.max(0, left.length - right.length); start < left.length; start++) {
    if (left[start] === right[0] && right.startsWith(left.slice(start))) return left.length - start
  }
  return 0
}
