export const id = 2642;
export const ids = [2642];
export const modules = {

/***/ 59720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ cancellation)
/* harmony export */ });
/** Aborts when this process is asked to stop. The process then lives on, to write its results and clean up. */
function cancellation() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, () => controller.abort());
    return controller.signal;
}


/***/ }),

/***/ 67210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ lightened),
/* harmony export */   j: () => (/* binding */ forecaster)
/* harmony export */ });
/* harmony import */ var _devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60950);
/* harmony import */ var _history_estimate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17508);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10909);



/** How many tests run at once. Where the settings leave that to the runner or the project, it is as last seen. */
function parallelismOf(settings, seen = 1) {
    const { processes, ranks = 1, devices_per_process: each = ranks, device_count: devices, device_type } = settings;
    if (!(0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_2__/* .usesPytest */ .om)(settings))
        return 1;
    if (typeof processes === 'number')
        return processes;
    if (processes === undefined || devices === undefined || (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .isCpu */ .b)(device_type))
        return seen;
    return each === 'all' || each === 'auto' ? 1 : Math.max(1, Math.floor(devices / each));
}
/** Shards beyond those that bring the others down to the longest unit would sit idle. */
function shardsFor({ target_minutes, max_workers, steps }, seconds, longest) {
    // Less a hair, since a sum of fractions may pass an exact multiple.
    const needed = Math.ceil(seconds / Math.max(target_minutes * 60, longest) - 1e-9);
    return Math.min(max_workers, steps?.every(({ run }) => run) ? steps.length : max_workers, Math.max(1, needed || 1));
}
function forecaster(timings, isScheduledRun) {
    const estimateOf = (0,_history_estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .estimatesIn */ .FF)(timings, isScheduledRun);
    return (flavor) => {
        const { settings } = flavor;
        const estimate = estimateOf(flavor);
        const seconds = (estimate?.seconds ?? 0) / parallelismOf(settings, estimate?.parallelism);
        const shards = settings.total_workers === 'auto' ? shardsFor(settings, seconds, estimate?.longest ?? 0) : settings.total_workers;
        return { flavor, shards, estimate, seconds: estimate && Math.max(seconds / shards, estimate.longest) };
    };
}
// The image and the install need some of a job's time too.
const USABLE_SHARE = 0.75;
/** With fewer tests to run. A shard may find that it must run all of its tests after all, so those must still fit. */
function lightened(forecast, savedSeconds, hasWork) {
    const { flavor, estimate, shards: most } = forecast;
    const { timeout_minutes, total_workers } = flavor.settings;
    if (!estimate)
        return forecast;
    const parallelism = parallelismOf(flavor.settings, estimate.parallelism);
    const left = Math.max(0, estimate.seconds - savedSeconds) / parallelism;
    const fitting = timeout_minutes > 0 ? Math.ceil(estimate.seconds / parallelism / (timeout_minutes * 60 * USABLE_SHARE)) : 1;
    const wanted = !hasWork ? 1 : total_workers === 'auto' ? shardsFor(flavor.settings, left, 0) : most;
    const shards = Math.min(most, Math.max(wanted, fitting));
    return { ...forecast, shards, seconds: left / shards };
}


/***/ }),

/***/ 91846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CZ: () => (/* binding */ loadFlavors),
/* harmony export */   TL: () => (/* binding */ parseInputs),
/* harmony export */   ck: () => (/* binding */ checkWithoutStore)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);
/* harmony import */ var _history_timings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68287);
/* harmony import */ var _settings_catalogue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99338);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10909);
/* harmony import */ var _settings_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97428);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(535);
/* harmony import */ var _change_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75238);
/* harmony import */ var _forecast_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67210);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(48720);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(35430);
/* harmony import */ var _trigger_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(35163);












