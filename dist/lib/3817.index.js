export const id = 3817;
export const ids = [3817];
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

/***/ 99911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ downloadShard),
/* harmony export */   X: () => (/* binding */ downloadResults)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48623);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67333);
/* harmony import */ var _results_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77071);
/* harmony import */ var _store_open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39717);
/* harmony import */ var _store_shard_parcels_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28574);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27536);









async function downloadShard(parcel, plan, scratch) {
    const { name: path, shard } = parcel;
    const flavor = plan.flavors.find(({ name }) => (0,_store_shard_parcels_js__WEBPACK_IMPORTED_MODULE_7__/* .storedFlavor */ .k6)(name) === shard.flavor)?.name;
    const named = { path, flavor, group: shard.worker_group, attempt: shard.run_attempt };
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, path);
    try {
        await parcel.fetch(folder);
        const [found] = (0,_stored_js__WEBPACK_IMPORTED_MODULE_8__/* .readResults */ .x)(folder);
        return found?.result
            ? { ...found, path, recording: (0,_results_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .recordingIn */ .Fp)(folder) }
            : { ...named, damage: found?.damage ?? 'it holds no result.json' };
    }
    catch (error) {
        return { ...named, damage: (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .firstLine */ .TM)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)).replace(/\.$/, ''), isUnfetched: true };
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}
/** Every attempt's results of this plan, without the files that they collected. */
async function downloadResults(store, plan, { temp, log }) {
    const stored = [];
    await log.group('Downloading the results', async () => {
        const all = await (0,_store_shard_parcels_js__WEBPACK_IMPORTED_MODULE_7__/* .shardParcels */ .vm)(store.files).catch((error) => Promise.reject((0,_store_open_js__WEBPACK_IMPORTED_MODULE_6__/* .storeFailure */ .Si)(`list ${store.label}`, error)));
        const ours = all.filter(({ kind, planId }) => kind === 'results' && planId === plan.id);
        await (0,_common_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .withScratch */ .h)(temp, (scratch) => (0,_store_shard_parcels_js__WEBPACK_IMPORTED_MODULE_7__/* .forEachParcel */ .Ku)(ours, async (parcel) => void stored.push(await downloadShard(parcel, plan, scratch))));
    });
    return stored.sort((a, b) => (a.path < b.path ? -1 : 1));
}


/***/ }),

/***/ 27536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ readResults)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29927);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29353);
/* harmony import */ var _results_artifact_name_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19944);
/* harmony import */ var _results_model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39843);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81777);








