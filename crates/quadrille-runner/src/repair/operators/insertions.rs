//! A statement that was left out.

use super::material::{Material, distance};
use super::spelling::renamed;
use super::{streams, updates};
use crate::repair::gaps::{Gap, outdented};
use crate::syntax::{Kind, Node};

/// Statements are copied from at most this many lines away, and with other names from a fifth of that.
const FURTHEST_COPY: usize = 100;

pub(super) fn offer(material: &Material) {
    let copies: Vec<_> = material
        .statements()
        .filter(|statement| {
            statement.is(Kind::Simple)
                || statement.last_line() - statement.line() < 4 && !statement.is(Kind::Declaration)
        })
        .collect();
    let elements: Vec<_> =
        material.all(Kind::Subscript).filter(|element| !element.is_in(Kind::Subscript)).collect();
    for &gap in material.gaps.iter().take_while(|_| material.wants_more()) {
        let offer =
            |cost: f32, statement: String| material.offer_all(cost, vec![gap.insert(&statement)]);
        let offer = &offer as &dyn Fn(f32, String);
        jumps(material, gap, offer);
        streams::offer(material, gap, offer);
        for variable in material.visible(gap.scope()).filter(|variable| !variable.is_constant()) {
            updates::offer(material, gap, variable, offer);
        }
        let lines_to = |node: Node| node.line().abs_diff(gap.neighbour.line());
        for &element in elements
            .iter()
            .filter(|element| lines_to(**element) < 6 && material.fits(**element, gap.scope()))
        {
            let values = ["0", "1"].into_iter().chain(material.truths());
            values.for_each(|value| {
                offer(
                    5.0 + 0.3 * lines_to(element) as f32,
                    material.ended(&format!("{} = {value}", element.text())),
                )
            });
        }
        for &copy in copies.iter().filter(|copy| lines_to(**copy) <= FURTHEST_COPY) {
            copied(material, gap, copy, offer);
        }
    }
    copies.iter().for_each(|&statement| streams::separator(material, statement).unwrap_or(()));
}

fn jumps(material: &Material, gap: Gap, offer: &dyn Fn(f32, String)) {
    let is_in_loop =
        gap.neighbour.ancestors().any(|outer| outer.kind().is_loop() || outer.is(Kind::Compound));
    if gap.is_after && !gap.owner().is_some_and(|owner| owner.kind().is_loop()) {
        let is_case = gap.neighbour.parent().is_some_and(|parent| {
            parent.name().contains("case") || parent.name().contains("switch")
        });
        if is_in_loop {
            offer(if is_case { 1.5 } else { 3.5 }, material.ended("break"));
            offer(4.0, material.ended("continue"));
        }
        let [no, yes] = material.truths();
        ["", " 0", &format!(" {no}"), &format!(" {yes}")]
            .iter()
            .for_each(|value| offer(5.0, material.ended(&format!("return{value}"))));
    }
}

/// A statement from elsewhere, as it is or with one name changed.
fn copied(material: &Material, gap: Gap, copy: Node, offer: &dyn Fn(f32, String)) {
    let at = gap.scope();
    if material.fits(copy, at) {
        let is_elsewhere = copy.within(Kind::Function) != gap.neighbour.within(Kind::Function);
        let cost =
            if copy.is(Kind::Simple) { 5.0 } else { 6.0 } + f32::from(u8::from(is_elsewhere));
        offer(cost, outdented(copy, copy.text()));
    }
    let lines = copy.line().abs_diff(gap.neighbour.line());
    let used = material.used_in(copy);
    for one in used.iter().filter(|_| copy.is(Kind::Simple) && lines <= FURTHEST_COPY / 5) {
        let rest_fits = used.iter().all(|variable| {
            variable.name == one.name || material.find(variable.name, at).is_some()
        });
        for other in material.visible(at).filter(|other| {
            rest_fits && other.is_like(one) && other.name != one.name && distance(one, other) < 2.0
        }) {
            let cost = if lines <= 1 { 5.5 } else { 8.0 } + distance(one, other);
            offer(cost, outdented(copy, &renamed(copy, &[(one.name, other.name)])));
        }
    }
}
