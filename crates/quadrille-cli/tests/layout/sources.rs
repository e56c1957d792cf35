//! The product's source files, without tests and comments.

use std::fs;
use std::path::{Path, PathBuf};

pub struct Source {
    /// From the `crates` folder, or from the root for `web`, with `/` between its parts.
    pub path: String,
    pub code: String,
}

pub fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn sources() -> Vec<Source> {
    let mut pending = Vec::from_iter(entries(crates()).map(|package| package.join("src")));
    let root = crates().parent().unwrap();
    pending.extend(["web/page", "web/site", "web/src"].map(|folder| root.join(folder)));
    let mut sources = Vec::new();
    while let Some(path) = pending.pop() {
        let relative = path.strip_prefix(crates()).or(path.strip_prefix(root)).unwrap();
        let name = relative.to_str().unwrap().replace('\\', "/");
        let is_test =
            ["/tests.rs", "/testing.rs", "/typescript.rs"].iter().any(|it| name.ends_with(it));
        if path.is_dir() {
            pending.extend(entries(&path));
        } else if [".rs", ".js", ".html"].iter().any(|ending| name.ends_with(ending)) && !is_test {
            let text = fs::read_to_string(path).unwrap();
            let lines = text.lines().take_while(|line| !line.ends_with("mod tests {"));
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            sources.push(Source { path: name, code: Vec::from_iter(code).join("\n") });
        }
    }
    sources
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path())
}
