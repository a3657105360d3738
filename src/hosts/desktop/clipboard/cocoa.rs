//! macOS: the general pasteboard, which keeps its own copy of each form.

#![expect(unsafe_code, reason = "AppKit is an Objective-C interface")]

use anyhow::{Result, ensure};
use objc2::rc::autoreleasepool;
use objc2_app_kit::{NSPasteboard, NSPasteboardTypePNG, NSPasteboardTypeString};
use objc2_foundation::{NSData, NSString};

use crate::frontend::{Clipboard, Clipping, PASTED_TEXT, TextReceiver};

#[derive(Default)]
pub struct SystemClipboard {}

impl Clipboard for SystemClipboard {
    fn copy(&self, clipping: Clipping) -> Result<()> {
        // SAFETY: these are constants that AppKit never changes.
        let (png_type, text_type) = unsafe { (NSPasteboardTypePNG, NSPasteboardTypeString) };
        autoreleasepool(|_| {
            let pasteboard = NSPasteboard::generalPasteboard();
            pasteboard.clearContents();
            let png = NSData::with_bytes(&clipping.png);
            let has_picture = pasteboard.setData_forType(Some(&png), png_type);
            ensure!(has_picture, "the clipboard has refused the picture");
            if let Some(text) = &clipping.text {
                let has_text = pasteboard.setString_forType(&NSString::from_str(text), text_type);
                ensure!(has_text, "the clipboard has refused the text");
            }
            Ok(())
        })
    }

    fn read_text(&self, receiver: TextReceiver) {
        // SAFETY: this is a constant that AppKit never changes.
        let text_type = unsafe { NSPasteboardTypeString };
        receiver(autoreleasepool(|_| -> Result<String> {
            let Some(text) = NSPasteboard::generalPasteboard().stringForType(text_type) else {
                return Ok(String::new());
            };
            PASTED_TEXT.check_size(text.len() as u64)?;
            Ok(text.to_string())
        }));
    }
}
