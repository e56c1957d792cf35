//! Reads the names that students give their files: the words in them, a student number, the mark of a
//! later try, and the problem that is meant.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::source::SourceLanguage;

pub(super) const ARCHIVES: &str = "zip rar 7z tar gz tgz";
pub(super) const DOCUMENTS: &str = "doc docx wps odt rtf pdf png jpg jpeg exe";
const OTHER_ENDINGS: &str = "h hh hpp txt html md csv xls xlsx";

/// Words that tell of the homework, and not of who did it.
const HOMEWORK_WORDS: &str = "hw homework assignment lab ex exercise task problem week main final \
    copy late new old fixed solution submission report readme instructions roster";

const CHINESE_NUMERALS: &str = "一二三四五六七八九十";

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// The same in Chinese, which has no spaces between its words. Each match becomes its replacement.
static HOMEWORK_PHRASES: LazyLock<[(Regex, &str); 4]> = LazyLock::new(|| {
    let words = "作业|实验|上机|练习|习题|题目|问题|报告|程序设计|程序|源代码|代码|源码|编程|[cC]语言|\
        最终版?|最新版?|修改版?|修正版?|副本|补交|迟交|重交|提交|附件|新建文件夹|\
        名单|花名册|成绩|说明|要求";
    [
        (pattern(&format!("第[0-9{CHINESE_NUMERALS}]{{1,2}}[次周章题讲]")), " "),
        (pattern("(^|[^0-9])[0-9]{1,4}[班级]"), "$1 "),
        (pattern(&format!("[一-龥]*(学院|大学|专业)|[{CHINESE_NUMERALS}]班")), " "),
        (pattern(&format!("(?:{words})(?:[{CHINESE_NUMERALS}]([^一-龥]|$))?")), " hw $1"),
    ]
});

/// Six digits or more, with the letters that some schools put before them.
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|[^A-Za-z])((?:[A-Z]{1,2}|[a-z])[0-9]{6,})|([0-9]{6,})"));

static DATE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^20[2-9][0-9](0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])([0-9]{6})?$"));

/// What a browser adds to a second download, and what a student adds to a second version.
static VERSION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r" ?[(（]([0-9]{1,2})[)）]$|(?:[-_ ]|\b)[vV]([0-9]{1,2})$|[-_ ]?第([0-9])版$")
});

/// Such as `第2题`, `p2`, `_B` or `2`.
static POSITION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        "第([0-9{CHINESE_NUMERALS}])题|(?:^|[^0-9])0?([1-9])$|(?:^|[^A-Za-z])([A-Ja-j])$"
    ))
});

/// Whether `name` has one of the `endings`, which are divided by spaces.
pub(super) fn ends_in(name: &str, endings: &str) -> bool {
    let ending = Path::new(name).extension().unwrap_or_default();
    endings.split(' ').any(|known| ending.eq_ignore_ascii_case(known))
}

/// `name` without its endings, such as `.cpp.txt`. Another dot may be a part of a person's name.
pub(super) fn stem(name: &str) -> &str {
    let is_known = SourceLanguage::of(name.as_ref()).is_some()
        || [ARCHIVES, DOCUMENTS, OTHER_ENDINGS].iter().any(|endings| ends_in(name, endings));
    match name.rsplit_once('.') {
        Some((rest, _)) if is_known => stem(rest),
        _ => name,
    }
}

pub(super) fn is_chinese(word: &str) -> bool {
    word.starts_with(|letter| matches!(letter, '\u{3400}'..='\u{9fff}' | '\u{20000}'..))
}

/// The runs of digits, of Chinese characters and of other letters in `text`.
pub(super) fn words(text: &str) -> Vec<&str> {
    let script = |letter: char| match letter {
        '0'..='9' => Some(0),
        _ if letter == '·' || is_chinese(letter.encode_utf8(&mut [0; 4])) => Some(1),
        _ => letter.is_alphabetic().then_some(2),
    };
    let letters: Vec<_> = text.char_indices().collect();
    let runs = letters.chunk_by(|one, other| script(one.1) == script(other.1));
    let word = |run: &[(usize, char)]| {
        let (last_at, last) = run[run.len() - 1];
        script(last).map(|_| &text[run[0].0..last_at + last.len_utf8()])
    };
    runs.filter_map(word).collect()
}

