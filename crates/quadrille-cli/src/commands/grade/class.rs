//! Reads the folder of a class, which has a file or a folder for each student.

use std::fs;
use std::path::{Path, PathBuf};

use quadrille::message::Message;
use quadrille::{message, text};
use quadrille_runner::Language;
use quadrille_runner::project::{Project, is_clutter};

use crate::io::failure::{Context, Result};
use crate::io::name::Name;

/// So many names are listed in one sentence.
const MOST_NAMES: usize = 6;

const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];

pub struct Entry {
    pub name: String,
    pub path: PathBuf,
    /// The file to judge, or why there is none.
    pub source: Result<PathBuf, Message>,
    pub warnings: Vec<Message>,
}

#[derive(Default)]
pub struct Class {
    pub entries: Vec<Entry>,
    /// The files that are no source.
    pub strays: Vec<Entry>,
    /// What a system has left there, and the teacher's own files.
    passed_over: Vec<String>,
}

impl Class {
    /// What is `apart` belongs to the problem or to the results.
    pub fn read(folder: &Path, apart: &[&Path]) -> Result<Self> {
        let paths = fs::read_dir(folder).and_then(|all| all.map(|it| Ok(it?.path())).collect());
        let paths: Vec<PathBuf> =
            paths.context(message!("command-cannot-read", name = Name::of(folder)))?;
        let mut entries: Vec<_> =
            paths.into_iter().map(|path| (spelled(&path, folder), path)).collect();
        entries.sort_by(|one, other| alphanumeric_sort::compare_str(&one.0, &other.0));
        let apart = Vec::from_iter(apart.iter().filter_map(|path| path.canonicalize().ok()));
        let mut class = Self::default();
        for (name, path) in entries {
            let is_apart =
                !path.is_symlink() && path.canonicalize().is_ok_and(|it| apart.contains(&it));
            if is_apart
                || is_clutter(name.as_ref())
                    && Language::of(&path).is_none_or(|_| name.starts_with("._"))
            {
                class.passed_over.push(name);
            } else if path.is_dir() || Language::of(&path).is_some() || is_archive(&path) {
                class.entries.push(Entry::of(name, path));
            } else {
                let source = Err(message!("grade-stray"));
                class.strays.push(Entry { name, path, source, warnings: Vec::new() });
            }
        }
        Ok(class)
    }

    /// A sentence for each thing that will get no verdict, or will not be built.
    pub fn remarks(&self) -> Vec<Message> {
        let remark = |entry: &Entry| {
            let (name, cause) = (Name::of(&entry.name), entry.source.clone().err()?);
            Some(message!("grade-not-judged", name, cause))
        };
        let names = Name::of(self.passed_over.join(", "));
        let passed_over =
            (!self.passed_over.is_empty()).then(|| message!("grade-passed-over", names));
        let unused = self.entries.iter().filter(|entry| entry.source.is_ok()).flat_map(|entry| {
            let name = Name::of(&entry.name);
            entry
                .warnings
                .iter()
                .map(move |it| message!("grade-remark", name = &name, remark = it.clone()))
        });
        let unjudged = self.entries.iter().chain(&self.strays).filter_map(remark);
        unjudged.chain(unused).chain(passed_over).collect()
    }
}

impl Entry {
    fn of(name: String, path: PathBuf) -> Self {
        let mut entry = Self { name, source: Ok(path.clone()), path, warnings: Vec::new() };
        if entry.path.is_symlink() {
            // It could lead to the reference, or to another student's work.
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
            Project::open(&self.path).map_err(|it| Message::from(&it))?;
        if !unused.is_empty() {
            self.warnings.push(message!("grade-unused", names = self.listed(&unused)));
        }
        match &programs[..] {
            [] if unused.iter().any(|it| is_archive(it)) => Err(message!("grade-archive")),
            [] => Err(message!("grade-no-source")),
            [program] => Ok(program.clone()),
            _ => Err(message!("grade-ambiguous", names = self.listed(&programs))),
        }
    }

    /// The name of one of its files.
    pub fn name_of(&self, file: &Path) -> String {
        text::printable(&if file == self.path {
            self.name.clone()
        } else {
            spelled(file, &self.path)
        })
    }

    fn listed(&self, files: &[PathBuf]) -> String {
        let names = files.iter().take(MOST_NAMES).map(|file| self.name_of(file));
        Vec::from_iter(names.chain((files.len() > MOST_NAMES).then(|| "…".into()))).join(", ")
    }
}

fn is_archive(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    ARCHIVES.iter().any(|it| ending == *it)
}

/// The path from `folder`. An archive from Windows leaves its names in GBK.
fn spelled(path: &Path, folder: &Path) -> String {
    text::decode(path.strip_prefix(folder).unwrap_or(path).as_os_str().as_encoded_bytes())
}
