//! Calls of intrinsics, whose names end in their overloaded types.

use super::Printer;
use super::list::commas;
use super::names::Names;
use crate::ir::{Aggregate, Intrinsic, Scalar, Slot, Type, Types};
use crate::ssa::Value;
use std::fmt;

impl Printer<'_, '_> {
    pub(super) fn intrinsic(&mut self, names: &Names, inst: Value, intrinsic: Intrinsic) -> fmt::Result {
        if let Some((name, register)) = intrinsic.name().split_once(' ') {
            return self.register_read(names, inst, name, register);
        }
        let ty = names.ty(inst);
        let name = full_name(names, inst, intrinsic);
        // The alignments that follow LLVM's arguments become attributes of the first ones.
        let all = names.body.args(inst);
        let stated = intrinsic.pattern().params.iter().take_while(|&&slot| slot != Slot::Alignment).count();
        let (args, aligns) = all.split_at(stated.min(all.len()));
        let types = commas(args.iter().map(|&arg| names.ty(arg))).to_string();
        if intrinsic == Intrinsic::AmdChain {
            return self.chain(names, &name, &types, args);
        }
        self.declarations.insert(format!("{ty} {name}({types})"));
        let args = commas(args.iter().enumerate().map(|(position, &arg)| match aligns.get(position) {
            Some(&align) => format!("{} align {} {}", names.ty(arg), names.value(align), names.value(arg)),
            None => names.typed(arg).to_string(),
        }));
        write!(self.out, "call{} {ty} {name}({args})", names.flags(inst))
    }

    /// LLVM declares it as variadic, and wants the arguments for SGPRs marked.
    fn chain(&mut self, names: &Names, name: &str, types: &str, args: &[Value]) -> fmt::Result {
        const FOR_SGPRS: usize = 2;
        self.declarations.insert(format!("void {name}({types}, ...)"));
        let args = commas(args.iter().enumerate().map(|(position, &arg)| {
            format!("{} {}{}", names.ty(arg), if position == FOR_SGPRS { "inreg " } else { "" }, names.value(arg))
        }));
        write!(self.out, "call void ({types}, ...) {name}({args})")
    }

    fn register_read(&mut self, names: &Names, inst: Value, name: &str, register: &str) -> fmt::Result {
        let ty = names.ty(inst);
        let name = format!("@llvm.{name}.{}", mangled(names.body[inst].ty, &self.module.types));
        let node = self.node(format!("!\"{register}\""));
        self.declarations.insert(format!("{ty} {name}(metadata)"));
        write!(self.out, "call {ty} {name}(metadata {node})")
    }
}

fn full_name(names: &Names, inst: Value, intrinsic: Intrinsic) -> String {
    let Names { body, module, .. } = names;
    let arg_types = body.args(inst).iter().map(|&arg| body[arg].ty);
    let overloads = intrinsic.pattern().bind(&module.types, body[inst].ty, arg_types).unwrap_or_default();
    let mut name = format!("@llvm.{}", intrinsic.name());
    for ty in overloads.into_iter().flatten() {
        name.push('.');
        name.push_str(&mangled(ty, &module.types));
    }
    name
}

/// A type as the suffix of an intrinsic's name.
fn mangled(ty: Type, types: &Types) -> String {
    match ty {
        Type::Void => "isVoid".to_owned(),
        Type::Scalar(scalar) => mangled_scalar(scalar),
        Type::Vector(element, len) => format!("v{len}{}", mangled_scalar(element)),
        Type::Aggregate(id) => match types.shape(id) {
            Aggregate::Array { element, len } => format!("a{len}{}", mangled(*element, types)),
            Aggregate::Struct { fields, .. } => {
                // The types of a call's values are limited in their members, except those that have none.
                let members = fields.iter().filter(|&&field| types.size(field) > 0);
                format!("sl_{}s", members.map(|&member| mangled(member, types)).collect::<String>())
            }
        },
    }
}

fn mangled_scalar(scalar: Scalar) -> String {
    match scalar {
        Scalar::Int(bits) => format!("i{bits}"),
        Scalar::Half | Scalar::Float | Scalar::Double => format!("f{}", scalar.bits()),
        Scalar::BFloat => "bf16".to_owned(),
        Scalar::Ptr(space) => format!("p{}", space.0),
    }
}
