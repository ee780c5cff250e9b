; gcnc -mcpu=gfx900
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.globl elsewhere
	.hidden elsewhere
	.globl call_then_jump
	.hidden call_then_jump
	.globl through_pointer
	.hidden through_pointer
	.text

	.p2align 2
	.type call_then_jump,@function
call_then_jump:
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
	v_writelane_b32 v40, s33, 15
	s_mov_b32 s33, s32
	s_addk_i32 s32, 0x400
	s_mov_b64 s[36:37], s[4:5]
	s_mov_b64 s[38:39], s[6:7]
	s_mov_b64 s[48:49], s[8:9]
	s_mov_b64 s[50:51], s[10:11]
	s_mov_b64 s[52:53], s[12:13]
	s_mov_b32 s54, s14
	s_mov_b32 s55, s30
	s_mov_b32 s64, s31
	v_mov_b32_e32 v41, v0
	v_mov_b32_e32 v42, v31
	s_getpc_b64 s[34:35]
	s_add_u32 s34, s34, elsewhere@rel32@lo+4
	s_addc_u32 s35, s35, elsewhere@rel32@hi+12
	v_mov_b32_e32 v0, v41
	s_mov_b64 s[4:5], s[36:37]
	s_mov_b64 s[6:7], s[38:39]
	s_mov_b64 s[8:9], s[48:49]
	s_mov_b64 s[10:11], s[50:51]
	s_mov_b64 s[12:13], s[52:53]
	s_mov_b32 s14, s54
	v_mov_b32_e32 v31, v42
	s_swappc_b64 s[30:31], s[34:35]
	v_add_u32_e32 v0, v41, v0
	s_mov_b64 s[4:5], s[36:37]
	s_mov_b64 s[6:7], s[38:39]
	s_mov_b64 s[8:9], s[48:49]
	s_mov_b64 s[10:11], s[50:51]
	s_mov_b64 s[12:13], s[52:53]
	s_mov_b32 s14, s54
	v_mov_b32_e32 v31, v42
	s_mov_b32 s30, s55
	s_mov_b32 s31, s64
	s_mov_b64 s[40:41], s[34:35]
	s_mov_b32 s32, s33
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
	v_readlane_b32 s33, v40, 15
	buffer_load_dword v41, off, s[0:3], s32
	buffer_load_dword v42, off, s[0:3], s32 offset:4
	s_or_saveexec_b64 vcc, -1
	buffer_load_dword v40, off, s[0:3], s32 offset:8
	s_mov_b64 exec, vcc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[40:41]
.LBB0_end:
	.size call_then_jump, .LBB0_end-call_then_jump

	.p2align 2
	.type through_pointer,@function
through_pointer:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	buffer_store_dword v41, off, s[0:3], s32
	buffer_store_dword v42, off, s[0:3], s32 offset:4
	buffer_store_dword v43, off, s[0:3], s32 offset:8
	buffer_store_dword v44, off, s[0:3], s32 offset:12
	s_or_saveexec_b64 vcc, -1
	buffer_store_dword v40, off, s[0:3], s32 offset:16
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
	v_writelane_b32 v40, s33, 19
	s_mov_b32 s33, s32
	s_addk_i32 s32, 0x800
	s_mov_b64 s[48:49], s[4:5]
	s_mov_b64 s[50:51], s[6:7]
	s_mov_b64 s[52:53], s[8:9]
	s_mov_b64 s[54:55], s[10:11]
	s_mov_b64 s[64:65], s[12:13]
	s_mov_b32 s66, s14
	s_mov_b32 s67, s30
	s_mov_b32 s68, s31
	v_mov_b32_e32 v41, v0
	v_mov_b32_e32 v42, v1
	v_mov_b32_e32 v43, v2
	v_mov_b32_e32 v44, v31
	s_mov_b64 s[34:35], exec
