export const id = 735;
export const ids = [735];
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

/***/ 33116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KEPT_SHELL: () => (/* binding */ KEPT_SHELL),
/* harmony export */   leaveShell: () => (/* binding */ leaveShell),
/* harmony export */   shellCommand: () => (/* binding */ shellCommand)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _runtime_container_helper_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7506);
/* harmony import */ var _runtime_container_ownership_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23857);
/* harmony import */ var _runtime_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39970);




const KEPT_SHELL = `${_runtime_container_ownership_js__WEBPACK_IMPORTED_MODULE_2__/* .SCRATCH */ .Zc}/work/shell`;
/** Without start-up files, which could change what the scripts set. */
const shellCommand = (flavor) => [
    _runtime_container_helper_js__WEBPACK_IMPORTED_MODULE_1__/* .SHELL */ .j,
    '-c',
    `export PS1=${(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`(${flavor}) \\w\\$ `)}; command -v bash >/dev/null && exec bash --norc; exec sh`,
];
/** Leaves a script in a kept container that runs its arguments, or a shell, where and as the tests ran. */
function leaveShell({ runtime, launch, shard, secrets }) {
    const removed = Object.keys(runtime.environment).filter((name) => !(name in launch.env));
    // A secret that a script exported must not be written to a disk.
    const changed = Object.entries(launch.env).filter(([name, value]) => runtime.environment[name] !== value && secrets.redactor.text(value, 'whole') === value);
    const command = (0,_runtime_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .underLimits */ .V)(['env', ...removed.flatMap((name) => ['-u', name]), ...changed.map((pair) => pair.join('='))], launch);
    const lines = [
        `cd ${(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(launch.cwd)} || exit`,
        `[ $# -gt 0 ] || set -- ${shellCommand(shard.flavor).map(shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD).join(' ')}`,
        `exec ${command.map(shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD).join(' ')} "$@"`,
    ];
    return runtime.put({ shell: `${lines.join('\n')}\n` });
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


/***/ })

};
