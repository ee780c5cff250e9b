//! From bytes to an [`Instruction`]. What differs between families comes from their `Encoding`.

mod conversion;
mod decoder;
mod graphics;
mod image;
mod lds;
mod matrix;
mod memory;
mod modifiers;
mod scalar;
mod special;
mod validity;
mod vector;

use self::decoder::Decoder;
use super::encoding::{Microcode, Raw};
use super::instruction::Instruction;
use crate::processor::Target;

/// Decodes the instruction that `code` starts with.
pub fn decode(code: &[u8], target: Target) -> Result<Instruction, String> {
    let mut decoder = Decoder::new(Raw::new(code), target)?;
    let (name, op) = match decoder.format() {
        Microcode::Scalar => decoder.scalar(),
        Microcode::ScalarMemory => decoder.scalar_memory(),
        Microcode::ShortVector => decoder.short_vector(),
        Microcode::LongVector => decoder.long_vector(),
        Microcode::Dual => decoder.dual(),
        Microcode::Lds => decoder.lds(),
        Microcode::Flat => decoder.flat(),
        Microcode::Buffer => decoder.buffer(),
        Microcode::TypedBuffer => decoder.typed_buffer(),
        Microcode::Image => decoder.image(),
        Microcode::Interpolation => decoder.short_interpolation(),
        Microcode::InterpolationInRegisters => decoder.interpolation_in_registers(),
        Microcode::ParameterLoad => decoder.parameter_load(),
        Microcode::Export => decoder.export(),
    }?;
    if usize::from(decoder.length()) > code.len() {
        return Err("the instruction runs past the end of the code".into());
    }
    let instruction = Instruction::new(name, decoder.length(), op);
    decoder.check_operands(&instruction).map_err(|why| format!("{why} ({name})"))?;
    Ok(instruction)
}
