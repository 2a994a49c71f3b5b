export const id = 7517;
export const ids = [7517];
export const modules = {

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


/***/ })

};
