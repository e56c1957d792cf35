// A code editor. A transparent text area takes the typing, so undo, selection and input methods are the
// browser's own. The coloured and numbered lines lie exactly beneath it.

import { html, set } from "../dom.js";
import { commonEnds } from "../judge/texts.js";
import { highlightedLines } from "./highlight.js";

const INDENT = "    ";

/** Colouring a longer text would hold up typing. It is too long to be checked, too. */
const MOST_COLOURED = 300_000;

export class CodeEditor {
  field = html("textarea", { wrap: "off", spellcheck: "false", autocapitalize: "off" });
  #lines = html("div", { class: "lines", "aria-hidden": "true" });
  element = html("div", { class: "code" }, html("div", {}, this.#lines, this.field));
  /** The tokens of each painted line as JSON. @type {string[]} */
  #painted = [];
  #tabLeaves = false;

  constructor() {
    set(this.field, { autocomplete: "off", autocorrect: "off" });
    this.field.addEventListener("keydown", (event) => this.#press(event));
    this.field.addEventListener("blur", () => (this.#tabLeaves = false));
    // It scrolls by itself while a new line or letter has not been painted yet.
    this.field.addEventListener("scroll", () => {
      this.element.scrollBy(this.field.scrollLeft, this.field.scrollTop);
      this.field.scrollTo(0, 0);
    });
  }

  /**
   * Shows a text. Lines that stay the same keep their marks.
   * @param {string} text
   * @param {CodeLanguage} language
   */
  show(text, language) {
    if (this.field.value !== text) this.field.value = text;
    /** @type {import("./highlight.js").Token[][]} */
    const lines =
      text.length > MOST_COLOURED ? [[[text, ""]]] : highlightedLines(this.field.value, language);
    const wanted = lines.map((tokens) => JSON.stringify(tokens));
    const [start, end] = commonEnds(this.#painted, wanted);
    const old = [...this.#lines.children];
    for (const line of old.slice(start, old.length - end)) line.remove();
    const fresh = document.createDocumentFragment();
    for (const tokens of lines.slice(start, lines.length - end)) {
      const pieces = tokens.map(([text, kind]) =>
        kind ? html("span", { class: kind }, text) : text,
      );
      fresh.append(html("div", {}, ...pieces));
    }
    this.#lines.insertBefore(fresh, old[old.length - end] ?? null);
    this.#painted = wanted;
  }

  /** @param {Line[]} places */
  mark(places) {
    for (const line of this.#lines.querySelectorAll("[data-mark]"))
      line.removeAttribute("data-mark");
    for (const { line, confidence } of places) {
      this.#lines.children[line - 1]?.setAttribute("data-mark", confidence);
    }
  }

  /** @param {number} line From 1. */
  scrollTo(line) {
    const row = this.#lines.children[line - 1];
    if (row instanceof HTMLElement)
      this.element.scrollTo(0, row.offsetTop - this.element.clientHeight / 2);
  }

  /** @param {number} line From 1. */
  goTo(line) {
    const start = this.field.value.split(/(?<=\n)/, line - 1).join("").length;
    this.field.setSelectionRange(start, start);
    this.field.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
    this.scrollTo(line);
  }

  /**
   * Changes the text as typing would, so that the browser can undo that.
   * @param {string} text
   */
  retype(text) {
    const old = this.field.value;
    const [start, end] = commonEnds(old, text);
    this.#type(start, old.length - end, text.slice(start, text.length - end));
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  #type(start, end, text) {
    this.field.focus({ preventScroll: true });
    this.field.setSelectionRange(start, end);
    // It is deprecated, but nothing else adds to the browser's own history of the field.
    if (start < end || text) document.execCommand(text ? "insertText" : "delete", false, text);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, isComposing, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (isComposing || ctrlKey || metaKey || altKey || key === "Shift") return;
    const { value, selectionStart: start, selectionEnd: end } = this.field;
    const lineStart = start && value.lastIndexOf("\n", start - 1) + 1;
    const before = value.slice(lineStart, start);
    const leaves = this.#tabLeaves;
    this.#tabLeaves = key === "Escape";
    if (key === "Enter") {
      const deeper = /[{:]\s*$/.test(before) ? INDENT : "";
      this.#type(start, end, `\n${before.match(/^[ \t]*/)?.[0]}${deeper}`);
    } else if (key === "}" && /^[ \t]+$/.test(before)) {
      this.#type(lineStart, end, `${outdented(before)}}`);
    } else if (key !== "Tab" || leaves) return;
    else if (start === end && !shiftKey) this.#type(start, end, INDENT);
    else {
      const lines = value.slice(lineStart, end).split(/(?<=\n)/);
      const moved = lines.map((line) => (shiftKey ? outdented(line) : INDENT + line)).join("");
      this.#type(lineStart, end, moved);
      if (start < end) this.field.setSelectionRange(lineStart, lineStart + moved.length);
    }
    event.preventDefault();
  }
}

/** @param {string} line */
function outdented(line) {
  return line.replace(/^(\t| {1,4})/, "");
}
