export const id = 1708;
export const ids = [1708,7517,6928];
export const modules = {

/***/ 69819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gate: () => (/* binding */ gate)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/log.ts
var common_log = __webpack_require__(81095);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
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

;// CONCATENATED MODULE: ./src/gate/finding.ts
function anyFatal(findings) {
    return findings.some(({ isFatal }) => isFatal);
}

// EXTERNAL MODULE: ./src/history/base.ts
var history_base = __webpack_require__(30995);
// EXTERNAL MODULE: ./src/history/history.ts
var history_history = __webpack_require__(43328);
// EXTERNAL MODULE: ./src/history/stored-history.ts
var stored_history = __webpack_require__(6436);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan_plan = __webpack_require__(48720);
// EXTERNAL MODULE: ./src/plan/planner-files.ts
var planner_files = __webpack_require__(96509);
// EXTERNAL MODULE: ./src/results/outcomes.ts
var outcomes = __webpack_require__(81777);
// EXTERNAL MODULE: ./src/store/open.ts
var store_open = __webpack_require__(39717);
// EXTERNAL MODULE: ./src/store/scope.ts
var scope = __webpack_require__(96385);
// EXTERNAL MODULE: ./src/gate/download.ts
var download = __webpack_require__(99911);
;// CONCATENATED MODULE: ./src/gate/from-store.ts










function planIfSound(typed) {
    try {
        return (0,plan_plan/* readPlan */.m3)(typed);
    }
    catch {
        return 'unsound';
    }
}
/** A run of the default branch is compared with those before it. */
function basesIn(shared, { nonce, scope, created_at }, now) {
    const bases = new Map();
    const counts = ({ key, at }) => key !== nonce && (scope?.kind !== 'shared' || at <= created_at);
    return (flavor) => {
        const base = bases.get(flavor) ?? (0,history_base/* baseOf */.bx)(shared, flavor, now, counts);
        bases.set(flavor, base);
        return base;
    };
}
/** It throws nothing, so that there is always a verdict to post. An unsound plan is the judge's to report. */
async function fetchFromStore(inputs, context) {
    const plan = planIfSound(inputs.plan);
    try {
        if (!plan && (0,store_open/* locationOf */.hD)(inputs.store, context.workspace))
            throw new errors/* UserError */.yo('bad-input', "The input store needs plan beside it. Pass the planner's plan output.");
        if (!plan || plan === 'unsound')
            return {};
        const location = (0,store_open/* plannedLocation */.WB)(plan.store?.location, inputs.store, context);
        if (!location || !plan.store)
            return {};
        const store = await (0,store_open/* openStore */.Ch)(location, context, plan.store.run);
        const files = await (0,planner_files/* getPlannerFiles */.g)(store, plan.store, context);
        const results = plan.flavors.length > 0 ? await (0,download/* downloadResults */.X)(store, plan, context) : [];
        const hasFailures = results.some(({ result }) => result?.tests.some(({ outcome }) => (0,outcomes/* isFailure */.N6)(outcome)));
        const isCompared = plan.store.scope?.kind !== 'shared' && plan.flavors.length > 0;
        const shared = hasFailures || isCompared || plan.quarantine ? await (0,stored_history/* readHistory */.Lu)(store, scope/* SHARED */.SG, context.log) : new history_history/* History */.B();
        return { store, files, results, baseOf: basesIn(shared, plan.store, context.clock.now() * 1000) };
    }
    catch (error) {
        return { error };
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/plan/request.ts
var plan_request = __webpack_require__(35430);
// EXTERNAL MODULE: ./src/history/evidence.ts
var history_evidence = __webpack_require__(66395);
// EXTERNAL MODULE: ./src/plan/excuses.ts
var plan_excuses = __webpack_require__(42429);
// EXTERNAL MODULE: ./src/results/model.ts
var model = __webpack_require__(39843);
// EXTERNAL MODULE: ./src/results/verdict.ts
var verdict = __webpack_require__(51999);
// EXTERNAL MODULE: ./src/settings/declaration.ts + 2 modules
var declaration = __webpack_require__(67605);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/results/test-id.ts
var test_id = __webpack_require__(57932);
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

;// CONCATENATED MODULE: ./src/gate/excuses.ts
/** The gate checks each excuse again, since a result can be edited and the default branch moves on. */



/** What the planner allowed, less what has stopped being true since. */
function excusesNow(flavor, { plan, files, baseOf, now }) {
    const planned = files?.known?.[flavor.name] ?? [];
    const known = planned.filter(([id, digest]) => baseOf?.(flavor.name).judge(id, digest).blame === 'on_base');
    return (0,plan_excuses/* excusesOf */.Y3)(flavor, plan.quarantine ?? [], known, now);
}
/** Takes each excuse that does not hold off its test. Says why, if there was one. */
function withdrawExcuses({ tests }, excuses) {
    let why;
    for (const test of tests) {
        if (!test.excused)
            continue;
        const { id, outcome, is_module, excused } = test;
        const holds = (0,outcomes/* isFailure */.N6)(outcome) ? !is_module && (0,plan_excuses/* excuseFor */.Rp)(excuses, test) : (0,plan_excuses/* skippingEntry */.cw)(excuses, id);
        if (holds)
            continue;
        why ??=
            excused === 'quarantine'
                ? `The job excused ${(0,wording/* quoted */.TL)(id)}, but no quarantine entry covers it now. Fix the test, or give its entry a later date.`
                : `The job excused ${(0,wording/* quoted */.TL)(id)}, but the history does not show that it still fails on the default branch. Update this branch, and run all jobs again.`;
        test.excused = undefined;
        if (!(0,outcomes/* isFailure */.N6)(outcome))
            test.outcome = 'not_run';
    }
    return why;
}

// EXTERNAL MODULE: ./src/results/reuse-summary.ts
var reuse_summary = __webpack_require__(77871);
;// CONCATENATED MODULE: ./src/gate/reuse-audit.ts
/** The gate's part in reuse: no test may be left out that the planner did not allow. */





/** The tests of a flavor that has no job. */
function allReused(planned) {
    const passes = planned?.isActive ? [...(0,planner_files/* plannedPasses */.e)(planned)] : [];
    const seconds = passes.reduce((sum, [, pass]) => sum + pass.seconds, 0);
    return {
        tests: passes.map(([id, pass]) => ({ id, ...(0,reuse_summary/* reusedAs */.br)(pass), attempts: 0 })),
        report: { is_active: true, tests: passes.length, seconds, reasons: [] },
    };
}
function whyOnOtherCommit({ store }, sha) {
    if (!store?.commit || !sha || store.commit === sha)
        return undefined;
    return `the planner found its tests reusable on the commit ${store.commit}, but this run tested ${sha}. Check out one commit in every job.`;
}
/** `attempts` are all of this shard's, of which `result` is the newest. */
function whyWronglyReused(result, attempts, planned, plan) {
    const reused = result.tests.filter(({ outcome }) => outcome === 'reused');
    if (reused.length === 0)
        return undefined;
    const earlier = attempts.flatMap((one) => one.result?.plan_id === plan.id && one.attempt < result.run_attempt ? one.result : []);
    const passed = earlier.flatMap(({ tests }) => tests.flatMap(({ id, outcome }) => ((0,outcomes/* isGreen */.gf)(outcome) && outcome !== 'reused' ? id : [])));
    const allowed = new Set(planned?.isActive ? [...planned.tests.map(([id]) => id), ...passed] : []);
    for (const id of earlier.flatMap(history_evidence/* voidedBy */.bw))
        allowed.delete(id);
    const odd = reused.find(({ id }) => !allowed.has(id));
    return odd
        ? `${(0,wording/* quoted */.TL)(odd.id)} was left out as reused, which the plan does not allow. Run that job again.`
        : whyOnOtherCommit(plan, result.sha);
}

// EXTERNAL MODULE: ./src/results/describe.ts
var describe = __webpack_require__(4105);
;// CONCATENATED MODULE: ./src/gate/shard-audit.ts






function reportedFault(name, { status, problems, tests, collected, runner }) {
    const failures = tests
        .filter(({ outcome, excused }) => (0,outcomes/* isFailure */.N6)(outcome) && !excused)
        .map(({ id }) => (0,wording/* shortened */.vI)(id, 200));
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
    const unrun = tests.find(outcomes/* blocks */.Bv);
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
function auditShard(shard, attempts, expected, wave = 1) {
    const name = (0,model/* shardName */.Az)(shard);
    const lacking = (why) => ({ shard, fault: { kind: 'evidence', message: `${name}: ${why}` } });
    const [stored, twin] = newest(attempts);
    const cause = expected.plan.store ? 'lacks the input plan, or could not upload' : 'or did not upload results_dir';
    if (!stored && wave > 1)
        return lacking('its result is missing. It is in wave 2, which starts only if the first wave passes and the workflow has a job for matrix_2.');
    if (!stored)
        return lacking(`its result is missing. Its job did not run, ${cause}.`);
    const { result, path, damage, isUnfetched } = [stored, twin].find((found) => found?.damage) ?? stored;
    if (isUnfetched)
        return lacking(`its result ${path} could not be downloaded (${damage}). Run the gate again.`);
    if (!result)
        return lacking(`its result ${path} is damaged: ${damage}. Run that job again.`);
    if (twin)
        return lacking(`it ran twice in one attempt, as ${path} and ${twin.path} show. Run each shard in one job.`);
    const withdrawn = withdrawExcuses(result, expected.excuses);
    const fault = reportedFault(name, result);
    if (fault && withdrawn)
        fault.message += ` ${withdrawn}`;
    const foreign = whyNotOurs(shard, result, expected);
    const unproven = !foreign && whyWronglyReused(result, attempts, expected.reuse?.[shard.flavor], expected.plan);
    if (unproven)
        return lacking(unproven);
    if (!foreign)
        return { shard, result, fault };
    // A run that was refused says why, and that is the cause.
    return result.status === 'setup' && !result.collected ? { shard, fault } : lacking(foreign);
}

;// CONCATENATED MODULE: ./src/gate/audit.ts













// One required shard outvotes all the optional ones that a matrix can hold.
const REQUIRED_VOTE = declaration/* MOST_JOBS */.r2;
function nothingPassed(all, settings) {
    const tests = (0,flavor/* withoutCommands */.Df)(all, settings);
    return settings.allow_empty || tests.some(outcomes/* wasTried */.A_) ? undefined : `no test passed: ${(0,verdict/* whyNonePassed */.ns)(tests)}`;
}
/** The planner's list is all the evidence that there is, and its hash is in the plan. */
function auditWithoutJob({ flavor }, { plan, commit, reuse }) {
    const { tests, report } = allReused(reuse?.[flavor.name]);
    const lack = tests.length === 0 ? 'the plan has neither a job nor reused tests for it.' : whyOnOtherCommit(plan, commit?.sha);
    const why = lack ?? nothingPassed(tests, flavor.settings);
    const finding = {
        kind: 'evidence',
        message: `${flavor.name}: ${why}`,
        flavor: flavor.name,
        isFatal: flavor.settings.required,
    };
    return {
        flavor,
        shards: [],
        results: [],
        tests,
        isComplete: false,
        seconds: 0,
        findings: why ? [finding] : [],
        reuse: [report],
    };
}
function auditFlavor({ flavor, shards: total }, stored, expected) {
    const { name, settings } = flavor;
    const shards = Array.from({ length: total }, (_, index) => auditShard({ flavor: name, worker_group: index + 1, total_workers: total }, stored.filter(({ group }) => group === index + 1), expected, settings.wave));
    const results = shards.flatMap(({ result }) => result ?? []);
    // On 100,000 tests, concat is many times as fast as flatMap.
    const tests = [].concat(...results.map((result) => result.tests));
    tests.sort((a, b) => (a.id < b.id ? -1 : 1));
    const faults = shards.flatMap(({ fault }) => fault ?? []);
    const areAllThere = results.length === total && results.every(({ collected }) => collected);
    const gap = areAllThere ? whyIncomplete(results, tests) : undefined;
    const lack = gap ?? (faults.length > 0 ? undefined : nothingPassed(tests, settings));
    if (lack)
        faults.push({ kind: 'evidence', message: `${name}: ${lack}` });
    // A module that failed to import hides its tests, which are not gone.
    const isComplete = areAllThere && !gap && results.every(({ status }) => status !== 'setup');
    const { plan, commit } = expected;
    const evidence = {
        name,
        attempts: stored.flatMap(({ result, recording }) => result?.plan_id === plan.id && (!commit || (result.sha ?? commit.sha) === commit.sha)
            ? { result, recording }
            : []),
        hasTrouble: !isComplete || !results.every(history_evidence/* endedCleanly */.pH),
        listing: settings.reuse !== 'off' && !plan.is_scheduled_run ? (0,history_evidence/* listingOf */.K7)(tests) : undefined,
    };
    return {
        ...{ flavor, shards, results, tests, isComplete, evidence },
        reuse: results.flatMap(({ reuse }) => reuse ?? []),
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
/** What is still to run has not passed. */
function waiting({ left_out, unrelated }) {
    if (unrelated) {
        const message = `Nothing was tested, since ${unrelated}. Choose "Re-run all jobs" to test. To keep such runs from starting, see what "accel-test check" says of the workflow.`;
        return [{ kind: 'waiting', message, isFatal: true }];
    }
    return left_out.flatMap(({ flavor, reason, waits }) => waits
        ? { kind: 'waiting', flavor, message: `${flavor} has not run: ${reason}.`, isFatal: waits === 'required' }
        : []);
}
/** A second wave that a failure held back has not passed, but it has not failed either. */
function explainHeldBack(flavors, stored) {
    if (!flavors.some(({ flavor, findings }) => flavor.settings.wave === 1 && anyFatal(findings)))
        return;
    for (const audited of flavors) {
        const { name, settings } = audited.flavor;
        if (settings.wave === 1 || audited.shards.length === 0 || stored.some(({ flavor }) => flavor === name))
            continue;
        const message = `${name} did not start, because the first wave did not pass.`;
        audited.findings = [{ kind: 'waiting', flavor: name, message, isFatal: settings.required }];
    }
}
/** Holds the results against the plan. `sha` is the commit that a request names. */
function audit(plan, stored, runAttempt, sha, grounds) {
    const reuse = grounds.files?.reuse;
    const planned = (0,plan_plan/* plannedFlavors */.sS)(plan);
    const commit = sha ? { sha, source: 'the request is for' } : commonCommit(planned, stored, plan);
    const flavors = planned.map((entry) => entry.shards === 0
        ? auditWithoutJob(entry, { plan, commit, reuse, excuses: plan_excuses/* NO_EXCUSES */.Bf })
        : auditFlavor(entry, stored.filter(({ flavor }) => flavor === entry.flavor.name), { plan, commit, reuse, excuses: excusesNow(entry.flavor, { ...grounds, plan }) }));
    explainHeldBack(flavors, stored);
    return {
        plan,
        flavors,
        findings: [
            ...flavors.flatMap(({ findings }) => findings),
            ...strays(planned, stored, plan, runAttempt),
            ...waiting(plan),
        ],
    };
}

;// CONCATENATED MODULE: ./src/gate/blame.ts
/** Whose failure each one is. Blame only explains: no verdict depends on it. */

function blamed(test, base, isScheduled) {
    const verdict = base.judge(test.id, test.error_digest, isScheduled);
    const { changed = [], environment } = test.since_pass ?? {};
    const isExplained = verdict.blame === 'on_base' || verdict.blame === 'flaky';
    return !isExplained && environment && changed.length === 0 ? { blame: 'environment' } : verdict;
}
function failuresIn({ plan, flavors }, baseOf) {
    return flavors.flatMap(({ flavor: { name: flavor }, results }) => results.flatMap((result) => result.tests
        .filter(({ outcome }) => (0,outcomes/* isFailure */.N6)(outcome))
        .map((test) => {
        // A runner that broke fails tests that are not to blame.
        const base = result.status === 'infrastructure' ? undefined : baseOf?.(flavor);
        return {
            flavor,
            test,
            result,
            ...(base ? blamed(test, base, plan.is_scheduled_run) : { blame: 'unknown' }),
        };
    })));
}

// EXTERNAL MODULE: ./src/common/json.ts
var common_json = __webpack_require__(29927);
;// CONCATENATED MODULE: ./src/gate/jobs.ts



const RESULTS = { success: 'succeeded', failure: 'failed', cancelled: 'was cancelled', skipped: 'was skipped' };
function readJobs(typed) {
    const raw = (0,common_json/* parseJson */.q)(typed ?? '');
    const cure = 'Set it to ${{ toJSON(needs) }}, and list the jobs to wait for under needs.';
    if (!(0,common_json/* isMapping */.p)(raw) || Object.keys(raw).length === 0)
        throw new errors/* UserError */.yo('bad-input', `The input jobs must be a JSON map of at least one job. ${cure}`);
    return Object.entries(raw).map(([name, job]) => {
        const result = (0,common_json/* isMapping */.p)(job) ? job.result : undefined;
        if (typeof result === 'string' && Object.hasOwn(RESULTS, result))
            return { name, result };
        throw new errors/* UserError */.yo('bad-input', `In the input jobs, ${(0,wording/* quoted */.TL)(name)} has the result ${(0,wording/* quoted */.TL)(result)}. ${cure}`);
    });
}
/** A JSON list, or names between commas or on lines. */
function readNames(typed) {
    const raw = (0,common_json/* parseJson */.q)(typed ?? '');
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
        if (isPlanned && plan?.hasEmptyWave)
            return { ...job, excuse: 'its wave has no shards' };
        const hint = plan?.isEmpty || plan?.hasEmptyWave
            ? ' If it runs a wave of the plan that is empty, name it in planned_jobs.'
            : '';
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

// EXTERNAL MODULE: ./src/store/store.ts
var store = __webpack_require__(81644);
;// CONCATENATED MODULE: ./src/gate/policy.ts
/** What a reviewer should know of the settings that excuse failures. */



// A flaky test passes a few runs by chance.
const ENOUGH_PASSES = { runs: 10, orDays: 7 };
function changesOf(audited, plan, base) {
    const policy = (0,plan_excuses/* policyOf */.US)(audited.flavor, plan.quarantine ?? []);
    const note = (subject, what) => [
        { subject, what, flavor: audited.flavor.name },
    ];
    const excused = audited.tests.filter((test) => test.excused);
    if (!base) {
        const what = 'This pull request may have added this quarantine entry. The history has no entries of the default branch to compare with, so check the diff.';
        return policy.quarantine.flatMap(({ test }) => excused.some(({ id }) => (0,plan_excuses/* covers */.hU)({ test }, id)) ? note(test, what) : []);
    }
    return (0,plan_excuses/* differences */.tX)(policy, base).flatMap(([subject, what]) => note(subject, what));
}
/** Whether the default branch's runs have gone without a failure of these tests for long enough. */
function hasSettled({ test }, { runs }, now) {
    const fails = ({ failed, flaky }) => [...failed.keys(), ...flaky.keys()].some((id) => (0,plan_excuses/* covers */.hU)({ test }, id));
    const whole = [];
    for (const run of runs) {
        if (fails(run))
            return false;
        if (run.isWhole)
            whole.push(run);
        if (whole.length >= ENOUGH_PASSES.runs || (whole.length > 1 && now - run.at >= ENOUGH_PASSES.orDays * store/* DAY_MS */.sO))
            return true;
    }
    return false;
}
function whyStale(entry, { flavors, plan }, baseOf, now) {
    if ((0,plan_excuses/* hasRunOut */.SQ)(entry, now))
        return `It expired after ${entry.until}, so a failure of its tests fails the run again.`;
    const own = flavors.filter(({ flavor }) => (0,plan_excuses/* isForFlavor */.sN)(entry, flavor));
    if (own.length === 0)
        return plan.left_out.length === 0 && flavors.length > 0 ? 'It matches no flavor of this run.' : undefined;
    const matched = own.map(({ tests }) => tests.filter(({ id }) => (0,plan_excuses/* covers */.hU)(entry, id)));
    if (matched.every((tests) => tests.length === 0))
        return own.every(({ isComplete }) => isComplete) ? 'It matches no test of this run.' : undefined;
    const passes = matched.flat().every((test) => (0,outcomes/* hasPassed */.Pc)(test) && test.outcome !== 'flaky');
    const isSettled = passes && !!baseOf && own.every(({ flavor }) => hasSettled(entry, baseOf(flavor.name), now));
    return isSettled ? 'Its tests have passed for a while, so it can be removed.' : undefined;
}
function reviewPolicy(audit, baseOf, now, isProposal) {
    if (!audit)
        return { changes: [], stale: [] };
    const { plan, flavors } = audit;
    return {
        changes: isProposal ? flavors.flatMap((one) => changesOf(one, plan, baseOf?.(one.flavor.name).policy)) : [],
        stale: (plan.quarantine ?? []).flatMap((entry) => {
            const why = whyStale(entry, audit, baseOf, now);
            return why ? { entry, why } : [];
        }),
    };
}

// EXTERNAL MODULE: ./src/gate/stored.ts
var gate_stored = __webpack_require__(27536);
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
function judge(inputs, workspace, runAttempt, fetched = {}, isProposal = false) {
    const { files, baseOf } = fetched;
    const now = Date.now();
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
        if (fetched.error)
            throw fetched.error;
        if (!plan)
            return undefined;
        if (!fetched.results && !folder && plan.flavors.length > 0)
            throw new errors/* UserError */.yo('bad-input', 'The input plan needs results beside it. Name the folder that the artifacts were downloaded to, or give the planner a store.');
        if (plan.request && !(0,external_node_util_.isDeepStrictEqual)(plan.request, request))
            throw new errors/* UserError */.yo('bad-plan', 'The plan was made for another request. Give the planner and the gate the same one.');
        const stored = fetched.results ?? (folder ? (0,gate_stored/* readResults */.x)((0,external_node_path_.resolve)(workspace, folder)) : []);
        return audit(plan, stored, runAttempt, request?.sha, { files, baseOf, now });
    });
    const allowed = {
        failures: readNames(inputs['allowed-failures']),
        skips: readNames(inputs['allowed-skips']),
        planned: readNames(inputs.planned_jobs?.trim() || 'test, test_2'),
    };
    const standing = audited && {
        isEmpty: audited.flavors.every(({ shards }) => shards.length === 0),
        hasEmptyWave: new Set(audited.flavors.flatMap(({ flavor, shards }) => (shards.length > 0 ? flavor.settings.wave : []))).size ===
            1 &&
            audited.flavors.every(({ flavor, shards }) => !flavor.settings.required || shards.every(({ result }) => result)) &&
            needed.some(({ name, result }) => allowed.planned.includes(name) && result !== 'skipped'),
        hasOnlyOptionalFailures: !anyFatal(audited.findings.filter(({ kind }) => kind !== 'waiting')) &&
            audited.flavors.some(({ shards }) => shards.some(({ fault }) => fault)) &&
            // If nothing of this attempt arrived, the job that failed may be a required one that could not upload.
            (runAttempt === 1 || !fetched.results || fetched.results.some(({ attempt }) => attempt === runAttempt)),
    };
    const jobs = judgeJobs(needed, allowed, standing);
    const findings = [...refusals, ...(audited?.findings ?? []), ...jobs.flatMap(({ finding }) => finding ?? [])];
    if (plan && given && !plan.request) {
        const message = "The plan was made without the request, so the /bot command's flags were ignored. Give the input request to the planner too.";
        findings.push({ kind: 'evidence', message, isFatal: false });
    }
    return {
        ...{ isGreen: !anyFatal(findings), findings, jobs, audit: audited, request, isRequestLost },
        failures: audited ? failuresIn(audited, baseOf) : [],
        hasStore: !!baseOf,
        // After `/bot run` the settings are the default branch's own.
        policy: reviewPolicy(audited, baseOf, now, isProposal && !request),
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 2 modules
var schemas = __webpack_require__(55395);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
// EXTERNAL MODULE: ./src/results/markdown.ts
var markdown = __webpack_require__(14989);
// EXTERNAL MODULE: ./src/feedback/run.ts
var feedback_run = __webpack_require__(16426);
;// CONCATENATED MODULE: ./src/feedback/stamp.ts
/** What a comment or an issue of ours carries unseen, so that a later run finds it and knows which run wrote it. */


/** GitHub refuses a body of more than 65,536 characters. */
const MOST_BODY_BYTES = 65_000;
const stampSchema = schemas/* object */.Ikc({ run: schemas/* int */.Whr(), attempt: schemas/* int */.Whr() });
/** GitHub's run ids rise with time, and a re-run keeps its id. */
const isNewer = (a, b) => (a.run - b.run || a.attempt - b.attempt) > 0;
const stamp_hidden = (name, data) => `<!-- accel-test-${name} ${JSON.stringify(data).replaceAll('>', '\\u003e')} -->\n`;
/** Only at the very start, where no quoted text can stand. */
function hiddenIn(name, schema, body) {
    const [, found, json = ''] = /^<!-- accel-test-(\w+) (\{.*?\}) -->/.exec(body ?? '') ?? [];
    return found === name ? schema.safeParse((0,common_json/* parseJson */.q)(json)).data : undefined;
}
/** Anyone can type our mark, so it counts only from an app of the repository or from the token's owner. */
async function isOurAuthor(api, user) {
    return !!user && (user.type === 'Bot' || user.login === (await api.self()));
}

;// CONCATENATED MODULE: ./src/feedback/red-issue.ts
/** One issue for each spell in which the default branch is red. What is red is kept in the issue itself. */







const NEEDS = 'issues: write';
// It finds the issue in one call, however many a repository has.
const LABEL = 'accel-test';
const TITLE = 'The tests are failing on the default branch';
const REPORT_MARK = '<!-- accel-test-report -->';
const MOST_TESTS = 10;
const MOST_STANDINGS = 100;
const MOST_REPORT_BYTES = 30_000;
const standingSchema = schemas/* extend */.X$i(stampSchema, {
    isRed: schemas/* boolean */.zMY(),
    isScheduled: schemas/* boolean */.zMY(),
    /** A digest of the gate that reported it. */
    gate: schemas/* string */.YjP(),
    /** Digests of the ids of the tests that failed, where those are few and are all that went wrong. */
    tests: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
});
const standingsSchema = schemas/* object */.Ikc({ standings: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), standingSchema])) });
const red_issue_short = (id) => (0,digest/* digestOf */.o)(id).slice(0, 8);
/** The open ones, oldest first, and the newest that is closed. */
async function ourIssues(api) {
    const query = { labels: LABEL, state: 'all', sort: 'created', direction: 'desc', per_page: 100 };
    const found = [];
    for (const issue of await api.request('GET', '/issues', { needs: NEEDS, query })) {
        const data = issue.pull_request ? undefined : hiddenIn('issue', standingsSchema, issue.body);
        if (data && (await isOurAuthor(api, issue.user)))
            found.push({ ...issue, standings: new Map(data.standings) });
    }
    found.sort((a, b) => a.number - b.number);
    return {
        open: found.filter(({ state }) => state === 'open'),
        closed: found.findLast(({ state }) => state !== 'open'),
    };
}
/** A push does not run the scheduled tests, so it ends a schedule's failure only by passing the tests that failed. */
function isUntouched(old, subject, isScheduled) {
    if (!old.isRed || !old.isScheduled || isScheduled)
        return false;
    const passed = new Set(old.tests && subject.passed().map(red_issue_short));
    return !old.tests?.every((test) => passed.has(test));
}
function advanced(before, { stamp: when, isScheduled, subjects, gate, isGone }) {
    const stamp = { ...when, gate: red_issue_short(gate) };
    const after = new Map([...before].filter(([name, old]) => !(old.gate === stamp.gate && isNewer(stamp, old) && isGone(name))));
    let isNews = false;
    for (const subject of subjects) {
        const { name, isRed, failed = [] } = subject;
        const old = before.get(name);
        if (old && isNewer(old, stamp))
            continue;
        isNews ||= isRed;
        if (old && isUntouched(old, subject, isScheduled)) {
            // Now neither kind of run alone has shown all that is wrong.
            if (isRed)
                after.set(name, { ...stamp, isRed, isScheduled: true });
            continue;
        }
        const tests = isRed && isScheduled && failed.length > 0 && failed.length <= MOST_TESTS ? failed.map(red_issue_short) : undefined;
        after.set(name, { ...stamp, isRed, isScheduled, tests });
    }
    return { after, isNews };
}
function bodyOf(all, run, report) {
    const standings = [...all]
        .sort(([, a], [, b]) => Number(b.isRed) - Number(a.isRed) || b.run - a.run)
        .slice(0, MOST_STANDINGS);
    const red = standings.filter(([, { isRed }]) => isRed);
    const lines = red
        .slice(0, 30)
        .map(([name, one]) => `- ${(0,markdown/* code */.aY)(name, 100)}, in ${one.isScheduled ? 'the scheduled ' : ''}${(0,feedback_run/* runLink */.u)(run, one.run)}`);
    const head = red.length > 0
        ? `These are failing. This issue closes by itself once they pass, as long as it keeps its label.\n\n${lines.join('\n')}`
        : `Everything passes again in ${(0,feedback_run/* runLink */.u)(run)}. The last failure is below.`;
    return `${stamp_hidden('issue', { standings })}${head}\n\n${REPORT_MARK}\n\n${report}`;
}
const isAnyRed = (standings) => [...standings.values()].some(({ isRed }) => isRed);
async function update(api, issue, ended) {
    const { after, isNews } = advanced(issue.standings, ended);
    if ((0,external_node_util_.isDeepStrictEqual)(after, issue.standings) && !isNews)
        return `Issue ${issue.number} is left as it is.`;
    const report = isNews ? ended.report : (issue.body?.split(REPORT_MARK)[1]?.trim() ?? '');
    const closing = !isAnyRed(after) && { state: 'closed', state_reason: 'completed' };
    await api.request('PATCH', `/issues/${issue.number}`, {
        needs: NEEDS,
        body: { body: bodyOf(after, ended.run, report), ...closing },
    });
    return `${closing ? 'Closed' : 'Updated'} issue ${issue.number}.`;
}
/** Opens, updates or closes the issue, and says which. */
async function keepIssue(api, ended) {
    const { open, closed } = await ourIssues(api);
    if (open[0])
        return update(api, open[0], ended);
    // A person may have closed the last one while it was red. It still shows which runs are newer than this one.
    const past = [...(closed?.standings ?? [])].map(([name, one]) => [name, { ...one, isRed: false }]);
    const { after } = advanced(new Map(past), ended);
    if (!isAnyRed(after))
        return 'No issue is needed.';
    // Given only with the issue, a new label is dropped or refused unless the token may push.
    const label = { name: LABEL, color: 'd73a4a', description: 'Kept by accel-test while the default branch is red' };
    await api
        .request('POST', '/labels', { needs: NEEDS, body: label })
        .catch((error) => (0,github_api/* hasStatus */.Ro)(error, 404, 422) || Promise.reject(error));
    const body = { title: TITLE, labels: [LABEL], body: bodyOf(after, ended.run, ended.report) };
    const { number } = await api.request('POST', '/issues', { needs: NEEDS, body, isRepeatable: false });
    // Another run may have opened one at the same moment.
    const [first] = (await ourIssues(api)).open;
    if (!first || first.number >= number)
        return `Opened issue ${number}.`;
    const twin = { state: 'closed', state_reason: 'not_planned', body: `See #${first.number}.` };
    await api.request('PATCH', `/issues/${number}`, { needs: NEEDS, body: twin });
    return update(api, first, ended);
}

;// CONCATENATED MODULE: ./src/feedback/report-comment.ts


const report_comment_NEEDS = 'pull-requests: write';
/** Oldest first. */
async function oursOn(api, pull) {
    const found = [];
    for await (const { id, user, body = '' } of api.list(`/issues/${pull}/comments`, { needs: report_comment_NEEDS })) {
        const stamp = hiddenIn('report', stampSchema, body);
        if (stamp && (await isOurAuthor(api, user)))
            found.push({ id, body, stamp });
    }
    return found;
}
/** Keeps one comment on a pull request, which has the newest run's report. Returns the id of a newer run that keeps it. */
async function keepComment(api, pull, stamp, markdown) {
    const own = { stamp, body: stamp_hidden('report', stamp) + markdown };
    let comments = await oursOn(api, pull);
    if (comments.length === 0) {
        await api.request('POST', `/issues/${pull}/comments`, {
            needs: report_comment_NEEDS,
            body: { body: own.body },
            isRepeatable: false,
        });
        // Another run may have made one at the same moment.
        comments = await oursOn(api, pull);
    }
    const [first, ...twins] = comments;
    const newest = comments.reduce((best, other) => (isNewer(other.stamp, best.stamp) ? other : best), own);
    if (first && first.body !== newest.body)
        await api.request('PATCH', `/issues/comments/${first.id}`, { needs: report_comment_NEEDS, body: { body: newest.body } });
    for (const { id } of twins)
        await api
            .request('DELETE', `/issues/comments/${id}`, { needs: report_comment_NEEDS })
            .catch((error) => (0,github_api/* hasStatus */.Ro)(error, 404) || Promise.reject(error));
    return newest === own ? undefined : newest.stamp.run;
}

// EXTERNAL MODULE: ./src/history/outcomes.ts
var history_outcomes = __webpack_require__(75267);
// EXTERNAL MODULE: ./src/feedback/replies.ts
var replies = __webpack_require__(97375);
// EXTERNAL MODULE: ./src/feedback/status.ts
var feedback_status = __webpack_require__(68477);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./src/devices/catalogue.ts + 4 modules
var catalogue = __webpack_require__(60950);
// EXTERNAL MODULE: ./src/plan/summary.ts
var summary = __webpack_require__(40967);
// EXTERNAL MODULE: ./src/results/repeat.ts
var repeat = __webpack_require__(61427);
;// CONCATENATED MODULE: ./src/gate/report-failures.ts
/** The part of a report that says what failed, whose failure it is, and how to repeat it. */






const MOST_TRACEBACKS = 10;
const MOST_COMMANDS = 10;
const names = (flavors) => (0,markdown/* text */.Qq)((0,wording/* listed */.KE)([...new Set(flavors)], 8));
const codes = (texts) => texts
    .slice(0, 5)
    .map((one) => (0,markdown/* code */.aY)(one, 200))
    .join(', ') + (texts.length > 5 ? ' and more' : '');
function blameOf({ blame, since, rate = [0, 0], failsOtherwise, test }) {
    const { changed = [], environment } = test.since_pass ?? {};
    const depends = changed.length > 0 && `Changed since it passed: ${codes(changed)}.`;
    const moved = environment && `The environment differs in ${(0,markdown/* code */.aY)(environment)}.`;
    const told = {
        new: [failsOtherwise && 'On the default branch it fails with another error.', depends, moved],
        on_base: [`It fails on the default branch with the same error${since ? `, since ${(0,markdown/* code */.aY)((0,github_event/* shortId */.m_)(since))}` : ''}.`],
        flaky: [
            `It failed like this in ${rate[0]} of the default branch's last ${(0,wording/* counted */.hS)(rate[1], 'run')}, and passed on the same code.`,
        ],
        environment: ['Nothing that it depends on in the repository has changed.', moved],
        unknown: ['No recent run of the default branch can be compared with it.', depends, moved],
    }[blame];
    return [(0,markdown/* code */.aY)(blame), ...told].filter(Boolean).join(' ');
}
function excuseOf({ test, flavor, blame }, audit) {
    const planned = audit?.flavors.find((one) => one.flavor.name === flavor)?.flavor;
    if (test.excused === 'quarantine' && planned) {
        const { quarantine } = (0,plan_excuses/* excusesOf */.Y3)(planned, audit?.plan.quarantine ?? [], [], Date.now());
        const { reason, until } = quarantine.find((entry) => (0,plan_excuses/* covers */.hU)(entry, test.id)) ?? {};
        return `**Excused** by quarantine${until ? ` until ${until}` : ''}${reason ? `: ${(0,markdown/* code */.aY)(reason, 200)}` : ''}.`;
    }
    if (test.excused)
        return '**Excused** by known_failures.';
    return blame === 'on_base' ? '**Not excused**, so it still blocks the merge. See `known_failures`.' : '';
}
/** Each test once, unless it fails differently on its flavors. */
function failureTable(failures, { audit, hasStore }, most) {
    const groups = new Map();
    for (const failure of failures) {
        const key = JSON.stringify([failure.test.id, failure.blame, failure.test.excused, failure.test.message]);
        if (!groups.get(key)?.push(failure))
            groups.set(key, [failure]);
    }
    const shown = [...groups.values()].slice(0, most);
    const passesOn = new Map(shown.map(([{ test }]) => [test.id, []]));
    for (const { flavor, tests } of audit?.flavors ?? [])
        for (const { id, outcome } of tests)
            if ((0,outcomes/* isPass */.YX)(outcome))
                passesOn.get(id)?.push(flavor.name);
    const hasBlame = hasStore || failures.some(({ test }) => test.excused);
    const rows = shown.map((group) => {
        const [first] = group;
        const { id, outcome, message } = first.test;
        const error = `${outcome === 'failed' ? '' : `${outcome}: `}${message ?? ''}`;
        const cells = [
            (0,markdown/* code */.aY)(id),
            names(group.map(({ flavor }) => flavor)),
            names(passesOn.get(id) ?? []),
            error && (0,markdown/* code */.aY)(error, 300),
        ];
        return hasBlame ? [...cells, [hasStore && blameOf(first), excuseOf(first, audit)].filter(Boolean).join(' ')] : cells;
    });
    const more = groups.size > most ? `\n\nAnd ${groups.size - most} more, in each shard's junit.xml.` : '';
    return (0,markdown/* table */.tp)(['Test', 'Fails on', 'Passes on', 'Error', ...(hasBlame ? ['Blame'] : [])], rows) + more;
}
function commands(failures) {
    const flavors = [...new Set(failures.map(({ flavor }) => flavor))].slice(0, MOST_COMMANDS);
    const lines = flavors.map((flavor) => {
        const own = failures.filter((failure) => failure.flavor === flavor);
        return (0,repeat/* commandForTests */.A)(own[0]?.result.command ?? `accel-test run ${flavor}`, own.map(({ test }) => test));
    });
    return `To repeat ${failures.length > 1 ? 'them' : 'it'} in a terminal:\n\n${(0,markdown/* block */.om)([...(0,repeat/* checkoutCommand */.k)(failures[0]?.result.sha), ...lines].join('\n'))}`;
}
function tracebacks(failures, { rows, traceback }) {
    const firsts = [...new Map(failures.toReversed().map((failure) => [failure.test.id, failure])).values()].reverse();
    return firsts
        .slice(0, traceback > 0 ? Math.min(rows, MOST_TRACEBACKS) : 0)
        .flatMap(({ test: { id, details }, flavor }) => details ? (0,markdown/* folded */.TM)(`Traceback of ${(0,markdown/* code */.aY)(id, 200)} on ${(0,markdown/* text */.Qq)(flavor)}`, (0,markdown/* block */.om)(details.slice(-traceback))) : []);
}
/** New failures first, then the others that block, and the known ones folded. */
function failureSections(judgement, room) {
    // Those of a broken runner are under its own heading.
    const all = judgement.failures.filter(({ result }) => result.status !== 'infrastructure');
    const isKnown = ({ blame, test }) => blame === 'on_base' || !!test.excused;
    const [known, open] = [all.filter(isKnown), all.filter((failure) => !isKnown(failure))];
    const count = (failures) => new Set(failures.map(({ test }) => test.id)).size;
    const parts = (failures) => [
        failureTable(failures, judgement, room.rows),
        commands(failures),
        ...tracebacks(failures, room),
    ];
    const section = (title, failures) => failures.length > 0 ? [`### ${title} (${count(failures)})`, ...parts(failures)] : [];
    const fresh = open.filter(({ blame }) => blame === 'new');
    const unexcused = count(known.filter(({ test }) => !test.excused));
    const title = `Known failures (${count(known)}), ${unexcused > 0 ? `${unexcused} of them not excused` : 'all excused'}`;
    return [
        ...section('New failures', fresh),
        ...section(fresh.length > 0 ? 'Other failures' : 'Failing tests', open.filter(({ blame }) => blame !== 'new')),
        ...(known.length > 0 ? [(0,markdown/* folded */.TM)(title, parts(known).join('\n\n'))] : []),
    ];
}
function policyChanges({ policy: { changes } }, most) {
    const flavors = new Map();
    for (const { subject, what, flavor } of changes) {
        const key = `${(0,markdown/* code */.aY)(subject, 200)} | ${(0,markdown/* text */.Qq)(what)}`;
        flavors.set(key, [...(flavors.get(key) ?? []), flavor]);
    }
    const rows = [...flavors].map(([cells, own]) => [cells, names(own)]);
    return rows.length > 0
        ? ['### ⚠️ Changes to what is excused', (0,markdown/* table */.tp)(['Setting or entry', 'Change', 'Flavors'], rows, most)]
        : [];
}
function quarantineSection({ audit, policy: { stale } }, most) {
    const skipped = (audit?.flavors ?? []).flatMap(({ flavor, tests }) => tests.flatMap(({ id, outcome, excused, message = '' }) => excused && outcome === 'skipped'
        ? [[(0,markdown/* code */.aY)(id, 200), `It did not run on ${(0,markdown/* text */.Qq)(flavor.name)}: ${(0,markdown/* code */.aY)(message, 200)}`]]
        : []));
    const rows = [...stale.map(({ entry, why }) => [(0,markdown/* code */.aY)(entry.test, 200), (0,markdown/* text */.Qq)(why)]), ...skipped];
    return rows.length > 0 ? ['### Quarantine', (0,markdown/* table */.tp)(['Entry or test', 'State'], rows, most)] : [];
}

;// CONCATENATED MODULE: ./src/gate/report-tests.ts



const MOST_ROWS = 100;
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
            found.set(test.id, { first: test, on: new Set() });
        found.get(test.id)?.on.add(flavor);
    });
    return [...found.values()];
}
const report_tests_names = (flavors) => (0,markdown/* text */.Qq)((0,wording/* listed */.KE)([...flavors], 8));
function flakyTests(flavors) {
    const rows = sightings(flavors, ({ outcome }) => outcome === 'flaky').map(({ first, on }) => [
        (0,markdown/* code */.aY)(first.id),
        report_tests_names(on),
        first.message ? (0,markdown/* code */.aY)(first.message, 300) : '',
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
// Rows of a table, and characters of a traceback.
const SHORT_ROOMS = [
    [30, 2000],
    [30, 0],
    [10, 0],
    [3, 0],
];
const minutes = (seconds) => Number((seconds / 60).toFixed(1));
const mark = (isFatal) => (isFatal ? '❌' : '⚠️');
/** One line, for the commit status too. */
function headlineOf({ findings, jobs, audit, failures }) {
    const blocking = findings.filter(({ isFatal }) => isFatal);
    const fatal = blocking.filter(({ kind }) => kind !== 'waiting');
    const failed = [...new Set(fatal.flatMap(({ flavor }) => flavor ?? []))];
    if (failed.length > 0)
        return `Failed: ${failed.join(', ')}`;
    if (fatal[0])
        return `Failed: ${fatal[0].message}`;
    if (blocking[0])
        return `Waiting: ${blocking[0].message}`;
    if (!audit)
        return `Passed: ${(0,wording/* counted */.hS)(jobs.length, 'job')}`;
    if (audit.flavors.length === 0)
        return 'Passed: nothing had to run';
    const optional = audit.flavors.filter((flavor) => flavor.findings.length > 0).length;
    const tests = audit.flavors.reduce((sum, { tests }) => sum + tests.length, 0);
    const excused = failures.filter(({ test }) => test.excused).length;
    const rest = (excused > 0 ? `; ${(0,wording/* counted */.hS)(excused, 'failure')} excused` : '') +
        (optional > 0 ? `; ${(0,wording/* counted */.hS)(optional, 'optional flavor')} failed` : '');
    const counts = audit.flavors.map((flavor) => (0,outcomes/* countsOf */.mQ)(flavor.tests));
    const unrun = ['reused', 'skipped'].flatMap((how) => {
        const count = counts.reduce((sum, one) => sum + one[how], 0);
        return count > 0 ? `, ${count} of them ${how}` : [];
    });
    return `Passed: ${(0,wording/* counted */.hS)(tests, 'test')} in ${(0,wording/* counted */.hS)(audit.flavors.length, 'flavor')}${unrun.join('')}${rest}`;
}
function bullets(findings, most) {
    const lines = findings
        .toSorted((a, b) => Number(b.isFatal) - Number(a.isFatal))
        .slice(0, most)
        .map(({ isFatal, message }) => `- ${mark(isFatal)} ${(0,markdown/* text */.Qq)(message, 1000)}`);
    return [...lines, ...(findings.length > most ? [`- And ${findings.length - most} more.`] : [])].join('\n');
}
function flavorRow({ flavor: { name, settings }, shards, tests, seconds, findings, }) {
    const { passed, failed, skipped, flaky, reused, not_run } = (0,outcomes/* countsOf */.mQ)(tests);
    return [
        `${findings.length > 0 ? mark(settings.required) : '✅'} ${(0,markdown/* code */.aY)(name)}${settings.required ? '' : ' (optional)'}`,
        (0,markdown/* text */.Qq)((0,summary/* deviceLabel */.hV)(settings)),
        shards.length > 0 ? `${shards.filter(({ fault }) => !fault).length} of ${shards.length}` : 'all reused',
        ...[passed, failed, skipped, flaky, reused, not_run],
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
function overview({ flavors }, most) {
    const header = [
        'Flavor',
        'Device',
        'Good shards',
        'Passed',
        'Failed',
        'Skipped',
        'Flaky',
        'Reused',
        'Not run',
        'Minutes',
    ];
    return flavors.length > 0 ? [(0,markdown/* table */.tp)(header, flavors.map(flavorRow), 3 * most), minutesUsed(flavors)] : [];
}
/** What the summary, the comment and the issue all have. */
function verdictParts(judgement, room) {
    const { isGreen, findings, audit } = judgement;
    const broken = findings.filter(({ kind }) => kind === 'infrastructure');
    const others = findings.filter(({ kind }) => kind !== 'infrastructure');
    const leading = [...failureSections(judgement, room), ...policyChanges(judgement, room.rows)];
    const most = Math.min(room.rows, MOST_FINDINGS);
    return [
        `## ${isGreen ? '✅' : '❌'} ${(0,markdown/* text */.Qq)(headlineOf(judgement), 200)}`,
        ...(leading.length > 0 ? [...leading, '### The run'] : []),
        bullets(others, most),
        ...(audit ? overview(audit, room.rows) : []),
        ...(broken.length > 0
            ? ['### Infrastructure failures', "These are the runners' faults. Run their jobs again.", bullets(broken, most)]
            : []),
        ...quarantineSection(judgement, room.rows),
    ];
}
/** The gate's job summary. */
function gateReport(judgement) {
    const { jobs, audit } = judgement;
    const flavors = audit?.flavors ?? [];
    return (0,markdown/* page */.MY)([
        ...verdictParts(judgement, { rows: 100, traceback: 8000 }),
        ...(0,reuse_summary/* reuseSection */.UE)(flavors.flatMap(({ reuse }) => reuse), flavors.map(({ tests }) => tests)),
        ...flakyTests(flavors),
        ...slowestTests(flavors),
        ...balance(flavors),
        ...(0,summary/* leftOutSection */.Rv)(audit?.plan.left_out ?? []),
        ...jobsSection(jobs),
    ]);
}
/** For a comment or an issue: as much as fits in `bytes`, and a link to the rest. */
function shortReport(judgement, run, bytes) {
    const link = `The whole report is in the summary of ${(0,feedback_run/* runLink */.u)(run)}.`;
    const partsWith = ([rows, traceback]) => verdictParts(judgement, { rows, traceback });
    const fitting = SHORT_ROOMS.find((room) => Buffer.byteLength(partsWith(room).join('\n\n')) < bytes - 1000);
    return `${(0,markdown/* page */.MY)(partsWith(fitting ?? [1, 0]), bytes - 1000)}\n${link}`;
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
    let remark = 'It was a partial run, so it does not change the required check.';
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
        if (!(0,github_api/* hasStatus */.Ro)(error, 403) || !hasReadOnlyToken(event))
            throw error;
        log.warning(`This pull request's token is read-only, as a fork's is, so the status ${context} is not posted. Someone with write access must comment "/bot run --sha ${sha}".`);
    }
}
/** Posts the verdict as the required check. A request alone decides whether and where. */
async function publish(judgement, context, publisher) {
    // The status that the real run posted stands.
    if (judgement.audit?.plan.unrelated)
        return;
    if (judgement.request)
        await answerRequest(judgement, judgement.request, publisher);
    else if (context && !judgement.isRequestLost)
        await postForEvent(judgement, context, publisher);
}

;// CONCATENATED MODULE: ./src/gate/notify.ts
/** Tells people of the verdict, in a comment or an issue. Nothing that goes wrong here changes it. */











async function comment(judgement, { api, run, attempt, event, log }) {
    const { request } = judgement;
    const pull = request?.pull_request ?? event.payload.pull_request?.number;
    // A partial run's report must not take the place of a full one's.
    if (pull === undefined || request?.reports === false)
        return;
    const newer = await keepComment(api, pull, { run: run.id, attempt }, shortReport(judgement, run, MOST_BODY_BYTES));
    log.info(newer ? `The comment is left to the newer run ${newer}.` : `The report is in a comment on pull request ${pull}.`);
}
const jobsOf = (gate) => `the jobs of ${gate}`;
function subjectsOf({ audit, findings, isGreen }, { history, gate }) {
    const createdAt = audit?.plan.store?.created_at ?? Number.POSITIVE_INFINITY;
    // A newer run that was green has left no issue to say so.
    const isOvertaken = (flavor) => !!history
        ?.get(history_outcomes/* BASE_OUTCOMES */.wN, flavor)
        ?.runs.some((run) => run.at > createdAt &&
        run.isWhole &&
        run.failed.size === 0 &&
        (run.isScheduled || !audit?.plan.is_scheduled_run));
    const flavors = (audit?.flavors ?? []).map(({ flavor: { name }, tests, results, isComplete }) => ({
        name,
        isRed: findings.some(({ flavor, isFatal }) => isFatal && flavor === name),
        failed: isComplete && results.every(history_evidence/* endedCleanly */.pH) ? tests.filter(outcomes/* blocks */.Bv).map(({ id }) => id) : undefined,
        passed: () => tests.filter(outcomes/* hasPassed */.Pc).map(({ id }) => id),
    }));
    // With a red flavor its job has failed too, which is no news.
    const jobs = isGreen || !flavors.some(({ isRed }) => isRed) ? [{ name: jobsOf(gate), isRed: !isGreen, passed: () => [] }] : [];
    return [...flavors.filter(({ name, isRed }) => !isRed || !isOvertaken(name)), ...jobs];
}
async function issue(judgement, notifier) {
    const { api, run, attempt, event, log, gate } = notifier;
    if ((0,scope/* ownScope */.T$)(event, judgement.request)?.kind !== 'shared')
        return;
    const { has_all, flavors = [], left_out = [] } = judgement.audit?.plan ?? {};
    const known = [...flavors.map(({ name }) => name), ...left_out.map(({ flavor }) => flavor), jobsOf(gate)];
    const ended = {
        run,
        gate,
        isGone: (name) => !!has_all && !known.includes(name),
        stamp: { run: run.id, attempt },
        isScheduled: event.name === 'schedule',
        subjects: subjectsOf(judgement, notifier),
        report: shortReport(judgement, run, MOST_REPORT_BYTES),
    };
    log.info(await keepIssue(api, ended));
}
async function notify(judgement, wanted, notifier) {
    // As when a newer push has taken its place. It says nothing of the code.
    if (endingOf(judgement) === 'was cancelled' || judgement.audit?.plan.unrelated)
        return;
    for (const [name, tell] of [
        ['comment', comment],
        ['issue', issue],
    ]) {
        if (!wanted[name])
            continue;
        await tell(judgement, notifier).catch((error) => {
            const why = (0,github_api/* hasStatus */.Ro)(error, 403) && hasReadOnlyToken(notifier.event)
                ? "This pull request's token is read-only, as a fork's is. The report is in this job's summary."
                : (0,errors/* messageOf */.bD)(error);
            notifier.log.warning(`The ${name} could not be written. ${why}`);
        });
    }
}

;// CONCATENATED MODULE: ./src/gate/report-trends.ts


/** The default branch's summary: where the minutes go. */
function trendsReport({ only_accelerators, period, periods, costliest, flakiest }) {
    if (periods.length === 0)
        return '';
    const what = only_accelerators ? 'Accelerator minutes' : 'Minutes';
    const sum = (part) => Number(periods.reduce((total, one) => total + one[part], 0).toFixed(1));
    const chart = [
        '```mermaid',
        'xychart-beta',
        `  title "${what} by ${period}"`,
        `  x-axis [${periods.map(({ start }) => `"${start.slice(5)}"`).join(', ')}]`,
        `  y-axis "Minutes" 0 --> ${Math.ceil(Math.max(1, ...periods.flatMap(({ used, saved }) => [used, saved])))}`,
        `  bar [${periods.map(({ used }) => used).join(', ')}]`,
        `  line [${periods.map(({ saved }) => saved).join(', ')}]`,
        '```',
    ];
    const section = (title, last, rows) => rows.length > 0 ? [`### ${title}`, (0,markdown/* table */.tp)(['Test', 'Flavor', last], rows)] : [];
    return `\n${(0,markdown/* page */.MY)([
        `### ${what} over time`,
        `The bars are the minutes used (${sum('used')} in all), and the line is those that reuse saved (${sum('saved')}). They count the default branch's runs and the pull requests that were merged.`,
        chart.join('\n'),
        ...section('Costliest tests', 'Time', costliest.map(({ id, flavor, seconds }) => [(0,markdown/* code */.aY)(id), (0,markdown/* text */.Qq)(flavor), (0,wording/* duration */.p0)(seconds)])),
        ...section('Flakiest tests', 'Failed in', flakiest.map(({ id, flavor, failures, runs }) => [
            (0,markdown/* code */.aY)(id),
            (0,markdown/* text */.Qq)(flavor),
            `${failures} of ${(0,wording/* counted */.hS)(runs, 'run')}`,
        ])),
    ])}`;
}

// EXTERNAL MODULE: ./src/history/trends.ts
var trends = __webpack_require__(66470);
;// CONCATENATED MODULE: ./src/gate/totals.ts
/** The gate's figures, for its outputs, its report file and the history. */




const REPORT_VERSION = 1;
const secondsIn = (flavors) => flavors.reduce((sum, { seconds }) => sum + seconds, 0);
function totalsOf({ audit }) {
    const flavors = audit?.flavors ?? [];
    const counts = flavors.map(({ tests }) => (0,outcomes/* countsOf */.mQ)(tests));
    const sum = (name) => counts.reduce((total, one) => total + one[name], 0);
    return {
        ...{
            passed: sum('passed'),
            failed: sum('failed'),
            skipped: sum('skipped'),
            flaky: sum('flaky'),
            reused: sum('reused'),
        },
        accelerator_minutes: (0,trends.inMinutes)(secondsIn(flavors.filter(({ flavor }) => !(0,catalogue/* isCpu */.b)(flavor.settings.device_type)))),
    };
}
/** The content of the file that the output `report` names. */
function reportData(judgement) {
    const failures = judgement.failures.map(({ flavor, test, blame, since = null }) => ({
        flavor,
        id: test.id,
        blame,
        since,
        excused: !!test.excused,
    }));
    return { version: REPORT_VERSION, ...totalsOf(judgement), failures };
}
function accountsOf({ plan, flavors }) {
    return flavors.map(({ flavor, shards, evidence, isComplete, findings, reuse }) => ({
        name: flavor.name,
        attempts: evidence?.attempts.map(({ result }) => result) ?? [],
        isComplete: shards.length > 0 ? isComplete : findings.length === 0,
        policy: (0,plan_excuses/* policyOf */.US)(flavor, plan.quarantine ?? []),
        isAccelerator: !(0,catalogue/* isCpu */.b)(flavor.settings.device_type),
        savedSeconds: reuse.reduce((sum, { is_active, seconds }) => sum + (is_active ? seconds : 0), 0),
    }));
}

// EXTERNAL MODULE: ./src/history/leave.ts + 1 modules
var leave = __webpack_require__(10424);
// EXTERNAL MODULE: ./src/history/merge-timings.ts
var merge_timings = __webpack_require__(19218);
// EXTERNAL MODULE: ./src/history/timings.ts
var timings = __webpack_require__(68287);
// EXTERNAL MODULE: ./src/plan/trigger.ts
var trigger = __webpack_require__(35163);
// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(35634);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/actions/github.ts
var github = __webpack_require__(27136);
// EXTERNAL MODULE: ./src/actions/store.ts
var actions_store = __webpack_require__(9898);
;// CONCATENATED MODULE: ./src/actions/gate.ts























function withFindings(judgement, more) {
    return { ...judgement, isGreen: judgement.isGreen && !anyFatal(more), findings: [...judgement.findings, ...more] };
}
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
        return withFindings(judgement, [finding]);
    }
}
/** A mistyped switch is a finding, so that there is still a verdict to post. */
function readSwitches(step) {
    const { comment, issue } = step.inputs(['comment', 'issue']);
    try {
        return {
            wanted: { comment: !!(0,values/* readInput */.R5)('comment', kinds/* boolean */.zM, comment), issue: !!(0,values/* readInput */.R5)('issue', kinds/* boolean */.zM, issue) },
            findings: [],
        };
    }
    catch (error) {
        return {
            wanted: { comment: false, issue: false },
            findings: [{ kind: 'job', message: (0,errors/* messageOf */.bD)(error), isFatal: true }],
        };
    }
}
function writeReport(step, judgement) {
    const path = (0,external_node_path_.join)(step.temp, `accel-test-report-${(0,digest/* nonce */.K)()}.json`);
    try {
        (0,external_node_fs_.writeFileSync)(path, `${JSON.stringify(reportData(judgement), null, 2)}\n`);
        return path;
    }
    catch (error) {
        step.log.warning(`The report file could not be written: ${(0,errors/* messageOf */.bD)(error)}`);
        return '';
    }
}
function gate_leave({ store }, audit, { log, event }, seeds) {
    if (!store || !audit?.plan.store)
        return undefined;
    const run = {
        ...audit.plan.store,
        isScheduledRun: audit.plan.is_scheduled_run,
        flavors: audit.flavors,
        evidence: audit.flavors.flatMap(({ evidence }) => evidence ?? []),
        accounts: accountsOf(audit),
        merged: (0,scope/* mergedPulls */.$A)(event),
    };
    return (0,leave/* leaveHistory */.s)(store, run, log, seeds);
}
async function gate(step) {
    const { log, workspace, runAttempt, env } = step;
    const context = (0,actions_store.storeContextOf)(step);
    const { event } = context;
    const fetched = await fetchFromStore(step.inputs(['plan', 'store']), context);
    const judged = judge(step.inputs(JUDGED_INPUTS), workspace, runAttempt, fetched, (0,trigger/* triggerOf */.i)(event).isBeforeMerge);
    const { wanted, findings } = readSwitches(step);
    const judgement = await published(step, withFindings(judged, findings));
    const { isGreen, audit, policy } = judgement;
    annotate(judgement.findings, log);
    for (const what of new Set(policy.changes.map(({ subject, what }) => `${subject}: ${what}`)))
        log.warning(what);
    const file = step.inputs(['durations']).durations?.trim();
    // Read before this run is merged into it.
    const seeds = file && fetched.store ? (0,timings/* loadTimings */.IX)(workspace, file, log).timings : undefined;
    const durations_updated = !!file && !!audit && (0,merge_timings/* updateTimings */.h)(workspace, file, audit, log);
    log.info(headlineOf(judgement));
    step.setOutputs({
        ...{ success: isGreen, failure: !isGreen, result: isGreen ? 'success' : 'failure', durations_updated },
        ...{ ...totalsOf(judgement), report: writeReport(step, judgement) },
    });
    step.summarise(gateReport(judgement));
    const left = await gate_leave(fetched, audit, context, seeds);
    const history = audit?.plan.store?.scope?.kind === 'shared' ? left : undefined;
    if (history)
        step.summarise(trendsReport((0,trends.trendsOf)([history], Date.now())));
    const api = (0,github/* apiOf */.ir)(step, context.token ?? '');
    const name = [env.GITHUB_WORKFLOW, env.GITHUB_JOB].filter(Boolean).join(' / ') || 'the workflow';
    await notify(judgement, wanted, { api, run: (0,github/* runOf */.ng)(step), event, log, attempt: runAttempt, gate: name, history });
    return isGreen;
}


/***/ }),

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

/***/ 81095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ logProblem),
/* harmony export */   j: () => (/* binding */ MOST_ANNOTATIONS)
/* harmony export */ });
/* harmony import */ var _problem_codes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94325);

/** GitHub shows no more of each level for a step. */
const MOST_ANNOTATIONS = 10;
function logProblem(log, { code, message, details, file, line }, title) {
    log.error(message, { title, file, line });
    if (details)
        log.info(details);
    log.info((0,_problem_codes_js__WEBPACK_IMPORTED_MODULE_0__/* .helpFor */ .V)(code));
}


/***/ }),

/***/ 94325:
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
    infrastructure: [
        'device-check-failed',
        'engine-failed',
        'runner-broken',
        'api-failed',
        'store-failed',
        'internal-error',
    ],
    timeout: ['job-timeout'],
    cancelled: ['job-cancelled'],
};
const STATUS_OF = Object.fromEntries(Object.entries(CODES).flatMap(([status, codes]) => codes.map((code) => [code, status])));
const helpFor = (code) => `See "${code}" in accel-test's docs/troubleshooting.md.`;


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

/***/ 16426:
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

/***/ 68477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ DEFAULT_CONTEXT),
/* harmony export */   C: () => (/* binding */ CommitCheck)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);
/* harmony import */ var _github_api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28943);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97375);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16426);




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

