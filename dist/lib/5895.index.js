export const id = 5895;
export const ids = [5895,7517];
export const modules = {

/***/ 27136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ eventOf),
/* harmony export */   Gh: () => (/* binding */ serverUrlOf),
/* harmony export */   ir: () => (/* binding */ apiOf),
/* harmony export */   ng: () => (/* binding */ runOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39987);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29927);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29353);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89298);







function eventOf({ env, temp }) {
    // ARC's kubernetes-novolume mode has it only in the second place.
    const places = [env.GITHUB_EVENT_PATH ?? '', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(temp, '_github_workflow', 'event.json')];
    const path = places.find(_common_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo);
    const payload = path ? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .q)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')) : undefined;
    // Without it, a status would go to the test merge commit, or a command would be lost.
    if (payload === undefined && /^(pull_request|issue_comment)/.test(env.GITHUB_EVENT_NAME ?? '')) {
        const message = `The ${env.GITHUB_EVENT_NAME} event can't be read from ${path ?? places.join(' or ')}. Check that the runner hands that file to the job.`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('runner-broken', message);
    }
    return {
        name: env.GITHUB_EVENT_NAME ?? '',
        ref: env.GITHUB_REF ?? '',
        sha: env.GITHUB_SHA ?? '',
        payload: (payload ?? {}),
    };
}
function serverUrlOf({ env }) {
    return env.GITHUB_SERVER_URL || 'https://github.com';
}
function runOf(step) {
    const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = step.env;
    return { id: Number(id) || 0, runsUrl: `${serverUrlOf(step)}/${repository}/actions/runs` };
}
function apiOf({ env, log }, token, repository = env.GITHUB_REPOSITORY ?? '') {
    return (0,_github_client_js__WEBPACK_IMPORTED_MODULE_5__/* .connect */ .N)({ token, repository, apiUrl: env.GITHUB_API_URL || 'https://api.github.com', clock: _common_clock_js__WEBPACK_IMPORTED_MODULE_2__/* .systemClock */ .ml, log });
}


/***/ }),

/***/ 80184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  release: () => (/* binding */ release)
});

// EXTERNAL MODULE: ./src/common/clock.ts
var common_clock = __webpack_require__(39987);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/scratch.ts
var scratch = __webpack_require__(48623);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(48720);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/results/artifact-name.ts
var artifact_name = __webpack_require__(19944);
// EXTERNAL MODULE: ./src/results/model.ts
var model = __webpack_require__(39843);
// EXTERNAL MODULE: ./src/store/open.ts
var store_open = __webpack_require__(39717);
// EXTERNAL MODULE: ./src/store/shard-parcels.ts
var shard_parcels = __webpack_require__(28574);
;// CONCATENATED MODULE: ./src/release/collected.ts









const isSameShard = (a, b) => (0,model/* shardName */.Az)(a.shard) === (0,model/* shardName */.Az)(b.shard);
/** The gate judged each shard's newest attempt, so only that one's files may be published, even if it has none. */
function newest(parcels, isUnderAct) {
    // Under act, the runs before this one have its id and its attempt.
    const isNewer = (a, b) => isUnderAct ? a.nonce !== b.nonce && a.createdAt > b.createdAt : a.shard.run_attempt > b.shard.run_attempt;
    return parcels.filter((own) => !parcels.some((other) => isSameShard(own, other) && isNewer(other, own)));
}
/** A release that lacked one shard's files would look whole. */
function checkAllThere(plan, parcels, store) {
    const there = new Set(parcels.flatMap(({ kind, shard }) => (kind === 'results' ? (0,model/* shardName */.Az)(shard) : [])));
    const missing = (0,plan_plan/* plannedFlavors */.sS)(plan)
        .filter(({ flavor: { settings } }) => settings.required && settings.collect.length > 0)
        .flatMap(({ flavor, shards }) => Array.from({ length: shards }, (_, at) => (0,model/* shardName */.Az)({ flavor: (0,shard_parcels/* storedFlavor */.k6)(flavor.name), worker_group: at + 1, total_workers: shards })))
        .filter((name) => !there.has(name));
    if (missing.length === 0)
        return;
    throw new errors/* UserError */.yo('release-refused', `Nothing of ${(0,wording/* listed */.KE)(missing)} is in ${store.label}. Make this job need the gate, so that it runs only after them. ${store.whyMissing}`);
}
/** Downloads what the plan's shards collected, or with no plan all of this run's. Gives a folder for each shard. */
async function fetchCollected(store, plan, into, { log, env }) {
    const fail = (error) => Promise.reject((0,store_open/* storeFailure */.Si)(`download the collected files from ${store.label}`, error));
    return log.group('Downloading the collected files', async () => {
        const parcels = (await (0,shard_parcels/* shardParcels */.vm)(store.files).catch(fail)).filter(({ planId }) => !plan || planId === plan.id);
        if (plan)
            checkAllThere(plan, parcels, store);
        const last = newest(parcels, env.ACT === 'true');
        const wanted = last.filter(({ kind }) => kind === 'files');
        const lost = last.find((own) => own.hasFiles && !wanted.some(({ nonce }) => nonce === own.nonce));
        if (lost)
            throw new errors/* UserError */.yo('release-refused', `The files that ${(0,model/* shardName */.Az)(lost.shard)} collected are not in ${store.label}. Run that job again.`);
        // Named as a download of `results_dir` would be, so that a clash's prefix is the flavor's name.
        const folderOf = (own) => {
            const twins = wanted.filter((other) => isSameShard(own, other));
            return (0,external_node_path_.join)(into, (0,artifact_name/* artifactName */.C)(own.shard), twins.length > 1 ? String(twins.indexOf(own) + 1) : '');
        };
        await (0,shard_parcels/* forEachParcel */.Ku)(wanted, (parcel) => parcel.fetch(folderOf(parcel))).catch(fail);
        return wanted.map((parcel) => (0,external_node_path_.join)(folderOf(parcel), 'files')).filter(external_node_fs_.existsSync);
    });
}

// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(35634);
// EXTERNAL MODULE: ./src/settings/text-file.ts
var text_file = __webpack_require__(53873);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
;// CONCATENATED MODULE: ./src/release/options.ts






const MOST_BODY_CHARACTERS = 125_000;
// The rules of git check-ref-format.
const NOT_IN_A_TAG = /[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/[/.]|^[/.]|[/.]$|\.lock(?=\/|$)/u;
/** softprops' inputs that we don't honour, each with what to do in its place. */
const REFUSED = {
    append_body: 'running again would append it twice. Give the whole text as body',
    discussion_category_name: 'start the discussion in a step of its own',
    previous_tag: 'generate the notes in an earlier step, and give them as body',
};
const RELEASE_INPUTS = [
    'tag_name',
    'name',
    'body',
    'body_path',
    'draft',
    'prerelease',
    'target_commitish',
    'generate_release_notes',
    'make_latest',
    'files',
    'working_directory',
    'fail_on_unmatched_files',
    'overwrite_files',
    'preserve_order',
    'on_name_clash',
    'repository',
    'token',
    ...Object.keys(REFUSED),
];
/** On lines, or between commas outside braces. */
function patternsOf(typed = '') {
    const items = [''];
    let depth = 0;
    for (const char of typed) {
        if (char === '{')
            depth++;
        if (char === '}' && depth > 0)
            depth--;
        if (char === '\n')
            depth = 0;
        if (char === '\n' || (char === ',' && depth === 0))
            items.push('');
        else
            items[items.length - 1] += char;
    }
    return items.map((item) => item.trim()).filter(Boolean);
}
/** GitHub takes any tag for a draft, and would refuse it only after the uploads. */
function tagOf(typed) {
    const tag = typed.replace(/^refs\/tags\//, '');
    if (!tag)
        throw new errors/* UserError */.yo('bad-input', 'The release has no tag, by which a second run would find it. Set tag_name, or run on a pushed tag.');
    const [fault] = NOT_IN_A_TAG.exec(tag) ?? [];
    if (!fault)
        return tag;
    throw new errors/* UserError */.yo('bad-input', `Git allows no tag ${(0,wording/* quoted */.TL)(tag)}, because of its ${(0,wording/* quoted */.TL)(fault)}. Change tag_name.`);
}
function bodyOf(inputs, workspace) {
    const path = inputs.body_path?.trim();
    const body = (path && (0,text_file/* readTextFile */.G)((0,external_node_path_.resolve)(workspace, path), path, 1024 * 1024)) || inputs.body?.trim() || undefined;
    if ((body?.length ?? 0) <= MOST_BODY_CHARACTERS)
        return body;
    throw new errors/* UserError */.yo('bad-input', `The release's body is longer than GitHub's ${MOST_BODY_CHARACTERS} characters. Shorten it.`);
}
/** `isOwnRepository` is false where the release is made in another, which has none of this run's commits. */
function readOptions(inputs, event, workspace, isOwnRepository) {
    for (const [name, cure] of Object.entries(REFUSED)) {
        const typed = inputs[name]?.trim();
        if (typed && typed.toLowerCase() !== 'false')
            throw new errors/* UserError */.yo('bad-input', `The input ${name} is not supported: ${cure}.`);
    }
    const flag = (name) => (0,values/* readInput */.R5)(name, kinds/* boolean */.zM, inputs[name]);
    // Files always go up one by one, in order.
    flag('preserve_order');
    const tag = tagOf(inputs.tag_name?.trim() || (event.ref.startsWith('refs/tags/') ? event.ref : ''));
    const isPushed = event.ref === `refs/tags/${tag}`;
    const isPrerelease = flag('prerelease');
    const makeLatest = (0,values/* readInput */.R5)('make_latest', (0,kinds/* choice */.Yq)('true', 'false', 'legacy'), inputs.make_latest);
    if (isPrerelease && makeLatest === 'true')
        throw new errors/* UserError */.yo('bad-input', "A prerelease can't be the latest release. Leave out make_latest or prerelease.");
    return {
        wanted: {
            tag,
            name: inputs.name?.trim() || undefined,
            body: bodyOf(inputs, workspace),
            isDraft: flag('draft') ?? false,
            isPrerelease,
            // GitHub would put a new tag on the default branch's tip, which need not be what was built.
            target: inputs.target_commitish?.trim() || (isOwnRepository && !isPushed && event.sha) || undefined,
            generatesNotes: flag('generate_release_notes') ?? false,
            makeLatest,
        },
        patterns: patternsOf(inputs.files),
        folder: (0,external_node_path_.resolve)(workspace, inputs.working_directory?.trim() ?? ''),
        failsOnUnmatched: flag('fail_on_unmatched_files') ?? true,
        overwrites: flag('overwrite_files') ?? true,
        onClash: (0,values/* readInput */.R5)('on_name_clash', (0,kinds/* choice */.Yq)('error', 'first', 'last', 'prefix'), inputs.on_name_clash) ?? 'error',
    };
}

// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
// EXTERNAL MODULE: ./src/results/markdown.ts
var markdown = __webpack_require__(14989);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/common/paths.ts
var common_paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/common/patterns.ts
var common_patterns = __webpack_require__(79294);
;// CONCATENATED MODULE: ./src/release/files.ts










const MOST_BYTES = 2 ** 31 - 1;
const PIECE_BYTES = 256 * 1024;
const readInPieces = (path) => (0,external_node_fs_.createReadStream)(path, { highWaterMark: PIECE_BYTES });
function matches(typed, folder) {
    const pattern = typed.replace(/^~(?=\/)/, (0,external_node_os_.homedir)());
    // A name may hold brackets.
    if ((0,common_paths/* isFile */.fo)((0,external_node_path_.resolve)(folder, pattern)))
        return [(0,external_node_path_.resolve)(folder, pattern)];
    return (0,dist/* globSync */.AZ)(pattern, { cwd: folder, absolute: true, dot: true, expandDirectories: false }).sort();
}
/** A re-run downloads the failed attempt's results too. The gate judged only the newest, so only that may be published. */
function isSuperseded(path) {
    const folder = (0,external_node_path_.dirname)(path);
    if (folder === path)
        return false;
    const own = (0,artifact_name/* readArtifactName */.E)((0,external_node_path_.basename)(folder));
    if (!own)
        return isSuperseded(folder);
    return (0,external_node_fs_.readdirSync)((0,external_node_path_.dirname)(folder))
        .map(artifact_name/* readArtifactName */.E)
        .some((other) => other?.job === own.job && other.run_attempt > own.run_attempt);
}
async function describe(path, folder) {
    const shown = (0,external_node_path_.relative)(folder, path);
    const { size } = (0,external_node_fs_.statSync)(path);
    if (size === 0 || size > MOST_BYTES)
        throw new errors/* UserError */.yo('release-refused', `${shown} is ${size === 0 ? 'empty' : '2 GiB or larger'}, which GitHub refuses. Leave it out with a ! pattern.`);
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for await (const chunk of readInPieces(path))
        hash.update(chunk);
    return { path, shown, size, sha256: hash.digest('hex') };
}
/** The files in the order of their patterns. A `!` pattern subtracts from those before it. */
async function findFiles({ patterns, folder, collected, failsOnUnmatched }, log) {
    const paths = new Set();
    for (const pattern of patterns) {
        const { isNegated: subtracts, body } = (0,common_patterns/* readNegation */.Gf)(pattern);
        const matched = (collected?.folders ?? [folder]).flatMap((start) => matches(body, start));
        const found = matched.filter((path) => !isSuperseded(path));
        if (!subtracts && found.length < matched.length)
            log.info(`Left out ${(0,wording/* counted */.hS)(matched.length - found.length, 'file')} from earlier attempts of jobs that ran again.`);
        for (const path of found)
            paths[subtracts ? 'delete' : 'add'](path);
        if (subtracts || found.length > 0)
            continue;
        const cure = (0,common_paths/* isFolder */.lQ)((0,external_node_path_.resolve)(folder, pattern))
            ? `It is a folder: for its files, write ${(0,wording/* quoted */.TL)((0,external_node_path_.join)(pattern, '*'))}`
            : `Check files, and ${collected ? 'the setting collect' : 'that the artifacts were downloaded'}`;
        const message = `No file matches ${(0,wording/* quoted */.TL)(pattern)} in ${collected ? 'the collected files' : folder}. ${cure}.`;
        if (failsOnUnmatched)
            throw new errors/* UserError */.yo('release-refused', message);
        log.warning(message);
    }
    if (patterns.length > 0 && paths.size === 0 && failsOnUnmatched)
        throw new errors/* UserError */.yo('release-refused', 'The ! patterns of files leave no file. Check their order, since each one excludes files that the patterns before it matched.');
    const files = [];
    for (const path of paths)
        files.push(await describe(path, collected && (0,common_paths/* isInside */.FK)(path, collected.root) ? collected.root : folder));
    return files;
}

;// CONCATENATED MODULE: ./src/release/model.ts



const NEEDS = 'contents: write';
const PAUSES_SECONDS = [0.5, 2, 6];
/** What is gone already, as after a racing run or a repeated request, counts as removed. */
async function remove({ api }, path) {
    await api.request('DELETE', path, { needs: NEEDS }).catch((error) => {
        if (!(0,github_api/* hasStatus */.Ro)(error, 404))
            throw error;
    });
}
function mayPass(error) {
    return (0,github_api/* hasStatus */.Ro)(error, 0, 500, 502, 503, 504) || ((0,github_api/* hasStatus */.Ro)(error, 422) && error.codes.includes('already_exists'));
}
/** For a write that may have taken effect though it failed. `step` must look at what is there before it writes again. */
async function withSecondLooks({ clock, log }, step) {
    let failure;
    for (const pause of PAUSES_SECONDS) {
        try {
            return await step(failure);
        }
        catch (error) {
            if (!mayPass(error))
                throw error;
            failure = error;
            log.info(`${(0,errors/* messageOf */.bD)(error).replace(' Run the job again.', '')} Trying again.`);
            await (0,common_clock/* sleep */.yy)(clock, pause);
        }
    }
    return step(failure);
}

;// CONCATENATED MODULE: ./src/release/names.ts




const SUMS = 'SHA256SUMS';
const MOST_ASSETS = 1000;
/** The name that GitHub would give a file, so that clashes show before any upload. Debian's `~` becomes a dot. */
function assetName(name) {
    const plain = name.normalize('NFD').replace(/\p{M}/gu, '');
    return plain.replace(/[^\w+@-]+/g, '.').replace(/^\.|\.$/g, '') || 'default';
}
/** By name in any case, as GitHub compares them. */
function byName(files) {
    const groups = new Map();
    for (const file of files) {
        const key = file.name.toLowerCase();
        groups.set(key, [...(groups.get(key) ?? []), file]);
    }
    return [...groups.values()];
}
const isClash = (group) => group.some(({ sha256 }) => sha256 !== group[0]?.sha256);
/** Each list, less the items with which all of them start. */
function withoutCommonStart(lists) {
    const [first = []] = lists;
    const index = first.findIndex((item, at) => lists.some((other) => other[at] !== item));
    return lists.map((list) => list.slice(index < 0 ? first.length : index));
}
/** Of a results artifact's name, the plan's id and the attempt would vary from run to run. */
function lastingName(folder) {
    const shard = (0,artifact_name/* readArtifactName */.E)(folder);
    if (!shard)
        return folder;
    return shard.total_workers > 1 ? `${shard.flavor}-${shard.worker_group}of${shard.total_workers}` : shard.flavor;
}
/** Puts before each name the folders that tell the paths apart. */
function prefixed(group) {
    const folders = withoutCommonStart(group.map(({ path }) => (0,external_node_path_.dirname)(path).split('/')));
    const telling = withoutCommonStart(folders.map((list) => list.toReversed())).map((list) => list.toReversed());
    return group.map((file, index) => {
        const parts = telling[index]?.map(lastingName) ?? [];
        return { ...file, name: assetName([...parts, file.name].join('-')) };
    });
}
function settle(group, onClash, log) {
    if (!isClash(group) || onClash === 'error')
        return group;
    if (onClash === 'prefix')
        return prefixed(group);
    const kept = onClash === 'first' ? group.slice(0, 1) : group.slice(-1);
    log.info(`Of ${group.length} files for the name ${group[0]?.name}, the ${onClash} is kept: ${kept[0]?.shown}.`);
    return kept;
}
/** One file for each asset name. */
function nameAssets(files, onClash, log) {
    const named = files.map((file) => ({ ...file, name: assetName((0,external_node_path_.basename)(file.path)) }));
    const settled = byName(named).flatMap((group) => settle(group, onClash, log));
    const groups = byName(settled);
    const clashes = groups.filter(isClash).map((group) => {
        const paths = group.map(({ shown }) => shown);
        return `${group[0]?.name} (${(0,wording/* listed */.KE)(paths, 4)})`;
    });
    if (clashes.length > 0) {
        const choices = onClash === 'prefix' ? 'first or last' : 'first, last or prefix';
        throw new errors/* UserError */.yo('release-refused', `Files that differ would get one asset name: ${(0,wording/* listed */.KE)(clashes, 5)}. Set on_name_clash to ${choices}, or rename them.`);
    }
    const assets = groups.flatMap((group) => group.slice(0, 1));
    const own = assets.find(({ name }) => name.toUpperCase() === SUMS);
    if (own)
        throw new errors/* UserError */.yo('release-refused', `${own.shown} would get the name of the ${SUMS} that this step makes. Leave it out with a ! pattern.`);
    if (assets.length < MOST_ASSETS)
        return assets;
    throw new errors/* UserError */.yo('release-refused', `${assets.length} files and ${SUMS} are more than a release's ${MOST_ASSETS} assets. Archive some together.`);
}

;// CONCATENATED MODULE: ./src/release/assets.ts









const letters = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, '');
/** One release's assets, brought in line with the files. */
class Shelf {
    #publisher;
    #release;
    /** The checksums of those that this run has put or found in place, by id. */
    #sums = new Map();
    #assets = [];
    constructor(publisher, release) {
        this.#publisher = publisher;
        this.#release = release;
    }
    /** Returns the files' assets, and that of their checksums. */
    async fill(files, overwrites) {
        if (files.length === 0)
            return [];
        await this.#refresh();
        const names = new Set(files.map(({ name }) => name.toLowerCase()));
        const assets = [];
        for (const file of files)
            assets.push(await this.#put({ ...file, open: () => readInPieces(file.path) }, overwrites, names));
        const sums = this.#checksums();
        return sums.size > 0 ? [...assets, await this.#put(sums, true, names)] : assets;
    }
    /** For `sha256sum -c`, by the names that GitHub gave. Assets of earlier runs are in it where GitHub knows their sums. */
    #checksums() {
        const sumOf = ({ id, digest }) => this.#sums.get(id) ?? /^sha256:(\w+)$/.exec(digest ?? '')?.[1];
        const assets = this.#assets
            .filter(({ name, state }) => name.toUpperCase() !== SUMS && state === 'uploaded')
            .sort((a, b) => (a.name < b.name ? -1 : 1));
        const unknown = assets.filter((asset) => !sumOf(asset)).map(({ name }) => name);
        if (unknown.length > 0)
            this.#publisher.log.warning(`${SUMS} leaves out ${(0,wording/* listed */.KE)(unknown, 5)}: this server gives no checksum of an asset that was there already. Upload them all in one step, with overwrite_files.`);
        const lines = assets.filter(sumOf).map((asset) => `${sumOf(asset)}  ${asset.name}\n`);
        const content = Buffer.from(lines.join(''));
        const sha256 = (0,external_node_crypto_.createHash)('sha256').update(content).digest('hex');
        return { name: SUMS, shown: SUMS, size: content.length, sha256, open: () => external_node_stream_.Readable.from([content]) };
    }
    async #refresh() {
        this.#assets = await (0,github_api/* all */.Q7)(this.#publisher.api.list(`/releases/${this.#release.id}/assets`, { needs: NEEDS }));
    }
    /** Where GitHub says that the name is taken though we see no such asset, it has renamed it in a way that we don't know. */
    #holder(name, isTaken, names) {
        const exact = this.#assets.find((asset) => asset.name.toLowerCase() === name.toLowerCase());
        const isFree = (asset) => !names.has(asset.name.toLowerCase()) && !this.#sums.has(asset.id);
        return exact ?? this.#assets.find((asset) => isTaken && isFree(asset) && letters(asset.name) === letters(name));
    }
    #put(upload, overwrites, names) {
        const { log } = this.#publisher;
        const { immutable, tag_name } = this.#release;
        return withSecondLooks(this.#publisher, async (failure) => {
            if (failure)
                await this.#refresh();
            const old = this.#holder(upload.name, immutable || (0,github_api/* hasStatus */.Ro)(failure, 422), names);
            const isSame = old?.digest === `sha256:${upload.sha256}`;
            if (old?.state === 'uploaded' && (isSame || !overwrites)) {
                log.info(`${old.name} is there already${isSame ? '' : ', and overwrite_files is false'}.`);
                if (isSame)
                    this.#sums.set(old.id, upload.sha256);
                return old;
            }
            if (old && this.#sums.has(old.id))
                throw new errors/* UserError */.yo('release-refused', `GitHub gave another file the name ${old.name}, which ${upload.shown} needs. Rename one.`);
            if (immutable)
                throw new errors/* UserError */.yo('release-refused', `The release ${tag_name} is published and immutable, so ${upload.name} can't be ${old ? 'replaced' : 'added'}. Publish under a new tag_name.`);
            if (old)
                await this.#remove(old);
            return this.#send(upload);
        });
    }
    async #remove({ id }) {
        await remove(this.#publisher, `/releases/assets/${id}`);
        this.#assets = this.#assets.filter((asset) => asset.id !== id);
    }
    async #send({ name, shown, size, sha256, open }) {
        const { api, log } = this.#publisher;
        const url = `${this.#release.upload_url.replace(/\{.*\}$/, '')}?name=${encodeURIComponent(name)}`;
        const asset = await api.upload(url, { needs: NEEDS, file: { size, open } });
        if (asset.size !== size || (asset.digest && asset.digest !== `sha256:${sha256}`)) {
            await this.#remove(asset);
            throw new errors/* UserError */.yo('api-failed', `${name} arrived damaged, or changed while it was sent. Run the job again.`);
        }
        log.info(`Uploaded ${shown}${(0,external_node_path_.basename)(shown) === asset.name ? '' : ` as ${asset.name}`}.`);
        this.#assets.push(asset);
        this.#sums.set(asset.id, sha256);
        return asset;
    }
}

