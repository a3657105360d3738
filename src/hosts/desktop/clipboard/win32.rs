//! Windows: the clipboard keeps its own copy of each form.

#![expect(unsafe_code, reason = "the Windows API is a C interface")]

use std::time::Duration;
use std::{io, ptr, slice, thread};

use anyhow::{Result, bail};
use windows_sys::Win32::Foundation::GlobalFree;
use windows_sys::Win32::System::Ole::{CF_DIB, CF_UNICODETEXT};
use windows_sys::Win32::System::{DataExchange as exchange, Memory as memory};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::GetActiveWindow;

use super::win32_formats::{bitmap, text_of, unicode_text};
use crate::frontend::{Clipboard, Clipping, PASTED_TEXT, TextReceiver};

/// One program at a time can have the clipboard open, and those that watch it open it briefly after
/// each change.
const ATTEMPTS_TO_OPEN: u32 = 10;
const TIME_BETWEEN_ATTEMPTS: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct SystemClipboard {}

impl Clipboard for SystemClipboard {
    fn copy(&self, clipping: Clipping) -> Result<()> {
        let bitmap = bitmap(&clipping.png)?;
        let clipboard = OpenClipboard::open()?;
        clipboard.empty()?;
        // A program that can paste several forms should take the first.
        clipboard.put(png_format(), &clipping.png)?;
        clipboard.put(CF_DIB.into(), &bitmap)?;
        if let Some(text) = &clipping.text {
            clipboard.put(CF_UNICODETEXT.into(), &unicode_text(text))?;
        }
        Ok(())
    }

    /// The program that has copied may make its text only now, and take its time.
    fn read_text(&self, receiver: TextReceiver) {
        let builder = thread::Builder::new().name("paste".to_owned());
        let read = || OpenClipboard::open()?.text();
        // Without a thread the receiver is dropped, which the front end reports.
        builder.spawn(move || receiver(read())).ok();
    }
}

/// Windows has no number of its own for PNG, so programs agree on this name.
fn png_format() -> u32 {
    // SAFETY: the name is a constant that ends with a zero.
    unsafe { exchange::RegisterClipboardFormatW(windows_sys::w!("PNG")) }
}

/// The clipboard is ours until this is dropped.
struct OpenClipboard;

impl OpenClipboard {
    fn open() -> Result<Self> {
        for _ in 0..ATTEMPTS_TO_OPEN {
            // SAFETY: no memory is passed.
            if unsafe { exchange::OpenClipboard(GetActiveWindow()) } != 0 {
                return Ok(Self);
            }
            thread::sleep(TIME_BETWEEN_ATTEMPTS);
        }
        bail!("another program is using the clipboard")
    }

    fn empty(&self) -> io::Result<()> {
        // SAFETY: no memory is passed.
        match unsafe { exchange::EmptyClipboard() } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(()),
        }
    }

    /// Windows makes this form from any other kind of text.
    fn text(&self) -> Result<String> {
        // SAFETY: the block stays the clipboard's, and is read only while it is locked, and no
        // further than its size. Its start is aligned for any type.
        let text = unsafe {
            let block = exchange::GetClipboardData(CF_UNICODETEXT.into());
            if block.is_null() {
                return Ok(String::new());
            }
            let start = memory::GlobalLock(block);
            if start.is_null() {
                return Err(io::Error::last_os_error().into());
            }
            let length = memory::GlobalSize(block) / size_of::<u16>();
            let enough = length.min(PASTED_TEXT.limit as usize + 1);
            let text = text_of(slice::from_raw_parts(start.cast(), enough));
            memory::GlobalUnlock(block);
            text
        };
        Ok(text)
    }

    fn put(&self, format: u32, bytes: &[u8]) -> io::Result<()> {
        // SAFETY: the block has room for the bytes, and is written only while it is locked. A null
        // block cannot be locked. It is freed here unless the clipboard has taken it over.
        unsafe {
            let block = memory::GlobalAlloc(memory::GMEM_MOVEABLE, bytes.len());
            let start = memory::GlobalLock(block);
            if !start.is_null() {
                ptr::copy_nonoverlapping(bytes.as_ptr(), start.cast(), bytes.len());
                memory::GlobalUnlock(block);
                if !exchange::SetClipboardData(format, block).is_null() {
                    return Ok(());
                }
            }
            let error = io::Error::last_os_error();
            GlobalFree(block);
            Err(error)
        }
    }
}

impl Drop for OpenClipboard {
    fn drop(&mut self) {
        // SAFETY: no memory is passed.
        unsafe { exchange::CloseClipboard() };
    }
}
