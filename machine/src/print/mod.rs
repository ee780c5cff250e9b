//! Instructions as text, in LLVM's assembly syntax.

mod field;
mod graphics;
mod instruction;
mod modifiers;
mod operand;
mod printer;
mod sink;

pub use sink::TextSink;