.LBB1_1:
	v_readfirstlane_b32 s16, v41
	v_cmp_eq_u32_e64 s[4:5], s16, v41
	v_readfirstlane_b32 s17, v42
	v_cmp_eq_u32_e32 vcc, s17, v42
	s_and_b64 s[36:37], s[4:5], vcc
	s_and_saveexec_b64 s[38:39], s[36:37]
	s_cbranch_execz .LBB1_4
	v_mov_b32_e32 v0, v43
	s_mov_b64 s[4:5], s[48:49]
	s_mov_b64 s[6:7], s[50:51]
	s_mov_b64 s[8:9], s[52:53]
	s_mov_b64 s[10:11], s[54:55]
	s_mov_b64 s[12:13], s[64:65]
	s_mov_b32 s14, s66
	v_mov_b32_e32 v31, v44
	s_swappc_b64 s[30:31], s[16:17]
.LBB1_4:
	s_mov_b64 exec, s[38:39]
	s_andn2_b64 exec, exec, s[36:37]
	s_cbranch_execnz .LBB1_1
	s_mov_b64 exec, s[34:35]
	s_mov_b32 s30, s67
	s_mov_b32 s31, s68
	s_mov_b32 s32, s33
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
	v_readlane_b32 s33, v40, 19
	buffer_load_dword v41, off, s[0:3], s32
	buffer_load_dword v42, off, s[0:3], s32 offset:4
	buffer_load_dword v43, off, s[0:3], s32 offset:8
	buffer_load_dword v44, off, s[0:3], s32 offset:12
	s_or_saveexec_b64 vcc, -1
	buffer_load_dword v40, off, s[0:3], s32 offset:16
	s_mov_b64 exec, vcc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.LBB1_end:
	.size through_pointer, .LBB1_end-through_pointer

	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx900
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -mcpu=gfx90a
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl elsewhere
	.hidden elsewhere
	.globl call_then_jump
	.hidden call_then_jump
	.globl through_pointer
	.hidden through_pointer
	.text

	.p2align 2
	.type call_then_jump,@function
call_then_jump:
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
	v_writelane_b32 v40, s33, 15
	s_mov_b32 s33, s32
	s_addk_i32 s32, 0x400
	s_mov_b64 s[36:37], s[4:5]
	s_mov_b64 s[38:39], s[6:7]
	s_mov_b64 s[48:49], s[8:9]
	s_mov_b64 s[50:51], s[10:11]
	s_mov_b64 s[52:53], s[12:13]
	s_mov_b32 s54, s14
	s_mov_b32 s55, s30
	s_mov_b32 s64, s31
	v_mov_b32_e32 v41, v0
	v_mov_b32_e32 v42, v31
	s_getpc_b64 s[34:35]
	s_add_u32 s34, s34, elsewhere@rel32@lo+4
	s_addc_u32 s35, s35, elsewhere@rel32@hi+12
	v_mov_b32_e32 v0, v41
	s_mov_b64 s[4:5], s[36:37]
	s_mov_b64 s[6:7], s[38:39]
	s_mov_b64 s[8:9], s[48:49]
	s_mov_b64 s[10:11], s[50:51]
	s_mov_b64 s[12:13], s[52:53]
	s_mov_b32 s14, s54
	v_mov_b32_e32 v31, v42
	s_swappc_b64 s[30:31], s[34:35]
	v_add_u32_e32 v0, v41, v0
	s_mov_b64 s[4:5], s[36:37]
	s_mov_b64 s[6:7], s[38:39]
	s_mov_b64 s[8:9], s[48:49]
	s_mov_b64 s[10:11], s[50:51]
	s_mov_b64 s[12:13], s[52:53]
	s_mov_b32 s14, s54
	v_mov_b32_e32 v31, v42
	s_mov_b32 s30, s55
	s_mov_b32 s31, s64
	s_mov_b64 s[40:41], s[34:35]
	s_mov_b32 s32, s33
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
	v_readlane_b32 s33, v40, 15
	buffer_load_dword v41, off, s[0:3], s32
	buffer_load_dword v42, off, s[0:3], s32 offset:4
	s_or_saveexec_b64 vcc, -1
	buffer_load_dword v40, off, s[0:3], s32 offset:8
	s_mov_b64 exec, vcc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[40:41]
.LBB0_end:
	.size call_then_jump, .LBB0_end-call_then_jump

	.p2align 2
	.type through_pointer,@function
