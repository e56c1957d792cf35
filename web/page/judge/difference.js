// Shows where an output first differs. Invisible characters are drawn as signs, with a legend.

import { html } from "../dom.js";
import { say } from "../words.js";

/** How many characters are shown on each side of a difference. */
const CONTEXT = 40;

const UNSEEN = /[\p{C}\p{Z}]/u;

/** @type {Record<string, [sign: string | null, name: Word]>} */
const KNOWN = {
  " ": ["·", "page-space"],
  "\n": ["↵", "page-line-end"],
  "\t": ["→", "page-tab"],
  "\0": [null, "page-zero-byte"],
  "\u00a0": [null, "page-no-break-space"],
  "\u3000": [null, "page-full-width-space"],
  "\u200b": [null, "page-zero-width-space"],
  "\ufeff": [null, "page-byte-order-mark"],
};

/**
 * @param {Pick<Grade, "first_difference"> & Partial<Grade>} grade
 * @param {string} expected
 * @param {string} actual
 */
export function difference(
  { first_difference: places, objection, case: number },
  expected,
  actual,
) {
  if (!places) return [];
  /** @type {Map<string, string>} */
  const legend = new Map();
  const [[line, column], [ownLine, ownColumn]] = places;
  const [wanted, found] = [lineOf(expected, line), lineOf(actual, ownLine)];
  const marks = objection ? [] : marked([wanted, column - 1], [found, ownColumn - 1]);
  const remark = objection ?? (number && say("page-differs-in-case", { case: number }));
  const parts = [
    ...(remark ? [html("p", {}, remark)] : []),
    html("span", {}, say(objection ? "page-one-answer" : "page-expected-line", { line })),
    excerpt(wanted, marks[0], legend),
    html("span", {}, say("page-your-line", { line: ownLine })),
    excerpt(found, marks[1], legend),
  ];
  const entries = [...legend].map(([sign, name]) =>
    html("span", {}, html("code", {}, sign), ` ${name}`),
  );
  return [...parts, html("p", { class: "legend" }, ...entries)];
}

/**
 * @param {string} text
 * @param {number} line
 */
function lineOf(text, line) {
  return [...(text.split(/(?<=\n)/)[line - 1] ?? "")];
}

/**
 * The stretch to mark in each line: the whole word that differs, or else one character. A character
 * that cannot be seen is marked alone, since it would be overlooked in its word.
 * @param {...[characters: string[], index: number]} spots
 * @returns {[from: number, to: number][]}
 */
function marked(...spots) {
  /** @type {(character: string | undefined) => boolean} */
  const isInWord = (character) => character !== undefined && !UNSEEN.test(character);
  const isHidden = spots.some(
    ([line, at]) => /[^ \t\n]/.test(line[at] ?? "") && !isInWord(line[at]),
  );
  const goesOn = spots.some(([line, at]) => isInWord(line[at - 1]) && isInWord(line[at]));
  return spots.map(([line, at]) => {
    let [from, to] = [at, at];
    if (!isHidden && (goesOn || isInWord(line[at]))) {
      while (at - from < CONTEXT && isInWord(line[from - 1])) from--;
      while (to - at < CONTEXT && isInWord(line[to])) to++;
    }
    return [from, Math.max(to, from + 1)];
  });
}

/**
 * @param {string[]} whole The characters of a line.
 * @param {[from: number, to: number] | undefined} stretch What is marked, if anything is.
 * @param {Map<string, string>} legend It gets the name of each sign that is shown.
 */
function excerpt(whole, stretch, legend) {
  /** @type {(from: number, to: number) => string} */
  const shown = (from, to) =>
    whole
      .slice(from, to)
      .map((it) => visible(it, legend))
      .join("");
  const [from, to] = stretch ?? [0, 0];
  const first = Math.max(0, from - CONTEXT);
  const last = Math.max(to, first + 2 * CONTEXT + 1);
  const after = shown(to, last) + (last < whole.length ? "…" : "");
  if (!stretch) return html("pre", {}, after || say("page-end-of-output"));
  const mark = html("mark", {}, shown(from, to) || say("page-end-of-output"));
  return html("pre", {}, (first > 0 ? "…" : "") + shown(first, from), mark, after);
}

/**
 * @param {string} character
 * @param {Map<string, string>} legend
 */
function visible(character, legend) {
  const known = KNOWN[character];
  const isUnseen = UNSEEN.test(character);
  const isFullWidth = /[\uff01-\uff5e]/.test(character);
  if (!isUnseen && !isFullWidth) return character;
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  const sign = isFullWidth ? character : (known?.[0] ?? `‹U+${code}›`);
  const name = known?.[1] ?? (isFullWidth ? "page-full-width" : "page-invisible");
  legend.set(sign, say(name, { plain: character.normalize("NFKC") }));
  return sign;
}
