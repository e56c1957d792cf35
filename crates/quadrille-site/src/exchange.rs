//! The WebAssembly module's exports and imports. The host, which is the JavaScript of a web worker,
//! writes a request into the module's memory and gets the reply through a callback.

// Rust counts `no_mangle` exports and `extern` declarations as unsafe, and there is no other way to
// talk to the host.
#![allow(unsafe_code)]

use std::sync::Mutex;

use serde_json::json;

use crate::requests;

/// A route's name, a line end, and the request's JSON.
static REQUEST: Mutex<Vec<u8>> = Mutex::new(Vec::new());

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn reply(json: *const u8, length: usize);
    safe fn report(json: *const u8, length: usize);
}

/// Allocates the buffer for a request of `length` bytes, and returns its address for the host to
/// fill.
#[unsafe(no_mangle)]
extern "C" fn allocate_request(length: usize) -> *mut u8 {
    let mut request = REQUEST.lock().expect("a panic ends the engine");
    *request = vec![0; length];
    request.as_mut_ptr()
}

/// Replies with the prefixes of the names of the files that the request may read.
#[unsafe(no_mangle)]
extern "C" fn list_files() {
    with_request(|_, body| json!(requests::files_for(body)).to_string());
}

#[unsafe(no_mangle)]
extern "C" fn answer() {
    with_request(|route, body| requests::answer(route, body, report_progress));
}

/// Replies with Pyodide's module, which is the request, made to count its instructions.
#[cfg(feature = "checker")]
#[unsafe(no_mangle)]
extern "C" fn meter_python() {
    let module = std::mem::take(&mut *REQUEST.lock().expect("a panic ends the engine"));
    let metered = quadrille_check::meter_python(&module).expect("the site ships a sound Pyodide");
    reply(metered.as_ptr(), metered.len());
}

fn with_request(work: impl FnOnce(&str, &str) -> String) {
    let request = REQUEST.lock().expect("a panic ends the engine");
    let request = str::from_utf8(&request).ok().and_then(|text| text.split_once('\n'));
    let (route, body) = request.expect("the host names a route");
    let text = work(route, body);
    reply(text.as_ptr(), text.len());
}

fn report_progress(text: &str) {
    report(text.as_ptr(), text.len());
}
