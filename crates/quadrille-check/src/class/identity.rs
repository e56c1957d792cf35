//! Tells whose each upload is. A word counts as a student's name or number by how the whole class uses
//! it, so that a date or the name of a course makes nobody's.

use std::collections::{HashMap, HashSet};

use super::names::{self, ProblemNames, Version, is_chinese};
use super::upload::Upload;

/// Who has sent an upload, as far as its name tells.
#[derive(Clone)]
pub(super) struct Identity {
    /// It is the same for all uploads of one student.
    pub(super) key: Key,
    pub(super) number: Option<String>,
    pub(super) name: Option<String>,
    /// All words that may be a part of the name, for a search in the roster.
    pub(super) words: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// A learning system's id of the student, and their name there.
    User(String, String),
    /// A student number, and a name if two people have given that number.
    Number(String, Option<String>),
    Words(String),
    /// An index in the roster.
    Listed(usize),
}

/// The parts of an upload's name.
struct Label {
    numbers: Vec<String>,
    /// The other words that may tell of a person, those next to a number first.
    words: Vec<String>,
    /// The same in the order of the name.
    in_order: Vec<String>,
}

impl Label {
    fn of(upload: &Upload, problems: &ProblemNames) -> Self {
        let Some(system) = &upload.system else {
            let own = Self::parse(&upload.name, !upload.is_folder(), problems);
            let inside = || upload.sources().next().and_then(|path| path.rsplit('/').next());
            let is_silent = own.numbers.is_empty() && own.words.is_empty();
            let inner =
                inside().filter(|_| is_silent).map(|name| Self::parse(name, true, problems));
            return inner.filter(|inner| !inner.numbers.is_empty()).unwrap_or(own);
        };
        let texts = [&*system.person, &system.original].into_iter().chain(upload.sources());
        let numbers = texts.enumerate().flat_map(|(index, text)| {
            names::numbers(text).filter(move |number| index == 0 || !names::is_date(number))
        });
        let numbers: Vec<String> = numbers.take(1).map(Into::into).collect();
        let person = numbers.iter().fold(system.person.clone(), |rest, it| rest.replace(it, ""));
        let words: Vec<_> = names::words(&person).into_iter().map(String::from).collect();
        Self { numbers, in_order: words.clone(), words }
    }

    fn parse(name: &str, is_file: bool, problems: &ProblemNames) -> Self {
        let base = Version::of(name).base;
        let text = problems.removed_from(&base);
        let numbers: Vec<String> = names::numbers(&text).map(Into::into).collect();
        // Any digits will do to mark where a number stood.
        const GAP: &str = "000000";
        let marked = numbers.iter().fold(text, |text, it| text.replace(it, &format!(" {GAP} ")));
        let mut all = names::personal_words(&marked);
        let ends_in_position = problems.count() > 1
            && is_file
            && problems.find(&base).is_none()
            && all.last().is_some_and(|last| last.len() <= 2)
            && problems.find_by_position(&base).is_some();
        if ends_in_position && all.len() > 1 {
            all.pop();
            all.pop_if(|word| ["p", "q", "t", "题"].contains(&&*word.to_lowercase()));
        }
        let gap = all.iter().position(|word| word == GAP).unwrap_or(0);
        let mut placed: Vec<_> = all.into_iter().enumerate().filter(|it| it.1 != GAP).collect();
        let in_order = placed.iter().map(|(_, word)| word.clone()).collect();
        placed.sort_by_key(|&(at, _)| (at.abs_diff(gap), at < gap));
        Self { numbers, words: placed.into_iter().map(|(_, word)| word).collect(), in_order }
    }
}

/// The identity of each upload.
pub(super) fn identify(uploads: &[Upload], problems: &ProblemNames) -> Vec<Identity> {
    let labels: Vec<_> = uploads.iter().map(|upload| Label::of(upload, problems)).collect();
    let usage = Usage::of(&labels);
    let identity = |(upload, label): (&Upload, &Label)| {
        let words = label.in_order.clone();
        let number = usage.number(label).filter(|number| usage.is_personal(number));
        let (key, number, name) = match (&upload.system, number) {
            (Some(system), number) => {
                let name = system.person.replace(number.unwrap_or_default(), "");
                let name = Some(name.trim_matches([' ', '_', '-']).to_owned());
                let key = Key::User(system.user.clone(), system.person.clone());
                (key, number.or(Some(&system.user)), name.filter(|name| !name.is_empty()))
            }
            (None, Some(number)) => {
                let name = usage.name(label);
                let is_disputed = usage.chinese_names(number) > 1;
                let rival = name.as_deref().filter(|_| is_disputed).map(start_of);
                (Key::Number(number.to_lowercase(), rival), Some(number), name)
            }
            (None, None) => {
                let name = usage.name(label).unwrap_or_else(|| Version::of(&upload.name).base);
                (Key::Words(key_without_number(upload, label, problems)), None, Some(name))
            }
        };
        Identity { key, number: number.map(Into::into), name, words }
    };
    let mut identities: Vec<_> = uploads.iter().zip(&labels).map(identity).collect();
    join_by_name(&mut identities);
    identities
}

