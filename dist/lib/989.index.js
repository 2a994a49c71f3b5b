export const id = 989;
export const ids = [989];
export const modules = {

/***/ 4989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MY: () => (/* binding */ page),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   om: () => (/* binding */ block),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _ports_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6044);

// GitHub drops a step summary of more than 1 MiB whole.
const SUMMARY_BYTES = 900_000;
function html(value) {
    return value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
/** Any string as one line of plain text, also inside a table. */
function text(value, most = 500) {
    const line = html((0,_ports_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(value, most)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim());
    // An underscore inside a word and a bracket with no link target mean nothing, and stay readable.
    const special = /[|*`\\~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=\])[(:]|^[#+=-]/gu;
    return line.replace(special, (char) => `&#${char.charCodeAt(0)};`);
}
function code(value, most) {
    return `<code>${text(value, most)}</code>`;
}
function block(value) {
    return `<pre>${html(value.trimEnd())}</pre>`;
}
/** `title` and `body` are Markdown. */
function folded(title, body, open = false) {
    return `<details${open ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
/** Cells are Markdown. Rows past `most` are counted, not shown. */
function table(header, rows, most = 300) {
    const lines = [header, header.map(() => '---'), ...rows.slice(0, most)].map((cells) => `| ${cells.join(' | ')} |`);
    return lines.join('\n') + (rows.length > most ? `\n\nAnd ${rows.length - most} more.` : '');
}
/** Joins the parts that are there. One that would pass GitHub's limit is left out, and the page says so. */
function page(parts) {
    const kept = [];
    let room = SUMMARY_BYTES;
    let isCut = false;
    for (const part of parts) {
        if (!part)
            continue;
        const size = Buffer.byteLength(part) + 2;
        if (size > room)
            isCut = true;
        else {
            kept.push(part);
            room -= size;
        }
    }
    if (isCut)
        kept.push("Some of this summary was left out to stay within GitHub's limit.");
    return `${kept.join('\n\n')}\n`;
}


/***/ })

};
