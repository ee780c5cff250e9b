//! Every row of the opcode table, in each of its forms: printed, encoded, and parsed again.

use crate::llvm::{Llvm, assembler};
use crate::random::Random;
use gcnc_emit::{encode, size_of};
use gcnc_machine::{Feature, Form, Format, Inst, OpFlags, Opcode, Subtarget, Unit, check_inst, parse_asm};
use std::collections::HashSet;

const EACH_FORM: usize = 10;

/// Of processors that have the same opcodes, the first. Each comes with every wave size that it has.
fn targets() -> Vec<Subtarget> {
    let mut seen = HashSet::new();
    let mut targets = Vec::new();
    for name in Subtarget::processors() {
        let target = Subtarget::new(name, "").unwrap();
        let opcodes = Opcode::ALL.iter().filter(|&&op| target.supports(op));
        let codes: Vec<_> = opcodes.map(|&op| (op, target.encoding(op).code)).collect();
        if !seen.insert(codes) {
            continue;
        }
        targets.push(target);
        if target.has(Feature::BothWaveSizes) {
            targets.push(Subtarget::new(name, "+wavefrontsize64").unwrap());
        }
    }
    targets
}

fn forms(op: Opcode, target: &Subtarget) -> Vec<Form> {
    if !target.encoding(op).format.is_short_vector() || target.is_short_only(op) {
        return vec![Form::Only];
    }
    let mut forms = vec![Form::Short, Form::Long];
    if target.has_sdwa_form(op) {
        forms.push(Form::Sdwa);
    }
    if target.has_dpp_form(op) {
        forms.push(Form::Dpp);
        forms.extend(target.has(Feature::DppScalarSource).then_some(Form::LongDpp));
    }
    forms
}

/// Valid instructions of every opcode that has no label or symbol.
fn samples(target: &Subtarget, is_wanted: fn(Opcode) -> bool) -> Vec<Inst> {
    let mut random = Random::new(target.elf_flags().into());
    let mut all = Vec::new();
    let is_plain = |op: Opcode| op.info().format != Format::Pseudo && !op.info().is(OpFlags::BRANCH);
    for &op in Opcode::ALL.iter().filter(|&&op| target.supports(op) && is_plain(op) && is_wanted(op)) {
        for form in forms(op, target) {
            let tries = (0..2000 * EACH_FORM).map(|_| random.inst(op, target));
            let valid = tries.filter(|inst| check_inst(inst, target).is_ok() && inst.form(target) == form);
            let before = all.len();
            all.extend(valid.take(EACH_FORM));
            assert!(all.len() > before, "no {op:?} in the form {form:?} is valid on {target}");
        }
    }
    all
}

fn bytes(inst: &Inst, target: &Subtarget) -> Vec<u8> {
    let mut bytes = Vec::new();
    encode(inst, target, &mut bytes);
    assert_eq!(bytes.len(), size_of(inst, target) as usize, "{inst:?}");
    bytes
}

/// The assembler's bytes or error for each line.
fn assemble(llvm: &Llvm, target: &Subtarget, lines: &[String]) -> Vec<Result<Vec<u8>, String>> {
    llvm.write("lines.s", lines.join("\n").as_bytes());
    let output = llvm.output(&format!("{} -show-encoding lines.s", assembler(Default::default(), target)));
    let mut results = vec![Ok(Vec::new()); lines.len()];
    for line in String::from_utf8_lossy(&output.stderr).lines().filter(|line| line.contains(": error: ")) {
        results[line.split(':').nth(1).unwrap().parse::<usize>().unwrap() - 1] = Err(line.into());
    }
    let listing = String::from_utf8_lossy(&output.stdout);
    let mut encodings = listing.lines().filter_map(|line| line.split_once("encoding: [")?.1.strip_suffix(']'));
    for bytes in results.iter_mut().flatten() {
        bytes.extend(encodings.next().unwrap().split(',').map(|byte| u8::from_str_radix(&byte[2..], 16).unwrap()));
    }
    results
}

