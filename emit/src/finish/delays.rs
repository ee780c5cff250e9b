//! Inserts `s_delay_alu`, which lets another wave issue where this one would stall the ALU. It is only a hint.

use super::flow::insert_before;
use gcnc_machine::{Code, Feature, Inst, OpFlags, Opcode, Operand, Phys, RegFile, Subtarget, Unit};
use std::ops::Range;

/// A transcendental result is there after so many other VALU instructions.
const TRANSCENDENTAL_LATENCY: u32 = 10;
/// The furthest instruction that the second delay of an `s_delay_alu` can apply to.
const LONGEST_SKIP: usize = 5;
// How many instructions of each kind a delay can count back.
const VALU_REACH: u32 = 4;
const TRANSCENDENTAL_REACH: u32 = 3;

/// What an instruction waits for, as `s_delay_alu` numbers it.
#[derive(Clone, Copy)]
struct Delay(u32);

impl Delay {
    const LAST_VALU: Self = Self(1);
    const LAST_TRANSCENDENTAL: Self = Self(5);
    const SALU_CYCLE: Self = Self(9);
    const THREE_SALU_CYCLES: Self = Self(11);
}

/// An `s_delay_alu`. Its first delay is for the instruction after it.
struct Hint {
    index: usize,
    first: Delay,
    /// With how many instructions further on it applies.
    second: Option<(Delay, usize)>,
}

impl Hint {
    fn to_inst(&self) -> Inst {
        let second = self.second.map_or(0, |(delay, skip)| (skip as u32) << 4 | delay.0 << 7);
        Inst::new(Opcode::s_delay_alu, &[], &[Operand::Imm(self.first.0 | second)])
    }
}

/// Instructions of one kind, numbered from 1 as they issue.
struct Queue {
    issued: u32,
    /// The latest that is known to be complete.
    complete: u32,
    /// The delay for the latest instruction. Those for earlier ones follow it, `reach` in all.
    latest: Delay,
    reach: u32,
}

impl Queue {
    fn new(latest: Delay, reach: u32) -> Self {
        Self { issued: 0, complete: 0, latest, reach }
    }

    /// The delay after which an instruction is complete, if it needs one and there is one.
    fn wait_for(&mut self, number: u32) -> Option<Delay> {
        let younger = self.issued - number;
        if number <= self.complete || younger >= self.reach {
            return None;
        }
        self.complete = number;
        Some(Delay(self.latest.0 + younger))
    }
}

/// The instruction that wrote a register, by its number in each queue. Zero is for none.
#[derive(Clone, Copy, Default)]
struct Writer {
    valu: u32,
    transcendental: u32,
}

struct Pipeline {
    /// By [`places`].
    writers: Vec<Writer>,
    valu: Queue,
    transcendental: Queue,
    /// What the last instruction wrote, if it was a scalar one, and the delay until that can be read.
    last_scalar_result: Option<(Phys, Delay)>,
}

const FILE_SIZE: usize = 256;

/// SGPRs, then VGPRs.
fn places(regs: Phys) -> Range<usize> {
    let first = usize::from(regs.first) + if regs.file == RegFile::Scalar { 0 } else { FILE_SIZE };
    first..first + usize::from(regs.len)
}

impl Pipeline {
    /// The delays that a VALU instruction needs, the longest first.
    fn delays(&mut self, inst: &Inst) -> impl Iterator<Item = Delay> + use<> {
        let mut latest = Writer::default();
        for writer in inst.read_registers().flat_map(|regs| &self.writers[places(regs)]) {
            if writer.transcendental == 0 {
                latest.valu = latest.valu.max(writer.valu);
            } else if self.valu.issued - writer.valu < TRANSCENDENTAL_LATENCY {
                latest.transcendental = latest.transcendental.max(writer.transcendental);
            }
        }
        let delays = [
            self.transcendental.wait_for(latest.transcendental),
            self.valu.wait_for(latest.valu),
            self.last_scalar_result.and_then(|(result, delay)| inst.reads(result).then_some(delay)),
        ];
        delays.into_iter().flatten()
    }

    fn issue(&mut self, inst: &Inst) {
        let info = inst.op.info();
        let mut writer = Writer::default();
        let scalar_result = inst.written_registers().next().filter(|_| info.unit == Unit::Salu);
        let is_float = info.needs == Some(Feature::ScalarFloat);
        let delay = if is_float { Delay::THREE_SALU_CYCLES } else { Delay::SALU_CYCLE };
        self.last_scalar_result = scalar_result.map(|result| (result, delay));
        match info.unit {
            Unit::Valu | Unit::Matrix => {
                self.valu.issued += 1;
                writer.valu = self.valu.issued;
                if info.is(OpFlags::TRANSCENDENTAL) && !info.is(OpFlags::DOUBLE) {
                    self.transcendental.issued += 1;
                    writer.transcendental = self.transcendental.issued;
                }
            }
            // These wait for the VALU by themselves.
            Unit::Vmem | Unit::Lds | Unit::Export => self.drain(),
            _ if inst.op == Opcode::s_waitcnt_depctr => self.drain(),
            _ => {}
        }
        for regs in inst.written_registers() {
            self.writers[places(regs)].fill(writer);
        }
    }

    fn drain(&mut self) {
        self.valu.complete = self.valu.issued;
        self.transcendental.complete = self.transcendental.issued;
    }

    fn hints_for(&mut self, insts: &[Inst]) -> Vec<Hint> {
        let mut hints: Vec<Hint> = Vec::new();
        // Whether the last hint can still take a second delay.
        let mut has_room = false;
        for (index, inst) in insts.iter().enumerate() {
            let unit = inst.op.info().unit;
            if matches!(unit, Unit::Valu | Unit::Matrix) {
                let mut delays = self.delays(inst);
                let open = hints.last_mut().filter(|last| has_room && index - last.index <= LONGEST_SKIP);
                match (delays.next(), delays.next(), open) {
                    (None, ..) => {}
                    (Some(only), None, Some(open)) => {
                        open.second = Some((only, index - open.index));
                        has_room = false;
                    }
                    (Some(first), second, _) => {
                        hints.push(Hint { index, first, second: second.map(|second| (second, 0)) });
                        has_room = second.is_none();
                    }
                }
            }
            // A pseudo instruction is not one instruction to skip.
            has_room &= unit != Unit::Pseudo;
            self.issue(inst);
        }
        hints
    }
}

pub fn insert_delays(code: &mut Code, target: &Subtarget) {
    if !target.supports(Opcode::s_delay_alu) {
        return;
    }
    let mut pipeline = Pipeline {
        writers: vec![Writer::default(); 2 * FILE_SIZE],
        valu: Queue::new(Delay::LAST_VALU, VALU_REACH),
        transcendental: Queue::new(Delay::LAST_TRANSCENDENTAL, TRANSCENDENTAL_REACH),
        last_scalar_result: None,
    };
    let mut additions = Vec::new();
    for insts in code.blocks.values_mut() {
        additions.extend(pipeline.hints_for(insts).iter().map(|hint| (hint.index, hint.to_inst())));
        insert_before(insts, &mut additions);
    }
}
