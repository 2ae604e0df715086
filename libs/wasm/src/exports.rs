//! What the module exports. All that goes in or comes out passes through one buffer.

// An exported name is unsafe only in that it could clash with another.
#![allow(unsafe_code)]

use std::cell::RefCell;

use outflank_engine::{Size, load_weights};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer that length, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Takes the buffer for that size's weights, and says whether it was.
#[unsafe(no_mangle)]
extern "C" fn load(size: u8) -> bool {
    Size::try_from(size).is_ok_and(|size| load_weights(size, &BUFFER.take()))
}

/// Replaces the question in the buffer with its answer, and gives the length of that, or 0 if there is none.
#[unsafe(no_mangle)]
extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = crate::answer(buffer).unwrap_or_default().into_bytes();
        buffer.len()
    })
}
