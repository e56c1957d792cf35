//! `quadrille completions`

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

use super::outcome::Outcome;
use crate::io::failure::Result;

#[derive(clap::Args)]
pub struct Args {
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub fn run(self, mut root: Command) -> Result<Outcome> {
        // The generator panics if a write fails, as on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut root, "quadrille", &mut script);
        io::stdout().write_all(&script)?;
        Ok(Outcome::Done)
    }
}
