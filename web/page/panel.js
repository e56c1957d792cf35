// The panel around the board: counters, the status line, the timeline's buttons and banners.

import { drawWheel, HEADINGS } from "./boards/maze.js";
import { byId, typed } from "./dom.js";
import { movesOf } from "./metric.js";
import { isOwnScore, sizeOf } from "./record.js";
import { readItem, writeItem } from "./storage.js";
import { progressEvents } from "./transport.js";
import { say } from "./words.js";

/** Each puzzle's sizes, with the usual one first. A is for letters. */
const SIZES = {
  2048: ["4×4", "3×3", "4×3", "5×5", "6×6", "7×7", "8×8"],
  sliding: ["4×4", "3×3", "4×3", "5×5", "5×5 A–X", "6×6", "8×8", "10×10"],
  monocycle: ["13×9", "7×7", "9×9", "19×13", "25×19", "41×31"],
};

/** @type {View | null} */
let view = null;

/** @type {Length | "sought" | "unknown"} */
let optimum = "sought";

/** Identifies the search that the status line reports on, if there is one. @type {object | null} */
let searchToken = null;

/** @param {Puzzle} puzzle */
export function offerSizes(puzzle) {
  const select = typed("size", HTMLSelectElement);
  const inOrder = SIZES[puzzle].toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
  select.replaceChildren(...inOrder.map((size) => new Option(size)));
  select.value = SIZES[puzzle][0] ?? "";
  view = null;
  byId("news").hidden = true;
}

export function chosenSize() {
  const size = typed("size", HTMLSelectElement).value;
  const [width = 0, height = 0] = size.split("×").map((side) => parseInt(side, 10));
  return { width, height, letters: size.includes("A") };
}

/**
 * @param {View} shown
 * @param {StoredDocument} doc
 * @param {boolean} canGoBack Undo leads to the game before.
 */
export function showView(shown, doc, canGoBack) {
  view = shown;
  const size = sizeOf(shown.puzzle === "monocycle" ? shown.maze : shown.board);
  const menu = typed("size", HTMLSelectElement);
  const entry =
    shown.puzzle === "sliding" && shown.link.board?.includes("A") ? `${size} A–X` : size;
  if ([...menu.options].some(({ value }) => value === entry)) menu.value = entry;

  byId("made").textContent = String(movesOf(shown)[0]);
  if (shown.puzzle === "2048") {
    const best = Number(readItem(`best.${size}`)) || 0;
    const isBest = isOwnScore(doc, shown) && shown.score > best;
    if (isBest) writeItem(`best.${size}`, String(shown.score));
    byId("score").textContent = String(shown.score);
    byId("best").textContent = String(isBest ? shown.score : best);
  }
  if (shown.puzzle === "monocycle") drawWheel(byId("wheel"), shown);

  const scrub = typed("scrub", HTMLInputElement);
  scrub.max = String(shown.moves);
  scrub.value = String(shown.made);
  // A button that is really disabled would drop the keyboard's focus.
  byId("rewind").ariaDisabled = String(shown.made === 0);
  byId("undo").ariaDisabled = String(shown.made === 0 && !canGoBack);
  byId("redo").ariaDisabled = String(shown.made === shown.moves);
  for (const id of ["run", "step", "hint", "solve"]) byId(id).ariaDisabled = String(shown.over);

  for (const id of ["pointer", "advice", "guide"]) byId(id).hidden = true;
  if (!shown.won) byId("news").hidden = true;
  byId("spoken").textContent = isBusy() ? "" : inWords(shown);
  showStatus(canGoBack ? say("page-last-game") : remarkOn(shown));
  if (shown.puzzle === "sliding" && !shown.solvable) showUnsolvable(shown);
  showEnding();
}

