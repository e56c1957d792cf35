// Lets the tiles of 2048 and of the sliding puzzle be typed. Those of the latter can be swapped too.

import { styleTile } from "../boards/sliding.js";
import { emptyFrame, everyCell, STEPS } from "../boards/tiles.js";
import { styleTypedTile } from "../boards/twenty48.js";
import { html } from "../dom.js";
import { say } from "../words.js";
import { inOrder } from "./draft.js";
import { BETWEEN, SeparatorRun, TRAILING } from "./separators.js";
import { toolRow, withCells } from "./tools.js";

/**
 * @param {EditorContext} context
 * @param {Puzzle} puzzle
 * @returns {BoardEditor}
 */
export function editTiles({ board, tools, change, recheck }, puzzle) {
  /** @type {HTMLInputElement[]} */
  let fields = [];
  /** What the fields held at the last drawing. @type {string[]} */
  let drawn = [];
  let [width, focused] = [0, 0];
  let separators = new SeparatorRun();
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

  /** @param {string} mark A separator that was typed. */
  function separate(mark) {
    const run = separators;
    if (run.add(mark)) fields[focused + 1]?.focus();
    separators = run;
  }

  /**
   * @param {HTMLInputElement} field
   * @param {number} at
   */
  function onInput(field, at) {
    const text = field.value.normalize("NFKC");
    const words = text.split(BETWEEN).filter(Boolean);
    if (text && words.length === 0) {
      // The separator has replaced the selected tile, which is not what it was typed for.
      field.value = drawn[at] ?? "";
      field.select();
    } else {
      separators = new SeparatorRun();
      fill(at, text ? words : [""]);
      if (words.length > 1) fields[at + words.length - 1]?.focus();
    }
    for (const mark of text.match(TRAILING)?.[0] ?? "") separate(mark);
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
    field.addEventListener("focus", () => {
      [focused, separators] = [at, new SeparatorRun()];
      if (!isSwapping) field.select();
      // The tile that was left is no longer half typed.
      if (puzzle === "2048") recheck();
    });
    field.addEventListener("click", () => isSwapping && pick(at));
    field.addEventListener("mousedown", (event) => {
      // The browser would put a caret in place of the selection.
      event.preventDefault();
      field.focus();
      if (!isSwapping) field.select();
    });
    field.addEventListener("input", () => onInput(field, at));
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
        [width, picked, focused] = [draft.cells[0]?.length ?? 1, null, 0];
        fields = cells.map((_, at) => newField(at));
        emptyFrame(board, draft.cells).append(...fields);
      }
      drawn = draft.cells.flat();
      const hasLetters = cells.some(([word]) => /^[a-z]$/i.test(word));
      const goal = puzzle === "sliding" ? inOrder(draft).cells : [];
      cells.forEach(([word, cell], at) => {
        const field = fields[at];
        if (!field) return;
        if (field.value !== word) field.value = word;
        Object.assign(field, { readOnly: isSwapping, inputMode: hasLetters ? "text" : "numeric" });
        field.ariaLabel = say("page-cell", { row: cell[0] + 1, column: cell[1] + 1 });
        field.removeAttribute("aria-invalid");
        if (puzzle === "2048") styleTypedTile(field, word, cell);
        else styleTile(field, /^[1-9a-z]/i.test(word) ? word : null, cell, goal);
      });
    },
    mark: ([row, col]) => fields[row * width + col]?.setAttribute("aria-invalid", "true"),
    next: () => fields[(focused + 1) % fields.length]?.focus(),
    isHalfTyped(lastGesture, wrong) {
      const at = fields.findIndex((field) => field === lastGesture);
      if (puzzle === "2048") return at === focused && wrong?.join() === cellAt(at).join();
      if (drawn.filter((word) => word === "").length > 1) return true;
      // Tiles that are typed over an old board clash with its own until the last one is whole.
      const canGrow = drawn[at] !== "0" && 10 * Number(drawn[at]) < fields.length;
      return at >= 0 && (at < fields.length - 1 || canGrow);
    },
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
      const [down, across] = STEPS[key] ?? [0, 0];
      if (!STEPS[key] && key !== "Enter" && key !== " ") return false;
      if (at < 0) fields[0]?.focus();
      else if (STEPS[key]) fields[at + down * width + across]?.focus();
      else if (isSwapping) pick(at);
      else separate(key);
      return true;
    },
  };
}
