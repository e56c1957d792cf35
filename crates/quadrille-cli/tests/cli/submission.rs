//! Right solutions to `kattis2048`, which tests spoil in one place, and the check of such a source.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::{Run, command, finish};

pub const C: &str = r#"#include <stdio.h>

int main(void) {
    int board[16], way;
    for (int i = 0; i < 16; i++) scanf("%d", &board[i]);
    scanf("%d", &way);
    for (int line = 0; line < 4; line++) {
        int at[4], out[4] = {0}, count = 0, open = 0;
        for (int i = 0; i < 4; i++) {
            int along = way < 2 ? i : 3 - i;
            at[i] = way % 2 ? along * 4 + line : line * 4 + along;
            int tile = board[at[i]];
            if (tile == 0) continue;
            if (open && out[count - 1] == tile) {
                out[count - 1] *= 2;
                open = 0;
            } else {
                out[count++] = tile;
                open = 1;
            }
        }
        for (int i = 0; i < 4; i++) board[at[i]] = out[i];
    }
    for (int i = 0; i < 16; i++) printf("%d%s", board[i], i % 4 == 3 ? "\n" : " ");
    return 0;
}
"#;

pub const PYTHON: &str = r#"rows = [list(map(int, input().split())) for _ in range(4)]
way = int(input())
for _ in range(way):
    rows = [list(row) for row in zip(*rows)][::-1]
for row in rows:
    tiles = [tile for tile in row if tile]
    i = 0
    while i + 1 < len(tiles):
        if tiles[i] == tiles[i + 1]:
            tiles[i] += tiles.pop(i + 1)
        i += 1
    row[:] = (tiles + [0] * 4)[:4]
for _ in range(-way % 4):
    rows = [list(row) for row in zip(*rows)][::-1]
for row in rows:
    print(" ".join(map(str, row)))
"#;

/// The C solution in Java, with the same lines.
pub fn java() -> String {
    let changes = [
        (
            "#include <stdio.h>\n",
            "public class Main {\nstatic java.util.Scanner in = new java.util.Scanner(System.in);",
        ),
        ("int main(void)", "public static void main(String[] arguments)"),
        ("int board[16], way;", "int board[] = new int[16], way;"),
        (r#"scanf("%d", &board[i])"#, "board[i] = in.nextInt()"),
        (r#"scanf("%d", &way)"#, "way = in.nextInt()"),
        ("at[4], out[4] = {0}", "at[] = new int[4], out[] = new int[4]"),
        ("way % 2 ?", "way % 2 == 1 ?"),
        ("open &&", "open == 1 &&"),
        ("printf", "System.out.printf"),
        ("return 0;", "}"),
    ];
    changes.iter().fold(C.into(), |text, (old, new)| with(&text, old, new))
}

pub fn with(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "{old}");
    source.replace(old, new)
}

/// `statement` as line 4, the first of `main`.
#[cfg(unix)]
pub fn starting_with(source: &str, statement: &str) -> String {
    with(source, "    int board[", &format!("    {statement}\n    int board["))
}

/// A source file in a folder of its own.
pub struct Submission {
    pub folder: TempDir,
    pub name: &'static str,
}

impl Submission {
    pub fn new(name: &'static str, source: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), source).unwrap();
        Self { folder, name }
    }

    /// The search gets long enough for a busy machine, unless `flags` say otherwise.
    pub fn command(&self, problem: &str, flags: &[&str]) -> Command {
        let mut command = command();
        command
            .current_dir(&self.folder)
            .args(["check", problem, self.name, "--tests", "8"])
            .args(flags);
        command.args((!flags.contains(&"--search-time")).then_some("--search-time=120"));
        command
    }

    pub fn run(&self, flags: &[&str]) -> Run {
        finish(self.command("kattis2048", flags), "")
    }

    pub fn result(&self, flags: &[&str]) -> Value {
        let run = self.run(&[flags, &["--json"]].concat());
        run.json_lines().pop().unwrap_or_else(|| panic!("{}", run.stderr))
    }

    /// The result without a search.
    pub fn verdict(&self, flags: &[&str]) -> Value {
        self.result(&[flags, &["--search-time", "0"]].concat())
    }
}
