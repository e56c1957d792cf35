//! `--stats`: what each search cost, and a summary of several.

use std::io::{self, Write};

use quadrille::message;
use quadrille_api::record::Cost;

use crate::io::language::{self, say};
use crate::io::report;

pub struct Stats {
    is_wanted: bool,
    /// JSON has each search's figures already, and no place for a summary.
    is_json: bool,
    count: usize,
    solved: usize,
    optimal: usize,
    lengths: f64,
    total: Cost,
    slowest: f64,
}

impl Stats {
    pub fn new(is_wanted: bool, is_json: bool) -> Self {
        let total = Cost::default();
        Self {
            is_wanted,
            is_json,
            count: 0,
            solved: 0,
            optimal: 0,
            lengths: 0.0,
            total,
            slowest: 0.0,
        }
    }

    /// Counts and prints a search. `found` is its solution's length, and whether that is optimal.
    pub fn add(
        &mut self,
        out: &mut impl Write,
        found: Option<(u64, bool)>,
        Cost { nodes, seconds }: Cost,
    ) -> io::Result<()> {
        self.count += 1;
        if let Some((length, is_optimal)) = found {
            self.solved += 1;
            self.optimal += usize::from(is_optimal);
            self.lengths += length as f64;
        }
        self.total =
            Cost { nodes: self.total.nodes + nodes, seconds: self.total.seconds + seconds };
        self.slowest = self.slowest.max(seconds);
        if self.is_wanted && !self.is_json {
            let seconds = format!("{seconds:.6}");
            writeln!(out, "{}", say!(language::current(), "result-stats", nodes, seconds))?;
        }
        Ok(())
    }

    /// Prints the summary, if there were several searches.
    pub fn finish(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { count, solved, optimal, total: Cost { nodes, seconds }, .. } = *self;
        if !self.is_wanted || count < 2 {
            return Ok(());
        }
        let rate = if seconds > 0.0 { (nodes as f64 / seconds) as u64 } else { 0 };
        let [all, mean, slowest] =
            [seconds, seconds / count as f64, self.slowest].map(|it| format!("{it:.6}"));
        let length = format!("{:.2}", self.lengths / solved.max(1) as f64);
        let lines = [
            message!("result-stats-total", count, solved, optimal, nodes, seconds = all, rate),
            message!(
                "result-stats-mean",
                length,
                nodes = nodes / count as u64,
                seconds = mean,
                slowest
            ),
        ];
        for line in lines {
            match self.is_json {
                true => report::note(line),
                false => writeln!(out, "{}", line.text(language::current()))?,
            }
        }
        out.flush()
    }
}
