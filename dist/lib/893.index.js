export const id = 893;
export const ids = [893];
export const modules = {

/***/ 78778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n8: () => (/* binding */ addTimings),
/* harmony export */   p3: () => (/* binding */ timingsIn),
/* harmony export */   sZ: () => (/* binding */ TIMINGS),
/* harmony export */   xX: () => (/* binding */ seedTimings)
/* harmony export */ });
/* harmony import */ var _merge_timings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19218);
/* harmony import */ var _timings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68287);


/** pytest-split's timings are of no flavor. */
const ANY_FLAVOR = '';
function mergeLists(a, b) {
    const listedAt = Math.max(a.listedAt, b.listedAt);
    const timings = [];
    for (let [i, j] = [0, 0];;) {
        const [x, y] = [a.timings[i], b.timings[j]];
        const isTie = x && y && x[0] === y[0];
        const next = !x || !y ? (x ?? y) : isTie ? (y[2] > x[2] ? y : x) : x[0] < y[0] ? x : y;
        if (!next)
            return { timings, listedAt };
        if (isTie || next === x)
            i++;
        if (isTie || next === y)
            j++;
        if (next[2] >= listedAt)
            timings.push(next);
    }
}
// In the file a timing has its age, which is mostly 0, in place of its date.
function readList(raw, at) {
    const { listed_at, timings } = raw;
    for (const timing of timings) {
        timing[2] = at - timing[2];
        if (typeof timing[0] !== 'string' || !(timing[1] >= 0 && timing[1] <= _timings_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SECONDS */ .wj) || Number.isNaN(timing[2]))
            throw new Error('not a timing');
    }
    return { timings, listedAt: Number(listed_at) || 0 };
}
const writeList = ({ timings, listedAt }, at) => ({
    listed_at: listedAt,
    timings: timings.map((timing) => [timing[0], timing[1], at - timing[2]]),
});
const TIMINGS = {
    name: 'timings',
    read(raw) {
        const { at, tests, scheduled, parallelism } = raw;
        const isParallel = typeof parallelism === 'number' && parallelism > 1;
        return {
            at,
            tests: readList(tests, at),
            scheduled: readList(scheduled, at),
            parallelism: isParallel ? parallelism : undefined,
        };
    },
    write: ({ at, tests, scheduled, parallelism }) => ({
        at,
        parallelism,
        tests: writeList(tests, at),
        scheduled: writeList(scheduled, at),
    }),
    merge(a, b) {
        const [tests, scheduled] = [mergeLists(a.tests, b.tests), mergeLists(a.scheduled, b.scheduled)];
        const ordinary = new Set(scheduled.timings.length > 0 ? tests.timings.map(([id]) => id) : []);
        scheduled.timings = scheduled.timings.filter(([id]) => !ordinary.has(id));
        return { at: Math.max(a.at, b.at), tests, scheduled, parallelism: (b.at > a.at ? b : a).parallelism };
    },
};
function dated(seconds, at, listedAt) {
    const timings = seconds.map((timing) => [timing[0], timing[1], at]);
    return { timings: timings.sort((a, b) => (a[0] < b[0] ? -1 : 1)), listedAt };
}
function plain({ tests, scheduled, parallelism }) {
    const pairs = ({ timings }) => timings.map((timing) => [timing[0], timing[1]]);
    return { tests: pairs(tests), scheduled: pairs(scheduled), parallelism };
}
/** What the histories say, and for the flavors that they lack, what the user's file does. */
function timingsIn(own, shared, file) {
    function of(flavor) {
        const [mine, theirs] = [own === shared ? undefined : own.get(TIMINGS, flavor), shared.get(TIMINGS, flavor)];
        const either = mine ?? theirs;
        if (!mine || !theirs)
            return either && plain(either);
        // The default branch's list lacks a pull request's new tests, which are not gone.
        theirs.tests.listedAt = theirs.scheduled.listedAt = 0;
        return plain(TIMINGS.merge(mine, theirs));
    }
    return {
        flavors: { get: (flavor) => of(flavor) ?? file.flavors.get(flavor) },
        get shared() {
            return file.shared.length > 0 ? file.shared : (of(ANY_FLAVOR)?.tests ?? []);
        },
    };
}
/** Adds a file's timings for the flavors that no history has. They are older than any run's. Says whether there were any. */
function seedTimings(own, shared, file, at) {
    const anyFlavor = { tests: file.shared, scheduled: [], parallelism: undefined };
    const lacking = [...file.flavors, [ANY_FLAVOR, anyFlavor]].filter(([flavor, { tests, scheduled }]) => tests.length + scheduled.length > 0 && !own.has(TIMINGS, flavor) && !shared.has(TIMINGS, flavor));
    for (const [flavor, { tests, scheduled, parallelism }] of lacking)
        own.set(TIMINGS, flavor, { at: 0, tests: dated(tests, 0, 0), scheduled: dated(scheduled, 0, 0), parallelism }, at);
    return lacking.length > 0;
}
/** Adds what a run that was created at `at` measured of one flavor. */
function addTimings(history, measured, isScheduledRun, at) {
    const { name } = measured.flavor;
    const old = history.get(TIMINGS, name);
    const anyFlavor = old ? undefined : history.get(TIMINGS, ANY_FLAVOR);
    const { seen } = (0,_merge_timings_js__WEBPACK_IMPORTED_MODULE_0__/* .measure */ .x)(measured, old && plain(old), anyFlavor ? plain(anyFlavor).tests : [], isScheduledRun);
    const fresh = {
        at,
        tests: dated(seen.tests, at, measured.isComplete ? at : 0),
        scheduled: dated(seen.scheduled, at, measured.isComplete && isScheduledRun ? at : 0),
        parallelism: seen.parallelism,
    };
    history.set(TIMINGS, name, old ? TIMINGS.merge(fresh, old) : fresh, at);
}


