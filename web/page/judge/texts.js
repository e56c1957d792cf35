// The Judge tab's documents, and the part of them that goes into the URL.

import { encodeLink, visit } from "../address.js";
import { allKept, currentDocument, newDocument, remember } from "../store.js";

/** Longer texts stay out of the address. */
const LONGEST_IN_ADDRESS = 3000;

/** Deleting fewer characters than this never starts a new document. */
const WORTH_KEEPING = 8;

/** It stands for the name of a problem of the user's own. */
export const OWN = "own";

/** The programs of a document, by the names that they have in a link. */
export const CODES = /** @type {const} */ (["source", "reference", "generator"]);

/** @type {CodeLanguage[]} */
export const LANGUAGES = ["c", "cpp", "python", "java", "rust"];

/** @param {Address} link */
export function judgeDocument(link) {
  const { judge = "", input = "", output = "", case: chosen = "" } = link;
  const texts = { judge: judge || "uva227", input, output, case: chosen };
  const doc = newDocument("judge", { texts });
  // An address that names neither a problem nor a text is that of the tab itself.
  if ("source" in link || !(judge || input)) {
    const program = programOf(link);
    return { ...doc, program, link: programAddress(texts.judge, program, doc.id) };
  }
  return { ...doc, link: addressOf(texts, doc.id) };
}

/**
 * @param {Address} link
 * @returns {Program}
 */
function programOf(link) {
  /** @type {(name: string) => StoredCode} */
  const code = (name) => ({
    text: link[name] ?? "",
    language: LANGUAGES.find((it) => it === link[`${name}-language`]) ?? "",
  });
  const samples = [];
  for (let number = 1; `in${number}` in link; number++) {
    samples.push({ input: link[`in${number}`] ?? "", output: link[`out${number}`] ?? "" });
  }
  return {
    source: code("source"),
    reference: code("reference"),
    generator: code("generator"),
    samples,
    isFromLink: CODES.some((name) => link[name]),
  };
}

/**
 * The link that Share makes of a program.
 * @param {string} judge
 * @param {Program} program
 * @returns {Address}
 */
export function programLink(judge, program) {
  const isOwn = judge === OWN;
  const codes = (isOwn ? CODES : CODES.slice(0, 1)).flatMap((name) => [
    [name, program[name].text],
    [`${name}-language`, program[name].language],
  ]);
  const samples = (isOwn ? program.samples : []).flatMap(({ input, output }, at) => [
    [`in${at + 1}`, input],
    [`out${at + 1}`, output],
  ]);
  const fields = [...codes.filter(([, text]) => text), ...samples];
  return { v: "1", judge, source: "", ...Object.fromEntries(fields) };
}

/**
 * A program stays out of the address, and so out of the browser's history, unless it is shared.
 * @param {string} judge
 * @param {Program} program
 * @param {string} kept The id by which this browser finds it.
 */
export function programAddress(judge, program, kept) {
  return encodeLink({ v: "1", judge, source: "", ...(isEmpty(program) ? {} : { kept }) });
}

/** @param {Program} program */
export function isEmpty(program) {
  return CODES.every((name) => !program[name].text) && program.samples.length === 0;
}

/**
 * Goes to the latest document in the other half of the tab, or else to a new one.
 * @param {boolean} wantsProgram
 */
export function switchTo(wantsProgram) {
  const named = currentDocument.texts?.judge;
  const judge = named && named !== OWN ? named : "uva227";
  const latest = allKept().find((it) => it.texts && Boolean(it.program) === wantsProgram);
  visit(latest ?? remember(judgeDocument(wantsProgram ? { judge, source: "" } : { judge })));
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
  const [start, end] = commonEnds(before, after);
  const gone = before.length - start - end;
  return gone >= WORTH_KEEPING && 2 * gone > before.length;
}

/**
 * How many items two lists or texts share at their start, and how many more at their end.
 * @param {ArrayLike<string>} one
 * @param {ArrayLike<string>} other
 * @returns {[number, number]}
 */
export function commonEnds(one, other) {
  const most = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && one[start] === other[start]) start++;
  while (start + end < most && one[one.length - 1 - end] === other[other.length - 1 - end]) end++;
  return [start, end];
}
