export const id = 8132;
export const ids = [8132];
export const modules = {

/***/ 19248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  detectChanges: () => (/* binding */ detectChanges)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/git/change.ts
var change = __webpack_require__(87290);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
;// CONCATENATED MODULE: ./src/changes/api-source.ts




const MOST_PULL_FILES = 3000;
const MOST_COMPARED_FILES = 300;
const READ_PULLS = { needs: 'pull-requests: read' };
function changesOf({ filename: path, previous_filename, status, patch = '' }) {
    // The only sign of a submodule in the API's list.
    const isSubmodule = patch.length < 500 && /^[-+]Subproject commit /m.test(patch);
    if (status === 'removed')
        return [{ path, type: 'deleted', isSubmodule }];
    if (status === 'added')
        return [{ path, type: 'added', isSubmodule }];
    if (status !== 'renamed' && status !== 'copied')
        return [{ path, type: 'modified', isSubmodule }];
    const added = { path, type: 'added', origin: status, isSubmodule };
    return status === 'renamed' && previous_filename
        ? [added, { path: previous_filename, type: 'deleted', isSubmodule }]
        : [added];
}
function getPull(api, number) {
    return api.request('GET', `/pulls/${number}`, READ_PULLS);
}
class HeadMoved extends change/* NoAnswer */.W {
    constructor(number) {
        super(`the head of pull request #${number} has moved`);
    }
}
/** The API describes a pull request as it is now, so its list holds only while the head is still `pull`'s. */
async function pullChanges(api, pull, mustConfirmHead) {
    const tooMany = new change/* NoAnswer */.W(`the API lists only ${MOST_PULL_FILES} of a pull request's files`);
    if ((pull.changed_files ?? 0) > MOST_PULL_FILES)
        throw tooMany;
    const files = await (0,github_api/* all */.Q7)(api.list(`/pulls/${pull.number}/files`, READ_PULLS));
    const lookUp = getPull(api, pull.number);
    // An event's own count vouches for the list, and a later push starts a run of its own.
    const now = await (mustConfirmHead ? lookUp : lookUp.catch(() => pull));
    if (now.head.sha !== pull.head.sha)
        throw new HeadMoved(pull.number);
    if (now.base.ref !== pull.base.ref)
        throw new change/* NoAnswer */.W(`pull request #${pull.number} has another base now`);
    if (files.length >= MOST_PULL_FILES && now.changed_files !== files.length)
        throw tooMany;
    if (files.length !== (now.changed_files ?? files.length))
        throw new change/* NoAnswer */.W(`the API listed ${(0,wording/* counted */.hS)(files.length, 'file')}, not ${now.changed_files}`);
    return files.flatMap(changesOf);
}
/** The API compares from the merge base. `isDirect` asks for the difference of the two commits themselves. */
async function comparedChanges(api, base, head, isDirect) {
    const encoded = (revision) => (0,github_event/* shortName */.EU)(revision).split('/').map(encodeURIComponent).join('/');
    const call = { needs: 'contents: read', query: { per_page: 1 } };
    const { status, files } = await api
        .request('GET', `/compare/${encoded(base)}...${encoded(head)}`, call)
        .catch((error) => {
        throw (0,github_api/* hasStatus */.Ro)(error, 404) && !/common ancestor/i.test(error.message) ? new change/* Missing */.J(base) : error;
    });
    if (isDirect && (status === 'diverged' || status === 'behind'))
        throw new change/* NoAnswer */.W('the API leaves out what a force push removed');
    if (!files)
        throw new change/* NoAnswer */.W('the API listed no files');
    if (files.length >= MOST_COMPARED_FILES)
        throw new change/* NoAnswer */.W(`the API lists only ${MOST_COMPARED_FILES} files of a comparison`);
    return { changes: files.flatMap(changesOf), isContained: status === 'identical' || status === 'behind' };
}

;// CONCATENATED MODULE: ./src/changes/compare.ts





// Past a few pages, one fetch is quicker and spares the rate limit.
const MOST_FILES_FOR_API_FIRST = 300;
const MERGED_ALREADY = 'the head is already part of the base';
/** The first answer that any way gives. With none, the change is unknown. */
async function firstAnswer(subject, ways, log, isFatal = () => undefined) {
    const failures = [];
    for (const [means, ask] of ways) {
        try {
            return { description: `${subject}, by ${means}`, changes: await ask() };
        }
        catch (error) {
            if (!(error instanceof change/* NoAnswer */.W || error instanceof github_api/* ApiError */.hD))
                throw error;
            // A missing permission is worth fixing even where git can stand in.
            if (error instanceof github_api/* ApiError */.hD)
                log.warning(error.message);
            else
                log.info(`No answer from ${means}: ${error.message}.`);
            failures.push(error);
        }
    }
    const fatal = isFatal(failures);
    if (fatal)
        throw fatal;
    return { changes: [], unknown: [...new Set(failures.map(({ message }) => message.replace(/\.$/, '')))].join('; ') };
}
async function sinceMergeBase(graph, base, head, mustDiffer = false) {
    const [from, to] = [await graph.obtain(base), await graph.obtain(head)];
    const fork = await graph.mergeBase(from, to);
    if (mustDiffer && fork === to)
        throw new change/* NoAnswer */.W(MERGED_ALREADY);
    return graph.git.between(fork, to);
}
async function compareRange(range, { graph, api, log }) {
    const { head, isDirect, typed, mustDiffer, copyOf } = range;
    const target = api && copyOf
        ? await getPull(api, copyOf).then((pull) => pull.base.ref, () => undefined)
        : undefined;
    const base = target ? `refs/heads/${target}` : range.base;
    const ways = [
        ['git', () => (isDirect ? graph.between(base, head) : sinceMergeBase(graph, base, head, mustDiffer))],
    ];
    const viaApi = async (client) => {
        const { changes, isContained } = await comparedChanges(client, base, head, isDirect);
        if (mustDiffer && isContained && !isDirect)
            throw new change/* NoAnswer */.W(MERGED_ALREADY);
        return changes;
    };
    if (api && head !== 'HEAD')
        ways.push(['the API', () => viaApi(api)]);
    const name = (0,github_event/* shortId */.m_)((0,github_event/* shortName */.EU)(base));
    return firstAnswer(`${(0,github_event/* shortId */.m_)(head)} with ${isDirect ? name : `its merge base with ${name}`}`, ways, log, (failures) => {
        // The API's 404 does not say which side is missing, so git's word comes first.
        const missing = failures.find((failure) => failure instanceof change/* Missing */.J)?.revision;
        const input = missing === base ? 'base' : 'ref';
        if (missing === undefined || !typed?.includes(input))
            return undefined;
        return new errors/* UserError */.yo('bad-input', `The ${input} "${missing}" does not exist. Set ${input} to a branch, a tag or a full commit id.`);
    });
}
/** Where the checkout is GitHub's test merge, its first parent is all that must be fetched. */
async function pullByGit({ head, base }, checkedOut, graph) {
    const [target, merged] = checkedOut ? await graph.git.parentsOf(checkedOut).catch(() => []) : [];
    return target && merged === head.sha
        ? graph.between(target, checkedOut)
        : sinceMergeBase(graph, base.sha, head.sha, true);
}
function comparePull(pull, checkedOut, { graph, api, log }) {
    const ways = [['git', () => pullByGit(pull, checkedOut, graph)]];
    if (api)
        ways.splice((pull.changed_files ?? 0) > MOST_FILES_FOR_API_FIRST ? 1 : 0, 0, [
            'the API',
            () => pullChanges(api, pull, false),
        ]);
    return firstAnswer(`pull request #${pull.number} at ${(0,github_event/* shortId */.m_)(pull.head.sha)} with its base`, ways, log);
}
/** A comment names no commit, so the head is looked up, and must stay put while the files are listed. */
async function compareComment(number, wanted, { graph, api, log }) {
    const subject = `pull request #${number} with its base`;
    if (!api)
        return { changes: [], unknown: 'there is no token to look up the pull request' };
    let pull;
    let failure;
    const viaApi = async () => {
        try {
            pull = await getPull(api, number);
            if (wanted && wanted !== pull.head.sha)
                throw new HeadMoved(number);
            return await pullChanges(api, pull, true);
        }
        catch (error) {
            failure = error;
            throw error;
        }
    };
    const viaGit = async () => {
        if (!pull || failure instanceof HeadMoved)
            throw new change/* NoAnswer */.W('it is not certain which commit will be tested');
        const changes = await pullByGit(pull, '', graph);
        if (!wanted && (await getPull(api, number)).head.sha !== pull.head.sha)
            throw new HeadMoved(number);
        return changes;
    };
    return firstAnswer(subject, [
        ['the API', viaApi],
        ['git', viaGit],
    ], log);
}
async function compare(scope, sources) {
    const { graph, log } = sources;
    switch (scope.kind) {
        case 'unknown':
            return { changes: [], unknown: scope.reason };
        case 'uncommitted':
            return firstAnswer('the work tree with HEAD', [['git', () => graph.git.toWorkTree('HEAD')]], log);
        case 'first-push': {
            const listed = await firstAnswer(`${(0,github_event/* shortId */.m_)(scope.head)} with nothing`, [['git', () => graph.git.everythingIn(scope.head)]], log);
            return { ...listed, unknown: 'this is the first push of the default branch' };
        }
        case 'pull':
            return comparePull(scope.pull, scope.checkedOut, sources);
        case 'comment':
            return compareComment(scope.number, scope.head, sources);
        case 'range':
            return compareRange(scope, sources);
    }
}

// EXTERNAL MODULE: ./src/changes/filter-set.ts
var filter_set = __webpack_require__(40002);
// EXTERNAL MODULE: ./src/changes/findings.ts
var changes_findings = __webpack_require__(20627);
// EXTERNAL MODULE: ./src/changes/options.ts
var options = __webpack_require__(15543);
;// CONCATENATED MODULE: ./src/changes/scope.ts

const PULL_EVENTS = ['pull_request', 'pull_request_target', 'pull_request_review', 'pull_request_review_comment'];
const unknown = (reason) => ({ kind: 'unknown', reason });
const isNull = (id) => /^0{40,}$/.test(id ?? '');
function named(base, head, mustDiffer = true) {
    return { kind: 'range', base, head, isDirect: (0,github_event/* isCommitId */.jh)(base), typed: ['base'], mustDiffer };
}
function ofPush({ ref: pushed, sha, payload }, { base, ref }) {
    const { before, after, deleted, head_commit, repository } = payload;
    if (deleted || isNull(after))
        return unknown('the push deleted its ref');
    const isOwnRef = !ref || (0,github_event/* shortName */.EU)(ref) === (0,github_event/* shortName */.EU)(pushed);
    // `after` may be a tag object.
    const head = isOwnRef ? head_commit?.id || after || sha || 'HEAD' : ref;
    const branch = (0,github_event/* shortName */.EU)(ref || pushed);
    const defaultBranch = repository?.default_branch;
    const copyOf = Number(/^pull-request\/(\d+)$/.exec(branch)?.[1]) || undefined;
    const isTag = pushed.startsWith('refs/tags/');
    // Only a new branch may have nothing of its own.
    const mustDiffer = !isNull(before) || isTag || copyOf !== undefined;
    if (base && (0,github_event/* shortName */.EU)(base) !== branch && base !== before && !isNull(base))
        return named(base, head, mustDiffer);
    if (!before)
        return unknown('the event does not say what was pushed, as under act');
    if (isTag && isOwnRef)
        return unknown('a tag stands for the whole commit');
    if ((base || branch === defaultBranch) && !isNull(before) && !isNull(base)) {
        return isOwnRef || base === before
            ? { kind: 'range', base: before, head, isDirect: true }
            : unknown(`the push was not to ${branch}`);
    }
    if (!defaultBranch)
        return unknown('the event names no default branch');
    if (branch === defaultBranch)
        return { kind: 'first-push', head };
    return { kind: 'range', base: `refs/heads/${defaultBranch}`, head, isDirect: false, mustDiffer, copyOf };
}
/** Decides what an event's change is. */
function scopeOf(event, asked) {
    const { name, payload, sha } = event;
    const { base, ref, hasToken } = asked;
    const answer = (scope, ...unused) => ({
        scope: scope.kind === 'range' && scope.head === ref
            ? { ...scope, typed: [...(scope.typed ?? []), 'ref'] }
            : scope,
        ignored: unused.filter((input) => asked[input]),
    });
    if (base === 'HEAD')
        return answer({ kind: 'uncommitted' }, 'ref');
    if (PULL_EVENTS.includes(name) && payload.pull_request?.head?.sha) {
        const pull = payload.pull_request;
        if (base && !hasToken)
            return answer(named(base, pull.head.sha), 'ref');
        return answer({ kind: 'pull', pull, checkedOut: sha }, 'base', 'ref');
    }
    if (name === 'issue_comment' && payload.issue?.pull_request) {
        const { number } = payload.issue;
        return (0,github_event/* isCommitId */.jh)(ref)
            ? answer({ kind: 'comment', number, head: ref.toLowerCase() }, 'base')
            : answer({ kind: 'comment', number, head: undefined }, 'base', 'ref');
    }
    if (name === 'merge_group' && payload.merge_group) {
        // Not `base_sha`, which already holds the entries ahead of this one. They may never have been tested alone.
        const { base_ref, head_sha } = payload.merge_group;
        if (base)
            return answer(named(base, ref || head_sha));
        return answer(base_ref
            ? { kind: 'range', base: base_ref, head: ref || head_sha, isDirect: false, mustDiffer: true }
            : unknown('the event names no target branch'));
    }
    if (name === 'push')
        return answer(ofPush(event, asked));
    if (base && (0,github_event/* shortName */.EU)(base) !== (0,github_event/* shortName */.EU)(ref || event.ref) && !isNull(base))
        return answer(named(base, ref || sha || 'HEAD'));
    return answer(unknown(name ? `the event ${name} has no change of its own` : 'there is no event'));
}

// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/git/commit-graph.ts
var commit_graph = __webpack_require__(71954);
// EXTERNAL MODULE: ./src/git/git.ts + 1 modules
var git_git = __webpack_require__(91604);
// EXTERNAL MODULE: ./src/actions/github.ts
var github = __webpack_require__(27136);
;// CONCATENATED MODULE: ./src/actions/detect-changes.ts












const INPUTS = [
    'filters',
    'config',
    'token',
    'base',
    'ref',
    'working-directory',
    'list-files',
    'initial-fetch-depth',
    'predicate-quantifier',
];
// No process starts with a longer variable or argument.
const LONGEST_USABLE_BYTES = 128 * 1024 - 1024;
/** A long list is still given whole, and is also written to a file, since few ways to use it will work. */
function spillLongLists({ temp, log }, { filters }, outputs) {
    const paths = filters.flatMap(({ name, matches }) => {
        const list = outputs[`${name}_files`];
        if (typeof list !== 'string' || Buffer.byteLength(list) < LONGEST_USABLE_BYTES)
            return [];
        const path = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temp, 'changes-')), 'files');
        (0,external_node_fs_.writeFileSync)(path, list);
        log.warning(`${name}_files holds all ${matches.length} names, which is too long for an input or a variable (128 KiB) and may be for a job's outputs (1 MB). Read the file that ${name}_files_path names.`);
        return [[`${name}_files_path`, path]];
    });
    return Object.fromEntries(paths);
}
async function detectChanges(step) {
    const { log, env } = step;
    const inputs = step.inputs(INPUTS);
    const [token = '', base = '', ref = '', folder = ''] = [
        inputs.token,
        inputs.base,
        inputs.ref,
        inputs['working-directory'],
    ].map((text) => text?.trim());
    const format = (0,options/* listFormatOf */.bk)(inputs['list-files']);
    const quantifier = (0,options/* quantifierOf */.sV)(inputs['predicate-quantifier']);
    const initialDepth = (0,options/* depthOf */.d1)(inputs['initial-fetch-depth']);
    const cwd = (0,external_node_path_.resolve)(step.workspace, folder);
    if (!(0,paths/* isFolder */.lQ)(cwd)) {
        throw new errors/* UserError */.yo('missing-path', `working-directory ${folder} is not a folder. Check its spelling, and that the repository is checked out first.`);
    }
    const set = await (0,filter_set/* loadFilters */.I)(inputs, cwd, log);
    const { scope, ignored } = scopeOf((0,github/* eventOf */.A6)(step), { base, ref, hasToken: token !== '' });
    for (const input of ignored)
        log.warning(`The input ${input} has no effect here, because the event already says which commits to compare.`);
    // With no checkout, a repository around the workspace must not stand in for it.
    const gitEnv = { ...env, GIT_CEILING_DIRECTORIES: (0,external_node_path_.dirname)(step.workspace) };
    const git = new git_git/* Git */.T({ cwd, env: gitEnv, isTrusted: true, findsRenames: (0,filter_set/* asksForRenames */.b)(set) });
    const graph = new commit_graph/* CommitGraph */.M(git, { serverUrl: (0,github/* serverUrlOf */.Gh)(step), token, initialDepth });
    const comparison = await compare(scope, { graph, api: token ? (0,github/* apiOf */.ir)(step, token) : undefined, log });
    const findings = (0,changes_findings/* evaluate */._3)(comparison, set, quantifier);
    log.info((0,changes_findings/* headlineOf */.gD)(findings));
    for (const finding of findings.filters)
        log.info(`${finding.name}: ${finding.isTrue}${(0,changes_findings/* causeOf */.rl)(finding) && `, because of ${(0,changes_findings/* causeOf */.rl)(finding)}`}`);
    for (const doubt of findings.doubts)
        log.warning(doubt);
    if (comparison.unknown && format !== 'none')
        log.warning(`Some changed files may be missing from the lists, since ${comparison.unknown}.`);
    const outputs = (0,changes_findings/* outputsOf */.Yz)(findings, format);
    step.setOutputs({ ...spillLongLists(step, findings, outputs), ...outputs });
    step.summarise((0,changes_findings/* summaryOf */.YG)(findings));
    return true;
}


