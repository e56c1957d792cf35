//! Finds a missing or a surplus brace, by where the indentation and the braces first disagree.

use quadrille::message;

use super::reading::{Context, Remedy, append};

/// The edits that even the braces out, if they are uneven.
pub(super) fn remedies(context: &Context) -> Vec<Remedy> {
    let opened = context.occurrences("{").len();
    let closed = context.occurrences("}");
    let mut remedies = Vec::new();
    if opened > closed.len() {
        let innermost = context.open_braces(context.tokens.len()).pop();
        let at_end = innermost.map(|open| (open, context.tokens.len()));
        for (open, next) in first_unclosed(context).into_iter().chain(at_end) {
            let line = context.token(open).line;
            let brace = format!("{}}}", context.indent(line));
            let change = context.new_line(context.before(next).line + 1, &brace);
            let why = message!("compile-unclosed", sign = "{");
            remedies.push(Remedy { line, ..context.remedy(why, [change]) });
        }
    } else if opened < closed.len() {
        let why = message!("compile-unopened", sign = "}");
        let suspect = first_unopened(context);
        if let Some(close) = suspect {
            let depth = width(context, close);
            let head = (0..close).rev().find(|&index| width(context, index) <= depth);
            let head = head.map(|index| context.token(index));
            let head = head.filter(|head| !head.is_any(&[";", "{", "}"]));
            let missing = message!("compile-missing", sign = "{");
            remedies.extend(head.map(|head| context.remedy(missing, [append(head, " {")])));
        }
        for close in suspect.into_iter().chain(closed.last().copied()) {
            let change = context.deletion(context.token(close).range());
            remedies.push(context.remedy(why.clone(), [change]));
        }
    }
    remedies
}

/// How far the line of a token is indented.
fn width(context: &Context, index: usize) -> usize {
    context.indent(context.token(index).line).replace('\t', "    ").len()
}

/// The first token of each line that is in a block, and the brace that opens the block.
fn line_starts<'a>(context: &'a Context) -> impl Iterator<Item = (usize, usize)> + 'a {
    let starts = (1..context.tokens.len())
        .filter(|&index| context.token(index).line > context.before(index).line);
    starts.filter_map(|index| Some((context.open_braces(index).pop()?, index)))
}

/// The first brace whose block is left by the indentation alone, and the token that leaves it.
fn first_unclosed(context: &Context) -> Option<(usize, usize)> {
    line_starts(context).find(|&(open, index)| {
        let token = context.token(index);
        let least = width(context, open) + usize::from(token.text != "}");
        let is_indented = width(context, open + 1) > width(context, open);
        is_indented && width(context, index) < least && !token.is_any(&["#", "case", "default"])
    })
}

/// The first closing brace that is indented further than the one that it would close.
fn first_unopened(context: &Context) -> Option<usize> {
    let is_deeper = |&(open, index): &(usize, usize)| {
        context.token(index).text == "}" && width(context, index) > width(context, open)
    };
    line_starts(context).find(is_deeper).map(|(_, index)| index)
}
