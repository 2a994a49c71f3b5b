export const id = 56;
export const ids = [56];
export const modules = {

/***/ 950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ acceleratorOf),
  b: () => (/* binding */ isCpu)
});

// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
;// CONCATENATED MODULE: ./src/devices/vendor.ts

function entries(list) {
    return list
        .split(',')
        .map((entry) => entry.trim())
        .filter(Boolean);
}
/** Reads a list of indices and UUIDs as the drivers do: the first entry that names no further device ends it. */
function vendor_select(devices, list) {
    const found = [];
    for (const entry of list) {
        const isUuid = /^(GPU|MIG)-/.test(entry);
        const [device, another] = devices.filter(({ index, uuid }) => isUuid ? uuid?.toLowerCase().startsWith(entry.toLowerCase()) : /^\d+$/.test(entry) && index === Number(entry));
        if (!device || another || found.some((earlier) => earlier.device === device))
            break;
        found.push({ entry, device });
    }
    return found;
}
function exitFault(program, code, output) {
    return { fault: [`${program} exited with ${code}`, (0,wording/* firstLine */.TM)(output)].filter(Boolean).join(': ') };
}

;// CONCATENATED MODULE: ./src/devices/amd.ts


// For images without rocminfo. Unlike rocm-smi and amd-smi, this is always there, and is what ROCm itself reads.
// The kernel refuses to describe a GPU that the container was not given.
const SURVEY = `[ -r /dev/kfd ] && [ -w /dev/kfd ] || { echo "/dev/kfd can't be opened"; exit 1; }
echo "driver $(cat /sys/module/amdgpu/version 2>/dev/null)"
for f in /dev/dri/renderD*; do [ -r "$f" ] && [ -w "$f" ] && echo "file $f"; done
for node in /sys/class/kfd/kfd/topology/nodes/*; do echo "node \${node##*/}"; cat "$node/properties" 2>/dev/null; done
exit 0`;
const numbered = (gpus) => gpus.map((gpu, index) => ({ ...gpu, index }));
function rocrList(env) {
    return env.ROCR_VISIBLE_DEVICES === undefined ? undefined : entries(env.ROCR_VISIBLE_DEVICES);
}
/** HIP's list picks from what ROCr's leaves, and hides nothing when empty. */
function hipList(env) {
    const list = env.HIP_VISIBLE_DEVICES || env.CUDA_VISIBLE_DEVICES;
    return list ? entries(list) : undefined;
}
function granted(env) {
    const [rocr, hip] = [rocrList(env), hipList(env)];
    if (!rocr || !hip)
        return rocr ?? hip;
    return hip.flatMap((entry) => (entry.startsWith('GPU-') ? entry : (rocr[Number(entry)] ?? [])));
}
function throughHip(left, env, driver) {
    const hip = hipList(env);
    const gpus = hip ? vendor_select(numbered(left), hip).map(({ device }) => device) : left;
    return { devices: gpus.map(({ id, name }) => ({ id, name })), driver };
}
/** rocminfo lists only what ROCr's list leaves, in that list's order. */
function fromRocminfo(output, env) {
    const rocr = rocrList(env);
    const agents = output.split(/^Agent \d+/m).filter((agent) => /Device Type:\s+GPU/.test(agent));
    const left = agents.slice(0, rocr?.length).map((agent, index) => {
        const field = (label) => new RegExp(`^  ${label}: *(\\S.*)`, 'm').exec(agent)?.[1]?.trim();
        const name = field('Marketing Name') ?? field('Name') ?? 'AMD GPU';
        return { id: rocr?.[index] ?? String(index), name, uuid: field('Uuid') };
    });
    return throughHip(left, env, /ROCk module version (\S+)/.exec(output)?.[1]);
}
/** 90010 is gfx90a. */
function architecture(version) {
    if (version === 0)
        return 'AMD GPU';
    const hex = (part) => (Math.floor(part) % 100).toString(16);
    return `AMD gfx${Math.floor(version / 10_000)}${hex(version / 100)}${hex(version)}`;
}
function fromKernel(output, env) {
    const nodes = output.split(/^node /m).slice(1);
    const gpus = nodes
        .sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10))
        .flatMap((node) => {
        const value = (key) => new RegExp(`^${key} (\\d+)`, 'm').exec(node)?.[1] ?? '0';
        // A node with no SIMD units is a CPU.
        if (value('simd_count') === '0' || !output.includes(`/renderD${value('drm_render_minor')}\n`))
            return [];
        const uuid = `GPU-${BigInt(value('unique_id')).toString(16).padStart(16, '0')}`;
        return { name: architecture(Number(value('gfx_target_version'))), uuid };
    });
    const list = rocrList(env) ?? gpus.map((_, index) => String(index));
    const left = vendor_select(numbered(gpus), list).map(({ entry, device }) => ({ ...device, id: entry }));
    return throughHip(left, env, /^driver (\S+)/m.exec(output)?.[1]);
}
async function probe(ask, env) {
    const { code, output } = await ask(['rocminfo']);
    if (code === 0)
        return fromRocminfo(output, env);
    const cause = /^.*(NOT loaded|Unable to open|HSA_STATUS_ERROR).*$/m.exec(output)?.[0];
    if (code !== 127)
        return exitFault('rocminfo', code, cause ?? output);
    const kernel = await ask(['sh', '-c', SURVEY]);
    if (kernel.code !== 0)
        return { fault: `rocminfo was not found, and ${(0,wording/* firstLine */.TM)(kernel.output)}` };
    return fromKernel(kernel.output, env);
}
const amd = {
    platform: 'rocm',
    containerOptions: '--device=/dev/kfd --device=/dev/dri --group-add video --security-opt seccomp=unconfined --shm-size 2g',
    grantVariables: ['ROCR_VISIBLE_DEVICES', 'HIP_VISIBLE_DEVICES', 'CUDA_VISIBLE_DEVICES'],
    isShareable: true,
    probe,
    granted,
    pin(ids) {
        const all = ids.map((_, index) => index).join(',');
        // HIP reads CUDA's variable too, and an inherited value would index past the pinned devices.
        return { ROCR_VISIBLE_DEVICES: ids.join(','), HIP_VISIBLE_DEVICES: all, CUDA_VISIBLE_DEVICES: all };
    },
};

