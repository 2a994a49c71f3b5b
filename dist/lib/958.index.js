export const id = 958;
export const ids = [958];
export const modules = {

/***/ 2645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ir: () => (/* binding */ apiOf),
  A6: () => (/* binding */ eventOf),
  ng: () => (/* binding */ runOf),
  Gh: () => (/* binding */ serverUrlOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: ./src/ports/clock.ts
var ports_clock = __webpack_require__(3810);
// EXTERNAL MODULE: ./src/ports/errors.ts
var ports_errors = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
// EXTERNAL MODULE: ./src/github/api.ts
var api = __webpack_require__(8943);
;// CONCATENATED MODULE: ./src/github/retry.ts
const BACKOFF_SECONDS = [0.5, 1.5, 4];
// The primary limit can last an hour. A job that waits that long is better failed.
const LONGEST_WAIT_SECONDS = 90;
function isRateLimit({ status, message, headers }) {
    const says = headers['retry-after'] !== undefined ||
        String(headers['x-ratelimit-remaining']) === '0' ||
        /rate limit/i.test(message);
    return status === 429 || (status === 403 && says);
}
/** How long to wait before trying again, after `failures` earlier ones. Undefined to give up. */
function retryDelay(refusal, failures, isRepeatable, now) {
    const backoff = BACKOFF_SECONDS[failures];
    if (backoff === undefined)
        return undefined;
    if (!isRateLimit(refusal))
        return isRepeatable && (refusal.status === 0 || refusal.status >= 500) ? backoff : undefined;
    const { headers } = refusal;
    const untilReset = String(headers['x-ratelimit-remaining']) === '0' ? Number(headers['x-ratelimit-reset']) - now + 1 : Number.NaN;
    const wait = [Number(headers['retry-after']), untilReset].find(Number.isFinite) ?? 60 * 2 ** failures;
    return wait <= LONGEST_WAIT_SECONDS ? Math.max(backoff, wait) : undefined;
}

;// CONCATENATED MODULE: ./src/github/client.ts






const ANSWER_MS = 60_000;
const PAGE_SIZE = 100;
function failure(refusal, what, { needs }, codes) {
    const { status } = refusal;
    const isHtml = refusal.message.trimStart().startsWith('<');
    const said = (0,wording/* shortened */.vI)((0,wording/* firstLine */.TM)(isHtml ? (external_node_http_.STATUS_CODES[status] ?? '') : refusal.message).replace(/ - https:\S+$|\.$/, ''), 300);
    const because = (text) => new api/* ApiError */.hD(text, isRateLimit(refusal) ? 429 : status, codes);
    if (isRateLimit(refusal))
        return because(`GitHub's rate limit stopped ${what} (${said}). Run the job again once the limit has reset.`);
    if (status === 403)
        return because(`GitHub refused ${what} (403 ${said}). Add "${needs}" to the job's permissions.`);
    if (status === 401)
        return because(`GitHub did not accept the token for ${what} (401 ${said}). Check the token input.`);
    if (status === 404)
        return because(`GitHub did not find ${what} (404 ${said}). Check the name, and that the job has "${needs}".`);
    if (status === 0)
        return because(`GitHub did not answer ${what} (${said}). Check the runner's network, and run the job again.`);
    return because(`GitHub answered ${what} with ${status} (${said}).${status >= 500 ? ' Run the job again.' : ''}`);
}
function payloadOf({ body, file }) {
    const headers = { 'x-github-api-version': '2022-11-28' };
    if (!file)
        return { headers, data: body, request: { signal: AbortSignal.timeout(ANSWER_MS) } };
    return {
        headers: { ...headers, 'content-type': 'application/octet-stream', 'content-length': file.size },
        data: file.open(),
        // To follow a redirect, fetch would keep a copy of all that it has sent.
        request: { redirect: 'error' },
    };
}
function parsed({ data }, what) {
    if (typeof data !== 'string' || data === '')
        return data;
    throw new api/* ApiError */.hD(`The answer to ${what} is not JSON. Check GITHUB_API_URL and any proxy.`, 0);
}
function connect({ token, apiUrl, repository, clock, log }) {
    const baseUrl = apiUrl.replace(/\/+$/, '');
    // Loaded at the first call: many runs make none.
    const load = async () => (await __webpack_require__.e(/* import() */ 413).then(__webpack_require__.bind(__webpack_require__, 2413))).getOctokit(token, { baseUrl, userAgent: 'accel-test-action' });
    let octokit;
    async function send(method, url, call) {
        octokit ??= load();
        const { request } = await octokit;
        const what = `${method} ${new URL(url).pathname}`;
        for (let failures = 0;; failures++) {
            try {
                return await request({ method, url, ...payloadOf(call) });
            }
            catch (error) {
                const { response } = error;
                const refusal = { status: response?.status ?? 0, headers: response?.headers ?? {}, message: (0,ports_errors/* messageOf */.bD)(error) };
                const delay = retryDelay(refusal, failures, call.isRepeatable ?? true, clock.now());
                const errors = response?.data?.errors;
                if (delay === undefined)
                    throw failure(refusal, what, call, Array.isArray(errors) ? errors.flatMap(({ code }) => code ?? []) : []);
                log.info(`${what} failed (${refusal.status || 'no answer'}). Trying again in ${(0,wording/* duration */.p0)(delay)}.`);
                await (0,ports_clock/* sleep */.yy)(clock, delay);
            }
        }
    }
    function urlOf(path, query = {}) {
        const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
        return `${baseUrl}/repos/${repository}${path}${search.size > 0 ? `?${search}` : ''}`;
    }
    return {
        request: async (method, path, call) => parsed(await send(method, urlOf(path, call.query), call), `${method} ${path}`),
        upload: async (url, call) => parsed(await send('POST', url, { ...call, isRepeatable: false }), 'an upload'),
        async *list(path, call, key) {
            let url = urlOf(path, { per_page: PAGE_SIZE, ...call.query });
            while (url) {
                const { data, headers } = await send('GET', url, call);
                const items = key ? data[key] : data;
                if (!Array.isArray(items))
                    throw new api/* ApiError */.hD(`The answer to GET ${path} is not a list. Check GITHUB_API_URL and any proxy.`, 0);
                yield* items;
                url = /<([^>]+)>;\s*rel="next"/.exec(headers.link ?? '')?.[1];
                if (url && new URL(url).origin !== new URL(baseUrl).origin) {
                    throw new api/* ApiError */.hD(`The next page of GET ${path} is on another host, which must not get the token. Check GITHUB_API_URL.`, 0);
                }
            }
        },
    };
}

;// CONCATENATED MODULE: ./src/actions/github.ts



function eventOf({ env }) {
    const path = env.GITHUB_EVENT_PATH;
    const payload = path && (0,external_node_fs_.existsSync)(path) ? JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8') || '{}') : {};
    return {
        name: env.GITHUB_EVENT_NAME ?? '',
        ref: env.GITHUB_REF ?? '',
        sha: env.GITHUB_SHA ?? '',
        payload: payload ?? {},
    };
}
function serverUrlOf({ env }) {
    return env.GITHUB_SERVER_URL || 'https://github.com';
}
function runOf(step) {
    const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = step.env;
    return { id: Number(id) || 0, runsUrl: `${serverUrlOf(step)}/${repository}/actions/runs` };
}
function apiOf({ env, log }, token, repository = env.GITHUB_REPOSITORY ?? '') {
    return connect({ token, repository, apiUrl: env.GITHUB_API_URL || 'https://api.github.com', clock: ports_clock/* systemClock */.ml, log });
}


/***/ }),

