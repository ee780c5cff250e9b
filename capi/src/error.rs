//! Errors, and the boundary that turns panics into them.

use crate::Text;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
enum Kind {
    Input = 1,
    Target = 2,
    Usage = 3,
    Internal = 4,
}

#[derive(Clone)]
#[repr(C)]
pub struct Error {
    message: Text,
    kind: Kind,
    line: u32,
    column: u32,
    file: Text,
}

/// NULL for success.
pub type Status = Option<Box<Error>>;

/// Where C wants a result.
pub type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

impl Error {
    fn new(kind: Kind, message: &str) -> Self {
        Self { message: Text::new(message), kind, line: 0, column: 0, file: Text::new("") }
    }

    pub fn usage(message: &str) -> Self {
        Self::new(Kind::Usage, message)
    }
}

impl From<gcnc::Error> for Error {
    fn from(error: gcnc::Error) -> Self {
        let kind = match error.kind() {
            gcnc::ErrorKind::Input => Kind::Input,
            gcnc::ErrorKind::Target => Kind::Target,
            _ => Kind::Internal,
        };
        let (line, column) = error.place().map_or((0, 0), |place| (place.line, place.column));
        Self { message: Text::new(error.message()), kind, line, column, file: Text::new(error.file().unwrap_or("")) }
    }
}

pub fn required<T>(pointer: Option<T>, name: &str) -> Result<T, Error> {
    pointer.ok_or_else(|| Error::usage(&format!("`{name}` is NULL")))
}

/// Sets a result to what it is after a failure.
pub fn cleared<'a, T: Default>(out: Out<'a, T>, name: &str) -> Result<&'a mut T, Error> {
    Ok(required(out, name)?.write(T::default()))
}

pub fn boundary(work: impl FnOnce() -> Result<(), Error>) -> Status {
    let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        Err(Error::new(Kind::Internal, &format!("internal error: {}", text.unwrap_or("a panic"))))
    });
    outcome.err().map(Box::new)
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_error_free(error: Status) {
    drop(error);
}

#[test]
fn a_panic_becomes_an_internal_error() {
    let error = boundary(|| panic!("on purpose")).unwrap();
    assert_eq!(error.kind, Kind::Internal);
    assert_eq!(unsafe { std::ffi::CStr::from_ptr(error.message.0) }, c"internal error: on purpose");
}
