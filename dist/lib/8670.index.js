export const id = 8670;
export const ids = [8670];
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

/***/ 17508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ estimatesIn),
/* harmony export */   mg: () => (/* binding */ MOST_WEIGHTS)
/* harmony export */ });
/* unused harmony export estimateOf */
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57932);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10909);


// More than this, and the slowest of 16 shards gains under 0.1%.
const MOST_WEIGHTS = 4000;
const WEIGHTS_PER_SHARD = MOST_WEIGHTS / 16;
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
function heaviestTests(ids, times, most) {
    const least = times.toSorted().at(-most) ?? 0;
    const entries = [];
    let ties = 0;
    ids.forEach((key, index) => {
        const seconds = times[index] ?? 0;
        if (seconds > least || (seconds === least && ties++ < most))
            entries.push({ key, seconds, tests: 1 });
    });
    return entries;
}
function estimateOf(seconds, splitBy, most = MOST_WEIGHTS) {
    if (seconds.length === 0)
        return undefined;
    const ranked = (entries) => entries.sort((a, b) => b.seconds - a.seconds).slice(0, most);
    const ids = seconds.map((timing) => timing[0]);
    const times = new Float64Array(seconds.map((timing) => timing[1]));
    const units = ranked(splitBy === 'test' ? heaviestTests(ids, times, most) : grouped(ids, times, splitBy));
    // Where every test can be listed that is more exact, since a flavor may select only part of a file.
    const by = ids.length > most ? splitBy : 'test';
    return {
        seconds: times.reduce((sum, time) => sum + time, 0),
        tests: ids.length,
        longest: units[0]?.seconds ?? 0,
        by,
        heaviest: by === splitBy ? units : ranked(heaviestTests(ids, times, most)),
    };
}
/** Finds each flavor's estimate. Flavors that use the shared timings in the same way get one and the same object. */
function estimatesIn(timings, isScheduledRun) {
    const shared = new Map();
    return ({ name, settings }) => {
        const { split_by, total_workers, max_workers } = settings;
        const most = Math.max(MOST_WEIGHTS, WEIGHTS_PER_SHARD * (total_workers === 'auto' ? max_workers : total_workers));
        const { tests = [], scheduled = [], parallelism } = timings.flavors.get(name) ?? {};
        // A flavor that has only ever run on a schedule has no other timings.
        const own = estimateOf(isScheduledRun || tests.length === 0 ? tests.concat(scheduled) : tests, split_by, most);
        if (own || !(0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_1__/* .runsPytest */ .G2)(settings))
            return own && { ...own, parallelism };
        const key = `${split_by} ${most}`;
        if (!shared.has(key))
            shared.set(key, estimateOf(timings.shared, split_by, most));
        return shared.get(key);
    };
}


/***/ }),

/***/ 68287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IX: () => (/* binding */ loadTimings),
/* harmony export */   _z: () => (/* binding */ timingsJson),
/* harmony export */   gg: () => (/* binding */ NO_TIMINGS),
/* harmony export */   wj: () => (/* binding */ MOST_SECONDS)
/* harmony export */ });
/* unused harmony export parseTimings */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29927);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67333);
/* harmony import */ var _settings_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53873);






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
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73305);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57932);
/* harmony import */ var _estimate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17508);
/* harmony import */ var _timings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68287);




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

/***/ 48720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   au: () => (/* binding */ fallbacks),
/* harmony export */   m3: () => (/* binding */ readPlan),
/* harmony export */   oP: () => (/* binding */ withId),
/* harmony export */   sS: () => (/* binding */ plannedFlavors)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73305);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(29927);
/* harmony import */ var _history_weights_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5665);
/* harmony import */ var _settings_declaration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67605);
/* harmony import */ var _settings_quarantine_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57289);
/* harmony import */ var _store_scope_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96385);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35430);









