// Operations on a draft, which is a board in the editor, and its conversion to a position.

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
  // Take the tiles from the link's text, since JavaScript's numbers cannot hold the largest
  // exactly.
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
 * The draft at a new size, with the cells that still fit. A sliding board of another size has other
 * tiles, so it starts again in order.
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
 * The draft of a sliding board with its tiles arranged as in its goal.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function inOrder(draft) {
  const [width, height] = [draft.cells[0]?.length ?? 1, draft.cells.length];
  const goal = draft.goal ? cellsOf(draft.goal) : [];
  if (goal.length === height && goal[0]?.length === width) return { ...draft, cells: goal };
  const { cells } = resized(draft, width, height);
  const letters = draft.cells
    .flat()
    .filter((word) => /^[A-Z]$/.test(word))
    .sort();
  if (letters.length + 1 < width * height) return { ...draft, cells };
  return { ...draft, cells: cells.map((row) => row.map((at) => letters[Number(at) - 1] ?? "")) };
}

/**
 * @param {Draft} draft
 * @returns {Draft}
 */
export function cleared(draft) {
  const cells = draft.cells.map((row) => row.map(() => (draft.rider ? "." : "")));
  return {
    ...draft,
    cells,
    unread: undefined,
    score: undefined,
    goal: undefined,
    goalText: undefined,
  };
}

/** @param {Draft} draft */
export function isEmpty({ cells, text }) {
  return !text && cells.flat().every((cell) => cell === "" || cell === ".");
}

/**
 * The draft with each word of its text in a cell, or null unless there are as many words as cells.
 * @param {Draft} draft
 * @returns {Draft | null}
 */
export function laidOut(draft) {
  const words = draft.text?.normalize("NFKC").match(/[^\s,;/|[\]]+/g) ?? [];
  if (draft.rider || words.length !== draft.cells.flat().length) return null;
  return { ...draft, cells: draft.cells.map((row) => words.splice(0, row.length)) };
}

/**
 * The maze's rows, with road under the start and the goal. The draft still holds any wall there,
 * which reappears when they are moved.
 * @param {Draft} draft
 */
export function roadsOf({ cells, rider, target }) {
  const taken = [rider, target].map((piece) => piece?.cell.join());
  const symbol = (/** @type {string} */ cell, /** @type {Cell} */ at) =>
    taken.includes(at.join()) ? "." : cell;
  return cells.map((line, row) => line.map((cell, col) => symbol(cell, [row, col])).join(""));
}

/** The error of a draft that is invalid because of one cell. */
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
 * Has the engine read the draft as a game, and returns that with the reader's notes.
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
 * Sends typed cells through the same reader as pasted text. They are written in columns of equal
 * width, so that an error's line and column can be mapped back to a cell.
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