/***/ 99911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ downloadShard),
/* harmony export */   X: () => (/* binding */ downloadResults)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48623);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67333);
/* harmony import */ var _results_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77071);
/* harmony import */ var _store_open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39717);
/* harmony import */ var _store_shard_parcels_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28574);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27536);









async function downloadShard(parcel, plan, scratch) {
    const { name: path, shard } = parcel;
    const flavor = plan.flavors.find(({ name }) => (0,_store_shard_parcels_js__WEBPACK_IMPORTED_MODULE_7__/* .storedFlavor */ .k6)(name) === shard.flavor)?.name;
    const named = { path, flavor, group: shard.worker_group, attempt: shard.run_attempt };
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, path);
    try {
        await parcel.fetch(folder);
        const [found] = (0,_stored_js__WEBPACK_IMPORTED_MODULE_8__/* .readResults */ .x)(folder);
        return found?.result
            ? { ...found, path, recording: (0,_results_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .recordingIn */ .Fp)(folder) }
            : { ...named, damage: found?.damage ?? 'it holds no result.json' };
    }
    catch (error) {
        return { ...named, damage: (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .firstLine */ .TM)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)).replace(/\.$/, ''), isUnfetched: true };
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}
/** Every attempt's results of this plan, without the files that they collected. */
async function downloadResults(store, plan, { temp, log }) {
    const stored = [];
    await log.group('Downloading the results', async () => {
        const all = await (0,_store_shard_parcels_js__WEBPACK_IMPORTED_MODULE_7__/* .shardParcels */ .vm)(store.files).catch((error) => Promise.reject((0,_store_open_js__WEBPACK_IMPORTED_MODULE_6__/* .storeFailure */ .Si)(`list ${store.label}`, error)));
        const ours = all.filter(({ kind, planId }) => kind === 'results' && planId === plan.id);
        await (0,_common_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .withScratch */ .h)(temp, (scratch) => (0,_store_shard_parcels_js__WEBPACK_IMPORTED_MODULE_7__/* .forEachParcel */ .Ku)(ours, async (parcel) => void stored.push(await downloadShard(parcel, plan, scratch))));
    });
    return stored.sort((a, b) => (a.path < b.path ? -1 : 1));
}


