//! Reads a class list from CSV.

use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::{self, printable};
use regex_lite::Regex;

use super::names::{self, is_chinese, pattern, plain};
use super::roster::{Listed, Roster};
use crate::backend::native::process::name_of;
use crate::error::{Error, Result};

const MOST_BYTES: u64 = 4 << 20;

/// The headings of each kind of column, as [`squeezed`] gives them, the likeliest first. They are those of
/// Chinese schools, and of the lists that Canvas, Moodle and GitHub Classroom export.
const NUMBER: &str = "学号 学生学号 学号工号 学籍号 考号 studentnumber studentid studentno idnumber \
    sisuserid number id identifier";
const NAME: &str = "姓名 学生姓名 名字 全名 fullname studentname name student";
const GIVEN_NAME: &str = "firstname givenname 名";
const SURNAME: &str = "lastname surname familyname 姓 姓氏";
const ACCOUNT: &str = "id identifier sisloginid username login githubusername 账号 用户名";

/// A number as a spreadsheet may format it: in groups of three digits, or with decimals that are zero.
static FORMATTED: LazyLock<Regex> = LazyLock::new(|| {
    pattern("^([0-9]+|[0-9]{1,3}(?:[,. \u{a0}\u{202f}][0-9]{3}){2,})(?:[.,]00?)?$")
});

/// What stands in place of a name in a row of totals.
static HEAD_COUNT: LazyLock<Regex> = LazyLock::new(|| pattern("^共? ?[0-9]{1,3} ?[人名]?$"));

/// Where a list has what.
struct Columns {
    number: Option<usize>,
    /// The name is made of these.
    name: Vec<usize>,
    accounts: Vec<usize>,
}

/// The cells of a row, after the number of its line.
type Row = (u64, Vec<String>);

impl Roster {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        let read =
            std::fs::File::open(path).and_then(|it| it.take(MOST_BYTES).read_to_end(&mut bytes));
        let roster = read.map_err(|error| Message::from(&error)).and_then(|length| {
            let (text, _) = text::decode_with_bom(&bytes);
            if length as u64 == MOST_BYTES || text.contains('\0') {
                return Err(message!("grade-roster-no-csv"));
            }
            Self::parse(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}'))
        });
        roster.map_err(|cause| {
            Error::Submission(message!("run-cannot-read", name = name_of(path), cause))
        })
    }

    fn parse(text: &str) -> Result<Self, Message> {
        // Excel divides cells by what the locale says, and a pasted list has tabs or spaces.
        let text = &String::from_iter(text.chars().map(half_width));
        let tables = [b',', b';', b'\t', b' '].map(|delimiter| rows(text, delimiter));
        let headed = tables.iter().filter_map(|rows| {
            let columns = rows.iter().map(|(_, cells)| Columns::by_headings(cells)).enumerate();
            let found = columns.filter_map(|(at, columns)| Some((columns?, &rows[at + 1..])));
            found.min_by_key(|(columns, _)| columns.lacks())
        });
        let unheaded =
            || tables.iter().find_map(|rows| Some((Columns::by_cells(rows)?, &rows[..])));
        let (columns, rows) = (headed.min_by_key(|(columns, _)| columns.lacks()))
            .or_else(unheaded)
            .ok_or(message!("grade-roster-no-columns"))?;
        let mut students: Vec<Listed> = Vec::new();
        let mut names = std::collections::HashMap::new();
        for (line, cells) in rows {
            let Some(student) = columns.student(cells) else { continue };
            if let Some(number) = &student.number {
                let (line, shown) = (*line, printable(number));
                if number.to_uppercase().contains("E+") {
                    return Err(message!("grade-roster-rounded", line, number = shown));
                }
                match names.insert(number.clone(), student.name.clone()) {
                    Some(name) if name == student.name => continue,
                    Some(_) => {
                        return Err(message!("grade-roster-number-twice", line, number = shown));
                    }
                    None => {}
                }
            }
            students.push(student);
        }
        if students.is_empty() {
            Err(message!("grade-roster-no-columns"))
        } else {
            Ok(Self { students })
        }
    }
}

