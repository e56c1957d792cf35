// Shows what a check has found, as one card for each part.

import { byId, html } from "../dom.js";
import { difference } from "../judge/difference.js";
import { say } from "../words.js";

/** A longer text is cut, since nobody would read it and the page would be slow. */
const MOST_SHOWN = 20_000;

/** @type {Record<string, Word>} */
const CONFIDENCES = { sure: "page-sure", likely: "page-likely", possible: "page-possible" };

/**
 * @typedef {object} View
 * @property {CheckReport} [report]
 * @property {string} [error] Why there is no verdict.
 * @property {Explanation} [explanation] Of the shrunk input.
 * @property {boolean} isDone
 * @property {"hidden" | "shown" | "applied" | "outdated"} edit
 */

/**
 * @typedef {object} Actions
 * @property {(line: number) => void} goTo
 * @property {() => void} showEdit
 * @property {() => void} applyEdit
 * @property {() => void} undoEdit
 */

/** What each card was drawn from, so that one that has not changed keeps its focus and scrolling. */
const drawnFrom = new WeakMap();

/**
 * @param {View} view
 * @param {Actions} actions
 */
export function showReport({ report, error, explanation, isDone, edit }, actions) {
  const { verdict, heading, input, lines = [], story = [], warnings = [], edited } = report ?? {};
  const isEditSettled = Boolean(edited) || (isDone && verdict !== "AC");
  /** @type {[id: string, from: unknown, draw: () => HTMLElement | undefined][]} */
  const parts = [
    ["no-verdict", error, () => card("page-no-verdict", paragraph(error ?? ""))],
    ["check-verdict", report && [heading, report.diagnosis], () => report && verdictCard(report)],
    ["failure", typeof input === "string" && [heading], () => report && failureCard(report)],
    ["places", lines.length > 0 && [heading, lines], () => placesCard(lines, actions)],
    ["repair", isEditSettled && [heading, edit], () => report && editCard(report, edit, actions)],
    ["steps", story.length > 0 && [heading, story], () => storyCard(story, actions)],
    ["warnings", warnings.length > 0 && warnings, () => warningsCard(warnings)],
    ["check-picture", explanation?.text, () => explanation && pictureCard(explanation)],
  ];
  const box = byId("parts");
  const cards = parts.flatMap(([id, from, draw]) => {
    if (!from) return [];
    const [old, key] = [document.getElementById(id), JSON.stringify(from)];
    const element = old && drawnFrom.get(old) === key ? old : draw();
    if (!element) return [];
    drawnFrom.set(Object.assign(element, { id }), key);
    return [element];
  });
  for (const old of [...box.children]) if (!cards.some((it) => it === old)) old.remove();
  cards.forEach(
    (it, at) => box.children[at] === it || box.insertBefore(it, box.children[at] ?? null),
  );
}

/**
 * @param {Word} title
 * @param {(Node | string)[]} contents
 */
function card(title, ...contents) {
  return html("div", { class: "card" }, html("h2", {}, say(title)), ...contents);
}

/** @param {CheckReport} report */
function verdictCard({ verdict, heading, diagnosis, unexplained_errors: errors, judged }) {
  const remarks = [verdict !== "CE" && diagnosis, judged].flatMap((it) =>
    it ? paragraph(it) : [],
  );
  return html(
    "div",
    { class: `card ${verdict === "AC" ? "good" : "bad"}` },
    html("h2", {}, `${verdict} · ${heading}`),
    ...remarks,
    ...(errors ? [block(errors)] : []),
  );
}

/**
 * A paragraph in which what stands between backticks is set as code.
 * @param {string} text
 * @param {Node[]} before
 */
