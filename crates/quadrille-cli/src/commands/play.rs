//! `quadrille play`

use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use quadrille::game::{Game, Position, Ride, Shuffle, Swipe, fresh_seed};
use quadrille::monocycle::Picture;
use quadrille::sliding::{self, Order, Tile};
use quadrille::text::InputError;
use quadrille::{ShapeError, twenty48};

use super::Outcome;
use crate::input::{self, Name};
use crate::language::LanguageFlag;
use crate::query::Query;
use crate::saves::Saves;
use crate::strength::{Coaches, Strength};
use crate::tui::{self, Dealer, Mode};
use crate::{files, report};

/// The largest maze and the longest saved game are smaller.
const LARGEST_FILE: u64 = 256 << 20;

/// Play in the terminal, with undo, hints and autoplay
#[derive(clap::Args)]
#[command(after_help = "\
Press ? in a game for its keys. Every move is saved, in the platform's data folder or in
QUADRILLE_DATA.

Examples:
  quadrille play 2048
  quadrille play sliding --resume")]
pub struct Args {
    #[command(subcommand)]
    puzzle: Puzzle,
}

#[derive(clap::Subcommand)]
enum Puzzle {
    /// Ride to the goal, and arrive on its colour [default size: 13x9]
    #[command(
        after_help = "Examples:\n  quadrille play monocycle --size 25x19\n  quadrille play monocycle maze.txt --heading east"
    )]
    #[command(mut_group("Query", |group| group.requires("file").conflicts_with("resume")))]
    Monocycle {
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        query: Query,
    },
    /// Put the tiles in order [default size: 4, or 5 with letters]
    #[command(
        after_help = "Examples:\n  quadrille play sliding --size 3\n  quadrille play sliding --letters"
    )]
    Sliding {
        #[command(flatten)]
        start: Start,
        /// Letters in place of numbers, as in UVa 227
        #[arg(long, conflicts_with_all = ["file", "resume"])]
        letters: bool,
    },
    /// Merge tiles up to 2048, and beyond [default size: 4]
    #[command(
        name = "2048",
        after_help = "Examples:\n  quadrille play 2048 --size 5\n  quadrille play 2048 --resume"
    )]
    Twenty48 {
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        strength: Strength,
    },
}

#[derive(clap::Args)]
struct Start {
    /// A position as `solve` reads it, or a saved game [default: a new game]
    file: Option<PathBuf>,

    /// The board: N for a square, or WIDTHxHEIGHT
    #[arg(long, value_parser = parse_size, conflicts_with = "resume")]
    size: Option<(usize, usize)>,

    /// The same seed gives the same game [default: a new one each time]
    #[arg(long, value_name = "S", conflicts_with = "resume")]
    seed: Option<u64>,

    /// Go on with the game that was played last; with FILE, go on saving to that file
    #[arg(long)]
    resume: bool,

    #[command(flatten)]
    language: LanguageFlag,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let (start, name) = (self.puzzle.start(), self.puzzle.name());
        let reads_stdin = start.file.is_some() && input::is_stdin(start.file.as_deref());
        ensure!(!(reads_stdin && start.resume), "--resume needs a file that it can write to");
        let mut saves = Saves::standard()?;
        let game = match (start.resume, start.file.clone()) {
            (true, Some(path)) => saves.resume(path)?,
            (true, None) => saves.resume(saves.latest(name)?)?,
            (false, _) => self.puzzle.open().inspect(|game| saves.begin(game))?,
        };
        let found = game.start().puzzle_name();
        ensure!(found == name, "this is a saved {found} game: use `quadrille play {found}`");
        let coaches = match &self.puzzle {
            Puzzle::Twenty48 { strength, .. } => Coaches::new(strength.load()?),
            _ => Coaches::default(),
        };
        ensure!(
            tui::is_possible(reads_stdin),
            "`play` needs a terminal, and here is none; `quadrille serve` plays in a browser"
        );
        let mode = Mode::Play(dealer(&game));
        let outcome = tui::run(game, mode, &coaches, start.language.get(), Some(&mut saves));
        if let Some(trouble) = saves.trouble() {
            report::warning(trouble);
        }
        if let Some(path) = saves.path() {
            let path = Name::of(path);
            report::note(format_args!(
                "saved as {path}; go on with `quadrille play {name} --resume`"
            ));
        }
        outcome.map(|()| Outcome::Done)
    }
}

