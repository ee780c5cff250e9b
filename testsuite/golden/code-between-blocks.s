; gcnc -mcpu=gfx90a
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl main
	.text

	.p2align 8
	.type main,@function
main:
	s_load_dwordx8 s[8:15], s[4:5], 0x0
	v_lshlrev_b32_e32 v4, 5, v0
	s_waitcnt lgkmcnt(0)
	global_load_dword v5, v4, s[10:11]
	v_cvt_f64_u32_e32 v[0:1], s12
	v_rcp_f64_e32 v[2:3], v[0:1]
	v_fma_f64 v[0:1], -v[0:1], v[2:3], 1.0
	v_fma_f64 v[0:1], v[2:3], v[0:1], v[2:3]
	s_mov_b32 s14, 0
.LBB0_1:
	s_waitcnt vmcnt(0)
	v_cvt_f64_u32_e32 v[2:3], v5
	v_add_f64 v[2:3], v[2:3], 0.5
	v_mul_f64 v[2:3], v[2:3], v[0:1]
	v_cvt_u32_f64_e32 v2, v[2:3]
	v_mul_lo_u32 v2, s12, v2
	s_add_i32 s14, s14, 1
	v_sub_u32_e32 v2, v5, v2
	v_add_u32_e32 v5, v5, v2
	s_cmp_lt_u32 s14, s12
	s_cbranch_scc1 .LBB0_1
	global_load_dword v0, v4, s[10:11] offset:8
	v_and_b32_e32 v1, 1, v5
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[4:5], vcc
	s_cbranch_execz .LBB0_5
	global_load_dword v5, v4, s[10:11] offset:4
.LBB0_5:
	s_mov_b64 exec, s[4:5]
	s_waitcnt vmcnt(0)
	v_xor_b32_e32 v0, v5, v0
	global_store_dword v4, v0, s[8:9]
	s_endpgm
.LBB0_end:
	.size main, .LBB0_end-main
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel main
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 20
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 6
		.amdhsa_next_free_sgpr 16
		.amdhsa_accum_offset 8
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_tg_split 0
	.end_amdhsa_kernel
	.text
; TotalNumSgprs: 20
; NumVgprs: 6
; NumAgprs: 0
; TotalNumVgprs: 6
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 8
	.p2alignl 6, 0xbf800000
	.fill 256, 4, 0xbf800000

	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .name:           out
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .name:           in
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .name:           divisor
        .offset:         16
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 20
    .max_flat_workgroup_size: 1024
    .name:           main
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         main.kd
    .uses_dynamic_stack: false
    .vgpr_count:     6
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
