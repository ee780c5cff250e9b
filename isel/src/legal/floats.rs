//! The opcodes of floating-point operations, by the width of their operands.

use gcnc_frontend::ir::{FloatPredicate, Scalar};
use gcnc_machine::{Opcode, Opcode::*};

#[derive(Clone, Copy)]
pub struct ByWidth {
    half: Opcode,
    single: Opcode,
    double: Opcode,
}

impl ByWidth {
    pub const fn new(half: Opcode, single: Opcode, double: Opcode) -> Self {
        Self { half, single, double }
    }

    /// A bfloat gets the opcode for float.
    pub fn of(self, ty: Scalar) -> Opcode {
        match ty {
            Scalar::Half => self.half,
            Scalar::Double => self.double,
            _ => self.single,
        }
    }

    /// The opcodes that compare; none for the predicates that always or never hold.
    pub fn comparing(predicate: FloatPredicate) -> Option<Self> {
        COMPARES.get(usize::from(predicate.bits()).checked_sub(1)?).copied()
    }
}

/// By the bits of a `FloatPredicate`, from 1 to 14. So each row's inverse is as far from the other end.
const COMPARES: [ByWidth; 14] = [
    ByWidth::new(v_cmp_eq_f16, v_cmp_eq_f32, v_cmp_eq_f64),
    ByWidth::new(v_cmp_gt_f16, v_cmp_gt_f32, v_cmp_gt_f64),
    ByWidth::new(v_cmp_ge_f16, v_cmp_ge_f32, v_cmp_ge_f64),
    ByWidth::new(v_cmp_lt_f16, v_cmp_lt_f32, v_cmp_lt_f64),
    ByWidth::new(v_cmp_le_f16, v_cmp_le_f32, v_cmp_le_f64),
    ByWidth::new(v_cmp_lg_f16, v_cmp_lg_f32, v_cmp_lg_f64),
    ByWidth::new(v_cmp_o_f16, v_cmp_o_f32, v_cmp_o_f64),
    ByWidth::new(v_cmp_u_f16, v_cmp_u_f32, v_cmp_u_f64),
    ByWidth::new(v_cmp_nlg_f16, v_cmp_nlg_f32, v_cmp_nlg_f64),
    ByWidth::new(v_cmp_nle_f16, v_cmp_nle_f32, v_cmp_nle_f64),
    ByWidth::new(v_cmp_nlt_f16, v_cmp_nlt_f32, v_cmp_nlt_f64),
    ByWidth::new(v_cmp_nge_f16, v_cmp_nge_f32, v_cmp_nge_f64),
    ByWidth::new(v_cmp_ngt_f16, v_cmp_ngt_f32, v_cmp_ngt_f64),
    ByWidth::new(v_cmp_neq_f16, v_cmp_neq_f32, v_cmp_neq_f64),
];

/// The comparison of floats that holds where `op` fails.
pub fn inverse_compare(op: Opcode) -> Option<Opcode> {
    for (row, inverse) in COMPARES.iter().zip(COMPARES.iter().rev()) {
        for ty in [Scalar::Half, Scalar::Float, Scalar::Double] {
            if row.of(ty) == op {
                return Some(inverse.of(ty));
            }
        }
    }
    None
}