/***/ }),

/***/ 27536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ readResults)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29927);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29353);
/* harmony import */ var _results_artifact_name_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19944);
/* harmony import */ var _results_model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39843);
/* harmony import */ var _results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81777);








const KNOWN_OUTCOMES = new Set(_results_outcomes_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTCOMES */ .im);
const isCount = (value) => Number.isInteger(value) && value >= 1;
const isTextOrNull = (value) => value == null || typeof value === 'string';
const isListOf = (value, isItem) => Array.isArray(value) && value.every((item) => typeof item === 'object' && item !== null && isItem(item));
const isSincePass = (value) => (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(value) &&
    isTextOrNull(value.environment) &&
    Array.isArray(value.changed) &&
    value.changed.every((one) => typeof one === 'string');
// By hand, since a schema library would copy each of 100,000 tests.
const FIELDS = {
    version: (value) => value === _results_model_js__WEBPACK_IMPORTED_MODULE_6__/* .RESULT_VERSION */ .Rr,
    plan_id: isTextOrNull,
    sha: isTextOrNull,
    run_attempt: isCount,
    flavor: (value) => typeof value === 'string',
    worker_group: isCount,
    total_workers: isCount,
    status: (value) => _results_model_js__WEBPACK_IMPORTED_MODULE_6__/* .STATUSES */ .f.some((status) => status === value),
    runner: isTextOrNull,
    command: isTextOrNull,
    environment: (value) => value === undefined || (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(value),
    seconds: (value) => value === undefined || typeof value === 'number',
    collected: (value) => value === null || ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(value) && typeof value.count === 'number' && !!value.digest),
    problems: (value) => value === undefined || isListOf(value, ({ message }) => typeof message === 'string'),
    reuse: (value) => value === undefined ||
        ((0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(value) &&
            [value.tests, value.seconds].every(Number.isFinite) &&
            isListOf(value.reasons, ({ reason, seconds }) => typeof reason === 'string' && Number.isFinite(seconds))),
    tests: (value) => isListOf(value, ({ id, outcome, seconds, message, details, error_digest, since_pass }) => typeof id === 'string' &&
        KNOWN_OUTCOMES.has(outcome) &&
        typeof seconds === 'number' &&
        isTextOrNull(message) &&
        isTextOrNull(details) &&
        isTextOrNull(error_digest) &&
        (since_pass === undefined || isSincePass(since_pass))),
};
function damageOf(raw) {
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(raw))
        return 'it is not a whole JSON object';
    if (typeof raw.version !== 'object' && Number(raw.version) > _results_model_js__WEBPACK_IMPORTED_MODULE_6__/* .RESULT_VERSION */ .Rr)
        return `a later release wrote it, as version ${raw.version}`;
    const [field] = Object.entries(FIELDS).find(([name, isSound]) => !isSound(raw[name])) ?? [];
    return field && `its "${field}" is missing or wrong`;
}
const folderName = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
function damaged(path, text, damage) {
    const field = (name) => new RegExp(`"${name}": ?"?([^",\\s]+)[",]`).exec(text)?.[1];
    const { flavor, worker_group, run_attempt } = (0,_results_artifact_name_js__WEBPACK_IMPORTED_MODULE_7__/* .readArtifactName */ .E)(folderName(path)) ?? {};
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
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file);
    let text;
    try {
        text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8').replace(/^\uFEFF/, '');
    }
    catch (error) {
        return [damaged(path, '', (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))];
    }
    const raw = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(text);
    // Some other tool's file, from an artifact that was downloaded with ours.
    const looksForeign = typeof raw === 'object' && raw !== null && !('flavor' in raw || 'plan_id' in raw);
    if (looksForeign && !(0,_results_artifact_name_js__WEBPACK_IMPORTED_MODULE_7__/* .readArtifactName */ .E)(folderName(path)))
        return [];
    const damage = damageOf(raw);
    if (damage)
        return [damaged(path, text.slice(0, 2000), damage)];
    const result = { runner: 'unknown', seconds: 0, problems: [], ...raw };
    return [{ path, flavor: result.flavor, group: result.worker_group, attempt: result.run_attempt, result }];
}
function resultFiles(folder) {
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    const isOurs = entries.some(({ name }) => name === 'result.json');
    return entries.flatMap((entry) => {
        if (entry.name === 'result.json')
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
        // What a run collected may have any name.
        return entry.isDirectory() && !(isOurs && entry.name === 'files') ? resultFiles((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name)) : [];
    });
}
/** Every result at any depth of a folder. Where no artifact was downloaded, the folder does not exist. */
function readResults(folder) {
    if (!(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)(folder))
        return [];
    return resultFiles(folder)
        .sort()
        .flatMap((file) => read(folder, file));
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

/***/ 66470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inMinutes: () => (/* binding */ inMinutes),
/* harmony export */   trendsOf: () => (/* binding */ trendsOf)
/* harmony export */ });
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81644);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30995);
/* harmony import */ var _dated_timings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78778);
/* harmony import */ var _minutes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38749);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75267);
/** Where a project's minutes go, as the history has it. */





