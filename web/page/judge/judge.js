// The half of the Judge tab that answers an input and compares an output.

import { ask } from "../api.js";
import { byId, onClicks, sleep, typed } from "../dom.js";
import { ActionError, hideError, showError } from "../errors.js";
import { copy, share } from "../share.js";
import {
  branch,
  currentDocument,
  ensureSaved,
  setCurrent,
  update,
  updateAndSave,
} from "../store.js";
import { sayIn } from "../words.js";
import { showFindings } from "./findings.js";
import { known, listProblems } from "./problems.js";
import { addressOf, fitsAddress, judgeDocument, linkOf, replaces, switchTo } from "./texts.js";

/** How long typing must pause before the engine is asked, in milliseconds. */
const TYPING_PAUSE = 150;

/** In a narrower column a picture is drawn as for a phone. */
const NARROW = 640;

const menu = typed("problem", HTMLSelectElement);
const input = typed("input", HTMLTextAreaElement);
const mine = typed("mine", HTMLTextAreaElement);
const caseNumber = typed("case", HTMLInputElement);

let controller = new AbortController();

/** @type {Findings | null} */
let findings = null;

/** @returns {Texts} */
function texts() {
  return currentDocument.texts ?? { judge: "", input: "", output: "", case: "" };
}

/** @param {boolean} lacksText The address names a long text that another browser has kept. */
export async function showJudge(lacksText) {
  const { signal } = (controller = new AbortController());
  await listProblems(menu);
  signal.throwIfAborted();
  byId("judge").hidden = false;
  if (!known.some(({ name }) => name === texts().judge)) {
    update({ texts: { ...texts(), judge: "uva227" } });
  }
  // A long text is left out of the URL, so it must be stored to survive a reload.
  if (!fitsAddress(texts())) ensureSaved();
  refresh();
  if (lacksText) remark("page-link-lacks-text");
}

export async function translateJudge() {
  if (byId("judge").hidden) return;
  await listProblems(menu);
  refresh();
}

export function leaveJudge() {
  controller.abort();
  byId("judge").hidden = true;
}

/**
 * @param {Partial<Texts>} changes
 * @param {boolean} [isAnother] Whether to start a new document, and leave the old texts stored.
 */
function change(changes, isAnother) {
  const [before, after] = [texts(), { ...texts(), ...changes }];
  isAnother ??= replaces(before.input, after.input);
  isAnother &&= Boolean(before.input || before.output);
  hideError(ActionError);
  if (isAnother) branch();
  if (after.input || after.output)
    updateAndSave({ texts: after, link: addressOf(after, currentDocument.id) });
  else setCurrent(judgeDocument(after));
  refresh(Boolean(changes.case));
  if (isAnother) remark("page-text-kept");
}

/**
 * Switches the problem. Merely trying another must not change the stored document, so the choice is
 * stored only if the input did not fit the old problem, or turns out to fit the new one.
 * @param {string} judge
 */
function choose(judge) {
  const after = { ...texts(), judge };
  (findings?.input_error ? updateAndSave : update)({
    texts: after,
    link: addressOf(after, currentDocument.id),
  });
  void refresh()?.then(
    () => currentDocument.texts === after && findings?.cases && updateAndSave({}),
  );
}

/** @param {Word | null} words */
function remark(words) {
  sayIn(byId("judge-note"), words);
}

/** @param {boolean} isForCase Only the explanation changes, so the page stays scrolled to that. */
function refresh(isForCase = false) {
  if (byId("judge").hidden) return;
  if (!isForCase) byId("screen").scrollTop = 0;
  controller.abort();
  controller = new AbortController();
  const [{ signal }, now] = [controller, texts()];
  menu.value = now.judge;
  if (input.value !== now.input) input.value = now.input;
  if (mine.value !== now.output) mine.value = now.output;
  remark(fitsAddress(now) ? null : "page-text-long");
  byId("format").textContent = known.find(({ name }) => name === now.judge)?.format ?? "";
  byId("findings").ariaBusy = "true";
  return fetchFindings(now, signal)
    .catch((error) => {
      showError(error);
      return null;
    })
    .then((found) => signal.aborted || showFindings((findings = found), mine.value, known));
}

/**
 * @param {Texts} texts
 * @param {AbortSignal} signal
 */
async function fetchFindings({ judge: problem, input, output, case: chosen }, signal) {
  if (input.trim() === "") return null;
  await sleep(TYPING_PAUSE);
  const wanted = Math.min(Math.max(0, Math.floor(Number(chosen)) || 0), 1e9) || null;
  const narrow = byId("findings").clientWidth < NARROW;
  return ask("judge", { problem, input, output: output || null, case: wanted, narrow }, signal);
}

function selectFaultyLine() {
  const lines = input.value.split(/(?<=\n)/);
  const line = findings?.input_error?.line ?? 1;
  const start = lines.slice(0, line - 1).join("").length;
  input.focus();
  input.setSelectionRange(start, start + (lines[line - 1]?.trimEnd().length ?? 0));
  input.scrollTop = (input.scrollHeight * (line - 3)) / lines.length;
}

function showExample() {
  const example = known.find(({ name }) => name === menu.value)?.example_input ?? "";
  const isOwn = !known.some((problem) => problem.example_input === texts().input);
  change({ input: example, output: "", case: "" }, isOwn || texts().output !== "");
}

async function copyOutput() {
  const isCopied = await copy(byId("output").textContent);
  if (!isCopied) return getSelection()?.selectAllChildren(byId("output"));
  sayIn(byId("copy"), "page-copied");
  await sleep(2000);
  sayIn(byId("copy"), "page-copy");
}

menu.addEventListener("change", () => choose(menu.value));
input.addEventListener("input", () => change({ input: input.value }));
// Clear the chosen case, so that the explanation is of the first case that differs.
mine.addEventListener("input", () => change({ output: mine.value, case: "" }));
caseNumber.addEventListener("input", () => caseNumber.value && change({ case: caseNumber.value }));
onClicks({
  "to-program": () => switchTo(true),
  example: showExample,
  copy: copyOutput,
  "error-jump": selectFaultyLine,
  "error-switch": () => findings?.fits && choose(findings.fits),
  "judge-share": () => share([["page-share-texts", linkOf(texts())]]),
});
