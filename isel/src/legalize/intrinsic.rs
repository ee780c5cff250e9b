//! Sends each intrinsic to its expansion, and has those that are one instruction.

use super::float::{ByWidth, MAX, MIN, Sign, for_width};
use super::parts::element;
use super::{Legalizer, Source};
use crate::legal::{Alu, Input, Nature, Op, Ty, Values};
use crate::module::Inputs;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{AddrSpace, FloatPredicate, IntOp, IntPredicate, Intrinsic, NamedRegister, Scalar, Type};
use gcnc_frontend::ssa::{Block, Flags, Value};
use gcnc_machine::{Feature, ModFlags, Modifiers, Opcode, Opcode::*, Os, Phys, RETURN_ADDRESS};

/// The instruction that takes an intrinsic's arguments as they are, whatever their type.
fn plain_opcode(intrinsic: Intrinsic) -> Option<Opcode> {
    use Intrinsic::*;
    Some(match intrinsic {
        AmdFmulLegacy => v_mul_legacy_f32,
        AmdCubeid => v_cubeid_f32,
        AmdCubema => v_cubema_f32,
        AmdCubesc => v_cubesc_f32,
        AmdCubetc => v_cubetc_f32,
        AmdCvtPkrtz => v_cvt_pkrtz_f16_f32,
        AmdCvtPknormI16 => v_cvt_pknorm_i16_f32,
        AmdCvtPknormU16 => v_cvt_pknorm_u16_f32,
        AmdCvtPkI16 => v_cvt_pk_i16_i32,
        AmdCvtPkU16 => v_cvt_pk_u16_u32,
        AmdCvtPkU8F32 => v_cvt_pk_u8_f32,
        AmdMulhiI24 => v_mul_hi_i32_i24,
        AmdMulhiU24 => v_mul_hi_u32_u24,
        AmdAlignbyte => v_alignbyte_b32,
        AmdLerp => v_lerp_u8,
        AmdSadU8 => v_sad_u8,
        AmdSadHiU8 => v_sad_hi_u8,
        AmdSadU16 => v_sad_u16,
        AmdMsadU8 => v_msad_u8,
        AmdPerm => v_perm_b32,
        AmdQsadPk => v_qsad_pk_u16_u8,
        AmdMqsadPk => v_mqsad_pk_u16_u8,
        AmdMqsad => v_mqsad_u32_u8,
        AmdCvtOffF32I4 => v_cvt_off_f32_i4,
        AmdFmaLegacy => v_fma_legacy_f32,
        _ => return None,
    })
}

/// The instructions for half, float and double, where there are any.
fn real_opcodes(intrinsic: Intrinsic) -> Option<[Option<Opcode>; 3]> {
    use Intrinsic::*;
    let (all, narrow) = (|ops: ByWidth| ops.map(Some), |half, single| [Some(half), Some(single), None]);
    Some(match intrinsic {
        AmdRcp => all([v_rcp_f16, v_rcp_f32, v_rcp_f64]),
        AmdRsq => all([v_rsq_f16, v_rsq_f32, v_rsq_f64]),
        AmdSqrt => all([v_sqrt_f16, v_sqrt_f32, v_sqrt_f64]),
        AmdFract => all([v_fract_f16, v_fract_f32, v_fract_f64]),
        AmdFrexpMant => all([v_frexp_mant_f16, v_frexp_mant_f32, v_frexp_mant_f64]),
        AmdDivFixup => all([v_div_fixup_f16, v_div_fixup_f32, v_div_fixup_f64]),
        AmdSin => narrow(v_sin_f16, v_sin_f32),
        AmdCos => narrow(v_cos_f16, v_cos_f32),
        AmdLog => narrow(v_log_f16, v_log_f32),
        AmdExp2 => narrow(v_exp_f16, v_exp_f32),
        AmdFmed3 => narrow(v_med3_f16, v_med3_f32),
        AmdFmadFtz => narrow(v_mad_f16, v_mad_f32),
        AmdDivScale => [None, Some(v_div_scale_f32), Some(v_div_scale_f64)],
        AmdDivFmas => [None, Some(v_div_fmas_f32), Some(v_div_fmas_f64)],
        AmdTrigPreop => [None, None, Some(v_trig_preop_f64)],
        _ => return None,
    })
}

