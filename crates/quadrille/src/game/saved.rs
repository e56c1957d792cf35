//! The text of a saved game. `docs/formats.md` describes it.
//!
//! Every spawn is written out, so a game replays the same whatever the generator does later.

use std::fmt::{self, Display};
use std::io::Read;

use xxhash_rust::xxh3::Xxh3;

use super::history::Game;
use super::position::{MonocycleState, Position, SlidingState, Step, Twenty48State};
use crate::grid::Cell;
use crate::message;
use crate::monocycle::{Goal, Heading, Maze, MazeBuilder, Pose};
use crate::sliding::{self, Tile};
use crate::text::{InputError, Reader, parse_number};
use crate::twenty48::{self, Spawn};

const VERSION: u64 = 1;
const MOVES_A_LINE: usize = 20;

impl Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = self.body();
        writeln!(f, "{body}checksum {}", checksum(&body))
    }
}

/// A checksum of the words alone, so that a file stays valid when an editor changes its line ends.
fn checksum(body: &str) -> String {
    let mut hasher = Xxh3::new();
    for word in body.split_ascii_whitespace() {
        hasher.update(word.as_bytes());
        hasher.update(b" ");
    }
    format!("{:08x}", hasher.digest() as u32)
}

/// `cells` as lines of `width` words.
fn rows<T>(cells: &[T], width: usize, word: impl Fn(&T) -> String) -> String {
    let line = |row: &[T]| row.iter().map(&word).collect::<Vec<_>>().join(" ") + "\n";
    cells.chunks(width).map(line).collect()
}

impl Game {
    /// Whether this text starts as a saved game does, whole or not.
    pub fn is_saved(source: impl Read) -> bool {
        read_magic_words(&mut Reader::new(source)).is_ok()
    }

    /// The game that displays as this text.
    ///
    /// # Errors
    /// If the text is no saved game, has been changed, or is of a later version.
    pub fn read(source: impl Read) -> Result<Self, InputError> {
        let reader = &mut Reader::new(source);
        read_magic_words(reader)?;
        let version = reader.number(message!("input-game-version"), 0..=u64::MAX)?;
        if version != VERSION {
            let cause = message!("input-game-too-new", version, known = VERSION);
            return Err(reader.error(cause));
        }
        let seed = field(reader, "seed", u64::MAX)?;
        let mut game = Self::new(read_position(reader)?, seed);
        let count = field(reader, "moves", Self::MAX_MOVES as u64)?;
        let made = field(reader, "made", count)?;
        for number in 1..=count {
            let step = reader.word()?.and_then(|word| parse_step(word, game.position()));
            if !step.is_some_and(|step| game.push(step)) {
                return Err(reader.expected(message!("input-game-move", number, count)));
            }
        }
        game.seek(made as usize);
        label(reader, "checksum")?;
        if reader.word()? != Some(&checksum(&game.body())) {
            return Err(reader.error(message!("input-game-damaged")));
        }
        reader.expect_end(message!("input-game-checksum")).map(|()| game)
    }

    fn body(&self) -> String {
        let seed = self.seed();
        let name = self.position().puzzle_name();
        let start = describe(self.start());
        let (count, made) = (self.steps().len(), self.made());
        let (width, _) = self.position().size();
        let moves = rows(self.steps(), MOVES_A_LINE, |Step { chosen, spawn }| match spawn {
            Some(Spawn { cell, tile }) => {
                let mark = if *tile == 4 { "+" } else { "" };
                format!("{}{}{mark}", chosen.letter(), cell.row * width + cell.col)
            }
            None => chosen.letter().into(),
        });
        format!(
            "quadrille game {VERSION}\nseed {seed}\npuzzle {name}\n{start}moves {count} made {made}\n{moves}"
        )
    }
}

fn describe(position: &Position) -> String {
    match position {
        Position::Twenty48(state) => {
            let (width, height) = (state.board().width(), state.board().height());
            let tiles = rows(state.board().tiles(), width, u64::to_string);
            format!("width {width} height {height} score {}\n{tiles}", state.score())
        }
        Position::Sliding(state) => {
            let (width, height) = (state.board().width(), state.board().height());
            let word = |tile: &Option<Tile>| tile.map_or("_".into(), |tile| tile.to_string());
            let [board, goal] =
                [state.board(), state.goal()].map(|board| rows(board.tiles(), width, word));
            format!("width {width} height {height}\n{board}goal\n{goal}")
        }
        Position::Monocycle(state) => {
            let (maze, pose, goal) = (state.maze(), state.pose(), state.goal());
            let mut text = format!("width {} height {}\n", maze.width(), maze.height());
            for cell in maze.cells() {
                text.push(if maze.is_road(cell) { '.' } else { '#' });
                text.extend((cell.col + 1 == maze.width()).then_some('\n'));
            }
            let spot = |Cell { row, col }, colour| format!("row {row} col {col} colour {colour}");
            let (from, to) = (spot(pose.cell, pose.colour), spot(goal.cell, goal.colour));
            text + &format!("rider {from} {}\ngoal {to}\n", pose.heading.name())
        }
    }
}

