//! Builds a Java program, whose file and main class may have any name.

use std::fs;
use std::path::{Path, PathBuf};

use quadrille::message;

use super::discovery;
use super::tools::{Compiled, Toolchain};
use crate::backend::native::process::{Executable, address_space_megabytes};
use crate::error::Result;
use crate::source::{Source, SourceLanguage};
use crate::syntax::{Node, Syntax};

/// Only the first tier of the JIT compiler is used. The second costs processor time in every run,
/// and pays off only in long ones.
const JVM_FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xshare:auto \
                         -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -DONLINE_JUDGE=true";

const JAVAC_FLAGS: &str = "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
    -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 \
    -proc:none -Xlint:fallthrough,empty,divzero,-options -d .";

/// Where address space is limited, a virtual machine must reserve less than its usual gigabytes.
/// The main thread still gets the stack of `-Xss`, which has to come before these.
const SMALL_RESERVATION_FLAGS: &str =
    "-XX:CompressedClassSpaceSize=32m -XX:ReservedCodeCacheSize=32m -XX:ThreadStackSize=8192";

/// What a virtual machine needs besides its heap and its stack.
const JVM_MEGABYTES: u64 = 128;

/// The address space that it needs besides its heap and stack, with [`SMALL_RESERVATION_FLAGS`].
const JVM_ADDRESS_MEGABYTES: u64 = 512;

/// The stack never gets less than this. If that does not fit, failing to start is better than
/// reporting a stack overflow that the judge would not have.
const LEAST_STACK_MEGABYTES: u64 = 64;

/// The fork server's harness is compiled with the program, which saves starting the compiler again.
const HARNESS_FILE: &str = "QuadrilleHarness.java";
pub(crate) const HARNESS_CLASS: &str = "quadrille.QuadrilleHarness";

/// Compiles `text`, for an older `release` if one is given.
pub(super) fn compile(
    toolchain: &Toolchain,
    text: &str,
    release: Option<&str>,
) -> Result<Compiled> {
    let runner = &toolchain.runner;
    let folder = toolchain.runner.folder()?;
    let public = public_class(text, &toolchain.source);
    let file = PathBuf::from(format!("{public}.java"));
    runner.write(&folder.join(&file), text.trim_start_matches('\u{feff}'))?;
    runner
        .write(&folder.join(HARNESS_FILE), include_str!("../fork_server/QuadrilleHarness.java"))?;
    let mut compiler = toolchain.tool_in(&folder).flags(JAVAC_FLAGS).argument(&file);
    for part in &toolchain.source.parts {
        let copy = runner.folder()?.join(format!("{}.java", public_class(&part.text, part)));
        runner.write(&copy, part.as_utf8(&part.text))?;
        compiler = compiler.argument(copy);
    }
    if address_space_megabytes().is_some() {
        let flags =
            SMALL_RESERVATION_FLAGS.split(' ').chain(["-Xmx256m"]).map(|flag| format!("-J{flag}"));
        compiler = compiler.arguments(flags).variable("MALLOC_ARENA_MAX", "1");
    }
    let compiler = match release {
        Some(release) => compiler.arguments(["--release", release]),
        None => compiler.argument(HARNESS_FILE).arguments(&toolchain.settings.flags),
    };
    let virtual_machine = virtual_machine(toolchain, &folder, toolchain.settings.memory_megabytes)?;
    let mut compiled = toolchain.run_compiler(&compiler, &file, virtual_machine)?;
    let classes = main_classes(&folder, "").into_iter().filter(|class| class != HARNESS_CLASS);
    let is_called = |class: &str, name: &str| class.rsplit('.').next() == Some(name);
    match classes.min_by_key(|class| (!is_called(class, "Main"), !is_called(class, &public))) {
        Some(class) => {
            compiled.program = compiled
                .program
                .map(|program| program.argument("-cp").argument(&folder).argument(class))
        }
        None if compiled.program.take().is_some() => {
            compiled.messages = message!("run-no-main").text(runner.language);
        }
        None => {}
    }
    Ok(compiled)
}

/// A virtual machine whose heap and stack may each have this much memory.
pub(crate) fn virtual_machine(
    toolchain: &Toolchain,
    folder: &Path,
    megabytes: u64,
) -> Result<Executable> {
    // The `java` beside `javac` is preferred, since it is sure to read that compiler's class files.
    let beside = fs::canonicalize(&toolchain.tool).map(|javac| javac.with_file_name("java"));
    let beside = beside.ok().and_then(|java| which::which(java).ok());
    let java = beside.map_or_else(|| discovery::installed(SourceLanguage::Java, &["java"]), Ok)?;
    let heap = megabytes.clamp(4, 1 << 20);
    let stack = megabytes.min(1024);
    let program = Executable {
        spare_megabytes: stack + JVM_MEGABYTES,
        ..Executable::in_folder(java, folder)
    };
    // A small young generation leaves nearly all of the heap for one large array.
    let young = (heap / 16).clamp(1, 32);
    let program = program.flags(JVM_FLAGS).flags(&format!("-Xmx{heap}m -Xmn{young}m"));
    let Some(room) = address_space_megabytes() else {
        return Ok(program.argument(format!("-Xss{stack}m")));
    };
    let stack =
        stack.min(room.saturating_sub(heap + JVM_ADDRESS_MEGABYTES).max(LEAST_STACK_MEGABYTES));
    Ok(program
        .argument(format!("-Xss{stack}m"))
        .flags(SMALL_RESERVATION_FLAGS)
        .variable("MALLOC_ARENA_MAX", "1"))
}

/// The name of the public class in `text`. Its file must have that name, whatever the student chose.
fn public_class(text: &str, source: &Source) -> String {
    let Some(syntax) = Syntax::parse(text, SourceLanguage::Java) else {
        return source.path.file_stem().unwrap_or_default().to_string_lossy().into();
    };
    let is_public =
        |class: &Node| class.parts().flat_map(Node::parts).any(|word| word.name() == "public");
    let public = syntax.nodes().take(1).flat_map(Node::children).find(is_public);
    public.and_then(|class| class.part("name")).map_or("Main", Node::text).into()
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
