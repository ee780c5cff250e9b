; gcnc -mcpu=gfx1030 -mtriple=amdgcn-amd-amdpal
	.globl masks
	.globl ordered
	.text

	.p2align 8
	.type masks,@function
masks:
	v_cmp_lt_u32_e64 s0, v0, s0
	v_cmp_gt_u32_e32 vcc_lo, s2, v0
	s_xor_b32 vcc_lo, s0, vcc_lo
	v_cndmask_b32_e64 v0, 2.0, 1.0, vcc_lo
.LBB0_end:
	.size masks, .LBB0_end-masks
; TotalNumSgprs: 6
; NumVgprs: 1
; NumAgprs: 0
; TotalNumVgprs: 1
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16

	.p2align 8
	.type ordered,@function
ordered:
	s_mov_b32 m0, s0
	ds_ordered_count v1, v0 offset:3840 gds
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_nop 0
	v_mov_b32_e32 v0, v1
.LBB1_end:
	.size ordered, .LBB1_end-ordered
; TotalNumSgprs: 1
; NumVgprs: 2
; NumAgprs: 0
; TotalNumVgprs: 2
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16
	.p2alignl 6, 0xbf9f0000
	.fill 48, 4, 0xbf9f0000

	.amd_amdgpu_isa "amdgcn-amd-amdpal--gfx1030"
	.amdgpu_pal_metadata
---
amdpal.pipelines:
  - .hardware_stages:
      .cs:
        .entry_point:    _amdgpu_cs_main
        .entry_point_symbol: masks
        .scratch_memory_size: 0
        .sgpr_count:     6
        .vgpr_count:     1
      .gs:
        .entry_point:    _amdgpu_gs_main
        .entry_point_symbol: ordered
        .scratch_memory_size: 0
        .sgpr_count:     1
        .vgpr_count:     2
    .registers:
      11402:           170852352
      11403:           0
      11776:           32768
      11794:           3761176576
      11795:           0
      41685:           4194304
...
	.end_amdgpu_pal_metadata
; gcnc -mcpu=gfx1030 -mtriple=amdgcn-amd-amdpal -mattr=+wavefrontsize64
	.globl masks
	.globl ordered
	.text

	.p2align 8
	.type masks,@function
masks:
	v_cmp_lt_u32_e64 s[4:5], v0, s0
	v_cmp_gt_u32_e32 vcc, s2, v0
	s_xor_b64 vcc, s[4:5], vcc
	v_cndmask_b32_e64 v0, 2.0, 1.0, vcc
.LBB0_end:
	.size masks, .LBB0_end-masks
; TotalNumSgprs: 8
; NumVgprs: 1
; NumAgprs: 0
; TotalNumVgprs: 1
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16

	.p2align 8
	.type ordered,@function
ordered:
	s_mov_b32 m0, s0
	ds_ordered_count v1, v0 offset:3840 gds
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_nop 0
	v_mov_b32_e32 v0, v1
.LBB1_end:
	.size ordered, .LBB1_end-ordered
; TotalNumSgprs: 1
; NumVgprs: 2
; NumAgprs: 0
; TotalNumVgprs: 2
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16
	.p2alignl 6, 0xbf9f0000
	.fill 48, 4, 0xbf9f0000

	.amd_amdgpu_isa "amdgcn-amd-amdpal--gfx1030"
	.amdgpu_pal_metadata
---
amdpal.pipelines:
  - .hardware_stages:
      .cs:
        .entry_point:    _amdgpu_cs_main
        .entry_point_symbol: masks
        .scratch_memory_size: 0
        .sgpr_count:     8
        .vgpr_count:     1
      .gs:
        .entry_point:    _amdgpu_gs_main
        .entry_point_symbol: ordered
        .scratch_memory_size: 0
        .sgpr_count:     1
        .vgpr_count:     2
    .registers:
      11402:           170852352
      11403:           0
      11794:           3761176576
      11795:           0
...
	.end_amdgpu_pal_metadata
