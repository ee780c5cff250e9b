//! A wave's control flow: branches, calls and returns.

use gcnc_frontend::ir::{AddrSpace, Align, FuncId, Op, ParamFlags, Tail};
use gcnc_frontend::ssa::{Block, Exit, Value};

use super::cell::{Cell, Layout};
use super::frame::Frame;
use super::shader::{self, Quads};
use super::storage::flat_address;
use super::{Device, Fault, line_of};
use crate::isa::{each_lane, low_bits};

/// The instructions that a wave runs before the next has its turn, so that one may spin on another.
const TURN: usize = 500;
/// Bounds the memory that endless recursion takes.
const MAX_CELLS: usize = 32 << 20;
const MAX_CALL_DEPTH: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Running,
    AtBarrier,
    Ended,
}

pub struct Wave<'a> {
    pub state: State,
    pub workgroup_id: [u32; 3],
    pub workgroup_size: [u32; 3],
    /// The work-item in lane 0, counted within the work-group.
    pub first_item: usize,
    /// The lanes that have a work-item.
    width: usize,
    pub quads: Quads,
    pub frame: Frame<'a>,
    callers: Vec<Frame<'a>>,
    /// Those in the callers' frames.
    suspended_cells: usize,
}

impl<'a> Wave<'a> {
    pub fn new(device: &mut Device<'a>, id: [u32; 3], size: [u32; 3], first_item: usize) -> Result<Self, Fault> {
        let (module, image) = (&device.interpreter.module, device.image);
        let items = size.iter().product::<u32>() as usize - first_item;
        let width = if image.draw.is_some() { image.lanes } else { image.lanes.min(items) };
        let mut frame = device.frame(image.kernel, width, low_bits(width as u32), 0)?;
        let params = frame.body.blocks[Block::ENTRY].params.iter().zip(&frame.function.signature.params);
        for ((&value, param), place) in params.zip(&image.signature.parameters).filter(|_| image.draw.is_none()) {
            let (address, mut cells) = (image.dispatch.kernarg + u64::from(place.offset), Vec::new());
            if param.flags.contains(ParamFlags::BY_REF) {
                cells.push(Cell::new(address));
            } else {
                let (layout, mut bytes) = (Layout::new(&module.types, param.ty), Vec::new());
                device.storage.read(first_item, address, layout.size, &mut bytes)?;
                layout.decode(&bytes, &mut cells);
            }
            for lane in 0..image.lanes {
                if frame.has_lane(lane) {
                    frame.set(value, lane, &cells);
                }
            }
        }
        let quads =
            image.draw.as_ref().map(|draw| shader::start(&mut frame, first_item, draw, device)).unwrap_or_default();
        let (state, callers) = (State::Running, Vec::new());
        Ok(Self {
            state,
            workgroup_id: id,
            workgroup_size: size,
            first_item,
            width,
            quads,
            frame,
            callers,
            suspended_cells: 0,
        })
    }

    pub fn take_turn(&mut self, device: &mut Device<'a>) -> Result<(), Fault> {
        for _ in 0..TURN {
            if self.state != State::Running {
                break;
            }
            self.step(device).map_err(|fault| format!("{}: {fault}", self.place(device)))?;
        }
        Ok(())
    }

    fn place(&self, device: &Device) -> String {
        let Frame { function, body, block, .. } = self.frame;
        let loc = self.frame.instruction().map_or(body.blocks[block].terminator.loc, |inst| body[inst].loc);
        let line = line_of(&device.interpreter.lines, loc).map(|line| format!(", line {line}"));
        format!("{}{}", function.symbol.name, line.unwrap_or_default())
    }

    fn step(&mut self, device: &mut Device<'a>) -> Result<(), Fault> {
        device.steps += 1;
        if device.steps > device.options.step_limit {
            return Err(format!("the work-group has passed the limit of {} steps", device.options.step_limit));
        }
        let Some(inst) = self.frame.instruction().filter(|_| self.frame.active != 0) else {
            return self.leave_block(device);
        };
        if let Op::Call(_, tail) = self.frame.body[inst].op {
            return self.call(inst, tail, device);
        }
        self.execute(inst, device)?;
        if device.options.trace {
            self.trace(inst, device);
        }
        self.frame.next += 1;
        Ok(())
    }

    fn trace(&self, inst: Value, device: &Device) {
        let cell = |cell: &Cell| format!("{:x}{}", cell.bits, if cell.exact { "" } else { "?" });
        let lane = |lane| self.frame.get(inst, lane).iter().map(cell).collect::<Vec<_>>().join(",");
        let lanes: Vec<_> = each_lane(self.frame.active).map(lane).collect();
        eprintln!("{} [{:x}] {}", self.place(device), self.frame.active, lanes.join(" ").trim_end());
    }

    /// A scalar that decides `what`.
    pub fn deciding(&self, value: Value, lane: usize, what: &str, device: &Device) -> Result<u128, Fault> {
        match self.frame.get(value, lane)[0] {
            Cell { exact: false, .. } if device.interpreter.strict => {
                Err(format!("a value that the IR leaves open decides {what}"))
            }
            cell => Ok(cell.bits),
        }
    }