/// The words of `text` that may tell who wrote it.
pub(super) fn personal_words(text: &str) -> Vec<String> {
    let replace =
        |text: String, (phrase, with): &(Regex, &str)| phrase.replace_all(&text, *with).into();
    let text: String = HOMEWORK_PHRASES.iter().fold(text.into(), replace);
    let mut kept: Vec<String> = Vec::new();
    let mut follows_homework = false;
    for word in words(&text) {
        let is_homework = HOMEWORK_WORDS.split(' ').any(|known| word.eq_ignore_ascii_case(known));
        let is_its_number = follows_homework && word.len() <= 2 && word.parse::<u8>().is_ok();
        follows_homework = is_homework;
        let is_character = |word: &str| is_chinese(word) && word.chars().count() == 1;
        match kept.last_mut() {
            _ if is_homework || is_its_number => {}
            // A short name is often padded with a space.
            Some(last) if is_character(last) && is_character(word) => last.push_str(word),
            _ => kept.push(word.into()),
        }
    }
    kept
}

/// All in `text` that may be a student number.
pub(super) fn numbers(text: &str) -> impl Iterator<Item = &str> {
    NUMBER.captures_iter(text).filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str()))
}

pub(super) fn is_date(number: &str) -> bool {
    DATE.is_match(number)
}

pub(super) fn says_late(name: &str) -> bool {
    ["补交", "迟交"].iter().any(|word| name.contains(word))
        || words(name).iter().any(|word| word.eq_ignore_ascii_case("late"))
}

/// A name, taken apart into what all tries share and the mark of this one.
#[derive(Clone, PartialEq)]
pub(super) struct Version {
    pub(super) base: String,
    /// The kind of mark, and its number.
    mark: Option<(usize, u64)>,
}

impl Version {
    pub(super) fn of(name: &str) -> Self {
        let stem = stem(name);
        let marked = VERSION.captures(stem).and_then(|found| {
            let kind = (1..found.len()).find(|&kind| found.get(kind).is_some())?;
            let base = stem[..found.get(0)?.start()].into();
            Some(Self { base, mark: Some((kind, found[kind].parse().ok()?)) })
        });
        marked.unwrap_or(Self { base: stem.into(), mark: None })
    }

    /// For a file whose learning system has numbered all uploads in order.
    pub(super) fn numbered(name: &str, upload: u64) -> Self {
        Self { mark: Some((0, upload)), ..Self::of(name) }
    }

    pub(super) fn is_later_than(&self, other: &Self) -> bool {
        self.base.eq_ignore_ascii_case(&other.base)
            && match (self.mark, other.mark) {
                (Some(own), Some(other)) => own.0 == other.0 && own.1 > other.1,
                (own, _) => own.is_some(),
            }
    }
}

/// The names of a homework's problems, to be found in the names of files.
pub(super) struct ProblemNames(Vec<Vec<String>>);