through_pointer:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	buffer_store_dword v41, off, s[0:3], s32
	buffer_store_dword v42, off, s[0:3], s32 offset:4
	buffer_store_dword v43, off, s[0:3], s32 offset:8
	buffer_store_dword v44, off, s[0:3], s32 offset:12
	s_or_saveexec_b64 vcc, -1
	buffer_store_dword v40, off, s[0:3], s32 offset:16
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
	v_writelane_b32 v40, s33, 19
	s_mov_b32 s33, s32
	s_addk_i32 s32, 0x800
	s_mov_b64 s[48:49], s[4:5]
	s_mov_b64 s[50:51], s[6:7]
	s_mov_b64 s[52:53], s[8:9]
	s_mov_b64 s[54:55], s[10:11]
	s_mov_b64 s[64:65], s[12:13]
	s_mov_b32 s66, s14
	s_mov_b32 s67, s30
	s_mov_b32 s68, s31
	v_mov_b32_e32 v41, v0
	v_mov_b32_e32 v42, v1
	v_mov_b32_e32 v43, v2
	v_mov_b32_e32 v44, v31
	s_mov_b64 s[34:35], exec
.LBB1_1:
	v_readfirstlane_b32 s16, v41
	v_cmp_eq_u32_e64 s[4:5], s16, v41
	v_readfirstlane_b32 s17, v42
	v_cmp_eq_u32_e32 vcc, s17, v42
	s_and_b64 s[36:37], s[4:5], vcc
	s_and_saveexec_b64 s[38:39], s[36:37]
	s_cbranch_execz .LBB1_4
	v_mov_b32_e32 v0, v43
	s_mov_b64 s[4:5], s[48:49]
	s_mov_b64 s[6:7], s[50:51]
	s_mov_b64 s[8:9], s[52:53]
	s_mov_b64 s[10:11], s[54:55]
	s_mov_b64 s[12:13], s[64:65]
	s_mov_b32 s14, s66
	v_mov_b32_e32 v31, v44
	s_swappc_b64 s[30:31], s[16:17]
.LBB1_4:
	s_mov_b64 exec, s[38:39]
	s_andn2_b64 exec, exec, s[36:37]
	s_cbranch_execnz .LBB1_1
	s_mov_b64 exec, s[34:35]
	s_mov_b32 s30, s67
	s_mov_b32 s31, s68
	s_mov_b32 s32, s33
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
	v_readlane_b32 s33, v40, 19
	buffer_load_dword v41, off, s[0:3], s32
	buffer_load_dword v42, off, s[0:3], s32 offset:4
	buffer_load_dword v43, off, s[0:3], s32 offset:8
	buffer_load_dword v44, off, s[0:3], s32 offset:12
	s_or_saveexec_b64 vcc, -1
	buffer_load_dword v40, off, s[0:3], s32 offset:16
	s_mov_b64 exec, vcc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.LBB1_end:
	.size through_pointer, .LBB1_end-through_pointer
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
; gcnc -mcpu=gfx942
	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.globl elsewhere
	.hidden elsewhere
	.globl call_then_jump
	.hidden call_then_jump
	.globl through_pointer
	.hidden through_pointer
	.text

	.p2align 2
	.type call_then_jump,@function
call_then_jump:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	scratch_store_dword off, v41, s32
	scratch_store_dword off, v42, s32 offset:4
	s_or_saveexec_b64 vcc, -1
	scratch_store_dword off, v40, s32 offset:8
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
	v_writelane_b32 v40, s33, 15
	s_mov_b32 s33, s32
	s_add_i32 s32, s32, 16
	s_mov_b64 s[36:37], s[4:5]
	s_mov_b64 s[38:39], s[6:7]
	s_mov_b64 s[48:49], s[8:9]
	s_mov_b64 s[50:51], s[10:11]
	s_mov_b64 s[52:53], s[12:13]
	s_mov_b32 s54, s14
	s_mov_b32 s55, s30
	s_mov_b32 s64, s31
	v_mov_b32_e32 v41, v0
	v_mov_b32_e32 v42, v31
	s_getpc_b64 s[34:35]
	s_add_u32 s34, s34, elsewhere@rel32@lo+4
	s_addc_u32 s35, s35, elsewhere@rel32@hi+12
	v_mov_b32_e32 v0, v41
	s_mov_b64 s[4:5], s[36:37]
	s_mov_b64 s[6:7], s[38:39]
	s_mov_b64 s[8:9], s[48:49]
	s_mov_b64 s[10:11], s[50:51]
	s_mov_b64 s[12:13], s[52:53]
	s_mov_b32 s14, s54
	v_mov_b32_e32 v31, v42
	s_swappc_b64 s[30:31], s[34:35]
	v_add_u32_e32 v0, v41, v0
	s_mov_b64 s[4:5], s[36:37]
	s_mov_b64 s[6:7], s[38:39]
	s_mov_b64 s[8:9], s[48:49]
	s_mov_b64 s[10:11], s[50:51]
	s_mov_b64 s[12:13], s[52:53]
	s_mov_b32 s14, s54
	v_mov_b32_e32 v31, v42
	s_mov_b32 s30, s55
	s_mov_b32 s31, s64
	s_mov_b64 s[40:41], s[34:35]
	s_mov_b32 s32, s33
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
	v_readlane_b32 s33, v40, 15
	scratch_load_dword v41, off, s32
	scratch_load_dword v42, off, s32 offset:4
	s_or_saveexec_b64 vcc, -1
	scratch_load_dword v40, off, s32 offset:8
	s_mov_b64 exec, vcc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[40:41]
