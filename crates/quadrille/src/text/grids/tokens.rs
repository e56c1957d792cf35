//! The lexer: cuts a line into words and punctuation. It drops comments and quotation marks.

use std::cell::OnceCell;
use std::rc::Rc;

use super::notation::{Beside, Kind, MOST_CELLS, Notation, whole_number};
use super::prose::Counts;
use super::word::{Line, Value, Word};
use crate::message;
use crate::text::error::{InputError, Setting};

/// Enough for the largest board, with a bracket on each side of a cell and a comma after it.
pub(super) const MOST_TOKENS: usize = 4 * MOST_CELLS + 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Word,
    Open,
    Close,
    Colon,
    Equals,
    Slash,
    Semicolon,
    Bar,
    Comma,
    Tab,
    /// Within brackets.
    LineEnd,
}

#[derive(Clone)]
pub(super) struct Token {
    pub(super) sign: Sign,
    pub(super) word: Word,
}

pub(super) fn words(tokens: &[Token]) -> impl Iterator<Item = &Word> + Clone {
    tokens.iter().filter(|token| token.sign == Sign::Word).map(|token| &token.word)
}

/// Whether all words are runs, and of the same length.
pub(super) fn are_equal_runs(tokens: &[Token], notation: &Notation) -> bool {
    let length = words(tokens).next().map(|first| first.text().len());
    words(tokens).all(|word| Some(word.text().len()) == length && (notation.is_run)(word.text()))
}

pub(super) fn too_many_cells(word: &Word) -> InputError {
    word.error(message!("input-too-many-cells", most = MOST_CELLS))
}

pub(super) fn bitboard(word: &Word, notation: &Notation) -> InputError {
    let error = word.error(message!("input-bitboard")).with_hint(message!("input-bitboard-hint"));
    match notation.kind {
        Kind::Rectangle { .. } => error.with_setting(Setting::Exponents),
        _ => error,
    }
}

fn sign_of(byte: u8) -> Sign {
    match byte {
        b'[' | b'(' | b'{' => Sign::Open,
        b']' | b')' | b'}' => Sign::Close,
        b':' => Sign::Colon,
        b'=' => Sign::Equals,
        b'/' => Sign::Slash,
        b';' => Sign::Semicolon,
        b'|' => Sign::Bar,
        b',' => Sign::Comma,
        b'\t' => Sign::Tab,
        _ => Sign::Word,
    }
}

