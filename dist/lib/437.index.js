export const id = 437;
export const ids = [437];
export const modules = {

/***/ 76032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L4: () => (/* binding */ withFraction),
/* harmony export */   Wf: () => (/* binding */ withoutPreallocation),
/* harmony export */   ft: () => (/* binding */ withOneFraction),
/* harmony export */   nY: () => (/* binding */ withoutRivalFraction),
/* harmony export */   xC: () => (/* binding */ memoryShare)
/* harmony export */ });
// With both set, JAX's GPU plugin fails to start and JAX quietly uses the CPU.
const CURRENT = 'XLA_CLIENT_MEM_FRACTION';
const OLDER = 'XLA_PYTHON_CLIENT_MEM_FRACTION';
/** Sets the name that every JAX reads, in place of whichever the image or the runner had. */
function withFraction(env, fraction) {
    if (fraction === undefined)
        return env;
    const { [CURRENT]: _inherited, ...rest } = env;
    return { ...rest, [OLDER]: String(fraction) };
}
/** What `given` sets under one name replaces what is there under the other. */
function withoutRivalFraction(env, given) {
    const { [CURRENT]: _current, [OLDER]: _older, ...rest } = env;
    return given[CURRENT] || given[OLDER] ? rest : env;
}
/** Where both names are set, keeps the one that has changed since `earlier`, and else the current one. */
function withOneFraction(env, earlier = {}) {
    if (!env[CURRENT] || !env[OLDER])
        return env;
    const isOlderNewer = env[CURRENT] === earlier[CURRENT] && env[OLDER] !== earlier[OLDER];
    const { [isOlderNewer ? CURRENT : OLDER]: _overruled, ...rest } = env;
    return rest;
}
function withoutPreallocation(env) {
    return env.XLA_PYTHON_CLIENT_PREALLOCATE ? {} : { XLA_PYTHON_CLIENT_PREALLOCATE: 'false' };
}
/** What keeps one of `sharers` processes to its share of a device's memory. */
function memoryShare(env, sharers, isAccelerator) {
    if (sharers < 2)
        return {};
    const name = env[CURRENT] ? CURRENT : OLDER;
    const whole = Number(env[name] || 0);
    return {
        ...(whole > 0 ? { [name]: String(Math.floor((whole / sharers) * 1e4 + 1e-6) / 1e4) } : {}),
        // A fraction is also a ceiling, so none is made up. Without one, JAX's first process would take 75%.
        ...(isAccelerator && !(whole > 0) && withoutPreallocation(env)),
        // TensorFlow has no variable for a fraction, and by default its first process takes all the memory.
        ...(isAccelerator && !env.TF_FORCE_GPU_ALLOW_GROWTH ? { TF_FORCE_GPU_ALLOW_GROWTH: 'true' } : {}),
    };
}


/***/ }),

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

/***/ 30189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ errorDigest),
/* harmony export */   f: () => (/* binding */ jointDigest)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);

/** A file in a temporary folder keeps its name, which may be all that tells two errors apart. */
function temporary(path) {
    const [first = '', ...below] = path.replace(/^.*?\/tmp\//, '').split('/');
    // tempfile ends a name with eight random characters, and pytest a folder's with a count.
    return `<tmp>/${below.at(-1)?.replace(/\d+$/, '') ?? first.replace(/[a-z0-9_]{8}(?=\.|$)|\d+$/, '')}`;
}
// What differs between two runs of the same failure.
const UNSTEADY = [
    [/(?<![\w.>-])(\/var)?\/tmp\/[^\s'"`:,;()<>[\]\\]+/g, temporary],
    [/\btmp[a-z0-9_]{8}\b/g, '<tmp>'],
    [
        /(?<=\bat )0x[0-9a-f.]+|\b0x[0-9a-f]{10,16}\b|(?<=\.\.\.)[ at]{0,4}[0-9a-fx]{1,18}(?=>)|(?<= id='|, (?:started|stopped)(?: daemon)? )[\d.]{4,20}|(?<=\.\.\.)[ id=']{0,5}\d{1,20}(?='>)/gi,
        '<address>',
    ],
    [/(?<=\b(localhost|127\.0\.0\.1|0\.0\.0\.0)(:|', |', port=))[3-6]\d{4}\b|(?<=\bpid[ =:]{1,2})\d+/gi, '<number>'],
    [
        /\b(\d{4}-\d\d-\d\d[T ])?\d\d?:\d\d:\d\d([.,]\d+)?|\b(1[6-9]|2\d)\d{8}\.\d+|(?<=datetime\()\d+(, \d+){6}/g,
        '<time>',
    ],
    [/(?<![\w.])\d{1,12}(\.\d+)? ?([mµun]?s|secs?|(milli)?seconds?)\b/g, '<time>'],
];
/** Two failures with the same digest have the same error. */
function errorDigest(identity) {
    return (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(UNSTEADY.reduce((text, [pattern, by]) => text.replace(pattern, by), identity));
}
/** Of all a test's failures together. Undefined if any can't be compared, as a crash can't. */
function jointDigest(digests) {
    if (digests.length === 0 || digests.includes(null))
        return undefined;
    return (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)([...new Set(digests)].sort().join());
}


/***/ }),

/***/ 14350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: () => (/* binding */ askerIn),
/* harmony export */   Wf: () => (/* binding */ brokenRunner),
/* harmony export */   XZ: () => (/* binding */ uncheckedDevice),
/* harmony export */   es: () => (/* binding */ checkMode),
/* harmony export */   fe: () => (/* binding */ probeDevice),
/* harmony export */   lB: () => (/* binding */ isCrowded),
/* harmony export */   om: () => (/* binding */ crowdedDevices),
/* harmony export */   pt: () => (/* binding */ describeUse)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);
/* harmony import */ var _devices_catalogue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60950);
/* harmony import */ var _runtime_finish_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72505);
/* harmony import */ var _suites_run_script_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56778);





