//! A module loaded for one launch: where its variables and functions are, and the kernel's arguments.

use std::collections::HashSet;

use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::{AddrSpace, Address, Align, FuncId, GlobalId, Module, ParamFlags};

use super::addresses::Addresses;
use super::plan::Plan;
use super::storage::flat_address;
use crate::dispatch::{Dispatch, Parameter, Signature};
use crate::error::Error;
use crate::graphics::driver::{self, Draw};
use crate::graphics::launch::Shader;
use crate::graphics::lds::{self, LdsSymbol};
use crate::launch::Launch;
use crate::memory::{Access, Memory};
use crate::processor::Processor;

const DEFAULT_CODE_OBJECT_VERSION: u32 = 6;

pub struct Loaded {
    pub kernel: FuncId,
    pub processor: &'static Processor,
    /// The size of a wave.
    pub lanes: usize,
    pub signature: Signature,
    pub dispatch: Dispatch,
    /// The address of the first hidden argument.
    pub hidden_arguments: u64,
    /// Only a shader has one.
    pub draw: Option<Draw>,
    /// One for each defined function that the kernel can reach.
    pub plans: SecondaryMap<FuncId, Option<Plan>>,
}

impl Loaded {
    /// A wave has `default_lanes`, unless a shader's launch says otherwise.
    pub fn new(
        module: &Module,
        kernel: FuncId,
        launch: &Launch,
        default_lanes: usize,
        processor: &'static Processor,
        memory: &mut Memory,
    ) -> Result<Self, Error> {
        let (functions, globals) = reachable(module, kernel);
        let (in_lds, in_memory): (Vec<_>, Vec<_>) =
            globals.into_iter().partition(|&id| module.globals[id].space == AddrSpace::LOCAL);
        let mut addresses = Addresses::default();
        let mut signature =
            if launch.shader.is_some() { driver::signature(launch)? } else { explicit_arguments(module, kernel) };
        let hidden = signature.append_hidden(module.code_object_version.map_or(DEFAULT_CODE_OBJECT_VERSION, u32::from));
        signature.lds_size = match &launch.shader {
            Some(shader) if is_for_mesa(module) || !shader.lds_symbols.is_empty() => {
                place_as_driver(module, &in_lds, shader, &mut addresses.variables)?
            }
            _ => place_local(module, in_lds, &mut addresses.variables),
        };
        let dispatch = Dispatch::new(launch, &signature, processor, memory)?;
        let (lanes, draw) = match &launch.shader {
            Some(shader) => {
                (shader.lanes(default_lanes)?, Some(Draw::new(launch, shader, &dispatch, processor.family, memory)?))
            }
            None => (default_lanes, None),
        };
        for &id in &in_memory {
            addresses.variables[id] = allocate(module, id, memory)?;
        }
        for id in in_memory {
            relocate(module, id, &addresses, memory);
        }
        let mut plans = SecondaryMap::new();
        for id in functions {
            let function = &module.functions[id];
            if let Some(body) = &function.body {
                let plan = Plan::new(module, function, body, &addresses);
                plans[id] = Some(plan.map_err(|fault| Error::Fault(format!("{}: {fault}", function.symbol.name)))?);
            }
        }
        let hidden_arguments = dispatch.kernarg + u64::from(hidden);
        Ok(Self { kernel, processor, lanes, signature, dispatch, hidden_arguments, draw, plans })
    }
}

/// Fills in the pointers of a variable's initializer.
fn relocate(module: &Module, id: GlobalId, addresses: &Addresses, memory: &mut Memory) {
    for pointer in module.globals[id].initializer.iter().flat_map(|initializer| &initializer.pointers) {
        let mut address = addresses.of(pointer.target).wrapping_add_signed(pointer.addend);
        // A 64-bit pointer to a variable in LDS is a flat one.
        if let Address::Global(target) = pointer.target
            && pointer.size == 8
        {
            address = flat_address(module.globals[target].space, address);
        }
        let place = memory.contents_mut(addresses.variables[id]).iter_mut().skip(pointer.offset as usize);
        for (place, byte) in place.take(pointer.size.into()).zip(address.to_le_bytes()) {
            *place = byte;
        }
    }
}

