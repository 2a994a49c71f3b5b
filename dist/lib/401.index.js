export const id = 401;
export const ids = [401];
export const modules = {

/***/ 86324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ suggestInit),
/* harmony export */   P: () => (/* binding */ warnOfMissingTimings)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _settings_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80468);



/** The built-in flavors' markers fit few projects, and a newcomer's first command meets them. */
function suggestInit({ workspace, log }, { config, plan }) {
    if (!config && !plan && !(0,_settings_source_js__WEBPACK_IMPORTED_MODULE_2__/* .hasSettingsFile */ .U3)(workspace))
        log.info('These are the built-in flavors. "accel-test init" writes settings that fit this project.');
}
/** A workflow's first run has no timings, but in a terminal the path is mistyped, and the shards would hold other tests. */
function warnOfMissingTimings({ workspace, log }, { durations }) {
    if (durations && durations !== 'null' && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, durations)))
        log.warning(`The timings file ${durations} does not exist, so tests are split by count.`);
}


/***/ }),

/***/ 87644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ terminalLog)
/* harmony export */ });
/* harmony import */ var _common_stream_writer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32837);

/** A terminal's log. Output goes to `stream`; warnings and errors always go to standard error. */
function terminalLog(stream) {
    const writer = new _common_stream_writer_js__WEBPACK_IMPORTED_MODULE_0__/* .StreamWriter */ .K(stream);
    const alert = (level) => (message, { file, line } = {}) => {
        const place = line ? `${file}:${line}` : file;
        const where = file && place && !message.includes(place) ? ` (${place})` : '';
        writer.endLine();
        process.stderr.write(`${level}: ${message}${where}\n`);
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


/***/ }),

/***/ 21401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/log.ts
var log = __webpack_require__(81095);
;// CONCATENATED MODULE: ./src/common/version.ts
/** Kept equal to package.json's by a test. Importing that file would rebuild the bundle for every change to it. */
const VERSION = '1.0.0';

// EXTERNAL MODULE: ./src/changes/filter-set.ts
var filter_set = __webpack_require__(40002);
// EXTERNAL MODULE: ./src/changes/findings.ts + 1 modules
var changes_findings = __webpack_require__(2240);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
;// CONCATENATED MODULE: ./src/changes/local.ts



const LIKELY_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
async function likelyBase(git) {
    for (const name of LIKELY_BASES)
        if (await git.commitOf(name))
            return name;
    return undefined;
}
function rootOf(git) {
    return git.run(['rev-parse', '--show-toplevel']).then(wording/* firstLine */.TM, (error) => {
        throw new errors/* UserError */.yo('missing-path', `No git work tree can be read here (${error.message}). Run the command in one, or give --workspace.`);
    });
}
/** What a pull request would hold if everything here were committed. It fetches nothing. */
async function compareLocally(git, typedBase) {
    const base = typedBase || (await likelyBase(git));
    if (!base)
        return { changes: [], unknown: 'there is no main or master branch, and no --base' };
    const commit = (await git.commitOf(base)) ?? (await git.commitOf(`origin/${base}`));
    if (!commit)
        throw new errors/* UserError */.yo('bad-input', `The base "${base}" does not exist here. Give a branch, a tag or a commit, and fetch it first.`);
    const fork = await git.ask('merge-base', commit, 'HEAD');
    if (!fork)
        return { changes: [], unknown: `this clone has no common ancestor of HEAD and ${base}` };
    const changes = [...(await git.toWorkTree(fork)), ...(await git.untracked())];
    return { description: `the work tree with its merge base with ${base} (${(0,github_event/* shortId */.m_)(fork)})`, changes };
}

// EXTERNAL MODULE: ./src/changes/options.ts
var options = __webpack_require__(15543);
// EXTERNAL MODULE: ./src/git/git.ts + 1 modules
var git_git = __webpack_require__(91604);
// EXTERNAL MODULE: ./src/settings/source.ts
var source = __webpack_require__(80468);
// EXTERNAL MODULE: ./src/cli/table.ts
var table = __webpack_require__(82170);
// EXTERNAL MODULE: ./src/cli/terminal.ts + 2 modules
var cli_terminal = __webpack_require__(26839);
;// CONCATENATED MODULE: ./src/cli/changes.ts








function addChanges(program) {
    const command = (0,cli_terminal/* addTerminalFlags */.tZ)(program.command('changes'))
        .description('Show which groups of files differ from the default branch, uncommitted work included.')
        .option('--base <revision>', 'The branch, tag or commit to compare with. Default: the default branch.')
        .option('--filters <yaml or path>', "Filters in place of the built-in ones and the settings file's.")
        .option('--config <yaml or path>', 'The settings. Default: .github/accel-test.yml.')
        .option('--list-files <format>', 'With --json, adds <name>_files as csv, json, shell or escape.')
        .option('--predicate-quantifier <rule>', "some, every or some-with-excludes: paths-filter's rules for a list of patterns.");
    command.action(async (flags) => {
        const { workspace, log, print } = (0,cli_terminal/* terminalOf */.g5)(command);
        const [format, quantifier] = [(0,options/* listFormatOf */.bk)(flags.listFiles), (0,options/* quantifierOf */.sV)(flags.predicateQuantifier)];
        const place = { cwd: workspace, env: process.env };
        const root = await rootOf(new git_git/* Git */.T(place));
        // A folder below the root has the repository's settings, unless it has its own.
        const isOwn = flags.filters || flags.config || (0,source/* hasSettingsFile */.U3)(workspace);
        const set = await (0,filter_set/* loadFilters */.I)(flags, isOwn ? workspace : root, log);
        const git = new git_git/* Git */.T({ ...place, findsRenames: (0,filter_set/* asksForRenames */.b)(set) });
        const findings = (0,changes_findings/* evaluate */._3)(await compareLocally(git, flags.base), set, quantifier);
        log.info((0,changes_findings/* headlineOf */.gD)(findings));
        for (const doubt of findings.doubts)
            log.warning(doubt);
        const rows = findings.filters.map((finding) => [finding.name, String(finding.isTrue), (0,changes_findings/* causeOf */.rl)(finding)]);
        print((0,changes_findings/* outputsOf */.Yz)(findings, format), (0,table/* columns */.Y)([['FILTER', 'CHANGED', 'BECAUSE OF'], ...rows]));
        process.exitCode = 0;
    });
}

