export const id = 5504;
export const ids = [5504];
export const modules = {

/***/ 86324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JH: () => (/* binding */ suggestInit),
/* harmony export */   NU: () => (/* binding */ suggestCpu),
/* harmony export */   Ps: () => (/* binding */ warnOfMissingTimings)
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
/** A laptop is no broken runner. */
function suggestCpu({ log }, { problems, collected }) {
    const lacksDevice = ({ code, message }) => code === 'device-check-failed' ||
        code === 'framework-sees-no-device' ||
        (code === 'engine-failed' && /container toolkit/.test(message));
    if (!collected && problems.some(lacksDevice))
        log.info('If this machine has no such device, add --cpu to run these tests on the CPU.');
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

/***/ 55504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  commandLine: () => (/* binding */ commandLine),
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
// EXTERNAL MODULE: ./src/changes/findings.ts
var changes_findings = __webpack_require__(20627);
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
        const { check } = await Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(6118), __webpack_require__.e(3382), __webpack_require__.e(7834), __webpack_require__.e(9231), __webpack_require__.e(8819), __webpack_require__.e(3243), __webpack_require__.e(4364), __webpack_require__.e(2591)]).then(__webpack_require__.bind(__webpack_require__, 42591));
        process.exitCode = (await check(names, readFlags(), command.opts(), (0,cli_terminal/* terminalOf */.g5)(command))) ? 0 : 1;
    });
}

;// CONCATENATED MODULE: ./src/cli/doctor/command.ts



const command_FLAGS = [
    'config',
    'python',
    'env',
    'runtime',
    'base_image',
    'container_resource_option',
    'volumes',
    'package_installed',
    'frameworks',
    'device_type',
    'device_count',
    'device_check_timeout_seconds',
    'secrets',
];
function addDoctor(program) {
    const command = (0,cli_terminal/* addTerminalFlags */.tZ)(program.command('doctor'))
        .description('Check that this machine is fit to be a runner: its engine, driver, devices, memory and disk.')
        .argument('[flavor]', "also check, in this flavor's container, that each framework computes on the device");
    const readFlags = addInputFlags(command, Object.keys(inputs/* ROOT_INPUTS */.lv).filter((name) => !command_FLAGS.includes(name)));
    command.action(async (flavor) => {
        const { doctor } = await Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(6118), __webpack_require__.e(7834), __webpack_require__.e(9231), __webpack_require__.e(8819), __webpack_require__.e(9159)]).then(__webpack_require__.bind(__webpack_require__, 19159));
        process.exitCode = (await doctor(flavor, readFlags(), (0,cli_terminal/* terminalOf */.g5)(command))) ? 0 : 1;
    });
}

// EXTERNAL MODULE: ./src/plan/inputs.ts
var plan_inputs = __webpack_require__(91846);
// EXTERNAL MODULE: ./src/plan/names.ts
var names = __webpack_require__(42471);
// EXTERNAL MODULE: ./src/plan/trigger.ts
var trigger = __webpack_require__(35163);
// EXTERNAL MODULE: ./src/results/reuse-summary.ts
var reuse_summary = __webpack_require__(77871);
// EXTERNAL MODULE: ./src/results/test-id.ts
var test_id = __webpack_require__(57932);
;// CONCATENATED MODULE: ./src/cli/explain.ts