;// CONCATENATED MODULE: ./src/release/draft.ts



// The newest come first, and a repository may have thousands.
const MOST_LISTED = 300;
/** A published release, else the oldest draft. Only a list shows drafts. */
async function findRelease({ api }, tag) {
    try {
        return await api.request('GET', `/releases/tags/${encodeURIComponent(tag)}`, { needs: NEEDS });
    }
    catch (error) {
        if (!(0,github_api/* hasStatus */.Ro)(error, 404))
            throw error;
    }
    let oldest;
    let listed = 0;
    for await (const release of api.list('/releases', { needs: NEEDS })) {
        if (release.tag_name === tag && !(oldest && oldest.id < release.id))
            oldest = release;
        if (++listed === MOST_LISTED)
            break;
    }
    return oldest;
}
/** GitHub's 403 or 404 for such a target is the same as for a missing permission. */
function blameTarget(error, target) {
    if (!target || !(0,github_api/* hasStatus */.Ro)(error, 403, 404))
        throw error;
    throw new errors/* UserError */.yo('release-refused', `${error.message} If it has that, then ${target} has other workflow files than the default branch, and this token may not tag it: push the tag first, or give a token that may write workflows.`);
}
function createDraft({ api }, wanted) {
    const { tag, name = tag, body, isPrerelease, target, generatesNotes } = wanted;
    const draft = { tag_name: tag, name, body, draft: true, prerelease: isPrerelease, target_commitish: target };
    const call = { needs: NEEDS, isRepeatable: false, body: { ...draft, generate_release_notes: generatesNotes } };
    return api.request('POST', '/releases', call).catch((error) => blameTarget(error, target));
}
/** Drafts never conflict, so a run that raced this one may have made another. Both then take the older. */
async function giveWay(publisher, own) {
    const other = await findRelease(publisher, own.tag_name);
    if (!other || other.id === own.id || (other.draft && other.id > own.id))
        return own;
    await remove(publisher, `/releases/${own.id}`);
    return other;
}
/** The tag's release, made as a draft if there is none: a published one may be immutable. */
async function openRelease(publisher, wanted) {
    const { release, isNew } = await withSecondLooks(publisher, async () => {
        const found = await findRelease(publisher, wanted.tag);
        return { release: found ?? (await createDraft(publisher, wanted)), isNew: !found };
    });
    return isNew ? giveWay(publisher, release) : release;
}
/** Brings the release's fields up to date, and publishes it unless a draft is wanted. A published one stays published. */
async function finishRelease({ api, log }, release, wanted) {
    const { tag, name, body, isDraft, isPrerelease, target, generatesNotes, makeLatest } = wanted;
    // Generated notes follow the body, and are made only once.
    const hasBody = generatesNotes && release.body?.startsWith(body ?? '');
    const fields = { name, body: hasBody ? undefined : body, prerelease: isPrerelease };
    const update = (more) => api.request('PATCH', `/releases/${release.id}`, { needs: NEEDS, body: { ...fields, ...more } });
    if (release.draft) {
        // A draft that is changed without its tag loses it.
        const changes = { tag_name: tag, draft: isDraft, target_commitish: target };
        return update({ ...changes, make_latest: isDraft ? undefined : makeLatest }).catch((error) => blameTarget(error, target));
    }
    if (isDraft)
        log.warning(`The release ${tag} is published already, and stays so though draft is true.`);
    const isStale = Object.entries(fields).some(([key, value]) => value !== undefined && value !== release[key]);
    // By default an update makes a release the latest, which the re-run of an old one must not.
    return isStale || makeLatest ? update({ make_latest: makeLatest }) : release;
}

