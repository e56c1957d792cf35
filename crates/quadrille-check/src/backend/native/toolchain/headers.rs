//! Substitute headers for C++: pre-standard ones for old programs, and a slim `<bits/stdc++.h>`
//! that compiles quickly.

use std::fs;
use std::path::PathBuf;

use super::tools::Toolchain;
use crate::error::Result;

/// The headers that the slim `<bits/stdc++.h>` always includes.
const ALWAYS: &str =
    "cassert cctype climits cstdint cstdio cstdlib cstring ctime algorithm utility";

/// The other headers. Each is included if the source contains its name or one of the words beside
/// it.
const ON_DEMAND: [(&str, &str); 20] = [
    ("array", ""),
    ("bitset", ""),
    ("cmath", "sqrt pow fabs floor ceil log log2 round"),
    ("deque", ""),
    ("fstream", "ifstream ofstream"),
    ("functional", "function greater less"),
    ("iomanip", "setw setfill setprecision"),
    ("iostream", "cin cout cerr ios ios_base ostream istream"),
    ("list", ""),
    ("map", "multimap"),
    ("numeric", "accumulate iota"),
    ("queue", "priority_queue"),
    ("set", "multiset"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("stack", ""),
    ("string", "to_string"),
    ("tuple", "tie make_tuple"),
    ("unordered_map", ""),
    ("unordered_set", ""),
    ("vector", ""),
];

impl Toolchain {
    /// A flag that brings back `<iostream.h>` and the like, from before C++ had a standard.
    pub(super) fn prestandard_headers(&self) -> Result<String> {
        let folder = self.runner.folder()?;
        for (header, _) in ON_DEMAND {
            self.runner.write(
                &folder.join(format!("{header}.h")),
                format!("#include <{header}>\nusing namespace std;\n"),
            )?;
        }
        // The path can be relative, since every compiler runs in a sibling of this folder. With
        // `-idirafter`, the real `<string.h>` takes precedence over the substitute.
        Ok(format!("-idirafter ../{}", folder.file_name().unwrap_or_default().display()))
    }

    /// A folder with a `<bits/stdc++.h>` that has only what the source seems to use. The real one takes
    /// seconds to read, and a search reads it again and again. No verdict rests on the stand-in.
    pub(crate) fn slim_headers(&self) -> Result<Option<PathBuf>> {
        let text = &self.source.text;
        if !text.contains("bits/stdc++.h") {
            return Ok(None);
        }
        let words: Vec<_> =
            text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
        let is_used = |(header, names): &&(&str, &str)| {
            names.split_whitespace().chain([*header]).any(|name| words.contains(&name))
        };
        let headers =
            ALWAYS.split(' ').chain(ON_DEMAND.iter().filter(is_used).map(|entry| entry.0));
        let includes: String = headers.map(|header| format!("#include <{header}>\n")).collect();
        self.all_headers_as(&includes).map(Some)
    }

    /// A new folder whose `<bits/stdc++.h>` has this `text`.
    pub(super) fn all_headers_as(&self, text: &str) -> Result<PathBuf> {
        let folder = self.runner.folder()?;
        fs::create_dir(folder.join("bits"))?;
        self.runner.write(&folder.join("bits/stdc++.h"), text).map(|()| folder)
    }
}
