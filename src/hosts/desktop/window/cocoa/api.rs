//! The calls into AppKit that Rust cannot check, each behind a safe function.

#![expect(unsafe_code, reason = "AppKit is an Objective-C interface")]

use std::ptr::NonNull;
use std::time::Duration;

use block2::RcBlock;
use minifb::Window;
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{AnyThread, DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{
    NSApplication, NSApplicationDelegate, NSApplicationTerminateReply, NSEvent, NSEventMask,
    NSImage, NSView, NSWindow,
};
use objc2_foundation::{NSData, NSDate, NSDefaultRunLoopMode};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

/// The view in which minifb shows the pixels.
pub fn view_of(window: &Window) -> Option<Retained<NSView>> {
    let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: the handle is that of an `NSView`, which lives at least as long as `window`.
    unsafe { Retained::retain(handle.ns_view.as_ptr().cast()) }
}

/// From now on, `watcher` sees each of these events before minifb does.
pub fn watch_events(kinds: NSEventMask, watcher: impl Fn(&NSEvent) + 'static) {
    let block = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: AppKit keeps the event alive during the call.
        watcher(unsafe { event.as_ref() });
        event.as_ptr()
    });
    // SAFETY: the block returns the event that it was given.
    let monitor = unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(kinds, &block) };
    // It is needed until the program ends.
    std::mem::forget(monitor);
}

/// Returns as soon as there is an event, and leaves that in the queue.
pub fn sleep(app: &NSApplication, longest: Duration) {
    // SAFETY: this is a constant that Foundation never changes.
    let mode = unsafe { NSDefaultRunLoopMode };
    autoreleasepool(|_| {
        let end = NSDate::dateWithTimeIntervalSinceNow(longest.as_secs_f64());
        app.nextEventMatchingMask_untilDate_inMode_dequeue(
            NSEventMask::Any,
            Some(&end),
            mode,
            false,
        );
    });
}

pub fn set_dock_icon(app: &NSApplication, picture_file: &[u8]) {
    let data = NSData::with_bytes(picture_file);
    if let Some(image) = NSImage::initWithData(NSImage::alloc(), &data) {
        // SAFETY: the image is not null.
        unsafe { app.setApplicationIconImage(Some(&image)) };
    }
}

/// Makes Cmd+Q and the Quit of the menu and the Dock close the window. They would otherwise end the
/// process at once, with nothing saved. The price is that a log-out stops, and must be asked for
/// again.
pub fn close_on_quit(app: &NSApplication, window: Retained<NSWindow>) {
    let main_thread = MainThreadMarker::from(app);
    let delegate = QuitDelegate::alloc(main_thread).set_ivars(window);
    // SAFETY: `init` is how an `NSObject` is initialised.
    let delegate: Retained<QuitDelegate> = unsafe { msg_send![super(delegate), init] };
    app.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
    // The application does not keep its delegate alive.
    std::mem::forget(delegate);
}

define_class!(
    // SAFETY: `NSObject` asks nothing of its subclasses, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = Retained<NSWindow>]
    struct QuitDelegate;

    // SAFETY: `NSObject` has all of this protocol's methods.
    unsafe impl NSObjectProtocol for QuitDelegate {}

    // SAFETY: the protocol's methods are optional, and this one has the protocol's signature.
    unsafe impl NSApplicationDelegate for QuitDelegate {
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _app: &NSApplication) -> NSApplicationTerminateReply {
            self.ivars().performClose(None);
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);
