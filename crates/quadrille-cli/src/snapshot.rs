//! Positions, advice and problems as JSON, the same for every command and for the page.

use quadrille::game::Position;
use quadrille::judge::Problem;
use quadrille::monocycle::Maze;
use quadrille::sliding::{Board, Tile};
use quadrille::twenty48::Advice;
use quadrille::{Cell, Direction};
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
            let (pose, goal) = (ride.pose(), ride.goal());
            json!({
                "maze": maze_rows(ride.maze()),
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

pub fn advice(advice: &Advice) -> Value {
    let value = |way: Direction| (way.name(), advice.value(way));
    json!({
        "best": advice.best().map(Direction::name),
        "values": Value::from_iter(Direction::ALL.map(value)),
    })
}

pub fn problem(problem: Problem) -> Value {
    json!({
        "name": problem.name(),
        "title": problem.title(),
        "format": problem.format(),
        "example_input": problem.example(),
        "example_output": problem.answer(problem.example()).expect("an example is valid"),
    })
}

/// With `.` for road and `#` for wall.
pub fn maze_rows(maze: &Maze) -> Vec<String> {
    let symbol = |row, col| if maze.is_road(Cell::new(row, col)) { '.' } else { '#' };
    (0..maze.height()).map(|row| (0..maze.width()).map(|col| symbol(row, col)).collect()).collect()
}

fn labels(board: &Board<Tile>) -> Value {
    let label = |tile: &Option<Tile>| tile.map(|tile| tile.to_string());
    board.rows().map(|row| Value::from_iter(row.iter().map(label))).collect()
}
