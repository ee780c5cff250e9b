; gcnc -mcpu=gfx90a
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl log
	.hidden log
	.globl masked
	.globl variadic
	.text

	.p2align 2
	.type masked,@function
masked:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v4, 1, v4
	v_cmp_ne_u32_e32 vcc, 0, v4
	global_store_dword v[0:1], v2, off
	s_and_saveexec_b64 s[4:5], vcc
	s_cbranch_execz .LBB0_3
	global_store_dword v[0:1], v3, off offset:4
.LBB0_3:
	s_mov_b64 exec, s[4:5]
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size masked, .LBB0_end-masked

	.p2align 2
	.type variadic,@function
variadic:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_or_saveexec_b64 vcc, -1
	buffer_store_dword v40, off, s[0:3], s32 offset:12
	s_mov_b64 exec, vcc
	v_writelane_b32 v40, s34, 0
	v_writelane_b32 v40, s35, 1
	v_writelane_b32 v40, s33, 2
	s_mov_b32 s33, s32
	s_addk_i32 s32, 0x400
	s_mov_b64 s[34:35], s[30:31]
	s_lshr_b32 s15, s33, 6
	buffer_store_byte v0, off, s[0:3], s33
	buffer_store_dword v1, off, s[0:3], s33 offset:4
	buffer_store_dword v2, off, s[0:3], s33 offset:8
	s_mov_b64 s[16:17], src_private_base
	s_getpc_b64 s[18:19]
	s_add_u32 s18, s18, log@rel32@lo+4
	s_addc_u32 s19, s19, log@rel32@hi+12
	v_mov_b32_e32 v0, 2
	v_mov_b32_e32 v1, s15
	v_mov_b32_e32 v2, s17
	s_swappc_b64 s[30:31], s[18:19]
	s_mov_b64 s[30:31], s[34:35]
	s_mov_b32 s32, s33
	v_readlane_b32 s34, v40, 0
	v_readlane_b32 s35, v40, 1
	v_readlane_b32 s33, v40, 2
	s_or_saveexec_b64 vcc, -1
	buffer_load_dword v40, off, s[0:3], s32 offset:12
	s_mov_b64 exec, vcc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.LBB1_end:
	.size variadic, .LBB1_end-variadic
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
