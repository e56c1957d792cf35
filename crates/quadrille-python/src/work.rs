//! Runs Rust code with Python's global interpreter lock (GIL) released, so that other Python
//! threads go on. Ctrl-C cancels the work, and a panic becomes an ordinary exception.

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

/// How long the waiting thread sleeps between its checks for Ctrl-C.
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Runs `work` on a new thread, while the calling thread waits and checks for Ctrl-C, since only
/// Python's main thread receives signals. Work that `is_brief` runs on the calling thread instead,
/// which saves starting one.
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

/// A parallel map that keeps the order of the items. Each thread makes its own state, such as a
/// solver, with `new_state`.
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

/// Panics, so that a test can check that the shipped build turns a panic into an exception.
#[pyfunction]
pub fn panic_on_purpose(py: Python, is_brief: bool) -> Result<()> {
    run(py, is_brief, |_| panic!("on purpose"))
}
