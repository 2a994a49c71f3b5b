export const id = 256;
export const ids = [256];
export const modules = {

/***/ 4875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  detectChanges: () => (/* binding */ detectChanges)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(8943);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(5015);
// EXTERNAL MODULE: ./src/ports/errors.ts
var errors = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
// EXTERNAL MODULE: ./src/changes/change.ts
var change = __webpack_require__(1193);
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
async function sinceMergeBase(history, base, head, mustDiffer = false) {
    const [from, to] = [await history.obtain(base), await history.obtain(head)];
    const fork = await history.mergeBase(from, to);
    if (mustDiffer && fork === to)
        throw new change/* NoAnswer */.W(MERGED_ALREADY);
    return history.git.between(fork, to);
}
async function compareRange(range, { history, api, log }) {
    const { head, isDirect, typed, mustDiffer, copyOf } = range;
    const target = api && copyOf
        ? await getPull(api, copyOf).then((pull) => pull.base.ref, () => undefined)
        : undefined;
    const base = target ? `refs/heads/${target}` : range.base;
    const ways = [
        ['git', () => (isDirect ? history.between(base, head) : sinceMergeBase(history, base, head, mustDiffer))],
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
        return new errors/* UserError */.yo(`The ${input} "${missing}" does not exist. Set ${input} to a branch, a tag or a full commit id.`);
    });
}
/** Where the checkout is GitHub's test merge, its first parent is all that must be fetched. */
async function pullByGit({ head, base }, checkedOut, history) {
    const [target, merged] = checkedOut ? await history.git.parentsOf(checkedOut).catch(() => []) : [];
    return target && merged === head.sha
        ? history.between(target, checkedOut)
        : sinceMergeBase(history, base.sha, head.sha, true);
}
function comparePull(pull, checkedOut, { history, api, log }) {
    const ways = [['git', () => pullByGit(pull, checkedOut, history)]];
    if (api)
        ways.splice((pull.changed_files ?? 0) > MOST_FILES_FOR_API_FIRST ? 1 : 0, 0, [
            'the API',
            () => pullChanges(api, pull, false),
        ]);
    return firstAnswer(`pull request #${pull.number} at ${(0,github_event/* shortId */.m_)(pull.head.sha)} with its base`, ways, log);
}
/** A comment names no commit, so the head is looked up, and must stay put while the files are listed. */
async function compareComment(number, wanted, { history, api, log }) {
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
        const changes = await pullByGit(pull, '', history);
        if (!wanted && (await getPull(api, number)).head.sha !== pull.head.sha)
            throw new HeadMoved(number);
        return changes;
    };
    return firstAnswer(subject, [
        ['the API', viaApi],
        ['git', viaGit],
    ], log);
}
async function compare(question, sources) {
    const { history, log } = sources;
    switch (question.kind) {
        case 'unknown':
            return { changes: [], unknown: question.reason };
        case 'uncommitted':
            return firstAnswer('the work tree with HEAD', [['git', () => history.git.toWorkTree('HEAD')]], log);
        case 'first-push': {
            const listed = await firstAnswer(`${(0,github_event/* shortId */.m_)(question.head)} with nothing`, [['git', () => history.git.everythingIn(question.head)]], log);
            return { ...listed, unknown: 'this is the first push of the default branch' };
        }
        case 'pull':
            return comparePull(question.pull, question.checkedOut, sources);
        case 'comment':
            return compareComment(question.number, question.head, sources);
        case 'range':
            return compareRange(question, sources);
    }
}

// EXTERNAL MODULE: ./src/changes/filter-set.ts
var filter_set = __webpack_require__(2);
// EXTERNAL MODULE: ./src/changes/findings.ts + 1 modules
var changes_findings = __webpack_require__(2240);
// EXTERNAL MODULE: ./src/changes/git.ts + 1 modules
var changes_git = __webpack_require__(5591);
;// CONCATENATED MODULE: ./src/changes/history.ts




