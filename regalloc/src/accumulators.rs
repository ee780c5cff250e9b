//! Moves the accumulators of matrix instructions from VGPRs to AGPRs.

use crate::edits::Edits;
use crate::mentions::Move;
use crate::points::for_each_inst;
use crate::pressure::Pressure;
use crate::ranges::LiveRanges;
use cranelift_entity::{EntitySet, SecondaryMap};
use gcnc_machine::{
    Constant, Function, Inst, Opcode, Operand, OperandType, RegClass, Registers, Subtarget, Unit, VReg,
};

/// First-fit placement of wide tuples needs about this much slack.
const SLACK: usize = 8;
/// The moves that some other value costs if it is spilled to an AGPR, which a kernel can do instead.
const SPILL_COST: f32 = 2.0;
/// How often the demand is measured, however many groups there are. More would move fewer groups in vain.
const MEASUREMENTS: usize = 16;

/// Registers that accumulate together.
struct Group {
    members: Vec<VReg>,
    /// The moves between the files that it would take, for each VGPR that it frees.
    cost: f32,
}

/// With `room`, VGPRs would do too, and only as many accumulators move as it takes to get the demand down to that.
/// Returns whether any did.
pub fn move_to_agprs(function: &mut Function, ranges: &LiveRanges, room: Option<usize>) -> bool {
    if !function.insts().any(|inst| inst.op.info().unit == Unit::Matrix) {
        return false;
    }
    let mut groups = Links::new(function, ranges).groups(ranges);
    if let Some(room) = room {
        if function.stands_alone() {
            groups.retain(|group| group.cost <= SPILL_COST);
        }
        groups.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        groups.truncate(needed_to_fit(&groups, ranges, room));
    }
    for &vreg in groups.iter().flat_map(|group| &group.members) {
        function.registers.vregs[vreg].class = RegClass::Accum;
    }
    route_through_vgprs(function);
    !groups.is_empty()
}

/// How many of the first groups must move.
fn needed_to_fit(groups: &[Group], ranges: &LiveRanges, room: usize) -> usize {
    let mut moved = EntitySet::new();
    let mut count = 0;
    for batch in groups.chunks(groups.len().div_ceil(MEASUREMENTS).max(1)) {
        if Pressure::of(ranges, |vreg| !moved.contains(vreg)).peak().anywhere + SLACK <= room {
            break;
        }
        moved.extend(batch.iter().flat_map(|group| &group.members).copied());
        count += batch.len();
    }
    count
}

fn is_accumulator(inst: &Inst, position: usize) -> bool {
    inst.op.info().unit == Unit::Matrix && (position == 0 || position == inst.operands.len() - 1)
}

/// How the VGPRs that could move are related.
#[derive(Default)]
struct Links {
    /// Those in the same accumulation, or on the other side of a copy.
    neighbours: SecondaryMap<VReg, Vec<VReg>>,
    /// Each mention as an accumulator.
    accumulators: Vec<VReg>,
    /// For an accumulator, the dwords of its operand.
    widths: SecondaryMap<VReg, Option<usize>>,
    /// How often other instructions mention it, which would need it in a VGPR.
    other_mentions: SecondaryMap<VReg, f32>,
}

impl Links {
    fn new(function: &Function, ranges: &LiveRanges) -> Self {
        let registers = &function.registers;
        let can_move = |vreg: VReg| registers.class(vreg) == RegClass::Vector && registers.vregs[vreg].fixed.is_none();
        let mut links = Self::default();
        for_each_inst(function, |_, block, inst| {
            for (position, operand) in inst.operands.iter().enumerate() {
                let parts = registers.parts(operand);
                for &vreg in parts.iter().filter(|&&vreg| can_move(vreg)) {
                    if is_accumulator(inst, position) {
                        links.join(registers.parts(&inst.operands[0])[0], vreg);
                        links.widths[vreg] = Some(parts.len());
                        links.accumulators.push(vreg);
                    } else if !matches!(inst.op, Opcode::p_copy | Opcode::p_undef) {
                        links.other_mentions[vreg] += function.blocks[block].frequency() as f32;
                    }
                }
            }
        });
        for Move { to, from, .. } in ranges.mentions.copies() {
            if can_move(to) && can_move(from) {
                links.join(to, from);
            }
        }
        links
    }

    fn join(&mut self, a: VReg, b: VReg) {
        self.neighbours[a].push(b);
        self.neighbours[b].push(a);
    }

    /// Besides accumulators, a group takes in what only passes values on, and block parameters, which start at a copy.
    fn belongs_in_group(&self, vreg: VReg, ranges: &LiveRanges) -> bool {
        let starts_at_copy = || {
            let mentions = &ranges.mentions.list;
            mentions[mentions.partition_point(|mention| mention.point < ranges.points(vreg)[0])].in_copy
        };
        self.widths[vreg].is_some() || self.other_mentions[vreg] == 0.0 || starts_at_copy()
    }

    fn groups(&self, ranges: &LiveRanges) -> Vec<Group> {
        let mut seen = EntitySet::new();
        let mut groups = Vec::new();
        for &seed in &self.accumulators {
            if !seen.insert(seed) {
                continue;
            }
            let mut members = vec![seed];
            let mut next = 0;
            while let Some(&vreg) = members.get(next) {
                let neighbours = self.neighbours[vreg].iter().copied();
                members.extend(neighbours.filter(|&other| self.belongs_in_group(other, ranges) && seen.insert(other)));
                next += 1;
            }
            // The steps of an accumulation all take the same registers.
            let width = members.iter().filter_map(|&vreg| self.widths[vreg]).max().unwrap_or(1);
            let moves: f32 = members.iter().map(|&vreg| self.other_mentions[vreg]).sum();
            groups.push(Group { members, cost: moves / width as f32 });
        }
        groups
    }
}

/// Whether any of an instruction's operands may be an AGPR.
fn takes_agprs(inst: &Inst, registers: &Registers, target: &Subtarget) -> bool {
    match inst.as_copy() {
        Some((_, Operand::Virt(from))) => registers.class(from) != RegClass::Scalar,
        Some((_, from)) => Constant::of(from, OperandType::B32, target).is_some_and(Constant::is_inline),
        None => matches!(inst.op, Opcode::p_undef | Opcode::p_asm),
    }
}

/// Gives every operand that cannot be an AGPR a VGPR of its own.
fn route_through_vgprs(function: &mut Function) {
    let mut edits = Edits::default();
    let mut registers = std::mem::take(&mut function.registers);
    for_each_inst(function, |at, _, inst| {
        if takes_agprs(inst, &registers, &function.subtarget) {
            return;
        }
        for (position, operand) in inst.operands.iter().enumerate().filter(|&(at, _)| !is_accumulator(inst, at)) {
            let mut parts = registers.parts(operand).to_vec();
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
            if parts != registers.parts(operand) {
                edits.set_operand(at, position, registers.operand(&parts));
            }
        }
    });
    function.registers = registers;
    edits.apply(function);
}