async function explainFlavor(inputs, terminal) {
    const { workspace, log } = terminal;
    const [{ recall }, { decideInTerminal }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(5676), __webpack_require__.e(9726), __webpack_require__.e(256)]).then(__webpack_require__.bind(__webpack_require__, 52342)),
        Promise.all(/* import() */[__webpack_require__.e(5839), __webpack_require__.e(8022)]).then(__webpack_require__.bind(__webpack_require__, 59546)),
    ]);
    const { flavors, filters } = (0,plan_inputs/* loadFlavors */.CZ)(inputs, { workspace, log, trigger: trigger/* IN_A_TERMINAL */.T });
    const flavor = (0,names/* oneFlavor */.TI)(inputs.words, flavors);
    const recalled = await recall(inputs, (0,cli_terminal/* storeContextIn */.ge)(terminal));
    if (!recalled)
        throw new errors/* UserError */.yo('bad-input', 'explain reads the history. Add --store with the folder that your runs use, or with github.');
    const { reusable, reasons, isCurrent, escapes } = await decideInTerminal(flavor, filters, recalled, workspace);
    const { reuse } = flavor.settings;
    if (reuse === 'off' || reuse === 'shadow')
        log.info(`With reuse: ${reuse} every test runs. This is what pre-merge would do.`);
    if (escapes > 0)
        log.info(`Full runs have found ${(0,wording/* counted */.hS)(escapes, 'escape')}: a failure that reuse would have missed.`);
    const seconds = new Map(recalled.timings.flavors.get(flavor.name)?.tests);
    const sorted = (map) => [...map].filter(([id]) => isCurrent(id)).sort(([a], [b]) => (a < b ? -1 : 1));
    return {
        run: sorted(reasons).map(([id, reason]) => ({ id, reason })),
        reused: sorted(reusable).map(([id, { since }]) => ({ id, since })),
        secondsOf: (id) => seconds.get(id) ?? 0,
    };
}
/** A file, a class or a function stands for the tests in it. */
function narrowed({ run, reused }, wanted) {
    const isMeant = ({ id }) => (0,test_id/* isNamedBy */.$8)(id, wanted);
    const found = { run: run.filter(isMeant), reused: reused.filter(isMeant) };
    if (found.run.length + found.reused.length > 0)
        return found;
    const [nearest] = (0,wording/* byNearness */.fl)(wanted, [...run, ...reused].map(({ id }) => id));
    return {
        run: [{ id: wanted, reason: `is not in the history${nearest ? `, whose nearest id is ${(0,wording/* quoted */.TL)(nearest)}` : ''}` }],
        reused: [],
    };
}
function addExplain(program) {
    const command = (0,cli_terminal/* addTerminalFlags */.tZ)(program.command('explain'))
        .description('Say which tests would run and why, and which would be reused. It runs none.')
        .argument('<flavor>', 'such as gpu-unit')
        .argument('[test]', "a test's id, or a file");
    const readFlags = addInputFlags(command, [
        'change_report',
        'request',
        'plan',
        'results_dir',
        'worker_group',
        'durations',
        'retention_days',
    ]);
    command.action(async (flavor, test) => {
        const terminal = (0,cli_terminal/* terminalOf */.g5)(command);
        const { secondsOf, ...all } = await explainFlavor((0,plan_inputs/* parseInputs */.TL)({ ...readFlags(), flavor }, 'resolve'), terminal);
        const { run, reused } = test ? narrowed(all, test) : all;
        const total = (tests) => `${(0,wording/* counted */.hS)(tests.length, 'test')} (${(0,wording/* duration */.p0)(tests.reduce((sum, { id }) => sum + secondsOf(id), 0))})`;
        const groups = (0,reuse_summary/* groupReasons */.F6)(run.map(({ id, reason }) => ({ reason, seconds: secondsOf(id) })));
        const lines = test
            ? [
                ...run.map(({ id, reason }) => `Would run ${id}: ${reason}`),
                ...reused.map(({ id, since }) => `Would reuse ${id}, since ${(0,reuse_summary/* sinceText */.I)(since)}`),
            ]
            : [
                run.length + reused.length === 0
                    ? 'The history has no run of this flavor, so every test would run.'
                    : `Would run ${total(run)} and any that are new, and reuse ${total(reused)}.`,
                ...(groups.length > 0
                    ? [
                        (0,table/* columns */.Y)([
                            ['TESTS', 'TIME', 'WHY'],
                            ...groups.map(({ tests, seconds, reason }) => [String(tests), (0,wording/* duration */.p0)(seconds), reason]),
                        ]),
                    ]
                    : []),
            ];
        if (run.some(({ reason }) => reason === reuse_summary/* OTHER_SETTINGS */.TU))
            lines.push('A flag such as --package-installed is a setting too, so give explain the flags that you gave run.');
        terminal.print({ run, reused }, lines.join('\n'));
        process.exitCode = 0;
    });
}

