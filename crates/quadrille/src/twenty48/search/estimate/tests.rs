use super::bounds::{self, MOVES_TO_TILE, SPAWNS_TO_ADD_UP, SPAWNS_TO_SURE_LOSS};
use crate::grid::Direction;
use crate::random::Random;
use crate::twenty48::board::representation::{PackedSize, Representation};
use crate::twenty48::tests::spawns;
use crate::twenty48::{Board, Boards, Game, Level, Solver, Trainer, Weights, ranks_of};

fn solver(level: u8) -> Solver {
    Solver::new(Level::new(level).unwrap())
}

fn next_tile(solver: &mut Solver, text: &str) -> Option<(u64, f64)> {
    let board = Boards::new(text.as_bytes(), None).next().unwrap().unwrap();
    solver.advise(&board).unwrap().next_tile()
}

/// A board that is not over, with up to `most_empty` empty cells.
fn untidy(random: &mut Random, most_empty: usize) -> Board {
    loop {
        let top = random.between(9, 13);
        let mut tiles: Vec<u64> = (0..16).map(|_| 1 << random.between(1, top)).collect();
        tiles[..random.below(most_empty + 1)].fill(0);
        random.shuffle(&mut tiles);
        let board = Board::new(4, tiles).unwrap();
        if !board.is_over() {
            return board;
        }
    }
}

fn slid(board: &Board, way: Direction) -> Option<Board> {
    let mut after = board.clone();
    after.slide(way).unwrap().changed.then_some(after)
}

fn replies(board: &Board) -> impl Iterator<Item = Board> {
    Direction::ALL.into_iter().filter_map(|way| slid(board, way))
}

/// Whether following the advice makes the tile within so many moves, whatever spawns.
fn surely_makes(solver: &mut Solver, board: &Board, tile: u64, moves: u8) -> bool {
    let Some(best) = solver.advise(board).unwrap().best() else { return false };
    let after = slid(board, best).unwrap();
    after.largest_tile() >= tile
        || moves > 1 && spawns(&after).all(|(next, _)| surely_makes(solver, &next, tile, moves - 1))
}

/// Whether every line of play ends within so many spawns, and without the tile.
fn surely_loses(after: &Board, tile: u64, count: u32) -> bool {
    let has_no_way_out =
        |(board, _)| replies(&board).all(|next| surely_loses(&next, tile, count - 1));
    after.largest_tile() < tile && count > 0 && spawns(after).all(has_no_way_out)
}

/// The best chance of making the tile or lasting so many spawns.
fn best_chance(after: &Board, tile: u64, count: u32) -> f64 {
    if after.largest_tile() >= tile || count == 0 {
        return 1.0;
    }
    let best = |board: &Board| {
        replies(board).map(|next| best_chance(&next, tile, count - 1)).fold(0.0, f64::max)
    };
    spawns(after).map(|(board, share)| share * best(&board)).sum()
}

#[test]
fn the_certainties_are_those_of_an_exhaustive_search() {
    let mut random = Random::new(1);
    let mut solver = solver(1);
    let mut made_later = 0;
    let mut lost = 0;
    let mut bounded = 0;
    for round in 0..1200 {
        let board = untidy(&mut random, [0, 0, 3, 8][round % 4]);
        let advice = solver.advise(&board).unwrap();
        let (tile, chance) = advice.next_tile().unwrap();
        let after = slid(&board, advice.best().unwrap()).unwrap();
        let is_made = surely_makes(&mut solver, &board, tile, 1 + MOVES_TO_TILE);
        let is_lost = surely_loses(&after, tile, SPAWNS_TO_SURE_LOSS);
        assert_eq!((chance == 1.0, chance == 0.0), (is_made, is_lost), "{board:?}");
        assert!((0.0..=1.0).contains(&chance));
        made_later += u32::from(is_made && after.largest_tile() < tile);
        lost += u32::from(is_lost);
        if round % 12 == 0 && after.empty_cells().count() == 1 {
            let greatest = best_chance(&after, tile, SPAWNS_TO_ADD_UP);
            assert!(chance <= greatest + 1e-9, "{chance} is past {greatest} for {board:?}");
            bounded += u32::from((0.01..0.99).contains(&greatest));
        }
    }
    assert!(made_later > 10 && lost > 10 && bounded > 5, "{made_later} {lost} {bounded}");
}

#[test]
fn the_upper_bound_is_that_of_the_plain_search() {
    let mut random = Random::new(5);
    let mut risky = 0;
    for round in 0..60 {
        let board = untidy(&mut random, round % 3);
        let tile = 2 * board.largest_tile();
        let after = replies(&board).next().unwrap();
        if after.empty_cells().count() <= 2 && !surely_loses(&after, tile, SPAWNS_TO_SURE_LOSS) {
            let packed = PackedSize::CLASSIC.pack(&ranks_of(&after).unwrap());
            let greatest = bounds::greatest_chance(packed, tile.ilog2() as u8);
            assert!(
                (greatest - best_chance(&after, tile, SPAWNS_TO_ADD_UP)).abs() < 1e-9,
                "{after:?}"
            );
            risky += u32::from(greatest < 1.0);
        }
    }
    assert!(risky > 10, "{risky}");
}