;// CONCATENATED MODULE: ./src/release/publish.ts








/** Draft, upload, publish. Each step looks at what is there first, so a second run finishes what a first began. */
async function publishRelease(options, publisher) {
    const files = nameAssets(await findFiles(options, publisher.log), options.onClash, publisher.log);
    const draft = await openRelease(publisher, options.wanted);
    const complete = async (opened) => {
        const assets = await new Shelf(publisher, opened).fill(files, options.overwrites);
        const release = await finishRelease(publisher, opened, options.wanted);
        // The address that an asset has in a draft ends with the draft.
        const current = new Map(release.assets?.map((asset) => [asset.id, asset]));
        return { release, assets: assets.map((asset) => current.get(asset.id) ?? asset) };
    };
    try {
        return await complete(draft);
    }
    catch (error) {
        const isTaken = draft.draft && (0,github_api/* hasStatus */.Ro)(error, 422) && error.codes.includes('already_exists');
        const other = isTaken ? await findRelease(publisher, options.wanted.tag) : undefined;
        if (!other || other.draft || other.id === draft.id)
            throw error;
        publisher.log.info(`A release of ${other.tag_name} was published during the upload, so the files go there.`);
        // First, since no later run would look for a draft beside a published release.
        await remove(publisher, `/releases/${draft.id}`);
        return complete(other);
    }
}
function headlineOf({ release, assets }) {
    return `${release.draft ? 'Drafted' : 'Published'} ${release.tag_name} with ${(0,wording/* counted */.hS)(assets.length, 'asset')}`;
}
function releaseSummary(published) {
    const rows = published.assets.map(({ name, size }) => [(0,markdown/* code */.aY)(name), size]);
    return (0,markdown/* page */.MY)([
        `## ${(0,markdown/* text */.Qq)(headlineOf(published))}`,
        `<${published.release.html_url}>`,
        rows.length > 0 && (0,markdown/* table */.tp)(['Asset', 'Bytes'], rows),
    ]);
}