;// CONCATENATED MODULE: ./src/cli/init/command.ts

function addInit(program) {
    const command = (0,cli_terminal/* addTerminalFlags */.tZ)(program.command('init')).description('Write a settings file and a workflow for this repository. It overwrites nothing.');
    command.action(async () => {
        const { init } = await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(8417), __webpack_require__.e(3988)]).then(__webpack_require__.bind(__webpack_require__, 13988));
        // GitHub reads no workflow in a subfolder.
        await init((0,cli_terminal/* terminalOf */.g5)(command, { orRoot: true }));
        process.exitCode = 0;
    });
}

// EXTERNAL MODULE: ./src/cli/log.ts
var cli_log = __webpack_require__(87644);
;// CONCATENATED MODULE: ./src/cli/report.ts





function readable({ only_accelerators, period, periods, flavors, costliest, flakiest }) {
    const section = (title, header, rows) => rows.length > 0 ? [`${title}\n${(0,table/* columns */.Y)([header, ...rows.map((row) => row.map(String))])}`] : [];
    const sections = [
        ...section(`${only_accelerators ? 'Accelerator minutes' : 'Minutes'} by ${period}`, ['FROM', 'USED', 'SAVED'], periods.map(({ start, used, saved }) => [start, used, saved])),
        ...section('Minutes by flavor', ['FLAVOR', 'USED', 'SAVED'], flavors.map(({ flavor, used, saved }) => [flavor, used, saved])),
        ...section('Costliest tests', ['TIME', 'FLAVOR', 'TEST'], costliest.map(({ seconds, flavor, id }) => [(0,wording/* duration */.p0)(seconds), flavor, id])),
        ...section('Flakiest tests', ['FAILED IN', 'FLAVOR', 'TEST'], flakiest.map(({ failures, runs, flavor, id }) => [`${failures} of ${(0,wording/* counted */.hS)(runs, 'run')}`, flavor, id])),
    ];
    return sections.join('\n\n') || 'The history is empty. A run on the default branch with this store starts it.';
}
function addReport(program) {
    const command = (0,cli_terminal/* addTerminalFlags */.tZ)(program.command('report'))
        .description('Show the minutes that were used and saved, and the costliest and flakiest tests.')
        .option('--store <value>', 'The folder that your runs use, or github.');
    command.action(async () => {
        const terminal = (0,cli_terminal/* terminalOf */.g5)(command);
        const [{ recall }, { trendsOf }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(5676), __webpack_require__.e(9726), __webpack_require__.e(256)]).then(__webpack_require__.bind(__webpack_require__, 52342)), Promise.all(/* import() */[__webpack_require__.e(5676), __webpack_require__.e(6928)]).then(__webpack_require__.bind(__webpack_require__, 66470))]);
        const recalled = await recall((0,plan_inputs/* parseInputs */.TL)({ store: command.opts().store }, 'resolve'), (0,cli_terminal/* storeContextIn */.ge)(terminal));
        if (!recalled)
            throw new errors/* UserError */.yo('bad-input', 'report reads the history. Add --store with the folder that your runs use, or with github.');
        const { shared, own } = recalled.believed;
        const trends = trendsOf([shared, own], Date.now());
        terminal.print(trends, readable(trends));
        process.exitCode = shared.isOutOfReach ? 1 : 0;
    });
}

// EXTERNAL MODULE: ./src/plan/summary.ts
var summary = __webpack_require__(40967);
// EXTERNAL MODULE: ./src/planner/planner.ts + 2 modules
var planner = __webpack_require__(73113);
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
function resolve_readable(resolution) {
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
        (0,hints/* warnOfMissingTimings */.Ps)(terminal, inputs);
        const resolution = await (0,planner/* makePlan */.C)((0,plan_inputs/* parseInputs */.TL)(inputs, 'resolve'), { workspace, log, trigger: trigger/* IN_A_TERMINAL */.T }, async () => (0,cli_terminal/* storeContextIn */.ge)(terminal));
        print(resolution.outputs, resolve_readable(resolution));
        process.exitCode = 0;
    });
}

