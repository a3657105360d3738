//! Tests of the whole program, through its command line and its window. One binary keeps the build quick.
#![allow(clippy::unwrap_used)]

mod capture;
mod coach;
mod command_line;
mod compare;
#[cfg(target_os = "linux")]
mod desktop;
mod golden;
mod home_computers;
mod limits;
mod mastermind;
mod pc1211;
mod saves;
mod support;
mod tenpin;
#[cfg(target_os = "linux")]
mod window;
