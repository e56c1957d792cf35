//! A figure for an explanation: a title, and shapes below it.

use super::shape::{INK, Point, Shape, farthest, text_width};
use super::svg::{document, elements, escaped};
use crate::grid::Direction;

const MARGIN: f64 = 24.0;
const TITLE_SIZE: f64 = 20.0;
const TITLE_HEIGHT: f64 = 44.0;

/// A picture that grows to hold what is drawn. Coordinates start below the title.
pub(crate) struct Figure {
    title: String,
    shows_title: bool,
    shapes: Vec<Shape>,
}

impl Figure {
    /// A narrow figure has small margins, and its title is not drawn.
    pub(crate) fn new(title: &str, is_narrow: bool) -> Self {
        Self { title: title.into(), shows_title: !is_narrow, shapes: Vec::new() }
    }

    pub(crate) fn rect(&mut self, corner: Point, size: (f64, f64), radius: f64, fill: &str) {
        self.shapes.push(Shape::Rect { corner, size, radius, colour: fill.into() });
    }

    pub(crate) fn disc(&mut self, (x, y): Point, radius: f64, fill: &str) {
        self.rect((x - radius, y - radius), (2.0 * radius, 2.0 * radius), radius, fill);
    }

    /// Lines through `points`, or with `width` 0 the filled shape within them.
    pub(crate) fn path(&mut self, points: &[Point], width: f64, colour: &str) {
        self.shapes.push(Shape::Polyline { points: points.into(), width, colour: colour.into() });
    }

    pub(crate) fn arrow_toward(
        &mut self,
        (x, y): Point,
        direction: Direction,
        length: f64,
        width: f64,
        colour: &str,
    ) {
        let (right, down) = [(0.0, -1.0), (0.0, 1.0), (-1.0, 0.0), (1.0, 0.0)][direction as usize];
        let at = |along: f64, across: f64| {
            (x + along * right + across * down, y + along * down + across * right)
        };
        let neck = length - 2.5 * width;
        self.path(&[(x, y), at(neck + 0.5, 0.0)], width, colour);
        self.path(&[at(neck, 1.5 * width), at(length, 0.0), at(neck, -1.5 * width)], 0.0, colour);
    }

    /// Text centred on a point.
    pub(crate) fn label(&mut self, centre: Point, size: f64, colour: &str, text: &str) {
        self.shapes.push(Shape::Label { centre, size, colour: colour.into(), text: text.into() });
    }

    /// A line of small text that starts at a point.
    pub(crate) fn caption(&mut self, start: Point, colour: &str, text: &str) {
        self.shapes.push(Shape::Caption { start, colour: colour.into(), text: text.into() });
    }

    /// A square tile with its label made to fit.
    pub(crate) fn tile(&mut self, (x, y): Point, side: f64, fill: &str, label: &str) {
        let gutter = side / 20.0;
        let inner = side - 2.0 * gutter;
        self.rect((x + gutter, y + gutter), (inner, inner), side / 10.0, fill);
        if !label.is_empty() {
            let size = (side / 2.0).min(0.85 * inner / text_width(label, 1.0));
            self.label((x + side / 2.0, y + side / 2.0), size, INK, label);
        }
    }

    /// The figure as an SVG document.
    pub(crate) fn svg(&self) -> String {
        let (margin, top, heading) = if self.shows_title {
            (MARGIN, MARGIN + TITLE_HEIGHT, self.title.as_str())
        } else {
            (MARGIN / 3.0, MARGIN / 3.0, "")
        };
        let least = (text_width(heading, TITLE_SIZE), 0.0);
        let (width, height) = self.shapes.iter().map(Shape::far_corner).fold(least, farthest);
        let size = ((width + 2.0 * margin).ceil(), (height + top + margin).ceil());
        let baseline = MARGIN + TITLE_SIZE;
        let (heading, shapes) = (escaped(heading), elements(&self.shapes));
        let body = format!(
            r#"<text x="{MARGIN}" y="{baseline}" font-size="{TITLE_SIZE}" font-weight="bold" fill="{INK}">{heading}</text>
<g transform="translate({margin} {top})">
{shapes}</g>
"#
        );
        document(size, Some(&self.title), &body)
    }
}
