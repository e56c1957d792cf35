//! Runs a linked program. All programs take turns in one memory, which is cleared between runs.

use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use quadrille::message;

use crate::backend::browser::host::{self, Module};
use crate::backend::browser::outcome::{
    Context, End, command, explained, megabytes, refuel, unsupported,
};
use crate::backend::browser::wasm::{
    LOWEST_STACK, PAGE_BYTES, STACK_END, meter_program, stack_lines, trampoline,
};
use crate::backend::{Observation, Program, RunRequest, Tool};
use crate::error::{Error, Result};
use crate::run::{Limits, Run, most_output};
use crate::source::Source;

/// The number of slots in a schema, as `runtime.c` has it.
const SLOTS: usize = 1 << 14;

/// Clearing more than this takes longer than getting new memory.
const MOST_CLEARED: usize = 32 << 20;

/// How much larger than needed the memory of another program may be. A wild pointer must still trap.
const MOST_SPARE: usize = 2 << 20;

/// A function that calls no other may use this much below the stack pointer.
const RED_ZONE: usize = 128;

/// What the latest run has left in the memory.
static LAST_RUN: Mutex<Option<Leftovers>> = Mutex::new(None);

struct Leftovers {
    module: u32,
    /// It has written nothing below this address.
    lowest: usize,
    /// The end of the memory that it started with.
    variables_end: usize,
    /// Whether it has filled its stack or its heap, so that all those pages are in use anyway.
    is_flooded: bool,
}

/// What a program knows of its source.
#[derive(Clone)]
pub(super) struct Traits {
    pub(super) file_name: String,
    /// Such a program ends with whatever status it happens to have, which is seldom 0.
    pub(super) has_void_main: bool,
    pub(super) is_sanitized: bool,
    /// Whether any build of the source has overflowed its stack. The sanitizers need more of it, so
    /// theirs means nothing otherwise.
    pub(super) has_overflowed: Arc<AtomicBool>,
}

impl Traits {
    pub(super) fn new(source: &Source, has_void_main: bool) -> Self {
        Self {
            file_name: source.name.clone(),
            has_void_main,
            is_sanitized: false,
            has_overflowed: Arc::default(),
        }
    }
}

pub(crate) struct WasmProgram {
    context: Context,
    traits: Traits,
    metered: Vec<u8>,
    pages: u32,
    module: Module,
    /// Once it has recursed too deeply for the browser, the form without that limit.
    trampolined: OnceLock<Option<Module>>,
}

impl WasmProgram {
    pub(super) fn new(linked: &[u8], context: Context, traits: Traits) -> Option<Self> {
        let (metered, pages) = meter_program(linked, &traits.file_name).ok()?;
        let module = Module::load(&metered)?;
        Some(Self { context, traits, metered, pages, module, trampolined: OnceLock::new() })
    }

    /// One run of a schema, or of any other program that was built for the search.
    pub(super) fn observe(&self, request: RunRequest, limits: Limits) -> Result<Observation> {
        let (edit, slots) = request.mutant;
        let choose_edit = || {
            host::poke(address_of("quadrille_edit"), &(edit as u32).to_le_bytes());
            slots
                .iter()
                .for_each(|slot| host::poke(address_of("quadrille_on") + slot % SLOTS, &[1]));
        };
        let end = self.start(&[], request.input, limits, &choose_edit)?;
        let length = if request.wants_coverage { SLOTS } else { 0 };
        let hits = host::peek(address_of("quadrille_hit_slots"), length);
        let locations = (0..length).filter(|&slot| hits[slot] != 0).collect();
        Ok(Observation {
            run: Run { errors: Vec::new(), ..self.context.finished(end, limits) },
            locations,
        })
    }