// EXTERNAL MODULE: ./src/actions/github.ts
var github = __webpack_require__(27136);
// EXTERNAL MODULE: ./src/actions/store.ts
var store = __webpack_require__(9898);
;// CONCATENATED MODULE: ./src/actions/release.ts











/** With a store, the files are those that the shards collected, and those of a `working_directory` that is given. */
async function withCollected(step, options, root) {
    const inputs = step.inputs(['plan', 'store', 'working_directory']);
    const [plan, context] = [(0,plan_plan/* readPlan */.m3)(inputs.plan), (0,store.storeContextOf)(step)];
    const location = plan
        ? (0,store_open/* plannedLocation */.WB)(plan.store?.location, inputs.store, context)
        : (0,store_open/* locationOf */.hD)(inputs.store, step.workspace);
    if (plan && !location)
        throw new errors/* UserError */.yo('bad-input', 'The plan has no store to get files from. Give the planner one, or leave plan out.');
    if (!location)
        return options;
    const folders = await fetchCollected(await (0,store_open/* openStore */.Ch)(location, context, plan?.store?.run), plan, root, context);
    if (options.patterns.length === 0)
        return { ...options, patterns: ['**'], collected: { root, folders } };
    if (inputs.working_directory?.trim())
        folders.push(options.folder);
    return { ...options, collected: { root, folders } };
}
async function release(step) {
    const { env, log, workspace } = step;
    const inputs = step.inputs(RELEASE_INPUTS);
    const repository = inputs.repository?.trim() || env.GITHUB_REPOSITORY || '';
    if (!/^[\w.-]+\/[\w.-]+$/.test(repository))
        throw new errors/* UserError */.yo('bad-input', `The input repository must be owner/name, not ${(0,wording/* quoted */.TL)(repository)}.`);
    const isOwn = repository.toLowerCase() === env.GITHUB_REPOSITORY?.toLowerCase();
    const options = readOptions(inputs, (0,github/* eventOf */.A6)(step), workspace, isOwn);
    const token = inputs.token?.trim() || env.GITHUB_TOKEN;
    if (!token)
        throw new errors/* UserError */.yo('bad-input', "The input token is empty. Leave it out to use the workflow's own, or check the secret's name.");
    const publisher = { api: (0,github/* apiOf */.ir)(step, token, repository), clock: common_clock/* systemClock */.ml, log };
    const published = await (0,scratch/* withScratch */.h)(step.temp, async (root) => publishRelease(await withCollected(step, options, root), publisher));
    const { id, html_url: url, upload_url } = published.release;
    log.info(`${headlineOf(published)}: ${url}`);
    step.setOutputs({ url, id, upload_url, assets: published.assets.map(({ uploader: _, ...asset }) => asset) });
    step.summarise(releaseSummary(published));
    return true;
}


