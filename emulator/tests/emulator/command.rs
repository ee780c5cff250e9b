//! The `gcn-run` program.

use std::process::Command;

use crate::harness::kernel;

/// What one run of the program has come to.
#[derive(Debug, PartialEq)]
struct Finished {
    status: i32,
    stdout: String,
    stderr: String,
}

fn run(program: &[u8], launches: &str, options: &[&str]) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("program"), program).unwrap();
    std::fs::write(folder.path().join("launches.json"), launches).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gcn-run"));
    let output = command.current_dir(&folder).args(["program", "launches.json"]).args(options).output().unwrap();
    Finished {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn doubling() -> Vec<u8> {
    kernel("global_load_dword v2, v1, s[8:9]; s_waitcnt 0; v_add_f32 v2, v2, v2; global_store_dword v1, v2, s[8:9]")
        .object()
}

fn launch(argument: &str) -> String {
    format!(
        r#"{{"name": "ignored", "kernel": "test", "grid": [2, 1, 1], "workgroup": [2, 1, 1], "args": [{argument}]}}"#
    )
}

#[test]
fn each_launch_prints_a_line_in_its_own_notation_even_if_it_faults() {
    needs_llvm!();
    let arguments = [r#"{"buffer": "0000803f", "size": 12}"#, r#"{"f32": [0.1, "-inf"]}"#, r#"{"u8": [1]}"#];
    let Finished { status, stdout: output, .. } =
        run(&doubling(), &format!("[{}]", arguments.map(launch).join(",")), &[]);
    let lines: Vec<_> = output.lines().collect();
    assert_eq!((status, lines.len()), (0, 3));
    assert!(lines[0].starts_with(r#"{"args":["00000040000000400000803f"],"instructions":13,"cycles":"#), "{output}");
    assert!(lines[1].starts_with(r#"{"args":[{"f32":[0.2,"-inf"]}],"#), "{output}");
    assert!(lines[2].starts_with(r#"{"error":"test+0x24: lane 1 reads 4 bytes at offset 4 of argument 0"#), "{output}");
}

#[test]
fn a_trace_shows_each_result() {
    needs_llvm!();
    let trace = run(&doubling(), &format!("[{}]", launch(r#"{"f32": [1, 1]}"#)), &["--trace"]).stderr;
    assert!(trace.contains("wave 0 test+0x30: v_add_f32 v2=[40000000*2]\n"), "{trace}");
}

#[test]
fn bad_input_is_named_and_exits_with_1() {
    const ELF_TYPE: usize = 16;
    const RELOCATABLE: u8 = 1;
    const ELF_FLAGS: usize = 48;
    const UNKNOWN_PROCESSOR: u8 = 0xff;
    needs_llvm!();
    let object = doubling();
    let good = format!("[{}]", launch(r#"{"buffer": ""}"#));
    let with = |argument| format!("[{}]", launch(argument));
    let mut relocatable = object.clone();
    let mut foreign = object.clone();
    relocatable[ELF_TYPE] = RELOCATABLE;
    foreign[ELF_FLAGS] = UNKNOWN_PROCESSOR;
    for (program, launches, cause) in [
        (&object[..], "[{".into(), "launches.json: EOF while parsing"),
        (&object, good.replace("\"test\"", "\"other\""), "there is no kernel \"other\""),
        (&object, good.replace("\"grid\"", "\"grit\""), "missing field `grid`"),
        (&object, good.replace("[2,", "[0,"), "at least 1"),
        (&object, good.replace("[2,", "[512,"), "at most 256 work-items"),
        (&object, good.replace("\"args\"", "\"lds\": 65536, \"args\""), "66560 bytes of LDS"),
        (&object, with(""), "takes 1 arguments, but the launch gives 0"),
        (&object, with(r#"{"buffer": "xy"}"#), "bad hexadecimal"),
        (&object, with(r#"{"buffer": "00", "size": 1e12}"#), "is not a size"),
        (&object, with(r#"{"u8": [256]}"#), "256 is not a value of type \"u8\""),
        (&object, with(r#"{"i32": 1}"#), "argument 0 has 4 bytes, but the kernel takes 8"),
        (&object[..100], good.clone(), "program: bad code object"),
        (&relocatable, good.clone(), "link it"),
        (&foreign, good.clone(), "is not one of gfx600"),
    ] {
        let Finished { status, stdout: output, stderr: message } = run(program, &launches, &[]);
        assert!(status == 1 && output.is_empty() && message.contains(cause), "{status}: {message} lacks {cause}");
    }
}

#[test]
fn likely_slips_in_a_launch_get_a_warning_and_the_launch_still_runs() {
    let ir = b"define amdgpu_kernel void @test(ptr addrspace(1) %out) { ret void }";
    let with = |argument| format!("[{}]", launch(argument));
    let plain = with(r#"{"buffer": "01", "format": "B"}"#);
    for (launches, warning) in [
        (plain.replace("\"name\"", "\"ofset\""), r#"the key "ofset" is ignored; did you mean "offset"?"#),
        (plain.replace("\"name\"", "\"LDS\""), r#"the key "LDS" is ignored; did you mean "lds"?"#),
        (with(r#"{"buffer": "01", "szie": 8}"#), r#"argument 0: the key "szie" is ignored; did you mean "size"?"#),
        (with(r#"{"u8": [2], "buffer": "01"}"#), r#"argument 0: it has both "buffer" and "u8", and "u8" is ignored"#),
        (
            with(r#"{"buffer": {"i8": [1], "u8": [2]}}"#),
            r#"argument 0: it has both "i8" and "u8", and "u8" is ignored"#,
        ),
    ] {
        let warning = format!("warning: launches.json: launch 0: {warning}\n");
        assert_eq!(
            run(ir, &launches, &[]),
            Finished { status: 0, stdout: "{\"args\":[\"01\"]}\n".into(), stderr: warning }
        );
    }
    assert_eq!(run(ir, &plain, &[]).stderr, "");
}

#[test]
fn ir_is_interpreted_and_its_errors_have_a_line() {
    let ir = "define amdgpu_kernel void @test(ptr addrspace(1) %out) {\nstore i8 7, ptr addrspace(1) %out\nret void\n}";
    let launches = format!("[{}]", launch(r#"{"buffer": "0000"}"#));
    assert_eq!(
        run(ir.as_bytes(), &launches, &[]),
        Finished { status: 0, stdout: "{\"args\":[\"0700\"]}\n".into(), stderr: String::new() }
    );
    let Finished { status, stderr: message, .. } = run(ir.replace("i8 7", "i8 %x").as_bytes(), &launches, &[]);
    assert_eq!((status, message.as_str()), (1, "error: program: line 2: `%x` is not defined\n"));
}