const MOST_TESTS = 10;
// With more, a chart's labels would overlap, so its bars are then weeks.
const MOST_DAYS = 14;
const inMinutes = (seconds) => Number((seconds / 60).toFixed(2));
function total(days) {
    const sum = (part) => inMinutes(days.reduce((seconds, day) => seconds + day[part], 0));
    return { used: sum(2), saved: sum(3) };
}
function periodsOf(days, today) {
    const span = today + 1 - days.reduce((first, [, day]) => Math.min(first, day), today + 1);
    const length = span > MOST_DAYS ? 7 : 1;
    const starts = Array.from({ length: Math.ceil(span / length) }, (_, back) => today + 1 - (back + 1) * length).reverse();
    return {
        period: length > 1 ? 'week' : 'day',
        periods: starts.map((start) => ({
            start: new Date(start * _store_store_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY_MS */ .sO).toISOString().slice(0, 10),
            ...total(days.filter(([, day]) => day >= start && day < start + length)),
        })),
    };
}
function costliestOf(history, flavor) {
    const { tests, scheduled } = history.get(_dated_timings_js__WEBPACK_IMPORTED_MODULE_1__/* .TIMINGS */ .sZ, flavor) ?? {};
    const found = [];
    for (const [id, seconds] of (tests?.timings ?? []).concat(scheduled?.timings ?? [])) {
        if (seconds <= (found[MOST_TESTS - 1]?.seconds ?? 0))
            continue;
        found.push({ flavor, id, seconds });
        found.sort((a, b) => b.seconds - a.seconds).splice(MOST_TESTS);
    }
    return found;
}
function flakiestOf(history, flavor) {
    const { runs = [] } = history.get(_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .BASE_OUTCOMES */ .wN, flavor) ?? {};
    const failing = new Map();
    for (const run of runs)
        for (const id of new Set([...run.failed.keys(), ...run.flaky.keys()]))
            if (!failing.get(id)?.push(run))
                failing.set(id, [run]);
    const found = [];
    for (const [id, own] of [...failing].sort(([, a], [, b]) => b.length - a.length)) {
        if (found.length === MOST_TESTS)
            break;
        if ((0,_base_js__WEBPACK_IMPORTED_MODULE_0__/* .isFlakyIn */ .tq)(runs, id, own))
            found.push({ flavor, id, failures: own.length, runs: runs.length });
    }
    return found;
}
/** The first history that has a flavor's timings gives its costliest tests. */
function trendsOf(histories, now) {
    const today = (0,_minutes_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(now);
    const names = [
        ...new Set(histories.flatMap((history) => [_minutes_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTES */ .eX, _dated_timings_js__WEBPACK_IMPORTED_MODULE_1__/* .TIMINGS */ .sZ].flatMap((topic) => history.flavorsWith(topic)))),
    ].filter(Boolean);
    const flavors = names.map((flavor) => {
        const found = histories.flatMap((history) => history.get(_minutes_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTES */ .eX, flavor) ?? []);
        const days = found.flatMap(_minutes_js__WEBPACK_IMPORTED_MODULE_2__/* .daysOf */ .hF).filter(([, day]) => day > today - _outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .REMEMBERED_DAYS */ .NT && day <= today);
        return { flavor, days, isAccelerator: found.some(({ is_accelerator }) => is_accelerator) };
    });
    const costly = flavors.filter(({ isAccelerator }) => isAccelerator);
    const charted = costly.length > 0 ? costly : flavors;
    const costliest = charted.flatMap(({ flavor }) => {
        const history = histories.find((one) => one.has(_dated_timings_js__WEBPACK_IMPORTED_MODULE_1__/* .TIMINGS */ .sZ, flavor));
        return history ? costliestOf(history, flavor) : [];
    });
    const flakiest = histories.flatMap((history) => names.flatMap((flavor) => flakiestOf(history, flavor)));
    return {
        only_accelerators: costly.length > 0,
        ...periodsOf(charted.flatMap(({ days }) => days), today),
        flavors: flavors.map(({ flavor, days }) => ({ flavor, ...total(days) })).sort((a, b) => b.used - a.used),
        costliest: costliest.sort((a, b) => b.seconds - a.seconds).slice(0, MOST_TESTS),
        flakiest: flakiest.sort((a, b) => b.failures / b.runs - a.failures / a.runs).slice(0, MOST_TESTS),
    };
}


/***/ }),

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

