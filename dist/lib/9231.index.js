export const id = 9231;
export const ids = [9231];
export const modules = {

/***/ 76032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L4: () => (/* binding */ withFraction),
/* harmony export */   Wf: () => (/* binding */ withoutPreallocation),
/* harmony export */   ft: () => (/* binding */ withOneFraction),
/* harmony export */   nY: () => (/* binding */ withoutRivalFraction),
/* harmony export */   xC: () => (/* binding */ memoryShare)
/* harmony export */ });
// With both set, JAX's GPU plugin fails to start and JAX quietly uses the CPU.
const CURRENT = 'XLA_CLIENT_MEM_FRACTION';
const OLDER = 'XLA_PYTHON_CLIENT_MEM_FRACTION';
/** Sets the name that every JAX reads, in place of whichever the image or the runner had. */
function withFraction(env, fraction) {
    if (fraction === undefined)
        return env;
    const { [CURRENT]: _inherited, ...rest } = env;
    return { ...rest, [OLDER]: String(fraction) };
}
/** What `given` sets under one name replaces what is there under the other. */
function withoutRivalFraction(env, given) {
    const { [CURRENT]: _current, [OLDER]: _older, ...rest } = env;
    return given[CURRENT] || given[OLDER] ? rest : env;
}
/** Where both names are set, keeps the one that has changed since `earlier`, and else the current one. */
function withOneFraction(env, earlier = {}) {
    if (!env[CURRENT] || !env[OLDER])
        return env;
    const isOlderNewer = env[CURRENT] === earlier[CURRENT] && env[OLDER] !== earlier[OLDER];
    const { [isOlderNewer ? CURRENT : OLDER]: _overruled, ...rest } = env;
    return rest;
}
function withoutPreallocation(env) {
    return env.XLA_PYTHON_CLIENT_PREALLOCATE ? {} : { XLA_PYTHON_CLIENT_PREALLOCATE: 'false' };
}
/** What keeps one of `sharers` processes to its share of a device's memory. */
function memoryShare(env, sharers, isAccelerator) {
    if (sharers < 2)
        return {};
    const name = env[CURRENT] ? CURRENT : OLDER;
    const whole = Number(env[name] || 0);
    return {
        ...(whole > 0 ? { [name]: String(Math.floor((whole / sharers) * 1e4 + 1e-6) / 1e4) } : {}),
        // A fraction is also a ceiling, so none is made up. Without one, JAX's first process would take 75%.
        ...(isAccelerator && !(whole > 0) && withoutPreallocation(env)),
        // TensorFlow has no variable for a fraction, and by default its first process takes all the memory.
        ...(isAccelerator && !env.TF_FORCE_GPU_ALLOW_GROWTH ? { TF_FORCE_GPU_ALLOW_GROWTH: 'true' } : {}),
    };
}


/***/ }),

/***/ 11980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qf: () => (/* binding */ withJaxPlatforms),
/* harmony export */   Vl: () => (/* binding */ forwarded),
/* harmony export */   bD: () => (/* binding */ PROXY_VARIABLES),
/* harmony export */   di: () => (/* binding */ workEnvironment),
/* harmony export */   lg: () => (/* binding */ explainVariables),
/* harmony export */   pK: () => (/* binding */ inheritedInPlace)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60950);
/* harmony import */ var _devices_memory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76032);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70360);




