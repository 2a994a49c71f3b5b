export const id = 865;
export const ids = [865];
export const modules = {

/***/ 9720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ cancellation)
/* harmony export */ });
/** Aborts when this process is asked to stop. The process then lives on, to write its results and clean up. */
function cancellation() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, () => controller.abort());
    return controller.signal;
}


/***/ }),

/***/ 7508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ estimatesIn),
/* harmony export */   mg: () => (/* binding */ MOST_WEIGHTS)
/* harmony export */ });
/* unused harmony export estimateOf */
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7932);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(909);


// More than this, and the slowest of 16 shards gains under 0.1%.
const MOST_WEIGHTS = 4000;
function grouped(ids, times, by) {
    const units = new Map();
    for (const [index, id] of ids.entries()) {
        const key = (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .unitOf */ .uF)(id, by);
        const unit = units.get(key) ?? { key, seconds: 0, tests: 0 };
        if (unit.tests++ === 0)
            units.set(key, unit);
        unit.seconds += times[index] ?? 0;
    }
    return [...units.values()];
}
function heaviestTests(ids, times) {
    const least = times.toSorted().at(-MOST_WEIGHTS) ?? 0;
    const entries = [];
    let ties = 0;
    ids.forEach((key, index) => {
        const seconds = times[index] ?? 0;
        if (seconds > least || (seconds === least && ties++ < MOST_WEIGHTS))
            entries.push({ key, seconds, tests: 1 });
    });
    return entries;
}
const ranked = (entries) => entries.sort((a, b) => b.seconds - a.seconds).slice(0, MOST_WEIGHTS);
function estimateOf(seconds, splitBy) {
    if (seconds.length === 0)
        return undefined;
    const ids = seconds.map((timing) => timing[0]);
    const times = new Float64Array(seconds.map((timing) => timing[1]));
    const units = ranked(splitBy === 'test' ? heaviestTests(ids, times) : grouped(ids, times, splitBy));
    // Where every test can be listed that is more exact, since a flavor may select only part of a file.
    const by = ids.length > MOST_WEIGHTS ? splitBy : 'test';
    return {
        seconds: times.reduce((sum, time) => sum + time, 0),
        tests: ids.length,
        longest: units[0]?.seconds ?? 0,
        by,
        heaviest: by === splitBy ? units : ranked(heaviestTests(ids, times)),
    };
}
/** Finds each flavor's estimate. Flavors that use the shared timings get one and the same object. */
function estimatesIn(timings, isScheduledRun) {
    const shared = new Map();
    return ({ name, settings }) => {
        const { split_by } = settings;
        const { tests = [], scheduled = [] } = timings.flavors.get(name) ?? {};
        // A flavor that has only ever run on a schedule has no other timings.
        const own = estimateOf(isScheduledRun || tests.length === 0 ? tests.concat(scheduled) : tests, split_by);
        if (own || !(0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_1__/* .runsPytest */ .G2)(settings))
            return own;
        if (!shared.has(split_by))
            shared.set(split_by, estimateOf(timings.shared, split_by));
        return shared.get(split_by);
    };
}


/***/ }),

/***/ 8287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IX: () => (/* binding */ loadTimings),
/* harmony export */   _z: () => (/* binding */ timingsJson),
/* harmony export */   gg: () => (/* binding */ NO_TIMINGS),
/* harmony export */   wj: () => (/* binding */ MOST_SECONDS)
/* harmony export */ });
/* unused harmony export parseTimings */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9927);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7333);
/* harmony import */ var _settings_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3873);






