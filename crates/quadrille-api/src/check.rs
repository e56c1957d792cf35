//! The check of a pasted program. Its answer is a stream of events, each part as soon as it is known.

use std::sync::Arc;
use std::time::Duration;

use quadrille::judge::Problem;
use quadrille::message::{Language, Message};
use quadrille::{CheckStage, Progress, message, text};
use quadrille_check::{
    Author, CheckResult, FailedTest, Listener, Options, PastedProblem, PastedTests, Source,
    SourceLanguage, check_pasted,
};
use serde::{Deserialize, Serialize};

use crate::fault::{Failure, Fault};
use crate::record::Checked;
use crate::request::{Context, Request};
use crate::routes::{Route, json, parsed};
use crate::words::LanguageCode;

/// The route that turns a program's file into text, as the command would read it.
pub static DECODE: Route = Route::of::<Decode>();

/// A request to check a program.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct CheckRequest {
    program: Code,
    /// A built-in problem. Without one, the next three fields make the problem.
    problem: Option<String>,
    samples: Option<Vec<Sample>>,
    reference: Option<Code>,
    generator: Option<Code>,
    /// Whether any of the code has come from somebody else, and so must not run unconfined.
    from_link: Option<bool>,
    /// Whether to end without a search for an edit.
    no_search: Option<bool>,
    /// The language in which a crash is described.
    lang: Option<LanguageCode>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Code {
    language: CodeLanguage,
    text: String,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum CodeLanguage {
    C,
    Cpp,
    Python,
    Java,
    Rust,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Sample {
    input: String,
    output: String,
}

/// The last event is `done` or `error`. Each text comes in both languages, so that the page can switch
/// without a new check.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum CheckEvent<'a> {
    Progress {
        en: String,
        zh: String,
    },
    /// All that is known so far.
    Report {
        en: CheckReport<'a>,
        zh: CheckReport<'a>,
    },
    Done {
        en: CheckReport<'a>,
        zh: CheckReport<'a>,
    },
    Error {
        en: Fault,
        zh: Fault,
    },
}

/// What `check --json` prints, and what else a page shows.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CheckReport<'a> {
    #[serde(flatten)]
    checked: Checked<'a>,
    heading: String,
    /// Its line and column in `expected`, and in `actual`.
    first_difference: Option<[(usize, usize); 2]>,
    /// The compiler's errors, unless the `lines` tell of them in plain words.
    unexplained_errors: Option<&'a str>,
    /// What is judged in an output, if its wording is not.
    judged: Option<String>,
    /// The whole source with the `fix` or the `compiling_edit`, and how far that has been tested.
    edited: Option<&'a str>,
    edit_note: Option<String>,
}

impl CheckRequest {
    /// Reads the request's JSON.
    ///
    /// # Errors
    /// If `body` is no such request.
    pub fn parse(body: &[u8]) -> Result<Self, Message> {
        parsed(serde_json::from_slice(body))
    }

    /// The languages of its programs.
    pub fn languages(&self) -> impl Iterator<Item = SourceLanguage> {
        let jury = [&self.reference, &self.generator].into_iter().flatten();
        jury.filter(|_| self.problem.is_none()).chain([&self.program]).map(Code::language)
    }

    /// Checks the program, and sends each event as one line of JSON without its end.
    pub fn run(self, mut options: Options, send: impl Fn(String) + Send + Sync + 'static) {
        let send = Arc::new(move |event: CheckEvent| send(json(&event)));
        let tell = send.clone();
        options.language = self.lang.map_or(options.language, Into::into);
        if self.no_search == Some(true) {
            options.search_time = Duration::ZERO;
        }
        options.control = options.control.on_progress(move |progress| {
            if let Some([en, zh]) = describe_progress(progress).map(|it| both(|to| it.text(to))) {
                tell(CheckEvent::Progress { en, zh });
            }
        });
        let outcome = self.problem().and_then(|problem| {
            let built_in = if let PastedProblem::BuiltIn(it) = problem { Some(it) } else { None };
            let author = if self.from_link == Some(true) { Author::Stranger } else { Author::User };
            let source = self.program.source("main");
            let listener = &mut Reporter { send: &*send, built_in };
            let result = check_pasted(&problem, &source, author, &options, listener);
            Ok((result.map_err(|error| error.message())?, built_in))
        });
        match &outcome {
            Ok((result, built_in)) => {
                let [en, zh] = both(|language| CheckReport::of(result, *built_in, language));
                send(CheckEvent::Done { en, zh });
            }
            Err(cause) => {
                let [en, zh] = both(|language| Fault::new(cause, language));
                send(CheckEvent::Error { en, zh });
            }
        }
    }

