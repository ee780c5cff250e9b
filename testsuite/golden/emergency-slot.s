; gcnc --max-vgprs=24
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl emergency
	.text

	.p2align 8
	.type emergency,@function
emergency:
	s_add_u32 s0, s0, s6
	s_addc_u32 s1, s1, 0
	v_mov_b32_e32 v4, 0x1000
	buffer_store_dword v0, v4, s[0:3], 0 offen offset:312
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	v_lshlrev_b32_e32 v4, 2, v0
	buffer_store_dword v0, v4, s[0:3], 0 offen offset:8
	s_waitcnt vmcnt(0)
	s_mov_b32 s4, 0
	v_pk_mov_b32 v[0:1], 0, 0
	v_mov_b32_e32 v5, 0
	v_pk_mov_b32 v[6:7], 0, 0
	v_pk_mov_b32 v[8:9], 0, 0
	v_pk_mov_b32 v[10:11], 0, 0
	v_pk_mov_b32 v[12:13], 0, 0
	v_pk_mov_b32 v[14:15], 0, 0
	v_pk_mov_b32 v[16:17], 0, 0
	v_pk_mov_b32 v[18:19], 0, 0
	v_pk_mov_b32 v[20:21], 0, 0
	v_pk_mov_b32 v[22:23], 0, 0
	v_mov_b32_e32 v2, 0
.LBB0_1:
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:312
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v4, s4, v3
	v_cvt_f32_u32_e32 v3, v4
	v_cmp_eq_u32_e32 vcc, 0, v4
	v_cndmask_b32_e32 v0, v0, v3, vcc
	v_cmp_eq_u32_e32 vcc, 1, v4
	v_cndmask_b32_e32 v1, v1, v3, vcc
	v_cmp_eq_u32_e32 vcc, 2, v4
	v_cndmask_b32_e32 v5, v5, v3, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v5, v0, s[0:3], 0 offen offset:316
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 3, v4
	v_cndmask_b32_e32 v6, v6, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v6, v0, s[0:3], 0 offen offset:320
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 4, v4
	v_cndmask_b32_e32 v7, v7, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v7, v0, s[0:3], 0 offen offset:324
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 5, v4
	v_cndmask_b32_e32 v8, v8, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v8, v0, s[0:3], 0 offen offset:328
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 6, v4
	v_cndmask_b32_e32 v9, v9, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v9, v0, s[0:3], 0 offen offset:332
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 7, v4
	v_cndmask_b32_e32 v10, v10, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v10, v0, s[0:3], 0 offen offset:336
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 8, v4
	v_cndmask_b32_e32 v11, v11, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v11, v0, s[0:3], 0 offen offset:340
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 9, v4
	v_cndmask_b32_e32 v12, v12, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v12, v0, s[0:3], 0 offen offset:344
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 10, v4
	v_cndmask_b32_e32 v13, v13, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v13, v0, s[0:3], 0 offen offset:348
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 11, v4
	v_cndmask_b32_e32 v14, v14, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v14, v0, s[0:3], 0 offen offset:352
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 12, v4
	v_cndmask_b32_e32 v15, v15, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v15, v0, s[0:3], 0 offen offset:356
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 13, v4
	v_cndmask_b32_e32 v16, v16, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v16, v0, s[0:3], 0 offen offset:360
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 14, v4
	v_cndmask_b32_e32 v17, v17, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v17, v0, s[0:3], 0 offen offset:364
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 15, v4
	v_cndmask_b32_e32 v18, v18, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v18, v0, s[0:3], 0 offen offset:368
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 16, v4
	v_cndmask_b32_e32 v19, v19, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:372
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 17, v4
	v_cndmask_b32_e32 v20, v20, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:376
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 18, v4
	v_cndmask_b32_e32 v21, v21, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v21, v0, s[0:3], 0 offen offset:380
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 19, v4
	v_cndmask_b32_e32 v22, v22, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v22, v0, s[0:3], 0 offen offset:384
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 20, v4
	v_cndmask_b32_e32 v23, v23, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v23, v0, s[0:3], 0 offen offset:388
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 21, v4
	v_cndmask_b32_e32 v2, v2, v3, vcc
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v2, v0, s[0:3], 0 offen offset:392
	buffer_load_dword v0, off, s[0:3], 0
	s_add_i32 s4, s4, 1
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_u32 s4, s10
	s_cbranch_scc1 .LBB0_1
	v_mov_b32_e32 v4, 0x1000
	buffer_load_dword v4, v4, s[0:3], 0 offen offset:312
	s_waitcnt vmcnt(0)
	v_lshlrev_b32_e32 v4, 7, v4
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:316
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:320
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v4, v[0:3], s[8:9]
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:324
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:328
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:332
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:336
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v4, v[0:3], s[8:9] offset:16
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:340
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:344
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:348
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:352
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v4, v[0:3], s[8:9] offset:32
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:356
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:360
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:364
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:368
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v4, v[0:3], s[8:9] offset:48
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:372
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:376
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:380
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:384
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v4, v[0:3], s[8:9] offset:64
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:388
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:392
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v4, v[0:1], s[8:9] offset:80
	s_endpgm
.LBB0_end:
	.size emergency, .LBB0_end-emergency
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel emergency
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 4492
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
		.amdhsa_next_free_vgpr 24
		.amdhsa_next_free_sgpr 12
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
; TotalNumSgprs: 16
; NumVgprs: 24
; NumAgprs: 0
; TotalNumVgprs: 24
; ScratchSize: 4492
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
      - .name:           turns
        .offset:         8
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .max_flat_workgroup_size: 1024
    .name:           emergency
    .private_segment_fixed_size: 4492
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         emergency.kd
    .uses_dynamic_stack: false
    .vgpr_count:     24
    .vgpr_spill_count: 21
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
