//! `quadrille explain`

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::ensure;
use quadrille::judge::{Explanation, Language, Problem};

use super::Outcome;
use super::values::ProblemName;
use crate::input::Input;
use crate::language::LanguageFlag;
use crate::progress::{self, Around};
use crate::{files, output, report};

/// Show step by step how an answer comes about
#[derive(clap::Args)]
#[command(after_help = "Example:\n  quadrille explain uva227 input.txt --case 2 --svg moves.svg")]
pub struct Args {
    /// The problem; `quadrille problems` describes them
    #[arg(value_parser = ProblemName)]
    problem: Problem,

    /// The input [default: standard input]
    file: Option<PathBuf>,

    /// Explain only this case, counted from 1
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    case: Option<u64>,

    /// Also draw the case, or the first one, as a picture
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    #[command(flatten)]
    language: LanguageFlag,

    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        files::ensure_apart(self.svg.as_deref(), self.file.as_deref())?;
        let Input { source, name, is_typed } = Input::open(self.file.as_deref())?.announced();
        let spinner = progress::spinner_if(self.problem.has_many_answers() && !is_typed, "solving");
        let (mut out, language) = (Around(&spinner, output::plain_stdout()), self.language.get());
        let (mut cases, mut written) = (0, Ok(()));
        let on_case = |explanation: Explanation| {
            cases = explanation.case();
            if self.case.is_none_or(|wanted| wanted == cases) {
                written = self.show(&mut out, &explanation, language);
            }
            let is_done = written.is_err() || self.case == Some(cases);
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let read = self.problem.explain(source, |note| report::input_note(&name, &note), on_case);
        written?;
        read.map_err(|error| name.blame(error))?;
        let wanted = self.case.unwrap_or(1);
        ensure!(cases >= wanted, "there is no case {wanted}: {name} has {cases}");
        if self.svg.is_some() && self.case.is_none() && cases > 1 {
            report::note("the picture shows case 1; choose another with --case");
        }
        Ok(Outcome::Done)
    }

    fn show(
        &self,
        out: &mut impl Write,
        explanation: &Explanation,
        language: Language,
    ) -> anyhow::Result<()> {
        let is_first = explanation.case() == self.case.unwrap_or(1);
        if let Some(path) = self.svg.as_deref().filter(|_| is_first) {
            files::replace(path, explanation.svg(language))?;
        }
        match self.json {
            true => writeln!(out, "{}", explanation.json(language))?,
            false => {
                write!(out, "{}{}", if is_first { "" } else { "\n" }, explanation.text(language))?
            }
        }
        Ok(out.flush()?)
    }
}