;// CONCATENATED MODULE: ./src/devices/nvidia.ts

// A corrupt infoROM leaves the GPU usable.
const USABLE_EXITS = [0, 14];
const SICK = /ERR!|Unknown Error|GPU is lost|requires reset|Unable to determine the device handle/i;
function nvidia_granted(env) {
    return env.CUDA_VISIBLE_DEVICES === undefined ? undefined : entries(env.CUDA_VISIBLE_DEVICES);
}
function parseGpus(output) {
    const rows = output.matchAll(/^(\d+), *([^,\r\n]+), *([^\r\n]+), *([^,\r\n]+)/gm);
    return [...rows].map(([, index, uuid = '', name = '', driver = '']) => ({
        index: Number(index),
        uuid: uuid.startsWith('GPU-') ? uuid : undefined,
        name: name.trim(),
        driver: driver.trim(),
    }));
}
/** A GPU's MIG slices, which `nvidia-smi -L` lists below it. */
function slicesOf({ index, name }, listing) {
    const section = listing.split(/^(?=GPU \d+:)/m).find((part) => part.startsWith(`GPU ${index}:`)) ?? '';
    const rows = section.matchAll(/(MIG \S+).*\(UUID: (MIG-[^)]+)\)/g);
    return [...rows].map(([, profile, uuid]) => ({ uuid, name: `${name} ${profile}` }));
}
async function nvidia_probe(ask, env) {
    const query = '--query-gpu=index,uuid,name,driver_version';
    const { code, output } = await ask(['nvidia-smi', query, '--format=csv,noheader']);
    if (code === 127)
        return { fault: 'nvidia-smi was not found, so there is no NVIDIA driver or the container has no --gpus' };
    const sick = output.split('\n').find((line) => SICK.test(line));
    if (sick)
        return { fault: `nvidia-smi says: ${sick.trim()}` };
    if (!USABLE_EXITS.includes(code))
        return exitFault('nvidia-smi', code, output);
    const gpus = parseGpus(output);
    const driver = gpus[0]?.driver;
    const grant = nvidia_granted(env);
    const mayBeSliced = grant?.some((entry) => entry.startsWith('MIG-')) ?? true;
    const listing = mayBeSliced ? (await ask(['nvidia-smi', '-L'])).output : '';
    if (grant) {
        const all = gpus.flatMap((gpu) => [gpu, ...slicesOf(gpu, listing)]);
        return { devices: vendor_select(all, grant).map(({ entry, device }) => ({ id: entry, name: device.name })), driver };
    }
    // Work runs on a sliced GPU's slices, never on the whole. UUIDs, since CUDA may number the GPUs differently.
    const usable = gpus.flatMap((gpu) => {
        const slices = slicesOf(gpu, listing);
        return slices.length > 0 ? slices : gpu;
    });
    return { devices: usable.map(({ index, uuid, name }) => ({ id: uuid ?? String(index), name })), driver };
}
const nvidia = {
    platform: 'cuda',
    containerOptions: '--gpus all --shm-size 2g',
    grantVariables: ['CUDA_VISIBLE_DEVICES', 'CUDA_DEVICE_ORDER'],
    isShareable: true,
    probe: nvidia_probe,
    granted: nvidia_granted,
    pin: (ids) => ({ CUDA_VISIBLE_DEVICES: ids.join(',') }),
};