/***/ }),

/***/ 9898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   storeContextOf: () => (/* binding */ storeContextOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39987);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _feedback_replies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97375);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27136);





/** An event that can't be read does not stop a run. The run then leaves no history. */
function eventIfKnown(step) {
    try {
        return (0,_github_js__WEBPACK_IMPORTED_MODULE_4__/* .eventOf */ .A6)(step);
    }
    catch {
        return { name: step.env.GITHUB_EVENT_NAME ?? '', ref: '', sha: '', payload: {} };
    }
}
function storeContextOf(step) {
    const { env, workspace, log, runAttempt } = step;
    const token = step.inputs(['token']).token?.trim();
    let commentRuns;
    async function api() {
        if (token)
            return (0,_github_js__WEBPACK_IMPORTED_MODULE_4__/* .apiOf */ .ir)(step, token);
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('bad-input', "The input token is empty. Leave it out to use the workflow's own.");
    }
    return {
        ...{ env, workspace, log, runAttempt, api, token },
        temp: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(step.temp, 'accel-test'),
        clock: _common_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .systemClock */ .ml,
        event: eventIfKnown(step),
        repository: async () => env.GITHUB_REPOSITORY ?? '',
        commentRuns(pull) {
            commentRuns ??= api().then((client) => new _feedback_replies_js__WEBPACK_IMPORTED_MODULE_3__/* .Thread */ .jV(client, pull).startedRuns());
            return commentRuns;
        },
    };
}