const TIMINGS_VERSION = 1;
const MOST_BYTES = 256 * 1024 * 1024;
const LINES_AT_ONCE = 500;
// Eleven days. No job lasts that long.
const MOST_SECONDS = 1e6;
const NO_TIMINGS = { flavors: new Map(), shared: [] };
class NewerFormat extends Error {
}
/** Reads a map of ids to seconds, or a list of such pairs. */
function readSeconds(raw) {
    const list = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(raw) ? Object.keys(raw).map((id) => [id, raw[id]]) : raw;
    if (!Array.isArray(list) || !list.every(Array.isArray))
        throw new Error('it is not a map of tests to seconds');
    const isSeconds = (value) => typeof value === 'number' && value >= 0 && value <= MOST_SECONDS;
    const odd = list.find((pair) => pair.length !== 2 || typeof pair[0] !== 'string' || !isSeconds(pair[1]));
    if (odd)
        throw new Error(`${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(odd)} is not a test with its seconds`);
    return list;
}
function readFlavor(raw) {
    const { tests, scheduled_tests = [], parallelism } = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(raw) ? raw : {};
    return {
        tests: readSeconds(tests),
        scheduled: readSeconds(scheduled_tests),
        parallelism: typeof parallelism === 'number' && parallelism > 1 ? parallelism : undefined,
    };
}
/** Reads our format, or either of pytest-split's: a map, or its older list of pairs. */
function parseTimings(text) {
    const raw = JSON.parse(text);
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(raw) || !('version' in raw))
        return { ...NO_TIMINGS, shared: readSeconds(raw) };
    if (typeof raw.version !== 'object' && Number(raw.version) > TIMINGS_VERSION)
        throw new NewerFormat(`a later release wrote it, as version ${raw.version}`);
    if (raw.version !== TIMINGS_VERSION || !(0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(raw.flavors))
        throw new Error('it lacks a version or flavors');
    return {
        flavors: new Map(Object.entries(raw.flavors).map(([name, entry]) => [name, readFlavor(entry)])),
        shared: readSeconds(raw.shared ?? []),
    };
}
function* lines(seconds) {
    yield '[';
    for (let start = 0; start < seconds.length; start += LINES_AT_ONCE) {
        const text = JSON.stringify(seconds.slice(start, start + LINES_AT_ONCE)).slice(1, -1);
        // A quote that ends an id has a comma after it, so no id is broken.
        yield (start > 0 ? ',' : '') + text.replace(/\["(?!,)/g, '\n["');
    }
    yield ']';
}
/** The text of a timings file, in pieces, with a line for each test. */
function* timingsJson({ flavors, shared }) {
    yield `{"version":${TIMINGS_VERSION},"flavors":{`;
    for (const [index, [name, { tests, scheduled, parallelism }]] of [...flavors].entries()) {
        yield `${index > 0 ? ',' : ''}\n${JSON.stringify(name)}:{${parallelism ? `"parallelism":${parallelism},` : ''}"tests":`;
        yield* lines(tests);
        yield ',\n"scheduled_tests":';
        yield* lines(scheduled);
        yield '}';
    }
    yield '},\n"shared":';
    yield* lines(shared);
    yield '}\n';
}
/** A file that can't be used costs a warning and the history. `isNewer` says that it is sound, but not ours to replace. */
function loadTimings(workspace, file, log) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, file);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)) {
        log.info(`Timings: none yet at ${file}`);
        return { timings: NO_TIMINGS };
    }
    try {
        return { timings: parseTimings((0,_settings_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextFile */ .G)(path, file, MOST_BYTES)) };
    }
    catch (error) {
        const reason = error instanceof SyntaxError ? 'it is not JSON' : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace(/\.$/, '');
        log.warning(`The timings in ${file} are not used: ${reason}. Going on without history.`);
        return { timings: NO_TIMINGS, isNewer: error instanceof NewerFormat };
    }
}


/***/ }),

/***/ 5665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ packWeights),
/* harmony export */   EF: () => (/* binding */ ENTRY_LENGTH),
/* harmony export */   Fx: () => (/* binding */ isForOtherTests),
/* harmony export */   MZ: () => (/* binding */ shareEntries),
/* harmony export */   hw: () => (/* binding */ weightsSchema),
/* harmony export */   qM: () => (/* binding */ weigher)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3305);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7932);
/* harmony import */ var _estimate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7508);
/* harmony import */ var _timings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8287);




