//! The files of the packages are part of the library, so a change must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=packages");
}
