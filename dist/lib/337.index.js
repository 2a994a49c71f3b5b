export const id = 337;
export const ids = [337];
export const modules = {

/***/ 8907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ readAsked)
});

// EXTERNAL MODULE: ./src/ports/errors.ts
var errors = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 1 modules
var catalogue = __webpack_require__(8660);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(909);
// EXTERNAL MODULE: ./src/settings/inputs.ts
var settings_inputs = __webpack_require__(7428);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/devices/catalogue.ts + 4 modules
var devices_catalogue = __webpack_require__(950);
// EXTERNAL MODULE: ./src/plan/history.ts
var plan_history = __webpack_require__(3547);
// EXTERNAL MODULE: ./src/plan/timings.ts
var plan_timings = __webpack_require__(9628);
;// CONCATENATED MODULE: ./src/plan/forecast.ts



/** How many tests run at once. Where the settings leave that to the runner or the project, it is as last seen. */
function parallelismOf(settings, seen = 1) {
    const { processes, devices_per_process: each = 1, device_count: devices, device_type } = settings;
    if (typeof processes === 'number')
        return processes;
    if (processes === undefined || devices === undefined || (0,devices_catalogue/* isCpu */.b)(device_type))
        return seen;
    return each === 'all' ? 1 : Math.max(1, Math.floor(devices / each));
}
/** Shards beyond those that bring the others down to the longest unit would sit idle. */
function shardsFor({ target_minutes, max_workers }, seconds, longest) {
    // Less a hair, since a sum of fractions may pass an exact multiple.
    const needed = Math.ceil(seconds / Math.max(target_minutes * 60, longest) - 1e-9);
    return Math.min(max_workers, Math.max(1, needed || 1));
}
function forecaster(timings, isScheduledRun) {
    const historyOf = (0,plan_history/* historiesIn */.wL)(timings, isScheduledRun);
    return (flavor) => {
        const { name, settings } = flavor;
        const history = historyOf(flavor);
        const seconds = (history?.seconds ?? 0) / parallelismOf(settings, (0,plan_timings/* ownTimings */.Ai)(timings, name)?.parallelism);
        const shards = settings.total_workers === 'auto' ? shardsFor(settings, seconds, history?.longest ?? 0) : settings.total_workers;
        return { flavor, shards, history, seconds: history && Math.max(seconds / shards, history.longest) };
    };
}

;// CONCATENATED MODULE: ./src/plan/circumstances.ts








/** Reads the inputs, the settings and the timings, as both modes do where there is no plan. */
function readAsked(inputs, { workspace, occasion, log }) {
    const isScheduledRun = (0,settings_inputs/* ownInput */.tE)(inputs, 'is_scheduled_run') ?? occasion.isScheduled;
    const group = (0,settings_inputs/* ownInput */.tE)(inputs, 'worker_group');
    const layer = (0,values/* readInputLayer */.Ev)(inputs);
    const { description, flavors } = (0,catalogue.loadCatalogue)(workspace, inputs.config);
    log.info(`Settings: ${description}`);
    const words = (0,settings_inputs/* ownInput */.tE)(inputs, 'flavor') ?? [];
    const names = flavors.map(({ name }) => name);
    if (words.length === 0)
        throw new errors/* UserError */.yo(`No flavor was given. Set flavor to one of: ${(0,wording/* listed */.KE)(names, 50)}.`);
    const file = (0,settings_inputs/* ownInput */.tE)(inputs, 'durations');
    const forecast = forecaster(file ? (0,plan_timings/* loadTimings */.IX)(workspace, file, log).timings : plan_timings/* NO_TIMINGS */.gg, isScheduledRun);
    return { words, flavors: flavors.map((source) => (0,flavor/* resolveFlavor */.l3)(source, layer)), group, isScheduledRun, forecast };
}


/***/ }),

/***/ 3547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mg: () => (/* binding */ MOST_WEIGHTS),
/* harmony export */   wL: () => (/* binding */ historiesIn)
/* harmony export */ });
/* unused harmony export historyOf */
/* harmony import */ var _split_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6923);
/* harmony import */ var _timings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9628);


// More than this, and the slowest of 16 shards gains under 0.1%.
const MOST_WEIGHTS = 4000;
function grouped(ids, times, by) {
    const units = new Map();
    for (const [index, id] of ids.entries()) {
        const key = (0,_split_js__WEBPACK_IMPORTED_MODULE_1__/* .unitOf */ .uF)(id, by);
        const unit = units.get(key) ?? { key, seconds: 0, tests: 0 };
        if (unit.tests++ === 0)
            units.set(key, unit);
        unit.seconds += times[index] ?? 0;
    }
    return [...units.values()];
}
function heaviestTests(ids, times) {
    const least = times.toSorted().at(-MOST_WEIGHTS) ?? 0;
    const entries = [];
    let ties = 0;
    ids.forEach((key, index) => {
        const seconds = times[index] ?? 0;
        if (seconds > least || (seconds === least && ties++ < MOST_WEIGHTS))
            entries.push({ key, seconds, tests: 1 });
    });
    return entries;
}
const ranked = (entries) => entries.sort((a, b) => b.seconds - a.seconds).slice(0, MOST_WEIGHTS);
function historyOf(seconds, splitBy) {
    const ids = Object.keys(seconds);
    if (ids.length === 0)
        return undefined;
    const times = new Float64Array(ids.length);
    ids.forEach((id, index) => {
        times[index] = seconds[id] ?? 0;
    });
    const units = ranked(splitBy === 'test' ? heaviestTests(ids, times) : grouped(ids, times, splitBy));
    // Where every test can be listed that is more exact, since a flavor may select only part of a file.
    const by = ids.length > MOST_WEIGHTS ? splitBy : 'test';
    return {
        seconds: times.reduce((sum, time) => sum + time, 0),
        tests: ids.length,
        longest: units[0]?.seconds ?? 0,
        by,
        heaviest: by === splitBy ? units : ranked(heaviestTests(ids, times)),
    };
}
/** Finds each flavor's history. Flavors that use the shared timings get one and the same object. */
function historiesIn(timings, isScheduledRun) {
    const shared = new Map();
    return ({ name, settings: { split_by } }) => {
        const { tests = {}, scheduled_tests: scheduled } = (0,_timings_js__WEBPACK_IMPORTED_MODULE_0__/* .ownTimings */ .Ai)(timings, name) ?? {};
        const own = historyOf(isScheduledRun && scheduled ? { ...tests, ...scheduled } : tests, split_by) ??
            historyOf(scheduled ?? {}, split_by);
        if (own)
            return own;
        if (!shared.has(split_by))
            shared.set(split_by, historyOf(timings.shared ?? {}, split_by));
        return shared.get(split_by);
    };
}


