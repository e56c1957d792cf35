// The half of the Judge tab that checks a program. It is fetched when it is first shown.

import { byId, onClicks, typed } from "../dom.js";
import { ActionError, hideError } from "../errors.js";
import { known, listProblems } from "../judge/problems.js";
import * as texts from "../judge/texts.js";
import { share } from "../share.js";
import { visit } from "../address.js";
import { branch, currentDocument, ensureSaved, remember, update, updateAndSave } from "../store.js";
import { say, sayIn } from "../words.js";
import { CodeField, languageOf } from "./field.js";
import { showReport } from "./report.js";
import { CheckRun } from "./run.js";
import { onSamples, showSamples } from "./samples.js";
import { WHERE_IT_RUNS } from "./transport.js";

const ENDINGS = { c: "c", cpp: "cpp", python: "py", java: "java", rust: "rs" };

const section = byId("check");
const menu = typed("check-problem", HTMLSelectElement);

const fields = {
  source: fieldFor("source", "program", ["page-program", "page-program-hint"]),
  reference: fieldFor("reference", "reference", ["page-reference", "page-reference-hint"]),
  generator: fieldFor("generator", "generator", ["page-generator", "page-generator-hint"]),
};
const { editor } = fields.source;

/** @type {CheckRun | undefined} */
let run;
let isEditShown = false;
let visits = 0;

/** The first of the marked lines, to which the editor has been scrolled. */
let firstMarked = 0;

/**
 * @param {(typeof texts.CODES)[number]} name
 * @param {string} id
 * @param {[title: Word, hint: Word]} words
 */
function fieldFor(name, id, words) {
  return new CodeField(byId(id), words, (code, isFile) => {
    const old = program()[name].text;
    change({ [name]: code }, old !== "" && (isFile || texts.replaces(old, code.text)));
  });
}

function program() {
  return /** @type {Program} */ (currentDocument.program);
}

function problem() {
  return currentDocument.texts?.judge ?? "";
}

/** @param {boolean} lacksText The address names a program that another browser has kept. */
export async function showCheck(lacksText) {
  const own = ++visits;
  await listAll();
  if (own !== visits) return;
  section.hidden = false;
  if (![...menu.options].some(({ value }) => value === problem())) choose("uva227");
  // The program is left out of the address, so it must be stored to survive a reload.
  if (!texts.isEmpty(program())) ensureSaved();
  refresh(lacksText ? "page-program-lacks-text" : null);
}

export function leaveCheck() {
  visits++;
  run?.stop();
  run = undefined;
  section.hidden = true;
}

export async function translateCheck() {
  if (section.hidden) return;
  await listAll();
  refresh();
}

async function listAll() {
  await listProblems(menu);
  menu.append(new Option(say("page-own-problem"), texts.OWN));
}

/**
 * @param {Partial<Program>} changes
 * @param {boolean} isAnother Whether to start a new document, and leave the old one stored.
 */
function change(changes, isAnother) {
  hideError(ActionError);
  if (isAnother) branch();
  save(problem(), { ...program(), ...changes });
  refresh(isAnother ? "page-text-kept" : null);
}

/** @param {string} judge */
function choose(judge) {
  save(judge, program());
  refresh();
}

/**
 * @param {string} judge
 * @param {Program} program
 */
function save(judge, program) {
  const link = texts.programAddress(judge, program, currentDocument.id);
  const changes = { texts: { judge, input: "", output: "", case: "" }, program, link };
  (texts.isEmpty(program) ? update : updateAndSave)(changes);
}

/** @returns {CheckRequest} */
function request() {
  const { source, reference, generator, samples, isFromLink } = program();
  /** @type {(code: StoredCode) => Code} */
  const whole = (code) => ({ text: code.text, language: languageOf(code) });
  /** @type {(code: StoredCode) => Code | null} */
  const optional = (code) => (code.text.trim() ? whole(code) : null);
  const own = { samples, reference: optional(reference), generator: optional(generator) };
  const tests = problem() === texts.OWN ? own : { problem: problem() };
  return { program: whole(source), ...tests, from_link: isFromLink };
}

