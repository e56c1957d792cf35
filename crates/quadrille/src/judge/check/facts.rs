//! Says what the runs show when no known mistake fits. It states counts, and guesses no cause.

use std::io;

use super::trials::{Shared, Trial, Trials};
use super::{Ending, Verdict};
use crate::judge::case::{Case, Circumstance, Measure};
use crate::judge::compare::Likeness;
use crate::judge::format::Format;
use crate::judge::generate::Test;
use crate::judge::language::{Language, direction_word, say};
use crate::text::quoted;

/// A pattern is reported only with this many inputs on each side of it.
const LEAST_ON_EACH_SIDE: usize = 4;

pub(super) fn known<F: Format>(
    trials: &mut Trials<F>,
    failure: &Shared<F>,
    evidence: &[Shared<F>],
    language: Language,
) -> io::Result<Vec<String>> {
    let fails = |trial: &Trial<F::Case>| match failure.verdict {
        Verdict::PresentationError => trial.verdict == Verdict::PresentationError,
        _ => trial.is_wrong(),
    };
    let mut sentences = vec![say!(language, "No known mistake fits.", "没有与之相符的常见错误。")];
    sentences.push(what_happens::<F>(failure, language));

    let Test { origin, cases, .. } = &failure.test;
    let alone = cases.iter().map(|case| Test::new::<F>(*origin, vec![case.clone()]));
    if cases.len() > 1 && trials.find(alone, trials.short_limit(), fails)?.is_none() {
        sentences.push(say!(
            language,
            "It fails only after another case: each case passes on its own.",
            "只有前面还有别的数据时才会出错：每一组单独运行都是对的。"
        ));
    }

    let singles = evidence.iter().filter(|trial| trial.test.cases.len() == 1);
    let singles: Vec<_> = singles.map(|trial| (&trial.test.cases[0], fails(trial))).collect();
    if singles.iter().filter(|&&(_, has_failed)| has_failed).count() >= LEAST_ON_EACH_SIDE {
        sentences.extend(common_circumstances(cases, &singles, language));
        sentences.extend(size_threshold(&singles, language));
    }
    let (failed, tried) = (evidence.iter().filter(|trial| fails(trial)).count(), evidence.len());
    sentences.push(say!(
        language,
        "It fails on {failed} of {tried} inputs.",
        "在 {tried} 个输入中，有 {failed} 个出错。"
    ));
    Ok(sentences)
}

fn what_happens<F: Format>(
    Trial { test, actual, ending, likeness, .. }: &Trial<F::Case>,
    language: Language,
) -> String {
    let is_output_right = *likeness != Likeness::Different;
    match ending {
        Ending::Crashed(_) if is_output_right => say!(
            language,
            "The output is right, but the program then crashes or exits with a status other than 0. \
             In C and C++, declare `int main` and end it with `return 0`.",
            "输出是对的，但程序随后崩溃了，或者返回值不是 0。\
             在 C 和 C++ 中，请写 `int main`，并以 `return 0` 结束。"
        ),
        Ending::TimedOut if is_output_right => say!(
            language,
            "The output is right, but the program does not end after it.",
            "输出是对的，但程序之后没有结束。"
        ),
        Ending::Crashed(_) => say!(language, "The program crashes.", "程序崩溃了。"),
        Ending::TimedOut => {
            say!(language, "The program does not end in time.", "程序没有按时结束。")
        }
        Ending::Flooded => say!(language, "The program keeps printing.", "程序不停地输出。"),
        Ending::Success if actual.trim().is_empty() => {
            say!(language, "The program prints nothing.", "程序没有任何输出。")
        }
        Ending::Success => first_wrong_cell::<F>(test, actual, language),
    }
}

fn first_wrong_cell<F: Format>(
    Test { cases, expected, .. }: &Test<F::Case>,
    actual: &str,
    language: Language,
) -> String {
    let [in_expected, (line, column)] =
        F::first_difference(cases, expected, actual).unwrap_or([(1, 1); 2]);
    if F::Case::HAS_MANY_ANSWERS {
        return say!(
            language,
            "Any solution within the judge's limit is right, but line {line} does not answer its board.",
            "只要不超过步数限制，任何解都算对；但第 {line} 行不是对应局面的答案。"
        );
    }
    let wanted = cell_at(expected, in_expected.0, in_expected.1, language);
    let found = cell_at(actual, line, column, language);
    say!(
        language,
        "The first difference is in line {line}, column {column}: expected {wanted}, found {found}.",
        "第一处不同在第 {line} 行第 {column} 列：应为 {wanted}，实际是 {found}。"
    )
}

