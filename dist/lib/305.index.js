export const id = 305;
export const ids = [305];
export const modules = {

/***/ 78778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n8: () => (/* binding */ addTimings),
/* harmony export */   p3: () => (/* binding */ timingsIn),
/* harmony export */   sZ: () => (/* binding */ TIMINGS),
/* harmony export */   xX: () => (/* binding */ seedTimings)
/* harmony export */ });
/* harmony import */ var _merge_timings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19218);
/* harmony import */ var _timings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68287);


/** pytest-split's timings are of no flavor. */
const ANY_FLAVOR = '';
function mergeLists(a, b) {
    const listedAt = Math.max(a.listedAt, b.listedAt);
    const timings = [];
    for (let [i, j] = [0, 0];;) {
        const [x, y] = [a.timings[i], b.timings[j]];
        const isTie = x && y && x[0] === y[0];
        const next = !x || !y ? (x ?? y) : isTie ? (y[2] > x[2] ? y : x) : x[0] < y[0] ? x : y;
        if (!next)
            return { timings, listedAt };
        if (isTie || next === x)
            i++;
        if (isTie || next === y)
            j++;
        if (next[2] >= listedAt)
            timings.push(next);
    }
}
// In the file a timing has its age, which is mostly 0, in place of its date.
function readList(raw, at) {
    const { listed_at, timings } = raw;
    for (const timing of timings) {
        timing[2] = at - timing[2];
        if (typeof timing[0] !== 'string' || !(timing[1] >= 0 && timing[1] <= _timings_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SECONDS */ .wj) || Number.isNaN(timing[2]))
            throw new Error('not a timing');
    }
    return { timings, listedAt: Number(listed_at) || 0 };
}
const writeList = ({ timings, listedAt }, at) => ({
    listed_at: listedAt,
    timings: timings.map((timing) => [timing[0], timing[1], at - timing[2]]),
});
const TIMINGS = {
    name: 'timings',
    read(raw) {
        const { at, tests, scheduled, parallelism } = raw;
        const isParallel = typeof parallelism === 'number' && parallelism > 1;
        return {
            at,
            tests: readList(tests, at),
            scheduled: readList(scheduled, at),
            parallelism: isParallel ? parallelism : undefined,
        };
    },
    write: ({ at, tests, scheduled, parallelism }) => ({
        at,
        parallelism,
        tests: writeList(tests, at),
        scheduled: writeList(scheduled, at),
    }),
    merge(a, b) {
        const [tests, scheduled] = [mergeLists(a.tests, b.tests), mergeLists(a.scheduled, b.scheduled)];
        const ordinary = new Set(scheduled.timings.length > 0 ? tests.timings.map(([id]) => id) : []);
        scheduled.timings = scheduled.timings.filter(([id]) => !ordinary.has(id));
        return { at: Math.max(a.at, b.at), tests, scheduled, parallelism: (b.at > a.at ? b : a).parallelism };
    },
};
function dated(seconds, at, listedAt) {
    const timings = seconds.map((timing) => [timing[0], timing[1], at]);
    return { timings: timings.sort((a, b) => (a[0] < b[0] ? -1 : 1)), listedAt };
}
function plain({ tests, scheduled, parallelism }) {
    const pairs = ({ timings }) => timings.map((timing) => [timing[0], timing[1]]);
    return { tests: pairs(tests), scheduled: pairs(scheduled), parallelism };
}
/** What the histories say, and for the flavors that they lack, what the user's file does. */
function timingsIn(own, shared, file) {
    function of(flavor) {
        const [mine, theirs] = [own === shared ? undefined : own.get(TIMINGS, flavor), shared.get(TIMINGS, flavor)];
        const either = mine ?? theirs;
        if (!mine || !theirs)
            return either && plain(either);
        // The default branch's list lacks a pull request's new tests, which are not gone.
        theirs.tests.listedAt = theirs.scheduled.listedAt = 0;
        return plain(TIMINGS.merge(mine, theirs));
    }
    return {
        flavors: { get: (flavor) => of(flavor) ?? file.flavors.get(flavor) },
        get shared() {
            return file.shared.length > 0 ? file.shared : (of(ANY_FLAVOR)?.tests ?? []);
        },
    };
}
/** Adds a file's timings for the flavors that no history has. They are older than any run's. Says whether there were any. */
function seedTimings(own, shared, file, at) {
    const anyFlavor = { tests: file.shared, scheduled: [], parallelism: undefined };
    const lacking = [...file.flavors, [ANY_FLAVOR, anyFlavor]].filter(([flavor, { tests, scheduled }]) => tests.length + scheduled.length > 0 && !own.has(TIMINGS, flavor) && !shared.has(TIMINGS, flavor));
    for (const [flavor, { tests, scheduled, parallelism }] of lacking)
        own.set(TIMINGS, flavor, { at: 0, tests: dated(tests, 0, 0), scheduled: dated(scheduled, 0, 0), parallelism }, at);
    return lacking.length > 0;
}
/** Adds what a run that was created at `at` measured of one flavor. */
function addTimings(history, measured, isScheduledRun, at) {
    const { name } = measured.flavor;
    const old = history.get(TIMINGS, name);
    const anyFlavor = old ? undefined : history.get(TIMINGS, ANY_FLAVOR);
    const { seen } = (0,_merge_timings_js__WEBPACK_IMPORTED_MODULE_0__/* .measure */ .x)(measured, old && plain(old), anyFlavor ? plain(anyFlavor).tests : [], isScheduledRun);
    const fresh = {
        at,
        tests: dated(seen.tests, at, measured.isComplete ? at : 0),
        scheduled: dated(seen.scheduled, at, measured.isComplete && isScheduledRun ? at : 0),
        parallelism: seen.parallelism,
    };
    history.set(TIMINGS, name, old ? TIMINGS.merge(fresh, old) : fresh, at);
}


