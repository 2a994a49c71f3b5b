export const id = 2803;
export const ids = [2803];
export const modules = {

/***/ 71964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ asset),
/* harmony export */   n: () => (/* binding */ packageFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);



// `src`, or in the bundle `dist`.
const root = () => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)));
/** The text of a Python or shell file that ships with us. The bundle keeps each at its path below `src`. */
function asset(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root(), path), 'utf8');
}
/** The path of a file that a package has under its own name. ncc can't bundle WebAssembly or its loader, so `dist` has copies. */
function packageFile(name, extension) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(root()) === 'src' ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)('..', 'node_modules', name) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)('lib', name);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root(), folder, `${name}.${extension}`);
}


/***/ }),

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

/***/ 16427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   askFramework: () => (/* binding */ askFramework),
/* harmony export */   blind: () => (/* binding */ blind),
/* harmony export */   checkFrameworks: () => (/* binding */ checkFrameworks),
/* harmony export */   isWorking: () => (/* binding */ isWorking)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _common_assets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71964);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67333);
/* harmony import */ var _devices_catalogue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60950);
/* harmony import */ var _devices_poison_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48375);
/* harmony import */ var _runtime_finish_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72505);
/* harmony import */ var _runtime_report_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(36920);
/* harmony import */ var _settings_declaration_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67605);
/* harmony import */ var _suites_context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79202);
/* harmony import */ var _sandbox_environment_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(11980);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14350);