/***/ }),

/***/ 27136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ eventOf),
/* harmony export */   Gh: () => (/* binding */ serverUrlOf),
/* harmony export */   ir: () => (/* binding */ apiOf),
/* harmony export */   ng: () => (/* binding */ runOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39987);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29927);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29353);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89298);







function eventOf({ env, temp }) {
    // ARC's kubernetes-novolume mode has it only in the second place.
    const places = [env.GITHUB_EVENT_PATH ?? '', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp, '_github_workflow', 'event.json')];
    const path = places.find(_common_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo);
    const payload = path ? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .q)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')) : undefined;
    // Without it, a status would go to the test merge commit, or a command would be lost.
    if (payload === undefined && /^(pull_request|issue_comment)/.test(env.GITHUB_EVENT_NAME ?? '')) {
        const message = `The ${env.GITHUB_EVENT_NAME} event can't be read from ${path ?? places.join(' or ')}. Check that the runner hands that file to the job.`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('runner-broken', message);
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
    return (0,_github_client_js__WEBPACK_IMPORTED_MODULE_5__/* .connect */ .N)({ token, repository, apiUrl: env.GITHUB_API_URL || 'https://api.github.com', clock: _common_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .systemClock */ .ml, log });
}


/***/ }),

/***/ 71954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ CommitGraph)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85015);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87290);




