; gcnc --max-vgprs=128
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.globl emergency
	.text

	.p2align 8
	.type emergency,@function
emergency:
	s_add_u32 s0, s0, s6
	s_addc_u32 s1, s1, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:320
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	v_lshlrev_b32_e32 v1, 2, v0
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:8
	s_waitcnt vmcnt(0)
	s_mov_b32 s4, 0
	v_pk_mov_b32 v[0:1], 0, 0
	v_pk_mov_b32 v[2:3], 0, 0
	v_pk_mov_b32 v[4:5], 0, 0
	v_pk_mov_b32 v[6:7], 0, 0
	v_pk_mov_b32 v[8:9], 0, 0
	v_pk_mov_b32 v[10:11], 0, 0
	v_pk_mov_b32 v[12:13], 0, 0
	v_pk_mov_b32 v[14:15], 0, 0
	v_pk_mov_b32 v[16:17], 0, 0
	v_pk_mov_b32 v[18:19], 0, 0
	v_pk_mov_b32 v[20:21], 0, 0
	v_pk_mov_b32 v[22:23], 0, 0
	v_pk_mov_b32 v[24:25], 0, 0
	v_pk_mov_b32 v[26:27], 0, 0
	v_pk_mov_b32 v[28:29], 0, 0
	v_pk_mov_b32 v[30:31], 0, 0
	v_pk_mov_b32 v[32:33], 0, 0
	v_pk_mov_b32 v[34:35], 0, 0
	v_pk_mov_b32 v[36:37], 0, 0
	v_pk_mov_b32 v[38:39], 0, 0
	v_pk_mov_b32 v[40:41], 0, 0
	v_pk_mov_b32 v[42:43], 0, 0
	v_pk_mov_b32 v[44:45], 0, 0
	v_pk_mov_b32 v[46:47], 0, 0
	v_pk_mov_b32 v[48:49], 0, 0
	v_pk_mov_b32 v[50:51], 0, 0
	v_pk_mov_b32 v[52:53], 0, 0
	v_pk_mov_b32 v[54:55], 0, 0
	v_pk_mov_b32 v[56:57], 0, 0
	v_pk_mov_b32 v[58:59], 0, 0
	v_pk_mov_b32 v[60:61], 0, 0
	v_pk_mov_b32 v[62:63], 0, 0
	v_pk_mov_b32 v[64:65], 0, 0
	v_pk_mov_b32 v[66:67], 0, 0
	v_pk_mov_b32 v[68:69], 0, 0
	v_pk_mov_b32 v[70:71], 0, 0
	v_pk_mov_b32 v[72:73], 0, 0
	v_pk_mov_b32 v[74:75], 0, 0
	v_pk_mov_b32 v[76:77], 0, 0
	v_pk_mov_b32 v[78:79], 0, 0
	v_pk_mov_b32 v[80:81], 0, 0
	v_pk_mov_b32 v[82:83], 0, 0
	v_pk_mov_b32 v[84:85], 0, 0
	v_pk_mov_b32 v[86:87], 0, 0
	v_pk_mov_b32 v[88:89], 0, 0
	v_pk_mov_b32 v[90:91], 0, 0
	v_pk_mov_b32 v[92:93], 0, 0
	v_pk_mov_b32 v[94:95], 0, 0
	v_pk_mov_b32 v[96:97], 0, 0
	v_pk_mov_b32 v[98:99], 0, 0
	v_pk_mov_b32 v[100:101], 0, 0
	v_pk_mov_b32 v[102:103], 0, 0
	v_pk_mov_b32 v[104:105], 0, 0
	v_pk_mov_b32 v[106:107], 0, 0
	v_pk_mov_b32 v[108:109], 0, 0
	v_pk_mov_b32 v[110:111], 0, 0
	v_pk_mov_b32 v[112:113], 0, 0
	v_pk_mov_b32 v[114:115], 0, 0
	v_pk_mov_b32 v[116:117], 0, 0
	v_pk_mov_b32 v[118:119], 0, 0
	v_pk_mov_b32 v[120:121], 0, 0
	v_pk_mov_b32 v[122:123], 0, 0
	v_mov_b32_e32 v124, 0
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v124, v0, s[0:3], 0 offen offset:312
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v124, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v124, v0, s[0:3], 0 offen offset:316
	buffer_load_dword v0, off, s[0:3], 0
