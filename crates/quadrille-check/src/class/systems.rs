//! The names that learning systems give to what students hand in.
//!
//! Canvas has `NAME[_LATE]_USER_FILE_ORIGINAL`, from its `lib/content_zipper.rb`. Moodle has
//! `NAME_PARTICIPANT_assignsubmission_PLUGIN[_ORIGINAL]`, from its `mod/assign/classes/downloader.php`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::names::pattern;

static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^(?:(?<person>[^A-Z .-]+?)_)??(?<late>LATE_)?(?<user>[0-9]+|anon_[0-9A-Za-z]+)_",
        r"(?:(?<upload>[0-9]+)_(?<original>.+)|(?<page>(?:text|link)\.html))$"
    ))
});

/// Canvas adds a number to the name of a file that has been uploaded before.
static REPEATED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+)-[0-9]{1,2}(\.[^.]+)$"));

static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<person>.+?)_(?<user>[0-9]+)_assignsubmission_[a-z]+_?(?<original>.*)$")
});

/// What a learning system's name for a file or a folder tells.
#[derive(Clone)]
pub(super) struct SystemName {
    /// The student's name as the system spells it. It is empty in anonymous grading.
    pub(super) person: String,
    /// The system's own id of the student.
    pub(super) user: String,
    pub(super) is_late: bool,
    /// The id of the file, which is higher for a later upload.
    pub(super) upload: Option<u64>,
    /// The name that the student gave the file. It is empty for a folder.
    pub(super) original: String,
}

impl SystemName {
    pub(super) fn parse(name: &str) -> Option<Self> {
        let is_anonymous = name.trim_start_matches("LATE_").starts_with("anon_");
        let canvas =
            || CANVAS.captures(name).filter(|it| is_anonymous || it.name("person").is_some());
        let found = MOODLE.captures(name).or_else(canvas)?;
        let part = |name| found.name(name).map_or("", |part| part.as_str());
        let upload = part("upload").parse().ok();
        let original = [part("original"), part("page")].concat();
        Some(Self {
            person: part("person").into(),
            user: part("user").into(),
            is_late: !part("late").is_empty(),
            upload,
            original: match upload {
                Some(_) => REPEATED.replace(&original, "$1$2").into(),
                None => original,
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_systems_names_are_taken_apart() {
        let parts = |name| {
            let SystemName { person, user, is_late, upload, original } = SystemName::parse(name)?;
            Some(format!("{person}|{user}|{is_late}|{}|{original}", upload.unwrap_or(0)))
        };
        for (name, expected) in [
            ("leeann_LATE_12_345_hw_1_2-1.c", "leeann|12|true|345|hw_1_2.c"),
            ("张三_12_text.html", "张三|12|false|0|text.html"),
            ("LATE_anon_x7Yq2_9_a.py", "|anon_x7Yq2|true|9|a.py"),
            ("Ann Lee_77_assignsubmission_file_", "Ann Lee|77|false|0|"),
            ("三 张_7_assignsubmission_file_a-1.c", "三 张|7|false|0|a-1.c"),
        ] {
            assert_eq!(parts(name).as_deref(), Some(expected));
        }
        assert_eq!([parts("2021001_3_张三.c"), parts("Lab_1_2_ann.c")], [None, None]);
    }
}
