; gcnc -mcpu=gfx900 --max-vgprs=24
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.globl spills_round_a_loop
	.text

	.p2align 8
	.type spills_round_a_loop,@function
spills_round_a_loop:
	s_add_u32 s0, s0, s6
	s_addc_u32 s1, s1, 0
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	v_lshlrev_b32_e32 v16, 7, v0
	buffer_store_dword v16, off, s[0:3], 0 offset:48
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[0:3], v16, s[8:9]
	global_load_dwordx4 v[4:7], v16, s[8:9] offset:16
	global_load_dwordx4 v[8:11], v16, s[8:9] offset:32
	global_load_dwordx4 v[12:15], v16, s[8:9] offset:48
	s_waitcnt vmcnt(0)
	buffer_store_dword v12, off, s[0:3], 0
	buffer_store_dword v13, off, s[0:3], 0 offset:4
	buffer_store_dword v14, off, s[0:3], 0 offset:8
	buffer_store_dword v15, off, s[0:3], 0 offset:12
	global_load_dwordx4 v[12:15], v16, s[8:9] offset:64
	s_waitcnt vmcnt(0)
	buffer_store_dword v12, off, s[0:3], 0 offset:16
	buffer_store_dword v13, off, s[0:3], 0 offset:20
	buffer_store_dword v14, off, s[0:3], 0 offset:24
	buffer_store_dword v15, off, s[0:3], 0 offset:28
	global_load_dwordx4 v[12:15], v16, s[8:9] offset:80
	s_waitcnt vmcnt(0)
	buffer_store_dword v13, off, s[0:3], 0 offset:32
	buffer_store_dword v14, off, s[0:3], 0 offset:36
	buffer_store_dword v15, off, s[0:3], 0 offset:40
	global_load_dwordx4 v[16:19], v16, s[8:9] offset:96
	s_mov_b32 s11, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, off, s[0:3], 0 offset:44
.LBB0_1:
	buffer_load_dword v14, off, s[0:3], 0
	buffer_load_dword v13, off, s[0:3], 0 offset:4
	v_mul_lo_u32 v0, v0, v0
	v_mul_lo_u32 v1, v1, v1
	v_mul_lo_u32 v2, v2, v2
	v_mul_lo_u32 v3, v3, v3
	v_mul_lo_u32 v4, v4, v4
	v_mul_lo_u32 v5, v5, v5
	v_mul_lo_u32 v6, v6, v6
	v_mul_lo_u32 v7, v7, v7
	v_mul_lo_u32 v8, v8, v8
	v_mul_lo_u32 v9, v9, v9
	v_mul_lo_u32 v10, v10, v10
	v_mul_lo_u32 v11, v11, v11
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0
	buffer_load_dword v14, off, s[0:3], 0 offset:8
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:4
	buffer_load_dword v13, off, s[0:3], 0 offset:12
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0 offset:8
	buffer_load_dword v14, off, s[0:3], 0 offset:16
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:12
	buffer_load_dword v13, off, s[0:3], 0 offset:20
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0 offset:16
	buffer_load_dword v14, off, s[0:3], 0 offset:24
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:20
	buffer_load_dword v15, off, s[0:3], 0 offset:28
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0 offset:24
	buffer_load_dword v13, off, s[0:3], 0 offset:32
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v15, v15, v15
	buffer_store_dword v15, off, s[0:3], 0 offset:28
	buffer_load_dword v14, off, s[0:3], 0 offset:36
	v_mul_lo_u32 v12, v12, v12
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:32
	buffer_load_dword v15, off, s[0:3], 0 offset:40
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0 offset:36
	buffer_load_dword v13, off, s[0:3], 0 offset:44
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v15, v15, v15
	buffer_store_dword v15, off, s[0:3], 0 offset:40
	v_mul_lo_u32 v16, v16, v16
	v_mul_lo_u32 v17, v17, v17
	v_mul_lo_u32 v18, v18, v18
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:44
	s_add_i32 s11, s11, 1
	s_cmp_lt_u32 s11, s10
	s_cbranch_scc1 .LBB0_1
	buffer_load_dword v20, off, s[0:3], 0 offset:48
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v20, v[0:3], s[8:9]
	buffer_load_dword v0, off, s[0:3], 0
	s_nop 0
	buffer_load_dword v1, off, s[0:3], 0 offset:4
	buffer_load_dword v2, off, s[0:3], 0 offset:8
	buffer_load_dword v3, off, s[0:3], 0 offset:12
	s_nop 0
	global_store_dwordx4 v20, v[4:7], s[8:9] offset:16
	buffer_load_dword v4, off, s[0:3], 0 offset:16
	s_nop 0
	buffer_load_dword v5, off, s[0:3], 0 offset:20
	buffer_load_dword v6, off, s[0:3], 0 offset:24
	buffer_load_dword v7, off, s[0:3], 0 offset:28
	s_nop 0
	global_store_dwordx4 v20, v[8:11], s[8:9] offset:32
	buffer_load_dword v13, off, s[0:3], 0 offset:32
	buffer_load_dword v14, off, s[0:3], 0 offset:36
	buffer_load_dword v15, off, s[0:3], 0 offset:40
	buffer_load_dword v19, off, s[0:3], 0 offset:44
	s_waitcnt vmcnt(10)
	global_store_dwordx4 v20, v[0:3], s[8:9] offset:48
	s_waitcnt vmcnt(6)
	global_store_dwordx4 v20, v[4:7], s[8:9] offset:64
	s_waitcnt vmcnt(3)
	global_store_dwordx4 v20, v[12:15], s[8:9] offset:80
	s_waitcnt vmcnt(3)
	global_store_dwordx4 v20, v[16:19], s[8:9] offset:96
	s_endpgm
