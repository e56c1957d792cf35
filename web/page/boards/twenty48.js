// Draws 2048.

import { html } from "../dom.js";
import { emptyFrame, everyCell, glide, place } from "./tiles.js";

/**
 * Gives the element that the tiles are in.
 * @param {HTMLElement} board
 * @param {Twenty48View} view
 * @param {number} pace
 */
export function drawTwenty48(board, view, pace) {
  const frame = emptyFrame(board, view.board);
  const cells = everyCell(view.board);
  frame.append(...cells.map(([, cell]) => place(html("div", { class: "empty" }), cell)));
  for (const [value, cell] of cells.filter(([value]) => value > 0)) {
    const tile = frame.appendChild(tileOf(value, cell));
    if (!view.shifts || pace === 0) continue;
    const sources = view.shifts.filter(({ to }) => to[0] === cell[0] && to[1] === cell[1]);
    if (sources.length === 1 && sources[0]) {
      glide(tile, sources[0].from, cell, pace);
      continue;
    }
    // A tile that is merged or new appears once the others have arrived.
    for (const { tile: half, from } of sources) {
      const ghost = frame.insertBefore(tileOf(half, cell), tile);
      glide(ghost, from, cell, pace).onfinish = () => ghost.remove();
    }
    const sizes = sources.length > 0 ? [0.9, 1.14, 1] : [0, 0.8, 1];
    const frames = { transform: sizes.map((size) => `scale(${size})`) };
    tile.animate({ visibility: ["hidden", "hidden"] }, pace);
    tile.animate(frames, { duration: pace, delay: pace });
  }
  return frame;
}

/**
 * @param {number} value
 * @param {Cell} cell
 */
function tileOf(value, cell) {
  const rank = Math.round(Math.log2(value));
  const label = rank < 23 ? String(value) : `2^${rank}`;
  return place(html("div", { "data-rank": rank }, label), cell, label);
}

/**
 * Places and colours a tile by its text, which need not be a tile at all.
 * @param {HTMLElement} tile
 * @param {string} word
 * @param {Cell} cell
 */
export function styleTypedTile(tile, word, cell) {
  const rank = Math.log2(Number(word));
  const hasColour = Number.isInteger(rank) && rank >= 1;
  place(tile, cell, word).classList.toggle("empty", !hasColour);
  if (hasColour) tile.dataset.rank = String(rank);
  else tile.removeAttribute("data-rank");
}
