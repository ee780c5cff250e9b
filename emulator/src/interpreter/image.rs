//! A module loaded for one launch: where its variables and functions are, and the kernel's arguments.

use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_frontend::ir::{AddrSpace, Address, Align, FuncId, GlobalId, Module, ParamFlags};
use std::collections::HashSet;

use super::WaveSize;
use super::plan::Plan;
use super::storage::flat_address;
use crate::dispatch::{Dispatch, Parameter, Signature};
use crate::graphics::Generation;
use crate::graphics::driver::{self, Draw};
use crate::memory::{Access, Memory};
use crate::{Error, Launch};

/// Below every allocation.
const FIRST_FUNCTION: u64 = 1 << 32;
const FUNCTION_SPACING: u64 = 256;

pub struct Image {
    pub kernel: FuncId,
    pub lanes: usize,
    pub signature: Signature,
    pub dispatch: Dispatch,
    pub hidden_arguments: u64,
    pub generation: Generation,
    /// Only a shader has one.
    pub draw: Option<Draw>,
    variables: SecondaryMap<GlobalId, u64>,
    /// One for each defined function that the kernel can reach.
    pub plans: SecondaryMap<FuncId, Option<Plan>>,
}

impl Image {
    pub fn new(
        module: &Module,
        kernel: FuncId,
        launch: &Launch,
        size: WaveSize,
        generation: Generation,
    ) -> Result<(Self, Memory), Error> {
        let (functions, globals) = reachable(module, kernel);
        let (local, global): (Vec<_>, Vec<_>) =
            globals.into_iter().partition(|&id| module.globals[id].space == AddrSpace::LOCAL);
        let mut variables = SecondaryMap::new();
        let mut signature =
            if launch.shader.is_some() { driver::signature(launch)? } else { explicit_arguments(module, kernel) };
        let hidden = signature.append_hidden(module.code_object_version.unwrap_or(6).into());
        signature.lds_size = place_local(module, local, &mut variables);
        let mut memory = Memory::default();
        let dispatch = Dispatch::new(launch, &signature, &mut memory)?;
        let draw =
            launch.shader.as_ref().map(|shader| Draw::new(launch, shader, &dispatch, generation, 0, &mut memory));
        let lanes = launch.shader.as_ref().map_or(Ok(size as usize), |shader| shader.lanes(size as usize))?;
        for &id in &global {
            variables[id] = allocate(module, id, &mut memory)?;
        }
        let (hidden_arguments, plans) = (dispatch.kernarg + u64::from(hidden), SecondaryMap::new());
        let mut image = Self {
            kernel,
            lanes,
            signature,
            dispatch,
            hidden_arguments,
            generation,
            draw: draw.transpose()?,
            variables,
            plans,
        };
        global.into_iter().for_each(|id| image.relocate(module, id, &mut memory));
        for id in functions {
            let function = &module.functions[id];
            let plan = function.body.as_ref().map(|body| Plan::new(module, function, body, &image)).transpose();
            image.plans[id] = plan.map_err(|fault| Error::Fault(format!("{}: {fault}", function.symbol.name)))?;
        }
        Ok((image, memory))
    }

    pub fn address(&self, address: Address) -> u64 {
        match address {
            Address::Global(id) => self.variables[id],
            Address::Function(id) => FIRST_FUNCTION + FUNCTION_SPACING * id.index() as u64,
        }
    }

    pub fn function_at(&self, module: &Module, address: u64) -> Option<FuncId> {
        let offset = address.checked_sub(FIRST_FUNCTION).filter(|offset| offset % FUNCTION_SPACING == 0)?;
        module.functions.keys().nth((offset / FUNCTION_SPACING) as usize)
    }

    fn relocate(&self, module: &Module, id: GlobalId, memory: &mut Memory) {
        for pointer in module.globals[id].initializer.iter().flat_map(|initializer| &initializer.pointers) {
            let mut address = self.address(pointer.target).wrapping_add_signed(pointer.addend);
            if let (Address::Global(target), 8) = (pointer.target, pointer.size) {
                address = flat_address(module.globals[target].space, address);
            }
            let place = memory.contents_mut(self.variables[id]).iter_mut().skip(pointer.offset as usize);
            place.take(pointer.size.into()).zip(address.to_le_bytes()).for_each(|(place, byte)| *place = byte);
        }
    }
}

fn reachable(module: &Module, kernel: FuncId) -> (Vec<FuncId>, Vec<GlobalId>) {
    let (mut functions, mut globals) = (Vec::new(), Vec::new());
    let (mut seen, mut stack) = (HashSet::new(), vec![Address::Function(kernel)]);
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
    let (mut signature, types, mut end) = (Signature::default(), &module.types, 0);
    for param in &module.functions[kernel].signature.params {
        let (ty, align) = match param.pointee.filter(|_| param.flags.contains(ParamFlags::BY_REF)) {
            Some(pointee) => (pointee, param.align.unwrap_or(types.align(pointee))),
            None => (param.ty, types.align(param.ty)),
        };
        let (offset, size) = (align.round_up(end), types.size(ty));
        let pointee_align = param.align.map(|align| clamped(align.bytes()));
        signature.parameters.push(Parameter { offset: clamped(offset), size: clamped(size), pointee_align });
        end = offset + size;
    }
    Signature { kernarg_size: clamped(end), ..signature }
}

/// Still far past every limit, so that the launch is refused.
fn clamped(bytes: u64) -> u32 {
    bytes.min(1 << 30) as u32
}

/// Returns the bytes of static LDS. Variables without a size all stand for the dynamic part that follows.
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
    dynamic.into_iter().for_each(|id| variables[id] = end);
    clamped(end)
}

fn allocate(module: &Module, id: GlobalId, memory: &mut Memory) -> Result<u64, Error> {
    let global = &module.globals[id];
    let mut bytes = vec![0; (module.types.size(global.ty) as usize).min(Memory::MAX_ALLOCATION + 1)];
    let initial = global.initializer.iter().flat_map(|initializer| &initializer.bytes);
    bytes.iter_mut().zip(initial).for_each(|(place, &byte)| *place = byte);
    let access = if global.constant { Access::ReadOnly } else { Access::ReadWrite };
    memory.allocate(format!("@{}", global.symbol.name), bytes, access)
}
