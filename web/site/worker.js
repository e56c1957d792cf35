// The web worker that hosts a WebAssembly module, `rules` or `solvers` according to the worker's
// name. It supplies the module's imports: a clock, random numbers and files.

/* global download, keepFile, keptFiles, shippedWeights */
importScripts("files.js");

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
    keepFile(textAt(name, nameLength), new Blob([bytesAt(at, length)]));
  },
};

const started = download(`${self.name}.wasm`, null).then(async (bytes) => {
  const { instance } = await WebAssembly.instantiate(bytes, { host });
  engine = /** @type {typeof engine} */ (instance.exports);
});

/**
 * @param {string} code
 * @param {boolean} isBroken The engine is in no state for another request.
 */
function refuse(code, isBroken) {
  postMessage({ answer: JSON.stringify({ error: { code, cause: code } }), isBroken });
}

/** @param {string} start How the files' names begin. */
async function loadFiles(start) {
  if (!start.endsWith(".weights")) {
    for (const [name, bytes] of await keptFiles(start, filesInEngine)) loadedFiles.set(name, bytes);
  } else if (!filesInEngine.has(start)) {
    loadedFiles.set(
      start,
      await shippedWeights(start, (percent) => report(["page-fetching", percent])),
    );
  }
}

/** @param {string} request */
async function serve(request) {
  const bytes = new TextEncoder().encode(request);
  const at = engine.allocate_request(bytes.length);
  bytesAt(at, bytes.length).set(bytes);
  engine.list_files();
  try {
    for (const start of JSON.parse(reply)) await loadFiles(start);
  } catch {
    return refuse("offline", false);
  }
  lastReport = performance.now();
  postMessage({ hasBegun: true });
  engine.answer();
  loadedFiles.clear();
  postMessage({ answer: reply });
}

onmessage = ({ data }) =>
  started.then(
    () => serve(data).catch(() => refuse("memory", true)),
    () => postMessage({}),
  );
