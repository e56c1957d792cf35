//! `quadrille problems`

use std::io::Write;

use quadrille::judge::Problem;
use quadrille_api::record::Statement;

use super::outcome::Outcome;
use crate::flags::values::ProblemName;
use crate::io::failure::Result;
use crate::io::language::{self, say};
use crate::io::output::{self, BOLD, bold};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = ProblemName)]
    name: Option<Problem>,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let (mut out, language) = (output::stdout(), language::current());
        for problem in Problem::all().filter(|&problem| self.name.is_none_or(|p| p == problem)) {
            let (title, format, input) =
                (problem.title(language), problem.format(language), problem.example());
            if self.json {
                output::json_line(&mut out, &Statement::of(problem, language))?;
            } else if self.name.is_some() {
                let answer = problem.answer(input).expect("an example is valid");
                writeln!(out, "{BOLD}{title}{BOLD:#}\n\n{format}\n")?;
                writeln!(out, "{}\n{input}", bold(say!(language, "result-example-input")))?;
                write!(out, "{}\n{answer}", bold(say!(language, "result-example-output")))?;
            } else {
                writeln!(out, "{BOLD}{problem:11}{BOLD:#} {title}")?;
            }
        }
        out.flush()?;
        Ok(Outcome::Done)
    }
}
