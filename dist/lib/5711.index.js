export const id = 5711;
export const ids = [5711];
export const modules = {

/***/ 48623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ withScratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Gives `work` an empty folder below `temp`, and removes it afterwards. */
async function withScratch(temp, work) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(temp, { recursive: true });
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp, 'scratch-'));
    try {
        return await work(folder);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 48375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ troubleIn),
/* harmony export */   c: () => (/* binding */ stickyError)
/* harmony export */ });
// After these a process can't use its device again. Running out of memory is not one of them.
// Whole texts only: PyTorch's hint about "device-side assertions" follows harmless errors too.
const STICKY = new RegExp([
    'an illegal memory access was encountered',
    'device-side assert triggered',
    'unspecified launch failure',
    'the launch timed out and was terminated',
    'uncorrectable ECC error encountered',
    'an illegal instruction was encountered',
    'misaligned address',
    'hardware stack error',
    'operation not supported on global/shared address space',
    'invalid program counter',
    'Invalid access of peer GPU memory over nvlink or a hardware error',
    'tensor memory not completely freed',
    'the MPS client has been terminated by the server',
    'an async error has occurr?ed in external entity outside of CUDA',
    'uncorrectable NVLink error detected during the execution',
    'operation failed due to a previous error during capture',
    'CUDA_ERROR_(CONTAINED|TENSOR_MEMORY_LEAK|MPS_CLIENT_TERMINATED|EXTERNAL_DEVICE|NVLINK_UNCORRECTABLE|STREAM_CAPTURE_INVALIDATED)\\b',
    '(cuda|hip)Error(Contained|TensorMemoryLeak|MpsClientTerminated|ExternalDevice|NvlinkUncorrectable|StreamCaptureInvalidated)\\b',
    '(UR|ZE)_RESULT_ERROR_DEVICE_LOST',
    'RuntimeUnexpectedCoreHalt|Core halted unexpectedly|The program continuator has halted unexpectedly',
    'CUDA_ERROR_(ILLEGAL_ADDRESS|ASSERT|LAUNCH_FAILED|LAUNCH_TIMEOUT|ECC_UNCORRECTABLE|ILLEGAL_INSTRUCTION|MISALIGNED_ADDRESS|HARDWARE_STACK_ERROR|INVALID_ADDRESS_SPACE|INVALID_PC)\\b',
    '(cuda|hip)Error(IllegalAddress|Assert|LaunchFailure|LaunchTimeout|ECCUncorrectable|ECCNotCorrectable|IllegalInstruction|MisalignedAddress|HardwareStackError|InvalidAddressSpace|InvalidPc)\\b',
].join('|'), 'i');
/** The sticky device error in an exception's text, if it has one. */
function stickyError(exceptionText) {
    return STICKY.exec(exceptionText)?.[0];
}
const UNAVAILABLE = /TPU is already in use|libtpu multi-process lockfile|open iommu group|busy or unavailable|(\/dev\/(vfio|accel|kfd|nvidia)\S*).{0,40}(busy|No such device)|CUDA_ERROR_(SYSTEM_|DEVICE_UNAVAILABLE|ECC|UNKNOWN|NVLINK)|cudaErrorDevicesUnavailable|CUDA unknown error|CUDA driver initialization failed|system not yet initialized|uncorrectable (ECC|NVLink)|_RESULT_ERROR_DEVICE_(LOST|REQUIRES_RESET)|GPU is lost|fallen off the bus|HW Exception by GPU/i;
const FULL = /(CUDA|HIP|XPU)( error:)? out of memory|CUDA_ERROR_OUT_OF_MEMORY|(cudaErrorMemoryAllocation|hipErrorOutOfMemory)|RESOURCE_EXHAUSTED|OUT_OF_DEVICE_MEMORY|_STATUS_ALLOC_FAILED/i;
const MISSING = /no (CUDA|ROCm)-capable device|No (CUDA|HIP|XPU) GPUs are available|CUDA_ERROR_NO_DEVICE|Unable to initialize backend/i;
/** What an error says of the device. Only a check can tell whether the runner is to blame, since a test can fill a GPU too. */
function troubleIn(text) {
    return UNAVAILABLE.test(text) ? 'unavailable' : FULL.test(text) ? 'full' : MISSING.test(text) ? 'missing' : undefined;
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

/***/ 10424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ leaveHistory)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/results/outcomes.ts
var outcomes = __webpack_require__(81777);
// EXTERNAL MODULE: ./src/history/evidence.ts
var history_evidence = __webpack_require__(66395);
// EXTERNAL MODULE: ./src/history/minutes.ts
var history_minutes = __webpack_require__(38749);
// EXTERNAL MODULE: ./src/history/outcomes.ts
var history_outcomes = __webpack_require__(75267);
;// CONCATENATED MODULE: ./src/history/account.ts
/** What a flavor's run adds to the history's outcomes and minutes. */





function add(history, topic, flavor, value, at) {
    history.set(topic, flavor, topic.merge(value, history.get(topic, flavor) ?? value), at);
}
function baseRunOf({ attempts, isComplete }, run) {
    const inOrder = attempts.toSorted((a, b) => a.run_attempt - b.run_attempt);
    const newest = [...new Map(inOrder.map((result) => [result.worker_group, result])).values()];
    const [failed, flaky] = [new Map(), new Map()];
    // What fails on a broken runner, or as a job is cut off, says nothing of the code.
    for (const result of inOrder.filter(({ status }) => status === 'passed' || status === 'failed')) {
        for (const { id, outcome, error_digest = null } of result.tests) {
            if ((0,outcomes/* isFailure */.N6)(outcome))
                failed.set(id, error_digest);
            else if (outcome === 'flaky' || ((0,outcomes/* isPass */.YX)(outcome) && failed.has(id))) {
                flaky.set(id, failed.get(id) ?? error_digest);
                failed.delete(id);
            }
        }
    }
    const attempt = inOrder.at(-1)?.run_attempt ?? 1;
    const seen = newest.map(({ environment, device }) => JSON.stringify([environment?.python, environment?.packages, environment?.image_id, device?.driver]));
    return {
        ...{ key: run.nonce, at: run.created_at, attempt, isScheduled: run.isScheduledRun, failed, flaky },
        sha: newest.find(({ sha }) => sha)?.sha ?? (run.sha || null),
        environment: (0,digest/* digestOf */.o)([...new Set(seen)].sort().join()).slice(0, 8),
        isWhole: isComplete && newest.every(history_evidence/* endedCleanly */.pH),
    };
}
/** Only the default branch's outcomes are evidence, so no other history keeps any. */
function addAccount(history, flavor, run, isShared) {
    const { name, attempts, policy, isAccelerator, savedSeconds } = flavor;
    const { nonce, created_at: at } = run;
    if (isShared)
        add(history, history_outcomes/* BASE_OUTCOMES */.wN, name, { runs: [baseRunOf(flavor, run)], policy }, at);
    const used = attempts.reduce((sum, { seconds }) => sum + seconds, 0);
    const spent = [nonce, (0,history_minutes/* dayOf */.kb)(at), Math.ceil(used), Math.ceil(savedSeconds)];
    add(history, history_minutes/* MINUTES */.eX, name, { is_accelerator: isAccelerator, runs: [spent], days: [] }, at);
}
/** Takes over the minutes of a pull request that has been merged. */
function addMinutesOf(history, merged, at) {
    for (const flavor of merged.flavorsWith(history_minutes/* MINUTES */.eX)) {
        const minutes = merged.get(history_minutes/* MINUTES */.eX, flavor);
        if (minutes)
            add(history, history_minutes/* MINUTES */.eX, flavor, { ...minutes, days: [] }, at);
    }
}

// EXTERNAL MODULE: ./src/history/dated-timings.ts
var dated_timings = __webpack_require__(78778);
// EXTERNAL MODULE: ./src/history/stored-history.ts
var stored_history = __webpack_require__(6436);
// EXTERNAL MODULE: ./src/history/timings.ts
var timings = __webpack_require__(68287);
;// CONCATENATED MODULE: ./src/history/leave.ts






/** Writes the next history, and returns it. It reads the last one anew, since other runs may have ended meanwhile. */
async function leaveHistory(store, run, log, seeds = timings/* NO_TIMINGS */.gg) {
    const { scope, created_at: at } = run;
    if (!scope)
        return void log.info('History: a run of this kind leaves none.');
    const measured = run.flavors.filter(({ results }) => results.length > 0);
    const isShared = scope.kind === 'shared';
    const other = measured.flatMap(({ results }) => results).find(({ sha }) => sha && run.sha && sha !== run.sha);
    if (isShared && other)
        return void log.info(`History: this run leaves none, since it tested ${other.sha} and not its own commit.`);
    const { evidence = [], accounts = [], merged = [] } = run;
    const hasNews = measured.length > 0 ||
        evidence.some(({ hasTrouble }) => hasTrouble) ||
        accounts.some(({ savedSeconds }) => savedSeconds > 0);
    // The shared one is renewed even so, or it would expire.
    if (!hasNews && !isShared)
        return undefined;
    const history = await (0,stored_history/* readHistory */.Lu)(store, scope, log);
    (0,dated_timings/* seedTimings */.xX)(history, history, seeds, at);
    for (const flavor of measured)
        (0,dated_timings/* addTimings */.n8)(history, flavor, run.isScheduledRun, at);
    for (const flavor of evidence) {
        try {
            (0,history_evidence/* addEvidence */.zt)(history, flavor, at, scope.kind !== 'fork');
        }
        catch (error) {
            log.warning(`The recording of ${flavor.name} is damaged (${(0,errors/* messageOf */.bD)(error)}), so its tests will run next time too.`);
        }
    }
    for (const flavor of accounts)
        addAccount(history, flavor, run, isShared);
    for (const pull of isShared && !history.isOutOfReach ? merged : [])
        addMinutesOf(history, await (0,stored_history/* readHistory */.Lu)(store, pull, log), at);
    if (!history.isEmpty)
        await (0,stored_history/* writeHistory */.wn)(store, scope, history, log);
    return history;
}


/***/ }),

/***/ 96509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ plannedPasses),
/* harmony export */   g: () => (/* binding */ getPlannerFiles),
/* harmony export */   putPlannerFiles: () => (/* binding */ putPlannerFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81573);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48623);
/* harmony import */ var _store_open_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39717);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81644);
/** What the planner has for the shards, where that is too large for the plan. */







function plannedPasses({ tests, sinces }) {
    return new Map(tests.map(([id, since, outcome, seconds]) => [id, { since: sinces[since], outcome, seconds }]));
}
const nameOf = ({ nonce }) => `accel-test-plan-${nonce}`;
async function putPlannerFiles(store, planned, text, { temp, log }) {
    try {
        await (0,_common_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .withScratch */ .h)(temp, (folder) => {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _store_store_js__WEBPACK_IMPORTED_MODULE_6__/* .PLANNER_FILE */ .sg), text);
            const put = (name) => store.files.put(name, folder, [_store_store_js__WEBPACK_IMPORTED_MODULE_6__/* .PLANNER_FILE */ .sg], planned.retention_days);
            // An upload that broke off may have used up its name.
            return log.group("Uploading the planner's files", () => put(nameOf(planned)).catch(() => put(`${nameOf(planned)}-2`)));
        });
    }
    catch (error) {
        throw (0,_store_open_js__WEBPACK_IMPORTED_MODULE_5__/* .storeFailure */ .Si)(`upload the planner's files to ${store.label}`, error);
    }
}
/** This also shows, before any test runs, that this job sees the planner's store. */
async function getPlannerFiles(store, planned, { temp, log }) {
    if (!planned.files)
        return { weights: [] };
    const download = async (folder) => {
        const [parcel] = await store.files.list(nameOf(planned));
        await parcel?.fetch(folder);
        return parcel && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _store_store_js__WEBPACK_IMPORTED_MODULE_6__/* .PLANNER_FILE */ .sg), 'utf8');
    };
    const text = await log
        .group("Downloading the planner's files", () => (0,_common_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .withScratch */ .h)(temp, download))
        .catch((error) => Promise.reject((0,_store_open_js__WEBPACK_IMPORTED_MODULE_5__/* .storeFailure */ .Si)(`download the planner's files from ${store.label}`, error)));
    if (text === undefined)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('store-failed', `The planner's files are not in ${store.label}. ${store.whyMissing}`);
    if ((0,_common_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(text) !== planned.files)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('store-failed', `The planner's files in ${store.label} were changed or damaged. Run all jobs again.`);
    return JSON.parse(text);
}


/***/ }),

/***/ 52342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recall: () => (/* binding */ recall)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _history_base_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30995);
/* harmony import */ var _history_dated_timings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78778);
/* harmony import */ var _history_stored_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6436);
/* harmony import */ var _history_timings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68287);
/* harmony import */ var _store_open_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39717);
/* harmony import */ var _store_scope_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96385);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81644);
/* harmony import */ var _excuses_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42429);









/** How the planner begins, and a run that has no plan. Undefined where there is no store. */
async function recall(inputs, context) {
    const { workspace, log, event } = context;
    const location = (0,_store_open_js__WEBPACK_IMPORTED_MODULE_5__/* .locationOf */ .hD)(inputs.store, workspace);
    if (!location)
        return undefined;
    const store = await (0,_store_open_js__WEBPACK_IMPORTED_MODULE_5__/* .openStore */ .Ch)(location, context);
    const scope = (0,_store_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .ownScope */ .T$)(event, inputs.request);
    const planned = {
        location,
        run: (0,_store_store_js__WEBPACK_IMPORTED_MODULE_8__/* .runIdOf */ .SR)(context),
        nonce: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .nonce */ .K)(),
        retention_days: inputs.retentionDays ?? _store_store_js__WEBPACK_IMPORTED_MODULE_8__/* .RERUN_DAYS */ .HX,
        created_at: await store.createdAt(),
        scope,
        sha: event?.sha ?? '',
    };
    const believed = await (0,_history_stored_history_js__WEBPACK_IMPORTED_MODULE_3__/* .readBelieved */ .Tr)(store, scope, log);
    const { own, shared } = believed;
    const file = inputs.durations ? (0,_history_timings_js__WEBPACK_IMPORTED_MODULE_4__/* .loadTimings */ .IX)(workspace, inputs.durations, log).timings : _history_timings_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_TIMINGS */ .gg;
    // Now, since the gate has no checkout to read the file from.
    if (scope && (0,_history_dated_timings_js__WEBPACK_IMPORTED_MODULE_2__/* .seedTimings */ .xX)(own, shared, file, planned.created_at))
        await (0,_history_stored_history_js__WEBPACK_IMPORTED_MODULE_3__/* .writeHistory */ .wn)(store, scope, own, log);
    const mayExcuse = (0,_excuses_js__WEBPACK_IMPORTED_MODULE_7__/* .isBoundForDefault */ .L2)(event, !!inputs.request);
    const knownFailures = ({ name, settings }) => mayExcuse && settings.known_failures === 'warn' ? (0,_history_base_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .bx)(shared, name, context.clock.now() * 1000).standing : [];
    return { store, planned, believed, timings: (0,_history_dated_timings_js__WEBPACK_IMPORTED_MODULE_2__/* .timingsIn */ .p3)(own, shared, file), knownFailures };
}


/***/ }),

/***/ 4105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ describeDevice),
/* harmony export */   O: () => (/* binding */ HEADLINES)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);

/** Each follows a shard's name. */
const HEADLINES = {
    passed: 'passed',
    failed: 'failed',
    setup: 'failed in setup',
    infrastructure: 'hit an infrastructure failure',
    timeout: 'timed out',
    cancelled: 'was cancelled',
    unfinished: 'did not finish',
};
function describeDevice({ type, count, names, driver, frameworks }) {
    const kinds = [...new Set(names)].map((name) => `${names.filter((other) => other === name).length} x ${name}`);
    return [
        kinds.join(', ') || (count === null ? type : `${count} x ${type}`),
        ...(driver ? [`driver ${driver}`] : []),
        ...frameworks.map(({ name, version, count }) => `${name} ${version} sees ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, 'device')}`),
    ].join('; ');
}


/***/ }),

/***/ 61427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ commandForTests),
/* harmony export */   k: () => (/* binding */ checkoutCommand)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85015);


// A longer command would not fit in a comment.
const MOST_NAMED = { tests: 50, characters: 6000 };
/** Narrows a flavor's command to these tests. For too many, or for one that no collection lists, it stays whole. */
function commandForTests(command, tests) {
    const flags = [...new Set(tests.map(({ id }) => `--test ${(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)}`))];
    const isTooMuch = flags.length > MOST_NAMED.tests || flags.join().length > MOST_NAMED.characters;
    if (isTooMuch || tests.some(({ added }) => added))
        return command;
    return [command, ...flags].join(flags.length > 1 ? ' \\\n  ' : ' ');
}
/** A pull request's merge commit is on no branch, so a plain fetch does not bring it. */
function checkoutCommand(sha) {
    return sha && (0,_github_event_js__WEBPACK_IMPORTED_MODULE_1__/* .isCommitId */ .jh)(sha) ? [`git fetch origin ${sha} && git checkout FETCH_HEAD`] : [];
}


/***/ }),

/***/ 51999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WJ: () => (/* binding */ verdict),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   ns: () => (/* binding */ whyNonePassed)
/* harmony export */ });
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81777);

// An interruption or a broken runner explains whatever else went wrong.
const PRECEDENCE = ['cancelled', 'timeout', 'infrastructure', 'setup', 'failed'];
function verdict(problems, tests) {
    const worst = PRECEDENCE.find((status) => problems.some((problem) => problem.status === status));
    if (worst)
        return worst;
    return tests.some(_outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv) ? 'failed' : 'passed';
}
function worstFirst(problems) {
    return problems.toSorted((a, b) => PRECEDENCE.indexOf(a.status) - PRECEDENCE.indexOf(b.status));
}
/** Completes "no test passed: …", for tests of which none failed either. */
function whyNonePassed(tests) {
    if (tests.some(({ outcome }) => outcome === 'error'))
        return 'a fixture failed for every test that was not skipped, and no excuse covers a whole flavor. Fix the fixture.';
    const how = tests.every(({ outcome, was = outcome }) => was === 'skipped') ? 'skipped' : 'skipped or expected to fail';
    const reason = tests.find(({ message }) => message)?.message;
    return `every test was ${how}${reason ? `, as with "${reason}"` : ''}. Fix the cause, or set allow_empty: true.`;
}


/***/ }),

/***/ 16427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ askFramework),
/* harmony export */   SW: () => (/* binding */ blind),
/* harmony export */   ms: () => (/* binding */ isWorking),
/* harmony export */   qh: () => (/* binding */ checkFrameworks)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _common_assets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71964);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67333);
/* harmony import */ var _devices_catalogue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60950);
/* harmony import */ var _devices_poison_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48375);
/* harmony import */ var _runtime_finish_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72505);
/* harmony import */ var _runtime_report_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(36920);
/* harmony import */ var _settings_declaration_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67605);
/* harmony import */ var _suites_context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79202);
/* harmony import */ var _sandbox_environment_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(11980);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14350);












// A cold import from a network disk can take minutes.
const ANSWER_SECONDS = 300;
const OLD_DRIVER = /driver on your system is too old|driver version is insufficient|InsufficientDriver|INSUFFICIENT_DRIVER/i;
const neededBy = ({ device_type, device_count = 1 }) => (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .isCpu */ .b)(device_type) ? 1 : device_count;
const isWorking = ({ settings }, { count, isStuck }) => count >= neededBy(settings) && !isStuck;
/** In a process of its own, which has ended before the tests start: it would hold a TPU's lock. */
async function askFramework(sandbox, name) {
    const { settings, runtime, launch, clock, signal, deviceIds } = sandbox;
    const { device_type, processes, ranks, devices_per_process } = settings;
    const platform = (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .acceleratorOf */ .l)(device_type)?.platform ?? ((0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .isCpu */ .b)(device_type) ? 'cpu' : 'other');
    const usesAll = processes === 'auto' || ranks !== undefined || typeof devices_per_process === 'number';
    const used = Math.max(neededBy(settings), usesAll ? (deviceIds?.length ?? 0) : 0);
    const command = [...(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(settings.python), '-c', (0,_common_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .asset */ .L)('devices/frameworks.py'), name, platform, String(used)];
    const given = name === 'jax' ? (0,_sandbox_environment_js__WEBPACK_IMPORTED_MODULE_9__/* .withJaxPlatforms */ .Qf)(launch.env, device_type) : launch.env;
    const env = { ...given, XLA_PYTHON_CLIENT_PREALLOCATE: 'false', TF_FORCE_GPU_ALLOW_GROWTH: 'true' };
    const result = await (0,_runtime_finish_js__WEBPACK_IMPORTED_MODULE_6__/* .finish */ .O)(runtime.start(command, { ...launch, env }), { clock, signal, seconds: ANSWER_SECONDS });
    signal.throwIfAborted();
    if (result.timedOut)
        throw (0,_probe_js__WEBPACK_IMPORTED_MODULE_10__/* .brokenRunner */ .Wf)(sandbox, `${name} hung for ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(ANSWER_SECONDS)} while looking for the device`, result.stderr);
    const { code, stdout, stderr } = result;
    const exit = [`exit code ${code}`, (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .lastLine */ .fM)(stderr)].filter(Boolean).join(': ');
    const blank = { name, stderr, installed: false, version: 'unknown', count: 0 };
    const told = (0,_runtime_report_js__WEBPACK_IMPORTED_MODULE_11__/* .reportIn */ .k)(stdout);
    // An engine's client that loses its connection exits with 0.
    if (code === 0 && !told.isWhole && runtime.containerId)
        throw (0,_suites_context_js__WEBPACK_IMPORTED_MODULE_8__/* .brokenDuringJob */ .kt)(sandbox, `the connection to ${name}'s check was lost`);
    if (told.installed !== undefined)
        return { ...blank, error: code === 0 ? undefined : exit, ...told };
    // With no Python there is no framework. Work that needs one says so itself.
    if (code === 127 && !settings.frameworks)
        return blank;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('missing-tool', `${settings.python} could not be started to look for ${name} (${exit}). Check python and setup.`, {
        details: stderr,
    });
}
function cure({ settings, launch }, answers) {
    const isJaxOnCpu = /^cpu\b/.test(launch.env.JAX_PLATFORMS ?? '') && !(0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .isCpu */ .b)(settings.device_type);
    if (isJaxOnCpu && answers.some(({ name, installed }) => name === 'jax' && installed))
        return `JAX_PLATFORMS is ${launch.env.JAX_PLATFORMS}: remove it from env, the runner or the image.`;
    if (answers.some(({ isStuck }) => isStuck))
        return "Install a build that supports this device's architecture and driver.";
    if (answers.some(({ count }) => count > 0))
        return 'Check what hides the others from it, or lower device_count.';
    if (answers.every(({ installed }) => !installed))
        return 'Add it to the image or to install, or change frameworks.';
    return `Install a build for ${settings.device_type}, not a CPU-only one, or change frameworks.`;
}
/** The error for frameworks that don't work. */
function blind(sandbox, answers) {
    const { device_type } = sandbox.settings;
    const needed = neededBy(sandbox.settings);
    const told = answers.map(({ name, installed, version, count, error, isStuck }) => {
        if (!installed)
            return `${name} is not installed`;
        const seen = count === 0 ? `no ${device_type} device` : `${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(count, `${device_type} device`)} of ${needed}`;
        const framework = version === 'unknown' ? name : `${name} ${version}`;
        const what = isStuck ? `sees the ${device_type} device, but can't compute on it` : `sees ${seen}`;
        return `${framework} ${what}${error ? ` (${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .shortened */ .vI)((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(error), 300)})` : ''}`;
    });
    const details = answers.flatMap(({ error, stderr }) => [error, stderr.trim()].filter(Boolean)).join('\n') || undefined;
    if (OLD_DRIVER.test(details ?? '')) {
        const advice = "The runner's driver is too old for this build. Install a newer driver, or a build for an older CUDA.";
        return new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('framework-sees-no-device', `${told.join('; ')}. ${advice}`, { details });
    }
    // The build is right, but the device is taken, full or broken.
    if (['unavailable', 'full'].includes((0,_devices_poison_js__WEBPACK_IMPORTED_MODULE_5__/* .troubleIn */ .H)(details ?? '') ?? ''))
        return (0,_probe_js__WEBPACK_IMPORTED_MODULE_10__/* .brokenRunner */ .Wf)(sandbox, told.join('; '), details);
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('framework-sees-no-device', `${told.join('; ')}. ${cure(sandbox, answers)}`, { details });
}
/** The second half of the device check: the tests' own Python must see the device. */
async function checkFrameworks(sandbox) {
    const { device_type, frameworks } = sandbox.settings;
    const accelerator = (0,_devices_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .acceleratorOf */ .l)(device_type);
    if ((0,_probe_js__WEBPACK_IMPORTED_MODULE_10__/* .checkMode */ .es)(sandbox.settings) === 'off' || (!accelerator && !frameworks))
        return [];
    const answers = [];
    for (const name of frameworks ?? _settings_declaration_js__WEBPACK_IMPORTED_MODULE_7__/* .FRAMEWORKS */ .i) {
        const answer = await askFramework(sandbox, name);
        if (frameworks || answer.installed)
            answers.push(answer);
        if (!frameworks && isWorking(sandbox, answer))
            break;
    }
    const failing = answers.filter((answer) => !isWorking(sandbox, answer));
    if (failing.length > 0 && (frameworks || failing.length === answers.length))
        throw blind(sandbox, failing);
    // Another framework's success says nothing for a device that one of them found taken.
    const error = failing.length > 0 ? blind(sandbox, failing) : undefined;
    if (error?.cause.code === 'device-check-failed' && failing.some(({ isStuck }) => isStuck))
        throw error;
    if (answers.some((answer) => answer.name === 'jax' && isWorking(sandbox, answer)))
        sandbox.launch = { ...sandbox.launch, env: (0,_sandbox_environment_js__WEBPACK_IMPORTED_MODULE_9__/* .withJaxPlatforms */ .Qf)(sandbox.launch.env, device_type) };
    return answers.map(({ name, version, count }) => ({ name, version, count }));
}


/***/ }),

