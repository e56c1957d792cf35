//! Repair guided by right programs, called donors, after Clara and Refactory.
//!
//! A donor's small fragments are rewritten in the names of the wrong program, and offered where that
//! has something like them. A fragment with a name that cannot be rewritten is not used, so an edit
//! never shows a donor's own names.

use std::collections::{BTreeSet, HashSet};

use super::context::MutationContext;
use super::costs::{self, Cost};
use super::printing::{Literal, is_printed, printed_literals};
use super::rewrite::{number, replacing};
use super::roles::{matches, roles};
use super::work::{MOST_STEPS, NODE_STEPS, Work};
use crate::repair::edit::{Change, changed};
use crate::source::Source;
use crate::syntax::{Kind, Node, Syntax, Variable};

const MOST_DONORS: usize = 12;
/// Only the likeliest edits are kept, so that the donors do not crowd out the other operators.
const MOST_EDITS: usize = 400;
/// A longer fragment would be someone else's code, and no longer a hint.
const MOST_TOKENS: usize = 24;
const MOST_VARIABLES: usize = 4;
const MOST_LITERALS: usize = 8;

/// Names that belong to a language or its library, and so to no donor.
const LIBRARY: &str = "EOF getchar putchar printf scanf puts strlen abs min max len range sum sorted \
    reversed list tuple set int str print append pop remove sort reverse count index key Math";

pub(super) fn offer(context: &MutationContext, donors: &[Source]) {
    let own_roles = roles(context);
    let sites: Vec<_> = context
        .code()
        .filter_map(|node| Some(Site { node, part: part(node)?, tokens: tokens(node) }))
        .filter(|site| site.tokens.len() <= 2 * MOST_TOKENS)
        .collect();
    let mut found = Vec::new();
    for donor in donors.iter().take(MOST_DONORS).take_while(|_| context.wants_more()) {
        let Some(syntax) = Syntax::parse(&donor.text, donor.language) else { continue };
        let should_stop = || !context.wants_more();
        let donor =
            &MutationContext::new(&syntax, Work::new(MOST_STEPS / MOST_DONORS, &should_stop));
        let mut donation =
            Donation { context, donor, sites: &sites, matches: Vec::new(), edits: Vec::new() };
        donation.literals();
        let languages = [context.language(), donor.language()];
        if languages[0] == languages[1] || languages.iter().all(|language| language.is_c_or_cpp()) {
            let own = || context.variables.iter().zip(&own_roles);
            let theirs = donor.variables.iter().zip(roles(donor));
            donation.matches =
                theirs.map(|(variable, role)| matches(variable, &role, own())).collect();
            donor.code().for_each(|node| donation.fragment(node).unwrap_or(()));
        }
        found.extend(donation.edits);
    }
    found.sort_by(|one, other| one.0.value.total_cmp(&other.0.value));
    found.retain(|(_, changes)| {
        changes.iter().any(|change| context.syntax.text[change.range.clone()] != change.text)
    });
    let mut known = HashSet::new();
    found.retain(|(_, changes)| known.insert(changes.clone()));
    found.into_iter().take(MOST_EDITS).for_each(|(cost, changes)| context.offer_all(cost, changes));
}

/// The part that a fragment plays. It replaces only code that plays the same.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    LoopTest,
    Test,
    Value,
    Statement,
}

fn part(node: Node) -> Option<Part> {
    let parent = node.parent()?;
    let is_value = parent.is(Kind::Assignment) && node.role() == "right"
        || parent.name().ends_with("_declarator") && node.role() == "value"
        || parent.name() == "return_statement"
        || parent.is(Kind::Each) && node.role() == "right"
        || parent.is(Kind::Arguments) && !node.is(Kind::Text);
    if node.is_condition() {
        Some(if node.statement()?.kind().is_loop() { Part::LoopTest } else { Part::Test })
    } else if node.is_statement() {
        let is_short = matches!(node.kind(), Kind::Simple | Kind::Jump)
            || node.is(Kind::If) && node.part("alternative").is_none();
        is_short.then_some(Part::Statement)
    } else {
        (is_value && !matches!(node.kind(), Kind::Other | Kind::Comment)).then_some(Part::Value)
    }
}

/// The smallest nodes of a fragment. A literal is one, whatever it holds.
fn leaves(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.descendants().filter(|part| {
        let is_leaf = part.kind().is_literal() || part.parts().next().is_none();
        is_leaf && !part.ancestors().take(2).any(|outer| outer.kind().is_literal())
    })
}

fn tokens(node: Node<'_>) -> Vec<&str> {
    leaves(node).take(2 * MOST_TOKENS + 1).map(Node::text).collect()
}