function checkMode({ device_check }) {
    if (/^(auto|on|true|)$/i.test(device_check.trim()))
        return 'auto';
    return /^off$/i.test(device_check.trim()) ? 'off' : 'command';
}
/** A type that sounds like a vendor's but is not, as a device's bare key `gpu` gives, would pass on any machine. */
function uncheckedDevice(settings) {
    const { device_type, frameworks } = settings;
    if (checkMode(settings) !== 'auto' || frameworks || (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .acceleratorOf */ .l)(device_type))
        return undefined;
    if (!/gpu|tpu|nvidia|cuda|rocm/i.test(device_type))
        return undefined;
    return `device_type "${device_type}" names no vendor, so nothing checks that the tests have the device. Set it to cuda, rocm or tpu, or set device_check.`;
}
function brokenRunner({ runner, settings }, fault, details) {
    const cure = 'Fix the runner, or check cloud_runner and container_resource_option.';
    const message = `The runner ${runner} failed the ${settings.device_type} device check: ${fault.replace(/\.$/, '')}. ${cure}`;
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('device-check-failed', message, { details });
}
function hung(sandbox, program) {
    return brokenRunner(sandbox, `${program} hung, with no answer in ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(sandbox.settings.device_check_timeout_seconds)}`);
}
function askerIn(sandbox) {
    const { settings, runtime, launch, clock, signal } = sandbox;
    return async (command, env) => {
        const result = await (0,_runtime_finish_js__WEBPACK_IMPORTED_MODULE_3__/* .finish */ .O)(runtime.start(command, { ...launch, env: { ...launch.env, ...env } }), {
            clock,
            signal,
            seconds: settings.device_check_timeout_seconds,
        });
        signal.throwIfAborted();
        if (result.timedOut)
            throw hung(sandbox, command[0] === 'sh' ? 'the probe' : (command[0] ?? ''));
        return result;
    };
}
async function sight(sandbox) {
    return (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .acceleratorOf */ .l)(sandbox.settings.device_type)?.probe(askerIn(sandbox), sandbox.launch.env);
}
const isCrowded = ({ usedMiB, totalMiB }) => usedMiB > totalMiB / 2;
const describeUse = ({ device, usedMiB, totalMiB }) => `${device} has ${usedMiB} MiB of its ${totalMiB} MiB in use`;
/** The job's devices of which more than half the memory is in use. */
async function crowdedDevices(sandbox) {
    const { settings, deviceIds, launch } = sandbox;
    const accelerator = checkMode(settings) === 'auto' ? (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .acceleratorOf */ .l)(settings.device_type) : undefined;
    return ((await accelerator?.memory?.(askerIn(sandbox), deviceIds ?? [], launch.env)) ?? []).filter(isCrowded);
}
async function runOwnCheck(sandbox) {
    const { settings, log, signal } = sandbox;
    const result = await log.group('device_check', () => (0,_suites_run_script_js__WEBPACK_IMPORTED_MODULE_4__/* .runUsersScript */ .P)(sandbox, 'The device_check command', settings.device_check, settings.device_check_timeout_seconds));
    signal.throwIfAborted();
    if (result.timedOut)
        throw hung(sandbox, 'the device_check command');
    if (result.code === 0)
        return;
    const isMeantAsOff = /^(false|no|none)$/i.test(settings.device_check.trim());
    const said = isMeantAsOff ? 'for no check, write device_check: off' : (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLine */ .fM)(result.output), 200);
    throw brokenRunner(sandbox, `the device_check command exited with ${result.code}${said && ` (${said})`}`);
}
/** Without the vendor's probe: the runner's grant, else `device_count`, else whatever the probe can still tell. */
async function assumedIds(sandbox) {
    const { device_type, device_count, processes, devices_per_process, ranks } = sandbox.settings;
    const granted = (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .acceleratorOf */ .l)(device_type)?.granted(sandbox.launch.env);
    if (granted || device_count)
        return granted ?? Array.from({ length: device_count ?? 0 }, (_, index) => String(index));
    const seen = processes === 'auto' || ranks || typeof devices_per_process === 'number' ? await sight(sandbox) : undefined;
    return seen && 'devices' in seen ? seen.devices.map(({ id }) => id) : undefined;
}
/** The first half of the device check, which fails a broken runner before anything is installed. */
async function probeDevice(sandbox) {
    const { device_type: type, device_count = 1, ranks, devices_per_process = ranks } = sandbox.settings;
    const mode = checkMode(sandbox.settings);
    if (mode === 'command')
        await runOwnCheck(sandbox);
    const seen = mode === 'auto' ? await sight(sandbox) : undefined;
    if (!seen)
        return {
            report: mode === 'off' ? null : { type, count: null, names: [], driver: null, frameworks: [] },
            ids: await assumedIds(sandbox),
        };
    if ('fault' in seen)
        throw brokenRunner(sandbox, seen.fault);
    const { devices, driver = null } = seen;
    const needed = Math.max(device_count, typeof devices_per_process === 'number' ? devices_per_process : 1);
    if (devices.length < needed) {
        const { env } = sandbox.launch;
        const limits = ((0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .acceleratorOf */ .l)(type)?.grantVariables ?? [])
            .filter((name) => name.includes('VISIBLE') && name in env)
            .map((name) => `${name}="${env[name]}"`);
        const has = `${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(devices.length, 'device')}${limits.length > 0 ? ` with ${limits.join(' and ')}` : ''}`;
        const why = needed > device_count ? ` for ${sandbox.settings.devices_per_process ? 'devices_per_process' : 'ranks'}` : '';
        throw brokenRunner(sandbox, `it has ${has}, and the flavor needs ${needed}${why}`);
    }
    return {
        report: { type, count: devices.length, names: devices.map(({ name }) => name), driver, frameworks: [] },
        ids: devices.map(({ id }) => id),
    };
}


/***/ }),

/***/ 53914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ newJob)
});

// EXTERNAL MODULE: ./src/history/weights.ts
var history_weights = __webpack_require__(5665);
// EXTERNAL MODULE: ./src/plan/excuses.ts
var plan_excuses = __webpack_require__(42429);
// EXTERNAL MODULE: ./src/secrets/secrets.ts
var secrets_secrets = __webpack_require__(70360);
// EXTERNAL MODULE: ./src/suites/ledger.ts
var ledger = __webpack_require__(8256);
;// CONCATENATED MODULE: ./src/run/show.ts
const LONGEST_LINE = 65_536;
/** Whole lines with a prefix, so that the output of several processes can be told apart. */
async function* prefixed(stream, prefix) {
    const marked = (lines) => Buffer.from(lines
        .filter((line) => line !== '')
        .map((line) => `${prefix}${line}\n`)
        .join(''), 'latin1');
    let open = '';
    for await (const chunk of stream) {
        const lines = (open + chunk.toString('latin1')).split('\n');
        open = (lines.at(-1)?.length ?? 0) > LONGEST_LINE ? '' : (lines.pop() ?? '');
        yield marked(lines);
    }
    yield marked([open]);
}
async function* redacted(stream, redactor) {
    const filter = redactor.stream();
    for await (const chunk of stream)
        yield filter(chunk);
    yield filter();
}
/** Reads only as fast as the log takes it, so output of any size needs no memory. */
function shower(log, redactor) {
    return async function* show(stream, prefix) {
        const clean = redacted(stream, redactor);
        for await (const chunk of prefix ? prefixed(clean, prefix) : clean) {
            if (chunk.length === 0)
                continue;
            await log.output(chunk);
            yield chunk;
        }
    };
}

;// CONCATENATED MODULE: ./src/run/new-job.ts





/** A job at its start, with its secrets hidden and nothing in its ledger. */
function newJob({ flavor: { name, settings }, group, shards, isScheduledRun, weights, excuses, }, caller, sha) {
    const secrets = new secrets_secrets/* Secrets */.Sb(caller.log);
    secrets.hide((0,secrets_secrets/* secretValues */.VX)(settings, caller.env, settings.env));
    return {
        ...caller,
        settings,
        shard: { flavor: name, worker_group: group ?? 1, total_workers: shards },
        isScheduledRun,
        weights,
        weigh: weights && (0,history_weights/* weigher */.qM)(weights),
        seed: Number.parseInt(sha?.slice(0, 7) ?? '1', 16),
        // Whoever names a test wants to see it run, and fail.
        excuses: caller.only ? plan_excuses/* NO_EXCUSES */.Bf : excuses,
        ledger: new ledger/* Ledger */.O(secrets.redactor, caller.workspace),
        secrets,
        show: shower(caller.log, secrets.redactor),
        signal: caller.cancelled,
    };
}


/***/ }),

/***/ 11980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qf: () => (/* binding */ withJaxPlatforms),
/* harmony export */   Vl: () => (/* binding */ forwarded),
/* harmony export */   bD: () => (/* binding */ PROXY_VARIABLES),
/* harmony export */   di: () => (/* binding */ workEnvironment),
/* harmony export */   lg: () => (/* binding */ explainVariables),
/* harmony export */   pK: () => (/* binding */ inheritedInPlace)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60950);
/* harmony import */ var _devices_memory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76032);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70360);




