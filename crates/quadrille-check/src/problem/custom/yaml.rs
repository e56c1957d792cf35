//! Reads a package's YAML files and folders.

use std::fs;
use std::path::{Path, PathBuf};

use quadrille::{message, text};
use yaml_rust2::{Yaml, YamlLoader};

use crate::backend::native::process::name_of;
use crate::error::{Error, Result};
use crate::problem::custom::bytes;
use crate::project::is_system_file;

/// A file that is missing says nothing.
pub(super) fn load(path: &Path) -> Result<Yaml> {
    let text = if path.exists() { text::decode(&bytes::read(path)?) } else { String::new() };
    parse(&text, path)
}

pub(super) fn parse(text: &str, path: &Path) -> Result<Yaml> {
    let documents = YamlLoader::load_from_str(text).map_err(|error| {
        let cause = name_of(error.to_string());
        Error::Problem(message!("run-cannot-read", name = name_of(path), cause))
    })?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

pub(super) fn is_given(value: &Yaml) -> bool {
    !value.is_badvalue() && !value.is_null()
}

pub(super) fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    }
}

/// The items of a sequence, or the words of a string.
pub(super) fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Array(items) => items.iter().filter_map(scalar).collect(),
        _ => scalar(value).unwrap_or_default().split_whitespace().map(Into::into).collect(),
    }
}

pub(super) fn number(value: &Yaml) -> Option<f64> {
    scalar(value)?.parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0)
}

/// The files and folders in `folder`, by name, without those that the format says to ignore.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let names =
        entries.filter(|name| !is_system_file(name) && !name.as_encoded_bytes().starts_with(b"-"));
    let mut paths: Vec<_> = names.map(|name| folder.join(name)).collect();
    paths.sort();
    paths
}

/// The error for a `part` of a package that Quadrille cannot follow.
pub(super) fn unsupported(part: impl AsRef<std::ffi::OsStr>) -> Error {
    Error::Problem(message!("jury-unsupported", part = name_of(part)))
}
