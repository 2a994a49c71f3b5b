export const id = 5676;
export const ids = [5676];
export const modules = {

/***/ 30995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bx: () => (/* binding */ baseOf),
/* harmony export */   tq: () => (/* binding */ isFlakyIn)
/* harmony export */ });
/* unused harmony exports EVIDENCE_DAYS, Base */
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81644);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75267);
/** What the default branch's runs say of a failure. */


/** Older runs show neither that a test still fails there, nor that it still passes. */
const EVIDENCE_DAYS = 7;
const codeOf = ({ sha, environment }) => `${sha} ${environment}`;
class Base {
    /** Newest first. */
    runs;
    policy;
    #fresh;
    #lately;
    constructor(runs, policy, now) {
        this.runs = runs;
        this.policy = policy;
        this.#fresh = runs.filter(({ at }) => now - at <= EVIDENCE_DAYS * _store_store_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO);
        this.#lately = runs.filter(({ at }) => now - at <= _outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .FLAKY_DAYS */ .Sy * _store_store_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO);
    }
    /** Each test that is `on_base`, with its error. */
    get standing() {
        const whole = this.#fresh.findIndex(({ isWhole }) => isWhole);
        const failed = this.#fresh.slice(0, whole < 0 ? undefined : whole + 1).flatMap((run) => [...run.failed]);
        return [...new Map(failed.reverse())].flatMap(([id, digest]) => digest && this.judge(id, digest).blame === 'on_base' ? [[id, digest]] : []);
    }
    judge(id, digest, isScheduled = false) {
        // A push does not run the tests that are only for a schedule.
        const trustsPushes = !isScheduled || !this.#fresh.some((run) => run.isScheduled);
        const covers = (run) => trustsPushes || run.isScheduled || run.failed.has(id) || run.flaky.has(id);
        const tells = (run) => (run.isWhole && covers(run)) || run.failed.has(id) || run.flaky.has(id);
        const newest = this.#fresh.find(covers);
        const last = this.#fresh.find(tells);
        const rate = digest === undefined ? undefined : this.#flakiness(id, digest);
        if (last && last.failed.get(id) === (digest ?? null)) {
            // Two crashes may have different causes. And a later run that broke off may have had the fix.
            const isCurrent = last.at === newest?.at || (last.sha !== null && last.sha === newest?.sha);
            if (digest === undefined || !isCurrent)
                return { blame: 'unknown' };
            const end = this.runs.findIndex((run) => tells(run) && run.failed.get(id) !== digest);
            const streak = this.runs.slice(0, end < 0 ? undefined : end).filter(tells);
            // A test that now fails every time has stopped being flaky.
            if (!rate || streak.length > 2)
                return { blame: 'on_base', since: streak.at(-1)?.sha };
        }
        if (rate)
            return { blame: 'flaky', rate };
        return last ? { blame: 'new', failsOtherwise: last.failed.has(id) } : { blame: 'unknown' };
    }
    #flakiness(id, digest) {
        const failing = this.#lately.filter(({ failed, flaky }) => (failed.get(id) ?? flaky.get(id)) === digest);
        if (failing.length === 0)
            return undefined;
        return isFlakyIn(this.#lately, id, failing) ? [failing.length, this.#lately.length] : undefined;
    }
}
/** Whether the code of one of the `failing` runs has also passed. Only a scheduled run has the scheduled tests. */
function isFlakyIn(runs, id, failing) {
    if (failing.some(({ flaky }) => flaky.has(id)))
        return true;
    const known = failing.filter(({ sha }) => sha);
    const shas = new Set(known.map(({ sha }) => sha));
    const passed = runs.filter((run) => shas.has(run.sha) && run.isWhole && !run.failed.has(id));
    return known.some((failure) => passed.some((run) => codeOf(run) === codeOf(failure) && (run.isScheduled || !failure.isScheduled)));
}
/** A history with a gap may lack the run in which a test was fixed, and so is no evidence. */
function baseOf(shared, flavor, now, counts = (_) => true) {
    const { runs = [], policy } = shared.get(_outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .BASE_OUTCOMES */ .wN, flavor) ?? {};
    return new Base(shared.hasGaps ? [] : runs.filter(counts), policy, now);
}


/***/ }),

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

/***/ 38749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eX: () => (/* binding */ MINUTES),
/* harmony export */   hF: () => (/* binding */ daysOf),
/* harmony export */   kb: () => (/* binding */ dayOf)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55395);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81644);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75267);
/** The time that one flavor's jobs took, and that reuse saved them. */