/***/ }),

/***/ 2934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ checkWorkerGroup),
/* harmony export */   lQ: () => (/* binding */ matrixOf),
/* harmony export */   ly: () => (/* binding */ flavorOutputs)
/* harmony export */ });
/* unused harmony export MOST_MATRIX_CHARACTERS */
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8309);
/* harmony import */ var _results_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9843);
/* harmony import */ var _settings_declaration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5293);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(909);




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
        effective_marker: (0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_3__/* .effectiveMarker */ .m6)(settings, isScheduledRun),
        runs_on: JSON.stringify(settings.cloud_runner),
    };
}
/** An entry for each shard. */
function matrixOf(flavors, isScheduledRun) {
    const jobs = flavors.reduce((sum, { shards }) => sum + shards, 0);
    if (jobs > _settings_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_JOBS */ .r2) {
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The matrix would have ${jobs} jobs, and GitHub allows ${_settings_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_JOBS */ .r2}. Choose fewer flavors, or lower total_workers.`);
    }
    let size = 0;
    const include = flavors.flatMap((sharded) => {
        const { name, settings } = sharded.flavor;
        return Array.from({ length: sharded.shards }, (_, index) => {
            const entry = {
                name: (0,_results_model_js__WEBPACK_IMPORTED_MODULE_1__/* .shardName */ .Az)({ flavor: name, worker_group: index + 1, total_workers: sharded.shards }),
                ...fields(sharded, index + 1, isScheduledRun),
                required: settings.required,
                vars: settings.vars,
            };
            size += JSON.stringify(entry).length;
            if (size <= MOST_MATRIX_CHARACTERS)
                return entry;
            throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The matrix would be longer than ${MOST_MATRIX_CHARACTERS} characters, more than a job's outputs can hold. Choose fewer flavors, or put less in vars.`);
        });
    });
    return { include };
}
function checkWorkerGroup(group, { flavor, shards }) {
    if (group === undefined || group <= shards)
        return;
    throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`worker_group is ${group}, but total_workers is ${shards} for ${flavor.name}. Give a worker_group from 1 to ${shards}, or raise total_workers.`);
}


/***/ }),

/***/ 2471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TI: () => (/* binding */ oneFlavor),
/* harmony export */   X: () => (/* binding */ matchFlavors),
/* harmony export */   fR: () => (/* binding */ unknownFlavor)
/* harmony export */ });
/* unused harmony export matchesWildcard */
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8309);
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6044);


