//! The intrinsics that are compared with `llc`, and the processors that have them.

pub enum Row {
    /// `result name(parameters)`. A parameter without a value is loaded.
    Call(String),
    /// A name and instructions, which read the work-item's data at `%mine` and write to `%result`.
    Body(&'static str, String),
}

type Processors = &'static [&'static str];
const GFX9: Processors = &["gfx9"];
const ALL: Processors = &["gfx"];
const FROM_GFX7: Processors = &["gfx7", "gfx8", "gfx9", "gfx1"];
const EARLY_CDNA: Processors = &["gfx908", "gfx90a"];
const CDNA: Processors = &["gfx908", "gfx90a", "gfx942", "gfx950"];
const FROM_90A: Processors = &["gfx90a", "gfx942", "gfx950"];
const GFX942: Processors = &["gfx942"];
const FROM_942: Processors = &["gfx942", "gfx950"];
const GFX950: Processors = &["gfx950"];
const RDNA: Processors = &["gfx1"];
const FROM_RDNA2: Processors = &["gfx103", "gfx11", "gfx12"];
const RDNA3: Processors = &["gfx11"];
const RDNA4: Processors = &["gfx12"];
const FROM_RDNA3: Processors = &["gfx11", "gfx12"];
const FP8: Processors = &["gfx942", "gfx950", "gfx12"];
const LOADS_TO_LDS: Processors = &["gfx9", "gfx10"];
/// The others use the bit for AGPRs.
const REPORTS_STATUS: Processors = &["gfx900", "gfx906", "gfx908", "gfx1"];

/// The side, depth and blocks of each.
type Shapes = &'static [[u32; 3]];

/// The name's ending, the factors' type, the sums' element and the shapes.
#[rustfmt::skip]
const DENSE: &[(Processors, &str, &str, &str, Shapes)] = &[
    (CDNA, "f32", "float", "float", &[[32, 1, 2], [16, 1, 4], [4, 1, 16], [32, 2, 1], [16, 4, 1]]),
    (CDNA, "f16", "<4 x half>", "float", &[[32, 4, 2], [16, 4, 4], [4, 4, 16], [32, 8, 1], [16, 16, 1]]),
    (CDNA, "i8", "i32", "i32", &[[32, 4, 2], [16, 4, 4], [4, 4, 16]]),
    (EARLY_CDNA, "i8", "i32", "i32", &[[32, 8, 1], [16, 16, 1]]),
    (EARLY_CDNA, "bf16", "<2 x i16>", "float", &[[32, 2, 2], [16, 2, 4], [4, 2, 16], [32, 4, 1], [16, 8, 1]]),
    (FROM_90A, "bf16.1k", "<4 x i16>", "float", &[[32, 4, 2], [16, 4, 4], [4, 4, 16], [32, 8, 1], [16, 16, 1]]),
    (FROM_90A, "f64", "double", "double", &[[16, 4, 1], [4, 4, 4]]),
    (FROM_942, ".i8", "i64", "i32", &[[32, 16, 1], [16, 32, 1]]),
    (GFX942, ".xf32", "<2 x float>", "float", &[[32, 4, 1], [16, 8, 1]]),
    (FROM_942, ".bf8.bf8", "i64", "float", &[[32, 16, 1], [16, 32, 1]]),
    (FROM_942, ".bf8.fp8", "i64", "float", &[[32, 16, 1], [16, 32, 1]]),
    (FROM_942, ".fp8.bf8", "i64", "float", &[[32, 16, 1], [16, 32, 1]]),
    (FROM_942, ".fp8.fp8", "i64", "float", &[[32, 16, 1], [16, 32, 1]]),
    (GFX950, ".f16", "<8 x half>", "float", &[[32, 16, 1], [16, 32, 1]]),
    (GFX950, ".bf16", "<8 x bfloat>", "float", &[[32, 16, 1], [16, 32, 1]]),
    (GFX950, ".i8", "<4 x i32>", "i32", &[[32, 32, 1], [16, 64, 1]]),
];

