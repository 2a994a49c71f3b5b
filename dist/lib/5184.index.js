export const id = 5184;
export const ids = [5184];
export const modules = {

/***/ 75238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readChangeReport),
/* harmony export */   D: () => (/* binding */ isTouched)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29927);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);



/** Undefined, which means that everything changed, where none is given. */
function readChangeReport(typed) {
    if (!typed?.trim())
        return undefined;
    const raw = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(typed);
    const entries = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .p)(raw) ? Object.entries(raw) : undefined;
    if (entries?.every(([, value]) => [true, false, 'true', 'false'].includes(value)))
        return new Map(entries.map(([name, value]) => [name, String(value) === 'true']));
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The input change_report must be a JSON map of filters to true or false, not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw ?? typed)}. Pass the change_report output of detect-changes.`);
}
/** Whether one of the flavor's filters is true. False for a flavor that has none. */
function isTouched({ name, settings }, report) {
    if (!report)
        return settings.when_changed.length > 0;
    const unknown = settings.when_changed.find((filter) => !report.has(filter));
    if (unknown === undefined)
        return settings.when_changed.some((filter) => report.get(filter));
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-settings', `The when_changed of ${name} names ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(unknown)}, which change_report lacks. Add it under filters, or use one of: ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([...report.keys()], 40) || 'none'}.`);
}


/***/ }),

/***/ 42471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TI: () => (/* binding */ oneFlavor),
/* harmony export */   X: () => (/* binding */ matchFlavors),
/* harmony export */   _W: () => (/* binding */ matchesWildcard),
/* harmony export */   fR: () => (/* binding */ unknownFlavor)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);


/** `*` is the only wildcard, so brackets in a name are literal. Linear in the name for each part of the pattern. */
function matchesWildcard(pattern, name) {
    const [first = '', ...parts] = pattern.split('*');
    const last = parts.pop();
    if (last === undefined)
        return pattern === name;
    if (!name.startsWith(first))
        return false;
    let position = first.length;
    for (const part of parts) {
        position = name.indexOf(part, position);
        if (position < 0)
            return false;
        position += part.length;
    }
    return name.length - last.length >= position && name.endsWith(last);
}
function unknownFlavor(typed, flavors) {
    const names = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .byNearness */ .fl)(typed, flavors.map(({ name }) => name));
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unknown-flavor', `Unknown flavor ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(typed)}. Use one of: ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, 50)}.`);
}
function matchesOf(word, flavors) {
    if (word === 'all')
        return [...flavors];
    if (word.includes('*'))
        return flavors.filter(({ name }) => matchesWildcard(word, name));
    const exact = flavors.filter(({ name }) => name === word);
    // The built-in `notebook` is both a flavor and its suite; a suite's name means all its flavors.
    // An axis of wheels may have a value called `cpu`, and the device comes first.
    const isDevice = flavors.some(({ device }) => device === word);
    return flavors.filter((flavor) => exact.includes(flavor) ||
        flavor.suite === word ||
        (isDevice ? flavor.groups?.[0] === word : flavor.groups?.includes(word)) ||
        (exact.length === 0 && flavor.device === word));
}
/** The flavors that the words name, in the order of the settings. A word that matches nothing is an error. */
function matchFlavors(words, flavors) {
    const chosen = new Set();
    for (const word of words) {
        const matches = matchesOf(word, flavors);
        if (matches.length === 0)
            throw unknownFlavor(word, flavors);
        for (const match of matches)
            chosen.add(match);
    }
    return flavors.filter((flavor) => chosen.has(flavor));
}
/** The one flavor that a run is for. */
function oneFlavor(words, flavors) {
    const exact = words.length === 1 ? flavors.find(({ name }) => name === words[0]) : undefined;
    const [flavor, ...others] = exact ? [exact] : matchFlavors(words, flavors);
    if (flavor && others.length === 0)
        return flavor;
    const names = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([flavor, ...others].map((match) => match?.name ?? ''));
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unknown-flavor', `A run takes one flavor, but "${words.join(', ')}" means ${names}. Name one. In a workflow, mode: resolve makes a matrix of several.`);
}


/***/ }),

/***/ 28451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ whyNeverLabelled),
/* harmony export */   J4: () => (/* binding */ whyUnrelated),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   Pp: () => (/* binding */ deviceNames)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);
/* harmony import */ var _change_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75238);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42471);



const hasLabel = ({ settings }, pull) => settings.labels.some((label) => pull?.labels.includes(label.toLowerCase()));
/** What the flavor is waiting for, if anything. */
function waitingReason(flavor, { pull, isRequested }) {
    const { wait_for, labels } = flavor.settings;
    if (!pull || isRequested)
        return undefined;
    const wants = [
        wait_for.includes('ready') && pull.isDraft && 'is marked ready for review',
        wait_for.includes('label') &&
            !hasLabel(flavor, pull) &&
            `has the label ${labels.map((label) => `"${label}"`).join(' or ')}`,
    ].filter(Boolean);
    return wants.length > 0 ? `it waits until the pull request ${wants.join(' and ')}` : undefined;
}
function ordinaryReason(flavor, { words, isBeforeMerge, isScheduledRun, changes, pull }) {
    const { trigger, multi_gpu, when_changed, wait_for, labels } = flavor.settings;
    const touched = (0,_change_report_js__WEBPACK_IMPORTED_MODULE_1__/* .isTouched */ .D)(flavor, changes);
    if (when_changed.length > 0 && !touched)
        return `nothing changed in ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(when_changed)}`;
    if ([flavor.name, flavor.suite, ...(flavor.summons ?? [])].some((name) => words.includes(name)))
        return undefined;
    if (hasLabel(flavor, pull) || (pull && wait_for.includes('label')))
        return undefined;
    const how = `To run it, name the flavor ${flavor.name} or the suite ${flavor.suite}${pull && labels.length > 0 ? `, or add the label "${labels[0]}"` : ''}`;
    if (trigger === 'on-demand')
        return `its trigger is on-demand. ${how}`;
    if (trigger === 'schedule')
        return isScheduledRun ? undefined : `its trigger is schedule. ${how}`;
    if (!isBeforeMerge)
        return undefined;
    if (trigger === 'post-merge')
        return 'its trigger is post-merge';
    return multi_gpu && !touched ? 'it is multi_gpu, and has no when_changed to run it before a merge' : undefined;
}
function deviceNames({ device, settings }) {
    return settings.device_name ? [device, settings.device_name] : [device];
}
/** The bot's flags in the order of TensorRT-LLM's pipeline, each overruling those before it. */
function withFlags(ordinary, flavor, selection) {
    const { trigger, multi_gpu, stage } = flavor.settings;
    const { post_merge, gpu_type } = selection;
    let reason = ordinary;
    if (post_merge && (trigger === 'post-merge' || (multi_gpu && trigger === 'pre-merge')))
        reason = undefined;
    if (selection.skip_test && stage !== 'build')
        reason = '--skip-test runs only build stages';
    if (selection.add_multi_gpu_test && multi_gpu && trigger === 'pre-merge')
        reason = undefined;
    if (selection.only_multi_gpu_test) {
        const wanted = post_merge ? 'post-merge' : 'pre-merge';
        reason = multi_gpu && trigger === wanted ? undefined : `--only-multi-gpu-test runs only ${wanted} multi_gpu flavors`;
    }
    if (selection.disable_multi_gpu_test && multi_gpu)
        reason = '--disable-multi-gpu-test leaves it out';
    if (gpu_type && !deviceNames(flavor).some((name) => gpu_type.includes(name)))
        reason = '--gpu-type names other devices';
    return reason;
}
const waitingFor = ({ name, settings }, reason) => ({
    flavor: name,
    reason,
    waits: settings.required ? 'required' : 'optional',
});
/** Divides the flavors that were asked for into those that run and those that don't. */
function select(flavors, criteria) {
    const { selection } = criteria;
    const named = [...(selection.stage_list ?? []), ...(selection.extra_stage ?? [])];
    const unknown = named.find((name) => !flavors.some((flavor) => flavor.name === name));
    if (unknown !== undefined)
        throw (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownFlavor */ .fR)(unknown, flavors);
    const asked = new Set((0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchFlavors */ .X)(criteria.words, flavors));
    const chosen = [];
    const leftOut = [];
    for (const flavor of flavors) {
        if (named.includes(flavor.name))
            chosen.push(flavor);
        else if (asked.has(flavor)) {
            const flagged = withFlags(ordinaryReason(flavor, criteria), flavor, selection);
            const reason = selection.stage_list ? '--stage-list does not name it' : flagged;
            const waiting = waitingReason(flavor, criteria);
            if (reason)
                leftOut.push({ flavor: flavor.name, reason });
            else if (waiting)
                leftOut.push(waitingFor(flavor, waiting));
            else
                chosen.push(flavor);
        }
    }
    return holdSecondWave(flavors, chosen, leftOut);
}
/** While all of the first wave waits, the second would start at once, with no cheap test before it. */
function holdSecondWave(flavors, chosen, leftOut) {
    const first = flavors.filter(({ settings }) => settings.wave === 1);
    const holder = leftOut.find(({ flavor, waits }) => waits === 'required' && first.some(({ name }) => name === flavor));
    if (!holder || chosen.some((flavor) => first.includes(flavor)))
        return { chosen, leftOut };
    const reason = `it is in wave 2, and ${holder.flavor} of the first wave is still waiting`;
    return { chosen: [], leftOut: [...leftOut, ...chosen.map((flavor) => waitingFor(flavor, reason))] };
}
/**
 * Why a run that a label started is to test nothing. Its workflow should not have started it, and its gate is then red,
 * since it has shown nothing. Settings without `labels` may mean something else by a label, and are left alone.
 */
function whyUnrelated(flavors, pull) {
    const labels = flavors.flatMap(({ settings }) => settings.labels.map((label) => label.toLowerCase()));
    const label = pull?.changedLabel;
    if (!label || labels.length === 0 || labels.includes(label.toLowerCase()))
        return undefined;
    return `the label "${label}" started this run, and no flavor has it`;
}
function whyNeverLabelled({ name, settings }) {
    const isStuck = settings.wait_for.includes('label') && settings.labels.length === 0;
    return isStuck ? `${name} has wait_for: label, but no labels, so it would wait for ever. Give it labels.` : undefined;
}


/***/ }),

/***/ 99338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadCatalogue: () => (/* binding */ loadCatalogue)
});

// UNUSED EXPORTS: FREE_KEY

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(35634);
// EXTERNAL MODULE: ./src/settings/values.ts
var settings_values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/settings/yaml.ts
var settings_yaml = __webpack_require__(66990);
;// CONCATENATED MODULE: ./src/settings/names.ts





// Names go into lists, globs, artifact names and paths.
const NAME = /^[A-Za-z0-9_][A-Za-z0-9_.+[\]-]{0,99}$/;
const keyName = (0,kinds/* matching */.wC)(NAME, 'a name of up to 100 letters, digits and _ . + - [ ]');
/** The entries of a section whose keys are names. */
function named(section, raw, complain) {
    if (!(0,json/* isMapping */.p)(raw) || Object.keys(raw).length === 0) {
        throw complain([], `${section} must be a map of at least one name to its settings, not ${(0,wording/* quoted */.TL)(raw)}.`);
    }
    for (const key of Object.keys(raw))
        (0,settings_values/* readValue */.wK)(`a key of ${section}`, keyName, key, (0,settings_yaml/* below */.Gz)(complain, key));
    return Object.entries(raw);
}

;// CONCATENATED MODULE: ./src/settings/axes.ts






const nameList = (0,kinds/* list */.p_)(kinds/* label */.Pf, 'a name, or a list of names');
function readAxes(raw, devices, complain) {
    if (raw === undefined || raw === null)
        return new Map();
    const readOne = (name, given, here) => {
        const typed = (0,json/* isMapping */.p)(given) ? given.devices : undefined;
        const own = typed == null ? undefined : (0,settings_values/* readValue */.wK)('devices', nameList, typed, (0,settings_yaml/* below */.Gz)(here, 'devices'));
        const unknown = own?.find((device) => !devices.includes(device));
        if (unknown)
            throw here(['devices'], `unknown device ${(0,wording/* quoted */.TL)(unknown)}. ${(0,wording/* guessOrList */.bM)(unknown, devices)}`);
        if (own?.length === 0)
            throw here(['devices'], 'this value has no device. Name one, or remove "devices" to use them all.');
        if (name === 'all')
            throw here([], '"all" means every flavor. Choose another name.');
        return { name, layer: (0,settings_values/* readLayer */.w6)(given, ['devices'], here), devices: own };
    };
    return new Map(named('axes', raw, complain).map(([axis, values]) => {
        const inAxis = (0,settings_yaml/* below */.Gz)(complain, axis);
        return [
            axis,
            named(`the axis ${axis}`, values, inAxis).map(([name, given]) => readOne(name, given, (0,settings_yaml/* below */.Gz)(inAxis, name))),
        ];
    }));
}
/** Each choice of one value from every axis that `typed` names. An axis with no value for this device leaves it as it is. */
function* combinations(axes, typed, device, complain) {
    const names = typed == null ? [] : (0,settings_values/* readValue */.wK)('axes', nameList, typed, complain);
    const lists = names.map((axis, at) => {
        const values = axes.get(axis);
        const cure = axes.size > 0 ? (0,wording/* guessOrList */.bM)(axis, [...axes.keys()]) : 'Declare it under "axes", at the top of the file.';
        if (!values)
            throw complain([at], `unknown axis ${(0,wording/* quoted */.TL)(axis)}. ${cure}`);
        if (names.indexOf(axis) < at)
            throw complain([at], `the axis ${(0,wording/* quoted */.TL)(axis)} is given twice. Keep one.`);
        return values.filter(({ devices }) => devices?.includes(device) ?? true);
    });
    // One at a time, so that a product of millions is refused at the limit of flavors.
    function* from([first, ...rest]) {
        if (!first)
            return yield [];
        for (const value of first)
            for (const others of from(rest))
                yield [value, ...others];
    }
    yield* from(lists.filter((values) => values.length > 0));
}

;// CONCATENATED MODULE: ./src/settings/built-in.ts
const TPU = {
    device_type: 'tpu',
    device_name: 'v6e-4',
    cloud_runner: 'linux-x86-ct6e-180-4tpu',
    pytest_marker: 'not cpu_only and not gpu_only',
    xla_python_client_mem_fraction: 0.75,
    tf_force_gpu_allow_growth: false,
    container_resource_option: '--privileged',
};
const GPU = {
    device_type: 'cuda12',
    device_name: 'a100-40gb-4',
    cloud_runner: 'linux-x86-a2-48-a100-4gpu',
    pytest_marker: 'not cpu_only and not tpu_only',
    xla_python_client_mem_fraction: 0.65,
    tf_force_gpu_allow_growth: true,
    container_resource_option: '--shm-size 2g --runtime=nvidia --gpus all --privileged',
};
const CPU = {
    device_type: 'cpu',
    device_name: 'X64',
    cloud_runner: 'linux-x86-n2-16',
    xla_python_client_mem_fraction: 0.75,
    tf_force_gpu_allow_growth: false,
    container_resource_option: '--privileged',
};
/** MaxText's six flavors, in the format of the settings file. */
const BUILT_IN = {
    devices: { tpu: TPU, gpu: GPU, cpu: CPU },
    suites: {
        unit: {
            pytest_marker: 'not integration_test',
            devices: { tpu: null, gpu: null, cpu: { pytest_marker: 'cpu_only' } },
        },
        integration: { pytest_marker: 'integration_test', devices: ['tpu', 'gpu'] },
        notebook: { notebooks: ['**/*.ipynb'], devices: { cpu: { flavor: 'notebook' } } },
    },
};

// EXTERNAL MODULE: ./src/settings/declaration.ts + 2 modules
var declaration = __webpack_require__(67605);
// EXTERNAL MODULE: ./src/settings/filters.ts
var settings_filters = __webpack_require__(34834);
// EXTERNAL MODULE: ./src/settings/quarantine.ts
var settings_quarantine = __webpack_require__(57289);
// EXTERNAL MODULE: ./src/settings/source.ts
var settings_source = __webpack_require__(80468);
;// CONCATENATED MODULE: ./src/settings/catalogue.ts












const MOST_FLAVORS = 1024;
const SECTIONS = ['defaults', 'filters', 'devices', 'axes', 'suites', 'quarantine'];
// For editors, and for anchors.
const FREE_KEY = /^(\$schema$|x-|\.)/;
/** A suite's `devices`: each device's name, its overrides, and where it stands. */
function entriesOf(raw, devices, complain) {
    if (raw === undefined || raw === null)
        return devices.map((device) => [device, null, complain]);
    const entries = (0,json/* isMapping */.p)(raw)
        ? Object.entries(raw).map(([device, entry]) => [device, entry, (0,settings_yaml/* below */.Gz)(complain, device)])
        : [raw]
            .flat()
            .map((device, index) => [(0,json/* isMapping */.p)(device) ? (0,wording/* quoted */.TL)(device) : String(device), null, (0,settings_yaml/* below */.Gz)(complain, index)]);
    if (entries.length === 0)
        throw complain([], 'this suite has no device. Name one, or remove "devices" to use them all.');
    for (const [device, , here] of entries) {
        if (!devices.includes(device))
            throw here([], `unknown device ${(0,wording/* quoted */.TL)(device)}. ${(0,wording/* guessOrList */.bM)(device, devices)}`);
    }
    return entries;
}
function flavorsOf(sections, defaults, complain) {
    const devices = new Map(named('devices', sections.devices, (0,settings_yaml/* below */.Gz)(complain, 'devices')).map(([device, raw]) => [
        device,
        (0,settings_values/* readLayer */.w6)(raw, [], (0,settings_yaml/* below */.Gz)(complain, 'devices', device)),
    ]));
    const axes = readAxes(sections.axes, [...devices.keys()], (0,settings_yaml/* below */.Gz)(complain, 'axes'));
    // By lower case, as GitHub compares artifact names.
    const flavors = new Map();
    for (const [suite, raw] of named('suites', sections.suites, (0,settings_yaml/* below */.Gz)(complain, 'suites'))) {
        const inSuite = (0,settings_yaml/* below */.Gz)(complain, 'suites', suite);
        const suiteLayer = (0,settings_values/* readLayer */.w6)(raw, ['devices', 'axes'], inSuite);
        for (const [device, entry, here] of entriesOf((0,json/* isMapping */.p)(raw) ? raw.devices : undefined, [...devices.keys()], (0,settings_yaml/* below */.Gz)(inSuite, 'devices'))) {
            const layers = {
                defaults,
                device: devices.get(device) ?? {},
                suite: suiteLayer,
                entry: (0,settings_values/* readLayer */.w6)(entry, ['flavor', 'axes'], here),
            };
            const renamed = (0,json/* isMapping */.p)(entry) && entry.flavor != null && (0,settings_values/* readValue */.wK)('flavor', keyName, entry.flavor, (0,settings_yaml/* below */.Gz)(here, 'flavor'));
            const base = renamed || `${device}-${suite}`;
            const [holder, inHolder] = (0,json/* isMapping */.p)(entry) && 'axes' in entry ? [entry, here] : [raw, inSuite];
            for (const values of combinations(axes, (0,json/* isMapping */.p)(holder) ? holder.axes : undefined, device, (0,settings_yaml/* below */.Gz)(inHolder, 'axes'))) {
                const groups = [base, ...values.map(({ name }) => name)];
                const flavor = groups.join('-');
                if (flavor === 'all')
                    throw here([], '"all" means every flavor. Choose another name.');
                if (flavors.has(flavor.toLowerCase()))
                    throw here([], `two flavors are called "${flavor}". Rename one with "flavor:".`);
                if (flavors.size === MOST_FLAVORS)
                    throw here([], `more than ${MOST_FLAVORS} flavors. Give the suites fewer devices or axes.`);
                if (values.length > 0)
                    (0,settings_values/* readValue */.wK)("a flavor's whole name", keyName, flavor, here);
                flavors.set(flavor.toLowerCase(), {
                    name: flavor,
                    device,
                    suite,
                    layers,
                    ...(values.length > 0 && { values, groups }),
                });
            }
        }
    }
    return [...flavors.values()];
}
const builtInFlavors = (defaults) => flavorsOf(BUILT_IN, defaults, (_, message) => new errors/* UserError */.yo('bad-settings', message));
function readCatalogue({ label, file, yaml }) {
    const { errorAt } = yaml;
    const root = yaml.value ?? {};
    if (!(0,json/* isMapping */.p)(root))
        throw errorAt([], `the settings must be a map with ${SECTIONS.join(', ')}, not ${(0,wording/* quoted */.TL)(root)}.`);
    for (const key of Object.keys(root)) {
        if (SECTIONS.includes(key) || FREE_KEY.test(key))
            continue;
        if ((0,declaration/* settingNamed */.A$)(key))
            throw errorAt([key], `"${key}" is a setting, not a section. Move it under "defaults".`);
        throw errorAt([key], `unknown section ${(0,wording/* quoted */.TL)(key)}. ${(0,settings_values/* pointerFor */.L5)(key) ?? (0,wording/* guessOrList */.bM)(key, SECTIONS)}`);
    }
    const defaults = (0,settings_values/* readLayer */.w6)(root.defaults, [], (0,settings_yaml/* below */.Gz)(errorAt, 'defaults'));
    const filters = (0,settings_filters/* readFilters */.M1)(root.filters ?? {}, (0,settings_yaml/* below */.Gz)(errorAt, 'filters'));
    const quarantine = (0,settings_quarantine/* readQuarantine */.D)(root.quarantine, (0,settings_yaml/* below */.Gz)(errorAt, 'quarantine'));
    if (!('devices' in root) && !('suites' in root)) {
        if (root.axes)
            throw errorAt(['axes'], '"axes" needs "devices" and "suites" beside it, since a suite names the axes that it has.');
        return {
            description: `${label}, with the built-in flavors`,
            file,
            flavors: builtInFlavors(defaults),
            filters,
            quarantine,
        };
    }
    for (const [present, absent] of [
        ['devices', 'suites'],
        ['suites', 'devices'],
    ]) {
        if (!(absent in root))
            throw errorAt([present], `"${present}" needs "${absent}" beside it. Add it, or remove both to keep the built-in flavors.`);
    }
    return { description: label, file, flavors: flavorsOf(root, defaults, errorAt), filters, quarantine };
}
/** Reads and checks all the settings, those of flavors that were not asked for too. */
function loadCatalogue(workspace, config) {
    const source = (0,settings_source/* findSettings */.n4)(workspace, config);
    return source
        ? readCatalogue(source)
        : {
            description: 'built-in (no .github/accel-test.yml found)',
            flavors: builtInFlavors({}),
            filters: [],
            quarantine: [],
        };
}


/***/ }),

/***/ 34834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ho: () => (/* binding */ BUILT_IN_FILTERS),
/* harmony export */   M1: () => (/* binding */ readFilters)
/* harmony export */ });
/* unused harmony export CHANGE_TYPES */
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29927);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45483);




const CHANGE_TYPES = ['added', 'modified', 'deleted', 'copied', 'renamed', 'unmerged'];
const BUILT_IN_FILTERS = ['test', 'docs', 'ci', 'deps', 'src', 'src_test', 'src_test_deps', 'any'];
/** Outputs of detect-changes that no filter may take the place of. */
const RESERVED = ['change_report', 'unknown_reason'];
function globsOf(raw, path, complain) {
    if (Array.isArray(raw))
        return raw.flatMap((item, index) => globsOf(item, [...path, index], complain));
    if ((typeof raw !== 'string' && typeof raw !== 'number') || /^!*$/.test(String(raw))) {
        throw complain(path, `expected a pattern such as 'src/**', not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)}. Put patterns in quotes.`);
    }
    // YAML joins the lines of a list whose dashes were forgotten.
    if (/\n|\*\*,?\s/.test(String(raw).trimEnd()))
        throw complain(path, `${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)} reads as one pattern. Give each its own item of a list, after "- ".`);
    try {
        return [(0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .compileGlob */ .S)(String(raw).replace(/\n+$/, ''))];
    }
    catch (error) {
        throw complain(path, `the pattern ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)} is malformed (${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).split(': ').at(-1)}). Check its brackets.`);
    }
}
function typesOf(key, path, complain) {
    const words = key
        .toLowerCase()
        .split('|')
        .map((word) => word.trim());
    return words
        .filter((word, index) => word || index === 0)
        .map((word) => {
        const type = CHANGE_TYPES.find((known) => known === word);
        if (!type)
            throw complain(path, `"${word}" is not a type of change. ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .guessOrList */ .bM)(word, CHANGE_TYPES)}`);
        return type;
    });
}
function rulesOf(raw, path, complain) {
    if (Array.isArray(raw))
        return raw.flatMap((item, index) => rulesOf(item, [...path, index], complain));
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(raw))
        return [{ types: undefined, globs: globsOf(raw, path, complain) }];
    return Object.entries(raw).map(([key, value]) => ({
        types: typesOf(key, [...path, key], complain),
        globs: globsOf(value, [...path, key], complain),
    }));
}
/** Reads filters in dorny/paths-filter's syntax. */
function readFilters(raw, complain) {
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(raw))
        throw complain([], `filters must be a map of names to patterns, such as "code: ['src/**']", not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)}.`);
    const taken = new Map();
    return Object.entries(raw).map(([name, value]) => {
        // The runner's outputs ignore case.
        const key = name.toLowerCase();
        if (RESERVED.includes(key) || !/^[^\s=<]([^\r\n=<]*)$/.test(name))
            throw complain([name], `a filter can't be called ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)}. Rename it.`);
        if (taken.has(key))
            throw complain([name], `"${name}" and "${taken.get(key)}" would be one output. Rename one.`);
        taken.set(key, name);
        return { name, rules: rulesOf(value, [name], complain), complain: (message) => complain([name], message) };
    });
}


