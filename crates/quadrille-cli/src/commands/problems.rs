//! `quadrille problems`

use std::io::Write;

use quadrille::judge::Problem;

use super::Outcome;
use super::values::ProblemName;
use crate::output::{self, BOLD};
use crate::snapshot;

/// List the judge problems, or show one's format with an example
#[derive(clap::Args)]
#[command(after_help = "Example:\n  quadrille problems uva227")]
pub struct Args {
    /// The problem to show
    #[arg(value_parser = ProblemName)]
    name: Option<Problem>,

    /// Print one JSON object for each problem
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let mut out = output::stdout();
        for problem in Problem::all().filter(|&problem| self.name.is_none_or(|p| p == problem)) {
            let (title, format, input) = (problem.title(), problem.format(), problem.example());
            if self.json {
                output::json_line(&mut out, &snapshot::problem(problem))?;
            } else if self.name.is_some() {
                let answer = problem.answer(input)?;
                writeln!(out, "{BOLD}{title}{BOLD:#}\n\n{format}\n")?;
                writeln!(out, "{BOLD}Example input{BOLD:#}\n{input}")?;
                write!(out, "{BOLD}Example output{BOLD:#}\n{answer}")?;
            } else {
                writeln!(out, "{BOLD}{problem:11}{BOLD:#} {title}")?;
            }
        }
        out.flush()?;
        Ok(Outcome::Done)
    }
}