.LBB0_end:
	.size spills_round_a_loop, .LBB0_end-spills_round_a_loop
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel spills_round_a_loop
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 52
		.amdhsa_kernarg_size 12
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 21
		.amdhsa_next_free_sgpr 12
		.amdhsa_reserve_vcc 0
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
	.end_amdhsa_kernel
	.text
; TotalNumSgprs: 16
; NumVgprs: 21
; NumAgprs: 0
; TotalNumVgprs: 21
; ScratchSize: 52
; LDSByteSize: 0
; Occupancy: 10

	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .name:           data
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           trips
        .offset:         8
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .max_flat_workgroup_size: 1024
    .name:           spills_round_a_loop
    .private_segment_fixed_size: 52
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         spills_round_a_loop.kd
    .uses_dynamic_stack: false
    .vgpr_count:     21
    .vgpr_spill_count: 31
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx900
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -mcpu=gfx90a --max-vgprs=24
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl spills_round_a_loop
	.text

	.p2align 8
	.type spills_round_a_loop,@function
spills_round_a_loop:
	s_add_u32 s0, s0, s6
	s_addc_u32 s1, s1, 0
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	v_lshlrev_b32_e32 v16, 7, v0
	buffer_store_dword v16, off, s[0:3], 0 offset:48
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[0:3], v16, s[8:9]
	global_load_dwordx4 v[4:7], v16, s[8:9] offset:16
	global_load_dwordx4 v[8:11], v16, s[8:9] offset:32
	global_load_dwordx4 v[12:15], v16, s[8:9] offset:48
	s_waitcnt vmcnt(0)
	buffer_store_dword v12, off, s[0:3], 0
	buffer_store_dword v13, off, s[0:3], 0 offset:4
	buffer_store_dword v14, off, s[0:3], 0 offset:8
	buffer_store_dword v15, off, s[0:3], 0 offset:12
	global_load_dwordx4 v[12:15], v16, s[8:9] offset:64
	s_waitcnt vmcnt(0)
	buffer_store_dword v12, off, s[0:3], 0 offset:16
	buffer_store_dword v13, off, s[0:3], 0 offset:20
	buffer_store_dword v14, off, s[0:3], 0 offset:24
	buffer_store_dword v15, off, s[0:3], 0 offset:28
	global_load_dwordx4 v[12:15], v16, s[8:9] offset:80
	s_waitcnt vmcnt(0)
	buffer_store_dword v13, off, s[0:3], 0 offset:32
	buffer_store_dword v14, off, s[0:3], 0 offset:36
	buffer_store_dword v15, off, s[0:3], 0 offset:40
	global_load_dwordx4 v[16:19], v16, s[8:9] offset:96
	s_mov_b32 s11, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, off, s[0:3], 0 offset:44
