//! Operator replacement and constant replacement: the classic mutation operators, which put one
//! operator, number or keyword in the place of another.

use super::context::MutationContext;
use super::costs::{self, Cost};
use super::rewrite::{number, replacing};
use crate::repair::edit::Change;
use crate::syntax::{Kind, Node};

/// Groups of operators that are mistaken for each other, each with the cost of a replacement within
/// it.
const FAMILIES: [(&str, Cost); 21] = [
    ("< <=", costs::RELATION_BOUNDARY),
    ("> >=", costs::RELATION_BOUNDARY),
    ("== !=", costs::EQUAL_FOR_UNEQUAL),
    ("< >", costs::LESS_FOR_GREATER),
    ("<= >=", costs::LESS_FOR_GREATER),
    ("< <= > >= == !=", costs::ANY_RELATION),
    ("&& ||", costs::AND_FOR_OR),
    ("and or", costs::AND_FOR_OR),
    ("+ -", costs::PLUS_FOR_MINUS),
    ("/ %", costs::QUOTIENT_FOR_REMAINDER),
    ("// %", costs::QUOTIENT_FOR_REMAINDER),
    ("+ - * / %", costs::ANY_ARITHMETIC),
    ("++ --", costs::INCREMENT_FOR_DECREMENT),
    ("+= -=", costs::ADDING_FOR_SUBTRACTING),
    ("= +=", costs::ASSIGNING_FOR_ADDING),
    ("= += -= *= |=", costs::ANY_ASSIGNMENT),
    ("& | ^", costs::ANY_BITWISE),
    ("& &&", costs::BITWISE_FOR_LOGICAL),
    ("| ||", costs::BITWISE_FOR_LOGICAL),
    ("^ *", costs::XOR_FOR_PRODUCT),
    ("& %", costs::AND_FOR_REMAINDER),
];

/// A limit up to this may be a depth or a count of moves, for which every smaller one is tried.
const MOST_DEPTH: i64 = 20;

pub(super) fn offer(context: &MutationContext) {
    let mut numbers: Vec<_> = context.all(Kind::Number).filter_map(number).collect();
    numbers.sort_unstable();
    numbers.dedup();
    for node in context.code() {
        match node.kind() {
            Kind::Binary | Kind::Assignment | Kind::Update => operator_tokens(context, node),
            Kind::Number => other_numbers(context, node, &numbers),
            Kind::Truth => {
                let truths =
                    if context.syntax.is_python() { ["False", "True"] } else { ["false", "true"] };
                truths
                    .into_iter()
                    .for_each(|truth| context.offer(costs::OTHER_TRUTH_VALUE, node, truth));
            }
            Kind::Jump => {
                let others = ["break", "continue", "return"].map(|word| context.as_statement(word));
                let cost = if node.name() == "return_statement" {
                    costs::JUMP_FOR_RETURN
                } else {
                    costs::OTHER_JUMP
                };
                others.into_iter().for_each(|other| context.offer(cost, node, other));
            }
            _ if node.name() == "preproc_arg" => in_macro(context, node),
            _ => {}
        }
    }
}

fn others(sign: &str) -> impl Iterator<Item = (&'static str, Cost)> {
    let families =
        FAMILIES.iter().filter(move |(signs, _)| signs.split(' ').any(|member| member == sign));
    families.flat_map(|&(signs, cost)| signs.split(' ').map(move |other| (other, cost)))
}

fn operator_tokens(context: &MutationContext, node: Node) {
    for sign in node.parts().filter(|part| node.children().all(|child| child != *part)) {
        // If the new comparison points against the direction in which a loop counts, the loop never
        // runs.
        let update = node
            .parent()
            .filter(|_| node.role() == "condition")
            .and_then(|header| header.part("update"));
        let away = update.map(|update| if update.text().contains('+') { '>' } else { '<' });
        for (other, cost) in others(sign.text()) {
            let is_away =
                away.is_some_and(|away| other.starts_with(away)) || away.is_some() && other == "==";
            context.offer(if is_away { cost + costs::LOOP_NEVER_RUNS } else { cost }, sign, other);
        }
        let is_statement = node.is_in(Kind::Simple) || node.role() == "update";
        let intended = match sign.text() {
            "=" if !is_statement => "==",
            "==" if is_statement => "=",
            "/" if context.syntax.is_python() => "//",
            "//" => "/",
            "is" => "==",
            "is not" => "!=",
            "in" => "not in",
            "not in" => "in",
            _ => sign.text(),
        };
        context.offer(costs::CONFUSED_OPERATOR, sign, intended);
    }
    if let (Kind::Update, Some(sign), Some(target)) =
        (node.kind(), node.operator(), node.children().next())
    {
        let sign = sign.text();
        let target = target.text();
        if !node.is_in(Kind::Simple) && node.role() != "update" {
            context.offer(costs::PREFIX_FOR_POSTFIX, node, format!("{sign}{target}"));
            context.offer(costs::PREFIX_FOR_POSTFIX, node, format!("{target}{sign}"));
            context.offer(costs::NO_INCREMENT, node, target);
        }
        context.offer(costs::STEP_OF_TWO, node, format!("{target} {}= 2", &sign[..1]));
    }
}