/***/ 8943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q7: () => (/* binding */ all),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   hD: () => (/* binding */ ApiError)
/* harmony export */ });
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8309);

/** `status` is 0 where no answer came. `codes` are those of a 422, such as `already_exists`. */
class ApiError extends _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    status;
    codes;
    constructor(message, status, codes = []) {
        super(message, { status: status === 0 || status === 429 || status >= 500 ? 'infrastructure' : 'setup' });
        this.status = status;
        this.codes = codes;
    }
}
function hasStatus(error, ...statuses) {
    return error instanceof ApiError && statuses.includes(error.status);
}
async function all(items) {
    const list = [];
    for await (const item of items)
        list.push(item);
    return list;
}


/***/ }),

/***/ 3810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ml: () => (/* binding */ systemClock),
/* harmony export */   u7: () => (/* binding */ onAbort),
/* harmony export */   yy: () => (/* binding */ sleep)
/* harmony export */ });
// Past this, Node fires a timer at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const systemClock = {
    now: () => (performance.timeOrigin + performance.now()) / 1000,
    after(seconds, action) {
        const timer = setTimeout(action, Math.min(seconds * 1000, LONGEST_TIMER_MS));
        return () => clearTimeout(timer);
    },
};
/** Calls `action` once `signal` aborts, at once if it has, unless the returned function is called first. */
function onAbort(signal, action) {
    if (signal?.aborted)
        action();
    else
        signal?.addEventListener('abort', action, { once: true });
    return () => signal?.removeEventListener('abort', action);
}
/** Waits for `seconds`, or until `signal` aborts. */
async function sleep(clock, seconds, signal) {
    const undo = [];
    await new Promise((resolve) => undo.push(clock.after(seconds, resolve), onAbort(signal, resolve)));
    for (const step of undo)
        step();
}


