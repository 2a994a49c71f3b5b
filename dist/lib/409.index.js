export const id = 409;
export const ids = [409];
export const modules = {

/***/ 5015:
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

/***/ 3810:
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

/***/ 8309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** A failure that the user can mend. Its first line names the cause and the cure, and it is shown without a stack. */
class UserError extends Error {
    context;
    constructor(message, context = {}) {
        super(message);
        this.context = context;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** What to show for anything thrown. Only our own defects come with a stack. */
function explain(error) {
    if (error instanceof UserError)
        return { ...error.context, message: error.message };
    if (error instanceof Error && 'syscall' in error) {
        const message = `${error.message}. Check the path, its permissions and the free disk space.`;
        return { message, status: 'infrastructure' };
    }
    return {
        message: `accel-test failed unexpectedly, please report this: ${messageOf(error)}`,
        details: error instanceof Error ? error.stack : undefined,
        status: 'infrastructure',
    };
}


/***/ }),

/***/ 8100:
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

/***/ 7368:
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

/***/ 6044:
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
    return items.slice(0, most).join(', ') + rest;
}
/** Never ends on half of a surrogate pair. */
function shortened(text, most) {
    return text.length > most ? `${text.slice(0, most - 3).replace(/[\ud800-\udbff]$/, '')}...` : text;
}
/** A value that the user gave, on one short line. */
function quoted(value) {
    return shortened(JSON.stringify(value) ?? 'nothing', 120);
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
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6044);

