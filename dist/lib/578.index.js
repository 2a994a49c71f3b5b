export const id = 578;
export const ids = [578];
export const modules = {

/***/ 27136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ eventOf),
/* harmony export */   Gh: () => (/* binding */ serverUrlOf),
/* harmony export */   ir: () => (/* binding */ apiOf),
/* harmony export */   ng: () => (/* binding */ runOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39987);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29927);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29353);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89298);







function eventOf({ env, temp }) {
    // ARC's kubernetes-novolume mode has it only in the second place.
    const places = [env.GITHUB_EVENT_PATH ?? '', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp, '_github_workflow', 'event.json')];
    const path = places.find(_common_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo);
    const payload = path ? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .q)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')) : undefined;
    // Without it, a status would go to the test merge commit, or a command would be lost.
    if (payload === undefined && /^(pull_request|issue_comment)/.test(env.GITHUB_EVENT_NAME ?? '')) {
        const message = `The ${env.GITHUB_EVENT_NAME} event can't be read from ${path ?? places.join(' or ')}. Check that the runner hands that file to the job.`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('runner-broken', message);
    }
    return {
        name: env.GITHUB_EVENT_NAME ?? '',
        ref: env.GITHUB_REF ?? '',
        sha: env.GITHUB_SHA ?? '',
        payload: (payload ?? {}),
    };
}
function serverUrlOf({ env }) {
    return env.GITHUB_SERVER_URL || 'https://github.com';
}
function runOf(step) {
    const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = step.env;
    return { id: Number(id) || 0, runsUrl: `${serverUrlOf(step)}/${repository}/actions/runs` };
}
function apiOf({ env, log }, token, repository = env.GITHUB_REPOSITORY ?? '') {
    return (0,_github_client_js__WEBPACK_IMPORTED_MODULE_5__/* .connect */ .N)({ token, repository, apiUrl: env.GITHUB_API_URL || 'https://api.github.com', clock: _common_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .systemClock */ .ml, log });
}


/***/ }),

/***/ 77314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  root: () => (/* binding */ root)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/clock.ts
var clock = __webpack_require__(39987);
// EXTERNAL MODULE: ./src/common/signals.ts
var signals = __webpack_require__(59720);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/plan/inputs.ts + 1 modules
var plan_inputs = __webpack_require__(42981);
// EXTERNAL MODULE: ./src/settings/source.ts
var source = __webpack_require__(80468);
;// CONCATENATED MODULE: ./src/plan/job-output.ts

// GitHub masks what follows these, secret or not, and drops a job's output that masking would change.
const LOOKS_SECRET = /(?<=b)e(?=arer)|(?<=p)a(?=ssword)|(?<=p)w(?=d)|(?<=\/)\//gi;
const textsIn = (value) => typeof value === 'object' && value ? Object.entries(value).flat().flatMap(textsIn) : [String(value)];
/**
 * The JSON of an output, with one character of each such word escaped. Text from an input stays as it is: that is the
 * only way for a real secret to get here, and the runner must still find it.
 */
function jobOutput(value, { layer, given }) {
    const json = JSON.stringify(value);
    if (given.config && (0,source/* isInlineConfig */.ab)(given.config))
        return json;
    const fromInputs = textsIn([layer, given])
        .filter((text) => text.search(LOOKS_SECRET) >= 0)
        .map((text) => JSON.stringify(text.trim()).slice(1, -1));
    const escaped = (character) => `\\u00${character.charCodeAt(0).toString(16)}`;
    return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, (text) => fromInputs.some((own) => text.includes(own)) ? text : text.replace(LOOKS_SECRET, escaped));
}

// EXTERNAL MODULE: ./src/plan/planner.ts + 2 modules
var planner = __webpack_require__(99001);
// EXTERNAL MODULE: ./src/plan/summary.ts
var summary = __webpack_require__(40967);
// EXTERNAL MODULE: ./src/plan/trigger.ts
var trigger = __webpack_require__(35163);
// EXTERNAL MODULE: ./src/settings/inputs.ts
var settings_inputs = __webpack_require__(97428);
// EXTERNAL MODULE: ./src/actions/github.ts
var github = __webpack_require__(27136);
// EXTERNAL MODULE: ./src/actions/state.ts
var state = __webpack_require__(63902);
;// CONCATENATED MODULE: ./src/actions/root.ts













