//! Sends each intrinsic to its expansion. The match has no default, so a new intrinsic must be given one.

mod arithmetic;
mod call;
mod data_share;
mod eight_bit;
mod lanes;
mod products;
mod shuffle;
mod wave;

pub use call::Call;

use super::float::{DIV_FIXUP, Function, RCP, RSQ, SIGNIFICAND, SignChange};
use super::integer::{Direction, Signed, Unsigned};
use super::parts::element;
use super::shader::{Discard, Interpolation};
use super::{Legalizer, Source};
use crate::legal::{Alu, ByWidth, Values, one};
use crate::module::Inputs;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{AddrSpace, IntOp, IntPredicate, Intrinsic, Intrinsic::*, Scalar, Type};
use gcnc_machine::Opcode::*;

impl Legalizer<'_> {
    pub fn intrinsic(&self, intrinsic: Intrinsic, inst: Source) -> Result<Values> {
        let call = Call::new(intrinsic, inst, self.source);
        let Call { ty, flags, args, .. } = call;
        if !self.knows_launch() && !self.passed_inputs(Inputs::read_by(intrinsic)).is_empty() {
            return Ok(self.missing_input(call, "kernels and their callees"));
        }
        let narrow = |half, float| {
            self.by_type(call, &[(Type::Scalar(Scalar::Half), half), (Type::Scalar(Scalar::Float), float)])
        };
        match intrinsic {
            // Integers
            Abs => self.absolute(args),
            Ctpop => self.population_count(args),
            Ctlz => self.count_leading_zeros(args),
            Cttz => self.count_trailing_zeros(args),
            Bitreverse => self.reverse_bits(args),
            Bswap => self.reverse_bytes(args),
            Scmp => self.three_way_compare(IntPredicate::Slt, ty, args),
            Ucmp => self.three_way_compare(IntPredicate::Ult, ty, args),
            Fshl => self.funnel_shift(Direction::Left, args),
            Fshr => self.funnel_shift(Direction::Right, args),
            Smax => self.integer_min_max(Alu::SMax, v_pk_max_i16, args),
            Smin => self.integer_min_max(Alu::SMin, v_pk_min_i16, args),
            Umax => self.integer_min_max(Alu::UMax, v_pk_max_u16, args),
            Umin => self.integer_min_max(Alu::UMin, v_pk_min_u16, args),
            SaddSat => self.saturating(IntOp::Add, Signed, args),
            UaddSat => self.saturating(IntOp::Add, Unsigned, args),
            SsubSat => self.saturating(IntOp::Sub, Signed, args),
            UsubSat => self.saturating(IntOp::Sub, Unsigned, args),
            SshlSat => self.saturating(IntOp::Shl, Signed, args),
            UshlSat => self.saturating(IntOp::Shl, Unsigned, args),
            SaddWithOverflow => self.with_overflow(IntOp::Add, Signed, args),
            UaddWithOverflow => self.with_overflow(IntOp::Add, Unsigned, args),
            SsubWithOverflow => self.with_overflow(IntOp::Sub, Signed, args),
            UsubWithOverflow => self.with_overflow(IntOp::Sub, Unsigned, args),
            SmulWithOverflow => self.with_overflow(IntOp::Mul, Signed, args),
            UmulWithOverflow => self.with_overflow(IntOp::Mul, Unsigned, args),
            Reduce(op) => self.reduce(op, flags, args),

            // Floats
            Fabs => self.change_sign(SignChange::Clear, ty, args),
            Copysign => self.map(args, |[magnitude, sign]| self.copy_sign(magnitude, sign, element(ty))),
            Canonicalize => self.map(args, |[x]| self.canonicalize(x, element(ty))),
            Fma => self.fused_multiply_add(ty, flags, args),
            Fmuladd => self.multiply_add(ty, flags, args),
            Minnum | Maxnum | Minimum | Maximum | Minimumnum | Maximumnum => {
                self.min_max_floats(intrinsic, ty, flags, args)
            }
            Floor => self.math(Function::Floor, call),
            Ceil => self.math(Function::Ceil, call),
            Trunc => self.math(Function::Trunc, call),
            Rint => self.math(Function::Rint, call),
            Round => self.math(Function::Round, call),
            Sqrt => self.math(Function::Sqrt, call),
            Sin => self.math(Function::Sin, call),
            Cos => self.math(Function::Cos, call),
            Exp => self.math(Function::Exp, call),
            Exp2 => self.math(Function::Exp2, call),
            Exp10 => self.math(Function::Exp10, call),
            Log => self.math(Function::Log, call),
            Log2 => self.math(Function::Log2, call),
            Log10 => self.math(Function::Log10, call),
            Pow => self.math(Function::Pow, call),
            Tan | Asin | Acos | Atan | Atan2 | Sinh | Cosh | Tanh => {
                self.refuse(format!("{call} needs the device libraries; name their folder with --device-libs"))
            }
            Powi => self.integer_power(flags, args),
            Ldexp => self.load_exponent(args),
            Frexp => self.split_exponent(ty, args),
            AmdFrexpExp => self.exponents(ty, args),
            IsFpclass | AmdClass => self.map(args, |[x, classes]| self.is_class(x, self.element_of(args[0]), classes)),
            FptosiSat => self.float_to_int_saturating(ty, args, Signed),
            FptouiSat => self.float_to_int_saturating(ty, args, Unsigned),

            // One vector instruction, whatever the types
            AmdFmulLegacy => self.plain(call, v_mul_legacy_f32),
            AmdFmaLegacy => self.plain(call, v_fma_legacy_f32),
            AmdCubeid => self.plain(call, v_cubeid_f32),
            AmdCubema => self.plain(call, v_cubema_f32),
            AmdCubesc => self.plain(call, v_cubesc_f32),
            AmdCubetc => self.plain(call, v_cubetc_f32),
            AmdCvtPkrtz => self.plain(call, v_cvt_pkrtz_f16_f32),
            AmdCvtPknormI16 => self.plain(call, v_cvt_pknorm_i16_f32),
            AmdCvtPknormU16 => self.plain(call, v_cvt_pknorm_u16_f32),
            AmdCvtPkI16 => self.plain(call, v_cvt_pk_i16_i32),
            AmdCvtPkU16 => self.plain(call, v_cvt_pk_u16_u32),
            AmdCvtPkU8F32 => self.plain(call, v_cvt_pk_u8_f32),
            AmdCvtOffF32I4 => self.plain(call, v_cvt_off_f32_i4),
            AmdMulhiI24 => self.plain(call, v_mul_hi_i32_i24),
            AmdMulhiU24 => self.plain(call, v_mul_hi_u32_u24),
            AmdAlignbyte => self.plain(call, v_alignbyte_b32),
            AmdLerp => self.plain(call, v_lerp_u8),
            AmdPrng => self.plain(call, v_prng_b32),
            AmdAshrPkI8 => self.plain(call, v_ashr_pk_i8_i32),
            AmdAshrPkU8 => self.plain(call, v_ashr_pk_u8_i32),
            AmdSadU8 => self.plain(call, v_sad_u8),
            AmdSadHiU8 => self.plain(call, v_sad_hi_u8),
            AmdSadU16 => self.plain(call, v_sad_u16),
            AmdMsadU8 => self.plain(call, v_msad_u8),
            AmdQsadPk => self.plain(call, v_qsad_pk_u16_u8),
            AmdMqsadPk => self.plain(call, v_mqsad_pk_u16_u8),
            AmdMqsad => self.plain(call, v_mqsad_u32_u8),

            // One vector instruction for each type
            AmdRcp => self.by_width(call, RCP),
            AmdRsq => self.by_width(call, RSQ),
            AmdSqrt => self.by_width(call, ByWidth::new(v_sqrt_f16, v_sqrt_f32, v_sqrt_f64)),
            AmdFract => self.by_width(call, ByWidth::new(v_fract_f16, v_fract_f32, v_fract_f64)),
            AmdFrexpMant => self.by_width(call, SIGNIFICAND),
            AmdDivFixup => self.by_width(call, DIV_FIXUP),
            AmdSin => narrow(v_sin_f16, v_sin_f32),
            AmdCos => narrow(v_cos_f16, v_cos_f32),
            AmdLog => narrow(v_log_f16, v_log_f32),
            AmdExp2 => narrow(v_exp_f16, v_exp_f32),
            AmdFmed3 => narrow(v_med3_f16, v_med3_f32),
            AmdFmadFtz => narrow(v_mad_f16, v_mad_f32),
            AmdDivFmas => self.by_type(
                call,
                &[(Type::Scalar(Scalar::Float), v_div_fmas_f32), (Type::Scalar(Scalar::Double), v_div_fmas_f64)],
            ),
            AmdTrigPreop => self.by_type(call, &[(Type::Scalar(Scalar::Double), v_trig_preop_f64)]),
            AmdSffbh => self.by_type(call, &[(Type::I32, v_ffbh_i32)]),

            // AMDGPU's other arithmetic
            AmdDivScale => self.scale_for_division(call),
            AmdPerm => self.permute_bytes(call),
            AmdUbfe => self.bit_field(call, Unsigned),
            AmdSbfe => self.bit_field(call, Signed),
            AmdMulI24 => self.multiply_24(call, v_mul_i32_i24, v_mul_hi_i32_i24),
            AmdMulU24 => self.multiply_24(call, v_mul_u32_u24, v_mul_hi_u32_u24),
            AmdRsqClamp => self.clamped_inverse_root(call),
            AmdFdivFast => self.map(args, |[a, b]| self.fast_division(a, b)),
            Float8(conversion) => self.convert_float8(conversion, call),
            Scaled(conversion) => self.convert_scaled(conversion, call),
            AmdCvtSrF16 | AmdCvtSrBf16 => self.round_into_half(call),
            AmdBitop3 => self.by_truth_table(call),

            // Dot and matrix products
            AmdFdot2 => self.dot(call, v_dot2_f32_f16),
            AmdFdot2Bf16 | AmdFdot2cBf16 => self.dot(call, v_dot2_f32_bf16),
            AmdSdot2 => self.dot(call, v_dot2_i32_i16),
            AmdUdot2 => self.dot(call, v_dot2_u32_u16),
            AmdUdot4 => self.dot(call, v_dot4_u32_u8),
            AmdUdot8 => self.dot(call, v_dot8_u32_u4),
            AmdSdot4 if !self.target.supports(v_dot4_i32_iu8) => self.dot(call, v_dot4_i32_i8),
            AmdSdot8 if !self.target.supports(v_dot8_i32_iu4) => self.dot(call, v_dot8_i32_i4),
            AmdSdot4 | AmdSudot4 => self.product(call, v_dot4_i32_iu8),
            AmdSdot8 | AmdSudot8 => self.product(call, v_dot8_i32_iu4),
            AmdDot4Fp8Fp8 => self.product(call, v_dot4_f32_fp8_fp8),
            AmdDot4Fp8Bf8 => self.product(call, v_dot4_f32_fp8_bf8),
            AmdDot4Bf8Fp8 => self.product(call, v_dot4_f32_bf8_fp8),
            AmdDot4Bf8Bf8 => self.product(call, v_dot4_f32_bf8_bf8),
            AmdWmmaF16 => self.either_product(call, v_wmma_f32_16x16x16_f16, v_wmma_f32_16x16x16_f16_shared),
            AmdWmmaBf16 => self.either_product(call, v_wmma_f32_16x16x16_bf16, v_wmma_f32_16x16x16_bf16_shared),
            AmdWmmaToF16 => self.either_product(call, v_wmma_f16_16x16x16_f16, v_wmma_f16_16x16x16_f16_shared),
            AmdWmmaToBf16 => self.either_product(call, v_wmma_bf16_16x16x16_bf16, v_wmma_bf16_16x16x16_bf16_shared),
            AmdWmmaToF16Tied => self.product(call, v_wmma_f16_16x16x16_f16),
            AmdWmmaToBf16Tied => self.product(call, v_wmma_bf16_16x16x16_bf16),
            AmdWmmaIu8 => self.either_product(call, v_wmma_i32_16x16x16_iu8, v_wmma_i32_16x16x16_iu8_shared),
            AmdWmmaIu4 => self.either_product(call, v_wmma_i32_16x16x16_iu4, v_wmma_i32_16x16x16_iu4_shared),
            AmdWmmaIu4Deep => self.product(call, v_wmma_i32_16x16x32_iu4),
            AmdWmmaFp8Fp8 => self.product(call, v_wmma_f32_16x16x16_fp8_fp8),
            AmdWmmaFp8Bf8 => self.product(call, v_wmma_f32_16x16x16_fp8_bf8),
            AmdWmmaBf8Fp8 => self.product(call, v_wmma_f32_16x16x16_bf8_fp8),
            AmdWmmaBf8Bf8 => self.product(call, v_wmma_f32_16x16x16_bf8_bf8),
            AmdSwmmacF16 => self.product(call, v_swmmac_f32_16x16x32_f16),
            AmdSwmmacBf16 => self.product(call, v_swmmac_f32_16x16x32_bf16),
            AmdSwmmacToF16 => self.product(call, v_swmmac_f16_16x16x32_f16),
            AmdSwmmacToBf16 => self.product(call, v_swmmac_bf16_16x16x32_bf16),
            AmdSwmmacFp8Fp8 => self.product(call, v_swmmac_f32_16x16x32_fp8_fp8),
            AmdSwmmacFp8Bf8 => self.product(call, v_swmmac_f32_16x16x32_fp8_bf8),
            AmdSwmmacBf8Fp8 => self.product(call, v_swmmac_f32_16x16x32_bf8_fp8),
            AmdSwmmacBf8Bf8 => self.product(call, v_swmmac_f32_16x16x32_bf8_bf8),
            AmdSwmmacIu8 => self.product(call, v_swmmac_i32_16x16x32_iu8),
            AmdSwmmacIu4 => self.product(call, v_swmmac_i32_16x16x32_iu4),
            AmdSwmmacIu4Deep => self.product(call, v_swmmac_i32_16x16x64_iu4),
            Mfma(shape) => self.matrix_product(shape, call),
            AmdMfmaScale16 => self.scaled_product(call, v_mfma_f32_16x16x128_f8f6f4),
            AmdMfmaScale32 => self.scaled_product(call, v_mfma_f32_32x32x64_f8f6f4),

            // Memory
            Memcpy => self.copy_memory(call),
            Memmove => self.move_memory(call),
            Memset => self.set_memory(call),
            Ptrmask => self.mask_pointer(args),
            Stacksave => self.save_stack(ty),
            Stackrestore => self.restore_stack(call),
            AmdIsShared => self.elementwise(args, |[pointer]| self.points_into(pointer[0], AddrSpace::LOCAL).map(one)),
            AmdIsPrivate => {
                self.elementwise(args, |[pointer]| self.points_into(pointer[0], AddrSpace::PRIVATE).map(one))
            }
            Buffer(buffer) => self.buffer(buffer, call),
            AmdMakeBufferRsrc => self.make_descriptor(call),
            AmdSBufferLoad => self.scalar_buffer_load(call),
            AmdGlobalLoadLds | AmdLoadToLds | AmdGlobalLoadAsyncLds | AmdLoadAsyncToLds => self.load_to_lds(call),
            AmdAsyncmark => self.for_the_wave(call, p_async_mark),
            AmdWaitAsyncmark => self.for_the_wave(call, p_async_wait),
            AmdDsReadTr4 => self.transposing_lds_load(call, ds_read_b64_tr_b4),
            AmdDsReadTr6 => self.transposing_lds_load(call, ds_read_b96_tr_b6),
            AmdDsReadTr8 => self.transposing_lds_load(call, ds_read_b64_tr_b8),
            AmdDsReadTr16 => self.transposing_lds_load(call, ds_read_b64_tr_b16),
            AmdGlobalLoadTrB64 => self.transposing_load(call, global_load_tr_b64),
            AmdGlobalLoadTrB128 => self.transposing_load(call, global_load_tr_b128),
            AmdDsAddGsReg => self.streamout_counter(call, ds_add_gs_reg_rtn),
            AmdDsSubGsReg => self.streamout_counter(call, ds_sub_gs_reg_rtn),
            AmdDsAppend => self.lds_counter(call, ds_append),
            AmdDsConsume => self.lds_counter(call, ds_consume),
            AmdDsOrderedAdd | AmdDsOrderedSwap => self.ordered_count(call),
            AmdDsGwsInit => self.wave_sync(call, ds_gws_init),
            AmdDsGwsBarrier => self.wave_sync(call, ds_gws_barrier),
            AmdDsGwsSemaBr => self.wave_sync(call, ds_gws_sema_br),
            AmdDsGwsSemaV => self.wave_sync(call, ds_gws_sema_v),
            AmdDsGwsSemaP => self.wave_sync(call, ds_gws_sema_p),
            AmdDsGwsSemaReleaseAll => self.wave_sync(call, ds_gws_sema_release_all),

            // The launch
            AmdWorkitemIdX => Ok(one(self.workitem_id(0))),
            AmdWorkitemIdY => Ok(one(self.workitem_id(1))),
            AmdWorkitemIdZ => Ok(one(self.workitem_id(2))),
            AmdWorkgroupIdX | AmdWorkgroupIdY | AmdWorkgroupIdZ | AmdDispatchPtr | AmdDispatchId | AmdQueuePtr
            | AmdImplicitargPtr => Ok(one(self.launch_input(Inputs::read_by(intrinsic)))),
            AmdWaveId => self.wave_id(call),
            AmdKernargSegmentPtr => Ok(one(self.kernel_arguments())),
            AmdGroupstaticsize => self.static_lds_size(call),
            AmdWavefrontsize => Ok(one(self.int(self.target.wave_size()))),
            Returnaddress => Ok(one(self.return_address(call))),

            // Across lanes
            WaveReduce(op) => self.wave_reduce(op, call),
            AmdWaveFadd => self.reduce_floats(call, v_add_f32, -0.0),
            AmdWaveFsub => self.reduce_floats(call, v_sub_f32, 0.0),
            AmdWaveFmin => self.reduce_floats(call, v_min_f32, f32::NAN),
            AmdWaveFmax => self.reduce_floats(call, v_max_f32, f32::NAN),
            AmdWaveShuffle => self.read_any_lane(call),
            AmdBallot => self.ballot_as_integer(call),
            AmdInverseBallot => self.inverse_ballot(call),
            AmdMbcntLo => self.map(args, |[mask, count]| self.valu(v_mbcnt_lo_u32_b32, &[mask, count])),
            AmdMbcntHi => self.map(args, |[mask, count]| self.count_high_lanes(mask, count)),
            AmdReadfirstlane => self.dwordwise(ty, args, |[word]| self.first_lane(word)),
            AmdReadlane => self.read_lane(call),
            AmdWritelane => self.write_lane(call),
            AmdUpdateDpp => self.update_dpp(call),
            AmdMovDpp8 => self.permute_eights(call),
            AmdPermlane16 => self.permute_rows(call, v_permlane16_b32),
            AmdPermlanex16 => self.permute_rows(call, v_permlanex16_b32),
            AmdPermlane16Var => self.permute_rows(call, v_permlane16_var_b32),
            AmdPermlanex16Var => self.permute_rows(call, v_permlanex16_var_b32),
            AmdPermlane64 => self.swap_halves(call),
            AmdPermlane16Swap => self.swap_rows(call, v_permlane16_swap_b32),
            AmdPermlane32Swap => self.swap_rows(call, v_permlane32_swap_b32),
            AmdDsSwizzle => self.swizzle(call),
            AmdDsPermute => self.across_lanes(call, ds_permute_b32),
            AmdDsBpermute => self.across_lanes(call, ds_bpermute_b32),
            AmdSetInactive => self.set_inactive(call),
            AmdStrictWwm => self.wordwise(ty, args, |[word]| self.whole_wave(word)),
            AmdWqmVote => self.map(args, |[condition]| self.any_in_quad(condition)),
            AmdSWqm => self.on_mask(call, s_wqm_b32, s_wqm_b64),
            AmdSQuadmask => self.on_mask(call, s_quadmask_b32, s_quadmask_b64),
            AmdSBitreplicate => self.across_lanes(call, s_bitreplicate_b64_b32),

            // The wave as a whole
            AmdSNop => self.for_the_wave(call, s_nop),
            AmdSSleep => self.for_the_wave(call, s_sleep),
            AmdSSleepVar => self.sleep_for(call),
            AmdSSetprio => self.for_the_wave(call, s_setprio),
            AmdSSethalt => self.for_the_wave(call, s_sethalt),
            AmdSIncperflevel => self.for_the_wave(call, s_incperflevel),
            AmdSDecperflevel => self.for_the_wave(call, s_decperflevel),
            AmdSSendmsg => self.for_the_wave(call, s_sendmsg),
            AmdSSendmsghalt => self.for_the_wave(call, s_sendmsghalt),
            AmdSSendmsgRtn => self.ask(call),
            AmdSTtracedata => self.for_the_wave(call, s_ttracedata),
            AmdSGetreg => self.for_the_wave(call, s_getreg_b32),
            AmdSSetreg => self.for_the_wave(call, s_setreg_b32),
            AmdSWaitcnt => self.for_the_wave(call, s_waitcnt),
            AmdSWaitLoadcnt => self.for_the_wave(call, s_wait_loadcnt),
            AmdSWaitStorecnt => self.for_the_wave(call, s_wait_storecnt),
            AmdSWaitSamplecnt => self.for_the_wave(call, s_wait_samplecnt),
            AmdSWaitBvhcnt => self.for_the_wave(call, s_wait_bvhcnt),
            AmdSWaitExpcnt => self.for_the_wave(call, s_wait_expcnt),
            AmdSWaitDscnt => self.for_the_wave(call, s_wait_dscnt),
            AmdSWaitKmcnt => self.for_the_wave(call, s_wait_kmcnt),
            AmdSGetpc => Ok(one(self.program_counter())),
            AmdSMemtime => self.for_the_wave(call, s_memtime),
            AmdSMemrealtime => self.for_the_wave(call, s_memrealtime),
            AmdSDcacheInv => self.for_the_wave(call, s_dcache_inv),
            AmdSDcacheInvVol => self.for_the_wave(call, s_dcache_inv_vol),
            AmdSDcacheWb => self.for_the_wave(call, s_dcache_wb),
            AmdSDcacheWbVol => self.for_the_wave(call, s_dcache_wb_vol),
            AmdBufferWbinvl1 => self.for_the_wave(call, buffer_wbinvl1),
            AmdBufferWbinvl1Vol => self.for_the_wave(call, buffer_wbinvl1_vol),
            AmdEndpgm => self.for_the_wave(call, s_endpgm),
            Readcyclecounter => self.cycle_counter(call),
            Readsteadycounter => self.steady_counter(call),
            AmdSBarrier => nothing_after(|| self.barrier()),
            AmdSBarrierSignal => self.half_of_barrier(call, s_barrier_signal),
            AmdSBarrierSignalIsfirst => self.half_of_barrier(call, s_barrier_signal_isfirst),
            AmdSBarrierWait => self.half_of_barrier(call, s_barrier_wait),
            AmdWaveBarrier | AmdSchedBarrier => nothing_after(|| self.scheduling_barrier()),
            AmdSchedGroupBarrier | AmdIglpOpt => Ok(Values::new()),
            Trap => nothing_after(|| self.trap()),
            Debugtrap => nothing_after(|| self.debug_trap()),
            GetFpmode => self.float_mode(call),
            GetFpenv => self.float_environment(call),
            SetFpenv => self.set_float_environment(call),
            ReadRegister(name) => self.read_register(name, ty),

            // Shaders
            Image(image) => self.image(image, call),
            AmdExport | AmdExportPacked => self.export(call),
            AmdInterpMov => self.interpolate(call, Interpolation::Parameter),
            AmdLdsParamLoad => self.interpolate(call, Interpolation::Load),
            AmdInterpP1 => self.interpolate(call, Interpolation::First),
            AmdInterpP2 => self.interpolate(call, Interpolation::Second),
            AmdInterpP1Half => self.interpolate(call, Interpolation::FirstOfHalves),
            AmdInterpP2Half => self.interpolate(call, Interpolation::SecondOfHalves),
            AmdInregP10 => self.interpolate_registers(call, v_interp_p10_f32),
            AmdInregP2 => self.interpolate_registers(call, v_interp_p2_inreg_f32),
            AmdInregP10Half => self.interpolate_registers(call, v_interp_p10_f16_f32),
            AmdInregP2Half => self.interpolate_registers(call, v_interp_p2_f16_f32),
            AmdKill => self.discard(Discard::Kill, call),
            AmdWqmDemote => self.discard(Discard::Demote, call),
            AmdLiveMask => Ok(one(self.live())),
            AmdWqm => self.in_whole_quads(call),
            AmdStrictWqm => self.in_strict_quads(call),
            AmdIntersectRay => self.intersect_ray(call),
            AmdInitExec | AmdInitExecFromInput => self.check_exec_initialization(call),
            AmdChain => self.chain(call),
            AmdExitingWaveId => self.exiting_wave_id(call),
            AmdImplicitBufferPtr => Ok(self.mesa_buffers(call)),
        }
    }
}

/// The parts of a call that has only an effect.
fn nothing_after(effect: impl FnOnce()) -> Result<Values> {
    effect();
    Ok(Values::new())
}
