export const id = 786;
export const ids = [786];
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

/***/ 4786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  release: () => (/* binding */ release)
});

// EXTERNAL MODULE: ./src/common/clock.ts
var common_clock = __webpack_require__(9987);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(7333);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/settings/text-file.ts
var text_file = __webpack_require__(3873);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
;// CONCATENATED MODULE: ./src/release/options.ts






const MOST_BODY_CHARACTERS = 125_000;
// The rules of git check-ref-format.
const NOT_IN_A_TAG = /[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/[/.]|^[/.]|[/.]$|\.lock(?=\/|$)/u;
/** softprops' inputs that we don't honour, each with what to do in its place. */
const REFUSED = {
    append_body: 'running again would append it twice. Give the whole text as body',
    discussion_category_name: 'start the discussion in a step of its own',
    previous_tag: 'generate the notes in an earlier step, and give them as body',
};
const RELEASE_INPUTS = [
    'tag_name',
    'name',
    'body',
    'body_path',
    'draft',
    'prerelease',
    'target_commitish',
    'generate_release_notes',
    'make_latest',
    'files',
    'working_directory',
    'fail_on_unmatched_files',
    'overwrite_files',
    'preserve_order',
    'on_name_clash',
    'repository',
    'token',
    ...Object.keys(REFUSED),
];
/** On lines, or between commas outside braces. */
function patternsOf(typed = '') {
    const items = [''];
    let depth = 0;
    for (const char of typed) {
        if (char === '{')
            depth++;
        if (char === '}' && depth > 0)
            depth--;
        if (char === '\n')
            depth = 0;
        if (char === '\n' || (char === ',' && depth === 0))
            items.push('');
        else
            items[items.length - 1] += char;
    }
    return items.map((item) => item.trim()).filter(Boolean);
}
/** GitHub takes any tag for a draft, and would refuse it only after the uploads. */
function tagOf(typed) {
    const tag = typed.replace(/^refs\/tags\//, '');
    if (!tag)
        throw new errors/* UserError */.yo('bad-input', 'The release has no tag, by which a second run would find it. Set tag_name, or run on a pushed tag.');
    const [fault] = NOT_IN_A_TAG.exec(tag) ?? [];
    if (!fault)
        return tag;
    throw new errors/* UserError */.yo('bad-input', `Git allows no tag ${(0,wording/* quoted */.TL)(tag)}, because of its ${(0,wording/* quoted */.TL)(fault)}. Change tag_name.`);
}
function bodyOf(inputs, workspace) {
    const path = inputs.body_path?.trim();
    const body = (path && (0,text_file/* readTextFile */.G)((0,external_node_path_.resolve)(workspace, path), path, 1024 * 1024)) || inputs.body?.trim() || undefined;
    if ((body?.length ?? 0) <= MOST_BODY_CHARACTERS)
        return body;
    throw new errors/* UserError */.yo('bad-input', `The release's body is longer than GitHub's ${MOST_BODY_CHARACTERS} characters. Shorten it.`);
}
/** `isOwnRepository` is false where the release is made in another, which has none of this run's commits. */
function readOptions(inputs, event, workspace, isOwnRepository) {
    for (const [name, cure] of Object.entries(REFUSED)) {
        const typed = inputs[name]?.trim();
        if (typed && typed.toLowerCase() !== 'false')
            throw new errors/* UserError */.yo('bad-input', `The input ${name} is not supported: ${cure}.`);
    }
    const flag = (name) => (0,values/* readInput */.R5)(name, kinds/* boolean */.zM, inputs[name]);
    // Files always go up one by one, in order.
    flag('preserve_order');
    const tag = tagOf(inputs.tag_name?.trim() || (event.ref.startsWith('refs/tags/') ? event.ref : ''));
    const isPushed = event.ref === `refs/tags/${tag}`;
    const isPrerelease = flag('prerelease');
    const makeLatest = (0,values/* readInput */.R5)('make_latest', (0,kinds/* choice */.Yq)('true', 'false', 'legacy'), inputs.make_latest);
    if (isPrerelease && makeLatest === 'true')
        throw new errors/* UserError */.yo('bad-input', "A prerelease can't be the latest release. Leave out make_latest or prerelease.");
    return {
        wanted: {
            tag,
            name: inputs.name?.trim() || undefined,
            body: bodyOf(inputs, workspace),
            isDraft: flag('draft') ?? false,
            isPrerelease,
            // GitHub would put a new tag on the default branch's tip, which need not be what was built.
            target: inputs.target_commitish?.trim() || (isOwnRepository && !isPushed && event.sha) || undefined,
            generatesNotes: flag('generate_release_notes') ?? false,
            makeLatest,
        },
        patterns: patternsOf(inputs.files),
        folder: (0,external_node_path_.resolve)(workspace, inputs.working_directory?.trim() ?? ''),
        failsOnUnmatched: flag('fail_on_unmatched_files') ?? true,
        overwrites: flag('overwrite_files') ?? true,
        onClash: (0,values/* readInput */.R5)('on_name_clash', (0,kinds/* choice */.Yq)('error', 'first', 'last', 'prefix'), inputs.on_name_clash) ?? 'error',
    };
}

// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(8943);
// EXTERNAL MODULE: ./src/results/markdown.ts
var markdown = __webpack_require__(4989);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/common/paths.ts
var common_paths = __webpack_require__(9353);
// EXTERNAL MODULE: ./src/common/patterns.ts
var common_patterns = __webpack_require__(9294);
// EXTERNAL MODULE: ./src/results/artifact-name.ts
var artifact_name = __webpack_require__(9944);
;// CONCATENATED MODULE: ./src/release/files.ts










const MOST_BYTES = 2 ** 31 - 1;
const PIECE_BYTES = 256 * 1024;
const readInPieces = (path) => (0,external_node_fs_.createReadStream)(path, { highWaterMark: PIECE_BYTES });
function matches(typed, folder) {
    const pattern = typed.replace(/^~(?=\/)/, (0,external_node_os_.homedir)());
    // A name may hold brackets.
    if ((0,common_paths/* isFile */.fo)((0,external_node_path_.resolve)(folder, pattern)))
        return [(0,external_node_path_.resolve)(folder, pattern)];
    return (0,dist/* globSync */.AZ)(pattern, { cwd: folder, absolute: true, dot: true, expandDirectories: false }).sort();
}
/** A re-run downloads the failed attempt's results too. The gate judged only the newest, so only that may be published. */
function isSuperseded(path) {
    const folder = (0,external_node_path_.dirname)(path);
    if (folder === path)
        return false;
    const own = (0,artifact_name/* readArtifactName */.E)((0,external_node_path_.basename)(folder));
    if (!own)
        return isSuperseded(folder);
    return (0,external_node_fs_.readdirSync)((0,external_node_path_.dirname)(folder))
        .map(artifact_name/* readArtifactName */.E)
        .some((other) => other?.job === own.job && other.run_attempt > own.run_attempt);
}
async function describe(path, folder) {
    const shown = (0,external_node_path_.relative)(folder, path);
    const { size } = (0,external_node_fs_.statSync)(path);
    if (size === 0 || size > MOST_BYTES)
        throw new errors/* UserError */.yo('release-refused', `${shown} is ${size === 0 ? 'empty' : '2 GiB or larger'}, which GitHub refuses. Leave it out with a ! pattern.`);
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for await (const chunk of readInPieces(path))
        hash.update(chunk);
    return { path, shown, size, sha256: hash.digest('hex') };
}
/** The files in the order of their patterns. A `!` pattern subtracts from those before it. */
async function findFiles({ patterns, folder, failsOnUnmatched }, log) {
    const paths = new Set();
    for (const pattern of patterns) {
        const { isNegated: subtracts, body } = (0,common_patterns/* readNegation */.Gf)(pattern);
        const matched = matches(body, folder);
        const found = matched.filter((path) => !isSuperseded(path));
        if (!subtracts && found.length < matched.length)
            log.info(`Left out ${(0,wording/* counted */.hS)(matched.length - found.length, 'file')} from earlier attempts of jobs that ran again.`);
        for (const path of found)
            paths[subtracts ? 'delete' : 'add'](path);
        if (subtracts || found.length > 0)
            continue;
        const cure = (0,common_paths/* isFolder */.lQ)((0,external_node_path_.resolve)(folder, pattern))
            ? `It is a folder: for its files, write ${(0,wording/* quoted */.TL)((0,external_node_path_.join)(pattern, '*'))}`
            : 'Check files, and that the artifacts were downloaded';
        const message = `No file matches ${(0,wording/* quoted */.TL)(pattern)} in ${folder}. ${cure}.`;
        if (failsOnUnmatched)
            throw new errors/* UserError */.yo('release-refused', message);
        log.warning(message);
    }
    if (patterns.length > 0 && paths.size === 0 && failsOnUnmatched)
        throw new errors/* UserError */.yo('release-refused', 'The ! patterns of files leave no file. Check their order: each subtracts from those before it.');
    const files = [];
    for (const path of paths)
        files.push(await describe(path, folder));
    return files;
}

;// CONCATENATED MODULE: ./src/release/model.ts



const NEEDS = 'contents: write';
const PAUSES_SECONDS = [0.5, 2, 6];
/** What is gone already, as after a racing run or a repeated request, counts as removed. */
async function remove({ api }, path) {
    await api.request('DELETE', path, { needs: NEEDS }).catch((error) => {
        if (!(0,github_api/* hasStatus */.Ro)(error, 404))
            throw error;
    });
}
function mayPass(error) {
    return (0,github_api/* hasStatus */.Ro)(error, 0, 500, 502, 503, 504) || ((0,github_api/* hasStatus */.Ro)(error, 422) && error.codes.includes('already_exists'));
}
/** For a write that may have taken effect though it failed. `step` must look at what is there before it writes again. */
async function withSecondLooks({ clock, log }, step) {
    let failure;
    for (const pause of PAUSES_SECONDS) {
        try {
            return await step(failure);
        }
        catch (error) {
            if (!mayPass(error))
                throw error;
            failure = error;
            log.info(`${(0,errors/* messageOf */.bD)(error).replace(' Run the job again.', '')} Trying again.`);
            await (0,common_clock/* sleep */.yy)(clock, pause);
        }
    }
    return step(failure);
}

;// CONCATENATED MODULE: ./src/release/names.ts




const SUMS = 'SHA256SUMS';
const MOST_ASSETS = 1000;
/** The name that GitHub would give a file, so that clashes show before any upload. Debian's `~` becomes a dot. */
function assetName(name) {
    const plain = name.normalize('NFD').replace(/\p{M}/gu, '');
    return plain.replace(/[^\w+@-]+/g, '.').replace(/^\.|\.$/g, '') || 'default';
}
/** By name in any case, as GitHub compares them. */
function byName(files) {
    const groups = new Map();
    for (const file of files) {
        const key = file.name.toLowerCase();
        groups.set(key, [...(groups.get(key) ?? []), file]);
    }
    return [...groups.values()];
}
const isClash = (group) => group.some(({ sha256 }) => sha256 !== group[0]?.sha256);
/** Each list, less the items with which all of them start. */
function withoutCommonStart(lists) {
    const [first = []] = lists;
    const index = first.findIndex((item, at) => lists.some((other) => other[at] !== item));
    return lists.map((list) => list.slice(index < 0 ? first.length : index));
}
/** Of a results artifact's name, the plan's id and the attempt would vary from run to run. */
function lastingName(folder) {
    const shard = (0,artifact_name/* readArtifactName */.E)(folder);
    if (!shard)
        return folder;
    return shard.total_workers > 1 ? `${shard.flavor}-${shard.worker_group}of${shard.total_workers}` : shard.flavor;
}
/** Puts before each name the folders that tell the paths apart. */
function prefixed(group) {
    const folders = withoutCommonStart(group.map(({ path }) => (0,external_node_path_.dirname)(path).split('/')));
    const telling = withoutCommonStart(folders.map((list) => list.toReversed())).map((list) => list.toReversed());
    return group.map((file, index) => {
        const parts = telling[index]?.map(lastingName) ?? [];
        return { ...file, name: assetName([...parts, file.name].join('-')) };
    });
}
function settle(group, onClash, log) {
    if (!isClash(group) || onClash === 'error')
        return group;
    if (onClash === 'prefix')
        return prefixed(group);
    const kept = onClash === 'first' ? group.slice(0, 1) : group.slice(-1);
    log.info(`Of ${group.length} files for the name ${group[0]?.name}, the ${onClash} is kept: ${kept[0]?.shown}.`);
    return kept;
}
/** One file for each asset name. */
function nameAssets(files, onClash, log) {
    const named = files.map((file) => ({ ...file, name: assetName((0,external_node_path_.basename)(file.path)) }));
    const settled = byName(named).flatMap((group) => settle(group, onClash, log));
    const groups = byName(settled);
    const clashes = groups.filter(isClash).map((group) => {
        const paths = group.map(({ shown }) => shown);
        return `${group[0]?.name} (${(0,wording/* listed */.KE)(paths, 4)})`;
    });
    if (clashes.length > 0) {
        const choices = onClash === 'prefix' ? 'first or last' : 'first, last or prefix';
        throw new errors/* UserError */.yo('release-refused', `Files that differ would get one asset name: ${(0,wording/* listed */.KE)(clashes, 5)}. Set on_name_clash to ${choices}, or rename them.`);
    }
    const assets = groups.flatMap((group) => group.slice(0, 1));
    const own = assets.find(({ name }) => name.toUpperCase() === SUMS);
    if (own)
        throw new errors/* UserError */.yo('release-refused', `${own.shown} would get the name of the ${SUMS} that this step makes. Leave it out with a ! pattern.`);
    if (assets.length < MOST_ASSETS)
        return assets;
    throw new errors/* UserError */.yo('release-refused', `${assets.length} files and ${SUMS} are more than a release's ${MOST_ASSETS} assets. Archive some together.`);
}

;// CONCATENATED MODULE: ./src/release/assets.ts









const letters = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, '');
/** One release's assets, brought in line with the files. */
class Shelf {
    #publisher;
    #release;
    /** The checksums of those that this run has put or found in place, by id. */
    #sums = new Map();
    #assets = [];
    constructor(publisher, release) {
        this.#publisher = publisher;
        this.#release = release;
    }
    /** Returns the files' assets, and that of their checksums. */
    async fill(files, overwrites) {
        if (files.length === 0)
            return [];
        await this.#refresh();
        const names = new Set(files.map(({ name }) => name.toLowerCase()));
        const assets = [];
        for (const file of files)
            assets.push(await this.#put({ ...file, open: () => readInPieces(file.path) }, overwrites, names));
        const sums = this.#checksums();
        return sums.size > 0 ? [...assets, await this.#put(sums, true, names)] : assets;
    }
    /** For `sha256sum -c`, by the names that GitHub gave. Assets of earlier runs are in it where GitHub knows their sums. */
    #checksums() {
        const sumOf = ({ id, digest }) => this.#sums.get(id) ?? /^sha256:(\w+)$/.exec(digest ?? '')?.[1];
        const assets = this.#assets
            .filter(({ name, state }) => name.toUpperCase() !== SUMS && state === 'uploaded')
            .sort((a, b) => (a.name < b.name ? -1 : 1));
        const unknown = assets.filter((asset) => !sumOf(asset)).map(({ name }) => name);
        if (unknown.length > 0)
            this.#publisher.log.warning(`${SUMS} leaves out ${(0,wording/* listed */.KE)(unknown, 5)}: this server gives no checksum of an asset that was there already. Upload them all in one step, with overwrite_files.`);
        const lines = assets.filter(sumOf).map((asset) => `${sumOf(asset)}  ${asset.name}\n`);
        const content = Buffer.from(lines.join(''));
        const sha256 = (0,external_node_crypto_.createHash)('sha256').update(content).digest('hex');
        return { name: SUMS, shown: SUMS, size: content.length, sha256, open: () => external_node_stream_.Readable.from([content]) };
    }
    async #refresh() {
        this.#assets = await (0,github_api/* all */.Q7)(this.#publisher.api.list(`/releases/${this.#release.id}/assets`, { needs: NEEDS }));
    }
    /** Where GitHub says that the name is taken though we see no such asset, it has renamed it in a way that we don't know. */
    #holder(name, isTaken, names) {
        const exact = this.#assets.find((asset) => asset.name.toLowerCase() === name.toLowerCase());
        const isFree = (asset) => !names.has(asset.name.toLowerCase()) && !this.#sums.has(asset.id);
        return exact ?? this.#assets.find((asset) => isTaken && isFree(asset) && letters(asset.name) === letters(name));
    }
    #put(upload, overwrites, names) {
        const { log } = this.#publisher;
        const { immutable, tag_name } = this.#release;
        return withSecondLooks(this.#publisher, async (failure) => {
            if (failure)
                await this.#refresh();
            const old = this.#holder(upload.name, immutable || (0,github_api/* hasStatus */.Ro)(failure, 422), names);
            const isSame = old?.digest === `sha256:${upload.sha256}`;
            if (old?.state === 'uploaded' && (isSame || !overwrites)) {
                log.info(`${old.name} is there already${isSame ? '' : ', and overwrite_files is false'}.`);
                if (isSame)
                    this.#sums.set(old.id, upload.sha256);
                return old;
            }
            if (old && this.#sums.has(old.id))
                throw new errors/* UserError */.yo('release-refused', `GitHub gave another file the name ${old.name}, which ${upload.shown} needs. Rename one.`);
            if (immutable)
                throw new errors/* UserError */.yo('release-refused', `The release ${tag_name} is published and immutable, so ${upload.name} can't be ${old ? 'replaced' : 'added'}. Publish under a new tag_name.`);
            if (old)
                await this.#remove(old);
            return this.#send(upload);
        });
    }
    async #remove({ id }) {
        await remove(this.#publisher, `/releases/assets/${id}`);
        this.#assets = this.#assets.filter((asset) => asset.id !== id);
    }
    async #send({ name, shown, size, sha256, open }) {
        const { api, log } = this.#publisher;
        const url = `${this.#release.upload_url.replace(/\{.*\}$/, '')}?name=${encodeURIComponent(name)}`;
        const asset = await api.upload(url, { needs: NEEDS, file: { size, open } });
        if (asset.size !== size || (asset.digest && asset.digest !== `sha256:${sha256}`)) {
            await this.#remove(asset);
            throw new errors/* UserError */.yo('api-failed', `${name} arrived damaged, or changed while it was sent. Run the job again.`);
        }
        log.info(`Uploaded ${shown}${(0,external_node_path_.basename)(shown) === asset.name ? '' : ` as ${asset.name}`}.`);
        this.#assets.push(asset);
        this.#sums.set(asset.id, sha256);
        return asset;
    }
}