/** `*` is the only wildcard, so brackets in a name are literal. Linear in the name for each part of the pattern. */
function matchesWildcard(pattern, name) {
    const [first = '', ...parts] = pattern.split('*');
    const last = parts.pop();
    if (last === undefined)
        return pattern === name;
    if (!name.startsWith(first))
        return false;
    let position = first.length;
    for (const part of parts) {
        position = name.indexOf(part, position);
        if (position < 0)
            return false;
        position += part.length;
    }
    return name.length - last.length >= position && name.endsWith(last);
}
function unknownFlavor(typed, flavors) {
    const names = (0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .byNearness */ .fl)(typed, flavors.map(({ name }) => name));
    return new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Unknown flavor ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(typed)}. Use one of: ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, 50)}.`);
}
function matchesOf(word, flavors) {
    if (word === 'all')
        return [...flavors];
    if (word.includes('*'))
        return flavors.filter(({ name }) => matchesWildcard(word, name));
    const exact = flavors.filter(({ name }) => name === word);
    // The built-in `notebook` is both a flavor and its suite; a suite's name means all its flavors.
    return flavors.filter((flavor) => exact.includes(flavor) || flavor.suite === word || (exact.length === 0 && flavor.device === word));
}
/** The flavors that the words name, in the order of the settings. A word that matches nothing is an error. */
function matchFlavors(words, flavors) {
    const chosen = new Set();
    for (const word of words) {
        const matches = matchesOf(word, flavors);
        if (matches.length === 0)
            throw unknownFlavor(word, flavors);
        for (const match of matches)
            chosen.add(match);
    }
    return flavors.filter((flavor) => chosen.has(flavor));
}
/** The one flavor that a run is for. */
function oneFlavor(words, flavors) {
    const exact = words.length === 1 ? flavors.find(({ name }) => name === words[0]) : undefined;
    const [flavor, ...others] = exact ? [exact] : matchFlavors(words, flavors);
    if (flavor && others.length === 0)
        return flavor;
    const names = (0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([flavor, ...others].map((match) => match?.name ?? ''));
    throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`A run takes one flavor, but "${words.join(', ')}" means ${names}. Name one, or use mode: resolve to make a matrix.`);
}


/***/ }),

/***/ 3444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ IN_A_TERMINAL),
/* harmony export */   z: () => (/* binding */ occasionOf)
/* harmony export */ });
const IN_A_TERMINAL = { isScheduled: false, isBeforeMerge: false };
/** Where the event does not say, it is not before a merge, since that runs more. */
function occasionOf({ name, ref, payload }) {
    const main = payload.repository?.default_branch;
    const isSideBranch = name === 'push' && ref.startsWith('refs/heads/') && !!main && ref !== `refs/heads/${main}`;
    const isProposal = name.startsWith('pull_request') || name === 'merge_group' || !!payload.issue?.pull_request;
    return { isScheduled: name === 'schedule', isBeforeMerge: isProposal || isSideBranch };
}


/***/ }),

/***/ 4268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ resolveFlavors)
});

// EXTERNAL MODULE: ./src/ports/errors.ts
var errors = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/settings/declaration.ts
var declaration = __webpack_require__(5293);
// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
// EXTERNAL MODULE: ./src/settings/yaml.ts
var yaml = __webpack_require__(6990);
// EXTERNAL MODULE: ./src/plan/request.ts
var plan_request = __webpack_require__(5430);
;// CONCATENATED MODULE: ./src/plan/change-report.ts




/** Undefined, which means that everything changed, where none is given. */
function readChangeReport(typed) {
    if (!typed?.trim())
        return undefined;
    const raw = (0,plan_request/* parseJson */.qF)(typed);
    const entries = (0,yaml/* isMapping */.pi)(raw) ? Object.entries(raw) : undefined;
    if (entries?.every(([, value]) => [true, false, 'true', 'false'].includes(value)))
        return new Map(entries.map(([name, value]) => [name, String(value) === 'true']));
    throw new errors/* UserError */.yo(`The input change_report must be a JSON map of filters to true or false, not ${(0,wording/* quoted */.TL)(raw ?? typed)}. Pass the change_report output of detect-changes.`);
}
/** Whether one of the flavor's filters is true. False for a flavor that has none. */
function isTouched({ name, settings }, report) {
    if (!report)
        return settings.when_changed.length > 0;
    const unknown = settings.when_changed.find((filter) => !report.has(filter));
    if (unknown === undefined)
        return settings.when_changed.some((filter) => report.get(filter));
    throw new errors/* UserError */.yo(`The when_changed of ${name} names ${(0,wording/* quoted */.TL)(unknown)}, which change_report lacks. Add it under filters, or use one of: ${(0,wording/* listed */.KE)([...report.keys()], 40) || 'none'}.`);
}

// EXTERNAL MODULE: ./src/plan/circumstances.ts + 1 modules
var plan_circumstances = __webpack_require__(8907);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(8720);
// EXTERNAL MODULE: ./src/plan/weights.ts
var plan_weights = __webpack_require__(5538);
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
    for (const { history, shards, flavor } of forecasts) {
        if (!history || (shards === 1 && flavor.settings.processes === 1))
            continue;
        claims.set(history, Math.max(claims.get(history) ?? 0, shards > 1 ? 8 * shards : 1));
    }
    return claims;
}
/** Makes the plan, shedding the lightest weights until it fits in one input with `matrix`. */
function freeze(forecasts, frame, matrix) {
    const defaults = (0,plan_plan/* fallbacks */.au)();
    const own = forecasts.map(({ flavor }) => differing(flavor.settings, defaults));
    const common = Object.fromEntries(Object.entries(own[0] ?? {}).filter(([name, value]) => own.every((other) => (0,external_node_util_.isDeepStrictEqual)(other[name], value))));
    const claims = claimsOf(forecasts);
    const histories = [...claims.keys()];
    const flavors = forecasts.map(({ flavor: { name, device, suite }, shards, history }, index) => ({
        ...{ name, device, suite, shards },
        settings: differing(own[index] ?? {}, common),
        weights: history && claims.has(history) ? histories.indexOf(history) : undefined,
    }));
    const keeping = (shares) => {
        const weights = histories.map((history) => (0,plan_weights/* packWeights */.$5)(history, shares?.get(history) ?? 0));
        return (0,plan_plan/* withId */.oP)({ version: plan_plan/* PLAN_VERSION */.Ze, id: '', ...frame, settings: common, flavors, weights });
    };
    const room = MOST_INPUT_BYTES - SPARE_BYTES - escapedBytes(matrix, keeping());
    return keeping((0,plan_weights/* shareEntries */.MZ)(claims, room / plan_weights/* ENTRY_LENGTH */.EF));
}

// EXTERNAL MODULE: ./src/plan/matrix.ts
var plan_matrix = __webpack_require__(2934);
// EXTERNAL MODULE: ./src/plan/names.ts
var names = __webpack_require__(2471);
;// CONCATENATED MODULE: ./src/plan/select.ts



function ordinaryReason(flavor, { words, isBeforeMerge, changes }) {
    const { trigger, multi_gpu, when_changed } = flavor.settings;
    const touched = isTouched(flavor, changes);
    if (when_changed.length > 0 && !touched)
        return `nothing changed in ${(0,wording/* listed */.KE)(when_changed)}`;
    if (words.includes(flavor.name) || words.includes(flavor.suite))
        return undefined;
    if (trigger === 'on-demand')
        return 'its trigger is on-demand, and it was not named';
    if (!isBeforeMerge)
        return undefined;
    if (trigger === 'post-merge')
        return 'its trigger is post-merge';
    return multi_gpu && !touched ? 'it is multi_gpu, and has no when_changed to run it before a merge' : undefined;
}
function deviceNames({ device, settings }) {
    return settings.device_name ? [device, settings.device_name] : [device];
}
/** The bot's flags in the order of TensorRT-LLM's pipeline, each overruling those before it. */
function withFlags(ordinary, flavor, selection) {
    const { trigger, multi_gpu, stage } = flavor.settings;
    const { post_merge, gpu_type } = selection;
    let reason = ordinary;
    if (post_merge && trigger !== 'on-demand' && (multi_gpu || trigger === 'post-merge'))
        reason = undefined;
    if (selection.skip_test && stage !== 'build')
        reason = '--skip-test runs only build stages';
    if (selection.add_multi_gpu_test && multi_gpu && trigger === 'pre-merge')
        reason = undefined;
    if (selection.only_multi_gpu_test) {
        const wanted = post_merge ? 'post-merge' : 'pre-merge';
        reason = multi_gpu && trigger === wanted ? undefined : `--only-multi-gpu-test runs only ${wanted} multi_gpu flavors`;
    }
    if (selection.disable_multi_gpu_test && multi_gpu)
        reason = '--disable-multi-gpu-test leaves it out';
    if (gpu_type && !deviceNames(flavor).some((name) => gpu_type.includes(name)))
        reason = '--gpu-type names other devices';
    return reason;
}
/** Divides the flavors that were asked for into those that run and those that don't. */
function select_select(flavors, criteria) {
    const { selection } = criteria;
    const named = [...(selection.stage_list ?? []), ...(selection.extra_stage ?? [])];
    const unknown = named.find((name) => !flavors.some((flavor) => flavor.name === name));
    if (unknown !== undefined)
        throw (0,names/* unknownFlavor */.fR)(unknown, flavors);
    const asked = new Set((0,names/* matchFlavors */.X)(criteria.words, flavors));
    const chosen = [];
    const leftOut = [];
    for (const flavor of flavors) {
        if (named.includes(flavor.name))
            chosen.push(flavor);
        else if (asked.has(flavor)) {
            const flagged = withFlags(ordinaryReason(flavor, criteria), flavor, selection);
            const reason = selection.stage_list ? '--stage-list does not name it' : flagged;
            if (reason)
                leftOut.push({ flavor: flavor.name, reason });
            else
                chosen.push(flavor);
        }
    }
    return { chosen, leftOut };
}

;// CONCATENATED MODULE: ./src/plan/resolve.ts










const MOST_REPEATED_CHARACTERS = 8000;
function settingInputs(inputs) {
    const given = Object.entries(inputs).filter((entry) => !!entry[1]?.trim() && (entry[0] === 'config' || !!(0,declaration/* settingNamed */.A$)(entry[0])));
    return JSON.stringify(given).length <= MOST_REPEATED_CHARACTERS ? Object.fromEntries(given) : undefined;
}
/** `mode: resolve`. `origin` names the workflow run that the plan is for. */
function resolveFlavors(inputs, circumstances, origin = '') {
    if ((0,plan_plan/* readPlan */.m3)(inputs.plan))
        throw new errors/* UserError */.yo('mode: resolve makes a plan, and takes none. Remove mode to run a shard of this plan.');
    const request = (0,plan_request/* readRequest */["in"])(inputs.request);
    const changes = readChangeReport(inputs.change_report);
    const { words, flavors: all, group, isScheduledRun, forecast } = (0,plan_circumstances/* readAsked */.v)(inputs, circumstances);
    const isBeforeMerge = request !== undefined || circumstances.occasion.isBeforeMerge;
    const { chosen, leftOut } = select_select(all, { words, isBeforeMerge, changes, selection: request?.selection ?? {} });
    const flavors = chosen.map(forecast);
    // By what was asked for, so that these outputs don't come and go with the change.
    const [first, second] = (0,names/* matchFlavors */.X)(words, all);
    const only = first && !second ? (flavors.find(({ flavor }) => flavor === first) ?? forecast(first)) : undefined;
    if (only)
        (0,plan_matrix/* checkWorkerGroup */.EH)(group, only);
    const fields = only ? (0,plan_matrix/* flavorOutputs */.ly)(only, group, isScheduledRun) : {};
    const matrix = (0,plan_matrix/* matrixOf */.lQ)(flavors, isScheduledRun);
    const frame = { origin, is_scheduled_run: isScheduledRun, request, inputs: settingInputs(inputs), left_out: leftOut };
    const plan = freeze(flavors, frame, matrix);
    if (escapedBytes(matrix, plan) >= MOST_INPUT_BYTES) {
        circumstances.log.warning('The matrix and the plan together pass 128 KiB, so no step can take toJSON(needs) of this job. For the gate, list only each result under jobs.');
    }
    const outputs = { ...fields, matrix, has_jobs: flavors.length > 0, plan, fail_fast: request?.fail_fast ?? false };
    return { flavors, leftOut, fields, outputs };
}


/***/ }),

/***/ 8781:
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

/***/ 8660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadCatalogue: () => (/* binding */ loadCatalogue)
});

// UNUSED EXPORTS: FREE_KEY, MOST_FLAVORS, NAME

// EXTERNAL MODULE: ./src/ports/errors.ts
var errors = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
;// CONCATENATED MODULE: ./src/settings/built-in.ts
const TPU = {
    device_type: 'tpu',
    device_name: 'v6e-4',
    cloud_runner: 'linux-x86-ct6e-180-4tpu',
    pytest_marker: 'not cpu_only and not gpu_only',
    xla_python_client_mem_fraction: 0.75,
    tf_force_gpu_allow_growth: false,
    container_resource_option: '--privileged',
};
const GPU = {
    device_type: 'cuda12',
    device_name: 'a100-40gb-4',
    cloud_runner: 'linux-x86-a2-48-a100-4gpu',
    pytest_marker: 'not cpu_only and not tpu_only',
    xla_python_client_mem_fraction: 0.65,
    tf_force_gpu_allow_growth: true,
    container_resource_option: '--shm-size 2g --runtime=nvidia --gpus all --privileged',
};
const CPU = {
    device_type: 'cpu',
    device_name: 'X64',
    cloud_runner: 'linux-x86-n2-16',
    xla_python_client_mem_fraction: 0.75,
    tf_force_gpu_allow_growth: false,
    container_resource_option: '--privileged',
};
/** MaxText's six flavors, in the format of the settings file. */
const BUILT_IN = {
    devices: { tpu: TPU, gpu: GPU, cpu: CPU },
    suites: {
        unit: {
            pytest_marker: 'not integration_test',
            devices: { tpu: null, gpu: null, cpu: { pytest_marker: 'cpu_only' } },
        },
        integration: { pytest_marker: 'integration_test', devices: ['tpu', 'gpu'] },
        notebook: { devices: { cpu: { flavor: 'notebook' } } },
    },
};

// EXTERNAL MODULE: ./src/settings/declaration.ts
var declaration = __webpack_require__(5293);
// EXTERNAL MODULE: ./src/settings/filters.ts + 1 modules
var settings_filters = __webpack_require__(211);
// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/settings/source.ts
var settings_source = __webpack_require__(468);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/settings/yaml.ts
var settings_yaml = __webpack_require__(6990);
;// CONCATENATED MODULE: ./src/settings/catalogue.ts









const MOST_FLAVORS = 1024;
const SECTIONS = ['defaults', 'filters', 'devices', 'suites'];
// For editors, and for anchors.
const FREE_KEY = /^(\$schema$|x-|\.)/;
// Names go into lists, globs, artifact names and paths.
const NAME = /^[A-Za-z0-9_][A-Za-z0-9_.+[\]-]{0,99}$/;
const catalogue_name = (0,kinds/* matching */.wC)(NAME, 'a name of up to 100 letters, digits and _ . + - [ ]');
function below(complain, ...prefix) {
    return (path, message) => complain([...prefix, ...path], message);
}
function named(section, raw, complain) {
    if (!(0,settings_yaml/* isMapping */.pi)(raw) || Object.keys(raw).length === 0) {
        throw complain([], `${section} must be a map of at least one name to its settings, not ${(0,wording/* quoted */.TL)(raw)}.`);
    }
    for (const key of Object.keys(raw))
        (0,values/* readValue */.wK)(`a key of ${section}`, catalogue_name, key, below(complain, key));
    return Object.entries(raw);
}
/** A suite's `devices`: each device's name, its overrides, and where it stands. */
function entriesOf(raw, devices, complain) {
    if (raw === undefined || raw === null)
        return devices.map((device) => [device, null, complain]);
    const entries = (0,settings_yaml/* isMapping */.pi)(raw)
        ? Object.entries(raw).map(([device, entry]) => [device, entry, below(complain, device)])
        : [raw]
            .flat()
            .map((device, index) => [(0,settings_yaml/* isMapping */.pi)(device) ? (0,wording/* quoted */.TL)(device) : String(device), null, below(complain, index)]);
    if (entries.length === 0)
        throw complain([], 'this suite has no device. Name one, or remove "devices" to use them all.');
    for (const [device, , here] of entries) {
        if (!devices.includes(device))
            throw here([], `unknown device ${(0,wording/* quoted */.TL)(device)}. ${(0,wording/* didYouMean */.au)(device, devices)}`);
    }
    return entries;
}
function flavorsOf(sections, defaults, complain) {
    const devices = new Map(named('devices', sections.devices, below(complain, 'devices')).map(([device, raw]) => [
        device,
        (0,values/* readLayer */.w6)(raw, [], below(complain, 'devices', device)),
    ]));
    // By lower case, as GitHub compares artifact names.
    const flavors = new Map();
    for (const [suite, raw] of named('suites', sections.suites, below(complain, 'suites'))) {
        const inSuite = below(complain, 'suites', suite);
        const suiteLayer = (0,values/* readLayer */.w6)(raw, ['devices'], inSuite);
        for (const [device, entry, here] of entriesOf((0,settings_yaml/* isMapping */.pi)(raw) ? raw.devices : undefined, [...devices.keys()], below(inSuite, 'devices'))) {
            const layers = {
                defaults,
                device: devices.get(device) ?? {},
                suite: suiteLayer,
                entry: (0,values/* readLayer */.w6)(entry, ['flavor'], here),
            };
            const renamed = (0,settings_yaml/* isMapping */.pi)(entry) && entry.flavor != null && (0,values/* readValue */.wK)('flavor', catalogue_name, entry.flavor, below(here, 'flavor'));
            const flavor = renamed || `${device}-${suite}`;
            if (flavor === 'all')
                throw here([], '"all" means every flavor. Choose another name.');
            if (flavors.has(flavor.toLowerCase()))
                throw here([], `two flavors are called "${flavor}". Rename one with "flavor:".`);
            if (flavors.size === MOST_FLAVORS)
                throw here([], `more than ${MOST_FLAVORS} flavors. Give the suites fewer devices.`);
            flavors.set(flavor.toLowerCase(), { name: flavor, device, suite, layers });
        }
    }
    return [...flavors.values()];
}
const builtInFlavors = (defaults) => flavorsOf(BUILT_IN, defaults, (_, message) => new errors/* UserError */.yo(message));
function readCatalogue({ label, file, yaml }) {
    const { errorAt } = yaml;
    const root = yaml.value ?? {};
    if (!(0,settings_yaml/* isMapping */.pi)(root))
        throw errorAt([], `the settings must be a map with ${SECTIONS.join(', ')}, not ${(0,wording/* quoted */.TL)(root)}.`);
    for (const key of Object.keys(root)) {
        if (SECTIONS.includes(key) || FREE_KEY.test(key))
            continue;
        if ((0,declaration/* settingNamed */.A$)(key))
            throw errorAt([key], `"${key}" is a setting, not a section. Move it under "defaults".`);
        throw errorAt([key], `unknown section ${(0,wording/* quoted */.TL)(key)}. ${(0,wording/* didYouMean */.au)(key, SECTIONS)}`);
    }
    const defaults = (0,values/* readLayer */.w6)(root.defaults, [], below(errorAt, 'defaults'));
    const filters = (0,settings_filters/* readFilters */.M1)(root.filters ?? {}, below(errorAt, 'filters'));
    if (!('devices' in root) && !('suites' in root)) {
        return { description: `${label}, with the built-in flavors`, file, flavors: builtInFlavors(defaults), filters };
    }
    for (const [present, absent] of [
        ['devices', 'suites'],
        ['suites', 'devices'],
    ]) {
        if (!(absent in root))
            throw errorAt([present], `"${present}" needs "${absent}" beside it. Add it, or remove both to keep the built-in flavors.`);
    }
    return { description: label, file, flavors: flavorsOf(root, defaults, errorAt), filters };
}
/** Reads and checks all the settings, those of flavors that were not asked for too. */
function loadCatalogue(workspace, config) {
    const source = (0,settings_source/* findSettings */.n4)(workspace, config);
    return source
        ? readCatalogue(source)
        : { description: 'built-in (no .github/accel-test.yml found)', flavors: builtInFlavors({}), filters: [] };
}


/***/ }),

/***/ 211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M1: () => (/* binding */ readFilters)
});

// UNUSED EXPORTS: BUILT_IN_FILTERS, CHANGE_TYPES

// EXTERNAL MODULE: ./src/ports/errors.ts
var errors = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/settings/glob.ts


// `s` lets `**` cross a newline in a name. Without `debug`, a bad pattern would silently match nothing, and with the
// limit on extglobs a repeated group would.
const OPTIONS = { dot: true, flags: 's', debug: true, maxExtglobRecursion: false };
// picomatch's guards against `.`, `..` and empty segments, which no path of a repository has.
const GUARDS = ['(?!(?:^|\\/)\\.{1,2}(?:\\/|$))', '(?!\\.{1,2}(?:\\/|$))', '(?!\\.{0,1}(?:\\/|$))', '(?=.)'];
// Its guard does matter: without it, `a/**/*` would match `a`.
const LAST_STAR = /\(\?=\.\)\[\^\/\]\*\?(?=(\\\/\?)?\)\$$)/;
/** The same expression for V8's linear-time engine, which has no look-ahead. */
function linear({ source }) {
    try {
        (0,external_node_v8_.setFlagsFromString)('--enable-experimental-regexp-engine');
        return new RegExp(GUARDS.reduce((rest, guard) => rest.replaceAll(guard, ''), source.replace(LAST_STAR, '[^/]+')), ['s', 'l'].join(''));
    }
    catch {
        return undefined;
    }
}
function matcherOf(pattern) {
    const plain = picomatch_default().makeRe(pattern, OPTIONS);
    const isRisky = (pattern.match(/\*+|[?({+]/g)?.length ?? 0) > 3 || /[*+]\(|\)[*+]|\}\+/.test(pattern);
    const safe = isRisky ? linear(plain) : plain;
    const expression = safe ?? plain;
    // An expression that is too large fails only when it is first used.
    expression.test('');
    return { mayBacktrack: safe === undefined, matches: (path) => path === pattern || expression.test(path) };
}
/** Whether a part between slashes means the same on its own. */
function standsAlone(segment) {
    const count = (brackets) => segment.match(brackets)?.length ?? 0;
    return count(/[[({]/g) === count(/[\])}]/g) && !/^!|!\(|\[[!^]|\||\\$/.test(segment);
}
function reachesInto(pattern, folder) {
    const segments = pattern.split('/');
    const names = folder.split('/');
    for (const [index, name] of names.entries()) {
        const segment = segments[index];
        if (!segment)
            return false;
        if (segment.includes('**') || !standsAlone(segment))
            return true;
        if (!matcherOf(segment).matches(name))
            return false;
    }
    return segments.length > names.length;
}
/** Reads a pattern as dorny/paths-filter does, and `/src` and `src/` as .gitignore does. Throws if it is malformed. */
function compileGlob(typed) {
    const bangs = /^(!(?!\())*/.exec(typed)?.[0].length ?? 0;
    const pattern = typed
        .slice(bangs)
        .replace(/\/$/, '/**')
        .replace(/^\.?\//, '');
    return {
        ...matcherOf(pattern),
        isNegated: bangs % 2 === 1,
        literal: /[*?[({\\]/.test(pattern) ? undefined : pattern,
        reachesInto: (folder) => reachesInto(pattern, folder),
    };
}

// EXTERNAL MODULE: ./src/settings/yaml.ts
var yaml = __webpack_require__(6990);
;// CONCATENATED MODULE: ./src/settings/filters.ts




const CHANGE_TYPES = ['added', 'modified', 'deleted', 'copied', 'renamed', 'unmerged'];
const BUILT_IN_FILTERS = (/* unused pure expression or super */ null && (['test', 'docs', 'ci', 'deps', 'src', 'src_test', 'src_test_deps', 'any']));
/** Outputs of detect-changes that no filter may take the place of. */
const RESERVED = ['change_report', 'unknown_reason'];
function globsOf(raw, path, complain) {
    if (Array.isArray(raw))
        return raw.flatMap((item, index) => globsOf(item, [...path, index], complain));
    if ((typeof raw !== 'string' && typeof raw !== 'number') || /^!*$/.test(String(raw))) {
        throw complain(path, `expected a pattern such as 'src/**', not ${(0,wording/* quoted */.TL)(raw)}. Put patterns in quotes.`);
    }
    // YAML joins the lines of a list whose dashes were forgotten.
    if (/\n|\*\*,?\s/.test(String(raw).trimEnd()))
        throw complain(path, `${(0,wording/* quoted */.TL)(raw)} reads as one pattern. Give each its own item of a list, after "- ".`);
    try {
        return [compileGlob(String(raw).replace(/\n+$/, ''))];
    }
    catch (error) {
        throw complain(path, `the pattern ${(0,wording/* quoted */.TL)(raw)} is malformed (${(0,errors/* messageOf */.bD)(error).split(': ').at(-1)}). Check its brackets.`);
    }
}
function typesOf(key, path, complain) {
    const words = key
        .toLowerCase()
        .split('|')
        .map((word) => word.trim());
    return words
        .filter((word, index) => word || index === 0)
        .map((word) => {
        const type = CHANGE_TYPES.find((known) => known === word);
        if (!type)
            throw complain(path, `"${word}" is not a type of change. ${(0,wording/* didYouMean */.au)(word, CHANGE_TYPES)}`);
        return type;
    });
}
function rulesOf(raw, path, complain) {
    if (Array.isArray(raw))
        return raw.flatMap((item, index) => rulesOf(item, [...path, index], complain));
    if (!(0,yaml/* isMapping */.pi)(raw))
        return [{ types: undefined, globs: globsOf(raw, path, complain) }];
    return Object.entries(raw).map(([key, value]) => ({
        types: typesOf(key, [...path, key], complain),
        globs: globsOf(value, [...path, key], complain),
    }));
}
/** Reads filters in dorny/paths-filter's syntax. */
function readFilters(raw, complain) {
    if (!(0,yaml/* isMapping */.pi)(raw))
        throw complain([], `filters must be a map of names to patterns, such as "code: ['src/**']", not ${(0,wording/* quoted */.TL)(raw)}.`);
    const taken = new Map();
    return Object.entries(raw).map(([name, value]) => {
        // The runner's outputs ignore case.
        const key = name.toLowerCase();
        if (RESERVED.includes(key) || !/^[^\s=<]([^\r\n=<]*)$/.test(name))
            throw complain([name], `a filter can't be called ${(0,wording/* quoted */.TL)(name)}. Rename it.`);
        if (taken.has(key))
            throw complain([name], `"${name}" and "${taken.get(key)}" would be one output. Rename one.`);
        taken.set(key, name);
        return { name, rules: rulesOf(value, [name], complain), complain: (message) => complain([name], message) };
    });
}


