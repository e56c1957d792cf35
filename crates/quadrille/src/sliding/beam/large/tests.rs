use super::board::Point;
use super::*;
use crate::random::Random;
use crate::sliding::rules::position::Frame;

fn scrambled(height: usize, width: usize, random: &mut Random) -> Position {
    let frame = Frame { width, height, home: width * height - 1 };
    let mut position = Position::solved(frame);
    for _ in 0..30 * frame.cells() * (width + height) {
        let way = random.pick(&Direction::ALL);
        if frame.neighbour(position.gap, way).is_some() {
            position.play(&[way]);
        }
    }
    position
}

/// The least sum of squared distances after `depth` moves, of which none undoes the one before.
fn least_squares(board: &mut LargeBoard, depth: usize) -> i32 {
    if depth == 0 {
        let squares = |(cell, home): (i32, &Point)| {
            let here = [cell / board.size[1], cell % board.size[1]];
            i32::from(here != board.gap) * ((home[0] - here[0]).pow(2) + (home[1] - here[1]).pow(2))
        };
        return (0..).zip(&board.homes).map(squares).sum();
    }
    let mut least = i32::MAX;
    let made = board.moves.len();
    for way in Direction::ALL {
        let axis = way as usize / 2;
        let is_forward = way as usize % 2 == 1;
        let edge = if is_forward { board.size[axis] - 1 } else { 0 };
        if board.gap[axis] != edge && board.moves.last() != Some(&way.opposite()) {
            board.play(way);
            least = least.min(least_squares(board, depth - 1));
            board.rewind(made);
        }
    }
    least
}

#[test]
fn a_beam_with_room_for_all_paths_finds_the_best_one() {
    let random = &mut Random::new(1);
    let mut lookahead = Lookahead::new(0);
    for _ in 0..40 {
        let (height, width) = (random.between(2, 18), random.between(2, 18));
        let mut board = LargeBoard::new(&scrambled(height, width, random));
        let mut window = Window::new(18);
        window.set_step_gains(|distance| 2.0 * distance);
        window.weights.fill(1);
        window.open(&board, [0, 0], |window, window_cells, _, _| {
            window.penalties[window_cells].fill(0)
        });
        let before = least_squares(&mut board, 0);
        let best = least_squares(&mut board, 5);
        let unweighted = lookahead.search::<false>(&window, None, (1000, 5))[0];
        let weighted = lookahead.search::<true>(&window, None, (1000, 5))[0];
        assert_eq!([unweighted.gain, weighted.gain], [before - best; 2]);
        unweighted.moves().for_each(|way| board.play(way));
        assert_eq!(least_squares(&mut board, 0), best);
    }
}

#[test]
fn all_but_the_corner_is_solved_in_few_moves_and_fewer_with_a_wider_beam() {
    let random = &mut Random::new(2);
    let monitor = Monitor::unlimited();
    for (height, width) in [(20, 20), (30, 9), (8, 25), (23, 14)] {
        let position = scrambled(height, width, random);
        let [narrow, wide] = [4, 64].map(|beam_width| {
            let (mut position, moves) =
                (position.clone(), reduce(&position, 7, (beam_width, 0), monitor));
            position.play(&moves);
            assert_eq!(position.without_solved_lines(7).frame.cells(), 49);
            moves.len()
        });
        assert!(wide < narrow && wide < 2 * position.manhattan_distance(), "{narrow} {wide}");
    }
}
