// The editor's controller, with its undo history. After each change the draft is stored, and the
// engine checks whether it is a valid position.

import { encodeLink } from "../address.js";
import { hint } from "../advice.js";
import { ask, Refused } from "../api.js";
import { byId, onClicks, typed } from "../dom.js";
import { ActionError, hideError } from "../errors.js";
import { begin, clearGame, enqueue, interrupt, layOutBoard, openGame, view } from "../game.js";
import { showStatus } from "../panel.js";
import { isGuided, recordOf, sizeOf } from "../record.js";
import * as store from "../store.js";
import { seek, solveOrStop } from "../timeline.js";
import { say, translate } from "../words.js";
import { cleared, draftOf, goalOf, isEmpty, laidOut, read, resized, WrongCell } from "./draft.js";
import { editMaze } from "./maze.js";
import { editTiles } from "./tiles.js";
import { showMistake, showVerdict } from "./verdict.js";

/** The least and the most cells of a side. */
const SIDES = { 2048: [2, 8], sliding: [2, 20], monocycle: [1, 101] };

const textField = typed("board-text", HTMLTextAreaElement);
const goalField = typed("goal-text", HTMLTextAreaElement);
const scoreField = typed("edit-score", HTMLInputElement);
const sideFields = ["width", "height"].map((id) => typed(id, HTMLInputElement));

/** The undo history, which holds the draft after each change. @type {Draft[]} */
let steps = [];
let made = 0;

/** The changes of one stroke or one field are undone together. @type {unknown} */
let lastGesture;

/** @type {BoardEditor | null} */
let boardEditor = null;

/** The draft as a game, or null if it is not a valid position. @type {View | null} */
let checked = null;

/** Why the draft is no position. It is not shown while the draft is half typed. @type {WrongCell | Refused | null} */
let mistake = null;

/** The text field at whose end the user has last typed. @type {unknown} */
let appendedTo = null;

/** The game that was open when editing began, and its position from which the draft was made. */
let [game, original] = /** @type {(View | null)[]} */ ([null, null]);

export function isEditing() {
  return steps.length > 0;
}

/** @param {boolean} isCleared The user is about to copy a game of their own. */
export function edit(isCleared = false) {
  interrupt();
  hideError(ActionError);
  enqueue(async (signal) => {
    if (!view) return;
    // Edit a maze as it was before the rider moved, and a sliding board as it was before the
    // solver's moves.
    const isSolved =
      view.puzzle === "sliding" && (view.over || isGuided(store.currentDocument, view));
    const seek = isSolved
      ? (store.currentDocument.solvedFrom ?? 0)
      : view.puzzle === "monocycle"
        ? 0
        : null;
    const base = await ask("act", { game: view.game, seek }, signal);
    [game, original] = [view, isCleared ? null : base];
    open(isCleared ? cleared(draftOf(base)) : draftOf(base));
  });
}

/** @param {Draft} draft */
export function resumeDraft(draft) {
  game = original = null;
  open(draft);
}

/** @param {Draft} draft */
function open(draft) {
  clearGame();
  [steps, made, boardEditor, lastGesture] = [[draft], 0, null, undefined];
  byId("play-area").className = "editing";
  showStatus("");
  const [min, max] = SIDES[draft.puzzle].map(String);
  for (const field of sideFields) Object.assign(field, { min, max });
  recheck();
  (byId("board").querySelector("input") ?? byId("board")).focus({ preventScroll: true });
}

export function stopEditing() {
  interrupt();
  [steps, boardEditor] = [[], null];
  byId("play-area").classList.remove("editing");
  byId("tools").replaceChildren();
}

/**
 * @param {(draft: Draft) => Draft} alter
 * @param {unknown} [gesture]
 */
function change(alter, gesture) {
  const draft = steps[made];
  if (!draft) return;
  if (gesture === undefined || gesture !== lastGesture) made += 1;
  [steps, lastGesture] = [[...steps.slice(0, made), alter({ ...draft, text: "" })], gesture];
  keepAndCheck();
}

/**
 * Replaces the whole board. The old draft stays stored, and the new one becomes another document.
 * @param {(draft: Draft) => Draft} alter It gets the draft as it was before the gesture.
 * @param {unknown} [gesture]
 */