// The runner's tokens, our inputs and state, and the files through which a step commands the runner.
const RUNNERS_OWN = /^(INPUT_|ACTIONS_|STATE_accel|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/;
// These describe the runner's machine and would break an image. A glob passes over them; an exact name forwards them.
const MACHINES_OWN = new Set([
    'PATH',
    'HOME',
    'PWD',
    'OLDPWD',
    'SHELL',
    'SHLVL',
    'USER',
    'LOGNAME',
    'HOSTNAME',
    'TMPDIR',
    'LD_LIBRARY_PATH',
    '_',
]);
/** A job's own `container:` gets these too. */
const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'no_proxy', 'all_proxy'].flatMap((name) => [
    name,
    name.toUpperCase(),
]);
function pick(env, isWanted) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => isWanted(name)));
}
/** Points out the variables that will not be what their author expects. */
function explainVariables({ settings: { env, secrets }, env: stepEnv, log }) {
    for (const [name, value] of Object.entries(env)) {
        if (value.match(/(?<=\$\{?)\w+/g)?.includes(name))
            log.warning(`env is passed as typed, so $${name} in ${name} is not expanded. Export ${name} in setup instead.`);
    }
    // No warning, as a pull request from a fork rightly has no secrets.
    for (const name of secrets.filter((secret) => !stepEnv[secret] && !env[secret]))
        log.info(`The secret ${name} is not set. To forward it, put it under the step's env.`);
}
/** What work in place starts from. */
function inheritedInPlace(stepEnv) {
    return pick(stepEnv, (name) => !RUNNERS_OWN.test(name));
}
/** What a container gets of the step's environment. `forwardsGrant` is false where the options pick the devices. */
function forwarded(settings, stepEnv, forwardsGrant) {
    const grant = forwardsGrant ? ((0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .acceleratorOf */ .l)(settings.device_type)?.grantVariables ?? []) : [];
    const exact = new Set([
        ...settings.pass_env,
        ...(0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secretNames */ .XG)(settings),
        ...grant,
        ...PROXY_VARIABLES,
        'CI',
        'JAX_PLATFORMS',
    ]);
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(settings.pass_env);
    return pick(inheritedInPlace(stepEnv), (name) => exact.has(name) || (matches(name) && !MACHINES_OWN.has(name)));
}
/** With its platform named, JAX fails where it would quietly have used the CPU. */
function withJaxPlatforms(env, deviceType) {
    const platform = (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .acceleratorOf */ .l)(deviceType)?.platform;
    const value = platform ? `${platform},cpu` : (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .isCpu */ .b)(deviceType) && 'cpu';
    return value && env.JAX_PLATFORMS === undefined ? { ...env, JAX_PLATFORMS: value } : env;
}
/** The environment of the scripts and the tests, over what the runtime starts with. */
function workEnvironment(settings, base) {
    const { device_type, frameworks, tf_force_gpu_allow_growth: growth, env } = settings;
    const fitted = (0,_devices_memory_js__WEBPACK_IMPORTED_MODULE_3__/* .withFraction */ .L4)(base, settings.xla_python_client_mem_fraction);
    // A CPU-only JAX beside another framework would refuse to start with a GPU's platform named.
    const usesJax = (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .isCpu */ .b)(device_type) || frameworks?.includes('jax');
    return {
        ...(0,_devices_memory_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutRivalFraction */ .nY)(usesJax ? withJaxPlatforms(fitted, device_type) : fitted, env),
        ...(growth === undefined ? {} : { TF_FORCE_GPU_ALLOW_GROWTH: String(growth) }),
        ...env,
    };
}


/***/ }),

/***/ 77776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Sd: () => (/* binding */ openFileSource),
  Ep: () => (/* binding */ openSandbox),
  $A: () => (/* binding */ usesEngine)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/devices/catalogue.ts + 4 modules
var catalogue = __webpack_require__(60950);
// EXTERNAL MODULE: ./src/devices/memory.ts
var memory = __webpack_require__(76032);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/runtime/container/start-container.ts
var start_container = __webpack_require__(5062);
;// CONCATENATED MODULE: ./src/runtime/container/abandoned.ts
/** A runner that was killed leaves its container running, with the device. Its next job removes that. */




