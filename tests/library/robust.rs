//! No input takes the host down.

use crate::{compiler, mutate::mutate, sources};
use gcnc::{Compiler, Error, ErrorKind, Format, Inspection, Options, Pass, Target, Trace};

fn compile(compiler: &mut Compiler, source: &[u8]) -> Result<(), Error> {
    let program = compiler.compile(source)?;
    program.emit(Format::Assembly)?;
    program.emit(Format::Object)?;
    Ok(())
}

#[track_caller]
fn optimizing_compiler() -> Compiler {
    let mut options = Options::default();
    options.verify = true;
    options.optimize_ir = true;
    Compiler::new(Target::new("gfx90a").unwrap(), options)
}

fn is_accepted(compiler: &mut Compiler, source: &[u8]) -> bool {
    let Err(error) = compile(compiler, source) else { return true };
    assert_eq!(error.kind(), ErrorKind::Input, "{error:?}\n{}", String::from_utf8_lossy(source));
    false
}

#[test]
fn changed_words_are_compiled_or_refused() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut compilers = [compiler(), optimizing_compiler()];
    let mut accepted = 0;
    for source in [sources("testsuite/exec"), sources("testsuite/golden")].concat() {
        for turn in 0..16 {
            accepted += u32::from(is_accepted(&mut compilers[turn % 2], mutate(&source, &mut random).as_bytes()));
        }
    }
    assert!(accepted > 100, "only {accepted} reached the passes");
}

#[test]
fn changed_bytes_and_cut_files_are_compiled_or_refused() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut compiler = compiler();
    for source in sources("testsuite/exec") {
        for _ in 0..10 {
            let mut bytes = source.clone().into_bytes();
            let at = random.usize(..source.len());
            is_accepted(&mut compiler, &bytes[..at]);
            bytes[at] = random.u8(..);
            is_accepted(&mut compiler, &bytes);
        }
    }
}

/// Each file's first line has the processors, and for one that they refuse `refuse:` and a part of the message.
#[test]
fn what_the_fuzzer_has_found_stays_mended() {
    for source in sources("tests/library/found") {
        let header = source.lines().next().unwrap().trim_start_matches("; ");
        let (processors, part) = match header.split_once(" refuse: ") {
            Some((processors, part)) => (processors, Some(part)),
            None => (header, None),
        };
        for (processor, optimize) in processors.split(' ').flat_map(|name| [(name, false), (name, true)]) {
            let mut options = Options::default();
            options.verify = true;
            options.optimize = optimize;
            match (compile(&mut Compiler::new(Target::new(processor).unwrap(), options), source.as_bytes()), part) {
                (Ok(()), None) => {}
                (Err(error), Some(part)) if error.kind() == ErrorKind::Input && error.message().contains(part) => {}
                (outcome, _) => panic!("{outcome:?} on {processor}\n{source}"),
            }
        }
    }
}

/// The lines for each `n` below `count`. `line` is given `n` and `n + 1`.
fn repeat(count: u32, line: impl Fn(u32, u32) -> String) -> String {
    (0..count).map(|n| line(n, n + 1)).collect()
}

/// A kernel with the pointer `%p0` and the work-item's id `%v0`.
fn kernel(body: &str) -> String {
    let id = "%v0 = call i32 @llvm.amdgcn.workitem.id.x()";
    format!("define amdgpu_kernel void @k(ptr addrspace(1) %p0) {{\n{id}\n{body}\nret void\n}}\n")
}

/// Modules that would overflow the stack of any pass that recursed along them, each with its name.
fn deep_sources() -> [(&'static str, String); 9] {
    let nest = |open: &str, core: &str, close: &str| [open.repeat(60), core.into(), close.repeat(60)].concat();
    let stored = |value: &str, at: &str| format!("store volatile {value}, ptr addrspace(1) {at}\n");
    let ty = nest("{", "i8", "}");
    let load = format!("%v = load {ty}, ptr addrspace(1) %p0\n");
    let sums = repeat(6000, |n, next| format!("%v{next} = {} i32 %v{n}, %v0\n", ["add", "or", "mul"][n as usize % 3]));
    let offsets = repeat(6000, |n, next| format!("%p{next} = getelementptr i8, ptr addrspace(1) %p{n}, i32 %v0\n"));
    let blocks = repeat(6000, |n, next| format!("%v{next} = freeze i32 %v{n}\nbr label %b{n}\nb{n}:\n"));
    let tests = repeat(3000, |n, next| format!("%t{n} = icmp ult i32 %v0, {n}\n%c{next} = xor i1 %c{n}, %t{n}\n"));
    let exits =
        repeat(1500, |n, _| format!("%c{n} = icmp ne i32 %v0, {n}\nbr i1 %c{n}, label %b{n}, label %end\nb{n}:\n"));
    let calls = repeat(2000, |n, next| {
        format!("define internal void @f{n}() noinline {{\ncall void @f{next}()\nret void\n}}\n")
    });
    let nodes = repeat(20_000, |n, next| format!("!{n} = !{{!{next}}}\n"));
    [
        ("type", kernel(&(load + &stored(&format!("{ty} %v"), "%p0")))),
        ("constant", kernel(&stored(&nest("i32 add (", "i32 1", ", i32 1)"), "%p0"))),
        ("arithmetic", kernel(&(sums + &stored("i32 %v6000", "%p0")))),
        ("addresses", kernel(&(offsets + &stored("i32 0", "%p6000")))),
        ("blocks", kernel(&(blocks + &stored("i32 %v6000", "%p0")))),
        ("conditions", kernel(&format!("%c0 = icmp eq i32 %v0, 9\n{tests}{}", stored("i1 %c3000", "%p0")))),
        ("branches", kernel(&format!("{exits}{}br label %end\nend:", stored("i32 0", "%p0")))),
        ("calls", format!("{calls}declare void @f2000()\n{}", kernel("call void @f0()"))),
        ("metadata", nodes + "!20000 = !{}\n"),
    ]
}

#[test]
fn deep_input_fits_a_stack_of_one_mebibyte() {
    let sources = deep_sources();
    let work = move || {
        let mut inspection = Inspection::default();
        inspection.print_after = Pass::all().take(1).collect();
        for ((name, source), optimize_ir) in sources.iter().flat_map(|source| [(source, false), (source, true)]) {
            let mut options = Options::default();
            options.optimize_ir = optimize_ir;
            let mut compiler = Compiler::new(Target::new("gfx90a").unwrap(), options);
            let program = compiler.inspect(source, &inspection, &mut Trace::default());
            let written = program.and_then(|program| program.unwrap().emit(Format::Assembly));
            assert_eq!(written.err(), None, "{name}");
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
}