const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head'];
const NO_SUCH_OBJECT = /not our ref|couldn't find remote ref|no such remote ref/i;
// The depth doubles each time, so this reaches any history.
const MOST_DEEPENINGS = 24;
/** A repository's history, fetched as far as a question needs. It moves no ref, and never makes a whole clone shallow. */
class History {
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

// EXTERNAL MODULE: ./src/changes/options.ts
var options = __webpack_require__(5543);
;// CONCATENATED MODULE: ./src/changes/question.ts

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
/** Decides what an event's change is. Inputs that have no effect are named in `ignored`. */
function questionOf(event, asked) {
    const { name, payload, sha } = event;
    const { base, ref, hasToken } = asked;
    const answer = (question, ...unused) => ({
        question: question.kind === 'range' && question.head === ref
            ? { ...question, typed: [...(question.typed ?? []), 'ref'] }
            : question,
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
function spillLongLists({ env, log }, { filters }, outputs) {
    const paths = filters.flatMap(({ name, matches }) => {
        const list = outputs[`${name}_files`];
        if (typeof list !== 'string' || Buffer.byteLength(list) < LONGEST_USABLE_BYTES)
            return [];
        const path = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'changes-')), 'files');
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
    if (!(0,external_node_fs_.existsSync)(`${cwd}/`)) {
        throw new errors/* UserError */.yo(`working-directory ${folder} is not a folder. Check its spelling, and that the repository is checked out first.`);
    }
    const set = await (0,filter_set/* loadFilters */.I)(inputs, cwd, log);
    const { question, ignored } = questionOf((0,github/* eventOf */.A6)(step), { base, ref, hasToken: token !== '' });
    for (const input of ignored)
        log.warning(`The input ${input} has no effect here: the event says what to compare.`);
    // With no checkout, a repository around the workspace must not stand in for it.
    const gitEnv = { ...env, GIT_CEILING_DIRECTORIES: (0,external_node_path_.dirname)(step.workspace) };
    const git = new changes_git/* Git */.T({ cwd, env: gitEnv, isTrusted: true, findsRenames: (0,filter_set/* asksForRenames */.b)(set) });
    const history = new History(git, { serverUrl: (0,github/* serverUrlOf */.Gh)(step), token, initialDepth });
    const comparison = await compare(question, { history, api: token ? (0,github/* apiOf */.ir)(step, token) : undefined, log });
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

/***/ 1193:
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
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8309);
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
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The filters file ${typed} does not exist. Check filters, and that the repository is checked out first.`);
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
// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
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

/***/ 5591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ Git)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
// EXTERNAL MODULE: ./src/changes/change.ts
var change = __webpack_require__(1193);
;// CONCATENATED MODULE: ./src/changes/raw-diff.ts
const SUBMODULE_MODE = '160000';
const TYPES = { A: 'added', D: 'deleted', U: 'unmerged' };
/** Reads git's `--raw -z`, in which no name is quoted, piece by piece while git still writes. */
class RawDiff {
    changes = [];
    #rest = '';
    add(piece) {
        const text = this.#rest + piece;
        let start = 0;
        for (;;) {
            // `:<old mode> <new mode> <old id> <new id> <letter>`, and for a rename a score and two names.
            const header = text.indexOf('\0', start);
            const first = header < 0 ? -1 : text.indexOf('\0', header + 1);
            const isRename = text.charAt(header - 4) === 'R';
            const end = isRename && first >= 0 ? text.indexOf('\0', first + 1) : first;
            if (end < 0)
                break;
            const isSubmodule = text.startsWith(SUBMODULE_MODE, start + 1) || text.startsWith(SUBMODULE_MODE, start + 8);
            const type = isRename ? 'deleted' : (TYPES[text.charAt(header - 1)] ?? 'modified');
            this.changes.push({ path: text.slice(header + 1, first), type, isSubmodule });
            if (isRename)
                this.changes.push({ path: text.slice(first + 1, end), type: 'added', origin: 'renamed', isSubmodule });
            start = end + 1;
        }
        this.#rest = text.slice(start);
    }
}

;// CONCATENATED MODULE: ./src/changes/git.ts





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
        return pieces.join('');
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
            git.stdout.setEncoding('utf8').on('data', take);
            git.stderr.setEncoding('utf8').on('data', (piece) => said.push(piece));
            git.on('error', (error) => fail(new change/* NoAnswer */.W(`git is not installed, or can't start (${error.message})`)));
            git.on('close', (code) => code === 0 ? succeed() : fail(new change/* NoAnswer */.W(`git ${args[0]}: ${reasonIn(said.join(''))}`)));
        });
    }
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
    const lastFirst = flat.toReversed();
    const start = first?.glob.isNegated ? first.rule : undefined;
    return (change) => {
        for (const { rule, glob } of lastFirst)
            if (hits(glob, change) && hasType(rule, change))
                return !glob.isNegated;
        return start !== undefined && hasType(start, change);
    };
}
function matchFilter(filter, changes, quantifier) {
    const match = () => changes.filter(predicate(filter, quantifier));
    if (!filter.rules.some(({ globs }) => globs.some(({ mayBacktrack }) => mayBacktrack)))
        return match();
    try {
        // Nothing else can interrupt a regular expression.
        return (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.runInNewContext)('match()', { match }, { timeout: Math.ceil(PATIENCE_MS.fixed + PATIENCE_MS.perFile * changes.length) });
    }
    catch (error) {
        if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw filter.complain(`the filter "${filter.name}" takes too long to match. Replace its !(…) with a "!pattern" rule, or use fewer wildcards.`);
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
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8309);
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6044);
/* harmony import */ var _list_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2425);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6504);