const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const HASH_DIGITS = 5;
const LEVEL_DIGITS = 2;
const ENTRY_LENGTH = HASH_DIGITS + LEVEL_DIGITS;
// Seconds are kept on a log scale, in steps of 0.5%.
const LEAST_SECONDS = 0.001;
const LEAST_MATCHING_SHARE = 0.1;
const STEP = Math.log(_timings_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_SECONDS */ .wj / LEAST_SECONDS) / (64 ** LEVEL_DIGITS - 1);
const weightsSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    by: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(['test', 'class', 'file']),
    /** For each of the heaviest units, a hash of its name and the mean seconds of its tests. */
    heaviest: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._regex */ .Fk(/^[\w-]*$/)),
    /** The seconds of every other test. */
    rest: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
});
/** FNV-1a with MurmurHash3's last mix, cut to 30 bits. A collision only gives one test another's weight. */
function hashOf(key) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < key.length; index++)
        hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return (hash ^ (hash >>> 16)) >>> 2;
}
function encoded(value, digits) {
    let text = '';
    for (let shift = 6 * (digits - 1); shift >= 0; shift -= 6)
        text += DIGITS[(value >>> shift) & 63];
    return text;
}
function decoded(text) {
    return [...text].reduce((value, digit) => value * 64 + DIGITS.indexOf(digit), 0);
}
const levelOf = (seconds) => Math.round(Math.log(Math.max(1, seconds / LEAST_SECONDS)) / STEP);
/** Keeps the `count` heaviest entries. The others, and tests that are new, get one mean. */
function packWeights({ by, heaviest, seconds, tests }, count) {
    const kept = heaviest.slice(0, count);
    const otherTests = kept.reduce((rest, entry) => rest - entry.tests, tests);
    const otherSeconds = kept.reduce((rest, entry) => rest - entry.seconds, seconds);
    const rest = otherTests > 0 ? otherSeconds / otherTests : seconds / tests;
    const entries = kept.map((entry) => encoded(hashOf(entry.key), HASH_DIGITS) + encoded(levelOf(entry.seconds / entry.tests), LEVEL_DIGITS));
    return { by, heaviest: entries.join(''), rest: Number(Math.max(LEAST_SECONDS, rest).toPrecision(4)) };
}
function weigher({ by, heaviest, rest }) {
    const known = new Map();
    for (let start = 0; start < heaviest.length; start += ENTRY_LENGTH) {
        const level = decoded(heaviest.slice(start + HASH_DIGITS, start + ENTRY_LENGTH));
        // Rounded, since every shard must get the same number, whichever Node it runs on.
        const seconds = Number((LEAST_SECONDS * Math.exp(level * STEP)).toPrecision(4));
        known.set(decoded(heaviest.slice(start, start + HASH_DIGITS)), seconds);
    }
    return (id) => known.get(hashOf((0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .unitOf */ .uF)(id, by))) ?? rest;
}
/** Whether nearly none of these tests has a weight of its own, as when the timings' ids have another root folder. */
function isForOtherTests({ by, heaviest }, ids) {
    const known = new Set();
    for (let start = 0; start < heaviest.length; start += ENTRY_LENGTH)
        known.add(decoded(heaviest.slice(start, start + HASH_DIGITS)));
    // A full list has left out the lighter tests, and these may be all that a flavor has.
    if (known.size >= _estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_WEIGHTS */ .mg && ids.length < _estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_WEIGHTS */ .mg)
        return false;
    const units = [...new Set(ids.map((id) => hashOf((0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .unitOf */ .uF)(id, by))))];
    return units.filter((unit) => known.has(unit)).length < LEAST_MATCHING_SHARE * Math.min(known.size, units.length);
}
/** How many entries each estimate may keep, of `room` in all. A larger claim gets a larger share. */
function shareEntries(claims, room) {
    const shares = new Map();
    let left = Math.max(0, Math.floor(room));
    let claimed = [...claims.values()].reduce((sum, claim) => sum + claim, 0);
    // The modest go first, and what they don't need is left for the others.
    for (const [estimate, claim] of [...claims].sort(([a, x], [b, y]) => a.heaviest.length / x - b.heaviest.length / y)) {
        const share = Math.min(estimate.heaviest.length, Math.floor((left * claim) / claimed));
        shares.set(estimate, share);
        left -= share;
        claimed -= claim;
    }
    return shares;
}


/***/ }),

/***/ 2981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ loadFlavors),
  T: () => (/* binding */ parseInputs)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(7333);
// EXTERNAL MODULE: ./src/history/timings.ts
var timings = __webpack_require__(8287);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 1 modules
var catalogue = __webpack_require__(8660);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(909);
// EXTERNAL MODULE: ./src/settings/inputs.ts
var inputs = __webpack_require__(7428);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/plan/change-report.ts
var change_report = __webpack_require__(5238);
// EXTERNAL MODULE: ./src/devices/catalogue.ts + 4 modules
var devices_catalogue = __webpack_require__(950);
// EXTERNAL MODULE: ./src/history/estimate.ts
var estimate = __webpack_require__(7508);
;// CONCATENATED MODULE: ./src/plan/forecast.ts



