//! Loads, stores and atomics.

use super::Selector;
use super::address::Address;
use crate::legal::{AtomicOp, Mem, MemTraits, SCALAR_BUFFER_LOADS, SCALAR_LOADS, Space, Value};
use gcnc_machine::{CachePolicy, Feature, Format, Inst, MemObject, ModFlags, Opcode, Opcode::*, Operand, RegClass};
use smallvec::SmallVec;

/// What M0 says of GDS unless the function states a size: that all of it may be reached.
const WHOLE_REGION: u32 = 0xffff;

/// A byte and a short, the same with the sign extended, and one to four dwords.
type Loads = [Opcode; 8];
/// A byte, a short, the same from the high half, and one to four dwords.
type Stores = [Opcode; 8];

/// In the order of `Loads`.
const NARROW_SCALAR_LOADS: [Opcode; 4] = [s_load_u8, s_load_u16, s_load_i8, s_load_i16];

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

/// The index into `Loads` or `Stores`.
fn by_size(mem: Mem) -> usize {
    let is_variant = mem.traits.intersects(MemTraits::SIGNED | MemTraits::HIGH_HALF);
    match usize::from(mem.bytes) {
        bytes @ ..4 if is_variant => 1 + bytes,
        bytes @ ..4 => bytes - 1,
        bytes => 3 + bytes / 4,
    }
}

/// The load and the store of two halves in LDS. `in_64s` says that their offsets count in 64 halves.
fn pair_opcodes(mem: Mem, in_64s: bool) -> (Opcode, Opcode) {
    match (mem.bytes, in_64s) {
        (8, false) => (ds_read2_b32, ds_write2_b32),
        (8, true) => (ds_read2st64_b32, ds_write2st64_b32),
        (_, false) => (ds_read2_b64, ds_write2_b64),
        (_, true) => (ds_read2st64_b64, ds_write2st64_b64),
    }
}

impl Selector<'_> {
    pub fn load(&mut self, inst: Value, mem: Mem) {
        let (op, address) = if mem.stride == 0 {
            let (loads, _) = opcodes(self.format(mem.space));
            (loads[by_size(mem)], self.address(inst, mem))
        } else {
            let (address, in_64s) = self.pair_address(inst, mem);
            let (load, _) = pair_opcodes(mem, in_64s);
            (load, address)
        };
        let result = self.result(inst, self.vector_class);
        self.access(op, &[result], mem, address, &[]);
    }

    pub fn scalar_load(&mut self, inst: Value, mem: Mem) {
        let loads = if mem.space == Space::Buffer { SCALAR_BUFFER_LOADS } else { SCALAR_LOADS };
        let op =
            if mem.bytes < 4 { NARROW_SCALAR_LOADS[by_size(mem)] } else { loads[(mem.bytes / 4).ilog2() as usize] };
        let address = self.scalar_address(inst, mem);
        let result = self.result(inst, RegClass::Scalar);
        self.needs_lanes();
        self.access(op, &[result], Mem { cache: CachePolicy::default(), ..mem }, address, &[]);
    }

    pub fn store(&mut self, inst: Value, mem: Mem) {
        let data = self.words(self.body.args(inst)[1]);
        if mem.stride == 0 {
            let (_, stores) = opcodes(self.format(mem.space));
            let address = self.address(inst, mem);
            return self.access(stores[by_size(mem)], &[], mem, address, &[&data]);
        }
        let (address, in_64s) = self.pair_address(inst, mem);
        let (_, store) = pair_opcodes(mem, in_64s);
        let (first, second) = data.split_at(data.len() / 2);
        self.access(store, &[], mem, address, &[first, second]);
    }

    pub fn atomic(&mut self, inst: Value, op: AtomicOp, mem: Mem) {
        let ty = self.body[inst].ty;
        let is_used = self.uses[inst] > 0;
        let space = mem.space.reached_as(self.source.global_format);
        let opcode = if is_used { op.opcode(space, ty) } else { op.opcode_without_result(space, ty) };
        let opcode = opcode.expect("legalization has found it");
        let is_lds = opcode.info().format == Format::Ds;
        // In LDS the opcode says whether there is a result, and elsewhere the instruction.
        let has_result = if is_lds { !opcode.info().defs().is_empty() } else { is_used };

        let address = self.address(inst, mem);
        let data = self.words(self.body.args(inst)[1]);
        // A buffer's atomic gives its result in the first registers of its data.
        let dwords = if space == Space::Buffer { data.len() } else { ty.dwords() };
        let result = has_result.then(|| self.function.registers.fresh_operand(RegClass::Vector, dwords));
        if let Some(result) = result {
            self.define_as(inst, &[result]);
        }
        if !is_lds || op != AtomicOp::CmpXchg {
            return self.access(opcode, result.as_slice(), mem, address, &[&data]);
        }
        let (new, expected) = data.split_at(data.len() / 2);
        let data = if self.target.has(Feature::LdsComparesLast) { [new, expected] } else { [expected, new] };
        self.access(opcode, result.as_slice(), mem, address, &data);
    }

    fn access(&mut self, op: Opcode, defs: &[Operand], mem: Mem, address: Address, data: &[&[Operand]]) {
        let mut inst = Inst::new(op, defs, &[]).with(address.mods);
        inst.mods.cache = mem.cache;
        inst.object = mem.region().object;
        if mem.space == Space::Region {
            let size = self.source.legal.gds_bytes.map_or(WHOLE_REGION, |bytes| bytes.min(WHOLE_REGION));
            self.set_m0(Operand::Imm(size));
            inst.mods.flags |= ModFlags::GDS;
            inst.object = MemObject::Ordered;
        }
        if matches!(mem.space, Space::Local | Space::Flat) && self.target.has(Feature::LdsLimit) {
            self.m0 = None;
            inst.mods.flags |= ModFlags::LIMITED;
        }
        inst.mods.flags.set(ModFlags::GLOBAL, mem.space == Space::Global && op.info().format == Format::Flat);
        let mut sources: SmallVec<[&[Operand]; 5]> = address.leading.iter().map(|words| &words[..]).collect();
        sources.extend_from_slice(data);
        sources.extend(address.trailing.as_deref());
        self.issue(inst, &sources);
    }
}
