//! Joins a load or store of a byte or a short with an earlier one that lies beside it.
//!
//! This is done as the accesses are built, so that the builder sees their bytes come from one dword, and drops the
//! shifts that would put them together again.

use super::Place;
use crate::legal::{Alu, Byte, Mem, MemTraits, Op, Ty, Value};
use crate::legalize::Legalizer;
use gcnc_frontend::ssa::Operation;
use gcnc_machine::MemEffect;

/// How many instructions back a neighbour is looked for.
const REACH: usize = 64;

/// An earlier access of the current block.
struct Neighbour {
    inst: Value,
    position: usize,
    /// Whether it has the lower address.
    is_below: bool,
    /// The access that does the work of both.
    joined: Mem,
}

impl Legalizer<'_> {
    pub(super) fn may_join(&self, place: Place, size: u64) -> bool {
        size < 4 && self.module.settings.optimize && !place.mem.traits.contains(MemTraits::EXACT)
    }

    /// The load moves up to its neighbour, and both become fields of a wider one. That may have a neighbour in turn.
    pub(super) fn load_with_neighbours(&self, place: Place, size: u64) -> Value {
        let first_new = self.body().values.next_key();
        let loaded = self.emit(Op::Load(place.sized(size)), Ty::B32, &[place.base]);
        if loaded < first_new {
            return loaded;
        }
        let mut load = loaded;
        let mut position = self.body().blocks[self.block()].insts.len() - 1;
        while let Some(neighbour) = self.find_neighbour(self.op(load), place.base, position) {
            let wide = self.insert(neighbour.position, Op::Load(neighbour.joined), Ty::B32, &[place.base]);
            let bits = 4 * u32::from(neighbour.joined.bytes);
            let [low, high] = if neighbour.is_below { [neighbour.inst, load] } else { [load, neighbour.inst] };
            for (half, offset) in [(low, 0), (high, bits)] {
                let field = [wide, self.int(offset), self.int(bits)];
                self.body_mut().redefine(half, Op::Alu(Alu::BfeU), &field);
            }
            load = wide;
            position = neighbour.position;
        }
        loaded
    }

    /// The neighbour moves down to the store.
    pub(super) fn store_with_neighbours(&self, place: Place, size: u64, mut data: Value) {
        let mut mem = place.sized(size);
        let end = || self.body().blocks[self.block()].insts.len();
        while let Some(neighbour) = self.find_neighbour(Op::Store(mem), place.base, end()) {
            self.body_mut().blocks[self.block()].insts.remove(neighbour.position);
            let other = self.arg(neighbour.inst, 1);
            let halves = if neighbour.is_below { [other, data] } else { [data, other] };
            let byte = |index: u8| match halves.get(usize::from(index / mem.bytes)) {
                Some(&half) => self.byte(half, index % mem.bytes),
                None => Byte::Any,
            };
            data = self.gather([0, 1, 2, 3].map(byte));
            mem = neighbour.joined;
        }
        self.effect(Op::Store(mem), &[place.base, data]);
    }

    /// Searches backwards from `position`, as far as the two could be brought together.
    fn find_neighbour(&self, access: Op, base: Value, position: usize) -> Option<Neighbour> {
        let &own = access.memory().filter(|mem| mem.bytes < 4)?;
        let body = self.body();
        // The bytes that the accesses on the way touch, which a store must not move over.
        let size = i32::from(own.bytes);
        let may_be_moved = own.offset - size..own.offset + 2 * size;
        for (position, &inst) in body.blocks[self.block()].insts[..position].iter().enumerate().rev().take(REACH) {
            let op = body[inst].op;
            let is_same_way = std::mem::discriminant(&op) == std::mem::discriminant(&access);
            let from_same_base = op.memory().filter(|mem| mem.space == own.space && body.args(inst)[0] == base);
            if let Some(&other) = from_same_base.filter(|_| is_same_way)
                && let Some(joined) = self.joined(own, other)
            {
                return Some(Neighbour { inst, position, is_below: other.offset < own.offset, joined });
            }
            let is_apart = from_same_base.is_some_and(|other| {
                let misses =
                    other.offset >= may_be_moved.end || other.offset + i32::from(other.bytes) <= may_be_moved.start;
                misses && !other.traits.contains(MemTraits::EXACT) && !matches!(op, Op::Atomic(..))
            });
            // A trap or a change of exec decides whether the later access happens at all.
            let may_pass = match op.memory_effect() {
                MemEffect::None => !op.has_effect(),
                effect @ (MemEffect::Read(_) | MemEffect::Write(_)) => {
                    is_apart || access.memory_effect().may_cross(effect)
                }
                MemEffect::Ordered(_) | MemEffect::Fence | MemEffect::Unknown => false,
            };
            if !may_pass {
                return None;
            }
        }
        None
    }

    /// One access for two that are alike and side by side, if it is aligned well enough.
    fn joined(&self, one: Mem, other: Mem) -> Option<Mem> {
        let (low, high) = if one.offset < other.offset { (one, other) } else { (other, one) };
        let are_alike = high == Mem { offset: low.offset + i32::from(low.bytes), align: high.align, ..low };
        let bytes = 2 * low.bytes;
        (are_alike && self.piece(low, bytes.into()) == bytes.into()).then_some(Mem { bytes, ..low })
    }
}
