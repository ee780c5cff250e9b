//! What the parser and the checker refuse, and how instructions print before allocation. The emitter's tests
//! compare what they accept with LLVM's assembler.

use gcnc_machine::{Inst, Modifiers, Opcode, Operand, Phys, Subtarget, Tuple, VReg, Waits, check_inst, parse_asm};

fn target(name: &str) -> Subtarget {
    Subtarget::new(name, "").unwrap()
}

fn parse_one(text: &str) -> Inst {
    parse_asm(text, &target("gfx90a")).unwrap().remove(0)
}

#[test]
fn comments_and_blank_lines_are_skipped() {
    let text = "; use v0\n\n\ts_nop 1 // s_nop 2\n# s_nop 3\n/* s_nop 4\n s_nop 5 */ s_nop /**/ 12/2 ; s_nop 7\r\n";
    let counts: Vec<_> = parse_asm(text, &target("gfx900")).unwrap().iter().map(|inst| inst.uses()[0]).collect();
    assert_eq!(counts, [Operand::Imm(1), Operand::Imm(6)]);
}

#[test]
fn hidden_operands_are_filled_in() {
    let v0 = Operand::Phys(Phys::vgprs(0, 1));
    let vcc = Operand::Phys(Phys::VCC);
    assert_eq!(parse_one("v_fmac_f32 v0, v1, v2").uses()[2], v0);
    assert_eq!(parse_one("v_div_fmas_f32 v0, v1, v2, v3").uses()[3], vcc);
    assert_eq!(parse_one("v_mov_b32 v0, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE").uses()[1], v0);
    let returning = parse_one("buffer_atomic_add v0, off, s[0:3], 0 glc");
    assert_eq!((returning.defs(), returning.uses()[3]), (&[v0][..], v0));
    assert!(parse_one("buffer_atomic_add v0, off, s[0:3], 0").defs().is_empty());
}

