//! Board representations behind one trait, so that the search and the trainer are written once.
//!
//! A board of up to 4×4 is packed in a vector register. A larger one is an array of ranks.

use xxhash_rust::xxh3::xxh3_64;

use crate::grid::Direction;
use crate::random::Random;
use crate::twenty48::board::packed::{Kernel, Packed, Slides, bits};
use crate::twenty48::board::ranks::{NO_RANKS, Ranks, Size};

/// A board size, together with the type that stores such boards and the operations on it.
pub(crate) trait Representation: Copy + Send + Sync {
    type Board: Copy + PartialEq + Send + Sync;

    const BLANK: Self::Board;

    fn size(self) -> Size;

    /// The index distance from one row to the next, in [`ranks`](Self::ranks).
    fn stride(self) -> usize;

    fn ranks(board: &Self::Board) -> &[u8];

    fn pack(self, ranks: &Ranks) -> Self::Board;

    fn slides(self, kernel: Kernel, board: Self::Board) -> Slides<Self::Board>;

    /// A bit for each empty cell.
    fn empty(self, kernel: Kernel, board: Self::Board) -> u64;

    fn place(kernel: Kernel, board: Self::Board, cell: usize, rank: u8) -> Self::Board;

    fn hash(board: Self::Board) -> u64;

    fn unpack(self, board: Self::Board) -> Ranks;

    /// The board with the next spawn, drawn as `Game` draws it, and that spawn's rank.
    #[inline(always)]
    fn spawn(self, kernel: Kernel, board: Self::Board, random: &mut Random) -> (Self::Board, u8) {
        let empty = self.empty(kernel, board);
        let cell = bits(empty).nth(random.below(empty.count_ones() as usize));
        let rank = 1 + u8::from(random.percent(10));
        (Self::place(kernel, board, cell.expect("a cell is empty"), rank), rank)
    }
}

/// A size of up to 4×4. Its boards lie in the top left corner of a [`Packed`] board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedSize {
    width: u8,
    height: u8,
    /// A bit for each cell of the board.
    cells: u16,
}

impl PackedSize {
    pub(crate) const CLASSIC: Self = Self { width: 4, height: 4, cells: u16::MAX };

    pub(crate) fn of(Size { width, height }: Size) -> Option<Self> {
        (width.max(height) <= 4).then(|| Self {
            width: width as u8,
            height: height as u8,
            cells: (0..height).map(|row| ((1 << width) - 1) << (4 * row)).sum(),
        })
    }
}

impl Representation for PackedSize {
    type Board = Packed;

    const BLANK: Packed = Packed([0; 16]);

    #[inline(always)]
    fn size(self) -> Size {
        Size { width: self.width.into(), height: self.height.into() }
    }

    #[inline(always)]
    fn stride(self) -> usize {
        4
    }

    #[inline(always)]
    fn ranks(board: &Packed) -> &[u8] {
        &board.0
    }

    #[inline(always)]
    fn pack(self, ranks: &Ranks) -> Packed {
        let rank = |cell: usize| ranks[cell / 4 * usize::from(self.width) + cell % 4];
        Packed(std::array::from_fn(|cell| if self.cells >> cell & 1 == 1 { rank(cell) } else { 0 }))
    }

    #[inline(always)]
    fn unpack(self, board: Packed) -> Ranks {
        let mut ranks = NO_RANKS;
        // Each row's spare cells are empty, and the next row is written over them.
        for (row, cells) in board.0.as_chunks::<4>().0.iter().enumerate() {
            ranks[row * usize::from(self.width)..][..4].copy_from_slice(cells);
        }
        ranks
    }

    /// The kernel slides down and right as far as the walls of 4×4. On a smaller board, those two
    /// results are shifted back into the corner.
    #[inline(always)]
    fn slides(self, kernel: Kernel, board: Packed) -> Slides {
        let mut slides = kernel.slides(board);
        if self.cells != u16::MAX {
            slides.legal &= 0b0101;
            for (way, bytes) in [(1, 4 * (4 - self.height)), (3, 4 - self.width)] {
                let back = |cell| (cell + bytes) % 16;
                let order = Packed(std::array::from_fn(|cell| back(cell as u8)));
                slides.after[way] = kernel.shuffle(slides.after[way], order);
                slides.legal |= u32::from(slides.after[way] != board) << way;
            }
        }
        slides
    }

    #[inline(always)]
    fn empty(self, kernel: Kernel, board: Packed) -> u64 {
        (kernel.cells_of(board, 0) & u32::from(self.cells)).into()
    }

    #[inline(always)]
    fn place(kernel: Kernel, board: Packed, cell: usize, rank: u8) -> Packed {
        kernel.place(board, cell, rank)
    }

    #[inline(always)]
    fn hash(board: Packed) -> u64 {
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            (product >> 64) as u64 ^ product as u64
        };
        let cells = u128::from_le_bytes(board.0);
        let low = cells as u64 ^ 0x9e37_79b9_7f4a_7c15;
        let high = (cells >> 64) as u64;
        fold(fold(low, high ^ 0xd1b5_4a32_d192_ed03), 0x9e37_79b9_7f4a_7c15)
    }

    #[inline(always)]
    fn spawn(self, kernel: Kernel, board: Packed, random: &mut Random) -> (Packed, u8) {
        let (cell, rank) = kernel.draw_spawn(self.empty(kernel, board) as u32, random);
        (kernel.place(board, cell, rank), rank)
    }
}

impl Representation for Size {
    type Board = Ranks;

    const BLANK: Ranks = NO_RANKS;

    fn size(self) -> Size {
        self
    }

    fn stride(self) -> usize {
        self.width
    }

    fn ranks(board: &Ranks) -> &[u8] {
        board
    }

    fn pack(self, ranks: &Ranks) -> Ranks {
        *ranks
    }

    fn unpack(self, board: Ranks) -> Ranks {
        board
    }

    fn slides(self, _: Kernel, board: Ranks) -> Slides<Ranks> {
        let afters = Direction::ALL.map(|way| self.slide(&board, way));
        let legal = (0..).zip(&afters).map(|(way, after)| u32::from(after.is_some()) << way).sum();
        Slides { after: afters.map(|after| after.unwrap_or(board)), legal }
    }

    fn empty(self, _: Kernel, board: Ranks) -> u64 {
        (0..self.cells()).map(|cell| u64::from(board[cell] == 0) << cell).sum()
    }

    fn place(_: Kernel, mut board: Ranks, cell: usize, rank: u8) -> Ranks {
        board[cell] = rank;
        board
    }

    fn hash(board: Ranks) -> u64 {
        xxh3_64(&board)
    }
}
