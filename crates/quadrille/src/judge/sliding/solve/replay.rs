//! Many answers are right, so a program's moves are replayed and not compared.

use super::case::{SolveCase, Statement};
use crate::grid::Direction;
use crate::judge::compare::{Comparison, Likeness};

impl SolveCase {
    /// Whether `line` is an answer that the judge takes.
    fn accepts(&self, statement: &Statement, line: &str) -> bool {
        if self.puzzle().obstacle().is_some() {
            return line == statement.unsolvable;
        }
        let direction =
            |letter| Some(Direction::ALL[statement.letters.iter().position(|&it| it == letter)?]);
        let end = line
            .chars()
            .map(direction)
            .collect::<Option<Vec<_>>>()
            .and_then(|moves| self.after(moves));
        line.len() <= statement.most_moves && end == Some(Self::solved(statement.side))
    }
}

/// The index of the first line of `actual` that is wrong, missing or one too many.
fn first_wrong_line(statement: &Statement, cases: &[SolveCase], actual: &str) -> Option<usize> {
    let lines: Vec<&str> = actual.lines().collect();
    let is_right = |at: usize| {
        cases.get(at).zip(lines.get(at)).is_some_and(|(case, line)| case.accepts(statement, line))
    };
    (0..cases.len().max(lines.len())).find(|&at| !is_right(at))
}

pub(crate) fn replay(statement: &Statement, cases: &[SolveCase], actual: &str) -> Comparison {
    let wrong_line = first_wrong_line(statement, cases, actual);
    Comparison {
        likeness: likeness(statement, cases, actual),
        first_difference: wrong_line.map(|index| [(index + 1, 1); 2]),
        is_replayed: true,
    }
}

fn likeness(statement: &Statement, cases: &[SolveCase], actual: &str) -> Likeness {
    let is_right = |text: &str| first_wrong_line(statement, cases, text).is_none();
    let tidy = |line: &str| match Likeness::of(statement.unsolvable, line) {
        Likeness::Different => line.split_whitespace().collect::<String>() + "\n",
        _ => format!("{}\n", statement.unsolvable),
    };
    if is_right(actual) {
        if actual.ends_with('\n') { Likeness::Same } else { Likeness::LacksFinalNewline }
    } else if is_right(
        &actual.lines().filter(|line| !line.trim().is_empty()).map(tidy).collect::<String>(),
    ) {
        Likeness::OtherWhiteSpace
    } else {
        Likeness::Different
    }
}
