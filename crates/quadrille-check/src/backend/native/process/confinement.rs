//! A file-system allow-list: the paths that a confined program may read. It may write only in its
//! runner's scratch folder. This module computes the list, and `system::landlock` enforces it.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// The system's programs and libraries, and the files from which runtimes learn about the machine.
const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /gnu/store /proc \
    /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm /dev/zero /dev/random /dev/urandom";

/// The prefixes of the names in `/etc` that toolchains need. Other files there may hold secrets.
const SETTINGS: &str = "ld.so ld-musl alternatives java python clang crypto-policies localtime \
    nsswitch.conf passwd group os-release timezone locale perl php pypy ruby mono fpc groovy";

/// Further settings without which a runtime does not start. Node reads OpenSSL's.
const RUNTIME_SETTINGS: &str =
    "/etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/pki/tls/openssl.d /etc/R";

/// The entries under a tool's installation prefix, or a version manager's, that the tool needs.
const INSTALLATION: &str = "bin lib lib64 libexec include conf pyvenv.cfg shims versions version";

/// The paths that a program may read besides the system's, and the paths that it may never read.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct Confinement {
    #[cfg_attr(target_os = "unknown", serde(skip))]
    allowed: Vec<OsString>,
    #[cfg_attr(target_os = "unknown", serde(skip))]
    denied: Vec<OsString>,
    /// Whether the program gets the user's environment variables.
    pub(super) keeps_environment: bool,
}

impl Confinement {
    /// A confinement that forbids only writing. The program may read every file, and keeps the
    /// user's environment variables.
    pub(super) fn read_only() -> Self {
        Self { keeps_environment: true, ..Self::default() }.allow_reading(Path::new("/"))
    }

    /// Lets the program read a file, or everything in a folder.
    #[must_use]
    pub(crate) fn allow_reading(mut self, path: &Path) -> Self {
        self.allowed.extend(path.canonicalize().map(OsString::from));
        self
    }

    /// Forbids reading `path`, even if it lies inside a system folder or an allowed one.
    #[must_use]
    pub(crate) fn deny_reading(mut self, path: &Path) -> Self {
        self.denied.extend(path.canonicalize().map(OsString::from));
        self
    }

    /// Lets the program run `tool` and read the libraries that were installed with it.
    pub(crate) fn with_tool(self, tool: &Path) -> Self {
        let places = [std::path::absolute(tool), tool.canonicalize()];
        let folders = places.iter().flatten().filter_map(|tool| tool.parent());
        let prefixes =
            folders.filter(|folder| folder.ends_with("bin") || folder.ends_with("shims"));
        let is_part = |name: &str| {
            INSTALLATION.split(' ').any(|part| part == name) || name.contains("-linux-")
        };
        let parts = prefixes.filter_map(Path::parent).flat_map(|prefix| entries(prefix, is_part));
        parts.fold(self.allow_reading(tool), |confinement, part| confinement.allow_reading(&part))
    }

    /// The files and folders that the program may read, none of which contains a denied path.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pub(super) fn readable(&self) -> Vec<PathBuf> {
        let is_setting =
            |name: &str| SETTINGS.split_whitespace().any(|prefix| name.starts_with(prefix));
        let system =
            SYSTEM.split_whitespace().chain(RUNTIME_SETTINGS.split_whitespace()).map(PathBuf::from);
        let system = system.chain(entries(Path::new("/etc"), is_setting));
        let mut allowed: Vec<_> = system.filter_map(|path| path.canonicalize().ok()).collect();
        allowed.extend(self.allowed.iter().map(PathBuf::from));
        let denied = self.denied.iter().map(Path::new).collect::<Vec<_>>();
        let mut readable = Vec::new();
        // A Landlock rule covers a whole folder without exceptions. So a folder that contains a
        // denied path is replaced by its entries, recursively.
        while let Some(path) = allowed.pop() {
            if !denied.iter().any(|denied_path| denied_path.starts_with(&path)) {
                readable.push(path);
            } else if !denied.contains(&&*path) {
                allowed.extend(
                    entries(&path, |_| true).into_iter().filter(|entry| !entry.is_symlink()),
                );
            }
        }
        readable
    }
}

fn entries(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| is_wanted(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_installation_is_open_around_what_is_hidden_in_it() {
        let prefix = tempfile::tempdir().unwrap();
        let at = |path: &str| prefix.path().canonicalize().unwrap().join(path);
        for folder in ["bin", "lib/runtime", "lib/course/answers", "lib/course/notes", "letters"] {
            fs::create_dir_all(at(folder)).unwrap();
        }
        std::os::unix::fs::symlink(at("lib/course/answers"), at("lib/shortcut")).unwrap();
        let confinement =
            Confinement::default().deny_reading(&at("")).deny_reading(&at("lib/course/answers"));
        let mut readable = confinement.with_tool(&at("bin/cc")).readable();
        readable.retain(|path| path.starts_with(at("")));
        readable.sort();
        assert_eq!(readable, ["bin", "lib/course/notes", "lib/runtime"].map(at));
    }
}
