//! The results of SOUND and PLAY.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Done,
    /// A voice is still busy. Call again after the next jiffy.
    MustWait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusicError {
    IllegalQuantity,
}
