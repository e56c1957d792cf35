//! How a package's tests add up to a score.

use std::collections::HashMap;

/// The share of its points that a program gets on each test, by the test's name.
pub(crate) type Credits<'a> = HashMap<&'a str, f64>;

/// A test or a group of tests, with what it is worth.
#[derive(Clone)]
pub(crate) enum Scheme {
    Test {
        name: String,
        points: f64,
        /// The points for failing it.
        consolation: f64,
    },
    Group {
        rule: Rule,
        parts: Vec<Scheme>,
        /// The group scores nothing unless these tests pass.
        requires: Vec<String>,
    },
}

/// How the scores of a group's parts make its own.
#[derive(Clone, Copy)]
pub(crate) struct Rule {
    pub(crate) aggregate: Aggregate,
    /// Whether the parts after the first rejected one are left out.
    pub(crate) stops_at_rejection: bool,
    /// Whether one accepted part is enough for the group to count as accepted.
    pub(crate) accepts_any: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aggregate {
    Sum,
    Average,
    Min,
    Max,
}

impl Scheme {
    pub(crate) fn test(name: &str, points: f64) -> Self {
        Self::Test { name: name.into(), points, consolation: 0.0 }
    }

    pub(crate) fn group(aggregate: Aggregate, parts: Vec<Self>, requires: Vec<String>) -> Self {
        let rule = Rule { aggregate, stops_at_rejection: false, accepts_any: false };
        Self::Group { rule, parts, requires }
    }

    /// The names of all its tests.
    pub(crate) fn tests(&self) -> Vec<String> {
        match self {
            Self::Test { name, .. } => vec![name.clone()],
            Self::Group { parts, .. } => parts.iter().flat_map(Self::tests).collect(),
        }
    }

    /// The names of all tests that must pass for it to be accepted.
    pub(crate) fn prerequisites(&self) -> Vec<String> {
        let mut names = self.tests();
        if let Self::Group { requires, .. } = self {
            names.extend(requires.iter().cloned());
        }
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The points for passing every test.
    pub(crate) fn full_marks(&self) -> f64 {
        self.points(&Credits::new()).0
    }

    /// The share of the full marks that these `credits` earn.
    pub(crate) fn share(&self, credits: &Credits) -> f64 {
        (self.points(credits).0 / self.full_marks()).clamp(0.0, 1.0)
    }

    /// The points, and whether it counts as accepted. A test without a credit has passed.
    fn points(&self, credits: &Credits) -> (f64, bool) {
        let credit = |name: &String| credits.get(name.as_str()).copied().unwrap_or(1.0);
        let (rule, parts) = match self {
            Self::Test { name, consolation, .. } if credit(name) == 0.0 => {
                return (*consolation, false);
            }
            Self::Test { name, points, .. } => return (points * credit(name), true),
            Self::Group { requires, .. } if requires.iter().any(|name| credit(name) < 1.0) => {
                return (0.0, false);
            }
            Self::Group { rule, parts, .. } => (rule, parts),
        };
        let mut results: Vec<_> = parts.iter().map(|part| part.points(credits)).collect();
        let first_rejected = results.iter().position(|&(_, is_accepted)| !is_accepted);
        if let Some(last) = first_rejected.filter(|_| rule.stops_at_rejection) {
            results.truncate(last + 1);
        }
        let scores = results.iter().map(|&(points, _)| points);
        let points = match rule.aggregate {
            Aggregate::Sum => scores.reduce(|one, other| one + other),
            Aggregate::Average => scores.map(|it| it / results.len() as f64).reduce(|a, b| a + b),
            Aggregate::Min => scores.reduce(f64::min),
            Aggregate::Max => scores.reduce(f64::max),
        };
        let has_accepted = results.iter().any(|&(_, is_accepted)| is_accepted);
        (points.unwrap_or(0.0), first_rejected.is_none() || rule.accepts_any && has_accepted)
    }
}
