//! Finds a language's compiler or interpreter: the one that the user has named, one on the search
//! path, or on Windows one that came with an editor.

use std::path::{Path, PathBuf};

use quadrille::message;

use super::installations;
use crate::backend::native::process::name_of;
use crate::error::{Error, Result};
use crate::source::SourceLanguage;

/// The commands for a language, the most usual first. C's and C++'s correspond to each other.
fn commands(language: SourceLanguage) -> &'static [&'static str] {
    match language {
        SourceLanguage::C => &["gcc", "clang", "cc"],
        SourceLanguage::Cpp => &["g++", "clang++", "c++"],
        SourceLanguage::Python if cfg!(windows) => &["py", "python", "python3"],
        SourceLanguage::Python => &["python3", "python"],
        SourceLanguage::Java => &["javac"],
        SourceLanguage::Rust => &["rustc"],
    }
}

/// The tool for `language`. The user may have `named` one, or the folder that it is installed in.
pub(super) fn tool_for(language: SourceLanguage, named: Option<&Path>) -> Result<PathBuf> {
    let chosen = named.map(|named| chosen(language, named)).transpose()?.flatten();
    chosen.map_or_else(|| installed(language, commands(language)), Ok)
}

/// The first of the `commands` that is installed.
pub(super) fn installed(language: SourceLanguage, commands: &[&str]) -> Result<PathBuf> {
    let elsewhere = |command: &str| {
        installations::folders().iter().find_map(|folder| which::which(folder.join(command)).ok())
    };
    let found =
        commands.iter().find_map(|tool| which::which(tool).ok().or_else(|| elsewhere(tool)));
    found.ok_or_else(|| {
        let advice = match language {
            SourceLanguage::Python => message!("run-install-python"),
            SourceLanguage::Java => message!("run-install-java"),
            SourceLanguage::Rust => message!("run-install-rust"),
            _ if cfg!(windows) => message!("run-install-mingw"),
            _ if cfg!(target_vendor = "apple") => message!("run-install-xcode"),
            _ => message!("run-install-gcc"),
        };
        let language = language.name();
        Error::Machine(message!("run-no-tool", language, tool = commands[0], advice))
    })
}

/// What `named` offers for `language`. A class or a problem may mix languages, so a tool for
/// another one is passed over.
pub(super) fn chosen(language: SourceLanguage, named: &Path) -> Result<Option<PathBuf>> {
    if named.is_dir() {
        let folders = installations::within(&std::path::absolute(named)?);
        let mut files =
            commands(language).iter().flat_map(|tool| folders.iter().map(move |it| it.join(tool)));
        return Ok(files.find_map(|file| which::which(file).ok()));
    }
    let name = named.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    if ["cl", "clang-cl"].contains(&name.trim_end_matches(".exe")) {
        return Err(microsoft_compiler(named));
    }
    let missing = |_| Error::Machine(message!("run-no-such-compiler", name = name_of(named)));
    let tool = std::path::absolute(which::which(named).map_err(missing)?)?;
    let is_for = |language| match language {
        SourceLanguage::Python => name.contains("py"),
        SourceLanguage::Java => name.contains("javac"),
        _ => name.contains("rustc"),
    };
    Ok(if language.is_c_or_cpp() {
        let others = [SourceLanguage::Python, SourceLanguage::Java, SourceLanguage::Rust];
        (!others.into_iter().any(is_for)).then(|| driver_beside(&tool, language).unwrap_or(tool))
    } else {
        is_for(language).then_some(tool)
    })
}

/// The `g++` that belongs to a `gcc`, and the like. Only that links the library of C++.
fn driver_beside(tool: &Path, language: SourceLanguage) -> Option<PathBuf> {
    let name = tool.file_name()?.to_str()?;
    if language != SourceLanguage::Cpp || name.contains("++") {
        return None;
    }
    let mut pairs = commands(SourceLanguage::C).iter().zip(commands(language));
    let (c, cpp) = pairs.find(|(c, _)| name.contains(**c))?;
    which::which(tool.with_file_name(name.replacen(c, cpp, 1))).ok()
}

pub(super) fn microsoft_compiler(tool: &Path) -> Error {
    Error::Machine(message!("run-microsoft-compiler", name = name_of(tool)))
}
