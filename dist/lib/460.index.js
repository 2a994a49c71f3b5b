export const id = 460;
export const ids = [460];
export const modules = {

/***/ 81573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ nonce),
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** 64 bits of SHA-256, in hex. */
function digestOf(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex').slice(0, 16);
}
function nonce() {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex');
}


/***/ }),

/***/ 19944:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ artifactName),
/* harmony export */   E: () => (/* binding */ readArtifactName)
/* harmony export */ });
// A workflow with several plans puts the plan's id first.
const NAME = /^((?:\w+-)?accel-test-(.+)-(\d+)of(\d+))-attempt(\d+)$/;
function artifactName({ flavor, worker_group, total_workers, run_attempt }) {
    const safe = flavor.replace(/[^\w.+[\]-]/g, '_').slice(0, 120);
    return `accel-test-${safe}-${worker_group}of${total_workers}-attempt${run_attempt}`;
}
/** What a downloaded folder's name tells, if it is a run's artifact. All attempts of one job have the same `job`. */
function readArtifactName(name) {
    const [, job, flavor, group, total, attempt] = NAME.exec(name) ?? [];
    if (!job || !flavor)
        return undefined;
    return { job, flavor, worker_group: Number(group), total_workers: Number(total), run_attempt: Number(attempt) };
}


/***/ }),

/***/ 77071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fm: () => (/* binding */ RECORDING_FILE),
  hq: () => (/* binding */ ResultsFolder),
  Fp: () => (/* binding */ recordingIn),
  fR: () => (/* binding */ replaceFile)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/results/artifact-name.ts
var artifact_name = __webpack_require__(19944);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/results/claim.ts



/** Names the run that is writing to a results folder. */
const LOCK = '.accel-test-running';
/** A run on another machine can't be asked, and counts as alive. */
function isAlive(owner) {
    const [pid, machine] = owner.split('@');
    try {
        return machine !== (0,external_node_os_.hostname)() || process.kill(Number(pid), 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}
/** Takes a folder for this run, unless a run that is still alive has it. */
function claim(folder) {
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    const [path, owner] = [(0,external_node_path_.join)(folder, LOCK), `${process.pid}@${(0,external_node_os_.hostname)()}`];
    try {
        (0,external_node_fs_.writeFileSync)(path, owner, { flag: 'wx' });
    }
    catch (error) {
        if (error.code !== 'EEXIST') {
            (0,external_node_fs_.rmSync)(path, { force: true });
            throw error;
        }
        const holder = (0,external_node_fs_.readFileSync)(path, 'utf8');
        if (holder !== owner && isAlive(holder))
            return false;
        (0,external_node_fs_.writeFileSync)(path, owner);
    }
    return true;
}
function unclaim(folder) {
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, LOCK), { force: true });
}

// EXTERNAL MODULE: ./src/results/junit.ts
var junit = __webpack_require__(46614);
// EXTERNAL MODULE: ./src/results/model.ts
var model = __webpack_require__(39843);
;// CONCATENATED MODULE: ./src/results/folder.ts







