export const id = 602;
export const ids = [602];
export const modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 2767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gate: () => (/* binding */ gate)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/log.ts
var common_log = __webpack_require__(1095);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(7333);
;// CONCATENATED MODULE: ./src/gate/annotations.ts


function annotateLevel(findings, log, level) {
    // Each flavor's first goes before any flavor's second.
    const isFirst = (finding) => !finding.flavor || findings.find(({ flavor }) => flavor === finding.flavor) === finding;
    const ordered = [...findings.filter(isFirst), ...findings.filter((finding) => !isFirst(finding))];
    const rest = ordered.length > common_log/* MOST_ANNOTATIONS */.j ? ordered.splice(common_log/* MOST_ANNOTATIONS */.j - 1) : [];
    for (const { message, flavor } of ordered)
        log[level](message, { title: flavor });
    if (rest.length === 0)
        return;
    const flavors = new Set(rest.map(({ flavor }) => flavor ?? 'the jobs'));
    log[level](`${rest.length} more are in the log, for ${(0,wording/* listed */.KE)([...flavors], 50)}.`);
    for (const { message } of rest)
        log.info(message);
}
function annotate(findings, log) {
    const ofLevel = (isFatal) => findings.filter((finding) => finding.isFatal === isFatal);
    annotateLevel(ofLevel(true), log, 'error');
    annotateLevel(ofLevel(false), log, 'warning');
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(8720);
// EXTERNAL MODULE: ./src/plan/request.ts
var plan_request = __webpack_require__(5430);
// EXTERNAL MODULE: ./src/results/model.ts
var model = __webpack_require__(9843);
// EXTERNAL MODULE: ./src/results/outcomes.ts
var outcomes = __webpack_require__(1777);
// EXTERNAL MODULE: ./src/results/verdict.ts
var verdict = __webpack_require__(1999);
// EXTERNAL MODULE: ./src/settings/declaration.ts + 1 modules
var declaration = __webpack_require__(5402);
// EXTERNAL MODULE: ./src/results/test-id.ts
var test_id = __webpack_require__(7932);
;// CONCATENATED MODULE: ./src/gate/completeness.ts


function ranTwice(results) {
    // Ids that collide go to one shard, so a repeat across shards is a test that ran twice.
    const shardOf = new Map();
    for (const { tests, worker_group } of results) {
        for (const { id } of tests.filter(({ added }) => !added)) {
            const other = shardOf.get(id) ?? worker_group;
            if (other !== worker_group)
                return `${(0,wording/* quoted */.TL)(id)} ran twice, in shards ${other} and ${worker_group}.`;
            shardOf.set(id, worker_group);
        }
    }
    return undefined;
}
/**
 * Why a flavor's shards did not together hold each collected test exactly once. They must all be there, each with what
 * it collected. `all` is their tests together.
 */
function whyIncomplete(results, all) {
    const [first] = results;
    const collected = first?.collected;
    if (!collected)
        return undefined;
    const odd = results.find((other) => other.collected?.digest !== collected.digest || other.collected.count !== collected.count);
    if (odd) {
        return `its shards collected different tests: ${collected.count} in shard ${first.worker_group}, and another ${odd.collected?.count} in shard ${odd.worker_group}. Make collection the same on every runner: no random or time-based test ids, and one image.`;
    }
    const held = (0,test_id/* collectedOf */.Fc)(all.filter(({ added }) => !added).map(({ id }) => id));
    if (held.count === collected.count && held.digest === collected.digest)
        return undefined;
    const shares = results.map(({ tests, worker_group }) => `shard ${worker_group} has ${tests.length}`).join(', ');
    const cause = held.count < collected.count
        ? `${(0,wording/* counted */.hS)(collected.count - held.count, 'test')} never ran`
        : held.count > collected.count
            ? 'a test ran twice'
            : 'other tests ran than were collected';
    return ranTwice(results) ?? `${cause}: ${collected.count} were collected, and ${shares}.`;
}

// EXTERNAL MODULE: ./src/results/describe.ts
var describe = __webpack_require__(4105);
;// CONCATENATED MODULE: ./src/gate/shard-audit.ts




function reportedFault(name, { status, problems, tests, collected, runner }) {
    const failures = tests.filter(({ outcome }) => (0,outcomes/* isFailure */.N6)(outcome)).map(({ id }) => (0,wording/* shortened */.vI)(id, 200));
    const cause = problems[0]?.message ?? '';
    if (status === 'infrastructure')
        return { kind: 'infrastructure', message: `${name} ${describe/* HEADLINES */.O[status]} on the runner ${runner}. ${cause}` };
    if (status === 'unfinished') {
        const message = `${name} did not finish: its result is unfinished, so its job was killed or lost the runner ${runner}.`;
        return { kind: 'infrastructure', message };
    }
    const failed = failures.length > 0 ? ` ${(0,wording/* counted */.hS)(failures.length, 'test')} failed: ${(0,wording/* listed */.KE)(failures, 3)}.` : '';
    if (status !== 'passed' || failed) {
        const headline = describe/* HEADLINES */.O[status === 'passed' ? 'failed' : status];
        return { kind: 'tests', message: `${name} ${headline}.${failed} ${cause}`.trim() };
    }
    const unrun = tests.find(({ outcome }) => !(0,outcomes/* isGreen */.gf)(outcome));
    if (unrun)
        return { kind: 'evidence', message: `${name}: ${(0,wording/* quoted */.TL)(unrun.id)} never ran.` };
    return collected ? undefined : { kind: 'evidence', message: `${name}: its result does not say what it collected.` };
}
function whyNotOurs(shard, result, { plan, commit }) {
    if (result.plan_id === null)
        return 'its result was made without the plan. Give the plan input to that job too.';
    if (result.plan_id !== plan.id || result.total_workers !== shard.total_workers)
        return `its result is of another plan, ${result.plan_id}, not ${plan.id}. Run all jobs again.`;
    if (plan.request && !result.sha)
        return `its result names no commit, so nothing shows that it tested ${plan.request.sha}. Install git where that job runs.`;
    if (commit && result.sha && result.sha !== commit.sha)
        return `its result is of another commit, ${result.sha}, but ${commit.source} ${commit.sha}. Check out one commit in every job.`;
    return undefined;
}
/** Those of the newest attempt. */
function newest(attempts) {
    const last = Math.max(...attempts.map(({ attempt }) => attempt));
    return attempts.filter(({ attempt }) => attempt === last);
}
/** Judges one planned shard by the newest of its attempts. */
function auditShard(shard, attempts, expected) {
    const name = (0,model/* shardName */.Az)(shard);
    const lacking = (why) => ({ shard, fault: { kind: 'evidence', message: `${name}: ${why}` } });
    const [stored, twin] = newest(attempts);
    if (!stored)
        return lacking('its result is missing. Its job did not run, or did not upload results_dir.');
    const { result, path, damage } = [stored, twin].find((found) => found?.damage) ?? stored;
    if (!result)
        return lacking(`its result ${path} is damaged: ${damage}. Run that job again.`);
    if (twin)
        return lacking(`it ran twice in one attempt, as ${path} and ${twin.path} show. Run each shard in one job.`);
    const fault = reportedFault(name, result);
    const foreign = whyNotOurs(shard, result, expected);
    if (!foreign)
        return { shard, result, fault };
    // A run that was refused says why, and that is the cause.
    return result.status === 'setup' && !result.collected ? { shard, fault } : lacking(foreign);
}

;// CONCATENATED MODULE: ./src/gate/audit.ts







// One required shard outvotes all the optional ones that a matrix can hold.
const REQUIRED_VOTE = declaration/* MOST_JOBS */.r2;
function nothingPassed(tests) {
    return tests.some(({ outcome }) => (0,outcomes/* isPass */.YX)(outcome)) ? undefined : `no test passed: ${(0,verdict/* whyNonePassed */.ns)(tests)}`;
}
function auditFlavor({ flavor, shards: total }, stored, expected) {
    const { name, settings } = flavor;
    const shards = Array.from({ length: total }, (_, index) => auditShard({ flavor: name, worker_group: index + 1, total_workers: total }, stored.filter(({ group }) => group === index + 1), expected));
    const results = shards.flatMap(({ result }) => result ?? []);
    // On 100,000 tests, concat is many times as fast as flatMap.
    const tests = [].concat(...results.map((result) => result.tests));
    tests.sort((a, b) => (a.id < b.id ? -1 : 1));
    const faults = shards.flatMap(({ fault }) => fault ?? []);
    const areAllThere = results.length === total && results.every(({ collected }) => collected);
    const gap = areAllThere ? whyIncomplete(results, tests) : undefined;
    const lack = gap ?? (faults.length > 0 || settings.allow_empty ? undefined : nothingPassed(tests));
    if (lack)
        faults.push({ kind: 'evidence', message: `${name}: ${lack}` });
    return {
        flavor,
        shards,
        results,
        tests,
        // A module that failed to import hides its tests, which are not gone.
        isComplete: areAllThere && !gap && results.every(({ status }) => status !== 'setup'),
        seconds: stored.reduce((sum, { result }) => sum + (result?.seconds ?? 0), 0),
        findings: faults.map((fault) => ({ ...fault, flavor: name, isFatal: settings.required })),
    };
}
/** The commit that most shards of required flavors tested, so that the odd one is named. A tie goes to the plan's. */
function commonCommit(planned, stored, plan) {
    const votes = new Map();
    for (const { flavor, shards } of planned) {
        const own = stored.filter((found) => found.flavor === flavor.name && found.result?.plan_id === plan.id);
        for (let group = 1; group <= shards; group++) {
            const sha = newest(own.filter((found) => found.group === group))[0]?.result?.sha;
            if (sha)
                votes.set(sha, (votes.get(sha) ?? 0) + (flavor.settings.required ? REQUIRED_VOTE : 1));
        }
    }
    const isPlanned = (sha) => Number(plan.origin.endsWith(sha));
    const [sha] = [...votes].sort(([x, a], [y, b]) => b - a || isPlanned(y) - isPlanned(x))[0] ?? [];
    return sha === undefined ? undefined : { sha, source: 'other shards tested' };
}
/** Results that no shard of the plan accounts for. Those from before "re-run all jobs" are of an earlier plan, and fine. */
function strays(planned, stored, plan, runAttempt) {
    const ours = stored.filter(({ result }) => result?.plan_id === plan.id).map(({ attempt }) => attempt);
    const firstAttempt = ours.length > 0 ? Math.min(...ours) : runAttempt;
    return stored.flatMap(({ path, flavor, group, attempt, result, damage }) => {
        const known = planned.find((entry) => entry.flavor.name === flavor);
        if ((known && group >= 1 && group <= known.shards) || attempt < firstAttempt)
            return [];
        const message = result
            ? `${(0,model/* shardName */.Az)(result)}: its result ${path} is of another plan, since this one has no such shard. Download only this plan's artifacts.`
            : `The result ${path} is damaged: ${damage}.`;
        return [{ kind: 'evidence', message, flavor, isFatal: known?.flavor.settings.required ?? true }];
    });
}
/** Holds the results against the plan. `sha` is the commit that a request names. */
function audit(plan, stored, runAttempt, sha) {
    const planned = (0,plan_plan/* plannedFlavors */.sS)(plan);
    const commit = sha ? { sha, source: 'the request is for' } : commonCommit(planned, stored, plan);
    const flavors = planned.map((entry) => auditFlavor(entry, stored.filter(({ flavor }) => flavor === entry.flavor.name), { plan, commit }));
    return {
        plan,
        flavors,
        findings: [...flavors.flatMap(({ findings }) => findings), ...strays(planned, stored, plan, runAttempt)],
    };
}

;// CONCATENATED MODULE: ./src/gate/finding.ts
function anyFatal(findings) {
    return findings.some(({ isFatal }) => isFatal);
}

// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(9927);
;// CONCATENATED MODULE: ./src/gate/jobs.ts



const RESULTS = { success: 'succeeded', failure: 'failed', cancelled: 'was cancelled', skipped: 'was skipped' };
function readJobs(typed) {
    const raw = (0,json/* parseJson */.q)(typed ?? '');
    const cure = 'Set it to ${{ toJSON(needs) }}, and list the jobs to wait for under needs.';
    if (!(0,json/* isMapping */.p)(raw) || Object.keys(raw).length === 0)
        throw new errors/* UserError */.yo('bad-input', `The input jobs must be a JSON map of at least one job. ${cure}`);
    return Object.entries(raw).map(([name, job]) => {
        const result = (0,json/* isMapping */.p)(job) ? job.result : undefined;
        if (typeof result === 'string' && Object.hasOwn(RESULTS, result))
            return { name, result };
        throw new errors/* UserError */.yo('bad-input', `In the input jobs, ${(0,wording/* quoted */.TL)(name)} has the result ${(0,wording/* quoted */.TL)(result)}. ${cure}`);
    });
}
/** A JSON list, or names between commas or on lines. */
function readNames(typed) {
    const raw = (0,json/* parseJson */.q)(typed ?? '');
    const names = Array.isArray(raw) ? raw.map(String) : (typeof raw === 'string' ? raw : (typed ?? '')).split(/[,\n]/);
    return names.map((name) => name.trim()).filter(Boolean);
}
function judgeJob(job, allowed, plan) {
    const { name, result } = job;
    if (result === 'success')
        return job;
    if (allowed.failures.includes(name))
        return { ...job, excuse: 'allowed-failures' };
    const isPlanned = allowed.planned.includes(name);
    const what = `The job ${name} ${RESULTS[result]}`;
    if (result === 'skipped') {
        if (allowed.skips.includes(name))
            return { ...job, excuse: 'allowed-skips' };
        if (isPlanned && plan?.isEmpty)
            return { ...job, excuse: 'the plan has no shards' };
        const hint = plan?.isEmpty ? ' If it runs the plan, which is empty, name it in planned_jobs.' : '';
        return { ...job, finding: { kind: 'job', message: `${what}.${hint}`, isFatal: true } };
    }
    if (isPlanned && plan?.hasOnlyOptionalFailures) {
        const excuse = 'every required shard passed';
        return { ...job, excuse, finding: { kind: 'job', message: `${what}, but ${excuse}.`, isFatal: false } };
    }
    return { ...job, finding: { kind: 'job', message: `${what}.`, isFatal: true } };
}
function judgeJobs(jobs, allowed, plan) {
    return jobs.map((job) => judgeJob(job, allowed, plan));
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(9353);
// EXTERNAL MODULE: ./src/results/artifact-name.ts
var artifact_name = __webpack_require__(9944);
;// CONCATENATED MODULE: ./src/gate/stored.ts








const KNOWN_OUTCOMES = new Set(outcomes/* OUTCOMES */.im);
const isCount = (value) => Number.isInteger(value) && value >= 1;
const isTextOrNull = (value) => value == null || typeof value === 'string';
const isListOf = (value, isItem) => Array.isArray(value) && value.every((item) => typeof item === 'object' && item !== null && isItem(item));
// By hand, since a schema library would copy each of 100,000 tests.
const FIELDS = {
    version: (value) => value === model/* RESULT_VERSION */.Rr,
    plan_id: isTextOrNull,
    sha: isTextOrNull,
    run_attempt: isCount,
    flavor: (value) => typeof value === 'string',
    worker_group: isCount,
    total_workers: isCount,
    status: (value) => model/* STATUSES */.f.some((status) => status === value),
    runner: isTextOrNull,
    seconds: (value) => value === undefined || typeof value === 'number',
    collected: (value) => value === null || ((0,json/* isMapping */.p)(value) && typeof value.count === 'number' && !!value.digest),
    problems: (value) => value === undefined || isListOf(value, ({ message }) => typeof message === 'string'),
    tests: (value) => isListOf(value, ({ id, outcome, seconds, message, details }) => typeof id === 'string' &&
        KNOWN_OUTCOMES.has(outcome) &&
        typeof seconds === 'number' &&
        isTextOrNull(message) &&
        isTextOrNull(details)),
};
function damageOf(raw) {
    if (!(0,json/* isMapping */.p)(raw))
        return 'it is not a whole JSON object';
    if (typeof raw.version !== 'object' && Number(raw.version) > model/* RESULT_VERSION */.Rr)
        return `a later release wrote it, as version ${raw.version}`;
    const [field] = Object.entries(FIELDS).find(([name, isSound]) => !isSound(raw[name])) ?? [];
    return field && `its "${field}" is missing or wrong`;
}
const folderName = (path) => (0,external_node_path_.basename)((0,external_node_path_.dirname)(path));
function damaged(path, text, damage) {
    const field = (name) => new RegExp(`"${name}": ?"?([^",\\s]+)[",]`).exec(text)?.[1];
    const { flavor, worker_group, run_attempt } = (0,artifact_name/* readArtifactName */.E)(folderName(path)) ?? {};
    return {
        path,
        flavor: flavor ?? field('flavor'),
        group: Number(worker_group ?? field('worker_group')),
        // In doubt it is the newest, so that an older result can't stand in for it.
        attempt: Number(run_attempt ?? field('run_attempt')) || Number.POSITIVE_INFINITY,
        damage,
    };
}
function read(root, file) {
    const path = (0,external_node_path_.relative)(root, file);
    let text;
    try {
        text = (0,external_node_fs_.readFileSync)(file, 'utf8').replace(/^\uFEFF/, '');
    }
    catch (error) {
        return [damaged(path, '', (0,errors/* messageOf */.bD)(error))];
    }
    const raw = (0,json/* parseJson */.q)(text);
    // Some other tool's file, from an artifact that was downloaded with ours.
    const looksForeign = typeof raw === 'object' && raw !== null && !('flavor' in raw || 'plan_id' in raw);
    if (looksForeign && !(0,artifact_name/* readArtifactName */.E)(folderName(path)))
        return [];
    const damage = damageOf(raw);
    if (damage)
        return [damaged(path, text.slice(0, 2000), damage)];
    const result = { runner: 'unknown', seconds: 0, problems: [], ...raw };
    return [{ path, flavor: result.flavor, group: result.worker_group, attempt: result.run_attempt, result }];
}
function resultFiles(folder) {
    const entries = (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
    const isOurs = entries.some(({ name }) => name === 'result.json');
    return entries.flatMap((entry) => {
        if (entry.name === 'result.json')
            return (0,external_node_path_.join)(folder, entry.name);
        // What a run collected may have any name.
        return entry.isDirectory() && !(isOurs && entry.name === 'files') ? resultFiles((0,external_node_path_.join)(folder, entry.name)) : [];
    });
}
/** Every result at any depth of a folder. Where no artifact was downloaded, the folder does not exist. */
function readResults(folder) {
    if (!(0,paths/* isFolder */.lQ)(folder))
        return [];
    return resultFiles(folder)
        .sort()
        .flatMap((file) => read(folder, file));
}

;// CONCATENATED MODULE: ./src/gate/judge.ts









const JUDGED_INPUTS = [
    'jobs',
    'allowed-failures',
    'allowed-skips',
    'planned_jobs',
    'plan',
    'results',
    'request',
];
/** Judges a workflow run. Bad input is a finding like any other, so that there is always a verdict to post. */
function judge(inputs, workspace, runAttempt) {
    const refusals = [];
    function attempt(step) {
        try {
            return step();
        }
        catch (error) {
            const { message, details } = (0,errors/* explain */.WE)(error);
            refusals.push({ kind: 'evidence', message: [message, details].filter(Boolean).join('\n'), isFatal: true });
            return undefined;
        }
    }
    const given = attempt(() => (0,plan_request/* readRequest */["in"])(inputs.request));
    const isRequestLost = refusals.length > 0;
    const needed = attempt(() => readJobs(inputs.jobs)) ?? [];
    const folder = inputs.results?.trim();
    const plan = attempt(() => {
        const found = (0,plan_plan/* readPlan */.m3)(inputs.plan);
        if (found || !folder)
            return found;
        throw new errors/* UserError */.yo('bad-input', "The input results needs plan beside it, to know what should be there. Pass the planner's plan output.");
    });
    const request = given ?? plan?.request;
    const audited = attempt(() => {
        if (!plan)
            return undefined;
        if (!folder && plan.flavors.length > 0)
            throw new errors/* UserError */.yo('bad-input', 'The input plan needs results beside it. Name the folder that the artifacts were downloaded to.');
        if (plan.request && !(0,external_node_util_.isDeepStrictEqual)(plan.request, request))
            throw new errors/* UserError */.yo('bad-plan', 'The plan was made for another request. Give the planner and the gate the same one.');
        return audit(plan, folder ? readResults((0,external_node_path_.resolve)(workspace, folder)) : [], runAttempt, request?.sha);
    });
    const allowed = {
        failures: readNames(inputs['allowed-failures']),
        skips: readNames(inputs['allowed-skips']),
        planned: readNames(inputs.planned_jobs?.trim() || 'test'),
    };
    const standing = audited && {
        isEmpty: audited.flavors.length === 0,
        hasOnlyOptionalFailures: !anyFatal(audited.findings) && audited.flavors.some(({ shards }) => shards.some(({ fault }) => fault)),
    };
    const jobs = judgeJobs(needed, allowed, standing);
    const findings = [...refusals, ...(audited?.findings ?? []), ...jobs.flatMap(({ finding }) => finding ?? [])];
    if (plan && given && !plan.request) {
        const message = "The plan was made without the request, so the command's flags chose nothing. Give the planner request too.";
        findings.push({ kind: 'evidence', message, isFatal: false });
    }
    return { isGreen: !anyFatal(findings), findings, jobs, audit: audited, request, isRequestLost };
}

// EXTERNAL MODULE: ./src/feedback/replies.ts
var replies = __webpack_require__(7375);
// EXTERNAL MODULE: ./src/feedback/run.ts
var feedback_run = __webpack_require__(6426);
// EXTERNAL MODULE: ./src/feedback/status.ts
var feedback_status = __webpack_require__(8477);
// EXTERNAL MODULE: ./src/github/api.ts
var api = __webpack_require__(8943);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(5015);
// EXTERNAL MODULE: ./src/devices/catalogue.ts + 4 modules
var catalogue = __webpack_require__(950);
// EXTERNAL MODULE: ./src/plan/summary.ts
var summary = __webpack_require__(967);
// EXTERNAL MODULE: ./src/results/markdown.ts
var markdown = __webpack_require__(4989);
;// CONCATENATED MODULE: ./src/gate/report-tests.ts



const MOST_ROWS = 100;
const MOST_TRACEBACKS = 10;
const SLOWEST = 10;
function eachTest(flavors, visit) {
    for (const { tests, flavor } of flavors)
        for (const test of tests)
            visit(test, flavor.name);
}
/** Each matching test once, however many flavors it is in. */
function sightings(flavors, matches) {
    const found = new Map();
    eachTest(flavors, (test, flavor) => {
        if (!matches(test))
            return;
        if (!found.has(test.id))
            found.set(test.id, { first: test, on: new Set(), passesOn: new Set() });
        found.get(test.id)?.on.add(flavor);
    });
    if (found.size > 0)
        eachTest(flavors, ({ id, outcome }, flavor) => (0,outcomes/* isPass */.YX)(outcome) && found.get(id)?.passesOn.add(flavor));
    return [...found.values()];
}
const names = (flavors) => (0,markdown/* text */.Qq)((0,wording/* listed */.KE)([...flavors], 8));
function failingTests(flavors) {
    // A runner that broke fails tests that are not to blame.
    const blameless = new Set(flavors.flatMap(({ results }) => results.flatMap(({ status, tests }) => (status === 'infrastructure' ? tests : []))));
    const failing = sightings(flavors, (test) => (0,outcomes/* isFailure */.N6)(test.outcome) && !blameless.has(test));
    if (failing.length === 0)
        return [];
    const rows = failing
        .slice(0, MOST_ROWS)
        .map(({ first: { id, outcome, message }, on, passesOn }) => [
        (0,markdown/* code */.aY)(id),
        names(on),
        names(passesOn),
        (0,markdown/* text */.Qq)(`${outcome === 'failed' ? '' : `${outcome}: `}${message ?? ''}`, 300),
    ]);
    const tracebacks = failing
        .slice(0, MOST_TRACEBACKS)
        .flatMap(({ first: { details }, on }, index) => details
        ? (0,markdown/* folded */.TM)(`Traceback for row ${index + 1}, on ${(0,markdown/* text */.Qq)([...on][0] ?? '')}`, (0,markdown/* block */.om)(details.slice(-8000)))
        : []);
    const more = failing.length > MOST_ROWS ? [`And ${failing.length - MOST_ROWS} more, in each shard's junit.xml.`] : [];
    return [
        `### Failing tests (${failing.length})`,
        (0,markdown/* table */.tp)(['Test', 'Fails on', 'Passes on', 'Why'], rows),
        ...more,
        ...tracebacks,
    ];
}
function flakyTests(flavors) {
    const rows = sightings(flavors, ({ outcome }) => outcome === 'flaky').map(({ first, on }) => [
        (0,markdown/* code */.aY)(first.id),
        names(on),
        (0,markdown/* text */.Qq)(first.message ?? '', 300),
    ]);
    return rows.length > 0 ? ['### Flaky tests', (0,markdown/* table */.tp)(['Test', 'Flaky on', 'First failure'], rows, MOST_ROWS)] : [];
}
function slowestTests(flavors) {
    const slowest = [];
    eachTest(flavors, (test, flavor) => {
        // The failing ones have their own table.
        if (test.seconds <= (slowest[SLOWEST - 1]?.test.seconds ?? 0) || (0,outcomes/* isFailure */.N6)(test.outcome))
            return;
        slowest.push({ test, flavor });
        slowest.sort((a, b) => b.test.seconds - a.test.seconds).splice(SLOWEST);
    });
    const rows = slowest.map(({ test, flavor }) => [(0,markdown/* code */.aY)(test.id), (0,markdown/* text */.Qq)(flavor), (0,wording/* duration */.p0)(test.seconds)]);
    return rows.length > 0 ? ['### Slowest tests', (0,markdown/* table */.tp)(['Test', 'Flavor', 'Time'], rows)] : [];
}

;// CONCATENATED MODULE: ./src/gate/report.ts







const MOST_FINDINGS = 50;
const BAR_WIDTH = 30;
const minutes = (seconds) => Number((seconds / 60).toFixed(1));
const mark = (isFatal) => (isFatal ? '❌' : '⚠️');
/** One line, for the commit status too. */
function headlineOf({ findings, jobs, audit }) {
    const fatal = findings.filter(({ isFatal }) => isFatal);
    const failed = [...new Set(fatal.flatMap(({ flavor }) => flavor ?? []))];
    if (failed.length > 0)
        return `Failed: ${failed.join(', ')}`;
    if (fatal[0])
        return `Failed: ${fatal[0].message}`;
    if (!audit)
        return `Passed: ${(0,wording/* counted */.hS)(jobs.length, 'job')}`;
    if (audit.flavors.length === 0)
        return 'Passed: nothing had to run';
    const optional = audit.flavors.filter((flavor) => flavor.findings.length > 0).length;
    const tests = audit.flavors.reduce((sum, { tests }) => sum + tests.length, 0);
    const rest = optional > 0 ? `; ${(0,wording/* counted */.hS)(optional, 'optional flavor')} failed` : '';
    return `Passed: ${(0,wording/* counted */.hS)(tests, 'test')} in ${(0,wording/* counted */.hS)(audit.flavors.length, 'flavor')}${rest}`;
}
function bullets(findings) {
    const lines = findings
        .toSorted((a, b) => Number(b.isFatal) - Number(a.isFatal))
        .slice(0, MOST_FINDINGS)
        .map(({ isFatal, message }) => `- ${mark(isFatal)} ${(0,markdown/* text */.Qq)(message, 1000)}`);
    return [
        ...lines,
        ...(findings.length > MOST_FINDINGS ? [`- And ${findings.length - MOST_FINDINGS} more.`] : []),
    ].join('\n');
}
function flavorRow({ flavor: { name, settings }, shards, tests, seconds, findings, }) {
    const { passed, failed, skipped, flaky, not_run } = (0,outcomes/* countsOf */.mQ)(tests);
    return [
        `${findings.length > 0 ? mark(settings.required) : '✅'} ${(0,markdown/* code */.aY)(name)}${settings.required ? '' : ' (optional)'}`,
        (0,markdown/* text */.Qq)((0,summary/* deviceLabel */.hV)(settings)),
        `${shards.filter(({ fault }) => !fault).length} of ${shards.length}`,
        ...[passed, failed, skipped, flaky, not_run],
        minutes(seconds),
    ];
}
function minutesUsed(flavors) {
    const costly = flavors.filter(({ flavor }) => !(0,catalogue/* isCpu */.b)(flavor.settings.device_type));
    const total = (each) => minutes(costly.reduce((sum, flavor) => sum + flavor.seconds * each(flavor), 0));
    const byDevice = total(({ flavor }) => flavor.settings.device_count ?? 1);
    const byJob = total(() => 1);
    const more = byDevice === byJob ? '' : `, or ${byDevice} counting each device`;
    return `**Accelerator minutes used:** ${byJob}${more}. Earlier attempts are included.`;
}
function balance(flavors) {
    const charts = flavors
        .filter(({ results }) => results.length > 1)
        .map(({ results }) => {
        const slowest = Math.max(...results.map(({ seconds }) => seconds)) || 1;
        const width = Math.max(...results.map((result) => (0,model/* shardName */.Az)(result).length));
        const bars = results.map((result) => {
            const bar = '█'.repeat(Math.round((BAR_WIDTH * result.seconds) / slowest)).padEnd(BAR_WIDTH, '░');
            return `${(0,model/* shardName */.Az)(result).padEnd(width)}  ${bar}  ${(0,wording/* duration */.p0)(result.seconds)}`;
        });
        return bars.join('\n');
    });
    return charts.length > 0 ? ['### Shard balance', (0,markdown/* block */.om)(charts.join('\n\n'))] : [];
}
function jobsSection(jobs) {
    const rows = jobs.map(({ name, result, excuse, finding }) => [
        `${finding ? mark(finding.isFatal) : '✅'} ${(0,markdown/* code */.aY)(name)}`,
        result,
        excuse ?? '',
    ]);
    return rows.length > 0 ? ['### Jobs', (0,markdown/* table */.tp)(['Job', 'Result', 'Excused by'], rows)] : [];
}
function overview({ flavors }) {
    const header = ['Flavor', 'Device', 'Good shards', 'Passed', 'Failed', 'Skipped', 'Flaky', 'Not run', 'Minutes'];
    return flavors.length > 0 ? [(0,markdown/* table */.tp)(header, flavors.map(flavorRow)), minutesUsed(flavors)] : [];
}
/** The gate's job summary. */
function gateReport(judgement) {
    const { isGreen, findings, jobs, audit } = judgement;
    const broken = findings.filter(({ kind }) => kind === 'infrastructure');
    const others = findings.filter(({ kind }) => kind !== 'infrastructure');
    const flavors = audit?.flavors ?? [];
    return (0,markdown/* page */.MY)([
        `## ${isGreen ? '✅' : '❌'} ${(0,markdown/* text */.Qq)(headlineOf(judgement), 200)}`,
        bullets(others),
        ...(audit ? overview(audit) : []),
        ...(broken.length > 0
            ? ['### Infrastructure failures', "These are the runners' faults. Run their jobs again.", bullets(broken)]
            : []),
        ...failingTests(flavors),
        ...flakyTests(flavors),
        ...slowestTests(flavors),
        ...balance(flavors),
        ...(0,summary/* leftOutSection */.Rv)(audit?.plan.left_out ?? []),
        ...jobsSection(jobs),
    ]);
}

;// CONCATENATED MODULE: ./src/gate/publish.ts







const MOST_CAUSES = 5;
const MARKS = { passed: '✅', failed: '❌', 'was cancelled': '⏹️' };
/** Returns the newer run that keeps the check, if there is one. */
async function postStatus(judgement, sha, context, { api, run, log }) {
    const state = judgement.isGreen ? 'success' : 'failure';
    const newer = await new feedback_status/* CommitCheck */.C(api, run, sha, context).post(state, headlineOf(judgement));
    log.info(newer ? `The status ${context} is left to the newer run ${newer}.` : `Posted ${state} as ${context} on ${sha}.`);
    return newer;
}
/** The flavors with a fault of their own, as against those that a cancellation or fail-fast cut short. */
function culprits({ audit }) {
    const isFaulty = ({ status }) => !['passed', 'cancelled', 'unfinished'].includes(status);
    return (audit?.flavors ?? []).filter(({ results }) => results.some(isFaulty)).map(({ flavor }) => flavor.name);
}
function endingOf(judgement) {
    if (judgement.isGreen)
        return 'passed';
    const isCancelled = judgement.jobs.some(({ result }) => result === 'cancelled');
    return isCancelled && culprits(judgement).length === 0 ? 'was cancelled' : 'failed';
}
function kindOf(judgement, { reports }) {
    const ending = endingOf(judgement);
    const isEmpty = judgement.isGreen && judgement.audit?.flavors.length === 0;
    return !reports || isEmpty || ending === 'was cancelled' ? 'ended' : ending;
}
function verdictReply(judgement, request, run, remark) {
    const ending = endingOf(judgement);
    const heading = `${MARKS[ending]} The ${(0,feedback_run/* runLink */.u)(run)} on ${request.sha} ${ending}. ${remark}`.trim();
    if (ending === 'was cancelled')
        return heading;
    const first = culprits(judgement);
    const weight = ({ isFatal, flavor = '' }) => 2 * Number(isFatal) + Number(first.includes(flavor));
    const causes = judgement.findings.toSorted((a, b) => weight(b) - weight(a)).slice(0, MOST_CAUSES);
    const list = causes.map(({ message }) => `- ${(0,replies/* verbatim */.Bj)(message, 300)}`).join('\n');
    return `${heading}\n\n${list || (0,replies/* verbatim */.Bj)(headlineOf(judgement))}`;
}
async function answerRequest(judgement, request, publisher) {
    const { api, run, log } = publisher;
    const { sha, status_context: context } = request;
    let remark = 'It was a partial run, so the required check is as it was.';
    try {
        if (!request.reports)
            return;
        remark = "The required check could not be set. That run's log says why: fix it, and run the gate's job again.";
        const newer = await postStatus(judgement, sha, context, publisher);
        remark = newer ? `The required check is left to the newer ${(0,feedback_run/* runLink */.u)(run, newer)}.` : '';
    }
    finally {
        await new replies/* Thread */.jV(api, request.pull_request)
            .reply(verdictReply(judgement, request, run, remark), {
            kind: kindOf(judgement, request),
            run: run.id,
            sha,
            context,
        })
            .catch((error) => log.warning(`The verdict could not be posted as a comment. ${(0,errors/* messageOf */.bD)(error)}`));
    }
}
/** A status on a pull request's test merge commit would make that commit the one judged. */
function testedCommit({ payload, sha }) {
    return payload.pull_request?.head.sha ?? payload.merge_group?.head_sha ?? sha;
}
function hasReadOnlyToken({ name, payload: { pull_request: pull } }) {
    if (!pull || name === 'pull_request_target')
        return false;
    return (0,github_event/* isFork */.B0)(pull) || pull.user?.login === 'dependabot[bot]';
}
/** By default `pull_request_target` checks out the base repository's branch, whose tests say nothing of the change. */
function testedOnlyTheBase({ audit }, { name, sha, payload }) {
    const bases = [sha, payload.pull_request?.base.sha];
    const results = audit?.flavors.flatMap((flavor) => flavor.results) ?? [];
    return name === 'pull_request_target' && results.some((result) => result.sha && bases.includes(result.sha));
}
async function postForEvent(judgement, context, publisher) {
    const { event, log } = publisher;
    if (event.name === 'issue_comment')
        return log.warning(`No status is posted: a comment's run needs the bot's request, which says for which commit.`);
    const sha = testedCommit(event);
    if (!(0,github_event/* isCommitId */.jh)(sha))
        throw new errors/* UserError */.yo('bad-input', 'The event names no commit to post a status on. Leave status_context out.');
    if (testedOnlyTheBase(judgement, event))
        throw new errors/* UserError */.yo('wrong-commit', `The tests ran on the base branch, not on ${sha}, so no status is posted. Run on pull_request, or use the bot.`);
    try {
        await postStatus(judgement, sha, context, publisher);
    }
    catch (error) {
        if (!(0,api/* hasStatus */.Ro)(error, 403) || !hasReadOnlyToken(event))
            throw error;
        log.warning(`This pull request's token is read-only, as a fork's is, so the status ${context} is not posted. Someone with write access must comment "/bot run --sha ${sha}".`);
    }
}
/** Posts the verdict as the required check. A request alone decides whether and where. */
async function publish(judgement, context, publisher) {
    if (judgement.request)
        await answerRequest(judgement, judgement.request, publisher);
    else if (context && !judgement.isRequestLost)
        await postForEvent(judgement, context, publisher);
}

// EXTERNAL MODULE: ./src/results/folder.ts + 1 modules
var folder = __webpack_require__(7071);
// EXTERNAL MODULE: ./src/history/timings.ts
var history_timings = __webpack_require__(8287);
;// CONCATENATED MODULE: ./src/history/merge-timings.ts






// One slow run moves a timing by less than a third, and a lasting change is mostly learnt in four.
const NEW_SHARE = 0.3;
const smoothed = (old, seen) => Math.round((old === undefined ? seen : old + NEW_SHARE * (seen - old)) * 1000) / 1000;
function nextSeconds({ outcome, seconds }, old) {
    const { timing } = outcomes/* MEANINGS */.Lx[outcome];
    const counts = timing === 'whole' || (timing === 'rough' && old === undefined);
    return counts ? smoothed(old, Math.min(Math.max(0, seconds), history_timings/* MOST_SECONDS */.wj)) : old;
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
function mergeFlavor(measured, timings, isScheduledRun) {
    const { flavor, results, isComplete } = measured;
    const old = timings.flavors.get(flavor.name);
    const before = {
        tests: new Cursor(old?.tests),
        scheduled: new Cursor(old?.scheduled),
        shared: new Cursor(timings.shared),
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
        // Only a full list of the tests shows which are gone, and only a scheduled run lists the scheduled ones.
        tests: isComplete ? tests : tests.concat(before.tests.untaken),
        scheduled: isComplete && isScheduledRun ? scheduled : scheduled.concat(before.scheduled.untaken),
        parallelism: parallelismOf(results, old?.parallelism),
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
    const { timings, isNewer } = (0,history_timings/* loadTimings */.IX)(workspace, file, log);
    if (isNewer)
        return false;
    const path = (0,external_node_path_.resolve)(workspace, file);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,folder/* replaceFile */.f)(path, (0,history_timings/* timingsJson */._z)(mergeTimings(timings, run)));
    }
    catch (error) {
        log.warning(`The timings could not be saved to ${file}: ${(0,errors/* messageOf */.bD)(error)}. Check the input durations.`);
        return false;
    }
    log.info(`Timings: merged into ${file}`);
    return true;
}

// EXTERNAL MODULE: ./src/actions/github.ts + 2 modules
var github = __webpack_require__(2645);
;// CONCATENATED MODULE: ./src/actions/gate.ts







/** A verdict that could not be posted fails the gate, or the check would stay as it was with nobody told. */
async function published(step, judgement) {
    const { token = '', status_context } = step.inputs(['token', 'status_context']);
    try {
        const publisher = {
            api: (0,github/* apiOf */.ir)(step, token.trim()),
            run: (0,github/* runOf */.ng)(step),
            // Read only where a status needs it.
            get event() {
                return (0,github/* eventOf */.A6)(step);
            },
            log: step.log,
        };
        await publish(judgement, status_context?.trim(), publisher);
        return judgement;
    }
    catch (error) {
        const finding = { kind: 'job', message: (0,errors/* explain */.WE)(error).message, isFatal: true };
        return { ...judgement, isGreen: false, findings: [...judgement.findings, finding] };
    }
}
async function gate(step) {
    const { log, workspace, runAttempt } = step;
    const judgement = await published(step, judge(step.inputs(JUDGED_INPUTS), workspace, runAttempt));
    const { isGreen, audit } = judgement;
    annotate(judgement.findings, log);
    const file = step.inputs(['durations']).durations?.trim();
    const durations_updated = !!file && !!audit && updateTimings(workspace, file, audit, log);
    log.info(headlineOf(judgement));
    step.setOutputs({ success: isGreen, failure: !isGreen, result: isGreen ? 'success' : 'failure', durations_updated });
    step.summarise(gateReport(judgement));
    return isGreen;
}


/***/ }),

/***/ 2645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ir: () => (/* binding */ apiOf),
  A6: () => (/* binding */ eventOf),
  ng: () => (/* binding */ runOf),
  Gh: () => (/* binding */ serverUrlOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/common/clock.ts
var common_clock = __webpack_require__(9987);
// EXTERNAL MODULE: ./src/common/errors.ts
var common_errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/common/json.ts
var json = __webpack_require__(9927);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(9353);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(7333);
// EXTERNAL MODULE: ./src/github/api.ts
var api = __webpack_require__(8943);
;// CONCATENATED MODULE: ./src/github/retry.ts
const BACKOFF_SECONDS = [0.5, 1.5, 4];
// The primary limit can last an hour. A job that waits that long is better failed.
const LONGEST_WAIT_SECONDS = 90;
function isRateLimit({ status, message, headers }) {
    const says = headers['retry-after'] !== undefined ||
        String(headers['x-ratelimit-remaining']) === '0' ||
        /rate limit/i.test(message);
    return status === 429 || (status === 403 && says);
}
/** How long to wait before trying again, after `failures` earlier ones. Undefined to give up. */
function retryDelay(refusal, failures, isRepeatable, now) {
    const backoff = BACKOFF_SECONDS[failures];
    if (backoff === undefined)
        return undefined;
    if (!isRateLimit(refusal))
        return isRepeatable && (refusal.status === 0 || refusal.status >= 500) ? backoff : undefined;
    const { headers } = refusal;
    const untilReset = String(headers['x-ratelimit-remaining']) === '0' ? Number(headers['x-ratelimit-reset']) - now + 1 : Number.NaN;
    const wait = [Number(headers['retry-after']), untilReset].find(Number.isFinite) ?? 60 * 2 ** failures;
    return wait <= LONGEST_WAIT_SECONDS ? Math.max(backoff, wait) : undefined;
}

;// CONCATENATED MODULE: ./src/github/client.ts






const ANSWER_MS = 60_000;
const PAGE_SIZE = 100;
function failure(refusal, what, { needs }, codes) {
    const { status } = refusal;
    const isHtml = refusal.message.trimStart().startsWith('<');
    const said = (0,wording/* shortened */.vI)((0,wording/* firstLine */.TM)(isHtml ? (external_node_http_.STATUS_CODES[status] ?? '') : refusal.message).replace(/ - https:\S+$|\.$/, ''), 300);
    const because = (text) => new api/* ApiError */.hD(text, isRateLimit(refusal) ? 429 : status, codes);
    if (isRateLimit(refusal))
        return because(`GitHub's rate limit stopped ${what} (${said}). Run the job again once the limit has reset.`);
    if (status === 403)
        return because(`GitHub refused ${what} (403 ${said}). Add "${needs}" to the job's permissions.`);
    if (status === 401)
        return because(`GitHub did not accept the token for ${what} (401 ${said}). Check the token input.`);
    if (status === 404)
        return because(`GitHub did not find ${what} (404 ${said}). Check the name, and that the job has "${needs}".`);
    if (status === 0)
        return because(`GitHub did not answer ${what} (${said}). Check the runner's network, and run the job again.`);
    return because(`GitHub answered ${what} with ${status} (${said}).${status >= 500 ? ' Run the job again.' : ''}`);
}
function payloadOf({ body, file }) {
    const headers = { 'x-github-api-version': '2022-11-28' };
    if (!file)
        return { headers, data: body, request: { signal: AbortSignal.timeout(ANSWER_MS) } };
    return {
        headers: { ...headers, 'content-type': 'application/octet-stream', 'content-length': file.size },
        data: file.open(),
        // To follow a redirect, fetch would keep a copy of all that it has sent.
        request: { redirect: 'error' },
    };
}
function parsed({ data }, what) {
    if (typeof data !== 'string' || data === '')
        return data;
    throw new api/* ApiError */.hD(`The answer to ${what} is not JSON. Check GITHUB_API_URL and any proxy.`, 0);
}
function connect({ token, apiUrl, repository, clock, log }) {
    const baseUrl = apiUrl.replace(/\/+$/, '');
    // Loaded at the first call: many runs make none.
    const load = async () => (await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(413)]).then(__webpack_require__.bind(__webpack_require__, 2413))).getOctokit(token, { baseUrl, userAgent: 'accel-test-action' });
    let octokit;
    async function send(method, url, call) {
        octokit ??= load();
        const { request } = await octokit;
        const what = `${method} ${new URL(url).pathname}`;
        for (let failures = 0;; failures++) {
            try {
                return await request({ method, url, ...payloadOf(call) });
            }
            catch (error) {
                const { response } = error;
                const refusal = { status: response?.status ?? 0, headers: response?.headers ?? {}, message: (0,common_errors/* messageOf */.bD)(error) };
                const delay = retryDelay(refusal, failures, call.isRepeatable ?? true, clock.now());
                const errors = response?.data?.errors;
                if (delay === undefined)
                    throw failure(refusal, what, call, Array.isArray(errors) ? errors.flatMap(({ code }) => code ?? []) : []);
                log.info(`${what} failed (${refusal.status || 'no answer'}). Trying again in ${(0,wording/* duration */.p0)(delay)}.`);
                await (0,common_clock/* sleep */.yy)(clock, delay);
            }
        }
    }
    function urlOf(path, query = {}) {
        const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
        return `${baseUrl}/repos/${repository}${path}${search.size > 0 ? `?${search}` : ''}`;
    }
    return {
        request: async (method, path, call) => parsed(await send(method, urlOf(path, call.query), call), `${method} ${path}`),
        upload: async (url, call) => parsed(await send('POST', url, { ...call, isRepeatable: false }), 'an upload'),
        async *list(path, call, key) {
            let url = urlOf(path, { per_page: PAGE_SIZE, ...call.query });
            while (url) {
                const { data, headers } = await send('GET', url, call);
                const items = key ? data[key] : data;
                if (!Array.isArray(items))
                    throw new api/* ApiError */.hD(`The answer to GET ${path} is not a list. Check GITHUB_API_URL and any proxy.`, 0);
                yield* items;
                url = /<([^>]+)>;\s*rel="next"/.exec(headers.link ?? '')?.[1];
                if (url && new URL(url).origin !== new URL(baseUrl).origin) {
                    throw new api/* ApiError */.hD(`The next page of GET ${path} is on another host, which must not get the token. Check GITHUB_API_URL.`, 0);
                }
            }
        },
    };
}

