// Tells the user whether their draft is a position, and whether that can be solved.

import { ask } from "../api.js";
import { byId, markedLine, sleep } from "../dom.js";
import { showStatus, showUnsolvable } from "../panel.js";
import { say } from "../words.js";
import { goalOf, WrongCell } from "./draft.js";

/** How long painting must pause before a maze is searched, in milliseconds. */
const PAINTING_PAUSE = 200;

/**
 * @param {Pasted} pasted
 * @param {boolean} isChanged An untouched board gets no praise, which would hide the instructions.
 * @param {AbortSignal} signal
 */
export function showVerdict({ view, notes }, isChanged, signal) {
  if (view.puzzle === "sliding" && !view.solvable) return showUnsolvable(view);
  const sentences = notes.map((note) => say("page-note-on-paste", { note }));
  if (view.puzzle === "sliding" && view.link.goal) {
    sentences.unshift(say("page-own-goal", { goal: goalOf(view.link) }));
  }
  if (view.puzzle === "sliding" && isChanged) sentences.unshift(say("page-solvable"));
  showStatus(sentences.join(" "));
  // Editing does not depend on the solver, and Solve reports its failures.
  if (view.puzzle === "monocycle") warnOfNoWay(view, sentences, signal).catch(() => {});
}

/**
 * @param {MazeView} view
 * @param {string[]} sentences What the status says already.
 * @param {AbortSignal} signal
 */
async function warnOfNoWay(view, sentences, signal) {
  await sleep(PAINTING_PAUSE);
  const { keys } = await ask("hint", { game: view.game }, signal);
  if (!keys && !view.over) showStatus([say("page-no-way"), ...sentences].join(" "), true);
}

/**
 * @param {WrongCell | import("../api.js").Refused} error
 * @param {string} text The text that the error's line and column are in.
 */
export function showMistake(error, text) {
  if (error instanceof WrongCell) {
    const place = say("page-cell", { row: error.cell[0] + 1, column: error.cell[1] + 1 });
    return showStatus(say("page-located", { place, remark: error.message }), true);
  }
  showStatus(error.message, true);
  const { line, column } = error.fault;
  const wrong = line && text.split("\n")[line - 1];
  if (!wrong || !column) return;
  byId("text-fault").replaceChildren(...markedLine(wrong, column));
  byId("text-fault").hidden = false;
}
