// The web worker that hosts a WebAssembly module, `rules` or `solvers` according to the worker's
// name. It supplies the module's files.

import { bytesAt, callWithText, startEngine, textAt } from "./engine.js";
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

let lastReport = 0;

/** @param {[Word, number]} progress */
function report(progress) {
  if (performance.now() - lastReport < REPORT_INTERVAL && progress[1] > 0) return;
  lastReport = performance.now();
  postMessage({ progress });
}

/** @type {import("./engine.js").Imports} */
const host = {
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

const started = download(`${self.name}.wasm`, reportDownload)
  .then((bytes) => WebAssembly.compile(bytes))
  .then((module) => startEngine(module, host));

/**
 * Answers a request, or else names the weights that the page must send along with it.
 * @param {{ request: string, weights?: Uint8Array }} message
 */
async function serve({ request, weights }) {
  for (const start of JSON.parse(callWithText("list_files", request))) {
    if (!start.endsWith(".weights")) {
      for (const [name, table] of await keptFiles(start, filesInEngine))
        loadedFiles.set(name, table);
    } else if (weights) loadedFiles.set(start, weights);
    else if (!filesInEngine.has(start))
      return postMessage({ answer: JSON.stringify({ lacks: start }) });
  }
  lastReport = performance.now();
  postMessage({ hasBegun: true });
  const answer = callWithText("answer", request);
  loadedFiles.clear();
  postMessage({ answer });
}

const OUT_OF_MEMORY = JSON.stringify({ error: { code: "memory", cause: "memory" } });

onmessage = ({ data }) =>
  started.then(
    () => serve(data).catch(() => postMessage({ answer: OUT_OF_MEMORY, isBroken: true })),
    () => postMessage({}),
  );
