// Edit mode: a draft, which the engine checks and the shelf keeps after every change.

import { spell } from "../address.js";
import { hint } from "../advice.js";
import { ask, Refused } from "../api.js";
import { byId, markedLine, onClicks, typed } from "../dom.js";
import { isCalledOff } from "../fault.js";
import { tell, tellOfNoWay } from "../panel.js";
import { isGuided, recordOf, sizeOf } from "../record.js";
import * as shelf from "../shelf.js";
import { begin, clearTable, inTurn, interrupt, layTable, sitDown, view } from "../table.js";
import { seek, solveOrStop } from "../timeline.js";
import { say, translate } from "../words.js";
import { editMaze } from "./maze.js";
import { cleared, goalOf, isEmpty, laidOut, read, resized, sketchOf, WrongCell } from "./sketch.js";
import { editTiles } from "./tiles.js";

/** The least and the most cells of a side. */
const SIDES = { 2048: [2, 8], sliding: [2, 20], monocycle: [1, 101] };

const textField = typed("board-text", HTMLTextAreaElement);
const goalField = typed("goal-text", HTMLTextAreaElement);
const scoreField = typed("edit-score", HTMLInputElement);
const sideFields = ["width", "height"].map((id) => typed(id, HTMLInputElement));

/** The draft after each change. @type {Sketch[]} */
let steps = [];
let made = 0;

/** The changes of one stroke or one field are undone together. @type {unknown} */
let lastGesture;

/** @type {Easel | null} */
let easel = null;

/** The draft as a game, unless it is no position. @type {View | null} */
let checked = null;

/** The game on the table when editing began, and the position of it that the draft began as. */
let [game, original] = /** @type {(View | null)[]} */ ([null, null]);

export function isEditing() {
  return steps.length > 0;
}

/** @param {boolean} isCleared The user is about to copy a game of their own. */
export function edit(isCleared = false) {
  interrupt();
  inTurn(async (signal) => {
    if (!view) return;
    // The rider is no part of a maze, and a solution no part of a board.
    const isSolved = view.puzzle === "sliding" && (view.over || isGuided(shelf.work, view));
    const seek = isSolved ? (shelf.work.solvedFrom ?? 0) : view.puzzle === "monocycle" ? 0 : null;
    const base = await ask("act", { game: view.game, seek }, signal);
    [game, original] = [view, isCleared ? null : base];
    open(isCleared ? cleared(sketchOf(base)) : sketchOf(base));
  });
}

/** @param {Sketch} sketch */
export function resumeDraft(sketch) {
  game = original = null;
  open(sketch);
}

/** @param {Sketch} sketch */
function open(sketch) {
  clearTable();
  [steps, made, easel, lastGesture] = [[sketch], 0, null, undefined];
  byId("table").className = "editing";
  for (const id of ["banner", "pointer", "guide", "news"]) byId(id).hidden = true;
  const [min, max] = SIDES[sketch.puzzle].map(String);
  for (const field of sideFields) Object.assign(field, { min, max });
  recheck();
  (byId("board").querySelector("input") ?? byId("board")).focus({ preventScroll: true });
}

export function stopEditing() {
  [steps, easel] = [[], null];
  byId("table").classList.remove("editing");
  byId("tools").replaceChildren();
}

/**
 * @param {(sketch: Sketch) => Sketch} alter
 * @param {unknown} [gesture]
 */
function change(alter, gesture) {
  const sketch = steps[made];
  if (!sketch) return;
  if (gesture === undefined || gesture !== lastGesture) made += 1;
  [steps, lastGesture] = [[...steps.slice(0, made), alter({ ...sketch, text: "" })], gesture];
  keepAndCheck();
}

/**
 * A change of the whole board. The draft so far stays as it is kept.
 * @param {(sketch: Sketch) => Sketch} alter It gets the draft as it was before the gesture.
 * @param {unknown} [gesture]
 */
