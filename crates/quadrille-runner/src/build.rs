//! Turns a source file into something that runs.

use std::ffi::OsStr;
use std::path::Path;
use std::{fs, io};

use quadrille::message;

use crate::program::{Program, name_of};
use crate::supervise::Runner;
use crate::workshop::{Built, Workshop, find, words};
use crate::{java, system};

/// A language that is compiled to machine code.
struct Native {
    name: &'static str,
    compilers: &'static [&'static str],
    flags: &'static str,
    /// More flags for each try. Judges' compilers are old, so what a new one rejects, such as
    /// `gets`, is tried again.
    attempts: &'static [&'static str],
}

const C: Native = Native {
    name: "C",
    compilers: &["gcc", "clang", "cc"],
    flags: "-O2 -DONLINE_JUDGE -x c",
    attempts: &["-lm", "-lm -std=gnu89"],
};

const CPP: Native = Native {
    name: "C++",
    compilers: &["g++", "clang++", "c++"],
    flags: "-O2 -DONLINE_JUDGE -x c++",
    attempts: &["", "-std=gnu++11", "-std=gnu++20"],
};

const RUST: Native = Native {
    name: "Rust",
    compilers: &["rustc"],
    flags: "-O --crate-name main",
    attempts: &["--edition 2021", "--edition 2024"],
};

impl Runner {
    /// Builds `file` by its ending, with all products in `folder`. A file with another ending must
    /// be executable.
    ///
    /// # Errors
    /// If the file cannot be read, or its compiler is missing.
    pub fn build(&self, file: &Path, folder: &Path) -> io::Result<Built> {
        let name = name_of(file);
        let unreadable =
            |error| io::Error::other(message!("run-cannot-read", name = &name, cause = &error));
        if !fs::metadata(file).map_err(unreadable)?.is_file() {
            return Err(io::Error::other(message!("run-not-a-file", name)));
        }
        // An absolute path can be taken neither for a flag nor for a command on the search path.
        let source = std::path::absolute(file)?;
        let workshop = Workshop { runner: self, source: &source, folder };
        let ending = file.extension().map(OsStr::to_ascii_lowercase).unwrap_or_default();
        match ending.to_str().unwrap_or_default() {
            "c" => C.build(&workshop),
            "cpp" | "cc" | "cxx" | "c++" => CPP.build(&workshop),
            "rs" => RUST.build(&workshop),
            "py" => python(&workshop),
            "java" => java::build(&workshop),
            _ if which::which(&source).is_ok() => {
                let is_native = !fs::read(&source)?.starts_with(b"#!");
                Ok(Built::Ready(Program { is_native, ..Program::typed(source.into(), Vec::new()) }))
            }
            _ => Err(io::Error::other(message!("run-unknown-kind", name))),
        }
    }
}

impl Native {
    fn build(&self, workshop: &Workshop) -> io::Result<Built> {
        let compiler = find(self.name, self.compilers)?;
        let binary = workshop.folder.join("main").with_extension(std::env::consts::EXE_EXTENSION);
        let attempts = self.attempts.iter().map(|more| {
            let files = [workshop.source.into(), "-o".into(), binary.clone().into()];
            let arguments = words(self.flags).chain(files).chain(words(more));
            Program::typed(compiler.clone().into(), arguments.collect())
        });
        let program = Program { is_native: true, ..workshop.program(binary.clone(), Vec::new()) };
        Ok(workshop.complaint(attempts)?.map_or(Built::Ready(program), Built::Rejected))
    }
}

fn python(workshop: &Workshop) -> io::Result<Built> {
    let (python, source) = (find("Python", system::PYTHON)?, workshop.source);
    let parse = "import sys; sys.tracebacklimit = 0; \
                 compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    let check = workshop.program(python.clone(), vec!["-c".into(), parse.into(), source.into()]);
    let program = workshop.program(python, vec!["-B".into(), source.into()]);
    Ok(workshop.complaint([check])?.map_or(Built::Ready(program), Built::Rejected))
}