/** @param {View} shown */
function remarkOn(shown) {
  const { made, moves } = shown;
  if (shown.puzzle !== "2048" && shown.over && made === 0) return say("page-solved-already");
  if (shown.puzzle === "monocycle" && !shown.over) {
    const { rider, goal } = shown;
    const colours = { colour: rider.colour, wanted: goal.colour };
    if (rider.cell.join() === goal.cell.join()) return say("page-wrong-colour", colours);
  }
  return made < moves ? say("page-move-of", { made, moves }) : "";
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
export function showStatus(words, isBad = false) {
  searchToken = null;
  byId("status").textContent = words;
  byId("status").classList.toggle("bad", isBad);
}

/** @param {View} shown */
export function showUnsolvable(shown) {
  if (shown.puzzle !== "sliding") return showStatus(say("page-no-way"), true);
  if (shown.goal.length === 1 || shown.goal[0]?.length === 1) {
    return showStatus(say("page-unsolvable-line"), true);
  }
  const [one = "", other = ""] = shown.goal
    .flat()
    .flatMap((tile) => tile ?? [])
    .slice(-2);
  showStatus(say("page-unsolvable", { one, other }), true);
}

/**
 * Shows that the solver is searching until `task` ends, unless another status has replaced that.
 * @template Result
 * @param {() => Promise<Result>} task
 */
export async function whileSearching(task) {
  showStatus(say("page-thinking"));
  const own = (searchToken = {});
  try {
    return await task();
  } finally {
    if (searchToken === own) showStatus("");
  }
}

progressEvents.addEventListener("progress", (event) => {
  const [words, count] = /** @type {CustomEvent<[Word, number]>} */ (event).detail;
  // The search for the optimum runs in the background, so its progress must not replace the status.
  // Progress is shown only for a search that the user started.
  if (isBusy() && view?.puzzle === "2048") searchToken ??= {};
  if (searchToken) byId("status").textContent = say(words, { count });
  if (words === "page-at-least" && optimum === "sought") byId("optimum").textContent = `≥ ${count}`;
});

/** Whether the solver or playback is making moves. */
export function isBusy() {
  return byId("run").ariaPressed === "true";
}

/** @param {boolean} is */
export function showBusy(is) {
  byId("run").ariaPressed = byId("solve").ariaPressed = String(is);
  if (!is && searchToken) showStatus("");
}

/** @param {Length} found */
export function count({ length, optimal }) {
  return optimal ? String(length) : `≤ ${length}`;
}

/** @param {typeof optimum} found */
export function showOptimum(found) {
  optimum = found;
  if (typeof found === "string") byId("optimum").textContent = found === "sought" ? "…" : "?";
  else
    byId("optimum").textContent = found.length || found.optimal ? count(found) : say("page-none");
  byId("cost").textContent =
    typeof found === "string"
      ? ""
      : say("page-cost", { nodes: found.nodes, seconds: found.seconds.toFixed(3) });
  if (view?.over) showEnding();
}

/**
 * @param {View} shown
 * @param {boolean} isByHand If not, playback continues, and a note replaces the banner.
 */
export function showWin(shown, isByHand) {
  if (shown.over) return;
  if (isByHand) return showBanner(say("page-won"), say("page-made-2048"), say("page-keep-going"));
  byId("news").textContent = say("page-passed-2048", { made: shown.made });
  byId("news").hidden = false;
}

function showEnding() {
  byId("banner").hidden = true;
  if (!view?.over) return;
  const close = say("page-close");
  if (view.puzzle === "2048")
    return showBanner(say("page-game-over"), say("page-final-score", { score: view.score }), close);
  if (view.made === 0) return;
  const isMaze = view.puzzle === "monocycle";
  const [made] = movesOf(view);
  const own = say(isMaze ? "page-final-time" : "page-final-moves", { made });
  showBanner(say(isMaze ? "page-arrived" : "page-solved"), `${own} ${beside(made)}`, close);
}

/** @param {number} made */
function beside(made) {
  if (typeof optimum === "string") return "";
  if (optimum.optimal && optimum.length === made) return say("page-perfect");
  const length = count({ ...optimum, length: Math.min(optimum.length, made) });
  return say("page-final-optimum", { length });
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
