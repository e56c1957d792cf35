use std::fs;

use serde_json::json;

use crate::{files_in, quadrille};

#[test]
fn a_seed_decides_the_input() {
    let input = |seed| quadrille(&["gen", "xtu1239", "--cases", "7", "--seed", seed], "").stdout;
    assert_eq!(input("1"), input("1"));
    assert_ne!(input("1"), input("2"));
    assert_eq!(quadrille(&["answer", "xtu1239"], input("1")).stdout.lines().count(), 35);
    assert_eq!(quadrille(&["gen", "monocycle", "--cases", "2"], "").status, 2);
}

#[test]
fn a_suite_has_its_layout_and_reports_what_it_misses() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let run = quadrille(&["gen", "uva227", "--suite", path, "--layout", "icpc", "--json"], "");
    assert_eq!(run.json_lines()[0]["missed"], json!(["any-z-ends", "move-buffer"]));
    let settings = fs::read_to_string(folder.path().join("problem.yaml")).unwrap();
    assert!(settings.contains("validator_flags: case_sensitive space_change_sensitive\n"));
    for part in ["data/sample", "data/secret"] {
        for pair in files_in(&folder.path().join(part)).chunks(2) {
            let [answer, input] = [0, 1].map(|at| fs::read_to_string(&pair[at]).unwrap());
            assert_eq!(pair[0], pair[1].with_extension("ans"));
            assert_eq!(quadrille(&["answer", "uva227"], input).stdout, answer);
        }
    }
}

#[test]
fn a_suite_is_not_written_over_existing_files() {
    let folder = tempfile::tempdir().unwrap();
    let taken = folder.path().join("002-edge.out");
    fs::write(&taken, "mine").unwrap();
    let run = quadrille(&["gen", "uva227", "--suite", folder.path().to_str().unwrap()], "");
    assert!(run.status == 2 && run.stderr.contains("002-edge.out exists already"));
    assert_eq!(fs::read_to_string(&taken).unwrap(), "mine");
    assert_eq!(files_in(folder.path()), [taken]);
}
