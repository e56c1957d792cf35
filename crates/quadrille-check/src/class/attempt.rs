//! Finds the programs in one student's uploads. Where a file is not named as its compiler needs, the
//! sources are copied to scratch space under names that are.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::{self, printable};

use super::download::Content;
use super::names::{self, ARCHIVES, DOCUMENTS, Version, ends_in};
use super::upload::Upload;
use crate::archive::storable;
use crate::backend::native::process::Scratch;
use crate::error::Result;
use crate::project::{Project, is_header};
use crate::source::{Source, SourceLanguage};

/// A longer text is not searched for signs of a program.
const MOST_TEXT_BYTES: u64 = 1 << 20;

/// A student with more sources and headers is not judged, since the work grows with their square.
const MOST_PIECES: usize = 200;

/// A file of a student's, with what its path tells.
#[derive(Clone)]
pub(super) struct Sent {
    /// Its path in the download.
    pub(super) path: String,
    /// The name by which it is shown: its path within its upload.
    pub(super) name: String,
    /// The index of its upload among the student's.
    pub(super) upload: usize,
    /// One for each part of its path.
    pub(super) versions: Vec<Version>,
    pub(super) is_late: bool,
}

impl Sent {
    /// Whether the names show that it is a later try than `other`.
    pub(super) fn is_later_than(&self, other: &Self) -> bool {
        let mut parts = self.versions.iter().zip(&other.versions);
        match parts.find(|(own, other)| own != other) {
            Some((own, other)) if own.is_later_than(other) => true,
            Some((own, other)) if other.is_later_than(own) => false,
            _ => self.is_late && !other.is_late,
        }
    }

    /// Whether both have one name, apart from the marks of their versions.
    pub(super) fn is_namesake_of(&self, other: &Self) -> bool {
        let bases = |sent: &Self| Vec::from_iter(sent.versions.iter().map(|it| it.base.clone()));
        bases(self) == bases(other)
    }
}

/// A program that a student has handed in.
#[derive(Clone)]
pub(super) struct Attempt {
    pub(super) sent: Sent,
    pub(super) standing: Standing,
    pub(super) main: PathBuf,
    project: Arc<Project>,
}

/// How surely a file is meant as a program. One of a lower standing counts only if there is no other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// A source without a `main`, which is most likely a part of another program.
    Part,
    /// A text file that reads like a source.
    Text,
    Program,
}

impl Attempt {
    /// Reads its source, with the other sources that belong to it.
    pub(super) fn source(&self) -> Result<Source> {
        Ok(Source { name: self.sent.name.clone(), ..self.project.source(&self.main)? })
    }

    /// The files that it may read.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        self.project.folder.iter().chain([&self.main]).cloned().collect()
    }
}

/// A file that is no part of any program.
pub(super) struct Unjudged {
    pub(super) sent: Sent,
    pub(super) cause: Message,
    /// Whether it is a source or an archive that cannot be read.
    pub(super) may_hold_program: bool,
}

/// All that is in one student's uploads.
#[derive(Default)]
pub(super) struct Work {
    pub(super) attempts: Vec<Attempt>,
    pub(super) unjudged: Vec<Unjudged>,
}

/// A source or a header.
struct Piece {
    sent: Sent,
    path: PathBuf,
    /// The path that it needs within the program's folder.
    wanted: String,
    is_text: bool,
}

impl Work {
    pub(super) fn of(uploads: &[Upload], scratch: &Scratch) -> Result<Self> {
        let mut work = Self::default();
        let all: Vec<_> = (0..).zip(uploads).map(|(at, upload)| work.pieces(upload, at)).collect();
        if let Some(piece) = all.iter().flatten().nth(MOST_PIECES) {
            let cause = message!("grade-too-many-sources", most = MOST_PIECES);
            work.unjudged.push(Unjudged {
                sent: piece.sent.clone(),
                cause,
                may_hold_program: true,
            });
            return Ok(work);
        }
        // A learning system hands over the files of one program one by one.
        let mut loose = Vec::new();
        for (upload, pieces) in uploads.iter().zip(all) {
            if upload.system.is_some() && !upload.is_folder() {
                loose.extend(pieces);
            } else {
                work.add(pieces, upload.is_folder(), scratch)?;
            }
        }
        for index in 0..loose.len() {
            let is_replaced = |other: &Piece| {
                other.wanted == loose[index].wanted && other.sent.is_later_than(&loose[index].sent)
            };
            if loose.iter().any(is_replaced) {
                loose[index].wanted.insert_str(0, &format!("earlier-{index}/"));
            }
        }
        work.add(loose, true, scratch)?;
        Ok(work)
    }

