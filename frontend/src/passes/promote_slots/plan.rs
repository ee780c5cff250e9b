//! Follows the address of each stack slot, to find which slots can be promoted and what variables they need.

use super::slot::{Pointer, Slot};
use crate::ir::{Access, AccessFlags, Body, Cast, Intrinsic, Op, Type, Types};
use crate::limits;
use crate::passes::editing::fixed_size;
use crate::ssa::{Block, Terminator, Value};
use cranelift_entity::SecondaryMap;

/// The most bytes of a copy or fill that becomes single moves. A longer one keeps its slots in memory, and the code short.
const MOST_COPIED: u64 = 512;

#[derive(Default)]
pub struct Plan {
    pub slots: Vec<Slot>,
    pointers: SecondaryMap<Value, Option<Pointer>>,
    /// The type of each variable.
    pub variables: Vec<Type>,
    pub has_unused_slots: bool,
    /// Whether a slot's address is stored in a slot, so that another round may promote more.
    pub stores_addresses: bool,
}

impl Plan {
    /// Indexed slots of up to `vector_bytes` in all become vectors.
    pub fn new(body: &Body, types: &Types, vector_bytes: u64) -> Self {
        let mut plan = Self::default();
        for (block, data) in body.blocks.iter() {
            for &inst in &data.insts {
                if block == Block::ENTRY
                    && let Some(size) = fixed_size(body, inst)
                    && size <= limits::OBJECT_BYTES
                {
                    plan.pointers[inst] = Some(Pointer { slot: plan.slots.len(), offset: 0, strides: 0 });
                    plan.slots.push(Slot::new(size));
                } else {
                    plan.visit(body, types, inst);
                }
            }
            plan.visit_terminator(body, &data.terminator);
        }
        plan.assign_variables(vector_bytes);
        plan
    }

    /// Where `value` points, if that slot is promoted.
    pub fn promoted(&self, value: Value) -> Option<Pointer> {
        self.pointers[value].filter(|pointer| !self.slots[pointer.slot].escapes)
    }

    /// Notes what an instruction does with the addresses of slots. A use that is not understood lets the slot escape.
    fn visit(&mut self, body: &Body, types: &Types, inst: Value) {
        let node = body[inst];
        let args = body.args(inst);
        let is_plain = |access: Access| !access.flags.contains(AccessFlags::VOLATILE);
        for (position, &arg) in args.iter().enumerate() {
            let Some(pointer) = self.pointers[arg] else { continue };
            let slot = &mut self.slots[pointer.slot];
            let understood = match (node.op, position) {
                (Op::Gep { .. } | Op::Cast(Cast::AddrSpace), 0) => {
                    self.pointers[inst] = derive(body, inst, pointer);
                    self.pointers[inst].is_some()
                }
                (Op::Load(access), 0) if is_plain(access) => slot.access_value(types, pointer, node.ty),
                (Op::Store(access), 0) if is_plain(access) => slot.access_value(types, pointer, body[args[1]].ty),
                (Op::Store(_), _) => {
                    self.stores_addresses |= self.pointers[args[0]].is_some();
                    false
                }
                (Op::Intrinsic(Intrinsic::Memcpy | Intrinsic::Memmove | Intrinsic::Memset), _) => {
                    short_length(body, args).is_some_and(|size| slot.access(pointer, size, Type::Void))
                }
                _ => false,
            };
            slot.escapes |= !understood;
        }
    }

    /// An address that is returned, or passed along an edge, is not followed further.
    fn visit_terminator(&mut self, body: &Body, terminator: &Terminator) {
        for list in terminator.edges.iter().map(|edge| edge.args).chain([terminator.args]) {
            for &arg in &body[list] {
                if let Some(pointer) = self.pointers[arg] {
                    self.slots[pointer.slot].escapes = true;
                }
            }
        }
    }

    fn assign_variables(&mut self, mut vector_bytes: u64) {
        for slot in self.slots.iter_mut().filter(|slot| !slot.escapes) {
            slot.variable = self.variables.len();
            self.has_unused_slots |= slot.is_unused();
            if !slot.is_indexed() {
                slot.cut();
                self.variables.extend(slot.cells.iter().map(|cell| cell.ty));
            } else if slot.size <= vector_bytes
                && let Some(vector) = slot.cut_evenly()
            {
                vector_bytes -= slot.size;
                self.variables.push(vector);
            } else {
                slot.escapes = true;
            }
        }
    }
}

/// The length of a copy or fill with these arguments, if it is constant and short, and the access is not volatile.
fn short_length(body: &Body, args: &[Value]) -> Option<u64> {
    let &[_, _, size, volatile, ..] = args else { return None };
    let size = body.unsigned(size)?;
    (size <= MOST_COPIED && body.unsigned(volatile) == Some(0)).then_some(size)
}

/// Where an offset or a cast of `base` points. None if the offset overflows.
fn derive(body: &Body, inst: Value, base: Pointer) -> Option<Pointer> {
    let Op::Gep { stride } = body[inst].op else { return Some(base) };
    let Some(index) = body.signed(body.args(inst)[1]) else {
        return Some(Pointer { strides: base.strides | stride, ..base });
    };
    let distance = index.checked_mul(stride.try_into().ok()?)?;
    Some(Pointer { offset: base.offset.checked_add(distance)?, ..base })
}
