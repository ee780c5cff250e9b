//! Runs the instructions other than calls: those that need memory or the launch here, the rest elsewhere.

use gcnc_frontend::ir::{FloatOp, IntOp, Intrinsic, Op, RmwOp, Type};
use gcnc_frontend::ssa::{Flags, Value};
use smallvec::SmallVec;

use super::assembly;
use super::bits::mask;
use super::cell::Cell;
use super::device::Device;
use super::layout::{Byte, Layout};
use super::pure::{Evaluator, unsupported};
use super::wave::{State, Wave};
use crate::bits::{each_lane, low_bits};
use crate::error::Fault;
use crate::memory::Memory;

/// One lane's run of an instruction.
pub struct Step<'a> {
    pub op: Op,
    pub ty: Type,
    pub args: &'a [Value],
    pub lane: usize,
    /// The layout of the value that is loaded, stored or frozen.
    pub layout: Layout,
    /// Working space for that value's bytes.
    pub bytes: Vec<Byte>,
    /// The result.
    pub out: Vec<Cell>,
}

impl<'a> Wave<'a> {
    pub fn execute(&mut self, inst: Value, device: &mut Device<'a>) -> Result<(), Fault> {
        let body = self.frame.body;
        let evaluator = self.evaluator(device);
        let op = body[inst].op;
        let ty = body[inst].ty;
        let args = body.args(inst);
        let whole_wave = self.frame.plan.whole_wave.contains(inst);
        let lanes = if whole_wave { low_bits(device.loaded.lanes as u32) } else { self.frame.active };
        // Helper lanes do nothing that is seen outside the shader.
        let left_out =
            if self.quads.helpers != 0 && self.is_seen_outside(inst) { lanes & self.quads.helpers } else { 0 };
        self.leave_open(inst, left_out);
        let lanes = lanes & !left_out;
        if let Op::Intrinsic(intrinsic) = op {
            if self.among_quads(inst, intrinsic, lanes, device)?
                || self.on_matrices(inst, intrinsic, lanes, device)?
                || self.on_small_floats(inst, intrinsic, lanes, device)
            {
                return Ok(());
            }
            if self.across_lanes(inst, intrinsic, lanes, device)? {
                self.leave_open(inst, lanes & self.unsettled_lanes(inst));
                return Ok(());
            }
        }
        let in_memory = match op {
            Op::Store(_) | Op::AtomicRmw(..) | Op::CmpXchg(_) => body[args[1]].ty,
            Op::Intrinsic(Intrinsic::Buffer(buffer)) if buffer.data_args() > 0 => body[args[0]].ty,
            Op::Intrinsic(Intrinsic::Buffer(_) | Intrinsic::Image(_) | Intrinsic::AmdSBufferLoad) => ty,
            Op::Load(_) | Op::Freeze => ty,
            _ => Type::Void,
        };
        let layout = Layout::new(evaluator.types, in_memory);
        let mut step = Step { op, ty, args, lane: 0, layout, bytes: Vec::new(), out: Vec::new() };
        for lane in device.interpreter.in_turn(each_lane(lanes)) {
            step.lane = lane;
            step.out.clear();
            if !self.touch_state(&mut step, device)? {
                let operands: SmallVec<[_; 4]> = args.iter().map(|&arg| self.frame.operand(arg, lane)).collect();
                evaluator.evaluate(op, body[inst].flags, ty, &operands, &mut step.out)?;
            }
            self.frame.set(inst, lane, &step.out);
        }
        Ok(())
    }

