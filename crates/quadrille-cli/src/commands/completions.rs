//! `quadrille completions`

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Outcome};

/// Print the script with which a shell completes commands and flags
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  quadrille completions bash > ~/.local/share/bash-completion/completions/quadrille
  quadrille completions fish > ~/.config/fish/completions/quadrille.fish
  quadrille completions powershell | Out-String | Invoke-Expression")]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        // The generator panics if a write fails, as on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "quadrille", &mut script);
        io::stdout().write_all(&script)?;
        Ok(Outcome::Done)
    }
}
