//! Lists all files of a class's folder or zip. Each zip among them is unpacked into scratch space, and
//! then counts as a folder of the same name.

use std::fs;
use std::path::{Path, PathBuf};

use quadrille::message::Message;
use quadrille::{Control, message, text};

use crate::archive::{Size, Zip, is_zip};
use crate::backend::native::process::{Scratch, name_of};
use crate::error::{Error, Result};
use crate::project::{self, is_system_file, is_tools_folder};
use crate::source::SourceLanguage;

/// What all zips of a class may unpack to together.
const WHOLE: Size = Size { bytes: 2 << 30, files: 50_000 };

/// What one zip in the class may unpack to, with the zips in it. So one student cannot use up the whole.
const EACH: Size = Size { bytes: 512 << 20, files: 10_000 };

/// How many zips may lie within each other.
const MOST_DEPTH: usize = 4;

/// A larger file in a zip is no source, and is only listed.
const MOST_SOURCE_BYTES: u64 = 1 << 20;

/// A file or a folder of the class.
#[derive(Clone)]
pub(super) struct File {
    /// Its path, divided by `/`.
    pub(super) name: String,
    pub(super) content: Content,
}

#[derive(Clone)]
pub(super) enum Content {
    At(PathBuf),
    Folder,
    /// It may hold a program, but cannot be read.
    Refused(Message),
    /// It is too large to be a part of a program.
    Unread,
}

pub(super) struct Download {
    pub(super) files: Vec<File>,
    /// The names of the system's files and the excluded ones at the top of a folder.
    pub(super) skipped: Vec<String>,
}

impl Download {
    /// Reads the folder or the zip at `path`, without the `excluded` files.
    pub(super) fn read(
        path: &Path,
        excluded: &[PathBuf],
        scratch: &Scratch,
        control: &Control,
    ) -> Result<Self> {
        let unreadable = |cause: Message| {
            let what = message!("command-cannot-read", name = name_of(path));
            Error::Submission(message!("command-because", what, cause))
        };
        let mut unpacker = Unpacker { scratch, control, whole: Some(WHOLE) };
        let mut download = if path.is_file() && is_zip(path) {
            let files = unpacker.members(path, &mut { WHOLE })?.map_err(unreadable)?;
            Self { files, skipped: Vec::new() }
        } else if path.is_file() {
            return Err(unreadable(message!("grade-no-download")));
        } else {
            Self::of_folder(path, excluded).map_err(|error| unreadable(Message::from(&error)))?
        };
        let depth = usize::from(path.is_file());
        for file in std::mem::take(&mut download.files) {
            download.files.extend(unpacker.opened(file, depth, &mut { EACH })?);
        }
        unpacker.whole.map(|_| download).ok_or_else(|| unreadable(WHOLE.exceeded()))
    }

    fn of_folder(folder: &Path, excluded: &[PathBuf]) -> std::io::Result<Self> {
        let excluded: Vec<_> = excluded.iter().flat_map(|path| path.canonicalize()).collect();
        let is_excluded = |path: &Path| {
            !path.is_symlink() && path.canonicalize().is_ok_and(|real| excluded.contains(&real))
        };
        let mut found = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default();
            let is_hidden_source =
                SourceLanguage::of(&path).is_some() && !name.as_encoded_bytes().starts_with(b"._");
            if is_excluded(&path) || is_system_file(name) && !is_hidden_source {
                found.push((None, path));
            } else if path.is_symlink() || !path.is_dir() {
                found.push((Some(content_at(&path)), path));
            } else {
                match project::files(&path, is_excluded) {
                    Ok(files) => {
                        found.push((Some(Content::Folder), path));
                        found.extend(files.into_iter().map(|file| (Some(content_at(&file)), file)));
                    }
                    Err(error) => found.push((Some(Content::Refused(error.message())), path)),
                }
            }
        }
        let names: Vec<_> = found.iter().map(|(_, path)| relative_bytes(path, folder)).collect();
        let mut download = Self { files: Vec::new(), skipped: Vec::new() };
        for ((content, _), name) in found.into_iter().zip(text::decode_names(&names)) {
            match content {
                Some(content) => download.files.push(File { name, content }),
                None => download.skipped.push(name),
            }
        }
        alphanumeric_sort::sort_str_slice(&mut download.skipped);
        Ok(download)
    }
}

fn content_at(path: &Path) -> Content {
    if path.is_symlink() {
        // A link could lead to the reference solution, or to another student's work.
        Content::Refused(message!("grade-link"))
    } else if path.is_file() {
        Content::At(path.into())
    } else {
        Content::Unread
    }
}

fn relative_bytes(path: &Path, folder: &Path) -> Vec<u8> {
    let parts = path.strip_prefix(folder).unwrap_or(path).iter();
    parts.map(|part| part.as_encoded_bytes()).collect::<Vec<_>>().join(&b'/')
}

struct Unpacker<'a> {
    scratch: &'a Scratch,
    control: &'a Control,
    /// What is left for the whole class, unless that has been exceeded.
    whole: Option<Size>,
}

impl Unpacker<'_> {
    /// `file` itself, or all that it holds if it is a zip. It lies within so many zips as its `depth`.
    fn opened(&mut self, file: File, depth: usize, left: &mut Size) -> Result<Vec<File>> {
        let path = match &file.content {
            Content::At(path) if is_zip(&file.name) => path,
            _ => return Ok(vec![file]),
        };
        let members = if depth < MOST_DEPTH {
            self.members(path, left)?
        } else {
            Err(message!("grade-archive-too-deep", most = MOST_DEPTH))
        };
        let members = match members {
            Ok(members) => members,
            Err(cause) => return Ok(vec![File { content: Content::Refused(cause), ..file }]),
        };
        let mut files = vec![File { name: file.name.clone(), content: Content::Folder }];
        for member in members {
            let name = format!("{}/{}", file.name, member.name);
            files.extend(self.opened(File { name, ..member }, depth + 1, left)?);
        }
        Ok(files)
    }

    /// Unpacks one zip, whose size is taken from what is `left`. The inner error is the zip's fault.
    fn members(&mut self, path: &Path, left: &mut Size) -> Result<Result<Vec<File>, Message>> {
        let most = if left.bytes > EACH.bytes { WHOLE } else { EACH };
        let zip = self.whole.ok_or(WHOLE.exceeded()).and_then(|_| Zip::open(path, most));
        let mut zip = match zip {
            Ok(zip) => zip,
            Err(cause) => return Ok(Err(cause)),
        };
        let files = zip.members.len();
        let is_generated = |part: &str| is_system_file(part.as_ref()) || is_tools_folder(part);
        zip.members.retain(|member| !member.name.split('/').any(is_generated));
        let size = Size { files, ..zip.size() };
        let Some(rest) = left.minus(size) else { return Ok(Err(most.exceeded())) };
        *left = rest;
        self.whole = self.whole.and_then(|whole| whole.minus(size));

        let folder = self.scratch.new_folder()?;
        let mut files = Vec::new();
        for member in &zip.members {
            self.control.check()?;
            let content = if member.is_folder {
                Content::Folder
            } else if member.bytes <= MOST_SOURCE_BYTES || is_zip(&member.name) {
                zip.extract(member, &folder)?.map_or_else(Content::Refused, Content::At)
            } else if SourceLanguage::of(member.name.as_ref()).is_some() {
                Content::Refused(message!("grade-source-too-large", most = MOST_SOURCE_BYTES >> 20))
            } else {
                Content::Unread
            };
            files.push(File { name: member.name.clone(), content });
        }
        Ok(Ok(files))
    }
}
