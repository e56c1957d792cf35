//! The `--threads` flag.

use quadrille::Threads;

use super::values::within;

#[derive(Clone, Copy, clap::Args)]
pub struct ThreadsFlag {
    #[arg(long, value_name = "T", value_parser = within(1..=1024usize))]
    threads: Option<usize>,
}

impl ThreadsFlag {
    pub fn get(self) -> Threads {
        self.threads.map_or_else(Threads::default, Threads::new)
    }

    /// The threads to use, which are at most `jobs`. For one job, the cores are not even counted.
    pub fn at_most(self, jobs: usize) -> Threads {
        Threads::new(if jobs > 1 { self.get().count().min(jobs) } else { 1 })
    }
}