/// The functions and the variables that `kernel` can come to use.
fn reachable(module: &Module, kernel: FuncId) -> (Vec<FuncId>, Vec<GlobalId>) {
    let mut functions = Vec::new();
    let mut globals = Vec::new();
    let mut seen = HashSet::new();
    let mut stack = vec![Address::Function(kernel)];
    while let Some(address) = stack.pop() {
        match address {
            _ if !seen.insert(address) => {}
            Address::Function(id) => {
                functions.push(id);
                let nodes = module.functions[id].body.iter().flat_map(|body| body.values.values());
                // A constant that nothing uses may name what a pass has removed.
                stack.extend(nodes.filter_map(|node| node.op.address()).filter(|&address| match address {
                    Address::Function(id) => module.functions.is_valid(id),
                    Address::Global(id) => module.globals.is_valid(id),
                }));
            }
            Address::Global(id) => {
                globals.push(id);
                let pointers = module.globals[id].initializer.iter().flat_map(|initializer| &initializer.pointers);
                stack.extend(pointers.map(|pointer| pointer.target));
            }
        }
    }
    (functions, globals)
}

fn explicit_arguments(module: &Module, kernel: FuncId) -> Signature {
    let mut signature = Signature::default();
    let types = &module.types;
    let mut end = 0;
    for param in &module.functions[kernel].signature.params {
        let (ty, align) = match param.pointee.filter(|_| param.flags.contains(ParamFlags::BY_REF)) {
            Some(pointee) => (pointee, param.align.unwrap_or(types.align(pointee))),
            None => (param.ty, types.align(param.ty)),
        };
        let offset = align.round_up(end);
        let size = types.size(ty);
        let pointee_align = param.align.map(|align| clamped(align.bytes()));
        signature.parameters.push(Parameter { offset: clamped(offset), size: clamped(size), pointee_align });
        end = offset + size;
    }
    Signature { kernarg_size: clamped(end), ..signature }
}

/// Cuts a huge size down to one that is still far past every limit, so that the launch is refused.
fn clamped(bytes: u64) -> u32 {
    bytes.min(1 << 30) as u32
}

fn is_for_mesa(module: &Module) -> bool {
    module.triple.as_ref().is_some_and(|triple| !triple.contains("amdhsa") && !triple.contains("amdpal"))
}

/// Places a shader's variables of LDS, and returns the bytes that they take.
fn place_as_driver(
    module: &Module,
    local: &[GlobalId],
    shader: &Shader,
    variables: &mut SecondaryMap<GlobalId, u64>,
) -> Result<u32, Error> {
    let symbol = |&id: &GlobalId| {
        let global = &module.globals[id];
        LdsSymbol { name: global.symbol.name.clone(), size: module.types.size(global.ty), align: global.align.bytes() }
    };
    let symbols: Vec<LdsSymbol> = local.iter().map(symbol).collect();
    let layout = lds::lay_out(&symbols, &shader.lds_symbols).map_err(Error::Invalid)?;
    for (&id, address) in local.iter().zip(layout.addresses) {
        variables[id] = address;
    }
    Ok(layout.size)
}

/// Places the variables of LDS, and returns the bytes of its static part. Variables without a size all stand for the
/// dynamic part that follows.
fn place_local(module: &Module, mut local: Vec<GlobalId>, variables: &mut SecondaryMap<GlobalId, u64>) -> u32 {
    local.sort_by_key(|&id| std::cmp::Reverse(module.globals[id].align));
    let size = |id: GlobalId| module.types.size(module.globals[id].ty);
    let (dynamic, fixed): (Vec<_>, Vec<_>) = local.into_iter().partition(|&id| size(id) == 0);
    let mut end = 0;
    for id in fixed {
        variables[id] = module.globals[id].align.round_up(end);
        end = variables[id] + size(id);
    }
    end = dynamic.first().map_or(Align::BYTE, |&id| module.globals[id].align).round_up(end);
    for id in dynamic {
        variables[id] = end;
    }
    clamped(end)
}

fn allocate(module: &Module, id: GlobalId, memory: &mut Memory) -> Result<u64, Error> {
    let global = &module.globals[id];
    let mut bytes = vec![0; (module.types.size(global.ty) as usize).min(Memory::MAX_ALLOCATION + 1)];
    let initial = global.initializer.iter().flat_map(|initializer| &initializer.bytes);
    for (place, &byte) in bytes.iter_mut().zip(initial) {
        *place = byte;
    }
    let access = if global.constant { Access::ReadOnly } else { Access::ReadWrite };
    memory.allocate(format!("@{}", global.symbol.name), bytes, access)
}
