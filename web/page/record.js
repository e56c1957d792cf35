// What a document records of a game, and the rules for when a move may overwrite undone moves.

import { encodeLink } from "./address.js";

/** @type {Puzzle[]} */
export const PUZZLES = ["2048", "sliding", "monocycle"];

/** To seek this is to redo every move. It must fit the 32 bits of WebAssembly's sizes. */
export const LAST_MOVE = 2 ** 32 - 1;

/** The most undone moves that a user's move may discard. With more, the document is branched. */
export const MOST_DROPPED_MOVES = 3;

/**
 * @param {View} view
 * @returns {Partial<StoredDocument>}
 */
export function recordOf(view) {
  const facts = factsOf(view);
  // A solved puzzle links to its start, so that whoever gets the link has something to solve.
  return { game: view.game, link: encodeLink(facts.isFinished ? view.start : view.link), facts };
}

/** @param {View} view */
export function factsOf(view) {
  const score = view.puzzle === "2048" ? view.score : undefined;
  const isFinished = view.over && view.puzzle !== "2048";
  return { size: sizeOf(rowsOf(view)), made: view.made, moves: view.moves, score, isFinished };
}

/**
 * @param {View} view
 * @returns {ArrayLike<unknown>[]}
 */
export function rowsOf(view) {
  return view.puzzle === "monocycle" ? view.maze : view.board;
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
 * What changes in a document when `mover` makes moves that could not be redone.
 * @param {StoredDocument} doc
 * @param {View} before
 * @param {Mover} mover
 * @returns {Partial<StoredDocument>}
 */
export function afterNewMoves(doc, before, mover) {
  const { solvedFrom } = doc;
  if (before.puzzle === "2048" && (solvedFrom ?? Infinity) < before.made) return {};
  if (mover === "solver") return { solvedFrom: before.made, solution: undefined };
  if (!isGuided(doc, before)) return { solvedFrom: undefined };
  const { game, made, link } = before;
  return { solvedFrom: undefined, solution: { game, made, solvedFrom, board: link.board } };
}

/**
 * What changes in a document when the user makes the undone move again by hand. In 2048 the move
 * is then their own, even if the solver made it first.
 * @param {StoredDocument} doc
 * @param {View} before
 * @returns {Partial<StoredDocument>}
 */
export function afterRepeatedMove({ solvedFrom }, before) {
  return before.puzzle === "2048" && solvedFrom === before.made
    ? { solvedFrom: solvedFrom + 1 }
    : {};
}

/**
 * Whether the moves that can be redone are a solution.
 * @param {StoredDocument} doc
 * @param {View} view
 */
export function isGuided({ solvedFrom = Infinity }, view) {
  return view.puzzle !== "2048" && solvedFrom <= view.made && view.made < view.moves;
}
