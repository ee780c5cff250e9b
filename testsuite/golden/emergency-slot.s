; gcnc --max-vgprs=24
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
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:1236
	s_load_dwordx4 s[4:7], s[4:5], 0x0
	v_lshlrev_b32_e32 v1, 2, v0
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:8
	s_waitcnt vmcnt(0)
	s_mov_b32 s8, 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:312
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:316
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:320
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:324
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:328
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:332
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:336
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:340
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:344
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:348
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:352
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:356
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:360
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:364
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:368
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:372
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v1, v2, s[0:3], 0 offen offset:376
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0x1000
	buffer_store_dword v2, v3, s[0:3], 0 offen offset:380
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, 0x1000
	buffer_store_dword v3, v4, s[0:3], 0 offen offset:384
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v6, 0x1000
	buffer_store_dword v4, v6, s[0:3], 0 offen offset:388
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v8, 0x1000
	buffer_store_dword v6, v8, s[0:3], 0 offen offset:392
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v10, 0x1000
	buffer_store_dword v8, v10, s[0:3], 0 offen offset:396
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v12, 0x1000
	buffer_store_dword v10, v12, s[0:3], 0 offen offset:400
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v14, 0x1000
	buffer_store_dword v12, v14, s[0:3], 0 offen offset:404
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v16, 0x1000
	buffer_store_dword v14, v16, s[0:3], 0 offen offset:408
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v18, 0x1000
	buffer_store_dword v16, v18, s[0:3], 0 offen offset:412
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v20, 0x1000
	buffer_store_dword v18, v20, s[0:3], 0 offen offset:416
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:420
	v_mov_b32_e32 v0, 0
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:424
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:428
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:432
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:436
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:440
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:444
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:448
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:452
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:456
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:460
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:464
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:468
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:472
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:476
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:480
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:484
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:488
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:492
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:496
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:500
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:504
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v3, 0x1000
	buffer_store_dword v1, v3, s[0:3], 0 offen offset:508
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v5, 0x1000
	buffer_store_dword v3, v5, s[0:3], 0 offen offset:512
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v7, 0x1000
	buffer_store_dword v5, v7, s[0:3], 0 offen offset:516
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v9, 0x1000
	buffer_store_dword v7, v9, s[0:3], 0 offen offset:520
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v11, 0x1000
	buffer_store_dword v9, v11, s[0:3], 0 offen offset:524
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v13, 0x1000
	buffer_store_dword v11, v13, s[0:3], 0 offen offset:528
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v15, 0x1000
	buffer_store_dword v13, v15, s[0:3], 0 offen offset:532
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v17, 0x1000
	buffer_store_dword v15, v17, s[0:3], 0 offen offset:536
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v17, v19, s[0:3], 0 offen offset:540
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v21, 0x1000
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:544
	v_mov_b32_e32 v21, 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v21, v0, s[0:3], 0 offen offset:548
	v_mov_b32_e32 v0, 0
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:552
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:556
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:560
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:564
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:568
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:572
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:576
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:580
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:584
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:588
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:592
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:596
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:600
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:604
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:608
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:612
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:616
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:620
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:624
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:628
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v2, 0x1000
	buffer_store_dword v0, v2, s[0:3], 0 offen offset:632
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v4, 0x1000
	buffer_store_dword v2, v4, s[0:3], 0 offen offset:636
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v6, 0x1000
	buffer_store_dword v4, v6, s[0:3], 0 offen offset:640
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v8, 0x1000
	buffer_store_dword v6, v8, s[0:3], 0 offen offset:644
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v10, 0x1000
	buffer_store_dword v8, v10, s[0:3], 0 offen offset:648
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v12, 0x1000
	buffer_store_dword v10, v12, s[0:3], 0 offen offset:652
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v14, 0x1000
	buffer_store_dword v12, v14, s[0:3], 0 offen offset:656
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v16, 0x1000
	buffer_store_dword v14, v16, s[0:3], 0 offen offset:660
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v18, 0x1000
	buffer_store_dword v16, v18, s[0:3], 0 offen offset:664
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v20, 0x1000
	buffer_store_dword v18, v20, s[0:3], 0 offen offset:668
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:672
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(26)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:676
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:680
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:684
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:688
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:692
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:696
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:700
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:704
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:708
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:712
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:716
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:720
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:724
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:728
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:732
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:736
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:740
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:744
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:748
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:752
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:756
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v3, 0x1000
	buffer_store_dword v1, v3, s[0:3], 0 offen offset:760
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v5, 0x1000
	buffer_store_dword v3, v5, s[0:3], 0 offen offset:764
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v7, 0x1000
	buffer_store_dword v5, v7, s[0:3], 0 offen offset:768
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v9, 0x1000
	buffer_store_dword v7, v9, s[0:3], 0 offen offset:772
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v11, 0x1000
	buffer_store_dword v9, v11, s[0:3], 0 offen offset:776
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v13, 0x1000
	buffer_store_dword v11, v13, s[0:3], 0 offen offset:780
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v15, 0x1000
	buffer_store_dword v13, v15, s[0:3], 0 offen offset:784
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v17, 0x1000
	buffer_store_dword v15, v17, s[0:3], 0 offen offset:788
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v17, v19, s[0:3], 0 offen offset:792
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v21, 0x1000
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:796
	v_mov_b32_e32 v21, 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v21, v0, s[0:3], 0 offen offset:800
	v_mov_b32_e32 v0, 0
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:804
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:808
	buffer_load_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v0, 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:812
	buffer_load_dword v1, off, s[0:3], 0
