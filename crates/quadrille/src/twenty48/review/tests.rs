use super::mistakes::{Turn, judge};
use super::*;
use crate::grid::Direction::{Down, Left};
use crate::twenty48::{Game, Level, Trainer, Weights};

/// Moves with these chances before and after, in percent, all on the way to one tile.
fn turns(tile: u64, chances: &[(f64, f64)]) -> Vec<Turn> {
    let turn = |&(before, after): &(f64, f64)| {
        let (before, after) = (before / 100.0, after / 100.0);
        Turn { chosen: Left, better: Down, loss: before - after, tile: Some(tile), before, after }
    };
    chances.iter().map(turn).collect()
}

/// Twenty of the best moves, at this chance.
fn steady(chance: f64) -> Vec<(f64, f64)> {
    vec![(chance, chance); 20]
}

/// The place of each mistake with its number of slips, and the ending, of a game that is over.
fn verdict(parts: &[Vec<(f64, f64)>]) -> (Vec<(usize, usize)>, Ending) {
    let (mistakes, ending) = judge(&turns(2048, &parts.concat()), true);
    assert!(mistakes.iter().all(|it| it.is_fatal == (ending == Ending::Mistake(it.made))));
    (mistakes.iter().map(|mistake| (mistake.made, mistake.slips)).collect(), ending)
}

#[test]
fn one_incident_is_counted_once_and_a_small_slip_not_at_all() {
    let incident = vec![(95.0, 80.0), (93.0, 60.0), (90.0, 90.0), (90.0, 75.0)];
    let parts = [steady(95.0), incident, steady(95.0), vec![(95.0, 93.0)], steady(95.0)];
    assert_eq!(verdict(&parts), (vec![(21, 3)], Ending::BadLuck));
}

#[test]
fn the_game_is_lost_by_the_mistake_that_was_never_made_good() {
    let made_good = [steady(99.0), vec![(99.0, 10.0)], steady(99.0)].concat();
    let parts = [made_good, vec![(99.0, 40.0)], steady(35.0), vec![(20.0, 0.0)]];
    assert_eq!(verdict(&parts), (vec![(41, 1), (20, 1), (62, 1)], Ending::Mistake(41)));
}

#[test]
fn a_risk_is_fatal_if_it_was_needless_and_came_true() {
    assert_eq!(verdict(&[steady(99.0), vec![(99.0, 90.0)]]).1, Ending::Mistake(20));
    let long_before = [vec![(99.0, 90.0)], steady(90.0).repeat(5)];
    assert_eq!(verdict(&long_before), (vec![(0, 1)], Ending::Slips));
    assert_eq!(verdict(&[steady(75.0), vec![(75.0, 68.0)], steady(68.0)]).1, Ending::BadLuck);
}

#[test]
fn no_move_is_blamed_for_what_the_spawns_or_many_slips_did() {
    let after_bad_luck = [steady(90.0), steady(6.0), vec![(6.0, 0.0)]];
    assert_eq!(verdict(&after_bad_luck), (vec![(40, 1)], Ending::BadLuck));
    let slip = |from: f64| [steady(from), vec![(from, from - 10.0)]].concat();
    assert_eq!(verdict(&[80.0, 70.0, 60.0, 50.0].map(slip)).1, Ending::Slips);
    assert_eq!(verdict(&[steady(2.0), vec![(2.0, 1.8)]]), (vec![], Ending::LongOdds));
    assert_eq!(verdict(&[steady(2.0), vec![(2.0, 0.0)]]), (vec![(20, 1)], Ending::Mistake(20)));
}

#[test]
fn a_mistake_lost_nothing_if_its_tile_was_made_or_the_game_goes_on() {
    let blunder = [steady(99.0), vec![(99.0, 20.0)], steady(20.0)].concat();
    let (mistakes, ending) = judge(&turns(2048, &blunder), false);
    assert_eq!((mistakes.len(), mistakes[0].is_fatal, ending), (1, false, Ending::NotLost));
    let made = [turns(32768, &blunder), turns(65536, &steady(1.0))].concat();
    assert_eq!(judge(&made, true).1, Ending::LongOdds);
}