.LBB0_end:
	.size call_then_jump, .LBB0_end-call_then_jump

	.p2align 2
	.type through_pointer,@function
through_pointer:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	scratch_store_dword off, v41, s32
	scratch_store_dwordx3 off, v[42:44], s32 offset:4
	s_or_saveexec_b64 vcc, -1
	scratch_store_dword off, v40, s32 offset:16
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
	v_writelane_b32 v40, s33, 19
	s_mov_b32 s33, s32
	s_add_i32 s32, s32, 32
	s_mov_b64 s[48:49], s[4:5]
	s_mov_b64 s[50:51], s[6:7]
	s_mov_b64 s[52:53], s[8:9]
	s_mov_b64 s[54:55], s[10:11]
	s_mov_b64 s[64:65], s[12:13]
	s_mov_b32 s66, s14
	s_mov_b32 s67, s30
	s_mov_b32 s68, s31
	v_mov_b32_e32 v41, v0
	v_mov_b32_e32 v42, v1
	v_mov_b32_e32 v43, v2
	v_mov_b32_e32 v44, v31
	s_mov_b64 s[34:35], exec
.LBB1_1:
	v_readfirstlane_b32 s0, v41
	v_readfirstlane_b32 s1, v42
	s_nop 0
	v_cmp_eq_u32_e64 s[2:3], s0, v41
	v_cmp_eq_u32_e32 vcc, s1, v42
	s_and_b64 s[36:37], s[2:3], vcc
	s_and_saveexec_b64 s[38:39], s[36:37]
	s_cbranch_execz .LBB1_4
	v_mov_b32_e32 v0, v43
	s_mov_b64 s[4:5], s[48:49]
	s_mov_b64 s[6:7], s[50:51]
	s_mov_b64 s[8:9], s[52:53]
	s_mov_b64 s[10:11], s[54:55]
	s_mov_b64 s[12:13], s[64:65]
	s_mov_b32 s14, s66
	v_mov_b32_e32 v31, v44
	s_swappc_b64 s[30:31], s[0:1]
.LBB1_4:
	s_mov_b64 exec, s[38:39]
	s_andn2_b64 exec, exec, s[36:37]
	s_cbranch_execnz .LBB1_1
	s_mov_b64 exec, s[34:35]
	s_mov_b32 s30, s67
	s_mov_b32 s31, s68
	s_mov_b32 s32, s33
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
	v_readlane_b32 s33, v40, 19
	scratch_load_dword v41, off, s32
	scratch_load_dwordx3 v[42:44], off, s32 offset:4
	s_or_saveexec_b64 vcc, -1
	scratch_load_dword v40, off, s32 offset:16
	s_mov_b64 exec, vcc
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.LBB1_end:
	.size through_pointer, .LBB1_end-through_pointer
	.p2alignl 6, 0xbf800000
	.fill 256, 4, 0xbf800000

	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -mcpu=gfx1030
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.globl elsewhere
	.hidden elsewhere
	.globl call_then_jump
	.hidden call_then_jump
	.globl through_pointer
	.hidden through_pointer
	.text

	.p2align 2
	.type call_then_jump,@function
