//! `quadrille serve`

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use anyhow::Context;

use super::Outcome;
use super::values::parse_seconds;
use crate::strength::{Coaches, Strength};
use crate::{report, web};

/// A browser keeps its games for each port, so the same one is tried first.
const USUAL_PORT: u16 = 2048;

/// Play, edit, solve and judge in a browser
#[derive(clap::Args)]
#[command(after_help = "\
The first line of output holds the page's address. Only this computer can reach it.

Example:
  quadrille serve --open")]
pub struct Args {
    /// The port on 127.0.0.1; 0 picks a free one [default: 2048, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Open the page in the default browser
    #[arg(long)]
    open: bool,

    /// The time after which a solver is stopped and its request refused
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = parse_seconds)]
    time_limit: Duration,

    #[command(flatten)]
    strength: Strength,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let coaches = Coaches::new(self.strength.load()?);
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match self.port {
            Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}"))?,
            None => bind(USUAL_PORT).or_else(|_| bind(0)).context("cannot listen on any port")?,
        };
        let url = format!("http://{}/", listener.local_addr()?);
        writeln!(io::stdout(), "Quadrille is at {url}")?;
        report::note("Ctrl-C stops it");
        if self.open
            && let Err(error) = open::that_detached(&url)
        {
            report::warning(format_args!("cannot open a browser: {error}"));
        }
        web::serve(listener, coaches, self.time_limit).context("the server failed")?;
        Ok(Outcome::Done)
    }
}
