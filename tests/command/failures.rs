//! Exit statuses, the first line of an error, and what a failure leaves behind.

use crate::harness::*;

#[test]
fn wrong_input_exits_1_and_names_its_place() {
    let line = failed(compile("define void @f() {\n\t%\"é\" = add i32 1, %y\n  ret void\n}"), 1);
    assert_eq!(line, "in.ir:2:20: error: `%y` is not defined");
    assert!(failed(Directory::new().shell("echo oops | $0 -mcpu=gfx90a"), 1).starts_with("<stdin>:1:1: error: "));
    assert!(failed(Directory::new().gcnc("absent.ir -mcpu=gfx90a"), 1).starts_with("error: cannot read absent.ir: "));
}

#[test]
fn an_error_shows_its_line_with_a_caret() {
    let output = compile("define void @f() {\n  %\"é\" = add i32 1, %y ; \x1b[2J\n  ret void\n}");
    let text = String::from_utf8(output.stderr).unwrap();
    let column = |part: &str| {
        let (before, _) = text.lines().skip(1).find_map(|line| line.split_once(part)).expect(part);
        before.chars().count()
    };
    assert_has(&text, "2 |   %\"é\" = add i32 1, %y ;  [2J");
    assert_eq!(column("^"), column("%y"), "{text}");
}

#[test]
fn an_error_in_an_inlined_function_names_its_own_line() {
    let source = "define internal double @sine(double %x) alwaysinline {
  %y = call double @llvm.sin.f64(double %x)
  ret double %y
}
define double @f(double %x) {
  %y = call double @sine(double %x)
  ret double %y
}";
    assert!(failed(compile(source), 1).starts_with("in.ir:2:3: error: "));
}

#[test]
fn inline_assembly_that_cannot_be_obeyed_is_refused() {
    for (call, reason) in [
        (r#"i32 asm "", "=r,0"(i1 %flag)"#, "the constraint \"0\" is not supported for i1"),
        (r#"i1 asm "", "=s,0"(i32 %number)"#, "the constraint \"0\" is not supported for i32"),
        (r#"i32 asm "v_mov_b32 $0, ${1:n}", "=v,v"(i32 %number)"#, "the modifier \"n\" is not supported"),
        (r#"i32 asm "v_mov_b32 $0, ${1:q}", "=v,i"(i32 5)"#, "the modifier \"q\" is not supported"),
    ] {
        let source = format!("define void @f(i1 %flag, i32 %number) {{\n  %result = call {call}\n  ret void\n}}");
        assert_has(failed(compile(source), 1), reason);
    }
}

#[test]
fn a_wrong_command_line_exits_2() {
    let directory = Directory::new();
    for words in [
        "-O4",
        "-filetype=exe",
        "--threads=0",
        "--max-vgprs=many",
        "-mcpu=gfx90a:fast+",
        "-mattr=xnak",
        "-mtriple=x86_64-linux-gnu",
        "--print-after=everything",
        "-o saxpy.ir",
        "-o ./saxpy.ir",
    ] {
        let line = failed(directory.gcnc(&format!("saxpy.ir -mcpu=gfx90a {words}")), 2);
        assert!(line.starts_with("error: "), "{words}: {line}");
    }
    assert_has(failed(directory.gcnc("saxpy.ir"), 2), "-mcpu=gfx90a");
    assert_eq!(directory.read("saxpy.ir"), SAXPY.as_bytes());
}

#[test]
fn misspellings_get_suggestions() {
    let directory = Directory::new();
    assert_has(directory.gcnc("saxpy.ir -filetpye=obj").stderr, "'--filetype'");
    for name in ["gfx90A", "gxf90a", "GFX90A", "90a"] {
        assert_has(failed(directory.gcnc(&format!("saxpy.ir -mcpu={name}")), 2), "did you mean gfx90a?");
    }
    assert!(!failed(directory.gcnc("saxpy.ir -mcpu=gfx1250"), 2).contains("did you mean"));
    let line = failed(compile(SAXPY.replace("workitem", "workitme")), 1);
    assert!(line.starts_with("in.ir:5:") && line.ends_with("did you mean `@llvm.amdgcn.workitem.id.x`?"), "{line}");
}

#[test]
fn a_failed_run_leaves_the_old_output() {
    let directory = Directory::new();
    directory.write("out.hsaco", "old");
    directory.write("wrong.ir", "oops");
    directory.write("unlinked.ir", "declare void @f()\ndefine amdgpu_kernel void @k() {\ncall void @f()\nret void\n}");
    failed(directory.gcnc("wrong.ir -mcpu=gfx90a -o out.hsaco"), 1);
    failed(directory.gcnc("unlinked.ir -mcpu=gfx90a -o out.hsaco"), 1);
    failed(directory.gcnc("saxpy.ir -mcpu=none -o out.hsaco"), 2);
    let cut_short = directory.shell("trap '' XFSZ; ulimit -f 1; exec $0 saxpy.ir -mcpu=gfx90a -o out.hsaco");
    assert_has(failed(cut_short, 1), "error: cannot write out.hsaco: ");
    assert_eq!(directory.read("out.hsaco"), b"old");
    assert_eq!(std::fs::read_dir(directory.path("")).unwrap().count(), 4, "a draft is left");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let directory = Directory::new();
    assert_has(failed(directory.gcnc("saxpy.ir -mcpu=gfx90a -o /dev/full"), 1), "error: cannot write /dev/full: ");
    for words in ["saxpy.ir -mcpu=gfx90a -o -", "saxpy.ir -mcpu=gfx90a --stats", "--completions bash"] {
        let output = directory.shell(&format!("exec $0 {words} >/dev/full"));
        assert_has(failed(output, 1), "error: cannot write standard output: ");
    }
    failed(directory.shell("exec $0 absent.ir 2>/dev/full"), 1);
}

#[test]
fn a_closed_pipe_is_an_error() {
    let (_, writer) = std::io::pipe().unwrap();
    let directory = Directory::new();
    // More than a pipe holds, as a process that another test is starting may hold the other end for a moment.
    directory.write("large.ir", format!("@g = addrspace(1) global [200000 x i8] c\"{}\"", "a".repeat(200_000)));
    let output = directory.command(GCNC).args(["large.ir", "-mcpu=gfx90a", "-o", "-"]).stdout(writer).output().unwrap();
    assert_has(failed(output, 1), "error: cannot write standard output: ");
}
