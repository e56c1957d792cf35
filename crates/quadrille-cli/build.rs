//! The page's files are part of the binary, so a new or changed one must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
