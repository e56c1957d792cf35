// What a document records of a game, and the rules for when a move may overwrite undone moves.

import { encodeLink } from "./address.js";

/** @type {Puzzle[]} */
export const PUZZLES = ["2048", "sliding", "monocycle"];

/** The most undone moves that a user's move may discard. With more, the document is branched. */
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
  // A solved puzzle links to its start, so that whoever gets the link has something to solve.
  return { game: view.game, link: encodeLink(isFinished ? view.start : view.link), facts };
}

/** @param {ArrayLike<unknown>[]} rows */
export function sizeOf(rows) {
  return `${rows[0]?.length}×${rows.length}`;
}

/**
 * Whether a new move would discard undone moves that are worth keeping. The moves of a sliding or
 * maze solution are not, since the solver can find them again.
 * @param {StoredDocument} doc
 * @param {View} before
 * @param {Mover} mover
 */
export function wouldLoseMoves({ solvedFrom = Infinity }, before, mover) {
  const worthKeeping = Math.min(before.moves, before.puzzle === "2048" ? Infinity : solvedFrom);
  return worthKeeping - before.made > (mover === "hand" ? MOST_DROPPED_MOVES : 0);
}

/**
 * The document's `solvedFrom` after `mover` has made new moves.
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
 * Whether the score can count as a best: the game was dealt here, and the solver has not moved.
 * @param {StoredDocument} doc
 * @param {View} view
 */
export function isOwnScore({ isOwn, solvedFrom = Infinity }, view) {
  return isOwn === true && view.made <= solvedFrom;
}
