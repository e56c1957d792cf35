//! How an output is compared with the answer where there is no checker.

use std::sync::LazyLock;

use quadrille::judge::{Compare, Comparison, Likeness};
use quadrille::message;
use quadrille::text::decode;
use regex_lite::{Captures, Regex};

use super::bytes::{as_characters, in_other_encodings, without_crlf};
use crate::backend::native::process::name_of;
use crate::error::{Error, Result};

static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"-?(\d+(\.\d+)?|\.\d+)([eE][-+]?\d+)?").expect("the pattern is valid")
});

/// A way of comparing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Comparer {
    /// As `--compare` and `--tolerance` say.
    Plain { compare: Compare, tolerance: Option<f64> },
    /// As the default output validator of packages does.
    Package(ValidatorFlags),
    /// As Hydro's `strict` does.
    ExactButForLastNewline,
}

/// The flags of that validator.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct ValidatorFlags {
    is_case_sensitive: bool,
    is_space_sensitive: bool,
    tolerance: Tolerance,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tolerance {
    absolute: Option<f64>,
    relative: Option<f64>,
}

impl Comparer {
    /// An output is right if it has the answer's bytes, or the answer's text in another encoding.
    pub(super) fn compare(self, answer: &[u8], output: &[u8]) -> Comparison {
        let output = without_crlf(output);
        let [expected, actual] = [answer, &output].map(decode);
        let by_text = self.compare_texts(&expected, &actual);
        // Bytes that could not be decoded all look alike.
        let is_lossless = !expected.contains(char::REPLACEMENT_CHARACTER);
        if answer.is_ascii() || by_text.likeness == Likeness::Same && is_lossless {
            return by_text;
        }
        let by_bytes =
            |output: &[u8]| self.compare_texts(&as_characters(answer), &as_characters(output));
        let mut spellings = in_other_encodings(&output);
        spellings.push(output);
        let likenesses = spellings.iter().map(|spelling| by_bytes(spelling).likeness);
        let likeness = likenesses.chain(is_lossless.then_some(by_text.likeness)).min();
        Comparison { likeness: likeness.expect("the output is among them"), ..by_text }
    }

    fn compare_texts(self, expected: &str, actual: &str) -> Comparison {
        let mut comparison = match self {
            Self::Plain { compare, tolerance: None } => {
                Comparison::of_text(expected, actual, compare)
            }
            Self::Plain { compare, tolerance } => {
                let tolerance = Tolerance { absolute: tolerance, relative: tolerance };
                tolerance.compare(expected, actual, compare)
            }
            Self::Package(flags) => flags.compare(expected, actual),
            Self::ExactButForLastNewline => {
                let [expected, actual] =
                    [expected, actual].map(|it| it.strip_suffix('\n').unwrap_or(it));
                Comparison::of_text(expected, actual, Compare::Exact)
            }
        };
        // Only `exact` notices this, and whoever asks for that means it.
        if comparison.likeness == Likeness::LacksFinalNewline {
            comparison.likeness = Likeness::OtherWhiteSpace;
        }
        comparison
    }
}

impl ValidatorFlags {
    pub(super) fn parse(arguments: &[String]) -> Result<Self> {
        let mut flags = Self::default();
        let mut arguments = arguments.iter();
        while let Some(flag) = arguments.next() {
            let wrong = || Error::Problem(message!("jury-bad-flag", flag = name_of(flag)));
            let mut number = || arguments.next().and_then(|word| finite(word)).ok_or_else(wrong);
            match flag.as_str() {
                "case_sensitive" => flags.is_case_sensitive = true,
                "space_change_sensitive" => flags.is_space_sensitive = true,
                "float_absolute_tolerance" => flags.tolerance.absolute = Some(number()?),
                "float_relative_tolerance" => flags.tolerance.relative = Some(number()?),
                "float_tolerance" => {
                    let both = Some(number()?);
                    flags.tolerance = Tolerance { absolute: both, relative: both };
                }
                _ => return Err(wrong()),
            }
        }
        Ok(flags)
    }

    fn compare(self, expected: &str, actual: &str) -> Comparison {
        let matches = |wanted: &str, found: &str| match finite(wanted) {
            Some(wanted) if self.tolerance != Tolerance::default() => {
                finite(found).is_some_and(|found| self.tolerance.allows(wanted, found))
            }
            _ if self.is_case_sensitive => wanted == found,
            _ => wanted.eq_ignore_ascii_case(found),
        };
        // The format counts a vertical tab as white space, and Rust does not.
        let [expected, actual] = [expected, actual].map(|text| text.replace('\x0b', "\x0c"));
        let by_tokens = Comparison::of_tokens(&expected, &actual, &matches);
        if by_tokens.likeness == Likeness::Same && self.is_space_sensitive {
            Comparison::of_spacing(&expected, &actual)
        } else {
            by_tokens
        }
    }
}

impl Tolerance {
    fn allows(self, wanted: f64, found: f64) -> bool {
        let most = [self.absolute, self.relative.map(|share| share * wanted.abs())];
        most.into_iter().flatten().any(|most| (found - wanted).abs() <= most)
    }