;// CONCATENATED MODULE: ./src/release/draft.ts



// The newest come first, and a repository may have thousands.
const MOST_LISTED = 300;
/** A published release, else the oldest draft. Only a list shows drafts. */
async function findRelease({ api }, tag) {
    try {
        return await api.request('GET', `/releases/tags/${encodeURIComponent(tag)}`, { needs: NEEDS });
    }
    catch (error) {
        if (!(0,github_api/* hasStatus */.Ro)(error, 404))
            throw error;
    }
    let oldest;
    let listed = 0;
    for await (const release of api.list('/releases', { needs: NEEDS })) {
        if (release.tag_name === tag && !(oldest && oldest.id < release.id))
            oldest = release;
        if (++listed === MOST_LISTED)
            break;
    }
    return oldest;
}
/** GitHub's 403 or 404 for such a target is the same as for a missing permission. */
function blameTarget(error, target) {
    if (!target || !(0,github_api/* hasStatus */.Ro)(error, 403, 404))
        throw error;
    throw new errors/* UserError */.yo('release-refused', `${error.message} If it has that, then ${target} has other workflow files than the default branch, and this token may not tag it: push the tag first, or give a token that may write workflows.`);
}
function createDraft({ api }, wanted) {
    const { tag, name = tag, body, isPrerelease, target, generatesNotes } = wanted;
    const draft = { tag_name: tag, name, body, draft: true, prerelease: isPrerelease, target_commitish: target };
    const call = { needs: NEEDS, isRepeatable: false, body: { ...draft, generate_release_notes: generatesNotes } };
    return api.request('POST', '/releases', call).catch((error) => blameTarget(error, target));
}
/** Drafts never conflict, so a run that raced this one may have made another. Both then take the older. */
async function giveWay(publisher, own) {
    const other = await findRelease(publisher, own.tag_name);
    if (!other || other.id === own.id || (other.draft && other.id > own.id))
        return own;
    await remove(publisher, `/releases/${own.id}`);
    return other;
}
/** The tag's release, made as a draft if there is none: a published one may be immutable. */
async function openRelease(publisher, wanted) {
    const { release, isNew } = await withSecondLooks(publisher, async () => {
        const found = await findRelease(publisher, wanted.tag);
        return { release: found ?? (await createDraft(publisher, wanted)), isNew: !found };
    });
    return isNew ? giveWay(publisher, release) : release;
}
/** Brings the release's fields up to date, and publishes it unless a draft is wanted. A published one stays published. */
async function finishRelease({ api, log }, release, wanted) {
    const { tag, name, body, isDraft, isPrerelease, target, generatesNotes, makeLatest } = wanted;
    // Generated notes follow the body, and are made only once.
    const hasBody = generatesNotes && release.body?.startsWith(body ?? '');
    const fields = { name, body: hasBody ? undefined : body, prerelease: isPrerelease };
    const update = (more) => api.request('PATCH', `/releases/${release.id}`, { needs: NEEDS, body: { ...fields, ...more } });
    if (release.draft) {
        // A draft that is changed without its tag loses it.
        const changes = { tag_name: tag, draft: isDraft, target_commitish: target };
        return update({ ...changes, make_latest: isDraft ? undefined : makeLatest }).catch((error) => blameTarget(error, target));
    }
    if (isDraft)
        log.warning(`The release ${tag} is published already, and stays so though draft is true.`);
    const isStale = Object.entries(fields).some(([key, value]) => value !== undefined && value !== release[key]);
    // By default an update makes a release the latest, which the re-run of an old one must not.
    return isStale || makeLatest ? update({ make_latest: makeLatest }) : release;
}

