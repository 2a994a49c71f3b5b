export const id = 61;
export const ids = [61,660];
export const modules = {

/***/ 950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ acceleratorOf),
  b: () => (/* binding */ isCpu)
});

// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(7333);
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
function slicesOf(parent, listing) {
    const section = listing.split(/^(?=GPU \d+:)/m).find((part) => part.startsWith(`GPU ${parent.index}:`)) ?? '';
    const rows = section.matchAll(/(MIG \S+).*\(UUID: (MIG-[^)]+)\)/g);
    return [...rows].map(([, profile, uuid]) => ({ uuid, name: `${parent.name} ${profile}`, parent }));
}
/** A GPU that needs a reset still gives its name and UUID. Only its live readings tell. */
async function wedged(ask, gpus) {
    const { output } = await ask(['nvidia-smi', '--query-gpu=index,pstate', '--format=csv,noheader']);
    const [, index, state] = [...output.matchAll(/^(\d+), *(.+)/gm)].find(([, index, state = '']) => SICK.test(state) && gpus.some((gpu) => gpu.index === Number(index))) ?? [];
    return state && `nvidia-smi says of GPU ${index}: ${state.trim()}`;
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
    const all = gpus.flatMap((gpu) => [gpu, ...slicesOf(gpu, listing)]);
    // Work runs on a sliced GPU's slices, never on the whole. UUIDs, since CUDA may number the GPUs differently.
    const given = grant
        ? vendor_select(all, grant)
        : all
            .filter((gpu) => !all.some(({ parent }) => parent === gpu))
            .map((device) => ({ entry: device.uuid ?? String(device.index), device }));
    const fault = await wedged(ask, given.map(({ device }) => device.parent ?? device));
    return fault ? { fault } : { devices: given.map(({ entry, device }) => ({ id: entry, name: device.name })), driver };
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

/***/ 5238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readChangeReport),
/* harmony export */   D: () => (/* binding */ isTouched)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9927);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7333);



