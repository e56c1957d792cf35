//! Lays out the screen: the board, its panel, the keys, and what pops up over them.

use quadrille::game::Position;
use quadrille::judge::Language;
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

use super::grid::Grid;
use super::session::{Overlay, Session};
use super::tiles::{self, Easel};
use super::{maze, panel};
use crate::saves::Saves;

const SMALLEST: Size = Size::new(24, 8);

/// On a narrower screen the panel shrinks to a line above the board.
const NARROWEST_WITH_PANEL: u16 = 60;

/// A key, and what it does in English and in Chinese.
type Legend = [&'static str; 3];

const PLAY_FOOTER: [Legend; 7] = [
    ["q", "quit", "退出"],
    ["?", "help", "帮助"],
    ["↑↓←→", "move", "移动"],
    ["u", "undo", "撤销"],
    ["y", "redo", "重做"],
    ["t", "hint", "提示"],
    ["space", "autoplay", "自动"],
];
const REPLAY_FOOTER: [Legend; 6] = [
    ["q", "quit", "退出"],
    ["?", "help", "帮助"],
    ["←→", "step", "单步"],
    ["↑↓", "ten moves", "十步"],
    ["t", "hint", "提示"],
    ["space", "autoplay", "自动"],
];
const PLAY_KEYS: [Legend; 4] = [
    ["↑↓←→ wasd hjkl", "move", "移动"],
    ["u, y", "undo, redo", "撤销、重做"],
    ["r", "restart this game", "重来这一局"],
    ["n", "new game", "新游戏"],
];
const REPLAY_KEYS: [Legend; 3] = [
    ["←, →", "one move back, ahead", "后退、前进一步"],
    ["↑, ↓", "ten moves", "十步"],
    ["PgUp, PgDn", "a hundred moves", "一百步"],
];
const COMMON_KEYS: [Legend; 6] = [
    ["Home, End", "first, last move", "跳到开头、结尾"],
    ["t", "hints on, off", "打开、关闭提示"],
    ["space", "autoplay, pause", "自动进行、暂停"],
    [".", "one step of autoplay", "自动走一步"],
    ["+, -", "faster, slower", "加速、减速"],
    ["q", "quit", "退出"],
];

pub struct Screen<'a> {
    pub session: &'a Session,
    pub saves: Option<&'a Saves>,
    pub language: Language,
    pub has_colour: bool,
}

impl Screen<'_> {
    pub(super) fn say<T>(&self, english: T, chinese: T) -> T {
        self.language.pick(english, chinese)
    }

    pub fn draw(&self, frame: &mut Frame) {
        let area = frame.area();
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            let plea = self.say("Enlarge the window, or press q.", "请放大窗口，或按 q 退出。");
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
            let facts = Vec::from_iter(lines.iter().take(2).map(Line::to_string)).join(" ");
            let facts = Vec::from_iter(facts.split_whitespace()).join(" ");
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
            Position::Twenty48(swipe) => tiles::fit_swipe(swipe, room),
            Position::Sliding(shuffle) => tiles::fit_shuffle(shuffle, room),
            Position::Monocycle(ride) => maze::fit(ride, room),
        }
    }

    fn board(&self, frame: &mut Frame, grid: &Grid, area: Rect) {
        let (game, has_colour) = (&self.session.game, self.has_colour);
        let (width, height) = game.position().size();
        let name = match game.position() {
            Position::Twenty48(_) => "2048",
            Position::Sliding(_) => self.say("Sliding", "滑块拼图"),
            Position::Monocycle(_) => self.say("Monocycle", "独轮车"),
        };
        let title = format!(" {name} {width}×{height} ").bold().not_dim();
        let mut border = rounded().border_style(ratatui::style::Style::new().dim()).title(title);
        if (grid.cols.len(), grid.rows.len()) != (width, height) {
            let [rows, cols] =
                [&grid.rows, &grid.cols].map(|it| format!("{}-{}", it.start + 1, it.end));
            let part = self.say(
                format!(" rows {rows}, columns {cols} "),
                format!(" 第 {rows} 行，第 {cols} 列 "),
            );
            border = border.title_bottom(part);
        }
        let origin = border.inner(area).as_position();
        frame.render_widget(border, area);
        let buffer = frame.buffer_mut();
        match game.position() {
            Position::Twenty48(swipe) => {
                let spawn = game.steps()[..game.made()].last().and_then(|step| step.spawn);
                Easel { grid, origin, buffer, has_colour }.swipe(swipe, spawn.map(|it| it.cell));
            }
            Position::Sliding(shuffle) => {
                Easel { grid, origin, buffer, has_colour }.shuffle(shuffle)
            }
            Position::Monocycle(ride) => {
                maze::draw((game, ride), (grid, origin), buffer, has_colour)
            }
        }
    }

    /// As many of the main keys as fit.
    fn footer(&self, width: u16) -> Line<'static> {
        let legends = if self.session.is_replay() { &REPLAY_FOOTER[..] } else { &PLAY_FOOTER };
        let mut line = Line::default();
        for &[key, english, chinese] in legends {
            let words = format!(" {}  ", self.say(english, chinese));
            if line.width() + key.width() + words.width() <= width.into() {
                line.extend([key.bold(), words.dim()]);
            }
        }
        line
    }

    fn help(&self) -> Text<'static> {
        let rules = match self.session.game.position() {
            Position::Twenty48(_) => self.say(
                "All tiles slide, and equal ones merge.\nMake 2048, then go as far as you can.",
                "所有方块一起滑动，相同的会合并。\n先合成 2048，再看看能走多远。",
            ),
            Position::Sliding(_) => self.say(
                "An arrow pushes a tile into the gap.\nPut the tiles in order.",
                "方向键把一个方块推进空格。\n把方块按顺序排好。",
            ),
            Position::Monocycle(_) => self.say(
                "An arrow turns you, or rolls if you face\nthat way. Each takes 1, and a roll advances\nthe colour. Reach the goal on its colour.",
                "按方向键转向；已朝该方向时则前进。\n每次用时 1，前进会让车轮换到下一种颜色。\n要以目标颜色到达终点。",
            ),
        };
        let own = if self.session.is_replay() { &REPLAY_KEYS[..] } else { &PLAY_KEYS };
        let mut text = Text::raw(rules);
        text.push_line("");
        text.extend(own.iter().chain(&COMMON_KEYS).map(|&[key, english, chinese]| {
            Line::from_iter([format!("{key:16}").bold(), Span::raw(self.say(english, chinese))])
        }));
        text
    }

    fn congratulation(&self) -> Text<'static> {
        let question = self.say("You won! Keep going?", "你赢了！继续吗？").bold();
        let answers = self.say("Enter keeps going, n deals anew", "回车继续，n 开始新游戏");
        Text::from_iter([question.into(), Line::default(), answers.into()]).centered()
    }
}

fn rounded() -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded)
}

fn pop_up(frame: &mut Frame, text: Text) {
    let [width, height] =
        [text.width() + 6, text.height() + 4].map(|it| Constraint::Length(it as u16));
    let area = frame.area().centered(width, height);
    frame.render_widget(Clear, area);
    frame.render_widget(
        Paragraph::new(text).block(rounded().padding(Padding::symmetric(2, 1))),
        area,
    );
}
