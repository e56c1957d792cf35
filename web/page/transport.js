// Sends requests to `quadrille serve` over HTTP. The static site replaces this file with its own.

/** The message to show when the engine does not answer. @type {Word} */
export const NO_ANSWER = "page-no-server";

/** It never fires, since the server reports no progress. The static site's does. */
export const progressEvents = new EventTarget();

/**
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal | null} signal Aborting also stops the solver.
 */
export async function post(route, request, signal) {
  const [headers, body] = [{ "content-type": "application/json" }, JSON.stringify(request)];
  return (await fetch(`api/${route}`, { method: "POST", headers, body, signal })).json();
}

/** @param {"words" | `problems?lang=${LanguageCode}`} path */
export async function get(path) {
  return (await fetch(`api/${path}`)).json();
}
