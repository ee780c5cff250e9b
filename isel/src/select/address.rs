//! How each kind of memory instruction is told its address, and what to do with an offset that it cannot hold.

use super::operands::sign_of;
use super::{Selector, Words, one};
use crate::legal::{Mem, MemTraits, Op, Space, Value};
use gcnc_machine::{Block, Feature, Format, ModFlags, Modifiers, Opcode::*, Operand};
use smallvec::SmallVec;

/// How many of the latest sums are searched for one to reuse. More would keep their registers for longer.
const RECENT_SUMS: usize = 16;
/// An LDS access in two halves has two offsets of eight bits, which count in halves or in 64 of them.
const PAIR_OFFSETS: i32 = 256;
const PAIR_SCALE: i32 = 64;
/// What is kept of a negative offset that does not fit: so little that the new base stays close to the address.
const NEGATIVE_OFFSET_BITS: i32 = 0xff;
const ZERO: Operand = Operand::Imm(0);

/// A base with the part of an offset added that did not fit, kept for the accesses that follow.
pub struct Rebased {
    block: Block,
    base: Words,
    by: i32,
    sum: Words,
}

/// An operand with no dwords is left out.
pub struct Address {
    /// The operands that go before the data.
    pub leading: SmallVec<[Words; 3]>,
    /// The operand that goes after the data, in the formats that have one.
    pub trailing: Option<Words>,
    pub mods: Modifiers,
}

impl Address {
    fn new(leading: impl IntoIterator<Item = Words>, offset: i32) -> Self {
        Self { leading: leading.into_iter().collect(), trailing: None, mods: Modifiers::offset(offset) }
    }

    /// For global and scratch instructions, which add up a part in VGPRs and a part in SGPRs.
    fn in_parts(vector: Words, scalar: Words, offset: i32) -> Self {
        Self { trailing: Some(scalar), ..Self::new([vector], offset) }
    }
}

/// An offset, as a part that is added to the base and a part that is the immediate.
#[derive(Clone, Copy)]
struct Split {
    far: i32,
    near: i32,
}

impl Split {
    fn all_far(offset: i32) -> Self {
        Self { far: offset, near: 0 }
    }
}

