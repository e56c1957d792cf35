//! A class: its students, each with all that they have handed in.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use quadrille::message::Message;
use quadrille::text::printable;
use quadrille::{Control, message};

use super::attempt::Work;
use super::download::Download;
use super::homework::Homework;
use super::identity::{Identity, Key, identify};
use super::names::{ARCHIVES, DOCUMENTS, ProblemNames, ends_in};
use super::roster::Roster;
use super::upload::Upload;
use crate::backend::native::process::{Scratch, name_of};
use crate::error::Result;

/// Who a student is.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Student {
    /// Their student number, or else the learning system's id of them.
    pub number: Option<String>,
    /// Their name, as the roster or their files give it.
    pub name: Option<String>,
    /// The name of their file, folder or zip, of the latest if there are several. It is empty if they
    /// are on the roster and have sent nothing.
    pub submission: String,
    /// What does not fit between their files' names and the roster.
    pub doubts: Vec<Message>,
}

impl Student {
    /// Whether they have sent nothing.
    pub fn is_absent(&self) -> bool {
        self.submission.is_empty()
    }

    /// Their number and name, as far as those are known.
    pub fn title(&self) -> String {
        let known: Vec<_> = [&self.number, &self.name].into_iter().flatten().cloned().collect();
        printable(&if self.number.is_some() || self.is_absent() {
            known.join(" ")
        } else {
            self.submission.clone()
        })
    }
}

/// The submissions of a class.
pub struct Class {
    /// The folder or the zip.
    pub(super) folder: PathBuf,
    /// The files that belong to the problems or to the results, which no submission may read.
    pub(super) excluded: Vec<PathBuf>,
    /// Those of the roster in its order, and then the others.
    pub(super) students: Vec<(Student, Work)>,
    pub(super) problems: ProblemNames,
    remarks: Vec<Message>,
    /// It holds what was unpacked.
    _scratch: Scratch,
}

impl Class {
    /// Reads the folder or the zip at `path`, and the class list in the CSV file `roster`. The
    /// `excluded` paths belong to the problems or to the results, and are not submissions.
    ///
    /// # Errors
    /// If one of the two cannot be read, or the zip is refused.
    pub fn read(
        path: &Path,
        homework: &Homework,
        roster: Option<&Path>,
        mut excluded: Vec<PathBuf>,
        control: &Control,
    ) -> Result<Self> {
        excluded.extend(roster.map(Into::into));
        let roster = roster.map(Roster::read).transpose()?;
        let scratch = Scratch::default();
        let problems = ProblemNames::new(&homework.names());
        let Download { files, skipped } = Download::read(path, &excluded, &scratch, control)?;
        let uploads = Upload::all(files, path.is_file(), &problems);

        let mut students = Vec::new();
        let mut remarks = Vec::new();
        for (key, mut student, uploads) in by_student(uploads, &problems, roster.as_ref()) {
            control.check()?;
            let work = Work::of(&uploads, &scratch)?;
            let is_handed_in = |upload: &Upload| {
                let is_named =
                    || !super::names::personal_words(super::names::stem(&upload.name)).is_empty();
                upload.is_folder()
                    || ends_in(&upload.name, ARCHIVES)
                    || ends_in(&upload.name, DOCUMENTS) && is_named()
                    || !matches!(key, Key::Words(_)) && !ends_in(&upload.name, "csv xls xlsx")
            };
            let has_program =
                !work.attempts.is_empty() || work.unjudged.iter().any(|it| it.may_hold_program);
            if has_program || matches!(key, Key::Listed(_)) || uploads.iter().any(is_handed_in) {
                student.submission = submission(&uploads, &work);
                students.push((student, work));
            } else {
                let stray = |it: &Upload| message!("grade-no-student", name = name_of(it.path()));
                remarks.extend(uploads.iter().map(stray));
            }
        }
        let names = name_of(skipped.join(", "));
        remarks.extend((!skipped.is_empty()).then(|| message!("grade-passed-over", names)));
        Ok(Self { folder: path.into(), excluded, students, problems, remarks, _scratch: scratch })
    }

    /// How many students there are, with those who have sent nothing.
    pub fn size(&self) -> usize {
        self.students.len()
    }

    /// Whether nobody has sent anything.
    pub fn is_empty(&self) -> bool {
        self.students.iter().all(|(student, _)| student.is_absent())
    }

    /// A message for each file that is no student's.
    pub fn remarks(&self) -> &[Message] {
        &self.remarks
    }
}

fn by_student(
    uploads: Vec<Upload>,
    problems: &ProblemNames,
    roster: Option<&Roster>,
) -> Vec<(Key, Student, Vec<Upload>)> {
    let listed = roster.iter().flat_map(|roster| &roster.students).enumerate();
    let mut students: Vec<_> = listed
        .map(|(index, listed)| {
            let (number, name) = (listed.number.clone(), listed.name.clone());
            (Key::Listed(index), Student { number, name, ..Student::default() }, Vec::new())
        })
        .collect();
    let mut places: HashMap<_, _> = (0..students.len()).map(|at| (Key::Listed(at), at)).collect();
    let identities = identify(&uploads, problems);
    let found: Vec<_> = identities.iter().map(|it| roster.map(|list| list.find(it))).collect();
    // One upload that the roster knows speaks for the student's others.
    for (identity, found) in identities.iter().zip(&found) {
        if let Some((Some(index), _)) = found {
            places.entry(identity.key.clone()).or_insert(*index);
        }
    }
    for ((upload, identity), found) in uploads.into_iter().zip(identities).zip(found) {
        let Identity { key, number, name, .. } = identity;
        let (index, doubt) = found.unwrap_or_default();
        let place = index.unwrap_or_else(|| {
            *places.entry(key.clone()).or_insert_with(|| {
                students.push((key.clone(), Student::default(), Vec::new()));
                students.len() - 1
            })
        });
        let (own_key, student, uploads) = &mut students[place];
        let doubt = doubt.filter(|_| index.is_some() || *own_key == key);
        let shared =
            matches!(own_key, Key::Number(_, Some(_))).then(|| message!("grade-shared-number"));
        student.doubts.extend(doubt.or(shared).filter(|doubt| !student.doubts.contains(doubt)));
        // A number from a file's name is worth more than a system's own id.
        let is_user = |number: &String| matches!(&key, Key::User(user, _) if user == number);
        let known = student.number.take_if(|number| is_user(number));
        student.number =
            student.number.take().or(number.filter(|it| !is_user(it) || known.is_none())).or(known);
        student.name = student.name.take().or(name);
        uploads.push(upload);
    }
    students
}

/// The name of the upload that stands for all of a student's.
fn submission(uploads: &[Upload], work: &Work) -> String {
    let is_latest = |own: &&super::attempt::Attempt| {
        !work.attempts.iter().any(|other| other.sent.is_later_than(&own.sent))
    };
    let best = work.attempts.iter().filter(is_latest).rev().max_by_key(|attempt| attempt.standing);
    uploads.get(best.map_or(0, |attempt| attempt.sent.upload)).map(Upload::path).unwrap_or_default()
}
