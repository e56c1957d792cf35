//! Every JSON shape of Quadrille as one Rust type, and the page's requests from JSON to JSON.
//!
//! [`ROUTES`] answers the page, and [`record`] holds what the commands print with `--json`. The
//! crate reads no file and opens no socket, so any front end can use it. The JSON is a promise to
//! users. The Rust items serve Quadrille's own front ends, and may change with them.
//!
//! ```
//! use quadrille::Control;
//! use quadrille::game::Analyser;
//! use quadrille::message::Language;
//! use quadrille::twenty48::{Level, Solver};
//! use quadrille_api::{Context, ROUTES};
//!
//! let new_analyser = || Analyser::new(Solver::new(Level::default()), Default::default());
//! let control = Control::new();
//! let context = Context { new_analyser: &new_analyser, language: Language::English, control };
//! let judge = ROUTES.iter().find(|route| route.name == "judge").unwrap();
//! let answer = judge.answer(br#"{"problem": "poj1077", "input": "1 2 3 4 5 6 7 x 8"}"#, context)?;
//! assert!(answer.starts_with(r#"{"output":"r\n""#));
//! # Ok::<(), quadrille::message::Message>(())
//! ```

#![warn(unreachable_pub)]

#[cfg(feature = "check")]
mod check;
mod fault;
mod games;
mod judge;
mod link;
mod paste;
mod puzzle;
pub mod record;
mod request;
mod review;
mod routes;
mod view;
mod words;

#[cfg(feature = "check")]
pub use check::{CheckRequest, DECODE, describe_progress};
pub use fault::Refusal;
pub use request::Context;
pub use routes::{QUICK_ROUTES, ROUTES, Route};
pub use words::Words;

#[cfg(all(test, feature = "check"))]
mod typescript;