/***/ }),

/***/ 909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c7: () => (/* binding */ narrowingMarker),
/* harmony export */   l3: () => (/* binding */ resolveFlavor),
/* harmony export */   m6: () => (/* binding */ effectiveMarker),
/* harmony export */   wH: () => (/* binding */ withInputs)
/* harmony export */ });
/* harmony import */ var _devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(950);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5293);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(427);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6990);




function mergeMaps(earlier, later) {
    if (!(0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(later))
        return later;
    const merged = new Map(Object.entries((0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(earlier) ? earlier : {}));
    for (const [key, value] of Object.entries(later)) {
        if (value === null)
            merged.delete(key);
        else if (value !== undefined)
            merged.set(key, mergeMaps(merged.get(key), value));
    }
    return Object.fromEntries(merged);
}
function merge(layers) {
    const entries = _declaration_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTING_NAMES */ .OI.map((name) => {
        const { kind, fallback } = _declaration_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS */ .yy[name];
        const given = layers.map((layer) => layer[name]).filter((value) => value !== undefined);
        return [name, (kind.mergesByKey ? given.reduce(mergeMaps, undefined) : given.at(-1)) ?? fallback];
    });
    return Object.fromEntries(entries);
}
/** The values that add up: those after the last `null`. */
function accumulated(values) {
    return values.slice(values.lastIndexOf(null) + 1).filter((value) => Boolean(value));
}
/** Merges a flavor's layers, later winning: the vendor, `defaults`, the device, the suite, its entry, the inputs. */
function resolveFlavor({ name, device, suite, layers }, inputs) {
    const given = [layers.defaults, layers.device, layers.suite, layers.entry, inputs];
    const device_type = given.findLast((layer) => layer.device_type !== undefined)?.device_type ?? device;
    const vendor = {
        container_resource_option: (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .acceleratorOf */ .l)(device_type)?.containerOptions,
        scheduled_marker: 'scheduled_only',
    };
    const merged = merge([vendor, ...given]);
    const suiteMarker = layers.entry.pytest_marker === undefined ? layers.suite.pytest_marker : layers.entry.pytest_marker;
    const markers = inputs.pytest_marker === undefined
        ? [layers.defaults.pytest_marker, layers.device.pytest_marker, suiteMarker]
        : [inputs.pytest_marker];
    const settings = {
        ...merged,
        device_type,
        cloud_runner: merged.cloud_runner ?? [
            'self-hosted',
            device_type,
            ...(merged.device_name ? [merged.device_name] : []),
        ],
        container_resource_option: merged.container_resource_option ?? '',
        package_installed: merged.package_installed ?? !merged.install,
        pytest_marker: (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .allOf */ .bn)(accumulated(markers)),
        scheduled_marker: merged.scheduled_marker ?? '',
        // Merging has removed the nulls.
        env: merged.env,
        setup: accumulated(given.map((layer) => layer.setup)),
    };
    return { name, device, suite, settings };
}
/** Lays inputs over a flavor that is resolved already. It is for settings from which no other is derived. */
function withInputs(flavor, inputs) {
    const merged = merge([flavor.settings, inputs]);
    const container_resource_option = merged.container_resource_option ?? '';
    return { ...flavor, settings: { ...merged, container_resource_option } };
}
/** What narrows the flavor's marker, or the project's where the flavor has none. */
function narrowingMarker(settings, isScheduledRun) {
    return (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .allOf */ .bn)([
        isScheduledRun ? '' : (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .negation */ .mt)(settings.scheduled_marker),
        ...(0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .extractMarkers */ .fh)(settings.pytest_args).markers,
    ]);
}
function effectiveMarker(settings, isScheduledRun) {
    return (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .allOf */ .bn)([settings.pytest_marker, narrowingMarker(settings, isScheduledRun)]);
}


/***/ }),

