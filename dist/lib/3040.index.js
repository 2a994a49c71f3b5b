export const id = 3040;
export const ids = [3040];
export const modules = {

/***/ 48623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ withScratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Gives `work` an empty folder below `temp`, and removes it afterwards. */
async function withScratch(temp, work) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(temp, { recursive: true });
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp, 'scratch-'));
    try {
        return await work(folder);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 28943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q7: () => (/* binding */ all),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   hD: () => (/* binding */ ApiError)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);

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

/***/ 85015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B0: () => (/* binding */ isFork),
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   jh: () => (/* binding */ isCommitId),
/* harmony export */   m_: () => (/* binding */ shortId)
/* harmony export */ });
/** A fork that was deleted has no repository. */
function isFork({ head, base }) {
    return !head.repo || head.repo.full_name !== base.repo?.full_name;
}
/** Object ids have 40 hex digits, or 64. */
function isCommitId(text) {
    return /^([0-9a-f]{40}|[0-9a-f]{64})$/i.test(text);
}
/** A branch or tag, however it was spelt. */
function shortName(ref) {
    return ref.replace(/^refs\/(heads|tags|remotes\/origin)\/|^origin\//, '');
}
function shortId(commit) {
    return isCommitId(commit) ? commit.slice(0, 7) : commit;
}


/***/ }),

/***/ 43040:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  githubStore: () => (/* binding */ githubStore)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/store/folder/store.ts + 3 modules
var store = __webpack_require__(95672);
// EXTERNAL MODULE: ./src/store/store.ts
var store_store = __webpack_require__(81644);
// EXTERNAL MODULE: ./src/common/clock.ts
var common_clock = __webpack_require__(39987);
;// CONCATENATED MODULE: ./src/store/github/files.ts



// It is large, so it is loaded at its first use.
const client = async () => (await Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(6118), __webpack_require__.e(4119), __webpack_require__.e(4942), __webpack_require__.e(1351), __webpack_require__.e(3838), __webpack_require__.e(9645)]).then(__webpack_require__.bind(__webpack_require__, 9645))).default;
const PAUSES_SECONDS = [1, 4];
/** The client tries again after a 5xx, but not after a connection that was dropped. */
async function persistently(clock, call) {
    for (const pause of PAUSES_SECONDS) {
        try {
            return await call();
        }
        catch (error) {
            if (!(0,errors/* messageOf */.bD)(error).includes('Unable to make request'))
                throw error;
            await (0,common_clock/* sleep */.yy)(clock, pause);
        }
    }
    return call();
}
/** The client writes workflow commands of its own, so use these only inside a group of the log, which lets them through. */
function artifactFiles({ env, clock }) {
    async function download(id, path, expectedHash) {
        const { digestMismatch } = await persistently(clock, async () => (await client()).downloadArtifact(id, { path, expectedHash }));
        if (digestMismatch)
            throw new Error('what arrived is not what was uploaded');
    }
    return {
        async put(name, folder, paths, days) {
            const retentionDays = Math.min(days, Number(env.GITHUB_RETENTION_DAYS) || days);
            const files = paths.map((path) => (0,external_node_path_.join)(folder, path));
            await (await client()).uploadArtifact(name, files, folder, { retentionDays });
        },
        async list(prefix) {
            const { artifacts } = await persistently(clock, async () => (await client()).listArtifacts({ latest: true }));
            return artifacts
                .filter(({ name }) => name.startsWith(prefix))
                .map(({ id, name, createdAt, digest }) => ({
                name,
                createdAt: createdAt?.getTime() ?? 0,
                fetch: (folder) => download(id, folder, digest),
            }));
        },
    };
}

// EXTERNAL MODULE: ./src/common/scratch.ts
var scratch = __webpack_require__(48623);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
// EXTERNAL MODULE: ./src/store/scope.ts
var store_scope = __webpack_require__(96385);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
;// CONCATENATED MODULE: ./src/store/github/rest.ts



const NEEDS = 'actions: read';
const PAGE = 100;
async function artifactPage(api, where, name, page = 1) {
    const query = { ...(name && { name }), per_page: PAGE, page };
    return api.request('GET', `/actions${where}/artifacts`, { needs: NEEDS, query });
}
function describeRun(api, id) {
    return api.request('GET', `/actions/runs/${id}`, { needs: NEEDS });
}
/**
 * One file of any run's artifact, or undefined if it is larger than `mostBytes`. The artifact client would unpack a
 * stranger's archive to the disk, however large. An archive that is damaged, or lacks the file, gives no bytes.
 */
