// An engine in a web worker: one of the WebAssembly modules that `crates/quadrille-site` makes.

/** @typedef {Record<string, (...numbers: [number, number, number, number]) => unknown>} Imports */

/** @type {{ memory: WebAssembly.Memory, allocate_request(length: number): number } & Record<string, () => void>} */
let engine;

/** @type {Uint8Array<ArrayBuffer>} */
let reply;

/** @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} */
export const bytesAt = (at, length) => new Uint8Array(engine.memory.buffer, at >>> 0, length >>> 0);

const decoder = new TextDecoder();

/** @type {(at: number, length: number) => string} */
export const textAt = (at, length) => decoder.decode(bytesAt(at, length));

/**
 * @param {WebAssembly.Module} module
 * @param {Imports} host What it needs beyond a clock and random numbers.
 * @param {Imports} [checker]
 */
export async function startEngine(module, host, checker = {}) {
  /** @type {Imports} */
  const common = {
    milliseconds: () => performance.now(),
    random: Math.random,
    reply: (at, length) => (reply = bytesAt(at, length).slice()),
  };
  const instance = await WebAssembly.instantiate(module, { host: { ...common, ...host }, checker });
  engine = /** @type {typeof engine} */ (instance.exports);
}

/**
 * Has one of the engine's functions reply to a request.
 * @param {"list_files" | "answer" | "meter_python"} name
 * @param {Uint8Array} request
 */
export function call(name, request) {
  bytesAt(engine.allocate_request(request.length), request.length).set(request);
  engine[name]?.();
  return reply;
}

/**
 * @param {"list_files" | "answer"} name
 * @param {string} request
 */
export function callWithText(name, request) {
  return decoder.decode(call(name, new TextEncoder().encode(request)));
}
