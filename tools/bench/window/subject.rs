//! The programs whose windows are compared.

use std::fmt;
use std::path::Path;
use std::process::Command;

use crate::bench::Bench;
use crate::common::command;
use crate::plays::Play;
use crate::{atari800, vice};

#[derive(Clone, Copy)]
pub enum Subject {
    Guess,
    Atari800,
    Vice,
    Shelf,
    Game(&'static Play),
}

pub const PEERS: [Subject; 3] = [Subject::Guess, Subject::Atari800, Subject::Vice];

impl Subject {
    pub fn games(bench: &Bench) -> Vec<Self> {
        bench.plays().map(Self::Game).collect()
    }

    /// The peers come first.
    pub fn all(bench: &Bench) -> Vec<Self> {
        [&PEERS[..], &[Self::Shelf], &Self::games(bench)].concat()
    }

    pub fn command(self, bench: &Bench, home: &Path) -> Command {
        match self {
            Self::Guess => command("/usr/games/sgt-guess", "", home),
            Self::Atari800 => atari800::at_real_pace(home, "-ntsc -windowed"),
            Self::Vice => vice::command(home, &vice::at_real_pace("ntsc")),
            Self::Shelf => command(&bench.bygone, "", home),
            Self::Game(play) => command(&bench.bygone, &format!("play {}", play.game), home),
        }
    }

    /// A few keys, for xdotool.
    pub fn opening(self) -> &'static str {
        match self {
            Self::Guess | Self::Shelf => "Down",
            Self::Atari800 | Self::Vice => "",
            Self::Game(play) => play.opening,
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Guess => write!(f, "`sgt-guess`"),
            Self::Atari800 => write!(f, "`atari800`"),
            Self::Vice => write!(f, "`x64sc`"),
            Self::Shelf => write!(f, "The shelf"),
            Self::Game(play) => write!(f, "`{}`", play.game),
        }
    }
}
