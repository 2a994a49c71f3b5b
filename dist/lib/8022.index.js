export const id = 8022;
export const ids = [8022];
export const modules = {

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


/***/ }),

/***/ 66395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JY: () => (/* binding */ packEvidence),
/* harmony export */   K7: () => (/* binding */ listingOf),
/* harmony export */   Kr: () => (/* binding */ unpackPasses),
/* harmony export */   Pj: () => (/* binding */ packPasses),
/* harmony export */   Sn: () => (/* binding */ unpackEvidence),
/* harmony export */   bw: () => (/* binding */ voidedBy),
/* harmony export */   nM: () => (/* binding */ evidenceIn),
/* harmony export */   pH: () => (/* binding */ endedCleanly),
/* harmony export */   zt: () => (/* binding */ addEvidence)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81777);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25045);
/* harmony import */ var _passes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96051);
/** What a flavor's run adds to the history for reuse, and what the histories hold for the next. */




const MOST_UNPACKED_BYTES = 256 * 1024 * 1024;
const packPasses = (passes) => (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify(_passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4.write(passes)), { level: 3 });
function unpackPasses(bytes) {
    return _passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4.read(JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(bytes, { maxOutputLength: MOST_UNPACKED_BYTES }).toString()));
}
/** Whether all that went wrong, if anything did, was one test's. */
const endedCleanly = ({ status, problems, collected }) => (status === 'passed' || status === 'failed') && problems.length === 0 && collected !== null;
/** The tests whose earlier passes no longer count. Any test that a shard ran may be why it crashed at its exit. */
function voidedBy(result) {
    const isSuspect = !endedCleanly(result);
    return result.tests.flatMap(({ id, outcome }) => outcome !== 'reused' && (isSuspect || outcome === 'flaky' || !(0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isGreen */ .gf)(outcome)) ? id : []);
}
const listingOf = (tests) => tests.flatMap(({ id, is_module }) => (is_module ? [] : id));
function failuresOf({ attempts, hasTrouble }, createdAt) {
    // A failure is as new as can be, and a pass as old: in doubt, run.
    const now = Math.max(Date.now(), createdAt);
    const failures = { tests: new Map(), troubleAt: hasTrouble ? now : 0, escapes: [] };
    for (const { result } of attempts) {
        for (const id of voidedBy(result))
            failures.tests.set(id, now);
        for (const { id, escaped } of result.tests)
            if (escaped)
                failures.escapes.push([id, createdAt]);
    }
    return failures;
}
/** `keepsPasses` is false for a fork, whose passes no other run believes. */
function addEvidence(history, flavor, createdAt, keepsPasses) {
    const { name, attempts, hasTrouble, listing } = flavor;
    const failures = failuresOf(flavor, createdAt);
    if (failures.tests.size > 0 || hasTrouble) {
        const old = history.get(_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURES */ .E, name);
        history.set(_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURES */ .E, name, old ? _failures_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURES */ .E.merge(failures, old) : failures, createdAt);
    }
    const recorded = attempts.flatMap(({ recording }) => (recording && keepsPasses ? unpackPasses(recording) : []));
    if (recorded.length === 0)
        return;
    const fresh = (0,_passes_js__WEBPACK_IMPORTED_MODULE_3__/* .joinShards */ .eS)(recorded);
    for (const recording of fresh.recordings)
        recording.at = createdAt;
    const [only, other] = fresh.recordings;
    if (only && !other && !hasTrouble && attempts.every(({ recording }) => recording))
        only.listing = listing;
    const old = history.get(_passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4, name) ?? { recordings: [], outlines: new Map() };
    history.set(_passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4, name, _passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4.merge(fresh, old), createdAt);
}
function evidenceIn({ own, shared }, flavor) {
    const of = (history) => ({
        passes: history.get(_passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4, flavor),
        failures: history.get(_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURES */ .E, flavor),
    });
    const found = { own: own === shared ? {} : of(own), shared: of(shared) };
    // With the shared history out of reach none of its passes is used, and a terminal's own stand by themselves.
    return { ...found, hasGaps: own.hasGaps || (shared.hasGaps && (!shared.isEmpty || own === shared)) };
}
function packEvidence({ own, shared, hasGaps }) {
    const written = ({ passes, failures }) => [
        passes && _passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4.write(passes),
        failures && _failures_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURES */ .E.write(failures),
    ];
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify([written(own), written(shared), hasGaps]), { level: 3 }).toString('base64');
}
function unpackEvidence(text) {
    const [own = [], shared = [], hasGaps = false] = text
        ? JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(text, 'base64')).toString())
        : [];
    const read = ([passes, failures]) => ({
        passes: passes ? _passes_js__WEBPACK_IMPORTED_MODULE_3__/* .PASSES */ ._4.read(passes) : undefined,
        failures: failures ? _failures_js__WEBPACK_IMPORTED_MODULE_2__/* .FAILURES */ .E.read(failures) : undefined,
    });
    return { own: read(own), shared: read(shared), hasGaps };
}


