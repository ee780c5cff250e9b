; gcnc -mcpu=gfx90a
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl follow
	.text

	.p2align 2
	.type follow,@function
follow:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_load_dwordx2 s[4:5], s[16:17], 0x0
	s_waitcnt lgkmcnt(0)
	s_load_dwordx2 s[6:7], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	s_load_dwordx2 s[8:9], s[6:7], 0x0
	s_waitcnt lgkmcnt(0)
	v_pk_mov_b32 v[0:1], s[8:9], s[8:9] op_sel:[0,1]
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size follow, .LBB0_end-follow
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
; gcnc -mcpu=gfx90a:xnack-
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"
	.amdhsa_code_object_version 6
	.globl follow
	.text

	.p2align 2
	.type follow,@function
follow:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_load_dwordx2 s[4:5], s[16:17], 0x0
	s_waitcnt lgkmcnt(0)
	s_load_dwordx2 s[4:5], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	s_load_dwordx2 s[4:5], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	v_pk_mov_b32 v[0:1], s[4:5], s[4:5] op_sel:[0,1]
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size follow, .LBB0_end-follow
	.p2alignl 6, 0xbf800000
	.fill 256, 4, 0xbf800000

	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   !str "amdgcn-amd-amdhsa--gfx90a:xnack-"
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
