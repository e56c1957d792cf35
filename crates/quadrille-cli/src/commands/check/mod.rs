//! `quadrille check`

mod save;
mod show;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use quadrille::message;
use quadrille_api::describe_progress;
use quadrille_check::{Checker, ProblemSource, Submission};

use super::outcome::Outcome;
use crate::flags::judging::JudgingFlags;
use crate::flags::values::ProblemOrFolder;
use crate::io::failure::Result;
use crate::io::{files, interrupt, progress, report};
use show::Show;

#[derive(clap::Args)]
#[command(override_usage = "quadrille check [OPTIONS] <PROBLEM> (<SOURCE> | -- <COMMAND>...)")]
pub struct Args {
    #[arg(value_parser = ProblemOrFolder)]
    problem: ProblemSource,
    #[command(flatten)]
    judging: JudgingFlags,
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    #[arg(last = true, conflicts_with = "flags")]
    command: Vec<OsString>,
    #[arg(long)]
    no_fix: bool,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["no_fix", "command"])]
    patch: Option<PathBuf>,
    #[arg(long)]
    confine: bool,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let mut options = self.judging.options();
        options.confine = self.confine;
        for read in self.problem.files(&options).iter().chain(&self.source) {
            files::ensure_apart(self.save.as_deref(), Some(read))?;
        }
        let submission = match (&self.source, self.command.split_first()) {
            (Some(path), _) => Submission::open(path)?,
            (None, Some((command, rest))) => Submission::command(command.clone(), rest.into()),
            (None, None) => unreachable!("the flags require one of the two"),
        };
        let _guard = interrupt::catch()?;
        let spinner = Arc::new(progress::spinner(message!("progress-preparing")));
        let shown = spinner.clone();
        options.control = options.control.on_progress(move |step| {
            describe_progress(step).into_iter().for_each(|message| shown.say(message));
        });

        let checker = Checker::new(&self.problem, &options)?;
        for warning in checker.warnings() {
            spinner.pause(|| report::warning(warning.clone()));
        }
        let mut show = Show {
            checker: &checker,
            source: submission.source(),
            save_at: self.save.as_deref(),
            saved: None,
            is_json: self.json,
            spinner: &spinner,
            written: Ok(()),
        };
        let mut result = checker.check(&submission, &mut show)?;
        result.fix.take_if(|_| self.no_fix);
        if let (Some(path), Some(source)) = (&self.patch, submission.source()) {
            spinner.pause(|| save::save_patch(path, source, &result));
        }
        show.finish(&result)
    }
}