/** How many tests run at once. Where the settings leave that to the runner or the project, it is as last seen. */
function parallelismOf(settings, seen = 1) {
    const { processes, devices_per_process: each = 1, device_count: devices, device_type } = settings;
    if (!(0,flavor/* runsPytest */.G2)(settings))
        return 1;
    if (typeof processes === 'number')
        return processes;
    if (processes === undefined || devices === undefined || (0,devices_catalogue/* isCpu */.b)(device_type))
        return seen;
    return each === 'all' ? 1 : Math.max(1, Math.floor(devices / each));
}
/** Shards beyond those that bring the others down to the longest unit would sit idle. */
function shardsFor({ target_minutes, max_workers, steps }, seconds, longest) {
    // Less a hair, since a sum of fractions may pass an exact multiple.
    const needed = Math.ceil(seconds / Math.max(target_minutes * 60, longest) - 1e-9);
    return Math.min(max_workers, steps?.length ?? max_workers, Math.max(1, needed || 1));
}
function forecaster(timings, isScheduledRun) {
    const estimateOf = (0,estimate/* estimatesIn */.FF)(timings, isScheduledRun);
    return (flavor) => {
        const { name, settings } = flavor;
        const estimate = estimateOf(flavor);
        const seconds = (estimate?.seconds ?? 0) / parallelismOf(settings, timings.flavors.get(name)?.parallelism);
        const shards = settings.total_workers === 'auto' ? shardsFor(settings, seconds, estimate?.longest ?? 0) : settings.total_workers;
        return { flavor, shards, estimate, seconds: estimate && Math.max(seconds / shards, estimate.longest) };
    };
}

// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(8720);
// EXTERNAL MODULE: ./src/plan/request.ts
var request = __webpack_require__(5430);
;// CONCATENATED MODULE: ./src/plan/inputs.ts











/** A run has no use for `request` and `change_report`, and says so itself. */
function parseInputs(typed, mode, plan = (0,plan_plan/* readPlan */.m3)(typed.plan)) {
    return {
        plan,
        request: mode === 'resolve' ? (0,request/* readRequest */["in"])(typed.request) : undefined,
        changes: mode === 'resolve' ? (0,change_report/* readChangeReport */.$)(typed.change_report) : undefined,
        isScheduledRun: (0,inputs/* ownInput */.tE)(typed, 'is_scheduled_run'),
        group: (0,inputs/* ownInput */.tE)(typed, 'worker_group'),
        layer: (0,values/* readInputLayer */.Ev)(typed),
        words: (0,inputs/* ownInput */.tE)(typed, 'flavor') ?? [],
        durations: (0,inputs/* ownInput */.tE)(typed, 'durations'),
        config: typed.config,
        given: Object.fromEntries(Object.entries(typed).flatMap(([name, text]) => (text?.trim() ? [[name, text]] : []))),
    };
}
/** Reads the settings and the timings, as both modes do where there is no plan. The inputs are each flavor's last layer. */
function loadFlavors(inputs, { workspace, trigger, log }) {
    const { words, config, layer, durations, isScheduledRun = trigger.isScheduled } = inputs;
    const { description, flavors } = (0,catalogue.loadCatalogue)(workspace, config);
    log.info(`Settings: ${description}`);
    const names = flavors.map(({ name }) => name);
    if (words.length === 0)
        throw new errors/* UserError */.yo('unknown-flavor', `No flavor was given. Set flavor to one of: ${(0,wording/* listed */.KE)(names, 50)}.`);
    const forecast = forecaster(durations ? (0,timings/* loadTimings */.IX)(workspace, durations, log).timings : timings/* NO_TIMINGS */.gg, isScheduledRun);
    return { flavors: flavors.map((source) => (0,flavor/* resolveFlavor */.l3)(source, layer)), isScheduledRun, forecast };
}


/***/ }),

/***/ 2934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ checkWorkerGroup),
/* harmony export */   lQ: () => (/* binding */ matrixOf),
/* harmony export */   ly: () => (/* binding */ flavorOutputs)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _results_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9843);
/* harmony import */ var _settings_declaration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5402);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(909);




