// GitHub's REST API on loopback. A file of `routes/` default-exports `(github) => ({ state, routes })`.
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { type Answer, FORBIDDEN, NOT_FOUND, OWN_CREDENTIALS, type Request, type Route, refusal } from './answers.ts'

export interface Options {
  /** As a workflow's `permissions`, such as `{ contents: 'read' }`. Default: all of them. */
  permissions?: Record<string, 'read' | 'write'>
  /** `/api/v3` for GitHub Enterprise Server. */
  prefix?: string
  /** A git repository from which comparisons and pull requests' files are worked out. */
  origin?: string
}

const ROUTES = new URL('routes/', import.meta.url)
const REPOSITORY = /^\/(repos\/acme\/lib|repositories\/1)(?=\/|$)/

/** The parameters, if the request is for this route. */
function match(route: string, { method, path }: Request) {
  const pattern = route
    .replaceAll('.', '\\.')
    .replace(/([:*])(\w+)/g, (_, sign, name) => `(?<${name}>${sign === ':' ? '[^/]' : '.'}+)`)
  const found = new RegExp(`^${pattern}$`).exec(`${method} ${path}`)
  const params = Object.entries(found?.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)])
  return found ? Object.fromEntries(params) : undefined
}

async function read(incoming, { url, prefix }): Promise<Request> {
  const { pathname, searchParams } = new URL(incoming.url, url)
  const below = pathname.startsWith(prefix) ? pathname.slice(prefix.length) : ''
  const bytes = await buffer(incoming)
  const isJson = bytes.length > 0 && /^application\/json; charset/.test(incoming.headers['content-type'] ?? '')
  return {
    method: incoming.method,
    path: REPOSITORY.test(below) ? below.replace(REPOSITORY, '') : `/${pathname}`,
    params: {},
    query: Object.fromEntries(searchParams),
    headers: { ...incoming.headers, 'x-api-url': url },
    body: isJson ? JSON.parse(bytes.toString()) : undefined,
    bytes,
  }
}

function send(response, { status = 200, body, headers }: Answer) {
  if (status === 0) return response.destroy()
  const isText = typeof body === 'string' || Buffer.isBuffer(body)
  const type = `${isText ? 'text/html' : 'application/json'}; charset=utf-8`
  response.writeHead(status, { 'content-type': type, 'x-ratelimit-remaining': 999, ...headers })
  response.end(isText ? body : JSON.stringify(body))
}

export async function serveGithub({ permissions, prefix = '', origin }: Options = {}) {
  const routes: Route[] = []
  const interceptors = []

  function isAllowed(needs) {
    const [scope, level] = needs?.split(': ') ?? []
    return !level || !github.permissions || [level, 'write'].includes(github.permissions[scope])
  }

  function handle(request: Request) {
    const hasToken = request.headers.authorization?.replace(/^(token|bearer) /i, '') === github.token
    for (const [route, needs, handler] of routes) {
      const params = (hasToken || needs === OWN_CREDENTIALS) && match(route, request)
      if (params) return isAllowed(needs) ? handler(Object.assign(request, { params })) : FORBIDDEN
    }
    return hasToken ? NOT_FOUND : refusal(401, 'Bad credentials')
  }

  const server = createServer(async (incoming, response) => {
    const request = await read(incoming, github)
    github.requests.push(request)
    const interceptor = interceptors.find(({ route, times }) => times > 0 && match(route, request))
    if (interceptor) interceptor.times--
    const answer = (await interceptor?.act(request, () => handle(request))) ?? (await handle(request))
    request.status = answer.status ?? 200
    send(response, answer)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  const url = `http://127.0.0.1:${port}${prefix}`
  const token = 'dummy-token'

  const github = {
    ...{ port, url, prefix, token, permissions, origin, repository: 'acme/lib' },
    env: { GITHUB_API_URL: url, GITHUB_SERVER_URL: `http://127.0.0.1:${port}` },
    context: { 'github.token': token, 'github.repository': 'acme/lib' },
    requests: [] as Request[],
    /** Every request so far, as `GET /pulls/7`. */
    calls: () => github.requests.map(({ method, path }) => `${method} ${path}`),
    /**
     * Runs `act(request, handle)` for the next `times` requests to a route. It may change the state and return nothing,
     * or return an answer in the usual one's place, even after `await handle()` has let the request take effect.
     */
    intercept: (route: string, act, times = 1) => void interceptors.push({ route, act, times }),
    /** Gives one of `answers.ts` to the next `times` requests to a route, which take no effect. */
    fail: (route: string, answer: Answer, times = 1) => github.intercept(route, () => answer, times),
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
  for (const file of readdirSync(ROUTES)) {
    const name = file.replace(/\.ts$/, '')
    const { state, routes: own } = (await import(`./routes/${name}.ts`)).default(github)
    github[name] = state
    routes.push(...own)
  }
  return github
}