/// The word or number around a place, or what else stands there.
fn cell_at(text: &str, line: usize, column: usize, language: Language) -> String {
    let line: Vec<char> = text.split_inclusive('\n').nth(line - 1).unwrap_or("").chars().collect();
    let is_word = |character: &&char| character.is_ascii_alphanumeric();
    match line.get(column - 1) {
        None => say!(language, "the end of the output", "输出结束"),
        Some('\n') => say!(language, "the end of the line", "换行"),
        Some(' ') => say!(language, "a space", "空格"),
        Some(other) if !other.is_ascii() => {
            quoted(String::from_iter(&line[column - 1..]).trim_end())
        }
        Some(other) if !is_word(&other) => quoted(&other.to_string()),
        Some(_) => {
            let start = column - line[..column].iter().rev().take_while(is_word).count();
            quoted(&line[start..].iter().take_while(is_word).collect::<String>())
        }
    }
}

/// What all failing cases have in common, the `shown` input too, and many passing ones lack.
fn common_circumstances<C: Case>(
    shown: &[C],
    singles: &[(&C, bool)],
    language: Language,
) -> Vec<String> {
    let described: Vec<_> =
        singles.iter().map(|&(case, failed)| (case.circumstances(), failed)).collect();
    let first_failure = described.iter().find(|(_, failed)| *failed);
    let telling = first_failure.into_iter().flat_map(|(all, _)| all).filter(|circumstance| {
        let mut lacking = described.iter().filter(|(all, _)| !all.contains(circumstance));
        shown.iter().any(|case| case.circumstances().contains(circumstance))
            && lacking.clone().count() >= 4 * LEAST_ON_EACH_SIDE
            && lacking.all(|(_, failed)| !failed)
    });
    let when = |circumstance: &Circumstance| match *circumstance {
        Circumstance::NoSolution => say!(language, "there is no solution", "无解"),
        Circumstance::MovesSpanLines => say!(language, "the moves span lines", "移动指令分成多行"),
        Circumstance::GapAtAnEdge => say!(language, "the gap starts at an edge", "空格起初在边上"),
        Circumstance::TilesMerge => say!(language, "tiles merge", "有方块合并"),
        Circumstance::Direction(direction) => {
            let way = direction_word(direction, language);
            say!(language, "a move goes {way}", "向{way}移动")
        }
    };
    let sentence = |when| say!(language, "It fails only when {when}.", "只在{when}时出错。");
    telling.map(when).map(sentence).collect()
}

/// The size from which most cases fail, if many smaller ones all pass.
fn size_threshold<C: Case>(singles: &[(&C, bool)], language: Language) -> Option<String> {
    let sizes: Vec<_> = singles.iter().map(|&(case, failed)| (case.measure(), failed)).collect();
    // A case without a solution has no size.
    let sizes: Vec<_> = sizes.into_iter().filter(|&((_, size), _)| size > 0).collect();
    let failures = || sizes.iter().filter(|(_, failed)| *failed).map(|&(measure, _)| measure);
    let (measure, least) = failures().min_by_key(|&(_, size)| size)?;
    let smaller = sizes.iter().filter(|((_, size), _)| *size < least).count();
    let is_telling = smaller >= LEAST_ON_EACH_SIDE
        && 3 * smaller >= sizes.len()
        && 2 * failures().count() >= sizes.len() - smaller;
    is_telling.then(|| match measure {
        Measure::RouteTime => say!(
            language,
            "It fails only on long routes: none with a time below {least} failed.",
            "只在路线较长时出错：用时小于 {least} 的都是对的。"
        ),
        Measure::Moves => say!(
            language,
            "It fails only with many moves: none with fewer than {least} failed.",
            "只在步数较多时出错：少于 {least} 步的都是对的。"
        ),
        Measure::LargestTile => say!(
            language,
            "It fails only with large tiles: no result with all tiles below {least} failed.",
            "只在数字较大时出错：结果中的数字都小于 {least} 时是对的。"
        ),
    })
}
