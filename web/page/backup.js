// The file of all that is kept. `docs/formats.md` describes it.

import { allBest, raiseBest } from "./best.js";
import { CODES } from "./judge/texts.js";
import { PUZZLES } from "./record.js";
import * as store from "./store.js";
import { say } from "./words.js";

const [FORMAT, VERSION] = ["quadrille kept", 1];

export function backupText() {
  const documents = store.allKept().filter((kept) => !kept.isBlank);
  return JSON.stringify({ format: FORMAT, version: VERSION, documents, best: allBest() }, null, 1);
}

/** @param {string} text A file of this kind, or a saved game. */
export function isBackup(text) {
  return text.trimStart().startsWith("{");
}

/**
 * Adds a file's documents and best scores to those here, none of which it overwrites. Returns the
 * sentences that tell the user what came of it.
 * @param {string} text
 */
export function restore(text) {
  const { format, version, documents, best } = parsed(text);
  if (format === FORMAT && version > VERSION) return say("page-backup-too-new");
  if (format !== FORMAT || version !== VERSION || !Array.isArray(documents))
    return say("page-backup-damaged");
  for (const [size, score] of Object.entries(best ?? {})) {
    if (/^\d×\d$/.test(size) && Number.isFinite(score)) raiseBest(size, score);
  }
  const here = new Set(store.allKept().map(contentOf));
  const whole = documents.filter(isDocument);
  const fresh = whole.filter((doc) => !here.has(contentOf(doc)));
  const stored = fresh.map((doc) =>
    store.put(store.find(doc.id) ? store.newDocument(doc.tab, doc) : doc),
  );
  const damaged = documents.length - whole.length;
  return [
    say("page-backup-added", { added: fresh.length, known: whole.length - fresh.length }),
    damaged > 0 ? say("page-backup-skipped", { damaged }) : "",
    stored.includes(false) ? say("page-storage-full") : "",
  ].join(" ");
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}

/** @param {StoredDocument} doc */
function contentOf({ game, draft, texts, program }) {
  return JSON.stringify([game, draft, texts, program]);
}

/**
 * Whether `doc` has the fields that the page reads without the engine, which checks the rest.
 * @param {any} doc
 * @returns {doc is StoredDocument}
 */
function isDocument(doc) {
  const { v, id, link, changed, tab, game, draft, texts, program } = doc ?? {};
  /** @type {(values: unknown) => boolean} */
  const areTexts = (values) =>
    Array.isArray(values) && values.every((it) => typeof it === "string");
  if (v !== store.VERSION || !areTexts([id, link]) || !Number.isFinite(changed)) return false;
  if (program) {
    const codes = CODES.flatMap((name) => [program[name]?.text, program[name]?.language]);
    /** @type {(sample: any) => boolean} */
    const isSample = (sample) => areTexts([sample?.input, sample?.output]);
    const hasSamples = Array.isArray(program.samples) && program.samples.every(isSample);
    if (tab !== "judge" || !areTexts(codes) || !hasSamples) return false;
  }
  if (tab === "judge") return areTexts([texts?.judge, texts?.input, texts?.output, texts?.case]);
  if (!PUZZLES.includes(tab) || texts) return false;
  if (!draft) return typeof game === "string";
  return draft.puzzle === tab && Array.isArray(draft.cells) && draft.cells.every(areTexts);
}
