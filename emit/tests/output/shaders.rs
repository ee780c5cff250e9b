//! What drivers are told about shaders. The expected values are what `llc` 22 gives shaders with these resources.

use crate::files::{assert_object_matches_assembler, listing};
use crate::llvm::Llvm;
use crate::sample::{code_object, declare, empty};
use gcnc_emit::Error;
use gcnc_machine::*;

/// A shader that reads both halves of a symbol's value and runs off its end.
fn shader(target: &str, os: Os, stage: Stage) -> Program {
    let mut program = Program { triple: Triple { os }, ..empty(target) };
    let symbol = declare(&mut program, b"main", SymbolKind::Function, Binding::Global);
    let base = declare(&mut program, b"table_offset", SymbolKind::Variable, Binding::Global);
    let read = |op| Inst::new(op, &[Operand::Phys(Phys::sgprs(4, 1))], &[Operand::Symbol(base)]);
    let blocks = [vec![read(Opcode::p_absolute), read(Opcode::p_absolute_high).with(Modifiers::offset(8))], Vec::new()];
    let mode = FloatMode { ieee: false, ..FloatMode::default() };
    let resources = Descriptor { vgprs: 4, sgprs: 9, scratch_bytes: 404, mode, ..Descriptor::default() };
    let shader = Shader { stage, resources, user_sgprs: 2, ps_input_addr: 6, ps_input_ena: 2, ..Shader::default() };
    let code = Code { blocks: blocks.into_iter().collect(), ..Code::default() };
    program.functions.push(Definition { symbol, code, kernel: None, shader: Some(shader), shader_function: None });
    program
}

#[track_caller]
fn assert_shows(llvm: &Llvm, program: &Program, tool: &str, expected: &[String]) {
    assert_object_matches_assembler(llvm, program);
    let found = listing(llvm, tool, "own.o").split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(expected.iter().find(|&part| !found.contains(part)), None, "{found}");
}

#[test]
fn mesa_gets_each_stage_s_registers() {
    let Some(llvm) = Llvm::find() else { return };
    let cases: [(_, _, &[[u32; 2]]); 4] = [
        ("gfx900", Stage::Pixel, &[[0xb028, 0x40], [0x286e8, 0x1a000], [0xb02c, 0], [0x286cc, 2], [0x286d0, 6]]),
        ("gfx900", Stage::Hull, &[[0xb428, 0x40], [0x286e8, 0x1a000]]),
        ("gfx1030", Stage::Vertex, &[[0xb128, 0], [0x286e8, 0xd000]]),
        ("gfx1100", Stage::Compute, &[[0xb848, 0xe02f_0000], [0xb84c, 5], [0xb860, 0x33000]]),
    ];
    for (target, stage, pairs) in cases {
        let expected: Vec<_> = pairs
            .iter()
            .map(|[register, value]| format!("{:08x} {:08x}", register.swap_bytes(), value.swap_bytes()))
            .collect();
        assert_shows(&llvm, &shader(target, Os::Mesa3d, stage), "llvm-objdump-22 -s", &expected);
    }
}

#[test]
fn pal_gets_each_stage_s_registers() {
    let Some(llvm) = Llvm::find() else { return };
    let cases: [(_, _, &[[u32; 2]]); 3] = [
        ("gfx900", Stage::Vertex, &[[0x2c4a, 0x2f_0040], [0x2c4b, 1]]),
        ("gfx1030", Stage::Pixel, &[[0x2c0a, 0x22f_0000], [0xa1b3, 2], [0xa1b4, 6], [0xa1b6, 0x8000]]),
        ("gfx1100", Stage::Geometry, &[[0x2c8a, 0xa2f_0000], [0xa2d5, 0x40_0000]]),
    ];
    for (target, stage, pairs) in cases {
        let expected: Vec<_> = pairs.iter().map(|[register, value]| format!("{register}: {value} ")).collect();
        assert_shows(&llvm, &shader(target, Os::AmdPal, stage), "llvm-readelf-22 --notes", &expected);
    }
}

#[test]
fn a_code_object_cannot_leave_a_value_to_the_driver() {
    let error = Error::AbsoluteSymbol("table_offset".into());
    assert_eq!(code_object(&shader("gfx900", Os::Unknown, Stage::Pixel)), Err(error));
}
