// The page's language. English words are their own keys.

import { CHINESE } from "./chinese.js";
import { recall, remember } from "./store.js";

/** @type {"en" | "zh"} */
export let language = (recall("language") ?? navigator.language).startsWith("zh") ? "zh" : "en";

/**
 * @param {string} english With {0}, {1} and so on for the values.
 * @param {(string | number)[]} values
 */
export function say(english, ...values) {
  const template = language === "zh" ? (CHINESE[english] ?? english) : english;
  return template.replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)]));
}

export function switchLanguage() {
  language = language === "zh" ? "en" : "zh";
  remember("language", language);
}

/** Puts every element with data-say or data-label into the language. */
export function translate() {
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  for (const element of document.querySelectorAll("[data-say]")) {
    const english =
      element.getAttribute("data-say") || element.textContent.trim().replace(/\s+/g, " ");
    element.setAttribute("data-say", english);
    element.textContent = say(english);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = say(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element.id !== "board") element.setAttribute("title", label);
  }
}
