//! The intrinsics that address LDS or GDS through M0: counters, semaphores and loads straight to LDS.

use super::{Legalizer, Source};
use crate::legal::{Nature, Op, Ty};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{AddrSpace, Intrinsic, Intrinsic::*, Stage};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{CachePolicy, Feature, Format, ModFlags, Modifiers, Opcode::*};

impl Legalizer<'_> {
    pub(super) fn data_share(&self, intrinsic: Intrinsic, args: &[Source], it: &[Value]) -> Result<Value> {
        let op = match intrinsic {
            AmdGlobalLoadLds | AmdLoadToLds => return self.load_to_lds(intrinsic, args, it),
            AmdDsOrderedAdd | AmdDsOrderedSwap => return self.ordered_count(intrinsic, it),
            AmdDsAppend | AmdDsConsume => {
                if self.source[args[0]].ty.addr_space() != Some(AddrSpace::LOCAL) {
                    return self.refuse(format!("llvm.{} is supported only on LDS", intrinsic.name()));
                }
                let op = if intrinsic == AmdDsAppend { ds_append } else { ds_consume };
                return Ok(self.machine(op, Modifiers::default(), Nature::Writes, &it[..1]));
            }
            AmdDsGwsInit => ds_gws_init,
            AmdDsGwsBarrier => ds_gws_barrier,
            AmdDsGwsSemaBr => ds_gws_sema_br,
            AmdDsGwsSemaV => ds_gws_sema_v,
            AmdDsGwsSemaP => ds_gws_sema_p,
            _ => ds_gws_sema_release_all,
        };
        self.require(op, intrinsic)?;
        let (data, resource) = (&it[..it.len() - 1], self.shl(it[it.len() - 1], 16));
        Ok(self.machine(op, Modifiers::flags(ModFlags::GDS), Nature::Writes, &[data, &[resource]].concat()))
    }

    fn load_to_lds(&self, intrinsic: Intrinsic, args: &[Source], it: &[Value]) -> Result<Value> {
        let number = |index: usize| self.constant(it[index]).unwrap_or(0);
        let opcodes = match number(2) {
            1 => Some([global_load_lds_ubyte, global_load_ubyte]),
            2 => Some([global_load_lds_ushort, global_load_ushort]),
            4 => Some([global_load_lds_dword, global_load_dword]),
            _ => None,
        };
        let is_global = self.source[args[0]].ty.addr_space() == Some(AddrSpace::GLOBAL);
        let offset = self.lds_load_offset(number(3) as i32, Format::Global)?;
        let Some([own, flagged]) = opcodes.filter(|_| is_global && self.has(Feature::BufferLoadLds)) else {
            return self.refuse(format!("{} does not support this llvm.{}", self.target.name(), intrinsic.name()));
        };
        let (op, to_lds) =
            if self.has(Feature::GlobalLoadLds) { (own, ModFlags::empty()) } else { (flagged, ModFlags::LDS) };
        let cache = self.target.fit_cache_policy(op, CachePolicy::stated(number(4)));
        let mods = Modifiers { offset, cache, ..Modifiers::flags(to_lds) };
        Ok(self.emit(Op::Machine(op, mods, Nature::Writes), Ty::VOID, &[it[0], self.absent(), it[1]]))
    }

    /// The offset field holds the counter's index, and above it what to do and for which kind of wave.
    fn ordered_count(&self, intrinsic: Intrinsic, it: &[Value]) -> Result<Value> {
        self.require(ds_ordered_count, intrinsic)?;
        let [index, release, done] = [5, 6, 7].map(|arg| self.constant(it[arg]).unwrap_or(0) as i32);
        let stage = match self.stage() {
            _ if !self.has(Feature::OrderedCountStage) => Some(0),
            None | Some(Stage::Compute) => Some(0),
            Some(Stage::Pixel) => Some(1),
            Some(Stage::Vertex) => Some(2),
            Some(Stage::Geometry) => Some(3),
            Some(_) => None,
        };
        let extra_dwords = (index >> 24) - i32::from(self.has(Feature::OrderedCountDwords));
        let is_valid = index & 0xff_ffc0 == 0 && (0..4).contains(&extra_dwords) && release >= done;
        let Some(stage) = stage.filter(|_| is_valid) else {
            return self.refuse(format!("llvm.{} cannot have these operands in this stage", intrinsic.name()));
        };
        let action =
            release | done << 1 | stage << 2 | i32::from(intrinsic == AmdDsOrderedSwap) << 4 | extra_dwords << 6;
        let mods = Modifiers { offset: (index & 0x3f) << 2 | action << 8, ..Modifiers::flags(ModFlags::GDS) };
        Ok(self.machine(ds_ordered_count, mods, Nature::Writes, &[it[1], it[0]]))
    }
}