/***/ }),

/***/ 25045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ FAILURES)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28395);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81644);
/* harmony import */ var _passes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96051);
/** What voids a flavor's earlier passes. */



const MOST_ESCAPES = 1000;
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


/***/ }),

/***/ 19218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ updateTimings),
/* harmony export */   x: () => (/* binding */ measure)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _results_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77071);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81777);
/* harmony import */ var _timings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68287);






// One slow run moves a timing by less than a third, and a lasting change is mostly learnt in four.
const NEW_SHARE = 0.3;
const smoothed = (old, seen) => Math.round((old === undefined ? seen : old + NEW_SHARE * (seen - old)) * 1000) / 1000;
function nextSeconds({ outcome, seconds }, old) {
    const { timing } = _results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__/* .MEANINGS */ .Lx[outcome];
    const counts = timing === 'whole' || (timing === 'rough' && old === undefined);
    return counts ? smoothed(old, Math.min(Math.max(0, seconds), _timings_js__WEBPACK_IMPORTED_MODULE_5__/* .MOST_SECONDS */ .wj)) : old;
}
function parallelismOf(results, old) {
    const passed = results.filter(({ status, seconds }) => status === 'passed' && seconds > 0);
    if (passed.length === 0)
        return old;
    const work = passed.reduce((sum, { tests }) => tests.reduce((more, { seconds }) => more + seconds, sum), 0);
    const value = smoothed(old, work / passed.reduce((sum, { seconds }) => sum + seconds, 0));
    return value > 1 ? value : undefined;
}
/** Looks up ids that come in ascending order. For 100,000 that takes a fraction of the time that a Map does. */
class Cursor {
    #sorted;
    #passedOver = [];
    #next = 0;
    constructor(timings = []) {
        this.#sorted = timings.toSorted((a, b) => (a[0] < b[0] ? -1 : 1));
    }
    take(id) {
        for (let timing = this.#sorted[this.#next]; timing; timing = this.#sorted[++this.#next]) {
            if (timing[0] === id)
                return this.#sorted[this.#next++];
            if (timing[0] > id)
                break;
            this.#passedOver.push(timing);
        }
        return undefined;
    }
    get untaken() {
        return this.#passedOver.concat(this.#sorted.slice(this.#next));
    }
}
/** The next timings of the tests that a run has seen, and the old ones of those that it has not. It changes `old`. */
function measure(measured, old, shared, isScheduledRun) {
    const before = {
        tests: new Cursor(old?.tests),
        scheduled: new Cursor(old?.scheduled),
        shared: new Cursor(shared),
    };
    const tests = [];
    const scheduled = [];
    measured.tests.forEach((test, index) => {
        const { id } = test;
        // Node ids can collide.
        if (index > 0 && id === measured.tests[index - 1]?.id)
            return;
        const ordinary = before.tests.take(id);
        const own = ordinary ?? before.scheduled.take(id);
        const seconds = nextSeconds(test, (own ?? before.shared.take(id))?.[1]);
        if (seconds === undefined)
            return;
        // The pair is used again, since collecting 100,000 old ones takes longer than the merge.
        if (own)
            own[1] = seconds;
        const list = isScheduledRun && !ordinary ? scheduled : tests;
        list.push(own ?? [id, seconds]);
    });
    return {
        seen: { tests, scheduled, parallelism: parallelismOf(measured.results, old?.parallelism) },
        unseen: { tests: before.tests.untaken, scheduled: before.scheduled.untaken },
    };
}
function mergeFlavor(measured, timings, isScheduledRun) {
    const { flavor, isComplete } = measured;
    const { seen, unseen } = measure(measured, timings.flavors.get(flavor.name), timings.shared, isScheduledRun);
    return {
        // Only a full list of the tests shows which are gone, and only a scheduled run lists the scheduled ones.
        tests: isComplete ? seen.tests : seen.tests.concat(unseen.tests),
        scheduled: isComplete && isScheduledRun ? seen.scheduled : seen.scheduled.concat(unseen.scheduled),
        parallelism: seen.parallelism,
    };
}
/** Flavors that did not run keep their timings. */
function mergeTimings(timings, { plan, flavors }) {
    const merged = flavors
        .filter(({ results }) => results.length > 0)
        .map((measured) => [measured.flavor.name, mergeFlavor(measured, timings, plan.is_scheduled_run)]);
    return { ...timings, flavors: new Map([...timings.flavors, ...merged]) };
}
/** Says whether it wrote the file. Timings are never worth a red gate. */
function updateTimings(workspace, file, run, log) {
    if (run.flavors.every(({ results }) => results.length === 0))
        return false;
    const { timings, isNewer } = (0,_timings_js__WEBPACK_IMPORTED_MODULE_5__/* .loadTimings */ .IX)(workspace, file, log);
    if (isNewer)
        return false;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, file);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        (0,_results_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .fR)(path, (0,_timings_js__WEBPACK_IMPORTED_MODULE_5__/* .timingsJson */ ._z)(mergeTimings(timings, run)));
    }
    catch (error) {
        log.warning(`The timings could not be saved to ${file}: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Check the input durations.`);
        return false;
    }
    log.info(`Timings: merged into ${file}`);
    return true;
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
/* harmony export */   Zv: () => (/* binding */ joinTraces),
/* harmony export */   pU: () => (/* binding */ functionNeed)
/* harmony export */ });
const CHILD = 'c';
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

