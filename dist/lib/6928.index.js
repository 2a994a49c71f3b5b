export const id = 6928;
export const ids = [6928];
export const modules = {

/***/ 66470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inMinutes: () => (/* binding */ inMinutes),
/* harmony export */   trendsOf: () => (/* binding */ trendsOf)
/* harmony export */ });
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81644);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30995);
/* harmony import */ var _dated_timings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78778);
/* harmony import */ var _minutes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38749);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75267);
/** Where a project's minutes go, as the history has it. */





const MOST_TESTS = 10;
// With more, a chart's labels would overlap, so its bars are then weeks.
const MOST_DAYS = 14;
const inMinutes = (seconds) => Number((seconds / 60).toFixed(2));
function total(days) {
    const sum = (part) => inMinutes(days.reduce((seconds, day) => seconds + day[part], 0));
    return { used: sum(2), saved: sum(3) };
}
function periodsOf(days, today) {
    const span = today + 1 - days.reduce((first, [, day]) => Math.min(first, day), today + 1);
    const length = span > MOST_DAYS ? 7 : 1;
    const starts = Array.from({ length: Math.ceil(span / length) }, (_, back) => today + 1 - (back + 1) * length).reverse();
    return {
        period: length > 1 ? 'week' : 'day',
        periods: starts.map((start) => ({
            start: new Date(start * _store_store_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY_MS */ .sO).toISOString().slice(0, 10),
            ...total(days.filter(([, day]) => day >= start && day < start + length)),
        })),
    };
}
function costliestOf(history, flavor) {
    const { tests, scheduled } = history.get(_dated_timings_js__WEBPACK_IMPORTED_MODULE_1__/* .TIMINGS */ .sZ, flavor) ?? {};
    const found = [];
    for (const [id, seconds] of (tests?.timings ?? []).concat(scheduled?.timings ?? [])) {
        if (seconds <= (found[MOST_TESTS - 1]?.seconds ?? 0))
            continue;
        found.push({ flavor, id, seconds });
        found.sort((a, b) => b.seconds - a.seconds).splice(MOST_TESTS);
    }
    return found;
}
function flakiestOf(history, flavor) {
    const { runs = [] } = history.get(_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .BASE_OUTCOMES */ .wN, flavor) ?? {};
    const failing = new Map();
    for (const run of runs)
        for (const id of new Set([...run.failed.keys(), ...run.flaky.keys()]))
            if (!failing.get(id)?.push(run))
                failing.set(id, [run]);
    const found = [];
    for (const [id, own] of [...failing].sort(([, a], [, b]) => b.length - a.length)) {
        if (found.length === MOST_TESTS)
            break;
        if ((0,_base_js__WEBPACK_IMPORTED_MODULE_0__/* .isFlakyIn */ .tq)(runs, id, own))
            found.push({ flavor, id, failures: own.length, runs: runs.length });
    }
    return found;
}
/** The first history that has a flavor's timings gives its costliest tests. */
function trendsOf(histories, now) {
    const today = (0,_minutes_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(now);
    const names = [
        ...new Set(histories.flatMap((history) => [_minutes_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTES */ .eX, _dated_timings_js__WEBPACK_IMPORTED_MODULE_1__/* .TIMINGS */ .sZ].flatMap((topic) => history.flavorsWith(topic)))),
    ].filter(Boolean);
    const flavors = names.map((flavor) => {
        const found = histories.flatMap((history) => history.get(_minutes_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTES */ .eX, flavor) ?? []);
        const days = found.flatMap(_minutes_js__WEBPACK_IMPORTED_MODULE_2__/* .daysOf */ .hF).filter(([, day]) => day > today - _outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .REMEMBERED_DAYS */ .NT && day <= today);
        return { flavor, days, isAccelerator: found.some(({ is_accelerator }) => is_accelerator) };
    });
    const costly = flavors.filter(({ isAccelerator }) => isAccelerator);
    const charted = costly.length > 0 ? costly : flavors;
    const costliest = charted.flatMap(({ flavor }) => {
        const history = histories.find((one) => one.has(_dated_timings_js__WEBPACK_IMPORTED_MODULE_1__/* .TIMINGS */ .sZ, flavor));
        return history ? costliestOf(history, flavor) : [];
    });
    const flakiest = histories.flatMap((history) => names.flatMap((flavor) => flakiestOf(history, flavor)));
    return {
        only_accelerators: costly.length > 0,
        ...periodsOf(charted.flatMap(({ days }) => days), today),
        flavors: flavors.map(({ flavor, days }) => ({ flavor, ...total(days) })).sort((a, b) => b.used - a.used),
        costliest: costliest.sort((a, b) => b.seconds - a.seconds).slice(0, MOST_TESTS),
        flakiest: flakiest.sort((a, b) => b.failures / b.runs - a.failures / a.runs).slice(0, MOST_TESTS),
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