/// A line for each text that the assembler does not encode as gcnc encodes its instruction.
fn differences(llvm: &Llvm, target: &Subtarget, insts: &[Inst], lines: &[String]) -> Vec<String> {
    let mut faults = Vec::new();
    for ((inst, line), theirs) in insts.iter().zip(lines).zip(assemble(llvm, target, lines)) {
        let own = bytes(inst, target);
        if theirs.as_ref() != Ok(&own) {
            faults.push(format!("{target}: {line} => {own:02x?}, not {theirs:02x?}\n"));
        }
    }
    faults
}

#[test]
fn every_opcode_encodes_as_the_assembler_encodes_its_text() {
    let Some(llvm) = Llvm::find() else { return };
    let mut faults = Vec::new();
    for target in targets() {
        let insts = samples(&target, |_| true);
        let lines: Vec<_> = insts.iter().map(|inst| inst.display(&target, &[]).to_string()).collect();
        faults.extend(differences(&llvm, &target, &insts, &lines));
    }
    assert!(faults.is_empty(), "{}", faults.concat());
}

#[test]
fn every_opcode_parses_from_its_text() {
    let mut faults = Vec::new();
    for target in targets() {
        for inst in samples(&target, |_| true) {
            let text = inst.display(&target, &[]).to_string();
            // A constant has several spellings as an operand, and one in the encoding.
            let essence = |inst: &Inst| {
                let registers: Vec<_> = inst.operands.iter().map(|operand| operand.phys()).collect();
                (inst.op, inst.def_count(), registers, bytes(inst, &target))
            };
            match parse_asm(&text, &target) {
                Ok(parsed) if parsed.len() == 1 && essence(&parsed[0]) == essence(&inst) => {}
                other => faults.push(format!("{target}: {text} => {other:?}\n")),
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.concat());
}

/// LLVM 22's assembler also takes a whole register for a half, so its disassembler must say which operands are halves.
#[test]
fn halves_are_named_as_the_disassembler_names_them() {
    let Some(llvm) = Llvm::find() else { return };
    let halves = |line: &str| [".l", ".h"].map(|half| line.matches(half).count());
    let mut faults = Vec::new();
    for name in ["gfx1100", "gfx1200"] {
        let target = Subtarget::new(name, "+real-true16").unwrap();
        let insts = samples(&target, |op| op.info().unit == Unit::Valu);
        let lines: Vec<_> = insts.iter().map(|inst| inst.display(&target, &[]).to_string()).collect();
        faults.extend(differences(&llvm, &target, &insts, &lines));

        let listed = |inst| bytes(inst, &target).iter().map(|byte| format!("{byte} ")).collect::<String>();
        llvm.write(
            "bytes.txt",
            insts.iter().map(|inst| format!("[{}]\n", listed(inst))).collect::<String>().as_bytes(),
        );
        let output = llvm.output(&format!("{} -disassemble bytes.txt", assembler(Default::default(), &target)));
        let listing = String::from_utf8_lossy(&output.stdout);
        assert_eq!(listing.lines().count(), lines.len(), "{}", String::from_utf8_lossy(&output.stderr));
        for ((inst, own), theirs) in insts.iter().zip(&lines).zip(listing.lines()) {
            let parsed = parse_asm(own, &target).map(|parsed| bytes(&parsed[0], &target));
            if halves(own) != halves(theirs) || parsed.ok() != Some(bytes(inst, &target)) {
                faults.push(format!("{target}: {own} is not read back, or is not {theirs}\n"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.concat());
}

/// Spellings that the printer does not use.
const HANDWRITTEN: &str = r#"V_MOV_B32 v[1], 0b101
v_mov_b32 v1 (3 + 4*2 << 1) - 010 | 1
v_mov_b32 v1, ~0x10
v_mov_b32 v1, 1e3
v_mov_b32 v1, -2.5e-1
v_mov_b32 v1, shared_base
v_add_f32 v0, -v1, abs(v2) mul:2
v_add_f32_e64 v0, neg(abs(s1)), -4.0
v_add_f32_e64 v0, v1, v2
v_add_f16 v0, 1.5, v1
v_add_f64 v[0:1], 0x4000000000000000, [v2, v3]
v_ceil_f64 v[0:1], 100.0
v_ceil_f64 v[0:1], 0x40590000
v_fma_f32_e64 v0, v1, v2, v3
v_madak_f32 v0, v1, v2, 3.5
v_madak_f16 v0, v1, v2, 3.5
v_cndmask_b32 v0, v1, v2
v_cmp_eq_u32 v0, v1
v_cmp_lt_f32 s[2:3], v0, v1
v_mov_b32 v0, v1 row_shr:1 bound_ctrl:0
v_mov_b32 v0, v1 quad_perm:[1, 0, 3, 2] bank_mask:5
v_add_u32 v0, v1, v2 dst_sel:WORD_1 src0_sel:BYTE_2
v_add_u32_sdwa v0, sext(v1), v2 dst_sel:DWORD dst_unused:UNUSED_PAD
v_pk_add_f16 v0, v1, v2 op_sel:[1,0] op_sel_hi:[0,1] neg_lo:[1,0]
v_pk_fma_f32 v[0:1], v[2:3], v[4:5], 1.0 op_sel_hi:[1,1,0]
v_accvgpr_read v0, acc3
v_accvgpr_write a0, s1
s_waitcnt 0
s_waitcnt vmcnt(17) & lgkmcnt(2), expcnt(1)
s_waitcnt lgkmcnt_sat(99)
s_movk_i32 s0, -2
s_getreg_b32 s0, hwreg(HW_REG_HW_ID, 8, 4)
s_setreg_b32 hwreg(1), s0
s_sendmsg sendmsg(MSG_INTERRUPT)
s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT_CUT, 2)
s_sendmsg sendmsg(MSG_GS_DONE, GS_OP_NOP)
s_sendmsg sendmsg(MSG_SAVEWAVE)
s_sendmsg sendmsg(MSG_STALL_WAVE_GEN)
s_sendmsg sendmsg(MSG_HALT_WAVES)
s_sendmsg sendmsg(MSG_ORDERED_PS_DONE)
s_sendmsg sendmsg(MSG_EARLY_PRIM_DEALLOC)
s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)
s_sendmsg sendmsg(MSG_GET_DOORBELL)
s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_TTRACE_PC)
s_load_dword s0, s[2:3]
s_load_dword s0, s[2:3], 4*4 glc
ds_read2_b32 v[0:1], v2 offset1:3
ds_swizzle_b32 v0, v1 offset:swizzle(QUAD_PERM, 1, 2, 3, 0)
ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM, "01pip")
ds_swizzle_b32 v0, v1 offset:swizzle(BROADCAST, 8, 5)
ds_swizzle_b32 v0, v1 offset:swizzle(SWAP, 16)
ds_swizzle_b32 v0, v1 offset:swizzle(REVERSE, 4)
tbuffer_load_format_x v0, off, s[0:3], 0
tbuffer_load_format_x v0, off, s[0:3], 0 format:[BUF_NUM_FORMAT_FLOAT, BUF_DATA_FORMAT_32_32_32]
tbuffer_load_format_x v0, off, s[0:3], 0 format:[BUF_DATA_FORMAT_10_10_10_2, BUF_NUM_FORMAT_SINT]
global_atomic_add v0, v[2:3], v1, off, glc"#;

#[test]
fn handwritten_assembly_means_what_the_assembler_takes_it_for() {
    let Some(llvm) = Llvm::find() else { return };
    let target = Subtarget::new("gfx90a", "").unwrap();
    let lines: Vec<_> = HANDWRITTEN.lines().map(String::from).collect();
    let insts = parse_asm(HANDWRITTEN, &target).unwrap();
    assert_eq!(insts.len(), lines.len());
    let faults = differences(&llvm, &target, &insts, &lines);
    assert!(faults.is_empty(), "{}", faults.concat());
}
