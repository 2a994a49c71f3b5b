export const id = 4835;
export const ids = [4835];
export const modules = {

/***/ 46296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/plan/names.ts
var plan_names = __webpack_require__(42471);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 1 modules
var settings_catalogue = __webpack_require__(58660);
// EXTERNAL MODULE: ./src/settings/filters.ts
var settings_filters = __webpack_require__(34834);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/cli/hints.ts
var hints = __webpack_require__(86324);
// EXTERNAL MODULE: ./src/cli/table.ts
var cli_table = __webpack_require__(82170);
// EXTERNAL MODULE: ./src/cli/terminal.ts + 2 modules
var cli_terminal = __webpack_require__(26839);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/results/test-id.ts
var test_id = __webpack_require__(57932);
// EXTERNAL MODULE: ./src/run/sandbox/scripts.ts
var scripts = __webpack_require__(75045);
// EXTERNAL MODULE: ./src/run/sandbox/with-sandbox.ts
var with_sandbox = __webpack_require__(85535);
// EXTERNAL MODULE: ./src/settings/marker.ts
var settings_marker = __webpack_require__(50427);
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
function record(tally, listing) {
    tally.listings.push(listing);
    for (const id of listing.ids)
        if (!tally.isSelected.has(id))
            tally.isSelected.set(id, false);
}
async function countTests(sandbox, flavors, markerNames, tally) {
    const expressions = flavors.flatMap(({ settings }) => [false, true].map((isScheduled) => [
        settings.pytest_marker,
        (0,flavor/* narrowingMarker */.c7)(settings, isScheduled),
    ]));
    const listing = await listTests(sandbox, { args: argsOf(flavors[0]), expressions, markerNames, knownFiles: [] });
    record(tally, listing);
    tally.broken.push(...listing.broken);
    const isPartial = listing.broken.length > 0;
    for (const [index, { name }] of flavors.entries()) {
        const [ordinary = [], scheduled = []] = listing.selections.slice(2 * index);
        tally.counts.set(name, { ordinary: ordinary.length, scheduled: scheduled.length, isPartial });
        tally.ids.set(name, scheduled.map((at) => listing.nodeIds[at] ?? ''));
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
    const pytests = flavors.filter(({ settings }) => (0,flavor/* runsPytest */.G2)(settings));
    const markerNames = [...new Set(pytests.flatMap(({ settings }) => (0,flavor/* scheduledMarkerNames */.YK)(settings)))];
    const knownFiles = new Set();
    for (const group of groups(pytests, argsOf)) {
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
            tally.counts.set(flavor.name, { ordinary: found.length, scheduled: found.length });
            tally.ids.set(flavor.name, found);
            if (found.length > 0 && unmatched.length > 0 && !flavor.settings.allow_empty)
                throw new errors/* UserError */.yo('no-tests', `No notebook matches ${unmatched.join(', ')}. Check notebooks.`);
        });
    }
}
/** Collects once for each distinct place and set of arguments. */
async function count(flavors, caller, scope) {
    const tally = {
        counts: new Map(),
        ids: new Map(),
        isSelected: new Map(),
        listings: [],
        errors: new Set(),
        broken: [],
        brokenOutside: [],
    };
    for (const { name, settings } of flavors) {
        const steps = settings.steps?.map((step) => step.name);
        if (steps)
            tally.counts.set(name, { ordinary: steps.length, scheduled: steps.length });
        if (steps || (0,flavor/* onlyCollects */.Qr)(settings))
            tally.ids.set(name, steps ?? []);
    }
    const collecting = flavors.filter(({ settings }) => (0,flavor/* runsPytest */.G2)(settings) || settings.notebooks);
    for (const group of groups(collecting, ({ settings }) => lookingSettings(settings, scope.usesImages))) {
        const [first] = group;
        const settings = { ...first.settings, ...lookingSettings(first.settings, scope.usesImages) };
        await noting(tally, group, () => (0,with_sandbox/* withSandbox */.i)({ ...first, settings }, caller, (sandbox) => (0,scripts/* prepare */.i)(sandbox).then(() => countAt(sandbox, group, scope, tally))));
    }
    return tally;
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/run/device/probe.ts
var probe = __webpack_require__(14350);
// EXTERNAL MODULE: ./src/settings/launchers.ts
var launchers = __webpack_require__(45752);
;// CONCATENATED MODULE: ./src/cli/check/findings.ts








/** What would fail only once a workflow has started. */
function settingsFindings(flavors, filters) {
    const errors = flavors.flatMap(({ name, settings }) => [
        ...settings.when_changed
            .filter((filter) => !filters.includes(filter))
            .map((filter) => `${name}: when_changed names ${(0,wording/* quoted */.TL)(filter)}, which is no filter. ${(0,wording/* didYouMean */.au)(filter, filters)}`),
        ...[(0,launchers/* whyNotSupervised */.s)(settings)].flatMap((refusal) => (refusal ? `${name}: ${refusal.message}` : [])),
        ...((0,flavor/* onlyCollects */.Qr)(settings) && settings.collect.length === 0
            ? [`${name}: a build flavor needs steps or collect.`]
            : []),
    ]);
    return { errors, warnings: [...new Set(flavors.flatMap(({ settings }) => (0,probe/* uncheckedDevice */.XZ)(settings) ?? []))] };
}
const isNear = (a, b) => (0,mod/* distance */.Io)(a.toLowerCase(), b.toLowerCase()) <= (a.length > 5 ? 2 : 1);
function markerWarnings(flavors, { listings }, sawEveryTest) {
    if (listings.length === 0)
        return [];
    const used = new Set(listings.flatMap((listing) => listing.used));
    const registered = new Set(listings.flatMap((listing) => listing.registered));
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
    if (tally.listings.length === 0 || !isComplete(tally))
        return undefined;
    const all = [...tally.isSelected];
    // One may need its flavor's arguments or image, or share its name with a module of another suite.
    const collected = new Set(all.map(([id]) => (0,test_id/* fileOf */.W7)(id)));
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
    const { counts, listings } = tally;
    const skipped = [...new Set(listings.flatMap((listing) => listing.skipped))];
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

// EXTERNAL MODULE: ./src/plan/excuses.ts
var excuses = __webpack_require__(42429);
;// CONCATENATED MODULE: ./src/cli/check/quarantine.ts





/** `all` are the flavors of the settings, of which `tally` may have counted only some. */
function quarantineFindings(entries, all, tally, now) {
    const found = { errors: [], warnings: [], entries: [] };
    for (const entry of entries) {
        const name = `The quarantine entry ${(0,wording/* quoted */.TL)(entry.test)}`;
        const unknown = entry.flavors?.find((word) => !all.some((flavor) => (0,excuses/* isForFlavor */.sN)({ ...entry, flavors: [word] }, flavor)));
        if (unknown)
            found.errors.push(`${name} names ${(0,wording/* quoted */.TL)(unknown)}, which is no flavor. ${(0,wording/* didYouMean */.au)(unknown, all.map((flavor) => flavor.name))}`);
        const has_run_out = (0,excuses/* hasRunOut */.SQ)(entry, now);
        if (has_run_out)
            found.warnings.push(`${name} ran out after ${entry.until}, so its tests block again. Remove it, or give it a later date.`);
        const lists = all.filter((flavor) => (0,excuses/* isForFlavor */.sN)(entry, flavor)).map((flavor) => tally?.ids.get(flavor.name));
        const ids = [...new Set(lists.flatMap((list) => list ?? []))];
        const matches = ids.filter((id) => (0,plan_names/* matchesWildcard */._W)(entry.test, id));
        const isKnown = !!tally && isComplete(tally) && lists.length > 0 && !lists.includes(undefined);
        found.entries.push({ ...entry, has_run_out, matches: isKnown || matches.length > 0 ? matches : null });
        if (!isKnown || matches.length > 0)
            continue;
        const hint = ids.some((id) => id.startsWith(entry.test))
            ? 'End it with * to cover the tests whose ids start so.'
            : (0,wording/* didYouMean */.au)(entry.test, ids);
        found.warnings.push(`${name} matches no test. ${hint}`.trim());
    }
    return found;
}
function quarantineText({ entries }) {
    const rows = entries.map(({ test, matches, until, has_run_out, run, reason }) => [
        test,
        matches ? (0,wording/* counted */.hS)(matches.length, 'test') + (run === false ? ', not run' : '') : '-',
        `${until ?? ''}${has_run_out ? ' (run out)' : ''}`,
        reason ?? '',
    ]);
    return rows.length > 0 ? ['', (0,cli_table/* columns */.Y)([['QUARANTINED', 'MATCHES', 'UNTIL', 'REASON'], ...rows])] : [];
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
            `${(0,wording/* counted */.hS)(tests.length, 'test')} would never run. Fix the markers or the paths, or pass --allow-unselected.`,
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
    const tally = settingsOnly ? undefined : await count(flavors, (0,cli_terminal/* callerOf */.$U)(terminal), scope);
    const filters = [...settings_filters/* BUILT_IN_FILTERS */.Ho, ...catalogue.filters.map(({ name }) => name)];
    const quarantine = quarantineFindings(catalogue.quarantine, catalogue.flavors, tally, Date.now());
    const found = [
        settingsFindings(flavors, filters),
        quarantine,
        ...(tally ? [tallyFindings(flavors, tally, scope)] : []),
    ];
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
    const text = [table, ...quarantineText(quarantine), ...(strays ? ['', ...straysText(strays, flavors)] : [])].join('\n');
    print({
        flavors: data,
        unselected: strays?.tests ?? null,
        uncollected: strays?.modules ?? null,
        quarantine: quarantine.entries,
        errors,
        warnings,
    }, text);
    for (const warning of warnings)
        log.warning(warning);
    for (const error of errors)
        log.error(error);
    if (errors.length > 0)
        (0,hints/* suggestInit */.J)(terminal, inputs);
    return errors.length === 0;
}


/***/ }),

