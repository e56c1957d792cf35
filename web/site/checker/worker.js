// The web worker that checks programs. It hosts the engine, and does for that what an operating system
// would. `backend/browser/host.rs` in `quadrille-check` is the other side.

import { parseTarGzip } from "nanotar";
import { bytesAt, call, callWithText, startEngine, textAt } from "../engine.js";
import { getFile, putFile, removeFile } from "./files.js";
import { Python } from "./python.js";
import { newProgram, runCompiler, runProgram } from "./wasi.js";

/** Python's memory never shrinks, so past this size the page replaces the worker. */
const MOST_IDLE_MEMORY = 128 << 20;

let hasEngine = false;

/** @type {WebAssembly.Module | undefined} */
let clang;

/** @type {Python | undefined} */
let python;

/** @type {Map<number, WebAssembly.Module>} */
const modules = new Map();
let lastModule = 0;

/** The memory that all programs take turns in. @type {WebAssembly.Memory | undefined} */
let memory;

/** The exports of the current instance. @type {WebAssembly.Exports} */
let current = {};

/** The names of the files that the page keeps for the next worker. @type {Set<string>} */
let kept = new Set();

/** @type {(at: number, length: number) => WebAssembly.Global} */
const globalAt = (at, length) => /** @type {WebAssembly.Global} */ (current[textAt(at, length)]);

const currentMemory = () =>
  new Uint8Array(/** @type {WebAssembly.Memory} */ (current.memory).buffer);

/** @param {import("./wasi.js").Exit | undefined} exit */
const tell = (exit) => putFile("exit", new TextEncoder().encode(JSON.stringify(exit)));

/**
 * Whether the browser has managed it. It may lack the memory, or refuse a module.
 * @param {() => unknown} work
 */
function succeeds(work) {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** @type {import("../engine.js").Imports} */
const checker = {
  put_file: (name, length, at, size) => putFile(textAt(name, length), bytesAt(at, size).slice()),
  file_size: (name, length) => getFile(textAt(name, length)).length,
  get_file(name, length, at) {
    const contents = getFile(textAt(name, length));
    bytesAt(at, contents.length).set(contents);
  },
  keep_file(at, length) {
    const name = textAt(at, length);
    if (!kept.has(name)) postMessage({ keep: name, contents: new Blob([getFile(name)]) });
    kept.add(name);
  },
  run_compiler: (at, length) => tell(clang && runCompiler(clang, textAt(at, length))),
  load_module(at, length) {
    const load = () => modules.set(++lastModule, new WebAssembly.Module(bytesAt(at, length)));
    return succeeds(load) ? lastModule : 0;
  },
  unload_module: (id) => modules.delete(id),
  new_memory(initial) {
    [memory, current] = [undefined, {}];
    return succeeds(() => (memory = new WebAssembly.Memory({ initial })));
  },
  memory_size: () => memory?.buffer.byteLength ?? 0,
  clear_memory: (start, end) =>
    memory && new Uint8Array(memory.buffer).fill(0, start >>> 0, end >>> 0),
  instantiate(id) {
    const module = modules.get(id);
    return succeeds(() => module && memory && (current = newProgram(module, memory)));
  },
  get_global: (name, length) => Number(globalAt(name, length).value),
  set_global: (name, length, value) => (globalAt(name, length).value = BigInt(value)),
  read_memory: (from, at, length) =>
    bytesAt(at, length).set(currentMemory().subarray(from, from + length)),
  write_memory: (to, at, length) => currentMemory().set(bytesAt(at, length), to),
  start_program: (at, length, mostOutput) =>
    tell(runProgram(current, textAt(at, length), mostOutput)),
  restore_python: () => (current = python?.restore() ?? {}),
  save_python: () => python?.save(),
  start_python: (at, length, mostOutput, mostMemory) =>
    tell(python?.run(bytesAt(at, length), mostOutput, mostMemory)),
};

/** The engine keeps no solver tables here. @type {import("../engine.js").Imports} */
const host = {
  report: (at, length) => postMessage({ event: textAt(at, length) }),
  file_length: () => 0,
  read_file() {},
  write_file() {},
};

/** @param {Blob} archive */
async function unpack(archive) {
  const entries = await parseTarGzip(await archive.arrayBuffer());
  const files = entries.filter(({ type }) => type === "file");
  return new Map(
    files.map(({ name, data }) => [
      name,
      /** @type {Uint8Array<ArrayBuffer>} */ (data ?? new Uint8Array()),
    ]),
  );
}

/** @param {{ checker?: WebAssembly.Module, clang?: WebAssembly.Module, sysroot?: Blob, python?: Blob }} supplies */
async function install(supplies) {
  if (supplies.checker) await startEngine(supplies.checker, host, checker);
  hasEngine ||= Boolean(supplies.checker);
  clang ??= supplies.clang;
  for (const [name, contents] of supplies.sysroot ? await unpack(supplies.sysroot) : []) {
    putFile(`usr/${name}`, contents);
  }
  if (supplies.python) {
    python = await Python.start(await unpack(supplies.python), (module) =>
      call("meter_python", module),
    );
  }
}

/** @param {Map<string, Blob>} files */
async function takeOver(files) {
  for (const name of kept) if (!files.has(name)) removeFile(name);
  for (const [name, contents] of files) {
    if (!kept.has(name)) putFile(name, new Uint8Array(await contents.arrayBuffer()));
  }
  kept = new Set(files.keys());
}

/** @param {{ request: string, supplies: object, kept: Map<string, Blob> }} message */
async function serve({ request, supplies, kept }) {
  await install(supplies);
  if (!hasEngine) return { lacks: ["engine"] };
  /** @type {Set<string>} */
  const needs = new Set(JSON.parse(callWithText("list_files", request)));
  const lacks = [...needs].filter((name) => !(name === "clang" ? clang : python));
  if (lacks.length > 0) return { lacks };
  await takeOver(kept);
  const answer = JSON.parse(callWithText("answer", request));
  [memory, current] = [undefined, {}];
  return { answer, isSpent: (python?.memorySize ?? 0) > MOST_IDLE_MEMORY };
}

// An error that is reported reaches the page, and a rejection would not.
onmessage = ({ data }) => serve(data).then((reply) => postMessage(reply), reportError);
