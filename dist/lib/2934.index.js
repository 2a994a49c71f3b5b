export const id = 2934;
export const ids = [2934];
export const modules = {

/***/ 60950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ acceleratorOf),
  b: () => (/* binding */ isCpu)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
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
const MEMORY = `for f in /dev/dri/renderD*; do
  d=/sys/class/drm/\${f##*/}/device
  [ ! -w "$f" ] || echo "\${f##*/} $(cat "$d/mem_info_vram_used") $(cat "$d/mem_info_vram_total")"
done 2>/dev/null`;
const numbered = (gpus) => gpus.map((gpu, index) => ({ ...gpu, index }));
function rocrList(env) {
    return env.ROCR_VISIBLE_DEVICES === undefined ? undefined : entries(env.ROCR_VISIBLE_DEVICES);
}
/** HIP's list picks from what ROCr's leaves, and hides nothing when empty. */
function hipList(env) {
    const list = env.HIP_VISIBLE_DEVICES || env.CUDA_VISIBLE_DEVICES;
    return list ? entries(list) : undefined;
}
/** In HIP's numbers, which count within ROCr's list. */
function granted(env) {
    return hipList(env) ?? rocrList(env)?.map((_, index) => String(index));
}
function throughHip(left, env, driver) {
    const gpus = vendor_select(numbered(left), hipList(env) ?? left.map((_, index) => String(index)));
    return { devices: gpus.map(({ entry, device }) => ({ id: entry, name: device.name })), driver };
}
/** rocminfo lists only what ROCr's list leaves, in that list's order. */
function fromRocminfo(output, env) {
    const rocr = rocrList(env);
    const agents = output.split(/^Agent \d+/m).filter((agent) => /Device Type:\s+GPU/.test(agent));
    const left = agents.slice(0, rocr?.length).map((agent) => {
        const field = (label) => new RegExp(`^  ${label}: *(\\S.*)`, 'm').exec(agent)?.[1]?.trim();
        const name = field('Marketing Name') ?? field('Name') ?? 'AMD GPU';
        return { name, uuid: field('Uuid') };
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
    const left = vendor_select(numbered(gpus), list).map(({ device }) => device);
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
/** Nothing says which card is which of HIP's numbers, so the emptiest stand for those of a grant. */
async function memory(ask, ids) {
    const { output } = await ask(['sh', '-c', MEMORY]);
    const cards = [...output.matchAll(/^(renderD\d+) (\d+) (\d+)$/gm)].map(([, device = '', used, total]) => ({
        device,
        usedMiB: Math.round(Number(used) / 2 ** 20),
        totalMiB: Math.round(Number(total) / 2 ** 20),
    }));
    return cards.sort((a, b) => a.usedMiB - b.usedMiB).slice(0, ids.length);
}
/** The device files belong to the host's group `render`, whose number differs from host to host. */
function fitOptions(options) {
    const cards = (0,external_node_fs_.existsSync)('/dev/dri') ? (0,external_node_fs_.readdirSync)('/dev/dri').filter((name) => name.startsWith('renderD')) : [];
    const files = ['/dev/kfd', ...cards.map((name) => `/dev/dri/${name}`)];
    const groups = new Set(files.flatMap((file) => (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.gid || []));
    return [...options, ...[...groups].flatMap((group) => ['--group-add', String(group)])];
}
const amd = {
    platform: 'rocm',
    containerOptions: '--device=/dev/kfd --device=/dev/dri --group-add video --security-opt seccomp=unconfined --shm-size 2g',
    grantVariables: ['ROCR_VISIBLE_DEVICES', 'HIP_VISIBLE_DEVICES', 'CUDA_VISIBLE_DEVICES'],
    isShareable: true,
    probe,
    granted,
    fitOptions,
    memory,
    // Ray and verl refuse a list of ROCr's beside HIP's. CUDA's, which HIP reads too, must not disagree.
    pin: (ids, env) => ({
        HIP_VISIBLE_DEVICES: ids.join(','),
        ...(env.CUDA_VISIBLE_DEVICES && { CUDA_VISIBLE_DEVICES: ids.join(',') }),
    }),
};

// EXTERNAL MODULE: ./src/runtime/container/options.ts
var container_options = __webpack_require__(93330);
;// CONCATENATED MODULE: ./src/devices/nvidia.ts


// A corrupt infoROM leaves the GPU usable.
const USABLE_EXITS = [0, 14];
const SICK = /ERR!|Unknown Error|GPU is lost|requires reset|Unable to determine the device handle/i;
function nvidia_granted(env) {
    return env.CUDA_VISIBLE_DEVICES === undefined ? undefined : entries(env.CUDA_VISIBLE_DEVICES);
}
/** GKE mounts the driver's tools here, where only CUDA's own images look. */
const GKE = '/usr/local/nvidia';
async function smi(ask, env, args) {
    const answer = await ask(['nvidia-smi', ...args]);
    const LD_LIBRARY_PATH = [env.LD_LIBRARY_PATH, `${GKE}/lib64`].filter(Boolean).join(':');
    return answer.code === 127 ? ask([`${GKE}/bin/nvidia-smi`, ...args], { LD_LIBRARY_PATH }) : answer;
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
async function wedged(ask, env, gpus) {
    const { output } = await smi(ask, env, ['--query-gpu=index,pstate', '--format=csv,noheader']);
    const [, index, state] = [...output.matchAll(/^(\d+), *(.+)/gm)].find(([, index, state = '']) => SICK.test(state) && gpus.some((gpu) => gpu.index === Number(index))) ?? [];
    return state && `nvidia-smi says of GPU ${index}: ${state.trim()}`;
}
async function nvidia_probe(ask, env) {
    const query = '--query-gpu=index,uuid,name,driver_version';
    const { code, output } = await smi(ask, env, [query, '--format=csv,noheader']);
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
    const listing = mayBeSliced ? (await smi(ask, env, ['-L'])).output : '';
    const all = gpus.flatMap((gpu) => [gpu, ...slicesOf(gpu, listing)]);
    // Work runs on a sliced GPU's slices, never on the whole. Numbers, since libraries call int() on the entries.
    const given = grant
        ? vendor_select(all, grant)
        : all
            .filter((gpu) => !all.some(({ parent }) => parent === gpu))
            .map((device) => ({ entry: device.parent ? (device.uuid ?? '') : String(device.index), device }));
    const fault = await wedged(ask, env, given.map(({ device }) => device.parent ?? device));
    return fault ? { fault } : { devices: given.map(({ entry, device }) => ({ id: entry, name: device.name })), driver };
}
async function nvidia_memory(ask, ids, env) {
    const { output } = await smi(ask, env, ['--query-gpu=index,uuid,memory.used,memory.total', '--format=csv,noheader']);
    const gpus = [...output.matchAll(/^(\d+), *([^,]+), *(\d+)[^,]*, *(\d+)/gm)].map(([, index, uuid, used, total]) => ({
        ...{ index: Number(index), uuid },
        use: { device: `GPU ${index}`, usedMiB: Number(used), totalMiB: Number(total) },
    }));
    return ids.flatMap((id) => vendor_select(gpus, [id])).map(({ device }) => device.use);
}
/** `--gpus all` would overrule the grant of NVIDIA's container toolkit. */
function nvidia_fitOptions(options, { NVIDIA_VISIBLE_DEVICES = '' }) {
    const list = entries(NVIDIA_VISIBLE_DEVICES);
    const isList = list.length > 0 && list.every((entry) => /^(\d+(:\d+)?|(GPU|MIG)-[\w/-]+)$/.test(entry));
    return isList ? (0,container_options/* rewriteOption */.AE)(options, ['--gpus'], () => ['--gpus', `device=${list.join(',')}`]) : options;
}
function pin(ids, env) {
    // The numbers are nvidia-smi's, unless they come from the runner's own list.
    const needsOrder = !nvidia_granted(env) && !env.CUDA_DEVICE_ORDER && ids.some((id) => /^\d+$/.test(id));
    return { CUDA_VISIBLE_DEVICES: ids.join(','), ...(needsOrder && { CUDA_DEVICE_ORDER: 'PCI_BUS_ID' }) };
}
const nvidia = {
    platform: 'cuda',
    containerOptions: '--gpus all --shm-size 2g',
    grantVariables: ['CUDA_VISIBLE_DEVICES', 'CUDA_DEVICE_ORDER'],
    isShareable: true,
    probe: nvidia_probe,
    granted: nvidia_granted,
    pin,
    fitOptions: nvidia_fitOptions,
    memory: nvidia_memory,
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
  read -r vendor <"$d/vendor"; read -r device <"$d/device"; echo "pci $vendor $device \${d##*/}"
done
for f in /dev/accel[0-9]* /dev/vfio/[0-9]*; do [ ! -e "$f" ] || echo "file $f"; done`;
// libtpu needs the shape of a group of chips.
const BOUNDS = { 1: '1,1,1', 2: '1,2,1', 4: '2,2,1' };
function tpu_granted(env) {
    return env.TPU_VISIBLE_CHIPS ? entries(env.TPU_VISIBLE_CHIPS) : undefined;
}
async function tpu_probe(ask, env) {
    const { output } = await ask(['sh', '-c', tpu_SURVEY]);
    const functions = [...output.matchAll(/^pci 0x1ae0 (\S+) ([^.\s]+)/gm)].flatMap(([, device = '', address = '']) => CHIPS[device] ? { address, name: CHIPS[device] } : []);
    if (functions.length === 0)
        return { fault: 'the PCI bus has no TPU chip' };
    const files = output.match(/^file /gm)?.length ?? 0;
    if (files === 0) {
        return {
            fault: 'the TPU has no device file in /dev, so its driver is not loaded or the container is not --privileged',
        };
    }
    // A container sees all of its host's PCI bus, but has a device file only for each chip that it was given.
    // A 7x chip has two cores, each a PCI function with a file of its own.
    const names = new Map(functions.slice(0, files).map(({ address, name }) => [address, name]));
    const chips = [...names.values()].map((name, index) => ({ index, name }));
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
    pin(ids, env) {
        const bounds = BOUNDS[ids.length];
        const shape = bounds ? { TPU_CHIPS_PER_HOST_BOUNDS: bounds, TPU_HOST_BOUNDS: '1,1,1' } : {};
        return {
            TPU_VISIBLE_CHIPS: ids.join(','),
            ALLOW_MULTIPLE_LIBTPU_LOAD: env.ALLOW_MULTIPLE_LIBTPU_LOAD ?? 'true',
            ...shape,
        };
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

/***/ 35430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TF: () => (/* binding */ requestSchema),
/* harmony export */   ZK: () => (/* binding */ REQUEST_VERSION),
/* harmony export */   "in": () => (/* binding */ readRequest)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55395);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29927);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85015);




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
    disable_reuse_test: flag,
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
    /** Only for a fork's code that is allowed secrets. */
    is_fork: flag,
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

/***/ 93330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ rewriteOption),
/* harmony export */   Oo: () => (/* binding */ picksDevices),
/* harmony export */   ll: () => (/* binding */ engineOptions),
/* harmony export */   tj: () => (/* binding */ platformOf),
/* harmony export */   wH: () => (/* binding */ splitVariables)
/* harmony export */ });
// These only make sense for `docker run` at a terminal, and would remove or detach the job's container.
const DROPPED = /^(--rm|--detach|--tty|--interactive|-[dit]+)(=true)?$/;
/** Rewrites each `name value` or `name=value`. `change` returns the words to put in its place. */
function rewriteOption(words, names, change) {
    const result = [];
    for (let index = 0; index < words.length; index++) {
        const word = words[index] ?? '';
        const joined = names.find((name) => word.startsWith(`${name}=`));
        if (joined)
            result.push(...change(word.slice(joined.length + 1)));
        else if (names.includes(word) && index + 1 < words.length)
            result.push(...change(words[++index] ?? ''));
        else
            result.push(word);
    }
    return result;
}
/** Takes each `-e NAME=value` out of the options, as a value may be a secret. A value `$NAME` is the step's variable. */
function splitVariables(words, stepEnv) {
    const env = {};
    const options = rewriteOption(words, ['-e', '--env'], (pair) => {
        const [name = '', value] = pair.split(/=(.*)/s);
        if (value === undefined)
            return ['--env', name];
        env[name] = stepEnv[/^\$\{?(\w+)\}?$/.exec(value)?.[1] ?? ''] ?? value;
        return [];
    });
    return { env, options };
}
/** The platform that the options ask for, which is then the one to pull. */
function platformOf(words) {
    return /(?:^| )--platform[ =](\S+)/.exec(words.join(' '))?.[1];
}
/** Docker reads the value as CSV, so a list of devices must itself hold quotes, which a shell would have removed. */
function dockerGpus(value) {
    return ['--gpus', /^device=[^="]+,[^="]+$/.test(value) ? `"${value}"` : value];
}
/** Podman has no counts or `device=`: it takes CDI names. */
function podmanGpus(value) {
    const listed = /device=([^="]+?)(?="|,\w+=|,"|$)/.exec(value)?.[1]?.split(',');
    const count = /(?:^|count=)(\d+)(?:,|$)/.exec(value)?.[1];
    const devices = listed ?? (count ? Array.from({ length: Number(count) }, (_, index) => index) : ['all']);
    return devices.flatMap((device) => ['--device', `nvidia.com/gpu=${device}`]);
}
/** The user's docker options, as this engine takes them. */
function engineOptions(words, isPodman) {
    const kept = words.filter((word) => !DROPPED.test(word));
    if (!isPodman)
        return rewriteOption(kept, ['--gpus'], dockerGpus);
    const withoutRuntime = rewriteOption(kept, ['--runtime'], (value) => (value === 'nvidia' ? [] : ['--runtime', value]));
    return rewriteOption(withoutRuntime, ['--gpus'], podmanGpus);
}
/** Whether the options pick some of the host's devices. They are then numbered from 0, so the host's numbers are wrong. */
function picksDevices(words) {
    const text = words.join(' ');
    const picks = /--gpus[ =](?!"?(count=)?all)|nvidia\.com\/gpu=(?!all)|\/dev\/dri\/renderD/;
    return picks.test(text) && !words.includes('--privileged');
}


/***/ }),

/***/ 10909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ settingsOfStep),
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   G2: () => (/* binding */ runsPytest),
/* harmony export */   Qr: () => (/* binding */ onlyCollects),
/* harmony export */   YK: () => (/* binding */ scheduledMarkerNames),
/* harmony export */   c7: () => (/* binding */ narrowingMarker),
/* harmony export */   l3: () => (/* binding */ resolveFlavor),
/* harmony export */   m6: () => (/* binding */ effectiveMarker),
/* harmony export */   om: () => (/* binding */ usesPytest),
/* harmony export */   wH: () => (/* binding */ withInputs)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29927);
/* harmony import */ var _devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60950);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67605);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50427);
/* harmony import */ var _pytest_args_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85678);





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
/** Merges a flavor's layers, later winning: the vendor, `defaults`, the device, the suite, its entry, its axes, the inputs. */
function resolveFlavor({ name, device, suite, layers, values = [], groups }, inputs) {
    const given = [
        layers.defaults,
        layers.device,
        layers.suite,
        layers.entry,
        ...values.map(({ layer }) => layer),
        inputs,
    ];
    const device_type = given.findLast((layer) => layer.device_type !== undefined)?.device_type ?? device;
    const vendor = {
        container_resource_option: (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .acceleratorOf */ .l)(device_type)?.containerOptions,
        scheduled_marker: SCHEDULED_ONLY,
    };
    const merged = merge([vendor, ...given]);
    const suiteMarker = layers.entry.pytest_marker === undefined ? layers.suite.pytest_marker : layers.entry.pytest_marker;
    const markers = inputs.pytest_marker === undefined
        ? [
            layers.defaults.pytest_marker,
            layers.device.pytest_marker,
            suiteMarker,
            ...values.map(({ layer }) => layer.pytest_marker),
        ]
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
    // A step has paths of its own. Only those of the input are kept, to choose among the steps' tests.
    if (settings.steps && usesPytest(settings) && inputs.pytest_args === undefined)
        settings.pytest_args = (0,_pytest_args_js__WEBPACK_IMPORTED_MODULE_4__/* .optionsOf */ .cz)(settings.pytest_args);
    // Each shard would build and collect the very same.
    if (onlyCollects(settings))
        settings.total_workers = 1;
    const setter = values.findLast(({ layer }) => layer.trigger !== undefined || layer.multi_gpu);
    const summons = groups?.filter((group, at) => at === 0 || group === setter?.name);
    return { name, device, suite, ...(groups && { groups, summons }), settings };
}
function runsPytest({ stage, steps, notebooks }) {
    return stage === 'test' && !steps && !notebooks;
}
/** Whether it has tests of pytest's, in one call or in steps. */
function usesPytest(settings) {
    return runsPytest(settings) || !!settings.steps?.some(({ pytest_args }) => pytest_args);
}
/** The settings of one of the flavor's pytest steps. It has the flavor's options for pytest, but its own paths. */
function settingsOfStep(settings, { pytest_args = [], env = {} }) {
    const options = (0,_pytest_args_js__WEBPACK_IMPORTED_MODULE_4__/* .optionsOf */ .cz)(settings.pytest_args);
    const merged = mergeMaps(settings.env, env);
    return { ...settings, stage: 'test', steps: undefined, env: merged, pytest_args: [...options, ...pytest_args] };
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
/** Beside pytest steps, a command that passes does not show that any test ran. */
function withoutCommands(tests, settings) {
    const commands = usesPytest(settings) ? settings.steps?.flatMap(({ name, run }) => (run ? name : [])) : undefined;
    return commands ? tests.filter(({ id }) => !commands.includes(id)) : tests;
}


/***/ }),

/***/ 85678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kw: () => (/* binding */ namesPath),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
// The options of pytest and its usual plugins that have a value, and those that have none.
const TAKES_VALUE = /^(-[lqsvx]*[kmpcoWnr]|--(ignore|ignore-glob|deselect|junit-?xml|basetemp|rootdir|confcutdir|config-file|override-ini|log-file|report-log|html|cov|cov-config|cov-report))$/;
const TAKES_NONE = /^(-[lqsvx]+|-[nr].+|--.*=.*|--(pyargs|verbose|quiet|exitfirst|lf|ff|sw|pdb|trace|strict-markers|doctest-modules))$/;
/** Whether the argument at this place names tests, and is not an option or an option's value. */
function namesPath(args, at, exists = (arg) => /\/|^tests?$/.test(arg)) {
    const [arg = '', before = ''] = [args[at], args[at - 1]];
    if (arg.startsWith('-') || TAKES_VALUE.test(before))
        return false;
    return !before.startsWith('-') || TAKES_NONE.test(before) || /\.py$|::/.test(arg) || exists(arg);
}
const optionsOf = (args) => args.filter((_, at) => !namesPath(args, at));
const pathsOf = (args) => args.filter((_, at) => namesPath(args, at));


/***/ })

};
