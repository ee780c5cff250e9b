//! Modules that grow in one direction each.

use std::fmt::Write;

pub struct Shape {
    pub name: &'static str,
    pub size: usize,
    pub make: fn(usize) -> String,
}

pub const SHAPES: [Shape; 8] = [
    Shape { name: "long-block", size: 100_000, make: long_block },
    Shape { name: "if-else-chain", size: 10_000, make: if_else_chain },
    Shape { name: "loop-exits", size: 5000, make: loop_exits },
    Shape { name: "switch-arms", size: 5000, make: switch_arms },
    Shape { name: "live-values", size: 5000, make: live_values },
    Shape { name: "nested-branches", size: 1000, make: nested_branches },
    Shape { name: "nested-loops", size: 1000, make: nested_loops },
    Shape { name: "kernels", size: 10_000, make: kernels },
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
