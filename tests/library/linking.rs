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
