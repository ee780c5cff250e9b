//! The scalar unit's operations other than arithmetic: control flow, waits, hardware registers and loads.

use super::named::named_ops;
use crate::isa::control::{Control, Counts};
use crate::isa::function::Type;
use crate::isa::operand::Source;

/// Says which operands an operation has, and which [`Control`] they make.
#[derive(Clone, Copy)]
pub enum ControlKind {
    /// It has no operand that matters.
    Fixed(Control),
    Nop,
    Clause,
    Trap,
    /// A message whose answer arrives like a scalar load.
    Request {
        dwords: usize,
    },
    /// Has a count for several counters.
    Wait,
    /// Adds a register to its count.
    WaitFor(Counter),
    /// Its immediate is the count.
    WaitForImmediate(Counter),
    /// Has a count for this counter, and one for LDS.
    WaitWithLds(Counter),
    WaitForAlu,
    SignalBarrier {
        asks_if_first: bool,
    },
    WaitAtBarrier,
    GetBarrierState,
    Branch {
        on: Source,
        if_zero: bool,
    },
    GetPc,
    SetPc,
    SwapPc,
    Call,
    MoveRelative {
        ty: Type,
        indexes_source: bool,
    },
    IndexingOn,
    SetIndex,
    SetIndexedOperands,
    GetField,
    SetField,
    SetFieldToLiteral,
    /// Sets the four bits of the MODE register from `offset` on.
    SetMode {
        offset: u32,
    },
}

#[derive(Clone, Copy)]
pub enum Counter {
    VectorMemory,
    Stores,
    Samples,
    Rays,
    Exports,
    Lgkm,
    Scalar,
}

#[derive(Clone, Copy)]
pub enum ScalarMemoryKind {
    Load {
        bytes: usize,
        signed: bool,
    },
    BufferLoad {
        bytes: usize,
        signed: bool,
    },
    Clock,
    /// It has no operand that matters.
    Fixed(Control),
}

named_ops! {
    ControlKind:
    s_nop = Nop;
    s_endpgm = Fixed(Control::End);
    s_trap = Trap;
    s_barrier = Fixed(Control::Barrier);
    s_barrier_signal = SignalBarrier { asks_if_first: false };
    s_barrier_signal_isfirst = SignalBarrier { asks_if_first: true };
    s_barrier_wait = WaitAtBarrier;
    s_get_barrier_state = GetBarrierState;
    s_sendmsg = Fixed(Control::Message);
    s_sendmsg_rtn_b32 = Request { dwords: 1 };
    s_sendmsg_rtn_b64 = Request { dwords: 2 };
    s_waitcnt = Wait;
    s_waitcnt_vscnt = WaitFor(Counter::Stores);
    s_waitcnt_vmcnt = WaitFor(Counter::VectorMemory);
    s_waitcnt_expcnt = WaitFor(Counter::Exports);
    s_waitcnt_lgkmcnt = WaitFor(Counter::Lgkm);
    s_wait_loadcnt = WaitForImmediate(Counter::VectorMemory);
    s_wait_storecnt = WaitForImmediate(Counter::Stores);
    s_wait_bvhcnt = WaitForImmediate(Counter::Rays);
    s_wait_samplecnt = WaitForImmediate(Counter::Samples);
    s_wait_expcnt = WaitForImmediate(Counter::Exports);
    s_wait_dscnt = WaitForImmediate(Counter::Lgkm);
    s_wait_kmcnt = WaitForImmediate(Counter::Scalar);
    s_wait_loadcnt_dscnt = WaitWithLds(Counter::VectorMemory);
    s_wait_storecnt_dscnt = WaitWithLds(Counter::Stores);
    s_wait_idle = Fixed(Control::Wait(Counts::IDLE));
    s_branch = Branch { on: Source::ZERO, if_zero: true };
    s_cbranch_scc0 = Branch { on: Source::Scc, if_zero: true };
    s_cbranch_scc1 = Branch { on: Source::Scc, if_zero: false };
    s_cbranch_vccz = Branch { on: Source::VccIsZero, if_zero: false };
    s_cbranch_vccnz = Branch { on: Source::VccIsZero, if_zero: true };
    s_cbranch_execz = Branch { on: Source::ExecIsZero, if_zero: false };
    s_cbranch_execnz = Branch { on: Source::ExecIsZero, if_zero: true };
    s_getpc_b64 = GetPc;
    s_setpc_b64 = SetPc;
    s_swappc_b64 = SwapPc;
    s_call_b64 = Call;
    s_movrels_b32 = MoveRelative { ty: Type::B32, indexes_source: true };
    s_movrels_b64 = MoveRelative { ty: Type::B64, indexes_source: true };
    s_movreld_b32 = MoveRelative { ty: Type::B32, indexes_source: false };
    s_movreld_b64 = MoveRelative { ty: Type::B64, indexes_source: false };
    s_set_gpr_idx_on = IndexingOn;
    s_set_gpr_idx_off = Fixed(Control::IndexingOff);
    s_set_gpr_idx_idx = SetIndex;
    s_set_gpr_idx_mode = SetIndexedOperands;
    s_getreg_b32 = GetField;
    s_setreg_b32 = SetField;
    s_setreg_imm32_b32 = SetFieldToLiteral;
    s_round_mode = SetMode { offset: 0 };
    s_denorm_mode = SetMode { offset: 4 };
    s_wakeup = Fixed(Control::Hint);
    s_sleep = Fixed(Control::Hint);
    s_setprio = Fixed(Control::Hint);
    s_icache_inv = Fixed(Control::Hint);
    s_incperflevel = Fixed(Control::Hint);
    s_decperflevel = Fixed(Control::Hint);
    s_ttracedata = Fixed(Control::Hint);
    s_inst_prefetch = Fixed(Control::Hint);
    s_clause = Clause;
    s_waitcnt_depctr = WaitForAlu;
    s_delay_alu = Fixed(Control::Hint);
    s_sleep_var = Fixed(Control::Hint);
    s_wait_event = Fixed(Control::Hint);
    s_ttracedata_imm = Fixed(Control::Hint);
}

