//! Machine IR as text that loses nothing and can be read back. `docs/machine-ir.md` gives the syntax.
//!
//! A listing of one function is a few *settings*, each a keyword and a value, and then its blocks. Values are in
//! [RON](https://docs.rs/ron), derived from their types, so a new field is printed and parsed with no change here.

mod code;
mod function;
mod instruction;
mod listing;
mod operand;
mod value;

pub use listing::{Listing, TextError, write_fields, write_setting};
