// The controller of the current game. It sends each action to the engine in order, and shows and
// stores the view that comes back.

import { decodeLink } from "./address.js";
import { ask, Refused } from "./api.js";
import { isOwnPosition } from "./best.js";
import { drawMaze, RIM } from "./boards/maze.js";
import { forgetSearch, hideSearch } from "./boards/search.js";
import { drawSliding } from "./boards/sliding.js";
import { drawTwenty48 } from "./boards/twenty48.js";
import { byId, prefersReducedMotion, set } from "./dom.js";
import { ActionError, hideError, showError } from "./errors.js";
import * as panel from "./panel.js";
import {
  afterNewMoves,
  afterRepeatedMove,
  MOST_DROPPED_MOVES,
  recordOf,
  rowsOf,
  wouldLoseMoves,
} from "./record.js";
import { chosenSize, offerSizes, sizeEntryOf } from "./sizes.js";
import * as store from "./store.js";

/** How long a move by hand takes on the screen, in milliseconds. */
export const PACE = 120;

/** @type {View | null} */
export let view = null;

/**
 * Fires `begin` when a game is opened, `change` when its timeline gets new moves, `show` after each
 * drawing, and `left` when it is closed.
 */
export const gameEvents = new EventTarget();

let queue = Promise.resolve();

/** Aborted when the user leaves this puzzle's tab. */
let tabController = new AbortController();

/** Aborted by the user's next action. */
let actionController = new AbortController();

/**
 * Aborts the solver and playback, and returns the abort signal for the action that replaces them.
 */
export function interrupt() {
  actionController.abort();
  actionController = new AbortController();
  return actionController.signal;
}

/** The current view, or null if there is no game or the editor is open. */
export function inPlay() {
  return byId("play-area").classList.contains("editing") ? null : view;
}

/**
 * Runs `task` after all earlier tasks, unless `signal` is aborted by then. The default signal is
 * aborted only on leaving the tab, so no key press is lost.
 * @param {(signal: AbortSignal) => Promise<void>} task
 * @param {AbortSignal} signal
 */
export function enqueue(task, signal = tabController.signal) {
  queue = queue.then(() => (signal.aborted ? undefined : task(signal))).catch(showError);
  return queue;
}

/**
 * Opens the game of the current document. If that is invalid, it shows the error and falls back on
 * the tab's last game, or on a new one.
 * @param {Puzzle} puzzle
 */
export function openGame(puzzle) {
  offerSizes(puzzle);
  enqueue(async (signal) => {
    const { game, link, id } = store.currentDocument;
    try {
      if (game) begin(await ask("act", { game }, signal));
      else if ("board" in decodeLink(link)) await openLink(decodeLink(link), signal);
      else await dealAnew(puzzle, signal);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      showError(error, game ? null : "page-link-broken");
      const last = store.lastInTab(puzzle);
      if (!last?.game || last.id === id) return dealAnew(puzzle, signal);
      store.setCurrent(last);
      openGame(puzzle);
    }
    byId("board").focus({ preventScroll: true, focusVisible: false });
  });
}

/**
 * @param {Address} link
 * @param {AbortSignal} signal
 */
async function openLink(link, signal) {
  const first = await ask("open", link, signal);
  begin(first);
  // With many kept games this takes a while, so the keys do not wait for it.
  if (first.puzzle === "2048") countIfOwn(first, signal).catch(showError);
}

/**
 * Lets the game from a link count toward the best score, if the link is to the user's own position.
 * @param {Twenty48View} first
 * @param {AbortSignal} signal
 */
async function countIfOwn(first, signal) {
  const { id } = store.currentDocument;
  if (!(await isOwnPosition(first, signal)) || store.currentDocument.id !== id) return;
  (store.isSaved() ? store.updateAndSave : store.update)({ isOwn: true });
  if (view?.puzzle === "2048") panel.showScore(view, store.currentDocument);
}

export function closeGame() {
  interrupt();
  tabController.abort();
  tabController = new AbortController();
  clearGame();
  byId("play-area").hidden = true;
}

export function clearGame() {
  view = null;
  panel.clear();
  forgetSearch();
  byId("board").replaceChildren();
  gameEvents.dispatchEvent(new Event("left"));
}

/**
 * @param {Puzzle} puzzle
 * @param {ArrayLike<unknown>[]} rows
 */
export function layOutBoard(puzzle, rows) {
  const rims = puzzle === "monocycle" ? 2 * RIM : 0;
  set(byId("play-area"), {
    "data-puzzle": puzzle,
    "--shape": ((rows[0]?.length ?? 1) + rims) / (rows.length + rims),
  });
  byId("play-area").hidden = false;
}

