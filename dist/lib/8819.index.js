export const id = 8819;
export const ids = [8819];
export const modules = {

/***/ 42429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bf: () => (/* binding */ NO_EXCUSES),
/* harmony export */   L2: () => (/* binding */ isBoundForDefault),
/* harmony export */   Rp: () => (/* binding */ excuseFor),
/* harmony export */   SQ: () => (/* binding */ hasRunOut),
/* harmony export */   US: () => (/* binding */ policyOf),
/* harmony export */   Y3: () => (/* binding */ excusesOf),
/* harmony export */   cw: () => (/* binding */ skippingEntry),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   sN: () => (/* binding */ isForFlavor),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85015);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57932);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81644);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42471);
/* harmony import */ var _trigger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35163);
/** Which failures block nothing. A shard and the gate both decide by this. */






const NO_EXCUSES = { quarantine: [], known: new Map() };
/** An entry holds through the whole of its last day, in UTC. */
const hasRunOut = ({ until }, now) => !!until && now >= Date.parse(until) + _store_store_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY_MS */ .sO;
function isForFlavor({ flavors }, { name, device, suite, groups = [] }) {
    return (flavors?.some((word) => ['all', device, suite, ...groups].includes(word) || (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._W)(word, name)) ?? true);
}
function excusesOf(flavor, entries, known, now) {
    return {
        quarantine: entries.filter((entry) => isForFlavor(entry, flavor) && !hasRunOut(entry, now)),
        known: new Map(known),
    };
}
/** An entry that names no step covers the test in every step. */
const covers = ({ test }, id) => (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._W)(test, id) || (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesWildcard */ ._W)(test, (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutStep */ .JG)(id));
/** The entry that keeps a test from running, if there is one. */
const skippingEntry = ({ quarantine }, id) => quarantine.find((entry) => entry.run === false && covers(entry, id));
function excuseFor({ quarantine, known }, { id, error_digest }) {
    if (quarantine.some((entry) => covers(entry, id)))
        return 'quarantine';
    return error_digest !== undefined && known.get(id) === error_digest ? 'known_failures' : undefined;
}
/** The default branch's failures excuse nothing on that branch, and say nothing of a merge into another. */
function isBoundForDefault(event, isRequested = false) {
    if (!event || !(isRequested || (0,_trigger_js__WEBPACK_IMPORTED_MODULE_3__/* .triggerOf */ .i)(event).isBeforeMerge))
        return false;
    const { pull_request, merge_group, repository } = event.payload;
    const target = pull_request?.base.ref ?? merge_group?.base_ref;
    return !target || !repository?.default_branch || (0,_github_event_js__WEBPACK_IMPORTED_MODULE_5__/* .shortName */ .EU)(target) === repository.default_branch;
}
/** What a flavor's settings excuse, in the form that the history keeps. */
function policyOf(flavor, entries) {
    const own = entries.filter((entry) => isForFlavor(entry, flavor));
    return {
        known_failures: flavor.settings.known_failures,
        quarantine: own.map(({ test, until, run }) => ({ test, until: until ?? null, run: run !== false })),
    };
}
/** What a pull request changes of the default branch's policy: a setting or an entry's test, and a sentence about it. */
function differences({ known_failures, quarantine }, base) {
    const found = [];
    if (known_failures !== base.known_failures)
        found.push([
            'known_failures',
            `This pull request changes known_failures from ${base.known_failures} to ${known_failures}.`,
        ]);
    for (const entry of quarantine) {
        const old = base.quarantine.filter(({ test }) => test === entry.test);
        if (!old.some((one) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(one, entry)))
            found.push([entry.test, `This pull request ${old.length > 0 ? 'changes' : 'adds'} this quarantine entry.`]);
    }
    return found;
}


/***/ }),

/***/ 30189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ errorDigest),
/* harmony export */   f: () => (/* binding */ jointDigest)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);

