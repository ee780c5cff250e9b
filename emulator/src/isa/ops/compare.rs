//! The vector comparisons.

use half::f16;

use super::vector::Opcode::Vopc;
use super::vector::{Quirks, Table};
use crate::isa::float::class;
use crate::isa::function::{Function, Input};

/// The opcode's low bits say which outcomes pass: 1 less, 2 equal, 4 greater, 8 unordered.
const FLOAT_TESTS: [&str; 16] =
    ["f", "lt", "eq", "le", "gt", "lg", "ge", "o", "u", "nge", "nlg", "ngt", "nle", "neq", "nlt", "tru"];
const INTEGER_TESTS: [&str; 8] = ["f", "lt", "eq", "le", "gt", "ne", "ge", "t"];

pub(super) fn add_all(t: &mut Table) {
    let denormals = Quirks::READS_DENORMALS;
    both(t, [0x10, 0x11], "class_f32", denormals, class::<f32>);
    both(t, [0x12, 0x13], "class_f64", denormals, class::<f64>);
    both(t, [0x14, 0x15], "class_f16", denormals, |x: f16, mask: u16| class(x, mask.into()));
    family::<f16>(t, 0x20, "f16", &FLOAT_TESTS);
    family::<f32>(t, 0x40, "f32", &FLOAT_TESTS);
    family::<f64>(t, 0x60, "f64", &FLOAT_TESTS);
    family::<i16>(t, 0xa0, "i16", &INTEGER_TESTS);
    family::<u16>(t, 0xa8, "u16", &INTEGER_TESTS);
    family::<i32>(t, 0xc0, "i32", &INTEGER_TESTS);
    family::<u32>(t, 0xc8, "u32", &INTEGER_TESTS);
    family::<i64>(t, 0xe0, "i64", &INTEGER_TESTS);
    family::<u64>(t, 0xe8, "u64", &INTEGER_TESTS);
}

fn family<T: Input + PartialOrd + 'static>(t: &mut Table, first: u32, suffix: &str, tests: &[&str]) {
    for (passing, test) in (0..).zip(tests) {
        let function = move |a: T, b: T| {
            let outcome = u32::from(a < b) | u32::from(a == b) << 1 | u32::from(a > b) << 2;
            (outcome | u32::from(outcome == 0) << 3) & passing != 0
        };
        both(t, [first + passing, first + passing + 16], &format!("{test}_{suffix}"), Quirks::empty(), function);
    }
}

/// Adds a comparison, and the form of it that also writes exec.
fn both<A>(t: &mut Table, [plain, exec]: [u32; 2], name: &str, quirks: Quirks, function: impl Function<A> + Copy) {
    t.add(Vopc(plain), format!("v_cmp_{name}"), function).with(quirks);
    t.add(Vopc(exec), format!("v_cmpx_{name}"), function).with(quirks | Quirks::WRITES_EXEC);
}
