//! gfx9's memory formats, and LDS on every processor.

use super::Encoder;
use gcnc_machine::{Extra, Feature, Format, ModFlags, OpFlags, Operand, RegFile};

/// The `saddr` field of an access that has none.
const NO_SCALAR_ADDRESS: u32 = 0x7f;

impl Encoder<'_> {
    /// Each of the flags that is set, at its bit.
    #[inline]
    pub(super) fn flag_bits<const N: usize>(&self, bits: [(ModFlags, u32); N]) -> u32 {
        let flags = self.inst.encoded_flags();
        bits.iter().fold(0, |word, &(flag, bit)| word | u32::from(flags.contains(flag)) << bit)
    }

    /// The offset, in a field of `bits` bits.
    #[inline]
    pub(super) fn offset(&self, bits: u32) -> u32 {
        let offset = self.inst.mods.offset;
        if !self.target.encodable_offsets(self.inst.op).contains(&offset) {
            self.fail("the offset");
        }
        offset as u32 & ((1 << bits) - 1)
    }

    #[inline]
    pub(super) fn vgpr_or_zero(&self, operand: Option<&Operand>) -> u32 {
        match operand {
            None | Some(Operand::Off) => 0,
            Some(&operand) => self.vgpr(operand),
        }
    }

    /// The bit that puts the data and the result in AGPRs.
    #[inline]
    fn accumulator_bit(&self) -> u32 {
        self.inst.operands.iter().any(|operand| operand.is_in(RegFile::Accum)).into()
    }

    pub(super) fn smem(&mut self) -> [u32; 2] {
        let (defs, uses) = (self.inst.defs(), self.inst.uses());
        let data = defs.first().or(uses.get(2)).map_or(0, |&data| self.sgpr(data));
        let first = 0x30 << 26 | self.code << 18 | self.flag_bits([(ModFlags::GLC, 16)]) | data << 6;
        let &[base, register, ..] = uses else { return [first, 0] };
        let first = first | self.sgpr(base) >> 1;
        let (has_immediate, has_both) = (1 << 17, 1 << 14);
        match (register, self.offset(21)) {
            (Operand::Off, offset) => [first | has_immediate, offset],
            (_, 0) => [first, self.sgpr(register)],
            (_, offset) => [first | has_immediate | has_both, offset | self.sgpr(register) << 25],
        }
    }

    pub(super) fn ds(&mut self) -> [u32; 2] {
        let (inst, info) = (self.inst, self.inst.op.info());
        let first_field = usize::from(info.is(OpFlags::NO_ADDRESS));
        let inputs = inst.uses()[..info.source_count()].iter().zip(first_field..);
        let inputs = inputs.fold(0, |word, (&input, field)| word | self.vgpr(input) << (8 * field));
        let gds = u32::from(inst.mods.has(ModFlags::GDS) || info.is(OpFlags::GDS_ONLY));
        let operation = (self.code << 1 | gds) << (16 + u32::from(self.target.generation().is_rdna()));
        [
            0x36 << 26 | self.accumulator_bit() << 25 | operation | self.offset(16),
            inputs | self.vgpr_or_zero(inst.defs().first()) << 24,
        ]
    }

    pub(super) fn flat(&mut self) -> [u32; 2] {
        let (inst, info) = (self.inst, self.inst.op.info());
        let inputs = &inst.uses()[..info.source_count()];
        let (segment, vectors, scalar) = match (info.format, inputs) {
            (Format::Flat, _) => (0, inputs, 0),
            (format, [vectors @ .., scalar]) => {
                let scalar = if *scalar == Operand::Off { NO_SCALAR_ADDRESS } else { self.sgpr(*scalar) };
                (if format == Format::Scratch { 1 } else { 2 }, vectors, scalar)
            }
            _ => self.fail("an access without an address"),
        };
        // With architected flat scratch, the bit that means LDS elsewhere says that there is a vector address.
        let has_vector_address = info.format == Format::Scratch
            && self.target.has(Feature::ArchitectedFlatScratch)
            && vectors[0] != Operand::Off;
        let flags =
            self.flag_bits([(ModFlags::LDS, 13), (ModFlags::GLC, 16), (ModFlags::SLC, 17), (ModFlags::SCC, 25)]);
        [
            0x37 << 26
                | self.code << 18
                | flags
                | segment << 14
                | u32::from(has_vector_address) << 13
                | self.offset(13),
            self.vgpr_or_zero(vectors.first())
                | self.vgpr_or_zero(vectors.get(1)) << 8
                | scalar << 16
                | self.accumulator_bit() << 23
                | self.vgpr_or_zero(inst.defs().first()) << 24,
        ]
    }

    pub(super) fn buffer(&mut self) -> [u32; 2] {
        let (inst, uses) = (self.inst, self.inst.uses());
        let first =
            self.flag_bits([(ModFlags::OFFEN, 12), (ModFlags::IDXEN, 13), (ModFlags::GLC, 14)]) | self.offset(12);
        let mut second = 0;
        if let &[address, resource, ..] = uses {
            second = self.vgpr_or_zero(Some(&address))
                | self.vgpr_or_zero(inst.defs().first().or(uses.get(3))) << 8
                | (self.sgpr(resource) >> 2) << 16
                | self.accumulator_bit() << 23
                | self.flag_bits([(ModFlags::TFE, 23)])
                | self.scalar_source(2) << 24;
        }
        if inst.op.info().format == Format::Mubuf {
            let flags = self.flag_bits([(ModFlags::SCC, 15), (ModFlags::LDS, 16), (ModFlags::SLC, 17)]);
            return [0x38 << 26 | self.code << 18 | flags | first, second];
        }
        let Extra::BufferFormat { data, number } = inst.mods.extra else { self.fail("an access without a format") };
        [
            0x3a << 26 | u32::from(number) << 23 | u32::from(data) << 19 | self.code << 15 | first,
            second | self.flag_bits([(ModFlags::SCC, 21), (ModFlags::SLC, 22)]),
        ]
    }
}
