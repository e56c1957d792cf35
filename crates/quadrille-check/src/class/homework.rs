//! A homework: its problems, each with its points.

use std::path::{Path, PathBuf};

use quadrille::message;

use crate::backend::native::process::name_of;
use crate::checker::ProblemSource;
use crate::error::{Error, Result};
use crate::options::Options;

/// The problems that a class is graded on.
///
/// ```
/// use quadrille::judge::Problem;
/// use quadrille_check::class::Homework;
///
/// let [first, second] = ["uva227", "xtu1239"].map(|name| Problem::find(name).unwrap());
/// let homework = Homework::default().with(first, 40.0).with(second, 60.0);
/// assert_eq!(homework.names(), ["uva227", "xtu1239"]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Homework(pub(super) Vec<(ProblemSource, f64)>);

impl Homework {
    /// What a problem is worth unless its points are given.
    pub const USUAL_POINTS: f64 = 100.0;

    /// This homework with one more problem.
    #[must_use]
    pub fn with(mut self, problem: impl Into<ProblemSource>, points: f64) -> Self {
        self.0.push((problem.into(), points));
        self
    }

    /// The name of each problem. Folders of one name, such as `a/tests` and `b/tests`, go by their parents'.
    pub fn names(&self) -> Vec<String> {
        let own: Vec<_> = self.0.iter().map(|(problem, _)| problem.name()).collect();
        let name = |(name, (problem, _)): (&String, &(ProblemSource, f64))| match problem {
            ProblemSource::Folder(path) if own.iter().filter(|it| *it == name).count() > 1 => {
                ProblemSource::Folder(path.join("..")).name()
            }
            _ => name.clone(),
        };
        own.iter().zip(&self.0).map(name).collect()
    }

    /// The files and folders that the problems are read from under these `options`.
    pub fn files(&self, options: &Options) -> Vec<PathBuf> {
        self.0.iter().flat_map(|(problem, _)| problem.files(options)).collect()
    }

    /// Fails unless it can be graded under these `options`.
    pub(super) fn validate(&self, options: &Options) -> Result<()> {
        let names = self.names();
        let twice = (1..names.len()).find(|&at| names[..at].contains(&names[at]));
        let has_own_files = options.jury_programs().chain(&options.inputs).next().is_some();
        let are_points = |points: f64| (0.0..=1e6).contains(&points);
        Err(Error::Problem(match twice {
            Some(at) => message!("grade-problem-twice", name = name_of(&names[at])),
            None if names.len() > 1 && has_own_files => message!("grade-flags-for-one"),
            None if names.is_empty() => message!("grade-no-problem"),
            None if !self.0.iter().all(|&(_, points)| are_points(points)) => {
                message!("grade-bad-points")
            }
            None => return Ok(()),
        }))
    }
}

impl From<ProblemSource> for Homework {
    fn from(problem: ProblemSource) -> Self {
        Self::default().with(problem, Self::USUAL_POINTS)
    }
}

impl From<quadrille::judge::Problem> for Homework {
    fn from(problem: quadrille::judge::Problem) -> Self {
        ProblemSource::from(problem).into()
    }
}

impl From<&Path> for Homework {
    fn from(folder: &Path) -> Self {
        ProblemSource::from(folder).into()
    }
}
