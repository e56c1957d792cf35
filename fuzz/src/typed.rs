//! The readers of what people type, and what must hold of all that they accept.

use std::io::{self, Read};
use std::ops::ControlFlow;

use quadrille::Cell;
use quadrille::judge::{AnswerOptions, Problem, Verdict};
use quadrille::message::Language;
use quadrille::monocycle::{Goal, Heading, Legend, Picture, Pose, Rules, Scenarios, Solver};
use quadrille::sliding::{self, Metric, Moves, Notation, Order, Puzzle};
use quadrille::text::InputError;
use quadrille::twenty48;

/// Gives a few bytes at a time, as a slow pipe does. No fast path gets a whole case then.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(7);
        self.0.read(&mut buffer[..most])
    }
}

/// A message must not steer the terminal that shows it.
pub fn shown<T>(read: Result<T, InputError>) -> Option<T> {
    let check = |error: &InputError| {
        let text = format!("{error}{}{:?}", error.place().snippet(), error.hint());
        assert!(!text.contains(|it: char| it.is_control() && it != '\n'), "{text:?}");
    };
    read.inspect_err(check).ok()
}

pub fn judge(problem: Problem, data: &[u8]) {
    let answer = |input: &mut dyn Read| {
        let mut output = Vec::new();
        problem.answer_stream(input, &mut output, AnswerOptions::default(), drop).ok()?;
        Some(String::from_utf8(output).expect("answers are UTF-8"))
    };
    let whole = answer(&mut &data[..]);
    if data.is_ascii() && !data.contains(&0) && !problem.has_many_answers() {
        assert_eq!(whole, answer(&mut Trickle(data)));
    }
    let explained = shown(problem.explain(data, drop, |explanation| {
        if explanation.case() == 1 {
            explanation.json(Language::English);
            explanation.svg(Language::Chinese);
        }
        ControlFlow::Continue(())
    }));
    assert_eq!(explained.is_some(), whole.is_some());
    if let (Ok(input), Some(output)) = (str::from_utf8(data), &whole) {
        let verdict = problem.grade(input, output).expect("it was answered").verdict;
        // UVa 10181 rejects even a shortest solution of over 50 moves.
        assert!(verdict == Verdict::Accepted || problem.name() == "uva10181");
        problem.grade(problem.example(), input).expect("an example is valid");
    }
}

pub fn maze(data: &[u8]) {
    for (walls, roads) in [("o墙", "-"), (" ", "#"), ("+-|", ""), ("0", "")] {
        shown(Picture::read_with(data, &Legend::new(walls, roads).expect("the two differ")));
    }
    let Some(picture) = shown(Picture::read(data)) else { return };
    let cells = [picture.start(), picture.goal()].map(|cell| cell.unwrap_or(Cell::new(0, 0)));
    let start = Pose { cell: cells[0], heading: Heading::North, colour: 0 };
    let (goal, rules) = (Goal { cell: cells[1], colour: 0 }, Rules::default());
    if let Ok(Some(route)) = Solver::new(rules).solve(picture.maze(), start, goal) {
        let poses = rules.ride(picture.maze(), start, route.actions()).expect("it can be ridden");
        assert!(goal.is_met_by(poses[poses.len() - 1]));
    }
}

pub fn scenarios(data: &[u8]) {
    let map =
        Picture::read(&b"type octile\nheight 2\nwidth 3\nmap\n.WW\n.@W"[..]).expect("it is a map");
    for query in Scenarios::new(data, map).take(3).filter_map(shown) {
        assert!(query.maze().is_road(query.start()) && query.maze().contains(query.goal()));
    }
}

pub fn sliding(data: &[u8]) {
    for width in [None, Some(1), Some(2), Some(3), Some(5)] {
        let typed = sliding::Boards::new(Trickle(data), width).typed();
        for board in sliding::Boards::new(data, width).chain(typed).filter_map(shown) {
            let goal = board.sorted(Order::Spiral);
            Puzzle::new(&board, &goal).expect("the reader checked the tiles").obstacle();
        }
    }
    let Ok(text) = str::from_utf8(data) else { return };
    let board = sliding::Boards::new(&b"1 2 3/4 0 6/7 5 8"[..], None).next();
    let board = board.and_then(Result::ok).expect("it is a board");
    let play = |text: &str, notation| {
        Moves::read(text, notation).ok()?.play(&board, &board, Metric::Single).ok()
    };
    for notation in Notation::ALL {
        let Some(attempt) = play(text, notation) else { continue };
        if let Some((length, moves)) = attempt.shortened {
            let again = play(&moves, notation).expect("they are spelled in this notation");
            assert_eq!((again.length, again.solves), (length, attempt.solves));
        }
    }
}

pub fn twenty48(data: &[u8]) {
    let mut solver = twenty48::Solver::new(twenty48::Level::new(1).expect("1 is a level"));
    for width in [None, Some(2), Some(3), Some(8)] {
        let typed = twenty48::Boards::new(Trickle(data), width).exponents().typed();
        let boards =
            Vec::from_iter(twenty48::Boards::new(data, width).chain(typed).filter_map(shown));
        for board in &boards {
            assert!(width.is_none_or(|width| width == board.width()));
            assert!([board.width(), board.height()].iter().all(|side| (2..=8).contains(side)));
            assert!(
                board.tiles().iter().all(|&tile| tile == 0 || tile > 1 && tile.is_power_of_two())
            );
        }
        if let Some(board) = boards.first().filter(|_| data.len().is_multiple_of(16)) {
            let advice = solver.advise(board).expect("the reader checked the tiles");
            assert_eq!(advice.best().is_none(), board.is_over());
        }
    }
}
