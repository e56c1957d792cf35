//! What the checker asks of its web worker, whose side is in `web/site/checker/`.
//!
//! The worker has a file system in memory, which the compiler sees and no program does. It also has one
//! *current instance*, a program or Python, whose globals and memory the checker reads and sets.

// The compiler cannot check an imported function, so declaring one is unsafe.
#![allow(unsafe_code)]

use serde::Deserialize;

#[link(wasm_import_module = "checker")]
unsafe extern "C" {
    safe fn put_file(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    safe fn file_size(name: *const u8, name_length: usize) -> usize;
    fn get_file(name: *const u8, name_length: usize, bytes: *mut u8);
    safe fn keep_file(name: *const u8, name_length: usize);
    safe fn run_compiler(arguments: *const u8, length: usize);
    safe fn load_module(bytes: *const u8, length: usize) -> u32;
    safe fn unload_module(module: u32);
    safe fn new_memory(pages: u32) -> bool;
    pub(super) safe fn memory_size() -> usize;
    pub(super) safe fn clear_memory(start: usize, end: usize);
    safe fn instantiate(module: u32) -> bool;
    safe fn get_global(name: *const u8, length: usize) -> f64;
    safe fn set_global(name: *const u8, length: usize, value: f64);
    fn read_memory(address: usize, bytes: *mut u8, length: usize);
    safe fn write_memory(address: usize, bytes: *const u8, length: usize);
    safe fn start_program(arguments: *const u8, length: usize, most_output: f64);
    /// Makes Python the current instance, as it was when it was last saved.
    pub(super) safe fn restore_python();
    pub(super) safe fn save_python();
    safe fn start_python(code: *const u8, length: usize, most_output: f64, most_memory: f64);
}

/// The files that serve as the standard streams of whatever is started.
pub(super) const INPUT: &str = "input";
pub(super) const OUTPUT: &str = "output";
pub(super) const ERRORS: &str = "errors";

/// How the host has seen a run end.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Exit {
    Status(i32),
    /// With the browser's own words for it.
    Trap(String),
    Flood,
    /// Python has asked for too much.
    Memory,
    /// Python has called this function, which would reach outside.
    Denied(String),
}

fn exit() -> Exit {
    serde_json::from_slice(&read("exit")).expect("the host tells how each run ends")
}

pub(super) fn write(name: &str, bytes: impl AsRef<[u8]>) {
    put_file(name.as_ptr(), name.len(), bytes.as_ref().as_ptr(), bytes.as_ref().len());
}

pub(super) fn has(name: &str) -> bool {
    file_size(name.as_ptr(), name.len()) > 0
}

/// A file that does not exist is empty.
pub(super) fn read(name: &str) -> Vec<u8> {
    let mut bytes = vec![0; file_size(name.as_ptr(), name.len())];
    // SAFETY: the host writes as many bytes as the file has.
    unsafe { get_file(name.as_ptr(), name.len(), bytes.as_mut_ptr()) };
    bytes
}

/// Has a file that was slow to make outlive this worker, which the page ends to stop a check. Only the
/// latest few are kept.
pub(super) fn keep(name: &str) {
    keep_file(name.as_ptr(), name.len());
}

/// Runs one of LLVM's tools. No argument contains a space.
pub(super) fn llvm(command: &str) -> Exit {
    run_compiler(command.as_ptr(), command.len());
    exit()
}

/// A compiled WebAssembly module.
pub(super) struct Module(u32);

impl Module {
    /// There is none if the browser refuses it.
    pub(super) fn load(bytes: &[u8]) -> Option<Self> {
        Some(load_module(bytes.as_ptr(), bytes.len())).filter(|&id| id > 0).map(Self)
    }

    /// It is never given to another module.
    pub(super) fn id(&self) -> u32 {
        self.0
    }

    /// Makes a new instance the current one, with new memory if that has a number of `pages`. This fails
    /// if the browser is short of memory.
    pub(super) fn instantiate(&self, pages: Option<u32>) -> bool {
        pages.is_none_or(|pages| new_memory(pages)) && instantiate(self.0)
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        unload_module(self.0);
    }
}

pub(super) fn global(name: &str) -> i64 {
    get_global(name.as_ptr(), name.len()) as i64
}

pub(super) fn set(name: &str, value: i64) {
    set_global(name.as_ptr(), name.len(), value as f64);
}

pub(super) fn peek(address: usize, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the host writes at most `length` bytes.
    unsafe { read_memory(address, bytes.as_mut_ptr(), length) };
    bytes
}

pub(super) fn poke(address: usize, bytes: &[u8]) {
    write_memory(address, bytes.as_ptr(), bytes.len());
}

/// Runs the current instance as a command.
pub(super) fn start(command: &str, most_output: u64) -> Exit {
    start_program(command.as_ptr(), command.len(), most_output as f64);
    exit()
}

/// Runs Python `code`, in whatever state the interpreter is.
pub(super) fn python(code: &str, most_output: u64, most_memory: u64) -> Exit {
    start_python(code.as_ptr(), code.len(), most_output as f64, most_memory as f64);
    exit()
}
