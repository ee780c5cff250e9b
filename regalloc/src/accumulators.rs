//! Moves the accumulators of matrix instructions from VGPRs to AGPRs.

use crate::edits::Edits;
use crate::liveness::{Liveness, for_each_inst};
use crate::spill::Pressure;
use cranelift_entity::{EntitySet, SecondaryMap};
use gcnc_machine::{Constant, Function, FunctionKind, Inst, Opcode, Operand, OperandType, RegClass, Unit, VReg};

/// First-fit placement of wide tuples needs about this much slack.
const SLACK: usize = 8;
/// The moves that some other value costs if it is spilled to an AGPR, which a kernel can do instead.
const SPILL_COST: f32 = 2.0;

/// With `room`, VGPRs would do too, and only as many accumulators move as it takes to get the demand down to that.
/// Returns whether any did.
pub fn move_to_agprs(function: &mut Function, liveness: &Liveness, room: Option<usize>) -> bool {
    if !function.insts().any(|inst| inst.op.info().unit == Unit::Matrix) {
        return false;
    }
    let mut groups = groups(function, liveness);
    if let Some(room) = room {
        if function.kind != FunctionKind::Callable && !function.frame.has_calls {
            groups.retain(|group| group.0 <= SPILL_COST);
        }
        groups.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut moved = EntitySet::new();
        let fits = |moved: &EntitySet<VReg>| {
            Pressure::of(liveness, |vreg| !moved.contains(vreg)).peak().anywhere + SLACK <= room
        };
        // The demand is measured a bounded number of times, however many groups there are.
        let batches = groups.chunks(groups.len().div_ceil(16).max(1));
        let needed = batches.take_while(|batch| {
            let more = !fits(&moved);
            batch.iter().flat_map(|group| &group.1).for_each(|&vreg| _ = moved.insert(vreg));
            more
        });
        groups.truncate(needed.map(<[_]>::len).sum());
    }
    for &vreg in groups.iter().flat_map(|group| &group.1) {
        function.registers.vregs[vreg].class = RegClass::Accum;
    }
    route_through_vgprs(function);
    !groups.is_empty()
}

fn is_accumulator(inst: &Inst, position: usize) -> bool {
    inst.op.info().unit == Unit::Matrix && (position == 0 || position == inst.operands.len() - 1)
}

/// The sets of registers that accumulate together, each with what its move would cost for each of them.
fn groups(function: &Function, liveness: &Liveness) -> Vec<(f32, Vec<VReg>)> {
    let registers = &function.registers;
    let is_free = |vreg: &VReg| registers.class(*vreg) == RegClass::Vector && registers.vregs[*vreg].fixed.is_none();
    let mut neighbours = SecondaryMap::<VReg, Vec<VReg>>::new();
    let mut other_mentions = SecondaryMap::<VReg, f32>::new();
    let mut widths = SecondaryMap::<VReg, usize>::new();
    let (mut seeds, mut accumulates) = (Vec::new(), EntitySet::new());
    for_each_inst(function, |_, block, inst| {
        for (position, operand) in inst.operands.iter().enumerate() {
            for &vreg in registers.parts(operand).iter().filter(|vreg| is_free(vreg)) {
                if is_accumulator(inst, position) {
                    let anchor = registers.parts(&inst.operands[0])[0];
                    neighbours[anchor].push(vreg);
                    neighbours[vreg].push(anchor);
                    accumulates.insert(vreg);
                    widths[vreg] = registers.parts(operand).len();
                    seeds.push(vreg);
                } else if !matches!(inst.op, Opcode::p_copy | Opcode::p_undef) {
                    other_mentions[vreg] += 8f32.powi(function.blocks[block].loop_depth.min(8) as i32);
                }
            }
        }
    });
    for (to, from, _) in liveness.mentions.copies().filter(|(to, from, _)| is_free(to) && is_free(from)) {
        neighbours[to].push(from);
        neighbours[from].push(to);
    }
    // What only passes values on joins in, and so does a block parameter that is read now and then.
    let is_copy = |vreg| {
        liveness.mentions.list[liveness.mentions.list.partition_point(|it| it.point < liveness.points(vreg)[0])].in_copy
    };
    let joins = |vreg: VReg| accumulates.contains(vreg) || other_mentions[vreg] == 0.0 || is_copy(vreg);
    let mut seen = EntitySet::new();
    let mut groups = Vec::new();
    for seed in seeds {
        let mut group = Vec::from_iter(seen.insert(seed).then_some(seed));
        let mut next = 0;
        while let Some(&vreg) = group.get(next) {
            group.extend(neighbours[vreg].iter().filter(|&&other| joins(other) && seen.insert(other)));
            next += 1;
        }
        if !group.is_empty() {
            // The steps of an accumulation all take the same registers.
            let width = group.iter().map(|&vreg| widths[vreg]).max().unwrap_or(1);
            groups.push((group.iter().map(|&vreg| other_mentions[vreg]).sum::<f32>() / width as f32, group));
        }
    }
    groups
}

/// Gives every operand that cannot be an AGPR a VGPR of its own.
fn route_through_vgprs(function: &mut Function) {
    let mut edits = Edits::default();
    let mut registers = std::mem::take(&mut function.registers);
    for_each_inst(function, |at, _, inst| {
        let direct = match inst.as_copy() {
            Some((_, Operand::Virt(from))) => registers.class(from) != RegClass::Scalar,
            Some((_, from)) => Constant::of(from, OperandType::B32).is_some_and(Constant::is_inline),
            None => matches!(inst.op, Opcode::p_undef | Opcode::p_asm),
        };
        for (position, &operand) in
            inst.operands.iter().enumerate().filter(|&(at, _)| !direct && !is_accumulator(inst, at))
        {
            let mut parts = registers.parts(&operand).to_vec();
            for part in &mut parts {
                if registers.class(*part) != RegClass::Accum {
                    continue;
                }
                let agpr = std::mem::replace(part, registers.fresh(RegClass::Vector));
                if position < inst.def_count() {
                    edits.after(at, Inst::copy(agpr, Operand::Virt(*part)));
                } else {
                    edits.before(at, Inst::copy(*part, Operand::Virt(agpr)));
                }
            }
            if parts != registers.parts(&operand) {
                edits.set_operand(at, position, registers.operand(&parts));
            }
        }
    });
    function.registers = registers;
    edits.apply(function);
}
