//! Luogu P1379, 八数码难题: the fewest moves to a goal whose gap is in the middle.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use super::filmstrip::SlideFacts;
use super::solve::{GAP_WRAPS, GIVES_UP, SolveCase, Statement};
use crate::grid::Direction::{self, Left, Up};
use crate::judge::answer::{Description, Format, Framing, Output, Streams};
use crate::judge::case::Case;
use crate::judge::compare::Compare;
use crate::judge::explain::canvas::Canvas;
use crate::judge::explain::{Explain, Story};
use crate::judge::generate::{Generate, Relaxation};
use crate::judge::judges::Judge;
use crate::judge::model::{Features, Mistake, Model};
use crate::judge::oracle::{Diagnose, ModelOf};
use crate::message;
use crate::message::Language;
use crate::picture::Figure;
use crate::random::Random;
use crate::sliding::Order;
use crate::text::InputError;

const GOAL: [u8; 9] = [1, 2, 3, 8, 0, 4, 7, 6, 5];

/// Two of the boards that need the most moves, which are 30.
const FURTHEST: [[u8; 9]; 2] = [[8, 6, 7, 2, 0, 5, 3, 4, 1], [0, 5, 7, 6, 8, 4, 3, 2, 1]];

const MOVES_OFF_BY_ONE: Mistake = Mistake::new("mistake-moves-off-by-one");
const START_IS_GOAL: Mistake = Mistake::new("mistake-start-is-goal");

pub(crate) struct Luogu1379;

impl Format for Luogu1379 {
    type Case = DistanceCase;

    const FRAMING: Framing = Framing::Single;
    const STATEMENT: Statement =
        Statement { goal: Order::Spiral, longest_solution: 30, ..Statement::EIGHT };
    const JUDGE: Judge = Judge { compare: Some(Compare::Lines), ..Judge::UNKNOWN };
    const DESCRIPTION: Description = Description {
        name: "luogu1379",
        other_names: &["luogup1379", "p1379", "八数码难题"],
        title: "problem-luogu1379-title",
        format: "problem-luogu1379-format",
        example: "283104765\n",
    };

    fn read(streams: &mut Streams) -> Result<Option<DistanceCase>, InputError> {
        let (reader, mut digits) = (&mut streams.reader, [u8::MAX; 9]);
        for at in 0..digits.len() {
            reader.has_more()?;
            let Some(tile) = reader.character()?.and_then(|digit| digit.to_digit(9)) else {
                return Err(reader.expected(message!("judge-tile-or-gap", most = 8u32, gap = "0")));
            };
            if digits.contains(&(tile as u8)) {
                return Err(reader.error(message!("judge-repeated", tile)));
            }
            digits[at] = tile as u8;
        }
        let case = DistanceCase::of(digits);
        if !case.0.is_solvable() {
            return Err(reader.error(message!("judge-promised-solvable")));
        }
        Ok(Some(case))
    }

    fn write_case(case: &DistanceCase, output: &mut Output) {
        output
            .line(&case.digits().map(|digit| char::from(b'0' + digit)).iter().collect::<String>());
    }

    fn write_answer(_: u64, moves: &usize, output: &mut Output) {
        output.line(&moves.to_string());
    }
}

/// A solvable board, of whose solution only the length is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DistanceCase(SolveCase);

impl DistanceCase {
    fn of(digits: [u8; 9]) -> Self {
        let tiles = digits.map(|digit| (digit > 0).then_some(digit.into()));
        Self(SolveCase::new(&Luogu1379::STATEMENT, tiles.into()))
    }

    fn digits(&self) -> [u8; 9] {
        std::array::from_fn(|at| self.0.board.tiles()[at].unwrap_or(0) as u8)
    }
}

impl Case for DistanceCase {
    type Answer = usize;
    type Statement = Statement;

    fn answer(&self) -> usize {
        self.0.answer().expect("the board is solvable").len()
    }
}

impl Generate for DistanceCase {
    fn designed(statement: &Statement) -> Vec<Self> {
        let solved = SolveCase::solved(statement);
        let near = Direction::ALL.into_iter().map(|way| vec![way]).chain([vec![Up, Left], vec![]]);
        near.filter_map(|moves| solved.after(moves))
            .map(Self)
            .chain(FURTHEST.map(Self::of))
            .collect()
    }

    fn systematic(statement: &Statement) -> Vec<Self> {
        SolveCase::systematic(statement).into_iter().map(Self).collect()
    }

    fn random(statement: &Statement, random: &mut Random, _: Option<Relaxation>) -> Self {
        let most = random.pick(&[20, statement.longest_scramble]);
        Self(SolveCase::scrambled(statement, random.between(2, most), random))
    }

    fn smaller(&self, statement: &Statement) -> Vec<Self> {
        self.0.smaller(statement).into_iter().map(Self).collect()
    }
}

impl Diagnose for DistanceCase {
    fn models(statement: &Statement) -> Vec<ModelOf<Self>> {
        static WRAPPING: LazyLock<HashMap<[u8; 9], usize>> = LazyLock::new(|| distances(true));
        let mut models = vec![
            Model::rules(MOVES_OFF_BY_ONE, |case: &Self| case.answer() + 1),
            Model::rules(MOVES_OFF_BY_ONE, |case: &Self| case.answer().saturating_sub(1)),
            Model::rules(GAP_WRAPS, |case: &Self| WRAPPING[&case.digits()]),
            Model::triggered(START_IS_GOAL, |case: &Self| case.digits() == GOAL).reliable(),
        ];
        for most in 8..statement.longest_solution {
            let is_deep = Model::triggered(GIVES_UP, move |case: &Self| case.answer() > most);
            let stops = |_: &[Self], output: &str| ["", "-1", "0"].contains(&output.trim());
            models.push(is_deep.showing(stops).reliable());
        }
        models
    }

    fn features(&self) -> Features {
        self.0.features()
    }
}

/// Breadth-first search from the goal. If it `wraps`, the gap goes on from one row into the next.
fn distances(wraps: bool) -> HashMap<[u8; 9], usize> {
    let mut distances = HashMap::from([(GOAL, 0)]);
    let mut queue = VecDeque::from([(GOAL, 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        let gap = board.iter().position(|&digit| digit == 0).expect("every board has its gap");
        let is_near = |&at: &usize| match at.abs_diff(gap) {
            1 => wraps || at / 3 == gap / 3,
            apart => apart == 3,
        };
        for at in (0..9).filter(is_near) {
            let mut next = board;
            next.swap(gap, at);
            distances.entry(next).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

impl Explain for DistanceCase {
    type Facts = SlideFacts;

    fn tell(&self, statement: &Statement, language: Language) -> Story<SlideFacts> {
        self.0.tell(statement, language)
    }

    fn draw(&self, statement: &Statement, canvas: Canvas) -> Figure {
        self.0.draw(statement, canvas)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answers_are_those_of_breadth_first_search() {
        let distances = distances(false);
        let random = &mut Random::new(1);
        assert_eq!(distances.values().max(), Some(&30));
        assert_eq!(FURTHEST.map(|board| DistanceCase::of(board).answer()), [30; 2]);
        for _ in 0..300 {
            let case = DistanceCase::random(&Luogu1379::STATEMENT, random, None);
            assert_eq!(case.answer(), distances[&case.digits()], "{case:?}");
        }
    }
}