/// The name's ending, the two factors' types, the sums' element, and the depth for a side of 32.
const SPARSE: &[(Processors, &str, &str, &str, u32)] = &[
    (FROM_942, "f16", "<4 x half>, <8 x half>", "float", 16),
    (FROM_942, "bf16", "<4 x i16>, <8 x i16>", "float", 16),
    (FROM_942, "i8", "<2 x i32>, <4 x i32>", "i32", 32),
    (FROM_942, "bf8.bf8", "<2 x i32>, <4 x i32>", "float", 32),
    (FROM_942, "bf8.fp8", "<2 x i32>, <4 x i32>", "float", 32),
    (FROM_942, "fp8.bf8", "<2 x i32>, <4 x i32>", "float", 32),
    (FROM_942, "fp8.fp8", "<2 x i32>, <4 x i32>", "float", 32),
    (GFX950, "f16", "<8 x half>, <16 x half>", "float", 32),
    (GFX950, "bf16", "<8 x bfloat>, <16 x bfloat>", "float", 32),
    (GFX950, "i8", "<4 x i32>, <8 x i32>", "i32", 64),
    (GFX950, "bf8.bf8", "<4 x i32>, <8 x i32>", "float", 64),
    (GFX950, "bf8.fp8", "<4 x i32>, <8 x i32>", "float", 64),
    (GFX950, "fp8.bf8", "<4 x i32>, <8 x i32>", "float", 64),
    (GFX950, "fp8.fp8", "<4 x i32>, <8 x i32>", "float", 64),
];

