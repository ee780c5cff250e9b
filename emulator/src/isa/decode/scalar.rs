//! The scalar encodings: SOP1, SOP2, SOPC, SOPK, SOPP and SMEM.

use super::renumbering::{RDNA2_SCALAR, RDNA3_SCALAR};
use super::{Decoded, Decoder, LITERAL, renumbered};
use crate::isa::function::Type;
use crate::isa::instruction::{
    Control, Counts, Destination, Field, HardwareRegister, Name, Op, Scalar, ScalarMemory, Source,
};
use crate::isa::ops::scalar::{self, Form, Opcode};
use crate::isa::register::{Reg, Span};
use crate::isa::sign_extend;
use crate::isa::target::Chips;

fn control(name: &'static str, control: Control) -> Decoded {
    Ok((name.into(), Op::Control(control)))
}

impl Decoder {
    pub(super) fn scalar(&mut self) -> Decoded {
        let encoded = match self.field(23, 7) {
            0x7f => return self.program_control(),
            0x7e => Opcode::Sopc(self.field(16, 7)),
            0x7d => Opcode::Sop1(self.field(8, 8)),
            opcode @ 0x60.. => Opcode::Sopk(opcode - 0x60),
            opcode => Opcode::Sop2(opcode),
        };
        let first_wait = if self.target.is(Chips::RDNA3) { 24 } else { 23 };
        let opcode = match encoded {
            _ if !self.is_rdna() => Some(encoded),
            Opcode::Sopk(opcode) if (first_wait..first_wait + 4).contains(&opcode) => {
                return self.single_wait(opcode - first_wait);
            }
            Opcode::Sop1(opcode @ (76 | 77)) if self.target.is(Chips::RDNA3) => return self.request(opcode == 77),
            _ if self.target.is(Chips::RDNA3) => renumbered(RDNA3_SCALAR, encoded, Opcode::plus),
            _ => renumbered(RDNA2_SCALAR, encoded, Opcode::plus),
        };
        match opcode.ok_or_else(|| self.unknown())? {
            Opcode::Sop1(opcode) => self.scalar_unary(opcode),
            Opcode::Sopc(opcode) => self.scalar_compare(opcode),
            Opcode::Sopk(opcode) => self.scalar_immediate(opcode),
            opcode => self.scalar_alu(opcode),
        }
    }

    /// A message with an answer, which arrives like a scalar load.
    fn request(&self, wide: bool) -> Decoded {
        const DOORBELL: u32 = 0x80;
        const REAL_TIME: u32 = 0x83;
        const NO_DOORBELL: u64 = 0xbad;
        let result = self.scalar_result(1 + usize::from(wide))?;
        let answer = match self.field(0, 8) {
            DOORBELL => ScalarMemory::Answer { result, value: NO_DOORBELL },
            REAL_TIME => ScalarMemory::Clock { result },
            message => return Err(format!("message {message:#x} is not supported (s_sendmsg_rtn)")),
        };
        Ok((Name("s_sendmsg_rtn_", if wide { "b64" } else { "b32" }), Op::ScalarMemory(answer)))
    }

    fn single_wait(&self, counter: u32) -> Decoded {
        if !self.is_null(self.field(16, 7)) {
            return Err("a wait count from a register is not supported".into());
        }
        let (count, none) = (Some(self.field(0, 6) as u8), Counts::default());
        match counter {
            0 => control("s_waitcnt_vscnt", Control::Wait(Counts { vs: count, ..none })),
            1 => control("s_waitcnt_vmcnt", Control::Wait(Counts { vm: count, ..none })),
            2 => control("s_waitcnt_expcnt", Control::Wait(Counts { exp: count, ..none })),
            _ => control("s_waitcnt_lgkmcnt", Control::Wait(Counts { lgkm: count, ..none })),
        }
    }

    fn wait_counts(&self) -> Counts {
        let (vm, lgkm, no_lgkm_wait) = match self.target.is(Chips::RDNA3) {
            true => (self.field(10, 6), self.field(4, 6), 63),
            false => {
                let width = if self.is_rdna() { 6 } else { 4 };
                (self.field(0, 4) | self.field(14, 2) << 4, self.field(8, width), (1 << width) - 1)
            }
        };
        let exp =
            Some(self.field(if self.target.is(Chips::RDNA3) { 0 } else { 4 }, 3) as u8).filter(|&count| count != 7);
        Counts { exp, vm: (vm != 63).then_some(vm as u8), vs: None, lgkm: (lgkm != no_lgkm_wait).then_some(lgkm as u8) }
    }

    /// gfx10's opcode for a SOPP instruction. gfx9's are the same, as far as they go.
    fn control_opcode(&self) -> Option<u32> {
        let opcode = self.field(16, 7);
        if !self.target.is(Chips::RDNA3) {
            return Some(opcode)
                .filter(|&opcode| if self.is_rdna() { !matches!(opcode, 28 | 29) } else { opcode < 32 });
        }
        Some(match opcode {
            0 => 0,
            3 => 14,
            4 | 5 => opcode + 28,
            8 => 35,
            9 => 12,
            16 => 18,
            17 | 18 => opcode + 19,
            32 => 2,
            33..=38 => opcode - 29,
            48 => 1,
            52 => 3,
            53 | 54 => opcode - 38,
            56..=58 => opcode - 36,
            60 => 19,
            61 => 10,
            _ => return None,
        })
    }