.LBB0_1:
	v_mov_b32_e32 v124, 0x1000
	buffer_load_dword v124, v124, s[0:3], 0 offen offset:320
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v125, s4, v124
	v_cvt_f32_u32_e32 v124, v125
	v_cmp_eq_u32_e32 vcc, 0, v125
	v_cndmask_b32_e32 v0, v0, v124, vcc
	v_cmp_eq_u32_e32 vcc, 1, v125
	v_cndmask_b32_e32 v1, v1, v124, vcc
	v_cmp_eq_u32_e32 vcc, 2, v125
	v_cndmask_b32_e32 v2, v2, v124, vcc
	v_cmp_eq_u32_e32 vcc, 3, v125
	v_cndmask_b32_e32 v3, v3, v124, vcc
	v_cmp_eq_u32_e32 vcc, 4, v125
	v_cndmask_b32_e32 v4, v4, v124, vcc
	v_cmp_eq_u32_e32 vcc, 5, v125
	v_cndmask_b32_e32 v5, v5, v124, vcc
	v_cmp_eq_u32_e32 vcc, 6, v125
	v_cndmask_b32_e32 v6, v6, v124, vcc
	v_cmp_eq_u32_e32 vcc, 7, v125
	v_cndmask_b32_e32 v7, v7, v124, vcc
	v_cmp_eq_u32_e32 vcc, 8, v125
	v_cndmask_b32_e32 v8, v8, v124, vcc
	v_cmp_eq_u32_e32 vcc, 9, v125
	v_cndmask_b32_e32 v9, v9, v124, vcc
	v_cmp_eq_u32_e32 vcc, 10, v125
	v_cndmask_b32_e32 v10, v10, v124, vcc
	v_cmp_eq_u32_e32 vcc, 11, v125
	v_cndmask_b32_e32 v11, v11, v124, vcc
	v_cmp_eq_u32_e32 vcc, 12, v125
	v_cndmask_b32_e32 v12, v12, v124, vcc
	v_cmp_eq_u32_e32 vcc, 13, v125
	v_cndmask_b32_e32 v13, v13, v124, vcc
	v_cmp_eq_u32_e32 vcc, 14, v125
	v_cndmask_b32_e32 v14, v14, v124, vcc
	v_cmp_eq_u32_e32 vcc, 15, v125
	v_cndmask_b32_e32 v15, v15, v124, vcc
	v_cmp_eq_u32_e32 vcc, 16, v125
	v_cndmask_b32_e32 v16, v16, v124, vcc
	v_cmp_eq_u32_e32 vcc, 17, v125
	v_cndmask_b32_e32 v17, v17, v124, vcc
	v_cmp_eq_u32_e32 vcc, 18, v125
	v_cndmask_b32_e32 v18, v18, v124, vcc
	v_cmp_eq_u32_e32 vcc, 19, v125
	v_cndmask_b32_e32 v19, v19, v124, vcc
	v_cmp_eq_u32_e32 vcc, 20, v125
	v_cndmask_b32_e32 v20, v20, v124, vcc
	v_cmp_eq_u32_e32 vcc, 21, v125
	v_cndmask_b32_e32 v21, v21, v124, vcc
	v_cmp_eq_u32_e32 vcc, 22, v125
	v_cndmask_b32_e32 v22, v22, v124, vcc
	v_cmp_eq_u32_e32 vcc, 23, v125
	v_cndmask_b32_e32 v23, v23, v124, vcc
	v_cmp_eq_u32_e32 vcc, 24, v125
	v_cndmask_b32_e32 v24, v24, v124, vcc
	v_cmp_eq_u32_e32 vcc, 25, v125
	v_cndmask_b32_e32 v25, v25, v124, vcc
	v_cmp_eq_u32_e32 vcc, 26, v125
	v_cndmask_b32_e32 v26, v26, v124, vcc
	v_cmp_eq_u32_e32 vcc, 27, v125
	v_cndmask_b32_e32 v27, v27, v124, vcc
	v_cmp_eq_u32_e32 vcc, 28, v125
	v_cndmask_b32_e32 v28, v28, v124, vcc
	v_cmp_eq_u32_e32 vcc, 29, v125
	v_cndmask_b32_e32 v29, v29, v124, vcc
	v_cmp_eq_u32_e32 vcc, 30, v125
	v_cndmask_b32_e32 v30, v30, v124, vcc
	v_cmp_eq_u32_e32 vcc, 31, v125
	v_cndmask_b32_e32 v31, v31, v124, vcc
	v_cmp_eq_u32_e32 vcc, 32, v125
	v_cndmask_b32_e32 v32, v32, v124, vcc
	v_cmp_eq_u32_e32 vcc, 33, v125
	v_cndmask_b32_e32 v33, v33, v124, vcc
	v_cmp_eq_u32_e32 vcc, 34, v125
	v_cndmask_b32_e32 v34, v34, v124, vcc
	v_cmp_eq_u32_e32 vcc, 35, v125
	v_cndmask_b32_e32 v35, v35, v124, vcc
	v_cmp_eq_u32_e32 vcc, 36, v125
	v_cndmask_b32_e32 v36, v36, v124, vcc
	v_cmp_eq_u32_e32 vcc, 37, v125
	v_cndmask_b32_e32 v37, v37, v124, vcc
	v_cmp_eq_u32_e32 vcc, 38, v125
	v_cndmask_b32_e32 v38, v38, v124, vcc
	v_cmp_eq_u32_e32 vcc, 39, v125
	v_cndmask_b32_e32 v39, v39, v124, vcc
	v_cmp_eq_u32_e32 vcc, 40, v125
	v_cndmask_b32_e32 v40, v40, v124, vcc
	v_cmp_eq_u32_e32 vcc, 41, v125
	v_cndmask_b32_e32 v41, v41, v124, vcc
	v_cmp_eq_u32_e32 vcc, 42, v125
	v_cndmask_b32_e32 v42, v42, v124, vcc
	v_cmp_eq_u32_e32 vcc, 43, v125
	v_cndmask_b32_e32 v43, v43, v124, vcc
	v_cmp_eq_u32_e32 vcc, 44, v125
	v_cndmask_b32_e32 v44, v44, v124, vcc
	v_cmp_eq_u32_e32 vcc, 45, v125
	v_cndmask_b32_e32 v45, v45, v124, vcc
	v_cmp_eq_u32_e32 vcc, 46, v125
	v_cndmask_b32_e32 v46, v46, v124, vcc
	v_cmp_eq_u32_e32 vcc, 47, v125
	v_cndmask_b32_e32 v47, v47, v124, vcc
	v_cmp_eq_u32_e32 vcc, 48, v125
	v_cndmask_b32_e32 v48, v48, v124, vcc
	v_cmp_eq_u32_e32 vcc, 49, v125
	v_cndmask_b32_e32 v49, v49, v124, vcc
	v_cmp_eq_u32_e32 vcc, 50, v125
	v_cndmask_b32_e32 v50, v50, v124, vcc
	v_cmp_eq_u32_e32 vcc, 51, v125
	v_cndmask_b32_e32 v51, v51, v124, vcc
	v_cmp_eq_u32_e32 vcc, 52, v125
	v_cndmask_b32_e32 v52, v52, v124, vcc
	v_cmp_eq_u32_e32 vcc, 53, v125
	v_cndmask_b32_e32 v53, v53, v124, vcc
	v_cmp_eq_u32_e32 vcc, 54, v125
	v_cndmask_b32_e32 v54, v54, v124, vcc
	v_cmp_eq_u32_e32 vcc, 55, v125
	v_cndmask_b32_e32 v55, v55, v124, vcc
	v_cmp_eq_u32_e32 vcc, 56, v125
	v_cndmask_b32_e32 v56, v56, v124, vcc
	v_cmp_eq_u32_e32 vcc, 57, v125
	v_cndmask_b32_e32 v57, v57, v124, vcc
	v_cmp_eq_u32_e32 vcc, 58, v125
	v_cndmask_b32_e32 v58, v58, v124, vcc
	v_cmp_eq_u32_e32 vcc, 59, v125
	v_cndmask_b32_e32 v59, v59, v124, vcc
	v_cmp_eq_u32_e32 vcc, 60, v125
	v_cndmask_b32_e32 v60, v60, v124, vcc
	v_cmp_eq_u32_e32 vcc, 61, v125
	v_cndmask_b32_e32 v61, v61, v124, vcc
	v_cmp_eq_u32_e32 vcc, 62, v125
	v_cndmask_b32_e32 v62, v62, v124, vcc
	v_cmp_eq_u32_e32 vcc, 63, v125
	v_cndmask_b32_e32 v63, v63, v124, vcc
	v_cmp_eq_u32_e32 vcc, 64, v125
	v_cndmask_b32_e32 v64, v64, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x41, v125
	v_cndmask_b32_e32 v65, v65, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x42, v125
	v_cndmask_b32_e32 v66, v66, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x43, v125
	v_cndmask_b32_e32 v67, v67, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x44, v125
	v_cndmask_b32_e32 v68, v68, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x45, v125
	v_cndmask_b32_e32 v69, v69, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x46, v125
	v_cndmask_b32_e32 v70, v70, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x47, v125
	v_cndmask_b32_e32 v71, v71, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x48, v125
	v_cndmask_b32_e32 v72, v72, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x49, v125
	v_cndmask_b32_e32 v73, v73, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x4a, v125
	v_cndmask_b32_e32 v74, v74, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x4b, v125
	v_cndmask_b32_e32 v75, v75, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x4c, v125
	v_cndmask_b32_e32 v76, v76, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x4d, v125
	v_cndmask_b32_e32 v77, v77, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x4e, v125
	v_cndmask_b32_e32 v78, v78, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x4f, v125
	v_cndmask_b32_e32 v79, v79, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x50, v125
	v_cndmask_b32_e32 v80, v80, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x51, v125
	v_cndmask_b32_e32 v81, v81, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x52, v125
	v_cndmask_b32_e32 v82, v82, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x53, v125
	v_cndmask_b32_e32 v83, v83, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x54, v125
	v_cndmask_b32_e32 v84, v84, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x55, v125
	v_cndmask_b32_e32 v85, v85, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x56, v125
	v_cndmask_b32_e32 v86, v86, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x57, v125
	v_cndmask_b32_e32 v87, v87, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x58, v125
	v_cndmask_b32_e32 v88, v88, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x59, v125
	v_cndmask_b32_e32 v89, v89, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x5a, v125
	v_cndmask_b32_e32 v90, v90, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x5b, v125
	v_cndmask_b32_e32 v91, v91, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x5c, v125
	v_cndmask_b32_e32 v92, v92, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x5d, v125
	v_cndmask_b32_e32 v93, v93, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x5e, v125
	v_cndmask_b32_e32 v94, v94, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x5f, v125
	v_cndmask_b32_e32 v95, v95, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x60, v125
	v_cndmask_b32_e32 v96, v96, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x61, v125
	v_cndmask_b32_e32 v97, v97, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x62, v125
	v_cndmask_b32_e32 v98, v98, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x63, v125
	v_cndmask_b32_e32 v99, v99, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x64, v125
	v_cndmask_b32_e32 v100, v100, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x65, v125
	v_cndmask_b32_e32 v101, v101, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x66, v125
	v_cndmask_b32_e32 v102, v102, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x67, v125
	v_cndmask_b32_e32 v103, v103, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x68, v125
	v_cndmask_b32_e32 v104, v104, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x69, v125
	v_cndmask_b32_e32 v105, v105, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x6a, v125
	v_cndmask_b32_e32 v106, v106, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x6b, v125
	v_cndmask_b32_e32 v107, v107, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x6c, v125
	v_mov_b32_e32 v126, 0x1000
	buffer_load_dword v126, v126, s[0:3], 0 offen offset:312
	v_cndmask_b32_e32 v108, v108, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x6d, v125
	v_cndmask_b32_e32 v109, v109, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x6e, v125
	v_cndmask_b32_e32 v110, v110, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x6f, v125
	v_cndmask_b32_e32 v111, v111, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x70, v125
	v_cndmask_b32_e32 v112, v112, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x71, v125
	v_cndmask_b32_e32 v113, v113, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x72, v125
	v_cndmask_b32_e32 v114, v114, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x73, v125
	v_cndmask_b32_e32 v115, v115, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x74, v125
	v_cndmask_b32_e32 v116, v116, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x75, v125
	v_cndmask_b32_e32 v117, v117, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x76, v125
	v_cndmask_b32_e32 v118, v118, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x77, v125
	v_cndmask_b32_e32 v119, v119, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x78, v125
	v_cndmask_b32_e32 v120, v120, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x79, v125
	v_cndmask_b32_e32 v121, v121, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x7a, v125
	v_cndmask_b32_e32 v122, v122, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x7b, v125
	v_cndmask_b32_e32 v123, v123, v124, vcc
	v_cmp_eq_u32_e32 vcc, 0x7c, v125
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v126, v126, v124, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v126, v0, s[0:3], 0 offen offset:312
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v126, 0x1000
	buffer_load_dword v126, v126, s[0:3], 0 offen offset:316
	v_cmp_eq_u32_e32 vcc, 0x7d, v125
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v126, v126, v124, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v126, v0, s[0:3], 0 offen offset:316
	buffer_load_dword v0, off, s[0:3], 0
	s_add_i32 s4, s4, 1
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_u32 s4, s10
	s_cbranch_scc1 .LBB0_1
	v_mov_b32_e32 v126, 0x1000
	buffer_load_dword v126, v126, s[0:3], 0 offen offset:320
	v_mov_b32_e32 v124, 0x1000
	buffer_load_dword v124, v124, s[0:3], 0 offen offset:312
	v_mov_b32_e32 v125, 0x1000
	buffer_load_dword v125, v125, s[0:3], 0 offen offset:316
	s_waitcnt vmcnt(2)
	v_lshlrev_b32_e32 v126, 9, v126
	global_store_dwordx4 v126, v[0:3], s[8:9]
	global_store_dwordx4 v126, v[4:7], s[8:9] offset:16
	global_store_dwordx4 v126, v[8:11], s[8:9] offset:32
	global_store_dwordx4 v126, v[12:15], s[8:9] offset:48
	global_store_dwordx4 v126, v[16:19], s[8:9] offset:64
	global_store_dwordx4 v126, v[20:23], s[8:9] offset:80
	global_store_dwordx4 v126, v[24:27], s[8:9] offset:96
	global_store_dwordx4 v126, v[28:31], s[8:9] offset:112
	global_store_dwordx4 v126, v[32:35], s[8:9] offset:128
	global_store_dwordx4 v126, v[36:39], s[8:9] offset:144
	global_store_dwordx4 v126, v[40:43], s[8:9] offset:160
	global_store_dwordx4 v126, v[44:47], s[8:9] offset:176
	global_store_dwordx4 v126, v[48:51], s[8:9] offset:192
	global_store_dwordx4 v126, v[52:55], s[8:9] offset:208
	global_store_dwordx4 v126, v[56:59], s[8:9] offset:224
	global_store_dwordx4 v126, v[60:63], s[8:9] offset:240
	global_store_dwordx4 v126, v[64:67], s[8:9] offset:256
	global_store_dwordx4 v126, v[68:71], s[8:9] offset:272
	global_store_dwordx4 v126, v[72:75], s[8:9] offset:288
	global_store_dwordx4 v126, v[76:79], s[8:9] offset:304
	global_store_dwordx4 v126, v[80:83], s[8:9] offset:320
	global_store_dwordx4 v126, v[84:87], s[8:9] offset:336
	global_store_dwordx4 v126, v[88:91], s[8:9] offset:352
	global_store_dwordx4 v126, v[92:95], s[8:9] offset:368
	global_store_dwordx4 v126, v[96:99], s[8:9] offset:384
	global_store_dwordx4 v126, v[100:103], s[8:9] offset:400
	global_store_dwordx4 v126, v[104:107], s[8:9] offset:416
	global_store_dwordx4 v126, v[108:111], s[8:9] offset:432
	global_store_dwordx4 v126, v[112:115], s[8:9] offset:448
	global_store_dwordx4 v126, v[116:119], s[8:9] offset:464
	global_store_dwordx4 v126, v[120:123], s[8:9] offset:480
	s_waitcnt vmcnt(31)
	global_store_dwordx2 v126, v[124:125], s[8:9] offset:496
	s_endpgm
.LBB0_end:
	.size emergency, .LBB0_end-emergency
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel emergency
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 4420
		.amdhsa_kernarg_size 12
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 0
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 127
		.amdhsa_next_free_sgpr 12
		.amdhsa_accum_offset 128
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_tg_split 0
	.end_amdhsa_kernel
	.text
; TotalNumSgprs: 16
; NumVgprs: 127
; NumAgprs: 0
; TotalNumVgprs: 127
; ScratchSize: 4420
; LDSByteSize: 0
; Occupancy: 4
	.p2alignl 6, 0xbf800000
	.fill 256, 4, 0xbf800000

	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .name:           out
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .name:           turns
        .offset:         8
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .max_flat_workgroup_size: 1024
    .name:           emergency
    .private_segment_fixed_size: 4420
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         emergency.kd
    .uses_dynamic_stack: false
    .vgpr_count:     127
    .vgpr_spill_count: 3
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