/// There is a row for each `|` alternative between braces. `SUMS` is a lane's share of 16 × 16, `HALVES` twice that
/// and `PAIRS` half. `BYTES` is the type that holds so many bytes.
#[rustfmt::skip]
const CALLS: &[(Processors, &str)] = &[
    (FROM_GFX7, "i64 {qsad|mqsad}.pk.u16.u8(i64, i32, i64)"),
    (FROM_GFX7, "<4 x i32> mqsad.u32.u8(i64, i32, <4 x i32>)"),
    (ALL, "float cvt.off.f32.i4(i32)"),
    (FP8, "float cvt.f32.{fp8|bf8}(i32, i32 {0|1|2|3})"),
    (FP8, "<2 x float> cvt.pk.f32.{fp8|bf8}(i32, i1 {false|true})"),
    (FP8, "i32 cvt.pk.{fp8|bf8}.f32(float, float, i32, i1 {false|true})"),
    (FP8, "i32 cvt.sr.{fp8|bf8}.f32(float, i32, i32, i32 {0|1|2|3})"),
    (GFX950, "i32 bitop3(i32, i32, i32, i32 {202|30|1})"),
    (GFX950, "i16 bitop3(i16, i16, i16, i32 150)"),
    (GFX950, "i32 prng.b32(i32)"),
    (GFX950, "i16 ashr.pk.{i8|u8}.i32(i32, i32, i32)"),
    (GFX950, "<2 x half> cvt.sr.f16.f32(<2 x half>, float, i32, i1 {false|true})"),
    (GFX950, "<2 x bfloat> cvt.sr.bf16.f32(<2 x bfloat>, float, i32, i1 {false|true})"),
    (GFX950, "float fdot2.f32.bf16(<2 x bfloat>, <2 x bfloat>, float, i1 false)"),
    (GFX950, "float cvt.scalef32.f32.{fp8|bf8}(i32, float, i32 {1|2})"),
    (GFX950, "<2 x half> cvt.scalef32.f16.{fp8|bf8}(<2 x half>, i32, float, i32 {1|2}, i1 {false|true})"),
    (GFX950, "<2 x i16> cvt.scalef32.pk.{fp8|bf8}.f32(<2 x i16>, float, float, float, i1 {false|true})"),
    (GFX950, "i32 cvt.scalef32.pk.fp4.f32(i32, float, float, float, i32 {1|2})"),
    (GFX950, "<6 x i32> cvt.scalef32.2xpk16.{fp6|bf6}.f32(<16 x float>, <16 x float>, float)"),
    (GFX950, "<4 x float> mfma.scale.f32.16x16x128.f8f6f4(<8 x i32>, <8 x i32>, <4 x float>, i32 {0|1}, i32 0, i32 {1|2}, i32, i32 3, i32)"),
    (GFX950, "<4 x float> mfma.scale.f32.16x16x128.f8f6f4(<6 x i32>, <4 x i32>, <4 x float>, i32 {2|3}, i32 4, i32 0, i32 0, i32 0, i32 {0|127})"),
    (GFX950, "<16 x float> mfma.scale.f32.32x32x64.f8f6f4(<4 x i32>, <8 x i32>, <16 x float>, i32 4, i32 {1|4}, i32 3, i32, i32 {1|2}, i32)"),
    (GFX950, "<16 x float> mfma.scale.f32.32x32x64.f8f6f4(<8 x i32>, <6 x i32>, <16 x float>, i32 0, i32 2, i32 0, i32 0, i32 0, i32 0)"),
    (FROM_RDNA2, "float fma.legacy(float, float, float)"),
    (RDNA, "i32 mov.dpp8(i32, i32 {342391|9135245})"),
    (RDNA, "i64 mov.dpp8(i64, i32 9135245)"),
    (RDNA3, "float fdot2.f32.bf16(<2 x bfloat>, <2 x bfloat>, float, i1 {false|true})"),
    (FROM_RDNA3, "i32 {sudot4|sudot8}(i1 true, i32, i1 false, i32, i32, i1 {false|true})"),
    (FROM_RDNA3, "i32 {sudot4|sudot8}(i1 false, i32, i1 true, i32, i32, i1 false)"),
    (RDNA3, "<SUMS x float> wmma.f32.16x16x16.f16(<16 x half>, <16 x half>, <SUMS x float>)"),
    (RDNA3, "<SUMS x float> wmma.f32.16x16x16.bf16(<16 x i16>, <16 x i16>, <SUMS x float>)"),
    (RDNA3, "<HALVES x half> wmma.f16.16x16x16.f16.tied(<16 x half>, <16 x half>, <HALVES x half>, i1 {false|true})"),
    (RDNA3, "<HALVES x i16> wmma.bf16.16x16x16.bf16.tied(<16 x i16>, <16 x i16>, <HALVES x i16>, i1 {false|true})"),
    (RDNA3, "<SUMS x i32> wmma.i32.16x16x16.iu8(i1 {false|true}, <4 x i32>, i1 true, <4 x i32>, <SUMS x i32>, i1 false)"),
    (RDNA3, "<SUMS x i32> wmma.i32.16x16x16.iu4(i1 true, <2 x i32>, i1 {false|true}, <2 x i32>, <SUMS x i32>, i1 true)"),
    (RDNA4, "float dot4.f32.{fp8|bf8}.{fp8|bf8}(i32, i32, float)"),
    (RDNA4, "i32 {permlane16|permlanex16}.var(i32, i32, i32, i1 false, i1 {false|true})"),
    (RDNA4, "<SUMS x float> wmma.f32.16x16x16.f16(<SUMS x half>, <SUMS x half>, <SUMS x float>)"),
    (RDNA4, "<SUMS x float> wmma.f32.16x16x16.bf16(<SUMS x i16>, <SUMS x i16>, <SUMS x float>)"),
    (RDNA4, "<SUMS x half> wmma.f16.16x16x16.f16(<SUMS x half>, <SUMS x half>, <SUMS x half>, i1 false)"),
    (RDNA4, "<SUMS x i16> wmma.bf16.16x16x16.bf16(<SUMS x i16>, <SUMS x i16>, <SUMS x i16>, i1 false)"),
    (RDNA4, "<SUMS x float> wmma.f32.16x16x16.{fp8|bf8}.{fp8|bf8}(BYTES, BYTES, <SUMS x float>)"),
    (RDNA4, "<SUMS x i32> wmma.i32.16x16x{16.iu8|32.iu4}(i1 {false|true}, BYTES, i1 true, BYTES, <SUMS x i32>, i1 false)"),
    (RDNA4, "<SUMS x i32> wmma.i32.16x16x16.iu4(i1 true, i32, i1 false, i32, <SUMS x i32>, i1 true)"),
    (RDNA4, "<SUMS x float> swmmac.f32.16x16x32.f16(<SUMS x half>, <HALVES x half>, <SUMS x float>, i16)"),
    (RDNA4, "<SUMS x float> swmmac.f32.16x16x32.bf16(<SUMS x i16>, <HALVES x i16>, <SUMS x float>, i16)"),
    (RDNA4, "<SUMS x half> swmmac.f16.16x16x32.f16(<SUMS x half>, <HALVES x half>, <SUMS x half>, i16)"),
    (RDNA4, "<SUMS x i16> swmmac.bf16.16x16x32.bf16(<SUMS x i16>, <HALVES x i16>, <SUMS x i16>, i16)"),
    (RDNA4, "<SUMS x float> swmmac.f32.16x16x32.{fp8|bf8}.{fp8|bf8}(BYTES, <PAIRS x i32>, <SUMS x float>, i16)"),
    (RDNA4, "<SUMS x i32> swmmac.i32.16x16x32.iu8(i1 true, BYTES, i1 false, <PAIRS x i32>, <SUMS x i32>, i16, i1 true)"),
    (RDNA4, "<SUMS x i32> swmmac.i32.16x16x32.iu4(i1 false, i32, i1 true, BYTES, <SUMS x i32>, i16, i1 false)"),
    (RDNA4, "<SUMS x i32> swmmac.i32.16x16x64.iu4(i1 true, BYTES, i1 true, <PAIRS x i32>, <SUMS x i32>, i32, i1 false)"),
    (RDNA4, "<SUMS x i16> global.load.tr.b128(ptr addrspace(1) %mine)"),
    (RDNA4, "BYTES global.load.tr.b64(ptr addrspace(1) %mine)"),
];

