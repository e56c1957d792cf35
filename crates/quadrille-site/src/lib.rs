//! The page's API as WebAssembly. `web/site/engine.js` is its host, and `tools/build-site` builds it.

#![cfg(target_os = "unknown")]

mod exchange;
#[cfg(feature = "checker")]
mod malloc;
#[cfg_attr(feature = "checker", path = "checker.rs")]
mod requests;
