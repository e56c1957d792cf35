use std::collections::HashMap;

use super::*;
use crate::grid::Direction;
use crate::random::Random;
use crate::twenty48::Board;
use crate::twenty48::tests::spawns;

/// These build a 64, and are solved in a moment.
const SMALL_TARGETS: [Target; 2] = [
    Target {
        walls: 5,
        rank: 6,
        most_in_foot: 14,
        seldom_doubled: 3,
        most_left_over: 22,
        least_chance: 0.1,
    },
    Target {
        walls: 6,
        rank: 6,
        most_in_foot: 22,
        seldom_doubled: 4,
        most_left_over: 30,
        least_chance: 0.1,
    },
];

/// Each of these ends where the next begins. The plain rules follow the last from an empty board,
/// so they are smaller still.
const CHAINED_TARGETS: [Target; 3] = [
    Target { rank: 4, most_in_foot: 6, most_left_over: 10, ..SMALL_TARGETS[0] },
    Target { rank: 4, most_in_foot: 6, most_left_over: 10, ..SMALL_TARGETS[1] },
    Target { rank: 5, most_in_foot: 6, most_left_over: 6, ..SMALL_TARGETS[1] },
];

/// The board with the walls of this target.
fn with_walls(mut board: Packed, target: Target) -> Packed {
    let ranks = [14, 13, 12, 11, 10, target.rank];
    target.walls().iter().zip(ranks).for_each(|(&cell, rank)| board.0[cell] = rank);
    board
}

/// The chances by the plain rules, on whole boards.
struct Plain {
    target: Target,
    sequel: Option<Box<Plain>>,
    chances: HashMap<Board, f64>,
}

impl Plain {
    /// For the first of these targets, which leads on to the others.
    fn new(targets: &[Target]) -> Self {
        let sequel = (targets.len() > 1).then(|| Box::new(Self::new(&targets[1..])));
        Self { target: targets[0], sequel, chances: HashMap::new() }
    }

    fn is_pruned(&self, board: &Board) -> bool {
        let Target { rank, most_in_foot, seldom_doubled, most_left_over, .. } = self.target;
        let (upper, foot) = board.tiles().split_at(12);
        let head = || (0..12).filter(|cell| !self.target.walls().contains(cell));
        let count = |tile: u64| head().filter(|&cell| upper[cell] == tile).count();
        let pairs: usize = (seldom_doubled..=rank).map(|it| count(1 << it).saturating_sub(1)).sum();
        let in_foot: u64 = foot.iter().sum();
        let in_head: u64 = head().map(|cell| upper[cell]).sum();
        pairs > 1
            || in_foot > most_in_foot as u64
            || in_head + in_foot > (1 << rank) + most_left_over as u64
            || head().any(|cell| upper[cell] >= 1 << rank && !self.target.goals().contains(&cell))
    }

    /// The board after a move, if that is legal and shifts no wall.
    fn keeps_walls(&self, board: &Board, way: Direction) -> Option<Board> {
        let mut after = board.clone();
        let has_changed = after.slide(way).unwrap().changed;
        let stays = |&cell: &usize| after.tiles()[cell] == board.tiles()[cell];
        (has_changed && self.target.walls().iter().all(stays)).then_some(after)
    }

    fn after(&mut self, board: &Board, way: Direction) -> f64 {
        self.keeps_walls(board, way).map_or(0.0, |after| self.before_spawn(&after))
    }

    fn before_spawn(&mut self, after: &Board) -> f64 {
        if self.is_pruned(after) {
            return 0.0;
        }
        if self.target.goals().iter().any(|&cell| after.tiles()[cell] == 1 << self.target.rank) {
            return self.sequel.as_mut().map_or(1.0, |sequel| sequel.worth(after));
        }
        spawns(after).map(|(spawned, share)| share * self.best(&spawned)).sum()
    }

    /// What a goal of the table before this one is worth.
    fn worth(&mut self, goal: &Board) -> f64 {
        let empty = with_walls(Packed::default(), self.target).to_board();
        let mut sum = 0.0;
        for (spawned, share) in spawns(goal) {
            let chance = |way| {
                let mut after = spawned.clone();
                let has_changed = after.slide(way).unwrap().changed;
                let is_in_place = |&cell: &usize| after.tiles()[cell] == empty.tiles()[cell];
                (has_changed && self.target.walls().iter().all(is_in_place))
                    .then(|| self.before_spawn(&after))
            };
            sum += share * Direction::ALL.into_iter().filter_map(chance).fold(0.0, f64::max);
        }
        sum / self.before_spawn(&empty)
    }