impl Columns {
    fn by_headings(cells: &[String]) -> Option<Self> {
        let headings: Vec<_> = cells.iter().map(|cell| squeezed(cell)).collect();
        let all = |known: &'static str| {
            known.split(' ').filter_map(|known| headings.iter().position(|it| it == known))
        };
        let parts = || all(GIVEN_NAME).take(1).chain(all(SURNAME).take(1)).collect();
        let name = all(NAME).next().map_or_else(parts, |column| vec![column]);
        let columns = Self { number: all(NUMBER).next(), name, accounts: all(ACCOUNT).collect() };
        (columns.lacks() < 2).then_some(columns)
    }

    /// For a list without headings, in which one column has all numbers and one has all names.
    fn by_cells(rows: &[Row]) -> Option<Self> {
        let width = rows.first()?.1.len();
        let filled_with = |fits: fn(&str) -> bool| {
            let is_filled =
                |&at: &usize| rows.iter().all(|row| row.1.get(at).is_some_and(|it| fits(it)));
            (0..width).filter(is_filled).collect::<Vec<_>>()
        };
        let numbers = filled_with(|cell| {
            cell.contains("E+") || names::numbers(cell).next().is_some_and(|number| number == cell)
        });
        let names =
            filled_with(|cell| !cell.is_empty() && !cell.contains(|it: char| it.is_ascii_digit()));
        let is_clear = numbers.len() <= 1 && names.len() <= 1;
        let has_all = numbers.len() + names.len() == width.min(2);
        (is_clear && has_all).then(|| Self {
            number: numbers.first().copied(),
            name: names,
            accounts: Vec::new(),
        })
    }

    /// How many of the number and the name it lacks.
    fn lacks(&self) -> usize {
        usize::from(self.number.is_none()) + usize::from(self.name.is_empty())
    }

    fn student(&self, cells: &[String]) -> Option<Listed> {
        let cell =
            |&column: &usize| cells.get(column).map(String::as_str).filter(|it| !it.is_empty());
        let id = |column| cell(column).and_then(id_in);
        let accounts: Vec<_> =
            self.accounts.iter().filter_map(id).map(|id| plain(&squeezed(&id))).collect();
        let number = self.number.as_ref().and_then(id).filter(|it| it.is_ascii());
        let mut parts: Vec<_> = self.name.iter().filter_map(cell).collect();
        let is_chinese_name = parts.iter().all(|part| is_chinese(part));
        if is_chinese_name {
            parts.reverse();
        }
        let name = parts.join(if is_chinese_name { "" } else { " " });
        // Canvas has a row of this name below its headings, and a list may repeat those on each page.
        let is_no_student = name == "Points Possible" || Self::by_headings(cells).is_some();
        let is_footer = HEAD_COUNT.is_match(&name)
            || cells.iter().any(|cell| cell.ends_with([':', '：'])) && number.is_none();
        if is_no_student || is_footer || number.is_none() && squeezed(&name).is_empty() {
            return None;
        }
        let words: Vec<_> = parts.iter().flat_map(|part| names::words(part)).collect();
        let rotated = |at| squeezed(&[&words[at..], &words[..at]].concat().concat());
        let spellings = (0..words.len()).map(rotated).collect();
        let name = Some(name).filter(|name| !name.is_empty());
        Some(Listed { number, name, accounts, spellings })
    }
}

/// The number or the id in a cell, unless that has only a filler such as `-`.
fn id_in(cell: &str) -> Option<String> {
    let id = match FORMATTED.captures(cell) {
        Some(found) => found[1].matches(char::is_numeric).collect(),
        // Moodle's ids read `Participant 123`.
        None => cell.rsplit(' ').next()?.to_owned(),
    };
    id.contains(char::is_alphanumeric).then_some(id)
}

/// The digit or the delimiter that a Chinese keyboard has given in full width.
fn half_width(letter: char) -> char {
    match letter {
        '０'..='９' | '，' | '；' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ => letter,
    }
}

fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter);
    let row = |record: csv::StringRecord| {
        // `'` and `="…"` keep Excel from changing a number.
        let cells = record.iter().map(|cell| cell.trim().trim_matches(['\'', '=', '"']).to_owned());
        let cells = cells.filter(|cell| delimiter != b' ' || !cell.is_empty());
        (record.position().map_or(0, csv::Position::line), cells.collect())
    };
    let all = reader.from_reader(text.as_bytes()).into_records().flatten().map(row);
    all.filter(|(_, cells): &Row| cells.iter().any(|cell| !cell.is_empty())).collect()
}

/// The letters and digits of `text`, in lower case.
fn squeezed(text: &str) -> String {
    names::words(text).concat().to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(text: &str) -> String {
        let shown = |it: Listed| [it.number, it.name].map(Option::unwrap_or_default).join(":");
        match Roster::parse(text) {
            Ok(roster) => roster.students.into_iter().map(shown).collect::<Vec<_>>().join(" "),
            Err(cause) => cause.code().into(),
        }
    }

    #[test]
    fn a_list_is_read_as_people_save_it() {
        for text in [
            "学号,姓名\n002021001,张三\n2021002,李四",
            "软件1班名单;;\r\n序号;姓 名;学号\r\n1;张三;'002021001\r\n;;\r\n2;李四;2021002\r\n",
            "张三\t002021001\n李四\t2021002\n张三\t002021001\n",
            "002021001  张三\n2021002  李四\n",
            "First name,Last name,ID number\n三,张,\"=\"\"002021001\"\"\"\n四,李,2021002\n",
            "Student,ID,SIS User ID\n  Points Possible,,\n张三,7,002021001\n李四,8,2021002\n",
        ] {
            assert_eq!(listed(text), "002021001:张三 2021002:李四", "{text}");
        }
    }

    #[test]
    fn a_number_loses_its_format_and_a_footer_is_no_student() {
        for number in ["2021001.0", "\"2,021,001\"", "2 021 001", "2.021.001", "２０２１００１"]
        {
            let text = format!("学号,姓名\n-,-\n{number},张三\n合计,1人\n教师：,刘老师\n");
            assert_eq!(listed(&text), "2021001:张三", "{number}");
        }
    }

    #[test]
    fn a_list_that_cannot_be_trusted_is_refused() {
        assert_eq!(listed("学号,姓名\n2.02301E+11,张三\n"), "grade-roster-rounded");
        assert_eq!(listed("学号,姓名\n2021001,张三\n2021001,李四\n"), "grade-roster-number-twice");
        assert_eq!(listed("2021001,张三,男\n"), "grade-roster-no-columns");
        assert_eq!(listed(""), "grade-roster-no-columns");
    }
}
