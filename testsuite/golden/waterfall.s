; gcnc -mcpu=gfx900
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.globl descriptors
	.text

	.p2align 8
	.type descriptors,@function
descriptors:
	s_load_dwordx8 s[8:15], s[4:5], 0x0
	v_lshlrev_b32_e32 v5, 4, v0
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[1:4], v5, s[8:9]
	s_mov_b64 s[8:9], exec
.LBB0_1:
	s_waitcnt vmcnt(0)
	v_readfirstlane_b32 s4, v1
	v_cmp_eq_u32_e64 s[6:7], s4, v1
	v_readfirstlane_b32 s5, v2
	v_cmp_eq_u32_e32 vcc, s5, v2
	s_and_b64 s[10:11], s[6:7], vcc
	v_readfirstlane_b32 s6, v3
	v_cmp_eq_u32_e32 vcc, s6, v3
	s_and_b64 s[10:11], s[10:11], vcc
	v_readfirstlane_b32 s7, v4
	v_cmp_eq_u32_e32 vcc, s7, v4
	s_and_b64 s[10:11], s[10:11], vcc
	s_and_saveexec_b64 s[16:17], s[10:11]
	s_cbranch_execz .LBB0_4
	s_nop 0
	buffer_load_dword v5, off, s[4:7], 0 offset:8
.LBB0_4:
	s_mov_b64 exec, s[16:17]
	s_andn2_b64 exec, exec, s[10:11]
	s_cbranch_execnz .LBB0_1
	s_mov_b64 exec, s[8:9]
	v_lshlrev_b32_e32 v0, 2, v0
	s_waitcnt vmcnt(0)
	buffer_store_dword v5, v0, s[12:15], 0 offen
	s_endpgm
.LBB0_end:
	.size descriptors, .LBB0_end-descriptors
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel descriptors
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 6
		.amdhsa_next_free_sgpr 18
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
	.end_amdhsa_kernel
	.text
; TotalNumSgprs: 22
; NumVgprs: 6
; NumAgprs: 0
; TotalNumVgprs: 6
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 10

	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .name:           table
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           uniform
        .offset:         16
        .size:           16
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 16
    .kernarg_segment_size: 32
    .max_flat_workgroup_size: 1024
    .name:           descriptors
    .private_segment_fixed_size: 0
    .sgpr_count:     22
    .sgpr_spill_count: 0
    .symbol:         descriptors.kd
    .uses_dynamic_stack: false
    .vgpr_count:     6
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx900
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -mcpu=gfx90a
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl descriptors
	.text

	.p2align 8
	.type descriptors,@function
descriptors:
	s_load_dwordx8 s[8:15], s[4:5], 0x0
	v_lshlrev_b32_e32 v5, 4, v0
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[2:5], v5, s[8:9]
	s_mov_b64 s[8:9], exec
.LBB0_1:
	s_waitcnt vmcnt(0)
	v_readfirstlane_b32 s4, v2
	v_cmp_eq_u32_e64 s[6:7], s4, v2
	v_readfirstlane_b32 s5, v3
	v_cmp_eq_u32_e32 vcc, s5, v3
	s_and_b64 s[10:11], s[6:7], vcc
	v_readfirstlane_b32 s6, v4
	v_cmp_eq_u32_e32 vcc, s6, v4
	s_and_b64 s[10:11], s[10:11], vcc
	v_readfirstlane_b32 s7, v5
	v_cmp_eq_u32_e32 vcc, s7, v5
	s_and_b64 s[10:11], s[10:11], vcc
	s_and_saveexec_b64 s[16:17], s[10:11]
	s_cbranch_execz .LBB0_4
	s_nop 0
	buffer_load_dword v1, off, s[4:7], 0 offset:8
.LBB0_4:
	s_mov_b64 exec, s[16:17]
	s_andn2_b64 exec, exec, s[10:11]
	s_cbranch_execnz .LBB0_1
	s_mov_b64 exec, s[8:9]
	v_lshlrev_b32_e32 v0, 2, v0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, v0, s[12:15], 0 offen
	s_endpgm
.LBB0_end:
	.size descriptors, .LBB0_end-descriptors
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel descriptors
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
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
		.amdhsa_next_free_sgpr 18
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
; TotalNumSgprs: 22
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
        .name:           table
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           uniform
        .offset:         16
        .size:           16
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 16
    .kernarg_segment_size: 32
    .max_flat_workgroup_size: 1024
    .name:           descriptors
    .private_segment_fixed_size: 0
    .sgpr_count:     22
    .sgpr_spill_count: 0
    .symbol:         descriptors.kd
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
; gcnc -mcpu=gfx942
	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.globl descriptors
	.text

	.p2align 8
	.type descriptors,@function
descriptors:
	s_load_dwordx8 s[4:11], s[0:1], 0x0
	v_lshlrev_b32_e32 v5, 4, v0
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[2:5], v5, s[4:5]
	s_mov_b64 s[4:5], exec
.LBB0_1:
	s_waitcnt vmcnt(0)
	v_readfirstlane_b32 s0, v2
	v_readfirstlane_b32 s1, v3
	v_readfirstlane_b32 s2, v4
	v_cmp_eq_u32_e64 s[6:7], s0, v2
	v_cmp_eq_u32_e32 vcc, s1, v3
	s_and_b64 s[6:7], s[6:7], vcc
	v_cmp_eq_u32_e32 vcc, s2, v4
	s_and_b64 s[6:7], s[6:7], vcc
	v_readfirstlane_b32 s3, v5
	s_nop 1
	v_cmp_eq_u32_e32 vcc, s3, v5
	s_and_b64 s[6:7], s[6:7], vcc
	s_and_saveexec_b64 s[12:13], s[6:7]
	s_cbranch_execz .LBB0_4
	buffer_load_dword v1, off, s[0:3], 0 offset:8