// EXTERNAL MODULE: ./src/settings/inputs.ts
var inputs = __webpack_require__(97428);
// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(35634);
;// CONCATENATED MODULE: ./src/cli/flags.ts



// A flag that is given again adds to these, as `docker run` does with -e and -v.
const ADDS_UP = new Set([
    'env',
    'pass_env',
    'secrets',
    'volumes',
    'frameworks',
    'pytest_args',
    'setup',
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
    return () => (0,inputs/* withoutOwnNulls */.py)(Object.fromEntries(options.map(([name, option]) => [name, command.getOptionValue(option.attributeName())?.toString()])));
}
// No boolean is mistyped like this.
const NAMES_FLAVORS = /^all$|\*|\w-\w/;
/** Lets a flag be spelt as the setting is, with underscores, and keeps a bare boolean flag from taking the flavor. */
function normalised(args) {
    const result = [...args];
    for (let index = 0; index < args.length && args[index] !== '--'; index++) {
        const [, typed = '', attached = ''] = /^--([\w-]+)(=.*)?$/s.exec(args[index] ?? '') ?? [];
        const name = typed.replaceAll('-', '_');
        if (!Object.hasOwn(inputs/* ROOT_INPUTS */.lv, name))
            continue;
        result[index] = (0,inputs/* flagOf */.iP)(name) + attached;
        if (attached)
            continue;
        // A value stays as typed, though it looks like a flag of ours: --pytest-args --device_type=tpu.
        if (inputs/* ROOT_INPUTS */.lv[name]?.kind !== kinds/* boolean */.zM)
            index++;
        else if (NAMES_FLAVORS.test(args[index + 1] ?? ''))
            result[index] += '=true';
    }
    return result;
}

;// CONCATENATED MODULE: ./src/cli/check/command.ts



const FLAGS = ['config', 'python', 'env', 'working_directory', 'runtime', 'base_image', 'package_installed'];
function addCheck(program) {
    const command = (0,cli_terminal/* addTerminalFlags */.tZ)(program.command('check'))
        .description('Check the settings, count the tests of each flavor, and list those that none selects.')
        .argument('[flavors...]', 'flavor, suite or device names, * globs, or all', ['all'])
        .option('--settings-only', 'Collect no tests.')
        .option('--allow-unselected', 'List the tests that no flavor selects, but do not fail for them.')
        .addHelpText('after', "\nTests are collected in place. With --runtime or --base-image, they are collected in each flavor's image.");
    const readFlags = addInputFlags(command, Object.keys(inputs/* ROOT_INPUTS */.lv).filter((name) => !FLAGS.includes(name)));
    command.action(async (names) => {
        const { check } = await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(118), __webpack_require__.e(834), __webpack_require__.e(509), __webpack_require__.e(157)]).then(__webpack_require__.bind(__webpack_require__, 44749));
        process.exitCode = (await check(names, readFlags(), command.opts(), (0,cli_terminal/* terminalOf */.g5)(command))) ? 0 : 1;
    });
}

;// CONCATENATED MODULE: ./src/cli/init/command.ts

function addInit(program) {
    const command = (0,cli_terminal/* addTerminalFlags */.tZ)(program.command('init')).description('Write a settings file and a workflow for this repository. It overwrites nothing.');
    command.action(async () => {
        const { init } = await Promise.all(/* import() */[__webpack_require__.e(382), __webpack_require__.e(417), __webpack_require__.e(163)]).then(__webpack_require__.bind(__webpack_require__, 69163));
        // GitHub reads no workflow in a subfolder.
        await init((0,cli_terminal/* terminalOf */.g5)(command, { orRoot: true }));
        process.exitCode = 0;
    });
}

// EXTERNAL MODULE: ./src/cli/log.ts
var cli_log = __webpack_require__(87644);
// EXTERNAL MODULE: ./src/plan/inputs.ts + 1 modules
var plan_inputs = __webpack_require__(42981);
// EXTERNAL MODULE: ./src/plan/planner.ts + 2 modules
var planner = __webpack_require__(99001);
// EXTERNAL MODULE: ./src/plan/summary.ts
var summary = __webpack_require__(40967);
// EXTERNAL MODULE: ./src/plan/trigger.ts
var trigger = __webpack_require__(35163);
// EXTERNAL MODULE: ./src/cli/hints.ts
var hints = __webpack_require__(86324);
;// CONCATENATED MODULE: ./src/cli/resolve.ts









