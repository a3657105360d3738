//! Tests of the whole program, through its command line and its window. One binary keeps the build
//! quick.
#![allow(clippy::unwrap_used)]

mod atari;
mod atari_files;
mod capture;
#[cfg(target_os = "linux")]
mod clipboard;
mod coach;
mod command_line;
mod commodore;
mod commodore_files;
mod commodore_programs;
mod comp3;
mod compare;
mod computer;
mod computer_files;
#[cfg(target_os = "linux")]
mod desktop;
mod golden;
#[cfg(target_os = "linux")]
mod keyboard;
mod layers;
#[cfg(target_os = "linux")]
mod layouts;
mod limits;
mod manual;
mod mastermind;
mod measured_cases;
mod meta_tac_toe;
mod outputs;
mod palm;
mod pc1211;
mod pc1211_tape;
#[cfg(target_os = "linux")]
mod peers;
mod printer;
mod readers;
#[cfg(target_os = "linux")]
mod recovery;
mod resuming;
mod save_fixtures;
mod saves;
mod scale;
mod screen_programs;
#[cfg(target_os = "linux")]
mod sound_server;
mod start_file;
mod support;
mod tenpin;
mod tihp;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod window_manager;
#[cfg(target_os = "linux")]
mod wine;
