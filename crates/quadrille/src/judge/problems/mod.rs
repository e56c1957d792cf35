//! One file for each judge format.

use super::problem::Entry;

pub(super) mod kattis2048;
pub(super) mod monocycle;
pub(super) mod noj1044;
pub(super) mod poj1077;
pub(super) mod super2048;
pub(super) mod uva10047;
pub(super) mod uva10181;
pub(super) mod uva227;
pub(super) mod xtu1239;

pub(super) static ALL: &[Entry] = &[
    Entry::of::<monocycle::Monocycle>(),
    Entry::of::<uva227::Uva227>(),
    Entry::of::<xtu1239::Xtu1239>(),
    Entry::of::<uva10047::Uva10047>(),
    Entry::of::<noj1044::Noj1044>(),
    Entry::of::<kattis2048::Kattis2048>(),
    Entry::of::<super2048::Super2048>(),
    Entry::of::<uva10181::Uva10181>(),
    Entry::of::<poj1077::Poj1077>(),
];
