//! Puts the sheet and the pages where they were asked for, or else beside what must stay.

use std::fs;
use std::path::{Path, PathBuf};

use quadrille::message;
use quadrille::message::Message;

use crate::io::failure::{Context, Result};
use crate::io::name::Name;
use crate::io::stamp::Stamping;
use crate::io::{files, report};

/// The other names for the sheet at `path`, such as `marks-2.csv`, that earlier runs may have taken.
pub fn spare_sheets(path: &Path) -> impl Iterator<Item = PathBuf> {
    files::numbered(path).skip(1).take_while(|spare| spare.is_file())
}

/// The run has left so many submissions `missing` from the sheet.
pub fn write_sheet(path: &Path, sheet: &str, missing: usize) -> Result<()> {
    let write = |path: &Path| files::write_result(path, Stamping::Sidecar, sheet, missing);
    match refusal(path, Stamping::Sidecar, missing) {
        Some(cause) => write_elsewhere(cause, files::numbered(path).skip(1), missing, write),
        None => write(path),
    }
}

/// Makes each page's name and text, for a folder that holds pages of these names.
type Pages<'a> = &'a dyn Fn(&[String]) -> Vec<(String, String)>;

/// The pages stay together, since the index links to them.
pub fn write_pages(folder: &Path, pages: Pages, missing: usize) -> Result<()> {
    let asked_for = pages(&pages_in(folder));
    let write = |folder: &Path, pages: &[(String, String)]| {
        fs::create_dir_all(folder).context(files::cannot_write(folder))?;
        let write_page = |(name, text): &(String, String)| {
            files::write_result(&folder.join(name), Stamping::Comment, text, missing)
        };
        // One that cannot be written must not cost the others.
        let written: Vec<Result<()>> = pages.iter().map(write_page).collect();
        written.into_iter().collect()
    };
    let spares = (2..u32::MAX).map(|number| folder.join(format!("run-{number}")));
    let refused =
        |(name, _): &(String, String)| refusal(&folder.join(name), Stamping::Comment, missing);
    match asked_for.iter().find_map(refused) {
        Some(cause) => write_elsewhere(cause, spares, missing, |spare| write(spare, &pages(&[]))),
        None => write(folder, &asked_for),
    }
}

fn pages_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut pages: Vec<_> = names.filter(|name| name.ends_with(".html")).collect();
    pages.sort();
    pages
}

/// Why `path` is not to be replaced, if it is not.
fn refusal(path: &Path, stamping: Stamping, missing: usize) -> Option<Message> {
    let checked = files::ensure_replaceable(path, stamping, missing);
    checked.err().map(|failure| failure.message())
}

/// Nobody has asked for any of the `spares`, so it takes one that does not exist yet.
fn write_elsewhere(
    cause: Message,
    mut spares: impl Iterator<Item = PathBuf>,
    missing: usize,
    write: impl Fn(&Path) -> Result<()>,
) -> Result<()> {
    let spare = spares.find(|spare| spare.symlink_metadata().is_err());
    let spare = spare.ok_or(message!("command-no-free-name"))?;
    write(&spare).context(cause.clone())?;
    let elsewhere = message!("grade-written-elsewhere", cause, name = Name::of(spare));
    if missing == 0 {
        // The exit status must tell that the file that was asked for is not this run's.
        return Err(elsewhere.into());
    }
    report::warning(elsewhere);
    Ok(())
}
