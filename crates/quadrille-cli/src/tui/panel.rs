//! The status panel beside the board, and the status line below it.

use quadrille::Direction;
use quadrille::game::{MonocycleState, Move, Position};
use quadrille::twenty48::Advice;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::maze;
use super::screen::Screen;
use super::session::Plan;
use crate::draw::chance::percent;
use crate::draw::position::name_of;
use crate::io::language::say;

pub const WIDTH: u16 = 22;
const LABEL_WIDTH: usize = 9;

/// A line of the panel, with a label and its value.
fn fact<'a>(label: String, value: impl Into<Span<'a>>) -> Line<'a> {
    let padding = " ".repeat(LABEL_WIDTH.saturating_sub(label.width()));
    Line::from_iter([label.dim(), padding.into(), value.into()])
}

fn arrow(way: Direction) -> &'static str {
    ["↑", "↓", "←", "→"][way as usize]
}

impl Screen<'_> {
    /// The panel's lines. The first few are those that a narrow screen keeps.
    pub(super) fn panel(&self) -> Vec<Line<'_>> {
        let session = self.session;
        let game = &self.session.game;
        let made = if session.is_replay() {
            format!("{} / {}", game.made(), game.steps().len()).bold()
        } else {
            game.made().to_string().bold()
        };
        let moves = self.say("play-moves");
        let optimum = fact(self.say("play-optimum"), self.optimum());
        let mut lines = match game.position() {
            Position::Twenty48(state) => {
                let score = fact(self.say("play-score"), state.score().to_string().bold());
                let best = self.saves.map(|saves| saves.best_score().to_string());
                let best = best.map(|best| fact(self.say("play-best"), best));
                [Some(score), best, Some(fact(moves, made))].into_iter().flatten().collect()
            }
            Position::Sliding(_) => vec![fact(moves, made), optimum],
            Position::Monocycle(state) => {
                let time = vec![fact(self.say("play-time"), made), optimum, Line::default()];
                [time, self.rider(state)].concat()
            }
        };
        lines.push(Line::default());
        if session.is_replay() {
            let next = game.steps().get(game.made()).map(|step| self.name(step.chosen));
            lines.extend(next.map(|next| fact(self.say("play-next"), next)));
        }
        let state = session.is_running();
        let speed = session.moves_a_second();
        let state =
            if state { self.say("play-running").bold() } else { self.say("play-paused").into() };
        if session.follower.is_none() {
            lines.push(fact(self.say("play-autoplay"), state));
            lines.push(fact(self.say("play-speed"), say!(self.language, "play-a-second", speed)));
        }
        if let Some(advice) =
            session.plan.as_ref().and_then(|plan| plan.advice.filter(|_| session.shows_hint))
        {
            lines.push(Line::default());
            lines.extend(self.advice(&advice));
        }
        lines
    }

    /// Each move's value, and beside it its chance of the next tile.
    fn advice(&self, advice: &Advice) -> Vec<Line<'_>> {
        let chances = advice.chances();
        let heading = chances.map(|it| say!(self.language, "play-chance-of", tile = it.tile()));
        let rows = Direction::ALL.map(|way| {
            let value = advice.value(way).map_or("-".into(), |value| format!("{value:.4}"));
            let chance = chances.and_then(|chances| chances.after(way)).map(percent);
            let figures = format!("{value} {:>6}", chance.unwrap_or_default());
            let is_best = advice.best() == Some(way);
            fact(arrow(way).into(), if is_best { figures.bold() } else { figures.into() })
        });
        let heading = heading.map(|heading| Line::from(heading.dim()).right_aligned());
        heading.into_iter().chain(rows).collect()
    }

    fn rider(&self, state: &MonocycleState) -> Vec<Line<'_>> {
        let pose = state.pose();
        let goal = state.goal();
        let heading = pose.heading.word().text(self.language);
        let patch =
            |colour| Span::styled(format!("({colour})"), maze::patch(colour, self.has_colour));
        let mut wheel = fact(self.say("play-wheel"), "");
        wheel.extend((0..5).map(|colour| {
            if colour == pose.colour {
                patch(colour)
            } else {
                let label =
                    if colour < pose.colour { format!("{colour} ") } else { format!(" {colour}") };
                Span::styled(label, maze::ink(colour, self.has_colour))
            }
        }));
        vec![
            fact(self.say("play-heading"), format!("{} {heading}", maze::arrow(pose.heading))),
            wheel,
            fact(self.say("play-goal"), patch(goal.colour)),
        ]
    }

    fn optimum(&self) -> String {
        match &self.session.optimum {
            None => "…".into(),
            Some(plan) if plan.moves.is_empty() && !self.session.game.start().is_won() => {
                self.say("play-unsolvable")
            }
            Some(plan) => length(plan),
        }
    }

    /// A move from the present position, with its key.
    fn name(&self, chosen: Move) -> String {
        let position = self.session.game.position();
        let way = position.way_of(chosen).expect("it is this puzzle's move");
        format!("{} {}", arrow(way), name_of(position, chosen).text(self.language))
    }

    /// The status line, which shows only the most urgent of the possible messages.
    pub(super) fn status(&self) -> String {
        let session = self.session;
        let game = &self.session.game;
        if let Some(trouble) = self.saves.and_then(|saves| saves.trouble()) {
            return trouble.text(self.language);
        }
        if let Some(way) = session.followed_way() {
            return say!(self.language, "play-follow", name = self.name(Move::Slide(way)));
        } else if session.board_before_spawn().is_some() {
            return self.say("play-follow-start");
        } else if game.position().is_over() {
            return self.ending();
        }
        match &session.plan {
            Some(plan) if plan.moves.is_empty() => self.say("play-no-way"),
            _ if !session.shows_hint => String::new(),
            None => self.say("play-thinking"),
            Some(plan) => {
                let name = self.name(plan.moves[0]);
                let left = length(plan);
                match plan.advice {
                    Some(_) => say!(self.language, "play-hint", name),
                    None => say!(self.language, "play-hint-and-length", name, left),
                }
            }
        }
    }

    fn ending(&self) -> String {
        let game = &self.session.game;
        let made = self.session.game.made();
        let outcome = match game.position() {
            Position::Twenty48(_) => self.say("play-game-over"),
            Position::Sliding(_) => {
                say!(self.language, "play-solved", made)
            }
            Position::Monocycle(_) => {
                say!(self.language, "play-arrived", made)
            }
        };
        let is_perfect = |plan: &Plan| plan.is_optimal && plan.moves.len() == made;
        match &self.session.optimum {
            _ if self.session.is_replay() || self.session.follower.is_some() => outcome,
            Some(plan) if is_perfect(plan) => {
                say!(self.language, "play-perfect", outcome)
            }
            _ => {
                say!(self.language, "play-what-next", outcome)
            }
        }
    }
}

fn length(plan: &Plan) -> String {
    format!("{}{}", if plan.is_optimal { "" } else { "≤ " }, plan.moves.len())
}