/***/ 81777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ wasTried),
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Lx: () => (/* binding */ MEANINGS),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   Pc: () => (/* binding */ hasPassed),
/* harmony export */   YX: () => (/* binding */ isPass),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   mQ: () => (/* binding */ countsOf)
/* harmony export */ });
/** What each outcome means, everywhere. */
const MEANINGS = {
    passed: { verdict: 'pass', count: 'passed', junit: [], timing: 'whole' },
    failed: { verdict: 'failure', count: 'failed', junit: ['failure'], timing: 'rough' },
    error: { verdict: 'failure', count: 'failed', junit: ['error'], timing: 'rough' },
    skipped: { verdict: 'neutral', count: 'skipped', junit: ['skipped', 'pytest.skip'], timing: 'whole' },
    xfailed: { verdict: 'neutral', count: 'skipped', junit: ['skipped', 'pytest.xfail'], timing: 'whole' },
    xpassed: { verdict: 'pass', count: 'passed', junit: [], timing: 'whole' },
    flaky: { verdict: 'pass', count: 'flaky', junit: ['flakyFailure'], timing: 'rough' },
    reused: { verdict: 'neutral', count: 'reused', junit: ['skipped', 'reused'], timing: 'none' },
    crashed: { verdict: 'failure', count: 'failed', junit: ['error'], timing: 'none' },
    timeout: { verdict: 'failure', count: 'failed', junit: ['error'], timing: 'none' },
    not_run: { verdict: 'gap', count: 'not_run', junit: ['error'], timing: 'none' },
};
const OUTCOMES = Object.keys(MEANINGS);
const isPass = (outcome) => MEANINGS[outcome].verdict === 'pass';
const isFailure = (outcome) => MEANINGS[outcome].verdict === 'failure';
const isGreen = (outcome) => isPass(outcome) || MEANINGS[outcome].verdict === 'neutral';
/** Whether it shows that the test has run and passed, now or earlier. */
const hasPassed = ({ outcome, was }) => isPass(outcome === 'reused' && was && was in MEANINGS ? was : outcome);
function countsOf(tests) {
    const counts = { passed: 0, failed: 0, skipped: 0, flaky: 0, reused: 0, not_run: 0 };
    for (const { outcome } of tests)
        counts[MEANINGS[outcome].count]++;
    return counts;
}
/** As in "1 failed, 40 passed, 2 skipped". */
function tally(tests) {
    const counts = new Map();
    for (const { outcome } of tests)
        counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    const parts = OUTCOMES.filter((outcome) => counts.has(outcome))
        .sort((a, b) => Number(isFailure(b)) - Number(isFailure(a)))
        .map((outcome) => `${counts.get(outcome)} ${outcome.replace('_', ' ')}`);
    return parts.join(', ') || 'no tests';
}
/** Whether it makes its job red. */
const blocks = ({ outcome, excused }) => !isGreen(outcome) && !(excused && isFailure(outcome));
/** Whether it shows that the flavor tests something. An excused error of a fixture does not, as its test never began. */
const wasTried = (test) => hasPassed(test) || (isFailure(test.outcome) && !(test.excused && test.outcome === 'error'));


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
async function withSandbox(flavor, caller, look) {
    let lease;
    const remember = (latest) => {
        lease = latest;
    };
    const job = (0,_new_job_js__WEBPACK_IMPORTED_MODULE_3__/* .newJob */ .i)({ flavor, shards: 1, isScheduledRun: false, excuses: _plan_excuses_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_EXCUSES */ .Bf }, { ...caller, remember }, null);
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


/***/ }),

