//! The registers that a function starts with, and where an entry point finds its scratch memory.

use super::copies::class_for;
use super::{Selector, Words};
use crate::ModuleInfo;
use crate::legal::{Input, MESA_BUFFERS, Mem, Op, Space, Value};
use crate::module::Inputs;
use gcnc_frontend::ir::{Convention, FuncId, SpareVgprs, Stage};
use gcnc_frontend::ssa::{Block, Node};
use gcnc_frontend::{Error, Result};
use gcnc_machine::{
    CHAIN_RESOURCE, Feature, FunctionKind, LaunchSgprs, Opcode, Operand, Os, Phys, RETURN_ADDRESS, RegClass, RegFile,
    ResourceSource, STACK_POINTER, ScratchResource, Subtarget,
};

/// The first four SGPRs above those that carry arguments or point into the stack.
const ABOVE_CALLS: Phys = Phys::sgprs(36, 4);
// A hull or geometry shader runs merged with the stage before, whose system SGPRs come first.
const MERGED_WAVE_OFFSET: Phys = Phys::sgprs(5, 1);
const MERGED_TABLE: Phys = Phys::sgprs(8, 1);
/// PAL passes the low half of the address of its table of descriptors first.
const TABLE: Phys = Phys::sgprs(0, 1);
/// Where in that table a compute shader's scratch descriptor is.
const COMPUTE_ENTRY: u32 = 16;

fn is_merged(stage: Option<Stage>, target: &Subtarget) -> bool {
    matches!(stage, Some(Stage::Hull | Stage::Geometry)) && target.has(Feature::MergedStages)
}

/// A register that holds something at the entry.
struct Received {
    register: Phys,
    /// None for a return address that the function does not read.
    value: Option<Value>,
}

/// The bits that ask the hardware for these ids, even where they take no SGPRs.
fn workgroup_ids(inputs: Inputs) -> LaunchSgprs {
    let mut ids = LaunchSgprs::empty();
    ids.set(LaunchSgprs::WORKGROUP_ID_X, inputs.contains(Inputs::WORKGROUP_X));
    // The last two share a register.
    ids.set(LaunchSgprs::WORKGROUP_ID_Y, inputs.intersects(Inputs::WORKGROUP_Y | Inputs::WORKGROUP_Z));
    ids.set(LaunchSgprs::WORKGROUP_ID_Z, inputs.contains(Inputs::WORKGROUP_Z));
    ids
}

