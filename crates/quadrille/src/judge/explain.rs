//! Shows how a case's answer comes about: in words, as data and as a picture.

use std::fmt;
use std::ops::ControlFlow;

use serde_json::{Value, json};

use super::case::Case;
use super::exchange::{Exchange, Output};
use super::format::{Cases, Format, input_of};
use super::language::{Language, say};
use super::svg::Svg;
use crate::text::InputError;

pub(super) type Listener<'a> = dyn FnMut(Explanation) -> ControlFlow<()> + 'a;

/// A case told step by step.
pub(super) struct Story {
    /// The situation at the start; it may include a drawing.
    pub(super) opening: String,
    pub(super) steps: Vec<Step>,
    /// One sentence that leads to the answer.
    pub(super) summary: String,
}

pub(super) struct Step {
    pub(super) text: String,
    /// A JSON object with the same facts. As a tree it would take ten times the memory.
    data: String,
}

impl Step {
    pub(super) fn new(text: String, data: Value) -> Self {
        Self { text, data: data.to_string() }
    }
}

/// How one case's answer comes about. The work is done when a form of it is asked for.
pub struct Explanation {
    number: u64,
    case: Box<dyn Explained>,
}

/// A case together with its format.
trait Explained: Send + Sync {
    fn input(&self) -> String;
    fn answer(&self, number: u64) -> String;
    fn tell(&self, language: Language) -> Story;
    fn draw(&self, language: Language) -> Svg;
}

struct InFormat<F: Format>(F::Case);

impl<F: Format> Explained for InFormat<F> {
    fn input(&self) -> String {
        input_of::<F>(std::slice::from_ref(&self.0))
    }

    fn answer(&self, number: u64) -> String {
        Output::collect(|output| F::write_answer(number, &self.0.answer(), output))
    }

    fn tell(&self, language: Language) -> Story {
        self.0.tell(&F::STATEMENT, language)
    }

    fn draw(&self, language: Language) -> Svg {
        self.0.draw(&F::STATEMENT, language)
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
        let (Story { opening, steps, summary }, number) = (self.case.tell(language), self.number);
        let mut text = say!(language, "Case {number}\n{opening}\n", "第 {number} 组\n{opening}\n");
        text.extend(steps.iter().flat_map(|step| ["  ", &step.text, "\n"]));
        let answer = self.answer();
        text + &say!(language, "{summary}\nOutput:\n{answer}", "{summary}\n输出：\n{answer}")
    }

    /// One JSON object on one line, with `case`, `answer`, `summary` and `steps`. Each step has a
    /// `text`, and fields that depend on the puzzle.
    pub fn json(&self, language: Language) -> String {
        let Story { steps, summary, .. } = self.case.tell(language);
        let head = json!({"case": self.number, "answer": self.answer(), "summary": summary});
        let unclosed = |object: &str| object[..object.len() - 1].to_owned();
        let mut json = unclosed(&head.to_string()) + r#","steps":["#;
        for (index, Step { text, data }) in steps.into_iter().enumerate() {
            let comma = if index > 0 { "," } else { "" };
            json += &format!(r#"{comma}{},"text":{}}}"#, unclosed(&data), Value::String(text));
        }
        json + "]}"
    }

    /// A picture that stands on its own, as an SVG document.
    pub fn svg(&self, language: Language) -> String {
        self.case.draw(language).finish()
    }
}

impl fmt::Debug for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explanation").field("case", &self.number).finish_non_exhaustive()
    }
}

pub(super) fn explain_all<F: Format>(
    exchange: &mut Exchange,
    on_case: &mut Listener,
) -> Result<(), InputError> {
    let mut cases = Cases::begin::<F>(exchange)?;
    while let Some(case) = cases.next::<F, _>(exchange, F::read)? {
        let explanation = Explanation { number: cases.done, case: Box::new(InFormat::<F>(case)) };
        if on_case(explanation).is_break() {
            break;
        }
    }
    Ok(())
}
