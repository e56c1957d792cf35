//! The message catalogue: Fluent files, which are built into the library.
//!
//! The first word of a message's id is its *topic*, which names the file that holds it. A file is
//! parsed when it is first needed, so that a short run does not parse them all.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::language::Language;
use crate::platform::IS_SLIM;

/// The first capacity of a formatted message. Most fit, and so are allocated only once.
const USUAL_BYTES: usize = 128;

type Bundle = FluentBundle<FluentResource>;

pub(super) struct Topic {
    pub(super) name: &'static str,
    /// The text of the topic's file in each language.
    pub(super) sources: [&'static str; 2],
    bundles: [OnceLock<Bundle>; 2],
}

macro_rules! topics {
    ($($name:literal),* $(,)?) => {
        [$(Topic {
            name: $name,
            sources: [
                include_str!(concat!("../../messages/en/", $name, ".ftl")),
                include_str!(concat!("../../messages/zh/", $name, ".ftl")),
            ],
            bundles: [OnceLock::new(), OnceLock::new()],
        }),*]
    };
}

static LIBRARY_TOPICS: [Topic; 12] = topics![
    "api", "check", "error", "explain", "input", "judge", "mistake", "page", "problem", "progress",
    "result", "word",
];

/// Those of the command line, the checker and Python, which a game on the site need not download.
static TOOL_TOPICS: [Topic; 12] = topics![
    "command", "compile", "grade", "help", "jury", "locate", "play", "python", "repair", "run",
    "story", "usage",
];

pub(super) fn topics() -> impl Iterator<Item = &'static Topic> {
    LIBRARY_TOPICS.iter().chain(if IS_SLIM { &[][..] } else { &TOOL_TOPICS })
}

impl Topic {
    fn named(name: &str) -> Option<&'static Self> {
        topics().find(|topic| topic.name == name)
    }

    fn bundle(&self, language: Language) -> &Bundle {
        self.bundles[language as usize].get_or_init(|| {
            let source = self.sources[language as usize].to_owned();
            let locale = language.code().parse().expect("a language's code is a locale");
            let mut bundle = Bundle::new_concurrent(vec![locale]);
            // By default Fluent puts Unicode isolation marks around each argument, which terminals
            // show.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(source).expect("the tests parse every file");
            bundle.add_resource(resource).expect("the tests find no id twice");
            bundle
        })
    }
}

/// The wording of `id`. An argument that is not given stays in it as `{$name}`.
pub(super) fn format(id: &str, arguments: &FluentArgs, language: Language) -> Option<String> {
    let topic = id.bytes().position(|byte| byte == b'-')?;
    let bundle = Topic::named(&id[..topic])?.bundle(language);
    let pattern = bundle.get_message(id)?.value()?;
    let mut text = String::with_capacity(USUAL_BYTES);
    bundle.write_pattern(&mut text, pattern, Some(arguments), &mut Vec::new()).ok()?;
    Some(text)
}

/// The ids of all messages whose id starts with the word `topic`, in the catalogue's order.
///
/// ```
/// assert!(quadrille::message::ids("word").any(|id| id == "word-north"));
/// ```
pub fn ids(topic: &str) -> impl Iterator<Item = &'static str> + use<> {
    Topic::named(topic).into_iter().flat_map(|topic| ids_in(topic.sources[0]))
}

/// The ids in a Fluent file. Only the first line of a message starts with a letter.
pub(super) fn ids_in(source: &str) -> impl Iterator<Item = &str> {
    let starts = source.lines().filter(|line| line.starts_with(char::is_alphabetic));
    starts.filter_map(|line| line.split(' ').next())
}