;// CONCATENATED MODULE: ./src/devices/tpu.ts

// Google's vendor id is on its network cards and disks too, so the device id decides.
const CHIPS = {
    '0x0027': 'TPU v3',
    '0x0056': 'TPU',
    '0x005e': 'TPU v4',
    '0x0062': 'TPU v5p',
    '0x0063': 'TPU v5e',
    '0x006f': 'TPU v6e',
    '0x0076': 'TPU 7x',
    '0x007c': 'TPU 8',
    '0x0083': 'TPU 8',
};
// Opens no device: the process that does holds the TPU's lock.
const tpu_SURVEY = `for d in /sys/bus/pci/devices/*; do
  [ -r "$d/vendor" ] || continue
  read -r vendor <"$d/vendor"; read -r device <"$d/device"; echo "pci $vendor $device"
done
for f in /dev/accel[0-9]* /dev/vfio/[0-9]*; do [ ! -e "$f" ] || echo "file $f"; done`;
// libtpu needs the shape of a group of chips.
const BOUNDS = { 1: '1,1,1', 2: '1,2,1', 4: '2,2,1' };
function tpu_granted(env) {
    return env.TPU_VISIBLE_CHIPS ? entries(env.TPU_VISIBLE_CHIPS) : undefined;
}
async function tpu_probe(ask, env) {
    const { output } = await ask(['sh', '-c', tpu_SURVEY]);
    const names = [...output.matchAll(/^pci 0x1ae0 (\S+)/gm)].flatMap(([, device = '']) => CHIPS[device] ?? []);
    if (names.length === 0)
        return { fault: 'the PCI bus has no TPU chip' };
    const files = output.match(/^file /gm)?.length ?? 0;
    if (files === 0) {
        return {
            fault: 'the TPU has no device file in /dev, so its driver is not loaded or the container is not --privileged',
        };
    }
    // A container sees all of its host's PCI bus, but has a device file only for each chip that it was given.
    const chips = names.slice(0, files).map((name, index) => ({ index, name }));
    const list = tpu_granted(env) ?? chips.map(({ index }) => String(index));
    const devices = vendor_select(chips, list).map(({ entry, device }) => ({ id: entry, name: device.name }));
    return { devices, driver: output.includes('/dev/accel') ? 'accel' : 'vfio' };
}
const tpu = {
    platform: 'tpu',
    containerOptions: '--privileged',
    grantVariables: ['TPU_VISIBLE_CHIPS', 'TPU_CHIPS_PER_HOST_BOUNDS', 'TPU_HOST_BOUNDS'],
    isShareable: false,
    probe: tpu_probe,
    granted: tpu_granted,
    pin(ids) {
        const bounds = BOUNDS[ids.length];
        const shape = bounds ? { TPU_CHIPS_PER_HOST_BOUNDS: bounds, TPU_HOST_BOUNDS: '1,1,1' } : {};
        return { TPU_VISIBLE_CHIPS: ids.join(','), ALLOW_MULTIPLE_LIBTPU_LOAD: 'true', ...shape };
    },
};

;// CONCATENATED MODULE: ./src/devices/catalogue.ts



