export const id = 1171;
export const ids = [1171];
export const modules = {

/***/ 31171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   collectOnly: () => (/* binding */ collectOnly),
/* harmony export */   inform: () => (/* binding */ inform)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57932);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10909);
/* harmony import */ var _settings_pytest_args_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85678);
/* harmony import */ var _check_count_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86334);
/* harmony import */ var _check_findings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66887);
/* harmony import */ var _open_flavor_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31805);








/** `run -- --collect-only`: lists the flavor's tests, and runs none. */
async function collectOnly(inputs, named, terminal) {
    const { ids, errors } = await (0,_open_flavor_js__WEBPACK_IMPORTED_MODULE_6__.inFlavor)(inputs, terminal, async (sandbox, flavor) => {
        const tally = (0,_check_count_js__WEBPACK_IMPORTED_MODULE_4__/* .newTally */ .l4)([flavor]);
        await (0,_check_count_js__WEBPACK_IMPORTED_MODULE_4__/* .countAt */ .$v)(sandbox, [flavor], { usesImages: true, isAll: false }, tally);
        const all = (sandbox.isScheduledRun ? tally.ids : tally.ordinaryIds).get(flavor.name) ?? [];
        const within = flavor.settings.steps && (0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_3__/* .usesPytest */ .om)(flavor.settings) ? (0,_settings_pytest_args_js__WEBPACK_IMPORTED_MODULE_7__/* .pathsOf */ .wG)(flavor.settings.pytest_args) : [];
        return {
            ids: all.filter((id) => [named, within].every((names) => names.length === 0 || names.some((name) => (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_2__/* .isNamedBy */ .$8)(id, name)))),
            errors: [...tally.errors, ...(0,_check_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .byCause */ .zs)(tally.broken).map((line) => `Could not collect ${line}`)],
        };
    });
    terminal.print({ tests: ids, errors }, [...ids, `${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(ids.length, 'test')} collected`].join('\n'));
    for (const error of errors)
        terminal.log.error(error);
    process.exitCode = errors.length === 0 && ids.length > 0 ? 0 : 1;
}
/** `run -- --fixtures` and the like. No test runs, so there is nothing to supervise. */
async function inform(inputs, terminal) {
    process.exitCode = await (0,_open_flavor_js__WEBPACK_IMPORTED_MODULE_6__.inFlavor)(inputs, terminal, ({ runtime, launch, settings, isScheduledRun }) => {
        const marker = (0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_3__/* .effectiveMarker */ .m6)(settings, isScheduledRun);
        return runtime.attach([...(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(settings.python), '-m', 'pytest', ...settings.pytest_args, ...(marker ? ['-m', marker] : [])], launch);
    });
}


/***/ }),

/***/ 31805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inFlavor: () => (/* binding */ inFlavor)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _plan_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91846);
/* harmony import */ var _plan_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42471);
/* harmony import */ var _plan_trigger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35163);
/* harmony import */ var _run_sandbox_scripts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75045);
/* harmony import */ var _run_sandbox_with_sandbox_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85535);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26839);







/** Opens the flavor that the inputs name, as a run would, and runs its scripts before and after `use`. */
function inFlavor(inputs, terminal, use) {
    const parsed = (0,_plan_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseInputs */ .TL)(inputs, 'resolve');
    const { flavors, isScheduledRun } = (0,_plan_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .loadFlavors */ .CZ)(parsed, { ...terminal, trigger: _plan_trigger_js__WEBPACK_IMPORTED_MODULE_3__/* .IN_A_TERMINAL */ .T });
    const flavor = (0,_plan_names_js__WEBPACK_IMPORTED_MODULE_2__/* .oneFlavor */ .TI)(parsed.words, flavors);
    const work = async (sandbox) => {
        const { teardown } = sandbox.settings;
        try {
            await (0,_run_sandbox_scripts_js__WEBPACK_IMPORTED_MODULE_4__/* .prepare */ .i)(sandbox);
            return await use(sandbox, flavor);
        }
        finally {
            // A Ctrl-C that was meant for a command in the shell must not cut it short.
            const signal = new AbortController().signal;
            if (teardown)
                await (0,_run_sandbox_scripts_js__WEBPACK_IMPORTED_MODULE_4__/* .runNamedScript */ .S)({ ...sandbox, signal }, 'teardown', teardown).catch((error) => terminal.log.warning((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)));
        }
    };
    return (0,_run_sandbox_with_sandbox_js__WEBPACK_IMPORTED_MODULE_5__/* .withSandbox */ .i)(flavor, (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .callerOf */ .$U)(terminal), work, isScheduledRun);
}


/***/ })

};