/** A file in a temporary folder keeps its name, which may be all that tells two errors apart. */
function temporary(path) {
    const [first = '', ...below] = path.replace(/^.*?\/tmp\//, '').split('/');
    // tempfile ends a name with eight random characters, and pytest a folder's with a count.
    return `<tmp>/${below.at(-1)?.replace(/\d+$/, '') ?? first.replace(/[a-z0-9_]{8}(?=\.|$)|\d+$/, '')}`;
}
// What differs between two runs of the same failure.
const UNSTEADY = [
    [/(?<![\w.>-])(\/var)?\/tmp\/[^\s'"`:,;()<>[\]\\]+/g, temporary],
    [/\btmp[a-z0-9_]{8}\b/g, '<tmp>'],
    [
        /(?<=\bat )0x[0-9a-f.]+|\b0x[0-9a-f]{10,16}\b|(?<=\.\.\.)[ at]{0,4}[0-9a-fx]{1,18}(?=>)|(?<= id='|, (?:started|stopped)(?: daemon)? )[\d.]{4,20}|(?<=\.\.\.)[ id=']{0,5}\d{1,20}(?='>)/gi,
        '<address>',
    ],
    [/(?<=\b(localhost|127\.0\.0\.1|0\.0\.0\.0)(:|', |', port=))[3-6]\d{4}\b|(?<=\bpid[ =:]{1,2})\d+/gi, '<number>'],
    [
        /\b(\d{4}-\d\d-\d\d[T ])?\d\d?:\d\d:\d\d([.,]\d+)?|\b(1[6-9]|2\d)\d{8}\.\d+|(?<=datetime\()\d+(, \d+){6}/g,
        '<time>',
    ],
    [/(?<![\w.])\d{1,12}(\.\d+)? ?([mµun]?s|secs?|(milli)?seconds?)\b/g, '<time>'],
];
/** Two failures with the same digest have the same error. */
function errorDigest(identity) {
    return (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(UNSTEADY.reduce((text, [pattern, by]) => text.replace(pattern, by), identity));
}
/** Of all a test's failures together. Undefined if any can't be compared, as a crash can't. */
function jointDigest(digests) {
    if (digests.length === 0 || digests.includes(null))
        return undefined;
    return (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)([...new Set(digests)].sort().join());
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

/***/ 53914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ newJob)
});

// EXTERNAL MODULE: ./src/history/weights.ts
var history_weights = __webpack_require__(5665);
// EXTERNAL MODULE: ./src/plan/excuses.ts
var plan_excuses = __webpack_require__(42429);
// EXTERNAL MODULE: ./src/secrets/secrets.ts
var secrets_secrets = __webpack_require__(70360);
// EXTERNAL MODULE: ./src/suites/ledger.ts
var ledger = __webpack_require__(8256);
;// CONCATENATED MODULE: ./src/run/show.ts
const LONGEST_LINE = 65_536;
/** Whole lines with a prefix, so that the output of several processes can be told apart. */
async function* prefixed(stream, prefix) {
    const marked = (lines) => Buffer.from(lines
        .filter((line) => line !== '')
        .map((line) => `${prefix}${line}\n`)
        .join(''), 'latin1');
    let open = '';
    for await (const chunk of stream) {
        const lines = (open + chunk.toString('latin1')).split('\n');
        open = (lines.at(-1)?.length ?? 0) > LONGEST_LINE ? '' : (lines.pop() ?? '');
        yield marked(lines);
        // A prompt's line ends only once the person has answered.
        if (open.endsWith('(Pdb) ')) {
            yield Buffer.from(prefix + open, 'latin1');
            open = '';
        }
    }
    yield marked([open]);
}
async function* redacted(stream, redactor) {
    const filter = redactor.stream();
    for await (const chunk of stream)
        yield filter(chunk);
    yield filter();
}
/** Reads only as fast as the log takes it, so output of any size needs no memory. */
function shower(log, redactor) {
    return async function* show(stream, prefix) {
        const clean = redacted(stream, redactor);
        for await (const chunk of prefix ? prefixed(clean, prefix) : clean) {
            if (chunk.length === 0)
                continue;
            await log.output(chunk);
            yield chunk;
        }
    };
}

;// CONCATENATED MODULE: ./src/run/new-job.ts





/** A job at its start, with its secrets hidden and nothing in its ledger. */
function newJob({ flavor: { name, settings }, group, shards, isScheduledRun, weights, excuses, }, caller, sha) {
    const secrets = new secrets_secrets/* Secrets */.Sb(caller.log);
    secrets.hide((0,secrets_secrets/* secretValues */.VX)(settings, caller.env, settings.env));
    return {
        ...caller,
        settings,
        shard: { flavor: name, worker_group: group ?? 1, total_workers: shards },
        isScheduledRun,
        weights,
        weigh: weights && (0,history_weights/* weigher */.qM)(weights),
        seed: Number.parseInt(sha?.slice(0, 7) ?? '1', 16),
        // Whoever names a test wants to see it run, and fail.
        excuses: caller.only ? plan_excuses/* NO_EXCUSES */.Bf : excuses,
        ledger: new ledger/* Ledger */.O(secrets.redactor, caller.workspace),
        secrets,
        show: shower(caller.log, secrets.redactor),
        signal: caller.cancelled,
    };
}


/***/ }),

/***/ 77776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Sd: () => (/* binding */ openFileSource),
  Ep: () => (/* binding */ openSandbox),
  $A: () => (/* binding */ usesEngine)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/devices/catalogue.ts + 4 modules
var catalogue = __webpack_require__(60950);
// EXTERNAL MODULE: ./src/devices/memory.ts
var memory = __webpack_require__(76032);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/runtime/container/start-container.ts
var start_container = __webpack_require__(5062);
;// CONCATENATED MODULE: ./src/runtime/container/abandoned.ts
/** A runner that was killed leaves its container running, with the device. Its next job removes that. */




const [RUNNER, OWNER] = ['accel-test.runner', 'accel-test.owner'];
/** With its start time, since ids are used again. Undefined once the process is gone. */
function processName(pid) {
    try {
        const fields = (0,external_node_fs_.readFileSync)(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
        return fields[0] === 'Z' ? undefined : `${pid}-${fields[19]}`;
    }
    catch {
        return undefined;
    }
}
/** Where our process ids mean something. A runner in a container of its own has others. */
const processSpace = () => (0,digest/* digestOf */.o)(`${(0,external_node_os_.hostname)()} ${(0,external_node_fs_.existsSync)('/proc/self/ns/pid') && (0,external_node_fs_.readlinkSync)('/proc/self/ns/pid')}`);
const repositoryOf = (env) => (0,digest/* digestOf */.o)(env.GITHUB_REPOSITORY ?? '');
const jobOf = (env) => (0,digest/* digestOf */.o)([env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_JOB].join());
/** A terminal has no runner's name. Under act, jobs that run at once share one. */
const runnerOf = ({ RUNNER_NAME, ACT }) => RUNNER_NAME && !ACT ? (0,digest/* digestOf */.o)(RUNNER_NAME) : undefined;
/** `isKept` where the container is meant to outlive this step, until its job ends. */
function ownerLabels(env, isKept) {
    const runner = runnerOf(env);
    const owner = [processSpace(), processName(String(process.pid)), repositoryOf(env), jobOf(env), isKept].join('/');
    return runner ? [`${RUNNER}=${runner}`, `${OWNER}=${owner}`] : [];
}
function isAbandoned(label, env) {
    const [space, owner = '', repository, job, isKept] = label.split('/');
    // Two repositories may each have a runner of this name. One repository's runs one job at a time.
    if (space !== processSpace())
        return repository === repositoryOf(env) && job !== jobOf(env);
    return processName(owner.split('-')[0] ?? '') !== owner && !(isKept === 'true' && job === jobOf(env));
}
async function removeAbandoned(engine, env, log) {
    const runner = runnerOf(env);
    if (!runner)
        return;
    const listed = await engine.call(['ps', '--all', '--quiet', '--filter', `label=${RUNNER}=${runner}`], { seconds: 30 });
    const ids = listed.stdout.match(/^[0-9a-f]{12,}$/gm) ?? [];
    for (const id of ids) {
        const found = await engine.inspect('container', id);
        if (!isAbandoned(found?.Config.Labels[OWNER] ?? '', env))
            continue;
        const { code } = await (0,start_container/* removeContainer */.o)(engine, id);
        log.info(`The container ${id} was left by an earlier job of this runner, and ${code === 0 ? 'is now' : 'could not be'} removed.`);
    }
}

// EXTERNAL MODULE: ./src/runtime/container/container.ts + 2 modules
var container = __webpack_require__(93427);
// EXTERNAL MODULE: ./src/runtime/container/archive.ts
var archive = __webpack_require__(51542);
;// CONCATENATED MODULE: ./src/runtime/container/idle-container.ts

/** A container that is never started, to copy files from. So an image of any platform will do, with a shell or not. */
async function createIdle(engine, container, image, platform) {
    const options = [
        '--pull=never',
        '--name',
        container,
        '--label',
        'accel-test',
        ...(platform ? ['--platform', platform] : []),
    ];
    // The engine wants a command, though none is run.
    await engine.must('create a container to collect from', ['create', ...options, image, 'none']);
    const description = await engine.inspect('container', container);
    return { read: (path) => (0,archive/* copyOut */.e)(engine, container, path), workdir: description?.Config.WorkingDir || '/' };
}

// EXTERNAL MODULE: ./src/runtime/container/options.ts
var container_options = __webpack_require__(93330);
// EXTERNAL MODULE: ./src/runtime/in-place.ts
var in_place = __webpack_require__(94299);
// EXTERNAL MODULE: ./src/runtime/marks.ts
var marks = __webpack_require__(77858);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/run/sandbox/environment.ts
var environment = __webpack_require__(11980);
// EXTERNAL MODULE: ./src/runtime/container/engine.ts
var container_engine = __webpack_require__(11560);
// EXTERNAL MODULE: ./src/runtime/image/build.ts + 1 modules
var build = __webpack_require__(20175);
// EXTERNAL MODULE: ./src/common/clock.ts
var clock = __webpack_require__(39987);
;// CONCATENATED MODULE: ./src/runtime/image/pull.ts



const PAUSES_SECONDS = [2, 6];
// Asking again changes none of these.
const REFUSED = /manifest unknown|not found|does not exist|denied|unauthorized|authentication required|invalid reference|no matching manifest|no basic auth|short-name/i;
async function pull(engine, request, pauses) {
    const { image, platform, log, signal } = request;
    async function* show(stream) {
        for await (const chunk of stream) {
            await log.output(chunk);
            yield chunk;
        }
    }
    const args = ['pull', ...(platform ? ['--platform', platform] : []), image];
    const result = await engine.call(args, { seconds: 0, signal, showStdout: show, showStderr: show });
    const [pause, ...later] = pauses;
    if (result.code === 0 || pause === undefined || signal.aborted || REFUSED.test(result.stderr))
        return result;
    log.info(`The pull failed. Trying again in ${pause} s.`);
    await (0,clock/* sleep */.yy)(engine.clock, pause, signal);
    return pull(engine, request, later);
}
function pull_repositoryOf(reference) {
    return reference
        .replace(/@.*/, '')
        .replace(/:[^/]*$/, '')
        .replace(/^(docker\.io\/)?(library\/)?/, '');
}
/** Whether a tag is known to have come from its registry. A pull would replace an image that an earlier step built. */
function isPulledTag(image, { Id, RepoDigests, Identity }, isPodman) {
    if (image.includes('@'))
        return false;
    // Podman and the containerd store, where the id is the digest, give built images a digest too.
    const digests = isPodman ? [] : (RepoDigests ?? []).filter((digest) => !digest.endsWith(`@${Id}`));
    const sources = [...digests, ...(Identity?.Pull ?? []).map(({ Repository }) => Repository)];
    return sources.some((source) => pull_repositoryOf(source) === pull_repositoryOf(image));
}
/** Has the engine hold the image. A tag that came from a registry is refreshed, since runners outlive tags. */
async function ensureImage(engine, request) {
    const { image, policy, log } = request;
    const local = policy === 'always' ? undefined : await engine.inspect('image', image);
    if (local && (policy === 'missing' || !isPulledTag(image, local, engine.isPodman)))
        return;
    const result = await log.group(`Pull ${image}`, () => pull(engine, request, PAUSES_SECONDS));
    request.signal.throwIfAborted();
    if (result.code === 0)
        return;
    if (local)
        return log.warning(`Using this runner's copy of ${image}, which could not be refreshed: ${(0,container_engine/* complaint */.U4)(result)}.`);
    if (!REFUSED.test(result.stderr)) {
        throw engine.failure(`pull the image ${image}`, result, "Check base_image, and that this runner can reach the image's registry.");
    }
    throw new errors/* UserError */.yo('bad-image', `The image ${image} can't be pulled: ${(0,container_engine/* complaint */.U4)(result)}. Check base_image, and log in first if its registry is private.`);
}

// EXTERNAL MODULE: ./src/secrets/secrets.ts
var secrets_secrets = __webpack_require__(70360);
;// CONCATENATED MODULE: ./src/run/sandbox/provide-image.ts












function recipeOf({ settings, workspace, env }, platform) {
    const { build } = settings;
    const context = (0,external_node_path_.resolve)(workspace, build?.context ?? '.');
    const file = build?.file ? (0,external_node_path_.resolve)(workspace, build.file) : (0,external_node_path_.join)(context, 'Dockerfile');
    const missing = (what, path) => new errors/* UserError */.yo('missing-path', `The ${what} of build, ${(0,external_node_path_.relative)(workspace, path)}, does not exist. Give its path from the repository's root, and check the repository out first.`);
    if (!(0,paths/* isFolder */.lQ)(context))
        throw missing('context', context);
    if (!(0,paths/* isFile */.fo)(file))
        throw missing('file', file);
    const secrets = (0,secrets_secrets/* secretValues */.VX)(settings, env, settings.env);
    const args = (areSecret) => Object.fromEntries(Object.entries(build?.args ?? {}).filter(([, value]) => secrets.some((secret) => value.includes(secret)) === areSecret));
    const ids = (0,external_node_fs_.readFileSync)(file, 'utf8').match(/(?<=--mount=\S*\bid=)\w+/g);
    const given = Object.entries({ ...env, ...settings.env });
    const proxies = Object.entries(env).filter(([name]) => environment/* PROXY_VARIABLES */.bD.includes(name) && !build?.args?.[name]);
    const mounted = given.filter(([name]) => ids?.includes(name) && (0,secrets_secrets/* secretNames */.XG)(settings).includes(name));
    return {
        file,
        context,
        args: args(false),
        // By name, since a proxy's address may hold a password.
        secretArgs: { ...Object.fromEntries(proxies), ...args(true) },
        secrets: Object.fromEntries(mounted),
        platform,
        target: build?.target,
        pulls: settings.pull === 'always',
    };
}
/** Has an engine hold the job's image: built if the flavor says how, else pulled. */
async function provideImage(job, id, privateFolder) {
    const { settings, log, clock, env, workspace, signal, show, remember } = job;
    const platform = settings.build?.platform ?? (0,container_options/* platformOf */.tj)((0,shlex/* split */.lD)(settings.container_resource_option));
    const recipe = settings.build && recipeOf(job, platform);
    const engine = await (0,container_engine/* findEngine */.GO)(settings.runtime === 'host' ? 'auto' : settings.runtime, env, clock, signal);
    await removeAbandoned(engine, env, log);
    const [python = 'python3'] = (0,shlex/* split */.lD)(settings.python);
    const container = `accel-test-${id}`;
    const lease = {
        kind: 'container',
        job: id,
        engine: engine.name,
        container,
        hasShell: true,
        python,
        privateFolder,
    };
    if (!recipe) {
        const image = settings.base_image ?? '';
        await ensureImage(engine, { image, platform, policy: settings.pull, log, signal });
        return { engine, image, platform, lease };
    }
    // Not by its arguments, or every version that was ever built would stay.
    const identity = [
        env.GITHUB_REPOSITORY || workspace,
        job.shard.flavor,
        (0,external_node_path_.relative)(workspace, recipe.file),
        recipe.target,
        platform,
    ];
    const built = (0,build/* builtNames */.lS)(identity, id);
    remember({ ...lease, built });
    await (0,build/* buildImage */._w)(engine, recipe, built, { log, signal, show });
    return { engine, image: built.image, platform, lease: { ...lease, built } };
}

;// CONCATENATED MODULE: ./src/run/sandbox/open.ts

















/** act does not say whether a job has a `container:`. Its runner images have an engine's client, and test images don't. */
function isInActsJobContainer({ GITHUB_EVENT_PATH = '', PATH = '' }) {
    const has = (client) => PATH.split(external_node_path_.delimiter).some((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, client)));
    return GITHUB_EVENT_PATH.startsWith('/var/run/act/') && !has('docker') && !has('podman');
}
function usesEngine({ runtime, base_image, build }, hasJobContainer) {
    if (runtime === 'host')
        return false;
    // The job's own container can stand in for `base_image`, but not for an image that is to be built.
    if (runtime === 'auto')
        return build !== undefined || (base_image !== undefined && !hasJobContainer);
    if (base_image || build)
        return true;
    throw new errors/* UserError */.yo('bad-settings', `runtime is ${runtime}, but there is no image. Set base_image, or runtime: host to run in place.`);
}
const hasScripts = (settings) => !(0,flavor/* onlyCollects */.Qr)(settings) && (!settings.package_installed || settings.setup.length > 0);
/** With scripts it is the workspace for now, since they may make the folder. */
function workingDirectory(settings, workspace, isInImage) {
    const { working_directory } = settings;
    if (hasScripts(settings))
        return workspace;
    const cwd = (0,external_node_path_.resolve)(workspace, working_directory);
    if ((isInImage && (0,external_node_path_.isAbsolute)(working_directory)) || (0,paths/* isFolder */.lQ)(cwd))
        return cwd;
    throw new errors/* UserError */.yo('missing-path', `working_directory ${working_directory} is not a folder. Check its spelling, and that the repository is checked out first.`);
}
function isInJobContainer(job) {
    return job.isInJobContainer || isInActsJobContainer(job.env);
}
/** Not below the runner's long temp path: tests put Unix sockets here, whose paths must be short. */
function folderOf(id) {
    return (0,external_node_path_.join)((0,external_node_fs_.realpathSync)((0,external_node_os_.tmpdir)()), `accel-${id}`);
}
async function openHere(job) {
    const { settings, remember } = job;
    const cwd = workingDirectory(settings, job.workspace, false);
    const why = isInJobContainer(job) ? ", in the job's own container" : '';
    const unused = settings.build
        ? '; build is not used'
        : settings.base_image && `; base_image ${settings.base_image} is not started`;
    job.log.info(`Running in place${why}${unused ?? ''}.`);
    const id = (0,marks/* newJobId */.J)();
    const lease = { kind: 'host', job: id, scratch: folderOf(id) };
    remember(lease);
    return { runtime: await (0,in_place/* openInPlace */.B)(lease, (0,environment/* inheritedInPlace */.pK)(job.env), job.clock), cwd };
}
async function openInContainer(job) {
    const { settings, log, workspace } = job;
    const resultsDir = job.results.path;
    const cwd = workingDirectory(settings, workspace, true);
    const id = (0,marks/* newJobId */.J)();
    const { engine, image, platform, lease } = await provideImage(job, id, folderOf(id));
    log.info(`Running in ${image} with ${engine.name}.`);
    const accelerator = (0,catalogue/* acceleratorOf */.l)(settings.device_type);
    const typed = (0,shlex/* split */.lD)(settings.container_resource_option);
    const isDefault = settings.container_resource_option === accelerator?.containerOptions;
    const options = (isDefault && accelerator.fitOptions?.(typed, job.env)) || typed;
    if (platform && !(0,container_options/* platformOf */.tj)(options))
        options.push('--platform', platform);
    // Given at creation, so that a debugging step's `exec` sees what the tests saw. JAX_PLATFORMS waits for the image's own.
    const given = (0,environment/* forwarded */.Vl)(settings, job.env, !(0,container_options/* picksDevices */.Oo)(options));
    const { JAX_PLATFORMS: _, ...ours } = (0,environment/* workEnvironment */.di)(job, {});
    const env = { ...given, ...ours };
    const labels = ownerLabels(job.env, settings.keep_container !== 'never');
    const spec = { image, options, labels, volumes: settings.volumes, workspace, cwd, env, stepEnv: job.env, resultsDir };
    const imageId = async () => {
        const found = await engine.inspect('container', lease.container);
        if (!found)
            throw new Error("the container's image can't be told");
        return found.Image.replace('sha256:', '');
    };
    return { runtime: await (0,container/* openContainer */.Q)(engine, spec, lease, job), cwd, image, imageId };
}
async function openSandbox(job) {
    const { settings } = job;
    (0,environment/* explainVariables */.lg)(job);
    const open = usesEngine(settings, isInJobContainer(job)) ? openInContainer : openHere;
    const { runtime, cwd, ...image } = await open(job);
    const launch = { cwd, env: (0,memory/* withOneFraction */.ft)((0,environment/* workEnvironment */.di)(job, runtime.environment)) };
    return { ...job, runtime, launch, ...image };
}
/** For a build flavor that executes nothing. A relative path starts from the image's own working directory. */
async function openFileSource(job) {
    const { settings, remember } = job;
    if (settings.collect.length === 0)
        throw new errors/* UserError */.yo('bad-settings', 'This build flavor has neither steps nor collect, so it would do nothing. Set collect to the files that it makes.');
    if (settings.setup.length > 0 || settings.teardown || !settings.package_installed)
        job.log.info('A build flavor without steps runs no install, setup or teardown.');
    if (!usesEngine(settings, isInJobContainer(job))) {
        const { runtime, cwd } = await openHere(job);
        return { read: runtime.read, cwd };
    }
    const id = (0,marks/* newJobId */.J)();
    const { engine, image, platform, lease } = await provideImage(job, id, folderOf(id));
    job.log.info(`Collecting from ${image} with ${engine.name}. Nothing runs in it.`);
    remember(lease);
    const { read, workdir } = await createIdle(engine, lease.container, image, platform);
    return { read, cwd: (0,external_node_path_.resolve)(workdir, settings.working_directory) };
}


/***/ }),

