//! Dynamic programming over every reachable position, which solves a board of up to nine cells.
//!
//! A move keeps the sum of the tiles, and a spawn adds 2 or 4. So the positions fall into layers by
//! their sum, and each layer depends only on the next two. A forward pass lists the reachable
//! afterstates of each layer. Backward induction then computes their values, from the largest sum
//! down. Symmetric positions are stored once.

use std::collections::{BTreeMap, HashMap, HashSet};

use foldhash::fast::FixedState;

use crate::control::{Control, Progress, Stopped};
use crate::grid::{Cell, Direction};
use crate::twenty48::board::Board;
use crate::twenty48::board::packed::{Kernel, Packed, bits};
use crate::twenty48::board::ranks::Size;
use crate::twenty48::board::representation::{PackedSize, Representation};
use crate::twenty48::solver::{Unplayable, ranks_of};

const MOST_CELLS: usize = 9;

/// Keys have four bits a cell. Starting below this sum, a board of nine cells never outgrows them.
const TOO_LARGE_SUM: u64 = 1 << 15;

/// The share of the time that the forward pass takes, for reporting progress.
const LISTING_SHARE: f64 = 0.35;

/// The expected score and the chance of each tile after each move, under perfect play.
///
/// ```
/// use quadrille::Control;
/// use quadrille::Direction::{Down, Up};
/// use quadrille::twenty48::{Board, ExactValues};
///
/// let results = ExactValues::of_all(&[Board::new(2, vec![2, 4, 0, 0])?], &Control::new())?;
/// assert_eq!((results[0].best(), results[0].expected_score(Up)), (Some(Down), None));
/// assert_eq!(results[0].chances(Down).last().map(|(tile, _)| tile), Some(32));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ExactValues {
    scores: [Option<f64>; 4],
    /// Each tile that some move can lead to, and its chance after each move.
    chances: Vec<(u64, [f64; 4])>,
}

impl ExactValues {
    /// The exact values of each board. Boards of one size share their work, which from the start of
    /// 3×3 takes about half a minute and 300 MB. It reports to `control` as
    /// [`Progress::SolvingExactly`].
    ///
    /// # Errors
    /// If a board has more than 9 cells, tiles that add up to 32768, or cannot be played at all,
    /// or if `control` stops the work.
    pub fn of_all(boards: &[Board], control: &Control) -> Result<Vec<Self>, Unplayable> {
        let mut by_size = BTreeMap::<_, Vec<(usize, Packed)>>::new();
        for (index, board) in boards.iter().enumerate() {
            let (packed_size, packed) = validate(board)?;
            by_size
                .entry((packed_size.size().width, packed_size.size().height))
                .or_default()
                .push((index, packed));
        }
        let mut results = BTreeMap::new();
        for ((width, height), roots) in by_size {
            let space =
                StateSpace::new(PackedSize::of(Size { width, height }).expect("it was validated"));
            Kernel::with_best(
                #[inline(always)]
                |kernel| {
                    let layers = space.list(kernel, &roots, control)?;
                    space.evaluate(kernel, layers, &roots, control, &mut results)
                },
            )
            .map_err(|_| Unplayable::Stopped)?;
        }
        Ok(results.into_values().collect())
    }

    /// Whether [`of_all`](Self::of_all) takes this board.
    ///
    /// # Errors
    /// As for `of_all`.
    pub fn check_board(board: &Board) -> Result<(), Unplayable> {
        validate(board).map(drop)
    }

    /// The move of the highest expected score, or `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        let highest = self.scores.into_iter().flatten().reduce(f64::max)?;
        Direction::ALL.into_iter().find(|&way| self.expected_score(way) == Some(highest))
    }

    /// The points still to come, this move's included, or `None` if it changes nothing.
    pub fn expected_score(&self, direction: Direction) -> Option<f64> {
        self.scores[direction as usize]
    }

    /// Each larger tile that can still be made, and the chance of it after this move, under the best
    /// play for that tile. It is empty if the move changes nothing.
    pub fn chances(&self, direction: Direction) -> impl Iterator<Item = (u64, f64)> {
        let chances =
            self.chances.iter().map(move |(tile, chances)| (*tile, chances[direction as usize]));
        chances.filter(move |_| self.expected_score(direction).is_some())
    }
}

