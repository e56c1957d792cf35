//! `--lang`, the locale, and what must not change with either.

use quadrille::game::{Game, Position};
use quadrille::message::{Language, Message, ids};
use serde_json::Value;

use crate::{Run, command, every_command, finish, help};

const MAZE: &str = "S....T\n";
const TWENTY48: &str = "2 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0";

/// Commands whose results have prose, with their inputs.
const RESULTS: [(&str, &str); 10] = [
    ("solve monocycle", MAZE),
    ("solve monocycle", "S#T\n"),
    ("solve sliding --steps", "1 2 0 3"),
    ("solve sliding --json", "2 1 3 0"),
    ("solve 2048 --level 1", TWENTY48),
    ("gen uva227 --suite tests", ""),
    ("problems uva227", ""),
    ("problems uva227 --json", ""),
    ("tables list 2048", ""),
    ("manual", ""),
];

fn run_in(locale: &str, arguments: &str, input: &str) -> Run {
    let (folder, mut command) = (tempfile::tempdir().unwrap(), command());
    command.current_dir(&folder).env("LC_ALL", locale).args(arguments.split(' '));
    finish(command, input)
}

fn is_chinese(text: &str) -> bool {
    text.chars().any(|character| ('一'..='鿿').contains(&character))
}

/// Two lower-case words in a row, outside the quotes that hold what a user types.
fn english_in(text: &str) -> Option<String> {
    let is_word = |word: &str| word.len() > 1 && word.bytes().all(|it| it.is_ascii_lowercase());
    let is_typed = |line: &&str| {
        line.starts_with("  quadrille ") || line.starts_with("用法") || line.contains(" | ")
    };
    let prose = text.lines().filter(|line| !is_typed(line));
    let words = prose.flat_map(|line| line.split('`').step_by(2)).flat_map(|part| part.split(' '));
    let words = Vec::from_iter(words);
    words.windows(2).find(|pair| is_word(pair[0]) && is_word(pair[1])).map(|pair| pair.join(" "))
}

#[test]
fn a_result_in_a_pipe_follows_the_flag_or_else_the_locale() {
    for (arguments, input) in RESULTS {
        let english = run_in("C", arguments, input).stdout;
        let overridden = run_in("zh_CN.UTF-8", &format!("{arguments} --lang en"), input).stdout;
        assert_eq!(overridden, english, "{arguments}");
        let chinese = run_in("C", &format!("{arguments} --lang zh"), input).stdout;
        assert!(is_chinese(&chinese) && !is_chinese(&english), "{arguments}: {chinese}");
        assert_eq!(run_in("zh_CN.UTF-8", arguments, input).stdout, chinese, "{arguments}");
        assert_eq!(run_in("C", &format!("--lang=zh {arguments}"), input).stdout, chinese);
    }
}

#[cfg(unix)]
#[test]
fn a_result_in_a_terminal_follows_the_locale() {
    let folder = tempfile::tempdir().unwrap();
    let locale = [("LC_ALL", "zh_CN.UTF-8")];
    for (flag, words) in [("", "1 步（最优）：R"), (" --lang en", "1 move (optimal): R")] {
        let arguments = format!("solve sliding 1,2,0,3{flag}");
        crate::terminal::Terminal::run(folder.path(), &arguments, &locale).sees(words);
    }
}

#[test]
fn errors_and_notes_follow_the_locale_and_then_the_flag() {
    for (arguments, input) in [
        ("answer xtu1239", "1\n2 x"),
        ("answer xtu1239", "1 6\nS....T\n0 0\n"),
        ("answer uva227", "ABCD\nEFGHI\nJKLMN\nOPQRS\nTUVWX\n0\n"),
        ("answer uva227 absent.txt", ""),
        ("answer uva277", ""),
        ("answer", ""),
        ("answr", ""),
        ("explain uva227 --case 0", ""),
        ("explain uva227 --jsn", ""),
        ("gen uva227 --suite a --cases 2", ""),
        ("gen uva227 --suite a --layout x", ""),
        ("gen uva227 --seed", ""),
        ("check uva227 absent.c", ""),
        ("solve monocycle", "...\n"),
        ("solve sliding", "1 1 2 0"),
        ("solve 2048 --weights absent", ""),
        ("play 2048", ""),
        ("replay", "no game"),
        ("tables list chess", ""),
    ] {
        let chinese = run_in("zh_CN.UTF-8", arguments, input).stderr;
        assert!(is_chinese(&chinese) && english_in(&chinese).is_none(), "{arguments}: {chinese}");
        let english = run_in("zh_CN.UTF-8", &format!("--lang en {arguments}"), input).stderr;
        assert!(!is_chinese(&english) && english_in(&english).is_some(), "{arguments}: {english}");
    }
}

#[test]
fn help_is_all_chinese_and_uses_every_message() {
    let pages = String::from_iter(every_command().iter().map(|command| help(command, "zh")));
    assert_eq!(english_in(&pages), None);
    assert!(!["Usage", "Options", "default"].iter().any(|word| pages.contains(word)), "{pages}");
    assert!(is_chinese(&run_in("C", "help solve 2048 --lang zh", "").stdout));
    let unwrapped = |text: &str| String::from_iter(text.split_whitespace());
    let pages = unwrapped(&pages);
    for id in ids("help") {
        assert!(pages.contains(&unwrapped(&Message::new(id).text(Language::Chinese))), "{id}");
    }
}

#[test]
fn answers_keys_and_codes_are_the_same_in_every_language() {
    let both = |arguments: &str, input| {
        ["en", "zh"].map(|language| run_in("C", &format!("{arguments} --lang {language}"), input))
    };
    let [english, chinese] = both("answer uva10047", "1 3\nS#T\n0 0\n");
    assert!(english.stdout.contains("not reachable") && english.stdout == chinese.stdout);
    let [english, chinese] = both("solve 2048 --json", TWENTY48);
    assert!(english.status == 0 && english.stdout == chinese.stdout);
    let [english, chinese] = both("solve sliding --json", "2 1 3 0").map(|run| {
        let mut record = run.json_lines().remove(0);
        record["reason"] = Value::Null;
        record
    });
    assert!(english["code"] == "error-parity" && english == chinese);
}

#[test]
fn the_monocycle_has_its_chinese_name() {
    let answer = run_in("C", "answer 独轮车", "..\n0 0 0 2\n0 1 1\n").stdout;
    assert_eq!(answer, "独轮车最少需要1个单位时间到达目标结点。\n");
}

#[test]
fn a_replay_is_all_in_one_language() {
    let game = Game::new(Position::twenty48((4, 4), 1).unwrap(), 1).to_string();
    assert!(run_in("C", "replay --lang zh", &game).stdout.ends_with("得分 0\n"));
    let piped = run_in("zh_CN.UTF-8", "replay", &game).stdout;
    assert!(piped.starts_with("开局") && piped.ends_with("得分 0\n"));
}
