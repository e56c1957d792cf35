//! A look-ahead queue of rows, which is filled one line at a time as the parser asks for them.

use std::collections::VecDeque;
use std::mem;

use super::brackets::{Brackets, Found};
use super::label::{self, Label, Part};
use super::notation::{Beside, Kind, MOST_CELLS, Notation};
use super::prose::{self, Likeness, Outline};
use super::row::{Role, Row};
use super::tokens::{Sign, Token, tokens, words};
use super::word::{Line, Value, Word};
use crate::message;
use crate::text::error::InputError;
use crate::text::reader::{Reader, Wait};

/// The most lines that a box takes for one row.
const MOST_BOX_LINES: usize = 3;

pub(super) struct Rows<'a> {
    pub(super) reader: Reader<'a>,
    pub(super) notation: Notation,
    pub(super) queue: VecDeque<Row>,
    /// An error that comes after the rows in the queue, which may still make boards.
    pub(super) error: Option<InputError>,
    /// That error is in a line that may be a row of the last of those boards.
    pub(super) is_error_in_board: bool,
    /// A comment that may be a row, which is an error unless the board is whole without it.
    pub(super) doubt: Option<InputError>,
    has_ended: bool,
    next_line: u64,
    state: State,
}

/// What the lines so far mean for the next one.
#[derive(Default)]
struct State {
    brackets: Brackets,
    comment: Option<Word>,
    /// What stands between the last row and the next.
    spacing: u32,
    follows_comment: bool,
    prose: Vec<Word>,
    /// The last row, and its spacing.
    above: Option<(Outline, u32)>,
    /// The part that a comment has named since, and whether one has named a start.
    part: Option<Part>,
    has_start: bool,
    /// The lines of a drawn box since its last rule. They are held back, since they may be one row
    /// with empty lines around it.
    box_lines: Option<Vec<Row>>,
    /// In a table whose rows have labels, the next label and the number of cells after it.
    index: Option<(u64, usize)>,
    /// The rows write their gaps as zeros, so an empty field is no gap.
    writes_zeros: bool,
    /// The number of cells in the last row, and whether the row before had as many.
    filled: (usize, bool),
}

impl<'a> Rows<'a> {
    pub(super) fn new(mut reader: Reader<'a>, notation: Notation) -> Self {
        let (queue, error, is_error_in_board, doubt, has_ended, state) = Default::default();
        let next_line = reader.place().line();
        Self {
            reader,
            notation,
            queue,
            error,
            is_error_in_board,
            doubt,
            has_ended,
            next_line,
            state,
        }
    }

    /// The row at `index` in the queue, if it comes in time.
    pub(super) fn peek(&mut self, index: usize, wait: Wait) -> Option<&Row> {
        self.peek_within(index, u32::MAX, wait)
    }

    /// Like [`peek`](Self::peek), but an empty line beyond `spacing` ends the wait.
    pub(super) fn peek_within(&mut self, index: usize, spacing: u32, wait: Wait) -> Option<&Row> {
        while self.queue.len() <= index
            && self.read_line(if self.state.spacing > spacing { Wait::Never } else { wait })
        {
        }
        self.queue.get(index)
    }

    /// The most spacing that the row at `index` can have, as part of the board that starts at `first`.
    /// Rows that all have empty lines between them are one board, as in a paste from a blog.
    pub(super) fn spacing_before(&self, index: usize, first: usize) -> u32 {
        if index > first + 1 { self.queue[index - 1].spacing } else { u32::MAX }
    }

    /// Whether the text has stopped for now, just after `count` rows.
    pub(super) fn pauses_after(&self, count: usize) -> bool {
        self.queue.len() == count
            && !self.has_ended
            && self.state.spacing <= self.spacing_before(count, 0)
    }

    /// The number of rows up to the mark that closes the first, or up to `most`.
    pub(super) fn count_marked(&mut self, most: usize) -> usize {
        let (mut count, mut cells) = (1, self.queue[0].len());
        while self.queue[count - 1].role == Role::Marked && count < most && cells <= MOST_CELLS {
            match self.queue.get(count) {
                Some(row) => (count, cells) = (count + 1, cells + row.len()),
                None => {
                    if !self.read_line(Wait::Forever) {
                        break;
                    }
                }
            }
        }
        count
    }

    /// Reads one more line, and tells whether one came in time.
    fn read_line(&mut self, wait: Wait) -> bool {
        if self.has_ended || self.error.is_some() || self.reader.is_paused(wait) {
            return false;
        }
        self.error = self.add_line().err();
        true
    }

    /// Takes the pending error, and drops the rows that led up to it.
    pub(super) fn take_error(&mut self) -> Option<InputError> {
        let fault = self.error.take()?;
        (self.state, self.is_error_in_board, self.doubt) = Default::default();
        self.queue.clear();
        Some(fault)
    }