/** A run has no use for `request` and `change_report`, and says so itself. */
function parseInputs(typed, mode, plan = (0,_plan_js__WEBPACK_IMPORTED_MODULE_9__/* .readPlan */ .m3)(typed.plan)) {
    return {
        plan,
        request: mode === 'resolve' ? (0,_request_js__WEBPACK_IMPORTED_MODULE_10__/* .readRequest */ ["in"])(typed.request) : undefined,
        changes: mode === 'resolve' ? (0,_change_report_js__WEBPACK_IMPORTED_MODULE_7__/* .readChangeReport */ .$)(typed.change_report) : undefined,
        isScheduledRun: (0,_settings_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .ownInput */ .tE)(typed, 'is_scheduled_run'),
        group: (0,_settings_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .ownInput */ .tE)(typed, 'worker_group'),
        layer: (0,_settings_values_js__WEBPACK_IMPORTED_MODULE_6__/* .readInputLayer */ .Ev)(typed),
        words: (0,_settings_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .ownInput */ .tE)(typed, 'flavor') ?? [],
        durations: (0,_settings_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .ownInput */ .tE)(typed, 'durations'),
        store: (0,_settings_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .ownInput */ .tE)(typed, 'store'),
        retentionDays: (0,_settings_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .ownInput */ .tE)(typed, 'retention_days'),
        config: typed.config,
        given: Object.fromEntries(Object.entries(typed).flatMap(([name, text]) => (text?.trim() ? [[name, text]] : []))),
    };
}
/** Reads the settings and the timings, as both modes do where there is no plan. The inputs are each flavor's last layer. */
function loadFlavors(inputs, { workspace, trigger, log, recalled }) {
    const { words, config, layer, durations, isScheduledRun = trigger.isScheduled } = inputs;
    const { description, flavors, filters, quarantine } = (0,_settings_catalogue_js__WEBPACK_IMPORTED_MODULE_3__.loadCatalogue)(workspace, config);
    log.info(`Settings: ${description}`);
    const names = flavors.map(({ name }) => name);
    if (words.length === 0)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unknown-flavor', `No flavor was given. Set flavor to one of: ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, 50)}.`);
    const timings = recalled?.timings ?? (durations ? (0,_history_timings_js__WEBPACK_IMPORTED_MODULE_2__/* .loadTimings */ .IX)(workspace, durations, log).timings : _history_timings_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_TIMINGS */ .gg);
    const forecast = (0,_forecast_js__WEBPACK_IMPORTED_MODULE_8__/* .forecaster */ .j)(timings, isScheduledRun);
    return {
        flavors: flavors.map((source) => (0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveFlavor */ .l3)(source, layer)),
        filters,
        quarantine,
        isScheduledRun,
        forecast,
    };
}
/** Settings that ask for reuse must still work in a terminal, and `shadow` must never be why a run is red. */
function checkWithoutStore({ name, settings }, { given }, { trigger, log }) {
    const isInTerminal = trigger === _trigger_js__WEBPACK_IMPORTED_MODULE_11__/* .IN_A_TERMINAL */ .T;
    if (settings.known_failures === 'warn' && !isInTerminal)
        log.warning(`${name} has known_failures: warn, which excuses nothing without a store. Set store to github or a folder.`);
    if (settings.reuse === 'off')
        return;
    const message = `${name} has reuse: ${settings.reuse}, which needs a store. ${isInTerminal ? 'Add --store with a folder' : 'Set store to github or a folder'}, or set reuse to off.`;
    if (isInTerminal ? given.reuse : settings.reuse !== 'shadow')
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', message);
    log[isInTerminal ? 'info' : 'warning'](isInTerminal
        ? 'Reuse needs a store, so nothing is reused here. To reuse passes in a terminal, add --store with a folder.'
        : message);
}


/***/ }),

/***/ 92934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ checkWorkerGroup),
/* harmony export */   lQ: () => (/* binding */ matrixOf),
/* harmony export */   ly: () => (/* binding */ flavorOutputs)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _results_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39843);
/* harmony import */ var _settings_declaration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67605);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10909);




