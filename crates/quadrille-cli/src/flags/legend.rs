//! The flags that name the characters of a maze.

use std::io::Read;

use quadrille::message;
use quadrille::monocycle::{Legend, Picture};

use crate::io::failure::Result;
use crate::io::name::Name;

#[derive(clap::Args)]
pub struct LegendFlags {
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Vec<String>,
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    road: Vec<String>,
}

impl LegendFlags {
    /// Reads the maze in `source`, which errors call `name`.
    pub fn read(&self, source: impl Read, name: &Name) -> Result<Picture> {
        let legend = Legend::new(&self.wall.concat(), &self.road.concat())?;
        Picture::read_with(source, &legend)
            .map_err(|error| name.blame(error.advised(|_| Some(message!("command-give-legend")))))
    }
}
