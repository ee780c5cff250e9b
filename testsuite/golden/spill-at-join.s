; gcnc -O0 --max-vgprs=24 --max-sgprs=32
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl spill_at_join
	.text

	.p2align 8
	.type spill_at_join,@function
spill_at_join:
	s_add_u32 s0, s0, s6
	s_addc_u32 s1, s1, 0
	s_load_dword s6, s[4:5], 0x0
	s_nop 0
	s_load_dword s4, s[4:5], 0x4
	v_lshlrev_b32_e32 v1, 2, v0
	s_waitcnt lgkmcnt(0)
	v_add_co_u32_e32 v2, vcc, s6, v1
	buffer_store_dword v2, off, s[0:3], 0
	v_mov_b32_e32 v1, s4
	v_addc_co_u32_e64 v3, vcc, v1, 0, vcc
	buffer_store_dword v3, off, s[0:3], 0 offset:4
	global_load_dword v1, v[2:3], off glc
	s_waitcnt vmcnt(0)
	v_cmp_lt_u32_e64 vcc, v0, 7
	v_mov_b32_e32 v2, 2
	buffer_store_dword v1, off, s[0:3], 0 offset:8
	s_and_saveexec_b64 s[4:5], vcc
	v_writelane_b32 v23, s4, 0
	v_writelane_b32 v23, s5, 1
	s_cbranch_execz .LBB0_3
	v_mov_b32_e32 v2, 1
.LBB0_3:
	v_readlane_b32 s4, v23, 0
	v_readlane_b32 s5, v23, 1
	s_mov_b64 exec, s[4:5]
	buffer_load_dword v3, off, s[0:3], 0 offset:8
	buffer_load_dword v0, off, s[0:3], 0
	buffer_load_dword v1, off, s[0:3], 0 offset:4
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v2, v3, v2
	global_store_dword v[0:1], v2, off
	s_endpgm
.LBB0_end:
	.size spill_at_join, .LBB0_end-spill_at_join
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel spill_at_join
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 12
		.amdhsa_kernarg_size 8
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
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 24
		.amdhsa_next_free_sgpr 7
		.amdhsa_accum_offset 24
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
; TotalNumSgprs: 11
; NumVgprs: 24
; NumAgprs: 0
; TotalNumVgprs: 24
; ScratchSize: 12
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 8
    .max_flat_workgroup_size: 1024
    .name:           spill_at_join
    .private_segment_fixed_size: 12
    .sgpr_count:     11
    .sgpr_spill_count: 2
    .symbol:         spill_at_join.kd
    .uses_dynamic_stack: false
    .vgpr_count:     24
    .vgpr_spill_count: 3
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -O2 --max-vgprs=24 --max-sgprs=32
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl spill_at_join
	.text

	.p2align 8
	.type spill_at_join,@function
spill_at_join:
	s_add_u32 s0, s0, s6
	s_addc_u32 s1, s1, 0
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	v_writelane_b32 v23, s6, 0
	v_writelane_b32 v23, s7, 1
	v_lshlrev_b32_e32 v1, 2, v0
	buffer_store_dword v1, off, s[0:3], 0
	v_cmp_gt_u32_e32 vcc, 7, v0
	global_load_dword v1, v1, s[6:7] glc
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v0, 2
	buffer_store_dword v1, off, s[0:3], 0 offset:4
	s_and_saveexec_b64 s[4:5], vcc
	v_writelane_b32 v23, s4, 2
	v_writelane_b32 v23, s5, 3
	s_cbranch_execz .LBB0_3
	v_mov_b32_e32 v0, 1
.LBB0_3:
	v_readlane_b32 s4, v23, 2
	v_readlane_b32 s5, v23, 3
	s_mov_b64 exec, s[4:5]
	buffer_load_dword v2, off, s[0:3], 0 offset:4
	buffer_load_dword v1, off, s[0:3], 0
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v0, v2, v0
	v_readlane_b32 s4, v23, 0
	v_readlane_b32 s5, v23, 1
	s_nop 4
	global_store_dword v1, v0, s[4:5]
	s_endpgm
.LBB0_end:
	.size spill_at_join, .LBB0_end-spill_at_join
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel spill_at_join
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 8
		.amdhsa_kernarg_size 8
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
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 24
		.amdhsa_next_free_sgpr 8
		.amdhsa_accum_offset 24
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
; TotalNumSgprs: 12
; NumVgprs: 24
; NumAgprs: 0
; TotalNumVgprs: 24
; ScratchSize: 8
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 8
    .max_flat_workgroup_size: 1024
    .name:           spill_at_join
    .private_segment_fixed_size: 8
    .sgpr_count:     12
    .sgpr_spill_count: 4
    .symbol:         spill_at_join.kd
    .uses_dynamic_stack: false
    .vgpr_count:     24
    .vgpr_spill_count: 2
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