;// CONCATENATED MODULE: ./src/release/publish.ts








/** Draft, upload, publish. Each step looks at what is there first, so a second run finishes what a first began. */
async function publishRelease(options, publisher) {
    const files = nameAssets(await findFiles(options, publisher.log), options.onClash, publisher.log);
    const draft = await openRelease(publisher, options.wanted);
    const complete = async (opened) => {
        const assets = await new Shelf(publisher, opened).fill(files, options.overwrites);
        const release = await finishRelease(publisher, opened, options.wanted);
        // The address that an asset has in a draft ends with the draft.
        const current = new Map(release.assets?.map((asset) => [asset.id, asset]));
        return { release, assets: assets.map((asset) => current.get(asset.id) ?? asset) };
    };
    try {
        return await complete(draft);
    }
    catch (error) {
        const isTaken = draft.draft && (0,github_api/* hasStatus */.Ro)(error, 422) && error.codes.includes('already_exists');
        const other = isTaken ? await findRelease(publisher, options.wanted.tag) : undefined;
        if (!other || other.draft || other.id === draft.id)
            throw error;
        publisher.log.info(`A release of ${other.tag_name} was published during the upload, so the files go there.`);
        // First, since no later run would look for a draft beside a published release.
        await remove(publisher, `/releases/${draft.id}`);
        return complete(other);
    }
}
function headlineOf({ release, assets }) {
    return `${release.draft ? 'Drafted' : 'Published'} ${release.tag_name} with ${(0,wording/* counted */.hS)(assets.length, 'asset')}`;
}
function releaseSummary(published) {
    const rows = published.assets.map(({ name, size }) => [(0,markdown/* code */.aY)(name), size]);
    return (0,markdown/* page */.MY)([
        `## ${(0,markdown/* text */.Qq)(headlineOf(published))}`,
        `<${published.release.html_url}>`,
        rows.length > 0 && (0,markdown/* table */.tp)(['Asset', 'Bytes'], rows),
    ]);
}