/** What a run's tests depended on, where it has `reuse`. */
const RECORDING_FILE = 'recording.json.gz';
/** Replaces a file whole, so that a kill never leaves half of one. */
function replaceFile(path, pieces) {
    const draft = `${path}.${process.pid}.tmp`;
    const file = (0,external_node_fs_.openSync)(draft, 'w');
    try {
        let pending = '';
        for (const piece of pieces) {
            pending += piece;
            if (pending.length < 65_536)
                continue;
            (0,external_node_fs_.writeFileSync)(file, pending);
            pending = '';
        }
        (0,external_node_fs_.writeFileSync)(file, pending);
    }
    catch (error) {
        (0,external_node_fs_.rmSync)(draft, { force: true });
        throw error;
    }
    finally {
        (0,external_node_fs_.closeSync)(file);
    }
    (0,external_node_fs_.renameSync)(draft, path);
}
function* resultJson({ tests, ...head }) {
    yield `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "tests": [`;
    for (const [index, test] of tests.entries())
        yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(test)}`;
    yield '\n  ]\n}\n';
}
function holdsResultOf(folder, shard) {
    const written = (name) => (0,external_node_fs_.statSync)((0,external_node_path_.join)(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    try {
        // A run writes its result last, so a newer `files` is somebody else's, and must not be removed.
        if (written('files') > written('result.json'))
            return false;
        return (0,model/* shardName */.Az)(JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'result.json'), 'utf8'))) === (0,model/* shardName */.Az)(shard);
    }
    catch {
        return false;
    }
}
/** Where one run leaves `result.json`, `junit.xml` and `files/`. */
class ResultsFolder {
    path;
    constructor(path) {
        this.path = path;
    }
    /** Replaces an earlier result of the same shard. Anything else in `wanted`, a live run's too, is kept, and the run takes a subfolder. */
    static open(wanted, temp, shard) {
        const name = (0,artifact_name/* artifactName */.C)(shard);
        try {
            (0,external_node_fs_.mkdirSync)(wanted ?? temp, { recursive: true });
            if (wanted === undefined)
                return new ResultsFolder((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temp, `${name}-`)));
            const ours = ['result.json', 'junit.xml', RECORDING_FILE, 'files'];
            const isTaken = ours.some((entry) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(wanted, entry))) && !holdsResultOf(wanted, shard);
            const path = [...(isTaken ? [] : [wanted]), (0,external_node_path_.join)(wanted, name)].find(claim) ?? (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(wanted, `${name}-`));
            for (const entry of ours)
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(path, entry), { recursive: true, force: true });
            return new ResultsFolder(path);
        }
        catch (error) {
            if (error.code === 'ENOSPC')
                throw error;
            throw new errors/* UserError */.yo('missing-path', `The results folder can't be made (${(0,errors/* messageOf */.bD)(error)}). Set results_dir to a writable folder.`);
        }
    }
    /** Lets a later run replace these results. */
    release() {
        unclaim(this.path);
    }
    get files() {
        return (0,external_node_path_.join)(this.path, 'files');
    }
    write(result) {
        // Tests may have cleaned the workspace, and the folder with it.
        (0,external_node_fs_.mkdirSync)(this.path, { recursive: true });
        if (result.status !== 'unfinished') {
            replaceFile((0,external_node_path_.join)(this.path, 'junit.xml'), (0,junit/* junit */.b)({ ...result, name: (0,model/* shardName */.Az)(result) }));
        }
        replaceFile((0,external_node_path_.join)(this.path, 'result.json'), resultJson(result));
    }
}
function recordingIn(folder) {
    const path = (0,external_node_path_.join)(folder, RECORDING_FILE);
    return (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.readFileSync)(path) : undefined;
}


/***/ }),

/***/ 46614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ junit)
/* harmony export */ });
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81777);
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57932);