// GitHub holds a job's outputs to 1 MB, counted in UTF-16.
const MOST_MATRIX_CHARACTERS = 500_000;
/** The fields that are both outputs and part of a matrix entry. What is unset is empty. */
function fields({ flavor: { name, settings }, shards }, group, isScheduledRun) {
    return {
        flavor: name,
        device_type: settings.device_type,
        device_name: settings.device_name ?? '',
        cloud_runner: settings.cloud_runner,
        pytest_marker: settings.pytest_marker,
        xla_python_client_mem_fraction: settings.xla_python_client_mem_fraction ?? '',
        tf_force_gpu_allow_growth: settings.tf_force_gpu_allow_growth ?? '',
        container_resource_option: settings.container_resource_option,
        base_image: settings.base_image ?? '',
        is_scheduled_run: isScheduledRun,
        package_installed: settings.package_installed,
        // Of several shards none is the default: a run that took this for "all" would drop the rest.
        worker_group: group ?? (shards === 1 ? 1 : ''),
        total_workers: shards,
    };
}
function flavorOutputs(sharded, group, isScheduledRun) {
    const { settings } = sharded.flavor;
    return {
        ...fields(sharded, group, isScheduledRun),
        effective_marker: (0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_2__/* .effectiveMarker */ .m6)(settings, isScheduledRun),
        runs_on: JSON.stringify(settings.cloud_runner),
    };
}
/** An entry for each shard, or for each flavor's shard `group`. */
function matrixOf(flavors, group, isScheduledRun) {
    const jobs = flavors.reduce((sum, { shards }) => sum + shards, 0);
    if (jobs > _settings_declaration_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_JOBS */ .r2) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('matrix-too-large', `The matrix would have ${jobs} jobs, and GitHub allows ${_settings_declaration_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_JOBS */ .r2}. Choose fewer flavors, or lower total_workers.`);
    }
    let size = 0;
    const include = flavors.flatMap((sharded) => {
        const { name, settings } = sharded.flavor;
        return Array.from({ length: sharded.shards }, (_, index) => {
            const entry = {
                name: (0,_results_model_js__WEBPACK_IMPORTED_MODULE_3__/* .shardName */ .Az)({ flavor: name, worker_group: index + 1, total_workers: sharded.shards }),
                ...fields(sharded, index + 1, isScheduledRun),
                required: settings.required,
                vars: settings.vars,
            };
            size += JSON.stringify(entry).length;
            if (size <= MOST_MATRIX_CHARACTERS)
                return entry;
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('matrix-too-large', `The matrix would be longer than ${MOST_MATRIX_CHARACTERS} characters, more than a job's outputs can hold. Choose fewer flavors, or put less in vars.`);
        });
    });
    return { include: include.filter((entry) => group === undefined || entry.worker_group === group) };
}
function checkWorkerGroup(group, { flavor, shards }) {
    if (group === undefined || group <= shards)
        return;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `worker_group is ${group}, but total_workers is ${shards} for ${flavor.name}. Give a worker_group from 1 to ${shards}, or raise total_workers.`);
}


/***/ }),

/***/ 8720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ze: () => (/* binding */ PLAN_VERSION),
/* harmony export */   au: () => (/* binding */ fallbacks),
/* harmony export */   m3: () => (/* binding */ readPlan),
/* harmony export */   oP: () => (/* binding */ withId),
/* harmony export */   sS: () => (/* binding */ plannedFlavors)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8395);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9927);
/* harmony import */ var _history_weights_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5665);
/* harmony import */ var _settings_declaration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5402);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5430);







const PLAN_VERSION = 1;
const settings = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J());
const planSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    version: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(PLAN_VERSION),
    id: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** The workflow run, the attempt that planned and the commit, so that another's results can't pass for this one's. */
    origin: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    is_scheduled_run: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    request: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(_request_js__WEBPACK_IMPORTED_MODULE_4__/* .requestSchema */ .TF),
    /** What the planner was given beside the settings file, for the command that repeats a run. Absent if too long. */
    inputs: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())),
    /** Those that all flavors have in common. */
    settings,
    flavors: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        name: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        device: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        suite: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        shards: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        settings,
        /** An index into `weights`. */
        weights: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()),
    })),
    left_out: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ flavor: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), reason: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })),
    weights: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_history_weights_js__WEBPACK_IMPORTED_MODULE_2__/* .weightsSchema */ .hw),
});
/** A plan leaves these out. Changing one would change old plans, and so needs a new version. */
function fallbacks() {
    return Object.fromEntries(Object.entries(_settings_declaration_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy).map(([name, { fallback }]) => [name, fallback]));
}
function idOf(plan) {
    const { id: _, ...content } = plan;
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 16);
}
function withId(plan) {
    return { ...plan, id: idOf(plan) };
}
/** Undefined for `none`, the default. */
function readPlan(typed) {
    if (typed === undefined || typed.trim() === 'none')
        return undefined;
    if (!typed.trim()) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-plan', 'The input plan is empty: the plan job failed, its outputs lack plan, or GitHub dropped that output since it holds a secret. Check that job, or leave the input out.');
    }
    const raw = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .q)(typed);
    if ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isMapping */ .p)(raw) && typeof raw.version !== 'object' && Number(raw.version) > PLAN_VERSION)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-plan', `The plan has version ${raw.version}, from a later release. Use one release in every job.`);
    const { data } = planSchema.safeParse(raw);
    if (data && data.id === idOf(raw))
        return data;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-plan', "The input plan is damaged, or is no plan. Pass the planner's plan output unchanged.");
}
function plannedFlavors(plan) {
    const common = { ...fallbacks(), ...plan.settings };
    return plan.flavors.map(({ shards, weights, settings, ...names }) => ({
        // The id vouches that these are as the planner resolved them.
        flavor: { ...names, settings: { ...common, ...settings } },
        shards,
        weights: weights === undefined ? undefined : plan.weights[weights],
    }));
}


