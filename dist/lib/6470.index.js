export const id = 6470;
export const ids = [6470];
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


/***/ })

};