    /// Runs an operation that needs more than its arguments. Returns false, having done nothing, for any other.
    fn touch_state(&mut self, step: &mut Step, device: &mut Device<'a>) -> Result<bool, Fault> {
        let args = step.args;
        let lane = step.lane;
        let item = self.first_item + step.lane;
        match step.op {
            Op::Alloca { size, align, .. } => {
                let count = u64::try_from(self.deciding(args[0], lane, "a size", device)?).unwrap_or(u64::MAX);
                step.out.push(Cell::new(device.push(item, count.saturating_mul(size.into()), align)?));
            }
            Op::Load(access) | Op::Store(access) | Op::AtomicRmw(_, access) | Op::CmpXchg(access) => {
                let address = self.address(args[0], lane, device)?;
                if device.interpreter.strict && !address.is_multiple_of(access.align.bytes()) {
                    return Err(format!("the address is not a multiple of {}", access.align.bytes()));
                }
                self.access(step.op, address, &args[1..], step, device)?;
            }
            Op::Fence(_) => {}
            Op::Asm(id) => {
                let module = device.module();
                let operands: Vec<_> = args.iter().map(|&arg| self.frame.operand(arg, lane)).collect();
                step.out = assembly::run(&module.asms[id], step.ty, &operands, &module.types)?;
            }
            Op::Freeze => {
                step.out.extend(self.frame.get(args[0], lane));
                step.layout.freeze(&mut step.out, device.interpreter.reversed);
            }
            Op::Intrinsic(intrinsic) => return self.intrinsic(intrinsic, step, device),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// A load, store or atomic operation, with its operands other than the address in `data`.
    pub fn access(
        &self,
        op: Op,
        at: u64,
        data: &[Value],
        step: &mut Step,
        device: &mut Device<'a>,
    ) -> Result<(), Fault> {
        let item = self.first_item + step.lane;
        let get = |index: usize| self.frame.get(data[index], step.lane);
        if !matches!(op, Op::Store(_)) {
            device.storage.read(item, at, step.layout.size, &mut step.bytes)?;
            step.layout.decode(&step.bytes, &mut step.out);
        }
        match op {
            Op::Store(_) => step.layout.encode(get(0), &mut step.bytes),
            Op::AtomicRmw(rmw, _) => {
                let element = step.ty.element().map_or(step.ty, Type::Scalar);
                let combine = |(&old, &operand)| combined(self.evaluator(device), rmw, element, old, operand);
                let new: Option<Vec<_>> = step.out.iter().zip(get(0)).map(combine).collect();
                step.layout.encode(&new.ok_or_else(|| unsupported(op))?, &mut step.bytes);
            }
            Op::CmpXchg(_) => {
                let equal = step.out.iter().zip(get(0)).all(|(old, expected)| old.bits == expected.bits);
                let open = step.out.iter().chain(get(0)).any(|cell| !cell.exact);
                step.out.push(Cell::new(equal).open_if(open));
                if equal {
                    step.layout.encode(get(1), &mut step.bytes);
                }
                for byte in step.bytes.iter_mut() {
                    byte.exact &= !open;
                }
            }
            _ => return Ok(()),
        }
        device.storage.write(item, at, &step.bytes)
    }

    /// The part of [`Self::touch_state`] for intrinsics.
    fn intrinsic(&mut self, intrinsic: Intrinsic, step: &mut Step, device: &mut Device<'a>) -> Result<bool, Fault> {
        use Intrinsic::*;
        let args = step.args;
        let lane = step.lane;
        let item = self.first_item + step.lane;
        let loaded = device.loaded;
        let group = self.group;
        let mut give = |value: u64| step.out.push(Cell::new(value));
        match intrinsic {
            AmdWorkitemIdX => give(group.item_id(item)[0].into()),
            AmdWorkitemIdY => give(group.item_id(item)[1].into()),
            AmdWorkitemIdZ => give(group.item_id(item)[2].into()),
            AmdWorkgroupIdX => give(group.id[0].into()),
            AmdWorkgroupIdY => give(group.id[1].into()),
            AmdWorkgroupIdZ => give(group.id[2].into()),
            AmdWaveId => give((self.first_item / loaded.lanes) as u64),
            AmdDispatchPtr => give(loaded.dispatch.packet),
            AmdQueuePtr => give(loaded.dispatch.queue),
            AmdKernargSegmentPtr => give(loaded.dispatch.kernarg),
            AmdImplicitargPtr => give(loaded.hidden_arguments),
            AmdGroupstaticsize => give(loaded.signature.lds_size.into()),
            AmdWavefrontsize => give(loaded.lanes as u64),
            AmdDispatchId | AmdSGetpc | Returnaddress => step.out.push(Cell::OPEN),
            Readcyclecounter | Readsteadycounter | AmdSMemtime | AmdSMemrealtime => {
                step.out.push(Cell::new(device.steps).opened());
            }
            Stacksave => give(device.storage.stacks[item].len() as u64),
            Stackrestore => {
                let size = self.address(args[0], lane, device)? as u32;
                device.storage.stacks[item].truncate(size as usize);
            }
            Memcpy | Memmove | Memset => self.fill(intrinsic, step, device)?,
            AmdGlobalLoadLds | AmdGlobalLoadAsyncLds | AmdLoadToLds | AmdLoadAsyncToLds => {
                let [size, offset] = [2, 3].map(|arg| self.frame.scalar(args[arg], lane).bits as i32);
                let address = self.address(args[0], lane, device)?.wrapping_add_signed(offset.into());
                device.storage.read(item, address, lds_load_size(size as u64)?, &mut step.bytes)?;
                self.store_loaded(args[1], offset.into(), step, device)?;
            }
            Buffer(buffer) => self.buffer(buffer, step, device)?,
            AmdSBufferLoad => self.scalar_buffer_load(step, device)?,
            Image(image) => self.image(image, step, device)?,
            AmdImplicitBufferPtr => give(device.draw()?.shader.driver_table()),
            AmdWqm => step.out.extend(self.frame.get(args[0], lane)),
            AmdInterpMov | AmdInterpP1 | AmdInterpP2 | AmdInterpP1Half | AmdInterpP2Half => {
                let cell = self.interpolate(intrinsic, step, device)?;
                step.out.push(cell);
            }
            AmdInregP10 | AmdInregP2 | AmdInregP10Half | AmdInregP2Half => {
                let cell = self.interpolate_in_registers(intrinsic, step);
                step.out.push(cell);
            }
            Trap => return Err("the kernel traps".into()),
            AmdEndpgm => self.state = State::Ended,
            // Waiting for all to come this far is one of the ways in which a barrier in two halves can go.
            AmdSBarrier | AmdSBarrierSignal => self.state = State::AtBarrier,
            AmdSBarrierSignalIsfirst => {
                give((!device.is_barrier_signalled).into());
                self.state = State::AtBarrier;
            }
            AmdSBarrierWait | AmdSSleepVar | AmdSWaitLoadcnt | AmdSWaitStorecnt | AmdSWaitSamplecnt => {}
            AmdSWaitBvhcnt | AmdSWaitExpcnt | AmdSWaitDscnt | AmdSWaitKmcnt => {}
            Debugtrap | AmdWaveBarrier | AmdSWaitcnt | AmdSchedBarrier | AmdSchedGroupBarrier | AmdIglpOpt => {}
            AmdAsyncmark | AmdWaitAsyncmark => {}
            AmdSNop | AmdSSleep | AmdSSetprio | AmdSIncperflevel | AmdSDecperflevel | AmdSSendmsg => {}
            AmdSDcacheInv | AmdSDcacheInvVol | AmdSDcacheWb | AmdSDcacheWbVol => {}
            AmdBufferWbinvl1 | AmdBufferWbinvl1Vol => {}
            _ if intrinsic.has_effect() => return Err(unsupported(step.op)),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The second half of a load to LDS: puts the bytes of `step` in its lane's place after `base`.
    pub fn store_loaded(&self, base: Value, offset: i64, step: &mut Step, device: &mut Device) -> Result<(), Fault> {
        step.bytes.resize(step.bytes.len().next_multiple_of(4), Byte::ZERO);
        let start = self.address(base, step.lane, device)?.wrapping_add_signed(offset);
        let address = start.wrapping_add((step.lane * step.bytes.len().next_power_of_two()) as u64);
        device.storage.write(self.first_item + step.lane, address, &step.bytes)
    }

    /// `memcpy`, `memmove` and `memset`.
    fn fill(&self, intrinsic: Intrinsic, step: &mut Step, device: &mut Device) -> Result<(), Fault> {
        let args = step.args;
        let lane = step.lane;
        let item = self.first_item + step.lane;
        let size = self.deciding(args[2], lane, "a size", device)?;
        if size == 0 {
            return Ok(());
        }
        if size > Memory::MAX_ALLOCATION as u128 {
            return Err(format!("writes {size} bytes, which is more than any buffer has"));
        }
        if intrinsic == Intrinsic::Memset {
            let Cell { bits, exact } = self.frame.scalar(args[1], lane);
            step.bytes = vec![Byte { bits: bits as u8, exact }; size as usize];
        } else {
            device.storage.read(item, self.address(args[1], lane, device)?, size as usize, &mut step.bytes)?;
        }
        device.storage.write(item, self.address(args[0], lane, device)?, &step.bytes)
    }
}

pub fn lds_load_size(bytes: u64) -> Result<usize, Fault> {
    match bytes {
        1 | 2 | 4 | 12 | 16 => Ok(bytes as usize),
        _ => Err(format!("a load to LDS cannot have {bytes} bytes")),
    }
}

/// What an atomic operation leaves in memory.
fn combined(evaluator: Evaluator, rmw: RmwOp, ty: Type, old: Cell, operand: Cell) -> Option<Cell> {
    let by = |op| evaluator.fold(op, Flags::empty(), ty, [old, operand]);
    let a = old.bits;
    let b = operand.bits;
    let known = |bits: u128| Some(Cell { bits: bits & mask(ty.bits()), exact: old.exact && operand.exact });
    match rmw {
        RmwOp::Xchg => Some(operand),
        RmwOp::Add => by(Op::Int(IntOp::Add)),
        RmwOp::Sub => by(Op::Int(IntOp::Sub)),
        RmwOp::And => known(a & b),
        RmwOp::Nand => known(!(a & b)),
        RmwOp::Or => known(a | b),
        RmwOp::Xor => known(a ^ b),
        RmwOp::Max => by(Op::Intrinsic(Intrinsic::Smax)),
        RmwOp::Min => by(Op::Intrinsic(Intrinsic::Smin)),
        RmwOp::UMax => known(a.max(b)),
        RmwOp::UMin => known(a.min(b)),
        RmwOp::FAdd => by(Op::Float(FloatOp::Add)),
        RmwOp::FSub => by(Op::Float(FloatOp::Sub)),
        RmwOp::FMax => by(Op::Intrinsic(Intrinsic::Maxnum)),
        RmwOp::FMin => by(Op::Intrinsic(Intrinsic::Minnum)),
        RmwOp::FMaximum => by(Op::Intrinsic(Intrinsic::Maximum)),
        RmwOp::FMinimum => by(Op::Intrinsic(Intrinsic::Minimum)),
        RmwOp::UIncWrap => known(if a >= b { 0 } else { a + 1 }),
        RmwOp::UDecWrap => known(if a == 0 || a > b { b } else { a - 1 }),
        RmwOp::USubCond => known(a.checked_sub(b).unwrap_or(a)),
        RmwOp::USubSat => known(a.saturating_sub(b)),
    }
}
