export const id = 1111;
export const ids = [1111];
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

/***/ 40002:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ loadFilters),
/* harmony export */   b: () => (/* binding */ asksForRenames)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _settings_filters_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34834);
/* harmony import */ var _settings_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80468);
/* harmony import */ var _settings_yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66990);






/** The `filters` input, or else the built-in filters and the settings file's. */
async function loadFilters({ filters, config }, folder, log) {
    const typed = filters?.trim();
    if (!typed) {
        // Loaded on demand: it brings the whole declaration.
        const { loadCatalogue } = await Promise.all(/* import() */[__webpack_require__.e(5395), __webpack_require__.e(7289), __webpack_require__.e(7601)]).then(__webpack_require__.bind(__webpack_require__, 99338));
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

/***/ 20627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YG: () => (/* binding */ summaryOf),
/* harmony export */   Yz: () => (/* binding */ outputsOf),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   gD: () => (/* binding */ headlineOf),
/* harmony export */   rl: () => (/* binding */ causeOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);
/* harmony import */ var _results_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14989);
/* harmony import */ var _built_in_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49965);
/* harmony import */ var _list_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12425);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16504);






function doubtsAbout({ name, rules }, changes) {
    return rules
        .flatMap(({ globs }) => globs)
        .filter(({ literal, isNegated }) => literal && !isNegated)
        .map(({ literal }) => `${literal}/`)
        .filter((folder) => changes.some(({ path }) => path.startsWith(folder)))
        .map((folder) => `The filter "${name}" names the folder ${folder}, which matches no file in it. Write ${folder}**.`);
}
/** A `!` pattern that stands alone is meant to match everything else. Beside others, it is meant to subtract. */
function futileSubtractions({ name, rules }) {
    const globs = rules.flatMap((rule) => rule.globs);
    if (globs.length < 2 || !globs.some(({ isNegated }) => isNegated))
        return [];
    return [
        `With predicate-quantifier: some, a ! pattern in the filter "${name}" matches every other file. Remove that input to make the pattern exclude files.`,
    ];
}
/** By their ends, since the settings' path starts at the working directory or is absolute. */
function changedSettings(changes, files) {
    const ends = (long, short) => long.endsWith(short) && (long.at(-short.length - 1) ?? '/') === '/';
    return changes.find(({ path }) => files.some((file) => ends(path, file) || ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(file) && ends(file, path))));
}
function evaluate({ description, changes, unknown }, set, quantifier) {
    const settings = changedSettings(changes, set.settingsFiles);
    const allTrueBecause = unknown
        ? `the changed files can't all be found: ${unknown}`
        : settings && `the settings file ${settings.path} changed`;
    const own = new Map(set.filters.map((filter) => [filter.name, (0,_match_js__WEBPACK_IMPORTED_MODULE_4__/* .matchFilter */ .e)(filter, changes, quantifier)]));
    const matched = new Map([...(set.hasBuiltIn ? (0,_built_in_js__WEBPACK_IMPORTED_MODULE_3__/* .matchBuiltIn */ .l)(changes, own) : []), ...own]);
    const filters = [...matched].map(([name, matches]) => ({
        name,
        matches,
        isTrue: matches.length > 0 || allTrueBecause !== undefined,
    }));
    const compared = description
        ? `Compared ${description}: ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(changes.length, 'changed file')}.`
        : 'Nothing was compared.';
    const doubts = set.filters.flatMap((filter) => (own.get(filter.name)?.length ? [] : doubtsAbout(filter, changes)));
    if (quantifier === 'some')
        doubts.push(...set.filters.flatMap(futileSubtractions));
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
                    (0,_list_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatList */ .k)(matches.map(({ path }) => path), format),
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
        (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(finding.name),
        finding.isTrue ? '**true**' : 'false',
        causeOf(finding) && (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(causeOf(finding)),
    ]);
    return (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .page */ .MY)(['## Changes', (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(headlineOf(findings), 2000), (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Filter', 'Changed', 'Because of'], rows)]);
}


/***/ }),

/***/ 12425:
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

/***/ 15543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bk: () => (/* binding */ listFormatOf),
/* harmony export */   d1: () => (/* binding */ depthOf),
/* harmony export */   sV: () => (/* binding */ quantifierOf)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);
/* harmony import */ var _list_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12425);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16504);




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


/***/ })

};