/***/ }),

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

/***/ 97375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ verbatim),
/* harmony export */   jV: () => (/* binding */ Thread),
/* harmony export */   jb: () => (/* binding */ unmentioned)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55395);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29927);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85015);
/* harmony import */ var _results_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14989);




const NEEDS = 'pull-requests: write';
const noteSchema = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** `passed` is the verdict of a full, green run that tested something. `ended` is any verdict but these two. */
    kind: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(['run', 'kill', 'reuse', 'passed', 'failed', 'ended']),
    run: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    sha: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .refine */ .YPB(_github_event_js__WEBPACK_IMPORTED_MODULE_2__/* .isCommitId */ .jh)),
    context: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
// Only at the very start, where no quoted text can stand.
const HIDDEN = /^<!-- accel-test (\{.*?\}) -->/;
/** A zero-width space after each `@` keeps text from notifying anyone. */
function unmentioned(text) {
    return text.replaceAll('@', '@\u200b');
}
/** Someone's words in a reply: no markup, no link, no mention. */
function verbatim(text, most = 1000) {
    return (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(unmentioned(text), most);
}
/** The comments of one pull request. */
class Thread {
    #api;
    #path;
    constructor(api, pullRequest) {
        this.#api = api;
        this.#path = `/issues/${pullRequest}/comments`;
    }
    async reply(markdown, note) {
        const hidden = note ? `<!-- accel-test ${JSON.stringify(note).replaceAll('>', '\\u003e')} -->\n` : '';
        return this.#api.request('POST', this.#path, { needs: NEEDS, body: { body: hidden + markdown } });
    }
    /** The notes in `author`'s comments for one check, oldest first. */
    async notes(author, context) {
        const notes = await this.#notesBy((user) => user.login === author, NEEDS);
        return notes.filter((note) => note.context.toLowerCase() === context.toLowerCase());
    }
    /** The runs that were started here, by the word of any app of the repository. No stranger can comment as one. */
    async startedRuns() {
        const notes = await this.#notesBy(({ type }) => type === 'Bot', 'pull-requests: read');
        return notes.flatMap(({ kind, run }) => (kind === 'run' ? run : []));
    }
    async #notesBy(isAuthor, needs) {
        const notes = [];
        for await (const { user, body } of this.#api.list(this.#path, { needs })) {
            const hidden = user && isAuthor(user) ? HIDDEN.exec(body ?? '')?.[1] : undefined;
            const note = hidden && noteSchema.safeParse((0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(hidden)).data;
            if (note)
                notes.push(note);
        }
        return notes;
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


/***/ }),

/***/ 95637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   lD: () => (/* binding */ split)
/* harmony export */ });
/* unused harmony export join */


/*
  Port of a subset of the features of CPython's shlex module, which provides a
  shell-like lexer. Original code by Eric S. Raymond and other contributors.
*/

class Shlexer {
  constructor (string) {
    this.i = 0
    this.string = string

    /**
     * Characters that will be considered whitespace and skipped. Whitespace
     * bounds tokens. By default, includes space, tab, linefeed and carriage
     * return.
     */
    this.whitespace = ' \t\r\n'

    /**
     * Characters that will be considered string quotes. The token accumulates
     * until the same quote is encountered again (thus, different quote types
     * protect each other as in the shell.) By default, includes ASCII single
     * and double quotes.
     */
    this.quotes = `'"`

    /**
     * Characters that will be considered as escape. Just `\` by default.
     */
    this.escapes = '\\'

    /**
     * The subset of quote types that allow escaped characters. Just `"` by default.
     */
    this.escapedQuotes = '"'

    /**
     * Whether to support ANSI C-style $'' quotes
     * https://www.gnu.org/software/bash/manual/html_node/ANSI_002dC-Quoting.html
     */
    this.ansiCQuotes = true

    /**
     * Whether to support localized $"" quotes
     * https://www.gnu.org/software/bash/manual/html_node/Locale-Translation.html
     *
     * The behavior is as if the current locale is set to C or POSIX, i.e., the
     * contents are not translated.
     */
    this.localeQuotes = true

    this.debug = false
  }

  readChar () {
    return this.string.charAt(this.i++)
  }

  processEscapes (string, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      // This quote type doesn't support escape sequences
      return string
    }

    // We need to form a regex that matches any of the escape characters,
    // without interpreting any of the characters as a regex special character.
    const anyEscape = '[' + this.escapes.replace(/(.)/g, '\\$1') + ']'

