//! Lays out the screen: the board, its panel, the keys, and what pops up over them.

use quadrille::game::Position;

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

use super::grid::Grid;
use super::screen::Screen;
use super::session::Overlay;
use super::tiles::{self, TileRenderer};
use super::{maze, panel};
use crate::io::language::say;
use crate::io::output::padded;

const SMALLEST: Size = Size::new(24, 8);

/// On a narrower screen the panel shrinks to a line above the board.
const NARROWEST_WITH_PANEL: u16 = 60;

/// A key's name, and the id of the message that says what it does.
type Legend = (&'static str, &'static str);

/// The space bar, whose name is translated since none is printed on the key.
const SPACE_BAR: &str = "play-space-bar";

const PLAY_FOOTER: [Legend; 7] = [
    ("q", "play-key-quit"),
    ("?", "play-key-help"),
    ("↑↓←→", "play-key-move"),
    ("u", "play-key-undo"),
    ("y", "play-key-redo"),
    ("t", "play-key-hint"),
    (SPACE_BAR, "play-key-autoplay"),
];
const REPLAY_FOOTER: [Legend; 6] = [
    ("q", "play-key-quit"),
    ("?", "play-key-help"),
    ("←→", "play-key-step"),
    ("↑↓", "play-key-ten"),
    ("t", "play-key-hint"),
    (SPACE_BAR, "play-key-autoplay"),
];
const FOLLOW_KEYS: [Legend; 6] = [
    ("q", "play-key-quit"),
    ("a", "play-key-two"),
    ("A", "play-key-four"),
    ("↑↓←→", "play-key-other-move"),
    ("u", "play-key-undo"),
    ("y", "play-key-redo"),
];
const PLAY_KEYS: [Legend; 4] = [
    ("↑↓←→ wasd hjkl", "play-key-move"),
    ("u, y", "play-key-undo-redo"),
    ("r", "play-key-restart"),
    ("n", "play-key-new"),
];
const REPLAY_KEYS: [Legend; 3] =
    [("←, →", "play-key-back-ahead"), ("↑, ↓", "play-key-ten"), ("PgUp, PgDn", "play-key-hundred")];
const COMMON_KEYS: [Legend; 6] = [
    ("Home, End", "play-key-first-last"),
    ("t", "play-key-hints"),
    (SPACE_BAR, "play-key-run"),
    (".", "play-key-one-step"),
    ("+, -", "play-key-speed"),
    ("q", "play-key-quit"),
];

