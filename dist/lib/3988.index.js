export const id = 3988;
export const ids = [3988];
export const modules = {

/***/ 44551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ workflowWarnings),
/* harmony export */   h: () => (/* binding */ needsOf)
/* harmony export */ });
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73382);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29927);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);
/* harmony import */ var _settings_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80468);
/** What a workflow must do for `labels`, `wait_for` and `wave`, and does not. */





function needsOf(flavors) {
    return {
        labels: [...new Set(flavors.flatMap(({ settings }) => settings.labels))],
        waitsForReady: flavors.some(({ settings }) => settings.wait_for.includes('ready')),
        hasSecondWave: flavors.some(({ settings }) => settings.wave === 2),
    };
}
const field = (value, name) => ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(value) ? value[name] : undefined);
const hasStep = (job, pattern) => pattern.test(JSON.stringify(field(job, 'steps')) ?? '');
function faultsOf(workflow, { labels, waitsForReady, hasSecondWave }) {
    const [on, jobs] = [field(workflow, 'on'), Object.values(field(workflow, 'jobs') ?? {})];
    if (!jobs.some((job) => hasStep(job, /"mode":"resolve"/)))
        return [];
    const event = ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(on) ? Object.keys(on) : [on].flat()).find((name) => /^pull_request(_target)?$/.test(String(name)));
    const types = [field(field(on, String(event)), 'types')].flat();
    const gate = jobs.find((job) => hasStep(job, /"uses":"[^"]*\/gate\b/));
    const knowsLabels = (text) => labels.every((label) => JSON.stringify(text ?? '')
        .toLowerCase()
        .includes(label.toLowerCase().replaceAll("'", "''")));
    const listens = labels.length > 0 && types.includes('labeled');
    const concurrency = field(workflow, 'concurrency');
    return [
        event &&
            labels.length > 0 &&
            !listens &&
            `does not listen for "labeled", so adding the label ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(labels[0])} starts nothing. Add it to the types of ${event}.`,
        event &&
            waitsForReady &&
            !types.includes('ready_for_review') &&
            `does not listen for "ready_for_review", so flavors that wait for a draft would not start when it is marked ready. Add it to the types of ${event}.`,
        listens &&
            gate &&
            !/github\.event\.label|needs\./.test(String(field(gate, 'name'))) &&
            "lets any label start a run that reports under the gate's name. Give the gate another name in such a run.",
        listens &&
            field(concurrency, 'cancel-in-progress') &&
            !/github\.event\.label/.test(JSON.stringify(concurrency)) &&
            'lets any label cancel the real run. Give such a run a concurrency group of its own.',
        listens &&
            /github\.event\.label/.test(JSON.stringify(workflow)) &&
            ![...jobs.map((job) => field(job, 'if')), concurrency].every((text) => !/github\.event\.label/.test(JSON.stringify(text) ?? '') || knowsLabels(text)) &&
            `does not name each of the labels ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(labels)} in every condition that checks the label.`,
        hasSecondWave &&
            !JSON.stringify(jobs).includes('matrix_2') &&
            'has no job for matrix_2, so the flavors of wave 2 would never run and the gate would be red.',
    ].filter((fault) => typeof fault === 'string');
}
function workflowWarnings(workspace, flavors) {
    const needs = needsOf(flavors);
    if (needs.labels.length === 0 && !needs.waitsForReady && !needs.hasSecondWave)
        return [];
    return (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .globSync */ .AZ)('.github/workflows/*.{yml,yaml}', { cwd: workspace })
        .sort()
        .flatMap((file) => {
        try {
            const cure = 'To see a workflow that fits these settings, move this one away and run "accel-test init".';
            return faultsOf((0,_settings_source_js__WEBPACK_IMPORTED_MODULE_2__/* .yamlFile */ .oF)(workspace, file).yaml.value, needs).map((fault) => `${file} ${fault} ${cure}`);
        }
        catch (error) {
            return `A workflow was not checked. ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`;
        }
    });
}


/***/ }),

