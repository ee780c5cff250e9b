//! The output depends on the input and the options, and on nothing else.

use crate::{compiler, sources};
use gcnc::{Compiler, Error, Format, Options, Program, Target};

fn outputs(program: Result<Program, Error>) -> Result<[Result<Vec<u8>, Error>; 3], Error> {
    program.map(|it| [Format::Assembly, Format::Object, Format::CodeObject].map(|format| it.emit(format)))
}

#[test]
fn a_reused_compiler_writes_what_a_new_one_does() {
    let mut reused = compiler();
    for source in sources("testsuite/exec") {
        reused.compile("define void @f() {").unwrap_err();
        assert!(outputs(reused.compile(&source)) == outputs(compiler().compile(&source)), "{source}");
    }
}

#[test]
fn every_number_of_threads_writes_the_same() {
    let saxpy = include_str!("../../examples/saxpy.ir");
    let source: String = (0..150)
        .map(|n| saxpy.replace("@saxpy", &format!("@k{n}")).replace("%group, 64", &format!("%group, {n}")))
        .collect();
    let with = |threads| {
        let mut options = Options::default();
        options.threads = threads;
        Compiler::new(Target::new("gfx90a").unwrap(), options)
    };
    let alone = outputs(with(1).compile(&source)).unwrap();
    assert!(alone.iter().all(Result::is_ok));
    for mut compiler in [2, 7].map(with) {
        let program = compiler.compile(&source);
        assert!(outputs(program.clone()).unwrap() == alone);
        drop(compiler);
        assert!(outputs(program).unwrap() == alone);
    }
}

#[test]
fn threads_share_a_target_and_pass_programs_on() {
    let target = Target::new("gfx942").unwrap();
    let source = include_str!("../../examples/saxpy.ir");
    let compile = || Compiler::new(target.clone(), Options::default()).compile(source);
    let programs = std::thread::scope(|scope| [(); 3].map(|()| scope.spawn(compile)).map(|it| it.join().unwrap()));
    let expected = outputs(compile()).unwrap();
    assert!(programs.into_iter().all(|program| outputs(program).unwrap() == expected));
}
