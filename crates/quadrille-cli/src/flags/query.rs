//! The flags that say where a monocycle starts and ends.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrille::message::Message;
use quadrille::monocycle::{Goal, Heading, Picture, Pose};
use quadrille::{Cell, message};

use super::values::within;

#[derive(Clone, Copy, clap::Args)]
pub struct Query {
    #[arg(long, value_name = "ROW,COL", value_parser = parse_cell)]
    from: Option<Cell>,
    #[arg(long, value_name = "ROW,COL", value_parser = parse_cell)]
    to: Option<Cell>,
    #[arg(long, default_value = "north", ignore_case = true, value_parser = heading_parser())]
    heading: Heading,
    #[arg(long, alias = "color", value_name = "K", default_value_t = 0)]
    #[arg(value_parser = within(0..=u8::MAX))]
    colour: u8,
    #[arg(long, alias = "goal-color", value_name = "K", default_value_t = 0)]
    #[arg(value_parser = within(0..=u8::MAX))]
    goal_colour: u8,
}

impl Query {
    /// The start and the goal. A cell that no flag gives comes from its mark in the picture.
    pub fn within(self, picture: &Picture) -> Result<(Pose, Goal), Message> {
        let from = self.from.or(picture.start()).ok_or(message!("command-no-start"))?;
        let to = self.to.or(picture.goal()).ok_or(message!("command-no-goal"))?;
        Ok(self.between(from, to))
    }

    pub fn between(self, from: Cell, to: Cell) -> (Pose, Goal) {
        let start = Pose { cell: from, heading: self.heading, colour: self.colour };
        (start, Goal { cell: to, colour: self.goal_colour })
    }
}

fn parse_cell(text: &str) -> Result<Cell, Message> {
    let parse = |(row, col): (&str, &str)| {
        Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
    };
    text.split_once([',', '，']).and_then(parse).ok_or(message!("usage-cell"))
}

fn heading_parser() -> impl TypedValueParser<Value = Heading> {
    PossibleValuesParser::new(Heading::ALL.map(Heading::name))
        .map(|name| Heading::from_name(&name).expect("the parser allows only these"))
}
