use std::io::{self, Read};

use super::*;
use crate::random::Random;

/// Hands out a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], Random);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = (1 + self.1.below(5)).min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

fn lines(source: impl Read) -> Result<Vec<String>, InputError> {
    let mut reader = Reader::new(source);
    let mut lines = Vec::new();
    while let Some(line) = reader.line()? {
        lines.push(line.to_owned());
    }
    Ok(lines)
}

#[test]
fn every_way_of_saving_gives_the_same_lines_however_the_bytes_arrive() {
    let text = "1 2\n 墙.\nend\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    let files: Vec<Vec<u8>> = vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\n \t\n\n").into(),
        text.replace(' ', "\u{a0}").into(),
        text.replace(' ', "\u{3000}").into(),
        format!("\u{feff}{text}").into(),
        format!("{text}\x1a\r\n").into(),
        utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        encoding_rs::GBK.encode(&text.replace(' ', "\u{3000}")).0.into(),
    ];
    for (index, file) in files.iter().enumerate() {
        assert_eq!(lines(&file[..]).unwrap(), ["1 2", " 墙.", "end"], "file {index}");
        for seed in 0..50 {
            let read = lines(Trickle(file, Random::new(seed))).unwrap();
            assert_eq!(read, ["1 2", " 墙.", "end"], "file {index}, seed {seed}");
        }
    }
}

#[test]
fn unmarked_gbk_is_read_wherever_a_pipe_pauses() {
    let problem = crate::judge::Problem::find("monocycle").unwrap();
    for text in ["..墙\n.■.\n0 0 0 2 0 1 1\n", "■.墙\n墙.■\n0 1 0 1 1 1 1\n", "墙..\n0 1 0 2 0 2 1"]
    {
        let (bytes, expected) = (encoding_rs::GBK.encode(text).0, problem.answer(text).unwrap());
        for pause in 0..bytes.len() {
            let (pipe, mut output) = (bytes[..pause].chain(&bytes[pause..]), Vec::new());
            problem.answer_stream(pipe, &mut output, Default::default(), drop).unwrap();
            assert_eq!(output, expected.as_bytes(), "{text:?} with a pause at {pause}");
        }
    }
}

#[test]
fn an_input_in_another_encoding_is_told_to_be_saved_as_utf8() {
    let board = "1\u{a0}2\u{a0}3\n4\u{a0}5\u{a0}6\n7\u{a0}8\u{a0}0\n";
    let western = |text: &str| encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    let files: [Vec<u8>; 6] = [
        board.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        board.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("\u{feff}{board}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
        western("1 2 3\n4 é 6\n7 8 0\n"),
        western("1 2 3\n4\u{a0}5 6\n7 8 0\n"),
        // This one is also valid GBK.
        western(board),
    ];
    let problem = crate::judge::Problem::find("poj1077").unwrap();
    for file in files {
        let as_board = crate::sliding::Boards::new(&file[..], None).next().unwrap().unwrap_err();
        let as_case = problem.answer_stream(&file[..], Vec::new(), Default::default(), drop);
        let Err(crate::judge::AnswerError::Input(as_case)) = as_case else { panic!("{file:?}") };
        for error in [as_board, as_case] {
            let said =
                format!("{error} {}", error.hint().map_or(String::new(), ToString::to_string));
            assert!(said.contains("save the file as UTF-8"), "{file:?}: {said}");
        }
    }
}

#[test]
fn a_line_longer_than_a_chunk_keeps_its_characters() {
    for indent in ["", " ", "  "] {
        let line = format!("{indent}{}", "■".repeat(source::CHUNK));
        assert!(lines(line.as_bytes()).unwrap() == [line.as_str()]);
        assert!(lines(&*encoding_rs::GBK.encode(&line).0).unwrap() == [line.as_str()]);
    }
}

#[test]
fn any_bytes_decode_to_something() {
    let late_gbk = [&b"int x;\n".repeat(10_000)[..], b"// \xce\xde\xbd\xe2"].concat();
    assert!(decode(&late_gbk).ends_with("// 无解"));
    assert_eq!(decode(b"caf\xe9."), "café.");
    assert_eq!(decode(&"无解".as_bytes()[..5]), "无\u{fffd}");
    assert_eq!(decode_with_bom(b"o\0k\0"), ("o\0k\0".into(), "UTF-8"));
}

#[test]
fn what_is_not_text_is_refused_at_its_place() {
    let refusal = |bytes: &[u8]| lines(bytes).unwrap_err().to_string();
    assert_eq!(
        refusal(b"ok\nab\x1b[2J"),
        "line 2, column 3: expected text, found the control character U+001B"
    );
    assert_eq!(
        refusal(b"ok\n\x1amore"),
        "line 2, column 1: expected the end of the file after Ctrl-Z, found more text"
    );
    assert_eq!(
        refusal(b"\xef\xbb\xbfok\n\xc3\xa9\xff"),
        "line 2, column 2: expected text in UTF-8, GBK, or UTF-16 with a byte-order mark; save the file as UTF-8"
    );
}

#[test]
fn places_stay_right_far_into_a_file_and_a_line() {
    let text = format!("{}{}墙", "1\n".repeat(300_000), "22 ".repeat(200_000));
    let mut reader = Reader::new(text.as_bytes());
    let error = loop {
        if let Err(error) = reader.number(crate::message!("input-tile"), 0..=99) {
            break error;
        }
    };
    assert_eq!((error.place().line(), error.place().column()), (300_001, 600_001));
    assert_eq!(error.message().to_string(), "expected a tile from 0 to 99, found `墙`");
    assert!(error.place().snippet().starts_with("300001 | …22 22 "));
}

#[test]
fn the_caret_stands_under_the_word_after_wide_characters() {
    let mut reader = Reader::new("墙\tx y\n".as_bytes());
    reader.word().unwrap();
    reader.word().unwrap();
    assert_eq!(reader.place().snippet(), "1 | 墙 x y\n  |    ^");
}

#[test]
fn an_endless_line_is_refused() {
    let error = lines(io::repeat(b'.')).unwrap_err();
    assert_eq!(error.to_string(), "line 1, column 1: this line is past the limit of 8 MiB");
}

#[test]
fn numbers_are_exact_up_to_64_bits() {
    assert_eq!(parse_number(b"18446744073709551615"), Some(u64::MAX));
    assert_eq!(parse_number(b"+007"), Some(7));
    for word in ["18446744073709551616", "-1", "", "+", "2.0", "2x"] {
        assert_eq!(parse_number(word.as_bytes()), None, "{word}");
    }
}

#[test]
fn scanning_agrees_with_testing_each_byte() {
    let mut random = Random::new(3);
    for _ in 0..500 {
        let bytes: [u8; 64] = std::array::from_fn(|_| random.bits() as u8);
        let each = |test: &dyn Fn(u8) -> bool| {
            (0..64).fold(0, |bits, at| bits | u64::from(test(bytes[at])) << at)
        };
        assert_eq!(scan::in_range(&bytes, b'0', b'9'), each(&|byte| byte.is_ascii_digit()));
        assert_eq!(scan::in_range(&bytes, 0, b' '), each(&is_blank));
        assert_eq!(scan::equal(&bytes, b'.'), each(&|byte| byte == b'.'));
    }
}
