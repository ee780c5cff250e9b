; gcnc -mcpu=gfx1201
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1201"
	.amdhsa_code_object_version 6
	.globl tile
	.text

	.p2align 8
	.type tile,@function
tile:
	s_load_b256 s[0:7], s[0:1], 0x0
	s_mov_b32 s8, ttmp7
	s_and_b32 s8, s8, 0xffff
	v_lshlrev_b32_e32 v17, 4, v0
	s_lshl_b32 s8, s8, 2
	s_delay_alu instid0(SALU_CYCLE_1)
	v_mov_b32_e32 v16, s8
	s_wait_kmcnt 0x0
	s_mul_u64 s[4:5], s[4:5], s[6:7]
	global_load_b128 v[8:11], v17, s[2:3] th:TH_LOAD_NT
	s_add_nc_u64 s[4:5], s[2:3], s[4:5]
	s_load_u8 s4, s[4:5], 0x0
	v_add_co_u32 v0, vcc_lo, s2, v17
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v1, vcc_lo, s3, 0, vcc_lo
	s_wait_kmcnt 0x0
	global_load_tr_b128 v[12:15], v[0:1], off
	v_cvt_f32_ubyte0_e32 v17, s4
	s_barrier_signal -1
	s_wait_loadcnt 0x0
	v_wmma_f32_16x16x16_f16 v[0:7], v[8:11], v[12:15], 0
	s_barrier_wait -1
	s_delay_alu instid0(VALU_DEP_1)
	v_maximum_f32 v17, v0, v17
	global_store_b32 v16, v17, s[0:1] scope:SCOPE_DEV
	s_endpgm
.LBB0_end:
	.size tile, .LBB0_end-tile
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel tile
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 18
		.amdhsa_next_free_sgpr 9
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
	.end_amdhsa_kernel
	.text
; TotalNumSgprs: 11
; NumVgprs: 18
; NumAgprs: 0
; TotalNumVgprs: 18
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16
	.p2alignl 7, 0xbf9f0000
	.fill 96, 4, 0xbf9f0000

	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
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
      - .name:           stride
        .offset:         16
        .size:           8
        .value_kind:     by_value
      - .name:           count
        .offset:         24
        .size:           8
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 32
    .max_flat_workgroup_size: 1024
    .name:           tile
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         tile.kd
    .uses_dynamic_stack: false
    .vgpr_count:     18
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1201
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
