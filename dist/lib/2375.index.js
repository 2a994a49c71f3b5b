export const id = 2375;
export const ids = [2375];
export const modules = {

/***/ 49965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ matchBuiltIn)
/* harmony export */ });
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


/***/ }),

/***/ 16504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ QUANTIFIERS),
/* harmony export */   e: () => (/* binding */ matchFilter)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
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

/***/ 71964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ asset),
/* harmony export */   n: () => (/* binding */ packageFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);



// `src`, or in the bundle `dist`.
const root = () => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)));
/** The text of a Python or shell file that ships with us. The bundle keeps each at its path below `src`. */
function asset(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root(), path), 'utf8');
}
/** The path of a file that a package has under its own name. ncc can't bundle WebAssembly or its loader, so `dist` has copies. */
function packageFile(name, extension) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(root()) === 'src' ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)('..', 'node_modules', name) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)('lib', name);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root(), folder, `${name}.${extension}`);
}


/***/ }),

/***/ 87290:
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

/***/ 58106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xg: () => (/* binding */ checkedOutCommit),
/* harmony export */   dV: () => (/* binding */ defaultBranchOf),
/* harmony export */   uM: () => (/* binding */ gitIn),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29353);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91604);




// In a `container:` job the checkout belongs to another user.
const gitIn = (cwd) => new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .T({ cwd, env: process.env, isTrusted: true });
async function headOf(cwd) {
    const git = gitIn(cwd);
    // Before 2.38 git takes no safe.directory from an argument. It does not ask who owns a --git-dir.
    const isRoot = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, '.git'));
    return ((await (isRoot ? git.ask('--git-dir=.git', 'rev-parse', '--verify', '--quiet', 'HEAD') : git.commitOf('HEAD'))) ??
        null);
}
function originOf(cwd) {
    return gitIn(cwd).ask('remote', 'get-url', 'origin');
}
async function defaultBranchOf(cwd) {
    const git = gitIn(cwd);
    const remote = await git.ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
    if (remote)
        return remote.replace(/^origin\//, '');
    for (const name of ['main', 'master'])
        if (await git.commitOf(`refs/heads/${name}`))
            return name;
    return undefined;
}
/** The commit that is checked out, where there is one. A checkout with a `path` is found by the working directory. */
async function checkedOutCommit(workspace, workingDirectory = '.') {
    let found = await headOf(workspace);
    const isBelow = (path) => path !== workspace && (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(path, workspace);
    for (let cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, workingDirectory); !found && isBelow(cwd); cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(cwd))
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, '.git')))
            found = await headOf(cwd);
    return found;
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

/***/ 91604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ Git)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/git/change.ts
var change = __webpack_require__(87290);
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

/***/ 66395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JY: () => (/* binding */ packEvidence),
/* harmony export */   K7: () => (/* binding */ listingOf),
/* harmony export */   Kr: () => (/* binding */ unpackPasses),
/* harmony export */   Pj: () => (/* binding */ packPasses),
/* harmony export */   Sn: () => (/* binding */ unpackEvidence),
/* harmony export */   bw: () => (/* binding */ voidedBy),
/* harmony export */   nM: () => (/* binding */ evidenceIn),
/* harmony export */   pH: () => (/* binding */ endedCleanly),
/* harmony export */   zt: () => (/* binding */ addEvidence)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81777);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25045);
/* harmony import */ var _passes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96051);
/** What a flavor's run adds to the history for reuse, and what the histories hold for the next. */




const MOST_UNPACKED_BYTES = 256 * 1024 * 1024;
const packPasses = (passes) => (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify(_passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4.write(passes)), { level: 3 });
function unpackPasses(bytes) {
    return _passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4.read(JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(bytes, { maxOutputLength: MOST_UNPACKED_BYTES }).toString()));
}
/** Whether all that went wrong, if anything did, was one test's. */
const endedCleanly = ({ status, problems, collected }) => (status === 'passed' || status === 'failed') && problems.length === 0 && collected !== null;
/** The tests whose earlier passes no longer count. Any test that a shard ran may be why it crashed at its exit. */
function voidedBy(result) {
    const isSuspect = !endedCleanly(result);
    return result.tests.flatMap(({ id, outcome }) => outcome !== 'reused' && (isSuspect || outcome === 'flaky' || !(0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isGreen */ .gf)(outcome)) ? id : []);
}
const listingOf = (tests) => tests.flatMap(({ id, is_module }) => (is_module ? [] : id));
function failuresOf({ attempts, hasTrouble }, createdAt) {
    // A failure is as new as can be, and a pass as old: in doubt, run.
    const now = Math.max(Date.now(), createdAt);
    const failures = { tests: new Map(), troubleAt: hasTrouble ? now : 0, escapes: [] };
    for (const { result } of attempts) {
        for (const id of voidedBy(result))
            failures.tests.set(id, now);
        for (const { id, escaped } of result.tests)
            if (escaped)
                failures.escapes.push([id, createdAt]);
    }
    return failures;
}
/** `keepsPasses` is false for a fork, whose passes no other run believes. */
function addEvidence(history, flavor, createdAt, keepsPasses) {
    const { name, attempts, hasTrouble, listing } = flavor;
    const failures = failuresOf(flavor, createdAt);
    if (failures.tests.size > 0 || hasTrouble) {
        const old = history.get(_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURES */ .E, name);
        history.set(_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURES */ .E, name, old ? _failures_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURES */ .E.merge(failures, old) : failures, createdAt);
    }
    const recorded = attempts.flatMap(({ recording }) => (recording && keepsPasses ? unpackPasses(recording) : []));
    if (recorded.length === 0)
        return;
    const fresh = (0,_passes_js__WEBPACK_IMPORTED_MODULE_3__/* .joinShards */ .eS)(recorded);
    for (const recording of fresh.recordings)
        recording.at = createdAt;
    const [only, other] = fresh.recordings;
    if (only && !other && !hasTrouble && attempts.every(({ recording }) => recording))
        only.listing = listing;
    const old = history.get(_passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4, name) ?? { recordings: [], outlines: new Map() };
    history.set(_passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4, name, _passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4.merge(fresh, old), createdAt);
}
function evidenceIn({ own, shared }, flavor) {
    const of = (history) => ({
        passes: history.get(_passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4, flavor),
        failures: history.get(_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURES */ .E, flavor),
    });
    const found = { own: own === shared ? {} : of(own), shared: of(shared) };
    // With the shared history out of reach none of its passes is used, and a terminal's own stand by themselves.
    return { ...found, hasGaps: own.hasGaps || (shared.hasGaps && (!shared.isEmpty || own === shared)) };
}
function packEvidence({ own, shared, hasGaps }) {
    const written = ({ passes, failures }) => [
        passes && _passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4.write(passes),
        failures && _failures_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURES */ .E.write(failures),
    ];
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify([written(own), written(shared), hasGaps]), { level: 3 }).toString('base64');
}
function unpackEvidence(text) {
    const [own = [], shared = [], hasGaps = false] = text
        ? JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(text, 'base64')).toString())
        : [];
    const read = ([passes, failures]) => ({
        passes: passes ? _passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4.read(passes) : undefined,
        failures: failures ? _failures_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURES */ .E.read(failures) : undefined,
    });
    return { own: read(own), shared: read(shared), hasGaps };
}


