//! Vector graphics: a picture is a list of [`Shape`]s, which is written as SVG.
//!
//! Explanations, reports and the Python package all draw with these shapes, so there is one place
//! where SVG is written and where a user's text is escaped for it.
//!
//! ```
//! use quadrille::picture::{Shape, svg};
//!
//! let (colour, text) = ("black".into(), "1 < 2".into());
//! let label = Shape::Label { centre: (40.0, 10.0), size: 14.0, colour, text };
//! assert!(svg((80.0, 20.0), &[label]).contains(">1 &lt; 2</text>"));
//! ```

mod figure;
mod shape;
mod svg;

pub(crate) use figure::Figure;
pub(crate) use shape::{ACCENT, ALARM, FAINT, INK, PAPER};
pub use shape::{Point, Shape};
pub use svg::svg;
