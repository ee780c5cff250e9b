//! Where a shader's arguments and results are, and which lanes it starts with.

mod export;
mod helpers;
mod image;
mod interpolate;
mod ray;

pub use helpers::{Discard, Helpers};
pub use interpolate::Interpolation;

use super::function::Padding;
use super::intrinsic::Call;
use super::parts::element;
use super::{Legalizer, Source};
use crate::legal::{ExecChange, MESA_BUFFERS, Op, Ty, Value, Values, one};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, Convention, Effect, IntPredicate, Intrinsic, ParamFlags, Stage};
use gcnc_frontend::ssa::{Block, Operation};
use gcnc_machine::{Feature, Os, Phys, RegFile};

/// How many of a pixel shader's vector arguments the hardware may fill.
const PIXEL_INPUTS: usize = 16;
// Sets of those inputs.
const PERSPECTIVE_SAMPLE: u32 = 1;
const PERSPECTIVE: u32 = 0xf;
const BARYCENTRICS: u32 = 0x7f;
const POSITION_W: u32 = 1 << 11;
/// The bits of the field from which `init.exec.from.input` takes a number of lanes.
const LANE_COUNT_BITS: u32 = 7;

/// The hardware hangs unless it interpolates something, and has the perspective for `1/w`.
fn lacks_barycentrics(inputs: u32) -> bool {
    inputs & BARYCENTRICS == 0 || (inputs & PERSPECTIVE == 0 && inputs & POSITION_W != 0)
}

/// Hands out the registers of one file, in order.
struct Registers {
    file: RegFile,
    next: u8,
}

