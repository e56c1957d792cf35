//! The readers of stored formats. Each input is also tried with a fresh checksum, which the fuzzer
//! could never guess.

use std::sync::LazyLock;

use quadrille::Cache;
use quadrille::game::Game;
use quadrille::twenty48::{Trainer, Weights};
use tempfile::TempDir;
use xxhash_rust::xxh3::xxh3_64;

use crate::typed::shown;

pub fn game(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let words = text.split_ascii_whitespace().take_while(|&word| word != "checksum");
    let body = String::from_iter(words.flat_map(|word| [word, " "]));
    let sealed = format!("{body}checksum {:08x}", xxh3_64(body.as_bytes()) as u32);
    for mut game in [data, sealed.as_bytes()].into_iter().map(Game::read).filter_map(shown) {
        assert_eq!(Game::read(game.to_string().as_bytes()).as_ref(), Ok(&game));
        assert!(game.seek(0) && game.seek(game.steps().len()));
    }
}

pub fn table(data: &[u8]) {
    static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().expect("there is room"));
    let mut sealed = data.to_vec();
    if let Some((header, words)) = sealed.split_at_mut_checked(32) {
        header[24..].copy_from_slice(&xxh3_64(words).to_le_bytes());
    }
    for file in [data, &sealed] {
        std::fs::write(FOLDER.path().join("sliding-4x4.table"), file).expect("there is room");
        let tables = Cache::new(FOLDER.path()).list().expect("the folder is there");
        assert!(!tables[0].is_sound || file.starts_with(b"QUADRTBL\x01\0\0\0\0\0\0\0"));
    }
}

/// Weights and checkpoints have their checksum in the same place.
fn sealed(data: &[u8]) -> Vec<u8> {
    let mut file = data.to_vec();
    if let Some((header, rest)) = file.split_at_mut_checked(24) {
        header[16..].copy_from_slice(&xxh3_64(rest).to_le_bytes());
    }
    file
}

pub fn weights(data: &[u8]) {
    let _ = Weights::from_bytes(&sealed(data));
}

pub fn checkpoint(data: &[u8]) {
    let _ = Trainer::resume(&sealed(data));
}