fn key_without_number(upload: &Upload, label: &Label, problems: &ProblemNames) -> String {
    let words = label.in_order.join(" ");
    if words.is_empty() {
        return Version::of(&upload.name).base + ending_of(upload);
    }
    // Only `ann.c` and `ann.py` for the same problem may be meant as two submissions.
    let is_by_ending = problems.count() == 1 && !is_chinese(&words);
    words + if is_by_ending { ending_of(upload) } else { "" }
}

/// The ending of a source, without a `.txt` after it.
fn ending_of(upload: &Upload) -> &str {
    let name = upload.name.trim_end_matches(".txt");
    let is_source = crate::source::SourceLanguage::of(name.as_ref()).is_some();
    if is_source { &name[names::stem(name).len()..] } else { "" }
}

/// An upload that has only a name belongs to the one student who has that name and a number. One that is
/// no source belongs to the one source with its name.
fn join_by_name(identities: &mut [Identity]) {
    let mut owners = HashMap::<String, HashSet<Key>>::new();
    for Identity { key, name, .. } in identities.iter() {
        let name = match key {
            Key::Words(words) => words.split_once('.').map(|(words, _)| words.to_owned()),
            _ => name.clone(),
        };
        if let Some(name) = name {
            owners.entry(name).or_default().insert(key.clone());
        }
    }
    for identity in identities {
        if let Key::Words(words) = &identity.key
            && let Some(keys) = owners.get(words).filter(|keys| keys.len() == 1)
        {
            identity.key = keys.iter().next().expect("there is one").clone();
        }
    }
}

/// The first two characters, since a problem's title may follow a Chinese name without a break.
fn start_of(name: &str) -> String {
    name.chars().take(2).collect()
}

/// How a class uses its numbers and words.
#[derive(Default)]
struct Usage<'a> {
    uploads: usize,
    uploads_with: HashMap<&'a str, usize>,
    /// The student numbers that each word stands beside.
    numbers_beside: HashMap<&'a str, HashSet<&'a str>>,
    /// The names that stand beside each number, and beside no other.
    names_beside: HashMap<&'a str, HashSet<String>>,
    /// The words that most students have, such as the name of the course.
    common: HashSet<&'a str>,
}

impl<'a> Usage<'a> {
    fn of(labels: &'a [Label]) -> Self {
        let mut usage = Self { uploads: labels.len(), ..Self::default() };
        for number in labels.iter().flat_map(|label| &label.numbers) {
            *usage.uploads_with.entry(number).or_default() += 1;
        }
        let distinct: HashSet<_> =
            labels.iter().map(|label| (usage.number(label), &label.in_order)).collect();
        let mut counts = HashMap::<&str, usize>::new();
        for &(number, words) in &distinct {
            for word in words {
                *counts.entry(word).or_default() += 1;
                usage.numbers_beside.entry(word).or_default().extend(number);
            }
        }
        counts.retain(|_, count| *count > 2 && 2 * *count > distinct.len());
        usage.common = counts.into_keys().collect();
        for label in labels {
            let is_own = |word: &&String| usage.numbers_beside[&***word].len() == 1;
            let own: Vec<_> = label.words.iter().filter(is_own).collect();
            let name = match own.iter().find(|word| is_chinese(word)) {
                Some(chinese) => Some(start_of(chinese)),
                None => {
                    own.iter().find(|it| !usage.common.contains(&****it)).map(|it| it.to_string())
                }
            };
            if let Some(number) = usage.number(label) {
                usage.names_beside.entry(number).or_default().extend(name);
            }
        }
        usage
    }

    fn number(&self, label: &'a Label) -> Option<&'a str> {
        let numbers = label.numbers.iter().map(String::as_str);
        numbers.min_by_key(|number| (names::is_date(number), self.uploads_with[number]))
    }

    fn chinese_names(&self, number: &str) -> usize {
        self.names_beside[number].iter().filter(|name| is_chinese(name)).count()
    }

    /// Whether `number` is one student's, and not a date or an id that several people have used.
    fn is_personal(&self, number: &str) -> bool {
        let names = self.names_beside[number].len();
        let is_common = 2 * self.uploads_with[number] > self.uploads;
        !(names > 1 && names::is_date(number) || names > 2 && is_common)
            && self.chinese_names(number) < 3
    }

    fn name(&self, label: &Label) -> Option<String> {
        let numbers = |word: &&String| self.numbers_beside[word.as_str()].len();
        let is_rare = |word: &&String| !self.common.contains(word.as_str());
        let chinese = label.words.iter().filter(is_rare).filter(|word| is_chinese(word));
        let is_misfit = |word: &String| !(2..=4).contains(&word.chars().count());
        if let Some(name) = chinese.min_by_key(|word| (is_misfit(word), numbers(word))) {
            return Some(name.clone());
        }
        let words: Vec<_> = label.in_order.iter().filter(is_rare).map(String::as_str).collect();
        let is_name =
            words.iter().any(|word| word.chars().count() > 1 && word.parse::<u64>().is_err());
        let is_plain = words.iter().all(|word| word.parse::<u64>().is_err());
        (is_name && (is_plain || !label.numbers.is_empty())).then(|| {
            let letters = words.into_iter().filter(|word| word.parse::<u64>().is_err());
            letters.collect::<Vec<_>>().join(" ")
        })
    }
}
