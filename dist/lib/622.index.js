export const id = 622;
export const ids = [622];
export const modules = {

/***/ 5622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  detectChanges: () => (/* binding */ detectChanges)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/git/change.ts
var change = __webpack_require__(7290);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(8943);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(5015);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(7333);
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
            // A missing permission is worth mending even where git can stand in.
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
var filter_set = __webpack_require__(2);
// EXTERNAL MODULE: ./src/changes/findings.ts + 1 modules
var changes_findings = __webpack_require__(2240);
// EXTERNAL MODULE: ./src/changes/options.ts
var options = __webpack_require__(5543);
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
var paths = __webpack_require__(9353);
;// CONCATENATED MODULE: ./src/git/commit-graph.ts




const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head'];
const NO_SUCH_OBJECT = /not our ref|couldn't find remote ref|no such remote ref/i;
// The depth doubles each time, so this reaches any history.
const MOST_DEEPENINGS = 24;
/** A repository's history, fetched as far as a question needs. It moves no ref, and never makes a whole clone shallow. */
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
        const id = (0,github_event/* isCommitId */.jh)(revision) ? revision : await this.#lookUp(revision);
        const local = await this.git.commitOf(id);
        if (local)
            return local;
        try {
            await this.#talk([...FETCH, ...((await this.#isShallow()) ? ['--depth=1'] : []), 'origin', id]);
        }
        catch (error) {
            throw NO_SUCH_OBJECT.test((0,errors/* messageOf */.bD)(error)) ? new change/* Missing */.J(revision) : error;
        }
        const fetched = await this.git.commitOf(id);
        if (!fetched)
            throw new change/* Missing */.J(revision);
        return fetched;
    }
    /** Two dots: all that differs, also what a force push removed. */
    async between(base, head) {
        // Often both are here already, and one command answers.
        const direct = (0,github_event/* isCommitId */.jh)(base) && (0,github_event/* isCommitId */.jh)(head) ? await this.git.between(base, head).catch(() => undefined) : undefined;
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
        throw new change/* NoAnswer */.W(`${(0,github_event/* shortId */.m_)(base)} and ${(0,github_event/* shortId */.m_)(head)} have no common ancestor`);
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
        const name = (0,github_event/* shortName */.EU)(revision);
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
            ? new change/* Missing */.J(revision)
            : listing;
    }
    async #isShallow() {
        return (await this.#edges()).length > 0;
    }
    /** The commits whose parents the clone lacks. */
    async #edges() {
        this.#shallowFile ??= this.git.pathOf('shallow');
        const file = await this.#shallowFile;
        return (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8').split('\n').filter(Boolean) : [];
    }
    /** With the checkout's credentials or, where it kept none, with our token. That travels in no argument. */
    async #talk(args) {
        const { serverUrl, token } = this.#remote;
        try {
            return await this.git.run(args);
        }
        catch (error) {
            if (!token || !/could not read Username|Authentication failed|returned error: 40[13]/i.test((0,errors/* messageOf */.bD)(error)))
                throw error;
            const header = `Authorization: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
            return this.git.run(args, [`http.${serverUrl}/.extraheader`, header]);
        }
    }
}

// EXTERNAL MODULE: ./src/git/git.ts + 1 modules
var git_git = __webpack_require__(1604);
// EXTERNAL MODULE: ./src/actions/github.ts + 2 modules
var github = __webpack_require__(2645);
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
        log.warning(`The input ${input} has no effect here: the event says what to compare.`);
    // With no checkout, a repository around the workspace must not stand in for it.
    const gitEnv = { ...env, GIT_CEILING_DIRECTORIES: (0,external_node_path_.dirname)(step.workspace) };
    const git = new git_git/* Git */.T({ cwd, env: gitEnv, isTrusted: true, findsRenames: (0,filter_set/* asksForRenames */.b)(set) });
    const graph = new CommitGraph(git, { serverUrl: (0,github/* serverUrlOf */.Gh)(step), token, initialDepth });
    const comparison = await compare(scope, { graph, api: token ? (0,github/* apiOf */.ir)(step, token) : undefined, log });
    const findings = (0,changes_findings/* evaluate */._3)(comparison, set, quantifier);
    log.info((0,changes_findings/* headlineOf */.gD)(findings));
    for (const finding of findings.filters)
        log.info(`${finding.name}: ${finding.isTrue}${(0,changes_findings/* causeOf */.rl)(finding) && `, because of ${(0,changes_findings/* causeOf */.rl)(finding)}`}`);
    for (const doubt of findings.doubts)
        log.warning(doubt);
    if (comparison.unknown && format !== 'none')
        log.warning(`The lists of files may lack some, since ${comparison.unknown}.`);
    const outputs = (0,changes_findings/* outputsOf */.Yz)(findings, format);
    step.setOutputs({ ...spillLongLists(step, findings, outputs), ...outputs });
    step.summarise((0,changes_findings/* summaryOf */.YG)(findings));
    return true;
}


/***/ }),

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
// EXTERNAL MODULE: ./src/common/clock.ts
var common_clock = __webpack_require__(9987);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: ./src/common/errors.ts
var common_errors = __webpack_require__(1922);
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
    return connect({ token, repository, apiUrl: env.GITHUB_API_URL || 'https://api.github.com', clock: common_clock/* systemClock */.ml, log });
}


/***/ }),

/***/ 2:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ loadFilters),
/* harmony export */   b: () => (/* binding */ asksForRenames)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1922);
/* harmony import */ var _settings_filters_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(211);
/* harmony import */ var _settings_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(468);
/* harmony import */ var _settings_yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6990);






/** The `filters` input, or else the built-in filters and the settings file's. */
async function loadFilters({ filters, config }, folder, log) {
    const typed = filters?.trim();
    if (!typed) {
        // Loaded on demand: it brings the whole declaration.
        const { loadCatalogue } = await Promise.all(/* import() */[__webpack_require__.e(623), __webpack_require__.e(402), __webpack_require__.e(660)]).then(__webpack_require__.bind(__webpack_require__, 8660));
        const catalogue = loadCatalogue(folder, config);
        log.info(`Filters: the built-in ones${catalogue.filters.length > 0 ? `, and those of ${catalogue.description}` : ''}`);
        return {
            filters: catalogue.filters,
            hasBuiltIn: true,
            settingsFiles: [..._settings_source_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS_FILES */ .ER, ...(catalogue.file ? [catalogue.file] : [])],
        };
    }
    if (config?.trim())
        log.warning('config has no effect beside the filters input.');
    const isPath = !/[\n:]/.test(typed);
    if (isPath && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, typed))) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('missing-path', `The filters file ${typed} does not exist. Check filters, and that the repository is checked out first.`);
    }
    const { value, errorAt } = isPath
        ? (0,_settings_source_js__WEBPACK_IMPORTED_MODULE_4__/* .yamlFile */ .oF)(folder, typed).yaml
        : (0,_settings_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseYaml */ .hN)(filters ?? '', { label: 'The input filters' });
    const read = (0,_settings_filters_js__WEBPACK_IMPORTED_MODULE_3__/* .readFilters */ .M1)(value, errorAt);
    if (read.length === 0)
        throw errorAt([], 'there is no filter. Add one, or remove the input to use the built-in filters.');
    return { filters: read, hasBuiltIn: false, settingsFiles: [] };
}
function asksForRenames({ filters }) {
    return filters.some(({ rules }) => rules.some(({ types }) => types?.includes('renamed')));
}


/***/ }),

/***/ 2240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rl: () => (/* binding */ causeOf),
  _3: () => (/* binding */ evaluate),
  gD: () => (/* binding */ headlineOf),
  Yz: () => (/* binding */ outputsOf),
  YG: () => (/* binding */ summaryOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(7333);
// EXTERNAL MODULE: ./src/results/markdown.ts
var markdown = __webpack_require__(4989);
;// CONCATENATED MODULE: ./src/changes/built-in.ts
const GROUP = { test: 1, docs: 2, ci: 4, deps: 8, src: 16 };
const TEST_FOLDER = /(^|\/)(([\w-]+[_-])?tests?|tests?[_-][\w-]+|testing|testdata|fixtures|__snapshots__)\//i;
// Any other, such as `ab_test` or a nested `testing`, may as well be part of the library.
const SURE_TEST_FOLDER = /(^|\/)(tests?|[\w-]+[_-]tests|testdata|__snapshots__)\/|^(testing|fixtures|tests[_-][\w-]+)\//i;
const TEST_FILE = /(^|\/)(test_[^/]*\.py|[^/]*_test\.py|(conftest|noxfile)\.py|\.?pytest\.(ini|toml)|tox\.ini|\.coveragerc)$/;
const DEPS_FOLDER = /(^|\/)(requirements|constraints)\/.*\.(txt|in)$/s;
const DEPS_FILE = /(^|\/)(pyproject\.toml|setup\.(py|cfg)|[^/]*(requirements|constraints)[^/]*\.(txt|in)|[^/]*\.lock|[^/]*deps\.toml|(pylock[^/]*|pixi)\.toml|Pipfile|environment[^/]*\.ya?ml|[^/]*(Docker|Container)file(\.(?!md$)[^/]*)?|\.python-version|\.gitmodules)$/;
const CI = /^(\.github\/|\.ci\/|\.circleci\/|\.buildkite\/|\.gitlab-ci\.yml$|\.pre-commit-config\.yaml$|Jenkinsfile$)/;
const PROSE = /\.(md|mdx|markdown|rst|adoc)$/i;
const NOTICE = /(^|\/)(README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CHANGELOG|CHANGES)(-[A-Z0-9.-]+)?(\.txt)?$/;
const PICTURE = /\.(png|jpe?g|gif|svg|webp|ico|pdf)$/i;
// Elsewhere a picture is as likely a model's input, and in these folders prose is read by code.
const PICTURE_PLACE = /^([^/]*$|(\.github|assets|images?|img|media|figures)\/)|(^|\/)(docs?|documentation)\//i;
const DATA_FOLDER = /(^|\/)(data|prompts?|templates)\//i;
const DOCS_FOLDER = /^(docs?|documentation)\//i;
function isDocs(path) {
    if (PROSE.test(path) || NOTICE.test(path))
        return DOCS_FOLDER.test(path) || !DATA_FOLDER.test(path) || /(^|\/)README[^/]*$/i.test(path);
    if (path.endsWith('.txt'))
        return DOCS_FOLDER.test(path) && !path.endsWith('/CMakeLists.txt');
    return PICTURE.test(path) && PICTURE_PLACE.test(path);
}
/** A file is in every group that it may belong to. What no rule claims is `src`, so that no layout is missed. */
function groupsOf({ path: name, isSubmodule }) {
    const path = isSubmodule ? `${name}/` : name;
    const isDeps = DEPS_FILE.test(path) || DEPS_FOLDER.test(path);
    const isTestFile = TEST_FILE.test(path);
    const isTest = isTestFile || TEST_FOLDER.test(path);
    if (!isDeps && !isTest && isDocs(path))
        return GROUP.docs;
    const isCi = CI.test(path);
    const isSurelyTest = isTestFile || (isTest && SURE_TEST_FOLDER.test(path));
    // A module may be called setup.py too.
    const isClaimed = isCi || isSurelyTest || (isDeps && !/\/.*\.py$/s.test(path));
    return (isDeps ? GROUP.deps : 0) | (isTest ? GROUP.test : 0) | (isCi ? GROUP.ci : 0) | (isClaimed ? 0 : GROUP.src);
}
const PARTS = {
    test: ['test'],
    docs: ['docs'],
    ci: ['ci'],
    deps: ['deps'],
    src: ['src'],
    src_test: ['src', 'test'],
    src_test_deps: ['src', 'test', 'deps', 'ci'],
    any: ['src', 'test', 'deps', 'ci', 'docs'],
};
/** `own` has the matches of the project's filters. One that takes a group's name also counts where that group does. */
function matchBuiltIn(changes, own) {
    const groups = changes.map(groupsOf);
    return Object.entries(PARTS).map(([name, parts]) => {
        const wanted = parts.reduce((all, part) => all | GROUP[part], 0);
        const added = new Set(parts.flatMap((part) => own.get(part) ?? []));
        return [name, changes.filter((change, index) => (groups[index] ?? 0) & wanted || added.has(change))];
    });
}

// EXTERNAL MODULE: ./src/changes/list-format.ts
var list_format = __webpack_require__(2425);
// EXTERNAL MODULE: ./src/changes/match.ts
var match = __webpack_require__(6504);
;// CONCATENATED MODULE: ./src/changes/findings.ts






function doubtsAbout({ name, rules }, changes) {
    return rules
        .flatMap(({ globs }) => globs)
        .filter(({ literal, isNegated }) => literal && !isNegated)
        .map(({ literal }) => `${literal}/`)
        .filter((folder) => changes.some(({ path }) => path.startsWith(folder)))
        .map((folder) => `The filter "${name}" names the folder ${folder}, which matches no file in it. Write ${folder}**.`);
}
/** By their ends, since the settings' path starts at the working directory or is absolute. */
function changedSettings(changes, files) {
    const ends = (long, short) => long.endsWith(short) && (long.at(-short.length - 1) ?? '/') === '/';
    return changes.find(({ path }) => files.some((file) => ends(path, file) || ((0,external_node_path_.isAbsolute)(file) && ends(file, path))));
}
function evaluate({ description, changes, unknown }, set, quantifier) {
    const settings = changedSettings(changes, set.settingsFiles);
    const allTrueBecause = unknown
        ? `the change can't be known in full: ${unknown}`
        : settings && `the settings file ${settings.path} changed`;
    const own = new Map(set.filters.map((filter) => [filter.name, (0,match/* matchFilter */.e)(filter, changes, quantifier)]));
    const matched = new Map([...(set.hasBuiltIn ? matchBuiltIn(changes, own) : []), ...own]);
    const filters = [...matched].map(([name, matches]) => ({
        name,
        matches,
        isTrue: matches.length > 0 || allTrueBecause !== undefined,
    }));
    const compared = description
        ? `Compared ${description}: ${(0,wording/* counted */.hS)(changes.length, 'changed file')}.`
        : 'Nothing was compared.';
    const doubts = set.filters.flatMap((filter) => (own.get(filter.name)?.length ? [] : doubtsAbout(filter, changes)));
    return { compared, allTrueBecause, filters, doubts };
}
function outputsOf({ filters, allTrueBecause }, format) {
    const perFilter = filters.flatMap(({ name, matches }) => [
        [`${name}_count`, matches.length],
        ...(format === 'none'
            ? []
            : [
                [
                    `${name}_files`,
                    (0,list_format/* formatList */.k)(matches.map(({ path }) => path), format),
                ],
            ]),
    ]);
    const report = Object.fromEntries(filters.map(({ name, isTrue }) => [name, isTrue]));
    // A filter's own name comes last, and so wins over `changes` or another filter's count.
    return {
        changes: filters.filter(({ isTrue }) => isTrue).map(({ name }) => name),
        change_report: report,
        unknown_reason: allTrueBecause ?? '',
        ...Object.fromEntries(perFilter),
        ...report,
    };
}
/** A file that made a filter true. */
function causeOf({ matches: [first], matches }) {
    if (!first)
        return '';
    const more = matches.length > 1 ? ` and ${matches.length - 1} more` : '';
    return `${/\p{Cc}/u.test(first.path) ? JSON.stringify(first.path) : first.path} (${first.isSubmodule ? 'submodule ' : ''}${first.type})${more}`;
}
function headlineOf({ compared, allTrueBecause }) {
    return allTrueBecause ? `${compared} Every filter is true, since ${allTrueBecause}.` : compared;
}
function summaryOf(findings) {
    const rows = findings.filters.map((finding) => [
        (0,markdown/* code */.aY)(finding.name),
        finding.isTrue ? '**true**' : 'false',
        causeOf(finding) && (0,markdown/* code */.aY)(causeOf(finding)),
    ]);
    return (0,markdown/* page */.MY)(['## Changes', (0,markdown/* text */.Qq)(headlineOf(findings), 2000), (0,markdown/* table */.tp)(['Filter', 'Changed', 'Because of'], rows)]);
}


