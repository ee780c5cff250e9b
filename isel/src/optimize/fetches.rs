//! Joins one-dword buffer loads that lie side by side, as a vertex shader's fetches of one attribute do.

use crate::Assigned;
use crate::legal::{Nature, Op, Ty, Values};
use gcnc_frontend::ssa::{Operation, Value};
use gcnc_machine::{Extra, MemEffect, ModFlags, Modifiers, Opcode, Opcode::*, Subtarget};

/// How many instructions a load may move up over.
const REACH: usize = 64;

pub fn merge_fetches(function: &mut Assigned) {
    for block in function.legal.body.blocks.keys() {
        let insts = std::mem::take(&mut function.legal.body.blocks[block].insts);
        let loads: Vec<_> =
            (0..insts.len()).filter_map(|at| Some((at, function.join_fetches(&insts[at..])?))).collect();
        let (is_unchanged, mut loads) = (loads.is_empty(), loads.into_iter().peekable());
        let with_load = |(at, inst)| loads.next_if(|load| load.0 == at).map(|load| load.1).into_iter().chain([inst]);
        function.legal.body.blocks[block].insts =
            if is_unchanged { insts } else { insts.into_iter().enumerate().flat_map(with_load).collect() };
    }
}

/// The same load of two to four dwords.
fn widened(target: &Subtarget, op: Opcode, mods: Modifiers, dwords: usize) -> Option<(Opcode, Modifiers)> {
    let opcodes = match op {
        buffer_load_dword => [buffer_load_dwordx2, buffer_load_dwordx3, buffer_load_dwordx4],
        _ => [tbuffer_load_format_xy, tbuffer_load_format_xyz, tbuffer_load_format_xyzw],
    };
    let extra = match mods.extra {
        Extra::BufferFormat(format) => Extra::BufferFormat(target.widened_format(format, dwords)?),
        extra => extra,
    };
    Some((*opcodes.get(dwords.checked_sub(2)?)?, Modifiers { extra, ..mods }))
}

impl Assigned {
    /// A wider load to go before the first instruction, if later ones go on where that ends.
    fn join_fetches(&mut self, insts: &[Value]) -> Option<Value> {
        let body = &self.legal.body;
        let (first, later) = (insts[0], &insts[1..]);
        let Op::Machine(op @ (buffer_load_dword | tbuffer_load_format_x), mods, Nature::Reads) = body[first].op else {
            return None;
        };
        let own = body[first].op.memory_effect();
        let may_pass = |op: Op| match op.memory_effect() {
            MemEffect::None => !op.has_effect(),
            other => own.may_cross(other),
        };
        let reachable = later.iter().take(REACH).take_while(|&&inst| may_pass(body[inst].op));
        let at = |dword: i32| {
            let wanted = Op::Machine(op, Modifiers { offset: mods.offset + 4 * dword, ..mods }, Nature::Reads);
            reachable.clone().copied().find(|&inst| body[inst].op == wanted && body.args(inst) == body.args(first))
        };
        let members: Values = [first].into_iter().chain((1..4).map_while(at)).collect();
        let (op, mods) = widened(&self.target, op, mods, members.len()).filter(|_| !mods.has(ModFlags::TFE))?;
        let args = Values::from_slice(body.args(first));
        let load = self.make_like(first, Op::Machine(op, mods, Nature::Reads), Ty::Dwords(members.len() as u8), &args);
        let body = &mut self.legal.body;
        for (index, member) in (0..).zip(members) {
            (body[member].op, body[member].args) = (Op::Extract(index), body.list(&[load]));
        }
        Some(load)
    }
}
