// Sends requests to the WebAssembly engine in web workers. It replaces the page's own transport.js.

import { unlessAborted } from "./dom.js";
import { shippedFile, withProgress } from "./downloads.js";

/** The message to show when the engine does not answer. @type {Word} */
export const NO_ANSWER = "page-no-engine";

/** Fires `progress` while a long request runs. */
export const progressEvents = new EventTarget();

/**
 * How long an aborted job may run on, in milliseconds. After that its worker is terminated, which
 * loses the tables in its memory.
 */
const ABORT_DELAY = 400;

/**
 * @typedef {object} Job
 * @property {{ request: string, weights?: Uint8Array }} message
 * @property {AbortSignal | null} signal
 * @property {boolean} [hasBegun] The engine and its files are loaded, and it is at work.
 * @property {(answer: any) => void} resolve
 * @property {(cause: unknown) => void} reject
 */

/** A web worker with one engine, and the queue of the jobs that it answers one at a time. */
class EngineWorker {
  /** @type {Worker | null} */
  #worker = null;
  /** The queue, whose first job is running. @type {Job[]} */
  #jobs = [];

  /** @param {string} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /**
   * @param {Job["message"]} message
   * @param {AbortSignal | null} signal
   */
  send(message, signal) {
    const finished = new AbortController();
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job = { message, signal, resolve, reject };
      signal?.addEventListener("abort", () => this.#abort(job), { signal: finished.signal });
      if (this.#jobs.push(job) === 1) this.#begin();
    }).finally(() => finished.abort());
  }

  /** @param {Job} job */
  #abort(job) {
    job.reject(job.signal?.reason);
    this.#jobs = this.#jobs.filter((other, at) => at === 0 || other !== job);
    this.#stop(job);
  }

  /** @param {Job} job */
  #stop(job) {
    // A worker that is still loading is left to finish, since it will be needed again.
    if (this.engine !== "solvers" || !job.hasBegun || !job.signal?.aborted) return;
    // Terminating is the only way to stop a busy worker. It handles no messages, and shared memory
    // needs HTTP headers that a static host may not send.
    setTimeout(() => this.#jobs[0] === job && this.#fail(null), ABORT_DELAY);
  }

  #begin() {
    const [job] = this.#jobs;
    if (!job) return;
    this.#worker ??= this.#newWorker();
    this.#worker.postMessage(job.message);
  }

  #newWorker() {
    const worker = new Worker(new URL("worker.js", import.meta.url), {
      name: this.engine,
      type: "module",
    });
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(event);
    };
    worker.onmessage = ({ data: { hasBegun, progress, answer, isBroken } }) => {
      const [job] = this.#jobs;
      if (hasBegun && job) return this.#stop(Object.assign(job, { hasBegun }));
      if (progress) {
        if (job?.hasBegun && job.signal?.aborted) return;
        return tell(progress);
      }
      if (answer === undefined) return this.#fail(null);
      if (isBroken) this.#terminate();
      this.#jobs.shift()?.resolve(JSON.parse(answer));
      this.#begin();
    };
    return worker;
  }

  /** @param {unknown} cause */
  #fail(cause) {
    this.#terminate();
    this.#jobs.shift()?.reject(cause);
    this.#begin();
  }

  #terminate() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
  }
}

/** @param {[Word, number]} detail */
function tell(detail) {
  progressEvents.dispatchEvent(new CustomEvent("progress", { detail }));
}

/** Moves have a worker of their own, so a solver never holds up a key. */
const [rules, solvers] = [new EngineWorker("rules"), new EngineWorker("solvers")];

/**
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal | null} signal Aborting also stops the solver.
 */
export async function post(route, request, signal) {
  const worker = /^(hint|solve|review|judge|problems)/.test(route) ? solvers : rules;
  const message = { request: `${route}\n${JSON.stringify(request)}` };
  const answer = await worker.send(message, signal);
  if (!answer.lacks) return answer;
  const weights = await withProgress(
    answer.lacks,
    (percent) => tell(["page-fetching", percent]),
    () => unlessAborted(shippedFile(answer.lacks), signal),
  ).catch(() => null);
  if (!weights) return { error: { code: "offline", cause: "offline" } };
  return worker.send({ ...message, weights }, signal);
}

/** @param {"words" | `problems?lang=${LanguageCode}`} path */
export function get(path) {
  return post(path, {}, null);
}
