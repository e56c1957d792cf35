// Small helpers for the DOM. They never parse strings as HTML, so users' text stays text.

/** @param {string} id */
export function byId(id) {
  return typed(id, HTMLElement);
}

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function typed(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no such #${id}`);
  return element;
}

/** @typedef {Record<string, string | number>} Attributes A name with `--` is a CSS variable. */

/**
 * @template {HTMLElement | SVGElement} Kind
 * @param {Kind} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function set(element, attributes, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return set(document.createElement(tag), attributes, ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}

/**
 * A line of text, with the word at this column marked.
 * @param {string} line
 * @param {number} column
 */
export function markedLine(line, column) {
  const before = [...line].slice(0, column - 1).join("");
  const rest = line.slice(before.length);
  const word = rest.match(/^.[^\s,;|/\]]*/u)?.[0] ?? "";
  return [before.slice(-60), html("mark", {}, word || " "), rest.slice(word.length, 60)];
}

/** @param {Record<string, () => unknown>} actions What a click does, by the element's id. */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/**
 * The result of `promise`, unless `signal` is aborted first. The work behind it goes on.
 * @template Result
 * @param {Promise<Result>} promise
 * @param {AbortSignal | null} signal
 * @returns {Promise<Result>}
 */
export function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
  });
}

/**
 * Has the browser save a text as a file.
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
