//! Draws a maze with its rider, goal and track.

use std::collections::HashMap;

use quadrille::Cell;
use quadrille::game::{Game, MonocycleState};
use quadrille::message::Language;
use quadrille::monocycle::Heading;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::grid::{CellSizes, Grid};
use crate::io::language::say;

/// Red, yellow, blue, violet and green, among the 256 colours.
const WHEEL: [u8; 5] = [203, 214, 39, 177, 41];
const WALL: Color = Color::Indexed(242);

/// How many moves back the track is drawn.
const TRACK: usize = 200;

pub fn arrow(heading: Heading) -> &'static str {
    ["▲", "►", "▼", "◄"][heading as usize]
}

/// Text in one of the wheel's colours.
pub fn ink(colour: u8, has_colour: bool) -> Style {
    let paint = Color::Indexed(WHEEL[usize::from(colour)]);
    if has_colour { Style::new().fg(paint).bold() } else { Style::new().bold() }
}

/// A style with one of the wheel's colours as its background.
pub fn patch(colour: u8, has_colour: bool) -> Style {
    if has_colour {
        Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(WHEEL[usize::from(colour)])).bold()
    } else {
        Style::new().reversed().bold()
    }
}

pub fn fit(state: &MonocycleState, room: Size) -> Grid {
    let size = (state.maze().width(), state.maze().height());
    Grid::fit(room, size, CellSizes { tallest: 3, narrowest: 2, comfortable: 2 }, state.pose().cell)
}

pub fn draw(
    (game, state): (&Game, &MonocycleState),
    (grid, origin): (&Grid, Position),
    buffer: &mut Buffer,
    has_colour: bool,
    language: Language,
) {
    let before = game.positions(game.made().saturating_sub(TRACK)..game.made());
    let poses = before.filter_map(|position| position.as_monocycle().map(MonocycleState::pose));
    let track: HashMap<Cell, u8> = poses.map(|pose| (pose.cell, pose.colour)).collect();
    let pose = state.pose();
    let goal = state.goal();
    for (cell, area) in grid.cells(origin) {
        let mut write = |lines: Vec<String>, style: Style| {
            buffer.set_style(area, style);
            let y = area.y + (area.height.saturating_sub(lines.len() as u16)) / 2;
            let text = Text::from_iter(lines.into_iter().map(Line::raw)).centered();
            text.render(Rect { y, height: area.bottom() - y, ..area }, buffer);
        };
        let is_low = area.height == 1;
        if cell == pose.cell {
            let arrow = arrow(pose.heading);
            let colour = pose.colour;
            let lines = if is_low {
                vec![format!("{arrow}{colour}")]
            } else {
                vec![arrow.repeat(2), format!("({colour})")]
            };
            write(lines, patch(colour, has_colour));
        } else if cell == goal.cell {
            let colour = goal.colour;
            let lines = if is_low {
                vec![format!("T{colour}")]
            } else {
                vec![say!(language, "play-goal-mark"), format!("({colour})")]
            };
            write(lines, ink(colour, has_colour));
        } else if !state.maze().is_road(cell) {
            if has_colour {
                write(Vec::new(), Style::new().bg(WALL))
            } else {
                write(vec!["▒".repeat(area.width.into()); area.height.into()], Style::new())
            }
        } else if let Some(&colour) = track.get(&cell) {
            write(vec!["•".into()], ink(colour, has_colour));
        } else {
            write(vec!["·".into()], Style::new().dim());
        }
    }
}