/***/ }),

/***/ 8309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** A failure that the user can mend. Its first line names the cause and the cure, and it is shown without a stack. */
class UserError extends Error {
    context;
    constructor(message, context = {}) {
        super(message);
        this.context = context;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** What to show for anything thrown. Only our own defects come with a stack. */
function explain(error) {
    if (error instanceof UserError)
        return { ...error.context, message: error.message };
    if (error instanceof Error && 'syscall' in error) {
        const message = `${error.message}. Check the path, its permissions and the free disk space.`;
        return { message, status: 'infrastructure' };
    }
    return {
        message: `accel-test failed unexpectedly, please report this: ${messageOf(error)}`,
        details: error instanceof Error ? error.stack : undefined,
        status: 'infrastructure',
    };
}


/***/ }),

/***/ 6044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   fM: () => (/* binding */ lastLine),
/* harmony export */   fl: () => (/* binding */ byNearness),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

function byNearness(typed, names) {
    const word = typed.slice(0, 100).toLowerCase();
    return [...names]
        .map((name) => ({ name, gap: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, name.toLowerCase()) }))
        .sort((a, b) => a.gap - b.gap)
        .map(({ name }) => name);
}
function didYouMean(typed, names) {
    const [nearest] = byNearness(typed, names);
    return nearest === undefined ? '' : `Did you mean "${nearest}"?`;
}
function counted(count, noun, plural = `${noun}s`) {
    return `${count} ${count === 1 ? noun : plural}`;
}
function listed(items, most = 20) {
    const rest = items.length > most ? ` and ${items.length - most} more` : '';
    return items.slice(0, most).join(', ') + rest;
}
/** Never ends on half of a surrogate pair. */
function shortened(text, most) {
    return text.length > most ? `${text.slice(0, most - 3).replace(/[\ud800-\udbff]$/, '')}...` : text;
}
/** A value that the user gave, on one short line. */
function quoted(value) {
    return shortened(JSON.stringify(value) ?? 'nothing', 120);
}
function firstLine(text) {
    return text.trim().split('\n', 1)[0]?.trim() ?? '';
}
function lastLine(text) {
    return text.trim().split('\n').at(-1)?.trim() ?? '';
}
function duration(seconds) {
    return seconds < 120 ? `${Number(seconds.toFixed(1))} s` : `${Number((seconds / 60).toFixed(1))} min`;
}


/***/ }),

/***/ 4989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MY: () => (/* binding */ page),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6044);

