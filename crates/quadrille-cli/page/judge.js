// The judge tab. It compares texts, and runs nobody's program.

import { ask, problems } from "./api.js";
import { byId, complain, html, sleep, typed } from "./dom.js";
import { recall, remember, writeAddress } from "./store.js";
import { language, say } from "./words.js";

/** Longer texts stay out of the address, and are restored from storage alone. */
const LONGEST_IN_ADDRESS = 3000;

/** How long typing must pause before the server is asked, in milliseconds. */
const TYPING_PAUSE = 150;

/** How many characters are shown on each side of a difference. */
const CONTEXT = 30;

/** @type {Record<string, Word>} */
const VERDICTS = {
  AC: "page-accepted",
  WA: "page-wrong-answer",
  PE: "page-presentation-error",
};

const menu = typed("problem", HTMLSelectElement);
const input = typed("input", HTMLTextAreaElement);
const mine = typed("mine", HTMLTextAreaElement);
const caseNumber = typed("case", HTMLInputElement);

/** @type {Statement[]} */
let known = [];
let languageOfKnown = "";
let errand = new AbortController();

/** @type {Fault | undefined} */
let inputError;

/** @param {Address} link */
export async function showJudge(link) {
  byId("judge").hidden = false;
  await listProblems();
  const source = "input" in link ? link : JSON.parse(recall("judge") ?? "{}");
  const wanted = link.judge || source.judge;
  menu.value = known.some(({ name }) => name === wanted) ? wanted : "uva227";
  input.value = source.input ?? "";
  mine.value = source.output ?? "";
  caseNumber.value = "1";
  refreshJudge();
}

async function listProblems() {
  while (languageOfKnown !== language) {
    [languageOfKnown, known] = [language, await problems()];
    const chosen = menu.value;
    menu.replaceChildren(...known.map(({ name, title }) => new Option(title, name)));
    menu.value = chosen;
  }
}

export async function translateJudge() {
  if (byId("judge").hidden) return;
  await listProblems();
  refreshJudge();
}

export function leaveJudge() {
  errand.abort();
  byId("judge").hidden = true;
}

function refreshJudge() {
  if (byId("judge").hidden) return;
  errand.abort();
  errand = new AbortController();
  const { signal } = errand;
  const brief = { v: "1", judge: menu.value };
  const whole = { ...brief, input: input.value, output: mine.value };
  remember("judge", JSON.stringify(whole));
  writeAddress(input.value.length + mine.value.length <= LONGEST_IN_ADDRESS ? whole : brief);
  byId("format").textContent = known.find(({ name }) => name === menu.value)?.format ?? "";
  byId("findings").ariaBusy = "true";
  examine(signal).then(showFindings, (error) => {
    if (!signal.aborted) showFindings(null);
    complain(error);
  });
}

/** @param {AbortSignal} signal */
async function examine(signal) {
  if (input.value.trim() === "") return null;
  await sleep(TYPING_PAUSE);
  const wanted = Math.min(Math.max(1, Math.floor(caseNumber.valueAsNumber) || 1), 1e9);
  const request = { problem: menu.value, input: input.value, output: mine.value || null };
  return ask("judge", { ...request, case: wanted }, signal);
}

/** @param {Findings | null} findings */
function showFindings(findings) {
  const { output = "", notes = [], grade, explanation, cases = 0 } = findings ?? {};
  inputError = findings?.input_error;
  byId("findings").ariaBusy = "false";
  byId("invitation").hidden = findings !== null;
  byId("input-error").hidden = !inputError;
  byId("grade").hidden = !grade;
  byId("answer").hidden = !findings || (Boolean(inputError) && output === "");
  byId("explanation").hidden = !explanation;

  byId("output").textContent = output;
  const remarks = notes.map(({ line, remark }) =>
    html("li", {}, say("page-located", { place: say("page-line", { line }), remark })),
  );
  byId("notes").replaceChildren(...remarks);
  if (inputError) {
    const { line, column, cause, hint, snippet } = inputError;
    byId("error-place").textContent = say("page-place", { line: line ?? 1, column: column ?? 1 });
    byId("error-cause").textContent = hint ? `${cause}\n${say("page-hint-is", { hint })}` : cause;
    byId("error-snippet").textContent = snippet ?? "";
  }
  if (grade) showGrade(grade, output);
  if (explanation) {
    const picture = typed("picture", HTMLImageElement);
    URL.revokeObjectURL(picture.src);
    picture.hidden = !explanation.svg;
    // As an image, a picture can run no script.
    if (explanation.svg)
      picture.src = URL.createObjectURL(new Blob([explanation.svg], { type: "image/svg+xml" }));
    byId("story").textContent = explanation.text ?? say("page-too-large");
    byId("cases").textContent = `/ ${cases}`;
    caseNumber.max = String(cases);
    if (caseNumber.valueAsNumber > cases) caseNumber.value = String(cases);
  }
}

/**
 * @param {Grade} grade
 * @param {string} expected
 */
function showGrade({ verdict, first_difference: places }, expected) {
  byId("grade").className = `card ${verdict === "AC" ? "good" : "bad"}`;
  byId("verdict").textContent = `${verdict} · ${say(VERDICTS[verdict] ?? "page-wrong-answer")}`;
  byId("difference").replaceChildren();
  if (!places) return;
  byId("difference").append(
    html("span", {}, say("page-expected-line", { line: places[0][0] })),
    excerpt(expected, places[0]),
    html("span", {}, say("page-your-line", { line: places[1][0] })),
    excerpt(mine.value, places[1]),
  );
}

/**
 * The line around a place, with its white space made visible.
 * @param {string} text
 * @param {[line: number, column: number]} place
 */
function excerpt(text, [line, column]) {
  const whole = text.split(/(?<=\n)/)[line - 1] ?? "";
  const shown = [...whole.replaceAll(" ", "·").replaceAll("\t", "→").replaceAll("\n", "↵")];
  const [first, last] = [Math.max(0, column - 1 - CONTEXT), column + CONTEXT];
  const before = (first > 0 ? "…" : "") + shown.slice(first, column - 1).join("");
  const after = shown.slice(column, last).join("") + (last < shown.length ? "…" : "");
  return html(
    "pre",
    {},
    before,
    html("mark", {}, shown[column - 1] ?? say("page-end-of-output")),
    after,
  );
}

function selectFaultyLine() {
  const lines = input.value.split(/(?<=\n)/);
  const line = inputError?.line ?? 1;
  const start = lines.slice(0, line - 1).join("").length;
  input.focus();
  input.setSelectionRange(start, start + (lines[line - 1]?.trimEnd().length ?? 0));
  input.scrollTop = (input.scrollHeight * (line - 3)) / lines.length;
}

for (const field of [menu, input, mine, caseNumber]) field.addEventListener("input", refreshJudge);
byId("error-jump").addEventListener("click", selectFaultyLine);
byId("copy").addEventListener("click", () => {
  navigator.clipboard.writeText(byId("output").textContent).catch(complain);
});
byId("example").addEventListener("click", () => {
  input.value = known.find(({ name }) => name === menu.value)?.example_input ?? "";
  refreshJudge();
});