/***/ 13988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 3 modules
var catalogue = __webpack_require__(99338);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/settings/source.ts
var source = __webpack_require__(80468);
// EXTERNAL MODULE: ./src/cli/check/workflows.ts
var workflows = __webpack_require__(44551);
;// CONCATENATED MODULE: ./src/cli/init/proposal.ts
const forDevice = (names) => new RegExp(`^((requires?|needs?|only)_)?(${names})(_(only|tests?))?$`, 'i');
const ROLES = {
    cpu: /^(cpu_only|only_cpu)$/i,
    gpu: forDevice('gpu|cuda|nvidia'),
    tpu: forDevice('tpu'),
    multi: forDevice('multi_?gpus?'),
    integration: /^(integration|e2e|end_to_end|slow)(_tests?)?$/i,
};
const INTEGRATION_FOLDER = /^(?:.*?\/)??(?:integration|e2e)(?:_tests?)?(?=\/)/;
function expressionOf({ any, none }) {
    const either = any.length > 1 && none.length > 0 ? `(${any.join(' or ')})` : any.join(' or ');
    return [either, ...none.map((name) => `not ${name}`)].filter(Boolean).join(' and ');
}
function takes({ any, none }, { marks }) {
    return (any.length === 0 || any.some((name) => marks.includes(name))) && !none.some((name) => marks.includes(name));
}
/** Devices and suites by the markers' usual names. A flavor that would have no test is not made. */
function propose({ tests, testFolders }) {
    const marks = [...new Set(tests.flatMap((test) => test.marks))].sort();
    const named = (role) => marks.filter((name) => ROLES[role].test(name));
    const [cpu, gpu, tpu, multi, slow] = [named('cpu'), named('gpu'), named('tpu'), named('multi'), named('integration')];
    const devices = [
        ['cpu', { any: [], none: [...gpu, ...tpu] }],
        ['gpu', { any: [], none: [...cpu, ...tpu] }],
    ];
    if (tpu.length > 0)
        devices.push(['tpu', { any: [], none: [...cpu, ...gpu] }]);
    const folderOf = ({ file }) => slow.length > 0 ? undefined : INTEGRATION_FOLDER.exec(file)?.[0];
    const folders = [...new Set(tests.flatMap((test) => folderOf(test) ?? []))];
    const suite = (name, choice, args, holds) => {
        const own = tests.filter((test) => holds(test) && takes(choice, test));
        const able = devices.filter(([, device]) => tests.length === 0 || own.some((test) => takes(device, test)));
        return { name, marker: expressionOf(choice), args, devices: able.map(([key]) => key) };
    };
    const unitArgs = [
        ...testFolders.filter((folder) => !folders.includes(folder)),
        ...folders.map((folder) => `--ignore=${folder}`),
    ];
    const suites = [suite('unit', { any: [], none: [...slow, ...multi] }, unitArgs, (test) => !folderOf(test))];
    if (slow.length > 0)
        suites.push(suite('integration', { any: slow, none: multi }, testFolders, () => true));
    if (folders.length > 0)
        suites.push(suite('integration', { any: [], none: multi }, folders, (test) => !!folderOf(test)));
    if (multi.length > 0)
        suites.push({ ...suite('multi-gpu', { any: multi, none: [] }, testFolders, () => true), devices: ['gpu'] });
    const filled = suites.filter((proposed) => proposed.devices.length > 0);
    const isUsed = ([key]) => filled.some((proposed) => proposed.devices.includes(key));
    return {
        devices: devices.filter(isUsed).map(([key, choice]) => ({ key, marker: expressionOf(choice) })),
        suites: filled,
    };
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/cli/init/settings-text.ts


const indented = (lines) => lines.map((line) => line && `  ${line}`);
const yaml = (value) => (0,dist/* stringify */.As)(value, { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }).trimEnd();
function installLines({ requirements, extra, group, usesUv }) {
    if (usesUv)
        return [
            'install:',
            '  - command -v uv || python3 -m pip install uv',
            `  - uv sync --locked${extra ? ` --extra ${extra}` : ''}${group ? ` --group ${group}` : ''}`,
            'python: uv run --no-sync --with pytest python',
        ];
    if (requirements.length === 0)
        return [`install: ${yaml('python3 -c "import pytest" || python3 -m pip install pytest')}`];
    const install = yaml(['python3 -m pip install', ...requirements.map(shlex/* quote */.hD), 'pytest'].join(' '));
    if (!group)
        return [`install: ${install}`];
    return ['install:', "  - python3 -m pip install 'pip>=25.1' # for --group", `  - ${install}`];
}
function deviceLines(key, marker, { frameworks }) {
    const markerLine = marker !== '' && `pytest_marker: ${yaml(marker)}`;
    if (key === 'cpu')
        return ['device_type: cpu', 'cloud_runner: ubuntu-latest', markerLine];
    // With several, any one that is installed will do, which is the default.
    const [framework, other] = frameworks;
    return [
        key === 'gpu' ? 'device_type: cuda # or rocm' : 'device_type: tpu',
        `# TODO: give your ${key.toUpperCase()} runner's labels or { group: name }, and remove the trigger. Until then no workflow starts it.`,
        `cloud_runner: [self-hosted, ${key}]`,
        'trigger: on-demand',
        "# An image with the device's libraries. Without one, the tests run on the runner itself.",
        '# base_image: ghcr.io/acme/test:latest',
        markerLine,
        ...(framework && !other
            ? ['# It must see the device, so that a CPU-only build is never green.', `frameworks: [${framework}]`]
            : []),
        frameworks.includes('tensorflow') && key === 'gpu' && 'tf_force_gpu_allow_growth: true',
    ];
}
function suiteLines({ name, marker, args, devices }) {
    return [
        `devices: ${yaml(devices)}`,
        marker !== '' && `pytest_marker: ${yaml(marker)}`,
        args.length > 0 && `pytest_args: ${yaml(args)}`,
        ...(name === 'multi-gpu' ? ['multi_gpu: true', 'device_count: 2'] : []),
    ];
}
function settingsText(survey, { devices, suites }) {
    const lines = [
        '# A flavor is a device times a suite, named <device>-<suite>. `accel-test check` shows what each selects.',
        '',
        '# For every flavor. A device or a suite can overrule any of these.',
        'defaults:',
        ...indented([
            ...installLines(survey),
            '# A change to the docs alone starts no test.',
            'when_changed: [src_test_deps]',
            '# One shard, until the timings of earlier runs say that the tests take longer than this.',
            'total_workers: auto',
            'target_minutes: 20',
            "# Keep the workflow's timeout-minutes a little above this.",
            'timeout_minutes: 120',
            '# Runs every test, and reports what pre-merge would save by leaving out those that a change did not touch.',
            'reuse: shadow',
        ]),
        '',
        'devices:',
        ...indented(devices.flatMap(({ key, marker }) => [`${key}:`, ...indented(deviceLines(key, marker, survey))])),
        '',
        "# A suite's marker is joined to its device's with `and`.",
        'suites:',
        ...indented(suites.flatMap((suite) => [`${suite.name}:`, ...indented(suiteLines(suite))])),
    ];
    return `${lines.filter((line) => line !== false).join('\n')}\n`;
}

// EXTERNAL MODULE: ./node_modules/ini/lib/ini.js
var ini = __webpack_require__(15756);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var smol_toml_dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var tinyglobby_dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/git/checkout.ts
var checkout = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/settings/declaration.ts + 2 modules
var declaration = __webpack_require__(67605);
;// CONCATENATED MODULE: ./src/cli/init/marks.ts
const MARK = /\bmark\.(\w+)/g;
const DEFINITION = /^( *|\t*)(?:async +)?(def|class) +(\w+)/;
const marksIn = (text) => [...text.matchAll(MARK)].map(([, name = '']) => name);
/**
 * The markers of each test in a Python file: its own, its class's and its module's. It is read as text, since the
 * project need not be installed, so markers that a conftest adds are not seen.
 */
function marksOfTests(source) {
    const ofModule = marksIn(/^pytestmark\b.*?(?=^[^\s\])]|$(?![\s\S]))/ms.exec(source)?.[0] ?? '');
    const tests = [];
    let ofClass = [];
    let pending = [];
    for (const line of source.split(/\r?\n/)) {
        if (/^\s*@/.test(line))
            pending.push(...marksIn(line));
        const [, indent, kind, name = ''] = DEFINITION.exec(line) ?? [];
        if (!kind)
            continue;
        if (!indent)
            ofClass = kind === 'class' ? pending : [];
        if (kind === 'def' && name.startsWith('test'))
            tests.push([...ofModule, ...ofClass, ...pending]);
        pending = [];
    }
    return tests;
}

