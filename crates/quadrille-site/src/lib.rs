//! The page's API as WebAssembly. `web/site/worker.js` is its host, and `tools/build-site` builds it.

#![cfg(target_os = "unknown")]

mod exchange;
mod requests;
