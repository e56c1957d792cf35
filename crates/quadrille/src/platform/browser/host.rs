//! The functions that the WebAssembly module imports from its host, the site's worker: a clock,
//! random numbers, and files by name.

// The compiler cannot check an imported function, so declaring one is unsafe.
#![allow(unsafe_code)]

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    pub(super) safe fn milliseconds() -> f64;
    /// From 0 to 1.
    pub(super) safe fn random() -> f64;
    safe fn file_length(name: *const u8, name_length: usize) -> usize;
    fn read_file(name: *const u8, name_length: usize, bytes: *mut u8, length: usize);
    safe fn write_file(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
}

/// The length of a file in bytes, or 0 if the host lacks it.
pub(super) fn length_of(name: &str) -> usize {
    file_length(name.as_ptr(), name.len())
}

/// Fills `bytes` from the start of the file.
pub(super) fn read(name: &str, bytes: &mut [u8]) {
    // SAFETY: the host writes at most `length` bytes.
    unsafe { read_file(name.as_ptr(), name.len(), bytes.as_mut_ptr(), bytes.len()) }
}

pub(super) fn write(name: &str, bytes: &[u8]) {
    write_file(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}
