//! `quadrille check`

mod save;
mod show;

use std::ffi::OsString;
use std::path::PathBuf;

use quadrille_runner::{Program, Source};

use super::outcome::Outcome;
use crate::io::failure::{Result, ensure};
use crate::io::{files, interrupt};
use crate::judging::{JudgingFlags, Submission};
use show::Show;

#[derive(clap::Args)]
#[command(override_usage = "quadrille check [OPTIONS] <PROBLEM> (<SOURCE> | -- <COMMAND>...)")]
pub struct Args {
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
    #[arg(long)]
    confine: bool,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        for read in self.judging.paths().chain(self.source.as_deref()) {
            files::ensure_apart(self.save.as_deref(), Some(read))?;
        }
        let submission = match (&self.source, self.command.split_first()) {
            (Some(path), _) => match Source::open(path)? {
                Some(source) => Submission::Source(source),
                None => Submission::Program(Program::executable(path)?),
            },
            (None, Some((path, rest))) => {
                Submission::Program(Program::typed(path.clone(), rest.into()))
            }
            (None, None) => unreachable!("the flags require one of the two"),
        };
        let confinement = if self.confine { self.judging.confinement() } else { None };
        ensure!(confinement.is_some() == self.confine, "check-cannot-confine");
        let _guard = interrupt::catch()?;
        let examiner = self.judging.examiner(None)?;
        let (posed, source) = (&examiner.posed, submission.source());
        ensure!(
            posed.options.compiler_flags.is_empty() || source.is_some(),
            "check-flags-need-source"
        );
        let mut show = Show::new(posed, source, self.save.as_deref(), self.json);
        let threads = posed.options.threads;
        let mut examined = examiner.examine(&submission, confinement, threads, &mut show)?;
        examined.repair.fix.take_if(|_| self.no_fix);
        show.finish(&examined)
    }
}
