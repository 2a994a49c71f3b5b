export const id = 993;
export const ids = [993];
export const modules = {

/***/ 39987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NE: () => (/* binding */ withDeadline),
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
/** Stops waiting for `work` after `seconds`. It does not stop the work, which ends with the process. */
async function withDeadline(clock, seconds, work) {
    let cancel = () => undefined;
    const late = new Promise((_, reject) => {
        cancel = clock.after(seconds, () => reject(new Error(`It took longer than ${seconds} s. Check the network.`)));
    });
    return Promise.race([work, late]).finally(cancel);
}
/** Waits for `seconds`, or until `signal` aborts. */
async function sleep(clock, seconds, signal) {
    const undo = [];
    await new Promise((resolve) => undo.push(clock.after(seconds, resolve), onAbort(signal, resolve)));
    for (const step of undo)
        step();
}


/***/ }),

/***/ 71922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** A failure that the user can fix. It is shown without a stack. */
class UserError extends Error {
    cause;
    constructor(code, message, more = {}) {
        super(message);
        this.cause = { code, message, ...more };
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** What to show for anything thrown. Only our own defects come with a stack. */
function explain(error) {
    if (error instanceof UserError)
        return error.cause;
    if (error instanceof Error && 'syscall' in error)
        return {
            code: 'runner-broken',
            message: `${error.message}. Check the path, its permissions and the free disk space.`,
        };
    return {
        code: 'internal-error',
        message: `accel-test failed unexpectedly, please report this: ${messageOf(error)}`,
        details: error instanceof Error ? error.stack : undefined,
    };
}


/***/ }),

/***/ 29927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ isMapping),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/** Undefined where the text is not JSON, so that the caller can say what it should have been. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 29353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   lQ: () => (/* binding */ isFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** A folder is inside itself. */
function isInside(path, folder) {
    const rest = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    return rest !== '..' && !rest.startsWith('../') && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(rest);
}
// Not statSync alone, which throws for a path that leads through a file.
function isFolder(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory();
}
function isFile(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
}


/***/ }),

/***/ 79294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gf: () => (/* binding */ readNegation),
/* harmony export */   Pp: () => (/* binding */ treeMatcher),
/* harmony export */   R4: () => (/* binding */ isIncluded)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/** Takes off each leading `!`, but not that of the extglob `!(…)`. */
function readNegation(typed) {
    const body = typed.replace(/^(!(?!\())+/, '');
    return { isNegated: (typed.length - body.length) % 2 === 1, body };
}
/** Matches what the glob does, and all that is below it. */
function treeMatcher(glob, dot) {
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_0___default()([glob, `${glob}/**`], { dot });
    return (path) => matches(path);
}
/** The last pattern that matches decides. */
function isIncluded(patterns, path, otherwise = false) {
    const last = patterns.findLast(({ matches }) => matches(path));
    return last ? !last.isNegated : otherwise;
}


/***/ }),

/***/ 67333:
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
/* harmony export */   vI: () => (/* binding */ shortened),
/* harmony export */   w$: () => (/* binding */ lastLines)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const QUOTED_CHARS = 120;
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
    return (items
        .slice(0, most)
        .map((item) => shortened(item, 500))
        .join(', ') + rest);
}
/** Never ends on half of a surrogate pair. */
function shortened(text, most) {
    return text.length > most ? `${text.slice(0, most - 3).replace(/[\ud800-\udbff]$/, '')}...` : text;
}
/** A value that the user gave, on one short line. */
function quoted(value) {
    // No more parts than could be shown, however deeply they are nested.
    let room = QUOTED_CHARS;
    return shortened(JSON.stringify(value, (_, part) => (room-- > 0 ? part : null)) ?? 'nothing', QUOTED_CHARS);
}
function firstLine(text) {
    return text.trim().split('\n', 1)[0]?.trim() ?? '';
}
function lastLines(text, count) {
    return text.trim().split('\n').slice(-count).join('\n');
}
function lastLine(text) {
    return text.trim().split('\n').at(-1)?.trim() ?? '';
}
function duration(seconds) {
    return seconds < 120 ? `${Number(seconds.toFixed(1))} s` : `${Number((seconds / 60).toFixed(1))} min`;
}


/***/ }),

/***/ 60950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ acceleratorOf),
  b: () => (/* binding */ isCpu)
});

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