/***/ 65711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runFlavor: () => (/* binding */ runFlavor)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/checkout.ts
var checkout = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/common/errors.ts
var common_errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/history/estimate.ts
var history_estimate = __webpack_require__(17508);
// EXTERNAL MODULE: ./src/history/weights.ts
var history_weights = __webpack_require__(5665);
// EXTERNAL MODULE: ./src/settings/declaration.ts + 2 modules
var declaration = __webpack_require__(67605);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var settings_flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/plan/inputs.ts
var plan_inputs = __webpack_require__(91846);
// EXTERNAL MODULE: ./src/plan/matrix.ts
var matrix = __webpack_require__(92934);
// EXTERNAL MODULE: ./src/plan/names.ts
var names = __webpack_require__(42471);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(48720);
;// CONCATENATED MODULE: ./src/plan/assignment.ts










// They say where the tests run, or what only the test job may know. None changes which tests there are.
const BESIDE_A_PLAN = [
    'base_image',
    'pull',
    'runtime',
    'container_resource_option',
    'volumes',
    'env',
    'pass_env',
    'secrets',
    'keep_container',
];
const FOR_THE_PLANNER = ['config', 'is_scheduled_run', 'change_report', 'durations', 'request'];
function checkBesidePlan(inputs) {
    const refused = Object.keys(inputs.given).filter((name) => {
        if (name === 'total_workers')
            return false;
        const setting = (0,declaration/* settingNamed */.A$)(name);
        return setting ? !BESIDE_A_PLAN.includes(setting) : FOR_THE_PLANNER.includes(name);
    });
    if (refused.length === 0)
        return;
    throw new common_errors/* UserError */.yo('bad-input', `${(0,wording/* listed */.KE)(refused)} can't be set beside plan, which has frozen the settings. Give that to the planner instead. A run with a plan takes only ${(0,wording/* listed */.KE)([...BESIDE_A_PLAN, 'results_dir', 'store', 'retention_days'])}.`);
}
function plannedFlavor(inputs, plan) {
    const planned = (0,plan_plan/* plannedFlavors */.sS)(plan);
    const name = inputs.words.join(', ');
    const found = planned.find(({ flavor, shards }) => flavor.name === name && shards > 0);
    if (found)
        return found;
    const names = (0,wording/* listed */.KE)(planned.flatMap(({ flavor, shards }) => (shards > 0 ? flavor.name : [])));
    const reason = plan.left_out.find(({ flavor }) => flavor === name)?.reason;
    const cause = name ? `The plan has no flavor ${(0,wording/* quoted */.TL)(name)}${reason ? `: ${reason}` : ''}.` : 'No flavor was given.';
    throw new common_errors/* UserError */.yo('bad-plan', `${cause} Take this job's matrix from the same planner, which chose ${names || 'nothing'}.`);
}
function fromPlan(inputs, plan, { log }) {
    checkBesidePlan(inputs);
    const { total_workers: total, ...layer } = inputs.layer;
    const planned = plannedFlavor(inputs, plan);
    const { flavor, shards } = planned;
    const group = inputs.group ?? (shards === 1 ? 1 : undefined);
    if (group === undefined || group > shards || (total ?? shards) !== shards) {
        throw new common_errors/* UserError */.yo('bad-plan', `This run is not one of the plan's shards: total_workers is ${shards} for ${flavor.name}, with a worker_group from 1 to ${shards}. Take this job's matrix from the same planner.`);
    }
    // These are withheld by name, so a shorter list must not let one through.
    if (plan.request?.allows_secrets === false)
        layer.secrets = [...flavor.settings.secrets, ...(layer.secrets ?? [])];
    log.info(`Settings: plan ${plan.id}`);
    return {
        ...planned,
        flavor: (0,settings_flavor/* withInputs */.wH)(flavor, layer),
        group,
        isScheduledRun: plan.is_scheduled_run,
        planned: flavor.settings,
        filters: [],
        quarantine: plan.quarantine ?? [],
    };
}
function fromSettings(inputs, context) {
    if (inputs.given.request)
        throw new common_errors/* UserError */.yo('bad-input', 'The input request is for mode: resolve. Give it to the planner, and this run its plan.');
    if (inputs.given.change_report)
        context.log.warning('The input change_report has no effect on a run. It is for mode: resolve.');
    const { words, group } = inputs;
    // Shards start at different times, and would not all read the same history. Then tests would be lost.
    const recalled = group === undefined ? context.recalled : undefined;
    if (context.recalled && !recalled)
        context.log.info("A shard without a plan is not balanced by the history. For that, give it the planner's plan.");
    const { flavors, filters, quarantine, isScheduledRun, forecast } = (0,plan_inputs/* loadFlavors */.CZ)(inputs, { ...context, recalled });
    const { flavor, shards, estimate } = forecast((0,names/* oneFlavor */.TI)(words, flavors));
    (0,matrix/* checkWorkerGroup */.EH)(group, { flavor, shards });
    if (!context.recalled)
        (0,plan_inputs/* checkWithoutStore */.ck)(flavor, inputs, context);
    const weights = estimate && (0,history_weights/* packWeights */.$5)(estimate, history_estimate/* MOST_WEIGHTS */.mg);
    return {
        flavor,
        shards: group === undefined ? 1 : shards,
        group,
        isScheduledRun,
        weights,
        planned: flavor.settings,
        filters,
        quarantine,
    };
}
function resolveAssignment(inputs, context) {
    return inputs.plan ? fromPlan(inputs, inputs.plan, context) : fromSettings(inputs, context);
}

// EXTERNAL MODULE: ./src/common/log.ts
var common_log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/results/describe.ts
var describe = __webpack_require__(4105);
// EXTERNAL MODULE: ./src/results/model.ts
var model = __webpack_require__(39843);
// EXTERNAL MODULE: ./src/results/outcomes.ts
var results_outcomes = __webpack_require__(81777);
;// CONCATENATED MODULE: ./src/results/annotations.ts





const MOST_LINES = 200;
const ID_CHARS = 500;
/** Ends a run's log: each cause of failure, annotated where it happened, and one closing line. */
function announce(result, log) {
    const title = (0,model/* shardName */.Az)(result);
    for (const problem of result.problems)
        (0,common_log/* logProblem */.O)(log, problem, title);
    const failures = result.tests.filter(({ outcome, excused }) => (0,results_outcomes/* isFailure */.N6)(outcome) && !excused);
    const room = Math.max(1, common_log/* MOST_ANNOTATIONS */.j - result.problems.length);
    const annotated = failures.length > room ? room - 1 : room;
    for (const [index, { id, outcome, message, file, line }] of failures.slice(0, MOST_LINES).entries()) {
        const sentence = `${(0,wording/* shortened */.vI)(id, ID_CHARS)} ${outcome}: ${message ?? 'no reason given'}`;
        if (index < annotated)
            log.error(sentence, { title, file, line });
        else
            log.info(sentence);
    }
    if (failures.length > annotated) {
        log.error(`${failures.length - annotated} more tests failed. junit.xml and result.json have them all.`, { title });
    }
    const excused = result.tests.filter((test) => (0,results_outcomes/* isFailure */.N6)(test.outcome) && test.excused);
    for (const { id, outcome, message, excused: by, file, line } of excused.slice(0, common_log/* MOST_ANNOTATIONS */.j))
        log.warning(`${(0,wording/* shortened */.vI)(id, ID_CHARS)} ${outcome}, which ${by} excuses: ${message}`, { title, file, line });
    const flaky = result.tests.filter(({ outcome }) => outcome === 'flaky');
    for (const { id, message, file, line } of flaky.slice(0, common_log/* MOST_ANNOTATIONS */.j)) {
        log.warning(`${(0,wording/* shortened */.vI)(id, ID_CHARS)} is flaky. It passed after failing with: ${message}`, { title, file, line });
    }
    log.info(`${title} ${describe/* HEADLINES */.O[result.status]}: ${(0,results_outcomes/* tally */.N4)(result.tests)}${excused.length > 0 ? ` (${excused.length} excused)` : ''} in ${(0,wording/* duration */.p0)(result.seconds)}`);
}

// EXTERNAL MODULE: ./src/results/artifact-name.ts
var artifact_name = __webpack_require__(19944);
// EXTERNAL MODULE: ./src/results/markdown.ts
var markdown = __webpack_require__(14989);
// EXTERNAL MODULE: ./src/results/repeat.ts
var repeat = __webpack_require__(61427);
// EXTERNAL MODULE: ./src/results/reuse-summary.ts
var reuse_summary = __webpack_require__(77871);
;// CONCATENATED MODULE: ./src/results/summary.ts







const MOST_TRACEBACKS = 20;
function testSection(title, tests) {
    if (tests.length === 0)
        return [];
    // Outside code, GitHub would make an emoji of the :100: in x[:100:].
    const rows = tests.map(({ id, outcome, message, excused }) => [
        (0,markdown/* code */.aY)(id),
        excused ? `${outcome} (${(0,markdown/* code */.aY)(excused)})` : outcome,
        message ? (0,markdown/* code */.aY)(message) : '',
    ]);
    const tracebacks = tests
        .slice(0, MOST_TRACEBACKS)
        .flatMap(({ id, details }) => (details ? [(0,markdown/* folded */.TM)((0,markdown/* code */.aY)(id), (0,markdown/* block */.om)(details), tests.length <= 3)] : []));
    return [`### ${title}`, (0,markdown/* table */.tp)(['Test', 'Outcome', 'Why'], rows, 100), ...tracebacks];
}
/** What a green run did not test, commonest reason first. */
function skipSection(tests) {
    const skipped = tests.filter(({ outcome }) => outcome === 'skipped');
    const counts = new Map();
    for (const { message = 'no reason given' } of skipped)
        counts.set(message, (counts.get(message) ?? 0) + 1);
    const rows = [...counts].sort(([, a], [, b]) => b - a).map(([reason, count]) => [count, (0,markdown/* code */.aY)(reason)]);
    return rows.length > 0 ? (0,markdown/* folded */.TM)(`${skipped.length} skipped`, (0,markdown/* table */.tp)(['Tests', 'Reason'], rows, 50)) : undefined;
}
/** The job summary of one run. `command` repeats it in a terminal. */
function runSummary(result, command) {
    const { status, tests, problems, warnings, device } = result;
    const failures = tests.filter(({ outcome }) => (0,results_outcomes/* isFailure */.N6)(outcome));
    const facts = [
        `**Tests:** ${(0,results_outcomes/* tally */.N4)(tests)} in ${(0,wording/* duration */.p0)(result.seconds)}`,
        `**Runner:** ${(0,markdown/* text */.Qq)(result.runner)}`,
        ...(device ? [`**Device:** ${(0,markdown/* text */.Qq)((0,describe/* describeDevice */.E)(device))}`] : []),
        ...warnings.map((warning) => `**Warning:** ${(0,markdown/* text */.Qq)(warning)}`),
    ];
    return (0,markdown/* page */.MY)([
        `## ${status === 'passed' ? '✅' : '❌'} ${(0,markdown/* text */.Qq)((0,model/* shardName */.Az)(result))} ${describe/* HEADLINES */.O[status]}`,
        ...problems
            .slice(0, MOST_TRACEBACKS)
            .flatMap((problem) => [
            `**${(0,markdown/* text */.Qq)(problem.message, 2000)}** (${(0,markdown/* code */.aY)(problem.code)})`,
            problem.details && (0,markdown/* block */.om)(problem.details),
        ]),
        ...testSection('Failures', failures.filter(results_outcomes/* blocks */.Bv)),
        ...testSection('Failures that are excused', failures.filter(({ excused }) => excused)),
        ...testSection('Flaky: failed, then passed', tests.filter(({ outcome }) => outcome === 'flaky')),
        facts.map((fact) => `- ${fact}`).join('\n'),
        skipSection(tests),
        ...(0,reuse_summary/* reuseSection */.UE)(result.reuse ? [result.reuse] : [], [tests]),
        command && `To repeat this in a terminal:\n\n${(0,markdown/* block */.om)([...(0,repeat/* checkoutCommand */.k)(result.sha), command].join('\n'))}`,
    ]);
}

// EXTERNAL MODULE: ./src/secrets/redactor.ts + 2 modules
var secrets_redactor = __webpack_require__(99125);
// EXTERNAL MODULE: ./src/secrets/secrets.ts
var secrets_secrets = __webpack_require__(70360);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 1 modules
var catalogue = __webpack_require__(58660);
// EXTERNAL MODULE: ./src/settings/inputs.ts
var settings_inputs = __webpack_require__(97428);
// EXTERNAL MODULE: ./src/suites/context.ts
var context = __webpack_require__(79202);
// EXTERNAL MODULE: ./src/suites/ledger.ts
var suites_ledger = __webpack_require__(8256);
// EXTERNAL MODULE: ./src/run/new-job.ts + 1 modules
var new_job = __webpack_require__(53914);
// EXTERNAL MODULE: ./src/results/folder.ts + 1 modules
var results_folder = __webpack_require__(77071);
// EXTERNAL MODULE: ./src/results/verdict.ts
var verdict = __webpack_require__(51999);
;// CONCATENATED MODULE: ./src/run/recorder.ts





