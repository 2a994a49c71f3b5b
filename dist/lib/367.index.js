export const id = 367;
export const ids = [367];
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

/***/ 5015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   jh: () => (/* binding */ isCommitId),
/* harmony export */   m_: () => (/* binding */ shortId)
/* harmony export */ });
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

/***/ 5430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TF: () => (/* binding */ requestSchema),
/* harmony export */   ZK: () => (/* binding */ REQUEST_VERSION),
/* harmony export */   "in": () => (/* binding */ readRequest),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8395);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5015);
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8309);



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
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function readRequest(typed) {
    if (!typed?.trim())
        return undefined;
    const { data } = requestSchema.safeParse(parseJson(typed));
    if (data)
        return data;
    throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo("The input request is not one that this release's bot made. Pass the bot's request output unchanged, and use one release in every job.");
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

/***/ 4989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MY: () => (/* binding */ page),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6044);

// GitHub drops a step summary of more than 1 MiB whole.
const SUMMARY_BYTES = 900_000;
function html(value) {
    return value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
/** Any string as one line of plain text, also inside a table. */
function text(value, most = 500) {
    const line = html((0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(value, most)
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

/***/ 3873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8309);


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
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${label} can't be read: ${(0,_ports_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}. Check the file and its path.`, { file: label });
    }
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${label} is not UTF-8 text. Save it as UTF-8.`, { file: label });
    }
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
        // No argument or variable can hold one.
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.source?.includes('\0'))
            this.#fail(node, 'a value holds a NUL character. Remove it, or save the file as UTF-8.');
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