    /// Skips a line of invalid bytes, if that is why the reading has stopped.
    pub(super) fn resume(&mut self) {
        if self.queue.is_empty() && self.error.is_none() {
            self.next_line += u64::from(self.reader.resume());
            self.has_ended |= self.reader.has_failed();
        }
    }

    fn add_line(&mut self) -> Result<(), InputError> {
        if self.reader.any_line()?.is_none() {
            self.has_ended = true;
            self.flush_box_lines()?;
            let comment =
                self.state.comment.as_ref().map(|it| it.error(message!("input-open-comment")));
            let bracket =
                self.state.brackets.opening().map(|it| it.error(message!("input-unclosed")));
            return comment.or(bracket).map_or(Ok(()), Err);
        }
        let line = Line::new(self.next_line, self.reader.item(), self.reader.is_gbk());
        self.next_line += 1;
        let (is_open, in_comment) =
            (self.state.brackets.opening().is_some(), self.state.comment.is_some());
        let whole = Word::new(&line, 0..line.text.len(), Value::Unknown);
        if !is_open && !in_comment && line.is_rule(self.notation.kind) {
            // A sliding board has only one gap, so strokes cannot be one of its rows.
            if self.notation.kind != Kind::Permutation && prose::repetitions(&line.text) > 0 {
                self.pass_over(whole)?;
            }
            return self.add_rule();
        }
        let tokens = tokens(&line, &mut self.state.comment, &self.notation)?;
        if tokens.first().is_none_or(|first| first.sign != Sign::Bar) {
            self.flush_box_lines()?;
        }
        if tokens.iter().all(|token| token.sign == Sign::Tab) && line.text.contains(['#', '%', '/'])
        {
            // A comment names a goal only after a start, since many a test board is called `goal`.
            let part =
                Label::of(&line.text).part.filter(|&it| it == Part::Start || self.state.has_start);
            (self.state.part, self.state.follows_comment) = (part.or(self.state.part), true);
            return if in_comment { Ok(()) } else { self.pass_over(whole) };
        } else if tokens.is_empty() {
            self.state.spacing = self.state.spacing.saturating_add(u32::from(!is_open));
            return Ok(());
        }
        let found = self.rows_of(&whole, tokens)?;
        if let Some(last) = self.queue.back_mut().filter(|_| found.ends_board) {
            last.role = Role::LastMarked;
        }
        for row in found.rows {
            match &mut self.state.box_lines {
                Some(box_lines) if box_lines.len() < MOST_BOX_LINES => box_lines.push(row),
                _ => self.flush_box_lines().and_then(|()| self.add(row))?,
            }
        }
        Ok(())
    }

    fn rows_of(&mut self, line: &Word, mut tokens: Vec<Token>) -> Result<Found, InputError> {
        if self.state.brackets.opening().is_none() {
            let whole = tokens[0].word.through(&tokens[tokens.len() - 1].word);
            let label = label::take(&mut tokens, &self.notation);
            let only = |row| Ok(Found { rows: vec![row], ends_board: false });
            if let Some(row) = letters(line, &tokens, &self.notation) {
                return only(row);
            } else if label::is_title(&whole, label.as_ref(), &tokens, &self.notation) {
                let label = Label::of(whole.text());
                if label.part.is_none() {
                    self.pass_over(whole.clone())?;
                }
                return only(Row { label, ..Row::new(vec![whole], Role::Title) });
            }
            self.state.brackets.label = label.map(|it| Label::of(it.text())).unwrap_or_default();
        }
        self.state.brackets.read(tokens, &self.notation)
    }

    /// Passes over a title or a comment, unless it looks like the row above. The row below is
    /// compared with it when that comes.
    fn pass_over(&mut self, prose: Word) -> Result<(), InputError> {
        if let Some((above, spacing)) = self.state.above {
            let is_near = self.state.spacing <= spacing.max(1);
            self.compare(&prose, above).inspect_err(|_| self.is_error_in_board = is_near)?;
        }
        self.state.prose.push(prose);
        Ok(())
    }

    fn compare(&mut self, prose: &Word, row: Outline) -> Result<(), InputError> {
        let likeness = prose::likeness(prose.text(), row, &self.notation);
        if likeness == Likeness::None {
            return Ok(());
        }
        let is_wrong = |item: &&str| (self.notation.cell)(item, Beside::Numbers).is_none();
        let word = prose.at(prose::items(prose.text()).find(is_wrong).unwrap_or(prose.text()));
        let error = word
            .unexpected(message!(self.notation.in_words))
            .with_hint(message!("input-row-like-hint"));
        if likeness == Likeness::Row {
            return Err(error);
        }
        self.doubt = Some(error);
        Ok(())
    }

