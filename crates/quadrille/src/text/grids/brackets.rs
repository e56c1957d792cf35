//! A bracket matcher for nested lists, which may span any number of lines.
//!
//! The innermost list is a row, and a list of several rows is a board. Function names, as in
//! `array(…)`, and named fields are skipped.

use std::mem;

use super::fields::{Content, Fields};
use super::label::Label;
use super::marks::{self, Nesting};
use super::notation::Notation;
use super::row::{Role, Row};
use super::tokens::{MOST_TOKENS, Sign, Token, too_many_cells, words};
use super::word::{Value, Word};
use crate::message;
use crate::text::error::InputError;

/// The deepest nesting that is read. No program prints a board deeper.
const MOST_DEPTH: usize = 64;

struct Bracket {
    opening: Word,
    /// The index in `Brackets::waiting` of the first token inside it.
    first_token: usize,
    /// The number of rows before it.
    first_row: usize,
    /// It follows a name, so that a lone word in it is a cell: `np.int64(2)`.
    is_call: bool,
    /// It holds named fields, and is no list.
    is_record: bool,
}

#[derive(Default)]
pub(super) struct Brackets {
    open: Vec<Bracket>,
    /// Tokens that are in no row yet.
    waiting: Vec<Token>,
    fields: Fields,
    /// The rows since the outermost bracket opened.
    rows: usize,
    /// The rows since the last board ended.
    unended: usize,
    /// The label for the next row.
    pub(super) label: Label,
}

/// What one line adds.
#[derive(Default)]
pub(super) struct Found {
    pub(super) rows: Vec<Row>,
    /// It ends the board of a row from an earlier line.
    pub(super) ends_board: bool,
}

impl Brackets {
    /// The outermost bracket that is open.
    pub(super) fn opening(&self) -> Option<&Word> {
        self.open.first().map(|bracket| &bracket.opening)
    }

    pub(super) fn read(
        &mut self,
        line: Vec<Token>,
        notation: &Notation,
    ) -> Result<Found, InputError> {
        let (mut found, end) = (Found::default(), line.last().map(|last| last.word.emptied()));
        let ends_with_bracket =
            self.open.is_empty() && line.last().is_some_and(|last| last.sign == Sign::Close);
        if self.open.is_empty() && line.iter().all(|token| !is_structure(token)) {
            self.waiting = line;
        } else {
            line.into_iter().try_for_each(|token| self.take(token, &mut found, notation))?;
        }
        if let Some(opening) = self.opening() {
            // This line opened a board, listed several rows and ended after one of them. No program
            // breaks a line there, so the closing bracket was forgotten.
            if ends_with_bracket && self.rows > 1 && self.unended == self.rows {
                return Err(opening.error(message!("input-unclosed")));
            }
            if self.waiting.len() > MOST_TOKENS {
                return Err(too_many_cells(opening));
            }
            self.waiting.extend(end.map(|word| Token { sign: Sign::LineEnd, word }));
            return Ok(found);
        }
        if self.rows == 0 {
            let tokens = mem::take(&mut self.waiting);
            self.add(marks::rows(&tokens, Nesting::Line, notation), &mut found);
        }
        self.skip_waiting(notation)?;
        // A lone list is a line like any other, and so is `[1][2][3]`.
        let is_one_row = found.rows.len() == self.unended
            && (self.unended == 1 || found.rows.iter().all(|row| row.len() == 1));
        if is_one_row && let Some((first, others)) = found.rows.split_first_mut() {
            first.words.extend(others.iter().map(|row| row.start().clone()));
            first.role = Role::Unmarked;
            found.rows.truncate(1);
        } else {
            self.end_board(&mut found);
        }
        *self = Self::default();
        Ok(found)
    }

    fn take(
        &mut self,
        token: Token,
        found: &mut Found,
        notation: &Notation,
    ) -> Result<(), InputError> {
        match self.fields.take(&token) {
            Content::Outside => return self.take_outside_fields(token, found, notation),
            Content::Unwanted => self.label.part = None,
            Content::Id => self.label.id = token.word.number(),
            Content::Side => {
                self.label.sides = token.word.text().parse().ok().map(|side| (side, side))
            }
            Content::Width => {
                self.label.width = token.word.text().parse().ok().filter(|&it| it > 0)
            }
            Content::Tile => self.waiting.push(token),
            Content::Column => check_position(&token, self.unended)?,
            Content::Row => check_position(&token, self.commas_in_list())?,
        }
        Ok(())
    }

    fn take_outside_fields(
        &mut self,
        token: Token,
        found: &mut Found,
        notation: &Notation,
    ) -> Result<(), InputError> {
        let in_record = self.open.last().is_some_and(|bracket| bracket.is_record);
        match token.sign {
            Sign::Open => self.open(token.word)?,
            Sign::Close => self.close(&token.word, found, notation)?,
            Sign::Colon | Sign::Equals if self.begin_field(&token) => {}
            // A stray `:` or `=` is a typo. It is reported later, like any word that is not a cell.
            Sign::Colon | Sign::Equals => self.waiting.push(Token { sign: Sign::Word, ..token }),
            Sign::Comma if in_record => {}
            _ => self.waiting.push(token),
        }
        Ok(())
    }

