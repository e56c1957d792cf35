//! CSV export of a class's marks. Cells are escaped against formula injection, and against the
//! conversions to numbers and dates that Excel makes on opening a file.

use quadrille::message::Language;

use super::mark::{Grades, Mark};
use quadrille::message;

/// Longer cells are cut. Excel's own limit is 32,767 characters, which is far more than anyone
/// reads.
const MOST_CHARACTERS: usize = 2000;

impl Grades {
    /// The marks as a CSV file that Excel opens rightly.
    pub fn csv(&self, language: Language) -> String {
        csv(self, language)
    }
}

fn csv(grades: &Grades, language: Language) -> String {
    // Without a byte-order mark, Excel reads the file in the machine's own code page.
    let start = Vec::from("\u{feff}");
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    let more = [
        "grade-total",
        "check-diagnosis",
        "grade-input",
        "check-expected",
        "check-actual",
        "grade-warnings",
    ];
    let mut headings: Vec<_> = Grades::headings(language)
        .into_iter()
        .chain(more.map(|id| message!(id).text(language)))
        .collect();
    // The total moves up to stand beside the number of tests passed.
    headings[3..6].rotate_right(1);
    for row in [headings]
        .into_iter()
        .chain(grades.marks.iter().map(|mark| row(grades, mark, language).into()))
    {
        sheet.write_record::<Vec<String>, _>(row).expect("all rows are equally long");
    }
    let bytes = sheet.into_inner().expect("memory takes all that is written");
    String::from_utf8(bytes).expect("every cell is text")
}

/// `passed` and `total` are two cells, since Excel takes `3/10` for a date.
fn row(grades: &Grades, mark: &Mark, language: Language) -> [String; 11] {
    let diagnosis = match &mark.graded {
        Ok(graded) => graded.result.diagnosis(language).unwrap_or_default(),
        Err(cause) => cause.text(language),
    };
    let [input, expected, actual] = mark.failure().map_or([""; 3], |failure| {
        [&failure.input, &failure.expected, &failure.actual].map(String::as_str)
    });
    let warnings = mark.result().into_iter().flat_map(|result| &result.warnings);
    let warnings: Vec<_> = warnings.map(|warning| warning.text(language)).collect();
    [
        as_text(&mark.name),
        mark.verdict().map_or("", |verdict| verdict.code()).into(),
        mark.result().map(|result| result.passed.to_string()).unwrap_or_default(),
        grades.tests.to_string(),
        as_text(&mark.mistake(language)),
        mark.line(),
        as_text(&diagnosis),
        as_text(input),
        as_text(expected),
        as_text(actual),
        as_text(&warnings.join("\n")),
    ]
}

/// The cell for `text`. It starts with `'` if a spreadsheet would otherwise run the text as a
/// formula, or change it into a number or a date.
fn as_text(text: &str) -> String {
    let is_formula = text.starts_with(['\t', '\r'])
        || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    // As a number, a student's ID would lose its leading zeros or its last digits. `3-12` would
    // become a date.
    let is_safe_number = text.len() <= 11
        && !text.starts_with('0')
        && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_changed = !is_safe_number
        && text.chars().all(|letter| letter.is_ascii_digit() || "-/.:eE".contains(letter));
    let shown = text.chars().take(MOST_CHARACTERS);
    let shown = shown.map(|letter| {
        if letter.is_control() && !"\n\t".contains(letter) { '\u{fffd}' } else { letter }
    });
    let guard = (is_formula || is_changed).then_some('\'');
    let cut = text.chars().nth(MOST_CHARACTERS).map(|_| '…');
    guard.into_iter().chain(shown).chain(cut).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_guarded_only_where_a_spreadsheet_would_change_it() {
        for text in [
            "=1+1",
            " \n=A1",
            "+1",
            "-1\n",
            "@SUM(A1)",
            "\tx",
            "0231",
            "202301010123",
            "3-12",
            "2023E01",
        ] {
            assert_eq!(as_text(text), format!("'{text}"));
        }
        for text in ["", "张三.c", "2023001", "a=1", "2023001 李四"] {
            assert_eq!(as_text(text), text);
        }
        assert_eq!(as_text(&"长".repeat(40_000)).chars().count(), MOST_CHARACTERS + 1);
    }
}