function replace(alter, gesture) {
  const goesOn = gesture !== undefined && gesture === lastGesture;
  const before = steps[goesOn ? made - 1 : made];
  if (!before) return;
  if (!goesOn && store.currentDocument.draft && !isEmpty(before)) store.branch();
  change(() => alter({ ...before, text: "" }), gesture);
}

/** @param {number} count How many changes to redo, or to undo if it is negative. */
function undoOrRedo(count) {
  if (!steps[made + count]) return;
  [made, lastGesture] = [made + count, undefined];
  keepAndCheck();
}

function keepAndCheck() {
  const { currentDocument } = store;
  if (!currentDocument.draft)
    store.setCurrent(store.newDocument(currentDocument.tab, { previous: currentDocument.id }));
  keepDraft();
  recheck();
}

function keepDraft() {
  const draft = steps[made];
  if (draft) store.updateAndSave({ draft, facts: { size: sizeOf(draft.cells) } });
}

/** @param {Draft} draft */
function draw(draft) {
  const { puzzle, cells, text, unread = "", score = "" } = draft;
  layOutBoard(puzzle, cells);
  if (!boardEditor) {
    const context = { board: byId("board"), tools: byId("tools"), change, recheck };
    boardEditor = puzzle === "monocycle" ? editMaze(context) : editTiles(context, puzzle);
    translate();
  }
  boardEditor.draw(draft);
  const values = [cells[0]?.length, cells.length, text || unread, score, goalOf(draft)].map(String);
  [...sideFields, textField, scoreField, goalField].forEach((field, at) => {
    if (field.value !== values[at]) field.value = values[at] ?? "";
  });
  byId("edit-undo").ariaDisabled = String(made === 0);
  byId("edit-redo").ariaDisabled = String(made === steps.length - 1);
}

export function recheck() {
  const draft = steps[made];
  if (!draft) return;
  draw(draft);
  checked = mistake = null;
  enqueue(async (signal) => {
    byId("text-fault").hidden = true;
    try {
      const pasted =
        made === 0 && original ? { view: original, notes: [] } : await read(draft, signal);
      acceptDraft(draft, pasted, signal);
    } catch (error) {
      if (!(error instanceof Refused || error instanceof WrongCell)) throw error;
      await rejectDraft(draft, error, signal);
    }
  }, interrupt());
}

/**
 * @param {Draft} draft
 * @param {Pasted} pasted
 * @param {AbortSignal} signal
 */
function acceptDraft(draft, pasted, signal) {
  const position = pasted.view;
  if (draft.text) {
    const { text, goalText } = draft;
    draw((steps[made] = { ...draftOf(position), text, goalText }));
    keepDraft();
  } else if (draft.goalText !== undefined) {
    draw((steps[made] = { ...draft, goal: position.link.goal }));
  } else if (position.puzzle === "sliding") {
    // Show the goal that the engine used, since it drops one that no longer fits the board.
    goalField.value = goalOf(position.link);
  }
  if (store.currentDocument.draft) store.update({ link: encodeLink(position.link) });
  if (position.puzzle === "2048" && !position.board.flat().some(Boolean)) {
    return showStatus(say("page-edit-empty"));
  }
  checked = position;
  showVerdict(pasted, made > 0, signal);
}

/**
 * @param {Draft} draft
 * @param {WrongCell | Refused} error
 * @param {AbortSignal} signal
 */
async function rejectDraft(draft, error, signal) {
  // If the text has one word for each cell, show the words on the board, so that the user can
  // correct the wrong cell there.
  const laid = error instanceof Refused && laidOut(draft);
  if (laid) draw((steps[made] = laid));
  else if (draft.text) steps[made] = { ...draft, unread: draft.text };
  const inCell = laid && (await read({ ...laid, text: "" }, signal).catch((other) => other));
  signal.throwIfAborted();
  mistake = inCell instanceof WrongCell ? inCell : error;
  const wrong = mistake instanceof WrongCell ? mistake.cell : null;
  const isHalfTyped =
    appendedTo === lastGesture || (!draft.text && boardEditor?.isHalfTyped?.(lastGesture, wrong));
  if (isHalfTyped) showStatus("");
  else pointAtMistake();
}

function pointAtMistake() {
  if (mistake instanceof WrongCell) boardEditor?.mark?.(mistake.cell);
  if (mistake) showMistake(mistake, textField.value);
}

