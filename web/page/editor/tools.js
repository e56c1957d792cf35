// The controls that the editors share.

import { html } from "../dom.js";

/**
 * A row of buttons, of which one is pressed.
 * @param {Word[]} names
 * @param {(name: Word) => void} choose
 */
export function toolRow(names, choose) {
  const buttons = names.map((name, at) => {
    const attributes = { type: "button", "data-say": name, "aria-pressed": String(at === 0) };
    const button = html("button", attributes);
    button.addEventListener("click", () => {
      for (const other of buttons) other.ariaPressed = String(other === button);
      choose(name);
    });
    return button;
  });
  return html("div", { class: "row" }, ...buttons);
}

/**
 * @param {Draft} draft
 * @param {[Cell, string][]} changes
 * @returns {Draft}
 */
export function withCells(draft, changes) {
  const cells = draft.cells.map((row) => [...row]);
  for (const [[row, col], word] of changes) cells[row]?.splice(col, 1, word);
  return { ...draft, cells };
}
