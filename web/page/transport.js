// Carries requests to `quadrille serve`. The static site has a file of its own in this one's place.

/** What is said when no answer comes. @type {Word} */
export const NO_ANSWER = "page-no-server";

/** The server tells of no progress. */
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