#[test]
fn wrong_assembly_is_refused_with_a_reason() {
    let deep = format!("s_nop {}", "(".repeat(100_000));
    for (processor, text, reason) in [
        ("gfx90a", "a: a: s_nop 0", "defined twice"),
        ("gfx90a", "s_cbranch_scc0 loop", "loop is not defined"),
        ("gfx90a", "s_branch 1b\n1:", "no label 1 comes before"),
        ("gfx90a", "1: s_branch 1f", "1f is not defined"),
        ("gfx90a", "s_branch 2", "needs a label"),
        ("gfx90a", "1: s_cbranch_scc1 1b", "SCC must be set"),
        ("gfx90a", "1: s_mov_b32 s0, scc\ns_branch 1b", "SCC must be set"),
        ("gfx90a", ".long 0", "directive .long"),
        ("gfx90a", ".if 1\ns_nop 0", "no .endif"),
        ("gfx90a", ".rept 1\n.if 1\n.endr", "no .endr"),
        ("gfx90a", ".endif", "nothing is open"),
        ("gfx90a", ".if unknown\n.endif", "expected an integer"),
        ("gfx90a", ".rept -1\n.endr", "the count is -1"),
        ("gfx90a", ".rept 1000000000\n.endr", "lines repeat"),
        ("gfx90a", "s_mov_b32 s0, table@abs32@lo", "no function or global variable"),
        ("gfx90a", "p_copy v0, v1", "unknown instruction"),
        ("gfx90a", "é", "expected an instruction"),
        ("gfx90a", "/* s_nop 0", "not closed"),
        ("gfx90a", &deep, "nested more than"),
        ("gfx90a", "s_nop 1/0", "has no value"),
        ("gfx90a", "s_nop 0x10000", "not a constant"),
        ("gfx90a", "s_waitcnt lgkmcnt(16)", "from 0 to 15"),
        ("gfx900", "v_accvgpr_read v0, a0", "gfx900 does not have"),
        ("gfx90a", "s_mov_b32 s0, symbol", "no register"),
        ("gfx90a", "s_mov_b32 s102, 0", "no register s102"),
        ("gfx90a", "s_mov_b32 s0", "takes 2 operands"),
        ("gfx90a", "s_mov_b32 s0, v0", "input 1 cannot be a VGPR"),
        ("gfx90a", "s_mov_b32 0, s0", "result 1 is not a register"),
        ("gfx90a", "s_mov_b64 s[0:1], 0xffffffff", "not a constant"),
        ("gfx90a", "s_mov_b64 s[1:2], 0", "multiple of 2"),
        ("gfx90a", "s_mov_b64 s[0:2], 0", "3 dwords, not 2"),
        ("gfx90a", "s_add_u32 s0, 100, 101", "two different literals"),
        ("gfx90a", "v_add_f32 v0, s0, s1", "constant bus"),
        ("gfx90a", "v_cndmask_b32 v0, s0, v1, vcc", "constant bus"),
        ("gfx90a", "v_add_f32 v0, v1, 100.0", "literal needs the 32-bit encoding"),
        ("gfx90a", "v_add_f32_e32 v0, v1, s0", "_e32 cannot hold"),
        ("gfx90a", "v_add_f32 v0, v1, v2 clamp clamp", "given twice"),
        ("gfx90a", "v_add_u32 v0, -v1, v2", "neg does not apply to operand 1"),
        ("gfx90a", "v_and_b32 v0, v1, v2 clamp", "clamp does not apply"),
        ("gfx90a", "v_ceil_f64 v[0:1], 0.1", "not a constant"),
        ("gfx90a", "v_ceil_f64 v[1:2], v[4:5]", "multiple of 2"),
        ("gfx90a", "v_mov_b32 v0, s0 row_shr:1", "DPP takes only VGPRs"),
        ("gfx90a", "v_mov_b32 v0, v1 row_shr:16", "out of range"),
        ("gfx900", "v_mov_b32 v0, v1 row_newbcast:1", "DPP control"),
        ("gfx90a", "v_mov_b32 v0, v1 row_shr:1 src0_sel:BYTE_0", "different encodings"),
        ("gfx90a", "v_readfirstlane_b32 m0, v0", "into M0"),
        ("gfx90a", "v_mfma_f32_4x4x1f32 a[0:3], v0, v1, v[4:7]", "different files"),
        ("gfx90a", "v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[8:23]", "part of the accumulator"),
        ("gfx908", "v_mfma_f32_4x4x1f32 a[0:3], v0, v1, 0", "input 3"),
        ("gfx90a", "buffer_load_dword v0, off, s[0:3], 0 offset:4096", "outside 0..=4095"),
        ("gfx90a", "buffer_load_dword v0, v1, s[0:3], 0", "offen or idxen"),
        ("gfx90a", "global_load_dword v0, v[0:1], s[0:1]", "2 dwords, not 1"),
        ("gfx942", "global_load_dword v0, v[0:1], off glc", "no modifier of this instruction on gfx942"),
        ("gfx90a", "global_atomic_add v0, v[0:1], v2, off", "takes 3 operands"),
        ("gfx908", "global_atomic_add_f32 v0, v[0:1], v2, off glc", "no result on gfx908"),
        ("gfx90a", "ds_write2_b32 v0, v1, a1", "both VGPRs and AGPRs"),
        ("gfx90a", "scratch_load_dword v0, v1, s0", "either a vector or a scalar"),
    ] {
        let error = parse_asm(&format!("s_nop 0\n{text}"), &target(processor)).unwrap_err();
        assert!(error.line == 2 && error.message.contains(reason), "{text}: {error}");
    }
}

#[test]
fn no_part_of_a_line_makes_the_parser_panic() {
    let target = target("gfx90a");
    let mut refused = 0;
    for line in [
        "v_fma_f32 v[255:255], -|lit(1.5)|, neg(abs([s100])), -(1<<63)/-1 op_sel:[1,1,1,1] mul:2",
        "ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM, \"01é\") gds",
        "s_sendmsg sendmsg(MSG_GS, 2, 3) & vmcnt(1) hwreg(1, 31, 32) [v[0:31], v[32:63]] sext(|src_scc|)",
    ] {
        let cuts: Vec<_> = line.char_indices().map(|(at, _)| at).collect();
        for (start, end) in cuts.iter().flat_map(|&start| cuts.iter().map(move |&end| (start, end))) {
            refused += usize::from(parse_asm(&[&line[..start], &line[end..]].concat(), &target).is_err());
        }
    }
    assert!(refused > 10_000);
}

