//! Reads a whole board from one line that has no marks between its rows, such as `1 2 3 4 0 6 7 5 8`.

use super::constraints::Constraints;
use super::notation::{Kind, whole_number};
use super::row::Row;
use super::tile_set::TileSet;
use super::word::{Value, Word};

pub(super) struct OneLineBoard {
    pub(super) width: usize,
    pub(super) words: Vec<Word>,
    /// The number or name before the cells.
    pub(super) label: Option<Word>,
}

impl OneLineBoard {
    /// `row` as a whole board, if it can be one.
    pub(super) fn of(row: &Row, constraints: Constraints) -> Option<Self> {
        if constraints.width == Some(row.filled().count()) {
            return None;
        }
        let mut interpretations = row.interpretations();
        // Empty fields can make a row look like a small board, so they count only at the usual size.
        if let (Kind::Rectangle { usual, .. }, None, 2) =
            (constraints.kind, constraints.width, interpretations.len())
        {
            interpretations
                .retain(|words| (usual * usual..=usual * usual + 1).contains(&words.len()));
        }
        let bare = interpretations.iter().find_map(|words| Self::bare(words, constraints));
        bare.or_else(|| {
            interpretations
                .iter()
                .filter(|_| !row.is_run)
                .find_map(|words| Self::labelled(words, constraints))
        })
    }

    fn bare(words: &[Word], constraints: Constraints) -> Option<Self> {
        let width = constraints.width_of(words.len())?;
        let gaps = || {
            words.iter().filter(|word| matches!(word.value, Value::Empty | Value::Cell(0))).count()
        };
        let is_valid = constraints.kind != Kind::Permutation
            || gaps() == 1 && (constraints.has_repeats || TileSet::of(words).is_complete());
        is_valid.then(|| Self { width, words: words.to_vec(), label: None })
    }

    fn labelled(words: &[Word], constraints: Constraints) -> Option<Self> {
        let [label, cells @ ..] = words else { return None };
        // Only a known size tells a number before equal tiles from one more tile.
        let fits = |flat: &Self| {
            !constraints.has_repeats || constraints.height == Some(flat.words.len() / flat.width)
        };
        let is_label =
            cells.len() >= 4 && (whole_number(label.text()).is_some() || label.is_name());
        // Published permutations also have the length of their solution at the end.
        let before_length = || {
            let (length, cells) = cells.split_last()?;
            (constraints.kind == Kind::Permutation && cells.len() > 4 && length.number().is_some())
                .then_some(cells)
        };
        let bare = |cells| Self::bare(cells, constraints).filter(fits);
        let flat = is_label.then(|| bare(cells).or_else(|| bare(before_length()?)))??;
        Some(Self { label: Some(label.clone()), ..flat })
    }
}