/***/ 28943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q7: () => (/* binding */ all),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   hD: () => (/* binding */ ApiError)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);

/** `status` is 0 where no answer came. `codes` are those of a 422, such as `already_exists`. */
class ApiError extends _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    status;
    codes;
    constructor(message, status, codes = []) {
        super(status === 0 || status === 429 || status >= 500 ? 'api-failed' : 'api-refused', message);
        this.status = status;
        this.codes = codes;
    }
}
function hasStatus(error, ...statuses) {
    return error instanceof ApiError && statuses.includes(error.status);
}
async function all(items) {
    const list = [];
    for await (const item of items)
        list.push(item);
    return list;
}


/***/ }),

/***/ 89298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/common/clock.ts
var common_clock = __webpack_require__(39987);
// EXTERNAL MODULE: ./src/common/errors.ts
var common_errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/github/api.ts
var api = __webpack_require__(28943);
;// CONCATENATED MODULE: ./src/github/retry.ts
const BACKOFF_SECONDS = [0.5, 1.5, 4];
// The primary limit can last an hour. A job that waits that long is better failed.
const LONGEST_WAIT_SECONDS = 90;
function isRateLimit({ status, message, headers }) {
    const says = headers['retry-after'] !== undefined ||
        String(headers['x-ratelimit-remaining']) === '0' ||
        /rate limit/i.test(message);
    return status === 429 || (status === 403 && says);
}
/** How long to wait before trying again, after `failures` earlier ones. Undefined to give up. */
function retryDelay(refusal, failures, isRepeatable, now) {
    const backoff = BACKOFF_SECONDS[failures];
    if (backoff === undefined)
        return undefined;
    if (!isRateLimit(refusal))
        return isRepeatable && (refusal.status === 0 || refusal.status >= 500) ? backoff : undefined;
    const { headers } = refusal;
    const untilReset = String(headers['x-ratelimit-remaining']) === '0' ? Number(headers['x-ratelimit-reset']) - now + 1 : Number.NaN;
    const wait = [Number(headers['retry-after']), untilReset].find(Number.isFinite) ?? 60 * 2 ** failures;
    return wait <= LONGEST_WAIT_SECONDS ? Math.max(backoff, wait) : undefined;
}

;// CONCATENATED MODULE: ./src/github/client.ts