.LBB0_4:
	s_mov_b64 exec, s[12:13]
	s_andn2_b64 exec, exec, s[6:7]
	s_cbranch_execnz .LBB0_1
	s_mov_b64 exec, s[4:5]
	v_lshlrev_b32_e32 v0, 2, v0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, v0, s[8:11], 0 offen
	s_endpgm
.LBB0_end:
	.size descriptors, .LBB0_end-descriptors
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel descriptors
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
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
		.amdhsa_next_free_vgpr 6
		.amdhsa_next_free_sgpr 14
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
        .name:           table
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           uniform
        .offset:         16
        .size:           16
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 16
    .kernarg_segment_size: 32
    .max_flat_workgroup_size: 1024
    .name:           descriptors
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         descriptors.kd
    .uses_dynamic_stack: false
    .vgpr_count:     6
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -mcpu=gfx1030
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.globl descriptors
	.text

	.p2align 8
	.type descriptors,@function
descriptors:
	s_load_dwordx8 s[4:11], s[4:5], 0x0
	v_lshlrev_b32_e32 v5, 4, v0
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[1:4], v5, s[4:5]
	s_mov_b32 s12, exec_lo
.LBB0_1:
	s_waitcnt vmcnt(0)
	v_readfirstlane_b32 s4, v1
	v_readfirstlane_b32 s5, v2
	v_readfirstlane_b32 s6, v3
	v_readfirstlane_b32 s7, v4
	v_cmp_eq_u32_e64 s13, s4, v1
	v_cmp_eq_u32_e32 vcc_lo, s5, v2
	v_cmp_eq_u32_e64 s14, s6, v3
	v_cmp_eq_u32_e64 s15, s7, v4
	s_and_b32 s13, s13, vcc_lo
	s_and_b32 s13, s13, s14
	s_and_b32 s13, s13, s15
	s_and_saveexec_b32 s14, s13
	s_cbranch_execz .LBB0_4
	buffer_load_dword v5, off, s[4:7], 0 offset:8
.LBB0_4:
	s_mov_b32 exec_lo, s14
	s_andn2_b32 exec_lo, exec_lo, s13
	s_cbranch_execnz .LBB0_1
	s_mov_b32 exec_lo, s12
	v_lshlrev_b32_e32 v0, 2, v0
	s_waitcnt vmcnt(0)
	buffer_store_dword v5, v0, s[8:11], 0 offen
	s_endpgm
.LBB0_end:
	.size descriptors, .LBB0_end-descriptors
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel descriptors
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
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
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 6
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 1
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
; TotalNumSgprs: 18
; NumVgprs: 6
; NumAgprs: 0
; TotalNumVgprs: 6
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16
	.p2alignl 6, 0xbf9f0000
	.fill 48, 4, 0xbf9f0000

	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .name:           table
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           uniform
        .offset:         16
        .size:           16
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 16
    .kernarg_segment_size: 32
    .max_flat_workgroup_size: 1024
    .name:           descriptors
    .private_segment_fixed_size: 0
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         descriptors.kd
    .uses_dynamic_stack: false
    .vgpr_count:     6
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1030
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -mcpu=gfx1100
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.globl descriptors
	.text

	.p2align 8
	.type descriptors,@function
descriptors:
	s_load_b256 s[0:7], s[0:1], 0x0
	v_lshlrev_b32_e32 v5, 4, v0
	s_waitcnt lgkmcnt(0)
	global_load_b128 v[1:4], v5, s[0:1]
	s_mov_b32 s8, exec_lo
.LBB0_1:
	s_waitcnt vmcnt(0)
	v_readfirstlane_b32 s0, v1
	v_readfirstlane_b32 s1, v2
	v_readfirstlane_b32 s2, v3
	v_readfirstlane_b32 s3, v4
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_cmp_eq_u32_e64 s9, s0, v1
	v_cmp_eq_u32_e32 vcc_lo, s1, v2
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_cmp_eq_u32_e64 s10, s2, v3
	v_cmp_eq_u32_e64 s11, s3, v4
	s_and_b32 s9, s9, vcc_lo
	s_and_b32 s9, s9, s10
	s_and_b32 s9, s9, s11
	s_and_saveexec_b32 s10, s9
	s_cbranch_execz .LBB0_4
	buffer_load_b32 v5, off, s[0:3], 0 offset:8
.LBB0_4:
	s_mov_b32 exec_lo, s10
	s_and_not1_b32 exec_lo, exec_lo, s9
	s_cbranch_execnz .LBB0_1
	s_mov_b32 exec_lo, s8
	v_lshlrev_b32_e32 v0, 2, v0
	s_waitcnt vmcnt(0)
	buffer_store_b32 v5, v0, s[4:7], 0 offen
	s_endpgm
.LBB0_end:
	.size descriptors, .LBB0_end-descriptors
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel descriptors
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
		.amdhsa_user_sgpr_count 16
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 6
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 1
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
; TotalNumSgprs: 18
; NumVgprs: 6
; NumAgprs: 0
; TotalNumVgprs: 6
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
        .name:           table
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           uniform
        .offset:         16
        .size:           16
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 16
    .kernarg_segment_size: 32
    .max_flat_workgroup_size: 1024
    .name:           descriptors
    .private_segment_fixed_size: 0
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         descriptors.kd
    .uses_dynamic_stack: false
    .vgpr_count:     6
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1100
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
