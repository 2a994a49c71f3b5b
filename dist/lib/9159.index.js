export const id = 9159;
export const ids = [9159];
export const modules = {

/***/ 19159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/devices/catalogue.ts + 4 modules
var catalogue = __webpack_require__(60950);
// EXTERNAL MODULE: ./src/plan/names.ts
var names = __webpack_require__(42471);
// EXTERNAL MODULE: ./src/run/device/frameworks.ts
var device_frameworks = __webpack_require__(16427);
// EXTERNAL MODULE: ./src/run/device/probe.ts
var probe = __webpack_require__(14350);
// EXTERNAL MODULE: ./src/run/sandbox/open.ts + 4 modules
var sandbox_open = __webpack_require__(77776);
// EXTERNAL MODULE: ./src/run/sandbox/scripts.ts
var scripts = __webpack_require__(75045);
// EXTERNAL MODULE: ./src/run/sandbox/with-sandbox.ts
var with_sandbox = __webpack_require__(85535);
// EXTERNAL MODULE: ./src/secrets/redactor.ts + 2 modules
var secrets_redactor = __webpack_require__(99125);
// EXTERNAL MODULE: ./src/secrets/secrets.ts
var secrets_secrets = __webpack_require__(70360);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 3 modules
var settings_catalogue = __webpack_require__(99338);
// EXTERNAL MODULE: ./src/settings/declaration.ts + 2 modules
var declaration = __webpack_require__(67605);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var settings_flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/cli/table.ts
var cli_table = __webpack_require__(82170);
// EXTERNAL MODULE: ./src/cli/terminal.ts + 2 modules
var cli_terminal = __webpack_require__(26839);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
;// CONCATENATED MODULE: ./src/cli/doctor/examination.ts



/** What `doctor` has found so far. */
class Examination {
    checks = [];
    probes = [];
    get isFit() {
        return this.checks.every(({ status }) => status !== 'problem');
    }
    note(check, status, message) {
        this.checks.push({ check, status, message });
    }
    /** Gives undefined where `look` throws, which is then the check's problem. */
    async attempt(check, look) {
        try {
            return await look();
        }
        catch (error) {
            this.note(check, 'problem', (0,errors/* explain */.WE)(error).message);
            return undefined;
        }
    }
    /** The sandbox's way of running a probe, which also keeps what that printed. */
    askerIn(sandbox) {
        const ask = (0,probe/* askerIn */.Es)(sandbox);
        return async (command, env) => {
            const answer = await ask(command, env);
            this.keep(sandbox, command.map(shlex/* quote */.hD).join(' '), answer.code, answer.output);
            return answer;
        };
    }
    keep({ image }, command, exit_code, output) {
        this.probes.push({ where: image ?? 'host', command, exit_code, output });
    }
}

// EXTERNAL MODULE: ./src/results/describe.ts
var describe = __webpack_require__(4105);
// EXTERNAL MODULE: ./src/runtime/container/engine.ts
var container_engine = __webpack_require__(11560);
;// CONCATENATED MODULE: ./src/cli/doctor/machine.ts
/** The checks of `doctor` that need no framework. Each runs on the host, or in a flavor's container. */





const KIB_IN_GIB = 2 ** 20;
const LEAST_GIB = { sharedMemory: 1, disk: 1, roomyDisk: 10 };
const FIXES = {
    cuda: "Install or reload NVIDIA's driver until nvidia-smi lists every GPU. A container also needs NVIDIA's container toolkit.",
    rocm: 'Load the amdgpu driver, and add this user to the groups that own /dev/kfd and /dev/dri.',
    tpu: "Use a TPU VM's own image, which has the driver. A container needs --privileged.",
};
// What a machine that has no such device says.
const ABSENT = /nvidia-smi was not found|rocminfo was not found|no TPU chip/;
const PCI = 'for d in /sys/bus/pci/devices/*; do echo $(cat "$d/vendor" "$d/class"); done 2>/dev/null';
const GPU_ON_THE_BUS = { cuda: /^0x10de 0x03/m, rocm: /^0x1002 0x(0380|1200)/m, tpu: /(?!)/ };
const gib = (kib) => `${Number((kib / KIB_IN_GIB).toFixed(kib < KIB_IN_GIB ? 2 : 0))} GiB`;
async function checkEngine(found, { env, clock, cancelled, settings }, isNeeded) {
    try {
        const engine = await (0,container_engine/* findEngine */.GO)(settings.runtime === 'host' ? 'auto' : settings.runtime, env, clock, cancelled);
        const { stdout } = await engine.call(['--version']);
        found.note('engine', 'ok', (0,wording/* firstLine */.TM)(stdout) || engine.name);
    }
    catch (error) {
        found.note('engine', isNeeded ? 'problem' : 'warning', (0,errors/* messageOf */.bD)(error));
    }
}
function checkGrant(found, accelerator, env, count) {
    const set = accelerator.grantVariables.filter((name) => name.includes('VISIBLE') && name in env);
    const grant = set.map((name) => `${name}="${env[name]}"`).join(' and ');
    const listed = accelerator.granted(env)?.length;
    if (listed === undefined)
        found.note('grant', 'ok', 'No variable limits the visible devices, so a job gets them all.');
    else if (listed === count && count > 0)
        found.note('grant', 'ok', `${grant} gives a job ${(0,wording/* counted */.hS)(count, 'device')}.`);
    else
        found.note('grant', 'problem', `${grant} lists ${listed}, but gives ${(0,wording/* counted */.hS)(count, 'device')}. List only devices that exist, or unset it.`);
}
/** Says whether the vendor is there at all. `needed` is 0 where it need not be. */
async function checkVendor(found, sandbox, accelerator, needed) {
    const [ask, { env }, { platform }] = [found.askerIn(sandbox), sandbox.launch, accelerator];
    const seen = await accelerator.probe(ask, env);
    if ('fault' in seen) {
        const isAbsent = needed === 0 &&
            ABSENT.test(seen.fault) &&
            !GPU_ON_THE_BUS[platform].test((await (0,probe/* askerIn */.Es)(sandbox)(['sh', '-c', PCI])).output);
        if (!isAbsent)
            found.note('driver', 'problem', `${seen.fault.replace(/\.$/, '')}. ${FIXES[platform]}`);
        return !isAbsent;
    }
    const { devices, driver = 'of an unknown version' } = seen;
    found.note('driver', 'ok', `${platform} driver ${driver}`);
    const report = {
        type: platform,
        count: devices.length,
        names: devices.map(({ name }) => name),
        driver: null,
        frameworks: [],
    };
    if (devices.length >= Math.max(1, needed))
        found.note('devices', 'ok', (0,describe/* describeDevice */.E)(report));
    else
        found.note('devices', 'problem', `It has ${(0,wording/* counted */.hS)(devices.length, 'device')}, and needs ${Math.max(1, needed)}. Check the variables that limit the visible devices, or use a larger runner.`);
    checkGrant(found, accelerator, env, devices.length);
    for (const use of (await accelerator.memory?.(ask, devices.map(({ id }) => id), env)) ?? []) {
        if ((0,probe/* isCrowded */.lB)(use))
            found.note('memory', 'problem', `${(0,probe/* describeUse */.pt)(use)}. End the process that holds it, or hide this device from the runner.`);
        else
            found.note('memory', 'ok', `${use.device} has ${use.totalMiB - use.usedMiB} MiB of its ${use.totalMiB} MiB free.`);
    }
    return true;
}
async function checkSpace(found, sandbox) {
    const ask = found.askerIn(sandbox);
    const freeIn = async (folder) => Number(/ (\d+) +\d+% /.exec((await ask(['df', '-Pk', folder])).output)?.[1]);
    const shared = await freeIn('/dev/shm');
    const fix = sandbox.image
        ? 'Add --shm-size 2g to container_resource_option.'
        : 'Mount a larger tmpfs there. In Kubernetes, use an emptyDir with medium: Memory.';
    if (shared >= LEAST_GIB.sharedMemory * KIB_IN_GIB)
        found.note('shared memory', 'ok', `/dev/shm has ${gib(shared)} free.`);
    else
        found.note('shared memory', 'warning', `/dev/shm has ${Number.isNaN(shared) ? 'an unknown amount' : `only ${gib(shared)}`} free, and NCCL and data loaders need more. ${fix}`);
    for (const folder of new Set([sandbox.workspace, sandbox.launch.env.TMPDIR || '/tmp'])) {
        const free = await freeIn(folder);
        if (Number.isNaN(free))
            found.note('disk', 'warning', `The free space of ${folder} could not be measured. Check that it exists, and that df is installed.`);
        else if (free >= LEAST_GIB.roomyDisk * KIB_IN_GIB)
            found.note('disk', 'ok', `${folder} has ${gib(free)} free.`);
        else
            found.note('disk', free < LEAST_GIB.disk * KIB_IN_GIB ? 'problem' : 'warning', `${folder} has only ${gib(free)} free. Remove old images, caches or checkouts.`);
    }
}

;// CONCATENATED MODULE: ./src/cli/doctor/doctor.ts


















const VENDORS = ['cuda', 'rocm', 'tpu'];
// A report is meant to be passed on, and a probe may print whatever it finds.
const LOOKS_SECRET = /TOKEN|SECRET|PASSW|CREDENTIAL|_KEY$/i;
async function examineFrameworks(found, sandbox) {
    const { frameworks, device_type } = sandbox.settings;
    const answers = [];
    for (const name of frameworks ?? declaration/* FRAMEWORKS */.i) {
        const answer = await (0,device_frameworks.askFramework)(sandbox, name);
        found.keep(sandbox, `the check of ${name}`, null, JSON.stringify(answer));
        if (frameworks || answer.installed)
            answers.push(answer);
    }
    if (answers.length === 0 && !(0,catalogue/* isCpu */.b)(device_type))
        found.note('frameworks', 'warning', 'None is installed or listed, so nothing has computed on the device. Check install and python.');
    for (const answer of answers) {
        const { name, version, count } = answer;
        // Without a list, a job needs only one that works.
        const isSpare = !frameworks && answers.some((other) => (0,device_frameworks.isWorking)(sandbox, other));
        if ((0,device_frameworks.isWorking)(sandbox, answer))
            found.note(name, 'ok', `${name} ${version} sees ${(0,wording/* counted */.hS)(count, `${device_type} device`)}, and computes.`);
        else
            found.note(name, isSpare ? 'warning' : 'problem', (0,device_frameworks.blind)(sandbox, [answer]).message);
    }
}
async function examineFlavor(found, sandbox) {
    const { device_type, device_count = 1, ranks, devices_per_process = ranks } = sandbox.settings;
    const [accelerator, mode, unchecked] = [
        (0,catalogue/* acceleratorOf */.l)(device_type),
        (0,probe/* checkMode */.es)(sandbox.settings),
        (0,probe/* uncheckedDevice */.XZ)(sandbox.settings),
    ];
    if (sandbox.image)
        found.note('container', 'ok', `${sandbox.image} starts.`);
    if (unchecked)
        found.note('devices', 'warning', unchecked);
    const needed = Math.max(device_count, typeof devices_per_process === 'number' ? devices_per_process : 1);
    if (accelerator && mode !== 'command')
        await found.attempt('driver', () => checkVendor(found, sandbox, accelerator, needed));
    if (mode === 'command' && (await found.attempt('device_check', () => (0,probe/* probeDevice */.fe)(sandbox))))
        found.note('device_check', 'ok', 'Your command passes.');
    await checkSpace(found, sandbox);
    // An install takes minutes, and would show nothing more.
    if (!found.isFit)
        return found.note('frameworks', 'warning', 'They were not tried. Fix the problems above first.');
    await found.attempt('frameworks', async () => {
        await (0,scripts/* prepare */.i)(sandbox);
        const { ids } = await (0,probe/* probeDevice */.fe)(sandbox);
        await examineFrameworks(found, { ...sandbox, deviceIds: ids });
    });
}
async function examineHost(found, sandbox) {
    await checkEngine(found, sandbox, false);
    let hasAny = false;
    for (const accelerator of VENDORS.flatMap((name) => (0,catalogue/* acceleratorOf */.l)(name) ?? []))
        hasAny = ((await found.attempt('driver', () => checkVendor(found, sandbox, accelerator, 0))) ?? true) || hasAny;
    if (!hasAny)
        found.note('devices', 'warning', 'No NVIDIA GPU, AMD GPU or TPU was found, so this runner is fit only for the CPU. If it has one, install its driver.');
    await checkSpace(found, sandbox);
}
/** Says whether the runner is fit. */
async function doctor(name, inputs, terminal) {
    const { workspace, print } = terminal;
    const layer = (0,values/* readInputLayer */.Ev)(inputs);
    const bare = {
        name: 'host',
        device: 'cpu',
        suite: 'host',
        layers: { defaults: {}, device: {}, suite: {}, entry: {} },
    };
    const flavor = (0,settings_flavor/* resolveFlavor */.l3)(name ? (0,names/* oneFlavor */.TI)([name], (0,settings_catalogue.loadCatalogue)(workspace, inputs.config).flavors) : bare, layer);
    const [found, caller, redactor] = [new Examination(), (0,cli_terminal/* callerOf */.$U)(terminal), new secrets_redactor/* Redactor */.p()];
    const secrets = [
        ...flavor.settings.secrets,
        ...Object.keys({ ...caller.env, ...flavor.settings.env }).filter((one) => LOOKS_SECRET.test(one)),
    ];
    const hide = (...envs) => {
        for (const value of (0,secrets_secrets/* secretValues */.VX)({ secrets }, ...envs))
            redactor.add(value);
    };
    hide(caller.env, flavor.settings.env);
    if (!name)
        await (0,with_sandbox/* withSandbox */.i)({ ...flavor, settings: { ...flavor.settings, runtime: 'host' } }, caller, (sandbox) => examineHost(found, sandbox));
    else {
        if ((0,sandbox_open/* usesEngine */.$A)(flavor.settings, false))
            await checkEngine(found, { ...caller, settings: flavor.settings }, true);
        if (found.isFit)
            await found.attempt('container', () => (0,with_sandbox/* withSandbox */.i)(flavor, caller, (sandbox) => examineFlavor(found, sandbox).finally(() => hide(sandbox.launch.env))));
    }
    const checks = found.checks.map((one) => ({ ...one, message: redactor.text(one.message) }));
    const probes = found.probes.map((one) => ({ ...one, output: redactor.text(one.output) }));
    const verdict = `This runner is ${found.isFit ? 'fit' : 'not fit'}${name ? ` for ${flavor.name}` : ''}.`;
    const table = (0,cli_table/* columns */.Y)(checks.map(({ status, check, message }) => [status, check, message]));
    print({ version: 1, fit: found.isFit, flavor: name ? flavor.name : null, checks, probes }, `${table}\n\n${verdict}`);
    return found.isFit;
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

/***/ 4105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ describeDevice),
/* harmony export */   O: () => (/* binding */ HEADLINES)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);

