//! Chooses which of a student's programs counts for each problem: first the problem that each program is
//! for, and then the latest try.

use quadrille::message;
use quadrille::message::Message;

use super::attempt::{Attempt, Standing, Work};
use super::names::ProblemNames;
use crate::error::Result;

/// At most so many of a student's programs are run to find their problems.
const MOST_TRIED: usize = 20;

/// Next to a program that is named for a problem, another is a try at it only with this share of its tests.
const LEAST_RIVAL_SHARE: f64 = 0.5;

/// The most file names that one message lists.
const MOST_NAMES: usize = 6;

/// The share of a problem's tests that a program passes.
pub(super) type Share<'a> = &'a dyn Fn(&Attempt, usize) -> Result<f64>;

/// What a student has handed in for one problem.
pub(super) struct Choice {
    /// The try that counts, or why none does. It is `None` if there is no program for the problem.
    pub(super) latest: Option<Result<Attempt, Message>>,
    /// All tries, by their paths in the download.
    pub(super) tries: Vec<String>,
}

/// The choices for all problems, and the programs that belong to none.
pub(super) struct Choices {
    pub(super) by_problem: Vec<Choice>,
    pub(super) unmatched: Vec<Attempt>,
}

/// The problems that a program may be for.
struct Match<'a> {
    attempt: &'a Attempt,
    problems: Vec<usize>,
    is_named: bool,
}

pub(super) fn choose(work: &Work, names: &ProblemNames, share: Share) -> Result<Choices> {
    let mut matches = matches(work, names, share)?;
    let is_taken = |matches: &[Match], problem| matches.iter().any(|it| it.problems == [problem]);
    let mut open: Vec<_> = (0..names.count()).filter(|&it| !is_taken(&matches, it)).collect();
    // A program that passes no test is a try at what its namesake is for, or else at what is left.
    for index in (0..matches.len()).filter(|_| names.count() > 1) {
        let Match { attempt, problems, .. } = &matches[index];
        if problems.is_empty() && attempt.standing > Standing::Part {
            let by_position = bases(attempt).find_map(|base| names.find_by_position(base));
            let namesakes =
                matches.iter().filter(|it| it.attempt.sent.is_namesake_of(&attempt.sent));
            let mut problems: Vec<_> = namesakes.flat_map(|it| it.problems.clone()).collect();
            match by_position.filter(|problem| open.contains(problem)) {
                Some(problem) => problems = vec![problem],
                None if problems.is_empty() && open.len() > 1 => {}
                None => problems.extend(&open),
            }
            problems.sort_unstable();
            problems.dedup();
            open.retain(|&problem| problems != [problem]);
            matches[index].problems = problems;
        }
    }
    let by_problem = (0..names.count()).map(|problem| choice(work, &matches, problem)).collect();
    let unmatched = matches.iter().filter(|it| it.problems.is_empty());
    let unmatched = unmatched.map(|it| it.attempt).filter(|it| it.standing > Standing::Part);
    Ok(Choices { by_problem, unmatched: unmatched.cloned().collect() })
}

/// The names in a program's path, its own first.
fn bases(attempt: &Attempt) -> impl Iterator<Item = &str> {
    attempt.sent.versions.iter().rev().map(|version| &*version.base)
}

fn matches<'a>(work: &'a Work, names: &ProblemNames, share: Share) -> Result<Vec<Match<'a>>> {
    let named = |attempt: &Attempt| bases(attempt).find_map(|base| names.find(base));
    let has_named = |problem| {
        work.attempts.iter().any(|it| it.standing > Standing::Part && named(it) == Some(problem))
    };
    let mut matches = Vec::new();
    let mut tried = 0;
    for attempt in &work.attempts {
        let problems = match named(attempt) {
            Some(problem) => vec![problem],
            None if attempt.standing == Standing::Part => Vec::new(),
            None if names.count() == 1 && !has_named(0) => vec![0],
            None if tried == MOST_TRIED => Vec::new(),
            None => {
                tried += 1;
                let share_of = |problem| {
                    let least = if has_named(problem) { LEAST_RIVAL_SHARE } else { 0.0 };
                    share(attempt, problem).map(|share| if share < least { 0.0 } else { share })
                };
                let shares = (0..names.count()).map(share_of).collect::<Result<Vec<_>>>()?;
                let most = shares.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
                let best: Vec<_> = (0..shares.len()).filter(|&it| shares[it] == most).collect();
                let by_position = bases(attempt).find_map(|base| names.find_by_position(base));
                by_position.filter(|problem| best.contains(problem)).map_or(best, |it| vec![it])
            }
        };
        matches.push(Match { attempt, problems, is_named: named(attempt).is_some() });
    }
    Ok(matches)
}

fn choice(work: &Work, matches: &[Match], problem: usize) -> Choice {
    let mut tries: Vec<_> = matches.iter().filter(|it| it.problems.contains(&problem)).collect();
    // A program that fits several problems does not compete with one that is named for this one.
    let has_named = tries.iter().any(|it| it.is_named);
    tries.retain(|it| it.problems.len() == 1 || !has_named);
    let all = tries.clone();
    tries.retain(|own| {
        let outranks = |other: &&Match| {
            let is_beside = other.attempt.sent.upload == own.attempt.sent.upload;
            other.attempt.standing > own.attempt.standing
                && (is_beside || own.attempt.standing == Standing::Part)
        };
        !all.iter().any(outranks)
    });
    let is_replaced = |own: &Match| {
        let is_later = |other: &&Match| other.attempt.sent.is_later_than(&own.attempt.sent);
        tries.iter().any(is_later)
    };
    let latest: Vec<_> = tries.iter().filter(|it| !is_replaced(it)).collect();
    let latest = if latest.is_empty() { tries.iter().collect() } else { latest };
    Choice {
        latest: latest.first().map(|first| {
            let paths = || listed(latest.iter().map(|it| &*it.attempt.sent.path));
            let mut unread = work.unjudged.iter().filter(|file| file.may_hold_program);
            let sent = &first.attempt.sent;
            if latest.iter().any(|it| it.problems.len() > 1) {
                Err(message!("grade-unclear-problem", names = paths()))
            } else if !latest[1..].iter().all(|other| is_same(first.attempt, other.attempt)) {
                Err(message!("grade-ambiguous", names = paths()))
            } else if let Some(file) =
                unread.find(|file| file.sent.is_later_than(sent) || file.sent.path == sent.path)
            {
                let (name, cause) = (&file.sent.path, file.cause.clone());
                Err(message!("grade-latest-unread", name, cause))
            } else {
                Ok(first.attempt.clone())
            }
        }),
        tries: tries.iter().map(|it| it.attempt.sent.path.clone()).collect(),
    }
}

/// Whether two tries have the same sources, so that there is nothing to choose.
fn is_same(one: &Attempt, other: &Attempt) -> bool {
    let texts = |attempt: &Attempt| {
        let source = attempt.source().ok()?;
        let parts = source.parts.iter().map(|part| part.text.clone()).collect::<Vec<_>>();
        let headers = source.headers.iter().map(|path| std::fs::read(path).ok());
        Some((parts, headers.collect::<Vec<_>>(), source.text))
    };
    texts(one).is_some_and(|one| Some(one) == texts(other))
}

pub(super) fn listed<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    let shown: Vec<_> = names.by_ref().take(MOST_NAMES).collect();
    shown.into_iter().chain(names.next().map(|_| "…")).collect::<Vec<_>>().join(", ")
}