fn solver() -> Solver {
    Solver::new(Level::new(1).unwrap())
}

/// Follows the advice, except where `blunder` gives a move.
fn play(
    mut game: Game,
    mut blunder: impl FnMut(&Board) -> Option<Direction>,
) -> Vec<(Board, Option<Direction>)> {
    let (mut solver, mut boards) = (solver(), Vec::new());
    loop {
        let board = game.board().clone();
        let way = blunder(&board).or_else(|| solver.advise(&board).unwrap().best());
        boards.push((board, way));
        let Some(way) = way else { return boards };
        game.play(way).unwrap();
    }
}

fn review(solver: &mut Solver, boards: &[(Board, Option<Direction>)]) -> Review {
    Review::of(solver, boards.iter().cloned(), &Control::new()).unwrap()
}

#[test]
fn a_blunder_in_good_play_is_found_and_nothing_else() {
    let mut judge = solver();
    let mut found = 0;
    for seed in 0..4 {
        let boards = play(Game::new(4, 4, seed).unwrap(), |board| {
            let is_crowded = board.largest_tile() >= 2048 && board.empty_cells().count() == 1;
            let chances = is_crowded.then(|| judge.advise(board).unwrap().chances())??;
            let is_deadly = |&way: &Direction| chances.after(way) == Some(0.0);
            Direction::ALL.into_iter().find(is_deadly).filter(|_| chances.advised() > 0.5)
        });
        let is_blunder = |(board, way): &(Board, _)| judge.advise(board).unwrap().best() != *way;
        let blunder = boards.iter().position(is_blunder);
        let review = review(&mut judge, &boards);
        let listed = Vec::from_iter(review.mistakes(10).iter().map(|it| (it.made, it.is_fatal)));
        assert_eq!(listed, Vec::from_iter(blunder.map(|made| (made, true))));
        assert_eq!((review.chances().len(), review.chances().last()), (boards.len(), Some(&0.0)));
        for &(made, tile) in &review.tiles()[1..] {
            let largest = [made - 1, made].map(|made| boards[made].0.largest_tile());
            assert_eq!(largest, [tile / 4, tile / 2]);
        }
        found += listed.len();
    }
    assert!(found > 0);
}

#[test]
fn the_costliest_mistakes_are_listed_in_the_order_of_the_game() {
    let first_legal = |board: &Board| Direction::ALL.into_iter().find(|&way| board.can_slide(way));
    let mut cut_lists = 0;
    for seed in 0..10 {
        let review = review(&mut solver(), &play(Game::new(4, 4, seed).unwrap(), first_legal));
        let (all, one) = (review.mistakes(usize::MAX), review.mistakes(1));
        assert!(
            all.is_sorted_by_key(|mistake| mistake.made) && all.len() == review.mistake_count()
        );
        if let Ending::Mistake(made) = review.ending() {
            assert_eq!((one.len(), one[0].made), (1, made));
            cut_lists += usize::from(all.len() > 1);
        }
    }
    assert!(cut_lists > 0);
}

#[test]
fn without_chances_a_review_goes_by_values_and_it_can_be_stopped() {
    let untrained = Trainer::for_size((3, 3), 1).unwrap().weights_file();
    let weights = Weights::from_bytes(&untrained).unwrap();
    let mut solver = Solver::with_weights(Level::new(1).unwrap(), weights);
    let boards = play(Game::new(3, 3, 1).unwrap(), |_| None);
    let review = review(&mut solver, &boards);
    let advice = solver.advise(&boards[0].0).unwrap();
    assert_eq!(Some(review.chances()[0]), advice.value(advice.best().unwrap()));
    assert!(review.tiles().is_empty() && review.mistakes(10).iter().all(|it| it.tile.is_none()));
    let stopped = Review::of(&mut solver, boards.into_iter(), &Control::cancelled_when(|| true));
    assert_eq!(stopped, Err(Stopped::Cancelled));
}
