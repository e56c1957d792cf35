//! A printed board that is damaged in any one place is read as the same board, as the board that
//! now stands there, or not at all.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::SeedableRng;

use crate::forms::{Dice, LOOSE, MARKED};
use crate::{Grid, Kind, grids, read, spelled};

/// What fingers slip on, and what means something to the reader.
const SIGNS: &str = "0123489 \t,;|/#%*.-_+=:[](){}\"'xkqlFOS?中";

/// `text` with one character added, left out or replaced.
fn damaged(text: &str, dice: &mut Dice) -> String {
    let mut signs = Vec::from_iter(text.chars());
    let (at, sign) = (dice.below(signs.len()), dice.pick(&Vec::from_iter(SIGNS.chars())));
    // An empty line parts boards, and a comment without its line end takes the next row in.
    let (before, after) = (String::from_iter(&signs[..at]), String::from_iter(&signs[at..]));
    let ends_comment = ["a row", "of some"].iter().any(|end| before.ends_with(end));
    let is_needed =
        signs[at] == '\n' && (ends_comment || before.ends_with('\n') || after.starts_with("\n\n"));
    if is_needed {
        return text.into();
    }
    match dice.below(3) {
        0 => signs.insert(at, sign),
        1 => signs[at] = sign,
        _ => drop(signs.remove(at)),
    }
    String::from_iter(signs)
}

/// The boards of `text`, unless it is refused.
fn accepted(kind: Kind, text: &str) -> Option<Vec<Grid>> {
    grids(kind, text.as_bytes(), None).collect::<Result<_, _>>().ok()
}

/// The cells in which two boards differ, if they have the same shape.
fn changes(before: &Grid, after: &Grid) -> Option<usize> {
    let pairs = before.iter().flatten().zip(after.iter().flatten());
    let is_alike = before.len() == after.len() && before[0].len() == after[0].len();
    is_alike.then(|| pairs.filter(|(before, after)| before != after).count())
}

fn assert_none(faults: &[String]) {
    assert!(
        faults.is_empty(),
        "{} misreads\n{}",
        faults.len(),
        faults[..faults.len().min(25)].join("\n")
    );
}

/// `QUADRILLE_DAMAGE_SEEDS` asks for a longer run.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("QUADRILLE_DAMAGE_SEEDS").map_or(10_000, |count| count.parse().unwrap())
}

#[test]
fn a_wrong_character_changes_at_most_its_own_cell() {
    let (forms, mut faults) = ([&LOOSE[..], &MARKED].concat(), Vec::new());
    for seed in seeds() {
        let mut dice = Dice(Pcg64::seed_from_u64(seed));
        let kind = dice.pick(&[Kind::Sliding, Kind::Twenty48, Kind::Maze]);
        let (width, height) = dice.pick(&[(3, 3), (4, 4), (4, 4), (5, 5), (4, 3), (3, 5)]);
        let (board, form) = (dice.board(kind, width, height), dice.pick(&forms));
        let gap = if kind == Kind::Maze { form.gaps[0] } else { dice.pick(form.gaps) };
        let text = damaged(&form.print(&board, gap), &mut dice);
        // A sliding board has each tile once, so no other board can come of one slip.
        let most = usize::from(kind != Kind::Sliding);
        match accepted(kind, &text).as_deref() {
            None => {}
            Some([found]) if changes(&board, found).is_some_and(|count| count <= most) => {}
            _ => {
                faults.push(format!("seed {seed}, {kind:?}: {:?}\n{text}", read(kind, &text, None)))
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_wrong_cell_is_read_as_it_stands_or_refused() {
    let (forms, mut faults) = ([&LOOSE[..], &MARKED].concat(), Vec::new());
    for seed in seeds() {
        let mut dice = Dice(Pcg64::seed_from_u64(seed));
        let kind = dice.pick(&[Kind::Sliding, Kind::Twenty48, Kind::Maze]);
        let (width, height) = (dice.pick(&[3, 4, 5]), dice.pick(&[3, 4]));
        let (mut board, form) = (dice.board(kind, width, height), dice.pick(&forms));
        let cell = &mut board[dice.below(height)][dice.below(width)];
        *cell =
            dice.pick(&["#", "%", "F", "?", "l6", "2O48", "16kb", "oops", "2", "1", "77"]).into();
        let text = form.print(&board, form.gaps[0]);
        // In a maze that has no other wall, these signs are its walls.
        let as_it_stands = spelled(Ok(board)).replace(['#', '%'], "1");
        let found = read(kind, &text, None);
        let is_refused = found[found.len() - 1].starts_with("line ");
        if !is_refused && found != [as_it_stands] {
            faults.push(format!("seed {seed}, {kind:?}: {found:?}\n{text}"));
        }
    }
    assert_none(&faults);
}

#[test]
fn a_drawn_maze_reads_back_and_keeps_its_rows_under_damage() {
    let mut faults = Vec::new();
    for seed in seeds() {
        let mut dice = Dice(Pcg64::seed_from_u64(seed));
        let (width, height) = (4 + dice.below(8), 4 + dice.below(5));
        let mut maze = dice.board(Kind::Maze, width, height);
        for (row, cells) in maze.iter_mut().enumerate() {
            let is_border =
                |col: &usize| [0, height - 1].contains(&row) || [0, width - 1].contains(col);
            (0..width).filter(is_border).for_each(|col| cells[col] = "1".into());
        }
        (maze[1][1], maze[height - 2][width - 2]) = ("S".into(), "G".into());
        let (wall, between) = (dice.pick(&["#", "X", "%", "*", "█"]), dice.pick(&["", "", " "]));
        let [road, start, goal] =
            dice.pick(&[[".", "S", "T"], [" ", "S", "E"], [" ", "A", "B"], [" ", "P", "."]]);
        let sign = |cell: &String| [road, wall, start, goal]["01SG".find(cell).unwrap()];
        let rows = maze.iter().map(|row| Vec::from_iter(row.iter().map(sign)).join(between) + "\n");
        let drawing = String::from_iter(rows);
        if goal == "." && between == " " {
            continue;
        }
        let title =
            dice.pick(&["", "Maze 1\n", "迷宫：\n\n", &format!("{height} {width}\n")]).to_owned();
        let text = title.clone() + &drawing;
        assert_eq!(
            read(Kind::Maze, &text, None),
            [spelled(Ok(maze.clone()))],
            "seed {seed}:\n{text}"
        );

        let text = title + &damaged(&drawing, &mut dice);
        let Some(found) = accepted(Kind::Maze, &text) else { continue };
        // Where spaces are road, a row that has lost a character stands as it looks.
        let changed = maze.iter().zip(&found[0]).filter(|(before, after)| before != after).count();
        let marks = usize::from(goal == ".");
        if changes(&maze, &found[0])
            .is_none_or(|cells| changed > 1 + marks || road == "." && cells > 1)
        {
            faults.push(format!("seed {seed}: {:?}\n{text}", read(Kind::Maze, &text, None)));
        }
    }
    assert_none(&faults);
}