async function fileIn(api, artifact, file, mostBytes) {
    if (artifact.size_in_bytes > mostBytes)
        return undefined;
    const zip = await api.download(`/actions/artifacts/${artifact.id}/zip`, { needs: NEEDS });
    if (artifact.digest && artifact.digest !== `sha256:${(0,external_node_crypto_.createHash)('sha256').update(zip).digest('hex')}`)
        throw new github_api/* ApiError */.hD(`The artifact ${artifact.name} did not arrive whole. Check the network and any proxy.`, 0);
    let isLarge = false;
    try {
        const bytes = (0,esm/* unzipSync */.AO)(zip, {
            filter({ name, originalSize }) {
                isLarge ||= name === file && originalSize > mostBytes;
                return name === file && !isLarge;
            },
        })[file];
        return isLarge ? undefined : Buffer.from(bytes ?? []);
    }
    catch {
        return Buffer.alloc(0);
    }
}

;// CONCATENATED MODULE: ./src/store/github/trust.ts

/** Rules out, with no call, most of what a stranger could upload. */
function mayBeBelieved({ kind, branch }, { workflow_run: run }) {
    if (!run || kind === 'fork')
        return !!run;
    return run.head_repository_id === run.repository_id && (kind === 'pull' || run.head_branch === branch);
}
/** The API describes the push of a tag that is called `main` as it does a push to that branch. */
async function isOnBranch({ api, scope }, sha) {
    const base = `refs/heads/${scope.branch}`.split('/').map(encodeURIComponent).join('/');
    try {
        const call = { needs: 'contents: read', query: { per_page: 1 } };
        const { status } = await api.request('GET', `/compare/${base}...${sha}`, call);
        return status === 'identical' || status === 'behind';
    }
    catch (error) {
        // Only someone with write access can push a tag, so where GitHub can't tell, the run's description stands.
        if ((0,github_api/* hasStatus */.Ro)(error, 403, 404))
            return !/no common ancestor/i.test(error.message);
        throw error;
    }
}
/** Whether that run may have written this scope's history. Nothing that the run itself could choose counts. */
async function isBelieved(query, run) {
    const { kind, branch, pull = 0 } = query.scope;
    const { event } = run;
    if (run.head_repository?.id !== run.repository.id)
        return false;
    const isOfBranch = run.head_branch === branch;
    if (kind === 'branch')
        return isOfBranch && (event === 'push' || event === 'workflow_dispatch');
    if (kind === 'shared')
        return isOfBranch && (event === 'schedule' || (event === 'push' && (await isOnBranch(query, run.head_sha))));
    // Every comment's run looks alike, whichever pull request's code it ran. The bot's reply says whose it is.
    if (event === 'issue_comment')
        return (await query.context.commentRuns(pull)).includes(run.id);
    return (/^pull_request(_target)?$/.test(event) && (isOfBranch || !!run.pull_requests?.some(({ number }) => number === pull)));
}

;// CONCATENATED MODULE: ./src/store/github/search.ts