/**
 * Starts showing the current document's game, from the view `first`.
 * @param {View} first
 */
export function begin(first) {
  clearGame();
  layOutBoard(first.puzzle, rowsOf(first));
  offerSizes(first.puzzle, sizeEntryOf(first));
  store.update(recordOf(first));
  view = first;
  gameEvents.dispatchEvent(new Event("begin"));
  show(first, 0);
}

/**
 * Shows the game's next view, and stores it if the game has changed.
 * @param {View} next
 * @param {number} pace How long tiles and riders take to get there.
 * @param {Mover} [mover] Without one, moves were only undone or redone.
 */
export function proceed(next, pace, mover) {
  const before = view;
  if (!before) return;
  if (next.game !== before.game) {
    hideError(ActionError);
    if (mover === "hand" && next.moves > next.made) {
      store.update(afterRepeatedMove(store.currentDocument, before));
    } else if (mover) {
      if (wouldLoseMoves(store.currentDocument, before, mover)) store.branch();
      store.update(afterNewMoves(store.currentDocument, before, mover));
      gameEvents.dispatchEvent(new Event("change"));
    }
    if (next.over) store.update({ solution: undefined });
    store.updateAndSave({ ...recordOf(next), isBlank: false });
  }
  show(next, pace);
  if (next.puzzle === "2048" && next.won && !before.won) panel.showWin(next, mover === "hand");
}

/**
 * Undoes or redoes moves until `made` are made. Going back to where the user left a solution puts
 * that on the timeline again.
 * @param {View} position
 * @param {number} made
 * @param {AbortSignal} signal
 */
export async function goToMove(position, made, signal) {
  const { solution } = store.currentDocument;
  const isBack = solution && made <= solution.made;
  const next = await ask("act", { game: (isBack ? solution : position).game, seek: made }, signal);
  if (isBack) {
    if (position.moves - solution.made > MOST_DROPPED_MOVES) store.branch();
    store.update({ solvedFrom: solution.solvedFrom, solution: undefined });
  }
  proceed(next, PACE);
}

/**
 * @param {View} next
 * @param {number} pace
 */
function show(next, pace) {
  view = next;
  hideSearch();
  const [board, time] = [byId("board"), prefersReducedMotion() ? 0 : pace];
  set(byId("play-area"), { "--pace": `${time}ms` });
  if (next.puzzle === "2048") drawTwenty48(board, next, time);
  else if (next.puzzle === "sliding") drawSliding(board, next, time, press);
  else drawMaze(board, next);
  const others = { canGoBack: Boolean(gameBefore()), canResume: Boolean(gameInProgress()) };
  panel.showView(next, store.currentDocument, others);
  gameEvents.dispatchEvent(new Event("show"));
}

export function redraw() {
  if (view && inPlay()) show(view, 0);
}

/** The previous game, which Undo brings back as long as the new one is untouched. */
export function gameBefore() {
  return store.currentDocument.isBlank ? store.find(store.currentDocument.previous) : undefined;
}

/** The user's own game, as long as an untouched position from a link is shown in its place. */
export function gameInProgress() {
  const last = store.isSaved() ? undefined : store.lastInTab(store.currentDocument.tab);
  return last?.isBlank ? undefined : last;
}

/** @param {string} keys Arrow keys, as letters. */
export function press(keys) {
  interrupt();
  enqueue(async (signal) => {
    if (!view || !inPlay()) return;
    const next = await ask("act", { game: view.game, keys }, signal);
    if (next.made === view.made) return;
    forgetSearch();
    // Pushing a wrong tile back is as good as Undo.
    const { solution } = store.currentDocument;
    if (next.puzzle === "sliding" && solution?.board === next.link.board)
      await goToMove(view, solution.made, signal);
    else proceed(next, PACE, "hand");
  });
}

export function deal() {
  interrupt();
  hideError(ActionError);
  const size = view && chosenSize(view.puzzle);
  enqueue(async (signal) => {
    if (size && view && inPlay()) await dealAnew(view.puzzle, signal, size);
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function dealAnew(puzzle, signal, size = chosenSize(puzzle)) {
  const first = await ask("deal", { puzzle, ...size }, signal);
  const { isBlank, previous, id } = store.currentDocument;
  if (view) store.ensureSaved();
  const before = isBlank ? previous : view ? id : undefined;
  for (const kept of store.allKept()) if (kept.isBlank && kept.tab === puzzle) store.discard(kept);
  store.setCurrent(store.newDocument(puzzle, { isBlank: true, isOwn: true, previous: before }));
  store.updateAndSave(recordOf(first));
  begin(first);
}
