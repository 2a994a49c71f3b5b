export const id = 4364;
export const ids = [4364];
export const modules = {

/***/ 86334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U9: () => (/* binding */ count),
  $v: () => (/* binding */ countAt),
  EI: () => (/* binding */ countsIn),
  As: () => (/* binding */ isComplete),
  l4: () => (/* binding */ newTally)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/results/test-id.ts
var test_id = __webpack_require__(57932);
// EXTERNAL MODULE: ./src/run/sandbox/scripts.ts
var scripts = __webpack_require__(75045);
// EXTERNAL MODULE: ./src/run/sandbox/with-sandbox.ts
var with_sandbox = __webpack_require__(85535);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var settings_flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/settings/marker.ts
var marker = __webpack_require__(50427);
// EXTERNAL MODULE: ./src/suites/notebooks/find.ts
var find = __webpack_require__(56193);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/common/assets.ts
var assets = __webpack_require__(71964);
// EXTERNAL MODULE: ./src/runtime/finish.ts
var finish = __webpack_require__(72505);
;// CONCATENATED MODULE: ./src/suites/pytest/listing.ts







/** One collection answers for many flavors, since a collection can take a minute. */
async function listTests(place, { args, ...query }) {
    const { settings, runtime, launch, workspace, clock, signal } = place;
    const name = `listing/${(0,external_node_crypto_.randomUUID)()}`;
    const answerFile = `${runtime.scratch}/${name}.answer.json`;
    await runtime.put({
        'listing/list_tests.py': (0,assets/* asset */.L)('suites/pytest/list_tests.py'),
        [`${name}.json`]: JSON.stringify({ ...query, workspace, answerFile }),
    });
    const env = {
        ...launch.env,
        // So that one test has one id in every collection.
        PYTHONHASHSEED: '0',
        ACCEL_TEST_QUERY: `${runtime.scratch}/${name}.json`,
    };
    const command = [...(0,shlex/* split */.lD)(settings.python), `${runtime.scratch}/listing/list_tests.py`, ...args];
    const { code, output, stderr } = await (0,finish/* finish */.O)(runtime.start(command, { ...launch, env }), { clock, signal });
    signal.throwIfAborted();
    // A path that does not exist ends the collection with nothing, and with the code of a usage error.
    if (code !== 4)
        for await (const item of runtime.read(answerFile))
            if (item.kind === 'file')
                return (await (0,consumers_.json)(item.open()));
    const cause = /^(?:E +|ERROR: |.*: error: )(.*)/m.exec(stderr)?.[1] ?? ((0,wording/* lastLine */.fM)(output) || `exit code ${code}`);
    throw new errors/* UserError */.yo('pytest-did-not-start', `pytest could not collect with ${settings.python}: ${cause}`);
}

// EXTERNAL MODULE: ./src/suites/steps.ts
var steps = __webpack_require__(9250);
;// CONCATENATED MODULE: ./src/cli/check/count.ts












function groups(items, keyOf) {
    const byKey = new Map();
    for (const item of items) {
        const key = JSON.stringify(keyOf(item));
        if (!byKey.get(key)?.push(item))
            byKey.set(key, [item]);
    }
    return [...byKey.values()];
}
/** Only where to look, with no device. In place, nothing is installed into the user's own Python. */
function lookingSettings(settings, usesImages) {
    const { python, env, working_directory: folder, base_image, build, runtime, install, package_installed, setup, volumes, } = settings;
    const common = { python, env, device_type: 'cpu', container_resource_option: '' };
    if (usesImages && runtime !== 'host' && (base_image || build))
        return { ...common, working_directory: folder, base_image, build, install, package_installed, setup, volumes };
    const working_directory = (0,external_node_path_.isAbsolute)(folder) && !(0,external_node_fs_.existsSync)(folder) ? '.' : folder;
    return {
        ...common,
        working_directory,
        runtime: 'host',
        base_image: undefined,
        build: undefined,
        package_installed: true,
        setup: [],
    };
}
const argsOf = ({ settings }) => (0,marker/* extractMarkers */.fh)(settings.pytest_args).args;
function record(tally, listing) {
    tally.listings.push(listing);
    for (const id of listing.ids)
        if (!tally.isSelected.has(id))
            tally.isSelected.set(id, false);
}
function addIds(tally, name, ordinary, scheduled = ordinary) {
    tally.ordinaryIds.set(name, (tally.ordinaryIds.get(name) ?? []).concat(ordinary));
    tally.ids.set(name, (tally.ids.get(name) ?? []).concat(scheduled));
}
function callsOf(flavor) {
    if ((0,settings_flavor/* runsPytest */.G2)(flavor.settings))
        return [flavor];
    const steps = flavor.settings.steps?.filter(({ pytest_args }) => pytest_args) ?? [];
    return steps.map((step) => ({ ...flavor, step, settings: (0,settings_flavor/* settingsOfStep */.$U)(flavor.settings, step) }));
}
async function countTests(sandbox, calls, markerNames, tally) {
    const expressions = calls.flatMap(({ settings }) => [false, true].map((isScheduled) => [
        settings.pytest_marker,
        (0,settings_flavor/* narrowingMarker */.c7)(settings, isScheduled),
    ]));
    const [first] = calls;
    const place = first.step ? (0,steps/* withStepEnv */.a)(sandbox, first.step) : sandbox;
    const listing = await listTests(place, { args: argsOf(first), expressions, markerNames, knownFiles: [] });
    record(tally, listing);
    tally.broken.push(...listing.broken);
    for (const [index, { name, step, settings }] of calls.entries()) {
        const [ordinary = [], scheduled = []] = listing.selections.slice(2 * index);
        const idsAt = (places) => places.map((at) => (0,test_id/* inStep */.qg)(listing.nodeIds[at] ?? '', step?.name));
        addIds(tally, name, idsAt(ordinary), idsAt(scheduled));
        if (listing.broken.length > 0)
            tally.partial.add(name);
        else if (step && scheduled.length === 0 && !settings.allow_empty)
            tally.errors.add(`${name}: the step ${step.name} selects nothing, so its run would fail. Check its pytest_args and the flavor's marker.`);
        for (const at of scheduled)
            tally.isSelected.set(listing.ids[at] ?? '', true);
    }
    return listing;
}
/** With no arguments, to find the tests that lie outside every flavor's paths. */
async function countTheRest(sandbox, knownFiles, markerNames, tally) {
    try {
        const listing = await listTests(sandbox, { args: [], expressions: [], markerNames, knownFiles });
        record(tally, listing);
        tally.brokenOutside.push(...listing.broken);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        tally.brokenOutside.push({ path: '.', cause: error.message });
    }
}
async function noting(tally, flavors, step) {
    try {
        await step();
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        tally.errors.add(`${flavors.map(({ name }) => name).join(', ')}: ${error.message}`);
    }
}
const isComplete = ({ errors, broken }) => errors.size === 0 && broken.length === 0;
// Any other argument, such as -k or a node id, may leave out a part of a file.
const takesWholeFiles = (flavor) => argsOf(flavor).every((arg) => !/^-(?!-ignore|[qsvx]+$)|^@|::/.test(arg));
async function countAt(sandbox, flavors, { isAll }, tally) {
    const pytests = flavors.flatMap(callsOf);
    const markerNames = [...new Set(pytests.flatMap(({ settings }) => (0,settings_flavor/* scheduledMarkerNames */.YK)(settings)))];
    const knownFiles = new Set();
    for (const group of groups(pytests, (call) => [argsOf(call), call.step?.env])) {
        await noting(tally, group, async () => {
            const { ids } = await countTests(sandbox, group, markerNames, tally);
            if (takesWholeFiles(group[0]))
                for (const id of ids)
                    knownFiles.add((0,test_id/* fileOf */.W7)(id));
        });
    }
    if (isAll && isComplete(tally) && pytests.length > 0 && pytests.every((flavor) => argsOf(flavor).length > 0))
        await countTheRest(sandbox, [...knownFiles], markerNames, tally);
    for (const flavor of flavors.filter(({ settings }) => settings.notebooks)) {
        await noting(tally, [flavor], async () => {
            const { found, unmatched } = await (0,find/* listNotebooks */.z)({ ...sandbox, settings: flavor.settings });
            addIds(tally, flavor.name, found);
            if (found.length > 0 && unmatched.length > 0 && !flavor.settings.allow_empty)
                throw new errors/* UserError */.yo('no-tests', `No notebook matches ${unmatched.join(', ')}. Check notebooks.`);
        });
    }
}
/** With the flavors' commands, which need no collection. */
function newTally(flavors) {
    const tally = {
        ...{ ids: new Map(), ordinaryIds: new Map(), partial: new Set(), isSelected: new Map() },
        ...{ listings: [], errors: new Set(), warnings: [], broken: [], brokenOutside: [] },
    };
    for (const { name, settings } of flavors) {
        const commands = settings.steps?.flatMap((step) => (step.run ? step.name : [])) ?? [];
        if (commands.length > 0)
            addIds(tally, name, commands);
    }
    return tally;
}
/** Collects once for each distinct place and set of arguments. */
async function count(flavors, caller, scope) {
    const tally = newTally(flavors);
    const collecting = flavors.filter(({ settings }) => (0,settings_flavor/* usesPytest */.om)(settings) || settings.notebooks);
    for (const group of groups(collecting, ({ settings }) => lookingSettings(settings, scope.usesImages))) {
        const [first] = group;
        const settings = { ...first.settings, ...lookingSettings(first.settings, scope.usesImages) };
        const { working_directory: folder } = settings;
        if (settings.setup.length === 0 &&
            (first.settings.setup.length > 0 || first.settings.install) &&
            !(0,external_node_path_.isAbsolute)(folder) &&
            !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(caller.workspace, folder))) {
            tally.warnings.push(`The tests of ${(0,wording/* listed */.KE)(group.map(({ name }) => name))} are not counted, since ${folder} is not there until the scripts have run.`);
            continue;
        }
        await noting(tally, group, () => (0,with_sandbox/* withSandbox */.i)({ ...first, settings }, caller, (sandbox) => (0,scripts/* prepare */.i)(sandbox).then(() => countAt(sandbox, group, scope, tally))));
    }
    return tally;
}
function countsIn(tally, name) {
    return {
        ordinary: tally?.ordinaryIds.get(name)?.length,
        scheduled: tally?.ids.get(name)?.length,
        isPartial: tally?.partial.has(name),
    };
}


