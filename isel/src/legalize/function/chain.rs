//! Chained functions: the parts of a compute shader, each of which jumps to the next and leaves nothing on the stack.

use super::convention::Padding;
use crate::legal::{CallSite, Op, Value, Values, one};
use crate::legalize::intrinsic::Call;
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Convention, IntPredicate, Param, ParamFlags, SpareVgprs, Stage, Type};
use gcnc_frontend::ssa::Block;
use gcnc_machine::{CHAIN_EXEC, CHAIN_RESOURCE, Phys, STACK_POINTER};

/// The VGPRs below it carry nothing from one function to the next.
const FIRST_VGPR: u8 = 8;

impl Legalizer<'_> {
    pub fn receive_chained_arguments(&mut self, spare: SpareVgprs) -> Result<()> {
        let signature = &self.function.signature;
        if signature.result.ty != Type::Void || signature.params.iter().any(|param| param.pointee.is_some()) {
            return self.refuse("a chained function returns nothing, and takes nothing through memory");
        }
        if spare == SpareVgprs::Preserved && self.frame.get_mut().has_calls {
            return self.refuse("an amdgpu_cs_chain_preserve function cannot make calls");
        }
        let mut sgprs = 0;
        let mut vgprs = usize::from(FIRST_VGPR);
        for (param, &value) in signature.params.iter().zip(&self.source.blocks[Block::ENTRY].params) {
            let is_scalar = param.flags.contains(ParamFlags::IN_REG);
            let next = if is_scalar { &mut sgprs } else { &mut vgprs };
            let numbers = *next..*next + self.dword_count(param.ty);
            *next = numbers.end;
            self.check_chained_registers(sgprs, vgprs)?;
            let register = if is_scalar { Phys::sgprs } else { Phys::vgprs };
            let words: Values = numbers.map(|number| self.register(register(number as u8, 1))).collect();
            let parts = self.off_dwords(&words, param.ty);
            self.table.define(value, &parts);
        }
        self.shader.sgprs = sgprs as u8;
        self.shader.vgprs = vgprs as u8;
        Ok(())
    }

    /// Takes the numbers of the first registers that carry no argument.
    fn check_chained_registers(&self, sgprs: usize, vgprs: usize) -> Result<()> {
        let frame = self.frame.borrow();
        let most = if frame.has_calls || frame.is_dynamic { STACK_POINTER.first } else { CHAIN_RESOURCE.first };
        if sgprs > most.into() || vgprs > u8::MAX.into() {
            return self.refuse(format!("a chain can pass at most {most} SGPRs here, and the VGPRs from v8 to v254"));
        }
        Ok(())
    }

    /// `llvm.amdgcn.cs.chain`
    pub fn chain(&self, call: Call) -> Result<Values> {
        let &[target, exec, for_sgprs, for_vgprs, _] = call.args else { unreachable!("the verifier has counted them") };
        let convention = self.function.signature.convention;
        if !matches!(convention, Convention::Shader(Stage::Compute) | Convention::Chain(_)) {
            return self.refuse(format!("{call} is only for compute shaders and chained functions"));
        }
        if call.is_set(4) {
            return self.refuse(format!("{call} is supported only without flags"));
        }
        if call.arg_type(0).bits() != 64 || call.arg_type(1).bits() != self.target.wave_size() {
            return Err(self.wrong_types(call));
        }

        let scalars = self.chained_dwords(for_sgprs)?;
        let mut vectors = self.chained_dwords(for_vgprs)?;
        if convention == Convention::Chain(SpareVgprs::Preserved) {
            self.pass_own_arguments_on(&mut vectors)?;
        }
        self.check_chained_registers(
            scalars.len().max(self.shader.sgprs.into()),
            usize::from(FIRST_VGPR) + vectors.len(),
        )?;

        let sgprs = (0..=u8::MAX).map(|number| Phys::sgprs(number, 1)).zip(scalars);
        let mut passed: Vec<(Phys, Value)> = sgprs.map(|(register, word)| (register, self.first_lane(word))).collect();
        passed.extend((FIRST_VGPR..=u8::MAX).map(|number| Phys::vgprs(number, 1)).zip(vectors));
        passed.retain(|&(_, word)| !self.is_undef(word));
        let exec_words = self.words(self.first_lane(self.scalar(exec)?));
        passed.extend((0..CHAIN_EXEC.len).map(|index| CHAIN_EXEC.dword(index)).zip(exec_words));
        self.jump_to_chained(self.first_lane(self.scalar(target)?), &passed);
        Ok(Values::new())
    }

    fn chained_dwords(&self, value: Source) -> Result<Values> {
        Ok(self.to_dwords(&self.parts(value)?, &Param::of(self.source[value].ty), Padding::Open))
    }

    /// The VGPRs that have brought arguments and now carry none are among those that must be preserved.
    fn pass_own_arguments_on(&self, vectors: &mut Values) -> Result<()> {
        let first_unused = usize::from(FIRST_VGPR) + vectors.len();
        if first_unused > self.shader.vgprs.into() {
            return self.refuse("an amdgpu_cs_chain_preserve function cannot pass more VGPRs than it gets");
        }
        vectors.extend((first_unused as u8..self.shader.vgprs).map(|number| self.register(Phys::vgprs(number, 1))));
        Ok(())
    }

    fn jump_to_chained(&self, target: Value, passed: &[(Phys, Value)]) {
        let after = self.add_block();
        let depth = self.scope_depth();
        // All lanes must come here together, but a wave also runs through the sides of a branch that none has taken.
        if self.divergence().is_partial(self.source_block) {
            let jump = self.add_block();
            self.branch(self.cmp(IntPredicate::Ne, self.active_lanes(), 0), (jump, &[]), (after, &[]));
            self.enter(jump, depth);
        }
        self.frame.borrow_mut().chains = true;
        let registers = passed.iter().map(|&(register, _)| register).collect();
        let site = self.calls.borrow_mut().push(CallSite { registers, is_jump: true });
        let mut operands = one(target);
        operands.extend(passed.iter().map(|&(_, word)| word));
        self.effect(Op::Call(site), &operands);
        self.enter(after, depth);
    }
}
