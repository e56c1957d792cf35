// Runs Python in Pyodide, with its bridge to JavaScript cut.
//
// Hiding modules would not do, since a program can find their objects again. But WebAssembly reaches the
// outside only through its imports. Once Pyodide has started, each import that is not listed here ends
// the run instead.

import { loadPyodide } from "pyodide";
import { getFile, putFile } from "./files.js";
import { MOST_FILE_BYTES } from "./wasi.js";

/** The clock, and the files of Emscripten's own file system, which is in memory. */
const ALLOWED = new Set(
  `clock_res_get clock_time_get emscripten_date_now emscripten_get_now emscripten_get_heap_max
  random_get environ_get environ_sizes_get _gmtime_js _localtime_js _mktime_js _timegm_js _tzset_js
  fd_close fd_fdstat_get fd_pread fd_read fd_seek fd_sync __syscall_dup __syscall_dup3 __syscall_faccessat
  __syscall_fcntl64 __syscall_fstat64 __syscall_getcwd __syscall_getdents64 __syscall_ioctl
  __syscall_lstat64 __syscall_newfstatat __syscall_openat __syscall_readlinkat __syscall_stat64
  __syscall_unlinkat _PyEM_TrampolineCall_JS _Py_emscripten_runtime`.split(/\s+/),
);

/** The only folder in which a program may write. */
const FOLDER = "/work";

/** @typedef {(...numbers: any[]) => unknown} Import */

export class Python {
  /** Emscripten's module. @type {any} */
  #runtime;
  /** @type {any} */
  #exports;
  /** Before the first run, Pyodide may do as it likes. @type {{ output: number, memory: number } | null} */
  #limits = null;
  /** @type {import("./wasi.js").Exit | undefined} */
  #exit;
  /** The saved memory, without the stack. @type {[address: number, bytes: Uint8Array][]} */
  #saved = [];
  #stackPointer = 0;