// GitHub drops a step summary of more than 1 MiB whole.
const SUMMARY_BYTES = 900_000;
function html(value) {
    return value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
/** Any string as one line of plain text, also inside a table. */
function text(value, most = 500) {
    const line = html((0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(value, most)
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

/***/ 211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ho: () => (/* binding */ BUILT_IN_FILTERS),
  M1: () => (/* binding */ readFilters)
});

// UNUSED EXPORTS: CHANGE_TYPES

// EXTERNAL MODULE: ./src/ports/errors.ts
var errors = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/ports/json.ts
var json = __webpack_require__(8100);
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
        return new RegExp(GUARDS.reduce((rest, guard) => rest.replaceAll(guard, ''), source.replace(LAST_STAR, '[^/]+')), 'sl');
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
/**
 * Reads a pattern as dorny/paths-filter does. Forms that would silently miss files there mean what they do in .gitignore
 * (`/src`, `src/`) or a workflow's `paths` (`**.py`). Throws if it is malformed.
 */
function compileGlob(typed) {
    const bangs = /^(!(?!\())*/.exec(typed)?.[0].length ?? 0;
    const pattern = typed
        .slice(bangs)
        .replace(/\/$/, '/**')
        .replace(/^\.?\//, '')
        .replace(/(?<=^|\/)\*\*(?=\.)/g, '**/*');
    return {
        ...matcherOf(pattern),
        isNegated: bangs % 2 === 1,
        literal: /[*?[({\\]/.test(pattern) ? undefined : pattern,
        reachesInto: (folder) => reachesInto(pattern, folder),
    };
}

;// CONCATENATED MODULE: ./src/settings/filters.ts




const CHANGE_TYPES = ['added', 'modified', 'deleted', 'copied', 'renamed', 'unmerged'];
const BUILT_IN_FILTERS = ['test', 'docs', 'ci', 'deps', 'src', 'src_test', 'src_test_deps', 'any'];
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
    if (!(0,json/* isMapping */.p)(raw))
        return [{ types: undefined, globs: globsOf(raw, path, complain) }];
    return Object.entries(raw).map(([key, value]) => ({
        types: typesOf(key, [...path, key], complain),
        globs: globsOf(value, [...path, key], complain),
    }));
}
/** Reads filters in dorny/paths-filter's syntax. */
function readFilters(raw, complain) {
    if (!(0,json/* isMapping */.p)(raw))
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
/* harmony export */   U3: () => (/* binding */ hasSettingsFile),
/* harmony export */   n4: () => (/* binding */ findSettings),
/* harmony export */   oF: () => (/* binding */ yamlFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1916);
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8309);
/* harmony import */ var _ports_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7368);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3873);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6990);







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
    const file = (0,_ports_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(path, folder) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path) : path;
    const origin = { label: file, file };
    return { ...origin, yaml: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseYaml */ .hN)((0,_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextFile */ .G)(path, file, _yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .YAML_LIMITS */ .XM.bytes), origin) };
}
/** The settings that `config` names or holds, else the workspace's file, else nothing. */
function findSettings(workspace, config) {
    const typed = config?.trim();
    if (typed && /\n|:(\s|$)|^\{/.test(typed)) {
        const label = 'the config input';
        return { label, yaml: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseYaml */ .hN)(config ?? '', { label: 'The input config' }) };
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


/***/ }),

/***/ 3873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8309);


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
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${label} can't be read: ${(0,_ports_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}. Check the file and its path.`, { file: label });
    }
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${label} is not UTF-8 text. Save it as UTF-8.`, { file: label });
    }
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
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8309);
/* harmony import */ var _ports_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8100);
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6044);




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
    return new _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${where}: ${message}`, { file, line });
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
    const documents = [...new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk({ uniqueKeys: false }).compose(tokens)];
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
    throw located(origin, line, `not valid YAML (${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(error.message)}). ${cure}`);
}
/** A number or boolean only where nothing is lost by it: `3.10`, `007` and `ON` stay as typed. */
function asTyped({ value, source }) {
    if (value === null || typeof value === 'string')
        return value;
    return String(value) === source ? value : source;
}
/** Turns nodes into plain data within the limits, and remembers the line of every key and item. */
class Reader {
    lineOf = new WeakMap();
    #targets = new Map();
    #origin;
    #lines;
    #values = 0;
    #bytes = 0;
    constructor(document, origin, lines) {
        this.#origin = origin;
        this.#lines = lines;
        const anchors = new Map();
        (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
            Node: (_, node) => {
                if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
                    this.#targets.set(node, anchors.get(node.source));
                else if (node.anchor)
                    anchors.set(node.anchor, node);
                if (this.#targets.size > YAML_LIMITS.aliases)
                    this.#fail(node, `more than ${YAML_LIMITS.aliases} aliases. Use fewer.`);
            },
        });
    }
    read(node, depth) {
        if (++this.#values > YAML_LIMITS.values)
            this.#fail(node, `more than ${YAML_LIMITS.values} values, with its aliases expanded. Use fewer.`);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node))
            this.#bytes += Buffer.byteLength(node.source ?? '');
        if (this.#bytes > YAML_LIMITS.expandedBytes)
            this.#fail(node, `larger than ${YAML_LIMITS.expandedBytes / 1024} KiB once its aliases are expanded. Use fewer aliases.`);
        if (depth > YAML_LIMITS.depth)
            this.#fail(node, `nested more than ${YAML_LIMITS.depth} levels deep, or an alias holds itself. Flatten it.`);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) {
            const target = this.#targets.get(node);
            if (!target)
                this.#fail(node, `*${node.source} is an alias with no anchor before it. If it is a pattern, put it in quotes.`);
            return this.read(target, depth);
        }
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node))
            return this.#map(node, depth);
        // No argument or variable can hold one.
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.source?.includes('\0'))
            this.#fail(node, 'a value holds a NUL character. Remove it, or save the file as UTF-8.');
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
            return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? asTyped(node) : null;
        const list = node.items.map((item) => this.read(item, depth + 1));
        this.lineOf.set(list, new Map(node.items.map((item, index) => [String(index), this.#line(item)])));
        return list;
    }
    #map(node, depth) {
        const values = new Map();
        const lines = new Map();
        const own = new Set();
        for (const pair of node.items) {
            const typed = this.read(pair.key, depth + 1);
            if (typeof typed === 'object' && typed !== null)
                this.#fail(pair.key, 'a key must be plain text. Put it in quotes.');
            const [key, value] = [String(typed), this.read(pair.value, depth + 1)];
            if (key === '<<') {
                for (const merged of [value].flat()) {
                    if (!(0,_ports_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(merged))
                        this.#fail(pair.key, '<< takes a map or a list of maps, such as *defaults.');
                    for (const [name, line] of this.lineOf.get(merged) ?? []) {
                        if (values.has(name))
                            continue;
                        values.set(name, merged[name]);
                        lines.set(name, line);
                    }
                }
                continue;
            }
            if (own.has(key))
                this.#fail(pair.key, `${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(key)} is given twice. Keep one.`);
            own.add(key);
            values.set(key, value);
            lines.set(key, this.#line(pair.key));
        }
        const map = Object.fromEntries(values);
        this.lineOf.set(map, lines);
        return map;
    }
    #line(node) {
        return this.#lines.linePos(node?.range?.[0] ?? 0).line;
    }
    #fail(node, message) {
        throw located(this.#origin, this.#line(node), message);
    }
}
/** Reads YAML, or JSON, with anchors and merge keys. */
function parseYaml(text, origin) {
    if (Buffer.byteLength(text) > YAML_LIMITS.bytes) {
        throw located(origin, undefined, `larger than the limit of ${YAML_LIMITS.bytes / 1024} KiB. Share settings with anchors.`);
    }
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = compose(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), origin, lines);
    const reader = document && new Reader(document, origin, lines);
    const value = reader?.read(document?.contents, 0) ?? null;
    return {
        value,
        errorAt(path, message) {
            let line;
            let current = value;
            for (const key of path) {
                if (typeof current !== 'object' || current === null)
                    break;
                line = reader?.lineOf.get(current)?.get(String(key)) ?? line;
                current = current[key];
            }
            return located(origin, line, message);
        },
    };
}


/***/ })

};