// The runner's tokens, our inputs and state, and the files through which a step commands the runner.
const RUNNERS_OWN = /^(INPUT_|ACTIONS_|STATE_accel|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/;
// These describe the runner's machine and would break an image. A glob passes over them; an exact name forwards them.
const MACHINES_OWN = new Set([
    'PATH',
    'HOME',
    'PWD',
    'OLDPWD',
    'SHELL',
    'SHLVL',
    'USER',
    'LOGNAME',
    'HOSTNAME',
    'TMPDIR',
    'LD_LIBRARY_PATH',
    '_',
]);
/** A job's own `container:` gets these too. */
const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'no_proxy', 'all_proxy'].flatMap((name) => [
    name,
    name.toUpperCase(),
]);
function pick(env, isWanted) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => isWanted(name)));
}
/** Points out the variables that will not be what their author expects. */
function explainVariables({ settings: { env, secrets }, env: stepEnv, log }) {
    for (const [name, value] of Object.entries(env)) {
        if (value.match(/(?<=\$\{?)\w+/g)?.includes(name))
            log.warning(`env is passed as typed, so $${name} in ${name} is not expanded. Export ${name} in setup instead.`);
    }
    // No warning, as a pull request from a fork rightly has no secrets.
    for (const name of secrets.filter((secret) => !stepEnv[secret] && !env[secret]))
        log.info(`The secret ${name} is not set. To forward it, put it under the step's env.`);
}
/** What work in place starts from. */
function inheritedInPlace(stepEnv) {
    return pick(stepEnv, (name) => !RUNNERS_OWN.test(name));
}
/** What a container gets of the step's environment. `forwardsGrant` is false where the options pick the devices. */
function forwarded(settings, stepEnv, forwardsGrant) {
    const grant = forwardsGrant ? ((0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .acceleratorOf */ .l)(settings.device_type)?.grantVariables ?? []) : [];
    const exact = new Set([
        ...settings.pass_env,
        ...(0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secretNames */ .XG)(settings),
        ...grant,
        ...PROXY_VARIABLES,
        'CI',
        'JAX_PLATFORMS',
    ]);
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(settings.pass_env);
    return pick(inheritedInPlace(stepEnv), (name) => exact.has(name) || (matches(name) && !MACHINES_OWN.has(name)));
}
/** With its platform named, JAX fails where it would quietly have used the CPU. */
function withJaxPlatforms(env, deviceType) {
    const platform = (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .acceleratorOf */ .l)(deviceType)?.platform;
    const value = platform ? `${platform},cpu` : (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .isCpu */ .b)(deviceType) && 'cpu';
    return value && env.JAX_PLATFORMS === undefined ? { ...env, JAX_PLATFORMS: value } : env;
}
/** The environment of the scripts and the tests, over what the runtime starts with. */
function workEnvironment({ settings, shard, isScheduledRun }, base) {
    const { device_type, frameworks, tf_force_gpu_allow_growth: growth, env } = settings;
    const fitted = (0,_devices_memory_js__WEBPACK_IMPORTED_MODULE_3__/* .withFraction */ .L4)(base, settings.xla_python_client_mem_fraction);
    // A CPU-only JAX beside another framework would refuse to start with a GPU's platform named.
    const usesJax = (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_0__/* .isCpu */ .b)(device_type) || frameworks?.includes('jax');
    return {
        ...(0,_devices_memory_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutRivalFraction */ .nY)(usesJax ? withJaxPlatforms(fitted, device_type) : fitted, env),
        ...(growth === undefined ? {} : { TF_FORCE_GPU_ALLOW_GROWTH: String(growth) }),
        ACCEL_TEST_FLAVOR: shard.flavor,
        ACCEL_TEST_SCHEDULED: String(isScheduledRun),
        ...env,
    };
}


/***/ }),

/***/ 9801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ runScript)
/* harmony export */ });
/* harmony import */ var _common_assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71964);
/* harmony import */ var _finish_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72505);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39970);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77858);




const SHELLS_OWN = new Set(['_', 'SHLVL', 'PWD', 'OLDPWD', _marks_js__WEBPACK_IMPORTED_MODULE_2__/* .MARK */ .M]);
// On one line, so that bash numbers the script's own lines from 1.
const RUNNER = 'eval "$1"; set --; eval "$__accel_script"; { __accel_exports; } 2>/dev/null';
// Reports the end from outside, which neither an `exec` nor a trap of the script's can prevent. With -p it reads no BASH_ENV.
const WITNESS = 'printf "\\0limits\\n"; umask; ulimit -Ha; ulimit -Sa; trap : HUP INT TERM; exec 98>&2 2>/dev/null; "$@" 2>&98 98>&-; printf "\\0exit %d\\0" $?';
function lastExports(stdout) {
    const words = stdout.split('\0');
    const end = words.lastIndexOf('end');
    if (end < 0)
        return undefined;
    const pairs = words.slice(words.lastIndexOf('begin', end) + 1, end).map((pair) => pair.split(/=(.*)/s, 2));
    return Object.fromEntries(pairs.filter(([name = '']) => !SHELLS_OWN.has(name)));
}
/** Runs a user's script as `bash -eo pipefail`. It travels on standard input, as it may hold a secret. */
async function runScript(runtime, script, launch, watch) {
    const bash = ['bash', '--noprofile', '--norc'];
    const command = [
        ...bash,
        '-p',
        '-c',
        WITNESS,
        'bash',
        ...bash,
        '-eo',
        'pipefail',
        '-c',
        RUNNER,
        'bash',
        (0,_common_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .asset */ .L)('runtime/script.sh'),
    ];
    const child = runtime.start(command, launch);
    const result = await (0,_finish_js__WEBPACK_IMPORTED_MODULE_1__/* .finish */ .O)(child, { ...watch, input: script });
    const exported = lastExports(result.stdout);
    const reported = result.stdout
        .split('\0')
        .findLast((word) => /^exit \d+$/.test(word))
        ?.slice('exit '.length);
    const lacksBash = reported === undefined && (result.code === 127 || result.code === 126);
    const isCutOff = reported === undefined && !lacksBash && result.code < 128;
    const code = result.code || Number(reported ?? 1);
    const [before = '', ...later] = result.stdout
        .split('\0')
        .flatMap((word) => (word.startsWith('limits\n') ? word.slice('limits\n'.length) : []));
    const limits = exported ? (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .limitsBetween */ .Z)(before, later.at(-1) ?? before) : '';
    return { ...result, code, stdout: '', output: result.stderr, exported, limits, lacksBash, isCutOff, child };
}


