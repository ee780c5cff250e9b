//! The registers that a function starts with, calls and returns.

use super::operands::class_for;
use super::{Selector, Words};
use crate::legal::{Input, Mem, Op, Space};
use crate::legalize::CallSite;
use gcnc_frontend::ssa::{Block, Value};
use gcnc_frontend::{Error, Result};
use gcnc_machine::{
    Feature, FunctionKind, LaunchSgprs, Opcode, Operand, Phys, RETURN_ADDRESS, RegClass, TAIL_CALL_TARGET,
};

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
fn position(one: LaunchSgprs, enabled: LaunchSgprs) -> Phys {
    let before = enabled & LaunchSgprs::from_bits_retain(one.bits() - 1);
    Phys::sgprs(before.dwords() as u8, one.dwords() as u8)
}

impl Selector<'_> {
    pub(super) fn receive_inputs(&mut self, is_kernel: bool) -> LaunchSgprs {
        let body = self.body;
        let input_of = |&inst: &Value| if let Op::Input(input) = body[inst].op { Some((inst, input)) } else { None };
        let inputs: Vec<(Value, Input)> = body.blocks[Block::ENTRY].insts.iter().filter_map(input_of).collect();
        let mut enabled: LaunchSgprs = inputs.iter().map(|&(_, input)| launch_sgprs(input)).collect();
        if is_kernel {
            enabled |= self.set_scratch_up(enabled);
        }
        let register = |input| {
            if let Input::Register(register) = input { register } else { position(launch_sgprs(input), enabled) }
        };
        let mut registers: Vec<Phys> = inputs.iter().map(|&(_, input)| register(input)).collect();
        if !is_kernel && !registers.contains(&RETURN_ADDRESS) {
            registers.push(RETURN_ADDRESS);
        }
        let fixed: Vec<Operand> = registers.iter().map(|&register| self.fixed(register)).collect();
        self.emit(Opcode::p_entry, &fixed, &[]);
        for (index, (&register, &operand)) in registers.iter().zip(&fixed).enumerate() {
            let words: Words = self
                .words_of(operand)
                .into_iter()
                .map(|word| Operand::Virt(self.copied(word, class_for(register.file))))
                .collect();
            inputs.get(index).into_iter().for_each(|&(value, _)| self.define(value, &words));
            if register == RETURN_ADDRESS && !is_kernel {
                self.return_address = words;
            }
        }
        enabled
    }

    /// The inputs that a kernel needs for that. Whether it spills is not known yet, so it always gets a descriptor.
    fn set_scratch_up(&mut self, others: LaunchSgprs) -> LaunchSgprs {
        self.function.kind = FunctionKind::Entry { wave_offset: None, flat_scratch_init: None };
        if self.target.has(Feature::ArchitectedFlatScratch) {
            return LaunchSgprs::empty();
        }
        let frame = &self.function.frame;
        let may_be_flat = |node: &gcnc_frontend::ssa::Node<Op>| {
            matches!(node.op.memory(), Some(Mem { space: Space::Flat, .. })) || matches!(node.op, Op::Asm(_))
        };
        let needs_flat =
            frame.has_calls || ((frame.size > 0 || frame.is_dynamic) && self.body.values.values().any(may_be_flat));
        let mut own = LaunchSgprs::PRIVATE_SEGMENT_BUFFER;
        own.set(LaunchSgprs::FLAT_SCRATCH_INIT, needs_flat);
        self.function.kind = FunctionKind::Entry {
            wave_offset: Some(position(LaunchSgprs::PRIVATE_SEGMENT_WAVE_OFFSET, own | others)),
            flat_scratch_init: needs_flat.then(|| position(LaunchSgprs::FLAT_SCRATCH_INIT, own | others)),
        };
        own
    }

    pub(super) fn finish(&mut self, results: &[Value]) {
        if self.function.kind != FunctionKind::Callable {
            return self.emit(Opcode::s_endpgm, &[], &[]);
        }
        let mut uses: Words = results
            .iter()
            .zip(0..)
            .map(|(&value, number)| self.in_fixed(&[self.word(value)], Phys::vgprs(number, 1)))
            .collect();
        uses.insert(0, self.in_fixed(&self.return_address.clone(), RETURN_ADDRESS));
        self.emit(Opcode::p_return, &[], &uses);
    }

    pub(super) fn call(&mut self, inst: Value, site: &CallSite) -> Result<()> {
        let (&callee, args) = self.body.args(inst).split_first().expect("a call has a callee");
        let (target, is_divergent) = (self.words(callee), self.source.divergence.is_divergent(callee));
        let pass = |this: &mut Self| -> Vec<Operand> {
            this.current().needs_lanes = true;
            args.iter()
                .zip(&site.registers)
                .map(|(&arg, &register)| this.in_fixed(&[this.word(arg)], register))
                .collect()
        };
        if site.is_jump {
            if is_divergent || self.source.divergence.is_partial(self.source_block) {
                return Err(Error::new(self.body[inst].loc, "a tail call in divergent control flow is not supported"));
            }
            let mut uses = pass(self);
            uses.push(self.in_fixed(&self.return_address.clone(), RETURN_ADDRESS));
            uses.insert(0, self.in_fixed(&target, TAIL_CALL_TARGET));
            self.emit(Opcode::p_tail_call, &[], &uses);
            return Ok(());
        }
        let count = self.dword_count(inst) as u8;
        let result = (count > 0).then(|| self.result(inst, RegClass::Vector));
        self.for_each_value_of(&[if is_divergent { &target } else { &[] }], result, |this, scalars| {
            let target = this.in_sgprs(if is_divergent { &scalars[0] } else { &target });
            let uses: Vec<Operand> = [target].into_iter().chain(pass(this)).collect();
            let defs: Vec<Operand> = (0..count).map(|number| this.fixed(Phys::vgprs(number, 1))).collect();
            this.emit(Opcode::p_call, &defs, &uses);
            result.into_iter().for_each(|result| this.copy_all(result, &defs));
        });
        Ok(())
    }
}
