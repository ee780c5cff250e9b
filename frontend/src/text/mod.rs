//! LLVM's textual IR, in and out.

mod cursor;
mod decode;
mod keywords;
mod literal;
mod parser;
mod printer;
mod quoting;

pub(crate) use decode::check_size;
pub use decode::decode;
pub(crate) use keywords::{FLOAT_PREDICATES, Keyword};
pub use parser::{intrinsic_named, parse, parse_with_attributes, set_attributes};
pub(crate) use quoting::{Quoted, is_word_byte, string};
