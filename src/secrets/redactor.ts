const MASK = '***'
const ELLIPSIS = '...'
// A shorter piece of a secret, such as a JSON key file's `{`, says nothing and would garble everything.
const SHORTEST_PIECE = 6

/** The characters that depend on the secret alone, wherever it starts in what was encoded: `user:token`, say. */
function base64Cores(secret: string): string[] {
  const bytes = Buffer.from(secret)
  return [0, 1, 2].map((lead) =>
    Buffer.concat([Buffer.alloc(lead), bytes])
      .toString('base64')
      .slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3)),
  )
}

/** As Python's `json` writes it, and as pytest does in a test's id. */
function asciiForms(secret: string): string[] {
  const hex = (character: string, digits: number): string => character.charCodeAt(0).toString(16).padStart(digits, '0')
  const wide = (text: string): string => text.replace(/[\u0080-\uffff]/g, (character) => `\\u${hex(character, 4)}`)
  const inId = secret.replaceAll('\\', '\\\\').replace(/[\u0080-\u00ff]/g, (character) => `\\x${hex(character, 2)}`)
  return [wide(JSON.stringify(secret).slice(1, -1)), wide(inId)]
}

/** The secret as programs print it: whole, by line, escaped and encoded. */
function formsOf(secret: string): string[] {
  const whole = secret.trim()
  const inXml = whole.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  const pieces = [
    ...whole.split('\n').map((line) => line.trim()),
    JSON.stringify(whole).slice(1, -1),
    whole.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll("'", "\\'"),
    ...asciiForms(whole),
    inXml,
    inXml.replaceAll('"', '&quot;'),
    encodeURIComponent(whole),
    Buffer.from(whole).toString('base64'),
    ...base64Cores(whole),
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
    return this.#forms.length > 0 ? masked(text, this.#forms, text.length).clean : text
  }

  /** A filter for one stream. It holds back only what may be part of a secret; call it with nothing to flush. */
  stream(): (chunk?: Buffer) => Buffer {
    // latin1 maps bytes to characters one to one, so other bytes pass unchanged.
    const forms = this.#forms.map((form) => Buffer.from(form).toString('latin1'))
    let held = ''
    // Dots are pytest's progress, so they are shown at once, and remembered in case they are an ellipsis.
    let shownDots = ''
    return (chunk) => {
      if (forms.length === 0) return chunk ?? Buffer.alloc(0)
      const text = shownDots + held + (chunk?.toString('latin1') ?? '')
      const end = chunk ? text.length - undecided(text, forms) : text.length
      const { clean, rest } = masked(text, forms, Math.max(end, shownDots.length))
      const fresh = clean.startsWith(shownDots) ? clean.slice(shownDots.length) : clean
      held = rest
      shownDots = trailingDots(clean)
      return Buffer.from(fresh, 'latin1')
    }
  }
}

type Span = [start: number, stop: number]

function wholeSpans(text: string, form: string): Span[] {
  const spans: Span[] = []
  for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length))
    spans.push([at, at + form.length])
  return spans
}

/** pytest shortens a long value to 'start...end', which leaves both ends of a secret. */
function spansAroundEllipses(text: string, forms: readonly string[]): Span[] {
  const spans: Span[] = []
  for (const { index: start, 0: dots } of text.matchAll(/\.{3,}/g)) {
    const stop = start + dots.length
    const before = text.slice(Math.max(0, start - SHORTEST_PIECE), start)
    const after = text.slice(stop, stop + SHORTEST_PIECE)
    for (const form of forms) {
      const head = form.includes(before) ? overlap(text.slice(0, start), form) : 0
      if (head >= SHORTEST_PIECE) spans.push([start - head, start])
      const tail = form.includes(after) ? overlap(form, text.slice(stop)) : 0
      if (tail >= SHORTEST_PIECE) spans.push([stop, stop + tail])
    }
  }
  return spans
}

/** Masks the spans that start before `end`. All are found first, so that one secret that holds another goes whole. */
function masked(text: string, forms: readonly string[], end: number): { clean: string; rest: string } {
  const spans = forms.flatMap((form) => wholeSpans(text, form)).concat(spansAroundEllipses(text, forms))
  let clean = ''
  let done = 0
  for (const [start, stop] of spans.filter(([start]) => start < end).sort(([a], [b]) => a - b)) {
    if (start >= done) clean += text.slice(done, start) + MASK
    done = Math.max(done, stop)
  }
  return { clean: clean + text.slice(done, end), rest: text.slice(Math.max(done, end)) }
}

function trailingDots(text: string): string {
  return /\.*$/.exec(text.slice(-ELLIPSIS.length))?.[0] ?? ''
}

/** How much of the text's end may still turn out to be a secret, or either end of a shortened one. */
function undecided(text: string, forms: readonly string[]): number {
  const dots = trailingDots(text).length % ELLIPSIS.length
  const ellipsis = text.lastIndexOf(ELLIPSIS)
  const after = ellipsis < 0 ? '' : text.slice(ellipsis + ELLIPSIS.length)
  const lengths = forms.map((form) => {
    const start = form.slice(0, -1)
    const head = dots > 0 ? overlap(text.slice(0, -dots), start) : 0
    return Math.max(
      overlap(text, start),
      head >= SHORTEST_PIECE ? head + dots : 0,
      form.includes(after) ? after.length : 0,
    )
  })
  return Math.max(...lengths)
}

/** The length of the longest end of `left` with which `right` starts. */
function overlap(left: string, right: string): number {
  for (let start = Math.max(0, left.length - right.length); start < left.length; start++) {
    if (left[start] === right[0] && right.startsWith(left.slice(start))) return left.length - start
  }
  return 0
}