const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head'];
const NO_SUCH_OBJECT = /not our ref|couldn't find remote ref|no such remote ref/i;
// The depth doubles each time, so this reaches any history.
const MOST_DEEPENINGS = 24;
/** A repository's history, fetched as far as a comparison needs. It moves no ref, and never makes a whole clone shallow. */
class CommitGraph {
    git;
    #remote;
    #shallowFile;
    constructor(git, remote) {
        this.git = git;
        this.#remote = remote;
    }
    /** The commit of a branch, tag or id, fetched if need be. */
    async obtain(revision) {
        const id = (0,_github_event_js__WEBPACK_IMPORTED_MODULE_3__/* .isCommitId */ .jh)(revision) ? revision : await this.#lookUp(revision);
        const local = await this.git.commitOf(id);
        if (local)
            return local;
        try {
            await this.#talk([...FETCH, ...((await this.#isShallow()) ? ['--depth=1'] : []), 'origin', id]);
        }
        catch (error) {
            throw NO_SUCH_OBJECT.test((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)) ? new _change_js__WEBPACK_IMPORTED_MODULE_2__/* .Missing */ .J(revision) : error;
        }
        const fetched = await this.git.commitOf(id);
        if (!fetched)
            throw new _change_js__WEBPACK_IMPORTED_MODULE_2__/* .Missing */ .J(revision);
        return fetched;
    }
    /** Two dots: all that differs, also what a force push removed. */
    async between(base, head) {
        // Often both are here already, and one command answers.
        const direct = (0,_github_event_js__WEBPACK_IMPORTED_MODULE_3__/* .isCommitId */ .jh)(base) && (0,_github_event_js__WEBPACK_IMPORTED_MODULE_3__/* .isCommitId */ .jh)(head) ? await this.git.between(base, head).catch(() => undefined) : undefined;
        return direct ?? this.git.between(await this.obtain(base), await this.obtain(head));
    }
    async mergeBase(base, head) {
        for (let round = 0; round <= MOST_DEEPENINGS; round++) {
            const found = await this.git.ask('merge-base', base, head);
            const edges = await this.#edges();
            if (found && (await this.#isNearest(found, base, head, edges)))
                return found;
            if (edges.length > 0)
                await this.#talk([
                    ...FETCH,
                    `--deepen=${Math.min(this.#remote.initialDepth * 2 ** round, 2 ** 30)}`,
                    'origin',
                    base,
                    head,
                ]);
            if ((await this.#edges()).join() !== edges.join())
                continue;
            if (found)
                return found;
            break;
        }
        throw new _change_js__WEBPACK_IMPORTED_MODULE_2__/* .NoAnswer */ .W(`${(0,_github_event_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m_)(base)} and ${(0,_github_event_js__WEBPACK_IMPORTED_MODULE_3__/* .shortId */ .m_)(head)} have no common ancestor`);
    }
    /** A nearer merge base may lie beyond the clone's edge, where the head's own commits or the base's newer ones reach it. */
    async #isNearest(fork, base, head, edges) {
        if (edges.length === 0 || fork === head)
            return true;
        const [time] = (await this.git.run(['rev-list', '--timestamp', '--max-count=1', fork])).split(' ');
        const lists = await Promise.all([
            this.git.run(['rev-list', head, `^${base}`]),
            this.git.run(['rev-list', `--max-age=${time}`, base, `^${fork}`]),
        ]);
        return !edges.some((edge) => lists.some((list) => list.includes(edge)));
    }
    /** A whole clone's own refs are fresh from the checkout. A shallow one may hold those of an earlier job. */
    async #lookUp(revision) {
        const name = (0,_github_event_js__WEBPACK_IMPORTED_MODULE_3__/* .shortName */ .EU)(revision);
        const refs = revision.startsWith('refs/') && !revision.startsWith('refs/remotes/')
            ? [revision]
            : [`refs/heads/${name}`, `refs/tags/${name}`];
        const local = async () => (revision.startsWith('refs/tags/') ? undefined : await this.git.commitOf(`refs/remotes/origin/${name}`)) ??
            this.git.commitOf(revision);
        const known = (await this.#isShallow()) && !/^HEAD\b/.test(revision) ? undefined : await local();
        if (known)
            return known;
        const listing = await this.#talk(['ls-remote', 'origin', ...refs]).catch((error) => error);
        const rows = typeof listing === 'string' ? listing.split('\n').map((line) => line.split('\t')) : [];
        const id = refs.map((ref) => rows.find(([, listed]) => listed === ref)?.[0]).find(Boolean) ?? (await local());
        if (id)
            return id;
        throw typeof listing === 'string' || !(await this.git.ask('remote', 'get-url', 'origin'))
            ? new _change_js__WEBPACK_IMPORTED_MODULE_2__/* .Missing */ .J(revision)
            : listing;
    }
    async #isShallow() {
        return (await this.#edges()).length > 0;
    }
    /** The commits whose parents the clone lacks. */
    async #edges() {
        this.#shallowFile ??= this.git.pathOf('shallow');
        const file = await this.#shallowFile;
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8').split('\n').filter(Boolean) : [];
    }
    /** With the checkout's credentials or, where it kept none, with our token. That travels in no argument. */
    async #talk(args) {
        const { serverUrl, token } = this.#remote;
        try {
            return await this.git.run(args);
        }
        catch (error) {
            if (!token || !/could not read Username|Authentication failed|returned error: 40[13]/i.test((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)))
                throw error;
            const header = `Authorization: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
            return this.git.run(args, [`http.${serverUrl}/.extraheader`, header]);
        }
    }
}


/***/ }),

/***/ 34834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ho: () => (/* binding */ BUILT_IN_FILTERS),
/* harmony export */   M1: () => (/* binding */ readFilters)
/* harmony export */ });
/* unused harmony export CHANGE_TYPES */
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29927);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45483);




const CHANGE_TYPES = ['added', 'modified', 'deleted', 'copied', 'renamed', 'unmerged'];
const BUILT_IN_FILTERS = ['test', 'docs', 'ci', 'deps', 'src', 'src_test', 'src_test_deps', 'any'];
/** Outputs of detect-changes that no filter may take the place of. */
const RESERVED = ['change_report', 'unknown_reason'];
function globsOf(raw, path, complain) {
    if (Array.isArray(raw))
        return raw.flatMap((item, index) => globsOf(item, [...path, index], complain));
    if ((typeof raw !== 'string' && typeof raw !== 'number') || /^!*$/.test(String(raw))) {
        throw complain(path, `expected a pattern such as 'src/**', not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)}. Put patterns in quotes.`);
    }
    // YAML joins the lines of a list whose dashes were forgotten.
    if (/\n|\*\*,?\s/.test(String(raw).trimEnd()))
        throw complain(path, `${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)} reads as one pattern. Give each its own item of a list, after "- ".`);
    try {
        return [(0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .compileGlob */ .S)(String(raw).replace(/\n+$/, ''))];
    }
    catch (error) {
        throw complain(path, `the pattern ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)} is malformed (${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).split(': ').at(-1)}). Check its brackets.`);
    }
}
function typesOf(key, path, complain) {
    const words = key
        .toLowerCase()
        .split('|')
        .map((word) => word.trim());
    return words
        .filter((word, index) => word || index === 0)
        .map((word) => {
        const type = CHANGE_TYPES.find((known) => known === word);
        if (!type)
            throw complain(path, `"${word}" is not a type of change. ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .guessOrList */ .bM)(word, CHANGE_TYPES)}`);
        return type;
    });
}
function rulesOf(raw, path, complain) {
    if (Array.isArray(raw))
        return raw.flatMap((item, index) => rulesOf(item, [...path, index], complain));
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(raw))
        return [{ types: undefined, globs: globsOf(raw, path, complain) }];
    return Object.entries(raw).map(([key, value]) => ({
        types: typesOf(key, [...path, key], complain),
        globs: globsOf(value, [...path, key], complain),
    }));
}
/** Reads filters in dorny/paths-filter's syntax. */
function readFilters(raw, complain) {
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(raw))
        throw complain([], `filters must be a map of names to patterns, such as "code: ['src/**']", not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)}.`);
    const taken = new Map();
    return Object.entries(raw).map(([name, value]) => {
        // The runner's outputs ignore case.
        const key = name.toLowerCase();
        if (RESERVED.includes(key) || !/^[^\s=<]([^\r\n=<]*)$/.test(name))
            throw complain([name], `a filter can't be called ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)}. Rename it.`);
        if (taken.has(key))
            throw complain([name], `"${name}" and "${taken.get(key)}" would be one output. Rename one.`);
        taken.set(key, name);
        return { name, rules: rulesOf(value, [name], complain), complain: (message) => complain([name], message) };
    });
}


