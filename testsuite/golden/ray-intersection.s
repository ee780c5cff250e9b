; gcnc -mcpu=gfx1030
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.globl trace
	.text

	.p2align 2
	.type trace,@function
trace:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_perm_b32 v7, v8, v7, 0x5040100
	v_perm_b32 v8, v9, v8, 0x5040302
	image_bvh64_intersect_ray v[0:3], v[0:8], s[16:19] a16
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size trace, .LBB0_end-trace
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
; gcnc -mcpu=gfx1201
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1201"
	.amdhsa_code_object_version 6
	.globl trace
	.text

	.p2align 2
	.type trace,@function
trace:
	s_wait_loadcnt_dscnt 0x0
	s_wait_expcnt 0x0
	s_wait_samplecnt 0x0
	s_wait_bvhcnt 0x0
	s_wait_kmcnt 0x0
	v_perm_b32 v10, v8, v6, 0x5040100
	v_perm_b32 v11, v8, v6, 0x7060302
	v_perm_b32 v12, v9, v7, 0x5040100
	image_bvh64_intersect_ray v[0:3], [v[0:1], v2, v[3:5], v[10:12]], s[0:3] a16
	s_wait_bvhcnt 0x0
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size trace, .LBB0_end-trace
	.p2alignl 7, 0xbf9f0000
	.fill 96, 4, 0xbf9f0000

	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx1201
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
