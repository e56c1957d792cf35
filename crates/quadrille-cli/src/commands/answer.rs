//! `quadrille answer`

use std::io;
use std::path::PathBuf;

use quadrille::judge::{AnswerError, AnswerOptions, Problem};

use super::Outcome;
use super::values::ProblemName;
use crate::input::Input;
use crate::progress::{self, Around};
use crate::report;

/// Print the judge's exact output for an input
#[derive(clap::Args)]
#[command(after_help = "Example:\n  quadrille answer uva227 input.txt")]
pub struct Args {
    /// The problem; `quadrille problems` describes them
    #[arg(value_parser = ProblemName)]
    problem: Problem,

    /// The input [default: standard input]
    file: Option<PathBuf>,

    /// For `monocycle`: ask for each part first, as the classic program does [default on a terminal]
    #[arg(long)]
    prompts: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let Input { source, name, is_typed } = Input::open(self.file.as_deref())?;
        let mut options = AnswerOptions::default();
        options.interactive = is_typed;
        options.prompts = self.prompts || is_typed;
        let spinner = progress::spinner_if(self.problem.has_many_answers() && !is_typed, "solving");
        let on_note = |note| report::input_note(&name, &note);
        let outcome = self.problem.answer_stream(
            source,
            Around(&spinner, io::stdout().lock()),
            options,
            on_note,
        );
        drop(spinner);
        match outcome {
            Ok(answered) if answered.notes_left_out > 0 => {
                report::note(format_args!("{} more notes are left out", answered.notes_left_out));
            }
            Ok(answered) if answered.cases == 0 => {
                report::note(format_args!("{name} has no cases"))
            }
            Ok(_) => {}
            Err(AnswerError::Input(error)) => return Err(name.blame(error)),
            Err(error) => return Err(error.into()),
        }
        Ok(Outcome::Done)
    }
}
