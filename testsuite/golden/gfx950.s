; gcnc -mcpu=gfx950
	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 6
	.globl majority_and_pair
	.globl pipelined
	.text

	.p2align 2
	.type majority_and_pair,@function
majority_and_pair:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_bitop3_b32 v0, v0, v1, v2 bitop3:0xe8
	v_cvt_pk_bf16_f32 v0, v0, -v3
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size majority_and_pair, .LBB0_end-majority_and_pair

	.p2align 8
	.type pipelined,@function
pipelined:
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_lshlrev_b32_e32 v6, 4, v0
	s_mov_b32 m0, 0
	s_waitcnt lgkmcnt(0)
	v_mad_u64_u32 v[2:3], vcc, v6, 1, s[4:5]
	global_load_lds_dwordx4 v[2:3], off
	s_movk_i32 m0, 0x400
	s_nop 0
	global_load_lds_dwordx4 v[2:3], off
	s_waitcnt vmcnt(1)
	v_lshlrev_b32_e32 v1, 3, v0
	ds_read_b64_tr_b4 v[2:3], v1
	ds_read_b64_tr_b4 v[4:5], v1 offset:512
	v_mov_b32_e32 v1, s6
	s_waitcnt lgkmcnt(0)
	s_nop 0
	v_mfma_scale_f32_16x16x128_f8f6f4 v[0:3], v[2:5], v[2:5], 0, v1, v0 op_sel:[1,0,0] op_sel_hi:[0,1,0] cbsz:4 blgp:4
	s_nop 7
	global_store_dwordx4 v6, v[0:3], s[4:5]
	s_endpgm
.LBB1_end:
	.size pipelined, .LBB1_end-pipelined
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel pipelined
		.amdhsa_group_segment_fixed_size 2048
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 12
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 7
		.amdhsa_next_free_sgpr 8
		.amdhsa_accum_offset 8
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_tg_split 0
	.end_amdhsa_kernel
	.text
; TotalNumSgprs: 14
; NumVgprs: 7
; NumAgprs: 0
; TotalNumVgprs: 7
; ScratchSize: 0
; LDSByteSize: 2048
; Occupancy: 8
	.p2alignl 6, 0xbf800000
	.fill 256, 4, 0xbf800000

	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .name:           data
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           scale
        .offset:         8
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 2048
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .max_flat_workgroup_size: 1024
    .name:           pipelined
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         pipelined.kd
    .uses_dynamic_stack: false
    .vgpr_count:     7
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx950
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
