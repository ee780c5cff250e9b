//! Matrix operations against a plain product, with the layouts written out for each shape.

use half::{bf16, f16};

use crate::harness::{dwords, kernel};

fn left(block: usize, row: usize, k: usize) -> f64 {
    ((3 * block + 5 * row + k * k) % 11) as f64 - 5.0
}

fn right(block: usize, column: usize, k: usize) -> f64 {
    ((block + 7 * column + 3 * k) % 13) as f64 - 6.0
}

type Encode = fn(f64) -> Vec<u8>;
const I8: Encode = |x| (x as i8).to_le_bytes().into();
const I32: Encode = |x| (x as i32).to_le_bytes().into();
const F16: Encode = |x| f16::from_f64(x).to_le_bytes().into();
const BF16: Encode = |x| bf16::from_f64(x).to_le_bytes().into();
const F32: Encode = |x| (x as f32).to_le_bytes().into();
const F64: Encode = |x| x.to_le_bytes().into();

/// The block and row of a lane's nth result.
type Layout = fn(usize, usize) -> (usize, usize);
const SIDE_32: Layout = |lane, item| (item / 16, item % 16 / 4 * 8 + lane / 32 * 4 + item % 4);
const SIDE_16: Layout = |lane, item| (item / 4, lane / 16 * 4 + item % 4);
const SIDE_4: Layout = |lane, item| (lane / 4, item);
const DOUBLES: Layout = |lane, item| (0, 4 * item + lane / 16);

#[track_caller]
fn check(
    target: &'static str,
    name: &str,
    [side, depth, blocks]: [usize; 3],
    [factor, sum]: [Encode; 2],
    layout: Layout,
) {
    let in_lane = side * depth * blocks / 64;
    let results = side * side * blocks / 64;
    // Each lane has 128 bytes: its factors at 0 and 8, and then its results over them.
    let mut buffer = vec![0; 64 * 128];
    for (lane, bytes) in buffer.chunks_mut(128).enumerate() {
        for (at, matrix) in [(0, left as fn(_, _, _) -> _), (8, right)] {
            let element =
                |item| factor(matrix(lane / side % blocks, lane % side, lane / side / blocks * in_lane + item));
            let elements: Vec<_> = (0..in_lane).flat_map(element).collect();
            bytes[at..at + elements.len()].copy_from_slice(&elements);
        }
    }
    let sum_dwords = results * sum(0.0).len() / 4;
    let factors = if in_lane * factor(0.0).len() == 8 { "v[4:5], v[6:7]" } else { "v4, v6" };
    let store =
        |index| format!("v_accvgpr_read_b32 v3, a{index}; global_store_dword v2, v3, s[8:9] offset:{};", 4 * index);
    let last = sum_dwords - 1;
    let mut test = kernel(&format!(
        "v_lshlrev_b32 v2, 7, v0; global_load_dwordx4 v[4:7], v2, s[8:9]; s_waitcnt 0
        {} s_nop 3; {name} a[0:{last}], {factors}, a[0:{last}]; s_nop 15; s_nop 15; {}",
        (0..sum_dwords).map(|index| format!("v_accvgpr_write_b32 a{index}, 0;")).collect::<String>(),
        (0..sum_dwords).map(store).collect::<String>()
    ));
    test.buffer = dwords(&buffer);
    for (lane, output) in test.on(target).output().chunks(32).enumerate() {
        let expected = (0..results).map(|item| layout(lane, item)).flat_map(|(block, row)| {
            sum((0..depth).fold(0.0, |total, k| total + left(block, row, k) * right(block, lane % side, k)))
        });
        assert_eq!(output[..sum_dwords], dwords(&expected.collect::<Vec<_>>()), "{name}, lane {lane}");
    }
}

#[test]
fn every_layout_and_type() {
    needs_llvm!();
    check("gfx908", "v_mfma_f32_32x32x1f32", [32, 1, 2], [F32, F32], SIDE_32);
    check("gfx908", "v_mfma_f32_16x16x8bf16", [16, 8, 1], [BF16, F32], SIDE_16);
    check("gfx90a", "v_mfma_f32_32x32x8f16", [32, 8, 1], [F16, F32], SIDE_32);
    check("gfx90a", "v_mfma_f32_16x16x4f16", [16, 4, 4], [F16, F32], SIDE_16);
    check("gfx90a", "v_mfma_f32_4x4x4bf16_1k", [4, 4, 16], [BF16, F32], SIDE_4);
    check("gfx90a", "v_mfma_i32_16x16x16i8", [16, 16, 1], [I8, I32], SIDE_16);
    check("gfx90a", "v_mfma_f64_16x16x4f64", [16, 4, 1], [F64, F64], DOUBLES);
    check("gfx942", "v_mfma_i32_32x32x16_i8", [32, 16, 1], [I8, I32], SIDE_32);
    check("gfx942", "v_mfma_f32_16x16x8_xf32", [16, 8, 1], [F32, F32], SIDE_16);
}

#[test]
fn broadcasts_and_a_constant_addend() {
    needs_llvm!();
    let product = |factors: &str, modifiers: &str| {
        kernel(&format!(
            "v_cvt_f32_u32 v3, v0; v_mov_b32 v4, 1.0; s_nop 1; v_mfma_f32_4x4x1f32 v[8:11], {factors}, 2.0 {modifiers}
            s_nop 7; v_cvt_u32_f32 v2, v9"
        ))
    };
    product("v3, v4", "").gives(|lane| lane / 4 * 4 + 1 + 2);
    product("v3, v4", "cbsz:2 abid:3").gives(|lane| lane / 16 * 16 + 13 + 2);
    product("v4, v3", "blgp:2").gives(|lane| lane % 32 + 32 + 2);
    product("v4, v3", "blgp:3").gives(|lane| (lane + 16) % 64 + 2);
}

#[test]
fn sparse_indices_pick_the_rows_of_the_right_factor() {
    needs_llvm!();
    // Each lane's right elements are 1 to 16, and its left ones are 1 and 2, then zeros. Four lanes make up a row.
    let product = |indices: u32, modifiers: &str| {
        kernel(&format!(
            "v_mov_b32 v4, 0x0201; v_mov_b32 v5, 0; v_mov_b32 v3, {indices}; v_mov_b32 v8, 0x04030201
            v_mov_b32 v9, 0x08070605; v_mov_b32 v10, 0x0c0b0a09; v_mov_b32 v11, 0x100f0e0d
            v_mov_b32 v12, 1000; v_mov_b32 v13, 0; v_mov_b32 v14, 0; v_mov_b32 v15, 0; s_nop 1
            v_smfmac_i32_16x16x64_i8 v[12:15], v[4:5], v[8:11], v3 {modifiers}; s_nop 7; v_mov_b32 v2, v12"
        ))
        .on("gfx942")
    };
    product(0x444e_4448, "").gives(|_| 1000 + 4 * (1 + 2 * 3));
    product(0x444e_4448, "abid:1").gives(|_| 1000 + 4 * (3 + 2 * 4));
    product(0x444e_4448, "cbsz:1 abid:1").gives(|_| 1000 + 4 * (1 + 2 * 3));
}
