use std::collections::BTreeSet;
use std::io;

use super::catalogue::{ids_in, topics};
use super::*;
use crate::message;

/// The names of the blanks in a message's wording, in all its variants.
fn blanks<'a>(source: &'a str, id: &str) -> BTreeSet<&'a str> {
    let mut lines = source.lines().skip_while(|line| line.split(' ').next() != Some(id));
    let first = lines.next();
    let rest = lines.take_while(|line| line.is_empty() || line.starts_with(' '));
    let after_dollars = first.into_iter().chain(rest).flat_map(|line| line.split("{ $").skip(1));
    after_dollars.filter_map(|text| text.split(' ').next()).collect()
}

#[test]
fn every_message_is_in_both_languages_with_the_same_blanks() {
    for topic in topics() {
        let [english, chinese] = topic.sources;
        assert_eq!(ids_in(english).collect::<Vec<_>>(), ids_in(chinese).collect::<Vec<_>>());
        for id in ids_in(english) {
            assert_eq!(id.split('-').next(), Some(topic.name));
            let (mut wanted, found) = (blanks(english, id), blanks(chinese, id));
            // Chinese words the system's errors by their kind.
            wanted.extend((id == "error-system").then_some("kind"));
            assert_eq!(wanted, found, "{id}");
        }
    }
}

#[test]
fn every_message_parses_and_no_english_sentence_stands_in_for_chinese() {
    for id in topics().flat_map(|topic| ids(topic.name)) {
        let [english, chinese] =
            [Language::English, Language::Chinese].map(|language| message!(id).text(language));
        assert!(english != id && chinese != id && !english.is_empty(), "{id}");
        let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        assert!(
            !chinese.is_ascii() || !chinese.split(' ').any(|word| is_word(&word)),
            "{id}: {chinese}"
        );
    }
}

#[test]
fn blanks_take_plurals_exact_numbers_and_other_messages() {
    let cases = |cases: u64| message!("judge-cases", cases).to_string();
    assert_eq!(
        [cases(0), cases(1), cases(u64::MAX)],
        ["0 cases", "1 case", "18446744073709551615 cases"]
    );
    let cause = &io::Error::from(io::ErrorKind::NotFound);
    assert!(!message!("input-unreadable", cause).text(Language::Chinese).contains("found"));
}

#[test]
fn a_users_text_is_never_taken_for_a_blank() {
    assert_eq!(message!("input-other", cause = "{ $cause }").to_string(), "{ $cause }");
}
