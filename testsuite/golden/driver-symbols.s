; gcnc -mcpu=gfx1100
	.globl main
	.globl esgs_ring
	.globl ngg_emit
	.globl table
	.hidden table
	.globl bias
	.text

	.p2align 8
	.type main,@function
main:
	s_mov_b32 s0, bias@abs32@lo
	s_mov_b32 s2, table@abs32@lo
	s_mov_b32 s3, table@abs32@hi
	s_ashr_i32 s1, s0, 31
	s_lshl_b64 s[0:1], s[0:1], 2
	s_add_u32 s0, s2, s0
	s_addc_u32 s1, s3, s1
	s_load_b32 s1, s[0:1], 0x0
	v_lshlrev_b32_e32 v3, 2, v0
	s_mov_b32 s0, ngg_emit@abs32@lo
	v_lshl_add_u32 v4, v0, 3, s0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s1
	ds_add_gs_reg_rtn v[0:1], v2 offset:4 gds
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_nop 0
	ds_store_b32 v3, v2
	ds_store_b32 v4, v0 offset:4
	s_endpgm
.LBB0_end:
	.size main, .LBB0_end-main
; TotalNumSgprs: 4
; NumVgprs: 5
; NumAgprs: 0
; TotalNumVgprs: 5
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16

	.section .rodata,"a",@progbits
	.p2align 2, 0
	.type table,@object
table:
	.long 0x1
	.byte 2
	.zero 3
	.size table, 8
	.amdgpu_lds esgs_ring, 0, 65536
	.amdgpu_lds ngg_emit, 0, 4

	.amd_amdgpu_isa "amdgcn-mesa-mesa3d--gfx1100"
	.section .AMDGPU.config,"",@progbits
	.long 0xb228, 0x0
	.long 0x286e8, 0x0
	.long 0x4, 0x0
	.long 0x8, 0x0
	.section .AMDGPU.disasm,"",@progbits
	.ascii "main:\n"
	.ascii "\ts_mov_b32 s0, bias@abs32@lo                             ; BE8000FF 00000000\n"
	.ascii "\ts_mov_b32 s2, table@abs32@lo                            ; BE8200FF 00000000\n"
	.ascii "\ts_mov_b32 s3, table@abs32@hi                            ; BE8300FF 00000000\n"
	.ascii "\ts_ashr_i32 s1, s0, 31                                   ; 86019F00\n"
	.ascii "\ts_lshl_b64 s[0:1], s[0:1], 2                            ; 84808200\n"
	.ascii "\ts_add_u32 s0, s2, s0                                    ; 80000002\n"
	.ascii "\ts_addc_u32 s1, s3, s1                                   ; 82010103\n"
	.ascii "\ts_load_b32 s1, s[0:1], 0x0                              ; F4000040 F8000000\n"
	.ascii "\tv_lshlrev_b32_e32 v3, 2, v0                             ; 30060082\n"
	.ascii "\ts_mov_b32 s0, ngg_emit@abs32@lo                         ; BE8000FF 00000000\n"
	.ascii "\tv_lshl_add_u32 v4, v0, 3, s0                            ; D6460004 00010700\n"
	.ascii "\ts_waitcnt lgkmcnt(0)                                    ; BF89FC07\n"
	.ascii "\tv_mov_b32_e32 v2, s1                                    ; 7E040201\n"
	.ascii "\tds_add_gs_reg_rtn v[0:1], v2 offset:4 gds               ; D9EA0004 00000200\n"
	.ascii "\ts_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)                 ; BF890000\n"
	.ascii "\ts_nop 0                                                 ; BF800000\n"
	.ascii "\tds_store_b32 v3, v2                                     ; D8340000 00000203\n"
	.ascii "\tds_store_b32 v4, v0 offset:4                            ; D8340004 00000004\n"
	.ascii "\ts_endpgm                                                ; BFB00000\n"
