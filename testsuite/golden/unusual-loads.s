; gcnc -mcpu=gfx900 -mtriple=amdgcn--
	.globl status
	.globl to_lds
	.globl attributes
	.text

	.p2align 8
	.type status,@function
status:
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	buffer_load_ubyte v[1:2], v0, s[0:3], 0 idxen tfe
	s_waitcnt vmcnt(0)
	v_cvt_f32_ubyte0_e32 v0, v1
	v_mov_b32_e32 v1, v2
.LBB0_end:
	.size status, .LBB0_end-status
; TotalNumSgprs: 8
; NumVgprs: 3
; NumAgprs: 0
; TotalNumVgprs: 3
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 10

	.p2align 8
	.type to_lds,@function
to_lds:
	s_mov_b32 m0, s0
	s_nop 0
	global_load_dword v[0:1], off offset:16 lds
	s_endpgm
.LBB1_end:
	.size to_lds, .LBB1_end-to_lds
; TotalNumSgprs: 5
; NumVgprs: 2
; NumAgprs: 0
; TotalNumVgprs: 2
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 10

	.p2align 8
	.type attributes,@function
attributes:
	tbuffer_load_format_x v4, v0, s[0:3], 0 format:22 idxen
	tbuffer_load_format_x v1, v0, s[0:3], 0 format:22 idxen offset:4
	tbuffer_load_format_xy v[2:3], v0, s[0:3], 0 format:123 idxen offset:16
	s_waitcnt vmcnt(2)
	v_mov_b32_e32 v0, v4
	s_waitcnt vmcnt(0)
.LBB2_end:
	.size attributes, .LBB2_end-attributes
; TotalNumSgprs: 8
; NumVgprs: 5
; NumAgprs: 0
; TotalNumVgprs: 5
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 10

	.amd_amdgpu_isa "amdgcn-unknown-unknown--gfx900"
	.section .AMDGPU.config,"",@progbits
	.long 0xb128, 0x0
	.long 0x286e8, 0x0
	.long 0x4, 0x0
	.long 0x8, 0x0
	.long 0xb848, 0x2f0000
	.long 0xb84c, 0x0
	.long 0xb860, 0x0
	.long 0x4, 0x0
	.long 0x8, 0x0
	.long 0xb128, 0x1
	.long 0x286e8, 0x0
	.long 0x4, 0x0
	.long 0x8, 0x0
; gcnc -mcpu=gfx1030 -mtriple=amdgcn--
	.globl status
	.globl to_lds
	.globl attributes
	.text

	.p2align 8
	.type status,@function
status:
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	buffer_load_ubyte v[1:2], v0, s[0:3], 0 idxen tfe
	s_waitcnt vmcnt(0)
	v_cvt_f32_ubyte0_e32 v0, v1
	v_mov_b32_e32 v1, v2
.LBB0_end:
	.size status, .LBB0_end-status
; TotalNumSgprs: 4
; NumVgprs: 3
; NumAgprs: 0
; TotalNumVgprs: 3
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16

	.p2align 8
	.type to_lds,@function
to_lds:
	s_mov_b32 m0, s0
	global_load_dword v[0:1], off offset:16 lds
	s_endpgm
.LBB1_end:
	.size to_lds, .LBB1_end-to_lds
; TotalNumSgprs: 1
; NumVgprs: 2
; NumAgprs: 0
; TotalNumVgprs: 2
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16

	.p2align 8
	.type attributes,@function
attributes:
	s_clause 2
	tbuffer_load_format_xy v[4:5], v0, s[0:3], 0 format:64 idxen
	tbuffer_load_format_x v2, v0, s[0:3], 0 format:116 idxen offset:16
	tbuffer_load_format_x v3, v0, s[0:3], 0 format:116 idxen offset:20
	s_waitcnt vmcnt(2)
	v_mov_b32_e32 v0, v4
	v_mov_b32_e32 v1, v5
	s_waitcnt vmcnt(0)
.LBB2_end:
	.size attributes, .LBB2_end-attributes
; TotalNumSgprs: 4
; NumVgprs: 6
; NumAgprs: 0
; TotalNumVgprs: 6
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16

	.amd_amdgpu_isa "amdgcn-unknown-unknown--gfx1030"
	.section .AMDGPU.config,"",@progbits
	.long 0xb128, 0x0
	.long 0x286e8, 0x0
	.long 0x4, 0x0
	.long 0x8, 0x0
	.long 0xb848, 0xe02f0000
	.long 0xb84c, 0x0
	.long 0xb860, 0x0
	.long 0x4, 0x0
	.long 0x8, 0x0
	.long 0xb128, 0x0
	.long 0x286e8, 0x0
	.long 0x4, 0x0
	.long 0x8, 0x0
