//! Named fields within brackets: those of a JSON object, or `dtype=int8` after an array.
//!
//! Most are passed over. The original 2048's `gameState` keeps its tiles in them, as
//! `{"grid": {"cells": [[{"position": {"x": 0, "y": 0}, "value": 2}, null], …]}}`, by column.

use super::label::names_width;
use super::tokens::{Sign, Token};
use super::word::Word;

/// What a token is, as far as the fields know.
pub(super) enum Content {
    /// It is no part of a field's value, or it opens a list that may hold cells.
    Outside,
    Unwanted,
    Id,
    Side,
    Width,
    Tile,
    Column,
    Row,
}

#[derive(Default)]
pub(super) struct Fields {
    /// The name of the field whose value is being read.
    name: Option<Word>,
    /// A list in that value holds cells. That is so in JSON, but not in `shape=(4, 4)`.
    holds_cells: bool,
    /// The brackets that are open in a value that is passed over.
    depth: usize,
    in_grid: bool,
    is_by_column: bool,
}

impl Fields {
    pub(super) fn begin(&mut self, name: Word, holds_cells: bool) {
        self.in_grid |= name.text() == "grid";
        self.is_by_column |= self.in_grid && matches!(name.text(), "position" | "value");
        let holds_cells = holds_cells
            && !["moves", "solution", "path", "columns", "index"].contains(&name.text());
        (self.name, self.holds_cells, self.depth) = (Some(name), holds_cells, 0);
    }

    pub(super) fn is_by_column(&self) -> bool {
        self.is_by_column
    }

    pub(super) fn take(&mut self, token: &Token) -> Content {
        let Some(name) = &self.name else { return Content::Outside };
        match (token.sign, self.depth) {
            (Sign::Open, 0) if self.holds_cells => self.name = None,
            (Sign::Close | Sign::Comma, 0) => self.name = None,
            (Sign::Open, _) => self.depth += 1,
            (Sign::Close, _) => self.depth -= 1,
            (Sign::Word, 0) => match (name.text(), self.is_by_column) {
                ("id", _) => return Content::Id,
                ("size", _) if self.in_grid => return Content::Side,
                (name, _) if names_width(name) => return Content::Width,
                ("value", true) => return Content::Tile,
                ("x", true) => return Content::Column,
                ("y", true) => return Content::Row,
                _ => {}
            },
            _ => {}
        }
        if self.name.is_some() { Content::Unwanted } else { Content::Outside }
    }
}