/***/ }),

/***/ 19218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ updateTimings),
/* harmony export */   x: () => (/* binding */ measure)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _results_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77071);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81777);
/* harmony import */ var _timings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68287);






// One slow run moves a timing by less than a third, and a lasting change is mostly learnt in four.
const NEW_SHARE = 0.3;
const smoothed = (old, seen) => Math.round((old === undefined ? seen : old + NEW_SHARE * (seen - old)) * 1000) / 1000;
function nextSeconds({ outcome, seconds }, old) {
    const { timing } = _results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__/* .MEANINGS */ .Lx[outcome];
    const counts = timing === 'whole' || (timing === 'rough' && old === undefined);
    return counts ? smoothed(old, Math.min(Math.max(0, seconds), _timings_js__WEBPACK_IMPORTED_MODULE_5__/* .MOST_SECONDS */ .wj)) : old;
}
function parallelismOf(results, old) {
    const passed = results.filter(({ status, seconds }) => status === 'passed' && seconds > 0);
    if (passed.length === 0)
        return old;
    const work = passed.reduce((sum, { tests }) => tests.reduce((more, { seconds }) => more + seconds, sum), 0);
    const value = smoothed(old, work / passed.reduce((sum, { seconds }) => sum + seconds, 0));
    return value > 1 ? value : undefined;
}
/** Looks up ids that come in ascending order. For 100,000 that takes a fraction of the time that a Map does. */
class Cursor {
    #sorted;
    #passedOver = [];
    #next = 0;
    constructor(timings = []) {
        this.#sorted = timings.toSorted((a, b) => (a[0] < b[0] ? -1 : 1));
    }
    take(id) {
        for (let timing = this.#sorted[this.#next]; timing; timing = this.#sorted[++this.#next]) {
            if (timing[0] === id)
                return this.#sorted[this.#next++];
            if (timing[0] > id)
                break;
            this.#passedOver.push(timing);
        }
        return undefined;
    }
    get untaken() {
        return this.#passedOver.concat(this.#sorted.slice(this.#next));
    }
}
/** The next timings of the tests that a run has seen, and the old ones of those that it has not. It changes `old`. */
function measure(measured, old, shared, isScheduledRun) {
    const before = {
        tests: new Cursor(old?.tests),
        scheduled: new Cursor(old?.scheduled),
        shared: new Cursor(shared),
    };
    const tests = [];
    const scheduled = [];
    measured.tests.forEach((test, index) => {
        const { id } = test;
        // Node ids can collide.
        if (index > 0 && id === measured.tests[index - 1]?.id)
            return;
        const ordinary = before.tests.take(id);
        const own = ordinary ?? before.scheduled.take(id);
        const seconds = nextSeconds(test, (own ?? before.shared.take(id))?.[1]);
        if (seconds === undefined)
            return;
        // The pair is used again, since collecting 100,000 old ones takes longer than the merge.
        if (own)
            own[1] = seconds;
        const list = isScheduledRun && !ordinary ? scheduled : tests;
        list.push(own ?? [id, seconds]);
    });
    return {
        seen: { tests, scheduled, parallelism: parallelismOf(measured.results, old?.parallelism) },
        unseen: { tests: before.tests.untaken, scheduled: before.scheduled.untaken },
    };
}
function mergeFlavor(measured, timings, isScheduledRun) {
    const { flavor, isComplete } = measured;
    const { seen, unseen } = measure(measured, timings.flavors.get(flavor.name), timings.shared, isScheduledRun);
    return {
        // Only a full list of the tests shows which are gone, and only a scheduled run lists the scheduled ones.
        tests: isComplete ? seen.tests : seen.tests.concat(unseen.tests),
        scheduled: isComplete && isScheduledRun ? seen.scheduled : seen.scheduled.concat(unseen.scheduled),
        parallelism: seen.parallelism,
    };
}
/** Flavors that did not run keep their timings. */
function mergeTimings(timings, { plan, flavors }) {
    const merged = flavors
        .filter(({ results }) => results.length > 0)
        .map((measured) => [measured.flavor.name, mergeFlavor(measured, timings, plan.is_scheduled_run)]);
    return { ...timings, flavors: new Map([...timings.flavors, ...merged]) };
}
/** Says whether it wrote the file. Timings are never worth a red gate. */
function updateTimings(workspace, file, run, log) {
    if (run.flavors.every(({ results }) => results.length === 0))
        return false;
    const { timings, isNewer } = (0,_timings_js__WEBPACK_IMPORTED_MODULE_5__/* .loadTimings */ .IX)(workspace, file, log);
    if (isNewer)
        return false;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, file);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        (0,_results_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .f)(path, (0,_timings_js__WEBPACK_IMPORTED_MODULE_5__/* .timingsJson */ ._z)(mergeTimings(timings, run)));
    }
    catch (error) {
        log.warning(`The timings could not be saved to ${file}: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Check the input durations.`);
        return false;
    }
    log.info(`Timings: merged into ${file}`);
    return true;
}