/// The instructions that act on the wave and take the intrinsic's arguments as they are.
fn scalar_opcode(intrinsic: Intrinsic) -> Option<Opcode> {
    use Intrinsic::*;
    Some(match intrinsic {
        AmdSNop => s_nop,
        AmdSSleep => s_sleep,
        AmdSSetprio => s_setprio,
        AmdSSethalt => s_sethalt,
        AmdSIncperflevel => s_incperflevel,
        AmdSDecperflevel => s_decperflevel,
        AmdSSendmsg => s_sendmsg,
        AmdSSendmsghalt => s_sendmsghalt,
        AmdSTtracedata => s_ttracedata,
        AmdSGetreg => s_getreg_b32,
        AmdSSetreg => s_setreg_b32,
        AmdSWaitcnt => s_waitcnt,
        AmdSGetpc => s_getpc_b64,
        AmdSMemtime | Readcyclecounter => s_memtime,
        AmdSMemrealtime | Readsteadycounter => s_memrealtime,
        AmdSDcacheInv => s_dcache_inv,
        AmdSDcacheInvVol => s_dcache_inv_vol,
        AmdSDcacheWb => s_dcache_wb,
        AmdSDcacheWbVol => s_dcache_wb_vol,
        AmdBufferWbinvl1 => buffer_wbinvl1,
        AmdBufferWbinvl1Vol => buffer_wbinvl1_vol,
        AmdEndpgm => s_endpgm,
        _ => return None,
    })
}

/// A field of a hardware register, as `s_getreg` and `s_setreg` name it.
const fn hardware_register(number: u32, bits: u32) -> u32 {
    number | (bits - 1) << 11
}
const MODE: u32 = 1;
const TRAP_STATUS: u32 = 3;
const SHADER_CYCLES: u32 = 29;
/// A message.
const GET_REALTIME: u32 = 0x83;