    fn leave_block(&mut self, device: &mut Device) -> Result<(), Fault> {
        let body = self.frame.body;
        let terminator = &body.blocks[self.frame.block].terminator;
        let args = &body[terminator.args];
        match terminator.kind {
            _ if self.frame.active == 0 => {}
            Exit::Unreachable => return Err("reached `unreachable`".into()),
            Exit::Jump => self.frame.follow(terminator.edges[0], self.frame.active),
            Exit::Branch | Exit::Switch => {
                for lane in each_lane(self.frame.active) {
                    let selector = self.deciding(args[0], lane, "a branch", device)?;
                    let bits = |value| self.frame.get(value, lane).iter().map(|cell| cell.bits);
                    let edge = match terminator.kind {
                        Exit::Branch => usize::from(selector == 0),
                        _ => (1..args.len()).find(|&case| bits(args[case]).eq(bits(args[0]))).unwrap_or(0),
                    };
                    self.frame.follow(terminator.edges[edge], 1 << lane);
                }
            }
            Exit::Return => {
                if let (Some(caller), &[result]) = (self.callers.last_mut(), args)
                    && let Some(call) = caller.instruction()
                {
                    each_lane(self.frame.active).for_each(|lane| caller.set(call, lane, self.frame.get(result, lane)));
                } else if let (&[result], true) = (args, self.callers.is_empty()) {
                    self.return_to_epilog(result, device);
                }
            }
        }
        if !self.frame.resume() {
            self.release_stack(device);
            match self.callers.pop() {
                Some(caller) => {
                    self.suspended_cells -= caller.plan.frame_size * self.width;
                    self.frame = caller;
                }
                None => self.state = State::Ended,
            }
        }
        Ok(())
    }

    fn release_stack(&self, device: &mut Device) {
        for &(lane, size) in &self.frame.stack_sizes {
            device.storage.stacks[self.first_item + lane].truncate(size);
        }
    }

    /// Calls one callee with the lanes that name it. It runs again after each return, until no lane is left.
    fn call(&mut self, inst: Value, tail: Tail, device: &mut Device<'a>) -> Result<(), Fault> {
        let (module, args) = (&device.interpreter.module, self.frame.body.args(inst));
        let pending = self.frame.yet_to_call.take().unwrap_or(self.frame.active);
        let Some(first) = each_lane(pending).next() else {
            self.frame.next += 1;
            return Ok(());
        };
        let address = self.deciding(args[0], first, "a callee", device)?;
        let lanes = each_lane(pending).filter(|&lane| self.frame.get(args[0], lane)[0].bits == address);
        let lanes = lanes.map(|lane| 1 << lane).sum();
        let id = device.image.function_at(module, address as u64);
        let id = id.ok_or_else(|| format!("calls {address:#x}, which is not a function"))?;
        if self.callers.len() == MAX_CALL_DEPTH {
            return Err(format!("calls nest more than {MAX_CALL_DEPTH} deep"));
        }
        let mut callee = device.frame(id, self.width, lanes, self.suspended_cells)?;
        let (signature, types) = (&callee.function.signature, args[1..].iter().map(|&arg| self.frame.body[arg].ty));
        if !types.eq(signature.params.iter().map(|param| param.ty)) || signature.result.ty != self.frame.body[inst].ty {
            return Err(format!("calls {} with another signature than its own", callee.function.symbol.name));
        }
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
        let (body, block) = (self.frame.body, &self.frame.body.blocks[self.frame.block]);
        let returns = block.terminator.kind == Exit::Return && body[block.terminator.args].iter().all(|&v| v == call);
        returns && block.insts.last() == Some(&call) && !self.frame.has_waiting_lanes()
    }

    fn pass_arguments(&self, args: &[Value], callee: &mut Frame, device: &mut Device) -> Result<(), Fault> {
        let (types, body, function) = (&device.interpreter.module.types, callee.body, callee.function);
        for lane in each_lane(callee.active) {
            let item = self.first_item + lane;
            callee.stack_sizes.push((lane, device.storage.stacks[item].len()));
            for ((&arg, &value), param) in
                args.iter().zip(&body.blocks[Block::ENTRY].params).zip(&function.signature.params)
            {
                let Some(ty) = param.pointee.filter(|_| param.flags.contains(ParamFlags::BY_VAL)) else {
                    callee.set(value, lane, self.frame.get(arg, lane));
                    continue;
                };
                let (size, mut bytes) = (types.size(ty), Vec::new());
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
}

impl<'a> Device<'a> {
    const MAX_STACK: u64 = 256 << 10;

    fn frame(&self, id: FuncId, width: usize, active: u64, cells_in_use: usize) -> Result<Frame<'a>, Fault> {
        let function = &self.interpreter.module.functions[id];
        let (Some(body), Some(plan)) = (&function.body, &self.image.plans[id]) else {
            return Err(format!("calls {}, which is not defined", function.symbol.name));
        };
        let width = if plan.whole_wave.is_empty() { width } else { self.image.lanes };
        if cells_in_use + plan.frame_size * width > MAX_CELLS {
            return Err(format!("the calls in progress hold more than {MAX_CELLS} values"));
        }
        Ok(Frame::new(function, body, plan, width, active))
    }

    /// Makes room on a work-item's stack, and returns its private address.
    pub fn push(&mut self, item: usize, size: u64, align: Align) -> Result<u64, Fault> {
        let stack = &mut self.storage.stacks[item];
        let (start, limit) =
            (align.round_up(stack.len() as u64), Self::MAX_STACK + u64::from(self.options.dynamic_stack));
        if start.saturating_add(size) > limit {
            return Err(format!("the stack grows past {limit} bytes"));
        }
        stack.resize((start + size) as usize, Default::default());
        Ok(start)
    }
}
