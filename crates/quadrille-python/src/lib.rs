//! The extension module `quadrille_puzzles._native`. Users do not call it directly: the Python
//! files in `python/quadrille_puzzles` wrap it, and `_native.pyi` there gives its types.

mod arguments;
mod check;
mod endgame;
mod episodes;
mod fault;
mod heuristics;
mod judge;
mod language;
mod monocycle;
mod picture;
mod sliding;
mod source;
mod stack;
mod twenty48;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        arguments::choose,
        check::{check, grade},
        episodes::{Episodes, bad_observation, board_and_observation},
        heuristics::estimate,
        judge::{Case, answer, explain, problems},
        language::speak_chinese,
        monocycle::{Walls, path, solve_mazes},
        picture::svg,
        sliding::solve_sliding,
        twenty48::{Advised, advise, advise_as_arrays},
        work::panic_on_purpose,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
