//! Modules that grow in one direction each.

use std::fmt::Write;

pub struct Shape {
    pub name: &'static str,
    pub size: usize,
    pub make: fn(usize) -> String,
}

pub const SHAPES: &[Shape] = &[
    Shape { name: "long-block", size: 100_000, make: long_block },
    Shape { name: "if-else-chain", size: 10_000, make: if_else_chain },
    Shape { name: "loop-exits", size: 5000, make: loop_exits },
    Shape { name: "switch-arms", size: 5000, make: switch_arms },
    Shape { name: "live-values", size: 5000, make: live_values },
    Shape { name: "nested-branches", size: 1000, make: nested_branches },
    Shape { name: "nested-loops", size: 1000, make: nested_loops },
    Shape { name: "kernels", size: 10_000, make: kernels },
    Shape { name: "variables", size: 1200, make: variables },
    Shape { name: "booleans", size: 1200, make: booleans },
    Shape { name: "scalars", size: 4000, make: scalars },
    Shape { name: "live-across", size: 3000, make: live_across },
    Shape { name: "back-edges", size: 3000, make: back_edges },
    Shape { name: "members", size: 10_000, make: members },
    Shape { name: "parameters", size: 5000, make: parameters },
    Shape { name: "callees", size: 5000, make: callees },
    Shape { name: "indirect-callees", size: 2000, make: indirect_callees },
    Shape { name: "inlined-chain", size: 3000, make: inlined_chain },
    Shape { name: "live-over-calls", size: 3000, make: live_over_calls },
];

/// `%v0` is a divergent value, and `%slot` the lane's place in memory.
fn kernel(name: &str, body: &str) -> String {
    format!(
        "define amdgpu_kernel void @{name}(ptr addrspace(1) %data, i32 %n) {{
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %data, i32 %id
  %v0 = load i32, ptr addrspace(1) %slot
{body}  ret void
}}
"
    )
}

fn lines(range: impl Iterator<Item = usize>, line: impl Fn(usize) -> String) -> String {
    range.fold(String::new(), |mut text, index| {
        _ = writeln!(text, "{}", line(index));
        text
    })
}

fn store(value: &str) -> String {
    format!("  store i32 {value}, ptr addrspace(1) %slot\n")
}

fn long_block(size: usize) -> String {
    let step = |i: usize| {
        format!("  %v{i} = {} i32 %v{}, %v{}", ["add", "mul", "xor", "sub"][i % 4], i - 1, i.saturating_sub(2 + i % 7))
    };
    kernel(
        "main",
        &(lines(2..=size, step).replacen("  %v2", "  %v1 = add i32 %v0, %n\n  %v2", 1) + &store(&format!("%v{size}"))),
    )
}

fn if_else_chain(size: usize) -> String {
    let step = |i: usize| {
        format!(
            "  %c{i} = icmp ult i32 %v{0}, {i}\n  br i1 %c{i}, label %t{i}, label %e{i}
t{i}:\n  %a{i} = mul i32 %v{0}, %n\n  br label %j{i}
e{i}:\n  %b{i} = xor i32 %v{0}, %id\n  br label %j{i}
j{i}:\n  %v{i} = phi i32 [ %a{i}, %t{i} ], [ %b{i}, %e{i} ]",
            i - 1
        )
    };
    kernel("main", &(lines(1..=size, step) + &store(&format!("%v{size}"))))
}

/// Each way out stores something of its own.
fn endings(size: usize) -> String {
    lines(1..=size, |i| format!("out{i}:\n{}  br label %end", store(&i.to_string()))) + "end:\n"
}

fn loop_exits(size: usize) -> String {
    let head = format!("  br label %b0\nb0:\n  %x0 = phi i32 [ %v0, %entry ], [ %x{size}, %b{size} ]\n");
    let step = |i: usize| {
        format!(
            "  %x{i} = mul i32 %x{}, %n\n  %c{i} = icmp eq i32 %x{i}, {i}\n  br i1 %c{i}, label %out{i}, label %b{i}\nb{i}:",
            i - 1
        )
    };
    kernel("main", &(head + &lines(1..=size, step) + "  br label %b0\n" + &endings(size)))
}

