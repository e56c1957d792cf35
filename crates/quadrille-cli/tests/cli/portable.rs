//! Each routine that is compiled for AVX2 too gives the same results without it.

use quadrille::Direction;
use quadrille::game::{Game, Move, Position};

use crate::{command, finish, quadrille};

fn both_ways(arguments: &str, input: &str) -> [String; 2] {
    ["0", "1"].map(|is_portable| {
        let mut command = command();
        command.args(arguments.split(' ')).env("QUADRILLE_PORTABLE", is_portable);
        let run = finish(command, input);
        assert!(run.status == 0 && !run.stdout.is_empty(), "{arguments}: {}", run.stderr);
        run.stdout
    })
}

#[test]
fn the_readers_and_the_exact_searches_agree() {
    for problem in ["uva227", "xtu1239", "uva10047", "uva10181"] {
        let input = quadrille(&["gen", problem, "--cases", "200"], "").stdout;
        let [fast, portable] = both_ways(&format!("answer {problem}"), &input);
        assert_eq!(fast, portable, "{problem}");
    }
}

/// What a beam finds in its time varies, so its moves are replayed.
#[test]
fn both_kinds_of_beam_reach_the_goal() {
    for side in [5, 6] {
        let start = Position::sliding((side, side), false, 1).unwrap();
        let Position::Sliding(state) = &start else { unreachable!() };
        let tiles = state.board().tiles().iter();
        let board =
            String::from_iter(tiles.map(|tile| tile.map_or("0 ".into(), |it| format!("{it} "))));
        for answer in both_ways("solve sliding --time 0.3", &board) {
            let mut game = Game::new(start.clone(), 0);
            let mut ways =
                answer.split_whitespace().last().unwrap().chars().map(Direction::from_letter);
            assert!(
                ways.all(|way| game.play(Move::Slide(way.unwrap()))) && game.position().is_won()
            );
        }
    }
}

#[test]
fn the_2048_player_plays_the_same_games() {
    for player in ["solver", "random"] {
        let summaries = both_ways(&format!("autoplay --games 2 --level 1 --player {player}"), "");
        let [fast, portable] =
            summaries.each_ref().map(|it| it.lines().find(|line| line.contains("Mean")));
        assert!(fast.is_some() && fast == portable, "{summaries:?}");
    }
}
