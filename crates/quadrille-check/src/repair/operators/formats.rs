//! Output-guided repair of print statements: gives them the formats, the words and the separators
//! of the right output, takes out those that print too much, and adds one that is missing.

use regex_lite::Match;

use super::context::MutationContext;
use super::corrections::{corrections, first_difference};
use super::costs::{self, Cost};
use super::numerals::{Style, decimals, numerals, styles};
use super::printing::{
    Literal, escaped, fixed_text, is_print, printed_literals, printing_line, printing_value, reads,
    without_print,
};
use super::rewrite::{removing, replacing};
use crate::repair::edit::Change;
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node};

/// One format is fitted to at most this many lines of the right output.
const MOST_LINES: usize = 4;
/// Longer text is the answer to one test, and no part of a format.
const LONGEST_TEXT: usize = 120;

/// Slips that people make in every print alike: the wrong text, and the right one.
const SLIPS: [[&str; 2]; 6] =
    [["/n", "\\n"], ["/t", "\\t"], [" ", "\\t"], ["\\t", " "], [" \\n", "\\n"], [" ", "\\n"]];

/// `outputs` are a right output and the program's.
pub(super) fn offer(context: &MutationContext, outputs: [&str; 2]) {
    let [expected, actual] = outputs;
    if expected == actual {
        return;
    }
    let literals = printed_literals(context);
    let prompts = unwanted_prompts(context, expected);
    context.offer_all(costs::PROMPTS_REMOVED, prompts.clone());
    // Whoever prints a prompt for a person mostly labels the result too, so both go in one edit.
    let offer = |cost: Cost, changes: Vec<Change>| {
        let is_kept = |change: &&Change| {
            prompts.iter().all(|prompt| !prompt.range.contains(&change.range.start))
        };
        if !prompts.is_empty() {
            let both = changes.iter().filter(is_kept).chain(&prompts).cloned().collect();
            context.offer_all(cost + costs::PROMPTS_REMOVED.value, both);
        }
        context.offer_all(cost, changes);
    };
    let each_and_all = |cost: Cost, mut changes: Vec<Change>| {
        changes.retain(|change| context.syntax.text[change.range.clone()] != change.text);
        changes.iter().for_each(|change| offer(cost, vec![change.clone()]));
        // All at once is the cheaper, since the tests may not reach every copy of the fault.
        offer(cost + costs::ALL_AT_ONCE, changes);
    };
    for style in styles(expected) {
        let restyled = |literal: &Literal| literal.converted(|_, old| style.applied_to(old));
        each_and_all(costs::NUMBERS_RESTYLED, literals.iter().map(restyled).collect());
        for literal in literals.iter().take_while(|_| context.wants_more()) {
            for only in 0..literal.conversions().len() {
                let change =
                    literal.converted(|at, old| style.applied_to(old).filter(|_| at == only));
                context.offer_all(costs::ONE_NUMBER_RESTYLED, vec![change]);
            }
        }
    }
    for sample in samples(&literals, outputs) {
        let changes =
            literals.iter().filter_map(|&literal| fitted(literal, &literal.conversions(), &sample));
        each_and_all(costs::FORMAT_FITTED, changes.collect());
        for &literal in literals.iter().filter(|literal| has_unwanted_words(**literal, expected)) {
            for changes in with_one_value_less(literal, &sample) {
                offer(costs::ONE_VALUE_DROPPED, changes);
            }
        }
    }
    let separated = literals.iter().filter_map(|&literal| with_separator(literal, outputs));
    each_and_all(costs::SEPARATOR_FITTED, separated.collect());
    let labels = literals.iter().filter_map(|&literal| without_label(literal, expected));
    each_and_all(costs::LABEL_REMOVED, labels.collect());
    for &literal in literals.iter().filter(|literal| has_unwanted_words(**literal, expected)) {
        single_values(literal)
            .into_iter()
            .for_each(|change| offer(costs::ONE_VALUE_KEPT, vec![change]));
    }
    in_every_print(&literals, outputs, &offer);
    unformatted_values(context, expected);
    missing_print(context, outputs);
    if actual.split_whitespace().count() > expected.split_whitespace().count() {
        let prints = context.statements().filter(|statement| is_print(*statement));
        for removal in prints.filter_map(without_print) {
            offer(costs::PRINT_REMOVED, vec![removal]);
        }
    }
}