impl Screen<'_> {
    pub fn draw(&self, frame: &mut Frame) {
        let area = frame.area();
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            let plea = self.say("play-enlarge");
            return frame.render_widget(Paragraph::new(plea).wrap(Wrap { trim: true }), area);
        }
        let has_panel = area.width >= NARROWEST_WITH_PANEL;
        let heights = [u16::from(!has_panel), area.height - 2 - u16::from(!has_panel), 1, 1];
        let [top, middle, status, footer] = Layout::vertical(heights).areas(area);
        let beside = if has_panel { panel::WIDTH + 2 } else { 0 };
        let grid = self.fit(Size::new(middle.width - beside - 2, middle.height - 2));
        let framed = Size::new(grid.size().width + 2, grid.size().height + 2);
        let [board, side] =
            Layout::horizontal([framed.width, beside]).flex(Flex::Center).areas(middle);
        self.board(frame, &grid, board.centered_vertically(Constraint::Length(framed.height)));

        let lines = self.panel();
        if has_panel {
            let side = side.centered_vertically(Constraint::Length(framed.height.max(14)));
            let margin = Block::new().padding(Padding::new(2, 0, 1, 0));
            frame.render_widget(Paragraph::new(lines).block(margin), side);
        } else {
            let facts = lines.iter().take(2).map(Line::to_string).collect::<Vec<_>>().join(" ");
            let facts = facts.split_whitespace().collect::<Vec<_>>().join(" ");
            frame.render_widget(Line::raw(facts).centered(), top);
        }
        let news = Line::raw(self.status()).bold();
        let is_cut = news.width() > status.width.into();
        frame.render_widget(if is_cut { news } else { news.centered() }, status);
        frame.render_widget(self.footer(footer.width).centered(), footer);
        match self.session.overlay {
            Some(Overlay::Help) => pop_up(frame, self.help()),
            Some(Overlay::Won) => pop_up(frame, self.congratulation()),
            None => {}
        }
    }

    fn fit(&self, room: Size) -> Grid {
        match self.session.game.position() {
            Position::Twenty48(state) => tiles::fit_twenty48(state, room),
            Position::Sliding(state) => tiles::fit_sliding(state, room),
            Position::Monocycle(state) => maze::fit(state, room),
        }
    }

    fn board(&self, frame: &mut Frame, grid: &Grid, area: Rect) {
        let game = &self.session.game;
        let has_colour = self.has_colour;
        let (width, height) = game.position().size();
        let name = match game.position() {
            Position::Twenty48(_) => "2048".into(),
            Position::Sliding(_) => self.say("play-sliding"),
            Position::Monocycle(_) => self.say("play-monocycle"),
        };
        let title = format!(" {name} {width}×{height} ").bold().not_dim();
        let mut border = rounded().border_style(ratatui::style::Style::new().dim()).title(title);
        if (grid.cols.len(), grid.rows.len()) != (width, height) {
            let [rows, cols] =
                [&grid.rows, &grid.cols].map(|range| format!("{}-{}", range.start + 1, range.end));
            border =
                border.title_bottom(format!(" {} ", say!(self.language, "play-part", rows, cols)));
        }
        let origin = border.inner(area).as_position();
        frame.render_widget(border, area);
        let buffer = frame.buffer_mut();
        match game.position() {
            Position::Twenty48(state) => {
                let mut renderer = TileRenderer { grid, origin, buffer, has_colour };
                let spawn = game.steps()[..game.made()].last().and_then(|step| step.spawn);
                match self.session.board_before_spawn() {
                    Some(board) => renderer.twenty48(&board, None, true),
                    None => renderer.twenty48(state.board(), spawn.map(|spawn| spawn.cell), false),
                }
            }
            Position::Sliding(state) => {
                TileRenderer { grid, origin, buffer, has_colour }.sliding(state)
            }
            Position::Monocycle(state) => {
                maze::draw((game, state), (grid, origin), buffer, has_colour, self.language)
            }
        }
    }

    /// As many of the main keys as fit.
    fn footer(&self, width: u16) -> Line<'static> {
        let legends = match self.session.follower {
            Some(_) => &FOLLOW_KEYS[..],
            None if self.session.is_replay() => &REPLAY_FOOTER,
            None => &PLAY_FOOTER,
        };
        let mut line = Line::default();
        for &(key, id) in legends {
            let key = self.name_of_key(key);
            let words = format!(" {}  ", self.say(id));
            if line.width() + key.width() + words.width() <= width.into() {
                line.extend([key.bold(), words.dim()]);
            }
        }
        line
    }

    fn name_of_key(&self, key: &'static str) -> String {
        if key == SPACE_BAR { self.say(key) } else { key.into() }
    }

    fn help(&self) -> Text<'static> {
        let rules = match self.session.game.position() {
            Position::Twenty48(_) => self.say("play-rules-2048"),
            Position::Sliding(_) => self.say("play-rules-sliding"),
            Position::Monocycle(_) => self.say("play-rules-monocycle"),
        };
        let own = if self.session.is_replay() { &REPLAY_KEYS[..] } else { &PLAY_KEYS };
        let (rules, keys) = match self.session.follower {
            Some(_) => (self.say("play-rules-follow"), FOLLOW_KEYS.into()),
            None => (rules, [own, &COMMON_KEYS].concat()),
        };
        let mut text = Text::raw(rules);
        text.push_line("");
        text.extend(keys.iter().map(|&(key, id)| {
            Line::from_iter([padded(&self.name_of_key(key), 16).bold(), Span::raw(self.say(id))])
        }));
        text
    }

    fn congratulation(&self) -> Text<'static> {
        let question = self.say("play-won").bold();
        let answers = self.say("play-keep-going");
        Text::from_iter([question.into(), Line::default(), answers.into()]).centered()
    }
}

fn rounded() -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded)
}

fn pop_up(frame: &mut Frame, text: Text) {
    let [width, height] =
        [text.width() + 6, text.height() + 4].map(|length| Constraint::Length(length as u16));
    let area = frame.area().centered(width, height);
    frame.render_widget(Clear, area);
    frame.render_widget(
        Paragraph::new(text).block(rounded().padding(Padding::symmetric(2, 1))),
        area,
    );
}
