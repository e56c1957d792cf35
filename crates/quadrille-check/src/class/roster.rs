//! Reads a class list from CSV, and finds the sender of an upload in it.

use std::io::Read;
use std::path::Path;

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::{self, printable};

use super::identity::{Identity, Key};
use super::names::{self, is_chinese, plain};
use crate::backend::native::process::name_of;
use crate::error::{Error, Result};

const MOST_BYTES: u64 = 4 << 20;

/// The headings of each kind of column, as [`squeezed`] gives them, the likeliest first. They are those of
/// Chinese schools, and of the lists that Canvas, Moodle and GitHub Classroom export.
const NUMBER: &str = "学号 学生学号 学号工号 学籍号 考号 studentnumber studentid studentno idnumber \
    sisuserid number id identifier";
const NAME: &str = "姓名 学生姓名 名字 fullname studentname name student";
const GIVEN_NAME: &str = "firstname givenname 名";
const SURNAME: &str = "lastname surname familyname 姓 姓氏";
const ACCOUNT: &str = "id identifier sisloginid username login githubusername 账号 用户名";

/// A class list.
pub(super) struct Roster {
    pub(super) students: Vec<Listed>,
}

pub(super) struct Listed {
    pub(super) number: Option<String>,
    pub(super) name: Option<String>,
    /// The ids and the user names that systems know the student by, as [`squeezed`] gives them.
    accounts: Vec<String>,
    /// The name's words run together, in each order in which a system may give them.
    spellings: Vec<String>,
}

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
        let text = &text.replace('，', ",").replace('；', ";");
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

    /// The index of the student who has sent an upload. The message tells what does not fit.
    pub(super) fn find(&self, sender: &Identity) -> (Option<usize>, Option<Message>) {
        let user = if let Key::User(user, _) = &sender.key { Some(user) } else { None };
        let number = sender.number.as_ref().filter(|number| Some(*number) != user);
        let all = || 0..self.students.len();
        let has_account =
            |index: &usize, id: &str| self.students[*index].accounts.contains(&plain(id));
        // A short number, such as a seat's, counts only if it is all of the name.
        let short = sender.words.iter().filter(|word| word.len() >= 4 || sender.words.len() == 1);
        let numbers: Vec<_> = number.into_iter().chain(short).map(|number| plain(number)).collect();
        let by_number = all().find(|&index| {
            self.students[index].number.as_ref().is_some_and(|own| numbers.contains(&plain(own)))
        });
        let lengths: Vec<_> = self.students.iter().map(|it| it.length_in(&sender.words)).collect();
        let longest = lengths.iter().copied().max().filter(|&longest| longest > 0);
        let by_name: Vec<_> = all().filter(|&index| Some(lengths[index]) == longest).collect();
        let by_account = || {
            let id = user.or(number)?;
            all().find(|index| {
                has_account(index, id) && (by_name.is_empty() || by_name.contains(index))
            })
        };
        let name =
            |index: usize| printable(self.students[index].name.as_deref().unwrap_or_default());
        match (by_number.or_else(by_account), &by_name[..]) {
            (Some(index), &[other, ..]) if lengths[index] == 0 => (
                None,
                Some(message!("grade-roster-two-people", one = name(index), other = name(other))),
            ),
            (Some(index), _) => (Some(index), None),
            (None, &[index]) => {
                let differing = number.filter(|_| self.students[index].number.is_some());
                (Some(index), differing.map(|number| message!("grade-roster-other-number", number)))
            }
            (None, []) => (None, Some(message!("grade-roster-not-listed"))),
            (None, _) => (None, Some(message!("grade-roster-namesakes"))),
        }
    }
}

impl Listed {
    /// The length of the longest of its names that stands among `words`, or 0.
    fn length_in(&self, words: &[String]) -> usize {
        let words: Vec<_> = words.iter().map(|word| word.to_lowercase()).collect();
        let stands_in = |name: &&String| {
            let is_run_from = |start: usize| {
                let rest = |rest: &mut &str, word: &String| {
                    *rest = rest.strip_prefix(word.as_str())?;
                    Some(rest.is_empty())
                };
                words[start..].iter().scan(name.as_str(), rest).any(|is_whole| is_whole)
            };
            is_chinese(name) && words.iter().any(|word| word.contains(name.as_str()))
                || (0..words.len()).any(is_run_from)
        };
        let user_names = self.accounts.iter().filter(|account| account.parse::<u64>().is_err());
        self.spellings
            .iter()
            .chain(user_names)
            .filter(stands_in)
            .map(String::len)
            .max()
            .unwrap_or(0)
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
        // Moodle's ids read `Participant 123`.
        let id = |column| cell(column).and_then(|id| id.rsplit(' ').next());
        let accounts: Vec<_> =
            self.accounts.iter().filter_map(id).map(|id| plain(&squeezed(id))).collect();
        let number = self.number.as_ref().and_then(id).filter(|it| it.is_ascii());
        let mut parts: Vec<_> = self.name.iter().filter_map(cell).collect();
        let is_chinese_name = parts.iter().all(|part| is_chinese(part));
        if is_chinese_name {
            parts.reverse();
        }
        let name = parts.join(if is_chinese_name { "" } else { " " });
        // Canvas has a row of this name below its headings, and a list may repeat those on each page.
        let is_no_student = name == "Points Possible" || Self::by_headings(cells).is_some();
        if is_no_student || number.is_none() && name.is_empty() {
            return None;
        }
        let words: Vec<_> = parts.iter().flat_map(|part| names::words(part)).collect();
        let rotated = |at| squeezed(&[&words[at..], &words[..at]].concat().concat());
        let spellings = (0..words.len()).map(rotated).collect();
        let name = Some(name).filter(|name| !name.is_empty());
        Some(Listed { number: number.map(Into::into), name, accounts, spellings })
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
    fn a_list_that_cannot_be_trusted_is_refused() {
        assert_eq!(listed("学号,姓名\n2.02301E+11,张三\n"), "grade-roster-rounded");
        assert_eq!(listed("学号,姓名\n2021001,张三\n2021001,李四\n"), "grade-roster-number-twice");
        assert_eq!(listed("2021001,张三,男\n"), "grade-roster-no-columns");
        assert_eq!(listed(""), "grade-roster-no-columns");
    }
}
