export const id = 786;
export const ids = [786];
export const modules = {

/***/ 4786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  release: () => (/* binding */ release)
});

// EXTERNAL MODULE: ./src/ports/clock.ts
var ports_clock = __webpack_require__(3810);
// EXTERNAL MODULE: ./src/ports/errors.ts
var errors = __webpack_require__(8309);
// EXTERNAL MODULE: ./src/ports/wording.ts
var wording = __webpack_require__(6044);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/settings/text-file.ts
var text_file = __webpack_require__(3873);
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
        throw new errors/* UserError */.yo('The release has no tag, by which a second run would find it. Set tag_name, or run on a pushed tag.');
    const [fault] = NOT_IN_A_TAG.exec(tag) ?? [];
    if (!fault)
        return tag;
    throw new errors/* UserError */.yo(`Git allows no tag ${(0,wording/* quoted */.TL)(tag)}, because of its ${(0,wording/* quoted */.TL)(fault)}. Change tag_name.`);
}
function bodyOf(inputs, workspace) {
    const path = inputs.body_path?.trim();
    const body = (path && (0,text_file/* readTextFile */.G)((0,external_node_path_.resolve)(workspace, path), path, 1024 * 1024)) || inputs.body?.trim() || undefined;
    if ((body?.length ?? 0) <= MOST_BODY_CHARACTERS)
        return body;
    throw new errors/* UserError */.yo(`The release's body is longer than GitHub's ${MOST_BODY_CHARACTERS} characters. Shorten it.`);
}
/** `isOwnRepository` is false where the release is made in another, which has none of this run's commits. */
function readOptions(inputs, event, workspace, isOwnRepository) {
    for (const [name, cure] of Object.entries(REFUSED)) {
        const typed = inputs[name]?.trim();
        if (typed && typed.toLowerCase() !== 'false')
            throw new errors/* UserError */.yo(`The input ${name} is not supported: ${cure}.`);
    }
    const flag = (name) => (0,values/* readInput */.R5)(name, kinds/* boolean */.zM, inputs[name]);
    // Files always go up one by one, in order.
    flag('preserve_order');
    const tag = tagOf(inputs.tag_name?.trim() || (event.ref.startsWith('refs/tags/') ? event.ref : ''));
    const isPushed = event.ref === `refs/tags/${tag}`;
    const isPrerelease = flag('prerelease');
    const makeLatest = (0,values/* readInput */.R5)('make_latest', (0,kinds/* choice */.Yq)('true', 'false', 'legacy'), inputs.make_latest);
    if (isPrerelease && makeLatest === 'true')
        throw new errors/* UserError */.yo("A prerelease can't be the latest release. Leave out make_latest or prerelease.");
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

// EXTERNAL MODULE: ./src/results/markdown.ts
var markdown = __webpack_require__(4989);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(8943);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
;// CONCATENATED MODULE: ./src/release/files.ts







const MOST_BYTES = 2 ** 31 - 1;
const PIECE_BYTES = 256 * 1024;
const readInPieces = (path) => (0,external_node_fs_.createReadStream)(path, { highWaterMark: PIECE_BYTES });
const statsOf = (path) => ((0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.statSync)(path) : undefined);
function matches(typed, folder) {
    const pattern = typed.replace(/^~(?=\/)/, (0,external_node_os_.homedir)());
    // A name may hold brackets.
    if (statsOf((0,external_node_path_.resolve)(folder, pattern))?.isFile())
        return [(0,external_node_path_.resolve)(folder, pattern)];
    return (0,dist/* globSync */.AZ)(pattern, { cwd: folder, absolute: true, dot: true, expandDirectories: false }).sort();
}
/** A re-run downloads the failed attempt's results too. The gate judged only the newest, so only that may be published. */
function isSuperseded(path) {
    const [, parent, shard, attempt] = /^(.*\/)(accel-test-[^/]+-\d+of\d+-attempt)(\d+)\//.exec(path) ?? [];
    if (!parent || !shard)
        return false;
    return (0,external_node_fs_.readdirSync)(parent).some((name) => name.startsWith(shard) && Number(name.slice(shard.length)) > Number(attempt));
}
async function describe(path, folder) {
    const shown = (0,external_node_path_.relative)(folder, path);
    const { size } = (0,external_node_fs_.statSync)(path);
    if (size === 0 || size > MOST_BYTES)
        throw new errors/* UserError */.yo(`${shown} is ${size === 0 ? 'empty' : '2 GiB or larger'}, which GitHub refuses. Leave it out with a ! pattern.`);
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for await (const chunk of readInPieces(path))
        hash.update(chunk);
    return { path, shown, size, sha256: hash.digest('hex') };
}
/** The files in the order of their patterns. A `!` pattern subtracts from those before it. */
async function findFiles({ patterns, folder, failsOnUnmatched }, log) {
    const paths = new Set();
    for (const pattern of patterns) {
        const subtracts = /^!(?!\()/.test(pattern);
        const matched = matches(subtracts ? pattern.slice(1) : pattern, folder);
        const found = matched.filter((path) => !isSuperseded(path));
        if (!subtracts && found.length < matched.length)
            log.info(`Left out ${(0,wording/* counted */.hS)(matched.length - found.length, 'file')} from earlier attempts of jobs that ran again.`);
        for (const path of found)
            paths[subtracts ? 'delete' : 'add'](path);
        if (subtracts || found.length > 0)
            continue;
        const cure = statsOf((0,external_node_path_.resolve)(folder, pattern))?.isDirectory()
            ? `It is a folder: for its files, write ${(0,wording/* quoted */.TL)((0,external_node_path_.join)(pattern, '*'))}`
            : 'Check files, and that the artifacts were downloaded';
        const message = `No file matches ${(0,wording/* quoted */.TL)(pattern)} in ${folder}. ${cure}.`;
        if (failsOnUnmatched)
            throw new errors/* UserError */.yo(message);
        log.warning(message);
    }
    if (patterns.length > 0 && paths.size === 0 && failsOnUnmatched)
        throw new errors/* UserError */.yo('The ! patterns of files leave no file. Check their order: each subtracts from those before it.');
    const files = [];
    for (const path of paths)
        files.push(await describe(path, folder));
    return files;
}

;// CONCATENATED MODULE: ./src/release/model.ts



const NEEDS = 'contents: write';
const PAUSES_SECONDS = [0.5, 2, 6];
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
            await (0,ports_clock/* sleep */.yy)(clock, pause);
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
/** Puts before each name the folders that tell the paths apart. Of a results artifact's name, the attempt would vary. */
function prefixed(group) {
    const folders = withoutCommonStart(group.map(({ path }) => (0,external_node_path_.dirname)(path).split('/')));
    const telling = withoutCommonStart(folders.map((list) => list.toReversed())).map((list) => list.toReversed());
    return group.map((file, index) => {
        const parts = telling[index]?.map((folder) => folder.replace(/^accel-test-(.+?)(-1of1)?-attempt\d+$/, '$1')) ?? [];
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
        throw new errors/* UserError */.yo(`Files that differ would get one asset name: ${(0,wording/* listed */.KE)(clashes, 5)}. Set on_name_clash to ${choices}, or rename them.`);
    }
    const assets = groups.flatMap((group) => group.slice(0, 1));
    const own = assets.find(({ name }) => name.toUpperCase() === SUMS);
    if (own)
        throw new errors/* UserError */.yo(`${own.shown} would get the name of the ${SUMS} that this step makes. Leave it out with a ! pattern.`);
    if (assets.length < MOST_ASSETS)
        return assets;
    throw new errors/* UserError */.yo(`${assets.length} files and ${SUMS} are more than a release's ${MOST_ASSETS} assets. Archive some together.`);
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
                throw new errors/* UserError */.yo(`GitHub gave another file the name ${old.name}, which ${upload.shown} needs. Rename one.`);
            if (immutable)
                throw new errors/* UserError */.yo(`The release ${tag_name} is published and immutable, so ${upload.name} can't be ${old ? 'replaced' : 'added'}. Publish under a new tag_name.`);
            if (old)
                await this.#remove(old);
            return this.#send(upload);
        });
    }
    async #remove({ id }) {
        await this.#publisher.api.request('DELETE', `/releases/assets/${id}`, { needs: NEEDS }).catch((error) => {
            if (!(0,github_api/* hasStatus */.Ro)(error, 404))
                throw error;
        });
        this.#assets = this.#assets.filter((asset) => asset.id !== id);
    }
    async #send({ name, shown, size, sha256, open }) {
        const { api, log } = this.#publisher;
        const url = `${this.#release.upload_url.replace(/\{.*\}$/, '')}?name=${encodeURIComponent(name)}`;
        const asset = await api.upload(url, { needs: NEEDS, file: { size, open } });
        if (asset.size !== size || (asset.digest && asset.digest !== `sha256:${sha256}`)) {
            await this.#remove(asset);
            throw new errors/* UserError */.yo(`${name} arrived damaged, or changed while it was sent. Run the job again.`, {
                status: 'infrastructure',
            });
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
/** GitHub's 403 for such a target is the same as for a missing permission. */
function blameTarget(error, target) {
    if (!target || !(0,github_api/* hasStatus */.Ro)(error, 403))
        throw error;
    throw new errors/* UserError */.yo(`${error.message} If it has that, then ${target} has other workflow files than the default branch, and this token may not tag it: push the tag first, or give a token that may write workflows.`);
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
    await publisher.api.request('DELETE', `/releases/${own.id}`, { needs: NEEDS }).catch((error) => {
        if (!(0,github_api/* hasStatus */.Ro)(error, 404))
            throw error;
    });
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
    const assets = await new Shelf(publisher, draft).fill(files, options.overwrites);
    const release = await finishRelease(publisher, draft, options.wanted);
    // The address that an asset has in a draft ends with the draft.
    const current = new Map(release.assets?.map((asset) => [asset.id, asset]));
    return { release, assets: assets.map((asset) => current.get(asset.id) ?? asset) };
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

// EXTERNAL MODULE: ./src/actions/github.ts + 2 modules
var github = __webpack_require__(2645);
;// CONCATENATED MODULE: ./src/actions/release.ts






async function release(step) {
    const { env, log, workspace } = step;
    const inputs = step.inputs(RELEASE_INPUTS);
    const repository = inputs.repository?.trim() || env.GITHUB_REPOSITORY || '';
    if (!/^[\w.-]+\/[\w.-]+$/.test(repository))
        throw new errors/* UserError */.yo(`The input repository must be owner/name, not ${(0,wording/* quoted */.TL)(repository)}.`);
    const isOwn = repository.toLowerCase() === env.GITHUB_REPOSITORY?.toLowerCase();
    const options = readOptions(inputs, (0,github/* eventOf */.A6)(step), workspace, isOwn);
    const token = inputs.token?.trim() || env.GITHUB_TOKEN;
    if (!token)
        throw new errors/* UserError */.yo("The input token is empty. Leave it out to use the workflow's own, or check the secret's name.");
    const published = await publishRelease(options, { api: (0,github/* apiOf */.ir)(step, token, repository), clock: ports_clock/* systemClock */.ml, log });
    const { id, html_url: url, upload_url } = published.release;
    log.info(`${headlineOf(published)}: ${url}`);
    step.setOutputs({ url, id, upload_url, assets: published.assets.map(({ uploader: _, ...asset }) => asset) });
    step.summarise(releaseSummary(published));
    return true;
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
/* harmony import */ var _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8309);
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6044);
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
        throw complain([...issue.path, ...issue.keys.slice(0, 1)], `${rule}; it has no key ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(issue.keys[0])}.`);
    }
    // What was given in place of a secret's name, or of a map of variables, may be a secret.
    if (name === 'secrets' || name === 'env') {
        // So may a line with no "=", which reads as a name with no value.
        const key = String(issue.path[0] ?? '');
        const isPair = name === 'env' && (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(raw) && raw[key] != null;
        const which = isPair ? `; check ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key.split('=')[0])}` : '';
        throw complain(issue.path, `${rule}${which}.`);
    }
    const part = issue.path.reduce((value, key) => (typeof value === 'object' && value ? Reflect.get(value, key) : value), raw);
    const reason = issue.code === 'custom' && issue.params?.reason ? ` (${issue.params.reason})` : '';
    const key = issue.path.findLast((step) => typeof step === 'string');
    throw complain(issue.path, key ? `${rule}; its ${key} is ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(part)}${reason}.` : `${rule}, not ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(part)}${reason}.`);
}
/** Reads a map of settings. `otherKeys` may stand among them, and are the caller's to read. */
function readLayer(raw, otherKeys, complain) {
    if (raw === null || raw === undefined)
        return {};
    if (!(0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(raw))
        throw complain([], `expected a map of settings, such as "base_image: python:3.12", not ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw)}.`);
    const layer = {};
    for (const [key, value] of Object.entries(raw)) {
        if (otherKeys.includes(key))
            continue;
        const name = (0,_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .settingNamed */ .A$)(key);
        if (key === 'flavor')
            throw complain([key], `"flavor" renames one flavor. Move it to a suite's entry for a device.`);
        if (!name)
            throw complain([key], `unknown setting ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key)}. ${(0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(key, [..._declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTING_NAMES */ .OI, ...Object.keys(_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .ALIASES */ .rY), ...otherKeys])}`);
        if (name in layer)
            throw complain([key], `${name} is given twice, once by its alias. Keep one.`);
        const below = (path, message) => complain([key, ...path], message);
        layer[name] = value === null ? null : readValue(key, _declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy[name].kind, value, below);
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
    return readValue(name, kind, raw, (_, message) => new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The input ${message}`));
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
            throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The input ${name} and its alias disagree. Give only one of them.`);
        }
        layer[name] = value;
    }
    if (layer.steps && layer.notebooks)
        throw new _ports_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The inputs ${ONE_KIND}`);
    return layer;
}


/***/ })

};