/***/ }),

/***/ 99125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor)
});

;// CONCATENATED MODULE: ./src/secrets/forms.ts
// A shorter piece of a secret, such as a JSON key file's `{`, says nothing and would garble everything.
const SHORTEST_PIECE = 6;
/** The characters that depend on the secret alone, wherever it starts in what was encoded: `user:token`, say. */
function base64Cores(secret) {
    const bytes = Buffer.from(secret);
    return [0, 1, 2].map((lead) => Buffer.concat([Buffer.alloc(lead), bytes])
        .toString('base64')
        .slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3)));
}
/** As Python's `json` writes it, and as pytest does in a test's id. */
function asciiForms(secret) {
    const hex = (character, digits) => character.charCodeAt(0).toString(16).padStart(digits, '0');
    const wide = (text) => text.replace(/[\u0080-\uffff]/g, (character) => `\\u${hex(character, 4)}`);
    const inId = secret.replaceAll('\\', '\\\\').replace(/[\u0080-\u00ff]/g, (character) => `\\x${hex(character, 2)}`);
    return [wide(JSON.stringify(secret).slice(1, -1)), wide(inId)];
}
/** The secret as programs print it: whole, by line, escaped and encoded. */
function formsOf(secret) {
    const whole = secret.trim();
    const inXml = whole.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    const pieces = [
        ...whole.split('\n').map((line) => line.trim()),
        JSON.stringify(whole).slice(1, -1),
        whole.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll("'", "\\'"),
        ...asciiForms(whole),
        inXml,
        inXml.replaceAll('"', '&quot;'),
        encodeURIComponent(whole),
        Buffer.from(whole).toString('base64'),
        ...base64Cores(whole),
    ];
    return [whole, ...pieces.filter((piece) => piece.length >= SHORTEST_PIECE)];
}

;// CONCATENATED MODULE: ./src/secrets/pieces.ts

