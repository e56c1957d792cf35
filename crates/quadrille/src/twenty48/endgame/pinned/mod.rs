//! The exact best moves while five or six large tiles are pinned in the block's cells.
//!
//! Those tiles are *walls*, and a move that shifts one counts as a loss. The goal is a *target* tile
//! beside the last wall. `layout` numbers the positions of the other cells, and `solve` finds their
//! moves by backward induction. `sequel` tells what a goal is worth to the next table.

mod layout;
mod sequel;
mod solve;
mod target;

use super::window;
use crate::control::Stopped;
use crate::platform::threads::Threads;
use crate::twenty48::board::packed::{Kernel, Packed};
use layout::{FOOT, HEAD, Layout, MOVES_IN_WORD};
use sequel::Sequel;
pub(crate) use target::{TARGETS, Target};

/// The layout of the tables for some targets, one after another. The moves are kept by the caller.
pub(crate) struct Pinned(Vec<Layout>);

impl Pinned {
    pub(crate) fn new(targets: &[Target]) -> Self {
        Self(targets.iter().map(|&target| Layout::new(target)).collect())
    }

    /// The words that the moves take.
    pub(crate) fn words(&self) -> usize {
        self.0.iter().map(Layout::words).sum()
    }

    /// Writes the moves into `words`. `report` hears what share of them is done.
    pub(crate) fn solve(
        &self,
        mut words: &mut [u64],
        threads: Threads,
        report: impl Fn(f64) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let (mut done, mut sequel) = (0, None);
        for (at, layout) in self.0.iter().enumerate().rev() {
            let own = words.split_off_mut(words.len() - layout.words()..).expect("it has room");
            let kept = self.0[..at].last().map_or(0, |it| Sequel::layers_after(it.target));
            sequel = Some(solve::fill(layout, sequel, kept, own, threads, |more| {
                done += more;
                report(done as f64 / self.words() as f64)
            })?);
        }
        Ok(())
    }

    /// The best move by these `words`, if the board has a block in any corner and a move keeps it.
    #[inline(always)]
    pub(crate) fn best(&self, words: &[u64], kernel: Kernel, board: Packed) -> Option<usize> {
        let mut start = 0;
        for layout in &self.0 {
            let words = &words[start..];
            start += layout.words();
            let Some(last) = layout.target.last_wall(board) else { continue };
            let walls = layout.target.walls();
            // The second row must descend, or the merges that end the block would not go through.
            let is_pinned = |image: &Packed| {
                image.0[walls[walls.len() - 1]] == last
                    && image.0[walls[3]] > image.0[walls[4]]
                    && walls.iter().all(|&cell| image.0[cell] >= last)
            };
            let images = window::images(kernel, board);
            let symmetry = images.iter().position(is_pinned)?;
            let mut image = images[symmetry];
            let pinned = image;
            walls.iter().for_each(|&cell| image.0[cell] = 0);
            let index = layout.index(layout::code(image, HEAD), layout::code(image, FOOT))?;
            let way = words[index / MOVES_IN_WORD] >> (index % MOVES_IN_WORD * 2) & 3;
            let after = kernel.slides(pinned).after[way as usize];
            // A move that is illegal or shifts a wall stands for none.
            if after == pinned || walls.iter().any(|&cell| after.0[cell] != pinned.0[cell]) {
                return None;
            }
            let turned = kernel.slides(board).after;
            return (0..4).find(|&way| window::images(kernel, turned[way])[symmetry] == after);
        }
        None
    }
}

#[cfg(test)]
mod tests;