/// gfx950's scaled conversions for each `TYPE` of float, which they spell `NAME`.
const SCALED: &[&str] = &[
    "<2 x TYPE> cvt.scalef32.pk.NAME.{fp8|bf8}(i32, float, i1 {false|true})",
    "<2 x TYPE> cvt.scalef32.pk.NAME.fp4(i32, float, i32 {1|2})",
    "<32 x TYPE> cvt.scalef32.pk32.NAME.{fp6|bf6}(<6 x i32>, float)",
    "i32 cvt.scalef32.sr.{fp8|bf8}.NAME(i32, TYPE, i32, float, i32 {1|2})",
    "<6 x i32> cvt.scalef32.sr.pk32.{fp6|bf6}.NAME(<32 x TYPE>, i32, float)",
];

/// Those that are only for the 16-bit types.
const SCALED_FROM_16_BITS: &[&str] = &[
    "<2 x i16> cvt.scalef32.pk.{fp8|bf8}.NAME(<2 x i16>, <2 x TYPE>, float, i1 {false|true})",
    "i32 cvt.scalef32.pk.fp4.NAME(i32, <2 x TYPE>, float, i32 {1|2})",
    "<6 x i32> cvt.scalef32.pk32.{fp6|bf6}.NAME(<32 x TYPE>, float)",
];

/// Only the byte that is written is compared, as `llc` loses the others.
const STOCHASTIC_NIBBLES: &str = "
    %pair = load <2 x TYPE>, ptr addrspace(1) %mine
    %random = load i32, ptr addrspace(1) %in
    %r = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.NAME(i32 0, <2 x TYPE> %pair, i32 %random, float 0.5, i32 1)
    %byte = and i32 %r, 65280
    store i32 %byte, ptr addrspace(1) %result";

const FLOATS: [(&str, &str); 3] = [("float", "f32"), ("half", "f16"), ("bfloat", "bf16")];

/// Every lane fills 16 bytes of `@lds`, from which the wave then reads a matrix.
const TRANSPOSE: &str = "
    %data = load <4 x i32>, ptr addrspace(1) %mine
    %own = getelementptr <4 x i32>, ptr addrspace(3) @lds, i32 %id
    %place = getelementptr i8, ptr addrspace(3) %own, i32 32
    store <4 x i32> %data, ptr addrspace(3) %place
    %r = call TYPE @llvm.amdgcn.ds.read.NAME(ptr addrspace(3) %place)
    store TYPE %r, ptr addrspace(1) %result";

/// `%rsrc` spans the input, and `%offset` is where the work-item's data is in it.
const DESCRIPTOR: &str = "
    %rsrc = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %in, i16 0, i64 65536, i32 822243244)
    %offset = mul i32 %id, 512";

/// Reads what a neighbour has loaded, at 16 bytes past element 8 of `@lds`.
const READ_LDS: &str = "
    %neighbour = xor i32 %id, 1
    %index = add i32 %neighbour, 12
    %place = getelementptr i32, ptr addrspace(3) @lds, i32 %index
    %r = load i32, ptr addrspace(3) %place
    store i32 %r, ptr addrspace(1) %result";

