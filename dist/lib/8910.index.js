export const id = 8910;
export const ids = [8910];
export const modules = {

/***/ 70909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bot: () => (/* binding */ bot)
});

// EXTERNAL MODULE: ./src/feedback/replies.ts
var replies = __webpack_require__(97375);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
;// CONCATENATED MODULE: ./src/bot/refusal.ts
/** A command that is not carried out. The message is Markdown for the reply, with the commenter's words made inert. */
class Refusal extends Error {
}

;// CONCATENATED MODULE: ./src/bot/words.ts


const MOST_CHARACTERS = 4000;
/** What follows `/bot` on the line that opens a comment. Four spaces or a tab before it would make it a code block. */
function commandLine(body) {
    const [first = ''] = body
        .replace(/^\uFEFF/, '')
        .split(/\r\n?|\n/)
        .filter((line) => line.trim() !== '');
    return /^ {0,3}\/bot(?=\s|$)(.*)/is.exec(first)?.[1];
}
// Not a shell's rules: phones curl quotes and join dashes, and an apostrophe inside a word opens nothing.
const QUOTED = /^(?:["“”„]((?:\\.|[^"“”])*)["“”]|['‘’](.*?)['‘’](?=[\s,]|$))/su;
const FLAG_WITH_VALUE = /^[-–—]+[\w-]+=/;
const LONG_DASH = /^(?:[–—]-?|-[–—])(?=\w)/;
function wordsOf(line) {
    if (line.length > MOST_CHARACTERS)
        throw new Refusal(`The command is longer than ${MOST_CHARACTERS} characters. Shorten it.`);
    const words = [];
    for (let rest = line.trim(); rest !== ''; rest = rest.trimStart()) {
        const quoted = QUOTED.exec(rest);
        if (!quoted && /^["“”„'‘]/.test(rest))
            throw new Refusal(`The quote at ${(0,replies/* verbatim */.Bj)(rest, 40)} is not closed. Close it on the command's own line.`);
        const [typed = ''] = quoted ?? FLAG_WITH_VALUE.exec(rest) ?? /^\S+/.exec(rest) ?? [];
        const text = quoted ? (quoted[1]?.replaceAll('\\"', '"') ?? quoted[2] ?? '') : typed.replace(LONG_DASH, '--');
        words.push({ text, isQuoted: quoted !== null });
        rest = rest.slice(typed.length);
    }
    return words;
}

;// CONCATENATED MODULE: ./src/bot/access.ts





/** The call, or why the event is none. */
function callOf({ payload: { action, issue, comment } }) {
    if (action !== 'created' || !comment)
        return 'only a new comment is a command';
    const line = commandLine(comment.body ?? '');
    if (line === undefined)
        return 'the comment does not open with /bot';
    if (!issue?.pull_request)
        return 'the comment is not on a pull request';
    if (issue.state === 'closed')
        return 'the pull request is closed';
    const { user } = comment;
    if (!user || user.type === 'Bot' || user.login.endsWith('[bot]'))
        return "the comment is a bot's";
    return { pullRequest: issue.number, commentId: comment.id, author: user.login, line };
}
/** `author_association` names a relationship, not a right. Any answer but these throws, and then nothing runs. */
async function canWrite(api, login) {
    try {
        const path = `/collaborators/${encodeURIComponent(login)}/permission`;
        const { permission } = await api.request('GET', path, { needs: 'contents: read' });
        return permission === 'admin' || permission === 'maintain' || permission === 'write';
    }
    catch (error) {
        if ((0,github_api/* hasStatus */.Ro)(error, 404))
            return false;
        throw error;
    }
}
/** A fork's author can push between a comment and its run, so there the commenter must name what they have read. */
function checkCommit({ name, flags }, pull) {
    const { sha } = pull.head;
    const typed = flags.get('sha')?.join(' ').toLowerCase();
    if (typed !== undefined && !/^[0-9a-f]{7,64}$/.test(typed))
        throw new Refusal(`\`--sha\` takes one commit's id, not ${(0,replies/* verbatim */.Bj)(typed, 100)}. The latest commit is ${sha}.`);
    if (typed !== undefined && !sha.startsWith(typed))
        throw new Refusal(`\`${typed}\` is not the latest commit: ${sha} is. Review that one, and name it with \`--sha\`.`);
    if ((0,github_event/* isFork */.B0)(pull) && typed !== sha) {
        throw new Refusal(`This pull request is from a fork, so \`/bot ${name}\` needs its commit in full. Review ${sha}, then repeat the command with \`--sha ${sha}\`.`);
    }
}

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/feedback/run.ts
var feedback_run = __webpack_require__(16426);
// EXTERNAL MODULE: ./src/feedback/status.ts
var feedback_status = __webpack_require__(68477);
// EXTERNAL MODULE: ./src/plan/request.ts
var request = __webpack_require__(35430);
// EXTERNAL MODULE: ./src/plan/select.ts
var plan_select = __webpack_require__(28451);
// EXTERNAL MODULE: ./src/results/markdown.ts
var markdown = __webpack_require__(14989);
;// CONCATENATED MODULE: ./src/bot/grammar.ts
const sha = {
    value: 'COMMIT',
    about: "Do nothing unless this is the pull request's latest commit. A fork's pull request needs it, in full.",
};
/** Every command and flag, once. The parser and the help both read this. */
const COMMANDS = {
    run: {
        about: "Test the latest commit, and cancel this pull request's earlier runs.",
        flags: {
            'disable-fail-fast': { about: 'Let the other jobs finish after one has failed.' },
            'disable-reuse-test': { about: 'Run every test, even those whose earlier pass could be reused.' },
            'skip-test': { about: 'Run only the build stages.', isPartial: true },
            'stage-list': { value: '"NAME, …"', about: 'Run only these flavors. `*` is a wildcard.', isPartial: true },
            'extra-stage': { value: '"NAME, …"', about: 'Run these flavors too. `*` is a wildcard.' },
            'gpu-type': { value: '"DEVICE, …"', about: 'Run only the flavors of these devices.', isPartial: true },
            'add-multi-gpu-test': { about: 'Run the multi-GPU flavors too, whatever changed.' },
            'only-multi-gpu-test': { about: 'Run only the multi-GPU flavors.', isPartial: true },
            'disable-multi-gpu-test': { about: 'Leave out the multi-GPU flavors.', isPartial: true },
            'post-merge': { about: 'Run the post-merge and multi-GPU flavors too.' },
            sha,
        },
    },
    kill: { about: "Cancel this pull request's runs.", flags: {} },
    skip: {
        about: 'Pass the required check for the latest commit, untested. This can break the default branch.',
        flags: { comment: { value: '"REASON"', about: 'Why. It is required, and recorded with your name.' }, sha },
    },
    'reuse-pipeline': {
        about: "Pass the required check for the latest commit from this pull request's last full, green run, and cancel its runs. This can break the default branch.",
        flags: { sha },
    },
    help: { about: 'Show this. So do `-h` and `--help`.', flags: {} },
};
/** With both of a pair, one would do nothing. */
const CONTRADICTIONS = [
    ['add-multi-gpu-test', 'disable-multi-gpu-test'],
    ['only-multi-gpu-test', 'disable-multi-gpu-test'],
    ['only-multi-gpu-test', 'skip-test'],
];

;// CONCATENATED MODULE: ./src/bot/help.ts




// A comment holds 65,536 characters.
const MOST_FLAVORS = 150;
function commandHelp([name, { about, flags }]) {
    const rows = Object.entries(flags).map(([flag, { value, about, isPartial }]) => [
        `\`--${flag}${value ? ` ${value}` : ''}\``,
        isPartial ? `${about} Does not update the required check.` : about,
    ]);
    return [`#### \`/bot ${name}\``, about, ...(rows.length > 0 ? [(0,markdown/* table */.tp)(['Flag', 'Meaning'], rows)] : [])];
}
function flavorRow(flavor) {
    const { trigger, multi_gpu, stage, required } = flavor.settings;
    const traits = [trigger, multi_gpu && 'multi-GPU', stage === 'build' && 'build stage', !required && 'optional'];
    return [
        `\`${flavor.name}\``,
        (0,markdown/* text */.Qq)((0,replies/* unmentioned */.jb)((0,plan_select/* deviceNames */.Pp)(flavor).join(', ')), 150),
        traits.filter(Boolean).join(', '),
    ];
}
function helpText(flavors) {
    return [
        '### Commands',
        'A command opens a comment, on one line. It needs write access to this repository.',
        ...Object.entries(COMMANDS).flatMap(commandHelp),
        '### Flavors',
        (0,markdown/* table */.tp)(['Flavor', 'Device', 'Runs'], flavors.map(flavorRow), MOST_FLAVORS),
    ].join('\n\n');
}

;// CONCATENATED MODULE: ./src/bot/runs.ts

const NEEDS = 'actions: write';
// Every run cancels those before it, so older ones ended long ago.
const MOST_RUNS = 30;
const isVerdict = ({ kind }) => kind === 'passed' || kind === 'failed' || kind === 'ended';
/** The pull request's runs before run `id`, newest first. */
function earlierRuns(notes, id) {
    const runs = new Map(notes.filter(({ kind, run }) => kind === 'run' && run < id).map((note) => [note.run, note]));
    return [...runs.values()].sort((a, b) => b.run - a.run).slice(0, MOST_RUNS);
}
/** A later command that would have cancelled run `id`, had it known of it. */
function supersederOf(notes, id) {
    return notes.findLast((note) => !isVerdict(note) && note.run > id);
}
/** Each run's last verdict, since a run can be run again, newest run first. */
function verdicts(notes) {
    return [...new Map(notes.filter(isVerdict).map((note) => [note.run, note])).values()].sort((a, b) => b.run - a.run);
}
async function cancel(api, run, hasVerdict) {
    const path = `/actions/runs/${run}`;
    try {
        // Reading is the cheaper in GitHub's limits, and a run with a verdict is going only if someone ran it again.
        if (hasVerdict && (await api.request('GET', path, { needs: NEEDS })).status === 'completed')
            return [];
        await api.request('POST', `${path}/cancel`, { needs: NEEDS });
        return [{ run, isStuck: false }];
    }
    catch (error) {
        // It has finished, or was deleted.
        if ((0,github_api/* hasStatus */.Ro)(error, 409, 404))
            return [];
        if ((0,github_api/* hasStatus */.Ro)(error, 500, 502, 503, 504))
            return [{ run, isStuck: true }];
        throw error;
    }
}
async function cancelNoted(api, notes, id) {
    const ended = new Set(verdicts(notes).map(({ run }) => run));
    const cancelled = [];
    for (const { run } of earlierRuns(notes, id))
        cancelled.push(...(await cancel(api, run, ended.has(run))));
    return cancelled;
}
/** The unfinished `pull_request` runs of the bot's own workflow that can be no other pull request's. */
async function pushedRuns(api, { number, head }, id) {
    try {
        const query = { event: 'pull_request', branch: head.ref ?? '', per_page: 100 };
        const page = await api.request('GET', '/actions/runs', { needs: NEEDS, query });
        const going = page.workflow_runs.filter(({ id: other, event, status, pull_requests: pulls }) => other < id &&
            event === query.event &&
            status !== 'completed' &&
            pulls?.length === 1 &&
            pulls[0]?.number === number);
        if (going.length === 0)
            return [];
        const own = await api.request('GET', `/actions/runs/${id}`, { needs: NEEDS });
        return going.filter(({ workflow_id }) => workflow_id === own.workflow_id).map((run) => run.id);
    }
    catch (error) {
        if ((0,github_api/* hasStatus */.Ro)(error, 404))
            return [];
        throw error;
    }
}
/** Cancels the pull request's runs before run `id`, whether a comment or a push started them. */
async function cancelEarlier(api, pull, notes, id) {
    const cancelled = await cancelNoted(api, notes, id);
    for (const run of await pushedRuns(api, pull, id))
        cancelled.push(...(await cancel(api, run, false)));
    return cancelled;
}

// EXTERNAL MODULE: ./src/plan/names.ts
var plan_names = __webpack_require__(42471);
// EXTERNAL MODULE: ./src/common/wording.ts
var wording = __webpack_require__(67333);
;// CONCATENATED MODULE: ./src/bot/parse.ts





const isFlag = ({ text, isQuoted }) => !isQuoted && /^--?[A-Za-z]/.test(text);
/** A name that was cut short, as `reuse` is, is nearer than its distance says. */
function nearest(typed, names) {
    const ranked = (0,wording/* byNearness */.fl)(typed, names);
    const name = ranked.find((name) => name.toLowerCase().startsWith(typed.toLowerCase())) ?? ranked[0];
    return name === undefined ? '' : ` Did you mean \`${name}\`?`;
}
function commandNamed(typed) {
    const name = typed.toLowerCase();
    if (Object.hasOwn(COMMANDS, name))
        return name;
    throw new Refusal(`There is no command ${(0,replies/* verbatim */.Bj)(typed, 100)}.${nearest(typed, Object.keys(COMMANDS))}`);
}
function unknownFlag(command, typed) {
    const flags = Object.keys(COMMANDS[command].flags).map((name) => `--${name}`);
    const hint = flags.length > 0 ? nearest(typed, flags) : ' It takes none.';
    return new Refusal(`\`/bot ${command}\` has no flag ${(0,replies/* verbatim */.Bj)(typed, 100)}.${hint}`);
}
function flagsOf(command, words) {
    const known = COMMANDS[command].flags;
    const flags = new Map();
    // Where the next plain word goes. A list or a reason may be typed without quotes.
    let values;
    for (const word of words) {
        if (!isFlag(word)) {
            const spellings = Object.keys(known).map((name) => `--${name}`);
            const cure = command === 'skip'
                ? ' Put the reason after `--comment`.'
                : `${nearest(word.text, spellings)} Put any other text on the next line.`;
            if (!values)
                throw new Refusal(`\`/bot ${command}\` does not take ${(0,replies/* verbatim */.Bj)(word.text, 100)} there.${cure}`);
            values.push(word.text);
            continue;
        }
        const typed = word.text.replace(/=$/, '');
        const name = typed.slice(2);
        const flag = typed.startsWith('--') && Object.hasOwn(known, name) ? known[name] : undefined;
        if (!flag)
            throw unknownFlag(command, typed);
        if (!flag.value && typed !== word.text)
            throw new Refusal(`\`--${name}\` takes no value. Type it alone.`);
        flags.set(name, flags.get(name) ?? []);
        values = flag.value ? flags.get(name) : undefined;
    }
    for (const [name, given] of flags) {
        const value = known[name]?.value;
        if (value && !/[^\s,\p{C}]/u.test(given.join('')))
            throw new Refusal(`\`--${name}\` needs a value, as in \`--${name} ${value}\`.`);
    }
    return flags;
}
/** Reads what follows `/bot`. */
function parseCommand(line) {
    const words = wordsOf(line);
    const [first, ...rest] = words;
    const wantsHelp = words.some(({ text, isQuoted }) => !isQuoted && (text === '-h' || text === '--help'));
    if (!first || wantsHelp)
        return { name: 'help', flags: new Map() };
    const name = commandNamed(first.text);
    const flags = flagsOf(name, name === 'help' ? [] : rest);
    const clash = CONTRADICTIONS.find((pair) => pair.every((flag) => flags.has(flag)));
    if (clash)
        throw new Refusal(`\`--${clash[0]}\` and \`--${clash[1]}\` contradict each other. Keep one.`);
    if (name === 'skip' && !flags.has('comment'))
        throw new Refusal('`/bot skip` needs a reason, as in `/bot skip --comment "only the README changed"`.');
    return { name, flags };
}

;// CONCATENATED MODULE: ./src/bot/selection.ts






/** Whether the run's verdict is the required check. */
function isFull({ flags }) {
    return Object.entries(COMMANDS.run.flags).every(([name, { isPartial }]) => !isPartial || !flags.has(name));
}
/** The `names` that a flag's list matches. People put backslashes before `*` and brackets, for Markdown's sake. */
function matching(words, names, noun, matches) {
    const patterns = words?.flatMap((word) => word.replaceAll('\\', '').split(',')).map((typed) => typed.trim());
    const found = patterns?.filter(Boolean).flatMap((typed) => {
        const hits = names.filter((name) => matches(typed, name));
        if (hits.length === 0)
            throw new Refusal(`No ${noun} matches ${(0,replies/* verbatim */.Bj)(typed, 100)}.${nearest(typed, names)}`);
        return hits;
    });
    return found && [...new Set(found)];
}
/** What `/bot run` asks of the planner, in the settings' own names. */
function selectionOf(command, flavors) {
    const { flags } = command;
    const has = (flag) => flags.has(flag) || undefined;
    const names = flavors.map(({ name }) => name);
    const groups = new Map(flavors.map((flavor) => [flavor.name, flavor.groups]));
    const isFlavor = (typed, name) => (0,plan_names/* matchesWildcard */._W)(typed, name) || !!groups.get(name)?.includes(typed);
    const sameDevice = (typed, name) => typed.toLowerCase() === name.toLowerCase();
    const selection = {
        post_merge: has('post-merge'),
        skip_test: has('skip-test'),
        add_multi_gpu_test: has('add-multi-gpu-test'),
        only_multi_gpu_test: has('only-multi-gpu-test'),
        disable_multi_gpu_test: has('disable-multi-gpu-test'),
        disable_reuse_test: has('disable-reuse-test'),
        gpu_type: matching(flags.get('gpu-type'), flavors.flatMap(plan_select/* deviceNames */.Pp), 'device', sameDevice),
        stage_list: matching(flags.get('stage-list'), names, 'flavor', isFlavor),
        extra_stage: matching(flags.get('extra-stage'), names, 'flavor', isFlavor),
    };
    // Otherwise it would cancel the runs in progress, only to run nothing.
    const { chosen } = (0,plan_select/* select */.Lt)(flavors, { words: ['all'], isBeforeMerge: true, changes: undefined, selection });
    if (chosen.length === 0 && !isFull(command))
        throw new Refusal('These flags select no flavor. Drop one, or name the flavors with `--stage-list`.');
    return selection;
}

;// CONCATENATED MODULE: ./src/bot/commands.ts










const checkOf = ({ api, run, context }, sha) => new feedback_status/* CommitCheck */.C(api, run, sha, context);
const noteOf = ({ run, pull, context }, kind) => ({
    kind,
    run: run.id,
    sha: pull.head.sha,
    context,
});
const notesOf = ({ thread, self, context }) => thread.notes(self, context);
function cancelledSentence({ run, log }, cancellations) {
    const [done = [], stuck = []] = [false, true].map((kind) => cancellations.flatMap(({ run: id, isStuck }) => (isStuck === kind ? id : [])));
    const links = (ids) => ids.map((id) => (0,feedback_run/* runLink */.u)(run, id)).join(', ');
    for (const id of stuck)
        log.warning(`GitHub could not cancel run ${id}, so it may still be going.`);
    const sentences = [
        done.length > 0 && `Cancelled ${links(done)}.`,
        stuck.length > 0 && `⚠️ GitHub could not cancel ${links(stuck)}, which may still be going.`,
    ];
    return sentences.filter(Boolean).join(' ');
}
/** Ends the checks that wait for an earlier run, whose gate may never get to post. */
async function settle(desk, notes, except) {
    const ended = new Set(verdicts(notes).map(({ run }) => run));
    const runs = earlierRuns(notes, desk.run.id);
    const commits = new Set([desk.pull.head.sha, ...runs.filter(({ run }) => !ended.has(run)).map(({ sha }) => sha)]);
    for (const sha of commits) {
        const check = checkOf(desk, sha);
        const awaited = sha === except ? undefined : await check.awaitedRun();
        if (runs.some(({ run }) => run === awaited))
            await check.post('error', `Run ${awaited} was cancelled by ${desk.author}`);
    }
}
/** An earlier `/bot run` may have announced itself since `notes` were read, without seeing this command's note. */
async function replyAndSweep(desk, notes, markdown, kind) {
    await desk.thread.reply(markdown, noteOf(desk, kind));
    const known = new Set(notes.map(({ run }) => run));
    const late = (await notesOf(desk)).filter(({ run }) => !known.has(run));
    const cancelled = await cancelNoted(desk.api, late, desk.run.id);
    if (cancelled.length === 0)
        return;
    await settle(desk, late);
    await desk.thread.reply(cancelledSentence(desk, cancelled));
}
function refuseIfKept({ run }, newer) {
    if (newer)
        throw new Refusal(`The required check belongs to the newer ${(0,feedback_run/* runLink */.u)(run, newer)}. Repeat the command to overrule it.`);
}
/** For the commands that pass a commit untested. Returns how to do so. */
async function mayPass(command, desk) {
    checkCommit(command, desk.pull);
    if (desk.isReplay && !command.flags.has('sha'))
        throw new Refusal(`This is a re-run of an old \`/bot ${command.name}\`, which may have meant an earlier commit. Comment again.`);
    const check = checkOf(desk, desk.pull.head.sha);
    refuseIfKept(desk, await check.newerRun());
    return async (description) => refuseIfKept(desk, await check.post('success', description));
}
const run = async (command, desk) => {
    const { api, run, thread, pull, context, author } = desk;
    const { sha } = pull.head;
    const selection = selectionOf(command, desk.flavors());
    checkCommit(command, pull);
    const reports = isFull(command);
    const remark = reports ? '' : ' It is a partial run, and does not update the required check.';
    // Posted before the others are read: of two commands at once, at least one then sees the other.
    await thread.reply(`Started ${(0,feedback_run/* runLink */.u)(run)} on ${sha}.${remark}`, noteOf(desk, 'run'));
    const notes = await notesOf(desk);
    const later = supersederOf(notes, run.id);
    if (later) {
        await thread.reply(`The ${(0,feedback_run/* runLink */.u)(run)} stops here, since a later command has replaced it: ${(0,feedback_run/* runLink */.u)(run, later.run)}.`);
        return false;
    }
    const stuck = (await cancelEarlier(api, pull, notes, run.id)).filter(({ isStuck }) => isStuck);
    if (stuck.length > 0)
        await thread.reply(cancelledSentence(desk, stuck));
    desk.announce({
        version: request/* REQUEST_VERSION */.ZK,
        pull_request: pull.number,
        sha,
        selection,
        fail_fast: !command.flags.has('disable-fail-fast'),
        reports,
        status_context: context,
        allows_secrets: desk.givesForksSecrets || !(0,github_event/* isFork */.B0)(pull),
        is_fork: (desk.givesForksSecrets && (0,github_event/* isFork */.B0)(pull)) || undefined,
    });
    if (!reports)
        return true;
    await checkOf(desk, sha).post('pending', `Run ${run.id} was started by ${author}`);
    await settle(desk, notes, sha);
    return true;
};
const kill = async (_, desk) => {
    const notes = await notesOf(desk);
    const cancelled = await cancelEarlier(desk.api, desk.pull, notes, desk.run.id);
    await settle(desk, notes);
    await replyAndSweep(desk, notes, cancelledSentence(desk, cancelled) || 'Nothing was running.', 'kill');
    return false;
};
const skip = async (command, desk) => {
    const { author, pull, thread } = desk;
    const pass = await mayPass(command, desk);
    const reason = command.flags.get('comment')?.join(' ') ?? '';
    await pass(`Skipped by ${author}: ${reason}`);
    await thread.reply(`⚠️ The required check passes for ${pull.head.sha} untested. Skipped by ${(0,replies/* verbatim */.Bj)(author)}: ${(0,replies/* verbatim */.Bj)(reason, 4000)}`);
    return false;
};
const reuse = async (command, desk) => {
    const { api, run, pull, author } = desk;
    const pass = await mayPass(command, desk);
    const notes = await notesOf(desk);
    const earlier = verdicts(notes).filter((note) => note.run < run.id);
    const green = earlier.find(({ kind }) => kind === 'passed');
    if (!green)
        throw new Refusal('There is nothing to reuse: no full run of this pull request has passed. Comment `/bot run`.');
    const cancelled = await cancelEarlier(api, pull, notes, run.id);
    await pass(`Reused run ${green.run} of ${(0,github_event/* shortId */.m_)(green.sha)}, by ${author}`);
    await settle(desk, notes, pull.head.sha);
    const red = earlier.find((note) => note.kind === 'failed' && note.run > green.run);
    const sentences = [
        `The required check passes for ${pull.head.sha} because of ${(0,feedback_run/* runLink */.u)(run, green.run)}, which tested ${green.sha}.`,
        red && `⚠️ The later ${(0,feedback_run/* runLink */.u)(run, red.run)} failed.`,
        cancelledSentence(desk, cancelled),
    ];
    await replyAndSweep(desk, notes, sentences.filter(Boolean).join(' '), 'reuse');
    return false;
};
const help = async (_, desk) => {
    await desk.thread.reply(helpText(desk.flavors()));
    return false;
};
const HANDLERS = { run, kill, skip, 'reuse-pipeline': reuse, help };

;// CONCATENATED MODULE: ./src/bot/answer.ts







const WORKFLOW_TOKEN_LOGIN = 'github-actions[bot]';
/** Shows that the command was seen, and learns from that whose token this is. */
async function react({ api, log }, thread, commentId) {
    const call = { needs: 'pull-requests: write', body: { content: 'eyes' } };
    const { user } = await api
        .request('POST', `/issues/comments/${commentId}/reactions`, call)
        .catch((error) => {
        log.warning(`The reaction could not be added, so the bot replies instead. ${(0,errors/* messageOf */.bD)(error)}`);
        return thread.reply('👀');
    });
    return user?.login ?? WORKFLOW_TOKEN_LOGIN;
}
async function obey({ pullRequest, commentId, author, line }, thread, office) {
    const { api, log } = office;
    if (!(await canWrite(api, author)))
        throw new Refusal('Commands need write access to this repository. Ask someone who has it.');
    const pull = await api.request('GET', `/pulls/${pullRequest}`, { needs: 'pull-requests: write' });
    if (pull.state === 'closed') {
        log.info('Nothing to do: the pull request is closed.');
        return false;
    }
    const self = await react(office, thread, commentId);
    const command = parseCommand(line);
    log.info(`Command: ${command.name}, from ${author}, on ${pull.head.sha}`);
    return HANDLERS[command.name](command, { ...office, thread, pull, author, self });
}
/** Carries out a call, or replies with why not. Resolves to whether tests are to run. */
async function answer(call, office) {
    const { api, run, log } = office;
    const thread = new replies/* Thread */.jV(api, call.pullRequest);
    try {
        return await obey(call, thread, office);
    }
    catch (error) {
        if (error instanceof Refusal) {
            log.warning(`The command was refused. ${error.message}`);
            await thread.reply(`${error.message}\n\nNothing was started. \`/bot help\` lists the commands.`);
            return false;
        }
        await thread
            .reply(`❌ The command failed in ${(0,feedback_run/* runLink */.u)(run)}: ${(0,replies/* verbatim */.Bj)((0,errors/* explain */.WE)(error).message)}`)
            .catch((failure) => log.info(`No reply could be posted. ${(0,errors/* messageOf */.bD)(failure)}`));
        throw error;
    }
}

// EXTERNAL MODULE: ./src/settings/catalogue.ts + 3 modules
var catalogue = __webpack_require__(99338);
// EXTERNAL MODULE: ./src/settings/flavor.ts
var flavor = __webpack_require__(10909);
// EXTERNAL MODULE: ./src/settings/kinds.ts
var kinds = __webpack_require__(35634);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __webpack_require__(535);
// EXTERNAL MODULE: ./src/actions/github.ts
var github = __webpack_require__(27136);
;// CONCATENATED MODULE: ./src/actions/bot.ts









async function bot(step) {
    const { log, workspace } = step;
    step.setOutputs({ run: false });
    const inputs = step.inputs(['token', 'config', 'status_context', 'fork_secrets']);
    const givesForksSecrets = (0,values/* readInput */.R5)('fork_secrets', kinds/* boolean */.zM, inputs.fork_secrets) ?? false;
    const event = (0,github/* eventOf */.A6)(step);
    if (event.name !== 'issue_comment')
        throw new errors/* UserError */.yo('bad-input', `The bot answers issue_comment events, not ${event.name}. Give its job an "if" on github.event_name.`);
    const call = callOf(event);
    if (typeof call === 'string') {
        log.info(`Nothing to do: ${call}.`);
        return true;
    }
    const run = await answer(call, {
        api: (0,github/* apiOf */.ir)(step, inputs.token?.trim() ?? ''),
        run: (0,github/* runOf */.ng)(step),
        log,
        context: inputs.status_context?.trim() || feedback_status/* DEFAULT_CONTEXT */.A,
        givesForksSecrets,
        isReplay: step.runAttempt > 1,
        flavors() {
            const { description, flavors } = (0,catalogue.loadCatalogue)(workspace, inputs.config);
            log.info(`Settings: ${description}`);
            return flavors.map((source) => (0,flavor/* resolveFlavor */.l3)(source, {}));
        },
        announce: (request) => step.setOutputs({ request, sha: request.sha, allows_secrets: request.allows_secrets }),
    });
    step.setOutputs({ run });
    return true;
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