fn switch_arms(size: usize) -> String {
    let cases = lines(1..=size, |i| format!("    i32 {}, label %out{i}", 3 * i));
    kernel("main", &format!("  switch i32 %v0, label %end [\n{cases}  ]\n{}", endings(size)))
}

fn live_values(size: usize) -> String {
    let loads = lines(1..=size, |i| format!("  %l{i} = load volatile i32, ptr addrspace(1) %slot"));
    kernel("main", &(loads + &lines(1..=size, |i| format!("  store volatile i32 %l{i}, ptr addrspace(1) %slot"))))
}

fn nested_branches(size: usize) -> String {
    let open = |i: usize| {
        format!(
            "  %v{i} = mul i32 %v{}, %n\n  %c{i} = icmp ugt i32 %v{i}, {i}\n  br i1 %c{i}, label %in{i}, label %out{i}\nin{i}:",
            i - 1
        )
    };
    let close = |i: usize| format!("  br label %out{i}\nout{i}:\n  store volatile i32 {i}, ptr addrspace(1) %slot");
    kernel("main", &(lines(1..=size, open) + &lines((1..=size).rev(), close)))
}

fn nested_loops(size: usize) -> String {
    let open = |i: usize| format!("  br label %in{i}\nin{i}:\n  store volatile i32 {i}, ptr addrspace(1) %slot");
    let close = |i: usize| {
        format!(
            "  %l{i} = load volatile i32, ptr addrspace(1) %slot\n  %c{i} = icmp ult i32 %l{i}, %n\n  br i1 %c{i}, label %in{i}, label %out{i}\nout{i}:"
        )
    };
    kernel("main", &(lines(1..=size, open) + &lines((1..=size).rev(), close)))
}

fn kernels(size: usize) -> String {
    lines(0..size, |i| {
        kernel(&format!("k{i}"), &format!("  %v1 = mul i32 %v0, {i}\n  %v2 = add i32 %v1, %n\n{}", store("%v2")))
    })
}

fn volatile_store(ty: &str, value: &str) -> String {
    format!("  store volatile {ty} {value}, ptr addrspace(1) %slot")
}

/// Branch number `i`, around `body`.
fn when(i: usize, condition: &str, body: &str) -> String {
    format!(
        "  %c{i} = {condition}\n  br i1 %c{i}, label %then{i}, label %next{i}\nthen{i}:\n{body}\n  br label %next{i}\nnext{i}:"
    )
}

/// Stack slots, each written under a branch of its own and read at the end.
fn variables(size: usize) -> String {
    let declare = |i: usize| format!("  %a{i} = alloca i32, addrspace(5)\n  store i32 %id, ptr addrspace(5) %a{i}");
    let change = |i: usize| {
        when(i, &format!("icmp ugt i32 %id, {}", i % 900), &format!("  store i32 {i}, ptr addrspace(5) %a{i}"))
    };
    let read =
        |i: usize| format!("  %l{i} = load i32, ptr addrspace(5) %a{i}\n{}", volatile_store("i32", &format!("%l{i}")));
    kernel("main", &(lines(0..size, declare) + &lines(0..size, change) + &lines(0..size, read)))
}

/// A loop of `trips` rounds that carries `size` values. `%y{i}` is the next `%x{i}`, and `step` gives its operation.
fn carrying_loop(size: usize, ty: &str, trips: &str, step: impl Fn(usize) -> String) -> String {
    let first = |i: usize| if ty == "i1" { i % 2 } else { i };
    let phis = lines(0..size, |i| format!("  %x{i} = phi {ty} [ {}, %entry ], [ %y{i}, %loop ]", first(i)));
    let steps = lines(0..size, |i| format!("  %y{i} = {}", step(i)));
    let stores = lines(0..size, |i| volatile_store(ty, &format!("%y{i}")));
    let body = format!(
        "  br label %loop\nloop:\n  %i = phi i32 [ 0, %entry ], [ %j, %loop ]\n{phis}{steps}  %j = add i32 %i, 1
  %more = icmp ult i32 %j, {trips}\n  br i1 %more, label %loop, label %done\ndone:\n{stores}"
    );
    kernel("main", &body)
}

