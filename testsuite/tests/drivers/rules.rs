//! The rules that the files of `drivers/` state in their comments.

use gcnc::Format;
use gcnc_testsuite::objects;

use crate::{compile, output, source};

/// With single spaces.
fn assembly(ir: &str, processor: &str) -> String {
    String::from_utf8(output(ir, processor, Format::Assembly)).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_has_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part} is missing or out of place in:\n{text}")).1;
    }
}

#[track_caller]
fn assert_refused(ir: &str, part: &str) {
    let error = compile(ir, "gfx1100").and_then(|program| program.emit(Format::Object)).expect_err("it is refused");
    assert!(error.message().contains(part), "{error}");
}

#[test]
fn the_listing_shows_every_byte_of_the_code() {
    for spelling in ["+DumpCode", "+dumpcode"] {
        let object = output(&source("dump-code").replace("+DumpCode", spelling), "gfx1030", Format::Object);
        let listing = str::from_utf8(objects::section(&object, ".AMDGPU.disasm").unwrap()).unwrap();
        assert_has_in_order(listing, &["main:\n", "\tbuffer_store_dword", "\ts_endpgm"]);
        let words =
            listing.lines().filter_map(|line| line.split_once(';')).flat_map(|(_, words)| words.split_whitespace());
        let bytes: Vec<u8> = words.flat_map(|word| u32::from_str_radix(word, 16).unwrap().to_le_bytes()).collect();
        assert_eq!(bytes, objects::section(&object, ".text").unwrap());
    }
}

#[test]
fn external_lds_is_left_to_mesa() {
    let text = assembly(&source("lds-symbols"), "gfx1030");
    assert_has_in_order(&text, &["ngg_emit@abs32@lo", ".amdgpu_lds esgs_ring, 0, 65536", ".amdgpu_lds ngg_emit, 0, 4"]);
    assert_has_in_order(&text, &["ngg_scratch@abs32@lo", ".amdgpu_lds ngg_scratch, 8, 8"]);
}

#[test]
fn an_address_past_lds_is_refused_under_every_triple() {
    let ir = source("lds-symbols");
    for triple in ["amdgcn-amd-amdpal", "amdgcn-amd-amdhsa"] {
        assert_refused(&ir.replace("amdgcn--", triple), "needs more than the 65536 bytes of LDS");
    }
    for triple in ["amdgcn--", "amdgcn-mesa-mesa3d"] {
        let ir = ir.replace("amdgcn--", triple);
        assert_refused(&ir.replace("undef, align 8", "undef, align 65536").replace("[0 x", "[1 x"), "bytes of LDS");
        assert_refused(&ir.replace("[2 x i32]", "[16384 x i32]"), "bytes of LDS");
    }
}

#[test]
fn lds_and_gds_keep_to_the_stated_sizes() {
    let ir = r#"@own = internal addrspace(3) global i32 undef
        define amdgpu_kernel void @main(ptr addrspace(2) %counter) "amdgpu-lds-size"="96" "amdgpu-gds-size"="0x100" {
          %old = atomicrmw add ptr addrspace(2) %counter, i32 1 monotonic
          store volatile i32 %old, ptr addrspace(3) @own
          ret void
        }"#;
    assert_has_in_order(&assembly(ir, "gfx1030"), &["m0, 0x100", "offset:96", ".amdhsa_group_segment_fixed_size 100"]);
}

#[test]
fn pal_gets_the_front_end_s_keys_and_the_back_end_s() {
    let text = assembly(&source("pal-version-3"), "gfx1100");
    let keys =
        [".api: Vulkan", ".tgid_x_en: true", ".lds_size: 0", ".mem_ordered: true", ".user_sgprs: 3", ".wgp_mode: true"];
    assert_has_in_order(&text, &keys);
    assert_has_in_order(&text, &[".user_data_limit: 2", "amdpal.version: - 3 - 0"]);
}

#[test]
fn damaged_pal_metadata_is_refused() {
    let with = |document: &str| {
        let ir = source("pal-version-3");
        format!("{}!0 = !{{!\"{document}\"}}", ir.split("!0 = ").next().unwrap())
    };
    assert_refused(&with(r"\82\A1a\01"), "is not MessagePack");
    assert_refused(&with(r"\DD\FF\FF\FF\FF"), "is not MessagePack");
    assert_refused(&with(&r"\91".repeat(100_000)), "is not MessagePack");
    assert_refused(&with(r"\81\B0amdpal.pipelines\07"), "where PAL expects a list");
    assert_refused(&with(r"\82\A1a\01\A1a\02"), "a key twice");
}

#[test]
fn results_are_made_in_whole_quads() {
    let text = assembly(&source("wqm-outputs"), "gfx1030");
    assert_has_in_order(&text, &["s_wqm_b32 exec_lo", "v_add_f32", "s_mov_b32 exec_lo"]);
}

#[test]
fn transform_feedback_is_for_gfx11() {
    let ir = source("streamout");
    assert_has_in_order(&assembly(&ir, "gfx1100"), &["ds_add_gs_reg_rtn", "lgkmcnt(0)", "ds_sub_gs_reg_rtn"]);
    for processor in ["gfx1030", "gfx1201"] {
        assert!(compile(&ir, processor).unwrap_err().message().contains(processor));
    }
}

#[test]
fn a_flat_input_passes_the_verifiers() {
    assert_has_in_order(&assembly(&source("flat-input"), "gfx1100"), &["lds_param_load", "v_mov_b32_dpp"]);
}

#[test]
fn only_an_unknown_attribute_gets_a_warning() {
    let ir = r#"define amdgpu_kernel void @a() "amdgpu-wavs-per-eu"="2" "amdgpu-unroll-threshold"="700" #0 { ret void }
        attributes #0 = { "amdgpu-no-dispatch-id" "amdgpu-wavs-per-eu"="2" "amdgpu-fancy" "other" }"#;
    let warnings: Vec<String> = compile(ir, "gfx900").unwrap().warnings().iter().map(ToString::to_string).collect();
    assert_eq!(warnings.len(), 2, "{warnings:?}");
    assert!(warnings[0].contains("amdgpu-wavs-per-eu") && warnings[1].contains("amdgpu-fancy"), "{warnings:?}");
    assert_refused(&ir.replace("\"other\"", r#""amdgpu-dynamic-vgpr-block-size"="16""#), "not supported");
}

#[test]
fn a_code_object_leaves_absolute_addresses_to_its_loader() {
    let ir = r#"target triple = "amdgcn-amd-amdpal"
        @table = internal addrspace(4) constant [2 x i32] [i32 1, i32 2]
        define amdgpu_cs ptr addrspace(4) @main() { ret ptr addrspace(4) @table }"#;
    let code_object = output(ir, "gfx900", Format::CodeObject);
    let entries = objects::section(&code_object, ".rela.dyn").unwrap().as_chunks::<24>().0;
    let kinds: Vec<u8> = entries.iter().map(|entry| entry[8]).collect();
    assert_eq!(kinds, [1, 2], "the two halves of an absolute address");
}
