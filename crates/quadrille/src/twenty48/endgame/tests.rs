use std::collections::HashMap;
use std::sync::LazyLock;

use super::*;
use crate::grid::Direction;
use crate::random::Random;
use crate::twenty48::board::ranks::Size;
use crate::twenty48::board::representation::{PackedSize, Representation};
use crate::twenty48::network::DISCOUNT;
use crate::twenty48::{Board, Level, Solver, ranks_of};

const SMALL: TableSize = TableSize { unit: 40, targets: &[CRAMPED] };

/// The stage of six large tiles, pruned so far that it is solved in a moment.
const CRAMPED: pinned::Target = pinned::Target {
    walls: 6,
    rank: 8,
    most_in_foot: 8,
    seldom_doubled: 3,
    most_left_over: 30,
    least_chance: 0.0,
};

static ENDGAME: LazyLock<Endgame> =
    LazyLock::new(|| Endgame::build_to(SMALL, Threads::new(3), &Control::new()).unwrap());

static LIKELY: LazyLock<Vec<Vec<u64>>> = LazyLock::new(|| {
    let weights = Weights::shipped();
    let threads = Threads::new(1);
    let builder = Builder { network: weights.network(), size: SMALL, threads, report: &|_| Ok(()) };
    builder.likely_positions().unwrap()
});

fn packed(board: &Board) -> Packed {
    PackedSize::CLASSIC.pack(&ranks_of(board).unwrap())
}

/// The risk by the plain rules, where `solved` has the positions of all later layers.
fn plain_risk(board: &Board, solved: &HashMap<Board, f32>, network: Network) -> f32 {
    let empty = board.empty_cells().count() as f32;
    let mut sum = 0.0;
    for (cell, (tile, share)) in
        board.empty_cells().flat_map(|cell| [(cell, (2, 0.9)), (cell, (4, 0.1))])
    {
        let mut spawned = board.clone();
        spawned.set(cell, tile);
        let replies: Vec<_> = Direction::ALL
            .into_iter()
            .filter_map(|way| {
                let mut after = spawned.clone();
                after.slide(way).unwrap().changed.then_some(after)
            })
            .collect();
        let known = replies.iter().filter_map(|after| solved.get(after).copied()).reduce(f32::min);
        let network_risks = replies
            .iter()
            .map(|after| table::network_risk(network, Kernel::Portable, packed(after)));
        sum += share
            * known.or_else(|| network_risks.reduce(f32::min)).map_or(1.0, |risk| DISCOUNT * risk);
    }
    sum / empty
}

#[test]
fn every_risk_is_that_of_the_plain_rules() {
    let weights = Weights::shipped();
    let table = ENDGAME.table().unwrap();
    let mut solved = HashMap::new();
    for (index, positions) in LIKELY.iter().enumerate().skip(window::LAYERS - 200).rev() {
        assert_eq!(positions.len(), SMALL.positions(index));
        for board in positions.iter().map(|&nibbles| Packed::from_nibbles(nibbles)) {
            let risk = plain_risk(&board.to_board(), &solved, weights.network());
            let found = layer::get(&table.words[SMALL.words_of(index)], board).unwrap();
            assert!((found / risk - 1.0).abs() < 0.005, "{found} is not {risk} for {board:?}");
            solved.insert(board.to_board(), risk);
        }
    }
}

/// If this fails, `PURPOSE` needs a new recipe.
#[test]
fn the_table_is_the_same_with_any_threads_and_kernel() {
    let alone = Endgame::build_to(SMALL, Threads::new(1), &Control::new()).unwrap();
    let words = &*alone.table().unwrap().words;
    assert!(words == &*ENDGAME.table().unwrap().words);
    assert_eq!(xxhash_rust::xxh3::xxh3_64(bytemuck::cast_slice(words)), 14622832083082014037);
}

#[test]
fn turned_boards_and_larger_tiles_find_the_same_risk() {
    let table = ENDGAME.table().unwrap();
    let mut random = Random::new(1);
    for _ in 0..300 {
        let layer = &LIKELY[200 + random.below(700)];
        let board = Packed::from_nibbles(random.pick(layer));
        let larger = Packed(board.0.map(|rank| rank + u8::from(rank > 12)));
        let image = random.pick(&window::images(Kernel::Portable, larger));
        let risk = table.risk(Kernel::Portable, board);
        assert!(risk.is_some() && table.risk(Kernel::Portable, image) == risk, "{board:?}");
    }
    let with = |tiles: &[u8]| Packed(std::array::from_fn(|cell| *tiles.get(cell).unwrap_or(&0)));
    assert_eq!(window::place(with(&[15, 14, 13, 12, 3])), Some((with(&[14, 13, 12, 11, 3]), 4)));
    assert_eq!(window::place(with(&[13, 12, 11, 10, 9])), Some((with(&[14, 13, 12, 11, 9]), 256)));
    for others in [&[14, 13, 12, 9][..], &[15, 14, 13, 12, 11], &[15, 14, 13, 11, 11]] {
        assert_eq!(window::place(with(others)), None, "{others:?}");
    }
}

