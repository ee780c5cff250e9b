//! The rounding mode of interpolation.

use gcnc_emit::round_half_interpolation;

#[test]
fn halves_are_interpolated_toward_zero() {
    let listing = "v_interp_p1_f32 v0, v1, attr0.x
        +s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 3
        v_interp_p1ll_f16 v0, v1, attr0.x; v_interp_p2_f16 v0, v2, attr0.x, v0
        +s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 0
        v_add_f16 v0, v0, v0";
    crate::check("gfx900 gfx1030", listing, |code, _| round_half_interpolation(code));
}