// EXTERNAL MODULE: ./src/actions/github.ts + 2 modules
var github = __webpack_require__(2645);
;// CONCATENATED MODULE: ./src/actions/release.ts






async function release(step) {
    const { env, log, workspace } = step;
    const inputs = step.inputs(RELEASE_INPUTS);
    const repository = inputs.repository?.trim() || env.GITHUB_REPOSITORY || '';
    if (!/^[\w.-]+\/[\w.-]+$/.test(repository))
        throw new errors/* UserError */.yo('bad-input', `The input repository must be owner/name, not ${(0,wording/* quoted */.TL)(repository)}.`);
    const isOwn = repository.toLowerCase() === env.GITHUB_REPOSITORY?.toLowerCase();
    const options = readOptions(inputs, (0,github/* eventOf */.A6)(step), workspace, isOwn);
    const token = inputs.token?.trim() || env.GITHUB_TOKEN;
    if (!token)
        throw new errors/* UserError */.yo('bad-input', "The input token is empty. Leave it out to use the workflow's own, or check the secret's name.");
    const published = await publishRelease(options, { api: (0,github/* apiOf */.ir)(step, token, repository), clock: common_clock/* systemClock */.ml, log });
    const { id, html_url: url, upload_url } = published.release;
    log.info(`${headlineOf(published)}: ${url}`);
    step.setOutputs({ url, id, upload_url, assets: published.assets.map(({ uploader: _, ...asset }) => asset) });
    step.summarise(releaseSummary(published));
    return true;
}


