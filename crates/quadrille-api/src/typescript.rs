//! Generates the page's types from the Rust ones. `QUADRILLE_UPDATE=1 cargo test` rewrites the file.

use std::collections::BTreeMap;
use std::fs;

use ts_rs::{Config, TS, TypeVisitor};

use crate::check::{CheckEvent, CheckRequest, Decode};
use crate::games::{Act, Deal, HintRequest, Solve};
use crate::judge::JudgeRequest;
use crate::link::Link;
use crate::paste::Paste;
use crate::record::Statement;
use crate::request::Request;
use crate::review::ReviewRequest;
use crate::words::LanguageCode;
use crate::{ROUTES, Refusal, Words};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/page/routes.d.ts");

/// The declarations of the types that were visited, and of all that they hold.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type of our own has a path, and a declaration.
        if T::output_path().is_some() {
            let declaration = T::docs().unwrap_or_default() + &T::decl(&self.config);
            self.by_name.insert(T::ident(&self.config), declaration);
            T::visit_dependencies(self);
        }
    }
}

impl Declarations {
    /// Declares a request and its answer, and gives their line of `Routes`.
    fn route<R: Request<Answer: TS + 'static> + TS + 'static>(&mut self) -> String {
        self.visit::<R>();
        self.visit::<R::Answer>();
        let request = R::name(&self.config);
        let answer = R::Answer::name(&self.config);
        format!("  {}: {{ request: {request}; answer: {answer} }};\n", R::NAME)
    }
}

fn generate() -> String {
    let config = Config::new().with_large_int("number");
    let mut types = Declarations { config, by_name: BTreeMap::new() };
    let routes = [
        types.route::<Deal>(),
        types.route::<Link>(),
        types.route::<Paste>(),
        types.route::<Act>(),
        types.route::<HintRequest>(),
        types.route::<Solve>(),
        types.route::<ReviewRequest>(),
        types.route::<JudgeRequest>(),
        types.route::<Decode>(),
    ];
    assert_eq!(routes.len(), ROUTES.len() + 1);
    types.visit::<CheckRequest>();
    types.visit::<CheckEvent>();
    types.visit::<LanguageCode>();
    types.visit::<Refusal>();
    types.visit::<Statement>();
    types.visit::<Words>();
    let words: String = quadrille::message::ids("page").map(|id| format!("\n  | {id:?}")).collect();
    let text = format!(
        "// Generated from the crate quadrille-api by `QUADRILLE_UPDATE=1 cargo test`.\n\n\
         interface Routes {{\n{}}}\n\n{}\n\ntype Word ={words};\n",
        routes.concat(),
        types.by_name.into_values().collect::<Vec<_>>().join("\n\n"),
    );
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[test]
fn the_pages_types_are_the_rust_ones() {
    if std::env::var_os("QUADRILLE_UPDATE").is_some() {
        fs::write(FILE, generate()).unwrap();
    }
    let stored = fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(stored == generate(), "{FILE} is out of date: run `QUADRILLE_UPDATE=1 cargo test`");
}
