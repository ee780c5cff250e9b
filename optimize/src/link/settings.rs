//! What modules state of themselves as a whole, and must agree on.

use gcnc_frontend::ir::Module;
use gcnc_frontend::{Error, Loc, Result};

/// `name` is that of the file that `other` comes from.
pub fn merge(module: &mut Module, other: &Module, name: &str) -> Result<()> {
    check_layout(module, other, name)?;
    if !agree(&mut module.code_object_version, &other.code_object_version) {
        return Err(differs("code object version", name));
    }
    if !agree(&mut module.pal_metadata, &other.pal_metadata) {
        return Err(differs("metadata for PAL", name));
    }
    module.triple = module.triple.take().or_else(|| other.triple.clone());
    module.opencl_version = module.opencl_version.or(other.opencl_version);
    module.printf_formats.extend_from_slice(&other.printf_formats);
    module.unknown_attributes.extend(other.unknown_attributes.iter().cloned());
    Ok(())
}

pub fn check_layout(module: &Module, other: &Module, name: &str) -> Result<()> {
    let are_alike = module.types.data_layout().aligns_like(other.types.data_layout());
    if are_alike { Ok(()) } else { Err(differs("data layout", name)) }
}

/// Takes the other's setting where there is none yet. False if both have one, and they differ.
fn agree<T: Clone + PartialEq>(own: &mut Option<T>, other: &Option<T>) -> bool {
    other.as_ref().is_none_or(|other| own.get_or_insert_with(|| other.clone()) == other)
}

fn differs(what: &str, name: &str) -> Error {
    Error::new(Loc::NOWHERE, format!("the {what} of {name} differs from that of the inputs before it"))
}
