//! Fault models: each describes how a program with one known mistake behaves. Some predict the
//! exact wrong output. Others, the *triggered* faults, predict only which inputs make the program
//! fail.

use super::mistake::Mistake;
use crate::judge::case::AnyCase;

/// A mistake, and how it shows on cases of type `C`. `Answers` is what a model of wrong rules
/// returns: a list of answers where a puzzle defines the model, and the output text once a
/// problem's format has been applied.
#[non_exhaustive]
pub struct Model<C = AnyCase, Answers = String> {
    /// The mistake.
    pub mistake: Mistake,
    /// What a program with it does.
    pub behaviour: Behaviour<C, Answers>,
}

type OfFile<C, T> = Box<dyn Fn(&[C]) -> T>;

type Symptom<C> = Box<dyn Fn(&[C], &str) -> bool>;

/// What a program with a certain mistake does.
pub enum Behaviour<C = AnyCase, Answers = String> {
    /// Wrong rules, which give each case a definite answer.
    Rules(OfFile<C, Answers>),
    /// A writer that leaves something out of the right output.
    Omission(fn(&str) -> String),
    /// A writer that changes only the right output's white space.
    Layout(fn(&str) -> String),
    /// A fault in reading or in the use of memory, whose output cannot be predicted. It is
    /// recognised by the inputs that trigger it, and by a right answer on a similar input that does
    /// not.
    Triggered {
        /// Whether an input can trigger the fault.
        is_triggered_by: OfFile<C, bool>,
        /// What a failure's output has to look like, where that is known.
        symptom: Option<Symptom<C>>,
        /// Makes a similar input that cannot trigger it.
        workaround: Option<OfFile<C, Workaround<C>>>,
        /// Whether most of the inputs that can trigger the fault really make the program fail.
        is_reliable: bool,
    },
}

/// An input that avoids a triggered fault, so that a program with that fault answers it rightly.
pub enum Workaround<C = AnyCase> {
    /// Other cases.
    Cases(Vec<C>),
    /// Text that only such a program reads, and the output that it gives.
    Text {
        /// The input.
        input: String,
        /// The output.
        expected: String,
    },
}

impl<C, Answers> Model<C, Answers> {
    pub(crate) fn layout(mistake: Mistake, rewrite: fn(&str) -> String) -> Self {
        Self { mistake, behaviour: Behaviour::Layout(rewrite) }
    }

    /// A fault that any single case of a file can trigger.
    pub(crate) fn triggered(
        mistake: Mistake,
        is_triggered_by: impl Fn(&C) -> bool + 'static,
    ) -> Self {
        let is_triggered_by = Box::new(move |cases: &[C]| cases.iter().any(&is_triggered_by));
        let behaviour = Behaviour::Triggered {
            is_triggered_by,
            symptom: None,
            workaround: None,
            is_reliable: false,
        };
        Self { mistake, behaviour }
    }

    /// A fault that only a file of several cases triggers, such as state that is not reset.
    pub(crate) fn after_another_case(mistake: Mistake) -> Self {
        let is_triggered_by = Box::new(|cases: &[C]| cases.len() > 1);
        let behaviour = Behaviour::Triggered {
            is_triggered_by,
            symptom: None,
            workaround: None,
            is_reliable: true,
        };
        Self { mistake, behaviour }
    }

    /// Adds a symptom to a triggered fault: `shows` holds for the output of each of its failures.
    pub(crate) fn showing(mut self, shows: impl Fn(&[C], &str) -> bool + 'static) -> Self {
        if let Behaviour::Triggered { symptom, .. } = &mut self.behaviour {
            *symptom = Some(Box::new(shows));
        }
        self
    }

    /// Declares that most of the inputs that can trigger this fault really make the program fail.
    pub(crate) fn reliable(mut self) -> Self {
        if let Behaviour::Triggered { is_reliable, .. } = &mut self.behaviour {
            *is_reliable = true;
        }
        self
    }

    /// Adds a workaround to a triggered fault: each case is replaced by what `mend` makes of it.
    pub(crate) fn mended_by(self, mend: impl Fn(&C) -> C + 'static) -> Self {
        self.avoided_by(move |cases| Workaround::Cases(cases.iter().map(&mend).collect()))
    }

