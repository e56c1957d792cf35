// Tells a source's language from its look, and splits it into the pieces that get colours.

/** @typedef {[text: string, kind: string]} Token */

const KEYWORDS = new Set(
  `and as auto bool boolean break case catch char class const continue def default del do double elif
  else enum except extern False false final finally float fn for from global goto if impl import in inline
  int is lambda let long loop match mut namespace new None nonlocal not operator or pass private pub
  public raise return short signed sizeof static struct switch template throw throws True true try
  typedef typename union unsigned use using void while with yield`.split(/\s+/),
);

const LITERAL = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
// Outside comments and strings, a character that is not ASCII is nearly always a slip.
const REST = String.raw`(?<number>\d[\w.]*)|(?<word>\w+)|(?<odd>[^\0-\x7f]+)|[^]`;

const PYTHON = new RegExp(
  String.raw`(?<comment>#.*)|(?<string>"""[^]*?"""|'''[^]*?'''|${LITERAL})|${REST}`,
  "g",
);
const LIKE_C = new RegExp(
  String.raw`(?<comment>//.*|/\*[^]*?(?:\*/|$))|(?<string>${LITERAL})|(?<keyword>#[ \t]*\w+)|${REST}`,
  "g",
);

/**
 * @param {string} text
 * @returns {CodeLanguage}
 */
export function detectLanguage(text) {
  if (/^\s*#\s*include\s*(<[\w/]+>|<bits\/)|^\s*using namespace /m.test(text)) return "cpp";
  if (/^\s*#\s*include\s*[<"]/m.test(text)) return "c";
  if (/\bvoid\s+main\s*\(\s*(final\s+)?String\b/.test(text)) return "java";
  if (/\bfn\s+main\s*\(/.test(text)) return "rust";
  return /\bmain\s*\([^()]*\)\s*\{/.test(text) ? "c" : "python";
}

/**
 * The tokens of each line. Plain text has no kind.
 * @param {string} text
 * @param {CodeLanguage} language
 */
export function highlightedLines(text, language) {
  /** @type {Token[]} */
  let line = [];
  const lines = [line];
  for (const { 0: whole, groups = {} } of text.matchAll(language === "python" ? PYTHON : LIKE_C)) {
    let kind = Object.keys(groups).find((name) => groups[name]) ?? "";
    if (kind === "word") kind = KEYWORDS.has(whole) ? "keyword" : "";
    whole.split("\n").forEach((piece, at) => {
      if (at > 0) lines.push((line = []));
      const last = line.at(-1);
      if (last?.[1] === kind) last[0] += piece;
      else if (piece) line.push([piece, kind]);
    });
  }
  return lines;
}