;// CONCATENATED MODULE: ./src/actions/github.ts







function eventOf({ env, temp }) {
    // ARC's kubernetes-novolume mode has it only in the second place.
    const places = [env.GITHUB_EVENT_PATH ?? '', (0,external_node_path_.join)(temp, '_github_workflow', 'event.json')];
    const path = places.find(paths/* isFile */.fo);
    const payload = path ? (0,json/* parseJson */.q)((0,external_node_fs_.readFileSync)(path, 'utf8')) : undefined;
    // Without it, a status would go to the test merge commit, or a command would be lost.
    if (payload === undefined && /^(pull_request|issue_comment)/.test(env.GITHUB_EVENT_NAME ?? '')) {
        const message = `The ${env.GITHUB_EVENT_NAME} event can't be read from ${path ?? places.join(' or ')}. Check that the runner hands that file to the job.`;
        throw new common_errors/* UserError */.yo('runner-broken', message);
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
    return connect({ token, repository, apiUrl: env.GITHUB_API_URL || 'https://api.github.com', clock: common_clock/* systemClock */.ml, log });
}


/***/ }),

/***/ 1095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ logProblem),
/* harmony export */   j: () => (/* binding */ MOST_ANNOTATIONS)
/* harmony export */ });
/* harmony import */ var _problem_codes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4325);

