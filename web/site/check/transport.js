// Has a web worker check a program, and fetches the compilers that it asks for. It replaces the page's
// own check/transport.js.

import { Refused } from "../api.js";
import { unlessAborted } from "../dom.js";
import { lengthOf, shippedFile, withProgress } from "../downloads.js";
import { ActionError } from "../errors.js";
import { language, say } from "../words.js";

/** @type {Word} */
export const WHERE_IT_RUNS = "page-runs-in-browser";

/** The downloads that each thing needs which the worker may lack. */
const DOWNLOADS = { engine: ["checker"], clang: ["clang", "sysroot"], python: ["python"] };

/** How many of the worker's files are kept for the next one. Each may have 20 MB. */
const MOST_KEPT = 2;

/** @typedef {keyof typeof DOWNLOADS} Need */
/** @typedef {(event: CheckEvent | Fetching) => void} Listener */

/**
 * Each download in the form that the worker takes. A compiled module is kept here, so that a worker
 * that replaces a stopped one is soon as fast as that was.
 * @type {Map<string, Promise<WebAssembly.Module | Blob>>}
 */
const prepared = new Map();

/** @type {Map<string, Blob>} */
const keptFiles = new Map();

/** A worker that has nothing to do. @type {Worker | undefined} */
let idle;

/**
 * @param {CheckRequest} request
 * @param {Listener} hear
 * @param {AbortSignal} signal Aborting also stops the check.
 */
export async function check(request, hear, signal) {
  await send(`check\n${JSON.stringify(request)}`, hear, signal);
}

/**
 * @param {Decode} request
 * @returns {Promise<Decoded>}
 */
export function decode(request) {
  return send(`decode\n${JSON.stringify({ ...request, lang: language })}`, () => {}, null);
}

/**
 * @param {string} request
 * @param {Listener} hear
 * @param {AbortSignal | null} signal
 */
async function send(request, hear, signal) {
  const worker = idle ?? new Worker(new URL("../checker.js", import.meta.url), { type: "module" });
  idle = undefined;
  let isReusable = false;
  try {
    for (let supplies = {}; ;) {
      const message = { request, supplies, kept: keptFiles };
      const { lacks, answer, isSpent } = await unlessAborted(
        exchange(worker, message, hear),
        signal,
      );
      if (lacks) {
        supplies = await unlessAborted(supply(lacks, hear), signal);
        continue;
      }
      isReusable = !isSpent;
      if (answer.error) throw new Refused(answer.error);
      return answer;
    }
  } finally {
    // A busy worker hears no message, so only terminating stops it.
    if (isReusable && !idle) idle = worker;
    else worker.terminate();
  }
}

/**
 * @param {Worker} worker
 * @param {object} message
 * @param {Listener} hear
 * @returns {Promise<{ lacks?: Need[], answer?: any, isSpent?: boolean }>}
 */
function exchange(worker, message, hear) {
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that could not be fetched has no message.
      reject(
        new ActionError(() =>
          say(event.message ? "page-checker-stopped" : "page-compiler-offline"),
        ),
      );
    };
    worker.onmessage = ({ data }) => {
      if (data.event) hear(JSON.parse(data.event));
      else if (data.keep) keep(data.keep, data.contents);
      else resolve(data);
    };
    worker.postMessage(message);
  });
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
function keep(name, contents) {
  keptFiles.set(name, contents);
  for (const old of [...keptFiles.keys()].slice(0, -MOST_KEPT)) keptFiles.delete(old);
}

/**
 * @param {Need[]} needs
 * @param {Listener} hear
 */
async function supply(needs, hear) {
  const names = needs.flatMap((need) => DOWNLOADS[need]);
  /** The bytes that have come of each file that is on its way. @type {Map<string, number>} */
  const arrived = new Map();
  /** @type {(name: string, percent: number) => void} */
  const report = (name, percent) => {
    arrived.set(name, (percent / 100) * lengthOf(name));
    const done = [...arrived.values()].reduce((sum, bytes) => sum + bytes);
    const whole = [...arrived.keys()].reduce((sum, name) => sum + lengthOf(name), 0);
    hear({ kind: "fetching", done, whole });
  };
  const entries = names.map(async (name) => {
    const ready = prepared.get(name) ?? prepare(name);
    prepared.set(name, ready);
    ready.catch(() => prepared.delete(name));
    return [
      name,
      await withProgress(
        name,
        (percent) => report(name, percent),
        () => ready,
      ),
    ];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * A static host may compress nothing, so the downloads are compressed already.
 * @param {string} name
 */
async function prepare(name) {
  const bytes = await shippedFile(name).catch(() => {
    throw new ActionError(() => say("page-compiler-offline"));
  });
  const packed = new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)]);
  if (name !== "checker" && name !== "clang") return packed;
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const response = new Response(stream, { headers: { "content-type": "application/wasm" } });
  return WebAssembly.compileStreaming(response).catch(() => {
    throw new ActionError(() => say("page-checker-stopped"));
  });
}