/***/ 58893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Tr: () => (/* binding */ readBelieved),
  Lu: () => (/* binding */ readHistory),
  wn: () => (/* binding */ writeHistory)
});

// UNUSED EXPORTS: TOPICS

// EXTERNAL MODULE: ./src/common/clock.ts
var clock = __webpack_require__(39987);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/store/scope.ts
var store_scope = __webpack_require__(96385);
// EXTERNAL MODULE: ./src/store/store.ts
var store = __webpack_require__(81644);
// EXTERNAL MODULE: ./src/history/dated-timings.ts
var dated_timings = __webpack_require__(78778);
// EXTERNAL MODULE: ./src/history/failures.ts
var failures = __webpack_require__(25045);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(28395);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
;// CONCATENATED MODULE: ./src/history/history.ts





const HISTORY_VERSION = 1;
const MOST_UNPACKED_BYTES = 256 * 1024 * 1024;
// Beyond these, an artifact has long expired.
const MOST_INCLUDES = 2000;
const MOST_PARTS = 5000;
const FORGOTTEN_AFTER_DAYS = 90;
/** One topic of one flavor. It stays packed until it is asked for, so that only one flavor is in memory at a time. */
const partSchema = schemas/* object */.Ikc({
    topic: schemas/* string */.YjP(),
    flavor: schemas/* string */.YjP(),
    /** When the newest run that added to it was created. */
    at: schemas/* number */.aig(),
    /** JSON, gzipped, in base64. */
    data: schemas/* string */.YjP(),
});
const historySchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(HISTORY_VERSION),
    includes: schemas/* array */.YOg(schemas/* string */.YjP()),
    digest: schemas/* string */.YjP(),
    parts: schemas/* array */.YOg(partSchema),
});
const digestOfParts = (parts) => (0,digest/* digestOf */.o)(parts.map(({ topic, flavor, at, data }) => JSON.stringify([topic, flavor, at, (0,digest/* digestOf */.o)(data)])).join());
function parseHistory(bytes) {
    const raw = (0,json/* parseJson */.q)(new TextDecoder().decode(bytes));
    if ((0,json/* isMapping */.p)(raw) && typeof raw.version !== 'object' && Number(raw.version) > HISTORY_VERSION)
        return 'later';
    // Before the schema, which would describe each of a million faults.
    if (!(0,json/* isMapping */.p)(raw) || [raw.parts, raw.includes].some((list) => Array.isArray(list) && list.length > MOST_PARTS))
        return 'damaged';
    const { data } = historySchema.safeParse(raw);
    return data && data.digest === digestOfParts(data.parts) ? data : 'damaged';
}
/** What the runs of one scope have left. */
class History {
    /** The keys of the stored histories that this one replaces, newest first. */
    includes = new Set();
    /** Whether the store could not be asked. */
    isOutOfReach = false;
    /** Whether some of it could not be used, so that it may lack a failure. */
    hasGaps = false;
    #parts = [];
    #onDamage;
    constructor(onDamage = () => undefined) {
        this.#onDamage = onDamage;
    }
    get isEmpty() {
        return this.#parts.length === 0;
    }
    /** Takes in a stored history, or the topics of it that are believed. */
    absorb({ parts, includes }, isBelieved = () => true) {
        for (const key of includes)
            this.includes.add(key);
        const isNew = (part) => !this.#partsOf(part.topic, part.flavor).some(({ data, at }) => data === part.data && at >= part.at);
        this.#parts = this.#parts.concat(parts.filter((part) => isBelieved(part.topic) && isNew(part)));
    }
    has({ name }, flavor) {
        return this.#partsOf(name, flavor).length > 0;
    }
    get(topic, flavor) {
        let merged;
        for (const part of this.#partsOf(topic.name, flavor)) {
            try {
                const text = (0,external_node_zlib_.gunzipSync)(Buffer.from(part.data, 'base64'), { maxOutputLength: MOST_UNPACKED_BYTES }).toString();
                const value = topic.read(JSON.parse(text));
                merged = merged === undefined ? value : topic.merge(merged, value);
            }
            catch {
                this.#parts = this.#parts.filter((other) => other !== part);
                this.hasGaps = true;
                this.#onDamage(topic.name, flavor);
            }
        }
        return merged;
    }
    /** Replaces what `get` gave. `at` is when the run that learnt it was created. */
    set(topic, flavor, value, at) {
        const old = this.#partsOf(topic.name, flavor);
        const data = (0,external_node_zlib_.gzipSync)(JSON.stringify(topic.write(value)), { level: 3 }).toString('base64');
        const part = { topic: topic.name, flavor, at: Math.max(at, ...old.map((each) => each.at)), data };
        this.#parts = [part, ...this.#parts.filter((other) => !old.includes(other))];
    }
    /** The file's text. What no run has added to for long is left out, and then the oldest parts until it fits. */
    text(topics) {
        for (const { topic: name, flavor } of this.#parts) {
            const topic = topics.find((known) => known.name === name);
            const value = topic && this.#partsOf(name, flavor).length > 1 ? this.get(topic, flavor) : undefined;
            if (topic && value !== undefined)
                this.set(topic, flavor, value, 0);
        }
        const newestFirst = this.#parts.toSorted((a, b) => b.at - a.at).slice(0, MOST_PARTS);
        const since = (newestFirst[0]?.at ?? 0) - FORGOTTEN_AFTER_DAYS * store/* DAY_MS */.sO;
        let room = store/* MOST_HISTORY_BYTES */.jN * 0.95;
        const parts = newestFirst.filter(({ at, data, flavor }) => {
            room -= data.length + flavor.length + 100;
            return at >= since && room > 0;
        });
        const includes = [...this.includes].slice(0, MOST_INCLUDES);
        return JSON.stringify({ version: HISTORY_VERSION, includes, digest: digestOfParts(parts), parts });
    }
    #partsOf(topic, flavor) {
        return this.#parts.filter((part) => part.topic === topic && part.flavor === flavor);
    }
}

