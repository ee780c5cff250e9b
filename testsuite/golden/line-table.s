; gcnc -mcpu=gfx90a
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl scale
	.file 1 "/src/scale.cl"
	.file 2 "\042math\042\n.h"
	.text

	.p2align 2
	.type scale,@function
scale:
	.loc 1 2 17
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mul_f32_e32 v0, v0, v1
	.loc 2 21 3
	v_sqrt_f32_e32 v0, v0
	.loc 1 3 10
	s_setpc_b64 s[30:31]
.LBB0_end:
	.size scale, .LBB0_end-scale
	.p2alignl 6, 0xbf800000
	.fill 256, 4, 0xbf800000
	.section .debug_abbrev,"",@progbits
	.ascii "\001\021\001%\010\003\010\021\001U\027\020\027\000\000\002.\001\003\010n\010\021\001\022\017\000\000\003\035\0001\023U\027X\017Y\017W\017\000\000\004.\000\003\010 \017\000\000\000"
	.section .debug_info,"",@progbits
	.ascii "V\000\000\000\004\000"
	.long .debug_abbrev
	.ascii "\010\001gcnc\000/src/scale.cl\000\000\000\000\000\000\000\000\000"
	.long .debug_ranges+48
	.long .debug_line
	.ascii "\002scale\000scale\000"
	.quad .text
	.ascii "\020\003R\000\000\000"
	.long .debug_ranges
	.ascii "\001\003\n"
	.ascii "\000\004root\000\001\000"
	.section .debug_ranges,"",@progbits
	.ascii "\377\377\377\377\377\377\377\377"
	.quad .text
	.ascii "\010\000\000\000\000\000\000\000\014\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000"
	.quad .text
	.quad .text+16
	.ascii "\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000\000"
	.section .debug_line,"",@progbits

	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