function callerOf(step, storeContext) {
    const { env, log, workspace } = step;
    const jobContainer = step.inputs(['job_container']).job_container?.trim();
    return {
        workspace,
        env,
        temp: (0,external_node_path_.join)(step.temp, 'accel-test'),
        runner: env.RUNNER_NAME || (0,external_node_os_.hostname)(),
        runAttempt: step.runAttempt,
        // The runner mounts its work folder at /__w in a job's container.
        isInJobContainer: Boolean(jobContainer) || workspace.startsWith('/__w/'),
        log,
        clock: clock/* systemClock */.ml,
        cancelled: (0,signals/* cancellation */.W)(),
        remember: (lease) => step.saveState(state/* LEASE_STATE */.j, lease ? JSON.stringify(lease) : ''),
        storeContext,
        rememberUpload: (pending) => step.saveState(state/* UPLOAD_STATE */.m, pending.left.length > 0 ? JSON.stringify(pending) : ''),
        announceResults: (results_dir, artifact_name) => step.setOutputs({ results_dir, artifact_name }),
    };
}
const storeContext = async (step) => (await __webpack_require__.e(/* import() */ 517).then(__webpack_require__.bind(__webpack_require__, 9898))).storeContextOf(step);
async function run(step, inputs, trigger) {
    const caller = callerOf(step, await storeContext(step));
    // Loaded on demand, so that resolving starts quickly.
    const { runFlavor } = await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(118), __webpack_require__.e(382), __webpack_require__.e(834), __webpack_require__.e(305), __webpack_require__.e(509), __webpack_require__.e(819), __webpack_require__.e(516)]).then(__webpack_require__.bind(__webpack_require__, 85819));
    const { result, outputs, summary } = await runFlavor(inputs, caller, trigger);
    step.setOutputs(outputs);
    step.summarise(summary);
    return result.status === 'passed';
}
async function resolve(step, inputs, trigger) {
    const { env, log, workspace } = step;
    const origin = [env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_SHA].filter(Boolean).join(' ');
    const parsed = (0,plan_inputs/* parseInputs */.T)(inputs, 'resolve');
    const { flavors, leftOut, outputs } = await (0,planner/* makePlan */.C)(parsed, { workspace, trigger, log }, () => storeContext(step), origin);
    const names = flavors.map(({ flavor, shards }) => (shards > 1 ? `${flavor.name} (${shards} shards)` : flavor.name));
    log.info(`Resolved: ${(0,wording/* listed */.KE)(names) || 'nothing to run'}`);
    for (const { flavor, reason } of leftOut)
        log.info(`Left out ${flavor}: ${reason}`);
    step.setOutputs({ ...outputs, matrix: jobOutput(outputs.matrix, parsed), plan: jobOutput(outputs.plan, parsed) });
    step.summarise((0,summary/* planSummary */.MM)(flavors, leftOut));
    return true;
}
async function root(step) {
    const inputs = (0,settings_inputs/* withoutOwnNulls */.py)((0,settings_inputs/* withMatrixShard */.Uh)(step.inputs(Object.keys(settings_inputs/* ROOT_INPUTS */.lv)), step.inputs(['matrix_flavor']).matrix_flavor));
    if ((0,settings_inputs/* ownInput */.tE)(inputs, 'mode') === 'resolve')
        return resolve(step, inputs, (0,trigger/* triggerOf */.i)((0,github/* eventOf */.A6)(step)));
    // A run needs only the event's name, so an event that can't be read does not stop it.
    return run(step, inputs, (0,trigger/* triggerOf */.i)({ name: step.env.GITHUB_EVENT_NAME ?? '', ref: '', sha: '', payload: {} }));
}


/***/ }),

/***/ 63902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ LEASE_STATE),
/* harmony export */   m: () => (/* binding */ UPLOAD_STATE)
/* harmony export */ });
/** The names under which the root action tells `post` what is left to clean up, and to upload. */
const LEASE_STATE = 'accel_lease';
const UPLOAD_STATE = 'accel_upload';


/***/ }),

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

/***/ 42981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ loadFlavors),
  T: () => (/* binding */ parseInputs)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/history/timings.ts
