// The controller of the current game. It sends each action to the engine in order, and shows and
// stores the view that comes back.

import { decodeLink, visit } from "./address.js";
import { ask, Refused } from "./api.js";
import { drawMaze } from "./boards/maze.js";
import { forgetSearch, hideSearch } from "./boards/search.js";
import { drawSliding } from "./boards/sliding.js";
import { drawTwenty48 } from "./boards/twenty48.js";
import { byId, prefersReducedMotion, set } from "./dom.js";
import { showError } from "./errors.js";
import * as panel from "./panel.js";
import { recordOf, solverMovesFrom, wouldLoseMoves } from "./record.js";
import * as store from "./store.js";

/** How long a move by hand takes on the screen, in milliseconds. */
export const PACE = 120;

/** @type {View | null} */
export let view = null;

/** Fires `begin` when a game is opened, `show` after each drawing, and `left` when it is closed. */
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
  panel.offerSizes(puzzle);
  enqueue(async (signal) => {
    const { game, link, id } = store.currentDocument;
    try {
      if (game) begin(await ask("act", { game }, signal));
      else if ("board" in decodeLink(link)) begin(await ask("open", decodeLink(link), signal));
      else await dealAnew(puzzle, signal);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      showError(error);
      const last = store.lastInTab(puzzle);
      if (!last?.game || last.id === id) return dealAnew(puzzle, signal);
      store.setCurrent(last);
      openGame(puzzle);
    }
    byId("board").focus({ preventScroll: true, focusVisible: false });
  });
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
  forgetSearch();
  byId("board").replaceChildren();
  gameEvents.dispatchEvent(new Event("left"));
}

/**
 * @param {Puzzle} puzzle
 * @param {ArrayLike<unknown>[]} rows
 */
export function layOutBoard(puzzle, rows) {
  set(byId("play-area"), {
    "data-puzzle": puzzle,
    "--shape": (rows[0]?.length ?? 1) / rows.length,
  });
  byId("play-area").hidden = false;
}

/**
 * Starts showing the current document's game, from the view `first`.
 * @param {View} first
 */
export function begin(first) {
  clearGame();
  layOutBoard(first.puzzle, first.puzzle === "monocycle" ? first.maze : first.board);
  panel.offerSizes(first.puzzle);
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
    const isRedo = mover === "hand" && next.moves > next.made;
    if (mover && !isRedo) {
      if (wouldLoseMoves(store.currentDocument, before, mover)) store.branch();
      store.update({ solvedFrom: solverMovesFrom(store.currentDocument, before, mover) });
    }
    store.updateAndSave({ ...recordOf(next), isBlank: false });
  }
  show(next, pace);
  if (next.puzzle === "2048" && next.won && !before.won) panel.showWin(next, mover === "hand");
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
  panel.showView(next, store.currentDocument, gameBefore() !== undefined);
  gameEvents.dispatchEvent(new Event("show"));
}

export function redraw() {
  if (view && inPlay()) show(view, 0);
}

/** The previous game, which Undo brings back as long as the new one is untouched. */
export function gameBefore() {
  return store.currentDocument.isBlank ? store.find(store.currentDocument.previous) : undefined;
}

/** @param {string} keys Arrow keys, as letters. */
export function press(keys) {
  interrupt();
  enqueue(async (signal) => {
    if (!view || !inPlay()) return;
    const next = await ask("act", { game: view.game, keys }, signal);
    if (next.made === view.made) return;
    forgetSearch();
    proceed(next, PACE, "hand");
  });
}

export function deal() {
  interrupt();
  const size = panel.chosenSize();
  enqueue(async (signal) => {
    if (view && inPlay()) await dealAnew(view.puzzle, signal, size);
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function dealAnew(puzzle, signal, size = panel.chosenSize()) {
  const first = await ask("deal", { puzzle, ...size }, signal);
  const { isBlank, previous, id } = store.currentDocument;
  if (view) store.ensureSaved();
  const before = isBlank ? previous : view ? id : undefined;
  for (const kept of store.allKept()) if (kept.isBlank && kept.tab === puzzle) store.discard(kept);
  store.setCurrent(store.newDocument(puzzle, { isBlank: true, isOwn: true, previous: before }));
  store.updateAndSave(recordOf(first));
  begin(first);
}

/** @param {File} file A saved game. */
export function load(file) {
  interrupt();
  enqueue(async (signal) => {
    const opened = await ask("act", { game: await file.text() }, signal);
    const same = store.allKept().find(({ game }) => game === opened.game);
    const doc = same ?? store.newDocument(opened.puzzle, recordOf(opened));
    store.put(doc);
    visit(doc);
  });
}