/** Undefined for `cpu` and for a type that we don't know. */
function acceleratorOf(deviceType) {
    const type = deviceType.toLowerCase();
    if (type.startsWith('cuda'))
        return nvidia;
    if (type.startsWith('rocm'))
        return amd;
    return type === 'tpu' ? tpu : undefined;
}
function isCpu(deviceType) {
    return deviceType.toLowerCase() === 'cpu';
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

/***/ 4775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ resolveAssignment),
  g: () => (/* binding */ resolveFlavors)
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
// EXTERNAL MODULE: ./src/plan/matrix.ts
var matrix = __webpack_require__(2934);
;// CONCATENATED MODULE: ./src/plan/names.ts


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
    const names = (0,wording/* byNearness */.fl)(typed, flavors.map(({ name }) => name));
    return new errors/* UserError */.yo(`Unknown flavor ${(0,wording/* quoted */.TL)(typed)}. Use one of: ${(0,wording/* listed */.KE)(names, 50)}.`);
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
    const names = (0,wording/* listed */.KE)([flavor, ...others].map((match) => match?.name ?? ''));
    throw new errors/* UserError */.yo(`A run takes one flavor, but "${words.join(', ')}" means ${names}. Name one, or use mode: resolve to make a matrix.`);
}

;// CONCATENATED MODULE: ./src/plan/resolve.ts








function chosenFlavors(inputs, { workspace, log }, choose) {
    const layer = (0,values/* readInputLayer */.Ev)(inputs);
    const { description, flavors } = (0,catalogue.loadCatalogue)(workspace, inputs.config);
    log.info(`Settings: ${description}`);
    const words = (0,settings_inputs/* ownInput */.tE)(inputs, 'flavor') ?? [];
    if (words.length === 0)
        throw new errors/* UserError */.yo(`No flavor was given. Set flavor to one of: ${(0,wording/* listed */.KE)(flavors.map(({ name }) => name), 50)}.`);
    return choose(words, flavors).map((source) => (0,flavor/* resolveFlavor */.l3)(source, layer));
}
function sharded(flavor) {
    return { flavor, shards: flavor.settings.total_workers };
}
/** `mode: resolve`. */
function resolveFlavors(inputs, circumstances) {
    const isScheduledRun = (0,settings_inputs/* ownInput */.tE)(inputs, 'is_scheduled_run') ?? circumstances.isScheduledEvent;
    const group = (0,settings_inputs/* ownInput */.tE)(inputs, 'worker_group');
    const flavors = chosenFlavors(inputs, circumstances, matchFlavors).map(sharded);
    const only = flavors.length === 1 ? flavors[0] : undefined;
    if (only)
        (0,matrix/* checkWorkerGroup */.EH)(group, only);
    const outputs = {
        ...(only && (0,matrix/* flavorOutputs */.ly)(only, group, isScheduledRun)),
        matrix: (0,matrix/* matrixOf */.lQ)(flavors, isScheduledRun),
        has_jobs: flavors.length > 0,
    };
    return { flavors, outputs };
}
/** What `mode: run` is to run. */
function resolveAssignment(inputs, circumstances) {
    const isScheduledRun = (0,settings_inputs/* ownInput */.tE)(inputs, 'is_scheduled_run') ?? circumstances.isScheduledEvent;
    const group = (0,settings_inputs/* ownInput */.tE)(inputs, 'worker_group');
    const [flavor] = chosenFlavors(inputs, circumstances, (words, flavors) => [oneFlavor(words, flavors)]);
    (0,matrix/* checkWorkerGroup */.EH)(group, sharded(flavor));
    return { flavor, shards: group === undefined ? 1 : sharded(flavor).shards, group, isScheduledRun };
}


/***/ }),

/***/ 3810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ml: () => (/* binding */ systemClock),
/* harmony export */   u7: () => (/* binding */ onAbort),
/* harmony export */   yy: () => (/* binding */ sleep)
/* harmony export */ });
// Past this, Node fires a timer at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const systemClock = {
    now: () => (performance.timeOrigin + performance.now()) / 1000,
    after(seconds, action) {
        const timer = setTimeout(action, Math.min(seconds * 1000, LONGEST_TIMER_MS));
        return () => clearTimeout(timer);
    },
};
/** Calls `action` once `signal` aborts, at once if it has, unless the returned function is called first. */
function onAbort(signal, action) {
    if (signal?.aborted)
        action();
    else
        signal?.addEventListener('abort', action, { once: true });
    return () => signal?.removeEventListener('abort', action);
}
/** Waits for `seconds`, or until `signal` aborts. */
async function sleep(clock, seconds, signal) {
    const undo = [];
    await new Promise((resolve) => undo.push(clock.after(seconds, resolve), onAbort(signal, resolve)));
    for (const step of undo)
        step();
}