/***/ }),

/***/ 9987:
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

/***/ 1922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** A failure that the user can fix. It is shown without a stack. */
class UserError extends Error {
    cause;
    constructor(code, message, more = {}) {
        super(message);
        this.cause = { code, message, ...more };
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** What to show for anything thrown. Only our own defects come with a stack. */
function explain(error) {
    if (error instanceof UserError)
        return error.cause;
    if (error instanceof Error && 'syscall' in error)
        return {
            code: 'runner-broken',
            message: `${error.message}. Check the path, its permissions and the free disk space.`,
        };
    return {
        code: 'internal-error',
        message: `accel-test failed unexpectedly, please report this: ${messageOf(error)}`,
        details: error instanceof Error ? error.stack : undefined,
    };
}


/***/ }),

/***/ 9927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ isMapping),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/** Undefined where the text is not JSON, so that the caller can say what it should have been. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 9353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   lQ: () => (/* binding */ isFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** A folder is inside itself. */
function isInside(path, folder) {
    const rest = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    return rest !== '..' && !rest.startsWith('../') && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(rest);
}
// Not statSync alone, which throws for a path that leads through a file.
function isFolder(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory();
}
function isFile(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
}


/***/ }),

/***/ 9294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gf: () => (/* binding */ readNegation),
/* harmony export */   Pp: () => (/* binding */ treeMatcher),
/* harmony export */   R4: () => (/* binding */ isIncluded)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/** Takes off each leading `!`, but not that of the extglob `!(…)`. */
function readNegation(typed) {
    const body = typed.replace(/^(!(?!\())+/, '');
    return { isNegated: (typed.length - body.length) % 2 === 1, body };
}
/** Matches what the glob does, and all that is below it. */
function treeMatcher(glob, dot) {
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_0___default()([glob, `${glob}/**`], { dot });
    return (path) => matches(path);
}
/** The last pattern that matches decides. */
function isIncluded(patterns, path, otherwise = false) {
    const last = patterns.findLast(({ matches }) => matches(path));
    return last ? !last.isNegated : otherwise;
}


/***/ }),

