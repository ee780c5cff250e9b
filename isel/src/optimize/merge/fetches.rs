//! Joins one-dword buffer loads that lie side by side, as a vertex shader's fetches of one attribute do.

use crate::Assigned;
use crate::legal::{Nature, Op, Ty, Value, Values, one};
use gcnc_frontend::ssa::Operation;
use gcnc_machine::{Extra, MemEffect, ModFlags, Modifiers, Opcode, Opcode::*, Subtarget};

/// How many instructions a load may move up over.
const REACH: usize = 64;
const WIDEST: i32 = 4;

pub fn merge_fetches(function: &mut Assigned) {
    for block in function.legal.body.blocks.keys() {
        let insts = std::mem::take(&mut function.legal.body.blocks[block].insts);
        let mut merged = Vec::with_capacity(insts.len());
        for (position, &inst) in insts.iter().enumerate() {
            merged.extend(function.join_fetches(inst, &insts[position + 1..]));
            merged.push(inst);
        }
        function.legal.body.blocks[block].insts = merged;
    }
}

/// The same load of two to four dwords.
fn widened(target: &Subtarget, op: Opcode, mods: Modifiers, dwords: usize) -> Option<Op> {
    let opcodes = match op {
        buffer_load_dword => [buffer_load_dwordx2, buffer_load_dwordx3, buffer_load_dwordx4],
        _ => [tbuffer_load_format_xy, tbuffer_load_format_xyz, tbuffer_load_format_xyzw],
    };
    let extra = match mods.extra {
        Extra::BufferFormat(format) => Extra::BufferFormat(target.widened_format(format, dwords)?),
        extra => extra,
    };
    let &wider = opcodes.get(dwords.checked_sub(2)?).filter(|&&wider| target.supports(wider))?;
    Some(Op::Machine(wider, Modifiers { extra, ..mods }, Nature::Reads))
}

impl Assigned {
    /// A wider load to go before `first`, if some of the `later` instructions go on where that ends. Those that it
    /// replaces become its dwords.
    fn join_fetches(&mut self, first: Value, later: &[Value]) -> Option<Value> {
        let body = &self.legal.body;
        let Op::Machine(op @ (buffer_load_dword | tbuffer_load_format_x), mods, Nature::Reads) = body[first].op else {
            return None;
        };
        if mods.has(ModFlags::TFE) {
            return None;
        }
        let own = body[first].op.memory_effect();
        let may_pass = |op: Op| match op.memory_effect() {
            MemEffect::None => !op.has_effect(),
            other => own.may_cross(other),
        };
        let reachable = later.iter().copied().take(REACH).take_while(|&inst| may_pass(body[inst].op));

        let mut members = one(first);
        for dword in 1..WIDEST {
            let wanted = Op::Machine(op, Modifiers { offset: mods.offset + 4 * dword, ..mods }, Nature::Reads);
            let is_wanted = |&inst: &Value| body[inst].op == wanted && body.args(inst) == body.args(first);
            let Some(member) = reachable.clone().find(is_wanted) else { break };
            members.push(member);
        }

        let wider = widened(&self.target, op, mods, members.len())?;
        let args = Values::from_slice(body.args(first));
        let load = self.make_like(first, wider, Ty::Dwords(members.len() as u8), &args);
        for (index, member) in (0..).zip(members) {
            self.legal.body.redefine(member, Op::Extract(index), &[load]);
        }
        Some(load)
    }
}