/***/ }),

/***/ 66887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U4: () => (/* binding */ straysOf),
/* harmony export */   aj: () => (/* binding */ settingsFindings),
/* harmony export */   ih: () => (/* binding */ overruledTriggers),
/* harmony export */   v: () => (/* binding */ tallyFindings),
/* harmony export */   zs: () => (/* binding */ byCause)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);
/* harmony import */ var _plan_select_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28451);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57932);
/* harmony import */ var _run_device_probe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14350);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10909);
/* harmony import */ var _settings_launchers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45752);
/* harmony import */ var _settings_marker_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(50427);
/* harmony import */ var _count_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86334);









/** What would fail only once a workflow has started. */
function settingsFindings(flavors, filters) {
    const errors = flavors.flatMap(({ name, settings }) => [
        ...settings.when_changed
            .filter((filter) => !filters.includes(filter))
            .map((filter) => `${name}: when_changed names ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(filter)}, which is no filter. ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .guessOrList */ .bM)(filter, filters)}`),
        ...[(0,_settings_launchers_js__WEBPACK_IMPORTED_MODULE_6__/* .whyNotSupervised */ .s)(settings)].flatMap((refusal) => (refusal ? `${name}: ${refusal.message}` : [])),
        ...((0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_5__/* .onlyCollects */ .Qr)(settings) && settings.collect.length === 0
            ? [`${name}: a build flavor needs steps or collect.`]
            : []),
    ]);
    errors.push(...flavors.flatMap((flavor) => (0,_plan_select_js__WEBPACK_IMPORTED_MODULE_2__/* .whyNeverLabelled */ .EK)(flavor) ?? []));
    return { errors, warnings: [...new Set(flavors.flatMap(({ settings }) => (0,_run_device_probe_js__WEBPACK_IMPORTED_MODULE_4__/* .uncheckedDevice */ .XZ)(settings) ?? []))] };
}
const isNear = (a, b) => (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a.toLowerCase(), b.toLowerCase()) <= (a.length > 5 ? 2 : 1);
function markerWarnings(flavors, { listings }, sawEveryTest) {
    if (listings.length === 0)
        return [];
    const used = new Set(listings.flatMap((listing) => listing.used));
    const registered = new Set(listings.flatMap((listing) => listing.registered));
    const named = new Map();
    for (const { name, settings } of flavors.filter(({ settings }) => (0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_5__/* .usesPytest */ .om)(settings)))
        for (const marker of new Set((0,_settings_marker_js__WEBPACK_IMPORTED_MODULE_7__/* .parseMarker */ .gY)((0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_5__/* .effectiveMarker */ .m6)(settings, false)).names))
            named.set(marker, [...(named.get(marker) ?? []), name]);
    const inSettings = [...named]
        .filter(([marker]) => !used.has(marker) && !registered.has(marker))
        .flatMap(([marker, names]) => {
        const near = [...used, ...registered].filter((known) => isNear(marker, known));
        if (!sawEveryTest && near.length === 0)
            return [];
        return `No test has the marker "${marker}", which ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, 5)} select by. ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(marker, near)}`.trim();
    });
    const inTests = [...used]
        .filter((marker) => !registered.has(marker) && !named.has(marker))
        .flatMap((marker) => {
        const near = [...named.keys()].filter((known) => isNear(marker, known));
        return near.length > 0
            ? `Tests have the marker "${marker}", which is not registered. ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(marker, near)}`
            : [];
    });
    return [...inSettings, ...inTests];
}
/** Undefined where a failed collection leaves that unknown. */
function straysOf(tally) {
    if (tally.listings.length === 0 || !(0,_count_js__WEBPACK_IMPORTED_MODULE_8__/* .isComplete */ .As)(tally))
        return undefined;
    const all = [...tally.isSelected];
    // One may need its flavor's arguments or image, or share its name with a module of another suite.
    const collected = new Set(all.map(([id]) => (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_3__/* .fileOf */ .W7)(id)));
    return {
        tests: all.flatMap(([id, selected]) => (selected ? [] : id)).sort(),
        modules: tally.brokenOutside.filter(({ path }) => !collected.has(path)),
    };
}
const IMPORT_ERROR = /\b(ModuleNotFound|Import|PackageNotFound)Error\b/;
/** One missing package breaks many modules, so each cause is named once. */
function byCause(broken) {
    const paths = new Map();
    for (const { path, cause } of broken)
        paths.set(cause, (paths.get(cause) ?? new Set()).add(path));
    return [...paths].map(([cause, some]) => `${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([...some], 3)}: ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(cause, 300)}`);
}
function collectionErrors({ errors, broken }, { usesImages }) {
    const cure = usesImages
        ? 'Add what is missing to the image, or to install.'
        : 'Install the project for this Python, name another with --python, or collect in the images with --runtime auto.';
    return [...errors, ...byCause(broken).map((line) => `Could not collect ${line}`)].map((message) => IMPORT_ERROR.test(message) ? `${message.replace(/\.$/, '')}. ${cure}` : message);
}
function tallyFindings(flavors, tally, scope) {
    const { listings } = tally;
    const skipped = [...new Set(listings.flatMap((listing) => listing.skipped))];
    // Where modules are missing, an empty flavor says nothing of its marker.
    const counted = flavors.filter(({ name }) => !tally.partial.has(name));
    const empty = counted.filter(({ name, settings }) => (0,_count_js__WEBPACK_IMPORTED_MODULE_8__/* .countsIn */ .EI)(tally, name).scheduled === 0 && !settings.allow_empty);
    const onlyScheduled = counted.filter(({ name, settings }) => settings.trigger !== 'schedule' && (0,_count_js__WEBPACK_IMPORTED_MODULE_8__/* .countsIn */ .EI)(tally, name).ordinary === 0 && (0,_count_js__WEBPACK_IMPORTED_MODULE_8__/* .countsIn */ .EI)(tally, name).scheduled);
    return {
        errors: [
            ...collectionErrors(tally, scope),
            ...empty.map(({ name }) => `${name} selects nothing, so its run would fail. Check its marker and paths, or set allow_empty: true.`),
        ],
        warnings: [
            ...tally.warnings,
            ...markerWarnings(flavors, tally, scope.isAll && (0,_count_js__WEBPACK_IMPORTED_MODULE_8__/* .isComplete */ .As)(tally)),
            ...onlyScheduled.map(({ name }) => `${name} selects tests only in a scheduled run.`),
            ...(skipped.length > 0 ? [`Skipped at import here, and so not counted: ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(skipped, 10)}.`] : []),
        ],
    };
}
/** `init` keeps a device that has no runner yet `on-demand`, and a later layer's trigger would start it all the same. */
function overruledTriggers(sources) {
    return sources.flatMap((source) => {
        const { trigger } = (0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveFlavor */ .l3)(source, {}).settings;
        if (source.layers.device.trigger !== 'on-demand' || trigger === 'on-demand' || source.layers.entry.trigger)
            return [];
        return `${source.name} has trigger: ${trigger} from its suite or axis, which overrules on-demand of the device ${source.device}. If that device has no runner yet, leave it out with "devices".`;
    });
}