/** GitHub shows no more of each level for a step. */
const MOST_ANNOTATIONS = 10;
function logProblem(log, { code, message, details, file, line }, title) {
    log.error(message, { title, file, line });
    if (details)
        log.info(details);
    log.info((0,_problem_codes_js__WEBPACK_IMPORTED_MODULE_0__/* .helpFor */ .V)(code));
}


/***/ }),

/***/ 4325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ STATUS_OF),
/* harmony export */   V: () => (/* binding */ helpFor)
/* harmony export */ });
/** Every kind of problem, by the status that it gives a run. A code never changes, and heads a part of the troubleshooting page. */
const CODES = {
    failed: ['maxfail', 'session-stopped', 'session-failed', 'too-many-faults', 'coverage-too-low'],
    setup: [
        'bad-settings',
        'bad-input',
        'unknown-flavor',
        'bad-plan',
        'matrix-too-large',
        'wrong-commit',
        'missing-path',
        'bad-image',
        'missing-tool',
        'script-failed',
        'framework-sees-no-device',
        'pytest-did-not-start',
        'collection-failed',
        'ids-differ',
        'unsupported-option',
        'several-copies',
        'no-tests',
        'tests-not-run',
        'nothing-passed',
        'report-failed',
        'collect-failed',
        'api-refused',
        'release-refused',
    ],
    infrastructure: ['device-check-failed', 'engine-failed', 'runner-broken', 'api-failed', 'internal-error'],
    timeout: ['job-timeout'],
    cancelled: ['job-cancelled'],
};
const STATUS_OF = Object.fromEntries(Object.entries(CODES).flatMap(([status, codes]) => codes.map((code) => [code, status])));
const helpFor = (code) => `See "${code}" in accel-test's docs/troubleshooting.md.`;