// What XML 1.0 can't hold, even escaped.
const ILLEGAL = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
function text(value) {
    return value
        .replace(ILLEGAL, (char) => `#x${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`)
        .replace(/[&<>"]/g, (char) => ENTITIES[char] ?? char);
}
function attributes(values) {
    return Object.entries(values)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => ` ${name}="${text(String(value)).replace(/[\t\n\r]/g, (c) => `&#${c.charCodeAt(0)};`)}"`)
        .join('');
}
function element(name, values, content = '') {
    return content ? `<${name}${attributes(values)}>${content}</${name}>` : `<${name}${attributes(values)}/>`;
}
/** pytest's own naming, so that dashboards keep each test's history. */
function names(id, suite) {
    const { file, scopes, parameters } = (0,_test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(id);
    const name = scopes.pop();
    if (name === undefined)
        return { classname: suite, name: id };
    return { classname: [file.replace(/\.py$/, '').replaceAll('/', '.'), ...scopes].join('.'), name: name + parameters };
}
function testCase(test, suite, prefix) {
    const { classname, name } = names(test.id, suite);
    const [tag, type = test.outcome] = _outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .MEANINGS */ .Lx[test.outcome].junit;
    const message = test.message ?? (test.outcome === 'not_run' ? 'The test did not run.' : '');
    const properties = (test.properties ?? []).map(([name, value]) => element('property', { name, value })).join('');
    const content = (properties && element('properties', {}, properties)) +
        (tag ? element(tag, { type, message }, text(test.details ?? '')) : '');
    const place = { file: test.file, line: test.line };
    return element('testcase', { classname: prefix + classname, name, time: test.seconds.toFixed(3), ...place }, content);
}
/** The document, a line at a time. Problems are cases too, so that a failed job never reads as green. */
function* junit({ name, prefix, seconds, tests, problems }) {
    const cases = tests.concat(problems.map(({ status, code: _, ...cause }) => ({
        ...cause,
        id: `accel-test ${status}`,
        outcome: 'error',
        seconds: 0,
        attempts: 1,
    })));
    const count = (tag) => cases.filter(({ outcome }) => _outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .MEANINGS */ .Lx[outcome].junit[0] === tag).length;
    const totals = { tests: cases.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') };
    yield '<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n';
    yield `<testsuite${attributes({ name, ...totals, time: seconds.toFixed(3) })}>\n`;
    for (const test of cases)
        yield `${testCase(test, name, prefix ? `${prefix}.` : '')}\n`;
    yield '</testsuite>\n</testsuites>\n';
}


/***/ }),

/***/ 39843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ shardName),
/* harmony export */   Rr: () => (/* binding */ RESULT_VERSION),
/* harmony export */   f: () => (/* binding */ STATUSES)
/* harmony export */ });
const RESULT_VERSION = 1;
const STATUSES = ['passed', 'failed', 'setup', 'infrastructure', 'timeout', 'cancelled', 'unfinished'];
function shardName({ flavor, worker_group, total_workers }) {
    return total_workers > 1 ? `${flavor} (${worker_group}/${total_workers})` : flavor;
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

/***/ 57932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ isNamedBy),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Fc: () => (/* binding */ collectedOf),
/* harmony export */   JG: () => (/* binding */ withoutStep),
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   qg: () => (/* binding */ inStep),
/* harmony export */   uF: () => (/* binding */ unitOf),
/* harmony export */   uU: () => (/* binding */ shownIds)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/** Test ids, which are pytest's node ids: `file::Class::name[parameters]`. Nothing else takes one apart. */

const IN_STEP = ' @ ';
/** Two steps may select the same test, so the id of a step's test ends with the step's name. */
const inStep = (id, step) => (step ? id + IN_STEP + step : id);
function withoutStep(id) {
    const at = id.endsWith(']') ? -1 : id.lastIndexOf(IN_STEP);
    return at < 0 ? id : id.slice(0, at);
}
/** Whether `name` is this test's id, or that of a file, folder, class or function that it is in. */
function isNamedBy(id, name) {
    const stem = name.replace(/^(\.\/)+|\/$/g, '');
    if (stem === '' || stem === '.')
        return true;
    return id === name || id === stem || (id.startsWith(stem) && /^(::|\[|\/| @ )/.test(id.slice(stem.length)));
}
function fileOf(id) {
    const end = id.indexOf('::');
    return end < 0 ? withoutStep(id) : id.slice(0, end);
}
/** The classes and the function, and then the parameters, which can hold "::" too. */
function partsOf(id) {
    const file = fileOf(id);
    const [path = ''] = id.slice(file.length).split('[', 1);
    return { file, scopes: path.split('::').slice(1), parameters: id.slice(file.length + path.length) };
}
/** The name of the group that a test stays with. A function outside a class stays with its file's other functions. */
function unitOf(id, splitBy) {
    if (splitBy !== 'class')
        return splitBy === 'test' ? id : fileOf(id);
    const { file, scopes } = partsOf(id);
    return scopes.length > 1 ? `${file}::${scopes[0]}` : file;
}
const IDS_AT_ONCE = 500;
/** Repeats count, since node ids can collide. */
function collectedOf(ids) {
    const sorted = ids.toSorted();
    // The sorted list's JSON, in pieces: whole, it is large enough to set off a full garbage collection.
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update('[');
    for (let start = 0; start < sorted.length; start += IDS_AT_ONCE)
        hash.update((start > 0 ? ',' : '') + JSON.stringify(sorted.slice(start, start + IDS_AT_ONCE)).slice(1, -1));
    return { count: ids.length, digest: hash.update(']').digest('hex') };
}
/** How these ids are written out: without secrets, and numbered where two would otherwise read the same. */
function shownIds(ids, redact) {
    const shown = new Map();
    const counts = new Map();
    // Sorted, so that every shard gives the same numbers.
    for (const id of [...new Set(ids.filter((id) => redact(id) !== id))].sort()) {
        const text = redact(id);
        const count = (counts.get(text) ?? 0) + 1;
        counts.set(text, count);
        shown.set(id, count > 1 ? `${text} (${count})` : text);
    }
    return (id) => shown.get(id) ?? id;
}


/***/ }),

