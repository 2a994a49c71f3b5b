export const id = 7834;
export const ids = [7834];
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

/***/ 57350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ runAttached),
/* harmony export */   v: () => (/* binding */ startChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);



// How long a pipe may stay open and silent after its process has exited.
const DRAIN_MS = 250;
/**
 * Ends once `source` has nothing more to give. A server that a script left running keeps the pipe open, so the pipe's
 * own end can't be awaited; closing it would kill that server at its next write.
 */
function untilDrained(source, exited) {
    const sink = source.pipe(new node_stream__WEBPACK_IMPORTED_MODULE_2__.PassThrough());
    void exited.then(() => {
        let checks = 0;
        const timer = setInterval(() => {
            // A slow reader is waited for. A pipe holds too little to take more than two free turns.
            if (source.isPaused() || ++checks < 2)
                return;
            clearInterval(timer);
            source.unpipe(sink).resume();
            source.unref?.();
            sink.end();
        }, DRAIN_MS / 2);
        if (source.readableEnded)
            clearInterval(timer);
        source.once('end', () => clearInterval(timer));
    });
    return sink;
}
function exitOf(child) {
    return new Promise((resolve) => {
        child.once('error', (error) => resolve(error.code === 'ENOENT' ? 127 : 126));
        child.once('exit', (code, signal) => resolve(code ?? 128 + (signal ? node_os__WEBPACK_IMPORTED_MODULE_1__.constants.signals[signal] : 0)));
    });
}
/** Starts a program on this machine in a session of its own, so that a terminal's Ctrl-C reaches us alone. */
function startChild(command, env, cwd) {
    const [program = '', ...args] = command;
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd, env, detached: true });
    // A process need not read its input; its exit code tells what happened.
    child.stdin.on('error', () => undefined);
    const exited = exitOf(child);
    return {
        stdin: child.stdin,
        stdout: untilDrained(child.stdout, exited),
        stderr: untilDrained(child.stderr, exited),
        exited,
        async kill() {
            try {
                if (child.pid !== undefined)
                    process.kill(-child.pid, 'SIGKILL');
            }
            catch {
                // The group is gone already.
            }
            // A process stuck in a driver outlives SIGKILL, and must not keep us waiting.
            child.unref();
            for (const pipe of [child.stdin, child.stdout, child.stderr])
                pipe.unref?.();
        },
    };
}
/** Runs a program with our own input and output, and gives its exit code. */
function runAttached([program = '', ...args], env, cwd) {
    return exitOf((0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd, env, stdio: 'inherit' }));
}


/***/ }),

/***/ 51542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ copyIn),
/* harmony export */   e: () => (/* binding */ copyOut)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var tar_stream__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56118);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67333);






const NOT_THERE = /no such container:path|could not find the file|no such file|could not be found|not a directory/i;
/** Streams files into a container's folder, since our own folder need not exist where the engine runs. */
async function copyIn(engine, container, folder, files) {
    const archive = (0,tar_stream__WEBPACK_IMPORTED_MODULE_3__.pack)();
    // Backdated, since a file's time has only whole seconds here and one of these files is a time stamp.
    const mtime = new Date(Date.now() - 2000);
    const folders = new Set();
    for (const name of Object.keys(files)) {
        for (let parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(name); parent !== '.'; parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(parent))
            folders.add(parent);
    }
    // The image's user may be anyone.
    for (const name of [...folders].sort())
        archive.entry({ name, type: 'directory', mode: 0o777, mtime });
    for (const [name, content] of Object.entries(files))
        archive.entry({ name, mode: 0o644, mtime }, content);
    archive.finalize();
    await engine.must('copy files into the container', ['cp', '-', `${container}:${folder}`], {
        input: await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.buffer)(archive),
    });
}
/** What is at or below a path of a container, which need not be running. Nothing if the path is not there. */
async function* copyOut(engine, container, path) {
    // Podman always follows a link at the path itself, and has no flag for it.
    const child = engine.start(['cp', ...(engine.isPodman ? [] : ['--follow-link']), `${container}:${path}`, '-']);
    child.stdin.end();
    const complaints = (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(child.stderr);
    const archive = (0,tar_stream__WEBPACK_IMPORTED_MODULE_3__.extract)();
    child.stdout.pipe(archive);
    try {
        for await (const entry of archive) {
            const { type, mode = 0o644 } = entry.header;
            // Each name starts with that of the folder, which for the root is empty. Podman leaves out that slash too.
            const name = entry.header.name.replace(path === '/' ? /^\.?\// : /^[^/]*\/?/, '');
            if (type === 'file')
                yield { kind: 'file', name, mode, open: () => node_stream__WEBPACK_IMPORTED_MODULE_1__.Readable.from(entry, { objectMode: false }) };
            else if (type === 'symlink')
                yield { kind: 'link', name };
            else if (type === 'link')
                yield { kind: 'twin', name };
            entry.resume();
        }
        const said = await complaints;
        if ((await child.exited) !== 0 && !NOT_THERE.test(said)) {
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('engine-failed', `${engine.name} could not copy ${path} out: ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .firstLine */ .TM)(said)}. Check the engine on this runner.`);
        }
    }
    finally {
        await child.kill();
    }
}


/***/ }),

/***/ 93427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ openContainer),
  L: () => (/* binding */ releaseContainer)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/runtime/image/build.ts + 1 modules
