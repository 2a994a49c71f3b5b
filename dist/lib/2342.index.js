export const id = 2342;
export const ids = [2342];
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
/* harmony export */   sN: () => (/* binding */ isForFlavor),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85015);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81644);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42471);
/* harmony import */ var _trigger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35163);
/** Which failures block nothing. A shard and the gate both decide by this. */





const NO_EXCUSES = { quarantine: [], known: new Map() };
/** An entry holds through the whole of its last day, in UTC. */
const hasRunOut = ({ until }, now) => !!until && now >= Date.parse(until) + _store_store_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY_MS */ .sO;
function isForFlavor({ flavors }, { name, device, suite }) {
    return flavors?.some((word) => ['all', device, suite].includes(word) || (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesWildcard */ ._W)(word, name)) ?? true;
}
function excusesOf(flavor, entries, known, now) {
    return {
        quarantine: entries.filter((entry) => isForFlavor(entry, flavor) && !hasRunOut(entry, now)),
        known: new Map(known),
    };
}
/** The entry that keeps a test from running, if there is one. */
const skippingEntry = ({ quarantine }, id) => quarantine.find(({ test, run }) => run === false && (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesWildcard */ ._W)(test, id));
function excuseFor({ quarantine, known }, { id, error_digest }) {
    if (quarantine.some(({ test }) => (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesWildcard */ ._W)(test, id)))
        return 'quarantine';
    return error_digest !== undefined && known.get(id) === error_digest ? 'known_failures' : undefined;
}
/** The default branch's failures excuse nothing on that branch, and say nothing of a merge into another. */
function isBoundForDefault(event, isRequested = false) {
    if (!event || !(isRequested || (0,_trigger_js__WEBPACK_IMPORTED_MODULE_2__/* .triggerOf */ .i)(event).isBeforeMerge))
        return false;
    const { pull_request, merge_group, repository } = event.payload;
    const target = pull_request?.base.ref ?? merge_group?.base_ref;
    return !target || !repository?.default_branch || (0,_github_event_js__WEBPACK_IMPORTED_MODULE_4__/* .shortName */ .EU)(target) === repository.default_branch;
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
/* harmony import */ var _history_stored_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6436);
/* harmony import */ var _history_timings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68287);
/* harmony import */ var _store_open_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39717);
/* harmony import */ var _store_scope_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96385);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81644);
/* harmony import */ var _excuses_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42429);









/** How the planner begins, and a run that has no plan. Undefined where there is no store. */
async function recall(inputs, context) {
    const { workspace, log, event } = context;
    const location = (0,_store_open_js__WEBPACK_IMPORTED_MODULE_5__/* .locationOf */ .hD)(inputs.store, workspace);
    if (!location)
        return undefined;
    const store = await (0,_store_open_js__WEBPACK_IMPORTED_MODULE_5__/* .openStore */ .Ch)(location, context);
    const scope = (0,_store_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .ownScope */ .T$)(event, inputs.request);
    const planned = {
        location,
        run: (0,_store_store_js__WEBPACK_IMPORTED_MODULE_8__/* .runIdOf */ .SR)(context),
        nonce: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .nonce */ .K)(),
        retention_days: inputs.retentionDays ?? _store_store_js__WEBPACK_IMPORTED_MODULE_8__/* .RERUN_DAYS */ .HX,
        created_at: await store.createdAt(),
        scope,
        sha: event?.sha ?? '',
    };
    const believed = await (0,_history_stored_history_js__WEBPACK_IMPORTED_MODULE_3__/* .readBelieved */ .Tr)(store, scope, log);
    const { own, shared } = believed;
    const file = inputs.durations ? (0,_history_timings_js__WEBPACK_IMPORTED_MODULE_4__/* .loadTimings */ .IX)(workspace, inputs.durations, log).timings : _history_timings_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_TIMINGS */ .gg;
    // Now, since the gate has no checkout to read the file from.
    if (scope && (0,_history_dated_timings_js__WEBPACK_IMPORTED_MODULE_2__/* .seedTimings */ .xX)(own, shared, file, planned.created_at))
        await (0,_history_stored_history_js__WEBPACK_IMPORTED_MODULE_3__/* .writeHistory */ .wn)(store, scope, own, log);
    const mayExcuse = (0,_excuses_js__WEBPACK_IMPORTED_MODULE_7__/* .isBoundForDefault */ .L2)(event, !!inputs.request);
    const knownFailures = ({ name, settings }) => mayExcuse && settings.known_failures === 'warn' ? (0,_history_base_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .bx)(shared, name, context.clock.now() * 1000).standing : [];
    return { store, planned, believed, timings: (0,_history_dated_timings_js__WEBPACK_IMPORTED_MODULE_2__/* .timingsIn */ .p3)(own, shared, file), knownFailures };
}


/***/ })

};