    fn open(&mut self, opening: Word) -> Result<(), InputError> {
        if self.open.len() == MOST_DEPTH {
            return Err(opening.error(message!("input-too-deep", most = MOST_DEPTH)));
        }
        let is_callee = |token: &mut Token| {
            token.word.is_name() && token.word.bytes().end == opening.bytes().start
        };
        let is_call = self.waiting.pop_if(is_callee).is_some() && opening.text() == "(";
        let (first_token, first_row) = (self.waiting.len(), self.rows);
        self.open.push(Bracket { opening, first_token, first_row, is_call, is_record: false });
        Ok(())
    }

    fn close(
        &mut self,
        closing: &Word,
        found: &mut Found,
        notation: &Notation,
    ) -> Result<(), InputError> {
        let pairs = |it: &mut Bracket| "([{".find(it.opening.text()) == ")]}".find(closing.text());
        let bracket =
            self.open.pop_if(pairs).ok_or_else(|| closing.error(message!("input-unopened")))?;
        let first_token = bracket.first_token.min(self.waiting.len());
        let count = words(&self.waiting[first_token..]).take(4).count();
        if self.rows > bracket.first_row {
            self.skip_waiting(notation)?;
        } else if count <= 3
            && self.open.last().is_some_and(|outer| outer.is_record)
            && bracket.opening.text() == "["
        {
            // A size or a place, such as `"blank": [1, 1]`.
            self.waiting.truncate(first_token);
        } else if !(bracket.is_record || bracket.is_call && count < 2) {
            let mut tokens = self.waiting.split_off(first_token);
            self.skip_waiting(notation)?;
            if count == 0 && bracket.opening.text() == "[" {
                tokens.push(Token { sign: Sign::Word, word: bracket.opening.emptied() });
            }
            let is_nested = self.open.iter().any(|outer| !outer.is_record && !outer.is_call);
            let is_inner = is_nested || self.label.sides.is_some() || self.label.width.is_some();
            let is_mark =
                |token: &&Token| matches!(token.sign, Sign::Slash | Sign::Semicolon | Sign::Bar);
            if let Some(mark) = tokens.iter().find(is_mark).filter(|_| is_nested) {
                return Err(mark.word.unexpected(message!(notation.in_words)));
            }
            let nesting = if is_inner { Nesting::InnerList } else { Nesting::List };
            self.add(marks::rows(&tokens, nesting, notation), found);
        }
        let rows = self.rows - bracket.first_row;
        if rows > 1 || rows == 1 && bracket.is_record && !bracket.is_call {
            self.end_board(found);
        }
        Ok(())
    }

    fn add(&mut self, rows: Vec<Row>, found: &mut Found) {
        for row in rows {
            let (label, is_column) = (mem::take(&mut self.label), self.fields.is_by_column());
            found.rows.push(Row { role: Role::Marked, label, is_column, ..row });
            (self.rows, self.unended) = (self.rows + 1, self.unended + 1);
        }
    }

    fn end_board(&mut self, found: &mut Found) {
        if mem::take(&mut self.unended) > 0 {
            match found.rows.last_mut() {
                Some(last) => last.role = Role::LastMarked,
                None => found.ends_board = true,
            }
        }
    }

    /// Drops the tokens between lists. Only names are allowed there, and one number before a board,
    /// which is its id.
    fn skip_waiting(&mut self, notation: &Notation) -> Result<(), InputError> {
        for word in words(&self.waiting).filter(|word| !word.is_name()) {
            match word.number().filter(|_| self.rows == 0 && self.label.id.is_none()) {
                Some(id) => self.label.id = Some(id),
                None if word.value == Value::Unknown => {
                    return Err(word.unexpected(message!(notation.in_words)));
                }
                None => return Err(word.unexpected(message!("input-row-in-brackets"))),
            }
        }
        self.waiting.clear();
        self.open.iter_mut().for_each(|bracket| bracket.first_token = 0);
        Ok(())
    }

    /// Takes the word before a `:` or `=` as a field's name, if it can be one.
    fn begin_field(&mut self, sign: &Token) -> bool {
        let Some(bracket) = self.open.last_mut() else { return false };
        let is_name = |token: &mut Token| token.word.text().starts_with(char::is_alphabetic);
        let has_name = self.waiting.len() > bracket.first_token;
        let Some(Token { word: name, .. }) =
            self.waiting.pop_if(|token| has_name && is_name(token))
        else {
            return false;
        };
        bracket.is_record |= bracket.opening.text() != "[";
        self.label.part = Label::of(name.text()).part.or(self.label.part);
        self.fields.begin(name, sign.sign == Sign::Colon || self.rows == bracket.first_row);
        true
    }

    /// How many entries of the innermost list are complete, if that is few.
    fn commas_in_list(&self) -> usize {
        let list = self.open.iter().rfind(|bracket| !bracket.is_record);
        let entries = self.waiting.iter().skip(list.map_or(0, |list| list.first_token));
        entries.take(256).filter(|token| token.sign == Sign::Comma).count()
    }
}

fn is_structure(token: &Token) -> bool {
    matches!(token.sign, Sign::Open | Sign::Close | Sign::Colon | Sign::Equals)
}

/// A tile of the original 2048 also says where it is, which must be where it is listed.
fn check_position(token: &Token, index: usize) -> Result<(), InputError> {
    if token.word.number() == Some(index as u64) {
        Ok(())
    } else {
        Err(token.word.unexpected(message!("input-tile-position", index)))
    }
}
