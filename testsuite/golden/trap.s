; gcnc -mcpu=gfx1030
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.globl fail
	.text

	.p2align 2
	.type fail,@function
fail:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_trap 2
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size fail, .LBB0_end-fail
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
	.globl fail
	.text

	.p2align 2
	.type fail,@function
fail:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_trap 2
	s_sendmsg_rtn_b32 s2, 0x80
	s_waitcnt lgkmcnt(0)
	s_and_b32 s2, s2, 0x3ff
	s_or_b32 s2, s2, 0x400
	s_mov_b32 m0, s2
	s_sendmsg 1
	s_sethalt 5
	s_endpgm
	s_waitcnt lgkmcnt(0)
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size fail, .LBB0_end-fail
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
