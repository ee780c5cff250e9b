//! Rules of the hardware and the runtime that no execution on the emulator shows. Each test reads the assembly of one
//! file of `hardware/`, whose comment states the rule and its source.

use gcnc::{Compiler, Format, Options, Target};
use std::fs;
use std::path::Path;

/// One processor of each family.
const PROCESSORS: [&str; 5] = ["gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100"];

fn source(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("hardware/{name}.ir"))).unwrap()
}

fn compile(source: &str, target: Target) -> String {
    let mut options = Options::default();
    options.verify = true;
    let program = Compiler::new(target, options).compile(source).unwrap_or_else(|error| panic!("{error}"));
    String::from_utf8(program.emit(Format::Assembly).unwrap()).unwrap()
}

fn assembly(name: &str, processor: &str) -> String {
    compile(&source(name), Target::new(processor).unwrap())
}

/// The instructions of one function, in order.
fn instructions<'a>(assembly: &'a str, function: &str) -> Vec<&'a str> {
    let label = format!("{function}:");
    let lines = assembly.lines().skip_while(|line| *line != label).skip(1).map(str::trim);
    let body: Vec<&str> = lines.take_while(|line| !line.starts_with(".size")).collect();
    assert!(!body.is_empty(), "{function} is missing from:\n{assembly}");
    body.into_iter().filter(|line| !line.ends_with(':')).collect()
}

#[test]
fn lane_moves_stay_out_of_reversed_opcodes() {
    for processor in PROCESSORS {
        let assembly = assembly("dpp-on-reversed-opcodes", processor);
        let is_folded = |function| !instructions(&assembly, function).concat().contains("v_mov_b32_dpp");
        assert!(is_folded("minuend"), "{assembly}");
        assert!(!is_folded("difference"), "{assembly}");
        assert_eq!(is_folded("left"), processor == "gfx1100", "{assembly}");
        assert_eq!(is_folded("right"), processor == "gfx1100", "{assembly}");
    }
}

/// The instructions from the first that starts with `mnemonic` on.
fn starting_at<'a>(assembly: &'a str, function: &str, mnemonic: &str) -> Vec<&'a str> {
    let rest: Vec<&str> =
        instructions(assembly, function).into_iter().skip_while(|line| !line.starts_with(mnemonic)).collect();
    assert!(!rest.is_empty(), "{mnemonic} is missing from:\n{assembly}");
    rest
}

/// What follows `key` on the first line that starts with it.
fn value_of<'a>(assembly: &'a str, key: &str) -> &'a str {
    let value = assembly.lines().find_map(|line| line.trim().strip_prefix(key));
    value.unwrap_or_else(|| panic!("{key} is missing from:\n{assembly}")).trim()
}

#[test]
fn a_dot_product_on_gfx11_takes_no_inline_pair_of_halves() {
    let is_inline = |processor| {
        let assembly = assembly("dot2-inline-constant", processor);
        starting_at(&assembly, "h_one_zero", "v_dot2_f32_f16")[0].contains("1.0")
    };
    assert!(is_inline("gfx1030"));
    assert!(!is_inline("gfx1100"));
}

#[test]
fn a_wave_does_not_end_right_after_the_wait_for_gds() {
    for processor in ["gfx900", "gfx1030", "gfx1100"] {
        let assembly = assembly("endpgm-after-ordered-count", processor);
        for (function, mnemonic) in [("ordered", "ds_ordered_count"), ("barrier", "ds_gws_barrier")] {
            let rest = starting_at(&assembly, function, mnemonic);
            assert!(rest[1].starts_with("s_waitcnt") && rest[1].contains("lgkmcnt(0)"), "{assembly}");
            assert_eq!(rest[2..], ["s_nop 0", "s_endpgm"]);
        }
    }
}

#[test]
fn a_gather_of_halves_has_four_registers_on_gfx9() {
    for (processor, dwords) in [("gfx900", 4), ("gfx906", 4), ("gfx908", 4), ("gfx1030", 2)] {
        let assembly = assembly("gather4-d16-registers", processor);
        let result = value_of(&assembly, "image_gather4_lz v[").split(']').next().unwrap();
        let (first, last) = result.split_once(':').unwrap();
        let [first, last] = [first, last].map(|number| number.parse::<u32>().unwrap());
        assert_eq!(last, first + 1, "the assembler takes only two registers");
        assert_eq!(value_of(&assembly, "; NumVgprs:"), (first + dwords).to_string(), "{assembly}");
    }
}

