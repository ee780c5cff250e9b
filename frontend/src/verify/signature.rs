//! The parameters and the result of a function, or of a call.

use super::types::{check_weight, is_pointer};
use crate::ir::{Module, Param, ParamFlags, Signature};
use crate::{Error, Loc, Result, limits};

pub fn check_signature(module: &Module, signature: &Signature, loc: Loc) -> Result<()> {
    for param in signature.params.iter().chain([&signature.result]) {
        check_weight(module, param.ty, loc)?;
        if let Some(problem) = pointee_problem(module, param) {
            return Err(Error::new(loc, problem));
        }
    }
    Ok(())
}

fn pointee_problem(module: &Module, param: &Param) -> Option<&'static str> {
    let in_memory = param.flags & (ParamFlags::BY_VAL | ParamFlags::BY_REF | ParamFlags::STRUCT_RET);
    if in_memory.bits().count_ones() != u32::from(param.pointee.is_some()) {
        return Some("only one of `byval`, `byref` and `sret` may stand on a parameter, and with a type");
    }
    let pointee = param.pointee?;
    if !is_pointer(param.ty) {
        return Some("`byval`, `byref` and `sret` are for pointers");
    }
    (module.types.size(pointee) > limits::OBJECT_BYTES).then_some("an argument is larger than the limit of 4 GiB")
}