impl ProblemNames {
    pub(super) fn new(names: &[String]) -> Self {
        Self(names.iter().map(|name| words(name).into_iter().map(plain).collect()).collect())
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// The problem whose name stands in `text`. Of two names, the longer one counts.
    pub(super) fn find(&self, text: &str) -> Option<usize> {
        let all: Vec<_> = words(text).into_iter().map(plain).collect();
        let personal: Vec<_> = personal_words(text).iter().map(|word| plain(word)).collect();
        let length_found = |name: &Vec<String>| match &name[..] {
            [] => 0,
            // The `3` of `第3次作业` names no problem.
            [word] if word.len() <= 2 => usize::from(personal.contains(word)),
            [word] if is_chinese(word) && text.contains(word) => word.len(),
            _ if all.windows(name.len()).any(|run| run == name) => name.concat().len(),
            // A judge's number will do, such as `227` for `uva227`.
            [_, number] if number.len() >= 3 && all.contains(number) => 2,
            _ => 0,
        };
        let lengths: Vec<_> = self.0.iter().map(length_found).collect();
        let longest = *lengths.iter().max().filter(|&&longest| longest > 0)?;
        let mut found = (0..lengths.len()).filter(|&index| lengths[index] == longest);
        found.next().filter(|_| found.next().is_none())
    }

    /// The problem whose place in the homework `text` may tell.
    pub(super) fn find_by_position(&self, text: &str) -> Option<usize> {
        let found = POSITION.captures(text)?;
        let sign = found.iter().skip(1).flatten().next()?.as_str().chars().next()?;
        let mut orders = ["123456789", "abcdefghij", CHINESE_NUMERALS].into_iter();
        let index =
            orders.find_map(|order| order.chars().position(|it| it == sign.to_ascii_lowercase()));
        index.filter(|&index| index < self.count())
    }

    /// `text` without the name of a problem.
    pub(super) fn removed_from(&self, text: &str) -> String {
        let Some(name) = self.find(text).map(|index| &self.0[index]) else { return text.into() };
        let quoted: Vec<_> = name.iter().map(|word| regex_lite::escape(word)).collect();
        let (whole, last) = (quoted.join("[-_ ]?0*"), &quoted[quoted.len() - 1]);
        // The name must not be a part of a longer word or number.
        let other = |word: &str| match word.as_bytes()[0] {
            b'0'..=b'9' => "[^0-9]",
            b'a'..=b'z' => "[^a-z]",
            _ => "",
        };
        let without = |text: &str, name: &str, first: &str| {
            let found = pattern(&format!("(?i)(^|{}){name}($|{})", other(first), other(last)));
            found.replace(text, "$1 $2").into_owned()
        };
        let rest = without(text, &whole, &name[0]);
        if rest == text { without(text, last, last) } else { rest }
    }
}

/// A word as it is compared: in lower case, and without leading zeros.
pub(super) fn plain(word: &str) -> String {
    let trimmed = word.trim_start_matches('0');
    if trimmed.is_empty() { word } else { trimmed }.to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_homeworks_words_are_told_from_the_students() {
        for (name, expected) in [
            ("2021001张三_第3次作业", "2021001 张三"),
            ("计算机学院-软件1班-周三丰实验二", "软件 周三丰"),
            ("作业3_张 三(补交) - 副本", "张三"),
            ("hw3-Ann_Lee_final", "Ann Lee"),
            ("学生12", "学生 12"),
        ] {
            assert_eq!(personal_words(name).join(" "), expected);
        }
        let found = Vec::from_iter(numbers("hw202100_PB20000001 uva10047 b1234567"));
        assert_eq!(found, ["202100", "PB20000001", "b1234567"]);
    }

    #[test]
    fn only_marks_of_one_kind_tell_the_later_try() {
        let is_later = |one, other| Version::of(one).is_later_than(&Version::of(other));
        assert!(is_later("a(1).c", "a.c") && is_later("a (10).cpp.txt", "a（9）.cpp"));
        assert!(is_later("张三v2.zip", "张三_v1.zip") && is_later("a_v2.c", "a.c"));
        for (one, other) in [("a.c", "a(1).c"), ("a_v2.c", "a(1).c"), ("a_new.c", "a.c")] {
            assert!(!is_later(one, other), "{one}");
        }
    }

    #[test]
    fn a_problem_is_found_by_its_whole_name() {
        let names = ProblemNames::new(&["uva227", "ex01", "ex10", "3", "求和"].map(String::from));
        let texts =
            ["张三UVa_227", "227", "ex1", "EX10", "a_3", "张三求和", "第3次作业", "2021227"];
        let found = [Some(0), Some(0), Some(1), Some(2), Some(3), Some(4), None, None];
        assert_eq!(texts.map(|text| names.find(text)), found);
        assert_eq!(names.removed_from("2021003_3").trim(), "2021003_");
        assert_eq!(names.removed_from("ann-UVa227").trim(), "ann-");
        let positions = ["第二题", "p2", "张三_B", "bob", "2021002"];
        let found = [Some(1), Some(1), Some(1), None, None];
        assert_eq!(positions.map(|text| names.find_by_position(text)), found);
    }
}
