// The figures and words around the board.

import { drawWheel, HEADINGS } from "./boards/maze.js";
import { markNext } from "./boards/sliding.js";
import { byId, html, typed } from "./dom.js";
import { recall, remember } from "./store.js";
import { say } from "./words.js";

/** Each puzzle's sizes, with the usual one first. A is for letters. */
const SIZES = {
  2048: ["4×4", "3×3", "5×5", "6×6", "7×7", "8×8"],
  sliding: ["4×4", "3×3", "4×3", "5×5", "5×5 A–X", "6×6", "8×8", "10×10"],
  monocycle: ["13×9", "7×7", "9×9", "19×13", "25×19", "41×31"],
};

/** @type {Record<string, string>} */
const WAYS = { U: "↑ up", D: "↓ down", L: "← left", R: "→ right" };

/** @type {View | null} */
let view = null;

/** @type {Length | null} */
let optimum = null;

/** @param {Puzzle} puzzle */
export function offerSizes(puzzle) {
  const select = typed("size", HTMLSelectElement);
  const inOrder = SIZES[puzzle].toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
  select.replaceChildren(...inOrder.map((size) => new Option(size)));
  select.value = SIZES[puzzle][0] ?? "";
}

export function chosenSize() {
  const size = typed("size", HTMLSelectElement).value;
  const [width, height] = size.split("×").map((side) => parseInt(side, 10));
  return { width, height, letters: size.includes("A") };
}

/** @param {View} shown */
export function showView(shown) {
  view = shown;
  const rows = shown.puzzle === "monocycle" ? shown.maze : shown.board;
  const size = `${rows[0]?.length}×${rows.length}`;
  const menu = typed("size", HTMLSelectElement);
  const entry =
    shown.puzzle === "sliding" && shown.link.board?.includes("A") ? `${size} A–X` : size;
  if ([...menu.options].some(({ value }) => value === entry)) menu.value = entry;

  byId("made").textContent = String(shown.made);
  if (shown.puzzle === "2048") {
    const best = Math.max(shown.score, Number(recall(`best.${size}`)) || 0);
    if (shown.made > 0) remember(`best.${size}`, String(best));
    byId("score").textContent = String(shown.score);
    byId("best").textContent = String(best);
  }
  if (shown.puzzle === "monocycle") drawWheel(byId("wheel"), shown);

  const scrub = typed("scrub", HTMLInputElement);
  scrub.max = String(shown.moves);
  scrub.value = String(shown.made);
  // A button that is really disabled would drop the keyboard's focus.
  byId("rewind").ariaDisabled = byId("undo").ariaDisabled = String(shown.made === 0);
  byId("redo").ariaDisabled = String(shown.made === shown.moves);
  for (const id of ["run", "step", "hint", "solve"]) byId(id).ariaDisabled = String(shown.over);

  byId("pointer").hidden = byId("values").hidden = true;
  byId("spoken").textContent = byId("run").ariaPressed === "true" ? "" : inWords(shown);
  const ahead = shown.moves - shown.made;
  tell(ahead > 0 ? say("Move {0} of {1}", shown.made, shown.moves) : "");
  showEnding();
}

/**
 * The position for a screen reader.
 * @param {View} shown
 */
function inWords(shown) {
  if (shown.puzzle !== "monocycle") {
    return shown.board.map((row) => row.map((tile) => tile || say("empty")).join(" ")).join("; ");
  }
  const { rider, goal } = shown;
  const heading = say(HEADINGS[rider.heading] ?? "");
  const words = "Rider at {0}, facing {1}, on colour {2}. Goal at {3}, on colour {4}.";
  return say(
    words,
    rider.cell.join(", "),
    heading,
    rider.colour,
    goal.cell.join(", "),
    goal.colour,
  );
}

/** @param {string} words */
export function tell(words, isBad = false) {
  byId("status").textContent = words;
  byId("status").classList.toggle("bad", isBad);
}

/** @param {AbortSignal} signal */
export function showThinking(signal) {
  const words = say("Thinking…");
  tell(words);
  signal.addEventListener("abort", () => byId("status").textContent === words && tell(""));
}

/** @param {Length} found */
function count({ length, optimal }) {
  return optimal ? String(length) : `≤ ${length}`;
}

/** @param {Length | null} found */
export function showOptimum(found) {
  optimum = found;
  const isUnsolvable = found?.length === 0 && !found.optimal;
  byId("optimum").textContent = isUnsolvable ? say("none") : found ? count(found) : "…";
  if (view?.over) showEnding();
}

/** @param {Length} found */
export function showSolution(found) {
  if (found.length === 0) tell(say("There is no way to the goal."), true);
  else tell(say("Moves to go: {0}", count(found)));
}

/** @param {Hint} hint */
export function showHint(hint) {
  const key = hint.keys[0];
  if (!key) return showSolution(hint);
  const way = say(WAYS[key] ?? "");
  tell(hint.advice ? say("Hint: {0}", way) : say("Hint: {0}. Moves to go: {1}", way, count(hint)));
  byId("pointer").dataset.key = key;
  if (view?.puzzle === "sliding") markNext(byId("board"), key, way.charAt(0));
  else byId("pointer").hidden = false;
  if (!hint.advice) return;
  const rows = Object.entries(hint.advice.values).flatMap(([name, value]) => {
    const way = name.charAt(0);
    const kind = way === key ? "best" : "";
    return [
      html("span", { class: kind }, say(WAYS[way] ?? "")),
      html("span", { class: `bar ${kind}`, "--share": `${100 * (value ?? 0)}%` }),
      html("span", { class: kind }, value?.toFixed(4) ?? "–"),
    ];
  });
  byId("values").replaceChildren(...rows);
  byId("values").hidden = false;
}

export function offerLastGame() {
  tell(say("Undo brings the last game back."));
  byId("undo").ariaDisabled = "false";
}

export function showWin() {
  showBanner(say("You won!"), say("You made 2048. Keep going?"), say("Keep going"));
}

function showEnding() {
  byId("banner").hidden = true;
  if (!view?.over || view.made === 0) return;
  const close = say("Close");
  if (view.puzzle === "2048")
    return showBanner(say("Game over"), say("Score: {0}", view.score), close);
  const own = say(view.puzzle === "sliding" ? "Moves: {0}." : "Time: {0}.", view.made);
  const isPerfect = optimum?.optimal && optimum.length === view.made;
  const beside = isPerfect
    ? say("That is the optimum.")
    : optimum && say("Optimum: {0}.", count(optimum));
  showBanner(
    say(view.puzzle === "sliding" ? "Solved!" : "Arrived!"),
    `${own} ${beside ?? ""}`,
    close,
  );
}

/**
 * @param {string} headline
 * @param {string} outcome
 * @param {string} dismissal
 */
function showBanner(headline, outcome, dismissal) {
  byId("headline").textContent = headline;
  byId("outcome").textContent = outcome;
  byId("go-on").textContent = dismissal;
  byId("spoken").textContent = `${headline} ${outcome}`;
  byId("banner").hidden = false;
}

export function dismissBanner() {
  byId("banner").hidden = true;
  byId("board").focus({ preventScroll: true });
}