var history_timings = __webpack_require__(68287);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 1 modules
var catalogue = __webpack_require__(58660);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/settings/inputs.ts
var inputs = __webpack_require__(97428);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/plan/change-report.ts
var change_report = __webpack_require__(75238);
// EXTERNAL MODULE: ./src/devices/catalogue.ts + 4 modules
var devices_catalogue = __webpack_require__(60950);
// EXTERNAL MODULE: ./src/history/estimate.ts
var estimate = __webpack_require__(17508);
;// CONCATENATED MODULE: ./src/plan/forecast.ts



/** How many tests run at once. Where the settings leave that to the runner or the project, it is as last seen. */
function parallelismOf(settings, seen = 1) {
    const { processes, devices_per_process: each = 1, device_count: devices, device_type } = settings;
    if (!(0,flavor/* runsPytest */.G2)(settings))
        return 1;
    if (typeof processes === 'number')
        return processes;
    if (processes === undefined || devices === undefined || (0,devices_catalogue/* isCpu */.b)(device_type))
        return seen;
    return each === 'all' ? 1 : Math.max(1, Math.floor(devices / each));
}
/** Shards beyond those that bring the others down to the longest unit would sit idle. */
function shardsFor({ target_minutes, max_workers, steps }, seconds, longest) {
    // Less a hair, since a sum of fractions may pass an exact multiple.
    const needed = Math.ceil(seconds / Math.max(target_minutes * 60, longest) - 1e-9);
    return Math.min(max_workers, steps?.length ?? max_workers, Math.max(1, needed || 1));
}
function forecaster(timings, isScheduledRun) {
    const estimateOf = (0,estimate/* estimatesIn */.FF)(timings, isScheduledRun);
    return (flavor) => {
        const { settings } = flavor;
        const estimate = estimateOf(flavor);
        const seconds = (estimate?.seconds ?? 0) / parallelismOf(settings, estimate?.parallelism);
        const shards = settings.total_workers === 'auto' ? shardsFor(settings, seconds, estimate?.longest ?? 0) : settings.total_workers;
        return { flavor, shards, estimate, seconds: estimate && Math.max(seconds / shards, estimate.longest) };
    };
}

// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(48720);
// EXTERNAL MODULE: ./src/plan/request.ts
var request = __webpack_require__(35430);
;// CONCATENATED MODULE: ./src/plan/inputs.ts











/** A run has no use for `request` and `change_report`, and says so itself. */
function parseInputs(typed, mode, plan = (0,plan_plan/* readPlan */.m3)(typed.plan)) {
    return {
        plan,
        request: mode === 'resolve' ? (0,request/* readRequest */["in"])(typed.request) : undefined,
        changes: mode === 'resolve' ? (0,change_report/* readChangeReport */.$)(typed.change_report) : undefined,
        isScheduledRun: (0,inputs/* ownInput */.tE)(typed, 'is_scheduled_run'),
        group: (0,inputs/* ownInput */.tE)(typed, 'worker_group'),
        layer: (0,values/* readInputLayer */.Ev)(typed),
        words: (0,inputs/* ownInput */.tE)(typed, 'flavor') ?? [],
        durations: (0,inputs/* ownInput */.tE)(typed, 'durations'),
        store: (0,inputs/* ownInput */.tE)(typed, 'store'),
        retentionDays: (0,inputs/* ownInput */.tE)(typed, 'retention_days'),
        config: typed.config,
        given: Object.fromEntries(Object.entries(typed).flatMap(([name, text]) => (text?.trim() ? [[name, text]] : []))),
    };
}
/** Reads the settings and the timings, as both modes do where there is no plan. The inputs are each flavor's last layer. */
function loadFlavors(inputs, { workspace, trigger, log, recalled }) {
    const { words, config, layer, durations, isScheduledRun = trigger.isScheduled } = inputs;
    const { description, flavors } = (0,catalogue.loadCatalogue)(workspace, config);
    log.info(`Settings: ${description}`);
    const names = flavors.map(({ name }) => name);
    if (words.length === 0)
        throw new errors/* UserError */.yo('unknown-flavor', `No flavor was given. Set flavor to one of: ${(0,wording/* listed */.KE)(names, 50)}.`);
    const timings = recalled?.timings ?? (durations ? (0,history_timings/* loadTimings */.IX)(workspace, durations, log).timings : history_timings/* NO_TIMINGS */.gg);
    const forecast = forecaster(timings, isScheduledRun);
    return { flavors: flavors.map((source) => (0,flavor/* resolveFlavor */.l3)(source, layer)), isScheduledRun, forecast };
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
/* harmony import */ var _settings_declaration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85402);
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

