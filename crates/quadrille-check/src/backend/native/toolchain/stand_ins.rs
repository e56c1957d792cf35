//! Copies of a program's sources and headers under names that its compiler can open.
//!
//! MinGW's tools take paths in the system's code page, so a Chinese path may be out of their reach.
//! And every compiler looks for the very bytes of an `#include`, which in GBK name no file outside a
//! Chinese Windows. So each `#include` of the program's own files is rewritten to name a copy.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use quadrille::text::decode_with_bom;
use regex_lite::Regex;

use super::tools::Toolchain;
use crate::error::Result;
use crate::source::Source;

/// Where the copies are, from the folder that the compiler runs in.
pub(super) const FOLDER: &str = "own";

static INCLUDE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^\x{feff}?\s*#\s*include\s*("[^"]+"|<[^>]+>)"#).expect("the pattern is valid")
});

/// The copies for one compilation.
pub(super) struct StandIns<'a> {
    toolchain: &'a Toolchain,
    folder: PathBuf,
    files: Vec<StandIn>,
}

struct StandIn {
    original: PathBuf,
    /// It tells that two paths lead to one header, which must have one copy for `#pragma once`.
    canonical: PathBuf,
    name: String,
}

impl Toolchain {
    pub(crate) fn needs_stand_ins(&self) -> bool {
        let names_file_in_own_encoding = |source: &Source| {
            let mut includes = source.text.lines().filter_map(|line| INCLUDE.find(line));
            source.encoding != "UTF-8" && includes.any(|include| !include.as_str().is_ascii())
        };
        let mut sources = self.source.parts.iter().chain([&self.source]);
        self.c_compiler.is_mingw || sources.any(names_file_in_own_encoding)
    }
}

impl<'a> StandIns<'a> {
    /// Copies the `sources`, and all that they include, for a compiler that runs in `folder`. Each
    /// of the `sources` becomes the path of its copy from there.
    pub(super) fn replace(
        toolchain: &'a Toolchain,
        sources: &mut [PathBuf],
        folder: &Path,
    ) -> Result<Self> {
        let mut stand_ins = Self { toolchain, folder: folder.join(FOLDER), files: Vec::new() };
        fs::create_dir(&stand_ins.folder)?;
        for source in sources {
            *source = format!("{FOLDER}/{}", stand_ins.add(source)?).into();
        }
        let mut written = 0;
        while let Some(file) = stand_ins.files.get(written) {
            let (original, copy) = (file.original.clone(), stand_ins.folder.join(&file.name));
            toolchain.runner.write(&copy, stand_ins.rewritten(&original)?)?;
            written += 1;
        }
        Ok(stand_ins)
    }

    /// A compiler's `messages`, with the originals' paths in place of the copies'.
    pub(super) fn with_original_paths(&self, messages: String) -> String {
        self.files.iter().fold(messages, |messages, StandIn { original, name, .. }| {
            messages.replace(&format!("{FOLDER}/{name}"), &original.to_string_lossy())
        })
    }

    /// Lists `file` to be copied unless it is listed, and gives the name of its copy.
    fn add(&mut self, file: &Path) -> Result<String> {
        // Some drives on Windows, such as those in memory, have no canonical paths.
        let canonical = file.canonicalize().or_else(|_| std::path::absolute(file))?;
        if let Some(known) = self.files.iter().find(|known| known.canonical == canonical) {
            return Ok(known.name.clone());
        }
        // A sanitizer's report is searched for the source's name, so that is kept as far as it can be.
        let is_mingw = self.toolchain.c_compiler.is_mingw;
        let is_unfit = |letter: char| letter == '"' || is_mingw && !letter.is_ascii();
        let own = file.file_name().unwrap_or_default().to_string_lossy().replace(is_unfit, "_");
        let name = format!("{}-{own}", self.files.len());
        self.files.push(StandIn { original: file.into(), canonical, name: name.clone() });
        Ok(name)
    }

    /// The bytes of `file`, with each `#include` of one of the program's files naming its copy.
    fn rewritten(&mut self, file: &Path) -> Result<Vec<u8>> {
        let bytes = fs::read(file)?;
        let (text, encoding) = decode_with_bom(&bytes);
        let bytes = if encoding.starts_with("UTF-16") { text.as_bytes() } else { &bytes };
        let mut rewritten = Vec::new();
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').zip(text.split_inclusive('\n'));
        for (raw, line) in lines {
            if let Some(include) = INCLUDE.captures(line)
                && let Some(copy) = self.redirect(&include[1], file)?
            {
                rewritten.extend(line.replacen(&include[1], &copy, 1).bytes());
            } else {
                rewritten.extend(raw);
            }
        }
        Ok(rewritten)
    }

    /// What replaces the `operand` of an `#include` in `file`, such as `"a.h"`, if anything must.
    fn redirect(&mut self, operand: &str, file: &Path) -> Result<Option<String>> {
        let is_quoted = operand.starts_with('"');
        let name = Path::new(&operand[1..operand.len() - 1]);
        let Some(header) = self.find(name, is_quoted, file) else { return Ok(None) };
        let copy = format!("\"{}\"", self.add(&header)?);
        let is_below = name.components().all(|part| matches!(part, Component::Normal(_)));
        if is_quoted || !operand.is_ascii() || !is_below {
            return Ok(Some(copy));
        }
        // A system header of this name comes first, so the compiler has to do the looking.
        let forwarder = self.folder.join(name);
        fs::create_dir_all(forwarder.parent().unwrap_or(&self.folder))?;
        self.toolchain.runner.write(&forwarder, format!("#include {copy}\n")).map(|()| None)
    }

    /// The program's own header that an `#include` of `name` in `file` means.
    fn find(&self, name: &Path, is_quoted: bool, file: &Path) -> Option<PathBuf> {
        let source = &self.toolchain.source;
        let near = file.parent().into_iter().chain([source.folder()]).filter(|_| is_quoted);
        let mut paths = near.chain(source.header_folders()).map(|folder| folder.join(name));
        let found = paths.find(|path| path.is_file())?;
        // A copy must not hand a confined compiler what it may not read.
        let real = found.canonicalize().ok();
        let is_listed = |header: &PathBuf| real.is_some() && header.canonicalize().ok() == real;
        let is_own = !self.toolchain.runner.is_confined() || source.headers.iter().any(is_listed);
        is_own.then_some(found)
    }
}