#[test]
fn a_solver_takes_the_tables_word_only_where_it_has_one() {
    let advise = |level, endgame: &Endgame, board: &Board| {
        let mut solver = Solver::new(Level::new(level).unwrap());
        solver.set_endgame(endgame.clone());
        Direction::ALL.map(|way| solver.advise(board).unwrap().value(way))
    };
    let late: Vec<_> =
        LIKELY[900].iter().map(|&nibbles| Packed::from_nibbles(nibbles).to_board()).collect();
    let absent = Endgame { cache: None, table: Arc::default() };
    let differs = |level, board| advise(level, &ENDGAME, board) != advise(level, &absent, board);
    assert!(late.iter().any(|board| differs(2, board)));
    assert!(!late.iter().any(|board| differs(1, board)));
    let early = Board::new(4, [[512, 256, 64, 4], [2, 4, 0, 0], [0; 4], [0; 4]].concat()).unwrap();
    assert!(!differs(2, &early));

    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::new(folder.path());
    assert!(Endgame::stored(&cache).is_none());
    ENDGAME.save(&cache).unwrap();
    let too_small = Endgame::stored(&cache).unwrap();
    assert_eq!(advise(2, &too_small, &late[0]), advise(2, &absent, &late[0]));
    assert!(!too_small.is_sound() && too_small.save(&cache).is_err());
    assert_eq!(cache.clear(None).unwrap(), [Endgame::NAME]);
}

#[test]
fn damage_that_only_the_checksum_shows_leaves_the_advice_of_a_solver_without_the_table() {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::new(folder.path());
    cache.save(Endgame::NAME, PURPOSE, &[1, 2, 3]).unwrap();
    let path = folder.path().join("2048-endgame.table");
    let file = std::fs::File::options().write(true).open(path).unwrap();
    file.set_len(32 + 8 * FULL_WORDS as u64).unwrap();
    let damaged = Endgame::stored(&cache).unwrap();
    let advise = |endgame: Option<&Endgame>, tiles: [u64; 4]| {
        let mut solver = Solver::new(Level::default());
        endgame.inspect(|&table| solver.set_endgame(table.clone()));
        let board = Board::new(4, [tiles, [2, 4, 8, 16], [0, 2, 0, 0], [0; 4]].concat()).unwrap();
        solver.advise(&board).unwrap()
    };
    assert!(!advise(Some(&damaged), [4096, 64, 32, 2]).uses_endgame());
    assert!(!damaged.is_known_damaged(), "an early position does not wait for the table");
    let before_the_table = [16384, 64, 32, 2];
    assert_eq!(advise(Some(&damaged), before_the_table), advise(None, before_the_table));
    assert!(damaged.is_known_damaged() && !advise(None, before_the_table).uses_endgame());
    assert!(advise(Some(&ENDGAME), before_the_table).uses_endgame());
}

#[test]
fn the_full_table_has_its_stated_length() {
    assert_eq!(FULL_SIZE.row_words() + Pinned::new(FULL_SIZE.targets).words(), FULL_WORDS);
}

#[test]
fn the_advice_on_a_pinned_block_is_the_tables_move_unless_the_weights_are_others() {
    let mut solver = Solver::new(Level::new(2).unwrap());
    solver.set_endgame(ENDGAME.clone());
    let weights = Weights::from_bytes(include_bytes!("../../../fixtures/2048-v1.weights")).unwrap();
    let [mut other, mut alone] =
        [(); 2].map(|()| Solver::with_weights(Level::new(2).unwrap(), weights.clone()));
    other.set_endgame(ENDGAME.clone());
    let mut random = Random::new(1);
    let (mut pinned, mut agreed) = (0, 0);
    while pinned < 100 {
        let mut board = Packed(std::array::from_fn(|cell| random.below(7 - cell / 12 * 5) as u8));
        board.0[..3].copy_from_slice(&[14, 13, 12]);
        board.0[4..7].copy_from_slice(&[11, 9, 8]);
        let Some(way) = ENDGAME.pinned_move(board) else { continue };
        let (board, way) = (board.to_board(), Direction::ALL[way]);
        assert_eq!(solver.advise(&board).unwrap().best(), Some(way));
        assert_eq!(solver.choose(Size::CLASSIC, &ranks_of(&board).unwrap()), way);
        pinned += 1;
        let [with_table, without] =
            [&mut other, &mut alone].map(|it| it.advise(&board).unwrap().best());
        agreed += usize::from(with_table == without);
    }
    assert!(agreed > 90, "{agreed}");
}

#[test]
fn building_can_be_cancelled() {
    let built = Endgame::build_to(SMALL, Threads::new(2), &Control::cancelled_when(|| true));
    assert_eq!(built.unwrap_err().kind(), io::ErrorKind::Interrupted);
}
