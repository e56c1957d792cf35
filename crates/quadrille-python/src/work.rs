//! Runs work without the GIL, so that Ctrl-C stops it and a panic is an ordinary exception.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use quadrille::{Control, Threads, message};

use crate::fault::{Fault, Result, worded};

#[cfg(panic = "abort")]
compile_error!("a panic would end the interpreter: build this with `--profile python`");

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Only Python's own thread hears a signal, so that one waits while another works. Work that
/// `is_brief` is spared the cost of a thread.
pub fn run<T: Send>(
    py: Python,
    is_brief: bool,
    work: impl FnOnce(&Control) -> Result<T> + Send,
) -> Result<T> {
    let control = Control::new();
    let guarded = || catch_unwind(AssertUnwindSafe(|| work(&control))).map_err(bug)?;
    if is_brief {
        return py.detach(guarded);
    }
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, receiver) = channel();
            let worker = move || drop(sender.send(guarded()));
            thread::Builder::new().spawn_scoped(scope, worker).map_err(PyErr::from)?;
            loop {
                match receiver.recv_timeout(BETWEEN_LOOKS) {
                    Err(RecvTimeoutError::Timeout) => {}
                    outcome => return outcome.expect("the worker always answers"),
                }
                // An interpreter that is shutting down has no signals to give.
                if let Some(Err(interruption)) = Python::try_attach(|py| py.check_signals()) {
                    control.cancel();
                    return Err(interruption.into());
                }
            }
        })
    })
}

/// The result for each item, in order, with one `new_state` for each thread.
pub fn map<Item, State, Done: Send>(
    threads: Threads,
    control: &Control,
    items: impl ExactSizeIterator<Item = Item> + Send,
    new_state: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, Item) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    let mut results = Vec::with_capacity(items.len());
    let wanted = items.take_while(|_| !control.is_cancelled());
    threads.map_in_order(wanted, new_state, work, |done| done.map(|done| results.push(done)))?;
    Ok(results)
}

fn bug(panic: Box<dyn Any + Send>) -> Fault {
    let cause = panic.downcast_ref::<String>().map(String::as_str);
    let cause = cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
    PyRuntimeError::new_err(worded(&message!("python-panic", cause))).into()
}

/// It lets a test see that the shipped build survives a panic.
#[pyfunction]
pub fn panic_on_purpose(py: Python, is_brief: bool) -> Result<()> {
    run(py, is_brief, |_| panic!("on purpose"))
}
