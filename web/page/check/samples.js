// The samples of a problem of one's own. There is always one empty pair of fields at the end.

import { byId, html } from "../dom.js";
import { sayIn } from "../words.js";

const box = byId("samples");

const fields = () => [...box.querySelectorAll("textarea")];

/** @param {Sample[]} samples */
export function showSamples(samples) {
  const texts = [...samples.flatMap(({ input, output }) => [input, output]), "", ""];
  while (2 * box.children.length < texts.length) box.append(pair(box.children.length + 1));
  while (2 * box.children.length > texts.length) box.lastElementChild?.remove();
  fields().forEach((field, at) => field.value === texts[at] || (field.value = texts[at] ?? ""));
}

/** @param {number} number */
function pair(number) {
  /** @type {(word: Word) => HTMLElement} */
  const field = (word) =>
    html(
      "label",
      {},
      sayIn(html("span"), word, { number }),
      html("textarea", { rows: 3, spellcheck: "false", autocapitalize: "off" }),
    );
  return html(
    "div",
    { class: "row halves" },
    field("page-sample-input"),
    field("page-sample-output"),
  );
}

/** @param {(samples: Sample[]) => void} change */
export function onSamples(change) {
  box.addEventListener("input", () => {
    const texts = fields().map(({ value }) => value);
    const samples = Array.from(box.children, (_, at) => ({
      input: texts[2 * at] ?? "",
      output: texts[2 * at + 1] ?? "",
    }));
    change(samples.slice(0, samples.findLastIndex(({ input, output }) => input || output) + 1));
  });
}