    fn scalar_result(&self, dwords: usize) -> Result<Span, String> {
        self.scalar_registers(self.field(16, 7), dwords)
    }

    fn first_source(&mut self, ty: Type) -> Result<Source, String> {
        self.source(self.field(0, 8), ty)
    }

    fn distance(&self) -> i64 {
        4 * i64::from(self.field(0, 16) as i16)
    }

    fn scalar_alu(&mut self, opcode: Opcode) -> Decoded {
        let op = scalar::find(opcode).ok_or_else(|| self.unknown())?;
        let [first, second, _] = op.shape.sources;
        let mut encoded = |index: u32, ty: Option<Type>| match (opcode, ty) {
            (_, None) => Ok(Source::ZERO),
            (Opcode::Sopk(_), _) if op.form == Form::InPlaceUnsigned => Ok(Source::Constant(self.field(0, 16).into())),
            (Opcode::Sopk(_), _) => Ok(Source::Constant((sign_extend(self.field(0, 16), 16) as u32).into())),
            (_, Some(ty)) => self.source(self.field(8 * index, 8), ty),
        };
        let sources = match op.form {
            Form::Plain => [encoded(0, first)?, encoded(1, second)?],
            Form::SaveExec | Form::WriteExec => {
                [encoded(0, first)?, Source::Registers(Reg::EXEC.span(second.map_or(2, Type::dwords)))]
            }
            Form::InPlace | Form::InPlaceUnsigned => {
                let second = encoded(0, second)?;
                [self.scalar_operand(self.field(16, 7), first.map_or(1, Type::dwords))?, second]
            }
        };
        let result = op.shape.result.map_or(Ok(Span::default()), |ty| self.scalar_result(ty.dwords()))?;
        Ok((op.name.as_str().into(), Op::Scalar(Scalar { op, sources, result })))
    }

    fn scalar_unary(&mut self, opcode: u32) -> Decoded {
        match opcode {
            28 => control("s_getpc_b64", Control::Jump { link: self.scalar_result(2)?, to: None }),
            opcode @ (29 | 30) => {
                let to = Some(Destination::Absolute(self.first_source(Type::B64)?));
                match opcode {
                    29 => control("s_setpc_b64", Control::Jump { link: Span::default(), to }),
                    _ => control("s_swappc_b64", Control::Jump { link: self.scalar_result(2)?, to }),
                }
            }
            opcode @ 42..=45 => {
                let name = ["s_movrels_b32", "s_movrels_b64", "s_movreld_b32", "s_movreld_b64"][opcode as usize - 42];
                let ty = if opcode % 2 == 0 { Type::B32 } else { Type::B64 };
                let (source, result) = (self.first_source(ty)?, self.scalar_result(ty.dwords())?);
                control(name, Control::MoveRelative { source, result, indexes_source: opcode < 44 })
            }
            50 => {
                let index = Some(self.first_source(Type::B32)?);
                control("s_set_gpr_idx_idx", Control::SetIndexing { index, operands: None })
            }
            opcode => self.scalar_alu(Opcode::Sop1(opcode)),
        }
    }

    fn scalar_compare(&mut self, opcode: u32) -> Decoded {
        match opcode {
            17 => {
                let (index, operands) = (Some(self.first_source(Type::B32)?), Some(self.field(8, 4)));
                control("s_set_gpr_idx_on", Control::SetIndexing { index, operands })
            }
            opcode => self.scalar_alu(Opcode::Sopc(opcode)),
        }
    }

    fn hardware_field(&self) -> Result<Field, String> {
        let register = match self.field(0, 6) {
            1 => HardwareRegister::Mode,
            3 => HardwareRegister::TrapStatus,
            number @ (20 | 21) if self.target.is(Chips::RDNA2) => HardwareRegister::FlatScratch { high: number == 21 },
            4 | 20 | 23 | 24 => HardwareRegister::Placement,
            29 if self.is_rdna() => HardwareRegister::Cycles,
            15 => HardwareRegister::Apertures,
            number => return Err(format!("hardware register {number} is not supported")),
        };
        Ok(Field { register, offset: self.field(6, 5), width: self.field(11, 5) + 1 })
    }

    fn scalar_immediate(&mut self, opcode: u32) -> Decoded {
        match opcode {
            17 => {
                let (field, result) = (self.hardware_field()?, self.scalar_result(1)?);
                control("s_getreg_b32", Control::GetField { field, result })
            }
            18 | 20 => {
                let (name, code) =
                    if opcode == 18 { ("s_setreg_b32", self.field(16, 7)) } else { ("s_setreg_imm32_b32", LITERAL) };
                control(name, Control::SetField { field: self.hardware_field()?, value: self.source(code, Type::B32)? })
            }
            21 => {
                let to = Some(Destination::Relative(self.distance()));
                control("s_call_b64", Control::Jump { link: self.scalar_result(2)?, to })
            }
            _ => self.scalar_alu(Opcode::Sopk(opcode)),
        }
    }

