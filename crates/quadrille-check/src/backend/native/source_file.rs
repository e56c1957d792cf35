//! Reads a [`Source`] from the file system, so that the stages of a check never have to.

use std::path::{Component, Path};
use std::{env, fs};

use quadrille::{message, text};

use super::process::name_of;
use crate::error::{Error, Result};
use crate::source::{Source, SourceLanguage};

/// The largest source that is read. Online judges accept far less than this.
const MOST_BYTES: u64 = 16 << 20;

impl Source {
    /// Reads `file`. If its ending is that of no known language, there is no source.
    ///
    /// # Errors
    /// If it is no file, cannot be read, or is too large.
    pub fn open(file: &Path) -> Result<Option<Self>> {
        let name = name_of(file);
        let unreadable =
            |error| Error::Submission(message!("run-cannot-read", name = &name, cause = &error));
        let metadata = fs::metadata(file).map_err(unreadable)?;
        if !metadata.is_file() {
            return Err(Error::Submission(message!("run-not-a-file", name)));
        }
        let Some(language) = SourceLanguage::of(file) else { return Ok(None) };
        if metadata.len() > MOST_BYTES {
            return Err(Error::Submission(message!(
                "run-too-large",
                name,
                most = MOST_BYTES >> 20
            )));
        }
        let (text, encoding) = text::decode_with_bom(&fs::read(file).map_err(unreadable)?);
        let language = language.corrected_for(&text);
        let here = env::current_dir().unwrap_or_default();
        let near = file.strip_prefix(here).unwrap_or(file);
        let is_within =
            near.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let name = name_of(if is_within {
            near.as_os_str()
        } else {
            file.file_name().unwrap_or_default()
        });
        let (path, parts, headers) = (std::path::absolute(file)?, Vec::new(), Vec::new());
        Ok(Some(Self { path, name, language, text, encoding, parts, headers }))
    }
}