/***/ }),

/***/ 8309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** A failure that the user can mend. Its first line names the cause and the cure, and it is shown without a stack. */
class UserError extends Error {
    context;
    constructor(message, context = {}) {
        super(message);
        this.context = context;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** What to show for anything thrown. Only our own defects come with a stack. */
function explain(error) {
    if (error instanceof UserError)
        return { ...error.context, message: error.message };
    if (error instanceof Error && 'syscall' in error) {
        const message = `${error.message}. Check the path, its permissions and the free disk space.`;
        return { message, status: 'infrastructure' };
    }
    return {
        message: `accel-test failed unexpectedly, please report this: ${messageOf(error)}`,
        details: error instanceof Error ? error.stack : undefined,
        status: 'infrastructure',
    };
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

/***/ 6044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   fM: () => (/* binding */ lastLine),
/* harmony export */   fl: () => (/* binding */ byNearness),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

function byNearness(typed, names) {
    const word = typed.slice(0, 100).toLowerCase();
    return [...names]
        .map((name) => ({ name, gap: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, name.toLowerCase()) }))
        .sort((a, b) => a.gap - b.gap)
        .map(({ name }) => name);
}
function didYouMean(typed, names) {
    const [nearest] = byNearness(typed, names);
    return nearest === undefined ? '' : `Did you mean "${nearest}"?`;
}
function counted(count, noun, plural = `${noun}s`) {
    return `${count} ${count === 1 ? noun : plural}`;
}
function listed(items, most = 20) {
    const rest = items.length > most ? ` and ${items.length - most} more` : '';
    return items.slice(0, most).join(', ') + rest;
}
/** Never ends on half of a surrogate pair. */
function shortened(text, most) {
    return text.length > most ? `${text.slice(0, most - 3).replace(/[\ud800-\udbff]$/, '')}...` : text;
}
/** A value that the user gave, on one short line. */
function quoted(value) {
    return shortened(JSON.stringify(value) ?? 'nothing', 120);
}
function firstLine(text) {
    return text.trim().split('\n', 1)[0]?.trim() ?? '';
}
function lastLine(text) {
    return text.trim().split('\n').at(-1)?.trim() ?? '';
}
function duration(seconds) {
    return seconds < 120 ? `${Number(seconds.toFixed(1))} s` : `${Number((seconds / 60).toFixed(1))} min`;
}


/***/ }),

