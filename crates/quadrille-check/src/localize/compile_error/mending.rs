//! Mends one compile error after another: a best-first search, in which each step reads the first
//! error, and compiles the few edits that it suggests.

use std::collections::HashSet;

use quadrille::Control;
use similar::TextDiff;

use super::error::FirstError;
use super::reading::{Remedy, apply};
use super::{paste, rules};
use crate::backend::{Build, Compilation, Flavour};
use crate::budgets::compile_error as budgets;
use crate::error::Result;
use crate::localize::{accidents, compiler};
use crate::place::{Confidence, Place};
use crate::source::SourceLanguage;
use crate::syntax::Syntax;

/// The user's source after some remedies.
#[derive(Clone)]
pub(crate) struct Draft {
    pub(crate) text: String,
    /// What has been mended, at the lines of the user's source.
    pub(crate) places: Vec<Place>,
    /// For each of its lines, the line of the user's source that it comes from.
    origins: Vec<usize>,
}

impl Draft {
    fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            places: Vec::new(),
            origins: (1..=text.lines().count()).collect(),
        }
    }

    /// The line of the user's source that one of this draft comes from.
    pub(crate) fn origin(&self, line: usize) -> usize {
        self.origins.get(line.saturating_sub(1)).or(self.origins.last()).copied().unwrap_or(1)
    }

    fn with(&self, remedy: Remedy) -> Self {
        let mut origins = Vec::new();
        for change in TextDiff::from_lines(&self.text[..], &remedy.text[..]).ops() {
            let old = change.old_range();
            let source_line =
                |index: usize| (old.start + index + 1).min(old.end.max(old.start + 1));
            origins
                .extend((0..change.new_range().len()).map(|index| self.origin(source_line(index))));
        }
        let mut places = self.places.clone();
        places.push(Place::new(self.origin(remedy.line), Confidence::Sure, remedy.why));
        places.sort_by_key(|place| place.line);
        Self { text: remedy.text, places, origins }
    }

    /// This draft without the damage of a paste, if it has any.
    fn cleaned(&self, language: SourceLanguage) -> Option<Self> {
        let mut draft = self.clone();
        for clean in paste::CLEANERS {
            if let Some(remedy) = clean(&draft.text, language) {
                draft = draft.with(remedy);
            }
        }
        (draft.text != self.text).then_some(draft)
    }

    /// The drafts that may come closer to compiling, the likeliest first.
    fn successors(&self, compilation: &Compilation, language: SourceLanguage) -> Vec<Self> {
        let mut drafts: Vec<_> = self.cleaned(language).into_iter().collect();
        let accidents = Syntax::parse(&self.text, language)
            .map(|syntax| accidents::before_running(&syntax, &compiler::error_lines(compilation)));
        let (places, mends): (Vec<_>, Vec<_>) =
            accidents.into_iter().flatten().map(|accident| (accident.place, accident.mend)).unzip();
        if let Some(Place { line, why, .. }) = places.first().cloned() {
            let text = apply(&self.text, mends.into_iter().flatten().collect());
            drafts.push(self.with(Remedy { text, line, why }));
        }
        let error = FirstError::of(compilation, &self.text, language);
        let reading = error.and_then(|error| rules::read(&self.text, language, &error));
        drafts.extend(
            reading.into_iter().flat_map(|read| read.remedies).map(|remedy| self.with(remedy)),
        );
        drafts
    }
}

/// What is wrong with a source that does not compile, as far as that can be told without trying edits.
pub(crate) fn first_places(build: &dyn Build) -> Vec<Place> {
    let source = build.source();
    if source.language == SourceLanguage::Rust || source.text.len() > budgets::MOST_BYTES {
        return compiler::error(build.compilation()).into_iter().collect();
    }
    let error = FirstError::of(build.compilation(), &source.text, source.language);
    let reading = error.and_then(|error| rules::read(&source.text, source.language, &error));
    let first = reading.map(|reading| Place::new(reading.line, Confidence::Sure, reading.why));
    let first = first.or_else(|| compiler::error(build.compilation()));
    let mut places = Draft::new(&source.text)
        .cleaned(source.language)
        .map(|draft| draft.places)
        .unwrap_or_default();
    // An error after the damage of a paste is only its consequence.
    if let Some(first) = first.filter(|first| places.iter().all(|place| first.line < place.line)) {
        places.insert(0, first);
    }
    places
}

/// A draft of the source that compiles, if the budget reaches one. No program is run.
pub(crate) fn mend(build: &dyn Build, control: &Control) -> Result<Option<Draft>> {
    let source = build.source();
    let language = source.language;
    if language == SourceLanguage::Rust || source.text.len() > budgets::MOST_BYTES {
        return Ok(None);
    }
    let mut seen = HashSet::from([source.text.clone()]);
    let mut open = vec![(Draft::new(&source.text), build.compilation().clone())];
    let distance = |(draft, compilation): &(Draft, Compilation)| {
        let error = FirstError::of(compilation, &draft.text, language);
        let unread = draft.text.len() - error.map_or(0, |error| error.offset);
        // javac looks at names and types only once the whole source parses.
        let is_unparsed = language == SourceLanguage::Java
            && ["expected", "illegal", "unclosed", "end of file"]
                .iter()
                .any(|word| compilation.messages.contains(word));
        (
            is_unparsed,
            unread,
            compiler::error_lines(compilation).len(),
            compilation.diagnostics().len(),
        )
    };
    while let Some(closest) = (0..open.len()).min_by_key(|&index| distance(&open[index])) {
        let (draft, compilation) = open.remove(closest);
        let before = distance(&(draft.clone(), compilation.clone()));
        let warnings = compiler::warnings(&compilation).len();
        let mut compiling = Vec::new();
        for next in draft.successors(&compilation, language) {
            if seen.len() > budgets::compilations(language) || !seen.insert(next.text.clone()) {
                continue;
            }
            control.check()?;
            let compiled = build.compile(&next.text, Flavour::Judge)?;
            // A warning, such as one about a format, tells a wrong guess from the right one.
            let new_warnings = compiler::warnings(&compiled).len();
            let is_built = compiled.program.is_some();
            let attempt = (next, compiled);
            let is_better =
                is_built || distance(&attempt).2 < before.2 && distance(&attempt) < before;
            if is_built {
                compiling.push((new_warnings, attempt.0));
            } else {
                open.push(attempt);
            }
            if is_better && new_warnings <= warnings {
                break;
            }
        }
        if let Some((_, draft)) = compiling.into_iter().min_by_key(|(warnings, _)| *warnings) {
            return Ok(Some(draft));
        }
    }
    Ok(None)
}
