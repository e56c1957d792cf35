// The error banner. It stays until the user closes it or its cause is gone.

import { byId } from "./dom.js";
import { sayIn } from "./words.js";

/** An error that can be told in either language. */
export class PageError extends Error {
  /** @param {() => string} tell */
  constructor(tell) {
    super(tell());
    this.tell = tell;
  }

  /** The message in the language that the page has now. */
  async translated() {
    return this.tell();
  }
}

/** The failure of one action, which the user's next action puts out of date. */
export class ActionError extends PageError {}

/** @type {unknown} */
let shown = null;

/**
 * @param {unknown} error
 * @param {Word | null} lead A sentence that goes before the error's own.
 */
export function showError(error, lead = null) {
  if (isAborted(error)) return;
  shown = error;
  sayIn(byId("fault-lead"), lead);
  byId("fault-cause").textContent = error instanceof Error ? error.message : String(error);
  byId("fault").hidden = false;
}

export async function translateError() {
  const error = shown;
  if (byId("fault").hidden || !(error instanceof PageError)) return;
  const message = await error.translated();
  if (shown === error) byId("fault-cause").textContent = message;
}

/** @param {unknown} error */
export function isAborted(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {Function} [kind] Hide the error only if it is of this class. */
export function hideError(kind) {
  if (!kind || shown instanceof kind) byId("fault").hidden = true;
}

byId("fault-close").addEventListener("click", () => hideError());
addEventListener("error", ({ error }) => error && showError(error));
addEventListener("unhandledrejection", ({ reason }) => showError(reason));
