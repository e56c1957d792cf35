//! Tells a double click from a command that was typed.

/// Whether the program was started without arguments in a console of its own, as Windows does on
/// a double click. That console closes as soon as the program ends.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn was_double_clicked() -> bool {
    use windows_sys::Win32::System::Console::GetConsoleProcessList;

    let mut ids = [0; 2];
    // SAFETY: at most two ids are written. The standard library cannot ask a console.
    std::env::args_os().len() == 1 && unsafe { GetConsoleProcessList(ids.as_mut_ptr(), 2) } == 1
}

#[cfg(not(windows))]
pub fn was_double_clicked() -> bool {
    false
}
