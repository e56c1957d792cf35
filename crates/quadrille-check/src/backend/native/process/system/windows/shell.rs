//! A stand-in for the command interpreter. On a judge, `system("pause")` and `system("cls")` fail
//! and print nothing, while `cmd.exe` would add its prompt to the program's output. So a program
//! gets this executable as its interpreter, which passes all other commands on.

use std::env;
use std::os::windows::process::CommandExt;
use std::process::{self, Command};

/// The variable that names the real interpreter. Only checked programs have it.
const REAL_SHELL: &str = "QUADRILLE_COMSPEC";

const CONSOLE_COMMANDS: [&str; 6] = ["pause", "cls", "color", "title", "mode", "chcp"];

pub(super) fn stand_in(program: &mut Command) {
    if let (Ok(own), Some(real)) = (env::current_exe(), env::var_os("COMSPEC")) {
        program.env("COMSPEC", own).env(REAL_SHELL, env::var_os(REAL_SHELL).unwrap_or(real));
    }
}

/// Does the interpreter's work and exits, if this process was started as one.
pub(crate) fn serve_as_shell() {
    let Some(real) = env::var_os(REAL_SHELL) else { return };
    let line = command_line();
    let Some((_, command)) = line.split_once(" /c ") else { return };
    let mut words = command.split(|letter: char| !letter.is_alphanumeric());
    let name = words.find(|word| !word.is_empty()).unwrap_or_default().to_lowercase();
    let status = if CONSOLE_COMMANDS.contains(&&*name) {
        None
    } else {
        Command::new(real).arg("/c").raw_arg(command).status().ok()
    };
    process::exit(status.and_then(|status| status.code()).unwrap_or(1));
}

/// The standard library has only the arguments, which have lost their quotes.
#[allow(unsafe_code)]
fn command_line() -> String {
    // SAFETY: the system keeps this string, which ends in a zero, for as long as the process lives.
    unsafe {
        let start = windows_sys::Win32::System::Environment::GetCommandLineW();
        let length = (0..).take_while(|&at| *start.add(at) != 0).count();
        String::from_utf16_lossy(std::slice::from_raw_parts(start, length))
    }
}