function overview({ flavors }) {
    const rows = flavors.map(({ flavor: { name, settings }, shards, seconds }) => [
        name,
        (0,summary/* deviceLabel */.hV)(settings),
        (0,table/* asText */.e)(settings.cloud_runner),
        seconds === undefined ? String(shards) : `${shards} x ${(0,wording/* duration */.p0)(seconds)}`,
        settings.pytest_marker,
    ]);
    return [['FLAVOR', 'DEVICE', 'RUNNER', 'SHARDS', 'MARKER'], ...rows];
}
function readable(resolution) {
    const fields = Object.entries(resolution.fields).map(([name, value]) => [name, (0,table/* asText */.e)(value)]);
    const leftOut = resolution.leftOut.map(({ flavor, reason }) => `Left out ${flavor}: ${reason}`);
    return [(0,table/* columns */.Y)(fields.length > 0 ? fields : overview(resolution)), ...leftOut].join('\n');
}
function addResolve(program) {
    const command = (0,cli_terminal/* addTerminalFlags */.tZ)(program.command('resolve'))
        .description("Show flavors' settings and their matrix.")
        .argument('[flavors...]', 'flavor, suite or device names, * globs, or all', ['all']);
    const readFlags = addInputFlags(command, ['results_dir', 'plan']);
    command.action(async (flavors) => {
        const terminal = (0,cli_terminal/* terminalOf */.g5)(command);
        const { workspace, log, print } = terminal;
        const inputs = { ...readFlags(), flavor: flavors.join('\n') };
        (0,hints/* warnOfMissingTimings */.P)(terminal, inputs);
        const resolution = await (0,planner/* makePlan */.C)((0,plan_inputs/* parseInputs */.T)(inputs, 'resolve'), { workspace, log, trigger: trigger/* IN_A_TERMINAL */.T }, async () => (0,cli_terminal/* storeContextIn */.ge)(terminal));
        print(resolution.outputs, readable(resolution));
        process.exitCode = 0;
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/plan/names.ts
var names = __webpack_require__(42471);
// EXTERNAL MODULE: ./src/results/test-id.ts
var test_id = __webpack_require__(57932);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 1 modules
var catalogue = __webpack_require__(58660);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
;// CONCATENATED MODULE: ./src/cli/pytest-args.ts










// The options of pytest and its usual plugins whose value may look like a path of tests.
const TAKES_VALUE = /^(-[lqsvx]*[kmpcoW]|--(ignore|ignore-glob|deselect|junit-?xml|basetemp|rootdir|confcutdir|config-file|override-ini|log-file|html|cov|cov-config|cov-report))$/;
/** Undefined where the settings or the name are wrong, which the run itself reports. */
function lookUp(name, flags, workspace) {
    try {
        const { flavors } = (0,catalogue.loadCatalogue)(workspace, flags.config);
        const { settings } = (0,flavor/* resolveFlavor */.l3)((0,names/* oneFlavor */.TI)([name], flavors), (0,values/* readInputLayer */.Ev)(flags));
        return { settings, names: flavors.map((flavor) => flavor.name) };
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return undefined;
        throw error;
    }
}
/**
 * The `pytest_args` of a run with arguments after `--`. Options alone narrow the flavor, as `-k flash` is meant to.
 * Paths take the place of its arguments, and start from the folder `from` where they are found there.
 */
function withExtraArguments(flavor, flags, extra, { workspace, log }, from = workspace) {
    const found = lookUp(flavor, flags, workspace);
    const folder = found?.settings.working_directory ?? '.';
    const cwd = (0,external_node_path_.resolve)(workspace, folder);
    const isIn = (base, arg) => (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(base, (0,test_id/* fileOf */.W7)(arg)));
    const namesTests = (arg, index) => /^[^-]/.test(arg) &&
        !TAKES_VALUE.test(extra[index - 1] ?? '') &&
        (index === 0 || /\.py$|::/.test(arg) || isIn(cwd, arg) || isIn(from, arg));
    const [first = ''] = extra;
    if (found?.names.includes(first) && !isIn(cwd, first) && !isIn(from, first))
        throw new errors/* UserError */.yo('unknown-flavor', `A run takes one flavor. Run ${flavor} and ${first} one after the other.`);
    const typed = extra.map((arg, index) => namesTests(arg, index) && from !== cwd && !(0,external_node_path_.isAbsolute)(folder) && !(0,external_node_path_.isAbsolute)(arg) && isIn(from, arg)
        ? ((0,external_node_path_.relative)(cwd, (0,external_node_path_.resolve)(from, (0,test_id/* fileOf */.W7)(arg))) || '.') + arg.slice((0,test_id/* fileOf */.W7)(arg).length)
        : arg);
    const own = flags.pytest_args?.trim() ? [] : (found?.settings.pytest_args ?? []);
    const given = flags.pytest_args?.trim() === 'null' ? [] : (0,values/* readInput */.R5)('pytest_args', kinds/* pytestArguments */.Oj, flags.pytest_args);
    const replaces = extra.some(namesTests);
    if (replaces && own.length > 0)
        log.info(`The paths take the place of the flavor's pytest_args: ${own.map(shlex/* quote */.hD).join(' ')}`);
    return JSON.stringify([...(replaces ? [] : own), ...(given ?? []), ...typed]);
}

;// CONCATENATED MODULE: ./src/cli/run.ts





function addRun(program) {
    const command = (0,cli_terminal/* addTerminalFlags */.tZ)(program.command('run'))
        .description("Run one flavor's tests, in its container or in place.")
        .argument('<flavor>', 'such as gpu-unit')
        .argument('[pytest arguments...]', "after --; options add to the flavor's pytest_args, and paths replace them")
        .showHelpAfterError("Add --help for the flags. pytest's own arguments go after --.");
    const readFlags = addInputFlags(command, ['change_report', 'request']);
    command.action(async (flavor, extra) => {
        const terminal = (0,cli_terminal/* terminalOf */.g5)(command);
        const flags = readFlags();
        const from = command.opts().workspace ? terminal.workspace : process.cwd();
        const pytest_args = extra.length > 0 ? withExtraArguments(flavor, flags, extra, terminal, from) : flags.pytest_args;
        (0,hints/* warnOfMissingTimings */.P)(terminal, flags);
        const { runFlavor } = await Promise.all(/* import() */[__webpack_require__.e(260), __webpack_require__.e(118), __webpack_require__.e(382), __webpack_require__.e(834), __webpack_require__.e(305), __webpack_require__.e(509), __webpack_require__.e(819)]).then(__webpack_require__.bind(__webpack_require__, 85819));
        const { result, outputs } = await runFlavor({ ...flags, flavor, pytest_args }, (0,cli_terminal/* callerOf */.$U)(terminal), trigger/* IN_A_TERMINAL */.T);
        if (result.status === 'setup')
            (0,hints/* suggestInit */.J)(terminal, flags);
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
    for (const add of [addInit, addCheck, addRun, addResolve, addChanges])
        add(program);
    // Each command clears this once it has succeeded.
    program.hook('preAction', () => {
        process.exitCode = 1;
    });
    try {
        await program.parseAsync(normalised(args), { from: 'user' });
    }
    catch (error) {
        (0,log/* logProblem */.O)((0,cli_log/* terminalLog */.d)(process.stderr), (0,errors/* explain */.WE)(error));
    }
}


/***/ }),

/***/ 82170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns),
/* harmony export */   e: () => (/* binding */ asText)
/* harmony export */ });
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


