//! A chance of 2048's next tile, as a percentage.

/// An estimate is never rounded to a certainty.
pub fn percent(chance: f64) -> String {
    match chance {
        0.0 => "0%".into(),
        1.0 => "100%".into(),
        ..0.0005 => "<0.1%".into(),
        _ => {
            let tenths = ((1000.0 * chance).round() as u32).min(999);
            format!("{}.{}%", tenths / 10, tenths % 10)
        }
    }
}

#[test]
fn only_a_certainty_is_shown_as_one() {
    let shown = [0.0, 1e-9, 0.0005, 0.6349, 0.999_99, 1.0].map(percent);
    assert_eq!(shown, ["0%", "<0.1%", "0.1%", "63.5%", "99.9%", "100%"]);
}