/// The Levenshtein distance between two lists of tokens.
fn distance(one: &[&str], other: &[&str]) -> usize {
    let mut row: Vec<_> = (0..=other.len()).collect();
    for (index, token) in one.iter().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], index + 1);
        for (at, rival) in other.iter().enumerate() {
            let least =
                (diagonal + usize::from(token != rival)).min(row[at] + 1).min(row[at + 1] + 1);
            diagonal = std::mem::replace(&mut row[at + 1], least);
        }
    }
    row[other.len()]
}

/// Code of the wrong program that a fragment may replace.
struct Site<'a> {
    node: Node<'a>,
    part: Part,
    tokens: Vec<&'a str>,
}

/// A fragment in the names of the wrong program.
struct Translation<'m, 'a> {
    /// The surcharge for the variables' roles that differ.
    misfit: f32,
    variables: Vec<&'m Variable<'a>>,
    text: String,
    tokens: Vec<String>,
}

/// What one donor gives.
struct Donation<'m, 'a, 'd> {
    context: &'m MutationContext<'a>,
    donor: &'m MutationContext<'d>,
    sites: &'m [Site<'a>],
    /// For each variable of the donor, those of the wrong program that it may stand for.
    matches: Vec<Vec<(f32, &'m Variable<'a>)>>,
    edits: Vec<(Cost, Vec<Change>)>,
}

impl<'m, 'a, 'd> Donation<'m, 'a, 'd> {
    /// Each of the donor's literals that the program lacks, for each of the program's that the donor
    /// lacks: in one place, and in all. `value` tells which nodes are such literals.
    fn missing_literals(
        &mut self,
        cost: Cost,
        value: impl Fn(&MutationContext, Node) -> Option<String>,
    ) {
        let values = |program: &MutationContext| -> BTreeSet<_> {
            program.code().filter_map(|node| value(program, node)).collect()
        };
        let (own, theirs) = (values(self.context), values(self.donor));
        for old in own.difference(&theirs).take(MOST_LITERALS) {
            let is_old = |node: &Node| {
                node.role() != "size" && value(self.context, *node).as_ref() == Some(old)
            };
            let nodes: Vec<_> = self.context.code().filter(is_old).collect();
            for new in theirs.difference(&own).take(MOST_LITERALS) {
                let changes: Vec<_> = nodes.iter().map(|&node| replacing(node, new)).collect();
                self.edits.extend(changes.iter().map(|change| (cost, vec![change.clone()])));
                self.edits.push((cost + costs::ALL_AT_ONCE, changes));
            }
        }
    }

    /// The donor's numbers, characters and printed strings, in the place of those that it does not have.
    fn literals(&mut self) {
        let Self { context, donor, .. } = *self;
        self.missing_literals(costs::NUMBER_OF_DONOR, |program, node| {
            Some(fixed_number(program, node).filter(|&value| value > 1)?.to_string())
        });
        self.missing_literals(costs::CHARACTER_OF_DONOR, |_, node| {
            node.is(Kind::Character).then(|| node.text().into())
        });
        // A Python field holds the donor's names, so only plain text and `%` formats are taken.
        let texts =
            donor.all(Kind::Text).filter(|node| is_printed(*node) && !node.text().contains('{'));
        let own_texts = printed_literals(context);
        for new in texts.filter_map(Literal::of).filter(|new| !new.contents.contains(['"', '\''])) {
            for old in
                own_texts.iter().filter(|old| old.conversions().len() == new.conversions().len())
            {
                context.spend(NODE_STEPS * new.contents.len());
                let line_end = if old.contents.ends_with("\\n") { "\\n" } else { "" };
                let contents = if old.is_of_printf() && new.is_of_printf() {
                    new.contents.into()
                } else {
                    format!("{}{line_end}", new.contents.trim_end_matches("\\n"))
                };
                self.edits.push((costs::TEXT_OF_DONOR, vec![old.with(&contents)]));
            }
        }
    }

