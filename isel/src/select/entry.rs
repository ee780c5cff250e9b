//! The registers that a function starts with, and where an entry point finds its scratch memory.

use super::operands::class_for;
use super::{Selector, Words};
use crate::ModuleInfo;
use crate::legal::{Input, Mem, Op, Space};
use crate::legalize::MESA_BUFFERS;
use gcnc_frontend::ir::{Convention, FuncId, Stage};
use gcnc_frontend::ssa::{Block, Node, Value};
use gcnc_frontend::{Error, Result};
use gcnc_machine::{
    Feature, FunctionKind, LaunchSgprs, Opcode, Operand, Os, Phys, RETURN_ADDRESS, RegFile, ResourceSource,
    STACK_POINTER, ScratchResource, Subtarget,
};

/// The first four SGPRs above those that carry arguments or point into the stack.
const ABOVE_CALLS: Phys = Phys::sgprs(36, 4);

fn launch_sgprs(input: Input) -> LaunchSgprs {
    match input {
        Input::DispatchPtr => LaunchSgprs::DISPATCH_PTR,
        Input::QueuePtr => LaunchSgprs::QUEUE_PTR,
        Input::KernargPtr => LaunchSgprs::KERNARG_SEGMENT_PTR,
        Input::DispatchId => LaunchSgprs::DISPATCH_ID,
        Input::WorkgroupId(dimension) => LaunchSgprs::from_bits_retain(LaunchSgprs::WORKGROUP_ID_X.bits() << dimension),
        Input::Register(_) => LaunchSgprs::empty(),
    }
}

/// Where one of the enabled inputs lands.
fn position(one: LaunchSgprs, enabled: LaunchSgprs, target: &Subtarget) -> Phys {
    let before = enabled & LaunchSgprs::from_bits_retain(one.bits() - 1);
    let padding = if LaunchSgprs::USER.contains(one) { 0 } else { enabled.padding(target) };
    Phys::sgprs((before.dwords() + padding) as u8, one.dwords() as u8)
}

