//! Loads, stores and atomics: the instruction, and its way of addressing.

use super::{Selector, Words, atomic_opcode};
use crate::legal::{AtomicOp, Mem, MemTraits, Op, Space, Ty};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{
    Block, CachePolicy, Feature, Format, Inst, MemObject, ModFlags, Modifiers, Opcode, Opcode::*, Operand, RegClass,
};
use smallvec::SmallVec;

/// A byte and a short, the same with the sign extended, and one to four dwords.
type Loads = [Opcode; 8];
/// A byte, a short, the same from the high half, and one to four dwords.
type Stores = [Opcode; 8];

#[rustfmt::skip]
fn opcodes(format: Format) -> (Loads, Stores) {
    match format {
        Format::Global => (
            [global_load_ubyte, global_load_ushort, global_load_sbyte, global_load_sshort,
             global_load_dword, global_load_dwordx2, global_load_dwordx3, global_load_dwordx4],
            [global_store_byte, global_store_short, global_store_byte_d16_hi, global_store_short_d16_hi,
             global_store_dword, global_store_dwordx2, global_store_dwordx3, global_store_dwordx4],
        ),
        Format::Flat => (
            [flat_load_ubyte, flat_load_ushort, flat_load_sbyte, flat_load_sshort,
             flat_load_dword, flat_load_dwordx2, flat_load_dwordx3, flat_load_dwordx4],
            [flat_store_byte, flat_store_short, flat_store_byte_d16_hi, flat_store_short_d16_hi,
             flat_store_dword, flat_store_dwordx2, flat_store_dwordx3, flat_store_dwordx4],
        ),
        Format::Scratch => (
            [scratch_load_ubyte, scratch_load_ushort, scratch_load_sbyte, scratch_load_sshort,
             scratch_load_dword, scratch_load_dwordx2, scratch_load_dwordx3, scratch_load_dwordx4],
            [scratch_store_byte, scratch_store_short, scratch_store_byte_d16_hi, scratch_store_short_d16_hi,
             scratch_store_dword, scratch_store_dwordx2, scratch_store_dwordx3, scratch_store_dwordx4],
        ),
        Format::Mubuf => (
            [buffer_load_ubyte, buffer_load_ushort, buffer_load_sbyte, buffer_load_sshort,
             buffer_load_dword, buffer_load_dwordx2, buffer_load_dwordx3, buffer_load_dwordx4],
            [buffer_store_byte, buffer_store_short, buffer_store_byte_d16_hi, buffer_store_short_d16_hi,
             buffer_store_dword, buffer_store_dwordx2, buffer_store_dwordx3, buffer_store_dwordx4],
        ),
        _ => (
            [ds_read_u8, ds_read_u16, ds_read_i8, ds_read_i16, ds_read_b32, ds_read_b64, ds_read_b96, ds_read_b128],
            [ds_write_b8, ds_write_b16, ds_write_b8_d16_hi, ds_write_b16_d16_hi,
             ds_write_b32, ds_write_b64, ds_write_b96, ds_write_b128],
        ),
    }
}

const SCALAR_LOADS: [Opcode; 5] = [s_load_dword, s_load_dwordx2, s_load_dwordx4, s_load_dwordx8, s_load_dwordx16];
pub const SCALAR_BUFFER_LOADS: [Opcode; 5] =
    [s_buffer_load_dword, s_buffer_load_dwordx2, s_buffer_load_dwordx4, s_buffer_load_dwordx8, s_buffer_load_dwordx16];
/// By the dwords of each half, and whether the offsets count in 64s.
const PAIR_LOADS: [[Opcode; 2]; 2] = [[ds_read2_b32, ds_read2st64_b32], [ds_read2_b64, ds_read2st64_b64]];
const PAIR_STORES: [[Opcode; 2]; 2] = [[ds_write2_b32, ds_write2st64_b32], [ds_write2_b64, ds_write2st64_b64]];

/// The index into `Loads` or `Stores`.
fn by_size(mem: Mem) -> usize {
    match usize::from(mem.bytes) {
        bytes @ ..4 => bytes - 1 + 2 * usize::from(mem.traits.intersects(MemTraits::SIGNED | MemTraits::HIGH_HALF)),
        bytes => 3 + bytes / 4,
    }
}

/// A base with the part of an offset added that did not fit, kept for the accesses that follow.
pub struct Rebased {
    block: Block,
    base: Words,
    by: i32,
    sum: Words,
}

/// The operands that go before the data, and those after.
struct Address {
    leading: SmallVec<[Words; 3]>,
    trailing: Option<Words>,
    mods: Modifiers,
}

impl Address {
    fn new(leading: impl IntoIterator<Item = Words>, trailing: Option<Words>, offset: i32) -> Self {
        Self { leading: leading.into_iter().collect(), trailing, mods: Modifiers::offset(offset) }
    }
}

