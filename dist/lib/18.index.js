export const id = 18;
export const ids = [18];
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
        return void log.info('A run of this kind saves no history.');
    const measured = run.flavors.filter(({ results }) => results.length > 0);
    const isShared = scope.kind === 'shared';
    const other = measured.flatMap(({ results }) => results).find(({ sha }) => sha && run.sha && sha !== run.sha);
    if (isShared && other)
        return void log.info(`This run saves no history, since it tested ${other.sha} and not its own commit.`);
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
/* harmony import */ var _history_failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25045);
/* harmony import */ var _history_stored_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6436);
/* harmony import */ var _history_timings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68287);
/* harmony import */ var _store_open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39717);
/* harmony import */ var _store_scope_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96385);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81644);
/* harmony import */ var _excuses_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42429);










/** How the planner begins, and a run that has no plan. Undefined where there is no store. */
async function recall(inputs, context) {
    const { workspace, log, event } = context;
    const location = (0,_store_open_js__WEBPACK_IMPORTED_MODULE_6__/* .locationOf */ .hD)(inputs.store, workspace);
    if (!location)
        return undefined;
    const store = await (0,_store_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openStore */ .Ch)(location, context);
    const scope = (0,_store_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .ownScope */ .T$)(event, inputs.request);
    const planned = {
        location,
        run: (0,_store_store_js__WEBPACK_IMPORTED_MODULE_9__/* .runIdOf */ .SR)(context),
        nonce: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .nonce */ .K)(),
        retention_days: inputs.retentionDays ?? _store_store_js__WEBPACK_IMPORTED_MODULE_9__/* .RERUN_DAYS */ .HX,
        created_at: await store.createdAt(),
        scope,
        sha: event?.sha ?? '',
    };
    const believed = await (0,_history_stored_history_js__WEBPACK_IMPORTED_MODULE_4__/* .readBelieved */ .Tr)(store, scope, log);
    const { own, shared } = believed;
    const file = inputs.durations ? (0,_history_timings_js__WEBPACK_IMPORTED_MODULE_5__/* .loadTimings */ .IX)(workspace, inputs.durations, log).timings : _history_timings_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_TIMINGS */ .gg;
    // Now, since the gate has no checkout to read the file from.
    if (scope && (0,_history_dated_timings_js__WEBPACK_IMPORTED_MODULE_2__/* .seedTimings */ .xX)(own, shared, file, planned.created_at))
        await (0,_history_stored_history_js__WEBPACK_IMPORTED_MODULE_4__/* .writeHistory */ .wn)(store, scope, own, log);
    const mayExcuse = (0,_excuses_js__WEBPACK_IMPORTED_MODULE_8__/* .isBoundForDefault */ .L2)(event, !!inputs.request);
    const knownFailures = ({ name, settings }) => mayExcuse && settings.known_failures === 'warn' ? (0,_history_base_js__WEBPACK_IMPORTED_MODULE_1__/* .baseOf */ .bx)(shared, name, context.clock.now() * 1000).standing : [];
    return {
        store,
        planned,
        believed,
        timings: (0,_history_dated_timings_js__WEBPACK_IMPORTED_MODULE_2__/* .timingsIn */ .p3)(own, shared, file),
        knownFailures,
        failedLast: ({ name }) => (0,_history_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .failedLastIn */ .h)(own, name),
    };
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
    return [command, ...flags].join(' ');
}
/** A pull request's merge commit is on no branch, so a plain fetch does not bring it. */
function checkoutCommand(sha) {
    return sha && (0,_github_event_js__WEBPACK_IMPORTED_MODULE_1__/* .isCommitId */ .jh)(sha) ? [`git fetch origin ${sha} && git checkout FETCH_HEAD`] : [];
}


/***/ }),

/***/ 16427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   askFramework: () => (/* binding */ askFramework),
/* harmony export */   blind: () => (/* binding */ blind),
/* harmony export */   checkFrameworks: () => (/* binding */ checkFrameworks),
/* harmony export */   isWorking: () => (/* binding */ isWorking)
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
        return 'Check for a variable such as CUDA_VISIBLE_DEVICES that hides the others, or lower device_count.';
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