function paragraph(text, ...before) {
  const pieces = text.split(/`([^`]*)`/);
  return html("p", {}, ...before, ...pieces.map((it, at) => (at % 2 ? html("code", {}, it) : it)));
}

/** @param {string} text */
function block(text) {
  const shown = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
  return html("pre", { tabindex: 0 }, shown);
}

/** @param {CheckReport} report */
function failureCard({ input, expected, actual, crash, first_difference }) {
  /** @type {(title: Word, text: string | null) => HTMLElement} */
  const titled = (title, text) => {
    const shown = block(text ?? "");
    // A space is only drawn as a dot, so the text can still be copied.
    const pieces = shown.textContent.split(/( +)/);
    shown.replaceChildren(...pieces.map((it, at) => (at % 2 ? html("i", {}, it) : it)));
    return html("div", {}, html("h3", {}, say(title)), shown);
  };
  return html(
    "div",
    { class: "card" },
    titled("page-shrunk-input", input),
    html(
      "div",
      { class: "outputs" },
      titled("page-expected", expected),
      titled("page-actual", actual),
    ),
    html(
      "div",
      { class: "difference" },
      ...difference({ first_difference }, expected ?? "", actual ?? ""),
    ),
    ...(crash ? [html("h3", {}, say("page-how-it-ended")), block(crash)] : []),
  );
}

/**
 * @param {string} label
 * @param {() => void} action
 */
function button(label, action) {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {number} line
 * @param {Actions} actions
 * @param {HTMLElement} words
 */
function lineItem(line, { goTo }, words) {
  return html(
    "li",
    {},
    button(say("page-line", { line }), () => goTo(line)),
    words,
  );
}

/**
 * @param {Line[]} lines
 * @param {Actions} actions
 */
function placesCard(lines, actions) {
  const items = lines.map(({ line, confidence, why }) => {
    const word = say(CONFIDENCES[confidence] ?? "page-possible");
    return lineItem(
      line,
      actions,
      paragraph(` ${why}`, html("b", { "data-mark": confidence }, word)),
    );
  });
  return card("page-where", html("ol", {}, ...items));
}

/**
 * @param {Step[]} story
 * @param {Actions} actions
 */
function storyCard(story, actions) {
  const items = story.map(({ line, what }) => lineItem(line, actions, paragraph(what)));
  return card("page-how-wrong", html("ol", {}, ...items));
}

/**
 * @param {CheckReport} report
 * @param {View["edit"]} state
 * @param {Actions} actions
 */
function editCard({ fix, compiling_edit: compiling, edit_note: note }, state, actions) {
  const box = html("div", { class: "card" });
  const diff = fix ?? compiling;
  box.append(
    html("p", {}, say(fix ? "page-edit-found" : diff ? "page-edit-compiles" : "page-no-edit")),
  );
  if (!diff) return box;
  if (state === "hidden") {
    box.append(button(say("page-show-edit"), actions.showEdit));
    return box;
  }
  const kinds = /** @type {Record<string, string>} */ ({
    "+": "added",
    "-": "removed",
    "@": "hunk",
  });
  const lines = diff.trimEnd().split("\n").slice(2);
  const rows = lines.map((line) =>
    html("span", { class: kinds[line.charAt(0)] ?? "" }, `${line}\n`),
  );
  box.append(html("pre", { tabindex: 0 }, ...rows), html("p", {}, note ?? ""));
  if (state === "shown") box.append(button(say("page-apply-edit"), actions.applyEdit));
  if (state === "applied") box.append(button(say("page-undo-edit"), actions.undoEdit));
  return box;
}

/** @param {string[]} warnings */
function warningsCard(warnings) {
  return card("page-warnings", ...warnings.map((warning) => paragraph(warning)));
}

/** @param {Explanation} explanation */
function pictureCard({ svg, text }) {
  // As an image, a picture can run no script.
  const src = URL.createObjectURL(new Blob([svg ?? ""], { type: "image/svg+xml" }));
  const picture = html("img", { src, alt: "" });
  picture.addEventListener("load", () => URL.revokeObjectURL(src));
  return card("page-why", picture, block(text ?? ""));
}