// A run is kept by itself for as long as another history may bring it again. After that only its day's sums are.
const ITEMISED_DAYS = 14;
const spentSchema = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]);
const minutesSchema = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    is_accelerator: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    runs: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(spentSchema),
    days: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(spentSchema),
});
const dayOf = (at) => Math.floor(at / _store_store_js__WEBPACK_IMPORTED_MODULE_2__/* .DAY_MS */ .sO);
/** Each day once. Its sums were made from its runs, so the two are not added. */
function daysOf({ runs, days }) {
    const sums = new Map();
    for (const [, day, used, saved] of runs) {
        const [, , usedSoFar = 0, savedSoFar = 0] = sums.get(day) ?? [];
        sums.set(day, ['', day, usedSoFar + used, savedSoFar + saved]);
    }
    for (const [, day, used, saved] of days) {
        const [, , otherUsed = 0, otherSaved = 0] = sums.get(day) ?? [];
        sums.set(day, ['', day, Math.max(used, otherUsed), Math.max(saved, otherSaved)]);
    }
    return [...sums.values()].sort((a, b) => a[1] - b[1]);
}
const MINUTES = {
    name: 'minutes',
    write: (minutes) => minutes,
    read: (raw) => minutesSchema.parse(raw),
    merge(a, b) {
        // A run's later attempt includes the time of its earlier ones.
        const runs = [
            ...new Map([...b.runs, ...a.runs].sort((x, y) => x[2] - y[2]).map((run) => [run[0], run])).values(),
        ].sort((x, y) => (x[0] < y[0] ? -1 : 1));
        const today = runs.reduce((latest, [, day]) => Math.max(latest, day), 0);
        const isOld = ([, day]) => day < today - ITEMISED_DAYS;
        const days = daysOf({ runs: runs.filter(isOld), days: [...a.days, ...b.days] });
        return {
            is_accelerator: a.is_accelerator,
            runs: runs.filter((run) => !isOld(run)),
            days: days.filter(([, day]) => day > today - _outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .REMEMBERED_DAYS */ .NT),
        };
    },
};


/***/ }),

/***/ 75267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NT: () => (/* binding */ REMEMBERED_DAYS),
/* harmony export */   Sy: () => (/* binding */ FLAKY_DAYS),
/* harmony export */   wN: () => (/* binding */ BASE_OUTCOMES)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55395);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81644);
/** What failed in the default branch's runs of one flavor. A test that a whole run does not list did not fail in it. */


const REMEMBERED_DAYS = 90;
/** How far back a test's flakiness counts. */
const FLAKY_DAYS = 14;
const MOST_RUNS = 10_000;
// In all of a flavor's runs together. The oldest runs go first.
const MOST_FAILURES = 100_000;
const policySchema = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    known_failures: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    quarantine: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ test: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), until: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()), run: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY() })),
});
const errors = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(), zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP())]));
const writtenSchema = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    policy: policySchema,
    ids: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    runs: zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([
        zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
        zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
        zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
        zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
        errors,
        errors,
    ])),
});
const newestFirst = (a, b) => b.at - a.at || b.attempt - a.attempt || (a.key < b.key ? -1 : 1);
function bounded(runs) {
    const since = (runs[0]?.at ?? 0) - REMEMBERED_DAYS * _store_store_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO;
    let room = MOST_FAILURES;
    const kept = runs.filter(({ at, failed, flaky }, index) => {
        room -= failed.size + flaky.size;
        return index === 0 || (index < MOST_RUNS && at >= since && room >= 0);
    });
    // Digests don't pack, and an old one only says since when a recent error has been there.
    const isRecent = ({ at }) => (runs[0]?.at ?? 0) - at <= FLAKY_DAYS * _store_store_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO;
    const recent = new Set(kept.filter(isRecent).flatMap(({ failed }) => [...failed.values()]));
    const thinned = (digests) => new Map([...digests].map(([id, digest]) => [id, recent.has(digest) ? digest : null]));
    return kept.map((run) => (isRecent(run) ? run : { ...run, failed: thinned(run.failed), flaky: thinned(run.flaky) }));
}
const BASE_OUTCOMES = {
    name: 'outcomes',
    write({ runs, policy }) {
        const ids = [...new Set(runs.flatMap(({ failed, flaky }) => [...failed.keys(), ...flaky.keys()]))].sort();
        const numbers = new Map(ids.map((id, number) => [id, number]));
        const numbered = (digests) => [...digests].map(([id, digest]) => [numbers.get(id) ?? 0, digest]);
        return {
            policy,
            ids,
            runs: runs.map((run) => [
                run.key,
                run.at,
                run.attempt,
                run.sha,
                run.environment,
                run.isScheduled,
                run.isWhole,
                numbered(run.failed),
                numbered(run.flaky),
            ]),
        };
    },
    read(raw) {
        const { policy, ids, runs } = writtenSchema.parse(raw);
        const named = (list) => new Map(list.map(([number, digest]) => [ids[number] ?? '', digest]));
        return {
            policy,
            runs: runs.map(([key, at, attempt, sha, environment, isScheduled, isWhole, failed, flaky]) => ({
                ...{ key, at, attempt, sha, environment, isScheduled, isWhole },
                failed: named(failed),
                flaky: named(flaky),
            })),
        };
    },
    merge(a, b) {
        // A run's later attempt knows all that its earlier ones did.
        const unique = new Map([...b.runs, ...a.runs].sort((x, y) => x.attempt - y.attempt).map((run) => [run.key, run]));
        const runs = bounded([...unique.values()].sort(newestFirst));
        return { runs, policy: a.runs[0]?.key === runs[0]?.key ? a.policy : b.policy };
    },
};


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


/***/ })

};
