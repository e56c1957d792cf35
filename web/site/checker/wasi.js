// Runs the compiler and the programs, which call their system through WASI. A program gets its three
// streams and an empty folder, and nothing else exists for it.

import { OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { fileOf, getFile, putFile, removeFile, root } from "./files.js";

/** @typedef {{ status: number } | { trap: string } | { denied: string } | "flood" | "memory"} Exit */

/** Of any file but its output, a program keeps at most this much. The start gives way. */
export const MOST_FILE_BYTES = 16 << 20;

/** The other calls could wait, or take memory without bound. */
const FOR_PROGRAMS = new Set(
  `args_get args_sizes_get clock_res_get clock_time_get environ_get environ_sizes_get fd_close
  fd_fdstat_get fd_fdstat_set_flags fd_filestat_get fd_prestat_dir_name fd_prestat_get fd_read
  fd_renumber fd_seek fd_tell fd_write path_filestat_get path_open path_unlink_file proc_exit
  random_get`.split(/\s+/),
);

const FLOOD = Symbol("flood");

const system = new WASI([], [], [], { debug: false });

/** The standard output of the current run, and the limits on its files. */
let limits = { output: fileOf(), mostOutput: 0, mostOther: 0 };

/** @type {Record<string, (...numbers: any[]) => unknown>} */
const calls = { ...system.wasiImport, fd_write: write };

const programCalls = Object.fromEntries(
  Object.entries(calls).map(([name, it]) => [
    name,
    FOR_PROGRAMS.has(name) ? it : () => wasi.ERRNO_NOSYS,
  ]),
);

/**
 * The library's own copies the whole file at each write, and knows no limit.
 * @param {number} descriptor
 * @param {number} vectors
 * @param {number} count
 * @param {number} written
 */
function write(descriptor, vectors, count, written) {
  const [open, { buffer }] = [system.fds[descriptor], system.inst.exports.memory];
  if (!(open instanceof OpenFile)) return wasi.ERRNO_BADF;
  const [{ file }, view] = [open, new DataView(buffer)];
  let total = 0;
  for (const { buf, buf_len: length } of wasi.Ciovec.read_bytes_array(view, vectors, count)) {
    const isOutput = file === limits.output;
    const most = isOutput ? limits.mostOutput : limits.mostOther;
    let start = Number(open.file_pos);
    if (!isOutput && start + length > most) [start, file.data] = [0, file.data.subarray(0, 0)];
    const end = Math.min(start + length, most + 1);
    if (end > file.data.buffer.byteLength - file.data.byteOffset) {
      const larger = new Uint8Array(2 * end);
      larger.set(file.data);
      file.data = larger.subarray(0, file.data.length);
    }
    const { buffer: room, byteOffset, length: size } = file.data;
    file.data = new Uint8Array(room, byteOffset, Math.max(size, end));
    if (end > start) file.data.set(new Uint8Array(buffer, buf, end - start), start);
    if (isOutput && end > most) throw FLOOD;
    open.file_pos = BigInt(end);
    total += length;
  }
  view.setUint32(written, total, true);
  return wasi.ERRNO_SUCCESS;
}

/**
 * @param {() => WebAssembly.Exports} instantiate
 * @param {string} command
 * @param {typeof root} folder
 * @param {{ mostOutput: number, mostOther: number }} sizes
 * @returns {Exit}
 */
function run(instantiate, command, folder, sizes) {
  limits = { output: putFile("output"), ...sizes };
  const streams = [fileOf(getFile("input")), limits.output, putFile("errors")];
  system.args = command.split(/\s+/).filter(Boolean);
  system.fds = [...streams.map((file) => new OpenFile(file)), new PreopenDirectory("/", folder)];
  try {
    const { memory, _start, quadrille_start: driver } = instantiate();
    return {
      status: system.start(/** @type {any} */ ({ exports: { memory, _start: driver ?? _start } })),
    };
  } catch (error) {
    return error === FLOOD ? "flood" : { trap: String(error) };
  } finally {
    // The memory can go as soon as its owner lets it.
    system.inst = /** @type {any} */ (null);
  }
}

/**
 * @param {WebAssembly.Module} llvm
 * @param {string} command
 */
export function runCompiler(llvm, command) {
  // A finished output is renamed into place, which the library refuses if the name is taken.
  removeFile(command.match(/ -o (\S+)/)?.[1] ?? "");
  const instantiate = () =>
    new WebAssembly.Instance(llvm, { wasi_snapshot_preview1: calls }).exports;
  return run(instantiate, `llvm ${command}`, root, { mostOutput: Infinity, mostOther: Infinity });
}

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Memory} memory
 */
export function newProgram(module, memory) {
  // A program chooses the names of its imports, and must not find those that every object inherits.
  /** @type {<Value extends object>(value: Value) => Value} */
  const bare = (value) => Object.setPrototypeOf(value, null);
  const imports = bare({ wasi_snapshot_preview1: bare(programCalls), quadrille: bare({ memory }) });
  return new WebAssembly.Instance(module, imports).exports;
}

/**
 * @param {WebAssembly.Exports} program
 * @param {string} command
 * @param {number} mostOutput
 */
export function runProgram(program, command, mostOutput) {
  return run(() => program, command, new Map(), { mostOutput, mostOther: MOST_FILE_BYTES });
}
