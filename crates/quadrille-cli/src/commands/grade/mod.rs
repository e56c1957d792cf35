//! `quadrille grade`

mod outputs;
mod table;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use quadrille::{Progress, message};
use quadrille_api::record::Graded;
use quadrille_check::class::{Class, Grader, Grades, Homework, Mark};
use quadrille_check::{ProblemSource, SourceLanguage};

use super::outcome::Outcome;
use crate::flags::judging::JudgingFlags;
use crate::flags::values::ProblemWithPoints;
use crate::io::failure::{Context, Result, ensure};
use crate::io::name::Name;
use crate::io::stamp::Stamping;
use crate::io::{files, interrupt, language, output, progress, report};

#[derive(clap::Args)]
#[command(override_usage = "quadrille grade [OPTIONS] <PROBLEM>[=POINTS]... <DIR>")]
pub struct Args {
    #[arg(value_parser = ProblemWithPoints)]
    problem: (ProblemSource, f64),
    // Any further problems come first. If `problem` were the list, no flag could stand before DIR.
    #[arg(required = true)]
    dir: Vec<PathBuf>,
    #[command(flatten)]
    judging: JudgingFlags,
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
    #[arg(long, requires = "reports")]
    fix: bool,
    #[arg(long)]
    trust: bool,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let mut options = self.judging.options();
        options.trust = self.trust;
        let (dir, homework) = self.dir_and_homework()?;
        let problem_files = homework.files(&options);
        let spares = self.csv.iter().flat_map(|path| outputs::spare_sheets(path));
        let apart =
            problem_files.iter().chain(&self.csv).chain(&self.reports).cloned().chain(spares);
        // Ctrl-C must not leave what was unpacked behind.
        let _guard = interrupt::catch()?;
        let roster = self.roster.as_deref();
        let class = Class::read(dir, &homework, roster, apart.collect(), &options.control)?;
        class.remarks().iter().cloned().for_each(report::warning);
        if !class.is_empty() {
            self.prepare_outputs(dir, &class, &problem_files)?;
        }

        let bar = Arc::new(progress::bar(class.size() as u64, message!("progress-submissions")));
        let shown = bar.clone();
        options.control = options.control.on_progress(move |step| {
            if let Progress::SubmissionGraded = step {
                shown.advance(1);
            }
        });
        let grader = Grader::new(&homework, &options, &class)?;
        for warning in grader.warnings() {
            bar.pause(|| report::warning(warning.clone()));
        }
        let language = language::current();
        let mut printed = Ok(());
        let grades = grader.grade(&mut |row| {
            for remark in row.remarks() {
                bar.pause(|| report::warning(remark));
            }
            if self.json && printed.is_ok() {
                let records = Graded::all(row, grader.tasks(), language);
                let mut out = output::plain_stdout();
                printed = bar.pause(|| {
                    records.iter().try_for_each(|record| output::json_line(&mut out, record))?;
                    out.flush()
                });
            }
        });
        // The bar leaves the screen with its last owner.
        drop((bar, grader, options));
        if !self.json {
            let mut out = output::stdout();
            printed = table::print(&mut out, &grades, language).and_then(|()| out.flush());
        }
        self.finish(&grades, printed)
    }

    fn dir_and_homework(&self) -> Result<(&Path, Homework)> {
        let (dir, problems) = self.dir.split_last().expect("the flags require it");
        let (first, points) = self.problem.clone();
        let mut homework = Homework::default().with(first, points);
        for word in problems {
            let (problem, points) = ProblemWithPoints::parse(word.as_os_str())
                .map_err(|remark| message!("grade-remark", name = Name::of(word), remark))?;
            homework = homework.with(problem, points);
        }
        Ok((dir, homework))
    }

    /// Writes the files, and finds the exit status.
    fn finish(&self, grades: &Grades, printed: io::Result<()>) -> Result<Outcome> {
        let marks = || grades.rows.iter().flat_map(|row| &row.marks);
        let done = grades.rows.len();
        let troubles = marks().filter(|mark| mark.is_our_trouble).count();
        if done > 0 {
            self.write_outputs(grades, grades.unfinished + troubles)?;
        }
        if interrupt::is_requested() {
            report::note(message!("grade-kept", done, all = done + grades.unfinished));
            return Err(io::Error::from(io::ErrorKind::Interrupted).into());
        }
        // The exit status is worth having even if the reader of our output has left.
        if let Some(error) =
            printed.err().filter(|error| !crate::io::failure::is_closed_pipe(error))
        {
            return Err(error.into());
        }
        ensure!(troubles == 0, "grade-trouble", count = troubles);
        Ok(if marks().all(Mark::is_accepted) { Outcome::Done } else { Outcome::Negative })
    }

    /// Finds out before the work, and not after it, that its results cannot be written.
    fn prepare_outputs(&self, dir: &Path, class: &Class, problem_files: &[PathBuf]) -> Result<()> {
        for read in problem_files.iter().chain(&self.roster).map(PathBuf::as_path).chain([dir]) {
            files::ensure_apart(self.csv.as_deref(), Some(read))?;
        }
        if let Some(path) = &self.csv {
            // Even an empty one matters.
            let is_input = SourceLanguage::of(path).is_some()
                || path.extension().is_some_and(|it| it == "in" || it == "out" || it == "ans");
            ensure!(!(is_input && path.exists()), "grade-csv-is-input", name = Name::of(path));
        }
        if let Some(folder) = &self.reports {
            std::fs::create_dir_all(folder).context(files::cannot_write(folder))?;
            ensure!(
                folder.canonicalize()? != dir.canonicalize()?,
                "grade-reports-among-submissions"
            );
            for page in class.page_names() {
                files::ensure_replaceable(&folder.join(page), Stamping::Comment, 0)?;
            }
        }
        self.csv
            .as_deref()
            .map_or(Ok(()), |path| files::ensure_replaceable(path, Stamping::Sidecar, 0))
    }

    /// So many submissions are `missing` a verdict, through Ctrl-C or a failure of ours.
    fn write_outputs(&self, grades: &Grades, missing: usize) -> Result<()> {
        let language = language::current();
        let sheet = self
            .csv
            .as_deref()
            .map_or(Ok(()), |path| outputs::write_sheet(path, &grades.csv(language), missing));
        let pages = self.reports.as_deref().map_or(Ok(()), |folder| {
            outputs::write_pages(
                folder,
                &|present| grades.pages(self.fix, present, language),
                missing,
            )
        });
        let mut failures = [sheet, pages].into_iter().filter_map(Result::err);
        // After Ctrl-C, the error that a command ends with is not shown.
        let last = if interrupt::is_requested() { None } else { failures.next_back() };
        failures.for_each(|failure| report::warning(failure.message()));
        last.map_or(Ok(()), Err)
    }
}
