//! Reads a package of Codeforces' Polygon by its `problem.xml`. A standard package lacks the answers and
//! the generated inputs, which then come from its main solution and its generators.

use std::path::{Path, PathBuf};
use std::time::Duration;

use quadrille::{message, text};
use roxmltree::{Document, Node};

use super::bytes;
use super::checker::Convention;
use super::folder::{TestFiles, TestFolder};
use super::scheme::{Aggregate, Scheme};
use super::yaml::unsupported;
use crate::backend::native::process::name_of;
use crate::error::{Error, Result};
use crate::run::Limits;

/// There is none if `folder` has no `problem.xml` of Polygon's.
pub(super) fn read(folder: &Path) -> Result<Option<TestFolder>> {
    let path = folder.join("problem.xml");
    if !path.is_file() {
        return Ok(None);
    }
    let text = text::decode(&bytes::read(&path)?);
    let document = Document::parse(&text).map_err(|error| {
        let cause = name_of(error.to_string());
        Error::Problem(message!("run-cannot-read", name = name_of(&path), cause))
    })?;
    let problem = document.root_element();
    let Some(judging) = below(problem, "judging").next() else { return Ok(None) };
    ensure_supported(problem, judging)?;
    let testset = below(judging, "testset").find(|set| set.attribute("name") == Some("tests"));
    let testset = testset.ok_or_else(|| unsupported("testset"))?;
    let value = |name: &'static str| {
        below(testset, name).next().and_then(|node| node.text()).ok_or_else(|| unsupported(name))
    };
    let number = |name| value(name)?.trim().parse::<u64>().map_err(|_| unsupported(name));
    let sources =
        |kind| below(problem, kind).filter_map(|node| Some((node, source(node, folder)?)));
    let generators: Vec<_> = sources("executable").map(|(_, path)| path).collect();

    let mut tests = Vec::new();
    let nodes: Vec<_> = below(testset, "test").collect();
    for (index, node) in (1..).zip(&nodes) {
        let name = numbered(value("input-path-pattern")?, index)?;
        let answer = folder.join(numbered(value("answer-path-pattern")?, index)?);
        let answers = answer.exists().then_some(answer).into_iter().collect();
        let mut test = TestFiles::new(name_of(&name), folder.join(name), answers);
        if let Some(command) = node.attribute("cmd").filter(|_| !test.input.exists()) {
            let mut words = command.split_whitespace();
            let program = words.next().map(std::ffi::OsStr::new);
            let generator = generators.iter().find(|path| path.file_stem() == program);
            // With `from-file`, one run of the generator writes several tests.
            let generator =
                generator.filter(|_| !node.has_attribute("from-file") && !command.contains('"'));
            let generator = generator.ok_or_else(|| unsupported(format!("cmd=\"{command}\"")))?;
            test.generator = Some((generator.clone(), words.map(Into::into).collect()));
        }
        tests.push(test);
    }
    let limits = Limits {
        time: Duration::from_millis(number("time-limit")?.max(1)),
        memory_megabytes: (number("memory-limit")? >> 20).max(1),
    };
    let is_main = |(node, _): &(Node, PathBuf)| node.attribute("tag") == Some("main");
    Ok(Some(TestFolder {
        scheme: Some(scheme(testset, &nodes, &tests)),
        tests,
        limits: Some(limits),
        checker: sources("checker").next().map(|(_, path)| (path, Convention::Testlib)),
        reference: sources("solution").find(is_main).map(|(_, path)| path),
        comparer: None,
    }))
}

fn below<'a>(node: Node<'a, 'a>, name: &'static str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |node| node.has_tag_name(name))
}

fn source(node: Node, folder: &Path) -> Option<PathBuf> {
    Some(folder.join(below(node, "source").next()?.attribute("path")?))
}

fn ensure_supported(problem: Node, judging: Node) -> Result<()> {
    if below(problem, "interactor").next().is_some() {
        return Err(Error::Problem(message!("jury-not-plain", kind = "interactive")));
    }
    for (key, usual) in [("input-file", "stdin"), ("output-file", "stdout"), ("run-count", "1")] {
        if let Some(value) = judging.attribute(key).filter(|it| !it.is_empty() && *it != usual) {
            return Err(unsupported(format!("{key}=\"{value}\"")));
        }
    }
    // Such a resource is a grader, which is compiled with each solution.
    let grader = below(problem, "file").find(|file| file.has_attribute("for-types"));
    grader.map_or(Ok(()), |file| Err(unsupported(file.attribute("path").unwrap_or_default())))
}

/// A path such as `tests/%02d` for the test with this `number`.
fn numbered(pattern: &str, number: usize) -> Result<String> {
    let filled = pattern.split_once('%').and_then(|(before, rest)| {
        let (width, after) = rest.split_once('d')?;
        let width = if width.is_empty() { 0 } else { usize::from(width.parse::<u8>().ok()?) };
        Some(format!("{before}{number:0width$}{after}"))
    });
    filled.ok_or_else(|| unsupported(pattern))
}

/// Each test has its points. A group may give them only if all its tests pass, or those of other groups.
fn scheme(testset: Node, nodes: &[Node], tests: &[TestFiles]) -> Scheme {
    let groups: Vec<_> = below(testset, "group").collect();
    let named = |name: Option<&str>| groups.iter().find(|group| group.attribute("name") == name);
    let part = |(node, test): (&Node, &TestFiles)| {
        let own = node.attribute("group");
        let policy = named(own).and_then(|group| group.attribute("points-policy"));
        let mut needed = vec![own];
        let mut next = 0;
        while let Some(&name) = needed.get(next) {
            for dependency in named(name).into_iter().flat_map(|group| below(*group, "dependency"))
            {
                needed
                    .extend(Some(dependency.attribute("group")).filter(|it| !needed.contains(it)));
            }
            next += 1;
        }
        let needed = &needed[usize::from(policy != Some("complete-group"))..];
        let required =
            nodes.iter().zip(tests).filter(|(it, _)| needed.contains(&it.attribute("group")));
        let points = node.attribute("points").and_then(|points| points.parse().ok());
        let parts = vec![Scheme::test(&test.name, points.unwrap_or(0.0))];
        Scheme::group(Aggregate::Sum, parts, required.map(|(_, it)| it.name.clone()).collect())
    };
    Scheme::group(Aggregate::Sum, nodes.iter().zip(tests).map(part).collect(), Vec::new())
}
