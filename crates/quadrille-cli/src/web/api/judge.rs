//! The judge tab: an input's answer, one case's explanation, and the verdict on a pasted output.

use std::ops::ControlFlow;

use quadrille::judge::{AnswerError, AnswerOptions, Explanation, Language, Problem};
use quadrille::text::Note;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Answer, Context, Failure, Fault};
use crate::snapshot;

/// Nobody reads the explanation of a case of more bytes, and it could not be stopped.
const LARGEST_EXPLAINED: usize = 16 << 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    problem: String,
    input: String,
    /// What the user's program printed.
    output: Option<String>,
    /// The case to explain, from 1.
    case: Option<u64>,
    #[serde(default)]
    lang: Code,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Code {
    #[default]
    En,
    Zh,
}

pub fn problems() -> Value {
    Problem::all().map(snapshot::problem).collect()
}

pub fn judge(request: Request, context: &Context) -> Answer {
    let problem =
        Problem::find(&request.problem).ok_or_else(|| Failure::input("no such problem"))?;
    let (input, mut output, mut notes) = (request.input.as_bytes(), Vec::new(), Vec::new());
    let mut options = AnswerOptions::default();
    options.stop = context.stop.clone();
    let on_note =
        |note: Note| notes.push(json!({"line": note.place().line(), "remark": note.remark()}));
    let outcome = problem.answer_stream(input, &mut output, options, on_note);
    let mut answer = json!({"output": String::from_utf8_lossy(&output), "notes": notes});
    let cases = match outcome {
        Ok(answered) => answered.cases,
        // The cases before the error keep their answers.
        Err(AnswerError::Input(error)) => {
            answer["input_error"] = json!(Fault::from(&error));
            return Ok(answer);
        }
        Err(error) => return Err(Failure::input(error)),
    };
    answer["cases"] = cases.into();
    if let Some(output) = &request.output {
        let grade = problem.grade(&request.input, output)?;
        answer["grade"] =
            json!({"verdict": grade.verdict.code(), "first_difference": grade.first_difference});
    }
    let wanted = request.case.unwrap_or(1).min(cases);
    let language =
        if matches!(request.lang, Code::Zh) { Language::Chinese } else { Language::English };
    problem.explain(input, drop, |explanation| {
        if explanation.case() < wanted {
            return ControlFlow::Continue(());
        }
        answer["explanation"] = tell(&explanation, language, context);
        ControlFlow::Break(())
    })?;
    Ok(answer)
}

fn tell(explanation: &Explanation, language: Language, context: &Context) -> Value {
    let is_small = explanation.input().len() <= LARGEST_EXPLAINED;
    let is_wanted = || is_small && context.goes_on();
    let text = is_wanted().then(|| explanation.text(language));
    let picture = is_wanted().then(|| explanation.svg(language));
    json!({"case": explanation.case(), "text": text, "svg": picture})
}