impl Legalizer<'_> {
    pub(super) fn intrinsic(&self, intrinsic: Intrinsic, inst: Source) -> Result<Values> {
        use Intrinsic::*;
        let (node, args) = (&self.source[inst], self.source.args(inst));
        let (ty, one, none) = (node.ty, |value| Ok(Values::from_slice(&[value])), |()| Values::new());
        let operand_type = || element(self.source[args[0]].ty);
        match intrinsic {
            Abs | Ctpop | Ctlz | Cttz | Bitreverse | Bswap | Scmp | Ucmp | Fshl | Fshr => {
                self.bit_intrinsic(intrinsic, ty, args)
            }
            Smax => self.min_max_intrinsic(Alu::SMax, v_pk_max_i16, ty, args),
            Smin => self.min_max_intrinsic(Alu::SMin, v_pk_min_i16, ty, args),
            Umax => self.min_max_intrinsic(Alu::UMax, v_pk_max_u16, ty, args),
            Umin => self.min_max_intrinsic(Alu::UMin, v_pk_min_u16, ty, args),
            SaddSat | UaddSat => self.saturating(IntOp::Add, intrinsic == SaddSat, ty, args),
            SsubSat | UsubSat => self.saturating(IntOp::Sub, intrinsic == SsubSat, ty, args),
            SshlSat | UshlSat => self.saturating(IntOp::Shl, intrinsic == SshlSat, ty, args),
            SaddWithOverflow | UaddWithOverflow => self.with_overflow(IntOp::Add, intrinsic == SaddWithOverflow, args),
            SsubWithOverflow | UsubWithOverflow => self.with_overflow(IntOp::Sub, intrinsic == SsubWithOverflow, args),
            SmulWithOverflow | UmulWithOverflow => self.with_overflow(IntOp::Mul, intrinsic == SmulWithOverflow, args),
            Reduce(op) => self.reduce(op, node.flags, args),

            Fabs => self.change_sign(ty, args[0], Sign::Clear),
            Copysign => self.map(args, |it| self.copy_sign(it[0], it[1], element(ty))),
            Canonicalize => self.map(args, |it| self.canonicalize(it[0], element(ty))),
            Fma | Fmuladd => self.multiply_add(node, args, intrinsic == Fma),
            Minnum | Maxnum | Minimum | Maximum | Minimumnum | Maximumnum => self.min_max_floats(intrinsic, node, args),
            Floor | Ceil | Trunc | Rint | Round | Sqrt | Sin | Cos | Exp | Exp2 | Exp10 | Log | Log2 | Log10 | Pow => {
                self.math(intrinsic, node, args)
            }
            Powi => self.integer_power(node, args),
            Ldexp => self.load_exponent(element(ty), args),
            Frexp => {
                let Type::Aggregate(both) = ty else { unreachable!("the verifier has seen the type") };
                let mut parts = self.map(args, |it| self.significand(it[0], operand_type()))?;
                parts.extend(self.elementwise(args, |it| {
                    Ok(self.exponent(it[0][0], operand_type(), element(self.types.member(both, 1).0).bits()))
                })?);
                Ok(parts)
            }
            AmdFrexpExp => Ok(self.exponent(self.scalar(args[0])?, operand_type(), ty.bits())),
            IsFpclass | AmdClass => self.map(args, |it| self.is_class(it[0], operand_type(), it[1])),
            FptosiSat | FptouiSat => self.float_to_int_saturating(ty, args[0], intrinsic == FptosiSat),

            Memcpy | Memmove | Memset => self.transfer_intrinsic(intrinsic, args).map(none),
            Ptrmask if element(ty).bits() > 64 => self.refuse("llvm.ptrmask is not supported on buffer pointers"),
            Ptrmask => self.elementwise(args, |it| {
                let mask =
                    self.resize(&self.int_of(it[1], element(self.source[args[1]].ty).bits()), element(ty).bits(), true);
                one(self.and(it[0][0], mask.top()))
            }),
            Stacksave if ty.bits() == 32 => one(self.stack_top()),
            Stackrestore if operand_type().bits() == 32 => {
                self.set_stack_top(self.greatest_in_wave(self.scalar(args[0])?, args[0], inst));
                Ok(Values::new())
            }
            Stacksave | Stackrestore => self.refuse("the stack is in address space 5"),
            Returnaddress if self.is_entry() || self.source.unsigned(args[0]) != Some(0) => {
                one(self.number(Ty::B64, 0))
            }
            Returnaddress => one(self.input(Input::Register(RETURN_ADDRESS), Ty::B64)),

            _ if !self.knows_launch() && !Inputs::read_by(intrinsic).is_empty() => {
                self.refuse(format!("llvm.{} is only for kernels and their callees", intrinsic.name()))
            }
            Image(image) => self.image(image, inst),
            AmdExport | AmdExportPacked => self.export(intrinsic == AmdExportPacked, args).map(none),
            AmdInregP10 | AmdInregP2 | AmdInregP10Half | AmdInregP2Half => {
                one(self.interpolate_registers(intrinsic, args)?)
            }
            AmdLdsParamLoad | AmdInterpMov | AmdInterpP1 | AmdInterpP2 | AmdInterpP1Half | AmdInterpP2Half => {
                one(self.interpolate(intrinsic, args)?)
            }
            AmdKill | AmdWqmDemote => self.discard(self.scalar(args[0])?, intrinsic == AmdWqmDemote).map(none),
            AmdLiveMask => one(self.live()),
            AmdWqm | AmdInitExec | AmdInitExecFromInput if self.stage().is_none() => {
                self.refuse(format!("llvm.{} is only for shaders", intrinsic.name()))
            }
            AmdInitExec | AmdInitExecFromInput if self.source_block != Block::ENTRY => {
                self.refuse("exec can be initialised only in the entry block")
            }
            AmdInitExec | AmdInitExecFromInput => Ok(Values::new()),
            AmdWqm => self.parts(args[0]),
            AmdWqmVote | AmdImplicitBufferPtr | AmdSWqm | AmdSQuadmask | AmdSBitreplicate => {
                one(self.shader_scalar(intrinsic, ty, args)?)
            }

            AmdWorkitemIdX => one(self.workitem_id(0)),
            AmdWorkitemIdY => one(self.workitem_id(1)),
            AmdWorkitemIdZ => one(self.workitem_id(2)),
            AmdWorkgroupIdX | AmdWorkgroupIdY | AmdWorkgroupIdZ | AmdDispatchPtr | AmdDispatchId | AmdQueuePtr
            | AmdImplicitargPtr => one(self.launch_input(Inputs::read_by(intrinsic))),
            AmdKernargSegmentPtr => {
                one(if self.is_kernel() { self.input(Input::KernargPtr, Ty::B64) } else { self.number(Ty::B64, 0) })
            }
            AmdGroupstaticsize => one(self.int(self.info.lds.bytes)),
            AmdWavefrontsize => one(self.int(self.target.wave_size())),
            AmdIsShared | AmdIsPrivate => {
                let space = if intrinsic == AmdIsShared { AddrSpace::LOCAL } else { AddrSpace::PRIVATE };
                one(self.cmp(IntPredicate::Eq, self.high(self.scalar(args[0])?), self.aperture(space)))
            }

            Buffer(buffer) => self.buffer(buffer, inst),
            AmdMakeBufferRsrc => self.make_descriptor(ty, args),
            AmdSBufferLoad => self.scalar_buffer_load(inst),
            WaveReduce(op) => self.wave_reduce(op, inst),
            AmdBallot | AmdInverseBallot | AmdMbcntLo | AmdMbcntHi | AmdReadfirstlane | AmdReadlane | AmdWritelane
            | AmdPermlane16 | AmdPermlanex16 | AmdPermlane64 | AmdUpdateDpp | AmdMovDpp8 | AmdDsSwizzle
            | AmdDsPermute | AmdDsBpermute | AmdSetInactive | AmdStrictWwm => self.lane_intrinsic(intrinsic, ty, args),
            _ => {
                let operands = args
                    .iter()
                    .map(|&arg| if self.source[arg].ty == Type::I1 { self.scalar(arg) } else { self.packed(arg) });
                let result = self.machine_intrinsic(intrinsic, ty, args, &operands.collect::<Result<Values>>()?)?;
                Ok(match ty {
                    Type::Void => Values::new(),
                    Type::Aggregate(_) => Values::from_slice(&[result, self.flag(result)]),
                    _ => self.unpack(&self.words(result), ty),
                })
            }
        }
    }

    pub(super) fn trap(&self) -> Value {
        const GET_DOORBELL: u32 = 0x80;
        const DOORBELL_BITS: u32 = 0x3ff;
        const INTERRUPT: u32 = 1;
        const ABORT_QUEUE: u32 = 1 << 10;
        const FATAL_HALT: u32 = 5;
        if self.module.settings.triple.os != Os::AmdHsa {
            return self.end_program();
        }
        let ordered = |op, args: &[Value]| self.machine(op, Modifiers::default(), Nature::Ordered, args);
        let trap = ordered(s_trap, &[self.int(2)]);
        if !self.has(Feature::IgnoredTrapBug) {
            return trap;
        }
        // The wave does what the trap handler would have.
        let doorbell = self.and(ordered(s_sendmsg_rtn_b32, &[self.int(GET_DOORBELL)]), DOORBELL_BITS);
        ordered(s_sendmsg, &[self.int(INTERRUPT), self.or(doorbell, ABORT_QUEUE)]);
        ordered(s_sethalt, &[self.int(FATAL_HALT)]);
        self.end_program()
    }

    pub(super) fn end_program(&self) -> Value {
        self.machine(s_endpgm, Modifiers::default(), Nature::Ordered, &[])
    }

    fn machine_intrinsic(&self, intrinsic: Intrinsic, ty: Type, args: &[Source], it: &[Value]) -> Result<Value> {
        use Intrinsic::*;
        let unsupported = || {
            self.refuse(format!(
                "llvm.{} is not supported on {} with these types",
                intrinsic.name(),
                self.target.name()
            ))
        };
        let checked = |op: Option<Opcode>| {
            op.filter(|&op| self.target.supports(op)).map_or_else(|| unsupported().map(|_: Value| s_nop), Ok)
        };
        let number = |index: usize| self.constant(it[index]).unwrap_or(0) as u32;
        let (plain, real) = (Modifiers::default(), args.first().and_then(|&arg| self.source[arg].ty.element()));
        let ordered = |op, args: &[Value]| self.machine(op, plain, Nature::Ordered, args);
        let dot = |op| {
            let mods = Modifiers {
                op_sel_hi: 0b111,
                ..Modifiers::flags(if number(3) != 0 { ModFlags::CLAMP } else { ModFlags::empty() })
            };
            Ok(self.machine(checked(Some(op))?, mods, Nature::Pure, &it[..3]))
        };
        if let Some(opcodes) = real_opcodes(intrinsic) {
            let op = checked(
                [Scalar::Half, Scalar::Float, Scalar::Double]
                    .iter()
                    .position(|&ty| Some(ty) == real)
                    .and_then(|index| opcodes[index]),
            )?;
            return Ok(if intrinsic == AmdDivScale {
                self.valu(op, &[it[usize::from(number(2) == 0)], it[1], it[0]])
            } else {
                self.valu(op, it)
            });
        }
        match intrinsic {
            Readcyclecounter if self.has(Feature::CycleRegister) => {
                return Ok(self.zext(ordered(s_getreg_b32, &[self.int(hardware_register(SHADER_CYCLES, 20))])));
            }
            Readsteadycounter if self.target.supports(s_sendmsg_rtn_b64) => {
                return Ok(ordered(s_sendmsg_rtn_b64, &[self.int(GET_REALTIME)]));
            }
            _ => {}
        }
        if let Some(op) = scalar_opcode(intrinsic) {
            if !it.is_empty() && !(-0x8000..=0xffff).contains(&(number(0) as i32)) {
                return self.refuse(format!("the immediate of llvm.{} must fit in 16 bits", intrinsic.name()));
            }
            return Ok(ordered(checked(Some(op))?, it));
        }
        Ok(match intrinsic {
            AmdPerm
                if self
                    .constant(it[2])
                    .is_some_and(|selector| (selector as u32).to_le_bytes().iter().all(|&byte| byte < 8)) =>
            {
                self.gather(number(2).to_le_bytes().map(|byte| self.byte(it[usize::from(byte < 4)], byte % 4)))
            }
            AmdUbfe | AmdSbfe | AmdSffbh if ty != Type::I32 => return unsupported(),
            AmdUbfe | AmdSbfe
                if self.constant(it[1]).is_some() && (1..32).contains(&number(2)) && number(1) <= 32 - number(2) =>
            {
                if intrinsic == AmdUbfe {
                    self.field(it[0], number(1), number(2))
                } else {
                    self.signed_field(it[0], number(1), number(2))
                }
            }
            AmdUbfe => self.valu(v_bfe_u32, it),
            AmdSbfe => self.valu(v_bfe_i32, it),
            AmdSffbh => self.valu(v_ffbh_i32, it),
            AmdMulI24 if ty.bits() > 32 => self.pair(self.valu(v_mul_i32_i24, it), self.valu(v_mul_hi_i32_i24, it)),
            AmdMulU24 if ty.bits() > 32 => self.pair(self.valu(v_mul_u32_u24, it), self.valu(v_mul_hi_u32_u24, it)),
            AmdMulI24 => self.valu(v_mul_i32_i24, it),
            AmdMulU24 => self.valu(v_mul_u32_u24, it),
            AmdRsqClamp if matches!(real, Some(Scalar::Float | Scalar::Double)) => {
                let real = element(ty);
                let most = if real == Scalar::Double { f64::MAX } else { f32::MAX.into() };
                let below = self.valu(
                    for_width(MIN, real),
                    &[self.valu(for_width([v_rsq_f16, v_rsq_f32, v_rsq_f64], real), it), self.real(real, most)],
                );
                self.valu(for_width(MAX, real), &[below, self.real(real, -most)])
            }
            AmdFdivFast => {
                // The reciprocal of a huge divisor would be flushed.
                let is_huge = self.fcmp(
                    FloatPredicate::GREATER,
                    Scalar::Float,
                    self.magnitude(it[1], Scalar::Float),
                    self.single(2f32.powi(96)),
                );
                let scale = self.select(is_huge, self.single(0.5f32.powi(32)), self.single(1.0));
                self.valu(
                    v_mul_f32,
                    &[
                        scale,
                        self.valu(v_mul_f32, &[it[0], self.valu(v_rcp_f32, &[self.valu(v_mul_f32, &[it[1], scale])])]),
                    ],
                )
            }
            AmdFdot2 => dot(v_dot2_f32_f16)?,
            AmdFdot2Bf16 => dot(v_dot2_f32_bf16)?,
            AmdSdot2 => dot(v_dot2_i32_i16)?,
            AmdUdot2 => dot(v_dot2_u32_u16)?,
            AmdSdot4 | AmdSdot8 if self.target.supports(v_dot4_i32_iu8) => self.product(intrinsic, it)?,
            AmdSudot4 | AmdSudot8 | AmdWmmaF16 | AmdWmmaBf16 | AmdWmmaToF16 | AmdWmmaToBf16 | AmdWmmaToF16Tied
            | AmdWmmaToBf16Tied | AmdWmmaIu8 | AmdWmmaIu4 => self.product(intrinsic, it)?,
            AmdSdot4 => dot(v_dot4_i32_i8)?,
            AmdUdot4 => dot(v_dot4_u32_u8)?,
            AmdSdot8 => dot(v_dot8_i32_i4)?,
            AmdUdot8 => dot(v_dot8_u32_u4)?,
            Mfma(mfma) => self.matrix_product(mfma, it)?,

            // A work-group of one wave is always at the barrier.
            AmdSBarrier if self.is_kernel() && self.info.workgroup_size <= self.target.wave_size() => {
                ordered(p_barrier, &[])
            }
            AmdSBarrier => ordered(s_barrier, &[]),
            AmdSSendmsgRtn => {
                let ops = [(Type::I32, s_sendmsg_rtn_b32), (Type::I64, s_sendmsg_rtn_b64)];
                ordered(checked(ops.iter().find(|row| row.0 == ty).map(|row| row.1))?, it)
            }
            AmdWaveBarrier | AmdSchedBarrier => ordered(p_barrier, &[]),
            AmdSchedGroupBarrier | AmdIglpOpt => self.undef(Ty::VOID),
            Trap => self.trap(),
            Debugtrap if self.module.settings.triple.os == Os::AmdHsa => ordered(s_trap, &[self.int(3)]),
            Debugtrap => self.undef(Ty::VOID),
            GetFpmode if ty == Type::I32 => {
                self.and(ordered(s_getreg_b32, &[self.int(hardware_register(MODE, 19))]), 0x7f3ff)
            }
            GetFpenv if ty == Type::I64 => self.pair(
                ordered(s_getreg_b32, &[self.int(hardware_register(MODE, 23))]),
                ordered(s_getreg_b32, &[self.int(hardware_register(TRAP_STATUS, 5))]),
            ),
            SetFpenv if self.ty(it[0]) == Ty::B64 => {
                ordered(s_setreg_b32, &[self.int(hardware_register(MODE, 23)), self.low(it[0])]);
                ordered(s_setreg_b32, &[self.int(hardware_register(TRAP_STATUS, 5)), self.high(it[0])])
            }
            ReadRegister(name) => {
                let read = |register: Phys| self.emit(Op::Read(register), Ty::Dwords(register.len), &[]);
                let exec = || {
                    let mask = self.ballot(self.boolean(true));
                    if self.has(Feature::Wave32) { self.zext(mask) } else { mask }
                };
                match name {
                    NamedRegister::Exec => exec(),
                    NamedRegister::ExecLo => self.low(exec()),
                    NamedRegister::ExecHi => self.high(exec()),
                    NamedRegister::M0 => read(Phys::M0),
                    _ if self.has(Feature::FlatScratchRegister) => {
                        return self.refuse(format!("{} has no register flat_scratch", self.target.name()));
                    }
                    NamedRegister::FlatScratch => read(Phys::FLAT_SCRATCH),
                    NamedRegister::FlatScratchLo => read(Phys::FLAT_SCRATCH.dword(0)),
                    NamedRegister::FlatScratchHi => read(Phys::FLAT_SCRATCH.dword(1)),
                }
            }

            AmdDsAppend
            | AmdDsConsume
            | AmdDsOrderedAdd
            | AmdDsOrderedSwap
            | AmdGlobalLoadLds
            | AmdLoadToLds
            | AmdDsGwsInit
            | AmdDsGwsBarrier
            | AmdDsGwsSemaBr
            | AmdDsGwsSemaV
            | AmdDsGwsSemaP
            | AmdDsGwsSemaReleaseAll => self.data_share(intrinsic, args, it)?,
            Float8(float) => self.convert_float8(float, it)?,
            _ => self.valu_with(checked(plain_opcode(intrinsic))?, it, plain, Flags::empty()),
        })
    }
}