const MOST_PROBES = 12;
const ENOUGH_RUNS = 4;
const MOST_CROWDED_RUNS = 2;
const MOST_PAGES_OF_A_RUN = 6;
/** A run can use a name once, so its later writers number theirs. */
function historyName({ name }, writer = 1) {
    return `accel-test-history-${name}${writer > 1 ? `.${writer}` : ''}`;
}
async function byName(api, scope) {
    const { total_count, artifacts } = await artifactPage(api, '', historyName(scope));
    const isPartial = total_count > artifacts.length;
    const isNewestFirst = artifacts.every(({ id }, at) => id < (artifacts[at - 1]?.id ?? Number.POSITIVE_INFINITY));
    return { artifacts, isPartial, hasNewest: !isPartial || isNewestFirst };
}
/** What the later writers of the newest runs that had several left. */
async function ofLaterWriters(api, scope) {
    const { artifacts } = await artifactPage(api, '', historyName(scope, 2));
    const seconds = artifacts.filter((one) => !one.expired && mayBeBelieved(scope, one)).sort((a, b) => b.id - a.id);
    const found = [...seconds];
    for (const { workflow_run: run } of seconds.slice(0, MOST_CROWDED_RUNS)) {
        for (let page = 1; page <= MOST_PAGES_OF_A_RUN; page++) {
            const listed = await artifactPage(api, `/runs/${run?.id}`, undefined, page);
            found.push(...listed.artifacts.filter(({ name }) => name.startsWith(`${historyName(scope)}.`)));
            if (listed.total_count <= page * PAGE)
                break;
        }
    }
    return found;
}
async function newestRuns(api, { kind, branch }) {
    const runs = [];
    for (const event of { shared: ['push', 'schedule'], branch: ['push'] }[kind] ?? ['pull_request']) {
        const call = { needs: NEEDS, query: { event, branch: branch ?? '', per_page: PAGE } };
        runs.push(...(await api.request('GET', '/actions/runs', call)).workflow_runs);
    }
    return runs.sort((a, b) => b.id - a.id);
}
/** Asks the branch's newest runs instead. A fork can't add to a repository's pushes, so it can't crowd them out. */
async function byRuns(api, scope, known) {
    if (!scope.branch)
        return [];
    const counts = new Map();
    // Each workflow's newest run comes first, until one shows which workflow keeps the history.
    const turns = (await newestRuns(api, scope)).map((run) => {
        known.set(run.id, run);
        counts.set(run.workflow_id, (counts.get(run.workflow_id) ?? 0) + 1);
        return { run, turn: counts.get(run.workflow_id) ?? 0 };
    });
    let waiting = turns.sort((a, b) => a.turn - b.turn).map(({ run }) => run);
    const found = [];
    for (let probes = 0; probes < MOST_PROBES && found.length < ENOUGH_RUNS; probes++) {
        const run = waiting.shift();
        if (!run)
            break;
        const { artifacts } = await artifactPage(api, `/runs/${run.id}`, historyName(scope));
        found.push(...artifacts);
        if (artifacts.length > 0)
            waiting = waiting.filter(({ workflow_id }) => workflow_id === run.workflow_id);
    }
    return found;
}

;// CONCATENATED MODULE: ./src/store/github/histories.ts