;// CONCATENATED MODULE: ./src/cli/init/survey.ts











const NOT_THE_PROJECT = ['**/{node_modules,site-packages,venv,third_party,3rdparty,__pycache__}/**', '{build,dist}/**'];
// Where each of pytest's files may have `testpaths`.
const PYTEST_SECTIONS = [
    ['pytest.ini', 'pytest'],
    ['pytest.toml', 'pytest'],
    ['tox.ini', 'pytest'],
    ['setup.cfg', 'tool:pytest'],
    ['pyproject.toml', 'tool', 'pytest'],
    ['pyproject.toml', 'tool', 'pytest', 'ini_options'],
];
function testFoldersOf(files) {
    const folders = files.map((file) => /^(?:.*?\/)??(?:tests?|testing|unit_?tests)(?=\/)/.exec(file)?.[0] ?? (0,external_node_path_.dirname)(file));
    // Beside a top-level folder of tests, what only looks like a test is a script, or ships with the package.
    const top = [...new Set(folders)].filter((folder) => /^(tests?|unit_?tests)$/.test(folder));
    if (top.length > 0)
        return top.sort();
    const distinct = [...new Set(folders)].sort();
    const outermost = distinct.filter((folder) => !distinct.some((other) => folder.startsWith(`${other}/`)));
    return outermost.includes('.') || outermost.length > 4 ? [] : outermost;
}
function at(table, ...path) {
    return path.reduce((value, key) => ((0,json/* isMapping */.p)(value) ? value[key] : undefined), table);
}
function readConfig(workspace, file) {
    const path = (0,external_node_path_.join)(workspace, file);
    const text = (0,external_node_fs_.existsSync)(path) ? new TextDecoder().decode((0,external_node_fs_.readFileSync)(path)) : '';
    try {
        return file.endsWith('.toml') ? (0,smol_toml_dist/* parse */.qg)(text) : (0,ini.parse)(text);
    }
    catch (error) {
        throw new errors/* UserError */.yo('bad-settings', `${file} can't be read (${(0,wording/* firstLine */.TM)((0,errors/* messageOf */.bD)(error))}). Fix that file first.`, { file });
    }
}
/** The entry for tests in a table of named lists. */
const entryForTests = (table) => ['test', 'tests', 'testing', 'dev'].find((name) => at(table, name) !== undefined);
/** setup.py is never run, so this looks for names that are given a value, as in `extras["testing"] = …` or `"test": […]`. */
function extrasIn(setup) {
    const names = setup.includes('extras_require')
        ? setup.match(/(?<=extra\w*\[["'])\w+(?=["']\] *=)|(?<=["'])\w+(?=["'] *: *(\[|\w+ *[,+}]))/gi)
        : [];
    return Object.fromEntries((names ?? []).map((name) => [name, true]));
}
function requirementsOf(workspace, pyproject, extra, group) {
    const isPackage = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, 'setup.py')) ||
        pyproject.project ||
        pyproject['build-system'] ||
        at(pyproject, 'tool', 'poetry');
    const lists = (0,tinyglobby_dist/* globSync */.AZ)(['requirements.txt', '{requirements[-_/]{test,tests,dev},{test,dev}[-_]requirements}.txt'], {
        cwd: workspace,
    });
    return [
        ...(isPackage ? ['-e', extra ? `.[${extra}]` : '.'] : []),
        ...(group ? ['--group', group] : []),
        ...lists.sort().flatMap((file) => ['-r', file]),
    ];
}
async function survey(workspace) {
    const files = (0,tinyglobby_dist/* globSync */.AZ)('**/*.py', { cwd: workspace, ignore: NOT_THE_PROJECT, followSymbolicLinks: false }).sort();
    const tests = [];
    const imported = new Set();
    const optional = new Set();
    for (const file of files) {
        const source = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(workspace, file), 'utf8');
        // Not an indented import, which is an optional one.
        for (const [, name = ''] of source.matchAll(/^(?:import|from) +(\w+)/gm))
            imported.add(name);
        for (const [, name = ''] of source.matchAll(/\bimportorskip\(\s*["'](\w+)/g))
            optional.add(name);
        if (/(^|\/)test_[^/]*$|_test\.py$/.test(file))
            for (const marks of marksOfTests(source))
                tests.push({ file, marks });
    }
    const config = (file, ...path) => at(readConfig(workspace, file), ...path);
    const namesItsOwn = PYTEST_SECTIONS.some(([file, ...path]) => config(file, ...path, 'testpaths') !== undefined);
    const pyproject = readConfig(workspace, 'pyproject.toml');
    const setup = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, 'setup.py')) ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(workspace, 'setup.py'), 'utf8') : '';
    const anyExtra = entryForTests(at(pyproject, 'project', 'optional-dependencies') ??
        config('setup.cfg', 'options', 'extras_require') ??
        extrasIn(setup));
    const anyGroup = entryForTests(pyproject['dependency-groups']);
    // `dev` has the linters too, so it stands in only where nothing is named for the tests.
    const isNamed = [anyExtra, anyGroup].some((name) => name && name !== 'dev');
    const [extra, group] = [anyExtra, anyGroup].map((name) => (isNamed && name === 'dev' ? undefined : name));
    const testFolders = namesItsOwn ? [] : testFoldersOf([...new Set(tests.map(({ file }) => file))]);
    return {
        tests: tests.filter(({ file }) => testFolders.length === 0 || testFolders.some((folder) => file.startsWith(`${folder}/`))),
        testFolders,
        frameworks: declaration/* FRAMEWORKS */.i.filter((name) => imported.has(name)),
        requirements: requirementsOf(workspace, pyproject, extra, group),
        extra,
        group,
        hasUnreadExtras: setup.includes('extras_require') && !extra && !group,
        optionalImports: [...optional].sort(),
        usesUv: (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, 'uv.lock')),
        defaultBranch: await (0,checkout/* defaultBranchOf */.dV)(workspace),
    };
}

// EXTERNAL MODULE: ./src/common/assets.ts
var assets = __webpack_require__(71964);
;// CONCATENATED MODULE: ./src/cli/init/workflow-text.ts
/** The workflow that `init` writes: the example's, with what these settings need. */


const inExpression = (text) => `'${text.replaceAll("'", "''")}'`;
function withSecondWave(text) {
    const [first = ''] = /^ {2}test:\n.*?\n\n/ms.exec(text) ?? [];
    const second = first
        .replace(/^ *#.*\n/gm, '')
        .replace('  test:\n    needs: plan', '  # It starts once the first wave has passed, or had nothing to run.\n  test_2:\n    needs: [plan, test]')
        .replace(/if: .*/, "if: ${{ !cancelled() && needs.plan.outputs.has_jobs_2 == 'true' && (needs.test.result == 'success' || needs.plan.outputs.has_jobs != 'true') }}")
        .replace('outputs.matrix)', 'outputs.matrix_2)');
    return text
        .replace(first, () => first + second)
        .replace(/^ {6}matrix: (.*)matrix }}\n.*\n/m, (lines) => lines + lines.replace(/matrix|has_jobs/g, '$&_2'))
        .replace('needs: [plan, test]\n    runs-on: ubuntu-latest', 'needs: [plan, test, test_2]\n    runs-on: ubuntu-latest');
}
/** Any label starts a run. One that no flavor has must not cancel the real run, nor pass for its gate by being skipped. */
function withLabels(text, labels) {
    const isOther = `github.event.action == 'labeled' && !contains(fromJSON(${inExpression(JSON.stringify(labels))}), github.event.label.name)`;
    const line = (key, expression) => `${key}: ${(0,dist/* stringify */.As)(`\${{ ${expression} }}`, { lineWidth: 0 })}`;
    return text
        .replace(/ {2}group: .*\n/, () => `  # A label that no flavor has starts a run too, which must cancel nothing.\n  ${line('group', `github.workflow }}-\${{ !(${isOther}) && github.event.pull_request.number || github.run_id`)}`)
        .replace('  plan:\n', () => `  plan:\n    ${line('if', `!(${isOther})`)}`)
        .replace(/ {4}# Plain always.*\n {4}if: always\(\)\n/, () => [
        '    # A skipped job counts as a passed check. So the gate runs even after a cancel, and where it is skipped it has another name.\n',
        `    ${line('name', `${isOther} && 'unrelated label' || 'gate'`)}`,
        `    ${line('if', `always() && !(${isOther})`)}`,
    ].join(''));
}
function workflowText({ labels, waitsForReady, hasSecondWave }, defaultBranch = 'main') {
    const branch = /^[a-z][\w./-]*$/i.test(defaultBranch) ? defaultBranch : JSON.stringify(defaultBranch);
    const types = [...(labels.length > 0 ? ['labeled'] : []), ...(waitsForReady ? ['ready_for_review'] : [])];
    let text = (0,assets/* asset */.L)('cli/init/workflow.yml').replace('branches: [main]', () => `branches: [${branch}]`);
    if (types.length > 0)
        text = text.replace('  pull_request:\n', `$&    types: [opened, synchronize, reopened, ${types.join(', ')}]\n`);
    if (hasSecondWave)
        text = withSecondWave(text);
    return labels.length > 0 ? withLabels(text, labels) : text;
}

