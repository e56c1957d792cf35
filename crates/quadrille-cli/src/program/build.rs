//! Turns a source file into something that runs.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use quadrille::judge::Ending;

use super::{Limits, Program, supervise};
use crate::input::Name;
use crate::platform;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory_megabytes: 2048 };

pub enum Built {
    Ready(Program),
    /// The compiler's message.
    Rejected(String),
}

/// Builds `file` by its ending, with all products in `folder`. Anything else must be executable.
pub fn build(file: &Path, folder: &Path) -> anyhow::Result<Built> {
    let name = Name::of(file);
    let metadata = fs::metadata(file).with_context(|| format!("cannot read {name}"))?;
    ensure!(metadata.is_file(), "cannot check {name}: it is not a file");
    // An absolute path can be taken neither for a flag nor for a command on the search path.
    let source = std::path::absolute(file)?;
    let workshop = Workshop { source: &source, folder };
    let ending = file.extension().map(OsStr::to_ascii_lowercase).unwrap_or_default();
    // Judges' compilers are old, so what a new one rejects gets a second try: `gets`, above all.
    match ending.to_str().unwrap_or_default() {
        "c" => workshop.native(
            "C",
            &["gcc", "clang", "cc"],
            "-O2 -DONLINE_JUDGE -x c",
            &["-lm", "-lm -std=gnu89"],
        ),
        "cpp" | "cc" | "cxx" | "c++" => workshop.native(
            "C++",
            &["g++", "clang++", "c++"],
            "-O2 -DONLINE_JUDGE -x c++",
            &["", "-std=gnu++11", "-std=gnu++20"],
        ),
        "rs" => workshop.native(
            "Rust",
            &["rustc"],
            "-O --crate-name main",
            &["--edition 2021", "--edition 2024"],
        ),
        "py" => workshop.python(),
        "java" => workshop.java(),
        _ if which::which(&source).is_ok() => {
            let is_native = !fs::read(&source)?.starts_with(b"#!");
            Ok(Built::Ready(Program { is_native, ..Program::typed(source.into(), Vec::new()) }))
        }
        _ => bail!(
            "{name} is neither executable nor a .c, .cpp, .py, .java or .rs file; \
             give its command after `--`"
        ),
    }
}

struct Workshop<'a> {
    source: &'a Path,
    folder: &'a Path,
}

impl Workshop<'_> {
    fn native(
        &self,
        language: &str,
        compilers: &[&str],
        flags: &str,
        attempts: &[&str],
    ) -> anyhow::Result<Built> {
        let compiler = find(language, compilers)?;
        let binary = self.folder.join("main").with_extension(std::env::consts::EXE_EXTENSION);
        let attempts = attempts.iter().map(|more| {
            let files = [self.source.into(), "-o".into(), binary.clone().into()];
            Program::typed(
                compiler.clone().into(),
                words(flags).chain(files).chain(words(more)).collect(),
            )
        });
        let program = Program { is_native: true, ..self.program(binary.clone(), Vec::new()) };
        Ok(complaint(attempts)?.map_or(Built::Ready(program), Built::Rejected))
    }

    fn python(&self) -> anyhow::Result<Built> {
        let python = find("Python", platform::PYTHON)?;
        let parse = "import sys; sys.tracebacklimit = 0; \
                     compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        let check =
            self.program(python.clone(), vec!["-c".into(), parse.into(), self.source.into()]);
        let program = self.program(python, vec!["-B".into(), self.source.into()]);
        Ok(complaint([check])?.map_or(Built::Ready(program), Built::Rejected))
    }

    fn java(&self) -> anyhow::Result<Built> {
        let (javac, java) = (find("Java", &["javac"])?, find("Java", &["java"])?);
        // A public class must lie in a file of its own name, whatever the student called the file.
        let text = fs::read(self.source)?;
        let copy =
            format!("{}.java", public_class(&String::from_utf8_lossy(&text)).unwrap_or("Main"));
        fs::write(
            self.folder.join(&copy),
            text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text),
        )?;
        let attempts = ["UTF-8", "GBK"].map(|encoding| {
            self.program(
                javac.clone(),
                words(&format!("-encoding {encoding} -d . {copy}")).collect(),
            )
        });
        if let Some(message) = complaint(attempts)? {
            return Ok(Built::Rejected(message));
        }
        let Some(class) =
            main_classes(self.folder, "").into_iter().min_by_key(|class| !class.ends_with("Main"))
        else {
            return Ok(Built::Rejected(
                "no class has a `public static void main(String[])`".into(),
            ));
        };
        let flags = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss64m \
                     -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -DONLINE_JUDGE=true -cp .";
        Ok(Built::Ready(self.program(java, words(flags).chain([class.into()]).collect())))
    }

    fn program(&self, path: PathBuf, arguments: Vec<OsString>) -> Program {
        Program { path, arguments, folder: Some(self.folder.into()), is_native: false }
    }
}

fn words(text: &str) -> impl Iterator<Item = OsString> {
    text.split_whitespace().map(OsString::from)
}

fn find(language: &str, tools: &[&str]) -> anyhow::Result<PathBuf> {
    let found = tools.iter().find_map(|tool| which::which(tool).ok());
    found.with_context(|| {
        format!("{language} needs `{}`, which is not installed or not on the PATH", tools[0])
    })
}

/// Tries each compiler command until one succeeds. If none does, what the first one said.
fn complaint(attempts: impl IntoIterator<Item = Program>) -> anyhow::Result<Option<String>> {
    let mut first = None;
    for attempt in attempts {
        let (run, message) = supervise(&attempt, "", COMPILER_LIMITS)?;
        match run.ending {
            Ending::Success => return Ok(None),
            Ending::Crashed(_) if !message.trim().is_empty() => first = first.or(Some(message)),
            Ending::Crashed(how) => return Ok(Some(format!("the compiler failed: {how}"))),
            _ => return Ok(Some("the compiler did not finish".into())),
        }
    }
    Ok(first)
}

fn public_class(source: &str) -> Option<&str> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
    let words = code.flat_map(|line| line.split(is_separator));
    let words: Vec<&str> = words.filter(|word| !["", "final"].contains(word)).collect();
    words.windows(3).find(|three| three[..2] == ["public", "class"]).map(|three| three[2])
}

/// The compiled classes under `folder` that seem to have a `main` method, in order.
fn main_classes(folder: &Path, package: &str) -> Vec<String> {
    let mut classes = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        let has_main = |class: Vec<u8>| {
            let class = String::from_utf8_lossy(&class);
            class.contains("\0\x04main") && class.contains("([Ljava/lang/String;)V")
        };
        if path.is_dir() {
            classes.extend(main_classes(&path, &format!("{name}.")));
        } else if fs::read(&path).is_ok_and(has_main) {
            classes.push(name);
        }
    }
    classes.sort();
    classes
}