var build = __webpack_require__(20175);
// EXTERNAL MODULE: ./src/runtime/container/archive.ts
var archive = __webpack_require__(51542);
// EXTERNAL MODULE: ./src/runtime/container/create.ts
var create = __webpack_require__(6193);
// EXTERNAL MODULE: ./src/runtime/container/engine.ts
var container_engine = __webpack_require__(11560);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/runtime/dying.ts
var dying = __webpack_require__(62449);
// EXTERNAL MODULE: ./src/runtime/limits.ts
var limits = __webpack_require__(39970);
// EXTERNAL MODULE: ./src/runtime/marks.ts
var marks = __webpack_require__(77858);
// EXTERNAL MODULE: ./src/runtime/container/env-file.ts
var env_file = __webpack_require__(25490);
// EXTERNAL MODULE: ./src/runtime/container/helper.ts
var helper = __webpack_require__(7506);
// EXTERNAL MODULE: ./src/runtime/container/ownership.ts
var ownership = __webpack_require__(23857);
;// CONCATENATED MODULE: ./src/runtime/container/exec.ts










function parseEnvironment(pairs) {
    return Object.fromEntries(pairs.filter((pair) => pair.includes('=')).map((pair) => pair.split(/=(.*)/s, 2)));
}
/** The runtime of a container that has been started. Its processes get `defaults` unless the container has its own. */
async function containerRuntime(engine, running, defaults) {
    const { job, container, hasShell, privateFolder } = running;
    const description = await engine.inspect('container', container);
    if (!description) {
        throw new errors/* UserError */.yo('engine-failed', `The container ${container} vanished as it started. Check whether another program removes containers on this runner.`);
    }
    const environment = parseEnvironment(description.Config.Env ?? []);
    let started = 0;
    function prepared(command, launch, ...flags) {
        const { cwd, env } = launch;
        const mark = `${job}.${++started}.`;
        const changed = Object.entries({ ...env, [marks/* MARK */.M]: mark }).filter(([name, value]) => environment[name] !== value);
        const removed = Object.keys(environment).filter((name) => !(name in env));
        // `exec` can't unset a variable: `env` does, and where there is none it is left empty.
        const emptied = hasShell ? [] : removed.map((name) => [name, '']);
        const file = (0,external_node_path_.join)(privateFolder, mark);
        const { args, clientEnv } = (0,env_file/* envArguments */.e)(Object.fromEntries([...changed, ...emptied]), file);
        // Through `env`, a missing program is always 127. The engines' own codes for it differ.
        const wrapper = hasShell ? ['/usr/bin/env', ...removed.flatMap((name) => ['-u', name])] : [];
        const exec = ['exec', '--interactive', ...flags, '--workdir', cwd, ...args, container];
        return { args: [...exec, ...wrapper, ...(0,limits/* underLimits */.V)(command, launch)], clientEnv, mark, file };
    }
    const start = (command, launch) => {
        const { args, clientEnv, mark, file } = prepared(command, launch);
        const client = engine.start(args, clientEnv);
        void client.exited.then(() => (0,external_node_fs_.rmSync)(file, { force: true }));
        const killed = [];
        return {
            ...client,
            killed,
            async kill() {
                killed.push(...(0,dying/* idsIn */.Sd)((await (0,helper/* runHelper */.U)(engine, running, ['kill_tree', mark], { seconds: 5 })).stdout));
                await client.kill();
            },
        };
    };
    return {
        environment: { ...defaults, ...environment },
        scratch: `${ownership/* SCRATCH */.Zc}/work`,
        containerId: description.Id,
        start,
        attach(command, launch) {
            const { args, clientEnv } = prepared(command, launch, ...(process.stdin.isTTY && process.stdout.isTTY ? ['--tty'] : []));
            return engine.attach(args, clientEnv);
        },
        put: (files) => (0,archive/* copyIn */.D)(engine, container, `${ownership/* SCRATCH */.Zc}/work`, files),
        read: (path) => (0,archive/* copyOut */.e)(engine, container, path),
        async outage() {
            const state = (await engine.inspect('container', container))?.State;
            if (!state)
                return `${engine.name} no longer has the container`;
            if (state.Paused)
                return 'the container was paused';
            if (state.Running)
                return undefined;
            return `the container stopped (${state.OOMKilled ? 'out of memory' : `exit code ${state.ExitCode}`})`;
        },
    };
}

// EXTERNAL MODULE: ./src/runtime/container/mounts.ts
var mounts = __webpack_require__(32936);
// EXTERNAL MODULE: ./src/runtime/container/start-container.ts
var start_container = __webpack_require__(5062);
;// CONCATENATED MODULE: ./src/runtime/container/user.ts
/** `--user 1234` gives a user with no name and no home, and libraries ask for both to place their caches. */


const NAME = 'accel-test';
const HOME = `${ownership/* SCRATCH */.Zc}/work/home`;
const LOOK = 'id -un >/dev/null 2>&1 && echo named; [ "$HOME" != / ] && [ -w "$HOME" ] && echo housed; exit 0';
// Never to a file that is mounted from the host.
const REGISTER = `grep -qE " /etc(/passwd)? " /proc/mounts || echo "$1" >>/etc/passwd
grep -qE " /etc(/group)? " /proc/mounts || grep -q "^[^:]*:[^:]*:$2:" /etc/group || echo "${NAME}:x:$2:" >>/etc/group`;
/** For a user other than root. Gives the variables that it lacks. */
async function settleUser(engine, { container, hasShell }, user) {
    const inShell = (script, flags = [], ...args) => engine.call(['exec', ...flags, '--workdir', '/', container, helper/* SHELL */.j, '-c', script, 'sh', ...args]);
    const seen = hasShell ? (await inShell(LOOK)).stdout : '';
    const [isNamed, isHoused] = [seen.includes('named'), seen.includes('housed')];
    if (hasShell && !isNamed)
        await inShell(REGISTER, ['--user', '0:0'], `${NAME}:x:${user}::${HOME}:${helper/* SHELL */.j}`, user.split(':')[1] ?? '0');
    return { ...(!isNamed && { USER: NAME, LOGNAME: NAME }), ...(!isHoused && { HOME }) };
}

