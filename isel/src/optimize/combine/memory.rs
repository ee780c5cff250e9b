//! Narrow loads and stores that do an extension or a shift on the way.

use super::{Combiner, Fused};
use crate::legal::{Alu, Mem, MemTraits, Op, Value};
use gcnc_machine::Opcode::ds_write_b16_d16_hi;

impl Combiner<'_> {
    /// A signed field that is the whole of a load makes the load signed.
    pub(super) fn extend_load(&mut self, load: Value, offset: Value, width: Value) -> Option<Fused> {
        let Op::Load(mut mem) = self.op(load) else { return None };
        let is_whole = self.constant(offset) == Some(0) && self.constant(width) == Some(8 * u64::from(mem.bytes));
        if !is_whole || self.uses[load] != 1 {
            return None;
        }
        mem.traits |= MemTraits::SIGNED;
        self.function.legal.body[load].op = Op::Load(mem);
        Some(Fused::new(Op::Extract(0), &[load]))
    }

    pub(super) fn store_high_half(&self, mut mem: Mem, args: &[Value]) -> Option<Fused> {
        let (word, by) = self.feeder(args[1], Alu::LShr)?;
        if mem.bytes >= 4 || self.constant(by) != Some(16) || !self.function.target.supports(ds_write_b16_d16_hi) {
            return None;
        }
        mem.traits |= MemTraits::HIGH_HALF;
        let mut store = Fused::new(Op::Store(mem), args);
        store.args[1] = word;
        Some(store)
    }
}