#[test]
fn kernel_attributes_reach_the_metadata() {
    let constructor = assembly("metadata-dropped", "gfx90a");
    for (key, value) in [
        (".kind:", "init"),
        (".max_num_workgroups_x:", "4"),
        (".max_num_workgroups_y:", "2"),
        (".max_num_workgroups_z:", "1"),
        (".vec_type_hint:", "int4"),
    ] {
        assert_eq!(value_of(&constructor, key), value);
    }
    let source = source("metadata-dropped").replace("device-init", "device-fini");
    let destructor =
        compile(&source.replace("<4 x i32> poison, i32 1", "i8 undef, i32 0"), Target::new("gfx90a").unwrap());
    assert_eq!(value_of(&destructor, ".kind:"), "fini");
    assert_eq!(value_of(&destructor, ".vec_type_hint:"), "uchar");
}

#[test]
fn a_killed_wave_exports_to_a_target_that_exists() {
    for (processor, color, depth, expected) in [
        ("gfx900", 0, 0, Some("null")),
        ("gfx1030", 0, 1, Some("null")),
        ("gfx1030", 0, 0, None),
        ("gfx1100", 1, 1, Some("mrt0")),
        ("gfx1100", 0, 1, Some("mrtz")),
        ("gfx1100", 0, 0, None),
    ] {
        let source = source("null-export-of-depth-only-shader")
            .replace(r#"color-export"="0""#, &format!(r#"color-export"="{color}""#))
            .replace(r#"depth-export"="1""#, &format!(r#"depth-export"="{depth}""#));
        let assembly = compile(&source, Target::new(processor).unwrap());
        let empty_export = assembly.lines().find(|line| line.contains("off, off, off, off"));
        assert_eq!(empty_export.and_then(|line| line.split(' ').nth(1)), expected, "{assembly}");
    }
}

#[test]
fn precise_memory_waits_after_each_access() {
    for processor in PROCESSORS {
        let target = Target::new(processor).unwrap().with_features("+precise-memory").unwrap();
        let assembly = compile(&source("precise-memory"), target);
        assert_eq!(starting_at(&assembly, "k", "s_load")[1], "s_waitcnt lgkmcnt(0)");
        let has_store_counter = matches!(processor, "gfx1030" | "gfx1100");
        let wait = if has_store_counter { "s_waitcnt_vscnt null, 0x0" } else { "s_waitcnt vmcnt(0)" };
        assert_eq!(starting_at(&assembly, "k", "global_store")[1], wait);
    }
}

#[test]
fn calls_without_a_stack_leave_scratch_disabled() {
    for (processor, key) in [
        ("gfx90a", ".amdhsa_system_sgpr_private_segment_wavefront_offset"),
        ("gfx942", ".amdhsa_enable_private_segment"),
    ] {
        let assembly = assembly("scratch-enabled-without-size", processor);
        assert!(assembly.contains("s_swappc_b64"));
        assert_eq!(value_of(&assembly, ".amdhsa_private_segment_fixed_size"), "0");
        assert_eq!(value_of(&assembly, key), "0");
    }
}

#[test]
fn unaligned_scratch_offsets_are_folded_into_one_scalar_base() {
    let assembly = assembly("scratch-offset-alignment", "gfx1100");
    assert_eq!(value_of(&assembly, "scratch_store_b128"), "off, v[0:3], s33 offset:4");
    let byte_store = value_of(&assembly, "scratch_store_b8");
    assert!(byte_store.starts_with("off,") && byte_store.ends_with("s33 offset:21"), "{assembly}");
}

#[test]
fn an_alias_of_a_kernel_has_a_descriptor_and_metadata() {
    let assembly = assembly("kernel-exported-by-alias", "gfx90a");
    assert!(assembly.contains(".amdhsa_kernel fill\n"), "{assembly}");
    assert!(assembly.contains(" fill.kd\n"), "{assembly}");
}

#[test]
fn the_amount_of_a_wide_shift_stays_out_of_the_last_register_of_a_block() {
    for (processor, is_in_v7) in [("gfx90a", false), ("gfx942", false), ("gfx1030", true)] {
        let assembly = assembly("shift-amount-register", processor);
        assert_eq!(value_of(&assembly, "v_lshlrev_b64").contains(", v7,"), is_in_v7, "{assembly}");
    }
}

#[test]
fn a_store_waits_for_the_scalar_load_of_its_bytes() {
    for processor in PROCESSORS {
        let assembly = assembly("scalar-load-no-wait", processor);
        let code = instructions(&assembly, "k");
        let store = code.iter().position(|line| line.starts_with("global_store")).unwrap();
        let load = code.iter().rposition(|line| line.starts_with("s_load")).unwrap();
        assert!(load < store && code[load..store].contains(&"s_waitcnt lgkmcnt(0)"), "{assembly}");
    }
}

#[test]
fn a_load_after_an_acquire_on_lds_is_not_scalar() {
    for processor in PROCESSORS {
        let assembly = assembly("scalar-load-after-lds-acquire", processor);
        let after_barrier = starting_at(&assembly, "k", "s_barrier");
        assert!(after_barrier.iter().any(|line| line.starts_with("global_load")), "{assembly}");
        assert!(!after_barrier.iter().any(|line| line.starts_with("s_load")), "{assembly}");
    }
}
