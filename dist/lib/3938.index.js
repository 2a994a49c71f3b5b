export const id = 3938;
export const ids = [3938];
export const modules = {

/***/ 81095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ logProblem),
/* harmony export */   j: () => (/* binding */ MOST_ANNOTATIONS)
/* harmony export */ });
/* harmony import */ var _problem_codes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94325);

/** GitHub shows no more of each level for a step. */
const MOST_ANNOTATIONS = 10;
function logProblem(log, { code, message, details, file, line }, title) {
    log.error(message, { title, file, line });
    if (details)
        log.info(details);
    log.info((0,_problem_codes_js__WEBPACK_IMPORTED_MODULE_0__/* .helpFor */ .V)(code));
}


/***/ }),

/***/ 94325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ STATUS_OF),
/* harmony export */   V: () => (/* binding */ helpFor)
/* harmony export */ });
/** Every kind of problem, by the status that it gives a run. A code never changes, and heads a part of the troubleshooting page. */
const CODES = {
    failed: ['maxfail', 'session-stopped', 'session-failed', 'too-many-faults', 'coverage-too-low'],
    setup: [
        'bad-settings',
        'bad-input',
        'unknown-flavor',
        'bad-plan',
        'matrix-too-large',
        'wrong-commit',
        'missing-path',
        'bad-image',
        'missing-tool',
        'script-failed',
        'framework-sees-no-device',
        'pytest-did-not-start',
        'collection-failed',
        'ids-differ',
        'unsupported-option',
        'several-copies',
        'no-tests',
        'tests-not-run',
        'nothing-passed',
        'report-failed',
        'collect-failed',
        'api-refused',
        'release-refused',
    ],
    infrastructure: [
        'device-check-failed',
        'engine-failed',
        'runner-broken',
        'api-failed',
        'store-failed',
        'internal-error',
    ],
    timeout: ['job-timeout'],
    cancelled: ['job-cancelled'],
};
const STATUS_OF = Object.fromEntries(Object.entries(CODES).flatMap(([status, codes]) => codes.map((code) => [code, status])));
const helpFor = (code) => `See "${code}" in accel-test's docs/troubleshooting.md.`;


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


/***/ })

};
