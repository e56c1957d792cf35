//! Tells from the first lines of a maze how it is written.

use super::legend::{Legend, is_mark};
use crate::text::grids::ascii_twin;

/// How much of the text is looked at. A later row that does not fit the form is an error.
pub(super) const SAMPLE_BYTES: usize = 8 << 10;

pub(super) enum Form {
    /// The cells stand between separators or in brackets.
    Grid,
    /// Each character is a cell.
    Drawing(Layout),
    /// The walls are lines between the cells.
    ThinWalls,
    /// Every second column is blank, and may be road or only set the cells apart.
    Unclear,
}

pub(super) struct Layout {
    /// The sides that a size line states. It is the first line that is not prose.
    pub(super) size: Option<(usize, usize)>,
    /// The columns before the first cell, if spaces are road. Otherwise each row has its own.
    pub(super) margin: Option<usize>,
    pub(super) width: usize,
    /// The columns from one cell to the next.
    pub(super) step: usize,
}

/// Whether `line` is a title or a comment: it has a word, which no slip in a row could make.
pub(super) fn is_prose(line: &str, legend: &Legend) -> bool {
    let is_strange = |&sign: &char| !legend.is_cell(sign);
    let has_ground = line.contains(|sign| legend.is_ground(sign) && !sign.is_ascii_digit());
    let is_word = |word: &str| {
        let mut letters = Vec::from_iter(word.chars().filter(|&sign| !legend.names(sign)));
        letters.sort_unstable();
        letters.dedup();
        let strangers = letters.iter().filter(|sign| is_strange(sign)).count();
        letters.len() > 2 && (strangers > 1 || !has_ground) || !word.is_ascii() && strangers > 1
    };
    let is_cjk_title = !has_ground
        && !line.is_ascii()
        && line.contains(' ')
        && is_word(&line.replace(|sign: char| !sign.is_alphabetic(), ""));
    line.trim_end().ends_with([':', '：']) && line.contains(char::is_alphabetic) && !has_ground
        || is_cjk_title
        || line.split(|sign: char| !sign.is_alphabetic()).any(is_word)
}