.LBB0_1:
	buffer_load_dword v14, off, s[0:3], 0
	buffer_load_dword v13, off, s[0:3], 0 offset:4
	v_mul_lo_u32 v0, v0, v0
	v_mul_lo_u32 v1, v1, v1
	v_mul_lo_u32 v2, v2, v2
	v_mul_lo_u32 v3, v3, v3
	v_mul_lo_u32 v4, v4, v4
	v_mul_lo_u32 v5, v5, v5
	v_mul_lo_u32 v6, v6, v6
	v_mul_lo_u32 v7, v7, v7
	v_mul_lo_u32 v8, v8, v8
	v_mul_lo_u32 v9, v9, v9
	v_mul_lo_u32 v10, v10, v10
	v_mul_lo_u32 v11, v11, v11
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0
	buffer_load_dword v14, off, s[0:3], 0 offset:8
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:4
	buffer_load_dword v13, off, s[0:3], 0 offset:12
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0 offset:8
	buffer_load_dword v14, off, s[0:3], 0 offset:16
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:12
	buffer_load_dword v13, off, s[0:3], 0 offset:20
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0 offset:16
	buffer_load_dword v14, off, s[0:3], 0 offset:24
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:20
	buffer_load_dword v15, off, s[0:3], 0 offset:28
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0 offset:24
	buffer_load_dword v13, off, s[0:3], 0 offset:32
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v15, v15, v15
	buffer_store_dword v15, off, s[0:3], 0 offset:28
	buffer_load_dword v14, off, s[0:3], 0 offset:36
	v_mul_lo_u32 v12, v12, v12
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:32
	buffer_load_dword v15, off, s[0:3], 0 offset:40
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0 offset:36
	buffer_load_dword v13, off, s[0:3], 0 offset:44
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v15, v15, v15
	buffer_store_dword v15, off, s[0:3], 0 offset:40
	v_mul_lo_u32 v16, v16, v16
	v_mul_lo_u32 v17, v17, v17
	v_mul_lo_u32 v18, v18, v18
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:44
	s_add_i32 s11, s11, 1
	s_cmp_lt_u32 s11, s10
	s_cbranch_scc1 .LBB0_1
	buffer_load_dword v20, off, s[0:3], 0 offset:48
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v20, v[0:3], s[8:9]
	buffer_load_dword v0, off, s[0:3], 0
	s_nop 0
	buffer_load_dword v1, off, s[0:3], 0 offset:4
	buffer_load_dword v2, off, s[0:3], 0 offset:8
	buffer_load_dword v3, off, s[0:3], 0 offset:12
	s_nop 0
	global_store_dwordx4 v20, v[4:7], s[8:9] offset:16
	buffer_load_dword v4, off, s[0:3], 0 offset:16
	s_nop 0
	buffer_load_dword v5, off, s[0:3], 0 offset:20
	buffer_load_dword v6, off, s[0:3], 0 offset:24
	buffer_load_dword v7, off, s[0:3], 0 offset:28
	s_nop 0
	global_store_dwordx4 v20, v[8:11], s[8:9] offset:32
	buffer_load_dword v13, off, s[0:3], 0 offset:32
	buffer_load_dword v14, off, s[0:3], 0 offset:36
	buffer_load_dword v15, off, s[0:3], 0 offset:40
	buffer_load_dword v19, off, s[0:3], 0 offset:44
	s_waitcnt vmcnt(10)
	global_store_dwordx4 v20, v[0:3], s[8:9] offset:48
	s_waitcnt vmcnt(6)
	global_store_dwordx4 v20, v[4:7], s[8:9] offset:64
	s_waitcnt vmcnt(3)
	global_store_dwordx4 v20, v[12:15], s[8:9] offset:80
	s_waitcnt vmcnt(3)
	global_store_dwordx4 v20, v[16:19], s[8:9] offset:96
	s_endpgm
