//! What the parser reads, and that the printer writes it back.

use gcnc_frontend::ir::{Address, Inlining, Module, Op, PointerInit};

use crate::{load, module};

const EVERYTHING: &str = include_str!("everything.ir");

fn check_the_reading(module: &Module) {
    check_variables(module);
    check_functions(module);
    assert_eq!(module.code_object_version, Some(5));
    assert!(module.asms.values().any(|asm| asm.text.ends_with("; \"") && asm.side_effects));
}

fn check_variables(module: &Module) {
    let global = |name| module.globals.values().find(|global| global.symbol.name == name).expect(name);
    let initial = |name| global(name).initializer.as_ref().expect(name);
    assert_eq!(initial("numbers").bytes, [0xff, 0xff, 0, 0, 0xff, 0x7f]);
    assert!(initial("text").bytes.starts_with(b"a\"\\"));
    assert!(initial("odd name\n").bytes.starts_with(&[1, 2]));
    assert!(initial("shared").undefined);
    assert!(global("dynamic").initializer.is_none());

    let describe = |pointer: &PointerInit| (pointer.offset, &*module.symbol(pointer.target).name, pointer.addend);
    let pointers: Vec<_> = initial("pointers").pointers.iter().map(describe).collect();
    assert_eq!(pointers, [(0, "numbers", 4), (8, "helper", 0)]);
}

fn check_functions(module: &Module) {
    let [Address::Function(helper)] = module.used[..] else { panic!("{:?}", module.used) };
    assert_eq!(module.functions[helper].attributes.inlining, Inlining::Never);

    let kernel = module.functions.values().find(|function| function.symbol.name == "kernel").expect("the kernel");
    let attributes = &kernel.attributes;
    assert_eq!(attributes.flat_workgroup_size, Some([64, 64]));
    assert_eq!(attributes.required_workgroup_size, Some([64, 1, 1]));
    assert!(attributes.flush_f32_denormals && !attributes.flush_other_denormals);
    let body = kernel.body.as_ref().expect("a body");
    for op in [Op::Gep { stride: 24 }, Op::Const(0.1f32.to_bits().into()), Op::Const(0x4b80)] {
        assert!(body.values.values().any(|node| node.op == op), "{op:?}");
    }
}

#[test]
fn printing_keeps_the_meaning_and_is_stable() {
    let first = module(EVERYTHING);
    let second = module(&first.to_string());
    check_the_reading(&first);
    check_the_reading(&second);
    assert_eq!(first.to_string(), second.to_string());
}

#[test]
fn spelling_of_white_space_does_not_matter() {
    let expected = module(EVERYTHING).to_string();
    for variant in [
        EVERYTHING.replace('\n', "\r\n"),
        EVERYTHING.replace('\n', "\r"),
        EVERYTHING.replace("\n  ", "\n\t"),
        EVERYTHING.replace('\n', "  \n\n"),
        format!("\u{feff}{}", EVERYTHING.trim_end()),
    ] {
        assert_eq!(module(&variant).to_string(), expected);
    }
}

#[test]
fn older_spellings_mean_what_todays_do() {
    for (old, new) in [
        ("%x = load i32, i32 addrspace(1)* %p", "%x = load i32, ptr addrspace(1) %p, align 4"),
        (
            "%x = call i32 @llvm.amdgcn.alignbit(i32 %a, i32 1, i32 2)",
            "%x = call i32 @llvm.fshr.i32(i32 %a, i32 1, i32 2)",
        ),
        ("%x = call i32 @llvm.expect.i32(i32 %a, i32 1)", "%x = call i32 @llvm.ssa.copy.i32(i32 %a)"),
        (
            "%x = call i32 @llvm.amdgcn.icmp.i32.i32(i32 %a, i32 3, i32 40)",
            "%less = icmp slt i32 %a, 3\n%x = call i32 @llvm.amdgcn.ballot.i32(i1 %less)",
        ),
    ] {
        let printed = |line| {
            module(&format!("define i32 @f(i32 %a, ptr addrspace(1) %p) {{\n{line}\nret i32 %x\n}}")).to_string()
        };
        assert_eq!(printed(old), printed(new));
    }
}

#[test]
fn a_nan_keeps_its_sign_and_its_payload() {
    for (literal, bits) in [
        ("float 0xFFF4000020000000", 0xffa0_0001),
        ("float 0x7FF0000000000001", 0x7f80_0001),
        ("float -qnan", 0xffc0_0000),
        ("half snan(0x3)", 0x7c03),
        ("bfloat nan(0x1)", 0x7fc1),
        ("double -inf", 0xfff0_0000_0000_0000),
    ] {
        let read = module(&format!("define void @f(ptr %p) {{\nstore {literal}, ptr %p\nret void\n}}"));
        let printed = module(&read.to_string());
        for module in [read, printed] {
            let body = module.functions.values().find_map(|function| function.body.as_ref()).expect("a body");
            assert!(body.values.values().any(|node| node.op == Op::Const(bits)), "{literal}\n{module}");
        }
    }
}

/// Whatever is accepted can be printed and read again, and nothing panics.
#[test]
fn damaged_text_is_refused_or_survives_printing() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut accepted = 0;
    let words: Vec<&str> = EVERYTHING.split_inclusive([' ', '\n', ',', '(', ')']).collect();
    for _ in 0..20_000 {
        let mut damaged = words.clone();
        let at = rng.usize(..words.len());
        match rng.u32(..8) {
            0 => damaged.truncate(at),
            1 | 2 => damaged[at] = "",
            3 => damaged.insert(at, ["99999999999999999999 ", "-", "\"", "é", "[", "0 "][rng.usize(..6)]),
            _ => damaged[at] = words[rng.usize(..words.len())],
        }
        if let Ok(read) = load(damaged.concat()) {
            assert_eq!(module(&read.to_string()).functions.len(), read.functions.len());
            accepted += 1;
        }
    }
    assert!((100..10_000).contains(&accepted), "{accepted}");
}

#[test]
fn constructors_run_by_rising_priority_and_destructors_the_other_way() {
    let list = "appending global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 300, ptr @last, ptr @first }, \
        { i32, ptr, ptr } { i32 0, ptr @first, ptr null }, { i32, ptr, ptr } { i32 0, ptr @second, ptr null }]";
    let declarations = "declare void @first()\ndeclare void @second()\ndeclare void @last()";
    let module = load(format!("@llvm.global_ctors = {list}\n@llvm.global_dtors = {list}\n{declarations}")).unwrap();
    let kernel = |name| module.functions.values().find(|function| function.symbol.name == name).expect(name);
    let callees = |name| -> Vec<&str> {
        let body = kernel(name).body.as_ref().unwrap();
        body.insts().map(|call| &*module.symbol(body[body.args(call)[0]].op.address().unwrap()).name).collect()
    };
    assert_eq!(callees("amdgcn.device.init"), ["first", "second", "last"]);
    assert_eq!(callees("amdgcn.device.fini"), ["last", "second", "first"]);
    assert!(kernel("amdgcn.device.init").attributes.is_constructor);
    assert!(kernel("amdgcn.device.fini").attributes.is_destructor);
}
