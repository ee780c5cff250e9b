//! Turns an allocated function into code with physical registers and no pseudo-instructions.

use crate::frame::FrameCode;
use crate::scratch::{Direction, Scavenger, move_dword, read_lane, write_lane};
use crate::{Assignment, Error, Result};
use cranelift_entity::{EntityRef, PrimaryMap};
use gcnc_machine::{
    Block, Borrowed, Code, Feature, Frame, Function, FunctionKind, InlineAsm, Inst, Opcode, Operand, Phys,
    RETURN_ADDRESS, RegClass, RegFile, SCRATCH_RESOURCE, VReg,
};

/// How far ahead the scavenger looks for a register that is about to be overwritten.
const LOOKAHEAD: usize = 32;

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
    Operand(Operand),
    Lane { vgpr: u8, lane: u32 },
    Frame(u32),
}

struct Rewriter<'a> {
    function: &'a Function,
    assignment: &'a Assignment,
    frame: Frame,
    /// The frame offsets of the first scalar and vector slots that are in memory.
    scalar_area: u32,
    vector_area: u32,
    code: Vec<Inst>,
    /// The number of a block after all the others.
    end: Block,
    runs_off_end: bool,
}

pub fn rewrite(mut function: Function, assignment: &Assignment) -> Result<Allocated> {
    let sources = std::mem::take(&mut function.blocks);
    let mut frame = function.frame.clone();
    let lanes =
        (assignment.whole_wave.len() - assignment.first_lane_register) * function.subtarget.wave_size() as usize;
    let mut area = |slots: usize| if slots > 0 { frame.allocate(4 * slots as u32, 4) } else { 0 };
    let vector_area = area(assignment.vector_slots.saturating_sub(assignment.slot_agprs.len()));
    let scalar_area = area((assignment.saved_sgprs.len() + assignment.scalar_slots).saturating_sub(lanes));
    let mut rewriter = Rewriter {
        function: &function,
        assignment,
        frame,
        scalar_area,
        vector_area,
        code: Vec::new(),
        end: sources.next_key(),
        runs_off_end: false,
    };

    let mut blocks = PrimaryMap::<Block, Vec<Inst>>::with_capacity(sources.len());
    for (_, data) in sources {
        rewriter.code.reserve(data.inst_count() + 4);
        for section in [data.prologue, data.body, data.epilogue] {
            let mut insts = section.into_iter();
            while let Some(inst) = insts.next() {
                rewriter.rewrite(inst, insts.as_slice())?;
            }
        }
        blocks.push(std::mem::take(&mut rewriter.code));
    }
    blocks.extend(rewriter.runs_off_end.then(Vec::new));
    function.frame = rewriter.frame;

    let FrameCode { entry, exit, bytes } = FrameCode::new(&function, assignment);
    blocks[Block::new(0)].splice(0..0, entry);
    for insts in blocks.values_mut().filter(|insts| insts.last().is_some_and(|last| last.op == Opcode::s_setpc_b64)) {
        insts.splice(insts.len() - 1..insts.len() - 1, exit.iter().cloned());
    }
    let count = |class| function.registers.vregs.values().filter(|data| data.class == class).count() as u32;
    Ok(Allocated {
        code: Code { blocks, spare_sgprs: assignment.spare_sgprs },
        frame_bytes: bytes,
        sgpr_spills: count(RegClass::ScalarSlot),
        vgpr_spills: count(RegClass::VectorSlot),
    })
}

