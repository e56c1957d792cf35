//! Models of how a program with a known mistake behaves.

use super::case::Case;
use super::compare::Likeness;
use super::format::{Format, output_of};
use super::mistake::Mistake;

pub(super) struct Variant<C: Case> {
    pub(super) mistake: Mistake,
    pub(super) model: Model<C>,
}

type OfCase<C, T> = Box<dyn Fn(&C) -> T>;
type OfFile<C, T> = Box<dyn Fn(&[C]) -> T>;

pub(super) enum Model<C: Case> {
    /// Wrong rules, which give each case a definite answer.
    Rules(OfCase<C, C::Answer>),
    /// A writer that leaves something out of the right output.
    Omission(fn(&str) -> String),
    /// A writer that changes only the right output's white space.
    Layout(fn(&str) -> String),
    /// A fault of reading or memory. What it prints is anybody's guess, so it is known by the
    /// inputs that spring it, and by a right answer once such an input is defused.
    Trap {
        springs: OfFile<C, bool>,
        defuse: Option<OfFile<C, Defused<C>>>,
        /// Most inputs that could spring it do.
        is_reliable: bool,
    },
}

/// An input that a program with a certain trap answers rightly.
pub(super) enum Defused<C> {
    Cases(Vec<C>),
    /// Text that only such a program reads, and the output that it gives.
    Text {
        input: String,
        expected: String,
    },
}

impl<C: Case> Variant<C> {
    pub(super) fn rules(mistake: Mistake, solve: impl Fn(&C) -> C::Answer + 'static) -> Self {
        Self { mistake, model: Model::Rules(Box::new(solve)) }
    }

    pub(super) fn layout(mistake: Mistake, rewrite: fn(&str) -> String) -> Self {
        Self { mistake, model: Model::Layout(rewrite) }
    }

    /// A trap that any case of a file can spring.
    pub(super) fn trap(mistake: Mistake, springs: impl Fn(&C) -> bool + 'static) -> Self {
        let springs = Box::new(move |cases: &[C]| cases.iter().any(&springs));
        Self { mistake, model: Model::Trap { springs, defuse: None, is_reliable: false } }
    }

    /// This trap, which most of the inputs that could spring it do spring.
    pub(super) fn reliable(mut self) -> Self {
        if let Model::Trap { is_reliable, .. } = &mut self.model {
            *is_reliable = true;
        }
        self
    }

    /// This trap, which is defused by mending each case.
    pub(super) fn mended_by(self, mend: impl Fn(&C) -> C + 'static) -> Self {
        self.defused_by(move |cases| Defused::Cases(cases.iter().map(&mend).collect()))
    }

    pub(super) fn defused_by(mut self, way: impl Fn(&[C]) -> Defused<C> + 'static) -> Self {
        if let Model::Trap { defuse, .. } = &mut self.model {
            *defuse = Some(Box::new(way));
        }
        self
    }

    /// What a program with this mistake prints, where `expected` is right. A trap cannot say.
    pub(super) fn output<F: Format<Case = C>>(
        &self,
        cases: &[C],
        expected: &str,
    ) -> Option<String> {
        match &self.model {
            Model::Rules(solve) => Some(output_of::<F>(cases, solve)),
            Model::Omission(rewrite) | Model::Layout(rewrite) => Some(rewrite(expected)),
            Model::Trap { .. } => None,
        }
    }

    pub(super) fn is_caught_by<F: Format<Case = C>>(&self, cases: &[C], expected: &str) -> bool {
        match (&self.model, self.output::<F>(cases, expected)) {
            (Model::Trap { springs, .. }, _) => springs(cases),
            (_, output) => {
                output.is_some_and(|output| F::compare(cases, expected, &output) != Likeness::Same)
            }
        }
    }
}

/// `text` with each line changed by `change`, or dropped where that gives `None`.
pub(super) fn map_lines(text: &str, change: impl Fn(&str) -> Option<String>) -> String {
    text.lines().filter_map(change).map(|line| line + "\n").collect()
}

/// `text` with a space after each row of a board, but not after headings and sentences.
pub(super) fn space_after_rows(text: &str) -> String {
    let is_row = |line: &str| !line.is_empty() && !line.ends_with([':', '.']);
    map_lines(text, |line| Some(format!("{line}{}", if is_row(line) { " " } else { "" })))
}

pub(super) fn without_empty_lines(text: &str) -> String {
    map_lines(text, |line| (!line.is_empty()).then(|| line.to_owned()))
}
