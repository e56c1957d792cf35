//! One self-contained page for each student, and an index for the teacher.

mod document;
mod index;
mod student;

use std::collections::HashSet;

use quadrille::message::Language;

use super::result::Mark;

pub const INDEX: &str = "index.html";

/// A file system takes 255 bytes for a name.
const MOST_NAME_BYTES: usize = 200;

/// Each page's file name and text.
pub fn pages(marks: &[&Mark], shows_fix: bool, language: Language) -> Vec<(String, String)> {
    let names = file_names(marks.iter().map(|mark| mark.name));
    let index = (INDEX.to_owned(), index::page(marks, &names, language).into_string());
    let texts = marks.iter().map(|mark| student::page(mark, shows_fix, language).into_string());
    names.into_iter().zip(texts).chain([index]).collect()
}

/// A name for each page that can be sent to any system, and that no other has in any letter case.
pub fn file_names<'a>(submissions: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let name = |submission: &str| {
        let kept = submission.char_indices().take_while(|&(at, _)| at < MOST_NAME_BYTES);
        let is_unfit = |it: char| it.is_control() || r#"<>:"/\|?*"#.contains(it);
        let stem = String::from_iter(kept.map(|(_, it)| if is_unfit(it) { '_' } else { it }));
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