/***/ 42471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TI: () => (/* binding */ oneFlavor),
/* harmony export */   X: () => (/* binding */ matchFlavors),
/* harmony export */   _W: () => (/* binding */ matchesWildcard),
/* harmony export */   fR: () => (/* binding */ unknownFlavor)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67333);


/** `*` is the only wildcard, so brackets in a name are literal. Linear in the name for each part of the pattern. */
function matchesWildcard(pattern, name) {
    const [first = '', ...parts] = pattern.split('*');
    const last = parts.pop();
    if (last === undefined)
        return pattern === name;
    if (!name.startsWith(first))
        return false;
    let position = first.length;
    for (const part of parts) {
        position = name.indexOf(part, position);
        if (position < 0)
            return false;
        position += part.length;
    }
    return name.length - last.length >= position && name.endsWith(last);
}
function unknownFlavor(typed, flavors) {
    const names = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .byNearness */ .fl)(typed, flavors.map(({ name }) => name));
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unknown-flavor', `Unknown flavor ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(typed)}. Use one of: ${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, 50)}.`);
}
function matchesOf(word, flavors) {
    if (word === 'all')
        return [...flavors];
    if (word.includes('*'))
        return flavors.filter(({ name }) => matchesWildcard(word, name));
    const exact = flavors.filter(({ name }) => name === word);
    // The built-in `notebook` is both a flavor and its suite; a suite's name means all its flavors.
    // An axis of wheels may have a value called `cpu`, and the device comes first.
    const isDevice = flavors.some(({ device }) => device === word);
    return flavors.filter((flavor) => exact.includes(flavor) ||
        flavor.suite === word ||
        (isDevice ? flavor.groups?.[0] === word : flavor.groups?.includes(word)) ||
        (exact.length === 0 && flavor.device === word));
}
/** The flavors that the words name, in the order of the settings. A word that matches nothing is an error. */
function matchFlavors(words, flavors) {
    const chosen = new Set();
    for (const word of words) {
        const matches = matchesOf(word, flavors);
        if (matches.length === 0)
            throw unknownFlavor(word, flavors);
        for (const match of matches)
            chosen.add(match);
    }
    return flavors.filter((flavor) => chosen.has(flavor));
}
/** The one flavor that a run is for. */
function oneFlavor(words, flavors) {
    const exact = words.length === 1 ? flavors.find(({ name }) => name === words[0]) : undefined;
    const [flavor, ...others] = exact ? [exact] : matchFlavors(words, flavors);
    if (flavor && others.length === 0)
        return flavor;
    const names = (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)([flavor, ...others].map((match) => match?.name ?? ''));
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unknown-flavor', `A run takes one flavor, but "${words.join(', ')}" means ${names}. Name one. In a workflow, mode: resolve makes a matrix of several.`);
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

/***/ 40967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MM: () => (/* binding */ planSummary),
/* harmony export */   Rv: () => (/* binding */ leftOutSection),
/* harmony export */   hV: () => (/* binding */ deviceLabel)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);
/* harmony import */ var _results_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14989);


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
    const notes = forecasts.flatMap(({ flavor, reuse }) => (reuse ? [[(0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(flavor.name), (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(reuse.note, 400)]] : []));
    return (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .page */ .MY)([
        `## ${planHeadline(forecasts)}`,
        rows.length > 0 && (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Flavor', 'Device', 'Shards', 'Expected for a shard', 'Expected in all'], rows),
        ...(notes.length > 0 ? ['### Reuse', (0,_results_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Flavor', 'Expected'], notes)] : []),
        ...leftOutSection(leftOut),
    ]);
}


/***/ }),

/***/ 35163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ IN_A_TERMINAL),
/* harmony export */   i: () => (/* binding */ triggerOf)
/* harmony export */ });
const IN_A_TERMINAL = { isScheduled: false, isBeforeMerge: false };
/** Where the event does not say, it is not before a merge, since that runs more. */
function triggerOf({ name, ref, payload }, runAttempt = 1) {
    const main = payload.repository?.default_branch;
    const isSideBranch = name === 'push' && ref.startsWith('refs/heads/') && !!main && ref !== `refs/heads/${main}`;
    const isProposal = name.startsWith('pull_request') || name === 'merge_group' || !!payload.issue?.pull_request;
    const described = payload.pull_request ?? (payload.issue?.pull_request && payload.issue);
    const pull = described && {
        labels: (described.labels ?? []).map((label) => label.name.toLowerCase()),
        isDraft: !!described.draft,
        changedLabel: runAttempt === 1 && /^(un)?labeled$/.test(payload.action ?? '') ? payload.label?.name : undefined,
    };
    return { isScheduled: name === 'schedule', isBeforeMerge: isProposal || isSideBranch, pull };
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

/***/ 77871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F6: () => (/* binding */ groupReasons),
/* harmony export */   I: () => (/* binding */ sinceText),
/* harmony export */   TU: () => (/* binding */ OTHER_SETTINGS),
/* harmony export */   UE: () => (/* binding */ reuseSection),
/* harmony export */   br: () => (/* binding */ reusedAs)
/* harmony export */ });
/* harmony import */ var _common_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67333);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85015);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14989);



