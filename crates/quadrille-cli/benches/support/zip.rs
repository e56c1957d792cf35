//! Writes a zip, as a learning system or a student would.

use std::io::Write;

use flate2::write::DeflateEncoder;
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, ZipArchiveWriter};

/// Each of `files` is a name and its contents. The name is stored as it is, in whichever encoding.
pub fn zip(files: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, contents) in files {
        let file = archive.new_file(EntryPath::verbatim(name.as_ref()));
        let (mut entry, config) =
            file.compression_method(CompressionMethod::DEFLATE).start().expect("a short name");
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        writer.write_all(contents.as_ref()).expect("room in memory");
        let (encoder, descriptor) = writer.finish().expect("room in memory");
        encoder.finish().expect("room in memory");
        entry.finish(descriptor).expect("room in memory");
    }
    archive.finish().expect("room in memory")
}
