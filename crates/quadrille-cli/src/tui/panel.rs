//! The words beside and below the board.

use quadrille::Direction;
use quadrille::game::{Move, Position, Ride};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::maze;
use super::screen::Screen;
use super::session::Plan;
use crate::draw::position::words_for;

pub const WIDTH: u16 = 22;
const LABEL_WIDTH: usize = 9;

/// A label, and what it says.
fn fact<'a>(label: &'a str, value: impl Into<Span<'a>>) -> Line<'a> {
    let padding = " ".repeat(LABEL_WIDTH.saturating_sub(label.width()));
    Line::from_iter([label.dim(), padding.into(), value.into()])
}

fn arrow(way: Direction) -> &'static str {
    ["↑", "↓", "←", "→"][way as usize]
}

impl Screen<'_> {
    /// The panel's lines. The first few are those that a narrow screen keeps.
    pub(super) fn panel(&self) -> Vec<Line<'_>> {
        let (session, game) = (self.session, &self.session.game);
        let made = match session.is_replay() {
            true => format!("{} / {}", game.made(), game.steps().len()).bold(),
            false => game.made().to_string().bold(),
        };
        let moves = self.say("Moves", "步数");
        let optimum = fact(self.say("Optimum", "最优"), self.optimum());
        let mut lines = match game.position() {
            Position::Twenty48(swipe) => {
                let score = fact(self.say("Score", "得分"), swipe.score().to_string().bold());
                let best = self.saves.map(|saves| saves.best_score().to_string());
                let best = best.map(|best| fact(self.say("Best", "最高分"), best));
                [Some(score), best, Some(fact(moves, made))].into_iter().flatten().collect()
            }
            Position::Sliding(_) => vec![fact(moves, made), optimum],
            Position::Monocycle(ride) => {
                let time = vec![fact(self.say("Time", "用时"), made), optimum, Line::default()];
                [time, self.rider(ride)].concat()
            }
        };
        lines.push(Line::default());
        if session.is_replay() {
            let next = game.steps().get(game.made()).map(|step| self.name(step.chosen));
            lines.extend(next.map(|next| fact(self.say("Next", "下一步"), next)));
        }
        let (state, speed) = (session.is_running(), session.moves_a_second());
        let state = if state {
            self.say("on", "进行中").bold()
        } else {
            self.say("paused", "已暂停").into()
        };
        lines.push(fact(self.say("Autoplay", "自动"), state));
        lines.push(fact(self.say("Speed", "速度"), format!("{speed} {}", self.say("/s", "步/秒"))));
        if let Some(advice) =
            session.plan.as_ref().and_then(|plan| plan.advice.filter(|_| session.shows_hint))
        {
            lines.push(Line::default());
            lines.extend(Direction::ALL.map(|way| {
                let value = advice.value(way).map_or("-".into(), |value| format!("{value:.4}"));
                fact(
                    arrow(way),
                    if advice.best() == Some(way) { value.bold() } else { value.into() },
                )
            }));
        }
        lines
    }

    fn rider(&self, ride: &Ride) -> Vec<Line<'_>> {
        let (pose, goal) = (ride.pose(), ride.goal());
        let heading =
            self.say(pose.heading.name(), ["北", "东", "南", "西"][pose.heading as usize]);
        let patch =
            |colour| Span::styled(format!("({colour})"), maze::patch(colour, self.has_colour));
        let mut wheel = fact(self.say("Wheel", "车轮"), "");
        wheel.extend((0..5).map(|colour| match colour == pose.colour {
            true => patch(colour),
            false if colour < pose.colour => {
                Span::styled(format!("{colour} "), maze::ink(colour, self.has_colour))
            }
            false => Span::styled(format!(" {colour}"), maze::ink(colour, self.has_colour)),
        }));
        vec![
            fact(self.say("Heading", "朝向"), format!("{} {heading}", maze::arrow(pose.heading))),
            wheel,
            fact(self.say("Goal", "目标颜色"), patch(goal.colour)),
        ]
    }

    fn optimum(&self) -> String {
        match &self.session.optimum {
            None => "…".into(),
            Some(plan) if plan.moves.is_empty() && !self.session.game.start().is_won() => {
                self.say("unsolvable", "无解").into()
            }
            Some(plan) => length(plan),
        }
    }

    /// A move from the present position, with its key.
    fn name(&self, chosen: Move) -> String {
        let position = self.session.game.position();
        let way = position.way_of(chosen).expect("it is this puzzle's move");
        format!("{} {}", arrow(way), words_for(position, chosen, self.language))
    }

    /// What the player most needs to know now.
    pub(super) fn status(&self) -> String {
        let (session, game) = (self.session, &self.session.game);
        if let Some(trouble) = self.saves.and_then(|saves| saves.trouble()) {
            return trouble.into();
        }
        if game.position().is_over() {
            return self.ending();
        }
        match &session.plan {
            Some(plan) if plan.moves.is_empty() => {
                self.say("There is no way to the goal.", "无法到达目标。").into()
            }
            _ if !session.shows_hint => String::new(),
            None => self.say("Hint: thinking…", "提示：思考中…").into(),
            Some(plan) => {
                let (name, left) = (self.name(plan.moves[0]), length(plan));
                match plan.advice {
                    Some(_) => self.say(format!("Hint: {name}"), format!("提示：{name}")),
                    None => self.say(
                        format!("Hint: {name} ({left} to go)"),
                        format!("提示：{name}（还需 {left} 步）"),
                    ),
                }
            }
        }
    }

    fn ending(&self) -> String {
        let (game, made) = (&self.session.game, self.session.game.made());
        let outcome = match game.position() {
            Position::Twenty48(_) => {
                self.say("Game over: no move is left.", "游戏结束：无路可走。").into()
            }
            Position::Sliding(_) => {
                self.say(format!("Solved! Moves: {made}."), format!("完成！用了 {made} 步。"))
            }
            Position::Monocycle(_) => {
                self.say(format!("Arrived! Time: {made}."), format!("到达！用时 {made}。"))
            }
        };
        let is_perfect = |plan: &Plan| plan.is_optimal && plan.moves.len() == made;
        match &self.session.optimum {
            _ if self.session.is_replay() => outcome,
            Some(plan) if is_perfect(plan) => {
                outcome + self.say(" That is the optimum.", "这就是最优解。")
            }
            _ => {
                outcome
                    + self.say(" u undoes, r restarts, n deals anew.", "u 撤销，r 重来，n 新游戏。")
            }
        }
    }
}

fn length(plan: &Plan) -> String {
    format!("{}{}", if plan.is_optimal { "" } else { "≤ " }, plan.moves.len())
}