/***/ 7428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   lv: () => (/* binding */ ROOT_INPUTS),
/* harmony export */   tE: () => (/* binding */ ownInput)
/* harmony export */ });
/* unused harmony export OWN_INPUTS */
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5293);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5634);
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
        about: "The path of a timings file, the gate's or pytest-split's. A missing file means no history.",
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

/***/ 468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ SETTINGS_FILES),
/* harmony export */   n4: () => (/* binding */ findSettings),
/* harmony export */   oF: () => (/* binding */ yamlFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1916);
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8309);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3873);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6990);






const SETTINGS_FILES = ['.github/accel-test.yml', '.github/accel-test.yaml'];
/** A file that was surely meant as the settings. Passing over it would test with the built-in ones. */
function nearMiss(workspace) {
    for (const folder of ['.github', '.']) {
        const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, folder)) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, folder)) : [];
        const miss = names.find((name) => {
            const [, stem] = /^\.?(.*?)(\.(ya?ml|ymal|yam|jsonc?|toml))+(\.txt)?$/.exec(name.toLowerCase()) ?? [];
            return stem !== undefined && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__/* .distance */ .Io)(stem.replace(/[-_. ]|action|config/g, ''), 'acceltest') <= 2;
        });
        if (miss)
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, miss);
    }
    return undefined;
}
/** Reads a YAML file of the user's, by a path relative to `folder`. */
function yamlFile(folder, typed) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, typed);
    const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    const file = inside.startsWith('..') || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(inside) ? path : inside;
    const origin = { label: file, file };
    return { ...origin, yaml: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseYaml */ .hN)((0,_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextFile */ .G)(path, file, _yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .YAML_LIMITS */ .XM.bytes), origin) };
}
/** The settings that `config` names or holds, else the workspace's file, else nothing. */
function findSettings(workspace, config) {
    const typed = config?.trim();
    if (typed && /\n|:(\s|$)|^\{/.test(typed)) {
        const label = 'the config input';
        return { label, yaml: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_5__/* .parseYaml */ .hN)(config ?? '', { label: 'The input config' }) };
    }
    if (typed) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, typed)))
            return yamlFile(workspace, typed);
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The settings file ${typed} does not exist. Check config, and that the repository is checked out first.`);
    }
    const [file, twin] = SETTINGS_FILES.filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, name)));
    if (twin)
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`Both ${file} and ${twin} exist. Keep one.`, { file: twin });
    if (file)
        return yamlFile(workspace, file);
    const miss = nearMiss(workspace);
    if (miss)
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${miss} looks like the settings file, but is not read. Rename it to ${SETTINGS_FILES[0]}, or name it in config.`, { file: miss });
    return undefined;
}


