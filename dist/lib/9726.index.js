export const id = 9726;
export const ids = [9726];
export const modules = {

/***/ 25045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ FAILURES),
/* harmony export */   h: () => (/* binding */ failedLastIn)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55395);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81644);
/* harmony import */ var _passes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96051);
/** What voids a flavor's earlier passes. */



const MOST_ESCAPES = 1000;
const MOST_FIRST = 1000;
const dated = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]);
/** It stops at the first fault, since a stranger may have written a million. */
const datedList = (raw) => raw.map((pair) => dated.parse(pair));
const FAILURES = {
    name: 'failures',
    isHarmless: true,
    write: ({ tests, troubleAt, escapes }) => ({ tests: [...tests], trouble_at: troubleAt, escapes }),
    read(raw) {
        const { tests, trouble_at, escapes } = raw;
        return { tests: new Map(datedList(tests)), troubleAt: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().parse(trouble_at), escapes: datedList(escapes) };
    },
    merge(a, b) {
        const tests = new Map(b.tests);
        for (const [id, at] of a.tests)
            tests.set(id, Math.max(at, tests.get(id) ?? 0));
        // By the clock, since a date far ahead must not make the others look old. No older pass is left to void.
        const since = Date.now() - (_passes_js__WEBPACK_IMPORTED_MODULE_0__/* .KEPT_DAYS */ .bN + 1) * _store_store_js__WEBPACK_IMPORTED_MODULE_2__/* .DAY_MS */ .sO;
        const escapes = new Map([...a.escapes, ...b.escapes].map((one) => [one.join(), one]));
        return {
            tests: new Map([...tests].filter(([, at]) => at >= since)),
            troubleAt: Math.max(a.troubleAt, b.troubleAt),
            escapes: [...escapes.values()].sort((x, y) => y[1] - x[1]).slice(0, MOST_ESCAPES),
        };
    },
};
/** The tests that failed in the newest run of this history. Where there are very many, their order helps nobody. */
function failedLastIn(history, flavor) {
    const since = history.lastRunAt(flavor);
    const ids = [...(history.get(FAILURES, flavor)?.tests ?? [])].flatMap(([id, at]) => (at >= since ? id : []));
    return ids.length <= MOST_FIRST ? ids : [];
}


/***/ }),

/***/ 43328:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ History),
/* harmony export */   i: () => (/* binding */ parseHistory)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55395);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81573);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29927);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81644);





