// Draws the sliding puzzle.

import { html, set } from "../dom.js";
import { emptyFrame, everyCell, glide, place } from "./tiles.js";

/** The board that was drawn last. @type {(string | null)[][]} */
let drawn = [];

/** @type {Cell} */
let gap = [0, 0];

/**
 * @param {HTMLElement} board
 * @param {SlidingView} view
 * @param {number} pace
 * @param {(keys: string) => void} press
 */
export function drawSliding(board, view, pace, press) {
  const [before, cells] = [drawn, everyCell(view.board)];
  const hasChanged = (/** @type {Cell} */ [row, col]) =>
    before[row]?.[col] !== view.board[row]?.[col];
  const left = everyCell(before).filter(([, cell]) => hasChanged(cell));
  drawn = view.board;
  const frame = emptyFrame(board, view.board);
  for (const [label, cell] of cells) {
    if (label === null) {
      gap = cell;
      continue;
    }
    const tile = frame.appendChild(styleTile(html("div", {}, label), label, cell, view.goal));
    tile.addEventListener("click", () => press(keysToPush(cell)));
    // Labels may repeat, so a tile is animated from any cell that no longer has its label.
    const at = pace > 0 && hasChanged(cell) ? left.findIndex(([other]) => other === label) : -1;
    for (const [, from] of at < 0 ? [] : left.splice(at, 1)) glide(tile, from, cell, pace);
  }
}

/**
 * @template {HTMLElement} Tile
 * @param {Tile} tile
 * @param {string | null} label
 * @param {Cell} cell
 * @param {(string | null)[][]} goal
 */
export function styleTile(tile, label, cell, goal) {
  const isHome = goal[cell[0]]?.[cell[1]] === label;
  tile.className = label === null ? "empty" : isHome ? "home" : "astray";
  const homeRow = goal.findIndex((labels) => labels.includes(label));
  set(tile, { "--hue": 250 - (240 * homeRow) / Math.max(1, goal.length - 1) });
  return place(tile, cell, label ?? "");
}

/**
 * The arrow keys that push the tile on `cell` toward the gap, or none if the two are not in line.
 * @param {Cell} cell
 */
function keysToPush([row, col]) {
  const [gapRow, gapCol] = gap;
  if (row === gapRow) return (col < gapCol ? "R" : "L").repeat(Math.abs(col - gapCol));
  return col === gapCol ? (row < gapRow ? "D" : "U").repeat(Math.abs(row - gapRow)) : "";
}

/**
 * Marks the tile that `key` would push, and gives its label.
 * @param {HTMLElement} board
 * @param {string} key
 * @param {string} arrow
 */
export function markNext(board, key, arrow) {
  const cells = everyCell(drawn).filter(([label]) => label !== null);
  for (const [at, tile] of board.querySelectorAll(".tile").entries()) {
    const cell = cells[at]?.[1];
    tile.setAttribute("data-arrow", arrow);
    tile.classList.toggle("next", cell !== undefined && keysToPush(cell) === key);
  }
  return board.querySelector(".next")?.textContent ?? "";
}