.LBB0_end:
	.size spills_round_a_loop, .LBB0_end-spills_round_a_loop
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel spills_round_a_loop
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 52
		.amdhsa_kernarg_size 12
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
		.amdhsa_next_free_vgpr 21
		.amdhsa_next_free_sgpr 12
		.amdhsa_accum_offset 24
		.amdhsa_reserve_vcc 0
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
; TotalNumSgprs: 16
; NumVgprs: 21
; NumAgprs: 0
; TotalNumVgprs: 21
; ScratchSize: 52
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
        .name:           data
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           trips
        .offset:         8
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .max_flat_workgroup_size: 1024
    .name:           spills_round_a_loop
    .private_segment_fixed_size: 52
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         spills_round_a_loop.kd
    .uses_dynamic_stack: false
    .vgpr_count:     21
    .vgpr_spill_count: 31
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -mcpu=gfx942 --max-vgprs=24
	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.globl spills_round_a_loop
	.text

	.p2align 8
	.type spills_round_a_loop,@function
spills_round_a_loop:
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_lshlrev_b32_e32 v16, 7, v0
	scratch_store_dword off, v16, off offset:48
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[0:3], v16, s[4:5]
	global_load_dwordx4 v[4:7], v16, s[4:5] offset:16
	global_load_dwordx4 v[8:11], v16, s[4:5] offset:32
	global_load_dwordx4 v[12:15], v16, s[4:5] offset:48
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[12:15], off
	global_load_dwordx4 v[12:15], v16, s[4:5] offset:64
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[12:15], off offset:16
	global_load_dwordx4 v[12:15], v16, s[4:5] offset:80
	s_waitcnt vmcnt(0)
	scratch_store_dword off, v13, off offset:32
	scratch_store_dwordx2 off, v[14:15], off offset:36
	global_load_dwordx4 v[16:19], v16, s[4:5] offset:96
	s_mov_b32 s7, 0
	s_waitcnt vmcnt(0)
	scratch_store_dword off, v19, off offset:44
