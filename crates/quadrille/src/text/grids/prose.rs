//! Tells prose, which may be passed over, from a row with a mistake in it, which may not.

use super::notation::{Beside, Kind, Notation, SHORTEST_BOARD_RUN};

/// The parts of `text` between separators, brackets and quotation marks.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|sign| " \t,;|[](){}\"'`".contains(sign))
        .filter(|item| !item.is_empty() && *item != ":")
}

/// The two numbers of a size such as `4x3`.
pub(super) fn sides(item: &str) -> Option<(usize, usize)> {
    let (first, second) = item.split_once(['x', 'X'])?;
    Some((first.parse().ok().filter(|&side| side > 0)?, second.parse().ok()?))
}

/// Whether `item` belongs to a language, as `Start`, `g=0` and `4x3` do and `l6` and `16kb` do not.
fn is_word(item: &str, notation: &Notation) -> bool {
    let count = |is_kind: fn(&u8) -> bool| item.bytes().filter(is_kind).count();
    let is_syllable = |pair: &[u8]| {
        pair[0].is_ascii_alphabetic()
            && pair[0] != pair[1]
            && (pair[1].is_ascii_alphabetic() || b":=".contains(&pair[1]))
    };
    let has_unit = item.starts_with(char::is_numeric) && count(u8::is_ascii_alphabetic) < 3;
    let is_board = item.len() >= SHORTEST_BOARD_RUN
        && count(u8::is_ascii_hexdigit) + 1 >= item.len()
        || item.matches('/').count() > 1 && count(u8::is_ascii_lowercase) < 2;
    (notation.cell)(item, Beside::Letters).is_none()
        && (item.as_bytes().windows(2).any(is_syllable) && !has_unit && !is_board
            || item.chars().any(|letter| letter.is_alphabetic() && !letter.is_ascii())
            || sides(item.trim_end_matches(':')).is_some())
}

/// How many items of a text are of each kind.
#[derive(Default)]
pub(super) struct Counts {
    pub(super) items: usize,
    pub(super) words: usize,
    /// The items that are cells, or nearly so.
    cells: usize,
    /// The most of those in succession.
    streak: usize,
    /// How many of them the words can account for. A slip among cells can make a short word or a
    /// size, but no longer word.
    figures: usize,
}

impl Counts {
    pub(super) fn of(text: &str, notation: &Notation) -> Self {
        let (mut counts, mut streak) = (Self::default(), 0);
        for item in items(text) {
            let is_word = is_word(item, notation);
            let is_cell =
                !is_word && (item.chars().count() <= 2 || item.contains(char::is_alphanumeric));
            streak = if is_cell { streak + 1 } else { 0 };
            let is_size = sides(item.trim_end_matches(':')).is_some();
            let figures = if item.len() > 2 { usize::MAX } else { 1 };
            counts.figures = counts.figures.max(if is_word && !is_size { figures } else { 0 });
            counts.items += 1;
            counts.words += usize::from(is_word);
            counts.cells += usize::from(is_cell);
            counts.streak = counts.streak.max(streak);
        }
        counts
    }

    pub(super) fn has_prose(&self) -> bool {
        self.words > 0 && self.cells <= self.figures
    }

    pub(super) fn are_mostly_cells(&self) -> bool {
        2 * self.cells > self.items
    }
}

/// What a row looks like, for comparing the prose above and below it.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub(super) cells: usize,
    /// For a run or a row of letters, its length in characters and one of its tiles.
    pub(super) characters: Option<(usize, char)>,
}

#[derive(PartialEq, Eq)]
pub(super) enum Likeness {
    None,
    /// It may be a row that was commented out, or it is too short to tell.
    Doubtful,
    Row,
}

/// How often `text` has one word with spaces between, or 0 if it has anything else. Prose does not
/// repeat itself, and a row of empty cells does.
pub(super) fn repetitions(text: &str) -> usize {
    let mut words = text.split_whitespace();
    let (count, first) = (words.clone().count(), words.next());
    if count > 1 && words.all(|word| Some(word) == first) { count } else { 0 }
}

/// How much a title, a comment or a rule looks like the row beside it.
pub(super) fn likeness(text: &str, row: Outline, notation: &Notation) -> Likeness {
    let is_comment = text.trim_start().starts_with(['#', '%', '/']);
    // A line with as many cells as a square is a whole board, so no other line can be part of it.
    if row.cells < 2
        || is_comment
            && notation.kind != Kind::Maze
            && row.cells >= 9
            && row.cells.isqrt().pow(2) == row.cells
    {
        return Likeness::None;
    } else if !is_comment && repetitions(text) > 0 {
        return if repetitions(text) == row.cells { Likeness::Doubtful } else { Likeness::None };
    }
    // A row may have a comment of its own.
    let own = text.rfind(" //").or(text.rfind(" # ")).filter(|&at| !text[..at].trim().is_empty());
    let text = own
        .filter(|&at| Counts::of(&text[at..], notation).words > 0)
        .map_or(text, |at| &text[..at]);
    let counts = Counts::of(text, notation);
    let is_spelled_alike = row.characters.is_some_and(|(length, tile)| {
        let kind = |sign: char| (sign.is_uppercase(), sign.is_lowercase(), sign.is_numeric());
        let signs = text.trim().chars();
        let odd = signs.clone().filter(|&sign| kind(sign) != kind(tile) && !" _.".contains(sign));
        signs.count().abs_diff(length) <= 1 && odd.count() <= 1
    });
    let fields = text.matches([',', ';', '\t']).count() + 1;
    let is_as_wide = counts.are_mostly_cells() && [counts.items, fields].contains(&row.cells);
    if is_spelled_alike || !is_comment && counts.streak >= row.cells || is_as_wide && row.cells > 2
    {
        Likeness::Row
    } else if is_as_wide
        || counts.words == 0 && counts.cells == row.cells + 1
        || notation.kind == Kind::Maze && counts.are_mostly_cells() && counts.items + 1 == row.cells
    {
        Likeness::Doubtful
    } else {
        Likeness::None
    }
}
