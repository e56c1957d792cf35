//! Finds the mistakes that mattered, and the one that lost the game, from the chance before and after
//! each move.
//!
//! A *slip* is a move that lowers the chance. A *mistake* is a costly slip together with the smaller
//! ones around it, since a player who overlooks something goes on overlooking it for some moves. The
//! *lasting* part of a slip's cost is what the game never won back.

use std::ops::RangeInclusive;

use crate::grid::Direction;

/// A move is a slip if it costs this share of the best chance that its tile has had.
const LEAST_SLIP: f64 = 0.01;

/// A slip matters if it costs this much. Less is within the error of the estimate.
const LEAST_COST: f64 = 0.04;

/// This share of the best chance that a tile has had is decisive, however small that chance was.
const DECISIVE_SHARE: f64 = 1.0 / 3.0;

/// A slip that doubles the risk is blamed for a loss within so many moves. For a later loss, its
/// lasting cost must be this large.
const SOON: usize = 50;
const LARGE_COST: f64 = 0.15;

/// The slips within so many moves of a mistake belong to it.
const REACH: usize = 6;

/// A move as the solver sees it.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) chosen: Direction,
    pub(super) better: Direction,
    pub(super) loss: f64,
    pub(super) tile: Option<u64>,
    pub(super) before: f64,
    pub(super) after: f64,
}

/// A move that cost much of the chance of the next tile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The number of moves that were made before it.
    pub made: usize,
    /// What the player did.
    pub chosen: Direction,
    /// What the solver would have done.
    pub better: Direction,
    /// The value of the better move, less that of the chosen one.
    pub loss: f64,
    /// The tile that the chances are for. Without one, they are values.
    pub tile: Option<u64>,
    /// The chance with the better move.
    pub before: f64,
    /// The chance with the chosen move.
    pub after: f64,
    /// The number of moves that are counted as this mistake: itself, and the slips around it.
    pub slips: usize,
    /// The numbers of moves that were made before the first of those, and before the last.
    pub span: RangeInclusive<usize>,
    /// Whether it lost the game.
    pub is_fatal: bool,
}

/// What lost a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Nothing, since a move is left.
    NotLost,
    /// The mistake that was made after so many moves.
    Mistake(usize),
    /// No single mistake, but slips and spawns together.
    Slips,
    /// The spawns, although the chance had been better than even.
    BadLuck,
    /// The spawns, and the chance of the last tile had never been as good as even.
    LongOdds,
}

struct Slip {
    made: usize,
    cost: f64,
    lasting: f64,
    /// The best chance that its tile has had up to then.
    peak: f64,
}

impl Slip {
    fn is_much(&self, cost: f64) -> bool {
        cost >= LEAST_COST.min(DECISIVE_SHARE * self.peak)
    }
}

/// The mistakes and the ending. The fatal mistake comes first, and then the costliest.
pub(super) fn judge(turns: &[Turn], is_over: bool) -> (Vec<Mistake>, Ending) {
    let last_stage = turns.chunk_by(|one, next| one.tile == next.tile).last().unwrap_or_default();
    let slips = slips(turns, if is_over { last_stage.len() } else { 0 });
    let fatal = fatal(turns, &slips);
    let mut costliest = Vec::from_iter(slips.iter().filter(|slip| slip.is_much(slip.cost)));
    costliest.sort_by(|one, other| other.cost.total_cmp(&one.cost));

    let mut is_counted = vec![false; turns.len()];
    let mut mistakes = Vec::new();
    for &Slip { made, .. } in fatal.into_iter().chain(costliest) {
        if is_counted[made] {
            continue;
        }
        let nearby = around(&slips, made).iter().map(|slip| slip.made);
        let own = Vec::from_iter(nearby.filter(|&made| !is_counted[made]));
        own.iter().for_each(|&made| is_counted[made] = true);
        let Turn { chosen, better, loss, tile, before, after } = turns[made];
        let (slips, span) = (own.len(), own[0]..=own[own.len() - 1]);
        let is_fatal = fatal.is_some_and(|fatal| fatal.made == made);
        mistakes.push(Mistake {
            made,
            chosen,
            better,
            loss,
            tile,
            before,
            after,
            slips,
            span,
            is_fatal,
        });
    }

    let peak = last_stage.iter().map(|turn| turn.before).fold(0.0, f64::max);
    // The slips share the blame if they doubled the risk, or took a decisive share of the chance.
    let least_to_blame = (1.0 - peak).max(LEAST_COST).min(DECISIVE_SHARE * peak);
    let ending = match fatal {
        Some(slip) => Ending::Mistake(slip.made),
        None if !is_over => Ending::NotLost,
        None if lasting(&slips) > least_to_blame => Ending::Slips,
        None if peak < 0.5 => Ending::LongOdds,
        None => Ending::BadLuck,
    };
    (mistakes, ending)
}

/// The slips in the order of the game. Only those of the last `lost_turns` can have a lasting cost,
/// since the tiles before them were made.
fn slips(turns: &[Turn], lost_turns: usize) -> Vec<Slip> {
    let mut lasting = vec![0.0; turns.len()];
    let mut best_later = 0.0f64;
    for (lasting, turn) in lasting.iter_mut().zip(turns).rev().take(lost_turns) {
        best_later = best_later.max(turn.after);
        *lasting = (turn.before - best_later).max(0.0);
        best_later = best_later.max(turn.before);
    }
    let mut slips = Vec::new();
    let (mut tile, mut peak) = (None, 0.0);
    for (made, turn) in turns.iter().enumerate() {
        peak = if turn.tile == tile { turn.before.max(peak) } else { turn.before };
        tile = turn.tile;
        let cost = turn.before - turn.after;
        if cost > LEAST_SLIP * peak {
            slips.push(Slip { made, cost, lasting: lasting[made], peak });
        }
    }
    slips
}

/// The slip of the greatest lasting cost, if that lost the game. It did if it took a decisive share of
/// the chance, with the slips around it. It also did if it doubled the risk, because the loss is then
/// more likely due to it than not.
fn fatal<'a>(turns: &[Turn], slips: &'a [Slip]) -> Option<&'a Slip> {
    let worst = slips.iter().max_by(|one, other| one.lasting.total_cmp(&other.lasting))?;
    let is_decisive = lasting(around(slips, worst.made)) >= DECISIVE_SHARE * worst.peak;
    let doubles_risk = worst.lasting >= 1.0 - turns[worst.made].before;
    let is_evident = turns.len() - worst.made <= SOON || worst.lasting >= LARGE_COST;
    (worst.is_much(worst.lasting) && (is_decisive || doubles_risk && is_evident)).then_some(worst)
}

fn around(slips: &[Slip], made: usize) -> &[Slip] {
    let first = slips.partition_point(|slip| slip.made + REACH < made);
    &slips[first..slips.partition_point(|slip| slip.made <= made + REACH)]
}

fn lasting(slips: &[Slip]) -> f64 {
    slips.iter().map(|slip| slip.lasting).sum()
}