// EXTERNAL MODULE: external "node:tty"
var external_node_tty_ = __webpack_require__(7066);
// EXTERNAL MODULE: ./src/settings/pytest-args.ts
var pytest_args = __webpack_require__(85678);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./src/cli/keyboard.ts
/** What a person types, on its way to pytest. It is read only while wanted, or a job in the background would be stopped. */

function readPlainly(take) {
    const { stdin } = process;
    const end = () => take(null);
    if (stdin.readableEnded)
        end();
    stdin.setEncoding('utf8').on('data', take).once('end', end).resume();
    return () => void stdin.off('data', take).off('end', end).pause();
}
/** pdb reads from a pipe, so the line is edited here. pdb prints the prompt, and this one only redraws it. */
function readAtPrompt(take, interrupt, output, history) {
    const editor = (0,external_node_readline_.createInterface)({ input: process.stdin, output, prompt: '(Pdb) ', history });
    const end = () => take(null);
    editor.on('line', (line) => take(`${line}\n`)).on('close', end);
    editor.on('SIGINT', () => {
        editor.write(null, { ctrl: true, name: 'e' });
        editor.write(null, { ctrl: true, name: 'u' });
        interrupt();
    });
    return () => editor.off('close', end).close();
}
function keyboard(output) {
    const history = [];
    const canEdit = process.stdin.isTTY && output.isTTY;
    return (take, interrupt) => interrupt && canEdit ? readAtPrompt(take, interrupt, output, history) : readPlainly(take);
}

;// CONCATENATED MODULE: ./src/cli/interactive.ts
/** What a person's arguments and terminal change about a run. */



