// The list of the judge's problems.

import { problems } from "../api.js";
import { language } from "../words.js";

/** @type {Statement[]} */
export let known = [];
let languageOfKnown = "";

/**
 * Fills a menu with the problems, in the page's language.
 * @param {HTMLSelectElement} menu
 */
export async function listProblems(menu) {
  while (languageOfKnown !== language) [languageOfKnown, known] = [language, await problems()];
  menu.replaceChildren(...known.map(({ name, title }) => new Option(title, name)));
}
