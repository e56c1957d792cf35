//! Nothing stored is lost to a kill, a full disk or a closed terminal.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use quadrille::twenty48::Trainer;
use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};

use crate::terminal::{DOWN, LEFT, RIGHT, Terminal};
use crate::{command, files_in, finish, quadrille};

/// The binary in `folder`, after these words of the shell.
fn after(shell: &str, folder: &Path, arguments: &str) -> Command {
    let mut sh = Command::new("sh");
    sh.arg("-c").arg(format!("{shell} \"$0\" {arguments}")).arg(command().get_program());
    sh.current_dir(folder).env("LC_ALL", "C");
    sh
}

fn wait_until(mut holds: impl FnMut() -> bool) {
    let is_late = (0..1_200_000).all(|_| {
        std::thread::sleep(Duration::from_micros(100));
        !holds()
    });
    assert!(!is_late, "it never happened");
}

fn names_in(folder: &Path) -> Vec<String> {
    let name = |path: &std::path::PathBuf| path.file_name().unwrap().to_str().unwrap().to_owned();
    files_in(folder).iter().map(name).collect()
}

/// Whether `child` has a file in `folder` open, with some bytes written.
fn is_writing(child: &Child, folder: &Path) -> bool {
    fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap().flatten().any(|open| {
        open.path().read_link().is_ok_and(|file| file.parent() == Some(folder))
            && open.path().metadata().is_ok_and(|file| file.len() > 0)
    })
}

#[test]
fn a_file_behind_a_link_is_replaced_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let (target, link) = (folder.path().join("target"), folder.path().join("link"));
    symlink("target", &link).unwrap();
    let case = quadrille(&["gen", "xtu1239", "--seed", "1", "--cases", "1"], "").stdout;
    let draw = |shell| finish(after(shell, folder.path(), "explain xtu1239 --svg link"), &case);
    assert_eq!(draw("exec").status, 0);
    let picture = fs::read(&target).unwrap();

    let other = quadrille(&["gen", "xtu1239", "--seed", "2", "--cases", "1"], "").stdout;
    finish(after("exec", folder.path(), "explain xtu1239 --svg link"), other);
    let old = fs::read(&target).unwrap();
    assert!(old != picture);
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    let refused = draw("ulimit -f 1; exec");
    assert!(
        refused.status == 2 && refused.stderr.contains("cannot write link"),
        "{}",
        refused.stderr
    );
    assert!(fs::read(&target).unwrap() == old);

    assert_eq!(draw("exec").status, 0);
    assert!(fs::read(&target).unwrap() == picture && link.is_symlink());
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(names_in(folder.path()), ["link", "target"]);
}

#[test]
fn training_outlives_its_terminal_and_a_kill_leaves_its_checkpoint_whole() {
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let checkpoint = elsewhere.path().join("kept");
    symlink(&checkpoint, folder.path().join("w.checkpoint")).unwrap();
    let mut train = after("exec nohup", folder.path(), "train --out w --checkpoint-every 0.001");
    let mut child = train.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let moves = || Trainer::resume(&fs::read(&checkpoint).unwrap()).unwrap().moves();
    wait_until(|| checkpoint.exists());
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    // Had it stopped for that, it would have saved one round at most.
    let before = moves();
    wait_until(|| {
        assert!(child.try_wait().unwrap().is_none());
        is_writing(&child, elsewhere.path()) && moves() >= before + 2 * Trainer::ROUND
    });

    // It is stopped while it writes, and killed if the new checkpoint then has no name yet.
    wait_until(|| {
        is_writing(&child, elsewhere.path()) && {
            kill_process(Pid::from_child(&child), Signal::STOP).unwrap();
            std::thread::sleep(Duration::from_millis(300));
            let is_caught =
                is_writing(&child, elsewhere.path()) && names_in(elsewhere.path()).len() == 1;
            kill_process(
                Pid::from_child(&child),
                if is_caught { Signal::KILL } else { Signal::CONT },
            )
            .unwrap();
            is_caught
        }
    });
    child.wait().unwrap();
    assert!(moves() > before);
    assert_eq!([names_in(folder.path()), names_in(elsewhere.path())], [["w.checkpoint"], ["kept"]]);
}

#[test]
fn play_says_what_a_full_disk_has_left_unsaved() {
    let fill_disk = |terminal: &Terminal| {
        let limit = Rlimit { current: Some(100), maximum: Some(100) };
        prlimit(Some(terminal.id()), Resource::Fsize, limit).unwrap();
    };
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::run(folder.path(), "play 2048 --seed 5", &[]);
    fill_disk(terminal.sees("q quit"));
    terminal.press(LEFT).press(DOWN).sees("cannot save").press("q").ends_tidily();
    assert!(
        terminal.text().contains("the game is not saved") && !terminal.text().contains("saved as")
    );
    assert_eq!(names_in(folder.path()), [""; 0]);

    let mut terminal = Terminal::run(folder.path(), "play 2048 --seed 5", &[]);
    terminal.sees("q quit").press(LEFT).press(DOWN).sees("Moves 2 ");
    let file = folder.path().join("2048-0001.game");
    let saved = fs::read(&file).unwrap();
    fill_disk(&terminal);
    terminal.press(RIGHT).sees("cannot write").press("q").ends_tidily();
    assert!(
        terminal.text().contains("the last moves are not saved")
            && !terminal.text().contains("saved as")
    );
    assert_eq!(fs::read(&file).unwrap(), saved);
}