    /// Handles a drawn line. A box may put empty lines above and below the tiles of a row, and
    /// those are dropped here.
    fn add_rule(&mut self) -> Result<(), InputError> {
        if let Some(box_lines) = &mut self.state.box_lines {
            match &box_lines[..] {
                [above, _, below] if above.is_empty() && below.is_empty() => {
                    *box_lines = vec![box_lines.swap_remove(1)];
                }
                [above, _] if above.is_empty() => drop(box_lines.remove(0)),
                [_, below] if below.is_empty() => drop(box_lines.pop()),
                _ => {}
            }
        }
        self.flush_box_lines()?;
        self.state.spacing = self.state.spacing.saturating_add(1);
        self.state.box_lines = Some(Vec::new());
        Ok(())
    }

    fn flush_box_lines(&mut self) -> Result<(), InputError> {
        self.state.box_lines.take().into_iter().flatten().try_for_each(|row| self.add(row))
    }

    fn add(&mut self, mut row: Row) -> Result<(), InputError> {
        let state = &mut self.state;
        if row.role == Role::Unmarked && row.is_empty() {
            // A line of empty fields is a row of gaps only among rows that also leave their gaps
            // empty. Anywhere else it counts as an empty line.
            let is_foreign = row.start().line().trim().is_empty()
                && (state.spacing == 0 || row.len() == 2)
                && self
                    .queue
                    .back()
                    .is_some_and(|above| above.len() > 2 && row.is_foreign_to(above));
            let is_margin = state.writes_zeros && state.filled.1 && !row.is_framed();
            if self.notation.kind == Kind::Permutation || is_margin || is_foreign {
                state.spacing = state.spacing.saturating_add(1);
                return Ok(());
            }
        }
        row.spacing = mem::take(&mut state.spacing);
        row.follows_comment = mem::take(&mut state.follows_comment);
        row.label.part = row.label.part.or(state.part.take());
        state.has_start |= row.label.part == Some(Part::Start);
        if row.role == Role::Title {
            (state.writes_zeros, state.index) = (false, None);
        } else {
            let outline = row.outline();
            state.above = Some((outline, row.spacing));
            mem::take(&mut state.prose)
                .iter()
                .try_for_each(|prose| self.compare(prose, outline))?;
            self.drop_index(&mut row)?;
            let (state, filled) = (&mut self.state, row.filled().count());
            state.writes_zeros = (state.writes_zeros || row.has_zero()) && !row.has_gaps_between();
            state.filled = (filled, filled > 1 && filled == state.filled.0);
        }
        self.queue.push_back(row);
        Ok(())
    }

    /// Drops the labels of a table's rows, which count from `first` and have `width` cells after
    /// them, from the rows in the queue and from those to come.
    pub(super) fn drop_indexes(&mut self, first: u64, width: usize) -> Result<(), InputError> {
        self.state.index = Some((first, width));
        let mut queue = mem::take(&mut self.queue);
        queue.iter_mut().try_for_each(|row| self.drop_index(row))?;
        self.queue = queue;
        Ok(())
    }

    fn drop_index(&mut self, row: &mut Row) -> Result<(), InputError> {
        let Some((index, width)) = self.state.index.take() else { return Ok(()) };
        if row.len() == width + 1 && row.start().number() == Some(index) {
            row.words.remove(0);
            self.state.index = Some((index + 1, width));
        } else if row.spacing == 0 && row.role != Role::Title && !row.counts_up() {
            self.is_error_in_board = true;
            return Err(row.start().error(message!("input-table-row", index, width)));
        }
        Ok(())
    }
}

/// The whole of `line` as a run of letters, if it is one. A space in it is the gap.
fn letters(line: &Word, tokens: &[Token], notation: &Notation) -> Option<Row> {
    let is_letters = |token: &Token| {
        let text = token.word.text();
        // `Start` is a title, though it could be five tiles.
        let is_mixed = text.contains(char::is_uppercase) && text.contains(char::is_lowercase);
        !is_mixed && text.bytes().all(|byte| byte.is_ascii_alphabetic() || b"0_.".contains(&byte))
    };
    let is_row = notation.kind == Kind::Permutation
        && tokens.len() <= 2
        && words(tokens).any(Word::is_name)
        && tokens.iter().all(|token| token.sign == Sign::Word && is_letters(token));
    let whole = line.through(&tokens.last().filter(|_| is_row)?.word);
    let is_bare = !whole.text().contains(['"', '\'', '`', ':', '='])
        && Label::of(whole.text()).part.is_none();
    is_bare.then(|| Row { is_run: true, ..Row::new(whole.characters(notation), Role::Unmarked) })
}
