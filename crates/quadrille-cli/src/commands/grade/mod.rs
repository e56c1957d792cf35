//! `quadrille grade`

mod class;
mod outputs;
mod reports;
mod result;
mod sheet;
mod table;
mod tally;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use quadrille::{Threads, message};
use quadrille_runner::{Confinement, Ending, Failure, Language, Report, Source};

use super::outcome::Outcome;
use crate::io::failure::{Context, Result, ensure};
use crate::io::name::Name;
use crate::io::stamp::Stamping;
use crate::io::{files, interrupt, language, output, progress, report};
use crate::judging::{Examiner, JudgingFlags, Submission};
use class::{Class, Entry};
use result::{Judged, Mark};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    judging: JudgingFlags,
    dir: PathBuf,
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
        let confinement = if self.trust { None } else { self.judging.confinement() };
        ensure!(self.trust || confinement.is_some(), "grade-cannot-confine");
        let spares: Vec<PathBuf> =
            self.csv.iter().flat_map(|path| outputs::spare_sheets(path)).collect();
        let written = self.csv.iter().chain(&self.reports).chain(&spares).map(PathBuf::as_path);
        let class =
            Class::read(&self.dir, &Vec::from_iter(self.judging.paths().chain(written.clone())))?;
        class.remarks().into_iter().for_each(report::warning);
        ensure!(!class.entries.is_empty(), "grade-no-submissions", name = Name::of(&self.dir));
        self.prepare_outputs(&class)?;
        let hidden = written.chain([&*self.dir]);
        let confinement = confinement.map(|it| hidden.fold(it, Confinement::hiding));

        let _guard = interrupt::catch()?;
        let examiner = self.judging.examiner(Some(&self.dir))?;
        let (marks, mut printed) = self.mark_all(&examiner, &class.entries, confinement.as_ref());
        let strays =
            Vec::from_iter(class.strays.iter().map(|it| Mark::of_stray(it, &examiner.posed)));
        let all = Vec::from_iter(marks.iter().chain(&strays));
        let language = language::current();
        if !self.json {
            let mut out = output::stdout();
            printed = table::print(&mut out, &all, language).and_then(|()| out.flush());
        }
        let count = marks.iter().filter(|mark| mark.is_our_trouble).count();
        if !marks.is_empty() {
            self.write_outputs(&all, class.entries.len() - marks.len() + count)?;
        }
        if interrupt::is_requested() {
            report::note(message!("grade-kept", done = marks.len(), all = class.entries.len()));
            return Err(io::Error::from(io::ErrorKind::Interrupted).into());
        }
        // The exit status is worth having even if the reader of our output has left.
        printed
            .or_else(|it| if it.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(it) })?;
        ensure!(count == 0, "grade-trouble", count);
        Ok(if marks.iter().all(Mark::is_accepted) { Outcome::Done } else { Outcome::Negative })
    }

    /// Finds out before the work, and not after it, that its results cannot be written.
    fn prepare_outputs(&self, class: &Class) -> Result<()> {
        let sources = class.entries.iter().filter_map(|entry| entry.source.as_deref().ok());
        for read in self.judging.paths().chain(sources) {
            files::ensure_apart(self.csv.as_deref(), Some(read))?;
        }
        if let Some(path) = &self.csv {
            // Even an empty one matters.
            let is_input = Language::of(path).is_some()
                || path.extension().is_some_and(|it| it == "in" || it == "out" || it == "ans");
            ensure!(!(is_input && path.exists()), "grade-csv-is-input", name = Name::of(path));
        }
        if let Some(folder) = &self.reports {
            std::fs::create_dir_all(folder).context(files::cannot_write(folder))?;
            ensure!(
                folder.canonicalize()? != self.dir.canonicalize()?,
                "grade-reports-among-submissions"
            );
            let students = class.entries.iter().chain(&class.strays).map(|entry| &*entry.name);
            for page in [reports::INDEX.into()].into_iter().chain(reports::file_names(students)) {
                files::ensure_replaceable(&folder.join(page), Stamping::Comment, 0)?;
            }
        }
        self.csv
            .as_deref()
            .map_or(Ok(()), |path| files::ensure_replaceable(path, Stamping::Sidecar, 0))
    }

    /// So many submissions are `missing` a verdict, through Ctrl-C or a failure of ours.
    fn write_outputs(&self, marks: &[&Mark], missing: usize) -> Result<()> {
        let language = language::current();
        let sheet = self.csv.as_deref().map_or(Ok(()), |path| {
            outputs::write_sheet(path, &sheet::csv(marks, language), missing)
        });
        let pages = self.reports.as_deref().map_or(Ok(()), |folder| {
            outputs::write_pages(folder, &reports::pages(marks, self.fix, language), missing)
        });
        let mut failures = [sheet, pages].into_iter().filter_map(Result::err);
        // After Ctrl-C, the error that a command ends with is not shown.
        let last = if interrupt::is_requested() { None } else { failures.next_back() };
        failures.for_each(|failure| report::warning(failure.message()));
        last.map_or(Ok(()), Err)
    }

    /// The marks of all `entries`, or of those that were done by Ctrl-C, and how the printing went.
    fn mark_all<'a>(
        &self,
        examiner: &'a Examiner,
        entries: &'a [Entry],
        confinement: Option<&Confinement>,
    ) -> (Vec<Mark<'a>>, io::Result<()>) {
        let (threads, language) = (examiner.posed.options.threads, language::current());
        let each = Threads::new(threads.count() / entries.len());
        let bar = progress::bar(entries.len() as u64, message!("progress-submissions"));
        let work = |(): &mut (), entry: &'a Entry| {
            let judged = entry.source.as_deref().map(|source| {
                let confinement = confinement.map(|it| it.clone().opening(&entry.path));
                judge(examiner, entry, source, confinement, each)
            });
            bar.advance(1);
            // Whatever was under way may have been disturbed.
            (!interrupt::is_requested()).then(|| Mark::of(entry, &examiner.posed, judged))
        };
        let (mut marks, mut printed, mut out) = (Vec::new(), Ok(()), output::plain_stdout());
        let keep = |mark: Option<Mark<'a>>| {
            if let Some(mark) = mark.as_ref().filter(|_| self.json && printed.is_ok()) {
                printed =
                    bar.pause(|| mark.print_json(&mut out, language).and_then(|()| out.flush()));
            }
            marks.extend(mark);
            Ok::<(), std::convert::Infallible>(())
        };
        let entries = entries.iter().take_while(|_| !interrupt::is_requested());
        let Ok(()) = threads.map_in_order(entries, || (), work, keep);
        (marks, printed)
    }
}

fn judge(
    examiner: &Examiner,
    entry: &Entry,
    path: &Path,
    confinement: Option<Confinement>,
    threads: Threads,
) -> io::Result<Judged> {
    let mut source = Source::open(path)?.expect("its ending is a source's");
    source.name = entry.name_of(path);
    let submission = Submission::Source(source.clone());
    let mut examined = examiner.examine(&submission, confinement, threads, &mut ())?;
    examined.warnings.extend(entry.warnings.iter().cloned());
    // A student's report is no place for the paths on the teacher's machine.
    let said = match &mut examined.judgement {
        Ok(Report { failure: Some(Failure { ending: Ending::Crashed(said), .. }), .. })
        | Err(said) => said,
        Ok(_) => &mut String::new(),
    };
    *said = said.replace(&*source.folder().join("").to_string_lossy(), "");
    Ok(Judged { source, examined })
}
