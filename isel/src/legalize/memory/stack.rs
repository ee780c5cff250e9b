//! Objects in the frame, and those that move the stack pointer.

use super::Place;
use crate::legal::{Alu, Known, MemTraits, Op, Space, Ty, Value, Values, one};
use crate::legalize::integer::Unsigned;
use crate::legalize::intrinsic::Call;
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, AddrSpace, Align, SharedBytes, Type};
use gcnc_frontend::ssa::Block;
use gcnc_machine::{Phys, STACK_ALIGN, STACK_POINTER};

impl Legalizer<'_> {
    /// The private address of an offset from a frame register, or from zero.
    pub fn frame_address(&self, register: Option<Phys>, offset: u32) -> Value {
        match register {
            Some(register) => self.add(self.emit(Op::FrameAddress(register), Ty::B32, &[]), offset),
            None => self.int(offset),
        }
    }

    /// Where a frame register points.
    pub fn stack_place(&self, register: Option<Phys>) -> Place {
        Place::new(self.frame_address(register, 0), Space::Private, Align::of(STACK_ALIGN.into()), MemTraits::empty())
    }

    /// The size of an `alloca` that gets a place in the frame.
    pub fn static_size(&self, alloca: Source, block: Block) -> Option<u64> {
        let ir::Op::Alloca { size, .. } = self.source[alloca].op else { return None };
        let count = self.source.unsigned(self.source.args(alloca)[0])?;
        (block == Block::ENTRY).then(|| count.saturating_mul(size.into()))
    }

    /// The address of a new object in the frame.
    pub fn stack_object(&self, size: u64, align: Align) -> Result<Value> {
        let limit = self.target.max_scratch();
        let mut frame = self.frame.borrow_mut();
        if align.round_up(frame.size.into()).saturating_add(size) > limit.into() {
            return self.refuse(format!("the stack frame exceeds the {limit} bytes that a work-item can have"));
        }
        let offset = frame.allocate(size as u32, align.bytes() as u32);
        Ok(self.frame_address(frame.base.register(), offset))
    }

    /// The one object that a group of allocas take turns in.
    fn shared_object(&self, group: SharedBytes) -> Result<Value> {
        if let Some(&address) = self.shared_objects.borrow().get(&group) {
            return Ok(address);
        }
        let mut most_bytes = 0;
        let mut strictest = Align::DWORD;
        for &inst in &self.source.blocks[Block::ENTRY].insts {
            if let ir::Op::Alloca { align, shares, .. } = self.source[inst].op
                && shares == Some(group)
            {
                most_bytes = most_bytes.max(self.static_size(inst, Block::ENTRY).unwrap_or(0));
                strictest = strictest.max(align);
            }
        }
        let address = self.stack_object(most_bytes, strictest)?;
        self.shared_objects.borrow_mut().insert(group, address);
        Ok(address)
    }

    pub fn alloca(&self, alloca: Source, element_size: u32, align: Align) -> Result<Value> {
        if self.source[alloca].ty.addr_space() != Some(AddrSpace::PRIVATE) {
            return self.refuse("an alloca must be in address space 5");
        }
        if let Some(size) = self.static_size(alloca, self.source_block) {
            return match self.source[alloca].op {
                ir::Op::Alloca { shares: Some(group), .. } => self.shared_object(group),
                _ => self.stack_object(size, align),
            };
        }
        let count = self.source.args(alloca)[0];
        let own_bytes = self.mul(self.as_dword(count, Unsigned)?, element_size);
        // The stack pointer is the wave's, so every lane gets as much as the greediest.
        let bytes = self.greatest_in_wave(own_bytes, count, alloca);
        let mut start = self.stack_top();
        if align.bytes() > STACK_ALIGN.into() {
            start = self.round_up(start, align.bytes() as u32);
        }
        self.set_stack_top(self.add(start, self.round_up(bytes, STACK_ALIGN)));
        Ok(self.assume(start, Known::up_to(self.target.max_scratch().into())))
    }

    pub fn save_stack(&self, ty: Type) -> Result<Values> {
        self.check_stack_pointer(ty)?;
        Ok(one(self.stack_top()))
    }

    pub fn restore_stack(&self, call: Call) -> Result<Values> {
        let saved = call.args[0];
        self.check_stack_pointer(self.source[saved].ty)?;
        self.set_stack_top(self.greatest_in_wave(self.scalar(saved)?, saved, call.inst));
        Ok(Values::new())
    }

    fn check_stack_pointer(&self, ty: Type) -> Result<()> {
        if ty.bits() == 32 { Ok(()) } else { self.refuse("the stack is in address space 5") }
    }

    fn round_up(&self, value: Value, align: u32) -> Value {
        self.and(self.add(value, align - 1), align.wrapping_neg())
    }

    /// The greatest `value` of any lane. It is as uniform as `origin` is where `user` reads that.
    fn greatest_in_wave(&self, value: Value, origin: Source, user: Source) -> Value {
        if self.is_uniform(origin, user) { value } else { self.scan_lanes(Alu::UMax, value).total }
    }

    /// The stack pointer as a private address.
    pub fn stack_top(&self) -> Value {
        self.lshr(self.emit(Op::Read(STACK_POINTER), Ty::B32, &[]), self.target.stack_scale().ilog2())
    }

    fn set_stack_top(&self, address: Value) {
        self.effect(Op::Write(STACK_POINTER), &[self.mul(address, self.target.stack_scale())]);
    }
}