;// CONCATENATED MODULE: ./src/runtime/container/container.ts












async function openContainer(engine, spec, first, { log, signal, remember }) {
    const { volumes } = (0,create/* splitVolumes */._)(spec);
    for (const volume of volumes)
        (0,mounts/* makeMountPoints */.fy)(volume, spec.workspace);
    const targets = volumes.map(({ target }) => target);
    const own = volumes.filter(mounts/* isOursAndWritable */.f4).map(({ target }) => target);
    remember(first);
    (0,external_node_fs_.mkdirSync)(first.privateFolder, { recursive: true, mode: 0o700 });
    const [attempt, seen] = await (0,start_container/* startContainer */.Y)(engine, spec, first, signal);
    const { container, hasShell, mountsWorkspace } = attempt;
    await (0,archive/* copyIn */.D)(engine, container, ownership/* SCRATCH */.Zc, { [ownership/* STAMP */.Cq]: '', 'work/home/.keep': '' });
    const loan = mountsWorkspace
        ? {
            owner: seen.owner,
            folders: [spec.workspace, ...own],
            spared: targets.filter((target) => !own.includes(target)),
        }
        : undefined;
    const lease = { ...first, hasShell, loan };
    remember(lease);
    if (!mountsWorkspace) {
        log.warning("The engine can't see this runner's workspace, so it is copied into the container. Files that the tests write there do not come back.");
        await engine.must('copy the workspace into the container', ['cp', `${spec.workspace}/.`, `${container}:${spec.workspace}`], { seconds: 0, signal });
    }
    const isRoot = (0,ownership/* uidOf */.kz)(seen.user) === '0';
    if (!isRoot && (!seen.isWritable || !mountsWorkspace)) {
        // We write the results meanwhile, and other jobs may share a volume.
        const lent = await (0,ownership/* lend */.oF)(engine, attempt, seen, spec.workspace, [spec.resultsDir, ...targets]);
        if (lent.code !== 0)
            log.warning(`The image's user can't write to the workspace: ${(0,container_engine/* complaint */.U4)(lent)}.`);
    }
    if (spec.cwd !== spec.workspace && !(await (0,ownership/* survey */.Fr)(engine, attempt, spec.workspace, [`${spec.cwd}/.`])).exists[0]) {
        throw new errors/* UserError */.yo('missing-path', `working_directory ${spec.cwd} is not a folder of the image ${spec.image}. Give one that is, or one relative to the workspace.`);
    }
    // Run by root, git refuses another user's checkout unless this names that user.
    const trust = isRoot && (0,ownership/* uidOf */.kz)(seen.owner) !== '0' ? { SUDO_UID: (0,ownership/* uidOf */.kz)(seen.owner) } : {};
    return containerRuntime(engine, lease, isRoot ? trust : await settleUser(engine, attempt, seen.user));
}
/** Ends the job's processes and gives its files back. Unless `keep`, removes the container. Safe to call again. */
async function releaseContainer(engine, lease, log, keep) {
    const { container, loan } = lease;
    (0,external_node_fs_.rmSync)(lease.privateFolder, { recursive: true, force: true });
    const state = (await engine.inspect('container', container))?.State;
    if (state?.Paused)
        await engine.call(['unpause', container]);
    if (state && loan) {
        if (!state.Running && !state.Paused)
            await engine.call(['start', container]);
        // What is still running would write more files behind our back.
        else
            await (0,helper/* runHelper */.U)(engine, lease, ['kill_tree', lease.job]);
        const restored = await (0,ownership/* restore */.PF)(engine, lease, loan);
        if (restored.code !== 0)
            log.warning(`Some of the container's files could not be given back to the runner's user: ${(0,container_engine/* complaint */.U4)(restored)}.`);
    }
    if (keep)
        return false;
    const removed = await (0,start_container/* removeContainer */.o)(engine, container);
    const isGone = removed.code === 0 || /no such container|no container with/i.test(removed.stderr);
    if (!isGone)
        log.warning(`The container ${container} could not be removed: ${(0,container_engine/* complaint */.U4)(removed)}.`);
    if (lease.built)
        await (0,build/* discardBuilt */.L8)(engine, lease.built);
    return isGone;
}


/***/ }),

/***/ 6193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ createAndStart),
/* harmony export */   _: () => (/* binding */ splitVolumes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _env_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25490);
/* harmony import */ var _helper_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7506);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32936);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93330);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23857);






