//! Reads how a scoring package adds up its groups.

use yaml_rust2::Yaml;

use crate::problem::custom::scheme::{Aggregate, Rule, Scheme};
use crate::problem::custom::yaml::{is_given, number, words};

/// A folder of a package's `data`.
pub(super) struct DataFolder {
    /// Its path from `data`, divided by `/`.
    pub(super) name: String,
    pub(super) settings: Yaml,
    /// Its tests and its folders, in the order of their names.
    pub(super) items: Vec<Item>,
}

pub(super) enum Item {
    Test(String),
    Folder(DataFolder),
}

impl DataFolder {
    fn folders(&self) -> impl Iterator<Item = &Self> {
        self.items
            .iter()
            .filter_map(|item| if let Item::Folder(it) = item { Some(it) } else { None })
    }

    fn tests(&self) -> Vec<String> {
        let tests = |item: &Item| match item {
            Item::Test(name) => vec![name.clone()],
            Item::Folder(folder) => folder.tests(),
        };
        self.items.iter().flat_map(tests).collect()
    }

    fn find(&self, name: &str) -> Option<&Self> {
        if self.name == name { Some(self) } else { self.folders().find_map(|it| it.find(name)) }
    }
}

/// The legacy format's default grader. A folder has the settings of those `above` it that it does not give.
pub(super) fn legacy(folder: &DataFolder, above: &[&Yaml]) -> Scheme {
    let settings = [&[&folder.settings], above].concat();
    let setting = |key: &str| {
        settings.iter().map(|it| &it[key]).find(|value| is_given(value)).unwrap_or(&Yaml::Null)
    };
    let flags = words(setting("grader_flags"));
    let aggregate = flags.iter().rev().find_map(|flag| aggregate_named(flag));
    let rule = Rule {
        aggregate: aggregate.unwrap_or(Aggregate::Sum),
        stops_at_rejection: setting("on_reject").as_str() != Some("continue"),
        accepts_any: flags.iter().any(|it| it == "accept_if_any_accepted" || it == "always_accept"),
    };
    let part = |item: &Item| match item {
        Item::Test(name) => Scheme::Test {
            name: name.clone(),
            points: number(setting("accept_score")).unwrap_or(1.0),
            consolation: number(setting("reject_score")).unwrap_or(0.0),
        },
        Item::Folder(folder) => legacy(folder, &settings),
    };
    Scheme::Group { rule, parts: folder.items.iter().map(part).collect(), requires: Vec::new() }
}

/// The score of `secret` in the `2025-09` format, or in one of its drafts.
pub(super) fn current(data: &DataFolder) -> Option<Scheme> {
    data.find("secret").map(|secret| group(secret, data))
}

fn group(folder: &DataFolder, data: &DataFolder) -> Scheme {
    let settings = &folder.settings;
    // The drafts kept these under `scoring`, and gave the points of each test.
    let draft = &settings["scoring"];
    let is_secret = folder.name == "secret";
    let named = settings["score_aggregation"].as_str().or(draft["aggregation"].as_str());
    let aggregation =
        named.unwrap_or(if is_secret || is_given(draft) { "sum" } else { "pass-fail" });
    let aggregate = aggregate_named(aggregation).unwrap_or(Aggregate::Min);
    let given = &settings["max_score"];
    let most = if is_given(given) { number(given) } else { is_secret.then_some(100.0) };
    let required = words(&settings["require_pass"]);
    let mut requires: Vec<_> =
        required.iter().filter_map(|name| data.find(name)).flat_map(DataFolder::tests).collect();
    if aggregation == "pass-fail" {
        requires.extend(folder.tests());
    }
    let has_groups = folder.folders().any(|it| is_given(&it.settings));
    let parts = if has_groups && aggregation != "pass-fail" {
        folder.folders().map(|it| group(it, data)).collect()
    } else {
        let tests = folder.tests();
        let shares = if aggregate == Aggregate::Sum { tests.len() as f64 } else { 1.0 };
        let points = number(&draft["score"]).or(most.map(|most| most / shares)).unwrap_or(1.0);
        tests.iter().map(|name| Scheme::test(name, points)).collect()
    };
    Scheme::group(aggregate, parts, requires)
}

fn aggregate_named(name: &str) -> Option<Aggregate> {
    match name {
        "sum" => Some(Aggregate::Sum),
        "avg" => Some(Aggregate::Average),
        "min" => Some(Aggregate::Min),
        "max" => Some(Aggregate::Max),
        _ => None,
    }
}
