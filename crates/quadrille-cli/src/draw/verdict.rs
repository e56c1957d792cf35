//! The result of `check`, with white space made visible and the first difference marked.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use quadrille::judge::{Ending, Failure, Language, Problem, Report, Verdict};
use quadrille::text::printable;
use unicode_width::UnicodeWidthStr;

use crate::output::{BOLD, DIM};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

const MOST_LINES: usize = 40;
const MOST_COLUMNS: usize = 120;

pub fn compile_error(out: &mut impl Write, message: &str, language: Language) -> io::Result<()> {
    writeln!(out, "{BAD}CE{BAD:#} {}\n", language.pick("Compile error", "编译错误"))?;
    message.lines().take(MOST_LINES).try_for_each(|line| writeln!(out, "{:.400}", printable(line)))
}

pub fn report(
    out: &mut impl Write,
    problem: Problem,
    report: &Report,
    saved: Option<&str>,
    language: Language,
) -> io::Result<()> {
    let passed = report.passed;
    let Some(failure) = &report.failure else {
        let words = [
            format!("Accepted: all {passed} tests pass."),
            format!("通过：{passed} 个测试全部正确。"),
        ];
        return writeln!(out, "{GOOD}AC{GOOD:#} {}", language.pick(&words[0], &words[1]));
    };
    let (meaning, number) = (meaning(failure.verdict, language), passed + 1);
    let heading = language
        .pick(format!("{meaning} on test {number}."), format!("{meaning}（第 {number} 个测试）。"));
    writeln!(out, "{BAD}{}{BAD:#} {heading}", failure.verdict.code())?;
    evidence(out, failure, language)?;
    writeln!(
        out,
        "\n{BOLD}{}{BOLD:#}\n  {}",
        language.pick("Diagnosis", "诊断"),
        failure.diagnosis
    )?;
    if let Some(path) = saved {
        let words = language.pick(
            "The input is saved. To see how its answer comes about:",
            "输入已保存。要查看答案是怎样得出的：",
        );
        let is_plain = path.chars().all(|it| it.is_alphanumeric() || "-_./\\:".contains(it));
        let path =
            if is_plain { path.into() } else { format!("'{}'", path.replace('\'', r"'\''")) };
        writeln!(out, "\n{words}\n  quadrille explain {problem} {path}")?;
    }
    Ok(())
}

fn meaning(verdict: Verdict, language: Language) -> &'static str {
    match verdict {
        Verdict::PresentationError => language
            .pick("Presentation error (only white space differs)", "格式错误，只有空白字符不同"),
        Verdict::TimeLimit => language.pick("Time limit exceeded", "运行超时"),
        Verdict::RuntimeError => language.pick("Runtime error", "运行时错误"),
        Verdict::OutputLimit => language.pick("Output limit exceeded", "输出超限"),
        _ => language.pick("Wrong answer", "答案错误"),
    }
}

fn evidence(out: &mut impl Write, failure: &Failure, language: Language) -> io::Result<()> {
    let [in_expected, in_actual] =
        failure.first_difference.map_or([None; 2], |places| places.map(Some));
    let input = language
        .pick("Input, shrunk (· is a space, ↵ a line end)", "缩小后的输入（· 是空格，↵ 是换行）");
    block(out, input, &failure.input, None, language)?;
    block(out, language.pick("Expected", "正确输出"), &failure.expected, in_expected, language)?;
    block(out, language.pick("Actual", "实际输出"), &failure.actual, in_actual, language)?;
    if let Ending::Crashed(how) = &failure.ending {
        writeln!(out, "\n{BOLD}{}{BOLD:#}", language.pick("How it ended", "结束方式"))?;
        how.lines().try_for_each(|line| writeln!(out, "  {}", printable(line)))?;
    }
    Ok(())
}

/// Numbered lines of `text`, with a caret at `mark`, a line and column from 1.
fn block(
    out: &mut impl Write,
    title: &str,
    text: &str,
    mark: Option<(usize, usize)>,
    language: Language,
) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{title}{BOLD:#}")?;
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    if lines.is_empty() || mark.is_some_and(|(line, _)| line > lines.len()) {
        lines.push("");
    }
    let first = mark.map_or(0, |(line, _)| line.saturating_sub(MOST_LINES - 5));
    for (number, line) in (1..).zip(&lines).skip(first).take(MOST_LINES) {
        let column = mark.filter(|&(line, _)| line == number).map(|(_, column)| column - 1);
        let start = column.map_or(0, |column| column.saturating_sub(MOST_COLUMNS - 20));
        let part = |from: usize, to: usize| visible(line.chars().take(to).skip(from));
        let cut = |is_cut: bool| if is_cut { "…" } else { "" };
        let (head, tail) = (cut(start > 0), cut(line.chars().count() > start + MOST_COLUMNS));
        let end = if line.is_empty() {
            language.pick("(end of output)", "（输出结束）")
        } else {
            ""
        };
        writeln!(
            out,
            "{DIM}{number:4} |{DIM:#} {head}{}{tail}{DIM}{end}{DIM:#}",
            part(start, start + MOST_COLUMNS)
        )?;
        if let Some(column) = column {
            let indent = head.width() + part(start, column).width();
            writeln!(out, "{DIM}     |{DIM:#} {:indent$}{BAD}^{BAD:#}", "")?;
        }
    }
    match lines.len().saturating_sub(first + MOST_LINES) {
        0 => Ok(()),
        more => writeln!(out, "{DIM}     | … +{more}{DIM:#}"),
    }
}

fn visible(characters: impl Iterator<Item = char>) -> String {
    let shown = characters.map(|character| match character {
        ' ' => '·',
        '\n' => '↵',
        '\t' => '→',
        other => other,
    });
    printable(&shown.collect::<String>())
}