/***/ }),

/***/ 2425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ LIST_FORMATS),
/* harmony export */   k: () => (/* binding */ formatList)
/* harmony export */ });
const LIST_FORMATS = ['none', 'csv', 'json', 'shell', 'escape'];
const SAFE = /^[\w.+:@%/,-]*$/;
function csv(name) {
    return SAFE.test(name) && !name.includes(',') ? name : `"${name.replaceAll('"', '""')}"`;
}
function shell(name) {
    if (SAFE.test(name))
        return name;
    if (!name.includes("'"))
        return `'${name}'`;
    return SAFE.test(name.replace(/['\s]/g, '')) ? `"${name}"` : name.split("'").map(shell).join("\\'");
}
function escaped(name) {
    // A shell drops a newline that follows a backslash.
    return name.replace(/[^\w.+:@%/,-]/gu, (char) => (char === '\n' ? "'\n'" : `\\${char}`));
}
/** As dorny/paths-filter writes its `<name>_files` outputs. */
function formatList(names, format) {
    if (format === 'json')
        return JSON.stringify(names);
    return format === 'csv' ? names.map(csv).join(',') : names.map(format === 'shell' ? shell : escaped).join(' ');
}


/***/ }),

/***/ 6504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ QUANTIFIERS),
/* harmony export */   e: () => (/* binding */ matchFilter)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);

