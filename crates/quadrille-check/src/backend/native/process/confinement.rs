//! What a confined program may read. It writes only in its runner's scratch folder.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// The system's programs and libraries, and what runtimes ask about the machine.
const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /gnu/store /proc \
    /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm /dev/zero /dev/random /dev/urandom";

/// How the names in `/etc` begin that toolchains need. The rest may hold keys.
const SETTINGS: &str = "ld.so ld-musl alternatives java python clang crypto-policies localtime \
    nsswitch.conf passwd group os-release timezone locale perl php pypy ruby mono fpc groovy";

/// Further settings without which a runtime does not start. Node reads OpenSSL's.
const RUNTIME_SETTINGS: &str =
    "/etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/pki/tls/openssl.d /etc/R";

/// The parts of an installation, or of a version manager, that its programs need.
const INSTALLATION: &str = "bin lib lib64 libexec include conf pyvenv.cfg shims versions version";

/// The files that are open to a program besides the system's, and those that never are.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct Confinement {
    allowed: Vec<OsString>,
    denied: Vec<OsString>,
    /// Whether the program gets the user's environment variables.
    pub(super) keeps_environment: bool,
}

impl Confinement {
    /// It hides nothing, so whatever a program and its toolchain need is there as usual.
    pub(super) fn read_only() -> Self {
        Self { keeps_environment: true, ..Self::default() }.allow_reading(Path::new("/"))
    }

    /// Lets it read a file, or all that is in a folder.
    #[must_use]
    pub(crate) fn allow_reading(mut self, path: &Path) -> Self {
        self.allowed.extend(path.canonicalize().map(OsString::from));
        self
    }

    /// Keeps `path` from it, even where that lies in the system's folders or in an open one.
    #[must_use]
    pub(crate) fn deny_reading(mut self, path: &Path) -> Self {
        self.denied.extend(path.canonicalize().map(OsString::from));
        self
    }

    /// Lets it run `tool`, with all that was installed along with that.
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

    /// All that it may read, as whole files and folders.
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
        // A rule cannot have exceptions, so a folder with something to hide is opened part by part.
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
