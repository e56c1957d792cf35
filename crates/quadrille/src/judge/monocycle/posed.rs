//! Reads the mazes in an input of any monocycle problem, for a caller that does not know which.

use super::case::MazeCase;
use super::classic::Classic;
use super::noj1044::Noj1044;
use super::read::has_words;
use super::uva10047::Uva10047;
use crate::judge::answer::read_all;
use crate::monocycle::{Goal, Maze, Pose};
use crate::text::InputError;

/// The mazes in `input`, each with its start and its goal. There are none if it is no monocycle
/// problem's input.
///
/// ```
/// let mazes = quadrille::judge::posed_mazes("..X\n...\n0 0 0 2\n1 2 3\n")?;
/// assert_eq!(mazes[0].2.colour, 3);
/// assert!(quadrille::judge::posed_mazes("..X\n...\n")?.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If it has the classic problem's form, a picture with numbers below it, but is wrong.
pub fn posed_mazes(input: &str) -> Result<Vec<(Maze, Pose, Goal)>, InputError> {
    let cases = if is_picture_above_numbers(input) {
        read_all::<Classic>(input)?
    } else {
        read_all::<Noj1044>(input).or_else(|_| read_all::<Uva10047>(input)).unwrap_or_default()
    };
    Ok(cases.into_iter().map(|MazeCase { maze, start, goal, .. }| (maze, start, goal)).collect())
}

fn is_picture_above_numbers(input: &str) -> bool {
    let is_row = |line: &str| line.chars().all(|cell| ".Xx#*".contains(cell));
    let is_number = |word: &str| word.chars().all(char::is_numeric);
    let mut lines = input.lines().map(|line| line.trim_start_matches('\u{feff}').trim());
    lines.find(|line| !line.is_empty() && !has_words(line)).is_some_and(is_row)
        && lines.any(|line| line.split_whitespace().next().is_some_and(is_number))
}
