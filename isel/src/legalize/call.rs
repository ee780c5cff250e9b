//! Calls and tail calls.

use super::convention::{self, Home, by_value};
use super::memory::Place;
use super::transfer::Origin;
use super::{Legalizer, Source};
use crate::legal::{MemTraits, Op, Space, Ty, Values};
use crate::module::Inputs;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, Access, Align, Convention, IntPredicate, ParamFlags, Signature, Tail, Type};
use gcnc_frontend::ssa::{Block, Exit, Value};
use gcnc_machine::{Os, Phys, STACK_ALIGN, STACK_POINTER};

/// The most stack arguments that a tail call moves, since it reads them all before it writes any.
const TAIL_STACK_BYTES: u32 = 4096;

pub struct CallSite {
    /// One for each dword of the arguments. The results come back in v0 and on.
    pub registers: Vec<Phys>,
    pub is_jump: bool,
}

const SCALAR_INPUTS: [(Inputs, Phys); 7] = [
    (Inputs::DISPATCH_PTR, convention::DISPATCH_PTR),
    (Inputs::QUEUE_PTR, convention::QUEUE_PTR),
    (Inputs::IMPLICIT_ARGS, convention::IMPLICIT_ARGS),
    (Inputs::DISPATCH_ID, convention::DISPATCH_ID),
    (Inputs::WORKGROUP_X, convention::WORKGROUP_IDS.dword(0)),
    (Inputs::WORKGROUP_Y, convention::WORKGROUP_IDS.dword(1)),
    (Inputs::WORKGROUP_Z, convention::WORKGROUP_IDS.dword(2)),
];

/// Where a callee finds one of the scalar inputs.
pub fn register_of(input: Inputs) -> Phys {
    SCALAR_INPUTS.iter().find(|row| row.0 == input).expect("it is one scalar input").1
}

