//! Boards as people have them, through the public readers.

mod conversation;
mod damage;
mod examples;
mod forms;
mod mazes;

use quadrille::monocycle::Picture;
use quadrille::text::InputError;
use quadrille::{Cell, sliding, twenty48};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Sliding,
    Twenty48,
    Exponents,
    Maze,
}

type Grid = Vec<Vec<String>>;

/// Each board of `source` with `0` for a gap, or the error in its place.
fn grids<'a>(
    kind: Kind,
    source: impl std::io::Read + 'a,
    width: Option<usize>,
) -> Box<dyn Iterator<Item = Result<Grid, InputError>> + 'a> {
    match kind {
        Kind::Sliding => Box::new(sliding::Boards::new(source, width).map(|it| it.map(of_sliding))),
        Kind::Twenty48 => Box::new(twenty48::Boards::new(source, width).map(|it| it.map(of_2048))),
        Kind::Exponents => {
            Box::new(twenty48::Boards::new(source, width).exponents().map(|it| it.map(of_2048)))
        }
        Kind::Maze => Box::new(std::iter::once(Picture::read(source).map(of_maze))),
    }
}

fn of_sliding(board: sliding::Board<sliding::Tile>) -> Grid {
    let word = |tile: &Option<sliding::Tile>| tile.map_or("0".into(), |tile| tile.to_string());
    board.rows().map(|row| row.iter().map(word).collect()).collect()
}

fn of_2048(board: twenty48::Board) -> Grid {
    board.rows().map(|row| row.iter().map(u64::to_string).collect()).collect()
}

fn of_maze(picture: Picture) -> Grid {
    let word = |cell: Cell| match Some(cell) {
        cell if cell == picture.start() => "S".to_owned(),
        cell if cell == picture.goal() => "G".to_owned(),
        _ => u8::from(!picture.maze().is_road(cell)).to_string(),
    };
    let row = |row| (0..picture.maze().width()).map(|col| word(Cell::new(row, col))).collect();
    (0..picture.maze().height()).map(row).collect()
}

/// A board as `1 2/3 0`, or its error.
fn spelled(board: Result<Grid, InputError>) -> String {
    let rows = |grid: Grid| Vec::from_iter(grid.iter().map(|row| row.join(" "))).join("/");
    board.map_or_else(|error| error.to_string(), rows)
}

fn read(kind: Kind, text: &str, width: Option<usize>) -> Vec<String> {
    grids(kind, text.as_bytes(), width).map(spelled).collect()
}