/// Whether `line` opens or closes a block of Markdown or a string of Python.
pub(super) fn is_fence(line: &str) -> bool {
    ["```", r#"""""#, "'''"].contains(&line.trim())
}

/// Whether `line` is only strokes, such as the underline of a title or the border of a table.
/// Strokes that each stand apart may be cells.
pub(super) fn is_rule(line: &str, legend: &Legend) -> bool {
    let is_stroke = |sign| "-=_~+|:".contains(ascii_twin(sign)) && !legend.names(sign);
    line.chars().all(|sign| sign == ' ' || is_stroke(sign))
        && line.split(' ').any(|strokes| strokes.chars().nth(1).is_some())
}

impl Form {
    pub(super) fn of(sample: &str, legend: &Legend) -> Self {
        let is_text =
            |line: &&str| !line.trim().is_empty() && !is_prose(line, legend) && !is_fence(line);
        let mut lines = Vec::from_iter(sample.lines().filter(is_text));
        let size = size(&lines);
        lines.drain(..usize::from(size.is_some()));
        if has_thin_walls(&lines, sample, legend) {
            return Self::ThinWalls;
        }
        lines.retain(|line| !is_rule(line, legend));
        let count = |is_so: &dyn Fn(&str) -> bool| lines.iter().filter(|line| is_so(line)).count();
        let is_separator =
            |sign| ",;|\t[]{}()\"'/=:".contains(ascii_twin(sign)) && !legend.names(sign);
        // A spreadsheet's row of empty fields has only tabs.
        let has_tabs =
            sample.lines().any(|line| line.matches('\t').count() > 1 && line.trim().len() == 1);
        let with_words =
            sample.lines().filter(|line| is_prose(line, legend) && has_cells_too(line)).count();
        if has_tabs
            || 2 * count(&|line| line.trim().contains(is_separator)) + with_words >= lines.len()
        {
            return Self::Grid;
        }
        let has_spaces = count(&|line| line.trim().contains(' ')) > 0;
        let has_road = count(&|line| line.contains(|sign| legend.is_visible_road(sign))) > 0;
        let touching = count(&|line| {
            let is_number = |word: &str| line.trim().contains(' ') && word.parse::<f64>().is_ok();
            line.split_whitespace().any(|word| word.chars().nth(1).is_some() && !is_number(word))
        });
        // One row in which cells touch may be a slip.
        let are_apart =
            has_spaces && touching < 2 && 2 * touching <= lines.len() && !legend.names(' ');

        let indent = |line: &&str| line.len() - line.trim_start().len();
        let takes_spaces = has_spaces || !has_road || legend.names(' ');
        let margin =
            if legend.names(' ') { 0 } else { lines.iter().map(indent).min().unwrap_or(0) };
        let length =
            |line: &&str| if legend.names(' ') { line } else { line.trim_end() }.chars().count();
        let trimmed = |line: &str| line.trim().chars().count();
        let width = match lines[..] {
            _ if takes_spaces => lines.iter().map(length).max().unwrap_or(0) - margin,
            // Two rows that agree outvote the first line, which may be a short title.
            [_, second, third, ..] if trimmed(second) == trimmed(third) => trimmed(second),
            _ => trimmed(lines[0]),
        };
        let off_columns =
            count(&|line| line.chars().skip(margin + 1).step_by(2).any(|sign| sign != ' '));
        // In a grid, these signs would be punctuation and not cells.
        let has_signs = count(&|line| line.contains(|sign| "=+~_-|/:;,".contains(sign))) > 0;
        if are_apart && has_road && !(has_signs && off_columns == 0) {
            return Self::Grid;
        }
        let step = if are_apart && off_columns <= usize::from(lines.len() > 3) { 2 } else { 1 };
        // A wall with a space after each of its cells shows that those spaces are no road.
        if step == 2
            && !has_road
            && count(&|line| {
                width > 3 && line.split_whitespace().count() > width / 2 && !line.contains(is_mark)
            }) == 0
        {
            return Self::Unclear;
        }
        Self::Drawing(Layout {
            size,
            margin: takes_spaces.then_some(margin),
            width: width.div_ceil(step),
            step,
        })
    }
}

/// Whether a line that has words is a part of a grid all the same: code, or a row with a comment.
fn has_cells_too(line: &str) -> bool {
    let row = line.split(char::is_alphabetic).next().unwrap_or_default();
    line.matches([',', ';', '[', '{', '|', '\t']).count() > 2
        || row.matches(['0', '1']).count() > 1 && row.contains(['#', '%', '/'])
        || ["rue ", "alse "].iter().any(|word| line.contains(word))
}

/// The sides that the first of `lines` states, if it is a size line and cannot be a row of digits.
fn size(lines: &[&str]) -> Option<(usize, usize)> {
    let [line, next, ..] = lines else { return None };
    let words = line.split([' ', '\t', ',', 'x', 'X', '×', '*']).filter(|word| !word.is_empty());
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    let sides: Vec<usize> = words.take(3).map(side).collect::<Option<_>>()?;
    let is_size = !next.contains(|sign: char| sign.is_ascii_digit())
        || sides.contains(&next.trim().len())
        || sides.len() == 2 && sides.iter().any(|&side| side > 1);
    let is_framed = line.trim().trim_matches(['x', 'X', '*']) != line.trim();
    (is_size && !is_framed && (1..=2).contains(&sides.len()))
        .then(|| (sides[0], sides[sides.len() - 1]))
}

/// A table has unbroken borders, and cells that are walls or zeros. A maze of thin walls does not.
fn has_thin_walls(lines: &[&str], sample: &str, legend: &Legend) -> bool {
    let has = |line: &str, signs: &str| {
        line.contains(|sign| signs.contains(ascii_twin(sign)) && !legend.names(sign))
    };
    let is_broken = |line: &&str| {
        let has_joint = line.contains('+') || !line.is_ascii();
        is_rule(line, legend) && has_joint && has(line, "-") && line.trim().contains("  ")
    };
    let has_cells =
        |line: &&str| line.contains(|sign| sign != '.' && legend.is_ground(ascii_twin(sign)));
    let has_bars =
        lines.iter().any(|line| has(line, "|")) && lines.iter().any(|line| has(line, "-_"));
    lines.iter().any(is_broken)
        || has_bars && !lines.iter().any(has_cells) && !sample.contains("alse")
}