named_ops! {
    ScalarMemoryKind:
    s_load_dword = Load { bytes: 4, signed: false };
    s_load_dwordx2 = Load { bytes: 8, signed: false };
    s_load_dwordx4 = Load { bytes: 16, signed: false };
    s_load_dwordx8 = Load { bytes: 32, signed: false };
    s_load_dwordx16 = Load { bytes: 64, signed: false };
    s_buffer_load_dword = BufferLoad { bytes: 4, signed: false };
    s_buffer_load_dwordx2 = BufferLoad { bytes: 8, signed: false };
    s_buffer_load_dwordx4 = BufferLoad { bytes: 16, signed: false };
    s_buffer_load_dwordx8 = BufferLoad { bytes: 32, signed: false };
    s_buffer_load_dwordx16 = BufferLoad { bytes: 64, signed: false };
    s_load_i8 = Load { bytes: 1, signed: true };
    s_load_u8 = Load { bytes: 1, signed: false };
    s_load_i16 = Load { bytes: 2, signed: true };
    s_load_u16 = Load { bytes: 2, signed: false };
    s_load_b96 = Load { bytes: 12, signed: false };
    s_buffer_load_i8 = BufferLoad { bytes: 1, signed: true };
    s_buffer_load_u8 = BufferLoad { bytes: 1, signed: false };
    s_buffer_load_i16 = BufferLoad { bytes: 2, signed: true };
    s_buffer_load_u16 = BufferLoad { bytes: 2, signed: false };
    s_buffer_load_b96 = BufferLoad { bytes: 12, signed: false };
    s_dcache_inv = Fixed(Control::InvalidateScalarCache);
    s_dcache_inv_vol = Fixed(Control::InvalidateScalarCache);
    s_dcache_wb = Fixed(Control::Hint);
    s_dcache_wb_vol = Fixed(Control::Hint);
    s_gl1_inv = Fixed(Control::Hint);
    s_prefetch_inst = Fixed(Control::Hint);
    s_prefetch_inst_pc_rel = Fixed(Control::Hint);
    s_prefetch_data = Fixed(Control::Hint);
    s_prefetch_data_pc_rel = Fixed(Control::Hint);
    s_buffer_prefetch_data = Fixed(Control::Hint);
    s_memtime = Clock;
    s_memrealtime = Clock;
}
