//! Writes the shapes of `_canvas.py` as SVG.

use pyo3::prelude::*;
use quadrille::picture::{self, Point, Shape};

/// One of the named tuples of `_canvas.py`. Their lengths tell them apart.
#[derive(FromPyObject)]
pub enum PythonShape {
    Box(f64, f64, f64, f64, String, f64),
    Label(f64, f64, f64, String, String),
    Line(Vec<Point>, f64, String),
}

impl From<PythonShape> for Shape {
    fn from(shape: PythonShape) -> Self {
        match shape {
            PythonShape::Box(x, y, width, height, colour, radius) => {
                Self::Rect { corner: (x, y), size: (width, height), radius, colour }
            }
            PythonShape::Label(x, y, size, colour, text) => {
                Self::Label { centre: (x, y), size, colour, text }
            }
            PythonShape::Line(points, width, colour) => Self::Polyline { points, width, colour },
        }
    }
}

#[pyfunction]
pub fn svg(width: f64, height: f64, shapes: Vec<PythonShape>) -> String {
    let shapes: Vec<Shape> = shapes.into_iter().map(Shape::from).collect();
    picture::svg((width, height), &shapes)
}
