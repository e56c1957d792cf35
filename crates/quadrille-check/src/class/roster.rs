//! A class list, and the search for the sender of an upload in it.

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use super::identity::{Identity, Key};
use super::names::{is_chinese, plain};

/// A class list.
pub(super) struct Roster {
    pub(super) students: Vec<Listed>,
}

pub(super) struct Listed {
    pub(super) number: Option<String>,
    pub(super) name: Option<String>,
    /// The ids and the user names that systems know the student by, in lower case and without punctuation.
    pub(super) accounts: Vec<String>,
    /// The name's words run together, in each order in which a system may give them.
    pub(super) spellings: Vec<String>,
}

impl Roster {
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
            // A title may follow a Chinese name without a break, but one more character makes another name.
            let is_within = |word: &String| {
                word.contains(name.as_str()) && word.chars().count() != name.chars().count() + 1
            };
            is_chinese(name) && words.iter().any(is_within) || (0..words.len()).any(is_run_from)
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
