//! `quadrille explain`: tells step by step how the answer to each case of a judge input comes
//! about, and can draw one case as SVG.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use quadrille::judge::{Explanation, Problem};
use quadrille::message;
use quadrille::message::Language;

use super::outcome::Outcome;
use crate::flags::values::{ProblemName, within};
use crate::io::failure::{Result, ensure};
use crate::io::input::Input;
use crate::io::progress::{self, PausingWriter};
use crate::io::stamp::Stamping;
use crate::io::{files, language, output, report};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = ProblemName)]
    problem: Problem,
    file: Option<PathBuf>,
    #[arg(long, value_name = "K", value_parser = within(1..=u64::MAX))]
    case: Option<u64>,
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        files::ensure_apart(self.svg.as_deref(), self.file.as_deref())?;
        if let Some(path) = &self.svg {
            files::ensure_replaceable(path, Stamping::Comment, 0)?;
        }
        let Input { source, name, is_typed } = Input::open(self.file.as_deref())?.announced();
        let spinner = progress::spinner_if(
            self.problem.has_many_answers() && !is_typed,
            message!("progress-solving"),
        );
        let (mut out, language) =
            (PausingWriter(&spinner, output::plain_stdout()), language::current());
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
        ensure!(cases >= wanted, "command-no-such-case", wanted, name, cases);
        if self.svg.is_some() && self.case.is_none() && cases > 1 {
            report::note(message!("command-picture-of-first"));
        }
        Ok(Outcome::Done)
    }

    fn show(
        &self,
        out: &mut impl Write,
        explanation: &Explanation,
        language: Language,
    ) -> Result<()> {
        let is_first = explanation.case() == self.case.unwrap_or(1);
        if let Some(path) = self.svg.as_deref().filter(|_| is_first) {
            files::write_result(path, Stamping::Comment, &explanation.svg(language), 0)?;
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