/***/ }),

/***/ 25045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ FAILURES),
/* harmony export */   h: () => (/* binding */ failedLastIn)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55395);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81644);
/* harmony import */ var _passes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96051);
/** What voids a flavor's earlier passes. */



const MOST_ESCAPES = 1000;
const MOST_FIRST = 1000;
const dated = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]);
/** It stops at the first fault, since a stranger may have written a million. */
const datedList = (raw) => raw.map((pair) => dated.parse(pair));
const FAILURES = {
    name: 'failures',
    isHarmless: true,
    write: ({ tests, troubleAt, escapes }) => ({ tests: [...tests], trouble_at: troubleAt, escapes }),
    read(raw) {
        const { tests, trouble_at, escapes } = raw;
        return { tests: new Map(datedList(tests)), troubleAt: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().parse(trouble_at), escapes: datedList(escapes) };
    },
    merge(a, b) {
        const tests = new Map(b.tests);
        for (const [id, at] of a.tests)
            tests.set(id, Math.max(at, tests.get(id) ?? 0));
        // By the clock, since a date far ahead must not make the others look old. No older pass is left to void.
        const since = Date.now() - (_passes_js__WEBPACK_IMPORTED_MODULE_0__/* .KEPT_DAYS */ .bN + 1) * _store_store_js__WEBPACK_IMPORTED_MODULE_2__/* .DAY_MS */ .sO;
        const escapes = new Map([...a.escapes, ...b.escapes].map((one) => [one.join(), one]));
        return {
            tests: new Map([...tests].filter(([, at]) => at >= since)),
            troubleAt: Math.max(a.troubleAt, b.troubleAt),
            escapes: [...escapes.values()].sort((x, y) => y[1] - x[1]).slice(0, MOST_ESCAPES),
        };
    },
};
/** The tests that failed in the newest run of this history. Where there are very many, their order helps nobody. */
function failedLastIn(history, flavor) {
    const since = history.lastRunAt(flavor);
    const ids = [...(history.get(FAILURES, flavor)?.tests ?? [])].flatMap(([id, at]) => (at >= since ? id : []));
    return ids.length <= MOST_FIRST ? ids : [];
}


/***/ }),

/***/ 96051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _4: () => (/* binding */ PASSES),
/* harmony export */   bN: () => (/* binding */ KEPT_DAYS),
/* harmony export */   eS: () => (/* binding */ joinShards),
/* harmony export */   p7: () => (/* binding */ environmentOf),
/* harmony export */   vV: () => (/* binding */ seenIn)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81644);
/* harmony import */ var _recording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22843);
/** The history's recordings of one flavor, with the outlines of the files that they loaded. */