impl Legalizer<'_> {
    pub fn stage(&self) -> Option<Stage> {
        if let Convention::Shader(stage) = self.function.signature.convention { Some(stage) } else { None }
    }

    fn require_shader(&self, call: Call) -> Result<()> {
        if self.stage().is_some() { Ok(()) } else { self.refuse(format!("{call} is only for shaders")) }
    }

    pub fn receive_shader_arguments(&mut self, stage: Stage) -> Result<()> {
        let params = &self.function.signature.params;
        let is_scalar = |&index: &usize| params[index].flags.contains(ParamFlags::IN_REG);
        let (scalar, vector): (Vec<usize>, Vec<usize>) = (0..params.len()).partition(is_scalar);

        let mut sgprs =
            Registers { file: RegFile::Scalar, next: if self.os() == Os::Mesa3d { MESA_BUFFERS.len } else { 0 } };
        for index in scalar {
            self.receive_in_registers(index, &mut sgprs)?;
        }
        self.shader.sgprs = sgprs.next;
        self.initialize_exec()?;
        self.start_helpers();

        let mut vgprs = Registers { file: RegFile::Vector, next: 0 };
        let received = if stage == Stage::Pixel { self.choose_pixel_inputs(&vector, &mut vgprs) } else { u32::MAX };
        for (input, index) in vector.into_iter().enumerate() {
            if input >= PIXEL_INPUTS || received >> input & 1 != 0 {
                self.receive_in_registers(index, &mut vgprs)?;
            }
        }
        self.shader.vgprs = vgprs.next;
        Ok(())
    }

    /// Gives the set of the `inputs`, which are indices of parameters, that get registers.
    fn choose_pixel_inputs(&mut self, inputs: &[usize], vgprs: &mut Registers) -> u32 {
        let mut used = 0;
        for (input, &index) in inputs.iter().enumerate().take(PIXEL_INPUTS) {
            used |= u32::from(self.is_used(self.source.blocks[Block::ENTRY].params[index])) << input;
        }
        let wanted = used | self.function.attributes.pixel_inputs.unwrap_or(0);
        self.shader.enabled = used;
        self.shader.allocated = wanted;
        let mut received = wanted;
        if lacks_barycentrics(wanted) {
            // The first input is turned on, and nothing reads its two registers.
            self.shader.enabled |= PERSPECTIVE_SAMPLE;
            self.shader.allocated |= PERSPECTIVE_SAMPLE;
            received &= !PERSPECTIVE_SAMPLE;
            vgprs.next += 2;
        }
        if self.os() == Os::AmdPal && lacks_barycentrics(self.shader.enabled) {
            self.shader.enabled |= 1 << self.shader.allocated.trailing_zeros();
        }
        received
    }

    fn take_register(&self, registers: &mut Registers) -> Result<Phys> {
        let Registers { file, next } = *registers;
        if u32::from(next) + 1 >= self.target.register_count(file).min(u8::MAX.into()) {
            return self.refuse("a shader's arguments and results must fit in registers");
        }
        registers.next += 1;
        Ok(Phys { file, first: next, len: 1 })
    }

    fn receive_in_registers(&mut self, index: usize, registers: &mut Registers) -> Result<()> {
        let ty = self.function.signature.params[index].ty;
        let mut words = Values::new();
        for _ in 0..self.dword_count(ty) {
            words.push(self.register(self.take_register(registers)?));
        }
        let parts = self.off_dwords(&words, ty);
        self.table.define(self.source.blocks[Block::ENTRY].params[index], &parts);
        Ok(())
    }

    /// Floats go to the epilog in VGPRs, and all else in SGPRs.
    pub fn shader_results(&self, parts: &[Value]) -> Result<Vec<(Phys, Value)>> {
        let result = &self.function.signature.result;
        let mut sgprs = Registers { file: RegFile::Scalar, next: 0 };
        let mut vgprs = Registers { file: RegFile::Vector, next: 0 };
        let mut homes = Vec::new();
        for leaf in self.leaves(result.ty) {
            let registers = if element(leaf.ty).is_float() { &mut vgprs } else { &mut sgprs };
            for _ in 0..self.dword_count(leaf.ty) {
                homes.push(self.take_register(registers)?);
            }
        }
        Ok(homes.into_iter().zip(self.to_dwords(parts, result, Padding::Open)).collect())
    }

    pub fn mesa_buffers(&self, call: Call) -> Values {
        if self.stage().is_none() || self.os() != Os::Mesa3d {
            return self.missing_input(call, "shaders under mesa3d");
        }
        one(self.register(MESA_BUFFERS))
    }

    pub fn exiting_wave_id(&self, call: Call) -> Result<Values> {
        if !self.has(Feature::ExitingWaveId) {
            return self.refuse(format!("{call} is not supported on {}", self.target.name()));
        }
        Ok(one(self.emit(Op::Read(Phys::EXITING_WAVE_ID), Ty::B32, &[])))
    }

    /// The blocks in which an intrinsic that sets exec can act at the entry instead: the entry block, and each that all
    /// lanes come to once, without having done anything that depends on which they are.
    fn opening_blocks(&self) -> Vec<Block> {
        let depends_on_lanes = |&inst: &Source| match self.source[inst].op {
            ir::Op::Asm(id) => !self.module.module.asms[id].text.trim().is_empty(),
            ir::Op::Intrinsic(intrinsic) => intrinsic.effect() != Effect::Pure,
            op => op.has_effect() || op.access().is_some(),
        };
        let mut blocks = Vec::new();
        for (block, is_on_spine) in self.blocks_and_spine() {
            if is_on_spine || block == Block::ENTRY {
                blocks.push(block);
            }
            if self.source.blocks[block].insts.iter().any(depends_on_lanes) {
                break;
            }
        }
        blocks
    }

    /// Wherever such a block has an intrinsic that sets exec, it acts first.
    fn initialize_exec(&self) -> Result<()> {
        for &inst in self.opening_blocks().into_iter().flat_map(|block| &self.source.blocks[block].insts) {
            let ir::Op::Intrinsic(intrinsic) = self.source[inst].op else { continue };
            let call = Call::new(intrinsic, inst, self.source);
            let mask = match intrinsic {
                Intrinsic::AmdInitExec => self.number(self.mask_type(), call.immediate(0)),
                Intrinsic::AmdInitExecFromInput => self.first_lanes(call)?,
                _ => continue,
            };
            self.effect(Op::SetExec { change: ExecChange::Exactly, is_initial: true }, &[mask]);
        }
        Ok(())
    }

    /// The mask of as many lanes as a field of an argument says.
    fn first_lanes(&self, call: Call) -> Result<Value> {
        let Some(&[packed]) = self.table.get(call.args[0]) else {
            self.loc.set(self.source[call.inst].loc);
            return self.refuse("the number of lanes must come from an inreg argument");
        };
        let count = self.zero_above(self.lshr(packed, self.scalar(call.args[1])?), LANE_COUNT_BITS);
        let all = self.number(self.mask_type(), u64::MAX);
        let is_partial = self.cmp(IntPredicate::Ult, count, self.target.wave_size());
        Ok(self.select(is_partial, self.not(self.shl(all, count)), all))
    }

    /// Where such an intrinsic stands, it has already acted.
    pub fn check_exec_initialization(&self, call: Call) -> Result<Values> {
        self.require_shader(call)?;
        if self.source_block != Block::ENTRY && !self.opening_blocks().contains(&self.source_block) {
            return self.refuse("exec can be initialised only where all lanes come, and before any of them has acted");
        }
        Ok(Values::new())
    }
}
