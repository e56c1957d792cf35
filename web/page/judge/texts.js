// The Judge tab's documents, and the part of them that goes into the URL.

import { encodeLink } from "../address.js";
import { newDocument } from "../store.js";

/** Longer texts stay out of the address. */
const LONGEST_IN_ADDRESS = 3000;

/** Deleting fewer characters than this never starts a new document. */
const WORTH_KEEPING = 8;

/** @param {Address} link */
export function judgeDocument({ judge = "", input = "", output = "", case: chosen = "" }) {
  const texts = { judge: judge || "uva227", input, output, case: chosen };
  const doc = newDocument("judge", { texts });
  return { ...doc, link: addressOf(texts, doc.id) };
}

/**
 * @param {Texts} texts
 * @returns {Address}
 */
export function linkOf(texts) {
  return { v: "1", ...Object.fromEntries(Object.entries(texts).filter(([, text]) => text)) };
}

/** @param {Texts} texts */
export function fitsAddress({ input, output }) {
  return input.length + output.length <= LONGEST_IN_ADDRESS;
}

/**
 * @param {Texts} texts
 * @param {string} kept The id by which this browser finds a long text.
 */
export function addressOf(texts, kept) {
  return encodeLink(fitsAddress(texts) ? linkOf(texts) : { v: "1", judge: texts.judge, kept });
}

/**
 * Whether one edit has removed more than half of a text, as pasting over it does.
 * @param {string} before
 * @param {string} after
 */
export function replaces(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  const gone = before.length - start - end;
  return gone >= WORTH_KEEPING && 2 * gone > before.length;
}