fn read_magic_words(reader: &mut Reader) -> Result<(), InputError> {
    let mut expect = |word| reader.keyword(message!("input-game-start"), &[(word, ())]);
    expect("quadrille").and_then(|()| expect("game"))
}

type Size = (usize, usize);
type ReadPosition = fn(&mut Reader, Size) -> Result<Position, InputError>;

fn read_position(reader: &mut Reader) -> Result<Position, InputError> {
    label(reader, "puzzle")?;
    let puzzles: [(&str, ReadPosition); 3] =
        [("2048", read_twenty48), ("sliding", read_sliding), ("monocycle", read_monocycle)];
    let read = reader.keyword(message!("input-game-puzzle"), &puzzles)?;
    let width = field(reader, "width", Maze::MAX_SIDE as u64)?;
    let height = field(reader, "height", Maze::MAX_SIDE as u64)?;
    Maze::check_size(width, height).map_err(|error| reader.error(error))?;
    read(reader, (width as usize, height as usize))
}

fn read_twenty48(reader: &mut Reader, (width, height): Size) -> Result<Position, InputError> {
    let score = field(reader, "score", u64::MAX)?;
    let tiles = (0..width * height).map(|_| reader.number(message!("input-tile"), 0..=u64::MAX));
    let tiles = tiles.collect::<Result<_, _>>()?;
    let board = twenty48::Board::new(width, tiles).map_err(|error| reader.error(error))?;
    Twenty48State::new(board, score).map(Position::Twenty48).map_err(|error| reader.error(error))
}

fn read_sliding(reader: &mut Reader, (width, height): Size) -> Result<Position, InputError> {
    let read_board = |reader: &mut Reader| {
        let tiles = (0..width * height).map(|_| read_tile(reader)).collect::<Result<_, _>>()?;
        sliding::Board::new(width, tiles).map_err(|error| reader.error(error))
    };
    let board = read_board(reader)?;
    label(reader, "goal")?;
    let goal = read_board(reader)?;
    SlidingState::with_repeats(board, goal)
        .map(Position::Sliding)
        .map_err(|error| reader.error(error))
}

fn read_tile(reader: &mut Reader) -> Result<Option<Tile>, InputError> {
    let word = reader.word()?.unwrap_or_default().as_bytes();
    match (word, parse_number(word).and_then(|number| number.try_into().ok())) {
        (b"_", _) => Ok(None),
        (_, Some(number)) => Ok(Some(Tile::Number(number))),
        (&[letter @ b'A'..=b'Z'], _) => Ok(Some(Tile::Letter(letter.into()))),
        _ => Err(reader.expected(message!("input-game-tile"))),
    }
}

fn read_monocycle(reader: &mut Reader, (width, height): Size) -> Result<Position, InputError> {
    let mut builder = MazeBuilder::new(width);
    for _ in 0..height {
        let is_row =
            |row: &&str| row.len() == width && row.bytes().all(|cell| b".#".contains(&cell));
        let Some(row) = reader.word()?.filter(is_row) else {
            return Err(reader.expected(message!("input-game-row", width)));
        };
        builder.push_with_roads(row, b".").expect("the size was checked");
    }
    let read_spot = |reader: &mut Reader, name| {
        label(reader, name)?;
        let row = field(reader, "row", height as u64 - 1)? as usize;
        let col = field(reader, "col", width as u64 - 1)? as usize;
        Ok((Cell::new(row, col), field(reader, "colour", 4)? as u8))
    };
    let (cell, colour) = read_spot(reader, "rider")?;
    let heading = reader.keyword(
        message!("input-game-heading"),
        &Heading::ALL.map(|heading| (heading.name(), heading)),
    )?;
    let pose = Pose { cell, heading, colour };
    let (cell, colour) = read_spot(reader, "goal")?;
    let state = MonocycleState::new(builder.finish(), pose, Goal { cell, colour });
    state.map(Position::Monocycle).map_err(|error| reader.error(error))
}

fn parse_step(word: &str, position: &Position) -> Option<Step> {
    let mut characters = word.chars();
    let (chosen, rest) = (position.move_for(characters.next()?)?, characters.as_str());
    let Position::Twenty48(state) = position else {
        return rest.is_empty().then_some(Step { chosen, spawn: None });
    };
    let (cell, tile) = rest.strip_suffix('+').map_or((rest, 2), |cell| (cell, 4));
    let (cell, width) = (cell.parse::<usize>().ok()?, state.board().width());
    Some(Step { chosen, spawn: Some(Spawn { cell: Cell::new(cell / width, cell % width), tile }) })
}

/// Reads the keyword `name`.
fn label(reader: &mut Reader, name: &str) -> Result<(), InputError> {
    reader.keyword(message!("input-game-field"), &[(name, ())])
}

/// Reads the keyword `name`, and the number after it.
fn field(reader: &mut Reader, name: &str, most: u64) -> Result<u64, InputError> {
    label(reader, name)?;
    reader.number(message!("input-game-number", name), 0..=most)
}
