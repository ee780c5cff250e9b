//! Each pass does its job, and the interpreter gives the same before and after.
//!
//! The test suite also runs them all on its random kernels.

use gcn_run::{Argument, Interpreter, Launch, Options, Program};
use gcnc_frontend::ir::{Body, Convention, Module, Types};
use gcnc_frontend::passes;
use gcnc_frontend::ssa::is_back_edge;

use crate::module;

/// Applies a pass to a kernel that computes `%r` from `%id`, and returns the text that comes out. Statements end at a
/// semicolon, and `P*` is a private pointer.
fn after(pass: impl Fn(&mut Module), definitions: &str, statements: &str) -> String {
    let text = format!(
        "{definitions}
        define amdgpu_kernel void @main(ptr addrspace(1) %out) {{
        entry:; %id = call i32 @llvm.amdgcn.workitem.id.x(); {statements}
        %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id; store i32 %r, ptr addrspace(1) %slot; ret void; }}"
    );
    let mut module = module(&text.replace(';', "\n").replace("P*", "ptr addrspace(5)"));
    let run = |module: &Module| {
        let launch = Launch::new("main", [40, 1, 1], [40, 1, 1], vec![Argument::Buffer(vec![1; 160])]);
        let mut interpreter = Interpreter::new(module.clone());
        interpreter.strict = true;
        interpreter.run(&launch, &Options::default()).unwrap_or_else(|error| panic!("{error}\n{module}"))
    };
    let before = run(&module);
    pass(&mut module);
    gcnc_frontend::verify(&module).unwrap_or_else(|error| panic!("{error}\n{module}"));
    assert_eq!(run(&module), before, "{module}");
    module.to_string()
}

fn on_bodies(pass: impl Fn(&mut Body, &Types, Convention)) -> impl Fn(&mut Module) {
    move |module| {
        for function in module.functions.values_mut() {
            if let Some(body) = &mut function.body {
                pass(body, &module.types, function.signature.convention);
            }
        }
    }
}

fn promoted(definitions: &str, statements: &str) -> String {
    after(on_bodies(|body, types, _| passes::promote_slots(body, types)), definitions, statements)
}

#[test]
fn slots_become_values() {
    for statements in [
        "%s = alloca i32, addrspace(5); store i32 0, P* %s; br label %loop
         loop:; %old = load i32, P* %s; %new = add i32 %old, 3; store i32 %new, P* %s; %more = icmp ult i32 %new, %id
         br i1 %more, label %loop, label %end; end:; %r = load i32, P* %s",
        "%s = alloca i64, addrspace(5); store <2 x float> <float 1.5, float -3.25>, P* %s
         %byte = trunc i32 %id to i8; %p = getelementptr i8, P* %s, i32 3; store i8 %byte, P* %p
         %q = getelementptr i8, P* %s, i32 2; %r = load i32, P* %q, align 2",
        "%s = alloca [4 x i32], addrspace(5); store [4 x i32] [i32 5, i32 6, i32 7, i32 8], P* %s
         %i = and i32 %id, 3; %p = getelementptr i32, P* %s, i32 %i; store i32 %id, P* %p
         %j = urem i32 %id, 3; %q = getelementptr i32, P* %s, i32 %j; %r = load i32, P* %q",
        "%s = alloca {i32, i32}, addrspace(5); %t = alloca {i32, i32}, addrspace(5)
         call void @llvm.memset.p5.i32(P* %s, i8 7, i32 8, i1 false); store i32 %id, P* %s
         call void @llvm.memcpy.p5.p5.i32(P* %t, P* %s, i32 8, i1 false)
         %p = getelementptr i8, P* %t, i32 1; %r = load i32, P* %p, align 1",
        "%s = alloca i32, addrspace(5); %flat = addrspacecast P* %s to ptr; store i32 %id, ptr %flat; %r = load i32, P* %s",
    ] {
        let text = promoted("", statements);
        assert!(!text.contains("alloca"), "{text}");
    }
}

#[test]
fn a_slot_that_escapes_or_is_volatile_stays() {
    let setter = "define void @set(P* %p) {; store i32 9, P* %p; ret void; }";
    for middle in ["call void @set(P* %s)", "store volatile i32 9, P* %s"] {
        let text = promoted(
            setter,
            &format!("%s = alloca i32, addrspace(5); store i32 1, P* %s; {middle}; %r = load i32, P* %s"),
        );
        assert!(text.contains("alloca"), "{text}");
    }
}

#[test]
fn flat_accesses_move_only_where_the_space_is_known() {
    for (other, is_known) in [("%local", true), ("%global", false)] {
        let text = after(
            on_bodies(|body, _, convention| passes::infer_address_spaces(body, convention)),
            "@lds = internal addrspace(3) global [80 x i32] poison",
            &format!(
                "%local = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @lds to ptr), i32 %id
                 %flat = addrspacecast ptr addrspace(1) %out to ptr; %global = getelementptr i32, ptr %flat, i32 %id
                 store i32 %id, ptr %local; %upper = getelementptr i32, ptr %local, i64 40; store i32 77, ptr %upper
                 %odd = trunc i32 %id to i1; br i1 %odd, label %then, label %join; then:; br label %join
                 join:; %p = phi ptr [%upper, %entry], [{other}, %then]; %r = load i32, ptr %p"
            ),
        );
        assert_eq!(text.contains("load i32, ptr addrspace(3)"), is_known, "{text}");
        assert!(text.contains("store i32 77, ptr addrspace(3)"), "{text}");
    }
}