const [RUNNER, OWNER] = ['accel-test.runner', 'accel-test.owner'];
/** With its start time, since ids are used again. Undefined once the process is gone. */
function processName(pid) {
    try {
        const fields = (0,external_node_fs_.readFileSync)(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
        return fields[0] === 'Z' ? undefined : `${pid}-${fields[19]}`;
    }
    catch {
        return undefined;
    }
}
const jobOf = (env) => (0,digest/* digestOf */.o)([env.GITHUB_REPOSITORY, env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_JOB].join());
/** A terminal has no runner's name. Under act, jobs that run at once share one. */
const runnerOf = ({ RUNNER_NAME, ACT }) => RUNNER_NAME && !ACT ? (0,digest/* digestOf */.o)(RUNNER_NAME) : undefined;
/** `isKept` where the container is meant to outlive this step, until its job ends. */
function ownerLabels(env, isKept) {
    const runner = runnerOf(env);
    const owner = [(0,digest/* digestOf */.o)((0,external_node_os_.hostname)()), processName(String(process.pid)), isKept ? jobOf(env) : ''].join('/');
    return runner ? [`${RUNNER}=${runner}`, `${OWNER}=${owner}`] : [];
}
async function removeAbandoned(engine, env, log) {
    const runner = runnerOf(env);
    if (!runner)
        return;
    const listed = await engine.call(['ps', '--all', '--quiet', '--filter', `label=${RUNNER}=${runner}`], { seconds: 30 });
    for (const id of listed.stdout.match(/^[0-9a-f]{12,}$/gm) ?? []) {
        const found = await engine.inspect('container', id);
        const [host, owner = '', job] = found?.Config.Labels[OWNER]?.split('/') ?? [];
        const isAlive = host === (0,digest/* digestOf */.o)((0,external_node_os_.hostname)()) && processName(owner.split('-')[0] ?? '') === owner;
        if (!found || isAlive || job === jobOf(env))
            continue;
        const { code } = await (0,start_container/* removeContainer */.o)(engine, id);
        log.info(`The container ${id} was left by an earlier job of this runner, and ${code === 0 ? 'is now' : 'could not be'} removed.`);
    }
}

// EXTERNAL MODULE: ./src/runtime/container/container.ts + 2 modules
var container = __webpack_require__(93427);
// EXTERNAL MODULE: ./src/runtime/container/archive.ts
var archive = __webpack_require__(51542);
;// CONCATENATED MODULE: ./src/runtime/container/idle-container.ts

/** A container that is never started, to copy files from. So an image of any platform will do, with a shell or not. */
async function createIdle(engine, container, image, platform) {
    const options = [
        '--pull=never',
        '--name',
        container,
        '--label',
        'accel-test',
        ...(platform ? ['--platform', platform] : []),
    ];
    // The engine wants a command, though none is run.
    await engine.must('create a container to collect from', ['create', ...options, image, 'none']);
    const description = await engine.inspect('container', container);
    return { read: (path) => (0,archive/* copyOut */.e)(engine, container, path), workdir: description?.Config.WorkingDir || '/' };
}

// EXTERNAL MODULE: ./src/runtime/container/options.ts
var container_options = __webpack_require__(93330);
// EXTERNAL MODULE: ./src/runtime/in-place.ts
var in_place = __webpack_require__(94299);
// EXTERNAL MODULE: ./src/runtime/marks.ts
var marks = __webpack_require__(77858);
// EXTERNAL MODULE: ./src/run/sandbox/environment.ts
var environment = __webpack_require__(11980);
// EXTERNAL MODULE: ./src/runtime/container/engine.ts
var container_engine = __webpack_require__(11560);
// EXTERNAL MODULE: ./src/runtime/image/build.ts + 1 modules
var build = __webpack_require__(20175);
// EXTERNAL MODULE: ./src/common/clock.ts
var clock = __webpack_require__(39987);
;// CONCATENATED MODULE: ./src/runtime/image/pull.ts



const PAUSES_SECONDS = [2, 6];
// Asking again changes none of these.
const REFUSED = /manifest unknown|not found|does not exist|denied|unauthorized|authentication required|invalid reference|no matching manifest|no basic auth|short-name/i;
async function pull(engine, request, pauses) {
    const { image, platform, log, signal } = request;
    async function* show(stream) {
        for await (const chunk of stream) {
            await log.output(chunk);
            yield chunk;
        }
    }
    const args = ['pull', ...(platform ? ['--platform', platform] : []), image];
    const result = await engine.call(args, { seconds: 0, signal, showStdout: show, showStderr: show });
    const [pause, ...later] = pauses;
    if (result.code === 0 || pause === undefined || signal.aborted || REFUSED.test(result.stderr))
        return result;
    log.info(`The pull failed. Trying again in ${pause} s.`);
    await (0,clock/* sleep */.yy)(engine.clock, pause, signal);
    return pull(engine, request, later);
}
function repositoryOf(reference) {
    return reference
        .replace(/@.*/, '')
        .replace(/:[^/]*$/, '')
        .replace(/^(docker\.io\/)?(library\/)?/, '');
}
/** Whether a tag is known to have come from its registry. A pull would replace an image that an earlier step built. */
function isPulledTag(image, { Id, RepoDigests, Identity }, isPodman) {
    if (image.includes('@'))
        return false;
    // Podman and the containerd store, where the id is the digest, give built images a digest too.
    const digests = isPodman ? [] : (RepoDigests ?? []).filter((digest) => !digest.endsWith(`@${Id}`));
    const sources = [...digests, ...(Identity?.Pull ?? []).map(({ Repository }) => Repository)];
    return sources.some((source) => repositoryOf(source) === repositoryOf(image));
}
/** Has the engine hold the image. A tag that came from a registry is refreshed, since runners outlive tags. */
async function ensureImage(engine, request) {
    const { image, policy, log } = request;
    const local = policy === 'always' ? undefined : await engine.inspect('image', image);
    if (local && (policy === 'missing' || !isPulledTag(image, local, engine.isPodman)))
        return;
    const result = await log.group(`Pull ${image}`, () => pull(engine, request, PAUSES_SECONDS));
    request.signal.throwIfAborted();
    if (result.code === 0)
        return;
    if (local)
        return log.warning(`Using this runner's copy of ${image}, which could not be refreshed: ${(0,container_engine/* complaint */.U4)(result)}.`);
    if (!REFUSED.test(result.stderr)) {
        throw engine.failure(`pull the image ${image}`, result, "Check base_image, and this runner's way to its registry.");
    }
    throw new errors/* UserError */.yo('bad-image', `The image ${image} can't be pulled: ${(0,container_engine/* complaint */.U4)(result)}. Check base_image, and log in first if its registry is private.`);
}

// EXTERNAL MODULE: ./src/secrets/secrets.ts
var secrets_secrets = __webpack_require__(70360);
;// CONCATENATED MODULE: ./src/run/sandbox/provide-image.ts












function recipeOf({ settings, workspace, env }, platform) {
    const { build } = settings;
    const context = (0,external_node_path_.resolve)(workspace, build?.context ?? '.');
    const file = build?.file ? (0,external_node_path_.resolve)(workspace, build.file) : (0,external_node_path_.join)(context, 'Dockerfile');
    const missing = (what, path) => new errors/* UserError */.yo('missing-path', `The ${what} of build, ${(0,external_node_path_.relative)(workspace, path)}, does not exist. Give its path from the repository's root, and check the repository out first.`);
    if (!(0,paths/* isFolder */.lQ)(context))
        throw missing('context', context);
    if (!(0,paths/* isFile */.fo)(file))
        throw missing('file', file);
    const secrets = (0,secrets_secrets/* secretValues */.VX)(settings, env, settings.env);
    const args = (areSecret) => Object.fromEntries(Object.entries(build?.args ?? {}).filter(([, value]) => secrets.some((secret) => value.includes(secret)) === areSecret));
    const ids = (0,external_node_fs_.readFileSync)(file, 'utf8').match(/(?<=--mount=\S*\bid=)\w+/g);
    const given = Object.entries({ ...env, ...settings.env });
    const proxies = Object.entries(env).filter(([name]) => environment/* PROXY_VARIABLES */.bD.includes(name) && !build?.args?.[name]);
    const mounted = given.filter(([name]) => ids?.includes(name) && (0,secrets_secrets/* secretNames */.XG)(settings).includes(name));
    return {
        file,
        context,
        args: args(false),
        // By name, since a proxy's address may hold a password.
        secretArgs: { ...Object.fromEntries(proxies), ...args(true) },
        secrets: Object.fromEntries(mounted),
        platform,
        target: build?.target,
        pulls: settings.pull === 'always',
    };
}
/** Has an engine hold the job's image: built if the flavor says how, else pulled. */
async function provideImage(job, id, privateFolder) {
    const { settings, log, clock, env, workspace, signal, show, remember } = job;
    const platform = settings.build?.platform ?? (0,container_options/* platformOf */.tj)((0,shlex/* split */.lD)(settings.container_resource_option));
    const recipe = settings.build && recipeOf(job, platform);
    const engine = await (0,container_engine/* findEngine */.GO)(settings.runtime === 'host' ? 'auto' : settings.runtime, env, clock, signal);
    await removeAbandoned(engine, env, log);
    const [python = 'python3'] = (0,shlex/* split */.lD)(settings.python);
    const container = `accel-test-${id}`;
    const lease = {
        kind: 'container',
        job: id,
        engine: engine.name,
        container,
        hasShell: true,
        python,
        privateFolder,
    };
    if (!recipe) {
        const image = settings.base_image ?? '';
        await ensureImage(engine, { image, platform, policy: settings.pull, log, signal });
        return { engine, image, platform, lease };
    }
    // Not by its arguments, or every version that was ever built would stay.
    const identity = [
        env.GITHUB_REPOSITORY || workspace,
        job.shard.flavor,
        (0,external_node_path_.relative)(workspace, recipe.file),
        recipe.target,
        platform,
    ];
    const built = (0,build/* builtNames */.lS)(identity, id);
    remember({ ...lease, built });
    await (0,build/* buildImage */._w)(engine, recipe, built, { log, signal, show });
    return { engine, image: built.image, platform, lease: { ...lease, built } };
}

;// CONCATENATED MODULE: ./src/run/sandbox/open.ts
















/** act does not say whether a job has a `container:`. Its runner images have an engine's client, and test images don't. */
function isInActsJobContainer({ GITHUB_EVENT_PATH = '', PATH = '' }) {
    const has = (client) => PATH.split(external_node_path_.delimiter).some((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, client)));
    return GITHUB_EVENT_PATH.startsWith('/var/run/act/') && !has('docker') && !has('podman');
}
function usesEngine({ runtime, base_image, build }, hasJobContainer) {
    if (runtime === 'host')
        return false;
    // The job's own container can stand in for `base_image`, but not for an image that is to be built.
    if (runtime === 'auto')
        return build !== undefined || (base_image !== undefined && !hasJobContainer);
    if (base_image || build)
        return true;
    throw new errors/* UserError */.yo('bad-settings', `runtime is ${runtime}, but there is no image. Set base_image, or runtime: host to run in place.`);
}
function workingDirectory({ working_directory }, workspace, isInImage) {
    const cwd = (0,external_node_path_.resolve)(workspace, working_directory);
    if ((isInImage && (0,external_node_path_.isAbsolute)(working_directory)) || (0,paths/* isFolder */.lQ)(cwd))
        return cwd;
    throw new errors/* UserError */.yo('missing-path', `working_directory ${working_directory} is not a folder. Check its spelling, and that the repository is checked out first.`);
}
function isInJobContainer(job) {
    return job.isInJobContainer || isInActsJobContainer(job.env);
}
/** Not below the runner's long temp path: tests put Unix sockets here, whose paths must be short. */
function folderOf(id) {
    return (0,external_node_path_.join)((0,external_node_fs_.realpathSync)((0,external_node_os_.tmpdir)()), `accel-${id}`);
}
async function openHere(job) {
    const { settings, remember } = job;
    const cwd = workingDirectory(settings, job.workspace, false);
    const why = isInJobContainer(job) ? ", in the job's own container" : '';
    const unused = settings.build
        ? '; build is not used'
        : settings.base_image && `; base_image ${settings.base_image} is not started`;
    job.log.info(`Running in place${why}${unused ?? ''}.`);
    const id = (0,marks/* newJobId */.J)();
    const lease = { kind: 'host', job: id, scratch: folderOf(id) };
    remember(lease);
    return { runtime: await (0,in_place/* openInPlace */.B)(lease, (0,environment/* inheritedInPlace */.pK)(job.env), job.clock), cwd };
}
async function openInContainer(job) {
    const { settings, log, workspace } = job;
    const resultsDir = job.results.path;
    const cwd = workingDirectory(settings, workspace, true);
    const id = (0,marks/* newJobId */.J)();
    const { engine, image, platform, lease } = await provideImage(job, id, folderOf(id));
    log.info(`Running in ${image} with ${engine.name}.`);
    const accelerator = (0,catalogue/* acceleratorOf */.l)(settings.device_type);
    const typed = (0,shlex/* split */.lD)(settings.container_resource_option);
    const isDefault = settings.container_resource_option === accelerator?.containerOptions;
    const options = (isDefault && accelerator.fitOptions?.(typed, job.env)) || typed;
    if (platform && !(0,container_options/* platformOf */.tj)(options))
        options.push('--platform', platform);
    // Given at creation, so that a debugging step's `exec` sees what the tests saw. JAX_PLATFORMS waits for the image's own.
    const given = (0,environment/* forwarded */.Vl)(settings, job.env, !(0,container_options/* picksDevices */.Oo)(options));
    const { JAX_PLATFORMS: _, ...ours } = (0,environment/* workEnvironment */.di)(settings, {});
    const env = { ...given, ...ours };
    const labels = ownerLabels(job.env, settings.keep_container !== 'never');
    const spec = { image, options, labels, volumes: settings.volumes, workspace, cwd, env, stepEnv: job.env, resultsDir };
    const imageId = async () => {
        const found = await engine.inspect('container', lease.container);
        if (!found)
            throw new Error("the container's image can't be told");
        return found.Image.replace('sha256:', '');
    };
    return { runtime: await (0,container/* openContainer */.Q)(engine, spec, lease, job), cwd, image, imageId };
}
async function openSandbox(job) {
    const { settings } = job;
    (0,environment/* explainVariables */.lg)(job);
    const open = usesEngine(settings, isInJobContainer(job)) ? openInContainer : openHere;
    const { runtime, cwd, ...image } = await open(job);
    const launch = { cwd, env: (0,memory/* withOneFraction */.ft)((0,environment/* workEnvironment */.di)(settings, runtime.environment)) };
    return { ...job, runtime, launch, ...image };
}
/** For a build flavor that executes nothing. A relative path starts from the image's own working directory. */
async function openFileSource(job) {
    const { settings, remember } = job;
    if (settings.collect.length === 0)
        throw new errors/* UserError */.yo('bad-settings', 'This build flavor has neither steps nor collect, so it would do nothing. Set collect to the files that it makes.');
    if (settings.setup.length > 0 || settings.teardown || !settings.package_installed)
        job.log.info('A build flavor without steps runs no install, setup or teardown.');
    if (!usesEngine(settings, isInJobContainer(job))) {
        const { runtime, cwd } = await openHere(job);
        return { read: runtime.read, cwd };
    }
    const id = (0,marks/* newJobId */.J)();
    const { engine, image, platform, lease } = await provideImage(job, id, folderOf(id));
    job.log.info(`Collecting from ${image} with ${engine.name}. Nothing runs in it.`);
    remember(lease);
    const { read, workdir } = await createIdle(engine, lease.container, image, platform);
    return { read, cwd: (0,external_node_path_.resolve)(workdir, settings.working_directory) };
}


