//! One case of a judge problem, apart from how a file spells it.

use std::any::Any;
use std::sync::Arc;

use crate::control::Control;

/// One case of a test, such as a board with its moves. Only its problem's
/// [`Oracle`](super::Oracle) can look inside.
#[derive(Clone, Debug)]
pub struct AnyCase(pub(super) Arc<dyn Any + Send + Sync>);

pub(crate) trait Case: Clone + Send + Sync + 'static {
    type Answer;
    /// How the problems with this kind of case differ.
    type Statement;

    /// Whether any solution is right. Accepted programs are then slow, and must be replayed.
    const HAS_MANY_ANSWERS: bool = false;

    fn answer(&self) -> Self::Answer;

    /// The answer, or `None` if it takes long and `control` stops it meanwhile.
    fn answer_unless(&self, _control: &Control) -> Option<Self::Answer> {
        Some(self.answer())
    }
}
