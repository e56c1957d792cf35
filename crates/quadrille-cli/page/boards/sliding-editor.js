// Lets the tiles of a sliding puzzle be arranged, by swapping two at a time.

import { html } from "../dom.js";
import { say } from "../words.js";
import { dress } from "./sliding.js";
import { emptyFrame, roam } from "./tiles.js";

/**
 * @param {Desk} desk
 * @param {SlidingView} view
 * @returns {Draft}
 */
export function editSliding({ board, report }, view) {
  const width = view.board[0]?.length ?? 1;
  let labels = view.board.flat();
  /** @type {number | null} */
  let picked = null;
  const buttons = labels.map((_, at) => {
    const button = html("button", { type: "button" });
    button.addEventListener("click", () => pick(at));
    return button;
  });

  /** @param {number} at */
  function pick(at) {
    if (picked !== null)
      [labels[at], labels[picked]] = [labels[picked] ?? null, labels[at] ?? null];
    picked = picked === null ? at : null;
    update();
  }

  function update() {
    buttons.forEach((button, at) => {
      const label = labels[at] ?? null;
      dress(button, label, [Math.floor(at / width), at % width], view.goal);
      button.classList.toggle("picked", at === picked);
      button.ariaPressed = String(at === picked);
      button.ariaLabel = label ?? say("page-empty");
    });
    const words = labels.map((label) => label ?? "0");
    const rows = view.board.map((_, row) => words.slice(row * width, (row + 1) * width).join("."));
    report({ ...view.link, board: rows.join("-") });
  }

  emptyFrame(board, view.board).append(...buttons);
  update();
  buttons[0]?.focus();

  return {
    clear() {
      [labels, picked] = [view.goal.flat(), null];
      update();
    },
    press: (event) => roam(event, buttons, width),
  };
}
