use std::sync::Arc;

use super::history::LEAST_SNAPSHOT_INTERVAL;
use super::*;
use crate::control::{Control, Stopped};
use crate::grid::Direction;
use crate::monocycle::Action;
use crate::random::Random;
use crate::sliding::{self, SolverOptions};
use crate::twenty48::{Level, Played, Solver};

const FIXTURES: [&str; 3] = [
    include_str!("../../fixtures/games-v1/2048.game"),
    include_str!("../../fixtures/games-v1/sliding.game"),
    include_str!("../../fixtures/games-v1/monocycle.game"),
];

fn starts(seed: u64) -> [Position; 4] {
    let sliding = |letters| Position::sliding((4, 3), letters, seed);
    [
        Position::twenty48((5, 5), seed),
        sliding(false),
        sliding(true),
        Position::monocycle((9, 7), seed),
    ]
    .map(Result::unwrap)
}

fn random_move(position: &Position, random: &mut Random) -> Move {
    match position {
        Position::Monocycle(_) => Move::Ride(random.pick(&Action::ALL)),
        _ => Move::Slide(random.pick(&Direction::ALL)),
    }
}

fn analyser() -> Analyser {
    let sliding = sliding::Solver::new(SolverOptions { cache: None, threads: 1 });
    Analyser::new(Solver::new(Level::new(2).unwrap()), Arc::new(sliding))
}

#[test]
fn undo_redo_and_saving_agree_with_a_plain_list_of_positions() {
    let mut random = Random::new(1);
    for start in starts(3) {
        let mut game = Game::new(start.clone(), 9);
        let (mut positions, mut made) = (vec![start], 0usize);
        for _ in 0..1500 {
            match random.below(100) {
                0..5 if game.undo() => made -= 1,
                5..8 if game.redo() => made += 1,
                8 => {
                    made = random.between(made.saturating_sub(20), positions.len() - 1);
                    assert!(game.seek(made));
                }
                9 => game = Game::read(game.to_string().replace('\n', "\r\n").as_bytes()).unwrap(),
                _ => {
                    let chosen = random_move(game.position(), &mut random);
                    let is_redo = game.steps().get(made).is_some_and(|step| step.chosen == chosen);
                    if game.play(chosen) {
                        made += 1;
                        if !is_redo {
                            positions.truncate(made);
                            positions.push(game.position().clone());
                        }
                    }
                }
            }
            assert_eq!((game.made(), game.position()), (made, &positions[made]));
            assert_eq!(game.steps().len() + 1, positions.len());
        }
        assert!(positions.len() > 2 * LEAST_SNAPSHOT_INTERVAL && !game.seek(positions.len()));
        assert!(game.positions(130..usize::MAX).eq(positions[130..].iter().cloned()));
        assert_eq!(game.positions(9999..10_000).count(), 0);
        for made in (0..positions.len()).rev().step_by(7) {
            assert!(game.seek(made) && game.position() == &positions[made]);
        }
    }
}

#[test]
fn a_move_gets_the_same_spawn_after_a_detour() {
    let mut game = Game::read(FIXTURES[0].as_bytes()).unwrap();
    let mut outcome = |direction| {
        let position = game.play(Move::Slide(direction)).then(|| game.position().clone());
        position.inspect(|_| assert!(game.undo()))
    };
    let first = Direction::ALL.map(&mut outcome);
    assert!(first.iter().flatten().count() > 1);
    assert_eq!(Direction::ALL.map(&mut outcome), first);
}

#[test]
fn version_1_games_still_open() {
    let games = FIXTURES.map(|text| Game::read(text.as_bytes()).unwrap());
    assert_eq!(games.each_ref().map(Game::to_string), FIXTURES);
    assert_eq!(games.each_ref().map(|game| (game.made(), game.steps().len())), [(28, 30); 3]);
}

#[test]
fn any_changed_or_missing_character_is_noticed() {
    for text in FIXTURES {
        for (at, byte) in text.bytes().enumerate().filter(|(_, byte)| byte.is_ascii_graphic()) {
            let mut changed = text.as_bytes().to_vec();
            changed[at] = byte ^ 1;
            assert!(Game::read(&changed[..]).is_err(), "{}", String::from_utf8_lossy(&changed));
            assert!(Game::read(&text.as_bytes()[..at]).is_err());
        }
    }
}

#[test]
fn every_generated_puzzle_can_be_won_by_its_hint() {
    let mut analyser = analyser();
    let odd = |seed| [Position::sliding((2, 2), false, seed), Position::monocycle((4, 6), seed)];
    for start in (0..8)
        .flat_map(|seed| starts(seed).into_iter().skip(1).chain(odd(seed).map(Result::unwrap)))
    {
        let (hint, mut game) = (analyser.hint(&start, &Control::new()), Game::new(start, 0));
        assert!(hint.is_optimal && !hint.moves.is_empty());
        assert!(hint.moves.iter().all(|&chosen| game.play(chosen)) && game.position().is_won());
        assert_eq!(analyser.review(&game, &Control::new()), Ok(Review::Lapses(Vec::new())));
    }
}

#[test]
fn the_losses_in_a_review_add_up_to_the_moves_wasted() {
    let (mut analyser, mut random) = (analyser(), Random::new(5));
    for start in starts(1).into_iter().skip(1) {
        let shortest = analyser.hint(&start, &Control::new()).moves.len();
        let mut game = Game::new(start, 0);
        while game.made() < 25 {
            game.play(random_move(game.position(), &mut random));
        }
        let left = analyser.hint(game.position(), &Control::new()).moves.len();
        let Ok(Review::Lapses(lapses)) = analyser.review(&game, &Control::new()) else {
            panic!("it has a goal")
        };
        let lost: f64 = lapses.iter().map(|lapse| lapse.loss).sum();
        assert!(lost > 0.0 && lapses.iter().all(|lapse| lapse.is_exact));
        assert_eq!(lost as usize, 25 + left - shortest);
        assert_eq!(
            analyser.review(&game, &Control::cancelled_when(|| true)),
            Err(Stopped::Cancelled)
        );
    }
}

#[test]
fn a_played_game_is_recorded_whole() {
    Played::at_random(0..5, |played| {
        let game = Game::read(Game::from(played).to_string().as_bytes()).unwrap();
        let end = Twenty48State::new(played.board(), played.score()).unwrap();
        assert_eq!(
            (game.position(), game.made()),
            (&Position::Twenty48(end), played.moves().len())
        );
    });
}

#[test]
fn a_followed_game_takes_only_a_spawn_that_could_have_come() {
    let board = crate::twenty48::Board::new(2, vec![2, 2, 0, 0]).unwrap();
    let mut game = Game::new(Position::Twenty48(Twenty48State::new(board, 0).unwrap()), 0);
    let spawn = |row, col, tile| crate::twenty48::Spawn { cell: crate::Cell::new(row, col), tile };
    for wrong in [spawn(0, 0, 2), spawn(0, 1, 8), spawn(0, 2, 2)] {
        assert!(!game.follow(Direction::Left, wrong));
    }
    assert!(!game.follow(Direction::Up, spawn(1, 0, 2)));
    assert!(
        game.follow(Direction::Left, spawn(0, 1, 4))
            && game.follow(Direction::Down, spawn(0, 0, 2))
    );
    assert!(
        game.seek(0) && game.follow(Direction::Left, spawn(0, 1, 4)) && game.steps().len() == 2
    );
    assert_eq!(Game::read(game.to_string().as_bytes()).unwrap(), game);
}
