//! Puts the icon and the version into the Windows program. For other systems it does nothing.

const ICON: &str = "roms-free-assets/desktop/bygone.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    // The resource compiler is part of the Windows SDK and of MinGW. The program works without it.
    if let Err(error) = winresource::WindowsResource::new().set_icon(ICON).compile() {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