/***/ 45752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ whyNotSupervised)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95637);
/* harmony import */ var _flavor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10909);



const LAUNCHER = /^(torchrun|mpirun|mpiexec|srun|horovodrun|deepspeed|torch\.distributed\.(run|launch))$/;
// With one copy, such a command only says where pytest runs.
const ONE_COPY = / (-np?|--ntasks|--nproc[-_]per[-_]node)[ =]?1( |$)/;
/** Why the flavor's `python` or `ranks` can't work, if it can't. */
function whyNotSupervised(settings) {
    const { python, ranks, stage } = settings;
    if (!(0,_flavor_js__WEBPACK_IMPORTED_MODULE_2__/* .runsPytest */ .G2)(settings))
        return ranks && stage === 'test'
            ? {
                code: 'bad-settings',
                message: 'ranks is for pytest, and this flavor runs steps or notebooks. Set ranks to null for it.',
            }
            : undefined;
    const launcher = (0,shlex__WEBPACK_IMPORTED_MODULE_1__/* .split */ .lD)(python)
        .map((word) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(word))
        .find((word) => LAUNCHER.test(word)) ?? /\baccelerate launch\b/.exec(python)?.[0];
    if (!launcher || ONE_COPY.test(python))
        return undefined;
    const message = `python is "${python}", but ${launcher} starts several copies of pytest that can't be supervised. Set python to a plain interpreter, and set ranks to the number of copies.`;
    return { code: 'several-copies', message };
}