// Read by hand: the settings' validation library would double this entrypoint's start-up.
function oneOf(name, typed, words) {
    const wanted = typed?.trim().toLowerCase();
    const word = words.find((known) => known === wanted);
    if (wanted && !word)
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The input ${name} must be one of ${words.join(', ')}, not ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(typed)}.`);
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
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The input initial-fetch-depth must be a whole number, not ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(typed)}.`);
    return Math.max(1, Number(text));
}


/***/ }),

/***/ 5015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   jh: () => (/* binding */ isCommitId),
/* harmony export */   m_: () => (/* binding */ shortId)
/* harmony export */ });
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

/***/ 211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M1: () => (/* binding */ readFilters)
});

// UNUSED EXPORTS: BUILT_IN_FILTERS, CHANGE_TYPES

// EXTERNAL MODULE: ./src/ports/errors.ts
var errors = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/settings/glob.ts


// `s` lets `**` cross a newline in a name. Without `debug`, a bad pattern would silently match nothing, and with the
// limit on extglobs a repeated group would.
const OPTIONS = { dot: true, flags: 's', debug: true, maxExtglobRecursion: false };
// picomatch's guards against `.`, `..` and empty segments, which no path of a repository has.
const GUARDS = ['(?!(?:^|\\/)\\.{1,2}(?:\\/|$))', '(?!\\.{1,2}(?:\\/|$))', '(?!\\.{0,1}(?:\\/|$))', '(?=.)'];
// Its guard does matter: without it, `a/**/*` would match `a`.
const LAST_STAR = /\(\?=\.\)\[\^\/\]\*\?(?=(\\\/\?)?\)\$$)/;
/** The same expression for V8's linear-time engine, which has no look-ahead. */
function linear({ source }) {
    try {
        (0,external_node_v8_.setFlagsFromString)('--enable-experimental-regexp-engine');
        return new RegExp(GUARDS.reduce((rest, guard) => rest.replaceAll(guard, ''), source.replace(LAST_STAR, '[^/]+')), ['s', 'l'].join(''));
    }
    catch {
        return undefined;
    }
}
function matcherOf(pattern) {
    const plain = picomatch_default().makeRe(pattern, OPTIONS);
    const isRisky = (pattern.match(/\*+|[?({+]/g)?.length ?? 0) > 3 || /[*+]\(|\)[*+]|\}\+/.test(pattern);
    const safe = isRisky ? linear(plain) : plain;
    const expression = safe ?? plain;
    // An expression that is too large fails only when it is first used.
    expression.test('');
    // Most paths differ in a plain first or last character, which is far quicker to see.
    const [first, last] = [0, pattern.length - 1].map((index) => /\w/.test(pattern.charAt(index)) && !/[|\\]/.test(pattern) ? pattern.charCodeAt(index) : 0);
    return {
        mayBacktrack: safe === undefined,
        matches: (path) => (!first || path.charCodeAt(0) === first) &&
            (!last || path.charCodeAt(path.length - 1) === last) &&
            (expression.test(path) || path === pattern),
    };
}
/** Whether a part between slashes means the same on its own. */
function standsAlone(segment) {
    const count = (brackets) => segment.match(brackets)?.length ?? 0;
    return count(/[[({]/g) === count(/[\])}]/g) && !/^!|!\(|\[[!^]|\||\\$/.test(segment);
}
function reachesInto(pattern, folder) {
    const segments = pattern.split('/');
    const names = folder.split('/');
    for (const [index, name] of names.entries()) {
        const segment = segments[index];
        if (!segment)
            return false;
        if (segment.includes('**') || !standsAlone(segment))
            return true;
        if (!matcherOf(segment).matches(name))
            return false;
    }
    return segments.length > names.length;
}
/** Reads a pattern as dorny/paths-filter does, and `/src` and `src/` as .gitignore does. Throws if it is malformed. */
function compileGlob(typed) {
    const bangs = /^(!(?!\())*/.exec(typed)?.[0].length ?? 0;
    const pattern = typed
        .slice(bangs)
        .replace(/\/$/, '/**')
        .replace(/^\.?\//, '');
    return {
        ...matcherOf(pattern),
        isNegated: bangs % 2 === 1,
        literal: /[*?[({\\]/.test(pattern) ? undefined : pattern,
        reachesInto: (folder) => reachesInto(pattern, folder),
    };
}

// EXTERNAL MODULE: ./src/settings/yaml.ts
var yaml = __webpack_require__(6990);
;// CONCATENATED MODULE: ./src/settings/filters.ts




const CHANGE_TYPES = ['added', 'modified', 'deleted', 'copied', 'renamed', 'unmerged'];
const BUILT_IN_FILTERS = (/* unused pure expression or super */ null && (['test', 'docs', 'ci', 'deps', 'src', 'src_test', 'src_test_deps', 'any']));
/** Outputs of detect-changes that no filter may take the place of. */
const RESERVED = ['change_report', 'unknown_reason'];
function globsOf(raw, path, complain) {
    if (Array.isArray(raw))
        return raw.flatMap((item, index) => globsOf(item, [...path, index], complain));
    if ((typeof raw !== 'string' && typeof raw !== 'number') || /^!*$/.test(String(raw))) {
        throw complain(path, `expected a pattern such as 'src/**', not ${(0,wording/* quoted */.TL)(raw)}. Put patterns in quotes.`);
    }
    // YAML joins the lines of a list whose dashes were forgotten.
    if (/\n|\*\*,?\s/.test(String(raw).trimEnd()))
        throw complain(path, `${(0,wording/* quoted */.TL)(raw)} reads as one pattern. Give each its own item of a list, after "- ".`);
    try {
        return [compileGlob(String(raw).replace(/\n+$/, ''))];
    }
    catch (error) {
        throw complain(path, `the pattern ${(0,wording/* quoted */.TL)(raw)} is malformed (${(0,errors/* messageOf */.bD)(error).split(': ').at(-1)}). Check its brackets.`);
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
            throw complain(path, `"${word}" is not a type of change. ${(0,wording/* didYouMean */.au)(word, CHANGE_TYPES)}`);
        return type;
    });
}
function rulesOf(raw, path, complain) {
    if (Array.isArray(raw))
        return raw.flatMap((item, index) => rulesOf(item, [...path, index], complain));
    if (!(0,yaml/* isMapping */.pi)(raw))
        return [{ types: undefined, globs: globsOf(raw, path, complain) }];
    return Object.entries(raw).map(([key, value]) => ({
        types: typesOf(key, [...path, key], complain),
        globs: globsOf(value, [...path, key], complain),
    }));
}
/** Reads filters in dorny/paths-filter's syntax. */
function readFilters(raw, complain) {
    if (!(0,yaml/* isMapping */.pi)(raw))
        throw complain([], `filters must be a map of names to patterns, such as "code: ['src/**']", not ${(0,wording/* quoted */.TL)(raw)}.`);
    const taken = new Map();
    return Object.entries(raw).map(([name, value]) => {
        // The runner's outputs ignore case.
        const key = name.toLowerCase();
        if (RESERVED.includes(key) || !/^[^\s=<]([^\r\n=<]*)$/.test(name))
            throw complain([name], `a filter can't be called ${(0,wording/* quoted */.TL)(name)}. Rename it.`);
        if (taken.has(key))
            throw complain([name], `"${name}" and "${taken.get(key)}" would be one output. Rename one.`);
        taken.set(key, name);
        return { name, rules: rulesOf(value, [name], complain), complain: (message) => complain([name], message) };
    });
}


/***/ }),

/***/ 468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ SETTINGS_FILES),
/* harmony export */   n4: () => (/* binding */ findSettings),
/* harmony export */   oF: () => (/* binding */ yamlFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1916);
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8309);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3873);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6990);






const SETTINGS_FILES = ['.github/accel-test.yml', '.github/accel-test.yaml'];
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
    const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    const file = inside.startsWith('..') || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(inside) ? path : inside;
    const origin = { label: file, file };
    return { ...origin, yaml: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseYaml */ .hN)((0,_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextFile */ .G)(path, file, _yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .YAML_LIMITS */ .XM.bytes), origin) };
}
/** The settings that `config` names or holds, else the workspace's file, else nothing. */
function findSettings(workspace, config) {
    const typed = config?.trim();
    if (typed && /\n|:(\s|$)|^\{/.test(typed)) {
        const label = 'the config input';
        return { label, yaml: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseYaml */ .hN)(config ?? '', { label: 'The input config' }) };
    }
    if (typed) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, typed)))
            return yamlFile(workspace, typed);
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The settings file ${typed} does not exist. Check config, and that the repository is checked out first.`);
    }
    const [file, twin] = SETTINGS_FILES.filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, name)));
    if (twin)
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`Both ${file} and ${twin} exist. Keep one.`, { file: twin });
    if (file)
        return yamlFile(workspace, file);
    const miss = nearMiss(workspace);
    if (miss)
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${miss} looks like the settings file, but is not read. Rename it to ${SETTINGS_FILES[0]}, or name it in config.`, { file: miss });
    return undefined;
}


/***/ })

};