// GitHub holds a job's outputs to 1 MB, counted in UTF-16.
const MOST_MATRIX_CHARACTERS = 500_000;
/** The fields that are both outputs and part of a matrix entry. What is unset is empty. */
function fields({ flavor: { name, settings }, shards }, group, isScheduledRun) {
    return {
        flavor: name,
        device_type: settings.device_type,
        device_name: settings.device_name ?? '',
        cloud_runner: settings.cloud_runner,
        pytest_marker: settings.pytest_marker,
        xla_python_client_mem_fraction: settings.xla_python_client_mem_fraction ?? '',
        tf_force_gpu_allow_growth: settings.tf_force_gpu_allow_growth ?? '',
        container_resource_option: settings.container_resource_option,
        base_image: settings.base_image ?? '',
        is_scheduled_run: isScheduledRun,
        package_installed: settings.package_installed,
        // Of several shards none is the default: a run that took this for "all" would drop the rest.
        worker_group: group ?? (shards === 1 ? 1 : ''),
        total_workers: shards,
    };
}
function flavorOutputs(sharded, group, isScheduledRun) {
    const { settings } = sharded.flavor;
    return {
        ...fields(sharded, group, isScheduledRun),
        effective_marker: (0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_2__/* .effectiveMarker */ .m6)(settings, isScheduledRun),
        runs_on: JSON.stringify(settings.cloud_runner),
    };
}
/** An entry for each shard, or for each flavor's shard `group`. */
function matrixOf(flavors, group, isScheduledRun) {
    const jobs = flavors.reduce((sum, { shards }) => sum + shards, 0);
    if (jobs > _settings_declaration_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_JOBS */ .r2) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('matrix-too-large', `The matrix would have ${jobs} jobs, and GitHub allows ${_settings_declaration_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_JOBS */ .r2}. Choose fewer flavors, or lower total_workers.`);
    }
    let size = 0;
    const include = flavors.flatMap((sharded) => {
        const { name, settings } = sharded.flavor;
        return Array.from({ length: sharded.shards }, (_, index) => {
            const entry = {
                name: (0,_results_model_js__WEBPACK_IMPORTED_MODULE_3__/* .shardName */ .Az)({ flavor: name, worker_group: index + 1, total_workers: sharded.shards }),
                ...fields(sharded, index + 1, isScheduledRun),
                required: settings.required,
                vars: settings.vars,
            };
            size += JSON.stringify(entry).length;
            if (size <= MOST_MATRIX_CHARACTERS)
                return entry;
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('matrix-too-large', `The matrix would be longer than ${MOST_MATRIX_CHARACTERS} characters, more than a job's outputs can hold. Choose fewer flavors, or put less in vars.`);
        });
    });
    return { include: include.filter((entry) => group === undefined || entry.worker_group === group) };
}
function checkWorkerGroup(group, { flavor, shards }) {
    if (group === undefined || group <= shards)
        return;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `worker_group is ${group}, but total_workers is ${shards} for ${flavor.name}. Give a worker_group from 1 to ${shards}, or raise total_workers.`);
}


/***/ }),

/***/ 40967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MM: () => (/* binding */ planSummary),
/* harmony export */   Rv: () => (/* binding */ leftOutSection),
/* harmony export */   hV: () => (/* binding */ deviceLabel)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);
/* harmony import */ var _results_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14989);


