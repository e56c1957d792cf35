//! The judge tab: an input's answer, one case's explanation, and the verdict on a pasted output.

use std::ops::ControlFlow;

use quadrille::judge::{self, AnswerError, AnswerOptions, Problem};
use quadrille::{message, text};
use serde::{Deserialize, Serialize};

use crate::fault::{Failure, Fault};
use crate::request::{Context, Request};

/// The most bytes of a case that is explained. A longer explanation would be of no use to a reader,
/// and writing one cannot be cancelled.
const LARGEST_EXPLAINED: usize = 16 << 10;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub(crate) struct JudgeRequest {
    problem: String,
    input: String,
    /// What the user's program printed.
    output: Option<String>,
    /// The case to explain, from 1. By default it is the one that differs, or else the first.
    case: Option<u64>,
    /// Whether the picture is for a phone.
    narrow: Option<bool>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Findings {
    /// The cases before an error keep their answers.
    output: String,
    notes: Vec<Note>,
    #[serde(skip_serializing_if = "Option::is_none")]
    input_error: Option<Fault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<u64>,
    /// With an `input_error`, another problem that the input fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    fits: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Explanation>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Note {
    line: u64,
    remark: String,
    code: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Grade {
    verdict: &'static str,
    /// Its line and column in the right output, and in the user's.
    first_difference: Option<[(usize, usize); 2]>,
    /// The test case in which the first difference lies.
    case: Option<u64>,
    /// For a problem with many right answers, why the user's is not one of them.
    objection: Option<String>,
    /// What is judged in an output, and what is not.
    judged: String,
}

/// A case that is too large has neither text nor picture.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Explanation {
    case: u64,
    text: Option<String>,
    svg: Option<String>,
}

impl Request for JudgeRequest {
    const NAME: &str = "judge";
    const SOLVES: bool = true;
    type Answer = Findings;

    fn answer(self, context: &Context) -> Result<Findings, Failure> {
        let problem = Problem::find(&self.problem).ok_or(message!("api-no-such-problem"))?;
        let mut findings = answer(problem, &self.input, context)?;
        let Some(cases) = findings.cases else { return Ok(findings) };
        if let Some(output) = &self.output {
            let judge::Grade { verdict, first_difference, case, .. } =
                problem.grade(&self.input, output).map_err(Failure::WrongText)?;
            let objection = problem
                .objection(&self.input, output)
                .map(|objection| objection.text(context.language));
            let judged = problem.what_is_judged().text(context.language);
            findings.grade =
                Some(Grade { verdict: verdict.code(), first_difference, case, objection, judged });
        }
        let differing = findings.grade.as_ref().and_then(|grade| grade.case);
        let wanted = self.case.or(differing).unwrap_or(1).min(cases);
        let on_case = |explanation: judge::Explanation| {
            if explanation.case() < wanted {
                return ControlFlow::Continue(());
            }
            findings.explanation = Some(describe(&explanation, self.narrow == Some(true), context));
            ControlFlow::Break(())
        };
        problem.explain(self.input.as_bytes(), drop, on_case).map_err(Failure::WrongText)?;
        Ok(findings)
    }
}

fn answer(problem: Problem, input: &str, context: &Context) -> Result<Findings, Failure> {
    let mut findings = Findings::default();
    let mut output = Vec::new();
    let mut options = AnswerOptions::default();
    options.control = context.control.clone();
    let on_note = |note: text::Note| {
        let remark = note.message().text(context.language);
        let code = note.message().code();
        findings.notes.push(Note { line: note.place().line(), remark, code });
    };
    match problem.answer_stream(input.as_bytes(), &mut output, options, on_note) {
        Ok(answered) => findings.cases = Some(answered.cases),
        Err(AnswerError::Input(error)) => {
            findings.input_error = Some(Fault::in_text(&error, context.language));
            findings.fits = problem.other_for(input.as_bytes()).map(Problem::name);
        }
        // Writing to a vector cannot fail, so the only other error is a cancellation.
        Err(_) => return Err(message!("error-stopped").into()),
    }
    findings.output = String::from_utf8(output).expect("answers are UTF-8");
    Ok(findings)
}

fn describe(explanation: &judge::Explanation, is_narrow: bool, context: &Context) -> Explanation {
    let is_small = explanation.input().len() <= LARGEST_EXPLAINED;
    let draw = if is_narrow { judge::Explanation::narrow_svg } else { judge::Explanation::svg };
    let is_wanted = || is_small && context.control.check().is_ok();
    Explanation {
        case: explanation.case(),
        text: is_wanted().then(|| explanation.text(context.language)),
        svg: is_wanted().then(|| draw(explanation, context.language)),
    }
}