/***/ 99001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ makePlan)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/settings/declaration.ts + 1 modules
var declaration = __webpack_require__(85402);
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
        if (!estimate || (shards === 1 && flavor.settings.processes === 1))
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
    const flavors = forecasts.map(({ flavor: { name, device, suite }, shards, estimate }, index) => ({
        name,
        device,
        suite,
        shards,
        settings: differing(own[index] ?? {}, common),
        weights: estimate && claims.has(estimate) ? estimates.indexOf(estimate) : undefined,
    }));
    const content = { ...frame, settings: common, flavors, weights: [] };
    if (store) {
        const weights = estimates.map((estimate) => (0,history_weights/* packWeights */.$5)(estimate, estimate.heaviest.length));
        const files = flavors.length > 0 ? JSON.stringify({ weights }) : undefined;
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
        return 'The plan passes 128 KiB, so no step can take it as an input. Move long scripts into files, or plan fewer flavors in one job.';
    if (escapedBytes(matrix, plan) <= most)
        return undefined;
    return "The matrix and the plan together pass 128 KiB, so no step can take toJSON(needs) of this job. Plan fewer shards, or give the gate only each job's result as jobs.";
}

// EXTERNAL MODULE: ./src/plan/inputs.ts + 1 modules
var plan_inputs = __webpack_require__(42981);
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
/** `mode: resolve`. `origin` names the workflow run that the plan is for. */
function resolveFlavors(inputs, context, origin = '') {
    if (inputs.plan)
        throw new errors/* UserError */.yo('bad-input', 'mode: resolve makes a plan, and takes none. Remove mode to run a shard of this plan.');
    const { words, group, request, changes } = inputs;
    const { flavors: all, isScheduledRun, forecast } = (0,plan_inputs/* loadFlavors */.C)(inputs, context);
    const isBeforeMerge = request !== undefined || context.trigger.isBeforeMerge;
    const { chosen, leftOut } = (0,plan_select/* select */.L)(all, { words, isBeforeMerge, changes, selection: request?.selection ?? {} });
    const flavors = chosen.map(forecast);
    // By what was asked for, so that these outputs don't come and go with the change.
    const [first, second] = (0,names/* matchFlavors */.X)(words, all);
    const only = first && !second ? (flavors.find(({ flavor }) => flavor === first) ?? forecast(first)) : undefined;
    for (const asked of only ? [only] : flavors)
        (0,plan_matrix/* checkWorkerGroup */.EH)(group, asked);
    const fields = only ? (0,plan_matrix/* flavorOutputs */.ly)(only, group, isScheduledRun) : {};
    const matrix = (0,plan_matrix/* matrixOf */.lQ)(flavors, group, isScheduledRun);
    const frame = { origin, is_scheduled_run: isScheduledRun, request, inputs: settingInputs(inputs), left_out: leftOut };
    const { plan, files } = freeze(flavors, frame, matrix, context.recalled?.planned);
    const excess = sizeWarning(matrix, plan);
    if (excess)
        context.log.warning(excess);
    const outputs = {
        ...fields,
        matrix,
        has_jobs: flavors.length > 0,
        plan,
        plan_id: plan.id,
        fail_fast: request?.fail_fast ?? false,
    };
    return { flavors, leftOut, fields, outputs, files };
}

;// CONCATENATED MODULE: ./src/plan/planner.ts

