//! What a package adds to programs and asks of them: its constants, its `include` folder, its
//! languages and its limit on code.

use std::path::{Path, PathBuf};
use std::{fs, io};

use quadrille::message;
use yaml_rust2::Yaml;

use super::yaml::{self, entries, scalar, unsupported, words};
use crate::backend::native::process::Runner;
use crate::error::{Error, Result};
use crate::problem::custom::bytes::{as_characters, from_characters};
use crate::project;
use crate::source::{Source, SourceLanguage};

#[derive(Default)]
pub(crate) struct Resources {
    package: PathBuf,
    /// Each sequence such as `{{name}}`, and what takes its place.
    constants: Vec<(String, String)>,
    /// The codes of the languages that submissions may use, or none if all may be.
    languages: Vec<String>,
    most_code_kibibytes: Option<u64>,
}

impl Resources {
    pub(super) fn read(package: &Path, problem: &Yaml) -> Self {
        let mut constants = Vec::new();
        for (name, value) in problem["constants"].as_hash().into_iter().flatten() {
            let name = scalar(name).unwrap_or_default();
            let mut add = |suffix: &str, value: &Yaml| {
                constants
                    .extend(scalar(value).map(|value| (format!("{{{{{name}{suffix}}}}}"), value)));
            };
            add("", value);
            add(".value", value);
            add("", &value["value"]);
            for (variant, value) in value.as_hash().into_iter().flatten() {
                add(&format!(".{}", scalar(variant).unwrap_or_default()), value);
            }
        }
        let mut languages = words(&problem["languages"]);
        languages.retain(|code| code != "all");
        let most_code_kibibytes = yaml::number(&problem["limits"]["code"]).map(|size| size as u64);
        Self { package: package.into(), constants, languages, most_code_kibibytes }
    }

    /// A file's contents with the constants' values in place of their names.
    pub(super) fn with_constants(&self, contents: Vec<u8>) -> Vec<u8> {
        if self.constants.is_empty() {
            return contents;
        }
        let replace = |text: String, (name, value): &(String, String)| {
            text.replace(name, &as_characters(value.as_bytes()))
        };
        from_characters(&self.constants.iter().fold(as_characters(&contents), replace))
    }

    /// A copy of a validator's file or folder in scratch space, where it can be built, with constants.
    pub(crate) fn copy(&self, path: &Path, runner: &Runner) -> Result<PathBuf> {
        let is_enough = self.constants.is_empty() && path.is_file();
        if is_enough {
            return Ok(path.into());
        }
        let copy = runner.folder()?.join(path.file_name().unwrap_or_default());
        if path.is_dir() {
            self.copy_contents(path, &copy)?;
        } else {
            self.copy_file(path, &copy)?;
        }
        Ok(copy)
    }

    /// A submission as the judge would build it: in one folder with the files that are included.
    pub(crate) fn add_to(&self, source: &Source, runner: &Runner) -> Result<Source> {
        let code = self.admit(source)?;
        let include = self.package.join("include");
        let included =
            [code, "default"].map(|name| include.join(name)).into_iter().find(|path| path.is_dir());
        // Only the package's own submissions may use its constants.
        let own = self.package.join("submissions").canonicalize();
        let is_own =
            own.is_ok_and(|own| source.path.canonicalize().is_ok_and(|path| path.starts_with(own)));
        if included.is_none() && (!is_own || self.constants.is_empty()) {
            return Ok(source.clone());
        }
        let folder = runner.folder()?;
        if let Some(included) = included {
            self.ensure_usable(&included, source)?;
            self.copy_contents(&included, &folder)?;
        }
        let copy = folder.join(source.file_name());
        let contents = fs::read(&source.path)?;
        runner.write(&copy, if is_own { self.with_constants(contents) } else { contents })?;
        for neighbour in
            entries(source.folder()).iter().filter(|path| is_library(path, source.language))
        {
            let beside = folder.join(neighbour.file_name().unwrap_or_default());
            if !beside.exists() {
                link(neighbour, &beside)?;
            }
        }
        let copied = Source::open(&copy)?.expect("it has the same ending");
        Ok(Source { path: copied.path, text: copied.text, ..source.clone() })
    }

    /// The format's code for the language of a source that the package takes.
    fn admit(&self, source: &Source) -> Result<&'static str> {
        let codes: &[&str] = match source.language {
            SourceLanguage::C => &["c", "cgmp"],
            SourceLanguage::Cpp => &["cpp", "cppgmp"],
            SourceLanguage::Python => &["python3", "python3numpy"],
            SourceLanguage::Java => &["java", "javaalgs4"],
            SourceLanguage::Rust => &["rust"],
        };
        let first_line = source.text.lines().next().unwrap_or_default();
        let refusal = if first_line.starts_with("#!") && first_line.contains("python2") {
            message!("jury-python-2")
        } else if !self.languages.is_empty()
            && !self.languages.iter().any(|code| codes.contains(&&**code))
        {
            message!(
                "jury-other-language",
                languages = quadrille::text::printable(&self.languages.join(", "))
            )
        } else if let Some(most) =
            self.most_code_kibibytes.filter(|most| source.text.len() as u64 > most << 10)
        {
            message!("jury-too-much-code", most)
        } else {
            return Ok(codes[0]);
        };
        Err(Error::Submission(refusal))
    }

    /// Fails if an included file is anything but a header or a module: a driver, or data to be read.
    fn ensure_usable(&self, included: &Path, source: &Source) -> Result<()> {
        for file in project::files(included, |_| false)? {
            let is_driver =
                file.file_stem().is_some_and(|stem| stem == "__main__" || stem == "main")
                    && source.language == SourceLanguage::Python;
            if is_driver
                || !is_library(&file, source.language)
                || file.ends_with(source.file_name())
            {
                return Err(unsupported(file.strip_prefix(&self.package).unwrap_or(&file)));
            }
        }
        Ok(())
    }

    fn copy_contents(&self, folder: &Path, copy: &Path) -> Result<()> {
        for file in project::files(folder, |_| false)?.iter().filter(|path| path.is_file()) {
            let target = copy.join(file.strip_prefix(folder).unwrap_or(file));
            fs::create_dir_all(target.parent().unwrap_or(copy))?;
            self.copy_file(file, &target)?;
        }
        Ok(())
    }

    fn copy_file(&self, file: &Path, copy: &Path) -> io::Result<()> {
        fs::write(copy, self.with_constants(fs::read(file)?))?;
        // A script must stay executable.
        #[cfg(unix)]
        fs::set_permissions(copy, fs::metadata(file)?.permissions())?;
        Ok(())
    }
}

/// Whether a source in this language can take the file in by itself.
fn is_library(path: &Path, language: SourceLanguage) -> bool {
    let endings: &[&str] = match language {
        SourceLanguage::C | SourceLanguage::Cpp => &["h", "hh", "hpp"],
        SourceLanguage::Python => &["py"],
        SourceLanguage::Rust => &["rs"],
        SourceLanguage::Java => &[],
    };
    path.extension().is_some_and(|ending| endings.iter().any(|known| ending == *known))
}

/// Through a link, a confined program can still read only what it could read before.
#[cfg(unix)]
fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

#[cfg(not(unix))]
fn link(original: &Path, copy: &Path) -> io::Result<()> {
    fs::copy(original, copy).map(drop)
}
