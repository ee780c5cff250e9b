//! A callee returns with what LLVM's calling convention says it preserves.

use std::collections::VecDeque;
use std::ops::Range;

use crate::bits::{Lanes, each_lane, has_bit};
use crate::engine::registers::Registers;
use crate::error::Fault;
use crate::isa::register::{File, Reg, Span};
use crate::processor::{Features, Target};

/// Only this many of the innermost calls are checked, which bounds the memory that recursion takes.
const DEPTH: usize = 256;
/// A call that links through other registers is not one of this convention.
const RETURN_ADDRESS: Reg = Reg::scalar(30);

/// The registers as a callee found them.
struct Frame {
    return_address: u64,
    exec: u64,
    scalars: Vec<u32>,
    rows: Vec<Lanes>,
}

#[derive(Default)]
pub struct Calls {
    frames: VecDeque<Frame>,
    /// A shader's callee may be `amdgpu_gfx`, so only what both conventions preserve is checked there.
    pub are_from_shader: bool,
}

/// The SGPRs that a callee preserves. The first are the stack, frame and base pointers.
fn saved_scalars(in_shader: bool) -> impl Iterator<Item = Reg> {
    const SAVED: [Range<u32>; 5] = [32..40, 48..56, 64..72, 80..88, 96..106];
    const CLOBBERED_BY_GFX: Range<u32> = 34..64;
    SAVED.into_iter().flatten().filter(move |number| !(in_shader && CLOBBERED_BY_GFX.contains(number))).map(Reg::scalar)
}

/// The lanes of a vector register that a callee preserves, when it is called with `exec`.
fn saved_lanes(reg: Reg, exec: u64, target: Target) -> u64 {
    const FIRST_SAVED_AGPR: usize = 32;
    const FIRST_SAVED_VGPR: usize = 40;
    /// Saved and other VGPRs take turns, in stripes of this many.
    const STRIPE: usize = 8;
    let number = reg.number();
    let is_unified = target.has(Features::UNIFIED_VGPRS);
    match reg.file() {
        File::Accumulator if is_unified && number >= FIRST_SAVED_AGPR => u64::MAX,
        // Here a matrix instruction can write only AGPRs, and writes all their lanes. Callees use the first for it.
        File::Accumulator if !is_unified && number < FIRST_SAVED_AGPR => 0,
        File::Vector if number >= FIRST_SAVED_VGPR && number / STRIPE % 2 == 1 => u64::MAX,
        _ => !exec,
    }
}

impl Calls {
    pub fn are_under_way(&self) -> bool {
        !self.frames.is_empty()
    }

    pub fn call(&mut self, link: Span, return_address: u64, registers: &Registers) {
        if link.first != RETURN_ADDRESS {
            return;
        }
        if self.frames.len() == DEPTH {
            self.frames.pop_front();
        }
        self.frames.push_back(Frame {
            return_address,
            exec: registers.exec(),
            scalars: saved_scalars(self.are_from_shader).map(|reg| registers.dword(reg).value).collect(),
            rows: registers.rows().map(|(_, row)| row.values).collect(),
        });
    }

    /// A jump is a return if it goes to where the innermost call came from. Otherwise it is a tail call or a far
    /// branch.
    pub fn jump(&mut self, to: u64, registers: &Registers, target: Target) -> Result<(), Fault> {
        let Some(frame) = self.frames.pop_back_if(|frame| frame.return_address == to) else { return Ok(()) };
        let exec = registers.exec();
        if exec != frame.exec {
            return Err(format!("the callee returns with exec {exec:#x}, but was called with {:#x}", frame.exec));
        }
        for (reg, old) in saved_scalars(self.are_from_shader).zip(frame.scalars) {
            if registers.dword(reg).value != old {
                return Err(format!("the callee returns with {reg} changed, which is callee-saved"));
            }
        }
        for ((reg, row), old) in registers.rows().zip(&frame.rows) {
            if row.values == *old {
                continue;
            }
            if let Some(lane) = each_lane(saved_lanes(reg, exec, target)).find(|&lane| row.values[lane] != old[lane]) {
                let why = if has_bit(exec, lane) { "callee-saved" } else { "inactive" };
                return Err(format!("the callee returns with lane {lane} of {reg} changed, which is {why}"));
            }
        }
        Ok(())
    }
}