/***/ 95672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ folderStore)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/store/store.ts
var store = __webpack_require__(81644);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
;// CONCATENATED MODULE: ./src/store/folder/shared-disk.ts



/** Makes one of the store's own folders, which git then passes over. */
function ownFolder(root, name, ...below) {
    const path = (0,external_node_path_.join)(root, name, ...below);
    (0,external_node_fs_.mkdirSync)(path, { recursive: true });
    const ignore = (0,external_node_path_.join)(root, name, '.gitignore');
    if (!(0,external_node_fs_.existsSync)(ignore))
        (0,external_node_fs_.writeFileSync)(ignore, '*\n');
    return path;
}
/** The names that fit, sorted. A folder that does not exist has none. */
function namesIn(folder, pattern) {
    try {
        return (0,external_node_fs_.readdirSync)(folder)
            .filter((name) => pattern.test(name))
            .sort();
    }
    catch (error) {
        if (error.code === 'ENOENT')
            return [];
        throw error;
    }
}
/** A reader sees all of the file or none. Writers on other machines may have this process's id. */
function writeWhole(path, text) {
    const draft = `${path}.${(0,digest/* nonce */.K)()}.tmp`;
    try {
        (0,external_node_fs_.writeFileSync)(draft, text);
        (0,external_node_fs_.renameSync)(draft, path);
    }
    finally {
        (0,external_node_fs_.rmSync)(draft, { force: true });
    }
}
function tidyAway(path) {
    try {
        (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
    }
    catch {
        // It is another user's, who will remove it.
    }
}

;// CONCATENATED MODULE: ./src/store/folder/files.ts




const RUNS = 'runs';
const UNTIL = /^until-\d{4}-\d\d-\d\d$/;
// A mounted bucket can't rename a folder, so a file beside it says that it is whole.
const DONE = '.done';
const COPY = { recursive: true, mode: external_node_fs_.constants.COPYFILE_FICLONE };
/** Lays files out as `runs/until-<day>/<run>/<name>/`, so that what has expired is found without a search. */
function folderFiles(root, run, clock) {
    const until = (days) => `until-${new Date(clock.now() * 1000 + days * store/* DAY_MS */.sO).toISOString().slice(0, 10)}`;
    const days = () => namesIn((0,external_node_path_.join)(root, RUNS), UNTIL);
    async function list(prefix) {
        const folders = days().flatMap((day) => (day < until(0) ? [] : (0,external_node_path_.join)(root, RUNS, day, run)));
        return folders.flatMap((folder) => namesIn(folder, /\.done$/)
            .filter((marker) => marker.startsWith(prefix))
            .map((marker) => {
            const name = marker.slice(0, -DONE.length);
            const createdAt = Number((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, marker), 'utf8'));
            return { name, createdAt, fetch: async (into) => (0,external_node_fs_.cpSync)((0,external_node_path_.join)(folder, name), into, COPY) };
        }));
    }
    return {
        list,
        async put(name, folder, paths, keptDays) {
            if ((await list(name)).some((parcel) => parcel.name === name))
                throw new Error(`${name} is stored already`);
            const target = (0,external_node_path_.join)(ownFolder(root, RUNS, until(keptDays), run), name);
            (0,external_node_fs_.mkdirSync)(target);
            for (const path of paths)
                (0,external_node_fs_.cpSync)((0,external_node_path_.join)(folder, path), (0,external_node_path_.join)(target, path), COPY);
            writeWhole(target + DONE, String(Math.round(clock.now() * 1000)));
            for (const day of days())
                if (day < until(0))
                    tidyAway((0,external_node_path_.join)(root, RUNS, day));
        },
    };
}