    /// The sources and headers in an upload. Its other files are noted as unjudged.
    fn pieces(&mut self, upload: &Upload, index: usize) -> Vec<Piece> {
        let above = upload.above.split_terminator('/').map(Version::of);
        let versions: Vec<_> = above.chain([upload.version()]).collect();
        let inside = upload.files.iter().map(|file| (&*file.name, &file.content));
        let mut pieces = Vec::new();
        for (inner, content) in [("", &upload.content)].into_iter().chain(inside) {
            let parts = inner.split_terminator('/').map(Version::of);
            let name = if inner.is_empty() { upload.original_name() } else { inner };
            let sent = Sent {
                path: printable([&upload.path(), inner].join("/").trim_end_matches('/')),
                name: printable(name),
                upload: index,
                versions: versions.iter().cloned().chain(parts).collect(),
                is_late: upload.is_late() || names::says_late(inner),
            };
            let (cause, may_hold_program) = match content {
                Content::Folder => continue,
                Content::Refused(cause) => (cause.clone(), !ends_in(name, DOCUMENTS)),
                _ if ends_in(name, ARCHIVES) => (message!("grade-archive"), true),
                Content::At(path) => match source_name(name, path) {
                    Some((wanted, is_text)) => {
                        pieces.push(Piece { sent, path: path.clone(), wanted, is_text });
                        continue;
                    }
                    None => (message!("grade-stray"), false),
                },
                Content::Unread => (message!("grade-stray"), false),
            };
            self.unjudged.push(Unjudged { sent, cause, may_hold_program });
        }
        pieces
    }

    /// Adds the programs among `pieces`, which share a folder if they `are_together`.
    fn add(&mut self, mut pieces: Vec<Piece>, are_together: bool, scratch: &Scratch) -> Result<()> {
        let mut folder = pieces.first().and_then(Piece::folder);
        let is_in_place = |piece: &Piece| folder.is_some() && piece.folder() == folder;
        if !pieces.iter().all(is_in_place) {
            let copy = folder.insert(scratch.new_folder()?);
            for (index, piece) in pieces.iter_mut().enumerate() {
                let mut path = copy.join(storable(&piece.wanted));
                if path.exists() {
                    path = copy.join(format!("same-{index}")).join(storable(&piece.wanted));
                }
                fs::create_dir_all(path.parent().unwrap_or(copy))?;
                fs::copy(&piece.path, &path)?;
                piece.path = path;
            }
        }
        let paths = pieces.iter().map(|piece| piece.path.clone()).collect();
        let project = Arc::new(Project::among(paths, folder.filter(|_| are_together)));
        for Piece { sent, path, is_text, .. } in pieces {
            let standing = if project.programs.contains(&path) {
                if is_text { Standing::Text } else { Standing::Program }
            } else if project.parts.contains(&path) {
                Standing::Part
            } else {
                let unjudged =
                    Unjudged { sent, cause: message!("grade-unused"), may_hold_program: false };
                self.unjudged.extend(project.unused.contains(&path).then_some(unjudged));
                continue;
            };
            self.attempts.push(Attempt { sent, standing, main: path, project: project.clone() });
        }
        Ok(())
    }
}

impl Piece {
    /// The folder from which it has the path that it needs, if there is one.
    fn folder(&self) -> Option<PathBuf> {
        let folder = self.path.ancestors().nth(self.wanted.split('/').count())?;
        self.path.ends_with(&self.wanted).then(|| folder.into())
    }
}

/// The name that the file at `path` needs if it is a source or a header, and whether only its text
/// tells that it is one.
fn source_name(name: &str, path: &Path) -> Option<(String, bool)> {
    let is_text = ends_in(name, "txt");
    let rest = &name[..name.len() - if is_text { ".txt".len() } else { 0 }];
    if SourceLanguage::of(rest.as_ref()).is_some() || is_header(rest.as_ref()) {
        return Some((rest.into(), false));
    }
    path.metadata().ok().filter(|metadata| is_text && metadata.len() <= MOST_TEXT_BYTES)?;
    let ending = ending_for(&text::decode_with_bom(&fs::read(path).ok()?).0)?;
    Some((format!("{rest}.{ending}"), true))
}

/// The ending for a `text` that reads like a whole program.
fn ending_for(text: &str) -> Option<&'static str> {
    let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    let has_main = has(&["main(", "main ("]);
    Some(match () {
        () if has_main && has(&["using namespace", "std::"]) && has(&["#include"]) => "cpp",
        () if has_main && has(&["#include"]) => "c",
        () if has(&["static void main"]) => "java",
        () if has(&["fn main("]) => "rs",
        () if has(&["print(", "stdout.write("]) && has(&["input(", "stdin", "open(0"]) => "py",
        () => return None,
    })
}
