//! A call of an intrinsic, and the expansions that are one instruction on its operands.

use crate::legal::{ByWidth, Value, Values};
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::ir::{self, Intrinsic, Scalar, Type};
use gcnc_frontend::ssa::Flags;
use gcnc_frontend::{Error, Result};
use gcnc_machine::Opcode;
use std::fmt;

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub intrinsic: Intrinsic,
    pub inst: Source,
    /// Of the result.
    pub ty: Type,
    pub flags: Flags,
    pub args: &'a [Source],
    body: &'a ir::Body,
}

impl<'a> Call<'a> {
    pub fn new(intrinsic: Intrinsic, inst: Source, body: &'a ir::Body) -> Self {
        Self { intrinsic, inst, ty: body[inst].ty, flags: body[inst].flags, args: body.args(inst), body }
    }

    pub fn arg_type(self, index: usize) -> Type {
        self.body[self.args[index]].ty
    }

    /// An argument that the verifier has seen to be constant.
    pub fn immediate(self, index: usize) -> u64 {
        self.body.unsigned(self.args[index]).unwrap_or(0)
    }

    pub fn is_set(self, index: usize) -> bool {
        self.immediate(index) != 0
    }
}

impl fmt::Display for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "llvm.{}", self.intrinsic.name())
    }
}

impl Legalizer<'_> {
    pub fn require(&self, op: Opcode, call: Call) -> Result<()> {
        if self.target.supports(op) {
            return Ok(());
        }
        self.refuse(format!("{call} is not supported on {}", self.target.name()))
    }

    /// The opcode whose name spells out the same as the intrinsic's, if the processor has it.
    pub fn namesake(&self, call: Call) -> Result<Opcode> {
        let name = call.intrinsic.name().replacen("amdgcn", "v", 1).replace('.', "_");
        let op = Opcode::ALL.iter().copied().find(|op| op.name() == name).expect("each such intrinsic has an opcode");
        self.require(op, call)?;
        Ok(op)
    }

    pub fn wrong_types(&self, call: Call) -> Error {
        self.error(format!("{call} is not supported on {} with these types", self.target.name()))
    }

    /// Each argument as an instruction takes it: a boolean, or all its bits in one value.
    pub fn operands_of(&self, call: Call) -> Result<Values> {
        let operand = |&arg: &Source| if self.source[arg].ty == Type::I1 { self.scalar(arg) } else { self.packed(arg) };
        call.args.iter().map(operand).collect()
    }

    /// The parts of the call's result, from an instruction's. The second member of a struct is its lane mask.
    pub fn results_of(&self, call: Call, inst: Value) -> Values {
        match call.ty {
            Type::Void => Values::new(),
            Type::Aggregate(_) => Values::from_slice(&[inst, self.flag(inst)]),
            ty => self.unpacked(inst, ty),
        }
    }

    /// A vector instruction that takes the arguments as they are.
    pub fn plain(&self, call: Call, op: Opcode) -> Result<Values> {
        self.require(op, call)?;
        Ok(self.results_of(call, self.valu(op, &self.operands_of(call)?)))
    }

    /// The opcode in the row for the type of the first argument.
    pub fn opcode_for_type(&self, call: Call, rows: &[(Type, Opcode)]) -> Result<Opcode> {
        let row = rows.iter().find(|&&(ty, op)| ty == call.arg_type(0) && self.target.supports(op));
        row.map(|&(_, op)| op).ok_or_else(|| self.wrong_types(call))
    }

    pub fn by_type(&self, call: Call, rows: &[(Type, Opcode)]) -> Result<Values> {
        self.plain(call, self.opcode_for_type(call, rows)?)
    }

    pub fn by_width(&self, call: Call, ops: ByWidth) -> Result<Values> {
        self.by_type(call, &[Scalar::Half, Scalar::Float, Scalar::Double].map(|ty| (Type::Scalar(ty), ops.of(ty))))
    }
}