// A cold import from a network disk can take minutes.
const ANSWER_SECONDS = 300;
const OLD_DRIVER = /driver on your system is too old|driver version is insufficient|InsufficientDriver|INSUFFICIENT_DRIVER/i;
const neededBy = ({ device_type, device_count = 1 }) => (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .isCpu */ .b)(device_type) ? 1 : device_count;
const isWorking = ({ settings }, { count, isStuck }) => count >= neededBy(settings) && !isStuck;
/** In a process of its own, which has ended before the tests start: it would hold a TPU's lock. */
async function askFramework(sandbox, name) {
    const { settings, runtime, launch, clock, signal, deviceIds } = sandbox;
    const { device_type, processes, ranks, devices_per_process } = settings;
    const platform = (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .acceleratorOf */ .l)(device_type)?.platform ?? ((0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .isCpu */ .b)(device_type) ? 'cpu' : 'other');
    const usesAll = processes === 'auto' || ranks !== undefined || typeof devices_per_process === 'number';
    const used = Math.max(neededBy(settings), usesAll ? (deviceIds?.length ?? 0) : 0);
    const command = [...(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(settings.python), '-c', (0,_common_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .asset */ .L)('devices/frameworks.py'), name, platform, String(used)];
    const given = name === 'jax' ? (0,_sandbox_environment_js__WEBPACK_IMPORTED_MODULE_9__/* .withJaxPlatforms */ .Qf)(launch.env, device_type) : launch.env;
    const env = { ...given, XLA_PYTHON_CLIENT_PREALLOCATE: 'false', TF_FORCE_GPU_ALLOW_GROWTH: 'true' };
    const result = await (0,_runtime_finish_js__WEBPACK_IMPORTED_MODULE_6__/* .finish */ .O)(runtime.start(command, { ...launch, env }), { clock, signal, seconds: ANSWER_SECONDS });
    signal.throwIfAborted();
    if (result.timedOut)
        throw (0,_probe_js__WEBPACK_IMPORTED_MODULE_10__/* .brokenRunner */ .Wf)(sandbox, `${name} hung for ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(ANSWER_SECONDS)} while looking for the device`, result.stderr);
    const { code, stdout, stderr } = result;
    const exit = [`exit code ${code}`, (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .lastLine */ .fM)(stderr)].filter(Boolean).join(': ');
    const blank = { name, stderr, installed: false, version: 'unknown', count: 0 };
    const told = (0,_runtime_report_js__WEBPACK_IMPORTED_MODULE_11__/* .reportIn */ .k)(stdout);
    // An engine's client that loses its connection exits with 0.
    if (code === 0 && !told.isWhole && runtime.containerId)
        throw (0,_suites_context_js__WEBPACK_IMPORTED_MODULE_8__/* .brokenDuringJob */ .kt)(sandbox, `the connection to ${name}'s check was lost`);
    if (told.installed !== undefined)
        return { ...blank, error: code === 0 ? undefined : exit, ...told };
    // With no Python there is no framework. Work that needs one says so itself.
    if (code === 127 && !settings.frameworks)
        return blank;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('missing-tool', `${settings.python} could not be started to look for ${name} (${exit}). Check python and setup.`, {
        details: stderr,
    });
}
function cure({ settings, launch }, answers) {
    const isJaxOnCpu = /^cpu\b/.test(launch.env.JAX_PLATFORMS ?? '') && !(0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .isCpu */ .b)(settings.device_type);
    if (isJaxOnCpu && answers.some(({ name, installed }) => name === 'jax' && installed))
        return `JAX_PLATFORMS is ${launch.env.JAX_PLATFORMS}: remove it from env, the runner or the image.`;
    if (answers.some(({ isStuck }) => isStuck))
        return "Install a build that supports this device's architecture and driver.";
    if (answers.some(({ count }) => count > 0))
        return 'Check for a variable such as CUDA_VISIBLE_DEVICES that hides the others, or lower device_count.';
    if (answers.every(({ installed }) => !installed))
        return 'Add it to the image or to install, or change frameworks.';
    return `Install a build for ${settings.device_type}, not a CPU-only one, or change frameworks.`;
}
/** The error for frameworks that don't work. */
function blind(sandbox, answers) {
    const { device_type } = sandbox.settings;
    const needed = neededBy(sandbox.settings);
    const told = answers.map(({ name, installed, version, count, error, isStuck }) => {
        if (!installed)
            return `${name} is not installed`;
        const seen = count === 0 ? `no ${device_type} device` : `${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(count, `${device_type} device`)} of ${needed}`;
        const framework = version === 'unknown' ? name : `${name} ${version}`;
        const what = isStuck ? `sees the ${device_type} device, but can't compute on it` : `sees ${seen}`;
        return `${framework} ${what}${error ? ` (${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .shortened */ .vI)((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(error), 300)})` : ''}`;
    });
    const details = answers.flatMap(({ error, stderr }) => [error, stderr.trim()].filter(Boolean)).join('\n') || undefined;
    if (OLD_DRIVER.test(details ?? '')) {
        const advice = "The runner's driver is too old for this build. Install a newer driver, or a build for an older CUDA.";
        return new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('framework-sees-no-device', `${told.join('; ')}. ${advice}`, { details });
    }
    // The build is right, but the device is taken, full or broken.
    if (['unavailable', 'full'].includes((0,_devices_poison_js__WEBPACK_IMPORTED_MODULE_5__/* .troubleIn */ .H)(details ?? '') ?? ''))
        return (0,_probe_js__WEBPACK_IMPORTED_MODULE_10__/* .brokenRunner */ .Wf)(sandbox, told.join('; '), details);
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('framework-sees-no-device', `${told.join('; ')}. ${cure(sandbox, answers)}`, { details });
}
/** The second half of the device check: the tests' own Python must see the device. */
async function checkFrameworks(sandbox) {
    const { device_type, frameworks } = sandbox.settings;
    const accelerator = (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .acceleratorOf */ .l)(device_type);
    if ((0,_probe_js__WEBPACK_IMPORTED_MODULE_10__/* .checkMode */ .es)(sandbox.settings) === 'off' || (!accelerator && !frameworks))
        return [];
    const answers = [];
    for (const name of frameworks ?? _settings_declaration_js__WEBPACK_IMPORTED_MODULE_7__/* .FRAMEWORKS */ .i) {
        const answer = await askFramework(sandbox, name);
        if (frameworks || answer.installed)
            answers.push(answer);
        if (!frameworks && isWorking(sandbox, answer))
            break;
    }
    const failing = answers.filter((answer) => !isWorking(sandbox, answer));
    if (failing.length > 0 && (frameworks || failing.length === answers.length))
        throw blind(sandbox, failing);
    // Another framework's success says nothing for a device that one of them found taken.
    const error = failing.length > 0 ? blind(sandbox, failing) : undefined;
    if (error?.cause.code === 'device-check-failed' && failing.some(({ isStuck }) => isStuck))
        throw error;
    if (answers.some((answer) => answer.name === 'jax' && isWorking(sandbox, answer)))
        sandbox.launch = { ...sandbox.launch, env: (0,_sandbox_environment_js__WEBPACK_IMPORTED_MODULE_9__/* .withJaxPlatforms */ .Qf)(sandbox.launch.env, device_type) };
    return answers.map(({ name, version, count }) => ({ name, version, count }));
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

/***/ 62449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sd: () => (/* binding */ idsIn),
/* harmony export */   e0: () => (/* binding */ DYING_SECONDS),
/* harmony export */   r1: () => (/* binding */ awaitDeath)
/* harmony export */ });
/* harmony import */ var _common_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39987);
/* harmony import */ var _finish_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72505);
/** A killed process keeps its device until the driver has freed its memory, which can take most of a minute. */


const DYING_SECONDS = 120;
const idsIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
/** A zombie has let go of everything, once its last thread has ended. */
function isAlive(stat) {
    const fields = stat.slice(stat.lastIndexOf(') ') + 2).split(' ');
    return fields.length > 17 && !(/[ZX]/.test(fields[0] ?? '') && Number(fields[17]) <= 1);
}
/** Waits for these processes to be gone, or for the signal. False if one outlasts the wait. */
async function awaitDeath(runtime, pids, clock, signal) {
    const deadline = clock.now() + DYING_SECONDS;
    const launch = { cwd: '/', env: { ...runtime.environment, PATH: `/usr/bin:/bin:${runtime.environment.PATH}` } };
    for (let pause = 0.05; pids.length > 0 && !signal.aborted; pause = Math.min(1, pause * 2)) {
        const { stdout } = await (0,_finish_js__WEBPACK_IMPORTED_MODULE_1__/* .finish */ .O)(runtime.start(['cat', ...pids.map((pid) => `/proc/${pid}/stat`)], launch), {
            clock,
            signal,
            seconds: 30,
        });
        if (!stdout.split('\n').some(isAlive))
            break;
        if (clock.now() > deadline)
            return false;
        await (0,_common_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .sleep */ .yy)(clock, pause, signal);
    }
    return true;
}


