use super::case::direction_of;
use super::*;
use crate::judge::testing::{assert_reads_back, compare_paths, run};

#[test]
fn the_fast_sliding_path_matches_the_obvious_one() {
    compare_paths("uva227", 20, |random| {
        let mut file = String::new();
        for _ in 0..20 {
            let gap = random.below(25);
            for cell in 0..25 {
                file.push(if cell == gap {
                    ' '
                } else {
                    char::from(b'!' + random.below(94) as u8)
                });
                file.push_str(["", "\n"][cell % 5 / 4]);
            }
            let mut gap = crate::Cell::new(gap / 5, gap % 5);
            for _ in 0..random.below(250) >> random.below(6) {
                let letter = ['A', 'B', 'L', 'R'][random.below(4)];
                let next = gap.neighbour(direction_of(letter).unwrap(), 5, 5);
                if next.is_some() || random.percent(5) {
                    gap = next.unwrap_or(gap);
                    file.push(letter);
                    file.push_str(if random.percent(3) { "\n" } else { "" });
                }
            }
            file.push_str("0\n");
        }
        file + "Z\n"
    });
}

#[test]
fn generated_inputs_read_back_as_the_cases_that_were_meant() {
    assert_reads_back::<Uva227, _>(|case| (case.board.clone(), case.letters().collect::<String>()));
}

#[test]
fn uva227_follows_its_rulings() {
    let rows = "FGHIJ\nKLMNO\nPQRST\nUVWXY\n";
    let moved = "Puzzle #1:\nZ B C   D\nF G H I J\nK L M N O\nP Q R S T\nU V W X Y\n";
    let stuck = "Puzzle #1:\nThis puzzle has no final configuration.\n";
    let rulings = [
        (format!("ZBCD \n{rows}L0\nZ\n"), moved, None),
        (format!("ZBCD   \n\n{rows}b a\n l 0"), moved, None),
        (format!("ZBCD\n{rows}L0\nz\n"), moved, Some("line 1, column 5: this row has 4")),
        (format!("ZBCD \n{rows}L0 RR\nZ\n"), moved, Some("line 6, column 4: the text after `0`")),
        (format!("ZBCD \n{rows}LQQ0\nZ\n"), stuck, Some("line 6, column 2: `Q` is no move")),
        (format!("ZBCD \n{rows}RL0\nZ\nmore"), stuck, None),
        (format!("ZBCD \n{rows}L0\nZ\nmore\n"), moved, Some("line 8, column 1: all that follows")),
    ];
    for (input, expected, note) in rulings {
        let (output, notes, error) = run("uva227", input.as_bytes());
        assert_eq!((output.as_str(), error), (expected, None), "{input}");
        assert_eq!(notes.len(), usize::from(note.is_some()), "{input}");
        assert!(notes.iter().zip(note).all(|(note, start)| note.starts_with(start)), "{notes:?}");
    }
}
