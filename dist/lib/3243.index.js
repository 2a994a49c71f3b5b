export const id = 3243;
export const ids = [3243];
export const modules = {

/***/ 48375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ troubleIn),
/* harmony export */   c: () => (/* binding */ stickyError)
/* harmony export */ });
// After these a process can't use its device again. Running out of memory is not one of them.
// Whole texts only: PyTorch's hint about "device-side assertions" follows harmless errors too.
const STICKY = new RegExp([
    'an illegal memory access was encountered',
    'device-side assert triggered',
    'unspecified launch failure',
    'the launch timed out and was terminated',
    'uncorrectable ECC error encountered',
    'an illegal instruction was encountered',
    'misaligned address',
    'hardware stack error',
    'operation not supported on global/shared address space',
    'invalid program counter',
    'Invalid access of peer GPU memory over nvlink or a hardware error',
    'tensor memory not completely freed',
    'the MPS client has been terminated by the server',
    'an async error has occurr?ed in external entity outside of CUDA',
    'uncorrectable NVLink error detected during the execution',
    'operation failed due to a previous error during capture',
    'CUDA_ERROR_(CONTAINED|TENSOR_MEMORY_LEAK|MPS_CLIENT_TERMINATED|EXTERNAL_DEVICE|NVLINK_UNCORRECTABLE|STREAM_CAPTURE_INVALIDATED)\\b',
    '(cuda|hip)Error(Contained|TensorMemoryLeak|MpsClientTerminated|ExternalDevice|NvlinkUncorrectable|StreamCaptureInvalidated)\\b',
    '(UR|ZE)_RESULT_ERROR_DEVICE_LOST',
    'RuntimeUnexpectedCoreHalt|Core halted unexpectedly|The program continuator has halted unexpectedly',
    'CUDA_ERROR_(ILLEGAL_ADDRESS|ASSERT|LAUNCH_FAILED|LAUNCH_TIMEOUT|ECC_UNCORRECTABLE|ILLEGAL_INSTRUCTION|MISALIGNED_ADDRESS|HARDWARE_STACK_ERROR|INVALID_ADDRESS_SPACE|INVALID_PC)\\b',
    '(cuda|hip)Error(IllegalAddress|Assert|LaunchFailure|LaunchTimeout|ECCUncorrectable|ECCNotCorrectable|IllegalInstruction|MisalignedAddress|HardwareStackError|InvalidAddressSpace|InvalidPc)\\b',
].join('|'), 'i');
/** The sticky device error in an exception's text, if it has one. */
function stickyError(exceptionText) {
    return STICKY.exec(exceptionText)?.[0];
}
const UNAVAILABLE = /TPU is already in use|libtpu multi-process lockfile|open iommu group|busy or unavailable|(\/dev\/(vfio|accel|kfd|nvidia)\S*).{0,40}(busy|No such device)|CUDA_ERROR_(SYSTEM_|DEVICE_UNAVAILABLE|ECC|UNKNOWN|NVLINK)|cudaErrorDevicesUnavailable|CUDA unknown error|CUDA driver initialization failed|system not yet initialized|uncorrectable (ECC|NVLink)|_RESULT_ERROR_DEVICE_(LOST|REQUIRES_RESET)|GPU is lost|fallen off the bus|HW Exception by GPU/i;
const FULL = /(CUDA|HIP|XPU)( error:)? out of memory|CUDA_ERROR_OUT_OF_MEMORY|(cudaErrorMemoryAllocation|hipErrorOutOfMemory)|RESOURCE_EXHAUSTED|OUT_OF_DEVICE_MEMORY|_STATUS_ALLOC_FAILED/i;
const MISSING = /no (CUDA|ROCm)-capable device|No (CUDA|HIP|XPU) GPUs are available|CUDA_ERROR_NO_DEVICE|Unable to initialize backend/i;
/** What an error says of the device. Only a check can tell whether the runner is to blame, since a test can fill a GPU too. */
function troubleIn(text) {
    return UNAVAILABLE.test(text) ? 'unavailable' : FULL.test(text) ? 'full' : MISSING.test(text) ? 'missing' : undefined;
}


/***/ }),

/***/ 76923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ unitsOf),
/* harmony export */   dr: () => (/* binding */ assignUnits)
/* harmony export */ });
/* unused harmony export assignShards */
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57932);

/** The name of what each id stays with. Units that have a group in common are one, under the first of their names. */
function unitsOf(ids, splitBy, groups = []) {
    const units = ids.map((id) => (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .unitOf */ .uF)(id, splitBy));
    const joined = new Map();
    const leaderOf = (name) => {
        let leader = name;
        for (let next = joined.get(leader); next !== undefined; next = joined.get(leader))
            leader = next;
        if (leader !== name)
            joined.set(name, leader);
        return leader;
    };
    units.forEach((unit, at) => {
        for (const group of groups[at] ?? []) {
            const [first = '', second = ''] = [leaderOf(unit), leaderOf(`\0${group}`)].sort();
            if (first !== second)
                joined.set(second, first);
        }
    });
    return joined.size > 0 ? units.map(leaderOf) : units;
}
/**
 * The shard of each id, from 0: the heaviest unit goes to the lightest shard. It depends on the set of ids alone, not on
 * their order, so every shard gets the same answer. Equal weights deal the sorted ids in turn, which parts slow neighbours.
 */
function assignShards(ids, shards, splitBy, weigh, groups) {
    return assignUnits(ids, unitsOf(ids, splitBy, groups), shards, weigh);
}
/** The same, where each id's unit is known. */
function assignUnits(ids, units, shards, weigh) {
    if (shards === 1)
        return ids.map(() => 0);
    const weights = new Map();
    for (const [at, unit] of units.entries()) {
        // Whole microseconds, since a sum of fractions would depend on its order.
        weights.set(unit, (weights.get(unit) ?? 0) + Math.max(1, Math.round((weigh?.(ids[at] ?? '') ?? 1) * 1e6)));
    }
    const loads = new Float64Array(shards);
    const shardOf = new Map();
    for (const [unit, weight] of [...weights].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1))) {
        let lightest = 0;
        for (let shard = 1; shard < shards; shard++)
            if ((loads[shard] ?? 0) < (loads[lightest] ?? 0))
                lightest = shard;
        loads[lightest] = (loads[lightest] ?? 0) + weight;
        shardOf.set(unit, lightest);
    }
    return units.map((unit) => shardOf.get(unit) ?? 0);
}


/***/ }),

/***/ 66946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YF: () => (/* binding */ uploadable),
/* harmony export */   e6: () => (/* binding */ isFreeName),
/* harmony export */   gn: () => (/* binding */ writeKept)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_2__);



/** A results folder inside the workspace is open to the tests, so a link found on the way is removed, never followed. */
function makeFolder(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink())
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { recursive: true });
}
/** One name with any of these characters would fail the upload of the whole artifact. A zip or a glob would lose the others. */
function uploadable(name) {
    return name.replace(/["*:<>?|\\\r\n\u2028\u2029]|(?<=^|\/)\.(?=\.{2,}(\/|$))/g, (character) => Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&'));
}
function partsOf(name) {
    return uploadable(name)
        .split('/')
        .filter((part) => !/^\.{0,2}$/.test(part));
}
/** Whether a file of that name would replace nothing, and has no file where it needs a folder. */
function isFreeName(filesFolder, name) {
    let path = filesFolder;
    for (const part of ['', ...partsOf(name)]) {
        path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, part);
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false });
        if (!stats || stats.isSymbolicLink())
            return true;
        if (!stats.isDirectory())
            return false;
    }
    return false;
}
/** Writes a regular file of our own below the results' `files/`, and nowhere else, whatever `name` holds. */
async function writeKept(filesFolder, name, content, { mode = 0o644, signal } = {}) {
    let path = filesFolder;
    for (const part of partsOf(name)) {
        makeFolder(path);
        path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, part);
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { force: true });
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'wx', mode & 0o100 ? 0o755 : 0o644);
    try {
        await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_2__.pipeline)(content, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)(path, { fd }), { signal });
    }
    catch (error) {
        // Half a package would be published like a whole one.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { force: true });
        throw error;
    }
}


/***/ }),

/***/ 51999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WJ: () => (/* binding */ verdict),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   ns: () => (/* binding */ whyNonePassed)
/* harmony export */ });
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81777);

// An interruption or a broken runner explains whatever else went wrong.
const PRECEDENCE = ['cancelled', 'timeout', 'infrastructure', 'setup', 'failed'];
function verdict(problems, tests) {
    const worst = PRECEDENCE.find((status) => problems.some((problem) => problem.status === status));
    if (worst)
        return worst;
    return tests.some(_outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv) ? 'failed' : 'passed';
}
function worstFirst(problems) {
    return problems.toSorted((a, b) => PRECEDENCE.indexOf(a.status) - PRECEDENCE.indexOf(b.status));
}
/** Completes "no test passed: …", for tests of which none failed either. */
function whyNonePassed(tests) {
    if (tests.some(({ outcome }) => outcome === 'error'))
        return 'a fixture failed for every test that was not skipped, and no excuse covers a whole flavor. Fix the fixture.';
    const how = tests.every(({ outcome, was = outcome }) => was === 'skipped') ? 'skipped' : 'skipped or expected to fail';
    const reason = tests.find(({ message }) => message)?.message;
    return `every test was ${how}${reason ? `, as with "${reason}"` : ''}. Fix the cause, or set allow_empty: true.`;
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

/***/ 6236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ runInTurn),
/* harmony export */   P: () => (/* binding */ Turns)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81777);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79202);
/* harmony import */ var _retries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18979);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85039);





async function attempt(sandbox, retries, { candidate: entry, index }, title) {
    const { ledger, log, clock, signal } = sandbox;
    const started = clock.now();
    const ended = await log.group(ledger.clean(title), entry.run);
    const seconds = clock.now() - started;
    // What we killed for a cancellation stays `not_run`: it has not failed.
    if (signal.aborted && ended.outcome !== 'passed') {
        const message = 'It was still running when the job reached its timeout_minutes.';
        if (signal.reason === 'timeout')
            retries.record(index, { ...ended, outcome: 'timeout', message, seconds, isFinal: true });
        return;
    }
    // Asked now, or every later entry would fail in its turn.
    const outage = (0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(ended.outcome) && (await sandbox.runtime.outage());
    if (outage)
        throw (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .brokenDuringJob */ .kt)(sandbox, outage);
    const { id, outcome } = retries.record(index, { ...ended, seconds });
    log.info(`${id}: ${outcome} in ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds)}`);
    if (await sandbox.deviceWatch?.note({ ...ended, seconds }))
        await sandbox.deviceWatch?.verify();
}
class Turns {
    retries;
    selected;
    #sandbox;
    constructor(sandbox, entries) {
        this.#sandbox = sandbox;
        this.retries = new _retries_js__WEBPACK_IMPORTED_MODULE_3__/* .Retries */ .f(sandbox);
        this.selected = (0,_selection_js__WEBPACK_IMPORTED_MODULE_4__/* .selectTests */ .M)(entries, 'test', sandbox, this.retries);
    }
    /** A retry comes at once, since a later entry may need what this one makes. */
    async take(selected) {
        const [sandbox, { retries }, { id }] = [this.#sandbox, this, selected.candidate];
        await attempt(sandbox, retries, selected, id);
        while (!sandbox.signal.aborted && retries.take().length > 0)
            await attempt(sandbox, retries, selected, `${id} (retry)`);
    }
}
/** Runs this shard's entries in their order. */
async function runInTurn(sandbox, entries) {
    const turns = new Turns(sandbox, entries);
    for (const selected of turns.selected) {
        if (sandbox.signal.aborted || turns.retries.isAtMaxfail)
            break;
        await turns.take(selected);
    }
    turns.retries.close();
}


/***/ }),

/***/ 56193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ findNotebooks),
/* harmony export */   z: () => (/* binding */ listNotebooks)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_7__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95637);
/* harmony import */ var _common_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71964);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_patterns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79294);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67333);
/* harmony import */ var _runtime_finish_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72505);
/* harmony import */ var _runtime_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36920);









/** `*` finds nothing hidden, but subtracts it. */
function matching(paths, patterns) {
    const rules = patterns.map((typed) => {
        const { isNegated, body } = (0,_common_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .readNegation */ .Gf)(typed);
        return { typed, isNegated, matches: (0,_common_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .treeMatcher */ .Pp)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(body).replace(/\/$/, ''), isNegated) };
    });
    return {
        found: paths.filter((path) => (0,_common_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .isIncluded */ .R4)(rules, path)),
        unmatched: rules.filter(({ isNegated, matches }) => !isNegated && !paths.some(matches)).map(({ typed }) => typed),
    };
}
/** Looks where the work runs, which may be inside the image. */
async function listNotebooks({ settings, runtime, launch, clock, signal, }) {
    const { python, notebooks = [] } = settings;
    const patterns = notebooks[0]?.startsWith('!') ? ['**/*.ipynb', ...notebooks] : notebooks;
    const scans = patterns
        .filter((typed) => !typed.startsWith('!'))
        .map((typed) => picomatch__WEBPACK_IMPORTED_MODULE_7___default().scan(typed, { unescape: true }));
    const entersHidden = scans.some(({ glob }) => /(^|[/{,])\.[^/]*\//.test(glob));
    const command = [
        ...(0,shlex__WEBPACK_IMPORTED_MODULE_1__/* .split */ .lD)(python),
        '-c',
        (0,_common_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .asset */ .L)('suites/notebooks/find_notebooks.py'),
        String(entersHidden),
        ...scans.map(({ base }) => base),
    ];
    const { stdout, stderr, code } = await (0,_runtime_finish_js__WEBPACK_IMPORTED_MODULE_5__/* .finish */ .O)(runtime.start(command, launch), { clock, signal });
    signal.throwIfAborted();
    const { paths, missing = [] } = (0,_runtime_report_js__WEBPACK_IMPORTED_MODULE_8__/* .reportIn */ .k)(stdout);
    if (!paths) {
        const message = `${python} could not be started to run notebooks (${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .lastLine */ .fM)(stderr) || `exit code ${code}`}). Check python and setup.`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('missing-tool', message, { details: stderr });
    }
    return { ...matching(paths, patterns), missing };
}
/** Those to run. It fails where there is none, or the Python can't run them. */
async function findNotebooks(sandbox) {
    const { settings, launch } = sandbox;
    const { python, notebooks = [] } = settings;
    const { found, unmatched, missing } = await listNotebooks(sandbox);
    // Even one pattern among several: a notebook that was renamed would never run again, with nobody the wiser.
    if ((found.length === 0 || unmatched.length > 0) && !settings.allow_empty) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('no-tests', `No notebook matches ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(found.length === 0 ? notebooks : unmatched) || 'an empty list'} in ${launch.cwd}. Check notebooks and that the repository is checked out, or set allow_empty: true.`);
    }
    if (found.length === 0 || missing.length === 0)
        return found;
    const lacks = missing.map((name) => (name === 'nbclient' ? 'papermill or nbclient' : name)).join(', and ');
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('missing-tool', `Notebooks need ${lacks}, which ${python} lacks. Add that to the image or to install.`);
}


/***/ }),

/***/ 36768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XD: () => (/* binding */ cachePartOf),
  yS: () => (/* binding */ folderOf),
  xZ: () => (/* binding */ installPlugin),
  lC: () => (/* binding */ launcher)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/common/assets.ts
var assets = __webpack_require__(71964);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/settings/marker.ts
var marker = __webpack_require__(50427);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/runtime/tail.ts
var runtime_tail = __webpack_require__(81788);
// EXTERNAL MODULE: ./src/suites/context.ts
var context = __webpack_require__(79202);
;// CONCATENATED MODULE: ./src/suites/pytest/process.ts



