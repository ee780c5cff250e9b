//! The MIMG encoding.

use super::graphics::graphics;
use super::{Decoded, Decoder};
use crate::graphics::access::{Level, Operation, Sampling};
use crate::graphics::texture::Dim;
use crate::isa::graphics::{DeclaredDim, Graphics, Image, Transfer};
use crate::isa::instruction::{Atomic, Name};
use crate::isa::register::{Reg, Span};
use crate::isa::target::Chips;

/// Added to gfx10's opcode of a sample with derivatives, to make them 16 bits wide.
const HALF_SLOPES: u32 = 128;

/// gfx10's opcodes for runs of gfx11's.
#[rustfmt::skip]
const RDNA3: [(u32, &[u32]); 5] = [
    (0, &[0, 1]),
    (6, &[8, 9, 10, 11, 15, 16, 17, 18, 20, 21, 22, 23, 24, 25, 26, 27, 28, 14, 128, 230, 231,
        32, 34, 36, 37, 39, 40, 42, 44, 45, 47, 48, 50, 52, 53, 55, 56, 58, 60, 61, 63,
        64, 68, 69, 71, 72, 79, 80, 87, 95, 96, 162, 170, 178, 186]),
    (64, &[33, 35, 38, 41, 43, 46, 49, 51, 54, 57, 59, 62]),
    (84, &[171, 179, 187]),
    (95, &[163, 65, 70, 73, 76, 77, 78]),
];

/// By gfx10's opcode less 15.
#[rustfmt::skip]
const ATOMICS: [Option<Atomic>; 17] = {
    use Atomic::*;
    [
        Some(Swap), Some(CompareSwap), Some(Add), Some(Sub), None, Some(SignedMin), Some(UnsignedMin), Some(SignedMax),
        Some(UnsignedMax), Some(And), Some(Or), Some(Xor), Some(Increment), Some(Decrement), Some(FloatCompareSwap),
        Some(FloatMin), Some(FloatMax),
    ]
};

/// Samples and gathers number their variants alike.
fn sampling(variant: u32) -> Sampling {
    use Level::*;
    let level = [Quad, Quad, Slopes, Slopes, Given, Biased, Biased, Zero][variant as usize % 8];
    Sampling {
        level,
        clamps: matches!(variant % 8, 1 | 3 | 6),
        compares: variant & 8 != 0,
        has_offset: variant & 16 != 0,
    }
}

impl Decoder {
    /// In gfx10's numbering.
    fn image_opcode(&self) -> Option<u32> {
        if self.target.is(Chips::RDNA3) {
            let opcode = self.field(18, 8);
            return RDNA3.iter().find_map(|(first, run)| run.get(opcode.checked_sub(*first)? as usize)).copied();
        }
        match self.field(18, 7) | self.field(0, 1) << 7 {
            opcode if self.is_rdna() => Some(opcode),
            opcode @ 16..=19 => Some(opcode - 1),
            15 | 29..=31 | 128.. => None,
            opcode => Some(opcode),
        }
    }

    fn image_kind(&self, opcode: u32) -> Option<(&'static str, Operation, Transfer)> {
        let (texel, read) = (Operation::Texel { has_level: opcode % 2 == 1 }, Transfer::Read);
        Some(match opcode {
            0 | 1 => ("load", texel, read),
            8 | 9 => ("store", texel, Transfer::Write),
            14 => ("get_resinfo", Operation::Size, read),
            15..=31 => {
                let returns = self.flag(if self.target.is(Chips::RDNA3) { 14 } else { 13 });
                let op = ATOMICS[opcode as usize - 15]?;
                ("atomic", Operation::Texel { has_level: false }, Transfer::Atomic { op, returns })
            }
            33.. if self.target.is(Chips::GFX90A) => return None,
            32..=63 => ("sample", Operation::Sample(sampling(opcode)), read),
            160..=191 if sampling(opcode).level == Level::Slopes => {
                ("sample", Operation::Sample(sampling(opcode)), read)
            }
            64..=95 if sampling(opcode).level != Level::Slopes => {
                ("gather4", Operation::Gather(sampling(opcode)), read)
            }
            96 => ("get_lod", Operation::Level, read),
            // Coarse derivatives, which count the same here.
            104..=111 if !self.is_rdna() => {
                ("sample_cd", Operation::Sample(sampling(2 + opcode % 2 + (opcode & 6) * 4)), read)
            }
            _ => return None,
        })
    }

    pub(super) fn image(&mut self) -> Decoded {
        self.require(!Chips::GFX942)?;
        let opcode = self.image_opcode().ok_or_else(|| self.unknown())?;
        let (name, operation, transfer) = self.image_kind(opcode).ok_or_else(|| self.unknown())?;
        let (is_rdna2, is_rdna3) = (self.target.is(Chips::RDNA2), self.target.is(Chips::RDNA3));
        let (more_dwords, dim, has_status, sampler) = match () {
            _ if is_rdna3 => {
                (self.field(0, 1), DeclaredDim::Exact(Dim::from_code(self.field(2, 3))), self.field(53, 2), 58)
            }
            _ if is_rdna2 => {
                (self.field(1, 2), DeclaredDim::Exact(Dim::from_code(self.field(3, 3))), self.field(16, 2), 53)
            }
            _ if self.target.is(Chips::GFX90A) => (0, DeclaredDim::IsArray(self.flag(14)), self.field(17, 1), 53),
            _ => (0, DeclaredDim::IsArray(self.flag(14)), self.field(16, 2), 53),
        };
        let [is_unnormalized, has_half_addresses, has_half_data] = match () {
            _ if is_rdna3 => [7, 16, 17],
            _ if is_rdna2 => [12, 62, 63],
            _ => [12, 15, 63],
        }
        .map(|offset| self.flag(offset));
        self.bytes += 4 * more_dwords as u8;
        let further = self.tail[..4 * more_dwords as usize].iter().map(|&number| Reg::vector(number.into()));
        let channels = self.field(8, 4);
        let dwords =
            operation.components(channels).div_ceil(1 + usize::from(has_half_data)) + usize::from(has_status != 0);
        let is_miscounted = matches!(operation, Operation::Gather(_)) && self.target.is(Chips::UNTIL_908);
        let reckoned =
            if is_miscounted { operation.components(channels) + usize::from(has_status != 0) } else { dwords };
        let image = Image {
            operation,
            transfer,
            dim,
            channels,
            addresses: [self.vgpr_at(32)].into_iter().chain(further).collect(),
            data: self.data_register(40, 16).span(dwords),
            reckoned_data: self.data_register(40, 16).span(reckoned),
            resource: self
                .address_registers(4 * self.field(48, 5), if self.is_rdna() && self.flag(15) { 4 } else { 8 })?,
            sampler: match operation.has_sampler() {
                true => self.address_registers(4 * self.field(sampler, 5), 4)?,
                false => Span::default(),
            },
            is_unnormalized,
            has_half_addresses,
            has_half_slopes: if self.is_rdna() { opcode > HALF_SLOPES } else { has_half_addresses },
            has_half_data,
        };
        graphics(Name("image_", name), Graphics::Image(image))
    }
}