/** @param {Word | null} note */
function refresh(note = null) {
  if (section.hidden) return;
  const isOwn = problem() === texts.OWN;
  menu.value = problem();
  byId("own").hidden = !isOwn;
  byId("check-statement").hidden = isOwn;
  byId("check-format").textContent = known.find(({ name }) => name === problem())?.format ?? "";
  for (const name of texts.CODES) fields[name].show(program()[name]);
  showSamples(program().samples);
  sayIn(byId("check-note"), note ?? (program().isFromLink ? "page-program-from-link" : null));
  showRun();
}

function showRun() {
  if (section.hidden) return;
  const { report, error, explanation, state } = run ?? {};
  const now = request();
  const isCurrent = JSON.stringify(run?.request) === JSON.stringify(now);
  const { text, language } = now.program;
  const edit = !isEditShown
    ? "hidden"
    : text === report?.edited
      ? "applied"
      : text === run?.request.program.text
        ? "shown"
        : "outdated";
  showReport({ report, error, explanation, isDone: state === "done" && !error, edit }, actions);
  // In a program that has changed, the editor moves the marks along with their lines.
  if (isCurrent || !run) mark(report?.lines ?? []);

  byId("check-invitation").hidden = Boolean(run);
  byId("check-progress").hidden = state !== "running";
  byId("report").ariaBusy = String(state === "running");
  run?.showProgress();
  const note =
    run && !isCurrent ? "page-check-outdated" : state === "stopped" ? "page-check-stopped" : null;
  sayIn(byId("report-note"), note);
  byId("further").hidden = !run;
  const file = `${language === "java" ? "Main" : "main"}.${ENDINGS[language]}`;
  byId("command").textContent = `quadrille check ${now.problem ?? "FOLDER"} ${file}`;
}

/** @param {Line[]} lines */
function mark(lines) {
  editor.mark(lines);
  const first = lines[0]?.line ?? 0;
  if (first !== firstMarked) editor.scrollTo(first);
  firstMarked = first;
}

/** @type {import("./report.js").Actions} */
const actions = {
  goTo: (line) => editor.goTo(line),
  showEdit() {
    isEditShown = true;
    showRun();
    byId("repair").querySelector("pre")?.focus();
  },
  applyEdit() {
    // The program as it was stays under Kept.
    branch();
    editor.retype(run?.report?.edited ?? "");
  },
  undoEdit: () => editor.retype(run?.request.program.text ?? ""),
};

function start() {
  if (!program().source.text.trim()) return refresh("page-program-empty");
  hideError(ActionError);
  run?.stop();
  isEditShown = false;
  run = new CheckRun(request(), showRun);
  showRun();
  byId("check-progress").scrollIntoView({ block: "nearest" });
}

/**
 * A file that is dropped goes into the editor beneath it, or else into the program's.
 * @param {DragEvent} event
 */
function drop(event) {
  if (section.hidden || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  const isBeneath = (/** @type {CodeField} */ field) =>
    event.composedPath().includes(field.editor.element);
  if (event.type === "drop" && file)
    (Object.values(fields).find(isBeneath) ?? fields.source).open(file);
}

sayIn(byId("where-it-runs"), WHERE_IT_RUNS);
menu.addEventListener("change", () => choose(menu.value));
onSamples((samples) => {
  const old = program().samples;
  /** @type {(side: keyof Sample) => boolean} */
  const loses = (side) => old.some((it, at) => texts.replaces(it[side], samples[at]?.[side] ?? ""));
  change({ samples }, loses("input") || loses("output"));
});
section.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) start();
});
addEventListener("dragover", drop);
addEventListener("drop", drop);
onClicks({
  "to-texts": () => texts.switchTo(false),
  "check-start": start,
  "check-stop": () => (run?.stop(), showRun()),
  "check-new": () => visit(remember(texts.judgeDocument({ judge: problem(), source: "" }))),
  "check-share": () => share([["page-share-program", texts.programLink(problem(), program())]]),
});
