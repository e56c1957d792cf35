use super::board::packed::tests::random_board;
use super::board::ranks::Size;
use super::*;
use crate::grid::Direction;
use crate::random::Random;

/// The board after each spawn, and the chance of that.
pub(super) fn spawns(after: &Board) -> impl Iterator<Item = (Board, f64)> {
    let cells = after.empty_cells().count() as f64;
    after.empty_cells().flat_map(move |cell| {
        [(2, 0.9), (4, 0.1)].map(|(tile, share)| {
            let mut spawned = after.clone();
            spawned.set(cell, tile);
            (spawned, share / cells)
        })
    })
}

fn solver(level: u8) -> Solver {
    Solver::new(Level::new(level).unwrap())
}

fn board(text: &str, width: usize) -> Board {
    Boards::new(text.as_bytes(), Some(width)).next().unwrap().unwrap()
}

fn any_board(random: &mut Random) -> Board {
    let (width, height) = (random.between(2, 8), random.between(2, 8));
    let tiles = [0, 2, 2, 4, 8, 1 << random.between(1, 62), 1 << random.between(1, 62)];
    let tiles = &tiles[random.below(2)..];
    Board::new(width, (0..width * height).map(|_| random.pick(tiles)).collect()).unwrap()
}

fn assert_replays(played: &Played) {
    let (width, height) = (played.board().width(), played.board().height());
    let mut game = Game::new(width, height, played.seed()).unwrap();
    assert!(played.moves().iter().all(|&way| game.play(way).unwrap().is_some()));
    assert_eq!((game.board(), game.score()), (&played.board(), played.score().into()));
    assert!(game.board().is_over() && game.board().largest_tile() == played.largest_tile());
}

#[test]
fn random_games_follow_the_rules_and_score_their_known_mean() {
    let mut seeds = Vec::new();
    let mut total = 0;
    Played::at_random(0..3000, |played| {
        assert_replays(played);
        seeds.push(played.seed());
        total += played.score();
    });
    seeds.sort_unstable();
    assert!(seeds.into_iter().eq(0..3000) && (1060..1130).contains(&(total / 3000)), "{total}");
}

#[test]
fn a_played_game_is_the_advice_for_each_of_its_positions() {
    for (width, height) in [(4, 4), (3, 3), (3, 4), (2, 5)] {
        let played = solver(1).play_on((width, height), 11, u64::MAX).unwrap();
        let mut adviser = solver(1);
        assert_replays(&played);
        let mut game = Game::new(width, height, 11).unwrap();
        for &way in played.moves() {
            assert_eq!(adviser.advise(game.board()).unwrap().best(), Some(way));
            game.play(way).unwrap();
        }
    }
}

#[test]
fn a_random_game_alone_is_the_one_of_a_batch_and_can_be_broken_off() {
    Played::at_random(0..20, |played| {
        assert_eq!(Played::at_random_on((4, 4), played.seed(), u64::MAX).as_ref(), Ok(played));
    });
    assert_eq!(Played::at_random_on((8, 7), 1, 500).unwrap().moves().len(), 500);
    assert_eq!(Played::at_random_on((9, 7), 1, 500), Err(Unplayable::Size(9, 7)));
}

#[test]
fn the_shipped_weights_play_well_and_fit_8_mb() {
    let mut solver = solver(1);
    for (size, least) in [((4, 4), 200_000), ((3, 3), 4000), ((4, 3), 20_000), ((3, 4), 20_000)] {
        let scores = (0..30).map(|seed| solver.play_on(size, seed, u64::MAX).unwrap().score());
        let mean = scores.sum::<u64>() / 30;
        assert!(mean > least, "{mean} on {size:?}");
    }
    let names = ["", "-block", "-3x3", "-4x3"].map(|suffix| format!("2048{suffix}.weights"));
    let bytes = names.map(|name| crate::platform::shipped::weights(&name).len());
    assert!(bytes.iter().sum::<usize>() <= 8_000_000);
}

#[test]
fn the_chance_of_the_next_tile_falls_with_what_is_in_the_way() {
    let next = |text| solver(3).advise(&board(text, 4)).unwrap().next_tile().unwrap();
    let [early, last, late] = [
        "2 0 0 0  0 0 0 0  0 0 2 0  0 0 0 0",
        "16384 16384 4 2  0 0 0 0  0 0 2 0  0 0 0 0",
        "16384 8192 4096 2048  0 2 4 8  0 0 2 0  0 0 0 0",
    ]
    .map(next);
    assert_eq!([early.0, last.0, late.0], [2048, 32768, 32768]);
    assert!(early.1 > 0.99 && last.1 > 0.95 && (0.4..0.85).contains(&late.1), "{last:?} {late:?}");
}

