//! Calls, and the stack that goes with them.

use gcnc_frontend::ir::{AddrSpace, ParamFlags, Tail};
use gcnc_frontend::ssa::{Block, Exit, Value};

use super::addresses;
use super::cell::Cell;
use super::device::Device;
use super::frame::{Frame, StackMark};
use super::storage::flat_address;
use super::wave::{State, Wave};
use crate::bits::{each_lane, mask_of};
use crate::error::Fault;

const MAX_CALL_DEPTH: usize = 100_000;

impl<'a> Wave<'a> {
    /// Calls one callee with the lanes that name it. It runs again after each return, until no lane is left.
    pub fn call(&mut self, inst: Value, tail: Tail, device: &mut Device<'a>) -> Result<(), Fault> {
        let module = device.module();
        let args = self.frame.body.args(inst);
        let pending = self.frame.yet_to_call.take().unwrap_or(self.frame.active);
        let Some(first) = each_lane(pending).next() else {
            self.frame.next += 1;
            return Ok(());
        };
        let address = self.deciding(args[0], first, "a callee", device)?;
        let lanes = mask_of(each_lane(pending).filter(|&lane| self.frame.scalar(args[0], lane).bits == address));
        let id = addresses::function_at(module, address as u64);
        let id = id.ok_or_else(|| format!("calls {address:#x}, which is not a function"))?;
        if self.callers.len() == MAX_CALL_DEPTH {
            return Err(format!("calls nest more than {MAX_CALL_DEPTH} deep"));
        }
        let mut callee = device.frame(id, self.width, lanes, self.suspended_cells)?;
        let signature = &callee.function.signature;
        let types = args[1..].iter().map(|&arg| self.frame.body[arg].ty);
        if !types.eq(signature.params.iter().map(|param| param.ty)) || signature.result.ty != self.frame.body[inst].ty {
            return Err(format!("calls {} with another signature than its own", callee.function.symbol.name));
        }
        // A tail call takes its caller's place, so that a long chain of them needs no memory.
        let copies = signature.params.iter().any(|param| param.flags.contains(ParamFlags::BY_VAL));
        let replaces = tail != Tail::No && lanes == self.frame.active && !copies && self.only_returns_after(inst);
        if replaces {
            self.release_stack(device);
        }
        self.pass_arguments(&args[1..], &mut callee, device)?;
        self.frame.yet_to_call = Some(pending & !lanes);
        let caller = std::mem::replace(&mut self.frame, callee);
        if !replaces {
            self.suspended_cells += caller.plan.frame_size * self.width;
            self.callers.push(caller);
        }
        Ok(())
    }

    fn only_returns_after(&self, call: Value) -> bool {
        let body = self.frame.body;
        let block = &self.frame.body.blocks[self.frame.block];
        let returns =
            block.terminator.kind == Exit::Return && body[block.terminator.args].iter().all(|&result| result == call);
        returns && block.insts.last() == Some(&call) && !self.frame.has_waiting_lanes()
    }

    fn pass_arguments(&self, args: &[Value], callee: &mut Frame, device: &mut Device) -> Result<(), Fault> {
        let types = &device.module().types;
        let body = callee.body;
        let function = callee.function;
        for lane in each_lane(callee.active) {
            let item = self.first_item + lane;
            callee.stack_marks.push(StackMark { lane, size: device.storage.stacks[item].len() });
            for ((&arg, &value), param) in
                args.iter().zip(&body.blocks[Block::ENTRY].params).zip(&function.signature.params)
            {
                let Some(ty) = param.pointee.filter(|_| param.flags.contains(ParamFlags::BY_VAL)) else {
                    callee.set(value, lane, self.frame.get(arg, lane));
                    continue;
                };
                // The callee gets a copy of its own.
                let size = types.size(ty);
                let mut bytes = Vec::new();
                device.storage.read(item, self.address(arg, lane, device)?, size as usize, &mut bytes)?;
                let copy = device.push(item, size, param.align.unwrap_or(types.align(ty)))?;
                let flat = flat_address(AddrSpace::PRIVATE, copy);
                device.storage.write(item, flat, &bytes)?;
                let is_private = param.ty.addr_space() == Some(AddrSpace::PRIVATE);
                callee.set(value, lane, &[Cell::new(if is_private { copy } else { flat })]);
            }
        }
        Ok(())
    }

    /// Goes back to the caller, once every lane has returned.
    pub fn leave_function(&mut self, device: &mut Device) {
        self.release_stack(device);
        match self.callers.pop() {
            Some(caller) => {
                self.suspended_cells -= caller.plan.frame_size * self.width;
                self.frame = caller;
            }
            None => self.state = State::Ended,
        }
    }

    fn release_stack(&self, device: &mut Device) {
        for &StackMark { lane, size } in &self.frame.stack_marks {
            device.storage.stacks[self.first_item + lane].truncate(size);
        }
    }
}
