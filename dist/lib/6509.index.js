export const id = 6509;
export const ids = [6509];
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