/***/ }),

/***/ 80468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ SETTINGS_FILES),
/* harmony export */   U3: () => (/* binding */ hasSettingsFile),
/* harmony export */   ab: () => (/* binding */ isInlineConfig),
/* harmony export */   n4: () => (/* binding */ findSettings),
/* harmony export */   oF: () => (/* binding */ yamlFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21916);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29353);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53873);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66990);







const SETTINGS_FILES = ['.github/accel-test.yml', '.github/accel-test.yaml'];
function hasSettingsFile(folder) {
    return SETTINGS_FILES.some((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file)));
}
/** A file that was surely meant as the settings. Passing over it would test with the built-in ones. */
function nearMiss(workspace) {
    for (const folder of ['.github', '.']) {
        const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, folder)) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, folder)) : [];
        const miss = names.find((name) => {
            const [, stem] = /^\.?(.*?)(\.(ya?ml|ymal|yam|jsonc?|toml))+(\.txt)?$/.exec(name.toLowerCase()) ?? [];
            return stem !== undefined && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__/* .distance */ .Io)(stem.replace(/[-_. ]|action|config/g, ''), 'acceltest') <= 2;
        });
        if (miss)
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, miss);
    }
    return undefined;
}
/** Reads a YAML file of the user's, by a path relative to `folder`. */
function yamlFile(folder, typed) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, typed);
    const file = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(path, folder) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path) : path;
    const origin = { label: file, file };
    return { ...origin, yaml: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseYaml */ .hN)((0,_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextFile */ .G)(path, file, _yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .YAML_LIMITS */ .XM.bytes), origin) };
}
/** Otherwise it is a path. */
const isInlineConfig = (config) => /\n|:(\s|$)|^\{/.test(config.trim());
/** The settings that `config` names or holds, else the workspace's file, else nothing. */
function findSettings(workspace, config) {
    const typed = config?.trim();
    if (typed && isInlineConfig(typed)) {
        const label = 'the config input';
        return { label, yaml: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseYaml */ .hN)(config ?? '', { label: 'The input config' }) };
    }
    if (typed) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, typed)))
            return yamlFile(workspace, typed);
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('missing-path', `The settings file ${typed} does not exist. Check config, and that the repository is checked out first.`);
    }
    const [file, twin] = SETTINGS_FILES.filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, name)));
    if (twin)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('bad-settings', `Both ${file} and ${twin} exist. Keep one.`, { file: twin });
    if (file)
        return yamlFile(workspace, file);
    const miss = nearMiss(workspace);
    if (miss)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('bad-settings', `${miss} looks like the settings file, but is not read. Rename it to ${SETTINGS_FILES[0]}, or name it in config.`, { file: miss });
    return undefined;
}


/***/ })

};