/***/ }),

/***/ 58893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Tr: () => (/* binding */ readBelieved),
  Lu: () => (/* binding */ readHistory),
  wn: () => (/* binding */ writeHistory)
});

// UNUSED EXPORTS: TOPICS

// EXTERNAL MODULE: ./src/common/clock.ts
var clock = __webpack_require__(39987);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/store/scope.ts
var store_scope = __webpack_require__(96385);
// EXTERNAL MODULE: ./src/store/store.ts
var store = __webpack_require__(81644);
// EXTERNAL MODULE: ./src/history/dated-timings.ts
var dated_timings = __webpack_require__(78778);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(28395);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(29927);
;// CONCATENATED MODULE: ./src/history/history.ts





const HISTORY_VERSION = 1;
const MOST_UNPACKED_BYTES = 256 * 1024 * 1024;
// Beyond these, an artifact has long expired.
const MOST_INCLUDES = 2000;
const MOST_PARTS = 5000;
const FORGOTTEN_AFTER_DAYS = 90;
/** One topic of one flavor. It stays packed until it is asked for, so that only one flavor is in memory at a time. */
const partSchema = schemas/* object */.Ikc({
    topic: schemas/* string */.YjP(),
    flavor: schemas/* string */.YjP(),
    /** When the newest run that added to it was created. */
    at: schemas/* number */.aig(),
    /** JSON, gzipped, in base64. */
    data: schemas/* string */.YjP(),
});
const historySchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(HISTORY_VERSION),
    includes: schemas/* array */.YOg(schemas/* string */.YjP()),
    digest: schemas/* string */.YjP(),
    parts: schemas/* array */.YOg(partSchema),
});
const digestOfParts = (parts) => (0,digest/* digestOf */.o)(parts.map(({ topic, flavor, at, data }) => JSON.stringify([topic, flavor, at, (0,digest/* digestOf */.o)(data)])).join());
function parseHistory(bytes) {
    const raw = (0,json/* parseJson */.q)(new TextDecoder().decode(bytes));
    if ((0,json/* isMapping */.p)(raw) && typeof raw.version !== 'object' && Number(raw.version) > HISTORY_VERSION)
        return 'later';
    // Before the schema, which would describe each of a million faults.
    if (!(0,json/* isMapping */.p)(raw) || [raw.parts, raw.includes].some((list) => Array.isArray(list) && list.length > MOST_PARTS))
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
    get(topic, flavor) {
        let merged;
        for (const part of this.#partsOf(topic.name, flavor)) {
            try {
                const text = (0,external_node_zlib_.gunzipSync)(Buffer.from(part.data, 'base64'), { maxOutputLength: MOST_UNPACKED_BYTES }).toString();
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
        const data = (0,external_node_zlib_.gzipSync)(JSON.stringify(topic.write(value)), { level: 3 }).toString('base64');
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
        const since = (newestFirst[0]?.at ?? 0) - FORGOTTEN_AFTER_DAYS * store/* DAY_MS */.sO;
        let room = store/* MOST_HISTORY_BYTES */.jN * 0.95;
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

;// CONCATENATED MODULE: ./src/history/stored-history.ts
/** Reads and writes histories in a store. A history only saves time, so whatever goes wrong here is a warning. */







const TOPICS = [dated_timings/* TIMINGS */.sZ];
// For one reading or writing. An outage must not last until the job's own limit, which would fail it.
const MOST_SECONDS = 120;
const REPLACED = 'The next run that leaves a history replaces it.';
const TROUBLES = {
    damaged: `it is damaged. ${REPLACED}`,
    huge: `it is larger than ${store/* MOST_HISTORY_BYTES */.jN / 2 ** 20} MiB, or a fork's is larger than ${store/* MOST_STRANGERS_BYTES */.sI / 2 ** 20}. ${REPLACED}`,
    later: 'a later release wrote it. Use that release in every workflow and terminal.',
};
const isHarmless = (name) => TOPICS.some((topic) => topic.name === name && topic.isHarmless);
const reasonOf = (error) => (0,wording/* firstLine */.TM)((0,errors/* messageOf */.bD)(error)).replace(/\.?$/, '.');
/** One scope's newest history, merged with those that it does not include. */
async function readHistory(store, scope, log) {
    const history = new History((topic, flavor) => log.warning(`The history's ${topic} of ${flavor} are not used: ${TROUBLES.damaged}`));
    // What only a fork's other run includes has not been taken in whole.
    const whole = new Set();
    const isIncluded = (key, isWhole) => (isWhole ? whole : history.includes).has(key);
    let warning;
    async function absorbAll() {
        for await (const { key, label, isWhole, read } of store.histories.find(scope, isIncluded)) {
            const bytes = await read();
            if (history.isOutOfReach)
                return;
            const file = bytes ? parseHistory(bytes) : 'huge';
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
    await (0,clock/* withDeadline */.NE)(clock/* systemClock */.ml, MOST_SECONDS, absorbAll()).catch((error) => {
        warning = `The history could not be read, so this run goes on without it. ${reasonOf(error)}`;
        history.isOutOfReach = true;
    });
    history.hasGaps = warning !== undefined;
    if (warning)
        log.warning(warning);
    return history;
}
async function readBelieved(store, scope, log) {
    const shared = await readHistory(store, store_scope/* SHARED */.SG, log);
    // A second try would only repeat the warning. A terminal's own is on its disk.
    const hasOwn = scope && scope.kind !== 'shared' && (!shared.isOutOfReach || scope.kind === 'terminal');
    const own = hasOwn ? await readHistory(store, scope, log) : scope?.kind === 'shared' ? shared : new History();
    const found = [!shared.isEmpty && 'shared', own !== shared && !own.isEmpty && scope?.name].filter(Boolean);
    log.info(`History: ${found.join(' and ') || 'none yet'}`);
    return { own, shared };
}
async function writeHistory(store, scope, history, log) {
    try {
        await (0,clock/* withDeadline */.NE)(clock/* systemClock */.ml, MOST_SECONDS, store.histories.add(scope, history.text(TOPICS), [...history.includes]));
        log.info(`History: saved as ${scope.name}`);
    }
    catch (error) {
        log.warning(`The history could not be saved to ${store.label}, so later runs learn nothing from this one. ${reasonOf(error)}`);
    }
}


/***/ }),

/***/ 19944:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ artifactName),
/* harmony export */   E: () => (/* binding */ readArtifactName)
/* harmony export */ });
// A workflow with several plans puts the plan's id first.
const NAME = /^((?:\w+-)?accel-test-(.+)-(\d+)of(\d+))-attempt(\d+)$/;
function artifactName({ flavor, worker_group, total_workers, run_attempt }) {
    const safe = flavor.replace(/[^\w.+[\]-]/g, '_').slice(0, 120);
    return `accel-test-${safe}-${worker_group}of${total_workers}-attempt${run_attempt}`;
}
/** What a downloaded folder's name tells, if it is a run's artifact. All attempts of one job have the same `job`. */
function readArtifactName(name) {
    const [, job, flavor, group, total, attempt] = NAME.exec(name) ?? [];
    if (!job || !flavor)
        return undefined;
    return { job, flavor, worker_group: Number(group), total_workers: Number(total), run_attempt: Number(attempt) };
}


/***/ }),