fn one(word: Operand) -> Words {
    Words::from_slice(&[word])
}

impl Selector<'_> {
    fn format(&self, space: Space) -> Format {
        match space {
            Space::Global => Format::Global,
            Space::Flat => Format::Flat,
            Space::Local | Space::Region => Format::Ds,
            Space::Private if self.target.has(Feature::ArchitectedFlatScratch) => Format::Scratch,
            Space::Private | Space::Buffer => Format::Mubuf,
        }
    }

    fn offset_by(&mut self, base: Words, by: i32) -> Words {
        if by == 0 {
            return base;
        }
        if let Some(known) =
            self.rebased.iter().rev().take(16).find(|it| (it.block, it.by) == (self.block, by) && it.base == base)
        {
            return known.sum.clone();
        }
        let (addend, is_vector) =
            ([by, by >> 31].map(|half| Operand::Imm(half as u32)), base.iter().any(|&word| self.is_in_vgpr(word)));
        let sum = match base[..] {
            [Operand::Imm(constant)] => one(Operand::Imm(constant.wrapping_add(by as u32))),
            [word] if is_vector => one(self.valu(v_add_u32, &[addend[0], word])),
            [word] => one(self.salu(s_add_i32, &[word, addend[0]])),
            _ if is_vector => self.vector_chain(false, &addend, &base),
            _ => Words::from_slice(&self.scalar_chain([s_add_u32, s_addc_u32], &base, &addend)),
        };
        self.rebased.push(Rebased { block: self.block, base, by, sum: sum.clone() });
        sum
    }

    /// What must be added to the base, and the immediate.
    fn split_offset(&self, format: Format, offset: i32) -> (i32, i32) {
        let range = self.target.offset_range(format);
        let near = if range.contains(&offset) { offset } else { offset & range.end() };
        // Below the base, the sum stays close to the address.
        if offset < 0 && near != offset && format != Format::Global {
            (offset & !0xff, offset & 0xff)
        } else {
            (offset - near, near)
        }
    }

    fn address(&mut self, inst: Value, mem: Mem) -> Address {
        let (args, format) = (self.body.args(inst), self.format(mem.space));
        let index = mem.traits.contains(MemTraits::INDEXED).then(|| self.words(args[args.len() - 1]));
        let (base, (far, near)) = (self.words(args[0]), self.split_offset(format, mem.offset));
        let is_scalar = !base.iter().any(|&word| self.is_in_vgpr(word));
        let frame_register = if let Op::FrameAddress(register) = self.body[args[0]].op {
            Some(one(Operand::Phys(register)))
        } else {
            None
        };
        match format {
            Format::Global if is_scalar && index.is_none() && far > 0 => {
                Address::new([one(Operand::Imm(far as u32))], Some(base), near)
            }
            Format::Global if is_scalar => {
                Address::new([index.unwrap_or(one(Operand::Imm(0)))], Some(self.offset_by(base, far)), near)
            }
            Format::Global => Address::new([self.offset_by(base, far)], Some(Words::new()), near),
            // A flat address keeps to its aperture only with the whole offset, or with none.
            Format::Flat if far != 0 => Address::new([self.offset_by(base, mem.offset)], None, 0),
            Format::Scratch if far == 0 && base[0] == Operand::Imm(0) => {
                Address::new([Words::new()], Some(Words::new()), near)
            }
            Format::Scratch if far == 0 && frame_register.is_some() => {
                Address::new([Words::new()], frame_register, near)
            }
            Format::Scratch => {
                let (base, near) =
                    if far < 0 { (self.offset_by(base, mem.offset), 0) } else { (self.offset_by(base, far), near) };
                if is_scalar {
                    Address::new([Words::new()], Some(base), near)
                } else {
                    Address::new([base], Some(Words::new()), near)
                }
            }
            Format::Mubuf => {
                let lanes = if frame_register.is_some() { index.unwrap_or(one(Operand::Imm(0))) } else { base };
                let mut lanes = self.offset_by(lanes, far);
                lanes.retain(|word| *word != Operand::Imm(0));
                let flags = if lanes.is_empty() { ModFlags::empty() } else { ModFlags::OFFEN };
                let leading = [
                    lanes,
                    one(Operand::Phys(self.function.frame.resource.registers)),
                    frame_register.unwrap_or(one(Operand::Imm(0))),
                ];
                Address {
                    mods: Modifiers { offset: near, ..Modifiers::flags(flags) },
                    ..Address::new(leading, None, near)
                }
            }
            _ => Address::new([self.offset_by(base, far)], None, near),
        }
    }

    /// The address of two halves in LDS, and whether their offsets count in 64s.
    fn pair_address(&mut self, inst: Value, mem: Mem) -> (Address, bool) {
        let (size, stride) = (i32::from(mem.bytes / 2), i32::from(mem.stride));
        let fits = |offset: i32, unit: i32| {
            offset >= 0 && offset % unit == 0 && stride % unit == 0 && (offset + stride) / unit < 256
        };
        let bases = [0, mem.offset & !(256 * size - 1), mem.offset & !(128 * size - 1), mem.offset];
        let choices = bases.into_iter().flat_map(|far| [(far, size), (far, 64 * size)]);
        let (far, unit) =
            choices.into_iter().find(|&(far, unit)| fits(mem.offset - far, unit)).expect("the stride fits");
        let (base, first) = (self.offset_by(self.words(self.body.args(inst)[0]), far), (mem.offset - far) / unit);
        (Address::new([base], None, first | (first + stride / unit) << 8), unit != size)
    }

    fn access(&mut self, op: Opcode, defs: &[Operand], mem: Mem, address: Address, data: &[&[Operand]]) {
        let mut inst = Inst::new(op, defs, &[]).with(address.mods);
        inst.mods.cache = mem.cache;
        inst.object = mem.region().object;
        if mem.space == Space::Region {
            // M0 holds the size of the region that may be reached.
            self.set_m0(Operand::Imm(0xffff));
            inst.mods.flags |= ModFlags::GDS;
            inst.object = MemObject::Ordered;
        }
        let leading = address.leading.iter().map(|words| &words[..]);
        self.issue(
            inst,
            &leading.chain(data.iter().copied()).chain(address.trailing.as_deref()).collect::<SmallVec<[_; 5]>>(),
        );
    }

    pub(super) fn load(&mut self, inst: Value, mem: Mem) {
        if !self.source.is_vector(inst) {
            return self.scalar_load(inst, mem);
        }
        let (op, address) = if mem.stride == 0 {
            (opcodes(self.format(mem.space)).0[by_size(mem)], self.address(inst, mem))
        } else {
            let (address, in_64s) = self.pair_address(inst, mem);
            (PAIR_LOADS[usize::from(mem.bytes == 16)][usize::from(in_64s)], address)
        };
        let result = self.result(inst, RegClass::Vector);
        self.access(op, &[result], mem, address, &[]);
    }

    fn scalar_load(&mut self, inst: Value, mem: Mem) {
        let args = self.body.args(inst);
        let (far, near) =
            if mem.offset % 4 == 0 { self.split_offset(Format::Smem, mem.offset) } else { (mem.offset, 0) };
        let base = self.offset_by(self.words(args[0]), far);
        let address = Address::new([base, args.get(1).map_or_else(Words::new, |&index| self.words(index))], None, near);
        let result = self.result(inst, RegClass::Scalar);
        self.current().needs_lanes = true;
        self.access(
            if mem.space == Space::Buffer { SCALAR_BUFFER_LOADS } else { SCALAR_LOADS }
                [(mem.bytes / 4).ilog2() as usize],
            &[result],
            Mem { cache: CachePolicy::default(), ..mem },
            address,
            &[],
        );
    }

    pub(super) fn store(&mut self, inst: Value, mem: Mem) {
        let data = self.words(self.body.args(inst)[1]);
        if mem.stride == 0 {
            let address = self.address(inst, mem);
            return self.access(opcodes(self.format(mem.space)).1[by_size(mem)], &[], mem, address, &[&data]);
        }
        let ((address, in_64s), (first, second)) = (self.pair_address(inst, mem), data.split_at(data.len() / 2));
        self.access(
            PAIR_STORES[usize::from(mem.bytes == 16)][usize::from(in_64s)],
            &[],
            mem,
            address,
            &[first, second],
        );
    }

    pub(super) fn atomic(&mut self, inst: Value, op: AtomicOp, mem: Mem) {
        let (data, is_used) = (self.words(self.body.args(inst)[1]), self.uses[inst] > 0);
        let opcode =
            atomic_opcode(mem.space, op, self.body[inst].ty == Ty::B64, is_used).expect("it was found to exist");
        let (address, is_lds) = (self.address(inst, mem), opcode.info().format == Format::Ds);
        let result = if is_lds { !opcode.info().defs().is_empty() } else { is_used }
            .then(|| self.result(inst, RegClass::Vector));
        let (new, expected) = data.split_at(data.len() / 2);
        let data: &[&[Operand]] = match is_lds && op == AtomicOp::CmpXchg {
            true if self.target.has(Feature::LdsComparesLast) => &[new, expected],
            true => &[expected, new],
            false => &[&data],
        };
        self.access(opcode, result.as_slice(), mem, address, data);
    }
}
