//! The encodings of each family. One that keeps most of another's opcodes lists only the rows that differ.

mod gfx6;
mod gfx8;
mod gfx9;
mod rdna2;
mod rdna3;
mod rdna4;

use super::encoding::Encoding;
use crate::processor::Family;

pub fn encoding(family: Family) -> &'static Encoding {
    match family {
        Family::Gfx6 => &gfx6::ENCODING,
        Family::Gfx8 => &gfx8::ENCODING,
        Family::Gfx9 => &gfx9::ENCODING,
        Family::Rdna2 => &rdna2::ENCODING,
        Family::Rdna3 => &rdna3::ENCODING,
        Family::Rdna4 => &rdna4::ENCODING,
    }
}