.LBB0_1:
	scratch_load_dword v14, off, off
	scratch_load_dword v13, off, off offset:4
	v_mul_lo_u32 v0, v0, v0
	v_mul_lo_u32 v1, v1, v1
	v_mul_lo_u32 v2, v2, v2
	v_mul_lo_u32 v3, v3, v3
	v_mul_lo_u32 v4, v4, v4
	v_mul_lo_u32 v5, v5, v5
	v_mul_lo_u32 v6, v6, v6
	v_mul_lo_u32 v7, v7, v7
	v_mul_lo_u32 v8, v8, v8
	v_mul_lo_u32 v9, v9, v9
	v_mul_lo_u32 v10, v10, v10
	v_mul_lo_u32 v11, v11, v11
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	scratch_store_dword off, v14, off
	scratch_load_dword v14, off, off offset:8
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v13, v13, v13
	scratch_store_dword off, v13, off offset:4
	scratch_load_dword v13, off, off offset:12
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v14, v14, v14
	scratch_store_dword off, v14, off offset:8
	scratch_load_dword v14, off, off offset:16
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v13, v13, v13
	scratch_store_dword off, v13, off offset:12
	scratch_load_dword v13, off, off offset:20
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v14, v14, v14
	scratch_store_dword off, v14, off offset:16
	scratch_load_dword v14, off, off offset:24
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v13, v13, v13
	scratch_store_dword off, v13, off offset:20
	scratch_load_dword v15, off, off offset:28
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v14, v14, v14
	scratch_store_dword off, v14, off offset:24
	scratch_load_dword v13, off, off offset:32
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v15, v15, v15
	scratch_store_dword off, v15, off offset:28
	scratch_load_dword v14, off, off offset:36
	v_mul_lo_u32 v12, v12, v12
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v13, v13, v13
	scratch_store_dword off, v13, off offset:32
	scratch_load_dword v15, off, off offset:40
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v14, v14, v14
	scratch_store_dword off, v14, off offset:36
	scratch_load_dword v13, off, off offset:44
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v15, v15, v15
	scratch_store_dword off, v15, off offset:40
	v_mul_lo_u32 v16, v16, v16
	v_mul_lo_u32 v17, v17, v17
	v_mul_lo_u32 v18, v18, v18
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v13, v13, v13
	scratch_store_dword off, v13, off offset:44
	s_add_i32 s7, s7, 1
	s_cmp_lt_u32 s7, s6
	s_cbranch_scc1 .LBB0_1
	scratch_load_dword v20, off, off offset:48
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v20, v[0:3], s[4:5]
	scratch_load_dwordx4 v[0:3], off, off
	s_nop 0
	global_store_dwordx4 v20, v[4:7], s[4:5] offset:16
	scratch_load_dwordx4 v[4:7], off, off offset:16
	s_nop 0
	global_store_dwordx4 v20, v[8:11], s[4:5] offset:32
	scratch_load_dword v13, off, off offset:32
	scratch_load_dwordx2 v[14:15], off, off offset:36
	scratch_load_dword v19, off, off offset:44
	s_waitcnt vmcnt(6)
	global_store_dwordx4 v20, v[0:3], s[4:5] offset:48
	s_waitcnt vmcnt(5)
	global_store_dwordx4 v20, v[4:7], s[4:5] offset:64
	s_waitcnt vmcnt(3)
	global_store_dwordx4 v20, v[12:15], s[4:5] offset:80
	s_waitcnt vmcnt(3)
	global_store_dwordx4 v20, v[16:19], s[4:5] offset:96
	s_endpgm
.LBB0_end:
	.size spills_round_a_loop, .LBB0_end-spills_round_a_loop
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel spills_round_a_loop
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 52
		.amdhsa_kernarg_size 12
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
		.amdhsa_next_free_vgpr 21
		.amdhsa_next_free_sgpr 8
		.amdhsa_accum_offset 24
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
; NumVgprs: 21
; NumAgprs: 0
; TotalNumVgprs: 21
; ScratchSize: 52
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
        .name:           data
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           trips
        .offset:         8
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .max_flat_workgroup_size: 1024
    .name:           spills_round_a_loop
    .private_segment_fixed_size: 52
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         spills_round_a_loop.kd
    .uses_dynamic_stack: false
    .vgpr_count:     21
    .vgpr_spill_count: 31
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -mcpu=gfx1030 --max-vgprs=24
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.globl spills_round_a_loop
	.text

	.p2align 8
	.type spills_round_a_loop,@function
spills_round_a_loop:
	s_add_u32 s0, s0, s6
	s_addc_u32 s1, s1, 0
	s_load_dwordx4 s[4:7], s[4:5], 0x0
	v_lshlrev_b32_e32 v16, 7, v0
	buffer_store_dword v16, off, s[0:3], 0 offset:48
	s_waitcnt lgkmcnt(0)
	s_clause 3
	global_load_dwordx4 v[0:3], v16, s[4:5]
	global_load_dwordx4 v[4:7], v16, s[4:5] offset:16
	global_load_dwordx4 v[8:11], v16, s[4:5] offset:32
	global_load_dwordx4 v[12:15], v16, s[4:5] offset:48
	s_waitcnt vmcnt(0)
	buffer_store_dword v12, off, s[0:3], 0
	buffer_store_dword v13, off, s[0:3], 0 offset:4
	buffer_store_dword v14, off, s[0:3], 0 offset:8
	buffer_store_dword v15, off, s[0:3], 0 offset:12
	global_load_dwordx4 v[12:15], v16, s[4:5] offset:64
	s_waitcnt vmcnt(0)
	buffer_store_dword v12, off, s[0:3], 0 offset:16
	buffer_store_dword v13, off, s[0:3], 0 offset:20
	buffer_store_dword v14, off, s[0:3], 0 offset:24
	buffer_store_dword v15, off, s[0:3], 0 offset:28
	global_load_dwordx4 v[12:15], v16, s[4:5] offset:80
	s_waitcnt vmcnt(0)
	buffer_store_dword v13, off, s[0:3], 0 offset:32
	buffer_store_dword v14, off, s[0:3], 0 offset:36
	buffer_store_dword v15, off, s[0:3], 0 offset:40
	global_load_dwordx4 v[16:19], v16, s[4:5] offset:96
	s_mov_b32 s7, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, off, s[0:3], 0 offset:44