const KNOWN_OUTCOMES = new Set(_results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTCOMES */ .im);
const isCount = (value) => Number.isInteger(value) && value >= 1;
const isTextOrNull = (value) => value == null || typeof value === 'string';
const isListOf = (value, isItem) => Array.isArray(value) && value.every((item) => typeof item === 'object' && item !== null && isItem(item));
const isSincePass = (value) => (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(value) &&
    isTextOrNull(value.environment) &&
    Array.isArray(value.changed) &&
    value.changed.every((one) => typeof one === 'string');
// By hand, since a schema library would copy each of 100,000 tests.
const FIELDS = {
    version: (value) => value === _results_model_js__WEBPACK_IMPORTED_MODULE_6__/* .RESULT_VERSION */ .Rr,
    plan_id: isTextOrNull,
    sha: isTextOrNull,
    run_attempt: isCount,
    flavor: (value) => typeof value === 'string',
    worker_group: isCount,
    total_workers: isCount,
    status: (value) => _results_model_js__WEBPACK_IMPORTED_MODULE_6__/* .STATUSES */ .f.some((status) => status === value),
    runner: isTextOrNull,
    command: isTextOrNull,
    environment: (value) => value === undefined || (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(value),
    seconds: (value) => value === undefined || typeof value === 'number',
    collected: (value) => value === null || ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(value) && typeof value.count === 'number' && !!value.digest),
    problems: (value) => value === undefined || isListOf(value, ({ message }) => typeof message === 'string'),
    reuse: (value) => value === undefined ||
        ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(value) &&
            [value.tests, value.seconds].every(Number.isFinite) &&
            isListOf(value.reasons, ({ reason, seconds }) => typeof reason === 'string' && Number.isFinite(seconds))),
    tests: (value) => isListOf(value, ({ id, outcome, seconds, message, details, error_digest, since_pass }) => typeof id === 'string' &&
        KNOWN_OUTCOMES.has(outcome) &&
        typeof seconds === 'number' &&
        isTextOrNull(message) &&
        isTextOrNull(details) &&
        isTextOrNull(error_digest) &&
        (since_pass === undefined || isSincePass(since_pass))),
};
function damageOf(raw) {
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(raw))
        return 'it is not a whole JSON object';
    if (typeof raw.version !== 'object' && Number(raw.version) > _results_model_js__WEBPACK_IMPORTED_MODULE_6__/* .RESULT_VERSION */ .Rr)
        return `a later release wrote it, as version ${raw.version}`;
    const [field] = Object.entries(FIELDS).find(([name, isSound]) => !isSound(raw[name])) ?? [];
    return field && `its "${field}" is missing or wrong`;
}
const folderName = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
function damaged(path, text, damage) {
    const field = (name) => new RegExp(`"${name}": ?"?([^",\\s]+)[",]`).exec(text)?.[1];
    const { flavor, worker_group, run_attempt } = (0,_results_artifact_name_js__WEBPACK_IMPORTED_MODULE_7__/* .readArtifactName */ .E)(folderName(path)) ?? {};
    return {
        path,
        flavor: flavor ?? field('flavor'),
        group: Number(worker_group ?? field('worker_group')),
        // In doubt it is the newest, so that an older result can't stand in for it.
        attempt: Number(run_attempt ?? field('run_attempt')) || Number.POSITIVE_INFINITY,
        damage,
    };
}
function read(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file);
    let text;
    try {
        text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8').replace(/^\uFEFF/, '');
    }
    catch (error) {
        return [damaged(path, '', (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))];
    }
    const raw = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(text);
    // Some other tool's file, from an artifact that was downloaded with ours.
    const looksForeign = typeof raw === 'object' && raw !== null && !('flavor' in raw || 'plan_id' in raw);
    if (looksForeign && !(0,_results_artifact_name_js__WEBPACK_IMPORTED_MODULE_7__/* .readArtifactName */ .E)(folderName(path)))
        return [];
    const damage = damageOf(raw);
    if (damage)
        return [damaged(path, text.slice(0, 2000), damage)];
    const result = { runner: 'unknown', seconds: 0, problems: [], ...raw };
    return [{ path, flavor: result.flavor, group: result.worker_group, attempt: result.run_attempt, result }];
}
function resultFiles(folder) {
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    const isOurs = entries.some(({ name }) => name === 'result.json');
    return entries.flatMap((entry) => {
        if (entry.name === 'result.json')
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
        // What a run collected may have any name.
        return entry.isDirectory() && !(isOurs && entry.name === 'files') ? resultFiles((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name)) : [];
    });
}
/** Every result at any depth of a folder. Where no artifact was downloaded, the folder does not exist. */
function readResults(folder) {
    if (!(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)(folder))
        return [];
    return resultFiles(folder)
        .sort()
        .flatMap((file) => read(folder, file));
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

/***/ 75611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PN: () => (/* binding */ recipeFile),
/* harmony export */   im: () => (/* binding */ Rules),
/* harmony export */   jy: () => (/* binding */ ownKindsOf),
/* harmony export */   zO: () => (/* binding */ testFileMatcher)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _changes_built_in_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49965);
/* harmony import */ var _changes_match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16504);
/* harmony import */ var _common_patterns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79294);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10909);
/* harmony import */ var _settings_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45483);
/** What a flavor's settings say of a changed file, whatever any test was seen to do with it. */