/** A plan without a store is still of version 1. */
const versionFor = (store) => (store ? 2 : 1);
const settings = zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J());
const storeSchema = zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    /** `github`, or an absolute folder. */
    location: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The run whose files these are. */
    run: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* ._regex */ .Fk(/^\w+$/)),
    /** Names the planner's files. It also makes the plan's id its own, though under act every run has the id 1. */
    nonce: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The hash of the planner's files. Absent where there is no job to need them. */
    files: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    retention_days: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr(),
    /** When the run was first created, in milliseconds. */
    created_at: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    /** The history that the run leaves, if any. */
    scope: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(_store_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .scopeSchema */ .k3),
    /** The commit of the run's event. */
    sha: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The commit that the planner compared with the history, if it did. */
    commit: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
});
const planSchema = zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    version: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz([1, 2]),
    id: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The workflow run, the attempt that planned and the commit, so that another's results can't pass for this one's. */
    origin: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    is_scheduled_run: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    request: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(_request_js__WEBPACK_IMPORTED_MODULE_6__/* .requestSchema */ .TF),
    /** What the planner was given beside the settings file, for the command that repeats a run. Absent if too long. */
    inputs: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP())),
    /** Those that all flavors have in common. */
    settings,
    flavors: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        name: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        device: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        suite: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        groups: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP())),
        /** None where every test is reused. */
        shards: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr(),
        settings,
        /** An index into `weights`. */
        weights: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr()),
    })),
    quarantine: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(_settings_quarantine_js__WEBPACK_IMPORTED_MODULE_4__/* .quarantineEntries */ .h.schema),
    /** Its flavors and those left out are all that the settings have. */
    has_all: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY()),
    left_out: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ flavor: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), reason: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), waits: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(['required', 'optional'])) })),
    /** Why nothing runs, where a label that no flavor has started the run. */
    unrelated: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** Empty where they are in the store. */
    weights: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_history_weights_js__WEBPACK_IMPORTED_MODULE_2__/* .weightsSchema */ .hw),
    store: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(storeSchema),
});
/** A plan leaves these out. They must never change, or old plans would, so a setting whose default moves keeps its first one here. */
function fallbacks() {
    const defaults = Object.entries(_settings_declaration_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy).map(([name, { fallback }]) => [name, fallback]);
    return { ...Object.fromEntries(defaults), device_check_timeout_seconds: 20 };
}
function idOf(plan) {
    const { id: _, ...content } = plan;
    return (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(JSON.stringify(content));
}
function withId(content) {
    const plan = { version: versionFor(content.store), id: '', ...content };
    return { ...plan, id: idOf(plan) };
}
/** Undefined for `none`, the default. */
function readPlan(typed) {
    if (typed === undefined || typed.trim() === 'none')
        return undefined;
    if (!typed.trim()) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-plan', 'The input plan is empty: the plan job failed, its outputs lack plan, or GitHub dropped that output since it holds a secret. Check that job, or leave the input out.');
    }
    const raw = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_9__/* .parseJson */ .q)(typed);
    if ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isMapping */ .p)(raw) && typeof raw.version !== 'object' && Number(raw.version) > versionFor(raw.store))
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

/***/ 96385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ mergedPulls),
/* harmony export */   Hl: () => (/* binding */ defaultBranchIn),
/* harmony export */   SG: () => (/* binding */ SHARED),
/* harmony export */   T$: () => (/* binding */ ownScope),
/* harmony export */   k3: () => (/* binding */ scopeSchema)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73305);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81573);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67333);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85015);





const scopeSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    kind: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(['shared', 'pull', 'fork', 'branch', 'terminal']),
    /** Safe as part of a file's or an artifact's name. */
    name: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._regex */ .Fk(/^[\w-]+$/)),
    pull: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()),
    branch: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
});
const SHARED = { kind: 'shared', name: 'shared' };
function ofPull(pull, fork, branch) {
    const kind = fork ? 'fork' : 'pull';
    return { kind, name: `${kind}-${pull}`, pull, branch };
}
const branchOf = (ref) => /^refs\/heads\/(.+)/.exec(ref)?.[1];
/** Undefined where the event does not say. A schedule always runs on it. */
function defaultBranchIn({ name, ref, payload }) {
    return name === 'schedule' ? branchOf(ref) : payload.repository?.default_branch;
}
/** The history that a run leaves. Undefined where it leaves none. */
function ownScope(event, request) {
    if (!event)
        return { kind: 'terminal', name: `terminal-${(0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(`${(0,node_os__WEBPACK_IMPORTED_MODULE_0__.hostname)()} ${process.getuid?.()}`)}` };
    if (request)
        return ofPull(request.pull_request, request.is_fork ?? !request.allows_secrets);
    const { name, ref, payload } = event;
    const pull = name.startsWith('pull_request') ? payload.pull_request : undefined;
    if (pull && Number.isInteger(pull.number))
        return ofPull(pull.number, (0,_github_event_js__WEBPACK_IMPORTED_MODULE_5__/* .isFork */ .B0)(pull), pull.head.ref);
    if (name === 'schedule')
        return SHARED;
    const branch = branchOf(ref);
    if (!branch || !['push', 'workflow_dispatch'].includes(name))
        return undefined;
    // act's own event names no default branch.
    const isDefault = branch === (defaultBranchIn(event) ?? /^(main|master)$/.exec(branch)?.[0]);
    if (isDefault)
        return name === 'push' ? SHARED : undefined;
    return { kind: 'branch', name: `branch-${(0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(branch)}`, branch };
}
const MOST_MERGED = 5;
/** The pull requests that a push merged, as far as its commits' subjects tell. A rebase leaves no trace of one. */
function mergedPulls(event) {
    const { commits = [], head_commit } = event?.name === 'push' ? event.payload : {};
    const numbers = [head_commit, ...commits.toReversed()].flatMap((commit) => {
        const [, merged, squashed] = /^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$/.exec((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(commit?.message ?? '')) ?? [];
        return Number(merged ?? squashed) || [];
    });
    return [...new Set(numbers)].slice(0, MOST_MERGED).map((number) => ofPull(number, false));
}


/***/ })

};
