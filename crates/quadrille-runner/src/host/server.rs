//! One host, and the program that is loaded into it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::kit::Kit;
use crate::backend::{Compilation, ForkServer, Harness, Observation, RunRequest};
use crate::error::Result;
use crate::process::{Executable, Link};
use crate::run::{Ending, Limits, Run};
use crate::source::Language;

/// What a Java program must not do in a host, and what it does instead.
const JAVA_STAND_INS: [(&str, &str); 3] = [
    ("System.exit(", "quadrille.QuadrilleHost.exit("),
    ("new FileInputStream(FileDescriptor.in)", "System.in"),
    ("new FileOutputStream(FileDescriptor.out)", "System.out"),
];

/// A host that has not answered this long after it should have is replaced.
const PATIENCE: Duration = Duration::from_secs(5);

struct Host {
    kit: Arc<Kit>,
    folder: PathBuf,
    link: Option<Link>,
    /// For C and C++, the loaded program.
    binary: Option<Executable>,
    /// For Python and Java, the loaded program's path from `folder`.
    path: String,
    /// What `.input` holds.
    input: Option<Vec<u8>>,
}

impl Harness for Arc<Kit> {
    fn takes_schemata(&self) -> bool {
        self.has_host() && self.language() != Language::Python
    }

    fn start(&self) -> Result<Box<dyn ForkServer>> {
        Ok(Box::new(Host::new(self)?))
    }

    fn start_with_original(&self) -> Result<Option<Box<dyn ForkServer>>> {
        Ok(Host::of_original(self)?.map(|server| Box::new(server) as _))
    }
}

impl Host {
    fn new(kit: &Arc<Kit>) -> Result<Self> {
        let folder = kit.workshop.runner.folder()?;
        Ok(Self {
            kit: kit.clone(),
            folder,
            link: None,
            binary: None,
            path: String::new(),
            input: None,
        })
    }

    /// A host with the user's own program, unless that cannot run in one.
    fn of_original(kit: &Arc<Kit>) -> Result<Option<Self>> {
        let (mut host, text) = (Self::new(kit)?, &kit.workshop.source.text);
        let classes =
            kit.original.as_ref().and_then(|it| Path::new(it.folder.as_ref()?).file_name());
        let is_fit = kit.language() == Language::Java
            && JAVA_STAND_INS.iter().all(|it| !text.contains(it.0));
        match classes.filter(|_| is_fit) {
            Some(classes) => host.path = format!("../{}", classes.display()),
            None if host.load(text)?.program.is_none() => return Ok(None),
            None => {}
        }
        Ok(Some(host))
    }

    /// The host's reply. It is started if need be, and dropped if it does not answer as it should.
    fn ask(&mut self, order: &str, time: Duration) -> Result<String> {
        let runner = &self.kit.workshop.runner;
        let mut link = match (self.link.take(), &self.binary) {
            (Some(link), _) => link,
            (None, Some(binary)) => {
                let binary =
                    Executable { folder: Some(self.folder.clone().into()), ..binary.clone() };
                runner.converse(&binary, self.kit.memory_megabytes())?
            }
            (None, None) => {
                runner.converse(&self.kit.launcher(&self.folder)?, self.kit.memory_megabytes())?
            }
        };
        link.tell(order)?;
        let reply =
            link.hear(10 * time + PATIENCE, || runner.check_control())?.unwrap_or("stuck".into());
        if ["ok ", "crash ", "timeout "].iter().any(|ending| reply.starts_with(ending)) {
            self.link = Some(link);
        }
        Ok(reply)
    }
}

impl ForkServer for Host {
    fn load(&mut self, text: &str) -> Result<Compilation<()>> {
        let kit = self.kit.clone();
        let mut text = kit.workshop.source.as_utf8(text);
        if kit.language() == Language::Java {
            text = JAVA_STAND_INS.iter().fold(text, |text, (old, new)| text.replace(old, new));
        }
        let Ok(text) = kit.workshop.runnable(&text) else {
            return Ok(Compilation::rejected());
        };
        let text = &*text;
        let runner = &kit.workshop.runner;
        match kit.language() {
            Language::Python => {
                self.path = "program.py".into();
                runner.write(&self.folder.join(&self.path), text)?;
                Ok(Compilation { program: Some(()), ..Compilation::rejected() })
            }
            Language::Java => {
                let (classes, file_name) = (self.folder.join("classes"), kit.file_name.clone());
                self.path = "classes".into();
                fs::create_dir_all(&classes)?;
                runner.write(&classes.join(&file_name), text)?;
                let reply =
                    self.ask(&format!("compile\tclasses\t{file_name}"), Duration::from_secs(60))?;
                let said = fs::read_to_string(self.folder.join(".output")).unwrap_or_default();
                Ok(Compilation {
                    program: reply.starts_with("ok").then_some(()),
                    messages: said,
                    file_name,
                })
            }
            _ => {
                let compiled = kit.compile(text)?;
                self.link = None;
                // A search would otherwise fill the folder with programs.
                if let Some(old) = std::mem::replace(&mut self.binary, compiled.program.clone()) {
                    fs::remove_file(old.path)?;
                }
                Ok(compiled.map(drop))
            }
        }
    }

    fn run(&mut self, request: RunRequest) -> Result<Observation> {
        let RunRequest { input, time, wants_coverage: wants_hits, mutant: (edit, slots) } = request;
        let kit = self.kit.clone();
        let runner = &kit.workshop.runner;
        if let Some(binary) = self.binary.as_ref().filter(|_| !kit.has_host()) {
            let limits = Limits { time, memory_megabytes: kit.memory_megabytes() };
            return Ok(Observation {
                run: runner.run(binary, input, limits)?,
                locations: Vec::new(),
            });
        }
        if self.input.as_deref() != Some(input) {
            runner.write(&self.folder.join(".input"), input)?;
            self.input = Some(input.into());
        }
        let slots = String::from_iter(slots.iter().map(|slot| format!(" {slot}")));
        let (path, microseconds, wants_hits) = (&self.path, time.as_micros(), u8::from(wants_hits));
        let reply =
            self.ask(&format!("run\t{path}\t{microseconds}\t{wants_hits}\t{edit}{slots}"), time)?;
        let mut words = reply.split(' ');
        let ending = match words.next() {
            Some("ok") => Ending::Success,
            Some("timeout" | "stuck") => Ending::TimedOut,
            _ => Ending::Crashed(String::new()),
        };
        let mut numbers = words.filter_map(|word| word.parse().ok());
        let time = numbers.next().map_or(time, |used| Duration::from_micros(used as u64));
        let lost = Run::new(Vec::new(), Ending::Crashed(String::new()), time);
        let run =
            runner.read_output(&self.folder.join(".output"), input, ending, time).unwrap_or(lost);
        Ok(Observation { run, locations: numbers.collect() })
    }
}
