//! Static HTML reports: one self-contained page for each student, and an index for the teacher.

mod document;
mod index;
mod prose;
mod student;

use std::collections::HashSet;

use quadrille::message::Language;

use super::folder::{Class, Student};
use super::mark::Grades;
use crate::archive::storable;

const INDEX: &str = "index.html";

/// A file name may have 255 bytes. This leaves room for a suffix and `.html`.
const MOST_NAME_BYTES: usize = 200;

impl Grades {
    /// A page for each student and then `index.html`, each as its file's name and its text. A page has
    /// the edit that passes every test only if it `shows_fix`.
    ///
    /// `present` are the names of the pages that are in the folder already. The index lists those that
    /// this run does not replace.
    pub fn pages(
        &self,
        shows_fix: bool,
        present: &[String],
        language: Language,
    ) -> Vec<(String, String)> {
        let names = file_names(self.rows.iter().map(|row| page_stem(&row.student)));
        let is_earlier = |name: &&String| *name != INDEX && !names.contains(name);
        let earlier: Vec<_> = present.iter().filter(is_earlier).collect();
        let index = (INDEX.to_owned(), index::page(self, &names, &earlier, language).into_string());
        let texts =
            self.rows.iter().map(|row| student::page(self, row, shows_fix, language).into_string());
        names.into_iter().zip(texts).chain([index]).collect()
    }
}

impl Class {
    /// The names of the files that [`Grades::pages`] will give for this class.
    pub fn page_names(&self) -> Vec<String> {
        let mut names = file_names(self.students.iter().map(|(student, _)| page_stem(student)));
        names.insert(0, INDEX.into());
        names
    }
}

fn page_stem(student: &Student) -> String {
    if student.is_absent() { student.title() } else { student.submission.clone() }
}

/// A file name for each page. It has no character that Windows forbids, and differs from all others
/// even where letter case is ignored.
fn file_names(submissions: impl Iterator<Item = String>) -> Vec<String> {
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let name = |submission: String| {
        let kept = submission.char_indices().take_while(|&(at, _)| at < MOST_NAME_BYTES);
        let stem = storable(&kept.map(|(_, letter)| letter).collect::<String>()).replace('/', "_");
        let suffixes =
            [String::new()].into_iter().chain((2u32..).map(|number| format!("-{number}")));
        let mut names = suffixes.map(|suffix| format!("{stem}{suffix}.html"));
        names
            .find(|name| taken.insert(name.to_lowercase()))
            .expect("there are more numbers than students")
    };
    submissions.map(name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_page_takes_the_place_of_another() {
        let names = file_names(["Index", "a<b.c", "A>b.c", "张 三"].map(String::from).into_iter());
        assert_eq!(names, ["Index-2.html", "a_b.c.html", "A_b.c-2.html", "张 三.html"]);
    }
}