/// The words of a literal, without its conversions and escapes.
fn words(literal: Literal<'_>) -> Vec<String> {
    let mut text = literal.contents.replace("\\n", " ").replace("\\t", " ");
    for conversion in literal.conversions() {
        text = text.replacen(conversion.as_str(), " ", 1);
    }
    let words = text.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(Into::into).collect()
}

fn has_unwanted_words(literal: Literal, expected: &str) -> bool {
    words(literal).iter().any(|word| !expected.contains(word))
}

/// The changes that take out each prompt whose words the right output does not have.
fn unwanted_prompts(context: &MutationContext, expected: &str) -> Vec<Change> {
    let is_prompt = |statement: &Node| {
        let mut later = std::iter::successors(statement.next_sibling(), |node| node.next_sibling());
        let is_unwanted = |literal| has_unwanted_words(literal, expected);
        is_print(*statement)
            && statement.descendants().filter_map(Literal::of).any(is_unwanted)
            && later.any(reads)
    };
    let mut changes: Vec<_> = context.statements().filter(is_prompt).filter_map(removing).collect();
    let inputs = context.all(Kind::Call).filter(|call| call.calls(&["input"]));
    changes.extend(inputs.filter_map(|call| {
        let prompt = Literal::of(call.arguments().next()?)?;
        (!expected.contains(prompt.contents)).then(|| replacing(prompt.node, ""))
    }));
    changes
}

/// Pieces of the right output that one print may have to write: a few lines from the first
/// difference on, without a prompt that the program already prints.
fn samples(literals: &[Literal], outputs: [&str; 2]) -> Vec<String> {
    let [expected, actual] = outputs.map(str::lines);
    let same = expected.clone().zip(actual).take_while(|(right, wrong)| right == wrong).count();
    let mut samples = Vec::new();
    for start in [same, same.saturating_sub(1), 0] {
        for count in 1..=MOST_LINES {
            let lines = expected.clone().skip(start).take(count).collect::<Vec<_>>().join("\n");
            let after_prompt = literals
                .iter()
                .filter(|literal| !words(**literal).is_empty())
                .find_map(|literal| lines.strip_prefix(literal.contents));
            samples.extend([after_prompt.unwrap_or(&lines).to_owned(), lines.clone()]);
        }
    }
    samples.retain(|sample| (1..=LONGEST_TEXT).contains(&sample.len()));
    samples.sort();
    samples.dedup();
    samples
}

/// The format that prints `sample`, if that has one number for each of these `conversions`.
fn fitted(literal: Literal, conversions: &[Match], sample: &str) -> Option<Change> {
    let numerals = numerals(sample);
    if conversions.is_empty() || conversions.len() != numerals.len() {
        return None;
    }
    let is_braced = conversions[0].as_str().starts_with('{');
    let text =
        |piece: &str| if is_braced { escaped(piece) } else { escaped(piece).replace('%', "%%") };
    let zeros = styles(sample).into_iter().find(|style| matches!(style, Style::Zeros(_)));
    let mut format = String::new();
    let mut done = 0;
    for (conversion, numeral) in conversions.iter().zip(numerals) {
        // A number that fills its width does not show whether zeros would pad it.
        let style = match (Style::of(numeral.as_str()), zeros) {
            (Style::Plain, Some(Style::Zeros(width))) if numeral.len() >= width => {
                Style::Zeros(width)
            }
            (style, _) => style,
        };
        let is_padded = conversion.as_str().starts_with("%0") && style == Style::Plain;
        format += &text(&sample[done..numeral.start()]);
        format += &if is_padded {
            conversion.as_str().into()
        } else {
            style.applied_to(conversion.as_str())?
        };
        done = numeral.end();
    }
    let ends_line = literal.is_of_printf() || literal.contents.ends_with("\\n");
    Some(literal.with(&format!(
        "{format}{}{}",
        text(&sample[done..]),
        if ends_line { "\\n" } else { "" }
    )))
}

