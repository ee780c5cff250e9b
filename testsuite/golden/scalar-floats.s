; gcnc -mcpu=gfx1150 -mtriple=amdgcn-amd-amdpal
	.globl uniform
	.globl lanes
	.globl exports
	.text

	.p2align 8
	.type uniform,@function
uniform:
	s_load_b256 s[0:7], s[0:1], 0x0
	s_waitcnt lgkmcnt(0)
	s_cvt_f32_i32 s6, s5
	s_and_b32 s5, s2, 0x7fffffff
	s_cvt_hi_f32_f16 s4, s4
	s_fmaak_f32 s5, s5, s6, 0x42c80000
	s_sub_f32 s4, s5, s4
	s_cmp_lt_f32 s4, s3
	s_cbranch_scc0 .LBB0_2
	s_min_f32 s4, s4, s2
	v_mov_b32_e32 v0, 0
	s_min_f32 s6, s4, s6
	s_delay_alu instid0(SALU_CYCLE_3)
	v_mov_b32_e32 v1, s6
	global_store_b32 v0, v1, s[0:1]
.LBB0_2:
	s_endpgm
.LBB0_end:
	.size uniform, .LBB0_end-uniform
; TotalNumSgprs: 8
; NumVgprs: 2
; NumAgprs: 0
; TotalNumVgprs: 2
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16

	.p2align 2
	.type lanes,@function
lanes:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_add_nc_u32_e64_dpp v0, v0, s0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
	s_setpc_b64 s[30:31]
.LBB1_end:
	.size lanes, .LBB1_end-lanes

	.p2align 8
	.type exports,@function
exports:
	s_setprio 2
	exp pos0 v0, v1, v0, v1
	s_setprio 0
	s_waitcnt expcnt(0)
	s_nop 0
	s_nop 0
	s_setprio 2
	s_setprio 3
	exp pos1 v1, v1, v0, v0 done
	s_setprio 0
	s_nop 0
	s_nop 0
	s_endpgm
.LBB2_end:
	.size exports, .LBB2_end-exports
; TotalNumSgprs: 0
; NumVgprs: 2
; NumAgprs: 0
; TotalNumVgprs: 2
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16
	.p2alignl 7, 0xbf9f0000
	.fill 96, 4, 0xbf9f0000

	.amd_amdgpu_isa "amdgcn-amd-amdpal--gfx1150"
	.amdgpu_pal_metadata
---
amdpal.pipelines:
  - .hardware_stages:
      .cs:
        .entry_point:    _amdgpu_cs_main
        .entry_point_symbol: uniform
        .scratch_memory_size: 0
        .sgpr_count:     8
        .vgpr_count:     2
      .vs:
        .entry_point:    _amdgpu_vs_main
        .entry_point_symbol: exports
        .scratch_memory_size: 0
        .sgpr_count:     1
        .vgpr_count:     2
    .registers:
      11338:           137297920
      11339:           0
      11794:           3769565184
      11795:           4
      41685:           8388608
...
	.end_amdgpu_pal_metadata
; gcnc -mcpu=gfx11-generic -mtriple=amdgcn-amd-amdpal
	.globl uniform
	.globl lanes
	.globl exports
	.text

	.p2align 8
	.type uniform,@function
uniform:
	s_load_b256 s[0:7], s[0:1], 0x0
	s_waitcnt lgkmcnt(0)
	v_cvt_f32_i32_e32 v0, s5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fma_f32 v1, |s2|, v0, 0x42c80000
	v_fma_mix_f32 v1, v1, 1.0, -s4 op_sel:[0,0,1] op_sel_hi:[0,0,1]
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_gt_f32_e32 vcc_lo, s3, v1
	s_cbranch_vccz .LBB0_2
	v_min3_f32 v0, v1, s2, v0
	v_mov_b32_e32 v1, 0
	global_store_b32 v1, v0, s[0:1]
.LBB0_2:
	s_endpgm
.LBB0_end:
	.size uniform, .LBB0_end-uniform
; TotalNumSgprs: 18
; NumVgprs: 2
; NumAgprs: 0
; TotalNumVgprs: 2
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16

	.p2align 2
	.type lanes,@function
lanes:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_dpp v0, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
	s_delay_alu instid0(VALU_DEP_1)
	v_add_nc_u32_e32 v0, s0, v0
	s_setpc_b64 s[30:31]
.LBB1_end:
	.size lanes, .LBB1_end-lanes

	.p2align 8
	.type exports,@function
exports:
	s_setprio 2
	exp pos0 v0, v1, v0, v1
	s_setprio 0
	s_waitcnt expcnt(0)
	s_nop 0
	s_nop 0
	s_setprio 2
	s_setprio 3
	exp pos1 v1, v1, v0, v0 done
	s_setprio 0
	s_nop 0
	s_nop 0
	s_endpgm
.LBB2_end:
	.size exports, .LBB2_end-exports
; TotalNumSgprs: 0
; NumVgprs: 2
; NumAgprs: 0
; TotalNumVgprs: 2
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16
	.p2alignl 7, 0xbf9f0000
	.fill 96, 4, 0xbf9f0000

	.amd_amdgpu_isa "amdgcn-amd-amdpal--gfx11-generic"
	.amdgpu_pal_metadata
---
amdpal.pipelines:
  - .hardware_stages:
      .cs:
        .entry_point:    _amdgpu_cs_main
        .entry_point_symbol: uniform
        .scratch_memory_size: 0
        .sgpr_count:     18
        .vgpr_count:     2
      .vs:
        .entry_point:    _amdgpu_vs_main
        .entry_point_symbol: exports
        .scratch_memory_size: 0
        .sgpr_count:     1
        .vgpr_count:     2
    .registers:
      11338:           137297920
      11339:           0
      11794:           3769565184
      11795:           32
      41685:           8388608
...
	.end_amdgpu_pal_metadata
