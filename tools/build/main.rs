//! Cuts the typefaces down, orders the Linux program's code, and puts the icon and the version into
//! the Windows program.

mod typefaces;

use std::path::PathBuf;

const ICON: &str = "roms-free-assets/desktop/bygone.ico";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        add_icon();
    }
    if std::env::var_os("CARGO_CFG_TARGET_OS").is_some_and(|system| system == "linux") {
        keep_modules_together();
    }
    let folder = std::env::var_os("OUT_DIR").expect("cargo names a folder for our output");
    typefaces::write(&PathBuf::from(folder))
}

/// Linux loads a program in blocks of 64 KiB or more. With its functions in the order of their
/// names, a game does not load the code of the other machines.
fn keep_modules_together() {
    println!("cargo::rustc-link-arg-bins=-Wl,--sort-section=name");
}

fn add_icon() {
    // The resource compiler is part of the Windows SDK and of MinGW. The program works without it.
    if let Err(error) = winresource::WindowsResource::new().set_icon(ICON).compile() {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
