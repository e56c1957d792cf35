//! An output checker, which some judges call a special judge. Many answers are right, so it replays
//! a program's moves on the board and does not compare them with ours.

use super::case::{SolveCase, Statement};
use crate::grid::Direction;
use crate::judge::compare::{Basis, Compare, Comparison, Likeness};
use crate::message;
use crate::message::Message;
use crate::text::printable;

impl Statement {
    /// The moves that `line` spells, if it holds nothing else.
    pub(super) fn moves(&self, line: &str) -> Option<Vec<Direction>> {
        let direction = |letter| self.letters.iter().position(|&known| known == letter);
        line.chars().map(|letter| Some(Direction::ALL[direction(letter)?])).collect()
    }

    /// `line` in the statement's own spacing and, unless the judge minds it, letter case.
    fn respelled(&self, line: &str, compare: Compare) -> String {
        let is_alike = |one: &str, other: &str| match compare {
            Compare::Tokens => one.eq_ignore_ascii_case(other),
            _ => one == other,
        };
        let without_spaces = |text: &str| text.split_ascii_whitespace().collect::<String>();
        match without_spaces(line) {
            compact if is_alike(&compact, &without_spaces(self.unsolvable)) => {
                self.unsolvable.into()
            }
            moves if compare != Compare::Tokens => moves,
            moves if self.letters[0].is_ascii_lowercase() => moves.to_ascii_lowercase(),
            moves => moves.to_ascii_uppercase(),
        }
    }
}

impl SolveCase {
    pub(crate) fn is_solvable(&self) -> bool {
        self.puzzle().obstacle().is_none()
    }

    pub(super) fn is_solved_by(&self, moves: impl IntoIterator<Item = Direction>) -> bool {
        self.after(moves).is_some_and(|end| end.board == self.board.sorted(self.goal))
    }

    /// Whether `line` is an answer that the judge takes.
    pub(super) fn accepts(&self, statement: &Statement, line: &str) -> bool {
        self.objection(statement, line).is_none()
    }

    /// Why the judge rejects `line` as the answer to this board, or `None` if it accepts it.
    fn objection(&self, statement: &Statement, line: &str) -> Option<Message> {
        let words = statement.unsolvable;
        let most = statement.most_moves;
        if !self.is_solvable() {
            return (line != words).then(|| message!("check-is-unsolvable", words));
        } else if line == words {
            return Some(message!("check-is-solvable"));
        }
        let Some(moves) = statement.moves(line) else {
            let found = line.matches(|letter| !statement.letters.contains(&letter)).next();
            let letters: String = statement.letters.iter().collect();
            return Some(message!("check-no-move", found = printable(found?), letters));
        };
        let mut board = self.board.clone();
        let count = moves.len();
        if let Some(index) = moves.iter().position(|&way| board.slide(way).is_err()) {
            Some(message!("check-move-leaves", number = index + 1, found = &line[index..=index]))
        } else if board != self.board.sorted(self.goal) {
            Some(message!("check-moves-end-elsewhere", count))
        } else {
            (count > most).then(|| message!("check-too-many-moves", count, most))
        }
    }
}

fn objection(
    statement: &Statement,
    cases: &[SolveCase],
    lines: &[&str],
    at: usize,
) -> Option<Message> {
    let why = match (cases.get(at), lines.get(at)) {
        (Some(case), Some(line)) => case.objection(statement, line)?,
        (Some(_), None) => message!("check-line-missing"),
        (None, _) => message!("check-line-too-many"),
    };
    Some(message!("check-line-fails", line = at + 1, why))
}

/// The index of the first of `lines` that is wrong, missing or one too many.
fn first_wrong(statement: &Statement, cases: &[SolveCase], lines: &[&str]) -> Option<usize> {
    let is_right = |at: usize| {
        cases.get(at).zip(lines.get(at)).is_some_and(|(case, line)| case.accepts(statement, line))
    };
    (0..cases.len().max(lines.len())).find(|&at| !is_right(at))
}

/// Judges the `actual` output, which should have one line for each case.
pub(crate) fn replay(
    statement: &Statement,
    cases: &[SolveCase],
    actual: &str,
    compare: Compare,
) -> Comparison {
    let tidy = compare.tidy(actual);
    let mut lines: Vec<_> = tidy.lines().collect();
    if compare != Compare::Exact {
        // A solved board's answer is an empty line, which was trimmed away.
        lines.resize(lines.len().max(cases.len()), "");
    }
    let wrong_line = first_wrong(statement, cases, &lines);
    let respelled: Vec<_> = lines.iter().map(|line| statement.respelled(line, compare)).collect();
    let respelled: Vec<_> = respelled.iter().map(String::as_str).collect();
    let filled: Vec<_> = respelled.iter().copied().filter(|line| !line.is_empty()).collect();
    let likeness = match wrong_line {
        None if compare == Compare::Exact && !actual.ends_with('\n') => Likeness::LacksFinalNewline,
        None => Likeness::Same,
        Some(_) if first_wrong(statement, cases, &filled).is_some() => Likeness::Different,
        Some(_) if compare == Compare::Tokens => Likeness::Same,
        Some(_) => Likeness::OtherWhiteSpace,
    };
    // For a wrong answer, point at the first line that is still wrong once its spacing is mended.
    // An earlier line may only have stray white space.
    let real =
        first_wrong(statement, cases, &respelled).filter(|_| likeness == Likeness::Different);
    let (wrong_line, lines) = if real.is_some() { (real, respelled) } else { (wrong_line, lines) };
    let first_difference = wrong_line.map(|index| [(index + 1, 1); 2]);
    let basis = Basis::Replay(wrong_line.and_then(|at| objection(statement, cases, &lines, at)));
    Comparison { likeness, first_difference, basis }
}
