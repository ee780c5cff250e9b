//! Turns an allocated function into code with physical registers and no pseudo-instructions.

use crate::assignment::{Assignment, Lane};
use crate::error::{Error, Result};
use crate::frame::FrameCode;
use crate::labels::split_at_labels;
use crate::moves::{Direction, access_lane, move_dword, write_lane};
use crate::scavenger::Scavenger;
use cranelift_entity::{EntityRef, PrimaryMap};
use gcnc_machine::{
    Block, BlockData, Borrowed, CHAIN_EXEC, Code, Feature, Frame, Function, FunctionKind, InlineAsm, Inst, MaskOp,
    Opcode, Operand, Phys, RETURN_ADDRESS, RegClass, RegFile, SCRATCH_RESOURCE, TRAP_QUEUE, VReg,
};

/// How far ahead the scavenger looks for a register that is about to be overwritten.
const LOOKAHEAD: usize = 32;
/// In one function, once its directives have repeated their lines.
const MOST_ASM_INSTS: usize = 1_500_000;

pub struct Allocated {
    pub code: Code,
    /// A lane's scratch, without what callees need.
    pub frame_bytes: u32,
    pub sgpr_spills: u32,
    pub vgpr_spills: u32,
}

/// Where a dword is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Home {
    Register(Phys),
    Constant(Operand),
    Lane(Lane),
    /// At this offset.
    Frame(u32),
}

struct Rewriter<'a> {
    function: &'a Function,
    assignment: &'a Assignment,
    frame: Frame,
    /// The frame offsets of the first scalar and vector slots that are in memory.
    scalar_area: u32,
    vector_area: u32,
    /// Of the block that is being rewritten.
    code: Vec<Inst>,
    /// The number of a block after all the others, which exists if `runs_off_end`.
    end: Block,
    runs_off_end: bool,
    /// How many numbers past `end` the labels of inline assembly have taken.
    labels: usize,
    asm_insts: usize,
}

pub fn rewrite(mut function: Function, assignment: &Assignment) -> Result<Allocated> {
    let sources = std::mem::take(&mut function.blocks);
    let mut rewriter = Rewriter::new(&function, assignment, sources.next_key());
    let mut blocks = PrimaryMap::<Block, Vec<Inst>>::with_capacity(sources.len());
    for (_, data) in sources {
        blocks.push(rewriter.rewrite_block(data)?);
    }
    if rewriter.runs_off_end {
        blocks.push(Vec::new());
    }
    if rewriter.labels > 0 {
        blocks = split_at_labels(blocks);
    }
    function.frame = rewriter.frame;

    let FrameCode { entry, exit, bytes } = FrameCode::new(&function, assignment);
    blocks[Block::new(0)].splice(0..0, entry);
    for insts in blocks.values_mut() {
        if let Some(jump) = insts.pop_if(|last| last.op == Opcode::s_setpc_b64) {
            insts.extend(exit.iter().cloned());
            if function.frame.chains {
                let target = &function.subtarget;
                let exec = Operand::Phys(Phys { len: target.mask_dwords() as u8, ..CHAIN_EXEC });
                insts.push(Inst::new(target.mask_op(MaskOp::Mov), &[target.exec()], &[exec]));
            }
            insts.push(jump);
        }
    }
    let count = |class| function.registers.vregs.values().filter(|data| data.class == class).count() as u32;
    Ok(Allocated {
        code: Code { blocks, spare_sgprs: assignment.spare_sgprs },
        frame_bytes: bytes,
        sgpr_spills: count(RegClass::ScalarSlot),
        vgpr_spills: count(RegClass::VectorSlot),
    })
}

impl<'a> Rewriter<'a> {
    fn new(function: &'a Function, assignment: &'a Assignment, end: Block) -> Self {
        let mut frame = function.frame.clone();
        let mut area_for = |slots: usize| if slots > 0 { frame.allocate(4 * slots as u32, 4) } else { 0 };
        let vector_area = area_for(assignment.vector_slots.saturating_sub(assignment.slot_agprs.len()));
        let kept_sgprs = assignment.saved_sgprs.len() + assignment.scalar_slots;
        let scalar_area = area_for(kept_sgprs.saturating_sub(assignment.lane_count(function)));
        Self {
            function,
            assignment,
            frame,
            scalar_area,
            vector_area,
            code: Vec::new(),
            end,
            runs_off_end: false,
            labels: 0,
            asm_insts: 0,
        }
    }

    fn rewrite_block(&mut self, data: BlockData) -> Result<Vec<Inst>> {
        /// Room for a few instructions that later passes add.
        const HEADROOM: usize = 4;
        self.code.reserve(data.inst_count() + HEADROOM);
        for section in [data.prologue, data.body, data.epilogue] {
            let mut insts = section.into_iter();
            while let Some(inst) = insts.next() {
                let start = self.code.len();
                let loc = inst.loc;
                self.rewrite(inst, insts.as_slice())?;
                for made in &mut self.code[start..] {
                    made.loc = loc;
                }
            }
        }
        Ok(std::mem::take(&mut self.code))
    }

