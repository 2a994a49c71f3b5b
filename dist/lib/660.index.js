export const id = 660;
export const ids = [660];
export const modules = {

/***/ 8660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadCatalogue: () => (/* binding */ loadCatalogue)
});

// UNUSED EXPORTS: FREE_KEY, NAME

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(9927);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(7333);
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

// EXTERNAL MODULE: ./src/settings/declaration.ts + 1 modules
var declaration = __webpack_require__(5402);
// EXTERNAL MODULE: ./src/settings/filters.ts + 1 modules
var settings_filters = __webpack_require__(211);
// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/settings/source.ts
var settings_source = __webpack_require__(468);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/settings/yaml.ts
var settings_yaml = __webpack_require__(6990);
;// CONCATENATED MODULE: ./src/settings/catalogue.ts










const MOST_FLAVORS = 1024;
const SECTIONS = ['defaults', 'filters', 'devices', 'suites'];
// For editors, and for anchors.
const FREE_KEY = /^(\$schema$|x-|\.)/;
// Names go into lists, globs, artifact names and paths.
const NAME = /^[A-Za-z0-9_][A-Za-z0-9_.+[\]-]{0,99}$/;
const catalogue_name = (0,kinds/* matching */.wC)(NAME, 'a name of up to 100 letters, digits and _ . + - [ ]');
function named(section, raw, complain) {
    if (!(0,json/* isMapping */.p)(raw) || Object.keys(raw).length === 0) {
        throw complain([], `${section} must be a map of at least one name to its settings, not ${(0,wording/* quoted */.TL)(raw)}.`);
    }
    for (const key of Object.keys(raw))
        (0,values/* readValue */.wK)(`a key of ${section}`, catalogue_name, key, (0,settings_yaml/* below */.Gz)(complain, key));
    return Object.entries(raw);
}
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
            throw here([], `unknown device ${(0,wording/* quoted */.TL)(device)}. ${(0,wording/* didYouMean */.au)(device, devices)}`);
    }
    return entries;
}
function flavorsOf(sections, defaults, complain) {
    const devices = new Map(named('devices', sections.devices, (0,settings_yaml/* below */.Gz)(complain, 'devices')).map(([device, raw]) => [
        device,
        (0,values/* readLayer */.w6)(raw, [], (0,settings_yaml/* below */.Gz)(complain, 'devices', device)),
    ]));
    // By lower case, as GitHub compares artifact names.
    const flavors = new Map();
    for (const [suite, raw] of named('suites', sections.suites, (0,settings_yaml/* below */.Gz)(complain, 'suites'))) {
        const inSuite = (0,settings_yaml/* below */.Gz)(complain, 'suites', suite);
        const suiteLayer = (0,values/* readLayer */.w6)(raw, ['devices'], inSuite);
        for (const [device, entry, here] of entriesOf((0,json/* isMapping */.p)(raw) ? raw.devices : undefined, [...devices.keys()], (0,settings_yaml/* below */.Gz)(inSuite, 'devices'))) {
            const layers = {
                defaults,
                device: devices.get(device) ?? {},
                suite: suiteLayer,
                entry: (0,values/* readLayer */.w6)(entry, ['flavor'], here),
            };
            const renamed = (0,json/* isMapping */.p)(entry) && entry.flavor != null && (0,values/* readValue */.wK)('flavor', catalogue_name, entry.flavor, (0,settings_yaml/* below */.Gz)(here, 'flavor'));
            const flavor = renamed || `${device}-${suite}`;
            if (flavor === 'all')
                throw here([], '"all" means every flavor. Choose another name.');
            if (flavors.has(flavor.toLowerCase()))
                throw here([], `two flavors are called "${flavor}". Rename one with "flavor:".`);
            if (flavors.size === MOST_FLAVORS)
                throw here([], `more than ${MOST_FLAVORS} flavors. Give the suites fewer devices.`);
            flavors.set(flavor.toLowerCase(), { name: flavor, device, suite, layers });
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
        throw errorAt([key], `unknown section ${(0,wording/* quoted */.TL)(key)}. ${(0,wording/* didYouMean */.au)(key, SECTIONS)}`);
    }
    const defaults = (0,values/* readLayer */.w6)(root.defaults, [], (0,settings_yaml/* below */.Gz)(errorAt, 'defaults'));
    const filters = (0,settings_filters/* readFilters */.M1)(root.filters ?? {}, (0,settings_yaml/* below */.Gz)(errorAt, 'filters'));
    if (!('devices' in root) && !('suites' in root)) {
        return { description: `${label}, with the built-in flavors`, file, flavors: builtInFlavors(defaults), filters };
    }
    for (const [present, absent] of [
        ['devices', 'suites'],
        ['suites', 'devices'],
    ]) {
        if (!(absent in root))
            throw errorAt([present], `"${present}" needs "${absent}" beside it. Add it, or remove both to keep the built-in flavors.`);
    }
    return { description: label, file, flavors: flavorsOf(root, defaults, errorAt), filters };
}
/** Reads and checks all the settings, those of flavors that were not asked for too. */
function loadCatalogue(workspace, config) {
    const source = (0,settings_source/* findSettings */.n4)(workspace, config);
    return source
        ? readCatalogue(source)
        : { description: 'built-in (no .github/accel-test.yml found)', flavors: builtInFlavors({}), filters: [] };
}


/***/ }),

