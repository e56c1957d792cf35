// What is kept of a game.

import { encodeLink } from "./address.js";

/** @type {Puzzle[]} */
export const PUZZLES = ["2048", "sliding", "monocycle"];

/** A move by hand may drop so many undone moves. With more, the game goes on as a copy. */
const MOST_DROPPED_MOVES = 3;

/**
 * @param {View} view
 * @returns {Partial<StoredDocument>}
 */
export function recordOf(view) {
  const rows = view.puzzle === "monocycle" ? view.maze : view.board;
  const score = view.puzzle === "2048" ? view.score : undefined;
  const isFinished = view.over && view.puzzle !== "2048";
  const facts = { size: sizeOf(rows), made: view.made, score, isFinished };
  // Whoever gets the address of a puzzle that is solved should have something to solve.
  return { game: view.game, link: encodeLink(isFinished ? view.start : view.link), facts };
}

/** @param {ArrayLike<unknown>[]} rows */
export function sizeOf(rows) {
  return `${rows[0]?.length}×${rows.length}`;
}

/**
 * Whether new moves would drop undone ones that are worth keeping. A solution can be found again.
 * @param {StoredDocument} doc
 * @param {View} before
 * @param {Mover} mover
 */
export function wouldLoseMoves({ solvedFrom = Infinity }, before, mover) {
  const worthKeeping = Math.min(before.moves, before.puzzle === "2048" ? Infinity : solvedFrom);
  return worthKeeping - before.made > (mover === "hand" ? MOST_DROPPED_MOVES : 0);
}

/**
 * Where the solver's moves begin, once new moves are made.
 * @param {StoredDocument} doc
 * @param {View} before
 * @param {Mover} mover
 */
export function solverMovesFrom({ solvedFrom = Infinity }, before, mover) {
  if (before.puzzle === "2048" && solvedFrom < before.made) return solvedFrom;
  return mover === "solver" ? before.made : undefined;
}

/**
 * Whether the moves that can be redone are a solution.
 * @param {StoredDocument} doc
 * @param {View} view
 */
export function isGuided({ solvedFrom = Infinity }, view) {
  return view.puzzle !== "2048" && solvedFrom <= view.made && view.made < view.moves;
}

/**
 * Whether the user has made the whole score, from a game's start.
 * @param {StoredDocument} doc
 * @param {View} view
 */
export function isOwnScore({ isOwn, solvedFrom = Infinity }, view) {
  return isOwn === true && view.made <= solvedFrom;
}