/***/ }),

/***/ 75045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ runNamedScript),
/* harmony export */   i: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95637);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29353);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67333);
/* harmony import */ var _devices_memory_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(76032);
/* harmony import */ var _runtime_script_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9801);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70360);
/* harmony import */ var _suites_context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79202);
/* harmony import */ var _suites_run_script_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(56778);











function launchAfter(launch, { exported = launch.env, limits }) {
    return { ...launch, env: (0,_devices_memory_js__WEBPACK_IMPORTED_MODULE_10__/* .withOneFraction */ .ft)(exported, launch.env), limits: `${launch.limits ?? ''} ${limits}`.trim() };
}
/** A workflow's bash step reads BASH_ENV unasked. NVIDIA's images need that for CUDA to work with an older driver. */
async function readBashEnv(sandbox) {
    const { runtime, launch, clock, signal, show, secrets, settings } = sandbox;
    const result = await (0,_runtime_script_js__WEBPACK_IMPORTED_MODULE_6__/* .runScript */ .j)(runtime, ':', launch, { clock, signal, showStderr: show });
    secrets.hide((0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .secretValues */ .VX)(settings, result.exported ?? {}));
    signal.throwIfAborted();
    if (result.code !== 0 && !result.lacksBash)
        (0,_suites_context_js__WEBPACK_IMPORTED_MODULE_8__/* .warn */ .R8)(sandbox, `BASH_ENV (${launch.env.BASH_ENV}) failed with exit code ${result.code}, so the tests may lack what it exports.`);
    return launchAfter(launch, result);
}
/** Runs one of the user's scripts in a log group. Returns how later processes start: with what it exported. */
async function runNamedScript(sandbox, name, script) {
    const { launch, log, signal, secrets } = sandbox;
    const result = await log.group(name, () => (0,_suites_run_script_js__WEBPACK_IMPORTED_MODULE_9__/* .runUsersScript */ .P)(sandbox, `The ${name} script`, script));
    // Before any error quotes the output.
    secrets.hide((0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .secretValues */ .VX)(sandbox.settings, result.exported ?? {}));
    signal.throwIfAborted();
    if (result.code !== 0) {
        const said = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .shortened */ .vI)((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .lastLine */ .fM)(result.output), 200);
        const details = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .lastLines */ .w$)(result.output, 30);
        const commandFile = /\$\{?(GITHUB_(?:ENV|PATH|OUTPUT|STEP_SUMMARY))\b/.exec(script)?.[1];
        const cure = commandFile
            ? `Scripts get no ${commandFile}: use export, or a step of the workflow.`
            : 'Its output is in the log above.';
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('script-failed', `The ${name} script failed with exit code ${result.code}${said && ` (${said})`}. ${cure}`, {
            details,
        });
    }
    if (!result.exported && name !== 'teardown')
        log.info(`The ${name} script ended by exec or its own EXIT trap, so what it exported is not passed on.`);
    return launchAfter(launch, result);
}
/** The `install` script, if one is to run. */
function installScript({ settings, workspace, launch }) {
    if (settings.package_installed)
        return undefined;
    const isProject = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(launch.cwd, workspace) && ['pyproject.toml', 'setup.py'].some((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(launch.cwd, file)));
    return (settings.install ||
        [...(0,shlex__WEBPACK_IMPORTED_MODULE_2__/* .split */ .lD)(settings.python), '-m', 'pip', 'install', '-e', isProject ? launch.cwd : workspace].map(shlex__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD).join(' '));
}
/** Runs `install` and each `setup`. What they export reaches the sandbox's later processes. */
async function prepare(sandbox) {
    const install = installScript(sandbox);
    // Each script has read it already, unless the last one has just set it.
    const read = install || sandbox.settings.setup.length > 0 ? sandbox.launch.env.BASH_ENV : undefined;
    if (install)
        sandbox.launch = await runNamedScript(sandbox, 'install', install);
    for (const script of sandbox.settings.setup)
        sandbox.launch = await runNamedScript(sandbox, 'setup', script);
    const { BASH_ENV } = sandbox.launch.env;
    if (BASH_ENV && BASH_ENV !== read)
        sandbox.launch = await readBashEnv(sandbox);
}


