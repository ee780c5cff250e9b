//! No input takes the host down.

use crate::{compiler, mutate::mutate, sources};
use gcnc::{Compiler, Error, ErrorKind, Format, Inspection, Options, Pass, Target, Trace};

fn compile(compiler: &mut Compiler, source: &[u8]) -> Result<(), Error> {
    let program = compiler.compile(source)?;
    [Format::Assembly, Format::Object].into_iter().try_for_each(|format| program.emit(format).map(drop))
}

#[track_caller]
fn is_accepted(compiler: &mut Compiler, source: &[u8]) -> bool {
    let error = compile(compiler, source).err();
    assert!(
        error.as_ref().is_none_or(|it| it.kind() == ErrorKind::Input),
        "{error:?}\n{}",
        String::from_utf8_lossy(source)
    );
    error.is_none()
}

#[test]
fn changed_words_are_compiled_or_refused() {
    let (mut random, mut compiler, mut accepted) = (fastrand::Rng::with_seed(1), compiler(), 0);
    for source in [sources("testsuite/exec"), sources("testsuite/golden")].concat() {
        for _ in 0..12 {
            accepted += u32::from(is_accepted(&mut compiler, mutate(&source, &mut random).as_bytes()));
        }
    }
    assert!(accepted > 100, "only {accepted} reached the passes");
}

#[test]
fn changed_bytes_and_cut_files_are_compiled_or_refused() {
    let (mut random, mut compiler) = (fastrand::Rng::with_seed(2), compiler());
    for source in sources("testsuite/exec") {
        for _ in 0..10 {
            let (mut bytes, at) = (source.clone().into_bytes(), random.usize(..source.len()));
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
        let (processors, part) = header.split_once(" refuse: ").map_or((header, None), |it| (it.0, Some(it.1)));
        for (processor, optimize) in processors.split(' ').flat_map(|name| [(name, false), (name, true)]) {
            let mut options = Options::default();
            (options.verify, options.optimize) = (true, optimize);
            match (compile(&mut Compiler::new(Target::new(processor).unwrap(), options), source.as_bytes()), part) {
                (Ok(()), None) => {}
                (Err(error), Some(part)) if error.kind() == ErrorKind::Input && error.message().contains(part) => {}
                (outcome, _) => panic!("{outcome:?} on {processor}\n{source}"),
            }
        }
    }
}

#[test]
fn deep_input_fits_a_stack_of_one_mebibyte() {
    let repeat = |count: u32, line: &dyn Fn(u32, u32) -> String| (0..count).map(|n| line(n, n + 1)).collect::<String>();
    let kernel = |body: String| {
        let id = "%v0 = call i32 @llvm.amdgcn.workitem.id.x()";
        format!("define amdgpu_kernel void @k(ptr addrspace(1) %p0) {{\n{id}\n{body}\nret void\n}}\n")
    };
    let nest = |open: &str, core: &str, close: &str| [open.repeat(60), core.into(), close.repeat(60)].concat();
    let stored = |value: &str, at: &str| format!("store volatile {value}, ptr addrspace(1) {at}\n");
    let deep_type = nest("{", "i8", "}");
    let sources = [
        kernel(format!("%v = load {deep_type}, ptr addrspace(1) %p0\n") + &stored(&format!("{deep_type} %v"), "%p0")),
        kernel(stored(&nest("i32 add (", "i32 1", ", i32 1)"), "%p0")),
        kernel(
            repeat(6000, &|n, next| format!("%v{next} = {} i32 %v{n}, %v0\n", ["add", "or", "mul"][n as usize % 3]))
                + &stored("i32 %v6000", "%p0"),
        ),
        kernel(
            repeat(6000, &|n, next| format!("%p{next} = getelementptr i8, ptr addrspace(1) %p{n}, i32 %v0\n"))
                + &stored("i32 0", "%p6000"),
        ),
        kernel(
            repeat(6000, &|n, next| format!("%v{next} = freeze i32 %v{n}\nbr label %b{n}\nb{n}:\n"))
                + &stored("i32 %v6000", "%p0"),
        ),
        kernel(
            "%c0 = icmp eq i32 %v0, 9\n".to_owned()
                + &repeat(3000, &|n, next| format!("%t{n} = icmp ult i32 %v0, {n}\n%c{next} = xor i1 %c{n}, %t{n}\n"))
                + &stored("i1 %c3000", "%p0"),
        ),
        kernel(
            repeat(1500, &|n, _| {
                format!("%c{n} = icmp ne i32 %v0, {n}\nbr i1 %c{n}, label %b{n}, label %end\nb{n}:\n")
            }) + &stored("i32 0", "%p0")
                + "br label %end\nend:",
        ),
        repeat(2000, &|n, next| {
            format!("define internal void @f{n}() noinline {{\ncall void @f{next}()\nret void\n}}\n")
        }) + "declare void @f2000()\n"
            + &kernel("call void @f0()".into()),
        repeat(20_000, &|n, next| format!("!{n} = !{{!{next}}}\n")) + "!20000 = !{}\n",
    ];
    let work = move || {
        let mut inspection = Inspection::default();
        inspection.print_after = Pass::all().take(1).collect();
        for (index, source) in sources.iter().enumerate() {
            let mut compiler = Compiler::new(Target::new("gfx90a").unwrap(), Options::default());
            let program = compiler.inspect(source, &inspection, &mut Trace::default());
            let written = program.and_then(|program| program.unwrap().emit(Format::Assembly));
            assert_eq!(written.err(), None, "source {index}");
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
}