/***/ 77071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ ResultsFolder),
  f: () => (/* binding */ replaceFile)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/results/artifact-name.ts
var artifact_name = __webpack_require__(19944);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/results/claim.ts



/** Names the run that is writing to a results folder. */
const LOCK = '.accel-test-running';
/** A run on another machine can't be asked, and counts as alive. */
function isAlive(owner) {
    const [pid, machine] = owner.split('@');
    try {
        return machine !== (0,external_node_os_.hostname)() || process.kill(Number(pid), 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}
/** Takes a folder for this run, unless a run that is still alive has it. */
function claim(folder) {
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    const [path, owner] = [(0,external_node_path_.join)(folder, LOCK), `${process.pid}@${(0,external_node_os_.hostname)()}`];
    try {
        (0,external_node_fs_.writeFileSync)(path, owner, { flag: 'wx' });
    }
    catch (error) {
        if (error.code !== 'EEXIST') {
            (0,external_node_fs_.rmSync)(path, { force: true });
            throw error;
        }
        const holder = (0,external_node_fs_.readFileSync)(path, 'utf8');
        if (holder !== owner && isAlive(holder))
            return false;
        (0,external_node_fs_.writeFileSync)(path, owner);
    }
    return true;
}
function unclaim(folder) {
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, LOCK), { force: true });
}

