//! The pointers that C passes to a builder. Only C makes these, so each is as the header demands.

use super::Result;
use crate::compiler::{slice, text};
use crate::error::required;
use std::ffi::c_char;

#[repr(transparent)]
pub struct Str(*const c_char);

impl Str {
    pub fn read(&self) -> Result<&str> {
        // SAFETY: it is NULL or a C string.
        required(unsafe { text(self.0) }?, "a string")
    }
}

/// Its length is another argument.
#[repr(transparent)]
pub struct Array<T>(*const T);

impl<T> Array<T> {
    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// `count` must be the length that the header gives it.
    pub fn read(&self, count: usize) -> Result<&[T]> {
        // SAFETY: it has so many items.
        unsafe { slice(self.0, count, "an array") }
    }
}
