//! The problem that is posed: one of Quadrille's, or the user's own.

use quadrille::judge;
use quadrille_runner::Options;
use quadrille_runner::problem::Problem;

pub struct Posed {
    pub name: String,
    pub options: Options,
    pub problem: Box<dyn Problem>,
}

impl Posed {
    pub fn as_builtin(&self) -> Option<judge::Problem> {
        self.problem.built_in()
    }
}