/** `mode: resolve`, with the store that the inputs name. */
async function makePlan(inputs, context, storeContext, origin = '') {
    if (!inputs.store || inputs.plan)
        return resolveFlavors(inputs, context, origin);
    // Loaded on demand, so that resolving without a store starts quickly.
    const [{ recall }, { putPlannerFiles }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(305), __webpack_require__.e(342)]).then(__webpack_require__.bind(__webpack_require__, 52342)), __webpack_require__.e(/* import() */ 890).then(__webpack_require__.bind(__webpack_require__, 96509))]);
    const opener = await storeContext();
    const recalled = await recall(inputs, opener);
    const resolution = resolveFlavors(inputs, { ...context, recalled }, origin);
    if (recalled && resolution.files)
        await putPlannerFiles(recalled.store, recalled.planned, resolution.files, opener);
    return resolution;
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
function triggerOf({ name, ref, payload }) {
    const main = payload.repository?.default_branch;
    const isSideBranch = name === 'push' && ref.startsWith('refs/heads/') && !!main && ref !== `refs/heads/${main}`;
    const isProposal = name.startsWith('pull_request') || name === 'merge_group' || !!payload.issue?.pull_request;
    return { isScheduled: name === 'schedule', isBeforeMerge: isProposal || isSideBranch };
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
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85402);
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

/***/ 95637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   lD: () => (/* binding */ split)
/* harmony export */ });
/* unused harmony export join */


/*
  Port of a subset of the features of CPython's shlex module, which provides a
  shell-like lexer. Original code by Eric S. Raymond and other contributors.
*/

class Shlexer {
  constructor (string) {
    this.i = 0
    this.string = string

    /**
     * Characters that will be considered whitespace and skipped. Whitespace
     * bounds tokens. By default, includes space, tab, linefeed and carriage
     * return.
     */
    this.whitespace = ' \t\r\n'

    /**
     * Characters that will be considered string quotes. The token accumulates
     * until the same quote is encountered again (thus, different quote types
     * protect each other as in the shell.) By default, includes ASCII single
     * and double quotes.
     */
    this.quotes = `'"`

    /**
     * Characters that will be considered as escape. Just `\` by default.
     */
    this.escapes = '\\'

    /**
     * The subset of quote types that allow escaped characters. Just `"` by default.
     */
    this.escapedQuotes = '"'

    /**
     * Whether to support ANSI C-style $'' quotes
     * https://www.gnu.org/software/bash/manual/html_node/ANSI_002dC-Quoting.html
     */
    this.ansiCQuotes = true

    /**
     * Whether to support localized $"" quotes
     * https://www.gnu.org/software/bash/manual/html_node/Locale-Translation.html
     *
     * The behavior is as if the current locale is set to C or POSIX, i.e., the
     * contents are not translated.
     */
    this.localeQuotes = true

    this.debug = false
  }

  readChar () {
    return this.string.charAt(this.i++)
  }

  processEscapes (string, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      // This quote type doesn't support escape sequences
      return string
    }

    // We need to form a regex that matches any of the escape characters,
    // without interpreting any of the characters as a regex special character.
    const anyEscape = '[' + this.escapes.replace(/(.)/g, '\\$1') + ']'

