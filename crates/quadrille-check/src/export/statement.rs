//! A problem's statement. Its source is Markdown with three headings, paragraphs and code spans.

use quadrille::judge::Problem;
use quadrille::message::Language;

use super::assets;

/// The languages of the statements, with their codes in file names.
pub(super) const LANGUAGES: [(Language, &str); 2] =
    [(Language::English, "en"), (Language::Chinese, "zh")];

pub(super) struct Statement {
    pub(super) title: &'static str,
    /// All that follows the title.
    pub(super) markdown: &'static str,
    pub(super) description: Prose,
    pub(super) input: Section,
    pub(super) output: Section,
}

pub(super) struct Section {
    pub(super) heading: &'static str,
    pub(super) prose: Prose,
}

#[derive(Clone, Copy)]
pub(super) struct Prose(&'static str);

pub(super) enum Span {
    Text(&'static str),
    Code(&'static str),
}

impl Statement {
    pub(super) fn of(problem: Problem, language: Language) -> Self {
        let (_, code) = LANGUAGES.iter().find(|entry| entry.0 == language).unwrap_or(&LANGUAGES[0]);
        let source = assets::text(&format!("statements/{}.{code}.md", problem.name()));
        Self::parse(source).expect("a statement has a title, an input and an output")
    }

    fn parse(source: &'static str) -> Option<Self> {
        let (title, markdown) = source.strip_prefix("# ")?.split_once("\n\n")?;
        let mut parts = markdown.split("\n## ");
        let description = Prose(parts.next()?);
        let mut section = || {
            let (heading, prose) = parts.next()?.split_once("\n\n")?;
            Some(Section { heading, prose: Prose(prose) })
        };
        Some(Self { title, markdown, description, input: section()?, output: section()? })
    }
}

impl Prose {
    pub(super) fn paragraphs(self) -> impl Iterator<Item = impl Iterator<Item = Span>> {
        self.0.trim_end().split("\n\n").map(|paragraph| {
            let kinds = [Span::Text, Span::Code].into_iter().cycle();
            paragraph.split('`').zip(kinds).map(|(text, kind)| kind(text))
        })
    }
}
