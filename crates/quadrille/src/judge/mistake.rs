//! The mistakes that people really make, with their fixes.

use super::language::Language;

/// A known mistake in a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    name: &'static str,
    english: &'static str,
    chinese: &'static str,
}

impl Mistake {
    /// A short name that stays the same, such as `merges-again`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What is wrong, and how to fix it.
    pub fn advice(self, language: Language) -> &'static str {
        language.pick(self.english, self.chinese)
    }
}

pub(super) const ROWS_AS_WORDS: Mistake = Mistake {
    name: "rows-as-words",
    english: "Rows are read as words, so the gap splits a row or gets lost. Read whole lines, \
              with `fgets` or `getline`, and not with `%s` or `>>`.",
    chinese: "程序按单词读入每一行，空格把一行拆开了，或者被跳过了。\
              请用 `fgets` 或 `getline` 整行读入，不要用 `%s` 或 `>>`。",
};

pub(super) const NEWLINE_AS_ROW: Mistake = Mistake {
    name: "newline-as-row",
    english: "The newline after `0` is left unread and becomes the next puzzle's first row. Read \
              the rest of that line after the `0`.",
    chinese: "`0` 后面的换行符没有读掉，被当成了下一组的第一行。\
              读到 `0` 之后，请把这一行剩下的内容读完。",
};

pub(super) const STOPS_AT_ILLEGAL_MOVE: Mistake = Mistake {
    name: "stops-at-illegal-move",
    english: "Reading stops at the first illegal move, so the remaining moves are taken for the \
              next puzzle. Set a flag and keep reading up to the `0`.",
    chinese: "遇到第一个非法移动就停止了读入，剩下的指令被当成了下一组数据。\
              请记下标记，继续读到 `0` 为止。",
};

pub(super) const MOVES_ON_ONE_LINE: Mistake = Mistake {
    name: "moves-on-one-line",
    english: "Moves are read from one line only, but they may span several. Read characters up \
              to the `0`, and skip newlines.",
    chinese: "只读了一行移动指令，而指令可能分成多行。请逐个字符读到 `0` 为止，并跳过换行符。",
};

pub(super) const EDGE_TOO_FAR: Mistake = Mistake {
    name: "edge-too-far",
    english: "An edge is tested one too far, so the gap may step just outside the frame. Rows \
              and columns must stay within 0 to 4.",
    chinese: "边界判断多放了一格，空格可以移到框外一格。行号和列号都必须在 0 到 4 之间。",
};

pub(super) const WRAPS_AROUND: Mistake = Mistake {
    name: "wraps-around",
    english: "Left and right wrap to the next row. Test the column itself, not only the index \
              from 0 to 24.",
    chinese: "左右移动越过边界后绕到了相邻的一行。\
              请单独判断列号，不能只看下标是否在 0 到 24 之间。",
};

pub(super) const NEGATIVE_INDEX: Mistake = Mistake {
    name: "negative-index",
    english: "A move past the top or the left edge is not caught. Test for a row or column below \
              0 too: in Python, index -1 is the last item and no error.",
    chinese: "越过上边界或左边界的移动没有被发现。\
              请同时判断行号和列号是否小于 0：在 Python 里，下标 -1 表示最后一个元素，不会报错。",
};

pub(super) const ROWS_STRIPPED: Mistake = Mistake {
    name: "rows-stripped",
    english: "Rows are stripped of white space, so a gap in column 1 ends up in column 5. Remove \
              only the line end, as with `rstrip(\"\\r\\n\")`.",
    chinese: "读入的每一行被去掉了首尾空白，第 1 列的空格因此跑到了第 5 列。\
              请只去掉换行符，例如用 `rstrip(\"\\r\\n\")`。",
};

pub(super) const FINAL_POSITION_ONLY: Mistake = Mistake {
    name: "final-position-only",
    english: "Only the final position is checked for legality. Check every move: once the gap \
              has left the frame, there is no final configuration.",
    chinese: "只检查了最后的位置是否合法。每一步都要检查：空格只要出过框，就没有最终状态。",
};

