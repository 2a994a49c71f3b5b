export const id = 15;
export const ids = [15];
export const modules = {

/***/ 1945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ LEASE_STATE)
/* harmony export */ });
/** The name under which the root action tells `post` what is left to clean up. */
const LEASE_STATE = 'accel_lease';


/***/ }),

/***/ 4015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   root: () => (/* binding */ root)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _plan_occasion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3444);
/* harmony import */ var _plan_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7180);
/* harmony import */ var _plan_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(967);
/* harmony import */ var _ports_clock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3810);
/* harmony import */ var _ports_signals_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8781);
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6044);
/* harmony import */ var _settings_inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7428);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2645);
/* harmony import */ var _lease_state_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1945);











function hostOf(step) {
    const { env, log, workspace } = step;
    const jobContainer = step.inputs(['job_container']).job_container?.trim();
    return {
        workspace,
        env,
        temp: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(), 'accel-test'),
        runner: env.RUNNER_NAME || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.hostname)(),
        runAttempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
        // The runner mounts its work folder at /__w in a job's container.
        isInJobContainer: Boolean(jobContainer) || workspace.startsWith('/__w/'),
        log,
        clock: _ports_clock_js__WEBPACK_IMPORTED_MODULE_5__/* .systemClock */ .ml,
        cancelled: (0,_ports_signals_js__WEBPACK_IMPORTED_MODULE_9__/* .cancellation */ .W)(),
        remember: (lease) => step.saveState(_lease_state_js__WEBPACK_IMPORTED_MODULE_10__/* .LEASE_STATE */ .j, lease ? JSON.stringify(lease) : ''),
        announceResults: (results_dir, artifact_name) => step.setOutputs({ results_dir, artifact_name }),
    };
}
async function run(step, inputs, occasion) {
    const host = hostOf(step);
    // Loaded on demand, so that resolving starts quickly.
    const { runFlavor } = await Promise.all(/* import() */[__webpack_require__.e(118), __webpack_require__.e(260), __webpack_require__.e(834), __webpack_require__.e(913), __webpack_require__.e(553)]).then(__webpack_require__.bind(__webpack_require__, 6553));
    const { result, outputs, summary } = await runFlavor(inputs, host, occasion);
    step.setOutputs(outputs);
    step.summarise(summary);
    return result.status === 'passed';
}
function resolve(step, inputs, occasion) {
    const { env, log, workspace } = step;
    const origin = [env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_SHA].filter(Boolean).join(' ');
    const { flavors, leftOut, outputs } = (0,_plan_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveFlavors */ .g)(inputs, { workspace, occasion, log }, origin);
    const names = flavors.map(({ flavor, shards }) => (shards > 1 ? `${flavor.name} (${shards} shards)` : flavor.name));
    log.info(`Resolved: ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(names) || 'nothing to run'}`);
    for (const { flavor, reason } of leftOut)
        log.info(`Left out ${flavor}: ${reason}`);
    step.setOutputs(outputs);
    step.summarise((0,_plan_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .planSummary */ .tp)(flavors, leftOut));
    return true;
}
async function root(step) {
    const inputs = (0,_settings_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutOwnNulls */ .py)(step.inputs(Object.keys(_settings_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .ROOT_INPUTS */ .lv)));
    return ((0,_settings_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .ownInput */ .tE)(inputs, 'mode') === 'resolve' ? resolve : run)(step, inputs, (0,_plan_occasion_js__WEBPACK_IMPORTED_MODULE_2__/* .occasionOf */ .z)((0,_github_js__WEBPACK_IMPORTED_MODULE_8__/* .eventOf */ .A6)(step)));
}


/***/ })

};