/***/ }),

/***/ 7180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ resolveFlavors)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/settings/declaration.ts + 1 modules
var declaration = __webpack_require__(5402);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/history/weights.ts
var history_weights = __webpack_require__(5665);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(8720);
;// CONCATENATED MODULE: ./src/plan/freeze.ts



// No process starts with a longer variable, and the gate gets the matrix and the plan in one.
const MOST_INPUT_BYTES = 128 * 1024;
// For the rest of `toJSON(needs)`: other jobs, and their outputs.
const SPARE_BYTES = 12 * 1024;
/** The size of outputs inside `toJSON(needs)`. */
function escapedBytes(...outputs) {
    return Buffer.byteLength(JSON.stringify(outputs.map((output) => JSON.stringify(output))));
}
function differing(settings, base) {
    return Object.fromEntries(Object.entries(settings).filter(([name, value]) => !(0,external_node_util_.isDeepStrictEqual)(value, base[name])));
}
/** Weights balance shards, and only order processes, so a shard's claim is the greater. */
function claimsOf(forecasts) {
    const claims = new Map();
    for (const { estimate, shards, flavor } of forecasts) {
        if (!estimate || (shards === 1 && flavor.settings.processes === 1))
            continue;
        claims.set(estimate, Math.max(claims.get(estimate) ?? 0, shards > 1 ? 8 * shards : 1));
    }
    return claims;
}
/** Makes the plan, shedding the lightest weights until it fits in one input with `matrix`. */
function freeze(forecasts, frame, matrix) {
    const defaults = (0,plan/* fallbacks */.au)();
    const own = forecasts.map(({ flavor }) => differing(flavor.settings, defaults));
    const common = Object.fromEntries(Object.entries(own[0] ?? {}).filter(([name, value]) => own.every((other) => (0,external_node_util_.isDeepStrictEqual)(other[name], value))));
    const claims = claimsOf(forecasts);
    const estimates = [...claims.keys()];
    const flavors = forecasts.map(({ flavor: { name, device, suite }, shards, estimate }, index) => ({
        name,
        device,
        suite,
        shards,
        settings: differing(own[index] ?? {}, common),
        weights: estimate && claims.has(estimate) ? estimates.indexOf(estimate) : undefined,
    }));
    const keeping = (shares) => {
        const weights = estimates.map((estimate) => (0,history_weights/* packWeights */.$5)(estimate, shares?.get(estimate) ?? 0));
        return (0,plan/* withId */.oP)({ version: plan/* PLAN_VERSION */.Ze, id: '', ...frame, settings: common, flavors, weights });
    };
    const room = MOST_INPUT_BYTES - SPARE_BYTES - escapedBytes(matrix, keeping());
    return keeping((0,history_weights/* shareEntries */.MZ)(claims, room / history_weights/* ENTRY_LENGTH */.EF));
}
/** What won't start, where shedding every weight was not enough. It is no error, since a workflow may use neither. */
function sizeWarning(matrix, plan) {
    // Less the variable's name and the frame of toJSON(needs).
    const most = MOST_INPUT_BYTES - 1024;
    if (Buffer.byteLength(JSON.stringify(plan)) > most)
        return 'The plan passes 128 KiB, so no step can take it as an input. Move long scripts into files, or plan fewer flavors in one job.';
    if (escapedBytes(matrix, plan) <= most)
        return undefined;
    return "The matrix and the plan together pass 128 KiB, so no step can take toJSON(needs) of this job. Plan fewer shards, or give the gate only each job's result as jobs.";
}