/***/ }),

/***/ 7375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ verbatim),
/* harmony export */   jV: () => (/* binding */ Thread),
/* harmony export */   jb: () => (/* binding */ unmentioned)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8395);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9927);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5015);
/* harmony import */ var _results_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4989);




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
        const notes = [];
        for await (const { user, body } of this.#api.list(this.#path, { needs: NEEDS })) {
            const hidden = user?.login === author ? HIDDEN.exec(body ?? '')?.[1] : undefined;
            const note = hidden && noteSchema.safeParse((0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(hidden)).data;
            if (note && note.context.toLowerCase() === context.toLowerCase())
                notes.push(note);
        }
        return notes;
    }
}


/***/ }),

/***/ 6426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ runUrl),
/* harmony export */   u: () => (/* binding */ runLink)
/* harmony export */ });
function runUrl({ id, runsUrl }, other = id) {
    return `${runsUrl}/${other}`;
}
function runLink(run, other = run.id) {
    return `[run ${other}](${runUrl(run, other)})`;
}


/***/ }),

/***/ 8477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ DEFAULT_CONTEXT),
/* harmony export */   C: () => (/* binding */ CommitCheck)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7333);
/* harmony import */ var _github_api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8943);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7375);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6426);




const DEFAULT_CONTEXT = 'accel-test';
const MOST_DESCRIPTION = 140;
const MOST_REPAIRS = 3;
/** GitHub refuses a longer description, and one with a 4-byte character. */
function asDescription(text) {
    const plain = text.replace(/[\u{10000}-\u{10ffff}\p{Cs}]/gu, '').replace(/[\s\p{Cc}]+/gu, ' ');
    return (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)((0,_replies_js__WEBPACK_IMPORTED_MODULE_2__/* .unmentioned */ .jb)(plain.trim()), MOST_DESCRIPTION);
}
/** The required check of one commit. It belongs to the newest run that has posted to it. */
class CommitCheck {
    #api;
    #run;
    #sha;
    #context;
    constructor(api, run, sha, context) {
        this.#api = api;
        this.#run = run;
        this.#sha = sha;
        this.#context = context;
    }
    /** Returns the id of the newer run that keeps the check, if there is one. */
    async post(state, description) {
        const newer = await this.newerRun();
        if (newer)
            return newer;
        const target_url = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runUrl */ .V)(this.#run);
        await this.#write({ state, context: this.#context, description: asDescription(description), target_url });
        return this.#repair();
    }
    /** The newer run that keeps the check, if there is one. */
    async newerRun() {
        const status = this.#newerIn(await this.#history());
        return status && this.#ownerOf(status);
    }
    /** The run whose verdict the check is waiting for. */
    async awaitedRun() {
        const [latest] = await this.#history();
        return latest?.state === 'pending' ? this.#ownerOf(latest) : undefined;
    }
    /**
     * The API has no compare-and-set, so a newer run's status that came in just before ours is put back on top.
     * That copy can bury the same run's verdict in turn, so this looks again.
     */
    async #repair() {
        const copies = new Set();
        for (let repairs = 0;; repairs++) {
            const history = await this.#history();
            const rightful = this.#newerIn(history.filter(({ id }) => !copies.has(id)));
            if (!rightful)
                return undefined;
            const isOnTop = history[0]?.state === rightful.state && history[0].target_url === rightful.target_url;
            if (isOnTop || repairs === MOST_REPAIRS)
                return this.#ownerOf(rightful);
            copies.add((await this.#write(rightful)).id);
        }
    }
    /** The id of the run that posted a status, which its link names. 0 if that is no run of this repository. */
    #ownerOf({ target_url }) {
        const [, runsUrl, id] = /^(.*\/actions\/runs)\/(\d+)/.exec(target_url ?? '') ?? [];
        return runsUrl?.toLowerCase() === this.#run.runsUrl.toLowerCase() ? Number(id) : 0;
    }
    #newerIn(history) {
        const last = Math.max(...history.map((status) => this.#ownerOf(status)));
        return last > this.#run.id ? history.find((status) => this.#ownerOf(status) === last) : undefined;
    }
    /** Newest first. */
    async #history() {
        const statuses = await (0,_github_api_js__WEBPACK_IMPORTED_MODULE_1__/* .all */ .Q7)(this.#api.list(`/commits/${this.#sha}/statuses`, { needs: 'statuses: write' }));
        return statuses.filter(({ context }) => context.toLowerCase() === this.#context.toLowerCase());
    }
    #write({ state, context, description, target_url }) {
        const body = { state, context, description, target_url };
        return this.#api.request('POST', `/statuses/${this.#sha}`, { needs: 'statuses: write', body });
    }
}


/***/ }),

