//! Where a shader's arguments and results are.

use super::Legalizer;
use super::parts::element;
use crate::legal::{ExecChange, Input, Op, Ty, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, IntPredicate, Intrinsic, ParamFlags, Stage};
use gcnc_frontend::ssa::{Block, Value};
use gcnc_machine::{Os, Phys, RegFile};

/// How many of a pixel shader's vector arguments the hardware may fill.
const PIXEL_INPUTS: usize = 16;
/// Mesa gives every shader a pointer to its own buffers first.
pub const MESA_BUFFERS: Phys = Phys::sgprs(0, 2);

/// What a shader's configuration must say about its arguments.
#[derive(Clone, Copy, Debug, Default)]
pub struct ShaderInputs {
    pub sgprs: u8,
    pub vgprs: u8,
    /// The pixel inputs that have registers, and those that the hardware is to fill.
    pub allocated: u32,
    pub enabled: u32,
}

/// The hardware hangs unless it interpolates something, and has the perspective for `1/w`.
fn lacks_barycentrics(inputs: u32) -> bool {
    inputs & 0x7f == 0 || (inputs & 0xf == 0 && inputs & 1 << 11 != 0)
}

impl Legalizer<'_> {
    pub(super) fn receive_shader_arguments(&mut self, stage: Stage) -> Result<()> {
        let (values, params) = (&self.source.blocks[Block::ENTRY].params, &self.function.signature.params);
        let is_scalar = |index: &usize| params[*index].flags.contains(ParamFlags::IN_REG);
        let (scalar, vector): (Vec<usize>, Vec<usize>) = (0..params.len()).partition(is_scalar);
        let mut next = if self.module.settings.triple.os == Os::Mesa3d { MESA_BUFFERS.len } else { 0 };
        for index in scalar {
            self.receive_in_registers(index, RegFile::Scalar, &mut next)?;
        }
        self.shader.sgprs = next;
        self.initialize_exec()?;
        self.start_helpers();

        next = 0;
        if stage == Stage::Pixel {
            let used = vector.iter().take(PIXEL_INPUTS).enumerate().filter(|&(_, &index)| self.is_used(values[index]));
            let enabled = used.fold(0, |all, (input, _)| all | 1 << input);
            let allocated = enabled | self.function.attributes.pixel_inputs.unwrap_or(0);
            let forced = u32::from(lacks_barycentrics(allocated));
            (self.shader.allocated, self.shader.enabled, next) =
                (allocated | forced, enabled | forced, 2 * forced as u8);
            if self.module.settings.triple.os == Os::AmdPal && lacks_barycentrics(self.shader.enabled) {
                self.shader.enabled |= 1 << self.shader.allocated.trailing_zeros();
            }
        }
        let is_forced = next > 0;
        for (input, index) in vector.into_iter().enumerate() {
            let is_allocated = self.shader.allocated.checked_shr(input as u32).is_some_and(|bits| bits & 1 != 0)
                && !(is_forced && input == 0);
            if stage != Stage::Pixel || input >= PIXEL_INPUTS || is_allocated {
                self.receive_in_registers(index, RegFile::Vector, &mut next)?;
            }
        }
        self.shader.vgprs = next;
        Ok(())
    }

    fn take_register(&self, file: RegFile, next: &mut u8) -> Result<Phys> {
        if u32::from(*next) + 1 >= self.target.register_count(file).min(u8::MAX.into()) {
            return self.refuse("a shader's arguments and results must fit in registers");
        }
        *next += 1;
        Ok(Phys { file, first: *next - 1, len: 1 })
    }

    fn receive_in_registers(&mut self, index: usize, file: RegFile, next: &mut u8) -> Result<()> {
        let ty = self.function.signature.params[index].ty;
        let words = (0..self.dword_count(ty))
            .map(|_| Ok(self.input(Input::Register(self.take_register(file, next)?), Ty::B32)));
        let parts = self.off_dwords(&words.collect::<Result<Values>>()?, ty);
        self.define(self.source.blocks[Block::ENTRY].params[index], &parts);
        Ok(())
    }

    /// Wherever the entry block has the intrinsic, it acts first.
    fn initialize_exec(&self) -> Result<()> {
        for &inst in &self.source.blocks[Block::ENTRY].insts {
            let args = self.source.args(inst);
            let mask = match self.source[inst].op {
                ir::Op::Intrinsic(Intrinsic::AmdInitExec) => {
                    self.number(self.mask_type(), self.source.unsigned(args[0]).unwrap_or(0))
                }
                ir::Op::Intrinsic(Intrinsic::AmdInitExecFromInput) => {
                    let Some(&[packed]) = self.defined(args[0]) else {
                        self.loc.set(self.source[inst].loc);
                        return self.refuse("the number of lanes must come from an inreg argument");
                    };
                    let count = self.and(self.lshr(packed, self.scalar(args[1])?), 0x7f);
                    let all = self.number(self.mask_type(), u64::MAX);
                    self.select(
                        self.cmp(IntPredicate::Ult, count, self.target.wave_size()),
                        self.not(self.shl(all, count)),
                        all,
                    )
                }
                _ => continue,
            };
            self.effect(Op::SetExec { change: ExecChange::Exactly, is_initial: true }, &[mask]);
        }
        Ok(())
    }

    /// Floats go to the epilog in VGPRs, and all else in SGPRs.
    pub(super) fn shader_results(&self, parts: &[Value]) -> Result<Vec<(Phys, Value)>> {
        let (result, mut files) = (&self.function.signature.result, Vec::new());
        self.for_each_leaf(result.ty, 0, &mut |leaf, _| {
            files.extend(std::iter::repeat_n(
                if element(leaf).is_float() { RegFile::Vector } else { RegFile::Scalar },
                self.dword_count(leaf),
            ));
        });
        let mut next = [0; 2];
        let homes =
            files.into_iter().map(|file| self.take_register(file, &mut next[usize::from(file == RegFile::Vector)]));
        homes.zip(self.to_dwords(parts, result)).map(|(home, word)| Ok((home?, word))).collect()
    }
}