const NEWLINE = 0x0a;
// Starts each event. Other lines come from whatever ran before the warden, such as a wrapper around Python.
const EVENT_MARK = 0x1e;
// The warden waits 1 s for the stacks and 3 s for its tree to die. Past this it is stuck itself.
const WARDEN_SECONDS = 5;
const KILLED = 137;
/** Hands on the events in a stream, and yields its other lines. */
async function* siftEvents(stream, onEvent) {
    let open = [];
    for await (const chunk of stream) {
        let start = 0;
        for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
            const piece = chunk.subarray(start, end + 1);
            const line = open.length > 0 ? Buffer.concat([...open.splice(0), piece]) : piece;
            start = end + 1;
            const event = line[0] === EVENT_MARK ? parse(line) : undefined;
            if (event)
                onEvent(event);
            else if (line.length > 1 && line[0] !== EVENT_MARK)
                yield line;
        }
        if (start < chunk.length)
            open.push(chunk.subarray(start));
        if (open[0] && open[0][0] !== EVENT_MARK) {
            yield Buffer.concat(open);
            open = [];
        }
    }
}
function parse(line) {
    try {
        return JSON.parse(line.toString('utf8', 1));
    }
    catch {
        // A kill cut it short. Its test then has no `done`, and counts as crashed.
        return undefined;
    }
}
/** Speaks to the warden that `child` runs. */
function connect(child, onEvent, sandbox, prefix) {
    const { show, clock, runtime } = sandbox;
    let survivors = [];
    const tail = new runtime_tail/* Tail */.P();
    const keep = async (stream) => {
        for await (const chunk of show(stream, prefix))
            tail.add(chunk);
    };
    let [hasGreeted, hasReported] = [false, false];
    const events = siftEvents(child.stdout, (event) => {
        hasGreeted ||= event.type === 'hello';
        hasReported ||= event.type === 'exit' || event.type === 'unfit';
        if (event.type === 'exit')
            survivors = event.survivors ?? [];
        // A launcher may wait for the end of its input.
        if (hasReported)
            child.stdin.end();
        onEvent(event);
    });
    let abandon = () => undefined;
    let cancelTimer;
    const abandoned = new Promise((resolve) => {
        abandon = () => resolve([undefined]);
    });
    async function end() {
        let code;
        try {
            ;
            [code] = await Promise.race([Promise.all([child.exited, keep(events), keep(child.stderr)]), abandoned]);
        }
        finally {
            cancelTimer?.();
            // Without its warden, pytest may live on.
            if (!hasReported || code === undefined)
                await child.kill();
            child.stdin.end();
        }
        const release = () => (0,context/* awaitKilled */.sz)(sandbox, [...survivors, ...(child.killed ?? [])]);
        const ending = { code: code ?? KILLED, logTail: (0,external_node_util_.stripVTControlCharacters)(tail.text), release };
        if (hasReported)
            return ending;
        // Only a signal ends a warden without a report. An engine's client that loses its connection exits with 0.
        const isCutOff = hasGreeted ? ending.code < 128 : ending.code === 0 && runtime.containerId !== undefined;
        return {
            ...ending,
            outage: (await runtime.outage()) ?? (isCutOff ? 'the connection to pytest was lost' : undefined),
        };
    }
    return {
        send: (command) => void child.stdin.write(`${JSON.stringify(command)}\n`),
        kill() {
            child.stdin.write('kill\n');
            cancelTimer ??= clock.after(WARDEN_SECONDS, abandon);
        },
        ended: end(),
    };
}

// EXTERNAL MODULE: ./src/suites/pytest/progress.ts
var progress = __webpack_require__(77378);
;// CONCATENATED MODULE: ./src/suites/pytest/launch.ts







const MODULES = `__init__ audit caching callers calls channel child controller coverage_report debugging describe fixtures identity loop mail measuring
  numbering options packages places plugin recorder rejoin reporter selection sharing status survey traces tree warden watching`.split(/\s+/);
/** Copies the plugin to where the tests run. */
function installPlugin({ runtime, settings }) {
    const calls = settings.steps?.map((_, at) => `step-${at}/`) ?? [''];
    const folders = calls.flatMap((call) => ['coverage', 'mail', 'logs'].map((name) => call + name));
    const paths = ['start_pytest.py', 'start_survey.py', ...MODULES.map((name) => `accel_test/${name}.py`)];
    const files = paths.map((path) => [`python/${path}`, (0,assets/* asset */.L)(`suites/pytest/${path}`)]);
    return runtime.put({
        ...Object.fromEntries(files),
        ...Object.fromEntries(folders.map((name) => [`${name}/.keep`, ''])),
    });
}
/** Where one pytest call's processes keep their files. */
const folderOf = ({ step, runtime }) => step?.folder ?? runtime.scratch;
/** Two steps may select one test, and its pass in one must not erase its failure in the other. */
const cachePartOf = ({ step, terminal }) => step && terminal ? `accel-test/step-${encodeURIComponent(step.name)}` : null;
/** Makes the starters of one session's processes. Each process gets the variables of its slot. */
function launcher(sandbox, looksForXdist) {
    const { settings, runtime, launch, shard, isScheduledRun, terminal } = sandbox;
    const [{ scratch }, folder] = [runtime, folderOf(sandbox)];
    const command = [...(0,shlex/* split */.lD)(settings.python), `${scratch}/python/start_pytest.py`, ...settings.pytest_args];
    const common = {
        marker: settings.pytest_marker,
        argumentMarkers: (0,marker/* extractMarkers */.fh)(settings.pytest_args).markers,
        unscheduled: isScheduledRun ? '' : (0,marker/* negation */.mt)(settings.scheduled_marker),
        markerNames: (0,flavor/* scheduledMarkerNames */.YK)(settings),
        looksForXdist,
        cachePart: cachePartOf(sandbox),
        hasColour: !!terminal?.hasColour,
        forbidsSkips: Boolean(settings.forbid_skips),
        mayExcuse: !settings.ranks && sandbox.excuses.quarantine.length + sandbox.excuses.known.size > 0,
        // pytest-randomly seeds parameters too, so shards must agree on it.
        seed: shard.total_workers > 1 ? sandbox.seed : (0,external_node_crypto_.randomInt)(2 ** 32 - 1),
        tempParent: `${folder}/pytest`,
        recording: sandbox.reuse?.orders,
    };
    const runId = (0,external_node_crypto_.randomUUID)().replaceAll('-', '');
    let started = 0;
    return (role, slots) => (onEvent, slot, seat, rank) => {
        const number = started++;
        const name = rank ? `${slots.length > 1 ? `group${slot}-` : ''}rank${rank.RANK}` : (0,progress/* workerName */.i)(slot);
        const xdist = {
            PYTEST_XDIST_WORKER: name,
            PYTEST_XDIST_WORKER_COUNT: String(slots.length),
            PYTEST_XDIST_TESTRUNUID: runId,
        };
        const layers = { ...launch.env, ...(rank ?? (role === 'worker' && xdist)), ...seat?.env, ...slots[slot] };
        const given = Object.fromEntries(Object.entries(layers).filter(([, value]) => value !== null));
        const orders = {
            ...common,
            role,
            isFirst: number === 0,
            isRank: rank !== undefined,
            givenHashSeed: given.PYTHONHASHSEED ?? null,
            coverageFile: `${folder}/coverage/data-${number}`,
            reportLog: role === 'controller' || seat
                ? null
                : `${folder}/logs/${Number(rank?.RANK ?? 0) > 0 ? 'unread' : 'part'}-${number}`,
            usesCache: !!terminal?.usesCache && number < Number(rank?.WORLD_SIZE ?? 1),
            hasInput: !!terminal?.listen && (role === 'alone' || (rank !== undefined && slots.length === 1)),
            tempName: `${name}-${number}`,
            mailbox: seat?.mailbox ?? null,
        };
        const env = {
            ...given,
            // Unless it is fixed, a set of tuples gives the same ids to different values in each process.
            PYTHONHASHSEED: /^\d+$/.exec(given.PYTHONHASHSEED ?? '')?.[0] ?? String(sandbox.seed),
            ACCEL_TEST_ORDERS: JSON.stringify(orders),
        };
        const prefix = role === 'worker' ? `[${name}] ` : undefined;
        return connect(runtime.start(command, { ...launch, env }), onEvent, sandbox, prefix);
    };
}


/***/ }),

/***/ 77378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ workerName),
/* harmony export */   k: () => (/* binding */ Progress)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81777);


