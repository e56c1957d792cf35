//! Detection of start-up failures. A runtime that cannot start looks like a program that crashes,
//! but only the crash is a verdict on the program.

use std::ffi::OsString;
use std::path::Path;

use super::executable::Executable;

/// What loaders and runtimes print when the machine, the command or the confinement keeps them from
/// starting.
const FAILURE_MESSAGES: &[&str] = &[
    "error while loading shared libraries",
    "Library not loaded:",
    "bad interpreter",
    "/usr/bin/env: ",
    "Could not create the Java Virtual Machine",
    "Error occurred during initialization of",
    "insufficient memory for the Java Runtime Environment",
    "Could not find or load main class",
    "Unable to access jarfile",
    "UnsupportedClassVersionError",
    "Fatal Python error: init_",
    "Could not find platform independent libraries",
    "python: can't open file '",
    "python3: can't open file '",
    "python.exe: can't open file '",
    "_multiprocessing.SemLock(",
    "OpenSSL configuration error",
    "Failed to reserve virtual memory",
    "uv_thread_create",
    "failed to reserve page summary memory",
    "runtime: failed to create new OS thread",
    "Failed to create CoreCLR",
    "ReserveShadowMemoryRange failed",
];

/// The part of `printed` from the first line that holds a known failure message, if there is one.
pub(super) fn known_failure(printed: &str) -> Option<&str> {
    let at = FAILURE_MESSAGES.iter().filter_map(|sign| printed.find(sign)).min()?;
    Some(&printed[printed[..at].rfind('\n').map_or(0, |end| end + 1)..])
}

/// The position of the script among the arguments, if `program` is an installed interpreter.
pub(super) fn script_of(program: &Executable) -> Option<usize> {
    let is_on_path = Path::new(&program.path).components().count() == 1;
    let is_interpreter = !program.is_native && (is_on_path || program.folder.is_some());
    let is_script = |argument: &OsString| Path::new(argument).is_file();
    program.arguments.iter().position(is_script).filter(|_| is_interpreter)
}

/// Whether two error messages have the same words, apart from numbers, addresses and paths.
pub(super) fn is_same_message(one: &str, other: &str) -> bool {
    fn words(error_output: &str) -> Vec<&str> {
        let varies = |letter: char| letter.is_ascii_digit() || "/\\".contains(letter);
        error_output.split_whitespace().filter(|word| !word.contains(varies)).collect()
    }
    !words(one).is_empty() && words(one) == words(other)
}