    /// `upcoming` is the rest of the instruction's section.
    fn rewrite(&mut self, mut inst: Inst, upcoming: &[Inst]) -> Result<()> {
        if inst.op == Opcode::p_copy {
            return self.copy(self.home(inst.operands[0]), self.home(inst.operands[1]), upcoming);
        }
        if let Some(asm) = self.function.asm(&inst) {
            return self.inline_asm(asm, &inst.operands);
        }
        for operand in &mut inst.operands {
            *operand = self.physical(*operand);
        }
        match inst.op {
            Opcode::p_entry | Opcode::p_undef | Opcode::p_keep | Opcode::p_barrier => {}
            Opcode::p_call => {
                self.code.push(Inst::new(Opcode::s_swappc_b64, &[Operand::Phys(RETURN_ADDRESS)], &inst.uses()[..1]));
                self.recover_resource();
            }
            Opcode::p_trap => {
                self.code.push(Inst::new(Opcode::s_mov_b64, &[Operand::Phys(TRAP_QUEUE)], &inst.uses()[1..]));
                self.code.push(Inst::new(Opcode::s_trap, &[], &inst.uses()[..1]));
            }
            Opcode::p_return if self.function.kind != FunctionKind::Callable => self.run_into_epilog(),
            Opcode::p_return_exec => {
                let target = &self.function.subtarget;
                self.code.push(Inst::new(target.mask_op(MaskOp::Mov), &[target.exec()], &inst.uses()[..1]));
                self.run_into_epilog();
            }
            Opcode::p_return | Opcode::p_tail_call => {
                self.code.push(Inst::new(Opcode::s_setpc_b64, &[], &inst.uses()[..1]))
            }
            _ => self.code.push(inst),
        }
        Ok(())
    }

    /// A shader returns by running off its end, where the driver puts the next part.
    fn run_into_epilog(&mut self) {
        self.code.push(Inst::new(Opcode::s_branch, &[], &[Operand::Block(self.end)]));
        self.runs_off_end = true;
    }

    /// A callee may overwrite a shader's scratch descriptor, but not the copy that it was given.
    fn recover_resource(&mut self) {
        let own = self.frame.resource.registers;
        let kept = self.frame.across_calls.unwrap_or_default();
        if own != SCRATCH_RESOURCE {
            let lost = (0..own.len).filter(|&index| !kept.has(own.file, own.dword(index).first.into()));
            let given = |index| Operand::Phys(SCRATCH_RESOURCE.dword(index));
            self.code.extend(lost.map(|index| move_dword(own.dword(index), given(index))));
        }
    }

    /// The reserved registers that the assembly names are put aside before it, and put back after it.
    fn inline_asm(&mut self, asm: &InlineAsm, operands: &[Operand]) -> Result<()> {
        let refusal = |message| Error::InlineAsm(asm.origin, message);
        let registers: Vec<Operand> = operands.iter().map(|&operand| self.physical(operand)).collect();
        let mut insts = asm.instantiate(&registers, &self.function.subtarget).map_err(refusal)?;
        self.asm_insts += insts.len();
        if self.asm_insts > MOST_ASM_INSTS {
            return Err(refusal(format!("this function's inline assembly has over {MOST_ASM_INSTS} instructions")));
        }
        self.renumber_labels(&mut insts);
        let place = |borrowed: &Borrowed| Home::Register(borrowed.register);
        for borrowed in &asm.borrowed {
            match self.home(operands[borrowed.kept_in]) {
                Home::Frame(_) => {
                    return Err(refusal("too many SGPRs are spilled to lend this assembly a reserved one".into()));
                }
                home => self.copy(home, place(borrowed), &[])?,
            }
            if let Some(input) = borrowed.input {
                self.copy(place(borrowed), self.home(operands[input]), &[])?;
            }
        }
        self.code.extend(insts);
        for borrowed in &asm.borrowed {
            if let Some(output) = borrowed.output {
                self.copy(self.home(operands[output]), place(borrowed), &[])?;
            }
            self.copy(place(borrowed), self.home(operands[borrowed.kept_in]), &[])?;
        }
        Ok(())
    }

    /// Gives the labels of one statement numbers that no other block has.
    fn renumber_labels(&mut self, insts: &mut [Inst]) {
        let earlier = self.labels;
        for operand in insts.iter_mut().flat_map(|inst| &mut inst.operands) {
            if let Operand::Block(label) = operand {
                let number = earlier + label.index() + 1;
                self.labels = self.labels.max(number);
                *label = Block::new(self.end.index() + number);
            }
        }
    }

