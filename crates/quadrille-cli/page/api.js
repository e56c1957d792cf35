// Talks to the server, which alone knows the rules.

import { language, say } from "./words.js";

/** @type {Record<string, Word>} */
const REFUSALS = {
  large: "page-large",
  busy: "page-busy",
  slow: "page-slow",
};

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route]["request"] | (Route extends "open" ? Address : never)} request
 * @param {AbortSignal | null} signal Aborting also stops the server's solver.
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export async function ask(route, request, signal = null) {
  const headers = { "content-type": "application/json" };
  return receive(`api/${route}`, {
    method: "POST",
    headers,
    body: JSON.stringify({ ...request, lang: language }),
    signal,
  });
}

/** @returns {Promise<Statement[]>} */
export function problems() {
  return receive(`api/problems?lang=${language}`, {});
}

/**
 * @param {string} path
 * @param {RequestInit} options
 */
async function receive(path, options) {
  let answer;
  try {
    answer = await (await fetch(path, options)).json();
  } catch (cause) {
    options.signal?.throwIfAborted();
    throw new Error(say("page-no-server"), {
      cause,
    });
  }
  options.signal?.throwIfAborted();
  if (answer.error) throw new Error(describe(answer.error));
  return answer;
}

/** @param {Fault} fault */
function describe({ code, cause, line, column }) {
  const refusal = REFUSALS[code];
  if (refusal) return say(refusal);
  if (!line) return cause;
  return say("page-located", {
    place: say("page-place", { line, column: column ?? 1 }),
    remark: cause,
  });
}