/***/ }),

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

/***/ 59546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   decideInTerminal: () => (/* binding */ decideInTerminal)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _history_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66395);
/* harmony import */ var _reuse_decide_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73402);
/* harmony import */ var _reuse_present_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10354);
/* harmony import */ var _reuse_python_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32696);
/* harmony import */ var _reuse_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75611);
/* harmony import */ var _reuse_snapshot_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45595);
/* harmony import */ var _reuse_surroundings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22721);
/* harmony import */ var _reuse_used_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51889);









/** Decides as a planner would, for the files as they are on this disk. `isCurrent` leaves out the tests that are gone. */
async function decideInTerminal({ name, settings }, filters, { believed, planned }, workspace) {
    const [snapshot, parse] = await Promise.all([(0,_reuse_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .snapshotOf */ .eY)(workspace, [planned.location]), (0,_reuse_python_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .pythonParser */ .OW)()]);
    const evidence = (0,_history_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceIn */ .nM)(believed, name);
    const recordings = (0,_reuse_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .recordingsIn */ .yV)(evidence);
    const present = new _reuse_present_js__WEBPACK_IMPORTED_MODULE_3__/* .Present */ .i(snapshot, parse);
    // What git ignores and the tests used is here too, unless a script has yet to make it.
    const ignored = recordings
        .flatMap(({ made }) => Object.keys(made))
        .filter((path) => (0,_reuse_used_files_js__WEBPACK_IMPORTED_MODULE_8__/* .isInWorkspace */ .P_)(path) && !snapshot.tree.has(path));
    present.found = new Map([...new Set(ignored)].flatMap((path) => {
        const hash = (0,_reuse_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .contentOf */ .$E)((0,_reuse_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .fingerprintAt */ .q$)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(workspace, path)));
        return hash
            ? [[path, { hash, text: path.endsWith('.py') ? snapshot.read(path).toString('base64') : undefined }]]
            : [];
    }));
    const rules = new _reuse_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .Rules */ .im(settings, workspace, snapshot, (paths) => (0,_reuse_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .ownKindsOf */ .jy)(filters, paths));
    const surroundings = { planned: (0,_reuse_surroundings_js__WEBPACK_IMPORTED_MODULE_7__/* .plannedDigest */ .JU)(settings, workspace) };
    const decision = (0,_reuse_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .LD)({ evidence, present, rules, surroundings, mayLack: false, now: Date.now() });
    const listedAt = recordings.find(({ listing }) => listing === decision.listing)?.at ?? 0;
    const later = recordings.flatMap(({ at, passes }) => (at > listedAt ? passes.map(([id]) => id) : []));
    const current = decision.listing && new Set([...decision.listing, ...later]);
    const escapes = (evidence.own.failures?.escapes.length ?? 0) + (evidence.shared.failures?.escapes.length ?? 0);
    return { ...decision, escapes, isCurrent: (id) => current?.has(id) ?? true };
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

/***/ 51889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P_: () => (/* binding */ isInWorkspace),
/* harmony export */   ZX: () => (/* binding */ sortUsedFiles),
/* harmony export */   b: () => (/* binding */ originalFolders),
/* harmony export */   s6: () => (/* binding */ NATIVE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _present_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10354);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45595);
/** Tells apart the files that the tests used: those of the tree, installed copies of those, and what was made or lies elsewhere. */