const COMPILED = /\.(c|cc|cpp|cxx|c\+\+|cu|cuh|h|hh|hpp|hxx|hip|inl|inc|ipp|tpp|rs|go|f|for|f77|f90|f95|pyx|pxd|pxi|proto|td|ptx|s|asm|m|mm|metal|cl|java|scala|swift|zig|mojo|cmake|bzl|bazel|mk|so|a|o)(\.(in|tpl|j2|src))?$/i;
const BUILDING = /^(Makefile|CMakeLists\.txt|BUILD|WORKSPACE|meson\.build|Cargo\.toml|MANIFEST\.in|\.?pytest\.(ini|toml)|tox\.ini|\.gitattributes|(site|user)customize\.py)$/;
const asChanges = (paths) => paths.map((path) => ({ path, type: 'modified' }));
function ownKindsOf(filters, paths) {
    const matching = (...names) => filters
        .flatMap((filter) => (names.includes(filter.name) ? (0,_changes_match_js__WEBPACK_IMPORTED_MODULE_2__/* .matchFilter */ .e)(filter, asChanges(paths), undefined) : []))
        .map(({ path }) => path);
    return Object.fromEntries([
        ...matching('docs').map((path) => [path, 'docs']),
        ...matching('deps', 'ci').map((path) => [path, 'always']),
    ]);
}
function testFileMatcher(patterns) {
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_5___default()(patterns.map((pattern) => `**/${pattern}`), { dot: true });
    return (path) => path.endsWith('.py') && matches(path);
}
class Rules {
    settings;
    /** Whether anything runs before the tests that could make something of the workspace. */
    hasScripts;
    #scriptWords;
    #ignored;
    #ownKinds;
    constructor(settings, workspace, snapshot, ownKinds) {
        const { install, package_installed, setup, teardown, build, python, device_check } = settings;
        this.settings = settings;
        this.hasScripts = !package_installed || setup.length > 0 || !!teardown || !!build;
        const recipe = build && recipeFile(settings, workspace, snapshot);
        const scripts = [package_installed ? '' : install, ...setup, teardown, recipe, python, device_check].join('\n');
        this.#scriptWords = new Set(scripts.match(/[\w.+-]+/g));
        this.#ignored = settings.reuse_ignore.flatMap((glob) => [glob, `${glob.replace(/\/+$/, '')}/**`]).map(_settings_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .compileGlob */ .S);
        this.#ownKinds = ownKinds;
    }
    /** By `reuse_ignore` alone, since a command may build the docs. */
    isIgnored(path) {
        return (0,_common_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .isIncluded */ .R4)(this.#ignored, path);
    }
    /** `always` runs every test. An `ignored` file matters only to the tests that were seen to open it. */
    kindsOf(paths) {
        const own = this.#ownKinds(paths);
        const groups = new Map((0,_changes_built_in_js__WEBPACK_IMPORTED_MODULE_1__/* .matchBuiltIn */ .l)(asChanges(paths), new Map()).map(([name, found]) => [name, new Set(found.map(({ path }) => path))]));
        const kinds = new Map();
        for (const path of paths) {
            const isIn = (group) => groups.get(group)?.has(path) === true;
            const isBuilt = COMPILED.test(path) || BUILDING.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
            // A step may build the docs, and nothing shows which files it reads.
            const isDocs = (0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_3__/* .usesPytest */ .om)(this.settings) && (isIn('docs') || own[path] === 'docs');
            if (isIn('deps') || isIn('ci') || own[path] === 'always' || isBuilt || this.#isInScripts(path))
                kinds.set(path, 'always');
            else if (isDocs || (0,_common_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .isIncluded */ .R4)(this.#ignored, path))
                kinds.set(path, 'ignored');
        }
        return kinds;
    }
    /** By its name, or as `python -m` has it. */
    #isInScripts(path) {
        if (this.#scriptWords.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)))
            return true;
        const parts = path.endsWith('.py') ? path.replace(/(\/__main__)?\.py$/, '').split('/') : [];
        return parts.some((_, start) => (start === 0 || start < parts.length - 1) && this.#scriptWords.has(parts.slice(start).join('.')));
    }
}
/** The text of the flavor's Dockerfile. */
function recipeFile({ build }, workspace, snapshot) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(workspace, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workspace, build?.file ?? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(build?.context ?? '.', 'Dockerfile')));
    return snapshot.tree.has(path) ? snapshot.read(path).toString() : '';
}


/***/ }),

/***/ 3817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  groundsOfHistory: () => (/* binding */ groundsOfHistory),
  groundsOfPlan: () => (/* binding */ groundsOfPlan)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/history/evidence.ts
var history_evidence = __webpack_require__(66395);
// EXTERNAL MODULE: ./src/plan/trigger.ts
var trigger = __webpack_require__(35163);
// EXTERNAL MODULE: ./src/reuse/mode.ts
var mode = __webpack_require__(30165);
// EXTERNAL MODULE: ./src/reuse/rules.ts
var rules = __webpack_require__(75611);
// EXTERNAL MODULE: ./src/common/scratch.ts
var scratch = __webpack_require__(48623);
// EXTERNAL MODULE: ./src/gate/download.ts
var download = __webpack_require__(99911);
// EXTERNAL MODULE: ./src/history/passes.ts
var passes = __webpack_require__(96051);
// EXTERNAL MODULE: ./src/store/shard-parcels.ts
var shard_parcels = __webpack_require__(28574);
;// CONCATENATED MODULE: ./src/run/reuse/earlier.ts





async function earlierAttempts(store, plan, shard, context) {
    const { log, temp, runAttempt } = context;
    const attempts = [];
    if (runAttempt > 1) {
        await log.group("Downloading the earlier attempts' results", async () => {
            for (const parcel of await (0,shard_parcels/* shardParcels */.vm)(store.files)) {
                const { flavor, worker_group, run_attempt } = parcel.shard;
                const isOurs = parcel.planId === plan.id && flavor === (0,shard_parcels/* storedFlavor */.k6)(shard.flavor) && worker_group === shard.worker_group;
                if (!isOurs || parcel.kind !== 'results' || run_attempt >= runAttempt)
                    continue;
                const { result, recording, damage } = await (0,scratch/* withScratch */.h)(temp, (scratch) => (0,download/* downloadShard */.J)(parcel, plan, scratch));
                if (!result)
                    throw new Error(`the result of attempt ${run_attempt} can't be read (${damage})`);
                attempts.push({ result, recording });
            }
        });
    }
    const voided = attempts.flatMap(({ result }) => (0,history_evidence/* voidedBy */.bw)(result));
    return {
        passes: (0,passes/* joinShards */.eS)(attempts.flatMap(({ recording }) => (recording ? (0,history_evidence/* unpackPasses */.Kr)(recording) : []))),
        voided: new Set(voided),
    };
}

;// CONCATENATED MODULE: ./src/run/reuse/grounds.ts






/** A run without a plan decides by itself. */
function groundsOfHistory({ believed, planned }, assignment, { event }) {
    const { flavor, isScheduledRun, filters } = assignment;
    return {
        isActive: (0,mode/* isActive */.$)(flavor.settings, { isScheduledRun, isBeforeMerge: !event || (0,trigger/* triggerOf */.i)(event).isBeforeMerge }),
        evidence: () => (0,history_evidence/* evidenceIn */.nM)(believed, flavor.name),
        planned: new Set(),
        allows: () => true,
        ownKinds: (paths) => (0,rules/* ownKindsOf */.jy)(filters, paths),
        ...{
            plannedSettings: assignment.planned,
            run: planned.run,
            createdAt: planned.created_at,
            location: planned.location,
        },
    };
}
/** A shard may shrink the planner's list, and add only the passes of its own earlier attempts. */
async function groundsOfPlan({ plan, files, store, location }, assignment, sha, context) {
    const { flavor, group = 1, shards } = assignment;
    const { isActive = false, tests = [], kinds = {}, evidence } = files.reuse?.[flavor.name] ?? {};
    const { commit, run = '', created_at: createdAt = 0 } = plan.store ?? {};
    const listed = new Set(tests.map(([id]) => id));
    const shard = { flavor: flavor.name, worker_group: group, total_workers: shards };
    const warn = (why) => void context.log.warning(`Nothing is reused, since ${why}.`);
    const isOtherCommit = listed.size > 0 && commit && sha && commit !== sha;
    const earlier = isOtherCommit
        ? warn(`the planner looked at the commit ${commit}, and this job has ${sha}. Check out one commit in every job`)
        : await earlierAttempts(store, plan, shard, context).catch((error) => warn((0,errors/* messageOf */.bD)(error)));
    const recordings = earlier?.passes.recordings ?? [];
    const own = new Set(recordings.flatMap(({ passes }) => passes.map(([id]) => id)));
    return {
        ...{ isActive, plannedSettings: assignment.planned, run, createdAt, location },
        planned: isActive ? listed : new Set(),
        allows: (id) => !!earlier && !earlier.voided.has(id) && (listed.has(id) || own.has(id)),
        ownKinds: () => kinds,
        evidence() {
            const found = (0,history_evidence/* unpackEvidence */.Sn)(evidence);
            const { recordings: older = [], outlines = [] } = found.own.passes ?? {};
            found.own.passes = {
                recordings: [...recordings, ...older],
                outlines: new Map([...outlines, ...(earlier?.passes.outlines ?? [])]),
            };
            return found;
        },
    };
}


/***/ })

};
