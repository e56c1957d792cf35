//! `quadrille play`: starts, opens or resumes a game, and hands it to the terminal interface.

use std::io::Read;
use std::path::PathBuf;

use quadrille::game::{Game, MonocycleState, Position, SlidingState, Twenty48State, fresh_seed};
use quadrille::sliding::{self, Remedy, Tile};
use quadrille::text::{InputError, Note, Setting};
use quadrille::{ShapeError, message, twenty48};

use super::outcome::Outcome;
use crate::flags::legend::LegendFlags;
use crate::flags::query::Query;
use crate::flags::strength::{Analysers, Strength};
use crate::flags::values::{parse_size, within};
use crate::io::failure::{Context, Failure, Result, ensure};
use crate::io::input::Input;
use crate::io::name::{Name, is_stdin};
use crate::io::report;
use crate::io::saves::Saves;
use crate::tui::{self, Dealer, Mode};

/// The most bytes that are read from a file. The largest maze and the longest saved game fit.
const LARGEST_FILE: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    puzzle: Puzzle,
}

#[derive(clap::Subcommand)]
enum Puzzle {
    #[command(mut_group("Query", |group| group.requires("file").conflicts_with("resume")))]
    #[command(mut_group("LegendFlags", |group| group.requires("file").conflicts_with("resume")))]
    Monocycle {
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        query: Query,
        #[command(flatten)]
        legend: LegendFlags,
    },
    Sliding {
        #[command(flatten)]
        start: Start,
        #[arg(long, conflicts_with_all = ["file", "resume"])]
        letters: bool,
    },
    #[command(name = "2048")]
    Twenty48 {
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        strength: Strength,
        #[arg(long, conflicts_with = "seed")]
        follow: bool,
    },
}

#[derive(clap::Args)]
struct Start {
    file: Option<PathBuf>,
    #[arg(long, value_parser = parse_size, conflicts_with = "resume")]
    size: Option<(usize, usize)>,
    #[arg(long, value_name = "S", conflicts_with = "resume")]
    #[arg(value_parser = within(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long)]
    resume: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let (start, name) = (self.puzzle.start(), self.puzzle.name());
        let reads_stdin = start.file.is_some() && is_stdin(start.file.as_deref());
        ensure!(!(reads_stdin && start.resume), "command-resume-needs-file");
        let mut saves = Saves::standard()?;
        let game = match (start.resume, start.file.clone()) {
            (true, Some(path)) => saves.resume(path)?,
            (true, None) => saves.resume(saves.latest(name)?)?,
            (false, _) => self.puzzle.open().inspect(|game| saves.begin(game))?,
        };
        let found = game.start().puzzle_name();
        ensure!(found == name, "command-other-puzzle", found);
        let analysers = match &self.puzzle {
            Puzzle::Twenty48 { strength, .. } => Analysers::new(strength.load()?),
            _ => Analysers::default(),
        };
        ensure!(tui::is_possible(reads_stdin), "command-needs-terminal");
        let mode = match self.puzzle {
            Puzzle::Twenty48 { follow: true, .. } => Mode::Follow,
            _ => Mode::Play(dealer(&game)),
        };
        let outcome = tui::run(game, mode, &analysers, Some(&mut saves));
        analysers.warn_of_damaged_endgame();
        saves.try_again();
        if let Some(trouble) = saves.trouble() {
            report::warning(trouble.clone());
        }
        let is_followed = matches!(self.puzzle, Puzzle::Twenty48 { follow: true, .. });
        report_saving(&saves, if is_followed { "2048 --follow" } else { name });
        outcome.map(|()| Outcome::Done)
    }
}

