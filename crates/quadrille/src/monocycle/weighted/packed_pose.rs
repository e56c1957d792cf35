//! A cell and a heading in one word, so that a roll is one addition.

use crate::grid::Cell;
use crate::monocycle::bitboard;
use crate::monocycle::maze::Maze;
use crate::monocycle::rules::Heading;

const SIGN: u32 = 1 << 6;
const AXIS: u32 = 1 << 7;

/// From the lowest bit: 6 bits for the cell in its block, whether it faces south or west, whether
/// it faces sideways, and the block.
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

    /// After the quarter turn that keeps the sense. Two of these undo each other.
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

    /// Twice the block plus the axis: its word in a set that has a bit for each cell and axis.
    #[inline(always)]
    pub(super) fn word(self) -> usize {
        self.0 as usize >> 7
    }

    /// The cell's place in its block.
    #[inline(always)]
    pub(super) fn bit_index(self) -> usize {
        self.0 as usize & 63
    }

    /// The cell's number, where each block has 64.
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

/// What a roll adds to a [`PackedPose`] in one maze, by its heading and its place in the block.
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

    /// After a roll, which may end in a wall.
    #[inline(always)]
    pub(super) fn ahead(&self, pose: PackedPose) -> PackedPose {
        PackedPose(pose.0.wrapping_add(self.0[pose.0 as usize & 255]))
    }

    /// Before a roll.
    #[inline(always)]
    pub(super) fn behind(&self, pose: PackedPose) -> PackedPose {
        self.ahead(pose.reversed()).reversed()
    }
}