    fn register(&self, vreg: VReg) -> Phys {
        let class = self.function.registers.class(vreg);
        let number = self.assignment.number(vreg);
        let first =
            if class == RegClass::WholeWave { self.assignment.whole_wave[usize::from(number)] } else { number as u8 };
        Phys { file: class.file(), first, len: 1 }
    }

    fn physical(&self, operand: Operand) -> Operand {
        match self.function.registers.parts(&operand) {
            [] => operand,
            parts => Operand::Phys(Phys { len: parts.len() as u8, ..self.register(parts[0]) }),
        }
    }

    fn home(&self, operand: Operand) -> Home {
        let vreg = match operand {
            Operand::Virt(vreg) => vreg,
            Operand::Phys(register) => return Home::Register(register),
            constant => return Home::Constant(constant),
        };
        let number = usize::from(self.assignment.number(vreg));
        match self.function.registers.class(vreg) {
            RegClass::ScalarSlot => self.scalar_slot(number),
            RegClass::VectorSlot => self.vector_slot(number),
            RegClass::Scalar | RegClass::Vector | RegClass::Accum | RegClass::WholeWave => {
                Home::Register(self.register(vreg))
            }
        }
    }

    /// The first are lanes, and the rest are in memory.
    fn scalar_slot(&self, number: usize) -> Home {
        let position = self.assignment.saved_sgprs.len() + number;
        match self.assignment.lane(self.function, position) {
            Some(lane) => Home::Lane(lane),
            None => Home::Frame(self.scalar_area + 4 * (position - self.assignment.lane_count(self.function)) as u32),
        }
    }

    /// The first are AGPRs, and the rest are in memory.
    fn vector_slot(&self, number: usize) -> Home {
        let agprs = &self.assignment.slot_agprs;
        match agprs.clone().nth(number) {
            Some(agpr) => Home::Register(Phys { file: RegFile::Accum, first: agpr as u8, len: 1 }),
            None => Home::Frame(self.vector_area + 4 * (number - agprs.len()) as u32),
        }
    }

    fn copy(&mut self, to: Home, from: Home, upcoming: &[Inst]) -> Result<()> {
        match (to, from) {
            _ if to == from => {}
            (Home::Register(to), Home::Register(from)) => self.copy_register(to, from, upcoming),
            (Home::Register(to), Home::Constant(constant)) => self.code.push(move_dword(to, constant)),
            (Home::Register(to), Home::Lane(lane)) => self.code.push(access_lane(Direction::Load, to, lane)),
            (Home::Register(to), Home::Frame(offset)) => self.transfer(Direction::Load, to, offset, upcoming),
            (Home::Lane(lane), Home::Register(from)) => self.code.push(access_lane(Direction::Store, from, lane)),
            (Home::Lane(lane), Home::Constant(constant)) => self.code.push(write_lane(lane, constant)),
            (Home::Frame(offset), Home::Register(from)) => self.transfer(Direction::Store, from, offset, upcoming),
            _ => return Err(Error::Internal("a copy has no register on either side".into())),
        }
        Ok(())
    }

    fn copy_register(&mut self, to: Phys, from: Phys, upcoming: &[Inst]) {
        let is_between_agprs = to.file == RegFile::Accum && from.file == RegFile::Accum;
        if is_between_agprs && !self.function.subtarget.has(Feature::UnifiedVgprs) {
            self.scavenger(upcoming, to).copy_agpr(to, from);
        } else {
            self.code.push(move_dword(to, Operand::Phys(from)));
        }
    }

    fn transfer(&mut self, direction: Direction, data: Phys, offset: u32, upcoming: &[Inst]) {
        match self.assignment.spare_sgprs.filter(|_| data.file == RegFile::Scalar) {
            Some(spare) => self.scavenger(&[], data).transfer_scalar(direction, data, offset, spare),
            None => self.scavenger(upcoming, data).transfer(direction, data, offset),
        }
    }

    fn scavenger(&mut self, upcoming: &[Inst], data: Phys) -> Scavenger<'_> {
        let dead = self.dead_vgpr(upcoming, data);
        Scavenger::new(self.function.subtarget, &mut self.frame, &mut self.code, dead)
    }

    /// A VGPR other than `data` that is written before it is read again.
    fn dead_vgpr(&self, upcoming: &[Inst], data: Phys) -> Option<Phys> {
        let mut read = vec![data];
        for inst in upcoming.iter().take(LOOKAHEAD) {
            read.extend(self.vgprs_in(inst.uses()));
            if let Some(dead) = self.vgprs_in(inst.defs()).find(|written| !read.contains(written)) {
                return Some(dead);
            }
        }
        None
    }

    fn vgprs_in<'b>(&'b self, operands: &'b [Operand]) -> impl Iterator<Item = Phys> {
        let vregs = operands.iter().flat_map(|operand| self.function.registers.parts_in(operand, RegClass::Vector));
        vregs.map(|&vreg| self.register(vreg))
    }
}
