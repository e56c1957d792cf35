//! Divides a download into uploads: the files, folders and zips that each came from one student.

use std::collections::{HashMap, HashSet};

use super::download::{Content, File};
use super::names::{self, ProblemNames, Version};
use super::systems::SystemName;
use crate::archive::is_zip;
use crate::source::SourceLanguage;

/// Folders of folders of students lie no deeper than this.
const MOST_DEPTH: usize = 8;

/// A file, a folder or a zip from one student.
pub(super) struct Upload {
    /// The folders above it that hold only a part of the class, each with a `/` at its end.
    pub(super) above: String,
    pub(super) name: String,
    pub(super) content: Content,
    /// What a folder or a zip holds, by the paths from there.
    pub(super) files: Vec<File>,
    pub(super) system: Option<SystemName>,
}

impl Upload {
    /// The uploads among the `files` of a download, in the order of their names.
    pub(super) fn all(files: Vec<File>, is_zipped: bool, problems: &ProblemNames) -> Vec<Self> {
        let mut uploads = divide(files, "", is_zipped, problems, 0);
        forget_false_canvas_names(&mut uploads, problems);
        uploads
    }

    /// Its path in the download.
    pub(super) fn path(&self) -> String {
        format!("{}{}", self.above, self.name)
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    /// The name that the student gave it.
    pub(super) fn original_name(&self) -> &str {
        self.system.as_ref().map_or(&self.name, |system| &system.original)
    }

    pub(super) fn version(&self) -> Version {
        match self.system.as_ref().and_then(|system| system.upload) {
            Some(upload) => Version::numbered(self.original_name(), upload),
            None => Version::of(self.original_name()),
        }
    }

    pub(super) fn is_late(&self) -> bool {
        self.system.as_ref().is_some_and(|system| system.is_late)
            || names::says_late(self.original_name())
    }

    /// The paths of the sources in it.
    pub(super) fn sources(&self) -> impl Iterator<Item = &str> {
        let is_source =
            |name: &&str| SourceLanguage::of(name.trim_end_matches(".txt").as_ref()).is_some();
        self.files.iter().map(|file| &*file.name).filter(is_source)
    }

    /// Whether the names in it tell of several students.
    fn names_several_students(&self) -> bool {
        let own = id_in(&self.name);
        let ids = self.sources().filter_map(|path| path.split('/').find_map(id_in));
        let mut ids: HashSet<_> = ids.collect();
        // A student's own folder may hold versions that are named by their dates.
        ids.retain(|id| own.is_none() || own.as_ref() != Some(id) && !names::is_date(id));
        self.system.is_none() && ids.len() >= if own.is_some() { 3 } else { 2 }
    }

    /// Whether it only wraps the class, given that nothing else in the download holds a source.
    fn is_wrapper(&self, is_zipped: bool) -> bool {
        let tops: HashSet<_> = self.sources().filter_map(|path| path.split('/').next()).collect();
        let is_project = tops.iter().any(|top| ["src", "main", "Main"].contains(&names::stem(top)))
            || self.files.iter().any(|file| !file.name.contains('/') && file.name.ends_with(".h"));
        let has_several = if is_zipped || is_zip(&self.name) {
            tops.len() > 1 || self.sources().all(|path| path.contains('/'))
        } else {
            tops.len() > 2
        };
        id_in(&self.name).is_none() && has_several && !is_project
    }
}

/// What in `name` may identify a student: a system's id, or a student number.
fn id_in(name: &str) -> Option<String> {
    let numbers = || names::numbers(name).min_by_key(|number| names::is_date(number));
    SystemName::parse(name).map(|system| system.user).or_else(|| numbers().map(Into::into))
}

fn divide(
    files: Vec<File>,
    above: &str,
    is_zipped: bool,
    problems: &ProblemNames,
    depth: usize,
) -> Vec<Upload> {
    let entries = by_first_part(files, above);
    let has_source = |entry: &&Upload| {
        entry.sources().next().is_some() || SourceLanguage::of(entry.name.as_ref()).is_some()
    };
    let is_sole = entries.iter().filter(has_source).count() == 1;
    let mut uploads = Vec::new();
    for entry in entries {
        let is_of_problem = problems.count() > 1
            && problems.find(&entry.name).is_some()
            && names::words(&problems.removed_from(&entry.name)).is_empty();
        let holds_students = has_source(&&entry)
            && entry.is_folder()
            && (is_of_problem
                || entry.names_several_students()
                || is_sole && entry.is_wrapper(is_zipped));
        if holds_students && depth < MOST_DEPTH {
            let above = if is_sole && !is_of_problem { above.into() } else { entry.path() + "/" };
            let is_zipped = is_zipped || is_zip(&entry.name);
            uploads.extend(divide(entry.files, &above, is_zipped, problems, depth + 1));
        } else {
            uploads.push(entry);
        }
    }
    uploads
}

fn by_first_part(mut files: Vec<File>, above: &str) -> Vec<Upload> {
    files.sort_by(|one, other| alphanumeric_sort::compare_str(&one.name, &other.name));
    let mut entries: Vec<Upload> = Vec::new();
    let mut folders = HashMap::new();
    for File { name, content } in files {
        let (first, rest) = name.split_once('/').unwrap_or((&name, ""));
        let mut add = |content| {
            let system = SystemName::parse(first);
            let (above, name) = (above.into(), first.into());
            entries.push(Upload { above, name, content, files: Vec::new(), system });
            entries.len() - 1
        };
        if rest.is_empty() && !matches!(content, Content::Folder) {
            add(content);
            continue;
        }
        let index = *folders.entry(first.to_owned()).or_insert_with(|| add(Content::Folder));
        entries[index]
            .files
            .extend((!rest.is_empty()).then(|| File { name: rest.into(), content }));
    }
    entries
}

/// Names such as `lab_3_2021001_张三.c` look like those of Canvas, but would make one student of many.
/// In a real download no two files have one id, and a student's files do not name several people.
fn forget_false_canvas_names(uploads: &mut [Upload], problems: &ProblemNames) {
    let mut of_user = HashMap::<String, (Vec<u64>, HashSet<String>)>::new();
    let mut false_users = HashSet::new();
    for system in uploads.iter().filter_map(|upload| upload.system.as_ref()) {
        let Some(upload) = system.upload else { continue };
        let (ids, people) = of_user.entry(system.user.clone()).or_default();
        let words = names::personal_words(&problems.removed_from(names::stem(&system.original)));
        people.extend(words.into_iter().find(|word| names::is_chinese(word)));
        let is_nobody =
            !system.person.is_empty() && names::personal_words(&system.person).is_empty();
        if ids.contains(&upload) || people.len() > problems.count() + 1 || is_nobody {
            false_users.insert(system.user.clone());
        }
        ids.push(upload);
    }
    for upload in uploads {
        upload
            .system
            .take_if(|system| system.upload.is_some() && false_users.contains(&system.user));
    }
}
