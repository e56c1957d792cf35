//! A position as JSON.

use quadrille::Cell;
use quadrille::game::Position;
use quadrille::sliding::{Board, Tile};
use serde_json::{Value, json};

pub fn of(position: &Position) -> Value {
    let mut snapshot = match position {
        Position::Twenty48(swipe) => {
            json!({"board": Vec::from_iter(swipe.board().rows()), "score": swipe.score()})
        }
        Position::Sliding(shuffle) => {
            json!({"board": labels(shuffle.board()), "goal": labels(shuffle.goal())})
        }
        Position::Monocycle(ride) => {
            let (maze, pose, goal) = (ride.maze(), ride.pose(), ride.goal());
            let symbol = |row, col| if maze.is_road(Cell::new(row, col)) { '.' } else { '#' };
            let row = |row| String::from_iter((0..maze.width()).map(|col| symbol(row, col)));
            json!({
                "maze": Vec::from_iter((0..maze.height()).map(row)),
                "rider": {
                    "cell": [pose.cell.row, pose.cell.col],
                    "heading": pose.heading.name(),
                    "colour": pose.colour,
                },
                "goal": {"cell": [goal.cell.row, goal.cell.col], "colour": goal.colour},
            })
        }
    };
    snapshot["puzzle"] = position.puzzle_name().into();
    snapshot["won"] = position.is_won().into();
    snapshot["over"] = position.is_over().into();
    snapshot
}

fn labels(board: &Board<Tile>) -> Value {
    let label = |tile: &Option<Tile>| tile.map(|tile| tile.to_string());
    board.rows().map(|row| Value::from_iter(row.iter().map(label))).collect()
}
