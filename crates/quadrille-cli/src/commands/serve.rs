//! `quadrille serve`

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use quadrille::message;

use super::outcome::Outcome;
use crate::flags::strength::{Analysers, Strength};
use crate::flags::values::{parse_seconds, within};
use crate::io::failure::{Context, Result};
use crate::io::language::{self, say};
use crate::io::report;
use crate::server;

/// A browser keeps its games for each port, so the same one is tried first.
const USUAL_PORT: u16 = 2048;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N")]
    #[arg(value_parser = within(0..=u16::MAX))]
    port: Option<u16>,
    #[arg(long)]
    open: bool,
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = parse_seconds)]
    time_limit: Duration,
    #[command(flatten)]
    strength: Strength,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let analysers = Analysers::new(self.strength.load()?);
        analysers.warn_of_damaged_endgame();
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match self.port {
            Some(port) => bind(port).context(message!("command-cannot-listen", port))?,
            None => bind(USUAL_PORT).or_else(|_| bind(0)).context(message!("command-no-port"))?,
        };
        let url = format!("http://{}/", listener.local_addr()?);
        writeln!(io::stdout(), "{}", say!(language::current(), "result-address", url = &url))?;
        let key = server::Key::new()?;
        report::note(message!("command-key", url = key.address(&url)));
        report::note(message!("command-how-to-stop"));
        if self.open
            && let Err(error) = key.open_in_browser(&url)
        {
            report::warning(message!("command-no-browser", cause = &error));
        }
        server::serve(listener, key, analysers, self.time_limit)
            .context(message!("command-server-failed"))?;
        Ok(Outcome::Done)
    }
}