    pub(crate) fn avoided_by(mut self, way: impl Fn(&[C]) -> Workaround<C> + 'static) -> Self {
        if let Behaviour::Triggered { workaround, .. } = &mut self.behaviour {
            *workaround = Some(Box::new(way));
        }
        self
    }
}

impl<C: 'static, A: 'static> Model<C, Vec<A>> {
    pub(crate) fn rules(mistake: Mistake, solve: impl Fn(&C) -> A + 'static) -> Self {
        let solve_all = move |cases: &[C]| cases.iter().map(&solve).collect();
        Self { mistake, behaviour: Behaviour::Rules(Box::new(solve_all)) }
    }

    /// This model, for a problem whose output `write` writes.
    pub(crate) fn written_by(self, write: fn(Vec<A>) -> String) -> Model<C> {
        let behaviour = match self.behaviour {
            Behaviour::Rules(solve) => Behaviour::Rules(Box::new(move |cases| write(solve(cases)))),
            Behaviour::Omission(rewrite) => Behaviour::Omission(rewrite),
            Behaviour::Layout(rewrite) => Behaviour::Layout(rewrite),
            Behaviour::Triggered { is_triggered_by, symptom, workaround, is_reliable } => {
                Behaviour::Triggered { is_triggered_by, symptom, workaround, is_reliable }
            }
        };
        Model { mistake: self.mistake, behaviour }
    }
}

impl<C: 'static> Model<C> {
    /// This model for cases of another type, which `to_own` and `from_own` convert.
    pub(crate) fn with_cases<D: 'static>(
        self,
        to_own: fn(&[D]) -> Vec<C>,
        from_own: fn(C) -> D,
    ) -> Model<D> {
        let convert = move |workaround| match workaround {
            Workaround::Cases(cases) => {
                Workaround::Cases(cases.into_iter().map(from_own).collect())
            }
            Workaround::Text { input, expected } => Workaround::Text { input, expected },
        };
        let behaviour = match self.behaviour {
            Behaviour::Rules(solve) => {
                Behaviour::Rules(Box::new(move |cases| solve(&to_own(cases))))
            }
            Behaviour::Omission(rewrite) => Behaviour::Omission(rewrite),
            Behaviour::Layout(rewrite) => Behaviour::Layout(rewrite),
            Behaviour::Triggered { is_triggered_by, symptom, workaround, is_reliable } => {
                Behaviour::Triggered {
                    is_triggered_by: Box::new(move |cases| is_triggered_by(&to_own(cases))),
                    symptom: symptom.map(|shows| -> Symptom<D> {
                        Box::new(move |cases, output| shows(&to_own(cases), output))
                    }),
                    workaround: workaround.map(|workaround| -> OfFile<D, _> {
                        Box::new(move |cases| convert(workaround(&to_own(cases))))
                    }),
                    is_reliable,
                }
            }
        };
        Model { mistake: self.mistake, behaviour }
    }

    /// What a program with this mistake prints, where `expected` is right. It is `None` for a
    /// triggered fault, whose output cannot be predicted.
    pub fn output(&self, cases: &[C], expected: &str) -> Option<String> {
        match &self.behaviour {
            Behaviour::Rules(solve) => Some(solve(cases)),
            Behaviour::Omission(rewrite) | Behaviour::Layout(rewrite) => Some(rewrite(expected)),
            Behaviour::Triggered { .. } => None,
        }
    }

    /// Whether this is a triggered fault, and these cases can trigger it.
    pub(crate) fn is_triggered_by(&self, cases: &[C]) -> bool {
        matches!(&self.behaviour, Behaviour::Triggered { is_triggered_by, .. } if is_triggered_by(cases))
    }
}

/// Every permutation of `items`, starting with the given order. Many mistakes have a model for
/// each.
pub(crate) fn permutations<T: Copy, const N: usize>(items: [T; N]) -> impl Iterator<Item = [T; N]> {
    (0..(1..=N).product()).map(move |mut number: usize| {
        let mut order = items;
        for first in 0..N {
            order.swap(first, first + number % (N - first));
            number /= N - first;
        }
        order
    })
}
