export const id = 6026;
export const ids = [6026];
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

/***/ 51889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P_: () => (/* binding */ isInWorkspace),
/* harmony export */   ZX: () => (/* binding */ sortUsedFiles),
/* harmony export */   b: () => (/* binding */ originalFolders),
/* harmony export */   s6: () => (/* binding */ NATIVE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _present_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10354);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45595);
/** Tells apart the files that the tests used: those of the tree, installed copies of those, and what was made or lies elsewhere. */



const SITE = '<site>/';
const NATIVE = /\.(so[\d.]*|pyd|dylib)$/;
const isInWorkspace = (name) => !name.startsWith('/') && !name.startsWith(SITE);
function sharedEnding(a, b) {
    const [x, y] = [a.split('/').reverse(), b.split('/').reverse()];
    const at = x.findIndex((part, index) => part !== y[index]);
    return at < 0 ? x.length : at;
}
/** The one file of the tree with this content whose path ends most like the copy's. */
function originalOf(name, twins) {
    const ranked = twins.map((path) => ({ path, length: sharedEnding(name, path) })).sort((a, b) => b.length - a.length);
    const [best, next] = ranked;
    const needed = name.startsWith(SITE) ? name.split('/').length - 1 : 1;
    return best && best.length >= needed && best.length !== next?.length ? best.path : undefined;
}
/** The times are in seconds. */
function sortUsedFiles(tree, found, { jobStarted, testsStarted }) {
    const byContent = new Map();
    for (const [path, hash] of tree)
        if (!byContent.get((0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(hash))?.push(path))
            byContent.set((0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(hash), [path]);
    const used = { made: {}, copies: {}, passing: new Set(), usesMade: false };
    for (const [name, { hash, writtenAt = 0 }] of found) {
        const original = tree.has(name) ? undefined : originalOf(name, byContent.get(hash) ?? []);
        const isDuringTests = writtenAt >= testsStarted;
        if (tree.has(name)) {
            // What it held while the tests ran is anyone's guess.
            if (hash !== (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(tree.get(name)))
                used.made[name] = isDuringTests || !hash ? _present_js__WEBPACK_IMPORTED_MODULE_1__/* .UNSURE */ .x : hash;
            used.usesMade ||= writtenAt >= jobStarted && !isDuringTests;
        }
        else if (isDuringTests || (!hash && name.startsWith('/')))
            used.passing.add(name);
        // What a job compiles is never the same twice, and its sources count instead.
        else if (NATIVE.test(name) && writtenAt >= jobStarted)
            used.usesMade = true;
        else if (original)
            used.copies[name] = original;
        else {
            used.made[name] = hash;
            used.usesMade ||= hash !== '' && (!name.startsWith('/') || writtenAt >= jobStarted);
        }
    }
    return used;
}
/** The tree's folders that a listed folder outside it is a copy of. */
function originalFolders(folder, { copies }) {
    const roots = Object.entries(copies).flatMap(([copy, path]) => {
        const depth = sharedEnding(copy, path);
        const [from, to] = [copy, path].map((one) => one.split('/').slice(0, -depth).join('/'));
        return `${folder}/`.startsWith(`${from}/`) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(to, folder.slice(from.length + 1)).replace(/^\.$/, '') : [];
    });
    return [...new Set(roots)];
}


/***/ }),

/***/ 51449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ShardReuse: () => (/* binding */ ShardReuse)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/history/evidence.ts
var evidence = __webpack_require__(66395);
// EXTERNAL MODULE: ./src/results/folder.ts + 1 modules
var folder = __webpack_require__(77071);
// EXTERNAL MODULE: ./src/results/outcomes.ts
var outcomes = __webpack_require__(81777);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/history/outline.ts
var outline = __webpack_require__(68922);
// EXTERNAL MODULE: ./src/history/recording.ts
var history_recording = __webpack_require__(22843);
// EXTERNAL MODULE: ./src/reuse/knowledge.ts
var knowledge = __webpack_require__(78120);
// EXTERNAL MODULE: ./src/reuse/present.ts + 7 modules
var reuse_present = __webpack_require__(10354);
// EXTERNAL MODULE: ./src/reuse/rules.ts
var reuse_rules = __webpack_require__(75611);
// EXTERNAL MODULE: ./src/reuse/snapshot.ts + 1 modules
var reuse_snapshot = __webpack_require__(45595);
// EXTERNAL MODULE: ./src/reuse/used-files.ts
var used_files = __webpack_require__(51889);
;// CONCATENATED MODULE: ./src/reuse/assemble.ts
/** Makes a shard's recording of what its processes reported. */








/** A generated file may hold a secret, and the words of its strings would be kept. */
function withoutSecrets(outline, isSecret) {
    const clean = (part) => ({
        ...part,
        refs: part.refs.filter((one) => !'~*'.includes(one.charAt(0)) || one.length < 9 || !isSecret(one)),
    });
    return { ...outline, functions: outline.functions.map(clean), statements: outline.statements.map(clean) };
}
/** Only a function that may keep its result needs to know what ran below it. */
function keptUnder({ tracing, used }, outlines, isTestFile) {
    const { needs } = tracing.table;
    const wrapped = new Set([...outlines.values()].flatMap((outline) => outline?.wrapped ?? []));
    return [...tracing.under].flatMap(([keeper, below]) => {
        const [file = '', key = ''] = needs[keeper]?.slice(1).split('\t') ?? [];
        const fn = outlines.get(used.copies[file] ?? file)?.functions.find((one) => one.key === key);
        if (isTestFile(file) && /(^|\.)test[^.]*$/.test(key) && !fn?.isJitting)
            return [];
        const keeps = wrapped.has(key.split('.').at(-1) ?? '') ? outline/* KEEPS */.J : fn?.keeps;
        const kept = [...below].filter((need) => keeps === outline/* KEEPS */.J || !'fn'.includes(needs[need]?.charAt(0) ?? ''));
        return keeps && kept.length > 0 ? [[keeper, kept]] : [];
    });
}
function assemble(assembly) {
    const { tracing, present, used, at, run, sha, surroundings } = assembly;
    const { tree, untracked } = present.snapshot;
    const inTree = (name) => used.copies[name] ?? name;
    const facts = { testPatterns: [], collectsAnything: true, isCoarse: true, ...tracing.facts };
    const isTestFile = (0,reuse_rules/* testFileMatcher */.zO)(facts.testPatterns);
    const modules = {};
    const byFile = new Map();
    const outlines = new Map();
    // Code from elsewhere, such as a dependency's checkout, counts whole and for every test.
    const elsewhere = Object.keys(tracing.modules).filter((name) => inTree(name).startsWith('/') || used.passing.has(name));
    for (const [name, { isLazy }] of Object.entries(tracing.modules).filter(([one]) => !elsewhere.includes(one))) {
        const file = inTree(name);
        const found = used.made[file] === reuse_present/* UNSURE */.x ? null : (present.outline(file) ?? null);
        modules[file] = {
            name: tracing.names[name],
            isLazy,
            isTest: (tracing.collected.has(name) && isTestFile(file)) || undefined,
        };
        byFile.set(file, found);
        outlines.set(used.made[file] ?? tree.get(file) ?? '', found && file in used.made ? withoutSecrets(found, assembly.isSecret) : found);
    }
    const keys = new Set([...byFile].flatMap(([file, outline]) => outline?.functions.map(({ key }) => `${file}\t${key}`) ?? []));
    /** A name may be relative, or only the file's last. */
    const isCalled = (file, name) => [...(modules[file]?.name?.split(' ') ?? []), file.replace(/(\/__init__)?\.py$/, '').replaceAll('/', '.')].some((own) => `.${own}`.endsWith(`.${name}`));
    function rename(need) {
        const [kind = '', [name = '', key]] = [need[0], need.slice(1).split('\t')];
        const file = inTree(name);
        if (kind === 'f' || kind === 'F') {
            if (keys.has(`${file}\t${key}`))
                return [`f${file}\t${key}`];
            if (kind === 'F')
                return [`i${key?.split('.').at(-1)}`];
            // It was compiled from text that no outline has.
            return file in modules ? [`o${file}`] : [];
        }
        if (kind === 'm')
            return Object.keys(modules).flatMap((one) => (isCalled(one, name) ? `m${one}` : []));
        if (kind === 'g')
            return [`g${file}\t${key}`];
        if (kind === 'l')
            return ((0,used_files/* isInWorkspace */.P_)(name) ? [name] : (0,used_files/* originalFolders */.b)(name, used)).map((folder) => `l${folder}`);
        if (kind === 'w' ||
            kind === 'd' ||
            ('ou'.includes(kind) && ((0,reuse_snapshot/* isLitter */.V_)(name) || (used.passing.has(name) && !(0,used_files/* isInWorkspace */.P_)(name)))))
            return [];
        return ['out'.includes(kind) ? kind + file : need];
    }
    const { table } = tracing;
    const foreign = ['import', '', table.trace(elsewhere.map((name) => table.need(`o${name}`)))];
    const shared = tracing.shared.flatMap(([kind, name, trace]) => used.passing.has(name) ? [] : [[kind, kind === 'import' && elsewhere.includes(name) ? '' : inTree(name), trace]]);
    const traced = {
        needs: table.needs,
        traces: table.traces,
        shared: [...shared, foreign],
        under: keptUnder(assembly, byFile, isTestFile),
        passes: assembly.passes,
    };
    const usesNative = tracing.nativeFiles.some((name) => !tree.has(name) && !name.startsWith('/'));
    const words = (0,knowledge/* wordsOf */.Z)(byFile.values());
    const recording = {
        ...{ id: (0,digest/* nonce */.K)(), at, run, sha, surroundings, tree, untracked, modules, made: used.made, copies: used.copies },
        written: assembly.written,
        variables: Object.fromEntries(Object.entries(present.variables ?? {}).filter(([name]) => words.has(name))),
        facts: { ...facts, usesNative, usesMade: used.usesMade || usesNative },
        ...(0,history_recording/* joinTraces */.Zv)([traced], rename),
    };
    return { recordings: [recording], outlines };
}

// EXTERNAL MODULE: ./src/results/test-id.ts
var test_id = __webpack_require__(57932);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(10909);
;// CONCATENATED MODULE: ./src/reuse/commands.ts



/** Among pytest steps, what a command does is not recorded. So it, and every test after it, depends on every file that counts. */
function withCommands(settings, table) {
    const { steps = [] } = settings;
    const first = steps.findIndex(({ run }) => run);
    if (first < 0 || !(0,flavor/* usesPytest */.om)(settings))
        return (_, traces) => traces;
    const command = table.trace([table.need(history_recording/* COMMAND */.Wr)]);
    const later = steps.slice(first);
    return (id, traces) => {
        if (later.some(({ name, run }) => run && name === id))
            return [command];
        return later.some(({ name }) => id === (0,test_id/* inStep */.qg)((0,test_id/* withoutStep */.JG)(id), name)) ? [...traces, command] : traces;
    };
}

// EXTERNAL MODULE: ./src/reuse/decide.ts
var decide = __webpack_require__(73402);
// EXTERNAL MODULE: ./src/reuse/python/syntax.ts
var syntax = __webpack_require__(32696);
// EXTERNAL MODULE: ./src/history/passes.ts
var history_passes = __webpack_require__(96051);
// EXTERNAL MODULE: ./src/reuse/comparison.ts + 5 modules
var comparison = __webpack_require__(75681);
// EXTERNAL MODULE: ./src/reuse/surroundings.ts
var reuse_surroundings = __webpack_require__(22721);
;// CONCATENATED MODULE: ./src/reuse/since-pass.ts
/** What differs, for a test that has just failed, from when it last passed. */






const MOST_CHANGES = 10;
function sincePasses(ids, { evidence, present, rules }, now) {
    const found = new Map();
    const wanted = new Set(ids);
    const all = (0,decide/* recordingsIn */.yV)(evidence);
    for (const recording of all) {
        const passes = recording.passes.filter(([id, outcome]) => wanted.has(id) && !found.has(id) && (0,outcomes/* isPass */.YX)(outcome));
        if (passes.length === 0)
            continue;
        const then = (0,history_passes/* environmentOf */.p7)(recording.surroundings);
        const known = new knowledge/* Knowledge */.v(all.filter(({ surroundings }) => (0,history_passes/* environmentOf */.p7)(surroundings) === then), present);
        const { marks } = new comparison/* TreeComparison */.y(recording, present, rules, known).compare(false);
        const environment = (0,reuse_surroundings/* differenceOf */.Pq)(recording.surroundings, now) || undefined;
        for (const [id, , , traces] of passes)
            found.set(id, { changed: marks.changesIn(traces).slice(0, MOST_CHANGES), environment });
    }
    return found;
}

;// CONCATENATED MODULE: ./src/reuse/tracing.ts
/** Gathers what pytest's processes report of their work. */



function addAll(map, key, numbers) {
    const set = map.get(key) ?? new Set();
    map.set(key, set);
    for (const number of numbers)
        set.add(number);
}
class Tracing {
    table = new history_recording/* TraceTable */.US();
    modules = {};
    /** Every file in `sys.modules` that is the project's, native ones too. */
    names = {};
    collected = new Set();
    under = new Map();
    facts;
    #numbers = new Map();
    #shared = new Map();
    #fixtures = new Map();
    #tests = new Map();
    #fixtureTraces = new Map();
    take(process, { needs, traces, under, modules, facts }) {
        const numbers = this.#numbers.get(process) ?? [];
        this.#numbers.set(process, numbers);
        for (const need of needs)
            numbers.push(this.table.need(need));
        const ours = (number = -1) => numbers[number] ?? this.table.need(history_recording/* UNKNOWN */.HV);
        for (let at = 0; at < under.length; at += 2)
            addAll(this.under, ours(under[at]), [ours(under[at + 1])]);
        for (const trace of traces)
            this.#take(process, { ...trace, needs: trace.needs.map(ours) });
        Object.assign(this.names, modules);
        if (facts)
            this.facts = {
                ...facts,
                // Steps may have different options.
                testPatterns: [...new Set([...facts.testPatterns, ...(this.facts?.testPatterns ?? [])])],
                collectsAnything: facts.collectsAnything || !!this.facts?.collectsAnything,
                isCoarse: facts.isCoarse || !!this.facts?.isCoarse,
                threshold: facts.threshold ?? this.facts?.threshold,
            };
    }
    #take(process, { kind, key, needs, isLazy, file = '', fixtures = [], isOptedOut = false }) {
        if (kind === 'import')
            this.modules[key] = { isLazy: isLazy || this.modules[key]?.isLazy || undefined };
        if (kind === 'collect')
            this.collected.add(key);
        if (kind === 'fixture')
            addAll(this.#fixtures, `${process} ${key}`, needs);
        else if (kind !== 'test')
            addAll(this.#shared, `${kind === 'collect' ? kind : 'import'} ${key}`, needs);
        if (kind !== 'test')
            return;
        const { scopes } = (0,test_id/* partsOf */.CI)(key);
        // A skipped test has run nothing, but depends on its own marks. `F` becomes `f`, or `i` if the file has no such function.
        const itself = [`t${file}`, `g${file}\t${scopes[0]}`, `F${file}\t${scopes.join('.')}`].map((need) => this.table.need(need));
        const known = this.#tests.get(key);
        this.#tests.set(key, {
            traces: [...(known?.traces ?? []), this.table.trace([...needs, ...itself])],
            fixtures: [...(known?.fixtures ?? []), ...fixtures.map((name) => `${process} ${name}`)],
            isOptedOut: isOptedOut || !!known?.isOptedOut,
        });
    }
    get shared() {
        return [...this.#shared].map(([key, needs]) => {
            const space = key.indexOf(' ');
            return [key.slice(0, space), key.slice(space + 1), this.table.trace(needs)];
        });
    }
    /** Undefined for a test that is never to be reused. */
    tracesOf(id) {
        const test = this.#tests.get(id);
        if (!test)
            return [this.table.trace([this.table.need(history_recording/* UNKNOWN */.HV)])];
        const ofFixture = (key) => {
            if (!this.#fixtureTraces.has(key))
                this.#fixtureTraces.set(key, this.table.trace(this.#fixtures.get(key) ?? [this.table.need(history_recording/* UNKNOWN */.HV)]));
            return this.#fixtureTraces.get(key) ?? 0;
        };
        return test.isOptedOut ? undefined : [...new Set([...test.traces, ...test.fixtures.map(ofFixture)])];
    }
    /** The files that were loaded or opened. */
    get usedFiles() {
        const opened = this.table.needs.flatMap((need) => (need[0] === 'o' || need[0] === 't' ? need.slice(1) : []));
        return [...new Set([...Object.keys(this.modules), ...opened, ...this.nativeFiles])].filter(Boolean);
    }
    get nativeFiles() {
        const opened = this.table.needs.flatMap((need) => (need[0] === 'd' ? need.slice(1) : []));
        return [...Object.keys(this.names), ...opened].filter((name) => used_files/* NATIVE */.s6.test(name));
    }
}

