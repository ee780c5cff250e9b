//! The C interface of gcnc. `include/gcnc.h` documents it, and each `repr(C)` struct starts as its namesake there.
//!
//! C's pointers arrive as options of references and boxes, which have the same representation.

mod builder;
mod compiler;
mod error;
mod program;

use std::ffi::{CStr, CString, c_char};

/// A `const char *` that owns its bytes.
#[repr(transparent)]
struct Text(*mut c_char);

impl Text {
    fn new(text: &str) -> Self {
        Self(CString::new(text.replace('\0', "\\0")).unwrap_or_default().into_raw())
    }

    fn as_ptr(&self) -> *const c_char {
        self.0
    }
}

impl Clone for Text {
    fn clone(&self) -> Self {
        // SAFETY: it came from a `CString`.
        Self(unsafe { CStr::from_ptr(self.0) }.to_owned().into_raw())
    }
}

impl Drop for Text {
    fn drop(&mut self) {
        // SAFETY: it came from `into_raw`, and C sees it as constant.
        drop(unsafe { CString::from_raw(self.0) });
    }
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