/***/ }),

/***/ 46614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ junit)
/* harmony export */ });
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81777);
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57932);


// What XML 1.0 can't hold, even escaped.
const ILLEGAL = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
function text(value) {
    return value
        .replace(ILLEGAL, (char) => `#x${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`)
        .replace(/[&<>"]/g, (char) => ENTITIES[char] ?? char);
}
function attributes(values) {
    return Object.entries(values)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => ` ${name}="${text(String(value)).replace(/[\t\n\r]/g, (c) => `&#${c.charCodeAt(0)};`)}"`)
        .join('');
}
function element(name, values, content = '') {
    return content ? `<${name}${attributes(values)}>${content}</${name}>` : `<${name}${attributes(values)}/>`;
}
/** pytest's own naming, so that dashboards keep each test's history. */
function names(id, suite) {
    const { file, scopes, parameters } = (0,_test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(id);
    const name = scopes.pop();
    if (name === undefined)
        return { classname: suite, name: id };
    return { classname: [file.replace(/\.py$/, '').replaceAll('/', '.'), ...scopes].join('.'), name: name + parameters };
}
function testCase(test, suite, prefix) {
    const { classname, name } = names(test.id, suite);
    const [tag, type = test.outcome] = _outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .MEANINGS */ .Lx[test.outcome].junit;
    const message = test.message ?? (test.outcome === 'not_run' ? 'The test did not run.' : '');
    const properties = (test.properties ?? []).map(([name, value]) => element('property', { name, value })).join('');
    const content = (properties && element('properties', {}, properties)) +
        (tag ? element(tag, { type, message }, text(test.details ?? '')) : '');
    const place = { file: test.file, line: test.line };
    return element('testcase', { classname: prefix + classname, name, time: test.seconds.toFixed(3), ...place }, content);
}
/** The document, a line at a time. Problems are cases too, so that a failed job never reads as green. */
function* junit({ name, prefix, seconds, tests, problems }) {
    const cases = tests.concat(problems.map(({ status, code: _, ...cause }) => ({
        ...cause,
        id: `accel-test ${status}`,
        outcome: 'error',
        seconds: 0,
        attempts: 1,
    })));
    const count = (tag) => cases.filter(({ outcome }) => _outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .MEANINGS */ .Lx[outcome].junit[0] === tag).length;
    const totals = { tests: cases.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') };
    yield '<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n';
    yield `<testsuite${attributes({ name, ...totals, time: seconds.toFixed(3) })}>\n`;
    for (const test of cases)
        yield `${testCase(test, name, prefix ? `${prefix}.` : '')}\n`;
    yield '</testsuite>\n</testsuites>\n';
}


/***/ }),

/***/ 85535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ withSandbox)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_excuses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42429);
/* harmony import */ var _runtime_lease_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57834);
/* harmony import */ var _new_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53914);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77776);





/** Opens a flavor's sandbox to look around in it. No device is checked, no script is run, and no result is kept. */
async function withSandbox(flavor, caller, look, isScheduledRun = false) {
    let lease;
    const remember = (latest) => {
        lease = latest;
    };
    const job = (0,_new_job_js__WEBPACK_IMPORTED_MODULE_3__/* .newJob */ .i)({ flavor, shards: 1, isScheduledRun, excuses: _plan_excuses_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_EXCUSES */ .Bf }, { ...caller, remember }, null);
    const nowhere = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(caller.temp, 'none');
    try {
        const sandbox = await (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .openSandbox */ .Ep)({ ...job, results: { path: nowhere, files: nowhere } });
        return await look(sandbox);
    }
    finally {
        if (lease)
            await (0,_runtime_lease_js__WEBPACK_IMPORTED_MODULE_2__/* .release */ ._)(lease, caller);
    }
}


/***/ })

};
