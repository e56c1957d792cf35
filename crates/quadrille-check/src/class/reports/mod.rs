//! Static HTML reports: one self-contained page for each student, and an index for the teacher.

mod document;
mod index;
mod student;

use std::collections::HashSet;

use quadrille::message::Language;

use super::folder::Class;
use super::mark::Grades;

const INDEX: &str = "index.html";

/// A file name may have 255 bytes. This leaves room for a suffix and `.html`.
const MOST_NAME_BYTES: usize = 200;

impl Grades {
    /// A page for each mark and then `index.html`, each as its file's name and its text. A page has the
    /// edit that passes every test only if it `shows_fix`.
    pub fn pages(&self, shows_fix: bool, language: Language) -> Vec<(String, String)> {
        let names = file_names(self.marks.iter().map(|mark| &*mark.name));
        let index = (INDEX.to_owned(), index::page(self, &names, language).into_string());
        let texts = self
            .marks
            .iter()
            .map(|mark| student::page(self, mark, shows_fix, language).into_string());
        names.into_iter().zip(texts).chain([index]).collect()
    }
}

impl Class {
    /// The names of the files that [`Grades::pages`] will give for this class.
    pub fn page_names(&self) -> Vec<String> {
        let mut names =
            file_names(self.entries.iter().chain(&self.strays).map(|entry| &*entry.name));
        names.insert(0, INDEX.into());
        names
    }
}

/// A file name for each page. It has no character that Windows forbids, and differs from all others
/// even where letter case is ignored.
fn file_names<'a>(submissions: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let name = |submission: &str| {
        let kept = submission.char_indices().take_while(|&(at, _)| at < MOST_NAME_BYTES);
        let is_unfit = |letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter);
        let stem: String =
            kept.map(|(_, letter)| if is_unfit(letter) { '_' } else { letter }).collect();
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
        let names = file_names(["Index", "a<b.c", "A>b.c", "张 三"].into_iter());
        assert_eq!(names, ["Index-2.html", "a_b.c.html", "A_b.c-2.html", "张 三.html"]);
    }
}