function deviceLabel({ device_type, device_name }) {
    return device_name ? `${device_type} ${device_name}` : device_type;
}
function leftOutSection(leftOut) {
    const rows = leftOut.map(({ flavor, reason }) => [(0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(flavor), (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(reason)]);
    return rows.length > 0 ? ['### Left out', (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Flavor', 'Why'], rows)] : [];
}
function planHeadline(forecasts) {
    const jobs = forecasts.reduce((sum, { shards }) => sum + shards, 0);
    return jobs === 0 ? 'Nothing to run' : `${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(forecasts.length, 'flavor')} in ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(jobs, 'job')}`;
}
/** The planner's job summary. */
function planSummary(forecasts, leftOut) {
    const rows = forecasts.map(({ flavor: { name, settings }, shards, seconds }) => [
        (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name) + (settings.required ? '' : ' (optional)'),
        (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(deviceLabel(settings)),
        shards,
        ...(seconds === undefined
            ? ['no history', '']
            : [(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds), `${Number(((seconds * shards) / 60).toFixed(1))} min`]),
    ]);
    const notes = forecasts.flatMap(({ flavor, reuse }) => (reuse ? [[(0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(flavor.name), (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(reuse.note, 400)]] : []));
    return (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .page */ .MY)([
        `## ${planHeadline(forecasts)}`,
        rows.length > 0 && (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Flavor', 'Device', 'Shards', 'Expected for a shard', 'Expected in all'], rows),
        ...(notes.length > 0 ? ['### Reuse', (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Flavor', 'Expected'], notes)] : []),
        ...leftOutSection(leftOut),
    ]);
}


/***/ }),

/***/ 35163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ IN_A_TERMINAL),
/* harmony export */   i: () => (/* binding */ triggerOf)
/* harmony export */ });
const IN_A_TERMINAL = { isScheduled: false, isBeforeMerge: false };
/** Where the event does not say, it is not before a merge, since that runs more. */
function triggerOf({ name, ref, payload }, runAttempt = 1) {
    const main = payload.repository?.default_branch;
    const isSideBranch = name === 'push' && ref.startsWith('refs/heads/') && !!main && ref !== `refs/heads/${main}`;
    const isProposal = name.startsWith('pull_request') || name === 'merge_group' || !!payload.issue?.pull_request;
    const described = payload.pull_request ?? (payload.issue?.pull_request && payload.issue);
    const pull = described && {
        labels: (described.labels ?? []).map((label) => label.name.toLowerCase()),
        isDraft: !!described.draft,
        changedLabel: runAttempt === 1 && /^(un)?labeled$/.test(payload.action ?? '') ? payload.label?.name : undefined,
    };
    return { isScheduled: name === 'schedule', isBeforeMerge: isProposal || isSideBranch, pull };
}


/***/ }),

/***/ 73113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ makePlan)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/settings/declaration.ts + 2 modules
var declaration = __webpack_require__(67605);
// EXTERNAL MODULE: ./src/settings/launchers.ts
var launchers = __webpack_require__(45752);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/history/weights.ts
var history_weights = __webpack_require__(5665);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(48720);
;// CONCATENATED MODULE: ./src/plan/freeze.ts




// No process starts with a longer variable, and the gate gets the matrix and the plan in one.
const MOST_INPUT_BYTES = 128 * 1024;
// For the rest of `toJSON(needs)`: other jobs, and their outputs.
const SPARE_BYTES = 12 * 1024;
/** The size of outputs inside `toJSON(needs)`. */
function escapedBytes(...outputs) {
    return Buffer.byteLength(JSON.stringify(outputs.map((output) => JSON.stringify(output))));
}
function differing(settings, base) {
    return Object.fromEntries(Object.entries(settings).filter(([name, value]) => !(0,external_node_util_.isDeepStrictEqual)(value, base[name])));
}
/** Weights balance shards, and only order processes, so a shard's claim is the greater. */
function claimsOf(forecasts) {
    const claims = new Map();
    for (const { estimate, shards, flavor } of forecasts) {
        if (!estimate || (shards <= 1 && flavor.settings.processes === 1))
            continue;
        claims.set(estimate, Math.max(claims.get(estimate) ?? 0, shards > 1 ? 8 * shards : 1));
    }
    return claims;
}
/** Makes the plan. Without a store, it sheds the lightest weights until it fits in one input with `matrix`. */
function freeze(forecasts, frame, matrix, store) {
    const defaults = (0,plan/* fallbacks */.au)();
    const own = forecasts.map(({ flavor }) => differing(flavor.settings, defaults));
    const common = Object.fromEntries(Object.entries(own[0] ?? {}).filter(([name, value]) => own.every((other) => (0,external_node_util_.isDeepStrictEqual)(other[name], value))));
    const claims = claimsOf(forecasts);
    const estimates = [...claims.keys()];
    const flavors = forecasts.map(({ flavor: { name, device, suite, groups }, shards, estimate }, index) => ({
        name,
        device,
        suite,
        groups,
        shards,
        settings: differing(own[index] ?? {}, common),
        weights: estimate && claims.has(estimate) ? estimates.indexOf(estimate) : undefined,
    }));
    const content = { ...frame, settings: common, flavors, weights: [] };
    if (store) {
        const weights = estimates.map((estimate) => (0,history_weights/* packWeights */.$5)(estimate, estimate.heaviest.length));
        const reuse = forecasts.flatMap(({ flavor, reuse }) => (reuse ? [[flavor.name, reuse.planned]] : []));
        const known = forecasts.flatMap(({ flavor, known }) => (known?.length ? [[flavor.name, known]] : []));
        const first = forecasts.flatMap(({ flavor, failedLast }) => (failedLast?.length ? [[flavor.name, failedLast]] : []));
        const files = flavors.length > 0
            ? JSON.stringify({
                weights,
                reuse: Object.fromEntries(reuse),
                known: Object.fromEntries(known),
                failed_last: Object.fromEntries(first),
            })
            : undefined;
        return { plan: (0,plan/* withId */.oP)({ ...content, store: { ...store, files: files && (0,digest/* digestOf */.o)(files) } }), files };
    }
    const keeping = (shares) => {
        const weights = estimates.map((estimate) => (0,history_weights/* packWeights */.$5)(estimate, shares?.get(estimate) ?? 0));
        return (0,plan/* withId */.oP)({ ...content, weights });
    };
    const room = MOST_INPUT_BYTES - SPARE_BYTES - escapedBytes(matrix, keeping());
    return { plan: keeping((0,history_weights/* shareEntries */.MZ)(claims, room / history_weights/* ENTRY_LENGTH */.EF)) };
}
/** What won't start, where shedding every weight was not enough. It is no error, since a workflow may use neither. */
function sizeWarning(matrix, plan) {
    // Less the variable's name and the frame of toJSON(needs).
    const most = MOST_INPUT_BYTES - 1024;
    if (Buffer.byteLength(JSON.stringify(plan)) > most)
        return 'The plan is larger than 128 KiB, so no step can take it as an input. Move long scripts into files, or plan fewer flavors in one job.';
    if (escapedBytes(matrix, plan) <= most)
        return undefined;
    return "The matrix and the plan together are larger than 128 KiB, so no step can take toJSON(needs) of this job. Plan fewer shards, or give the gate only each job's result as jobs.";
}

// EXTERNAL MODULE: ./src/plan/inputs.ts
var plan_inputs = __webpack_require__(91846);
// EXTERNAL MODULE: ./src/plan/matrix.ts
var plan_matrix = __webpack_require__(92934);
// EXTERNAL MODULE: ./src/plan/names.ts
var names = __webpack_require__(42471);
// EXTERNAL MODULE: ./src/plan/select.ts
var plan_select = __webpack_require__(28451);
;// CONCATENATED MODULE: ./src/plan/resolve.ts








const MOST_REPEATED_CHARACTERS = 8000;
function settingInputs(inputs) {
    const given = Object.entries(inputs.given).filter(([name]) => name === 'config' || (0,declaration/* settingNamed */.A$)(name));
    return JSON.stringify(given).length <= MOST_REPEATED_CHARACTERS ? Object.fromEntries(given) : undefined;
}
function chooseFlavors(inputs, context) {
    if (inputs.plan)
        throw new errors/* UserError */.yo('bad-input', 'The input plan is not for mode: resolve, which makes a plan. Remove mode to run a shard of this plan.');
    const { words, group, request, changes } = inputs;
    const { flavors: all, filters, quarantine, isScheduledRun, forecast } = (0,plan_inputs/* loadFlavors */.CZ)(inputs, context);
    const isBeforeMerge = request !== undefined || context.trigger.isBeforeMerge;
    const { pull } = context.trigger;
    const stuck = (0,names/* matchFlavors */.X)(words, all).map(plan_select/* whyNeverLabelled */.EK).find(Boolean);
    if (stuck)
        throw new errors/* UserError */.yo('bad-settings', stuck);
    const criteria = {
        words,
        isBeforeMerge,
        isScheduledRun,
        changes,
        pull,
        isRequested: !!request,
        selection: request?.selection ?? {},
    };
    const { chosen, leftOut } = (0,plan_select/* select */.Lt)(all, criteria);
    const unrelated = (0,plan_select/* whyUnrelated */.J4)(all, pull);
    if (unrelated)
        leftOut.push(...chosen.splice(0).map(({ name }) => ({ flavor: name, reason: unrelated })));
    // Its job would be refused, but only once it had a runner.
    for (const { name, settings } of chosen) {
        const refusal = settings.required && (0,launchers/* whyNotSupervised */.s)(settings);
        if (refusal)
            throw new errors/* UserError */.yo(refusal.code, `${name}: ${refusal.message}`);
    }
    const flavors = chosen.map(forecast);
    // By what was asked for, so that these outputs don't come and go with the change.
    const [first, second] = (0,names/* matchFlavors */.X)(words, all);
    const only = first && !second ? (flavors.find(({ flavor }) => flavor === first) ?? forecast(first)) : undefined;
    for (const asked of only ? [only] : flavors)
        (0,plan_matrix/* checkWorkerGroup */.EH)(group, asked);
    return {
        flavors,
        leftOut,
        isScheduledRun,
        isBeforeMerge,
        only,
        filters,
        quarantine,
        unrelated,
        hasAll: chosen.length + leftOut.length === all.length,
    };
}
/** `origin` names the workflow run that the plan is for. */
function resolutionOf(choice, inputs, context, origin) {
    const { flavors, leftOut, isScheduledRun, only } = choice;
    const { group, request } = inputs;
    const shards = flavors.find(({ flavor }) => flavor === only?.flavor)?.shards;
    const fields = only ? (0,plan_matrix/* flavorOutputs */.ly)({ ...only, shards: shards || only.shards }, group, isScheduledRun) : {};
    const ofWave = (wave) => (0,plan_matrix/* matrixOf */.lQ)(flavors.filter(({ flavor }) => flavor.settings.wave === wave), group, isScheduledRun);
    const [matrix, matrix_2] = [ofWave(1), ofWave(2)];
    const both = [...matrix.include, ...matrix_2.include];
    const quarantine = choice.quarantine.length > 0 ? choice.quarantine : undefined;
    const frame = {
        origin,
        is_scheduled_run: isScheduledRun,
        request,
        inputs: settingInputs(inputs),
        quarantine,
        unrelated: choice.unrelated,
        has_all: choice.hasAll || undefined,
        left_out: leftOut,
    };
    const { plan, files } = freeze(flavors, frame, both, context.recalled?.planned);
    const excess = sizeWarning(both, plan);
    if (excess)
        context.log.warning(excess);
    const outputs = {
        ...fields,
        matrix,
        has_jobs: matrix.include.length > 0,
        matrix_2,
        has_jobs_2: matrix_2.include.length > 0,
        plan,
        plan_id: plan.id,
        fail_fast: request?.fail_fast ?? false,
    };
    return { flavors, leftOut, fields, outputs, files };
}
/** `mode: resolve`, with no store. */
function resolveFlavors(inputs, context, origin = '') {
    const choice = chooseFlavors(inputs, context);
    for (const { flavor } of choice.flavors)
        (0,plan_inputs/* checkWithoutStore */.ck)(flavor, inputs, context);
    return resolutionOf(choice, inputs, context, origin);
}

;// CONCATENATED MODULE: ./src/planner/planner.ts

/** `mode: resolve`, with the store that the inputs name. */
async function makePlan(inputs, context, storeContext, origin = '') {
    // What follows is loaded on demand, so that resolving without a store starts quickly.
    const opener = inputs.store && !inputs.plan ? await storeContext() : undefined;
    const recalled = opener && (await (await Promise.all(/* import() */[__webpack_require__.e(5676), __webpack_require__.e(9726), __webpack_require__.e(256)]).then(__webpack_require__.bind(__webpack_require__, 52342))).recall(inputs, opener));
    if (!opener || !recalled)
        return resolveFlavors(inputs, context, origin);
    let choice = chooseFlavors(inputs, { ...context, recalled });
    for (const forecast of choice.flavors) {
        forecast.known = recalled.knownFailures(forecast.flavor);
        forecast.failedLast = recalled.failedLast(forecast.flavor);
    }
    if (choice.flavors.some(({ flavor }) => flavor.settings.reuse !== 'off'))
        choice = await (await Promise.all(/* import() */[__webpack_require__.e(5839), __webpack_require__.e(2375)]).then(__webpack_require__.bind(__webpack_require__, 36372))).withReuse(choice, inputs, recalled, opener);
    const resolution = resolutionOf(choice, inputs, { ...context, recalled }, origin);
    const { putPlannerFiles } = await __webpack_require__.e(/* import() */ 6509).then(__webpack_require__.bind(__webpack_require__, 96509));
    if (resolution.files)
        await putPlannerFiles(recalled.store, recalled.planned, resolution.files, opener);
    return resolution;
}


/***/ }),

/***/ 97428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uh: () => (/* binding */ withMatrixShard),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   lv: () => (/* binding */ ROOT_INPUTS),
/* harmony export */   py: () => (/* binding */ withoutOwnNulls),
/* harmony export */   tE: () => (/* binding */ ownInput)
/* harmony export */ });
/* unused harmony export FROM_MATRIX */
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67605);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35634);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(535);



