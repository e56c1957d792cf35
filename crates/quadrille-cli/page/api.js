// Talks to the server, which alone knows the rules.

import { say } from "./words.js";

/** @type {Record<string, string>} */
const REFUSALS = {
  large: "This is past the page's limit of 1 MiB. The command line has none.",
  busy: "Too many solvers are at work. Try again in a moment.",
  slow: "The solver ran out of time. Start the server with a longer --time-limit.",
};

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} request
 * @param {AbortSignal | null} signal Aborting also stops the server's solver.
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, request, signal = null) {
  const headers = { "content-type": "application/json" };
  return receive(`api/${route}`, {
    method: "POST",
    headers,
    body: JSON.stringify(request),
    signal,
  });
}

/** @returns {Promise<Problem[]>} */
export function problems() {
  return receive("api/problems", {});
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
    throw new Error(say("The server does not answer. Is “quadrille serve” still running?"), {
      cause,
    });
  }
  options.signal?.throwIfAborted();
  if (answer.error) throw new Error(describe(answer.error));
  return answer;
}

/** @param {Fault} fault */
function describe({ code, cause, line, column }) {
  const refusal = REFUSALS[code ?? ""];
  if (refusal) return say(refusal);
  return line ? `${say("Line {0}, column {1}", line, column ?? 1)}: ${cause}` : cause;
}