/** The user's mounts, from `volumes` and from `-v` among the options, and the options that are left. */
function splitVolumes({ options, volumes, workspace, stepEnv }) {
    const texts = [...volumes];
    const rest = (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .rewriteOption */ .AE)(options, ['-v', '--volume'], (value) => {
        if (!value.includes(':'))
            return ['--volume', value];
        texts.push(value);
        return [];
    });
    return { volumes: texts.map((text) => (0,_mounts_js__WEBPACK_IMPORTED_MODULE_3__/* .parseVolume */ .wM)(text, workspace, stepEnv)), options: rest };
}
function csv(field) {
    return /[",]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field;
}
function createArguments(spec, attempt, mounts, isPodman) {
    const { volumes, options } = splitVolumes(spec);
    // Unlike --volume, --mount refuses a source that the engine's host lacks.
    const source = attempt.mountsWorkspace
        ? `type=bind,${csv(`source=${(0,_mounts_js__WEBPACK_IMPORTED_MODULE_3__/* .onEngineHost */ .Ky)(spec.workspace, mounts)}`)}`
        : 'type=volume';
    return [
        // A stray word among the options would be taken for the image, and must not be pulled.
        ...['create', '--pull=never', '--name', attempt.container, '--label', 'accel-test'],
        ...spec.labels.flatMap((label) => ['--label', label]),
        // tini reaps what tests orphan. Podman's own init is often not installed.
        ...(isPodman ? [] : ['--init']),
        ...(0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .engineOptions */ .ll)(options, isPodman),
        ...volumes.flatMap((volume) => ['--volume', (0,_mounts_js__WEBPACK_IMPORTED_MODULE_3__/* .volumeArgument */ .Ww)(volume, mounts)]),
        // Ours come last, where they win.
        ...['--mount', `${source},${csv(`target=${spec.workspace}`)}`, '--volume', _ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .SCRATCH */ .Zc],
        ...['--name', attempt.container, '--workdir', '/'],
        // Either waits on its open input for ever.
        ...['--interactive', '--entrypoint', attempt.hasShell ? _helper_js__WEBPACK_IMPORTED_MODULE_2__/* .SHELL */ .j : attempt.python],
    ];
}
/** Creates and starts the job's container. Returns the first call that failed, or else the last. */
async function createAndStart(engine, spec, attempt, mounts, privateFolder) {
    const { env, options } = (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .splitVariables */ .wH)(spec.options, spec.stepEnv);
    const { args, clientEnv } = (0,_env_file_js__WEBPACK_IMPORTED_MODULE_1__/* .envArguments */ .e)({ ...spec.env, ...env }, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(privateFolder, 'env'));
    // Not interruptible: the engine would finish the container after our clean-up had looked for it.
    const created = await engine.call([...createArguments({ ...spec, options }, attempt, mounts, engine.isPodman), ...args, spec.image], {}, clientEnv);
    return created.code === 0 ? engine.call(['start', attempt.container]) : created;
}


/***/ }),

/***/ 11560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ findEngine),
/* harmony export */   N$: () => (/* binding */ Engine),
/* harmony export */   U4: () => (/* binding */ complaint)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57350);
/* harmony import */ var _finish_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72505);




