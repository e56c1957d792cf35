// The menu of board sizes.

import { typed } from "./dom.js";
import { rowsOf, sizeOf } from "./record.js";

/** Each puzzle's sizes, with the usual one first. A is for letters. */
const SIZES = {
  2048: ["4×4", "3×3", "4×3", "5×5", "6×6", "7×7", "8×8"],
  sliding: ["4×4", "3×3", "4×3", "5×5", "5×5 A–X", "6×6", "8×8", "10×10"],
  monocycle: ["13×9", "7×7", "9×9", "19×13", "25×19", "41×31"],
};

/** The shortest side of a game that is dealt. One that is typed or linked can be narrower. */
const LEAST_SIDE = { 2048: 2, sliding: 2, monocycle: 3 };

const menu = typed("size", HTMLSelectElement);

/**
 * @param {Puzzle} puzzle
 * @param {string} chosen It is offered too, if it is not among the puzzle's sizes.
 */
export function offerSizes(puzzle, chosen = SIZES[puzzle][0] ?? "") {
  const sizes = [...new Set([...SIZES[puzzle], chosen])];
  sizes.sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
  menu.replaceChildren(...sizes.map((size) => new Option(size)));
  menu.value = chosen;
}

/**
 * The menu's entry for this game.
 * @param {View} view
 */
export function sizeEntryOf(view) {
  const size = sizeOf(rowsOf(view));
  const tiles = view.puzzle === "sliding" ? view.board.flat().filter(Boolean).sort() : [];
  const hasLetters = tiles[0] === "A" && new Set(tiles).size === tiles.length;
  return hasLetters ? `${size} A–${tiles.at(-1)}` : size;
}

/** @param {Puzzle} puzzle */
export function chosenSize(puzzle) {
  const [width = 0, height = 0] = menu.value
    .split("×")
    .map((side) => Math.max(parseInt(side, 10), LEAST_SIDE[puzzle]));
  return { width, height, letters: menu.value.includes("A") };
}