const SITE = '<site>/';
const NATIVE = /\.(so[\d.]*|pyd|dylib)$/;
const isInWorkspace = (name) => !name.startsWith('/') && !name.startsWith(SITE);
function sharedEnding(a, b) {
    const [x, y] = [a.split('/').reverse(), b.split('/').reverse()];
    const at = x.findIndex((part, index) => part !== y[index]);
    return at < 0 ? x.length : at;
}
/** The one file of the tree with this content whose path ends most like the copy's. */
function originalOf(name, twins) {
    const ranked = twins.map((path) => ({ path, length: sharedEnding(name, path) })).sort((a, b) => b.length - a.length);
    const [best, next] = ranked;
    const needed = name.startsWith(SITE) ? name.split('/').length - 1 : 1;
    return best && best.length >= needed && best.length !== next?.length ? best.path : undefined;
}
/** The times are in seconds. */
function sortUsedFiles(tree, found, { jobStarted, testsStarted }) {
    const byContent = new Map();
    for (const [path, hash] of tree)
        if (!byContent.get((0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(hash))?.push(path))
            byContent.set((0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(hash), [path]);
    const used = { made: {}, copies: {}, passing: new Set(), usesMade: false };
    for (const [name, { hash, writtenAt = 0 }] of found) {
        const original = tree.has(name) ? undefined : originalOf(name, byContent.get(hash) ?? []);
        const isDuringTests = writtenAt >= testsStarted;
        if (tree.has(name)) {
            // What it held while the tests ran is anyone's guess.
            if (hash !== (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(tree.get(name)))
                used.made[name] = isDuringTests || !hash ? _present_js__WEBPACK_IMPORTED_MODULE_1__/* .UNSURE */ .x : hash;
            used.usesMade ||= writtenAt >= jobStarted && !isDuringTests;
        }
        else if (isDuringTests || (!hash && name.startsWith('/')))
            used.passing.add(name);
        // What a job compiles is never the same twice, and its sources count instead.
        else if (NATIVE.test(name) && writtenAt >= jobStarted)
            used.usesMade = true;
        else if (original)
            used.copies[name] = original;
        else {
            used.made[name] = hash;
            used.usesMade ||= hash !== '' && (!name.startsWith('/') || writtenAt >= jobStarted);
        }
    }
    return used;
}
/** The tree's folders that a listed folder outside it is a copy of. */
function originalFolders(folder, { copies }) {
    const roots = Object.entries(copies).flatMap(([copy, path]) => {
        const depth = sharedEnding(copy, path);
        const [from, to] = [copy, path].map((one) => one.split('/').slice(0, -depth).join('/'));
        return `${folder}/`.startsWith(`${from}/`) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(to, folder.slice(from.length + 1)).replace(/^\.$/, '') : [];
    });
    return [...new Set(roots)];
}


/***/ }),

/***/ 99125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor)
});

;// CONCATENATED MODULE: ./src/secrets/forms.ts
// A shorter piece of a secret, such as a JSON key file's `{`, says nothing and would garble everything.
const SHORTEST_PIECE = 6;
/** The characters that depend on the secret alone, wherever it starts in what was encoded: `user:token`, say. */
function base64Cores(secret) {
    const bytes = Buffer.from(secret);
    return [0, 1, 2].map((lead) => Buffer.concat([Buffer.alloc(lead), bytes])
        .toString('base64')
        .slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3)));
}
/** As Python's `json` writes it, and as pytest does in a test's id. */
function asciiForms(secret) {
    const hex = (character, digits) => character.charCodeAt(0).toString(16).padStart(digits, '0');
    const wide = (text) => text.replace(/[\u0080-\uffff]/g, (character) => `\\u${hex(character, 4)}`);
    const inId = secret.replaceAll('\\', '\\\\').replace(/[\u0080-\u00ff]/g, (character) => `\\x${hex(character, 2)}`);
    return [wide(JSON.stringify(secret).slice(1, -1)), wide(inId)];
}
/** The secret as programs print it: whole, by line, escaped and encoded. */
function formsOf(secret) {
    const whole = secret.trim();
    const inXml = whole.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    const pieces = [
        ...whole.split('\n').map((line) => line.trim()),
        JSON.stringify(whole).slice(1, -1),
        whole.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll("'", "\\'"),
        ...asciiForms(whole),
        inXml,
        inXml.replaceAll('"', '&quot;'),
        encodeURIComponent(whole),
        Buffer.from(whole).toString('base64'),
        ...base64Cores(whole),
    ];
    return [whole, ...pieces.filter((piece) => piece.length >= SHORTEST_PIECE)];
}