/** Undefined, which means that everything changed, where none is given. */
function readChangeReport(typed) {
    if (!typed?.trim())
        return undefined;
    const raw = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(typed);
    const entries = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .p)(raw) ? Object.entries(raw) : undefined;
    if (entries?.every(([, value]) => [true, false, 'true', 'false'].includes(value)))
        return new Map(entries.map(([name, value]) => [name, String(value) === 'true']));
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The input change_report must be a JSON map of filters to true or false, not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw ?? typed)}. Pass the change_report output of detect-changes.`);
}
/** Whether one of the flavor's filters is true. False for a flavor that has none. */
function isTouched({ name, settings }, report) {
    if (!report)
        return settings.when_changed.length > 0;
    const unknown = settings.when_changed.find((filter) => !report.has(filter));
    if (unknown === undefined)
        return settings.when_changed.some((filter) => report.get(filter));
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-settings', `The when_changed of ${name} names ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(unknown)}, which change_report lacks. Add it under filters, or use one of: ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([...report.keys()], 40) || 'none'}.`);
}


/***/ }),

/***/ 2471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TI: () => (/* binding */ oneFlavor),
/* harmony export */   X: () => (/* binding */ matchFlavors),
/* harmony export */   _W: () => (/* binding */ matchesWildcard),
/* harmony export */   fR: () => (/* binding */ unknownFlavor)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7333);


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
    const names = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .byNearness */ .fl)(typed, flavors.map(({ name }) => name));
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unknown-flavor', `Unknown flavor ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(typed)}. Use one of: ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, 50)}.`);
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
    const names = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([flavor, ...others].map((match) => match?.name ?? ''));
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unknown-flavor', `A run takes one flavor, but "${words.join(', ')}" means ${names}. Name one. In a workflow, mode: resolve makes a matrix of several.`);
}


/***/ }),

/***/ 5430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TF: () => (/* binding */ requestSchema),
/* harmony export */   ZK: () => (/* binding */ REQUEST_VERSION),
/* harmony export */   "in": () => (/* binding */ readRequest)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8395);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9927);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5015);




const REQUEST_VERSION = 1;
const names = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()));
const flag = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY());
/** The flags of `/bot run` that choose flavors. The lists hold the settings' own names, never a comment's text. */
const selection = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    post_merge: flag,
    skip_test: flag,
    add_multi_gpu_test: flag,
    only_multi_gpu_test: flag,
    disable_multi_gpu_test: flag,
    gpu_type: names,
    stage_list: names,
    extra_stage: names,
});
const requestSchema = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    version: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(REQUEST_VERSION),
    pull_request: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    sha: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .refine */ .YPB(_github_event_js__WEBPACK_IMPORTED_MODULE_2__/* .isCommitId */ .jh)),
    selection,
    fail_fast: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** Whether the run is a full one, whose verdict is the required check. */
    reports: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    status_context: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    allows_secrets: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
});
function readRequest(typed) {
    // toJSON gives null for the output of a job that was skipped.
    if (!typed?.trim() || typed.trim() === 'null')
        return undefined;
    const { data } = requestSchema.safeParse((0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(typed));
    if (data)
        return data;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', "The input request is not one that this release's bot made. Pass the bot's request output unchanged, and use one release in every job.");
}


/***/ }),

/***/ 8451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ select),
/* harmony export */   P: () => (/* binding */ deviceNames)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7333);
/* harmony import */ var _change_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5238);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2471);



function ordinaryReason(flavor, { words, isBeforeMerge, changes }) {
    const { trigger, multi_gpu, when_changed } = flavor.settings;
    const touched = (0,_change_report_js__WEBPACK_IMPORTED_MODULE_1__/* .isTouched */ .D)(flavor, changes);
    if (when_changed.length > 0 && !touched)
        return `nothing changed in ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(when_changed)}`;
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
function select(flavors, criteria) {
    const { selection } = criteria;
    const named = [...(selection.stage_list ?? []), ...(selection.extra_stage ?? [])];
    const unknown = named.find((name) => !flavors.some((flavor) => flavor.name === name));
    if (unknown !== undefined)
        throw (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownFlavor */ .fR)(unknown, flavors);
    const asked = new Set((0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchFlavors */ .X)(criteria.words, flavors));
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


/***/ }),

/***/ 8660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadCatalogue: () => (/* binding */ loadCatalogue)
});

// UNUSED EXPORTS: FREE_KEY, NAME

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(9927);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(7333);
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
        notebook: { notebooks: ['**/*.ipynb'], devices: { cpu: { flavor: 'notebook' } } },
    },
};

// EXTERNAL MODULE: ./src/settings/declaration.ts + 1 modules
var declaration = __webpack_require__(5402);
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
function named(section, raw, complain) {
    if (!(0,json/* isMapping */.p)(raw) || Object.keys(raw).length === 0) {
        throw complain([], `${section} must be a map of at least one name to its settings, not ${(0,wording/* quoted */.TL)(raw)}.`);
    }
    for (const key of Object.keys(raw))
        (0,values/* readValue */.wK)(`a key of ${section}`, catalogue_name, key, (0,settings_yaml/* below */.Gz)(complain, key));
    return Object.entries(raw);
}
/** A suite's `devices`: each device's name, its overrides, and where it stands. */
function entriesOf(raw, devices, complain) {
    if (raw === undefined || raw === null)
        return devices.map((device) => [device, null, complain]);
    const entries = (0,json/* isMapping */.p)(raw)
        ? Object.entries(raw).map(([device, entry]) => [device, entry, (0,settings_yaml/* below */.Gz)(complain, device)])
        : [raw]
            .flat()
            .map((device, index) => [(0,json/* isMapping */.p)(device) ? (0,wording/* quoted */.TL)(device) : String(device), null, (0,settings_yaml/* below */.Gz)(complain, index)]);
    if (entries.length === 0)
        throw complain([], 'this suite has no device. Name one, or remove "devices" to use them all.');
    for (const [device, , here] of entries) {
        if (!devices.includes(device))
            throw here([], `unknown device ${(0,wording/* quoted */.TL)(device)}. ${(0,wording/* didYouMean */.au)(device, devices)}`);
    }
    return entries;
}
function flavorsOf(sections, defaults, complain) {
    const devices = new Map(named('devices', sections.devices, (0,settings_yaml/* below */.Gz)(complain, 'devices')).map(([device, raw]) => [
        device,
        (0,values/* readLayer */.w6)(raw, [], (0,settings_yaml/* below */.Gz)(complain, 'devices', device)),
    ]));
    // By lower case, as GitHub compares artifact names.
    const flavors = new Map();
    for (const [suite, raw] of named('suites', sections.suites, (0,settings_yaml/* below */.Gz)(complain, 'suites'))) {
        const inSuite = (0,settings_yaml/* below */.Gz)(complain, 'suites', suite);
        const suiteLayer = (0,values/* readLayer */.w6)(raw, ['devices'], inSuite);
        for (const [device, entry, here] of entriesOf((0,json/* isMapping */.p)(raw) ? raw.devices : undefined, [...devices.keys()], (0,settings_yaml/* below */.Gz)(inSuite, 'devices'))) {
            const layers = {
                defaults,
                device: devices.get(device) ?? {},
                suite: suiteLayer,
                entry: (0,values/* readLayer */.w6)(entry, ['flavor'], here),
            };
            const renamed = (0,json/* isMapping */.p)(entry) && entry.flavor != null && (0,values/* readValue */.wK)('flavor', catalogue_name, entry.flavor, (0,settings_yaml/* below */.Gz)(here, 'flavor'));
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
const builtInFlavors = (defaults) => flavorsOf(BUILT_IN, defaults, (_, message) => new errors/* UserError */.yo('bad-settings', message));
function readCatalogue({ label, file, yaml }) {
    const { errorAt } = yaml;
    const root = yaml.value ?? {};
    if (!(0,json/* isMapping */.p)(root))
        throw errorAt([], `the settings must be a map with ${SECTIONS.join(', ')}, not ${(0,wording/* quoted */.TL)(root)}.`);
    for (const key of Object.keys(root)) {
        if (SECTIONS.includes(key) || FREE_KEY.test(key))
            continue;
        if ((0,declaration/* settingNamed */.A$)(key))
            throw errorAt([key], `"${key}" is a setting, not a section. Move it under "defaults".`);
        throw errorAt([key], `unknown section ${(0,wording/* quoted */.TL)(key)}. ${(0,wording/* didYouMean */.au)(key, SECTIONS)}`);
    }
    const defaults = (0,values/* readLayer */.w6)(root.defaults, [], (0,settings_yaml/* below */.Gz)(errorAt, 'defaults'));
    const filters = (0,settings_filters/* readFilters */.M1)(root.filters ?? {}, (0,settings_yaml/* below */.Gz)(errorAt, 'filters'));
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

/***/ 909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G2: () => (/* binding */ runsPytest),
/* harmony export */   Qr: () => (/* binding */ onlyCollects),
/* harmony export */   YK: () => (/* binding */ scheduledMarkerNames),
/* harmony export */   c7: () => (/* binding */ narrowingMarker),
/* harmony export */   l3: () => (/* binding */ resolveFlavor),
/* harmony export */   m6: () => (/* binding */ effectiveMarker),
/* harmony export */   wH: () => (/* binding */ withInputs)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9927);
/* harmony import */ var _devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(950);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5402);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(427);




const SCHEDULED_ONLY = 'scheduled_only';
function mergeMaps(earlier, later) {
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(later))
        return later;
    const merged = new Map(Object.entries((0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(earlier) ? earlier : {}));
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
        scheduled_marker: SCHEDULED_ONLY,
    };
    const merged = merge([vendor, ...given]);
    const suiteMarker = layers.entry.pytest_marker === undefined ? layers.suite.pytest_marker : layers.entry.pytest_marker;
    const markers = inputs.pytest_marker === undefined
        ? [layers.defaults.pytest_marker, layers.device.pytest_marker, suiteMarker]
        : [inputs.pytest_marker];
    // A flavor does one kind of work, and the last layer that names one decides.
    const work = given.findLast((layer) => layer.steps || layer.notebooks);
    const settings = {
        ...merged,
        steps: work?.steps ? merged.steps : undefined,
        notebooks: work?.notebooks ? merged.notebooks : undefined,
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
        build: merged.build,
        setup: accumulated(given.map((layer) => layer.setup)),
    };
    // Each shard would build and collect the very same.
    if (onlyCollects(settings))
        settings.total_workers = 1;
    return { name, device, suite, settings };
}
function runsPytest({ stage, steps, notebooks }) {
    return stage === 'test' && !steps && !notebooks;
}
/** Whether it is a build flavor that executes nothing. */
function onlyCollects({ stage, steps, notebooks }) {
    return stage === 'build' && !steps && !notebooks;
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
/** Registered with pytest, so that `--strict-markers` accepts them though the project does not declare them. */
function scheduledMarkerNames({ scheduled_marker }) {
    return [...new Set([SCHEDULED_ONLY, ...(0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .parseMarker */ .gY)(scheduled_marker).names])];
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
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9927);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7333);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5402);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6990);





const ONE_KIND = 'steps and notebooks each take the place of pytest, so a flavor has only one. Make two suites.';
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
        throw complain([...issue.path, ...issue.keys.slice(0, 1)], `${rule}; it has no key ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(issue.keys[0])}.`);
    }
    // What was given in place of a secret's name, or of a map of variables, may be a secret.
    if (name === 'secrets' || name === 'env') {
        // So may a line with no "=", which reads as a name with no value.
        const key = String(issue.path[0] ?? '');
        const isPair = name === 'env' && (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .p)(raw) && raw[key] != null;
        const which = isPair ? `; check ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key.split('=')[0])}` : '';
        throw complain(issue.path, `${rule}${which}.`);
    }
    const part = issue.path.reduce((value, key) => (typeof value === 'object' && value ? Reflect.get(value, key) : value), raw);
    const reason = issue.code === 'custom' && issue.params?.reason ? ` (${issue.params.reason})` : '';
    const key = issue.path.findLast((step) => typeof step === 'string');
    throw complain(issue.path, key ? `${rule}; its ${key} is ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(part)}${reason}.` : `${rule}, not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(part)}${reason}.`);
}
/** Reads a map of settings. `otherKeys` may stand among them, and are the caller's to read. */
function readLayer(raw, otherKeys, complain) {
    if (raw === null || raw === undefined)
        return {};
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .p)(raw))
        throw complain([], `expected a map of settings, such as "base_image: python:3.12", not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)}.`);
    const layer = {};
    for (const [key, value] of Object.entries(raw)) {
        if (otherKeys.includes(key))
            continue;
        const name = (0,_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .settingNamed */ .A$)(key);
        if (key === 'flavor')
            throw complain([key], `"flavor" renames one flavor. Move it to a suite's entry for a device.`);
        if (!name)
            throw complain([key], `unknown setting ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key)}. ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(key, [..._declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTING_NAMES */ .OI, ...Object.keys(_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .ALIASES */ .rY), ...otherKeys])}`);
        if (name in layer)
            throw complain([key], `${name} is given twice, once by its alias. Keep one.`);
        layer[name] = value === null ? null : readValue(key, _declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy[name].kind, value, (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .below */ .Gz)(complain, key));
    }
    if (layer.steps && layer.notebooks)
        throw complain(['notebooks'], ONE_KIND);
    return layer;
}
/** Reads the text of an input or a flag. Empty is unset. */
function readInput(name, kind, typed) {
    const text = typed?.trim();
    if (!text)
        return undefined;
    // Not the trimmed text: its first line would lose the indentation that the others keep.
    const raw = kind.isYaml?.(text) ? (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(typed ?? '', { label: `The input ${name}` }).value : text;
    return readValue(name, kind, raw, (_, message) => new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The input ${message}`));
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
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The input ${name} and its alias disagree. Give only one of them.`);
        }
        layer[name] = value;
    }
    if (layer.steps && layer.notebooks)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The inputs ${ONE_KIND}`);
    return layer;
}


/***/ })

};