impl Legalizer<'_> {
    pub(super) fn check_convention(&self, signature: &Signature, is_definition: bool) -> Result<()> {
        match signature.convention {
            _ if signature.variadic => self.refuse("variadic functions are not supported"),
            Convention::Kernel if is_definition && signature.result.ty == Type::Void => Ok(()),
            Convention::Kernel if is_definition => self.refuse("a kernel cannot return a value"),
            Convention::Shader(_) if self.module.settings.triple.os == Os::AmdHsa => {
                self.refuse("HSA runs no shaders; use the triple amdgcn-amd-amdpal or amdgcn-mesa-mesa3d")
            }
            Convention::Shader(_) if is_definition => Ok(()),
            Convention::Kernel | Convention::Shader(_) => self.refuse("a kernel or a shader cannot be called"),
            _ if self.layout(signature).stack_bytes > self.target.max_scratch() => {
                self.refuse("the arguments do not fit on the stack")
            }
            // Results there would be overwritten on the way out.
            _ if self.layout(signature).result_pointer.is_none() && self.dword_count(signature.result.ty) > 40 => {
                self.refuse("an amdgpu_gfx function that returns 41 to 136 dwords is not supported")
            }
            Convention::C | Convention::Gfx => Ok(()),
        }
    }

    /// Whether a call can become a jump, given the bytes of stack arguments that this function has received.
    pub(super) fn can_jump(&self, call: Source, block: Block, own_stack_bytes: u32) -> bool {
        let ir::Op::Call(signature, tail) = self.source[call].op else { return false };
        let (callee, own) = (&self.module.module.calls[signature], &self.function.signature.result);
        let is_wanted = tail == Tail::Must || (tail == Tail::May && self.module.settings.optimize);
        let are_alike = (self.function.signature.convention, callee.convention) == (Convention::C, Convention::C);
        if !is_wanted || !are_alike || !self.only_returns_after(call, block) {
            return false;
        }
        let layout = self.layout(callee);
        let extension = own.flags & (ParamFlags::ZERO_EXT | ParamFlags::SIGN_EXT);
        layout.stack_bytes <= own_stack_bytes.min(TAIL_STACK_BYTES)
            && layout.result_pointer.is_none()
            && callee.result.flags.contains(extension)
    }

    /// Whether all the function's lanes are sure to make a call together, to one place and with the same SGPRs.
    pub(super) fn is_made_together(&self, call: Source, block: Block) -> bool {
        !self.divergence().is_partial(block) && self.scalar_operands(call).all(|value| self.is_uniform(value, call))
    }

    /// The callee and the `inreg` arguments.
    fn scalar_operands(&self, call: Source) -> impl Iterator<Item = Source> {
        let ir::Op::Call(signature, _) = self.source[call].op else { unreachable!("it is a call") };
        let (&callee, args) = self.source.args(call).split_first().expect("a call has a callee");
        let params = args.iter().zip(&self.module.module.calls[signature].params);
        let in_sgprs = params.filter(|(_, param)| param.flags.contains(ParamFlags::IN_REG));
        std::iter::once(callee).chain(in_sgprs.map(|(&arg, _)| arg))
    }

    /// Whether a lane's `inreg` arguments are those of the first lane.
    fn agrees_on_arguments(&self, call: Source) -> Result<Value> {
        let mut same = self.boolean(true);
        for arg in self.scalar_operands(call).skip(1).filter(|&arg| !self.is_uniform(arg, call)) {
            for word in self.to_edge(&self.parts(arg)?, self.source[arg].ty) {
                let word = if self.ty(word) == Ty::Bool { self.choose(word, 1, 0) } else { word };
                same = self.and(same, self.agrees(word, self.first_lane(word)));
            }
        }
        Ok(same)
    }

    fn only_returns_after(&self, call: Source, block: Block) -> bool {
        let data = &self.source.blocks[block];
        let (mut terminator, mut result) = (&data.terminator, Some(call));
        if terminator.kind == Exit::Jump && self.source.blocks[terminator.edges[0].target].insts.is_empty() {
            let (edge, next) = (terminator.edges[0], &self.source.blocks[terminator.edges[0].target]);
            result =
                self.source[edge.args].iter().position(|&arg| arg == call).map(|index| next.params[index]).or(result);
            terminator = &next.terminator;
        }
        data.insts.last() == Some(&call)
            && terminator.kind == Exit::Return
            && self.source[terminator.args].iter().all(|&value| Some(value) == result)
    }

    pub(super) fn call(&self, call: Source, signature: &Signature) -> Result<Values> {
        self.check_convention(signature, false)?;
        let target = self.scalar(self.source.args(call)[0])?;
        match (self.tail_calls.contains(call), self.entering_lanes) {
            (false, _) if matches!(self.source[call].op, ir::Op::Call(_, Tail::Must)) => self.refuse(
                "this musttail call cannot be a jump: that needs the C convention on both sides, and stack arguments that fit in the caller's",
            ),
            (true, Some(entering)) if !self.is_made_together(call, self.source_block) => {
                // A jump would lose the lanes that wait elsewhere, so with any of those it is a call. That has fewer
                // lanes than this function, and so there are never more such frames than lanes.
                let (first, jump, ordinary, depth) = (self.first_lane(target), self.add_block(), self.add_block(), self.scope_depth());
                let agrees = self.and(self.cmp(IntPredicate::Eq, target, first), self.agrees_on_arguments(call)?);
                let are_together = self.cmp(IntPredicate::Eq, self.ballot(agrees), entering);
                self.branch(are_together, (jump, &[]), (ordinary, &[]));
                self.enter(jump, depth);
                self.transfer_control(call, signature, first, true)?;
                self.enter(ordinary, depth);
                self.transfer_control(call, signature, target, false)
            }
            (is_jump, _) => self.transfer_control(call, signature, target, is_jump),
        }
    }

    fn transfer_control(&self, call: Source, signature: &Signature, target: Value, is_jump: bool) -> Result<Values> {
        let (callee, args) = self.source.args(call).split_first().expect("a call has a callee");
        let inputs = match self.source[*callee].op {
            ir::Op::Function(id) if self.module.module.functions[id].signature.convention.is_entry() => {
                return self.refuse("a kernel or a shader cannot be called");
            }
            ir::Op::Function(id) => self.module.functions[id].inputs,
            _ if self.source[*callee].ty.bits() != 64 => return self.refuse("a function pointer has 64 bits"),
            _ => Inputs::all(),
        };
        let inputs =
            if self.knows_launch() && signature.convention == Convention::C { inputs } else { Inputs::empty() };
        let layout = self.layout(signature);
        let mut in_registers: Vec<(Phys, Value)> = Vec::new();
        let mut on_stack: Vec<(u32, Values, u64)> = Vec::new();
        let area = self.outgoing_area(is_jump, layout.stack_bytes);
        for ((&arg, param), homes) in args.iter().zip(&signature.params).zip(&layout.params) {
            if let (Some(ty), &[Home::Stack(offset)]) = (by_value(param), &homes[..]) {
                let from = self
                    .place(arg, Access { align: param.align.unwrap_or(self.types.align(ty)), ..Access::default() })?;
                match self.types.size(ty) {
                    size if is_jump => on_stack.push((offset, self.load_bytes(from, size), size)),
                    size => self.transfer(area.at(offset.into()), Origin::Memory(from), self.int(size as u32)),
                }
                continue;
            }
            for (&home, word) in homes.iter().zip(self.to_dwords(&self.parts(arg)?, param)) {
                match home {
                    Home::Register(register) => in_registers.push((register, word)),
                    Home::Stack(offset) => on_stack.push((offset, Values::from_slice(&[word]), 4)),
                }
            }
        }
        on_stack.iter().for_each(|(offset, words, size)| self.store_bytes(words, area.at((*offset).into()), *size));

        let result_type = signature.result.ty;
        let result_align = self.types.align(result_type).clamp(Align::DWORD, Align::of(STACK_ALIGN.into()));
        let result_slot =
            layout.result_pointer.map(|_| self.stack_object(self.types.size(result_type), result_align)).transpose()?;
        in_registers.extend(layout.result_pointer.zip(result_slot));
        for (input, registers) in SCALAR_INPUTS.into_iter().filter(|row| inputs.contains(row.0)) {
            in_registers.extend((0..).map(|index| registers.dword(index)).zip(self.words(self.launch_input(input))));
        }
        in_registers.extend(
            inputs.intersects(Inputs::WORKITEM_IDS).then(|| (convention::WORKITEM_IDS, self.packed_workitem_ids())),
        );

        let (registers, words): (Vec<Phys>, Vec<Value>) =
            in_registers.into_iter().filter(|&(_, word)| !self.is_undef(word)).unzip();
        let site = self.calls.borrow_mut().push(CallSite { registers, is_jump });
        let dwords = if is_jump || result_slot.is_some() { 0 } else { self.dword_count(result_type) };
        let result = self.emit(Op::Call(site), Ty::Dwords(dwords as u8), &[&[target], &words[..]].concat());
        Ok(match result_slot {
            _ if is_jump => self.filled(result_type, |ty| self.undef(ty)),
            Some(slot) => self.load(result_type, Place::new(slot, Space::Private, result_align, MemTraits::empty())),
            None => self.off_dwords(&self.words(result), result_type),
        })
    }

    /// Where stack arguments go: above the stack pointer, or for a jump over this function's own.
    fn outgoing_area(&self, is_jump: bool, bytes: u32) -> Place {
        let mut frame = self.frame.borrow_mut();
        if is_jump {
            return self.stack_place(frame.base.arguments_register(), 0);
        }
        frame.outgoing = frame.outgoing.max(bytes);
        let area = self.stack_place(Some(STACK_POINTER), 0);
        if frame.is_dynamic { Place { base: self.stack_top(), ..area } } else { area }
    }
}