const HISTORY_VERSION = 1;
const MOST_UNPACKED_BYTES = 256 * 1024 * 1024;
// Beyond these, an artifact has long expired.
const MOST_INCLUDES = 2000;
const MOST_PARTS = 5000;
const FORGOTTEN_AFTER_DAYS = 90;
/** One topic of one flavor. It stays packed until it is asked for, so that only one flavor is in memory at a time. */
const partSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    topic: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    flavor: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** When the newest run that added to it was created. */
    at: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** JSON, gzipped, in base64. */
    data: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
});
const historySchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(HISTORY_VERSION),
    includes: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    digest: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    parts: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(partSchema),
});
const digestOfParts = (parts) => (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(parts.map(({ topic, flavor, at, data }) => JSON.stringify([topic, flavor, at, (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(data)])).join());
function parseHistory(bytes) {
    const raw = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(new TextDecoder().decode(bytes));
    if ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(raw) && typeof raw.version !== 'object' && Number(raw.version) > HISTORY_VERSION)
        return 'later';
    // Before the schema, which would describe each of a million faults.
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(raw) || [raw.parts, raw.includes].some((list) => Array.isArray(list) && list.length > MOST_PARTS))
        return 'damaged';
    const { data } = historySchema.safeParse(raw);
    return data && data.digest === digestOfParts(data.parts) ? data : 'damaged';
}
/** What the runs of one scope have left. */
class History {
    /** The keys of the stored histories that this one replaces, newest first. */
    includes = new Set();
    /** Whether the store could not be asked. */
    isOutOfReach = false;
    /** Whether some of it could not be used, so that it may lack a failure. */
    hasGaps = false;
    #parts = [];
    #onDamage;
    constructor(onDamage = () => undefined) {
        this.#onDamage = onDamage;
    }
    get isEmpty() {
        return this.#parts.length === 0;
    }
    /** Takes in a stored history, or the topics of it that are believed. */
    absorb({ parts, includes }, isBelieved = () => true) {
        for (const key of includes)
            this.includes.add(key);
        const isNew = (part) => !this.#partsOf(part.topic, part.flavor).some(({ data, at }) => data === part.data && at >= part.at);
        this.#parts = this.#parts.concat(parts.filter((part) => isBelieved(part.topic) && isNew(part)));
    }
    has({ name }, flavor) {
        return this.#partsOf(name, flavor).length > 0;
    }
    /** When the newest run that added to this flavor was created. */
    lastRunAt(flavor) {
        return this.#parts.reduce((at, part) => (part.flavor === flavor ? Math.max(at, part.at) : at), 0);
    }
    flavorsWith({ name }) {
        return [...new Set(this.#parts.flatMap(({ topic, flavor }) => (topic === name ? flavor : [])))].sort();
    }
    get(topic, flavor) {
        let merged;
        for (const part of this.#partsOf(topic.name, flavor)) {
            try {
                const text = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(part.data, 'base64'), { maxOutputLength: MOST_UNPACKED_BYTES }).toString();
                const value = topic.read(JSON.parse(text));
                merged = merged === undefined ? value : topic.merge(merged, value);
            }
            catch {
                this.#parts = this.#parts.filter((other) => other !== part);
                this.hasGaps = true;
                this.#onDamage(topic.name, flavor);
            }
        }
        return merged;
    }
    /** Replaces what `get` gave. `at` is when the run that learnt it was created. */
    set(topic, flavor, value, at) {
        const old = this.#partsOf(topic.name, flavor);
        const data = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify(topic.write(value)), { level: 3 }).toString('base64');
        const part = { topic: topic.name, flavor, at: Math.max(at, ...old.map((each) => each.at)), data };
        this.#parts = [part, ...this.#parts.filter((other) => !old.includes(other))];
    }
    /** The file's text. What no run has added to for long is left out, and then the oldest parts until it fits. */
    text(topics) {
        for (const { topic: name, flavor } of this.#parts) {
            const topic = topics.find((known) => known.name === name);
            const value = topic && this.#partsOf(name, flavor).length > 1 ? this.get(topic, flavor) : undefined;
            if (topic && value !== undefined)
                this.set(topic, flavor, value, 0);
        }
        const newestFirst = this.#parts.toSorted((a, b) => b.at - a.at).slice(0, MOST_PARTS);
        const since = (newestFirst[0]?.at ?? 0) - FORGOTTEN_AFTER_DAYS * _store_store_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY_MS */ .sO;
        let room = _store_store_js__WEBPACK_IMPORTED_MODULE_4__/* .MOST_HISTORY_BYTES */ .jN * 0.95;
        const parts = newestFirst.filter(({ at, data, flavor }) => {
            room -= data.length + flavor.length + 100;
            return at >= since && room > 0;
        });
        const includes = [...this.includes].slice(0, MOST_INCLUDES);
        return JSON.stringify({ version: HISTORY_VERSION, includes, digest: digestOfParts(parts), parts });
    }
    #partsOf(topic, flavor) {
        return this.#parts.filter((part) => part.topic === topic && part.flavor === flavor);
    }
}


/***/ }),

/***/ 96051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _4: () => (/* binding */ PASSES),
/* harmony export */   bN: () => (/* binding */ KEPT_DAYS),
/* harmony export */   eS: () => (/* binding */ joinShards),
/* harmony export */   p7: () => (/* binding */ environmentOf),
/* harmony export */   vV: () => (/* binding */ seenIn)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81644);
/* harmony import */ var _recording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22843);
/** The history's recordings of one flavor, with the outlines of the files that they loaded. */



