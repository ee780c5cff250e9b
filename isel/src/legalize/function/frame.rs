//! Decides what the frame is addressed from, which depends on the calls and allocas that are to come.

use super::convention::preserved_by;
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::ir::{Intrinsic, Op};
use gcnc_frontend::ssa::Block;
use gcnc_machine::{Frame, FrameBase, STACK_ALIGN};

/// More than any frame has room for, and little enough for sums not to overflow.
const HUGE_ALIGN: u64 = 1 << 20;

impl Legalizer<'_> {
    /// Also finds the calls that become jumps.
    pub fn shape_frame(&mut self) {
        let signature = &self.function.signature;
        let mut frame = Frame { align: 4, for_caller: preserved_by(signature), ..Frame::default() };
        if self.has_caller() {
            frame.arguments = self.layout(signature).stack_bytes;
        }
        for (block, data) in self.source.blocks.iter() {
            for &inst in &data.insts {
                self.note_in_frame(inst, block, &mut frame);
            }
        }
        frame.base = self.frame_base(&frame);
        frame.size = if frame.base == FrameBase::Realigned { 0 } else { frame.arguments };
        *self.frame.get_mut() = frame;
    }

    fn note_in_frame(&mut self, inst: Source, block: Block, frame: &mut Frame) {
        match self.source[inst].op {
            Op::Call(signature, _) => {
                if self.can_jump(inst, block, frame.arguments) {
                    self.tail_calls.insert(inst);
                    if self.is_made_together(inst, block) {
                        return;
                    }
                    if self.entering_lanes.is_none() {
                        self.entering_lanes = Some(self.active_lanes());
                    }
                }
                let kept = preserved_by(&self.module.module.calls[signature]);
                frame.has_calls = true;
                frame.across_calls = Some(frame.across_calls.unwrap_or(kept).and(kept));
            }
            Op::Alloca { align, .. } if self.static_size(inst, block).is_some() => {
                frame.align = frame.align.max(align.bytes().min(HUGE_ALIGN) as u32);
            }
            Op::Alloca { .. } | Op::Intrinsic(Intrinsic::Stacksave | Intrinsic::Stackrestore) => {
                frame.is_dynamic = true
            }
            _ => {}
        }
    }

    fn frame_base(&self, frame: &Frame) -> FrameBase {
        // The frame's first slots must be in reach of an immediate, so it cannot start with many arguments.
        let has_many_arguments = frame.arguments > Frame::NEAR / 2;
        if !self.has_caller() {
            FrameBase::Zero
        } else if frame.align > STACK_ALIGN || has_many_arguments {
            FrameBase::Realigned
        } else if frame.has_calls || frame.is_dynamic {
            FrameBase::FramePointer
        } else {
            FrameBase::StackPointer
        }
    }
}