fn report(control: &Control, fraction: f64) -> Result<(), Stopped> {
    control.report(Progress::SolvingExactly { fraction });
    control.check()
}

fn validate(board: &Board) -> Result<(PackedSize, Packed), Unplayable> {
    let ranks = ranks_of(board)?;
    let size = Size::of(board);
    let is_small = size.cells() <= MOST_CELLS
        && crate::twenty48::board::ranks::sum(&ranks) < TOO_LARGE_SUM.into();
    let packed_size =
        PackedSize::of(size).filter(|_| is_small).ok_or(Unplayable::TooLargeToSolve)?;
    Ok((packed_size, packed_size.pack(&ranks)))
}

/// A position's canonical form: the least of its symmetric images, at four bits a cell.
type Key = u64;

/// The values of the positions in one layer, `width` numbers for each. The first is the expected
/// final score: the last board's implied score, less 4 for each 4 that spawns on the way. The
/// others are the chances of reaching each rank, from the highest down. Ranks that every position
/// of the layer has reached already are left out.
#[derive(Default)]
struct Values {
    places: HashMap<Key, usize, FixedState>,
    numbers: Vec<f64>,
    width: usize,
}

impl Values {
    #[inline(always)]
    fn get(&self, key: Key) -> Option<&[f64]> {
        self.places.get(&key).map(|&at| &self.numbers[at..at + self.width])
    }

    #[inline(always)]
    fn insert(&mut self, key: Key, values: &[f64]) -> &[f64] {
        let at = self.numbers.len();
        self.places.insert(key, at);
        self.numbers.extend(&values[..self.width]);
        &self.numbers[at..]
    }
}

/// The positions of one sum just after a move, and just after a spawn.
#[derive(Default)]
struct Layer {
    moved: Values,
    spawned: Values,
}

struct StateSpace {
    packed_size: PackedSize,
    symmetries: Vec<Packed>,
}

impl StateSpace {
    fn new(packed_size: PackedSize) -> Self {
        let size = packed_size.size();
        let order = |moved: &dyn Fn(Cell) -> Cell| {
            Packed(std::array::from_fn(|at| {
                let cell = Cell::new(at / 4, at % 4);
                let cell = if cell.row < size.height && cell.col < size.width {
                    moved(cell)
                } else {
                    cell
                };
                (4 * cell.row + cell.col) as u8
            }))
        };
        Self { packed_size, symmetries: size.symmetries().map(|moved| order(&moved)).collect() }
    }

    #[inline(always)]
    fn key(&self, kernel: Kernel, board: Packed) -> Key {
        let mut least = Key::MAX;
        for &order in &self.symmetries {
            least = least.min(kernel.shuffle(board, order).nibbles());
        }
        least
    }

    /// For each sum that can be reached, the positions just after a move.
    #[inline(always)]
    fn list(
        &self,
        kernel: Kernel,
        roots: &[(usize, Packed)],
        control: &Control,
    ) -> Result<Vec<(u64, Vec<Key>)>, Stopped> {
        let mut waiting = BTreeMap::<u64, HashSet<Key, FixedState>>::new();
        for &(_, root) in roots {
            waiting.entry(root.sum()).or_default().insert(self.key(kernel, root));
        }
        let (mut layers, mut moved) = (Vec::new(), HashSet::<Key, FixedState>::default());
        while let Some((sum, spawned)) = waiting.pop_first() {
            for key in spawned {
                let slides = self.packed_size.slides(kernel, Packed::from_nibbles(key));
                for way in bits(slides.legal) {
                    moved.insert(self.key(kernel, slides.after[way]));
                }
            }
            let keys: Vec<_> = moved.drain().collect();
            for rank in [1, 2].into_iter().filter(|_| !keys.is_empty()) {
                let next = waiting.entry(sum + (1 << rank)).or_default();
                next.reserve(keys.len());
                for board in keys.iter().map(|&key| Packed::from_nibbles(key)) {
                    for cell in bits(self.packed_size.empty(kernel, board)) {
                        next.insert(self.key(kernel, kernel.place(board, cell, rank)));
                    }
                }
            }
            layers.push((sum, keys));
            // A game's sum grows by about 2 a layer, up to about 2^(cells + 2).
            let expected_layers = f64::from(2 << self.packed_size.size().cells());
            report(control, LISTING_SHARE * (layers.len() as f64 / expected_layers).min(1.0))?;
        }
        Ok(layers)
    }

