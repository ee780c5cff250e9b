//! Input past a limit is refused, in little memory.

use crate::harness::*;

const LIMITED: &str = "ulimit -v 1000000; ulimit -s 1024; ulimit -t 60";

#[track_caller]
fn assert_refused(source: &str, part: &str) {
    let directory = Directory::new();
    directory.write("in.ir", source);
    assert_has(failed(directory.shell(&format!("{LIMITED}; exec $0 in.ir -mcpu=gfx90a -o out.hsaco")), 1), part);
}

fn kernel(body: &str) -> String {
    format!("define amdgpu_kernel void @k(ptr addrspace(1) %p) {{\n{body}\nret void\n}}\n")
}

fn copy(ty: &str) -> String {
    kernel(&format!("%v = load volatile {ty}, ptr addrspace(1) %p\nstore volatile {ty} %v, ptr addrspace(1) %p"))
}

#[test]
fn file_size() {
    let directory = Directory::new();
    std::fs::File::create(directory.path("huge.ir")).unwrap().set_len(4 << 30).unwrap();
    for line in ["exec $0 huge.ir", "exec $0 /dev/zero -o -", "exec $0 <huge.ir"] {
        assert_has(failed(directory.shell(&format!("{LIMITED}; {line} -mcpu=gfx90a")), 1), "limit of 256 MiB");
    }
}

#[test]
fn nesting() {
    let nest = |open: &str, core: &str, close: &str| [open.repeat(20_000), core.into(), close.repeat(20_000)].concat();
    assert_refused(&copy(&nest("[1 x ", "i8", "]")), "limit of 64");
    assert_refused(&copy(&nest("{", "i8", "}")), "limit of 64");
    assert_refused(
        &kernel(&format!("store {}, ptr addrspace(1) %p", nest("i32 add (", "i32 1", ", i32 1)"))),
        "limit of 64",
    );
    let chain: String = (0..20_000).map(|n| format!("%t{n} = type {{ %t{} }}\n", n + 1)).collect();
    assert_refused(&format!("{chain}%t20000 = type {{ i8 }}\n{}", copy("%t0")), "limit of 64");
}

#[test]
fn values() {
    assert_refused(&copy("i8388608"), "1 to 1024 bits");
    assert_refused(&copy("<4000000000 x i32>"), "1 to 4096 elements");
    assert_refused(&copy("[1000000000 x i8]"), "limit of 16384");
    assert_refused(&copy("[1000000 x [1000000 x {}]]"), "limit of 16384");
    assert_refused(&copy("<65 x i1024>"), "limit of 16384");
}

#[test]
fn operations() {
    let square = |n| format!("%v{} = mul <64 x i1024> %v{n}, %v{n}\n", n + 1);
    let chain: String = (0..1000).map(square).collect();
    let body =
        format!("%v0 = load <64 x i1024>, ptr addrspace(1) %p\n{chain}store <64 x i1024> %v1000, ptr addrspace(1) %p");
    assert_refused(&kernel(&body), "limit of 1500000 operations");
}

#[test]
fn wide_divisions() {
    let body = "%a = load <4096 x i128>, ptr addrspace(1) %p
%b = sdiv <4096 x i128> splat (i128 7), %a
store <4096 x i128> %b, ptr addrspace(1) %p";
    assert_refused(&kernel(body), "limit of 256 elements");
}

#[test]
fn variables() {
    assert_refused("@g = addrspace(1) global [99999999999999 x i64] zeroinitializer", "limit");
    assert_refused("@g = addrspace(1) global { [3000000000 x i8], i8 } { [3000000000 x i8] undef, i8 1 }", "limit");
    assert_refused("@g = addrspace(4) constant [3000000000 x i8] zeroinitializer", "limit");
    assert_refused("@g = addrspace(1) global i8 1, align 2147483648", "limit");
}

#[test]
fn what_the_hardware_allows() {
    let lds = "@g = internal addrspace(3) global [65537 x i8] poison\n";
    assert_refused(&format!("{lds}{}", kernel("store volatile i8 0, ptr addrspace(3) @g")), "LDS");
    assert_refused(
        &kernel("%s = alloca [4000000000 x i8], addrspace(5)\nstore volatile i8 0, ptr addrspace(5) %s"),
        "stack frame",
    );
    assert_refused(
        "define amdgpu_kernel void @k(ptr addrspace(4) byref([4000000000 x i8]) %a) {\nret void\n}",
        "arguments",
    );
}
