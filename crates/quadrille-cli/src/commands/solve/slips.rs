//! What happens to an error in the boards that are being answered.

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::{InputError, Setting};

use crate::commands::outcome::Outcome;
use crate::io::failure::Result;
use crate::io::name::Name;
use crate::io::report;

/// An error ends a file, but a person who is typing hears of it and goes on.
pub struct Slips<'a> {
    name: &'a Name,
    is_typed: bool,
    has_any: bool,
}

fn flag_for(setting: Setting) -> Option<Message> {
    match setting {
        Setting::Width => Some(message!("command-give-width")),
        Setting::Exponents => Some(message!("command-give-exponents")),
        Setting::Legend => None,
    }
}

impl<'a> Slips<'a> {
    pub fn new(name: &'a Name, is_typed: bool) -> Self {
        Self { name, is_typed, has_any: false }
    }

    pub fn add(&mut self, error: InputError) -> Result<()> {
        let failure = self.name.blame(error.advised(flag_for));
        if !self.is_typed {
            return Err(failure);
        }
        report::failure(&failure);
        report::note(message!("command-type-again"));
        self.has_any = true;
        Ok(())
    }

    /// How the command ends, if its answers gave `outcome`.
    pub fn end(self, outcome: Outcome) -> Outcome {
        if self.has_any { Outcome::BadInput } else { outcome }
    }
}