/***/ }),

/***/ 26839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tZ: () => (/* binding */ addTerminalFlags),
  $U: () => (/* binding */ callerOf),
  ge: () => (/* binding */ storeContextIn),
  g5: () => (/* binding */ terminalOf)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/clock.ts
var clock = __webpack_require__(39987);
// EXTERNAL MODULE: ./src/common/signals.ts
var signals = __webpack_require__(59720);
// EXTERNAL MODULE: ./src/cli/log.ts
var cli_log = __webpack_require__(87644);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/git/checkout.ts
var checkout = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/github/client.ts + 1 modules
var client = __webpack_require__(89298);
;// CONCATENATED MODULE: ./src/cli/store.ts




/** A token must not go to github.com for a repository that is elsewhere. A host with no dot is an alias of ssh's. */
function apiUrlOf(remote, { GITHUB_API_URL, GH_HOST }) {
    const host = /^(?:\w+:\/\/)?(?:[^@/]*@)?([\w-]+\.[\w.-]+)[:/]/.exec(remote)?.[1] ?? GH_HOST ?? 'github.com';
    if (GITHUB_API_URL)
        return GITHUB_API_URL;
    if (/(^|\.)github\.com$/.test(host))
        return 'https://api.github.com';
    if (host.endsWith('.ghe.com'))
        return `https://api.${host}`;
    throw new errors/* UserError */.yo('bad-input', `The repository is on ${host}, where store: github does not work. Set GH_REPO if it is also on GitHub.`);
}
/** How a terminal opens a store. The variables are those of GitHub's own `gh`. */
function terminalStoreContext(workspace, temp, log) {
    const { env } = process;
    const remote = async () => env.GH_REPO || env.GITHUB_REPOSITORY || (await (0,checkout/* originOf */.yv)(workspace)) || '';
    async function repository() {
        const named = await remote();
        const [, found] = /(?:^|[:/])([\w-]+\/(?!\.\.?$)[\w.-]+?)(?:\.git)?\/?$/.exec(named) ?? [];
        if (found)
            return found;
        throw new errors/* UserError */.yo('bad-input', '--store github needs to know the repository, and this folder has no remote called origin. Set GH_REPO to owner/name.');
    }
    return {
        ...{ env, workspace, temp, log, repository },
        clock: clock/* systemClock */.ml,
        runAttempt: 1,
        event: undefined,
        async api() {
            const token = env.GH_TOKEN || env.GITHUB_TOKEN;
            if (!token)
                throw new errors/* UserError */.yo('bad-input', 'Set GH_TOKEN or GITHUB_TOKEN to a token with "actions: read".');
            const apiUrl = apiUrlOf(await remote(), env);
            return (0,client/* connect */.N)({ token, apiUrl, repository: await repository(), clock: clock/* systemClock */.ml, log });
        },
        commentRuns: async () => [],
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/settings/source.ts
var source = __webpack_require__(80468);
;// CONCATENATED MODULE: ./src/cli/workspace.ts




function namedWorkspace(typed) {
    try {
        return (0,external_node_fs_.realpathSync)(`${typed || '.'}/`);
    }
    catch {
        throw new errors/* UserError */.yo('missing-path', `The workspace ${typed} is not a folder. Check --workspace.`);
    }
}
/** From a project's subfolder, the built-in flavors would test the wrong thing. The search stays within the repository. */
function nearestWorkspace(start, { orRoot = false } = {}) {
    for (let folder = start;; folder = (0,external_node_path_.dirname)(folder)) {
        if ((0,source/* hasSettingsFile */.U3)(folder))
            return folder;
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
            return orRoot ? folder : start;
        if (folder === (0,external_node_path_.dirname)(folder))
            return start;
    }
}

;// CONCATENATED MODULE: ./src/cli/terminal.ts







/** The flags that every command has. */
function addTerminalFlags(command) {
    return command
        .option('-C, --workspace <folder>', "The project's root. Default: the nearest folder upwards that has a settings file, else the current one.")
        .option('--json', 'Print the outputs as one JSON object. The log goes to standard error.');
}
function terminalOf(command, search = {}) {
    const { workspace: typed, config, json = false, } = command.opts();
    const named = namedWorkspace(typed ?? '.');
    const workspace = typed || config ? named : nearestWorkspace(named, search);
    const answers = (0,cli_log/* terminalLog */.d)(process.stdout);
    const print = (data, text) => answers.info(json ? JSON.stringify(data, null, 2) : text);
    const log = json ? (0,cli_log/* terminalLog */.d)(process.stderr) : answers;
    if (workspace !== named)
        log.info(`Workspace: ${workspace}`);
    return { workspace, log, print };
}
const tempFolder = () => (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `accel-test-${process.getuid?.() ?? 'results'}`);
function storeContextIn({ workspace, log }) {
    return terminalStoreContext(workspace, tempFolder(), log);
}
function callerOf(terminal) {
    const { workspace, log } = terminal;
    return {
        workspace,
        env: process.env,
        temp: tempFolder(),
        storeContext: storeContextIn(terminal),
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

/***/ 59720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ cancellation)
/* harmony export */ });
/** Aborts when this process is asked to stop. The process then lives on, to write its results and clean up. */
function cancellation() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, () => controller.abort());
    return controller.signal;
}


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