/***/ }),

/***/ 81644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ RERUN_DAYS),
/* harmony export */   SR: () => (/* binding */ runIdOf),
/* harmony export */   WG: () => (/* binding */ assumedCreation),
/* harmony export */   YF: () => (/* binding */ isWholeHistory),
/* harmony export */   jN: () => (/* binding */ MOST_HISTORY_BYTES),
/* harmony export */   sI: () => (/* binding */ MOST_STRANGERS_BYTES),
/* harmony export */   sO: () => (/* binding */ DAY_MS),
/* harmony export */   sg: () => (/* binding */ PLANNER_FILE)
/* harmony export */ });
const DAY_MS = 24 * 3600 * 1000;
/** GitHub offers a re-run for this long, and "Re-run failed jobs" needs the passed shards' results. */
const RERUN_DAYS = 30;
const MOST_HISTORY_BYTES = 64 * 1024 * 1024;
/** Anyone can upload one under a fork's name, so it gets less room. */
const MOST_STRANGERS_BYTES = 8 * 1024 * 1024;
/** What the planner stores for the shards. It is the one file that a terminal fetches of a workflow's run. */
const PLANNER_FILE = 'planner.json';
const runIdOf = ({ env, event }) => event ? (env.GITHUB_RUN_ID?.match(/^\d+$/)?.[0] ?? '0') : 'terminal';
/** For a run whose creation is not on record. In doubt it is old, so that it overrules nothing. */
function assumedCreation({ clock, runAttempt }) {
    return Math.round(clock.now() * 1000) - (runAttempt > 1 ? RERUN_DAYS * DAY_MS : 0);
}
/** Under act every run has the id 1, so the id alone does not show that a fork's history is this run's. */
function isWholeHistory({ kind }, run, context) {
    return kind !== 'fork' || (context.runAttempt > 1 && run === runIdOf(context));
}


