export const id = 981;
export const ids = [981];
export const modules = {

/***/ 81573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ nonce),
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** 64 bits of SHA-256, in hex. */
function digestOf(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex').slice(0, 16);
}
function nonce() {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex');
}


/***/ }),

/***/ 39843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ shardName),
/* harmony export */   Rr: () => (/* binding */ RESULT_VERSION),
/* harmony export */   f: () => (/* binding */ STATUSES)
/* harmony export */ });
const RESULT_VERSION = 1;
const STATUSES = ['passed', 'failed', 'setup', 'infrastructure', 'timeout', 'cancelled', 'unfinished'];
function shardName({ flavor, worker_group, total_workers }) {
    return total_workers > 1 ? `${flavor} (${worker_group}/${total_workers})` : flavor;
}


/***/ }),

/***/ 57932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Fc: () => (/* binding */ collectedOf),
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   uF: () => (/* binding */ unitOf),
/* harmony export */   uU: () => (/* binding */ shownIds)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/** Test ids, which are pytest's node ids: `file::Class::name[parameters]`. Nothing else takes one apart. */

function fileOf(id) {
    const end = id.indexOf('::');
    return end < 0 ? id : id.slice(0, end);
}
/** The classes and the function, and then the parameters, which can hold "::" too. */
function partsOf(id) {
    const file = fileOf(id);
    const [path = ''] = id.slice(file.length).split('[', 1);
    return { file, scopes: path.split('::').slice(1), parameters: id.slice(file.length + path.length) };
}
/** The name of the group that a test stays with. A function outside a class stays with its file's other functions. */
function unitOf(id, splitBy) {
    if (splitBy !== 'class')
        return splitBy === 'test' ? id : fileOf(id);
    const { file, scopes } = partsOf(id);
    return scopes.length > 1 ? `${file}::${scopes[0]}` : file;
}
const IDS_AT_ONCE = 500;
/** Repeats count, since node ids can collide. */
function collectedOf(ids) {
    const sorted = ids.toSorted();
    // The sorted list's JSON, in pieces: whole, it is large enough to set off a full garbage collection.
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update('[');
    for (let start = 0; start < sorted.length; start += IDS_AT_ONCE)
        hash.update((start > 0 ? ',' : '') + JSON.stringify(sorted.slice(start, start + IDS_AT_ONCE)).slice(1, -1));
    return { count: ids.length, digest: hash.update(']').digest('hex') };
}
/** How these ids are written out: without secrets, and numbered where two would otherwise read the same. */
function shownIds(ids, redact) {
    const shown = new Map();
    const counts = new Map();
    // Sorted, so that every shard gives the same numbers.
    for (const id of [...new Set(ids.filter((id) => redact(id) !== id))].sort()) {
        const text = redact(id);
        const count = (counts.get(text) ?? 0) + 1;
        counts.set(text, count);
        shown.set(id, count > 1 ? `${text} (${count})` : text);
    }
    return (id) => shown.get(id) ?? id;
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