#[test]
fn exactly_the_legal_moves_have_values_whatever_came_before() {
    let mut random = Random::new(1);
    let mut warm = solver(2);
    for round in 0..1500 {
        let board = match round % 3 {
            0 => any_board(&mut random),
            _ => random_board(&mut random, 18).to_board(),
        };
        let advice = warm.advise(&board).unwrap();
        assert_eq!(solver(2).advise(&board), Ok(advice));
        assert_eq!(advice.best().is_none(), board.is_over());
        for way in Direction::ALL {
            assert_eq!(advice.value(way).is_some(), board.can_slide(way), "{board:?}");
            assert!(advice.value(way).is_none_or(|value| (0.0..=1.0).contains(&value)));
        }
    }
}

#[test]
fn the_general_slide_follows_the_rules() {
    let mut random = Random::new(2);
    for _ in 0..5000 {
        let mut board = any_board(&mut random);
        let way = random.pick(&Direction::ALL);
        let after = Size { width: board.width(), height: board.height() }
            .slide(&ranks_of(&board).unwrap(), way);
        let changed = board.slide(way).unwrap().changed;
        let tiles = after.map(|ranks| ranks.map(|rank| 1u64 << rank & !1));
        let tiles = tiles.as_ref().map(|tiles| &tiles[..board.tiles().len()]);
        assert_eq!(tiles, changed.then_some(board.tiles()));
    }
}

/// The risk just before a spawn, by the plain rules, to the end of every game.
fn exact_risk(after: &Board) -> f64 {
    let risk_with = |cell, tile| {
        let mut spawned = after.clone();
        spawned.set(cell, tile);
        let risks = Direction::ALL.into_iter().filter_map(|way| {
            let mut next = spawned.clone();
            next.slide(way)
                .unwrap()
                .changed
                .then(|| f64::from(network::DISCOUNT) * exact_risk(&next))
        });
        risks.fold(1.0, f64::min)
    };
    let risks = after.empty_cells().map(|cell| 0.9 * risk_with(cell, 2) + 0.1 * risk_with(cell, 4));
    risks.sum::<f64>() / after.empty_cells().count() as f64
}

#[test]
fn the_general_search_is_exact_where_it_sees_the_end() {
    for text in ["16 8 2 2", "32 4 0 4", "2 16 0 4"] {
        let board = board(text, 2);
        let advice = solver(5).advise(&board).unwrap();
        for way in Direction::ALL {
            let mut after = board.clone();
            let exact = after.slide(way).unwrap().changed.then(|| 1.0 - exact_risk(&after));
            assert!(
                exact.zip(advice.value(way)).is_none_or(|(a, b)| (a - b).abs() < 1e-5),
                "{text}"
            );
        }
    }
}

#[test]
fn the_general_search_wins_on_a_large_board() {
    let mut solver = solver(2);
    let mut game = Game::new(5, 5, 1).unwrap();
    while game.board().largest_tile() < 8192 {
        game.play(solver.advise(game.board()).unwrap().best().unwrap()).unwrap();
    }
}

#[test]
fn the_only_move_that_can_survive_is_found_beside_huge_tiles() {
    for (packed_size, knowledge) in
        [(131072, Knowledge::Network), (1u64 << 40, Knowledge::Heuristic)]
    {
        // After left, no spawn can merge. After right, the two 8s can.
        let text = format!("{packed_size} 65536 4096 1024  64 256 128 512  16 8 64 32  4 4 32 16");
        for level in 1..=4 {
            let advice = solver(level).advise(&board(&text, 4)).unwrap();
            assert_eq!((advice.best(), advice.knowledge()), (Some(Direction::Right), knowledge));
        }
    }
}

#[test]
fn a_move_that_surely_loses_is_never_preferred_to_one_that_may_not() {
    let mut random = Random::new(3);
    let mut solver = solver(1);
    let mut choices = 0;
    while choices < 600 {
        let width = random.between(3, 5);
        let top = random.between(6, 15);
        let tiles = (0..width * width).map(|_| 1 << random.between(1, top)).collect();
        let board = Board::new(width, tiles).unwrap();
        let surely_loses = |way| {
            let mut after = board.clone();
            after.slide(way).unwrap();
            let ends = |(cell, tile)| {
                let mut spawned = after.clone();
                spawned.set(cell, tile);
                spawned.is_over()
            };
            after.empty_cells().flat_map(|cell| [(cell, 2), (cell, 4)]).all(ends)
        };
        if Direction::ALL.into_iter().any(|way| board.can_slide(way) && !surely_loses(way)) {
            assert!(!surely_loses(solver.advise(&board).unwrap().best().unwrap()), "{board:?}");
            choices += 1;
        }
    }
}

#[test]
fn odd_boards_are_refused() {
    let advise = |width, tiles: &[u64]| solver(1).advise(&Board::new(width, tiles.into()).unwrap());
    assert_eq!(advise(1, &[2, 2]), Err(Unplayable::Size(1, 2)));
    assert_eq!(advise(9, &[2; 18]), Err(Unplayable::Size(9, 2)));
    for tile in [1, 3, 1 << 63] {
        assert_eq!(advise(2, &[2, 0, 0, tile]), Err(Unplayable::Tile(tile)));
    }
}
