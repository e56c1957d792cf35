//! Ends a process tree with `taskkill`. Memory is not measured, and orphans are not found.

use std::process::{Child, Command, ExitStatus, Stdio};

use super::Usage;

pub const END_OF_FILE_KEYS: &str = "Ctrl-Z and Enter";
pub const PYTHON: &[&str] = &["py", "python"];

pub fn exit_without_memory(_status: u8) {}

pub fn confine(_: &mut Command, _most_file_bytes: u64) {}

pub fn kill_family(child: &mut Child) {
    if matches!(child.try_wait(), Ok(None)) {
        let mut command = Command::new("taskkill");
        command.args(["/T", "/F", "/PID", &child.id().to_string()]);
        let _ = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
        let _ = child.kill();
    }
}

pub fn kill_strays() {}

pub fn usage(_: &Child) -> Usage {
    Usage::default()
}

pub fn describe(status: ExitStatus) -> String {
    match status.code().unwrap_or_default().cast_unsigned() {
        0xc000_0005 => "bad memory access".into(),
        0xc000_0094 => "division by zero".into(),
        0xc000_00fd => "stack overflow".into(),
        code => format!("exit status {code}"),
    }
}