// EXTERNAL MODULE: ./src/suites/context.ts
var context = __webpack_require__(79202);
// EXTERNAL MODULE: ./src/suites/pytest/launch.ts + 1 modules
var pytest_launch = __webpack_require__(36768);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/results/reuse-summary.ts
var reuse_summary = __webpack_require__(77871);
;// CONCATENATED MODULE: ./src/run/reuse/report.ts





const MOST_REASONS = 50;
/** Marks the escapes, and says what was saved. */
function reportReuse(job, { isActive, threshold, hasCoverage, decision, holding }) {
    const { ledger, log } = job;
    const isLeftOut = ({ id, outcome }) => (isActive ? outcome === 'reused' : !!holding(id));
    const left = ledger.tests.filter(isLeftOut);
    const escapes = left.filter(({ outcome }) => (0,outcomes/* isFailure */.N6)(outcome));
    for (const test of escapes)
        test.escaped = true;
    if (escapes.length > 0)
        (0,context/* warn */.R8)(job, `Reuse would have missed ${(0,wording/* counted */.hS)(escapes.length, 'failure')}: ${(0,wording/* listed */.KE)(escapes.map(({ id }) => id), 3)}. If such a test depends on something outside the repository, mark it no_reuse.`);
    if (threshold && isActive)
        (0,context/* warn */.R8)(job, `This flavor does not reuse, since its whole session must meet ${threshold}.`);
    else if (hasCoverage && isActive && left.length > 0)
        (0,context/* warn */.R8)(job, `The coverage is partial, since ${(0,wording/* counted */.hS)(left.length, 'reused test')} added none.`);
    const why = (id) => {
        if (threshold)
            return `the whole session must meet ${threshold}`;
        if (holding(id))
            return 'stays together with a test that runs';
        return decision.reasons.get(id) ?? (decision.reusable.has(id) ? "is not in the planner's list" : decide/* NO_PASS */.Um);
    };
    const ran = ledger.tests.filter((test) => !isLeftOut(test) && !test.is_module && !(test.excused && test.outcome === 'skipped'));
    const reasons = (0,reuse_summary/* groupReasons */.F6)(ran.map(({ id, seconds }) => ({ reason: ledger.clean(why(id)), seconds }))).slice(0, MOST_REASONS);
    const seconds = Math.round(left.reduce((sum, { id }) => sum + (holding(id)?.seconds ?? 0), 0) * 1000) / 1000;
    log.info(`${isActive ? 'Reused' : 'Reuse would have left out'} ${(0,wording/* counted */.hS)(left.length, 'test')} of ${ledger.tests.length}, saving ${(0,wording/* duration */.p0)(seconds)}.`);
    for (const { reason, tests } of reasons.slice(0, 5))
        log.info(`Had to run ${tests}: ${reason}`);
    return { is_active: isActive, tests: left.length, seconds, reasons };
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/runtime/finish.ts
var finish = __webpack_require__(72505);
// EXTERNAL MODULE: ./src/runtime/report.ts
var report = __webpack_require__(36920);
;// CONCATENATED MODULE: ./src/run/reuse/survey.ts




const ANSWER_SECONDS = 300;
/** Asks the tests' own Python. Undefined where there is none. */
async function survey(sandbox, { snapshot, files, known, jobStarted, isWhole, compiles }) {
    const { settings, runtime, launch, workspace, clock, signal } = sandbox;
    const { tree } = snapshot;
    const request = {
        ...{ workspace, jobStarted, known, compiles, isBuilt: !!settings.build },
        files: files.map((name) => [name, tree.has(name)]),
        sources: isWhole ? [...tree.keys()].filter((path) => path.endsWith('.py')) : undefined,
    };
    // Through `coverage run` it would replace what the tests measured.
    const env = { ...launch.env, COVERAGE_FILE: `${runtime.scratch}/survey.coverage`, PYTHONDONTWRITEBYTECODE: '1' };
    const child = runtime.start([...(0,shlex/* split */.lD)(settings.python), `${runtime.scratch}/python/start_survey.py`], {
        ...launch,
        env,
    });
    const { code, stdout, stderr } = await (0,finish/* finish */.O)(child, {
        clock,
        signal,
        seconds: ANSWER_SECONDS,
        input: JSON.stringify(request),
    });
    const { parts = {}, installed = [], broken = [], files: found, } = (0,report/* reportIn */.k)(stdout);
    if (found)
        return { parts, installed, broken, files: new Map(Object.entries(found)) };
    if (code === 127)
        return undefined;
    throw new Error(`${settings.python} could not describe its environment (exit code ${code}: ${(0,wording/* lastLine */.fM)(stderr)})`);
}

;// CONCATENATED MODULE: ./src/run/reuse/shard.ts
/** A job's part in reuse: it checks the real environment, leaves out what still holds, and records the rest. */






















// A file's times are taken from a clock that lags by a tick.
const TICK_SECONDS = 0.01;
class ShardReuse {
    orders;
    planned;
    #grounds;
    #sha;
    #tracing = new Tracing();
    #jobStarted = 0;
    #snapshot;
    #seen;
    #coverage;
    #recorded;
    constructor(grounds, sha) {
        this.#grounds = grounds;
        this.#sha = sha;
        this.planned = grounds.planned;
    }
    take(process, event) {
        this.#tracing.take(process, event);
    }
    noteCoverage(threshold) {
        this.#coverage = { threshold: threshold ?? this.#coverage?.threshold };
    }
    passOf(id) {
        return this.#grounds.isActive ? this.#holding(id) : undefined;
    }
    get #threshold() {
        return this.#coverage?.threshold ?? this.#tracing.facts?.threshold ?? undefined;
    }
    #holding(id) {
        return !this.#threshold && this.#grounds.allows(id) ? this.#seen?.decision.reusable.get(id) : undefined;
    }
    /** Reuse only saves time, so whatever goes wrong in it is a warning. */
    async #attempt(job, consequence, work) {
        await work().catch((error) => job.signal.aborted || (0,context/* warn */.R8)(job, `${consequence}, since ${(0,errors/* messageOf */.bD)(error).replace(/\.$/, '')}.`));
    }
    #look({ workspace, results }) {
        return (0,reuse_snapshot/* snapshotOf */.eY)(workspace, [this.#grounds.location, results.path]);
    }
    /** Before any script has run. */
    begin(job) {
        return this.#attempt(job, 'Nothing is reused or recorded', async () => {
            this.#snapshot = await this.#look(job);
            this.#jobStarted = Date.now() / 1000 - TICK_SECONDS;
        });
    }
    /** After the scripts. `before` are the variables that those began with. */
    decide(sandbox, before, device) {
        const { settings, workspace, runtime, launch, clock } = sandbox;
        const [snapshot, grounds, jobStarted] = [this.#snapshot, this.#grounds, this.#jobStarted];
        return this.#attempt(sandbox, 'Nothing is reused or recorded', async () => {
            if (!snapshot)
                return;
            const evidence = grounds.evidence();
            const used = (0,decide/* recordingsIn */.yV)(evidence).flatMap(({ modules, needs, made, copies }) => [
                ...Object.keys({ ...modules, ...made, ...copies }),
                ...needs.flatMap((need) => (need[0] === 'o' ? need.slice(1) : [])),
            ]);
            const compiles = (0,decide/* recordingsIn */.yV)(evidence).flatMap(({ modules, tree }) => Object.keys(modules).filter((path) => snapshot.tree.has(path) && snapshot.tree.get(path) !== tree.get(path)));
            await (0,pytest_launch/* installPlugin */.xZ)(sandbox);
            const request = {
                snapshot,
                files: [...new Set(used)],
                known: this.#knownContents(snapshot),
                jobStarted,
                isWhole: true,
                compiles: [...new Set(compiles)],
            };
            const [surveyed, parse] = await Promise.all([survey(sandbox, request), (0,syntax/* pythonParser */.OW)()]);
            const digests = (env) => (0,reuse_surroundings/* variableDigests */.Uq)(env, settings, [workspace, runtime.scratch]);
            const present = new reuse_present/* Present */.i(snapshot, parse);
            Object.assign(present, { found: surveyed?.files ?? new Map(), isPlanning: false, variables: digests(launch.env) });
            for (const path of surveyed?.broken ?? [])
                present.outlines.set(snapshot.tree.get(path) ?? '', null);
            const surroundings = (0,reuse_surroundings/* surroundingsOf */.ZD)({
                ...{ workspace, settings, device, planned: grounds.plannedSettings, surveyed: surveyed?.parts ?? {} },
                ...{ before: digests(before), after: digests(launch.env) },
                // A built image's id is new each time.
                image: settings.build ? (0,reuse_rules/* recipeFile */.PN)(settings, workspace, snapshot) : await sandbox.imageId?.(),
            });
            const rules = new reuse_rules/* Rules */.im(settings, workspace, snapshot, grounds.ownKinds);
            const decision = (0,decide/* decide */.LD)({ evidence, present, rules, surroundings, mayLack: false, now: clock.now() * 1000 });
            this.#seen = { evidence, rules, present, surroundings, decision };
            this.orders = {
                workspace,
                installed: surveyed?.installed ?? [],
                jobStarted,
                testsStarted: Date.now() / 1000 - TICK_SECONDS,
            };
        });
    }
    #knownContents({ tree }) {
        return [...tree].flatMap(([path, hash]) => (path.endsWith('.py') ? ((0,reuse_snapshot/* contentOf */.$E)(hash) ?? []) : []));
    }
    /** After the tests, while the sandbox is still there. */
    record(sandbox) {
        const { ledger, settings, secrets } = sandbox;
        const [seen, times, tracing] = [this.#seen, this.orders, this.#tracing];
        return this.#attempt(sandbox, 'Nothing is recorded', async () => {
            if (!seen || !times)
                return;
            const { present, surroundings } = seen;
            const { snapshot } = present;
            const files = tracing.usedFiles.filter((name) => !(0,reuse_snapshot/* isLitter */.V_)(name));
            const request = {
                snapshot,
                files,
                known: this.#knownContents(snapshot),
                jobStarted: times.jobStarted,
                isWhole: false,
            };
            const [surveyed, after] = await Promise.all([
                files.length > 0 ? survey(sandbox, request) : undefined,
                this.#look(sandbox),
            ]);
            present.found = surveyed?.files ?? new Map();
            const unfit = new Set(ledger.tests.flatMap(({ id, outcome, added, is_module, excused }, at) => !(0,outcomes/* isGreen */.gf)(outcome) ||
                /flaky|reused/.test(outcome) ||
                added ||
                excused ||
                is_module ||
                ledger.lines[at]?.attempts.some(({ isByHook }) => isByHook)
                ? id
                : []));
            const mixed = withCommands(settings, tracing.table);
            const passes = ledger.tests.flatMap(({ id, outcome, seconds }, at) => {
                const traces = unfit.has(id) ? undefined : tracing.tracesOf(ledger.lines[at]?.id ?? '');
                return traces ? [[id, outcome, seconds, mixed(id, traces)]] : [];
            });
            if (tracing.facts)
                tracing.facts.threshold = this.#threshold;
            else if ((0,flavor/* usesPytest */.om)(settings))
                throw new Error('pytest reported no collection');
            this.#recorded = assemble({
                ...{
                    tracing,
                    present,
                    surroundings,
                    passes,
                    at: this.#grounds.createdAt,
                    run: this.#grounds.run,
                    sha: this.#sha,
                },
                used: (0,used_files/* sortUsedFiles */.ZX)(snapshot.tree, present.found, times),
                written: [...after.tree].flatMap(([path, hash]) => hash === snapshot.tree.get(path) || after.isTracked(path) ? [] : path),
                isSecret: (text) => secrets.redactor.text(text) !== text,
            });
        });
    }
    /** Marks the escapes, and says what was saved and what has changed for each test that failed. */
    async report(job) {
        const seen = this.#seen;
        if (!seen || !job.ledger.collected)
            return undefined;
        await this.#attempt(job, 'What changed for the failed tests is not known', async () => {
            const failed = job.ledger.tests.filter(({ outcome }) => (0,outcomes/* isFailure */.N6)(outcome));
            const found = sincePasses(failed.map(({ id }) => id), seen, seen.surroundings);
            for (const test of failed)
                test.since_pass = found.get(test.id);
        });
        return reportReuse(job, {
            isActive: this.#grounds.isActive,
            threshold: this.#threshold,
            hasCoverage: !!this.#coverage,
            decision: seen.decision,
            holding: (id) => this.#holding(id),
        });
    }
    /** A shard with a problem that is not one test's records no passes, but has still seen the environment. */
    save(job, result) {
        return this.#attempt(job, 'Nothing is recorded', async () => {
            const [recording] = this.#recorded?.recordings ?? [];
            if (!recording || !this.#recorded)
                return;
            if (!(0,evidence/* endedCleanly */.pH)(result))
                recording.passes = [];
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(job.results.path, folder/* RECORDING_FILE */.fm), (0,evidence/* packPasses */.Pj)(this.#recorded));
        });
    }
}


/***/ })

};