function replace(alter, gesture) {
  const goesOn = gesture !== undefined && gesture === lastGesture;
  const before = steps[goesOn ? made - 1 : made];
  if (!before) return;
  if (!goesOn && shelf.work.draft && !isEmpty(before)) shelf.branch();
  change(() => alter({ ...before, text: "" }), gesture);
}

/** @param {number} count Of changes to redo, or if it is negative to undo. */
function retrace(count) {
  if (!steps[made + count]) return;
  [made, lastGesture] = [made + count, undefined];
  keepAndCheck();
}

function keepAndCheck() {
  const { work } = shelf;
  if (!work.draft) shelf.takeUp(shelf.blank(work.tab, { previous: work.id }));
  keepDraft();
  recheck();
}

function keepDraft() {
  const draft = steps[made];
  if (draft) shelf.keep({ draft, facts: { size: sizeOf(draft.cells) } });
}

/** @param {Sketch} sketch */
function draw(sketch) {
  const { puzzle, cells, text = "", score = "" } = sketch;
  layTable(puzzle, cells);
  if (!easel) {
    const desk = { board: byId("board"), tools: byId("tools"), change };
    easel = puzzle === "monocycle" ? editMaze(desk) : editTiles(desk, puzzle);
    translate();
  }
  easel.draw(sketch);
  const values = [cells[0]?.length, cells.length, text, score, goalOf(sketch)].map(String);
  [...sideFields, textField, scoreField, goalField].forEach((field, at) => {
    if (field.value !== values[at]) field.value = values[at] ?? "";
  });
  byId("edit-undo").ariaDisabled = String(made === 0);
  byId("edit-redo").ariaDisabled = String(made === steps.length - 1);
}

export function recheck() {
  const sketch = steps[made];
  if (!sketch) return;
  draw(sketch);
  checked = null;
  inTurn(async (signal) => {
    byId("text-fault").hidden = true;
    if (made === 0 && original) return approve(sketch, { view: original, notes: [] });
    try {
      approve(sketch, await read(sketch, signal));
    } catch (error) {
      // A text with one slip is shown on the board, where that can be mended.
      const laid = error instanceof Refused && laidOut(sketch);
      if (laid) draw((steps[made] = laid));
      const inCell = laid && (await read({ ...laid, text: "" }, signal).catch((other) => other));
      blame(inCell instanceof WrongCell ? inCell : error);
    }
  }, interrupt());
}

/**
 * @param {Sketch} sketch
 * @param {Pasted} pasted
 */
function approve(sketch, { view: position, notes }) {
  if (sketch.text) {
    const { text, goalText } = sketch;
    draw((steps[made] = { ...sketchOf(position), text, goalText }));
    keepDraft();
  } else if (sketch.goalText !== undefined) {
    draw((steps[made] = { ...sketch, goal: position.link.goal }));
  } else if (position.puzzle === "sliding") {
    // A goal that no longer fits the board is not in force.
    goalField.value = goalOf(position.link);
  }
  if (shelf.work.draft) shelf.note({ link: spell(position.link) });
  if (position.puzzle === "2048" && !position.board.flat().some(Boolean)) {
    return tell(say("page-edit-empty"));
  }
  checked = position;
  if (position.puzzle === "sliding" && !position.solvable) return tellOfNoWay(position);
  const verdict = position.puzzle === "sliding" ? [say("page-solvable")] : [];
  if (position.puzzle === "sliding" && position.link.goal) {
    verdict.push(say("page-own-goal", { goal: goalOf(position.link) }));
  }
  tell([...verdict, ...notes.map((note) => say("page-note-on-paste", { note }))].join(" "));
}

/** @param {unknown} error */
function blame(error) {
  if (isCalledOff(error)) return;
  if (error instanceof WrongCell) {
    const place = say("page-cell", { row: error.cell[0] + 1, column: error.cell[1] + 1 });
    easel?.mark?.(error.cell);
    return tell(say("page-located", { place, remark: error.message }), true);
  }
  if (!(error instanceof Refused)) throw error;
  tell(error.message, true);
  const { line, column } = error.fault;
  const text = line && textField.value.split("\n")[line - 1];
  if (!text || !column) return;
  byId("text-fault").replaceChildren(...markedLine(text, column));
  byId("text-fault").hidden = false;
}

