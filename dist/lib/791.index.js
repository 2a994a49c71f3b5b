export const id = 791;
export const ids = [791];
export const modules = {

/***/ 9944:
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

/***/ 4105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ describeDevice),
/* harmony export */   O: () => (/* binding */ HEADLINES)
/* harmony export */ });
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6044);

/** Each follows a shard's name. */
const HEADLINES = {
    passed: 'passed',
    failed: 'failed',
    setup: 'failed in setup',
    infrastructure: 'hit an infrastructure failure',
    timeout: 'timed out',
    cancelled: 'was cancelled',
    unfinished: 'did not finish',
};
function describeDevice({ type, count, names, driver, frameworks }) {
    const kinds = [...new Set(names)].map((name) => `${names.filter((other) => other === name).length} x ${name}`);
    return [
        kinds.join(', ') || (count === null ? type : `${count} x ${type}`),
        ...(driver ? [`driver ${driver}`] : []),
        ...frameworks.map(({ name, version, count }) => `${name} ${version} sees ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, 'device')}`),
    ].join('; ');
}


/***/ }),

/***/ 164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile),
/* harmony export */   h: () => (/* binding */ ResultsFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8309);
/* harmony import */ var _artifact_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9944);
/* harmony import */ var _junit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6614);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9843);






/** Replaces a file whole, so that a kill never leaves half of one. */
function replaceFile(path, pieces) {
    const draft = `${path}.${process.pid}.tmp`;
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(draft, 'w');
    try {
        let pending = '';
        for (const piece of pieces) {
            pending += piece;
            if (pending.length < 65_536)
                continue;
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, pending);
            pending = '';
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, pending);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, path);
}
function* resultJson({ tests, ...head }) {
    yield `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "tests": [`;
    for (const [index, test] of tests.entries())
        yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(test)}`;
    yield '\n  ]\n}\n';
}
function holdsResultOf(folder, shard) {
    const written = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    try {
        // A run writes its result last, so a newer `files` is somebody else's, and must not be removed.
        if (written('files') > written('result.json'))
            return false;
        return (0,_model_js__WEBPACK_IMPORTED_MODULE_4__/* .shardName */ .Az)(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'result.json'), 'utf8'))) === (0,_model_js__WEBPACK_IMPORTED_MODULE_4__/* .shardName */ .Az)(shard);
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
    /** Replaces an earlier result of the same shard. Anything else in `wanted` is kept, and the run takes a subfolder. */
    static open(wanted, temp, shard) {
        const name = (0,_artifact_name_js__WEBPACK_IMPORTED_MODULE_5__/* .artifactName */ .C)(shard);
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(wanted ?? temp, { recursive: true });
            if (wanted === undefined)
                return new ResultsFolder((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp, `${name}-`)));
            const ours = ['result.json', 'junit.xml', 'files'];
            const isTaken = ours.some((entry) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(wanted, entry))) && !holdsResultOf(wanted, shard);
            const path = isTaken ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(wanted, name) : wanted;
            for (const entry of ours)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, entry), { recursive: true, force: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { recursive: true });
            return new ResultsFolder(path);
        }
        catch (error) {
            throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The results folder can't be made (${(0,_ports_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Set results_dir to a writable folder.`);
        }
    }
    get files() {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, 'files');
    }
    write(result) {
        // Tests may have cleaned the workspace, and the folder with it.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.path, { recursive: true });
        if (result.status !== 'unfinished') {
            replaceFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, 'junit.xml'), (0,_junit_js__WEBPACK_IMPORTED_MODULE_3__/* .junit */ .b)({ ...result, name: (0,_model_js__WEBPACK_IMPORTED_MODULE_4__/* .shardName */ .Az)(result) }));
        }
        replaceFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, 'result.json'), resultJson(result));
    }
}


/***/ }),

/***/ 6614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ junit)
/* harmony export */ });
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9843);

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
    const bracket = id.includes('[') ? id.indexOf('[') : id.length;
    const [file = '', ...scopes] = id.slice(0, bracket).split('::');
    const name = scopes.pop();
    if (name === undefined)
        return { classname: suite, name: id };
    return {
        classname: [file.replace(/\.py$/, '').replaceAll('/', '.'), ...scopes].join('.'),
        name: name + id.slice(bracket),
    };
}
function tagOf({ outcome }) {
    if (outcome === 'failed')
        return 'failure';
    if ((0,_model_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(outcome) || outcome === 'not_run')
        return 'error';
    if (outcome === 'skipped' || outcome === 'xfailed')
        return 'skipped';
    return outcome === 'flaky' ? 'flakyFailure' : undefined;
}
function testCase(test, suite, prefix) {
    const { classname, name } = names(test.id, suite);
    const tag = tagOf(test);
    const type = { skipped: 'pytest.skip', xfailed: 'pytest.xfail' }[test.outcome] ?? test.outcome;
    const message = test.message ?? (test.outcome === 'not_run' ? 'The test did not run.' : '');
    const properties = (test.properties ?? []).map(([name, value]) => element('property', { name, value })).join('');
    const content = (properties && element('properties', {}, properties)) +
        (tag ? element(tag, { type, message }, text(test.details ?? '')) : '');
    const place = { file: test.file, line: test.line };
    return element('testcase', { classname: prefix + classname, name, time: test.seconds.toFixed(3), ...place }, content);
}
/** The document, a line at a time. Problems are cases too, so that a failed job never reads as green. */
function* junit({ name, prefix, seconds, tests, problems }) {
    const cases = tests.concat(problems.map(({ status, ...cause }) => ({
        ...cause,
        id: `accel-test ${status}`,
        outcome: 'error',
        seconds: 0,
        attempts: 1,
    })));
    const count = (tag) => cases.filter((test) => tagOf(test) === tag).length;
    const totals = { tests: cases.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') };
    yield '<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n';
    yield `<testsuite${attributes({ name, ...totals, time: seconds.toFixed(3) })}>\n`;
    for (const test of cases)
        yield `${testCase(test, name, prefix ? `${prefix}.` : '')}\n`;
    yield '</testsuite>\n</testsuites>\n';
}


/***/ }),

/***/ 1999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WJ: () => (/* binding */ verdict),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   ns: () => (/* binding */ whyNonePassed)
/* harmony export */ });
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9843);

// An interruption or a broken runner explains whatever else went wrong.
const PRECEDENCE = ['cancelled', 'timeout', 'infrastructure', 'setup', 'failed'];
function verdict(problems, tests) {
    const worst = PRECEDENCE.find((status) => problems.some((problem) => problem.status === status));
    if (worst)
        return worst;
    return tests.some(({ outcome }) => (0,_model_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(outcome) || outcome === 'not_run') ? 'failed' : 'passed';
}
function worstFirst(problems) {
    return problems.toSorted((a, b) => PRECEDENCE.indexOf(a.status) - PRECEDENCE.indexOf(b.status));
}
/** Completes "no test passed: …", for tests of which none failed either. */
function whyNonePassed(tests) {
    const how = tests.every(({ outcome }) => outcome === 'skipped') ? 'skipped' : 'skipped or expected to fail';
    const reason = tests.find(({ message }) => message)?.message;
    return `every test was ${how}${reason ? `, as with "${reason}"` : ''}. Mend the cause, or set allow_empty: true.`;
}


/***/ }),

/***/ 5791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runFlavor: () => (/* binding */ runFlavor)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/ports/errors.ts
var errors = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
// EXTERNAL MODULE: ./src/settings/declaration.ts + 1 modules
var declaration = __webpack_require__(5402);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var settings_flavor = __webpack_require__(909);
// EXTERNAL MODULE: ./src/settings/inputs.ts
var settings_inputs = __webpack_require__(7428);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/plan/circumstances.ts + 1 modules
var plan_circumstances = __webpack_require__(8907);
// EXTERNAL MODULE: ./src/plan/history.ts
var plan_history = __webpack_require__(3547);
// EXTERNAL MODULE: ./src/plan/matrix.ts
var matrix = __webpack_require__(2934);
// EXTERNAL MODULE: ./src/plan/names.ts
var names = __webpack_require__(2471);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(8720);
// EXTERNAL MODULE: ./src/plan/weights.ts
var plan_weights = __webpack_require__(5538);
;// CONCATENATED MODULE: ./src/plan/assignment.ts












// They say where the tests run, or what only the test job may know. None changes which tests there are.
const BESIDE_A_PLAN = [
    'base_image',
    'pull',
    'runtime',
    'container_resource_option',
    'volumes',
    'env',
    'pass_env',
    'secrets',
    'keep_container',
];
const FOR_THE_PLANNER = ['config', 'is_scheduled_run', 'change_report', 'durations', 'request'];
function checkBesidePlan(inputs) {
    const refused = Object.keys(inputs).filter((name) => {
        if (!inputs[name]?.trim() || name === 'total_workers')
            return false;
        const setting = (0,declaration/* settingNamed */.A$)(name);
        return setting ? !BESIDE_A_PLAN.includes(setting) : FOR_THE_PLANNER.includes(name);
    });
    if (refused.length === 0)
        return;
    throw new errors/* UserError */.yo(`${(0,wording/* listed */.KE)(refused)} can't be set beside plan, which has frozen the settings. Give that to the planner instead. A run with a plan takes only ${(0,wording/* listed */.KE)([...BESIDE_A_PLAN, 'results_dir'])}.`);
}
function plannedFlavor(inputs, plan) {
    const planned = (0,plan_plan/* plannedFlavors */.sS)(plan);
    const name = (0,settings_inputs/* ownInput */.tE)(inputs, 'flavor')?.join(', ');
    const found = planned.find(({ flavor }) => flavor.name === name);
    if (found)
        return found;
    const names = (0,wording/* listed */.KE)(planned.map(({ flavor }) => flavor.name));
    const reason = plan.left_out.find(({ flavor }) => flavor === name)?.reason;
    const cause = name ? `The plan has no flavor ${(0,wording/* quoted */.TL)(name)}${reason ? `: ${reason}` : ''}.` : 'No flavor was given.';
    throw new errors/* UserError */.yo(`${cause} Take this job's matrix from the same planner, which chose ${names || 'nothing'}.`);
}
function fromPlan(inputs, plan, { log }) {
    checkBesidePlan(inputs);
    const { total_workers: total, ...layer } = (0,values/* readInputLayer */.Ev)(inputs);
    const planned = plannedFlavor(inputs, plan);
    const { flavor, shards } = planned;
    const group = (0,settings_inputs/* ownInput */.tE)(inputs, 'worker_group') ?? (shards === 1 ? 1 : undefined);
    if (group === undefined || group > shards || (total ?? shards) !== shards) {
        throw new errors/* UserError */.yo(`This run is not one of the plan's shards: total_workers is ${shards} for ${flavor.name}, with a worker_group from 1 to ${shards}. Take this job's matrix from the same planner.`);
    }
    // These are withheld by name, so a shorter list must not let one through.
    if (plan.request?.allows_secrets === false)
        layer.secrets = [...flavor.settings.secrets, ...(layer.secrets ?? [])];
    log.info(`Settings: plan ${plan.id}`);
    return { ...planned, flavor: (0,settings_flavor/* withInputs */.wH)(flavor, layer), group, isScheduledRun: plan.is_scheduled_run };
}
function fromSettings(inputs, circumstances) {
    if (inputs.request?.trim())
        throw new errors/* UserError */.yo('The input request is for mode: resolve. Give it to the planner, and this run its plan.');
    if (inputs.change_report?.trim())
        circumstances.log.warning('The input change_report has no effect on a run. It is for mode: resolve.');
    const { words, flavors, group, isScheduledRun, forecast } = (0,plan_circumstances/* readAsked */.v)(inputs, circumstances);
    const { flavor, shards, history } = forecast((0,names/* oneFlavor */.TI)(words, flavors));
    (0,matrix/* checkWorkerGroup */.EH)(group, { flavor, shards });
    const weights = history && (0,plan_weights/* packWeights */.$5)(history, plan_history/* MOST_WEIGHTS */.mg);
    return { flavor, shards: group === undefined ? 1 : shards, group, isScheduledRun, weights };
}
function resolveAssignment(inputs, circumstances, plan) {
    return plan ? fromPlan(inputs, plan, circumstances) : fromSettings(inputs, circumstances);
}

// EXTERNAL MODULE: ./src/ports/log.ts
var ports_log = __webpack_require__(9702);
// EXTERNAL MODULE: ./src/results/describe.ts
var describe = __webpack_require__(4105);
// EXTERNAL MODULE: ./src/results/model.ts
var model = __webpack_require__(9843);
;// CONCATENATED MODULE: ./src/results/annotations.ts




const MOST_LINES = 200;
/** Ends a run's log: each cause of failure, annotated where it happened, and one closing line. */
function announce(result, log) {
    const title = (0,model/* shardName */.Az)(result);
    for (const { message, details, file, line } of result.problems) {
        log.error(message, { title, file, line });
        if (details)
            log.info(details);
    }
    const failures = result.tests.filter(({ outcome }) => (0,model/* isFailure */.N6)(outcome));
    const room = Math.max(1, ports_log/* MOST_ANNOTATIONS */.j - result.problems.length);
    const annotated = failures.length > room ? room - 1 : room;
    for (const [index, { id, outcome, message, file, line }] of failures.slice(0, MOST_LINES).entries()) {
        const sentence = `${id} ${outcome}: ${message ?? 'no reason given'}`;
        if (index < annotated)
            log.error(sentence, { title, file, line });
        else
            log.info(sentence);
    }
    if (failures.length > annotated) {
        log.error(`${failures.length - annotated} more tests failed. junit.xml and result.json have them all.`, { title });
    }
    const flaky = result.tests.filter(({ outcome }) => outcome === 'flaky');
    for (const { id, message, file, line } of flaky.slice(0, ports_log/* MOST_ANNOTATIONS */.j)) {
        log.warning(`${id} is flaky. It passed after failing with: ${message}`, { title, file, line });
    }
    log.info(`${title} ${describe/* HEADLINES */.O[result.status]}: ${(0,model/* tally */.N4)(result.tests)} in ${(0,wording/* duration */.p0)(result.seconds)}`);
}

// EXTERNAL MODULE: ./src/results/artifact-name.ts
var artifact_name = __webpack_require__(9944);
// EXTERNAL MODULE: ./src/results/redactor.ts
var results_redactor = __webpack_require__(8332);
// EXTERNAL MODULE: ./src/results/markdown.ts
var markdown = __webpack_require__(4989);
;// CONCATENATED MODULE: ./src/results/summary.ts