/***/ 75045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ runNamedScript),
/* harmony export */   i: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95637);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71922);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29353);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67333);
/* harmony import */ var _devices_memory_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(76032);
/* harmony import */ var _runtime_container_helper_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7506);
/* harmony import */ var _runtime_finish_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72505);
/* harmony import */ var _runtime_script_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9801);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70360);
/* harmony import */ var _suites_context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(79202);
/* harmony import */ var _suites_run_script_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(56778);













function launchAfter(launch, { exported = launch.env, limits }) {
    return { ...launch, env: (0,_devices_memory_js__WEBPACK_IMPORTED_MODULE_12__/* .withOneFraction */ .ft)(exported, launch.env), limits: `${launch.limits ?? ''} ${limits}`.trim() };
}
/** A workflow's bash step reads BASH_ENV unasked. NVIDIA's images need that for CUDA to work with an older driver. */
async function readBashEnv(sandbox) {
    const { runtime, launch, clock, signal, show, secrets, settings } = sandbox;
    const result = await (0,_runtime_script_js__WEBPACK_IMPORTED_MODULE_8__/* .runScript */ .j)(runtime, ':', launch, { clock, signal, showStderr: show });
    secrets.hide((0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_9__/* .secretValues */ .VX)(settings, result.exported ?? {}));
    signal.throwIfAborted();
    if (result.code !== 0 && !result.lacksBash)
        (0,_suites_context_js__WEBPACK_IMPORTED_MODULE_10__/* .warn */ .R8)(sandbox, `BASH_ENV (${launch.env.BASH_ENV}) failed with exit code ${result.code}, so the tests may lack what it exports.`);
    return launchAfter(launch, result);
}
/** Runs one of the user's scripts in a log group. Returns how later processes start: with what it exported. */
async function runNamedScript(sandbox, name, script) {
    const { launch, log, signal, secrets } = sandbox;
    const result = await log.group(name, () => (0,_suites_run_script_js__WEBPACK_IMPORTED_MODULE_11__/* .runUsersScript */ .P)(sandbox, `The ${name} script`, script));
    // Before any error quotes the output.
    secrets.hide((0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_9__/* .secretValues */ .VX)(sandbox.settings, result.exported ?? {}));
    signal.throwIfAborted();
    if (result.code !== 0) {
        const said = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .shortened */ .vI)((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .lastLine */ .fM)(result.output), 200);
        const details = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .lastLines */ .w$)(result.output, 30);
        const commandFile = /\$\{?(GITHUB_(?:ENV|PATH|OUTPUT|STEP_SUMMARY))\b/.exec(script)?.[1];
        const cure = commandFile
            ? `Scripts get no ${commandFile}: use export, or a step of the workflow.`
            : 'Its output is in the log above.';
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('script-failed', `The ${name} script failed with exit code ${result.code}${said && ` (${said})`}. ${cure}`, {
            details,
        });
    }
    if (!result.exported && name !== 'teardown')
        log.info(`The ${name} script ended by exec or its own EXIT trap, so what it exported is not passed on.`);
    return launchAfter(launch, result);
}
/** The `install` script, if one is to run. */
function installScript({ settings, workspace, launch }) {
    if (settings.package_installed)
        return undefined;
    const isProject = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(launch.cwd, workspace) && ['pyproject.toml', 'setup.py'].some((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(launch.cwd, file)));
    return (settings.install ||
        [...(0,shlex__WEBPACK_IMPORTED_MODULE_2__/* .split */ .lD)(settings.python), '-m', 'pip', 'install', '-e', isProject ? launch.cwd : workspace].map(shlex__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD).join(' '));
}
/** Says whether it is there. */
async function enterWorkingDirectory(sandbox) {
    const { settings, workspace, runtime, launch, clock, signal } = sandbox;
    const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, settings.working_directory);
    const look = () => (0,_runtime_finish_js__WEBPACK_IMPORTED_MODULE_7__/* .finish */ .O)(runtime.start([_runtime_container_helper_js__WEBPACK_IMPORTED_MODULE_6__/* .SHELL */ .j, '-c', '[ -d "$0" ]', cwd], launch), { clock, signal });
    const isThere = cwd === launch.cwd || (runtime.containerId ? (await look()).code === 0 : (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(cwd));
    if (isThere)
        sandbox.launch = { ...launch, cwd };
    return isThere;
}
/** Runs `install` and each `setup`. What they export reaches the sandbox's later processes. */
async function prepare(sandbox) {
    const wasThere = await enterWorkingDirectory(sandbox);
    const install = installScript(sandbox);
    // Each script has read it already, unless the last one has just set it.
    const read = install || sandbox.settings.setup.length > 0 ? sandbox.launch.env.BASH_ENV : undefined;
    if (install)
        sandbox.launch = await runNamedScript(sandbox, 'install', install);
    for (const script of sandbox.settings.setup)
        sandbox.launch = await runNamedScript(sandbox, 'setup', script);
    if (!wasThere && !(await enterWorkingDirectory(sandbox))) {
        const message = `working_directory ${sandbox.settings.working_directory} is not a folder, before or after install and setup. Check its spelling, and that the repository is checked out first.`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('missing-path', message);
    }
    const { BASH_ENV } = sandbox.launch.env;
    if (BASH_ENV && BASH_ENV !== read)
        sandbox.launch = await readBashEnv(sandbox);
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

/***/ 83631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _s: () => (/* binding */ deservesRetry),
/* harmony export */   dP: () => (/* binding */ digestOfFailures),
/* harmony export */   yX: () => (/* binding */ combined)
/* harmony export */ });
/* harmony import */ var _results_error_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30189);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81777);


