//! The explanation of one case, which can be rendered as text, as JSON or as an SVG picture.

use std::fmt;
use std::ops::ControlFlow;

use serde::Serialize;

use super::canvas::Canvas;
use super::story::{Explain, Step, Story};
use crate::judge::answer::{Cases, Format, Output, Streams, input_of};
use crate::judge::case::Case;
use crate::message;
use crate::message::Language;
use crate::picture::Figure;
use crate::text::InputError;

pub(crate) type Listener<'a> = dyn FnMut(Explanation) -> ControlFlow<()> + 'a;

/// How one case's answer comes about. The work is done when a form of it is asked for.
///
/// ```
/// use std::ops::ControlFlow;
/// use quadrille::judge::Problem;
/// use quadrille::message::Language;
///
/// let problem = Problem::find("uva10047").unwrap();
/// problem.explain("1 6\nS....T\n".as_bytes(), drop, |case| {
///     assert!(case.text(Language::English).contains("time 1: turn right"));
///     assert!(case.svg(Language::Chinese).starts_with("<svg"));
///     ControlFlow::Continue(())
/// })?;
/// # Ok::<(), quadrille::text::InputError>(())
/// ```
pub struct Explanation {
    number: u64,
    case: Box<dyn Explained>,
}

/// A case together with its format.
trait Explained: Send + Sync {
    fn input(&self) -> String;
    fn answer(&self, number: u64) -> String;
    fn text(&self, language: Language) -> String;
    fn json(&self, number: u64, answer: String, language: Language) -> String;
    fn draw(&self, canvas: Canvas) -> Figure;
}

struct InFormat<F: Format>(F::Case);

/// What [`Explanation::json`] prints.
#[derive(Serialize)]
struct Json<Facts> {
    case: u64,
    answer: String,
    summary: String,
    steps: Vec<Step<Facts>>,
}

impl<F: Format<Case: Explain>> Explained for InFormat<F> {
    fn input(&self) -> String {
        input_of::<F>(std::slice::from_ref(&self.0))
    }

    fn answer(&self, number: u64) -> String {
        Output::collect(|output| F::write_answer(number, &self.0.answer(), output))
    }

    fn text(&self, language: Language) -> String {
        let Story { opening, steps, summary } = self.0.tell(&F::STATEMENT, language);
        let steps = steps.iter().flat_map(|step| ["  ", &step.text, "\n"]);
        [&opening, "\n"].into_iter().chain(steps).chain([&*summary]).collect()
    }

    fn json(&self, case: u64, answer: String, language: Language) -> String {
        let Story { steps, summary, .. } = self.0.tell(&F::STATEMENT, language);
        serde_json::to_string(&Json { case, answer, summary, steps })
            .expect("the facts are plain data")
    }

    fn draw(&self, canvas: Canvas) -> Figure {
        self.0.draw(&F::STATEMENT, canvas)
    }
}

impl Explanation {
    /// Which case of the input this is, from 1.
    pub fn case(&self) -> u64 {
        self.number
    }

    /// An input file that holds this case alone. The other forms take time and memory in
    /// proportion to it.
    pub fn input(&self) -> String {
        self.case.input()
    }

    /// The judge's output for this case, without the empty lines that part it from others.
    pub fn answer(&self) -> String {
        self.case.answer(self.number).trim_matches('\n').to_owned() + "\n"
    }

    /// Lines of text for a person, ending with the answer.
    pub fn text(&self, language: Language) -> String {
        let heading = message!("explain-case", number = self.number).text(language);
        let story = self.case.text(language);
        let output = message!("explain-output").text(language);
        format!("{heading}\n{story}\n{output}\n{}", self.answer())
    }

    /// One JSON object on one line, with `case`, `answer`, `summary` and `steps`. Each step has a
    /// `text`, and fields that depend on the puzzle.
    pub fn json(&self, language: Language) -> String {
        self.case.json(self.number, self.answer(), language)
    }

    /// A picture that stands on its own, as an SVG document.
    pub fn svg(&self, language: Language) -> String {
        self.case.draw(Canvas { language, is_narrow: false }).svg()
    }

    /// The picture for a phone. It is narrower, and leaves the sentences to [`text`](Self::text).
    pub fn narrow_svg(&self, language: Language) -> String {
        self.case.draw(Canvas { language, is_narrow: true }).svg()
    }
}

impl fmt::Debug for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explanation").field("case", &self.number).finish_non_exhaustive()
    }
}

pub(crate) fn explain_all<F: Format<Case: Explain>>(
    streams: &mut Streams,
    on_case: &mut Listener,
) -> Result<(), InputError> {
    let mut cases = Cases::begin::<F>(streams)?;
    while let Some(case) = cases.next::<F, _>(streams, F::read)? {
        let explanation = Explanation { number: cases.done, case: Box::new(InFormat::<F>(case)) };
        if on_case(explanation).is_break() {
            break;
        }
    }
    Ok(())
}
