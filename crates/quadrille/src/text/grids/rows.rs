//! A look-ahead queue of rows, which is filled one line at a time as the parser asks for them.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use super::brackets::{Brackets, Found};
use super::notation::{Kind, MOST_CELLS, Notation};
use super::prose;
use super::row::{Label, Role, Row};
use super::tokens::{Sign, Token, tokens, words};
use super::word::Line;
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
    has_ended: bool,
    next_line: u64,
    brackets: Brackets,
    in_comment: bool,
    /// What stands between the last row and the next.
    spacing: u32,
    follows_comment: bool,
    /// The lines of a drawn box since its last rule. They are held back, since they may be one row
    /// with empty lines around it.
    box_lines: Option<Vec<Row>>,
    /// The number of fields in the last row, or 0 if it had no separators. It is `None` if that row
    /// may be a size line.
    last_fields: Option<usize>,
    writes_zeros: bool,
}

impl<'a> Rows<'a> {
    pub(super) fn new(mut reader: Reader<'a>, notation: Notation) -> Self {
        Self {
            next_line: reader.place().line(),
            reader,
            notation,
            queue: VecDeque::new(),
            error: None,
            has_ended: false,
            brackets: Brackets::default(),
            in_comment: false,
            spacing: 0,
            follows_comment: false,
            box_lines: None,
            last_fields: None,
            writes_zeros: false,
        }
    }

    /// The row at `index` in the queue, if it comes in time.
    pub(super) fn peek(&mut self, index: usize, wait: Wait) -> Option<&Row> {
        self.peek_within(index, u32::MAX, wait)
    }

    /// Like [`peek`](Self::peek), but an empty line beyond `spacing` ends the wait.
    pub(super) fn peek_within(&mut self, index: usize, spacing: u32, wait: Wait) -> Option<&Row> {
        while self.queue.len() <= index
            && self.read_line(if self.spacing > spacing { Wait::Never } else { wait })
        {}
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
            && self.spacing <= self.spacing_before(count, 0)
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
        (self.brackets, self.box_lines) = Default::default();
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
            self.flush_box_lines();
            let unclosed = self.brackets.opening();
            return unclosed
                .map_or(Ok(()), |bracket| Err(bracket.error(message!("input-unclosed"))));
        }
        let line = Line::new(self.next_line, self.reader.item(), self.reader.is_gbk());
        self.next_line += 1;
        let is_open = self.brackets.opening().is_some();
        if !is_open && !self.in_comment && line.is_rule(self.notation.kind) {
            self.add_rule();
            return Ok(());
        }
        let tokens = tokens(&line, &mut self.in_comment, &self.notation)?;
        let is_delimited = tokens.iter().any(|token| token.sign != Sign::Word);
        let is_boxed = tokens.first().is_some_and(|first| first.sign == Sign::Bar);
        if !is_boxed {
            self.flush_box_lines();
        }
        let is_comment = words(&tokens).next().is_none() && line.text.contains(['#', '%', '/']);
        if !is_open
            && (tokens.is_empty()
                || is_comment && tokens.iter().all(|token| token.sign == Sign::Tab))
        {
            self.follows_comment |= is_comment;
            self.spacing = self.spacing.saturating_add(u32::from(!is_comment));
            return Ok(());
        }
        let found = self.rows_of(&line, tokens)?;
        if let Some(last) = self.queue.back_mut().filter(|_| found.ends_board) {
            last.role = Role::LastMarked;
        }
        for row in found.rows {
            match &mut self.box_lines {
                Some(box_lines) if box_lines.len() < MOST_BOX_LINES => box_lines.push(row),
                _ => {
                    self.flush_box_lines();
                    self.add(row, is_delimited);
                }
            }
        }
        Ok(())
    }

    fn rows_of(&mut self, line: &Rc<Line>, mut tokens: Vec<Token>) -> Result<Found, InputError> {
        if self.brackets.opening().is_none() {
            let whole = tokens[0].word.through(&tokens[tokens.len() - 1].word);
            let label = prose::take_label(&mut tokens, &self.notation);
            let is_title = || prose::is_title(&tokens, !label.is_empty(), &self.notation);
            let title = || is_title().then(|| Row::new(vec![whole], Role::Title));
            if let Some(row) = prose::letters(line, &tokens, &self.notation).or_else(title) {
                return Ok(Found { rows: vec![row], ends_board: false });
            }
            self.brackets.label = Label::of(&label);
        }
        self.brackets.read(tokens, &self.notation)
    }

    /// Handles a drawn line. A box may put empty lines above and below the tiles of a row, and
    /// those are dropped here.
    fn add_rule(&mut self) {
        if let Some(box_lines) = &mut self.box_lines {
            match &box_lines[..] {
                [above, _, below] if above.is_empty() && below.is_empty() => {
                    *box_lines = vec![box_lines.swap_remove(1)];
                }
                [above, _] if above.is_empty() => drop(box_lines.remove(0)),
                [_, below] if below.is_empty() => drop(box_lines.pop()),
                _ => {}
            }
        }
        self.flush_box_lines();
        self.spacing = self.spacing.saturating_add(1);
        self.box_lines = Some(Vec::new());
    }

    fn flush_box_lines(&mut self) {
        self.box_lines.take().into_iter().flatten().for_each(|row| self.add(row, true));
    }

    fn add(&mut self, mut row: Row, is_delimited: bool) {
        if self.notation.kind == Kind::Permutation && row.has_zero() && !row.is_run {
            row.words.retain(|word| !word.is_empty());
        }
        if row.role == Role::Unmarked && row.is_empty() {
            // A line of empty fields is a row of gaps only among rows that also leave their gaps
            // empty. Anywhere else it counts as an empty line.
            let is_foreign = row.start().line().trim().is_empty()
                && (self.spacing == 0 || row.len() == 2)
                && !self.queue.is_empty()
                && self.last_fields.is_some_and(|fields| fields != row.len());
            if self.notation.kind == Kind::Permutation || self.writes_zeros || is_foreign {
                self.spacing = self.spacing.saturating_add(1);
                return;
            }
        } else if row.role == Role::Title {
            self.writes_zeros = false;
        } else {
            self.writes_zeros = (self.writes_zeros || row.has_zero()) && !row.has_empty_fields();
        }
        self.last_fields = (row.len() > 2).then(|| if is_delimited { row.len() } else { 0 });
        row.spacing = mem::take(&mut self.spacing);
        row.follows_comment = mem::take(&mut self.follows_comment);
        self.queue.push_back(row);
    }
}