.LBB0_1:
	s_clause 1
	buffer_load_dword v14, off, s[0:3], 0
	buffer_load_dword v13, off, s[0:3], 0 offset:4
	v_mul_lo_u32 v0, v0, v0
	v_mul_lo_u32 v1, v1, v1
	v_mul_lo_u32 v2, v2, v2
	v_mul_lo_u32 v3, v3, v3
	v_mul_lo_u32 v4, v4, v4
	v_mul_lo_u32 v5, v5, v5
	v_mul_lo_u32 v6, v6, v6
	v_mul_lo_u32 v7, v7, v7
	v_mul_lo_u32 v8, v8, v8
	v_mul_lo_u32 v9, v9, v9
	v_mul_lo_u32 v10, v10, v10
	v_mul_lo_u32 v11, v11, v11
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0
	buffer_load_dword v14, off, s[0:3], 0 offset:8
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:4
	buffer_load_dword v13, off, s[0:3], 0 offset:12
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0 offset:8
	buffer_load_dword v14, off, s[0:3], 0 offset:16
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:12
	buffer_load_dword v13, off, s[0:3], 0 offset:20
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0 offset:16
	buffer_load_dword v14, off, s[0:3], 0 offset:24
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:20
	buffer_load_dword v15, off, s[0:3], 0 offset:28
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0 offset:24
	buffer_load_dword v13, off, s[0:3], 0 offset:32
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v15, v15, v15
	buffer_store_dword v15, off, s[0:3], 0 offset:28
	buffer_load_dword v14, off, s[0:3], 0 offset:36
	v_mul_lo_u32 v12, v12, v12
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:32
	buffer_load_dword v15, off, s[0:3], 0 offset:40
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	buffer_store_dword v14, off, s[0:3], 0 offset:36
	buffer_load_dword v13, off, s[0:3], 0 offset:44
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v15, v15, v15
	buffer_store_dword v15, off, s[0:3], 0 offset:40
	v_mul_lo_u32 v16, v16, v16
	v_mul_lo_u32 v17, v17, v17
	v_mul_lo_u32 v18, v18, v18
	s_waitcnt vmcnt(0)
	v_mul_lo_u32 v13, v13, v13
	buffer_store_dword v13, off, s[0:3], 0 offset:44
	s_add_i32 s7, s7, 1
	s_cmp_lt_u32 s7, s6
	s_cbranch_scc1 .LBB0_1
	buffer_load_dword v20, off, s[0:3], 0 offset:48
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v20, v[0:3], s[4:5]
	s_clause 3
	buffer_load_dword v0, off, s[0:3], 0
	buffer_load_dword v1, off, s[0:3], 0 offset:4
	buffer_load_dword v2, off, s[0:3], 0 offset:8
	buffer_load_dword v3, off, s[0:3], 0 offset:12
	global_store_dwordx4 v20, v[4:7], s[4:5] offset:16
	s_clause 3
	buffer_load_dword v4, off, s[0:3], 0 offset:16
	buffer_load_dword v5, off, s[0:3], 0 offset:20
	buffer_load_dword v6, off, s[0:3], 0 offset:24
	buffer_load_dword v7, off, s[0:3], 0 offset:28
	global_store_dwordx4 v20, v[8:11], s[4:5] offset:32
	s_clause 3
	buffer_load_dword v13, off, s[0:3], 0 offset:32
	buffer_load_dword v14, off, s[0:3], 0 offset:36
	buffer_load_dword v15, off, s[0:3], 0 offset:40
	buffer_load_dword v19, off, s[0:3], 0 offset:44
	s_waitcnt vmcnt(8)
	global_store_dwordx4 v20, v[0:3], s[4:5] offset:48
	s_waitcnt vmcnt(4)
	global_store_dwordx4 v20, v[4:7], s[4:5] offset:64
	s_waitcnt vmcnt(1)
	global_store_dwordx4 v20, v[12:15], s[4:5] offset:80
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v20, v[16:19], s[4:5] offset:96
	s_endpgm
