//! Unpacks a zip within limits. Its directory is read and checked before any file is written.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::read::DeflateDecoder;
use quadrille::message::Message;
use quadrille::{message, text};
use rawzip::{CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder};

/// The bounds on one path, which keep a zip's directory small in memory.
const MOST_PATH_BYTES: usize = 512;
const MOST_PATH_PARTS: usize = 32;

/// How much an archive unpacks to, or may unpack to.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub(crate) bytes: u64,
    pub(crate) files: usize,
}

impl Size {
    /// What is left of this size after `part`, if that fits.
    pub(crate) fn minus(self, part: Self) -> Option<Self> {
        Some(Self {
            bytes: self.bytes.checked_sub(part.bytes)?,
            files: self.files.checked_sub(part.files)?,
        })
    }

    /// Why an archive is refused that does not fit in this size.
    pub(crate) fn exceeded(self) -> Message {
        message!("grade-archive-too-large", megabytes = self.bytes >> 20, files = self.files)
    }
}

/// A zip whose paths all stay within the folder that it is unpacked to.
pub(crate) struct Zip {
    archive: ZipArchive<FileReader>,
    pub(crate) members: Vec<Member>,
}

/// A file or a folder in a zip.
pub(crate) struct Member {
    /// Its path, divided by `/`.
    pub(crate) name: String,
    pub(crate) bytes: u64,
    pub(crate) is_folder: bool,
    is_link: bool,
    is_encrypted: bool,
    method: CompressionMethod,
    wayfinder: ZipArchiveEntryWayfinder,
}

pub(crate) fn is_zip(name: impl AsRef<Path>) -> bool {
    name.as_ref().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

impl Zip {
    /// Reads the directory of the zip at `path`, unless that has more files than `most`.
    pub(crate) fn open(path: &Path, most: Size) -> Result<Self, Message> {
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        let file = File::open(path).map_err(|error| Message::from(&error))?;
        let archive = ZipArchive::from_file(file, &mut buffer).map_err(damaged)?;
        let mut members = Vec::new();
        let mut unmarked = Vec::new();
        let mut entries = archive.entries(&mut buffer);
        while let Some(entry) = entries.next_entry().map_err(damaged)? {
            let name = entry.file_path().as_bytes();
            if members.len() == most.files {
                return Err(most.exceeded());
            } else if name.len() > MOST_PATH_BYTES
                || name.split(|byte| b"/\\".contains(byte)).count() > MOST_PATH_PARTS
            {
                return Err(message!(
                    "grade-archive-long-path",
                    bytes = MOST_PATH_BYTES,
                    parts = MOST_PATH_PARTS
                ));
            } else if !entry.flags().is_utf8() {
                unmarked.push((members.len(), name.to_vec()));
            }
            members.push(Member {
                name: String::from_utf8_lossy(name).into(),
                bytes: entry.uncompressed_size_hint(),
                is_folder: false,
                is_link: entry.mode().is_symlink(),
                is_encrypted: entry.flags().is_encrypted(),
                method: entry.compression_method(),
                wayfinder: entry.wayfinder(),
            });
        }
        let (indices, names): (Vec<_>, Vec<_>) = unmarked.into_iter().unzip();
        for (index, name) in indices.into_iter().zip(text::decode_names(&names)) {
            members[index].name = name;
        }
        for member in &mut members {
            member.is_folder = member.name.ends_with(['/', '\\']);
            member.name = within(&member.name)?;
        }
        members.retain(|member| !member.name.is_empty());
        Ok(Self { archive, members })
    }

    /// What its members claim to unpack to. [`extract`](Self::extract) holds them to that.
    pub(crate) fn size(&self) -> Size {
        let bytes = self.members.iter().map(|member| member.bytes).fold(0, u64::saturating_add);
        Size { bytes, files: self.members.len() }
    }

    /// Writes a file to its path from `folder`. The inner error is the archive's fault.
    pub(crate) fn extract(
        &self,
        member: &Member,
        folder: &Path,
    ) -> io::Result<Result<PathBuf, Message>> {
        let is_deflated = member.method == CompressionMethod::DEFLATE;
        if member.is_link {
            return Ok(Err(message!("grade-link")));
        } else if member.is_encrypted {
            return Ok(Err(message!("grade-archive-encrypted")));
        } else if !is_deflated && member.method != CompressionMethod::STORE {
            return Ok(Err(message!("grade-archive-other-method")));
        }
        let Ok(entry) = self.archive.get_entry(member.wayfinder) else {
            return Ok(Err(message!("grade-archive-damaged")));
        };
        let contents: Box<dyn Read> = if is_deflated {
            Box::new(DeflateDecoder::new(entry.reader()))
        } else {
            Box::new(entry.reader())
        };
        let mut contents = entry.verifying_reader(contents).take(member.bytes.saturating_add(1));
        let path = folder.join(storable(&member.name));
        let copied = create(&path).and_then(|mut file| io::copy(&mut contents, &mut file));
        use io::ErrorKind::{AlreadyExists, QuotaExceeded, StorageFull};
        match copied {
            Ok(bytes) if bytes == member.bytes => Ok(Ok(path)),
            Err(error) if matches!(error.kind(), StorageFull | QuotaExceeded) => Err(error),
            Err(error) if error.kind() == AlreadyExists => {
                Ok(Err(message!("grade-archive-name-twice")))
            }
            Err(error) if error.raw_os_error().is_some() => Ok(Err(Message::from(&error))),
            _ => Ok(Err(message!("grade-archive-damaged"))),
        }
    }
}

/// `name` with `_` for each character that Windows forbids in a path.
pub(crate) fn storable(name: &str) -> String {
    name.replace(|letter: char| letter.is_control() || r#"<>:"\|?*"#.contains(letter), "_")
}

fn create(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = File::create_new(path)?;
    // On Windows, a name such as `aux.c` opens a device.
    if file.metadata()?.is_file() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

fn damaged(_: rawzip::Error) -> Message {
    message!("grade-archive-damaged")
}

/// The path `name` with `/` between its parts, unless it leads outside its folder.
fn within(name: &str) -> Result<String, Message> {
    let parts: Vec<_> = name.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
    let is_absolute = name.starts_with(['/', '\\']) && !parts.is_empty()
        || parts.first().is_some_and(|first| first.len() == 2 && first.ends_with(':'));
    // Windows drops the spaces at the end of a name.
    if is_absolute || parts.iter().any(|part| part.trim_end() == "..") {
        return Err(message!("grade-archive-outside", path = text::printable(name)));
    }
    Ok(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_must_stay_within_its_folder() {
        for name in ["../a.c", "a/../../b.c", "a\\..\\b.c", "/tmp/a.c", "\\a.c", "C:\\a.c", ".. /a"]
        {
            assert_eq!(within(name).unwrap_err().code(), "grade-archive-outside", "{name}");
        }
        assert_eq!(within("./作业\\a..c").unwrap(), "作业/a..c");
    }
}
