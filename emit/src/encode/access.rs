//! The operands of memory instructions and exports, as the numbers that a family's encoder then puts in their places.

use super::encoder::{Encoder, bit};
use gcnc_machine::{ExportFlags, Extra, Format, ImageAccess, ImageFlags, OpFlags, Operand, RegFile};

/// Of a flat, global or scratch access.
pub(super) struct FlatOperands {
    /// Which of the three it is.
    pub segment: u64,
    pub has_vector_address: bool,
    pub scalar_address: Option<u64>,
    /// The numbers of its VGPRs, or zero.
    pub address: u64,
    pub data: u64,
    pub result: u64,
}

impl FlatOperands {
    /// The VGPRs in their places in the second of two dwords.
    pub fn vgprs(&self) -> u64 {
        self.address << 32 | self.data << 40 | self.result << 56
    }
}

pub(super) struct ImageOperands {
    /// 1 if the descriptor has four dwords.
    pub short_descriptor: u64,
    pub access: ImageAccess,
    /// The first part of the address, the data and the resource, in their places in the second dword.
    pub registers: u64,
    pub sampler: u64,
    /// The dwords that the further parts of the address take.
    pub address_dwords: u64,
}

impl ImageOperands {
    pub fn dmask(&self) -> u64 {
        (self.access.dmask & 15).into()
    }

    pub fn flag(&self, flag: ImageFlags) -> u64 {
        bit(self.access.flags.contains(flag))
    }
}

impl Encoder<'_> {
    /// The bit that puts the data and the result in AGPRs.
    #[inline]
    pub(super) fn in_agprs(&self) -> u64 {
        bit(self.inst.operands.iter().any(|operand| operand.is_in(RegFile::Accum)))
    }

    /// The data and the base of a scalar access, in their places.
    pub(super) fn scalar_memory_registers(&self) -> u64 {
        let uses = self.inst.uses();
        let data = self.inst.defs().first().or(uses.get(2)).map_or(0, |&data| self.sgpr(data));
        let base_pair = uses.first().map_or(0, |&base| self.sgpr(base) / 2);
        data << 6 | base_pair
    }

    /// The address, the data and the result of an LDS access, in their places in the second dword.
    pub(super) fn lds_vgprs(&self) -> u64 {
        let info = self.inst.op.info();
        let first_place = if info.is(OpFlags::NO_ADDRESS) { 40 } else { 32 };
        let mut fields = self.vgpr_or_zero(self.inst.defs().first()) << 56;
        for (index, &input) in self.inst.uses()[..info.source_count()].iter().enumerate() {
            fields |= self.vgpr(input) << (first_place + 8 * index);
        }
        fields
    }

    pub(super) fn flat_operands(&self) -> FlatOperands {
        let inputs = &self.inst.uses()[..self.inst.op.info().source_count()];
        let (segment, vectors, scalar) = match (self.format, inputs) {
            (Format::Flat, vectors) => (0, vectors, Operand::Off),
            (Format::Scratch, [vectors @ .., scalar]) => (1, vectors, *scalar),
            (Format::Global, [vectors @ .., scalar]) => (2, vectors, *scalar),
            _ => self.fail("an access without an address"),
        };
        FlatOperands {
            segment,
            has_vector_address: vectors[0] != Operand::Off,
            scalar_address: (scalar != Operand::Off).then(|| self.sgpr(scalar)),
            address: self.vgpr_or_zero(vectors.first()),
            data: self.vgpr_or_zero(vectors.get(1)),
            result: self.vgpr_or_zero(self.inst.defs().first()),
        }
    }

    /// The address, the data, the resource and the scalar offset of a buffer access, in their places in the second
    /// dword. An instruction that acts on a cache has none.
    pub(super) fn buffer_registers(&mut self) -> u64 {
        let uses = self.inst.uses();
        let [address, resource, ..] = uses else { return 0 };
        let data = self.inst.defs().first().or(uses.get(3));
        self.vgpr_or_zero(Some(address)) << 32
            | self.vgpr_or_zero(data) << 40
            | (self.sgpr(*resource) / 4) << 48
            | self.scalar_source(2) << 56
    }

    /// The format of a typed buffer access.
    pub(super) fn buffer_format(&self) -> u64 {
        let Extra::BufferFormat(format) = self.inst.mods.extra else { self.fail("an access without a format") };
        format.0.into()
    }

    pub(super) fn image_operands(&self) -> ImageOperands {
        let inst = self.inst;
        let uses = inst.uses();
        let Extra::Image(mut access) = inst.mods.extra else { self.fail("an image access without a dmask") };
        let is_ray = inst.op.info().is(OpFlags::TRACES_RAY);
        if is_ray {
            access.flags |= ImageFlags::UNORM;
        }
        let data = inst.defs().first().or(uses.last());
        ImageOperands {
            access,
            short_descriptor: bit(is_ray),
            registers: self.vgpr(uses[0]) << 32 | self.vgpr_or_zero(data) << 40 | (self.sgpr(uses[1]) / 4) << 48,
            sampler: if inst.op.info().is(OpFlags::SAMPLES) { self.sgpr(uses[2]) / 4 } else { 0 },
            address_dwords: inst.scattered_address().len().div_ceil(4) as u64,
        }
    }

    pub(super) fn export(&self) -> u64 {
        let Extra::Export(export) = self.inst.mods.extra else { self.fail("an export without a target") };
        let has = |flag| bit(export.flags.contains(flag));
        let mut bits = self.layout.export_prefix
            | has(ExportFlags::VALID_MASK) << 12
            | has(ExportFlags::DONE) << 11
            | has(ExportFlags::COMPRESSED) << 10
            | u64::from(export.target & 63) << 4;
        for (index, channel) in self.inst.export_channels().into_iter().enumerate() {
            bits |= bit(channel != Operand::Off) << index;
            bits |= self.vgpr_or_zero(self.inst.uses().get(index)) << (32 + 8 * index);
        }
        bits
    }
}
