// The page's language, and its words from the server's message catalogue.

import { byId, sleep } from "./dom.js";
import { readItem, writeItem } from "./storage.js";
import { get } from "./transport.js";

/** @returns {Promise<Words>} */
function load() {
  return get("words").catch(() => {
    byId("no-engine").hidden = false;
    return sleep(2000).then(load);
  });
}

const WORDS = await load();
byId("no-engine").hidden = true;

const wanted = readItem("language") ?? WORDS.preferred ?? navigator.language;

/** @type {LanguageCode} */
export let language = wanted.startsWith("zh") ? "zh" : "en";

/**
 * @param {Word} id
 * @param {Record<string, string | number>} values What fills its blanks.
 */
export function say(id, values = {}) {
  return WORDS[language][id].replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Puts a sentence into an element, where it then follows the language. Null empties the element.
 * @param {HTMLElement} element
 * @param {Word | null} id
 * @param {Record<string, string | number>} values
 */
export function sayIn(element, id, values = {}) {
  if (id) Object.assign(element.dataset, { say: id, values: JSON.stringify(values) });
  else delete element.dataset.say;
  element.textContent = id && say(id, values);
  return element;
}

export function switchLanguage() {
  language = language === "zh" ? "en" : "zh";
  writeItem("language", language);
}

/** Puts every element with data-say or data-label into the language. */
export function translate() {
  /** @type {(element: Element, attribute: string) => string} */
  const named = (element, attribute) =>
    say(
      /** @type {Word} */ (element.getAttribute(attribute)),
      JSON.parse(element.getAttribute("data-values") ?? "{}"),
    );
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = named(element, "data-say");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = named(element, "data-label");
    element.setAttribute("aria-label", label);
    if (element.id !== "board") element.setAttribute("title", label);
  }
}