    fn best(&mut self, board: &Board) -> f64 {
        if let Some(&chance) = self.chances.get(board) {
            return chance;
        }
        let ways = Direction::ALL.into_iter().take(if self.is_pruned(board) { 0 } else { 4 });
        let chance = ways.map(|way| self.after(board, way)).fold(0.0, f64::max);
        self.chances.insert(board.clone(), chance);
        chance
    }
}

fn solved(targets: &[Target], threads: usize) -> (Pinned, Vec<u64>) {
    let pinned = Pinned::new(targets);
    let mut words = vec![0; pinned.words()];
    pinned.solve(&mut words, Threads::new(threads), |_| Ok(())).unwrap();
    (pinned, words)
}

#[test]
fn each_move_is_the_best_by_the_plain_rules_in_every_corner() {
    for last in 0..2 {
        compare_with_plain(&SMALL_TARGETS[..=last], last, &[0, 0, 1, 1, 2, 2, 3, 4, 5], 66);
    }
}

#[test]
fn a_goal_is_worth_the_chance_that_it_leaves_to_the_next_table() {
    for at in 0..2 {
        compare_with_plain(&CHAINED_TARGETS, at, &[0, 0, 0, 0, 0, 1, 1, 2, 3], 0);
    }
}

/// Compares the moves of table `at`, on boards of these `ranks` that add up to at least `least`.
fn compare_with_plain(targets: &[Target], at: usize, ranks: &[u8], least: u64) {
    let (pinned, words) = solved(targets, 2);
    let mut random = Random::new(1);
    let target = targets[at];
    let mut plain = Plain::new(&targets[at..]);
    let mut open = 0;
    while open < 300 {
        let board = with_walls(Packed(std::array::from_fn(|_| random.pick(ranks))), target);
        let free = HEAD.iter().chain(&FOOT).filter(|cell| !target.walls().contains(cell));
        if free.map(|&cell| board.tiles()[cell]).sum::<u64>() < least {
            continue;
        }
        let best = plain.best(&board.to_board());
        if best < 0.101 {
            let is_usable = |way| plain.keeps_walls(&board.to_board(), way).is_some();
            let is_open = best > 0.099 || Direction::ALL.into_iter().all(is_usable);
            assert!(is_open || pinned.best(&words, Kernel::Portable, board).is_none());
            continue;
        }
        let way = pinned.best(&words, Kernel::Portable, board).expect("a move keeps the block");
        let chance = plain.after(&board.to_board(), Direction::ALL[way]);
        assert!(chance > best * (1.0 - 1e-4), "{chance} is not {best} for {board:?}");
        open += usize::from(best < 0.99);

        let symmetry = random.below(8);
        let turn = |board| window::images(Kernel::Portable, board)[symmetry];
        let after = |board, way: usize| Kernel::Portable.slides(board).after[way];
        let turned_way = pinned.best(&words, Kernel::Portable, turn(board)).unwrap();
        assert_eq!(after(turn(board), turned_way), turn(after(board, way)));
    }
}

#[test]
fn a_block_that_is_broken_or_about_to_merge_is_left_to_the_search() {
    let (pinned, words) = solved(&SMALL_TARGETS[1..], 1);
    let best = |upper: [u8; 8]| {
        let board = Packed([upper, [0, 5, 4, 3, 0, 0, 1, 2]].as_flattened().try_into().unwrap());
        pinned.best(&words, Kernel::Portable, board)
    };
    assert!(best([14, 13, 12, 1, 9, 8, 6, 2]).is_some());
    assert_eq!(best([14, 13, 12, 1, 2, 9, 8, 6]), None);
    assert_eq!(best([14, 13, 12, 1, 12, 8, 6, 2]), None);
    assert_eq!(best([14, 13, 12, 1, 9, 6, 8, 2]), None);
    assert_eq!(best([14, 13, 12, 1, 9, 8, 7, 2]), None);
    assert_eq!(best([14, 13, 12, 1, 8, 9, 6, 2]), None);
}
