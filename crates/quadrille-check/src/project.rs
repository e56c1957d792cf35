//! Entry-point detection: finds the main source in a submitted folder. That is the source which has
//! an entry point and which no other source imports. Files left by editors and build tools are
//! skipped.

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
        let is_tools = is_folder && TOOLS_FOLDERS.iter().any(|folder| name == *folder);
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
pub(crate) struct Project {
    /// The candidates for the main source. There should be just one.
    pub(crate) programs: Vec<PathBuf>,
    /// The files that are neither a candidate, nor a header, nor imported by a source.
    pub(crate) unused: Vec<PathBuf>,
}

impl Project {
    /// Looks in and below `folder`.
    ///
    /// # Errors
    /// If it cannot be read, or has too many files.
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        let is_source = |path: &PathBuf| {
            SourceLanguage::of(path).is_some() && path.is_file() && !path.is_symlink()
        };
        let (paths, mut others): (Vec<_>, Vec<_>) =
            files(folder, |_| false)?.into_iter().partition(is_source);
        others
            .retain(|path| path.extension().is_none_or(|ending| ending != "h" && ending != "hpp"));
        if !(2..=MOST_SOURCES).contains(&paths.len()) {
            return Ok(Self { programs: paths, unused: others });
        }
        let sources = paths.iter().filter_map(|path| Source::open(path).transpose());
        let sources = sources.collect::<Result<Vec<_>>>()?;
        let mut programs = Vec::new();
        let mut unused = Vec::new();
        for (path, source) in paths.into_iter().zip(&sources) {
            let has_entry_point = match source.language {
                _ if is_test(source) => false,
                SourceLanguage::Python => {
                    !source.text.trim().is_empty() && !path.ends_with("__init__.py")
                }
                _ => MAIN.is_match(&source.text),
            };
            let mut users =
                sources.iter().filter(|other| other.path != source.path && !is_test(other));
            if !users.any(|user| imports(user, source)) {
                if has_entry_point { &mut programs } else { &mut unused }.push(path);
            }
        }
        if programs.is_empty() {
            programs.append(&mut unused);
        }
        unused.append(&mut others);
        Ok(Self { programs, unused })
    }

    /// The one main source in `folder`, and the files that it does not use.
    ///
    /// # Errors
    /// If there is none, or there are several and none has the name of an entry point.
    pub(crate) fn single(mut self, folder: &Path) -> Result<(PathBuf, Vec<PathBuf>)> {
        if self.programs.len() > 1 {
            let is_entry =
                |stem: &OsStr| ["__main__", "main", "Main"].iter().any(|name| stem == *name);
            self.programs.retain(|path| path.file_stem().is_some_and(is_entry));
        }
        match self.programs.pop() {
            Some(program) if self.programs.is_empty() => Ok((program, self.unused)),
            _ => Err(Error::Submission(message!("jury-no-single-program", name = name_of(folder)))),
        }
    }
}

/// Whether it is a unit test of the program.
fn is_test(source: &Source) -> bool {
    let name = source.path.file_stem().unwrap_or_default().to_string_lossy();
    match source.language {
        SourceLanguage::Python => name.starts_with("test_") || name.ends_with("_test"),
        SourceLanguage::Java => source.text.contains("org.junit"),
        _ => false,
    }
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
    }
}