fn other_numbers(context: &MutationContext, node: Node, numbers: &[i64]) {
    let Some(value) = number(node) else { return };
    // After a minus sign, a negative number would read as `--1`.
    let follows_minus = context.syntax.text[..node.start()].ends_with('-');
    let sum = node.parent().and_then(|sum| Some((sum, sum.operation()?)));
    let sum = sum
        .filter(|(_, (_, sign, last))| ["+", "-"].contains(sign) && last.start() == node.start());
    // Steps of 1 are nearly always meant. A longer one mostly makes up for a wrong limit elsewhere.
    let is_step = value == 1
        && (sum.is_some()
            || node.parent().and_then(Node::operation).is_some_and(|(_, sign, _)| sign == "+="));
    let is_passed_on =
        is_step && sum.is_none_or(|(sum, _)| sum.is_in(Kind::Arguments) || sum.is_in(Kind::List));
    let offer = |cost: Cost, other: i64| match sum {
        _ if is_passed_on && other > 1 => {
            context.offer(cost + costs::LONGER_STEP, node, other.to_string())
        }
        Some((sum, (first, ..))) if other == 0 => context.offer(cost, sum, first.text()),
        _ if other < 0 && follows_minus => {}
        _ => context.offer(cost, node, other.to_string()),
    };
    for other in [value - 1, value + 1] {
        offer(
            if numbers.contains(&other) {
                costs::ADJACENT_KNOWN_NUMBER
            } else {
                costs::ADJACENT_NUMBER
            },
            other,
        );
    }
    [0, 1, -value].into_iter().for_each(|other| offer(costs::ZERO_ONE_OR_NEGATED, other));
    [value - 2, value + 2, 2 * value, -1]
        .into_iter()
        .for_each(|other| offer(costs::NEARBY_NUMBER, other));
    let is_limit = node
        .parent()
        .and_then(Node::operation)
        .is_some_and(|(_, sign, _)| ["<", "<=", ">", ">=", "==", "!="].contains(&sign));
    if value >= 4 && (is_limit || node.is_in(Kind::Arguments) || node.role() == "value") {
        offer(if is_limit { costs::LIMIT_HALVED } else { costs::NEARBY_NUMBER }, value / 2);
    }
    if is_limit && value <= MOST_DEPTH {
        (2..value).for_each(|other| offer(costs::SMALLER_LIMIT, other));
    }
    if value >= 8 {
        [value * 3 / 2, 10 * value, 100 * value]
            .into_iter()
            .for_each(|other| offer(costs::MUCH_LARGER_NUMBER, other));
    }
    numbers.iter().take(24).for_each(|&other| offer(costs::NUMBER_FROM_ELSEWHERE, other));
    if let Some(negative) = node.parent().filter(|parent| number(*parent) == Some(-value)) {
        context.offer_all(costs::MINUS_SIGN_REMOVED, vec![replacing(negative, node.text())]);
    }
}

/// The parser does not look into the text of a macro, so this splits it into operators and numbers
/// itself.
fn in_macro(context: &MutationContext, node: Node) {
    let text = node.text().split("//").next().unwrap_or_default();
    let mut start = 0;
    let class =
        |byte: u8| (byte.is_ascii_alphanumeric() || byte == b'_', b"<>=!&|+-*/%".contains(&byte));
    for word in text.as_bytes().chunk_by(|&one, &other| class(one) == class(other)) {
        let range = node.start() + start..node.start() + start + word.len();
        start += word.len();
        let word = str::from_utf8(word).unwrap_or_default();
        let numbers = word
            .parse::<i32>()
            .into_iter()
            .flat_map(|value| [-1, 1].map(|step| i64::from(value) + step));
        let numbers = numbers.map(|other| (other.to_string(), costs::ADJACENT_NUMBER));
        for (text, cost) in others(word).map(|(other, cost)| (other.into(), cost)).chain(numbers) {
            context.offer_all(cost, vec![Change { range: range.clone(), text }]);
        }
    }
}