const MOST_ROWS = 15;
const OTHER_SETTINGS = "the flavor's settings differ";
function sinceText({ sha, run, at }) {
    const where = run === 'terminal' ? 'a terminal' : `run ${run}`;
    return `${sha ? `${(0,_github_event_js__WEBPACK_IMPORTED_MODULE_2__/* .shortId */ .m_)(String(sha))} in ` : ''}${where}, ${String(at).slice(0, 16).replace('T', ' ')} UTC`;
}
/** What stands in a result for a test that did not run. */
function reusedAs({ since, outcome, }) {
    return { outcome: 'reused', seconds: 0, message: `reused: ${outcome} at ${sinceText(since)}`, since, was: outcome };
}
function groupReasons(tests) {
    const groups = new Map();
    for (const { reason, tests: count = 1, seconds } of tests) {
        const group = groups.get(reason) ?? { reason, tests: 0, seconds: 0 };
        groups.set(reason, {
            reason,
            tests: group.tests + count,
            seconds: Math.round((group.seconds + seconds) * 1000) / 1000,
        });
    }
    return [...groups.values()].sort((a, b) => b.seconds - a.seconds || b.tests - a.tests);
}
function headline(reports, isActive) {
    const own = reports.filter(({ is_active }) => is_active === isActive);
    const sum = (part) => own.reduce((total, report) => total + report[part], 0);
    const [tests, time] = [(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(sum('tests'), 'test'), (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(sum('seconds'))];
    return (own.length > 0 &&
        (isActive
            ? `**Reused:** ${tests}, which saved ${time}.`
            : `**A full run.** Reuse would have left out ${tests}, and saved ${time}.`));
}
/** For one shard's summary, or for the gate's. */
function reuseSection(reports, lists) {
    if (reports.length === 0)
        return [];
    const sinces = new Map();
    const escapes = [];
    for (const tests of lists) {
        for (const { id, since, escaped } of tests) {
            if (since)
                sinces.set(sinceText(since), (sinces.get(sinceText(since)) ?? 0) + 1);
            if (escaped)
                escapes.push([(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id)]);
        }
    }
    const reasons = groupReasons(reports.flatMap((report) => report.reasons));
    return [
        '### Reuse',
        headline(reports, true),
        headline(reports, false),
        escapes.length > 0 &&
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)([`${(0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(escapes.length, 'escape')}: failed, and would have been reused`], escapes, MOST_ROWS),
        reasons.length > 0 &&
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Had to run', 'Time', 'Why'], reasons.map(({ tests, seconds, reason }) => [tests, (0,_common_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(reason, 400)]), MOST_ROWS),
        sinces.size > 0 &&
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Reused', 'Since'], [...sinces].map(([since, count]) => [count, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(since)]), MOST_ROWS),
    ];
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
