; gcnc -mcpu=gfx90a
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl skip
	.text

	.p2align 2
	.type skip,@function
skip:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	global_load_dword v3, v[0:1], off
	v_cmp_gt_i32_e32 vcc, 0, v2
	s_and_saveexec_b64 s[4:5], vcc
	s_cbranch_execz .LBB0_2
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v3, v3, v2
	v_add_u32_e32 v3, v3, v2
.LBB0_2:
	s_mov_b64 exec, s[4:5]
	s_waitcnt vmcnt(0)
	v_mul_lo_u32 v0, v2, v3
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size skip, .LBB0_end-skip
	.p2alignl 6, 0xbf800000
	.fill 256, 4, 0xbf800000

	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
