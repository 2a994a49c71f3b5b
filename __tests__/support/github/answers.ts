// What a file of `routes/` is given, and the answers that it can give.

export interface Request {
  method: string
  /** Less the API's prefix and `/repos/acme/lib`, and still encoded. */
  path: string
  /** The decoded `:name` and `*name` parts of the route. */
  params: Record<string, string>
  query: Record<string, string>
  headers: Record<string, string>
  /** Parsed where it is JSON. */
  body?
  bytes: Buffer
  /** Of the answer: 0 for a dropped connection. */
  status?: number
}

export interface Answer {
  /** Default 200. With 0, the connection is dropped. */
  status?: number
  /** Sent as JSON unless it is text. */
  body?: unknown
  headers?: Record<string, string | number>
}

/**
 * `['GET /pulls/:number', 'pull-requests: read', handler]`, where `*name` may hold slashes. A path is below
 * `/repos/acme/lib`, unless it starts with `//`, which stands for the server's root.
 */
export type Route = [route: string, needs: string | undefined, handle: (request: Request) => Answer | Promise<Answer>]

/** What a route needs that is not of the REST API, and checks a signature or a token of its own. */
export const OWN_CREDENTIALS = 'own credentials'

export const refusal = (status, message, more = {}): Answer => ({
  status,
  body: { message, ...more, documentation_url: 'https://docs.github.com/rest', status: String(status) },
})
export const NOT_FOUND = refusal(404, 'Not Found')
export const FORBIDDEN = refusal(403, 'Resource not accessible by integration')
export const DROPPED: Answer = { status: 0 }
/** A 422, with an error such as `{ resource: 'Release', code: 'already_exists', field: 'tag_name' }`. */
export const invalid = (error) => refusal(422, 'Validation Failed', { errors: [error] })
export const serverError = (status = 502): Answer => ({ status, body: '<html>\n<title>Unicorn!</title>\n</html>' })

/** The hourly limit, which ends at `reset`, in seconds since the epoch. */
export const rateLimited = (reset): Answer => ({
  ...refusal(403, 'API rate limit exceeded for installation.'),
  headers: { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': reset },
})

/** The limit on bursts, which may say how many seconds to wait. */
export const throttled = (seconds?): Answer => ({
  ...refusal(403, 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.'),
  headers: seconds === undefined ? {} : { 'retry-after': seconds },
})

/** One page of a list: 30 items, or up to 100. With `key`, the page is an object that holds the list. */
export function paged({ path, query, headers }: Request, items: unknown[], key?: string): Answer {
  const size = Math.min(Number(query.per_page) || 30, 100)
  const number = Number(query.page) || 1
  const last = Math.ceil(items.length / size)
  const links = Object.entries({
    ...(number > 1 && { prev: number - 1 }),
    ...(number < last && { next: number + 1, last }),
  }).map(([rel, page]) => {
    // As on GitHub, the links name the repository by its id.
    const search = new URLSearchParams({ ...query, page: String(page) })
    return `<${headers['x-api-url']}/repositories/1${path}?${search}>; rel="${rel}"`
  })
  const slice = items.slice((number - 1) * size, number * size)
  return {
    body: key ? { total_count: items.length, [key]: slice } : slice,
    headers: links.length > 0 ? { link: links.join(', ') } : {},
  }
}