    /// Compares the texts as if real numbers that are close enough were spelled alike.
    fn compare(self, expected: &str, actual: &str, compare: Compare) -> Comparison {
        let is_close = |wanted: &str, found: &str| {
            let is_real = [wanted, found].iter().any(|number| number.contains(['.', 'e', 'E']));
            is_real && finite(wanted).zip(finite(found)).is_some_and(|(a, b)| self.allows(a, b))
        };
        // Respelling moves what follows, so each side's place comes from the comparison that left it alone.
        let like_expected = respelled(actual, expected, |own, other| is_close(other, own));
        let mut comparison = Comparison::of_text(expected, &like_expected, compare);
        if let Some([_, in_actual]) = &mut comparison.first_difference {
            let like_actual = respelled(expected, actual, is_close);
            let places = Comparison::of_text(&like_actual, actual, compare).first_difference;
            *in_actual = places.map_or(*in_actual, |[_, place]| place);
        }
        comparison
    }
}

/// `text` with each number replaced by the one at the same position in `other`, if it `is_close` to that.
fn respelled(text: &str, other: &str, is_close: impl Fn(&str, &str) -> bool) -> String {
    let mut others = NUMBER.find_iter(other).map(|number| number.as_str());
    let respell = |own: &Captures| {
        others.next().filter(|other| is_close(&own[0], other)).unwrap_or(&own[0]).to_owned()
    };
    NUMBER.replace_all(text, respell).into_owned()
}

fn finite(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

#[cfg(test)]
mod tests {
    use quadrille::judge::Likeness::{Different, OtherWhiteSpace, Same};

    use super::*;

    fn plain(compare: Compare, tolerance: Option<f64>) -> Comparer {
        Comparer::Plain { compare, tolerance }
    }

    #[test]
    fn each_flag_of_the_default_validator_minds_what_it_says() {
        let flags = [
            "",
            "case_sensitive",
            "space_change_sensitive",
            "float_absolute_tolerance 0.01",
            "float_relative_tolerance 0.01",
        ];
        let comparers = flags.map(|words| {
            let words: Vec<String> = words.split_whitespace().map(Into::into).collect();
            Comparer::Package(ValidatorFlags::parse(&words).unwrap())
        });
        let outputs = [
            ("Area 200.0\n", [Same; 5]),
            ("area 200.0\n", [Same, Different, Same, Same, Same]),
            ("Area \x0b200.0", [Same, Same, OtherWhiteSpace, Same, Same]),
            ("Area 2.00005e2\n", [Different, Different, Different, Same, Same]),
            ("Area 201\n", [Different, Different, Different, Different, Same]),
            ("Area nan\n", [Different; 5]),
        ];
        for (actual, wanted) in outputs {
            let found =
                comparers.map(|way| way.compare(b"Area 200.0\n", actual.as_bytes()).likeness);
            assert_eq!(found, wanted, "{actual:?}");
        }
    }

    #[test]
    fn an_exact_comparison_minds_the_final_newline_and_forgives_crlf() {
        let likeness =
            |answer, output| plain(Compare::Exact, None).compare(answer, output).likeness;
        assert_eq!(likeness(b"3\n", b"3\r\n"), Same);
        assert_eq!(likeness(b"3\n", b"3"), OtherWhiteSpace);
        assert_eq!(likeness(b"3", b"3\n"), OtherWhiteSpace);
    }

    #[test]
    fn a_tolerance_is_for_real_numbers_wherever_they_stand() {
        let compare = |output: &str| {
            plain(Compare::Lines, Some(1e-3)).compare(b"x=3.1416, 5000 of 2\n", output.as_bytes())
        };
        assert_eq!(compare("x=3.14159265, 5000 of 2.000 \n").likeness, Same);
        assert_eq!(compare("x=3.15, 5000 of 2\n").likeness, Different);
        assert_eq!(compare("x=3.1416, 5001 of 2\n").likeness, Different);
        assert_eq!(compare("x=3.14159265, 5000 of 3\n").first_difference, Some([(1, 19), (1, 23)]));
    }

    #[test]
    fn the_same_text_matches_in_either_encoding_and_no_other_does() {
        let likeness = |answer: &[u8], output: &[u8]| {
            plain(Compare::Lines, None).compare(answer, output).likeness
        };
        // The first is valid UTF-8 even when it is saved as GBK.
        for text in ["墙\n", "是\n", "没有解 1\n"] {
            let gbk = encoding_rs::GBK.encode(text).0;
            assert_eq!(likeness(&gbk, text.as_bytes()), Same, "{text}");
            assert_eq!(likeness(text.as_bytes(), &gbk), Same, "{text}");
            assert_eq!(likeness(&gbk, "否\n".as_bytes()), Different, "{text}");
        }
        assert_eq!(likeness(b"caf\xe9", b"caf\xe9\n"), Same);
        assert_eq!(likeness(b"caf\xe9", b"caf\xe8"), Different);
    }
}