/***/ 58106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xg: () => (/* binding */ checkedOutCommit),
/* harmony export */   dV: () => (/* binding */ defaultBranchOf),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29353);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91604);




// In a `container:` job the checkout belongs to another user.
const gitIn = (cwd) => new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .T({ cwd, env: process.env, isTrusted: true });
async function headOf(cwd) {
    const git = gitIn(cwd);
    // Before 2.38 git takes no safe.directory from an argument. It does not ask who owns a --git-dir.
    const isRoot = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, '.git'));
    return ((await (isRoot ? git.ask('--git-dir=.git', 'rev-parse', '--verify', '--quiet', 'HEAD') : git.commitOf('HEAD'))) ??
        null);
}
function originOf(cwd) {
    return gitIn(cwd).ask('remote', 'get-url', 'origin');
}
async function defaultBranchOf(cwd) {
    const git = gitIn(cwd);
    const remote = await git.ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
    if (remote)
        return remote.replace(/^origin\//, '');
    for (const name of ['main', 'master'])
        if (await git.commitOf(`refs/heads/${name}`))
            return name;
    return undefined;
}
/** The commit that is checked out, where there is one. A checkout with a `path` is found by the working directory. */
async function checkedOutCommit(workspace, workingDirectory = '.') {
    let found = await headOf(workspace);
    const isBelow = (path) => path !== workspace && (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(path, workspace);
    for (let cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, workingDirectory); !found && isBelow(cwd); cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(cwd))
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, '.git')))
            found = await headOf(cwd);
    return found;
}


/***/ }),

/***/ 42981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ loadFlavors),
  T: () => (/* binding */ parseInputs)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/history/timings.ts
var history_timings = __webpack_require__(68287);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 1 modules
var catalogue = __webpack_require__(58660);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/settings/inputs.ts
var inputs = __webpack_require__(97428);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/plan/change-report.ts
var change_report = __webpack_require__(75238);
// EXTERNAL MODULE: ./src/devices/catalogue.ts + 4 modules
var devices_catalogue = __webpack_require__(60950);
// EXTERNAL MODULE: ./src/history/estimate.ts
var estimate = __webpack_require__(17508);
;// CONCATENATED MODULE: ./src/plan/forecast.ts



/** How many tests run at once. Where the settings leave that to the runner or the project, it is as last seen. */
function parallelismOf(settings, seen = 1) {
    const { processes, devices_per_process: each = 1, device_count: devices, device_type } = settings;
    if (!(0,flavor/* runsPytest */.G2)(settings))
        return 1;
    if (typeof processes === 'number')
        return processes;
    if (processes === undefined || devices === undefined || (0,devices_catalogue/* isCpu */.b)(device_type))
        return seen;
    return each === 'all' ? 1 : Math.max(1, Math.floor(devices / each));
}
/** Shards beyond those that bring the others down to the longest unit would sit idle. */
function shardsFor({ target_minutes, max_workers, steps }, seconds, longest) {
    // Less a hair, since a sum of fractions may pass an exact multiple.
    const needed = Math.ceil(seconds / Math.max(target_minutes * 60, longest) - 1e-9);
    return Math.min(max_workers, steps?.length ?? max_workers, Math.max(1, needed || 1));
}
function forecaster(timings, isScheduledRun) {
    const estimateOf = (0,estimate/* estimatesIn */.FF)(timings, isScheduledRun);
    return (flavor) => {
        const { settings } = flavor;
        const estimate = estimateOf(flavor);
        const seconds = (estimate?.seconds ?? 0) / parallelismOf(settings, estimate?.parallelism);
        const shards = settings.total_workers === 'auto' ? shardsFor(settings, seconds, estimate?.longest ?? 0) : settings.total_workers;
        return { flavor, shards, estimate, seconds: estimate && Math.max(seconds / shards, estimate.longest) };
    };
}

// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(48720);
// EXTERNAL MODULE: ./src/plan/request.ts
var request = __webpack_require__(35430);
;// CONCATENATED MODULE: ./src/plan/inputs.ts











