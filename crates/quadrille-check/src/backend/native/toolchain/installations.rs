//! Where compilers are installed on Windows. Editors bring their own GCC, and keep it off the search
//! path, as Python's installer does with Python.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Where the programs are below the folder of an installation, or of an editor that holds one.
const BELOW: [&str; 9] = [
    "",
    "bin",
    "ucrt64/bin",
    "mingw64/bin",
    "TDM-GCC-64/bin",
    "MinGW/bin",
    "mingw32/bin",
    "clang64/bin",
    "Launcher",
];

/// The folders with programs that an installation at `root` may have.
pub(super) fn within(root: &Path) -> Vec<PathBuf> {
    let folder = |below: &str| root.join(PathBuf::from_iter(below.split('/')));
    BELOW.into_iter().map(folder).filter(|folder| folder.is_dir()).collect()
}

/// The folders to look in after those of the search path.
pub(super) fn folders() -> &'static [PathBuf] {
    static FOLDERS: LazyLock<Vec<PathBuf>> =
        LazyLock::new(|| roots::all().iter().flat_map(|root| within(root)).collect());
    &FOLDERS
}

#[cfg(not(windows))]
mod roots {
    pub(super) fn all() -> Vec<std::path::PathBuf> {
        Vec::new()
    }
}

#[cfg(windows)]
mod roots {
    use std::env;
    use std::path::{Path, PathBuf};

    use windows_registry::{CURRENT_USER, LOCAL_MACHINE};

    /// The folders that the installers offer. Those with newer compilers come first.
    const USUAL_NAMES: [&str; 10] = [
        "msys64",
        "RedPanda-Cpp",
        "CodeBlocks",
        r"Embarcadero\Dev-Cpp",
        "Dev-Cpp",
        "mingw64",
        "TDM-GCC-64",
        "MinGW",
        "w64devkit",
        "Python",
    ];

    /// How the names start under which they register, without case and punctuation.
    const PRODUCTS: [&str; 6] =
        ["msys2", "redpanda", "小熊猫", "codeblocks", "embarcaderodevc", "devc"];

    pub(super) fn all() -> Vec<PathBuf> {
        let variables = ["ProgramFiles", "ProgramFiles(x86)"].map(env::var_os);
        let own = env::var_os("LOCALAPPDATA").map(|data| Path::new(&data).join("Programs"));
        let on_drive = |drive| {
            ["", "Program Files", "Program Files (x86)"].map(|it| format!(r"{drive}:\{it}").into())
        };
        let parents = variables.into_iter().flatten().map(PathBuf::from).chain(own.clone());
        let parents: Vec<_> =
            parents.chain(['C', 'D', 'E'].into_iter().flat_map(on_drive)).collect();
        let usual = USUAL_NAMES.iter().flat_map(|name| parents.iter().map(move |it| it.join(name)));
        let pythons = own.into_iter().flat_map(|own| own.join("Python").read_dir()).flatten();
        let mut pythons: Vec<_> = pythons.flatten().map(|entry| entry.path()).collect();
        alphanumeric_sort::sort_path_slice_rev(&mut pythons);
        usual.filter(|root| root.is_dir()).chain(registered()).chain(pythons).collect()
    }

    /// The folders of the uninstallers, which tell of an installation in a folder of any name.
    fn registered() -> Vec<PathBuf> {
        let mut roots = Vec::new();
        for (hive, view) in
            [(CURRENT_USER, ""), (LOCAL_MACHINE, ""), (LOCAL_MACHINE, r"WOW6432Node\")]
        {
            let path = format!(r"Software\{view}Microsoft\Windows\CurrentVersion\Uninstall");
            let Ok(list) = hive.open(path) else { continue };
            let root = |key: String| {
                let entry = list.open(key).ok()?;
                let mut name = entry.get_string("DisplayName").ok()?.to_lowercase();
                name.retain(char::is_alphanumeric);
                PRODUCTS.iter().find(|product| name.starts_with(*product))?;
                let command = entry.get_string("UninstallString").ok()?;
                let program = command.split('"').find(|part| !part.is_empty())?;
                Some(Path::new(program).parent()?.into())
            };
            roots.extend(list.keys().into_iter().flatten().filter_map(root));
        }
        roots
    }
}
