//! A cell and a heading packed into one `u32`, so that a roll is one addition and a turn flips a bit.
//!
//! A heading is stored as an *axis*, vertical or horizontal, and a *sign*, which is the way along it.

use crate::grid::Cell;
use crate::monocycle::bitboard;
use crate::monocycle::maze::Maze;
use crate::monocycle::rules::Heading;

const SIGN: u32 = 1 << 6;
const AXIS: u32 = 1 << 7;

/// Bits 0 to 5 are the cell's index in its block, bit 6 is the sign, bit 7 is set for the
/// horizontal axis, and the rest is the block's index.
#[derive(Clone, Copy, Default)]
pub(super) struct PackedPose(u32);

impl PackedPose {
    pub(super) fn new(maze: &Maze, cell: Cell, heading: Heading) -> Self {
        Self::in_block(maze.locate(cell), heading)
    }

    fn in_block((block, bit): (usize, u64), heading: Heading) -> Self {
        let heading_code = [0, AXIS, SIGN, AXIS | SIGN][heading as usize];
        Self((block as u32) << 8 | heading_code | bit.trailing_zeros())
    }

    pub(super) fn heading(self) -> Heading {
        [Heading::North, Heading::South, Heading::East, Heading::West][self.heading_code() as usize]
    }

    /// The heading as twice its axis plus its [`sign`](Self::sign).
    #[inline(always)]
    pub(super) fn heading_code(self) -> u32 {
        self.0 >> 6 & 3
    }

    /// 0 for north and east, and 1 for south and west.
    #[inline(always)]
    pub(super) fn sign(self) -> u32 {
        self.heading_code() & 1
    }

    /// The pose after the quarter turn that changes the axis and keeps the sign. Doing this twice
    /// gives the same pose again.
    #[inline(always)]
    pub(super) fn turned(self) -> Self {
        Self(self.0 ^ AXIS)
    }

    /// After a half turn.
    #[inline(always)]
    pub(super) fn reversed(self) -> Self {
        Self(self.0 ^ SIGN)
    }

    #[inline(always)]
    pub(super) fn block(self) -> usize {
        self.0 as usize >> 8
    }

    /// The index of its word in a bit set that has one word for each block and axis.
    #[inline(always)]
    pub(super) fn word(self) -> usize {
        self.0 as usize >> 7
    }

    /// The index of the cell's bit in its block.
    #[inline(always)]
    pub(super) fn bit_index(self) -> usize {
        self.0 as usize & 63
    }

    /// An index for the cell in the whole maze: 64 times its block, plus its bit's index.
    #[inline(always)]
    pub(super) fn cell(self) -> usize {
        self.block() << 6 | self.bit_index()
    }

    /// Whether its cell and axis are in `set`.
    #[inline(always)]
    pub(super) fn is_in(self, set: &[u64]) -> bool {
        set[self.word()] >> self.bit_index() & 1 == 1
    }
}

/// What a roll adds to a [`PackedPose`] in one maze. It depends only on the low 8 bits: the
/// heading, and the cell within its block.
#[derive(Clone, Copy)]
pub(super) struct Steps([u32; 256]);

impl Steps {
    pub(super) fn new(maze: &Maze) -> Self {
        let stride = maze.stride();
        Self(std::array::from_fn(|low| {
            let from = PackedPose((stride << 8 | low) as u32);
            let (bit, heading) = (1 << from.bit_index(), from.heading());
            let to = match bitboard::step_within(bit, heading) {
                0 => (bitboard::next(stride, heading, stride), bitboard::step_across(bit, heading)),
                within => (stride, within),
            };
            PackedPose::in_block(to, heading).0.wrapping_sub(from.0)
        }))
    }

    /// The pose after a roll, which may be in a wall.
    #[inline(always)]
    pub(super) fn ahead(&self, pose: PackedPose) -> PackedPose {
        PackedPose(pose.0.wrapping_add(self.0[pose.0 as usize & 255]))
    }

    /// The pose before a roll.
    #[inline(always)]
    pub(super) fn behind(&self, pose: PackedPose) -> PackedPose {
        self.ahead(pose.reversed()).reversed()
    }
}
