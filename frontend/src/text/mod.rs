//! LLVM's textual IR, in and out.

mod cursor;
mod decode;
mod keywords;
mod literal;
mod parser;
mod printer;
mod quoting;

pub use decode::decode;
pub use parser::{intrinsic_named, parse, parse_with_attributes};
pub(crate) use quoting::Quoted;
