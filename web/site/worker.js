// The web worker that hosts a WebAssembly module, `rules` or `solvers` according to the worker's
// name. It supplies the module's imports: a clock, random numbers and files.

import { download, keepFile, keptFiles } from "./files.js";

/** How often progress is told, in milliseconds. */
const REPORT_INTERVAL = 100;

/** The files that are loaded for the current request. @type {Map<string, Uint8Array>} */
const loadedFiles = new Map();

/**
 * The files that the engine has in its own memory, and will not ask for again.
 * @type {Set<string>}
 */
const filesInEngine = new Set();

/** @type {{ memory: WebAssembly.Memory, allocate_request(length: number): number, list_files(): void, answer(): void }} */
let engine;
let reply = "";
let lastReport = 0;

/** @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} */
const bytesAt = (at, length) => new Uint8Array(engine.memory.buffer, at >>> 0, length);

/** @type {(at: number, length: number) => string} */
const textAt = (at, length) => new TextDecoder().decode(bytesAt(at, length));

/** @param {[Word, number]} progress */
function report(progress) {
  if (performance.now() - lastReport < REPORT_INTERVAL && progress[1] > 0) return;
  lastReport = performance.now();
  postMessage({ progress });
}

/** @type {Record<string, (...numbers: [number, number, number, number]) => unknown>} */
const host = {
  milliseconds: () => performance.now(),
  random: Math.random,
  reply: (at, length) => (reply = textAt(at, length)),
  report: (at, length) => report(JSON.parse(textAt(at, length))),
  file_length: (name, length) => loadedFiles.get(textAt(name, length))?.length ?? 0,
  read_file(name, nameLength, at, length) {
    filesInEngine.add(textAt(name, nameLength));
    bytesAt(at, length).set(loadedFiles.get(textAt(name, nameLength))?.subarray(0, length) ?? []);
  },
  write_file(name, nameLength, at, length) {
    filesInEngine.add(textAt(name, nameLength));
    // The browser holds a blob outside the page's memory. A private window may refuse to keep it.
    void keepFile(textAt(name, nameLength), new Blob([bytesAt(at, length)]));
  },
};

/** @param {number} length */
function reportDownload(length) {
  if (self.name === "solvers") report(["page-fetching-solver", Math.ceil(length / 1000)]);
}

const started = download(`${self.name}.wasm`, reportDownload).then(async (bytes) => {
  const { instance } = await WebAssembly.instantiate(bytes, { host });
  engine = /** @type {typeof engine} */ (instance.exports);
});

/**
 * Answers a request, or else names the weights that the page must send along with it.
 * @param {{ request: string, weights?: Uint8Array }} message
 */
async function serve({ request, weights }) {
  const bytes = new TextEncoder().encode(request);
  const at = engine.allocate_request(bytes.length);
  bytesAt(at, bytes.length).set(bytes);
  engine.list_files();
  for (const start of JSON.parse(reply)) {
    if (!start.endsWith(".weights")) {
      for (const [name, table] of await keptFiles(start, filesInEngine))
        loadedFiles.set(name, table);
    } else if (weights) loadedFiles.set(start, weights);
    else if (!filesInEngine.has(start))
      return postMessage({ answer: JSON.stringify({ lacks: start }) });
  }
  lastReport = performance.now();
  postMessage({ hasBegun: true });
  engine.answer();
  loadedFiles.clear();
  postMessage({ answer: reply });
}

const OUT_OF_MEMORY = JSON.stringify({ error: { code: "memory", cause: "memory" } });

onmessage = ({ data }) =>
  started.then(
    () => serve(data).catch(() => postMessage({ answer: OUT_OF_MEMORY, isBroken: true })),
    () => postMessage({}),
  );