/***/ 8943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q7: () => (/* binding */ all),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   hD: () => (/* binding */ ApiError)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);

/** `status` is 0 where no answer came. `codes` are those of a 422, such as `already_exists`. */
class ApiError extends _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    status;
    codes;
    constructor(message, status, codes = []) {
        super(status === 0 || status === 429 || status >= 500 ? 'api-failed' : 'api-refused', message);
        this.status = status;
        this.codes = codes;
    }
}
function hasStatus(error, ...statuses) {
    return error instanceof ApiError && statuses.includes(error.status);
}
async function all(items) {
    const list = [];
    for await (const item of items)
        list.push(item);
    return list;
}


/***/ }),

/***/ 7508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ estimatesIn),
/* harmony export */   mg: () => (/* binding */ MOST_WEIGHTS)
/* harmony export */ });
/* unused harmony export estimateOf */
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7932);
/* harmony import */ var _settings_flavor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(909);


// More than this, and the slowest of 16 shards gains under 0.1%.
const MOST_WEIGHTS = 4000;
function grouped(ids, times, by) {
    const units = new Map();
    for (const [index, id] of ids.entries()) {
        const key = (0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .unitOf */ .uF)(id, by);
        const unit = units.get(key) ?? { key, seconds: 0, tests: 0 };
        if (unit.tests++ === 0)
            units.set(key, unit);
        unit.seconds += times[index] ?? 0;
    }
    return [...units.values()];
}
function heaviestTests(ids, times) {
    const least = times.toSorted().at(-MOST_WEIGHTS) ?? 0;
    const entries = [];
    let ties = 0;
    ids.forEach((key, index) => {
        const seconds = times[index] ?? 0;
        if (seconds > least || (seconds === least && ties++ < MOST_WEIGHTS))
            entries.push({ key, seconds, tests: 1 });
    });
    return entries;
}
const ranked = (entries) => entries.sort((a, b) => b.seconds - a.seconds).slice(0, MOST_WEIGHTS);
function estimateOf(seconds, splitBy) {
    if (seconds.length === 0)
        return undefined;
    const ids = seconds.map((timing) => timing[0]);
    const times = new Float64Array(seconds.map((timing) => timing[1]));
    const units = ranked(splitBy === 'test' ? heaviestTests(ids, times) : grouped(ids, times, splitBy));
    // Where every test can be listed that is more exact, since a flavor may select only part of a file.
    const by = ids.length > MOST_WEIGHTS ? splitBy : 'test';
    return {
        seconds: times.reduce((sum, time) => sum + time, 0),
        tests: ids.length,
        longest: units[0]?.seconds ?? 0,
        by,
        heaviest: by === splitBy ? units : ranked(heaviestTests(ids, times)),
    };
}
/** Finds each flavor's estimate. Flavors that use the shared timings get one and the same object. */
function estimatesIn(timings, isScheduledRun) {
    const shared = new Map();
    return ({ name, settings }) => {
        const { split_by } = settings;
        const { tests = [], scheduled = [] } = timings.flavors.get(name) ?? {};
        // A flavor that has only ever run on a schedule has no other timings.
        const own = estimateOf(isScheduledRun || tests.length === 0 ? tests.concat(scheduled) : tests, split_by);
        if (own || !(0,_settings_flavor_js__WEBPACK_IMPORTED_MODULE_1__/* .runsPytest */ .G2)(settings))
            return own;
        if (!shared.has(split_by))
            shared.set(split_by, estimateOf(timings.shared, split_by));
        return shared.get(split_by);
    };
}