/** No pass is reused for longer, whatever `reuse_max_age_hours` says. */
const KEPT_DAYS = 30;
const MOST_RECORDINGS = 24;
const environmentOf = ({ parts }) => (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(JSON.stringify(Object.entries(parts).sort()));
/** The fingerprint of a file as the tests saw it. */
const seenIn = ({ made, tree }, file) => Object.hasOwn(made, file) ? made[file] : tree.get(file);
/** Keeps each test's newest pass in each environment, and the recordings that these or the newest listing need. */
function pruned(recordings) {
    const taken = new Map();
    const listed = new Set();
    const since = (recordings[0]?.at ?? 0) - KEPT_DAYS * _store_store_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO;
    const kept = recordings.flatMap((recording) => {
        const environment = environmentOf(recording.surroundings);
        const isNewest = !taken.has(environment);
        const ids = taken.get(environment) ?? new Set();
        taken.set(environment, ids);
        const passes = recording.passes.filter(([id]) => !ids.has(id));
        for (const [id] of passes)
            ids.add(id);
        const listing = listed.has(environment) ? undefined : recording.listing;
        if (listing)
            listed.add(environment);
        if (recording.at < since || (passes.length === 0 && !listing && !isNewest))
            return [];
        const isWhole = passes.length === recording.passes.length;
        return { ...recording, ...(isWhole ? {} : (0,_recording_js__WEBPACK_IMPORTED_MODULE_2__/* .joinTraces */ .Zv)([{ ...recording, passes }])), listing };
    });
    // Beyond the newest few, those that save the least go first.
    const worth = ({ passes }) => passes.reduce((sum, [, , seconds]) => sum + seconds, 0);
    const older = kept.slice(MOST_RECORDINGS / 2).sort((a, b) => worth(b) - worth(a));
    const dropped = new Set(older.slice(MOST_RECORDINGS / 2));
    return kept.filter((recording) => !dropped.has(recording));
}
/** Gaps between sorted numbers are small, and pack well. */
const gaps = (sorted) => sorted.map((number, at) => number - (sorted[at - 1] ?? 0));
function sums(numbers) {
    for (let at = 1; at < numbers.length; at++)
        numbers[at] = (numbers[at] ?? 0) + (numbers[at - 1] ?? 0);
    return numbers;
}
/** A tree is written as its differences from the one before. An empty fingerprint takes a file away. */
function difference(tree, before = new Map()) {
    const removed = [...before.keys()].flatMap((path) => (tree.has(path) ? [] : [[path, '']]));
    return [...tree].filter(([path, hash]) => before.get(path) !== hash).concat(removed);
}
const PASSES = {
    name: 'passes',
    write: ({ recordings, outlines }) => ({
        recordings: recordings.map((recording, at) => ({
            ...recording,
            tree: difference(recording.tree, recordings[at - 1]?.tree),
            traces: recording.traces.map(gaps),
            under: recording.under.map(([keeper, below]) => [keeper, gaps(below)]),
        })),
        outlines: [...outlines],
    }),
    read(raw) {
        const written = raw;
        let tree = new Map();
        const recordings = written.recordings.map((recording) => {
            if (!Number.isFinite(recording.at) || !recording.surroundings.parts || !Array.isArray(recording.passes))
                throw new Error('not a recording');
            tree = new Map(tree);
            for (const [path, hash] of recording.tree)
                hash ? tree.set(path, hash) : tree.delete(path);
            for (const [, below] of recording.under)
                sums(below);
            return { ...recording, tree, traces: recording.traces.map(sums) };
        });
        return { recordings, outlines: new Map(written.outlines) };
    },
    merge(a, b) {
        const unique = new Map([...b.recordings, ...a.recordings].map((recording) => [recording.id, recording]));
        const recordings = pruned([...unique.values()].reverse().sort((x, y) => y.at - x.at));
        const used = new Set(recordings.flatMap((one) => Object.keys(one.modules).map((file) => seenIn(one, file))));
        return { recordings, outlines: new Map([...b.outlines, ...a.outlines].filter(([hash]) => used.has(hash))) };
    },
};
/** One recording for all the shards that saw the same, so that a change is followed once and not once for each. */
function joinShards(shards) {
    const groups = new Map();
    const clashes = (a, b) => ['made', 'variables'].some((part) => Object.entries(a[part]).some(([name, value]) => (b[part][name] ?? value) !== value));
    for (const recording of shards.flatMap(({ recordings }) => recordings)) {
        const { surroundings, tree } = recording;
        const key = (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(JSON.stringify([environmentOf(surroundings), [...tree].sort()]));
        const group = groups.get(key) ?? [];
        if (group.some((other) => clashes(recording, other)))
            groups.set(recording.id, [recording]);
        else
            groups.set(key, [...group, recording]);
    }
    const recordings = [...groups.values()].map((group) => {
        const all = (pick) => group.map(pick);
        const modules = {};
        for (const [file, module] of group.flatMap((one) => Object.entries(one.modules)))
            modules[file] = { ...modules[file], ...module, isLazy: module.isLazy || modules[file]?.isLazy };
        const first = group[0];
        const any = (name) => group.some(({ facts }) => facts[name]);
        return {
            ...{ ...first, ...(0,_recording_js__WEBPACK_IMPORTED_MODULE_2__/* .joinTraces */ .Zv)(group), modules },
            id: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(all(({ id }) => id)
                .sort()
                .join()),
            made: Object.assign({}, ...all(({ made }) => made)),
            variables: Object.assign({}, ...all(({ variables }) => variables)),
            copies: Object.assign({}, ...all(({ copies }) => copies)),
            written: [...new Set(all(({ written }) => written).flat())],
            facts: { ...first.facts, usesMade: any('usesMade'), usesNative: any('usesNative'), isCoarse: any('isCoarse') },
        };
    });
    return { recordings, outlines: new Map(shards.flatMap(({ outlines }) => [...outlines])) };
}


/***/ }),