call_then_jump:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	buffer_store_dword v41, off, s[0:3], s32
	buffer_store_dword v42, off, s[0:3], s32 offset:4
	s_or_saveexec_b32 vcc_lo, -1
	buffer_store_dword v40, off, s[0:3], s32 offset:8
	s_mov_b32 exec_lo, vcc_lo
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
	v_writelane_b32 v40, s33, 15
	s_mov_b32 s33, s32
	s_addk_i32 s32, 0x200
	s_mov_b64 s[36:37], s[4:5]
	s_mov_b64 s[38:39], s[6:7]
	s_mov_b64 s[48:49], s[8:9]
	s_mov_b64 s[50:51], s[10:11]
	s_mov_b64 s[52:53], s[12:13]
	s_mov_b32 s54, s14
	s_mov_b32 s55, s30
	s_mov_b32 s64, s31
	v_mov_b32_e32 v41, v0
	v_mov_b32_e32 v42, v31
	s_getpc_b64 s[34:35]
	s_add_u32 s34, s34, elsewhere@rel32@lo+4
	s_addc_u32 s35, s35, elsewhere@rel32@hi+12
	v_mov_b32_e32 v0, v41
	s_mov_b64 s[4:5], s[36:37]
	s_mov_b64 s[6:7], s[38:39]
	s_mov_b64 s[8:9], s[48:49]
	s_mov_b64 s[10:11], s[50:51]
	s_mov_b64 s[12:13], s[52:53]
	s_mov_b32 s14, s54
	v_mov_b32_e32 v31, v42
	s_swappc_b64 s[30:31], s[34:35]
	v_add_nc_u32_e32 v0, v41, v0
	s_mov_b64 s[4:5], s[36:37]
	s_mov_b64 s[6:7], s[38:39]
	s_mov_b64 s[8:9], s[48:49]
	s_mov_b64 s[10:11], s[50:51]
	s_mov_b64 s[12:13], s[52:53]
	s_mov_b32 s14, s54
	v_mov_b32_e32 v31, v42
	s_mov_b32 s30, s55
	s_mov_b32 s31, s64
	s_mov_b64 s[40:41], s[34:35]
	s_mov_b32 s32, s33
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
	v_readlane_b32 s33, v40, 15
	s_clause 1
	buffer_load_dword v41, off, s[0:3], s32
	buffer_load_dword v42, off, s[0:3], s32 offset:4
	s_or_saveexec_b32 vcc_lo, -1
	buffer_load_dword v40, off, s[0:3], s32 offset:8
	s_mov_b32 exec_lo, vcc_lo
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[40:41]
.LBB0_end:
	.size call_then_jump, .LBB0_end-call_then_jump

	.p2align 2
	.type through_pointer,@function
through_pointer:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	buffer_store_dword v41, off, s[0:3], s32
	buffer_store_dword v42, off, s[0:3], s32 offset:4
	buffer_store_dword v43, off, s[0:3], s32 offset:8
	buffer_store_dword v44, off, s[0:3], s32 offset:12
	s_or_saveexec_b32 vcc_lo, -1
	buffer_store_dword v40, off, s[0:3], s32 offset:16
	s_mov_b32 exec_lo, vcc_lo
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
	v_writelane_b32 v40, s33, 16
	s_mov_b32 s33, s32
	s_addk_i32 s32, 0x400
	s_mov_b64 s[34:35], s[4:5]
	s_mov_b64 s[36:37], s[6:7]
	s_mov_b64 s[38:39], s[8:9]
	s_mov_b64 s[48:49], s[10:11]
	s_mov_b64 s[50:51], s[12:13]
	s_mov_b32 s52, s14
	s_mov_b32 s53, s30
	s_mov_b32 s54, s31
	v_mov_b32_e32 v41, v0
	v_mov_b32_e32 v42, v1
	v_mov_b32_e32 v43, v2
	v_mov_b32_e32 v44, v31
	s_mov_b32 s64, exec_lo