// EXTERNAL MODULE: ./src/results/junit.ts
var junit = __webpack_require__(46614);
// EXTERNAL MODULE: ./src/results/model.ts
var model = __webpack_require__(39843);
;// CONCATENATED MODULE: ./src/results/folder.ts







/** Replaces a file whole, so that a kill never leaves half of one. */
function replaceFile(path, pieces) {
    const draft = `${path}.${process.pid}.tmp`;
    const file = (0,external_node_fs_.openSync)(draft, 'w');
    try {
        let pending = '';
        for (const piece of pieces) {
            pending += piece;
            if (pending.length < 65_536)
                continue;
            (0,external_node_fs_.writeFileSync)(file, pending);
            pending = '';
        }
        (0,external_node_fs_.writeFileSync)(file, pending);
    }
    catch (error) {
        (0,external_node_fs_.rmSync)(draft, { force: true });
        throw error;
    }
    finally {
        (0,external_node_fs_.closeSync)(file);
    }
    (0,external_node_fs_.renameSync)(draft, path);
}
function* resultJson({ tests, ...head }) {
    yield `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "tests": [`;
    for (const [index, test] of tests.entries())
        yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(test)}`;
    yield '\n  ]\n}\n';
}
function holdsResultOf(folder, shard) {
    const written = (name) => (0,external_node_fs_.statSync)((0,external_node_path_.join)(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    try {
        // A run writes its result last, so a newer `files` is somebody else's, and must not be removed.
        if (written('files') > written('result.json'))
            return false;
        return (0,model/* shardName */.Az)(JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'result.json'), 'utf8'))) === (0,model/* shardName */.Az)(shard);
    }
    catch {
        return false;
    }
}
/** Where one run leaves `result.json`, `junit.xml` and `files/`. */
class ResultsFolder {
    path;
    constructor(path) {
        this.path = path;
    }
    /** Replaces an earlier result of the same shard. Anything else in `wanted`, a live run's too, is kept, and the run takes a subfolder. */
    static open(wanted, temp, shard) {
        const name = (0,artifact_name/* artifactName */.C)(shard);
        try {
            (0,external_node_fs_.mkdirSync)(wanted ?? temp, { recursive: true });
            if (wanted === undefined)
                return new ResultsFolder((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temp, `${name}-`)));
            const ours = ['result.json', 'junit.xml', 'files'];
            const isTaken = ours.some((entry) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(wanted, entry))) && !holdsResultOf(wanted, shard);
            const path = [...(isTaken ? [] : [wanted]), (0,external_node_path_.join)(wanted, name)].find(claim) ?? (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(wanted, `${name}-`));
            for (const entry of ours)
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(path, entry), { recursive: true, force: true });
            return new ResultsFolder(path);
        }
        catch (error) {
            if (error.code === 'ENOSPC')
                throw error;
            throw new errors/* UserError */.yo('missing-path', `The results folder can't be made (${(0,errors/* messageOf */.bD)(error)}). Set results_dir to a writable folder.`);
        }
    }
    /** Lets a later run replace these results. */
    release() {
        unclaim(this.path);
    }
    get files() {
        return (0,external_node_path_.join)(this.path, 'files');
    }
    write(result) {
        // Tests may have cleaned the workspace, and the folder with it.
        (0,external_node_fs_.mkdirSync)(this.path, { recursive: true });
        if (result.status !== 'unfinished') {
            replaceFile((0,external_node_path_.join)(this.path, 'junit.xml'), (0,junit/* junit */.b)({ ...result, name: (0,model/* shardName */.Az)(result) }));
        }
        replaceFile((0,external_node_path_.join)(this.path, 'result.json'), resultJson(result));
    }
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

