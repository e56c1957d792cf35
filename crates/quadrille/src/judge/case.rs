//! The model of one case of a judge problem, such as one maze, independent of any file format.

use std::any::Any;
use std::sync::Arc;

use crate::control::Control;

/// One case of a test, such as a board with its moves. Only its problem's
/// [`Oracle`](super::Oracle) can look inside.
#[derive(Clone, Debug)]
pub struct AnyCase(pub(super) Arc<dyn Any + Send + Sync>);

pub(crate) trait Case: Clone + Send + Sync + 'static {
    type Answer;
    /// The parameters in which problems with this kind of case differ, such as the size of the
    /// board.
    type Statement;

    /// Whether a case has many right answers. If so, a program's answer is replayed and not
    /// compared with ours, and accepted programs tend to be slow.
    const HAS_MANY_ANSWERS: bool = false;

    fn answer(&self) -> Self::Answer;

    /// The answer, or `None` if it takes long and `control` stops it meanwhile.
    fn answer_unless(&self, _control: &Control) -> Option<Self::Answer> {
        Some(self.answer())
    }
}