const QUIET_SECONDS = 30;
const MOST_TRACEBACKS = 200;
const workerName = (slot) => `gw${slot}`;
/** Says what pytest can't: how several processes are getting on, and what a process that died never printed. */
class Progress {
    isVerbose = false;
    #job;
    #session;
    #done = 0;
    #tenths = 0;
    #spokeAt;
    #tracebacks = 0;
    constructor(job, session) {
        this.#job = job;
        this.#session = session;
        this.#spokeAt = job.clock.now();
    }
    finished(slot, test, attempt, isRetry) {
        const { log, ledger, clock } = this.#job;
        if (!isRetry)
            this.#done++;
        if (!this.#session.isShared)
            return;
        const line = `${attempt.outcome.toUpperCase()} ${test.id} (${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(attempt.seconds)})`;
        if (this.isVerbose || isRetry || (0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(attempt.outcome))
            this.say(slot, line);
        if ((0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(attempt.outcome))
            this.traceback(test.id, attempt);
        const tenths = Math.floor((10 * this.#done) / ledger.tests.length);
        if (tenths === this.#tenths && clock.now() - this.#spokeAt < QUIET_SECONDS)
            return;
        this.#tenths = tenths;
        this.#spokeAt = clock.now();
        const percent = String(Math.floor((100 * this.#done) / ledger.tests.length)).padStart(3);
        log.info(`[${percent}%] ${this.#done} of ${ledger.tests.length}: ${(0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(ledger.tests.filter(({ attempts }) => attempts > 0))}`);
    }
    say(slot, text) {
        const { isShared, hasRanks } = this.#session;
        this.#job.log.info(isShared ? `[${hasRanks ? `group${slot}` : workerName(slot)}] ${text}` : text);
    }
    /** Counts entries that need no process. */
    skip(count) {
        this.#done += count;
    }
    traceback(id, { message, details }) {
        if (++this.#tracebacks > MOST_TRACEBACKS)
            return;
        const text = details?.includes((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .firstLine */ .TM)(message ?? '')) ? details : [message, details].filter(Boolean).join('\n');
        this.#job.log.info(this.#job.ledger.clean(`${'_'.repeat(8)} ${id} ${'_'.repeat(8)}\n${text}\n`));
    }
}


/***/ }),

/***/ 83987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runPytest)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/common/errors.ts
var common_errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/devices/catalogue.ts + 4 modules
var catalogue = __webpack_require__(60950);
// EXTERNAL MODULE: ./src/devices/memory.ts
var memory = __webpack_require__(76032);
;// CONCATENATED MODULE: ./src/devices/placement.ts




function groupsOf({ deviceType, ids }, size) {
    if (ids === undefined) {
        throw new common_errors/* UserError */.yo('bad-settings', `Processes can't be pinned, since nothing counted the ${deviceType} devices. Set device_count.`);
    }
    if (size > ids.length) {
        throw new common_errors/* UserError */.yo('device-check-failed', `devices_per_process is ${size}, but the runner has ${(0,wording/* counted */.hS)(ids.length, 'device')}. Lower it, or use a larger runner.`);
    }
    return Array.from({ length: Math.floor(ids.length / size) }, (_, group) => ids.slice(group * size, (group + 1) * size));
}
function placeUnpinned({ processes, devicesPerProcess }, hardware, env) {
    const { deviceType, cores } = hardware;
    const automatic = (0,catalogue/* isCpu */.b)(deviceType) ? cores : 1;
    const count = processes === 'auto' ? automatic : processes;
    const slots = Array.from({ length: count }, () => (0,memory/* memoryShare */.xC)(env, count, false));
    const wantsPins = !(0,catalogue/* isCpu */.b)(deviceType) && (processes === 'auto' || typeof devicesPerProcess === 'number');
    const warning = `Processes are not pinned: device_type ${deviceType} has no known pinning variable.`;
    return { slots, warning: wantsPins ? warning : undefined };
}
/** Decides how many processes run, and which devices and how much of their memory each gets. */
function place({ processes, devicesPerProcess }, hardware, env) {
    const accelerator = (0,catalogue/* acceleratorOf */.l)(hardware.deviceType);
    if (!accelerator)
        return placeUnpinned({ processes, devicesPerProcess }, hardware, env);
    const size = devicesPerProcess ?? (processes === 'auto' ? 1 : 'all');
    const pins = size === 'all' ? [{}] : groupsOf(hardware, size).map((ids) => accelerator.pin(ids, env));
    const wanted = processes === 'auto' ? pins.length : processes;
    const count = accelerator.isShareable ? wanted : Math.min(wanted, pins.length);
    const slots = Array.from({ length: count }, (_, slot) => {
        const group = slot % pins.length;
        return { ...pins[group], ...(0,memory/* memoryShare */.xC)(env, Math.ceil((count - group) / pins.length), true) };
    });
    if (count < wanted) {
        const running = (0,wording/* counted */.hS)(count, 'process', 'processes');
        return {
            slots,
            warning: `Running ${running}, not ${wanted}: only one can use a TPU chip. See devices_per_process.`,
        };
    }
    const total = hardware.ids?.length ?? 0;
    const idle = processes === 'auto' && size !== 'all' ? total % size : 0;
    const warning = `${idle} of the ${total} devices will be idle, since devices_per_process is ${size}.`;
    return { slots, warning: idle > 0 ? warning : undefined };
}
/** How many ranks run each test, and what each group of them then asks for. */
function withRanks(ranks, demand, hardware, deviceCount) {
    const { processes, devicesPerProcess } = demand;
    const onCpu = (0,catalogue/* isCpu */.b)(hardware.deviceType);
    const devices = hardware.ids?.length ?? deviceCount ?? (onCpu ? 2 : undefined);
    const share = typeof devicesPerProcess === 'number'
        ? devicesPerProcess
        : devices && Math.max(1, Math.floor(devices / (processes === 'auto' || onCpu ? 1 : processes)));
    const count = ranks === 'auto' ? share : ranks;
    if (!count)
        throw new common_errors/* UserError */.yo('bad-settings', `ranks is auto, but nothing counted the ${hardware.deviceType} devices. Set device_count.`);
    if (onCpu)
        return [
            count,
            { ...demand, processes: processes === 'auto' ? Math.max(1, Math.floor(hardware.cores / count)) : processes },
        ];
    return [count, { processes, devicesPerProcess: devicesPerProcess ?? (processes === 1 ? 'all' : count) }];
}
/** For a process that runs no test: its conftest may start JAX, which must leave the device to the others. */
function bystanderVariables(deviceType, env) {
    const accelerator = (0,catalogue/* acceleratorOf */.l)(deviceType);
    if (!accelerator)
        return {};
    return accelerator.isShareable ? (0,memory/* withoutPreallocation */.Wf)(env) : { JAX_PLATFORMS: 'cpu' };
}

// EXTERNAL MODULE: ./src/results/verdict.ts
var verdict = __webpack_require__(51999);
// EXTERNAL MODULE: ./src/suites/context.ts
var context = __webpack_require__(79202);
// EXTERNAL MODULE: ./src/results/test-id.ts
var test_id = __webpack_require__(57932);
;// CONCATENATED MODULE: ./src/suites/pytest/evidence.ts


// pytest's own frames are the same in every stack.
const MACHINERY = /^ {2}File ".*(\/_pytest\/|\/pluggy\/|\/accel_test\/|\/pytest\/__main__|runpy|\/start_pytest\.py)/;
const STACK_CHARS = 12_000;
/** How a process that should have gone on came to end, completing "pytest …". */
function howItEnded(exit, interrupted, { code }) {
    if (exit?.outOfMemory)
        return 'was killed by SIGKILL: out of memory';
    if (exit?.signal === 'SIGKILL')
        return 'was killed by SIGKILL, perhaps for lack of memory';
    if (exit?.signal)
        return `was killed by ${exit.signal}`;
    if (interrupted)
        return `was stopped (${(0,wording/* firstLine */.TM)(interrupted.message ?? '')
            .replace(/^(_pytest\.outcomes\.)?Exit\b/, 'pytest.exit')
            .replace(/^_pytest\.\w+\./, '')})`;
    return exit ? `exited with code ${exit.code}` : `was lost together with its parent process (exit code ${code})`;
}
/** The thread that was struck comes first, then the main one. The others follow as far as there is room. */
function tellingStacks(dump) {
    const blocks = dump
        .split('\n')
        .filter((line) => !MACHINERY.test(line) && !line.startsWith('Extension modules:'))
        .join('\n')
        .trim()
        .split(/\n{2,}/);
    const isOther = (block) => block.startsWith('Thread 0x');
    const ordered = [...blocks.filter((block) => !isOther(block)), ...blocks.filter(isOther).reverse()];
    return (0,wording/* shortened */.vI)(ordered.join('\n\n'), STACK_CHARS);
}
/** The Python stacks and the test's last output. */
function lastWords(exit, interrupted) {
    const captured = exit?.captured.trim() && `--- Captured output ---\n${exit.captured}`;
    return [interrupted?.details, tellingStacks(exit?.stacks ?? ''), captured, exit?.ranks?.others]
        .map((part) => part?.trim())
        .filter(Boolean)
        .join('\n\n');
}
/** The innermost line of a test's file in a stack dump or a traceback. */
function lineIn(text, id) {
    const file = (0,test_id/* fileOf */.W7)(id);
    const frames = [...text.matchAll(/^ *File "(.*)", line (\d+)|^(\S.*?):(\d+): /gm)];
    const lines = frames
        .filter((frame) => (frame[1] ?? frame[3])?.endsWith(file))
        .map((frame) => Number(frame[2] ?? frame[4]));
    return text.includes('most recent call first') ? lines[0] : lines.at(-1);
}
/** pytest's reason for not starting, from the end of its output. */
function startupError(logTail) {
    const lines = logTail.split('\n').map((line) => line.replace(/^\[gw\d+\] /, ''));
    const cause = lines.findLast((line) => /^E {3}\w|^ERROR: (?!usage)|: error: |^\w+Error: /.test(line)) ?? (0,wording/* lastLine */.fM)(logTail);
    const conftest = /while loading conftest '(.*)'/.exec(logTail)?.[1];
    return `${conftest ? `${conftest}: ` : ''}${cause.replace(/^E {3}|^ERROR: |^.*: error: /, '').trim()}`.replace(/\.$/, '');
}
function endOfLog({ logTail }) {
    return (0,wording/* lastLines */.w$)(logTail, 40);
}

;// CONCATENATED MODULE: ./src/suites/pytest/ending.ts



/** What it means that a process ended as it did. Exit code 0 proves nothing. */
const EXIT = { passed: 0, testsFailed: 1, nothingCollected: 5 };
// A limit that ran out says nothing of the test if the runner stood still for this share of it.
const STALLED_SHARE = 0.25;
function startupProblem({ job, project }, state, ending) {
    const { python } = job.settings;
    const { exit, collecting, interrupted } = state;
    const setup = (message, details) => ({ code: 'pytest-did-not-start', message, details });
    if (state.unfit)
        return setup(`${state.unfit}. Install Python 3.9+ and pytest 7+ in the image or with install, or set python.`);
    if (!exit && (ending.code === 127 || ending.code === 126))
        return setup(`Python was not found as "${python}". Install it, or set python to the interpreter's command.`);
    if (exit?.hadNoInput)
        return setup(`"${python}" does not pass its standard input on, which pytest needs in order to be supervised. For conda run, add --no-capture-output, or use "conda activate" in setup.`);
    const doing = collecting ? `while collecting ${collecting}` : 'while starting';
    if (state.killedFor)
        return setup(`pytest hung for ${(0,wording/* duration */.p0)(state.allowed)} ${doing}. Look at what runs on import.`, lastWords(exit));
    if (!exit && !project)
        return setup(`"${python}" failed: ${startupError(ending.logTail)}. Check the python setting.`, endOfLog(ending));
    if (exit?.code && !interrupted && (state.finished || !collecting)) {
        return setup(`pytest could not start: ${startupError(ending.logTail)}. Check pytest_args, the pytest configuration and conftest.py.`, endOfLog(ending));
    }
    const words = lastWords(exit, interrupted) || endOfLog(ending);
    return setup(`pytest ${howItEnded(exit, interrupted, ending)} ${doing}, before any test ran. Look at what runs on import and in conftest.py.`, words);
}
const hasQuitDebugger = ({ wasDebugged, interrupted }) => !!wasDebugged && /Quitting debugger/.test(interrupted?.message ?? '');
/** What happened to the test that was under way, or whose fixtures were being ended. */
function fault(session, state, ending, index, running) {
    const { clock, signal } = session.job;
    const { exit, interrupted, killedFor } = state;
    if (hasQuitDebugger(state))
        return running?.attempt.hasFailed
            ? running.attempt.close({ type: 'done', seconds: clock.now() - running.since })
            : { outcome: 'not_run', seconds: 0, message: 'You quit the debugger during this test.' };
    const phase = running ? (exit?.phase ?? 'call') : 'teardown';
    const fixture = phase === 'call' ? undefined : running?.attempt.sharedFixture;
    const own = phase === 'call' ? 'during the test' : `during the test's ${phase}`;
    const during = fixture ? `${own}, which also ends other tests' fixture "${fixture}"` : own;
    const words = lastWords(exit, interrupted) || (killedFor ? 'No stack: every thread blocked the signal that asks for one.' : '');
    const who = exit?.ranks ? `${exit.ranks.label}: ` : '';
    const common = {
        seconds: running ? clock.now() - running.since : 0,
        details: [running?.attempt.failureSoFar, words].filter(Boolean).join('\n\n'),
        isFinal: running?.attempt.isBeyondRetry || (fixture !== undefined && !running?.attempt.poison),
        line: lineIn(words, session.idOf(index)),
    };
    if (killedFor === 'limit') {
        const limit = running?.hasOwnLimit ? 'pytest-timeout' : 'test_timeout_seconds';
        return {
            ...common,
            outcome: 'timeout',
            message: `${who}No end after ${(0,wording/* duration */.p0)(state.allowed)} (${limit}), ${during}`,
        };
    }
    if (!killedFor)
        return { ...common, outcome: 'crashed', message: `${who}pytest ${howItEnded(exit, interrupted, ending)} ${during}` };
    return signal.reason === 'timeout'
        ? { ...common, outcome: 'timeout', message: "Still running at the job's timeout_minutes", isFinal: true }
        : { ...common, outcome: 'not_run', message: 'The job was cancelled during this test' };
}
/** Judges a process whose loop had returned. Its tests' results stand, whatever happens to the job. */
function exitProblem({ job }, state, ending) {
    const { exit, finished, killedFor, escaped } = state;
    if (killedFor && !finished && exit?.signal !== null)
        return `pytest hung for ${(0,wording/* duration */.p0)(state.allowed)} after its last test. Look at the session's fixtures and hooks.`;
    if (escaped || !exit || (exit.signal && !killedFor))
        return `pytest ${howItEnded(exit, escaped, ending)} after its last test. Look at the session's fixtures and what runs at exit.`;
    if (killedFor) {
        (0,context/* warn */.R8)(job, 'pytest hung at exit, after all its results, and was killed. Look for a thread or process that a test leaves running.');
        job.log.info(job.ledger.clean(lastWords(exit)));
    }
    const isExplained = (code) => code === undefined ||
        code === EXIT.passed ||
        (code === EXIT.nothingCollected && !!state.ended?.isEmpty) ||
        (code === EXIT.testsFailed && !!state.ended?.hasFailures);
    // A hook may exit before the status is final, and an atexit handler may replace it.
    const odd = [finished?.status, exit.code ?? undefined].find((code) => !isExplained(code));
    if (odd !== undefined && state.hasController)
        (0,context/* warn */.R8)(job, `A worker exited with code ${odd}. As under xdist, only the controller's code counts.`);
    else if (odd !== undefined)
        return `pytest exited with code ${odd}, which no test explains. See the end of its output for the plugin or warning that did it.`;
    return killedFor || ending.code === 0
        ? undefined
        : `"${job.settings.python}" exited with code ${ending.code} after pytest had ended. See the end of its output for the cause.`;
}
/** A process that gave up early and then hung at exit is judged by why it gave up. */
function withoutLateHang(state) {
    const { finished, exit, killedFor, ended, interrupted } = state;
    if (!finished || killedFor !== 'limit' || (ended && !interrupted))
        return state;
    return { ...state, killedFor: undefined, exit: exit && { ...exit, code: finished.status, signal: null, stacks: '' } };
}
/** Ends the job if the runner is why the process ended, and says whether it is. No test is then to blame. */
function blameRunner(session, state, ending) {
    const hasStalled = state.killedFor === 'limit' && state.stalled > STALLED_SHARE * state.allowed;
    const outage = ending.outage ?? (hasStalled && `everything stood still for ${(0,wording/* duration */.p0)(state.stalled)}`);
    if (!outage || state.killedFor === 'interruption')
        return false;
    session.halt((0,context/* brokenDuringJob */.kt)(session.job, outage).cause);
    return true;
}
/** Records what a process's ending means beyond its tests. */
function judgeEnding(session, state, ending) {
    const { exit, interrupted, collecting } = state;
    const details = lastWords(exit, interrupted ?? state.escaped) || endOfLog(ending);
    if (state.killedFor === 'interruption' || state.wasRefused)
        return;
    if (!state.isReady) {
        const problem = startupProblem(session, state, ending);
        const place = collecting && !state.finished ? session.placeOf(collecting, lineIn(problem.details ?? '', collecting)) : {};
        session.halt({ ...problem, ...place });
    }
    else if (hasQuitDebugger(state)) {
        session.halt({ code: 'session-stopped', message: 'You quit the debugger, so no further test ran.' });
    }
    else if (interrupted) {
        const message = `pytest ${howItEnded(undefined, interrupted, ending)}. That ends the whole session, so no test started after it.`;
        session.halt({ code: 'session-stopped', message, details });
    }
    else if (state.poison || state.isSpent) {
        // How such a process ends says nothing new: its clean-up calls fail too.
    }
    else if (state.ended) {
        const message = exitProblem(session, state, ending);
        if (message)
            session.job.ledger.addProblem({ code: 'session-failed', message, details });
    }
    else {
        const how = state.killedFor ? 'hung' : howItEnded(exit, undefined, ending);
        const message = `pytest ${how} outside any test. Look at the hooks in conftest.py.`;
        session.halt({ code: 'session-stopped', message, details });
    }
}
function loopEndedEarly(session, hasRunTests) {
    const [first = 0, ...others] = session.unstarted;
    const when = hasRunTests
        ? `with ${(0,wording/* counted */.hS)(others.length + 1, 'test')} left, such as ${session.idOf(first)}`
        : 'before any test ran';
    const message = `pytest's test loop ended ${when}. Look for a pytest_runtestloop hook, or for code that changes session.items.`;
    return { code: 'tests-not-run', message };
}

// EXTERNAL MODULE: ./src/suites/pytest/progress.ts
var progress = __webpack_require__(77378);
// EXTERNAL MODULE: ./src/common/clock.ts
var clock = __webpack_require__(39987);
// EXTERNAL MODULE: ./src/results/outcomes.ts
var results_outcomes = __webpack_require__(81777);
;// CONCATENATED MODULE: ./src/suites/pytest/supervised.ts


// Importing a framework takes long whatever the tests' own limit is.
const LEAST_SECONDS_OUTSIDE_TESTS = 120;
// For a process that has reported its status: within pytest's last hooks, and after them.
const EXIT_GRACE_SECONDS = { inHooks: 15, afterHooks: 5 };
// Clean-up often waits for ever on a poisoned device, as when it ends a collective.
const POISONED_SECONDS = 30;
/** One pytest process of any role: its time limits, and the events that every process sends. */
class Supervised {
    state = { allowed: 0, stalled: 0 };
    #session;
    #process;
    #name;
    #stopHearing;
    #cancelTimer;
    constructor(session) {
        this.#session = session;
    }
    /** However it ends, no timer and no process is left. */
    async run(start, onEvent) {
        const process = start((event) => {
            if (this.#accept(event))
                onEvent(event);
        });
        this.#process = process;
        this.allowOutsideTests();
        const stopListening = (0,clock/* onAbort */.u7)(this.#session.signal, () => this.kill('interruption'));
        try {
            return await process.ended;
        }
        finally {
            stopListening();
            this.#stopHearing?.();
            this.#cancelTimer?.();
            this.#process = undefined;
        }
    }
    send(command) {
        this.#process?.send(command);
    }
    allowOutsideTests() {
        const limit = this.#session.job.settings.test_timeout_seconds;
        this.allow(this.state.poison ? POISONED_SECONDS : limit && Math.max(limit, LEAST_SECONDS_OUTSIDE_TESTS));
    }
    /** 0 is no limit. */
    allow(seconds, left = seconds) {
        this.#cancelTimer?.();
        this.state.allowed = seconds;
        this.state.stalled = 0;
        this.#cancelTimer =
            seconds > 0 && this.#process && !(this.state.wasDebugged && !this.state.finished)
                ? this.#session.job.clock.after(left, () => this.kill('limit'))
                : undefined;
    }
    kill(reason) {
        this.state.killedFor ??= reason;
        this.#process?.kill();
    }
    /** Ends the job over a process that can't be believed. */
    refuse(cause) {
        this.#session.halt(cause);
        this.kill('refusal');
    }
    /** No limit ends a process in which a person has been debugging. */
    #listen(isDebugging) {
        const { terminal, liftLimit } = this.#session.job;
        const interrupt = isDebugging ? () => this.send({ interrupt: true }) : undefined;
        this.#stopHearing?.();
        this.#stopHearing = terminal?.listen?.((typed) => this.send({ typed }), interrupt);
        if (!isDebugging)
            return;
        this.state.wasDebugged = true;
        this.allow(0);
        liftLimit?.();
    }
    /** Says whether the event is also for the process's owner. */
    #accept(event) {
        const { state } = this;
        const session = this.#session;
        this.#name ??= event.process;
        if (!this.#process)
            return false;
        if (event.process !== this.#name) {
            const message = `"${session.job.settings.python}" starts several copies of pytest, as mpirun and srun do, and only one can be supervised. Set python to a plain interpreter, and set ranks to the number of copies.`;
            this.refuse({ code: 'several-copies', message });
            return false;
        }
        if (event.type === 'stalled')
            state.stalled += event.seconds;
        else if (event.type === 'exit')
            state.exit = event;
        // Once a test is found guilty of a hang, nothing that slips out before the kill may change the story.
        if (state.killedFor === 'limit' || state.killedFor === 'refusal')
            return false;
        if (event.type === 'hello' && event.installed)
            Object.assign(session.job.ledger.environment, event.installed);
        if (event.type === 'hello')
            session.interpreter ??= event;
        else if (event.type === 'traced')
            session.job.reuse?.take(event.process, event);
        else if (event.type === 'failed')
            this.send({ isExcused: session.job.ledger.tests.every(({ outcome, excused }) => excused || !(0,results_outcomes/* isFailure */.N6)(outcome)) });
        else if (event.type === 'listening')
            this.#listen(event.isDebugging);
        else if (event.type === 'unfit')
            state.unfit = event.reason;
        else if (event.type === 'ended')
            state.ended = event;
        else if (event.type === 'escaped')
            state.escaped = event;
        else if (event.type === 'objected')
            state.objection ??= event;
        // A launcher such as a profiler may now take a while to write its report.
        else if (event.type === 'exit')
            this.allowOutsideTests();
        else if (event.type === 'interrupted') {
            state.interrupted ??= event;
            // Like os._exit(0), that reports no trouble: it would only pass the tests that never ran. So they run.
            if (!event.claimsSuccess)
                session.halt();
        }
        else if (event.type === 'finished') {
            state.finished = event;
            this.allow(event.isLast ? EXIT_GRACE_SECONDS.afterHooks : EXIT_GRACE_SECONDS.inHooks);
        }
        else
            return true;
        return false;
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/controller.ts



/** The process that does the work of xdist's controller for a project with `-n`. It is asked one thing at a time. */
class Controller {
    #session;
    #process;
    #folder;
    #ended;
    #turn;
    #onAnswer = () => undefined;
    #isGone = false;
    #seats = 0;
    constructor(session, start, folder) {
        this.#session = session;
        this.#folder = folder;
        this.#process = new Supervised(session);
        this.#turn = new Promise((resolve) => {
            this.#onAnswer = resolve;
        });
        this.#ended = this.#run(start);
        // Its error is met in `close`.
        this.#ended.catch(() => session.halt());
    }
    /** Undefined where it did not get that far. */
    wanted() {
        return this.#turn;
    }
    /** Returns once its session has started. With no workers, it just ends. */
    async open(count) {
        this.#process.state.wasRefused = count === 0;
        const answer = await this.#ask({ count });
        if (answer?.type !== 'serving')
            return;
        this.#process.state.isReady = true;
        this.#session.warnOfUnsupported(answer.unsupported);
    }
    async up(slot) {
        const mailbox = `${this.#folder}/${this.#seats++}`;
        const answer = await this.#ask({ up: mailbox, name: (0,progress/* workerName */.i)(slot) });
        return { mailbox, env: answer?.type === 'served' ? answer.env : {} };
    }
    async down({ mailbox }, crash) {
        const answer = await this.#ask({ down: mailbox, crash });
        if (answer?.type === 'served')
            this.#session.warnOfUnsupported(answer.unsupported);
    }
    async close() {
        if (this.#process.state.isReady)
            await this.#ask({ end: true });
        else
            this.#process.kill('refusal');
        await this.#ended;
    }
    async #run(start) {
        try {
            const ending = await this.#process.run((onEvent) => start(onEvent, 0), (event) => {
                if (!['processes', 'serving', 'served'].includes(event.type))
                    return;
                // Between our questions it only waits, for as long as the tests take.
                this.#process.allow(0);
                this.#onAnswer(event);
            });
            const state = withoutLateHang(this.#process.state);
            this.#session.objection ??= state.objection;
            if (state.killedFor !== 'refusal' && !blameRunner(this.#session, state, ending))
                judgeEnding(this.#session, state, ending);
        }
        finally {
            this.#isGone = true;
            this.#onAnswer(undefined);
        }
    }
    #ask(command) {
        const answer = this.#turn.then(() => new Promise((resolve) => {
            if (this.#isGone)
                return resolve(undefined);
            this.#onAnswer = resolve;
            this.#process.allowOutsideTests();
            this.#process.send(command);
        }));
        this.#turn = answer;
        return answer;
    }
}

// EXTERNAL MODULE: ./src/suites/pytest/launch.ts + 1 modules
var pytest_launch = __webpack_require__(36768);
// EXTERNAL MODULE: ./src/devices/poison.ts
var poison = __webpack_require__(48375);
;// CONCATENATED MODULE: ./src/suites/pytest/attempt.ts

// Any other outcome is a plugin's word for a round that it will repeat, such as `rerun`.
const VERDICTS = new Set(['passed', 'failed', 'skipped']);
const PASSED = { when: 'call', outcome: 'passed' };
/** Makes a skip a failure where `forbid_skips` matches its reason. */
function judgeSkip(attempt, forbidden) {
    if (attempt.outcome !== 'skipped' || !forbidden?.test(attempt.message ?? ''))
        return attempt;
    return {
        ...attempt,
        outcome: 'failed',
        message: `Skipped for a reason that forbid_skips matches: ${attempt.message}`,
        isFinal: true,
    };
}
function evidenceOf({ when, subtest, message, details, line }, raised) {
    const place = { file: raised?.file, line: raised?.line ?? line ?? undefined };
    return { when, subtest, message, details, ...place, isSharedSetup: raised?.isSharedSetup };
}
/** Folds all that pytest says between a test's start and its end. */
class OpenAttempt {
    /** A sticky device error, also one that xfail or a rerun hid. */
    poison;
    /** A fixture that earlier tests had a part in, and that began to end during this one. */
    sharedFixture;
    fullDisk;
    /** Exceptions whose reports are still to come. */
    #raised = [];
    #failure;
    #subtestFailure;
    /** Such a fixture's failure. Run again, it would have met this test alone, and so that proves nothing. */
    #sharedFailure;
    #beforeRerun;
    #verdict;
    #forbiddenSubtest;
    /** Of every failure: in each phase, subtest and round. */
    #identities = [];
    #subtests = { failed: [], skipped: [] };
    #rounds = { begun: 1, reported: 1 };
    #forbidden;
    constructor(forbidden) {
        this.#forbidden = forbidden;
    }
    /** Whether pytest counts it as failed too. */
    get hasFailed() {
        return (this.#failure ?? this.#subtestFailure) !== undefined;
    }
    get isBeyondRetry() {
        return this.#sharedFailure !== undefined;
    }
    /** A failure that came before the process died, which pytest will now never print. */
    get failureSoFar() {
        return (this.#failure ?? this.#subtestFailure ?? this.#unlogged() ?? this.#beforeRerun)?.details;
    }
    take(event) {
        if (event.type === 'ending')
            this.sharedFixture = event.fixture;
        else if (event.type === 'report')
            this.#report(event);
        else if (event.type === 'raised') {
            // On a device that the test poisoned, clean-up fails with the same error.
            const isSticky = this.poison !== undefined && (0,poison/* stickyError */.c)(event.text) !== undefined;
            this.#raised.push(event);
            this.poison ??= (0,poison/* stickyError */.c)(event.text);
            this.fullDisk ??= event.fullDisk ?? undefined;
            if (event.failure && event.isSharedEnding && !isSticky)
                this.#sharedFailure ??= evidenceOf(event.failure, event);
        }
        else if (event.type === 'round') {
            // Some plugins run a test again and never log the round that failed.
            this.#beforeRerun ??= this.#unlogged();
            for (const { failure } of this.#raised)
                if (failure)
                    this.#identities.push(failure.identity ?? null);
            this.#raised = [];
            this.#verdict = undefined;
            this.#subtests.skipped = [];
            this.#rounds.begun++;
        }
    }
    close({ seconds, properties, hasPassed }) {
        const common = { seconds, properties, rounds: Math.max(this.#rounds.begun, this.#rounds.reported) };
        const { failed, skipped } = this.#subtests;
        const subtests = failed.length + skipped.length > 0 ? this.#subtests : undefined;
        const failing = ({ when, subtest: _, ...told }) => ({
            ...common,
            ...told,
            subtests,
            // A sticky device error is a crash in all but name.
            identities: this.poison ? [null] : this.#identities,
            outcome: when === 'call' ? 'failed' : 'error',
            isFinal: this.isBeyondRetry,
        });
        // Any failed report counts: unittest reports a parent as passed after a failed subtest.
        const failure = this.#subtestFailure ?? this.#failure ?? this.#sharedFailure;
        if (failure)
            return failing(failure);
        const verdict = this.#forbiddenSubtest ?? this.#verdict ?? (hasPassed ? PASSED : undefined);
        if (this.#beforeRerun) {
            // Only a pass excuses a failure: not a skip, and not an expected failure.
            const isExcused = verdict?.outcome === 'passed' && !failed.some((name) => skipped.includes(name));
            return { ...failing(this.#beforeRerun), ...(isExcused && { outcome: 'flaky' }) };
        }
        const isByHook = verdict?.isByHook;
        if (verdict?.xfail !== undefined)
            return {
                ...common,
                isByHook,
                outcome: verdict.outcome === 'passed' ? 'xpassed' : 'xfailed',
                message: verdict.xfail,
            };
        if (verdict?.outcome === 'skipped') {
            const line = verdict.line ?? undefined;
            return judgeSkip({ ...common, isByHook, outcome: 'skipped', message: verdict.message, line }, this.#forbidden);
        }
        if (verdict?.outcome === 'passed')
            return { outcome: 'passed', seconds, properties, rounds: common.rounds, subtests };
        return { ...common, outcome: 'not_run', message: 'pytest never called the test, as with --setup-only.' };
    }
    #unlogged() {
        const raised = this.#raised.find(({ failure }) => failure);
        return raised?.failure && evidenceOf(raised.failure, raised);
    }
    #report(report) {
        const { outcome, subtest, when } = report;
        const at = this.#raised.findIndex(({ failure }) => (failure?.when ?? when) === when);
        const raised = at < 0 ? undefined : this.#raised.splice(at, 1)[0];
        const evidence = evidenceOf(report, raised);
        if (outcome !== 'passed' && outcome !== 'skipped') {
            const { identity } = raised?.failure ?? report;
            this.#identities.push(identity ? `${when} ${subtest ?? ''}\n${identity}` : null);
        }
        if (!VERDICTS.has(outcome)) {
            this.#beforeRerun ??= this.#subtestFailure ?? evidence;
            this.#subtestFailure = this.#verdict = undefined;
            this.#rounds.reported++;
        }
        else if (outcome === 'failed' && subtest) {
            this.#subtestFailure ??= evidence;
            this.#subtests.failed.push(subtest);
        }
        else if (outcome === 'failed')
            this.#failure ??= evidence;
        else if (!subtest)
            this.#verdict ??= report;
        else if (outcome === 'skipped') {
            this.#subtests.skipped.push(subtest);
            if (this.#forbidden?.test(report.message ?? ''))
                this.#forbiddenSubtest ??= report;
        }
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/compare-ids.ts

/** For each of the first process's tests, its index in another's collection. Ids can repeat, and go by occurrence. */
function alignment(first, other, allowsMore = false) {
    if (first.length !== other.length && !allowsMore)
        return undefined;
    if (first.every((id, index) => id === other[index]))
        return (index) => index;
    const positions = new Map();
    for (const [index, id] of other.entries())
        positions.set(id, [...(positions.get(id) ?? []), index]);
    const indexes = first.map((id) => positions.get(id)?.shift() ?? -1);
    return indexes.includes(-1) ? undefined : (index) => indexes[index] ?? -1;
}
function difference(first, other) {
    const only = (ids, against) => {
        const known = new Set(against);
        return ((0,wording/* listed */.KE)(ids.filter((id) => !known.has(id)), 5) || 'none');
    };
    return [
        `Only among the first process's ${first.length}: ${only(first, other)}`,
        `Only among the later process's ${other.length}: ${only(other, first)}`,
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/suites/pytest/ranks/rank.ts
/** One process of a group, and what the ranks' states add up to. */




// What a rank says when it is another that has gone.
const LOST_A_PEER = /(closed|reset) by peer|remote process exited|Broken pipe|Socket closed|ncclRemoteError|stopped sending heartbeats/i;
// A death is noticed later than the errors that it causes in the other ranks.
const NOTICING_SECONDS = 0.5;
function labelOf(ranks) {
    return `${ranks.length > 1 ? 'Ranks' : 'Rank'} ${(0,wording/* listed */.KE)(ranks.map(({ number }) => String(number)), 8)}`;
}
/** A rank that was killed in a fixture's teardown has reported its failure all the same. */
const attemptOf = ({ result, open, reruns, failedAt }) => result ?? (open && (open.hasFailed || (reruns && failedAt)) ? open.close({ type: 'done', seconds: 0 }) : undefined);
/** The rank that failed or died first. The others' errors are mostly its echo. */
function firstToFail(ranks) {
    const timeOf = ({ failedAt, isLost, exit }) => Math.min(failedAt ?? Number.MAX_VALUE, isLost ? (exit?.at ?? 0) - NOTICING_SECONDS : Number.MAX_VALUE);
    const isEcho = (rank) => Number(LOST_A_PEER.test(attemptOf(rank)?.message ?? ''));
    const failed = ranks.filter((rank) => rank.isLost || (0,results_outcomes/* isFailure */.N6)(attemptOf(rank)?.outcome ?? 'passed'));
    return failed.sort((a, b) => isEcho(a) - isEcho(b) || timeOf(a) - timeOf(b))[0];
}
/** Where these ranks stood when their group was ended. */
function standing(ranks) {
    const told = new Map();
    for (const rank of ranks) {
        const { outcome, message = '' } = attemptOf(rank) ?? {};
        const stacks = tellingStacks(rank.exit?.stacks ?? '').replace(/ 0x[0-9a-f]+/g, '');
        const state = outcome
            ? `${outcome}${message && `: ${(0,wording/* firstLine */.TM)(message)}`}`
            : `${rank.isLost ? 'died' : 'had not finished'}${stacks && `, at:\n${(0,wording/* shortened */.vI)(stacks, 3000)}`}`;
        told.set(state, [...(told.get(state) ?? []), rank]);
    }
    return [...told]
        .slice(0, 8)
        .map(([state, same]) => `--- ${labelOf(same)} ${state}`)
        .join('\n');
}
/** Whether the ranks that have ended the test leave the others any hope of ending it alike. */
function isOutOfStep(ranks) {
    const outcomes = new Set(ranks.flatMap(({ result }) => (result ? ((0,results_outcomes/* isPass */.YX)(result.outcome) ? 'passed' : result.outcome) : [])));
    return outcomes.size > 1 || [...outcomes].some((outcome) => (0,results_outcomes/* isFailure */.N6)(outcome));
}
/** What a test comes to that not every rank has ended alike. Undefined where a rank's death is the cause. */
function failureOf(ranks, seconds) {
    const first = firstToFail(ranks);
    const culprit = first ?? ranks.find(({ result }) => result && !(0,results_outcomes/* isPass */.YX)(result.outcome));
    const attempt = culprit && attemptOf(culprit);
    if (!culprit || !attempt || (first && !(0,results_outcomes/* isFailure */.N6)(attempt.outcome)))
        return undefined;
    const others = ranks.filter((rank) => rank !== culprit);
    const details = [attempt.details, standing(others)].filter(Boolean).join('\n\n');
    if (first) {
        const identities = ranks.flatMap((rank) => {
            const { identities = [], message = '' } = attemptOf(rank) ?? {};
            return rank !== first && LOST_A_PEER.test(message) ? [] : identities;
        });
        return { ...attempt, seconds, details, identities, message: `${labelOf([first])}: ${attempt.message}` };
    }
    const alike = ranks.filter(({ result }) => result?.outcome === attempt.outcome);
    const did = attempt.outcome === 'skipped' ? 'skipped it' : `ended as ${attempt.outcome}`;
    const message = `${labelOf(alike)} ${did}${attempt.message ? ` (${(0,wording/* shortened */.vI)((0,wording/* firstLine */.TM)(attempt.message), 100)})` : ''}, and the other ranks did not. A test must have the same outcome in every rank. In a rank that has nothing to do, return early instead.`;
    return { outcome: 'failed', seconds, message, details, line: attempt.line };
}
function ranksDiffer({ number }, first, other) {
    const [known, own] = [new Set(first), new Set(other)];
    const [extra, missing] = [other.find((id) => !known.has(id)), first.find((id) => !own.has(id))];
    const example = extra
        ? `only rank ${number} has ${(0,wording/* quoted */.TL)(extra)}`
        : missing
            ? `only rank 0 has ${(0,wording/* quoted */.TL)(missing)}`
            : 'one has a test twice';
    const message = `Ranks 0 and ${number} collected different tests: ${example}. Make the tests and their ids the same in every rank.`;
    return { code: 'ids-differ', message, details: difference(first, other) };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/suites/pytest/ranks/variables.ts



// Below the ports that the kernel hands out, so that no connection takes ours before a rank listens on it.
const PORTS = [20_000, 32_000];
const used = new Set();
function isFree(port) {
    return new Promise((resolve) => {
        const server = (0,external_node_net_.createServer)().once('error', () => resolve(false));
        server.listen(port, () => server.close(() => resolve(true)));
    });
}
/** One that is free here is free in a container too, whether or not that shares our network. */
async function freshPort() {
    for (let tries = 0; tries < 100; tries++) {
        const port = (0,external_node_crypto_.randomInt)(...PORTS);
        if (!used.has(port) && used.add(port) && (await isFree(port)))
            return port;
    }
    throw new common_errors/* UserError */.yo('runner-broken', `No port from ${PORTS.join(' to ')} is free for the ranks. Check what else runs on this runner.`);
}
/** What torchrun would set for each rank of one start. */
async function rankVariables(count, env) {
    const size = String(count);
    const common = {
        ...{
            WORLD_SIZE: size,
            LOCAL_WORLD_SIZE: size,
            ROLE_WORLD_SIZE: size,
            GROUP_WORLD_SIZE: '1',
            GROUP_RANK: '0',
            ROLE_NAME: 'default',
        },
        ...{ MASTER_ADDR: '127.0.0.1', MASTER_PORT: String(await freshPort()) },
        ...{ TORCHELASTIC_RUN_ID: (0,external_node_crypto_.randomUUID)(), TORCHELASTIC_RESTART_COUNT: '0', TORCHELASTIC_MAX_RESTARTS: '0' },
        ...(count > 1 && !env.OMP_NUM_THREADS && { OMP_NUM_THREADS: '1' }),
    };
    return Array.from({ length: count }, (_, rank) => ({
        ...common,
        RANK: `${rank}`,
        LOCAL_RANK: `${rank}`,
        ROLE_RANK: `${rank}`,
    }));
}

;// CONCATENATED MODULE: ./src/suites/pytest/ranks/group.ts
/** Several pytest processes that run each test together. To the supervisor they are one process. */





// How long the other ranks get once one has failed, died or skipped. They may be waiting for it in a collective.
// After a skip they get longer, and as long again as that rank took, since a slow rank may yet skip too.
const GRACE_SECONDS = { afterFailure: 3, afterSkip: 10 };
class RankGroup {
    ended;
    #session;
    #onEvent;
    #ranks;
    #test;
    /** The ranks that are in a debugger. The first has the keyboard. */
    #debugged = [];
    #hasImportError = false;
    #isKilled = false;
    #cancelGrace;
    constructor(session, count, start, env, onEvent) {
        this.#session = session;
        this.#onEvent = onEvent;
        this.#ranks = Array.from({ length: count }, (_, number) => ({
            number,
            numberOf: (test) => test,
            isIdle: false,
            closing: [],
        }));
        this.ended = rankVariables(count, env).then(async (variables) => {
            const lives = this.#ranks.map((rank) => this.#live(rank, start((event) => this.#take(rank, event), variables[rank.number] ?? {})));
            if (this.#isKilled)
                this.kill();
            await Promise.all(lives).catch((error) => {
                this.kill();
                throw error;
            });
            return this.#conclude();
        });
    }
    send(command) {
        if ('typed' in command || 'interrupt' in command) {
            const listener = this.#debugged[0] ?? this.#ranks[0];
            listener?.process?.send(command);
            return;
        }
        for (const rank of this.#ranks) {
            const own = (test) => (test === null ? null : rank.numberOf(test));
            rank.isIdle = false;
            if ('select' in command)
                rank.process?.send({ ...command, select: command.select.map(rank.numberOf) });
            else if ('run' in command)
                rank.process?.send({ run: own(command.run), successor: own(command.successor) });
        }
        if (!('run' in command) || command.run === null)
            return;
        for (const rank of this.#ranks)
            Object.assign(rank, {
                open: new OpenAttempt(this.#session.forbiddenSkips),
                result: undefined,
                failedAt: undefined,
                reruns: 0,
            });
        this.#test = { number: command.run, since: this.#session.job.clock.now() };
        this.#emit({ type: 'start', test: command.run });
    }
    kill() {
        this.#isKilled = true;
        for (const { process, ending } of this.#ranks)
            if (!ending)
                process?.kill();
    }
    #emit(event) {
        this.#onEvent({ ...event, process: 'ranks' });
    }
    #startGrace(seconds) {
        this.#cancelGrace ??= this.#session.job.clock.after(seconds, () => {
            this.#cancelGrace = undefined;
            if (this.#debugged.length > 0)
                this.#startGrace(seconds);
            else
                this.kill();
        });
    }
    #endGrace() {
        this.#cancelGrace?.();
        this.#cancelGrace = undefined;
    }
    #setDebugged(rank, isDebugging) {
        if (isDebugging === this.#debugged.includes(rank))
            return;
        const [before] = this.#debugged;
        this.#debugged = isDebugging ? [...this.#debugged, rank] : this.#debugged.filter((other) => other !== rank);
        const [now] = this.#debugged;
        if (now && now !== before)
            this.#session.job.log.info(`What you type goes to rank ${now.number}.`);
        this.#emit({ type: 'listening', isDebugging: now !== undefined });
    }
    async #live(rank, process) {
        rank.process = process;
        rank.ending = await process.ended;
        this.#setDebugged(rank, false);
        const { exit, closing, ending } = rank;
        const isClean = closing.some(({ type }) => type === 'ended') && [0, 5].includes(exit?.code ?? -1) && ending.code === 0;
        rank.isLost = !isClean && !this.#isKilled;
        // Until its session has ended, no rank can do without the others.
        if (rank.isLost || this.#test)
            this.#startGrace(GRACE_SECONDS.afterFailure);
    }
    #take(rank, event) {
        const isLast = (has) => this.#ranks.every(has);
        if ('test' in event)
            this.#takeOfTest(rank, event);
        else if (event.type === 'traced')
            this.#session.job.reuse?.take(event.process, event);
        else if (event.type === 'exit')
            rank.exit = event;
        else if (event.type === 'listening' && (event.isDebugging || this.#debugged.length > 0))
            this.#setDebugged(rank, event.isDebugging);
        else if (event.type === 'collected') {
            rank.collection = event;
            if (isLast(({ collection }) => collection))
                this.#compareCollections();
        }
        else if (event.type === 'idle') {
            rank.isIdle = true;
            if (isLast(({ isIdle }) => isIdle) && !this.#isKilled)
                this.#emit(event);
        }
        else if (event.type === 'ended' || event.type === 'finished') {
            rank.closing.push(event);
            const count = ({ closing }) => closing.filter(({ type }) => type === event.type).length;
            if (isLast((other) => count(other) >= count(rank)))
                this.#emit(event);
        }
        else if (rank.number === 0 || !['warned', 'stalled', 'collecting'].includes(event.type)) {
            this.#hasImportError ||= event.type === 'uncollected' && event.outcome === 'failed';
            this.#emit(event);
        }
    }
    #compareCollections() {
        const { collection } = this.#ranks[0] ?? {};
        const ids = collection?.ids ?? [];
        for (const rank of this.#ranks) {
            const own = rank.collection?.ids ?? [];
            const align = alignment(ids, own);
            if (align)
                rank.numberOf = align;
            // A module that failed to import is the cause, and the session says so.
            else if (!this.#hasImportError || collection?.project.toleratesErrors) {
                this.#session.halt(ranksDiffer(rank, ids, own));
                break;
            }
        }
        this.#emit({ ...collection });
    }
    #takeOfTest(rank, event) {
        const test = this.#test;
        if (!test || !rank.open || event.type === 'added' || event.test !== rank.numberOf(test.number)) {
            const message = "With ranks, the project can't add tests during the run or run them in a pytest_runtestloop hook of its own. Remove that hook, or remove ranks.";
            this.#session.halt({ code: 'unsupported-option', message });
            this.kill();
            return;
        }
        if (event.type === 'limit' && rank.number === 0)
            this.#emit({ ...event, test: test.number });
        if (event.type === 'raised' && event.failure)
            rank.failedAt ??= event.at;
        if (event.type === 'done')
            this.#setDebugged(rank, false);
        if (event.type === 'done')
            rank.result = rank.open.close(event);
        else
            rank.open.take(event);
        if (this.#isKilled)
            return;
        if (this.#ranks.every(({ result }) => result)) {
            // Their collectives may no longer pair up, so such ranks run nothing more.
            if (isOutOfStep(this.#ranks))
                this.kill();
            else
                this.#judge(this.#agreed(), false);
        }
        else if (rank.open.hasFailed || isOutOfStep(this.#ranks))
            this.#startGrace(GRACE_SECONDS.afterFailure);
        else if (rank.result && !(0,results_outcomes/* isPass */.YX)(rank.result.outcome))
            this.#startGrace(GRACE_SECONDS.afterSkip + rank.result.seconds);
        else if (event.type === 'round')
            this.#watchReruns(rank);
    }
    /** A plugin reruns a test only in the ranks where it failed, and those then wait for the others in a collective. */
    #watchReruns(rank) {
        rank.reruns = (rank.reruns ?? 0) + 1;
        if (this.#ranks.every(({ reruns }) => reruns === rank.reruns))
            this.#endGrace();
        else
            this.#startGrace(GRACE_SECONDS.afterSkip + this.#session.job.clock.now() - (this.#test?.since ?? 0));
    }
    #agreed() {
        const results = this.#ranks.flatMap(({ result }) => result ?? []);
        const shown = results.find(({ outcome }) => outcome === 'flaky') ?? results[0];
        return { ...shown, seconds: Math.max(...results.map(({ seconds }) => seconds)) };
    }
    #judge(attempt, isSpent) {
        const first = (name) => this.#ranks.find(({ open }) => open?.[name])?.open?.[name];
        const test = this.#test?.number;
        this.#test = undefined;
        this.#endGrace();
        this.#emit({
            type: 'judged',
            test,
            attempt,
            isSpent,
            hasFailed: isSpent,
            poison: first('poison'),
            fullDisk: first('fullDisk'),
        });
    }
    /** Once every rank has ended: tells the story of the one that matters. */
    #conclude() {
        const ranks = this.#ranks;
        this.#cancelGrace?.();
        const failure = this.#test && failureOf(ranks, this.#session.job.clock.now() - this.#test.since);
        if (failure)
            this.#judge(failure, true);
        const first = firstToFail(ranks);
        const late = ranks.filter(({ result, closing, isIdle }) => (this.#test ? !result : !isIdle && closing.length < 3));
        const told = first ?? late[0] ?? ranks[0];
        const about = first || late.length === 0 ? [told] : late;
        if (!failure)
            for (const event of told.closing)
                this.#emit(event);
        const others = first || this.#isKilled
            ? `--- The above is rank ${told.number}'s.\n${standing(ranks.filter((rank) => rank !== told))}`
            : '';
        if (told.exit)
            this.#emit({ ...told.exit, ranks: { label: labelOf(about), others } });
        return {
            ...told.ending,
            outage: ranks.find(({ ending }) => ending?.outage)?.ending?.outage,
            release: async () => (await Promise.all(ranks.map(({ ending }) => ending?.release?.()))).find(Boolean),
        };
    }
}
/** Makes each start that of `count` ranks. */
function inRanks(session, count, start, env) {
    return (onEvent, slot) => new RankGroup(session, count, (onRankEvent, variables) => start(onRankEvent, slot, undefined, variables), env, onEvent);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./src/results/junit.ts
var junit = __webpack_require__(46614);
// EXTERNAL MODULE: ./src/results/kept-files.ts
var kept_files = __webpack_require__(66946);
// EXTERNAL MODULE: ./src/runtime/finish.ts
var finish = __webpack_require__(72505);
;// CONCATENATED MODULE: ./src/suites/pytest/reports.ts









const WRITE_FILE = `import os, shutil, sys
os.makedirs(os.path.dirname(sys.argv[1]), exist_ok=True)
with open(sys.argv[1], "wb") as file:
    shutil.copyfileobj(sys.stdin.buffer, file)
print("written")`;
/** Writes the project's `--junitxml` for all processes together, at its path beside the tests. */
async function writeProjectJunit(sandbox, python, { path, prefix, name }, seconds) {
    const { runtime, launch, ledger, clock, signal } = sandbox;
    const child = runtime.start([...python, '-c', WRITE_FILE, path], launch);
    const input = external_node_stream_.Readable.from((0,junit/* junit */.b)({ name, prefix: prefix ?? undefined, seconds, tests: ledger.tests, problems: ledger.problems }));
    const result = await (0,finish/* finish */.O)(child, { clock, input, seconds: signal.aborted ? 2 : 120 });
    if (result.code === 0 && result.stdout.includes('written'))
        return;
    ledger.addProblem({
        code: 'report-failed',
        message: `--junitxml ${path} can't be written: ${(0,wording/* lastLine */.fM)(result.output)}. Give a writable path.`,
    });
}
/** Combines the processes' coverage into the project's reports, and holds a whole flavor to its threshold. */
async function reportCoverage(sandbox, python, options, lostProcesses) {
    const { runtime, launch, ledger, log, clock, signal, shard, show, results } = sandbox;
    const copy = `${(0,pytest_launch/* folderOf */.yS)(sandbox)}/coverage/combined`;
    const command = [
        ...python,
        `${runtime.scratch}/python/accel_test/coverage_report.py`,
        `${(0,pytest_launch/* folderOf */.yS)(sandbox)}/coverage`,
        copy,
        JSON.stringify(options),
    ];
    const result = await (0,finish/* finish */.O)(runtime.start(command, launch), { clock, signal, showStderr: show });
    if (signal.aborted)
        return;
    if (result.code !== 0) {
        ledger.addProblem({
            code: 'report-failed',
            message: `The coverage report failed: ${(0,wording/* lastLine */.fM)(result.stderr)}. Check the coverage options.`,
            details: result.stderr,
        });
        return;
    }
    const { total, threshold, isShort } = JSON.parse((0,wording/* lastLine */.fM)(result.stdout));
    if (lostProcesses > 0)
        (0,context/* warn */.R8)(sandbox, 'Coverage lacks what a process measured just before it crashed or was killed.');
    if (shard.total_workers > 1) {
        // Not a hidden name, which upload-artifact would leave out.
        const name = `coverage.${shard.flavor}.${shard.worker_group}${sandbox.step ? `.${external_node_path_.posix.basename(sandbox.step.folder)}` : ''}`;
        for await (const item of runtime.read(copy))
            if (item.kind === 'file')
                await (0,kept_files/* writeKept */.gn)(results.files, name, item.open());
        const advice = `Its data is files/${name}: run "coverage combine" on all shards' files.`;
        if (threshold > 0)
            (0,context/* warn */.R8)(sandbox, `A shard can't judge the coverage threshold of ${threshold}%. ${advice}`);
        else
            log.info(`This coverage is of one shard only. ${advice}`);
    }
    else if (isShort) {
        ledger.addProblem({
            code: 'coverage-too-low',
            message: `Coverage is ${total}%, below the required ${threshold}%. Add tests, or lower --cov-fail-under.`,
        });
    }
    else if (threshold > 0)
        log.info(`Required test coverage of ${threshold}% reached. Total coverage: ${total}%`);
}
/** Makes pytest's cache of failures and pytest-reportlog's file what one process would have left. */
async function rejoin(sandbox, python, { cache, reportLog }) {
    const { runtime, launch, ledger, clock, signal } = sandbox;
    const ended = ledger.tests.flatMap(({ outcome, message = '', details = message, seconds }, at) => outcome === 'not_run' || outcome === 'reused'
        ? []
        : [[ledger.lines[at]?.id, (0,results_outcomes/* isFailure */.N6)(outcome) ? details : null, seconds]]);
    const input = JSON.stringify({
        cache,
        cachePart: (0,pytest_launch/* cachePartOf */.XD)(sandbox),
        reportLog,
        parts: `${(0,pytest_launch/* folderOf */.yS)(sandbox)}/logs`,
        ended,
    });
    const child = runtime.start([...python, `${runtime.scratch}/python/accel_test/rejoin.py`], launch);
    const { code, output } = await (0,finish/* finish */.O)(child, { clock, input, seconds: signal.aborted ? 2 : 120 });
    if (code === 0)
        return;
    if (reportLog)
        ledger.addProblem({
            code: 'report-failed',
            message: `--report-log ${reportLog} can't be written: ${(0,wording/* lastLine */.fM)(output)}. Give a writable path.`,
        });
    else
        (0,context/* warn */.R8)(sandbox, `pytest's cache could not be written, so --lf may miss a failure: ${(0,wording/* lastLine */.fM)(output)}`);
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(35634);
// EXTERNAL MODULE: ./src/suites/retries.ts
var retries = __webpack_require__(18979);
// EXTERNAL MODULE: ./src/suites/selection.ts
var selection = __webpack_require__(85039);
;// CONCATENATED MODULE: ./src/suites/pytest/project-options.ts
/** What the project's own pytest options mean for a job. */
function refusalOf({ onlyCollects, splits }, { total_workers }) {
    if (onlyCollects)
        return 'pytest was told to --collect-only, so no test ran. Remove that option.';
    if (splits === 1 || total_workers === 1)
        return undefined;
    return "pytest-split's --splits would drop tests from every shard. Remove it and --group; total_workers does their work.";
}
/** What xdist would keep in one process also stays in one shard. */
function splitFor({ dist }, own) {
    if (dist === 'loadfile')
        return 'file';
    return dist === 'loadscope' && own === 'test' ? 'class' : own;
}

// EXTERNAL MODULE: ./src/plan/split.ts
var split = __webpack_require__(76923);
;// CONCATENATED MODULE: ./src/suites/pytest/queue.ts


// More than any file's tests weigh together.
const URGENT_WEIGHT = 1e9;
function block(units, isSticky) {
    const heaviest = units.map(({ weight }) => weight);
    for (let at = units.length - 2; at >= 0; at--)
        heaviest[at] = Math.max(heaviest[at] ?? 0, heaviest[at + 1] ?? 0);
    return { units, next: 0, isSticky, heaviest };
}
/** Longest first, as far as that sets up no fixture twice in a process. Without weights, a file at a time. */
function blocksOf(tests, { splitBy, weigh, constraints }) {
    const units = new Map();
    const files = new Map();
    const [ids, groups] = [tests.map(({ id }) => id), tests.map((test) => test.groups)];
    const keys = (0,split/* unitsOf */.$J)(ids, splitBy, groups);
    for (const [at, { index, id, isUrgent }] of tests.entries()) {
        const key = keys[at] ?? id;
        let unit = units.get(key);
        if (!unit) {
            unit = { tests: [], weight: 0 };
            units.set(key, unit);
            const file = files.get((0,test_id/* fileOf */.W7)(id)) ?? [];
            files.set((0,test_id/* fileOf */.W7)(id), file);
            file.push(unit);
        }
        unit.tests.push(index);
        unit.weight += isUrgent ? URGENT_WEIGHT : (weigh?.(id) ?? 1);
    }
    if (constraints?.keepsOrder)
        return [block([...units.values()], true)];
    const [ordered, whole] = [new Set(constraints?.ordered), new Set(constraints?.whole)];
    const longestFirst = (list) => list.sort((a, b) => b.weight - a.weight);
    const blocks = [];
    const free = [];
    for (const [file, list] of files) {
        if (!weigh || ordered.has(file))
            blocks.push(block(list, true));
        else if (whole.has(file))
            blocks.push(block(longestFirst(list), true));
        else
            free.push(list);
    }
    return [...blocks, block(longestFirst(free.flat()), false)];
}
/** Above 0 where `a` should go before `b`. */
function lead(a, b) {
    return ((a.heaviest[a.next] ?? 0) - (b.heaviest[b.next] ?? 0) ||
        Number(a.next === 0) - Number(b.next === 0) ||
        a.units.length - a.next - (b.units.length - b.next));
}
/** Hands out work to processes as they come free. Nothing is reserved ahead, so no test waits behind a long one. */
class WorkQueue {
    /** The best last. A block's rank changes only once it is begun. */
    #fresh;
    /** About one for each process. */
    #begun = new Set();
    #current = new Map();
    /** Without `sharing`, one process takes all in collection order. */
    constructor(tests, sharing) {
        const blocks = sharing
            ? blocksOf(tests, sharing)
            : [block([{ tests: tests.map(({ index }) => index), weight: 1 }], true)];
        this.#fresh = blocks
            .filter(({ units }) => units[0]?.tests.length)
            .sort((a, b) => lead(b, a))
            .reverse();
    }
    get isEmpty() {
        return this.#fresh.length + this.#begun.size === 0;
    }
    take(slot) {
        const chosen = this.#choose(slot);
        if (!chosen)
            return [];
        this.#current.set(slot, chosen);
        if (chosen.next === 0)
            this.#fresh.pop();
        const unit = chosen.units[chosen.next++];
        this.#begun[chosen.next < chosen.units.length ? 'add' : 'delete'](chosen);
        return unit?.tests ?? [];
    }
    /** The test that `take` would give first, if no other process is quicker. */
    peek(slot) {
        const chosen = this.#choose(slot);
        return chosen?.units[chosen.next]?.tests[0];
    }
    #choose(slot) {
        const current = this.#current.get(slot);
        if (current?.isSticky && current.next < current.units.length)
            return current;
        let best = this.#fresh.at(-1);
        for (const candidate of this.#begun)
            if (!best || lead(candidate, best) > 0)
                best = candidate;
        return best;
    }
}

// EXTERNAL MODULE: ./src/plan/excuses.ts
var plan_excuses = __webpack_require__(42429);
;// CONCATENATED MODULE: ./src/suites/pytest/rounds.ts


/**
 * Quarantined tests run last, in processes of their own. One that crashed among the others would take with it the
 * checks that end their session. A test that must stay with its neighbours does so all the same.
 */
function inRounds(tests, splitBy, { excuses, ledger }) {
    const isApart = ({ index, groups }) => splitBy === 'test' && !groups && excuses.quarantine.some((entry) => (0,plan_excuses/* covers */.hU)(entry, ledger.tests[index]?.id ?? ''));
    const [others, apart] = [tests.filter((test) => !isApart(test)), tests.filter(isApart)];
    return others.length > 0 && apart.length > 0 ? [others, apart] : [[...tests]];
}
/** The last run's failures go first, each with the tests that it must stay with, so that a fix is judged soon. */
function failuresFirst(tests, splitBy, { failedLast, ledger }) {
    if (!failedLast?.size)
        return tests;
    const units = (0,split/* unitsOf */.$J)(tests.map(({ id }) => id), splitBy, tests.map(({ groups }) => groups));
    const urgent = new Set(units.filter((_, at) => failedLast.has(ledger.tests[tests[at]?.index ?? -1]?.id ?? '')));
    const marked = tests.map((test, at) => ({ ...test, isUrgent: urgent.has(units[at] ?? '') }));
    return [...marked.filter(({ isUrgent }) => isUrgent), ...marked.filter(({ isUrgent }) => !isUrgent)];
}

;// CONCATENATED MODULE: ./src/suites/pytest/session.ts



















// Each fault costs a collection. A run of them means that something shared is broken.
const MOST_FAULTS = { inARow: 15, inAll: 100 };
/** What the processes of one job share: the list of tests, the work that is left, and whether to go on. */
class Session {
    job;
    progress;
    retries;
    forbiddenSkips;
    /** Aborts when every process must end at once. */
    signal;
    slots = 1;
    /** Whether its processes are workers. */
    isShared = false;
    /** The project has `-n`, which ended this session before it began. */
    isDistributed = false;
    /** `--max-worker-restart`. */
    mostRestarts = Number.POSITIVE_INFINITY;
    interpreter;
    project;
    queue;
    /** The whole flavor, in the first process's order. */
    ids = [];
    collections = 0;
    lostProcesses = 0;
    /** Something other than a test failed a process's session, which a failing test may have hidden. */
    objection;
    fullDisk;
    /** Every process must end, so that the device can be checked. */
    isDeviceSuspect = false;
    /** A look at the device that the next test must wait for. */
    looking;
    /** By line of the ledger, the place in `ids` of each test to run. */
    #places = new Map();
    #queues = [];
    #tolerated;
    #isHalted = false;
    #warningsInTests = 0;
    #abandoned = new AbortController();
    #faults = { inARow: 0, inAll: 0, lost: 0 };
    constructor(job) {
        this.job = job;
        this.progress = new progress/* Progress */.k(job, this);
        this.retries = new retries/* Retries */.f(job);
        this.forbiddenSkips = job.settings.forbid_skips ? (0,kinds/* toRegExp */.vr)(job.settings.forbid_skips) : undefined;
        this.signal = this.#abandoned.signal;
        // Every process listens.
        (0,external_node_events_.setMaxListeners)(0, this.signal);
        (0,clock/* onAbort */.u7)(job.signal, () => this.abandon());
    }
    get hasRanks() {
        return this.job.settings.ranks !== undefined;
    }
    get isOver() {
        return this.#isHalted || this.isDistributed || this.signal.aborted || this.retries.isAtMaxfail;
    }
    /** The lines of the tests that this shard is to run. */
    get selected() {
        return [...this.#places.keys()];
    }
    get unstarted() {
        return this.selected.filter((index) => this.job.ledger.tests[index]?.attempts === 0);
    }
    /** Starts no more tests. */
    halt(cause) {
        this.#isHalted = true;
        if (cause)
            this.job.ledger.addProblem(cause);
    }
    abandon() {
        this.#abandoned.abort();
    }
    /** Says whether there is one. It is for processes that have run nothing yet. */
    nextRound() {
        const next = this.#queues.shift();
        this.queue = next ?? this.queue;
        return next !== undefined;
    }
    idOf(index) {
        return this.job.ledger.lines[index]?.id ?? '';
    }
    /** Takes in a process's collection. Returns how that process numbers the ledger's lines, if it may run any. */
    admit(collection, uncollected) {
        const { ids, project } = collection;
        this.project ??= project;
        this.collections++;
        const failed = uncollected.filter(({ outcome }) => outcome === 'failed');
        // The option covers what the first process met, which is recorded as errors, and nothing that breaks later.
        this.#tolerated ??= new Set(project.toleratesErrors ? failed.map(({ id }) => id) : []);
        const broken = failed.filter(({ id }) => !this.#tolerated?.has(id));
        for (const { id, message = '', details = '' } of broken.slice(0, 20)) {
            const cause = `Collecting ${id || 'the tests'} failed: ${(0,wording/* firstLine */.TM)(message).replace(/\.$/, '')}. Fix it, or leave it out with --ignore in pytest_args.`;
            this.halt({ code: 'collection-failed', message: cause, details, ...this.placeOf(id, lineIn(details, id)) });
        }
        if (!this.queue && !this.isOver)
            this.#open(collection, uncollected);
        if (this.isOver)
            return undefined;
        // Only the first process leaves out what --lf or --sw does.
        const align = alignment(this.ids, ids, this.job.terminal?.usesCache);
        if (align)
            return (index) => align(this.#places.get(index) ?? -1);
        const message = 'Two pytest processes collected different tests. Give parametrized tests fixed ids, without random values, times or addresses.';
        this.halt({ code: 'ids-differ', message, details: difference(this.ids, ids) });
        return undefined;
    }
    record(index, attempt) {
        if (!(0,results_outcomes/* isFailure */.N6)(attempt.outcome) && !attempt.file)
            return this.retries.record(index, attempt);
        const place = this.placeOf(attempt.file ?? this.idOf(index), attempt.line);
        return this.retries.record(index, { ...attempt, file: undefined, ...place });
    }
    /** Fails a test whose result is in, for what its process did next. */
    overturn(index, attempt) {
        const id = this.idOf(index);
        this.record(index, {
            ...attempt,
            rounds: 0,
            isFinal: true,
            line: attempt.line ?? lineIn(attempt.details ?? '', id),
        });
        this.progress.traceback(id, attempt);
    }
    /** After a failure, has the device looked at before any other test starts. */
    watchDevice(attempt) {
        const suspicion = this.job.deviceWatch?.note(attempt);
        if (!suspicion)
            return;
        const looking = Promise.all([suspicion, this.looking]).then(([isSuspect]) => {
            this.isDeviceSuspect ||= isSuspect;
            if (this.looking === looking)
                this.looking = undefined;
        });
        this.looking = looking;
    }
    /** Notes how a test left its process, and bounds the restarts. */
    noteHealth(health) {
        const faults = this.#faults;
        faults.inARow = health === 'sound' ? 0 : faults.inARow + 1;
        if (health !== 'sound')
            faults.inAll++;
        if (health === 'lost')
            faults.lost++;
        const count = (faults.lost > this.mostRestarts && `${(0,wording/* counted */.hS)(faults.lost, 'test')} (--max-worker-restart)`) ||
            (faults.inAll >= MOST_FAULTS.inAll && `${faults.inAll} tests`) ||
            (faults.inARow >= MOST_FAULTS.inARow && `${faults.inARow} tests in a row`);
        if (!count || this.#isHalted || (this.unstarted.length === 0 && !this.retries.isAnyDue))
            return;
        const message = `Gave up after ${count} crashed, hung or poisoned their process. Look for a cause that they share, such as a fixture.`;
        this.halt({ code: 'too-many-faults', message });
    }
    /** Every process meets the warnings outside the tests, so they count once. */
    countWarnings({ most, inTests, outside }) {
        this.#warningsInTests += inTests;
        const count = this.#warningsInTests + outside;
        if (count > most)
            this.objection = { message: `The tests gave ${(0,wording/* counted */.hS)(count, 'warning')}, and --max-warnings allows ${most}` };
    }
    warnOfUnsupported(names) {
        for (const name of names)
            (0,context/* warn */.R8)(this.job, `accel-test distributes the tests itself, without xdist, so ${name} has no effect. To keep it, run pytest in steps.`);
    }
    /** Where an annotation goes, for a node id or a path. Tests that run from the image's copy are found in the checkout. */
    placeOf(idOrPath, line) {
        const { workspace } = this.job;
        const root = this.project?.root ?? workspace;
        const path = (0,external_node_path_.resolve)(root, (0,test_id/* fileOf */.W7)(idOrPath));
        if (!idOrPath || !(0,paths/* isInside */.FK)(path, workspace)) {
            const twin = (0,external_node_path_.relative)(root, path);
            return twin && (0,paths/* isInside */.FK)(path, root) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, twin)) ? { file: twin, line } : {};
        }
        return { file: (0,external_node_path_.relative)(workspace, path), line };
    }
    #open({ ids, groups, constraints, project }, uncollected) {
        const { settings, shard, ledger, log, weigh } = this.job;
        const refusal = refusalOf(project, shard);
        if (refusal)
            this.halt({ code: 'unsupported-option', message: refusal });
        this.warnOfUnsupported(project.unsupported);
        this.retries.maxfail = settings.maxfail ?? project.maxfail;
        this.progress.isVerbose = project.isVerbose;
        this.ids = ids;
        if (project.coverage || /\bcoverage\b/.test(settings.python))
            this.job.reuse?.noteCoverage(project.coverage?.failUnder ? '--cov-fail-under' : undefined);
        const modules = [...new Map(uncollected.map((module) => [module.id, module])).values()];
        const excused = modules.map(({ id, outcome, message, details }) => {
            const attempt = { outcome: outcome === 'failed' ? 'error' : 'skipped', seconds: 0, message, details };
            const judged = judgeSkip(attempt, this.forbiddenSkips);
            return {
                id,
                excuse: {
                    ...judged,
                    isFinal: true,
                    is_module: this.job.reuse && true,
                    ...((0,results_outcomes/* isFailure */.N6)(judged.outcome) && this.placeOf(id, undefined)),
                },
            };
        });
        const splitBy = splitFor(project, settings.split_by);
        const found = ids.map((id, at) => ({ id, groups: groups[at] }));
        const tests = (0,selection/* selectTests */.M)([...found, ...excused], splitBy, this.job, this.retries);
        this.#places = new Map(tests.map(({ index, at }) => [index, at]));
        this.progress.skip(ledger.tests.length - tests.length);
        const queued = tests.map(({ index, candidate: { id, groups } }) => ({ index, id, groups }));
        const rounds = inRounds(failuresFirst(queued, splitBy, this.job), splitBy, this.job);
        this.#queues = rounds.map((round) => new WorkQueue(round, this.slots > 1 ? { splitBy, weigh, constraints } : undefined));
        this.nextRound();
        const { worker_group, total_workers } = shard;
        const part = total_workers > 1 ? `Shard ${worker_group} of ${total_workers} runs ${tests.length} of ` : 'Running ';
        const how = this.slots > 1 ? ` in ${this.slots} ${this.hasRanks ? 'groups of ranks' : 'processes'}` : '';
        if (total_workers > 1 || how)
            log.info(`${part}${(0,wording/* counted */.hS)(ids.length, 'test')}${how}.`);
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/worker.ts




/** One process that runs tests. `test` is a place in its collection, and `index` a line of the ledger. */
class Worker {
    #session;
    #slot;
    #isRetry;
    #process;
    #uncollected = [];
    /** What it may run. Anything else that it starts is an error. */
    #asked = new Map();
    #started = new Set();
    /** Failures that pytest prints only if it reaches its summary. */
    #unprinted = [];
    #tests;
    #next = 0;
    #numberOf = () => -1;
    #running;
    #last;
    #wasDismissed = false;
    /** `tests` are those that its slot has taken and not yet started. */
    constructor(session, slot, tests, isRetry) {
        this.#session = session;
        this.#slot = slot;
        this.#tests = tests;
        this.#isRetry = isRetry;
        this.#process = new Supervised(session);
    }
    /** Returns the tests that it leaves to the slot's next process. */
    async run(start, controller) {
        const seat = await controller?.up(this.#slot);
        if (this.#session.isOver)
            return this.#tests;
        this.#process.state.hasController = seat !== undefined;
        const ending = await this.#process.run((onEvent) => start(onEvent, this.#slot, seat), (event) => ('test' in event ? this.#onTestEvent(event) : this.#onEvent(event)));
        const left = this.#tests.filter((index) => !this.#started.has(index));
        const crash = this.#session.isDistributed ? undefined : this.#settle(ending, left);
        const stuck = await ending.release?.();
        if (stuck)
            this.#session.halt(stuck.cause);
        await this.#session.looking;
        if (seat)
            await controller?.down(seat, crash);
        return left;
    }
    get #isQueued() {
        // Ranks are handed each test, which keeps them in step.
        return (this.#session.isShared && !this.#isRetry) || this.#session.hasRanks;
    }
    get #mayGoOn() {
        const { isOver, isDeviceSuspect, retries } = this.#session;
        const { poison, wasRefused } = this.#process.state;
        return !isOver && !isDeviceSuspect && !poison && !wasRefused && (this.#isRetry || !retries.comeFirst);
    }
    #onEvent(event) {
        const process = this.#process;
        if (event.type === 'distributed')
            this.#session.isDistributed = true;
        else if (event.type === 'collecting')
            process.state.collecting = event.id;
        else if (event.type === 'uncollected')
            this.#uncollected.push(event);
        else if (event.type === 'warned' && !this.#isRetry)
            this.#session.countWarnings(event);
        else if (event.type === 'collected')
            process.send(this.#select(event));
        else if (event.type === 'idle' || event.type === 'paused')
            this.#answer(event.type);
        else if (event.type === 'teardown-failed' && this.#last !== undefined) {
            // On a poisoned device, clean-up fails with the same error.
            if (!process.state.poison || !(0,poison/* stickyError */.c)(event.text))
                this.#session.overturn(this.#last, {
                    outcome: 'error',
                    seconds: 0,
                    message: event.message,
                    details: event.details,
                });
        }
        if (!this.#running)
            process.allowOutsideTests();
    }
    #answer(question) {
        const { looking } = this.#session;
        if (looking)
            return void looking.then(() => this.#answer(question));
        if (question === 'paused')
            this.#wasDismissed = !this.#mayGoOn;
        this.#process.send(question === 'idle' ? this.#handOut() : { goOn: !this.#wasDismissed });
    }
    #select(collection) {
        const session = this.#session;
        const numberOf = session.admit(collection, this.#uncollected);
        Object.assign(this.#process.state, { isReady: true, wasRefused: !numberOf });
        if (!numberOf)
            return { select: [], isQueued: false };
        this.#numberOf = numberOf;
        if (this.#isQueued)
            return { select: session.selected.map(numberOf), isQueued: true };
        if (this.#tests.length === 0)
            this.#tests = session.queue?.take(this.#slot) ?? [];
        for (const index of this.#tests)
            this.#asked.set(numberOf(index), index);
        return { select: [...this.#asked.keys()], isQueued: false, isOrdered: !!session.job.failedLast?.size };
    }
    #handOut() {
        const queue = this.#isRetry ? undefined : this.#session.queue;
        if (this.#mayGoOn && queue && this.#next >= this.#tests.length)
            [this.#tests, this.#next] = [queue.take(this.#slot), 0];
        const index = this.#mayGoOn ? this.#tests[this.#next++] : undefined;
        this.#wasDismissed = index === undefined;
        if (index === undefined)
            return { run: null, successor: null };
        const successor = this.#tests[this.#next] ?? queue?.peek(this.#slot);
        this.#asked.set(this.#numberOf(index), index);
        return {
            run: this.#numberOf(index),
            successor: successor === undefined ? null : this.#numberOf(successor),
        };
    }
    #onTestEvent(event) {
        const running = this.#running;
        if (event.type === 'added')
            this.#asked.set(event.test, this.#session.job.ledger.add(event.id));
        else if (event.type === 'start' && !running)
            this.#begin(event.test);
        else if (event.type === 'start' || running?.test !== event.test) {
            const message = `pytest sent "${event.type}" for a test that was not running. Please report this.`;
            this.#process.refuse({ code: 'internal-error', message });
        }
        else if (event.type === 'limit')
            this.#limit(running, event.seconds);
        else if (event.type === 'done')
            this.#end(running, running.attempt.close(event), running.attempt);
        else if (event.type === 'judged')
            this.#end(running, event.attempt, event);
        else
            running.attempt.take(event);
    }
    #begin(test) {
        const { job, forbiddenSkips } = this.#session;
        const index = this.#asked.get(test);
        if (index === undefined) {
            const message = "A pytest_runtestloop hook of the project's ran a test that this process was not given. Have it run session.items, and set processes: 1.";
            this.#process.refuse({ code: 'unsupported-option', message });
            return;
        }
        this.#started.add(index);
        this.#running = { test, index, attempt: new OpenAttempt(forbiddenSkips), since: job.clock.now() };
        this.#process.allow(job.settings.test_timeout_seconds);
    }
    /** Whichever comes first holds: pytest-timeout's limit, or what is left of ours. */
    #limit(running, seconds) {
        const { settings, clock } = this.#session.job;
        const ours = settings.test_timeout_seconds;
        const left = ours > 0 ? running.since + ours - clock.now() : Number.POSITIVE_INFINITY;
        running.hasOwnLimit = seconds > 0 && seconds < left;
        if (running.hasOwnLimit)
            this.#process.allow(seconds);
        else
            this.#process.allow(ours, Math.max(0, left));
    }
    #end({ index }, attempt, open) {
        const session = this.#session;
        this.#running = undefined;
        this.#last = index;
        this.#process.state.poison ??= open.poison;
        session.fullDisk ??= open.fullDisk;
        this.#process.state.isSpent = open.isSpent;
        session.watchDevice(attempt);
        session.progress.finished(this.#slot, session.record(index, attempt), attempt, this.#isRetry);
        session.noteHealth(open.poison === undefined ? 'sound' : 'poisoned');
        if (open.hasFailed)
            this.#unprinted.push(index);
        else if (attempt.isByHook)
            session.retries.follow(index, this.#unprinted);
        this.#process.allowOutsideTests();
    }
    /** Accounts for the process once it has ended. Returns the test that it took down with it, if any. */
    #settle(ending, left) {
        const session = this.#session;
        const { progress, job, isShared } = session;
        const state = withoutLateHang(this.#process.state);
        const running = this.#running;
        if (!state.ended)
            session.lostProcesses++;
        if (!state.hasController)
            session.objection ??= state.objection;
        if (!state.finished && !isShared)
            for (const index of this.#unprinted)
                progress.traceback(session.idOf(index), job.ledger.tests[index] ?? {});
        if (state.killedFor === 'refusal' || blameRunner(session, state, ending)) {
            const message = "It was stopped by a problem of the job, not of the test. See the job's error.";
            if (running)
                session.record(running.index, { outcome: 'not_run', seconds: 0, message });
            return undefined;
        }
        const isBetweenTests = !state.ended && !state.interrupted && !state.poison && !state.isSpent && state.killedFor !== 'interruption';
        const index = running?.index ?? (isBetweenTests ? this.#last : undefined);
        if (index === undefined) {
            if (state.poison)
                progress.say(this.#slot, `The device error "${state.poison}" poisoned this process, so it was ended.`);
            judgeEnding(session, state, ending);
            const isShort = !this.#wasDismissed && (left.length > 0 || (this.#isQueued && !this.#isRetry && !session.queue?.isEmpty));
            if (state.ended && isShort && !session.isOver)
                session.halt(loopEndedEarly(session, this.#started.size > 0));
            return undefined;
        }
        const attempt = fault(session, state, ending, index, running);
        session.watchDevice(attempt);
        if (running) {
            progress.finished(this.#slot, session.record(index, attempt), attempt, this.#isRetry);
            if (!isShared || attempt.outcome === 'not_run')
                progress.traceback(session.idOf(index), attempt);
        }
        else
            session.overturn(index, attempt);
        if (state.interrupted && !state.interrupted.claimsSuccess)
            judgeEnding(session, state, ending);
        else if (state.killedFor !== 'interruption')
            session.noteHealth('lost');
        return { id: session.idOf(index), message: attempt.message ?? '' };
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/supervisor.ts



/** Keeps one slot busy: a fresh process after every fault, and one for each retry. */
async function fill(session, slot, backlog, start, controller) {
    const { job, progress, retries } = session;
    for (let isFirst = true; !session.isOver && !session.isDeviceSuspect; isFirst = false) {
        const hasTests = !session.queue?.isEmpty || backlog.tests.length > 0;
        if (backlog.retried.length === 0 && (!hasTests || retries.comeFirst))
            backlog.retried = retries.take();
        if (backlog.retried.length > 0) {
            const ids = backlog.retried.map((index) => job.ledger.tests[index]?.id ?? '');
            progress.say(slot, `Retrying ${(0,wording/* listed */.KE)(ids, 1)} in a fresh process.`);
            backlog.retried = await new Worker(session, slot, backlog.retried, true).run(start, controller);
        }
        else if (hasTests) {
            if (!isFirst)
                progress.say(slot, 'The remaining tests run in a new process.');
            backlog.tests = await new Worker(session, slot, backlog.tests, false).run(start, controller);
        }
        else
            return;
    }
}
/** Runs this shard's tests in `slots` processes at a time. Whichever fails, it returns only once all have ended. */
async function supervise(session, slots, start, controller) {
    session.slots = slots;
    session.isShared = slots > 1 || controller !== undefined || session.hasRanks;
    const errors = [];
    const giveUp = (error) => {
        errors.push(error);
        session.abandon();
    };
    const backlogs = Array.from({ length: slots }, () => ({ tests: [], retried: [] }));
    for (;;) {
        await Promise.all(backlogs.map((backlog, slot) => fill(session, slot, backlog, start, controller).catch(giveUp)));
        if (errors.length > 0)
            throw errors[0];
        if (session.isOver || (!session.isDeviceSuspect && !session.nextRound()))
            return;
        if (!session.isDeviceSuspect)
            continue;
        session.job.log.info('Checking the device, since it may be why tests are failing.');
        await session.job.deviceWatch?.verify().catch((error) => session.signal.aborted || session.halt((0,common_errors/* explain */.WE)(error)));
        session.isDeviceSuspect = false;
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/suite.ts












function hardwareOf({ settings, deviceIds }) {
    return { deviceType: settings.device_type, ids: deviceIds, cores: (0,external_node_os_.availableParallelism)() };
}
function slotsFor(sandbox, processes, devicesPerProcess = sandbox.settings.devices_per_process) {
    const { settings, launch, runtime } = sandbox;
    const { slots, warning } = place({ processes, devicesPerProcess }, hardwareOf(sandbox), launch.env);
    if (warning)
        (0,context/* warn */.R8)(sandbox, warning);
    // The shape of a TPU's group is the user's to say. One that the runner gave is for all its chips.
    const isUsers = (name) => name.endsWith('_BOUNDS') && (name in settings.env || launch.env[name] !== runtime.environment[name]);
    return slots.map((slot) => Object.fromEntries(Object.entries(slot).filter(([name]) => !isUsers(name))));
}
async function runWithoutController(sandbox, looksForXdist) {
    const session = new Session(sandbox);
    const slots = slotsFor(sandbox, sandbox.settings.processes ?? 1);
    await supervise(session, slots.length, (0,pytest_launch/* launcher */.lC)(sandbox, looksForXdist)(slots.length > 1 ? 'worker' : 'alone', slots));
    return session;
}
/** The project's `-n` is for workers, which ranks are not. */
async function runInRanks(sandbox, ranks) {
    const { processes = 1, devices_per_process: devicesPerProcess, device_count } = sandbox.settings;
    const [count, demand] = withRanks(ranks, { processes, devicesPerProcess }, hardwareOf(sandbox), device_count);
    const session = new Session(sandbox);
    const slots = slotsFor(sandbox, demand.processes, demand.devicesPerProcess);
    sandbox.log.info(`Each test runs in ${(0,wording/* counted */.hS)(count, 'rank')}.`);
    await supervise(session, slots.length, inRanks(session, count, (0,pytest_launch/* launcher */.lC)(sandbox, false)('worker', slots), sandbox.launch.env));
    return session;
}
/** `processes` outranks the project's `-n`. 0 means that its hook wants no workers. */
function processesFor({ settings }, { count, most }) {
    if (settings.processes !== undefined)
        return settings.processes;
    return most ? Math.min(most, count ?? (0,external_node_os_.availableParallelism)()) : (count ?? 'auto');
}
async function runWithController(sandbox) {
    const session = new Session(sandbox);
    const starter = (0,pytest_launch/* launcher */.lC)(sandbox, false);
    const start = starter('controller', [bystanderVariables(sandbox.settings.device_type, sandbox.launch.env)]);
    const controller = new Controller(session, start, `${(0,pytest_launch/* folderOf */.yS)(sandbox)}/mail`);
    let processes;
    try {
        const wanted = await controller.wanted();
        if (!wanted)
            return session;
        processes = processesFor(sandbox, wanted);
        session.mostRestarts = wanted.mostRestarts ?? session.mostRestarts;
        const slots = processes === 0 ? [] : slotsFor(sandbox, processes);
        await controller.open(slots.length);
        await supervise(session, slots.length, starter('worker', slots), controller);
    }
    finally {
        await controller.close();
    }
    return processes === 0 ? runWithoutController(sandbox, false) : session;
}
function noTests({ settings, ledger }, project) {
    const args = settings.pytest_args.join(' ');
    const choosers = [project.marker && `the marker "${project.marker}"`, args && `the arguments ${(0,wording/* quoted */.TL)(args)}`];
    const by = choosers.filter(Boolean).join(' and ');
    if (project.forSchedule > 0) {
        // Whoever names a test wants it run, and would not want an empty run to pass.
        const orAllow = args.includes('::')
            ? ''
            : ' If the flavor is only for scheduled runs, set trigger: schedule or allow_empty: true.';
        const message = `No test was selected${by && ` by ${by}`}, but ${(0,wording/* counted */.hS)(project.forSchedule, 'test')} would be in a scheduled run. Add --is-scheduled-run, or in a workflow set is_scheduled_run.${orAllow}`;
        return { code: 'no-tests', message };
    }
    const reason = ledger.tests.find(({ outcome }) => outcome === 'skipped')?.message;
    const skipped = ledger.collected?.count
        ? `, and modules were skipped at import${reason ? `, as with "${reason}"` : ''}`
        : '';
    return {
        code: 'no-tests',
        message: `No test was selected${by && ` by ${by}`}${skipped}. Check pytest_marker, pytest_args and that the repository is checked out, or set allow_empty: true.`,
    };
}
/** What could be told only once every process had ended. */
function conclude({ job, retries, objection, fullDisk, interpreter, collections }) {
    const { ledger, settings, shard } = job;
    retries.close();
    const hasPassed = (0,verdict/* verdict */.WJ)(ledger.problems, ledger.tests) === 'passed';
    if (fullDisk && !hasPassed)
        ledger.addProblem((0,context/* brokenDuringJob */.kt)(job, `the disk of ${fullDisk} was full`).cause);
    if (objection && hasPassed) {
        const message = `${(0,wording/* firstLine */.TM)(objection.message ?? '')}. That fails pytest's session, and no retry excuses it. Look at pytest's options and the hooks in conftest.py.`;
        ledger.addProblem({ code: 'session-failed', message, details: objection.details });
    }
    if (interpreter?.isWrapped && collections > 1)
        (0,context/* warn */.R8)(job, `"${settings.python}" ran ${collections} times, so each run may have overwritten what the one before measured. For coverage, add --parallel-mode or use --cov.`);
    if (interpreter?.ignoresSeed && (collections > 1 || shard.total_workers > 1))
        (0,context/* warn */.R8)(job, `"${settings.python}" ignores PYTHONHASHSEED, so parameters from a set may differ between processes. Remove -I or -E, or use lists.`);
}
async function runPytest(sandbox) {
    const { settings, ledger, clock, signal, terminal, log } = sandbox;
    const started = clock.now();
    const first = await (settings.ranks
        ? runInRanks(sandbox, settings.ranks)
        : runWithoutController(sandbox, settings.processes !== 1));
    const session = first.isDistributed ? await runWithController(sandbox) : first;
    const { project, ids, queue, lostProcesses, interpreter } = session;
    if (!project)
        return;
    if (queue && ids.length === 0 && !settings.allow_empty && !(sandbox.step && (terminal?.isNarrowed || sandbox.within)))
        ledger.addProblem(noTests(sandbox, project));
    conclude(session);
    // Through a wrapper such as `coverage run`, our own scripts would replace what it measured.
    const python = interpreter?.isWrapped ? [interpreter.executable] : (0,shlex/* split */.lD)(settings.python);
    if (project.coverage && ids.length > 0 && !signal.aborted)
        await reportCoverage(sandbox, python, project.coverage, lostProcesses);
    if (project.junit)
        await writeProjectJunit(sandbox, python, project.junit, clock.now() - started);
    const wasDivided = session.collections > 1 || lostProcesses > 0 || !!settings.ranks;
    const cache = terminal && wasDivided ? project.cache : undefined;
    if (cache || project.reportLog)
        await rejoin(sandbox, python, { cache, reportLog: project.reportLog });
    if (session.collections > 1 && first === session)
        log.info(`pytest ran ${session.collections} times. A plugin that writes one file for a run may hold only the last process's tests.`);
}


/***/ }),

/***/ 18979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Retries)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);
/* harmony import */ var _plan_excuses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42429);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81777);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57932);
/* harmony import */ var _attempts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83631);





// By then the job is red whatever the other retries give, and each costs a fresh process.
const MOST_FUTILE_RETRIES = 10;
/** The tests that wait for a retry, and those that have failed for good and so count towards `maxfail`. */
class Retries {
    /** 0 is no limit. */
    maxfail;
    #job;
    #waiting = new Set();
    #taken = new Map();
    #failed = new Set();
    #followers = new Map();
    #futile = 0;
    constructor(job) {
        this.#job = job;
        this.maxfail = job.settings.maxfail ?? 0;
    }
    /** Writes an attempt to the ledger, and decides what follows from it. */
    record(index, attempt) {
        const { ledger, settings } = this.#job;
        const retry = this.#taken.get(index) ?? 0;
        const test = ledger.record(index, retry > 0 ? { ...attempt, retry } : attempt);
        this.#waiting.delete(index);
        if (!(0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .isFailure */ .N6)(test.outcome) || this.#failed.has(index))
            return test;
        // What is final is not this test's alone, as when a fixture of the whole session fails to end.
        const isOwn = !ledger.lines[index]?.attempts.some(({ isFinal }) => isFinal);
        test.excused = isOwn ? (0,_plan_excuses_js__WEBPACK_IMPORTED_MODULE_1__/* .excuseFor */ .Rp)(this.#job.excuses, test) : undefined;
        if (test.excused)
            return test;
        // No other process would know a test that was added during the run.
        if (!test.added && (0,_attempts_js__WEBPACK_IMPORTED_MODULE_4__/* .deservesRetry */ ._s)(ledger.lines[index]?.attempts ?? [], settings.retries))
            this.#waiting.add(index);
        else if (this.#failed.add(index) && retry > 0 && ++this.#futile === MOST_FUTILE_RETRIES && this.#waiting.size > 0)
            ledger.warnings.push(`Retries ended after ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(this.#futile, 'test')} had failed every attempt.`);
        return test;
    }
    get isAnyDue() {
        return this.#waiting.size > 0 && this.#futile < MOST_FUTILE_RETRIES && !this.isAtMaxfail;
    }
    /** Whether new work must wait for the retries, which decide if `maxfail` is reached. */
    get comeFirst() {
        return this.isAnyDue && this.maxfail > 0 && this.#failed.size + this.#waiting.size >= this.maxfail;
    }
    get isAtMaxfail() {
        const unretried = this.#futile < MOST_FUTILE_RETRIES ? 0 : this.#waiting.size;
        return this.maxfail > 0 && this.#failed.size + unretried >= this.maxfail;
    }
    /** The tests of the next retry: one alone, or all that a shared fixture kept from beginning. */
    take() {
        const [first] = this.isAnyDue ? this.#waiting : [];
        if (first === undefined)
            return [];
        const neverBegan = (index) => !!this.#job.ledger.lines[index]?.attempts.at(-1)?.isSharedSetup;
        const tests = neverBegan(first) ? [...this.#waiting].filter(neverBegan) : [first];
        for (const index of tests) {
            this.#waiting.delete(index);
            this.#taken.set(index, (this.#taken.get(index) ?? 0) + 1);
        }
        const followers = tests.flatMap((index) => this.#followers.get(index) ?? []);
        return [
            ...new Set([...tests, ...followers.filter((index) => this.#job.ledger.lines[index]?.attempts.at(-1)?.isByHook)]),
        ];
    }
    /** A test that a hook skipped goes with the retries of its file's earlier failures, which may be why it was skipped. */
    follow(index, failures) {
        const fileAt = (at) => (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .fileOf */ .W7)(this.#job.ledger.lines[at]?.id ?? '');
        for (const failure of failures.slice(-MOST_FUTILE_RETRIES)) {
            if (this.#failed.has(failure) || fileAt(failure) !== fileAt(index))
                continue;
            // Another process has taken that retry already.
            if (!this.#waiting.has(failure))
                this.#waiting.add(index);
            else if (!this.#followers.get(failure)?.push(index))
                this.#followers.set(failure, [index]);
        }
    }
    /** Says so if `maxfail` left tests out. */
    close() {
        const { ledger } = this.#job;
        const unrun = (0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .countsOf */ .mQ)(ledger.tests).not_run;
        if (unrun === 0 || !this.isAtMaxfail || ledger.problems.length > 0)
            return;
        const message = `Stopped after ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(this.maxfail, 'failure')} (maxfail): ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(unrun, 'test')} did not run.`;
        ledger.addProblem({ code: 'maxfail', message });
    }
}


/***/ }),

/***/ 85039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ selectTests)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);
/* harmony import */ var _history_weights_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5665);
/* harmony import */ var _plan_excuses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42429);
/* harmony import */ var _plan_split_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76923);
/* harmony import */ var _results_reuse_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77871);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57932);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79202);







/** The tests that are expected to run are spread by themselves, and so are the others, in case they run after all. */
function ownersOf(ids, units, isPlanned, { shard, weigh }) {
    const running = new Set(units.filter((_, at) => !isPlanned[at]));
    const owners = new Array(ids.length);
    for (const isRunning of [true, false]) {
        const places = [...ids.keys()].filter((at) => running.has(units[at] ?? '') === isRunning);
        const pick = (list) => places.map((at) => list[at] ?? '');
        for (const [index, owner] of (0,_plan_split_js__WEBPACK_IMPORTED_MODULE_3__/* .assignUnits */ .dr)(pick(ids), pick(units), shard.total_workers, weigh).entries())
            owners[places[index] ?? 0] = owner;
    }
    return owners;
}
function quarantined({ reason }) {
    const message = `quarantined with run: false${reason ? `: ${reason}` : ''}`;
    return { outcome: 'skipped', seconds: 0, rounds: 0, message, excused: 'quarantine' };
}
/** With `--test`. */
function namedFates(candidates, shown, wanted) {
    return candidates.map(({ id, excuse }) => {
        if (!wanted.some((name) => (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .isNamedBy */ .$8)(shown(id), name)))
            return 'elsewhere';
        return excuse ? { excusedBy: excuse } : 'run';
    });
}
/** Gives each candidate one fate. Every shard sees the excused ones, and the first reports them. */
function fatesOf(candidates, splitBy, job) {
    const { shard, reuse, ledger, settings, excuses, only } = job;
    const tests = candidates.filter(({ excuse }) => !excuse);
    const ids = tests.map(({ id }) => id);
    const units = (0,_plan_split_js__WEBPACK_IMPORTED_MODULE_3__/* .unitsOf */ .$J)(ids, splitBy, tests.map((test) => test.groups));
    if (only)
        return namedFates(candidates, ledger.shown(candidates.map(({ id }) => id)), only);
    const needsIds = reuse || excuses.quarantine.length > 0;
    const shown = needsIds ? ids.map(ledger.shown(candidates.map(({ id }) => id))) : [];
    const owners = ownersOf(ids, units, shown.map((id) => !!reuse?.planned.has(id)), job);
    const passes = shown.map((id) => reuse?.passOf(id));
    // What stays together may share state, and steps share files, so each such group is reused whole or not at all.
    const groupOf = (at) => (settings.steps ? `${owners[at]}` : units[at]);
    const skips = shown.map((id) => (0,_plan_excuses_js__WEBPACK_IMPORTED_MODULE_2__/* .skippingEntry */ .cw)(excuses, id));
    const running = new Set(shown.flatMap((_, at) => (passes[at] || skips[at] ? [] : groupOf(at))));
    let at = -1;
    return candidates.map(({ excuse }) => {
        if ((excuse ? 0 : owners[++at]) !== shard.worker_group - 1)
            return 'elsewhere';
        if (excuse)
            return { excusedBy: excuse };
        const [pass, skip] = [passes[at], skips[at]];
        if (skip)
            return { excusedBy: quarantined(skip) };
        return pass && !running.has(groupOf(at)) ? { excusedBy: { ...(0,_results_reuse_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .reusedAs */ .br)(pass), rounds: 0 } } : 'run';
    });
}
/** Opens the ledger with this shard's candidates, and returns those to run. */
function selectTests(all, splitBy, job, retries) {
    const { within } = job;
    const places = within && [...all.keys()].filter((at) => within.some((name) => (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .isNamedBy */ .$8)(all[at]?.id ?? '', (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutStep */ .JG)(name))));
    const candidates = places?.map((at) => all[at]) ?? all;
    const fates = fatesOf(candidates, splitBy, job);
    const ids = candidates.map(({ id }) => id);
    if (job.weights && (0,_history_weights_js__WEBPACK_IMPORTED_MODULE_1__/* .isForOtherTests */ .Fx)(job.weights, ids))
        (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .warn */ .R8)(job, `The timings match almost none of these tests, so they can't balance the shards. Their test ids must look like this run's, such as ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(ids[0])}.`);
    const own = [];
    for (const [at, candidate] of candidates.entries())
        if (fates[at] !== 'elsewhere')
            own.push({ candidate, at, index: own.length });
    job.ledger.open(ids, own.map(({ candidate }) => candidate.id));
    for (const { at, index } of own) {
        const fate = fates[at];
        if (typeof fate === 'object')
            retries.record(index, fate.excusedBy);
    }
    const running = own.filter(({ at }) => fates[at] === 'run');
    return places ? running.map((test) => ({ ...test, at: places[test.at] ?? test.at })) : running;
}


/***/ }),

/***/ 9250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withStepEnv),
/* harmony export */   r: () => (/* binding */ runSteps)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39987);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67333);
/* harmony import */ var _devices_catalogue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60950);
/* harmony import */ var _devices_memory_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(76032);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81777);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57932);
/* harmony import */ var _runtime_tail_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(81788);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70360);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10909);
/* harmony import */ var _settings_pytest_args_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(85678);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79202);
/* harmony import */ var _in_turn_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6236);
/* harmony import */ var _pytest_suite_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(83987);
/* harmony import */ var _run_script_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(56778);















const DETAIL_LINES = 40;
const DEADLY = ['SIGILL', 'SIGABRT', 'SIGBUS', 'SIGFPE', 'SIGKILL', 'SIGSEGV'];
/** What a step sees: what `setup` left, so that it does the same in any shard and on a retry, and its own `env`. */
function withStepEnv(sandbox, { env: own = {} }) {
    const { settings, launch, secrets, deviceIds } = sandbox;
    const isSet = (entry) => entry[1] !== null;
    const given = Object.fromEntries(Object.entries(own).filter(isSet));
    const env = Object.fromEntries(Object.entries({ ...(0,_devices_memory_js__WEBPACK_IMPORTED_MODULE_12__/* .withoutRivalFraction */ .nY)(launch.env, given), ...own }).filter(isSet));
    secrets.hide((0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .secretValues */ .VX)(settings, given));
    const accelerator = (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_3__/* .acceleratorOf */ .l)(settings.device_type);
    const narrows = accelerator?.grantVariables.some((name) => name in given);
    return { ...sandbox, launch: { ...launch, env }, deviceIds: (narrows && accelerator?.granted(env)) || deviceIds };
}
async function runStep(sandbox, step) {
    const seconds = (step.timeout_minutes ?? 0) * 60;
    const { code, output, timedOut, child } = await (0,_run_script_js__WEBPACK_IMPORTED_MODULE_11__/* .runUsersScript */ .P)(sandbox, 'A step', step.run ?? '', seconds);
    if (code === 0)
        return { outcome: 'passed' };
    // A launcher's workers would hold the device against the retry and the later steps.
    await child.kill();
    const stuck = await (0,_context_js__WEBPACK_IMPORTED_MODULE_8__/* .awaitKilled */ .sz)(sandbox, child.killed);
    if (stuck)
        throw stuck;
    const details = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .lastLines */ .w$)(output, DETAIL_LINES);
    if (timedOut)
        return { outcome: 'timeout', message: `It ran past its limit of ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(seconds)} (timeout_minutes).`, details };
    const killer = DEADLY.find((name) => node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name] === code - 128);
    const said = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .lastLine */ .fM)(output);
    const message = `${killer ? `Killed by ${killer}` : `Exit code ${code}`}${said && `: ${said}`}`;
    if (killer)
        return { outcome: 'crashed', message, details };
    // The cause may be anywhere in the output, so only all of it can be compared.
    const isWhole = output.trim() !== '' && Buffer.byteLength(output) < _runtime_tail_js__WEBPACK_IMPORTED_MODULE_13__/* .KEPT_LOG_BYTES */ ._;
    return { outcome: 'failed', message, details, identities: [isWhole ? `${code} ${step.run}\n${output}` : null] };
}
/** One supervised pytest call, with a ledger of its own. Says whether it got as far as to know its tests. */
async function runPytestStep(whole, step, at) {
    const { settings, clock, log, weigh, runtime } = whole;
    const ledger = whole.ledger.part(step.name);
    const limit = new AbortController();
    const seconds = (step.timeout_minutes ?? 0) * 60;
    const expire = () => {
        ledger.addProblem({
            code: 'session-stopped',
            message: `It ran past its limit of ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(seconds)}. Raise its timeout_minutes.`,
        });
        limit.abort('timeout');
    };
    const cancelTimer = seconds > 0 ? clock.after(seconds, expire) : undefined;
    const undo = [(0,_common_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .onAbort */ .u7)(whole.signal, () => limit.abort(whole.signal.reason)), cancelTimer];
    const liftLimit = () => {
        cancelTimer?.();
        whole.liftLimit?.();
    };
    const paths = (0,_settings_pytest_args_js__WEBPACK_IMPORTED_MODULE_14__/* .pathsOf */ .wG)(settings.pytest_args);
    const maxfail = settings.maxfail ? settings.maxfail - failuresIn(whole) : settings.maxfail;
    const sandbox = {
        ...withStepEnv(whole, step),
        ...{ ledger, signal: limit.signal, settings: { ...(0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_7__/* .settingsOfStep */ .$U)(settings, step), maxfail } },
        ...{ weights: undefined, weigh: weigh && ((id) => weigh((0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .inStep */ .qg)(id, step.name))) },
        ...{ liftLimit, within: paths.length > 0 ? paths.filter((path) => isForStep(path, step.name)) : undefined },
        step: { name: step.name, folder: `${runtime.scratch}/step-${at}` },
    };
    log.info(`Step ${step.name}`);
    await (0,_pytest_suite_js__WEBPACK_IMPORTED_MODULE_10__/* .runPytest */ .d)(sandbox).finally(() => undo.map((stop) => stop?.()));
    return ledger.collected !== null;
}
const failuresIn = ({ ledger }) => ledger.tests.filter(({ outcome, excused }) => (0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__/* .isFailure */ .N6)(outcome) && !excused).length;
const isForStep = (id, step) => id === (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutStep */ .JG)(id) || id === (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .inStep */ .qg)((0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutStep */ .JG)(id), step);
/** With `--test`, a pytest step in which none of the named tests can be need not collect. */
const isWanted = ({ only, settings }, step) => !step.run &&
    (only?.some((id) => isForStep(id, step.name) && !settings.steps?.some(({ name, run }) => run && name === id)) ?? true);
/** Commands are dealt out to the shards. Every shard has its part of each pytest step's tests. */
async function runSteps(sandbox) {
    const { settings, ledger, signal } = sandbox;
    const { steps = [], maxfail } = settings;
    const entries = steps.flatMap((step) => step.run ? { id: step.name, run: () => runStep(withStepEnv(sandbox, step), step) } : []);
    if (!(0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_7__/* .usesPytest */ .om)(settings))
        return (0,_in_turn_js__WEBPACK_IMPORTED_MODULE_9__/* .runInTurn */ .C)(sandbox, entries);
    // A later pytest step may need what a command makes, and whether that step has a test to run is not known yet.
    const reuse = steps.some((step, at) => step.run && steps.slice(at).some(({ run }) => !run))
        ? undefined
        : sandbox.reuse;
    const needed = steps.flatMap(({ name, run }, at) => run && steps.slice(at).some((step) => isWanted(sandbox, step)) ? name : []);
    const only = sandbox.only && [...sandbox.only.filter((id) => steps.some(({ name }) => name === id)), ...needed];
    const commands = new _in_turn_js__WEBPACK_IMPORTED_MODULE_9__/* .Turns */ .P({ ...sandbox, only, ledger: ledger.part(), weights: undefined, reuse }, entries);
    let hasAll = true;
    for (const [at, step] of steps.entries()) {
        if (signal.aborted || ledger.problems.some(({ status }) => status === 'infrastructure'))
            return;
        if (maxfail && failuresIn(sandbox) >= maxfail) {
            const message = `Stopped after ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(maxfail, 'failure')} (maxfail): the steps from ${step.name} on did not run.`;
            return ledger.addProblem({ code: 'maxfail', message });
        }
        const selected = commands.selected.find(({ candidate }) => candidate.id === step.name);
        if (selected)
            await commands.take(selected);
        else if (isWanted(sandbox, step))
            hasAll = (await runPytestStep(sandbox, step, at)) && hasAll;
    }
    if (!hasAll)
        return;
    const ids = (0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutCommands */ .Df)(ledger.closeParts().map((id) => ({ id })), settings);
    const absent = (0,_settings_pytest_args_js__WEBPACK_IMPORTED_MODULE_14__/* .pathsOf */ .wG)(settings.pytest_args).find((path) => !ids.some(({ id }) => (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .isNamedBy */ .$8)(id, path)));
    if (absent === undefined)
        return;
    const message = `No step has a test in ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(absent)}, which pytest_args names. Check its spelling and the steps' own pytest_args.`;
    ledger.addProblem({ code: 'no-tests', message });
}


/***/ })

};
