// Has `quadrille serve` check a program. The static site replaces this file with its own.

import { ask, Refused, Unreachable } from "../api.js";
import { serverKey } from "../key.js";
import { NO_ANSWER } from "../transport.js";
import { say } from "../words.js";

/** @type {Word} */
export const WHERE_IT_RUNS = "page-runs-on-machine";

/**
 * @param {CheckRequest} request
 * @param {(event: CheckEvent | Fetching) => void} hear
 * @param {AbortSignal} signal Aborting also stops the check.
 */
export async function check(request, hear, signal) {
  const headers = { "content-type": "application/json", authorization: `Bearer ${serverKey()}` };
  const body = JSON.stringify(request);
  const lost = () => {
    signal.throwIfAborted();
    throw new Unreachable(() => say(NO_ANSWER));
  };
  const response = await fetch("api/check", { method: "POST", headers, body, signal }).catch(lost);
  if (!response.ok || !response.body) throw new Refused((await response.json()).error);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", piece; (piece = (await reader.read().catch(lost)).value);) {
    const lines = (rest + piece).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) hear(JSON.parse(line));
  }
}

/** @param {Decode} request */
export function decode(request) {
  return ask("decode", request);
}
