//! Writes shapes as SVG.

use super::shape::{CAPTION_SIZE, PAPER, Shape};
use crate::text::printable;

/// An SVG document of this width and height, with `shapes` drawn in order on white.
pub fn svg(size: (f64, f64), shapes: &[Shape]) -> String {
    document(size, None, &elements(shapes))
}

/// An SVG document around `body`. The title is for tooltips and screen readers, and is not drawn.
pub(super) fn document((width, height): (f64, f64), title: Option<&str>, body: &str) -> String {
    let title = title.map_or(String::new(), |title| format!("<title>{}</title>\n", escaped(title)));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" role="img">
{title}<rect width="100%" height="100%" fill="{PAPER}"/>
{body}</svg>
"#
    )
}

/// The elements for `shapes`, one on each line.
pub(super) fn elements(shapes: &[Shape]) -> String {
    shapes.iter().map(|shape| element(shape) + "\n").collect()
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Rect { corner: (x, y), size: (width, height), radius, colour } => {
            let fill = attribute(colour);
            format!(
                r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" fill="{fill}"/>"#
            )
        }
        Shape::Polyline { points, width, colour } => {
            let points: Vec<String> =
                points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
            let points = points.join(" ");
            let stroke = attribute(colour);
            let fill = if *width > 0.0 { "none" } else { &stroke };
            format!(
                r#"<polyline points="{points}" fill="{fill}" stroke="{stroke}" stroke-width="{width:.1}" stroke-linejoin="round"/>"#
            )
        }
        Shape::Label { centre: (x, y), size, colour, text } => {
            let baseline = y + 0.35 * size;
            let (fill, text) = (attribute(colour), escaped(text));
            format!(
                r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" fill="{fill}" text-anchor="middle">{text}</text>"#
            )
        }
        Shape::Caption { start: (x, y), colour, text } => {
            let baseline = y + 5.0;
            let (fill, text) = (attribute(colour), escaped(text));
            format!(
                r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{CAPTION_SIZE}" fill="{fill}">{text}</text>"#
            )
        }
    }
}

/// `text` as the content of an element. XML does not allow control characters, U+FFFE or U+FFFF.
pub(super) fn escaped(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// `text` as the value of an attribute in double quotation marks.
fn attribute(text: &str) -> String {
    escaped(text).replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_and_colours_cannot_become_markup() {
        let (colour, text) = (r#"red" onclick="x"#.into(), "</text>&\0".into());
        assert_eq!(
            element(&Shape::Caption { start: (1.0, 2.0), colour, text }),
            r#"<text x="1.0" y="7.0" font-size="14" fill="red&quot; onclick=&quot;x">&lt;/text&gt;&amp;\u{0}</text>"#
        );
    }
}
