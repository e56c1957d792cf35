//! Repairs of how C and C++ read: the formats and addresses of `scanf`, the test for the end of a
//! line or of the input, and the terminator of a string that is filled by hand.

use super::context::MutationContext;
use super::costs;
use super::printing::Literal;
use super::rewrite::replacing;
use crate::syntax::{Kind, Node};

/// The characters at which reading may have to stop.
const ENDS: [&str; 4] = ["EOF", "'\\n'", "' '", "'\\0'"];

pub(super) fn offer(context: &MutationContext) {
    if !context.language().is_c_or_cpp() {
        return;
    }
    scanf_calls(context);
    for node in context.code() {
        end_test(context, node);
        terminator(context, node);
        untested_read(context, node);
        character_range(context, node);
        digit_value(context, node);
        line_end_of_fgets(context, node);
    }
}

fn scanf_calls(context: &MutationContext) {
    let calls: Vec<_> = context.all(Kind::Call).filter(|call| call.calls(&["scanf"])).collect();
    let formats: Vec<_> =
        calls.iter().filter_map(|call| Literal::of(call.arguments().next()?)).collect();
    let mut bare_formats = Vec::new();
    for &format in &formats {
        // `scanf` takes no precision, and a character needs a space to skip what is before it.
        let bare = |conversion: &str| match conversion.split_once('.') {
            Some((_, rest)) => format!("%{}", rest.trim_start_matches(char::is_numeric)),
            None if conversion == "%c" && format.contents != "%c" => " %c".into(),
            None => conversion.to_owned(),
        };
        let bare: String = format.conversions().iter().map(|found| bare(found.as_str())).collect();
        if bare.replace(' ', "") != format.contents.replace(' ', "")
            || format.contents.ends_with(' ')
        {
            bare_formats.push(format.with(&bare));
            context.offer_all(costs::ONLY_CONVERSIONS_READ, vec![format.with(&bare)]);
        }
        if format.contents == "%s" {
            for line in ["%[^\\n]", " %[^\\n]"] {
                context.offer_all(costs::LINE_FOR_WORD, vec![format.with(line)]);
            }
        }
    }
    context.offer_all(costs::ONLY_CONVERSIONS_READ + costs::ALL_AT_ONCE, bare_formats);
    let is_value = |argument: &Node| {
        let mut array = *argument;
        let mut indices = 0;
        while let Some((outer, _)) = array.indexing() {
            array = outer;
            indices += 1;
        }
        context.used(array).is_some_and(|variable| variable.rank == indices)
    };
    let values = calls.iter().flat_map(|call| call.arguments().skip(1)).filter(is_value);
    let addresses = values.map(|value| replacing(value, format!("&{}", value.text())));
    context.offer_all(costs::EVERY_ADDRESS_FOR_SCANF, addresses.collect());
}

/// Where a character is compared with one end, compares it with another too, or instead.
fn end_test(context: &MutationContext, test: Node) -> Option<()> {
    let (left, sign, end) = test.operation()?;
    if let ("=", Some((read, "!=" | "==", _))) = (sign, first_comparison(end)) {
        // In `c = getchar() != EOF`, the comparison binds closer than the assignment.
        let text = &context.syntax.text;
        let grouped =
            format!("({}){}", &text[test.start()..read.end()], &text[read.end()..test.end()]);
        if read.is(Kind::Call) && !test.is_in(Kind::Simple) {
            context.offer(costs::READ_PARENTHESIZED, test, grouped);
        }
    }
    let is_of_read =
        end.kind().is_literal() && left.descendants().any(|part| part.calls(&["getchar"]));
    if !["!=", "=="].contains(&sign) || !ENDS.contains(&end.text()) && !is_of_read {
        return None;
    }
    let assigned = left.bare().operation().filter(|(_, sign, _)| *sign == "=");
    let character = assigned.map_or(left, |(target, ..)| target);
    let can_repeat =
        character.descendants().all(|part| !matches!(part.kind(), Kind::Call | Kind::Update));
    let connector = if sign == "!=" { "&&" } else { "||" };
    let is_in_conjunction = test.parent()?.operation().is_some_and(|(_, outer, _)| outer == "&&");
    let whole = test.ancestors().take_while(|outer| outer.is(Kind::Binary)).last().unwrap_or(test);
    let missing = ENDS.into_iter().filter(|other| !whole.text().contains(other));
    for (rank, other) in missing.enumerate() {
        let surcharge = costs::PER_RARER_END * rank as f32;
        // Without the test for its terminator, a loop runs on past the end of a string.
        if end.text() != "'\\0'" || is_of_read {
            context.offer(costs::OTHER_END_TESTED + surcharge, end, other);
        }
        let both = format!("{} {connector} {} {sign} {other}", test.text(), character.text());
        if can_repeat {
            let both = if is_in_conjunction && sign == "==" { format!("({both})") } else { both };
            context.offer(costs::END_TEST_ADDED + surcharge, test, both);
        }
    }
    Some(())
}

