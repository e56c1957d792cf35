// Carries requests to the engine in workers. It takes the place of the page's own transport.js.

import "./offline.js";

/** What is said when no answer comes. @type {Word} */
export const SILENCE = "page-no-engine";

/** It tells of each `progress` of a long request. */
export const news = new EventTarget();

/** How long work that is called off may go on, in milliseconds. Ending its worker costs the tables. */
const GRACE = 400;

/**
 * @typedef {object} Errand
 * @property {string} request
 * @property {AbortSignal | null} signal
 * @property {boolean} [hasBegun] All that it needs is fetched.
 * @property {(answer: any) => void} resolve
 * @property {(cause: unknown) => void} reject
 */

/** A worker with an engine, which takes one request at a time. */
class Lane {
  /** @type {Worker | null} */
  #worker = null;
  /** The first is being worked on. @type {Errand[]} */
  #errands = [];

  /** @param {string} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /**
   * @param {string} request
   * @param {AbortSignal | null} signal
   */
  send(request, signal) {
    const finished = new AbortController();
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const errand = { request, signal, resolve, reject };
      signal?.addEventListener("abort", () => this.#callOff(errand), { signal: finished.signal });
      if (this.#errands.push(errand) === 1) this.#begin();
    }).finally(() => finished.abort());
  }

  /** @param {Errand} errand */
  #callOff(errand) {
    errand.reject(errand.signal?.reason);
    this.#errands = this.#errands.filter((other, at) => at === 0 || other !== errand);
    this.#stop(errand);
  }

  /** @param {Errand} errand */
  #stop(errand) {
    // What is being fetched will be wanted again.
    if (this.engine !== "solvers" || !errand.hasBegun || !errand.signal?.aborted) return;
    // A busy worker hears no message, and without special headers it shares no memory.
    setTimeout(() => this.#errands[0] === errand && this.#fail(null), GRACE);
  }

  #begin() {
    const [errand] = this.#errands;
    if (!errand) return;
    this.#worker ??= this.#hire();
    this.#worker.postMessage(errand.request);
  }

  #hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { name: this.engine });
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(event);
    };
    worker.onmessage = ({ data: { hasBegun, progress, answer, isBroken } }) => {
      const [errand] = this.#errands;
      if (hasBegun && errand) return this.#stop(Object.assign(errand, { hasBegun }));
      if (progress) {
        if (errand?.hasBegun && errand.signal?.aborted) return;
        return void news.dispatchEvent(new CustomEvent("progress", { detail: progress }));
      }
      if (answer === undefined) return this.#fail(null);
      if (isBroken) this.#dismiss();
      this.#errands.shift()?.resolve(JSON.parse(answer));
      this.#begin();
    };
    return worker;
  }

  /** @param {unknown} cause */
  #fail(cause) {
    this.#dismiss();
    this.#errands.shift()?.reject(cause);
    this.#begin();
  }

  #dismiss() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
  }
}

/** Moves have a worker of their own, so a solver never holds up a key. */
const [rules, solvers] = [new Lane("rules"), new Lane("solvers")];

/**
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal | null} signal Aborting also stops the solver.
 */
export function post(route, request, signal) {
  const lane = /^(hint|solve|judge|problems)/.test(route) ? solvers : rules;
  return lane.send(`${route}\n${JSON.stringify(request)}`, signal);
}

/** @param {"words" | `problems?lang=${LanguageCode}`} path */
export function get(path) {
  return post(path, {}, null);
}