/***/ 81777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ MEANINGS),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   N6: () => (/* binding */ isFailure),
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
    crashed: { verdict: 'failure', count: 'failed', junit: ['error'], timing: 'none' },
    timeout: { verdict: 'failure', count: 'failed', junit: ['error'], timing: 'none' },
    not_run: { verdict: 'gap', count: 'not_run', junit: ['error'], timing: 'none' },
};
const OUTCOMES = Object.keys(MEANINGS);
const isPass = (outcome) => MEANINGS[outcome].verdict === 'pass';
const isFailure = (outcome) => MEANINGS[outcome].verdict === 'failure';
const isGreen = (outcome) => isPass(outcome) || MEANINGS[outcome].verdict === 'neutral';
function countsOf(tests) {
    const counts = { passed: 0, failed: 0, skipped: 0, flaky: 0, not_run: 0 };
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
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('bad-input', `The input store is ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(typed?.trim())}, but the plan's is ${planned ?? 'none'}. Give store to the planner, whose plan carries it. Beside a plan it can only name another path to the same folder.`);
}
/** `run` is whose files are meant: a plan's run, or else this one. */
async function openStore(location, context, run = (0,_store_js__WEBPACK_IMPORTED_MODULE_7__/* .runIdOf */ .SR)(context)) {
    if (location !== GITHUB)
        return (0,_folder_store_js__WEBPACK_IMPORTED_MODULE_6__/* .folderStore */ .s)(location, run, context);
    return (await Promise.all(/* import() */[__webpack_require__.e(776), __webpack_require__.e(306), __webpack_require__.e(40)]).then(__webpack_require__.bind(__webpack_require__, 43040))).githubStore(run, context);
}
/** `what` completes "Could not …". */
function storeFailure(what, error) {
    const reason = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .firstLine */ .TM)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)).replace(/\.$/, '') || 'no reason was given';
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('store-failed', `Could not ${what}: ${reason}. Check the store, and run this job again.`);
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
