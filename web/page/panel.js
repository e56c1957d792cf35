// The panel around the board: counters, the status line, the timeline's buttons and banners.

import { bestOf, isOwnScore, raiseBest } from "./best.js";
import { drawWheel, HEADINGS } from "./boards/maze.js";
import { byId, typed } from "./dom.js";
import { movesOf } from "./metric.js";
import { isGuided, sizeOf } from "./record.js";
import { progressEvents } from "./transport.js";
import { say, sayIn } from "./words.js";

/** @type {View | null} */
let view = null;

/** @type {Length | "sought" | "unknown"} */
let optimum = "sought";

/** Identifies the search that the status line reports on, if there is one. @type {object | null} */
let searchToken = null;

/** Removes all that the panel says of the last game, and scrolls to its main controls. */
export function clear() {
  view = null;
  for (const id of ["banner", "pointer", "guide", "news", "resume", "advice"])
    byId(id).hidden = true;
  byId("controls").scrollTop = 0;
}

/**
 * @param {View} shown
 * @param {StoredDocument} doc
 * @param {{ canGoBack: boolean, canResume: boolean }} others Whether Undo leads to the game before,
 *   and whether this is a link's position while the user has a game of their own.
 */
export function showView(shown, doc, { canGoBack, canResume }) {
  view = shown;
  byId("play-area").classList.toggle("guided", shown.puzzle === "sliding" && isGuided(doc, shown));
  byId("made").textContent = String(movesOf(shown)[0]);
  if (shown.puzzle === "2048") showScore(shown, doc);
  if (shown.puzzle === "monocycle") drawWheel(byId("wheel"), shown);

  const scrub = typed("scrub", HTMLInputElement);
  scrub.max = String(shown.moves);
  scrub.value = String(shown.made);
  // A button that is really disabled would drop the keyboard's focus.
  byId("rewind").ariaDisabled = String(shown.made === 0);
  byId("undo").ariaDisabled = String(shown.made === 0 && !canGoBack);
  byId("redo").ariaDisabled = String(shown.made === shown.moves);
  for (const id of ["step", "hint", "solve"]) byId(id).ariaDisabled = String(shown.over);
  byId("review-start").ariaDisabled = String(shown.moves === 0);
  byId("review-end").hidden = !shown.over || shown.moves === 0;
  showReplayable();

  for (const id of ["pointer", "guide"]) byId(id).hidden = true;
  byId("advice").className = "stale";
  byId("resume").hidden = !canResume;
  if (!shown.won) byId("news").hidden = true;
  byId("spoken").textContent = isBusy() ? "" : inWords(shown);
  if (canGoBack || canResume) showStatus(say(canGoBack ? "page-last-game" : "page-from-link"));
  else showStatus(remarkOn(shown, doc));
  if (shown.puzzle === "sliding" && !shown.solvable) showUnsolvable(shown);
  showEnding();
}

/**
 * @param {Twenty48View} shown
 * @param {StoredDocument} doc
 */
export function showScore(shown, doc) {
  const [size, counts] = [sizeOf(shown.board), isOwnScore(doc, shown)];
  if (counts) raiseBest(size, shown.score);
  byId("score").textContent = String(shown.score);
  byId("best").textContent = String(bestOf(size));
  byId("not-own").hidden = counts;
}

function showReplayable() {
  byId("run").ariaDisabled = String(!isBusy() && view?.made === view?.moves);
}

/**
 * @param {View} shown
 * @param {StoredDocument} doc
 */
function remarkOn(shown, doc) {
  const { made, moves } = shown;
  if (shown.puzzle !== "2048" && shown.over && made === 0) return say("page-solved-already");
  if (shown.puzzle === "monocycle" && !shown.over) {
    const { rider, goal } = shown;
    const colours = { colour: rider.colour, wanted: goal.colour };
    if (rider.cell.join() === goal.cell.join()) return say("page-wrong-colour", colours);
  }
  if (doc.solution && !shown.over) return say("page-left-solution");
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
  showReplayable();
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
  if (typeof found === "string") sayIn(byId("cost"), null);
  else sayIn(byId("cost"), "page-cost", { nodes: found.nodes, seconds: found.seconds.toFixed(3) });
  if (view?.over) showEnding();
}

/**
 * @param {View} shown
 * @param {boolean} isByHand If not, playback continues, and a note replaces the banner.
 */
export function showWin(shown, isByHand) {
  if (shown.over) return;
  if (isByHand) return showBanner(say("page-won"), say("page-made-2048"), say("page-keep-going"));
  sayIn(byId("news"), "page-passed-2048", { made: shown.made }).hidden = false;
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