const DEBUGS = /^--(pdb|trace)$/;
const USES_CACHE = /^--(lf|last-failed|(sw|stepwise)(-skip|-reset)?)$/;
const onlyLists = (extra) => extra.some((arg) => /^--(co|collect-?only)$/.test(arg));
/** Arguments with which pytest only prints something. */
const onlyInforms = (extra) => extra.some((arg) => /^(-h|--(help|version|markers|fixtures(-per-test)?|setup-plan))$/.test(arg));
// A GPU's docker options and a vendor's check would stop the job before it began.
const ON_THE_CPU = { device_type: 'cpu', device_count: 'null', device_check: 'auto', container_resource_option: 'null' };
function addCpuFlag(command) {
    command.option('--cpu', "Use the CPU in place of the flavor's device.");
    const given = (flags) => Object.fromEntries(Object.entries(flags).filter(([, value]) => value));
    return (flags) => (command.opts().cpu ? { ...ON_THE_CPU, ...given(flags) } : flags);
}
/** The flags that these arguments of pytest's need. */
function flagsFor(extra, flags, log) {
    const has = (pattern) => extra.some((arg) => pattern.test(arg));
    const isNamed = has(/^[^-].*::/) && !!flags.worker_group && !has(/^--deselect$/);
    if (isNamed)
        log.info('--worker-group is ignored, so that the tests that you named run whichever shard they are in.');
    return {
        ...flags,
        ...(isNamed && { worker_group: undefined, total_workers: undefined }),
        // One process has the keyboard, and one reads pytest's cache.
        ...((has(DEBUGS) || has(USES_CACHE)) && { processes: '1' }),
        ...(has(DEBUGS) && { retries: '0' }),
    };
}
function atTerminal(extra, stream) {
    const { NO_COLOR, TERM } = process.env;
    const isFiltered = extra.some((arg) => /^(-[km]|--deselect|--pyargs|--dist)/.test(arg) || USES_CACHE.test(arg));
    return {
        typedIds: isFiltered ? [] : extra.filter((arg, at) => arg.includes('::') && (0,pytest_args/* namesPath */.Kw)(extra, at)),
        hasColour: !!stream.isTTY && !NO_COLOR && TERM !== 'dumb',
        usesCache: extra.some((arg) => USES_CACHE.test(arg)),
        isNarrowed: extra.some((arg, at) => /^-[km]/.test(arg) || USES_CACHE.test(arg) || (0,pytest_args/* namesPath */.Kw)(extra, at)),
        listen: (0,external_node_tty_.isatty)(0) || extra.some((arg) => DEBUGS.test(arg)) ? keyboard(stream) : undefined,
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 3 modules
var catalogue = __webpack_require__(99338);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var settings_flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
;// CONCATENATED MODULE: ./src/cli/pytest-args.ts











/** Undefined where the settings or the name are wrong, which the run itself reports. */
function lookUp(name, flags, workspace) {
    try {
        const { flavors } = (0,catalogue.loadCatalogue)(workspace, flags.config);
        const { settings } = (0,settings_flavor/* resolveFlavor */.l3)((0,names/* oneFlavor */.TI)([name], flavors), (0,values/* readInputLayer */.Ev)(flags));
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
    const namesTests = (_, index) => (0,pytest_args/* namesPath */.Kw)(extra, index, (arg) => isIn(cwd, arg) || isIn(from, arg));
    const [first = ''] = extra;
    if (found?.names.includes(first) && !isIn(cwd, first) && !isIn(from, first))
        throw new errors/* UserError */.yo('unknown-flavor', `A run takes one flavor. Run ${flavor} and ${first} one after the other.`);
    const hasSteps = !!found?.settings.steps && (0,settings_flavor/* usesPytest */.om)(found.settings);
    const typed = extra.map((arg, index) => namesTests(arg, index) && (hasSteps || (from !== cwd && !(0,external_node_path_.isAbsolute)(arg))) && !(0,external_node_path_.isAbsolute)(folder) && isIn(from, arg)
        ? ((0,external_node_path_.relative)(cwd, (0,external_node_path_.resolve)(from, (0,test_id/* fileOf */.W7)(arg))) || '.') + arg.slice((0,test_id/* fileOf */.W7)(arg).length)
        : arg);
    const own = flags.pytest_args?.trim() ? [] : (found?.settings.pytest_args ?? []);
    const given = flags.pytest_args?.trim() === 'null' ? [] : (0,values/* readInput */.R5)('pytest_args', kinds/* pytestArguments */.Oj, flags.pytest_args);
    const replaces = extra.some(namesTests);
    // Each step has paths of its own, among whose tests these choose.
    if (replaces && hasSteps) {
        const options = typed.filter((arg, index) => !namesTests(arg, index));
        return { pytest_args: JSON.stringify([...own, ...(given ?? []), ...options]), only: typed.filter(namesTests) };
    }
    if (replaces && own.length > 0)
        log.info(`Your paths replace the flavor's pytest_args: ${own.map(shlex/* quote */.hD).join(' ')}`);
    return { pytest_args: JSON.stringify([...(replaces ? [] : own), ...(given ?? []), ...typed]) };
}

;// CONCATENATED MODULE: ./src/cli/run.ts






function addRun(program) {
    const command = (0,cli_terminal/* addTerminalFlags */.tZ)(program.command('run'))
        .description("Run one flavor's tests, in its container or in place.")
        .argument('<flavor>', 'such as gpu-unit')
        .argument('[pytest arguments...]', "after --; options add to the flavor's pytest_args, and paths replace them")
        .option('--test <id>', "Run only this one of the flavor's tests, by its id in a report. Give it once for each.", (id, earlier = []) => [...earlier, id])
        .showHelpAfterError("Add --help for the flags. pytest's own arguments go after --.");
    const readFlags = addInputFlags(command, ['change_report', 'request']);
    const withCpu = addCpuFlag(command);
    command.action(async (flavor, extra) => {
        const terminal = (0,cli_terminal/* terminalOf */.g5)(command);
        const { workspace, json, cpu, test } = command.opts();
        const flags = flagsFor(extra, withCpu(readFlags()), terminal.log);
        const from = workspace ? terminal.workspace : process.cwd();
        const { pytest_args = flags.pytest_args, only = [] } = extra.length > 0 ? withExtraArguments(flavor, flags, extra, terminal, from) : {};
        const named = [...(test ?? []), ...only];
        const inputs = {
            ...flags,
            flavor,
            pytest_args,
            ...(named.length > 0 && { worker_group: undefined, total_workers: undefined }),
        };
        if (onlyLists(extra))
            return (await Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(6118), __webpack_require__.e(7834), __webpack_require__.e(9231), __webpack_require__.e(8819), __webpack_require__.e(3243), __webpack_require__.e(4364), __webpack_require__.e(1171)]).then(__webpack_require__.bind(__webpack_require__, 31171))).collectOnly(inputs, named, terminal);
        if (onlyInforms(extra))
            return (await Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(6118), __webpack_require__.e(7834), __webpack_require__.e(9231), __webpack_require__.e(8819), __webpack_require__.e(3243), __webpack_require__.e(4364), __webpack_require__.e(1171)]).then(__webpack_require__.bind(__webpack_require__, 31171))).inform(inputs, terminal);
        (0,hints/* warnOfMissingTimings */.Ps)(terminal, flags);
        const { runFlavor } = await Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(6118), __webpack_require__.e(3382), __webpack_require__.e(7834), __webpack_require__.e(9231), __webpack_require__.e(8819), __webpack_require__.e(5676), __webpack_require__.e(3243), __webpack_require__.e(9726), __webpack_require__.e(18)]).then(__webpack_require__.bind(__webpack_require__, 67637));
        const caller = {
            ...(0,cli_terminal/* callerOf */.$U)(terminal),
            only: named.length > 0 ? named : undefined,
            terminal: atTerminal(extra, json ? process.stderr : process.stdout),
        };
        const { result, outputs } = await runFlavor(inputs, caller, trigger/* IN_A_TERMINAL */.T);
        if (result.status === 'setup')
            (0,hints/* suggestInit */.JH)(terminal, flags);
        if (!cpu)
            (0,hints/* suggestCpu */.NU)(terminal, result);
        terminal.print(outputs, `Results: ${outputs.results_dir}`);
        process.exitCode = result.status === 'passed' ? 0 : result.status === 'cancelled' ? 130 : 1;
    });
}