/***/ }),

/***/ 36920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ reportIn)
/* harmony export */ });
/** The objects that one of our Python scripts printed after `accel-test: `, later fields winning. */
function reportIn(stdout) {
    const reports = [...stdout.matchAll(/^accel-test: (\{.*\})$/gm)].map(([, json = '']) => JSON.parse(json));
    return Object.assign({}, ...reports);
}


/***/ }),

/***/ 9801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ runScript)
/* harmony export */ });
/* harmony import */ var _common_assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71964);
/* harmony import */ var _finish_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72505);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39970);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77858);




const SHELLS_OWN = new Set(['_', 'SHLVL', 'PWD', 'OLDPWD', _marks_js__WEBPACK_IMPORTED_MODULE_2__/* .MARK */ .M]);
// On one line, so that bash numbers the script's own lines from 1.
const RUNNER = 'eval "$1"; set --; eval "$__accel_script"; { __accel_exports; } 2>/dev/null';
// Reports the end from outside, which neither an `exec` nor a trap of the script's can prevent. With -p it reads no BASH_ENV.
const WITNESS = 'printf "\\0limits\\n"; umask; ulimit -Ha; ulimit -Sa; trap : HUP INT TERM; exec 98>&2 2>/dev/null; "$@" 2>&98 98>&-; printf "\\0exit %d\\0" $?';
function lastExports(stdout) {
    const words = stdout.split('\0');
    const end = words.lastIndexOf('end');
    if (end < 0)
        return undefined;
    const pairs = words.slice(words.lastIndexOf('begin', end) + 1, end).map((pair) => pair.split(/=(.*)/s, 2));
    return Object.fromEntries(pairs.filter(([name = '']) => !SHELLS_OWN.has(name)));
}
/** Runs a user's script as `bash -eo pipefail`. It travels on standard input, as it may hold a secret. */
async function runScript(runtime, script, launch, watch) {
    const bash = ['bash', '--noprofile', '--norc'];
    const command = [
        ...bash,
        '-p',
        '-c',
        WITNESS,
        'bash',
        ...bash,
        '-eo',
        'pipefail',
        '-c',
        RUNNER,
        'bash',
        (0,_common_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .asset */ .L)('runtime/script.sh'),
    ];
    const child = runtime.start(command, launch);
    const result = await (0,_finish_js__WEBPACK_IMPORTED_MODULE_1__/* .finish */ .O)(child, { ...watch, input: script });
    const exported = lastExports(result.stdout);
    const reported = result.stdout
        .split('\0')
        .findLast((word) => /^exit \d+$/.test(word))
        ?.slice('exit '.length);
    const lacksBash = reported === undefined && (result.code === 127 || result.code === 126);
    const isCutOff = reported === undefined && !lacksBash && result.code < 128;
    const code = result.code || Number(reported ?? 1);
    const [before = '', ...later] = result.stdout
        .split('\0')
        .flatMap((word) => (word.startsWith('limits\n') ? word.slice('limits\n'.length) : []));
    const limits = exported ? (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .limitsBetween */ .Z)(before, later.at(-1) ?? before) : '';
    return { ...result, code, stdout: '', output: result.stderr, exported, limits, lacksBash, isCutOff, child };
}


/***/ }),

/***/ 99125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor)
});

;// CONCATENATED MODULE: ./src/secrets/forms.ts
// A shorter piece of a secret, such as a JSON key file's `{`, says nothing and would garble everything.
const SHORTEST_PIECE = 6;
/** The characters that depend on the secret alone, wherever it starts in what was encoded: `user:token`, say. */
function base64Cores(secret) {
    const bytes = Buffer.from(secret);
    return [0, 1, 2].map((lead) => Buffer.concat([Buffer.alloc(lead), bytes])
        .toString('base64')
        .slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3)));
}
/** As Python's `json` writes it, and as pytest does in a test's id. */
function asciiForms(secret) {
    const hex = (character, digits) => character.charCodeAt(0).toString(16).padStart(digits, '0');
    const wide = (text) => text.replace(/[\u0080-\uffff]/g, (character) => `\\u${hex(character, 4)}`);
    const inId = secret.replaceAll('\\', '\\\\').replace(/[\u0080-\u00ff]/g, (character) => `\\x${hex(character, 2)}`);
    return [wide(JSON.stringify(secret).slice(1, -1)), wide(inId)];
}
/** The secret as programs print it: whole, by line, escaped and encoded. */
function formsOf(secret) {
    const whole = secret.trim();
    const inXml = whole.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    const pieces = [
        ...whole.split('\n').map((line) => line.trim()),
        JSON.stringify(whole).slice(1, -1),
        whole.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll("'", "\\'"),
        ...asciiForms(whole),
        inXml,
        inXml.replaceAll('"', '&quot;'),
        encodeURIComponent(whole),
        Buffer.from(whole).toString('base64'),
        ...base64Cores(whole),
    ];
    return [whole, ...pieces.filter((piece) => piece.length >= SHORTEST_PIECE)];
}

;// CONCATENATED MODULE: ./src/secrets/pieces.ts

