	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl complements
	.text

	.p2align 2
	.type complements,@function
complements:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_bfi_b32 v3, v1, 0, v0
	v_bfi_b32 v4, v1, v2, -1
	v_bfi_b32 v2, v1, v0, v2
	v_mov_b32_e32 v0, v3
	v_mov_b32_e32 v1, v4
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size complements, .LBB0_end-complements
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