const FILE = 'history.json';
// Each history holds what is still wanted of the earlier ones. A weekly schedule just keeps one alive.
const KEPT_DAYS = 8;
const MOST_READ = 8;
const MOST_DOUBTED = 6;
// A matrix has no more jobs.
const MOST_WRITERS = 256;
/** One search for one scope's histories, with its budget of calls. */
class HistorySearch {
    runs = new Map();
    /** Whether it met a history that is believed. */
    hasFound = false;
    hasGivenUp = false;
    #query;
    #context;
    #isIncluded;
    #verdicts = new Map();
    #seen = new Set();
    constructor(query, context, isIncluded) {
        this.#query = query;
        this.#context = context;
        this.#isIncluded = isIncluded;
    }
    async *among(artifacts) {
        const { api, scope } = this.#query;
        const likely = artifacts.filter((one) => !one.expired && mayBeBelieved(scope, one)).sort((a, b) => b.id - a.id);
        let doubted = 0;
        for (const artifact of likely) {
            const [key, run] = [String(artifact.id), artifact.workflow_run?.id ?? 0];
            const isWhole = (0,store_store/* isWholeHistory */.YF)(scope, String(run), this.#context);
            if (this.#seen.size >= MOST_READ)
                return;
            if (this.#seen.has(artifact.id) || this.#isIncluded(key, isWhole) || this.#verdicts.get(run) === false)
                continue;
            if (await this.#believes(run)) {
                this.#seen.add(artifact.id);
                this.hasFound = true;
                const label = `the artifact ${artifact.name} of run ${run}`;
                yield {
                    key,
                    label,
                    isWhole,
                    read: () => fileIn(api, artifact, FILE, isWhole ? store_store/* MOST_HISTORY_BYTES */.jN : store_store/* MOST_STRANGERS_BYTES */.sI),
                };
            }
            else if (++doubted >= MOST_DOUBTED) {
                this.hasGivenUp = true;
                return;
            }
        }
    }
    async #believes(id) {
        // Failures only make more tests run, so it does not matter who reports them.
        if (this.#query.scope.kind === 'fork' || this.#verdicts.get(id))
            return true;
        const run = this.runs.get(id) ??
            (await describeRun(this.#query.api, id).catch((error) => (0,github_api/* hasStatus */.Ro)(error, 404) ? undefined : Promise.reject(error)));
        const verdict = !!run && (await isBelieved(this.#query, run));
        this.#verdicts.set(id, verdict);
        return verdict;
    }
}
async function queryOf(scope, context) {
    const api = await context.api();
    if (scope.kind !== 'shared')
        return { api, scope, context };
    const branch = (context.event && (0,store_scope/* defaultBranchIn */.Hl)(context.event)) ??
        (await api.request('GET', '', { needs: 'contents: read' })).default_branch;
    return { api, scope: { ...scope, branch }, context };
}
function artifactHistories(files, context) {
    return {
        async *find(wanted, isIncluded) {
            const query = await queryOf(wanted, context);
            const { api, scope } = query;
            const search = new HistorySearch(query, context, isIncluded);
            const { artifacts, isPartial, hasNewest } = await byName(api, scope);
            const listed = [...artifacts, ...(await ofLaterWriters(api, scope))];
            if (hasNewest)
                yield* search.among(listed);
            if (!hasNewest || (!search.hasFound && (isPartial || search.hasGivenUp))) {
                const newest = await byRuns(api, scope, search.runs);
                yield* search.among(newest);
                if (!hasNewest)
                    yield* search.among(listed);
            }
            if (!search.hasFound && scope.kind === 'shared' && listed.some((one) => one.expired && mayBeBelieved(scope, one)))
                context.log.warning(`The shared history has expired, since no push or schedule on ${scope.branch} renewed it for ${KEPT_DAYS} days. The next one starts a new history. A weekly schedule keeps it alive.`);
        },
        add: (scope, text) => (0,scratch/* withScratch */.h)(context.temp, (folder) => context.log.group('Uploading the history', async () => {
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, FILE), text);
            const taken = new Set((await files.list(historyName(scope))).map(({ name }) => name));
            for (let writer = 1;; writer++) {
                const name = historyName(scope, writer);
                try {
                    if (!taken.has(name))
                        return await files.put(name, folder, [FILE], KEPT_DAYS);
                }
                catch (error) {
                    // Another job of this run took that name first.
                    if (writer >= MOST_WRITERS || !(0,errors/* messageOf */.bD)(error).includes('(409)'))
                        throw error;
                }
            }
        })),
    };
}

;// CONCATENATED MODULE: ./src/store/github/store.ts









function onGithub(context) {
    const host = new URL(context.env.GITHUB_SERVER_URL || 'https://github.com').hostname;
    // The artifact client's own test.
    if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(host)) {
        throw new errors/* UserError */.yo('bad-input', `store: github does not work on GitHub Enterprise Server, which ${host} is. Set store to a folder that all runners share, or to none and carry the results with your server's own artifact actions.`);
    }
    const files = artifactFiles(context);
    return {
        label: "this run's artifacts",
        whyMissing: 'They have expired or were deleted. Run all jobs again.',
        files,
        histories: artifactHistories(files, context),
        async createdAt() {
            try {
                return (Date.parse((await describeRun(await context.api(), (0,store_store/* runIdOf */.SR)(context))).created_at) || (0,store_store/* assumedCreation */.WG)(context));
            }
            catch {
                // Reading the history needs the same permission, and warns.
                return (0,store_store/* assumedCreation */.WG)(context);
            }
        },
    };
}
/** No release of the artifact client can upload to act's server, but act keeps its tool cache between jobs and runs. */
async function underAct(run, context) {
    const cache = context.env.RUNNER_TOOL_CACHE;
    if (!cache)
        throw new errors/* UserError */.yo('bad-input', 'act has set no RUNNER_TOOL_CACHE for store: github. Set store to a folder.');
    return {
        ...(0,store/* folderStore */.s)((0,external_node_path_.join)(cache, 'accel-test', await context.repository()), run, context),
        whyMissing: 'act has one tool cache for jobs in containers, and another for jobs on the host. Run all jobs in one way, or share the folder: give act --container-options "-v $HOME/.cache/act/tool_cache/accel-test:/opt/hostedtoolcache/accel-test".',
    };
}
/** A terminal can't upload, so it keeps its own files in the user's cache, and reads the rest from GitHub. */
async function inTerminal(run, context) {
    const cache = context.env.XDG_CACHE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.cache');
    const local = (0,store/* folderStore */.s)((0,external_node_path_.join)(cache, 'accel-test', await context.repository()), run, context);
    const remote = artifactHistories(local.files, context);
    async function ofWorkflowRun(name) {
        const api = await context.api();
        const pages = await Promise.all([name, `${name}-2`].map((tried) => artifactPage(api, `/runs/${run}`, tried)));
        return pages
            .flatMap(({ artifacts }) => artifacts)
            .filter(({ expired }) => !expired)
            .map((artifact) => ({
            name,
            createdAt: 0,
            fetch: async (folder) => (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, store_store/* PLANNER_FILE */.sg), (await fileIn(api, artifact, store_store/* PLANNER_FILE */.sg, store_store/* MOST_HISTORY_BYTES */.jN)) ?? ''),
        }));
    }
    const isOwnRun = run === (0,store_store/* runIdOf */.SR)(context);
    return {
        ...local,
        ...(!isOwnRun && {
            label: `the artifacts of run ${run}`,
            whyMissing: 'They have expired, or are of another repository.',
        }),
        files: isOwnRun ? local.files : { ...local.files, list: ofWorkflowRun },
        histories: {
            add: local.histories.add,
            find: (scope, isIncluded) => (scope.kind === 'terminal' ? local.histories : remote).find(scope, isIncluded),
        },
    };
}
async function githubStore(run, context) {
    if (!context.event)
        return inTerminal(run, context);
    return context.env.ACT === 'true' ? underAct(run, context) : onGithub(context);
}


/***/ }),

/***/ 96385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ mergedPulls),
/* harmony export */   Hl: () => (/* binding */ defaultBranchIn),
/* harmony export */   SG: () => (/* binding */ SHARED),
/* harmony export */   T$: () => (/* binding */ ownScope),
/* harmony export */   k3: () => (/* binding */ scopeSchema)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73305);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81573);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67333);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85015);





const scopeSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    kind: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(['shared', 'pull', 'fork', 'branch', 'terminal']),
    /** Safe as part of a file's or an artifact's name. */
    name: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._regex */ .Fk(/^[\w-]+$/)),
    pull: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()),
    branch: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
});
const SHARED = { kind: 'shared', name: 'shared' };
function ofPull(pull, fork, branch) {
    const kind = fork ? 'fork' : 'pull';
    return { kind, name: `${kind}-${pull}`, pull, branch };
}
const branchOf = (ref) => /^refs\/heads\/(.+)/.exec(ref)?.[1];
/** Undefined where the event does not say. A schedule always runs on it. */
function defaultBranchIn({ name, ref, payload }) {
    return name === 'schedule' ? branchOf(ref) : payload.repository?.default_branch;
}
/** The history that a run leaves. Undefined where it leaves none. */
function ownScope(event, request) {
    if (!event)
        return { kind: 'terminal', name: `terminal-${(0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(`${(0,node_os__WEBPACK_IMPORTED_MODULE_0__.hostname)()} ${process.getuid?.()}`)}` };
    if (request)
        return ofPull(request.pull_request, request.is_fork ?? !request.allows_secrets);
    const { name, ref, payload } = event;
    const pull = name.startsWith('pull_request') ? payload.pull_request : undefined;
    if (pull && Number.isInteger(pull.number))
        return ofPull(pull.number, (0,_github_event_js__WEBPACK_IMPORTED_MODULE_5__/* .isFork */ .B0)(pull), pull.head.ref);
    if (name === 'schedule')
        return SHARED;
    const branch = branchOf(ref);
    if (!branch || !['push', 'workflow_dispatch'].includes(name))
        return undefined;
    // act's own event names no default branch.
    const isDefault = branch === (defaultBranchIn(event) ?? /^(main|master)$/.exec(branch)?.[0]);
    if (isDefault)
        return name === 'push' ? SHARED : undefined;
    return { kind: 'branch', name: `branch-${(0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(branch)}`, branch };
}
const MOST_MERGED = 5;
/** The pull requests that a push merged, as far as its commits' subjects tell. A rebase leaves no trace of one. */
function mergedPulls(event) {
    const { commits = [], head_commit } = event?.name === 'push' ? event.payload : {};
    const numbers = [head_commit, ...commits.toReversed()].flatMap((commit) => {
        const [, merged, squashed] = /^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$/.exec((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(commit?.message ?? '')) ?? [];
        return Number(merged ?? squashed) || [];
    });
    return [...new Set(numbers)].slice(0, MOST_MERGED).map((number) => ofPull(number, false));
}


/***/ })

};
