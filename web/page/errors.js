// The error banner. It stays until the user closes it or its cause is gone.

import { byId } from "./dom.js";

/** @type {unknown} */
let shown = null;

/** @param {unknown} error */
export function showError(error) {
  if (isAborted(error)) return;
  shown = error;
  byId("fault-cause").textContent = error instanceof Error ? error.message : String(error);
  byId("fault").hidden = false;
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