;// CONCATENATED MODULE: ./src/store/folder/histories.ts





const HISTORY = 'history';
// When it was written, by which run, and a nonce.
const NAME = /^(\d{13})-(\w+)-[0-9a-f]+\.json$/;
const DRAFT = /^\d{13}-.*\.tmp$/;
const PASSING_SCOPE = /^(pull|fork|branch)-\w+$/;
const MOST_READ = 200;
// Kept though a newer one includes them, in case that one is damaged.
const SPARES = 2;
const IDLE_DAYS = 30;
/** Undefined where another writer has just replaced it. */
function opened(path) {
    try {
        return (0,external_node_fs_.openSync)(path, 'r');
    }
    catch (error) {
        if (error.code === 'ENOENT')
            return undefined;
        throw error;
    }
}
/** A writer adds a file and never changes one, so writers that race or are killed need no lock. */
function folderHistories(root, context) {
    const now = () => Math.round(context.clock.now() * 1000);
    const isOlder = (name, days) => Number.parseInt(name, 10) < now() - days * store/* DAY_MS */.sO;
    function forgetIdleScopes() {
        for (const scope of namesIn((0,external_node_path_.join)(root, HISTORY), PASSING_SCOPE)) {
            const newest = namesIn((0,external_node_path_.join)(root, HISTORY, scope), /^\d{13}-/).at(-1);
            if (newest && isOlder(newest, IDLE_DAYS))
                tidyAway((0,external_node_path_.join)(root, HISTORY, scope));
        }
    }
    return {
        async *find(scope, isIncluded) {
            const folder = (0,external_node_path_.join)(root, HISTORY, scope.name);
            const seen = new Set();
            const isWhole = (name) => (0,store/* isWholeHistory */.YF)(scope, NAME.exec(name)?.[2] ?? '', context);
            while (seen.size < MOST_READ) {
                // Listed anew each time, since a writer may have replaced some.
                const key = namesIn(folder, NAME).findLast((name) => !seen.has(name) && !isIncluded(name, isWhole(name)));
                if (!key)
                    return;
                seen.add(key);
                const path = (0,external_node_path_.join)(folder, key);
                const file = opened(path);
                if (file === undefined)
                    continue;
                try {
                    const read = async () => (0,external_node_fs_.fstatSync)(file).size > store/* MOST_HISTORY_BYTES */.jN ? undefined : (0,external_node_fs_.readFileSync)(file);
                    yield { key, label: `the file ${path}`, isWhole: isWhole(key), read };
                }
                finally {
                    (0,external_node_fs_.closeSync)(file);
                }
            }
        },
        async add(scope, text, includes) {
            const folder = ownFolder(root, HISTORY, scope.name);
            const before = namesIn(folder, NAME);
            // After every other, whatever this machine's clock says.
            const time = Math.max(now(), Number.parseInt(before.at(-1) ?? '0', 10) + 1);
            writeWhole((0,external_node_path_.join)(folder, `${time}-${(0,store/* runIdOf */.SR)(context)}-${(0,digest/* nonce */.K)()}.json`), text);
            const replaced = before.filter((name) => includes.includes(name)).slice(0, -SPARES);
            const abandoned = namesIn(folder, DRAFT).filter((name) => isOlder(name, 1));
            for (const name of [...replaced, ...abandoned])
                tidyAway((0,external_node_path_.join)(folder, name));
            forgetIdleScopes();
        },
    };
}

;// CONCATENATED MODULE: ./src/store/folder/store.ts





