//! What is known of each real judge. `docs/checking.md` gives the sources.

use std::time::Duration;

use super::compare::Compare;

/// How a problem's real judge builds a program, limits it and compares its output.
///
/// ```
/// use quadrille::judge::{Compare, Problem};
///
/// let judge = Problem::find("kattis2048").unwrap().judge();
/// assert_eq!(judge.compare, Some(Compare::Tokens));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Judge {
    /// How it compares outputs, if that is known. Otherwise Quadrille compares exactly.
    pub compare: Option<Compare>,
    /// The processor time for one input. It is 1 s where the judge's own is not known.
    pub time_limit: Duration,
    /// The memory, in units of 2²⁰ bytes. It is 512 where the judge's own is not known.
    pub memory_megabytes: u64,
    /// Its compilers, if they are known to be far behind today's.
    pub old_compilers: Option<OldCompilers>,
    /// Whether it rejects output that lacks its last newline.
    pub minds_final_newline: bool,
    /// Whether it is known to run a Java class of any name, and not only `Main`.
    pub takes_any_class: bool,
}

/// The versions of the languages that an old judge takes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct OldCompilers {
    /// The judge's name, such as `UVa`.
    pub judge: &'static str,
    /// A value of GCC's `-std` for C.
    pub c: &'static str,
    /// A value of GCC's `-std` for C++.
    pub cpp: &'static str,
    /// The release of Java, if it is known.
    pub java: Option<&'static str>,
    /// The version of Python, if it has one.
    pub python: Option<&'static str>,
}

impl Judge {
    /// What is assumed of a judge of which nothing is known.
    pub const UNKNOWN: Self = Self {
        compare: None,
        time_limit: Duration::from_secs(1),
        memory_megabytes: 512,
        old_compilers: None,
        minds_final_newline: false,
        takes_any_class: false,
    };

    pub(crate) const UVA: Self = Self {
        compare: Some(Compare::Exact),
        time_limit: Duration::from_secs(3),
        old_compilers: Some(OldCompilers {
            judge: "UVa",
            c: "c90",
            cpp: "c++11",
            java: Some("8"),
            python: Some("3.5"),
        }),
        minds_final_newline: true,
        ..Self::UNKNOWN
    };

    pub(crate) const POJ: Self = Self {
        old_compilers: Some(OldCompilers {
            judge: "POJ",
            c: "gnu99",
            cpp: "gnu++98",
            java: None,
            python: None,
        }),
        ..Self::UNKNOWN
    };

    /// Kattis, and any judge that uses the default validator of ICPC packages.
    pub(crate) const KATTIS: Self =
        Self { compare: Some(Compare::Tokens), takes_any_class: true, ..Self::UNKNOWN };

    /// How outputs are compared, unless the user says otherwise.
    pub fn usual_compare(self) -> Compare {
        self.compare.unwrap_or(Compare::Exact)
    }
}