const QUANTIFIERS = ['some', 'every', 'some-with-excludes'];
const PATIENCE_MS = { fixed: 2000, perFile: 0.2 };
function hasType({ types }, { type, origin }) {
    return !types || types.includes(type) || (origin !== undefined && types.includes(origin));
}
/** Anything may have changed inside a submodule, so it is added on suspicion but subtracted only by its own name. */
function hits(glob, { path, isSubmodule }) {
    return glob.matches(path) || (isSubmodule === true && !glob.isNegated && glob.reachesInto(path));
}
function predicate({ rules }, quantifier) {
    if (quantifier === 'some' || quantifier === 'every') {
        // paths-filter's own rule, in which `!x` matches everything else.
        return (change) => rules[quantifier]((rule) => hasType(rule, change) && rule.globs.some((glob) => hits(glob, change) !== glob.isNegated));
    }
    const flat = rules.flatMap((rule) => rule.globs.map((glob) => ({ rule, glob })));
    const [first] = flat;
    if (quantifier === 'some-with-excludes') {
        const any = (change, isNegated) => flat.some(({ rule, glob }) => glob.isNegated === isNegated && hasType(rule, change) && hits(glob, change));
        return (change) => any(change, false) && !any(change, true);
    }
    const start = first?.glob.isNegated ? first.rule : undefined;
    return (change) => {
        const last = flat.findLast(({ rule, glob }) => hits(glob, change) && hasType(rule, change));
        return last ? !last.glob.isNegated : start !== undefined && hasType(start, change);
    };
}
function matchFilter(filter, changes, quantifier) {
    const match = () => changes.filter(predicate(filter, quantifier));
    try {
        // Nothing else can interrupt a regular expression.
        return (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.runInNewContext)('match()', { match }, { timeout: Math.ceil(PATIENCE_MS.fixed + PATIENCE_MS.perFile * changes.length) });
    }
    catch (error) {
        if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw filter.complain(`the filter "${filter.name}" takes too long to match. Use fewer wildcards, or replace its !(…) with a "!pattern" rule.`);
    }
}