;// CONCATENATED MODULE: ./src/cli/shell.ts




function addShell(program) {
    const command = (0,cli_terminal/* addTerminalFlags */.tZ)(program.command('shell'))
        .description("Open a shell where and as the flavor's tests run: in its container, after install and setup.")
        .argument('<flavor>', 'such as gpu-unit')
        .argument('[command...]', 'after --; a command to run in place of the shell');
    const readFlags = addInputFlags(command, [
        'change_report',
        'request',
        'plan',
        'results_dir',
        'worker_group',
        'durations',
        'store',
        'retention_days',
    ]);
    const withCpu = addCpuFlag(command);
    command.action(async (flavor, words) => {
        const terminal = (0,cli_terminal/* terminalOf */.g5)(command);
        const [{ inFlavor }, { checkFrameworks }, { shellCommand }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(6118), __webpack_require__.e(7834), __webpack_require__.e(9231), __webpack_require__.e(8819), __webpack_require__.e(1805)]).then(__webpack_require__.bind(__webpack_require__, 31805)),
            Promise.all(/* import() */[__webpack_require__.e(9231), __webpack_require__.e(2803)]).then(__webpack_require__.bind(__webpack_require__, 16427)),
            __webpack_require__.e(/* import() */ 735).then(__webpack_require__.bind(__webpack_require__, 33116)),
        ]);
        process.exitCode = await inFlavor({ ...withCpu(readFlags()), flavor }, terminal, async (sandbox) => {
            // It decides JAX_PLATFORMS. A device that fails it may be the very thing to look into.
            await checkFrameworks(sandbox).catch((error) => terminal.log.warning((0,errors/* messageOf */.bD)(error)));
            const { runtime, launch, shard } = sandbox;
            const env = { TERM: process.env.TERM ?? 'xterm', ...launch.env };
            return runtime.attach(words.length > 0 ? words : shellCommand(shard.flavor), { ...launch, env });
        });
    });
}

