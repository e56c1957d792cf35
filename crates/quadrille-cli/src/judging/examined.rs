//! All that has been found out about one submission.

use quadrille::message::{Language, Message};
use quadrille_api::record::{Checked, Line};
use quadrille_runner::repair::Repair;
use quadrille_runner::{Confidence, Failure, Place, Report};

/// The report, or the compiler's complaint.
pub type Judgement = Result<Report, String>;

pub struct Examined {
    pub judgement: Judgement,
    /// Besides those of the report.
    pub warnings: Vec<Message>,
    pub repair: Repair,
}

impl Examined {
    pub fn failure(&self) -> Option<&Failure> {
        self.judgement.as_ref().ok()?.failure.as_ref()
    }

    pub fn is_accepted(&self) -> bool {
        self.judgement.is_ok() && self.failure().is_none()
    }

    pub fn all_warnings(&self, language: Language) -> Vec<String> {
        let judged = self.judgement.iter().flat_map(|report| &report.warnings);
        judged.chain(&self.warnings).map(|it| it.text(language)).collect()
    }

    /// `saved` is the file that holds the failing input.
    pub fn record<'a>(&'a self, saved: Option<&'a str>, language: Language) -> Checked<'a> {
        let checked = match &self.judgement {
            Ok(report) => Checked::of(report, saved, language),
            Err(complaint) => Checked::compile_error(complaint),
        };
        let lines = self.repair.places.iter().map(|place| line(place, language)).collect();
        checked.located(self.all_warnings(language), lines, self.repair.fix.as_deref())
    }
}

fn line(place: &Place, language: Language) -> Line {
    let confidence = match place.confidence {
        Confidence::Sure => "sure",
        Confidence::Likely => "likely",
        Confidence::Possible => "possible",
    };
    Line { line: place.line, why: place.why.text(language), confidence }
}