;// CONCATENATED MODULE: ./src/cli/init/init.ts











const WORKFLOW_FILES = ['.github/workflows/accel-test.yml', '.github/workflows/accel-test.yaml'];
const PYTESTS_OWN = ['filterwarnings', 'parametrize', 'skip', 'skipif', 'usefixtures', 'xfail'];
/** Settings that can't be read are for `check` to report. */
function flavorsIn(workspace) {
    try {
        return (0,catalogue.loadCatalogue)(workspace, undefined).flavors.map((source) => (0,flavor/* resolveFlavor */.l3)(source, {}));
    }
    catch {
        return [];
    }
}
function leftToFillIn({ tests, requirements, usesUv, hasUnreadExtras, optionalImports }, { devices }) {
    const [file] = source/* SETTINGS_FILES */.ER;
    const accelerators = devices.filter(({ key }) => key !== 'cpu');
    return [
        ...(tests.length === 0 ? [`No test_*.py or *_test.py was found. Set pytest_args or steps in ${file}.`] : []),
        ...(requirements.length === 0 && !usesUv
            ? [`No list of dependencies was found. If the tests need more than pytest, set install in ${file}.`]
            : []),
        ...(hasUnreadExtras
            ? [`setup.py has extras that could not be read. If the tests need one, add it to install in ${file}.`]
            : []),
        ...(optionalImports.length > 0
            ? [
                `Some tests skip themselves without ${(0,wording/* listed */.KE)(optionalImports, 8)}. Add those that they should have to install in ${file}.`,
            ]
            : []),
        ...accelerators.map(({ key }) => `Under devices.${key} in ${file}, give your runner as cloud_runner, perhaps a base_image, and remove "trigger: on-demand". Until then the workflow runs no ${key.toUpperCase()} test.`),
    ];
}
/** Writes the settings and the workflow, each only where there is none. */
async function init({ workspace, print }) {
    const found = await survey(workspace);
    const proposal = propose(found);
    const written = [];
    const kept = [];
    const offer = (names, text) => {
        const existing = names.find((name) => (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(workspace, name), { throwIfNoEntry: false }));
        if (existing)
            return void kept.push(existing);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(workspace, names[0])), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(workspace, names[0]), text, { flag: 'wx' });
        written.push(names[0]);
    };
    offer(source/* SETTINGS_FILES */.ER, settingsText(found, proposal));
    offer(WORKFLOW_FILES, workflowText((0,workflows/* needsOf */.h)(flavorsIn(workspace)), found.defaultBranch));
    const todo = [
        ...(written.includes(source/* SETTINGS_FILES */.ER[0]) ? leftToFillIn(found, proposal) : []),
        ...(written.includes(WORKFLOW_FILES[0]) ? [] : (0,workflows/* workflowWarnings */.N)(workspace, flavorsIn(workspace))),
        'Run "accel-test check", to see that every test is in a flavor.',
        'Commit both files, and make the job "gate" a required check.',
    ];
    const markers = [...new Set(found.tests.flatMap(({ marks }) => marks))]
        .filter((name) => !PYTESTS_OWN.includes(name))
        .sort();
    const lines = [
        `Found ${(0,wording/* counted */.hS)(found.tests.length, 'test function')}${found.testFolders.length > 0 ? ` in ${(0,wording/* listed */.KE)(found.testFolders)}` : ''}.`,
        `Markers: ${(0,wording/* listed */.KE)(markers) || 'none'}. Frameworks: ${(0,wording/* listed */.KE)(found.frameworks) || 'none'}.`,
        ...written.map((file) => `Wrote ${file}`),
        ...kept.map((file) => `Kept ${file}, which exists already`),
        '\nLeft to do:',
        ...todo.map((step, index) => `${index + 1}. ${step}`),
    ];
    print({ written, kept, todo }, lines.join('\n'));
}


/***/ }),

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


/***/ })

};