impl Rewriter<'_> {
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
            // A shader runs on into its epilog.
            Opcode::p_return if self.function.kind != FunctionKind::Callable => {
                self.code.push(Inst::new(Opcode::s_branch, &[], &[Operand::Block(self.end)]));
                self.runs_off_end = true;
            }
            Opcode::p_return | Opcode::p_tail_call => {
                self.code.push(Inst::new(Opcode::s_setpc_b64, &[], &inst.uses()[..1]))
            }
            _ => self.code.push(inst),
        }
        Ok(())
    }

    /// A callee may overwrite a shader's scratch descriptor, but not the copy that it was given.
    fn recover_resource(&mut self) {
        let (own, kept) = (self.frame.resource.registers, self.frame.across_calls.unwrap_or_default());
        if own != SCRATCH_RESOURCE {
            let lost = (0..own.len).filter(|&index| !kept.has(own.file, own.dword(index).first.into()));
            let given = |index| Operand::Phys(SCRATCH_RESOURCE.dword(index));
            self.code.extend(lost.map(|index| move_dword(own.dword(index), given(index))));
        }
    }

    fn inline_asm(&mut self, asm: &InlineAsm, operands: &[Operand]) -> Result<()> {
        let refusal = |message| Error::InlineAsm(asm.origin, message);
        let registers: Vec<Operand> = operands.iter().map(|&operand| self.physical(operand)).collect();
        let insts = asm.instantiate(&registers, &self.function.subtarget).map_err(refusal)?;
        let place = |borrowed: &Borrowed| Home::Operand(Operand::Phys(borrowed.register));
        for borrowed in &asm.borrowed {
            match self.home(operands[borrowed.kept_in]) {
                Home::Frame(_) => {
                    return Err(refusal("too many SGPRs are spilled to lend this assembly a reserved one".into()));
                }
                home => self.copy(home, place(borrowed), &[])?,
            }
            if let Some(input) = borrowed.input {
                self.copy(place(borrowed), Home::Operand(registers[input]), &[])?;
            }
        }
        self.code.extend(insts);
        for borrowed in &asm.borrowed {
            if let Some(output) = borrowed.output {
                self.copy(Home::Operand(registers[output]), place(borrowed), &[])?;
            }
            self.copy(place(borrowed), self.home(operands[borrowed.kept_in]), &[])?;
        }
        Ok(())
    }

    fn register(&self, vreg: VReg) -> Phys {
        let (class, number) = (self.function.registers.class(vreg), self.assignment.numbers[vreg]);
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
        let Operand::Virt(vreg) = operand else { return Home::Operand(operand) };
        let (assignment, number) = (self.assignment, usize::from(self.assignment.numbers[vreg]));
        match self.function.registers.class(vreg) {
            RegClass::ScalarSlot => {
                let index = assignment.saved_sgprs.len() + number;
                let lane_registers = assignment.whole_wave.len() - assignment.first_lane_register;
                let in_memory = || {
                    Home::Frame(
                        self.scalar_area
                            + 4 * (index - lane_registers * self.function.subtarget.wave_size() as usize) as u32,
                    )
                };
                assignment.lane(self.function, index).map_or_else(in_memory, |(vgpr, lane)| Home::Lane { vgpr, lane })
            }
            RegClass::VectorSlot => match assignment.slot_agprs.clone().nth(number) {
                Some(agpr) => Home::Operand(Operand::Phys(Phys { file: RegFile::Accum, first: agpr as u8, len: 1 })),
                None => Home::Frame(self.vector_area + 4 * (number - assignment.slot_agprs.len()) as u32),
            },
            _ => Home::Operand(Operand::Phys(self.register(vreg))),
        }
    }

    fn copy(&mut self, to: Home, from: Home, upcoming: &[Inst]) -> Result<()> {
        let can_copy_agprs = self.function.subtarget.has(Feature::UnifiedVgprs);
        match (to, from) {
            _ if to == from => {}
            (Home::Operand(Operand::Phys(to)), Home::Operand(from)) => match from.phys() {
                Some(from) if (to.file, from.file) == (RegFile::Accum, RegFile::Accum) && !can_copy_agprs => {
                    self.scavenger(upcoming, to).copy_agpr(to, from);
                }
                _ => self.code.push(move_dword(to, from)),
            },
            (Home::Lane { vgpr, lane }, Home::Operand(from)) => self.code.push(write_lane(vgpr, lane, from)),
            (Home::Operand(Operand::Phys(to)), Home::Lane { vgpr, lane }) => self.code.push(read_lane(to, vgpr, lane)),
            (Home::Frame(offset), Home::Operand(Operand::Phys(data))) => {
                self.transfer(Direction::Store, data, offset, upcoming)
            }
            (Home::Operand(Operand::Phys(data)), Home::Frame(offset)) => {
                self.transfer(Direction::Load, data, offset, upcoming)
            }
            _ => return Err(Error::Internal("a copy between two slots".into())),
        }
        Ok(())
    }

    fn transfer(&mut self, direction: Direction, data: Phys, offset: u32, upcoming: &[Inst]) {
        match self.assignment.spare_sgprs.filter(|_| data.file == RegFile::Scalar) {
            Some(spare) => self.scavenger(&[], data).transfer_scalar(direction, data, offset, spare),
            None => self.scavenger(upcoming, data).transfer(direction, data, offset),
        }
    }

    fn scavenger(&mut self, upcoming: &[Inst], data: Phys) -> Scavenger<'_> {
        let dead = self.dead_vgpr(upcoming, data);
        Scavenger {
            target: self.function.subtarget,
            frame: &mut self.frame,
            code: &mut self.code,
            dead,
            busy: Vec::new(),
            borrowed: 0,
        }
    }

    /// A VGPR other than `data` that is written before it is read again.
    fn dead_vgpr(&self, upcoming: &[Inst], data: Phys) -> Option<Phys> {
        let registers = &self.function.registers;
        let vgprs = |operands: &[Operand]| -> Vec<Phys> {
            let vregs = operands.iter().flat_map(|operand| registers.parts(operand));
            vregs.filter(|&&vreg| registers.class(vreg) == RegClass::Vector).map(|&vreg| self.register(vreg)).collect()
        };
        let mut read = vec![data];
        upcoming.iter().take(LOOKAHEAD).find_map(|inst| {
            read.extend(vgprs(inst.uses()));
            vgprs(inst.defs()).into_iter().find(|written| !read.contains(written))
        })
    }
}
