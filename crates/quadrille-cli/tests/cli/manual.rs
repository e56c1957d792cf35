//! The READMEs, the docs, the manual page and the completions say what is so.

use std::fs;
use std::path::PathBuf;

use crate::{files_in, in_crate, quadrille};

fn pages() -> Vec<(PathBuf, String)> {
    let mut paths = [files_in(&in_crate("../..")), files_in(&in_crate("../../docs"))].concat();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "md"));
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn blocks<'a>(page: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    page.split("```").filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[cfg(unix)]
#[test]
fn shown_commands_print_what_is_shown() {
    /// A line `…` stands for any lines.
    fn fits(shown: &[&str], printed: &[&str]) -> bool {
        match shown {
            [] => printed.is_empty(),
            ["…", rest @ ..] => (0..=printed.len()).any(|skip| fits(rest, &printed[skip..])),
            [line, rest @ ..] => printed.first() == Some(line) && fits(rest, &printed[1..]),
        }
    }
    let mut count = 0;
    for (path, page) in pages() {
        let (folder, binary) = (tempfile::tempdir().unwrap(), crate::command());
        std::os::unix::fs::symlink(in_crate("../../examples"), folder.path().join("examples"))
            .unwrap();
        for exchange in blocks(&page, "console").flat_map(|block| block.split("$ ").skip(1)) {
            let shown = Vec::from_iter(exchange.lines());
            // Only Linux can confine a class.
            if shown[0].starts_with("quadrille grade") && !cfg!(target_os = "linux") {
                continue;
            }
            let mut shell = std::process::Command::new("sh");
            shell.arg("-c").arg(format!("quadrille() {{ \"$0\" \"$@\"; }}; {} 2>&1", shown[0]));
            shell.arg(binary.get_program()).current_dir(&folder);
            shell.envs(binary.get_envs().map(|(name, value)| (name, value.unwrap_or_default())));
            let printed = crate::finish(shell, "").stdout;
            let lines = Vec::from_iter(printed.lines());
            assert!(fits(&shown[1..], &lines), "{path:?}: {}\n{printed}", shown[0]);
            count += 1;
        }
    }
    assert!(count >= 10);
}

/// These games, servers and long runs have tests of their own.
#[test]
fn commands_that_are_shown_without_output_have_such_flags() {
    for (path, page) in pages() {
        for line in blocks(&page, "sh").flat_map(str::lines) {
            let starts = ["quadrille ", "cargo run --release -- "];
            let Some(rest) = starts.iter().find_map(|start| line.strip_prefix(start)) else {
                continue;
            };
            let words =
                rest.split_whitespace().take_while(|word| !["#", ">", "&&", "--"].contains(word));
            // A problem's folder must exist.
            let words = words.map(|word| if word.starts_with("./") { "./" } else { word });
            let run = quadrille(&Vec::from_iter(words.chain(["--help"])), "");
            assert_eq!(run.status, 0, "{path:?}: {line}\n{}", run.stderr);
        }
    }
}

#[test]
fn links_lead_to_files() {
    for (path, page) in pages() {
        for target in page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(path.parent().unwrap().join(target).exists(), "{path:?}: {target}");
        }
    }
}

/// The English one's is run as a documentation test.
#[test]
fn both_readmes_show_the_same_program() {
    let programs = ["../../README.md", "../../README.zh-CN.md"].map(|path| {
        blocks(&fs::read_to_string(in_crate(path)).unwrap(), "rust").collect::<String>()
    });
    assert!(programs[0].contains("fn main") && programs[0] == programs[1]);
}

#[test]
fn the_manual_page_and_the_completions_reach_every_level() {
    let page = quadrille(&["manual"], "").stdout;
    assert!(page.contains(".TH quadrille 1") && page.contains(".SH \"quadrille solve sliding\""));
    assert!(page.contains(r"\-\-notation") && page.contains("QUADRILLE_DATA"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(quadrille(&["completions", shell], "").stdout.contains("goal-colour"), "{shell}");
    }
    assert!(quadrille(&["completions", "bash"], "").stdout.contains("uva227"));
}
