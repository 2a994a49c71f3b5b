export const id = 2498;
export const ids = [2498];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 19013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39987);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29927);
/* harmony import */ var _common_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81095);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29353);
/* harmony import */ var _runtime_lease_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57834);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63902);









function saysPassed(folder) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'result.json');
    const result = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)(path) && (0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .parseJson */ .q)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'));
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isMapping */ .p)(result) && result.status === 'passed';
}
async function finishUpload(step, pending) {
    const [{ upload }, { storeContextOf }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3382), __webpack_require__.e(460)]).then(__webpack_require__.bind(__webpack_require__, 50460)), Promise.all(/* import() */[__webpack_require__.e(5395), __webpack_require__.e(9898)]).then(__webpack_require__.bind(__webpack_require__, 9898))]);
    let isDone = true;
    await upload(pending, storeContextOf(step), {
        isPost: true,
        progressed: () => undefined,
        failed(error) {
            (0,_common_log_js__WEBPACK_IMPORTED_MODULE_4__/* .logProblem */ .O)(step.log, (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .WE)(error));
            isDone = false;
            // A pass must not reach the gate without its files.
            return !saysPassed(pending.folder);
        },
    });
    return isDone;
}
/** Removes a container that was kept and whatever a killed run left, and uploads what the main step could not. */
async function post(step) {
    const { env, log } = step;
    const [lease, pending] = [env[`STATE_${_state_js__WEBPACK_IMPORTED_MODULE_8__/* .LEASE_STATE */ .j}`], env[`STATE_${_state_js__WEBPACK_IMPORTED_MODULE_8__/* .UPLOAD_STATE */ .m}`]];
    // Side by side, so that an engine that hangs does not cost the results.
    const [, isUploaded] = await Promise.all([
        lease && (0,_runtime_lease_js__WEBPACK_IMPORTED_MODULE_6__/* .release */ ._)(JSON.parse(lease), { env, log, clock: _common_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .systemClock */ .ml }),
        !pending || finishUpload(step, JSON.parse(pending)),
    ]);
    return isUploaded;
}


/***/ }),

/***/ 63902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ LEASE_STATE),
/* harmony export */   m: () => (/* binding */ UPLOAD_STATE)
/* harmony export */ });
/** The names under which the root action tells `post` what is left to clean up, and to upload. */
const LEASE_STATE = 'accel_lease';
const UPLOAD_STATE = 'accel_upload';


/***/ }),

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

/***/ 81095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ logProblem),
/* harmony export */   j: () => (/* binding */ MOST_ANNOTATIONS)
/* harmony export */ });
/* harmony import */ var _problem_codes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94325);

/** GitHub shows no more of each level for a step. */
const MOST_ANNOTATIONS = 10;
function logProblem(log, { code, message, details, file, line }, title) {
    log.error(message, { title, file, line });
    if (details)
        log.info(details);
    log.info((0,_problem_codes_js__WEBPACK_IMPORTED_MODULE_0__/* .helpFor */ .V)(code));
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

/***/ 94325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ STATUS_OF),
/* harmony export */   V: () => (/* binding */ helpFor)
/* harmony export */ });
/** Every kind of problem, by the status that it gives a run. A code never changes, and heads a part of the troubleshooting page. */
const CODES = {
    failed: ['maxfail', 'session-stopped', 'session-failed', 'too-many-faults', 'coverage-too-low'],
    setup: [
        'bad-settings',
        'bad-input',
        'unknown-flavor',
        'bad-plan',
        'matrix-too-large',
        'wrong-commit',
        'missing-path',
        'bad-image',
        'missing-tool',
        'script-failed',
        'framework-sees-no-device',
        'pytest-did-not-start',
        'collection-failed',
        'ids-differ',
        'unsupported-option',
        'several-copies',
        'no-tests',
        'tests-not-run',
        'nothing-passed',
        'report-failed',
        'collect-failed',
        'api-refused',
        'release-refused',
    ],
    infrastructure: [
        'device-check-failed',
        'engine-failed',
        'runner-broken',
        'api-failed',
        'store-failed',
        'internal-error',
    ],
    timeout: ['job-timeout'],
    cancelled: ['job-cancelled'],
};
const STATUS_OF = Object.fromEntries(Object.entries(CODES).flatMap(([status, codes]) => codes.map((code) => [code, status])));
const helpFor = (code) => `See "${code}" in accel-test's docs/troubleshooting.md.`;


/***/ }),

/***/ 67333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   bM: () => (/* binding */ guessOrList),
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
/** Empty where no name is near. */
function didYouMean(typed, names) {
    const [nearest] = byNearness(typed, names);
    const [a, b] = [typed.slice(0, 100).toLowerCase(), nearest?.slice(0, 100).toLowerCase() ?? ''];
    const isNear = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b) <= Math.max(2, a.length / 3) || (a.length > 3 && (b.includes(a) || a.includes(b)));
    return nearest === undefined || !isNear ? '' : `Did you mean "${nearest}"?`;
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
/** A guess, or else the choices. */
function guessOrList(typed, names) {
    return didYouMean(typed, names) || `Use one of: ${listed(names)}.`;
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


/***/ })

};