#[test]
fn switches_of_every_size_become_branches() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (count, ty) in (0..40).zip(["i8", "i16", "i128"].into_iter().cycle()) {
        let mut numbers: Vec<i32> = (-20..20).collect();
        rng.shuffle(&mut numbers);
        let cases: String =
            numbers[..count].iter().map(|number| format!("{ty} {number}, label %arm{} ", rng.u32(..3))).collect();
        let cast = if ty == "i128" { "sext" } else { "trunc" };
        let text = after(
            on_bodies(|body, _, _| passes::lower_switches(body)),
            "",
            &format!(
                "%centred = sub i32 %id, 20; %x = {cast} i32 %centred to {ty}; switch {ty} %x, label %join [{cases}]
                 arm0:; br label %join; arm1:; br label %join; arm2:; br label %join
                 join:; %r = phi i32 [9, %entry], [0, %arm0], [1, %arm1], [2, %arm2]"
            ),
        );
        assert!(!text.contains("switch"), "{text}");
    }
}

#[test]
fn any_graph_becomes_reducible() {
    let reduce = on_bodies(|body, _, _| {
        body.remove_unreachable_blocks();
        passes::make_reducible(body);
        let cfg = body.canonicalize();
        for (from, data) in body.blocks.iter() {
            for to in data.terminator.targets() {
                assert!(!is_back_edge(from, to) || cfg.dominators.dominates(to, from));
            }
        }
    });
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        // Each block adds to a path's hash, and branches on a bit of it until the fuel is gone.
        let count = rng.usize(2..9);
        let mut text = "%hash = alloca i32, addrspace(5); %fuel = alloca i32, addrspace(5)
            store i32 %id, P* %hash; store i32 12, P* %fuel; br label %b0\n"
            .to_string();
        for n in 0..count {
            let left = rng.usize(..count);
            let right = rng.usize(..count);
            text += &format!(
                "b{n}:; %h{n} = load i32, P* %hash; %m{n} = mul i32 %h{n}, 31; %a{n} = add i32 %m{n}, {n}; store i32 %a{n}, P* %hash
                 %f{n} = load i32, P* %fuel; %g{n} = sub i32 %f{n}, 1; store i32 %g{n}, P* %fuel
                 %e{n} = icmp eq i32 %g{n}, 0; br i1 %e{n}, label %end, label %c{n}
                 c{n}:; %s{n} = lshr i32 %a{n}, 4; %t{n} = trunc i32 %s{n} to i1; br i1 %t{n}, label %b{left}, label %b{right}\n"
            );
        }
        let both = |module: &mut Module| {
            on_bodies(|body, types, _| passes::promote_slots(body, types))(module);
            reduce(module);
        };
        after(both, "", &(text + "end:; %r = load i32, P* %hash"));
    }
}

#[test]
fn inlining_follows_the_attributes_and_copies_byval_arguments() {
    for (header, optimize, is_inlined) in [
        ("internal i32 @f(P* byval(i32) %p)", true, true),
        ("internal i32 @f(P* byval(i32) %p)", false, false),
        ("internal i32 @f(P* byval(i32) %p) alwaysinline", false, true),
        ("internal i32 @f(P* byval(i32) %p) noinline", true, false),
        ("weak i32 @f(P* byval(i32) %p)", true, false),
    ] {
        let text = after(
            |module| passes::inline(module, optimize),
            &format!(
                "define {header} {{; %x = load i32, P* %p; store i32 0, P* %p; %small = icmp ult i32 %x, 9
                 br i1 %small, label %early, label %late; early:; ret i32 100; late:; ret i32 %x; }}"
            ),
            "%s = alloca i32, addrspace(5); store i32 %id, P* %s
             %a = call i32 @f(P* byval(i32) %s); %b = call i32 @f(P* byval(i32) %s); %r = add i32 %a, %b",
        );
        assert_eq!(!text.contains("@f"), is_inlined, "{text}");
    }
}

#[test]
fn only_what_nothing_can_reach_is_removed() {
    let text = after(
        passes::remove_unused,
        "@dead.table = internal addrspace(4) constant ptr @dead; @table = internal addrspace(4) constant ptr @pointed
         define internal i32 @dead() {; %x = call i32 @dead(); ret i32 %x; }
         define internal i32 @pointed() {; ret i32 5; }
         define i32 @exported() {; ret i32 6; }",
        "%callee = load ptr, ptr addrspace(4) @table; %r = call i32 %callee()",
    );
    assert!(!text.contains("@dead") && text.contains("@exported"), "{text}");
}

#[test]
fn a_list_of_used_symbols_keeps_them_through_any_cast() {
    let mut module = crate::module(
        "@llvm.used = appending global [1 x ptr addrspace(5)] [ptr addrspace(5) addrspacecast (ptr @kept to ptr addrspace(5))]
        define internal void @dropped() { ret void }
        define internal void @kept() { ret void }",
    );
    gcnc_frontend::passes::remove_unused(&mut module);
    let names: Vec<_> = module.functions.values().map(|function| &function.symbol.name).collect();
    assert_eq!(names, ["kept"]);
}
