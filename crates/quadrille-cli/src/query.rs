//! The flags that say where a monocycle starts and ends.

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrille::Cell;
use quadrille::monocycle::{Goal, Heading, Picture, Pose};

#[derive(Clone, Copy, clap::Args)]
pub struct Query {
    /// The start, counted from 0 [default: the picture's S]
    #[arg(long, value_name = "ROW,COL", value_parser = parse_cell)]
    from: Option<Cell>,

    /// The goal, counted from 0 [default: the picture's T or E]
    #[arg(long, value_name = "ROW,COL", value_parser = parse_cell)]
    to: Option<Cell>,

    /// Where the rider faces at the start
    #[arg(long, default_value = "north", ignore_case = true, value_parser = heading_parser())]
    heading: Heading,

    /// The colour on the ground at the start
    #[arg(long, alias = "color", value_name = "K", default_value_t = 0)]
    colour: u8,

    /// The colour to arrive on
    #[arg(long, alias = "goal-color", value_name = "K", default_value_t = 0)]
    goal_colour: u8,
}

impl Query {
    /// With the picture's marks for the cells that are not given.
    pub fn within(self, picture: &Picture) -> anyhow::Result<(Pose, Goal)> {
        let from = self.from.or(picture.start());
        let from = from.context("the maze has no `S`: give the start with --from ROW,COL")?;
        let to = self.to.or(picture.goal());
        let to = to.context("the maze has no `T` or `E`: give the goal with --to ROW,COL")?;
        Ok(self.between(from, to))
    }

    pub fn between(self, from: Cell, to: Cell) -> (Pose, Goal) {
        let start = Pose { cell: from, heading: self.heading, colour: self.colour };
        (start, Goal { cell: to, colour: self.goal_colour })
    }
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let parse = |(row, col): (&str, &str)| {
        Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
    };
    text.split_once([',', '，']).and_then(parse).ok_or("expected a row and a column, such as 3,14")
}

fn heading_parser() -> impl TypedValueParser<Value = Heading> {
    PossibleValuesParser::new(Heading::ALL.map(Heading::name))
        .map(|name| Heading::from_name(&name).expect("the parser allows only these"))
}
