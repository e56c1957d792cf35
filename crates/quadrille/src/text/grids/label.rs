//! Finds titles and labels, and reads what they say about a board.

use super::notation::{Kind, Notation, SHORTEST_BOARD_RUN};
use super::prose::{Counts, sides};
use super::tokens::{Sign, Token, are_equal_runs, words};
use super::word::{Value, Word};

/// The part that a board plays in a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Start,
    Goal,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Label {
    pub(super) id: Option<u64>,
    /// For a board on one line, the number of rows comes first.
    pub(super) sides: Option<(usize, usize)>,
    pub(super) width: Option<usize>,
    pub(super) part: Option<Part>,
}

impl Label {
    pub(super) fn of(text: &str) -> Self {
        let text = text.trim().to_lowercase();
        let words = text.split(|sign: char| !sign.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let lengths = text.split('[').skip(1).filter_map(|it| it.split(']').next()?.parse().ok());
        // Simon Tatham's game ids, such as `8x2:`, give the width first.
        let game_id = words.last().filter(|_| text.ends_with(':')).and_then(|size| sides(size));
        let width = words.windows(2).find(|pair| names_width(pair[0]));
        Self {
            id: text.trim_end_matches([':', ')', '.', '=', ',', ' ']).parse().ok(),
            sides: match (&Vec::from_iter(lengths)[..], game_id) {
                (&[.., rows, columns], _) | (_, Some((columns, rows))) => Some((rows, columns)),
                _ => words.iter().find_map(|word| sides(word)),
            },
            width: width.and_then(|pair| pair[1].parse().ok()).filter(|&width| width > 0),
            part: part(&text),
        }
    }

    /// What this says, and for the rest what `earlier` has said.
    pub(super) fn or(self, earlier: Self) -> Self {
        Self {
            id: self.id.or(earlier.id),
            sides: self.sides.or(earlier.sides),
            width: self.width.or(earlier.width),
            part: self.part.or(earlier.part),
        }
    }
}

pub(super) fn names_width(name: &str) -> bool {
    ["width", "cols", "columns", "宽", "宽度", "列数"].contains(&name)
}

/// The part that a heading names. It ends in a colon or is short, unlike `Goal: put them in order`.
fn part(text: &str) -> Option<Part> {
    const STARTS: &str = "start init begin source 初始 起始 开始 開始 初态 起点 原始";
    const GOALS: &str =
        "goal target final finish dest desired 目标 目標 目的 终止 最终 最終 结束 终态 终点";
    let words = text.split(|sign: char| !sign.is_alphabetic());
    let words = words.filter(|word| !["", "the", "is", "state"].contains(word));
    let has = |stems: &str| {
        let is_in =
            |word: &str, stem: &str| word.find(stem).is_some_and(|at| at == 0 || !stem.is_ascii());
        words.clone().any(|word| stems.split(' ').any(|stem| is_in(word, stem)))
    };
    let is_heading = match text.rsplit_once([':', '=']) {
        Some((_, after)) => !after.contains(char::is_alphanumeric),
        None => words.clone().count() <= 2 && words.clone().all(|word| word.chars().count() < 14),
    };
    // A bare `END` closes a board.
    let is_end = text != "end" && words.clone().any(|word| word == "end");
    match (is_heading, has(STARTS) || text == "from:", has(GOALS) || is_end) {
        (true, true, false) => Some(Part::Start),
        (true, false, true) => Some(Part::Goal),
        _ => None,
    }
}

/// Whether `text` names the goal if it stands between a start and another board, though it may mean
/// something else in any other place.
pub(super) fn may_name_goal(text: &str) -> bool {
    let word = text.trim().trim_end_matches(':');
    ["end", "to", "solved"].iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// Takes a label off the front of a line: `Start:`, `12)`, `int board[3][3] =` or `new int[][]`.
pub(super) fn take(tokens: &mut Vec<Token>, notation: &Notation) -> Option<Word> {
    let mut depth = 0isize;
    let outer = tokens.iter().enumerate().filter(move |(_, token)| {
        let is_outer = depth == 0;
        depth += isize::from(token.sign == Sign::Open) - isize::from(token.sign == Sign::Close);
        is_outer
    });
    let after =
        |signs: &[Sign]| outer.clone().find(|it| signs.contains(&it.1.sign)).map(|it| it.0 + 1);
    let brace = outer.clone().find(|it| it.1.sign == Sign::Open && it.1.word.text() == "{");
    let typed = brace.map(|it| it.0).filter(|&at| words(&tokens[..at]).any(Word::is_name));
    let length = match &tokens[..] {
        [id, run] | [id, _, run] if id.word.number().is_some() && is_board(run, notation) => {
            Some(tokens.len() - 1).filter(|_| words(tokens).count() == 2)
        }
        [id, close, ..] if close.sign == Sign::Close => id.word.number().map(|_| 2),
        _ => typed.max(after(&[Sign::Equals]).or_else(|| after(&[Sign::Colon]))),
    }?;
    let label = tokens[0].word.through(&tokens[length - 1].word);
    // Cells before a colon are a row with a typo.
    let counts = Counts::of(label.text().split(['[', ':']).next().unwrap_or_default(), notation);
    let is_named = counts.items == 1 && tokens[0].word.text().contains(char::is_alphanumeric);
    (is_named || counts.words > 0 && counts.items <= 2 * counts.words + 1).then(|| {
        tokens.drain(..length);
        label
    })
}

/// Whether `token` is a whole board of cells that touch.
fn is_board(token: &Token, notation: &Notation) -> bool {
    token.word.text().len() >= SHORTEST_BOARD_RUN && (notation.is_run)(token.word.text())
}

/// Whether `line`, which is made of `label` and `tokens`, is prose.
pub(super) fn is_title(
    line: &Word,
    label: Option<&Word>,
    tokens: &[Token],
    notation: &Notation,
) -> bool {
    if label.is_none() && !words(tokens).any(Word::is_name) {
        return false;
    }
    let count = |sign| tokens.iter().filter(|token| token.sign == sign).count();
    let is_cell = |word: &&Word| word.value != Value::Unknown || word.number().is_some();
    let is_list = |rest: &[Token]| {
        let inside = rest.split(|token| token.sign == Sign::Close).next().unwrap_or_default();
        words(inside).filter(is_cell).count() > 1 || words(inside).count() > 2
    };
    if count(Sign::Open) != count(Sign::Close)
        || count(Sign::Open) > 2
        || tokens.split(|token| token.sign == Sign::Open).skip(1).any(is_list)
    {
        return false;
    }
    let counts = Counts::of(line.text(), notation);
    let name = label.map(|label| label.text().to_lowercase());
    let is_score = name.is_some_and(|name| ["score", "分"].iter().any(|it| name.contains(it)));
    let separators =
        [Sign::Comma, Sign::Semicolon, Sign::Bar, Sign::Tab].map(count).iter().sum::<usize>();
    let letters = line.text().matches(char::is_alphabetic).count();
    match (words(tokens).next(), words(tokens).count()) {
        (None, _) => separators == 0,
        (_, ..=3) if is_score => true,
        // One figure, as in `Moves: 12`, is too short to be a board.
        (Some(word), 1) if label.is_some() && word.text().contains(char::is_numeric) => {
            tokens.len() == 1 && word.text().len() < 8 && letters > 1
        }
        // A name such as `Q1`. Only a sliding board cannot mix letters and digits in a row.
        (Some(word), 1) if tokens.len() == 1 && counts.words == 0 => {
            let is_row = notation.kind != Kind::Permutation && (notation.is_run)(word.text());
            !is_row
                && word.text().starts_with(char::is_alphabetic)
                && (2..5).contains(&word.text().len())
        }
        (_, length) => {
            let has_figures = count(Sign::Equals) + count(Sign::Colon) > 0;
            let is_board = length > 1 && counts.items != 2 && are_equal_runs(tokens, notation)
                || label.is_some() && !has_figures && words(tokens).all(|word| is_cell(&word))
                || length == 1 && tokens.iter().any(|token| is_board(token, notation));
            !is_board
                && counts.has_prose()
                && !counts.are_mostly_cells()
                && (letters > 1 || separators == 0 || line.text().is_ascii())
        }
    }
}