/***/ }),

/***/ 80468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ SETTINGS_FILES),
/* harmony export */   U3: () => (/* binding */ hasSettingsFile),
/* harmony export */   ab: () => (/* binding */ isInlineConfig),
/* harmony export */   n4: () => (/* binding */ findSettings),
/* harmony export */   oF: () => (/* binding */ yamlFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21916);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29353);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53873);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66990);







const SETTINGS_FILES = ['.github/accel-test.yml', '.github/accel-test.yaml'];
function hasSettingsFile(folder) {
    return SETTINGS_FILES.some((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file)));
}
/** A file that was surely meant as the settings. Passing over it would test with the built-in ones. */
function nearMiss(workspace) {
    for (const folder of ['.github', '.']) {
        const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, folder)) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, folder)) : [];
        const miss = names.find((name) => {
            const [, stem] = /^\.?(.*?)(\.(ya?ml|ymal|yam|jsonc?|toml))+(\.txt)?$/.exec(name.toLowerCase()) ?? [];
            return stem !== undefined && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__/* .distance */ .Io)(stem.replace(/[-_. ]|action|config/g, ''), 'acceltest') <= 2;
        });
        if (miss)
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, miss);
    }
    return undefined;
}
/** Reads a YAML file of the user's, by a path relative to `folder`. */
function yamlFile(folder, typed) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, typed);
    const file = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(path, folder) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path) : path;
    const origin = { label: file, file };
    return { ...origin, yaml: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseYaml */ .hN)((0,_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextFile */ .G)(path, file, _yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .YAML_LIMITS */ .XM.bytes), origin) };
}
/** Otherwise it is a path. */
const isInlineConfig = (config) => /\n|:(\s|$)|^\{/.test(config.trim());
/** The settings that `config` names or holds, else the workspace's file, else nothing. */
function findSettings(workspace, config) {
    const typed = config?.trim();
    if (typed && isInlineConfig(typed)) {
        const label = 'the config input';
        return { label, yaml: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseYaml */ .hN)(config ?? '', { label: 'The input config' }) };
    }
    if (typed) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, typed)))
            return yamlFile(workspace, typed);
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('missing-path', `The settings file ${typed} does not exist. Check config, and that the repository is checked out first.`);
    }
    const [file, twin] = SETTINGS_FILES.filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, name)));
    if (twin)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('bad-settings', `Both ${file} and ${twin} exist. Keep one.`, { file: twin });
    if (file)
        return yamlFile(workspace, file);
    const miss = nearMiss(workspace);
    if (miss)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('bad-settings', `${miss} looks like the settings file, but is not read. Rename it to ${SETTINGS_FILES[0]}, or name it in config.`, { file: miss });
    return undefined;
}


/***/ })

};