    fn problem(&self) -> Result<PastedProblem, Message> {
        if let Some(name) = &self.problem {
            let problem = Problem::find(name).ok_or(message!("api-no-such-problem"))?;
            return Ok(PastedProblem::BuiltIn(problem));
        }
        let sample = |Sample { input, output }: &Sample| quadrille_check::Sample {
            input: input.clone(),
            output: output.clone(),
        };
        Ok(PastedProblem::Own(Box::new(PastedTests {
            samples: self.samples.iter().flatten().map(sample).collect(),
            reference: self.reference.as_ref().map(|code| code.source("reference")),
            generator: self.generator.as_ref().map(|code| code.source("generator")),
        })))
    }
}

impl Code {
    fn language(&self) -> SourceLanguage {
        match self.language {
            CodeLanguage::C => SourceLanguage::C,
            CodeLanguage::Cpp => SourceLanguage::Cpp,
            CodeLanguage::Python => SourceLanguage::Python,
            CodeLanguage::Java => SourceLanguage::Java,
            CodeLanguage::Rust => SourceLanguage::Rust,
        }
    }

    fn source(&self, stem: &str) -> Source {
        Source::pasted(stem, self.language(), self.text.clone())
    }
}

impl<'a> CheckReport<'a> {
    fn of(result: &'a CheckResult, built_in: Option<Problem>, language: Language) -> Self {
        let fix = result.fix.as_ref().map(|fix| (&*fix.source, fix.tests.message()));
        let edit =
            fix.or(result.compiling_edit.as_ref().map(|edit| (&*edit.source, edit.message())));
        let lenient = built_in.filter(|it| it.ignores_wording() && result.compile_errors.is_none());
        Self {
            checked: Checked::of(result, None, language),
            heading: result.heading().text(language),
            first_difference: result.failure.as_ref().and_then(|failure| failure.first_difference),
            unexplained_errors: result.unexplained_errors(),
            judged: lenient.map(|problem| problem.what_is_judged().text(language)),
            edited: edit.as_ref().map(|edit| edit.0),
            edit_note: edit.map(|edit| edit.1.text(language)),
        }
    }
}

struct Reporter<'a> {
    send: &'a dyn Fn(CheckEvent),
    built_in: Option<Problem>,
}

impl Listener for Reporter<'_> {
    fn failed(&mut self, test: &FailedTest) {
        let [en, zh] = both(|language| CheckReport {
            checked: Checked::with_verdict(test.verdict),
            heading: test.heading().text(language),
            ..CheckReport::default()
        });
        (self.send)(CheckEvent::Report { en, zh });
    }

    fn judged(&mut self, result: &CheckResult) {
        let [en, zh] = both(|language| CheckReport::of(result, self.built_in, language));
        (self.send)(CheckEvent::Report { en, zh });
    }

    fn wants_lines_early(&self) -> bool {
        true
    }

    fn located(&mut self, result: &CheckResult) {
        self.judged(result);
    }
}

fn both<T>(make: impl FnMut(Language) -> T) -> [T; 2] {
    [Language::English, Language::Chinese].map(make)
}

/// What a check is doing at this `step`, if that is worth showing.
pub fn describe_progress(step: Progress) -> Option<Message> {
    Some(match step {
        Progress::Checking(CheckStage::Testing) => message!("progress-testing"),
        Progress::Checking(CheckStage::Shrinking) => message!("progress-shrinking"),
        Progress::Checking(CheckStage::Localizing) => message!("progress-locating"),
        Progress::EditsTried(tried) if tried < 100 || tried.is_multiple_of(20) => {
            message!("progress-edits", tried)
        }
        _ => return None,
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Decode {
    /// One character, from U+0000 to U+00FF, for each byte.
    bytes: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Decoded {
    text: String,
}

impl Request for Decode {
    const NAME: &str = "decode";
    const SOLVES: bool = false;
    type Answer = Decoded;

    fn answer(self, _: &Context) -> Result<Decoded, Failure> {
        let bytes = self.bytes.chars().map(u8::try_from).collect::<Result<Vec<_>, _>>();
        let malformed = |error: std::char::TryFromCharError| {
            Failure::Malformed(message!("api-malformed", cause = error.to_string()))
        };
        let (text, _) = text::decode_with_bom(&bytes.map_err(malformed)?);
        if text.contains('\0') {
            return Err(message!("api-not-a-source").into());
        }
        Ok(Decoded { text: text.trim_start_matches('\u{feff}').into() })
    }
}