.LBB0_1:
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:312
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:316
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:320
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:324
	v_mov_b32_e32 v4, 0x1000
	buffer_load_dword v4, v4, s[0:3], 0 offen offset:328
	v_mov_b32_e32 v5, 0x1000
	buffer_load_dword v5, v5, s[0:3], 0 offen offset:332
	v_mov_b32_e32 v6, 0x1000
	buffer_load_dword v6, v6, s[0:3], 0 offen offset:336
	v_mov_b32_e32 v7, 0x1000
	buffer_load_dword v7, v7, s[0:3], 0 offen offset:340
	v_mov_b32_e32 v8, 0x1000
	buffer_load_dword v8, v8, s[0:3], 0 offen offset:344
	v_mov_b32_e32 v9, 0x1000
	buffer_load_dword v9, v9, s[0:3], 0 offen offset:348
	v_mov_b32_e32 v10, 0x1000
	buffer_load_dword v10, v10, s[0:3], 0 offen offset:352
	v_mov_b32_e32 v11, 0x1000
	buffer_load_dword v11, v11, s[0:3], 0 offen offset:356
	v_mov_b32_e32 v12, 0x1000
	buffer_load_dword v12, v12, s[0:3], 0 offen offset:360
	v_mov_b32_e32 v13, 0x1000
	buffer_load_dword v13, v13, s[0:3], 0 offen offset:364
	v_mov_b32_e32 v14, 0x1000
	buffer_load_dword v14, v14, s[0:3], 0 offen offset:368
	v_mov_b32_e32 v15, 0x1000
	buffer_load_dword v15, v15, s[0:3], 0 offen offset:372
	v_mov_b32_e32 v16, 0x1000
	buffer_load_dword v16, v16, s[0:3], 0 offen offset:376
	v_mov_b32_e32 v17, 0x1000
	buffer_load_dword v17, v17, s[0:3], 0 offen offset:380
	v_mov_b32_e32 v18, 0x1000
	buffer_load_dword v18, v18, s[0:3], 0 offen offset:384
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:388
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:392
	s_waitcnt vmcnt(20)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:816
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:396
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:820
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:400
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:312
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:404
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:316
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:408
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:320
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:412
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:324
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:416
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:328
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:420
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:332
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:424
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:336
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:428
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:340
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:432
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:344
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:436
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:348
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:440
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:352
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:444
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:356
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:448
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:360
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:452
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:364
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:456
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:368
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:460
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:372
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:464
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:376
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:468
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:380
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:472
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:384
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:476
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:388
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:480
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:392
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:484
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:396
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:488
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:400
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:492
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:404
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:496
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:408
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:500
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:412
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:504
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:416
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:508
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:420
	v_mov_b32_e32 v21, 0x1000
	buffer_load_dword v21, v21, s[0:3], 0 offen offset:512
	v_mov_b32_e32 v19, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v21, v19, s[0:3], 0 offen offset:424
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:516
	s_nop 0
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:428
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:520
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:432
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:524
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:436
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:528
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:440
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:532
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:444
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:536
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:448
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:540
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:452
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:544
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:456
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:548
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:460
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:552
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:464
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:556
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:468
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:560
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:472
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:564
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:476
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:568
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:480
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:572
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:484
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:576
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:488
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:580
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:492
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:584
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:496
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:588
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:500
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:592
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:504
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:596
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:508
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:600
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:512
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:604
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:516
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:608
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:520
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:612
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:524
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:616
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:528
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:620
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:532
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:624
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:536
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:628
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:540
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:632
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:544
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:636
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:548
	v_mov_b32_e32 v21, 0x1000
	buffer_load_dword v21, v21, s[0:3], 0 offen offset:640
	v_mov_b32_e32 v19, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v21, v19, s[0:3], 0 offen offset:552
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:644
	s_nop 0
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:556
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:648
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:560
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:652
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:564
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:656
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:568
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:660
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:572
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:664
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:576
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:668
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:580
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:672
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:584
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:676
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:588
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:680
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:592
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:684
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:596
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:688
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:600
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:692
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:604
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:696
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:608
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:700
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:612
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:704
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:616
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:708
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:620
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:712
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:624
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:716
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:628
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:720
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:632
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:724
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:636
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:728
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:640
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:732
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:644
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:736
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:648
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:740
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:652
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:744
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:656
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:748
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:660
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:752
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:664
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:756
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:668
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:760
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:672
	v_mov_b32_e32 v21, 0x1000
	buffer_load_dword v21, v21, s[0:3], 0 offen offset:764
	v_mov_b32_e32 v19, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v21, v19, s[0:3], 0 offen offset:676
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:768
	s_nop 0
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:680
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:772
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:684
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:776
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:688
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:780
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:692
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:784
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:696
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:788
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:700
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:792
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:704
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:796
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:708
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:800
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:712
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:804
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:716
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:808
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:720
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:812
	v_mov_b32_e32 v21, 0x1000
	s_waitcnt vmcnt(0)
	buffer_store_dword v19, v21, s[0:3], 0 offen offset:724
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1236
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v21, s8, v19
	v_cvt_f32_u32_e32 v19, v21
	v_cmp_eq_u32_e32 vcc, 0, v21
	v_cndmask_b32_e32 v0, v0, v19, vcc
	v_cmp_eq_u32_e32 vcc, 1, v21
	v_cndmask_b32_e32 v1, v1, v19, vcc
	v_cmp_eq_u32_e32 vcc, 2, v21
	v_cndmask_b32_e32 v2, v2, v19, vcc
	v_cmp_eq_u32_e32 vcc, 3, v21
	v_cndmask_b32_e32 v3, v3, v19, vcc
	v_cmp_eq_u32_e32 vcc, 4, v21
	v_cndmask_b32_e32 v4, v4, v19, vcc
	v_cmp_eq_u32_e32 vcc, 5, v21
	v_cndmask_b32_e32 v5, v5, v19, vcc
	v_cmp_eq_u32_e32 vcc, 6, v21
	v_cndmask_b32_e32 v6, v6, v19, vcc
	v_cmp_eq_u32_e32 vcc, 7, v21
	v_cndmask_b32_e32 v7, v7, v19, vcc
	v_cmp_eq_u32_e32 vcc, 8, v21
	v_cndmask_b32_e32 v8, v8, v19, vcc
	v_cmp_eq_u32_e32 vcc, 9, v21
	v_cndmask_b32_e32 v9, v9, v19, vcc
	v_cmp_eq_u32_e32 vcc, 10, v21
	v_cndmask_b32_e32 v10, v10, v19, vcc
	v_cmp_eq_u32_e32 vcc, 11, v21
	v_cndmask_b32_e32 v11, v11, v19, vcc
	v_cmp_eq_u32_e32 vcc, 12, v21
	v_cndmask_b32_e32 v12, v12, v19, vcc
	v_cmp_eq_u32_e32 vcc, 13, v21
	v_cndmask_b32_e32 v13, v13, v19, vcc
	v_cmp_eq_u32_e32 vcc, 14, v21
	v_cndmask_b32_e32 v14, v14, v19, vcc
	v_cmp_eq_u32_e32 vcc, 15, v21
	v_cndmask_b32_e32 v15, v15, v19, vcc
	v_cmp_eq_u32_e32 vcc, 16, v21
	v_cndmask_b32_e32 v16, v16, v19, vcc
	v_cmp_eq_u32_e32 vcc, 17, v21
	v_cndmask_b32_e32 v17, v17, v19, vcc
	v_cmp_eq_u32_e32 vcc, 18, v21
	v_cndmask_b32_e32 v18, v18, v19, vcc
	v_cmp_eq_u32_e32 vcc, 19, v21
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1228
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 20, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:816
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1232
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 21, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:820
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:816
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 22, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:312
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:820
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 23, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:316
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:824
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 24, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:320
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:828
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 25, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:324
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:832
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 26, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:328
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:836
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 27, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:332
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:840
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 28, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:336
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:844
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 29, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:340
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:848
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 30, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:344
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:852
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 31, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:348
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:856
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 32, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:352
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:860
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 33, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:356
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:864
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 34, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:360
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:868
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 35, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:364
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:872
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 36, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:368
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:876
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 37, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:372
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:880
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 38, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:376
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:884
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 39, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:380
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:888
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 40, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:384
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:892
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 41, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:388
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:896
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 42, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:392
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:900
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 43, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:396
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:904
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 44, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:400
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:908
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 45, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:404
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:912
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 46, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:408
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:916
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 47, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:412
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:920
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 48, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:416
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:924
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 49, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:420
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:928
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 50, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:424
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:932
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 51, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:428
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:936
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 52, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:432
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:940
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 53, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:436
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:944
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 54, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:440
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:948
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 55, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:444
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:952
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 56, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:448
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:956
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 57, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:452
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:960
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 58, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:456
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:964
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 59, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:460
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:968
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 60, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:464
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:972
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 61, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:468
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:976
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 62, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:472
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:980
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 63, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:476
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:984
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 64, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:480
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:988
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x41, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:484
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:992
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x42, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:488
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:996
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x43, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:492
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1000
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x44, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:496
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1004
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x45, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:500
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1008
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x46, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:504
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1012
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x47, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:508
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1016
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x48, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:512
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1020
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x49, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:516
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1024
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x4a, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:520
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1028
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x4b, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:524
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1032
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x4c, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:528
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1036
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x4d, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:532
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1040
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x4e, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:536
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1044
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x4f, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:540
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1048
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x50, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:544
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1052
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x51, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:548
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1056
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x52, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:552
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1060
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x53, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:556
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1064
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x54, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:560
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1068
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x55, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:564
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1072
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x56, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:568
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1076
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x57, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:572
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1080
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x58, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:576
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1084
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x59, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:580
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1088
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x5a, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:584
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1092
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x5b, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:588
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1096
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x5c, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:592
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1100
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x5d, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:596
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1104
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x5e, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:600
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1108
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x5f, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:604
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1112
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x60, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:608
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1116
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x61, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:612
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1120
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x62, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:616
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1124
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x63, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:620
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1128
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x64, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:624
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1132
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x65, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:628
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1136
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x66, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:632
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1140
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x67, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:636
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1144
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x68, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:640
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1148
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x69, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:644
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1152
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x6a, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:648
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1156
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x6b, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:652
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1160
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x6c, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:656
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1164
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x6d, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:660
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1168
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x6e, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:664
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1172
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x6f, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:668
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1176
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x70, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:672
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1180
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x71, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:676
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1184
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x72, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:680
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1188
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x73, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:684
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1192
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x74, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:688
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1196
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x75, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:692
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1200
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x76, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:696
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1204
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x77, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:700
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1208
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x78, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:704
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1212
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x79, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:708
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1216
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x7a, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:712
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1220
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x7b, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:716
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:1224
	buffer_load_dword v0, off, s[0:3], 0
	v_cmp_eq_u32_e32 vcc, 0x7c, v21
	v_mov_b32_e32 v20, 0x1000
	buffer_load_dword v20, v20, s[0:3], 0 offen offset:720
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v20, v20, v19, vcc
	v_cmp_eq_u32_e32 vcc, 0x7d, v21
	v_mov_b32_e32 v21, 0x1000
	buffer_load_dword v21, v21, s[0:3], 0 offen offset:724
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v21, v21, v19, vcc
	s_add_i32 s8, s8, 1
	buffer_store_dword v1, off, s[0:3], 0
	v_mov_b32_e32 v1, 0x1000
	buffer_store_dword v0, v1, s[0:3], 0 offen offset:312
	buffer_load_dword v1, off, s[0:3], 0
	s_nop 0
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v1, v0, s[0:3], 0 offen offset:316
	buffer_load_dword v0, off, s[0:3], 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v2, v0, s[0:3], 0 offen offset:320
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v3, v19, s[0:3], 0 offen offset:324
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v4, v19, s[0:3], 0 offen offset:328
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v5, v19, s[0:3], 0 offen offset:332
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v6, v19, s[0:3], 0 offen offset:336
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v7, v19, s[0:3], 0 offen offset:340
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v8, v19, s[0:3], 0 offen offset:344
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v9, v19, s[0:3], 0 offen offset:348
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v10, v19, s[0:3], 0 offen offset:352
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v11, v19, s[0:3], 0 offen offset:356
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v12, v19, s[0:3], 0 offen offset:360
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v13, v19, s[0:3], 0 offen offset:364
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v14, v19, s[0:3], 0 offen offset:368
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v15, v19, s[0:3], 0 offen offset:372
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v16, v19, s[0:3], 0 offen offset:376
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v17, v19, s[0:3], 0 offen offset:380
	v_mov_b32_e32 v19, 0x1000
	buffer_store_dword v18, v19, s[0:3], 0 offen offset:384
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1228
	s_waitcnt vmcnt(17)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:388
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1232
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:392
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:816
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:396
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:820
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:400
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:824
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:404
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:828
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:408
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:832
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:412
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:836
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:416
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:840
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:420
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:844
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:424
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:848
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:428
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:852
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:432
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:856
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:436
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:860
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:440
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:864
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:444
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:868
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:448
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:872
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:452
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:876
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:456
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:880
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:460
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:884
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:464
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:888
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:468
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:892
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:472
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:896
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:476
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:900
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:480
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:904
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:484
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:908
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:488
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:912
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:492
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:916
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:496
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:920
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:500
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:924
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:504
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:928
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:508
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:932
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:512
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:936
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:516
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:940
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:520
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:944
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:524
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:948
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:528
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:952
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:532
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:956
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:536
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:960
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:540
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:964
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:544
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:968
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:548
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:972
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:552
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:976
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:556
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:980
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:560
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:984
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:564
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:988
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:568
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:992
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:572
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:996
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:576
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:580
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1004
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:584
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1008
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:588
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1012
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:592
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1016
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:596
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1020
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:600
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1024
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:604
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1028
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:608
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1032
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:612
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1036
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:616
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1040
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:620
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1044
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:624
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1048
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:628
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1052
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:632
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1056
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:636
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1060
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:640
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1064
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:644
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1068
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:648
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1072
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:652
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1076
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:656
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1080
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:660
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1084
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:664
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1088
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:668
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1092
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:672
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1096
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:676
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1100
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:680
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1104
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:684
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1108
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:688
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1112
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:692
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1116
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:696
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1120
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:700
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1124
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:704
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1128
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:708
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1132
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:712
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1136
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:716
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1140
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:720
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1144
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:724
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1148
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:728
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1152
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:732
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1156
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:736
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1160
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:740
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1164
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:744
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1168
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:748
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1172
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:752
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1176
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:756
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1180
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:760
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1184
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:764
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1188
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:768
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1192
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:772
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1196
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:776
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1200
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:780
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1204
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:784
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1208
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:788
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1212
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:792
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1216
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:796
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1220
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:800
	buffer_load_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1224
	s_waitcnt vmcnt(1)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	s_waitcnt vmcnt(1)
	buffer_store_dword v19, v0, s[0:3], 0 offen offset:804
	buffer_load_dword v0, off, s[0:3], 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v20, v0, s[0:3], 0 offen offset:808
	buffer_load_dword v0, off, s[0:3], 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[0:3], 0
	v_mov_b32_e32 v0, 0x1000
	buffer_store_dword v21, v0, s[0:3], 0 offen offset:812
	buffer_load_dword v0, off, s[0:3], 0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_u32 s8, s6
	s_cbranch_scc1 .LBB0_1
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1236
	s_waitcnt vmcnt(0)
	v_lshlrev_b32_e32 v22, 9, v19
	global_store_dwordx4 v22, v[0:3], s[4:5]
	global_store_dwordx4 v22, v[4:7], s[4:5] offset:16
	global_store_dwordx4 v22, v[8:11], s[4:5] offset:32
	global_store_dwordx4 v22, v[12:15], s[4:5] offset:48
	v_mov_b32_e32 v19, 0x1000
	buffer_load_dword v19, v19, s[0:3], 0 offen offset:1228
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[16:19], s[4:5] offset:64
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:816
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:820
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:824
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1232
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:80
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:828
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:832
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:836
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:840
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:96
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:844
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:848
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:852
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:856
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:112
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:860
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:864
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:868
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:872
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:128
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:876
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:880
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:884
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:888
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:144
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:892
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:896
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:900
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:904
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:160
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:908
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:912
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:916
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:920
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:176
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:924
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:928
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:932
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:936
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:192
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:940
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:944
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:948
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:952
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:208
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:956
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:960
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:964
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:968
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:224
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:972
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:976
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:980
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:984
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:240
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:988
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:992
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:996
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1000
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:256
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1004
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1008
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1012
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1016
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:272
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1020
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1024
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1028
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1032
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:288
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1036
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1040
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1044
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1048
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:304
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1052
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1056
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1060
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1064
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:320
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1068
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1072
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1076
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1080
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:336
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1084
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1088
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1092
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1096
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:352
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1100
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1104
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1108
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1112
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:368
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1116
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1120
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1124
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1128
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:384
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1132
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1136
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1140
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1144
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:400
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1148
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1152
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1156
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1160
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:416
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1164
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1168
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1172
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1176
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:432
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1180
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1184
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1188
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1192
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:448
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1196
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1200
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1204
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1208
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:464
	s_nop 0
	v_mov_b32_e32 v0, 0x1000
	buffer_load_dword v0, v0, s[0:3], 0 offen offset:1212
	v_mov_b32_e32 v1, 0x1000
	buffer_load_dword v1, v1, s[0:3], 0 offen offset:1216
	v_mov_b32_e32 v2, 0x1000
	buffer_load_dword v2, v2, s[0:3], 0 offen offset:1220
	v_mov_b32_e32 v3, 0x1000
	buffer_load_dword v3, v3, s[0:3], 0 offen offset:1224
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v22, v[0:3], s[4:5] offset:480
	global_store_dwordx2 v22, v[20:21], s[4:5] offset:496
	s_endpgm
.LBB0_end:
	.size emergency, .LBB0_end-emergency
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel emergency
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 5336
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
		.amdhsa_next_free_vgpr 23
		.amdhsa_next_free_sgpr 9
		.amdhsa_accum_offset 24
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
; TotalNumSgprs: 13
; NumVgprs: 23
; NumAgprs: 0
; TotalNumVgprs: 23
; ScratchSize: 5336
; LDSByteSize: 0
; Occupancy: 8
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
    .private_segment_fixed_size: 5336
    .sgpr_count:     13
    .sgpr_spill_count: 0
    .symbol:         emergency.kd
    .uses_dynamic_stack: false
    .vgpr_count:     23
    .vgpr_spill_count: 338
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