/// The tokens of `line`. `comment` holds the `/*` that is open, before the line and after it.
pub(super) fn tokens(
    line: &Rc<Line>,
    comment: &mut Option<Word>,
    notation: &Notation,
) -> Result<Vec<Token>, InputError> {
    let (text, bytes) = (&*line.text, line.text.as_bytes());
    // Only the first sign is judged, so that a line of them takes linear time.
    let is_comment = OnceCell::new();
    let starts_comment = |at: usize| {
        *is_comment.get_or_init(|| {
            let (before, after) = (&text[..at], text[at..].trim_start_matches(['#', '%', '/']));
            // The words of a later comment do not make this sign one.
            let end = [" # ", " % ", " //"].iter().filter_map(|sign| after.find(sign)).min();
            let after = &after[..end.unwrap_or(after.len())];
            let counts = Counts::of(after, notation);
            // A sign amid cells is a typo, and in `1 2 // 3 0` it parts rows.
            let is_remark = match (counts.items, bytes[at]) {
                (0, sign) => sign == b'/',
                (1, _) | (2, b'#' | b'%') => Counts::of(before, notation).items > 2,
                _ => false,
            } && !after.contains([',', ';', '|', '\t', ']', '}']);
            before.trim().is_empty() || counts.has_prose() || is_remark
        })
    };
    // In a maze the signs may be walls. Only the last before a word starts a comment.
    let wall_comment = (notation.kind == Kind::Maze && text.contains(['#', '%'])).then(|| {
        let signs = text.match_indices(['#', '%']).map(|(at, _)| at);
        let parts = signs.zip(text.split(['#', '%']).skip(1));
        let (at, _) =
            parts.into_iter().find(|(_, after)| Counts::of(after, notation).has_prose())?;
        Some(text[..at].trim_end_matches(['#', '%']).len())
    });
    let starts_comment = |at: usize| match wall_comment {
        Some(start) if bytes[at] != b'/' => start.is_some_and(|start| at >= start),
        _ => starts_comment(at),
    };
    let ends_word = |at: usize| match bytes[at] {
        b' ' | b'"' | b'\'' | b'`' | b'\\' => true,
        b'#' | b'%' => starts_comment(at),
        byte => sign_of(byte) != Sign::Word,
    };
    let (mut tokens, mut at) = (Vec::with_capacity(text.len().min(64)), 0);
    // Whether a single and a double quotation mark is open.
    let (mut quotes, has_tabs) =
        ([false; 2], text.trim().contains('\t') || text.matches('\t').count() > 1);
    while at < bytes.len() {
        let (rest, is_quoted) = (&text[at..], quotes != [false; 2]);
        let (length, sign) = match rest.as_bytes() {
            _ if comment.is_some() => {
                let end = rest.find("*/");
                comment.take_if(|_| end.is_some());
                (end.map_or(rest.len(), |end| end + 2), None)
            }
            // In `1 2/* 3` the star is a gap.
            [b'/', b'*', ..] if !is_quoted && (at == 0 || ends_word(at - 1)) => {
                *comment = Some(Word::new(line, at..at + 2, Value::Unknown));
                (2, None)
            }
            [b'#', ..] if sheet_error(rest) > 0 => (sheet_error(rest), Some(Sign::Word)),
            [b'#' | b'%', ..] | [b'/', b'/', ..] if !is_quoted && starts_comment(at) => break,
            // What a JSON field's string holds is of no interest.
            &[quote @ (b'\'' | b'"'), ..]
                if text[..at].trim_end().as_bytes().ends_with(&[quote, b':']) =>
            {
                (string_length(rest.as_bytes()), Some(Sign::Word))
            }
            &[quote @ (b'\'' | b'"'), ..] => {
                let is_open = &mut quotes[usize::from(quote == b'"')];
                *is_open = !*is_open;
                if *is_open && rest[1..].trim_start_matches(' ').starts_with(char::from(quote)) {
                    let word = Word::new(line, at..at, Value::Empty);
                    tokens.push(Token { sign: Sign::Word, word });
                }
                (1, None)
            }
            [b' ' | b'`' | b'\\', ..] => (1, None),
            [b'0', b'x' | b'X', digits @ ..]
                if digits.iter().take(17).take_while(|byte| byte.is_ascii_hexdigit()).count()
                    == 16 =>
            {
                return Err(bitboard(&Word::new(line, at..at + 2, Value::Unknown), notation));
            }
            &[byte, ..] if sign_of(byte) != Sign::Word => (1, Some(sign_of(byte))),
            rest => {
                let plain = (at + 1..bytes.len()).position(ends_word);
                let grouped = (is_quoted || has_tabs).then(|| grouped_number(text, at)).flatten();
                (grouped.unwrap_or(plain.map_or(rest.len(), |end| end + 1)), Some(Sign::Word))
            }
        };
        if let Some(sign) = sign {
            tokens.push(Token { sign, word: Word::new(line, at..at + length, Value::Unknown) });
        }
        if tokens.len() > MOST_TOKENS {
            return Err(too_many_cells(&tokens[0].word));
        }
        at += length;
    }
    // After a lost quotation mark, it is not clear which pairs of them are empty cells.
    if let Some(empty) =
        tokens.iter_mut().find(|token| quotes != [false; 2] && token.word.is_empty())
    {
        empty.word = Word::new(line, empty.word.bytes().start..text.len(), Value::Unknown);
    }
    if has_decimal_commas(text) && !tokens.is_empty() {
        let error = tokens[0].word.error(message!("input-decimal-commas"));
        return Err(error.with_hint(message!("input-decimal-commas-hint")));
    }
    let is_tile = |word: &Word| whole_number(word.text()).is_some_and(|number| number > 0);
    let beside = match words(&tokens).any(is_tile) {
        true => Beside::Numbers,
        false if words(&tokens).count() == 1 => Beside::Nothing,
        false => Beside::Letters,
    };
    for Token { word, .. } in tokens.iter_mut().filter(|token| token.sign == Sign::Word) {
        if !word.is_empty() {
            let cell = (notation.cell)(word.text(), beside);
            word.value = cell.map_or(Value::Unknown, Value::Cell);
        }
    }
    Ok(tokens)
}

/// Whether each number is like `2,00`, which may be one cell or two. Only `2,0;0,0` is too short
/// to be anything but a board of two rows.
fn has_decimal_commas(text: &str) -> bool {
    let decimals = |item: &str| {
        let (whole, zeros) = item.split(['E', 'e']).next()?.split_once(',')?;
        let is_decimal = whole.parse::<u64>().is_ok() && zeros.bytes().all(|byte| byte == b'0');
        Some(zeros.len()).filter(|&zeros| is_decimal && zeros > 0)
    };
    let items =
        text.split([';', ' ', '\t', '"', '|']).filter(|item| !item.trim_matches(',').is_empty());
    text.contains(",0")
        && items
            .map(decimals)
            .sum::<Option<usize>>()
            .is_some_and(|zeros| zeros > 2 || text.contains(",00") && zeros > 1)
}

/// The length of a number such as `1,024`, if it fills a spreadsheet's field from `start`.
fn grouped_number(text: &str, start: usize) -> Option<usize> {
    let is_edge = |next: Option<char>| next.is_none_or(|next| matches!(next, '\t' | '"'));
    is_edge(text[..start].chars().next_back()).then_some(())?;
    let rest = &text[start..];
    let length =
        rest.find(|next: char| !next.is_ascii_digit() && next != ',').unwrap_or(rest.len());
    let (first, groups) = rest[..length].split_once(',')?;
    let is_grouped =
        (1..=3).contains(&first.len()) && groups.split(',').all(|group| group.len() == 3);
    (is_grouped && is_edge(rest[length..].chars().next())).then_some(length)
}

/// The length of the string that `text` starts with, with its quotation marks.
fn string_length(text: &[u8]) -> usize {
    let end = text.windows(2).position(|pair| pair[1] == text[0] && pair[0] != b'\\');
    end.map_or(text.len(), |end| end + 2)
}

/// The length of a spreadsheet's error at the start of `text`, which must not pass for a comment.
fn sheet_error(text: &str) -> usize {
    let errors = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    errors.iter().find(|&error| text.starts_with(error)).map_or(0, |error| error.len())
}