/// Leaves a loop when the `getchar` in its body has come to an end.
fn untested_read(context: &MutationContext, assignment: Node) -> Option<()> {
    let (target, "=", value) = assignment.operation()? else { return None };
    let statement = assignment.parent().filter(|parent| parent.is(Kind::Simple))?;
    statement.ancestors().find(|outer| outer.kind().is_loop())?;
    if !value.calls(&["getchar"]) || target.descendants().any(|part| part.is(Kind::Update)) {
        return None;
    }
    let gap = context.gaps().find(|gap| gap.previous() == Some(statement))?;
    let at_end = format!("{} == EOF", target.text());
    for test in [format!("{at_end} || {} == '\\n'", target.text()), at_end] {
        context.offer_all(costs::BREAK_AT_END, vec![gap.insert(&context.guarded(&test, "break;"))]);
    }
    Some(())
}

/// Arithmetic that converts a digit or a letter is only right for characters of that class.
fn character_range(context: &MutationContext, statement: Node) -> Option<()> {
    let is_offset = |part: Node| {
        ["'0'", "'a'", "'A'", "32", "48"].contains(&part.text())
            && part
                .parent()
                .and_then(Node::operation)
                .is_some_and(|(_, sign, _)| sign.starts_with(['+', '-']))
    };
    if !statement.is(Kind::Simple) || !statement.is_in(Kind::Block) {
        return None;
    }
    let offset = statement.descendants().find(|part| is_offset(*part))?;
    let is_character = |part: &Node| {
        part.start() < offset.start()
            && (part.is(Kind::Subscript)
                || context.used(*part).is_some() && part.within(Kind::Subscript).is_none())
    };
    let character = statement.descendants().filter(is_character).last()?.text();
    let is_digit = ["'0'", "48"].contains(&offset.text());
    let ranges: &[_] = if is_digit { &[['0', '9']] } else { &[['a', 'z'], ['A', 'Z']] };
    for [first, last] in ranges {
        let test = format!("{character} >= '{first}' && {character} <= '{last}'");
        context.offer(
            costs::CHARACTER_RANGE_TESTED,
            statement,
            context.guarded(&test, statement.text()),
        );
    }
    Some(())
}

/// A digit that is added to a number counts with its character code, unless `'0'` is taken off.
fn digit_value(context: &MutationContext, sum: Node) -> Option<()> {
    let (_, "+" | "+=" | "-=", added) = sum.operation()? else { return None };
    let variable = context.used(added.indexing().map_or(added, |(array, _)| array))?;
    let is_read = |(target, _, value): (Node, &str, Node)| {
        target.text() == added.text() && value.calls(&["getchar"])
    };
    let is_character = variable.base == "char"
        || context.all(Kind::Assignment).filter_map(Node::operation).any(is_read);
    if is_character && !sum.statement()?.text().contains("'0'") {
        context.offer(costs::DIGIT_FOR_CODE, added, format!("{} - '0'", added.text()));
    }
    Some(())
}

/// The leftmost operation of a chain of `&&` and `||`.
fn first_comparison(node: Node<'_>) -> Option<(Node<'_>, &str, Node<'_>)> {
    match node.operation()? {
        (left, "&&" | "||", _) => first_comparison(left),
        operation => Some(operation),
    }
}

/// Ends a string after the loop that fills it.
fn terminator(context: &MutationContext, assignment: Node) -> Option<()> {
    let (target, "=", _) = assignment.operation()? else { return None };
    let (array, index) = target.indexing()?;
    context.used(array).filter(|string| string.base == "char" && string.rank == 1)?;
    let index = if index.is(Kind::Update) { index.children().next()? } else { index };
    let filling = assignment.ancestors().find(|outer| outer.kind().is_loop())?;
    let gap = context.gaps().find(|gap| gap.previous() == Some(filling))?;
    if context.is_in_scope(index, gap.scope()) {
        let statement = format!("{}[{}] = '\\0';", array.text(), index.text());
        context.offer_all(costs::STRING_TERMINATED, vec![gap.insert(&statement)]);
    }
    Some(())
}

/// Cuts off the line end that `fgets` keeps.
fn line_end_of_fgets(context: &MutationContext, call: Node) -> Option<()> {
    let line = call.arguments().next().filter(|_| call.calls(&["fgets"]))?.text();
    let statement = call.statement().filter(|statement| statement.is(Kind::Simple))?;
    let gap = context.gaps().find(|gap| gap.previous() == Some(statement))?;
    let cut = gap.insert(&format!("{line}[strcspn({line}, \"\\n\")] = '\\0';"));
    let changes = [cut].into_iter().chain(context.including("string"));
    context.offer_all(costs::LINE_END_CUT, changes.collect());
    Some(())
}
