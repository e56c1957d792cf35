//! The files of the page are part of the binary, so a change must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
