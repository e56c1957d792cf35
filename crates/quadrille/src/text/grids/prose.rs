//! Separates the text that describes a board, such as a title or a label, from the cells of the board.

use std::rc::Rc;

use super::notation::{Kind, Notation, SHORTEST_BOARD_RUN};
use super::row::{Label, Role, Row};
use super::tokens::{Sign, Token, are_equal_runs, words};
use super::word::{Line, Value, Word};

impl Label {
    pub(super) fn of(tokens: &[Token]) -> Self {
        let numbers = tokens.windows(2).filter(|pair| pair[0].word.text() == "[");
        let sides = match Vec::from_iter(numbers.filter_map(|pair| pair[1].word.number()))[..] {
            [.., rows, columns] => Some((rows, columns)),
            _ => None,
        };
        Self { id: words(tokens).next().and_then(Word::number), sides }
    }
}

/// Takes a label off the front of a line: `Start:`, `12)`, `int board[3][3] =` or `new int[][]`.
pub(super) fn take_label(tokens: &mut Vec<Token>, notation: &Notation) -> Vec<Token> {
    if let [id, .., run] = &tokens[..]
        && id.word.number().is_some()
        && is_long_run(&run.word, notation)
        && words(tokens).count() == 2
    {
        return tokens.drain(..tokens.len() - 1).collect();
    }
    let first = |is_end: &dyn Fn(&Token) -> bool| {
        let mut depth = 0isize;
        tokens.iter().position(|token| {
            let is_found = depth == 0 && is_end(token);
            depth += isize::from(token.sign == Sign::Open) - isize::from(token.sign == Sign::Close);
            is_found
        })
    };
    let end = first(&|token| token.sign == Sign::Equals)
        .or_else(|| first(&|token| matches!(token.sign, Sign::Colon | Sign::Close)));
    let brace = first(&|token| token.sign == Sign::Open && token.word.text() == "{");
    let typed = brace.filter(|&brace| words(&tokens[..brace]).any(Word::is_name));
    let label = &tokens[..typed.max(end.map(|end| end + 1)).unwrap_or(0)];
    // Several cells before a colon are a row with a typo, and must not be dropped as a label.
    let starts_with_cell = words(label).next().is_some_and(|word| word.number().is_some());
    let is_label = match label.last().map(|last| last.sign) {
        Some(Sign::Close) if typed.is_none() => starts_with_cell && label.len() == 2,
        _ => !starts_with_cell || words(label).count() == 1,
    };
    tokens.drain(..if is_label { label.len() } else { 0 }).collect()
}

/// The whole of `line` as a run of letters, if it is one. A space in it is the gap.
pub(super) fn letters(line: &Rc<Line>, tokens: &[Token], notation: &Notation) -> Option<Row> {
    let is_letters = |word: &Word| {
        let text = word.text();
        // `Start` is a title, though it could be five tiles.
        let is_title = text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
        !is_title && text.bytes().all(|byte| byte.is_ascii_alphabetic() || b"0_.".contains(&byte))
    };
    let is_row = notation.kind == Kind::Permutation
        && tokens.len() <= 2
        && tokens.iter().all(|token| token.sign == Sign::Word && is_letters(&token.word))
        && words(tokens).any(Word::is_name);
    let whole = Word::new(line, 0..tokens.last()?.word.bytes().end, Value::Unknown);
    let is_bare = is_row && !whole.text().contains(['"', '\'', '`', ':', '=']);
    is_bare.then(|| Row { is_run: true, ..Row::new(whole.characters(notation), Role::Unmarked) })
}

/// Whether a line is a title. A row with one typo in it is not, so that no row is silently dropped.
pub(super) fn is_title(tokens: &[Token], is_labelled: bool, notation: &Notation) -> bool {
    let is_cell = |word: &&Word| matches!(word.value, Value::Cell(_)) || word.number().is_some();
    let starts_as_row = match tokens {
        [first, second, ..] if !is_labelled && is_cell(&&first.word) => {
            second.sign != Sign::Word || is_cell(&&second.word)
        }
        _ => false,
    };
    if starts_as_row || !is_labelled && !words(tokens).any(Word::is_name) {
        return false;
    }
    let count = |sign| tokens.iter().filter(|token| token.sign == sign).count();
    let holds_cells = |list: &[Token]| {
        let inside = list.split(|token| token.sign == Sign::Close).next().unwrap_or_default();
        words(inside).filter(is_cell).count() > 1 || words(inside).count() > 2
    };

    let cells = words(tokens).filter(is_cell).count();
    if count(Sign::Open) != count(Sign::Close)
        || tokens.split(|token| token.sign == Sign::Open).skip(1).any(holds_cells)
    {
        return false;
    }
    match Vec::from_iter(words(tokens).take(2))[..] {
        [] => is_labelled,
        [word] if is_labelled => {
            !is_long_run(word, notation) && count(Sign::Comma) + count(Sign::Bar) == 0
        }
        _ => {
            let is_word = |word: &Word| {
                let letters = word.text().chars().filter(|letter| letter.is_alphabetic()).count();
                let is_called = word.line()[word.bytes().end..].starts_with(['(', '[']);
                word.is_name()
                    && (cells == 0
                        || (!is_called || cells == 1) && (letters > 1 || !word.text().is_ascii()))
            };

            let prose = words(tokens).filter(|word| is_word(word)).count();
            // As in `Step 0: g=0 h=2`.
            let figures = count(Sign::Equals) + count(Sign::Colon);
            let numbers = words(tokens).filter(|word| word.number().is_some()).count();
            let are_figures =
                is_labelled && figures > 0 && numbers <= figures + 1 && count(Sign::Open) == 0;
            are_figures
                || !are_equal_runs(tokens, notation)
                    && prose > 0
                    && prose + count(Sign::Slash) + usize::from(is_labelled) >= cells
        }
    }
}

/// Whether `word` is a whole board of cells that touch.
fn is_long_run(word: &Word, notation: &Notation) -> bool {
    word.text().len() >= SHORTEST_BOARD_RUN && (notation.is_run)(word.text())
}