/** A run has no use for `request` and `change_report`, and says so itself. */
function parseInputs(typed, mode, plan = (0,plan_plan/* readPlan */.m3)(typed.plan)) {
    return {
        plan,
        request: mode === 'resolve' ? (0,request/* readRequest */["in"])(typed.request) : undefined,
        changes: mode === 'resolve' ? (0,change_report/* readChangeReport */.$)(typed.change_report) : undefined,
        isScheduledRun: (0,inputs/* ownInput */.tE)(typed, 'is_scheduled_run'),
        group: (0,inputs/* ownInput */.tE)(typed, 'worker_group'),
        layer: (0,values/* readInputLayer */.Ev)(typed),
        words: (0,inputs/* ownInput */.tE)(typed, 'flavor') ?? [],
        durations: (0,inputs/* ownInput */.tE)(typed, 'durations'),
        store: (0,inputs/* ownInput */.tE)(typed, 'store'),
        retentionDays: (0,inputs/* ownInput */.tE)(typed, 'retention_days'),
        config: typed.config,
        given: Object.fromEntries(Object.entries(typed).flatMap(([name, text]) => (text?.trim() ? [[name, text]] : []))),
    };
}
/** Reads the settings and the timings, as both modes do where there is no plan. The inputs are each flavor's last layer. */
function loadFlavors(inputs, { workspace, trigger, log, recalled }) {
    const { words, config, layer, durations, isScheduledRun = trigger.isScheduled } = inputs;
    const { description, flavors } = (0,catalogue.loadCatalogue)(workspace, config);
    log.info(`Settings: ${description}`);
    const names = flavors.map(({ name }) => name);
    if (words.length === 0)
        throw new errors/* UserError */.yo('unknown-flavor', `No flavor was given. Set flavor to one of: ${(0,wording/* listed */.KE)(names, 50)}.`);
    const timings = recalled?.timings ?? (durations ? (0,history_timings/* loadTimings */.IX)(workspace, durations, log).timings : history_timings/* NO_TIMINGS */.gg);
    const forecast = forecaster(timings, isScheduledRun);
    return { flavors: flavors.map((source) => (0,flavor/* resolveFlavor */.l3)(source, layer)), isScheduledRun, forecast };
}


/***/ }),

/***/ 92934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ checkWorkerGroup),
/* harmony export */   lQ: () => (/* binding */ matrixOf),
/* harmony export */   ly: () => (/* binding */ flavorOutputs)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _results_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39843);
/* harmony import */ var _settings_declaration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85402);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10909);




// GitHub holds a job's outputs to 1 MB, counted in UTF-16.
const MOST_MATRIX_CHARACTERS = 500_000;
/** The fields that are both outputs and part of a matrix entry. What is unset is empty. */
function fields({ flavor: { name, settings }, shards }, group, isScheduledRun) {
    return {
        flavor: name,
        device_type: settings.device_type,
        device_name: settings.device_name ?? '',
        cloud_runner: settings.cloud_runner,
        pytest_marker: settings.pytest_marker,
        xla_python_client_mem_fraction: settings.xla_python_client_mem_fraction ?? '',
        tf_force_gpu_allow_growth: settings.tf_force_gpu_allow_growth ?? '',
        container_resource_option: settings.container_resource_option,
        base_image: settings.base_image ?? '',
        is_scheduled_run: isScheduledRun,
        package_installed: settings.package_installed,
        // Of several shards none is the default: a run that took this for "all" would drop the rest.
        worker_group: group ?? (shards === 1 ? 1 : ''),
        total_workers: shards,
    };
}
function flavorOutputs(sharded, group, isScheduledRun) {
    const { settings } = sharded.flavor;
    return {
        ...fields(sharded, group, isScheduledRun),
        effective_marker: (0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_2__/* .effectiveMarker */ .m6)(settings, isScheduledRun),
        runs_on: JSON.stringify(settings.cloud_runner),
    };
}
/** An entry for each shard, or for each flavor's shard `group`. */
function matrixOf(flavors, group, isScheduledRun) {
    const jobs = flavors.reduce((sum, { shards }) => sum + shards, 0);
    if (jobs > _settings_declaration_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_JOBS */ .r2) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('matrix-too-large', `The matrix would have ${jobs} jobs, and GitHub allows ${_settings_declaration_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_JOBS */ .r2}. Choose fewer flavors, or lower total_workers.`);
    }
    let size = 0;
    const include = flavors.flatMap((sharded) => {
        const { name, settings } = sharded.flavor;
        return Array.from({ length: sharded.shards }, (_, index) => {
            const entry = {
                name: (0,_results_model_js__WEBPACK_IMPORTED_MODULE_3__/* .shardName */ .Az)({ flavor: name, worker_group: index + 1, total_workers: sharded.shards }),
                ...fields(sharded, index + 1, isScheduledRun),
                required: settings.required,
                vars: settings.vars,
            };
            size += JSON.stringify(entry).length;
            if (size <= MOST_MATRIX_CHARACTERS)
                return entry;
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('matrix-too-large', `The matrix would be longer than ${MOST_MATRIX_CHARACTERS} characters, more than a job's outputs can hold. Choose fewer flavors, or put less in vars.`);
        });
    });
    return { include: include.filter((entry) => group === undefined || entry.worker_group === group) };
}
function checkWorkerGroup(group, { flavor, shards }) {
    if (group === undefined || group <= shards)
        return;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `worker_group is ${group}, but total_workers is ${shards} for ${flavor.name}. Give a worker_group from 1 to ${shards}, or raise total_workers.`);
}


/***/ }),

/***/ 99001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ makePlan)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/settings/declaration.ts + 1 modules
var declaration = __webpack_require__(85402);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/history/weights.ts
var history_weights = __webpack_require__(5665);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(48720);
;// CONCATENATED MODULE: ./src/plan/freeze.ts




