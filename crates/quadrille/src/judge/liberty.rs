//! Inputs that Quadrille answers, but that the statement does not promise or accepted programs
//! disagree on.

use super::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Liberty {
    StartIsGoal,
    NoRoute,
    GoalOnWall,
    OddCharacters,
    TileZ,
    ManyMoves,
    NoMoves,
    OtherMoveLetter,
    LowerCaseMoves,
    SpacedMoves,
    StrippedRow,
    TrailingSpaces,
    EmptyLines,
    TextAfterZero,
    OddTiles,
}

impl Liberty {
    /// Whether a case that takes this liberty may take `other` too.
    pub(super) fn includes(self, other: Self) -> bool {
        self == other || (self, other) == (Self::GoalOnWall, Self::NoRoute)
    }

    /// What such an input has, as a noun phrase.
    pub(super) fn describe(self, language: Language) -> &'static str {
        let (english, chinese) = match self {
            Self::StartIsGoal => ("start and goal on one cell", "起点和终点在同一格"),
            Self::NoRoute => ("a goal that cannot be reached", "终点无法到达"),
            Self::GoalOnWall => ("a goal on a wall", "终点在障碍物上"),
            Self::OddCharacters => ("other characters in the maze", "迷宫中有其他字符"),
            Self::TileZ => ("a tile `Z`", "有字母为 `Z` 的方块"),
            Self::ManyMoves => ("a hundred moves or more", "移动达到一百步或更多"),
            Self::NoMoves => ("a puzzle without moves", "没有任何移动"),
            Self::OtherMoveLetter => ("a letter that is no move", "移动序列中有其他字母"),
            Self::LowerCaseMoves => ("lower-case moves", "移动指令是小写字母"),
            Self::SpacedMoves => ("spaces among the moves", "移动序列中有空格"),
            Self::StrippedRow => ("a row whose trailing gap was stripped", "行末的空格被删掉"),
            Self::TrailingSpaces => ("spaces after column 5", "第 5 列之后还有空格"),
            Self::EmptyLines => ("empty lines between rows", "各行之间有空行"),
            Self::TextAfterZero => ("text after the `0`", "`0` 之后还有内容"),
            Self::OddTiles => ("tiles other than 2, 4, …, 1024", "有 2、4、…、1024 以外的数字"),
        };
        language.pick(english, chinese)
    }
}
