//! What `check` and `grade` share: the problem, the flags, and all that is done to a submission.

mod examine;
mod examined;
mod flags;
mod posed;
mod submission;

pub use examine::{Examiner, Listener};
pub use examined::{Examined, Judgement};
pub use flags::JudgingFlags;
pub use posed::Posed;
pub use submission::Submission;