const ANSWER_SECONDS = 30;
const CALL_SECONDS = 300;
/** A container engine, through its command line client. */
class Engine {
    name;
    clock;
    /** Also true of a `docker` that is Podman by another name. */
    isPodman;
    #env;
    constructor(name, env, clock) {
        this.name = name;
        this.isPodman = name === 'podman';
        this.clock = clock;
        this.#env = env;
    }
    start(args, extraEnv = {}) {
        return (0,_child_js__WEBPACK_IMPORTED_MODULE_2__/* .startChild */ .v)([this.name, ...args], { ...this.#env, ...extraEnv });
    }
    attach(args, extraEnv) {
        return (0,_child_js__WEBPACK_IMPORTED_MODULE_2__/* .runAttached */ .g)([this.name, ...args], { ...this.#env, ...extraEnv });
    }
    call(args, watch = {}, extraEnv) {
        return (0,_finish_js__WEBPACK_IMPORTED_MODULE_3__/* .finish */ .O)(this.start(args, extraEnv), { clock: this.clock, seconds: CALL_SECONDS, ...watch });
    }
    /** The output of a call that only a broken engine fails. */
    async must(doing, args, watch = {}) {
        const result = await this.call(args, watch);
        if (result.code !== 0)
            throw this.failure(doing, result, 'Check the engine on this runner.');
        return result.stdout;
    }
    /** Undefined where the engine has no such object. */
    async inspect(kind, name) {
        const result = await this.call([kind, 'inspect', name], { seconds: ANSWER_SECONDS });
        return result.code === 0 ? JSON.parse(result.stdout)[0] : undefined;
    }
    failure(doing, result, cure) {
        const details = result.output.trim().includes('\n') ? result.output.trim() : undefined;
        return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('engine-failed', `${this.name} could not ${doing}: ${complaint(result)}. ${cure}`, { details });
    }
}
/** The engine's own reason, on one line. */
function complaint({ stderr, stdout, timedOut, code }) {
    if (timedOut)
        return 'it did not answer in time';
    const lines = (stderr.trim() || stdout).split('\n').filter((line) => !/^(WARNING|time=|Emulate Docker)/.test(line));
    const line = lines.find((candidate) => /error|cannot|invalid|unknown|denied/i.test(candidate)) ?? lines.join('\n');
    return (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLine */ .TM)(line).replace(/[.?]$/, '') || `exit code ${code}`;
}
/** The first of the wanted engines that answers. */
async function findEngine(wanted, env, clock, signal) {
    const reasons = [];
    for (const name of wanted === 'auto' ? ['docker', 'podman'] : [wanted]) {
        const engine = new Engine(name, env, clock);
        const result = await engine.call(['version'], { seconds: ANSWER_SECONDS, signal });
        engine.isPodman ||= /podman/i.test(result.output);
        if (result.code === 0)
            return engine;
        reasons.push(result.code === 127 ? `${name} is not installed` : `${name}: ${complaint(result)}`);
    }
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('engine-failed', `No container engine answers (${reasons.join('; ')}). Start Docker or Podman on this runner, or set runtime: host to run in place.`);
}


/***/ }),

/***/ 25490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ envArguments)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

const LONGEST_LINE = 60_000;
/**
 * Hands variables to the engine with no value in an argument list. A file also keeps `PATH` and `DOCKER_HOST` from
 * steering the client; only what a file can't hold goes through the client's environment.
 */
function envArguments(env, file) {
    const fits = ([, value]) => !/[\r\n]/.test(value) && Buffer.byteLength(value) < LONGEST_LINE;
    const all = Object.entries(env);
    const byName = all.filter((entry) => !fits(entry));
    const lines = all.filter(fits).map(([name, value]) => `${name}=${value}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, lines.join(''), { mode: 0o600 });
    return {
        args: ['--env-file', file, ...byName.flatMap(([name]) => ['--env', name])],
        clientEnv: Object.fromEntries(byName),
    };
}


/***/ }),

/***/ 7506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ runHelper),
/* harmony export */   j: () => (/* binding */ SHELL)
/* harmony export */ });
/* harmony import */ var _common_assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71964);

/** By its path, since the job may have any PATH. */
const SHELL = '/bin/sh';
const LACKS_A_TOOL = 127;
/** Runs one of our scripts in a container: its shell form where the image has what that takes, else its Python twin. */
async function runHelper(engine, { container, hasShell, python }, [name, ...args], { asRoot = false, ...limit } = {}) {
    const exec = ['exec', ...(asRoot ? ['--user', '0:0'] : []), '--workdir', '/', container];
    if (hasShell) {
        const result = await engine.call([...exec, SHELL, '-c', (0,_common_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .asset */ .L)(`runtime/${name}.sh`), name, ...args], limit);
        if (result.code !== LACKS_A_TOOL)
            return result;
    }
    return engine.call([...exec, python, '-c', (0,_common_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .asset */ .L)(`runtime/${name}.py`), ...args], limit);
}


/***/ }),

/***/ 32936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ky: () => (/* binding */ onEngineHost),
/* harmony export */   Ww: () => (/* binding */ volumeArgument),
/* harmony export */   _1: () => (/* binding */ outerMounts),
/* harmony export */   f4: () => (/* binding */ isOursAndWritable),
/* harmony export */   fy: () => (/* binding */ makeMountPoints),
/* harmony export */   wM: () => (/* binding */ parseVolume)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29353);




/** The mounts of the container that we run in, if it is this engine's. The engine resolves paths on its own host. */
async function outerMounts(engine) {
    let mountinfo;
    try {
        mountinfo = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/self/mountinfo', 'utf8');
    }
    catch {
        return [];
    }
    // Engines mount /etc/hostname from a folder that is named after the container.
    const id = /containers\/([0-9a-f]{64})\/\S* \/etc\/(?:hostname|hosts) /.exec(mountinfo)?.[1];
    const outer = id ? await engine.inspect('container', id) : undefined;
    return outer?.Mounts ?? [];
}
/** What the engine's host calls a path of ours. */
function onEngineHost(path, mounts) {
    const [mount] = mounts
        .filter(({ Source, Destination }) => Source && (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(path, Destination))
        .sort((a, b) => b.Destination.length - a.Destination.length);
    return mount ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(mount.Source, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(mount.Destination, path)) : path;
}
/** Reads `source:target[:options]`. The source may use `~`, `$NAME` and paths relative to the workspace. */
function parseVolume(text, workspace, env) {
    const [typed = '', target = typed, ...options] = text.split(':');
    const expand = (path) => path.replace(/^~(?=\/|$)/, '$$HOME').replace(/\$\{(\w+)\}|\$(\w+)/g, (_, braced, bare) => {
        const name = braced ?? bare ?? '';
        const value = name === 'PWD' ? workspace : env[name];
        if (!value)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('bad-settings', `The volume "${text}" uses $${name}, which is not set. Set it, or write the path.`);
        return value;
    });
    const source = expand(typed);
    const isPath = source.includes('/') || source.startsWith('.');
    return { source: isPath ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, source) : source, target: expand(target), options };
}
function volumeArgument({ source, target, options }, mounts) {
    return [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(source) ? onEngineHost(source, mounts) : source, target, ...options].join(':');
}
/** Makes a missing source, and a missing place in the workspace to mount it. The engine would make them as root. */
function makeMountPoints({ source, target }, workspace) {
    try {
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(source) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(source, { recursive: true });
        if (!(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(target) || !(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(target, workspace) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(target))
            return;
        const needsFolder = !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(source) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(source).isDirectory();
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(needsFolder ? target : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true });
        if (!needsFolder)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(target, '');
    }
    catch {
        // Where we may not write, the engine has its way.
    }
}
/** Whether the container can write to a folder that belongs to the runner's user. */
function isOursAndWritable({ source, options }) {
    // Only the engine need be able to reach a source.
    if (!(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(source) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source) || /\bro\b/.test(options.join()))
        return false;
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(source);
    return stats.isDirectory() && stats.uid !== 0 && stats.uid === process.getuid?.();
}


/***/ }),

/***/ 23857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ STAMP),
/* harmony export */   Fr: () => (/* binding */ survey),
/* harmony export */   PF: () => (/* binding */ restore),
/* harmony export */   Zc: () => (/* binding */ SCRATCH),
/* harmony export */   kz: () => (/* binding */ uidOf),
/* harmony export */   oF: () => (/* binding */ lend)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _helper_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7506);


/** Our folder in every container. It is a volume, which `cp` can write under `--read-only` or a tmpfs on /tmp. */
const SCRATCH = '/.accel-test';
const STAMP = 'started';
function uidOf(user) {
    return user.replace(/:.*/, '');
}
async function survey(engine, keeper, workspace, paths, asRoot = false) {
    const result = await (0,_helper_js__WEBPACK_IMPORTED_MODULE_1__/* .runHelper */ .U)(engine, keeper, ['container/ownership', 'survey', workspace, ...paths], { asRoot });
    if (result.code !== 0)
        throw engine.failure('look into the container', result, 'Check base_image and its platform.');
    const [user = '', owner = '', ...answers] = result.stdout.trim().split('\n');
    const [isWritable = false, ...exists] = answers.map((answer) => answer === 'yes');
    return { user, owner, isWritable, exists };
}
function patterns(paths) {
    return paths.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(path).replace(/[*[\\\n]/g, '?')).join('\n');
}
/** Lets an image's non-root user work in the workspace, but for the paths `spared`. */
function lend(engine, keeper, { user, owner }, workspace, spared) {
    return (0,_helper_js__WEBPACK_IMPORTED_MODULE_1__/* .runHelper */ .U)(engine, keeper, ['container/ownership', 'lend', patterns(spared), user, uidOf(owner), workspace], {
        asRoot: true,
    });
}
function restore(engine, keeper, { owner, folders, spared }) {
    const stamp = `${SCRATCH}/${STAMP}`;
    return (0,_helper_js__WEBPACK_IMPORTED_MODULE_1__/* .runHelper */ .U)(engine, keeper, ['container/ownership', 'restore', patterns(spared), owner, stamp, ...folders], {
        asRoot: true,
    });
}


/***/ }),

/***/ 5062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ startContainer),
/* harmony export */   o: () => (/* binding */ removeContainer)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _image_build_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20175);
/* harmony import */ var _create_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6193);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11560);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32936);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93330);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23857);









const NO_SUCH_SOURCE = /bind source path does not exist|statfs .*no such file/i;
const NO_SUCH_PROGRAM = /executable file .*not found|exec \S+ failed: No such file|stat \/bin\/sh: no such file/i;
function refusal(engine, result) {
    const cure = /device driver|runtime|nvidia|CDI|\/dev\//i.test((0,_engine_js__WEBPACK_IMPORTED_MODULE_5__/* .complaint */ .U4)(result).replace(/OCI runtime|runtime task/gi, ''))
        ? "Install the device's driver and container toolkit on this runner, or change container_resource_option."
        : 'Check container_resource_option, volumes and what this runner permits.';
    return engine.failure('start the container', result, cure);
}
function removeContainer(engine, container) {
    return engine.call(['rm', '--force', '--volumes', ...(engine.isPodman ? ['--time=0'] : []), container]);
}
/** Looks at the workspace from inside. A file that only we have proves that the engine mounted ours and no other. */
async function surveyWorkspace(engine, attempt, spec) {
    let proof = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(spec.workspace, `.${attempt.container}`);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(proof, '');
    }
    catch {
        proof = spec.workspace;
    }
    try {
        const seen = await (0,_ownership_js__WEBPACK_IMPORTED_MODULE_7__/* .survey */ .Fr)(engine, attempt, spec.workspace, [proof]);
        // A user who can't enter the workspace sees no proof either way.
        const asRoot = seen.exists[0] || (0,_ownership_js__WEBPACK_IMPORTED_MODULE_7__/* .uidOf */ .kz)(seen.user) === '0' ? seen : await (0,_ownership_js__WEBPACK_IMPORTED_MODULE_7__/* .survey */ .Fr)(engine, attempt, spec.workspace, [proof], true);
        return { ...seen, isOurs: asRoot.exists[0] === true };
    }
    finally {
        if (proof !== spec.workspace)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(proof, { force: true });
    }
}
/** Starts the container, falling back once for an engine that can't see the workspace and once for an image with no shell. */
async function startContainer(engine, spec, lease, signal) {
    const mounts = await (0,_mounts_js__WEBPACK_IMPORTED_MODULE_6__/* .outerMounts */ ._1)(engine);
    const attempt = {
        container: lease.container,
        hasShell: true,
        python: lease.python,
        mountsWorkspace: true,
    };
    for (;;) {
        signal.throwIfAborted();
        const started = await (0,_create_js__WEBPACK_IMPORTED_MODULE_4__/* .createAndStart */ .M)(engine, spec, attempt, mounts, lease.privateFolder);
        const looked = started.code === 0 ? await surveyWorkspace(engine, attempt, spec).catch((error) => error) : undefined;
        const [seen, failure] = looked instanceof Error ? [undefined, looked] : [looked, undefined];
        if (seen && (seen.isOurs || !attempt.mountsWorkspace))
            return [attempt, seen];
        const isUnseen = started.code === 0 ? seen !== undefined : NO_SUCH_SOURCE.test(started.stderr);
        // Under an init process a missing program shows only in the container's log.
        const said = failure ? (await engine.call(['logs', lease.container])).output + failure.message : started.stderr;
        const foreign = (0,_image_build_js__WEBPACK_IMPORTED_MODULE_3__/* .wrongPlatform */ .py)(said, (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .platformOf */ .tj)(spec.options));
        if (foreign)
            throw foreign;
        if (isUnseen && attempt.mountsWorkspace)
            attempt.mountsWorkspace = false;
        else if (NO_SUCH_PROGRAM.test(said) && attempt.hasShell)
            attempt.hasShell = false;
        else if (NO_SUCH_PROGRAM.test(said)) {
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('missing-tool', `The image ${spec.image} has neither sh nor ${lease.python}. Use an image with Python, or set python.`);
        }
        else
            throw failure ?? refusal(engine, started);
        await removeContainer(engine, lease.container);
    }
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

/***/ 20175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _w: () => (/* binding */ buildImage),
  lS: () => (/* binding */ builtNames),
  L8: () => (/* binding */ discardBuilt),
  py: () => (/* binding */ wrongPlatform)
});

// UNUSED EXPORTS: buildArguments, buildFailure

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
;// CONCATENATED MODULE: ./src/runtime/image/stages.ts
// The newest build's, and those of the one before, which a build that is still running may have taken from the cache.
const BUILDS_KEPT = 2;
const LONGEST_LINE = 200;
/**
 * Podman and Docker's legacy builder leave a nameless image for each earlier stage, and for a build that failed. Only
 * their output says which. BuildKit leaves none, and prints nothing that is read here.
 */
class Stages {
    /** The last image that each stage made, or '' where it made none. */
    ends = [];
    #isAtFrom = false;
    async *watch(stream) {
        let open = '';
        for await (const chunk of stream) {
            const lines = (open + chunk.toString('latin1')).split('\n');
            open = lines.pop()?.slice(0, LONGEST_LINE) ?? '';
            for (const line of lines)
                this.#read(line);
            yield chunk;
        }
    }
    #read(line) {
        const instruction = /^(?:\[\d+\/\d+\] )?step \d+\/\d+ ?: (\w+)/i.exec(line)?.[1];
        if (instruction)
            this.#isAtFrom = instruction.toUpperCase() === 'FROM';
        if (instruction && this.#isAtFrom)
            this.ends.push('');
        const id = /^ ?-{2,3}> ([0-9a-f]{11,64})$/.exec(line)?.[1];
        // What a stage starts from is not ours.
        if (id && !this.#isAtFrom)
            this.ends.splice(-1, 1, id);
    }
}
/** Tags those images, which are the next build's cache, so that they can be found and removed when newer ones come. */
async function keepStages(engine, name, ends) {
    const ids = ends.filter(Boolean);
    if (ids.length === 0)
        return;
    const prefix = `${name}-stage-`;
    const listing = await engine.call(['images', '--format', '{{.Repository}}:{{.Tag}}', name.replace(/:.*/, '')]);
    const tags = listing.stdout.split('\n').filter((tag) => tag.includes(prefix));
    const buildOf = (tag) => Number(tag.split('-').at(-2));
    const build = Math.max(0, ...tags.map(buildOf)) + 1;
    // Two builds that end at once get one number, and the id keeps their tags apart.
    for (const id of ids)
        await engine.call(['tag', id, `${prefix}${build}-${id}`]);
    const old = tags.filter((tag) => buildOf(tag) <= build - BUILDS_KEPT);
    if (old.length > 0)
        await engine.call(['rmi', ...old]);
}

;// CONCATENATED MODULE: ./src/runtime/image/build.ts




const REPOSITORY = 'accel-test-build';
const LABEL = 'accel-test.build';
const ENGINES_FAULT = /no space left on device|cannot connect to the docker daemon|error during connect/i;
const REGISTRYS_FAULT = /toomanyrequests|too many requests|TLS handshake timeout|dial tcp|unexpected (HTTP )?status:? 5\d\d/i;
// As a runtime words it. A shell's own "cannot execute binary file" is about one program of the image.
const NOT_EXECUTABLE = /\bexec .*exec format error/i;
const ARCHITECTURES = { x64: /\/(amd64|x86_64)\b/, arm64: /\/(arm64|aarch64)\b/ };
function builtNames(identity, job) {
    const key = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 12);
    return { key, image: `${REPOSITORY}:${key}-${job}` };
}
/** The error to give if `said` shows that the runner can't execute the platform. */
function wrongPlatform(said, platform, details) {
    if (!NOT_EXECUTABLE.test(said) || ARCHITECTURES[process.arch]?.test(platform ?? ''))
        return undefined;
    return new errors/* UserError */.yo('bad-image', `This runner (${process.arch}) can't execute ${platform ?? "the image's platform"}: exec format error. Use a runner of that platform, or install QEMU first, as docker/setup-qemu-action does.`, { details });
}
const BUILDERS = {
    // A builder in a container of its own keeps the image to itself unless told to load it.
    buildx: ['--load'],
    // Before buildx, Docker's client spoke to BuildKit by itself.
    buildkit: [],
    legacy: ['--force-rm'],
    // In its own format Podman ignores SHELL.
    podman: ['--force-rm', '--format', 'docker'],
};
async function builderOf(engine) {
    if (engine.isPodman)
        return 'podman';
    const { stdout: help } = await engine.call(['build', '--help']);
    return help.includes('--load') ? 'buildx' : help.includes('--secret') ? 'buildkit' : 'legacy';
}
/** Podman takes `ENV A=$ARG` from its cache whatever the argument now is. A variable set first keeps such builds apart. */
function cacheKeyOf(args) {
    if (Object.keys(args).length === 0)
        return [];
    const digest = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(args)).digest('hex').slice(0, 12);
    return ['--env', `ACCEL_TEST_BUILD_ARGS=${digest}`];
}
function buildArguments(recipe, { key, image }, builder) {
    const { file, context, args, secretArgs, secrets, platform, target, pulls } = recipe;
    return [
        ...['build', ...BUILDERS[builder], '--file', file],
        ...(pulls ? [builder === 'podman' ? '--pull-always' : '--pull'] : []),
        ...['--tag', image, '--tag', `${REPOSITORY}:${key}`, '--label', `${LABEL}=${key}`],
        ...(platform ? ['--platform', platform] : []),
        ...(target ? ['--target', target] : []),
        ...Object.entries(args).flatMap(([name, value]) => ['--build-arg', `${name}=${value}`]),
        ...(builder === 'podman' ? cacheKeyOf(args) : []),
        ...Object.keys(secretArgs).flatMap((name) => ['--build-arg', name]),
        // The legacy builder has no such flag, and says itself that the mount needs BuildKit.
        ...Object.keys(builder === 'legacy' ? {} : secrets).flatMap((name) => ['--secret', `id=${name},env=${name}`]),
        context,
    ];
}
function buildFailure(engine, result, { platform }) {
    const details = (0,wording/* lastLines */.w$)(result.output, 40);
    // buildx may add a link to the build's record after its verdict.
    const verdict = result.stderr.match(/^(ERROR: (failed|Cannot)|Error: |The command ).*/gm)?.at(-1) ?? (0,wording/* lastLine */.fM)(result.stderr);
    const said = (0,wording/* shortened */.vI)(verdict.replace(/^error: /i, '').replace(/[.?]$/, ''), 300) || `exit code ${result.code}`;
    if (ENGINES_FAULT.test(result.output) || REGISTRYS_FAULT.test(verdict)) {
        const message = `${engine} could not build the image: ${said}. Check this runner's disk, its engine and its connection to the registry.`;
        return new errors/* UserError */.yo('engine-failed', message, { details });
    }
    return (wrongPlatform(result.output, platform, details) ??
        new errors/* UserError */.yo('bad-image', `The image could not be built: ${said}. Fix the Dockerfile or build; its output is in the log.`, {
            details,
        }));
}
async function buildImage(engine, recipe, built, { log, signal, show }) {
    const builder = await builderOf(engine);
    const stages = new Stages();
    const result = await log.group('Build the image', () => engine.call(buildArguments(recipe, built, builder), { seconds: 0, signal, showStdout: (stream) => stages.watch(show(stream)), showStderr: show }, { BUILDKIT_PROGRESS: 'plain', ...recipe.secretArgs, ...recipe.secrets }));
    // A finished build's last stage is the image itself.
    await keepStages(engine, `${REPOSITORY}:${built.key}`, result.code === 0 ? stages.ends.slice(0, -1) : stages.ends);
    signal.throwIfAborted();
    if (result.code !== 0)
        throw buildFailure(engine.name, result, recipe);
}
/** Drops the job's tag, and the flavor's earlier images that no job is using. */
async function discardBuilt(engine, { key, image }) {
    await engine.call(['rmi', image]);
    await engine.call(['image', 'prune', '--force', '--filter', `label=${LABEL}=${key}`]);
}


/***/ }),

