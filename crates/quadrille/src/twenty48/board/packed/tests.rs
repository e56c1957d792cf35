use super::*;
use crate::grid::Direction;
use crate::platform::cpu::Shuffler;
use crate::random::Random;
use crate::twenty48::network::shape::Entries;
use crate::twenty48::network::shape::{self, View};
use crate::twenty48::ranks_of;

const KERNELS: fn() -> [Kernel; 3] = || {
    let shuffler = Shuffler::detect().expect("the tests run on a processor with byte shuffles");
    [Kernel::Portable, Kernel::Narrow(narrow::Narrow(shuffler)), Kernel::with_best(|best| best)]
};

/// A board with a few sizes of tile, so that some merge.
pub(crate) fn random_board(random: &mut Random, largest: u8) -> Packed {
    let ranks: Vec<u8> =
        (0..random.between(1, 14)).map(|_| random.between(1, largest.into()) as u8).collect();
    let empty = random.below(60);
    Packed(std::array::from_fn(|_| if random.percent(empty) { 0 } else { random.pick(&ranks) }))
}

fn assert_slides_by_the_rules(board: Packed) {
    let mut expected = <Slides>::default();
    for direction in Direction::ALL {
        let mut plain = board.to_board();
        expected.legal |= u32::from(plain.slide(direction).unwrap().changed) << direction as u32;
        expected.after[direction as usize].0.copy_from_slice(&ranks_of(&plain).unwrap()[..16]);
    }
    assert_eq!(KERNELS().map(|kernel| kernel.slides(board)), [expected; 3], "{board:?}");
}

#[test]
fn every_row_up_to_131072_slides_by_the_rules_in_every_line() {
    for number in 0..18u32.pow(4) {
        let row = [0, 1, 2, 3].map(|digit| (number / 18u32.pow(digit) % 18) as u8);
        assert_slides_by_the_rules(Packed(std::array::from_fn(|cell| row[cell % 4])));
        assert_slides_by_the_rules(Packed(std::array::from_fn(|cell| row[cell / 4])));
    }
}

#[test]
fn mixed_boards_slide_by_the_rules() {
    let mut random = Random::new(1);
    (0..50_000).for_each(|_| assert_slides_by_the_rules(random_board(&mut random, 18)));
}

#[test]
fn every_kernel_shuffles_alike_and_nibbles_lose_nothing() {
    let mut random = Random::new(4);
    for _ in 0..1000 {
        let [board, order] = [(); 2].map(|()| random_board(&mut random, 15));
        let expected = Packed(order.0.map(|cell| board.0[usize::from(cell)]));
        assert_eq!(KERNELS().map(|kernel| kernel.shuffle(board, order)), [expected; 3]);
        assert_eq!(Packed::from_nibbles(board.nibbles()), board);
    }
}

#[test]
fn every_kernel_spawns_alike() {
    let mut random = Random::new(3);
    for seed in 0..5000 {
        let mut board = random_board(&mut random, 18);
        board.0[random.below(16)] = 0;
        let [plain, narrow, best] =
            KERNELS().map(|kernel| kernel.spawn(board, &mut Random::new(seed)));
        assert!(plain != board && narrow == plain && best == plain, "{board:?}");
    }
}

fn plain_symbol(view: View, board: Packed, cell: usize) -> usize {
    let (rank, has) = (board.0[cell], |rank: &u8| board.0.contains(rank));
    let first_missing = (7..).find(|rank| !has(rank));
    match view {
        View::Near if rank <= 6 => rank.into(),
        View::Near => {
            let numbered = (7..=rank).filter(|rank| has(rank) || first_missing == Some(*rank));
            (6 + numbered.count()).min(view.symbols() - 1)
        }
        View::Far if rank <= 6 => 0,
        View::Far => 7usize.saturating_sub((rank + 1..20).filter(has).count()).max(1),
    }
}

#[test]
fn entries_number_large_tiles_by_their_order() {
    let mut random = Random::new(2);
    for _ in 0..20_000 {
        let board = random_board(&mut random, shape::LARGEST_RANK);
        let expected = Entries(std::array::from_fn(|placement| {
            let table = placement / 8;
            let cells = shape::PLACEMENTS[placement];
            let view = shape::TABLES[table].0;
            let start = shape::STARTS[table];
            let digits = cells.iter().rev().map(|&cell| plain_symbol(view, board, cell.into()));
            (start + digits.fold(0, |entry, symbol| entry * view.symbols() + symbol)) as u32
        }));
        assert_eq!(KERNELS().map(|kernel| kernel.entries(board)), [expected; 3], "{board:?}");
    }
}