/** @param {"play" | "solve" | "follow"} next */
function finish(next) {
  enqueue(async () => {
    if (!isEditing()) return;
    if (!checked) return pointAtMistake();
    const follows = next === "follow";
    // While nothing has changed, the game keeps its moves.
    const isSame = game && original && encodeLink(checked.link) === encodeLink(original.link);
    stopEditing();
    if (isSame && game && original) {
      if (store.currentDocument.draft) returnFromDraft(true);
      if (follows !== Boolean(store.currentDocument.follows))
        store.updateAndSave({ follows, isBlank: false });
      begin(game);
      const { made } = original;
      if (made !== game.made) seek(() => made);
    } else {
      if (!store.currentDocument.draft) store.setCurrent(store.newDocument(checked.puzzle, {}));
      store.updateAndSave({ ...recordOf(checked), draft: undefined, follows });
      begin(checked);
    }
    byId("board").focus({ preventScroll: true });
    if (next === "solve") (checked.puzzle === "2048" ? hint : solveOrStop)();
  });
}

/** @param {boolean} isDiscarded */
function returnFromDraft(isDiscarded) {
  const draft = store.currentDocument;
  if (isDiscarded) store.discard(draft);
  const before = store.find(draft.previous);
  store.setCurrent(before?.game ? before : store.newDocument(draft.tab, {}));
}

function cancel() {
  enqueue(async () => {
    const puzzle = steps[made]?.puzzle;
    if (!puzzle) return;
    const isKept = store.currentDocument.draft && (made > 0 || !game);
    if (store.currentDocument.draft) returnFromDraft(!isKept);
    stopEditing();
    openGame(puzzle);
    if (isKept) enqueue(async () => showStatus(say("page-draft-kept")));
  });
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const { target } = event;
  const text = event.clipboardData?.getData("text") ?? "";
  const isForField = target instanceof HTMLInputElement && /^\s*\S{0,8}\s*$/.test(text);
  if (!isEditing() || isForField || target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  if (!boardEditor?.pasteRow?.(target, text)) replace((draft) => ({ ...draft, text }));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = event.key.toLowerCase();
  if (!isEditing() || document.querySelector("dialog[open]")) return;
  if (key === "escape") cancel();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
  event.preventDefault();
  undoOrRedo(key === "z" && !event.shiftKey ? -1 : 1);
}

onClicks({
  "edit-play": () => finish("play"),
  "edit-solve": () => finish("solve"),
  "edit-follow": () => finish("follow"),
  "edit-cancel": cancel,
  "edit-next": () => boardEditor?.next?.(),
  "edit-clear": () => replace(cleared),
  "edit-undo": () => undoOrRedo(-1),
  "edit-redo": () => undoOrRedo(1),
});
// The cell keeps the focus, or a phone would put its keyboard away.
byId("edit-next").addEventListener("mousedown", (event) => event.preventDefault());
for (const field of sideFields) {
  field.addEventListener("change", () => {
    const [width = 0, height = 0] = sideFields.map(({ valueAsNumber, min, max }) =>
      Math.min(Math.max(Math.round(valueAsNumber) || 0, Number(min)), Number(max)),
    );
    replace((draft) => {
      const sized = resized(draft, width, height);
      return draft.puzzle === "sliding" && isEmpty(draft) ? cleared(sized) : sized;
    }, sideFields);
  });
}
for (const field of [textField, goalField]) {
  field.addEventListener("input", (event) => {
    const isTyped = event instanceof InputEvent && !/Paste|Drop/.test(event.inputType);
    appendedTo = isTyped && field.selectionEnd === field.value.length ? field : null;
  });
}
textField.addEventListener("input", () =>
  replace((draft) => ({ ...draft, text: textField.value, unread: undefined }), textField),
);
goalField.addEventListener("input", () => {
  // A board whose tiles repeat can be read only now, so its text is kept.
  const { text } = steps[made] ?? {};
  change((draft) => ({ ...draft, text, goalText: goalField.value }), goalField);
});
scoreField.addEventListener("input", () =>
  change((draft) => ({ ...draft, score: scoreField.value.trim() }), scoreField),
);
byId("board").addEventListener(
  "keydown",
  (event) => boardEditor?.press(event) && event.preventDefault(),
);
addEventListener("paste", paste, { capture: true });
addEventListener("keydown", onKey);