/** The first failure stands, unless it may be retried and a later retry passed. */
function followedBy(earlier, next) {
    const { retry = 0, outcome, seconds } = next;
    if (earlier.isByHook && !(0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(earlier.outcome) && next.rounds !== 0)
        return next;
    if (!(0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(earlier.outcome))
        return (0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(outcome) ? { ...next, seconds: seconds || earlier.seconds } : earlier;
    const dodges = next.subtests?.skipped.some((name) => earlier.subtests?.failed.includes(name));
    if ((0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isPass */ .YX)(outcome) && !dodges && !earlier.isFinal && retry > (earlier.retry ?? 0))
        return { ...earlier, outcome: 'flaky', seconds, retry };
    return { ...earlier, isFinal: earlier.isFinal || next.isFinal, retry };
}
const combined = (attempts) => attempts.reduce(followedBy);
function deservesRetry(attempts, retries) {
    const { outcome, isFinal, retry = 0 } = combined(attempts);
    return (0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(outcome) && !isFinal && retry < retries;
}
function digestOfFailures(attempts) {
    const failed = attempts.filter(({ outcome }) => (0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFailure */ .N6)(outcome) || outcome === 'flaky');
    // What is final is not this test's alone, as when a fixture of the whole session fails to end.
    return (0,_results_error_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .jointDigest */ .f)(failed.flatMap(({ identities, isFinal }) => (identities?.length && !isFinal ? identities : null)));
}


/***/ }),

/***/ 8256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Ledger)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_problem_codes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94325);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67333);
/* harmony import */ var _results_error_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30189);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81777);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57932);
/* harmony import */ var _attempts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83631);