pub(super) const MOVE_BUFFER: Mistake = Mistake {
    name: "move-buffer",
    english: "The moves go into a fixed buffer, which a long list overflows. Carry out each move \
              as you read it.",
    chinese: "移动指令存在固定大小的数组里，指令一多就放不下。请读一个指令就执行一个。",
};

pub(super) const ANY_Z_ENDS: Mistake = Mistake {
    name: "any-z-ends",
    english: "Any `Z` ends the input, even a tile. Stop only at a line that is just `Z`.",
    chinese: "只要遇到 `Z` 就结束，连方块上的 `Z` 也不例外。\
              只有整行只有一个 `Z` 时才应结束。",
};

pub(super) const BLANK_AFTER_LAST: Mistake = Mistake {
    name: "blank-after-last",
    english: "There is an empty line after the last case. Print the empty line before every case \
              but the first.",
    chinese: "最后一组之后多了一个空行。请改为在第一组以外的每一组之前输出空行。",
};

pub(super) const NO_BLANK_BETWEEN: Mistake = Mistake {
    name: "no-blank-between",
    english: "There is no empty line between cases. Print one before every case but the first.",
    chinese: "各组之间缺少空行。请在第一组以外的每一组之前输出一个空行。",
};

pub(super) const TRAILING_SPACE: Mistake = Mistake {
    name: "trailing-space",
    english: "There is a space after the last cell of a row. Print spaces only between cells.",
    chinese: "每行最后一格之后多了一个空格。空格只应出现在两格之间。",
};

pub(super) const GAP_TRIMMED: Mistake = Mistake {
    name: "gap-trimmed",
    english: "A gap at the end of a row is trimmed away. Every row is 9 characters, trailing \
              spaces included.",
    chinese: "位于行末的空格被去掉了。每行都是 9 个字符，行末的空格也要输出。",
};

pub(super) const CELL_ONCE: Mistake = Mistake {
    name: "cell-once",
    english: "Each cell is visited only once, or the search state lacks the heading, so the rider \
              cannot turn in a cell or cross it again. Mark row, column, heading and colour \
              together as visited.",
    chinese: "每个格子只访问一次，或者搜索状态里缺少方向，所以无法在同一格转向或再次经过它。\
              请按（行、列、方向、颜色）整体判重。",
};

pub(super) const NO_COLOUR_IN_STATE: Mistake = Mistake {
    name: "no-colour-in-state",
    english: "The search state lacks the colour. Mark row, column, heading and colour together \
              as visited, and test the goal's colour.",
    chinese: "搜索状态里缺少颜色。请按（行、列、方向、颜色）整体判重，并判断终点的颜色。",
};

pub(super) const NO_HEADING_IN_STATE: Mistake = Mistake {
    name: "no-heading-in-state",
    english: "The search state lacks the heading. Mark row, column, heading and colour together \
              as visited.",
    chinese: "搜索状态里缺少方向。请按（行、列、方向、颜色）整体判重。",
};

pub(super) const FEWEST_CELLS: Mistake = Mistake {
    name: "fewest-cells",
    english: "The route with the fewest cells is taken for the fastest, but turns take time too. \
              Make each 90° turn a search step of its own.",
    chinese: "把经过格子最少的路线当成了最快的路线，但转向也要花时间。\
              请把每次转 90° 作为单独的一步来搜索。",
};

pub(super) const HALF_TURN_COSTS_1: Mistake = Mistake {
    name: "half-turn-costs-1",
    english: "Turning 180° costs 1, but it takes 2. Allow only the two 90° turns in one step.",
    chinese: "转 180° 只算了 1 个单位时间，实际需要 2。每一步只能左转或右转 90°。",
};

pub(super) const COLOUR_ON_TURN: Mistake = Mistake {
    name: "colour-on-turn",
    english: "The colour advances on a turn. It changes only when the wheel rolls forward.",
    chinese: "转向时颜色也变了。只有向前滚动时颜色才会改变。",
};

pub(super) const SMALL_QUEUE: Mistake = Mistake {
    name: "small-queue",
    english: "The queue is too small, and overflows where the maze is open. Give it a slot for \
              every state: rows × columns × 4 × 5.",
    chinese: "队列太小，迷宫空旷时会溢出。请让队列能容纳所有状态：行数 × 列数 × 4 × 5。",
};