/***/ }),

/***/ 5543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bk: () => (/* binding */ listFormatOf),
/* harmony export */   d1: () => (/* binding */ depthOf),
/* harmony export */   sV: () => (/* binding */ quantifierOf)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7333);
/* harmony import */ var _list_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2425);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6504);




// Read by hand: the settings' validation library would slow this entrypoint's start.
function oneOf(name, typed, words) {
    const wanted = typed?.trim().toLowerCase();
    const word = words.find((known) => known === wanted);
    if (wanted && !word)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The input ${name} must be one of ${words.join(', ')}, not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(typed)}.`);
    return word;
}
function listFormatOf(typed) {
    return oneOf('list-files', typed, _list_format_js__WEBPACK_IMPORTED_MODULE_3__/* .LIST_FORMATS */ .A) ?? 'none';
}
function quantifierOf(typed) {
    return oneOf('predicate-quantifier', typed, _match_js__WEBPACK_IMPORTED_MODULE_2__/* .QUANTIFIERS */ .c);
}
function depthOf(typed) {
    const text = typed?.trim() || '100';
    if (!/^\d+$/.test(text))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The input initial-fetch-depth must be a whole number, not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(typed)}.`);
    return Math.max(1, Number(text));
}


/***/ }),

/***/ 7290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ Missing),
/* harmony export */   W: () => (/* binding */ NoAnswer)
/* harmony export */ });
/** One source has no answer. Another may. */
class NoAnswer extends Error {
}
/** A branch, tag or commit is surely not there. */
class Missing extends NoAnswer {
    revision;
    constructor(revision) {
        super(`${revision} does not exist`);
        this.revision = revision;
    }
}