/***/ 7333:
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
/* harmony export */   vI: () => (/* binding */ shortened),
/* harmony export */   w$: () => (/* binding */ lastLines)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

const QUOTED_CHARS = 120;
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
    return (items
        .slice(0, most)
        .map((item) => shortened(item, 500))
        .join(', ') + rest);
}
/** Never ends on half of a surrogate pair. */
function shortened(text, most) {
    return text.length > most ? `${text.slice(0, most - 3).replace(/[\ud800-\udbff]$/, '')}...` : text;
}
/** A value that the user gave, on one short line. */
function quoted(value) {
    // No more parts than could be shown, however deeply they are nested.
    let room = QUOTED_CHARS;
    return shortened(JSON.stringify(value, (_, part) => (room-- > 0 ? part : null)) ?? 'nothing', QUOTED_CHARS);
}
function firstLine(text) {
    return text.trim().split('\n', 1)[0]?.trim() ?? '';
}
function lastLines(text, count) {
    return text.trim().split('\n').slice(-count).join('\n');
}
function lastLine(text) {
    return text.trim().split('\n').at(-1)?.trim() ?? '';
}
function duration(seconds) {
    return seconds < 120 ? `${Number(seconds.toFixed(1))} s` : `${Number((seconds / 60).toFixed(1))} min`;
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


/***/ }),

/***/ 9944:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ artifactName),
/* harmony export */   E: () => (/* binding */ readArtifactName)
/* harmony export */ });
// A workflow with several plans puts the plan's id first.
const NAME = /^((?:\w+-)?accel-test-(.+)-(\d+)of(\d+))-attempt(\d+)$/;
function artifactName({ flavor, worker_group, total_workers, run_attempt }) {
    const safe = flavor.replace(/[^\w.+[\]-]/g, '_').slice(0, 120);
    return `accel-test-${safe}-${worker_group}of${total_workers}-attempt${run_attempt}`;
}
/** What a downloaded folder's name tells, if it is a run's artifact. All attempts of one job have the same `job`. */
function readArtifactName(name) {
    const [, job, flavor, group, total, attempt] = NAME.exec(name) ?? [];
    if (!job || !flavor)
        return undefined;
    return { job, flavor, worker_group: Number(group), total_workers: Number(total), run_attempt: Number(attempt) };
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
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7333);