/***/ }),

/***/ 56193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ findNotebooks),
/* harmony export */   z: () => (/* binding */ listNotebooks)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_7__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95637);
/* harmony import */ var _common_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71964);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_patterns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79294);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67333);
/* harmony import */ var _runtime_finish_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72505);
/* harmony import */ var _runtime_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36920);









/** `*` finds nothing hidden, but subtracts it. */
function matching(paths, patterns) {
    const rules = patterns.map((typed) => {
        const { isNegated, body } = (0,_common_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .readNegation */ .Gf)(typed);
        return { typed, isNegated, matches: (0,_common_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .treeMatcher */ .Pp)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(body).replace(/\/$/, ''), isNegated) };
    });
    return {
        found: paths.filter((path) => (0,_common_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .isIncluded */ .R4)(rules, path)),
        unmatched: rules.filter(({ isNegated, matches }) => !isNegated && !paths.some(matches)).map(({ typed }) => typed),
    };
}
/** Looks where the work runs, which may be inside the image. */
async function listNotebooks({ settings, runtime, launch, clock, signal, }) {
    const { python, notebooks = [] } = settings;
    const patterns = notebooks[0]?.startsWith('!') ? ['**/*.ipynb', ...notebooks] : notebooks;
    const scans = patterns
        .filter((typed) => !typed.startsWith('!'))
        .map((typed) => picomatch__WEBPACK_IMPORTED_MODULE_7___default().scan(typed, { unescape: true }));
    const entersHidden = scans.some(({ glob }) => /(^|[/{,])\.[^/]*\//.test(glob));
    const command = [
        ...(0,shlex__WEBPACK_IMPORTED_MODULE_1__/* .split */ .lD)(python),
        '-c',
        (0,_common_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .asset */ .L)('suites/notebooks/find_notebooks.py'),
        String(entersHidden),
        ...scans.map(({ base }) => base),
    ];
    const { stdout, stderr, code } = await (0,_runtime_finish_js__WEBPACK_IMPORTED_MODULE_5__/* .finish */ .O)(runtime.start(command, launch), { clock, signal });
    signal.throwIfAborted();
    const { paths, missing = [] } = (0,_runtime_report_js__WEBPACK_IMPORTED_MODULE_8__/* .reportIn */ .k)(stdout);
    if (!paths) {
        const message = `${python} could not be started to run notebooks (${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .lastLine */ .fM)(stderr) || `exit code ${code}`}). Check python and setup.`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('missing-tool', message, { details: stderr });
    }
    return { ...matching(paths, patterns), missing };
}
/** Those to run. It fails where there is none, or the Python can't run them. */
async function findNotebooks(sandbox) {
    const { settings, launch } = sandbox;
    const { python, notebooks = [] } = settings;
    const { found, unmatched, missing } = await listNotebooks(sandbox);
    // Even one pattern among several: a notebook that was renamed would never run again, with nobody the wiser.
    if ((found.length === 0 || unmatched.length > 0) && !settings.allow_empty) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('no-tests', `No notebook matches ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(found.length === 0 ? notebooks : unmatched) || 'an empty list'} in ${launch.cwd}. Check notebooks and that the repository is checked out, or set allow_empty: true.`);
    }
    if (found.length === 0 || missing.length === 0)
        return found;
    const lacks = missing.map((name) => (name === 'nbclient' ? 'papermill or nbclient' : name)).join(', and ');
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('missing-tool', `Notebooks need ${lacks}, which ${python} lacks. Add that to the image or to install.`);
}


/***/ })

};
