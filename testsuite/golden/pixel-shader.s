; gcnc -mcpu=gfx900 -mtriple=amdgcn-amd-amdpal
	.globl textured
	.text

	.p2align 8
	.type textured,@function
textured:
	s_mov_b64 s[14:15], exec
	s_wqm_b64 exec, s[14:15]
	s_mov_b32 m0, s12
	s_nop 0
	v_interp_p1_f32 v0, v0, attr0.x
	v_interp_p2_f32 v0, v1, attr0.x
	image_sample v[0:1], v0, s[0:7], s[8:11] dmask:0x9
	s_waitcnt vmcnt(0)
	v_cmp_lt_f32_e32 vcc, 0.5, v1
	s_and_b64 s[0:1], s[14:15], vcc
	s_cbranch_scc1 .LBB0_3
	s_mov_b64 exec, 0
	exp null off, off, off, off done vm
	s_endpgm
.LBB0_3:
	s_mov_b64 exec, s[0:1]
	exp mrt0 v0, off, off, v1 done vm
	s_endpgm
.LBB0_end:
	.size textured, .LBB0_end-textured
; TotalNumSgprs: 20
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
        .entry_point_symbol: textured
        .scratch_memory_size: 0
        .sgpr_count:     20
        .vgpr_count:     2
    .registers:
      11274:           3080320
      11275:           0
      41395:           1
      41396:           1
...
	.end_amdgpu_pal_metadata