/***/ 9843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ shardName),
/* harmony export */   Fc: () => (/* binding */ collectedOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   Rr: () => (/* binding */ RESULT_VERSION),
/* harmony export */   YX: () => (/* binding */ isPass),
/* harmony export */   mQ: () => (/* binding */ countsOf)
/* harmony export */ });
/* unused harmony exports OUTCOMES, STATUSES */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const RESULT_VERSION = 1;
const OUTCOMES = [
    'passed',
    'failed',
    'error',
    'skipped',
    'xfailed',
    'xpassed',
    'flaky',
    'crashed',
    'timeout',
    'not_run',
];
const STATUSES = (/* unused pure expression or super */ null && (['passed', 'failed', 'setup', 'infrastructure', 'timeout', 'cancelled', 'unfinished']));
function isFailure(outcome) {
    return outcome === 'failed' || outcome === 'error' || outcome === 'crashed' || outcome === 'timeout';
}
function isPass(outcome) {
    return outcome === 'passed' || outcome === 'xpassed' || outcome === 'flaky';
}
/** Each test is in exactly one count. */
function countsOf(tests) {
    const counts = { passed: 0, failed: 0, skipped: 0, flaky: 0, not_run: 0 };
    for (const { outcome } of tests) {
        if (outcome === 'flaky' || outcome === 'not_run')
            counts[outcome]++;
        else if (isFailure(outcome))
            counts.failed++;
        else if (isPass(outcome))
            counts.passed++;
        else
            counts.skipped++;
    }
    return counts;
}
/** As in "1 failed, 40 passed, 2 skipped". */
function tally(tests) {
    const counts = new Map();
    for (const { outcome } of tests)
        counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    const parts = OUTCOMES.filter((outcome) => counts.has(outcome))
        .sort((a, b) => Number(isFailure(b)) - Number(isFailure(a)))
        .map((outcome) => `${counts.get(outcome)} ${outcome.replace('_', ' ')}`);
    return parts.join(', ') || 'no tests';
}
/** Repeats count, since node ids can collide. */
function collectedOf(ids) {
    return { count: ids.length, digest: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(ids.toSorted())).digest('hex') };
}
function shardName({ flavor, worker_group, total_workers }) {
    return total_workers > 1 ? `${flavor} (${worker_group}/${total_workers})` : flavor;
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
/** The same expression for V8's linear-time engine, which has no look-ahead. */
function linear({ source }) {
    try {
        (0,external_node_v8_.setFlagsFromString)('--enable-experimental-regexp-engine');
        return new RegExp(GUARDS.reduce((rest, guard) => rest.replaceAll(guard, ''), source), ['s', 'l'].join(''));
    }
    catch {
        return undefined;
    }
}
/** Reads a pattern as dorny/paths-filter does. Throws if it is malformed. */
function compileGlob(typed) {
    const bangs = /^(!(?!\())*/.exec(typed)?.[0].length ?? 0;
    const pattern = typed.slice(bangs).replace(/^\.\//, '');
    const plain = picomatch_default().makeRe(pattern, OPTIONS);
    const isRisky = (pattern.match(/\*+|[?({]/g)?.length ?? 0) > 3 || /[*+]\(|\)[*+]/.test(pattern);
    const safe = isRisky ? linear(plain) : plain;
    const expression = safe ?? plain;
    const isSplittable = !/[{(][^})]*\//.test(pattern) && !pattern.includes('!(');
    const segments = pattern.split('/');
    return {
        isNegated: bangs % 2 === 1,
        mayBacktrack: safe === undefined,
        matches: (path) => path === pattern || expression.test(path),
        reachesInto(folder) {
            if (!isSplittable)
                return `${folder}/`.startsWith(picomatch_default().scan(pattern).base) || pattern.startsWith(`${folder}/`);
            const names = folder.split('/');
            for (const [index, name] of names.entries()) {
                const segment = segments[index];
                if (segment?.includes('**'))
                    return true;
                if (!segment || !compileGlob(segment).matches(name))
                    return false;
            }
            return segments.length > names.length;
        },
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
    try {
        return [compileGlob(String(raw))];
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
    return Object.entries(raw).map(([name, value]) => {
        if (RESERVED.includes(name) || !/^[^\s=<]([^\r\n=<]*)$/.test(name))
            throw complain([name], `a filter can't be called ${(0,wording/* quoted */.TL)(name)}. Rename it.`);
        return { name, rules: rulesOf(value, [name], complain), complain: (message) => complain([name], message) };
    });
}


/***/ }),

/***/ 909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c7: () => (/* binding */ narrowingMarker),
/* harmony export */   l3: () => (/* binding */ resolveFlavor),
/* harmony export */   m6: () => (/* binding */ effectiveMarker)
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

/***/ 8573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ER: () => (/* binding */ SETTINGS_FILES),
  n4: () => (/* binding */ findSettings),
  oF: () => (/* binding */ yamlFile)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./src/ports/errors.ts
var errors = __webpack_require__(8309);
;// CONCATENATED MODULE: ./src/settings/text-file.ts


/** A user's file as text: UTF-8, or the UTF-16 that Windows PowerShell's `>` writes. */
function readTextFile(path, label, mostBytes) {
    let bytes;
    try {
        const stats = (0,external_node_fs_.statSync)(path);
        if (!stats.isFile())
            throw new Error('it is not a file');
        if (stats.size > mostBytes)
            throw new Error(`it is larger than the limit of ${mostBytes / 1024} KiB`);
        bytes = (0,external_node_fs_.readFileSync)(path);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`${label} can't be read: ${(0,errors/* messageOf */.bD)(error)}. Check the file and its path.`, { file: label });
    }
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        throw new errors/* UserError */.yo(`${label} is not UTF-8 text. Save it as UTF-8.`, { file: label });
    }
}

// EXTERNAL MODULE: ./src/settings/yaml.ts
var yaml = __webpack_require__(6990);
;// CONCATENATED MODULE: ./src/settings/source.ts






const SETTINGS_FILES = ['.github/accel-test.yml', '.github/accel-test.yaml'];
/** A file that was surely meant as the settings. Passing over it would test with the built-in ones. */
function nearMiss(workspace) {
    for (const folder of ['.github', '.']) {
        const names = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, folder)) ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(workspace, folder)) : [];
        const miss = names.find((name) => {
            const [, stem] = /^\.?(.*?)(\.(ya?ml|ymal|yam|jsonc?|toml))+(\.txt)?$/.exec(name.toLowerCase()) ?? [];
            return stem !== undefined && (0,mod/* distance */.Io)(stem.replace(/[-_. ]|action|config/g, ''), 'acceltest') <= 2;
        });
        if (miss)
            return (0,external_node_path_.join)(folder, miss);
    }
    return undefined;
}
/** Reads a YAML file of the user's, by a path relative to `folder`. */
function yamlFile(folder, typed) {
    const path = (0,external_node_path_.resolve)(folder, typed);
    const inside = (0,external_node_path_.relative)(folder, path);
    const file = inside.startsWith('..') || (0,external_node_path_.isAbsolute)(inside) ? path : inside;
    const origin = { label: file, file };
    return { ...origin, yaml: (0,yaml/* parseYaml */.hN)(readTextFile(path, file, yaml/* YAML_LIMITS */.XM.bytes), origin) };
}
/** The settings that `config` names or holds, else the workspace's file, else nothing. */
function findSettings(workspace, config) {
    const typed = config?.trim();
    if (typed && /\n|:(\s|$)|^\{/.test(typed)) {
        const label = 'the config input';
        return { label, yaml: (0,yaml/* parseYaml */.hN)(config ?? '', { label: 'The input config' }) };
    }
    if (typed) {
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(workspace, typed)))
            return yamlFile(workspace, typed);
        throw new errors/* UserError */.yo(`The settings file ${typed} does not exist. Check config, and that the repository is checked out first.`);
    }
    const [file, twin] = SETTINGS_FILES.filter((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, name)));
    if (twin)
        throw new errors/* UserError */.yo(`Both ${file} and ${twin} exist. Keep one.`, { file: twin });
    if (file)
        return yamlFile(workspace, file);
    const miss = nearMiss(workspace);
    if (miss)
        throw new errors/* UserError */.yo(`${miss} looks like the settings file, but is not read. Rename it to ${SETTINGS_FILES[0]}, or name it in config.`, { file: miss });
    return undefined;
}