/// Only one half of each dword of the result is defined.
const UNTIED_WMMA: &str = "
    %a = load <16 x TYPE>, ptr addrspace(1) %mine
    %b = load <16 x TYPE>, ptr addrspace(1) %in
    %c = load <HALVES x TYPE>, ptr addrspace(1) %mine
    %r = call <HALVES x TYPE> @llvm.amdgcn.wmma.NAME.16x16x16.NAME(
        <16 x TYPE> %a, <16 x TYPE> %b, <HALVES x TYPE> %c, i1 true)
    %dwords = bitcast <HALVES x TYPE> %r to <SUMS x i32>
    %high = lshr <SUMS x i32> %dwords, splat (i32 16)
    store <SUMS x i32> %high, ptr addrspace(1) %result";

const COUNT_LANES: &str = "
    %counter = getelementptr i32, ptr addrspace(3) @lds, i32 %trips
    store i32 1000, ptr addrspace(3) %counter
    %few = icmp ult i32 %id, 5
    br i1 %few, label %some, label %all
    some:
    %first = call i32 @llvm.amdgcn.ds.append(ptr addrspace(3) %counter, i1 false)
    br label %all
    all:
    %appended = phi i32 [%first, %some], [0, %entry]
    %consumed = call i32 @llvm.amdgcn.ds.consume(ptr addrspace(3) %counter, i1 false)
    %left = load i32, ptr addrspace(3) %counter
    %one = insertelement <3 x i32> poison, i32 %appended, i32 0
    %two = insertelement <3 x i32> %one, i32 %consumed, i32 1
    %three = insertelement <3 x i32> %two, i32 %left, i32 2
    store <3 x i32> %three, ptr addrspace(1) %result";

pub fn rows(processor: &str, lanes: u32) -> Vec<Row> {
    let expand = |text: &str| {
        let text = text.replace("BYTES", if lanes == 32 { "<2 x i32>" } else { "i32" });
        let text = text.replace("PAIRS", &(128 / lanes).to_string());
        alternatives(&text.replace("SUMS", &(256 / lanes).to_string()).replace("HALVES", &(512 / lanes).to_string()))
    };
    let has = |processors: Processors| processors.iter().any(|prefix| processor.starts_with(prefix));
    let mut calls: Vec<_> = CALLS.iter().filter(|row| has(row.0)).flat_map(|row| expand(row.1)).collect();
    for &(_, ending, factor, sum, shapes) in DENSE.iter().filter(|row| has(row.0)) {
        calls.extend(shapes.iter().map(|&shape| dense(ending, factor, sum, shape)));
    }
    for &(_, ending, factors, sum, depth) in SPARSE.iter().filter(|row| has(row.0)) {
        calls.extend([(32, depth, 0), (16, 2 * depth, 1)].map(|(side, depth, set)| {
            let sums = sums(sum, side * side);
            let kind = short_name(sum);
            format!("{sums} smfmac.{kind}.{side}x{side}x{depth}.{ending}({factors}, {sums}, i32, i32 0, i32 {set})")
        }));
    }
    for (ty, name) in FLOATS.into_iter().filter(|_| has(GFX950)) {
        let rows = SCALED.iter().chain(SCALED_FROM_16_BITS.iter().filter(|_| ty != "float"));
        calls.extend(rows.flat_map(|row| expand(&row.replace("TYPE", ty).replace("NAME", name))));
    }
    let bodies = bodies().into_iter().filter(|row| has(row.0));
    let bodies = bodies.flat_map(|(_, name, body)| expand(&body).into_iter().map(move |body| Row::Body(name, body)));
    calls.into_iter().map(Row::Call).chain(bodies).collect()
}

