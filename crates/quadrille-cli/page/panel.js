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

/** @type {Record<string, Word>} */
const WAYS = { U: "page-up", D: "page-down", L: "page-left", R: "page-right" };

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
  const [width = 0, height = 0] = size.split("×").map((side) => parseInt(side, 10));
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
  tell(ahead > 0 ? say("page-move-of", { made: shown.made, moves: shown.moves }) : "");
  showEnding();
}

/**
 * The position for a screen reader.
 * @param {View} shown
 */
function inWords(shown) {
  if (shown.puzzle !== "monocycle") {
    return shown.board
      .map((row) => row.map((tile) => tile || say("page-empty")).join(" "))
      .join("; ");
  }
  const { rider, goal } = shown;
  const heading = say(HEADINGS[rider.heading] ?? "page-none");
  return say("page-rider", {
    cell: rider.cell.join(", "),
    heading,
    colour: rider.colour,
    goal: goal.cell.join(", "),
    wanted: goal.colour,
  });
}

/** @param {string} words */
export function tell(words, isBad = false) {
  byId("status").textContent = words;
  byId("status").classList.toggle("bad", isBad);
}

/** @param {AbortSignal} signal */
export function showThinking(signal) {
  const words = say("page-thinking");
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
  byId("optimum").textContent = isUnsolvable ? say("page-none") : found ? count(found) : "…";
  if (view?.over) showEnding();
}

/** @param {Length} found */
export function showSolution(found) {
  if (found.length === 0) tell(say("page-no-way"), true);
  else tell(say("page-to-go", { length: count(found) }));
}

/** @param {Hint} hint */
export function showHint(hint) {
  const key = hint.keys[0];
  if (!key) return showSolution(hint);
  const way = say(WAYS[key] ?? "page-none");
  tell(
    hint.advice
      ? say("page-hint-is", { hint: way })
      : say("page-hint-and-length", { hint: way, length: count(hint) }),
  );
  byId("pointer").dataset.key = key;
  if (view?.puzzle === "sliding") markNext(byId("board"), key, way.charAt(0));
  else byId("pointer").hidden = false;
  if (!hint.advice) return;
  const rows = Object.entries(hint.advice.values).flatMap(([name, value]) => {
    const way = name.charAt(0);
    const kind = way === key ? "best" : "";
    return [
      html("span", { class: kind }, say(WAYS[way] ?? "page-none")),
      html("span", { class: `bar ${kind}`, "--share": `${100 * (value ?? 0)}%` }),
      html("span", { class: kind }, value?.toFixed(4) ?? "–"),
    ];
  });
  byId("values").replaceChildren(...rows);
  byId("values").hidden = false;
}

export function offerLastGame() {
  tell(say("page-last-game"));
  byId("undo").ariaDisabled = "false";
}

export function showWin() {
  showBanner(say("page-won"), say("page-made-2048"), say("page-keep-going"));
}

function showEnding() {
  byId("banner").hidden = true;
  if (!view?.over || view.made === 0) return;
  const close = say("page-close");
  if (view.puzzle === "2048")
    return showBanner(say("page-game-over"), say("page-final-score", { score: view.score }), close);
  const own = say(view.puzzle === "sliding" ? "page-final-moves" : "page-final-time", {
    made: view.made,
  });
  const isPerfect = optimum?.optimal && optimum.length === view.made;
  const beside = isPerfect
    ? say("page-perfect")
    : optimum && say("page-final-optimum", { length: count(optimum) });
  showBanner(
    say(view.puzzle === "sliding" ? "page-solved" : "page-arrived"),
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
