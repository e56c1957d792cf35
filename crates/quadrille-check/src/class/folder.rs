//! Reads the folder of a class, which has a file or a folder for each student.

use std::fs;
use std::path::{Path, PathBuf};

use quadrille::message::Message;
use quadrille::{message, text};

use crate::backend::native::process::name_of;
use crate::error::{Error, Result};
use crate::project::{Project, is_system_file};
use crate::source::SourceLanguage;

/// The most file names that one message lists.
const MOST_NAMES: usize = 6;

const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];

/// A file or a folder in the class's folder.
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    /// The file to judge, or why there is none.
    pub(crate) source: Result<PathBuf, Message>,
    pub(crate) warnings: Vec<Message>,
}

/// The submissions of a class.
#[derive(Default)]
pub struct Class {
    pub(crate) folder: PathBuf,
    /// The files that belong to the problem or to the results, which no submission may read.
    pub(crate) excluded: Vec<PathBuf>,
    pub(crate) entries: Vec<Entry>,
    /// The files that are neither a source nor an archive.
    pub(crate) strays: Vec<Entry>,
    /// The names of the system files and the excluded files, which are skipped.
    skipped: Vec<String>,
}

impl Class {
    /// Reads `folder`. The `excluded` paths belong to the problem or to the results, and are not
    /// submissions.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn read(folder: &Path, excluded: Vec<PathBuf>) -> Result<Self> {
        let paths =
            fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
        let paths: Vec<PathBuf> = paths.map_err(|error| {
            let what = message!("command-cannot-read", name = name_of(folder));
            Error::Submission(message!("command-because", what, cause = &error))
        })?;
        let mut entries: Vec<_> =
            paths.into_iter().map(|path| (relative_name(&path, folder), path)).collect();
        entries.sort_by(|one, other| alphanumeric_sort::compare_str(&one.0, &other.0));
        let mut class = Self { folder: folder.into(), excluded, ..Self::default() };
        let excluded: Vec<_> =
            class.excluded.iter().filter_map(|path| path.canonicalize().ok()).collect();
        for (name, path) in entries {
            let is_excluded = !path.is_symlink()
                && path.canonicalize().is_ok_and(|real| excluded.contains(&real));
            if is_excluded
                || is_system_file(name.as_ref())
                    && SourceLanguage::of(&path).is_none_or(|_| name.starts_with("._"))
            {
                class.skipped.push(name);
            } else if path.is_dir() || SourceLanguage::of(&path).is_some() || is_archive(&path) {
                class.entries.push(Entry::of(name, path));
            } else {
                let source = Err(message!("grade-stray"));
                class.strays.push(Entry { name, path, source, warnings: Vec::new() });
            }
        }
        Ok(class)
    }

    /// How many students there are.
    pub fn size(&self) -> usize {
        self.entries.len()
    }

    /// The source files that will be judged.
    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.entries.iter().filter_map(|entry| entry.source.as_deref().ok())
    }

    /// A message for each file that will get no verdict, will not be built, or is skipped.
    pub fn remarks(&self) -> Vec<Message> {
        let remark = |entry: &Entry| {
            let name = name_of(&entry.name);
            let cause = entry.source.clone().err()?;
            Some(message!("grade-not-judged", name, cause))
        };
        let names = name_of(self.skipped.join(", "));
        let skipped = (!self.skipped.is_empty()).then(|| message!("grade-passed-over", names));
        let unused = self.entries.iter().filter(|entry| entry.source.is_ok()).flat_map(|entry| {
            let name = name_of(&entry.name);
            entry.warnings.iter().map(move |warning| {
                message!("grade-remark", name = &name, remark = warning.clone())
            })
        });
        let unjudged = self.entries.iter().chain(&self.strays).filter_map(remark);
        unjudged.chain(unused).chain(skipped).collect()
    }
}

impl Entry {
    fn of(name: String, path: PathBuf) -> Self {
        let mut entry = Self { name, source: Ok(path.clone()), path, warnings: Vec::new() };
        if entry.path.is_symlink() {
            // A link could lead to the reference solution, or to another student's work.
            entry.source = Err(message!("grade-link"));
        } else if entry.path.is_dir() {
            entry.source = entry.look_inside();
        } else if is_archive(&entry.path) {
            entry.source = Err(message!("grade-archive"));
        }
        entry
    }

    fn look_inside(&mut self) -> Result<PathBuf, Message> {
        let Project { programs, unused } =
            Project::open(&self.path).map_err(|error| error.message())?;
        if !unused.is_empty() {
            self.warnings.push(message!("grade-unused", names = self.listed(&unused)));
        }
        match &programs[..] {
            [] if unused.iter().any(|file| is_archive(file)) => Err(message!("grade-archive")),
            [] => Err(message!("grade-no-source")),
            [program] => Ok(program.clone()),
            _ => Err(message!("grade-ambiguous", names = self.listed(&programs))),
        }
    }

    /// The name by which one of this submission's files is shown.
    pub(crate) fn name_of(&self, file: &Path) -> String {
        text::printable(&if file == self.path {
            self.name.clone()
        } else {
            relative_name(file, &self.path)
        })
    }

    fn listed(&self, files: &[PathBuf]) -> String {
        let names = files.iter().take(MOST_NAMES).map(|file| self.name_of(file));
        names.chain((files.len() > MOST_NAMES).then(|| "…".into())).collect::<Vec<_>>().join(", ")
    }
}

fn is_archive(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    ARCHIVES.iter().any(|archive| ending == *archive)
}

/// The path relative to `folder`, as text. It is decoded, since an archive made on Chinese Windows
/// unpacks to names in GBK.
fn relative_name(path: &Path, folder: &Path) -> String {
    text::decode(path.strip_prefix(folder).unwrap_or(path).as_os_str().as_encoded_bytes())
}
