// Bug: neighbours merge before the line is packed, so equal tiles with a gap between stay apart.
use std::io::{stdin, Read};

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut next = || words.next().unwrap();
    let cases: usize = next().parse().unwrap();
    for case in 1..=cases {
        let n: usize = next().parse().unwrap();
        let dir = next();
        let mut board: Vec<u64> = (0..n * n).map(|_| next().parse().unwrap()).collect();
        for i in 0..n {
            let at = |k: usize| match dir {
                "left" => i * n + k,
                "right" => i * n + n - 1 - k,
                "up" => k * n + i,
                _ => (n - 1 - k) * n + i,
            };
            let mut line: Vec<u64> = (0..n).map(|k| board[at(k)]).collect();
            for k in 1..n {
                if line[k] == line[k - 1] {
                    line[k - 1] *= 2;
                    line[k] = 0;
                }
            }
            line.retain(|&v| v != 0);
            line.resize(n, 0);
            for (k, v) in line.into_iter().enumerate() {
                board[at(k)] = v;
            }
        }
        println!("Case #{case}:");
        for row in board.chunks(n) {
            let cells: Vec<String> = row.iter().map(u64::to_string).collect();
            println!("{}", cells.join(" "));
        }
    }
}