/***/ 22843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ CHILD),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   US: () => (/* binding */ TraceTable),
/* harmony export */   Wr: () => (/* binding */ COMMAND),
/* harmony export */   Zv: () => (/* binding */ joinTraces),
/* harmony export */   pU: () => (/* binding */ functionNeed)
/* harmony export */ });
const CHILD = 'c';
const COMMAND = 'r';
const UNKNOWN = 'x';
const functionNeed = (file, key) => `f${file}\t${key}`;
/** Numbers needs and traces, each once. */
class TraceTable {
    needs = [];
    traces = [];
    #needs = new Map();
    #traces = new Map();
    need(need) {
        let number = this.#needs.get(need);
        if (number === undefined) {
            number = this.needs.push(need) - 1;
            this.#needs.set(need, number);
        }
        return number;
    }
    trace(needs) {
        const sorted = [...new Set(needs)].sort((a, b) => a - b);
        const key = sorted.join();
        let number = this.#traces.get(key);
        if (number === undefined) {
            number = this.traces.push(sorted) - 1;
            this.#traces.set(key, number);
        }
        return number;
    }
}
/** All of these as one, without the traces that nothing uses. `rename` may turn a need into others, or into none. */
function joinTraces(sources, rename = (need) => [need]) {
    const table = new TraceTable();
    const shared = new Map();
    const under = new Map();
    let passes = [];
    for (const source of sources) {
        const [needs, traces] = [[], []];
        const needsAt = (at) => {
            needs[at] ??= rename(source.needs[at] ?? UNKNOWN).map((need) => table.need(need));
            return needs[at];
        };
        const traceAt = (at) => {
            traces[at] ??= table.trace(source.traces[at]?.flatMap(needsAt) ?? [table.need(UNKNOWN)]);
            return traces[at];
        };
        passes = passes.concat(source.passes.map(([id, outcome, seconds, own]) => [id, outcome, seconds, own.map(traceAt)]));
        for (const [kind, file, trace] of source.shared)
            shared.set(`${kind} ${traceAt(trace)} ${file}`, [kind, file, traceAt(trace)]);
        for (const [keeper, below] of source.under)
            for (const number of needsAt(keeper))
                under.set(number, new Set([...(under.get(number) ?? []), ...below.flatMap(needsAt)]));
    }
    const lists = [...under].map(([keeper, below]) => [
        keeper,
        [...below].sort((a, b) => a - b),
    ]);
    return { needs: table.needs, traces: table.traces, shared: [...shared.values()], under: lists, passes };
}


