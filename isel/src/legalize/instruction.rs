//! Sends each instruction of the source to its expansion.

use super::float::SignChange;
use super::parts::part_type;
use super::{Legalizer, Source};
use crate::legal::{Values, one};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Address, IntOp, Op};

impl Legalizer<'_> {
    /// Expands an instruction or a constant, and gives the parts of its result.
    pub fn instruction(&self, inst: Source) -> Result<Values> {
        let node = &self.source[inst];
        let args = self.source.args(inst);
        match node.op {
            Op::Param | Op::Undef => Ok(self.undefined(node.ty)),
            Op::Zero => Ok(self.filled(node.ty, |ty| self.number(ty, 0))),
            Op::Const(bits) => Ok(one(self.number(part_type(node.ty.bits()), bits))),
            Op::Compose => self.all_parts(args),
            Op::Global(id) => self.global_address(id).map(one),
            Op::Function(id) => Ok(one(self.symbol_address(Address::Function(id)))),

            Op::Int(IntOp::Mul) if let Some(product) = self.scalar_wide_product(inst)? => Ok(one(product)),
            Op::Int(op) => self.integer(op, node, args),
            Op::Float(op) => self.float(op, node, args),
            Op::FNeg => self.change_sign(SignChange::Flip, node.ty, args),
            Op::ICmp(predicate) if self.is_fat(args[0]) => self.compare_fat(predicate, args),
            Op::ICmp(predicate) => self.integer_compare(predicate, args),
            Op::FCmp(predicate) => self.float_compare(predicate, args),
            Op::Cast(cast) => self.cast(cast, args[0], node.ty),
            Op::Select => self.select_parts(node.ty, args),
            Op::Freeze => Ok(self.parts(args[0])?.into_iter().map(|part| self.freeze(part)).collect()),

            Op::ExtractElement => self.extract_element(args[0], args[1]),
            Op::InsertElement => self.insert_element(args[0], args[1], args[2]),
            Op::ShuffleVector => self.shuffle(node.ty, args),
            Op::ExtractValue(index) => self.extract_member(args[0], index),
            Op::InsertValue(index) => self.insert_member(args[0], args[1], index),

            Op::Gep { stride } => self.element_address(node, args, stride),
            Op::Alloca { size, align, .. } => self.alloca(inst, size, align).map(one),
            Op::Load(access) | Op::Store(access) | Op::AtomicRmw(_, access) | Op::CmpXchg(access)
                if self.is_fat(args[0]) =>
            {
                self.fat_access(inst, access)
            }
            Op::Load(access) => self.load_instruction(node.ty, args[0], access),
            Op::Store(access) => self.store_instruction(args[0], args[1], access),
            Op::AtomicRmw(op, access) => self.read_modify_write(inst, op, access),
            Op::CmpXchg(access) => self.compare_exchange(args, access),
            Op::Fence(access) => {
                self.fence(access);
                Ok(Values::new())
            }

            // A program may hold code for other processors, as long as it makes no use of it.
            Op::Intrinsic(intrinsic) => match self.intrinsic(intrinsic, inst) {
                Err(_) if self.is_dead(inst) => Ok(self.undefined(node.ty)),
                Err(_) if let Some(feature) = self.missing_instructions() => {
                    self.warn(format_args!(
                        "asks for {feature}, which {} lacks, and traps where it needs it",
                        self.target.name()
                    ));
                    self.trap();
                    Ok(self.undefined(node.ty))
                }
                outcome => outcome,
            },
            Op::Call(..) => self.call(inst),
            Op::Asm(id) => self.inline_asm(inst, &self.module.module.asms[id]),
        }
    }

    /// A library marks each function that is for other processors with the feature that it needs.
    fn missing_instructions(&self) -> Option<&str> {
        let features = self.function.attributes.target_features.as_deref()?;
        self.target.missing_instructions(features).filter(|_| !self.function.signature.convention.is_entry())
    }
}
