//! Prints what an instruction did.

use std::io::Write;

use super::wave::Wave;
use super::word::Word;
use crate::bits::each_lane;
use crate::isa::instruction::Instruction;
use crate::isa::op::Op;
use crate::isa::register::Reg;

impl Wave {
    #[cold]
    pub(super) fn trace(&self, place: &str, instruction: &Instruction) {
        let mut line = format!("wave {} {place}: {}", self.index, instruction.name);
        for reg in instruction.usage.writes.iter().flat_map(|span| span.regs()) {
            line += &format!(" {reg}={}", self.contents(reg));
        }
        let writes_scc = match &instruction.op {
            Op::Scalar(scalar) => scalar.op.shape.writes_flag,
            Op::Uniform(vector, _) => vector.op.shape.writes_flag,
            _ => false,
        };
        if writes_scc {
            line += &format!(" scc={}", describe(self.registers.scc.rearrange(u32::from)));
        }
        // A trace that cannot be written is no reason to stop the kernel.
        let _ = writeln!(std::io::stderr(), "{line}");
    }

    /// The contents of a register. A vector register is listed by its active lanes, with equal neighbours counted.
    fn contents(&self, reg: Reg) -> String {
        if reg.is_scalar() {
            return describe(self.registers.dword(reg));
        }
        let lanes: Vec<_> = each_lane(self.registers.exec()).map(|lane| self.registers.row(reg).lane(lane)).collect();
        let runs = lanes.chunk_by(PartialEq::eq).map(|run| match run.len() {
            1 => describe(run[0]),
            count => format!("{}*{count}", describe(run[0])),
        });
        format!("[{}]", runs.collect::<Vec<_>>().join(" "))
    }
}

/// In hexadecimal, with a question mark if it is not known.
fn describe(word: Word<u32>) -> String {
    format!("{:x}{}", word.value, if word.is_known() { "" } else { "?" })
}