// One short word, such as "secret" or "Token:", is in much innocent text.
const PLAIN_WORD = /^[\W_]*([A-Z]?[a-z]{0,8}|[A-Z]{1,8})[\W_]*$/;
const TABLE_BITS = 18;
// Each character moves the hash on by this much, so it holds the last six and no more.
const SHIFT = TABLE_BITS / SHORTEST_PIECE;
const hashed = (hash, code) => ((hash << SHIFT) ^ code) & ((1 << TABLE_BITS) - 1);
/** Finds any part of a secret, since pytest's diffs and other tools cut a value anywhere and need not say so. */
class Pieces {
    #windows = new Set();
    /** Rules out nearly every place without making a string, which a log of gigabytes needs. */
    #mayMatch = new Uint8Array(1 << TABLE_BITS);
    constructor(forms) {
        for (const line of forms.flatMap((form) => form.replace(/^\w+:\/\//, '').split('\n'))) {
            let hash = 0;
            for (let at = 0; at < line.length; at++) {
                hash = hashed(hash, line.charCodeAt(at) & 0xff);
                if (at < SHORTEST_PIECE - 1)
                    continue;
                this.#windows.add(line.slice(at + 1 - SHORTEST_PIECE, at + 1));
                this.#mayMatch[hash] = 1;
            }
        }
    }
    spansIn(text) {
        const spans = [];
        let hash = 0;
        for (let at = 0; at < text.length; at++) {
            hash = hashed(hash, text.charCodeAt(at) & 0xff);
            const start = at + 1 - SHORTEST_PIECE;
            if (!this.#mayMatch[hash] || start < 0 || !this.#windows.has(text.slice(start, at + 1)))
                continue;
            const last = spans.at(-1);
            if (last && start < last[1])
                last[1] = at + 1;
            else
                spans.push([start, at + 1]);
        }
        return spans.filter(([start, stop]) => !PLAIN_WORD.test(text.slice(start, stop)));
    }
}

;// CONCATENATED MODULE: ./src/secrets/redactor.ts


const MASK = '***';
const ELLIPSIS = '...';
// Where our own Python cuts a text. Beside it even one character that could be a secret's is masked.
const CUT = '...\n[cut]\n...';
/** Removes secrets from text. Result files never pass through the runner's own masking. */
class Redactor {
    #forms = [];
    #pieces;
    /** Returns the secret's forms, for a log to mask. */
    add(secret) {
        const forms = secret.trim() ? formsOf(secret) : [];
        this.#forms = [...new Set([...this.#forms, ...forms])];
        this.#pieces = undefined;
        return [...new Set(forms)];
    }
    text(text, how = 'pieces') {
        if (this.#forms.length === 0)
            return text;
        this.#pieces ??= new Pieces(this.#forms);
        return masked(text, this.#forms, how === 'pieces' ? this.#pieces : undefined, text.length).clean;
    }
    /** A filter for one stream. It holds back only what may be part of a secret; call it with nothing to flush. */
    stream(how = 'pieces') {
        // latin1 maps bytes to characters one to one, so other bytes pass unchanged.
        const forms = this.#forms.map((form) => Buffer.from(form).toString('latin1'));
        const pieces = how === 'pieces' && forms.length > 0 ? new Pieces(forms) : undefined;
        let held = '';
        // Dots are pytest's progress, so they are shown at once, and remembered in case they are an ellipsis.
        let shownDots = '';
        return (chunk) => {
            if (forms.length === 0)
                return chunk ?? Buffer.alloc(0);
            const text = shownDots + held + (chunk?.toString('latin1') ?? '');
            const end = chunk
                ? text.length - Math.max(undecided(text, forms), pieces ? openPiece(text, forms) : 0)
                : text.length;
            const { clean, rest } = masked(text, forms, pieces, Math.max(end, shownDots.length));
            const fresh = clean.startsWith(shownDots) ? clean.slice(shownDots.length) : clean;
            held = rest;
            shownDots = trailingDots(clean);
            return Buffer.from(fresh, 'latin1');
        };
    }
}
function wholeSpans(text, form) {
    const spans = [];
    for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length))
        spans.push([at, at + form.length]);
    return spans;
}
/** pytest shortens a long value to 'start...end', which leaves both ends of a secret. */
function spansAroundEllipses(text, forms) {
    const spans = [];
    for (const { index: start, 0: dots } of text.matchAll(/\.{3,}/g)) {
        const stop = start + dots.length;
        const before = text.slice(Math.max(0, start - SHORTEST_PIECE), start);
        const after = text.slice(stop, stop + SHORTEST_PIECE);
        for (const form of forms) {
            const head = form.includes(before) ? overlap(text.slice(0, start), form) : 0;
            if (head >= SHORTEST_PIECE)
                spans.push([start - head, start]);
            const tail = form.includes(after) ? overlap(form, text.slice(stop)) : 0;
            if (tail >= SHORTEST_PIECE)
                spans.push([stop, stop + tail]);
        }
    }
    return spans;
}
function spansAroundCuts(text, forms) {
    return wholeSpans(text, CUT).flatMap(([start, stop]) => {
        const head = Math.max(...forms.map((form) => overlap(text.slice(0, start), form)));
        const tail = Math.max(...forms.map((form) => overlap(form, text.slice(stop))));
        return [[start - head, start], [stop, stop + tail]].filter(([from, to]) => from < to);
    });
}
/** Masks the spans that start before `end`. All are found first, so that one secret that holds another goes whole. */
function masked(text, forms, pieces, end) {
    const spans = forms
        .flatMap((form) => wholeSpans(text, form))
        .concat(spansAroundEllipses(text, forms), spansAroundCuts(text, forms), pieces?.spansIn(text) ?? []);
    let clean = '';
    let done = 0;
    for (const [start, stop] of spans.filter(([start]) => start < end).sort(([a], [b]) => a - b)) {
        if (start >= done)
            clean += text.slice(done, start) + MASK;
        done = Math.max(done, stop);
    }
    return { clean: clean + text.slice(done, end), rest: text.slice(Math.max(done, end)) };
}
function trailingDots(text) {
    return /\.*$/.exec(text.slice(-ELLIPSIS.length))?.[0] ?? '';
}
/** How much of the text's end may still turn out to be a secret, or either end of a shortened one. */
function undecided(text, forms) {
    const dots = trailingDots(text).length % ELLIPSIS.length;
    const ellipsis = text.lastIndexOf(ELLIPSIS);
    const after = ellipsis < 0 ? '' : text.slice(ellipsis + ELLIPSIS.length);
    const lengths = forms.map((form) => {
        const start = form.slice(0, -1);
        const head = dots > 0 ? overlap(text.slice(0, -dots), start) : 0;
        return Math.max(overlap(text, start), head >= SHORTEST_PIECE ? head + dots : 0, form.includes(after) ? after.length : 0);
    });
    return Math.max(...lengths);
}
/** How much of the text's end is part of a secret so far. Dots alone are not held back. */
function openPiece(text, forms) {
    let length = 0;
    while (length < text.length && forms.some((form) => form.includes(text.slice(-length - 1))))
        length++;
    return text.slice(text.length - length).replace(/^[.\n]+/, '').length;
}
/** The length of the longest end of `left` with which `right` starts. */
function overlap(left, right) {
    for (let start = Math.max(0, left.length - right.length); start < left.length; start++) {
        if (left[start] === right[0] && right.startsWith(left.slice(start)))
            return left.length - start;
    }
    return 0;
}


/***/ }),

/***/ 70360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   VX: () => (/* binding */ secretValues),
/* harmony export */   XG: () => (/* binding */ secretNames)
/* harmony export */ });
/* harmony import */ var _redactor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99125);

