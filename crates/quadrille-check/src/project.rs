//! Entry-point detection: finds the main source in a submitted folder. That is the source which has
//! an entry point and which no other source imports. The sources without an entry point are built with
//! it. Files left by editors and build tools are skipped.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use quadrille::message;
use regex_lite::Regex;
use walkdir::WalkDir;

use crate::backend::native::process::name_of;
use crate::error::{Error, Result};
use crate::source::{Source, SourceLanguage};

/// A folder with more files than this is surely not a submission, and is refused.
const MOST_FILES: usize = 20_000;

/// With more sources than this, none is read, and all count as candidates.
const MOST_SOURCES: usize = 50;

/// Folders that build tools and package managers generate. Sources in them are not the user's.
const TOOLS_FOLDERS: [&str; 6] =
    ["CMakeFiles", "__pycache__", "venv", "site-packages", "node_modules", "target"];

static MAIN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^[^/\n]*\b(_t)?main\s*\(").expect("the pattern is valid"));

/// Whether a file or folder is one that a system makes by itself.
pub(crate) fn is_system_file(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&&*name)
}

pub(crate) fn is_tools_folder(name: impl AsRef<OsStr>) -> bool {
    TOOLS_FOLDERS.iter().any(|folder| name.as_ref() == *folder)
}

pub(crate) fn is_header(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ["h", "hh", "hpp"].iter().any(|known| ending.eq_ignore_ascii_case(known))
}

/// The files and links in and below `folder`, in natural order (`2` before `10`). It leaves out
/// system files, the folders of tools, and whatever `is_excluded`.
pub(crate) fn files(folder: &Path, is_excluded: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let mut walk = WalkDir::new(folder).min_depth(1).into_iter();
    let mut files = Vec::new();
    while let Some(entry) = walk.next() {
        let entry = entry.map_err(|error| {
            let name = name_of(error.path().unwrap_or(folder));
            Error::Submission(message!("run-cannot-read", name, cause = &io::Error::from(error)))
        })?;
        let name = entry.file_name();
        let is_folder = entry.file_type().is_dir();
        let is_tools = is_folder && is_tools_folder(name);
        let is_skipped = is_system_file(name) || is_tools || is_excluded(entry.path());
        if is_skipped && is_folder {
            walk.skip_current_dir();
        } else if !is_skipped && !is_folder {
            files.push(entry.into_path());
        }
        if files.len() > MOST_FILES {
            let name = name_of(folder);
            return Err(Error::Submission(message!("run-too-many-files", name, most = MOST_FILES)));
        }
    }
    alphanumeric_sort::sort_path_slice(&mut files);
    Ok(files)
}

/// The sources in a folder. Links are not followed.
#[derive(Default)]
pub(crate) struct Project {
    /// The folder, unless the project is one file among other people's.
    pub(crate) folder: Option<PathBuf>,
    /// The candidates for the main source. There should be just one.
    pub(crate) programs: Vec<PathBuf>,
    /// The sources in C, C++ or Java that have no entry point and that no other source includes.
    pub(crate) parts: Vec<PathBuf>,
    /// The other sources that no program imports, such as unit tests.
    pub(crate) unused: Vec<PathBuf>,
    headers: Vec<PathBuf>,
}