// One short word, such as "secret" or "Token:", is in much innocent text.
const PLAIN_WORD = /^[\W_]*([A-Z]?[a-z]{0,8}|[A-Z]{1,8})[\W_]*$/;
const TABLE_BITS = 18;
// Each character moves the hash on by this much, so it holds the last six and no more.
const SHIFT = TABLE_BITS / SHORTEST_PIECE;
const hashed = (hash, code) => ((hash << SHIFT) ^ code) & ((1 << TABLE_BITS) - 1);
/** Finds any part of a secret, since pytest's diffs and other tools cut a value anywhere and need not say so. */
class Pieces {
    #windows = new Set();
    /** Rules out nearly every place without making a string, which a log of gigabytes needs. */
    #mayMatch = new Uint8Array(1 << TABLE_BITS);
    constructor(forms) {
        for (const line of forms.flatMap((form) => form.replace(/^\w+:\/\//, '').split('\n'))) {
            let hash = 0;
            for (let at = 0; at < line.length; at++) {
                hash = hashed(hash, line.charCodeAt(at) & 0xff);
                if (at < SHORTEST_PIECE - 1)
                    continue;
                this.#windows.add(line.slice(at + 1 - SHORTEST_PIECE, at + 1));
                this.#mayMatch[hash] = 1;
            }
        }
    }
    spansIn(text) {
        const spans = [];
        let hash = 0;
        for (let at = 0; at < text.length; at++) {
            hash = hashed(hash, text.charCodeAt(at) & 0xff);
            const start = at + 1 - SHORTEST_PIECE;
            if (!this.#mayMatch[hash] || start < 0 || !this.#windows.has(text.slice(start, at + 1)))
                continue;
            const last = spans.at(-1);
            if (last && start < last[1])
                last[1] = at + 1;
            else
                spans.push([start, at + 1]);
        }
        return spans.filter(([start, stop]) => !PLAIN_WORD.test(text.slice(start, stop)));
    }
}

;// CONCATENATED MODULE: ./src/secrets/redactor.ts


const MASK = '***';
const ELLIPSIS = '...';
// Where our own Python cuts a text. Beside it even one character that could be a secret's is masked.
const CUT = '...\n[cut]\n...';
/** Removes secrets from text. Result files never pass through the runner's own masking. */
class Redactor {
    #forms = [];
    #pieces;
    /** Returns the secret's forms, for a log to mask. */
    add(secret) {
        const forms = secret.trim() ? formsOf(secret) : [];
        this.#forms = [...new Set([...this.#forms, ...forms])];
        this.#pieces = undefined;
        return [...new Set(forms)];
    }
    text(text, how = 'pieces') {
        if (this.#forms.length === 0)
            return text;
        this.#pieces ??= new Pieces(this.#forms);
        return masked(text, this.#forms, how === 'pieces' ? this.#pieces : undefined, text.length).clean;
    }
    /** A filter for one stream. It holds back only what may be part of a secret; call it with nothing to flush. */
    stream(how = 'pieces') {
        // latin1 maps bytes to characters one to one, so other bytes pass unchanged.
        const forms = this.#forms.map((form) => Buffer.from(form).toString('latin1'));
        const pieces = how === 'pieces' && forms.length > 0 ? new Pieces(forms) : undefined;
        let held = '';
        // Dots are pytest's progress, so they are shown at once, and remembered in case they are an ellipsis.
        let shownDots = '';
        return (chunk) => {
            if (forms.length === 0)
                return chunk ?? Buffer.alloc(0);
            const text = shownDots + held + (chunk?.toString('latin1') ?? '');
            const end = chunk
                ? text.length - Math.max(undecided(text, forms), pieces ? openPiece(text, forms) : 0)
                : text.length;
            const { clean, rest } = masked(text, forms, pieces, Math.max(end, shownDots.length));
            const fresh = clean.startsWith(shownDots) ? clean.slice(shownDots.length) : clean;
            held = rest;
            shownDots = trailingDots(clean);
            return Buffer.from(fresh, 'latin1');
        };
    }
}
function wholeSpans(text, form) {
    const spans = [];
    for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length))
        spans.push([at, at + form.length]);
    return spans;
}
/** pytest shortens a long value to 'start...end', which leaves both ends of a secret. */
function spansAroundEllipses(text, forms) {
    const spans = [];
    for (const { index: start, 0: dots } of text.matchAll(/\.{3,}/g)) {
        const stop = start + dots.length;
        const before = text.slice(Math.max(0, start - SHORTEST_PIECE), start);
        const after = text.slice(stop, stop + SHORTEST_PIECE);
        for (const form of forms) {
            const head = form.includes(before) ? overlap(text.slice(0, start), form) : 0;
            if (head >= SHORTEST_PIECE)
                spans.push([start - head, start]);
            const tail = form.includes(after) ? overlap(form, text.slice(stop)) : 0;
            if (tail >= SHORTEST_PIECE)
                spans.push([stop, stop + tail]);
        }
    }
    return spans;
}
function spansAroundCuts(text, forms) {
    return wholeSpans(text, CUT).flatMap(([start, stop]) => {
        const head = Math.max(...forms.map((form) => overlap(text.slice(0, start), form)));
        const tail = Math.max(...forms.map((form) => overlap(form, text.slice(stop))));
        return [[start - head, start], [stop, stop + tail]].filter(([from, to]) => from < to);
    });
}
/** Masks the spans that start before `end`. All are found first, so that one secret that holds another goes whole. */
function masked(text, forms, pieces, end) {
    const spans = forms
        .flatMap((form) => wholeSpans(text, form))
        .concat(spansAroundEllipses(text, forms), spansAroundCuts(text, forms), pieces?.spansIn(text) ?? []);
    let clean = '';
    let done = 0;
    for (const [start, stop] of spans.filter(([start]) => start < end).sort(([a], [b]) => a - b)) {
        if (start >= done)
            clean += text.slice(done, start) + MASK;
        done = Math.max(done, stop);
    }
    return { clean: clean + text.slice(done, end), rest: text.slice(Math.max(done, end)) };
}
function trailingDots(text) {
    return /\.*$/.exec(text.slice(-ELLIPSIS.length))?.[0] ?? '';
}
/** How much of the text's end may still turn out to be a secret, or either end of a shortened one. */
function undecided(text, forms) {
    const dots = trailingDots(text).length % ELLIPSIS.length;
    const ellipsis = text.lastIndexOf(ELLIPSIS);
    const after = ellipsis < 0 ? '' : text.slice(ellipsis + ELLIPSIS.length);
    const lengths = forms.map((form) => {
        const start = form.slice(0, -1);
        const head = dots > 0 ? overlap(text.slice(0, -dots), start) : 0;
        return Math.max(overlap(text, start), head >= SHORTEST_PIECE ? head + dots : 0, form.includes(after) ? after.length : 0);
    });
    return Math.max(...lengths);
}
/** How much of the text's end is part of a secret so far. Dots alone are not held back. */
function openPiece(text, forms) {
    let length = 0;
    while (length < text.length && forms.some((form) => form.includes(text.slice(-length - 1))))
        length++;
    return text.slice(text.length - length).replace(/^[.\n]+/, '').length;
}
/** The length of the longest end of `left` with which `right` starts. */
function overlap(left, right) {
    for (let start = Math.max(0, left.length - right.length); start < left.length; start++) {
        if (left[start] === right[0] && right.startsWith(left.slice(start)))
            return left.length - start;
    }
    return 0;
}


/***/ }),

/***/ 70360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   VX: () => (/* binding */ secretValues),
/* harmony export */   XG: () => (/* binding */ secretNames)
/* harmony export */ });
/* harmony import */ var _redactor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99125);

/** A job's secrets, which grow as its scripts export more. */
class Secrets {
    redactor = new _redactor_js__WEBPACK_IMPORTED_MODULE_0__/* .Redactor */ .p();
    values = new Set();
    #log;
    constructor(log) {
        this.#log = log;
    }
    hide(values) {
        for (const value of values) {
            this.values.add(value.trim());
            for (const form of this.redactor.add(value))
                this.#log.mask(form);
        }
    }
}
function secretNames({ secrets }) {
    return [...new Set([...secrets, 'HF_TOKEN'])];
}
function secretValues(settings, ...environments) {
    return environments.flatMap((env) => secretNames(settings).flatMap((name) => env[name] || []));
}


/***/ }),

/***/ 83631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _s: () => (/* binding */ deservesRetry),
/* harmony export */   dP: () => (/* binding */ digestOfFailures),
/* harmony export */   yX: () => (/* binding */ combined)
/* harmony export */ });
/* harmony import */ var _results_error_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30189);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81777);


