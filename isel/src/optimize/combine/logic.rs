//! Bitwise operations on up to three values, as one instruction with their truth table.

use super::{Combiner, Fused};
use crate::legal::{Alu, Nature, Op, Ty, Value, Values};
use gcnc_machine::{Extra, Modifiers, Opcode::*};

/// The truth table of each input by itself. Any bitwise formula of these gives that formula's table.
const INPUTS: [u8; 3] = [0xf0, 0xcc, 0xaa];

fn look_up(table: u8, [a, b, c]: [u8; 3]) -> u8 {
    let row = |bit: u8| (a >> bit & 1) << 2 | (b >> bit & 1) << 1 | c >> bit & 1;
    (0..8).map(|bit| (table >> row(bit) & 1) << bit).sum()
}

/// That of an operation on dwords, if it is bitwise.
fn table_of(op: Op) -> Option<u8> {
    let [a, b, c] = INPUTS;
    Some(match op {
        Op::Alu(Alu::And) => a & b,
        Op::Alu(Alu::Or) => a | b,
        Op::Alu(Alu::Xor) => a ^ b,
        Op::Machine(v_xnor_b32, ..) => !(a ^ b),
        Op::Machine(v_or3_b32, ..) => a | b | c,
        Op::Machine(v_and_or_b32, ..) => a & b | c,
        Op::Machine(v_bfi_b32, ..) => a & b | !a & c,
        Op::Machine(v_bitop3_b32, Modifiers { extra: Extra::TruthTable(table), .. }, _) => table,
        _ => return None,
    })
}

impl Combiner<'_> {
    /// A bitwise operation with the bitwise operations that make the operands in `absorbed`.
    pub(super) fn with_logic(&self, inst: Value, absorbed: &[Value]) -> Option<Fused> {
        if !self.function.target.supports(v_bitop3_b32) {
            return None;
        }
        if !absorbed.iter().all(|&operand| self.is_private(operand) && self.is_vector(operand)) {
            return None;
        }
        let mut inputs = Values::new();
        let table = self.formula(inst, absorbed, &mut inputs)?;
        inputs.resize(INPUTS.len(), *inputs.first()?);
        let mods = Modifiers::extra(Extra::TruthTable(table));
        Some(Fused { op: Op::Machine(v_bitop3_b32, mods, Nature::Pure), ..self.vector(v_bitop3_b32, &inputs)? })
    }

    /// The table of `inst` in terms of `inputs`, which grows by the values that it reads.
    fn formula(&self, inst: Value, absorbed: &[Value], inputs: &mut Values) -> Option<u8> {
        let table = table_of(self.op(inst))?;
        let mut operands = [0; 3];
        for (operand, &arg) in operands.iter_mut().zip(self.args(inst)) {
            *operand = if absorbed.contains(&arg) { self.formula(arg, &[], inputs)? } else { self.input(arg, inputs)? };
        }
        Some(look_up(table, operands))
    }

    /// The table of a value that is read as it is. None if it would be a fourth input.
    fn input(&self, value: Value, inputs: &mut Values) -> Option<u8> {
        if self.constant(value) == Some(Ty::B32.mask()) {
            return Some(u8::MAX);
        }
        if !inputs.contains(&value) {
            inputs.push(value);
        }
        INPUTS.get(inputs.iter().position(|&input| input == value)?).copied()
    }
}
