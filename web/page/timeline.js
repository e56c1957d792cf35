// Goes back and forth through a game's moves, and lets the solver add to them.

import { visit } from "./address.js";
import { cancelOptimum, hintIfOn, knownWay } from "./advice.js";
import { ask } from "./api.js";
import { loadSearch, playSearch } from "./boards/search.js";
import { byId, onClicks, sleep, typed, unlessAborted } from "./dom.js";
import { showError } from "./errors.js";
import {
  enqueue,
  gameBefore,
  gameEvents,
  goToMove,
  inPlay,
  interrupt,
  PACE,
  proceed,
  view,
} from "./game.js";
import { showGuide } from "./hint.js";
import { metric } from "./metric.js";
import * as panel from "./panel.js";
import { isGuided } from "./record.js";
import { currentDocument } from "./store.js";

/**
 * Where playback takes its moves from. With both, the solver's follow those that can be redone.
 * @typedef {"timeline" | "solver" | "both"} Source
 */

/** Playback that is faster than this makes several moves in each frame. */
const PICTURES_A_SECOND = 20;

/**
 * @param {(made: number) => number} target The number of moves to be made.
 * @param {AbortSignal} [signal]
 */
export function seek(target, signal) {
  if (!signal) interrupt();
  enqueue(async (signal) => {
    if (!view || !inPlay()) return;
    const [made, before] = [target(view.made), gameBefore()];
    if (made < 0 && before) return visit(before);
    await goToMove(view, Math.max(0, made), signal);
  }, signal);
}

/**
 * Steps share one abort signal, so a step does not abort the one before.
 * @type {AbortSignal | null}
 */
let stepping = null;

export function step() {
  if (stepping?.aborted !== false) stepping = interrupt();
  enqueue(async (signal) => {
    const isKnown = view && view.made < view.moves;
    const go = () => advance(1, "both", PACE, signal);
    await (isKnown ? go() : panel.whileSearching(go));
  }, stepping);
}

/** @param {number} notches */
export function speedUp(notches) {
  const menu = typed("speed", HTMLSelectElement);
  menu.selectedIndex = Math.max(0, Math.min(menu.selectedIndex + notches, menu.length - 1));
}

/** @param {Source} source */
export function runOrPause(source) {
  startOrStop((signal) => run(source, signal));
}

/**
 * Replaces the moves that could be redone with the solver's, and plays them. A sliding solution is
 * not played, so that the user can step through it.
 */
export function solveOrStop() {
  startOrStop(async (signal) => {
    if (view?.puzzle === "2048") return run("solver", signal);
    let hasRoute = false;
    await enqueue(async () => {
      const position = inPlay();
      if (!position || position.over) return;
      const solved = await panel.whileSearching(() => solve(position, 0, 0, signal));
      if (solved.search) loadSearch(solved.search);
      hasRoute = solved.puzzle === "monocycle";
    }, signal);
    if (hasRoute) await run("timeline", signal);
  });
}

/** @param {(signal: AbortSignal) => Promise<void>} action */
function startOrStop(action) {
  const [wasBusy, signal] = [panel.isBusy(), interrupt()];
  if (wasBusy) {
    // A hint would start the very search that was just stopped.
    return cancelOptimum() || hintIfOn();
  }
  panel.showBusy(true);
  signal.addEventListener("abort", () => panel.showBusy(false));
  action(signal)
    .catch(showError)
    .finally(() => signal.aborted || interrupt());
}

/**
 * @param {Source} source
 * @param {AbortSignal} signal
 */
async function run(source, signal) {
  await playSearch(signal);
  for (let goesOn = true; goesOn && !signal.aborted;) {
    const speed = Number(typed("speed", HTMLSelectElement).value);
    const moves = Math.ceil(speed / PICTURES_A_SECOND);
    const interval = (1000 * moves) / speed;
    const [rest, pace] = [sleep(interval), moves > 1 ? 0 : Math.min(0.8 * interval, 220)];
    goesOn = false;
    await enqueue(async () => {
      goesOn = await advance(moves, source, pace, signal);
    }, signal);
    if (goesOn) await rest;
  }
}

/**
 * Redoes moves, or else makes the solver's. Returns whether playback should continue.
 * @param {number} moves
 * @param {Source} source
 * @param {number} pace
 * @param {AbortSignal} signal
 */
async function advance(moves, source, pace, signal) {
  const position = inPlay();
  if (!position || position.over) return false;
  const { game, made } = position;
  if (made < position.moves && source !== "solver") {
    proceed(await ask("act", { game, seek: made + moves }, signal), pace);
  } else if (source !== "timeline" && !currentDocument.follows) {
    await solve(position, moves, pace, signal);
  }
  return view !== null && view.made > made && !view.over;
}

/**
 * Adds the solver's moves to the game, and makes the first `make` of them.
 * @param {View} position
 * @param {number} make
 * @param {number} pace
 * @param {AbortSignal} signal
 */
async function solve(position, make, pace, signal) {
  const known = position.puzzle === "2048" ? null : await unlessAborted(knownWay(position), signal);
  const request = { game: position.game, make, known: known?.keys, metric: metric() };
  const solved = await ask("solve", request, signal);
  if (solved.solution.length === 0) panel.showUnsolvable(solved);
  else proceed(solved, pace, "solver");
  return solved;
}

export function listenToTimeline() {
  const scrub = typed("scrub", HTMLInputElement);
  scrub.addEventListener("input", () => {
    const made = scrub.valueAsNumber;
    seek(() => made, interrupt());
  });
  byId("search-time").addEventListener("input", interrupt);
  onClicks({
    rewind: () => seek(() => 0),
    undo: () => seek((made) => made - 1),
    redo: () => seek((made) => made + 1),
    "guide-back": () => seek((made) => Math.max(0, made - 1)),
    "guide-next": () => seek((made) => made + 1),
    run: () => runOrPause("timeline"),
    step,
    solve: solveOrStop,
  });
  gameEvents.addEventListener("show", () => {
    if (view?.puzzle === "sliding" && isGuided(currentDocument, view))
      showGuide(view, (to) => seek(() => to));
  });
}