    /// The backward pass. It puts the values of each of `roots` in `results`, under the root's
    /// index.
    #[inline(always)]
    fn evaluate(
        &self,
        kernel: Kernel,
        layers: Vec<(u64, Vec<Key>)>,
        roots: &[(usize, Packed)],
        control: &Control,
        results: &mut BTreeMap<usize, ExactValues>,
    ) -> Result<(), Stopped> {
        let top = layers.last().map_or(1, |(sum, _)| sum.max(&2).ilog2() as usize);
        let total = layers.iter().map(|(_, keys)| keys.len()).sum::<usize>().max(1);
        let mut done = 0;
        let mut roots: Vec<_> =
            roots.iter().map(|&(index, root)| (root.sum(), index, root)).collect();
        roots.sort_by_key(|&(sum, ..)| sum);
        let mut known = BTreeMap::<u64, Layer>::new();
        for (sum, keys) in layers.into_iter().rev() {
            let surely_reached =
                (sum / self.packed_size.size().cells() as u64).max(1).ilog2() as usize;
            let mut layer = Layer::default();
            let width = 1 + top - surely_reached;
            (layer.moved.width, layer.spawned.width) = (width, width);
            layer.moved.places.reserve(keys.len());
            let mut above = [2, 4].map(|step| known.remove(&(sum + step)).unwrap_or_default());
            for &key in &keys {
                let values =
                    self.after_move(kernel, Packed::from_nibbles(key), &mut above, top, width);
                layer.moved.insert(key, &values);
            }
            while let Some((_, index, root)) = roots.pop_if(|(own, ..)| *own == sum) {
                results.insert(index, self.exact_values(kernel, root, &layer.moved, top));
            }
            let [next, _] = above;
            known = BTreeMap::from([(sum, layer), (sum + 2, next)]);
            done += keys.len();
            report(control, LISTING_SHARE + (1.0 - LISTING_SHARE) * done as f64 / total as f64)?;
        }
        Ok(())
    }