/***/ }),

/***/ 8287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IX: () => (/* binding */ loadTimings),
/* harmony export */   _z: () => (/* binding */ timingsJson),
/* harmony export */   gg: () => (/* binding */ NO_TIMINGS),
/* harmony export */   wj: () => (/* binding */ MOST_SECONDS)
/* harmony export */ });
/* unused harmony export parseTimings */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9927);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7333);
/* harmony import */ var _settings_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3873);






const TIMINGS_VERSION = 1;
const MOST_BYTES = 256 * 1024 * 1024;
const LINES_AT_ONCE = 500;
// Eleven days. No job lasts that long.
const MOST_SECONDS = 1e6;
const NO_TIMINGS = { flavors: new Map(), shared: [] };
class NewerFormat extends Error {
}
/** Reads a map of ids to seconds, or a list of such pairs. */
function readSeconds(raw) {
    const list = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(raw) ? Object.keys(raw).map((id) => [id, raw[id]]) : raw;
    if (!Array.isArray(list) || !list.every(Array.isArray))
        throw new Error('it is not a map of tests to seconds');
    const isSeconds = (value) => typeof value === 'number' && value >= 0 && value <= MOST_SECONDS;
    const odd = list.find((pair) => pair.length !== 2 || typeof pair[0] !== 'string' || !isSeconds(pair[1]));
    if (odd)
        throw new Error(`${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(odd)} is not a test with its seconds`);
    return list;
}
function readFlavor(raw) {
    const { tests, scheduled_tests = [], parallelism } = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(raw) ? raw : {};
    return {
        tests: readSeconds(tests),
        scheduled: readSeconds(scheduled_tests),
        parallelism: typeof parallelism === 'number' && parallelism > 1 ? parallelism : undefined,
    };
}
/** Reads our format, or either of pytest-split's: a map, or its older list of pairs. */
function parseTimings(text) {
    const raw = JSON.parse(text);
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(raw) || !('version' in raw))
        return { ...NO_TIMINGS, shared: readSeconds(raw) };
    if (typeof raw.version !== 'object' && Number(raw.version) > TIMINGS_VERSION)
        throw new NewerFormat(`a later release wrote it, as version ${raw.version}`);
    if (raw.version !== TIMINGS_VERSION || !(0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(raw.flavors))
        throw new Error('it lacks a version or flavors');
    return {
        flavors: new Map(Object.entries(raw.flavors).map(([name, entry]) => [name, readFlavor(entry)])),
        shared: readSeconds(raw.shared ?? []),
    };
}
function* lines(seconds) {
    yield '[';
    for (let start = 0; start < seconds.length; start += LINES_AT_ONCE) {
        const text = JSON.stringify(seconds.slice(start, start + LINES_AT_ONCE)).slice(1, -1);
        // A quote that ends an id has a comma after it, so no id is broken.
        yield (start > 0 ? ',' : '') + text.replace(/\["(?!,)/g, '\n["');
    }
    yield ']';
}
/** The text of a timings file, in pieces, with a line for each test. */
function* timingsJson({ flavors, shared }) {
    yield `{"version":${TIMINGS_VERSION},"flavors":{`;
    for (const [index, [name, { tests, scheduled, parallelism }]] of [...flavors].entries()) {
        yield `${index > 0 ? ',' : ''}\n${JSON.stringify(name)}:{${parallelism ? `"parallelism":${parallelism},` : ''}"tests":`;
        yield* lines(tests);
        yield ',\n"scheduled_tests":';
        yield* lines(scheduled);
        yield '}';
    }
    yield '},\n"shared":';
    yield* lines(shared);
    yield '}\n';
}
/** A file that can't be used costs a warning and the history. `isNewer` says that it is sound, but not ours to replace. */
function loadTimings(workspace, file, log) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, file);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)) {
        log.info(`Timings: none yet at ${file}`);
        return { timings: NO_TIMINGS };
    }
    try {
        return { timings: parseTimings((0,_settings_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextFile */ .G)(path, file, MOST_BYTES)) };
    }
    catch (error) {
        const reason = error instanceof SyntaxError ? 'it is not JSON' : (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace(/\.$/, '');
        log.warning(`The timings in ${file} are not used: ${reason}. Going on without history.`);
        return { timings: NO_TIMINGS, isNewer: error instanceof NewerFormat };
    }
}


