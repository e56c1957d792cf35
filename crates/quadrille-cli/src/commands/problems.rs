//! `quadrille problems`

use std::io::Write;

use quadrille::judge::Problem;
use serde_json::json;

use super::{Outcome, parse_problem};
use crate::output::{self, BOLD};

/// List the judge problems, or show one's format with an example
#[derive(clap::Args)]
#[command(after_help = "Example:\n  quadrille problems uva227")]
pub struct Args {
    /// The problem to show
    #[arg(value_parser = parse_problem)]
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
            let answer = problem.answer(input)?;
            if self.json {
                let sheet = json!({
                    "name": problem.name(),
                    "title": title,
                    "format": format,
                    "example_input": input,
                    "example_output": answer,
                });
                output::json_line(&mut out, &sheet)?;
            } else if self.name.is_some() {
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