impl Project {
    /// Looks in and below `folder`.
    ///
    /// # Errors
    /// If it cannot be read, or has too many files.
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        let mut paths = files(folder, |_| false)?;
        paths.retain(|path| path.is_file() && !path.is_symlink());
        Ok(Self::among(paths, Some(folder.into())))
    }

    /// The project that these files of a `folder` make.
    pub(crate) fn among(mut paths: Vec<PathBuf>, folder: Option<PathBuf>) -> Self {
        let headers = paths.extract_if(.., |path| is_header(path)).collect();
        paths.retain(|path| SourceLanguage::of(path).is_some());
        let mut project = Self { folder, headers, ..Self::default() };
        let open = |path: &PathBuf| Source::open(path).ok().flatten();
        let is_read = (2..=MOST_SOURCES).contains(&paths.len());
        // If one cannot be read, it is a candidate, and the error comes when that is opened.
        let Some(sources) =
            is_read.then(|| paths.iter().map(open).collect::<Option<Vec<_>>>()).flatten()
        else {
            return Self { programs: paths, ..project };
        };
        let inner =
            |path: &PathBuf| path.strip_prefix(project.folder.as_ref()?).ok().map(Path::to_owned);
        let are_tests: Vec<_> = paths
            .iter()
            .zip(&sources)
            .map(|(path, it)| is_test(it, &inner(path).unwrap_or_default()))
            .collect();
        let has_other = are_tests.contains(&false);
        let users = || sources.iter().zip(&are_tests).filter(|it| !it.1).map(|it| it.0);
        for ((path, source), &is_test) in paths.into_iter().zip(&sources).zip(&are_tests) {
            let has_entry_point = match source.language {
                SourceLanguage::Python => {
                    !source.text.trim().is_empty() && !path.ends_with("__init__.py")
                }
                _ => MAIN.is_match(&source.text),
            };
            let is_imported = users().any(|user| user.path != source.path && imports(user, source));
            let is_compiled =
                source.language.is_c_or_cpp() || source.language == SourceLanguage::Java;
            match (has_entry_point, is_imported) {
                _ if is_test && has_other => project.unused.push(path),
                (true, false) => project.programs.push(path),
                (_, true) if source.language != SourceLanguage::Java => {}
                _ if is_compiled => project.parts.push(path),
                _ => project.unused.push(path),
            }
        }
        if project.programs.is_empty() {
            project.programs =
                [&mut project.parts, &mut project.unused].map(std::mem::take).concat();
        }
        project
    }

    /// The one main source, with its parts.
    ///
    /// # Errors
    /// If there is none, or there are several and none has the name of an entry point.
    pub(crate) fn single(&self) -> Result<Source> {
        let is_entry = |path: &&PathBuf| {
            let stem = path.file_stem().unwrap_or_default();
            self.programs.len() == 1
                || ["__main__", "main", "Main"].iter().any(|name| stem == *name)
        };
        match self.programs.iter().filter(is_entry).collect::<Vec<_>>()[..] {
            [main] => self.source(main),
            _ => {
                let name = name_of(self.folder.clone().unwrap_or_default());
                Err(Error::Submission(message!("jury-no-single-program", name)))
            }
        }
    }

    /// The source at `main`, with the parts that lie no nearer to another program.
    ///
    /// # Errors
    /// If one of them cannot be read.
    pub(crate) fn source(&self, main: &Path) -> Result<Source> {
        let open = |path: &Path| Source::open(path).map(|it| it.expect("its ending is a source's"));
        let mut source = open(main)?;
        let nearness = |one: &Path, other: &Path| {
            let shared = one.iter().zip(other).take_while(|(own, other)| own == other).count();
            (
                shared.min(one.iter().count() - 1),
                std::cmp::Reverse(one.iter().count().abs_diff(other.iter().count())),
            )
        };
        let own = |paths: &[PathBuf]| {
            let is_own = |path: &&PathBuf| {
                let is_nearer = |other: &PathBuf| nearness(path, other).0 > nearness(path, main).0;
                *path != main && !self.programs.iter().any(is_nearer)
            };
            let mut own: Vec<_> = paths.iter().filter(is_own).cloned().collect();
            own.sort_by_key(|path| std::cmp::Reverse(nearness(path, main)));
            own
        };
        for path in own(&self.parts) {
            let part = open(&path)?;
            let fits = part.language == source.language
                || part.language.is_c_or_cpp() && source.language.is_c_or_cpp();
            // A second file of one name is a backup, whose functions would be defined twice.
            if fits && source.parts.iter().all(|known| known.file_name() != part.file_name()) {
                source.parts.push(part);
            }
        }
        source.headers = own(&self.headers).iter().flat_map(std::path::absolute).collect();
        Ok(source)
    }
}

/// Whether it is a unit test of the program, or a script of its build. It has this `path` in its project.
fn is_test(source: &Source, path: &Path) -> bool {
    let name = source.path.file_stem().unwrap_or_default().to_string_lossy();
    let tests_something = |subject: &str| subject.starts_with(char::is_alphabetic);
    // Students also call their one program `test.c`, and keep it in a project of that name.
    name.strip_prefix("test_").is_some_and(tests_something)
        || name.ends_with("_test")
        || path.iter().any(|part| part == "tests")
        || ["setup.py", "conftest.py"].iter().any(|script| path.ends_with(script))
        || source.language == SourceLanguage::Java && source.text.contains("org.junit")
}

/// Whether `source` imports or includes `other`.
fn imports(source: &Source, other: &Source) -> bool {
    let name = if other.language.is_c_or_cpp() { Path::file_name } else { Path::file_stem };
    let name = regex_lite::escape(&name(&other.path).unwrap_or_default().to_string_lossy());
    let pattern = format!(r#"(?m)^\s*(import|from|#\s*include|mod)\b.*[\s"./,]{name}([\s";,]|$)"#);
    source.language == other.language
        && Regex::new(&pattern).is_ok_and(|regex| regex.is_match(&source.text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_program_is_told_from_its_parts_and_from_what_tools_leave() {
        const START: &str = "int main() {}\n";
        let programs = |files: &[(&str, &str)]| {
            let folder = tempfile::tempdir().unwrap();
            for (name, text) in files {
                std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
                std::fs::write(folder.path().join(name), text).unwrap();
            }
            let programs = Project::open(folder.path()).unwrap().programs;
            programs
                .iter()
                .map(|path| name_of(path.file_name().unwrap()))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let left = [("b/CMakeFiles/id.c", START), ("__MACOSX/a.c", START), ("._a.c", START)];
        assert_eq!(programs(&[&left[..], &[("src/a.c", START)]].concat()), "a.c");
        assert_eq!(programs(&[("a.cpp", START), ("pch.cpp", "// main() is elsewhere")]), "a.cpp");
        assert_eq!(programs(&[("a.py", "from 棋盘 import x\r\n"), ("棋盘.py", "x = 1")]), "a.py");
        assert_eq!(programs(&[("v10.c", START), ("v2.c", START)]), "v2.c v10.c");
        let tested = [("a.py", "x = 1"), ("test_a.py", "import a"), ("b/__init__.py", "y = 2")];
        assert_eq!(programs(&tested), "a.py");
        assert_eq!(programs(&[("src/main.c", START), ("tests/run.c", START)]), "main.c");
    }
}
