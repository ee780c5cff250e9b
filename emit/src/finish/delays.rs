//! Inserts `s_delay_alu`, which lets another wave issue where this one would stall the ALU. It is only a hint.

use gcnc_machine::{Code, Inst, OpFlags, Opcode, Operand, Phys, RegFile, Subtarget, Unit};

/// How far back each kind of delay reaches, and the number of the one that waits for the latest instruction.
const VALU: (u32, u32) = (4, 1);
const TRANSCENDENTAL: (u32, u32) = (3, 5);
const SALU_CYCLE: u32 = 9;
/// A transcendental result is there after so many other VALU instructions.
const TRANSCENDENTAL_LATENCY: u32 = 10;
/// The furthest instruction that the second delay of an `s_delay_alu` can apply to.
const LONGEST_SKIP: usize = 5;

/// The instruction that wrote a register, by its number among all VALU and among the transcendental ones.
#[derive(Clone, Copy, Default)]
struct Writer {
    valu: u32,
    transcendental: u32,
}

struct Pipeline {
    /// SGPRs, then VGPRs.
    writers: Vec<Writer>,
    issued: Writer,
    /// The latest of each kind that are known to be complete.
    complete: Writer,
    last_scalar_result: Option<Phys>,
}

fn places(regs: Phys) -> std::ops::Range<usize> {
    let first = usize::from(regs.first) + if regs.file == RegFile::Scalar { 0 } else { 256 };
    first..first + usize::from(regs.len)
}

impl Pipeline {
    /// The delays that a VALU instruction needs, as `s_delay_alu` numbers them.
    fn delays(&mut self, inst: &Inst) -> [u32; 2] {
        let (mut latest, mut after_scalar) = (Writer::default(), false);
        for regs in inst.uses().iter().filter_map(|input| input.phys()) {
            after_scalar |= self.last_scalar_result.is_some_and(|result| result.overlaps(regs));
            for writer in &self.writers[places(regs)] {
                if writer.transcendental == 0 {
                    latest.valu = latest.valu.max(writer.valu);
                } else if self.issued.valu - writer.valu < TRANSCENDENTAL_LATENCY {
                    latest.transcendental = latest.transcendental.max(writer.transcendental);
                }
            }
        }
        let wait = |wanted: u32, issued: u32, complete: &mut u32, (reach, first): (u32, u32)| {
            (wanted > *complete && issued - wanted < reach).then(|| {
                *complete = wanted;
                first + issued - wanted
            })
        };
        let slow =
            wait(latest.transcendental, self.issued.transcendental, &mut self.complete.transcendental, TRANSCENDENTAL);
        let fast = wait(latest.valu, self.issued.valu, &mut self.complete.valu, VALU);
        let mut delays = [slow, fast, after_scalar.then_some(SALU_CYCLE)].into_iter().flatten();
        [(); 2].map(|()| delays.next().unwrap_or(0))
    }

    fn issue(&mut self, inst: &Inst) {
        let info = inst.op.info();
        let mut writer = Writer::default();
        self.last_scalar_result = inst.defs().first().and_then(|def| def.phys()).filter(|_| info.unit == Unit::Salu);
        match info.unit {
            Unit::Valu | Unit::Matrix => {
                self.issued.valu += 1;
                writer.valu = self.issued.valu;
                if info.is(OpFlags::TRANSCENDENTAL) && !info.is(OpFlags::DOUBLE) {
                    self.issued.transcendental += 1;
                    writer = self.issued;
                }
            }
            // These wait for the VALU by themselves.
            Unit::Vmem | Unit::Lds | Unit::Export => self.complete = self.issued,
            _ if inst.op == Opcode::s_waitcnt_depctr => self.complete = self.issued,
            _ => {}
        }
        inst.defs().iter().filter_map(|def| def.phys()).for_each(|regs| self.writers[places(regs)].fill(writer));
    }
}

pub fn insert_delays(code: &mut Code, target: &Subtarget) {
    if !target.supports(Opcode::s_delay_alu) {
        return;
    }
    let (issued, complete) = Default::default();
    let mut pipeline = Pipeline { writers: vec![Writer::default(); 512], issued, complete, last_scalar_result: None };
    let mut hints: Vec<(usize, Inst)> = Vec::new();
    for insts in code.blocks.values_mut() {
        // The last hint, with its first delay, while it has room for a second.
        let mut open = None;
        for (index, inst) in insts.iter().enumerate() {
            let info = inst.op.info();
            let delays = if matches!(info.unit, Unit::Valu | Unit::Matrix) { pipeline.delays(inst) } else { [0; 2] };
            match (delays, open, hints.last_mut()) {
                ([0, _], ..) => {}
                ([second, 0], Some(first), Some((at, hint))) if index - *at <= LONGEST_SKIP => {
                    hint.operands[0] = Operand::Imm(first | ((index - *at) as u32) << 4 | second << 7);
                    open = None;
                }
                ([first, second], ..) => {
                    hints.push((index, Inst::new(Opcode::s_delay_alu, &[], &[Operand::Imm(first | second << 7)])));
                    open = (second == 0).then_some(first);
                }
            }
            // A pseudo instruction is not one instruction to skip.
            open = open.filter(|_| info.unit != Unit::Pseudo);
            pipeline.issue(inst);
        }
        super::flow::insert_before(insts, &mut hints);
    }
}