.LBB1_1:
	v_readfirstlane_b32 s16, v41
	v_readfirstlane_b32 s17, v42
	v_cmp_eq_u32_e64 s4, s16, v41
	v_cmp_eq_u32_e32 vcc_lo, s17, v42
	s_and_b32 s55, s4, vcc_lo
	s_and_saveexec_b32 s65, s55
	s_cbranch_execz .LBB1_4
	v_mov_b32_e32 v0, v43
	s_mov_b64 s[4:5], s[34:35]
	s_mov_b64 s[6:7], s[36:37]
	s_mov_b64 s[8:9], s[38:39]
	s_mov_b64 s[10:11], s[48:49]
	s_mov_b64 s[12:13], s[50:51]
	s_mov_b32 s14, s52
	v_mov_b32_e32 v31, v44
	s_swappc_b64 s[30:31], s[16:17]
.LBB1_4:
	s_mov_b32 exec_lo, s65
	s_andn2_b32 exec_lo, exec_lo, s55
	s_cbranch_execnz .LBB1_1
	s_mov_b32 exec_lo, s64
	s_mov_b32 s30, s53
	s_mov_b32 s31, s54
	s_mov_b32 s32, s33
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
	v_readlane_b32 s33, v40, 16
	s_clause 3
	buffer_load_dword v41, off, s[0:3], s32
	buffer_load_dword v42, off, s[0:3], s32 offset:4
	buffer_load_dword v43, off, s[0:3], s32 offset:8
	buffer_load_dword v44, off, s[0:3], s32 offset:12
	s_or_saveexec_b32 vcc_lo, -1
	buffer_load_dword v40, off, s[0:3], s32 offset:16
	s_mov_b32 exec_lo, vcc_lo
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.LBB1_end:
	.size through_pointer, .LBB1_end-through_pointer
	.p2alignl 6, 0xbf9f0000
	.fill 48, 4, 0xbf9f0000

	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx1030
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
; gcnc -mcpu=gfx1100
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.globl elsewhere
	.hidden elsewhere
	.globl call_then_jump
	.hidden call_then_jump
	.globl through_pointer
	.hidden through_pointer
	.text

	.p2align 2
	.type call_then_jump,@function
call_then_jump:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	scratch_store_b64 off, v[41:42], s32
	s_or_saveexec_b32 vcc_lo, -1
	scratch_store_b32 off, v40, s32 offset:8
	s_mov_b32 exec_lo, vcc_lo
	v_writelane_b32 v40, s34, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s35, 1
	v_writelane_b32 v40, s36, 2
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s37, 3
	v_writelane_b32 v40, s38, 4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s39, 5
	v_writelane_b32 v40, s48, 6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s49, 7
	v_writelane_b32 v40, s50, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s51, 9
	v_writelane_b32 v40, s52, 10
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s53, 11
	v_writelane_b32 v40, s54, 12
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s55, 13
	v_writelane_b32 v40, s64, 14
	s_delay_alu instid0(VALU_DEP_1)
	v_writelane_b32 v40, s33, 15
	s_mov_b32 s33, s32
	s_add_i32 s32, s32, 16
	s_mov_b64 s[36:37], s[4:5]
	s_mov_b64 s[38:39], s[6:7]
	s_mov_b64 s[48:49], s[8:9]
	s_mov_b64 s[50:51], s[10:11]
	s_mov_b64 s[52:53], s[12:13]
	s_mov_b32 s54, s14
	s_mov_b32 s55, s30
	s_mov_b32 s64, s31
	v_dual_mov_b32 v41, v0 :: v_dual_mov_b32 v42, v31
	s_getpc_b64 s[34:35]
	s_add_u32 s34, s34, elsewhere@rel32@lo+4
	s_addc_u32 s35, s35, elsewhere@rel32@hi+12
	s_delay_alu instid0(VALU_DEP_1)
	v_dual_mov_b32 v0, v41 :: v_dual_mov_b32 v31, v42
	s_mov_b64 s[4:5], s[36:37]
	s_mov_b64 s[6:7], s[38:39]
	s_mov_b64 s[8:9], s[48:49]
	s_mov_b64 s[10:11], s[50:51]
	s_mov_b64 s[12:13], s[52:53]
	s_mov_b32 s14, s54
	s_swappc_b64 s[30:31], s[34:35]
	s_delay_alu instid0(VALU_DEP_1)
	v_dual_mov_b32 v31, v42 :: v_dual_add_nc_u32 v0, v41, v0
	s_mov_b64 s[4:5], s[36:37]
	s_mov_b64 s[6:7], s[38:39]
	s_mov_b64 s[8:9], s[48:49]
	s_mov_b64 s[10:11], s[50:51]
	s_mov_b64 s[12:13], s[52:53]
	s_mov_b32 s14, s54
	s_mov_b32 s30, s55
	s_mov_b32 s31, s64
	s_mov_b64 s[40:41], s[34:35]
	s_mov_b32 s32, s33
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
	v_readlane_b32 s33, v40, 15
	scratch_load_b64 v[41:42], off, s32
	s_or_saveexec_b32 vcc_lo, -1
	scratch_load_b32 v40, off, s32 offset:8
	s_mov_b32 exec_lo, vcc_lo
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[40:41]
.LBB0_end:
	.size call_then_jump, .LBB0_end-call_then_jump

	.p2align 2
	.type through_pointer,@function