// EXTERNAL MODULE: ./src/plan/inputs.ts + 1 modules
var plan_inputs = __webpack_require__(2981);
// EXTERNAL MODULE: ./src/plan/matrix.ts
var plan_matrix = __webpack_require__(2934);
// EXTERNAL MODULE: ./src/plan/names.ts
var names = __webpack_require__(2471);
// EXTERNAL MODULE: ./src/plan/select.ts
var plan_select = __webpack_require__(8451);
;// CONCATENATED MODULE: ./src/plan/resolve.ts







const MOST_REPEATED_CHARACTERS = 8000;
function settingInputs(inputs) {
    const given = Object.entries(inputs.given).filter(([name]) => name === 'config' || (0,declaration/* settingNamed */.A$)(name));
    return JSON.stringify(given).length <= MOST_REPEATED_CHARACTERS ? Object.fromEntries(given) : undefined;
}
/** `mode: resolve`. `origin` names the workflow run that the plan is for. */
function resolveFlavors(inputs, context, origin = '') {
    if (inputs.plan)
        throw new errors/* UserError */.yo('bad-input', 'mode: resolve makes a plan, and takes none. Remove mode to run a shard of this plan.');
    const { words, group, request, changes } = inputs;
    const { flavors: all, isScheduledRun, forecast } = (0,plan_inputs/* loadFlavors */.C)(inputs, context);
    const isBeforeMerge = request !== undefined || context.trigger.isBeforeMerge;
    const { chosen, leftOut } = (0,plan_select/* select */.L)(all, { words, isBeforeMerge, changes, selection: request?.selection ?? {} });
    const flavors = chosen.map(forecast);
    // By what was asked for, so that these outputs don't come and go with the change.
    const [first, second] = (0,names/* matchFlavors */.X)(words, all);
    const only = first && !second ? (flavors.find(({ flavor }) => flavor === first) ?? forecast(first)) : undefined;
    for (const asked of only ? [only] : flavors)
        (0,plan_matrix/* checkWorkerGroup */.EH)(group, asked);
    const fields = only ? (0,plan_matrix/* flavorOutputs */.ly)(only, group, isScheduledRun) : {};
    const matrix = (0,plan_matrix/* matrixOf */.lQ)(flavors, group, isScheduledRun);
    const frame = { origin, is_scheduled_run: isScheduledRun, request, inputs: settingInputs(inputs), left_out: leftOut };
    const plan = freeze(flavors, frame, matrix);
    const excess = sizeWarning(matrix, plan);
    if (excess)
        context.log.warning(excess);
    const outputs = {
        ...fields,
        matrix,
        has_jobs: flavors.length > 0,
        plan,
        plan_id: plan.id,
        fail_fast: request?.fail_fast ?? false,
    };
    return { flavors, leftOut, fields, outputs };
}


/***/ }),

/***/ 967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MM: () => (/* binding */ planSummary),
/* harmony export */   Rv: () => (/* binding */ leftOutSection),
/* harmony export */   hV: () => (/* binding */ deviceLabel)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7333);
/* harmony import */ var _results_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4989);


function deviceLabel({ device_type, device_name }) {
    return device_name ? `${device_type} ${device_name}` : device_type;
}
function leftOutSection(leftOut) {
    const rows = leftOut.map(({ flavor, reason }) => [(0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(flavor), (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(reason)]);
    return rows.length > 0 ? ['### Left out', (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Flavor', 'Why'], rows)] : [];
}
function planHeadline(forecasts) {
    const jobs = forecasts.reduce((sum, { shards }) => sum + shards, 0);
    return jobs === 0 ? 'Nothing to run' : `${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(forecasts.length, 'flavor')} in ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(jobs, 'job')}`;
}
/** The planner's job summary. */
function planSummary(forecasts, leftOut) {
    const rows = forecasts.map(({ flavor: { name, settings }, shards, seconds }) => [
        (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name) + (settings.required ? '' : ' (optional)'),
        (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(deviceLabel(settings)),
        shards,
        ...(seconds === undefined
            ? ['no history', '']
            : [(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds), `${Number(((seconds * shards) / 60).toFixed(1))} min`]),
    ]);
    return (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .page */ .MY)([
        `## ${planHeadline(forecasts)}`,
        rows.length > 0 && (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Flavor', 'Device', 'Shards', 'Expected for a shard', 'Expected in all'], rows),
        ...leftOutSection(leftOut),
    ]);
}


/***/ }),

/***/ 5163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ IN_A_TERMINAL),
/* harmony export */   i: () => (/* binding */ triggerOf)
/* harmony export */ });
const IN_A_TERMINAL = { isScheduled: false, isBeforeMerge: false };
/** Where the event does not say, it is not before a merge, since that runs more. */
function triggerOf({ name, ref, payload }) {
    const main = payload.repository?.default_branch;
    const isSideBranch = name === 'push' && ref.startsWith('refs/heads/') && !!main && ref !== `refs/heads/${main}`;
    const isProposal = name.startsWith('pull_request') || name === 'merge_group' || !!payload.issue?.pull_request;
    return { isScheduled: name === 'schedule', isBeforeMerge: isProposal || isSideBranch };
}


/***/ }),