impl<'a> Selector<'a> {
    fn inputs(&self) -> impl Iterator<Item = (Value, Input)> + use<'a> {
        let body = self.body;
        let as_input = |&inst: &Value| if let Op::Input(input) = body[inst].op { Some((inst, input)) } else { None };
        body.blocks[Block::ENTRY].insts.iter().filter_map(as_input)
    }

    /// The dwords of a kernel's arguments that it starts with in SGPRs: all up to the last that it reads there.
    pub fn preloaded_dwords(&self) -> u8 {
        let end = |(_, input)| if let Input::Argument(dword) = input { dword + 1 } else { 0 };
        self.inputs().map(end).max().unwrap_or(0)
    }

    /// Where one of the enabled inputs lands.
    fn position(&self, one: LaunchSgprs, enabled: LaunchSgprs) -> Phys {
        let before = enabled & LaunchSgprs::from_bits_retain(one.bits() - 1);
        let after_user = enabled.padding(&self.target) + u32::from(self.preloaded_dwords());
        let skipped = if LaunchSgprs::USER.contains(one) { 0 } else { after_user };
        Phys::sgprs((before.dwords() + skipped) as u8, one.dwords() as u8)
    }

    /// Gives the SGPRs that a kernel starts with. Whether a function spills is not known yet, so each is prepared to.
    pub fn set_entry_up(&mut self, module: &ModuleInfo, id: FuncId) -> Result<LaunchSgprs> {
        let mut enabled: LaunchSgprs = self.inputs().map(|(_, input)| input.launch_sgprs()).collect();
        if self.target.has(Feature::IdsInTrapRegisters) {
            enabled |= workgroup_ids(module.functions[id].inputs);
        }
        let stage = match module.source(id).signature.convention {
            Convention::C | Convention::Gfx => return Ok(enabled),
            Convention::Chain(spare) => {
                self.set_chained_up(spare);
                return Ok(enabled);
            }
            Convention::Kernel => None,
            Convention::Shader(stage) => Some(stage),
        };
        let argument_sgprs = self.source.legal.shader.sgprs;
        if self.has_stack_pointer() && argument_sgprs >= STACK_POINTER.first {
            let message = "a shader that makes calls can have at most 31 SGPRs of arguments";
            return Err(Error::new(module.source(id).symbol.loc, message));
        }
        if self.target.has(Feature::ArchitectedFlatScratch) {
            self.function.kind = FunctionKind::Entry { wave_offset: None, flat_scratch_init: None };
            return Ok(enabled);
        }

        let gets_descriptor = stage.is_none() && matches!(module.settings.triple.os, Os::AmdHsa | Os::Mesa3d);
        let gets_flat_base = gets_descriptor && self.target.has_flat_addresses() && self.may_reach_scratch_flatly();
        enabled.set(LaunchSgprs::PRIVATE_SEGMENT_BUFFER, gets_descriptor);
        enabled.set(LaunchSgprs::FLAT_SCRATCH_INIT, gets_flat_base);
        let wave_offset = match stage {
            None => self.position(LaunchSgprs::PRIVATE_SEGMENT_WAVE_OFFSET, enabled),
            _ if is_merged(stage, &self.target) => MERGED_WAVE_OFFSET,
            _ => Phys::sgprs(argument_sgprs, 1),
        };
        let flat_scratch_init = gets_flat_base.then(|| self.position(LaunchSgprs::FLAT_SCRATCH_INIT, enabled));
        self.function.kind = FunctionKind::Entry { wave_offset: Some(wave_offset), flat_scratch_init };
        if !gets_descriptor {
            let registers = self.descriptor_registers(stage, wave_offset);
            self.function.frame.resource = ScratchResource { registers, source: descriptor_source(module, id, stage) };
        }
        Ok(enabled)
    }

    fn set_chained_up(&mut self, spare: SpareVgprs) {
        let first_kept = (spare == SpareVgprs::Preserved).then_some(self.source.legal.shader.vgprs);
        self.function.kind = FunctionKind::Chained { first_kept };
        if !self.target.has(Feature::ArchitectedFlatScratch) {
            self.function.frame.resource.registers = CHAIN_RESOURCE;
        }
    }

    fn has_stack_pointer(&self) -> bool {
        self.function.frame.has_calls || self.function.frame.is_dynamic
    }

    fn may_reach_scratch_flatly(&self) -> bool {
        let may_be_flat = |node: &Node<Op>| {
            matches!(node.op.memory(), Some(Mem { space: Space::Flat, .. })) || matches!(node.op, Op::Asm(_))
        };
        let frame = &self.function.frame;
        let has_objects = frame.size > 0 || frame.is_dynamic;
        frame.has_calls || (has_objects && self.body.values.values().any(may_be_flat))
    }

    /// Where a function that makes its own scratch descriptor keeps it: above all SGPRs that it gets or gives.
    fn descriptor_registers(&self, stage: Option<Stage>, wave_offset: Phys) -> Phys {
        if self.function.frame.chains {
            return CHAIN_RESOURCE;
        }
        let legal = &self.source.legal;
        let results = legal.results.iter().filter(|register| register.file == RegFile::Scalar).count() as u8;
        let mut first = (wave_offset.first + 1).max(legal.shader.sgprs).max(results);
        if is_merged(stage, &self.target) {
            first = first.max(MERGED_TABLE.first + 1);
        }
        if self.has_stack_pointer() {
            first = first.max(ABOVE_CALLS.first);
        }
        Phys::sgprs(first.next_multiple_of(4), 4)
    }

    pub fn last_initial_exec(&self) -> Option<Value> {
        let mut insts = self.body.blocks[Block::ENTRY].insts.iter().copied();
        insts.rfind(|&inst| matches!(self.body[inst].op, Op::SetExec { is_initial: true, .. }))
    }

    fn received(&self, enabled: LaunchSgprs) -> Vec<Received> {
        let mut received = Vec::new();
        for (value, input) in self.inputs() {
            let register = match input {
                Input::Register(register) => register,
                Input::Argument(dword) => Phys::sgprs((enabled & LaunchSgprs::USER).dwords() as u8 + dword, 1),
                _ => self.position(input.launch_sgprs(), enabled),
            };
            received.push(Received { register, value: Some(value) });
        }
        let has_return_address = received.iter().any(|input| input.register == RETURN_ADDRESS);
        if self.function.kind == FunctionKind::Callable && !has_return_address {
            received.push(Received { register: RETURN_ADDRESS, value: None });
        }
        received
    }

    /// Copies the inputs out of their fixed registers. Those in VGPRs wait until a shader has set its exec.
    pub fn receive_inputs(&mut self, enabled: LaunchSgprs) {
        let received = self.received(enabled);
        let fixed: Vec<Operand> = received.iter().map(|input| self.fixed(input.register)).collect();
        self.emit(Opcode::p_entry, &fixed, &[]);
        for (Received { register, value }, operand) in received.into_iter().zip(fixed) {
            if register.file != RegFile::Scalar {
                self.unread_inputs.extend(value.map(|value| (value, operand)));
                continue;
            }
            let words = self.copy_out(operand, register.file);
            if let Some(value) = value {
                self.define(value, &words);
            }
            if register == RETURN_ADDRESS && self.function.kind == FunctionKind::Callable {
                self.return_address = words;
            }
        }
        if self.last_initial_exec().is_none() {
            self.read_vector_inputs();
        }
    }

    pub fn read_vector_inputs(&mut self) {
        let mut inputs = std::mem::take(&mut self.unread_inputs);
        // The inactive lanes of a chained function's arguments hold values too.
        if let FunctionKind::Chained { .. } = self.function.kind {
            let in_all_lanes: Vec<_> =
                inputs.extract_if(.., |(value, _)| self.whole_wave.inputs.contains(*value)).collect();
            for (value, operand) in in_all_lanes {
                self.enter_whole_wave();
                let copy = self.copied(operand, RegClass::WholeWave);
                self.define(value, &[Operand::Virt(copy)]);
            }
            self.leave_whole_wave();
        }
        for (value, operand) in inputs {
            let words = self.copy_out(operand, RegFile::Vector);
            self.define(value, &words);
            self.copy_to_whole_wave(value);
        }
    }

    fn copy_out(&mut self, fixed: Operand, file: RegFile) -> Words {
        self.words_of(fixed).into_iter().map(|word| Operand::Virt(self.copied(word, class_for(file)))).collect()
    }
}

/// From what a function makes its own scratch descriptor.
fn descriptor_source(module: &ModuleInfo, id: FuncId, stage: Option<Stage>) -> ResourceSource {
    match module.settings.triple.os {
        Os::AmdPal => ResourceSource::Table {
            low: if is_merged(stage, &module.settings.target) { MERGED_TABLE } else { TABLE },
            high: module.source(id).attributes.table_high_bits,
            offset: if stage == Some(Stage::Compute) { COMPUTE_ENTRY } else { 0 },
        },
        Os::Mesa3d if matches!(stage, None | Some(Stage::Compute)) => ResourceSource::Base(MESA_BUFFERS),
        Os::Mesa3d => ResourceSource::PointerToBase(MESA_BUFFERS),
        Os::AmdHsa | Os::Unknown => ResourceSource::Symbols(module.scratch_symbols()),
    }
}
