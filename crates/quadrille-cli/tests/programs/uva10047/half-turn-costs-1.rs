// Bug: a turn to any other heading takes 1, a half turn too.
use std::collections::VecDeque;
use std::io;

fn ride(grid: &[&[u8]]) -> Option<u32> {
    let (m, n) = (grid.len(), grid[0].len());
    let start = grid.concat().iter().position(|&b| b == b'S')?;
    let mut seen = vec![[[false; 5]; 4]; m * n];
    let mut queue = VecDeque::from([(start / n, start % n, 0, 0, 0)]);
    while let Some((r, c, dir, colour, time)) = queue.pop_front() {
        if grid[r][c] == b'#' || seen[r * n + c][dir][colour] {
            continue;
        }
        seen[r * n + c][dir][colour] = true;
        if grid[r][c] == b'T' && colour == 0 {
            return Some(time);
        }
        let around = [(r.wrapping_sub(1), c), (r, c + 1), (r + 1, c), (r, c.wrapping_sub(1))];
        for (d, (nr, nc)) in around.into_iter().enumerate() {
            if d != dir {
                queue.push_back((r, c, d, colour, time + 1));
            } else if nr < m && nc < n {
                queue.push_back((nr, nc, d, (colour + 1) % 5, time + 1));
            }
        }
    }
    None
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    for case in 1.. {
        let m: usize = words.next().map_or(0, |w| w.parse().unwrap());
        if m == 0 {
            break;
        }
        let grid: Vec<&[u8]> = words.by_ref().skip(1).take(m).map(str::as_bytes).collect();
        if case > 1 {
            println!();
        }
        println!("Case #{case}");
        match ride(&grid) {
            Some(time) => println!("minimum time = {time} sec"),
            None => println!("destination not reachable"),
        }
    }
}
