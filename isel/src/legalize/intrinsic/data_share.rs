//! The intrinsics that address LDS or GDS through M0: counters, semaphores and loads straight to LDS. Also the loads
//! from LDS that transpose.

use super::Call;
use crate::legal::{Nature, Op, Ty, Values, one};
use crate::legalize::Legalizer;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{AddrSpace, Intrinsic, Stage};
use gcnc_machine::{CachePolicy, Feature, Format, ModFlags, Modifiers, Opcode, Opcode::*};

/// Where in M0 a wave-sync instruction finds the number of its resource.
const RESOURCE_SHIFT: u32 = 16;
/// An ordered count's index argument has the counter in its low bits, and from here on a number of dwords.
const DWORDS_SHIFT: u32 = 24;
const COUNTERS: i32 = 64;

impl Legalizer<'_> {
    pub fn lds_counter(&self, call: Call, op: Opcode) -> Result<Values> {
        if call.arg_type(0).addr_space() != Some(AddrSpace::LOCAL) {
            return self.refuse(format!("{call} is supported only on LDS"));
        }
        self.map(call.args, |[address]| self.machine(op, Modifiers::default(), Nature::Writes, &[address]))
    }

    pub fn static_lds_size(&self, call: Call) -> Result<Values> {
        if self.module.has_lds_symbols() {
            return self.refuse(format!("{call} is not known where the driver lays LDS out"));
        }
        Ok(one(self.int(self.info.lds.bytes)))
    }

    /// The instruction writes two VGPRs even for a register of one dword.
    pub fn streamout_counter(&self, call: Call, op: Opcode) -> Result<Values> {
        self.require(op, call)?;
        let bits = self.source[call.inst].ty.bits();
        let offset = call.immediate(1);
        if !matches!(bits, 32 | 64) || offset > u8::MAX.into() {
            return self.refuse(format!("{call} gives an i32 or an i64, and takes an offset of at most 255"));
        }
        let mods = Modifiers { offset: offset as i32, ..Modifiers::flags(ModFlags::GDS) };
        let old = self.machine(op, mods, Nature::Writes, &[self.scalar(call.args[0])?]);
        Ok(one(if bits == 32 { self.low(old) } else { old }))
    }

    /// The last argument is the resource.
    pub fn wave_sync(&self, call: Call, op: Opcode) -> Result<Values> {
        self.require(op, call)?;
        let mut operands = self.operands_of(call)?;
        if let Some(resource) = operands.last_mut() {
            *resource = self.shl(*resource, RESOURCE_SHIFT);
        }
        self.machine(op, Modifiers::flags(ModFlags::GDS), Nature::Writes, &operands);
        Ok(Values::new())
    }

    pub fn load_to_lds(&self, call: Call) -> Result<Values> {
        self.require(global_load_dword, call)?;
        let operands = self.operands_of(call)?;
        let [size, offset, policy] = [2, 3, 4].map(|index| call.immediate(index));
        let offset = self.lds_load_offset(offset as i32, Format::Global)?;
        let is_possible = call.arg_type(0).addr_space() == Some(AddrSpace::GLOBAL) && self.has(Feature::BufferLoadLds);
        // Some processors have opcodes for this, and others a flag on an ordinary load.
        let (own, flagged) = match size {
            1 if is_possible => (global_load_lds_ubyte, global_load_ubyte),
            2 if is_possible => (global_load_lds_ushort, global_load_ushort),
            4 if is_possible => (global_load_lds_dword, global_load_dword),
            12 if is_possible && self.has(Feature::WideLoadLds) => (global_load_lds_dwordx3, global_load_dwordx3),
            16 if is_possible && self.has(Feature::WideLoadLds) => (global_load_lds_dwordx4, global_load_dwordx4),
            _ => return self.refuse(format!("{} does not support this {call}", self.target.name())),
        };
        let op = if self.has(Feature::GlobalLoadLds) { own } else { flagged };
        let mut mods = Modifiers::offset(offset);
        mods.cache = self.target.fit_cache_policy(op, CachePolicy::stated(policy));
        mods.flags.set(ModFlags::LDS, op == flagged);
        let is_async = matches!(call.intrinsic, Intrinsic::AmdGlobalLoadAsyncLds | Intrinsic::AmdLoadAsyncToLds);
        mods.flags.set(ModFlags::ASYNC, is_async);
        self.emit(Op::Machine(op, mods, Nature::Writes), Ty::VOID, &[operands[0], self.absent(), operands[1]]);
        Ok(Values::new())
    }

    pub fn transposing_lds_load(&self, call: Call, op: Opcode) -> Result<Values> {
        self.require(op, call)?;
        if call.ty.bits() != 32 * u32::from(op.info().defs()[0].dwords) {
            return Err(self.wrong_types(call));
        }
        let address = self.scalar(call.args[0])?;
        let (base, offset) = match self.split_constant(address) {
            (base, offset @ 0..=0xffff) => (base, offset as i32),
            _ => (address, 0),
        };
        Ok(self.results_of(call, self.machine(op, Modifiers::offset(offset), Nature::Reads, &[base])))
    }

    pub fn lds_load_offset(&self, offset: i32, format: Format) -> Result<i32> {
        let range = self.target.offset_range(format);
        if range.contains(&offset) {
            return Ok(offset);
        }
        self.refuse(format!("the offset of a load to LDS must be from {} to {}", range.start(), range.end()))
    }

    /// The offset field holds the counter's address, and above it what to do and for which kind of wave.
    pub fn ordered_count(&self, call: Call) -> Result<Values> {
        self.require(ds_ordered_count, call)?;
        let [index, releases, is_done] = [5, 6, 7].map(|arg| call.immediate(arg) as i32);
        let counter = index & ((1 << DWORDS_SHIFT) - 1);
        let extra_dwords = (index >> DWORDS_SHIFT) - i32::from(self.has(Feature::OrderedCountDwords));
        let is_valid = counter < COUNTERS && (0..4).contains(&extra_dwords) && releases >= is_done;
        let Some(stage) = self.ordered_count_stage().filter(|_| is_valid) else {
            return self.refuse(format!("{call} cannot have these operands in this stage"));
        };
        let swaps = i32::from(call.intrinsic == Intrinsic::AmdDsOrderedSwap);
        let action = releases | is_done << 1 | stage << 2 | swaps << 4 | extra_dwords << 6;
        let mods = Modifiers { offset: counter << 2 | action << 8, ..Modifiers::flags(ModFlags::GDS) };
        self.map(call.args, |[m0, data]| self.machine(ds_ordered_count, mods, Nature::Writes, &[data, m0]))
    }

    fn ordered_count_stage(&self) -> Option<i32> {
        match self.stage() {
            _ if !self.has(Feature::OrderedCountStage) => Some(0),
            None | Some(Stage::Compute) => Some(0),
            Some(Stage::Pixel) => Some(1),
            Some(Stage::Vertex) => Some(2),
            Some(Stage::Geometry) => Some(3),
            Some(_) => None,
        }
    }
}
