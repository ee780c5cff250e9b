//! A compiler keeps its libraries from one module to the next.

use gcnc::{Compiler, Format, Input, Library, Options, Target};

const LIBRARY: &str = "define i32 @one() {\n  ret i32 1111\n}\ndefine i32 @two() {\n  ret i32 2222\n}";

fn calling(name: &str) -> String {
    format!(
        "declare i32 @{name}()
         define amdgpu_kernel void @k(ptr addrspace(1) %out) {{
           %x = call i32 @{name}()
           store i32 %x, ptr addrspace(1) %out
           ret void
         }}"
    )
}

fn compiler() -> Compiler {
    let mut options = Options::default();
    options.optimize_ir = true;
    options.libraries.push(Library::new("numbers.ll", LIBRARY));
    Compiler::new(Target::new("gfx90a").unwrap(), options)
}

#[test]
fn what_one_module_takes_does_not_show_in_the_next() {
    let code = |compiler: &mut Compiler, name| compiler.compile(calling(name)).unwrap().emit(Format::Object).unwrap();
    let mut used = compiler();
    let first = code(&mut used, "one");
    assert!(used.compile(calling("three")).is_err());
    assert_eq!(code(&mut used, "two"), code(&mut compiler(), "two"));
    assert_eq!(code(&mut used, "one"), first);
}

#[test]
fn an_error_has_its_file() {
    let good = calling("one");
    let inputs = [Input::new("good.ll", &good), Input::new("bad.ll", "\nwhat")];
    let error = compiler().compile_all(&inputs).unwrap_err();
    assert_eq!(error.file(), Some("bad.ll"));
}

#[test]
fn a_weak_alias_that_would_keep_its_callers_is_refused() {
    let weak = "@hook = weak alias i32 (), ptr @usual\ndefine internal i32 @usual() {\n  ret i32 1\n}";
    let inputs = [Input::new("weak.ll", weak), Input::new("strong.ll", "define i32 @hook() {\n  ret i32 2\n}")];
    let error = compiler().compile_all(&inputs).unwrap_err().to_string();
    assert!(error.contains("`@hook` is a weak alias"), "{error}");
}

#[test]
fn a_library_whose_constructor_would_not_run_is_refused() {
    let list = "@llvm.global_ctors = appending addrspace(1) global [1 x {i32, ptr, ptr}]
        [{i32, ptr, ptr} {i32 1, ptr @start, ptr null}]";
    let library = format!("{LIBRARY}\n{list}\ndefine internal void @start() {{\n  ret void\n}}");
    let mut options = Options::default();
    options.libraries.push(Library::new("numbers.ll", library));
    let mut compiler = Compiler::new(Target::new("gfx90a").unwrap(), options);
    let error = compiler.compile(calling("one")).unwrap_err().to_string();
    assert!(error.contains("constructors and destructors would not run"), "{error}");
}
