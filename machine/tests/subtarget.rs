//! Processors as data: their settings, and what the tables must agree on.

use gcnc_machine::{Opcode, OperandType, Subtarget, Unit};

#[test]
fn features_that_no_processor_has_are_told() {
    let unknown: Vec<&str> = Subtarget::unknown_features("+xnack, +bogus,-dot1-insts,,+DumpCode,-xnak").collect();
    assert_eq!(unknown, ["+bogus", "-xnak"]);
}

#[test]
fn a_subtarget_is_made_again_from_its_id_and_attributes() {
    for (id, attributes) in [
        ("gfx900", ""),
        ("gfx90a:xnack-", "+sramecc,+tgsplit,-unaligned-access-mode"),
        ("gfx1100", "+wavefrontsize64,+cumode,+precise-memory"),
    ] {
        let target = Subtarget::new(id, attributes).unwrap();
        assert_eq!(Subtarget::new(&target.to_string(), &target.attributes()), Ok(target));
    }
}

#[test]
fn a_family_inherits_what_a_row_does_not_change() {
    let spelled = |processor| {
        let target = Subtarget::new(processor, "").unwrap();
        (target.mnemonic(Opcode::v_mul_legacy_f32), target.encoding(Opcode::v_mul_legacy_f32).code)
    };
    assert_eq!(spelled("gfx900"), ("v_mul_legacy_f32", 4));
    assert_eq!(spelled("gfx90a"), ("v_mul_legacy_f32", 673));
    assert_eq!(spelled("gfx942"), ("v_mul_legacy_f32", 673));
    assert_eq!(spelled("gfx1030"), ("v_mul_legacy_f32", 7));
    assert_eq!(spelled("gfx1100"), ("v_mul_dx9_zero_f32", 7));
}

#[test]
fn a_scalar_twin_has_the_operands_of_its_vector_opcode() {
    let target = Subtarget::new("gfx1150", "").unwrap();
    assert_eq!(target.scalar_twin(Opcode::v_mul_lo_u32), Some(Opcode::s_mul_i32));
    // A scalar comparison has no operand for its result.
    let widths = |op: Opcode| {
        let operands = op.info().defs().iter().chain(op.info().uses());
        operands.filter(|kind| kind.ty != OperandType::LaneMask).map(|kind| kind.dwords).collect::<Vec<_>>()
    };
    for &op in Opcode::ALL {
        if let Some(twin) = target.scalar_twin(op) {
            assert_eq!((op.info().unit, twin.info().unit), (Unit::Valu, Unit::Salu), "{op:?}");
            assert_eq!(widths(op), widths(twin), "{op:?}");
        }
    }
}