/***/ }),

/***/ 6436:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   Tr: () => (/* binding */ readBelieved),
/* harmony export */   wn: () => (/* binding */ writeHistory)
/* harmony export */ });
/* unused harmony export TOPICS */
/* harmony import */ var _common_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39987);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67333);
/* harmony import */ var _store_scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96385);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(81644);
/* harmony import */ var _dated_timings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78778);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25045);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43328);
/* harmony import */ var _minutes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38749);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75267);
/* harmony import */ var _passes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96051);
/** Reads and writes histories in a store. A history only saves time, so whatever goes wrong here is a warning. */











const TOPICS = [_dated_timings_js__WEBPACK_IMPORTED_MODULE_4__/* .TIMINGS */ .sZ, _passes_js__WEBPACK_IMPORTED_MODULE_9__/* .PASSES */ ._4, _failures_js__WEBPACK_IMPORTED_MODULE_5__/* .FAILURES */ .E, _outcomes_js__WEBPACK_IMPORTED_MODULE_8__/* .BASE_OUTCOMES */ .wN, _minutes_js__WEBPACK_IMPORTED_MODULE_7__/* .MINUTES */ .eX];
// For one reading or writing. An outage must not last until the job's own limit, which would fail it.
const MOST_SECONDS = 120;
const REPLACED = 'The next run that saves a history replaces it.';
const TROUBLES = {
    damaged: `it is damaged. ${REPLACED}`,
    huge: `it is larger than ${_store_store_js__WEBPACK_IMPORTED_MODULE_10__/* .MOST_HISTORY_BYTES */ .jN / 2 ** 20} MiB, or a fork's is larger than ${_store_store_js__WEBPACK_IMPORTED_MODULE_10__/* .MOST_STRANGERS_BYTES */ .sI / 2 ** 20}. ${REPLACED}`,
    later: 'a later release wrote it. Use that release in every workflow and terminal.',
};
const isHarmless = (name) => TOPICS.some((topic) => topic.name === name && topic.isHarmless);
const reasonOf = (error) => (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)).replace(/\.?$/, '.');
/** One scope's newest history, merged with those that it does not include. */
async function readHistory(store, scope, log) {
    const history = new _history_js__WEBPACK_IMPORTED_MODULE_6__/* .History */ .B((topic, flavor) => log.warning(`The history's ${topic} of ${flavor} are not used: ${TROUBLES.damaged}`));
    // What only a fork's other run includes has not been taken in whole.
    const whole = new Set();
    const isIncluded = (key, isWhole) => (isWhole ? whole : history.includes).has(key);
    let warning;
    async function absorbAll() {
        for await (const { key, label, isWhole, read } of store.histories.find(scope, isIncluded)) {
            const bytes = await read();
            if (history.isOutOfReach)
                return;
            const file = bytes ? (0,_history_js__WEBPACK_IMPORTED_MODULE_6__/* .parseHistory */ .i)(bytes) : 'huge';
            // One that a later release can use is not replaced.
            if (file !== 'later') {
                history.includes.add(key);
                whole.add(key);
            }
            if (typeof file === 'string')
                warning ??= `The history in ${label} is not used: ${TROUBLES[file]}`;
            else {
                history.absorb(file, (topic) => isWhole || isHarmless(topic));
                if (isWhole)
                    for (const included of file.includes)
                        whole.add(included);
            }
        }
    }
    await (0,_common_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .withDeadline */ .NE)(_common_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .ml, MOST_SECONDS, absorbAll()).catch((error) => {
        warning = `The history could not be read, so this run goes on without it. ${reasonOf(error)}`;
        history.isOutOfReach = true;
    });
    history.hasGaps = warning !== undefined;
    if (warning)
        log.warning(warning);
    return history;
}
async function readBelieved(store, scope, log) {
    const shared = await readHistory(store, _store_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .SHARED */ .SG, log);
    // A second try would only repeat the warning. A terminal's own is on its disk.
    const hasOwn = scope && scope.kind !== 'shared' && (!shared.isOutOfReach || scope.kind === 'terminal');
    const own = hasOwn ? await readHistory(store, scope, log) : scope?.kind === 'shared' ? shared : new _history_js__WEBPACK_IMPORTED_MODULE_6__/* .History */ .B();
    const found = [!shared.isEmpty && 'shared', own !== shared && !own.isEmpty && scope?.name].filter(Boolean);
    log.info(`History: ${found.join(' and ') || 'none yet'}`);
    return { own, shared };
}
async function writeHistory(store, scope, history, log) {
    try {
        await (0,_common_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .withDeadline */ .NE)(_common_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .ml, MOST_SECONDS, store.histories.add(scope, history.text(TOPICS), [...history.includes]));
        log.info(`History: saved as ${scope.name}`);
    }
    catch (error) {
        log.warning(`The history could not be saved to ${store.label}, so later runs learn nothing from this one. ${reasonOf(error)}`);
    }
}