impl<'a> Selector<'a> {
    fn inputs(&self) -> impl Iterator<Item = (Value, Input)> + use<'a> {
        let body = self.body;
        body.blocks[Block::ENTRY]
            .insts
            .iter()
            .filter_map(|&inst| if let Op::Input(input) = body[inst].op { Some((inst, input)) } else { None })
    }

    /// Returns the SGPRs that a kernel starts with. Whether a function spills is not known yet, so each is prepared to.
    pub(super) fn set_entry_up(&mut self, module: &ModuleInfo, id: FuncId) -> Result<LaunchSgprs> {
        let mut enabled: LaunchSgprs = self.inputs().map(|(_, input)| launch_sgprs(input)).collect();
        let stage = match module.source(id).signature.convention {
            Convention::C | Convention::Gfx => return Ok(enabled),
            Convention::Kernel => None,
            Convention::Shader(stage) => Some(stage),
        };
        let (frame, arguments) = (&self.function.frame, self.source.legal.shader.sgprs);
        if (frame.has_calls || frame.is_dynamic) && arguments >= STACK_POINTER.first {
            return Err(Error::new(
                module.source(id).symbol.loc,
                "a shader that makes calls can have at most 31 SGPRs of arguments",
            ));
        }
        self.function.kind = FunctionKind::Entry { wave_offset: None, flat_scratch_init: None };
        if self.target.has(Feature::ArchitectedFlatScratch) {
            return Ok(enabled);
        }
        let may_be_flat = |node: &Node<Op>| {
            matches!(node.op.memory(), Some(Mem { space: Space::Flat, .. })) || matches!(node.op, Op::Asm(_))
        };
        let needs_flat =
            frame.has_calls || ((frame.size > 0 || frame.is_dynamic) && self.body.values.values().any(may_be_flat));
        let is_given = stage.is_none() && matches!(module.settings.triple.os, Os::AmdHsa | Os::Mesa3d);
        enabled.set(LaunchSgprs::PRIVATE_SEGMENT_BUFFER, is_given);
        enabled.set(LaunchSgprs::FLAT_SCRATCH_INIT, is_given && needs_flat);
        let wave_offset = match stage {
            None => position(LaunchSgprs::PRIVATE_SEGMENT_WAVE_OFFSET, enabled, &self.target),
            // These run merged with the stage before, whose system SGPRs come first.
            Some(Stage::Hull | Stage::Geometry) => Phys::sgprs(5, 1),
            Some(_) => Phys::sgprs(arguments, 1),
        };
        let flat_scratch_init =
            (is_given && needs_flat).then(|| position(LaunchSgprs::FLAT_SCRATCH_INIT, enabled, &self.target));
        self.function.kind = FunctionKind::Entry { wave_offset: Some(wave_offset), flat_scratch_init };
        if !is_given {
            self.function.frame.resource = self.own_resource(module, id, stage, wave_offset);
        }
        Ok(enabled)
    }

    fn own_resource(
        &self,
        module: &ModuleInfo,
        id: FuncId,
        stage: Option<Stage>,
        wave_offset: Phys,
    ) -> ScratchResource {
        let is_merged = matches!(stage, Some(Stage::Hull | Stage::Geometry));
        let results =
            self.source.legal.results.iter().filter(|register| register.file == RegFile::Scalar).count() as u8;
        let taken = [wave_offset.first + 1, self.source.legal.shader.sgprs, results, if is_merged { 9 } else { 0 }];
        let free = Phys::sgprs(taken.into_iter().fold(4, u8::max).next_multiple_of(4), 4);
        let is_compute = matches!(stage, None | Some(Stage::Compute));
        let source = match module.settings.triple.os {
            Os::AmdPal => ResourceSource::Table {
                low: Phys::sgprs(if is_merged { 8 } else { 0 }, 1),
                high: module.source(id).attributes.table_high_bits,
                offset: if stage == Some(Stage::Compute) { 16 } else { 0 },
            },
            Os::Mesa3d if is_compute => ResourceSource::Base(MESA_BUFFERS),
            Os::Mesa3d => ResourceSource::PointerToBase(MESA_BUFFERS),
            Os::AmdHsa | Os::Unknown => ResourceSource::Symbols(module.scratch_symbols()),
        };
        let frame = &self.function.frame;
        ScratchResource {
            registers: if (frame.has_calls || frame.is_dynamic) && free.first < ABOVE_CALLS.first {
                ABOVE_CALLS
            } else {
                free
            },
            source,
        }
    }

    pub(super) fn last_initial_exec(&self) -> Option<Value> {
        let mut insts = self.body.blocks[Block::ENTRY].insts.iter().copied();
        insts.rfind(|&inst| matches!(self.body[inst].op, Op::SetExec { is_initial: true, .. }))
    }

    pub(super) fn receive_inputs(&mut self, enabled: LaunchSgprs) {
        let register = |input| {
            if let Input::Register(register) = input {
                register
            } else {
                position(launch_sgprs(input), enabled, &self.target)
            }
        };
        let mut inputs: Vec<(Option<Value>, Phys)> =
            self.inputs().map(|(value, input)| (Some(value), register(input))).collect();
        let is_callable = self.function.kind == FunctionKind::Callable;
        if is_callable && inputs.iter().all(|input| input.1 != RETURN_ADDRESS) {
            inputs.push((None, RETURN_ADDRESS));
        }
        let fixed: Vec<Operand> = inputs.iter().map(|input| self.fixed(input.1)).collect();
        self.emit(Opcode::p_entry, &fixed, &[]);
        for ((value, register), operand) in inputs.into_iter().zip(fixed) {
            if register.file != RegFile::Scalar {
                self.unread_inputs.extend(value.map(|value| (value, operand)));
                continue;
            }
            let words = self.copy_out(operand, register.file);
            value.into_iter().for_each(|value| self.define(value, &words));
            if register == RETURN_ADDRESS && is_callable {
                self.return_address = words;
            }
        }
        if self.last_initial_exec().is_none() {
            self.read_inputs();
        }
    }

    pub(super) fn read_inputs(&mut self) {
        for (value, operand) in std::mem::take(&mut self.unread_inputs) {
            let words = self.copy_out(operand, RegFile::Vector);
            self.define(value, &words);
            self.copy_to_whole_wave(value);
        }
    }

    fn copy_out(&mut self, fixed: Operand, file: RegFile) -> Words {
        self.words_of(fixed).into_iter().map(|word| Operand::Virt(self.copied(word, class_for(file)))).collect()
    }
}
