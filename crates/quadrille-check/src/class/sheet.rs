//! CSV export of a class's marks. Cells are short and of one line, and are escaped against formula
//! injection and against the conversions to numbers and dates that Excel makes on opening a file.

use quadrille::message;
use quadrille::message::Language;

use super::mark::{Grades, Mark, Row, Task};
use super::table::joined;

/// Longer excerpts are cut, since the pages have them whole.
const MOST_EXCERPT_CHARACTERS: usize = 40;

/// Longer names and notes are cut.
const MOST_CHARACTERS: usize = 120;

/// A column's heading, and one student's cell.
type Column = (String, String);

impl Grades {
    /// The marks as a CSV file that Excel opens rightly.
    pub fn csv(&self, language: Language) -> String {
        // Without a byte-order mark, Excel reads the file in the machine's own code page.
        let start = Vec::from("\u{feff}");
        let mut sheet =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
        let common = self.common_warning_codes();
        for (index, row) in self.rows.iter().enumerate() {
            let (headings, cells): (Vec<_>, Vec<_>) =
                self.columns(row, &common, language).into_iter().unzip();
            for record in (index == 0).then_some(headings).into_iter().chain([cells]) {
                sheet.write_record(record).expect("all rows are equally long");
            }
        }
        let bytes = sheet.into_inner().expect("memory takes all that is written");
        String::from_utf8(bytes).expect("every cell is text")
    }

    /// The warnings with the `common` codes are left out.
    fn columns(&self, row: &Row, common: &[&str], language: Language) -> Vec<Column> {
        let column = |id: &'static str, cell: String| (message!(id).text(language), cell);
        let points = |points: Option<f64>| points.map(|it| it.to_string()).unwrap_or_default();
        let student = &row.student;
        let marks = || self.tasks.iter().zip(&row.marks);
        let mut columns = vec![
            column("grade-number", as_number(student.number.as_deref().unwrap_or_default())),
            column("grade-name", as_text(student.name.as_deref().unwrap_or_default())),
            column("grade-score", points(row.total())),
        ];
        if self.tasks.len() > 1 {
            columns.extend(marks().map(|(task, mark)| (as_text(&task.name), points(mark.score))));
        }
        let accidents: Vec<_> = row.marks.iter().flat_map(Mark::accidents).collect();
        let late = row.is_late().then(|| message!("grade-note-late").text(language));
        columns.extend([
            column(
                "grade-without-accidents",
                points(row.total_without_accidents().or(row.total())),
            ),
            column("grade-accidents", as_text(&accidents.join(", "))),
            column("grade-late", late.unwrap_or_default()),
            column("grade-tries", row.tries().to_string()),
            column("grade-submission", as_text(&student.submission)),
        ]);
        if let ([task], [mark]) = (&self.tasks[..], &row.marks[..]) {
            let cells = verdict_cells(task, mark, language).into_iter();
            let cells = cells.chain(excerpt_cells(mark, common, language));
            columns.extend(cells.map(|(id, cell)| column(id, cell)));
        } else {
            for (task, mark) in marks() {
                let without_accidents = points(mark.score_without_accidents.or(mark.score));
                let cells = verdict_cells(task, mark, language).into_iter();
                for (id, cell) in cells.chain([("grade-without-accidents", without_accidents)]) {
                    let (heading, cell) = column(id, cell);
                    columns.push((as_text(&format!("{} {heading}", task.name)), cell));
                }
            }
        }
        columns.push(column("grade-unjudged", as_text(&row.unjudged_names())));
        columns.push(column("grade-notes", as_text(&joined(self.notes(row), language))));
        columns
    }
}

/// `passed` and `total` are two cells, since Excel takes `3/10` for a date.
fn verdict_cells(task: &Task, mark: &Mark, language: Language) -> [(&'static str, String); 5] {
    [
        ("grade-verdict", mark.verdict().map_or("", |verdict| verdict.code()).into()),
        ("grade-passed", mark.result().map(|it| it.passed.to_string()).unwrap_or_default()),
        ("grade-total", task.tests.to_string()),
        ("grade-mistake", as_text(&mark.mistake(language))),
        ("grade-line", mark.line()),
    ]
}

fn excerpt_cells(mark: &Mark, common: &[&str], language: Language) -> [(&'static str, String); 5] {
    let diagnosis = match &mark.graded {
        Ok(graded) => graded.result.diagnosis(language).unwrap_or_default(),
        Err(cause) => cause.text(language),
    };
    let [input, expected, actual] = mark.failure().map_or([""; 3], |failure| {
        [&failure.input, &failure.expected, &failure.actual].map(String::as_str)
    });
    let warnings = mark.result().into_iter().flat_map(|result| &result.warnings);
    let warnings = joined(warnings.filter(|it| !common.contains(&it.code())).cloned(), language);
    [
        ("check-diagnosis", &*diagnosis),
        ("grade-input", input),
        ("check-expected", expected),
        ("check-actual", actual),
        ("grade-warnings", &warnings),
    ]
    .map(|(id, text)| (id, cell(text, MOST_EXCERPT_CHARACTERS)))
}

/// The cell for a student number. Where Excel would change it, it is a formula whose value is the
/// number as text. Unlike a leading `'`, that leaves nothing in the way of a look-up in the roster.
fn as_number(number: &str) -> String {
    let text = as_text(number);
    let is_plain = number.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if is_plain && text != number { format!("=\"{number}\"") } else { text }
}

fn as_text(text: &str) -> String {
    cell(text, MOST_CHARACTERS)
}

/// The cell for the first characters of `text`. It starts with `'` if a spreadsheet would otherwise run
/// the text as a formula, or change it into a number or a date.
fn cell(text: &str, most_characters: usize) -> String {
    let text = text.trim_end_matches('\n');
    let is_formula = text.starts_with(['\t', '\r'])
        || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    // As a number, a student's ID would lose its leading zeros or its last digits. `3-12` would
    // become a date.
    let is_safe_number = text.len() <= 11
        && !text.starts_with('0')
        && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_changed = !is_safe_number
        && text.chars().all(|letter| letter.is_ascii_digit() || "-/.:eE".contains(letter));
    let shown = text.chars().take(most_characters);
    let shown = shown.map(|letter| match letter {
        '\n' => '↵',
        '\t' => ' ',
        _ if letter.is_control() => '\u{fffd}',
        _ => letter,
    });
    let guard = (is_formula || is_changed).then_some('\'');
    let cut = text.chars().nth(most_characters).map(|_| '…');
    guard.into_iter().chain(shown).chain(cut).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_guarded_only_where_a_spreadsheet_would_change_it() {
        for text in
            ["=1+1", " =A1", "+1", "-1", "@SUM(A1)", "0231", "202301010123", "3-12", "2023E01"]
        {
            assert_eq!(as_text(text), format!("'{text}"));
        }
        for text in ["", "张三.c", "2023001", "a=1", "2023001 李四"] {
            assert_eq!(as_text(text), text);
        }
        assert_eq!(as_text(&"长".repeat(40_000)).chars().count(), MOST_CHARACTERS + 1);
        assert_eq!(as_text("\t1\n2\n"), "' 1↵2");
        let numbers = ["202301010123", "2023001", "=1\"&A1"].map(as_number);
        assert_eq!(numbers, ["=\"202301010123\"", "2023001", "'=1\"&A1"]);
    }
}
