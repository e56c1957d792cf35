// The kept games, drafts and judge texts. Each has a key of its own, so none replaces another.

import { writeAddress } from "./address.js";
import { showError } from "./errors.js";
import { keysStartingWith, readItem, removeItem, writeItem } from "./storage.js";
import { say } from "./words.js";

const KEPT = "kept.";

/** A work of a later version is left alone. */
const VERSION = 2;

/** What this page has shown, kept or not. @type {Map<string, StoredDocument>} */
const shown = new Map();

/** The id of the kept work that this page showed last on each tab. @type {Map<Tab, string>} */
const latest = new Map();

/** The work on the screen. */
export let currentDocument = newDocument("2048", {});

/** Its text in storage, as this page last read or wrote it. @type {string | null} */
let seen = null;

let hasWarned = false;

/**
 * A new work. It is not kept until it changes.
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

/** The latest first. */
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
 * Puts a work on the screen.
 * @param {StoredDocument} next
 */
export function setCurrent(next) {
  [currentDocument, seen] = [next, readItem(KEPT + next.id)];
  update({});
  if (seen !== null) markAsLast();
}

/**
 * Changes the work on the screen in a way that is not worth keeping.
 * @param {Partial<StoredDocument>} changes
 */
export function update(changes) {
  currentDocument = { ...currentDocument, ...changes };
  shown.set(currentDocument.id, currentDocument);
  writeAddress(currentDocument);
}

/**
 * Changes the work on the screen, and keeps it.
 * @param {Partial<StoredDocument>} changes
 */
export function updateAndSave(changes) {
  if (isChangedElsewhere()) branch();
  update({ ...changes, changed: Date.now() });
  save();
  markAsLast();
}

/** Keeps the work on the screen, even if it came from a link and has not changed. */
export function ensureSaved() {
  if (readItem(KEPT + currentDocument.id) === null) save();
}

/** Goes on with a copy, and leaves the work as it is kept. */
export function branch() {
  ensureSaved();
  seen = null;
  update({ id: freshId() });
}

/**
 * Tells whether the work will outlive the page.
 * @param {StoredDocument} other
 */
export function put(other) {
  const lasts = writeItem(KEPT + other.id, JSON.stringify(other));
  if (!lasts && !hasWarned) showError(say("page-storage-full"));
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

/** Whether another of the browser's tabs has changed the work. */
function isChangedElsewhere() {
  return ![seen, null].includes(readItem(KEPT + currentDocument.id));
}

// What is on this screen must still be there after a reload.
addEventListener("storage", () => {
  if (!isChangedElsewhere()) return;
  branch();
  save();
  latest.set(currentDocument.tab, currentDocument.id);
});