const STARTS = 'started';
/** A folder has no API to ask, so each run leaves an empty file, `started/<id>-<time>`. Run ids rise with time. */
function createdAt(root, context) {
    const assumed = (0,store/* assumedCreation */.WG)(context);
    if (!context.event)
        return assumed;
    const id = Number((0,store/* runIdOf */.SR)(context));
    const starts = namesIn((0,external_node_path_.join)(root, STARTS), /^\d+-\d+$/).map((name) => {
        const [run = 0, at = 0] = name.split('-').map(Number);
        return { name, run, at };
    });
    // The last of that id, since under act every run has the same.
    const first = context.runAttempt > 1 ? starts.findLast(({ run }) => run === id) : undefined;
    if (first)
        return first.at;
    const at = starts.reduce((least, later) => (later.run > id ? Math.min(least, later.at - 1) : least), assumed);
    writeWhole((0,external_node_path_.join)(ownFolder(root, STARTS), `${id}-${at}`), '');
    for (const start of starts)
        if (start.at < assumed - (store/* RERUN_DAYS */.HX + 1) * store/* DAY_MS */.sO)
            tidyAway((0,external_node_path_.join)(root, STARTS, start.name));
    return at;
}
function folderStore(root, run, context) {
    return {
        label: `the folder ${root}`,
        whyMissing: 'Every job must see the same folder. Where a runner mounts it at another path, give that path as the input store. If the files have expired, run all jobs again.',
        files: folderFiles(root, run, context.clock),
        histories: folderHistories(root, context),
        async createdAt() {
            try {
                return createdAt(root, context);
            }
            catch {
                // A folder that can only be read still has a history to give. Whatever else is wrong shows at its next use.
                return (0,store/* assumedCreation */.WG)(context);
            }
        },
    };
}


/***/ }),

/***/ 39717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ openStore),
/* harmony export */   Si: () => (/* binding */ storeFailure),
/* harmony export */   WB: () => (/* binding */ plannedLocation),
/* harmony export */   hD: () => (/* binding */ locationOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29353);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67333);
/* harmony import */ var _folder_store_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95672);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81644);








const GITHUB = 'github';
/** What the input `store` names: `github`, an absolute folder, or with `none` nothing. */
function locationOf(typed, workspace) {
    const text = typed?.trim() ?? '';
    if (/^(none|null|)$/i.test(text))
        return undefined;
    if (text.toLowerCase() === GITHUB)
        return GITHUB;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(workspace, text.replace(/^~(?=\/|$)/, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()));
    // Taken for a folder, each of these would be made in one job's workspace, where no other job finds it.
    if (/^[a-z][\w+]*:\/\/|^(true|false|off|on)$|\n/i.test(text) || ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && !(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(path))) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('bad-input', `The input store must be github, none or a folder, not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(text)}. Mount a bucket, and name its folder.`);
    }
    return path;
}
/** Beside a plan, the input only says where this runner has the plan's folder. */
function plannedLocation(planned, typed, { workspace, env }) {
    const given = locationOf(typed, workspace);
    if (given === undefined || given === planned)
        return planned;
    if (planned && given !== GITHUB && (planned !== GITHUB || env.ACT === 'true'))
        return given;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('bad-input', `The input store is ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(typed?.trim())}, but the plan's is ${planned ?? 'none'}. Give store to the planner, whose plan carries it. In a job with a plan, store can only give another path to the same folder.`);
}
/** `run` is whose files are meant: a plan's run, or else this one. */
async function openStore(location, context, run = (0,_store_js__WEBPACK_IMPORTED_MODULE_7__/* .runIdOf */ .SR)(context)) {
    if (location !== GITHUB)
        return (0,_folder_store_js__WEBPACK_IMPORTED_MODULE_6__/* .folderStore */ .s)(location, run, context);
    return (await Promise.all(/* import() */[__webpack_require__.e(5395), __webpack_require__.e(1306), __webpack_require__.e(3040)]).then(__webpack_require__.bind(__webpack_require__, 43040))).githubStore(run, context);
}
/** `what` completes "Could not …". */
function storeFailure(what, error) {
    const reason = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .firstLine */ .TM)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)).replace(/\.$/, '') || 'no reason was given';
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('store-failed', `Could not ${what}: ${reason}. Check the store, and run this job again.`);
}


/***/ }),

/***/ 28574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ forEachParcel),
/* harmony export */   db: () => (/* binding */ parcelName),
/* harmony export */   k6: () => (/* binding */ storedFlavor),
/* harmony export */   vm: () => (/* binding */ shardParcels)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/** How a shard's results and collected files are named in a store, and found again. */

