//! A lenient output checker for `monocycle`. Programs word their answers and prompts as they like,
//! so it reads the time, or the claim that there is no route, out of the last line. The exported
//! checker, `packages/checkers/monocycle.cpp` in `quadrille-check`, follows the same rules.

use crate::judge::compare::{Basis, Comparison, Likeness};
use crate::message;
use crate::message::Argument;
use crate::text::quoted;

/// A line says that there is no route if it has one of these words, or else a negation and a topic.
/// A space stands for the edge of a word, and ` t ` is the end of `can't`.
const DENIALS: [&str; 4] = [" impossible ", " unreachable ", " unsolvable ", " none "];
const NEGATIONS: [&str; 11] =
    [" no ", " not ", " cannot ", " t ", " unable ", " fail", "无", "不", "没", "未", "失败"];
const TOPICS: [&str; 18] = [
    " route",
    " path",
    " way",
    " solution",
    " answer",
    " reach",
    " arriv",
    " possible",
    " goal",
    " target",
    " destination",
    "达",
    "路",
    "解",
    "目标",
    "终点",
    "到不了",
    "可能",
];

/// What an output gives as its answer.
#[derive(PartialEq, Eq)]
enum Stated {
    Time(String),
    NoRoute,
    /// A line that is no answer.
    Other(String),
    Nothing,
}

/// Compares the answers that two outputs state. Each of `prompts` is ignored wherever it stands.
pub(super) fn compare(expected: &str, actual: &str, prompts: &[&str]) -> Comparison {
    let (wanted, in_expected) = stated(expected, prompts);
    let (found, in_actual) = stated(actual, prompts);
    let first_difference = Some([in_expected, in_actual]);
    if wanted == found {
        return Comparison { likeness: Likeness::Same, first_difference, basis: Basis::Text };
    }
    let (line, column) = in_actual;
    let wanted = wanted.described();
    let found = found.described();
    let basis = Basis::Meaning(message!("check-first-difference", line, column, wanted, found));
    Comparison { likeness: Likeness::Different, first_difference, basis }
}

impl Stated {
    fn described(&self) -> Argument {
        match self {
            Self::Time(text) | Self::Other(text) => quoted(text).into(),
            Self::NoRoute => message!("check-says-no-route").into(),
            Self::Nothing => message!("check-end-of-output").into(),
        }
    }
}

/// What the last line that is not a prompt states, and the line and column where it does.
fn stated(output: &str, prompts: &[&str]) -> (Stated, (usize, usize)) {
    let blank =
        |line: String, prompt: &&str| line.replace(prompt, &" ".repeat(prompt.chars().count()));
    let lines = output.lines().map(|line| prompts.iter().fold(line.into(), blank));
    let is_prompt = |line: &str| line.contains("输入") && line.ends_with([')', '）', ':', '：']);
    let is_answer = |line: &str| !line.is_empty() && !is_prompt(line);
    let Some((number, line)) = (1..).zip(lines).filter(|(_, line)| is_answer(line.trim())).last()
    else {
        return (Stated::Nothing, (output.lines().count() + 1, 1));
    };
    let through = line.trim_end_matches(|character: char| !character.is_ascii_digit());
    if through.is_empty() {
        let text = line.trim();
        let stated = if says_no_route(text) { Stated::NoRoute } else { Stated::Other(text.into()) };
        let indentation = line.chars().take_while(|character| character.is_whitespace()).count();
        return (stated, (number, indentation + 1));
    }
    let before = through.trim_end_matches(|character: char| character.is_ascii_digit());
    let before = before.strip_suffix('-').unwrap_or(before);
    (Stated::Time(through[before.len()..].into()), (number, before.chars().count() + 1))
}

fn says_no_route(line: &str) -> bool {
    let is_edge = |character: char| character.is_ascii() && !character.is_ascii_alphabetic();
    let words = format!(" {} ", line.to_ascii_lowercase().replace(is_edge, " "));
    let has_any = |parts: &[&str]| parts.iter().any(|part| words.contains(part));
    words.trim_ascii() == "no" || has_any(&DENIALS) || has_any(&NEGATIONS) && has_any(&TOPICS)
}

#[cfg(test)]
mod tests {
    use crate::judge::{Problem, Verdict};

    #[test]
    fn only_a_line_that_says_so_means_that_there_is_no_route() {
        let problem = Problem::find("monocycle").unwrap();
        let verdict = |output| problem.grade(".X.\n0 0 0 0\n0 2 0\n", output).unwrap().verdict;
        let right =
            ["独轮车无法到达目标结点。", "无解", "目标不可达！", "no route", "No.", "Impossible"];
        for output in
            right.into_iter().chain(["Can't reach the goal", "请输入迷宫：\n没有找到路径\n"])
        {
            assert_eq!(verdict(output), Verdict::Accepted, "{output}");
        }
        let junk = [
            "Segmentation fault",
            "段错误 (核心已转储)",
            "No such file or directory",
            "无法打开文件",
        ];
        for output in junk.into_iter().chain(["", "?", "0", "可以到达", "no route\nAborted\n"])
        {
            assert_eq!(verdict(output), Verdict::WrongAnswer, "{output}");
        }
    }
}
