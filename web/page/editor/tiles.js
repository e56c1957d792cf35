// Lets the tiles of 2048 and of the sliding puzzle be typed. Those of the latter can be swapped too.

import { styleTile } from "../boards/sliding.js";
import { emptyFrame, everyCell, place, STEPS } from "../boards/tiles.js";
import { html } from "../dom.js";
import { say } from "../words.js";
import { cellsOf, resized } from "./draft.js";
import { toolRow, withCells } from "./tools.js";

/** The separators between two tiles. Typing one moves the focus to the next cell. */
const BETWEEN = /[\s,;/|[\]、]+/;

/**
 * @param {EditorContext} context
 * @param {Puzzle} puzzle
 * @returns {BoardEditor}
 */
export function editTiles({ board, tools, change }, puzzle) {
  /** @type {HTMLInputElement[]} */
  let fields = [];
  let width = 0;
  let isSwapping = false;
  /** @type {number | null} */
  let picked = null;

  /** @type {(at: number) => Cell} */
  const cellAt = (at) => [Math.floor(at / width), at % width];

  /**
   * Fills the cells from this one on.
   * @param {number} at
   * @param {string[]} words
   */
  function fill(at, words) {
    const within = words.slice(0, fields.length - at);
    /** @type {[Cell, string][]} */
    const changes = within.map((word, next) => [cellAt(at + next), word]);
    change((draft) => withCells(draft, changes), fields[at]);
  }

  /** @param {number} at */
  function pick(at) {
    const first = picked;
    picked = first === null ? at : null;
    fields.forEach((field, index) => field.classList.toggle("picked", index === picked));
    if (first === null || first === at) return;
    const [one = "", other = ""] = [first, at].map((index) => fields[index]?.value);
    change((draft) =>
      withCells(draft, [
        [cellAt(first), other],
        [cellAt(at), one],
      ]),
    );
  }

  /** @param {number} at */
  function newField(at) {
    const field = html("input", { autocomplete: "off", enterkeyhint: "next", spellcheck: "false" });
    field.addEventListener("focus", () => isSwapping || field.select());
    field.addEventListener("click", () => isSwapping && pick(at));
    field.addEventListener("mousedown", (event) => {
      // The browser would put a caret in place of the selection.
      event.preventDefault();
      field.focus();
      if (!isSwapping) field.select();
    });
    field.addEventListener("input", () => {
      const words = field.value.normalize("NFKC").split(BETWEEN);
      const goesOn = words.length > 1 && words.at(-1) === "";
      fill(at, goesOn ? words.slice(0, -1) : words);
      if (words.length > 1) fields[at + words.length - 1]?.focus();
    });
    return field;
  }

  if (puzzle === "sliding") {
    const sort = html("button", { type: "button", id: "edit-sort", "data-say": "page-sort" });
    sort.addEventListener("click", () => change((draft) => inOrder(draft)));
    const row = toolRow(["page-type", "page-swap"], (name) => {
      [isSwapping, picked] = [name === "page-swap", null];
      for (const field of fields) field.classList.remove("picked");
      for (const field of fields) field.readOnly = isSwapping;
    });
    tools.replaceChildren(row, sort);
  }

  return {
    draw(draft) {
      const cells = everyCell(draft.cells);
      if (fields.length !== cells.length || width !== draft.cells[0]?.length) {
        [width, picked] = [draft.cells[0]?.length ?? 1, null];
        fields = cells.map((_, at) => newField(at));
        emptyFrame(board, draft.cells).append(...fields);
      }
      const hasLetters = cells.some(([word]) => /^[a-z]$/i.test(word));
      const goal = puzzle === "sliding" ? inOrder(draft).cells : [];
      cells.forEach(([word, cell], at) => {
        const field = fields[at];
        if (!field) return;
        if (field.value !== word) field.value = word;
        Object.assign(field, { readOnly: isSwapping, inputMode: hasLetters ? "text" : "numeric" });
        field.ariaLabel = say("page-cell", { row: cell[0] + 1, column: cell[1] + 1 });
        field.removeAttribute("aria-invalid");
        if (puzzle === "2048") paint(field, word, cell);
        else styleTile(field, /^[1-9a-z]/i.test(word) ? word : null, cell, goal);
      });
    },
    mark: ([row, col]) => fields[row * width + col]?.setAttribute("aria-invalid", "true"),
    pasteRow(target, text) {
      const at = fields.findIndex((field) => field === target);
      const line = text.replace(/\r?\n$/, "");
      const words = line.includes("\t") ? line.split("\t") : line.trim().split(/[\s,;]+/);
      const isRow = at >= 0 && !line.includes("\n") && words.length === width;
      if (isRow) fill(at - (at % width), words);
      return isRow;
    },
    press({ key, target }) {
      const at = fields.findIndex((field) => field === target);
      const [down, across] = STEPS[key] ?? [0, key === "Enter" || key === " " ? 1 : 0];
      if (down === 0 && across === 0) return false;
      if (isSwapping && !STEPS[key] && at >= 0) pick(at);
      else fields[at < 0 ? 0 : at + down * width + across]?.focus();
      return true;
    },
  };
}

/**
 * @param {HTMLElement} field
 * @param {string} word
 * @param {Cell} cell
 */
function paint(field, word, cell) {
  const rank = Math.log2(Number(word));
  const hasColour = Number.isInteger(rank) && rank >= 1;
  place(field, cell, word).classList.toggle("empty", !hasColour);
  if (hasColour) field.dataset.rank = String(rank);
  else field.removeAttribute("data-rank");
}

/**
 * The draft of a sliding board with its tiles arranged as in its goal.
 * @param {Draft} draft
 * @returns {Draft}
 */
function inOrder(draft) {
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