/** A job's secrets, which grow as its scripts export more. */
class Secrets {
    redactor = new _redactor_js__WEBPACK_IMPORTED_MODULE_0__/* .Redactor */ .p();
    values = new Set();
    #log;
    constructor(log) {
        this.#log = log;
    }
    hide(values) {
        for (const value of values) {
            this.values.add(value.trim());
            for (const form of this.redactor.add(value))
                this.#log.mask(form);
        }
    }
}
function secretNames({ secrets }) {
    return [...new Set([...secrets, 'HF_TOKEN'])];
}
function secretValues(settings, ...environments) {
    return environments.flatMap((env) => secretNames(settings).flatMap((name) => env[name] || []));
}


/***/ }),

/***/ 79202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   kt: () => (/* binding */ brokenDuringJob),
/* harmony export */   sz: () => (/* binding */ awaitKilled)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _runtime_dying_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62449);


function warn({ ledger, log }, message) {
    const clean = ledger.clean(message);
    if (ledger.warnings.includes(clean))
        return;
    ledger.warnings.push(clean);
    log.warning(clean);
}
/** `outage` is a clause, such as "the container was paused". */
function brokenDuringJob({ runner }, outage) {
    const message = `On the runner ${runner}, ${outage} during the job. Check its memory, its disks and its engine.`;
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('runner-broken', message);
}
/** Waits until these killed processes have let go of their devices. Gives the error if one never does. */
async function awaitKilled(sandbox, pids = []) {
    if (await (0,_runtime_dying_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitDeath */ .r1)(sandbox.runtime, pids, sandbox.clock, sandbox.signal))
        return undefined;
    const message = `On the runner ${sandbox.runner}, a process was still there ${_runtime_dying_js__WEBPACK_IMPORTED_MODULE_1__/* .DYING_SECONDS */ .e0} s after it was killed, and may hold the device. It is probably stuck in the driver, so reset the device or restart the runner.`;
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('runner-broken', message);
}


/***/ }),

/***/ 56778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ runUsersScript)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _runtime_script_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9801);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79202);



/** Runs one of the user's scripts, with its output shown. Throws unless it ran to an end that is its own. */
async function runUsersScript(sandbox, what, script, seconds) {
    const { runtime, launch, clock, signal, show } = sandbox;
    const result = await (0,_runtime_script_js__WEBPACK_IMPORTED_MODULE_1__/* .runScript */ .j)(runtime, script, launch, { clock, signal, seconds, showStderr: show });
    if (result.lacksBash)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('missing-tool', `${what} needs bash, which was not found. Add it to the image.`);
    if (!result.isCutOff)
        return result;
    await result.child.kill();
    throw (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .brokenDuringJob */ .kt)(sandbox, (await runtime.outage()) ?? 'the connection to a script was lost');
}


/***/ })

};