/***/ }),

/***/ 5665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ packWeights),
/* harmony export */   EF: () => (/* binding */ ENTRY_LENGTH),
/* harmony export */   Fx: () => (/* binding */ isForOtherTests),
/* harmony export */   MZ: () => (/* binding */ shareEntries),
/* harmony export */   hw: () => (/* binding */ weightsSchema),
/* harmony export */   qM: () => (/* binding */ weigher)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3305);
/* harmony import */ var _results_test_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7932);
/* harmony import */ var _estimate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7508);
/* harmony import */ var _timings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8287);




const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const HASH_DIGITS = 5;
const LEVEL_DIGITS = 2;
const ENTRY_LENGTH = HASH_DIGITS + LEVEL_DIGITS;
// Seconds are kept on a log scale, in steps of 0.5%.
const LEAST_SECONDS = 0.001;
const LEAST_MATCHING_SHARE = 0.1;
const STEP = Math.log(_timings_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_SECONDS */ .wj / LEAST_SECONDS) / (64 ** LEVEL_DIGITS - 1);
const weightsSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    by: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(['test', 'class', 'file']),
    /** For each of the heaviest units, a hash of its name and the mean seconds of its tests. */
    heaviest: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._regex */ .Fk(/^[\w-]*$/)),
    /** The seconds of every other test. */
    rest: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
});
/** FNV-1a with MurmurHash3's last mix, cut to 30 bits. A collision only gives one test another's weight. */
function hashOf(key) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < key.length; index++)
        hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return (hash ^ (hash >>> 16)) >>> 2;
}
function encoded(value, digits) {
    let text = '';
    for (let shift = 6 * (digits - 1); shift >= 0; shift -= 6)
        text += DIGITS[(value >>> shift) & 63];
    return text;
}
function decoded(text) {
    return [...text].reduce((value, digit) => value * 64 + DIGITS.indexOf(digit), 0);
}
const levelOf = (seconds) => Math.round(Math.log(Math.max(1, seconds / LEAST_SECONDS)) / STEP);
/** Keeps the `count` heaviest entries. The others, and tests that are new, get one mean. */
function packWeights({ by, heaviest, seconds, tests }, count) {
    const kept = heaviest.slice(0, count);
    const otherTests = kept.reduce((rest, entry) => rest - entry.tests, tests);
    const otherSeconds = kept.reduce((rest, entry) => rest - entry.seconds, seconds);
    const rest = otherTests > 0 ? otherSeconds / otherTests : seconds / tests;
    const entries = kept.map((entry) => encoded(hashOf(entry.key), HASH_DIGITS) + encoded(levelOf(entry.seconds / entry.tests), LEVEL_DIGITS));
    return { by, heaviest: entries.join(''), rest: Number(Math.max(LEAST_SECONDS, rest).toPrecision(4)) };
}
function weigher({ by, heaviest, rest }) {
    const known = new Map();
    for (let start = 0; start < heaviest.length; start += ENTRY_LENGTH) {
        const level = decoded(heaviest.slice(start + HASH_DIGITS, start + ENTRY_LENGTH));
        // Rounded, since every shard must get the same number, whichever Node it runs on.
        const seconds = Number((LEAST_SECONDS * Math.exp(level * STEP)).toPrecision(4));
        known.set(decoded(heaviest.slice(start, start + HASH_DIGITS)), seconds);
    }
    return (id) => known.get(hashOf((0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .unitOf */ .uF)(id, by))) ?? rest;
}
/** Whether nearly none of these tests has a weight of its own, as when the timings' ids have another root folder. */
function isForOtherTests({ by, heaviest }, ids) {
    const known = new Set();
    for (let start = 0; start < heaviest.length; start += ENTRY_LENGTH)
        known.add(decoded(heaviest.slice(start, start + HASH_DIGITS)));
    // A full list has left out the lighter tests, and these may be all that a flavor has.
    if (known.size >= _estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_WEIGHTS */ .mg && ids.length < _estimate_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_WEIGHTS */ .mg)
        return false;
    const units = [...new Set(ids.map((id) => hashOf((0,_results_test_id_js__WEBPACK_IMPORTED_MODULE_0__/* .unitOf */ .uF)(id, by))))];
    return units.filter((unit) => known.has(unit)).length < LEAST_MATCHING_SHARE * Math.min(known.size, units.length);
}
/** How many entries each estimate may keep, of `room` in all. A larger claim gets a larger share. */
function shareEntries(claims, room) {
    const shares = new Map();
    let left = Math.max(0, Math.floor(room));
    let claimed = [...claims.values()].reduce((sum, claim) => sum + claim, 0);
    // The modest go first, and what they don't need is left for the others.
    for (const [estimate, claim] of [...claims].sort(([a, x], [b, y]) => a.heaviest.length / x - b.heaviest.length / y)) {
        const share = Math.min(estimate.heaviest.length, Math.floor((left * claim) / claimed));
        shares.set(estimate, share);
        left -= share;
        claimed -= claim;
    }
    return shares;
}


