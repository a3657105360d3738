//! Cuts the typefaces down, and puts the icon and the version into the Windows program.

mod typefaces;

use std::path::PathBuf;

const ICON: &str = "roms-free-assets/desktop/bygone.ico";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        add_icon();
    }
    let folder = std::env::var_os("OUT_DIR").expect("cargo names a folder for our output");
    typefaces::write(&PathBuf::from(folder))
}

fn add_icon() {
    // The resource compiler is part of the Windows SDK and of MinGW. The program works without it.
    if let Err(error) = winresource::WindowsResource::new().set_icon(ICON).compile() {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
