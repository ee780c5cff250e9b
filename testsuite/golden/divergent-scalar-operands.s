	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl callee
	.globl argument
	.globl operands
	.text

	.p2align 2
	.type argument,@function
argument:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	buffer_store_dword v41, off, s[0:3], s32
	buffer_store_dword v42, off, s[0:3], s32 offset:4
	s_or_saveexec_b64 vcc, -1
	buffer_store_dword v40, off, s[0:3], s32 offset:8
	s_mov_b64 exec, vcc
	v_writelane_b32 v40, s34, 0
	v_writelane_b32 v40, s35, 1
	v_writelane_b32 v40, s36, 2
	v_writelane_b32 v40, s37, 3
	v_writelane_b32 v40, s38, 4
	v_writelane_b32 v40, s39, 5
	v_writelane_b32 v40, s48, 6
	v_writelane_b32 v40, s49, 7
	v_writelane_b32 v40, s50, 8
	v_writelane_b32 v40, s51, 9
	v_writelane_b32 v40, s52, 10
	v_writelane_b32 v40, s53, 11
	v_writelane_b32 v40, s54, 12
	v_writelane_b32 v40, s55, 13
	v_writelane_b32 v40, s64, 14
	v_writelane_b32 v40, s65, 15
	v_writelane_b32 v40, s66, 16
	v_writelane_b32 v40, s67, 17
	v_writelane_b32 v40, s68, 18
	v_writelane_b32 v40, s69, 19
	v_writelane_b32 v40, s70, 20
	v_writelane_b32 v40, s33, 21
	s_mov_b32 s33, s32
	s_addk_i32 s32, 0x400
	s_mov_b64 s[50:51], s[4:5]
	s_mov_b64 s[52:53], s[6:7]
	s_mov_b64 s[54:55], s[8:9]
	s_mov_b64 s[64:65], s[10:11]
	s_mov_b64 s[66:67], s[12:13]
	s_mov_b32 s68, s14
	s_mov_b32 s69, s30
	s_mov_b32 s70, s31
	v_mov_b32_e32 v41, v0
	v_mov_b32_e32 v42, v31
	s_getpc_b64 s[4:5]
	s_add_u32 s4, s4, callee@gotpcrel32@lo+4
	s_addc_u32 s5, s5, callee@gotpcrel32@hi+12
	s_load_dwordx2 s[34:35], s[4:5], 0x0
	s_mov_b64 s[36:37], exec
.LBB0_1:
	v_readfirstlane_b32 s16, v41
	v_cmp_eq_u32_e64 s[38:39], s16, v41
	s_and_saveexec_b64 s[48:49], s[38:39]
	s_cbranch_execz .LBB0_4
	v_mov_b32_e32 v0, v41
	s_mov_b64 s[4:5], s[50:51]
	s_mov_b64 s[6:7], s[52:53]
	s_mov_b64 s[8:9], s[54:55]
	s_mov_b64 s[10:11], s[64:65]
	s_mov_b64 s[12:13], s[66:67]
	s_mov_b32 s14, s68
	v_mov_b32_e32 v31, v42
	s_waitcnt lgkmcnt(0)
	s_swappc_b64 s[30:31], s[34:35]
.LBB0_4:
	s_mov_b64 exec, s[48:49]
	s_andn2_b64 exec, exec, s[38:39]
	s_cbranch_execnz .LBB0_1
	s_mov_b64 exec, s[36:37]
	s_mov_b32 s30, s69
	s_mov_b32 s31, s70
	s_mov_b32 s32, s33
	s_waitcnt lgkmcnt(0)
	v_readlane_b32 s34, v40, 0
	v_readlane_b32 s35, v40, 1
	v_readlane_b32 s36, v40, 2
	v_readlane_b32 s37, v40, 3
	v_readlane_b32 s38, v40, 4
	v_readlane_b32 s39, v40, 5
	v_readlane_b32 s48, v40, 6
	v_readlane_b32 s49, v40, 7
	v_readlane_b32 s50, v40, 8
	v_readlane_b32 s51, v40, 9
	v_readlane_b32 s52, v40, 10
	v_readlane_b32 s53, v40, 11
	v_readlane_b32 s54, v40, 12
	v_readlane_b32 s55, v40, 13
	v_readlane_b32 s64, v40, 14
	v_readlane_b32 s65, v40, 15
	v_readlane_b32 s66, v40, 16
	v_readlane_b32 s67, v40, 17
	v_readlane_b32 s68, v40, 18
	v_readlane_b32 s69, v40, 19
	v_readlane_b32 s70, v40, 20
	v_readlane_b32 s33, v40, 21
	buffer_load_dword v41, off, s[0:3], s32
	buffer_load_dword v42, off, s[0:3], s32 offset:4
	s_or_saveexec_b64 vcc, -1
	buffer_load_dword v40, off, s[0:3], s32 offset:8
	s_mov_b64 exec, vcc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size argument, .LBB0_end-argument

	.p2align 2
	.type operands,@function
operands:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_not_b32 s11, s16
	v_xor_b32_e32 v1, s11, v0
	s_mov_b64 s[4:5], exec
.LBB1_1:
	v_readfirstlane_b32 s12, v1
	v_cmp_eq_u32_e32 vcc, s12, v1
	s_and_saveexec_b64 s[6:7], vcc
	s_cbranch_execz .LBB1_4
	s_brev_b32 s13, s12
	v_mov_b32_e32 v0, s13
.LBB1_4:
	s_mov_b64 exec, s[6:7]
	s_andn2_b64 exec, exec, vcc
	s_cbranch_execnz .LBB1_1
	s_mov_b64 exec, s[4:5]
	s_setpc_b64 s[30:31]
.LBB1_end:
	.size operands, .LBB1_end-operands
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
