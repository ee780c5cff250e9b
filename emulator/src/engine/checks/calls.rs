//! A callee returns with what LLVM's calling convention says it preserves.

use std::collections::VecDeque;

use crate::engine::Fault;
use crate::engine::registers::Registers;
use crate::isa::register::{File, Reg, Span};
use crate::isa::target::{Chips, Target};
use crate::isa::{Lanes, each_lane};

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
    /// A callee may then be `amdgpu_gfx`, and only what both conventions preserve is checked.
    pub are_from_shader: bool,
}

/// The stack, frame and base pointers start the first stripe.
fn saved_scalars(in_shader: bool) -> impl Iterator<Item = Reg> {
    let kept_by_gfx = move |number: &u32| !in_shader || !(34..64).contains(number);
    [32..40, 48..56, 64..72, 80..88, 96..106].into_iter().flatten().filter(kept_by_gfx).map(Reg::scalar)
}

fn is_saved(reg: Reg, target: Target) -> bool {
    match reg.file() {
        File::Accumulator => reg.number() >= 32 && target.is(Chips::FROM_90A),
        _ => reg.number() >= 40 && reg.number() / 8 % 2 == 1,
    }
}

/// On gfx908 a matrix instruction writes only AGPRs, and all their lanes. Callees use these for it.
fn is_matrix_scratch(reg: Reg, target: Target) -> bool {
    target.is(Chips::GFX908) && reg.file() == File::Accumulator && reg.number() < 32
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

    /// A jump is a return if it goes to where the innermost call came from. Otherwise it is a tail call or a far branch.
    pub fn jump(&mut self, to: u64, registers: &Registers, target: Target) -> Result<(), Fault> {
        let Some(frame) = self.frames.pop_back_if(|frame| frame.return_address == to) else { return Ok(()) };
        if registers.exec() != frame.exec {
            return Err(format!(
                "the callee returns with exec {:#x}, but was called with {:#x}",
                registers.exec(),
                frame.exec
            ));
        }
        if let Some((reg, _)) =
            saved_scalars(self.are_from_shader).zip(frame.scalars).find(|&(reg, old)| registers.dword(reg).value != old)
        {
            return Err(format!("the callee returns with {reg} changed, which is callee-saved"));
        }
        for ((reg, row), old) in registers.rows().zip(&frame.rows).filter(|((_, row), old)| row.values != **old) {
            let kept = match () {
                _ if is_saved(reg, target) => u64::MAX,
                _ if is_matrix_scratch(reg, target) => 0,
                _ => !frame.exec,
            };
            if let Some(lane) = each_lane(kept).find(|&lane| row.values[lane] != old[lane]) {
                let why = if frame.exec >> lane & 1 == 0 { "inactive" } else { "callee-saved" };
                return Err(format!("the callee returns with lane {lane} of {reg} changed, which is {why}"));
            }
        }
        Ok(())
    }
}