pub(super) const START_IS_GOAL: Mistake = Mistake {
    name: "start-is-goal",
    english: "Start = goal is missed. Test the start state too: its answer is 0.",
    chinese: "漏掉了起点就是终点的情况。起始状态也要判断，此时答案是 0。",
};

pub(super) const BOUNDS: Mistake = Mistake {
    name: "bounds",
    english: "The bounds test is off by one or missing, which shows where road touches the \
              maze's edge. Allow exactly the maze's rows and columns, before you look at a cell.",
    chinese: "边界判断差了一格或者根本没有，迷宫边缘有空格时就会出错。\
              访问格子之前，请先判断行号和列号恰好在迷宫范围内。",
};

pub(super) const GOAL_BEFORE_WALL: Mistake = Mistake {
    name: "goal-before-wall",
    english: "The goal is tested before the wall, so a goal on a wall counts as reached. Test \
              for the wall first.",
    chinese: "先判断终点、后判断障碍物，所以障碍物上的终点也算到达了。请先判断障碍物。",
};

pub(super) const ROWS_COLS_SWAPPED: Mistake = Mistake {
    name: "rows-cols-swapped",
    english: "Rows and columns are swapped. The first number is the row, and north and south \
              change the row.",
    chinese: "行和列弄反了。第一个数是行，向南、向北改变的是行号。",
};

pub(super) const SILENT_NO_ROUTE: Mistake = Mistake {
    name: "silent-no-route",
    english: "Nothing is printed when there is no route. Print the answer for that case once the \
              queue runs empty.",
    chinese: "无法到达时什么也没有输出。队列为空后，请输出无法到达时的答案。",
};

pub(super) const MERGES_AGAIN: Mistake = Mistake {
    name: "merges-again",
    english: "A merged tile merges again in the same move. After a merge, go on past both tiles.",
    chinese: "合并得到的方块在同一次移动中又被合并了。合并之后，请跳过这两个方块。",
};

pub(super) const ONE_MERGE_PER_LINE: Mistake = Mistake {
    name: "one-merge-per-line",
    english: "Only one pair merges in a line. Keep going after the first merge: `2 2 2 2` \
              becomes `4 4`.",
    chinese: "每行只合并了一对。第一次合并后还要继续：`2 2 2 2` 应变成 `4 4`。",
};

pub(super) const WRONG_END: Mistake = Mistake {
    name: "wrong-end",
    english: "Merging starts from the wrong end. The pair nearest the wall that the tiles move \
              toward merges first.",
    chinese: "合并从错误的一端开始了。应当先合并最靠近移动方向那一侧的一对。",
};

pub(super) const NO_MERGE_ACROSS_GAP: Mistake = Mistake {
    name: "no-merge-across-gap",
    english: "Equal tiles with empty cells between them do not merge. Pack the line first, then \
              merge.",
    chinese: "中间隔着空格的相同方块没有合并。请先把方块靠拢，再合并。",
};

pub(super) const MERGE_THROUGH_TILE: Mistake = Mistake {
    name: "merge-through-tile",
    english: "Equal tiles merge through a different tile. Stop looking at the first tile that is \
              not 0.",
    chinese: "相同的方块隔着别的方块合并了。遇到第一个非 0 的方块就应停止查找。",
};

pub(super) const UP_DOWN_SWAPPED: Mistake = Mistake {
    name: "up-down-swapped",
    english: "Up and down are swapped. Up moves the tiles toward the first row.",
    chinese: "上和下弄反了。向上是朝第一行移动。",
};

pub(super) const NO_FINAL_PACK: Mistake = Mistake {
    name: "no-final-pack",
    english: "The line is not packed after the merge, so holes remain. Pack it once more after \
              merging.",
    chinese: "合并之后没有再靠拢，留下了空位。合并后请再靠拢一次。",
};

pub(super) const LAST_BLANK_MISSING: Mistake = Mistake {
    name: "last-blank-missing",
    english: "The last empty line is missing. Print an empty line after every case, the last \
              too.",
    chinese: "缺少最后一个空行。每一组之后都要输出一个空行，最后一组也不例外。",
};
