//! Inline assembly, as far as it is plain arithmetic on 32-bit operands.
//!
//! Each lane works on its own operands, whatever registers the constraints ask for.

use gcnc_frontend::ir::{InlineAsm, Type, Types};

use super::cell::{Cell, Operand, cell_count};
use crate::error::Fault;

/// The result of `asm` in one lane. An output that it does not write is open, unless an input is tied to it.
pub fn run(asm: &InlineAsm, result: Type, args: &[Operand], types: &Types) -> Result<Vec<Cell>, Fault> {
    let mut registers = Registers::new(asm, result, args, types);
    for line in asm.text.lines() {
        let code = line.split(';').next().unwrap_or_default().trim();
        if !code.is_empty() {
            registers
                .execute(code)
                .ok_or_else(|| format!("the interpreter does not run the inline assembly `{code}`"))?;
        }
    }
    Ok(registers.values[..registers.outputs].concat())
}

/// What the operands of one statement of assembly hold.
struct Registers {
    /// The outputs, then the inputs that are not tied to one.
    values: Vec<Vec<Cell>>,
    outputs: usize,
    /// For each `$N`, its index in `values`. It is `None` where the operand is not 32 bits in one cell.
    names: Vec<Option<usize>>,
}

impl Registers {
    fn new(asm: &InlineAsm, result: Type, args: &[Operand], types: &Types) -> Self {
        let outputs = match result {
            Type::Void => Vec::new(),
            Type::Aggregate(id) => (0..types.member_count(id)).map(|index| types.member(id, index).0).collect(),
            single => vec![single],
        };
        let name = |ty: Type, index: usize| matches!(ty, Type::Scalar(scalar) if scalar.bits() == 32).then_some(index);
        let mut values: Vec<_> = outputs.iter().map(|&ty| vec![Cell::OPEN; cell_count(types, ty)]).collect();
        let mut names: Vec<_> = outputs.iter().enumerate().map(|(index, &ty)| name(ty, index)).collect();
        let inputs = asm.constraints.split(',').filter(|constraint| !constraint.starts_with(['=', '~']));
        for (constraint, arg) in inputs.zip(args) {
            match constraint.parse::<usize>() {
                Ok(output) if output < outputs.len() => {
                    for (place, cell) in values[output].iter_mut().zip(arg.cells) {
                        *place = *cell;
                    }
                    names.push(names[output]);
                }
                _ => {
                    names.push(name(arg.ty, values.len()));
                    values.push(arg.cells.to_vec());
                }
            }
        }
        Self { values, outputs: outputs.len(), names }
    }

    /// `None` unless `line` is a known instruction that writes an output.
    fn execute(&mut self, line: &str) -> Option<()> {
        let (mnemonic, operands) = line.split_once(char::is_whitespace)?;
        let mut operands = operands.split(',').map(str::trim);
        let destination = self.named(operands.next()?).filter(|&index| index < self.outputs)?;
        let sources: Vec<Cell> = operands.map(|operand| self.read(operand)).collect::<Option<_>>()?;
        let dwords: Vec<u32> = sources.iter().map(|cell| cell.bits as u32).collect();
        let is_open = sources.iter().any(|cell| !cell.exact);
        self.values[destination][0] = Cell::new(compute(mnemonic, &dwords)?).open_if(is_open);
        Some(())
    }

    fn named(&self, operand: &str) -> Option<usize> {
        let number: usize = operand.strip_prefix('$')?.parse().ok()?;
        *self.names.get(number)?
    }

    /// The value of `$N` or of a decimal number.
    fn read(&self, operand: &str) -> Option<Cell> {
        match self.named(operand) {
            Some(index) => Some(self.values[index][0]),
            None => operand.parse::<i64>().ok().map(|number| Cell::new(number as u32)),
        }
    }
}

fn compute(mnemonic: &str, sources: &[u32]) -> Option<u32> {
    Some(match (mnemonic, sources) {
        ("v_mov_b32" | "s_mov_b32", &[a]) => a,
        ("v_not_b32" | "s_not_b32", &[a]) => !a,
        ("v_and_b32" | "s_and_b32", &[a, b]) => a & b,
        ("v_or_b32" | "s_or_b32", &[a, b]) => a | b,
        ("v_xor_b32" | "s_xor_b32", &[a, b]) => a ^ b,
        ("v_mul_lo_u32" | "s_mul_i32", &[a, b]) => a.wrapping_mul(b),
        ("v_lshlrev_b32", &[amount, a]) => a.wrapping_shl(amount),
        ("v_add3_u32", &[a, b, c]) => a.wrapping_add(b).wrapping_add(c),
        _ => return None,
    })
}
