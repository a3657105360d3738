//! The machines. Each has the real one's limits and knows no game.

pub mod atari;
pub mod commodore;
pub mod hp48;
pub mod palm;
pub mod pc1211;
