//! The scalar unit's operations other than arithmetic: control flow, waits, hardware registers and loads.

use super::named::named_ops;
use crate::isa::control::Control;
use crate::isa::function::Type;
use crate::isa::operand::Source;

/// Says which operands an operation has, and which [`Control`] they make.
#[derive(Clone, Copy)]
pub enum ControlKind {
    /// It has no operand that matters.
    Fixed(Control),
    Nop,
    Trap,
    /// A message whose answer arrives like a scalar load.
    Request {
        dwords: usize,
    },
    /// Has a count for several counters.
    Wait,
    WaitFor(Counter),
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
    Exports,
    Lgkm,
}

#[derive(Clone, Copy)]
pub enum ScalarMemoryKind {
    Load {
        dwords: usize,
    },
    BufferLoad {
        dwords: usize,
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
    s_sendmsg = Fixed(Control::Message);
    s_sendmsg_rtn_b32 = Request { dwords: 1 };
    s_sendmsg_rtn_b64 = Request { dwords: 2 };
    s_waitcnt = Wait;
    s_waitcnt_vscnt = WaitFor(Counter::Stores);
    s_waitcnt_vmcnt = WaitFor(Counter::VectorMemory);
    s_waitcnt_expcnt = WaitFor(Counter::Exports);
    s_waitcnt_lgkmcnt = WaitFor(Counter::Lgkm);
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
    s_clause = Fixed(Control::Hint);
    s_waitcnt_depctr = Fixed(Control::Hint);
    s_delay_alu = Fixed(Control::Hint);
}

named_ops! {
    ScalarMemoryKind:
    s_load_dword = Load { dwords: 1 };
    s_load_dwordx2 = Load { dwords: 2 };
    s_load_dwordx4 = Load { dwords: 4 };
    s_load_dwordx8 = Load { dwords: 8 };
    s_load_dwordx16 = Load { dwords: 16 };
    s_buffer_load_dword = BufferLoad { dwords: 1 };
    s_buffer_load_dwordx2 = BufferLoad { dwords: 2 };
    s_buffer_load_dwordx4 = BufferLoad { dwords: 4 };
    s_buffer_load_dwordx8 = BufferLoad { dwords: 8 };
    s_buffer_load_dwordx16 = BufferLoad { dwords: 16 };
    s_dcache_inv = Fixed(Control::InvalidateScalarCache);
    s_dcache_inv_vol = Fixed(Control::InvalidateScalarCache);
    s_dcache_wb = Fixed(Control::Hint);
    s_dcache_wb_vol = Fixed(Control::Hint);
    s_gl1_inv = Fixed(Control::Hint);
    s_memtime = Clock;
    s_memrealtime = Clock;
}
