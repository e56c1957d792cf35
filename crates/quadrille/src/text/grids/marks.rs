//! Splits a line, or the contents of the innermost brackets, first into rows and then into fields.
//!
//! A mark such as `;` can separate either. It separates fields if that leaves at most one word in
//! each part, and rows otherwise.

use super::notation::{Notation, SHORTEST_BOARD_RUN};
use super::row::{Role, Row};
use super::tile_set::TileSet;
use super::tokens::{Sign, Token, are_equal_runs, words};
use super::word::{Value, Word};

/// Where some tokens stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nesting {
    Line,
    /// In brackets that are in no others.
    List,
    InnerList,
}

/// The rows in `tokens`, all loose.
pub(super) fn rows(tokens: &[Token], nesting: Nesting, notation: &Notation) -> Vec<Row> {
    let rows = split(tokens, nesting, notation).unwrap_or_else(|| vec![fields(tokens, nesting)]);
    let row = |words: Vec<Word>| match &words[..] {
        // In `[[10], [0]]` the rows are short, and not their tiles.
        [word] if (notation.is_run)(word.text()) && !is_tile_in_list(word, nesting) => {
            Row { is_run: true, ..Row::new(word.characters(notation), Role::Unmarked) }
        }
        _ => Row::new(words, Role::Unmarked),
    };
    rows.into_iter().filter(|words| !words.is_empty()).map(row).collect()
}

fn is_tile_in_list(word: &Word, nesting: Nesting) -> bool {
    nesting != Nesting::Line
        && word.value != Value::Unknown
        && word.text().len() < SHORTEST_BOARD_RUN
}

fn has(tokens: &[Token], sign: Sign) -> bool {
    tokens.iter().any(|token| token.sign == sign)
}

/// The fields of each row, if there are several rows.
fn split(tokens: &[Token], nesting: Nesting, notation: &Notation) -> Option<Vec<Vec<Word>>> {
    let marks = [Sign::Slash, Sign::Semicolon, Sign::Bar, Sign::LineEnd, Sign::Comma];
    let by_mark = marks.into_iter().filter(|&mark| has(tokens, mark)).find_map(|mark| {
        let is_row = |part: &&[Token]| has(part, Sign::Word) || has(part, Sign::Comma);
        let parts = tokens.split(move |token| token.sign == mark).filter(is_row);
        let mut lengths = parts.clone().map(|part| words(part).count());
        let are_rows = match mark {
            Sign::Slash | Sign::Semicolon | Sign::Comma if tokens[0].sign == Sign::Bar => false,
            // A long row wraps, and a comma may be left out. These two mark only equal rows.
            Sign::LineEnd if nesting == Nesting::InnerList => false,
            Sign::LineEnd | Sign::Comma => {
                lengths.next().is_some_and(|first| first > 1 && lengths.all(|next| next == first))
            }
            _ => {
                lengths.any(|length| length > 1) || parts.clone().all(|part| has(part, Sign::Comma))
            }
        };
        // A comma at the end of a line in brackets is no empty field, but one before a `;` is.
        let nesting = if mark == Sign::LineEnd { Nesting::List } else { Nesting::Line };
        let without_tabs = |part: &[Token]| {
            let part = part.iter().filter(|token| token.sign != Sign::Tab).cloned();
            fields(&Vec::from_iter(part), nesting)
        };
        (are_rows && parts.clone().count() > 1).then(|| parts.map(without_tabs).collect())
    });
    by_mark.or_else(|| {
        are_runs(tokens, nesting, notation)
            .then(|| words(tokens).map(|run| vec![run.clone()]).collect())
    })
}

/// Whether each word is a row of cells that touch, as in `123/406/758`, `413 726 058` or
/// `["010", "000", "011"]`.
fn are_runs(tokens: &[Token], nesting: Nesting, notation: &Notation) -> bool {
    let count = words(tokens).count();
    let length = words(tokens).next().map_or(0, |first| first.text().len());
    let is_permutation = || {
        let digits = || Vec::from_iter(words(tokens).flat_map(|run| run.characters(notation)));
        nesting == Nesting::Line && count * length <= 10 && TileSet::of(&digits()).is_complete()
    };
    let are_no_cells = || count > 2 && words(tokens).any(|word| word.value == Value::Unknown);
    count > 1
        && (has(tokens, Sign::Slash) || length > 2 && (are_no_cells() || is_permutation()))
        && are_equal_runs(tokens, notation)
}

/// The words of one row, with an empty one for each field that has none.
fn fields(tokens: &[Token], nesting: Nesting) -> Vec<Word> {
    let separators = [Sign::Bar, Sign::Semicolon, Sign::Comma, Sign::Tab];
    let separator = separators.into_iter().find(|&separator| {
        (separator != Sign::Tab || nesting == Nesting::Line)
            && has(tokens, separator)
            && tokens.split(|token| token.sign == separator).all(|part| words(part).count() < 2)
    });
    let Some(separator) = separator else {
        // A mark that parts neither rows nor fields is reported like any word that is no cell.
        let end = tokens.iter().rposition(|token| token.sign == Sign::Word).unwrap_or(0);
        let is_stray = |at: usize, sign| at < end && sign == Sign::Semicolon;
        let kept = tokens
            .iter()
            .enumerate()
            .filter(|(at, it)| it.sign == Sign::Word || is_stray(*at, it.sign));
        return kept.map(|(_, token)| token.word.clone()).collect();
    };
    let field = |part: &[Token]| match words(part).next() {
        Some(word) => word.clone(),
        None => part[part.len() - 1].word.emptied(),
    };
    let parts = tokens.split_inclusive(|token| token.sign == separator);
    let mut fields = Vec::from_iter(parts.map(field));
    if let Some(last) = tokens.last().filter(|last| last.sign == separator) {
        fields.push(last.word.emptied());
    }
    let is_bare = |part: Option<&[Token]>| part.is_some_and(|part| !has(part, Sign::Word));
    let mut parts = tokens.split(|token| token.sign == separator);
    let (starts_bare, ends_bare) = (is_bare(parts.next()), is_bare(parts.next_back()));
    // The outer bars are a box's frame, and a list may end in a comma.
    let is_framed = separator == Sign::Bar && starts_bare && ends_bare && fields.len() > 2;
    if is_framed || ends_bare && nesting != Nesting::Line {
        fields.pop();
    }
    fields.drain(..usize::from(is_framed));
    fields
}