#[test]
fn faults_that_text_cannot_hold_are_found() {
    let fault = |text: &str, change: &dyn Fn(&mut Inst)| {
        let mut inst = parse_one(text);
        change(&mut inst);
        // A verifier prints what it rejects.
        assert!(inst.display(&target("gfx90a"), &[]).to_string().starts_with(inst.op.name()));
        check_inst(&inst, &target("gfx90a")).unwrap_err()
    };
    let v9 = Operand::Phys(Phys::vgprs(9, 1));
    assert!(fault("v_fmac_f32 v0, v1, v2", &|inst| inst.operands[3] = v9).contains("tied"));
    assert!(fault("v_swap_b32 v0, v1", &|inst| inst.operands[3] = v9).contains("swapped"));
    assert!(fault("v_add_f32 v0, v1, v2", &|inst| inst.operands.truncate(2)).contains("1 inputs, not 2"));
    assert!(
        fault("v_mov_b32 v0, v1", &|inst| inst.operands[1] = Operand::Virt(VReg::from_u32(0))).contains("physical")
    );
    let pair = Operand::Phys(Phys::sgprs(0, 2));
    assert!(fault("v_div_fmas_f32 v0, v1, v2, v3", &|inst| inst.operands[4] = pair).contains("must be VCC"));
}

#[test]
fn virtual_registers_and_pseudo_instructions_print() {
    let pool = [4, 5].map(VReg::from_u32);
    let [a, b] = [1, 2].map(|number| Operand::Virt(VReg::from_u32(number)));
    let pair = Operand::Tuple(Tuple::new(0, 2));
    let text = |inst: Inst| inst.display(&target("gfx90a"), &pool).to_string();
    let load = Inst::new(Opcode::global_load_dword, &[a], &[pair, Operand::Off]).with(Modifiers::offset(-8));
    assert_eq!(text(load), "global_load_dword %1, [%4 %5], off offset:-8");
    assert_eq!(
        text(Inst::new(Opcode::v_fmac_f32, &[a], &[Operand::Imm(0x3f80_0000), b, b])),
        "v_fmac_f32 %1, 1.0, %2 tied:%2"
    );
    assert_eq!(text(Waits { vm: 2, ..Waits::STORES }.to_pseudo()), "p_wait vmcnt(2) vscnt(0)");
    assert_eq!(text(Inst::new(Opcode::p_copy, &[pair], &[a, Operand::Imm(100)])), "p_copy [%4 %5] <- %1, 0x64");
}

#[test]
fn directives_choose_and_repeat_lines() {
    for (text, expected) in [
        (".rept 2\n.rept 2\ns_nop 1\n.endr\ns_nop 2\n.endr", &[1, 1, 2, 1, 1, 2][..]),
        (".rept 0\nnonsense\n.endr", &[]),
        (".if 0\n.if 1\nnonsense\n.else\n.endif\n.elseif 2 <= 2\ns_nop 3\n.else\ns_nop 4\n.endif", &[3]),
        (".ifdef n\ns_nop 1\n.endif\nn = 1\n.ifdef n\ns_nop n + 1\n.endif", &[2]),
        (".irp n, 1, 2\ns_nop \\n\\()0\n.endr", &[10, 20]),
        // As in LLVM's assembler, a comparison gives -1, and binds more loosely than a sum.
        ("s_nop -(1 + 1 == 2)\ns_nop 0 || 5\ns_nop 4 | 1 && 1\ns_nop !0 << 2", &[1, 1, 1, 4]),
    ] {
        let insts = parse_asm(text, &target("gfx90a")).unwrap_or_else(|error| panic!("{text}: {error}"));
        let counts: Vec<_> = insts.iter().map(|inst| inst.uses()[0]).collect();
        assert_eq!(counts, expected.iter().copied().map(Operand::Imm).collect::<Vec<_>>(), "{text}");
    }
    let with_constants = parse_one(".set offset, 2\nds_read_b64 v[offset:offset+1], v0 offset:offset*4");
    assert_eq!(with_constants, parse_one("ds_read_b64 v[2:3], v0 offset:8"));
}