  /**
   * @param {Map<string, Uint8Array<ArrayBuffer>>} files Those of Pyodide's package.
   * @param {(module: Uint8Array) => Uint8Array<ArrayBuffer>} meter
   */
  static async start(files, meter) {
    const python = new Python();
    const contents = (/** @type {string} */ name) => files.get(name) ?? new Uint8Array();
    // Pyodide insists on fetching its files. After that, nothing in this worker needs the network.
    self.fetch = async (url) => {
      const name = String(url).split("/").pop() ?? "";
      const body = name.endsWith(".wasm") ? meter(contents(name)) : contents(name);
      return new Response(body, { headers: { "content-type": "application/wasm" } });
    };
    const script = URL.createObjectURL(
      new Blob([contents("pyodide.asm.mjs")], { type: "text/javascript" }),
    );
    const { default: create } = await import(script);
    URL.revokeObjectURL(script);
    await loadPyodide({
      indexURL: "./",
      jsglobals: Object.create(null),
      env: { PYTHONHASHSEED: "0", PYTHONINSPECT: "", PYTHONDONTWRITEBYTECODE: "1" },
      createPyodideModule: async (settings) =>
        (python.#runtime = await create(python.#gated(settings))),
    });
    files.clear();
    python.#lockFiles();
    python.#stackPointer = python.#exports.__stack_pointer.value;
    python.save();
    return python;
  }

  get memorySize() {
    return this.#exports.memory.buffer.byteLength;
  }

  save() {
    const {
      memory,
      emscripten_stack_get_end: low,
      emscripten_stack_get_base: high,
    } = this.#exports;
    const bytes = new Uint8Array(memory.buffer);
    this.#saved = [
      [0, bytes.slice(0, low())],
      [high(), bytes.slice(high(), this.#runtime._sbrk(0))],
    ];
  }

  /** Puts the interpreter back as it was saved, and gives its exports. */
  restore() {
    const bytes = new Uint8Array(this.#exports.memory.buffer);
    for (const [address, saved] of this.#saved) bytes.set(saved, address);
    this.#exports.__stack_pointer.value = this.#stackPointer;
    return this.#exports;
  }

  /**
   * @param {Uint8Array} code
   * @param {number} mostOutput
   * @param {number} mostMemory
   * @returns {import("./wasi.js").Exit}
   */
  run(code, mostOutput, mostMemory) {
    const { FS } = this.#runtime;
    for (const stream of FS.streams) if (stream) FS.close(stream);
    FS.ignorePermissions = true;
    for (const name of FS.readdir(FOLDER).slice(2)) FS.unlink(`${FOLDER}/${name}`);
    FS.writeFile("/dev/stdin", getFile("input"));
    const [, ...outputs] = ["stdin", "stdout", "stderr"].map((name, at) =>
      FS.open(`/dev/${name}`, at ? "w" : "r"),
    );
    const nodes = outputs.map(({ node }) => node);
    FS.ignorePermissions = false;
    [this.#limits, this.#exit] = [{ output: mostOutput, memory: mostMemory }, undefined];
    try {
      const at = this.#exports.malloc(code.length + 1);
      new Uint8Array(this.#exports.memory.buffer, at, code.length + 1).fill(0).set(code);
      const status = this.#exports.PyRun_SimpleString(at);
      this.#exports.free(at);
      this.#exit ??= { status };
    } catch (error) {
      this.#exit ??= { trap: String(error) };
    }
    ["output", "errors"].forEach((name, at) => {
      const { contents, usedBytes } = nodes[at];
      putFile(name, new Uint8Array(contents?.slice(0, usedBytes) ?? []));
    });
    return this.#exit;
  }

  /** Makes the standard streams plain files, as a judge's are, and all else read-only. */
  #lockFiles() {
    const { FS } = this.#runtime;
    for (const name of ["stdin", "stdout", "stderr"]) {
      FS.unlink(`/dev/${name}`);
      FS.writeFile(`/dev/${name}`, "");
    }
    for (const name of ["tty", "tty1"]) FS.unlink(`/dev/${name}`);
    /** @param {any} node */
    const lock = (node) => {
      if (FS.isDir(node.mode)) Object.values(node.contents ?? {}).forEach(lock);
      if (!/^(std(out|err)|null)$/.test(node.name)) node.mode &= ~0o222;
    };
    lock(FS.root);
    FS.ignorePermissions = true;
    FS.mkdir(FOLDER);
    FS.chdir(FOLDER);
  }

  /**
   * Emscripten's `settings`, with a guard before each import.
   * @param {any} settings
   */
  #gated(settings) {
    const { instantiateWasm } = settings;
    /** @type {(imports: Record<string, any>, done: (...made: any[]) => void) => unknown} */
    settings.instantiateWasm = (imports, done) => {
      /** @type {(module: Record<string, unknown>) => object} */
      const guard = (module) =>
        new Proxy(module, {
          get: (_, name) => {
            const value = module[String(name)];
            return typeof value === "function"
              ? this.#guarded(String(name), /** @type {Import} */ (value))
              : value;
          },
        });
      const { env, wasi_snapshot_preview1: wasi } = imports;
      const guarded = { ...imports, env: guard(env), wasi_snapshot_preview1: guard(wasi) };
      return instantiateWasm(
        guarded,
        (/** @type {WebAssembly.Instance} */ instance, /** @type {unknown} */ module) => {
          this.#exports = instance.exports;
          done(instance, module);
        },
      );
    };
    return settings;
  }

  /**
   * @param {string} name
   * @param {Import} original
   * @returns {Import}
   */
  #guarded(name, original) {
    if (ALLOWED.has(name)) return original;
    /** @type {Record<string, Import>} */
    const replacements = {
      exit: (status) => this.#stop({ status }),
      proc_exit: (status) => this.#stop({ status }),
      // As a shell answers `pause` or `cls`.
      _emscripten_system: () => 127 << 8,
      _Py_CheckEmscriptenSignals_Helper: () => 0,
      // This one hands sockets to Node, and otherwise passes the call on.
      _try_fcntl64: original,
      emscripten_resize_heap: (size) =>
        size >>> 0 > (this.#limits?.memory ?? 0) ? this.#stop("memory") : original(size),
      fd_write: (descriptor, ...rest) =>
        this.#write(descriptor, () => original(descriptor, ...rest)),
    };
    const replacement = replacements[name] ?? (() => this.#stop({ denied: name }));
    return (...numbers) => (this.#limits ? replacement : original)(...numbers);
  }

  /**
   * @param {number} descriptor
   * @param {() => unknown} write
   */
  #write(descriptor, write) {
    const stream = this.#runtime.FS.getStream(descriptor);
    const isOutput = stream?.path === "/dev/stdout";
    if (!isOutput && stream?.position > MOST_FILE_BYTES) stream.position = 0;
    const error = write();
    return isOutput && stream.node.usedBytes > (this.#limits?.output ?? 0)
      ? this.#stop("flood")
      : error;
  }

  /**
   * Ends the run. Python cannot catch an exception of JavaScript, except through imports that are denied.
   * @param {import("./wasi.js").Exit} exit
   */
  #stop(exit) {
    this.#exit ??= exit;
    throw new WebAssembly.RuntimeError("stopped");
  }
}
