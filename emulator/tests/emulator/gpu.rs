//! Memory that lasts between launches, global variables, constructors and destructors.

use gcn_run::{Access, Argument, Error, Gpu, Launch, Module};

use crate::harness::{bytes, dwords, object_of};

const IR: &str = r#"
@total = protected addrspace(1) global i32 0
@step = protected addrspace(4) externally_initialized global i32 1
@report = protected addrspace(1) global ptr addrspace(1) null
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @start, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @finish, ptr null }]

define internal void @start() {
  store i32 100, ptr addrspace(1) @total
  ret void
}

define internal void @finish() {
  %to = load ptr addrspace(1), ptr addrspace(1) @report
  %total = load i32, ptr addrspace(1) @total
  store i32 %total, ptr addrspace(1) %to
  ret void
}

define amdgpu_kernel void @count() {
  %step = load i32, ptr addrspace(4) @step
  %old = atomicrmw add ptr addrspace(1) @total, i32 %step monotonic
  ret void
}

; **%pair.table = %pair.value
define amdgpu_kernel void @follow({ ptr addrspace(1), i64 } %pair) {
  %table = extractvalue { ptr addrspace(1), i64 } %pair, 0
  %value = extractvalue { ptr addrspace(1), i64 } %pair, 1
  %to = load ptr addrspace(1), ptr addrspace(1) %table
  store i64 %value, ptr addrspace(1) %to
  ret void
}"#;

fn loaded() -> (Gpu, Module) {
    let mut gpu = Gpu::default();
    let module = gpu.load(object_of(IR, "gfx942")).unwrap();
    (gpu, module)
}

/// Has a kernel store 7 at `address`, which it finds through a structure and a table.
fn store_through_table(gpu: &mut Gpu, module: Module, address: u64) -> Result<(), Error> {
    let table = gpu.allocate("the table", address.to_le_bytes().into())?;
    let pair = [table, 7].map(u64::to_le_bytes).concat();
    let outcome = gpu.launch(module, &Launch::new("follow", [1; 3], [1; 3], vec![Argument::Value(pair)]));
    gpu.free(table)?;
    outcome.map(drop)
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(outcome: Result<T, Error>, expected: &str) {
    let text = outcome.unwrap_err().to_string();
    assert!(text.contains(expected), "{text:?} lacks {expected:?}");
}

#[test]
fn variables_last_from_the_constructor_to_the_destructor() {
    needs_llvm!();
    let (mut gpu, module) = loaded();
    let count = Launch::new("count", [3, 1, 1], [3, 1, 1], Vec::new());
    gpu.launch(module, &count).unwrap();
    gpu.write(gpu.variable(module, "step").unwrap().address, &bytes([10])).unwrap();
    gpu.launch(module, &count).unwrap();
    let total = gpu.variable(module, "total").unwrap();
    assert_eq!(dwords(gpu.read(total.address, total.size).unwrap()), [133]);

    let report = gpu.allocate("the report", bytes([0])).unwrap();
    gpu.write(gpu.variable(module, "report").unwrap().address, &report.to_le_bytes()).unwrap();
    assert_fails(gpu.variable(module, "totl"), "no variable \"totl\"");
    gpu.unload(module).unwrap();
    assert_eq!(dwords(&gpu.free(report).unwrap()), [133]);
    assert_fails(gpu.launch(module, &count), "not loaded");
    assert_fails(gpu.read(total.address, 4), "has been freed");
}

#[test]
fn pointers_reach_buffers_until_they_are_freed() {
    needs_llvm!();
    let (mut gpu, module) = loaded();
    // More launches than there can be allocations.
    for _ in 0..3000 {
        let buffer = gpu.allocate("the result", vec![0; 8]).unwrap();
        store_through_table(&mut gpu, module, buffer).unwrap();
        assert_eq!(dwords(&gpu.free(buffer).unwrap()), [7, 0]);
        assert_fails(store_through_table(&mut gpu, module, buffer), "of the result, which has been freed");
        assert_fails(gpu.free(buffer), "no buffer starts at");
    }
}

#[test]
fn buffers_can_lie_at_the_addresses_of_the_host() {
    needs_llvm!();
    let (mut gpu, module) = loaded();
    // Where Linux puts a heap and other mappings, also under an unlimited stack.
    for address in [0x0100_0010, 0x1460_0000_0010, 0x5555_0000_0010, 0x7000_0000_0010, 0xffff_0000_0010] {
        gpu.map("x", address, vec![0; 16], Access::ReadWrite).unwrap();
        gpu.map("y", address + 16, vec![0; 16], Access::ReadOnly).unwrap();
        store_through_table(&mut gpu, module, address + 8).unwrap();
        assert_eq!(dwords(gpu.read(address, 16).unwrap()), [0, 0, 7, 0]);
        assert_fails(store_through_table(&mut gpu, module, address - 8), "at offset -8 of x, which has 16 bytes");
        assert_fails(store_through_table(&mut gpu, module, address + 16), "of y, which is read-only");
        assert_fails(gpu.map("z", address + 31, vec![0; 4], Access::ReadWrite), "the addresses are taken");
    }
}

#[test]
fn a_widened_atomic_may_reach_past_its_buffer_but_changes_nothing_there() {
    needs_llvm!();
    const ADDRESS: u64 = 0x5555_0000_0000;
    let run = |operation: &str| {
        let ir = format!(
            "define amdgpu_kernel void @test(ptr addrspace(1) %p) {{
              %old = atomicrmw {operation} monotonic
              ret void
            }}"
        );
        let mut gpu = Gpu::default();
        let module = gpu.load(object_of(&ir, "gfx942"))?;
        gpu.map("x", ADDRESS, vec![0; 2], Access::ReadWrite)?;
        let pointer = Argument::Value(ADDRESS.to_le_bytes().into());
        gpu.launch(module, &Launch::new("test", [2, 1, 1], [2, 1, 1], vec![pointer]))?;
        gpu.free(ADDRESS)
    };
    assert_eq!(run("fadd ptr addrspace(1) %p, half 1.0").unwrap(), half::f16::from_f32(2.0).to_le_bytes());
    assert_fails(run("or ptr addrspace(1) %p, i32 u0x20000"), "writes 4 bytes at offset 0 of x, which has 2 bytes");
}
