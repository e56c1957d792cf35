// The best score of each size of 2048, and which games count toward it.

import { ask } from "./api.js";
import { sizeOf } from "./record.js";
import { keysStartingWith, readItem, writeItem } from "./storage.js";
import { allKept } from "./store.js";

const BEST = "best.";

/** @param {string} size */
export function bestOf(size) {
  return Number(readItem(BEST + size)) || 0;
}

/** The best scores by their sizes. */
export function allBest() {
  const sizes = keysStartingWith(BEST).map((key) => key.slice(BEST.length));
  return Object.fromEntries(sizes.map((size) => [size, bestOf(size)]));
}

/**
 * @param {string} size
 * @param {number} score
 */
export function raiseBest(size, score) {
  if (score > bestOf(size)) writeItem(BEST + size, String(score));
}

/**
 * Whether the score can count as a best: the game is the user's own, and the solver has not moved.
 * @param {StoredDocument} doc
 * @param {View} view
 */
export function isOwnScore({ isOwn, solvedFrom = Infinity }, view) {
  return isOwn === true && view.made <= solvedFrom;
}

/**
 * Whether a link's position is one that the user could have bookmarked: a game's start, or a
 * position that they reached by themselves in a kept game.
 * @param {Twenty48View} view
 * @param {AbortSignal} signal
 */
export async function isOwnPosition(view, signal) {
  const tiles = view.board.flat().filter(Boolean);
  if (view.score === 0 && tiles.length <= 2 && tiles.every((tile) => tile <= 4)) return true;
  for (const doc of allKept()) {
    if (!doc.isOwn || !doc.game || doc.tab !== "2048" || doc.facts?.size !== sizeOf(view.board))
      continue;
    const found = await positionWithSum(doc.game, sumOf(view), signal).catch(() => null);
    const isSame = found?.link.board === view.link.board && found.link.score === view.link.score;
    if (isSame && isOwnScore(doc, found)) return true;
  }
  return false;
}

/**
 * Finds the one position of a game whose tiles have this sum. Each move adds 2 or 4 to the sum, so
 * a leap of a quarter of what is missing never goes past it.
 * @param {string} game
 * @param {number} sum
 * @param {AbortSignal} signal
 */
async function positionWithSum(game, sum, signal) {
  for (let seek = 0; ;) {
    const view = await ask("act", { game, seek }, signal);
    if (view.puzzle !== "2048" || sumOf(view) >= sum || view.made === view.moves) return view;
    seek += Math.ceil((sum - sumOf(view)) / 4);
  }
}

/** @param {Twenty48View} view */
function sumOf({ board }) {
  return board.flat().reduce((sum, tile) => sum + tile);
}
