//! Recognises the file names of pattern databases, such as `sliding-4x4`.
//!
//! A stored table has a *purpose*, a text that says what it was built for. Listing the cache
//! compares that with the purpose that the file's name implies, so a renamed table does not pass as
//! sound.

use super::partition::{MOST_CELLS, Partition};
use crate::sliding::rules::position::Frame;

/// The purpose that a table with this `name` must have, or `None` if no sliding table is named so.
pub(crate) fn purpose_of(name: &str) -> Option<String> {
    let partition = Partition::all(frame_of(name)?).pop()?;
    (partition.name() == name).then(|| partition.purpose())
}

/// The frame whose largest partition has this [`name`](Partition::name).
fn frame_of(name: &str) -> Option<Frame> {
    let name = name.strip_prefix("sliding-")?;
    let (size, gap) = name.split_once("-gap").map_or((name, None), |(size, gap)| (size, Some(gap)));
    let (width, height) = size.split_once('x')?;
    let (width, height) =
        (usize::from(width.parse::<u8>().ok()?), usize::from(height.parse::<u8>().ok()?));
    let cells = Some(width * height)
        .filter(|&cells| cells <= MOST_CELLS && 1 < width && width <= height)?;
    let home = gap.map_or(Some(cells - 1), |gap| gap.parse().ok().filter(|&home| home < cells))?;
    Some(Frame { width, height, home })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::cache::Cache;

    #[test]
    fn a_table_is_sound_only_under_its_own_name() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path());
        for (width, home) in [(5, 24), (4, 10)] {
            let partition = Partition::all(Frame { width, height: width, home }).pop().unwrap();
            for name in [&partition.name(), "sliding-4x4"] {
                cache.save(name, &partition.purpose(), &[1, 2, 3]).unwrap();
            }
        }
        let listed =
            Vec::from_iter(cache.list().unwrap().into_iter().map(|it| (it.name, it.is_sound)));
        let expected = [("sliding-4x4", false), ("sliding-4x4-gap10", true), ("sliding-5x5", true)];
        assert_eq!(listed, expected.map(|(name, is_sound)| (name.to_owned(), is_sound)));
    }
}
