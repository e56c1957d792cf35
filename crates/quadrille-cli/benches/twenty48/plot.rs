//! Score against time a move, as SVG.

use super::Row;

const LEFT: f64 = 64.0;
const RIGHT: f64 = 700.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = 380.0;
const COLOURS: [&str; 4] = ["#c2410c", "#78716c", "#1d4ed8", "#047857"];

fn x(seconds: f64) -> f64 {
    LEFT + (RIGHT - LEFT) * (seconds.log10() + 7.0) / 5.0
}

fn y(score: f64) -> f64 {
    BOTTOM - (BOTTOM - TOP) * score / 800e3
}

fn text(x: f64, y: f64, anchor: &str, colour: &str, words: &str) -> String {
    format!("<text x='{x:.0}' y='{y:.0}' text-anchor='{anchor}' fill='{colour}'>{words}</text>\n")
}

fn line(points: &[(f64, f64)], colour: &str, width: f64) -> String {
    let points: String = points.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
    format!("<polyline points='{points}' fill='none' stroke='{colour}' stroke-width='{width}'/>\n")
}

pub fn draw(rows: &[Row]) -> String {
    let mut svg = String::from(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 730 430' font-family='sans-serif' \
         font-size='13'>\n<rect width='730' height='430' fill='white'/>\n",
    );
    svg += &text(LEFT, 22.0, "start", "#111", "Mean score of 2048, with its standard error");
    svg += &text((LEFT + RIGHT) / 2.0, 421.0, "middle", "#111", "Time a move, on one core");
    for score in (0..=8).map(|step| f64::from(step) * 100e3) {
        svg += &line(&[(LEFT, y(score)), (RIGHT, y(score))], "#e5e5e5", 1.0);
        svg += &text(LEFT - 8.0, y(score) + 4.0, "end", "#555", &format!("{}k", score / 1e3));
    }
    for (power, label) in (-7..).zip(["0.1 µs", "1 µs", "10 µs", "100 µs", "1 ms", "10 ms"]) {
        let at = x(10f64.powi(power));
        svg += &line(&[(at, TOP), (at, BOTTOM)], "#e5e5e5", 1.0);
        svg += &text(at, BOTTOM + 18.0, "middle", "#555", label);
    }
    for (series, colour) in rows.chunk_by(|a, b| a.player == b.player).zip(COLOURS) {
        let points: Vec<_> =
            series.iter().map(|row| (x(row.seconds_a_move), y(row.mean))).collect();
        svg += &line(&points, colour, 2.0);
        for (row, &(x, middle)) in series.iter().zip(&points) {
            let ends = [1.0, -1.0].map(|side| (x, y(row.mean + side * row.standard_error)));
            svg += &line(&ends, colour, 1.5);
            svg += &format!("<circle cx='{x:.1}' cy='{middle:.1}' r='3.5' fill='{colour}'/>\n");
            svg += &match row.player {
                "Quadrille" => text(x - 5.0, ends[0].1 - 5.0, "end", colour, &row.setting),
                _ => text(x + 5.0, ends[1].1 + 15.0, "start", colour, &row.setting),
            };
        }
        let (x, y) = points[points.len() - 1];
        svg += &text(
            x + 10.0,
            y + 3.0,
            "start",
            colour,
            &format!("<tspan font-weight='bold'>{}</tspan>", series[0].player),
        );
    }
    svg + "</svg>\n"
}
