//! Types, functions and variables.

use super::arguments::{Array, Str};
use super::choices::choice;
use super::items::Id;
use super::{Builder, step};
use crate::error::Error;
use gcnc::builder::{Space, Type};

steps! {
    module, items:

    fn gcnc_type_int(bits: u32) -> Id {
        Type::int(bits)
    }

    fn gcnc_type_pointer(space: u32) -> Id {
        choice(space).map(Type::pointer)
    }

    fn gcnc_type_vector(element: Id, length: u32) -> Id {
        Type::vector(items.get(element)?, length)
    }

    fn gcnc_type_array(element: Id, length: u64) -> Id {
        module.array(items.get(element)?, length)
    }

    fn gcnc_type_struct(fields: Array<Id>, count: usize) -> Id {
        module.structure(&items.list(fields, count)?)
    }

    fn gcnc_declare_kernel(name: Str, types: Array<Id>, names: Array<Str>, count: usize) -> Id {
        let mut arguments: Vec<(&str, Type)> = items.list(types, count)?.into_iter().map(|ty| ("", ty)).collect();
        let given = names.read(if names.is_null() { 0 } else { count })?;
        for ((own, _), name) in arguments.iter_mut().zip(given) {
            *own = name.read()?;
        }
        module.kernel(name.read()?, &arguments)
    }

    fn gcnc_declare_function(name: Str, types: Array<Id>, count: usize, result: Id) -> Id {
        module.function(name.read()?, &items.list(types, count)?, items.get(result)?)
    }

    fn gcnc_declare_shader(name: Str, stage: u32, types: Array<Id>, count: usize, scalars: usize, result: Id) -> Id {
        let types = items.list(types, count)?;
        let split = types.split_at_checked(scalars);
        let (scalars, vectors) = split.ok_or_else(|| Error::usage("`scalars` is more than `count`"))?;
        module.shader(name.read()?, choice(stage)?, scalars, vectors, items.get(result)?)
    }

    fn gcnc_declare_pixel_shader(name: Str, scalars: Array<Id>, count: usize, result: Id) -> Id {
        module.pixel_shader(name.read()?, &items.list(scalars, count)?, items.get(result)?)
    }

    fn gcnc_declare_variable(name: Str, space: u32, ty: Id, bytes: Array<u8>, size: usize) -> Id {
        match choice(space)? {
            Space::Global => module.global(name.read()?, items.get(ty)?, bytes.read(size)?),
            Space::Constant => module.constant(name.read()?, items.get(ty)?, bytes.read(size)?),
            Space::Lds if size == 0 => module.lds(name.read()?, items.get(ty)?),
            _ => return Err(Error::usage("a variable is global, constant, or in LDS and without bytes")),
        }
    }

    fn gcnc_declare_dynamic_lds(name: Str, element: Id) -> Id {
        module.dynamic_lds(name.read()?, items.get(element)?)
    }

    fn gcnc_set_workgroup_size(function: Id, x: u32, y: u32, z: u32) {
        module.set_workgroup_size(items.get(function)?, [x, y, z])
    }

    fn gcnc_set_attribute(function: Id, key: Str, value: Str) {
        module.set_attribute(items.get(function)?, key.read()?, value.read()?)
    }

    fn gcnc_set_passing(function: Id, argument: usize, passing: u32) {
        module.set_passing(items.get(function)?, argument, choice(passing)?)
    }
}
