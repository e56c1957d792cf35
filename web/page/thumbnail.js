// Draws a small, still picture of a board.

import { drawMaze } from "./boards/maze.js";
import { styleTile } from "./boards/sliding.js";
import { emptyFrame, everyCell } from "./boards/tiles.js";
import { styleTypedTile } from "./boards/twenty48.js";
import { html, set } from "./dom.js";
import { inOrder, roadsOf } from "./editor/draft.js";

/**
 * @param {HTMLElement} box
 * @param {Draft} draft
 */
export function drawThumbnail(box, draft) {
  const { puzzle, cells, rider, target: goal } = draft;
  const board = set(html("div"), { "--shape": (cells[0]?.length ?? 1) / cells.length });
  box.replaceChildren(board);
  if (rider && goal)
    return drawMaze(board, { maze: roadsOf(draft), rider, goal, behind: [], ahead: [] });
  const [frame, ordered] = [emptyFrame(board, cells), inOrder(draft).cells];
  for (const [word, cell] of everyCell(cells)) {
    const tile = frame.appendChild(html("div", {}, word));
    if (puzzle === "2048") styleTypedTile(tile, word, cell);
    else styleTile(tile, word || null, cell, ordered);
  }
}
