//! Which file imports which, in Rust and in JavaScript.

use std::collections::{BTreeMap, BTreeSet};

use crate::sources::Source;

type Graph<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// The other files that `file` names in its imports. A re-export is an import too.
pub fn of<'a>(file: &Source, all: &'a [Source]) -> BTreeSet<&'a str> {
    let find = |path: String| all.iter().find(|it| it.path == path).map(|it| &*it.path);
    let mut found = BTreeSet::new();
    if file.path.ends_with(".js") {
        let folder = file.path.rsplit_once('/').unwrap().0;
        let names = file.code.split(" from \"").skip(1).filter_map(|rest| rest.split('"').next());
        found.extend(names.filter_map(|name| find(follow(folder, name.split('/')).join("/"))));
    } else if let Some(module) = file.path.strip_suffix(".rs") {
        let module =
            ["/mod", "/lib", "/main"].iter().fold(module, |it, end| it.trim_end_matches(end));
        let statements = file.code.split("use ").skip(1).filter_map(|rest| rest.split(';').next());
        for path in statements.flat_map(paths) {
            let steps = follow(module, path.split("::"));
            let mut owners = (2..=steps.len()).rev().map(|depth| steps[..depth].join("/"));
            let files = |owner| [".rs", "/mod.rs", "/lib.rs"].map(|end| format!("{owner}{end}"));
            found.extend(owners.find_map(|owner| files(owner).into_iter().find_map(find)));
        }
    }
    found.remove(&*file.path);
    found
}

/// `a::{b, c::{d}}` is `a::b` and `a::c::d`.
fn paths(tree: &str) -> Vec<String> {
    let (mut prefixes, mut paths) = (Vec::new(), Vec::new());
    for piece in tree.split_inclusive(['{', ',', '}']) {
        let name = piece.trim_end_matches(['{', ',', '}']).split_whitespace().next();
        if piece.ends_with('{') {
            prefixes.push(name.unwrap_or_default());
        } else {
            paths.extend(name.map(|name| prefixes.concat() + name));
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

fn follow<'a>(start: &'a str, steps: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut place = Vec::from_iter(start.split('/'));
    for step in steps {
        match step {
            "crate" => place.truncate(2),
            "super" | ".." => drop(place.pop()),
            "self" | "." => {}
            name => place.push(name),
        }
    }
    place
}

/// Files of which each imports the next, and the last the first.
pub fn circle<'a>(graph: &Graph<'a>) -> Option<Vec<&'a str>> {
    let mut left = BTreeSet::from_iter(graph.keys().copied());
    while let Some(&leaf) = left.iter().find(|&file| graph[file].is_disjoint(&left)) {
        left.remove(leaf);
    }
    let mut trail = vec![*left.first()?];
    loop {
        let next = *graph[trail.last()?].intersection(&left).next()?;
        match trail.iter().position(|&file| file == next) {
            Some(start) => return Some(trail.split_off(start)),
            None => trail.push(next),
        }
    }
}

#[test]
fn a_circle_is_found() {
    let file = |path: &str, code: &str| Source { path: path.into(), code: code.into() };
    let all = [
        file("c/src/a/mod.rs", "pub use b::B;"),
        file("c/src/a/b.rs", "use crate::{d::{self, D}, e};"),
        file("c/src/d.rs", "use super::a::B;"),
        file("c/src/e.rs", ""),
    ];
    let graph = Graph::from_iter(all.iter().map(|file| (&*file.path, of(file, &all))));
    assert_eq!(circle(&graph).unwrap(), ["c/src/a/b.rs", "c/src/d.rs", "c/src/a/mod.rs"]);
}