/***/ }),

/***/ 95672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ folderStore)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/store/store.ts
var store = __webpack_require__(81644);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
;// CONCATENATED MODULE: ./src/store/folder/shared-disk.ts



/** Makes one of the store's own folders, which git then passes over. */
function ownFolder(root, name, ...below) {
    const path = (0,external_node_path_.join)(root, name, ...below);
    (0,external_node_fs_.mkdirSync)(path, { recursive: true });
    const ignore = (0,external_node_path_.join)(root, name, '.gitignore');
    if (!(0,external_node_fs_.existsSync)(ignore))
        (0,external_node_fs_.writeFileSync)(ignore, '*\n');
    return path;
}
/** The names that fit, sorted. A folder that does not exist has none. */
function namesIn(folder, pattern) {
    try {
        return (0,external_node_fs_.readdirSync)(folder)
            .filter((name) => pattern.test(name))
            .sort();
    }
    catch (error) {
        if (error.code === 'ENOENT')
            return [];
        throw error;
    }
}
/** A reader sees all of the file or none. Writers on other machines may have this process's id. */
function writeWhole(path, text) {
    const draft = `${path}.${(0,digest/* nonce */.K)()}.tmp`;
    try {
        (0,external_node_fs_.writeFileSync)(draft, text);
        (0,external_node_fs_.renameSync)(draft, path);
    }
    finally {
        (0,external_node_fs_.rmSync)(draft, { force: true });
    }
}
function tidyAway(path) {
    try {
        (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
    }
    catch {
        // It is another user's, who will remove it.
    }
}

;// CONCATENATED MODULE: ./src/store/folder/files.ts




const RUNS = 'runs';
const UNTIL = /^until-\d{4}-\d\d-\d\d$/;
// A mounted bucket can't rename a folder, so a file beside it says that it is whole.
const DONE = '.done';
const COPY = { recursive: true, mode: external_node_fs_.constants.COPYFILE_FICLONE };
/** Lays files out as `runs/until-<day>/<run>/<name>/`, so that what has expired is found without a search. */
function folderFiles(root, run, clock) {
    const until = (days) => `until-${new Date(clock.now() * 1000 + days * store/* DAY_MS */.sO).toISOString().slice(0, 10)}`;
    const days = () => namesIn((0,external_node_path_.join)(root, RUNS), UNTIL);
    async function list(prefix) {
        const folders = days().flatMap((day) => (day < until(0) ? [] : (0,external_node_path_.join)(root, RUNS, day, run)));
        return folders.flatMap((folder) => namesIn(folder, /\.done$/)
            .filter((marker) => marker.startsWith(prefix))
            .map((marker) => {
            const name = marker.slice(0, -DONE.length);
            const createdAt = Number((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, marker), 'utf8'));
            return { name, createdAt, fetch: async (into) => (0,external_node_fs_.cpSync)((0,external_node_path_.join)(folder, name), into, COPY) };
        }));
    }
    return {
        list,
        async put(name, folder, paths, keptDays) {
            if ((await list(name)).some((parcel) => parcel.name === name))
                throw new Error(`${name} is stored already`);
            const target = (0,external_node_path_.join)(ownFolder(root, RUNS, until(keptDays), run), name);
            (0,external_node_fs_.mkdirSync)(target);
            for (const path of paths)
                (0,external_node_fs_.cpSync)((0,external_node_path_.join)(folder, path), (0,external_node_path_.join)(target, path), COPY);
            writeWhole(target + DONE, String(Math.round(clock.now() * 1000)));
            for (const day of days())
                if (day < until(0))
                    tidyAway((0,external_node_path_.join)(root, RUNS, day));
        },
    };
}