    fn program_control(&mut self) -> Decoded {
        const DEBUG_TRAP: u32 = 3;
        let branch = |on, if_zero| Control::Branch { on, if_zero, distance: self.distance() };
        let set_mode = |offset| Control::SetField {
            field: Field { register: HardwareRegister::Mode, offset, width: 4 },
            value: Source::Constant(self.field(0, 4).into()),
        };
        if self.target.is(Chips::RDNA3) && self.field(16, 7) == 7 {
            return control("s_delay_alu", Control::Hint);
        }
        match self.control_opcode().ok_or_else(|| self.unknown())? {
            0 => control("s_nop", Control::Nop(self.field(0, 4) as u8 + 1)),
            1 => control("s_endpgm", Control::End),
            2 => control("s_branch", branch(Source::ZERO, true)),
            3 => control("s_wakeup", Control::Hint),
            4 => control("s_cbranch_scc0", branch(Source::Scc, true)),
            5 => control("s_cbranch_scc1", branch(Source::Scc, false)),
            6 => control("s_cbranch_vccz", branch(Source::VccIsZero, false)),
            7 => control("s_cbranch_vccnz", branch(Source::VccIsZero, true)),
            8 => control("s_cbranch_execz", branch(Source::ExecIsZero, false)),
            9 => control("s_cbranch_execnz", branch(Source::ExecIsZero, true)),
            10 => control("s_barrier", Control::Barrier),
            12 => control("s_waitcnt", Control::Wait(self.wait_counts())),
            14 => control("s_sleep", Control::Hint),
            15 => control("s_setprio", Control::Hint),
            16 => control("s_sendmsg", Control::Message),
            18 => control("s_trap", if self.field(0, 8) == DEBUG_TRAP { Control::Hint } else { Control::Trap }),
            19 => control("s_icache_inv", Control::Hint),
            20 => control("s_incperflevel", Control::Hint),
            21 => control("s_decperflevel", Control::Hint),
            22 => control("s_ttracedata", Control::Hint),
            28 => control("s_set_gpr_idx_off", Control::IndexingOff),
            29 => control("s_set_gpr_idx_mode", Control::SetIndexing { index: None, operands: Some(self.field(0, 4)) }),
            32 => control("s_inst_prefetch", Control::Hint),
            33 => control("s_clause", Control::Hint),
            35 => control("s_waitcnt_depctr", Control::Hint),
            36 => control("s_round_mode", set_mode(0)),
            37 => control("s_denorm_mode", set_mode(4)),
            _ => Err(self.unknown()),
        }
    }

    pub(super) fn scalar_memory(&mut self) -> Decoded {
        let result = |dwords| self.scalar_registers(self.field(6, 7), dwords);
        let (name, access) = match self.field(18, 8) {
            opcode @ (0..=4 | 8..=12) => {
                let (prefix, base_dwords) = if opcode < 8 { ("s_load_", 2) } else { ("s_buffer_load_", 4) };
                let size = ["dword", "dwordx2", "dwordx4", "dwordx8", "dwordx16"][opcode as usize % 8];
                let register = |code| self.scalar_operand(code, 1);
                let (has_immediate, has_register) = (self.flag(17) || self.is_rdna(), self.flag(14) || self.is_rdna());
                let offset = match (has_register, has_immediate) {
                    (true, _) => register(self.field(57, 7))?,
                    (false, true) => Source::ZERO,
                    (false, false) => register(self.field(32, 7))?,
                };
                let immediate = if has_immediate { sign_extend(self.field(32, 21), 21).into() } else { 0 };
                let base = self.address_registers(2 * self.field(0, 6), base_dwords)?;
                let is_coherent = self.flag(if self.target.is(Chips::RDNA3) { 14 } else { 16 });
                (
                    Name(prefix, size),
                    ScalarMemory::Load { result: result(1 << (opcode % 8))?, base, offset, immediate, is_coherent },
                )
            }
            31 if self.is_rdna() => return control("s_gl1_inv", Control::Hint),
            32 if self.target.is(Chips::RDNA3) => return control("s_gl1_inv", Control::Hint),
            33 if self.target.is(Chips::RDNA3) => return control("s_dcache_inv", Control::InvalidateScalarCache),
            opcode @ 32..=35 => {
                let name = ["s_dcache_inv", "s_dcache_wb", "s_dcache_inv_vol", "s_dcache_wb_vol"][opcode as usize - 32];
                return control(name, if opcode % 2 == 0 { Control::InvalidateScalarCache } else { Control::Hint });
            }
            36 => ("s_memtime".into(), ScalarMemory::Clock { result: result(2)? }),
            37 => ("s_memrealtime".into(), ScalarMemory::Clock { result: result(2)? }),
            _ => return Err(self.unknown()),
        };
        Ok((name, Op::ScalarMemory(access)))
    }
}