/***/ }),

/***/ 6990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XM: () => (/* binding */ YAML_LIMITS),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   pi: () => (/* binding */ isMapping)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8309);
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6044);



const YAML_LIMITS = { bytes: 256 * 1024, depth: 32, aliases: 1000, values: 20_000, expandedBytes: 1024 * 1024 };
const USUAL_CURE = 'Check the indentation, and quote values that start with * ! [ { or hold ": ".';
// Slips that the parser's own message does not name, by the line that it points at.
const CURES = [
    [/^\s*```/, 'Remove the ``` lines around the settings.'],
    [/^\s*\/\//, 'Start a comment with #, not //.'],
    [/\u00a0/, 'Replace the no-break spaces on this line with plain ones.'],
    [/^ *\t/, 'Indent with spaces, not tabs.'],
];
function located({ label, file }, line, message) {
    const where = line === undefined ? label : file ? `${label}:${line}` : `${label}, line ${line}`;
    return new _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${where}: ${message}`, { file, line });
}
/** Parses token by token, so that deep nesting is refused before it can exhaust the stack. */
function compose(text, origin, lines) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(lines.addNewLine);
    lines.addNewLine(0);
    const tokens = [];
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        tokens.push(...parser.next(lexeme));
        if (parser.stack.length > YAML_LIMITS.depth + 2) {
            throw located(origin, lines.lineStarts.length, `nested more than ${YAML_LIMITS.depth} levels deep. Flatten it.`);
        }
    }
    tokens.push(...parser.end());
    // Repeated keys are found later, in linear time.
    const documents = [...new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk({ uniqueKeys: false }).compose(tokens)];
    const [document, second] = documents.filter(({ contents, errors }) => errors.length > 0 || !((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(contents) && contents.value === null));
    if (second)
        throw located(origin, lines.linePos(second.range[0]).line, 'a second YAML document starts here. Keep one.');
    // An unquoted `!pattern` is an unknown tag, which would silently become an empty value.
    const error = document?.errors[0] ?? document?.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
    if (!error)
        return document;
    const { line } = lines.linePos(error.pos[0]);
    const typed = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
    const cure = CURES.find(([slip]) => slip.test(typed))?.[1] ?? USUAL_CURE;
    throw located(origin, line, `not valid YAML (${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(error.message)}). ${cure}`);
}
/** A number or boolean only where nothing is lost by it: `3.10`, `007` and `ON` stay as typed. */
function asTyped({ value, source }) {
    if (value === null || typeof value === 'string')
        return value;
    return String(value) === source ? value : source;
}
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** Turns nodes into plain data within the limits, and remembers the line of every key and item. */
class Reader {
    lineOf = new WeakMap();
    #targets = new Map();
    #origin;
    #lines;
    #values = 0;
    #bytes = 0;
    constructor(document, origin, lines) {
        this.#origin = origin;
        this.#lines = lines;
        const anchors = new Map();
        (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
            Node: (_, node) => {
                if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
                    this.#targets.set(node, anchors.get(node.source));
                else if (node.anchor)
                    anchors.set(node.anchor, node);
                if (this.#targets.size > YAML_LIMITS.aliases)
                    this.#fail(node, `more than ${YAML_LIMITS.aliases} aliases. Use fewer.`);
            },
        });
    }
    read(node, depth) {
        if (++this.#values > YAML_LIMITS.values)
            this.#fail(node, `more than ${YAML_LIMITS.values} values, with its aliases expanded. Use fewer.`);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node))
            this.#bytes += Buffer.byteLength(node.source ?? '');
        if (this.#bytes > YAML_LIMITS.expandedBytes)
            this.#fail(node, `larger than ${YAML_LIMITS.expandedBytes / 1024} KiB once its aliases are expanded. Use fewer aliases.`);
        if (depth > YAML_LIMITS.depth)
            this.#fail(node, `nested more than ${YAML_LIMITS.depth} levels deep, or an alias holds itself. Flatten it.`);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) {
            const target = this.#targets.get(node);
            if (!target)
                this.#fail(node, `*${node.source} is an alias with no anchor before it. If it is a pattern, put it in quotes.`);
            return this.read(target, depth);
        }
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node))
            return this.#map(node, depth);
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
            return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? asTyped(node) : null;
        const list = node.items.map((item) => this.read(item, depth + 1));
        this.lineOf.set(list, new Map(node.items.map((item, index) => [String(index), this.#line(item)])));
        return list;
    }
    #map(node, depth) {
        const values = new Map();
        const lines = new Map();
        const own = new Set();
        for (const pair of node.items) {
            const typed = this.read(pair.key, depth + 1);
            if (typeof typed === 'object' && typed !== null)
                this.#fail(pair.key, 'a key must be plain text. Put it in quotes.');
            const [key, value] = [String(typed), this.read(pair.value, depth + 1)];
            if (key === '<<') {
                for (const merged of [value].flat()) {
                    if (!isMapping(merged))
                        this.#fail(pair.key, '<< takes a map or a list of maps, such as *defaults.');
                    for (const [name, line] of this.lineOf.get(merged) ?? []) {
                        if (values.has(name))
                            continue;
                        values.set(name, merged[name]);
                        lines.set(name, line);
                    }
                }
                continue;
            }
            if (own.has(key))
                this.#fail(pair.key, `${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(key)} is given twice. Keep one.`);
            own.add(key);
            values.set(key, value);
            lines.set(key, this.#line(pair.key));
        }
        const map = Object.fromEntries(values);
        this.lineOf.set(map, lines);
        return map;
    }
    #line(node) {
        return this.#lines.linePos(node?.range?.[0] ?? 0).line;
    }
    #fail(node, message) {
        throw located(this.#origin, this.#line(node), message);
    }
}
/** Reads YAML, or JSON, with anchors and merge keys. */
function parseYaml(text, origin) {
    if (Buffer.byteLength(text) > YAML_LIMITS.bytes) {
        throw located(origin, undefined, `larger than the limit of ${YAML_LIMITS.bytes / 1024} KiB. Share settings with anchors.`);
    }
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = compose(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), origin, lines);
    const reader = document && new Reader(document, origin, lines);
    const value = reader?.read(document?.contents, 0) ?? null;
    return {
        value,
        errorAt(path, message) {
            let line;
            let current = value;
            for (const key of path) {
                if (typeof current !== 'object' || current === null)
                    break;
                line = reader?.lineOf.get(current)?.get(String(key)) ?? line;
                current = current[key];
            }
            return located(origin, line, message);
        },
    };
}


/***/ })

};