    /// Offers one fragment in the place of like code, and a statement also as a new one.
    fn fragment(&mut self, node: Node<'d>) -> Option<()> {
        let part = part(node)?;
        let context = self.context;
        for translation in self.translations(node) {
            let Translation { misfit, variables, text, tokens } = &translation;
            let tokens: Vec<_> = tokens.iter().map(String::as_str).collect();
            let is_in_scope = |at: usize| {
                variables.iter().all(|known| {
                    context.find(known.name, at).is_some_and(|seen| seen.node == known.node)
                })
            };
            for site in self.sites.iter().filter(|site| site.part == part) {
                context.spend(tokens.len() * site.tokens.len());
                let differing = distance(&tokens, &site.tokens);
                let is_like =
                    differing > 0 && 3 * differing <= 2 * tokens.len().max(site.tokens.len());
                if is_like && is_in_scope(site.node.start()) {
                    let cost = costs::FRAGMENT_OF_DONOR
                        + *misfit
                        + costs::PER_DIFFERING_TOKEN * differing as f32;
                    self.edits.push((cost, vec![replacing(site.node, text)]));
                }
            }
            if part != Part::Statement || self.sites.iter().any(|site| site.tokens == tokens) {
                continue;
            }
            let kind = |statement: Option<Node>| statement.map(Node::kind);
            let neighbours = [node.previous_sibling(), node.next_sibling()].map(kind);
            let owner = kind(node.ancestors().find(|outer| !outer.is(Kind::Block)));
            for gap in context.gaps().filter(|gap| kind(gap.owner()) == owner) {
                let alike = usize::from(kind(gap.previous()) == neighbours[0])
                    + usize::from(kind(gap.next()) == neighbours[1]);
                if alike > 0 && is_in_scope(gap.scope()) {
                    let surcharge = if alike == 1 { costs::OTHER_NEIGHBOUR } else { 0.0 };
                    self.edits.push((
                        costs::STATEMENT_OF_DONOR + *misfit + surcharge,
                        vec![gap.insert(text)],
                    ));
                }
            }
        }
        Some(())
    }

    /// The ways to write a small fragment in the wrong program's names.
    fn translations(&self, node: Node<'d>) -> Vec<Translation<'m, 'a>> {
        let donor = self.donor;
        let leaves: Vec<_> = leaves(node).take(MOST_TOKENS + 1).collect();
        let mut used = donor.used_in(node);
        used.retain(|variable| constant_value(variable).is_none());
        let is_shared = |name: &str| {
            LIBRARY.split(' ').any(|known| known == name)
                || self.context.all(Kind::Call).any(|call| call.calls(&[name]))
        };
        let is_foreign = |leaf: &Node| {
            let is_name = leaf.name().ends_with("identifier");
            is_name && donor.used(*leaf).is_none() && !is_shared(leaf.text())
                || leaf.is(Kind::Comment)
                || leaf.is(Kind::Text) && leaf.text().contains('{')
        };
        let statements =
            node.descendants().filter(|part| part.is_statement() && !part.is(Kind::Block));
        if leaves.len() > MOST_TOKENS
            || used.len() > MOST_VARIABLES
            || statements.count() > 2
            || leaves.iter().any(is_foreign)
        {
            return Vec::new();
        }
        let mut choices = vec![(0.0, Vec::<&Variable>::new())];
        for variable in &used {
            let index = donor.variables.iter().position(|known| known.node == variable.node);
            let matches = index.map_or(&[][..], |index| &self.matches[index]);
            let mut longer = Vec::new();
            for (misfit, chosen) in &choices {
                for &(unlike, own) in matches
                    .iter()
                    .filter(|(_, own)| chosen.iter().all(|taken| taken.node != own.node))
                {
                    longer.push((
                        misfit + costs::PER_UNLIKE_ROLE * unlike,
                        [&chosen[..], &[own]].concat(),
                    ));
                }
            }
            choices = longer;
        }
        let translation = |(misfit, variables): (f32, Vec<&'m Variable<'a>>)| {
            let word = |leaf: Node<'d>| match donor.used(leaf) {
                Some(variable) => match used.iter().position(|known| known.name == variable.name) {
                    Some(index) => variables[index].name.to_owned(),
                    None => constant_value(variable).unwrap_or_default().into(),
                },
                None => leaf.text().into(),
            };
            let changes: Vec<_> = leaves.iter().map(|&leaf| replacing(leaf, word(leaf))).collect();
            let text = changed(&donor.syntax.text, node.range(), &changes);
            let text = text.lines().map(str::trim).collect::<Vec<_>>().join(" ");
            let tokens = changes.into_iter().map(|change| change.text).collect();
            Translation { misfit, variables, text, tokens }
        };
        choices.into_iter().map(translation).collect()
    }
}

/// The number that a named constant stands for.
fn constant_value<'d>(variable: &Variable<'d>) -> Option<&'d str> {
    let value =
        variable.value().or(variable.holder.part("value")).filter(|_| variable.is_constant())?;
    Some(value.text().trim()).filter(|text| text.parse::<f64>().is_ok())
}

/// The value of a number, of the use of a named constant, or of a product of those.
fn fixed_number(program: &MutationContext, node: Node) -> Option<i64> {
    match node.operation() {
        Some((left, "*", right)) => {
            fixed_number(program, left)?.checked_mul(fixed_number(program, right)?)
        }
        _ if node.is(Kind::Number) => number(node),
        _ => constant_value(program.used(node)?)?.parse().ok(),
    }
}