/** Each follows a shard's name. */
const HEADLINES = {
    passed: 'passed',
    failed: 'failed',
    setup: 'failed in setup',
    infrastructure: 'hit an infrastructure failure',
    timeout: 'timed out',
    cancelled: 'was cancelled',
    unfinished: 'did not finish',
};
function describeDevice({ type, count, names, driver, frameworks }) {
    const kinds = [...new Set(names)].map((name) => `${names.filter((other) => other === name).length} x ${name}`);
    return [
        kinds.join(', ') || (count === null ? type : `${count} x ${type}`),
        ...(driver ? [`driver ${driver}`] : []),
        ...frameworks.map(({ name, version, count }) => `${name} ${version} sees ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, 'device')}`),
    ].join('; ');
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

/***/ 85535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ withSandbox)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_excuses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42429);
/* harmony import */ var _runtime_lease_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57834);
/* harmony import */ var _new_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53914);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77776);





/** Opens a flavor's sandbox to look around in it. No device is checked, no script is run, and no result is kept. */
async function withSandbox(flavor, caller, look, isScheduledRun = false) {
    let lease;
    const remember = (latest) => {
        lease = latest;
    };
    const job = (0,_new_job_js__WEBPACK_IMPORTED_MODULE_3__/* .newJob */ .i)({ flavor, shards: 1, isScheduledRun, excuses: _plan_excuses_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_EXCUSES */ .Bf }, { ...caller, remember }, null);
    const nowhere = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(caller.temp, 'none');
    try {
        const sandbox = await (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .openSandbox */ .Ep)({ ...job, results: { path: nowhere, files: nowhere } });
        return await look(sandbox);
    }
    finally {
        if (lease)
            await (0,_runtime_lease_js__WEBPACK_IMPORTED_MODULE_2__/* .release */ ._)(lease, caller);
    }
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


/***/ })

};