#[test]
fn a_tile_that_the_advice_makes_is_certain_and_one_that_cannot_fit_is_impossible() {
    for level in 1..=5 {
        let made = next_tile(&mut solver(level), "4 2 4 2/2 4 2 4/16 8 16 8/1024 1024 128 32");
        assert_eq!(made, Some((2048, 1.0)));
    }
    let past_the_largest = next_tile(&mut solver(2), "131072 65536 4 2/0 0 0 0/0 0 2 0/0 0 0 0");
    assert_eq!(past_the_largest, Some((262_144, 0.0)));
}

#[test]
fn on_untidy_boards_the_tile_comes_as_often_as_is_said() {
    let mut random = Random::new(2);
    let mut solver = solver(1);
    let mut bins = [(0.0, 0.0, 0.0); 3];
    for seed in 0..2400 {
        let mut game = Game::from_board(untidy(&mut random, 6), seed);
        let (tile, chance) = solver.advise(game.board()).unwrap().next_tile().unwrap();
        while game.board().largest_tile() < tile
            && let Some(best) = solver.advise(game.board()).unwrap().best()
        {
            game.play(best).unwrap();
        }
        let (count, said, came) = &mut bins[((3.0 * chance) as usize).min(2)];
        *count += 1.0;
        *said += chance;
        *came += f64::from(u8::from(game.board().largest_tile() >= tile));
    }
    for (count, said, came) in bins {
        assert!(count > 250.0 && (said - came).abs() < 0.05 * count, "{bins:?}");
    }
}

#[test]
fn another_move_keeps_to_its_bounds_and_beats_the_advised_one_only_by_a_proof() {
    let mut random = Random::new(3);
    let mut solver = solver(1);
    let (mut made, mut lost) = (0, 0);
    for round in 0..400 {
        let board = untidy(&mut random, [0, 1, 3, 8][round % 4]);
        let advice = solver.advise(&board).unwrap();
        let (chances, best) = (advice.chances().unwrap(), advice.best().unwrap());
        let (tile, advised) = advice.next_tile().unwrap();
        assert_eq!((chances.tile(), chances.after(best)), (tile, Some(advised)));
        for way in Direction::ALL.into_iter().filter(|&way| way != best) {
            assert_eq!(chances.after(way).is_some(), board.can_slide(way));
            let Some((chance, after)) = chances.after(way).zip(slid(&board, way)) else { continue };
            let is_made = after.largest_tile() >= tile;
            let is_lost = surely_loses(&after, tile, SPAWNS_TO_SURE_LOSS);
            assert_eq!((chance == 1.0, chance == 0.0), (is_made, is_lost), "{board:?}");
            assert!(chance <= advised || is_made || advised == 0.0, "{board:?}");
            assert!(chance <= best_chance(&after, tile, 2) + 1e-9, "{board:?}");
            (made, lost) = (made + u32::from(is_made), lost + u32::from(is_lost));
        }
    }
    assert!(made > 2 && lost > 2, "{made} {lost}");
}

#[test]
fn moves_of_one_value_have_one_chance() {
    let board = Board::new(4, [vec![0; 5], vec![2], vec![0; 10]].concat()).unwrap();
    let advice = solver(1).advise(&board).unwrap();
    let best = advice.best().unwrap();
    let tied = Direction::ALL.into_iter().filter(|&way| advice.value(way) == advice.value(best));
    let chances = Vec::from_iter(tied.map(|way| advice.chances().unwrap().after(way)));
    assert!(chances.len() > 1 && chances.iter().all(|&chance| chance == chances[0]), "{chances:?}");
}

#[test]
fn after_another_move_the_tile_comes_as_often_as_is_said() {
    let mut random = Random::new(4);
    let mut solver = solver(1);
    let mut bins = [(0.0, 0.0, 0.0); 2];
    for seed in 0..900 {
        let mut game = Game::from_board(untidy(&mut random, 4), seed);
        let advice = solver.advise(game.board()).unwrap();
        let chances = advice.chances().unwrap();
        let is_other = |&way: &Direction| game.board().can_slide(way) && Some(way) != advice.best();
        let Some(other) = Direction::ALL.into_iter().find(is_other) else { continue };
        game.play(other).unwrap();
        while game.board().largest_tile() < chances.tile()
            && let Some(best) = solver.advise(game.board()).unwrap().best()
        {
            game.play(best).unwrap();
        }
        let chance = chances.after(other).unwrap();
        let (count, said, came) = &mut bins[usize::from(chance > 0.5)];
        *count += 1.0;
        *said += chance;
        *came += f64::from(u8::from(game.board().largest_tile() >= chances.tile()));
    }
    for (count, said, came) in bins {
        assert!(count > 150.0 && (said - came).abs() < 0.07 * count, "{bins:?}");
    }
}

#[test]
fn other_weights_get_only_a_chance_that_is_proved() {
    let open = "2 0 0 0/0 0 0 0/0 0 2 0/0 0 0 0";
    let with = |file: &[u8]| {
        Solver::with_weights(Level::new(1).unwrap(), Weights::from_bytes(file).unwrap())
    };
    let mut copy = with(&crate::platform::shipped::weights("2048.weights"));
    assert!(next_tile(&mut copy, open).is_some_and(|(_, chance)| chance > 0.99));
    let mut untrained = with(&Trainer::for_size((4, 4), 1).unwrap().weights_file());
    assert_eq!(next_tile(&mut untrained, open), None);
    let made = next_tile(&mut untrained, "4 2 4 2/2 4 2 4/16 8 16 8/1024 1024 128 32");
    assert_eq!(made, Some((2048, 1.0)));
}