// GitHub drops a step summary of more than 1 MiB whole.
const SUMMARY_BYTES = 900_000;
function html(value) {
    return value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
/** Any string as one line of plain text, also inside a table. */
function text(value, most = 500) {
    const line = html((0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(value, most)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim());
    // An underscore inside a word and a bracket with no link target mean nothing, and stay readable.
    // A bare address would become a link, in which our escapes would show.
    const special = /[|*`\\~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=\])[(:]|^[#+=-]|:(?=\/\/)|(?<=www)\./giu;
    return line.replace(special, (char) => `&#${char.charCodeAt(0)};`);
}
function code(value, most) {
    return `<code>${text(value, most)}</code>`;
}
function block(value) {
    return `<pre>${html(value.trimEnd())}</pre>`;
}
/** `title` and `body` are Markdown. */
function folded(title, body, open = false) {
    return `<details${open ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
/** Cells are Markdown. Rows past `most` are counted, not shown. */
function table(header, rows, most = 300) {
    const lines = [header, header.map(() => '---'), ...rows.slice(0, most)].map((cells) => `| ${cells.join(' | ')} |`);
    return lines.join('\n') + (rows.length > most ? `\n\nAnd ${rows.length - most} more.` : '');
}
/** Joins the parts that are there. One that would pass GitHub's limit is left out, and the page says so. */
function page(parts) {
    const kept = [];
    let room = SUMMARY_BYTES;
    let isCut = false;
    for (const part of parts) {
        if (!part)
            continue;
        const size = Buffer.byteLength(part) + 2;
        if (size > room)
            isCut = true;
        else {
            kept.push(part);
            room -= size;
        }
    }
    if (isCut)
        kept.push("Some of this summary was left out to stay within GitHub's limit.");
    return `${kept.join('\n\n')}\n`;
}


/***/ }),

/***/ 3873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8309);


/** A user's file as text: UTF-8, or the UTF-16 that Windows PowerShell's `>` writes. */
function readTextFile(path, label, mostBytes) {
    let bytes;
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        if (!stats.isFile())
            throw new Error('it is not a file');
        if (stats.size > mostBytes)
            throw new Error(`it is larger than the limit of ${mostBytes / 1024} KiB`);
        bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    }
    catch (error) {
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${label} can't be read: ${(0,_ports_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}. Check the file and its path.`, { file: label });
    }
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${label} is not UTF-8 text. Save it as UTF-8.`, { file: label });
    }
}


/***/ }),

/***/ 6990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XM: () => (/* binding */ YAML_LIMITS),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   pi: () => (/* binding */ isMapping)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8309);
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6044);



const YAML_LIMITS = { bytes: 256 * 1024, depth: 32, aliases: 1000, values: 20_000, expandedBytes: 1024 * 1024 };
const USUAL_CURE = 'Check the indentation, and quote values that start with * ! [ { or hold ": ".';
// Slips that the parser's own message does not name, by the line that it points at.
const CURES = [
    [/^\s*```/, 'Remove the ``` lines around the settings.'],
    [/^\s*\/\//, 'Start a comment with #, not //.'],
    [/\u00a0/, 'Replace the no-break spaces on this line with plain ones.'],
    [/^ *\t/, 'Indent with spaces, not tabs.'],
];
function located({ label, file }, line, message) {
    const where = line === undefined ? label : file ? `${label}:${line}` : `${label}, line ${line}`;
    return new _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${where}: ${message}`, { file, line });
}
/** Parses token by token, so that deep nesting is refused before it can exhaust the stack. */
function compose(text, origin, lines) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(lines.addNewLine);
    lines.addNewLine(0);
    const tokens = [];
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        tokens.push(...parser.next(lexeme));
        if (parser.stack.length > YAML_LIMITS.depth + 2) {
            throw located(origin, lines.lineStarts.length, `nested more than ${YAML_LIMITS.depth} levels deep. Flatten it.`);
        }
    }
    tokens.push(...parser.end());
    // Repeated keys are found later, in linear time.
    const documents = [...new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk({ uniqueKeys: false }).compose(tokens)];
    const [document, second] = documents.filter(({ contents, errors }) => errors.length > 0 || !((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(contents) && contents.value === null));
    if (second)
        throw located(origin, lines.linePos(second.range[0]).line, 'a second YAML document starts here. Keep one.');
    // An unquoted `!pattern` is an unknown tag, which would silently become an empty value.
    const error = document?.errors[0] ?? document?.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
    if (!error)
        return document;
    const { line } = lines.linePos(error.pos[0]);
    const typed = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
    const cure = CURES.find(([slip]) => slip.test(typed))?.[1] ?? USUAL_CURE;
    throw located(origin, line, `not valid YAML (${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(error.message)}). ${cure}`);
}
/** A number or boolean only where nothing is lost by it: `3.10`, `007` and `ON` stay as typed. */
function asTyped({ value, source }) {
    if (value === null || typeof value === 'string')
        return value;
    return String(value) === source ? value : source;
}
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** Turns nodes into plain data within the limits, and remembers the line of every key and item. */
class Reader {
    lineOf = new WeakMap();
    #targets = new Map();
    #origin;
    #lines;
    #values = 0;
    #bytes = 0;
    constructor(document, origin, lines) {
        this.#origin = origin;
        this.#lines = lines;
        const anchors = new Map();
        (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
            Node: (_, node) => {
                if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
                    this.#targets.set(node, anchors.get(node.source));
                else if (node.anchor)
                    anchors.set(node.anchor, node);
                if (this.#targets.size > YAML_LIMITS.aliases)
                    this.#fail(node, `more than ${YAML_LIMITS.aliases} aliases. Use fewer.`);
            },
        });
    }
    read(node, depth) {
        if (++this.#values > YAML_LIMITS.values)
            this.#fail(node, `more than ${YAML_LIMITS.values} values, with its aliases expanded. Use fewer.`);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node))
            this.#bytes += Buffer.byteLength(node.source ?? '');
        if (this.#bytes > YAML_LIMITS.expandedBytes)
            this.#fail(node, `larger than ${YAML_LIMITS.expandedBytes / 1024} KiB once its aliases are expanded. Use fewer aliases.`);
        if (depth > YAML_LIMITS.depth)
            this.#fail(node, `nested more than ${YAML_LIMITS.depth} levels deep, or an alias holds itself. Flatten it.`);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) {
            const target = this.#targets.get(node);
            if (!target)
                this.#fail(node, `*${node.source} is an alias with no anchor before it. If it is a pattern, put it in quotes.`);
            return this.read(target, depth);
        }
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node))
            return this.#map(node, depth);
        // No argument or variable can hold one.
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.source?.includes('\0'))
            this.#fail(node, 'a value holds a NUL character. Remove it, or save the file as UTF-8.');
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
            return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? asTyped(node) : null;
        const list = node.items.map((item) => this.read(item, depth + 1));
        this.lineOf.set(list, new Map(node.items.map((item, index) => [String(index), this.#line(item)])));
        return list;
    }
    #map(node, depth) {
        const values = new Map();
        const lines = new Map();
        const own = new Set();
        for (const pair of node.items) {
            const typed = this.read(pair.key, depth + 1);
            if (typeof typed === 'object' && typed !== null)
                this.#fail(pair.key, 'a key must be plain text. Put it in quotes.');
            const [key, value] = [String(typed), this.read(pair.value, depth + 1)];
            if (key === '<<') {
                for (const merged of [value].flat()) {
                    if (!isMapping(merged))
                        this.#fail(pair.key, '<< takes a map or a list of maps, such as *defaults.');
                    for (const [name, line] of this.lineOf.get(merged) ?? []) {
                        if (values.has(name))
                            continue;
                        values.set(name, merged[name]);
                        lines.set(name, line);
                    }
                }
                continue;
            }
            if (own.has(key))
                this.#fail(pair.key, `${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(key)} is given twice. Keep one.`);
            own.add(key);
            values.set(key, value);
            lines.set(key, this.#line(pair.key));
        }
        const map = Object.fromEntries(values);
        this.lineOf.set(map, lines);
        return map;
    }
    #line(node) {
        return this.#lines.linePos(node?.range?.[0] ?? 0).line;
    }
    #fail(node, message) {
        throw located(this.#origin, this.#line(node), message);
    }
}
/** Reads YAML, or JSON, with anchors and merge keys. */
function parseYaml(text, origin) {
    if (Buffer.byteLength(text) > YAML_LIMITS.bytes) {
        throw located(origin, undefined, `larger than the limit of ${YAML_LIMITS.bytes / 1024} KiB. Share settings with anchors.`);
    }
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = compose(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), origin, lines);
    const reader = document && new Reader(document, origin, lines);
    const value = reader?.read(document?.contents, 0) ?? null;
    return {
        value,
        errorAt(path, message) {
            let line;
            let current = value;
            for (const key of path) {
                if (typeof current !== 'object' || current === null)
                    break;
                line = reader?.lineOf.get(current)?.get(String(key)) ?? line;
                current = current[key];
            }
            return located(origin, line, message);
        },
    };
}


/***/ })

};
