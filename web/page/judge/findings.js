// Shows what the engine has found in the judge tab's texts.

import { byId, html, set, typed } from "../dom.js";
import { say } from "../words.js";
import { difference } from "./difference.js";

/** @type {Record<string, Word>} */
const VERDICTS = {
  AC: "page-accepted",
  WA: "page-wrong-answer",
  PE: "page-presentation-error",
};

/** A picture always fits its card. Below this share of its size, it can be enlarged. */
const LEAST_SCALE = 0.7;

const picture = typed("picture", HTMLImageElement);

/**
 * @param {Findings | null} findings
 * @param {string} actual The user's output.
 * @param {Statement[]} known
 */
export function showFindings(findings, actual, known) {
  const { output = "", notes = [], input_error: error, grade, explanation } = findings ?? {};
  byId("findings").ariaBusy = "false";
  byId("invitation").hidden = findings !== null;
  byId("input-error").hidden = !error;
  byId("grade").hidden = !grade;
  byId("answer").hidden = !findings || (Boolean(error) && output === "");
  byId("explanation").hidden = !explanation;

  byId("output").textContent = output;
  const remarks = notes.map(({ line, remark }) =>
    html("li", {}, say("page-located", { place: say("page-line", { line }), remark })),
  );
  byId("notes").replaceChildren(...remarks);
  if (error)
    showInputError(
      error,
      known.find(({ name }) => name === findings?.fits),
    );
  if (grade) {
    const { verdict } = grade;
    byId("grade").className = `card ${verdict === "AC" ? "good" : "bad"}`;
    byId("verdict").textContent = `${verdict} · ${say(VERDICTS[verdict] ?? "page-wrong-answer")}`;
    byId("judged").textContent = grade.judged;
    byId("difference").replaceChildren(
      ...difference({ ...grade, case: grade.case ?? 1 }, output, actual),
    );
  }
  if (explanation) showExplanation(explanation, findings?.cases ?? 1);
}

/**
 * @param {Fault} error
 * @param {Statement | undefined} other A problem that the input fits.
 */
function showInputError({ line, column, cause, hint, snippet }, other) {
  byId("error-place").textContent = say("page-place", { line: line ?? 1, column: column ?? 1 });
  byId("error-cause").textContent = hint ? `${cause}\n${say("page-hint-is", { hint })}` : cause;
  byId("error-snippet").textContent = snippet ?? "";
  byId("error-switch").hidden = !other;
  byId("error-switch").textContent = say("page-switch-to", { problem: other?.name ?? "" });
}

/**
 * @param {Explanation} explanation
 * @param {number} cases
 */
function showExplanation({ case: number, svg, text }, cases) {
  URL.revokeObjectURL(picture.src);
  picture.hidden = !svg;
  byId("enlarge").hidden = true;
  // As an image, a picture can run no script.
  if (svg) picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const lines = (text ?? say("page-too-large")).trimEnd().split("\n");
  byId("story").replaceChildren(...lines.map((line) => html("span", {}, `${line}\n`)));
  byId("cases").textContent = `/ ${cases}`;
  Object.assign(typed("case", HTMLInputElement), { max: cases, value: number });
}

picture.addEventListener("load", () => {
  set(picture, { "--shape": picture.naturalWidth / picture.naturalHeight });
  byId("enlarge").ariaPressed = "false";
  byId("enlarge").hidden = picture.clientWidth >= LEAST_SCALE * picture.naturalWidth;
});
byId("enlarge").addEventListener("click", () => {
  byId("enlarge").ariaPressed = String(byId("enlarge").ariaPressed !== "true");
});