    // In regular quoted strings, we can only escape an escape character, and
    // the quote character itself.
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + '(' + anyEscape + '|\\' + quote + ')', 'g')
      return string.replace(re, '$1')
    }

    // ANSI C quoted strings support a wide variety of escape sequences
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        '([\\\\\'"?])': (x) => x,

        // Non-printable ASCII characters
        'a': () => '\x07',
        'b': () => '\x08',
        'e|E': () => '\x1b',
        'f': () => '\x0c',
        'n': () => '\x0a',
        'r': () => '\x0d',
        't': () => '\x09',
        'v': () => '\x0b',

        // Octal bytes
        '([0-7]{1,3})': (x) => String.fromCharCode(parseInt(x, 8)),

        // Hexadecimal bytes
        'x([0-9a-fA-F]{1,2})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Unicode code units
        'u([0-9a-fA-F]{1,4})': (x) => String.fromCharCode(parseInt(x, 16)),
        'U([0-9a-fA-F]{1,8})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        'c(.)': (x) => {
          if (x === '?') {
            return '\x7f'
          } else if (x === '@') {
            return '\x00'
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31)
          }
        }
      }

      // Construct an uber-RegEx that catches all of the above pattern
      const re = new RegExp(
        anyEscape + '(' + Object.keys(patterns).join('|') + ')', 'g')

      // For each match, figure out which subpattern matched, and apply the
      // corresponding function
      return string.replace(re, function (m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp('^' + matched + '$').exec(p1)
          if (mm === null) {
            continue
          }

          return patterns[matched].apply(null, mm.slice(1))
        }
      })
    }

    // Should not get here
    return undefined
  }

  * [Symbol.iterator] () {
    let inQuote = false
    let inDollarQuote = false
    let escaped = false
    let lastDollar = -2 // position of last dollar sign we saw
    let token

    if (this.debug) {
      console.log('full input:', '>' + this.string + '<')
    }

    while (true) {
      const pos = this.i
      const char = this.readChar()

      if (this.debug) {
        console.log(
          'position:', pos,
          'input:', '>' + char + '<',
          'accumulated:', token,
          'inQuote:', inQuote,
          'inDollarQuote:', inDollarQuote,
          'lastDollar:', lastDollar,
          'escaped:', escaped
        )
      }

      // Ran out of characters, we're done
      if (char === '') {
        if (inQuote) { throw new Error('Got EOF while in a quoted string') }
        if (escaped) { throw new Error('Got EOF while in an escape sequence') }
        if (token !== undefined) { yield token }
        return
      }

      // We were in an escape sequence, complete it
      if (escaped) {
        if (char === '\n') {
          // An escaped newline just means to continue the command on the next
          // line. We just need to ignore it.
        } else if (inQuote) {
          // If we are in a quote, just accumulate the whole escape sequence,
          // as we will interpret escape sequences later.
          token = (token || '') + escaped + char
        } else {
          // Just use the literal character
          token = (token || '') + char
        }

        escaped = false
        continue
      }

      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          // We encountered an escape character, which is going to affect how
          // we treat the next character.
          escaped = char
          continue
        } else {
          // This string type doesn't use escape characters. Ignore for now.
        }
      }

      // We were in a string
      if (inQuote !== false) {
        // String is finished. Don't grab the quote character.
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === '\'')
          inQuote = false
          inDollarQuote = false
          continue
        }

        // String isn't finished yet, accumulate the character
        token = (token || '') + char
        continue
      }

      // This is the start of a new string, don't accumulate the quotation mark
      if (this.quotes.includes(char)) {
        inQuote = char
        if (lastDollar === pos - 1) {
          if (char === '\'' && !this.ansiCQuotes) {
            // Feature not enabled
          } else if (char === '"' && !this.localeQuotes) {
            // Feature not enabled
          } else {
            inDollarQuote = char
          }
        }

        token = (token || '') // fixes blank string

        if (inDollarQuote !== false) {
          // Drop the opening $ we captured before
          token = token.slice(0, -1)
        }

        continue
      }

      // This is a dollar sign, record that we saw it in case it's the start of
      // an ANSI C or localized string
      if (inQuote === false && char === '$') {
        lastDollar = pos
      }

      // This is whitespace, so yield the token if we have one
      if (this.whitespace.includes(char)) {
        if (token !== undefined) { yield token }
        token = undefined
        continue
      }

      // Otherwise, accumulate the character
      token = (token || '') + char
    }
  }
}


/**
 * Splits a given string using shell-like syntax. This function is the inverse
 * of shlex.join().
 *
 * @param {String} s String to split.
 * @returns {String[]}
 */
function split (s) {
  return Array.from(new Shlexer(s))
}

/**
 * Escapes a potentially shell-unsafe string using quotes.
 *
 * @param {String} s String to quote
 * @returns {String}
 */
function quote (s) {
  if (s === '') { return '\'\'' }

  const unsafeRe = /[^\w@%\-+=:,./]/
  if (!unsafeRe.test(s)) { return s }

  return ('\'' + s.replace(/('+)/g, '\'"$1"\'') + '\'').replace(/^''|''$/g, '')
}


/**
 * Concatenate the tokens of the list args and return a string. This function
 * is the inverse of shlex.split().
 *
 * The returned value is shell-escaped to protect against injection
 * vulnerabilities (see shlex.quote()).
 *
 * @param {String[]} args List of args to join
 * @returns {String}
 */
function join (args) {
  if (!Array.isArray(args)) {
    throw new TypeError("args should be an array")
  }
  return args.map(quote).join(" ")
}


/***/ }),

/***/ 73102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports ZodMiniISODateTime, datetime, ZodMiniISODate, ZodMiniISOTime, time, ZodMiniISODuration, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88532);
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81041);
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73305);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55395);


const ZodMiniISODateTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODateTime", (inst, def) => {
    core.$ZodISODateTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function datetime(params) {
    return core._isoDateTime(ZodMiniISODateTime, params);
}
const ZodMiniISODate = /*@__PURE__*/ _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("ZodMiniISODate", (inst, def) => {
    _core_index_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodISODate */ .v1.init(inst, def);
    _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .ZodMiniStringFormat */ .zUr.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_3__/* ._isoDate */ .db(ZodMiniISODate, params);
}
const ZodMiniISOTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISOTime", (inst, def) => {
    core.$ZodISOTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function time(params) {
    return core._isoTime(ZodMiniISOTime, params);
}
const ZodMiniISODuration = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODuration", (inst, def) => {
    core.$ZodISODuration.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function duration(params) {
    return core._isoDuration(ZodMiniISODuration, params);
}


/***/ })

};