// No process starts with a longer variable, and the gate gets the matrix and the plan in one.
const MOST_INPUT_BYTES = 128 * 1024;
// For the rest of `toJSON(needs)`: other jobs, and their outputs.
const SPARE_BYTES = 12 * 1024;
/** The size of outputs inside `toJSON(needs)`. */
function escapedBytes(...outputs) {
    return Buffer.byteLength(JSON.stringify(outputs.map((output) => JSON.stringify(output))));
}
function differing(settings, base) {
    return Object.fromEntries(Object.entries(settings).filter(([name, value]) => !(0,external_node_util_.isDeepStrictEqual)(value, base[name])));
}
/** Weights balance shards, and only order processes, so a shard's claim is the greater. */
function claimsOf(forecasts) {
    const claims = new Map();
    for (const { estimate, shards, flavor } of forecasts) {
        if (!estimate || (shards === 1 && flavor.settings.processes === 1))
            continue;
        claims.set(estimate, Math.max(claims.get(estimate) ?? 0, shards > 1 ? 8 * shards : 1));
    }
    return claims;
}
/** Makes the plan. Without a store, it sheds the lightest weights until it fits in one input with `matrix`. */
function freeze(forecasts, frame, matrix, store) {
    const defaults = (0,plan/* fallbacks */.au)();
    const own = forecasts.map(({ flavor }) => differing(flavor.settings, defaults));
    const common = Object.fromEntries(Object.entries(own[0] ?? {}).filter(([name, value]) => own.every((other) => (0,external_node_util_.isDeepStrictEqual)(other[name], value))));
    const claims = claimsOf(forecasts);
    const estimates = [...claims.keys()];
    const flavors = forecasts.map(({ flavor: { name, device, suite }, shards, estimate }, index) => ({
        name,
        device,
        suite,
        shards,
        settings: differing(own[index] ?? {}, common),
        weights: estimate && claims.has(estimate) ? estimates.indexOf(estimate) : undefined,
    }));
    const content = { ...frame, settings: common, flavors, weights: [] };
    if (store) {
        const weights = estimates.map((estimate) => (0,history_weights/* packWeights */.$5)(estimate, estimate.heaviest.length));
        const files = flavors.length > 0 ? JSON.stringify({ weights }) : undefined;
        return { plan: (0,plan/* withId */.oP)({ ...content, store: { ...store, files: files && (0,digest/* digestOf */.o)(files) } }), files };
    }
    const keeping = (shares) => {
        const weights = estimates.map((estimate) => (0,history_weights/* packWeights */.$5)(estimate, shares?.get(estimate) ?? 0));
        return (0,plan/* withId */.oP)({ ...content, weights });
    };
    const room = MOST_INPUT_BYTES - SPARE_BYTES - escapedBytes(matrix, keeping());
    return { plan: keeping((0,history_weights/* shareEntries */.MZ)(claims, room / history_weights/* ENTRY_LENGTH */.EF)) };
}
/** What won't start, where shedding every weight was not enough. It is no error, since a workflow may use neither. */
function sizeWarning(matrix, plan) {
    // Less the variable's name and the frame of toJSON(needs).
    const most = MOST_INPUT_BYTES - 1024;
    if (Buffer.byteLength(JSON.stringify(plan)) > most)
        return 'The plan passes 128 KiB, so no step can take it as an input. Move long scripts into files, or plan fewer flavors in one job.';
    if (escapedBytes(matrix, plan) <= most)
        return undefined;
    return "The matrix and the plan together pass 128 KiB, so no step can take toJSON(needs) of this job. Plan fewer shards, or give the gate only each job's result as jobs.";
}

// EXTERNAL MODULE: ./src/plan/inputs.ts + 1 modules
var plan_inputs = __webpack_require__(42981);
// EXTERNAL MODULE: ./src/plan/matrix.ts
var plan_matrix = __webpack_require__(92934);
// EXTERNAL MODULE: ./src/plan/names.ts
var names = __webpack_require__(42471);
// EXTERNAL MODULE: ./src/plan/select.ts
var plan_select = __webpack_require__(28451);
;// CONCATENATED MODULE: ./src/plan/resolve.ts







const MOST_REPEATED_CHARACTERS = 8000;
function settingInputs(inputs) {
    const given = Object.entries(inputs.given).filter(([name]) => name === 'config' || (0,declaration/* settingNamed */.A$)(name));
    return JSON.stringify(given).length <= MOST_REPEATED_CHARACTERS ? Object.fromEntries(given) : undefined;
}
/** `mode: resolve`. `origin` names the workflow run that the plan is for. */
function resolveFlavors(inputs, context, origin = '') {
    if (inputs.plan)
        throw new errors/* UserError */.yo('bad-input', 'mode: resolve makes a plan, and takes none. Remove mode to run a shard of this plan.');
    const { words, group, request, changes } = inputs;
    const { flavors: all, isScheduledRun, forecast } = (0,plan_inputs/* loadFlavors */.C)(inputs, context);
    const isBeforeMerge = request !== undefined || context.trigger.isBeforeMerge;
    const { chosen, leftOut } = (0,plan_select/* select */.L)(all, { words, isBeforeMerge, changes, selection: request?.selection ?? {} });
    const flavors = chosen.map(forecast);
    // By what was asked for, so that these outputs don't come and go with the change.
    const [first, second] = (0,names/* matchFlavors */.X)(words, all);
    const only = first && !second ? (flavors.find(({ flavor }) => flavor === first) ?? forecast(first)) : undefined;
    for (const asked of only ? [only] : flavors)
        (0,plan_matrix/* checkWorkerGroup */.EH)(group, asked);
    const fields = only ? (0,plan_matrix/* flavorOutputs */.ly)(only, group, isScheduledRun) : {};
    const matrix = (0,plan_matrix/* matrixOf */.lQ)(flavors, group, isScheduledRun);
    const frame = { origin, is_scheduled_run: isScheduledRun, request, inputs: settingInputs(inputs), left_out: leftOut };
    const { plan, files } = freeze(flavors, frame, matrix, context.recalled?.planned);
    const excess = sizeWarning(matrix, plan);
    if (excess)
        context.log.warning(excess);
    const outputs = {
        ...fields,
        matrix,
        has_jobs: flavors.length > 0,
        plan,
        plan_id: plan.id,
        fail_fast: request?.fail_fast ?? false,
    };
    return { flavors, leftOut, fields, outputs, files };
}