// Tracebacks are kept up to this many characters in all. Later failures keep their one line.
const DETAILS_BUDGET = 8_000_000;
const MESSAGE_CHARS = 300;
/** A job's record. It keeps every attempt. Each test starts as `not_run`, and only an attempt changes that. */
class Ledger {
    collected = null;
    /** What is written out: one result for each line, with no secret in it. */
    tests = [];
    lines = [];
    problems = [];
    warnings = [];
    environment = { image: null, image_id: null, python: null, packages: {} };
    #redactor;
    #workspace;
    #budget = { details: DETAILS_BUDGET };
    /** Of a part: the whole, and the pytest step that it is for. */
    #whole;
    #step;
    #all = [];
    constructor(redactor, workspace) {
        this.#workspace = workspace;
        this.#redactor = redactor;
    }
    /** A ledger for some of a flavor's steps. Its lines and problems are this one's too. */
    part(step) {
        const part = Object.assign(new Ledger(this.#redactor, this.#workspace), {
            warnings: this.warnings,
            environment: this.environment,
        });
        part.#budget = this.#budget;
        part.#whole = this;
        part.#step = step;
        return part;
    }
    /** Once every part has been opened. Gives the ids of all shards. */
    closeParts() {
        this.collected = (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .collectedOf */ .Fc)(this.#all);
        return this.#all;
    }
    clean(text) {
        return this.#redactor.text(text.includes('\u001b') ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text) : text);
    }
    /** How each of the flavor's ids is written out. */
    shown(all) {
        const shown = (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .shownIds */ .uU)(all, (id) => this.#redactor.text(id, 'whole'));
        return this.#step ? (id) => (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .inStep */ .qg)(shown(id), this.#step) : shown;
    }
    /** `all` is the whole flavor and `own` this shard's part, by which lines are numbered from here on. */
    open(all, own) {
        const shown = this.shown(all);
        this.collected = (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_5__/* .collectedOf */ .Fc)(all.map(shown));
        this.lines = own.map((id) => ({ id, attempts: [] }));
        this.tests = own.map((id) => ({ id: shown(id), outcome: 'not_run', seconds: 0, attempts: 0 }));
        const whole = this.#whole;
        if (!whole)
            return;
        whole.#all = whole.#all.concat(all.map(shown));
        whole.lines = whole.lines.concat(this.lines);
        whole.tests = whole.tests.concat(this.tests);
    }
    /** A line for a test that the project added after the collection. */
    add(id) {
        const line = { id, attempts: [] };
        const test = { id: this.shown([id])(id), outcome: 'not_run', seconds: 0, attempts: 0, added: true };
        this.#whole?.lines.push(line);
        this.#whole?.tests.push(test);
        this.lines.push(line);
        return this.tests.push(test) - 1;
    }
    record(index, attempt) {
        const [line, test] = [this.lines[index], this.tests[index]];
        if (!line || !test)
            throw new Error(`there is no test number ${index}`);
        // A job may have 100,000 lines. `push` would leave room for 16 more attempts in each, and absent fields cost too.
        line.attempts = line.attempts.concat(this.#cleaned(attempt));
        const { outcome, seconds, message, details, file, line: at, properties, since, was } = (0,_attempts_js__WEBPACK_IMPORTED_MODULE_6__/* .combined */ .yX)(line.attempts);
        test.attempts += attempt.rounds ?? 1;
        test.outcome = outcome;
        test.seconds = Math.round(Math.max(0, seconds) * 1e4) / 1e4;
        if (message || details || file || properties)
            Object.assign(test, { message, details, file, line: file && at, properties });
        if ((0,_results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__/* .isFailure */ .N6)(outcome) || outcome === 'flaky')
            test.error_digest = (0,_attempts_js__WEBPACK_IMPORTED_MODULE_6__/* .digestOfFailures */ .dP)(line.attempts);
        if (attempt.excused)
            test.excused = attempt.excused;
        if (attempt.is_module)
            test.is_module = true;
        if (since)
            Object.assign(test, { since, was });
        return test;
    }
    addProblem({ code, details, ...rest }) {
        this.#whole?.addProblem({
            code,
            details,
            ...rest,
            message: this.#step ? `In the step ${this.#step}: ${rest.message}` : rest.message,
        });
        const message = this.clean(rest.message);
        // Every process meets the same broken module.
        if (this.problems.some((known) => known.message === message))
            return;
        this.problems.push({
            code,
            status: _common_problem_codes_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUS_OF */ .$[code],
            ...rest,
            message,
            details: details ? this.clean(details) : undefined,
        });
    }
    /** Runners keep the workspace at different paths. */
    #anywhere(text) {
        return this.#workspace ? text.replaceAll(this.#workspace, '<root>') : text;
    }
    /** Secrets go before a text is cut, so that the cut halves none. */
    #cleaned(attempt) {
        const { message, details, properties, identities } = attempt;
        if (!message && !details && !properties && !identities)
            return attempt;
        const kept = details && this.#budget.details > 0 ? this.clean(details) : undefined;
        this.#budget.details -= kept?.length ?? 0;
        return {
            ...attempt,
            // Copied, or the short line would keep the whole of a long text alive.
            message: message ? Buffer.from((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)((0,_common_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(this.clean(message)), MESSAGE_CHARS)).toString() : undefined,
            details: kept,
            identities: identities?.map((text) => text && (0,_results_error_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .errorDigest */ .D)(this.#anywhere(this.clean(text)))),
            properties: properties?.map(([name, value]) => [this.clean(name), this.clean(value)]),
        };
    }
}


/***/ })

};
