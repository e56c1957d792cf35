// One program's part of the page: its editor, the menu of its language, and its file.

import { html } from "../dom.js";
import { ActionError, hideError, showError } from "../errors.js";
import { LANGUAGES } from "../judge/texts.js";
import { say, sayIn } from "../words.js";
import { CodeEditor } from "./editor.js";
import { detectLanguage } from "./highlight.js";
import { decode } from "./transport.js";

const NAMES = { c: "C", cpp: "C++", python: "Python", java: "Java", rust: "Rust" };

/** @type {Record<string, CodeLanguage>} */
const ENDINGS = {
  ...{ c: "c", cpp: "cpp", cc: "cpp", cxx: "cpp", "c++": "cpp" },
  ...{ py: "python", java: "java", rs: "rust" },
};

const MOST_FILE_BYTES = 256 << 10;

/** @param {StoredCode} code */
export function languageOf({ text, language }) {
  return language || detectLanguage(text);
}

export class CodeField {
  editor = new CodeEditor();
  #detect = new Option("", "");
  #menu = html("select", { "data-label": "page-code-language" }, this.#detect);

  /**
   * @param {HTMLElement} box
   * @param {[title: Word, hint: Word]} words
   * @param {(code: StoredCode, isFile: boolean) => void} change
   */
  constructor(box, [title, hint], change) {
    const { field, element } = this.editor;
    field.id = `${box.id}-text`;
    this.change = change;
    this.hint = hint;
    this.#menu.append(...LANGUAGES.map((language) => new Option(NAMES[language], language)));
    const picker = html("input", { type: "file", hidden: "" });
    const open = sayIn(html("button", { type: "button" }), "page-open");
    const label = sayIn(html("label", { for: field.id }), title);
    box.append(html("div", { class: "row" }, label, this.#menu, open, picker), element);

    for (const [control, kind] of /** @type {const} */ ([
      [field, "input"],
      [this.#menu, "change"],
    ])) {
      control.addEventListener(kind, () => {
        const language = LANGUAGES.find((it) => it === this.#menu.value) ?? "";
        change({ text: field.value, language }, false);
      });
    }
    open.addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      if (picker.files?.[0]) this.open(picker.files[0]);
      picker.value = "";
    });
  }

  /** @param {StoredCode} code */
  show(code) {
    const language = languageOf(code);
    this.editor.show(code.text, language);
    this.#menu.value = code.language;
    this.#menu.ariaLabel = say("page-code-language");
    this.#detect.text = code.text
      ? say("page-detected", { language: NAMES[detectLanguage(code.text)] })
      : say("page-code-language");
    Object.assign(this.editor.field, {
      placeholder: say(this.hint),
      ariaDescription: say("page-editor-keys"),
    });
  }

  /** @param {File} file */
  open(file) {
    hideError(ActionError);
    textOf(file).then((text) => {
      const named = ENDINGS[file.name.toLowerCase().split(".").pop() ?? ""];
      // The next text that is pasted over this one may be in another language.
      this.change({ text, language: named && named !== detectLanguage(text) ? named : "" }, true);
    }, showError);
  }
}

/**
 * The engine tells the encoding. An editor's lines always end in `\n`.
 * @param {File} file
 */
async function textOf(file) {
  if (file.size > MOST_FILE_BYTES) throw new ActionError(() => say("page-file-too-large"));
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (it) =>
    String.fromCharCode(it),
  );
  return (await decode({ bytes: bytes.join("") })).text.replace(/\r\n?/g, "\n");
}