/***/ 67637:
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
var errors = __webpack_require__(71922);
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
    throw new errors/* UserError */.yo('bad-input', `${(0,wording/* listed */.KE)(refused)} can't be set beside plan, because the plan already holds the settings. Set it on the planner's step instead. A run with a plan takes only ${(0,wording/* listed */.KE)([...BESIDE_A_PLAN, 'results_dir', 'store', 'retention_days'])}.`);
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
    throw new errors/* UserError */.yo('bad-plan', `${cause} Take this job's matrix from the same planner, which chose ${names || 'nothing'}.`);
}
function fromPlan(inputs, plan, { log }) {
    checkBesidePlan(inputs);
    const { total_workers: total, ...layer } = inputs.layer;
    const planned = plannedFlavor(inputs, plan);
    const { flavor, shards } = planned;
    const group = inputs.group ?? (shards === 1 ? 1 : undefined);
    if (group === undefined || group > shards || (total ?? shards) !== shards) {
        throw new errors/* UserError */.yo('bad-plan', `This run is not one of the plan's shards: total_workers is ${shards} for ${flavor.name}, with a worker_group from 1 to ${shards}. Take this job's matrix from the same planner.`);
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
        throw new errors/* UserError */.yo('bad-input', 'The input request is for mode: resolve. Give it to the planner, and this run its plan.');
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
var outcomes = __webpack_require__(81777);
;// CONCATENATED MODULE: ./src/results/annotations.ts





const MOST_LINES = 200;
const ID_CHARS = 500;
/** Ends a run's log: each cause of failure, annotated where it happened, and one closing line. */
function announce(result, log) {
    const title = (0,model/* shardName */.Az)(result);
    for (const problem of result.problems)
        (0,common_log/* logProblem */.O)(log, problem, title);
    const failures = result.tests.filter(({ outcome, excused }) => (0,outcomes/* isFailure */.N6)(outcome) && !excused);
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
    const excused = result.tests.filter((test) => (0,outcomes/* isFailure */.N6)(test.outcome) && test.excused);
    for (const { id, outcome, message, excused: by, file, line } of excused.slice(0, common_log/* MOST_ANNOTATIONS */.j))
        log.warning(`${(0,wording/* shortened */.vI)(id, ID_CHARS)} ${outcome}, which ${by} excuses: ${message}`, { title, file, line });
    const flaky = result.tests.filter(({ outcome }) => outcome === 'flaky');
    for (const { id, message, file, line } of flaky.slice(0, common_log/* MOST_ANNOTATIONS */.j)) {
        log.warning(`${(0,wording/* shortened */.vI)(id, ID_CHARS)} is flaky. It passed after failing with: ${message}`, { title, file, line });
    }
    log.info(`${title} ${describe/* HEADLINES */.O[result.status]}: ${(0,outcomes/* tally */.N4)(result.tests)}${excused.length > 0 ? ` (${excused.length} excused)` : ''} in ${(0,wording/* duration */.p0)(result.seconds)}`);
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
    const failures = tests.filter(({ outcome }) => (0,outcomes/* isFailure */.N6)(outcome));
    const facts = [
        `**Tests:** ${(0,outcomes/* tally */.N4)(tests)} in ${(0,wording/* duration */.p0)(result.seconds)}`,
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
        ...testSection('Failures', failures.filter(outcomes/* blocks */.Bv)),
        ...testSection('Failures that are excused', failures.filter(({ excused }) => excused)),
        ...testSection('Flaky: failed, then passed', tests.filter(({ outcome }) => outcome === 'flaky')),
        facts.map((fact) => `- ${fact}`).join('\n'),
        skipSection(tests),
        ...(0,reuse_summary/* reuseSection */.UE)(result.reuse ? [result.reuse] : [], [tests]),
        command &&
            `To repeat this run in a terminal${result.sha ? `, at commit ${(0,markdown/* code */.aY)(result.sha.slice(0, 12))}` : ''}:\n\n${(0,markdown/* block */.om)(command)}`,
        ...(command ? (0,repeat/* checkoutCommand */.k)(result.sha).map((line) => `To get that commit, run ${(0,markdown/* code */.aY)(line)}.`) : []),
    ]);
}

// EXTERNAL MODULE: ./src/secrets/redactor.ts + 2 modules
var secrets_redactor = __webpack_require__(99125);
// EXTERNAL MODULE: ./src/secrets/secrets.ts
var secrets_secrets = __webpack_require__(70360);
// EXTERNAL MODULE: ./src/settings/catalogue.ts + 3 modules
var catalogue = __webpack_require__(99338);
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
        this.#ledger.addProblem((0,errors/* explain */.WE)(error));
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
            log.info(`The results so far could not be saved: ${(0,errors/* messageOf */.bD)(error)}`);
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
    const failed = ledger.tests.filter((test) => (0,outcomes/* isFailure */.N6)(test.outcome) && (0,outcomes/* blocks */.Bv)(test));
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
    throw new errors/* UserError */.yo('wrong-commit', message);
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
// EXTERNAL MODULE: ./src/run/device/probe.ts
var probe = __webpack_require__(14350);
;// CONCATENATED MODULE: ./src/run/broken-runner.ts





const LEAST_FREE_KIB = 1024;
const ABOUT_A_DEVICE = /cuda|rocm|[gtxnh]pu|device|accelerator/i;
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
/**
 * Without their device, tests may skip or fall back to the CPU, and so stay green. A user's own check needs a sign of
 * that, since it may fail only because `setup` started something that holds the device.
 */
function mayHideLostDevice({ settings, ledger }) {
    const ran = ledger.tests.filter(({ attempts }) => attempts > 0);
    if ((0,probe/* checkMode */.es)(settings) === 'auto')
        return ran.length > 0;
    return ran.some(({ outcome, message = '' }) => !(0,outcomes/* isPass */.YX)(outcome) && (settings.setup.length === 0 || ABOUT_A_DEVICE.test(message)));
}
/** Failures on a device, in a container or on a disk that gave out meanwhile are not the tests' fault. */
async function blameRunnerIfBroken(sandbox) {
    const { problems, tests } = sandbox.ledger;
    const status = (0,verdict/* verdict */.WJ)(problems, tests);
    const hasFailures = tests.some(({ outcome }) => (0,outcomes/* isFailure */.N6)(outcome));
    if (status !== 'failed' && status !== 'setup' && status !== 'passed')
        return;
    // An excused failure counts too: the device that it lost is no less lost.
    if (status !== 'passed' || hasFailures) {
        const outage = (await sandbox.runtime.outage()) ?? (await fullDisk(sandbox));
        if (outage)
            throw (0,context/* brokenDuringJob */.kt)(sandbox, outage);
    }
    if (hasFailures || mayHideLostDevice(sandbox))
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
// EXTERNAL MODULE: ./src/results/kept-files.ts
var kept_files = __webpack_require__(66946);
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
    const name = [wanted, origin].find((candidate) => (0,kept_files/* isFreeName */.e6)(filesFolder, candidate));
    if (name !== undefined)
        return name;
    for (let count = 2;; count++)
        if ((0,kept_files/* isFreeName */.e6)(filesFolder, `${count}/${origin}`))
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
        await (0,kept_files/* writeKept */.gn)(filesFolder, name, filter.pass(item.open()), { mode: item.mode, signal });
        if (filter.found)
            haul[filter.found].push(shown(path));
        if (filter.found === 'withheld')
            return (0,external_node_fs_.rmSync)(external_node_path_.posix.join(filesFolder, (0,kept_files/* uploadable */.YF)(name)));
        if (name !== wanted)
            haul.renamed.push(`${shown(path)} as ${(0,kept_files/* uploadable */.YF)(name)}`);
        else if (name !== (0,kept_files/* uploadable */.YF)(name))
            haul.respelt.push(`${(0,wording/* quoted */.TL)(shown(path))} as ${(0,kept_files/* uploadable */.YF)(name)}`);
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
    renamed: (paths) => `collect found two files with one name, and kept ${paths}. To keep their names, collect a folder that holds both.`,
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
        throw new errors/* UserError */.yo('collect-failed', losses.join(' '));
    for (const message of losses)
        (0,context/* warn */.R8)(job, message);
    if (isDue && haul.files === 0 && shard.total_workers === 1)
        throw new errors/* UserError */.yo('collect-failed', `The build flavor collected nothing: no file matches ${(0,wording/* listed */.KE)(settings.collect)} from ${source.cwd}. Check collect.`);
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
function watchForInterruption({ settings, clock, cancelled, ledger, }) {
    const interruption = new AbortController();
    const seconds = settings.timeout_minutes * 60;
    const interrupt = (status, message) => {
        ledger.addProblem({ code: `job-${status}`, message });
        interruption.abort(status);
    };
    const stopListening = (0,common_clock/* onAbort */.u7)(cancelled, () => interrupt('cancelled', 'The job was cancelled before it finished.'));
    const late = `The job ran past its limit of ${(0,wording/* duration */.p0)(seconds)}. Raise timeout_minutes, or split the tests into more shards with total_workers.`;
    const cancelTimer = seconds > 0 ? clock.after(seconds, () => interrupt('timeout', late)) : undefined;
    return {
        signal: interruption.signal,
        liftLimit: () => cancelTimer?.(),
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
    const cutShort = () => aftermath.abort(new errors/* UserError */.yo('script-failed', 'The teardown script ran out of time and was stopped. Make it quicker.'));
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
// EXTERNAL MODULE: ./src/run/sandbox/shell.ts
var shell = __webpack_require__(33116);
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
// EXTERNAL MODULE: ./src/suites/in-turn.ts
var in_turn = __webpack_require__(6236);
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
        ? `the notebook ran past its limit of ${(0,wording/* duration */.p0)(settings.test_timeout_seconds)} (test_timeout_seconds).`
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
            await (0,kept_files/* writeKept */.gn)(results.files, name, external_node_stream_.Readable.from([JSON.stringify(notebook, clean, 1), '\n']));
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
    await keepCopy(sandbox, path, copy).catch((error) => (0,context/* warn */.R8)(sandbox, `The executed copy of ${path} is not kept: ${(0,errors/* messageOf */.bD)(error)}`));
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
    await (0,in_turn/* runInTurn */.C)(sandbox, paths.map((path) => ({ id: path, run: () => runNotebook(sandbox, path, folder()) })));
}

// EXTERNAL MODULE: ./src/suites/pytest/suite.ts + 17 modules
var suite = __webpack_require__(83987);
// EXTERNAL MODULE: ./src/suites/steps.ts
var suites_steps = __webpack_require__(9250);
;// CONCATENATED MODULE: ./src/suites/choose.ts



function suiteOf({ steps, notebooks }) {
    if (steps)
        return suites_steps/* runSteps */.r;
    return notebooks ? runNotebooks : suite/* runPytest */.d;
}

// EXTERNAL MODULE: ./src/suites/pytest/launch.ts + 1 modules
var launch = __webpack_require__(36768);
// EXTERNAL MODULE: ./src/run/device/frameworks.ts
var device_frameworks = __webpack_require__(16427);
// EXTERNAL MODULE: ./src/devices/poison.ts
var poison = __webpack_require__(48375);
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
        if ((0,outcomes/* isPass */.YX)(outcome))
            this.#inARow = 0;
        if (!(0,outcomes/* isFailure */.N6)(outcome))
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
        const frameworks = await (0,device_frameworks.checkFrameworks)(sandbox).catch((error) => {
            const { code, message, details } = (0,errors/* explain */.WE)(error);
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

// EXTERNAL MODULE: ./src/results/test-id.ts
var test_id = __webpack_require__(57932);
;// CONCATENATED MODULE: ./src/run/nothing-ran.ts





/** A typed path starts from the working directory, and an id from pytest's rootdir. */
const fromFile = (id) => id.slice((0,test_id/* fileOf */.W7)(id).lastIndexOf('/') + 1);
/** A command that repeats a failure must not pass because its test is not there, or is skipped on this machine. */
function whyNamedNotRun({ shard, ledger: { tests }, only = [], terminal }) {
    const matches = [
        ...only.map((name) => [name, tests.filter(({ id }) => (0,test_id/* isNamedBy */.$8)(id, name))]),
        ...(terminal?.typedIds ?? []).map((name) => [name, tests.filter(({ id }) => (0,test_id/* isNamedBy */.$8)(fromFile(id), fromFile(name)))]),
    ];
    for (const [name, found] of matches) {
        if (found.length === 0) {
            const message = `${shard.flavor} has no test ${(0,wording/* quoted */.TL)(name)}. Check the id and the flavor's marker, and that you are on the commit that was tested. A test that is only for scheduled runs needs --is-scheduled-run.`;
            return { code: 'no-tests', message };
        }
        if (found.every(({ outcome }) => outcome === 'skipped')) {
            const message = `${(0,wording/* quoted */.TL)(name)} was skipped here (${found[0]?.message ?? 'with no reason'}), so this run does not show that it passes. Run it on a machine that has what it needs.`;
            return { code: 'nothing-passed', message };
        }
    }
    return undefined;
}
/** Why work that ended with no problem still can't be green: green means it ran. */
function whyNotAllRan(job) {
    const { settings, shard, ledger, only, terminal } = job;
    const { tests, problems, collected } = ledger;
    if (problems.length > 0)
        return undefined;
    if (!collected)
        return { code: 'internal-error', message: 'Nothing was collected, and no reason was given. Please report this.' };
    const unmet = whyNamedNotRun(job);
    if (unmet)
        return unmet;
    const own = (0,settings_flavor/* withoutCommands */.Df)(tests, settings);
    if (own.length === 0 && terminal?.isNarrowed) {
        const cure = shard.total_workers > 1
            ? 'They may be in another shard, so remove --worker-group and --total-workers.'
            : 'Check them.';
        return { code: 'no-tests', message: `The arguments after -- selected no test. ${cure}` };
    }
    const unrun = tests.filter(({ outcome }) => outcome === 'not_run');
    if (unrun.length > 0) {
        return {
            code: 'tests-not-run',
            message: `${(0,wording/* counted */.hS)(unrun.length, 'test')} did not run, such as ${(0,wording/* shortened */.vI)(unrun[0]?.id ?? '', 500)}. ${unrun[0]?.message ?? ''} Check pytest_args.`,
        };
    }
    // A shard may hold nothing but skips. The gate judges the flavor as a whole.
    if (settings.allow_empty || shard.total_workers > 1 || (only ? tests : own).some(outcomes/* wasTried */.A_))
        return undefined;
    return { code: 'nothing-passed', message: `No test passed: ${(0,verdict/* whyNonePassed */.ns)(own)}` };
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
    if ((0,settings_flavor/* usesPytest */.om)(settings))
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
    recorder.device = report && { ...report, frameworks: await (0,device_frameworks.checkFrameworks)(sandbox) };
    if (recorder.device)
        log.info(`Device: ${(0,describe/* describeDevice */.E)(recorder.device)}`);
    await describeSandbox(sandbox);
    await reuse?.decide(sandbox, firstEnv, recorder.device);
    sandbox.deviceWatch = await watchDevice(sandbox, crowded);
    // With reuse, the survey has put it there.
    if ((0,settings_flavor/* usesPytest */.om)(settings) && !reuse?.orders)
        await (0,launch/* installPlugin */.xZ)(sandbox);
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
            (0,context/* warn */.R8)(sandbox, (0,errors/* messageOf */.bD)(error));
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
        job.log.info(`The container is kept. To open a shell where and as the tests ran, run "${engine} exec -it ${container} sh ${shell.KEPT_SHELL}". A workflow's job removes it as it ends; elsewhere run "${engine} rm -fv ${container}".`);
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
    const { signal, stop, liftLimit } = watchForInterruption(begun);
    const job = { ...begun, results: recorder.folder, signal, remember, reuse, liftLimit };
    // What fails because we killed it is no news.
    const noteUnless = (cause) => (error) => cause.aborted || recorder.addError(error);
    try {
        const refusal = (0,launchers/* whyNotSupervised */.s)(job.settings);
        if (refusal)
            throw new errors/* UserError */.yo(refusal.code, refusal.message);
        if ((0,settings_flavor/* onlyCollects */.Qr)(job.settings))
            source = await (0,sandbox_open/* openFileSource */.Sd)(job);
        else {
            await reuse?.begin(job);
            sandbox = await (0,sandbox_open/* openSandbox */.Ep)(job);
            source = { read: sandbox.runtime.read, cwd: (0,external_node_path_.resolve)(job.workspace, job.settings.working_directory) };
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
    if (sandbox?.runtime.containerId && job.settings.keep_container !== 'never')
        await (0,shell.leaveShell)(sandbox).catch(() => undefined);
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
var history_outcomes = __webpack_require__(75267);
// EXTERNAL MODULE: ./src/plan/excuses.ts
var excuses = __webpack_require__(42429);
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
    failedLast({ flavor }) {
        return new Set(this.#planned?.files.failed_last?.[flavor.name] ?? this.recalled?.failedLast(flavor));
    }
    excusesFor({ flavor, quarantine }) {
        const known = this.#planned?.files.known?.[flavor.name] ?? this.recalled?.knownFailures(flavor) ?? [];
        return (0,excuses/* excusesOf */.Y3)(flavor, quarantine, known, this.#context.clock.now() * 1000);
    }
    /** A run without a plan has no gate to point these out. */
    policyChanges({ flavor, quarantine }) {
        const { event } = this.#context;
        const base = event && (0,trigger/* triggerOf */.i)(event).isBeforeMerge && this.recalled?.believed.shared.get(history_outcomes/* BASE_OUTCOMES */.wN, flavor.name);
        return base ? (0,excuses/* differences */.tX)((0,excuses/* policyOf */.US)(flavor, quarantine), base.policy).map((change) => change.join(': ')) : [];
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
            Promise.all(/* import() */[__webpack_require__.e(5839), __webpack_require__.e(6026)]).then(__webpack_require__.bind(__webpack_require__, 51449)),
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
                policy: (0,excuses/* policyOf */.US)(assignment.flavor, assignment.quarantine),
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
        job.failedLast = storage.failedLast(assignment);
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
        ...(0,outcomes/* countsOf */.mQ)(result.tests),
        results_dir: recorder.folder.path,
        artifact_name: (0,artifact_name/* artifactName */.C)(result),
        container_id: conclusion.containerId ?? '',
    };
    return { result, outputs, summary: runSummary(result, command) };
}


/***/ }),

/***/ 33116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KEPT_SHELL: () => (/* binding */ KEPT_SHELL),
/* harmony export */   leaveShell: () => (/* binding */ leaveShell),
/* harmony export */   shellCommand: () => (/* binding */ shellCommand)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _runtime_container_helper_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7506);
/* harmony import */ var _runtime_container_ownership_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23857);
/* harmony import */ var _runtime_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39970);




const KEPT_SHELL = `${_runtime_container_ownership_js__WEBPACK_IMPORTED_MODULE_2__/* .SCRATCH */ .Zc}/work/shell`;
/** Without start-up files, which could change what the scripts set. */
const shellCommand = (flavor) => [
    _runtime_container_helper_js__WEBPACK_IMPORTED_MODULE_1__/* .SHELL */ .j,
    '-c',
    `export PS1=${(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`(${flavor}) \\w\\$ `)}; command -v bash >/dev/null && exec bash --norc; exec sh`,
];
/** Leaves a script in a kept container that runs its arguments, or a shell, where and as the tests ran. */
function leaveShell({ runtime, launch, shard, secrets }) {
    const removed = Object.keys(runtime.environment).filter((name) => !(name in launch.env));
    // A secret that a script exported must not be written to a disk.
    const changed = Object.entries(launch.env).filter(([name, value]) => runtime.environment[name] !== value && secrets.redactor.text(value, 'whole') === value);
    const command = (0,_runtime_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .underLimits */ .V)(['env', ...removed.flatMap((name) => ['-u', name]), ...changed.map((pair) => pair.join('='))], launch);
    const lines = [
        `cd ${(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(launch.cwd)} || exit`,
        `[ $# -gt 0 ] || set -- ${shellCommand(shard.flavor).map(shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD).join(' ')}`,
        `exec ${command.map(shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD).join(' ')} "$@"`,
    ];
    return runtime.put({ shell: `${lines.join('\n')}\n` });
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


/***/ })

};