/***/ }),

/***/ 1604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ Git)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(7333);
// EXTERNAL MODULE: ./src/git/change.ts
var change = __webpack_require__(7290);
;// CONCATENATED MODULE: ./src/git/raw-diff.ts
const code = (char) => char.charCodeAt(0);
const [ADDED, DELETED, UNMERGED, RENAMED] = [...'ADUR'].map(code);
// Of all modes only a submodule's, 160000, has this second digit.
const SIX = code('6');
// Two modes, two whole SHA-1 ids and a letter. Most of the output is that, and need not be searched.
const SHORTEST_HEADER = 98;
function typeOf(letter) {
    return letter === ADDED ? 'added' : letter === DELETED ? 'deleted' : letter === UNMERGED ? 'unmerged' : 'modified';
}
/** Where the field that starts at `from` ends: at its NUL, or past the bytes if it is cut off. */
function endOf(bytes, from) {
    let at = from;
    while (at < bytes.length && bytes[at] !== 0)
        at++;
    return at;
}
/**
 * Reads git's `--raw -z --no-abbrev`, in which no name is quoted, piece by piece while git still writes. Only the names are
 * decoded: they are a quarter of the bytes, and would keep the rest in memory if they were cut from one string.
 */
class RawDiff {
    changes = [];
    #rest = Buffer.alloc(0);
    add(piece) {
        const bytes = Buffer.concat([this.#rest, piece]);
        let start = 0;
        for (;;) {
            // `:<old mode> <new mode> <old id> <new id> <letter>`, and for a rename a score and two names.
            const header = endOf(bytes, start + SHORTEST_HEADER);
            const first = endOf(bytes, header + 1);
            if (first >= bytes.length)
                break;
            const isRename = bytes[header - 4] === RENAMED;
            const end = isRename ? endOf(bytes, first + 1) : first;
            if (end >= bytes.length)
                break;
            const isSubmodule = bytes[start + 2] === SIX || bytes[start + 9] === SIX;
            const type = isRename ? 'deleted' : typeOf(bytes[header - 1]);
            this.changes.push({ path: bytes.toString('utf8', header + 1, first), type, isSubmodule });
            if (isRename)
                this.changes.push({
                    path: bytes.toString('utf8', first + 1, end),
                    type: 'added',
                    origin: 'renamed',
                    isSubmodule,
                });
            start = end + 1;
        }
        this.#rest = bytes.subarray(start);
    }
}

;// CONCATENATED MODULE: ./src/git/git.ts





// A transfer that stalls must end.
const CONFIG = ['http.lowSpeedLimit=1', 'http.lowSpeedTime=60', 'gc.auto=0', 'maintenance.auto=false'];
/** The line that says why, which warnings and a server's own words may precede. */
function reasonIn(stderr) {
    return /^(?:fatal|error): (.*?)\.?$/m.exec(stderr)?.[1] ?? ((0,wording/* firstLine */.TM)(stderr) || 'failed');
}
/** What a repository knows without asking a remote. It changes neither the work tree nor what is staged. */
class Git {
    #options;
    constructor(options) {
        this.#options = options;
    }
    /** Throws `NoAnswer` with git's reason. */
    async run(args, secret) {
        const pieces = [];
        await this.#stream(args, (piece) => pieces.push(piece), secret);
        return Buffer.concat(pieces).toString();
    }
    /** The first line of the output, or undefined where the command fails. */
    async ask(...args) {
        return this.run(args).then(wording/* firstLine */.TM, () => undefined);
    }
    commitOf(revision) {
        return this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`);
    }
    /** The path of one of the repository's own files. */
    async pathOf(name) {
        return (0,external_node_path_.resolve)(this.#options.cwd, (0,wording/* firstLine */.TM)(await this.run(['rev-parse', '--git-path', name])));
    }
    /** Read from the object, since a shallow clone pretends that there are none. */
    async parentsOf(commit) {
        const [header = ''] = (await this.run(['cat-file', 'commit', commit])).split('\n\n', 1);
        return [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent = '']) => parent);
    }
    between(from, to) {
        return this.#diff(['diff-tree', '-r'], from, to);
    }
    async everythingIn(commit) {
        return this.between((0,wording/* firstLine */.TM)(await this.run(['hash-object', '-t', 'tree', '--stdin'])), commit);
    }
    /** From a commit to the tracked files as they are now. */
    toWorkTree(from) {
        return this.#diff(['diff', '--no-relative'], from);
    }
    async untracked() {
        const names = (await this.run(['ls-files', '--others', '--exclude-standard', '--full-name', '-z', '--', ':/'])).split('\0');
        return names
            .filter(Boolean)
            .map((path) => ({ path: path.replace(/\/$/, ''), type: 'added', isSubmodule: path.endsWith('/') }));
    }
    async #diff(command, ...commits) {
        const flags = [
            '--raw',
            '-z',
            '--no-abbrev',
            '--ignore-submodules=none',
            this.#options.findsRenames ? '--find-renames' : '--no-renames',
        ];
        const diff = new RawDiff();
        await this.#stream([...command, ...flags, ...commits, '--'], (piece) => diff.add(piece));
        return diff.changes;
    }
    #stream(args, take, secret) {
        const { cwd, isTrusted, env: given } = this.#options;
        const slot = Number(given.GIT_CONFIG_COUNT) || 0;
        const env = {
            ...given,
            GIT_TERMINAL_PROMPT: '0',
            GIT_OPTIONAL_LOCKS: '0',
            LC_ALL: 'C',
            ...(secret && {
                GIT_CONFIG_COUNT: String(slot + 1),
                [`GIT_CONFIG_KEY_${slot}`]: secret[0],
                [`GIT_CONFIG_VALUE_${slot}`]: secret[1],
            }),
        };
        const config = [...CONFIG, ...(isTrusted ? ['safe.directory=*'] : [])].flatMap((pair) => ['-c', pair]);
        return new Promise((succeed, fail) => {
            const git = (0,external_node_child_process_.spawn)('git', [...config, ...args], { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
            const said = [];
            git.stdout.on('data', take);
            git.stderr.setEncoding('utf8').on('data', (piece) => said.push(piece));
            git.on('error', (error) => fail(new change/* NoAnswer */.W(`git is not installed, or can't start (${error.message})`)));
            git.on('close', (code) => code === 0 ? succeed() : fail(new change/* NoAnswer */.W(`git ${args[0]}: ${reasonIn(said.join(''))}`)));
        });
    }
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
