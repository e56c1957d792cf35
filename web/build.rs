//! Cargo does not see which files `include_dir!` embeds, so this tells it when to rebuild.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
