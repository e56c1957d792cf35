//! The short names that Windows keeps for folders, such as `PROGRA~1`. Some builds of MinGW fail to
//! link when the path of their own folder has a space or a Chinese character, and those names have none.

use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use windows_sys::Win32::Foundation::MAX_PATH;
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

/// A path of `folder` in ASCII and without spaces, if it has one and needs one.
#[allow(unsafe_code)]
pub(crate) fn short_path(folder: &Path) -> Option<PathBuf> {
    let is_plain =
        |path: &Path| path.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_graphic);
    if is_plain(folder) {
        return None;
    }
    let long: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; MAX_PATH as usize];
    // SAFETY: `long` ends in a zero, and at most `MAX_PATH` units are written. The standard library
    // has no such call.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), MAX_PATH) };
    let short = PathBuf::from(OsString::from_wide(short.get(..length as usize)?));
    (length > 0 && is_plain(&short)).then_some(short)
}
