//! The client of one fork server: loads a program into it, requests runs, and restarts it if it
//! hangs.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::harness::NativeHarness;
use crate::backend::native::process::{Connection, Executable};
use crate::backend::{Compilation, ForkServer, Harness, Observation, RunRequest};
use crate::error::Result;
use crate::run::{Ending, Limits, Run};
use crate::source::SourceLanguage;

/// Calls that would end the server or bypass its redirected streams, each with its replacement.
const JAVA_REPLACEMENTS: [(&str, &str); 3] = [
    ("System.exit(", "quadrille.QuadrilleHarness.exit("),
    ("new FileInputStream(FileDescriptor.in)", "System.in"),
    ("new FileOutputStream(FileDescriptor.out)", "System.out"),
];

/// A server whose reply is this much overdue is replaced.
const REPLY_TIMEOUT: Duration = Duration::from_secs(5);

struct Server {
    harness: Arc<NativeHarness>,
    folder: PathBuf,
    connection: Option<Connection>,
    /// For C and C++, the loaded program.
    binary: Option<Executable>,
    /// For Python and Java, the loaded program's path from `folder`.
    path: String,
    /// What `.input` holds.
    input: Option<Vec<u8>>,
}

impl Harness for Arc<NativeHarness> {
    fn takes_schemata(&self) -> bool {
        self.has_server() && self.language() != SourceLanguage::Python
    }

    fn start(&self) -> Result<Box<dyn ForkServer>> {
        Ok(Box::new(Server::new(self)?))
    }

    fn start_with_original(&self) -> Result<Option<Box<dyn ForkServer>>> {
        Ok(Server::of_original(self)?.map(|server| Box::new(server) as _))
    }
}

impl Server {
    fn new(harness: &Arc<NativeHarness>) -> Result<Self> {
        let folder = harness.toolchain.runner.folder()?;
        Ok(Self {
            harness: harness.clone(),
            folder,
            connection: None,
            binary: None,
            path: String::new(),
            input: None,
        })
    }

    /// A server with the user's original program loaded, or `None` if that cannot run in a server.
    fn of_original(harness: &Arc<NativeHarness>) -> Result<Option<Self>> {
        let mut server = Self::new(harness)?;
        let text = &harness.toolchain.source.text;
        let classes = harness
            .original
            .as_ref()
            .and_then(|original| Path::new(original.folder.as_ref()?).file_name());
        let can_reuse_classes = harness.language() == SourceLanguage::Java
            && JAVA_REPLACEMENTS.iter().all(|replacement| !text.contains(replacement.0));
        match classes.filter(|_| can_reuse_classes) {
            Some(classes) => server.path = format!("../{}", classes.display()),
            None if server.load(text)?.program.is_none() => return Ok(None),
            None => {}
        }
        Ok(Some(server))
    }

    /// Sends a request and returns the reply. The server is started if it is not running, and is
    /// stopped if its reply is late or malformed, or says that it is the last.
    fn ask(&mut self, request: &str, time: Duration) -> Result<String> {
        let runner = &self.harness.toolchain.runner;
        let mut connection = match (self.connection.take(), &self.binary) {
            (Some(connection), _) => connection,
            (None, Some(binary)) => {
                let binary =
                    Executable { folder: Some(self.folder.clone().into()), ..binary.clone() };
                runner.start_server(&binary, self.harness.memory_megabytes())?
            }
            (None, None) => runner.start_server(
                &self.harness.launcher(&self.folder)?,
                self.harness.memory_megabytes(),
            )?,
        };
        connection.send_line(request)?;
        let reply = connection
            .receive(10 * time + REPLY_TIMEOUT, || runner.check_control())?
            .unwrap_or("stuck".into());
        let is_sound = ["ok ", "crash ", "timeout "].iter().any(|ending| reply.starts_with(ending));
        if is_sound && !reply.ends_with(" last") {
            self.connection = Some(connection);
        }
        Ok(reply)
    }
}

impl ForkServer for Server {
    fn load(&mut self, text: &str) -> Result<Compilation<()>> {
        let harness = self.harness.clone();
        let mut text = harness.toolchain.source.as_utf8(text);
        if harness.language() == SourceLanguage::Java {
            text = JAVA_REPLACEMENTS.iter().fold(text, |text, (old, new)| text.replace(old, new));
        }
        let Ok(text) = harness.toolchain.runnable(&text) else {
            return Ok(Compilation::rejected());
        };
        let text = &*text;
        let runner = &harness.toolchain.runner;
        match harness.language() {
            SourceLanguage::Python => {
                self.path = "program.py".into();
                runner.write(&self.folder.join(&self.path), text)?;
                Ok(Compilation { program: Some(()), ..Compilation::rejected() })
            }
            SourceLanguage::Java => {
                let classes = self.folder.join("classes");
                let file_name = harness.file_name.clone();
                self.path = "classes".into();
                fs::create_dir_all(&classes)?;
                runner.write(&classes.join(&file_name), text)?;
                let reply =
                    self.ask(&format!("compile\tclasses\t{file_name}"), Duration::from_secs(60))?;
                let messages = fs::read_to_string(self.folder.join(".output")).unwrap_or_default();
                Ok(Compilation {
                    program: reply.starts_with("ok").then_some(()),
                    messages,
                    file_name,
                })
            }
            _ => {
                let compiled = harness.compile(text)?;
                self.connection = None;
                // A search would otherwise fill the folder with programs.
                if let Some(old) = std::mem::replace(&mut self.binary, compiled.program.clone()) {
                    let _ = fs::remove_file(old.path);
                }
                Ok(compiled.map(drop))
            }
        }
    }

    fn run(&mut self, request: RunRequest) -> Result<Observation> {
        let RunRequest { input, time, wants_coverage, mutant: (edit, slots) } = request;
        let harness = self.harness.clone();
        let runner = &harness.toolchain.runner;
        if let Some(binary) = self.binary.as_ref().filter(|_| !harness.has_server()) {
            let limits = Limits { time, memory_megabytes: harness.memory_megabytes() };
            return Ok(Observation {
                run: runner.run(binary, input, limits)?,
                locations: Vec::new(),
            });
        }
        if self.input.as_deref() != Some(input) {
            runner.write(&self.folder.join(".input"), input)?;
            self.input = Some(input.into());
        }
        let slots: String = slots.iter().map(|slot| format!(" {slot}")).collect();
        let path = &self.path;
        let microseconds = time.as_micros();
        let wants_coverage = u8::from(wants_coverage);
        let reply = self
            .ask(&format!("run\t{path}\t{microseconds}\t{wants_coverage}\t{edit}{slots}"), time)?;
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
