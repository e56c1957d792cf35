//! Character encodings. This is the one place where bytes become text: `chardetng` detects the
//! encoding of whatever is not UTF-8, and `encoding_rs` decodes it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, GBK, UTF_8};

use crate::platform::IS_SLIM;

/// Detection is slow, so it is given only this many bytes.
const SAMPLE_BYTES: usize = 16 << 10;

/// The detector's hint for where a text comes from. Ours are mostly from a Chinese Windows.
const REGION: &[u8] = b"cn";

/// `bytes` as text, such as a program's output or a file's name. It never fails: what cannot be
/// decoded becomes U+FFFD. Line ends and white space stay as they are.
///
/// ```
/// assert_eq!(quadrille::text::decode(b"\xce\xde\xbd\xe2"), "无解");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    detect(bytes).decode_without_bom_handling(bytes).0.into_owned()
}

/// The names of the files of one folder or archive as text. One encoding is detected for all, since a
/// short name in GBK may be valid UTF-8 too. A name with Chinese characters in UTF-8 stays as it is.
///
/// ```
/// let names: [&[u8]; 3] = [b"\xd6\xa3\xce\xb0.c", b"\xd5\xc5\xc8\xfd.c", "李四.c".as_bytes()];
/// assert_eq!(quadrille::text::decode_names(&names), ["郑伟.c", "张三.c", "李四.c"]);
/// assert_eq!(quadrille::text::decode_names(&names[..1]), ["郑伟.c"]);
/// let others = ["José.c", "иван.c", "Đặng Dương.c", "Çağrı.c", "«Лаб».c"];
/// assert_eq!(quadrille::text::decode_names(&others), others);
/// ```
pub fn decode_names(names: &[impl AsRef<[u8]>]) -> Vec<String> {
    let is_utf8 =
        |name: &[u8]| str::from_utf8(name).is_ok_and(|it| it.contains(|c| c >= '\u{3000}'));
    let names = || names.iter().map(AsRef::as_ref);
    let common = match detect(&Vec::from_iter(names().filter(|name| !is_utf8(name))).join(&b'\n')) {
        detected if detected == UTF_8 && names().any(is_gbk_that_passes_as_utf8) => GBK,
        detected => detected,
    };
    let encoding = |name| if is_utf8(name) { UTF_8 } else { common };
    names().map(|name| encoding(name).decode_without_bom_handling(name).0.into_owned()).collect()
}

/// Whether `name` is made of GBK's common characters, which as UTF-8 would set letters of two
/// alphabets side by side. The detector takes whatever is valid UTF-8 for that.
fn is_gbk_that_passes_as_utf8(name: &[u8]) -> bool {
    // Where the symbols, Latin, Greek, Cyrillic, Armenian, Hebrew, Arabic and the rest begin.
    const BLOCKS: [u32; 8] = [0x80, 0xc0, 0x370, 0x400, 0x530, 0x590, 0x600, 0x780];
    let block = |letter: char| BLOCKS.partition_point(|&start| start <= u32::from(letter));
    let letters = Vec::from_iter(String::from_utf8_lossy(name).chars());
    let is_mixed = |pair: &[char]| {
        pair.iter().all(|letter| letter.len_utf8() == 2) && block(pair[0]) != block(pair[1])
    };
    name.iter().all(|byte| !(0x80..=0xa0).contains(byte)) && letters.windows(2).any(is_mixed)
}

/// Like [`decode`], but a byte-order mark decides the encoding, so the bytes may also be UTF-16.
///
/// Returns the text and the name of its encoding, such as `UTF-8`, `UTF-16LE` or `GBK`. The mark
/// stays in the text as U+FEFF, so that offsets in a UTF-8 file are also offsets in its text.
///
/// ```
/// let (text, encoding) = quadrille::text::decode_with_bom(b"\xff\xfeo\0k\0");
/// assert_eq!((text.as_str(), encoding), ("\u{feff}ok", "UTF-16LE"));
/// ```
pub fn decode_with_bom(bytes: &[u8]) -> (String, &'static str) {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| detect(bytes), |(marked, _)| marked);
    (encoding.decode_without_bom_handling(bytes).0.into_owned(), encoding.name())
}

/// The encoding of `bytes`, judged from the first line that is not UTF-8.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let valid = Encoding::utf8_valid_up_to(bytes);
    if valid == bytes.len() {
        return UTF_8;
    }
    let line_start = memchr::memrchr(b'\n', &bytes[..valid]).unwrap_or(0);
    let sample = &bytes[line_start..bytes.len().min(valid + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(Some(REGION), Utf8Detection::Allow)
}

/// The bytes are not valid in UTF-8, GBK or the encoding of their byte-order mark.
pub(super) struct UnknownEncoding;

/// Decodes a stream piece by piece. UTF-8 needs no decoder, so a stream gets one only from a
/// byte-order mark or from its first piece that is not UTF-8. It keeps that one to its end.
pub(super) struct StreamDecoder(Option<Decoder>);

impl StreamDecoder {
    /// For a stream that begins with `start`.
    pub(super) fn new(start: &[u8]) -> Self {
        let marked = Encoding::for_bom(start).filter(|_| !IS_SLIM);
        Self(marked.map(|(encoding, _)| encoding.new_decoder_without_bom_handling()))
    }

    /// Whether there is no decoder yet. Until there is, a piece must not end within a character.
    pub(super) fn is_undecided(&self) -> bool {
        self.0.is_none()
    }

    pub(super) fn is_gbk(&self) -> bool {
        !IS_SLIM && self.0.as_ref().is_some_and(|decoder| decoder.encoding() == GBK)
    }

    /// Adds the text of `bytes` to `text`, as far as they are valid.
    pub(super) fn decode(
        &mut self,
        bytes: &[u8],
        text: &mut String,
        is_last: bool,
    ) -> Result<(), UnknownEncoding> {
        if !IS_SLIM && self.is_undecided() && detect(bytes) == GBK {
            self.0 = Some(GBK.new_decoder_without_bom_handling());
        }
        let Some(decoder) = self.0.as_mut().filter(|_| !IS_SLIM) else {
            let valid_start = |_| bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            let valid = str::from_utf8(bytes).unwrap_or_else(valid_start);
            text.push_str(valid);
            return if valid.len() == bytes.len() { Ok(()) } else { Err(UnknownEncoding) };
        };
        text.reserve(3 * bytes.len() + 16);
        match decoder.decode_to_string_without_replacement(bytes, text, is_last).0 {
            DecoderResult::Malformed(..) => Err(UnknownEncoding),
            _ => Ok(()),
        }
    }
}