/// For a `printf` with a value too many, such as an echo of the input, each way to print `sample`.
fn with_one_value_less(literal: Literal, sample: &str) -> Vec<Vec<Change>> {
    let arguments = literal.node.parent().filter(|_| literal.is_of_printf());
    let arguments: Vec<_> = arguments.into_iter().flat_map(Node::children).collect();
    let without = |(index, pair): (usize, &[Node])| {
        let mut conversions = literal.conversions();
        (conversions.len() + 1 == arguments.len()).then(|| conversions.remove(index))?;
        let removal = Change { range: pair[0].end()..pair[1].end(), text: String::new() };
        Some(vec![fitted(literal, &conversions, sample)?, removal])
    };
    arguments.windows(2).enumerate().filter_map(without).collect()
}

/// A format for one value, with what stands between the first two numbers of the right line.
fn with_separator(literal: Literal, outputs: [&str; 2]) -> Option<Change> {
    let [right, _] = first_difference(outputs)?;
    let [conversion] = literal.conversions()[..] else { return None };
    let [first, second, ..] = numerals(right)[..] else { return None };
    let separator = escaped(&right[first.end()..second.start()]);
    let is_in_loop = literal.node.ancestors().any(|outer| outer.kind().is_loop());
    (is_in_loop && separator.len() <= 4 && !literal.contents.ends_with("\\n"))
        .then(|| literal.with(&format!("{}{separator}", conversion.as_str())))
}

/// A print of values, without the words around them that the right output does not have.
fn without_label(literal: Literal, expected: &str) -> Option<Change> {
    if !has_unwanted_words(literal, expected) || fixed_text(literal.node.statement()?).is_some() {
        return None;
    }
    let conversions: Vec<_> = literal.conversions().iter().map(|found| found.as_str()).collect();
    let line_end = if literal.contents.ends_with("\\n") { "\\n" } else { "" };
    let is_item = conversions.is_empty() && line_end.is_empty();
    let node = literal.node;
    match (node.parent()?.operation(), node.next_sibling()) {
        (Some((stream, "<<", _)), _) if is_item => {
            Some(Change { range: stream.end()..node.end(), text: String::new() })
        }
        (_, Some(next)) if is_item => {
            Some(Change { range: node.start()..next.start(), text: String::new() })
        }
        _ => Some(literal.with(&(conversions.join(" ") + line_end))),
    }
}

/// For a `printf` of a sentence with several values, the changes that print just one of them.
fn single_values(literal: Literal) -> Vec<Change> {
    let conversions = literal.conversions();
    let is_format = |_: &Node| literal.is_of_printf() && conversions.len() > 1;
    let Some(arguments) = literal.node.parent().filter(is_format) else { return Vec::new() };
    let values = conversions.iter().zip(arguments.children().skip(1));
    values
        .map(|(conversion, value)| {
            replacing(arguments, format!("(\"{}\\n\", {})", conversion.as_str(), value.text()))
        })
        .collect()
}

/// Makes one correction in all the printed literals at once.
fn in_every_print(literals: &[Literal], outputs: [&str; 2], offer: &dyn Fn(Cost, Vec<Change>)) {
    let rewrite = |cost, new: &dyn Fn(&Literal) -> String| {
        offer(cost, literals.iter().map(|literal| literal.with(&new(literal))).collect());
    };
    for (cost, old, new) in corrections(outputs).iter().filter(|(_, old, _)| !old.is_empty()) {
        rewrite(costs::CORRECTED_EVERYWHERE + cost.value, &|literal| {
            literal.contents.replace(old, new)
        });
    }
    for [old, new] in SLIPS {
        rewrite(costs::SLIP_EVERYWHERE, &|literal| literal.contents.replace(old, new));
    }
    for case in [str::to_lowercase, str::to_uppercase, capitalized] {
        rewrite(costs::SLIP_EVERYWHERE, &|literal| {
            if !literal.conversions().is_empty() {
                return literal.contents.into();
            }
            case(literal.contents).replace("\\N", "\\n").replace("\\T", "\\t")
        });
    }
    for (end, only_values) in [("\\n", false), ("\\n", true), (" ", true)] {
        rewrite(costs::SLIP_EVERYWHERE, &|literal| {
            let is_open = literal.is_of_printf()
                && !literal.contents.ends_with("\\n")
                && !(only_values && literal.conversions().is_empty());
            if is_open {
                format!("{}{end}", literal.contents.trim_end())
            } else {
                literal.contents.into()
            }
        });
    }
}