fn booleans(size: usize) -> String {
    let step = |i: usize| match i {
        0 => "icmp eq i32 %i, %id".into(),
        _ => format!("xor i1 %x{i}, %x{}", (7 * i + 1) % size),
    };
    carrying_loop(size, "i1", "%id", step)
}

fn scalars(size: usize) -> String {
    carrying_loop(size, "i32", "%n", |i| format!("add i32 %x{i}, %x{}", (7 * i + 1) % size))
}

/// As many values as there are branches, and most of them live across most of those.
fn live_across(size: usize) -> String {
    let loads = lines(0..size, |i| format!("  %l{i} = load volatile i32, ptr addrspace(1) %slot"));
    let branch =
        |i: usize| when(i, &format!("icmp eq i32 %l{i}, 0"), &volatile_store("i32", &format!("%l{}", size - 1 - i)));
    kernel("main", &(loads + &lines(0..size, branch)))
}

fn back_edges(size: usize) -> String {
    let step = |i: usize| {
        format!(
            "  %l{i} = load volatile i32, ptr addrspace(1) %slot\n  %c{i} = icmp eq i32 %l{i}, {i}\n  br i1 %c{i}, label %b0, label %b{i}\nb{i}:"
        )
    };
    kernel("main", &format!("  br label %b0\nb0:\n{}", lines(1..=size, step)))
}

/// An array that is filled as a value, one member at a time.
fn members(size: usize) -> String {
    let ty = format!("[{size} x i32]");
    let inserts = lines(0..size, |i| format!("  %m{} = insertvalue {ty} %m{i}, i32 %id, {i}", i + 1));
    kernel("main", &format!("  %m0 = freeze {ty} poison\n{inserts}  store {ty} %m{size}, ptr addrspace(1) %slot\n"))
}

fn parameters(size: usize) -> String {
    let list = lines(0..size, |i| format!("    i32 %p{i},"));
    let stores = lines(0..size, |i| volatile_store("i32", &format!("%p{i}")));
    format!(
        "define void @f(\n{list}    ptr addrspace(1) %slot) {{\n{stores}  %old = atomicrmw add ptr addrspace(1) %slot, i32 1 monotonic\n  ret void\n}}\n"
    )
}

/// A chain of calls, which each of as many kernels starts.
fn callees(size: usize) -> String {
    let link =
        |i: usize| format!("define internal void @f{i}() noinline {{\n  call void @f{}()\n  ret void\n}}", i + 1);
    let last = format!("define void @f{size}() noinline {{\n  ret void\n}}\n");
    lines(0..size, link) + &last + &lines(0..size, |i| kernel(&format!("k{i}"), "  call void @f0()\n"))
}

/// Functions that may all call each other through pointers.
fn indirect_callees(size: usize) -> String {
    let callee = |i: usize| {
        format!(
            "define internal void @f{i}(ptr %f) noinline {{\n  call void %f(ptr @f{})\n  ret void\n}}",
            (i + 1) % size
        )
    };
    lines(0..size, callee) + &lines(0..size, |i| kernel(&format!("k{i}"), "  call void @f0(ptr @f1)\n"))
}

fn inlined_chain(size: usize) -> String {
    let link = |i: usize| {
        format!(
            "define internal i32 @f{i}(i32 %x) alwaysinline {{\n  %y = call i32 @f{}(i32 %x)\n  %z = mul i32 %y, %x\n  ret i32 %z\n}}",
            i + 1
        )
    };
    let last = format!("define internal i32 @f{size}(i32 %x) {{\n  ret i32 %x\n}}\n");
    lines(0..size, link) + &last + &kernel("main", &format!("  %v1 = call i32 @f0(i32 %v0)\n{}", store("%v1")))
}

fn live_over_calls(size: usize) -> String {
    let calls = lines(0..size, |i| format!("  %r{i} = call i32 @f(i32 %id)"));
    let stores = lines(0..size, |i| volatile_store("i32", &format!("%r{i}")));
    format!("declare i32 @f(i32)\n{}", kernel("main", &(calls + &stores)))
}