/***/ }),

/***/ 535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ readInputLayer),
/* harmony export */   R5: () => (/* binding */ readInput),
/* harmony export */   w6: () => (/* binding */ readLayer),
/* harmony export */   wK: () => (/* binding */ readValue)
/* harmony export */ });
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8309);
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6044);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5293);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6990);




/** The issue that says most: of a union's branches, the one that got furthest. */
function sharpest(issue) {
    if (issue.code !== 'invalid_union')
        return issue;
    const branches = issue.errors.flatMap((issues) => issues.slice(0, 1)).map(sharpest);
    const inner = branches.find(({ path, code }) => path.length > 0 || code === 'custom' || code === 'unrecognized_keys');
    return inner ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}
function readValue(name, kind, raw, complain) {
    const result = kind.schema.safeParse(raw);
    if (result.success)
        return result.data;
    const issue = sharpest(result.error.issues[0]);
    const rule = `${name} must be ${kind.expected}`;
    if (issue.code === 'unrecognized_keys') {
        throw complain([...issue.path, ...issue.keys.slice(0, 1)], `${rule}; it has no key ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(issue.keys[0])}.`);
    }
    // What was given in place of a secret's name, or of a map of variables, may be a secret.
    if (name === 'secrets' || name === 'env') {
        // So may a line with no "=", which reads as a name with no value.
        const key = String(issue.path[0] ?? '');
        const isPair = name === 'env' && (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(raw) && raw[key] != null;
        const which = isPair ? `; check ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key.split('=')[0])}` : '';
        throw complain(issue.path, `${rule}${which}.`);
    }
    const part = issue.path.reduce((value, key) => (typeof value === 'object' && value ? Reflect.get(value, key) : value), raw);
    const reason = issue.code === 'custom' && issue.params?.reason ? ` (${issue.params.reason})` : '';
    const key = issue.path.findLast((step) => typeof step === 'string');
    throw complain(issue.path, key ? `${rule}; its ${key} is ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(part)}${reason}.` : `${rule}, not ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(part)}${reason}.`);
}
/** Reads a map of settings. `otherKeys` may stand among them, and are the caller's to read. */
function readLayer(raw, otherKeys, complain) {
    if (raw === null || raw === undefined)
        return {};
    if (!(0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(raw))
        throw complain([], `expected a map of settings, such as "base_image: python:3.12", not ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)}.`);
    const layer = {};
    for (const [key, value] of Object.entries(raw)) {
        if (otherKeys.includes(key))
            continue;
        const name = (0,_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .settingNamed */ .A$)(key);
        if (key === 'flavor')
            throw complain([key], `"flavor" renames one flavor. Move it to a suite's entry for a device.`);
        if (!name)
            throw complain([key], `unknown setting ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key)}. ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(key, [..._declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTING_NAMES */ .OI, ...Object.keys(_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .ALIASES */ .rY), ...otherKeys])}`);
        if (name in layer)
            throw complain([key], `${name} is given twice, once by its alias. Keep one.`);
        const below = (path, message) => complain([key, ...path], message);
        layer[name] = value === null ? null : readValue(key, _declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy[name].kind, value, below);
    }
    return layer;
}
/** Reads the text of an input or a flag. Empty is unset. */
function readInput(name, kind, typed) {
    const text = typed?.trim();
    if (!text)
        return undefined;
    // Not the trimmed text: its first line would lose the indentation that the others keep.
    const raw = kind.isYaml?.(text) ? (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(typed ?? '', { label: `The input ${name}` }).value : text;
    return readValue(name, kind, raw, (_, message) => new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The input ${message}`));
}
/** The last layer: the settings among the inputs. */
function readInputLayer(inputs) {
    const layer = {};
    for (const [key, typed] of Object.entries(inputs)) {
        const name = (0,_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .settingNamed */ .A$)(key);
        if (!name || !typed?.trim())
            continue;
        const value = typed.trim() === 'null' ? null : readInput(key, _declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy[name].kind, typed);
        if (name in layer && layer[name] !== value) {
            throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The input ${name} and its alias disagree. Give only one of them.`);
        }
        layer[name] = value;
    }
    return layer;
}


/***/ })

};
