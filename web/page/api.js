// The client of the engine, which is the Rust code in the server or in WebAssembly. The page has no
// rules of its own, and asks the engine for every move.

import { sleep } from "./dom.js";
import { ActionError, hideError, PageError } from "./errors.js";
import { get, NO_ANSWER, post } from "./transport.js";
import { language, say } from "./words.js";

/** @type {Record<string, Word>} */
const REFUSALS = {
  large: "page-large",
  busy: "page-busy",
  slow: "page-slow",
  offline: "page-offline",
  memory: "page-no-memory",
};

/** How often an engine that does not answer is tried, in milliseconds. */
const RETRY = 1000;

/** Fires `return` when the engine answers again after it was unreachable. */
export const engine = new EventTarget();

let isWatching = false;

export class Unreachable extends PageError {}

export class Refused extends ActionError {
  /**
   * @param {Fault} fault
   * @param {() => Promise<any>} [repeat] Sends the request again, since only the engine can translate its error.
   */
  constructor(fault, repeat) {
    super(() => describe(fault));
    this.fault = fault;
    this.repeat = repeat;
  }

  async translated() {
    const answer = await this.repeat?.().catch(() => null);
    return describe(answer?.error ?? this.fault);
  }
}

/** A refusal of a valid request, such as a timeout. The same request may succeed later. */
class TemporaryRefusal extends Refused {}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route]["request"] | (Route extends "open" ? Address : never)} request
 * @param {AbortSignal | null} signal
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export async function ask(route, request, signal = null) {
  const answer = await receive((it) => post(route, { ...request, lang: language }, it), signal);
  if (route === "hint" || route === "solve") hideError(TemporaryRefusal);
  return answer;
}

/** @returns {Promise<Statement[]>} */
export function problems() {
  return receive(() => get(`problems?lang=${language}`), null);
}

/**
 * @param {(signal: AbortSignal | null) => Promise<any>} send
 * @param {AbortSignal | null} signal
 */
async function receive(send, signal) {
  const answer = await send(signal).catch(() => {
    signal?.throwIfAborted();
    void watchForReturn();
    throw new Unreachable(() => say(NO_ANSWER));
  });
  signal?.throwIfAborted();
  if (!answer.error) return answer;
  if (REFUSALS[answer.error.code]) throw new TemporaryRefusal(answer.error);
  throw new Refused(answer.error, () => send(null));
}

async function watchForReturn() {
  if (isWatching) return;
  isWatching = true;
  do await sleep(RETRY);
  while (!(await get(`problems?lang=${language}`).catch(() => null)));
  isWatching = false;
  engine.dispatchEvent(new Event("return"));
}

/** @param {Fault} fault */
function describe({ code, cause, hint, line, column }) {
  const refusal = REFUSALS[code];
  if (refusal) return say(refusal);
  if (!line) return cause;
  const place = say("page-place", { line, column: column ?? 1 });
  return say("page-located", { place, remark: hint ? `${cause} (${hint})` : cause });
}

addEventListener("online", () => hideError(TemporaryRefusal));
