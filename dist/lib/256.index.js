export const id = 256;
export const ids = [256];
export const modules = {

/***/ 42429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bf: () => (/* binding */ NO_EXCUSES),
/* harmony export */   L2: () => (/* binding */ isBoundForDefault),
/* harmony export */   Rp: () => (/* binding */ excuseFor),
/* harmony export */   SQ: () => (/* binding */ hasRunOut),
/* harmony export */   US: () => (/* binding */ policyOf),
/* harmony export */   Y3: () => (/* binding */ excusesOf),
/* harmony export */   cw: () => (/* binding */ skippingEntry),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   sN: () => (/* binding */ isForFlavor),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85015);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57932);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81644);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42471);
/* harmony import */ var _trigger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35163);
/** Which failures block nothing. A shard and the gate both decide by this. */






const NO_EXCUSES = { quarantine: [], known: new Map() };
/** An entry holds through the whole of its last day, in UTC. */
const hasRunOut = ({ until }, now) => !!until && now >= Date.parse(until) + _store_store_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY_MS */ .sO;
function isForFlavor({ flavors }, { name, device, suite, groups = [] }) {
    return (flavors?.some((word) => ['all', device, suite, ...groups].includes(word) || (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._W)(word, name)) ?? true);
}
function excusesOf(flavor, entries, known, now) {
    return {
        quarantine: entries.filter((entry) => isForFlavor(entry, flavor) && !hasRunOut(entry, now)),
        known: new Map(known),
    };
}
/** An entry that names no step covers the test in every step. */
const covers = ({ test }, id) => (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._W)(test, id) || (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._W)(test, (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutStep */ .JG)(id));
/** The entry that keeps a test from running, if there is one. */
const skippingEntry = ({ quarantine }, id) => quarantine.find((entry) => entry.run === false && covers(entry, id));
function excuseFor({ quarantine, known }, { id, error_digest }) {
    if (quarantine.some((entry) => covers(entry, id)))
        return 'quarantine';
    return error_digest !== undefined && known.get(id) === error_digest ? 'known_failures' : undefined;
}
/** The default branch's failures excuse nothing on that branch, and say nothing of a merge into another. */
function isBoundForDefault(event, isRequested = false) {
    if (!event || !(isRequested || (0,_trigger_js__WEBPACK_IMPORTED_MODULE_3__/* .triggerOf */ .i)(event).isBeforeMerge))
        return false;
    const { pull_request, merge_group, repository } = event.payload;
    const target = pull_request?.base.ref ?? merge_group?.base_ref;
    return !target || !repository?.default_branch || (0,_github_event_js__WEBPACK_IMPORTED_MODULE_5__/* .shortName */ .EU)(target) === repository.default_branch;
}
/** What a flavor's settings excuse, in the form that the history keeps. */
function policyOf(flavor, entries) {
    const own = entries.filter((entry) => isForFlavor(entry, flavor));
    return {
        known_failures: flavor.settings.known_failures,
        quarantine: own.map(({ test, until, run }) => ({ test, until: until ?? null, run: run !== false })),
    };
}
/** What a pull request changes of the default branch's policy: a setting or an entry's test, and a sentence about it. */
function differences({ known_failures, quarantine }, base) {
    const found = [];
    if (known_failures !== base.known_failures)
        found.push([
            'known_failures',
            `This pull request changes known_failures from ${base.known_failures} to ${known_failures}.`,
        ]);
    for (const entry of quarantine) {
        const old = base.quarantine.filter(({ test }) => test === entry.test);
        if (!old.some((one) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(one, entry)))
            found.push([entry.test, `This pull request ${old.length > 0 ? 'changes' : 'adds'} this quarantine entry.`]);
    }
    return found;
}


/***/ }),

/***/ 52342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recall: () => (/* binding */ recall)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _history_base_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30995);
/* harmony import */ var _history_dated_timings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78778);
/* harmony import */ var _history_failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25045);
/* harmony import */ var _history_stored_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6436);
/* harmony import */ var _history_timings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68287);
/* harmony import */ var _store_open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39717);
/* harmony import */ var _store_scope_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96385);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81644);
/* harmony import */ var _excuses_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42429);










/** How the planner begins, and a run that has no plan. Undefined where there is no store. */
async function recall(inputs, context) {
    const { workspace, log, event } = context;
    const location = (0,_store_open_js__WEBPACK_IMPORTED_MODULE_6__/* .locationOf */ .hD)(inputs.store, workspace);
    if (!location)
        return undefined;
    const store = await (0,_store_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openStore */ .Ch)(location, context);
    const scope = (0,_store_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .ownScope */ .T$)(event, inputs.request);
    const planned = {
        location,
        run: (0,_store_store_js__WEBPACK_IMPORTED_MODULE_9__/* .runIdOf */ .SR)(context),
        nonce: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .nonce */ .K)(),
        retention_days: inputs.retentionDays ?? _store_store_js__WEBPACK_IMPORTED_MODULE_9__/* .RERUN_DAYS */ .HX,
        created_at: await store.createdAt(),
        scope,
        sha: event?.sha ?? '',
    };
    const believed = await (0,_history_stored_history_js__WEBPACK_IMPORTED_MODULE_4__/* .readBelieved */ .Tr)(store, scope, log);
    const { own, shared } = believed;
    const file = inputs.durations ? (0,_history_timings_js__WEBPACK_IMPORTED_MODULE_5__/* .loadTimings */ .IX)(workspace, inputs.durations, log).timings : _history_timings_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_TIMINGS */ .gg;
    // Now, since the gate has no checkout to read the file from.
    if (scope && (0,_history_dated_timings_js__WEBPACK_IMPORTED_MODULE_2__/* .seedTimings */ .xX)(own, shared, file, planned.created_at))
        await (0,_history_stored_history_js__WEBPACK_IMPORTED_MODULE_4__/* .writeHistory */ .wn)(store, scope, own, log);
    const mayExcuse = (0,_excuses_js__WEBPACK_IMPORTED_MODULE_8__/* .isBoundForDefault */ .L2)(event, !!inputs.request);
    const knownFailures = ({ name, settings }) => mayExcuse && settings.known_failures === 'warn' ? (0,_history_base_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .bx)(shared, name, context.clock.now() * 1000).standing : [];
    return {
        store,
        planned,
        believed,
        timings: (0,_history_dated_timings_js__WEBPACK_IMPORTED_MODULE_2__/* .timingsIn */ .p3)(own, shared, file),
        knownFailures,
        failedLast: ({ name }) => (0,_history_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .failedLastIn */ .h)(own, name),
    };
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


/***/ })

};