impl Selector<'_> {
    pub fn format(&self, space: Space) -> Format {
        match space {
            Space::Global => self.source.global_format,
            Space::Flat => Format::Flat,
            Space::Local | Space::Region => Format::Ds,
            Space::Private if self.target.has(Feature::ArchitectedFlatScratch) => Format::Scratch,
            Space::Private | Space::Buffer => Format::Mubuf,
        }
    }

    /// For an access by the vector unit.
    pub fn address(&mut self, inst: Value, mem: Mem) -> Address {
        let args = self.body.args(inst);
        let base = args[0];
        let index = mem.traits.contains(MemTraits::INDEXED).then(|| self.words(args[args.len() - 1]));
        let format = self.format(mem.space);
        let split = self.split_offset(format, mem.offset);
        match format {
            Format::Global => self.global_address(self.words(base), index, split),
            Format::Scratch => self.scratch_address(base, split),
            Format::Mubuf if mem.space == Space::Global => self.global_buffer_address(self.words(base), index, split),
            Format::Mubuf => self.stack_buffer_address(base, index, split),
            // A flat address keeps to its aperture only with the whole offset, or with none.
            Format::Flat if split.far != 0 => Address::new([self.offset_by(self.words(base), mem.offset)], 0),
            _ => Address::new([self.offset_by(self.words(base), split.far)], split.near),
        }
    }

    fn global_address(&mut self, base: Words, index: Option<Words>, Split { far, near }: Split) -> Address {
        match index {
            _ if self.has_vgprs(&base) => Address::in_parts(self.offset_by(base, far), Words::new(), near),
            // The VGPR is needed anyway, so it can hold what the immediate cannot.
            None if far >= 0 => Address::in_parts(one(Operand::Imm(far as u32)), base, near),
            _ => Address::in_parts(index.unwrap_or(one(ZERO)), self.offset_by(base, far), near),
        }
    }

    /// For global memory that is reached through a descriptor, whose base is the scalar part of the address.
    fn global_buffer_address(&mut self, base: Words, index: Option<Words>, Split { far, near }: Split) -> Address {
        // The scalar offset is unsigned. A base alone may be no address without it.
        let is_vector = self.has_vgprs(&base);
        let wave_offset = if is_vector || index.is_some() { far.max(0) } else { 0 };
        let (mut descriptor, vector) = match index {
            _ if is_vector => (Words::from_slice(&[ZERO; 2]), self.offset_by(base, far - wave_offset)),
            None => (self.offset_by(base, far), Words::new()),
            Some(index) if far >= 0 => (base, index),
            Some(mut index) => {
                index.resize(2, ZERO);
                (base, Words::from_slice(&self.vector_sum(&[far as u32, u32::MAX].map(Operand::Imm), &index)))
            }
        };
        descriptor.extend([u32::MAX, self.target.global_resource_word(self.os)].map(Operand::Imm));
        let flags = [ModFlags::empty(), ModFlags::OFFEN, ModFlags::ADDR64][vector.len()];
        let mut address = Address::new([vector, descriptor, one(Operand::Imm(wave_offset as u32))], near);
        address.mods.flags = flags;
        address
    }

    /// The register itself, if `base` is where a frame register points.
    fn frame_register(&self, base: Value) -> Option<Words> {
        let Op::FrameAddress(register) = self.body[base].op else { return None };
        Some(one(Operand::Phys(register)))
    }

    fn scratch_address(&mut self, base: Value, split: Split) -> Address {
        let words = self.words(base);
        if split.far == 0 && words[0] == ZERO {
            return Address::in_parts(Words::new(), Words::new(), split.near);
        }
        if split.far == 0
            && let Some(register) = self.frame_register(base)
        {
            return Address::in_parts(Words::new(), register, split.near);
        }
        // The base is unsigned, and so must not fall below the address.
        let Split { far, near } = if split.far < 0 { Split::all_far(split.far + split.near) } else { split };
        if self.has_vgprs(&words) {
            Address::in_parts(self.offset_by(words, far), Words::new(), near)
        } else {
            Address::in_parts(Words::new(), self.offset_by(words, far), near)
        }
    }

    /// For scratch that is reached through a descriptor. A frame register goes in as the wave's offset.
    fn stack_buffer_address(&mut self, base: Value, index: Option<Words>, split: Split) -> Address {
        let (lane_offset, wave_offset) = match self.frame_register(base) {
            Some(register) => (index.unwrap_or(one(ZERO)), register),
            None => (self.words(base), one(ZERO)),
        };
        let mut lane_offset = self.offset_by(lane_offset, split.far);
        lane_offset.retain(|word| *word != ZERO);
        let has_lane_offset = !lane_offset.is_empty();
        let descriptor = one(Operand::Phys(self.function.frame.resource.registers));
        let mut address = Address::new([lane_offset, descriptor, wave_offset], split.near);
        address.mods.flags.set(ModFlags::OFFEN, has_lane_offset);
        address
    }

    /// For a load by the scalar unit, whose immediate must be aligned.
    pub fn scalar_address(&mut self, inst: Value, mem: Mem) -> Address {
        let args = self.body.args(inst);
        let is_aligned = mem.offset % i32::from(mem.bytes.min(4)) == 0;
        let split = if is_aligned { self.split_offset(Format::Smem, mem.offset) } else { Split::all_far(mem.offset) };
        let index = args.get(1).map_or_else(Words::new, |&index| self.words(index));
        // Where the SGPR and the immediate exclude each other, the SGPR can hold the whole offset.
        if is_aligned && split.far > 0 && !self.target.has(Feature::ScalarOffsetSum) {
            return Address::new([self.words(args[0]), one(Operand::Imm(mem.offset as u32))], 0);
        }
        let base = self.offset_by(self.words(args[0]), split.far);
        Address::new([base, index], split.near)
    }

    /// The address of two halves in LDS, and whether their offsets count in 64 halves.
    pub fn pair_address(&mut self, inst: Value, mem: Mem) -> (Address, bool) {
        let half = i32::from(mem.bytes / 2);
        let stride = i32::from(mem.stride);
        // Rounder bases come first, as neighbouring accesses are likelier to share them.
        let rounded = |to: i32| mem.offset & !(to - 1);
        for far in [0, rounded(PAIR_OFFSETS * half), rounded(PAIR_OFFSETS / 2 * half), mem.offset] {
            let first = mem.offset - far;
            for unit in [half, PAIR_SCALE * half] {
                if first >= 0 && first % unit == 0 && stride % unit == 0 && (first + stride) / unit < PAIR_OFFSETS {
                    let base = self.offset_by(self.words(self.body.args(inst)[0]), far);
                    let offsets = first / unit + (first + stride) / unit * PAIR_OFFSETS;
                    return (Address::new([base], offsets), unit != half);
                }
            }
        }
        unreachable!("accesses are paired only if their stride fits")
    }

    fn split_offset(&self, format: Format, offset: i32) -> Split {
        let range = self.target.offset_range(format);
        let near = if range.contains(&offset) {
            offset
        } else if offset < 0 && format != Format::Global {
            offset & NEGATIVE_OFFSET_BITS & range.end()
        } else {
            offset & range.end()
        };
        Split { far: offset - near, near }
    }

    fn offset_by(&mut self, base: Words, by: i32) -> Words {
        if by == 0 {
            return base;
        }
        let mut recent = self.rebased.iter().rev().take(RECENT_SUMS);
        if let Some(known) = recent.find(|known| known.block == self.block && known.by == by && known.base == base) {
            return known.sum.clone();
        }
        let low = Operand::Imm(by as u32);
        let high = Operand::Imm(sign_of(by as u32));
        let is_vector = self.has_vgprs(&base);
        let sum = match base[..] {
            [Operand::Imm(constant)] => one(Operand::Imm(constant.wrapping_add_signed(by))),
            [word] if is_vector => one(self.valu(v_add_u32, &[low, word])),
            [word] => one(self.salu(s_add_i32, &[word, low])),
            _ if is_vector => Words::from_slice(&self.vector_sum(&[low, high], &base)),
            _ => Words::from_slice(&self.scalar_chain([s_add_u32, s_addc_u32], &base, &[low, high])),
        };
        self.rebased.push(Rebased { block: self.block, base, by, sum: sum.clone() });
        sum
    }
}