/***/ 94299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ openInPlace),
/* harmony export */   a: () => (/* binding */ releaseInPlace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81260);
/* harmony import */ var _common_assets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71964);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57350);
/* harmony import */ var _container_helper_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7506);
/* harmony import */ var _dying_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62449);
/* harmony import */ var _finish_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72505);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(39970);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77858);











/** Kills the processes of one mark or, given a job's id, of all its marks. */
async function killMarked(mark, clock) {
    const command = [_container_helper_js__WEBPACK_IMPORTED_MODULE_6__/* .SHELL */ .j, '-c', (0,_common_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .asset */ .L)('runtime/kill_tree.sh'), 'kill_tree', mark];
    const killer = (0,_child_js__WEBPACK_IMPORTED_MODULE_5__/* .startChild */ .v)(command, { PATH: `/usr/bin:/bin:${process.env.PATH}` });
    return (0,_dying_js__WEBPACK_IMPORTED_MODULE_7__/* .idsIn */ .Sd)((await (0,_finish_js__WEBPACK_IMPORTED_MODULE_8__/* .finish */ .O)(killer, { clock, seconds: 5 })).stdout);
}
async function* walk(root, name) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, name);
    let stats;
    let entries = [];
    try {
        stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(path);
        if (stats.isDirectory())
            entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(path);
        if (stats.isFile())
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.access)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
    }
    catch {
        // It is another user's, or has just gone. The rest is still wanted.
        return yield { kind: 'unreadable', name };
    }
    if (stats.isFile())
        yield { kind: 'file', name, mode: stats.mode, open: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path) };
    if (stats.isSymbolicLink())
        yield { kind: 'link', name };
    for (const entry of entries.sort())
        yield* walk(root, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(name, entry));
}
async function openInPlace({ job, scratch }, environment, clock) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(scratch, { mode: 0o700 });
    let started = 0;
    return {
        environment,
        scratch,
        containerId: undefined,
        start(command, launch) {
            const { cwd, env } = launch;
            const mark = `${job}.${++started}.`;
            const child = (0,_child_js__WEBPACK_IMPORTED_MODULE_5__/* .startChild */ .v)((0,_limits_js__WEBPACK_IMPORTED_MODULE_10__/* .underLimits */ .V)(command, launch), { ...env, PWD: cwd, [_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .MARK */ .M]: mark }, cwd);
            const killed = [];
            async function kill() {
                killed.push(...(await killMarked(mark, clock)));
                await child.kill();
            }
            return { ...child, killed, kill };
        },
        attach: (command, launch) => (0,_child_js__WEBPACK_IMPORTED_MODULE_5__/* .runAttached */ .g)((0,_limits_js__WEBPACK_IMPORTED_MODULE_10__/* .underLimits */ .V)(command, launch), { ...launch.env, PWD: launch.cwd, [_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .MARK */ .M]: `${job}.0.` }, launch.cwd),
        async put(files) {
            for (const [name, content] of Object.entries(files)) {
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, name)), { recursive: true });
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, name), content);
            }
        },
        async *read(path) {
            const real = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(path).catch(() => undefined);
            if (real !== undefined)
                yield* walk(real, '');
        },
        outage: async () => undefined,
    };
}
async function releaseInPlace({ job, scratch }, clock) {
    await killMarked(job, clock);
    // Tests leave read-only folders behind.
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(scratch, { recursive: true, force: true }).catch(async () => {
        await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_3__/* .exec */ .m)('chmod', ['-R', 'u+rwx', scratch], { silent: true, ignoreReturnCode: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(scratch, { recursive: true, force: true });
    });
}


/***/ }),

/***/ 57834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ release)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _container_container_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93427);
/* harmony import */ var _container_engine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11560);
/* harmony import */ var _in_place_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94299);




/** Cleans up after a job, and says whether nothing is left. It only ever warns: the tests have had their say. */
async function release(lease, { env, clock, log }, keepContainer = false) {
    try {
        if (lease.kind === 'container')
            return await (0,_container_container_js__WEBPACK_IMPORTED_MODULE_1__/* .releaseContainer */ .L)(new _container_engine_js__WEBPACK_IMPORTED_MODULE_2__/* .Engine */ .N$(lease.engine, env, clock), lease, log, keepContainer);
        await (0,_in_place_js__WEBPACK_IMPORTED_MODULE_3__/* .releaseInPlace */ .a)(lease, clock);
        return true;
    }
    catch (error) {
        log.warning(`Cleaning up failed: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
        return false;
    }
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
