//! `quadrille answer`

use std::io;
use std::path::PathBuf;

use quadrille::judge::{AnswerError, AnswerOptions, Problem};
use quadrille::message;

use super::outcome::Outcome;
use crate::flags::values::ProblemName;
use crate::io::failure::{Context, Result};
use crate::io::input::Input;
use crate::io::progress::{self, PausingWriter};
use crate::io::report;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = ProblemName)]
    problem: Problem,
    file: Option<PathBuf>,
    #[arg(long)]
    prompts: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let Input { source, name, is_typed } = Input::open(self.file.as_deref())?;
        let mut options = AnswerOptions::default();
        options.interactive = is_typed;
        options.prompts = self.prompts || is_typed;
        let spinner = progress::spinner_if(
            self.problem.has_many_answers() && !is_typed,
            message!("progress-solving"),
        );
        let on_note = |note| report::input_note(&name, &note);
        let outcome = self.problem.answer_stream(
            source,
            PausingWriter(&spinner, io::stdout().lock()),
            options,
            on_note,
        );
        drop(spinner);
        match outcome {
            Ok(answered) if answered.notes_left_out > 0 => {
                report::note(message!("command-notes-left-out", count = answered.notes_left_out));
            }
            Ok(answered) if answered.cases == 0 => report::note(message!("command-no-cases", name)),
            Ok(_) => {}
            Err(AnswerError::Input(error)) => return Err(name.blame(error)),
            Err(AnswerError::Output(error)) => {
                return Err(error).context(message!("error-cannot-write-answer"));
            }
            Err(_) => return Err(message!("error-stopped").into()),
        }
        Ok(Outcome::Done)
    }
}