;// CONCATENATED MODULE: ./src/cli/main.ts















function commandLine() {
    const program = new esm/* Command */.uB('accel-test')
        .description('Test Python ML libraries on GPUs and TPUs.')
        .version(VERSION)
        .showHelpAfterError('Add --help for the commands and their flags.');
    for (const add of [addInit, addCheck, addDoctor, addRun, addShell, addExplain, addReport, addResolve, addChanges])
        add(program);
    return program;
}
async function main(args) {
    const program = commandLine();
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
/* harmony export */   uM: () => (/* binding */ gitIn),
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

/***/ 77871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F6: () => (/* binding */ groupReasons),
/* harmony export */   I: () => (/* binding */ sinceText),
/* harmony export */   TU: () => (/* binding */ OTHER_SETTINGS),
/* harmony export */   UE: () => (/* binding */ reuseSection),
/* harmony export */   br: () => (/* binding */ reusedAs)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85015);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14989);



const MOST_ROWS = 15;
const OTHER_SETTINGS = "the flavor's settings differ";
function sinceText({ sha, run, at }) {
    const where = run === 'terminal' ? 'a terminal' : `run ${run}`;
    return `${sha ? `${(0,_github_event_js__WEBPACK_IMPORTED_MODULE_2__/* .shortId */ .m_)(String(sha))} in ` : ''}${where}, ${String(at).slice(0, 16).replace('T', ' ')} UTC`;
}
/** What stands in a result for a test that did not run. */
function reusedAs({ since, outcome, }) {
    return { outcome: 'reused', seconds: 0, message: `reused: ${outcome} at ${sinceText(since)}`, since, was: outcome };
}
function groupReasons(tests) {
    const groups = new Map();
    for (const { reason, tests: count = 1, seconds } of tests) {
        const group = groups.get(reason) ?? { reason, tests: 0, seconds: 0 };
        groups.set(reason, {
            reason,
            tests: group.tests + count,
            seconds: Math.round((group.seconds + seconds) * 1000) / 1000,
        });
    }
    return [...groups.values()].sort((a, b) => b.seconds - a.seconds || b.tests - a.tests);
}
function headline(reports, isActive) {
    const own = reports.filter(({ is_active }) => is_active === isActive);
    const sum = (part) => own.reduce((total, report) => total + report[part], 0);
    const [tests, time] = [(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(sum('tests'), 'test'), (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(sum('seconds'))];
    return (own.length > 0 &&
        (isActive
            ? `**Reused:** ${tests}, which saved ${time}.`
            : `**A full run.** Reuse would have left out ${tests}, and saved ${time}.`));
}
/** For one shard's summary, or for the gate's. */
function reuseSection(reports, lists) {
    if (reports.length === 0)
        return [];
    const sinces = new Map();
    const escapes = [];
    for (const tests of lists) {
        for (const { id, since, escaped } of tests) {
            if (since)
                sinces.set(sinceText(since), (sinces.get(sinceText(since)) ?? 0) + 1);
            if (escaped)
                escapes.push([(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id)]);
        }
    }
    const reasons = groupReasons(reports.flatMap((report) => report.reasons));
    return [
        '### Reuse',
        headline(reports, true),
        headline(reports, false),
        escapes.length > 0 &&
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)([`${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(escapes.length, 'escape')}: failed, and would have been reused`], escapes, MOST_ROWS),
        reasons.length > 0 &&
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Had to run', 'Time', 'Why'], reasons.map(({ tests, seconds, reason }) => [tests, (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(reason, 400)]), MOST_ROWS),
        sinces.size > 0 &&
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Reused', 'Since'], [...sinces].map(([since, count]) => [count, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(since)]), MOST_ROWS),
    ];
}


/***/ })

};
