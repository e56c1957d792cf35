//! Table permutation: reorders or negates the entries of a short constant table, such as the steps
//! `dx` and `dy` or the letters of four directions.

use super::context::MutationContext;
use super::costs;
use super::rewrite::{exchanging, number, replacing};
use crate::syntax::{Kind, Node};

/// Longer tables are not reordered.
const MOST_ENTRIES: usize = 5;

/// A list or a word, whose text is cut into pieces. The pieces at odd indices are its entries, and
/// those between them are its punctuation.
struct Table<'a> {
    node: Node<'a>,
    pieces: Vec<&'a str>,
}

impl<'a> Table<'a> {
    fn of(node: Node<'a>) -> Option<Self> {
        let text = &node.syntax.text;
        let is_word = node.is(Kind::Text)
            && node.text().len() > 4
            && node.text()[1..]
                .trim_end_matches(['"', '\''])
                .bytes()
                .all(|byte| byte.is_ascii_alphabetic());
        let is_constant = |list: Node| list.descendants().all(|part| !part.is(Kind::Name));
        let cuts: Vec<usize> = match node.kind() {
            Kind::List if is_constant(node) => {
                node.children().flat_map(|entry| [entry.start(), entry.end()]).collect()
            }
            Kind::Text if is_word && node.text().is_ascii() => {
                (node.start() + 1..node.end() - 1).flat_map(|at| [at, at + 1]).collect()
            }
            _ => return None,
        };
        let cuts = [&[node.start()], &cuts[..], &[node.end()]].concat();
        let table =
            Self { node, pieces: cuts.windows(2).map(|cut| &text[cut[0]..cut[1]]).collect() };
        (2..=MOST_ENTRIES).contains(&table.len()).then_some(table)
    }

    fn len(&self) -> usize {
        self.pieces.len() / 2
    }

    fn in_order(&self, order: &[usize]) -> String {
        let piece = |at: usize| self.pieces[if at % 2 == 1 { 2 * order[at / 2] + 1 } else { at }];
        (0..self.pieces.len()).map(piece).collect()
    }
}

pub(super) fn offer(context: &MutationContext) {
    let tables: Vec<_> = context.code().filter_map(Table::of).collect();
    for (index, table) in tables.iter().enumerate().take_while(|_| context.wants_more()) {
        // Adjacent tables of one length, such as `dx` and `dy`, may need the same new order.
        let partner = tables.get(index + 1).filter(|next| {
            next.len() == table.len() && next.len() > 2 && next.node.line() <= table.node.line() + 1
        });
        for order in orders(table.len()) {
            let moved = order.iter().enumerate().filter(|(at, from)| at != *from).count();
            let cost = if table.len() < MOST_ENTRIES {
                costs::SHORT_TABLE_REORDERED + costs::PER_ENTRY_OF_SHORT_TABLE * moved as f32
            } else {
                costs::LONGEST_TABLE_REORDERED + costs::PER_ENTRY_OF_LONGEST_TABLE * moved as f32
            };
            let change = |table: &Table| replacing(table.node, table.in_order(&order));
            context.offer_all(cost, vec![change(table)]);
            context.offer_all(
                cost,
                partner.map_or(Vec::new(), |partner| vec![change(table), change(partner)]),
            );
        }
        context.offer_all(
            costs::TABLES_SWAPPED,
            partner.map_or(Vec::new(), |partner| exchanging(table.node, partner.node)),
        );
        let negated = table
            .node
            .children()
            .filter_map(|entry| Some(replacing(entry, (-number(entry)?).to_string())));
        context.offer_all(costs::TABLE_NEGATED, negated.collect());
    }
}

/// Every permutation of `0..count`.
fn orders(count: usize) -> Vec<Vec<usize>> {
    let with = |entry: usize| {
        move |order: Vec<usize>| {
            (0..=entry).map(move |at| [&order[..at], &[entry], &order[at..]].concat())
        }
    };
    (0..count)
        .fold(vec![Vec::new()], |orders, entry| orders.into_iter().flat_map(with(entry)).collect())
}
