// A frame of square tiles, as 2048 and the sliding puzzle have it.

import { html, set } from "../dom.js";

/** @type {Record<string, Cell>} */
export const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/**
 * Empties `board`, and gives the element that tiles go into.
 * @param {HTMLElement} board
 * @param {unknown[][]} rows
 */
export function emptyFrame(board, rows) {
  const cells = html("div", {
    class: "cells",
    "--rows": rows.length,
    "--cols": rows[0]?.length ?? 1,
  });
  board.replaceChildren(html("div", { class: "tiles" }, cells));
  return cells;
}

/**
 * @template Value
 * @param {Value[][]} rows
 * @returns {[Value, Cell][]}
 */
export function everyCell(rows) {
  return rows.flatMap((values, row) =>
    values.map((value, col) => /** @type {[Value, Cell]} */ ([value, [row, col]])),
  );
}

/**
 * @template {HTMLElement} Tile
 * @param {Tile} tile
 * @param {Cell} cell
 * @param {string} label
 */
export function place(tile, [row, col], label = "") {
  tile.classList.add("tile");
  return set(tile, { "--row": row, "--col": col, "--digits": Math.max(1, label.length) });
}

/**
 * Animates a tile that is already placed on `to`, so that it seems to slide there from `from`.
 * @param {HTMLElement} tile
 * @param {Cell} from
 * @param {Cell} to
 * @param {number} duration
 */
export function glide(tile, from, to, duration) {
  const [down, across] = [from[0] - to[0], from[1] - to[1]];
  const offset = `translate(calc(var(--cell) * ${across}), calc(var(--cell) * ${down}))`;
  return tile.animate({ transform: [offset, "none"] }, { duration, easing: "ease-out" });
}