;// CONCATENATED MODULE: ./src/secrets/pieces.ts

// One short word, such as "secret" or "Token:", is in much innocent text.
const PLAIN_WORD = /^[\W_]*([A-Z]?[a-z]{0,8}|[A-Z]{1,8})[\W_]*$/;
const TABLE_BITS = 18;
// Each character moves the hash on by this much, so it holds the last six and no more.
const SHIFT = TABLE_BITS / SHORTEST_PIECE;
const hashed = (hash, code) => ((hash << SHIFT) ^ code) & ((1 << TABLE_BITS) - 1);
/** Finds any part of a secret, since pytest's diffs and other tools cut a value anywhere and need not say so. */
class Pieces {
    #windows = new Set();
    /** Rules out nearly every place without making a string, which a log of gigabytes needs. */
    #mayMatch = new Uint8Array(1 << TABLE_BITS);
    constructor(forms) {
        for (const line of forms.flatMap((form) => form.replace(/^\w+:\/\//, '').split('\n'))) {
            let hash = 0;
            for (let at = 0; at < line.length; at++) {
                hash = hashed(hash, line.charCodeAt(at) & 0xff);
                if (at < SHORTEST_PIECE - 1)
                    continue;
                this.#windows.add(line.slice(at + 1 - SHORTEST_PIECE, at + 1));
                this.#mayMatch[hash] = 1;
            }
        }
    }
    spansIn(text) {
        const spans = [];
        let hash = 0;
        for (let at = 0; at < text.length; at++) {
            hash = hashed(hash, text.charCodeAt(at) & 0xff);
            const start = at + 1 - SHORTEST_PIECE;
            if (!this.#mayMatch[hash] || start < 0 || !this.#windows.has(text.slice(start, at + 1)))
                continue;
            const last = spans.at(-1);
            if (last && start < last[1])
                last[1] = at + 1;
            else
                spans.push([start, at + 1]);
        }
        return spans.filter(([start, stop]) => !PLAIN_WORD.test(text.slice(start, stop)));
    }
}

;// CONCATENATED MODULE: ./src/secrets/redactor.ts


const MASK = '***';
const ELLIPSIS = '...';
// Where our own Python cuts a text. Beside it even one character that could be a secret's is masked.
const CUT = '...\n[cut]\n...';
/** Removes secrets from text. Result files never pass through the runner's own masking. */
class Redactor {
    #forms = [];
    #pieces;
    /** Returns the secret's forms, for a log to mask. */
    add(secret) {
        const forms = secret.trim() ? formsOf(secret) : [];
        this.#forms = [...new Set([...this.#forms, ...forms])];
        this.#pieces = undefined;
        return [...new Set(forms)];
    }
    text(text, how = 'pieces') {
        if (this.#forms.length === 0)
            return text;
        this.#pieces ??= new Pieces(this.#forms);
        return masked(text, this.#forms, how === 'pieces' ? this.#pieces : undefined, text.length).clean;
    }
    /** A filter for one stream. It holds back only what may be part of a secret; call it with nothing to flush. */
    stream(how = 'pieces') {
        // latin1 maps bytes to characters one to one, so other bytes pass unchanged.
        const forms = this.#forms.map((form) => Buffer.from(form).toString('latin1'));
        const pieces = how === 'pieces' && forms.length > 0 ? new Pieces(forms) : undefined;
        let held = '';
        // Dots are pytest's progress, so they are shown at once, and remembered in case they are an ellipsis.
        let shownDots = '';
        return (chunk) => {
            if (forms.length === 0)
                return chunk ?? Buffer.alloc(0);
            const text = shownDots + held + (chunk?.toString('latin1') ?? '');
            const end = chunk
                ? text.length - Math.max(undecided(text, forms), pieces ? openPiece(text, forms) : 0)
                : text.length;
            const { clean, rest } = masked(text, forms, pieces, Math.max(end, shownDots.length));
            const fresh = clean.startsWith(shownDots) ? clean.slice(shownDots.length) : clean;
            held = rest;
            shownDots = trailingDots(clean);
            return Buffer.from(fresh, 'latin1');
        };
    }
}
function wholeSpans(text, form) {
    const spans = [];
    for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length))
        spans.push([at, at + form.length]);
    return spans;
}
/** pytest shortens a long value to 'start...end', which leaves both ends of a secret. */
function spansAroundEllipses(text, forms) {
    const spans = [];
    for (const { index: start, 0: dots } of text.matchAll(/\.{3,}/g)) {
        const stop = start + dots.length;
        const before = text.slice(Math.max(0, start - SHORTEST_PIECE), start);
        const after = text.slice(stop, stop + SHORTEST_PIECE);
        for (const form of forms) {
            const head = form.includes(before) ? overlap(text.slice(0, start), form) : 0;
            if (head >= SHORTEST_PIECE)
                spans.push([start - head, start]);
            const tail = form.includes(after) ? overlap(form, text.slice(stop)) : 0;
            if (tail >= SHORTEST_PIECE)
                spans.push([stop, stop + tail]);
        }
    }
    return spans;
}
function spansAroundCuts(text, forms) {
    return wholeSpans(text, CUT).flatMap(([start, stop]) => {
        const head = Math.max(...forms.map((form) => overlap(text.slice(0, start), form)));
        const tail = Math.max(...forms.map((form) => overlap(form, text.slice(stop))));
        return [[start - head, start], [stop, stop + tail]].filter(([from, to]) => from < to);
    });
}
/** Masks the spans that start before `end`. All are found first, so that one secret that holds another goes whole. */
function masked(text, forms, pieces, end) {
    const spans = forms
        .flatMap((form) => wholeSpans(text, form))
        .concat(spansAroundEllipses(text, forms), spansAroundCuts(text, forms), pieces?.spansIn(text) ?? []);
    let clean = '';
    let done = 0;
    for (const [start, stop] of spans.filter(([start]) => start < end).sort(([a], [b]) => a - b)) {
        if (start >= done)
            clean += text.slice(done, start) + MASK;
        done = Math.max(done, stop);
    }
    return { clean: clean + text.slice(done, end), rest: text.slice(Math.max(done, end)) };
}
function trailingDots(text) {
    return /\.*$/.exec(text.slice(-ELLIPSIS.length))?.[0] ?? '';
}
/** How much of the text's end may still turn out to be a secret, or either end of a shortened one. */
function undecided(text, forms) {
    const dots = trailingDots(text).length % ELLIPSIS.length;
    const ellipsis = text.lastIndexOf(ELLIPSIS);
    const after = ellipsis < 0 ? '' : text.slice(ellipsis + ELLIPSIS.length);
    const lengths = forms.map((form) => {
        const start = form.slice(0, -1);
        const head = dots > 0 ? overlap(text.slice(0, -dots), start) : 0;
        return Math.max(overlap(text, start), head >= SHORTEST_PIECE ? head + dots : 0, form.includes(after) ? after.length : 0);
    });
    return Math.max(...lengths);
}
/** How much of the text's end is part of a secret so far. Dots alone are not held back. */
function openPiece(text, forms) {
    let length = 0;
    while (length < text.length && forms.some((form) => form.includes(text.slice(-length - 1))))
        length++;
    return text.slice(text.length - length).replace(/^[.\n]+/, '').length;
}
/** The length of the longest end of `left` with which `right` starts. */
function overlap(left, right) {
    for (let start = Math.max(0, left.length - right.length); start < left.length; start++) {
        if (left[start] === right[0] && right.startsWith(left.slice(start)))
            return left.length - start;
    }
    return 0;
}


/***/ }),

/***/ 70360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   VX: () => (/* binding */ secretValues),
/* harmony export */   XG: () => (/* binding */ secretNames)
/* harmony export */ });
/* harmony import */ var _redactor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99125);

/** A job's secrets, which grow as its scripts export more. */
class Secrets {
    redactor = new _redactor_js__WEBPACK_IMPORTED_MODULE_0__/* .Redactor */ .p();
    values = new Set();
    #log;
    constructor(log) {
        this.#log = log;
    }
    hide(values) {
        for (const value of values) {
            this.values.add(value.trim());
            for (const form of this.redactor.add(value))
                this.#log.mask(form);
        }
    }
}
function secretNames({ secrets }) {
    return [...new Set([...secrets, 'HF_TOKEN'])];
}
function secretValues(settings, ...environments) {
    return environments.flatMap((env) => secretNames(settings).flatMap((name) => env[name] || []));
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


/***/ })

};