/** No pass is reused for longer, whatever `reuse_max_age_hours` says. */
const KEPT_DAYS = 30;
const MOST_RECORDINGS = 24;
const environmentOf = ({ parts }) => (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(JSON.stringify(Object.entries(parts).sort()));
/** The fingerprint of a file as the tests saw it. */
const seenIn = ({ made, tree }, file) => Object.hasOwn(made, file) ? made[file] : tree.get(file);
/** Keeps each test's newest pass in each environment, and the recordings that these or the newest listing need. */
function pruned(recordings) {
    const taken = new Map();
    const listed = new Set();
    const since = (recordings[0]?.at ?? 0) - KEPT_DAYS * _store_store_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO;
    const kept = recordings.flatMap((recording) => {
        const environment = environmentOf(recording.surroundings);
        const isNewest = !taken.has(environment);
        const ids = taken.get(environment) ?? new Set();
        taken.set(environment, ids);
        const passes = recording.passes.filter(([id]) => !ids.has(id));
        for (const [id] of passes)
            ids.add(id);
        const listing = listed.has(environment) ? undefined : recording.listing;
        if (listing)
            listed.add(environment);
        if (recording.at < since || (passes.length === 0 && !listing && !isNewest))
            return [];
        const isWhole = passes.length === recording.passes.length;
        return { ...recording, ...(isWhole ? {} : (0,_recording_js__WEBPACK_IMPORTED_MODULE_2__/* .joinTraces */ .Zv)([{ ...recording, passes }])), listing };
    });
    // Beyond the newest few, those that save the least go first.
    const worth = ({ passes }) => passes.reduce((sum, [, , seconds]) => sum + seconds, 0);
    const older = kept.slice(MOST_RECORDINGS / 2).sort((a, b) => worth(b) - worth(a));
    const dropped = new Set(older.slice(MOST_RECORDINGS / 2));
    return kept.filter((recording) => !dropped.has(recording));
}
/** Gaps between sorted numbers are small, and pack well. */
const gaps = (sorted) => sorted.map((number, at) => number - (sorted[at - 1] ?? 0));
function sums(numbers) {
    for (let at = 1; at < numbers.length; at++)
        numbers[at] = (numbers[at] ?? 0) + (numbers[at - 1] ?? 0);
    return numbers;
}
/** A tree is written as its differences from the one before. An empty fingerprint takes a file away. */
function difference(tree, before = new Map()) {
    const removed = [...before.keys()].flatMap((path) => (tree.has(path) ? [] : [[path, '']]));
    return [...tree].filter(([path, hash]) => before.get(path) !== hash).concat(removed);
}
const PASSES = {
    name: 'passes',
    write: ({ recordings, outlines }) => ({
        recordings: recordings.map((recording, at) => ({
            ...recording,
            tree: difference(recording.tree, recordings[at - 1]?.tree),
            traces: recording.traces.map(gaps),
            under: recording.under.map(([keeper, below]) => [keeper, gaps(below)]),
        })),
        outlines: [...outlines],
    }),
    read(raw) {
        const written = raw;
        let tree = new Map();
        const recordings = written.recordings.map((recording) => {
            if (!Number.isFinite(recording.at) || !recording.surroundings.parts || !Array.isArray(recording.passes))
                throw new Error('not a recording');
            tree = new Map(tree);
            for (const [path, hash] of recording.tree)
                hash ? tree.set(path, hash) : tree.delete(path);
            for (const [, below] of recording.under)
                sums(below);
            return { ...recording, tree, traces: recording.traces.map(sums) };
        });
        return { recordings, outlines: new Map(written.outlines) };
    },
    merge(a, b) {
        const unique = new Map([...b.recordings, ...a.recordings].map((recording) => [recording.id, recording]));
        const recordings = pruned([...unique.values()].reverse().sort((x, y) => y.at - x.at));
        const used = new Set(recordings.flatMap((one) => Object.keys(one.modules).map((file) => seenIn(one, file))));
        return { recordings, outlines: new Map([...b.outlines, ...a.outlines].filter(([hash]) => used.has(hash))) };
    },
};
/** One recording for all the shards that saw the same, so that a change is followed once and not once for each. */
function joinShards(shards) {
    const groups = new Map();
    const clashes = (a, b) => ['made', 'variables'].some((part) => Object.entries(a[part]).some(([name, value]) => (b[part][name] ?? value) !== value));
    for (const recording of shards.flatMap(({ recordings }) => recordings)) {
        const { surroundings, tree } = recording;
        const key = (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(JSON.stringify([environmentOf(surroundings), [...tree].sort()]));
        const group = groups.get(key) ?? [];
        if (group.some((other) => clashes(recording, other)))
            groups.set(recording.id, [recording]);
        else
            groups.set(key, [...group, recording]);
    }
    const recordings = [...groups.values()].map((group) => {
        const all = (pick) => group.map(pick);
        const modules = {};
        for (const [file, module] of group.flatMap((one) => Object.entries(one.modules)))
            modules[file] = { ...modules[file], ...module, isLazy: module.isLazy || modules[file]?.isLazy };
        const first = group[0];
        const any = (name) => group.some(({ facts }) => facts[name]);
        return {
            ...{ ...first, ...(0,_recording_js__WEBPACK_IMPORTED_MODULE_2__/* .joinTraces */ .Zv)(group), modules },
            id: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(all(({ id }) => id)
                .sort()
                .join()),
            made: Object.assign({}, ...all(({ made }) => made)),
            variables: Object.assign({}, ...all(({ variables }) => variables)),
            copies: Object.assign({}, ...all(({ copies }) => copies)),
            written: [...new Set(all(({ written }) => written).flat())],
            facts: { ...first.facts, usesMade: any('usesMade'), usesNative: any('usesNative'), isCoarse: any('isCoarse') },
        };
    });
    return { recordings, outlines: new Map(shards.flatMap(({ outlines }) => [...outlines])) };
}


/***/ }),

/***/ 22843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ CHILD),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   US: () => (/* binding */ TraceTable),
/* harmony export */   Wr: () => (/* binding */ COMMAND),
/* harmony export */   Zv: () => (/* binding */ joinTraces),
/* harmony export */   pU: () => (/* binding */ functionNeed)
/* harmony export */ });
const CHILD = 'c';
const COMMAND = 'r';
const UNKNOWN = 'x';
const functionNeed = (file, key) => `f${file}\t${key}`;
/** Numbers needs and traces, each once. */
class TraceTable {
    needs = [];
    traces = [];
    #needs = new Map();
    #traces = new Map();
    need(need) {
        let number = this.#needs.get(need);
        if (number === undefined) {
            number = this.needs.push(need) - 1;
            this.#needs.set(need, number);
        }
        return number;
    }
    trace(needs) {
        const sorted = [...new Set(needs)].sort((a, b) => a - b);
        const key = sorted.join();
        let number = this.#traces.get(key);
        if (number === undefined) {
            number = this.traces.push(sorted) - 1;
            this.#traces.set(key, number);
        }
        return number;
    }
}
/** All of these as one, without the traces that nothing uses. `rename` may turn a need into others, or into none. */
function joinTraces(sources, rename = (need) => [need]) {
    const table = new TraceTable();
    const shared = new Map();
    const under = new Map();
    let passes = [];
    for (const source of sources) {
        const [needs, traces] = [[], []];
        const needsAt = (at) => {
            needs[at] ??= rename(source.needs[at] ?? UNKNOWN).map((need) => table.need(need));
            return needs[at];
        };
        const traceAt = (at) => {
            traces[at] ??= table.trace(source.traces[at]?.flatMap(needsAt) ?? [table.need(UNKNOWN)]);
            return traces[at];
        };
        passes = passes.concat(source.passes.map(([id, outcome, seconds, own]) => [id, outcome, seconds, own.map(traceAt)]));
        for (const [kind, file, trace] of source.shared)
            shared.set(`${kind} ${traceAt(trace)} ${file}`, [kind, file, traceAt(trace)]);
        for (const [keeper, below] of source.under)
            for (const number of needsAt(keeper))
                under.set(number, new Set([...(under.get(number) ?? []), ...below.flatMap(needsAt)]));
    }
    const lists = [...under].map(([keeper, below]) => [
        keeper,
        [...below].sort((a, b) => a - b),
    ]);
    return { needs: table.needs, traces: table.traces, shared: [...shared.values()], under: lists, passes };
}


