// The game in play: asks the engine for each change, in order, and shows and keeps what comes back.

import { unspell, visit } from "./address.js";
import { ask, Refused } from "./api.js";
import { drawMaze } from "./boards/maze.js";
import { forgetSearch, hideSearch } from "./boards/search.js";
import { drawSliding } from "./boards/sliding.js";
import { drawTwenty48 } from "./boards/twenty48.js";
import { byId, prefersStillness, set } from "./dom.js";
import { complain } from "./fault.js";
import * as panel from "./panel.js";
import { recordOf, solverMovesFrom, wouldLoseMoves } from "./record.js";
import * as shelf from "./shelf.js";

/** How long a move by hand takes on the screen, in milliseconds. */
export const PACE = 120;

/** @type {View | null} */
export let view = null;

/** It tells when a game does `begin`, when the table does `show` a view, and when it is `left`. */
export const table = new EventTarget();

let queue = Promise.resolve();

/** Ends with the tab. */
let stay = new AbortController();

/** Ends with whatever the user does next. */
let errand = new AbortController();

/** Calls off the solver and playback, and gives the signal for what takes their place. */
export function interrupt() {
  errand.abort();
  errand = new AbortController();
  return errand.signal;
}

/** The game, unless there is none or the editor covers it. */
export function inPlay() {
  return byId("table").classList.contains("editing") ? null : view;
}

/**
 * Runs `task` after all that came before it, unless it is called off. A key is never lost, since
 * only leaving the tab calls it off.
 * @param {(signal: AbortSignal) => Promise<void>} task
 * @param {AbortSignal} signal
 */
export function inTurn(task, signal = stay.signal) {
  queue = queue.then(() => (signal.aborted ? undefined : task(signal))).catch(complain);
  return queue;
}

/**
 * Shows the game that is taken up from the shelf.
 * @param {Puzzle} puzzle
 */
export function sitDown(puzzle) {
  panel.offerSizes(puzzle);
  inTurn(async (signal) => {
    const { game, link, id } = shelf.work;
    try {
      if (game) begin(await ask("act", { game }, signal));
      else if ("board" in unspell(link)) begin(await ask("open", unspell(link), signal));
      else await dealAnew(puzzle, signal);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      complain(error);
      const last = shelf.lastOn(puzzle);
      if (!last?.game || last.id === id) return dealAnew(puzzle, signal);
      shelf.takeUp(last);
      sitDown(puzzle);
    }
    byId("board").focus({ preventScroll: true, focusVisible: false });
  });
}

export function leaveTable() {
  interrupt();
  stay.abort();
  stay = new AbortController();
  clearTable();
  byId("table").hidden = true;
}

export function clearTable() {
  view = null;
  forgetSearch();
  byId("board").replaceChildren();
  table.dispatchEvent(new Event("left"));
}

/**
 * @param {Puzzle} puzzle
 * @param {ArrayLike<unknown>[]} rows
 */
export function layTable(puzzle, rows) {
  set(byId("table"), { "data-puzzle": puzzle, "--shape": (rows[0]?.length ?? 1) / rows.length });
  byId("table").hidden = false;
}

/**
 * Puts the game of the work that is taken up on the table.
 * @param {View} first
 */
export function begin(first) {
  clearTable();
  layTable(first.puzzle, first.puzzle === "monocycle" ? first.maze : first.board);
  panel.offerSizes(first.puzzle);
  shelf.note(recordOf(first));
  view = first;
  table.dispatchEvent(new Event("begin"));
  show(first, 0);
}

/**
 * Shows and keeps what has become of the game.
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
      if (wouldLoseMoves(shelf.work, before, mover)) shelf.branch();
      shelf.note({ solvedFrom: solverMovesFrom(shelf.work, before, mover) });
    }
    shelf.keep({ ...recordOf(next), isBlank: false });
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
  const [board, time] = [byId("board"), prefersStillness() ? 0 : pace];
  set(byId("table"), { "--pace": `${time}ms` });
  if (next.puzzle === "2048") drawTwenty48(board, next, time);
  else if (next.puzzle === "sliding") drawSliding(board, next, time, press);
  else drawMaze(board, next);
  panel.showView(next, shelf.work, gameBefore() !== undefined);
  table.dispatchEvent(new Event("show"));
}

export function redraw() {
  if (view && inPlay()) show(view, 0);
}

/** The game that Undo brings back, while this one is as it was dealt. */
export function gameBefore() {
  return shelf.work.isBlank ? shelf.find(shelf.work.previous) : undefined;
}

/** @param {string} keys Arrow keys, as letters. */
export function press(keys) {
  interrupt();
  inTurn(async (signal) => {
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
  inTurn(async (signal) => {
    if (view && inPlay()) await dealAnew(view.puzzle, signal, size);
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function dealAnew(puzzle, signal, size = panel.chosenSize()) {
  const first = await ask("deal", { puzzle, ...size }, signal);
  const { isBlank, previous, id } = shelf.work;
  if (view) shelf.putAside();
  const before = isBlank ? previous : view ? id : undefined;
  for (const kept of shelf.allKept()) if (kept.isBlank && kept.tab === puzzle) shelf.discard(kept);
  shelf.takeUp(shelf.blank(puzzle, { isBlank: true, isOwn: true, previous: before }));
  shelf.keep(recordOf(first));
  begin(first);
}

/** @param {File} file A saved game. */
export function load(file) {
  interrupt();
  inTurn(async (signal) => {
    const opened = await ask("act", { game: await file.text() }, signal);
    const same = shelf.allKept().find(({ game }) => game === opened.game);
    const work = same ?? shelf.blank(opened.puzzle, recordOf(opened));
    shelf.put(work);
    visit(work);
  });
}
