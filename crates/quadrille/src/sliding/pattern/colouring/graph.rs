//! The abstract state space of a colouring: a board of up to 16 cells, with tiles of up to four
//! colours.
//!
//! A state is a *gap class* and a *sequence*, which lists the tiles' colours at two bits each. With
//! single moves, the gap class is just the gap's cell.
//!
//! With runs, the gap class is the row or the column along which the gap moves next, and the
//! sequence is read along such lines. It then makes no difference where the gap is within its line.
//! That halves a table, and builds in that the axes alternate.

use crate::sliding::rules::metric::Metric;
use crate::sliding::rules::position::Frame;

pub(crate) const MOST_CELLS: usize = 16;

pub(crate) struct Graph {
    frame: Frame,
    metric: Metric,
    /// For each gap class, the moves from it.
    pub(crate) edges: Vec<Vec<Edge>>,
}

pub(crate) struct Edge {
    /// The gap class afterwards.
    pub(crate) to: u8,
    /// The gap's cell afterwards.
    pub(crate) stop: u8,
    /// Where the colours in each byte of a sequence go.
    shuffles: [[u32; 256]; 4],
}

impl Edge {
    fn new(to: usize, stop: usize, before: &[usize], after: &[usize]) -> Self {
        let mut shuffles = [[0; 256]; 4];
        for (from, cell) in before.iter().enumerate() {
            let to =
                after.iter().position(|other| other == cell).expect("both have the same tiles");
            for (byte, moved) in (0u32..).zip(&mut shuffles[from / 4]) {
                *moved |= (byte >> (from % 4 * 2) & 3) << (2 * to);
            }
        }
        Self { to: to as u8, stop: stop as u8, shuffles }
    }

    #[inline]
    pub(crate) fn apply(&self, sequence: u32) -> u32 {
        let [a, b, c, d] = sequence.to_le_bytes().map(usize::from);
        let shuffles = &self.shuffles;
        shuffles[0][a] | shuffles[1][b] | shuffles[2][c] | shuffles[3][d]
    }
}

impl Graph {
    pub(crate) fn new(frame: Frame, metric: Metric) -> Self {
        let mut graph = Self { frame, metric, edges: Vec::new() };
        let classes =
            if metric == Metric::Multi { frame.height + frame.width } else { frame.cells() };
        graph.edges.resize_with(classes, Vec::new);
        for (stop, neighbours) in frame.neighbours().into_iter().enumerate() {
            if let [row, column] = graph.gap_classes(stop)[..] {
                for (from, to) in [(row, column), (column, row)] {
                    let edge = Edge::new(
                        to,
                        stop,
                        &graph.cell_list(from, stop),
                        &graph.cell_list(to, stop),
                    );
                    graph.edges[from].push(edge);
                }
                continue;
            }
            for from in neighbours.into_iter().flatten() {
                let mut before = graph.cell_list(from, from);
                before.iter_mut().filter(|cell| **cell == stop).for_each(|cell| *cell = from);
                let edge = Edge::new(stop, stop, &before, &graph.cell_list(stop, stop));
                graph.edges[from].push(edge);
            }
        }
        graph
    }

    /// The gap classes of a board with this `gap`: its cell, or with runs both its row and its
    /// column.
    pub(crate) fn gap_classes(&self, gap: usize) -> Vec<usize> {
        let Frame { width, height, .. } = self.frame;
        match self.metric {
            Metric::Single => vec![gap],
            Metric::Multi => vec![gap / width, height + gap % width],
        }
    }

    pub(crate) fn sequence(&self, class: usize, gap: usize, colour: impl Fn(usize) -> u8) -> u32 {
        self.cell_list(class, gap)
            .into_iter()
            .rfold(0, |rest, cell| rest << 2 | u32::from(colour(cell)))
    }

    /// The gap class in the transposed board, if that board has the same graph and the same
    /// sequence.
    pub(crate) fn mirrored(&self, class: usize) -> Option<usize> {
        let Frame { width, height, .. } = self.frame;
        (self.metric == Metric::Multi && width == height).then(|| (class + width) % (2 * width))
    }

    /// The tiles' cells, in the order of their sequence.
    fn cell_list(&self, class: usize, gap: usize) -> Vec<usize> {
        let mut cells: Vec<_> = (0..self.frame.cells()).filter(|&cell| cell != gap).collect();
        if self.metric == Metric::Multi && class >= self.frame.height {
            cells.sort_by_key(|cell| cell % self.frame.width);
        }
        cells
    }
}
