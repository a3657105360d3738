//! The full-screen setting follows what the system does to the window.

use super::fake_host::FakeHost;
use super::window::Window;
use crate::frontend::HostEvent;

#[test]
fn alt_enter_fills_the_screen_again_after_the_system_has_ended_that() {
    let mut window = Window::shelf(&FakeHost::default());
    window.keys("Alt+Enter").send(HostEvent::FullScreen(true));
    assert!(window.app.wants_full_screen());
    window.send(HostEvent::FullScreen(false));
    assert!(!window.app.wants_full_screen());
    assert!(window.keys("Alt+Enter").app.wants_full_screen());
}

#[test]
fn a_full_screen_that_the_system_started_is_remembered() {
    let host = FakeHost::default();
    Window::shelf(&host).send(HostEvent::FullScreen(true));
    assert!(Window::shelf(&host).app.wants_full_screen());
}