/***/ }),

/***/ 42429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bf: () => (/* binding */ NO_EXCUSES),
/* harmony export */   L2: () => (/* binding */ isBoundForDefault),
/* harmony export */   Rp: () => (/* binding */ excuseFor),
/* harmony export */   SQ: () => (/* binding */ hasRunOut),
/* harmony export */   US: () => (/* binding */ policyOf),
/* harmony export */   Y3: () => (/* binding */ excusesOf),
/* harmony export */   cw: () => (/* binding */ skippingEntry),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   sN: () => (/* binding */ isForFlavor),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85015);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57932);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81644);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42471);
/* harmony import */ var _trigger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35163);
/** Which failures block nothing. A shard and the gate both decide by this. */






const NO_EXCUSES = { quarantine: [], known: new Map() };
/** An entry holds through the whole of its last day, in UTC. */
const hasRunOut = ({ until }, now) => !!until && now >= Date.parse(until) + _store_store_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY_MS */ .sO;
function isForFlavor({ flavors }, { name, device, suite, groups = [] }) {
    return (flavors?.some((word) => ['all', device, suite, ...groups].includes(word) || (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._W)(word, name)) ?? true);
}
function excusesOf(flavor, entries, known, now) {
    return {
        quarantine: entries.filter((entry) => isForFlavor(entry, flavor) && !hasRunOut(entry, now)),
        known: new Map(known),
    };
}
/** An entry that names no step covers the test in every step. */
const covers = ({ test }, id) => (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._W)(test, id) || (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._W)(test, (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutStep */ .JG)(id));
/** The entry that keeps a test from running, if there is one. */
const skippingEntry = ({ quarantine }, id) => quarantine.find((entry) => entry.run === false && covers(entry, id));
function excuseFor({ quarantine, known }, { id, error_digest }) {
    if (quarantine.some((entry) => covers(entry, id)))
        return 'quarantine';
    return error_digest !== undefined && known.get(id) === error_digest ? 'known_failures' : undefined;
}
/** The default branch's failures excuse nothing on that branch, and say nothing of a merge into another. */
function isBoundForDefault(event, isRequested = false) {
    if (!event || !(isRequested || (0,_trigger_js__WEBPACK_IMPORTED_MODULE_3__/* .triggerOf */ .i)(event).isBeforeMerge))
        return false;
    const { pull_request, merge_group, repository } = event.payload;
    const target = pull_request?.base.ref ?? merge_group?.base_ref;
    return !target || !repository?.default_branch || (0,_github_event_js__WEBPACK_IMPORTED_MODULE_5__/* .shortName */ .EU)(target) === repository.default_branch;
}
/** What a flavor's settings excuse, in the form that the history keeps. */
function policyOf(flavor, entries) {
    const own = entries.filter((entry) => isForFlavor(entry, flavor));
    return {
        known_failures: flavor.settings.known_failures,
        quarantine: own.map(({ test, until, run }) => ({ test, until: until ?? null, run: run !== false })),
    };
}
/** What a pull request changes of the default branch's policy: a setting or an entry's test, and a sentence about it. */
function differences({ known_failures, quarantine }, base) {
    const found = [];
    if (known_failures !== base.known_failures)
        found.push([
            'known_failures',
            `This pull request changes known_failures from ${base.known_failures} to ${known_failures}.`,
        ]);
    for (const entry of quarantine) {
        const old = base.quarantine.filter(({ test }) => test === entry.test);
        if (!old.some((one) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(one, entry)))
            found.push([entry.test, `This pull request ${old.length > 0 ? 'changes' : 'adds'} this quarantine entry.`]);
    }
    return found;
}


/***/ }),

/***/ 36372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withReuse: () => (/* binding */ withReuse)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58106);
/* harmony import */ var _git_commit_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71954);
/* harmony import */ var _history_evidence_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66395);
/* harmony import */ var _plan_excuses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42429);
/* harmony import */ var _plan_forecast_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67210);
/* harmony import */ var _reuse_decide_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73402);
/* harmony import */ var _reuse_mode_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(30165);
/* harmony import */ var _reuse_present_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10354);
/* harmony import */ var _reuse_python_syntax_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32696);
/* harmony import */ var _reuse_rules_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(75611);
/* harmony import */ var _reuse_snapshot_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(45595);
/* harmony import */ var _reuse_surroundings_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(22721);
/** The planner's part in reuse: which tests may be left out, and which flavors then need no job. It runs none of the project's code. */














