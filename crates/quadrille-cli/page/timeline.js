// Goes back and forth through a game's moves, and lets the solver add to them.

import { ask } from "./api.js";
import { playSearch } from "./boards/search.js";
import { byId, sleep, typed } from "./dom.js";
import * as panel from "./panel.js";
import { bringBack, inPlay, inTurn, interrupt, PACE, show, view } from "./table.js";

/** Faster playback makes several moves a picture. */
const PICTURES_A_SECOND = 20;

/** @type {AbortSignal | null} */
let running = null;

/**
 * @param {(made: number) => number} target The number of moves to be made.
 * @param {AbortSignal} [signal]
 */
export function seek(target, signal) {
  if (!signal) interrupt();
  inTurn(async (signal) => {
    if (!view || !inPlay() || (target(view.made) < 0 && bringBack())) return;
    const made = Math.max(0, target(view.made));
    show(await ask("act", { game: view.game, seek: made }, signal), PACE);
  }, signal);
}

export function step() {
  interrupt();
  inTurn(async (signal) => void (await advance(1, false, PACE, signal)));
}

/** @param {number} notches */
export function speedUp(notches) {
  const menu = typed("speed", HTMLSelectElement);
  menu.selectedIndex = Math.max(0, Math.min(menu.selectedIndex + notches, menu.length - 1));
}

export function runOrPause() {
  if (running?.aborted === false) interrupt();
  else run(false, interrupt());
}

/** Plays the solver's moves in place of any that could be redone. */
export function solve() {
  const signal = interrupt();
  if (view?.puzzle === "2048") return void run(true, signal);
  inTurn(async () => {
    if (!view || !inPlay() || view.over) return;
    panel.showThinking(signal);
    const solved = await ask("solve", { game: view.game }, signal);
    // The route would give away the search, so it comes after.
    if (solved.search) await playSearch(solved.search, signal);
    signal.throwIfAborted();
    show(solved, 0);
    panel.showSolution(solved.solution);
    if (solved.solution.length > 0) void run(false, signal);
  }, signal);
}

/**
 * @param {boolean} isBySolver
 * @param {AbortSignal} signal
 */
async function run(isBySolver, signal) {
  const button = byId("run");
  running = signal;
  button.ariaPressed = "true";
  signal.addEventListener("abort", () => (button.ariaPressed = "false"));
  while (!signal.aborted) {
    const speed = Number(typed("speed", HTMLSelectElement).value);
    const moves = Math.ceil(speed / PICTURES_A_SECOND);
    const interval = (1000 * moves) / speed;
    const rest = sleep(interval);
    let goesOn = false;
    await inTurn(async () => {
      goesOn = await advance(
        moves,
        isBySolver,
        moves > 1 ? 0 : Math.min(0.8 * interval, 220),
        signal,
      );
    }, signal);
    if (!goesOn && !signal.aborted) interrupt();
    await rest;
  }
}

/**
 * Redoes moves, or else makes the solver's. It tells whether there may be more.
 * @param {number} moves
 * @param {boolean} isBySolver
 * @param {number} pace
 * @param {AbortSignal} signal
 */
async function advance(moves, isBySolver, pace, signal) {
  if (!view || !inPlay() || view.over) return false;
  const { game, made } = view;
  const solved =
    made < view.moves && !isBySolver ? null : await ask("solve", { game, make: moves }, signal);
  const next = solved ?? (await ask("act", { game, seek: made + moves }, signal));
  show(next, pace);
  if (solved?.solution.length === 0) panel.showSolution(solved.solution);
  return next.made > made && !next.over;
}

export function listenToTimeline() {
  const scrub = typed("scrub", HTMLInputElement);
  scrub.addEventListener("input", () => {
    const made = scrub.valueAsNumber;
    seek(() => made, interrupt());
  });
  byId("rewind").addEventListener("click", () => seek(() => 0));
  byId("undo").addEventListener("click", () => seek((made) => made - 1));
  byId("redo").addEventListener("click", () => seek((made) => made + 1));
  byId("run").addEventListener("click", runOrPause);
  byId("step").addEventListener("click", step);
  byId("solve").addEventListener("click", solve);
}
