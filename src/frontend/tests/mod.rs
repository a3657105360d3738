//! Whole plays through the front end, with a fake clock, files in memory and no display.

mod captures;
mod fake_host;
mod full_disk;
mod full_screen;
mod game_in_progress;
mod games;
mod going_back;
mod output_files;
mod pages;
mod recovery;
mod repainting;
mod saving;
mod settings_file;
mod shelf;
mod time_and_sound;
mod window;