/** Under `/bot run` or `pull_request_target` the checkout is the default branch, so the commit is read as git objects. */
async function underTest({ request }, { planned }, context) {
    const { workspace, event, env, token = '' } = context;
    const wanted = request?.sha ?? (event?.name === 'pull_request_target' ? event.payload.pull_request?.head.sha : undefined);
    const commit = (await (0,_git_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .checkedOutCommit */ .Xg)(workspace)) ?? undefined;
    if (!wanted || wanted === commit)
        return { snapshot: await (0,_reuse_snapshot_js__WEBPACK_IMPORTED_MODULE_11__/* .snapshotOf */ .eY)(workspace, [planned.location]), commit };
    const git = (0,_git_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .gitIn */ .uM)(workspace);
    const remote = { serverUrl: env.GITHUB_SERVER_URL || 'https://github.com', token, initialDepth: 1 };
    return {
        snapshot: await (0,_reuse_snapshot_js__WEBPACK_IMPORTED_MODULE_11__/* .snapshotOfCommit */ .Hb)(git, workspace, await new _git_commit_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .CommitGraph */ .M(git, remote).obtain(wanted)),
        commit: wanted,
    };
}
function listOf(passes) {
    const sinces = [...new Set(passes.map(([, { since }]) => since))];
    return {
        sinces,
        tests: passes.map(([id, { since, outcome, seconds }]) => [id, sinces.indexOf(since), outcome, seconds]),
    };
}
function planFlavor(forecast, present, choice, inputs, recalled, context) {
    const { name, settings } = forecast.flavor;
    const { workspace, event, clock } = context;
    const kinds = {};
    const rules = new _reuse_rules_js__WEBPACK_IMPORTED_MODULE_10__/* .Rules */ .im(settings, workspace, present.snapshot, (paths) => Object.assign(kinds, (0,_reuse_rules_js__WEBPACK_IMPORTED_MODULE_10__/* .ownKindsOf */ .jy)(choice.filters, paths)));
    const evidence = (0,_history_evidence_js__WEBPACK_IMPORTED_MODULE_4__/* .evidenceIn */ .nM)(recalled.believed, name);
    const surroundings = { planned: (0,_reuse_surroundings_js__WEBPACK_IMPORTED_MODULE_12__/* .plannedDigest */ .JU)(settings, workspace) };
    const { reusable, listing, doubt } = (0,_reuse_decide_js__WEBPACK_IMPORTED_MODULE_7__/* .decide */ .LD)({
        evidence,
        present,
        rules,
        surroundings,
        mayLack: !!event,
        now: clock.now() * 1000,
    });
    const kind = {
        ...choice,
        isBeforeMerge: choice.isBeforeMerge || !event,
        isDisabled: inputs.request?.selection.disable_reuse_test,
    };
    const excuses = (0,_plan_excuses_js__WEBPACK_IMPORTED_MODULE_5__/* .excusesOf */ .Y3)(forecast.flavor, choice.quarantine, [], clock.now() * 1000);
    const current = (listing ?? [...reusable.keys()]).filter((id) => !(0,_plan_excuses_js__WEBPACK_IMPORTED_MODULE_5__/* .skippingEntry */ .cw)(excuses, id));
    const passes = current.flatMap((id) => reusable.has(id) ? [[id, reusable.get(id)]] : []);
    const [saved, left] = [passes.reduce((sum, [, { seconds }]) => sum + seconds, 0), current.length - passes.length];
    const gain = `${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(passes.length, 'test')} of ${current.length}, which saves ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(saved)}`;
    const planned = { isActive: (0,_reuse_mode_js__WEBPACK_IMPORTED_MODULE_13__/* .isActive */ .$)(settings, kind), kinds, ...listOf([...reusable]) };
    if (planned.isActive && !doubt && left === 0 && passes.length > 0 && inputs.group === undefined)
        return {
            ...forecast,
            shards: 0,
            seconds: 0,
            reuse: { planned: { ...planned, ...listOf(passes) }, note: `Reuses ${gain}, and needs no job.` },
        };
    const check = left === 0 && doubt && passes.length > 0 ? ` It keeps a job, since ${doubt}.` : '';
    const note = current.length === 0
        ? 'Nothing is recorded yet.'
        : planned.isActive
            ? `Reuses ${gain}.${check}`
            : `Runs every test. It could reuse ${gain}.`;
    const isLighter = planned.isActive && passes.length > 0 && inputs.group === undefined;
    return {
        ...(isLighter ? (0,_plan_forecast_js__WEBPACK_IMPORTED_MODULE_6__/* .lightened */ .B)(forecast, saved, left > 0) : forecast),
        reuse: { planned: { ...planned, evidence: (0,_history_evidence_js__WEBPACK_IMPORTED_MODULE_4__/* .packEvidence */ .JY)(evidence) }, note },
    };
}
/** In any doubt every test runs, with a warning that says why. */
async function withReuse(choice, inputs, recalled, context) {
    const warn = (what, error) => context.log.warning(`Nothing is reused, since ${what}: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
    const tested = await underTest(inputs, recalled, context).catch((error) => warn("the commit under test can't be read", error));
    if (!tested)
        return choice;
    recalled.planned.commit = tested.commit;
    const parse = await (0,_reuse_python_syntax_js__WEBPACK_IMPORTED_MODULE_9__/* .pythonParser */ .OW)();
    const flavors = choice.flavors.map((forecast) => {
        if (forecast.flavor.settings.reuse === 'off')
            return forecast;
        try {
            const planned = planFlavor(forecast, new _reuse_present_js__WEBPACK_IMPORTED_MODULE_8__/* .Present */ .i(tested.snapshot, parse), choice, inputs, recalled, context);
            context.log.info(`${forecast.flavor.name}: ${planned.reuse?.note}`);
            return planned;
        }
        catch (error) {
            warn(`the history of ${forecast.flavor.name} could not be compared`, error);
            return forecast;
        }
    });
    return { ...choice, flavors };
}


/***/ }),

/***/ 81777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ wasTried),
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Lx: () => (/* binding */ MEANINGS),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   Pc: () => (/* binding */ hasPassed),
/* harmony export */   YX: () => (/* binding */ isPass),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   mQ: () => (/* binding */ countsOf)
/* harmony export */ });
/** What each outcome means, everywhere. */
const MEANINGS = {
    passed: { verdict: 'pass', count: 'passed', junit: [], timing: 'whole' },
    failed: { verdict: 'failure', count: 'failed', junit: ['failure'], timing: 'rough' },
    error: { verdict: 'failure', count: 'failed', junit: ['error'], timing: 'rough' },
    skipped: { verdict: 'neutral', count: 'skipped', junit: ['skipped', 'pytest.skip'], timing: 'whole' },
    xfailed: { verdict: 'neutral', count: 'skipped', junit: ['skipped', 'pytest.xfail'], timing: 'whole' },
    xpassed: { verdict: 'pass', count: 'passed', junit: [], timing: 'whole' },
    flaky: { verdict: 'pass', count: 'flaky', junit: ['flakyFailure'], timing: 'rough' },
    reused: { verdict: 'neutral', count: 'reused', junit: ['skipped', 'reused'], timing: 'none' },
    crashed: { verdict: 'failure', count: 'failed', junit: ['error'], timing: 'none' },
    timeout: { verdict: 'failure', count: 'failed', junit: ['error'], timing: 'none' },
    not_run: { verdict: 'gap', count: 'not_run', junit: ['error'], timing: 'none' },
};
const OUTCOMES = Object.keys(MEANINGS);
const isPass = (outcome) => MEANINGS[outcome].verdict === 'pass';
const isFailure = (outcome) => MEANINGS[outcome].verdict === 'failure';
const isGreen = (outcome) => isPass(outcome) || MEANINGS[outcome].verdict === 'neutral';
/** Whether it shows that the test has run and passed, now or earlier. */
const hasPassed = ({ outcome, was }) => isPass(outcome === 'reused' && was && was in MEANINGS ? was : outcome);
function countsOf(tests) {
    const counts = { passed: 0, failed: 0, skipped: 0, flaky: 0, reused: 0, not_run: 0 };
    for (const { outcome } of tests)
        counts[MEANINGS[outcome].count]++;
    return counts;
}
/** As in "1 failed, 40 passed, 2 skipped". */
function tally(tests) {
    const counts = new Map();
    for (const { outcome } of tests)
        counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    const parts = OUTCOMES.filter((outcome) => counts.has(outcome))
        .sort((a, b) => Number(isFailure(b)) - Number(isFailure(a)))
        .map((outcome) => `${counts.get(outcome)} ${outcome.replace('_', ' ')}`);
    return parts.join(', ') || 'no tests';
}
/** Whether it makes its job red. */
const blocks = ({ outcome, excused }) => !isGreen(outcome) && !(excused && isFailure(outcome));
/** Whether it shows that the flavor tests something. An excused error of a fixture does not, as its test never began. */
const wasTried = (test) => hasPassed(test) || (isFailure(test.outcome) && !(test.excused && test.outcome === 'error'));


/***/ }),

/***/ 77871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F6: () => (/* binding */ groupReasons),
/* harmony export */   I: () => (/* binding */ sinceText),
/* harmony export */   TU: () => (/* binding */ OTHER_SETTINGS),
/* harmony export */   UE: () => (/* binding */ reuseSection),
/* harmony export */   br: () => (/* binding */ reusedAs)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85015);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14989);



const MOST_ROWS = 15;
const OTHER_SETTINGS = "the flavor's settings differ";
function sinceText({ sha, run, at }) {
    const where = run === 'terminal' ? 'a terminal' : `run ${run}`;
    return `${sha ? `${(0,_github_event_js__WEBPACK_IMPORTED_MODULE_2__/* .shortId */ .m_)(String(sha))} in ` : ''}${where}, ${String(at).slice(0, 16).replace('T', ' ')} UTC`;
}
/** What stands in a result for a test that did not run. */
function reusedAs({ since, outcome, }) {
    return { outcome: 'reused', seconds: 0, message: `reused: ${outcome} at ${sinceText(since)}`, since, was: outcome };
}
function groupReasons(tests) {
    const groups = new Map();
    for (const { reason, tests: count = 1, seconds } of tests) {
        const group = groups.get(reason) ?? { reason, tests: 0, seconds: 0 };
        groups.set(reason, {
            reason,
            tests: group.tests + count,
            seconds: Math.round((group.seconds + seconds) * 1000) / 1000,
        });
    }
    return [...groups.values()].sort((a, b) => b.seconds - a.seconds || b.tests - a.tests);
}
function headline(reports, isActive) {
    const own = reports.filter(({ is_active }) => is_active === isActive);
    const sum = (part) => own.reduce((total, report) => total + report[part], 0);
    const [tests, time] = [(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(sum('tests'), 'test'), (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(sum('seconds'))];
    return (own.length > 0 &&
        (isActive
            ? `**Reused:** ${tests}, which saved ${time}.`
            : `**A full run.** Reuse would have left out ${tests}, and saved ${time}.`));
}
/** For one shard's summary, or for the gate's. */
function reuseSection(reports, lists) {
    if (reports.length === 0)
        return [];
    const sinces = new Map();
    const escapes = [];
    for (const tests of lists) {
        for (const { id, since, escaped } of tests) {
            if (since)
                sinces.set(sinceText(since), (sinces.get(sinceText(since)) ?? 0) + 1);
            if (escaped)
                escapes.push([(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id)]);
        }
    }
    const reasons = groupReasons(reports.flatMap((report) => report.reasons));
    return [
        '### Reuse',
        headline(reports, true),
        headline(reports, false),
        escapes.length > 0 &&
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)([`${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(escapes.length, 'escape')}: failed, and would have been reused`], escapes, MOST_ROWS),
        reasons.length > 0 &&
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Had to run', 'Time', 'Why'], reasons.map(({ tests, seconds, reason }) => [tests, (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(reason, 400)]), MOST_ROWS),
        sinces.size > 0 &&
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Reused', 'Since'], [...sinces].map(([since, count]) => [count, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(since)]), MOST_ROWS),
    ];
}


/***/ }),

/***/ 30165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ isActive)
/* harmony export */ });
/** Whether tests are left out. Otherwise all run, and show whether the rule holds. */
function isActive({ reuse }, { isScheduledRun, isBeforeMerge, isDisabled }) {
    return !isScheduledRun && !isDisabled && (reuse === 'always' || (reuse === 'pre-merge' && isBeforeMerge));
}


/***/ }),

/***/ 99125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor)
});

;// CONCATENATED MODULE: ./src/secrets/forms.ts
// A shorter piece of a secret, such as a JSON key file's `{`, says nothing and would garble everything.
const SHORTEST_PIECE = 6;
/** The characters that depend on the secret alone, wherever it starts in what was encoded: `user:token`, say. */
function base64Cores(secret) {
    const bytes = Buffer.from(secret);
    return [0, 1, 2].map((lead) => Buffer.concat([Buffer.alloc(lead), bytes])
        .toString('base64')
        .slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3)));
}
/** As Python's `json` writes it, and as pytest does in a test's id. */
function asciiForms(secret) {
    const hex = (character, digits) => character.charCodeAt(0).toString(16).padStart(digits, '0');
    const wide = (text) => text.replace(/[\u0080-\uffff]/g, (character) => `\\u${hex(character, 4)}`);
    const inId = secret.replaceAll('\\', '\\\\').replace(/[\u0080-\u00ff]/g, (character) => `\\x${hex(character, 2)}`);
    return [wide(JSON.stringify(secret).slice(1, -1)), wide(inId)];
}
/** The secret as programs print it: whole, by line, escaped and encoded. */
function formsOf(secret) {
    const whole = secret.trim();
    const inXml = whole.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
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
    ];
    return [whole, ...pieces.filter((piece) => piece.length >= SHORTEST_PIECE)];
}

;// CONCATENATED MODULE: ./src/secrets/pieces.ts

// One short word, such as "secret" or "Token:", is in much innocent text.
const PLAIN_WORD = /^[\W_]*([A-Z]?[a-z]{0,8}|[A-Z]{1,8})[\W_]*$/;
const TABLE_BITS = 18;
// Each character moves the hash on by this much, so it holds the last six and no more.
const SHIFT = TABLE_BITS / SHORTEST_PIECE;
const hashed = (hash, code) => ((hash << SHIFT) ^ code) & ((1 << TABLE_BITS) - 1);
/** Finds any part of a secret, since pytest's diffs and other tools cut a value anywhere and need not say so. */
class Pieces {
    #windows = new Set();
    /** Rules out nearly every place without making a string, which a log of gigabytes needs. */
    #mayMatch = new Uint8Array(1 << TABLE_BITS);
    constructor(forms) {
        for (const line of forms.flatMap((form) => form.replace(/^\w+:\/\//, '').split('\n'))) {
            let hash = 0;
            for (let at = 0; at < line.length; at++) {
                hash = hashed(hash, line.charCodeAt(at) & 0xff);
                if (at < SHORTEST_PIECE - 1)
                    continue;
                this.#windows.add(line.slice(at + 1 - SHORTEST_PIECE, at + 1));
                this.#mayMatch[hash] = 1;
            }
        }
    }
    spansIn(text) {
        const spans = [];
        let hash = 0;
        for (let at = 0; at < text.length; at++) {
            hash = hashed(hash, text.charCodeAt(at) & 0xff);
            const start = at + 1 - SHORTEST_PIECE;
            if (!this.#mayMatch[hash] || start < 0 || !this.#windows.has(text.slice(start, at + 1)))
                continue;
            const last = spans.at(-1);
            if (last && start < last[1])
                last[1] = at + 1;
            else
                spans.push([start, at + 1]);
        }
        return spans.filter(([start, stop]) => !PLAIN_WORD.test(text.slice(start, stop)));
    }
}

;// CONCATENATED MODULE: ./src/secrets/redactor.ts


const MASK = '***';
const ELLIPSIS = '...';
// Where our own Python cuts a text. Beside it even one character that could be a secret's is masked.
const CUT = '...\n[cut]\n...';
/** Removes secrets from text. Result files never pass through the runner's own masking. */
class Redactor {
    #forms = [];
    #pieces;
    /** Returns the secret's forms, for a log to mask. */
    add(secret) {
        const forms = secret.trim() ? formsOf(secret) : [];
        this.#forms = [...new Set([...this.#forms, ...forms])];
        this.#pieces = undefined;
        return [...new Set(forms)];
    }
    text(text, how = 'pieces') {
        if (this.#forms.length === 0)
            return text;
        this.#pieces ??= new Pieces(this.#forms);
        return masked(text, this.#forms, how === 'pieces' ? this.#pieces : undefined, text.length).clean;
    }
    /** A filter for one stream. It holds back only what may be part of a secret; call it with nothing to flush. */
    stream(how = 'pieces') {
        // latin1 maps bytes to characters one to one, so other bytes pass unchanged.
        const forms = this.#forms.map((form) => Buffer.from(form).toString('latin1'));
        const pieces = how === 'pieces' && forms.length > 0 ? new Pieces(forms) : undefined;
        let held = '';
        // Dots are pytest's progress, so they are shown at once, and remembered in case they are an ellipsis.
        let shownDots = '';
        return (chunk) => {
            if (forms.length === 0)
                return chunk ?? Buffer.alloc(0);
            const text = shownDots + held + (chunk?.toString('latin1') ?? '');
            const end = chunk
                ? text.length - Math.max(undecided(text, forms), pieces ? openPiece(text, forms) : 0)
                : text.length;
            const { clean, rest } = masked(text, forms, pieces, Math.max(end, shownDots.length));
            const fresh = clean.startsWith(shownDots) ? clean.slice(shownDots.length) : clean;
            held = rest;
            shownDots = trailingDots(clean);
            return Buffer.from(fresh, 'latin1');
        };
    }
}
function wholeSpans(text, form) {
    const spans = [];
    for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length))
        spans.push([at, at + form.length]);
    return spans;
}
/** pytest shortens a long value to 'start...end', which leaves both ends of a secret. */
function spansAroundEllipses(text, forms) {
    const spans = [];
    for (const { index: start, 0: dots } of text.matchAll(/\.{3,}/g)) {
        const stop = start + dots.length;
        const before = text.slice(Math.max(0, start - SHORTEST_PIECE), start);
        const after = text.slice(stop, stop + SHORTEST_PIECE);
        for (const form of forms) {
            const head = form.includes(before) ? overlap(text.slice(0, start), form) : 0;
            if (head >= SHORTEST_PIECE)
                spans.push([start - head, start]);
            const tail = form.includes(after) ? overlap(form, text.slice(stop)) : 0;
            if (tail >= SHORTEST_PIECE)
                spans.push([stop, stop + tail]);
        }
    }
    return spans;
}
function spansAroundCuts(text, forms) {
    return wholeSpans(text, CUT).flatMap(([start, stop]) => {
        const head = Math.max(...forms.map((form) => overlap(text.slice(0, start), form)));
        const tail = Math.max(...forms.map((form) => overlap(form, text.slice(stop))));
        return [[start - head, start], [stop, stop + tail]].filter(([from, to]) => from < to);
    });
}
/** Masks the spans that start before `end`. All are found first, so that one secret that holds another goes whole. */
function masked(text, forms, pieces, end) {
    const spans = forms
        .flatMap((form) => wholeSpans(text, form))
        .concat(spansAroundEllipses(text, forms), spansAroundCuts(text, forms), pieces?.spansIn(text) ?? []);
    let clean = '';
    let done = 0;
    for (const [start, stop] of spans.filter(([start]) => start < end).sort(([a], [b]) => a - b)) {
        if (start >= done)
            clean += text.slice(done, start) + MASK;
        done = Math.max(done, stop);
    }
    return { clean: clean + text.slice(done, end), rest: text.slice(Math.max(done, end)) };
}
function trailingDots(text) {
    return /\.*$/.exec(text.slice(-ELLIPSIS.length))?.[0] ?? '';
}
/** How much of the text's end may still turn out to be a secret, or either end of a shortened one. */
function undecided(text, forms) {
    const dots = trailingDots(text).length % ELLIPSIS.length;
    const ellipsis = text.lastIndexOf(ELLIPSIS);
    const after = ellipsis < 0 ? '' : text.slice(ellipsis + ELLIPSIS.length);
    const lengths = forms.map((form) => {
        const start = form.slice(0, -1);
        const head = dots > 0 ? overlap(text.slice(0, -dots), start) : 0;
        return Math.max(overlap(text, start), head >= SHORTEST_PIECE ? head + dots : 0, form.includes(after) ? after.length : 0);
    });
    return Math.max(...lengths);
}
/** How much of the text's end is part of a secret so far. Dots alone are not held back. */
function openPiece(text, forms) {
    let length = 0;
    while (length < text.length && forms.some((form) => form.includes(text.slice(-length - 1))))
        length++;
    return text.slice(text.length - length).replace(/^[.\n]+/, '').length;
}
/** The length of the longest end of `left` with which `right` starts. */
function overlap(left, right) {
    for (let start = Math.max(0, left.length - right.length); start < left.length; start++) {
        if (left[start] === right[0] && right.startsWith(left.slice(start)))
            return left.length - start;
    }
    return 0;
}


/***/ }),

/***/ 70360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   VX: () => (/* binding */ secretValues),
/* harmony export */   XG: () => (/* binding */ secretNames)
/* harmony export */ });
/* harmony import */ var _redactor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99125);

/** A job's secrets, which grow as its scripts export more. */
class Secrets {
    redactor = new _redactor_js__WEBPACK_IMPORTED_MODULE_0__/* .Redactor */ .p();
    values = new Set();
    #log;
    constructor(log) {
        this.#log = log;
    }
    hide(values) {
        for (const value of values) {
            this.values.add(value.trim());
            for (const form of this.redactor.add(value))
                this.#log.mask(form);
        }
    }
}
function secretNames({ secrets }) {
    return [...new Set([...secrets, 'HF_TOKEN'])];
}
function secretValues(settings, ...environments) {
    return environments.flatMap((env) => secretNames(settings).flatMap((name) => env[name] || []));
}


/***/ }),

/***/ 81644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ RERUN_DAYS),
/* harmony export */   SR: () => (/* binding */ runIdOf),
/* harmony export */   WG: () => (/* binding */ assumedCreation),
/* harmony export */   YF: () => (/* binding */ isWholeHistory),
/* harmony export */   jN: () => (/* binding */ MOST_HISTORY_BYTES),
/* harmony export */   sI: () => (/* binding */ MOST_STRANGERS_BYTES),
/* harmony export */   sO: () => (/* binding */ DAY_MS),
/* harmony export */   sg: () => (/* binding */ PLANNER_FILE)
/* harmony export */ });
const DAY_MS = 24 * 3600 * 1000;
/** GitHub offers a re-run for this long, and "Re-run failed jobs" needs the passed shards' results. */
const RERUN_DAYS = 30;
const MOST_HISTORY_BYTES = 64 * 1024 * 1024;
/** Anyone can upload one under a fork's name, so it gets less room. */
const MOST_STRANGERS_BYTES = 8 * 1024 * 1024;
/** What the planner stores for the shards. It is the one file that a terminal fetches of a workflow's run. */
const PLANNER_FILE = 'planner.json';
const runIdOf = ({ env, event }) => event ? (env.GITHUB_RUN_ID?.match(/^\d+$/)?.[0] ?? '0') : 'terminal';
/** For a run whose creation is not on record. In doubt it is old, so that it overrules nothing. */
function assumedCreation({ clock, runAttempt }) {
    return Math.round(clock.now() * 1000) - (runAttempt > 1 ? RERUN_DAYS * DAY_MS : 0);
}
/** Under act every run has the id 1, so the id alone does not show that a fork's history is this run's. */
function isWholeHistory({ kind }, run, context) {
    return kind !== 'fork' || (context.runAttempt > 1 && run === runIdOf(context));
}


/***/ })

};
