//! Passes arguments to a callee, and takes its result.

use super::convention::{self, Home, Layout, Padding, by_value};
use crate::legal::{CallSite, MemTraits, Op, Space, Ty, Value, Values, one};
use crate::legalize::memory::{Origin, Place};
use crate::legalize::{Legalizer, Source};
use crate::module::Inputs;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, Access, Align, Convention, Param, ParamFlags, Signature, Type};
use gcnc_machine::{Phys, STACK_ALIGN, STACK_POINTER};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Transfer {
    Call,
    /// The callee returns to this function's caller.
    Jump,
}

/// Dwords, and the registers that they go in.
type InRegisters = Vec<(Phys, Value)>;

struct StackArgument {
    offset: u32,
    words: Values,
    size: u64,
}

impl<'a> Legalizer<'a> {
    /// How a call passes its arguments. One that leaves out its callee's `byval` gets it from there, as with `llc`.
    pub fn signature_of(&self, call: Source) -> &'a Signature {
        let ir::Op::Call(id, _) = self.source[call].op else { unreachable!("it is a call") };
        let stated = &self.module.module.calls[id];
        let ir::Op::Function(callee) = self.source[self.source.args(call)[0]].op else { return stated };
        let declared = &self.module.module.functions[callee].signature;
        let pairs = || stated.params.iter().zip(&declared.params);
        let lacks_by_value = pairs().any(|(own, callee)| by_value(own).is_none() && by_value(callee).is_some());
        let is_alike = || {
            stated.convention == declared.convention
                && stated.result.ty == declared.result.ty
                && stated.params.len() == declared.params.len()
                && pairs().all(|(own, callee)| own.ty == callee.ty)
        };
        if lacks_by_value && is_alike() { declared } else { stated }
    }

    pub fn transfer_control(
        &self,
        transfer: Transfer,
        call: Source,
        signature: &Signature,
        target: Value,
    ) -> Result<Values> {
        let inputs = self.inputs_for(self.source.args(call)[0], signature)?;
        let layout = self.layout(signature);
        let result_type = signature.result.ty;

        let mut in_registers = self.pass_arguments(transfer, call, signature, &layout)?;
        let mut result_place = None;
        if let Some(register) = layout.result_pointer {
            let place = self.result_place(result_type)?;
            in_registers.push((register, place.base));
            result_place = Some(place);
        }
        self.pass_launch_inputs(inputs, &mut in_registers);
        in_registers.retain(|&(_, word)| !self.is_undef(word));

        let registers = in_registers.iter().map(|&(register, _)| register).collect();
        let site = self.calls.borrow_mut().push(CallSite { registers, is_jump: transfer == Transfer::Jump });
        let mut operands = one(target);
        operands.extend(in_registers.iter().map(|&(_, word)| word));
        if transfer == Transfer::Jump {
            self.effect(Op::Call(site), &operands);
            return Ok(self.undefined(result_type));
        }
        if let Some(place) = result_place {
            self.effect(Op::Call(site), &operands);
            return Ok(self.load(result_type, place));
        }
        let result = self.emit(Op::Call(site), Ty::Dwords(self.dword_count(result_type) as u8), &operands);
        Ok(self.off_dwords(&self.words(result), result_type))
    }

    /// What a callee is to be told of the launch.
    fn inputs_for(&self, callee: Source, signature: &Signature) -> Result<Inputs> {
        let wanted = match self.source[callee].op {
            ir::Op::Function(id) => {
                self.check_convention_of_callee(self.module.module.functions[id].signature.convention)?;
                self.module.functions[id].inputs
            }
            _ if self.source[callee].ty.bits() != 64 => return self.refuse("a function pointer has 64 bits"),
            _ => Inputs::all(),
        };
        Ok(if self.knows_launch() && signature.convention == Convention::C {
            self.passed_inputs(wanted)
        } else {
            Inputs::empty()
        })
    }

    /// Stores the arguments that go on the stack, and gives the others. A jump overwrites this function's own, so
    /// it reads all before it stores any.
    fn pass_arguments(
        &self,
        transfer: Transfer,
        call: Source,
        signature: &Signature,
        layout: &Layout,
    ) -> Result<InRegisters> {
        let args = &self.source.args(call)[1..];
        let area = self.outgoing_area(transfer, layout.stack_bytes);
        let mut in_registers = InRegisters::new();
        let mut on_stack = Vec::new();
        for ((&arg, param), homes) in args.iter().zip(&signature.params).zip(&layout.params) {
            if let Some(ty) = by_value(param)
                && let [Home::Stack(offset)] = homes[..]
            {
                let from = self.place(arg, Access { align: self.pointee_align(param, ty), ..Access::default() })?;
                let size = self.types.size(ty);
                match transfer {
                    Transfer::Jump => on_stack.push(StackArgument { offset, words: self.load_bytes(from, size), size }),
                    Transfer::Call => {
                        self.transfer(area.at(offset.into()), Origin::Memory(from), self.int(size as u32))
                    }
                }
                continue;
            }
            for (&home, word) in homes.iter().zip(self.argument_dwords(call, arg, param)?) {
                match home {
                    Home::Register(register) => in_registers.push((register, word)),
                    Home::Stack(offset) => on_stack.push(StackArgument { offset, words: one(word), size: 4 }),
                }
            }
        }
        for argument in on_stack {
            self.store_bytes(&argument.words, area.at(argument.offset.into()), argument.size);
        }
        Ok(in_registers)
    }

    /// Lanes compare the dwords of a divergent `inreg` argument, and a lane that did not agree with itself would never
    /// be served. So none of their bits may be left open.
    pub fn argument_dwords(&self, call: Source, arg: Source, param: &Param) -> Result<Values> {
        let parts = self.parts(arg)?;
        let is_compared = param.flags.contains(ParamFlags::IN_REG) && !self.is_uniform(arg, call);
        if !is_compared {
            return Ok(self.to_dwords(&parts, param, Padding::Open));
        }
        let frozen: Values = parts.iter().map(|&part| self.freeze(part)).collect();
        Ok(self.to_dwords(&frozen, param, Padding::Cleared))
    }

    /// The address that a call goes to. Lanes compare a divergent one, as they do such an argument.
    pub fn callee_address(&self, call: Source) -> Result<Value> {
        let callee = self.source.args(call)[0];
        let address = self.scalar(callee)?;
        Ok(if self.is_uniform(callee, call) { address } else { self.freeze(address) })
    }

    /// Where stack arguments go: above the stack pointer, or for a jump over this function's own.
    fn outgoing_area(&self, transfer: Transfer, bytes: u32) -> Place {
        let mut frame = self.frame.borrow_mut();
        if transfer == Transfer::Jump {
            return self.stack_place(frame.base.arguments_register());
        }
        frame.outgoing = frame.outgoing.max(bytes);
        let area = self.stack_place(Some(STACK_POINTER));
        if frame.is_dynamic { Place { base: self.stack_top(), ..area } } else { area }
    }

    /// Room in the frame for a result that is too large for registers.
    fn result_place(&self, ty: Type) -> Result<Place> {
        let align = self.types.align(ty).clamp(Align::DWORD, Align::of(STACK_ALIGN.into()));
        Ok(Place::new(self.stack_object(self.types.size(ty), align)?, Space::Private, align, MemTraits::empty()))
    }

    fn pass_launch_inputs(&self, inputs: Inputs, in_registers: &mut InRegisters) {
        for (input, registers) in convention::SCALAR_INPUTS {
            if inputs.contains(input) {
                let dwords = (0..registers.len).map(|index| registers.dword(index));
                in_registers.extend(dwords.zip(self.words(self.launch_input(input))));
            }
        }
        if inputs.intersects(Inputs::WORKITEM_IDS) {
            in_registers.push((convention::WORKITEM_IDS, self.packed_workitem_ids()));
        }
    }
}