const ANSWER_MS = 60_000;
const PAGE_SIZE = 100;
function failure(refusal, what, { needs }, codes) {
    const { status } = refusal;
    const isHtml = refusal.message.trimStart().startsWith('<');
    const said = (0,wording/* shortened */.vI)((0,wording/* firstLine */.TM)(isHtml ? (external_node_http_.STATUS_CODES[status] ?? '') : refusal.message).replace(/ - https:\S+$|\.$/, ''), 300);
    const because = (text) => new api/* ApiError */.hD(text, isRateLimit(refusal) ? 429 : status, codes);
    if (isRateLimit(refusal))
        return because(`GitHub's rate limit stopped ${what} (${said}). Run the job again once the limit has reset.`);
    if (status === 403)
        return because(`GitHub refused ${what} (403 ${said}). Add "${needs}" to the job's permissions.`);
    if (status === 401)
        return because(`GitHub did not accept the token for ${what} (401 ${said}). Check the token input.`);
    if (status === 404)
        return because(`GitHub did not find ${what} (404 ${said}). Check the name, and that the job has "${needs}".`);
    if (status === 0)
        return because(`GitHub did not answer ${what} (${said}). Check the runner's network, and run the job again.`);
    return because(`GitHub answered ${what} with ${status} (${said}).${status >= 500 ? ' Run the job again.' : ''}`);
}
function payloadOf({ body, file }, redirect) {
    const headers = { 'x-github-api-version': '2022-11-28' };
    if (!file)
        return { headers, data: body, request: { signal: AbortSignal.timeout(ANSWER_MS), redirect } };
    return {
        headers: { ...headers, 'content-type': 'application/octet-stream', 'content-length': file.size },
        data: file.open(),
        // To follow a redirect, fetch would keep a copy of all that it has sent.
        request: { redirect: 'error' },
    };
}
function parsed({ data }, what) {
    if (typeof data !== 'string' || data === '')
        return data;
    throw new api/* ApiError */.hD(`The answer to ${what} is not JSON. Check GITHUB_API_URL and any proxy.`, 0);
}
function connect({ token, apiUrl, repository, clock, log }) {
    const baseUrl = apiUrl.replace(/\/+$/, '');
    // Loaded at the first call: many runs make none.
    const load = async () => (await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(351)]).then(__webpack_require__.bind(__webpack_require__, 61351))).getOctokit(token, { baseUrl, userAgent: 'accel-test-action' });
    let octokit;
    async function send(method, url, call, redirect) {
        octokit ??= load();
        const { request } = await octokit;
        const what = `${method} ${new URL(url).pathname}`;
        for (let failures = 0;; failures++) {
            try {
                return await request({ method, url, ...payloadOf(call, redirect) });
            }
            catch (error) {
                const { response } = error;
                const refusal = { status: response?.status ?? 0, headers: response?.headers ?? {}, message: (0,common_errors/* messageOf */.bD)(error) };
                const delay = retryDelay(refusal, failures, call.isRepeatable ?? true, clock.now());
                const errors = response?.data?.errors;
                if (delay === undefined)
                    throw failure(refusal, what, call, Array.isArray(errors) ? errors.flatMap(({ code }) => code ?? []) : []);
                log.info(`${what} failed (${refusal.status || 'no answer'}). Trying again in ${(0,wording/* duration */.p0)(delay)}.`);
                await (0,common_clock/* sleep */.yy)(clock, delay);
            }
        }
    }
    function urlOf(path, query = {}) {
        const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
        return `${baseUrl}/repos/${repository}${path}${search.size > 0 ? `?${search}` : ''}`;
    }
    return {
        request: async (method, path, call) => parsed(await send(method, urlOf(path, call.query), call), `${method} ${path}`),
        upload: async (url, call) => parsed(await send('POST', url, { ...call, isRepeatable: false }), 'an upload'),
        async download(path, call) {
            const { headers } = await send('GET', urlOf(path), call, 'manual');
            // A client of its own, since the file is on another host, for which the proxy may be another too.
            const { HttpClient } = await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(942)]).then(__webpack_require__.bind(__webpack_require__, 44942));
            const client = new HttpClient('accel-test-action', [], { allowRetries: true, maxRetries: 3 });
            const { message } = await client.get(headers.location ?? '');
            const bytes = await (0,consumers_.buffer)(message);
            if (message.statusCode === 200)
                return bytes;
            throw new api/* ApiError */.hD(`The download of ${path} ended with ${message.statusCode}. Check the network and any proxy.`, 0);
        },
        async *list(path, call, key) {
            let url = urlOf(path, { per_page: PAGE_SIZE, ...call.query });
            while (url) {
                const { data, headers } = await send('GET', url, call);
                const items = key ? data[key] : data;
                if (!Array.isArray(items))
                    throw new api/* ApiError */.hD(`The answer to GET ${path} is not a list. Check GITHUB_API_URL and any proxy.`, 0);
                yield* items;
                url = /<([^>]+)>;\s*rel="next"/.exec(headers.link ?? '')?.[1];
                if (url && new URL(url).origin !== new URL(baseUrl).origin) {
                    throw new api/* ApiError */.hD(`The next page of GET ${path} is on another host, which must not get the token. Check GITHUB_API_URL.`, 0);
                }
            }
        },
    };
}


/***/ }),

/***/ 85015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B0: () => (/* binding */ isFork),
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   jh: () => (/* binding */ isCommitId),
/* harmony export */   m_: () => (/* binding */ shortId)
/* harmony export */ });
/** A fork that was deleted has no repository. */
function isFork({ head, base }) {
    return !head.repo || head.repo.full_name !== base.repo?.full_name;
}
/** Object ids have 40 hex digits, or 64. */
function isCommitId(text) {
    return /^([0-9a-f]{40}|[0-9a-f]{64})$/i.test(text);
}
/** A branch or tag, however it was spelt. */
function shortName(ref) {
    return ref.replace(/^refs\/(heads|tags|remotes\/origin)\/|^origin\//, '');
}
function shortId(commit) {
    return isCommitId(commit) ? commit.slice(0, 7) : commit;
}


/***/ }),

/***/ 35430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TF: () => (/* binding */ requestSchema),
/* harmony export */   ZK: () => (/* binding */ REQUEST_VERSION),
/* harmony export */   "in": () => (/* binding */ readRequest)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28395);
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

/***/ 14989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MY: () => (/* binding */ page),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);