;// CONCATENATED MODULE: ./src/store/folder/histories.ts





const HISTORY = 'history';
// When it was written, by which run, and a nonce.
const NAME = /^(\d{13})-(\w+)-[0-9a-f]+\.json$/;
const DRAFT = /^\d{13}-.*\.tmp$/;
const PASSING_SCOPE = /^(pull|fork|branch)-\w+$/;
const MOST_READ = 200;
// Kept though a newer one includes them, in case that one is damaged.
const SPARES = 2;
const IDLE_DAYS = 30;
/** Undefined where another writer has just replaced it. */
function opened(path) {
    try {
        return (0,external_node_fs_.openSync)(path, 'r');
    }
    catch (error) {
        if (error.code === 'ENOENT')
            return undefined;
        throw error;
    }
}
/** A writer adds a file and never changes one, so writers that race or are killed need no lock. */
function folderHistories(root, context) {
    const now = () => Math.round(context.clock.now() * 1000);
    const isOlder = (name, days) => Number.parseInt(name, 10) < now() - days * store/* DAY_MS */.sO;
    function forgetIdleScopes() {
        for (const scope of namesIn((0,external_node_path_.join)(root, HISTORY), PASSING_SCOPE)) {
            const newest = namesIn((0,external_node_path_.join)(root, HISTORY, scope), /^\d{13}-/).at(-1);
            if (newest && isOlder(newest, IDLE_DAYS))
                tidyAway((0,external_node_path_.join)(root, HISTORY, scope));
        }
    }
    return {
        async *find(scope, isIncluded) {
            const folder = (0,external_node_path_.join)(root, HISTORY, scope.name);
            const seen = new Set();
            const isWhole = (name) => (0,store/* isWholeHistory */.YF)(scope, NAME.exec(name)?.[2] ?? '', context);
            while (seen.size < MOST_READ) {
                // Listed anew each time, since a writer may have replaced some.
                const key = namesIn(folder, NAME).findLast((name) => !seen.has(name) && !isIncluded(name, isWhole(name)));
                if (!key)
                    return;
                seen.add(key);
                const path = (0,external_node_path_.join)(folder, key);
                const file = opened(path);
                if (file === undefined)
                    continue;
                try {
                    const read = async () => (0,external_node_fs_.fstatSync)(file).size > store/* MOST_HISTORY_BYTES */.jN ? undefined : (0,external_node_fs_.readFileSync)(file);
                    yield { key, label: `the file ${path}`, isWhole: isWhole(key), read };
                }
                finally {
                    (0,external_node_fs_.closeSync)(file);
                }
            }
        },
        async add(scope, text, includes) {
            const folder = ownFolder(root, HISTORY, scope.name);
            const before = namesIn(folder, NAME);
            // After every other, whatever this machine's clock says.
            const time = Math.max(now(), Number.parseInt(before.at(-1) ?? '0', 10) + 1);
            writeWhole((0,external_node_path_.join)(folder, `${time}-${(0,store/* runIdOf */.SR)(context)}-${(0,digest/* nonce */.K)()}.json`), text);
            const replaced = before.filter((name) => includes.includes(name)).slice(0, -SPARES);
            const abandoned = namesIn(folder, DRAFT).filter((name) => isOlder(name, 1));
            for (const name of [...replaced, ...abandoned])
                tidyAway((0,external_node_path_.join)(folder, name));
            forgetIdleScopes();
        },
    };
}

;// CONCATENATED MODULE: ./src/store/folder/store.ts





