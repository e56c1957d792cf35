// Follows a 2048 game that goes on elsewhere. The board shows the advised move as made, and waits
// for a tap where the new tile appeared.

import { requestHint } from "./advice.js";
import { ask, engine } from "./api.js";
import { everyCell, place } from "./boards/tiles.js";
import { drawTwenty48 } from "./boards/twenty48.js";
import { byId, html, prefersReducedMotion, sleep } from "./dom.js";
import { showError } from "./errors.js";
import { enqueue, gameEvents, inPlay, interrupt, PACE, proceed, redraw } from "./game.js";
import { point, showValues, wayOf } from "./hint.js";
import { showStatus } from "./panel.js";
import { currentDocument, update, updateAndSave } from "./store.js";
import { say } from "./words.js";

/** How long a new tile is seen before the next move slides it, in milliseconds. */
const SPAWN_PAUSE = 250;

/** Aborted when the position changes, or when the user chooses another move. */
let choice = new AbortController();

/** The move that is shown as made, and the position before it. @type {[View, string] | null} */
let shown = null;

export function stopFollowing() {
  interrupt();
  enqueue(async () => {
    updateAndSave({ follows: false });
    redraw();
  });
}

/** Asks for the advice again, as after a failure. */
export function adviseAgain() {
  if (currentDocument.follows) redraw();
}

/**
 * Shows the board after another move than the advised one.
 * @param {string} key
 */
export function choose(key) {
  enqueue(async () => {
    const position = inPlay();
    if (position && !position.over) await showMove(position, key, new AbortController());
  });
}

/** @param {View} position */
async function advise(position) {
  const own = choice;
  const advice = requestHint(position).then((hint) => {
    showValues(hint);
    return hint.keys;
  }, showError);
  const [chosen] = await Promise.all([chosenKey(position, own.signal), sleep(SPAWN_PAUSE)]);
  const key = chosen ?? (await advice);
  if (own.signal.aborted) return;
  if (key) await showMove(position, key, own);
  else showStatus(say("page-follow-no-hint"), true);
}

/**
 * The move that the user has already chosen in this position, if any. After Undo it is the undone
 * one, whose way the tiles' shifts tell.
 * @param {View} position
 * @param {AbortSignal} signal
 */
async function chosenKey(position, signal) {
  if (shown?.[0] === position) return shown[1];
  if (position.made === position.moves) return undefined;
  const next = await ask("act", { game: position.game, seek: position.made + 1 }, signal);
  for (const { from, to } of (next.puzzle === "2048" && next.shifts) || []) {
    if (from[0] !== to[0]) return from[0] < to[0] ? "D" : "U";
    if (from[1] !== to[1]) return from[1] < to[1] ? "R" : "L";
  }
  return undefined;
}

/**
 * @param {View} position
 * @param {string} key
 * @param {AbortController} own
 */
async function showMove(position, key, own) {
  const next = await ask("act", { game: position.game, keys: key }, own.signal);
  if (next.puzzle !== "2048" || inPlay() !== position) return;
  if (next.made === position.made)
    return showStatus(say("page-follow-stuck", { way: wayOf(key) }), true);
  if (own !== choice) choice.abort();
  shown = [position, key];
  // Hide the random tile that the engine added, since the real game will have another.
  const board = next.board.map((tiles, row) =>
    tiles.map((tile, col) => ([row, col].join() === next.spawn?.join() ? 0 : tile)),
  );
  const frame = drawTwenty48(byId("board"), { ...next, board }, prefersReducedMotion() ? 0 : PACE);
  for (const [tile, cell] of everyCell(board)) {
    const buttons = [2, 4].map((spawn) => spawnButton(position, key, cell, spawn));
    if (tile === 0) frame.append(place(html("div", { class: "spawns" }, ...buttons), cell));
  }
  for (const button of byId("pad").children) {
    button.ariaPressed = String(button.getAttribute("data-key") === key);
  }
  point(key);
  showStatus(say("page-follow-move", { way: wayOf(key) }));
}

/**
 * @param {View} position
 * @param {string} keys
 * @param {Cell} cell
 * @param {number} tile
 */
function spawnButton(position, keys, [row, col], tile) {
  const label = say("page-follow-spawn", { tile, row: row + 1, column: col + 1 });
  const button = html("button", { type: "button", "aria-label": label }, String(tile));
  button.addEventListener("click", () =>
    enqueue(async (signal) => {
      // A second tap on the same board is no second move.
      if (inPlay() !== position) return;
      const { game } = position;
      const next = await ask("act", { game, keys, spawn: [row, col, tile] }, signal);
      update({ isOwn: false });
      proceed(next, 0, "hand");
    }),
  );
  return button;
}

gameEvents.addEventListener("show", () => {
  choice.abort();
  choice = new AbortController();
  const position = inPlay();
  byId("play-area").classList.toggle("following", currentDocument.follows === true);
  for (const button of byId("pad").children) button.ariaPressed = null;
  if (!currentDocument.follows || position?.puzzle !== "2048") return;
  drawTwenty48(byId("before"), position, 0);
  if (!position.over) advise(position).catch(showError);
});
gameEvents.addEventListener("left", () => choice.abort());
engine.addEventListener("return", adviseAgain);
addEventListener("online", adviseAgain);