const NAME = /^accel-test-(results|files)-(.+)-(\d+)of(\d+)-attempt(\d+)-(\w+)-(\w+)(\+files)?-(\d+)$/;
const AT_ONCE = 8;
/** A flavor's name as it stands in a parcel's. Two never come out the same. */
function storedFlavor(flavor) {
    const safe = flavor.replace(/[^\w.+[\]-]/g, '_').slice(0, 100);
    return safe === flavor ? safe : `${safe}-${(0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(flavor)}`;
}
/** Each try has a name of its own, since an upload that broke off may have used up its name. */
function parcelName(kind, { shard, planId, nonce, hasFiles }, tries) {
    const { flavor, worker_group, total_workers, run_attempt } = shard;
    return `accel-test-${kind}-${storedFlavor(flavor)}-${worker_group}of${total_workers}-attempt${run_attempt}-${planId ?? 'none'}-${nonce}${hasFiles ? '+files' : ''}-${tries}`;
}
/** The last try of each upload. */
async function shardParcels(files) {
    const last = new Map();
    for (const parcel of (await files.list('accel-test-')).sort((a, b) => (a.name < b.name ? -1 : 1))) {
        const [, kind, flavor, group, total, attempt, plan = '', nonce = '', mark] = NAME.exec(parcel.name) ?? [];
        if (!flavor)
            continue;
        const shard = { flavor, worker_group: Number(group), total_workers: Number(total), run_attempt: Number(attempt) };
        const planId = plan === 'none' ? null : plan;
        last.set(parcel.name.replace(/\d+$/, ''), {
            ...parcel,
            kind: kind,
            shard,
            planId,
            nonce,
            hasFiles: !!mark,
        });
    }
    return [...last.values()];
}
/** Works on a few at a time, since each download is mostly waiting. */
async function forEachParcel(parcels, work) {
    const waiting = parcels.values();
    const worker = async () => {
        for (const parcel of waiting)
            await work(parcel);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, worker));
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


/***/ }),

/***/ 50460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   upload: () => (/* binding */ upload)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73382);
/* harmony import */ var _results_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77071);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39717);
/* harmony import */ var _shard_parcels_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28574);






const TRIES = 2;
function contentOf(kind, results) {
    if (kind === 'results')
        return {
            folder: results,
            paths: ['result.json', 'junit.xml', _results_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .RECORDING_FILE */ .fm].filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(results, name))),
        };
    // Tests can write to a results folder in the workspace, so no link is followed.
    return { folder: results, paths: (0,tinyglobby__WEBPACK_IMPORTED_MODULE_5__/* .globSync */ .AZ)('files/**', { cwd: results, dot: true, followSymbolicLinks: false }) };
}
async function send(kind, pending, context, first) {
    const { folder, paths } = contentOf(kind, pending.folder);
    if (paths.length === 0 && kind === 'files')
        return;
    const hasFiles = kind === 'results' && contentOf('files', pending.folder).paths.length > 0;
    const what = kind === 'files' ? 'collected files' : 'results';
    const { files, label } = await (0,_open_js__WEBPACK_IMPORTED_MODULE_3__/* .openStore */ .Ch)(pending.location, context, pending.run);
    await context.log.group(`Uploading the ${what}`, async () => {
        for (let tries = first;; tries++) {
            try {
                if (paths.length === 0)
                    throw new Error(`${folder} is empty`);
                return await files.put((0,_shard_parcels_js__WEBPACK_IMPORTED_MODULE_4__/* .parcelName */ .db)(kind, { ...pending, hasFiles }, tries), folder, paths, pending.days);
            }
            catch (error) {
                if (tries + 1 >= first + TRIES)
                    throw (0,_open_js__WEBPACK_IMPORTED_MODULE_3__/* .storeFailure */ .Si)(`upload the ${what} to ${label}`, error);
            }
        }
    });
}
async function upload(pending, context, watcher) {
    let { left } = pending;
    for (const kind of pending.left) {
        try {
            await send(kind, pending, context, watcher.isPost ? TRIES + 1 : 1);
            left = left.filter((other) => other !== kind);
            watcher.progressed({ ...pending, left });
        }
        catch (error) {
            if (!watcher.failed(error))
                return;
        }
    }
}


/***/ })

};
