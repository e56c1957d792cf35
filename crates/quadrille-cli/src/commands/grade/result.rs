//! What one student has achieved, in the terms that the table, the sheet and the pages share.

use std::io::{self, Write};

use quadrille::message;
use quadrille::message::{Language, Message};
use quadrille_api::record::{Checked, Graded};
use quadrille_runner::{Confidence, Source};

use super::class::Entry;
use crate::draw::verdict::on_test;
use crate::io::output;
use crate::judging::{Examined, Posed};

pub struct Judged {
    pub source: Source,
    pub examined: Examined,
}

pub struct Mark<'a> {
    pub name: &'a str,
    pub posed: &'a Posed,
    /// Or else why there is no verdict.
    pub judged: Result<Judged, Message>,
    /// It has a source, and the machine or the jury failed.
    pub is_our_trouble: bool,
}

impl<'a> Mark<'a> {
    pub fn of(
        entry: &'a Entry,
        posed: &'a Posed,
        judged: Result<io::Result<Judged>, &Message>,
    ) -> Self {
        let is_our_trouble = matches!(judged, Ok(Err(_)));
        let judged =
            judged.map_err(Message::clone).and_then(|it| it.map_err(|error| (&error).into()));
        Self { name: &entry.name, posed, judged, is_our_trouble }
    }

    pub fn of_stray(entry: &'a Entry, posed: &'a Posed) -> Self {
        Self::of(entry, posed, Err(entry.source.as_ref().expect_err("a stray is no source")))
    }

    pub fn examined(&self) -> Option<&Examined> {
        self.judged.as_ref().ok().map(|judged| &judged.examined)
    }

    pub fn is_accepted(&self) -> bool {
        self.examined().is_some_and(Examined::is_accepted)
    }

    pub fn verdict(&self) -> Option<&'static str> {
        let examined = self.examined()?;
        let other = if examined.is_accepted() { "AC" } else { "CE" };
        Some(examined.failure().map_or(other, |failure| failure.verdict.code()))
    }

    pub fn passed(&self) -> Option<usize> {
        Some(self.examined()?.judgement.as_ref().map_or(0, |report| report.passed))
    }

    /// Such as `148/150`.
    pub fn score(&self) -> String {
        self.passed()
            .map(|passed| format!("{passed}/{}", self.posed.problem.tests().len()))
            .unwrap_or_default()
    }

    pub fn line(&self) -> String {
        let place = self.examined().and_then(|examined| examined.repair.places.first());
        place.map(|place| place.line.to_string()).unwrap_or_default()
    }

    /// The file or the seed of the test that it fails.
    pub fn test(&self) -> Option<&Message> {
        self.examined()?.failure()?.test_name.as_ref()
    }

    /// The name and the reason of what a tool, and no search, has found in a line of a failing program.
    pub fn accident(&self) -> Option<(&'static str, &Message)> {
        let examined = self.examined().filter(|it| !it.is_accepted())?;
        let place =
            examined.repair.places.first().filter(|it| it.confidence == Confidence::Sure)?;
        let name =
            place.why.code().strip_prefix("locate-").filter(|it| !it.starts_with("edit-"))?;
        Some((name, &place.why))
    }

    /// The names of its known mistakes, or else of its accident, or else of the test that it fails.
    pub fn mistake(&self, language: Language) -> String {
        match self.examined().and_then(Examined::failure).map(|it| &it.mistakes[..]) {
            None | Some([]) => self
                .accident()
                .map(|it| it.0.into())
                .or(self.test().map(|it| it.text(language)))
                .unwrap_or_default(),
            Some(known) => Vec::from_iter(known.iter().map(|it| it.name())).join(", "),
        }
    }

    /// One sentence on how it has fared.
    pub fn heading(&self) -> Message {
        match self.judged.as_ref().map(|judged| &judged.examined.judgement) {
            Ok(Ok(report)) => match &report.failure {
                Some(failure) => on_test(failure.verdict, failure.test_number, self.test()),
                None => message!("check-accepted", passed = report.passed),
            },
            Ok(Err(_)) => message!("check-compile-error"),
            Err(cause) => message!("grade-no-verdict", cause = cause.clone()),
        }
    }

    pub fn print_json(&self, out: &mut impl Write, language: Language) -> io::Result<()> {
        let cause = self.judged.as_ref().err().map(|it| it.text(language)).unwrap_or_default();
        let checked = match self.examined() {
            Some(examined) => examined.record(None, language),
            None => Checked::without_verdict(&cause),
        };
        output::json_line(
            out,
            &Graded { submission: self.name, checked, total: self.posed.problem.tests().len() },
        )
    }
}

/// The headings of the columns that every list of marks has.
pub fn headings(language: Language) -> [String; 5] {
    ["grade-submission", "grade-verdict", "grade-passed", "grade-mistake", "grade-line"]
        .map(|id| message!(id).text(language))
}
