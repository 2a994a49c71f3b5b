export const id = 2591;
export const ids = [2591];
export const modules = {

/***/ 42591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/plan/names.ts
var plan_names = __webpack_require__(42471);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 3 modules
var settings_catalogue = __webpack_require__(99338);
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
// EXTERNAL MODULE: ./src/cli/check/count.ts + 1 modules
var count = __webpack_require__(86334);
// EXTERNAL MODULE: ./src/cli/check/findings.ts
var findings = __webpack_require__(66887);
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
            found.errors.push(`${name} names ${(0,wording/* quoted */.TL)(unknown)}, which is no flavor. ${(0,wording/* guessOrList */.bM)(unknown, all.map((flavor) => flavor.name))}`);
        const has_run_out = (0,excuses/* hasRunOut */.SQ)(entry, now);
        if (has_run_out)
            found.warnings.push(`${name} expired after ${entry.until}, so a failure of its tests fails the run again. Remove it, or give it a later date.`);
        const lists = all.filter((flavor) => (0,excuses/* isForFlavor */.sN)(entry, flavor)).map((flavor) => tally?.ids.get(flavor.name));
        const ids = [...new Set(lists.flatMap((list) => list ?? []))];
        const matches = ids.filter((id) => (0,excuses/* covers */.hU)(entry, id));
        const isKnown = !!tally && (0,count/* isComplete */.As)(tally) && lists.length > 0 && !lists.includes(undefined);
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

// EXTERNAL MODULE: ./src/cli/check/workflows.ts
var workflows = __webpack_require__(44551);
;// CONCATENATED MODULE: ./src/cli/check/check.ts













const MOST_LISTED = 50;
function row({ name, settings }, tally) {
    const { ordinary, scheduled, isPartial } = (0,count/* countsIn */.EI)(tally, name);
    const noun = (0,flavor/* usesPytest */.om)(settings) ? 'test' : settings.steps ? 'step' : settings.notebooks ? 'notebook' : 'test';
    const more = scheduled === ordinary ? '' : ` (${scheduled} when scheduled)`;
    return [
        name,
        ordinary === undefined ? '-' : (0,wording/* counted */.hS)(ordinary, noun) + (isPartial ? ' or more' : more),
        (0,flavor/* usesPytest */.om)(settings) ? settings.pytest_marker : '',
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
        ...list("Outside the flavors' paths, these could not be collected:", (0,findings/* byCause */.zs)(modules)),
        ...(flavors.some(({ settings }) => settings.steps?.some(({ run }) => run))
            ? ['Some of these may run in a step with run, which check cannot see into.']
            : []),
    ];
}
function straysErrors({ tests, modules }) {
    return [
        tests.length > 0 &&
            `${(0,wording/* counted */.hS)(tests.length, 'test')} would never run. Fix the markers or the paths, or pass --allow-unselected.`,
        modules.length > 0 &&
            "The tests in files that could not be collected would never run. Add the files to a flavor, exclude them with pytest's testpaths, or pass --allow-unselected.",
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
    const tally = settingsOnly ? undefined : await (0,count/* count */.U9)(flavors, (0,cli_terminal/* callerOf */.$U)(terminal), scope);
    const filters = [...settings_filters/* BUILT_IN_FILTERS */.Ho, ...catalogue.filters.map(({ name }) => name)];
    const quarantine = quarantineFindings(catalogue.quarantine, catalogue.flavors, tally, Date.now());
    const found = [
        (0,findings/* settingsFindings */.aj)(flavors, filters),
        quarantine,
        ...(tally ? [(0,findings/* tallyFindings */.v)(flavors, tally, scope)] : []),
    ];
    const errors = found.flatMap((findings) => findings.errors);
    const warnings = [
        ...found.flatMap((findings) => findings.warnings),
        ...(0,findings/* overruledTriggers */.ih)(catalogue.flavors),
        ...(0,workflows/* workflowWarnings */.N)(workspace, flavors),
    ];
    const strays = tally && scope.isAll ? (0,findings/* straysOf */.U4)(tally) : undefined;
    if (strays && !allowUnselected)
        errors.push(...straysErrors(strays));
    const data = flavors.map(({ name }) => {
        const { ordinary = null, scheduled = null } = (0,count/* countsIn */.EI)(tally, name);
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
        (0,hints/* suggestInit */.JH)(terminal, inputs);
    return errors.length === 0;
}


/***/ }),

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


/***/ })

};
