//! Several threads give what one gives, however the work-groups depend on each other.

use gcn_run::{Argument, Error, Launch, Options, Outcome, Program};

use crate::harness::{dwords, object_of};

const GROUPS: u32 = 12;

/// Each work-group does enough to be worth a thread, which leaves a hash of its number in `%hash`. It then runs
/// `body`, in which `%own` points to its dword of `%buffer`.
fn run_on_threads(body: &str) -> Result<Outcome, Error> {
    let ir = format!(
        "define amdgpu_kernel void @test(ptr addrspace(1) %buffer) {{
        entry:
          %group = call i32 @llvm.amdgcn.workgroup.id.x()
          %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %group
          br label %work
        work:
          %trip = phi i32 [0, %entry], [%next, %work]
          %old = phi i32 [%group, %entry], [%hash, %work]
          %product = mul i32 %old, 1664525
          %hash = xor i32 %product, %trip
          %next = add i32 %trip, 1
          %is_done = icmp eq i32 %next, 3000
          br i1 %is_done, label %body, label %work
        body:
          %slot = getelementptr i32, ptr addrspace(1) %own, i32 32
          store i32 %hash, ptr addrspace(1) %slot
          {body}
          ret void
        }}"
    );
    let object = object_of(&ir, "gfx90a");
    let launch = Launch::new("test", [GROUPS, 1, 1], [1; 3], vec![Argument::Buffer(vec![0; 256])]);
    let alone = object.run(&launch, &Options::default());
    for threads in [2, 3, 5] {
        assert_eq!(object.run(&launch, &Options { threads, ..Options::default() }), alone, "on {threads} threads");
    }
    alone
}

fn results(body: &str) -> Vec<u32> {
    dwords(run_on_threads(body).unwrap().args[0].as_ref().unwrap())[..GROUPS as usize].into()
}

#[test]
fn neighbouring_bytes_come_from_different_threads() {
    needs_llvm!();
    let body = "%byte = getelementptr i8, ptr addrspace(1) %buffer, i32 %group
        %number = trunc i32 %group to i8
        store i8 %number, ptr addrspace(1) %byte";
    assert_eq!(results(body)[..4], [0x0302_0100, 0x0706_0504, 0x0b0a_0908, 0]);
}

#[test]
fn atomics_see_the_work_groups_in_order() {
    needs_llvm!();
    let body = "%counter = getelementptr i32, ptr addrspace(1) %buffer, i32 20
        %ticket = atomicrmw add ptr addrspace(1) %counter, i32 1 monotonic
        store i32 %ticket, ptr addrspace(1) %own";
    assert_eq!(results(body), (0..GROUPS).collect::<Vec<_>>());
}

#[test]
fn the_last_store_wins_even_if_it_restores_the_first_value() {
    needs_llvm!();
    let body = "%is_early = icmp eq i32 %group, 1
        %is_late = icmp eq i32 %group, 11
        %stores = or i1 %is_early, %is_late
        br i1 %stores, label %store, label %end
      store:
        %value = zext i1 %is_early to i32
        store i32 %value, ptr addrspace(1) %buffer
        br label %end
      end:";
    assert_eq!(results(body)[0], 0);
}

#[test]
fn a_work_group_may_wait_for_an_earlier_one() {
    needs_llvm!();
    let body = "br label %wait
      wait:
        %seen = load volatile i32, ptr addrspace(1) %own
        %is_my_turn = icmp eq i32 %seen, %group
        br i1 %is_my_turn, label %pass_on, label %wait
      pass_on:
        %later = getelementptr i32, ptr addrspace(1) %own, i32 1
        %successor = add i32 %group, 1
        store volatile i32 %successor, ptr addrspace(1) %later";
    assert_eq!(results(body), (0..GROUPS).collect::<Vec<_>>());
}

#[test]
fn the_first_fault_is_the_one_reported() {
    needs_llvm!();
    let body = "%far = mul i32 %group, 8
        %place = getelementptr i32, ptr addrspace(1) %buffer, i32 %far
        %value = load volatile i32, ptr addrspace(1) %place";
    assert!(run_on_threads(body).unwrap_err().to_string().contains("reads 4 bytes at offset 256 of argument 0"));
}
