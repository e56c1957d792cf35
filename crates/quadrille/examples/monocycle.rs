//! The least time through a maze: `cargo run --example monocycle`

use quadrille::monocycle::{Goal, Heading, Picture, Pose, Rules, Solver};

const MAZE: &str = "\
S...#
.##..
....T";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (picture, rules) = (Picture::read(MAZE.as_bytes())?, Rules::default());
    let start = Pose { cell: picture.start().ok_or("no S")?, heading: Heading::North, colour: 0 };
    let goal = Goal { cell: picture.goal().ok_or("no T")?, colour: 0 };
    let route = Solver::new(rules).solve(picture.maze(), start, goal)?.ok_or("no route")?;

    println!("{route} takes {}", route.time());
    for pose in rules.ride(picture.maze(), start, route.actions()).into_iter().flatten() {
        println!("at {}, facing {}, on colour {}", pose.cell, pose.heading.name(), pose.colour);
    }
    Ok(())
}