fn capitalized(text: &str) -> String {
    let first = text.chars().next().map_or(0, char::len_utf8);
    text[..first].to_uppercase() + &text[first..].to_lowercase()
}

/// Gives a precision to values that are printed without any format.
fn unformatted_values(context: &MutationContext, expected: &str) -> Option<()> {
    let Style::Decimals(count) = decimals(expected)? else { return None };
    for statement in context.statements().filter(|statement| is_print(*statement)) {
        let Some(call) = statement.children().next() else { continue };
        let values = call
            .arguments()
            .filter(|value| !value.is(Kind::Text) && value.name() != "keyword_argument");
        let formatted = |value: Node| match context.language() {
            SourceLanguage::Python => {
                Some(replacing(value, format!("format({}, \".{count}f\")", value.text())))
            }
            SourceLanguage::Java if !call.calls(&["printf"]) => {
                Some(replacing(value, format!("String.format(\"%.{count}f\", {})", value.text())))
            }
            _ => None,
        };
        context.offer_all(costs::PRECISION_GIVEN, values.filter_map(formatted).collect());
        if let Some((prefix, _)) = call.text().split_once("cout").filter(|_| call.is(Kind::Binary))
        {
            let gap = context.gaps().find(|gap| gap.next() == Some(statement));
            let setting =
                format!("{prefix}cout.precision({count});\n{prefix}cout << {prefix}fixed;");
            context.offer_all(
                costs::PRECISION_GIVEN,
                gap.iter().map(|gap| gap.insert(&setting)).collect(),
            );
        }
    }
    Some(())
}

/// Prints the first line that the program's output lacks: its words, or else a variable.
fn missing_print(context: &MutationContext, outputs: [&str; 2]) -> Option<()> {
    let [expected, actual] =
        outputs.map(|output| output.lines().filter(|line| !line.trim().is_empty()));
    if expected.clone().count() <= actual.clone().count() {
        return None;
    }
    let line = expected.clone().find(|line| actual.clone().all(|other| other != *line))?;
    let is_text = numerals(line).is_empty() && line.len() <= LONGEST_TEXT;
    let print = printing_line(context, &escaped(line));
    for gap in context.gaps().filter(|gap| !gap.needs_braces()) {
        let previous = gap.previous();
        let is_likely = previous.is_none_or(|previous| previous.kind().is_loop())
            || gap.next().is_none_or(|next| next.is(Kind::Jump) || reads(next));
        if is_text && is_likely {
            context.offer_all(costs::TEXT_PRINTED, vec![gap.insert(&print)]);
        } else if is_likely && previous.is_some() && line.trim().parse::<i64>().is_ok() {
            for variable in context
                .visible(gap.scope())
                .filter(|known| known.is_number() && !known.is_constant())
            {
                context.offer_all(
                    costs::VALUE_PRINTED,
                    vec![gap.insert(&printing_value(context, variable.name))],
                );
            }
        }
    }
    let is_one_sided = |choice: &Node| {
        is_text && choice.part("alternative").is_none() && choice.descendants().any(is_print)
    };
    for choice in context.all(Kind::If).filter(is_one_sided) {
        let otherwise = context.python_or("else:", "else");
        let line_break = format!("{}{}", context.syntax.line_end(), choice.indent());
        context.offer(
            costs::ELSE_PRINTED,
            choice,
            format!("{}{line_break}{otherwise} {print}", choice.text()),
        );
    }
    Some(())
}