fn bodies() -> Vec<(Processors, &'static str, String)> {
    let to_lds = |call: &str| {
        let base = "ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @lds, i32 8), i32 {1|2|4}";
        format!("{DESCRIPTOR}\ncall void @llvm.amdgcn.{}{READ_LDS}", call.replace("LDS", base))
    };
    let with_status = |ty: &str| {
        format!(
            "{DESCRIPTOR}
            %r = call {{{ty}, i32}} @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %rsrc, i32 %offset, i32 0, i32 0)
            %data = extractvalue {{{ty}, i32}} %r, 0
            %status = extractvalue {{{ty}, i32}} %r, 1
            %after = getelementptr i32, ptr addrspace(1) %result, i32 4
            store i32 %status, ptr addrspace(1) %after
            store {ty} %data, ptr addrspace(1) %result"
        )
    };
    let doorbell = "%r = call TYPE @llvm.amdgcn.s.sendmsg.rtn(i32 128)\nstore TYPE %r, ptr addrspace(1) %result";
    let mut bodies = vec![
        (LOADS_TO_LDS, "global.load.lds", to_lds("global.load.lds(ptr addrspace(1) %mine, LDS, i32 16, i32 0)")),
        (GFX9, "load.to.lds", to_lds("load.to.lds(ptr addrspace(1) %in, LDS, i32 16, i32 0)")),
        (
            LOADS_TO_LDS,
            "raw.buffer.load.lds",
            to_lds("raw.ptr.buffer.load.lds(ptr addrspace(8) %rsrc, LDS, i32 %offset, i32 8, i32 16, i32 0)"),
        ),
        (
            LOADS_TO_LDS,
            "struct.buffer.load.lds",
            to_lds("struct.ptr.buffer.load.lds(ptr addrspace(8) %rsrc, LDS, i32 0, i32 %offset, i32 0, i32 16, i32 0)"),
        ),
        (ALL, "ds.append", COUNT_LANES.into()),
        (RDNA3, "wmma.f16", UNTIED_WMMA.replace("TYPE", "half").replace("NAME", "f16")),
        (RDNA3, "wmma.bf16", UNTIED_WMMA.replace("TYPE", "i16").replace("NAME", "bf16")),
    ];
    for (name, ty) in
        [("tr4.b64", "<2 x i32>"), ("tr6.b96", "<3 x i32>"), ("tr8.b64", "<2 x i32>"), ("tr16.b64", "<4 x half>")]
    {
        bodies.push((GFX950, "ds.read.tr", TRANSPOSE.replace("NAME", name).replace("TYPE", ty)));
    }
    for (ty, name) in FLOATS {
        bodies.push((GFX950, "sr.pk.fp4", STOCHASTIC_NIBBLES.replace("NAME", name).replace("TYPE", ty)));
    }
    for call in [
        "global.load.lds(ptr addrspace(1) %mine, LDS, i32 16, i32 0)",
        "raw.ptr.buffer.load.lds(ptr addrspace(8) %rsrc, LDS, i32 %offset, i32 8, i32 16, i32 0)",
    ] {
        let wide = to_lds(call).replace("{1|2|4}", "{12|16}");
        // A load of 12 bytes leaves every fourth dword as it was.
        bodies.push((GFX950, "wide.load.lds", wide.replace("xor i32 %id, 1", "shl i32 %id, 2")));
    }
    bodies.extend(["i32", "i64"].map(|ty| (FROM_RDNA3, "s.sendmsg.rtn", doorbell.replace("TYPE", ty))));
    bodies.extend(["i8", "i32", "<2 x i32>", "<4 x i32>"].map(|ty| (REPORTS_STATUS, "status", with_status(ty))));
    bodies
}

/// With every broadcast that the shape allows, so that a mix-up of those fields shows.
fn dense(ending: &str, factor: &str, sum: &str, [side, depth, blocks]: [u32; 3]) -> String {
    let sums = sums(sum, side * side * blocks);
    let kind = short_name(sum);
    let (size, block) = if sum == "double" { (0, 0) } else { (blocks.ilog2(), blocks / 4) };
    let pattern = if ending == "f32" { 3 } else { 0 };
    let parameters = format!("{factor}, {factor}, {sums}, i32 {size}, i32 {block}, i32 {pattern}");
    format!("{sums} mfma.{kind}.{side}x{side}x{depth}{ending}({parameters})")
}

/// The type of one lane's share.
fn sums(element: &str, in_wave: u32) -> String {
    if in_wave == 64 { element.into() } else { format!("<{} x {element}>", in_wave / 64) }
}

fn short_name(element: &str) -> &str {
    match element {
        "float" => "f32",
        "double" => "f64",
        integer => integer,
    }
}

fn alternatives(text: &str) -> Vec<String> {
    let Some(bar) = text.find('|') else { return vec![text.into()] };
    let open = text[..bar].rfind('{').expect("a brace");
    let close = bar + text[bar..].find('}').expect("a brace");
    let choices = text[open + 1..close].split('|');
    choices.flat_map(|choice| alternatives(&[&text[..open], choice, &text[close + 1..]].concat())).collect()
}
