// What is kept of the judge tab, and how much of that the address holds.

import { spell } from "../address.js";
import { blank } from "../shelf.js";

/** Longer texts stay out of the address. */
const LONGEST_IN_ADDRESS = 3000;

/** Fewer characters are soon typed again. */
const WORTH_KEEPING = 8;

/** @param {Address} link */
export function judgeWork({ judge = "", input = "", output = "", case: chosen = "" }) {
  const texts = { judge: judge || "uva227", input, output, case: chosen };
  const work = blank("judge", { texts });
  return { ...work, link: addressOf(texts, work.id) };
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
  return spell(fitsAddress(texts) ? linkOf(texts) : { v: "1", judge: texts.judge, kept });
}

/**
 * Whether one change has done away with most of a text.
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
