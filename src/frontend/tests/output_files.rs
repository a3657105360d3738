//! The files of `--export` and `--save` in the window.

use super::fake_host::FakeHost;
use super::window::{Window, session};
use crate::frontend::PlayRequest;
use crate::frontend::outputs::{Existing, OutputFiles, OutputFormat};
use crate::games::file_kinds::LISTING;

fn export_to_mine(host: &FakeHost, existing: Existing) -> Window {
    let session = session("basic", None);
    let mut output_files = OutputFiles::default();
    let format = OutputFormat::Export(LISTING);
    output_files.add("mine.bas".into(), format, existing, &session);
    let request = PlayRequest {
        output_files,
        ..PlayRequest::continuing(session)
    };
    Window::open(host, Some(request))
}

#[test]
fn a_window_with_no_program_does_not_empty_a_listing_and_says_so() {
    let host = FakeHost::default();
    host.put("mine.bas", "10 BEEP 1\n");
    let mut window = export_to_mine(&host, Existing::Unread);
    window.keys("2 + 2 Enter");
    window.quit();
    assert_eq!(host.text("mine.bas"), "10 BEEP 1\n");
    assert!(host.warnings()[0].contains("mine.bas has been left as it was"));
}

#[test]
fn a_pipe_is_written_only_at_the_end() {
    let host = FakeHost::default();
    let mut window = export_to_mine(&host, Existing::Stream);
    window.keys("Tab 1 0 e n d Enter");
    assert!(!host.has("mine.bas"));
    window.quit();
    assert_eq!(host.text("mine.bas"), "10 END\n");
}

#[test]
fn what_an_editor_adds_during_the_play_is_copied_before_it_is_replaced() {
    let host = FakeHost::default();
    let mut window = export_to_mine(&host, Existing::Nothing);
    window.keys("Tab 1 0 e n d Enter");
    assert!(host.warnings().is_empty());

    host.put("mine.bas", "10 END\n30 BEEP 1\n");
    window.keys("2 0 e n d Enter");
    assert_eq!(host.text("mine.bas"), "10 END\n20 END\n");
    let toast = window.toast();
    let (_, copy) = toast.split_once("A copy is kept as ").unwrap();
    assert_eq!(host.text(copy), "10 END\n30 BEEP 1\n");
    assert_eq!(host.warnings(), [toast]);
}