/// Tells the player where the game was saved, or warns that moves were lost.
fn report_saving(saves: &Saves, puzzle: &str) {
    let name = saves.path().map(Name::of);
    match (name, saves.has_lost_moves()) {
        (Some(name), false) => report::note(message!("command-saved-as", name, puzzle)),
        (Some(name), true) => report::warning(message!("command-partly-saved", name)),
        (None, true) => report::warning(message!("command-not-saved")),
        (None, false) => {}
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

    /// A new game: from a saved game or a board in the FILE argument, or else from a random
    /// position.
    fn open(&self) -> Result<Game> {
        let Start { file, size, seed, .. } = self.start();
        let seed = seed.unwrap_or_else(fresh_seed);
        let Some(path) = file else { return Ok(Game::new(self.deal(*size, seed)?, seed)) };
        let input = Input::open_or_board(Some(path))?;
        let name = input.name.clone();
        let text = input.bytes(LARGEST_FILE)?;
        if Game::is_saved(&text[..]) {
            ensure!(size.is_none() && self.start().seed.is_none(), "command-saved-has-size", name);
            return Game::read(&text[..]).map_err(|error| name.blame(error));
        }
        let position = self.read(&text[..], size.map(|(width, _)| width), &name)?;
        let (width, height) = position.size();
        ensure!(
            size.is_none_or(|size| size == (width, height)),
            "command-other-size",
            name,
            width,
            height
        );
        Ok(Game::new(position, seed))
    }

    /// A random starting position. With `--follow` the board is empty, since the player copies the
    /// tiles from a game elsewhere.
    fn deal(&self, size: Option<(usize, usize)>, seed: u64) -> Result<Position> {
        let position = match *self {
            Self::Monocycle { .. } => Position::monocycle(size.unwrap_or((13, 9)), seed),
            Self::Sliding { letters: true, .. } => {
                Position::sliding(size.unwrap_or((5, 5)), true, seed)
            }
            Self::Sliding { .. } => Position::sliding(size.unwrap_or((4, 4)), false, seed),
            Self::Twenty48 { .. } => Position::twenty48(size.unwrap_or((4, 4)), seed),
        };
        let position = position.context(message!("command-cannot-use", name = "--size"))?;
        let (Self::Twenty48 { follow: true, .. }, (width, height)) = (self, position.size()) else {
            return Ok(position);
        };
        Ok(Position::Twenty48(Twenty48State::new(twenty48::Board::empty(width, height)?, 0)?))
    }

    fn read(&self, text: impl Read, width: Option<usize>, name: &Name) -> Result<Position> {
        match self {
            Self::Monocycle { query, legend, .. } => {
                let picture = legend.read(text, name)?;
                let (pose, goal) = query.within(&picture)?;
                Ok(Position::Monocycle(MonocycleState::new(
                    picture.maze_from(pose.cell).clone(),
                    pose,
                    goal,
                )?))
            }
            Self::Sliding { .. } => {
                let mut boards = sliding::Boards::new(text, width);
                let board = first(&mut boards, sliding::Boards::note, name)?;
                let goal = boards.goal(&board, None).map_err(|error| blame(error, name))?;
                ends(boards, name)?;
                let state = SlidingState::new(board.clone(), goal.clone())?;
                let Some(obstacle) = state.puzzle().obstacle() else {
                    return Ok(Position::Sliding(state));
                };
                let verdict = obstacle.message();
                let remedy = Remedy::of(&board, &goal).message();
                let cause = remedy.map_or(verdict.clone(), |remedy| {
                    message!("result-with-remedy", verdict, remedy)
                });
                Err(cause).context(message!("command-unsolvable", name))
            }
            Self::Twenty48 { .. } => {
                let mut boards = twenty48::Boards::new(text, width);
                let board = first(&mut boards, twenty48::Boards::note, name)?;
                ends(boards, name)?;
                Ok(Position::Twenty48(Twenty48State::new(board, 0)?))
            }
        }
    }
}

fn blame(error: InputError, name: &Name) -> Failure {
    name.blame(
        error.advised(|setting| (setting == Setting::Width).then(|| message!("command-give-size"))),
    )
}

fn first<Board, Boards: Iterator<Item = Result<Board, InputError>>>(
    boards: &mut Boards,
    note: impl Fn(&Boards) -> Option<&Note>,
    name: &Name,
) -> Result<Board> {
    let board = boards.next().expect("a text without a board is an error");
    let board = board.map_err(|error| blame(error, name))?;
    note(boards).inspect(|note| report::input_note(name, note));
    Ok(board)
}

/// Makes sure that no error follows the first board. If another board does, a note says so.
fn ends<Board>(
    mut boards: impl Iterator<Item = Result<Board, InputError>>,
    name: &Name,
) -> Result<()> {
    if boards.next().transpose().map_err(|error| blame(error, name))?.is_some() {
        report::note(message!("command-several-boards", name));
    }
    Ok(())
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
        Position::Sliding(state) => {
            let is_letter = |tile: &Option<Tile>| matches!(tile, Some(Tile::Letter(_)));
            Position::sliding(start.size(), state.board().tiles().iter().any(is_letter), seed)
        }
    }
}