// GitHub drops a step summary of more than 1 MiB whole.
const SUMMARY_BYTES = 900_000;
function html(value) {
    return value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
/** Any string as one line of plain text, also inside a table. */
function text(value, most = 500) {
    const line = html((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(value, most)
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
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);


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
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-settings', `${label} can't be read: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}. Check the file and its path.`, {
            file: label,
        });
    }
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-settings', `${label} is not UTF-8 text. Save it as UTF-8.`, { file: label });
    }
}


/***/ }),

/***/ 535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ readInputLayer),
/* harmony export */   R5: () => (/* binding */ readInput),
/* harmony export */   w6: () => (/* binding */ readLayer),
/* harmony export */   wK: () => (/* binding */ readValue)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9927);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7333);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5402);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6990);





const ONE_KIND = 'steps and notebooks each take the place of pytest, so a flavor has only one. Make two suites.';
/** The issue that says most: of a union's branches, the one that got furthest. */
function sharpest(issue) {
    if (issue.code !== 'invalid_union')
        return issue;
    const branches = issue.errors.flatMap((issues) => issues.slice(0, 1)).map(sharpest);
    const inner = branches.find(({ path, code }) => path.length > 0 || code === 'custom' || code === 'unrecognized_keys');
    return inner ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}
function readValue(name, kind, raw, complain) {
    const result = kind.schema.safeParse(raw);
    if (result.success)
        return result.data;
    const issue = sharpest(result.error.issues[0]);
    const rule = `${name} must be ${kind.expected}`;
    if (issue.code === 'unrecognized_keys') {
        throw complain([...issue.path, ...issue.keys.slice(0, 1)], `${rule}; it has no key ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(issue.keys[0])}.`);
    }
    // What was given in place of a secret's name, or of a map of variables, may be a secret.
    if (name === 'secrets' || name === 'env') {
        // So may a line with no "=", which reads as a name with no value.
        const key = String(issue.path[0] ?? '');
        const isPair = name === 'env' && (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .p)(raw) && raw[key] != null;
        const which = isPair ? `; check ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key.split('=')[0])}` : '';
        throw complain(issue.path, `${rule}${which}.`);
    }
    const part = issue.path.reduce((value, key) => (typeof value === 'object' && value ? Reflect.get(value, key) : value), raw);
    const reason = issue.code === 'custom' && issue.params?.reason ? ` (${issue.params.reason})` : '';
    const key = issue.path.findLast((step) => typeof step === 'string');
    throw complain(issue.path, key ? `${rule}; its ${key} is ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(part)}${reason}.` : `${rule}, not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(part)}${reason}.`);
}
/** Reads a map of settings. `otherKeys` may stand among them, and are the caller's to read. */
function readLayer(raw, otherKeys, complain) {
    if (raw === null || raw === undefined)
        return {};
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .p)(raw))
        throw complain([], `expected a map of settings, such as "base_image: python:3.12", not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)}.`);
    const layer = {};
    for (const [key, value] of Object.entries(raw)) {
        if (otherKeys.includes(key))
            continue;
        const name = (0,_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .settingNamed */ .A$)(key);
        if (key === 'flavor')
            throw complain([key], `"flavor" renames one flavor. Move it to a suite's entry for a device.`);
        if (!name)
            throw complain([key], `unknown setting ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key)}. ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(key, [..._declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTING_NAMES */ .OI, ...Object.keys(_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .ALIASES */ .rY), ...otherKeys])}`);
        if (name in layer)
            throw complain([key], `${name} is given twice, once by its alias. Keep one.`);
        layer[name] = value === null ? null : readValue(key, _declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy[name].kind, value, (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .below */ .Gz)(complain, key));
    }
    if (layer.steps && layer.notebooks)
        throw complain(['notebooks'], ONE_KIND);
    return layer;
}
/** Reads the text of an input or a flag. Empty is unset. */
function readInput(name, kind, typed) {
    const text = typed?.trim();
    if (!text)
        return undefined;
    // Not the trimmed text: its first line would lose the indentation that the others keep.
    const raw = kind.isYaml?.(text) ? (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(typed ?? '', { label: `The input ${name}` }).value : text;
    return readValue(name, kind, raw, (_, message) => new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The input ${message}`));
}
/** The last layer: the settings among the inputs. */
function readInputLayer(inputs) {
    const layer = {};
    for (const [key, typed] of Object.entries(inputs)) {
        const name = (0,_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .settingNamed */ .A$)(key);
        if (!name || !typed?.trim())
            continue;
        const value = typed.trim() === 'null' ? null : readInput(key, _declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy[name].kind, typed);
        if (name in layer && layer[name] !== value) {
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The input ${name} and its alias disagree. Give only one of them.`);
        }
        layer[name] = value;
    }
    if (layer.steps && layer.notebooks)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The inputs ${ONE_KIND}`);
    return layer;
}


/***/ }),

/***/ 6990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gz: () => (/* binding */ below),
/* harmony export */   XM: () => (/* binding */ YAML_LIMITS),
/* harmony export */   hN: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7333);



const YAML_LIMITS = { bytes: 256 * 1024, depth: 32, aliases: 1000, values: 20_000, expandedBytes: 1024 * 1024 };
const USUAL_CURE = 'Check the indentation, and quote values that start with * ! [ { or hold ": ".';
// Slips that the parser's own message does not name, by the line that it points at.
const CURES = [
    [/^\s*```/, 'Remove the ``` lines around the settings.'],
    [/^\s*\/\//, 'Start a comment with #, not //.'],
    [/\u00a0/, 'Replace the no-break spaces on this line with plain ones.'],
    [/^ *\t/, 'Indent with spaces, not tabs.'],
];
function below(complain, ...prefix) {
    return (path, message) => complain([...prefix, ...path], message);
}
function located({ label, file }, line, message) {
    const where = line === undefined ? label : file ? `${label}:${line}` : `${label}, line ${line}`;
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-settings', `${where}: ${message}`, { file, line });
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
    const documents = [...new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk({ uniqueKeys: false, merge: true }).compose(tokens)];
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
    throw located(origin, line, `not valid YAML (${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(error.message)}). ${cure}`);
}
/** A number or boolean only where nothing is lost by it: `3.10`, `007` and `ON` stay as typed. */
function asTyped({ value, source }) {
    if (value === null || typeof value === 'string')
        return value;
    return String(value) === source ? value : source;
}
const isMergeKey = (key) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && key.source === '<<';
/** Refuses what would pass the limits once its aliases are expanded, and leaves each scalar as typed. */
function check(document, fail) {
    const anchors = new Map();
    const targets = new Map();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Node(_, node) {
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) {
                const lack = `*${node.source} is an alias with no anchor before it. If it is a pattern, put it in quotes.`;
                targets.set(node, anchors.get(node.source) ?? fail(node, lack));
            }
            else if (node.anchor)
                anchors.set(node.anchor, node);
            if (targets.size > YAML_LIMITS.aliases)
                fail(node, `more than ${YAML_LIMITS.aliases} aliases. Use fewer.`);
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) || isMergeKey(node))
                return;
            // No argument or variable can hold one.
            if (node.source?.includes('\0'))
                fail(node, 'a value holds a NUL character. Remove it, or save the file as UTF-8.');
            node.value = asTyped(node);
        },
    });
    const resolved = (node) => targets.get(node) ?? node;
    let [values, bytes] = [0, 0];
    const measure = (given, depth) => {
        const node = resolved(given);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node))
            bytes += Buffer.byteLength(node.source ?? '');
        if (++values > YAML_LIMITS.values)
            fail(node, `more than ${YAML_LIMITS.values} values, with its aliases expanded. Use fewer.`);
        if (bytes > YAML_LIMITS.expandedBytes)
            fail(node, `larger than ${YAML_LIMITS.expandedBytes / 1024} KiB once its aliases are expanded. Use fewer aliases.`);
        if (depth > YAML_LIMITS.depth)
            fail(node, `nested more than ${YAML_LIMITS.depth} levels deep, or an alias holds itself. Flatten it.`);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
            for (const item of node.items)
                measure(item, depth + 1);
        const keys = new Set();
        for (const { key, value } of (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) ? node.items : []) {
            const [name, merged] = [resolved(key), resolved(value)];
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(name))
                fail(key, 'a key must be plain text. Put it in quotes.');
            if (isMergeKey(key)) {
                if (!((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(merged) ? merged.items.map(resolved) : [merged]).every(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh))
                    fail(key, '<< takes a map or a list of maps, such as *defaults.');
            }
            else if (keys.has(String(name.value)))
                fail(key, `${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(String(name.value))} is given twice. Keep one.`);
            keys.add(String(name.value));
            for (const part of [key, value])
                measure(part, depth + 1);
        }
    };
    measure(document.contents, 0);
}
/** The key or item at `step` below a node, and its value. A map's own keys come before those that it merges. */
function child(document, given, step) {
    const node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(given) ? given.resolve(document) : given;
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
        return node.has(step) ? [node.get(step, true), node.get(step, true)] : undefined;
    const pairs = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) ? node.items : [];
    const own = pairs.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && String(key.value) === step);
    if (own)
        return [own.key, own.value];
    const merged = pairs.flatMap(({ key, value }) => (!isMergeKey(key) ? [] : (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(value) ? value.items : [value]));
    return merged.map((map) => child(document, map, step)).find(Boolean);
}
/** Reads YAML, or JSON, with anchors and merge keys. */
function parseYaml(text, origin) {
    if (Buffer.byteLength(text) > YAML_LIMITS.bytes) {
        throw located(origin, undefined, `larger than the limit of ${YAML_LIMITS.bytes / 1024} KiB. Share settings with anchors.`);
    }
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = compose(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), origin, lines);
    const lineOf = (node) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) && node.range ? lines.linePos(node.range[0]).line : undefined;
    if (document) {
        check(document, (node, message) => {
            throw located(origin, lineOf(node), message);
        });
    }
    return {
        value: document?.toJS({ maxAliasCount: -1 }) ?? null,
        errorAt(path, message) {
            let found = [undefined, document?.contents];
            let line;
            for (const step of path) {
                found = document && found && child(document, found[1], String(step));
                line = lineOf(found?.[0]) ?? line;
            }
            return located(origin, line, message);
        },
    };
}


/***/ })

};