/***/ 9843:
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

/***/ 7932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Fc: () => (/* binding */ collectedOf),
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   uF: () => (/* binding */ unitOf),
/* harmony export */   uU: () => (/* binding */ shownIds)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/** Test ids, which are pytest's node ids: `file::Class::name[parameters]`. Nothing else takes one apart. */

function fileOf(id) {
    const end = id.indexOf('::');
    return end < 0 ? id : id.slice(0, end);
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

/***/ 7428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uh: () => (/* binding */ withMatrixShard),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   lv: () => (/* binding */ ROOT_INPUTS),
/* harmony export */   py: () => (/* binding */ withoutOwnNulls),
/* harmony export */   tE: () => (/* binding */ ownInput)
/* harmony export */ });
/* unused harmony export FROM_MATRIX */
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5402);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5634);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(535);



/** The root action's inputs beside the settings. */
const OWN_INPUTS = {
    mode: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq('run', 'resolve'),
        about: '`run` (the default) runs one flavor. `resolve` only sets outputs, with a matrix.',
    },
    flavor: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_(_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .label */ .Pf, 'a name, or a list of names'),
        about: "A flavor's name. To resolve, also a list of flavor, suite or device names, `*` globs and `all`. Default: the matrix's field.",
    },
    config: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: 'The path of the settings file, or the settings as YAML. Default: `.github/accel-test.yml`, or else the built-in flavors.',
    },
    worker_group: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9(1, _declaration_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_JOBS */ .r2),
        about: "Which shard to run, from 1. Without one, every test runs. Default: the matrix's field.",
    },
    is_scheduled_run: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
        about: 'Whether the tests of `scheduled_marker` run too. Default: the event is `schedule`.',
    },
    change_report: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: 'To resolve: the `change_report` output of detect-changes. Without one, everything changed.',
    },
    durations: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .label */ .Pf,
        about: "The path of a timings file, the gate's or pytest-split's. A missing file means no history.",
    },
    plan: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: "To run: the planner's `plan` output, in place of the settings file. An empty one is an error.",
    },
    request: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: "To resolve: the bot's `request` output.",
    },
    results_dir: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .label */ .Pf,
        about: 'The folder for `result.json`, `junit.xml` and `files/`. Default: a new temporary folder.',
    },
};
function ownInput(inputs, name) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .readInput */ .R5)(name, OWN_INPUTS[name].kind, inputs[name]);
}
/** These have no layer beneath to clear, so `null` leaves them unset. Not `plan`: a lost one must be an error. */
function withoutOwnNulls(inputs) {
    const isNull = (name) => name !== 'plan' && name in OWN_INPUTS && inputs[name]?.trim() === 'null';
    return Object.fromEntries(Object.entries(inputs).filter(([name]) => !isNull(name)));
}
/** Starts the defaults that `action.yml` takes from the job's matrix, which tells them from what a step gives. */
const FROM_MATRIX = 'matrix:';
/** The matrix's shard is one of its own flavor. Another flavor would run only a part of its tests, and pass. */
function withMatrixShard(inputs, matrixFlavor = '') {
    const isOwn = !matrixFlavor.trim() || matrixFlavor.trim() === inputs.flavor?.trim();
    const read = (text) => text?.startsWith(FROM_MATRIX) ? (isOwn ? text.slice(FROM_MATRIX.length) : '') : text;
    return { ...inputs, worker_group: read(inputs.worker_group), total_workers: read(inputs.total_workers) };
}
/** Every input of the root action, and so every flag of the CLI. */
const ROOT_INPUTS = {
    ...OWN_INPUTS,
    ..._declaration_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS */ .yy,
    ...Object.fromEntries(Object.entries(_declaration_js__WEBPACK_IMPORTED_MODULE_0__/* .ALIASES */ .rY).map(([alias, name]) => [
        alias,
        { kind: _declaration_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS */ .yy[name].kind, about: `Another name for \`${name}\`.` },
    ])),
};
function flagOf(input) {
    return `--${input.replaceAll('_', '-')}`;
}


/***/ })

};
