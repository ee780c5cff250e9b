; gcnc -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal
	.globl shade
	.text

	.p2align 8
	.type shade,@function
shade:
	s_mov_b32 s13, exec_lo
	s_wqm_b32 exec_lo, s13
	s_mov_b32 m0, s12
	lds_param_load v3, attr2.y wait_vdst:0
	s_waitcnt expcnt(0)
	v_interp_p10_f32 v2, v3, v0, v3 wait_exp:7
	s_delay_alu instid0(VALU_DEP_1)
	v_interp_p2_f32 v2, v3, v1, v2 wait_exp:7
	image_sample v1, [v1, v2, v0], s[0:7], s[8:11] dmask:0x1 dim:SQ_RSRC_IMG_3D
	s_mov_b32 exec_lo, s13
	s_waitcnt vmcnt(0)
	exp mrt0 v1, v0, off, off done
	s_endpgm
.LBB0_end:
	.size shade, .LBB0_end-shade
; TotalNumSgprs: 14
; NumVgprs: 4
; NumAgprs: 0
; TotalNumVgprs: 4
; ScratchSize: 0
; LDSByteSize: 0
; Occupancy: 16
	.p2alignl 7, 0xbf9f0000
	.fill 96, 4, 0xbf9f0000

	.amd_amdgpu_isa "amdgcn-amd-amdpal--gfx1100"
	.amdgpu_pal_metadata
---
amdpal.pipelines:
  - .hardware_stages:
      .ps:
        .entry_point:    _amdgpu_ps_main
        .entry_point_symbol: shade
        .scratch_memory_size: 0
        .sgpr_count:     14
        .vgpr_count:     4
    .registers:
      11274:           36634624
      11275:           0
      41395:           1
      41396:           1
      41398:           32768
...
	.end_amdgpu_pal_metadata
