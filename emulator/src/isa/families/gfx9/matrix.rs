//! The VOP3P opcodes of each generation of matrix cores.

use crate::isa::ops::matrix::*;
use crate::processor::{Features, MatrixCores, Processor};

pub fn operation(opcode: u32, processor: &Processor) -> Option<&'static MatrixOp> {
    let op = match processor.matrix_cores? {
        MatrixCores::Cdna1 => cdna1(opcode),
        MatrixCores::Cdna2 => cdna2(opcode),
        MatrixCores::Cdna3 => cdna3(opcode),
        MatrixCores::Cdna4 => cdna4(opcode),
    };
    op.filter(|op| match op.factor {
        Factor::Xf32 => processor.has(Features::XF32),
        Factor::Float8(..) => processor.has(Features::FLOAT8),
        _ => true,
    })
}

fn cdna1(opcode: u32) -> Option<&'static MatrixOp> {
    Some(match opcode {
        64 => &v_mfma_f32_32x32x1f32,
        65 => &v_mfma_f32_16x16x1f32,
        66 => &v_mfma_f32_4x4x1f32,
        68 => &v_mfma_f32_32x32x2f32,
        69 => &v_mfma_f32_16x16x4f32,
        72 => &v_mfma_f32_32x32x4f16,
        73 => &v_mfma_f32_16x16x4f16,
        74 => &v_mfma_f32_4x4x4f16,
        76 => &v_mfma_f32_32x32x8f16,
        77 => &v_mfma_f32_16x16x16f16,
        80 => &v_mfma_i32_32x32x4i8,
        81 => &v_mfma_i32_16x16x4i8,
        82 => &v_mfma_i32_4x4x4i8,
        84 => &v_mfma_i32_32x32x8i8,
        85 => &v_mfma_i32_16x16x16i8,
        104 => &v_mfma_f32_32x32x2bf16,
        105 => &v_mfma_f32_16x16x2bf16,
        107 => &v_mfma_f32_4x4x2bf16,
        108 => &v_mfma_f32_32x32x4bf16,
        109 => &v_mfma_f32_16x16x8bf16,
        _ => return None,
    })
}

fn cdna2(opcode: u32) -> Option<&'static MatrixOp> {
    Some(match opcode {
        99 => &v_mfma_f32_32x32x4bf16_1k,
        100 => &v_mfma_f32_16x16x4bf16_1k,
        101 => &v_mfma_f32_4x4x4bf16_1k,
        102 => &v_mfma_f32_32x32x8bf16_1k,
        103 => &v_mfma_f32_16x16x16bf16_1k,
        110 => &v_mfma_f64_16x16x4f64,
        111 => &v_mfma_f64_4x4x4f64,
        _ => return cdna1(opcode),
    })
}

fn cdna3(opcode: u32) -> Option<&'static MatrixOp> {
    Some(match opcode {
        62 => &v_mfma_f32_16x16x8_xf32,
        63 => &v_mfma_f32_32x32x4_xf32,
        64 => &v_mfma_f32_32x32x1f32,
        65 => &v_mfma_f32_16x16x1f32,
        66 => &v_mfma_f32_4x4x1f32,
        68 => &v_mfma_f32_32x32x2f32,
        69 => &v_mfma_f32_16x16x4f32,
        72 => &v_mfma_f32_32x32x4f16,
        73 => &v_mfma_f32_16x16x4f16,
        74 => &v_mfma_f32_4x4x4f16,
        76 => &v_mfma_f32_32x32x8_f16,
        77 => &v_mfma_f32_16x16x16_f16,
        80 => &v_mfma_i32_32x32x4i8,
        81 => &v_mfma_i32_16x16x4i8,
        82 => &v_mfma_i32_4x4x4i8,
        86 => &v_mfma_i32_32x32x16_i8,
        87 => &v_mfma_i32_16x16x32_i8,
        93 => &v_mfma_f32_32x32x4_2b_bf16,
        94 => &v_mfma_f32_16x16x4_4b_bf16,
        95 => &v_mfma_f32_4x4x4_16b_bf16,
        96 => &v_mfma_f32_32x32x8_bf16,
        97 => &v_mfma_f32_16x16x16_bf16,
        98 => &v_smfmac_f32_16x16x32_f16,
        100 => &v_smfmac_f32_32x32x16_f16,
        102 => &v_smfmac_f32_16x16x32_bf16,
        104 => &v_smfmac_f32_32x32x16_bf16,
        106 => &v_smfmac_i32_16x16x64_i8,
        108 => &v_smfmac_i32_32x32x32_i8,
        110 => &v_mfma_f64_16x16x4f64,
        111 => &v_mfma_f64_4x4x4f64,
        112 => &v_mfma_f32_16x16x32_bf8_bf8,
        113 => &v_mfma_f32_16x16x32_bf8_fp8,
        114 => &v_mfma_f32_16x16x32_fp8_bf8,
        115 => &v_mfma_f32_16x16x32_fp8_fp8,
        116 => &v_mfma_f32_32x32x16_bf8_bf8,
        117 => &v_mfma_f32_32x32x16_bf8_fp8,
        118 => &v_mfma_f32_32x32x16_fp8_bf8,
        119 => &v_mfma_f32_32x32x16_fp8_fp8,
        120 => &v_smfmac_f32_16x16x64_bf8_bf8,
        121 => &v_smfmac_f32_16x16x64_bf8_fp8,
        122 => &v_smfmac_f32_16x16x64_fp8_bf8,
        123 => &v_smfmac_f32_16x16x64_fp8_fp8,
        124 => &v_smfmac_f32_32x32x32_bf8_bf8,
        125 => &v_smfmac_f32_32x32x32_bf8_fp8,
        126 => &v_smfmac_f32_32x32x32_fp8_bf8,
        127 => &v_smfmac_f32_32x32x32_fp8_fp8,
        _ => return None,
    })
}

fn cdna4(opcode: u32) -> Option<&'static MatrixOp> {
    Some(match opcode {
        53 => &v_mfma_f32_16x16x32_bf16,
        54 => &v_mfma_i32_16x16x64_i8,
        55 => &v_mfma_f32_32x32x16_bf16,
        56 => &v_mfma_i32_32x32x32_i8,
        57 => &v_smfmac_f32_16x16x64_bf16,
        58 => &v_smfmac_i32_16x16x128_i8,
        59 => &v_smfmac_f32_16x16x128_bf8_bf8,
        60 => &v_smfmac_f32_16x16x128_bf8_fp8,
        61 => &v_smfmac_f32_16x16x128_fp8_bf8,
        67 => &v_smfmac_f32_16x16x128_fp8_fp8,
        70 => &v_smfmac_f32_32x32x32_bf16,
        71 => &v_smfmac_i32_32x32x64_i8,
        75 => &v_smfmac_f32_32x32x64_bf8_bf8,
        78 => &v_smfmac_f32_32x32x64_bf8_fp8,
        79 => &v_smfmac_f32_32x32x64_fp8_bf8,
        83 => &v_smfmac_f32_32x32x64_fp8_fp8,
        84 => &v_mfma_f32_16x16x32_f16,
        85 => &v_mfma_f32_32x32x16_f16,
        90 => &v_smfmac_f32_16x16x64_f16,
        91 => &v_smfmac_f32_32x32x32_f16,
        110 => &v_mfma_f64_16x16x4_f64,
        _ => return cdna3(opcode),
    })
}
