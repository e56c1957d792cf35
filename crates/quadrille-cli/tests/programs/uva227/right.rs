use std::io::{self, Read};

fn play(board: &mut [char], moves: &str) -> Option<()> {
    let mut gap = board.iter().position(|&c| c == ' ')?;
    for m in moves.chars().filter(|c| !c.is_whitespace()) {
        let next = match (m, gap / 5, gap % 5) {
            ('A', 1..=4, _) => gap - 5,
            ('B', 0..=3, _) => gap + 5,
            ('L', _, 1..=4) => gap - 1,
            ('R', _, 0..=3) => gap + 1,
            _ => return None,
        };
        board.swap(gap, next);
        gap = next;
    }
    Some(())
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut lines = text.lines().peekable();
    let mut case = 0;
    while lines.peek().is_some_and(|&line| line != "Z") {
        let mut board = Vec::new();
        for row in lines.by_ref().take(5) {
            board.extend(format!("{row:5.5}").chars());
        }
        let mut moves = String::new();
        for line in lines.by_ref() {
            if let Some((last, _)) = line.split_once('0') {
                moves += last;
                break;
            }
            moves += line;
        }
        if case > 0 {
            println!();
        }
        case += 1;
        println!("Puzzle #{case}:");
        if play(&mut board, &moves).is_none() {
            println!("This puzzle has no final configuration.");
            continue;
        }
        for r in board.chunks(5) {
            println!("{} {} {} {} {}", r[0], r[1], r[2], r[3], r[4]);
        }
    }
}
