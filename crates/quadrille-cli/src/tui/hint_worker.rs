//! An analyser on a thread of its own, which works only on the latest question.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};

use quadrille::Control;
use quadrille::game::{Analyser, Position};

use super::event::Event;

/// Stands for no question.
const NONE: u64 = 0;

pub struct HintWorker {
    questions: Sender<(u64, Position)>,
    /// The number of the question whose answer is wanted.
    open: Arc<AtomicU64>,
}

impl HintWorker {
    pub fn new(mut analyser: Analyser, answers: Sender<Event>) -> Self {
        let (questions, inbox) = mpsc::channel();
        let open = Arc::new(AtomicU64::new(NONE));
        let wanted = open.clone();
        std::thread::spawn(move || {
            for (number, position) in inbox {
                let wanted = wanted.clone();
                let control = Control::cancelled_when(move || wanted.load(Relaxed) != number);
                if !control.is_cancelled() {
                    // Nobody listens once the user has quit.
                    let _ = answers.send(Event::Advice(number, analyser.hint(&position, &control)));
                }
            }
        });
        Self { questions, open }
    }

    /// Asks about `position`, in place of any earlier question.
    pub fn ask(&self, position: &Position) {
        // All advisers count together, so a number tells who was asked.
        static ASKED: AtomicU64 = AtomicU64::new(NONE);
        let number = ASKED.fetch_add(1, Relaxed) + 1;
        self.open.store(number, Relaxed);
        self.questions.send((number, position.clone())).expect("the thread lives as long as this");
    }

    pub fn cancel(&self) {
        self.open.store(NONE, Relaxed);
    }

    pub fn is_busy(&self) -> bool {
        self.open.load(Relaxed) != NONE
    }

    /// Closes the open question if it has this number, and tells whether it had.
    pub fn complete(&self, number: u64) -> bool {
        self.open.compare_exchange(number, NONE, Relaxed, Relaxed).is_ok()
    }
}

impl Drop for HintWorker {
    fn drop(&mut self) {
        self.cancel();
    }
}