/***/ }),

/***/ 72505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ finish)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39987);
/* harmony import */ var _tail_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81788);




const KEPT_BYTES = 4 * 1024 * 1024;
const KILL_WAIT_SECONDS = 2;
/** Waits for a child's end. At the limit or the signal, kills its tree. */
async function finish(child, watch) {
    const { clock, seconds, signal, input } = watch;
    const keep = async (stream, tail, show) => {
        for await (const chunk of show?.(stream) ?? stream)
            tail.add(chunk);
    };
    const out = new _tail_js__WEBPACK_IMPORTED_MODULE_3__/* .Tail */ .P(watch.showStdout ? _tail_js__WEBPACK_IMPORTED_MODULE_3__/* .KEPT_LOG_BYTES */ ._ : KEPT_BYTES);
    const err = new _tail_js__WEBPACK_IMPORTED_MODULE_3__/* .Tail */ .P();
    if (input instanceof node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable)
        input.pipe(child.stdin);
    else
        child.stdin.end(input);
    const ended = Promise.all([
        child.exited,
        keep(child.stdout, out, watch.showStdout),
        keep(child.stderr, err, watch.showStderr),
    ]);
    let timedOut = false;
    let killing;
    const undo = [];
    const abandoned = new Promise((resolve) => {
        const kill = () => {
            killing ??= child.kill();
            undo.push(clock.after(KILL_WAIT_SECONDS, () => resolve([137])));
        };
        const expire = () => {
            timedOut = true;
            kill();
        };
        undo.push((0,_common_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .onAbort */ .u7)(signal, kill));
        if (seconds)
            undo.push(clock.after(seconds, expire));
    });
    const [code] = await Promise.race([ended, abandoned]);
    for (const step of undo)
        step();
    await killing;
    const [stdout, stderr] = [out.text, err.text];
    const output = (0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)([stdout, stderr].filter(Boolean).join('\n'));
    // A killed process has not succeeded, whatever its shell returned.
    return { code: killing && code === 0 ? 137 : code, stdout, stderr, output, timedOut };
}


/***/ }),

/***/ 39970:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ underLimits),
/* harmony export */   Z: () => (/* binding */ limitsBetween)
/* harmony export */ });
/** The commands that turn one output of `umask; ulimit -Ha; ulimit -Sa` into the other. */
function limitsBetween(before, after) {
    const [[oldMask, ...old], [mask, ...lines]] = [before.trim().split('\n'), after.trim().split('\n')];
    const half = lines.length / 2;
    const commands = lines.slice(0, half).flatMap((hard, at) => {
        const soft = lines[at + half] ?? '';
        const [, flag, most] = /[ (](-\w)\) +(\w+)$/.exec(hard) ?? [];
        if (!flag || (hard === old[at] && soft === old[at + half]))
            return [];
        // Both at once first, since a hard limit can't go below the soft one that is there.
        return `ulimit ${flag} ${most}; ulimit -S ${flag} ${soft.split(' ').at(-1)};`;
    });
    return [...(mask === oldMask ? [] : [`umask ${mask};`]), ...commands].join(' ');
}
/** With -p, bash reads no BASH_ENV. */
function underLimits(command, { limits }) {
    return limits ? ['bash', '--noprofile', '--norc', '-p', '-c', `${limits} exec "$@"`, 'bash', ...command] : command;
}


/***/ }),

/***/ 77858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ newJobId),
/* harmony export */   M: () => (/* binding */ MARK)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** Every process that we start inherits a mark, `<job>.<number>.`, by which its tree is found again. */
const MARK = 'ACCEL_TEST_PROCESS';
function newJobId() {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex');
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

/***/ 81788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Tail),
/* harmony export */   _: () => (/* binding */ KEPT_LOG_BYTES)
/* harmony export */ });
const KEPT_LOG_BYTES = 16 * 1024;
/** The end of a stream of any length. */
class Tail {
    #most;
    #chunks = [];
    #size = 0;
    constructor(most = KEPT_LOG_BYTES) {
        this.#most = most;
    }
    add(chunk) {
        this.#chunks.push(chunk);
        this.#size += chunk.length;
        while (this.#size - (this.#chunks[0]?.length ?? 0) >= this.#most)
            this.#size -= this.#chunks.shift()?.length ?? 0;
    }
    get text() {
        return Buffer.concat(this.#chunks).subarray(-this.#most).toString();
    }
}


/***/ })

};
