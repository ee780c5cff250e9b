//! RDNA's memory formats. Where two places are given, the first is gfx10's and the second gfx11's.

use super::Encoder;
use gcnc_machine::{Extra, Format, ModFlags, Operand};

/// gfx10's `saddr` for a scratch access that has no address but its offset.
const OFFSET_ONLY: u32 = 0x7f;

impl Encoder<'_> {
    /// Each of the flags that is set, at its bit of a 64-bit instruction.
    pub(super) fn placed_flags<const N: usize>(&self, places: [(ModFlags, [u32; 2]); N]) -> u64 {
        let flags = self.inst.encoded_flags();
        places.iter().fold(0, |bits, &(flag, place)| bits | self.placed(flags.contains(flag).into(), place))
    }

    pub(super) fn placed(&self, value: u32, place: [u32; 2]) -> u64 {
        u64::from(value) << place[usize::from(self.is_gfx11())]
    }

    pub(super) fn rdna_smem(&mut self) -> [u32; 2] {
        let data = self.inst.defs().first().map_or(0, |&data| self.sgpr(data));
        let flags = self.placed_flags([(ModFlags::GLC, [16, 14]), (ModFlags::DLC, [14, 13])]);
        let first = 0x3d << 26 | self.code << 18 | flags as u32 | data << 6;
        let &[base, register] = self.inst.uses() else { return [first, 0] };
        let register = if register == Operand::Off { self.null() } else { self.sgpr(register) };
        [first | self.sgpr(base) >> 1, self.offset(21) | register << 25]
    }

    pub(super) fn rdna_flat(&mut self) -> [u32; 2] {
        let inst = self.inst;
        let (segment, vectors, scalar) = match (self.format, &inst.uses()[..inst.op.info().source_count()]) {
            (Format::Scratch, [vectors @ .., scalar]) => (1, vectors, *scalar),
            (Format::Global, [vectors @ .., scalar]) => (2, vectors, *scalar),
            (_, vectors) => (0, vectors, Operand::Off),
        };
        let has_vector_address = vectors[0] != Operand::Off;
        let scalar = match scalar {
            Operand::Off if !has_vector_address && !self.is_gfx11() => OFFSET_ONLY,
            Operand::Off => self.null(),
            _ => self.sgpr(scalar),
        };
        let fields = self.placed(segment, [14, 16])
            | self.placed_flags([(ModFlags::DLC, [12, 13]), (ModFlags::LDS, [13, 13])])
            | self.placed_flags([(ModFlags::GLC, [16, 14]), (ModFlags::SLC, [17, 15])]);
        let enables_vector = self.is_gfx11() && self.format == Format::Scratch && has_vector_address;
        [
            0x37 << 26 | self.code << 18 | fields as u32 | self.offset(12 + u32::from(self.is_gfx11())),
            self.vgpr_or_zero(vectors.first())
                | self.vgpr_or_zero(vectors.get(1)) << 8
                | scalar << 16
                | u32::from(enables_vector) << 23
                | self.vgpr_or_zero(inst.defs().first()) << 24,
        ]
    }

    pub(super) fn rdna_buffer(&mut self) -> [u32; 2] {
        let (inst, uses) = (self.inst, self.inst.uses());
        let mut fields = self.placed_flags([
            (ModFlags::OFFEN, [12, 54]),
            (ModFlags::IDXEN, [13, 55]),
            (ModFlags::GLC, [14, 14]),
            (ModFlags::DLC, [15, 13]),
            (ModFlags::LDS, [16, 16]),
            (ModFlags::SLC, [54, 12]),
            (ModFlags::TFE, [55, 53]),
        ]);
        let mut second = 0;
        if let &[address, resource, ..] = uses {
            second = self.vgpr_or_zero(Some(&address))
                | self.vgpr_or_zero(inst.defs().first().or(uses.get(3))) << 8
                | (self.sgpr(resource) >> 2) << 16
                | self.scalar_source(2) << 24;
        }
        let first = match inst.mods.extra {
            Extra::BufferFormat { data, number } => {
                fields |= self.placed(self.code & 7, [16, 15]) | self.placed(self.code >> 3, [53, 18]);
                0x3a << 26 | u32::from(number) << 23 | u32::from(data) << 19
            }
            _ if self.format == Format::Mtbuf => self.fail("an access without a format"),
            _ => 0x38 << 26 | self.code << 18,
        };
        [first | fields as u32 | self.offset(12), second | (fields >> 32) as u32]
    }
}