const MOST_TRACEBACKS = 20;
function testSection(title, tests) {
    if (tests.length === 0)
        return [];
    // Outside code, GitHub would make an emoji of the :100: in x[:100:].
    const rows = tests.map(({ id, outcome, message }) => [(0,markdown/* code */.aY)(id), outcome, message ? (0,markdown/* code */.aY)(message) : '']);
    const tracebacks = tests
        .slice(0, MOST_TRACEBACKS)
        .flatMap(({ id, details }) => (details ? [(0,markdown/* folded */.TM)((0,markdown/* code */.aY)(id), (0,markdown/* block */.om)(details), tests.length <= 3)] : []));
    return [`### ${title}`, (0,markdown/* table */.tp)(['Test', 'Outcome', 'Why'], rows, 100), ...tracebacks];
}
/** What a green run did not test, commonest reason first. */
function skipSection(tests) {
    const skipped = tests.filter(({ outcome }) => outcome === 'skipped');
    const counts = new Map();
    for (const { message = 'no reason given' } of skipped)
        counts.set(message, (counts.get(message) ?? 0) + 1);
    const rows = [...counts].sort(([, a], [, b]) => b - a).map(([reason, count]) => [count, (0,markdown/* code */.aY)(reason)]);
    return rows.length > 0 ? (0,markdown/* folded */.TM)(`${skipped.length} skipped`, (0,markdown/* table */.tp)(['Tests', 'Reason'], rows, 50)) : undefined;
}
/** The job summary of one run. `command` repeats it in a terminal. */
function runSummary(result, command) {
    const { status, tests, problems, warnings, device } = result;
    const facts = [
        `**Tests:** ${(0,model/* tally */.N4)(tests)} in ${(0,wording/* duration */.p0)(result.seconds)}`,
        `**Runner:** ${(0,markdown/* text */.Qq)(result.runner)}`,
        ...(device ? [`**Device:** ${(0,markdown/* text */.Qq)((0,describe/* describeDevice */.E)(device))}`] : []),
        ...warnings.map((warning) => `**Warning:** ${(0,markdown/* text */.Qq)(warning)}`),
    ];
    return (0,markdown/* page */.MY)([
        `## ${status === 'passed' ? '✅' : '❌'} ${(0,markdown/* text */.Qq)((0,model/* shardName */.Az)(result))} ${describe/* HEADLINES */.O[status]}`,
        ...problems
            .slice(0, MOST_TRACEBACKS)
            .flatMap(({ message, details }) => [`**${(0,markdown/* text */.Qq)(message, 2000)}**`, details && (0,markdown/* block */.om)(details)]),
        ...testSection('Failures', tests.filter(({ outcome }) => (0,model/* isFailure */.N6)(outcome))),
        ...testSection('Flaky: failed, then passed', tests.filter(({ outcome }) => outcome === 'flaky')),
        facts.map((fact) => `- ${fact}`).join('\n'),
        skipSection(tests),
        command &&
            `To repeat this run in a terminal${result.sha ? `, at commit ${(0,markdown/* code */.aY)(result.sha.slice(0, 12))}` : ''}:\n\n${(0,markdown/* block */.om)(command)}`,
    ]);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/suites/ledger.ts



// Tracebacks are kept up to this many characters in all. Later failures keep their one line.
const DETAILS_BUDGET = 8_000_000;
const MESSAGE_CHARS = 300;
// By then the job is red whatever the other retries give, and each costs a fresh process.
const MOST_FUTILE_RETRIES = 10;
/** A job's record: every entry starts as `not_run`, and only evidence changes that. It also keeps `retries` and `maxfail`. */
class Ledger {
    collected = null;
    tests = [];
    problems = [];
    warnings = [];
    /** 0 is no limit. */
    maxfail = 0;
    #retries;
    #redactor;
    #retried = new Map();
    #awaitingRetry = [];
    /** Tests whose failure no retry may undo. */
    #overturned = new Set();
    /** Tests that count towards `maxfail`. */
    #failed = new Set();
    #futile = 0;
    #detailsRoom = DETAILS_BUDGET;
    constructor(retries, redactor) {
        this.#retries = retries;
        this.#redactor = redactor;
    }
    clean(text) {
        return this.#redactor.text(text.includes('\u001b') ? (0,external_node_util_.stripVTControlCharacters)(text) : text);
    }
    /** `all` is the whole flavor and `own` this shard's part, by which entries are numbered from here on. */
    open(all, own) {
        this.collected = (0,model/* collectedOf */.Fc)(all.map((id) => this.#redactor.text(id)));
        this.tests = own.map((id) => ({ id: this.#redactor.text(id), outcome: 'not_run', seconds: 0, attempts: 0 }));
    }
    record(index, attempt) {
        const test = this.#test(index);
        const isRetry = this.#retried.has(index);
        test.attempts += attempt.rounds ?? 1;
        if (this.#overturned.has(index))
            return test;
        if (!isRetry)
            this.#assign(test, attempt);
        else if ((0,model/* isPass */.YX)(attempt.outcome))
            Object.assign(test, { outcome: 'flaky', seconds: round(attempt.seconds) });
        if (!(0,model/* isFailure */.N6)(test.outcome))
            return test;
        const retried = this.#retried.get(index) ?? 0;
        if (retried < this.#retries && !attempt.isFinal)
            this.#awaitingRetry.push(index);
        else {
            this.#failed.add(index);
            if (isRetry && ++this.#futile === MOST_FUTILE_RETRIES && this.#awaitingRetry.length > 0) {
                this.warnings.push(`Retries ended after ${(0,wording/* counted */.hS)(this.#futile, 'test')} had failed every attempt.`);
            }
        }
        return test;
    }
    /** Fails a test whose result is in, for what its fixtures did afterwards. */
    overturn(index, attempt) {
        const test = this.#test(index);
        if (!(0,model/* isFailure */.N6)(test.outcome))
            this.#assign(test, { ...attempt, seconds: test.seconds });
        this.#overturned.add(index);
        this.#failed.add(index);
        const place = this.#awaitingRetry.indexOf(index);
        if (place >= 0)
            this.#awaitingRetry.splice(place, 1);
    }
    get hasRetry() {
        return this.#awaitingRetry.length > 0 && this.#futile < MOST_FUTILE_RETRIES && !this.isAtMaxfail;
    }
    /** Whether new work must wait for the retries, which decide if `maxfail` is reached. */
    get retriesComeFirst() {
        return this.hasRetry && this.maxfail > 0 && this.#failed.size + this.#awaitingRetry.length >= this.maxfail;
    }
    takeRetry() {
        const index = this.hasRetry ? this.#awaitingRetry.shift() : undefined;
        if (index !== undefined)
            this.#retried.set(index, (this.#retried.get(index) ?? 0) + 1);
        return index;
    }
    get isAtMaxfail() {
        const unretried = this.#futile < MOST_FUTILE_RETRIES ? 0 : this.#awaitingRetry.length;
        return this.maxfail > 0 && this.#failed.size + unretried >= this.maxfail;
    }
    addProblem(problem) {
        const message = this.clean(problem.message);
        // Every process meets the same broken module.
        if (this.problems.some((known) => known.message === message))
            return;
        this.problems.push({ ...problem, message, details: problem.details ? this.clean(problem.details) : undefined });
    }
    #assign(test, { outcome, seconds, message, details, file, line, properties }) {
        test.outcome = outcome;
        test.seconds = round(seconds);
        // Copied, or the short line would keep the whole of a long text alive.
        if (message)
            test.message = Buffer.from((0,wording/* shortened */.vI)((0,wording/* firstLine */.TM)(this.clean(message)), MESSAGE_CHARS)).toString();
        if (details && this.#detailsRoom > 0) {
            test.details = this.clean(details);
            this.#detailsRoom -= details.length;
        }
        if (file)
            Object.assign(test, { file, line });
        if (properties)
            test.properties = properties.map(([name, value]) => [this.clean(name), this.clean(value)]);
    }
    #test(index) {
        const test = this.tests[index];
        if (!test)
            throw new Error(`there is no test number ${index}`);
        return test;
    }
}
function round(seconds) {
    return Math.round(Math.max(0, seconds) * 1e4) / 1e4;
}

// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(1260);
// EXTERNAL MODULE: ./src/ports/paths.ts
var paths = __webpack_require__(7368);
;// CONCATENATED MODULE: ./src/run/checkout.ts



async function headOf(cwd) {
    try {
        // In a `container:` job the checkout belongs to another user.
        const args = ['-c', 'safe.directory=*', 'rev-parse', '--verify', '--quiet', 'HEAD'];
        return (await (0,exec/* getExecOutput */.H)('git', args, { cwd, silent: true })).stdout.trim();
    }
    catch {
        return null;
    }
}
/** The commit that is checked out, where there is one. A checkout with a `path` is found by the working directory. */
async function checkedOutCommit(workspace, workingDirectory = '.') {
    const cwd = (0,external_node_path_.resolve)(workspace, workingDirectory);
    return ((await headOf(workspace)) ?? (cwd !== workspace && (0,paths/* isInside */.FK)(cwd, workspace) && (0,paths/* isFolder */.lQ)(cwd) ? headOf(cwd) : null));
}

// EXTERNAL MODULE: ./src/run/environment.ts
var environment = __webpack_require__(1276);
// EXTERNAL MODULE: ./src/results/folder.ts
var folder = __webpack_require__(164);
// EXTERNAL MODULE: ./src/results/verdict.ts
var verdict = __webpack_require__(1999);
;// CONCATENATED MODULE: ./src/run/recorder.ts





const CHECKPOINT_SECONDS = 2;
// At most this share of the time goes to checkpoints, however many tests there are.
const CHECKPOINT_SHARE = 0.01;
/** Keeps a job's results on disk from its start, since a killed job gets no last word. */
class Recorder {
    folder;
    device = null;
    #identity;
    #ledger;
    #host;
    #started;
    #cancelTimer;
    constructor(identity, ledger, host, wantedFolder) {
        this.#identity = identity;
        this.#ledger = ledger;
        this.#host = host;
        this.#started = host.clock.now();
        const shard = { ...identity, run_attempt: host.runAttempt };
        this.folder = folder/* ResultsFolder */.h.open(wantedFolder, host.temp, shard);
        this.#checkpoint();
        host.announceResults?.(this.folder.path, (0,artifact_name/* artifactName */.C)(shard));
    }
    get seconds() {
        return Math.round((this.#host.clock.now() - this.#started) * 1000) / 1000;
    }
    addError(error) {
        const { status = 'setup', ...problem } = (0,errors/* explain */.WE)(error);
        this.#ledger.addProblem({ status, ...problem });
    }
    /** Writes the verdict as it stands. It may be called again. */
    conclude() {
        this.#cancelTimer?.();
        const judged = () => this.#result((0,verdict/* verdict */.WJ)(this.#ledger.problems, this.#ledger.tests));
        try {
            this.folder.write(judged());
        }
        catch (error) {
            this.addError(error);
        }
        return judged();
    }
    #checkpoint() {
        const { clock, log } = this.#host;
        const before = clock.now();
        try {
            this.folder.write(this.#result('unfinished'));
        }
        catch (error) {
            log.info(`The results so far could not be saved: ${(0,errors/* messageOf */.bD)(error)}`);
        }
        const pause = Math.max(CHECKPOINT_SECONDS, (clock.now() - before) / CHECKPOINT_SHARE);
        this.#cancelTimer = clock.after(pause, () => this.#checkpoint());
    }
    #result(status) {
        const { plan_id, sha, ...shard } = this.#identity;
        const { runAttempt, runner } = this.#host;
        const { collected, problems, warnings, tests } = this.#ledger;
        const head = {
            version: model/* RESULT_VERSION */.Rr,
            plan_id,
            sha,
            run_attempt: runAttempt,
            ...shard,
            status,
            runner,
            seconds: this.seconds,
        };
        return { ...head, device: this.device, collected, problems: (0,verdict/* worstFirst */.md)(problems), warnings, tests };
    }
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(5634);
;// CONCATENATED MODULE: ./src/run/repeat.ts




// These say how the action was called, or what the job below says better.
const LEFT_OUT = new Set([
    'mode',
    'flavor',
    'plan',
    'change_report',
    'results_dir',
    'worker_group',
    'total_workers',
    'is_scheduled_run',
]);
/** One flag for what the planner and the run were each given. Only `env` merges. */
function layered(name, ...typed) {
    const texts = typed.flatMap((text) => text?.trimEnd() || []);
    if (name !== 'env' || texts.length < 2 || texts.some((text) => text.trim() === 'null'))
        return texts.at(-1);
    return JSON.stringify(Object.assign({}, ...texts.map((text) => (0,values/* readInput */.R5)(name, kinds/* variables */.Ee, text))));
}
/** The command that does the same job in a terminal. Undefined where a plan could not say how it was made. */
function repeatCommand(inputs, { shard, isScheduledRun, weigh }, plan, redact) {
    if (plan && !plan.inputs)
        return undefined;
    const given = Object.keys(settings_inputs/* ROOT_INPUTS */.lv).flatMap((name) => {
        const value = LEFT_OUT.has(name) ? undefined : layered(name, plan?.inputs?.[name], inputs[name]);
        return value ? [(0,settings_inputs/* flagOf */.iP)(name), redact(value)] : [];
    });
    // Without the plan's timings the same shard would hold other tests, so the whole flavor is run.
    const shards = shard.total_workers > 1 && !(plan && weigh)
        ? ['--worker-group', String(shard.worker_group), '--total-workers', String(shard.total_workers)]
        : [];
    return ['accel-test', 'run', shard.flavor, ...given, ...shards, ...(isScheduledRun ? ['--is-scheduled-run'] : [])]
        .map(shlex/* quote */.hD)
        .join(' ');
}

;// CONCATENATED MODULE: ./src/run/requested.ts



/** A comment's run checks out the default branch unless told otherwise, and that would pass for the pull request. */
async function checkRequestedCommit({ sha }, { settings }, { workspace, log }) {
    const found = await checkedOutCommit(workspace, settings.working_directory);
    if (found === null)
        log.warning(`The workspace is no git repository, so nothing shows that this run tests ${sha}.`);
    else if (found !== sha) {
        throw new errors/* UserError */.yo(`The checkout is commit ${found}, but the request is for ${sha}. Give actions/checkout the bot's sha output as its ref.`);
    }
}
/** For a fork's code. */
function withoutSecrets({ job, host }) {
    const names = (0,environment/* secretNames */.XG)(job.settings);
    const without = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
    host.log.info(`This commit is a fork's, so the tests don't get ${names.join(', ')}.`);
    return {
        job: { ...job, settings: { ...job.settings, env: without(job.settings.env) } },
        host: { ...host, env: without(host.env) },
    };
}

// EXTERNAL MODULE: ./src/runtime/lease.ts
var runtime_lease = __webpack_require__(7834);
;// CONCATENATED MODULE: ./src/suites/context.ts
function warn({ ledger, log }, message) {
    const clean = ledger.clean(message);
    if (ledger.warnings.includes(clean))
        return;
    ledger.warnings.push(clean);
    log.warning(clean);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(6466);
;// CONCATENATED MODULE: ./src/results/kept-files.ts



/** A results folder inside the workspace is open to the tests, so a link found on the way is removed, never followed. */
function makeFolder(path) {
    if ((0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink())
        (0,external_node_fs_.rmSync)(path);
    (0,external_node_fs_.mkdirSync)(path, { recursive: true });
}
function partsOf(name) {
    return name.split('/').filter((part) => !/^\.{0,2}$/.test(part));
}
/** Whether a file of that name would replace nothing, and has no file where it needs a folder. */
function isFreeName(filesFolder, name) {
    let path = filesFolder;
    for (const part of ['', ...partsOf(name)]) {
        path = (0,external_node_path_.join)(path, part);
        const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
        if (!stats || stats.isSymbolicLink())
            return true;
        if (!stats.isDirectory())
            return false;
    }
    return false;
}
/** Writes a regular file of our own below the results' `files/`, and nowhere else, whatever `name` holds. */
async function writeKept(filesFolder, name, content, { mode = 0o644, signal } = {}) {
    let path = filesFolder;
    for (const part of partsOf(name)) {
        makeFolder(path);
        path = (0,external_node_path_.join)(path, part);
    }
    (0,external_node_fs_.rmSync)(path, { force: true });
    const fd = (0,external_node_fs_.openSync)(path, 'wx', mode & 0o100 ? 0o755 : 0o644);
    try {
        await (0,promises_.pipeline)(content, (0,external_node_fs_.createWriteStream)(path, { fd }), { signal });
    }
    catch (error) {
        // Half a package would be published like a whole one.
        (0,external_node_fs_.rmSync)(path, { force: true });
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/run/screening.ts
// As git does it: a file is binary if it has a NUL this early.
const SNIFFED_BYTES = 8000;
// A shorter value would be found in any large file, by chance.
const SHORTEST_IN_BINARY = 8;
/** The same bytes, with a first chunk that is long enough to tell text by, however they arrived. */
async function* withWholeHead(content) {
    let head = Buffer.alloc(0);
    for await (const chunk of content) {
        if (head === undefined)
            yield chunk;
        else
            head = Buffer.concat([head, chunk]);
        if (head === undefined || head.length < SNIFFED_BYTES)
            continue;
        yield head;
        head = undefined;
    }
    if (head)
        yield head;
}
/** Looks for secrets in one file as it is copied. Text is masked. Masking would break a binary file, so that is cut off. */
class Screening {
    found;
    #secrets;
    constructor(secrets) {
        this.#secrets = secrets;
    }
    async *pass(content) {
        let filter;
        for await (const chunk of withWholeHead(content)) {
            filter ??= chunk.subarray(0, SNIFFED_BYTES).includes(0) ? this.#binaryFilter() : this.#textFilter();
            yield filter(chunk);
        }
        if (filter)
            yield filter();
    }
    #textFilter() {
        const filter = this.#secrets.redactor.stream();
        let growth = 0;
        return (chunk) => {
            const clean = filter(chunk);
            growth += clean.length - (chunk?.length ?? 0);
            if (!chunk && growth !== 0)
                this.found = 'masked';
            return clean;
        };
    }
    /** Whole values only: one line of a key file, such as its header, is in many a library. */
    #binaryFilter() {
        const values = [...this.#secrets.values]
            .filter(({ length }) => length >= SHORTEST_IN_BINARY)
            .map((value) => Buffer.from(value));
        const longest = Math.max(...values.map(({ length }) => length));
        const nothing = Buffer.alloc(0);
        let before = nothing;
        return (chunk = nothing) => {
            if (values.length === 0)
                return chunk;
            const window = Buffer.concat([before, chunk]);
            if (values.some((value) => window.includes(value)))
                this.found = 'withheld';
            before = window.subarray(-longest);
            return this.found ? nothing : chunk;
        };
    }
}

;// CONCATENATED MODULE: ./src/run/collect.ts






/** A pattern that matches a folder takes all that is in it. */
function ruleOf(typed, cwd) {
    const { base: start, glob } = picomatch_default().scan(typed.replace(/^!/, '').replace(/(?<=.)\/+$/, ''), { unescape: true });
    // What `!**/*.key` subtracts must not come in by an absolute path.
    const base = typed.startsWith('!**/') ? '/' : external_node_path_.posix.resolve(cwd, start);
    const matchesGlob = glob ? picomatch_default()([glob, `${glob}/**`], { dot: true }) : () => true;
    return {
        typed,
        base,
        isGlob: glob !== '',
        matches: (path) => (0,paths/* isInside */.FK)(path, base) && matchesGlob(external_node_path_.posix.relative(base, path)),
    };
}
/** The name that is wanted or, so that no file replaces another, the first free one that tells where it came from. */
function freeName(filesFolder, wanted, origin) {
    const name = [wanted, origin].find((candidate) => isFreeName(filesFolder, candidate));
    if (name !== undefined)
        return name;
    for (let count = 2;; count++)
        if (isFreeName(filesFolder, `${count}/${origin}`))
            return `${count}/${origin}`;
}
/** Copies files out as `cp -r` would: a file or folder under its own name, a glob's matches as they lie below its start. */
async function collect(patterns, store, destination) {
    const { filesFolder, secrets, signal } = destination;
    const rules = patterns.map((typed) => ruleOf(typed, store.cwd));
    const isWanted = (path) => !(0,paths/* isInside */.FK)(path, filesFolder) && !rules.findLast(({ matches }) => matches(path))?.typed.startsWith('!');
    const shown = (path) => ((0,paths/* isInside */.FK)(path, store.cwd) && external_node_path_.posix.relative(store.cwd, path)) || path;
    const seen = new Set();
    const haul = { files: 0, unmatched: [], links: [], unreadable: [], renamed: [], masked: [], withheld: [] };
    async function keep(path, typedName, item) {
        const wanted = secrets.redactor.text(typedName);
        const name = freeName(filesFolder, wanted, secrets.redactor.text(shown(path)).replace(/^\//, ''));
        const screening = new Screening(secrets);
        await writeKept(filesFolder, name, screening.pass(item.open()), { mode: item.mode, signal });
        if (screening.found)
            haul[screening.found].push(shown(path));
        if (screening.found === 'withheld')
            return (0,external_node_fs_.rmSync)(external_node_path_.posix.join(filesFolder, name));
        if (name !== wanted)
            haul.renamed.push(`${shown(path)} as ${name}`);
        haul.files++;
    }
    for (const { typed, base, isGlob, matches } of rules.filter((rule) => !rule.typed.startsWith('!'))) {
        const twins = [];
        let hasMatch = false;
        for await (const item of store.read(base)) {
            signal.throwIfAborted();
            const path = external_node_path_.posix.join(base, item.name);
            if (!matches(path) || !isWanted(path))
                continue;
            const name = isGlob ? item.name : external_node_path_.posix.join(external_node_path_.posix.basename(base), item.name);
            hasMatch = true;
            if (item.kind === 'link')
                haul.links.push(path);
            else if (seen.has(path))
                continue;
            else if (item.kind === 'file')
                await keep(path, name, item);
            else if (item.kind === 'twin')
                twins.push([path, name]);
            else
                haul.unreadable.push(shown(path));
            if (item.kind !== 'link')
                seen.add(path);
        }
        // Docker locks the container for as long as a copy lasts, so a second one must wait for the first to end.
        for (const [path, name] of twins)
            for await (const twin of store.read(path))
                if (twin.kind === 'file')
                    await keep(path, name, twin);
        if (!hasMatch)
            haul.unmatched.push(typed);
    }
    // One that was also named by itself has been followed.
    const isFollowed = (link) => rules.some(({ base }) => base === link);
    return { ...haul, links: [...new Set(haul.links)].filter((link) => !isFollowed(link)).map(shown) };
}

;// CONCATENATED MODULE: ./src/run/gather.ts






/** The one entry of a build flavor that runs nothing. */
const ENTRY = 'collect';
const REMARKS = {
    links: (paths) => `collect leaves out symbolic links: ${paths}. Name one by itself to follow it.`,
    renamed: (paths) => `collect found a name taken, and kept ${paths}. Collect a folder that holds both.`,
    masked: (paths) => `collect masked a secret in its copy of ${paths}.`,
};
const LOSSES = {
    unreadable: (paths) => `collect could not read ${paths}. Make it readable, or subtract it with "!".`,
    withheld: (paths) => `collect left out ${paths}, for holding a secret. Keep the secret out, or subtract it with "!".`,
};
function said(haul, wordings) {
    return Object.entries(wordings).flatMap(([name, word]) => {
        const paths = haul[name];
        return paths.length > 0 ? [word((0,wording/* listed */.KE)(paths, 5))] : [];
    });
}
/** The `collect` step of a job, with what its outcome means for the result. */
async function gather({ settings, shard }, store, destination, { ledger, log, seconds }) {
    const haul = await collect(settings.collect, store, destination);
    log.info(`Collected ${(0,wording/* counted */.hS)(haul.files, 'file')}.`);
    // Files are a build's very result. After a failure, missing ones are no news.
    const isDue = settings.stage === 'build' && (0,verdict/* verdict */.WJ)(ledger.problems, ledger.tests) === 'passed';
    for (const message of said(haul, REMARKS))
        warn({ ledger, log }, message);
    const losses = said(haul, LOSSES);
    if (isDue && losses.length > 0)
        throw new errors/* UserError */.yo(losses.join(' '));
    for (const message of losses)
        warn({ ledger, log }, message);
    if (isDue && haul.files === 0 && shard.total_workers === 1)
        throw new errors/* UserError */.yo(`The build flavor collected nothing: no file matches ${(0,wording/* listed */.KE)(settings.collect)} from ${store.cwd}. Check collect.`);
    if (haul.unmatched.length > 0)
        warn({ ledger, log }, `collect found no file for ${(0,wording/* listed */.KE)(haul.unmatched)}.`);
    if (!(0,settings_flavor/* onlyCollects */.Qr)(settings))
        return;
    ledger.open([ENTRY], [ENTRY]);
    ledger.record(0, { outcome: 'passed', seconds: seconds() });
}

// EXTERNAL MODULE: ./src/ports/clock.ts
var ports_clock = __webpack_require__(3810);
;// CONCATENATED MODULE: ./src/run/interruption.ts



// What is left for `teardown` once the work was interrupted. A cancelled step is killed after 10 s.
const AFTERMATH_SECONDS = { cancelled: 3, timeout: 120 };
/** Aborts with an `Interruption` at the job's limit or its cancellation, and records that as a problem. */
function watchForInterruption(settings, { clock, cancelled }, ledger) {
    const interruption = new AbortController();
    const seconds = settings.timeout_minutes * 60;
    const interrupt = (status, message) => {
        ledger.addProblem({ status, message });
        interruption.abort(status);
    };
    const stopListening = (0,ports_clock/* onAbort */.u7)(cancelled, () => interrupt('cancelled', 'The job was cancelled before its work was done.'));
    const late = `The job's work passed its limit of ${(0,wording/* duration */.p0)(seconds)}. Raise timeout_minutes, or share the work with total_workers.`;
    const cancelTimer = seconds > 0 ? clock.after(seconds, () => interrupt('timeout', late)) : undefined;
    return {
        signal: interruption.signal,
        stop() {
            stopListening();
            cancelTimer?.();
        },
    };
}
/** Aborts a while after an interruption, so that `teardown` has its turn. */
function watchAftermath(interruption, { clock, cancelled }) {
    const aftermath = new AbortController();
    const undo = [];
    const cutShort = () => aftermath.abort(new errors/* UserError */.yo('The teardown script was cut short. Make it quicker.'));
    const allow = (reason) => {
        undo.push(clock.after(AFTERMATH_SECONDS[reason], cutShort));
    };
    undo.push((0,ports_clock/* onAbort */.u7)(interruption, () => allow('timeout')), (0,ports_clock/* onAbort */.u7)(cancelled, () => allow('cancelled')));
    return {
        signal: aftermath.signal,
        stop() {
            for (const step of undo)
                step();
        },
    };
}

// EXTERNAL MODULE: ./src/run/open-runtime.ts + 3 modules
var open_runtime = __webpack_require__(7758);
// EXTERNAL MODULE: ./src/run/scripts.ts
var scripts = __webpack_require__(4981);
// EXTERNAL MODULE: ./src/run/secrets.ts
var secrets = __webpack_require__(3448);
// EXTERNAL MODULE: ./src/run/show.ts
var run_show = __webpack_require__(2676);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/devices/catalogue.ts + 4 modules
var catalogue = __webpack_require__(950);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./src/ports/assets.ts
var assets = __webpack_require__(4807);
// EXTERNAL MODULE: ./src/ports/json.ts
var json = __webpack_require__(8100);
// EXTERNAL MODULE: ./src/runtime/finish.ts
var finish = __webpack_require__(2505);
// EXTERNAL MODULE: ./src/runtime/report.ts
var report = __webpack_require__(6920);
// EXTERNAL MODULE: ./src/plan/split.ts
var split = __webpack_require__(6923);
;// CONCATENATED MODULE: ./src/suites/in-turn.ts


async function attempt({ ledger, log, clock, signal }, entry, index, title) {
    const started = clock.now();
    const ended = await log.group(ledger.clean(title), entry.run);
    const seconds = clock.now() - started;
    // What we killed for a cancellation stays `not_run`: it has not failed.
    if (signal.aborted && ended.outcome !== 'passed') {
        const message = "It was running when the job's timeout_minutes passed.";
        if (signal.reason === 'timeout')
            ledger.record(index, { ...ended, outcome: 'timeout', message, seconds, isFinal: true });
        return;
    }
    const { id, outcome } = ledger.record(index, { ...ended, seconds });
    log.info(`${id}: ${outcome} in ${(0,wording/* duration */.p0)(seconds)}`);
}
/** Runs this shard's entries in their order. A retry comes at once, since a later entry may need what this one makes. */
async function runInTurn(work, entries) {
    const { settings, shard, ledger, weigh, signal } = work;
    const ids = entries.map(({ id }) => id);
    const shards = (0,split/* assignShards */.fp)(ids, shard.total_workers, 'test', weigh);
    const own = entries.filter((_, index) => shards[index] === shard.worker_group - 1);
    ledger.maxfail = settings.maxfail ?? 0;
    ledger.open(ids, own.map(({ id }) => id));
    for (const [index, entry] of own.entries()) {
        if (signal.aborted || ledger.isAtMaxfail)
            return;
        await attempt(work, entry, index, entry.id);
        while (!signal.aborted && ledger.takeRetry() !== undefined)
            await attempt(work, entry, index, `${entry.id} (retry)`);
    }
}

// EXTERNAL MODULE: ./src/suites/notebooks/find.ts
var find = __webpack_require__(6193);
;// CONCATENATED MODULE: ./src/suites/notebooks/suite.ts
















const RUNNER = 'notebooks/run_notebook.py';
const SOURCE_CHARS = 2000;
const LAST_WORDS_CHARS = 4000;
const TRACEBACK_CHARS = 20_000;
function attemptOf({ ledger, settings }, { stdout, stderr, code, timedOut }) {
    const { cell, source = '', outcome, error, details } = (0,report/* reportIn */.k)(stdout);
    if (outcome === 'passed' || outcome === 'skipped')
        return { outcome, message: error };
    const where = cell === undefined ? '' : `Cell ${cell}: `;
    const evidence = [
        cell !== undefined && `Cell ${cell}:\n${(0,wording/* shortened */.vI)(ledger.clean(source), SOURCE_CHARS)}`,
        ledger.clean(details ?? '').slice(-TRACEBACK_CHARS),
    ]
        .filter(Boolean)
        .join('\n\n');
    if (outcome)
        return { outcome, message: where + error, details: evidence };
    const cause = timedOut
        ? `the notebook passed its limit of ${(0,wording/* duration */.p0)(settings.test_timeout_seconds)} (test_timeout_seconds).`
        : `its process ended with exit code ${code}. ${(0,wording/* lastLine */.fM)(stderr)}`;
    return { outcome: timedOut ? 'timeout' : 'crashed', message: where + cause, details: evidence };
}
/** Secrets are removed string by string, so that the copy stays valid JSON. */
async function keepCopy({ runtime, ledger, filesFolder }, path, copy) {
    for await (const item of runtime.read(copy)) {
        if (item.kind !== 'file')
            continue;
        const clean = (_, value) => {
            if (typeof value === 'string')
                return ledger.clean(value);
            return (0,json/* isMapping */.p)(value)
                ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [ledger.clean(key), inner]))
                : value;
        };
        const text = JSON.stringify(await (0,consumers_.json)(item.open()), clean, 1);
        await writeKept(filesFolder, `notebooks/${path.replace(/(?<=^|\/)\.\.(?=\/)/g, '__')}`, external_node_stream_.Readable.from([text, '\n']));
    }
}
async function runNotebook(context, path, folder) {
    const { settings, runtime, launch, workspace, log, clock, signal, show } = context;
    const seconds = settings.test_timeout_seconds;
    const copy = `${folder}/executed.ipynb`;
    const child = runtime.start([...(0,shlex/* split */.lD)(settings.python), `${runtime.scratch}/${RUNNER}`, path, copy], launch);
    const finished = await (0,finish/* finish */.O)(child, { clock, signal, seconds, showStderr: show });
    // What a notebook left running would hold the device against the next.
    await child.kill();
    await keepCopy(context, path, copy).catch((error) => warn(context, `The executed copy of ${path} is not kept: ${(0,errors/* messageOf */.bD)(error)}`));
    const source = (0,external_node_path_.resolve)(launch.cwd, path);
    const file = (0,paths/* isInside */.FK)(source, workspace) && (0,external_node_fs_.existsSync)(source) ? (0,external_node_path_.relative)(workspace, source) : undefined;
    const attempt = attemptOf(context, finished);
    if (attempt.details && !signal.aborted)
        await log.output(Buffer.from(`${attempt.details}\n`));
    // Without a traceback, the last output is the best clue. The log has shown it already.
    const lastWords = attempt.outcome === 'crashed' || attempt.outcome === 'timeout' ? finished.stderr : '';
    return {
        ...attempt,
        details: [attempt.details, lastWords.trim().slice(-LAST_WORDS_CHARS)].filter(Boolean).join('\n\n'),
        file,
    };
}
async function runNotebooks(context) {
    const paths = await (0,find/* findNotebooks */.Y)(context);
    await context.runtime.put({ [RUNNER]: (0,assets/* asset */.L)(`suites/${RUNNER}`) });
    // A folder for each go, so that one that dies early is not given the copy of the one before.
    let goes = 0;
    const folder = () => `${context.runtime.scratch}/notebooks/${++goes}`;
    await runInTurn(context, paths.map((path) => ({ id: path, run: () => runNotebook(context, path, folder()) })));
}

// EXTERNAL MODULE: ./src/devices/memory.ts
var memory = __webpack_require__(6032);
;// CONCATENATED MODULE: ./src/devices/placement.ts




function groupsOf({ deviceType, ids }, size) {
    if (ids === undefined) {
        throw new errors/* UserError */.yo(`Processes can't be pinned, since nothing counted the ${deviceType} devices. Set device_count.`);
    }
    if (size > ids.length) {
        throw new errors/* UserError */.yo(`devices_per_process is ${size}, but the runner has ${(0,wording/* counted */.hS)(ids.length, 'device')}. Lower it, or use a larger runner.`, { status: 'infrastructure' });
    }
    return Array.from({ length: Math.floor(ids.length / size) }, (_, group) => ids.slice(group * size, (group + 1) * size));
}
function placeUnpinned({ processes, devicesPerProcess }, hardware, env) {
    const { deviceType, cores } = hardware;
    const automatic = (0,catalogue/* isCpu */.b)(deviceType) ? cores : 1;
    const count = processes === 'auto' ? automatic : processes;
    const slots = Array.from({ length: count }, () => (0,memory/* memoryShare */.xC)(env, count, false));
    const wantsPins = !(0,catalogue/* isCpu */.b)(deviceType) && (processes === 'auto' || typeof devicesPerProcess === 'number');
    const warning = `Processes are not pinned: device_type ${deviceType} has no known pinning variable.`;
    return { slots, warning: wantsPins ? warning : undefined };
}
/** Decides how many processes run, and which devices and how much of their memory each gets. */
function place({ processes, devicesPerProcess }, hardware, env) {
    const accelerator = (0,catalogue/* acceleratorOf */.l)(hardware.deviceType);
    if (!accelerator)
        return placeUnpinned({ processes, devicesPerProcess }, hardware, env);
    const size = devicesPerProcess ?? (processes === 'auto' ? 1 : 'all');
    const pins = size === 'all' ? [{}] : groupsOf(hardware, size).map(accelerator.pin);
    const wanted = processes === 'auto' ? pins.length : processes;
    const count = accelerator.isShareable ? wanted : Math.min(wanted, pins.length);
    const slots = Array.from({ length: count }, (_, slot) => {
        const group = slot % pins.length;
        return { ...pins[group], ...(0,memory/* memoryShare */.xC)(env, Math.ceil((count - group) / pins.length), true) };
    });
    if (count < wanted) {
        const running = (0,wording/* counted */.hS)(count, 'process', 'processes');
        return {
            slots,
            warning: `Running ${running}, not ${wanted}: only one can use a TPU chip. See devices_per_process.`,
        };
    }
    const total = hardware.ids?.length ?? 0;
    const idle = processes === 'auto' && size !== 'all' ? total % size : 0;
    const warning = `${idle} of the ${total} devices will be idle, since devices_per_process is ${size}.`;
    return { slots, warning: idle > 0 ? warning : undefined };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/settings/marker.ts
var marker = __webpack_require__(427);
// EXTERNAL MODULE: ./src/runtime/tail.ts
var runtime_tail = __webpack_require__(1788);
;// CONCATENATED MODULE: ./src/suites/pytest/process.ts


const NEWLINE = 0x0a;
// Starts each event. Other lines come from whatever ran before the warden, such as a wrapper around Python.
const EVENT_MARK = 0x1e;
// The warden waits 1 s for the stacks. Past this it is stuck itself.
const WARDEN_SECONDS = 3;
/** Hands on the events in a stream, and yields its other lines. */
async function* siftEvents(stream, onEvent) {
    let open = [];
    for await (const chunk of stream) {
        let start = 0;
        for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
            const piece = chunk.subarray(start, end + 1);
            const line = open.length > 0 ? Buffer.concat([...open.splice(0), piece]) : piece;
            start = end + 1;
            const event = line[0] === EVENT_MARK ? parse(line) : undefined;
            if (event)
                onEvent(event);
            else if (line.length > 1 && line[0] !== EVENT_MARK)
                yield line;
        }
        if (start < chunk.length)
            open.push(chunk.subarray(start));
        if (open[0] && open[0][0] !== EVENT_MARK) {
            yield Buffer.concat(open);
            open = [];
        }
    }
}
function parse(line) {
    try {
        return JSON.parse(line.toString('utf8', 1));
    }
    catch {
        // A kill cut it short. Its test then has no `done`, and counts as crashed.
        return undefined;
    }
}
/** Speaks to the warden that `child` runs. */
function connect(child, onEvent, { show, clock }, prefix) {
    const tail = new runtime_tail/* Tail */.P();
    const keep = async (stream) => {
        for await (const chunk of show(stream, prefix))
            tail.add(chunk);
    };
    let hasReported = false;
    const events = siftEvents(child.stdout, (event) => {
        hasReported ||= event.type === 'exit' || event.type === 'unfit';
        onEvent(event);
    });
    let abandon = (_) => undefined;
    let cancelTimer;
    const abandoned = new Promise((resolve) => {
        abandon = resolve;
    });
    const ended = Promise.race([Promise.all([child.exited, keep(events), keep(child.stderr)]), abandoned]).then(async ([code]) => {
        cancelTimer?.();
        // Without its warden, pytest may live on.
        if (!hasReported)
            await child.kill();
        child.stdin.end();
        return { code, logTail: (0,external_node_util_.stripVTControlCharacters)(tail.text) };
    });
    return {
        send: (command) => void child.stdin.write(`${JSON.stringify(command)}\n`),
        kill() {
            child.stdin.write('kill\n');
            cancelTimer ??= clock.after(WARDEN_SECONDS, () => abandon([137]));
        },
        ended,
    };
}

;// CONCATENATED MODULE: ./src/suites/pytest/launch.ts






const MODULES = [
    '__init__',
    'channel',
    'coverage_report',
    'describe',
    'measuring',
    'options',
    'plugin',
    'sharing',
    'warden',
];
/** Copies the plugin to where the tests run. */
function installPlugin(runtime) {
    const files = MODULES.map((name) => [`python/accel_test/${name}.py`, (0,assets/* asset */.L)(`suites/pytest/accel_test/${name}.py`)]);
    return runtime.put({ ...Object.fromEntries(files), 'coverage/.keep': '' });
}
function pluginCommand({ settings, runtime }, module) {
    return [...(0,shlex/* split */.lD)(settings.python), `${runtime.scratch}/python/accel_test/${module}.py`];
}
/** Starts pytest processes, each with the variables of its slot. */
function launcher(context, slots, followsProjectProcesses) {
    const { settings, runtime, launch, shard } = context;
    const { scratch } = runtime;
    const isShared = slots.length > 1;
    const command = [...pluginCommand(context, 'warden'), ...(0,marker/* extractMarkers */.fh)(settings.pytest_args).args];
    const common = {
        marker: settings.pytest_marker,
        narrowing: (0,settings_flavor/* narrowingMarker */.c7)(settings, context.isScheduledRun),
        markerNames: (0,settings_flavor/* scheduledMarkerNames */.YK)(settings),
        followsProjectProcesses,
        isShared,
        forbidsSkips: Boolean(settings.forbid_skips),
        // pytest-randomly seeds parameters too, so shards must agree on it.
        seed: shard.total_workers > 1 ? context.seed : (0,external_node_crypto_.randomInt)(2 ** 32 - 1),
        tempParent: `${scratch}/pytest`,
    };
    const runId = (0,external_node_crypto_.randomUUID)().replaceAll('-', '');
    let started = 0;
    return (slot, onEvent) => {
        const number = started++;
        const worker = `gw${slot}`;
        const tempName = isShared || number > 0 ? `${worker}-${number}` : null;
        const orders = {
            ...common,
            isFirst: number === 0,
            coverageFile: `${scratch}/coverage/data-${number}`,
            tempName,
        };
        const xdist = {
            PYTEST_XDIST_WORKER: worker,
            PYTEST_XDIST_WORKER_COUNT: String(slots.length),
            PYTEST_XDIST_TESTRUNUID: runId,
        };
        const env = {
            ...launch.env,
            // Unless it is fixed, a set of tuples gives the same ids to different values in each process.
            PYTHONHASHSEED: /^\d+$/.exec(launch.env.PYTHONHASHSEED ?? '')?.[0] ?? String(context.seed),
            ...slots[slot],
            ...(isShared ? { ...xdist, TMPDIR: `${scratch}/${worker}` } : {}),
            ACCEL_TEST_ORDERS: JSON.stringify(orders),
        };
        return connect(runtime.start(command, { cwd: launch.cwd, env }), onEvent, context, isShared ? `[${worker}] ` : undefined);
    };
}

// EXTERNAL MODULE: ./src/results/junit.ts
var junit = __webpack_require__(6614);
;// CONCATENATED MODULE: ./src/suites/pytest/reports.ts








const WRITE_FILE = `import os, shutil, sys
os.makedirs(os.path.dirname(sys.argv[1]), exist_ok=True)
with open(sys.argv[1], "wb") as file:
    shutil.copyfileobj(sys.stdin.buffer, file)`;
/** Writes the project's `--junitxml` for all processes together, at its path beside the tests. */
async function writeProjectJunit(context, { path, prefix, name }, seconds) {
    const { runtime, settings, launch, ledger, clock, signal } = context;
    const child = runtime.start([...(0,shlex/* split */.lD)(settings.python), '-c', WRITE_FILE, path], launch);
    const input = external_node_stream_.Readable.from((0,junit/* junit */.b)({ name, prefix: prefix ?? undefined, seconds, tests: ledger.tests, problems: ledger.problems }));
    const result = await (0,finish/* finish */.O)(child, { clock, input, seconds: signal.aborted ? 2 : 120 });
    if (result.code === 0)
        return;
    ledger.addProblem({
        status: 'setup',
        message: `--junitxml ${path} can't be written: ${(0,wording/* lastLine */.fM)(result.output)}. Give a writable path.`,
    });
}
/** Combines the processes' coverage into the project's reports, and holds a whole flavor to its threshold. */
async function reportCoverage(context, options, lostProcesses) {
    const { runtime, launch, ledger, log, clock, signal, shard, show, filesFolder } = context;
    const copy = `${runtime.scratch}/coverage/combined`;
    const command = [
        ...pluginCommand(context, 'coverage_report'),
        `${runtime.scratch}/coverage`,
        copy,
        JSON.stringify(options),
    ];
    const result = await (0,finish/* finish */.O)(runtime.start(command, launch), { clock, signal, showStderr: show });
    if (signal.aborted)
        return;
    if (result.code !== 0) {
        ledger.addProblem({
            status: 'setup',
            message: `The coverage report failed: ${(0,wording/* lastLine */.fM)(result.stderr)}. Check the coverage options.`,
            details: result.stderr,
        });
        return;
    }
    const { total, threshold, isShort } = JSON.parse((0,wording/* lastLine */.fM)(result.stdout));
    if (lostProcesses > 0)
        warn(context, 'Coverage lacks what a process measured just before it crashed or was killed.');
    if (shard.total_workers > 1) {
        // Not a hidden name, which upload-artifact would leave out.
        const name = `coverage.${shard.flavor}.${shard.worker_group}`;
        for await (const item of runtime.read(copy))
            if (item.kind === 'file')
                await writeKept(filesFolder, name, item.open());
        const advice = `Its data is files/${name}: run "coverage combine" on all shards' files.`;
        if (threshold > 0)
            warn(context, `A shard can't judge the coverage threshold of ${threshold}%. ${advice}`);
        else
            log.info(`This coverage is one shard's. ${advice}`);
    }
    else if (isShort) {
        ledger.addProblem({
            status: 'failed',
            message: `Coverage is ${total}%, below the required ${threshold}%. Add tests, or lower --cov-fail-under.`,
        });
    }
    else if (threshold > 0)
        log.info(`Required test coverage of ${threshold}% reached. Total coverage: ${total}%`);
}

;// CONCATENATED MODULE: ./src/devices/poison.ts
// After these a process can't use its GPU again. Running out of memory is not one of them.
// Whole texts only: PyTorch's hint about "device-side assertions" follows harmless errors too.
const STICKY = new RegExp([
    'an illegal memory access was encountered',
    'device-side assert triggered',
    'unspecified launch failure',
    'the launch timed out and was terminated',
    'uncorrectable ECC error encountered',
    'an illegal instruction was encountered',
    'misaligned address',
    'hardware stack error',
    'operation not supported on global/shared address space',
    'invalid program counter',
    'CUDA_ERROR_(ILLEGAL_ADDRESS|ASSERT|LAUNCH_FAILED|LAUNCH_TIMEOUT|ECC_UNCORRECTABLE|ILLEGAL_INSTRUCTION|MISALIGNED_ADDRESS|HARDWARE_STACK_ERROR|INVALID_ADDRESS_SPACE|INVALID_PC)\\b',
    '(cuda|hip)Error(IllegalAddress|Assert|LaunchFailure|LaunchTimeout|ECCUncorrectable|ECCNotCorrectable|IllegalInstruction|MisalignedAddress|HardwareStackError|InvalidAddressSpace|InvalidPc)\\b',
].join('|'), 'i');
/** The sticky CUDA or HIP error in an exception's text, if it has one. */
function stickyError(exceptionText) {
    return STICKY.exec(exceptionText)?.[0];
}

;// CONCATENATED MODULE: ./src/suites/pytest/attempt.ts

// Any other outcome is a plugin's word for a round that it will repeat, such as `rerun`.
const VERDICTS = new Set(['passed', 'failed', 'skipped']);
/** Makes a skip a failure where `forbid_skips` matches its reason. */
function judgeSkip(attempt, forbidden) {
    if (attempt.outcome !== 'skipped' || !forbidden?.test(attempt.message ?? ''))
        return attempt;
    return {
        ...attempt,
        outcome: 'failed',
        message: `Skipped for a reason that forbid_skips matches: ${attempt.message}`,
        isFinal: true,
    };
}
/** Folds all that pytest says between a test's start and its end. */
class OpenAttempt {
    phase = 'setup';
    /** A sticky device error, also one that xfail or a rerun hid. */
    poison;
    /** Other tests' fixture that ended with this one. A retry would not meet it, and so proves nothing about it. */
    othersFixture;
    #isBeyondRetry = false;
    #raised;
    #failure;
    #firstRerun;
    #verdict;
    #forbiddenSubtest;
    #rounds = 1;
    #forbidden;
    constructor(forbidden) {
        this.#forbidden = forbidden;
    }
    raised(event) {
        this.#raised ??= event;
        this.poison ??= stickyError(event.text);
    }
    report(report) {
        const evidence = { report, raised: this.#raised };
        this.#raised = undefined;
        if (report.outcome === 'failed' && report.when === 'teardown' && this.othersFixture && !this.poison)
            this.#isBeyondRetry = true;
        if (!VERDICTS.has(report.outcome)) {
            this.#firstRerun ??= evidence;
            this.#verdict = undefined;
            this.#rounds++;
        }
        else if (report.outcome === 'failed')
            this.#failure ??= evidence;
        else if (!report.isSubtest)
            this.#verdict ??= report;
        else if (report.outcome === 'skipped' && this.#forbidden?.test(report.message ?? ''))
            this.#forbiddenSubtest ??= report;
    }
    /** Whether pytest counts it as failed too. */
    get hasFailed() {
        return this.#failure !== undefined;
    }
    /** A failure that came before the process died, which pytest will now never print. */
    get failureSoFar() {
        return this.#failure?.report.details;
    }
    close({ seconds, properties }) {
        const common = { seconds, properties, rounds: this.#rounds };
        const told = ({ report, raised }) => ({
            message: report.message,
            details: report.details,
            file: raised?.file,
            line: raised?.line ?? report.line ?? undefined,
        });
        // Any failed report counts: unittest reports a parent as passed after a failed subtest.
        if (this.#failure) {
            const outcome = this.#failure.report.when === 'call' ? 'failed' : 'error';
            return { ...common, ...told(this.#failure), outcome, isFinal: this.#isBeyondRetry };
        }
        const verdict = this.#forbiddenSubtest ?? this.#verdict;
        if (verdict?.xfail !== undefined)
            return { ...common, outcome: verdict.outcome === 'passed' ? 'xpassed' : 'xfailed', message: verdict.xfail };
        if (verdict?.outcome === 'skipped') {
            const line = verdict.line ?? undefined;
            return judgeSkip({ ...common, outcome: 'skipped', message: verdict.message, line }, this.#forbidden);
        }
        if (verdict?.outcome !== 'passed')
            return { ...common, outcome: 'not_run', message: 'pytest never called the test, as with --setup-only.' };
        return this.#firstRerun
            ? { ...common, ...told(this.#firstRerun), outcome: 'flaky' }
            : { ...common, outcome: 'passed' };
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/evidence.ts


// pytest's own frames are the same in every stack.
const MACHINERY = /^ {2}File ".*(\/_pytest\/|\/pluggy\/|\/accel_test\/|\/pytest\/__main__|runpy)/;
const STACK_CHARS = 12_000;
/** How a process that should have gone on came to end, completing "pytest …". */
function howItEnded(exit, interrupted, { code }) {
    if (exit?.outOfMemory)
        return 'was killed by SIGKILL: out of memory';
    if (exit?.signal === 'SIGKILL')
        return 'was killed by SIGKILL, perhaps for lack of memory';
    if (exit?.signal)
        return `was killed by ${exit.signal}`;
    if (interrupted)
        return `was stopped (${(0,wording/* firstLine */.TM)(interrupted.message ?? '').replace(/^(_pytest\.outcomes\.)?Exit\b/, 'pytest.exit')})`;
    return exit ? `exited with code ${exit.code}` : `was lost together with its parent process (exit code ${code})`;
}
/** The thread that was struck comes first, then the main one. The others follow as far as there is room. */
function tellingStacks(dump) {
    const blocks = dump
        .split('\n')
        .filter((line) => !MACHINERY.test(line) && !line.startsWith('Extension modules:'))
        .join('\n')
        .trim()
        .split(/\n{2,}/);
    const isOther = (block) => block.startsWith('Thread 0x');
    const ordered = [...blocks.filter((block) => !isOther(block)), ...blocks.filter(isOther).reverse()];
    return (0,wording/* shortened */.vI)(ordered.join('\n\n'), STACK_CHARS);
}
/** The Python stacks and the test's last output. */
function lastWords(exit, interrupted) {
    const captured = exit?.captured.trim() && `--- Captured output ---\n${exit.captured}`;
    return [interrupted?.details, tellingStacks(exit?.stacks ?? ''), captured]
        .map((part) => part?.trim())
        .filter(Boolean)
        .join('\n\n');
}
/** The innermost line of a test's file in a stack dump or a traceback. */
function lineIn(text, id) {
    const file = (0,split/* fileOf */.W7)(id);
    const frames = [...text.matchAll(/^ *File "(.*)", line (\d+)|^(\S.*?):(\d+): /gm)];
    const lines = frames
        .filter((frame) => (frame[1] ?? frame[3])?.endsWith(file))
        .map((frame) => Number(frame[2] ?? frame[4]));
    return text.includes('most recent call first') ? lines[0] : lines.at(-1);
}
/** pytest's reason for not starting, from the end of its output. */
function startupError(logTail) {
    const lines = logTail.split('\n').map((line) => line.replace(/^\[gw\d+\] /, ''));
    const cause = lines.findLast((line) => /^E {3}\w|^ERROR: (?!usage)|: error: |^\w+Error: /.test(line)) ?? (0,wording/* lastLine */.fM)(logTail);
    const conftest = /while loading conftest '(.*)'/.exec(logTail)?.[1];
    return `${conftest ? `${conftest}: ` : ''}${cause.replace(/^E {3}|^ERROR: |^.*: error: /, '').trim()}`.replace(/\.$/, '');
}
function endOfLog({ logTail }) {
    return (0,wording/* lastLines */.w$)(logTail, 40);
}

;// CONCATENATED MODULE: ./src/suites/pytest/progress.ts


const QUIET_SECONDS = 30;
const progress_MOST_TRACEBACKS = 200;
/** Says what pytest can't: how several processes are getting on, and what a process that died never printed. */
class Progress {
    isVerbose = false;
    #work;
    #isShared;
    #done = 0;
    #tenths = 0;
    #spokeAt;
    #tracebacks = 0;
    constructor(work, isShared) {
        this.#work = work;
        this.#isShared = isShared;
        this.#spokeAt = work.clock.now();
    }
    finished(slot, test, attempt, isRetry) {
        const { log, ledger, clock } = this.#work;
        if (!isRetry)
            this.#done++;
        if (!this.#isShared)
            return;
        const line = `${attempt.outcome.toUpperCase()} ${test.id} (${(0,wording/* duration */.p0)(attempt.seconds)})`;
        if (this.isVerbose || isRetry || (0,model/* isFailure */.N6)(attempt.outcome))
            this.say(slot, line);
        if ((0,model/* isFailure */.N6)(attempt.outcome))
            this.traceback(test.id, attempt);
        const tenths = Math.floor((10 * this.#done) / ledger.tests.length);
        if (tenths === this.#tenths && clock.now() - this.#spokeAt < QUIET_SECONDS)
            return;
        this.#tenths = tenths;
        this.#spokeAt = clock.now();
        const percent = String(Math.floor((100 * this.#done) / ledger.tests.length)).padStart(3);
        log.info(`[${percent}%] ${this.#done} of ${ledger.tests.length}: ${(0,model/* tally */.N4)(ledger.tests.filter(({ attempts }) => attempts > 0))}`);
    }
    say(slot, text) {
        this.#work.log.info(this.#isShared ? `[gw${slot}] ${text}` : text);
    }
    /** Counts entries that need no process. */
    skip(count) {
        this.#done += count;
    }
    traceback(id, { message, details }) {
        if (++this.#tracebacks > progress_MOST_TRACEBACKS)
            return;
        const text = details?.includes((0,wording/* firstLine */.TM)(message ?? '')) ? details : [message, details].filter(Boolean).join('\n');
        this.#work.log.info(this.#work.ledger.clean(`${'_'.repeat(8)} ${id} ${'_'.repeat(8)}\n${text}\n`));
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/queue.ts

function block(units, isSticky) {
    const heaviest = units.map(({ weight }) => weight);
    for (let at = units.length - 2; at >= 0; at--)
        heaviest[at] = Math.max(heaviest[at] ?? 0, heaviest[at + 1] ?? 0);
    return { units, next: 0, isSticky, heaviest };
}
/** Longest first, as far as that sets up no fixture twice in a process. Without weights, a file at a time. */
function blocksOf(tests, { splitBy, weigh, constraints }) {
    const units = new Map();
    const files = new Map();
    for (const { index, id, group } of tests) {
        const key = group === undefined ? (splitBy === 'test' ? `#${index}` : (0,split/* unitOf */.uF)(id, splitBy)) : `@${group}`;
        let unit = units.get(key);
        if (!unit) {
            unit = { tests: [], weight: 0 };
            units.set(key, unit);
            const file = files.get((0,split/* fileOf */.W7)(id)) ?? [];
            files.set((0,split/* fileOf */.W7)(id), file);
            file.push(unit);
        }
        unit.tests.push(index);
        unit.weight += weigh?.(id) ?? 1;
    }
    if (constraints?.keepsOrder)
        return [block([...units.values()], true)];
    const [ordered, whole] = [new Set(constraints?.ordered), new Set(constraints?.whole)];
    const longestFirst = (list) => list.sort((a, b) => b.weight - a.weight);
    const blocks = [];
    const free = [];
    for (const [file, list] of files) {
        if (!weigh || ordered.has(file))
            blocks.push(block(list, true));
        else if (whole.has(file))
            blocks.push(block(longestFirst(list), true));
        else
            free.push(list);
    }
    return [...blocks, block(longestFirst(free.flat()), false)];
}
/** Hands out work to processes as they come free. Nothing is reserved ahead, so no test waits behind a long one. */
class WorkQueue {
    #blocks;
    #current = new Map();
    /** Without `sharing`, one process takes all in collection order. */
    constructor(tests, sharing) {
        const blocks = sharing
            ? blocksOf(tests, sharing)
            : [block([{ tests: tests.map(({ index }) => index), weight: 1 }], true)];
        this.#blocks = blocks.filter(({ units }) => units[0]?.tests.length);
    }
    get isEmpty() {
        return this.#blocks.length === 0;
    }
    take(slot) {
        const chosen = this.#choose(slot);
        if (!chosen)
            return [];
        this.#current.set(slot, chosen);
        const unit = chosen.units[chosen.next++];
        if (chosen.next === chosen.units.length)
            this.#blocks = this.#blocks.filter((other) => other !== chosen);
        return unit?.tests ?? [];
    }
    /** The test that `take` would give first, if no other process is quicker. */
    peek(slot) {
        const chosen = this.#choose(slot);
        return chosen?.units[chosen.next]?.tests[0];
    }
    #choose(slot) {
        const current = this.#current.get(slot);
        if (current?.isSticky && current.next < current.units.length)
            return current;
        const lead = (a, b) => (a.heaviest[a.next] ?? 0) - (b.heaviest[b.next] ?? 0) ||
            Number(a.next === 0) - Number(b.next === 0) ||
            a.units.length - a.next - (b.units.length - b.next);
        let best = this.#blocks[0];
        for (const candidate of this.#blocks)
            if (best && lead(candidate, best) > 0)
                best = candidate;
        return best;
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/roster.ts

/** For each of the first process's tests, its index in another's collection. Ids can repeat, and go by occurrence. */
function alignment(first, other) {
    if (first.length !== other.length)
        return undefined;
    if (first.every((id, index) => id === other[index]))
        return (index) => index;
    const positions = new Map();
    for (const [index, id] of other.entries())
        positions.set(id, [...(positions.get(id) ?? []), index]);
    const indexes = first.map((id) => positions.get(id)?.shift() ?? -1);
    return indexes.includes(-1) ? undefined : (index) => indexes[index] ?? -1;
}
function difference(first, other) {
    const only = (ids, against) => {
        const known = new Set(against);
        return ((0,wording/* listed */.KE)(ids.filter((id) => !known.has(id)), 5) || 'none');
    };
    return [
        `Only among the first process's ${first.length}: ${only(first, other)}`,
        `Only among the later process's ${other.length}: ${only(other, first)}`,
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/suites/pytest/session.ts












// Each fault costs a collection. A run of them means that something shared is broken.
const MOST_FAULTS = { inARow: 15, inAll: 100 };
const XDIST_UNITS = { loadfile: 'file', loadscope: 'class' };
/** What the processes of one job share: the list of tests, the work that is left, and whether to go on. */
class Session {
    work;
    slots;
    progress;
    forbiddenSkips;
    project;
    queue;
    /** The project's `-n`, where that ended this session before it began. */
    wantedProcesses;
    lostProcesses = 0;
    /** The whole flavor, in the first process's order. */
    ids = [];
    /** For each entry of the ledger, its place in `ids`. */
    #own = [];
    #isHalted = false;
    #faults = { inARow: 0, inAll: 0 };
    constructor(work, slots) {
        this.work = work;
        this.slots = slots;
        this.progress = new Progress(work, slots > 1);
        this.forbiddenSkips = work.settings.forbid_skips ? (0,kinds/* toRegExp */.vr)(work.settings.forbid_skips) : undefined;
    }
    get isOver() {
        return (this.#isHalted || this.wantedProcesses !== undefined || this.work.signal.aborted || this.work.ledger.isAtMaxfail);
    }
    /** Starts no more tests. */
    halt(problem) {
        this.#isHalted = true;
        this.work.ledger.addProblem(problem);
    }
    idOf(index) {
        return this.ids[this.#own[index] ?? -1] ?? '';
    }
    /** Takes in a process's collection. Returns how that process numbers the ledger's entries, if it may run any. */
    admit(collection, uncollected) {
        const { ids, constraints: _, ...project } = collection;
        this.project ??= project;
        const broken = project.toleratesErrors ? [] : uncollected.filter(({ outcome }) => outcome === 'failed');
        for (const { id, message = '', details = '' } of broken.slice(0, 20)) {
            const cause = `Collecting ${id || 'the tests'} failed: ${(0,wording/* firstLine */.TM)(message).replace(/\.$/, '')}. Mend it, or leave it out with --ignore in pytest_args.`;
            this.halt({ status: 'setup', message: cause, details, ...this.placeOf(id, lineIn(details, id)) });
        }
        if (broken.length > 0 || this.isOver)
            return undefined;
        if (!this.queue)
            this.#open(collection, uncollected);
        const align = alignment(this.ids, ids);
        if (align)
            return (index) => align(this.#own[index] ?? -1);
        const message = 'Two pytest processes collected different tests. Give parameters fixed ids, without random values, times or addresses.';
        this.halt({ status: 'setup', message, details: difference(this.ids, ids) });
        return undefined;
    }
    record(index, attempt) {
        const place = (0,model/* isFailure */.N6)(attempt.outcome) || attempt.file ? this.placeOf(attempt.file ?? this.idOf(index), attempt.line) : {};
        this.work.ledger.record(index, { ...attempt, file: undefined, ...place });
    }
    /** Fails a test whose result is in, for what its process did next. */
    overturn(index, attempt) {
        const id = this.idOf(index);
        const line = attempt.line ?? lineIn(attempt.details ?? '', id);
        this.work.ledger.overturn(index, { ...attempt, ...this.placeOf(id, line) });
        this.progress.traceback(id, attempt);
    }
    /** Notes how a test left its process, and bounds the restarts. */
    noteHealth(isFault) {
        const faults = this.#faults;
        faults.inARow = isFault ? faults.inARow + 1 : 0;
        if (isFault)
            faults.inAll++;
        if (faults.inARow < MOST_FAULTS.inARow && faults.inAll < MOST_FAULTS.inAll)
            return;
        if (!this.work.ledger.tests.some(({ attempts }) => attempts === 0) && !this.work.ledger.hasRetry)
            return;
        const count = faults.inAll < MOST_FAULTS.inAll ? `${faults.inARow} tests in a row` : `${faults.inAll} tests`;
        if (!this.#isHalted)
            this.halt({
                status: 'failed',
                message: `Gave up after ${count} crashed, hung or poisoned their process. Look for a cause that they share, such as a fixture.`,
            });
    }
    /** Where an annotation goes, for a node id or a path. Tests that run from the image's copy are found in the checkout. */
    placeOf(idOrPath, line) {
        const { workspace } = this.work;
        const root = this.project?.root ?? workspace;
        const path = (0,external_node_path_.resolve)(root, (0,split/* fileOf */.W7)(idOrPath));
        if (!idOrPath || !(0,paths/* isInside */.FK)(path, workspace)) {
            const twin = (0,external_node_path_.relative)(root, path);
            return twin && (0,paths/* isInside */.FK)(path, root) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, twin)) ? { file: twin, line } : {};
        }
        return { file: (0,external_node_path_.relative)(workspace, path), line };
    }
    #open({ ids, constraints, ...project }, uncollected) {
        const { settings, shard, ledger, log, weigh } = this.work;
        if (project.onlyCollects)
            this.halt({ status: 'setup', message: 'pytest was told to --collect-only, so no test ran. Remove that option.' });
        if (project.splits > 1 && shard.total_workers > 1) {
            this.halt({
                status: 'setup',
                message: "pytest-split's --splits would drop tests from every shard. Remove it and --group; total_workers does their work.",
            });
        }
        ledger.maxfail = settings.maxfail ?? project.maxfail;
        this.progress.isVerbose = project.isVerbose;
        this.ids = ids;
        const shards = (0,split/* assignShards */.fp)(ids, shard.total_workers, settings.split_by, weigh);
        this.#own = [...ids.keys()].filter((index) => shards[index] === shard.worker_group - 1);
        const tests = this.#own.map((at, index) => ({
            index,
            id: ids[at] ?? '',
            group: project.dist === 'loadgroup' ? constraints?.groups[at] : undefined,
        }));
        // Every shard sees the modules that were skipped at import. The first reports them.
        const modules = [...new Map(uncollected.map((module) => [module.id, module])).values()];
        const ownModules = shard.worker_group === 1 ? modules : [];
        ledger.open([...ids, ...modules.map(({ id }) => id)], [...tests, ...ownModules].map(({ id }) => id));
        for (const [offset, { id, outcome, message, details }] of ownModules.entries()) {
            const attempt = {
                outcome: outcome === 'failed' ? 'error' : 'skipped',
                seconds: 0,
                message,
                details,
                isFinal: true,
            };
            const judged = judgeSkip(attempt, this.forbiddenSkips);
            this.record(tests.length + offset, (0,model/* isFailure */.N6)(judged.outcome) ? { ...judged, file: id } : judged);
        }
        this.progress.skip(ownModules.length);
        const splitBy = settings.split_by === 'test' ? (XDIST_UNITS[project.dist] ?? 'test') : settings.split_by;
        this.queue = new WorkQueue(tests, this.slots > 1 ? { splitBy, weigh, constraints } : undefined);
        const part = shard.total_workers > 1
            ? `Shard ${shard.worker_group} of ${shard.total_workers} runs ${tests.length} of `
            : 'Running ';
        const how = this.slots > 1 ? ` in ${this.slots} processes` : '';
        if (shard.total_workers > 1 || how)
            log.info(`${part}${(0,wording/* counted */.hS)(ids.length, 'test')}${how}.`);
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/ending.ts



const EXIT = { passed: 0, testsFailed: 1, nothingCollected: 5 };
function startupProblem({ work, project }, life, ending) {
    const { python } = work.settings;
    const { exit, collecting, interrupted } = life;
    const setup = (message, details) => ({ status: 'setup', message, details });
    if (life.unfit)
        return setup(`${life.unfit}. Install Python 3.9+ and pytest 7+ in the image or with install, or set python.`);
    if (!exit && (ending.code === 127 || ending.code === 126))
        return setup(`Python was not found as "${python}". Install it, or set python to the interpreter's command.`);
    const doing = collecting ? `while collecting ${collecting}` : 'while starting';
    if (life.killedFor)
        return setup(`pytest hung for ${(0,wording/* duration */.p0)(life.allowed ?? 0)} ${doing}. Look at what runs on import.`, lastWords(exit));
    if (!exit && !project)
        return setup(`"${python}" failed: ${startupError(ending.logTail)}. Check the python setting.`, endOfLog(ending));
    if (exit?.code && !interrupted && (life.finished || !collecting)) {
        return setup(`pytest could not start: ${startupError(ending.logTail)}. Check pytest_args, the pytest configuration and conftest.py.`, endOfLog(ending));
    }
    const words = lastWords(exit, interrupted) || endOfLog(ending);
    return setup(`pytest ${howItEnded(exit, interrupted, ending)} ${doing}, before any test ran. Look at what runs on import and in conftest.py.`, words);
}
/** What happened to the test that was under way, or whose fixtures were being ended. */
function fault(session, life, ending, index) {
    const { clock, signal } = session.work;
    const { running, exit, interrupted, killedFor } = life;
    const phase = running?.attempt.phase ?? 'teardown';
    const fixture = running?.attempt.othersFixture;
    const own = phase === 'call' ? 'during the test' : `during the test's ${phase}`;
    const during = fixture ? `${own}, which also ends other tests' fixture "${fixture}"` : own;
    const words = lastWords(exit, interrupted) || (killedFor ? 'No stack: every thread blocked the signal that asks for one.' : '');
    const details = [running?.attempt.failureSoFar, words].filter(Boolean).join('\n\n');
    const common = {
        seconds: running ? clock.now() - running.since : 0,
        details,
        isFinal: fixture !== undefined && !running?.attempt.poison,
        line: lineIn(words, session.idOf(index)),
    };
    if (killedFor === 'limit')
        return {
            ...common,
            outcome: 'timeout',
            message: `No end after ${(0,wording/* duration */.p0)(life.allowed ?? 0)} (${running?.hasOwnLimit ? 'pytest-timeout' : 'test_timeout_seconds'}), ${during}`,
        };
    if (!killedFor)
        return { ...common, outcome: 'crashed', message: `pytest ${howItEnded(exit, interrupted, ending)} ${during}` };
    return signal.reason === 'timeout'
        ? { ...common, outcome: 'timeout', message: "Still running at the job's timeout_minutes", isFinal: true }
        : { ...common, outcome: 'not_run', message: 'The job was cancelled during this test' };
}
/** Judges a process that had reported all its tests. Their results stand, whatever happens to the job. */
function exitProblem(session, life, ending) {
    const { exit, finished, killedFor, interrupted } = life;
    if (killedFor && !finished)
        return `pytest hung for ${(0,wording/* duration */.p0)(life.allowed ?? 0)} after its last test. Look at the session's fixtures and hooks.`;
    if (!finished || interrupted || (exit?.signal && !killedFor) || !exit) {
        return `pytest ${howItEnded(exit, interrupted, ending)} after its last test. Look at the session's fixtures and what runs at exit.`;
    }
    if (killedFor) {
        warn(session.work, 'pytest hung at exit, after all its results, and was killed. Look for a thread or process that a test leaves running.');
        session.work.log.info(session.work.ledger.clean(lastWords(exit)));
    }
    // An atexit handler may replace the status, either way.
    const isExplained = (code) => code === EXIT.passed ||
        (code === EXIT.nothingCollected && life.lastTest === undefined) ||
        (code === EXIT.testsFailed && (life.hadFailure || !!session.project?.toleratesErrors));
    const odd = [finished.status, ...(killedFor ? [] : [exit.code])].find((code) => !isExplained(code));
    return odd === undefined
        ? undefined
        : `pytest exited with code ${odd}, which no test explains. See the end of its output for the plugin or warning that did it.`;
}
/** A process that gave up early and then hung at exit is judged by why it gave up. */
function withoutLateHang(life) {
    const { finished, exit, killedFor, wasDismissed, interrupted } = life;
    if (!finished || killedFor !== 'limit' || (wasDismissed && !interrupted))
        return life;
    return { ...life, killedFor: undefined, exit: exit && { ...exit, code: finished.status, signal: null, stacks: '' } };
}
/** Accounts for a process that has ended: exit code 0 proves nothing. */
function settle(session, seen, ending) {
    const life = withoutLateHang(seen);
    const { ledger } = session.work;
    const { running, lastTest, finished } = life;
    if (session.wantedProcesses !== undefined)
        return;
    if (!finished) {
        session.lostProcesses++;
        if (session.slots === 1)
            for (const index of life.unprinted)
                session.progress.traceback(session.idOf(index), ledger.tests[index] ?? {});
    }
    if (running) {
        const attempt = fault(session, life, ending, running.index);
        session.record(running.index, attempt);
        const test = ledger.tests[running.index];
        if (test)
            session.progress.finished(life.slot, test, attempt, life.isRetry);
        if (session.slots === 1 || attempt.outcome === 'not_run')
            session.progress.traceback(session.idOf(running.index), attempt);
        if (life.killedFor !== 'interruption')
            session.noteHealth(true);
    }
    else if (life.killedFor === 'interruption' || life.wasRefused)
        return;
    else if (!life.hasCollected) {
        const problem = startupProblem(session, life, ending);
        const place = life.collecting && !finished
            ? session.placeOf(life.collecting, lineIn(problem.details ?? '', life.collecting))
            : {};
        session.halt({ ...problem, ...place });
    }
    else if (life.poison) {
        // How such a process ends says nothing new: its clean-up calls fail too.
        session.progress.say(life.slot, `The device error "${life.poison}" poisoned this process, so it was ended.`);
    }
    else if (life.wasDismissed && (finished || !life.isTearingDown)) {
        const message = exitProblem(session, life, ending);
        if (message)
            ledger.addProblem({
                status: 'failed',
                message,
                details: lastWords(life.exit, life.interrupted) || endOfLog(ending),
            });
    }
    else if (lastTest !== undefined) {
        session.overturn(lastTest, fault(session, life, ending, lastTest));
        session.noteHealth(true);
    }
    else {
        const how = life.killedFor ? 'hung' : howItEnded(life.exit, life.interrupted, ending);
        session.halt({
            status: 'setup',
            message: `pytest ${how} before its first test. Look at the hooks in conftest.py.`,
            details: lastWords(life.exit, life.interrupted),
        });
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/worker.ts



// A round trip for each test would slow quick tests; a longer list would be sent again after every failure.
const BATCH = 200;
// Importing a framework takes long whatever the tests' own limit is.
const LEAST_SECONDS_OUTSIDE_TESTS = 120;
// For a process that has reported its status: within pytest's last hooks, and after them.
const EXIT_GRACE_SECONDS = { inHooks: 15, afterHooks: 5 };
// Clean-up often waits for ever on a poisoned device, as when it ends a collective.
const POISONED_SECONDS = 30;
/** One pytest process, from its start to its end. */
class Worker {
    #session;
    #hand;
    #life;
    #uncollected = [];
    #process;
    #numbering;
    #cancelTimer;
    constructor(session, slot, hand, isRetry) {
        this.#session = session;
        this.#hand = hand;
        this.#life = {
            slot,
            isRetry,
            hasCollected: false,
            wasDismissed: false,
            isTearingDown: false,
            hadFailure: false,
            unprinted: [],
        };
    }
    async run(start) {
        const process = start(this.#life.slot, (event) => this.#handle(event));
        this.#process = process;
        this.#allowOutsideTests();
        const stopListening = (0,ports_clock/* onAbort */.u7)(this.#session.work.signal, () => this.#kill('interruption'));
        const ending = await process.ended;
        stopListening();
        this.#cancelTimer?.();
        this.#process = undefined;
        settle(this.#session, this.#life, ending);
    }
    #handle(event) {
        const life = this.#life;
        if (!this.#process)
            return;
        // Once a test is found guilty of a hang, nothing that slips out before the kill may change the story.
        if (life.killedFor === 'limit' && event.type !== 'exit')
            return;
        if (event.type === 'start')
            this.#begin();
        else if (event.type === 'phase' && life.running)
            life.running.attempt.phase = event.phase;
        else if (event.type === 'phase')
            life.isTearingDown = true;
        else if (event.type === 'ending' && life.running)
            life.running.attempt.othersFixture = event.fixture;
        else if (event.type === 'limit')
            this.#limitTest(event.seconds);
        else if (event.type === 'raised')
            life.running?.attempt.raised(event);
        else if (event.type === 'report')
            life.running?.attempt.report(event);
        else if (event.type === 'done')
            this.#end(event);
        else if (event.type === 'idle')
            this.#command();
        else
            this.#handleOutsideTests(event);
    }
    #handleOutsideTests(event) {
        const life = this.#life;
        const session = this.#session;
        if (event.type === 'collecting')
            life.collecting = event.id;
        else if (event.type === 'uncollected')
            this.#uncollected.push(event);
        else if (event.type === 'processes')
            session.wantedProcesses = event.count;
        else if (event.type === 'unfit')
            life.unfit = event.reason;
        else if (event.type === 'interrupted')
            life.interrupted ??= event;
        else if (event.type === 'exit')
            life.exit = event;
        else if (event.type === 'collected') {
            life.hasCollected = true;
            this.#numbering = session.admit(event, this.#uncollected);
            life.wasRefused = !this.#numbering || event.onlyCollects;
        }
        else if (event.type === 'halted') {
            life.wasRefused = true;
            session.halt({
                status: 'failed',
                message: `A plugin stopped pytest: ${event.reason}. Mend that cause; the tests after it did not run.`,
            });
        }
        else if (event.type === 'teardown-failed' && life.lastTest !== undefined && !life.poison) {
            session.overturn(life.lastTest, { ...event, outcome: 'error', seconds: 0 });
        }
        if (event.type === 'collecting' || event.type === 'collected')
            this.#allowOutsideTests();
        if (event.type === 'finished') {
            life.finished = event;
            this.#allow(event.isLast ? EXIT_GRACE_SECONDS.afterHooks : EXIT_GRACE_SECONDS.inHooks);
        }
    }
    #command() {
        const { queue, isOver, slots, work } = this.#session;
        const { slot, isRetry, poison } = this.#life;
        const hand = this.#hand;
        const number = this.#numbering;
        const mayGoOn = number && queue && !isOver && !poison && (isRetry || !work.ledger.retriesComeFirst);
        if (mayGoOn && !isRetry && hand.next >= hand.tests.length)
            Object.assign(hand, { tests: queue.take(slot), next: 0 });
        // Another process may reach `maxfail` at any time.
        const size = slots > 1 && work.ledger.maxfail > 0 ? 1 : BATCH;
        const batch = mayGoOn ? hand.tests.slice(hand.next, hand.next + size) : [];
        this.#life.wasDismissed = batch.length === 0;
        this.#allowOutsideTests();
        if (!mayGoOn || batch.length === 0) {
            this.#process?.send({ run: [], successor: null, total: 0, before: 0 });
            return;
        }
        const successor = hand.tests[hand.next + batch.length] ?? (isRetry ? undefined : queue.peek(slot));
        this.#process?.send({
            run: batch.map(number),
            successor: successor === undefined ? null : number(successor),
            total: hand.tests.length,
            before: hand.next,
        });
    }
    #begin() {
        const { work, forbiddenSkips } = this.#session;
        const index = this.#hand.tests[this.#hand.next++];
        if (index === undefined)
            throw new Error('pytest started a test that it was not given');
        this.#life.running = { index, attempt: new OpenAttempt(forbiddenSkips), since: work.clock.now() };
        this.#life.isTearingDown = false;
        this.#allow(work.settings.test_timeout_seconds);
    }
    /** Whichever comes first holds: pytest-timeout's limit, or what is left of ours. */
    #limitTest(seconds) {
        const { running } = this.#life;
        const { settings, clock } = this.#session.work;
        if (!running)
            return;
        const ours = settings.test_timeout_seconds;
        const left = ours > 0 ? running.since + ours - clock.now() : Number.POSITIVE_INFINITY;
        running.hasOwnLimit = seconds > 0 && seconds < left;
        if (running.hasOwnLimit)
            this.#allow(seconds);
        else
            this.#allow(ours, Math.max(0, left));
    }
    #end(done) {
        const life = this.#life;
        const session = this.#session;
        if (!life.running)
            return;
        const { index, attempt: open } = life.running;
        const attempt = open.close(done);
        life.running = undefined;
        life.lastTest = index;
        life.poison ??= open.poison;
        session.record(index, attempt);
        session.noteHealth(open.poison !== undefined);
        const test = session.work.ledger.tests[index];
        if (test)
            session.progress.finished(life.slot, test, attempt, life.isRetry);
        if (open.hasFailed) {
            life.hadFailure = true;
            life.unprinted.push(index);
        }
        this.#allowOutsideTests();
    }
    #allowOutsideTests() {
        const limit = this.#session.work.settings.test_timeout_seconds;
        this.#allow(this.#life.poison ? POISONED_SECONDS : limit && Math.max(limit, LEAST_SECONDS_OUTSIDE_TESTS));
    }
    #allow(seconds, left = seconds) {
        this.#cancelTimer?.();
        this.#life.allowed = seconds;
        this.#cancelTimer = seconds > 0 ? this.#session.work.clock.after(left, () => this.#kill('limit')) : undefined;
    }
    #kill(reason) {
        this.#life.killedFor ??= reason;
        this.#process?.kill();
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/supervisor.ts


/** Keeps one slot busy: a fresh process after every fault, and one for each retry. */
async function fill(session, slot, start) {
    const { work, progress } = session;
    const { ledger } = work;
    const hand = { tests: [], next: 0 };
    for (let isFirst = true; !session.isOver; isFirst = false) {
        const hasTests = !session.queue?.isEmpty || hand.next < hand.tests.length;
        const retry = !hasTests || ledger.retriesComeFirst ? ledger.takeRetry() : undefined;
        if (retry !== undefined) {
            progress.say(slot, `Retrying ${ledger.tests[retry]?.id} in a fresh process.`);
            await new Worker(session, slot, { tests: [retry], next: 0 }, true).run(start);
        }
        else if (hasTests) {
            if (!isFirst)
                progress.say(slot, 'Going on in a fresh process.');
            await new Worker(session, slot, hand, false).run(start);
        }
        else
            return;
    }
}
/** Runs this shard's tests in `slots` processes at a time, and leaves one outcome for each in the ledger. */
async function supervise(work, slots, start) {
    const session = new Session(work, slots);
    await Promise.all(Array.from({ length: slots }, (_, slot) => fill(session, slot, start)));
    return session;
}

;// CONCATENATED MODULE: ./src/suites/pytest/suite.ts






function superviseIn(context, processes) {
    const demand = { processes: processes ?? 1, devicesPerProcess: context.settings.devices_per_process };
    const { slots, warning } = place(demand, context.hardware, context.launch.env);
    if (warning)
        warn(context, warning);
    return supervise(context, slots.length, launcher(context, slots, processes === undefined));
}
async function runPytest(context) {
    const { settings, runtime, ledger, clock, signal } = context;
    const started = clock.now();
    await installPlugin(runtime);
    const first = await superviseIn(context, settings.processes);
    const { project, ids, queue, lostProcesses } = first.wantedProcesses === undefined ? first : await superviseIn(context, first.wantedProcesses);
    if (!project)
        return;
    if (queue && ids.length === 0 && !settings.allow_empty) {
        const args = settings.pytest_args.join(' ');
        const choosers = [project.marker && `the marker "${project.marker}"`, args && `the arguments ${(0,wording/* quoted */.TL)(args)}`];
        const by = choosers.filter(Boolean).join(' and ');
        const reason = ledger.tests.find(({ outcome }) => outcome === 'skipped')?.message;
        const skipped = ledger.collected?.count
            ? `, and modules were skipped at import${reason ? `, as with "${reason}"` : ''}`
            : '';
        ledger.addProblem({
            status: 'setup',
            message: `No test was selected${by && ` by ${by}`}${skipped}. Check pytest_marker, pytest_args and that the repository is checked out, or set allow_empty: true.`,
        });
    }
    if (project.coverage && ids.length > 0 && !signal.aborted)
        await reportCoverage(context, project.coverage, lostProcesses);
    if (project.junit)
        await writeProjectJunit(context, project.junit, clock.now() - started);
}

// EXTERNAL MODULE: ./src/runtime/script.ts
var script = __webpack_require__(9801);
;// CONCATENATED MODULE: ./src/suites/steps.ts





const DETAIL_LINES = 40;
const DEADLY = ['SIGILL', 'SIGABRT', 'SIGBUS', 'SIGFPE', 'SIGKILL', 'SIGSEGV'];
async function runStep({ runtime, launch, clock, signal, show }, step) {
    const seconds = (step.timeout_minutes ?? 0) * 60;
    const { code, output, timedOut, lacksBash, kill } = await (0,script/* runScript */.j)(runtime, step.run, launch, {
        clock,
        signal,
        seconds,
        showStderr: show,
    });
    if (lacksBash)
        throw new errors/* UserError */.yo('Steps need bash, which was not found. Add it to the image.');
    if (code === 0)
        return { outcome: 'passed' };
    // A launcher's workers would hold the device against the retry and the later steps.
    await kill();
    const details = (0,wording/* lastLines */.w$)(output, DETAIL_LINES);
    if (timedOut)
        return { outcome: 'timeout', message: `It passed its limit of ${(0,wording/* duration */.p0)(seconds)} (timeout_minutes).`, details };
    const killer = DEADLY.find((name) => external_node_os_.constants.signals[name] === code - 128);
    const said = (0,wording/* lastLine */.fM)(output);
    const message = `${killer ? `Killed by ${killer}` : `Exit code ${code}`}${said && `: ${said}`}`;
    return { outcome: killer ? 'crashed' : 'failed', message, details };
}
/** Each step starts from what `setup` left, so that it does the same in any shard and on a retry. */
function runSteps(context) {
    const entries = (context.settings.steps ?? []).map((step) => ({ id: step.name, run: () => runStep(context, step) }));
    return runInTurn(context, entries);
}

;// CONCATENATED MODULE: ./src/suites/choose.ts



function suiteOf({ steps, notebooks }) {
    if (steps)
        return runSteps;
    return notebooks ? runNotebooks : runPytest;
}

// EXTERNAL MODULE: ./src/run/device-probe.ts
var device_probe = __webpack_require__(4964);
;// CONCATENATED MODULE: ./src/run/framework-check.ts









// A cold import from a network disk can take minutes.
const ANSWER_SECONDS = 300;
// The build is right, but the device is taken or broken.
const RUNNERS_FAULT = /TPU is already in use|libtpu multi-process lockfile|open iommu group|busy or unavailable|CUDA_ERROR_(SYSTEM_|DEVICE_UNAVAILABLE|ECC|UNKNOWN)|CUDA unknown error|CUDA driver initialization failed|system not yet initialized|uncorrectable ECC/i;
/** In a process of its own, which has ended before the tests start: it would hold a TPU's lock. */
async function ask(site, name, platform) {
    const { settings, runtime, launch, clock, signal } = site;
    const command = [...(0,shlex/* split */.lD)(settings.python), '-c', (0,assets/* asset */.L)('devices/frameworks.py'), name, platform];
    const env = { ...launch.env, XLA_PYTHON_CLIENT_PREALLOCATE: 'false' };
    const result = await (0,finish/* finish */.O)(runtime.start(command, { ...launch, env }), { clock, signal, seconds: ANSWER_SECONDS });
    signal.throwIfAborted();
    if (result.timedOut)
        throw (0,device_probe/* brokenRunner */.Wf)(site, `${name} hung for ${(0,wording/* duration */.p0)(ANSWER_SECONDS)} while looking for the device`, result.stderr);
    const { code, stdout, stderr } = result;
    const exit = [`exit code ${code}`, (0,wording/* lastLine */.fM)(stderr)].filter(Boolean).join(': ');
    const blank = { name, stderr, installed: false, version: 'unknown', count: 0 };
    const told = (0,report/* reportIn */.k)(stdout);
    if (told.installed !== undefined)
        return { ...blank, error: code === 0 ? undefined : exit, ...told };
    // With no Python there is no framework. Work that needs one says so itself.
    if (code === 127 && !settings.frameworks)
        return blank;
    throw new errors/* UserError */.yo(`${settings.python} could not be started to look for ${name} (${exit}). Check python and setup.`, {
        details: stderr,
    });
}
function cure({ settings, launch }, answers) {
    const isJaxOnCpu = /^cpu\b/.test(launch.env.JAX_PLATFORMS ?? '') && !(0,catalogue/* isCpu */.b)(settings.device_type);
    if (isJaxOnCpu && answers.some(({ name, installed }) => name === 'jax' && installed))
        return `JAX_PLATFORMS is ${launch.env.JAX_PLATFORMS}: remove it from env, the runner or the image.`;
    if (answers.some(({ count }) => count > 0))
        return 'Check what hides the others from it, or lower device_count.';
    if (answers.every(({ installed }) => !installed))
        return 'Add it to the image or to install, or change frameworks.';
    return `Install a build for ${settings.device_type}, not a CPU-only one, or change frameworks.`;
}
function blind(site, answers, needed) {
    const { device_type } = site.settings;
    const told = answers.map(({ name, installed, version, count, error }) => {
        if (!installed)
            return `${name} is not installed`;
        const seen = count === 0 ? `no ${device_type} device` : `${(0,wording/* counted */.hS)(count, `${device_type} device`)} of ${needed}`;
        const framework = version === 'unknown' ? name : `${name} ${version}`;
        return `${framework} sees ${seen}${error ? ` (${(0,wording/* shortened */.vI)((0,wording/* firstLine */.TM)(error), 300)})` : ''}`;
    });
    const details = answers.flatMap(({ error, stderr }) => [error, stderr.trim()].filter(Boolean)).join('\n') || undefined;
    if (RUNNERS_FAULT.test(details ?? ''))
        return (0,device_probe/* brokenRunner */.Wf)(site, told.join('; '), details);
    return new errors/* UserError */.yo(`${told.join('; ')}. ${cure(site, answers)}`, { details });
}
/** The second half of the device check: the tests' own Python must see the device. */
async function checkFrameworks(site) {
    const { device_type, device_count = 1, frameworks } = site.settings;
    const accelerator = (0,catalogue/* acceleratorOf */.l)(device_type);
    if ((0,device_probe/* checkMode */.es)(site.settings) === 'off' || (!accelerator && !frameworks))
        return [];
    const platform = accelerator?.platform ?? ((0,catalogue/* isCpu */.b)(device_type) ? 'cpu' : 'other');
    const needed = platform === 'cpu' ? 1 : device_count;
    const answers = [];
    for (const name of frameworks ?? declaration/* FRAMEWORKS */.i) {
        const answer = await ask(site, name, platform);
        if (frameworks || answer.installed)
            answers.push(answer);
        if (!frameworks && answer.count >= needed)
            break;
    }
    const failing = answers.filter(({ count }) => !(count >= needed));
    if (failing.length > 0 && (frameworks || failing.length === answers.length))
        throw blind(site, failing, needed);
    return answers.map(({ name, version, count }) => ({ name, version, count }));
}

;// CONCATENATED MODULE: ./src/run/shortfall.ts



/** Why work that ended with no problem still can't be green: green means it ran. */
function shortfall({ settings, shard }, ledger) {
    const { tests, problems, collected } = ledger;
    if (problems.length > 0)
        return undefined;
    if (!collected)
        return { status: 'setup', message: 'Nothing was collected, and no reason was given. Please report this.' };
    const unrun = tests.filter(({ outcome }) => outcome === 'not_run');
    if (unrun.length > 0 && ledger.isAtMaxfail) {
        return {
            status: 'failed',
            message: `Stopped after ${(0,wording/* counted */.hS)(ledger.maxfail, 'failure')} (maxfail): ${(0,wording/* counted */.hS)(unrun.length, 'test')} did not run.`,
        };
    }
    if (unrun.length > 0) {
        return {
            status: 'setup',
            message: `${(0,wording/* counted */.hS)(unrun.length, 'test')} did not run, such as ${unrun[0]?.id}. ${unrun[0]?.message ?? ''} Check pytest_args.`,
        };
    }
    // A shard may hold nothing but skips. The gate judges the flavor as a whole.
    if (settings.allow_empty ||
        shard.total_workers > 1 ||
        tests.some(({ outcome }) => (0,model/* isPass */.YX)(outcome) || (0,model/* isFailure */.N6)(outcome)))
        return undefined;
    return { status: 'setup', message: `No test passed: ${(0,verdict/* whyNonePassed */.ns)(tests)}` };
}

;// CONCATENATED MODULE: ./src/run/work.ts












/** What a job does in its open runtime: the device checks, the scripts between them, and the suite. */
async function work(job, site, { ledger, recorder, secrets }, seed) {
    const { settings, log } = site;
    const unchecked = (0,device_probe/* uncheckedDevice */.XZ)(settings);
    if (unchecked)
        warn({ ledger, log }, unchecked);
    const probed = await (0,device_probe/* probeDevice */.fe)(site);
    recorder.device = probed.report;
    const grant = () => JSON.stringify((0,catalogue/* acceleratorOf */.l)(settings.device_type)?.granted(site.launch.env));
    const firstGrant = grant();
    await (0,scripts/* prepare */.i)(site, secrets);
    // A script may narrow the devices that the tests are given.
    const { report, ids } = grant() === firstGrant ? probed : await (0,device_probe/* probeDevice */.fe)(site);
    recorder.device = report && { ...report, frameworks: await checkFrameworks(site) };
    if (recorder.device)
        log.info(`Device: ${(0,describe/* describeDevice */.E)(recorder.device)}`);
    const hardware = { deviceType: settings.device_type, ids, cores: (0,external_node_os_.availableParallelism)() };
    const { shard, isScheduledRun, weigh } = job;
    const filesFolder = recorder.folder.files;
    await suiteOf(settings)({ ...site, shard, isScheduledRun, weigh, hardware, ledger, seed, filesFolder });
    const problem = shortfall(job, ledger);
    if (problem)
        ledger.addProblem(problem);
}
/** Failures on a device or in a container that went away meanwhile are not the tests' fault. */
async function blameRunnerIfBroken(site, { problems, tests }) {
    const status = (0,verdict/* verdict */.WJ)(problems, tests);
    if (!site || (status !== 'failed' && status !== 'setup'))
        return;
    const outage = await site.runtime.outage();
    if (outage)
        throw new errors/* UserError */.yo(`On the runner ${site.runner}, ${outage} during the job. Check its memory and its engine.`, {
            status: 'infrastructure',
        });
    if ((0,device_probe/* checkMode */.es)(site.settings) === 'auto' && tests.some(({ outcome }) => (0,model/* isFailure */.N6)(outcome)))
        await (0,device_probe/* probeDevice */.fe)(site);
}

;// CONCATENATED MODULE: ./src/run/run-job.ts















/** One job, from its start to its end. */
class JobRun {
    #job;
    #host;
    #secrets;
    #ledger;
    #recorder;
    #watch;
    #seed;
    #lease;
    #site;
    #store;
    constructor(job, host, sha, resultsDir) {
        this.#job = job;
        this.#host = host;
        this.#secrets = (0,secrets/* secretsOf */.F)(job.settings, host);
        this.#ledger = new Ledger(job.settings.retries, this.#secrets.redactor);
        this.#seed = Number.parseInt(sha?.slice(0, 7) ?? '1', 16);
        this.#recorder = new Recorder({ plan_id: job.planId ?? null, sha, ...job.shard }, this.#ledger, host, resultsDir);
        this.#watch = watchForInterruption(job.settings, host, this.#ledger);
    }
    async run() {
        await this.#attempt(() => ((0,settings_flavor/* onlyCollects */.Qr)(this.#job.settings) ? this.#onlyOpen() : this.#work()));
        await this.#attempt(() => blameRunnerIfBroken(this.#site, this.#ledger));
        if (this.#watch.signal.aborted)
            this.#recorder.conclude();
        await this.#tearDown();
        await this.#gather().catch((error) => this.#recorder.addError(error));
        this.#watch.stop();
        // Before the clean-up, which a cancelled step may not live to finish.
        const result = this.#recorder.conclude();
        await this.#release(result);
        const containerId = this.#site?.runtime.containerId;
        return {
            result,
            resultsDir: this.#recorder.folder.path,
            containerId,
            redact: (text) => this.#secrets.redactor.text(text),
        };
    }
    async #work() {
        const books = { ledger: this.#ledger, recorder: this.#recorder, secrets: this.#secrets };
        await work(this.#job, await this.#open(), books, this.#seed);
    }
    get #opening() {
        const remember = (lease) => {
            this.#lease = lease;
            this.#host.remember(lease);
        };
        const show = (0,run_show/* shower */.Z)(this.#host.log, this.#secrets.redactor);
        const { signal } = this.#watch;
        return { job: this.#job, host: this.#host, resultsDir: this.#recorder.folder.path, signal, show, remember };
    }
    async #open() {
        const site = await (0,open_runtime/* openSite */.c)(this.#opening);
        this.#site = site;
        this.#store = { read: site.runtime.read, cwd: site.launch.cwd };
        site.signal.throwIfAborted();
        return site;
    }
    async #onlyOpen() {
        this.#store = await (0,open_runtime/* openStore */.C)(this.#opening);
    }
    /** Not after a cancellation, which leaves only seconds. */
    async #gather() {
        const { log, cancelled } = this.#host;
        if (!this.#store || this.#job.settings.collect.length === 0 || cancelled.aborted)
            return;
        const destination = { filesFolder: this.#recorder.folder.files, secrets: this.#secrets, signal: cancelled };
        await gather(this.#job, this.#store, destination, {
            ledger: this.#ledger,
            log,
            seconds: () => this.#recorder.seconds,
        }).catch((error) => {
            if (!cancelled.aborted)
                throw error;
        });
    }
    async #tearDown() {
        const site = this.#site;
        if (!site?.settings.teardown)
            return;
        const aftermath = watchAftermath(this.#watch.signal, this.#host);
        try {
            await (0,scripts/* runNamedScript */.S)({ ...site, signal: aftermath.signal }, 'teardown', site.settings.teardown, this.#secrets);
        }
        catch (error) {
            // It must not hide what failed first.
            if ((0,verdict/* verdict */.WJ)(this.#ledger.problems, this.#ledger.tests) === 'passed')
                this.#recorder.addError(error);
            else
                warn({ ledger: this.#ledger, log: site.log }, (0,errors/* messageOf */.bD)(error));
        }
        aftermath.stop();
    }
    async #release({ status }) {
        const lease = this.#lease;
        if (!lease)
            return;
        const { keep_container } = this.#job.settings;
        const keep = (keep_container === 'always' || (keep_container === 'on-failure' && status !== 'passed')) &&
            status !== 'cancelled' &&
            this.#site !== undefined;
        if (await (0,runtime_lease/* release */._)(lease, this.#host, keep))
            this.#host.remember(undefined);
        else if (keep && lease.kind === 'container') {
            const { engine, container } = lease;
            this.#host.log.info(`The container is kept. Enter it with "${engine} exec -it ${container} bash". A workflow's job removes it as it ends; elsewhere run "${engine} rm -fv ${container}".`);
        }
    }
    async #attempt(step) {
        try {
            await step();
        }
        catch (error) {
            // What fails because we killed it is no news.
            if (!this.#watch.signal.aborted)
                this.#recorder.addError(error);
        }
    }
}
/** Runs a job. Whatever goes wrong after its results folder is made ends up in the result. */
async function runJob(job, host, resultsDir) {
    return new JobRun(job, host, await checkedOutCommit(host.workspace, job.settings.working_directory), resultsDir).run();
}

;// CONCATENATED MODULE: ./src/run/run-flavor.ts


















function jobOf({ flavor, shards, group, isScheduledRun, weights }, plan) {
    return {
        settings: flavor.settings,
        shard: { flavor: flavor.name, worker_group: group ?? 1, total_workers: shards },
        isScheduledRun,
        weigh: weights && (0,plan_weights/* weigher */.qM)(weights),
        planId: plan?.id,
    };
}
/** A run that could not start leaves a result like any other, under the names that it was given. */
async function refuse(error, inputs, host, resultsDir, plan) {
    const number = (text) => (/^[1-9]\d{0,3}$/.test(text?.trim() ?? '') ? Number(text) : 1);
    const shard = {
        flavor: inputs.flavor?.trim().slice(0, 100) || 'unknown',
        worker_group: number(inputs.worker_group),
        total_workers: number(inputs.total_workers),
    };
    const identity = { plan_id: plan?.id ?? null, sha: await checkedOutCommit(host.workspace), ...shard };
    const redactor = new results_redactor/* Redactor */.p();
    // The error may quote an input that holds a secret. The settings that would name them all could not be read.
    const secrets = inputs.secrets?.match(/\w+/g) ?? [];
    for (const name of (0,environment/* secretNames */.XG)({ secrets }))
        redactor.add(host.env[name] ?? '');
    const ledger = new Ledger(0, redactor);
    let recorder;
    try {
        recorder = new Recorder(identity, ledger, host, resultsDir);
    }
    catch {
        // The folder that was asked for may be the very trouble.
        recorder = new Recorder(identity, ledger, host, undefined);
    }
    recorder.addError(error);
    return {
        result: recorder.conclude(),
        resultsDir: recorder.folder.path,
        containerId: undefined,
        redact: (text) => redactor.text(text),
    };
}
/** `mode: run`. However it ends, there is a result, with outputs and a summary. */
async function runFlavor(inputs, host, occasion) {
    const typedDir = (0,settings_inputs/* ownInput */.tE)(inputs, 'results_dir');
    const wantedDir = typedDir && (0,external_node_path_.resolve)(host.workspace, typedDir);
    let settingOutputs = {};
    let command;
    let conclusion;
    let plan;
    try {
        plan = (0,plan_plan/* readPlan */.m3)(inputs.plan);
        const assignment = resolveAssignment(inputs, { ...host, occasion }, plan);
        settingOutputs = (0,matrix/* flavorOutputs */.ly)(assignment, assignment.group, assignment.isScheduledRun);
        const asked = { job: jobOf(assignment, plan), host };
        if (plan?.request)
            await checkRequestedCommit(plan.request, asked.job, host);
        const allowed = plan?.request?.allows_secrets === false ? withoutSecrets(asked) : asked;
        conclusion = await runJob(allowed.job, allowed.host, wantedDir);
        command = repeatCommand(inputs, allowed.job, plan, conclusion.redact);
    }
    catch (error) {
        conclusion = await refuse(error, inputs, host, wantedDir, plan);
    }
    const { result, resultsDir, containerId } = conclusion;
    announce(result, host.log);
    const outputs = {
        ...settingOutputs,
        status: result.status,
        ...(0,model/* countsOf */.mQ)(result.tests),
        results_dir: resultsDir,
        artifact_name: (0,artifact_name/* artifactName */.C)(result),
        container_id: containerId ?? '',
    };
    return { result, outputs, summary: runSummary(result, command) };
}


/***/ })

};