/** The first failure stands, unless it may be retried and a later retry passed. */
function followedBy(earlier, next) {
    const { retry = 0, outcome, seconds } = next;
    if (earlier.isByHook && !(0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(earlier.outcome) && next.rounds !== 0)
        return next;
    if (!(0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(earlier.outcome))
        return (0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(outcome) ? { ...next, seconds: seconds || earlier.seconds } : earlier;
    const dodges = next.subtests?.skipped.some((name) => earlier.subtests?.failed.includes(name));
    if ((0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isPass */ .YX)(outcome) && !dodges && !earlier.isFinal && retry > (earlier.retry ?? 0))
        return { ...earlier, outcome: 'flaky', seconds, retry };
    return { ...earlier, isFinal: earlier.isFinal || next.isFinal, retry };
}
const combined = (attempts) => attempts.reduce(followedBy);
function deservesRetry(attempts, retries) {
    const { outcome, isFinal, retry = 0 } = combined(attempts);
    return (0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(outcome) && !isFinal && retry < retries;
}
function digestOfFailures(attempts) {
    const failed = attempts.filter(({ outcome }) => (0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(outcome) || outcome === 'flaky');
    // What is final is not this test's alone, as when a fixture of the whole session fails to end.
    return (0,_results_error_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .jointDigest */ .f)(failed.flatMap(({ identities, isFinal }) => (identities?.length && !isFinal ? identities : null)));
}


/***/ }),

/***/ 79202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   kt: () => (/* binding */ brokenDuringJob),
/* harmony export */   sz: () => (/* binding */ awaitKilled)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _runtime_dying_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62449);


function warn({ ledger, log }, message) {
    const clean = ledger.clean(message);
    if (ledger.warnings.includes(clean))
        return;
    ledger.warnings.push(clean);
    log.warning(clean);
}
/** `outage` is a clause, such as "the container was paused". */
function brokenDuringJob({ runner }, outage) {
    const message = `On the runner ${runner}, ${outage} during the job. Check its memory, its disks and its engine.`;
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('runner-broken', message);
}
/** Waits until these killed processes have let go of their devices. Gives the error if one never does. */
async function awaitKilled(sandbox, pids = []) {
    if (await (0,_runtime_dying_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitDeath */ .r1)(sandbox.runtime, pids, sandbox.clock, sandbox.signal))
        return undefined;
    const message = `On the runner ${sandbox.runner}, a process was still there ${_runtime_dying_js__WEBPACK_IMPORTED_MODULE_1__/* .DYING_SECONDS */ .e0} s after it was killed, and may hold the device. It is probably stuck in the driver, so reset the device or restart the runner.`;
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('runner-broken', message);
}


/***/ }),

/***/ 8256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Ledger)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_problem_codes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94325);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67333);
/* harmony import */ var _results_error_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30189);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81777);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57932);
/* harmony import */ var _attempts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83631);







// Tracebacks are kept up to this many characters in all. Later failures keep their one line.
const DETAILS_BUDGET = 8_000_000;
const MESSAGE_CHARS = 300;
/** A job's record. It keeps every attempt. Each test starts as `not_run`, and only an attempt changes that. */
class Ledger {
    collected = null;
    /** What is written out: one result for each line, with no secret in it. */
    tests = [];
    lines = [];
    problems = [];
    warnings = [];
    environment = { image: null, image_id: null, python: null, packages: {} };
    #redactor;
    #workspace;
    #detailsRoom = DETAILS_BUDGET;
    constructor(redactor, workspace) {
        this.#workspace = workspace;
        this.#redactor = redactor;
    }
    clean(text) {
        return this.#redactor.text(text.includes('\u001b') ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text) : text);
    }
    /** How each of the flavor's ids is written out. */
    shown(all) {
        return (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .shownIds */ .uU)(all, (id) => this.#redactor.text(id, 'whole'));
    }
    /** `all` is the whole flavor and `own` this shard's part, by which lines are numbered from here on. */
    open(all, own) {
        const shown = this.shown(all);
        this.collected = (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .collectedOf */ .Fc)(all.map(shown));
        this.lines = own.map((id) => ({ id, attempts: [] }));
        this.tests = own.map((id) => ({ id: shown(id), outcome: 'not_run', seconds: 0, attempts: 0 }));
    }
    /** A line for a test that the project added after the collection. */
    add(id) {
        this.lines.push({ id, attempts: [] });
        return (this.tests.push({
            id: this.#redactor.text(id, 'whole'),
            outcome: 'not_run',
            seconds: 0,
            attempts: 0,
            added: true,
        }) - 1);
    }
    record(index, attempt) {
        const [line, test] = [this.lines[index], this.tests[index]];
        if (!line || !test)
            throw new Error(`there is no test number ${index}`);
        // A job may have 100,000 lines. `push` would leave room for 16 more attempts in each, and absent fields cost too.
        line.attempts = line.attempts.concat(this.#cleaned(attempt));
        const { outcome, seconds, message, details, file, line: at, properties, since, was } = (0,_attempts_js__WEBPACK_IMPORTED_MODULE_6__/* .combined */ .yX)(line.attempts);
        test.attempts += attempt.rounds ?? 1;
        test.outcome = outcome;
        test.seconds = Math.round(Math.max(0, seconds) * 1e4) / 1e4;
        if (message || details || file || properties)
            Object.assign(test, { message, details, file, line: file && at, properties });
        if ((0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__/* .isFailure */ .N6)(outcome) || outcome === 'flaky')
            test.error_digest = (0,_attempts_js__WEBPACK_IMPORTED_MODULE_6__/* .digestOfFailures */ .dP)(line.attempts);
        if (attempt.excused)
            test.excused = attempt.excused;
        if (attempt.is_module)
            test.is_module = true;
        if (since)
            Object.assign(test, { since, was });
        return test;
    }
    addProblem({ code, details, ...rest }) {
        const message = this.clean(rest.message);
        // Every process meets the same broken module.
        if (this.problems.some((known) => known.message === message))
            return;
        this.problems.push({
            code,
            status: _common_problem_codes_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUS_OF */ .$[code],
            ...rest,
            message,
            details: details ? this.clean(details) : undefined,
        });
    }
    /** Runners keep the workspace at different paths. */
    #anywhere(text) {
        return this.#workspace ? text.replaceAll(this.#workspace, '<root>') : text;
    }
    /** Secrets go before a text is cut, so that the cut halves none. */
    #cleaned(attempt) {
        const { message, details, properties, identities } = attempt;
        if (!message && !details && !properties && !identities)
            return attempt;
        const kept = details && this.#detailsRoom > 0 ? this.clean(details) : undefined;
        this.#detailsRoom -= kept?.length ?? 0;
        return {
            ...attempt,
            // Copied, or the short line would keep the whole of a long text alive.
            message: message ? Buffer.from((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(this.clean(message)), MESSAGE_CHARS)).toString() : undefined,
            details: kept,
            identities: identities?.map((text) => text && (0,_results_error_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .errorDigest */ .D)(this.#anywhere(this.clean(text)))),
            properties: properties?.map(([name, value]) => [this.clean(name), this.clean(value)]),
        };
    }
}


/***/ }),

/***/ 56778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ runUsersScript)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _runtime_script_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9801);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79202);



/** Runs one of the user's scripts, with its output shown. Throws unless it ran to an end that is its own. */
async function runUsersScript(sandbox, what, script, seconds) {
    const { runtime, launch, clock, signal, show } = sandbox;
    const result = await (0,_runtime_script_js__WEBPACK_IMPORTED_MODULE_1__/* .runScript */ .j)(runtime, script, launch, { clock, signal, seconds, showStderr: show });
    if (result.lacksBash)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('missing-tool', `${what} needs bash, which was not found. Add it to the image.`);
    if (!result.isCutOff)
        return result;
    await result.child.kill();
    throw (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .brokenDuringJob */ .kt)(sandbox, (await runtime.outage()) ?? 'the connection to a script was lost');
}


/***/ })

};
