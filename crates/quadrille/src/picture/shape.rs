//! The shapes that pictures are made of, and the colours that they share.

use unicode_width::UnicodeWidthStr;

pub(crate) const INK: &str = "#1f2937";
pub(crate) const FAINT: &str = "#e5e7eb";
pub(crate) const PAPER: &str = "#ffffff";
pub(crate) const ACCENT: &str = "#fbbf24";
pub(crate) const ALARM: &str = "#dc2626";

pub(super) const CAPTION_SIZE: f64 = 14.0;

/// Pixels to the right of the top left corner, and pixels below it.
pub type Point = (f64, f64);

/// One element of a picture. Lengths are in pixels, and colours are written as in CSS.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A filled rectangle.
    Rect {
        /// Its top left corner.
        corner: Point,
        /// Its width and height.
        size: (f64, f64),
        /// The radius of its corners.
        radius: f64,
        /// What it is filled with.
        colour: String,
    },
    /// Straight lines from each point to the next.
    Polyline {
        /// The points in order.
        points: Vec<Point>,
        /// The width of the lines. With 0, the polygon within the points is filled.
        width: f64,
        /// The colour of the lines or of the polygon.
        colour: String,
    },
    /// A line of text that is centred on a point.
    Label {
        /// The middle of the text.
        centre: Point,
        /// The font size.
        size: f64,
        /// The colour of the text.
        colour: String,
        /// Any text. It is escaped when it is written.
        text: String,
    },
    /// A line of small text that starts at a point.
    Caption {
        /// The middle of its left end.
        start: Point,
        /// The colour of the text.
        colour: String,
        /// Any text. It is escaped when it is written.
        text: String,
    },
}

impl Shape {
    /// The bottom right corner of its bounding box.
    pub(super) fn far_corner(&self) -> Point {
        match self {
            Self::Rect { corner: (x, y), size: (width, height), .. } => (x + width, y + height),
            Self::Polyline { points, .. } => points.iter().copied().fold((0.0, 0.0), farthest),
            Self::Label { centre: (x, y), size, text, .. } => {
                (x + text_width(text, *size) / 2.0, y + size / 2.0)
            }
            Self::Caption { start: (x, y), text, .. } => {
                (x + text_width(text, CAPTION_SIZE), y + CAPTION_SIZE / 2.0)
            }
        }
    }
}

/// The larger of two points' coordinates, on each axis.
pub(super) fn farthest(one: Point, other: Point) -> Point {
    (one.0.max(other.0), one.1.max(other.1))
}

/// A generous estimate, since the font is the viewer's.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    0.56 * size * text.width() as f64
}