const CHECKPOINT_SECONDS = 2;
// At most this share of the time goes to checkpoints, however many tests there are.
const CHECKPOINT_SHARE = 0.01;
/** Keeps a job's results on disk from its start, since a killed job gets no last word. */
class Recorder {
    folder;
    shard;
    device = null;
    reuse;
    command;
    #identity;
    #ledger;
    #caller;
    #started;
    #cancelTimer;
    constructor(identity, ledger, caller, wantedFolder) {
        this.#identity = identity;
        this.#ledger = ledger;
        this.#caller = caller;
        this.#started = caller.clock.now();
        const { plan_id: _plan, sha: _sha, ...names } = identity;
        const shard = { ...names, run_attempt: caller.runAttempt };
        this.shard = shard;
        this.folder = results_folder/* ResultsFolder */.hq.open(wantedFolder, caller.temp, shard);
        try {
            this.folder.write(this.#result('unfinished'));
        }
        catch (error) {
            // A disk with no room for the results must cost no test time.
            this.folder.release();
            throw error;
        }
        this.#cancelTimer = caller.clock.after(CHECKPOINT_SECONDS, () => this.#checkpoint());
        caller.announceResults?.(this.folder.path, (0,artifact_name/* artifactName */.C)(shard));
    }
    get seconds() {
        return Math.round((this.#caller.clock.now() - this.#started) * 1000) / 1000;
    }
    addError(error) {
        this.#ledger.addProblem((0,common_errors/* explain */.WE)(error));
    }
    /** Writes the verdict as it stands. It may be called again. */
    conclude() {
        this.#cancelTimer?.();
        const judged = () => this.#result((0,verdict/* verdict */.WJ)(this.#ledger.problems, this.#ledger.tests));
        try {
            this.folder.write(judged());
        }
        catch (error) {
            this.addError(error);
        }
        return judged();
    }
    #checkpoint() {
        const { clock, log } = this.#caller;
        const before = clock.now();
        try {
            this.folder.write(this.#result('unfinished'));
        }
        catch (error) {
            log.info(`The results so far could not be saved: ${(0,common_errors/* messageOf */.bD)(error)}`);
        }
        const pause = Math.max(CHECKPOINT_SECONDS, (clock.now() - before) / CHECKPOINT_SHARE);
        this.#cancelTimer = clock.after(pause, () => this.#checkpoint());
    }
    #result(status) {
        const { plan_id, sha, ...shard } = this.#identity;
        const { runAttempt, runner } = this.#caller;
        const { collected, problems, warnings, tests, environment } = this.#ledger;
        const head = {
            version: model/* RESULT_VERSION */.Rr,
            plan_id,
            sha,
            run_attempt: runAttempt,
            ...shard,
            status,
            runner,
            started_at: new Date(this.#started * 1000).toISOString(),
            seconds: this.seconds,
        };
        return {
            ...head,
            device: this.device,
            environment,
            // A script may since have exported another secret.
            command: this.command && this.#ledger.shown([this.command])(this.command),
            collected,
            problems: (0,verdict/* worstFirst */.md)(problems),
            warnings,
            reuse: this.reuse,
            tests,
        };
    }
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(35634);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
;// CONCATENATED MODULE: ./src/run/repeat.ts






// These say how the action was called, or what the job below says better.
const LEFT_OUT = new Set([
    'mode',
    'flavor',
    'plan',
    'change_report',
    'results_dir',
    'store',
    'reuse',
    'known_failures',
    'retention_days',
    'worker_group',
    'total_workers',
    'is_scheduled_run',
]);
/** One flag for what the planner and the run were each given. Only `env` merges. */
function layered(name, ...typed) {
    const texts = typed.flatMap((text) => text?.trimEnd() || []);
    if (name !== 'env' || texts.length < 2 || texts.some((text) => text.trim() === 'null'))
        return texts.at(-1);
    return JSON.stringify(Object.assign({}, ...texts.map((text) => (0,values/* readInput */.R5)(name, kinds/* variables */.Ee, text))));
}
/** The command that runs the job's whole flavor in a terminal. Undefined where a plan could not say how it was made. */
function flavorCommand({ given: inputs, plan }, { shard, isScheduledRun, secrets }) {
    if (plan && !plan.inputs)
        return undefined;
    const given = Object.keys(settings_inputs/* ROOT_INPUTS */.lv).flatMap((name) => {
        const value = LEFT_OUT.has(name) ? undefined : layered(name, plan?.inputs?.[name], inputs[name]);
        return value ? [(0,settings_inputs/* flagOf */.iP)(name), secrets.redactor.text(value, 'whole')] : [];
    });
    return ['accel-test', 'run', shard.flavor, ...given, ...(isScheduledRun ? ['--is-scheduled-run'] : [])]
        .map(shlex/* quote */.hD)
        .join(' ');
}
/** The command that repeats a job: its failed tests, or else its shard. */
function repeatCommand(inputs, job) {
    const { shard, weigh, ledger } = job;
    const command = flavorCommand(inputs, job);
    const failed = ledger.tests.filter((test) => (0,results_outcomes/* isFailure */.N6)(test.outcome) && (0,results_outcomes/* blocks */.Bv)(test));
    if (!command || failed.length > 0)
        return command && (0,repeat/* commandForTests */.A)(command, failed);
    // Without the plan's timings the same shard would hold other tests, so the whole flavor is run.
    if (shard.total_workers === 1 || (inputs.plan && weigh))
        return command;
    return `${command} --worker-group ${shard.worker_group} --total-workers ${shard.total_workers}`;
}

;// CONCATENATED MODULE: ./src/run/requested.ts


/** A comment's run checks out the default branch unless told otherwise, and that would pass for the pull request. */
function checkRequestedCommit({ sha }, found) {
    if (found === sha)
        return;
    const message = found
        ? `The checkout is commit ${found}, but the request is for ${sha}. Give actions/checkout the bot's sha output as its ref.`
        : `The checkout's commit can't be read, so nothing shows that it is ${sha}. Install git where this job runs, before actions/checkout.`;
    throw new common_errors/* UserError */.yo('wrong-commit', message);
}
/** For a fork's code. */
function withoutSecrets({ flavor, ...rest }, caller) {
    const names = (0,secrets_secrets/* secretNames */.XG)(flavor.settings);
    const without = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
    caller.log.info(`This commit is a fork's, so the tests don't get ${names.join(', ')}.`);
    const settings = { ...flavor.settings, env: without(flavor.settings.env) };
    return { assignment: { ...rest, flavor: { ...flavor, settings } }, caller: { ...caller, env: without(caller.env) } };
}

// EXTERNAL MODULE: ./src/runtime/lease.ts
var runtime_lease = __webpack_require__(57834);
// EXTERNAL MODULE: ./src/settings/launchers.ts
var launchers = __webpack_require__(45752);
// EXTERNAL MODULE: ./src/runtime/finish.ts
var finish = __webpack_require__(72505);
;// CONCATENATED MODULE: ./src/run/broken-runner.ts




const LEAST_FREE_KIB = 1024;
/** Asked where the work runs, which may be a container. An image without `df` has no answer. */
async function fullDisk({ runtime, launch, workspace, clock, signal }) {
    for (const folder of [launch.env.TMPDIR || '/tmp', workspace]) {
        const { stdout } = await (0,finish/* finish */.O)(runtime.start(['df', '-Pk', folder], launch), { clock, signal, seconds: 10 });
        const [, size, free] = / (\d+) +\d+ +(\d+) +\d+% /.exec(stdout) ?? [];
        if (Number(free) < Math.min(LEAST_FREE_KIB, Number(size) / 100))
            return `the disk of ${folder} was full`;
    }
    return undefined;
}
/** Failures on a device, in a container or on a disk that gave out meanwhile are not the tests' fault. */
async function blameRunnerIfBroken(sandbox) {
    const { problems, tests } = sandbox.ledger;
    const status = (0,verdict/* verdict */.WJ)(problems, tests);
    const hasFailures = tests.some(({ outcome }) => (0,results_outcomes/* isFailure */.N6)(outcome));
    // An excused failure counts too: the device that it lost is no less lost.
    if (status !== 'failed' && status !== 'setup' && !(status === 'passed' && hasFailures))
        return;
    const outage = (await sandbox.runtime.outage()) ?? (await fullDisk(sandbox));
    if (outage)
        throw (0,context/* brokenDuringJob */.kt)(sandbox, outage);
    if (hasFailures)
        await sandbox.deviceWatch?.verify();
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/common/patterns.ts
var common_patterns = __webpack_require__(79294);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
;// CONCATENATED MODULE: ./src/results/kept-files.ts



/** A results folder inside the workspace is open to the tests, so a link found on the way is removed, never followed. */
function makeFolder(path) {
    if ((0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink())
        (0,external_node_fs_.rmSync)(path);
    (0,external_node_fs_.mkdirSync)(path, { recursive: true });
}
/** One name with any of these characters would fail the upload of the whole artifact. A zip or a glob would lose the others. */
function uploadable(name) {
    return name.replace(/["*:<>?|\\\r\n\u2028\u2029]|(?<=^|\/)\.(?=\.{2,}(\/|$))/g, (character) => Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&'));
}
function partsOf(name) {
    return uploadable(name)
        .split('/')
        .filter((part) => !/^\.{0,2}$/.test(part));
}
/** Whether a file of that name would replace nothing, and has no file where it needs a folder. */
function isFreeName(filesFolder, name) {
    let path = filesFolder;
    for (const part of ['', ...partsOf(name)]) {
        path = (0,external_node_path_.join)(path, part);
        const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
        if (!stats || stats.isSymbolicLink())
            return true;
        if (!stats.isDirectory())
            return false;
    }
    return false;
}
/** Writes a regular file of our own below the results' `files/`, and nowhere else, whatever `name` holds. */
async function writeKept(filesFolder, name, content, { mode = 0o644, signal } = {}) {
    let path = filesFolder;
    for (const part of partsOf(name)) {
        makeFolder(path);
        path = (0,external_node_path_.join)(path, part);
    }
    (0,external_node_fs_.rmSync)(path, { force: true });
    const fd = (0,external_node_fs_.openSync)(path, 'wx', mode & 0o100 ? 0o755 : 0o644);
    try {
        await (0,promises_.pipeline)(content, (0,external_node_fs_.createWriteStream)(path, { fd }), { signal });
    }
    catch (error) {
        // Half a package would be published like a whole one.
        (0,external_node_fs_.rmSync)(path, { force: true });
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/secrets/file-filter.ts
// As git does it: a file is binary if it has a NUL this early.
const SNIFFED_BYTES = 8000;
// A shorter value would be found in any large file, by chance.
const SHORTEST_IN_BINARY = 8;
/** The same bytes, with a first chunk that is long enough to tell text by, however they arrived. */
async function* withWholeHead(content) {
    let head = Buffer.alloc(0);
    for await (const chunk of content) {
        if (head === undefined)
            yield chunk;
        else
            head = Buffer.concat([head, chunk]);
        if (head === undefined || head.length < SNIFFED_BYTES)
            continue;
        yield head;
        head = undefined;
    }
    if (head)
        yield head;
}
/** Looks for secrets in one file as it is copied. Text is masked. Masking would break a binary file, so that is cut off. */
class FileFilter {
    found;
    #secrets;
    constructor(secrets) {
        this.#secrets = secrets;
    }
    async *pass(content) {
        let filter;
        for await (const chunk of withWholeHead(content)) {
            filter ??= chunk.subarray(0, SNIFFED_BYTES).includes(0) ? this.#binaryFilter() : this.#textFilter();
            yield filter(chunk);
        }
        if (filter)
            yield filter();
    }
    #textFilter() {
        const filter = this.#secrets.redactor.stream('whole');
        let growth = 0;
        return (chunk) => {
            const clean = filter(chunk);
            growth += clean.length - (chunk?.length ?? 0);
            if (!chunk && growth !== 0)
                this.found = 'masked';
            return clean;
        };
    }
    /** Whole values only: one line of a key file, such as its header, is in many a library. */
    #binaryFilter() {
        const values = [...this.#secrets.values]
            .filter(({ length }) => length >= SHORTEST_IN_BINARY)
            .map((value) => Buffer.from(value));
        const longest = Math.max(...values.map(({ length }) => length));
        const nothing = Buffer.alloc(0);
        let before = nothing;
        return (chunk = nothing) => {
            if (values.length === 0)
                return chunk;
            const window = Buffer.concat([before, chunk]);
            if (values.some((value) => window.includes(value)))
                this.found = 'withheld';
            before = window.subarray(-longest);
            return this.found ? nothing : chunk;
        };
    }
}

;// CONCATENATED MODULE: ./src/run/files/collect.ts








/** A pattern that matches a folder takes all that is in it. */
function ruleOf(typed, cwd) {
    const { isNegated, body } = (0,common_patterns/* readNegation */.Gf)(typed);
    const { base: start, glob } = picomatch_default().scan(body.replace(/(?<=.)\/+$/, ''), { unescape: true });
    // What `!**/*.key` subtracts must not come in by an absolute path.
    const base = typed.startsWith('!**/') ? '/' : external_node_path_.posix.resolve(cwd, start);
    const matchesGlob = glob ? (0,common_patterns/* treeMatcher */.Pp)(glob, true) : () => true;
    return {
        typed,
        isNegated,
        base,
        isGlob: glob !== '',
        matches: (path) => (0,paths/* isInside */.FK)(path, base) && matchesGlob(external_node_path_.posix.relative(base, path)),
    };
}
/** The name that is wanted or, so that no file replaces another, the first free one that tells where it came from. */
function freeName(filesFolder, wanted, origin) {
    const name = [wanted, origin].find((candidate) => isFreeName(filesFolder, candidate));
    if (name !== undefined)
        return name;
    for (let count = 2;; count++)
        if (isFreeName(filesFolder, `${count}/${origin}`))
            return `${count}/${origin}`;
}
/** Copies files out as `cp -r` would: a file or folder under its own name, a glob's matches as they lie below its start. */
async function collect(patterns, source, job) {
    const { secrets, cancelled: signal } = job;
    const filesFolder = job.results.files;
    const rules = patterns.map((typed) => ruleOf(typed, source.cwd));
    const isWanted = (path) => !(0,paths/* isInside */.FK)(path, filesFolder) && (0,common_patterns/* isIncluded */.R4)(rules, path);
    const shown = (path) => ((0,paths/* isInside */.FK)(path, source.cwd) && external_node_path_.posix.relative(source.cwd, path)) || path;
    const seen = new Set();
    const haul = {
        files: 0,
        unmatched: [],
        links: [],
        unreadable: [],
        renamed: [],
        respelt: [],
        masked: [],
        withheld: [],
    };
    async function keep(path, typedName, item) {
        const wanted = secrets.redactor.text(typedName, 'whole');
        const name = freeName(filesFolder, wanted, secrets.redactor.text(shown(path), 'whole').replace(/^\//, ''));
        const filter = new FileFilter(secrets);
        await writeKept(filesFolder, name, filter.pass(item.open()), { mode: item.mode, signal });
        if (filter.found)
            haul[filter.found].push(shown(path));
        if (filter.found === 'withheld')
            return (0,external_node_fs_.rmSync)(external_node_path_.posix.join(filesFolder, uploadable(name)));
        if (name !== wanted)
            haul.renamed.push(`${shown(path)} as ${uploadable(name)}`);
        else if (name !== uploadable(name))
            haul.respelt.push(`${(0,wording/* quoted */.TL)(shown(path))} as ${uploadable(name)}`);
        haul.files++;
    }
    for (const { typed, base, isGlob, matches } of rules.filter(({ isNegated }) => !isNegated)) {
        const twins = [];
        let hasMatch = false;
        for await (const item of source.read(base)) {
            signal.throwIfAborted();
            const path = external_node_path_.posix.join(base, item.name);
            if (!matches(path) || !isWanted(path))
                continue;
            const name = isGlob ? item.name : external_node_path_.posix.join(external_node_path_.posix.basename(base), item.name);
            hasMatch = true;
            if (item.kind === 'link')
                haul.links.push(path);
            else if (seen.has(path))
                continue;
            else if (item.kind === 'file')
                await keep(path, name, item);
            else if (item.kind === 'twin')
                twins.push([path, name]);
            else
                haul.unreadable.push(shown(path));
            if (item.kind !== 'link')
                seen.add(path);
        }
        // Docker locks the container for as long as a copy lasts, so a second one must wait for the first to end.
        for (const [path, name] of twins)
            for await (const twin of source.read(path))
                if (twin.kind === 'file')
                    await keep(path, name, twin);
        if (!hasMatch)
            haul.unmatched.push(typed);
    }
    // One that was also named by itself has been followed.
    const isFollowed = (link) => rules.some(({ base }) => base === link);
    return { ...haul, links: [...new Set(haul.links)].filter((link) => !isFollowed(link)).map(shown) };
}

;// CONCATENATED MODULE: ./src/run/files/collect-step.ts






/** The one entry of a build flavor that runs nothing. */
const ENTRY = 'collect';
const REMARKS = {
    links: (paths) => `collect leaves out symbolic links: ${paths}. Name one by itself to follow it.`,
    renamed: (paths) => `collect found a name taken, and kept ${paths}. Collect a folder that holds both.`,
    respelt: (paths) => `collect kept ${paths}, since an artifact can't hold some characters in a name.`,
    masked: (paths) => `collect masked a secret in its copy of ${paths}.`,
};
const LOSSES = {
    unreadable: (paths) => `collect could not read ${paths}. Make it readable, or subtract it with "!".`,
    withheld: (paths) => `collect left out ${paths}, for holding a secret. Keep the secret out, or subtract it with "!".`,
};
function said(haul, wordings) {
    return Object.entries(wordings).flatMap(([name, word]) => {
        const paths = haul[name];
        return paths.length > 0 ? [word((0,wording/* listed */.KE)(paths, 5))] : [];
    });
}
/** The `collect` step of a job, with what its outcome means for the result. */
async function runCollect(job, source, seconds) {
    const { settings, shard, ledger, log } = job;
    const haul = await collect(settings.collect, source, job);
    log.info(`Collected ${(0,wording/* counted */.hS)(haul.files, 'file')}.`);
    // Files are a build's very result. After a failure, missing ones are no news.
    const isDue = settings.stage === 'build' && (0,verdict/* verdict */.WJ)(ledger.problems, ledger.tests) === 'passed';
    for (const message of said(haul, REMARKS))
        (0,context/* warn */.R8)(job, message);
    const losses = said(haul, LOSSES);
    if (isDue && losses.length > 0)
        throw new common_errors/* UserError */.yo('collect-failed', losses.join(' '));
    for (const message of losses)
        (0,context/* warn */.R8)(job, message);
    if (isDue && haul.files === 0 && shard.total_workers === 1)
        throw new common_errors/* UserError */.yo('collect-failed', `The build flavor collected nothing: no file matches ${(0,wording/* listed */.KE)(settings.collect)} from ${source.cwd}. Check collect.`);
    if (haul.unmatched.length > 0)
        (0,context/* warn */.R8)(job, `collect found no file for ${(0,wording/* listed */.KE)(haul.unmatched)}.`);
    if (!(0,settings_flavor/* onlyCollects */.Qr)(settings))
        return;
    ledger.open([ENTRY], [ENTRY]);
    ledger.record(0, { outcome: 'passed', seconds: seconds() });
}

// EXTERNAL MODULE: ./src/common/clock.ts
var common_clock = __webpack_require__(39987);
;// CONCATENATED MODULE: ./src/run/interruption.ts



// What is left for `teardown` once the work was interrupted. A cancelled step is killed after 10 s.
const AFTERMATH_SECONDS = { cancelled: 3, timeout: 120 };
/** Aborts with an `Interruption` at the job's limit or its cancellation, and records that as a problem. */
function watchForInterruption({ settings, clock, cancelled, ledger }) {
    const interruption = new AbortController();
    const seconds = settings.timeout_minutes * 60;
    const interrupt = (status, message) => {
        ledger.addProblem({ code: `job-${status}`, message });
        interruption.abort(status);
    };
    const stopListening = (0,common_clock/* onAbort */.u7)(cancelled, () => interrupt('cancelled', 'The job was cancelled before its work was done.'));
    const late = `The job's work passed its limit of ${(0,wording/* duration */.p0)(seconds)}. Raise timeout_minutes, or share the work with total_workers.`;
    const cancelTimer = seconds > 0 ? clock.after(seconds, () => interrupt('timeout', late)) : undefined;
    return {
        signal: interruption.signal,
        stop() {
            stopListening();
            cancelTimer?.();
        },
    };
}
/** Aborts a while after an interruption, so that `teardown` has its turn. */
function watchAftermath({ signal, clock, cancelled }) {
    const aftermath = new AbortController();
    const undo = [];
    const cutShort = () => aftermath.abort(new common_errors/* UserError */.yo('script-failed', 'The teardown script was cut short. Make it quicker.'));
    const allow = (reason) => {
        undo.push(clock.after(AFTERMATH_SECONDS[reason], cutShort));
    };
    undo.push((0,common_clock/* onAbort */.u7)(signal, () => allow('timeout')), (0,common_clock/* onAbort */.u7)(cancelled, () => allow('cancelled')));
    return {
        signal: aftermath.signal,
        stop() {
            for (const step of undo)
                step();
        },
    };
}

// EXTERNAL MODULE: ./src/run/sandbox/open.ts + 4 modules
var sandbox_open = __webpack_require__(77776);
// EXTERNAL MODULE: ./src/run/sandbox/scripts.ts
var scripts = __webpack_require__(75045);
// EXTERNAL MODULE: ./src/devices/catalogue.ts + 4 modules
var devices_catalogue = __webpack_require__(60950);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./src/common/assets.ts
var assets = __webpack_require__(71964);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
// EXTERNAL MODULE: ./src/runtime/report.ts
var report = __webpack_require__(36920);
// EXTERNAL MODULE: ./src/plan/excuses.ts
var plan_excuses = __webpack_require__(42429);
// EXTERNAL MODULE: ./src/results/test-id.ts
var test_id = __webpack_require__(57932);
// EXTERNAL MODULE: ./src/suites/attempts.ts
var attempts = __webpack_require__(83631);
;// CONCATENATED MODULE: ./src/suites/retries.ts





// By then the job is red whatever the other retries give, and each costs a fresh process.
const MOST_FUTILE_RETRIES = 10;
/** The tests that wait for a retry, and those that have failed for good and so count towards `maxfail`. */
class Retries {
    /** 0 is no limit. */
    maxfail;
    #job;
    #waiting = new Set();
    #taken = new Map();
    #failed = new Set();
    #followers = new Map();
    #futile = 0;
    constructor(job) {
        this.#job = job;
        this.maxfail = job.settings.maxfail ?? 0;
    }
    /** Writes an attempt to the ledger, and decides what follows from it. */
    record(index, attempt) {
        const { ledger, settings } = this.#job;
        const retry = this.#taken.get(index) ?? 0;
        const test = ledger.record(index, retry > 0 ? { ...attempt, retry } : attempt);
        this.#waiting.delete(index);
        if (!(0,results_outcomes/* isFailure */.N6)(test.outcome) || this.#failed.has(index))
            return test;
        // What is final is not this test's alone, as when a fixture of the whole session fails to end.
        const isOwn = !ledger.lines[index]?.attempts.some(({ isFinal }) => isFinal);
        test.excused = isOwn ? (0,plan_excuses/* excuseFor */.Rp)(this.#job.excuses, test) : undefined;
        if (test.excused)
            return test;
        // No other process would know a test that was added during the run.
        if (!test.added && (0,attempts/* deservesRetry */._s)(ledger.lines[index]?.attempts ?? [], settings.retries))
            this.#waiting.add(index);
        else if (this.#failed.add(index) && retry > 0 && ++this.#futile === MOST_FUTILE_RETRIES && this.#waiting.size > 0)
            ledger.warnings.push(`Retries ended after ${(0,wording/* counted */.hS)(this.#futile, 'test')} had failed every attempt.`);
        return test;
    }
    get isAnyDue() {
        return this.#waiting.size > 0 && this.#futile < MOST_FUTILE_RETRIES && !this.isAtMaxfail;
    }
    /** Whether new work must wait for the retries, which decide if `maxfail` is reached. */
    get comeFirst() {
        return this.isAnyDue && this.maxfail > 0 && this.#failed.size + this.#waiting.size >= this.maxfail;
    }
    get isAtMaxfail() {
        const unretried = this.#futile < MOST_FUTILE_RETRIES ? 0 : this.#waiting.size;
        return this.maxfail > 0 && this.#failed.size + unretried >= this.maxfail;
    }
    /** The tests of the next retry: one alone, or all that a shared fixture kept from beginning. */
    take() {
        const [first] = this.isAnyDue ? this.#waiting : [];
        if (first === undefined)
            return [];
        const neverBegan = (index) => !!this.#job.ledger.lines[index]?.attempts.at(-1)?.isSharedSetup;
        const tests = neverBegan(first) ? [...this.#waiting].filter(neverBegan) : [first];
        for (const index of tests) {
            this.#waiting.delete(index);
            this.#taken.set(index, (this.#taken.get(index) ?? 0) + 1);
        }
        const followers = tests.flatMap((index) => this.#followers.get(index) ?? []);
        return [
            ...new Set([...tests, ...followers.filter((index) => this.#job.ledger.lines[index]?.attempts.at(-1)?.isByHook)]),
        ];
    }
    /** A test that a hook skipped goes with the retries of its file's earlier failures, which may be why it was skipped. */
    follow(index, failures) {
        const fileAt = (at) => (0,test_id/* fileOf */.W7)(this.#job.ledger.lines[at]?.id ?? '');
        for (const failure of failures.slice(-MOST_FUTILE_RETRIES)) {
            if (this.#failed.has(failure) || fileAt(failure) !== fileAt(index))
                continue;
            // Another process has taken that retry already.
            if (!this.#waiting.has(failure))
                this.#waiting.add(index);
            else if (!this.#followers.get(failure)?.push(index))
                this.#followers.set(failure, [index]);
        }
    }
    /** Says so if `maxfail` left tests out. */
    close() {
        const { ledger } = this.#job;
        const unrun = (0,results_outcomes/* countsOf */.mQ)(ledger.tests).not_run;
        if (unrun === 0 || !this.isAtMaxfail || ledger.problems.length > 0)
            return;
        const message = `Stopped after ${(0,wording/* counted */.hS)(this.maxfail, 'failure')} (maxfail): ${(0,wording/* counted */.hS)(unrun, 'test')} did not run.`;
        ledger.addProblem({ code: 'maxfail', message });
    }
}

;// CONCATENATED MODULE: ./src/plan/split.ts

/** The name of what each id stays with. Units that have a group in common are one, under the first of their names. */
function unitsOf(ids, splitBy, groups = []) {
    const units = ids.map((id) => (0,test_id/* unitOf */.uF)(id, splitBy));
    const joined = new Map();
    const leaderOf = (name) => {
        let leader = name;
        for (let next = joined.get(leader); next !== undefined; next = joined.get(leader))
            leader = next;
        if (leader !== name)
            joined.set(name, leader);
        return leader;
    };
    units.forEach((unit, at) => {
        for (const group of groups[at] ?? []) {
            const [first = '', second = ''] = [leaderOf(unit), leaderOf(`\0${group}`)].sort();
            if (first !== second)
                joined.set(second, first);
        }
    });
    return joined.size > 0 ? units.map(leaderOf) : units;
}
/**
 * The shard of each id, from 0: the heaviest unit goes to the lightest shard. It depends on the set of ids alone, not on
 * their order, so every shard gets the same answer. Equal weights deal the sorted ids in turn, which parts slow neighbours.
 */
function assignShards(ids, shards, splitBy, weigh, groups) {
    return assignUnits(ids, unitsOf(ids, splitBy, groups), shards, weigh);
}
/** The same, where each id's unit is known. */
function assignUnits(ids, units, shards, weigh) {
    if (shards === 1)
        return ids.map(() => 0);
    const weights = new Map();
    for (const [at, unit] of units.entries()) {
        // Whole microseconds, since a sum of fractions would depend on its order.
        weights.set(unit, (weights.get(unit) ?? 0) + Math.max(1, Math.round((weigh?.(ids[at] ?? '') ?? 1) * 1e6)));
    }
    const loads = new Float64Array(shards);
    const shardOf = new Map();
    for (const [unit, weight] of [...weights].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1))) {
        let lightest = 0;
        for (let shard = 1; shard < shards; shard++)
            if ((loads[shard] ?? 0) < (loads[lightest] ?? 0))
                lightest = shard;
        loads[lightest] = (loads[lightest] ?? 0) + weight;
        shardOf.set(unit, lightest);
    }
    return units.map((unit) => shardOf.get(unit) ?? 0);
}

;// CONCATENATED MODULE: ./src/suites/selection.ts






/** The tests that are expected to run are spread by themselves, and so are the others, in case they run after all. */
function ownersOf(ids, units, isPlanned, { shard, weigh }) {
    const running = new Set(units.filter((_, at) => !isPlanned[at]));
    const owners = new Array(ids.length);
    for (const isRunning of [true, false]) {
        const places = [...ids.keys()].filter((at) => running.has(units[at] ?? '') === isRunning);
        const pick = (list) => places.map((at) => list[at] ?? '');
        for (const [index, owner] of assignUnits(pick(ids), pick(units), shard.total_workers, weigh).entries())
            owners[places[index] ?? 0] = owner;
    }
    return owners;
}
function quarantined({ reason }) {
    const message = `quarantined with run: false${reason ? `: ${reason}` : ''}`;
    return { outcome: 'skipped', seconds: 0, rounds: 0, message, excused: 'quarantine' };
}
/** With `--test`. */
function namedFates(candidates, shown, wanted) {
    let at = -1;
    return candidates.map(({ id, excuse }) => {
        if (!wanted.has(excuse ? id : (shown[++at] ?? '')))
            return 'elsewhere';
        return excuse ? { excusedBy: excuse } : 'run';
    });
}
/** A command that repeats a failure must not pass because the test is not there. */
function checkNamed({ only = [], ledger, shard }, ids) {
    const found = new Set(ledger.tests.map(({ id }) => id));
    for (const id of only.filter((one) => !found.has(one)).slice(0, 5)) {
        const message = `${shard.flavor} has no test ${(0,wording/* quoted */.TL)(id)}. ${(0,wording/* didYouMean */.au)(id, ids)} Check that you are on the commit that was tested.`;
        ledger.addProblem({ code: 'no-tests', message });
    }
}
/** Gives each candidate one fate. Every shard sees the excused ones, and the first reports them. */
function fatesOf(candidates, splitBy, job) {
    const { shard, reuse, ledger, settings, excuses, only } = job;
    const tests = candidates.filter(({ excuse }) => !excuse);
    const ids = tests.map(({ id }) => id);
    const units = unitsOf(ids, splitBy, tests.map((test) => test.groups));
    const needsIds = reuse || only || excuses.quarantine.length > 0;
    const shown = needsIds ? ids.map(ledger.shown(candidates.map(({ id }) => id))) : [];
    if (only)
        return namedFates(candidates, shown, new Set(only));
    const owners = ownersOf(ids, units, shown.map((id) => !!reuse?.planned.has(id)), job);
    const passes = shown.map((id) => reuse?.passOf(id));
    // What stays together may share state, and steps share files, so each such group is reused whole or not at all.
    const groupOf = (at) => (settings.steps ? `${owners[at]}` : units[at]);
    const skips = shown.map((id) => (0,plan_excuses/* skippingEntry */.cw)(excuses, id));
    const running = new Set(shown.flatMap((_, at) => (passes[at] || skips[at] ? [] : groupOf(at))));
    let at = -1;
    return candidates.map(({ excuse }) => {
        if ((excuse ? 0 : owners[++at]) !== shard.worker_group - 1)
            return 'elsewhere';
        if (excuse)
            return { excusedBy: excuse };
        const [pass, skip] = [passes[at], skips[at]];
        if (skip)
            return { excusedBy: quarantined(skip) };
        return pass && !running.has(groupOf(at)) ? { excusedBy: { ...(0,reuse_summary/* reusedAs */.br)(pass), rounds: 0 } } : 'run';
    });
}
/** Opens the ledger with this shard's candidates, and returns those to run. */
function selectTests(candidates, splitBy, job, retries) {
    const fates = fatesOf(candidates, splitBy, job);
    const ids = candidates.map(({ id }) => id);
    if (job.weights && (0,history_weights/* isForOtherTests */.Fx)(job.weights, ids))
        (0,context/* warn */.R8)(job, `The timings match almost none of these tests, so they balance nothing. Their ids must be as this run's, such as ${(0,wording/* quoted */.TL)(ids[0])}.`);
    const own = [];
    for (const [at, candidate] of candidates.entries())
        if (fates[at] !== 'elsewhere')
            own.push({ candidate, at, index: own.length });
    job.ledger.open(ids, own.map(({ candidate }) => candidate.id));
    if (job.only)
        checkNamed(job, ids);
    for (const { at, index } of own) {
        const fate = fates[at];
        if (typeof fate === 'object')
            retries.record(index, fate.excusedBy);
    }
    return own.filter(({ at }) => fates[at] === 'run');
}

;// CONCATENATED MODULE: ./src/suites/in-turn.ts





async function attempt(sandbox, retries, { candidate: entry, index }, title) {
    const { ledger, log, clock, signal } = sandbox;
    const started = clock.now();
    const ended = await log.group(ledger.clean(title), entry.run);
    const seconds = clock.now() - started;
    // What we killed for a cancellation stays `not_run`: it has not failed.
    if (signal.aborted && ended.outcome !== 'passed') {
        const message = "It was running when the job's timeout_minutes passed.";
        if (signal.reason === 'timeout')
            retries.record(index, { ...ended, outcome: 'timeout', message, seconds, isFinal: true });
        return;
    }
    // Asked now, or every later entry would fail in its turn.
    const outage = (0,results_outcomes/* isFailure */.N6)(ended.outcome) && (await sandbox.runtime.outage());
    if (outage)
        throw (0,context/* brokenDuringJob */.kt)(sandbox, outage);
    const { id, outcome } = retries.record(index, { ...ended, seconds });
    log.info(`${id}: ${outcome} in ${(0,wording/* duration */.p0)(seconds)}`);
    if (await sandbox.deviceWatch?.note({ ...ended, seconds }))
        await sandbox.deviceWatch?.verify();
}
/** Runs this shard's entries in their order. A retry comes at once, since a later entry may need what this one makes. */
async function runInTurn(sandbox, entries) {
    const retries = new Retries(sandbox);
    for (const selected of selectTests(entries, 'test', sandbox, retries)) {
        if (sandbox.signal.aborted || retries.isAtMaxfail)
            break;
        const { id } = selected.candidate;
        await attempt(sandbox, retries, selected, id);
        while (!sandbox.signal.aborted && retries.take().length > 0)
            await attempt(sandbox, retries, selected, `${id} (retry)`);
    }
    retries.close();
}

// EXTERNAL MODULE: ./src/suites/notebooks/find.ts
var find = __webpack_require__(56193);
;// CONCATENATED MODULE: ./src/suites/notebooks/suite.ts
















const RUNNER = 'notebooks/run_notebook.py';
const SOURCE_CHARS = 2000;
const LAST_WORDS_CHARS = 4000;
const TRACEBACK_CHARS = 20_000;
function attemptOf({ ledger, settings }, { stdout, stderr, code, timedOut }) {
    const { cell, source = '', outcome, error, details } = (0,report/* reportIn */.k)(stdout);
    if (outcome === 'passed' || outcome === 'skipped')
        return { outcome, message: error };
    const where = cell === undefined ? '' : `Cell ${cell}: `;
    const evidence = [
        cell !== undefined && `Cell ${cell}:\n${(0,wording/* shortened */.vI)(ledger.clean(source), SOURCE_CHARS)}`,
        ledger.clean(details ?? '').slice(-TRACEBACK_CHARS),
    ]
        .filter(Boolean)
        .join('\n\n');
    if (outcome)
        return { outcome, message: where + error, details: evidence };
    const cause = timedOut
        ? `the notebook passed its limit of ${(0,wording/* duration */.p0)(settings.test_timeout_seconds)} (test_timeout_seconds).`
        : `its process ended with exit code ${code}. ${(0,wording/* lastLine */.fM)(stderr)}`;
    return { outcome: timedOut ? 'timeout' : 'crashed', message: where + cause, details: evidence };
}
/** Each line of the runner's journal is the whole notebook or one cell of it. A kill may have cut the last. */
async function replay(journal) {
    let notebook;
    for await (const line of (0,external_node_readline_.createInterface)(journal)) {
        const [index, content] = ((0,json/* parseJson */.q)(line) ?? []);
        if (index === null)
            notebook = content;
        else if (notebook && index !== undefined)
            notebook.cells[index] = content;
    }
    return notebook;
}
/** Secrets are removed string by string, so that the copy stays valid JSON. */
async function keepCopy({ runtime, ledger, secrets, results }, path, copy) {
    const clean = (name, value) => {
        // A picture's base64 may look like a piece of a secret by chance.
        if (typeof value === 'string')
            return name.startsWith('image/') ? secrets.redactor.text(value, 'whole') : ledger.clean(value);
        if (!(0,json/* isMapping */.p)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, inner]) => [secrets.redactor.text(key, 'whole'), inner]));
    };
    for await (const item of runtime.read(copy)) {
        const notebook = item.kind === 'file' && (await replay(item.open()));
        const name = `notebooks/${path.replace(/(?<=^|\/)\.\.(?=\/)/g, '__')}`;
        if (notebook)
            await writeKept(results.files, name, external_node_stream_.Readable.from([JSON.stringify(notebook, clean, 1), '\n']));
    }
}
async function runNotebook(sandbox, path, folder) {
    const { settings, runtime, launch, workspace, log, clock, signal, show } = sandbox;
    const seconds = settings.test_timeout_seconds;
    const copy = `${folder}/executed.jsonl`;
    const child = runtime.start([...(0,shlex/* split */.lD)(settings.python), `${runtime.scratch}/${RUNNER}`, path, copy], launch);
    const finished = await (0,finish/* finish */.O)(child, { clock, signal, seconds, showStderr: show });
    // What a notebook left running would hold the device against the next.
    await child.kill();
    const stuck = await (0,context/* awaitKilled */.sz)(sandbox, child.killed);
    if (stuck)
        throw stuck;
    await keepCopy(sandbox, path, copy).catch((error) => (0,context/* warn */.R8)(sandbox, `The executed copy of ${path} is not kept: ${(0,common_errors/* messageOf */.bD)(error)}`));
    const source = (0,external_node_path_.resolve)(launch.cwd, path);
    const file = (0,paths/* isInside */.FK)(source, workspace) && (0,external_node_fs_.existsSync)(source) ? (0,external_node_path_.relative)(workspace, source) : undefined;
    // The runner exits with 0 only after its report. So does an engine's client that has lost its connection.
    if (finished.code === 0 && runtime.containerId && !(0,report/* reportIn */.k)(finished.stdout).outcome)
        throw (0,context/* brokenDuringJob */.kt)(sandbox, 'the connection to a notebook was lost');
    const attempt = attemptOf(sandbox, finished);
    if (attempt.details && !signal.aborted)
        await log.output(Buffer.from(`${attempt.details}\n`));
    // Without a traceback, the last output is the best clue. The log has shown it already.
    const lastWords = attempt.outcome === 'crashed' || attempt.outcome === 'timeout' ? finished.stderr : '';
    return {
        ...attempt,
        details: [attempt.details, lastWords.trim().slice(-LAST_WORDS_CHARS)].filter(Boolean).join('\n\n'),
        file,
        identities: attempt.outcome === 'failed'
            ? [`${attempt.message}\n${attempt.details}`.replace(/\/ipykernel_\S+/g, '/')]
            : undefined,
    };
}
async function runNotebooks(sandbox) {
    const paths = await (0,find/* findNotebooks */.Y)(sandbox);
    await sandbox.runtime.put({ [RUNNER]: (0,assets/* asset */.L)(`suites/${RUNNER}`) });
    // A folder for each go, so that one that dies early is not given the copy of the one before.
    let goes = 0;
    const folder = () => `${sandbox.runtime.scratch}/notebooks/${++goes}`;
    await runInTurn(sandbox, paths.map((path) => ({ id: path, run: () => runNotebook(sandbox, path, folder()) })));
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/devices/memory.ts
var memory = __webpack_require__(76032);
;// CONCATENATED MODULE: ./src/devices/placement.ts




function groupsOf({ deviceType, ids }, size) {
    if (ids === undefined) {
        throw new common_errors/* UserError */.yo('bad-settings', `Processes can't be pinned, since nothing counted the ${deviceType} devices. Set device_count.`);
    }
    if (size > ids.length) {
        throw new common_errors/* UserError */.yo('device-check-failed', `devices_per_process is ${size}, but the runner has ${(0,wording/* counted */.hS)(ids.length, 'device')}. Lower it, or use a larger runner.`);
    }
    return Array.from({ length: Math.floor(ids.length / size) }, (_, group) => ids.slice(group * size, (group + 1) * size));
}
function placeUnpinned({ processes, devicesPerProcess }, hardware, env) {
    const { deviceType, cores } = hardware;
    const automatic = (0,devices_catalogue/* isCpu */.b)(deviceType) ? cores : 1;
    const count = processes === 'auto' ? automatic : processes;
    const slots = Array.from({ length: count }, () => (0,memory/* memoryShare */.xC)(env, count, false));
    const wantsPins = !(0,devices_catalogue/* isCpu */.b)(deviceType) && (processes === 'auto' || typeof devicesPerProcess === 'number');
    const warning = `Processes are not pinned: device_type ${deviceType} has no known pinning variable.`;
    return { slots, warning: wantsPins ? warning : undefined };
}
/** Decides how many processes run, and which devices and how much of their memory each gets. */
function place({ processes, devicesPerProcess }, hardware, env) {
    const accelerator = (0,devices_catalogue/* acceleratorOf */.l)(hardware.deviceType);
    if (!accelerator)
        return placeUnpinned({ processes, devicesPerProcess }, hardware, env);
    const size = devicesPerProcess ?? (processes === 'auto' ? 1 : 'all');
    const pins = size === 'all' ? [{}] : groupsOf(hardware, size).map((ids) => accelerator.pin(ids, env));
    const wanted = processes === 'auto' ? pins.length : processes;
    const count = accelerator.isShareable ? wanted : Math.min(wanted, pins.length);
    const slots = Array.from({ length: count }, (_, slot) => {
        const group = slot % pins.length;
        return { ...pins[group], ...(0,memory/* memoryShare */.xC)(env, Math.ceil((count - group) / pins.length), true) };
    });
    if (count < wanted) {
        const running = (0,wording/* counted */.hS)(count, 'process', 'processes');
        return {
            slots,
            warning: `Running ${running}, not ${wanted}: only one can use a TPU chip. See devices_per_process.`,
        };
    }
    const total = hardware.ids?.length ?? 0;
    const idle = processes === 'auto' && size !== 'all' ? total % size : 0;
    const warning = `${idle} of the ${total} devices will be idle, since devices_per_process is ${size}.`;
    return { slots, warning: idle > 0 ? warning : undefined };
}
/** How many ranks run each test, and what each group of them then asks for. */
function withRanks(ranks, demand, hardware, deviceCount) {
    const { processes, devicesPerProcess } = demand;
    const onCpu = (0,devices_catalogue/* isCpu */.b)(hardware.deviceType);
    const devices = hardware.ids?.length ?? deviceCount ?? (onCpu ? 2 : undefined);
    const share = typeof devicesPerProcess === 'number'
        ? devicesPerProcess
        : devices && Math.max(1, Math.floor(devices / (processes === 'auto' || onCpu ? 1 : processes)));
    const count = ranks === 'auto' ? share : ranks;
    if (!count)
        throw new common_errors/* UserError */.yo('bad-settings', `ranks is auto, but nothing counted the ${hardware.deviceType} devices. Set device_count.`);
    if (onCpu)
        return [
            count,
            { ...demand, processes: processes === 'auto' ? Math.max(1, Math.floor(hardware.cores / count)) : processes },
        ];
    return [count, { processes, devicesPerProcess: devicesPerProcess ?? (processes === 1 ? 'all' : count) }];
}
/** For a process that runs no test: its conftest may start JAX, which must leave the device to the others. */
function bystanderVariables(deviceType, env) {
    const accelerator = (0,devices_catalogue/* acceleratorOf */.l)(deviceType);
    if (!accelerator)
        return {};
    return accelerator.isShareable ? (0,memory/* withoutPreallocation */.Wf)(env) : { JAX_PLATFORMS: 'cpu' };
}

;// CONCATENATED MODULE: ./src/suites/pytest/evidence.ts


// pytest's own frames are the same in every stack.
const MACHINERY = /^ {2}File ".*(\/_pytest\/|\/pluggy\/|\/accel_test\/|\/pytest\/__main__|runpy|\/start_pytest\.py)/;
const STACK_CHARS = 12_000;
/** How a process that should have gone on came to end, completing "pytest …". */
function howItEnded(exit, interrupted, { code }) {
    if (exit?.outOfMemory)
        return 'was killed by SIGKILL: out of memory';
    if (exit?.signal === 'SIGKILL')
        return 'was killed by SIGKILL, perhaps for lack of memory';
    if (exit?.signal)
        return `was killed by ${exit.signal}`;
    if (interrupted)
        return `was stopped (${(0,wording/* firstLine */.TM)(interrupted.message ?? '')
            .replace(/^(_pytest\.outcomes\.)?Exit\b/, 'pytest.exit')
            .replace(/^_pytest\.\w+\./, '')})`;
    return exit ? `exited with code ${exit.code}` : `was lost together with its parent process (exit code ${code})`;
}
/** The thread that was struck comes first, then the main one. The others follow as far as there is room. */
function tellingStacks(dump) {
    const blocks = dump
        .split('\n')
        .filter((line) => !MACHINERY.test(line) && !line.startsWith('Extension modules:'))
        .join('\n')
        .trim()
        .split(/\n{2,}/);
    const isOther = (block) => block.startsWith('Thread 0x');
    const ordered = [...blocks.filter((block) => !isOther(block)), ...blocks.filter(isOther).reverse()];
    return (0,wording/* shortened */.vI)(ordered.join('\n\n'), STACK_CHARS);
}
/** The Python stacks and the test's last output. */
function lastWords(exit, interrupted) {
    const captured = exit?.captured.trim() && `--- Captured output ---\n${exit.captured}`;
    return [interrupted?.details, tellingStacks(exit?.stacks ?? ''), captured, exit?.ranks?.others]
        .map((part) => part?.trim())
        .filter(Boolean)
        .join('\n\n');
}
/** The innermost line of a test's file in a stack dump or a traceback. */
function lineIn(text, id) {
    const file = (0,test_id/* fileOf */.W7)(id);
    const frames = [...text.matchAll(/^ *File "(.*)", line (\d+)|^(\S.*?):(\d+): /gm)];
    const lines = frames
        .filter((frame) => (frame[1] ?? frame[3])?.endsWith(file))
        .map((frame) => Number(frame[2] ?? frame[4]));
    return text.includes('most recent call first') ? lines[0] : lines.at(-1);
}
/** pytest's reason for not starting, from the end of its output. */
function startupError(logTail) {
    const lines = logTail.split('\n').map((line) => line.replace(/^\[gw\d+\] /, ''));
    const cause = lines.findLast((line) => /^E {3}\w|^ERROR: (?!usage)|: error: |^\w+Error: /.test(line)) ?? (0,wording/* lastLine */.fM)(logTail);
    const conftest = /while loading conftest '(.*)'/.exec(logTail)?.[1];
    return `${conftest ? `${conftest}: ` : ''}${cause.replace(/^E {3}|^ERROR: |^.*: error: /, '').trim()}`.replace(/\.$/, '');
}
function endOfLog({ logTail }) {
    return (0,wording/* lastLines */.w$)(logTail, 40);
}

;// CONCATENATED MODULE: ./src/suites/pytest/ending.ts



/** What it means that a process ended as it did. Exit code 0 proves nothing. */
const EXIT = { passed: 0, testsFailed: 1, nothingCollected: 5 };
// A limit that ran out says nothing of the test if the runner stood still for this share of it.
const STALLED_SHARE = 0.25;
function startupProblem({ job, project }, state, ending) {
    const { python } = job.settings;
    const { exit, collecting, interrupted } = state;
    const setup = (message, details) => ({ code: 'pytest-did-not-start', message, details });
    if (state.unfit)
        return setup(`${state.unfit}. Install Python 3.9+ and pytest 7+ in the image or with install, or set python.`);
    if (!exit && (ending.code === 127 || ending.code === 126))
        return setup(`Python was not found as "${python}". Install it, or set python to the interpreter's command.`);
    if (exit?.hadNoInput)
        return setup(`"${python}" does not pass its standard input on, which pytest needs in order to be supervised. For conda run, add --no-capture-output, or use "conda activate" in setup.`);
    const doing = collecting ? `while collecting ${collecting}` : 'while starting';
    if (state.killedFor)
        return setup(`pytest hung for ${(0,wording/* duration */.p0)(state.allowed)} ${doing}. Look at what runs on import.`, lastWords(exit));
    if (!exit && !project)
        return setup(`"${python}" failed: ${startupError(ending.logTail)}. Check the python setting.`, endOfLog(ending));
    if (exit?.code && !interrupted && (state.finished || !collecting)) {
        return setup(`pytest could not start: ${startupError(ending.logTail)}. Check pytest_args, the pytest configuration and conftest.py.`, endOfLog(ending));
    }
    const words = lastWords(exit, interrupted) || endOfLog(ending);
    return setup(`pytest ${howItEnded(exit, interrupted, ending)} ${doing}, before any test ran. Look at what runs on import and in conftest.py.`, words);
}
/** What happened to the test that was under way, or whose fixtures were being ended. */
function fault(session, state, ending, index, running) {
    const { clock, signal } = session.job;
    const { exit, interrupted, killedFor } = state;
    const phase = running ? (exit?.phase ?? 'call') : 'teardown';
    const fixture = phase === 'call' ? undefined : running?.attempt.sharedFixture;
    const own = phase === 'call' ? 'during the test' : `during the test's ${phase}`;
    const during = fixture ? `${own}, which also ends other tests' fixture "${fixture}"` : own;
    const words = lastWords(exit, interrupted) || (killedFor ? 'No stack: every thread blocked the signal that asks for one.' : '');
    const who = exit?.ranks ? `${exit.ranks.label}: ` : '';
    const common = {
        seconds: running ? clock.now() - running.since : 0,
        details: [running?.attempt.failureSoFar, words].filter(Boolean).join('\n\n'),
        isFinal: running?.attempt.isBeyondRetry || (fixture !== undefined && !running?.attempt.poison),
        line: lineIn(words, session.idOf(index)),
    };
    if (killedFor === 'limit') {
        const limit = running?.hasOwnLimit ? 'pytest-timeout' : 'test_timeout_seconds';
        return {
            ...common,
            outcome: 'timeout',
            message: `${who}No end after ${(0,wording/* duration */.p0)(state.allowed)} (${limit}), ${during}`,
        };
    }
    if (!killedFor)
        return { ...common, outcome: 'crashed', message: `${who}pytest ${howItEnded(exit, interrupted, ending)} ${during}` };
    return signal.reason === 'timeout'
        ? { ...common, outcome: 'timeout', message: "Still running at the job's timeout_minutes", isFinal: true }
        : { ...common, outcome: 'not_run', message: 'The job was cancelled during this test' };
}
/** Judges a process whose loop had returned. Its tests' results stand, whatever happens to the job. */
function exitProblem({ job }, state, ending) {
    const { exit, finished, killedFor, escaped } = state;
    if (killedFor && !finished && exit?.signal !== null)
        return `pytest hung for ${(0,wording/* duration */.p0)(state.allowed)} after its last test. Look at the session's fixtures and hooks.`;
    if (escaped || !exit || (exit.signal && !killedFor))
        return `pytest ${howItEnded(exit, escaped, ending)} after its last test. Look at the session's fixtures and what runs at exit.`;
    if (killedFor) {
        (0,context/* warn */.R8)(job, 'pytest hung at exit, after all its results, and was killed. Look for a thread or process that a test leaves running.');
        job.log.info(job.ledger.clean(lastWords(exit)));
    }
    const isExplained = (code) => code === undefined ||
        code === EXIT.passed ||
        (code === EXIT.nothingCollected && !!state.ended?.isEmpty) ||
        (code === EXIT.testsFailed && !!state.ended?.hasFailures);
    // A hook may exit before the status is final, and an atexit handler may replace it.
    const odd = [finished?.status, exit.code ?? undefined].find((code) => !isExplained(code));
    if (odd !== undefined && state.hasController)
        (0,context/* warn */.R8)(job, `A worker exited with code ${odd}. As under xdist, only the controller's code counts.`);
    else if (odd !== undefined)
        return `pytest exited with code ${odd}, which no test explains. See the end of its output for the plugin or warning that did it.`;
    return killedFor || ending.code === 0
        ? undefined
        : `"${job.settings.python}" exited with code ${ending.code} after pytest had ended. See the end of its output for the cause.`;
}
/** A process that gave up early and then hung at exit is judged by why it gave up. */
function withoutLateHang(state) {
    const { finished, exit, killedFor, ended, interrupted } = state;
    if (!finished || killedFor !== 'limit' || (ended && !interrupted))
        return state;
    return { ...state, killedFor: undefined, exit: exit && { ...exit, code: finished.status, signal: null, stacks: '' } };
}
/** Ends the job if the runner is why the process ended, and says whether it is. No test is then to blame. */
function blameRunner(session, state, ending) {
    const hasStalled = state.killedFor === 'limit' && state.stalled > STALLED_SHARE * state.allowed;
    const outage = ending.outage ?? (hasStalled && `everything stood still for ${(0,wording/* duration */.p0)(state.stalled)}`);
    if (!outage || state.killedFor === 'interruption')
        return false;
    session.halt((0,context/* brokenDuringJob */.kt)(session.job, outage).cause);
    return true;
}
/** Records what a process's ending means beyond its tests. */
function judgeEnding(session, state, ending) {
    const { exit, interrupted, collecting } = state;
    const details = lastWords(exit, interrupted ?? state.escaped) || endOfLog(ending);
    if (state.killedFor === 'interruption' || state.wasRefused)
        return;
    if (!state.isReady) {
        const problem = startupProblem(session, state, ending);
        const place = collecting && !state.finished ? session.placeOf(collecting, lineIn(problem.details ?? '', collecting)) : {};
        session.halt({ ...problem, ...place });
    }
    else if (interrupted) {
        const message = `pytest ${howItEnded(undefined, interrupted, ending)}. That ends the whole session, so no test started after it.`;
        session.halt({ code: 'session-stopped', message, details });
    }
    else if (state.poison || state.isSpent) {
        // How such a process ends says nothing new: its clean-up calls fail too.
    }
    else if (state.ended) {
        const message = exitProblem(session, state, ending);
        if (message)
            session.job.ledger.addProblem({ code: 'session-failed', message, details });
    }
    else {
        const how = state.killedFor ? 'hung' : howItEnded(exit, undefined, ending);
        const message = `pytest ${how} outside any test. Look at the hooks in conftest.py.`;
        session.halt({ code: 'session-stopped', message, details });
    }
}
function loopEndedEarly(session, hasRunTests) {
    const [first = 0, ...others] = session.unstarted;
    const when = hasRunTests
        ? `with ${(0,wording/* counted */.hS)(others.length + 1, 'test')} left, such as ${session.idOf(first)}`
        : 'before any test ran';
    const message = `pytest's loop ended ${when}. Look for a pytest_runtestloop hook, or for code that changes session.items.`;
    return { code: 'tests-not-run', message };
}

// EXTERNAL MODULE: ./src/suites/pytest/progress.ts
var progress = __webpack_require__(77378);
;// CONCATENATED MODULE: ./src/suites/pytest/supervised.ts


// Importing a framework takes long whatever the tests' own limit is.
const LEAST_SECONDS_OUTSIDE_TESTS = 120;
// For a process that has reported its status: within pytest's last hooks, and after them.
const EXIT_GRACE_SECONDS = { inHooks: 15, afterHooks: 5 };
// Clean-up often waits for ever on a poisoned device, as when it ends a collective.
const POISONED_SECONDS = 30;
/** One pytest process of any role: its time limits, and the events that every process sends. */
class Supervised {
    state = { allowed: 0, stalled: 0 };
    #session;
    #process;
    #name;
    #cancelTimer;
    constructor(session) {
        this.#session = session;
    }
    /** However it ends, no timer and no process is left. */
    async run(start, onEvent) {
        const process = start((event) => {
            if (this.#accept(event))
                onEvent(event);
        });
        this.#process = process;
        this.allowOutsideTests();
        const stopListening = (0,common_clock/* onAbort */.u7)(this.#session.signal, () => this.kill('interruption'));
        try {
            return await process.ended;
        }
        finally {
            stopListening();
            this.#cancelTimer?.();
            this.#process = undefined;
        }
    }
    send(command) {
        this.#process?.send(command);
    }
    allowOutsideTests() {
        const limit = this.#session.job.settings.test_timeout_seconds;
        this.allow(this.state.poison ? POISONED_SECONDS : limit && Math.max(limit, LEAST_SECONDS_OUTSIDE_TESTS));
    }
    /** 0 is no limit. */
    allow(seconds, left = seconds) {
        this.#cancelTimer?.();
        this.state.allowed = seconds;
        this.state.stalled = 0;
        this.#cancelTimer =
            seconds > 0 && this.#process ? this.#session.job.clock.after(left, () => this.kill('limit')) : undefined;
    }
    kill(reason) {
        this.state.killedFor ??= reason;
        this.#process?.kill();
    }
    /** Ends the job over a process that can't be believed. */
    refuse(cause) {
        this.#session.halt(cause);
        this.kill('refusal');
    }
    /** Says whether the event is also for the process's owner. */
    #accept(event) {
        const { state } = this;
        const session = this.#session;
        this.#name ??= event.process;
        if (!this.#process)
            return false;
        if (event.process !== this.#name) {
            const message = `"${session.job.settings.python}" starts several copies of pytest, as mpirun and srun do, and only one can be supervised. Set python to a plain interpreter, and set ranks to the number of copies.`;
            this.refuse({ code: 'several-copies', message });
            return false;
        }
        if (event.type === 'stalled')
            state.stalled += event.seconds;
        else if (event.type === 'exit')
            state.exit = event;
        // Once a test is found guilty of a hang, nothing that slips out before the kill may change the story.
        if (state.killedFor === 'limit' || state.killedFor === 'refusal')
            return false;
        if (event.type === 'hello' && event.installed)
            Object.assign(session.job.ledger.environment, event.installed);
        if (event.type === 'hello')
            session.interpreter ??= event;
        else if (event.type === 'traced')
            session.job.reuse?.take(event.process, event);
        else if (event.type === 'failed')
            this.send({ isExcused: session.job.ledger.tests.every(({ outcome, excused }) => excused || !(0,results_outcomes/* isFailure */.N6)(outcome)) });
        else if (event.type === 'unfit')
            state.unfit = event.reason;
        else if (event.type === 'ended')
            state.ended = event;
        else if (event.type === 'escaped')
            state.escaped = event;
        else if (event.type === 'objected')
            state.objection ??= event;
        // A launcher such as a profiler may now take a while to write its report.
        else if (event.type === 'exit')
            this.allowOutsideTests();
        else if (event.type === 'interrupted') {
            state.interrupted ??= event;
            // Like os._exit(0), that reports no trouble: it would only pass the tests that never ran. So they run.
            if (!event.claimsSuccess)
                session.halt();
        }
        else if (event.type === 'finished') {
            state.finished = event;
            this.allow(event.isLast ? EXIT_GRACE_SECONDS.afterHooks : EXIT_GRACE_SECONDS.inHooks);
        }
        else
            return true;
        return false;
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/controller.ts



/** The process that does the work of xdist's controller for a project with `-n`. It is asked one thing at a time. */
class Controller {
    #session;
    #process;
    #folder;
    #ended;
    #turn;
    #onAnswer = () => undefined;
    #isGone = false;
    #seats = 0;
    constructor(session, start, folder) {
        this.#session = session;
        this.#folder = folder;
        this.#process = new Supervised(session);
        this.#turn = new Promise((resolve) => {
            this.#onAnswer = resolve;
        });
        this.#ended = this.#run(start);
        // Its error is met in `close`.
        this.#ended.catch(() => session.halt());
    }
    /** Undefined where it did not get that far. */
    wanted() {
        return this.#turn;
    }
    /** Returns once its session has started. With no workers, it just ends. */
    async open(count) {
        this.#process.state.wasRefused = count === 0;
        const answer = await this.#ask({ count });
        if (answer?.type !== 'serving')
            return;
        this.#process.state.isReady = true;
        this.#session.warnOfUnsupported(answer.unsupported);
    }
    async up(slot) {
        const mailbox = `${this.#folder}/${this.#seats++}`;
        const answer = await this.#ask({ up: mailbox, name: (0,progress/* workerName */.i)(slot) });
        return { mailbox, env: answer?.type === 'served' ? answer.env : {} };
    }
    async down({ mailbox }, crash) {
        const answer = await this.#ask({ down: mailbox, crash });
        if (answer?.type === 'served')
            this.#session.warnOfUnsupported(answer.unsupported);
    }
    async close() {
        if (this.#process.state.isReady)
            await this.#ask({ end: true });
        else
            this.#process.kill('refusal');
        await this.#ended;
    }
    async #run(start) {
        try {
            const ending = await this.#process.run((onEvent) => start(onEvent, 0), (event) => {
                if (!['processes', 'serving', 'served'].includes(event.type))
                    return;
                // Between our questions it only waits, for as long as the tests take.
                this.#process.allow(0);
                this.#onAnswer(event);
            });
            const state = withoutLateHang(this.#process.state);
            this.#session.objection ??= state.objection;
            if (state.killedFor !== 'refusal' && !blameRunner(this.#session, state, ending))
                judgeEnding(this.#session, state, ending);
        }
        finally {
            this.#isGone = true;
            this.#onAnswer(undefined);
        }
    }
    #ask(command) {
        const answer = this.#turn.then(() => new Promise((resolve) => {
            if (this.#isGone)
                return resolve(undefined);
            this.#onAnswer = resolve;
            this.#process.allowOutsideTests();
            this.#process.send(command);
        }));
        this.#turn = answer;
        return answer;
    }
}

// EXTERNAL MODULE: ./src/suites/pytest/launch.ts + 1 modules
var launch = __webpack_require__(36768);
// EXTERNAL MODULE: ./src/devices/poison.ts
var poison = __webpack_require__(48375);
;// CONCATENATED MODULE: ./src/suites/pytest/attempt.ts

// Any other outcome is a plugin's word for a round that it will repeat, such as `rerun`.
const VERDICTS = new Set(['passed', 'failed', 'skipped']);
const PASSED = { when: 'call', outcome: 'passed' };
/** Makes a skip a failure where `forbid_skips` matches its reason. */
function judgeSkip(attempt, forbidden) {
    if (attempt.outcome !== 'skipped' || !forbidden?.test(attempt.message ?? ''))
        return attempt;
    return {
        ...attempt,
        outcome: 'failed',
        message: `Skipped for a reason that forbid_skips matches: ${attempt.message}`,
        isFinal: true,
    };
}
function evidenceOf({ when, subtest, message, details, line }, raised) {
    const place = { file: raised?.file, line: raised?.line ?? line ?? undefined };
    return { when, subtest, message, details, ...place, isSharedSetup: raised?.isSharedSetup };
}
/** Folds all that pytest says between a test's start and its end. */
class OpenAttempt {
    /** A sticky device error, also one that xfail or a rerun hid. */
    poison;
    /** A fixture that earlier tests had a part in, and that began to end during this one. */
    sharedFixture;
    fullDisk;
    /** Exceptions whose reports are still to come. */
    #raised = [];
    #failure;
    #subtestFailure;
    /** Such a fixture's failure. Run again, it would have met this test alone, and so that proves nothing. */
    #sharedFailure;
    #beforeRerun;
    #verdict;
    #forbiddenSubtest;
    /** Of every failure: in each phase, subtest and round. */
    #identities = [];
    #subtests = { failed: [], skipped: [] };
    #rounds = { begun: 1, reported: 1 };
    #forbidden;
    constructor(forbidden) {
        this.#forbidden = forbidden;
    }
    /** Whether pytest counts it as failed too. */
    get hasFailed() {
        return (this.#failure ?? this.#subtestFailure) !== undefined;
    }
    get isBeyondRetry() {
        return this.#sharedFailure !== undefined;
    }
    /** A failure that came before the process died, which pytest will now never print. */
    get failureSoFar() {
        return (this.#failure ?? this.#subtestFailure ?? this.#unlogged() ?? this.#beforeRerun)?.details;
    }
    take(event) {
        if (event.type === 'ending')
            this.sharedFixture = event.fixture;
        else if (event.type === 'report')
            this.#report(event);
        else if (event.type === 'raised') {
            // On a device that the test poisoned, clean-up fails with the same error.
            const isSticky = this.poison !== undefined && (0,poison/* stickyError */.c)(event.text) !== undefined;
            this.#raised.push(event);
            this.poison ??= (0,poison/* stickyError */.c)(event.text);
            this.fullDisk ??= event.fullDisk ?? undefined;
            if (event.failure && event.isSharedEnding && !isSticky)
                this.#sharedFailure ??= evidenceOf(event.failure, event);
        }
        else if (event.type === 'round') {
            // Some plugins run a test again and never log the round that failed.
            this.#beforeRerun ??= this.#unlogged();
            for (const { failure } of this.#raised)
                if (failure)
                    this.#identities.push(failure.identity ?? null);
            this.#raised = [];
            this.#verdict = undefined;
            this.#subtests.skipped = [];
            this.#rounds.begun++;
        }
    }
    close({ seconds, properties, hasPassed }) {
        const common = { seconds, properties, rounds: Math.max(this.#rounds.begun, this.#rounds.reported) };
        const { failed, skipped } = this.#subtests;
        const subtests = failed.length + skipped.length > 0 ? this.#subtests : undefined;
        const failing = ({ when, subtest: _, ...told }) => ({
            ...common,
            ...told,
            subtests,
            // A sticky device error is a crash in all but name.
            identities: this.poison ? [null] : this.#identities,
            outcome: when === 'call' ? 'failed' : 'error',
            isFinal: this.isBeyondRetry,
        });
        // Any failed report counts: unittest reports a parent as passed after a failed subtest.
        const failure = this.#subtestFailure ?? this.#failure ?? this.#sharedFailure;
        if (failure)
            return failing(failure);
        const verdict = this.#forbiddenSubtest ?? this.#verdict ?? (hasPassed ? PASSED : undefined);
        if (this.#beforeRerun) {
            // Only a pass excuses a failure: not a skip, and not an expected failure.
            const isExcused = verdict?.outcome === 'passed' && !failed.some((name) => skipped.includes(name));
            return { ...failing(this.#beforeRerun), ...(isExcused && { outcome: 'flaky' }) };
        }
        const isByHook = verdict?.isByHook;
        if (verdict?.xfail !== undefined)
            return {
                ...common,
                isByHook,
                outcome: verdict.outcome === 'passed' ? 'xpassed' : 'xfailed',
                message: verdict.xfail,
            };
        if (verdict?.outcome === 'skipped') {
            const line = verdict.line ?? undefined;
            return judgeSkip({ ...common, isByHook, outcome: 'skipped', message: verdict.message, line }, this.#forbidden);
        }
        if (verdict?.outcome === 'passed')
            return { outcome: 'passed', seconds, properties, rounds: common.rounds, subtests };
        return { ...common, outcome: 'not_run', message: 'pytest never called the test, as with --setup-only.' };
    }
    #unlogged() {
        const raised = this.#raised.find(({ failure }) => failure);
        return raised?.failure && evidenceOf(raised.failure, raised);
    }
    #report(report) {
        const { outcome, subtest, when } = report;
        const at = this.#raised.findIndex(({ failure }) => (failure?.when ?? when) === when);
        const raised = at < 0 ? undefined : this.#raised.splice(at, 1)[0];
        const evidence = evidenceOf(report, raised);
        if (outcome !== 'passed' && outcome !== 'skipped') {
            const { identity } = raised?.failure ?? report;
            this.#identities.push(identity ? `${when} ${subtest ?? ''}\n${identity}` : null);
        }
        if (!VERDICTS.has(outcome)) {
            this.#beforeRerun ??= this.#subtestFailure ?? evidence;
            this.#subtestFailure = this.#verdict = undefined;
            this.#rounds.reported++;
        }
        else if (outcome === 'failed' && subtest) {
            this.#subtestFailure ??= evidence;
            this.#subtests.failed.push(subtest);
        }
        else if (outcome === 'failed')
            this.#failure ??= evidence;
        else if (!subtest)
            this.#verdict ??= report;
        else if (outcome === 'skipped') {
            this.#subtests.skipped.push(subtest);
            if (this.#forbidden?.test(report.message ?? ''))
                this.#forbiddenSubtest ??= report;
        }
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/compare-ids.ts

/** For each of the first process's tests, its index in another's collection. Ids can repeat, and go by occurrence. */
function alignment(first, other) {
    if (first.length !== other.length)
        return undefined;
    if (first.every((id, index) => id === other[index]))
        return (index) => index;
    const positions = new Map();
    for (const [index, id] of other.entries())
        positions.set(id, [...(positions.get(id) ?? []), index]);
    const indexes = first.map((id) => positions.get(id)?.shift() ?? -1);
    return indexes.includes(-1) ? undefined : (index) => indexes[index] ?? -1;
}
function difference(first, other) {
    const only = (ids, against) => {
        const known = new Set(against);
        return ((0,wording/* listed */.KE)(ids.filter((id) => !known.has(id)), 5) || 'none');
    };
    return [
        `Only among the first process's ${first.length}: ${only(first, other)}`,
        `Only among the later process's ${other.length}: ${only(other, first)}`,
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/suites/pytest/ranks/rank.ts
/** One process of a group, and what the ranks' states add up to. */



// What a rank says when it is another that has gone.
const LOST_A_PEER = /(closed|reset) by peer|remote process exited|Broken pipe|Socket closed|ncclRemoteError|stopped sending heartbeats/i;
// A death is noticed later than the errors that it causes in the other ranks.
const NOTICING_SECONDS = 0.5;
function labelOf(ranks) {
    return `${ranks.length > 1 ? 'Ranks' : 'Rank'} ${(0,wording/* listed */.KE)(ranks.map(({ number }) => String(number)), 8)}`;
}
/** A rank that was killed in a fixture's teardown has reported its failure all the same. */
const rank_attemptOf = ({ result, open }) => result ?? (open?.hasFailed ? open.close({ type: 'done', seconds: 0 }) : undefined);
/** The rank that failed or died first. The others' errors are mostly its echo. */
function firstToFail(ranks) {
    const timeOf = ({ failedAt, isLost, exit }) => Math.min(failedAt ?? Number.MAX_VALUE, isLost ? (exit?.at ?? 0) - NOTICING_SECONDS : Number.MAX_VALUE);
    const isEcho = (rank) => Number(LOST_A_PEER.test(rank_attemptOf(rank)?.message ?? ''));
    const failed = ranks.filter((rank) => rank.isLost || (0,results_outcomes/* isFailure */.N6)(rank_attemptOf(rank)?.outcome ?? 'passed'));
    return failed.sort((a, b) => isEcho(a) - isEcho(b) || timeOf(a) - timeOf(b))[0];
}
/** Where these ranks stood when their group was ended. */
function standing(ranks) {
    const told = new Map();
    for (const rank of ranks) {
        const { outcome, message = '' } = rank_attemptOf(rank) ?? {};
        const stacks = tellingStacks(rank.exit?.stacks ?? '').replace(/ 0x[0-9a-f]+/g, '');
        const state = outcome
            ? `${outcome}${message && `: ${(0,wording/* firstLine */.TM)(message)}`}`
            : `${rank.isLost ? 'died' : 'had not finished'}${stacks && `, at:\n${(0,wording/* shortened */.vI)(stacks, 3000)}`}`;
        told.set(state, [...(told.get(state) ?? []), rank]);
    }
    return [...told]
        .slice(0, 8)
        .map(([state, same]) => `--- ${labelOf(same)} ${state}`)
        .join('\n');
}
/** Whether the ranks that have ended the test leave the others any hope of ending it alike. */
function isOutOfStep(ranks) {
    const outcomes = new Set(ranks.flatMap(({ result }) => (result ? ((0,results_outcomes/* isPass */.YX)(result.outcome) ? 'passed' : result.outcome) : [])));
    return outcomes.size > 1 || [...outcomes].some((outcome) => (0,results_outcomes/* isFailure */.N6)(outcome));
}
/** What a test comes to that not every rank has ended alike. Undefined where a rank's death is the cause. */
function failureOf(ranks, seconds) {
    const first = firstToFail(ranks);
    const culprit = first ?? ranks.find(({ result }) => result && !(0,results_outcomes/* isPass */.YX)(result.outcome));
    const attempt = culprit && rank_attemptOf(culprit);
    if (!culprit || !attempt || (first && !(0,results_outcomes/* isFailure */.N6)(attempt.outcome)))
        return undefined;
    const others = ranks.filter((rank) => rank !== culprit);
    const details = [attempt.details, standing(others)].filter(Boolean).join('\n\n');
    if (first) {
        const identities = ranks.flatMap((rank) => {
            const { identities = [], message = '' } = rank_attemptOf(rank) ?? {};
            return rank !== first && LOST_A_PEER.test(message) ? [] : identities;
        });
        return { ...attempt, seconds, details, identities, message: `${labelOf([first])}: ${attempt.message}` };
    }
    const alike = ranks.filter(({ result }) => result?.outcome === attempt.outcome);
    const did = attempt.outcome === 'skipped' ? 'skipped it' : `ended as ${attempt.outcome}`;
    const message = `${labelOf(alike)} ${did} (${(0,wording/* shortened */.vI)((0,wording/* firstLine */.TM)(attempt.message ?? ''), 100)}), and the other ranks did not. It must end alike in every rank, so return early where one has nothing to do.`;
    return { outcome: 'failed', seconds, message, details, line: attempt.line };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/suites/pytest/ranks/variables.ts



// Below the ports that the kernel hands out, so that no connection takes ours before a rank listens on it.
const PORTS = [20_000, 32_000];
const used = new Set();
function isFree(port) {
    return new Promise((resolve) => {
        const server = (0,external_node_net_.createServer)().once('error', () => resolve(false));
        server.listen(port, () => server.close(() => resolve(true)));
    });
}
/** One that is free here is free in a container too, whether or not that shares our network. */
async function freshPort() {
    for (let tries = 0; tries < 100; tries++) {
        const port = (0,external_node_crypto_.randomInt)(...PORTS);
        if (!used.has(port) && used.add(port) && (await isFree(port)))
            return port;
    }
    throw new common_errors/* UserError */.yo('runner-broken', `No port from ${PORTS.join(' to ')} is free for the ranks. Check what else runs on this runner.`);
}
/** What torchrun would set for each rank of one start. */
async function rankVariables(count, env) {
    const size = String(count);
    const common = {
        ...{
            WORLD_SIZE: size,
            LOCAL_WORLD_SIZE: size,
            ROLE_WORLD_SIZE: size,
            GROUP_WORLD_SIZE: '1',
            GROUP_RANK: '0',
            ROLE_NAME: 'default',
        },
        ...{ MASTER_ADDR: '127.0.0.1', MASTER_PORT: String(await freshPort()) },
        ...{ TORCHELASTIC_RUN_ID: (0,external_node_crypto_.randomUUID)(), TORCHELASTIC_RESTART_COUNT: '0', TORCHELASTIC_MAX_RESTARTS: '0' },
        ...(count > 1 && !env.OMP_NUM_THREADS && { OMP_NUM_THREADS: '1' }),
    };
    return Array.from({ length: count }, (_, rank) => ({
        ...common,
        RANK: `${rank}`,
        LOCAL_RANK: `${rank}`,
        ROLE_RANK: `${rank}`,
    }));
}

;// CONCATENATED MODULE: ./src/suites/pytest/ranks/group.ts
/** Several pytest processes that run each test together. To the supervisor they are one process. */






// How long the other ranks get once one has failed, died or skipped. They may be waiting for it in a collective.
// After a skip they get longer, and as long again as that rank took, since a slow rank may yet skip too.
const GRACE_SECONDS = { afterFailure: 3, afterSkip: 10 };
class RankGroup {
    ended;
    #session;
    #onEvent;
    #ranks;
    #test;
    #hasImportError = false;
    #isKilled = false;
    #cancelGrace;
    constructor(session, count, start, env, onEvent) {
        this.#session = session;
        this.#onEvent = onEvent;
        this.#ranks = Array.from({ length: count }, (_, number) => ({
            number,
            numberOf: (test) => test,
            isIdle: false,
            closing: [],
        }));
        this.ended = rankVariables(count, env).then(async (variables) => {
            const lives = this.#ranks.map((rank) => this.#live(rank, start((event) => this.#take(rank, event), variables[rank.number] ?? {})));
            if (this.#isKilled)
                this.kill();
            await Promise.all(lives).catch((error) => {
                this.kill();
                throw error;
            });
            return this.#conclude();
        });
    }
    send(command) {
        for (const rank of this.#ranks) {
            const own = (test) => (test === null ? null : rank.numberOf(test));
            rank.isIdle = false;
            if ('select' in command)
                rank.process?.send({ ...command, select: command.select.map(rank.numberOf) });
            else if ('run' in command)
                rank.process?.send({ run: own(command.run), successor: own(command.successor) });
        }
        if (!('run' in command) || command.run === null)
            return;
        for (const rank of this.#ranks)
            Object.assign(rank, {
                open: new OpenAttempt(this.#session.forbiddenSkips),
                result: undefined,
                failedAt: undefined,
            });
        this.#test = { number: command.run, since: this.#session.job.clock.now() };
        this.#emit({ type: 'start', test: command.run });
    }
    kill() {
        this.#isKilled = true;
        for (const { process, ending } of this.#ranks)
            if (!ending)
                process?.kill();
    }
    #emit(event) {
        this.#onEvent({ ...event, process: 'ranks' });
    }
    #startGrace(seconds) {
        this.#cancelGrace ??= this.#session.job.clock.after(seconds, () => this.kill());
    }
    async #live(rank, process) {
        rank.process = process;
        rank.ending = await process.ended;
        const { exit, closing, ending } = rank;
        const isClean = closing.some(({ type }) => type === 'ended') && [0, 5].includes(exit?.code ?? -1) && ending.code === 0;
        rank.isLost = !isClean && !this.#isKilled;
        // Until its session has ended, no rank can do without the others.
        if (rank.isLost || this.#test)
            this.#startGrace(GRACE_SECONDS.afterFailure);
    }
    #take(rank, event) {
        const isLast = (has) => this.#ranks.every(has);
        if ('test' in event)
            this.#takeOfTest(rank, event);
        else if (event.type === 'traced')
            this.#session.job.reuse?.take(event.process, event);
        else if (event.type === 'exit')
            rank.exit = event;
        else if (event.type === 'collected') {
            rank.collection = event;
            if (isLast(({ collection }) => collection))
                this.#compareCollections();
        }
        else if (event.type === 'idle') {
            rank.isIdle = true;
            if (isLast(({ isIdle }) => isIdle) && !this.#isKilled)
                this.#emit(event);
        }
        else if (event.type === 'ended' || event.type === 'finished') {
            rank.closing.push(event);
            const count = ({ closing }) => closing.filter(({ type }) => type === event.type).length;
            if (isLast((other) => count(other) >= count(rank)))
                this.#emit(event);
        }
        else if (rank.number === 0 || !['warned', 'stalled', 'collecting'].includes(event.type)) {
            this.#hasImportError ||= event.type === 'uncollected' && event.outcome === 'failed';
            this.#emit(event);
        }
    }
    #compareCollections() {
        const { collection } = this.#ranks[0] ?? {};
        const ids = collection?.ids ?? [];
        for (const rank of this.#ranks) {
            const own = rank.collection?.ids ?? [];
            const align = alignment(ids, own);
            if (align)
                rank.numberOf = align;
            // A module that failed to import is the cause, and the session says so.
            else if (!this.#hasImportError || collection?.project.toleratesErrors) {
                this.#session.halt(ranksDiffer(rank, ids, own));
                break;
            }
        }
        this.#emit({ ...collection });
    }
    #takeOfTest(rank, event) {
        const test = this.#test;
        if (!test || !rank.open || event.type === 'added' || event.test !== rank.numberOf(test.number)) {
            const message = "With ranks, the project can't add tests during the run or run them in a pytest_runtestloop hook of its own. Remove that hook, or remove ranks.";
            this.#session.halt({ code: 'unsupported-option', message });
            this.kill();
            return;
        }
        if (event.type === 'limit' && rank.number === 0)
            this.#emit({ ...event, test: test.number });
        if (event.type === 'raised' && event.failure)
            rank.failedAt ??= event.at;
        if (event.type === 'done')
            rank.result = rank.open.close(event);
        else
            rank.open.take(event);
        if (this.#isKilled)
            return;
        if (this.#ranks.every(({ result }) => result)) {
            // Their collectives may no longer pair up, so such ranks run nothing more.
            if (isOutOfStep(this.#ranks))
                this.kill();
            else
                this.#judge(this.#agreed(), false);
        }
        else if (rank.open.hasFailed || isOutOfStep(this.#ranks))
            this.#startGrace(GRACE_SECONDS.afterFailure);
        else if (rank.result && !(0,results_outcomes/* isPass */.YX)(rank.result.outcome))
            this.#startGrace(GRACE_SECONDS.afterSkip + rank.result.seconds);
    }
    #agreed() {
        const results = this.#ranks.flatMap(({ result }) => result ?? []);
        const shown = results.find(({ outcome }) => outcome === 'flaky') ?? results[0];
        return { ...shown, seconds: Math.max(...results.map(({ seconds }) => seconds)) };
    }
    #judge(attempt, isSpent) {
        const first = (name) => this.#ranks.find(({ open }) => open?.[name])?.open?.[name];
        const test = this.#test?.number;
        this.#test = undefined;
        this.#cancelGrace?.();
        this.#cancelGrace = undefined;
        this.#emit({
            type: 'judged',
            test,
            attempt,
            isSpent,
            hasFailed: isSpent,
            poison: first('poison'),
            fullDisk: first('fullDisk'),
        });
    }
    /** Once every rank has ended: tells the story of the one that matters. */
    #conclude() {
        const ranks = this.#ranks;
        this.#cancelGrace?.();
        const failure = this.#test && failureOf(ranks, this.#session.job.clock.now() - this.#test.since);
        if (failure)
            this.#judge(failure, true);
        const first = firstToFail(ranks);
        const late = ranks.filter(({ result, closing, isIdle }) => (this.#test ? !result : !isIdle && closing.length < 3));
        const told = first ?? late[0] ?? ranks[0];
        const about = first || late.length === 0 ? [told] : late;
        if (!failure)
            for (const event of told.closing)
                this.#emit(event);
        const others = first || this.#isKilled
            ? `--- The above is rank ${told.number}'s.\n${standing(ranks.filter((rank) => rank !== told))}`
            : '';
        if (told.exit)
            this.#emit({ ...told.exit, ranks: { label: labelOf(about), others } });
        return {
            ...told.ending,
            outage: ranks.find(({ ending }) => ending?.outage)?.ending?.outage,
            release: async () => (await Promise.all(ranks.map(({ ending }) => ending?.release?.()))).find(Boolean),
        };
    }
}
function ranksDiffer({ number }, first, other) {
    const [known, own] = [new Set(first), new Set(other)];
    const [extra, missing] = [other.find((id) => !known.has(id)), first.find((id) => !own.has(id))];
    const example = extra
        ? `only rank ${number} has ${(0,wording/* quoted */.TL)(extra)}`
        : missing
            ? `only rank 0 has ${(0,wording/* quoted */.TL)(missing)}`
            : 'one has a test twice';
    const message = `Ranks 0 and ${number} collected different tests: ${example}. Make the tests and their ids the same in every rank.`;
    return { code: 'ids-differ', message, details: difference(first, other) };
}
/** Makes each start that of `count` ranks. */
function inRanks(session, count, start, env) {
    return (onEvent, slot) => new RankGroup(session, count, (onRankEvent, variables) => start(onRankEvent, slot, undefined, variables), env, onEvent);
}

// EXTERNAL MODULE: ./src/results/junit.ts
var junit = __webpack_require__(46614);
;// CONCATENATED MODULE: ./src/suites/pytest/reports.ts






const WRITE_FILE = `import os, shutil, sys
os.makedirs(os.path.dirname(sys.argv[1]), exist_ok=True)
with open(sys.argv[1], "wb") as file:
    shutil.copyfileobj(sys.stdin.buffer, file)
print("written")`;
/** Writes the project's `--junitxml` for all processes together, at its path beside the tests. */
async function writeProjectJunit(sandbox, python, { path, prefix, name }, seconds) {
    const { runtime, launch, ledger, clock, signal } = sandbox;
    const child = runtime.start([...python, '-c', WRITE_FILE, path], launch);
    const input = external_node_stream_.Readable.from((0,junit/* junit */.b)({ name, prefix: prefix ?? undefined, seconds, tests: ledger.tests, problems: ledger.problems }));
    const result = await (0,finish/* finish */.O)(child, { clock, input, seconds: signal.aborted ? 2 : 120 });
    if (result.code === 0 && result.stdout.includes('written'))
        return;
    ledger.addProblem({
        code: 'report-failed',
        message: `--junitxml ${path} can't be written: ${(0,wording/* lastLine */.fM)(result.output)}. Give a writable path.`,
    });
}
/** Combines the processes' coverage into the project's reports, and holds a whole flavor to its threshold. */
async function reportCoverage(sandbox, python, options, lostProcesses) {
    const { runtime, launch, ledger, log, clock, signal, shard, show, results } = sandbox;
    const copy = `${runtime.scratch}/coverage/combined`;
    const command = [
        ...python,
        `${runtime.scratch}/python/accel_test/coverage_report.py`,
        `${runtime.scratch}/coverage`,
        copy,
        JSON.stringify(options),
    ];
    const result = await (0,finish/* finish */.O)(runtime.start(command, launch), { clock, signal, showStderr: show });
    if (signal.aborted)
        return;
    if (result.code !== 0) {
        ledger.addProblem({
            code: 'report-failed',
            message: `The coverage report failed: ${(0,wording/* lastLine */.fM)(result.stderr)}. Check the coverage options.`,
            details: result.stderr,
        });
        return;
    }
    const { total, threshold, isShort } = JSON.parse((0,wording/* lastLine */.fM)(result.stdout));
    if (lostProcesses > 0)
        (0,context/* warn */.R8)(sandbox, 'Coverage lacks what a process measured just before it crashed or was killed.');
    if (shard.total_workers > 1) {
        // Not a hidden name, which upload-artifact would leave out.
        const name = `coverage.${shard.flavor}.${shard.worker_group}`;
        for await (const item of runtime.read(copy))
            if (item.kind === 'file')
                await writeKept(results.files, name, item.open());
        const advice = `Its data is files/${name}: run "coverage combine" on all shards' files.`;
        if (threshold > 0)
            (0,context/* warn */.R8)(sandbox, `A shard can't judge the coverage threshold of ${threshold}%. ${advice}`);
        else
            log.info(`This coverage is one shard's. ${advice}`);
    }
    else if (isShort) {
        ledger.addProblem({
            code: 'coverage-too-low',
            message: `Coverage is ${total}%, below the required ${threshold}%. Add tests, or lower --cov-fail-under.`,
        });
    }
    else if (threshold > 0)
        log.info(`Required test coverage of ${threshold}% reached. Total coverage: ${total}%`);
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/suites/pytest/project-options.ts
/** What the project's own pytest options mean for a job. */
function refusalOf({ onlyCollects, splits }, { total_workers }) {
    if (onlyCollects)
        return 'pytest was told to --collect-only, so no test ran. Remove that option.';
    if (splits === 1 || total_workers === 1)
        return undefined;
    return "pytest-split's --splits would drop tests from every shard. Remove it and --group; total_workers does their work.";
}
/** What xdist would keep in one process also stays in one shard. */
function splitFor({ dist }, own) {
    if (dist === 'loadfile')
        return 'file';
    return dist === 'loadscope' && own === 'test' ? 'class' : own;
}

;// CONCATENATED MODULE: ./src/suites/pytest/queue.ts


function block(units, isSticky) {
    const heaviest = units.map(({ weight }) => weight);
    for (let at = units.length - 2; at >= 0; at--)
        heaviest[at] = Math.max(heaviest[at] ?? 0, heaviest[at + 1] ?? 0);
    return { units, next: 0, isSticky, heaviest };
}
/** Longest first, as far as that sets up no fixture twice in a process. Without weights, a file at a time. */
function blocksOf(tests, { splitBy, weigh, constraints }) {
    const units = new Map();
    const files = new Map();
    const [ids, groups] = [tests.map(({ id }) => id), tests.map((test) => test.groups)];
    const keys = unitsOf(ids, splitBy, groups);
    for (const [at, { index, id }] of tests.entries()) {
        const key = keys[at] ?? id;
        let unit = units.get(key);
        if (!unit) {
            unit = { tests: [], weight: 0 };
            units.set(key, unit);
            const file = files.get((0,test_id/* fileOf */.W7)(id)) ?? [];
            files.set((0,test_id/* fileOf */.W7)(id), file);
            file.push(unit);
        }
        unit.tests.push(index);
        unit.weight += weigh?.(id) ?? 1;
    }
    if (constraints?.keepsOrder)
        return [block([...units.values()], true)];
    const [ordered, whole] = [new Set(constraints?.ordered), new Set(constraints?.whole)];
    const longestFirst = (list) => list.sort((a, b) => b.weight - a.weight);
    const blocks = [];
    const free = [];
    for (const [file, list] of files) {
        if (!weigh || ordered.has(file))
            blocks.push(block(list, true));
        else if (whole.has(file))
            blocks.push(block(longestFirst(list), true));
        else
            free.push(list);
    }
    return [...blocks, block(longestFirst(free.flat()), false)];
}
/** Above 0 where `a` should go before `b`. */
function lead(a, b) {
    return ((a.heaviest[a.next] ?? 0) - (b.heaviest[b.next] ?? 0) ||
        Number(a.next === 0) - Number(b.next === 0) ||
        a.units.length - a.next - (b.units.length - b.next));
}
/** Hands out work to processes as they come free. Nothing is reserved ahead, so no test waits behind a long one. */
class WorkQueue {
    /** The best last. A block's rank changes only once it is begun. */
    #fresh;
    /** About one for each process. */
    #begun = new Set();
    #current = new Map();
    /** Without `sharing`, one process takes all in collection order. */
    constructor(tests, sharing) {
        const blocks = sharing
            ? blocksOf(tests, sharing)
            : [block([{ tests: tests.map(({ index }) => index), weight: 1 }], true)];
        this.#fresh = blocks
            .filter(({ units }) => units[0]?.tests.length)
            .sort((a, b) => lead(b, a))
            .reverse();
    }
    get isEmpty() {
        return this.#fresh.length + this.#begun.size === 0;
    }
    take(slot) {
        const chosen = this.#choose(slot);
        if (!chosen)
            return [];
        this.#current.set(slot, chosen);
        if (chosen.next === 0)
            this.#fresh.pop();
        const unit = chosen.units[chosen.next++];
        this.#begun[chosen.next < chosen.units.length ? 'add' : 'delete'](chosen);
        return unit?.tests ?? [];
    }
    /** The test that `take` would give first, if no other process is quicker. */
    peek(slot) {
        const chosen = this.#choose(slot);
        return chosen?.units[chosen.next]?.tests[0];
    }
    #choose(slot) {
        const current = this.#current.get(slot);
        if (current?.isSticky && current.next < current.units.length)
            return current;
        let best = this.#fresh.at(-1);
        for (const candidate of this.#begun)
            if (!best || lead(candidate, best) > 0)
                best = candidate;
        return best;
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/rounds.ts

/**
 * Quarantined tests run last, in processes of their own. One that crashed among the others would take with it the
 * checks that end their session. A test that must stay with its neighbours does so all the same.
 */
function inRounds(tests, splitBy, { excuses, ledger }) {
    const isApart = ({ index, groups }) => splitBy === 'test' &&
        !groups &&
        excuses.quarantine.some(({ test }) => (0,names/* matchesWildcard */._W)(test, ledger.tests[index]?.id ?? ''));
    const [others, apart] = [tests.filter((test) => !isApart(test)), tests.filter(isApart)];
    return others.length > 0 && apart.length > 0 ? [others, apart] : [[...tests]];
}

;// CONCATENATED MODULE: ./src/suites/pytest/session.ts



















// Each fault costs a collection. A run of them means that something shared is broken.
const MOST_FAULTS = { inARow: 15, inAll: 100 };
/** What the processes of one job share: the list of tests, the work that is left, and whether to go on. */
class Session {
    job;
    progress;
    retries;
    forbiddenSkips;
    /** Aborts when every process must end at once. */
    signal;
    slots = 1;
    /** Whether its processes are workers. */
    isShared = false;
    /** The project has `-n`, which ended this session before it began. */
    isDistributed = false;
    /** `--max-worker-restart`. */
    mostRestarts = Number.POSITIVE_INFINITY;
    interpreter;
    project;
    queue;
    /** The whole flavor, in the first process's order. */
    ids = [];
    collections = 0;
    lostProcesses = 0;
    /** Something other than a test failed a process's session, which a failing test may have hidden. */
    objection;
    fullDisk;
    /** Every process must end, so that the device can be checked. */
    isDeviceSuspect = false;
    /** A look at the device that the next test must wait for. */
    looking;
    /** By line of the ledger, the place in `ids` of each test to run. */
    #places = new Map();
    #queues = [];
    #tolerated;
    #isHalted = false;
    #warningsInTests = 0;
    #abandoned = new AbortController();
    #faults = { inARow: 0, inAll: 0, lost: 0 };
    constructor(job) {
        this.job = job;
        this.progress = new progress/* Progress */.k(job, this);
        this.retries = new Retries(job);
        this.forbiddenSkips = job.settings.forbid_skips ? (0,kinds/* toRegExp */.vr)(job.settings.forbid_skips) : undefined;
        this.signal = this.#abandoned.signal;
        // Every process listens.
        (0,external_node_events_.setMaxListeners)(0, this.signal);
        (0,common_clock/* onAbort */.u7)(job.signal, () => this.abandon());
    }
    get hasRanks() {
        return this.job.settings.ranks !== undefined;
    }
    get isOver() {
        return this.#isHalted || this.isDistributed || this.signal.aborted || this.retries.isAtMaxfail;
    }
    /** The lines of the tests that this shard is to run. */
    get selected() {
        return [...this.#places.keys()];
    }
    get unstarted() {
        return this.selected.filter((index) => this.job.ledger.tests[index]?.attempts === 0);
    }
    /** Starts no more tests. */
    halt(cause) {
        this.#isHalted = true;
        if (cause)
            this.job.ledger.addProblem(cause);
    }
    abandon() {
        this.#abandoned.abort();
    }
    /** Says whether there is one. It is for processes that have run nothing yet. */
    nextRound() {
        const next = this.#queues.shift();
        this.queue = next ?? this.queue;
        return next !== undefined;
    }
    idOf(index) {
        return this.job.ledger.lines[index]?.id ?? '';
    }
    /** Takes in a process's collection. Returns how that process numbers the ledger's lines, if it may run any. */
    admit(collection, uncollected) {
        const { ids, project } = collection;
        this.project ??= project;
        this.collections++;
        const failed = uncollected.filter(({ outcome }) => outcome === 'failed');
        // The option covers what the first process met, which is recorded as errors, and nothing that breaks later.
        this.#tolerated ??= new Set(project.toleratesErrors ? failed.map(({ id }) => id) : []);
        const broken = failed.filter(({ id }) => !this.#tolerated?.has(id));
        for (const { id, message = '', details = '' } of broken.slice(0, 20)) {
            const cause = `Collecting ${id || 'the tests'} failed: ${(0,wording/* firstLine */.TM)(message).replace(/\.$/, '')}. Fix it, or leave it out with --ignore in pytest_args.`;
            this.halt({ code: 'collection-failed', message: cause, details, ...this.placeOf(id, lineIn(details, id)) });
        }
        if (!this.queue && !this.isOver)
            this.#open(collection, uncollected);
        if (this.isOver)
            return undefined;
        const align = alignment(this.ids, ids);
        if (align)
            return (index) => align(this.#places.get(index) ?? -1);
        const message = 'Two pytest processes collected different tests. Give parameters fixed ids, without random values, times or addresses.';
        this.halt({ code: 'ids-differ', message, details: difference(this.ids, ids) });
        return undefined;
    }
    record(index, attempt) {
        if (!(0,results_outcomes/* isFailure */.N6)(attempt.outcome) && !attempt.file)
            return this.retries.record(index, attempt);
        const place = this.placeOf(attempt.file ?? this.idOf(index), attempt.line);
        return this.retries.record(index, { ...attempt, file: undefined, ...place });
    }
    /** Fails a test whose result is in, for what its process did next. */
    overturn(index, attempt) {
        const id = this.idOf(index);
        this.record(index, {
            ...attempt,
            rounds: 0,
            isFinal: true,
            line: attempt.line ?? lineIn(attempt.details ?? '', id),
        });
        this.progress.traceback(id, attempt);
    }
    /** After a failure, has the device looked at before any other test starts. */
    watchDevice(attempt) {
        const suspicion = this.job.deviceWatch?.note(attempt);
        if (!suspicion)
            return;
        const looking = Promise.all([suspicion, this.looking]).then(([isSuspect]) => {
            this.isDeviceSuspect ||= isSuspect;
            if (this.looking === looking)
                this.looking = undefined;
        });
        this.looking = looking;
    }
    /** Notes how a test left its process, and bounds the restarts. */
    noteHealth(health) {
        const faults = this.#faults;
        faults.inARow = health === 'sound' ? 0 : faults.inARow + 1;
        if (health !== 'sound')
            faults.inAll++;
        if (health === 'lost')
            faults.lost++;
        const count = (faults.lost > this.mostRestarts && `${(0,wording/* counted */.hS)(faults.lost, 'test')} (--max-worker-restart)`) ||
            (faults.inAll >= MOST_FAULTS.inAll && `${faults.inAll} tests`) ||
            (faults.inARow >= MOST_FAULTS.inARow && `${faults.inARow} tests in a row`);
        if (!count || this.#isHalted || (this.unstarted.length === 0 && !this.retries.isAnyDue))
            return;
        const message = `Gave up after ${count} crashed, hung or poisoned their process. Look for a cause that they share, such as a fixture.`;
        this.halt({ code: 'too-many-faults', message });
    }
    /** Every process meets the warnings outside the tests, so they count once. */
    countWarnings({ most, inTests, outside }) {
        this.#warningsInTests += inTests;
        const count = this.#warningsInTests + outside;
        if (count > most)
            this.objection = { message: `The tests gave ${(0,wording/* counted */.hS)(count, 'warning')}, and --max-warnings allows ${most}` };
    }
    warnOfUnsupported(names) {
        for (const name of names)
            (0,context/* warn */.R8)(this.job, `accel-test hands out the tests in xdist's place, so ${name} has no effect. To keep it, run pytest in steps.`);
    }
    /** Where an annotation goes, for a node id or a path. Tests that run from the image's copy are found in the checkout. */
    placeOf(idOrPath, line) {
        const { workspace } = this.job;
        const root = this.project?.root ?? workspace;
        const path = (0,external_node_path_.resolve)(root, (0,test_id/* fileOf */.W7)(idOrPath));
        if (!idOrPath || !(0,paths/* isInside */.FK)(path, workspace)) {
            const twin = (0,external_node_path_.relative)(root, path);
            return twin && (0,paths/* isInside */.FK)(path, root) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, twin)) ? { file: twin, line } : {};
        }
        return { file: (0,external_node_path_.relative)(workspace, path), line };
    }
    #open({ ids, groups, constraints, project }, uncollected) {
        const { settings, shard, ledger, log, weigh } = this.job;
        const refusal = refusalOf(project, shard);
        if (refusal)
            this.halt({ code: 'unsupported-option', message: refusal });
        this.warnOfUnsupported(project.unsupported);
        this.retries.maxfail = settings.maxfail ?? project.maxfail;
        this.progress.isVerbose = project.isVerbose;
        this.ids = ids;
        if (project.coverage || /\bcoverage\b/.test(settings.python))
            this.job.reuse?.noteCoverage(project.coverage?.failUnder ? '--cov-fail-under' : undefined);
        const modules = [...new Map(uncollected.map((module) => [module.id, module])).values()];
        const excused = modules.map(({ id, outcome, message, details }) => {
            const attempt = { outcome: outcome === 'failed' ? 'error' : 'skipped', seconds: 0, message, details };
            const judged = judgeSkip(attempt, this.forbiddenSkips);
            return {
                id,
                excuse: {
                    ...judged,
                    isFinal: true,
                    is_module: this.job.reuse && true,
                    ...((0,results_outcomes/* isFailure */.N6)(judged.outcome) && this.placeOf(id, undefined)),
                },
            };
        });
        const splitBy = splitFor(project, settings.split_by);
        const found = ids.map((id, at) => ({ id, groups: groups[at] }));
        const tests = selectTests([...found, ...excused], splitBy, this.job, this.retries);
        this.#places = new Map(tests.map(({ index, at }) => [index, at]));
        this.progress.skip(ledger.tests.length - tests.length);
        const queued = tests.map(({ index, candidate: { id, groups } }) => ({ index, id, groups }));
        const rounds = inRounds(queued, splitBy, this.job);
        this.#queues = rounds.map((round) => new WorkQueue(round, this.slots > 1 ? { splitBy, weigh, constraints } : undefined));
        this.nextRound();
        const { worker_group, total_workers } = shard;
        const part = total_workers > 1 ? `Shard ${worker_group} of ${total_workers} runs ${tests.length} of ` : 'Running ';
        const how = this.slots > 1 ? ` in ${this.slots} ${this.hasRanks ? 'groups of ranks' : 'processes'}` : '';
        if (total_workers > 1 || how)
            log.info(`${part}${(0,wording/* counted */.hS)(ids.length, 'test')}${how}.`);
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/worker.ts




/** One process that runs tests. `test` is a place in its collection, and `index` a line of the ledger. */
class Worker {
    #session;
    #slot;
    #isRetry;
    #process;
    #uncollected = [];
    /** What it may run. Anything else that it starts is an error. */
    #asked = new Map();
    #started = new Set();
    /** Failures that pytest prints only if it reaches its summary. */
    #unprinted = [];
    #tests;
    #next = 0;
    #numberOf = () => -1;
    #running;
    #last;
    #wasDismissed = false;
    /** `tests` are those that its slot has taken and not yet started. */
    constructor(session, slot, tests, isRetry) {
        this.#session = session;
        this.#slot = slot;
        this.#tests = tests;
        this.#isRetry = isRetry;
        this.#process = new Supervised(session);
    }
    /** Returns the tests that it leaves to the slot's next process. */
    async run(start, controller) {
        const seat = await controller?.up(this.#slot);
        if (this.#session.isOver)
            return this.#tests;
        this.#process.state.hasController = seat !== undefined;
        const ending = await this.#process.run((onEvent) => start(onEvent, this.#slot, seat), (event) => ('test' in event ? this.#onTestEvent(event) : this.#onEvent(event)));
        const left = this.#tests.filter((index) => !this.#started.has(index));
        const crash = this.#session.isDistributed ? undefined : this.#settle(ending, left);
        const stuck = await ending.release?.();
        if (stuck)
            this.#session.halt(stuck.cause);
        await this.#session.looking;
        if (seat)
            await controller?.down(seat, crash);
        return left;
    }
    get #isQueued() {
        // Ranks are handed each test, which keeps them in step.
        return (this.#session.isShared && !this.#isRetry) || this.#session.hasRanks;
    }
    get #mayGoOn() {
        const { isOver, isDeviceSuspect, retries } = this.#session;
        const { poison, wasRefused } = this.#process.state;
        return !isOver && !isDeviceSuspect && !poison && !wasRefused && (this.#isRetry || !retries.comeFirst);
    }
    #onEvent(event) {
        const process = this.#process;
        if (event.type === 'distributed')
            this.#session.isDistributed = true;
        else if (event.type === 'collecting')
            process.state.collecting = event.id;
        else if (event.type === 'uncollected')
            this.#uncollected.push(event);
        else if (event.type === 'warned' && !this.#isRetry)
            this.#session.countWarnings(event);
        else if (event.type === 'collected')
            process.send(this.#select(event));
        else if (event.type === 'idle' || event.type === 'paused')
            this.#answer(event.type);
        else if (event.type === 'teardown-failed' && this.#last !== undefined) {
            // On a poisoned device, clean-up fails with the same error.
            if (!process.state.poison || !(0,poison/* stickyError */.c)(event.text))
                this.#session.overturn(this.#last, {
                    outcome: 'error',
                    seconds: 0,
                    message: event.message,
                    details: event.details,
                });
        }
        if (!this.#running)
            process.allowOutsideTests();
    }
    #answer(question) {
        const { looking } = this.#session;
        if (looking)
            return void looking.then(() => this.#answer(question));
        if (question === 'paused')
            this.#wasDismissed = !this.#mayGoOn;
        this.#process.send(question === 'idle' ? this.#handOut() : { goOn: !this.#wasDismissed });
    }
    #select(collection) {
        const session = this.#session;
        const numberOf = session.admit(collection, this.#uncollected);
        Object.assign(this.#process.state, { isReady: true, wasRefused: !numberOf });
        if (!numberOf)
            return { select: [], isQueued: false };
        this.#numberOf = numberOf;
        if (this.#isQueued)
            return { select: session.selected.map(numberOf), isQueued: true };
        if (this.#tests.length === 0)
            this.#tests = session.queue?.take(this.#slot) ?? [];
        for (const index of this.#tests)
            this.#asked.set(numberOf(index), index);
        return { select: [...this.#asked.keys()], isQueued: false };
    }
    #handOut() {
        const queue = this.#isRetry ? undefined : this.#session.queue;
        if (this.#mayGoOn && queue && this.#next >= this.#tests.length)
            [this.#tests, this.#next] = [queue.take(this.#slot), 0];
        const index = this.#mayGoOn ? this.#tests[this.#next++] : undefined;
        this.#wasDismissed = index === undefined;
        if (index === undefined)
            return { run: null, successor: null };
        const successor = this.#tests[this.#next] ?? queue?.peek(this.#slot);
        this.#asked.set(this.#numberOf(index), index);
        return {
            run: this.#numberOf(index),
            successor: successor === undefined ? null : this.#numberOf(successor),
        };
    }
    #onTestEvent(event) {
        const running = this.#running;
        if (event.type === 'added')
            this.#asked.set(event.test, this.#session.job.ledger.add(event.id));
        else if (event.type === 'start' && !running)
            this.#begin(event.test);
        else if (event.type === 'start' || running?.test !== event.test) {
            const message = `pytest sent "${event.type}" for a test that was not running. Please report this.`;
            this.#process.refuse({ code: 'internal-error', message });
        }
        else if (event.type === 'limit')
            this.#limit(running, event.seconds);
        else if (event.type === 'done')
            this.#end(running, running.attempt.close(event), running.attempt);
        else if (event.type === 'judged')
            this.#end(running, event.attempt, event);
        else
            running.attempt.take(event);
    }
    #begin(test) {
        const { job, forbiddenSkips } = this.#session;
        const index = this.#asked.get(test);
        if (index === undefined) {
            const message = "A pytest_runtestloop hook of the project's ran a test that this process was not given. Have it run session.items, and set processes: 1.";
            this.#process.refuse({ code: 'unsupported-option', message });
            return;
        }
        this.#started.add(index);
        this.#running = { test, index, attempt: new OpenAttempt(forbiddenSkips), since: job.clock.now() };
        this.#process.allow(job.settings.test_timeout_seconds);
    }
    /** Whichever comes first holds: pytest-timeout's limit, or what is left of ours. */
    #limit(running, seconds) {
        const { settings, clock } = this.#session.job;
        const ours = settings.test_timeout_seconds;
        const left = ours > 0 ? running.since + ours - clock.now() : Number.POSITIVE_INFINITY;
        running.hasOwnLimit = seconds > 0 && seconds < left;
        if (running.hasOwnLimit)
            this.#process.allow(seconds);
        else
            this.#process.allow(ours, Math.max(0, left));
    }
    #end({ index }, attempt, open) {
        const session = this.#session;
        this.#running = undefined;
        this.#last = index;
        this.#process.state.poison ??= open.poison;
        session.fullDisk ??= open.fullDisk;
        this.#process.state.isSpent = open.isSpent;
        session.watchDevice(attempt);
        session.progress.finished(this.#slot, session.record(index, attempt), attempt, this.#isRetry);
        session.noteHealth(open.poison === undefined ? 'sound' : 'poisoned');
        if (open.hasFailed)
            this.#unprinted.push(index);
        else if (attempt.isByHook)
            session.retries.follow(index, this.#unprinted);
        this.#process.allowOutsideTests();
    }
    /** Accounts for the process once it has ended. Returns the test that it took down with it, if any. */
    #settle(ending, left) {
        const session = this.#session;
        const { progress, job, isShared } = session;
        const state = withoutLateHang(this.#process.state);
        const running = this.#running;
        if (!state.ended)
            session.lostProcesses++;
        if (!state.hasController)
            session.objection ??= state.objection;
        if (!state.finished && !isShared)
            for (const index of this.#unprinted)
                progress.traceback(session.idOf(index), job.ledger.tests[index] ?? {});
        if (state.killedFor === 'refusal' || blameRunner(session, state, ending)) {
            const message = "It was cut off through no fault of its own. See the job's error.";
            if (running)
                session.record(running.index, { outcome: 'not_run', seconds: 0, message });
            return undefined;
        }
        const isBetweenTests = !state.ended && !state.interrupted && !state.poison && !state.isSpent && state.killedFor !== 'interruption';
        const index = running?.index ?? (isBetweenTests ? this.#last : undefined);
        if (index === undefined) {
            if (state.poison)
                progress.say(this.#slot, `The device error "${state.poison}" poisoned this process, so it was ended.`);
            judgeEnding(session, state, ending);
            const isShort = !this.#wasDismissed && (left.length > 0 || (this.#isQueued && !this.#isRetry && !session.queue?.isEmpty));
            if (state.ended && isShort && !session.isOver)
                session.halt(loopEndedEarly(session, this.#started.size > 0));
            return undefined;
        }
        const attempt = fault(session, state, ending, index, running);
        session.watchDevice(attempt);
        if (running) {
            progress.finished(this.#slot, session.record(index, attempt), attempt, this.#isRetry);
            if (!isShared || attempt.outcome === 'not_run')
                progress.traceback(session.idOf(index), attempt);
        }
        else
            session.overturn(index, attempt);
        if (state.interrupted && !state.interrupted.claimsSuccess)
            judgeEnding(session, state, ending);
        else if (state.killedFor !== 'interruption')
            session.noteHealth('lost');
        return { id: session.idOf(index), message: attempt.message ?? '' };
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/supervisor.ts



/** Keeps one slot busy: a fresh process after every fault, and one for each retry. */
async function fill(session, slot, backlog, start, controller) {
    const { job, progress, retries } = session;
    for (let isFirst = true; !session.isOver && !session.isDeviceSuspect; isFirst = false) {
        const hasTests = !session.queue?.isEmpty || backlog.tests.length > 0;
        if (backlog.retried.length === 0 && (!hasTests || retries.comeFirst))
            backlog.retried = retries.take();
        if (backlog.retried.length > 0) {
            const ids = backlog.retried.map((index) => job.ledger.tests[index]?.id ?? '');
            progress.say(slot, `Retrying ${(0,wording/* listed */.KE)(ids, 1)} in a fresh process.`);
            backlog.retried = await new Worker(session, slot, backlog.retried, true).run(start, controller);
        }
        else if (hasTests) {
            if (!isFirst)
                progress.say(slot, 'Going on in a fresh process.');
            backlog.tests = await new Worker(session, slot, backlog.tests, false).run(start, controller);
        }
        else
            return;
    }
}
/** Runs this shard's tests in `slots` processes at a time. Whichever fails, it returns only once all have ended. */
async function supervise(session, slots, start, controller) {
    session.slots = slots;
    session.isShared = slots > 1 || controller !== undefined || session.hasRanks;
    const errors = [];
    const giveUp = (error) => {
        errors.push(error);
        session.abandon();
    };
    const backlogs = Array.from({ length: slots }, () => ({ tests: [], retried: [] }));
    for (;;) {
        await Promise.all(backlogs.map((backlog, slot) => fill(session, slot, backlog, start, controller).catch(giveUp)));
        if (errors.length > 0)
            throw errors[0];
        if (session.isOver || (!session.isDeviceSuspect && !session.nextRound()))
            return;
        if (!session.isDeviceSuspect)
            continue;
        session.job.log.info('Checking the device, since it may be why tests are failing.');
        await session.job.deviceWatch?.verify().catch((error) => session.signal.aborted || session.halt((0,common_errors/* explain */.WE)(error)));
        session.isDeviceSuspect = false;
    }
}

;// CONCATENATED MODULE: ./src/suites/pytest/suite.ts












function hardwareOf({ settings, deviceIds }) {
    return { deviceType: settings.device_type, ids: deviceIds, cores: (0,external_node_os_.availableParallelism)() };
}
function slotsFor(sandbox, processes, devicesPerProcess = sandbox.settings.devices_per_process) {
    const { settings, launch, runtime } = sandbox;
    const { slots, warning } = place({ processes, devicesPerProcess }, hardwareOf(sandbox), launch.env);
    if (warning)
        (0,context/* warn */.R8)(sandbox, warning);
    // The shape of a TPU's group is the user's to say. One that the runner gave is for all its chips.
    const isUsers = (name) => name.endsWith('_BOUNDS') && (name in settings.env || launch.env[name] !== runtime.environment[name]);
    return slots.map((slot) => Object.fromEntries(Object.entries(slot).filter(([name]) => !isUsers(name))));
}
async function runWithoutController(sandbox, looksForXdist) {
    const session = new Session(sandbox);
    const slots = slotsFor(sandbox, sandbox.settings.processes ?? 1);
    await supervise(session, slots.length, (0,launch/* launcher */.l)(sandbox, looksForXdist)(slots.length > 1 ? 'worker' : 'alone', slots));
    return session;
}
/** The project's `-n` is for workers, which ranks are not. */
async function runInRanks(sandbox, ranks) {
    const { processes = 1, devices_per_process: devicesPerProcess, device_count } = sandbox.settings;
    const [count, demand] = withRanks(ranks, { processes, devicesPerProcess }, hardwareOf(sandbox), device_count);
    const session = new Session(sandbox);
    const slots = slotsFor(sandbox, demand.processes, demand.devicesPerProcess);
    sandbox.log.info(`Each test runs in ${(0,wording/* counted */.hS)(count, 'rank')}.`);
    await supervise(session, slots.length, inRanks(session, count, (0,launch/* launcher */.l)(sandbox, false)('worker', slots), sandbox.launch.env));
    return session;
}
/** `processes` outranks the project's `-n`. 0 means that its hook wants no workers. */
function processesFor({ settings }, { count, most }) {
    if (settings.processes !== undefined)
        return settings.processes;
    return most ? Math.min(most, count ?? (0,external_node_os_.availableParallelism)()) : (count ?? 'auto');
}
async function runWithController(sandbox) {
    const session = new Session(sandbox);
    const starter = (0,launch/* launcher */.l)(sandbox, false);
    const start = starter('controller', [bystanderVariables(sandbox.settings.device_type, sandbox.launch.env)]);
    const controller = new Controller(session, start, `${sandbox.runtime.scratch}/mail`);
    let processes;
    try {
        const wanted = await controller.wanted();
        if (!wanted)
            return session;
        processes = processesFor(sandbox, wanted);
        session.mostRestarts = wanted.mostRestarts ?? session.mostRestarts;
        const slots = processes === 0 ? [] : slotsFor(sandbox, processes);
        await controller.open(slots.length);
        await supervise(session, slots.length, starter('worker', slots), controller);
    }
    finally {
        await controller.close();
    }
    return processes === 0 ? runWithoutController(sandbox, false) : session;
}
function noTests({ settings, ledger }, project) {
    const args = settings.pytest_args.join(' ');
    const choosers = [project.marker && `the marker "${project.marker}"`, args && `the arguments ${(0,wording/* quoted */.TL)(args)}`];
    const by = choosers.filter(Boolean).join(' and ');
    const reason = ledger.tests.find(({ outcome }) => outcome === 'skipped')?.message;
    const skipped = ledger.collected?.count
        ? `, and modules were skipped at import${reason ? `, as with "${reason}"` : ''}`
        : '';
    return {
        code: 'no-tests',
        message: `No test was selected${by && ` by ${by}`}${skipped}. Check pytest_marker, pytest_args and that the repository is checked out, or set allow_empty: true.`,
    };
}
/** What could be told only once every process had ended. */
function conclude({ job, retries, objection, fullDisk, interpreter, collections }) {
    const { ledger, settings, shard } = job;
    retries.close();
    const hasPassed = (0,verdict/* verdict */.WJ)(ledger.problems, ledger.tests) === 'passed';
    if (fullDisk && !hasPassed)
        ledger.addProblem((0,context/* brokenDuringJob */.kt)(job, `the disk of ${fullDisk} was full`).cause);
    if (objection && hasPassed) {
        const message = `${(0,wording/* firstLine */.TM)(objection.message ?? '')}. That fails pytest's session, and no retry excuses it. Look at pytest's options and the hooks in conftest.py.`;
        ledger.addProblem({ code: 'session-failed', message, details: objection.details });
    }
    if (interpreter?.isWrapped && collections > 1)
        (0,context/* warn */.R8)(job, `"${settings.python}" ran ${collections} times, so each run may have overwritten what the one before measured. For coverage, add --parallel-mode or use --cov.`);
    if (interpreter?.ignoresSeed && (collections > 1 || shard.total_workers > 1))
        (0,context/* warn */.R8)(job, `"${settings.python}" ignores PYTHONHASHSEED, so parameters from a set may differ between processes. Remove -I or -E, or use lists.`);
}
async function runPytest(sandbox) {
    const { settings, runtime, ledger, clock, signal } = sandbox;
    const started = clock.now();
    // With reuse, the survey has put it there.
    if (!sandbox.reuse?.orders)
        await (0,launch/* installPlugin */.x)(runtime);
    const first = await (settings.ranks
        ? runInRanks(sandbox, settings.ranks)
        : runWithoutController(sandbox, settings.processes !== 1));
    const session = first.isDistributed ? await runWithController(sandbox) : first;
    const { project, ids, queue, lostProcesses, interpreter } = session;
    if (!project)
        return;
    if (queue && ids.length === 0 && !settings.allow_empty)
        ledger.addProblem(noTests(sandbox, project));
    conclude(session);
    // Through a wrapper such as `coverage run`, our own scripts would replace what it measured.
    const python = interpreter?.isWrapped ? [interpreter.executable] : (0,shlex/* split */.lD)(settings.python);
    if (project.coverage && ids.length > 0 && !signal.aborted)
        await reportCoverage(sandbox, python, project.coverage, lostProcesses);
    if (project.junit)
        await writeProjectJunit(sandbox, python, project.junit, clock.now() - started);
}

// EXTERNAL MODULE: ./src/runtime/tail.ts
var tail = __webpack_require__(81788);
// EXTERNAL MODULE: ./src/suites/run-script.ts
var run_script = __webpack_require__(56778);
;// CONCATENATED MODULE: ./src/suites/steps.ts






const DETAIL_LINES = 40;
const DEADLY = ['SIGILL', 'SIGABRT', 'SIGBUS', 'SIGFPE', 'SIGKILL', 'SIGSEGV'];
async function runStep(sandbox, step) {
    const seconds = (step.timeout_minutes ?? 0) * 60;
    const { code, output, timedOut, child } = await (0,run_script/* runUsersScript */.P)(sandbox, 'A step', step.run, seconds);
    if (code === 0)
        return { outcome: 'passed' };
    // A launcher's workers would hold the device against the retry and the later steps.
    await child.kill();
    const stuck = await (0,context/* awaitKilled */.sz)(sandbox, child.killed);
    if (stuck)
        throw stuck;
    const details = (0,wording/* lastLines */.w$)(output, DETAIL_LINES);
    if (timedOut)
        return { outcome: 'timeout', message: `It passed its limit of ${(0,wording/* duration */.p0)(seconds)} (timeout_minutes).`, details };
    const killer = DEADLY.find((name) => external_node_os_.constants.signals[name] === code - 128);
    const said = (0,wording/* lastLine */.fM)(output);
    const message = `${killer ? `Killed by ${killer}` : `Exit code ${code}`}${said && `: ${said}`}`;
    if (killer)
        return { outcome: 'crashed', message, details };
    // The cause may be anywhere in the output, so only all of it can be compared.
    const isWhole = output.trim() !== '' && Buffer.byteLength(output) < tail/* KEPT_LOG_BYTES */._;
    return { outcome: 'failed', message, details, identities: [isWhole ? `${code} ${step.run}\n${output}` : null] };
}
/** Each step starts from what `setup` left, so that it does the same in any shard and on a retry. */
function runSteps(sandbox) {
    const entries = (sandbox.settings.steps ?? []).map((step) => ({ id: step.name, run: () => runStep(sandbox, step) }));
    return runInTurn(sandbox, entries);
}

;// CONCATENATED MODULE: ./src/suites/choose.ts



function suiteOf({ steps, notebooks }) {
    if (steps)
        return runSteps;
    return notebooks ? runNotebooks : runPytest;
}

// EXTERNAL MODULE: ./src/run/device/frameworks.ts
var device_frameworks = __webpack_require__(16427);
// EXTERNAL MODULE: ./src/run/device/probe.ts
var probe = __webpack_require__(14350);
;// CONCATENATED MODULE: ./src/run/device/watch.ts






// Looking at the device after each failure may take this long, and this share of the job's time on top.
const FREE_SECONDS = 10;
const MOST_SHARE = 0.05;
// With nothing to check a device by, this many errors in a row that call it unavailable are taken at their word.
const CONVINCING_ERRORS = 4;
class DeviceWatcher {
    #sandbox;
    /** Devices that the job's own scripts have filled, as with a server. */
    #ownCrowding;
    #started;
    #troubles = new Set();
    #spent = 0;
    #inARow = 0;
    /** A full check costs a restart, so each that finds nothing makes the next rarer. */
    #patience = 2;
    #hasLookFailed = false;
    #trustsLooks = true;
    constructor(sandbox, ownCrowding) {
        this.#sandbox = sandbox;
        this.#ownCrowding = ownCrowding;
        this.#started = sandbox.clock.now();
    }
    note({ outcome, message = '', details = '' }) {
        if ((0,results_outcomes/* isPass */.YX)(outcome))
            this.#inARow = 0;
        if (!(0,results_outcomes/* isFailure */.N6)(outcome))
            return undefined;
        const trouble = (0,poison/* troubleIn */.H)(outcome === 'crashed' ? details : message);
        if (trouble)
            this.#troubles.add(trouble);
        if (trouble || !this.#trustsLooks)
            this.#inARow++;
        return this.#inARow >= this.#patience ? Promise.resolve(true) : this.#look();
    }
    async verify() {
        const sandbox = this.#sandbox;
        const { report } = await (0,probe/* probeDevice */.fe)(sandbox);
        // A check of the user's may need the device to itself.
        if (this.#hasLookFailed)
            this.#trustsLooks = false;
        const troubles = new Set(this.#troubles);
        this.#troubles.clear();
        this.#patience = Math.max(this.#patience, this.#inARow * 2);
        if (troubles.size === 0)
            return;
        const [full] = troubles.has('full')
            ? (await (0,probe/* crowdedDevices */.om)(sandbox)).filter(({ device }) => !this.#ownCrowding.includes(device))
            : [];
        if (full)
            throw (0,probe/* brokenRunner */.Wf)(sandbox, `tests ran out of memory, and with none of them running ${(0,probe/* describeUse */.pt)(full)}`);
        if (this.#ownCrowding.length > 0)
            return;
        // They worked before the tests, so whatever stops them now is the runner's.
        const frameworks = await (0,device_frameworks/* checkFrameworks */.qh)(sandbox).catch((error) => {
            const { code, message, details } = (0,common_errors/* explain */.WE)(error);
            throw code === 'framework-sees-no-device' ? (0,probe/* brokenRunner */.Wf)(sandbox, message.split('. ')[0] ?? '', details) : error;
        });
        const isUnchecked = frameworks.length === 0 && report?.count === null && (0,probe/* checkMode */.es)(sandbox.settings) === 'auto';
        if (isUnchecked && troubles.has('unavailable') && this.#inARow >= CONVINCING_ERRORS)
            throw (0,probe/* brokenRunner */.Wf)(sandbox, `${this.#inARow} tests in a row found the device lost or busy`);
    }
    async #look() {
        const { clock } = this.#sandbox;
        const before = clock.now();
        if (!this.#trustsLooks || this.#spent > FREE_SECONDS + MOST_SHARE * (before - this.#started))
            return false;
        const hasFailed = await (0,probe/* probeDevice */.fe)(this.#sandbox).then(() => false, () => true);
        this.#hasLookFailed ||= hasFailed;
        this.#spent += clock.now() - before;
        return hasFailed;
    }
}
/** `crowded` are the devices that were so before any script ran. Undefined where there is nothing to watch. */
async function watchDevice(sandbox, crowded) {
    const { settings } = sandbox;
    const mode = (0,probe/* checkMode */.es)(settings);
    if (mode === 'off' || (mode === 'auto' && (0,devices_catalogue/* isCpu */.b)(settings.device_type)))
        return undefined;
    const now = settings.setup.length > 0 ? await (0,probe/* crowdedDevices */.om)(sandbox) : [];
    return new DeviceWatcher(sandbox, now.map(({ device }) => device).filter((name) => !crowded.some(({ device }) => device === name)));
}

;// CONCATENATED MODULE: ./src/run/nothing-ran.ts



/** Why work that ended with no problem still can't be green: green means it ran. */
function whyNotAllRan({ settings, shard, ledger }) {
    const { tests, problems, collected } = ledger;
    if (problems.length > 0)
        return undefined;
    if (!collected)
        return { code: 'internal-error', message: 'Nothing was collected, and no reason was given. Please report this.' };
    const unrun = tests.filter(({ outcome }) => outcome === 'not_run');
    if (unrun.length > 0) {
        return {
            code: 'tests-not-run',
            message: `${(0,wording/* counted */.hS)(unrun.length, 'test')} did not run, such as ${(0,wording/* shortened */.vI)(unrun[0]?.id ?? '', 500)}. ${unrun[0]?.message ?? ''} Check pytest_args.`,
        };
    }
    // A shard may hold nothing but skips. The gate judges the flavor as a whole.
    if (settings.allow_empty || shard.total_workers > 1 || tests.some(results_outcomes/* wasTried */.A_))
        return undefined;
    return { code: 'nothing-passed', message: `No test passed: ${(0,verdict/* whyNonePassed */.ns)(tests)}` };
}

;// CONCATENATED MODULE: ./src/run/sandbox/describe.ts





/** Notes in the result what the work runs in. It is only evidence, so nothing here fails a job. */
async function describeSandbox(sandbox) {
    const { settings, runtime, launch, ledger, clock, signal } = sandbox;
    if (sandbox.image) {
        ledger.environment.image = ledger.clean(sandbox.image);
        ledger.environment.image_id = (await sandbox.imageId?.().catch(() => undefined)) ?? null;
    }
    // pytest's own process tells the rest, which saves starting another.
    if ((0,settings_flavor/* runsPytest */.G2)(settings))
        return;
    const command = [...(0,shlex/* split */.lD)(settings.python), '-c', (0,assets/* asset */.L)('suites/pytest/accel_test/packages.py')];
    const { stdout } = await (0,finish/* finish */.O)(runtime.start(command, launch), { clock, signal, seconds: 30 });
    Object.assign(ledger.environment, (0,report/* reportIn */.k)(stdout));
}

;// CONCATENATED MODULE: ./src/run/work.ts










/** What a job does in its sandbox: the device checks, the scripts between them, and the suite. */
async function work(sandbox, recorder, reuse) {
    const { settings, log, ledger } = sandbox;
    const unchecked = (0,probe/* uncheckedDevice */.XZ)(settings);
    if (unchecked)
        (0,context/* warn */.R8)(sandbox, unchecked);
    const probed = await (0,probe/* probeDevice */.fe)(sandbox);
    recorder.device = probed.report;
    sandbox.deviceIds = probed.ids;
    const crowded = await (0,probe/* crowdedDevices */.om)(sandbox);
    for (const use of crowded)
        (0,context/* warn */.R8)(sandbox, `On the runner ${sandbox.runner}, ${(0,probe/* describeUse */.pt)(use)} before this job has begun. Tests may run out of memory, so look for a process that an earlier job left.`);
    const grant = () => JSON.stringify((0,devices_catalogue/* acceleratorOf */.l)(settings.device_type)?.grantVariables.map((name) => sandbox.launch.env[name]));
    const firstGrant = grant();
    const firstEnv = sandbox.launch.env;
    await (0,scripts/* prepare */.i)(sandbox);
    // A script may narrow the devices that the tests are given.
    const { report, ids } = grant() === firstGrant ? probed : await (0,probe/* probeDevice */.fe)(sandbox);
    sandbox.deviceIds = ids;
    recorder.device = report && { ...report, frameworks: await (0,device_frameworks/* checkFrameworks */.qh)(sandbox) };
    if (recorder.device)
        log.info(`Device: ${(0,describe/* describeDevice */.E)(recorder.device)}`);
    await describeSandbox(sandbox);
    await reuse?.decide(sandbox, firstEnv, recorder.device);
    sandbox.deviceWatch = await watchDevice(sandbox, crowded);
    await suiteOf(settings)(sandbox);
    recorder.reuse = await reuse?.report(sandbox);
    if (!sandbox.signal.aborted && ledger.collected)
        await reuse?.record(sandbox);
    const problem = whyNotAllRan(sandbox);
    if (problem)
        ledger.addProblem(problem);
}

;// CONCATENATED MODULE: ./src/run/run-job.ts












async function tearDown(sandbox, script, recorder) {
    const { problems, tests } = sandbox.ledger;
    const aftermath = watchAftermath(sandbox);
    try {
        await (0,scripts/* runNamedScript */.S)({ ...sandbox, signal: aftermath.signal }, 'teardown', script);
    }
    catch (error) {
        // It must not hide what failed first.
        if ((0,verdict/* verdict */.WJ)(problems, tests) === 'passed')
            recorder.addError(error);
        else
            (0,context/* warn */.R8)(sandbox, (0,common_errors/* messageOf */.bD)(error));
    }
    aftermath.stop();
}
async function cleanUp(job, lease, mayKeep, { status }) {
    const { keep_container } = job.settings;
    const isWanted = keep_container === 'always' || (keep_container === 'on-failure' && status !== 'passed');
    const keep = isWanted && mayKeep && status !== 'cancelled';
    if (await (0,runtime_lease/* release */._)(lease, job, keep))
        job.remember(undefined);
    else if (keep && lease.kind === 'container') {
        const { engine, container } = lease;
        job.log.info(`The container is kept. Enter it with "${engine} exec -it ${container} bash". A workflow's job removes it as it ends; elsewhere run "${engine} rm -fv ${container}".`);
    }
}
/** Runs a job from its start to its end. Whatever goes wrong ends up in the result. */
async function runJob(begun, recorder, reuse) {
    let lease;
    let sandbox;
    let source;
    const remember = (latest) => {
        lease = latest;
        begun.remember(latest);
    };
    const { signal, stop } = watchForInterruption(begun);
    const job = { ...begun, results: recorder.folder, signal, remember, reuse };
    // What fails because we killed it is no news.
    const noteUnless = (cause) => (error) => cause.aborted || recorder.addError(error);
    try {
        const refusal = (0,launchers/* whyNotSupervised */.s)(job.settings);
        if (refusal)
            throw new common_errors/* UserError */.yo(refusal.code, refusal.message);
        if ((0,settings_flavor/* onlyCollects */.Qr)(job.settings))
            source = await (0,sandbox_open/* openFileSource */.Sd)(job);
        else {
            await reuse?.begin(job);
            sandbox = await (0,sandbox_open/* openSandbox */.Ep)(job);
            source = { read: sandbox.runtime.read, cwd: sandbox.launch.cwd };
            signal.throwIfAborted();
            await work(sandbox, recorder, reuse);
        }
    }
    catch (error) {
        noteUnless(signal)(error);
    }
    if (sandbox)
        await blameRunnerIfBroken(sandbox).catch(noteUnless(signal));
    if (signal.aborted)
        recorder.conclude();
    if (sandbox && job.settings.teardown)
        await tearDown(sandbox, job.settings.teardown, recorder);
    // A cancellation leaves only seconds.
    if (source && job.settings.collect.length > 0 && !job.cancelled.aborted)
        await runCollect(job, source, () => recorder.seconds).catch(noteUnless(job.cancelled));
    stop();
    // Before the clean-up, which a cancelled step may not live to finish.
    const result = recorder.conclude();
    await reuse?.save(job, result);
    if (lease)
        await cleanUp(job, lease, sandbox !== undefined, result);
    return { result, containerId: sandbox?.runtime.containerId };
}

// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/history/evidence.ts
var history_evidence = __webpack_require__(66395);
// EXTERNAL MODULE: ./src/history/leave.ts + 1 modules
var leave = __webpack_require__(10424);
// EXTERNAL MODULE: ./src/history/outcomes.ts
var outcomes = __webpack_require__(75267);
// EXTERNAL MODULE: ./src/plan/planner-files.ts
var planner_files = __webpack_require__(96509);
// EXTERNAL MODULE: ./src/plan/recall.ts
var recall = __webpack_require__(52342);
// EXTERNAL MODULE: ./src/plan/trigger.ts
var trigger = __webpack_require__(35163);
// EXTERNAL MODULE: ./src/store/open.ts
var store_open = __webpack_require__(39717);
// EXTERNAL MODULE: ./src/store/scope.ts
var scope = __webpack_require__(96385);
// EXTERNAL MODULE: ./src/store/store.ts
var store = __webpack_require__(81644);
// EXTERNAL MODULE: ./src/store/upload.ts
var upload = __webpack_require__(50460);
;// CONCATENATED MODULE: ./src/run/storage.ts















/** A run's dealings with its store. With none, each of them does nothing. */
class RunStorage {
    recalled;
    #caller;
    #context;
    #destination;
    #pending;
    #planned;
    constructor(caller) {
        this.#caller = caller;
        this.#context = caller.storeContext;
    }
    /** Comes before anything else that could be refused, so that the refusal is uploaded too. */
    async aim(inputs, plan) {
        const context = this.#context;
        const planned = plan?.store;
        const location = plan
            ? (0,store_open/* plannedLocation */.WB)(planned?.location, inputs.store, context)
            : (0,store_open/* locationOf */.hD)(inputs.store, context.workspace);
        if (!location)
            return;
        const run = planned?.run ?? (0,store/* runIdOf */.SR)(context);
        await (0,store_open/* openStore */.Ch)(location, context, run);
        // A terminal's results are on its disk, and only a plan's are read by anyone else.
        if (!plan && !context.event)
            return;
        this.#destination = { location, run, planId: plan?.id ?? null, days: planned?.retention_days ?? store/* RERUN_DAYS */.HX };
        this.#destination.days = (0,settings_inputs/* ownInput */.tE)(inputs, 'retention_days') ?? this.#destination.days;
    }
    /** The inputs with the plan's weights filled in. Without a plan, it reads the history. */
    async begin(inputs) {
        const { plan } = inputs;
        if (!plan)
            this.recalled = await (0,recall.recall)(inputs, this.#context);
        if (!plan?.store || !this.#destination)
            return inputs;
        const store = await (0,store_open/* openStore */.Ch)(this.#destination.location, this.#context, plan.store.run);
        const files = await (0,planner_files/* getPlannerFiles */.g)(store, plan.store, this.#context);
        this.#planned = { plan, files, store, location: this.#destination.location };
        return { ...inputs, plan: { ...plan, weights: files.weights } };
    }
    excusesFor({ flavor, quarantine }) {
        const known = this.#planned?.files.known?.[flavor.name] ?? this.recalled?.knownFailures(flavor) ?? [];
        return (0,plan_excuses/* excusesOf */.Y3)(flavor, quarantine, known, this.#context.clock.now() * 1000);
    }
    /** A run without a plan has no gate to point these out. */
    policyChanges({ flavor, quarantine }) {
        const { event } = this.#context;
        const base = event && (0,trigger/* triggerOf */.i)(event).isBeforeMerge && this.recalled?.believed.shared.get(outcomes/* BASE_OUTCOMES */.wN, flavor.name);
        return base ? (0,plan_excuses/* differences */.tX)((0,plan_excuses/* policyOf */.US)(flavor, quarantine), base.policy).map((change) => change.join(': ')) : [];
    }
    async reuseFor(assignment, sha) {
        const { settings } = assignment.flavor;
        if (settings.reuse === 'off' ||
            settings.stage === 'build' ||
            this.#caller.only ||
            !(this.#planned ?? this.recalled))
            return undefined;
        // Loaded on demand, since it brings a parser.
        const [{ groundsOfHistory, groundsOfPlan }, { ShardReuse }] = await Promise.all([
            __webpack_require__.e(/* import() */ 3817).then(__webpack_require__.bind(__webpack_require__, 3817)),
            Promise.all(/* import() */[__webpack_require__.e(5839), __webpack_require__.e(9487)]).then(__webpack_require__.bind(__webpack_require__, 95120)),
        ]);
        const grounds = this.#planned
            ? await groundsOfPlan(this.#planned, assignment, sha, this.#context)
            : this.recalled && groundsOfHistory(this.recalled, assignment, this.#context);
        return grounds && new ShardReuse(grounds, sha);
    }
    /** From now on, `post` uploads these results if this process does not live to. */
    expect({ folder, shard }) {
        if (!this.#destination)
            return;
        this.#pending = { ...this.#destination, shard, nonce: (0,digest/* nonce */.K)(), folder: folder.path, left: ['files', 'results'] };
        this.#caller.rememberUpload?.(this.#pending);
    }
    /** Gives the result as it stands afterwards, since an upload that fails is part of it. */
    async upload(recorder, concluded) {
        let result = concluded;
        if (!this.#pending)
            return result;
        await (0,upload.upload)(this.#pending, this.#context, {
            progressed: (pending) => this.#caller.rememberUpload?.(pending),
            failed(error) {
                recorder.addError(error);
                result = recorder.conclude();
                return true;
            },
        });
        return result;
    }
    /** A run without a plan has no gate to write the history. */
    async leave(result, { given }, assignment, folder) {
        if (!this.recalled)
            return;
        const { store, planned } = this.recalled;
        const { isScheduledRun } = assignment;
        // In a terminal these flags choose a few tests for once, and the others are not gone.
        const isNarrowed = !this.#context.event && !!(given.pytest_args || given.pytest_marker || this.#caller.only);
        const flavor = {
            flavor: { name: result.flavor },
            results: result.collected ? [result] : [],
            tests: result.tests.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
            isComplete: result.total_workers === 1 && result.status !== 'setup' && !isNarrowed,
        };
        const attempts = [{ result, recording: (0,results_folder/* recordingIn */.Fp)(folder) }];
        const listing = flavor.isComplete && !isScheduledRun ? (0,history_evidence/* listingOf */.K7)(result.tests) : undefined;
        const evidence = [{ name: result.flavor, attempts, hasTrouble: !(0,history_evidence/* endedCleanly */.pH)(result), listing }];
        const { settings } = assignment.flavor;
        const accounts = [
            {
                ...{ name: result.flavor, attempts: [result], isComplete: flavor.isComplete },
                policy: (0,plan_excuses/* policyOf */.US)(assignment.flavor, assignment.quarantine),
                isAccelerator: !(0,devices_catalogue/* isCpu */.b)(settings.device_type),
                savedSeconds: result.reuse?.is_active ? result.reuse.seconds : 0,
            },
        ];
        const merged = (0,scope/* mergedPulls */.$A)(this.#context.event);
        await (0,leave/* leaveHistory */.s)(store, { ...planned, isScheduledRun, flavors: [flavor], evidence, accounts, merged }, this.#context.log);
    }
}

;// CONCATENATED MODULE: ./src/run/run-flavor.ts























/** Those of every flavor, as far as the inputs, the plan and the settings can still be read. */
function namedSecrets(inputs, plan, workspace) {
    const names = inputs.secrets?.match(/\w+/g) ?? [];
    if (plan)
        return names.concat((0,plan_plan/* plannedFlavors */.sS)(plan).flatMap(({ flavor }) => flavor.settings.secrets));
    try {
        return names.concat((0,catalogue.loadCatalogue)(workspace, inputs.config).flavors.flatMap((flavor) => (0,settings_flavor/* resolveFlavor */.l3)(flavor, {}).settings.secrets));
    }
    catch {
        return names;
    }
}
/** A run that could not start leaves a result like any other, under the names that it was given. */
async function refuse(error, inputs, caller, resultsDir, plan) {
    const number = (text) => (/^[1-9]\d{0,3}$/.test(text?.trim() ?? '') ? Number(text) : 1);
    const shard = {
        flavor: inputs.flavor?.trim().slice(0, 100) || 'unknown',
        worker_group: number(inputs.worker_group),
        total_workers: number(inputs.total_workers),
    };
    const identity = { plan_id: plan?.id ?? null, sha: await (0,checkout/* checkedOutCommit */.Xg)(caller.workspace), ...shard };
    const redactor = new secrets_redactor/* Redactor */.p();
    // The error may quote an input that holds a secret.
    const secrets = namedSecrets(inputs, plan, caller.workspace);
    for (const value of (0,secrets_secrets/* secretValues */.VX)({ secrets }, caller.env))
        redactor.add(value);
    const ledger = new suites_ledger/* Ledger */.O(redactor);
    let recorder;
    try {
        recorder = new Recorder(identity, ledger, caller, resultsDir);
    }
    catch {
        // The folder that was asked for may be the very trouble.
        recorder = new Recorder(identity, ledger, caller, undefined);
    }
    recorder.addError(error);
    return recorder;
}
/** `mode: run`. However it ends, there is a result, with outputs and a summary. */
async function runFlavor(inputs, caller, trigger) {
    const typedDir = (0,settings_inputs/* ownInput */.tE)(inputs, 'results_dir');
    const wantedDir = typedDir && (0,external_node_path_.resolve)(caller.workspace, typedDir);
    let settingOutputs = {};
    let command;
    let conclusion;
    let recorder;
    let leave;
    let plan;
    const storage = new RunStorage(caller);
    try {
        // First, so that a refusal of any other input still names its plan.
        plan = (0,plan_plan/* readPlan */.m3)(inputs.plan);
        await storage.aim(inputs, plan);
        const parsed = await storage.begin((0,plan_inputs/* parseInputs */.TL)(inputs, 'run', plan));
        const assignment = resolveAssignment(parsed, { ...caller, trigger, recalled: storage.recalled });
        settingOutputs = (0,matrix/* flavorOutputs */.ly)(assignment, assignment.group, assignment.isScheduledRun);
        const request = plan?.request;
        const sha = await (0,checkout/* checkedOutCommit */.Xg)(caller.workspace, assignment.flavor.settings.working_directory);
        if (request)
            checkRequestedCommit(request, sha);
        const allowed = request?.allows_secrets === false ? withoutSecrets(assignment, caller) : { assignment, caller };
        const job = (0,new_job/* newJob */.i)({ ...allowed.assignment, excuses: storage.excusesFor(assignment) }, allowed.caller, sha);
        recorder = new Recorder({ plan_id: plan?.id ?? null, sha, ...job.shard }, job.ledger, caller, wantedDir);
        for (const change of storage.policyChanges(assignment))
            (0,context/* warn */.R8)(job, change);
        recorder.command = flavorCommand(parsed, job);
        storage.expect(recorder);
        conclusion = await runJob(job, recorder, await storage.reuseFor(assignment, sha));
        leave = (result) => storage.leave(result, parsed, assignment, recorder.folder.path);
        command = repeatCommand(parsed, job);
    }
    catch (error) {
        recorder = await refuse(error, inputs, caller, wantedDir, plan);
        storage.expect(recorder);
        conclusion = { result: recorder.conclude() };
    }
    const result = await storage.upload(recorder, conclusion.result);
    recorder.folder.release();
    await leave?.(result);
    announce(result, caller.log);
    const outputs = {
        ...settingOutputs,
        status: result.status,
        ...(0,results_outcomes/* countsOf */.mQ)(result.tests),
        results_dir: recorder.folder.path,
        artifact_name: (0,artifact_name/* artifactName */.C)(result),
        container_id: conclusion.containerId ?? '',
    };
    return { result, outputs, summary: runSummary(result, command) };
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

/***/ 28574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ forEachParcel),
/* harmony export */   db: () => (/* binding */ parcelName),
/* harmony export */   k6: () => (/* binding */ storedFlavor),
/* harmony export */   vm: () => (/* binding */ shardParcels)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/** How a shard's results and collected files are named in a store, and found again. */

const NAME = /^accel-test-(results|files)-(.+)-(\d+)of(\d+)-attempt(\d+)-(\w+)-(\w+)(\+files)?-(\d+)$/;
const AT_ONCE = 8;
/** A flavor's name as it stands in a parcel's. Two never come out the same. */
function storedFlavor(flavor) {
    const safe = flavor.replace(/[^\w.+[\]-]/g, '_').slice(0, 100);
    return safe === flavor ? safe : `${safe}-${(0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(flavor)}`;
}
/** Each try has a name of its own, since an upload that broke off may have used up its name. */
function parcelName(kind, { shard, planId, nonce, hasFiles }, tries) {
    const { flavor, worker_group, total_workers, run_attempt } = shard;
    return `accel-test-${kind}-${storedFlavor(flavor)}-${worker_group}of${total_workers}-attempt${run_attempt}-${planId ?? 'none'}-${nonce}${hasFiles ? '+files' : ''}-${tries}`;
}
/** The last try of each upload. */
async function shardParcels(files) {
    const last = new Map();
    for (const parcel of (await files.list('accel-test-')).sort((a, b) => (a.name < b.name ? -1 : 1))) {
        const [, kind, flavor, group, total, attempt, plan = '', nonce = '', mark] = NAME.exec(parcel.name) ?? [];
        if (!flavor)
            continue;
        const shard = { flavor, worker_group: Number(group), total_workers: Number(total), run_attempt: Number(attempt) };
        const planId = plan === 'none' ? null : plan;
        last.set(parcel.name.replace(/\d+$/, ''), {
            ...parcel,
            kind: kind,
            shard,
            planId,
            nonce,
            hasFiles: !!mark,
        });
    }
    return [...last.values()];
}
/** Works on a few at a time, since each download is mostly waiting. */
async function forEachParcel(parcels, work) {
    const waiting = parcels.values();
    const worker = async () => {
        for (const parcel of waiting)
            await work(parcel);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, worker));
}


/***/ }),

/***/ 50460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   upload: () => (/* binding */ upload)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73382);
/* harmony import */ var _results_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77071);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39717);
/* harmony import */ var _shard_parcels_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28574);






const TRIES = 2;
function contentOf(kind, results) {
    if (kind === 'results')
        return {
            folder: results,
            paths: ['result.json', 'junit.xml', _results_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .RECORDING_FILE */ .fm].filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(results, name))),
        };
    // Tests can write to a results folder in the workspace, so no link is followed.
    return { folder: results, paths: (0,tinyglobby__WEBPACK_IMPORTED_MODULE_5__/* .globSync */ .AZ)('files/**', { cwd: results, dot: true, followSymbolicLinks: false }) };
}
async function send(kind, pending, context, first) {
    const { folder, paths } = contentOf(kind, pending.folder);
    if (paths.length === 0 && kind === 'files')
        return;
    const hasFiles = kind === 'results' && contentOf('files', pending.folder).paths.length > 0;
    const what = kind === 'files' ? 'collected files' : 'results';
    const { files, label } = await (0,_open_js__WEBPACK_IMPORTED_MODULE_3__/* .openStore */ .Ch)(pending.location, context, pending.run);
    await context.log.group(`Uploading the ${what}`, async () => {
        for (let tries = first;; tries++) {
            try {
                if (paths.length === 0)
                    throw new Error(`${folder} is empty`);
                return await files.put((0,_shard_parcels_js__WEBPACK_IMPORTED_MODULE_4__/* .parcelName */ .db)(kind, { ...pending, hasFiles }, tries), folder, paths, pending.days);
            }
            catch (error) {
                if (tries + 1 >= first + TRIES)
                    throw (0,_open_js__WEBPACK_IMPORTED_MODULE_3__/* .storeFailure */ .Si)(`upload the ${what} to ${label}`, error);
            }
        }
    });
}
async function upload(pending, context, watcher) {
    let { left } = pending;
    for (const kind of pending.left) {
        try {
            await send(kind, pending, context, watcher.isPost ? TRIES + 1 : 1);
            left = left.filter((other) => other !== kind);
            watcher.progressed({ ...pending, left });
        }
        catch (error) {
            if (!watcher.failed(error))
                return;
        }
    }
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


/***/ }),

/***/ 36768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ installPlugin),
  l: () => (/* binding */ launcher)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/common/assets.ts
var assets = __webpack_require__(71964);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/settings/marker.ts
var marker = __webpack_require__(50427);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/runtime/tail.ts
var runtime_tail = __webpack_require__(81788);
// EXTERNAL MODULE: ./src/suites/context.ts
var context = __webpack_require__(79202);
;// CONCATENATED MODULE: ./src/suites/pytest/process.ts



const NEWLINE = 0x0a;
// Starts each event. Other lines come from whatever ran before the warden, such as a wrapper around Python.
const EVENT_MARK = 0x1e;
// The warden waits 1 s for the stacks and 3 s for its tree to die. Past this it is stuck itself.
const WARDEN_SECONDS = 5;
const KILLED = 137;
/** Hands on the events in a stream, and yields its other lines. */
async function* siftEvents(stream, onEvent) {
    let open = [];
    for await (const chunk of stream) {
        let start = 0;
        for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
            const piece = chunk.subarray(start, end + 1);
            const line = open.length > 0 ? Buffer.concat([...open.splice(0), piece]) : piece;
            start = end + 1;
            const event = line[0] === EVENT_MARK ? parse(line) : undefined;
            if (event)
                onEvent(event);
            else if (line.length > 1 && line[0] !== EVENT_MARK)
                yield line;
        }
        if (start < chunk.length)
            open.push(chunk.subarray(start));
        if (open[0] && open[0][0] !== EVENT_MARK) {
            yield Buffer.concat(open);
            open = [];
        }
    }
}
function parse(line) {
    try {
        return JSON.parse(line.toString('utf8', 1));
    }
    catch {
        // A kill cut it short. Its test then has no `done`, and counts as crashed.
        return undefined;
    }
}
/** Speaks to the warden that `child` runs. */
function connect(child, onEvent, sandbox, prefix) {
    const { show, clock, runtime } = sandbox;
    let survivors = [];
    const tail = new runtime_tail/* Tail */.P();
    const keep = async (stream) => {
        for await (const chunk of show(stream, prefix))
            tail.add(chunk);
    };
    let [hasGreeted, hasReported] = [false, false];
    const events = siftEvents(child.stdout, (event) => {
        hasGreeted ||= event.type === 'hello';
        hasReported ||= event.type === 'exit' || event.type === 'unfit';
        if (event.type === 'exit')
            survivors = event.survivors ?? [];
        // A launcher may wait for the end of its input.
        if (hasReported)
            child.stdin.end();
        onEvent(event);
    });
    let abandon = () => undefined;
    let cancelTimer;
    const abandoned = new Promise((resolve) => {
        abandon = () => resolve([undefined]);
    });
    async function end() {
        let code;
        try {
            ;
            [code] = await Promise.race([Promise.all([child.exited, keep(events), keep(child.stderr)]), abandoned]);
        }
        finally {
            cancelTimer?.();
            // Without its warden, pytest may live on.
            if (!hasReported || code === undefined)
                await child.kill();
            child.stdin.end();
        }
        const release = () => (0,context/* awaitKilled */.sz)(sandbox, [...survivors, ...(child.killed ?? [])]);
        const ending = { code: code ?? KILLED, logTail: (0,external_node_util_.stripVTControlCharacters)(tail.text), release };
        if (hasReported)
            return ending;
        // Only a signal ends a warden without a report. An engine's client that loses its connection exits with 0.
        const isCutOff = hasGreeted ? ending.code < 128 : ending.code === 0 && runtime.containerId !== undefined;
        return {
            ...ending,
            outage: (await runtime.outage()) ?? (isCutOff ? 'the connection to pytest was lost' : undefined),
        };
    }
    return {
        send: (command) => void child.stdin.write(`${JSON.stringify(command)}\n`),
        kill() {
            child.stdin.write('kill\n');
            cancelTimer ??= clock.after(WARDEN_SECONDS, abandon);
        },
        ended: end(),
    };
}

// EXTERNAL MODULE: ./src/suites/pytest/progress.ts
var progress = __webpack_require__(77378);
;// CONCATENATED MODULE: ./src/suites/pytest/launch.ts







const MODULES = `__init__ audit callers calls channel child controller coverage_report describe fixtures identity loop mail measuring
  numbering options packages places plugin recorder reporter selection sharing status survey traces tree warden watching`.split(/\s+/);
/** Copies the plugin to where the tests run. */
function installPlugin(runtime) {
    const paths = ['start_pytest.py', 'start_survey.py', ...MODULES.map((name) => `accel_test/${name}.py`)];
    const files = paths.map((path) => [`python/${path}`, (0,assets/* asset */.L)(`suites/pytest/${path}`)]);
    return runtime.put({ ...Object.fromEntries(files), 'coverage/.keep': '', 'mail/.keep': '' });
}
/** Makes the starters of one session's processes. Each process gets the variables of its slot. */
function launcher(sandbox, looksForXdist) {
    const { settings, runtime, launch, shard, isScheduledRun } = sandbox;
    const { scratch } = runtime;
    const command = [...(0,shlex/* split */.lD)(settings.python), `${scratch}/python/start_pytest.py`, ...settings.pytest_args];
    const common = {
        marker: settings.pytest_marker,
        argumentMarkers: (0,marker/* extractMarkers */.fh)(settings.pytest_args).markers,
        unscheduled: isScheduledRun ? '' : (0,marker/* negation */.mt)(settings.scheduled_marker),
        markerNames: (0,flavor/* scheduledMarkerNames */.YK)(settings),
        looksForXdist,
        forbidsSkips: Boolean(settings.forbid_skips),
        mayExcuse: !settings.ranks && sandbox.excuses.quarantine.length + sandbox.excuses.known.size > 0,
        // pytest-randomly seeds parameters too, so shards must agree on it.
        seed: shard.total_workers > 1 ? sandbox.seed : (0,external_node_crypto_.randomInt)(2 ** 32 - 1),
        tempParent: `${scratch}/pytest`,
        recording: sandbox.reuse?.orders,
    };
    const runId = (0,external_node_crypto_.randomUUID)().replaceAll('-', '');
    let started = 0;
    return (role, slots) => (onEvent, slot, seat, rank) => {
        const number = started++;
        const name = rank ? `${slots.length > 1 ? `group${slot}-` : ''}rank${rank.RANK}` : (0,progress/* workerName */.i)(slot);
        const xdist = {
            PYTEST_XDIST_WORKER: name,
            PYTEST_XDIST_WORKER_COUNT: String(slots.length),
            PYTEST_XDIST_TESTRUNUID: runId,
        };
        const layers = { ...launch.env, ...(rank ?? (role === 'worker' && xdist)), ...seat?.env, ...slots[slot] };
        const given = Object.fromEntries(Object.entries(layers).filter(([, value]) => value !== null));
        const orders = {
            ...common,
            role,
            isFirst: number === 0,
            isRank: rank !== undefined,
            givenHashSeed: given.PYTHONHASHSEED ?? null,
            coverageFile: `${scratch}/coverage/data-${number}`,
            tempName: `${name}-${number}`,
            mailbox: seat?.mailbox ?? null,
        };
        const env = {
            ...given,
            // Unless it is fixed, a set of tuples gives the same ids to different values in each process.
            PYTHONHASHSEED: /^\d+$/.exec(given.PYTHONHASHSEED ?? '')?.[0] ?? String(sandbox.seed),
            ACCEL_TEST_ORDERS: JSON.stringify(orders),
        };
        const prefix = role === 'worker' ? `[${name}] ` : undefined;
        return connect(runtime.start(command, { ...launch, env }), onEvent, sandbox, prefix);
    };
}


/***/ }),

/***/ 77378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ workerName),
/* harmony export */   k: () => (/* binding */ Progress)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81777);


const QUIET_SECONDS = 30;
const MOST_TRACEBACKS = 200;
const workerName = (slot) => `gw${slot}`;
/** Says what pytest can't: how several processes are getting on, and what a process that died never printed. */
class Progress {
    isVerbose = false;
    #job;
    #session;
    #done = 0;
    #tenths = 0;
    #spokeAt;
    #tracebacks = 0;
    constructor(job, session) {
        this.#job = job;
        this.#session = session;
        this.#spokeAt = job.clock.now();
    }
    finished(slot, test, attempt, isRetry) {
        const { log, ledger, clock } = this.#job;
        if (!isRetry)
            this.#done++;
        if (!this.#session.isShared)
            return;
        const line = `${attempt.outcome.toUpperCase()} ${test.id} (${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(attempt.seconds)})`;
        if (this.isVerbose || isRetry || (0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(attempt.outcome))
            this.say(slot, line);
        if ((0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(attempt.outcome))
            this.traceback(test.id, attempt);
        const tenths = Math.floor((10 * this.#done) / ledger.tests.length);
        if (tenths === this.#tenths && clock.now() - this.#spokeAt < QUIET_SECONDS)
            return;
        this.#tenths = tenths;
        this.#spokeAt = clock.now();
        const percent = String(Math.floor((100 * this.#done) / ledger.tests.length)).padStart(3);
        log.info(`[${percent}%] ${this.#done} of ${ledger.tests.length}: ${(0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(ledger.tests.filter(({ attempts }) => attempts > 0))}`);
    }
    say(slot, text) {
        const { isShared, hasRanks } = this.#session;
        this.#job.log.info(isShared ? `[${hasRanks ? `group${slot}` : workerName(slot)}] ${text}` : text);
    }
    /** Counts entries that need no process. */
    skip(count) {
        this.#done += count;
    }
    traceback(id, { message, details }) {
        if (++this.#tracebacks > MOST_TRACEBACKS)
            return;
        const text = details?.includes((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .firstLine */ .TM)(message ?? '')) ? details : [message, details].filter(Boolean).join('\n');
        this.#job.log.info(this.#job.ledger.clean(`${'_'.repeat(8)} ${id} ${'_'.repeat(8)}\n${text}\n`));
    }
}


/***/ })

};
