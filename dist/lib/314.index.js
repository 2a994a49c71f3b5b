export const id = 314;
export const ids = [314];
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
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/common/clock.ts
var common_clock = __webpack_require__(9987);
// EXTERNAL MODULE: ./src/common/errors.ts
var common_errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(9927);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(9353);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(7333);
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
    const load = async () => (await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(413)]).then(__webpack_require__.bind(__webpack_require__, 2413))).getOctokit(token, { baseUrl, userAgent: 'accel-test-action' });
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
                const refusal = { status: response?.status ?? 0, headers: response?.headers ?? {}, message: (0,common_errors/* messageOf */.bD)(error) };
                const delay = retryDelay(refusal, failures, call.isRepeatable ?? true, clock.now());
                const errors = response?.data?.errors;
                if (delay === undefined)
                    throw failure(refusal, what, call, Array.isArray(errors) ? errors.flatMap(({ code }) => code ?? []) : []);
                log.info(`${what} failed (${refusal.status || 'no answer'}). Trying again in ${(0,wording/* duration */.p0)(delay)}.`);
                await (0,common_clock/* sleep */.yy)(clock, delay);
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







function eventOf({ env, temp }) {
    // ARC's kubernetes-novolume mode has it only in the second place.
    const places = [env.GITHUB_EVENT_PATH ?? '', (0,external_node_path_.join)(temp, '_github_workflow', 'event.json')];
    const path = places.find(paths/* isFile */.fo);
    const payload = path ? (0,json/* parseJson */.q)((0,external_node_fs_.readFileSync)(path, 'utf8')) : undefined;
    // Without it, a status would go to the test merge commit, or a command would be lost.
    if (payload === undefined && /^(pull_request|issue_comment)/.test(env.GITHUB_EVENT_NAME ?? '')) {
        const message = `The ${env.GITHUB_EVENT_NAME} event can't be read from ${path ?? places.join(' or ')}. Check that the runner hands that file to the job.`;
        throw new common_errors/* UserError */.yo('runner-broken', message);
    }
    return {
        name: env.GITHUB_EVENT_NAME ?? '',
        ref: env.GITHUB_REF ?? '',
        sha: env.GITHUB_SHA ?? '',
        payload: (payload ?? {}),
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
    return connect({ token, repository, apiUrl: env.GITHUB_API_URL || 'https://api.github.com', clock: common_clock/* systemClock */.ml, log });
}


/***/ }),

/***/ 1945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ LEASE_STATE)
/* harmony export */ });
/** The name under which the root action tells `post` what is left to clean up. */
const LEASE_STATE = 'accel_lease';


/***/ }),

/***/ 7314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  root: () => (/* binding */ root)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/common/clock.ts
var clock = __webpack_require__(9987);
// EXTERNAL MODULE: ./src/common/signals.ts
var signals = __webpack_require__(9720);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(7333);
// EXTERNAL MODULE: ./src/plan/inputs.ts + 1 modules
var plan_inputs = __webpack_require__(2981);
// EXTERNAL MODULE: ./src/settings/source.ts
var source = __webpack_require__(468);
;// CONCATENATED MODULE: ./src/plan/job-output.ts

// GitHub masks what follows these, secret or not, and drops a job's output that masking would change.
const LOOKS_SECRET = /(?<=b)e(?=arer)|(?<=p)a(?=ssword)|(?<=p)w(?=d)|(?<=\/)\//gi;
const textsIn = (value) => typeof value === 'object' && value ? Object.entries(value).flat().flatMap(textsIn) : [String(value)];
/**
 * The JSON of an output, with one character of each such word escaped. Text from an input stays as it is: that is the
 * only way for a real secret to get here, and the runner must still find it.
 */
function jobOutput(value, { layer, given }) {
    const json = JSON.stringify(value);
    if (given.config && (0,source/* isInlineConfig */.ab)(given.config))
        return json;
    const fromInputs = textsIn([layer, given])
        .filter((text) => text.search(LOOKS_SECRET) >= 0)
        .map((text) => JSON.stringify(text.trim()).slice(1, -1));
    const escaped = (character) => `\\u00${character.charCodeAt(0).toString(16)}`;
    return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, (text) => fromInputs.some((own) => text.includes(own)) ? text : text.replace(LOOKS_SECRET, escaped));
}

