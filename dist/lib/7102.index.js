export const id = 7102;
export const ids = [7102];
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

/***/ 17102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Step: () => (/* binding */ Step),
  runStep: () => (/* binding */ runStep)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/common/stream-writer.ts
var stream_writer = __webpack_require__(32837);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
;// CONCATENATED MODULE: ./src/actions/log.ts




// GitHub keeps 64 KB of an annotation, and a character may take four bytes.
const ANNOTATION_CHARS = 15_000;
const MAY_BE_A_COMMAND = /::|##\[/;
function properties({ title, file, line } = {}) {
    return Object.fromEntries(Object.entries({ title, file, startLine: line }).filter(([, value]) => value !== undefined));
}
/** The runner's log. Workflow commands are suspended while other people's text is written. */
class ActionLog {
    #writer = new stream_writer/* StreamWriter */.K(process.stdout);
    #masked = new Set();
    #warned = new Set();
    #resumeToken;
    info(text) {
        if (MAY_BE_A_COMMAND.test(text))
            this.#suspend();
        this.#writer.line(text);
    }
    output(chunk) {
        this.#suspend();
        return this.#writer.raw(chunk);
    }
    warning(message, annotation) {
        // GitHub shows only ten, so none is spent on a repeat.
        if (!annotation && this.#warned.has(message))
            return;
        this.#warned.add(message);
        this.resume();
        core/* warning */.$e((0,wording/* shortened */.vI)(message, ANNOTATION_CHARS), properties(annotation));
    }
    error(message, annotation) {
        this.resume();
        core/* error */.z3((0,wording/* shortened */.vI)(message, ANNOTATION_CHARS), properties(annotation));
    }
    async group(title, work) {
        this.resume();
        core/* startGroup */.Oh(title);
        try {
            return await work();
        }
        finally {
            this.resume();
            core/* endGroup */.N4();
        }
    }
    mask(secret) {
        if (this.#masked.has(secret))
            return;
        this.#masked.add(secret);
        this.resume();
        core/* setSecret */.Pq(secret);
    }
    /** Must come before any command of ours, which would otherwise be printed as text. */
    resume() {
        this.#writer.endLine();
        if (this.#resumeToken)
            this.#writer.line(`::${this.#resumeToken}::`);
        this.#resumeToken = undefined;
    }
    #suspend() {
        if (this.#resumeToken)
            return;
        this.#resumeToken = (0,external_node_crypto_.randomBytes)(16).toString('hex');
        this.#writer.line(`::stop-commands::${this.#resumeToken}`);
    }
}

;// CONCATENATED MODULE: ./src/actions/step.ts






/** A step of a workflow, as an entrypoint sees it. */
class Step {
    log = new ActionLog();
    env = process.env;
    get workspace() {
        return (0,external_node_fs_.realpathSync)(this.env.GITHUB_WORKSPACE || '.');
    }
    get runAttempt() {
        return Number(this.env.GITHUB_RUN_ATTEMPT) || 1;
    }
    get temp() {
        return this.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)();
    }
    /** Untrimmed, since YAML's first line needs its indentation. An input that was not given is undefined. */
    inputs(names) {
        return Object.fromEntries(names.map((name) => [name, this.env[`INPUT_${name.toUpperCase()}`]]));
    }
    setOutputs(outputs) {
        this.log.resume();
        for (const [name, value] of Object.entries(outputs))
            core/* setOutput */.uH(name, value);
    }
    saveState(name, value) {
        this.log.resume();
        core/* saveState */.LZ(name, value);
    }
    summarise(markdown) {
        try {
            if (this.env.GITHUB_STEP_SUMMARY)
                (0,external_node_fs_.appendFileSync)(this.env.GITHUB_STEP_SUMMARY, markdown);
        }
        catch (error) {
            this.log.warning(`The summary could not be written: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}
/** Runs an entrypoint, which says whether it succeeded. */
async function runStep(entrypoint) {
    const step = new Step();
    // Set first, so that a process that runs out of things to wait for is not green.
    process.exitCode = 1;
    try {
        if (await entrypoint(step))
            process.exitCode = 0;
    }
    catch (error) {
        (0,log/* logProblem */.O)(step.log, (0,errors/* explain */.WE)(error));
    }
    finally {
        step.log.resume();
    }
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

/***/ 32837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ StreamWriter)
/* harmony export */ });
/** Writes a log's lines and raw output to one stream, and knows whether a line is open. */
class StreamWriter {
    #stream;
    #lineIsOpen = false;
    constructor(stream) {
        this.#stream = stream;
        // A reader that went away, such as `head`, must not keep us from cleaning up.
        stream.on('error', () => undefined);
    }
    endLine() {
        if (this.#lineIsOpen)
            this.#stream.write('\n');
        this.#lineIsOpen = false;
    }
    line(text) {
        this.endLine();
        this.#stream.write(`${text}\n`);
    }
    raw(chunk) {
        if (chunk.length > 0)
            this.#lineIsOpen = chunk.at(-1) !== 0x0a;
        return new Promise((resolve) => this.#stream.write(chunk, () => resolve()));
    }
}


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


/***/ })

};
