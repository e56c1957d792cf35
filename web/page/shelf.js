// The kept games, drafts and judge texts. Each has a key of its own, so none replaces another.

import { writeAddress } from "./address.js";
import { complain } from "./fault.js";
import { forget, keysFrom, recall, remember } from "./store.js";
import { say } from "./words.js";

const KEPT = "kept.";

/** A work of a later version is left alone. */
const VERSION = 2;

/** What this page has shown, kept or not. @type {Map<string, Work>} */
const shown = new Map();

/** The id of the kept work that this page showed last on each tab. @type {Map<Tab, string>} */
const latest = new Map();

/** The work on the screen. */
export let work = blank("2048", {});

/** Its text in storage, as this page last read or wrote it. @type {string | null} */
let seen = null;

let hasWarned = false;

/**
 * A new work. It is not kept until it changes.
 * @param {Tab} tab
 * @param {Partial<Work>} fields
 * @returns {Work}
 */
export function blank(tab, fields) {
  const link = tab === "judge" ? "judge" : `puzzle=${tab}`;
  return { v: VERSION, tab, link, changed: Date.now(), ...fields, id: freshId() };
}

function freshId() {
  return Math.random().toString(36).slice(2, 12);
}

/**
 * @param {string | null | undefined} id
 * @returns {Work | undefined}
 */
function stored(id) {
  try {
    const kept = JSON.parse(recall(KEPT + id) ?? "");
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
  const works = keysFrom(KEPT).flatMap((key) => stored(key.slice(KEPT.length)) ?? []);
  return works.sort((one, other) => other.changed - one.changed);
}

/** @param {Tab} tab */
export function lastOn(tab) {
  const last = stored(latest.get(tab)) ?? stored(recall(`last.${tab}`));
  return last ?? allKept().find((kept) => kept.tab === tab);
}

/**
 * Puts a work on the screen.
 * @param {Work} next
 */
export function takeUp(next) {
  [work, seen] = [next, recall(KEPT + next.id)];
  note({});
  if (seen !== null) markAsLast();
}

/**
 * Changes the work on the screen in a way that is not worth keeping.
 * @param {Partial<Work>} changes
 */
export function note(changes) {
  work = { ...work, ...changes };
  shown.set(work.id, work);
  writeAddress(work);
}

/**
 * Changes the work on the screen, and keeps it.
 * @param {Partial<Work>} changes
 */
export function keep(changes) {
  if (isOvertaken()) branch();
  note({ ...changes, changed: Date.now() });
  save();
  markAsLast();
}

/** Keeps the work on the screen, even if it came from a link and has not changed. */
export function putAside() {
  if (recall(KEPT + work.id) === null) save();
}

/** Goes on with a copy, and leaves the work as it is kept. */
export function branch() {
  putAside();
  seen = null;
  note({ id: freshId() });
}

/**
 * Tells whether the work will outlive the page.
 * @param {Work} other
 */
export function put(other) {
  const lasts = remember(KEPT + other.id, JSON.stringify(other));
  if (!lasts && !hasWarned) complain(say("page-storage-full"));
  hasWarned = !lasts;
  return lasts;
}

/** @param {Work} other */
export function discard({ id }) {
  forget(KEPT + id);
  shown.delete(id);
}

function save() {
  put(work);
  seen = recall(KEPT + work.id);
}

function markAsLast() {
  latest.set(work.tab, work.id);
  remember(`last.${work.tab}`, work.id);
}

/** Whether another of the browser's tabs has changed the work. */
function isOvertaken() {
  return ![seen, null].includes(recall(KEPT + work.id));
}

// What is on this screen must still be there after a reload.
addEventListener("storage", () => {
  if (!isOvertaken()) return;
  branch();
  save();
  latest.set(work.tab, work.id);
});
