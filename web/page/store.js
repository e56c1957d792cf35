// The document store. A document is a game, an editor's draft or the Judge tab's texts, and each
// has its own key in the browser's storage. One document is current. An action that would overwrite
// it makes a new document or a copy instead, so the user never loses one.

import { writeAddress } from "./address.js";
import { hideError, PageError, showError } from "./errors.js";
import { askToPersist, keysStartingWith, readItem, removeItem, writeItem } from "./storage.js";
import { say } from "./words.js";

const KEPT = "kept.";

/** The version of the stored format. Documents of any other version are ignored and left intact. */
export const VERSION = 2;

/**
 * Every document that this page has shown, stored or not, by its id.
 * @type {Map<string, StoredDocument>}
 */
const shown = new Map();

/**
 * For each tab, the id of the stored document that this page showed last.
 * @type {Map<Tab, string>}
 */
const latest = new Map();

/** The document on the screen. */
export let currentDocument = newDocument("2048", {});

/**
 * The current document's JSON in storage, as this page last read or wrote it.
 * @type {string | null}
 */
let seen = null;

let hasWarned = false;

class StorageFull extends PageError {}

/**
 * Makes a document, which is not stored until it changes.
 * @param {Tab} tab
 * @param {Partial<StoredDocument>} fields
 * @returns {StoredDocument}
 */
export function newDocument(tab, fields) {
  const link = tab === "judge" ? "judge" : `puzzle=${tab}`;
  return { v: VERSION, tab, link, changed: Date.now(), ...fields, id: freshId() };
}

function freshId() {
  return Math.random().toString(36).slice(2, 12);
}

/**
 * @param {string | null | undefined} id
 * @returns {StoredDocument | undefined}
 */
function stored(id) {
  try {
    const kept = JSON.parse(readItem(KEPT + id) ?? "");
    return kept.v === VERSION ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string | undefined} id */
export function find(id) {
  return stored(id) ?? shown.get(id ?? "");
}

/**
 * Lets `find` find a document that is not stored.
 * @param {StoredDocument} doc
 */
export function remember(doc) {
  shown.set(doc.id, doc);
  return doc;
}

/** All stored documents, the most recently changed first. */
export function allKept() {
  const documents = keysStartingWith(KEPT).flatMap((key) => stored(key.slice(KEPT.length)) ?? []);
  return documents.sort((one, other) => other.changed - one.changed);
}

/** @param {Tab} tab */
export function lastInTab(tab) {
  const last = stored(latest.get(tab)) ?? stored(readItem(`last.${tab}`));
  return last ?? allKept().find((kept) => kept.tab === tab);
}

/**
 * Makes `next` the current document.
 * @param {StoredDocument} next
 */
export function setCurrent(next) {
  [currentDocument, seen] = [next, readItem(KEPT + next.id)];
  update({});
  if (seen !== null) markAsLast();
}

/**
 * Changes the current document in memory and in the URL, without storing it.
 * @param {Partial<StoredDocument>} changes
 */
export function update(changes) {
  currentDocument = { ...currentDocument, ...changes };
  shown.set(currentDocument.id, currentDocument);
  writeAddress(currentDocument);
}

/**
 * Changes the current document and stores it. If another browser tab has changed the stored one,
 * this stores a copy instead.
 * @param {Partial<StoredDocument>} changes
 */
export function updateAndSave(changes) {
  if (isChangedElsewhere()) branch();
  update({ ...changes, changed: Date.now() });
  save();
  markAsLast();
}

/** Whether the current document is stored. One that came from a link is not, until it changes. */
export function isSaved() {
  return readItem(KEPT + currentDocument.id) !== null;
}

export function ensureSaved() {
  if (!isSaved()) save();
}

/**
 * Continues on a copy of the current document with a new id. The original stays stored as it is.
 */
export function branch() {
  ensureSaved();
  seen = null;
  update({ id: freshId() });
}

/**
 * Stores a document, and returns whether the browser's storage took it. A failure shows a warning.
 * @param {StoredDocument} other
 */
export function put(other) {
  const lasts = writeItem(KEPT + other.id, JSON.stringify(other));
  if (lasts) hideError(StorageFull);
  else if (!hasWarned) showError(new StorageFull(() => say("page-storage-full")));
  if (!other.isBlank) askToPersist();
  hasWarned = !lasts;
  return lasts;
}

/** @param {StoredDocument} other */
export function discard({ id }) {
  removeItem(KEPT + id);
  shown.delete(id);
}

function save() {
  put(currentDocument);
  seen = readItem(KEPT + currentDocument.id);
}

function markAsLast() {
  latest.set(currentDocument.tab, currentDocument.id);
  writeItem(`last.${currentDocument.tab}`, currentDocument.id);
}

/** Whether another browser tab has changed the current document in storage. */
function isChangedElsewhere() {
  return ![seen, null].includes(readItem(KEPT + currentDocument.id));
}

// When another browser tab overwrites the current document, store this tab's version as a copy, so
// that a reload still shows it.
addEventListener("storage", () => {
  if (!isChangedElsewhere()) return;
  branch();
  save();
  latest.set(currentDocument.tab, currentDocument.id);
});
