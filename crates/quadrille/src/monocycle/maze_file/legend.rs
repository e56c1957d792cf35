//! What the characters of a maze mean.

use crate::grid::Cell;
use crate::message;
use crate::message::Message;
use crate::text::grids::ascii_twin;
use crate::text::{InputError, Place, Setting, quoted};

/// The characters that are walls or road in a maze, besides the usual ones or in place of their
/// usual meaning. The default names none.
///
/// ```
/// use quadrille::Cell;
/// use quadrille::monocycle::{Legend, Picture};
///
/// let picture = Picture::read_with("S-o\n--T".as_bytes(), &Legend::new("o", "-")?)?;
/// assert!(!picture.maze().is_road(Cell::new(0, 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    pub(super) walls: String,
    pub(super) roads: String,
}

impl Legend {
    /// Each character of `walls` is a wall, and each of `roads` is road. To give `0` or `1` the
    /// other's meaning turns both round.
    ///
    /// # Errors
    /// If a character is in both.
    pub fn new(walls: &str, roads: &str) -> Result<Self, Message> {
        if let Some(both) = walls.chars().find(|&sign| roads.contains(sign)) {
            return Err(message!("input-wall-and-road", found = quoted(&both.to_string())));
        }
        let mut legend = Self { walls: walls.into(), roads: roads.into() };
        if walls.contains('0') && !legend.names('1') {
            legend.roads.push('1');
        } else if roads.contains('1') && !legend.names('0') {
            legend.walls.push('0');
        }
        Ok(legend)
    }

    pub(super) fn names(&self, sign: char) -> bool {
        self.walls.contains(sign) || self.roads.contains(sign)
    }

    /// Whether `sign` is a wall or road, by its name or by custom.
    pub(super) fn is_ground(&self, sign: char) -> bool {
        WALLS.contains(sign) || ".0".contains(sign) || self.names(sign)
    }

    /// Whether `sign` is ground or a mark. A small letter more likely belongs to a word.
    pub(super) fn is_cell(&self, sign: char) -> bool {
        self.is_ground(sign) || is_mark(sign) && sign.is_uppercase()
    }

    /// Whether `sign` is road that can be seen, as a space cannot.
    pub(super) fn is_visible_road(&self, sign: char) -> bool {
        sign != ' ' && (self.roads.contains(sign) || ".0".contains(sign) && !self.names(sign))
    }
}

const WALLS: &str = "#Xx1%*█";
const STARTS: &str = "SsAP";
const GOALS: &str = "TEGtegB";

pub(super) fn is_mark(sign: char) -> bool {
    STARTS.contains(sign) || GOALS.contains(sign)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Road,
    Wall,
    Start,
    Goal,
    /// Road, and the goal of a Pac-Man layout if no other dot follows.
    FirstDot,
}

/// The characters that one maze has used so far.
///
/// A maze has one usual character for its walls and one for its road. A second is as likely to
/// draw a route or an exit, so it is refused.
pub(super) struct Usage<'a> {
    legend: &'a Legend,
    /// Whether a space can be road.
    takes_spaces: bool,
    wall: Option<char>,
    road: Option<char>,
    dots: usize,
    first_space: Option<Place>,
    /// The start and the goal.
    marks: [Option<(char, Cell, Place)>; 2],
}

impl<'a> Usage<'a> {
    pub(super) fn new(legend: &'a Legend, takes_spaces: bool) -> Self {
        let (wall, road, dots, first_space, marks) = Default::default();
        Self { legend, takes_spaces, wall, road, dots, first_space, marks }
    }

    /// Whether the road is only spaces, which an editor may have stripped from the ends of the rows.
    pub(super) fn has_blank_road(&self) -> bool {
        self.dots == 0 && (self.first_space.is_some() || self.legend.names(' '))
    }

    /// Whether the next `sign` would tell nothing new.
    pub(super) fn is_settled(&self, sign: char) -> bool {
        self.legend.names(sign) || !is_mark(sign) && (sign != '.' || self.dots > 1)
    }

    /// The meaning of `typed`, which stands in `cell` of the maze and at `place` in the text.
    pub(super) fn meaning(
        &mut self,
        typed: char,
        cell: Cell,
        place: impl FnOnce() -> Place,
    ) -> Result<Meaning, InputError> {
        let sign = if self.legend.names(typed) { typed } else { ascii_twin(typed) };
        let found = || quoted(&typed.to_string());
        let second =
            |id, first: char| message!(id, first = quoted(&first.to_string()), found = found());
        let cause = if self.legend.names(sign) {
            return Ok(if self.legend.walls.contains(sign) {
                Meaning::Wall
            } else {
                Meaning::Road
            });
        } else if is_mark(sign) {
            let is_goal = GOALS.contains(sign);
            let Some((_, first, _)) = self.marks[usize::from(is_goal)] else {
                self.marks[usize::from(is_goal)] = Some((sign, cell, place()));
                return Ok(if is_goal { Meaning::Goal } else { Meaning::Start });
            };
            message!(if is_goal { "input-second-goal" } else { "input-second-start" }, first)
        } else if WALLS.contains(sign) {
            let first = *self.wall.get_or_insert(sign);
            // The judge's `X` and the usual `#` may share a picture that has dots for its road.
            let is_classic = |sign| "#Xx".contains(sign) && !self.takes_spaces;
            if first == sign || is_classic(first) && is_classic(sign) {
                return Ok(Meaning::Wall);
            }
            second("input-second-wall", first)
        } else if ".0".contains(sign) || sign == ' ' && self.takes_spaces {
            let first = *self.road.get_or_insert(sign);
            if (first == '0') == (sign == '0') {
                self.dots += usize::from(sign == '.');
                self.first_space = self.first_space.take().or_else(|| (sign == ' ').then(place));
                return Ok(if sign == '.' && self.dots == 1 {
                    Meaning::FirstDot
                } else {
                    Meaning::Road
                });
            }
            second("input-second-road", first)
        } else {
            message!("input-unexpected", what = message!("input-picture-cell"), found = found())
        };
        Err(refusal(place(), cause))
    }

    /// Checks what only the whole maze shows, and tells whether its one dot is the goal.
    pub(super) fn finish(self) -> Result<bool, InputError> {
        if let Some(place) =
            self.first_space.filter(|_| self.wall.is_none() && self.legend.walls.is_empty())
        {
            return Err(refusal(place, message!("input-no-wall")));
        }
        let [start, goal] = self.marks.each_ref().map(|mark| mark.as_ref().map(|mark| mark.0));
        let is_pacman =
            start == Some('P') && (self.wall == Some('%') && self.dots > 0 || self.dots == 1);
        match self.marks {
            // Alone, these letters are as likely to be a door, a box or the beginning.
            [Some(('A', _, place)), _] if goal != Some('B') => {
                Err(refusal(place, message!("input-lone-mark")))
            }
            [_, Some(('B', _, place))] if start != Some('A') => {
                Err(refusal(place, message!("input-lone-mark")))
            }
            [_, Some(('G', _, place))] if is_pacman => Err(refusal(place, message!("input-ghost"))),
            _ => Ok(is_pacman && self.dots == 1 && goal.is_none()),
        }
    }
}

/// An error that a legend could put right.
pub(super) fn refusal(place: Place, cause: Message) -> InputError {
    InputError::new(place, cause).with_setting(Setting::Legend)
}