.LBB0_end:
	.size spills_round_a_loop, .LBB0_end-spills_round_a_loop
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel spills_round_a_loop
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 52
		.amdhsa_kernarg_size 12
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 21
		.amdhsa_next_free_sgpr 8
		.amdhsa_reserve_vcc 0
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
	.end_amdhsa_kernel
	.text
; TotalNumSgprs: 8
; NumVgprs: 21
; NumAgprs: 0
; TotalNumVgprs: 21
; ScratchSize: 52
; LDSByteSize: 0
; Occupancy: 16
	.p2alignl 6, 0xbf9f0000
	.fill 48, 4, 0xbf9f0000

	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .name:           data
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           trips
        .offset:         8
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .max_flat_workgroup_size: 1024
    .name:           spills_round_a_loop
    .private_segment_fixed_size: 52
    .sgpr_count:     8
    .sgpr_spill_count: 0
    .symbol:         spills_round_a_loop.kd
    .uses_dynamic_stack: false
    .vgpr_count:     21
    .vgpr_spill_count: 31
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1030
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -mcpu=gfx1100 --max-vgprs=24
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.globl spills_round_a_loop
	.text

	.p2align 8
	.type spills_round_a_loop,@function
spills_round_a_loop:
	s_load_b128 s[0:3], s[0:1], 0x0
	v_lshlrev_b32_e32 v16, 7, v0
	scratch_store_b32 off, v16, off offset:48
	s_waitcnt lgkmcnt(0)
	s_clause 3
	global_load_b128 v[0:3], v16, s[0:1]
	global_load_b128 v[4:7], v16, s[0:1] offset:16
	global_load_b128 v[8:11], v16, s[0:1] offset:32
	global_load_b128 v[12:15], v16, s[0:1] offset:48
	s_waitcnt vmcnt(0)
	scratch_store_b128 off, v[12:15], off
	global_load_b128 v[12:15], v16, s[0:1] offset:64
	s_waitcnt vmcnt(0)
	scratch_store_b128 off, v[12:15], off offset:16
	global_load_b128 v[12:15], v16, s[0:1] offset:80
	s_waitcnt vmcnt(0)
	scratch_store_b96 off, v[13:15], off offset:32
	global_load_b128 v[16:19], v16, s[0:1] offset:96
	s_mov_b32 s3, 0
	s_waitcnt vmcnt(0)
	scratch_store_b32 off, v19, off offset:44
