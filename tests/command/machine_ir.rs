//! `--run-pass`, and the machine IR that it reads.

use crate::harness::*;

fn run_pass(passes: &str, text: &str) -> std::process::Output {
    let directory = Directory::new();
    directory.write("in.mir", text);
    directory.gcnc(&format!("in.mir --run-pass={passes}"))
}

/// Without the comment that names the pass.
fn saxpy_after(pass: &str) -> String {
    let listing = succeeded(Directory::new().gcnc(&format!("saxpy.ir -mcpu=gfx90a --stop-after={pass}")));
    let listing = String::from_utf8(listing).unwrap();
    listing.split_once('\n').unwrap().1.trim_end().to_owned() + "\n"
}

#[test]
fn each_pass_makes_of_the_text_what_it_makes_in_the_pipeline() {
    let passes: Vec<_> = gcnc::Pass::all().map(gcnc::Pass::name).skip_while(|&name| name != "select").collect();
    for [before, pass] in passes.array_windows() {
        let result = succeeded(run_pass(pass, &saxpy_after(before)));
        assert_eq!(String::from_utf8(result).unwrap(), saxpy_after(pass), "{pass}");
    }
}

#[test]
fn a_definition_that_is_dropped_fails_the_verifier() {
    let text = saxpy_after("lower-control-flow");
    let load = text.lines().find(|line| line.contains("= global_load")).unwrap();
    assert_has(failed(run_pass("allocate", &text.replace(load, "")), 1), "is read, but is not written on every path");
}

#[test]
fn a_pass_refuses_code_in_another_form() {
    for (after, pass, reason) in [
        ("select", "inline", "is machine IR already"),
        ("select", "rewrite", "has not been allocated"),
        ("select", "tidy", "has virtual registers"),
        ("allocate", "schedule", "has been allocated"),
        ("rewrite", "allocate", "has physical registers"),
    ] {
        assert_has(failed(run_pass(pass, &saxpy_after(after)), 1), reason);
    }
    failed(Directory::new().gcnc("saxpy.ir --run-pass=schedule -mcpu=gfx900"), 2);
}

#[test]
fn wrong_text_is_refused_with_its_line() {
    assert_has(failed(run_pass("schedule", SAXPY), 1), "expected machine IR");
    assert_has(failed(run_pass("schedule", "; a comment"), 1), "has no function");
    for (lines, place, reason) in [
        ("bb1:", 3, "must be bb0"),
        ("bugdet 1\nbb0:", 3, "\"bugdet\" is no setting"),
        ("frame {sise: 1}\nbb0:", 3, "sise"),
        ("bb0: lanes=bb1", 3, "\"bb1\" is no block"),
        ("bb0:\n%v0 = v_move 1", 4, "unknown opcode"),
        ("bb0:\n%v0 = p_undef\np_keep %s0", 5, "has been called %v0"),
        ("bb0:\n%v99999999999 = p_undef", 4, "must be below"),
        ("bb0:\n[%v0] = p_undef", 4, "a tuple has"),
        ("bb0:\n%v0 = v_mov_b32 1 {ofset: 1}", 4, "ofset"),
        ("bb0:\n%v0 = v_add_u32 1", 1, "number of operands"),
        ("bb0:\n%v0 = p_copy", 1, "a copy has"),
        ("bb0:\np_asm asm0", 1, "inline assembly"),
        ("allocated {}\nbb0:\n%v0 = p_undef", 5, "no virtual registers"),
        ("", 1, "no block"),
    ] {
        let error = failed(run_pass("schedule", &format!("function \"f\"\ntarget gfx90a\n{lines}")), 1);
        assert_has(&error, &format!("in.mir:{place}:1: error: "));
        assert_has(&error, reason);
    }
}
