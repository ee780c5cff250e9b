; gcnc -mcpu=gfx900
	.globl main
	.text

	.p2align 8
	.type main,@function
main:
.LBB0_1:
	s_mov_b32 s1, src_pops_exiting_wave_id
	s_cmp_gt_u32 s1, s0
	s_cbranch_scc0 .LBB0_1
	s_endpgm
.LBB0_end:
	.size main, .LBB0_end-main
; TotalNumSgprs: 6
; NumVgprs: 2
; NumAgprs: 0
; TotalNumVgprs: 2
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 10

	.amd_amdgpu_isa "amdgcn-amd-amdpal--gfx900"
	.amdgpu_pal_metadata
---
amdpal.pipelines:
  - .hardware_stages:
      .ps:
        .entry_point:    _amdgpu_ps_main
        .entry_point_symbol: main
        .scratch_memory_size: 0
        .sgpr_count:     6
        .vgpr_count:     2
    .registers:
      11274:           3080192
      11275:           0
      41395:           1
      41396:           1
...
	.end_amdgpu_pal_metadata
