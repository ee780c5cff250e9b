//! Pointers in address space 7: a 32-bit offset, and above it the descriptor of its buffer.

use super::Place;
use super::buffer::BufferPlace;
use crate::legal::{AtomicOp, MemTraits, Nature, Space, Value, Values, one};
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Access, AccessFlags, AddrSpace, IntPredicate, Op, Ordering, RmwOp, Type};
use gcnc_machine::{Feature, Modifiers};

const FAT: Type = Type::ptr(AddrSpace::BUFFER_POINTER);

impl Legalizer<'_> {
    pub fn is_fat(&self, pointer: Source) -> bool {
        self.source[pointer].ty == FAT
    }

    /// The start of the buffer that a descriptor's limbs describe.
    pub fn start_of_buffer(&self, descriptor: &[Value]) -> Values {
        let mut words = one(self.int(0));
        words.extend(descriptor.iter().flat_map(|&limb| self.words(limb)));
        self.unpack(&words, FAT)
    }

    pub fn advance_fat(&self, pointer: &[Value], bytes: Value) -> Values {
        let mut words = self.pack(pointer, FAT);
        words[0] = self.add(words[0], bytes);
        self.unpack(&words, FAT)
    }

    /// A mask applies only to the offset.
    pub fn mask_fat(&self, pointer: &[Value], mask: Value) -> Values {
        let mut words = self.pack(pointer, FAT);
        words[0] = self.and(words[0], mask);
        self.unpack(&words, FAT)
    }

    /// Only pointers into one buffer have an order, which is that of their offsets.
    pub fn compare_fat(&self, predicate: IntPredicate, args: &[Source]) -> Result<Values> {
        if matches!(predicate, IntPredicate::Eq | IntPredicate::Ne) {
            return self.integer_compare(predicate, args);
        }
        let offset = |index: usize| self.scalar(args[index]).map(|limb| self.low(limb));
        Ok(one(self.cmp(predicate, offset(0)?, offset(1)?)))
    }

    /// As [`Self::place`], for what can also go through a buffer pointer. Such a place counts as global memory.
    pub fn any_place(&self, pointer: Source, access: Access) -> Result<Place> {
        if !self.is_fat(pointer) {
            return self.place(pointer, access);
        }
        let words = self.pack(&self.parts(pointer)?, FAT);
        let (&offset, descriptor) = words.split_first().expect("a pointer has dwords");
        let global = Place::new(offset, Space::Global, access.align, MemTraits::EXACT);
        Ok(Place { descriptor: Some(self.compose(descriptor)), ..global })
    }

    /// `None` unless the place is in a buffer.
    pub(super) fn in_buffer(&self, place: Place) -> Option<BufferPlace> {
        Some(self.raw_buffer_place(place.descriptor?, self.address(place), place.mem.cache))
    }

    /// A load, store or atomic operation through such a pointer, which is ordered as one on global memory is.
    pub fn fat_access(&self, inst: Source, access: Access) -> Result<Values> {
        let node = &self.source[inst];
        let args = self.source.args(inst);
        let ty = args.get(1).map_or(node.ty, |&data| self.source[data].ty);
        self.check_atomic(ty, access)?;
        let size = self.types.store_size(ty);
        let is_aligned = access.align.bytes() >= size.min(4) || self.has(Feature::UnalignedAccess);
        let is_in_pieces = matches!(ty, Type::Aggregate(_)) || !is_aligned || size % 4 == 3;
        let global = self.any_place(args[0], access)?;
        let in_buffer = |global: Place| self.in_buffer(global).expect("the pointer is a buffer's");
        match node.op {
            Op::Load(_) if is_in_pieces => self.load_instruction(ty, args[0], access),
            Op::Store(_) if is_in_pieces => self.store_instruction(args[0], args[1], access),
            Op::Load(_) => {
                let is_plain = access.ordering == Ordering::NotAtomic && !access.flags.contains(AccessFlags::VOLATILE);
                let nature = if is_plain { Nature::Reads } else { Nature::Ordered };
                let words =
                    self.ordered_load(global, access, |global| self.load_from_buffer(in_buffer(global), ty, nature))?;
                Ok(self.unpack(&words, ty))
            }
            Op::Store(_) => {
                self.ordered_store(global, access, |global| self.store_to_buffer(in_buffer(global), args[1]))?;
                Ok(Values::new())
            }
            Op::AtomicRmw(op, _) if ty.bits() < 32 => self.read_modify_write(inst, op, access),
            _ if ty.bits() < 32 => self.compare_exchange(args, access),
            Op::AtomicRmw(op, _) => {
                self.ordered_update(global, access, |global| self.fat_update(inst, op, in_buffer(global), access))
            }
            _ => self.ordered_update(global, access, |global| self.fat_compare_exchange(args, in_buffer(global))),
        }
    }

    fn fat_compare_exchange(&self, args: &[Source], place: BufferPlace) -> Result<Values> {
        let expected = self.packed(args[1])?;
        let old = self.fat_exchange_if(place, expected, self.packed(args[2])?);
        Ok(Values::from_slice(&[old, self.cmp(IntPredicate::Eq, old, expected)]))
    }

    pub(super) fn fat_exchange_if(&self, place: BufferPlace, expected: Value, new: Value) -> Value {
        let ty = self.ty(new);
        let opcode = AtomicOp::CmpXchg.opcode(Space::Buffer, ty).expect("every processor has it");
        let found = self.words(self.buffer_access(opcode, place, Nature::Writes, &[self.exchange_data(expected, new)]));
        self.compose(&found[..ty.dwords()])
    }

    fn fat_update(&self, inst: Source, op: RmwOp, place: BufferPlace, access: Access) -> Result<Values> {
        let ty = self.source[inst].ty;
        let operand = self.packed(self.source.args(inst)[1])?;
        let native = self.native_atomic(inst, op, Space::Global, access);
        if let Some(opcode) = native.and_then(|native| self.buffer_atomic_opcode(native, ty)) {
            return Ok(self.unpacked(self.buffer_access(opcode, place, Nature::Writes, &[operand]), ty));
        }
        // The loop ends out of range too, where both the load and the exchange give zero.
        let cached = BufferPlace { mods: Modifiers::default(), ..place };
        let guess = self.compose(&self.load_from_buffer(cached, ty, Nature::Ordered)?);
        let old = self.retry(guess, |seen| self.fat_exchange_if(place, seen, self.updated(op, ty, seen, operand)));
        Ok(self.unpacked(old, ty))
    }
}