.LBB0_1:
	s_clause 1
	scratch_load_b32 v14, off, off
	scratch_load_b32 v13, off, off offset:4
	v_mul_lo_u32 v0, v0, v0
	v_mul_lo_u32 v1, v1, v1
	v_mul_lo_u32 v2, v2, v2
	v_mul_lo_u32 v3, v3, v3
	v_mul_lo_u32 v4, v4, v4
	v_mul_lo_u32 v5, v5, v5
	v_mul_lo_u32 v6, v6, v6
	v_mul_lo_u32 v7, v7, v7
	v_mul_lo_u32 v8, v8, v8
	v_mul_lo_u32 v9, v9, v9
	v_mul_lo_u32 v10, v10, v10
	v_mul_lo_u32 v11, v11, v11
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	scratch_store_b32 off, v14, off
	scratch_load_b32 v14, off, off offset:8
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v13, v13, v13
	scratch_store_b32 off, v13, off offset:4
	scratch_load_b32 v13, off, off offset:12
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	scratch_store_b32 off, v14, off offset:8
	scratch_load_b32 v14, off, off offset:16
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v13, v13, v13
	scratch_store_b32 off, v13, off offset:12
	scratch_load_b32 v13, off, off offset:20
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	scratch_store_b32 off, v14, off offset:16
	scratch_load_b32 v14, off, off offset:24
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v13, v13, v13
	scratch_store_b32 off, v13, off offset:20
	scratch_load_b32 v15, off, off offset:28
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	scratch_store_b32 off, v14, off offset:24
	scratch_load_b32 v13, off, off offset:32
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v15, v15, v15
	scratch_store_b32 off, v15, off offset:28
	scratch_load_b32 v14, off, off offset:36
	v_mul_lo_u32 v12, v12, v12
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v13, v13, v13
	scratch_store_b32 off, v13, off offset:32
	scratch_load_b32 v15, off, off offset:40
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v14, v14, v14
	scratch_store_b32 off, v14, off offset:36
	scratch_load_b32 v13, off, off offset:44
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v15, v15, v15
	scratch_store_b32 off, v15, off offset:40
	v_mul_lo_u32 v16, v16, v16
	v_mul_lo_u32 v17, v17, v17
	v_mul_lo_u32 v18, v18, v18
	s_waitcnt vmcnt(0)
	v_mul_lo_u32 v13, v13, v13
	scratch_store_b32 off, v13, off offset:44
	s_add_i32 s3, s3, 1
	s_cmp_lt_u32 s3, s2
	s_cbranch_scc1 .LBB0_1
	scratch_load_b32 v20, off, off offset:48
	s_waitcnt vmcnt(0)
	global_store_b128 v20, v[0:3], s[0:1]
	scratch_load_b128 v[0:3], off, off
	global_store_b128 v20, v[4:7], s[0:1] offset:16
	scratch_load_b128 v[4:7], off, off offset:16
	global_store_b128 v20, v[8:11], s[0:1] offset:32
	s_clause 1
	scratch_load_b96 v[13:15], off, off offset:32
	scratch_load_b32 v19, off, off offset:44
	s_waitcnt vmcnt(3)
	global_store_b128 v20, v[0:3], s[0:1] offset:48
	s_waitcnt vmcnt(2)
	global_store_b128 v20, v[4:7], s[0:1] offset:64
	s_waitcnt vmcnt(1)
	global_store_b128 v20, v[12:15], s[0:1] offset:80
	s_waitcnt vmcnt(0)
	global_store_b128 v20, v[16:19], s[0:1] offset:96
	s_endpgm
.LBB0_end:
	.size spills_round_a_loop, .LBB0_end-spills_round_a_loop
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel spills_round_a_loop
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 52
		.amdhsa_kernarg_size 12
		.amdhsa_user_sgpr_count 16
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 21
		.amdhsa_next_free_sgpr 17
		.amdhsa_reserve_vcc 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
	.end_amdhsa_kernel
	.text
; TotalNumSgprs: 17
; NumVgprs: 21
; NumAgprs: 0
; TotalNumVgprs: 21
; ScratchSize: 52
; LDSByteSize: 0
; Occupancy: 16
	.p2alignl 7, 0xbf9f0000
	.fill 96, 4, 0xbf9f0000

	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .name:           data
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           trips
        .offset:         8
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .max_flat_workgroup_size: 1024
    .name:           spills_round_a_loop
    .private_segment_fixed_size: 52
    .sgpr_count:     17
    .sgpr_spill_count: 0
    .symbol:         spills_round_a_loop.kd
    .uses_dynamic_stack: false
    .vgpr_count:     21
    .vgpr_spill_count: 31
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1100
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