// EXTERNAL MODULE: ./src/history/passes.ts
var passes = __webpack_require__(96051);
;// CONCATENATED MODULE: ./src/history/stored-history.ts
/** Reads and writes histories in a store. A history only saves time, so whatever goes wrong here is a warning. */









const TOPICS = [dated_timings/* TIMINGS */.sZ, passes/* PASSES */._4, failures/* FAILURES */.E];
// For one reading or writing. An outage must not last until the job's own limit, which would fail it.
const MOST_SECONDS = 120;
const REPLACED = 'The next run that leaves a history replaces it.';
const TROUBLES = {
    damaged: `it is damaged. ${REPLACED}`,
    huge: `it is larger than ${store/* MOST_HISTORY_BYTES */.jN / 2 ** 20} MiB, or a fork's is larger than ${store/* MOST_STRANGERS_BYTES */.sI / 2 ** 20}. ${REPLACED}`,
    later: 'a later release wrote it. Use that release in every workflow and terminal.',
};
const isHarmless = (name) => TOPICS.some((topic) => topic.name === name && topic.isHarmless);
const reasonOf = (error) => (0,wording/* firstLine */.TM)((0,errors/* messageOf */.bD)(error)).replace(/\.?$/, '.');
/** One scope's newest history, merged with those that it does not include. */
async function readHistory(store, scope, log) {
    const history = new History((topic, flavor) => log.warning(`The history's ${topic} of ${flavor} are not used: ${TROUBLES.damaged}`));
    // What only a fork's other run includes has not been taken in whole.
    const whole = new Set();
    const isIncluded = (key, isWhole) => (isWhole ? whole : history.includes).has(key);
    let warning;
    async function absorbAll() {
        for await (const { key, label, isWhole, read } of store.histories.find(scope, isIncluded)) {
            const bytes = await read();
            if (history.isOutOfReach)
                return;
            const file = bytes ? parseHistory(bytes) : 'huge';
            // One that a later release can use is not replaced.
            if (file !== 'later') {
                history.includes.add(key);
                whole.add(key);
            }
            if (typeof file === 'string')
                warning ??= `The history in ${label} is not used: ${TROUBLES[file]}`;
            else {
                history.absorb(file, (topic) => isWhole || isHarmless(topic));
                if (isWhole)
                    for (const included of file.includes)
                        whole.add(included);
            }
        }
    }
    await (0,clock/* withDeadline */.NE)(clock/* systemClock */.ml, MOST_SECONDS, absorbAll()).catch((error) => {
        warning = `The history could not be read, so this run goes on without it. ${reasonOf(error)}`;
        history.isOutOfReach = true;
    });
    history.hasGaps = warning !== undefined;
    if (warning)
        log.warning(warning);
    return history;
}
async function readBelieved(store, scope, log) {
    const shared = await readHistory(store, store_scope/* SHARED */.SG, log);
    // A second try would only repeat the warning. A terminal's own is on its disk.
    const hasOwn = scope && scope.kind !== 'shared' && (!shared.isOutOfReach || scope.kind === 'terminal');
    const own = hasOwn ? await readHistory(store, scope, log) : scope?.kind === 'shared' ? shared : new History();
    const found = [!shared.isEmpty && 'shared', own !== shared && !own.isEmpty && scope?.name].filter(Boolean);
    log.info(`History: ${found.join(' and ') || 'none yet'}`);
    return { own, shared };
}
async function writeHistory(store, scope, history, log) {
    try {
        await (0,clock/* withDeadline */.NE)(clock/* systemClock */.ml, MOST_SECONDS, store.histories.add(scope, history.text(TOPICS), [...history.includes]));
        log.info(`History: saved as ${scope.name}`);
    }
    catch (error) {
        log.warning(`The history could not be saved to ${store.label}, so later runs learn nothing from this one. ${reasonOf(error)}`);
    }
}


/***/ })

};