/** @param {"play" | "solve" | "follow"} next */
function finish(next) {
  inTurn(async () => {
    if (!isEditing()) return;
    if (!checked) return byId("status").scrollIntoView({ block: "nearest" });
    const follows = next === "follow";
    // While nothing has changed, the game keeps its moves.
    const isSame = game && original && spell(checked.link) === spell(original.link);
    stopEditing();
    if (isSame && game && original) {
      if (shelf.work.draft) returnFromDraft(true);
      if (follows !== Boolean(shelf.work.follows)) shelf.keep({ follows, isBlank: false });
      begin(game);
      const { made } = original;
      if (made !== game.made) seek(() => made);
    } else {
      if (!shelf.work.draft) shelf.takeUp(shelf.blank(checked.puzzle, {}));
      shelf.keep({ ...recordOf(checked), draft: undefined, follows });
      begin(checked);
    }
    byId("board").focus({ preventScroll: true });
    if (next === "solve") (checked.puzzle === "2048" ? hint : solveOrStop)();
  });
}

/** @param {boolean} isDiscarded */
function returnFromDraft(isDiscarded) {
  const draft = shelf.work;
  if (isDiscarded) shelf.discard(draft);
  const before = shelf.find(draft.previous);
  shelf.takeUp(before?.game ? before : shelf.blank(draft.tab, {}));
}

function cancel() {
  inTurn(async () => {
    const puzzle = steps[made]?.puzzle;
    if (!puzzle) return;
    const isKept = shelf.work.draft && (made > 0 || !game);
    if (shelf.work.draft) returnFromDraft(!isKept);
    stopEditing();
    sitDown(puzzle);
    if (isKept) inTurn(async () => tell(say("page-draft-kept")));
  });
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const { target } = event;
  const text = event.clipboardData?.getData("text") ?? "";
  const isForField = target instanceof HTMLInputElement && /^\s*\S{0,8}\s*$/.test(text);
  if (!isEditing() || isForField || target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  if (!easel?.pasteRow?.(target, text)) replace((sketch) => ({ ...sketch, text }));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = event.key.toLowerCase();
  if (!isEditing() || document.querySelector("dialog[open]")) return;
  if (key === "escape") cancel();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
  event.preventDefault();
  retrace(key === "z" && !event.shiftKey ? -1 : 1);
}

onClicks({
  "edit-play": () => finish("play"),
  "edit-solve": () => finish("solve"),
  "edit-follow": () => finish("follow"),
  "edit-cancel": cancel,
  "edit-clear": () => replace(cleared),
  "edit-undo": () => retrace(-1),
  "edit-redo": () => retrace(1),
});
for (const field of sideFields) {
  field.addEventListener("change", () => {
    const [width = 0, height = 0] = sideFields.map(({ valueAsNumber, min, max }) =>
      Math.min(Math.max(Math.round(valueAsNumber) || 0, Number(min)), Number(max)),
    );
    replace((sketch) => resized(sketch, width, height), sideFields);
  });
}
textField.addEventListener("input", () =>
  replace((sketch) => ({ ...sketch, text: textField.value }), textField),
);
goalField.addEventListener("input", () => {
  // A board whose tiles repeat can be read only now, so its text is kept.
  const { text } = steps[made] ?? {};
  change((sketch) => ({ ...sketch, text, goalText: goalField.value }), goalField);
});
scoreField.addEventListener("input", () =>
  change((sketch) => ({ ...sketch, score: scoreField.value.trim() }), scoreField),
);
byId("board").addEventListener("keydown", (event) => easel?.press(event) && event.preventDefault());
addEventListener("paste", paste, { capture: true });
addEventListener("keydown", onKey);
