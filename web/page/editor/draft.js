// A draft's contents, which need not be a position, and how the engine makes one of them.

import { ask, Refused } from "../api.js";

/**
 * @param {View} view
 * @returns {Draft}
 */
export function draftOf(view) {
  const { puzzle } = view;
  if (puzzle === "monocycle") {
    const cells = view.maze.map((row) => [...row]);
    return { puzzle, cells, rider: view.rider, target: view.goal };
  }
  // A number of JavaScript's is not exact enough for the largest tiles, but a link is.
  return { puzzle, cells: cellsOf(view.link.board), score: view.link.score, goal: view.link.goal };
}

/** @param {string} board As a link spells it. */
export function cellsOf(board) {
  return board.split("-").map((row) => row.split(".").map((word) => (word === "0" ? "" : word)));
}

/**
 * A sliding goal as text.
 * @param {Pick<Draft, "goal" | "goalText">} draft
 */
export function goalOf({ goal = "", goalText }) {
  return goalText ?? goal.replaceAll(".", " ").replaceAll("-", " / ");
}

/**
 * What fits is kept. A sliding board has other tiles then, so it starts in order.
 * @param {Draft} draft
 * @param {number} width
 * @param {number} height
 * @returns {Draft}
 */
export function resized(draft, width, height) {
  const { puzzle, rider, target } = draft;
  /** @type {(row: number, col: number) => string} */
  const cell = (row, col) =>
    puzzle === "sliding"
      ? String((row * width + col + 1) % (width * height) || "")
      : (draft.cells[row]?.[col] ?? (puzzle === "monocycle" ? "." : ""));
  const cells = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => cell(row, col)),
  );
  /** @type {<Piece extends Goal>(piece: Piece) => Piece} */
  const within = (piece) => ({
    ...piece,
    cell: [Math.min(piece.cell[0], height - 1), Math.min(piece.cell[1], width - 1)],
  });
  return { ...draft, cells, rider: rider && within(rider), target: target && within(target) };
}

/**
 * @param {Draft} draft
 * @returns {Draft}
 */
export function cleared(draft) {
  const cells = draft.cells.map((row) => row.map(() => (draft.rider ? "." : "")));
  return { ...draft, cells, score: undefined, goal: undefined, goalText: undefined };
}

/** @param {Draft} draft */
export function isEmpty({ cells, text }) {
  return !text && cells.flat().every((cell) => cell === "" || cell === ".");
}

/**
 * The sketch with the words of its text as its tiles, if there is just one for each.
 * @param {Draft} draft
 * @returns {Draft | null}
 */
export function laidOut(draft) {
  const words = draft.text?.normalize("NFKC").match(/[^\s,;/|[\]]+/g) ?? [];
  if (draft.rider || words.length !== draft.cells.flat().length) return null;
  return { ...draft, cells: draft.cells.map((row) => words.splice(0, row.length)) };
}

/**
 * The maze's rows. A wall under the start or the goal is back once that has moved on.
 * @param {Draft} draft
 */
export function roadsOf({ cells, rider, target }) {
  const taken = [rider, target].map((piece) => piece?.cell.join());
  const symbol = (/** @type {string} */ cell, /** @type {Cell} */ at) =>
    taken.includes(at.join()) ? "." : cell;
  return cells.map((line, row) => line.map((cell, col) => symbol(cell, [row, col])).join(""));
}

/** A sketch that is no position, with the cell that is to blame. */
export class WrongCell extends Error {
  /**
   * @param {string} cause
   * @param {Cell} cell
   */
  constructor(cause, cell) {
    super(cause);
    this.cell = cell;
  }
}

/**
 * The sketch as a game, with the reader's notes.
 * @param {Draft} draft
 * @param {AbortSignal} signal
 * @returns {Promise<Pasted>}
 */
export async function read(draft, signal) {
  const { puzzle, text, rider, target, score, goal, goalText } = draft;
  if (rider && target && !text) {
    const link = {
      ...{ v: "1", puzzle, board: roadsOf(draft).join("-").replaceAll("#", "x") },
      rider: [...rider.cell, rider.colour, rider.heading].join("."),
      goal: [...target.cell, target.colour].join("."),
    };
    return { view: await ask("open", link, signal), notes: [] };
  }
  const toward = async (/** @type {string | undefined} */ goal) =>
    text
      ? ask("read", { puzzle, text, goal }, signal)
      : { view: await readCells(draft, goal, signal), notes: [] };
  if (goalText !== undefined) return toward(goalText.trim() ? goalText : undefined);
  // A board of the same shape and tiles keeps the goal that was there.
  const aimed = goal && (await toward(goalOf(draft)).catch(() => null));
  signal.throwIfAborted();
  const { view, notes } = aimed || (await toward(undefined));
  return { view: score ? await ask("open", { ...view.link, score }, signal) : view, notes };
}

/**
 * Typed cells go through the same reader as pasted text, in columns that lead back to them.
 * @param {Draft} draft
 * @param {string | undefined} goal
 * @param {AbortSignal} signal
 */
async function readCells({ puzzle, cells }, goal, signal) {
  const span = 2 + Math.max(1, ...cells.flat().map((word) => word.length));
  const lines = cells.map((row) => row.map((word) => `${word || "_"},`.padEnd(span)).join(""));
  const text = `[[${lines.map((line) => line.trimEnd().slice(0, -1)).join("],\n [")}]]`;
  try {
    return (await ask("read", { puzzle, text, goal }, signal)).view;
  } catch (error) {
    if (!(error instanceof Refused && error.fault.line && error.fault.column)) throw error;
    const { cause, line, column } = error.fault;
    throw new WrongCell(cause, [line - 1, Math.max(0, Math.floor((column - 3) / span))]);
  }
}
