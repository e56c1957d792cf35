//! Bare pairs of files, as online-judge-tools reads them.

use quadrille::judge::Suite;

use super::tree::Tree;

pub(super) fn tree(suite: &Suite) -> Tree {
    let mut tree = Tree::default();
    suite.files.iter().for_each(|test| tree.add_test("", test, "out"));
    tree
}