/** The root action's inputs beside the settings. */
const OWN_INPUTS = {
    mode: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq('run', 'resolve'),
        about: '`run` (the default) runs one flavor. `resolve` only sets outputs, with a matrix.',
    },
    flavor: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_(_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .label */ .Pf, 'a name, or a list of names'),
        about: "A flavor's name. To resolve, also a list of flavor, suite or device names, `*` globs and `all`. Default: the matrix's field.",
    },
    config: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: 'The path of the settings file, or the settings as YAML. Default: `.github/accel-test.yml`, or else the built-in flavors.',
    },
    worker_group: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9(1, _declaration_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_JOBS */ .r2),
        about: "Which shard to run, from 1. Without one, every test runs. Default: the matrix's field.",
    },
    is_scheduled_run: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
        about: 'Whether the tests of `scheduled_marker` run too. Default: the event is `schedule`.',
    },
    change_report: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: 'To resolve: the `change_report` output of detect-changes. Without one, everything changed.',
    },
    durations: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .label */ .Pf,
        about: "The path of a timings file, the gate's or pytest-split's. A missing file means no history. With a `store` it seeds the history.",
    },
    store: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .label */ .Pf,
        about: "Where results and the history are kept: `github` (artifacts), a folder, or `none` (the default). A plan carries it, and beside one it only gives the folder's path on this runner.",
    },
    retention_days: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9(1, 400),
        about: 'How long the `store` keeps results and collected files. Default: 30, which is as long as a run can be run again.',
    },
    plan: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: "To run: the planner's `plan` output, in place of the settings file. An empty one is an error.",
    },
    request: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: "To resolve: the bot's `request` output.",
    },
    results_dir: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .label */ .Pf,
        about: 'The folder for `result.json`, `junit.xml` and `files/`. Default: a new temporary folder.',
    },
};
function ownInput(inputs, name) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .readInput */ .R5)(name, OWN_INPUTS[name].kind, inputs[name]);
}
/** These have no layer beneath to clear, so `null` leaves them unset. Not `plan`: a lost one must be an error. */
function withoutOwnNulls(inputs) {
    const isNull = (name) => name !== 'plan' && name in OWN_INPUTS && inputs[name]?.trim() === 'null';
    return Object.fromEntries(Object.entries(inputs).filter(([name]) => !isNull(name)));
}
/** Starts the defaults that `action.yml` takes from the job's matrix, which tells them from what a step gives. */
const FROM_MATRIX = 'matrix:';
/** The matrix's shard is one of its own flavor. Another flavor would run only a part of its tests, and pass. */
function withMatrixShard(inputs, matrixFlavor = '') {
    const isOwn = !matrixFlavor.trim() || matrixFlavor.trim() === inputs.flavor?.trim();
    const read = (text) => text?.startsWith(FROM_MATRIX) ? (isOwn ? text.slice(FROM_MATRIX.length) : '') : text;
    return { ...inputs, worker_group: read(inputs.worker_group), total_workers: read(inputs.total_workers) };
}
/** Every input of the root action, and so every flag of the CLI. */
const ROOT_INPUTS = {
    ...OWN_INPUTS,
    ..._declaration_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS */ .yy,
    ...Object.fromEntries(Object.entries(_declaration_js__WEBPACK_IMPORTED_MODULE_0__/* .ALIASES */ .rY).map(([alias, name]) => [
        alias,
        { kind: _declaration_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS */ .yy[name].kind, about: `Another name for \`${name}\`.` },
    ])),
};
function flagOf(input) {
    return `--${input.replaceAll('_', '-')}`;
}


