//! What the tests of every puzzle's problems share.

use std::fmt::Debug;
use std::io::{self, Read};

use super::answer::{AnswerOptions, FAST_CASES, Format, read_all};
use super::generate::{Generate, TestOptions, plan};
use super::problem::Problem;
use crate::random::Random;

/// The output, the notes and the error of one run.
pub(super) fn run(name: &str, input: impl Read) -> (String, Vec<String>, Option<String>) {
    let mut output = Vec::new();
    let mut notes = Vec::new();
    let on_note = |note: crate::text::Note| notes.push(note.to_string());
    let problem = Problem::find(name).unwrap();
    let outcome = problem.answer_stream(input, &mut output, AnswerOptions::default(), on_note);
    (String::from_utf8(output).unwrap(), notes, outcome.err().map(|error| error.to_string()))
}

pub(super) fn answer(name: &str, input: &str) -> String {
    Problem::find(name).unwrap().answer(input).unwrap()
}

pub(super) fn refusal(name: &str, input: &str) -> String {
    run(name, input.as_bytes()).2.expect("the input is bad")
}

/// Never has enough at hand for a fast path, so every case takes the obvious one.
struct SmallPieces<'a>(&'a [u8]);

impl Read for SmallPieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..16])
    }
}

/// Checks that both paths agree on clean files, and on files with one odd byte. Each file has
/// `cases` cases, and the fast path must answer most of them.
pub(super) fn compare_paths(name: &str, cases: u64, write_file: fn(&mut Random) -> String) {
    let files = 1500;
    let mut fast_cases = 0;
    for seed in 0..files {
        let random = &mut Random::new(seed);
        let mut file = write_file(random).into_bytes();
        if seed % 10 > 0 {
            let odd_bytes = b" \n\t0019AZaq-+@";
            let at = random.below(file.len());
            let byte = odd_bytes[random.below(odd_bytes.len())];
            match seed % 3 {
                0 => file[at] = byte,
                1 => file.insert(at, byte),
                _ => drop(file.remove(at)),
            }
        }
        let fast = run(name, &file[..]);
        fast_cases += FAST_CASES.take();
        let obvious = run(name, SmallPieces(&file));
        assert_eq!(FAST_CASES.take(), 0, "seed {seed}");
        assert_eq!((&fast.0, &fast.2), (&obvious.0, &obvious.2), "seed {seed}");
        // The obvious path may not have seen text after the end mark.
        assert!(fast.1.starts_with(&obvious.1) && fast.1.len() <= obvious.1.len() + 1);
        assert!(seed % 10 > 0 || fast.2.is_none(), "seed {seed}");
    }
    assert!(2 * fast_cases > files * cases, "only {fast_cases} cases took the fast path");
}

/// Checks that every generated input is read as the cases that it was written from. `meaning`
/// leaves out of a case what says only how it is laid out.
pub(super) fn assert_reads_back<F: Format<Case: Generate>, T: PartialEq + Debug>(
    meaning: fn(&F::Case) -> T,
) {
    for test in plan::<F>(TestOptions { seed: 5, strict: true }, 24) {
        let [read, meant] = [&read_all::<F>(&test.input).unwrap(), &test.cases]
            .map(|cases| cases.iter().map(meaning).collect::<Vec<_>>());
        assert_eq!(read, meant, "{}", test.input);
        assert_eq!(answer(F::DESCRIPTION.name, &test.input), test.expected, "{}", test.input);
    }
}