/***/ 535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ readInputLayer),
/* harmony export */   R5: () => (/* binding */ readInput),
/* harmony export */   w6: () => (/* binding */ readLayer),
/* harmony export */   wK: () => (/* binding */ readValue)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9927);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7333);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5402);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6990);





const ONE_KIND = 'steps and notebooks each take the place of pytest, so a flavor has only one. Make two suites.';
/** The issue that says most: of a union's branches, the one that got furthest. */
function sharpest(issue) {
    if (issue.code !== 'invalid_union')
        return issue;
    const branches = issue.errors.flatMap((issues) => issues.slice(0, 1)).map(sharpest);
    const inner = branches.find(({ path, code }) => path.length > 0 || code === 'custom' || code === 'unrecognized_keys');
    return inner ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}
function readValue(name, kind, raw, complain) {
    const result = kind.schema.safeParse(raw);
    if (result.success)
        return result.data;
    const issue = sharpest(result.error.issues[0]);
    const rule = `${name} must be ${kind.expected}`;
    if (issue.code === 'unrecognized_keys') {
        throw complain([...issue.path, ...issue.keys.slice(0, 1)], `${rule}; it has no key ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(issue.keys[0])}.`);
    }
    // What was given in place of a secret's name, or of a map of variables, may be a secret.
    if (name === 'secrets' || name === 'env') {
        // So may a line with no "=", which reads as a name with no value.
        const key = String(issue.path[0] ?? '');
        const isPair = name === 'env' && (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .p)(raw) && raw[key] != null;
        const which = isPair ? `; check ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key.split('=')[0])}` : '';
        throw complain(issue.path, `${rule}${which}.`);
    }
    const part = issue.path.reduce((value, key) => (typeof value === 'object' && value ? Reflect.get(value, key) : value), raw);
    const reason = issue.code === 'custom' && issue.params?.reason ? ` (${issue.params.reason})` : '';
    const key = issue.path.findLast((step) => typeof step === 'string');
    throw complain(issue.path, key ? `${rule}; its ${key} is ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(part)}${reason}.` : `${rule}, not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(part)}${reason}.`);
}
/** Reads a map of settings. `otherKeys` may stand among them, and are the caller's to read. */
function readLayer(raw, otherKeys, complain) {
    if (raw === null || raw === undefined)
        return {};
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .p)(raw))
        throw complain([], `expected a map of settings, such as "base_image: python:3.12", not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)}.`);
    const layer = {};
    for (const [key, value] of Object.entries(raw)) {
        if (otherKeys.includes(key))
            continue;
        const name = (0,_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .settingNamed */ .A$)(key);
        if (key === 'flavor')
            throw complain([key], `"flavor" renames one flavor. Move it to a suite's entry for a device.`);
        if (!name)
            throw complain([key], `unknown setting ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key)}. ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(key, [..._declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTING_NAMES */ .OI, ...Object.keys(_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .ALIASES */ .rY), ...otherKeys])}`);
        if (name in layer)
            throw complain([key], `${name} is given twice, once by its alias. Keep one.`);
        layer[name] = value === null ? null : readValue(key, _declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy[name].kind, value, (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .below */ .Gz)(complain, key));
    }
    if (layer.steps && layer.notebooks)
        throw complain(['notebooks'], ONE_KIND);
    return layer;
}
/** Reads the text of an input or a flag. Empty is unset. */
function readInput(name, kind, typed) {
    const text = typed?.trim();
    if (!text)
        return undefined;
    // Not the trimmed text: its first line would lose the indentation that the others keep.
    const raw = kind.isYaml?.(text) ? (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(typed ?? '', { label: `The input ${name}` }).value : text;
    return readValue(name, kind, raw, (_, message) => new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The input ${message}`));
}
/** The last layer: the settings among the inputs. */
function readInputLayer(inputs) {
    const layer = {};
    for (const [key, typed] of Object.entries(inputs)) {
        const name = (0,_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .settingNamed */ .A$)(key);
        if (!name || !typed?.trim())
            continue;
        const value = typed.trim() === 'null' ? null : readInput(key, _declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy[name].kind, typed);
        if (name in layer && layer[name] !== value) {
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The input ${name} and its alias disagree. Give only one of them.`);
        }
        layer[name] = value;
    }
    if (layer.steps && layer.notebooks)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-input', `The inputs ${ONE_KIND}`);
    return layer;
}


/***/ })

};
