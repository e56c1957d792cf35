//! Saved games in the data folder.
//!
//! Each game has a file of its own, so a new game never takes an old one's place. The best score
//! of each 2048 size is kept as the game that made it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use etcetera::BaseStrategy;
use quadrille::game::{Game, Position};
use quadrille::message;
use quadrille::message::Message;

use super::failure::{Context, Result};
use super::input::Input;
use super::name::Name;
use super::{atomic, files};

pub struct Saves {
    folder: PathBuf,
    /// The file of the current game, and the contents that it should have. A game gets its file at
    /// its first move.
    slot: Option<(PathBuf, Vec<u8>)>,
    last_path: Option<PathBuf>,
    /// The puzzle's name and the text of the last game, if saving it failed.
    unsaved: Option<(&'static str, String)>,
    has_lost_moves: bool,
    best_score: u64,
    /// The text that we last wrote to the best game's file. While the file still has that text, we
    /// need not replay it to learn its score.
    best_text: String,
    /// The best game's file. It is `None` if this is not 2048, or if that file is damaged.
    best_path: Option<PathBuf>,
    best_trouble: Option<Message>,
    trouble: Option<Message>,
}

impl Saves {
    /// The folder that `QUADRILLE_DATA` names, or else the platform's.
    pub fn standard() -> Result<Self> {
        let given =
            env::var_os("QUADRILLE_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let platform = || etcetera::base_strategy::choose_native_strategy().ok();
        let folder = given.or_else(|| Some(platform()?.data_dir().join("quadrille")));
        let folder = folder.ok_or(message!("command-no-data-folder"))?;
        Ok(Self {
            folder,
            slot: None,
            last_path: None,
            unsaved: None,
            has_lost_moves: false,
            best_score: 0,
            best_text: String::new(),
            best_path: None,
            best_trouble: None,
            trouble: None,
        })
    }

    /// The file of the game of this puzzle that was played last.
    pub fn latest(&self, puzzle: &str) -> Result<PathBuf> {
        let age = |(number, path): &(u64, PathBuf)| {
            (path.metadata().and_then(|metadata| metadata.modified()).ok(), *number)
        };
        let latest = self.numbered(puzzle).max_by_key(age).map(|(_, path)| path);
        Ok(latest.ok_or(message!(
            "command-no-saved-game",
            folder = Name::of(&self.folder),
            puzzle
        ))?)
    }

    /// Reads a saved game, whose later moves go to the same file.
    pub fn resume(&mut self, path: PathBuf) -> Result<Game> {
        let game = Input::open(Some(&path))?.read_with(Game::read)?;
        self.begin(&game);
        // Undoing moves of the best game must not lower the record, so that goes on in a new file.
        let best = self.best_path.as_ref().and_then(|best| best.canonicalize().ok());
        if best.is_none() || best != path.canonicalize().ok() {
            self.slot = fs::read(&path).ok().map(|text| (path, text));
        }
        Ok(game)
    }

    /// Starts a new game, whose moves will go to a new file.
    pub fn begin(&mut self, game: &Game) {
        let (width, height) = game.position().size();
        self.try_again();
        self.last_path = self.path().map(Path::to_owned);
        (self.slot, self.unsaved) = (None, None);
        self.best_path =
            score(game).map(|_| self.folder.join(format!("best-2048-{width}x{height}.game")));
        self.best_score = self.stored_best();
    }

    /// Saves `game`. A failure must not end it, so it is kept for [`trouble`](Self::trouble).
    pub fn keep(&mut self, game: &Game) {
        let puzzle = game.position().puzzle_name();
        let text = game.to_string();
        // From here on, the state of saving describes this game and not the one before.
        self.last_path = None;
        let written = self.write(puzzle, &text);
        let recorded = score(game).map_or(Ok(()), |score| self.record(score, &text));
        self.has_lost_moves = written.is_err();
        self.unsaved = written.is_err().then_some((puzzle, text));
        self.trouble = written.and(recorded).err().map(|failure| failure.message());
    }

    /// Tries once more to save a game whose last save failed, before the user leaves it.
    pub fn try_again(&mut self) {
        if let Some((puzzle, text)) = self.unsaved.take() {
            self.trouble = self.write(puzzle, &text).err().map(|failure| failure.message());
            self.unsaved = self.trouble.is_some().then_some((puzzle, text));
            self.has_lost_moves = self.unsaved.is_some();
        }
    }

    /// Whether some moves of the last game that was played are missing from its file.
    pub fn has_lost_moves(&self) -> bool {
        self.has_lost_moves
    }

    /// The file of the last game that has one.
    pub fn path(&self) -> Option<&Path> {
        self.slot.as_ref().map(|(path, _)| path).or(self.last_path.as_ref()).map(PathBuf::as_path)
    }

    pub fn best_score(&self) -> u64 {
        self.best_score
    }

    /// Why the last move or the best score is not saved.
    pub fn trouble(&self) -> Option<&Message> {
        self.trouble.as_ref().or(self.best_trouble.as_ref())
    }

    fn write(&mut self, puzzle: &str, text: &str) -> Result<()> {
        // A file that another game or an editor has changed is no longer ours to write over.
        if let Some((path, held)) = &mut self.slot
            && fs::read(&path).is_ok_and(|found| found == *held)
        {
            return files::replace(path, text).map(|()| *held = text.into());
        }
        self.slot = None;
        let refusal = || message!("command-cannot-save", folder = Name::of(&self.folder));
        fs::create_dir_all(&self.folder).context(refusal())?;
        let mut number = self.numbered(puzzle).map(|(number, _)| number).max().unwrap_or(0);
        loop {
            number = number.wrapping_add(1);
            let path = self.folder.join(format!("{puzzle}-{number:04}.game"));
            match atomic::create(&path, text.as_bytes()) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => {
                    created.context(refusal())?;
                    self.slot = Some((path, text.into()));
                    return Ok(());
                }
            }
        }
    }

    fn record(&mut self, score: u64, text: &str) -> Result<()> {
        if score <= self.best_score {
            return Ok(());
        }
        let is_ours = |path: &PathBuf| {
            fs::read(path)
                .is_ok_and(|bytes| !bytes.is_empty() && bytes == self.best_text.as_bytes())
        };
        // A game in another window may have done better meanwhile.
        let stored =
            if self.best_path.as_ref().is_some_and(is_ours) { 0 } else { self.stored_best() };
        self.best_score = stored.max(score);
        if let Some(path) = self.best_path.as_ref().filter(|_| score > stored) {
            files::replace(path, text)?;
            self.best_text = text.into();
        }
        Ok(())
    }

    fn stored_best(&mut self) -> u64 {
        let Some(path) = self.best_path.as_deref().filter(|path| path.exists()) else { return 0 };
        match Input::open(Some(path)).and_then(|input| input.read_with(Game::read)) {
            Ok(game) => score(&game).unwrap_or(0),
            Err(failure) => {
                self.best_trouble =
                    Some(message!("command-best-not-kept", cause = failure.message()));
                self.best_path = None;
                0
            }
        }
    }

    fn numbered(&self, puzzle: &str) -> impl Iterator<Item = (u64, PathBuf)> {
        fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(move |entry| {
            let name = entry.file_name();
            let number =
                name.to_str()?.strip_prefix(puzzle)?.strip_prefix('-')?.strip_suffix(".game")?;
            Some((number.parse().ok()?, entry.path()))
        })
    }
}

fn score(game: &Game) -> Option<u64> {
    match game.position() {
        Position::Twenty48(state) => Some(state.score()),
        _ => None,
    }
}
