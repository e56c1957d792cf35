//! Builds a Java program, whose file and main class may have any name.

use std::path::Path;
use std::{fs, io};

use quadrille::{message, text};

use crate::workshop::{Built, Workshop, find, words};

const JVM_FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss64m \
                         -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -DONLINE_JUDGE=true -cp .";

pub(crate) fn build(workshop: &Workshop) -> io::Result<Built> {
    let (javac, java) = (find("Java", &["javac"])?, find("Java", &["java"])?);
    let source = text::decode(&fs::read(workshop.source)?);
    // A public class must lie in a file of its own name, whatever the student called the file.
    let copy = format!("{}.java", public_class(&source).unwrap_or("Main"));
    fs::write(workshop.folder.join(&copy), source.trim_start_matches('\u{feff}'))?;
    let compile = workshop.program(javac, words(&format!("-encoding UTF-8 -d . {copy}")).collect());
    if let Some(complaint) = workshop.complaint([compile])? {
        return Ok(Built::Rejected(complaint));
    }
    let classes = main_classes(workshop.folder, "");
    Ok(match classes.into_iter().min_by_key(|class| !class.ends_with("Main")) {
        Some(class) => {
            Built::Ready(workshop.program(java, words(JVM_FLAGS).chain([class.into()]).collect()))
        }
        None => Built::Rejected(message!("run-no-main").text(workshop.runner.language)),
    })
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