/***/ }),

/***/ 45752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ whyNotSupervised)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95637);
/* harmony import */ var _flavor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10909);



const LAUNCHER = /^(torchrun|mpirun|mpiexec|srun|horovodrun|deepspeed|torch\.distributed\.(run|launch))$/;
// With one copy, such a command only says where pytest runs.
const ONE_COPY = / (-np?|--ntasks|--nproc[-_]per[-_]node)[ =]?1( |$)/;
/** Why the flavor's `python` or `ranks` can't work, if it can't. */
function whyNotSupervised(settings) {
    const { python, ranks, stage } = settings;
    if (!(0,_flavor_js__WEBPACK_IMPORTED_MODULE_2__/* .usesPytest */ .om)(settings))
        return ranks && stage === 'test'
            ? {
                code: 'bad-settings',
                message: 'ranks is for pytest, and this flavor has no pytest call. Set ranks to null for it.',
            }
            : undefined;
    const launcher = (0,shlex__WEBPACK_IMPORTED_MODULE_1__/* .split */ .lD)(python)
        .map((word) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(word))
        .find((word) => LAUNCHER.test(word)) ?? /\baccelerate launch\b/.exec(python)?.[0];
    if (!launcher || ONE_COPY.test(python))
        return undefined;
    const message = `python is "${python}", but ${launcher} starts several copies of pytest that can't be supervised. Set python to a plain interpreter, and set ranks to the number of copies.`;
    return { code: 'several-copies', message };
}


/***/ })

};
