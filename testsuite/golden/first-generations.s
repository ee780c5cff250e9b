; gcnc -mcpu=tahiti
	.amdgcn_target "amdgcn-amd-amdhsa--gfx600"
	.amdhsa_code_object_version 6
	.globl through_lds
	.globl halves
	.globl truncated
	.text

	.p2align 2
	.type through_lds,@function
through_lds:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 m0, -1
	v_and_b32_e32 v4, 63, v3
	v_lshlrev_b32_e32 v4, 2, v4
	s_mov_b32 s18, -1
	s_mov_b32 s19, 0x100f000
	buffer_load_dword v5, v4, s[16:19], 0 offen
	v_add_i32_e32 v4, vcc, v2, v4
	s_mov_b64 s[4:5], 0
	s_mov_b32 s6, -1
	s_mov_b32 s7, 0x100f000
	s_waitcnt vmcnt(0)
	v_add_i32_e32 v5, vcc, v3, v5
	ds_wrxchg_rtn_b32 v2, v4, v5
	s_waitcnt lgkmcnt(0)
	buffer_store_dword v2, v[0:1], s[4:7], 0 addr64 offset:16
	s_waitcnt vmcnt(0)
	buffer_wbinvl1
	s_waitcnt expcnt(0)
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size through_lds, .LBB0_end-through_lds

	.p2align 2
	.type halves,@function
halves:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f16_f32_e32 v1, v1
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_f32_f16_e32 v1, v1
	v_mul_f32_e32 v1, v0, v1
	v_cvt_f16_f32_e32 v1, v1
	v_cvt_f32_f16_e32 v0, v1
	s_setpc_b64 s[30:31]
.LBB1_end:
	.size halves, .LBB1_end-halves

	.p2align 2
	.type truncated,@function
truncated:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_bfe_u32 v4, v1, 20, 11
	v_add_i32_e32 v4, vcc, 0xfffffc01, v4
	s_mov_b32 s4, -1
	s_mov_b32 s5, 0xfffff
	v_lshr_b64 v[2:3], s[4:5], v4
	v_cmp_gt_i32_e32 vcc, 0, v4
	v_not_b32_e32 v5, v2
	v_not_b32_e32 v3, v3
	v_cndmask_b32_e64 v5, v5, 0, vcc
	v_bfrev_b32_e32 v2, 1
	v_cndmask_b32_e32 v2, v3, v2, vcc
	v_cmp_le_i32_e32 vcc, 52, v4
	v_and_b32_e32 v5, v0, v5
	v_and_b32_e32 v2, v1, v2
	v_cndmask_b32_e32 v0, v5, v0, vcc
	v_cndmask_b32_e32 v1, v2, v1, vcc
	s_setpc_b64 s[30:31]
.LBB2_end:
	.size truncated, .LBB2_end-truncated

	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx600
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -mcpu=gfx700 -mattr=-flat-for-global
	.amdgcn_target "amdgcn-amd-amdhsa--gfx700"
	.amdhsa_code_object_version 6
	.globl through_lds
	.globl halves
	.globl truncated
	.text

	.p2align 2
	.type through_lds,@function
through_lds:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 m0, -1
	v_and_b32_e32 v6, 63, v3
	v_lshlrev_b32_e32 v6, 2, v6
	v_add_i32_e32 v4, vcc, s16, v6
	v_mov_b32_e32 v5, s17
	v_addc_u32_e32 v5, vcc, 0, v5, vcc
	flat_load_dword v4, v[4:5]
	v_add_i32_e32 v6, vcc, v2, v6
	v_add_i32_e32 v0, vcc, 16, v0
	v_addc_u32_e32 v1, vcc, 0, v1, vcc
	s_waitcnt vmcnt(0)
	v_add_i32_e32 v4, vcc, v3, v4
	ds_wrxchg_rtn_b32 v2, v6, v4
	s_waitcnt lgkmcnt(0)
	flat_store_dword v[0:1], v2
	s_waitcnt vmcnt(0)
	buffer_wbinvl1_vol
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size through_lds, .LBB0_end-through_lds

	.p2align 2
	.type halves,@function
halves:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f16_f32_e32 v1, v1
	v_cvt_f32_f16_e32 v0, v0
	v_cvt_f32_f16_e32 v1, v1
	v_mul_f32_e32 v1, v0, v1
	v_cvt_f16_f32_e32 v1, v1
	v_cvt_f32_f16_e32 v0, v1
	s_setpc_b64 s[30:31]
.LBB1_end:
	.size halves, .LBB1_end-halves

	.p2align 2
	.type truncated,@function
truncated:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_trunc_f64_e32 v[0:1], v[0:1]
	s_setpc_b64 s[30:31]
.LBB2_end:
	.size truncated, .LBB2_end-truncated

	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx700
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -mcpu=polaris10
	.amdgcn_target "amdgcn-amd-amdhsa--gfx803"
	.amdhsa_code_object_version 6
	.globl through_lds
	.globl halves
	.globl truncated
	.text

	.p2align 2
	.type through_lds,@function
through_lds:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 m0, -1
	v_and_b32_e32 v6, 63, v3
	v_lshlrev_b32_e32 v6, 2, v6
	v_add_u32_e32 v4, vcc, s16, v6
	v_mov_b32_e32 v5, s17
	v_addc_u32_e32 v5, vcc, 0, v5, vcc
	flat_load_dword v4, v[4:5]
	v_add_u32_e32 v6, vcc, v2, v6
	v_add_u32_e32 v0, vcc, 16, v0
	v_addc_u32_e32 v1, vcc, 0, v1, vcc
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v4, vcc, v3, v4
	ds_wrxchg_rtn_b32 v2, v6, v4
	s_waitcnt lgkmcnt(0)
	flat_store_dword v[0:1], v2
	s_waitcnt vmcnt(0)
	buffer_wbinvl1_vol
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size through_lds, .LBB0_end-through_lds

	.p2align 2
	.type halves,@function
halves:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mul_f16_e32 v0, v0, v1
	s_setpc_b64 s[30:31]
.LBB1_end:
	.size halves, .LBB1_end-halves

	.p2align 2
	.type truncated,@function
truncated:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_trunc_f64_e32 v[0:1], v[0:1]
	s_setpc_b64 s[30:31]
.LBB2_end:
	.size truncated, .LBB2_end-truncated

	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx803
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
