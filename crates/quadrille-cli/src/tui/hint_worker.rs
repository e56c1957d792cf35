//! A worker thread that computes hints, so the screen never waits for a solver. Questions are
//! numbered, and a new one cancels the search for the one before.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};

use quadrille::Control;
use quadrille::game::{Analyser, Position};

use super::event::Event;

/// The number that means that no question is open.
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
                    // Sending fails only after the user has quit.
                    let _ = answers.send(Event::Advice(number, analyser.hint(&position, &control)));
                }
            }
        });
        Self { questions, open }
    }

    /// Asks about `position`, in place of any earlier question.
    pub fn ask(&self, position: &Position) {
        // All workers share one counter, so an answer's number also identifies its worker.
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

    /// Marks question `number` as answered. Returns false if it is not the open question.
    pub fn complete(&self, number: u64) -> bool {
        self.open.compare_exchange(number, NONE, Relaxed, Relaxed).is_ok()
    }
}

impl Drop for HintWorker {
    fn drop(&mut self) {
        self.cancel();
    }
}