    /// The first `width` values, as the mean over all spawns.
    #[inline(always)]
    fn after_move(
        &self,
        kernel: Kernel,
        board: Packed,
        above: &mut [Layer; 2],
        top: usize,
        width: usize,
    ) -> [f64; 16] {
        let empty = self.packed_size.empty(kernel, board);
        let mut sums = [0.0; 16];
        for (layer, (rank, share)) in above.iter_mut().zip([(1, 0.9), (2, 0.1)]) {
            let share = share / f64::from(empty.count_ones());
            for cell in bits(empty) {
                let spawned = kernel.place(board, cell, rank);
                let key = self.key(kernel, spawned);
                let values = match layer.spawned.get(key) {
                    Some(values) => values,
                    None => {
                        let values = self.after_spawn(kernel, spawned, &layer.moved, top);
                        layer.spawned.insert(key, &values)
                    }
                };
                sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += share * value);
                sums[values.len()..width].iter_mut().for_each(|sum| *sum += share);
            }
        }
        sums[0] -= 4.0 * 0.1;
        sums
    }

    /// The values of a position whose player is to move. Each is maximised over the moves on its
    /// own.
    #[inline(always)]
    fn after_spawn(&self, kernel: Kernel, board: Packed, moved: &Values, top: usize) -> [f64; 16] {
        let slides = self.packed_size.slides(kernel, board);
        let mut values = [0.0; 16];
        values[0] = board.implied_score().into();
        let largest = usize::from(board.0.into_iter().fold(0, u8::max));
        values.iter_mut().skip(1 + top - largest).for_each(|chance| *chance = 1.0);
        for way in bits(slides.legal) {
            let after = moved.get(self.key(kernel, slides.after[way])).expect("it was listed");
            values.iter_mut().zip(after).for_each(|(value, after)| *value = after.max(*value));
        }
        values
    }

    #[inline(always)]
    fn exact_values(
        &self,
        kernel: Kernel,
        root: Packed,
        moved: &Values,
        top: usize,
    ) -> ExactValues {
        let slides = self.packed_size.slides(kernel, root);
        let values = [0, 1, 2, 3].map(|way| {
            moved.get(self.key(kernel, slides.after[way])).filter(|_| slides.legal >> way & 1 == 1)
        });
        let largest = usize::from(root.0.into_iter().fold(0, u8::max));
        let of_rank = |rank: usize| {
            (
                1 << rank,
                values.map(|values| values.map_or(0.0, |values| values[1 + top - rank].min(1.0))),
            )
        };
        ExactValues {
            scores: values
                .map(|values| Some((values?[0] - f64::from(root.implied_score())).max(0.0))),
            chances: (largest + 1..=top)
                .map(of_rank)
                .filter(|(_, chances)| *chances != [0.0; 4])
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// By the plain rules: the points to come after a move, or with a `goal` the chance of that tile.
    fn plain(
        board: &Board,
        way: Direction,
        goal: Option<u64>,
        memos: &mut HashMap<Board, f64>,
    ) -> Option<f64> {
        let mut after = board.clone();
        let slide = after.slide(way).ok().filter(|slide| slide.changed)?;
        let empty = after.empty_cells().count() as f64;
        let mut mean = 0.0;
        for (cell, (tile, share)) in
            after.empty_cells().flat_map(|cell| [(cell, (2, 0.9)), (cell, (4, 0.1))])
        {
            let mut next = after.clone();
            next.set(cell, tile);
            if !memos.contains_key(&next) {
                let reached = f64::from(goal.is_some_and(|goal| next.largest_tile() >= goal));
                let moves =
                    Direction::ALL.into_iter().filter_map(|way| plain(&next, way, goal, memos));
                let best = moves.fold(reached, f64::max);
                memos.insert(next.clone(), best);
            }
            mean += share * memos[&next] / empty;
        }
        Some(mean + if goal.is_some() { 0.0 } else { slide.points as f64 })
    }

    #[test]
    fn it_agrees_with_the_plain_rules_on_2x2_and_3x2() {
        let mut random = Random::new(1);
        let boards: Vec<_> = (0..60)
            .map(|round| {
                let (width, height) = [(2, 2), (3, 2), (2, 3)][round % 3];
                let tiles = [0, 0, 0, 2, 2, 4, 8, 16, if round < 54 { 4 } else { 512 }];
                Board::new(width, (0..width * height).map(|_| random.pick(&tiles)).collect())
                    .unwrap()
            })
            .collect();
        let results = ExactValues::of_all(&boards, &Control::new()).unwrap();
        let mut memos = HashMap::new();
        for ((board, exact_values), way) in
            boards.iter().zip(&results).flat_map(|pair| Direction::ALL.map(|way| (pair, way)))
        {
            let mut plain = |goal| plain(board, way, goal, memos.entry(goal).or_default());
            let is_near = |one: f64, other: f64| (one - other).abs() < 1e-9;
            assert_eq!(exact_values.expected_score(way).is_some(), board.can_slide(way));
            let Some(score) = plain(None) else { continue };
            assert!(is_near(exact_values.expected_score(way).unwrap(), score), "{board:?}");
            let chances = HashMap::<_, _>::from_iter(exact_values.chances(way));
            for tile in (2..=10).map(|rank| 1 << rank).filter(|&tile| tile > board.largest_tile()) {
                let chance = chances.get(&tile).copied().unwrap_or_default();
                assert!(is_near(chance, plain(Some(tile)).unwrap()), "{board:?} to {tile}");
            }
        }
        assert_eq!(
            ExactValues::of_all(&boards[7..8], &Control::new()).unwrap()[0].best(),
            results[7].best()
        );
    }

    #[test]
    fn it_can_be_cancelled() {
        let boards = [Board::new(3, vec![2, 0, 0, 0, 2, 0, 0, 0, 0]).unwrap()];
        let cancelled = Control::cancelled_when(|| true);
        assert_eq!(ExactValues::of_all(&boards, &cancelled), Err(Unplayable::Stopped));
    }

    #[test]
    fn a_large_board_is_refused() {
        for (width, tiles) in [(5, vec![2; 10]), (2, vec![16384, 16384, 0, 0])] {
            let refusal =
                ExactValues::of_all(&[Board::new(width, tiles).unwrap()], &Control::new());
            assert_eq!(refusal, Err(Unplayable::TooLargeToSolve));
        }
    }
}
