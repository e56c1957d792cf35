//! The files of the page, embedded for `quadrille serve`.
//!
//! `web/` is a crate of its own because `cargo package` takes only the files inside a crate's
//! folder. A symbolic link from the command line's crate would break in a checkout on Windows.

pub use include_dir::Dir;

/// The folder `web/page`.
pub static PAGE: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/page");
