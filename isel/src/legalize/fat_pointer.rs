//! Pointers in address space 7: a 32-bit offset, and above it the descriptor of its buffer.

use super::buffer::Location;
use super::memory::Place;
use super::{Legalizer, Source};
use crate::legal::{AtomicOp, MemTraits, Nature, Space, Values};
use crate::select::buffer_atomic_opcode;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Access, AccessFlags, AddrSpace, IntPredicate, Op, Ordering, Type};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{Feature, Modifiers};

const FAT: Type = Type::ptr(AddrSpace::BUFFER_POINTER);

impl Legalizer<'_> {
    pub(super) fn is_fat(&self, pointer: Source) -> bool {
        self.source[pointer].ty == FAT
    }

    /// The start of the buffer that a descriptor's limbs describe.
    pub(super) fn start_of_buffer(&self, descriptor: &[Value]) -> Values {
        let words: Values =
            [self.int(0)].into_iter().chain(descriptor.iter().flat_map(|&limb| self.words(limb))).collect();
        self.unpack(&words, FAT)
    }

    pub(super) fn advance_fat(&self, pointer: &[Value], bytes: Value) -> Values {
        let mut words = self.pack(pointer, FAT);
        words[0] = self.add(words[0], bytes);
        self.unpack(&words, FAT)
    }

    /// Only pointers into one buffer have an order.
    pub(super) fn compare_fat(&self, predicate: IntPredicate, args: &[Source]) -> Result<Value> {
        if matches!(predicate, IntPredicate::Eq | IntPredicate::Ne) {
            return Ok(self.integer_compare(predicate, args)?[0]);
        }
        Ok(self.cmp(predicate, self.low(self.scalar(args[0])?), self.low(self.scalar(args[1])?)))
    }

    /// A load, store or atomic operation through such a pointer, which is ordered as one on global memory is.
    pub(super) fn fat_access(&self, inst: Source, access: Access) -> Result<Values> {
        let (node, args) = (&self.source[inst], self.source.args(inst));
        let ty = args.get(1).map_or(node.ty, |&data| self.source[data].ty);
        self.check_atomic(ty, access)?;
        let is_aligned = access.align.bytes() >= self.types.store_size(ty).min(4) || self.has(Feature::UnalignedAccess);
        if matches!(ty, Type::Aggregate(_)) || !is_aligned {
            return self.refuse("an access through a buffer pointer must be aligned, and not of an aggregate");
        }
        let words = self.pack(&self.parts(args[0])?, FAT);
        let place = Place::new(words[0], Space::Global, access.align, MemTraits::EXACT);
        let at = |place: Place| Location {
            descriptor: self.compose(&words[1..]),
            index: None,
            offset: words[0],
            scalar_offset: self.int(0),
            mods: Modifiers::cache(place.mem.cache),
        };
        match node.op {
            Op::Load(_) => {
                let is_plain = access.ordering == Ordering::NotAtomic && !access.flags.contains(AccessFlags::VOLATILE);
                let nature = if is_plain { Nature::Reads } else { Nature::Ordered };
                let words = self.ordered_load(place, access, |place| self.load_from_buffer(at(place), ty, nature))?;
                Ok(self.unpack(&words, ty))
            }
            Op::Store(_) => self
                .ordered_store(place, access, |place| self.store_to_buffer(at(place), args[1]))
                .map(|()| Values::new()),
            _ if ty.bits() < 32 => self.refuse("an atomic operation through a buffer pointer takes 32 or 64 bits"),
            _ => self.ordered_update(place, access, |place| self.fat_update(inst, at(place), ty, access)),
        }
    }

    fn fat_update(&self, inst: Source, at: Location, ty: Type, access: Access) -> Result<Values> {
        let args = self.source.args(inst);
        let opcode = |op| buffer_atomic_opcode(op, ty.bits() == 64).filter(|&opcode| self.target.supports(opcode));
        let swap = opcode(AtomicOp::CmpXchg).expect("every processor has it");
        let exchange_if = |expected, new| {
            let data: Values = self.words(new).into_iter().chain(self.words(expected)).collect();
            let found = self.words(self.access(swap, at, 0, Nature::Writes, &[self.compose(&data)]));
            self.compose(&found[..data.len() / 2])
        };
        let operand = self.packed(args[1])?;
        let Op::AtomicRmw(op, _) = self.source[inst].op else {
            let old = exchange_if(operand, self.packed(args[2])?);
            return Ok(Values::from_slice(&[old, self.cmp(IntPredicate::Eq, old, operand)]));
        };
        let old = match self.native_atomic(inst, op, Space::Global, access).and_then(opcode) {
            Some(opcode) => self.access(opcode, at, 0, Nature::Writes, &[operand]),
            None => {
                let guess = Location { mods: Modifiers::default(), ..at };
                let first = self.compose(&self.load_from_buffer(guess, ty, Nature::Ordered)?);
                self.repeat(&[first], |seen| {
                    let found = exchange_if(seen[0], self.updated(op, ty, seen[0], operand));
                    // Out of range the exchange gives zero, as the load has.
                    (Values::from_slice(&[found]), self.cmp(IntPredicate::Ne, found, seen[0]))
                })[0]
            }
        };
        Ok(self.unpack(&self.words(old), ty))
    }
}
