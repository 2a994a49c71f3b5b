export const id = 329;
export const ids = [329];
export const modules = {

/***/ 8329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/plan/names.ts
var plan_names = __webpack_require__(2471);
// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 1 modules
var settings_catalogue = __webpack_require__(8660);
// EXTERNAL MODULE: ./src/settings/filters.ts + 1 modules
var settings_filters = __webpack_require__(211);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(909);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/cli/hints.ts
var hints = __webpack_require__(6324);
// EXTERNAL MODULE: ./src/cli/table.ts
var cli_table = __webpack_require__(2170);
// EXTERNAL MODULE: ./src/cli/terminal.ts + 1 modules
var cli_terminal = __webpack_require__(1840);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/ports/errors.ts
var errors = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/runtime/lease.ts
var runtime_lease = __webpack_require__(7834);
// EXTERNAL MODULE: ./src/run/open-runtime.ts + 3 modules
var open_runtime = __webpack_require__(7758);
// EXTERNAL MODULE: ./src/run/scripts.ts
var scripts = __webpack_require__(4981);
// EXTERNAL MODULE: ./src/run/secrets.ts
var run_secrets = __webpack_require__(3448);
// EXTERNAL MODULE: ./src/run/show.ts
var run_show = __webpack_require__(2676);
;// CONCATENATED MODULE: ./src/run/visit.ts






/** Opens a flavor's place of work to look around in it. No device is checked, and no result is kept. */
async function visit({ name, settings }, host, look) {
    const secrets = (0,run_secrets/* secretsOf */.F)(settings, host);
    const show = (0,run_show/* shower */.Z)(host.log, secrets.redactor);
    const job = { settings, shard: { flavor: name, worker_group: 1, total_workers: 1 }, isScheduledRun: false };
    let lease;
    const remember = (latest) => {
        lease = latest;
    };
    const resultsDir = (0,external_node_path_.join)(host.temp, 'none');
    try {
        const site = await (0,open_runtime/* openSite */.c)({ job, host, resultsDir, signal: host.cancelled, show, remember });
        await (0,scripts/* prepare */.i)(site, secrets);
        return await look(site);
    }
    finally {
        if (lease)
            await (0,runtime_lease/* release */._)(lease, host);
    }
}

// EXTERNAL MODULE: ./src/settings/marker.ts
var settings_marker = __webpack_require__(427);
// EXTERNAL MODULE: ./src/suites/notebooks/find.ts
var find = __webpack_require__(6193);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./src/ports/assets.ts
var assets = __webpack_require__(4807);
// EXTERNAL MODULE: ./src/runtime/finish.ts
var finish = __webpack_require__(2505);
;// CONCATENATED MODULE: ./src/suites/pytest/census.ts







/** One collection answers for many flavors, since a collection can take a minute. */
async function takeCensus(place, { args, ...question }) {
    const { settings, runtime, launch, workspace, clock, signal } = place;
    const name = `census/${(0,external_node_crypto_.randomUUID)()}`;
    const answerFile = `${runtime.scratch}/${name}.answer.json`;
    await runtime.put({
        'census/census.py': (0,assets/* asset */.L)('suites/pytest/census.py'),
        [`${name}.json`]: JSON.stringify({ ...question, workspace, answerFile }),
    });
    const env = {
        ...launch.env,
        // So that one test has one id in every collection.
        PYTHONHASHSEED: '0',
        ACCEL_TEST_QUESTION: `${runtime.scratch}/${name}.json`,
    };
    const command = [...(0,shlex/* split */.lD)(settings.python), `${runtime.scratch}/census/census.py`, ...args];
    const { code, output, stderr } = await (0,finish/* finish */.O)(runtime.start(command, { ...launch, env }), { clock, signal });
    signal.throwIfAborted();
    // A path that does not exist ends the collection with nothing, and with the code of a usage error.
    if (code !== 4)
        for await (const item of runtime.read(answerFile))
            if (item.kind === 'file')
                return (await (0,consumers_.json)(item.open()));
    const cause = /^(?:E +|ERROR: |.*: error: )(.*)/m.exec(stderr)?.[1] ?? ((0,wording/* lastLine */.fM)(output) || `exit code ${code}`);
    throw new errors/* UserError */.yo(`pytest could not collect with ${settings.python}: ${cause}`);
}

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
const argsOf = ({ settings }) => (0,settings_marker/* extractMarkers */.fh)(settings.pytest_args).args;
const fileOf = (id) => id.split('::', 1)[0] ?? '';
function record(tally, census) {
    tally.censuses.push(census);
    for (const id of census.ids)
        if (!tally.isSelected.has(id))
            tally.isSelected.set(id, false);
}
async function countTests(site, flavors, markerNames, tally) {
    const expressions = flavors.flatMap(({ settings }) => [false, true].map((isScheduled) => [
        settings.pytest_marker,
        (0,flavor/* narrowingMarker */.c7)(settings, isScheduled),
    ]));
    const census = await takeCensus(site, { args: argsOf(flavors[0]), expressions, markerNames, knownFiles: [] });
    record(tally, census);
    tally.broken.push(...census.broken);
    const isPartial = census.broken.length > 0;
    for (const [index, { name }] of flavors.entries()) {
        const [ordinary = [], scheduled = []] = census.selections.slice(2 * index);
        tally.counts.set(name, { ordinary: ordinary.length, scheduled: scheduled.length, isPartial });
        for (const at of scheduled)
            tally.isSelected.set(census.ids[at] ?? '', true);
    }
    return census;
}
/** With no arguments, to find the tests that lie outside every flavor's paths. */
async function countTheRest(site, knownFiles, markerNames, tally) {
    try {
        const census = await takeCensus(site, { args: [], expressions: [], markerNames, knownFiles });
        record(tally, census);
        tally.brokenOutside.push(...census.broken);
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
async function countAt(site, flavors, { isAll }, tally) {
    const pytests = flavors.filter(({ settings }) => (0,flavor/* runsPytest */.G2)(settings));
    const markerNames = [...new Set(pytests.flatMap(({ settings }) => (0,flavor/* scheduledMarkerNames */.YK)(settings)))];
    const knownFiles = new Set();
    for (const group of groups(pytests, argsOf)) {
        await noting(tally, group, async () => {
            const { ids } = await countTests(site, group, markerNames, tally);
            if (takesWholeFiles(group[0]))
                for (const id of ids)
                    knownFiles.add(fileOf(id));
        });
    }
    if (isAll && isComplete(tally) && pytests.length > 0 && pytests.every((flavor) => argsOf(flavor).length > 0))
        await countTheRest(site, [...knownFiles], markerNames, tally);
    for (const flavor of flavors.filter(({ settings }) => settings.notebooks)) {
        await noting(tally, [flavor], async () => {
            const { found, unmatched } = await (0,find/* listNotebooks */.z)({ ...site, settings: flavor.settings });
            tally.counts.set(flavor.name, { ordinary: found.length, scheduled: found.length });
            if (found.length > 0 && unmatched.length > 0 && !flavor.settings.allow_empty)
                throw new errors/* UserError */.yo(`No notebook matches ${unmatched.join(', ')}. Check notebooks.`);
        });
    }
}
/** Collects once for each distinct place and set of arguments. */
async function count(flavors, host, scope) {
    const tally = {
        counts: new Map(),
        isSelected: new Map(),
        censuses: [],
        errors: new Set(),
        broken: [],
        brokenOutside: [],
    };
    for (const { name, settings: { steps }, } of flavors)
        if (steps)
            tally.counts.set(name, { ordinary: steps.length, scheduled: steps.length });
    const collecting = flavors.filter(({ settings }) => (0,flavor/* runsPytest */.G2)(settings) || settings.notebooks);
    for (const group of groups(collecting, ({ settings }) => lookingSettings(settings, scope.usesImages))) {
        const [first] = group;
        const settings = { ...first.settings, ...lookingSettings(first.settings, scope.usesImages) };
        await noting(tally, group, () => visit({ ...first, settings }, host, (site) => countAt(site, group, scope, tally)));
    }
    return tally;
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./src/run/device-probe.ts
var device_probe = __webpack_require__(4964);
;// CONCATENATED MODULE: ./src/cli/check/findings.ts






/** What would fail only once a workflow has started. */
function settingsFindings(flavors, filters) {
    const errors = flavors.flatMap(({ name, settings }) => [
        ...settings.when_changed
            .filter((filter) => !filters.includes(filter))
            .map((filter) => `${name}: when_changed names ${(0,wording/* quoted */.TL)(filter)}, which is no filter. ${(0,wording/* didYouMean */.au)(filter, filters)}`),
        ...((0,flavor/* onlyCollects */.Qr)(settings) && settings.collect.length === 0
            ? [`${name}: a build flavor needs steps or collect.`]
            : []),
    ]);
    return { errors, warnings: [...new Set(flavors.flatMap(({ settings }) => (0,device_probe/* uncheckedDevice */.XZ)(settings) ?? []))] };
}
const isNear = (a, b) => (0,mod/* distance */.Io)(a.toLowerCase(), b.toLowerCase()) <= (a.length > 5 ? 2 : 1);
function markerWarnings(flavors, { censuses }, sawEveryTest) {
    if (censuses.length === 0)
        return [];
    const used = new Set(censuses.flatMap((census) => census.used));
    const registered = new Set(censuses.flatMap((census) => census.registered));
    const named = new Map();
    for (const { name, settings } of flavors.filter(({ settings }) => (0,flavor/* runsPytest */.G2)(settings)))
        for (const marker of new Set((0,settings_marker/* parseMarker */.gY)((0,flavor/* effectiveMarker */.m6)(settings, false)).names))
            named.set(marker, [...(named.get(marker) ?? []), name]);
    const inSettings = [...named]
        .filter(([marker]) => !used.has(marker) && !registered.has(marker))
        .flatMap(([marker, names]) => {
        const near = [...used, ...registered].filter((known) => isNear(marker, known));
        if (!sawEveryTest && near.length === 0)
            return [];
        return `No test has the marker "${marker}", which ${(0,wording/* listed */.KE)(names, 5)} select by. ${(0,wording/* didYouMean */.au)(marker, near)}`.trim();
    });
    const inTests = [...used]
        .filter((marker) => !registered.has(marker) && !named.has(marker))
        .flatMap((marker) => {
        const near = [...named.keys()].filter((known) => isNear(marker, known));
        return near.length > 0
            ? `Tests have the marker "${marker}", which is not registered. ${(0,wording/* didYouMean */.au)(marker, near)}`
            : [];
    });
    return [...inSettings, ...inTests];
}
/** Undefined where a failed collection leaves that unknown. */
function straysOf(tally) {
    if (tally.censuses.length === 0 || !isComplete(tally))
        return undefined;
    const all = [...tally.isSelected];
    // One may need its flavor's arguments or image, or share its name with a module of another suite.
    const collected = new Set(all.map(([id]) => fileOf(id)));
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
    return [...paths].map(([cause, some]) => `${(0,wording/* listed */.KE)([...some], 3)}: ${(0,wording/* shortened */.vI)(cause, 300)}`);
}
function collectionErrors({ errors, broken }, { usesImages }) {
    const cure = usesImages
        ? 'Add what is missing to the image, or to install.'
        : 'Install the project for this Python, name another with --python, or collect in the images with --runtime auto.';
    return [...errors, ...byCause(broken).map((line) => `Could not collect ${line}`)].map((message) => IMPORT_ERROR.test(message) ? `${message.replace(/\.$/, '')}. ${cure}` : message);
}
function tallyFindings(flavors, tally, scope) {
    const { counts, censuses } = tally;
    const skipped = [...new Set(censuses.flatMap((census) => census.skipped))];
    // Where modules are missing, an empty flavor says nothing of its marker.
    const counted = flavors.filter(({ name }) => !counts.get(name)?.isPartial);
    const empty = counted.filter(({ name, settings }) => counts.get(name)?.scheduled === 0 && !settings.allow_empty);
    const onlyScheduled = counted.filter(({ name }) => counts.get(name)?.ordinary === 0 && counts.get(name)?.scheduled);
    return {
        errors: [
            ...collectionErrors(tally, scope),
            ...empty.map(({ name }) => `${name} selects nothing, so its run would fail. Check its marker and paths, or set allow_empty: true.`),
        ],
        warnings: [
            ...markerWarnings(flavors, tally, scope.isAll && isComplete(tally)),
            ...onlyScheduled.map(({ name }) => `${name} selects tests only in a scheduled run.`),
            ...(skipped.length > 0 ? [`Skipped at import here, and so not counted: ${(0,wording/* listed */.KE)(skipped, 10)}.`] : []),
        ],
    };
}

;// CONCATENATED MODULE: ./src/cli/check/check.ts











const MOST_LISTED = 50;
function row({ name, settings }, tally) {
    const { ordinary, scheduled, isPartial } = tally?.counts.get(name) ?? {};
    const noun = settings.steps ? 'step' : settings.notebooks ? 'notebook' : 'test';
    const more = scheduled === ordinary ? '' : ` (${scheduled} when scheduled)`;
    return [
        name,
        ordinary === undefined ? '-' : (0,wording/* counted */.hS)(ordinary, noun) + (isPartial ? ' or more' : more),
        (0,flavor/* runsPytest */.G2)(settings) ? settings.pytest_marker : '',
    ];
}
function straysText({ tests, modules }, flavors) {
    if (tests.length + modules.length === 0)
        return ['Every test is in a flavor.'];
    const list = (title, lines) => [
        ...(lines.length > 0 ? [title] : []),
        ...lines.slice(0, MOST_LISTED).map((line) => `  ${line}`),
        ...(lines.length > MOST_LISTED ? [`  and ${lines.length - MOST_LISTED} more, which --json lists`] : []),
    ];
    return [
        ...list(`No flavor selects ${(0,wording/* counted */.hS)(tests.length, 'test')}:`, tests),
        ...list("Outside the flavors' paths, these could not be collected:", byCause(modules)),
        ...(flavors.some(({ settings }) => settings.steps)
            ? ['Steps are not looked into, and may run some of these.']
            : []),
    ];
}
function straysErrors({ tests, modules }) {
    return [
        tests.length > 0 &&
            `${(0,wording/* counted */.hS)(tests.length, 'test')} would never run. Mend the markers or the paths, or pass --allow-unselected.`,
        modules.length > 0 &&
            "Any test in what could not be collected would never run. Give it a flavor, leave it out by pytest's testpaths, or pass --allow-unselected.",
    ].filter((message) => message !== false);
}
/** Says whether all is well. */
async function check(names, inputs, { settingsOnly, allowUnselected }, terminal) {
    const { workspace, log, print } = terminal;
    const layer = (0,values/* readInputLayer */.Ev)(inputs);
    const catalogue = (0,settings_catalogue.loadCatalogue)(workspace, inputs.config);
    log.info(`Settings: ${catalogue.description}`);
    const flavors = (0,plan_names/* matchFlavors */.X)(names, catalogue.flavors).map((source) => (0,flavor/* resolveFlavor */.l3)(source, layer));
    const scope = {
        usesImages: Boolean(layer.runtime || layer.base_image) && layer.runtime !== 'host',
        isAll: flavors.length === catalogue.flavors.length,
    };
    const tally = settingsOnly ? undefined : await count(flavors, (0,cli_terminal/* hostOf */.w4)(terminal), scope);
    const filters = [...settings_filters/* BUILT_IN_FILTERS */.Ho, ...catalogue.filters.map(({ name }) => name)];
    const found = [settingsFindings(flavors, filters), ...(tally ? [tallyFindings(flavors, tally, scope)] : [])];
    const errors = found.flatMap((findings) => findings.errors);
    const warnings = found.flatMap((findings) => findings.warnings);
    const strays = tally && scope.isAll ? straysOf(tally) : undefined;
    if (strays && !allowUnselected)
        errors.push(...straysErrors(strays));
    const data = flavors.map(({ name }) => {
        const { ordinary = null, scheduled = null } = tally?.counts.get(name) ?? {};
        return { flavor: name, selected: ordinary, selected_when_scheduled: scheduled };
    });
    const table = (0,cli_table/* columns */.Y)([['FLAVOR', 'SELECTS', 'MARKER'], ...flavors.map((flavor) => row(flavor, tally))]);
    const text = [table, ...(strays ? ['', ...straysText(strays, flavors)] : [])].join('\n');
    print({ flavors: data, unselected: strays?.tests ?? null, uncollected: strays?.modules ?? null, errors, warnings }, text);
    for (const warning of warnings)
        log.warning(warning);
    for (const error of errors)
        log.error(error);
    if (errors.length > 0)
        (0,hints/* suggestInit */.J)(terminal, inputs);
    return errors.length === 0;
}


/***/ })

};
