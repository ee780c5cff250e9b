//! Inline assembly, from the few instructions that the interpreter runs.

use super::builder::{Builder, Spread, Val, commas};
use super::types::Ty;

/// Statements that give an `i32`: the text, and the constraints. The number of inputs follows from those.
const STATEMENTS: &[(&str, &str)] = &[
    ("v_mov_b32 $0, $1", "=v,r"),
    ("v_not_b32 $0, $1", "=r,r"),
    ("v_xor_b32 $0, $1, $2", "=v,r,v"),
    ("v_xor_b32 $0, $1, $2", "=v,r,r"),
    ("v_and_b32 $0, $1, $2", "=v,s,v"),
    ("v_mul_lo_u32 $0, $1, $2", "=v,v,r"),
    ("v_lshlrev_b32 $0, $1, $2", "=v,r,v"),
    ("v_add3_u32 $0, $1, $2, $3", "=v,r,r,r"),
    ("v_or_b32 $0, $1, $2", "=v,r,0"),
    ("v_not_b32 $0, $1\\0Av_xor_b32 $0, $0, $2", "=&v,r,v"),
    ("v_xor_b32 $0, $1, $2", "={v5},{v3},v"),
    ("v_xor_b32 $0, $1, $2", "=v,v,v,~{v0},~{v2},~{s12},~{vcc}"),
    ("s_mul_i32 $0, $1, $2", "=s,s,s"),
    ("s_xor_b32 $0, $1, $2", "=s,s,0,~{scc}"),
];

impl Builder<'_> {
    pub fn assembly(&mut self) {
        let (text, constraints) = self.choose(STATEMENTS);
        if text.starts_with("v_add3") && !self.has(super::Features::VEGA) {
            return self.assembly();
        }
        let is_scalar = constraints.starts_with("=s");
        let inputs = constraints.split(',').filter(|constraint| !constraint.starts_with(['=', '~']));
        let args: Vec<Val> = inputs.map(|constraint| self.assembly_input(is_scalar || constraint == "s")).collect();
        let effect = self.choose(&["", "", "sideeffect "]);
        let call = format!("call i32 asm {effect}\"{text}\", \"{constraints}\"({})", commas(args));
        let result = self.emit(Ty::I32, call);
        self.publish(result, if is_scalar { Spread::Uniform } else { Spread::Divergent });
    }

    fn assembly_input(&mut self, must_be_scalar: bool) -> Val {
        if must_be_scalar {
            let (value, _) = self.within(Spread::Fixed, |this| this.operand(Ty::I32));
            self.overloaded(Ty::I32, "amdgcn.readfirstlane", &[&value])
        } else if self.one_in(3) {
            self.varied()
        } else {
            self.operand(Ty::I32)
        }
    }
}
