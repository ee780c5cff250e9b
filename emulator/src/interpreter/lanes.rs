//! The intrinsics that see other lanes, or which lanes are active.

use gcnc_frontend::ir::{FloatOp, IntOp, Intrinsic, NamedRegister, Op, WaveReduce};
use gcnc_frontend::ssa::{Flags, Value};

use super::bits::mask;
use super::cell::Cell;
use super::device::Device;
use super::pure::unsupported;
use super::wave::Wave;
use crate::bits::{each_lane, has_bit, low_bits};
use crate::error::Fault;
use crate::isa::lane_patterns::{DppPattern, dpp_enables, swizzle_source};

impl<'a> Wave<'a> {
    /// Runs `inst` in `lanes`. Returns false, having done nothing, unless it is one of these intrinsics.
    pub fn across_lanes(
        &mut self,
        inst: Value,
        intrinsic: Intrinsic,
        lanes: u64,
        device: &Device<'a>,
    ) -> Result<bool, Fault> {
        use Intrinsic::*;
        let frame = &self.frame;
        let size = device.loaded.lanes;
        let args = frame.body.args(inst);
        let ty = frame.body[inst].ty;
        let first = lanes.trailing_zeros() as usize;
        let scalar = |arg: usize, lane: usize| frame.scalar(args[arg], lane);
        let runs = |lane: usize| lane < size && has_bit(lanes, lane);
        let open_if = |cells: &[Cell], open: bool| cells.iter().map(|cell| cell.open_if(open)).collect::<Vec<_>>();
        let zeros = || vec![Cell::new(0u8); frame.get(inst, first).len()];
        // A lane that does not run reads as zero.
        let read = |arg: usize, lane: usize| if runs(lane) { frame.get(args[arg], lane).to_vec() } else { zeros() };
        // The results of the lanes that run: each its own, or all the same.
        let each = |result: &dyn Fn(usize) -> Vec<Cell>| each_lane(lanes).map(result).collect::<Vec<_>>();
        let all = |cells: Vec<Cell>| vec![cells; lanes.count_ones() as usize];
        // An operand that the hardware takes from a scalar register.
        let uniform = |arg: usize| {
            let agrees = |lane| scalar(arg, lane).exact && scalar(arg, lane).bits == scalar(arg, first).bits;
            scalar(arg, first).open_if(!each_lane(lanes).all(agrees))
        };
        // The IR does not say what a lane that does not run has in its register.
        let fetch = |arg: usize, lane: usize| open_if(&read(arg, lane), !runs(lane));
        // The arguments are the old value and the source, and at the end two flags.
        let within_rows = |lane: usize, column: Cell| {
            let [reads_inactive, zero_fill] = [2, 1].map(|back| scalar(args.len() - back, lane).bits == 1);
            let row = (lane / 16) ^ usize::from(matches!(intrinsic, AmdPermlanex16 | AmdPermlanex16Var));
            let cells = match 16 * row + column.bits as usize % 16 {
                from if reads_inactive || runs(from) => fetch(1, from),
                _ if zero_fill => zeros(),
                _ => read(0, lane),
            };
            open_if(&cells, !column.exact)
        };
        // Combines the lanes' first arguments. A difference takes them all from zero.
        let reduce = |op: Op| {
            let start = matches!(op, Op::Int(IntOp::Sub) | Op::Float(FloatOp::Sub)).then_some(Cell::new(0u8));
            let cells = start.into_iter().chain(each_lane(lanes).map(|lane| scalar(0, lane)));
            let total = self.evaluator(device).fold(op, Flags::empty(), ty, cells);
            total.map(|total| vec![total]).ok_or_else(|| unsupported(frame.body[inst].op))
        };
        let results = match intrinsic {
            AmdBallot => {
                let bits = each_lane(lanes).map(|lane| scalar(0, lane).bits << lane).sum::<u128>() & mask(ty.bits());
                all(vec![Cell { bits, exact: each_lane(lanes).all(|lane| scalar(0, lane).exact) }])
            }
            AmdInverseBallot => {
                let Cell { bits, exact } = uniform(0);
                each(&|lane| vec![Cell { bits: bits >> lane & 1, exact }])
            }
            ReadRegister(NamedRegister::Exec) => all(vec![Cell::new(lanes)]),
            ReadRegister(NamedRegister::ExecLo) => all(vec![Cell::new(lanes as u32)]),
            ReadRegister(NamedRegister::ExecHi) => all(vec![Cell::new(lanes >> 32)]),
            AmdMbcntLo | AmdMbcntHi => each(&|lane| {
                let below = low_bits(lane as u32) >> if intrinsic == AmdMbcntHi { 32 } else { 0 };
                let set = scalar(0, lane);
                let base = scalar(1, lane);
                let count = (set.bits as u32 & below as u32).count_ones().wrapping_add(base.bits as u32);
                vec![Cell::new(count).open_if(!set.exact || !base.exact)]
            }),
            AmdReadfirstlane => all(read(0, first)),
            AmdReadlane => {
                let chosen = uniform(1);
                let lane = chosen.bits as usize % size;
                let cells = frame.get(args[0], if lane < frame.width { lane } else { first });
                all(open_if(cells, !chosen.exact || !runs(lane)))
            }
            AmdWritelane => {
                let chosen = uniform(1);
                let written = open_if(&read(0, first), !uniform(0).exact);
                let old = |lane| frame.get(args[2], lane);
                each(&|lane| {
                    open_if(if lane == chosen.bits as usize % size { &written } else { old(lane) }, !chosen.exact)
                })
            }
            AmdUpdateDpp => {
                let [control, rows, banks, zero_fill] = [2, 3, 4, 5].map(|arg| scalar(arg, first).bits as u32);
                let pattern =
                    DppPattern::from_control(control).ok_or_else(|| format!("there is no DPP control {control:#x}"))?;
                each(&|lane| match pattern.source(lane as u32).filter(|&from| runs(from as usize)) {
                    _ if !dpp_enables(rows, banks, lane) => read(0, lane),
                    Some(from) => read(1, from as usize),
                    None if zero_fill == 1 => zeros(),
                    None => read(0, lane),
                })
            }
            AmdPermlane16 | AmdPermlanex16 => each(&|lane| {
                let selectors = uniform(2 + lane % 16 / 8);
                within_rows(lane, Cell { bits: selectors.bits >> (lane % 8 * 4), ..selectors })
            }),
            AmdPermlane16Var | AmdPermlanex16Var => each(&|lane| within_rows(lane, scalar(2, lane))),
            AmdPermlane64 if size == 64 => each(&|lane| fetch(0, lane ^ 32)),
            AmdMovDpp8 => each(&|lane| fetch(0, lane / 8 * 8 + (scalar(1, lane).bits as usize >> (lane % 8 * 3) & 7))),
            AmdPermlane16Swap | AmdPermlane32Swap => {
                let distance = if intrinsic == AmdPermlane16Swap { 16 } else { 32 };
                each(&|lane| {
                    let other = lane ^ distance;
                    if lane < other { [read(0, lane), fetch(0, other)] } else { [fetch(1, other), read(1, lane)] }
                        .concat()
                })
            }
            AmdDsSwizzle => each(&|lane| read(0, swizzle_source(scalar(1, lane).bits as u32, lane as u32) as usize)),
            AmdDsBpermute => {
                each(&|lane| open_if(&read(1, scalar(0, lane).bits as usize / 4 % size), !scalar(0, lane).exact))
            }
            AmdDsPermute => {
                let open = each_lane(lanes).any(|lane| !scalar(0, lane).exact);
                let sender =
                    |to| each_lane(lanes).filter(|&from| scalar(0, from).bits as usize / 4 % size == to).last();
                each(&|lane| open_if(&sender(lane).map_or_else(zeros, |from| read(1, from)), open))
            }
            AmdSetInactive => each(&|lane| if has_bit(frame.active, lane) { read(0, lane) } else { read(1, lane) }),
            AmdStrictWwm | AmdStrictWqm => each(&|lane| read(0, lane)),
            AmdWaveShuffle => {
                each(&|lane| open_if(&fetch(0, scalar(1, lane).bits as usize % size), !scalar(1, lane).exact))
            }
            AmdWaveFadd => all(reduce(Op::Float(FloatOp::Add))?),
            AmdWaveFsub => all(reduce(Op::Float(FloatOp::Sub))?),
            AmdWaveFmin => all(reduce(Op::Intrinsic(Minnum))?),
            AmdWaveFmax => all(reduce(Op::Intrinsic(Maxnum))?),
            Intrinsic::WaveReduce(kind) => all(reduce(combining(kind))?),
            _ => return Ok(false),
        };
        for (lane, cells) in each_lane(lanes).zip(results) {
            self.frame.set(inst, lane, &cells);
        }
        Ok(true)
    }
}

fn combining(reduce: WaveReduce) -> Op {
    match reduce {
        WaveReduce::Add => Op::Int(IntOp::Add),
        WaveReduce::Sub => Op::Int(IntOp::Sub),
        WaveReduce::And => Op::Int(IntOp::And),
        WaveReduce::Or => Op::Int(IntOp::Or),
        WaveReduce::Xor => Op::Int(IntOp::Xor),
        WaveReduce::Smax => Op::Intrinsic(Intrinsic::Smax),
        WaveReduce::Smin => Op::Intrinsic(Intrinsic::Smin),
        WaveReduce::Umax => Op::Intrinsic(Intrinsic::Umax),
        WaveReduce::Umin => Op::Intrinsic(Intrinsic::Umin),
    }
}