// GitHub drops a step summary of more than 1 MiB whole.
const SUMMARY_BYTES = 900_000;
function html(value) {
    return value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
/** Any string as one line of plain text, also inside a table. */
function text(value, most = 500) {
    const line = html((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(value, most)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim());
    // An underscore inside a word and a bracket with no link target mean nothing, and stay readable.
    // A bare address would become a link, in which our escapes would show.
    const special = /[|*`\\~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=\])[(:]|^[#+=-]|:(?=\/\/)|(?<=www)\./giu;
    return line.replace(special, (char) => `&#${char.charCodeAt(0)};`);
}
function code(value, most) {
    return `<code>${text(value, most)}</code>`;
}
function block(value) {
    return `<pre>${html(value.trimEnd())}</pre>`;
}
/** `title` and `body` are Markdown. */
function folded(title, body, open = false) {
    return `<details${open ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
/** Cells are Markdown. Rows past `most` are counted, not shown. */
function table(header, rows, most = 300) {
    const lines = [header, header.map(() => '---'), ...rows.slice(0, most)].map((cells) => `| ${cells.join(' | ')} |`);
    return lines.join('\n') + (rows.length > most ? `\n\nAnd ${rows.length - most} more.` : '');
}
/** Joins the parts that are there. One that would pass GitHub's limit is left out, and the page says so. */
function page(parts) {
    const kept = [];
    let room = SUMMARY_BYTES;
    let isCut = false;
    for (const part of parts) {
        if (!part)
            continue;
        const size = Buffer.byteLength(part) + 2;
        if (size > room)
            isCut = true;
        else {
            kept.push(part);
            room -= size;
        }
    }
    if (isCut)
        kept.push("Some of this summary was left out to stay within GitHub's limit.");
    return `${kept.join('\n\n')}\n`;
}


/***/ }),

/***/ 10909:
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
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29927);
/* harmony import */ var _devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60950);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67605);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50427);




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

/***/ 45483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ compileGlob)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79294);


// `s` lets `**` cross a newline in a name. Without `debug`, a bad pattern would silently match nothing, and with the
// limit on extglobs a repeated group would.
const OPTIONS = { dot: true, flags: 's', debug: true, maxExtglobRecursion: false };
function matcherOf(pattern) {
    const expression = picomatch__WEBPACK_IMPORTED_MODULE_0___default().makeRe(pattern, OPTIONS);
    // An expression that is too large fails only when it is first used.
    expression.test('');
    // Most paths differ in a plain first or last character, which is far quicker to see.
    const [first, last] = [0, pattern.length - 1].map((index) => /\w/.test(pattern.charAt(index)) && !/[|\\]/.test(pattern) ? pattern.charCodeAt(index) : 0);
    return (path) => (!first || path.charCodeAt(0) === first) &&
        (!last || path.charCodeAt(path.length - 1) === last) &&
        (expression.test(path) || path === pattern);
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
        if (!matcherOf(segment)(name))
            return false;
    }
    return segments.length > names.length;
}
/**
 * Reads a pattern as dorny/paths-filter does. Forms that would silently miss files there mean what they do in .gitignore
 * (`/src`, `src/`) or a workflow's `paths` (`**.py`). Throws if it is malformed.
 */
function compileGlob(typed) {
    const { isNegated, body } = (0,_common_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .readNegation */ .Gf)(typed);
    const pattern = body
        .replace(/\/$/, '/**')
        .replace(/^\.?\//, '')
        .replace(/(?<=^|\/)\*\*(?=\.)/g, '**/*');
    return {
        matches: matcherOf(pattern),
        isNegated,
        literal: /[*?[({\\]/.test(pattern) ? undefined : pattern,
        reachesInto: (folder) => reachesInto(pattern, folder),
    };
}


/***/ }),

/***/ 53873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);


/** A user's file as text: UTF-8, or the UTF-16 that Windows PowerShell's `>` writes. */
function readTextFile(path, label, mostBytes) {
    let bytes;
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        if (!stats.isFile())
            throw new Error('it is not a file');
        if (stats.size > mostBytes)
            throw new Error(`it is larger than the limit of ${mostBytes / 1024} KiB`);
        bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    }
    catch (error) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-settings', `${label} can't be read: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}. Check the file and its path.`, {
            file: label,
        });
    }
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-settings', `${label} is not UTF-8 text. Save it as UTF-8.`, { file: label });
    }
}


/***/ })

};