// EXTERNAL MODULE: ./src/plan/resolve.ts + 1 modules
var resolve = __webpack_require__(7180);
// EXTERNAL MODULE: ./src/plan/summary.ts
var summary = __webpack_require__(967);
// EXTERNAL MODULE: ./src/plan/trigger.ts
var trigger = __webpack_require__(5163);
// EXTERNAL MODULE: ./src/settings/inputs.ts
var settings_inputs = __webpack_require__(7428);
// EXTERNAL MODULE: ./src/actions/github.ts + 2 modules
var github = __webpack_require__(2645);
// EXTERNAL MODULE: ./src/actions/lease-state.ts
var lease_state = __webpack_require__(1945);
;// CONCATENATED MODULE: ./src/actions/root.ts













function callerOf(step) {
    const { env, log, workspace } = step;
    const jobContainer = step.inputs(['job_container']).job_container?.trim();
    return {
        workspace,
        env,
        temp: (0,external_node_path_.join)(step.temp, 'accel-test'),
        runner: env.RUNNER_NAME || (0,external_node_os_.hostname)(),
        runAttempt: step.runAttempt,
        // The runner mounts its work folder at /__w in a job's container.
        isInJobContainer: Boolean(jobContainer) || workspace.startsWith('/__w/'),
        log,
        clock: clock/* systemClock */.ml,
        cancelled: (0,signals/* cancellation */.W)(),
        remember: (lease) => step.saveState(lease_state/* LEASE_STATE */.j, lease ? JSON.stringify(lease) : ''),
        announceResults: (results_dir, artifact_name) => step.setOutputs({ results_dir, artifact_name }),
    };
}
async function run(step, inputs, trigger) {
    const caller = callerOf(step);
    // Loaded on demand, so that resolving starts quickly.
    const { runFlavor } = await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(118), __webpack_require__.e(834), __webpack_require__.e(509), __webpack_require__.e(739), __webpack_require__.e(150)]).then(__webpack_require__.bind(__webpack_require__, 2739));
    const { result, outputs, summary } = await runFlavor(inputs, caller, trigger);
    step.setOutputs(outputs);
    step.summarise(summary);
    return result.status === 'passed';
}
function root_resolve(step, inputs, trigger) {
    const { env, log, workspace } = step;
    const origin = [env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_SHA].filter(Boolean).join(' ');
    const parsed = (0,plan_inputs/* parseInputs */.T)(inputs, 'resolve');
    const { flavors, leftOut, outputs } = (0,resolve/* resolveFlavors */.g)(parsed, { workspace, trigger, log }, origin);
    const names = flavors.map(({ flavor, shards }) => (shards > 1 ? `${flavor.name} (${shards} shards)` : flavor.name));
    log.info(`Resolved: ${(0,wording/* listed */.KE)(names) || 'nothing to run'}`);
    for (const { flavor, reason } of leftOut)
        log.info(`Left out ${flavor}: ${reason}`);
    step.setOutputs({ ...outputs, matrix: jobOutput(outputs.matrix, parsed), plan: jobOutput(outputs.plan, parsed) });
    step.summarise((0,summary/* planSummary */.MM)(flavors, leftOut));
    return true;
}
async function root(step) {
    const inputs = (0,settings_inputs/* withoutOwnNulls */.py)((0,settings_inputs/* withMatrixShard */.Uh)(step.inputs(Object.keys(settings_inputs/* ROOT_INPUTS */.lv)), step.inputs(['matrix_flavor']).matrix_flavor));
    if ((0,settings_inputs/* ownInput */.tE)(inputs, 'mode') === 'resolve')
        return root_resolve(step, inputs, (0,trigger/* triggerOf */.i)((0,github/* eventOf */.A6)(step)));
    // A run needs only the event's name, so an event that can't be read does not stop it.
    return run(step, inputs, (0,trigger/* triggerOf */.i)({ name: step.env.GITHUB_EVENT_NAME ?? '', ref: '', sha: '', payload: {} }));
}


/***/ }),

/***/ 8943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q7: () => (/* binding */ all),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   hD: () => (/* binding */ ApiError)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);

/** `status` is 0 where no answer came. `codes` are those of a 422, such as `already_exists`. */
class ApiError extends _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    status;
    codes;
    constructor(message, status, codes = []) {
        super(status === 0 || status === 429 || status >= 500 ? 'api-failed' : 'api-refused', message);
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


/***/ })

};