    /// Runs it, after `prepare` has had the new instance.
    fn start(
        &self,
        arguments: &[OsString],
        input: &[u8],
        limits: Limits,
        prepare: &dyn Fn(),
    ) -> Result<End> {
        self.context.control.check()?;
        let trampolined = self.trampolined.get().and_then(Option::as_ref);
        let module = trampolined.unwrap_or(&self.module);
        let mut last_run = LAST_RUN.lock().expect("there is one thread");
        if !module.instantiate(self.pages_to_allocate(module, last_run.take())) {
            return Err(Error::Machine(message!("run-browser-no-memory")));
        }
        // A growing vector holds more than it uses, and a judge counts only what is used.
        let heap = megabytes(2 * limits.memory_megabytes) << 20;
        host::poke(address_of("quadrille_heap"), &(heap as u32).to_le_bytes());
        host::write(host::INPUT, input);
        refuel(limits.time);
        prepare();
        let exit =
            host::start(&command("main", arguments), most_output(self.context.most_output, input));

        let lowest = host::global(LOWEST_STACK);
        let end = match End::of(&exit) {
            End::Aborted if lowest < STACK_END as i64 => End::StackOverflow,
            End::Aborted if host::peek(address_of("quadrille_heap"), 4) == [0xff; 4] => {
                End::OutOfMemory
            }
            End::Status(0) if self.traits.has_void_main => End::Status(1),
            end => end,
        };
        let lowest =
            (lowest.max(0) as usize).min(address_of("quadrille_heap")).saturating_sub(RED_ZONE);
        let is_flooded = matches!(end, End::StackOverflow | End::OutOfMemory);
        let variables_end = self.pages as usize * PAGE_BYTES;
        *last_run = Some(Leftovers { module: module.id(), lowest, variables_end, is_flooded });
        drop(last_run);

        if end == End::TooDeep && trampolined.is_none() {
            let load = || Module::load(&trampoline(&self.metered).ok()?);
            if self.trampolined.get_or_init(load).is_none() {
                return Err(unsupported(message!("run-browser-too-deep")));
            }
            return self.start(arguments, input, limits, prepare);
        }
        if end == End::StackOverflow && !self.traits.is_sanitized {
            self.traits.has_overflowed.store(true, Ordering::Relaxed);
        }
        Ok(end)
    }

    /// The size of new memory, unless that of the `last` run will do. That is then cleared.
    fn pages_to_allocate(&self, module: &Module, last: Option<Leftovers>) -> Option<u32> {
        let Some(last) = last else { return Some(self.pages) };
        let (size, needed) = (host::memory_size(), self.pages as usize * PAGE_BYTES);
        let is_same = last.module == module.id();
        let fits = is_same
            || last.is_flooded && size >= needed
            || (needed..=needed + MOST_SPARE).contains(&size);
        let is_sparse =
            last.variables_end.saturating_sub(last.lowest) > MOST_CLEARED && !last.is_flooded;
        if !fits || is_sparse {
            return Some(self.pages);
        }
        host::clear_memory(last.lowest, size);
        None
    }

    /// Completes the report of `sanitizers.c` as AddressSanitizer would, with the lines on the stack.
    fn add_stack(&self, run: &mut Run, end: End) {
        let kind = match end {
            End::Status(_) => return,
            End::StackOverflow if !self.traits.has_overflowed.load(Ordering::Relaxed) => return,
            End::StackOverflow => "stack-overflow",
            End::BadMemory => "SEGV",
            End::Arithmetic => "FPE",
            _ => "ABRT",
        };
        const START: &str = "ERROR: AddressSanitizer: ";
        let mut report =
            if run.stderr().contains(START) { String::new() } else { format!("\n{START}{kind}\n") };
        report.extend(
            stack_lines().iter().map(|line| format!("    in {}:{line}\n", self.traits.file_name)),
        );
        run.errors.extend(report.as_bytes());
    }
}

/// The linker exports a variable as a global with its address.
fn address_of(variable: &str) -> usize {
    host::global(variable) as usize
}

impl Tool for WasmProgram {
    fn execute(&self, arguments: &[OsString], input: &[u8], limits: Limits) -> Result<Run> {
        let end = self.start(arguments, input, limits, &|| ())?;
        let mut run = self.context.finished(end, limits);
        if self.traits.is_sanitized {
            self.add_stack(&mut run, end);
        }
        Ok(run)
    }
}

impl Program for WasmProgram {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let run = self.run_keeping_stderr(input, limits)?;
        Ok(if self.traits.is_sanitized { run } else { run.without_idle_stderr() })
    }

    fn run_keeping_stderr(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.execute(&[], input, limits).map(explained)
    }
}