through_pointer:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	scratch_store_b128 off, v[41:44], s32
	s_or_saveexec_b32 vcc_lo, -1
	scratch_store_b32 off, v40, s32 offset:16
	s_mov_b32 exec_lo, vcc_lo
	v_writelane_b32 v40, s34, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s35, 1
	v_writelane_b32 v40, s36, 2
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s37, 3
	v_writelane_b32 v40, s38, 4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s39, 5
	v_writelane_b32 v40, s48, 6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s49, 7
	v_writelane_b32 v40, s50, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s51, 9
	v_writelane_b32 v40, s52, 10
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s53, 11
	v_writelane_b32 v40, s54, 12
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s55, 13
	v_writelane_b32 v40, s64, 14
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_writelane_b32 v40, s65, 15
	v_writelane_b32 v40, s33, 16
	s_mov_b32 s33, s32
	s_add_i32 s32, s32, 32
	s_mov_b64 s[34:35], s[4:5]
	s_mov_b64 s[36:37], s[6:7]
	s_mov_b64 s[38:39], s[8:9]
	s_mov_b64 s[48:49], s[10:11]
	s_mov_b64 s[50:51], s[12:13]
	s_mov_b32 s52, s14
	s_mov_b32 s53, s30
	s_mov_b32 s54, s31
	v_dual_mov_b32 v41, v0 :: v_dual_mov_b32 v42, v1
	v_dual_mov_b32 v43, v2 :: v_dual_mov_b32 v44, v31
	s_mov_b32 s64, exec_lo
.LBB1_1:
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_readfirstlane_b32 s0, v41
	v_readfirstlane_b32 s1, v42
	v_cmp_eq_u32_e64 s2, s0, v41
	s_delay_alu instid0(VALU_DEP_2)
	v_cmp_eq_u32_e32 vcc_lo, s1, v42
	s_and_b32 s55, s2, vcc_lo
	s_and_saveexec_b32 s65, s55
	s_cbranch_execz .LBB1_4
	v_dual_mov_b32 v0, v43 :: v_dual_mov_b32 v31, v44
	s_mov_b64 s[4:5], s[34:35]
	s_mov_b64 s[6:7], s[36:37]
	s_mov_b64 s[8:9], s[38:39]
	s_mov_b64 s[10:11], s[48:49]
	s_mov_b64 s[12:13], s[50:51]
	s_mov_b32 s14, s52
	s_swappc_b64 s[30:31], s[0:1]
.LBB1_4:
	s_mov_b32 exec_lo, s65
	s_and_not1_b32 exec_lo, exec_lo, s55
	s_cbranch_execnz .LBB1_1
	s_mov_b32 exec_lo, s64
	s_mov_b32 s30, s53
	s_mov_b32 s31, s54
	s_mov_b32 s32, s33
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
	v_readlane_b32 s33, v40, 16
	scratch_load_b128 v[41:44], off, s32
	s_or_saveexec_b32 vcc_lo, -1
	scratch_load_b32 v40, off, s32 offset:16
	s_mov_b32 exec_lo, vcc_lo
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.LBB1_end:
	.size through_pointer, .LBB1_end-through_pointer
	.p2alignl 7, 0xbf9f0000
	.fill 96, 4, 0xbf9f0000

	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx1100
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
