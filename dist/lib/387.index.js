export const id = 387;
export const ids = [387];
export const modules = {

/***/ 1387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./src/ports/log.ts
var log = __webpack_require__(9702);
;// CONCATENATED MODULE: ./src/ports/version.ts
/** Kept equal to package.json's by a test. Importing that file would rebuild the bundle for every change to it. */
const VERSION = '1.0.0';

// EXTERNAL MODULE: ./src/settings/inputs.ts
var inputs = __webpack_require__(7428);
// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(5634);
;// CONCATENATED MODULE: ./src/cli/flags.ts



// A flag that is given again adds to these, as `docker run` does with -e and -v.
const ADDS_UP = new Set([
    'env',
    'pass_env',
    'secrets',
    'volumes',
    'frameworks',
    'pytest_args',
    'container_resource_option',
]);
/** Gives a command a flag for each of the action's inputs. Returns what reads them once parsed. */
function addInputFlags(command, leftOut) {
    const options = Object.entries(inputs/* ROOT_INPUTS */.lv)
        .filter(([name]) => name !== 'mode' && name !== 'flavor' && !leftOut.includes(name))
        .map(([name, { kind, about }]) => {
        const description = about.replace(/ Default: the (matrix's field|event is `schedule`)\./, '').replaceAll('`', '');
        const option = new esm/* Option */.c$(`${(0,inputs/* flagOf */.iP)(name)} ${kind === kinds/* boolean */.zM ? '[true|false]' : '<value>'}`, description);
        if (ADDS_UP.has(name))
            option.argParser((value, earlier) => (earlier ? `${earlier}\n${value}` : value));
        command.addOption(option);
        return [name, option];
    });
    return () => Object.fromEntries(options.map(([name, option]) => [name, command.getOptionValue(option.attributeName())?.toString()]));
}
const BOOLEAN_FLAGS = new Set(Object.entries(inputs/* ROOT_INPUTS */.lv).flatMap(([name, { kind }]) => (kind === kinds/* boolean */.zM ? (0,inputs/* flagOf */.iP)(name) : [])));
// No boolean is mistyped like this.
const NAMES_FLAVORS = /^all$|\*|\w-\w/;
/** Lets a flag be spelt as the setting is, with underscores, and keeps a bare boolean flag from taking the flavor. */
function normalised(args) {
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    return args.map((arg, index) => {
        if (index >= end)
            return arg;
        const flag = arg.replace(/^--(\w+)(?==|$)/, (typed, name) => Object.hasOwn(inputs/* ROOT_INPUTS */.lv, name) ? (0,inputs/* flagOf */.iP)(name) : typed);
        return BOOLEAN_FLAGS.has(flag) && NAMES_FLAVORS.test(args[index + 1] ?? '') ? `${flag}=true` : flag;
    });
}

// EXTERNAL MODULE: ./src/ports/stream-writer.ts
var stream_writer = __webpack_require__(4083);
;// CONCATENATED MODULE: ./src/cli/log.ts

/** A terminal's log. Output goes to `stream`; warnings and errors always go to standard error. */
function terminalLog(stream) {
    const writer = new stream_writer/* StreamWriter */.K(stream);
    const alert = (level) => (message, { file, line } = {}) => {
        const place = file && !message.includes(file) ? ` (${file}${line ? `:${line}` : ''})` : '';
        writer.endLine();
        process.stderr.write(`${level}: ${message}${place}\n`);
    };
    return {
        info: (text) => writer.line(text),
        output: (chunk) => writer.raw(chunk),
        warning: alert('warning'),
        error: alert('error'),
        group(title, work) {
            writer.line(`--- ${title}`);
            return work();
        },
        // A terminal can't mask. The job has removed its secrets from all that it shows.
        mask: () => undefined,
    };
}

// EXTERNAL MODULE: ./src/plan/resolve.ts + 5 modules
var resolve = __webpack_require__(5861);
;// CONCATENATED MODULE: ./src/cli/table.ts
/** Rows in aligned columns. */
function columns(rows) {
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
    return rows
        .map((row) => row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd())
        .join('\n');
}
/** As the runner would give an output to a later step. */
function asText(value) {
    return typeof value === 'string' ? value : JSON.stringify(value);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/ports/clock.ts
var clock = __webpack_require__(3810);
// EXTERNAL MODULE: ./src/ports/errors.ts
var errors = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/ports/signals.ts
var signals = __webpack_require__(8781);
;// CONCATENATED MODULE: ./src/cli/terminal.ts







/** The flags that every command has. */
function addTerminalFlags(command) {
    return command
        .option('-C, --workspace <folder>', "The repository's root. Default: the current folder.")
        .option('--json', 'Print the outputs as one JSON object. The log goes to standard error.');
}
function terminalOf(command) {
    const { workspace: typed = '.', json = false } = command.opts();
    let workspace;
    try {
        workspace = (0,external_node_fs_.realpathSync)(`${typed}/`);
    }
    catch {
        throw new errors/* UserError */.yo(`The workspace ${typed} is not a folder. Check --workspace.`);
    }
    const answers = terminalLog(process.stdout);
    const print = (data, text) => answers.info(json ? JSON.stringify(data, null, 2) : text);
    return { workspace, log: json ? terminalLog(process.stderr) : answers, isJson: json, print };
}
function hostOf({ workspace, log }) {
    return {
        workspace,
        env: process.env,
        temp: (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `accel-test-${process.getuid?.() ?? 'results'}`),
        runner: process.env.RUNNER_NAME || (0,external_node_os_.hostname)(),
        runAttempt: 1,
        isInJobContainer: false,
        log,
        clock: clock/* systemClock */.ml,
        cancelled: (0,signals/* cancellation */.W)(),
        // A terminal has no post step.
        remember: () => undefined,
    };
}

;// CONCATENATED MODULE: ./src/cli/resolve.ts




function readable({ flavors, outputs }) {
    const { matrix: _, has_jobs: __, ...fields } = outputs;
    if (flavors.length === 1)
        return columns(Object.entries(fields).map(([name, value]) => [name, asText(value)]));
    const rows = flavors.map(({ flavor: { name, settings }, shards }) => [
        name,
        [settings.device_type, settings.device_name].filter(Boolean).join(' '),
        asText(settings.cloud_runner),
        String(shards),
        settings.pytest_marker,
    ]);
    return columns([['FLAVOR', 'DEVICE', 'RUNNER', 'SHARDS', 'MARKER'], ...rows]);
}
function addResolve(program) {
    const command = addTerminalFlags(program.command('resolve'))
        .description("Show flavors' settings and their matrix.")
        .argument('[flavors...]', 'flavor, suite or device names, * globs, or all', ['all']);
    const readFlags = addInputFlags(command, ['results_dir']);
    command.action((flavors) => {
        const { workspace, log, print } = terminalOf(command);
        const resolution = (0,resolve/* resolveFlavors */.g)({ ...readFlags(), flavor: flavors.join('\n') }, { workspace, log, isScheduledEvent: false });
        print(resolution.outputs, readable(resolution));
        process.exitCode = 0;
    });
}

// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
;// CONCATENATED MODULE: ./src/cli/run.ts




/** The flag may hold a list or a shell's words, so the two are joined as lists. */
function withExtra(flag, extra) {
    const given = flag?.trim() === 'null' ? undefined : (0,values/* readInput */.R5)('pytest_args', kinds/* pytestArguments */.Oj, flag);
    return JSON.stringify([...(given ?? []), ...extra]);
}
function addRun(program) {
    const command = addTerminalFlags(program.command('run'))
        .description("Run one flavor's tests, in its container or in place.")
        .argument('<flavor>', 'such as gpu-unit')
        .argument('[pytest arguments...]', "after --; with --pytest-args, they replace the flavor's")
        .showHelpAfterError("Add --help for the flags. pytest's own arguments go after --.");
    const readFlags = addInputFlags(command, []);
    command.action(async (flavor, extra) => {
        const terminal = terminalOf(command);
        const flags = readFlags();
        const pytest_args = extra.length > 0 ? withExtra(flags.pytest_args, extra) : flags.pytest_args;
        const { runFlavor } = await Promise.all(/* import() */[__webpack_require__.e(118), __webpack_require__.e(260), __webpack_require__.e(6), __webpack_require__.e(834), __webpack_require__.e(206)]).then(__webpack_require__.bind(__webpack_require__, 8206));
        const { result, outputs } = await runFlavor({ ...flags, flavor, pytest_args }, hostOf(terminal), false);
        terminal.print(outputs, `Results: ${outputs.results_dir}`);
        process.exitCode = result.status === 'passed' ? 0 : result.status === 'cancelled' ? 130 : 1;
    });
}

;// CONCATENATED MODULE: ./src/cli/main.ts







async function main(args) {
    const program = new esm/* Command */.uB('accel-test')
        .description('Test Python ML libraries on GPUs and TPUs.')
        .version(VERSION)
        .showHelpAfterError('Add --help for the commands and their flags.');
    for (const add of [addRun, addResolve])
        add(program);
    // Each command clears this once it has succeeded.
    program.hook('preAction', () => {
        process.exitCode = 1;
    });
    try {
        await program.parseAsync(normalised(args), { from: 'user' });
    }
    catch (error) {
        (0,log/* logFailure */.H)(terminalLog(process.stderr), error);
    }
}


/***/ }),

/***/ 9702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ logFailure)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8309);

function logFailure(log, error) {
    const { message, details, file, line } = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error);
    log.error(message, { file, line });
    if (details)
        log.info(details);
}


/***/ }),

/***/ 4083:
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


/***/ })

};