    // In regular quoted strings, we can only escape an escape character, and
    // the quote character itself.
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + '(' + anyEscape + '|\\' + quote + ')', 'g')
      return string.replace(re, '$1')
    }

    // ANSI C quoted strings support a wide variety of escape sequences
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        '([\\\\\'"?])': (x) => x,

        // Non-printable ASCII characters
        'a': () => '\x07',
        'b': () => '\x08',
        'e|E': () => '\x1b',
        'f': () => '\x0c',
        'n': () => '\x0a',
        'r': () => '\x0d',
        't': () => '\x09',
        'v': () => '\x0b',

        // Octal bytes
        '([0-7]{1,3})': (x) => String.fromCharCode(parseInt(x, 8)),

        // Hexadecimal bytes
        'x([0-9a-fA-F]{1,2})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Unicode code units
        'u([0-9a-fA-F]{1,4})': (x) => String.fromCharCode(parseInt(x, 16)),
        'U([0-9a-fA-F]{1,8})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        'c(.)': (x) => {
          if (x === '?') {
            return '\x7f'
          } else if (x === '@') {
            return '\x00'
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31)
          }
        }
      }

      // Construct an uber-RegEx that catches all of the above pattern
      const re = new RegExp(
        anyEscape + '(' + Object.keys(patterns).join('|') + ')', 'g')

      // For each match, figure out which subpattern matched, and apply the
      // corresponding function
      return string.replace(re, function (m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp('^' + matched + '$').exec(p1)
          if (mm === null) {
            continue
          }

          return patterns[matched].apply(null, mm.slice(1))
        }
      })
    }

    // Should not get here
    return undefined
  }

  * [Symbol.iterator] () {
    let inQuote = false
    let inDollarQuote = false
    let escaped = false
    let lastDollar = -2 // position of last dollar sign we saw
    let token

    if (this.debug) {
      console.log('full input:', '>' + this.string + '<')
    }

    while (true) {
      const pos = this.i
      const char = this.readChar()

      if (this.debug) {
        console.log(
          'position:', pos,
          'input:', '>' + char + '<',
          'accumulated:', token,
          'inQuote:', inQuote,
          'inDollarQuote:', inDollarQuote,
          'lastDollar:', lastDollar,
          'escaped:', escaped
        )
      }

      // Ran out of characters, we're done
      if (char === '') {
        if (inQuote) { throw new Error('Got EOF while in a quoted string') }
        if (escaped) { throw new Error('Got EOF while in an escape sequence') }
        if (token !== undefined) { yield token }
        return
      }

      // We were in an escape sequence, complete it
      if (escaped) {
        if (char === '\n') {
          // An escaped newline just means to continue the command on the next
          // line. We just need to ignore it.
        } else if (inQuote) {
          // If we are in a quote, just accumulate the whole escape sequence,
          // as we will interpret escape sequences later.
          token = (token || '') + escaped + char
        } else {
          // Just use the literal character
          token = (token || '') + char
        }

        escaped = false
        continue
      }

      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          // We encountered an escape character, which is going to affect how
          // we treat the next character.
          escaped = char
          continue
        } else {
          // This string type doesn't use escape characters. Ignore for now.
        }
      }

      // We were in a string
      if (inQuote !== false) {
        // String is finished. Don't grab the quote character.
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === '\'')
          inQuote = false
          inDollarQuote = false
          continue
        }

        // String isn't finished yet, accumulate the character
        token = (token || '') + char
        continue
      }

      // This is the start of a new string, don't accumulate the quotation mark
      if (this.quotes.includes(char)) {
        inQuote = char
        if (lastDollar === pos - 1) {
          if (char === '\'' && !this.ansiCQuotes) {
            // Feature not enabled
          } else if (char === '"' && !this.localeQuotes) {
            // Feature not enabled
          } else {
            inDollarQuote = char
          }
        }

        token = (token || '') // fixes blank string

        if (inDollarQuote !== false) {
          // Drop the opening $ we captured before
          token = token.slice(0, -1)
        }

        continue
      }

      // This is a dollar sign, record that we saw it in case it's the start of
      // an ANSI C or localized string
      if (inQuote === false && char === '$') {
        lastDollar = pos
      }

      // This is whitespace, so yield the token if we have one
      if (this.whitespace.includes(char)) {
        if (token !== undefined) { yield token }
        token = undefined
        continue
      }

      // Otherwise, accumulate the character
      token = (token || '') + char
    }
  }
}


/**
 * Splits a given string using shell-like syntax. This function is the inverse
 * of shlex.join().
 *
 * @param {String} s String to split.
 * @returns {String[]}
 */
function split (s) {
  return Array.from(new Shlexer(s))
}

/**
 * Escapes a potentially shell-unsafe string using quotes.
 *
 * @param {String} s String to quote
 * @returns {String}
 */
function quote (s) {
  if (s === '') { return '\'\'' }

  const unsafeRe = /[^\w@%\-+=:,./]/
  if (!unsafeRe.test(s)) { return s }

  return ('\'' + s.replace(/('+)/g, '\'"$1"\'') + '\'').replace(/^''|''$/g, '')
}


/**
 * Concatenate the tokens of the list args and return a string. This function
 * is the inverse of shlex.split().
 *
 * The returned value is shell-escaped to protect against injection
 * vulnerabilities (see shlex.quote()).
 *
 * @param {String[]} args List of args to join
 * @returns {String}
 */
function join (args) {
  if (!Array.isArray(args)) {
    throw new TypeError("args should be an array")
  }
  return args.map(quote).join(" ")
}


/***/ })

};