impl Puzzle {
    fn start(&self) -> &Start {
        let (Self::Monocycle { start, .. }
        | Self::Sliding { start, .. }
        | Self::Twenty48 { start, .. }) = self;
        start
    }

    fn name(&self) -> &'static str {
        match self {
            Self::Monocycle { .. } => "monocycle",
            Self::Sliding { .. } => "sliding",
            Self::Twenty48 { .. } => "2048",
        }
    }

    fn open(&self) -> anyhow::Result<Game> {
        let Start { file, size, seed, .. } = self.start();
        let seed = seed.unwrap_or_else(fresh_seed);
        let Some(path) = file else { return Ok(Game::new(self.deal(*size, seed)?, seed)) };
        let (text, name) = (files::read(path, LARGEST_FILE)?, Name::of_input(Some(path)));
        if Game::is_saved(&text[..]) {
            ensure!(
                size.is_none() && self.start().seed.is_none(),
                "{name} is a saved game, which has its own size and seed"
            );
            return Game::read(&text[..]).map_err(|error| name.blame(error));
        }
        let position = self.read(&text[..], size.map(|(width, _)| width), &name)?;
        let (width, height) = position.size();
        ensure!(
            size.is_none_or(|size| size == (width, height)),
            "{name} is {width}x{height}, which is not --size"
        );
        Ok(Game::new(position, seed))
    }

    fn deal(&self, size: Option<(usize, usize)>, seed: u64) -> anyhow::Result<Position> {
        let position = match *self {
            Self::Monocycle { .. } => Position::monocycle(size.unwrap_or((13, 9)), seed),
            Self::Sliding { letters: true, .. } => {
                Position::sliding(size.unwrap_or((5, 5)), true, seed)
            }
            Self::Sliding { .. } => Position::sliding(size.unwrap_or((4, 4)), false, seed),
            Self::Twenty48 { .. } => Position::twenty48(size.unwrap_or((4, 4)), seed),
        };
        position.context("cannot use --size")
    }

    fn read(&self, text: impl Read, width: Option<usize>, name: &Name) -> anyhow::Result<Position> {
        let blame = |error| name.blame(error);
        match self {
            Self::Monocycle { query, .. } => {
                let picture = Picture::read(text).map_err(blame)?;
                let (pose, goal) = query.within(&picture)?;
                Ok(Position::Monocycle(Ride::new(picture.maze().clone(), pose, goal)?))
            }
            Self::Sliding { .. } => {
                let board = only(sliding::Boards::new(text, width), name)?;
                let shuffle = Shuffle::new(board.clone(), board.sorted(Order::GapLast))?;
                match shuffle.puzzle().obstacle() {
                    Some(obstacle) => Err(obstacle).context(format!("{name} cannot be solved")),
                    None => Ok(Position::Sliding(shuffle)),
                }
            }
            Self::Twenty48 { .. } => Ok(Position::Twenty48(Swipe::new(
                only(twenty48::Boards::new(text, width), name)?,
                0,
            )?)),
        }
    }
}

fn only<Board>(
    mut boards: impl Iterator<Item = Result<Board, InputError>>,
    name: &Name,
) -> anyhow::Result<Board> {
    let board = boards.next().expect("a text without a board is an error");
    let board = board.map_err(|error| name.blame(error))?;
    if boards.next().transpose().map_err(|error| name.blame(error))?.is_some() {
        report::note(format_args!("{name} holds several boards, and the first is played"));
    }
    Ok(board)
}

/// Deals games of the kind and size of `first`. A size that is never dealt starts `first` again.
fn dealer(first: &Game) -> Dealer {
    let (start, mut seed) = (first.start().clone(), first.seed());
    Box::new(move || {
        seed = seed.wrapping_add(1);
        Game::new(deal_like(&start, seed).unwrap_or_else(|_| start.clone()), seed)
    })
}

fn deal_like(start: &Position, seed: u64) -> Result<Position, ShapeError> {
    match start {
        Position::Twenty48(_) => Position::twenty48(start.size(), seed),
        Position::Monocycle(_) => Position::monocycle(start.size(), seed),
        Position::Sliding(shuffle) => {
            let is_letter = |tile: &Option<Tile>| matches!(tile, Some(Tile::Letter(_)));
            Position::sliding(start.size(), shuffle.board().tiles().iter().any(is_letter), seed)
        }
    }
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().ok();
    side(width).zip(side(height)).ok_or("expected a size, such as 4 or 5x3")
}