/***/ }),

/***/ 8720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ze: () => (/* binding */ PLAN_VERSION),
/* harmony export */   au: () => (/* binding */ fallbacks),
/* harmony export */   m3: () => (/* binding */ readPlan),
/* harmony export */   oP: () => (/* binding */ withId),
/* harmony export */   sS: () => (/* binding */ plannedFlavors)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8395);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9927);
/* harmony import */ var _history_weights_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5665);
/* harmony import */ var _settings_declaration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5402);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5430);







const PLAN_VERSION = 1;
const settings = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J());
const planSchema = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    version: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(PLAN_VERSION),
    id: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** The workflow run, the attempt that planned and the commit, so that another's results can't pass for this one's. */
    origin: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    is_scheduled_run: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    request: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(_request_js__WEBPACK_IMPORTED_MODULE_4__/* .requestSchema */ .TF),
    /** What the planner was given beside the settings file, for the command that repeats a run. Absent if too long. */
    inputs: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())),
    /** Those that all flavors have in common. */
    settings,
    flavors: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        name: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        device: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        suite: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        shards: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        settings,
        /** An index into `weights`. */
        weights: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()),
    })),
    left_out: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ flavor: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), reason: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })),
    weights: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_history_weights_js__WEBPACK_IMPORTED_MODULE_2__/* .weightsSchema */ .hw),
});
/** A plan leaves these out. Changing one would change old plans, and so needs a new version. */
function fallbacks() {
    return Object.fromEntries(Object.entries(_settings_declaration_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy).map(([name, { fallback }]) => [name, fallback]));
}
function idOf(plan) {
    const { id: _, ...content } = plan;
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 16);
}
function withId(plan) {
    return { ...plan, id: idOf(plan) };
}
/** Undefined for `none`, the default. */
function readPlan(typed) {
    if (typed === undefined || typed.trim() === 'none')
        return undefined;
    if (!typed.trim()) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-plan', 'The input plan is empty: the plan job failed, its outputs lack plan, or GitHub dropped that output since it holds a secret. Check that job, or leave the input out.');
    }
    const raw = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .q)(typed);
    if ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isMapping */ .p)(raw) && typeof raw.version !== 'object' && Number(raw.version) > PLAN_VERSION)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-plan', `The plan has version ${raw.version}, from a later release. Use one release in every job.`);
    const { data } = planSchema.safeParse(raw);
    if (data && data.id === idOf(raw))
        return data;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-plan', "The input plan is damaged, or is no plan. Pass the planner's plan output unchanged.");
}
function plannedFlavors(plan) {
    const common = { ...fallbacks(), ...plan.settings };
    return plan.flavors.map(({ shards, weights, settings, ...names }) => ({
        // The id vouches that these are as the planner resolved them.
        flavor: { ...names, settings: { ...common, ...settings } },
        shards,
        weights: weights === undefined ? undefined : plan.weights[weights],
    }));
}


/***/ }),

/***/ 967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MM: () => (/* binding */ planSummary),
/* harmony export */   Rv: () => (/* binding */ leftOutSection),
/* harmony export */   hV: () => (/* binding */ deviceLabel)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7333);
/* harmony import */ var _results_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4989);


function deviceLabel({ device_type, device_name }) {
    return device_name ? `${device_type} ${device_name}` : device_type;
}
function leftOutSection(leftOut) {
    const rows = leftOut.map(({ flavor, reason }) => [(0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(flavor), (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(reason)]);
    return rows.length > 0 ? ['### Left out', (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Flavor', 'Why'], rows)] : [];
}
function planHeadline(forecasts) {
    const jobs = forecasts.reduce((sum, { shards }) => sum + shards, 0);
    return jobs === 0 ? 'Nothing to run' : `${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(forecasts.length, 'flavor')} in ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(jobs, 'job')}`;
}
/** The planner's job summary. */
function planSummary(forecasts, leftOut) {
    const rows = forecasts.map(({ flavor: { name, settings }, shards, seconds }) => [
        (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name) + (settings.required ? '' : ' (optional)'),
        (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(deviceLabel(settings)),
        shards,
        ...(seconds === undefined
            ? ['no history', '']
            : [(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds), `${Number(((seconds * shards) / 60).toFixed(1))} min`]),
    ]);
    return (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .page */ .MY)([
        `## ${planHeadline(forecasts)}`,
        rows.length > 0 && (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Flavor', 'Device', 'Shards', 'Expected for a shard', 'Expected in all'], rows),
        ...leftOutSection(leftOut),
    ]);
}


/***/ }),

/***/ 9944:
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

/***/ 4105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ describeDevice),
/* harmony export */   O: () => (/* binding */ HEADLINES)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7333);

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

/***/ 7071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ ResultsFolder),
  f: () => (/* binding */ replaceFile)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/results/artifact-name.ts
var artifact_name = __webpack_require__(9944);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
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
var junit = __webpack_require__(6614);
// EXTERNAL MODULE: ./src/results/model.ts
var model = __webpack_require__(9843);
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

/***/ 6614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ junit)
/* harmony export */ });
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1777);
/* harmony import */ var _test_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7932);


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

/***/ 9843:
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

/***/ 1777:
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

/***/ 7932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Fc: () => (/* binding */ collectedOf),
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   uF: () => (/* binding */ unitOf),
/* harmony export */   uU: () => (/* binding */ shownIds)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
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

/***/ 1999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WJ: () => (/* binding */ verdict),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   ns: () => (/* binding */ whyNonePassed)
/* harmony export */ });
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1777);

// An interruption or a broken runner explains whatever else went wrong.
const PRECEDENCE = ['cancelled', 'timeout', 'infrastructure', 'setup', 'failed'];
function verdict(problems, tests) {
    const worst = PRECEDENCE.find((status) => problems.some((problem) => problem.status === status));
    if (worst)
        return worst;
    return tests.every(({ outcome }) => (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .isGreen */ .gf)(outcome)) ? 'passed' : 'failed';
}
function worstFirst(problems) {
    return problems.toSorted((a, b) => PRECEDENCE.indexOf(a.status) - PRECEDENCE.indexOf(b.status));
}
/** Completes "no test passed: …", for tests of which none failed either. */
function whyNonePassed(tests) {
    const how = tests.every(({ outcome }) => outcome === 'skipped') ? 'skipped' : 'skipped or expected to fail';
    const reason = tests.find(({ message }) => message)?.message;
    return `every test was ${how}${reason ? `, as with "${reason}"` : ''}. Fix the cause, or set allow_empty: true.`;
}


/***/ })

};
