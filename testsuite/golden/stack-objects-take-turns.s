; gcnc -mcpu=gfx942
	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.globl main
	.text

	.p2align 8
	.type main,@function
main:
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_lshlrev_b32_e32 v12, 5, v0
	v_and_b32_e32 v13, 3, v0
	v_mov_b32_e32 v0, 1
	v_mov_b32_e32 v1, 2
	v_mov_b32_e32 v2, 3
	v_mov_b32_e32 v3, 4
	v_lshlrev_b32_e32 v13, 2, v13
	v_mov_b32_e32 v4, 50
	v_mov_b32_e32 v5, 60
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[8:11], v12, s[6:7]
	v_mov_b32_e32 v6, 0x46
	v_mov_b32_e32 v7, 0x50
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[8:11], off offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[0:3], off sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dword v0, v13, off sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[4:7], off sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dword v1, v13, off sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dword v2, v13, off offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	v_add3_u32 v2, v0, v1, v2
	global_store_dword v12, v2, s[4:5]
	s_endpgm
.LBB0_end:
	.size main, .LBB0_end-main
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel main
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 128
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 14
		.amdhsa_next_free_sgpr 8
		.amdhsa_accum_offset 16
		.amdhsa_reserve_vcc 0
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
; NumVgprs: 14
; NumAgprs: 0
; TotalNumVgprs: 14
; ScratchSize: 128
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           main
    .private_segment_fixed_size: 128
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         main.kd
    .uses_dynamic_stack: false
    .vgpr_count:     14
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
