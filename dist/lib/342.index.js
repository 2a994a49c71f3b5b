export const id = 342;
export const ids = [342];
export const modules = {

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