const STARTS = 'started';
/** A folder has no API to ask, so each run leaves an empty file, `started/<id>-<time>`. Run ids rise with time. */
function createdAt(root, context) {
    const assumed = (0,store/* assumedCreation */.WG)(context);
    if (!context.event)
        return assumed;
    const id = Number((0,store/* runIdOf */.SR)(context));
    const starts = namesIn((0,external_node_path_.join)(root, STARTS), /^\d+-\d+$/).map((name) => {
        const [run = 0, at = 0] = name.split('-').map(Number);
        return { name, run, at };
    });
    // The last of that id, since under act every run has the same.
    const first = context.runAttempt > 1 ? starts.findLast(({ run }) => run === id) : undefined;
    if (first)
        return first.at;
    const at = starts.reduce((least, later) => (later.run > id ? Math.min(least, later.at - 1) : least), assumed);
    writeWhole((0,external_node_path_.join)(ownFolder(root, STARTS), `${id}-${at}`), '');
    for (const start of starts)
        if (start.at < assumed - (store/* RERUN_DAYS */.HX + 1) * store/* DAY_MS */.sO)
            tidyAway((0,external_node_path_.join)(root, STARTS, start.name));
    return at;
}
function folderStore(root, run, context) {
    return {
        label: `the folder ${root}`,
        whyMissing: 'Every job must see the same folder. Where a runner mounts it at another path, give that path as the input store. If the files have expired, run all jobs again.',
        files: folderFiles(root, run, context.clock),
        histories: folderHistories(root, context),
        async createdAt() {
            try {
                return createdAt(root, context);
            }
            catch {
                // A folder that can only be read still has a history to give. Whatever else is wrong shows at its next use.
                return (0,store/* assumedCreation */.WG)(context);
            }
        },
    };
}


/***/ }),

/***/ 39717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ openStore),
/* harmony export */   Si: () => (/* binding */ storeFailure),
/* harmony export */   WB: () => (/* binding */ plannedLocation),
/* harmony export */   hD: () => (/* binding */ locationOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29353);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67333);
/* harmony import */ var _folder_store_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95672);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81644);








const GITHUB = 'github';
/** What the input `store` names: `github`, an absolute folder, or with `none` nothing. */
function locationOf(typed, workspace) {
    const text = typed?.trim() ?? '';
    if (/^(none|null|)$/i.test(text))
        return undefined;
    if (text.toLowerCase() === GITHUB)
        return GITHUB;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(workspace, text.replace(/^~(?=\/|$)/, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()));
    // Taken for a folder, each of these would be made in one job's workspace, where no other job finds it.
    if (/^[a-z][\w+]*:\/\/|^(true|false|off|on)$|\n/i.test(text) || ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && !(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(path))) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('bad-input', `The input store must be github, none or a folder, not ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(text)}. Mount a bucket, and name its folder.`);
    }
    return path;
}
/** Beside a plan, the input only says where this runner has the plan's folder. */
function plannedLocation(planned, typed, { workspace, env }) {
    const given = locationOf(typed, workspace);
    if (given === undefined || given === planned)
        return planned;
    if (planned && given !== GITHUB && (planned !== GITHUB || env.ACT === 'true'))
        return given;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('bad-input', `The input store is ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(typed?.trim())}, but the plan's is ${planned ?? 'none'}. Give store to the planner, whose plan carries it. In a job with a plan, store can only give another path to the same folder.`);
}
/** `run` is whose files are meant: a plan's run, or else this one. */
async function openStore(location, context, run = (0,_store_js__WEBPACK_IMPORTED_MODULE_7__/* .runIdOf */ .SR)(context)) {
    if (location !== GITHUB)
        return (0,_folder_store_js__WEBPACK_IMPORTED_MODULE_6__/* .folderStore */ .s)(location, run, context);
    return (await Promise.all(/* import() */[__webpack_require__.e(5395), __webpack_require__.e(1306), __webpack_require__.e(3040)]).then(__webpack_require__.bind(__webpack_require__, 43040))).githubStore(run, context);
}
/** `what` completes "Could not …". */
function storeFailure(what, error) {
    const reason = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .firstLine */ .TM)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)).replace(/\.$/, '') || 'no reason was given';
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('store-failed', `Could not ${what}: ${reason}. Check the store, and run this job again.`);
}


/***/ })

};
