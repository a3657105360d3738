//! What `load.js` calls. One buffer holds first the packed file, and then the module.

#![allow(unsafe_code, reason = "an export needs `no_mangle`")]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Sets the buffer's length, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Returns the module's length, or 0 if the file is damaged.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = crate::unpack(buffer).unwrap_or_default();
        buffer.len()
    })
}
