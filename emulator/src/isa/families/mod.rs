//! The encodings of each family. A family's tables share no row with another's, so each can be read against its manual.

mod gfx9;
mod rdna2;
mod rdna3;

use super::encoding::Encoding;
use crate::processor::Family;

pub fn encoding(family: Family) -> &'static Encoding {
    match family {
        Family::Gfx9 => &gfx9::ENCODING,
        Family::Rdna2 => &rdna2::ENCODING,
        Family::Rdna3 => &rdna3::ENCODING,
    }
}