;// CONCATENATED MODULE: ./src/plan/planner.ts

/** `mode: resolve`, with the store that the inputs name. */
async function makePlan(inputs, context, storeContext, origin = '') {
    if (!inputs.store || inputs.plan)
        return resolveFlavors(inputs, context, origin);
    // Loaded on demand, so that resolving without a store starts quickly.
    const [{ recall }, { putPlannerFiles }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(305), __webpack_require__.e(342)]).then(__webpack_require__.bind(__webpack_require__, 52342)), __webpack_require__.e(/* import() */ 890).then(__webpack_require__.bind(__webpack_require__, 96509))]);
    const opener = await storeContext();
    const recalled = await recall(inputs, opener);
    const resolution = resolveFlavors(inputs, { ...context, recalled }, origin);
    if (recalled && resolution.files)
        await putPlannerFiles(recalled.store, recalled.planned, resolution.files, opener);
    return resolution;
}


/***/ }),

/***/ 35163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ IN_A_TERMINAL),
/* harmony export */   i: () => (/* binding */ triggerOf)
/* harmony export */ });
const IN_A_TERMINAL = { isScheduled: false, isBeforeMerge: false };
/** Where the event does not say, it is not before a merge, since that runs more. */
function triggerOf({ name, ref, payload }) {
    const main = payload.repository?.default_branch;
    const isSideBranch = name === 'push' && ref.startsWith('refs/heads/') && !!main && ref !== `refs/heads/${main}`;
    const isProposal = name.startsWith('pull_request') || name === 'merge_group' || !!payload.issue?.pull_request;
    return { isScheduled: name === 'schedule', isBeforeMerge: isProposal || isSideBranch };
}


/***/ }),

/***/ 97428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uh: () => (/* binding */ withMatrixShard),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   lv: () => (/* binding */ ROOT_INPUTS),
/* harmony export */   py: () => (/* binding */ withoutOwnNulls),
/* harmony export */   tE: () => (/* binding */ ownInput)
/* harmony export */ });
/* unused harmony export FROM_MATRIX */
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85402);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35634);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(535);



/** The root action's inputs beside the settings. */
const OWN_INPUTS = {
    mode: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq('run', 'resolve'),
        about: '`run` (the default) runs one flavor. `resolve` only sets outputs, with a matrix.',
    },
    flavor: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_(_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .label */ .Pf, 'a name, or a list of names'),
        about: "A flavor's name. To resolve, also a list of flavor, suite or device names, `*` globs and `all`. Default: the matrix's field.",
    },
    config: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: 'The path of the settings file, or the settings as YAML. Default: `.github/accel-test.yml`, or else the built-in flavors.',
    },
    worker_group: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9(1, _declaration_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_JOBS */ .r2),
        about: "Which shard to run, from 1. Without one, every test runs. Default: the matrix's field.",
    },
    is_scheduled_run: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM,
        about: 'Whether the tests of `scheduled_marker` run too. Default: the event is `schedule`.',
    },
    change_report: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: 'To resolve: the `change_report` output of detect-changes. Without one, everything changed.',
    },
    durations: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .label */ .Pf,
        about: "The path of a timings file, the gate's or pytest-split's. A missing file means no history. With a `store` it seeds the history.",
    },
    store: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .label */ .Pf,
        about: "Where results and the history are kept: `github` (artifacts), a folder, or `none` (the default). A plan carries it, and beside one it only gives the folder's path on this runner.",
    },
    retention_days: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9(1, 400),
        about: 'How long the `store` keeps results and collected files. Default: 30, which is as long as a run can be run again.',
    },
    plan: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: "To run: the planner's `plan` output, in place of the settings file. An empty one is an error.",
    },
    request: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: "To resolve: the bot's `request` output.",
    },
    results_dir: {
        kind: _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .label */ .Pf,
        about: 'The folder for `result.json`, `junit.xml` and `files/`. Default: a new temporary folder.',
    },
};
function ownInput(inputs, name) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .readInput */ .R5)(name, OWN_INPUTS[name].kind, inputs[name]);
}
/** These have no layer beneath to clear, so `null` leaves them unset. Not `plan`: a lost one must be an error. */
function withoutOwnNulls(inputs) {
    const isNull = (name) => name !== 'plan' && name in OWN_INPUTS && inputs[name]?.trim() === 'null';
    return Object.fromEntries(Object.entries(inputs).filter(([name]) => !isNull(name)));
}
/** Starts the defaults that `action.yml` takes from the job's matrix, which tells them from what a step gives. */
const FROM_MATRIX = 'matrix:';
/** The matrix's shard is one of its own flavor. Another flavor would run only a part of its tests, and pass. */
function withMatrixShard(inputs, matrixFlavor = '') {
    const isOwn = !matrixFlavor.trim() || matrixFlavor.trim() === inputs.flavor?.trim();
    const read = (text) => text?.startsWith(FROM_MATRIX) ? (isOwn ? text.slice(FROM_MATRIX.length) : '') : text;
    return { ...inputs, worker_group: read(inputs.worker_group), total_workers: read(inputs.total_workers) };
}
/** Every input of the root action, and so every flag of the CLI. */
const ROOT_INPUTS = {
    ...OWN_INPUTS,
    ..._declaration_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS */ .yy,
    ...Object.fromEntries(Object.entries(_declaration_js__WEBPACK_IMPORTED_MODULE_0__/* .ALIASES */ .rY).map(([alias, name]) => [
        alias,
        { kind: _declaration_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS */ .yy[name].kind, about: `Another name for \`${name}\`.` },
    ])),
};
function flagOf(input) {
    return `--${input.replaceAll('_', '-')}`;
}


/***/ })

};
