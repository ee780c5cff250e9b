//! Kernels that are too long to keep as files.

use gcn_run::{Argument, Launch};
use gcnc_testsuite::Case;
use libtest_mimic::Trial;

use crate::harness::{PROCESSORS, buffer, check_all_builds, processors, through, trial};

pub fn trials() -> Vec<Trial> {
    let cases = [
        ("branch_over_128_kib", branch_over_128_kib as fn() -> Case),
        ("fifty_arguments_beside_a_16_kib_array", fifty_arguments_beside_a_16_kib_array),
        ("exec_is_restored_before_reloads", exec_is_restored_before_reloads),
        ("far_spills_in_a_kernel", || far_spills(false)),
        ("far_spills_in_a_function", || far_spills(true)),
        ("spills_round_a_loop", spills_round_a_loop),
        ("spill_lanes_give_way_to_whole_wave_values", spill_lanes_give_way_to_whole_wave_values),
        ("tail_call_under_pressure", tail_call_under_pressure),
        ("large_values_change_one_member_at_a_time", large_values_change_one_member_at_a_time),
        ("calls_forty_deep", calls_forty_deep),
    ];
    let run = |name: &str, case: Case| {
        processors(PROCESSORS)
            .iter()
            .filter_map(|processor| check_all_builds(name, &case, through(), processor))
            .collect()
    };
    cases.into_iter().map(|(name, make)| trial(format!("large::{name}"), move || run(name, make()))).collect()
}

fn each(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

/// A kernel with 70 work-items. `body` has `%id`, the work-item's own `%slot` of 8 bytes, and `%in`.
fn case(functions: &str, params: &str, body: &str, arguments: &[Vec<Argument>]) -> Case {
    let ir = format!(
        "{functions}
define amdgpu_kernel void @main(ptr addrspace(1) %out, ptr addrspace(4) %in{params}) {{
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i64, ptr addrspace(1) %out, i32 %id
{body}
  ret void
}}
declare i32 @llvm.amdgcn.workitem.id.x()
"
    );
    let buffers = [buffer([0; 140]), buffer((1..1000u32).map(|n| n.wrapping_mul(0x9e37_79b9)))];
    let launch = |rest: &Vec<Argument>| Launch::new("main", [70, 1, 1], [70, 1, 1], [&buffers[..], rest].concat());
    Case { ir, launches: arguments.iter().map(launch).collect() }
}

fn dword(value: u32) -> Vec<Argument> {
    vec![Argument::Value(value.to_le_bytes().into())]
}

/// Loads of `%{name}0` and so on. Those of each lane's own are volatile, so that they stay where they are; a uniform
/// one is not, as it would then go to a VGPR.
fn loads(name: &str, count: usize, index: &str) -> String {
    let volatile = if index == "%id" { "volatile" } else { "" };
    each(count, |n| {
        format!(
            "  %{name}{n}.at = getelementptr [1 x i32], ptr addrspace(4) %in, i32 {index}, i32 {n}
  %{name}{n} = load {volatile} i32, ptr addrspace(4) %{name}{n}.at"
        )
    })
}

/// Folds `%{name}0` and so on into `start`, last to first, as `%{name}.sum0`.
fn sum(name: &str, count: usize, start: &str) -> String {
    each(count, |step| {
        let n = count - 1 - step;
        let op = ["add", "xor"][step % 2];
        let so_far = if step == 0 { start.into() } else { format!("%{name}.sum{}", n + 1) };
        format!("  %{name}.sum{n} = {op} i32 {so_far}, %{name}{n}")
    })
}

/// Half of the values stay in their places from trip to trip, and the others move on by one. Lanes leave at different times.
fn spills_round_a_loop() -> Case {
    const VALUES: usize = 48;
    let phis = each(VALUES, |n| format!("  %old{n} = phi i32 [%first{n}, %entry], [%new{n}, %loop]"));
    let steps = each(VALUES, |n| match n % 2 {
        0 => format!("  %new{n} = add i32 %old{n}, %old{}", (n + 7) % VALUES),
        _ => format!("  %new{n} = freeze i32 %old{}", (n + 2) % VALUES),
    });
    let body = format!(
        "{}  br label %loop
loop:
  %trip = phi i32 [0, %entry], [%next, %loop]
{phis}{steps}  %next = add i32 %trip, 16
  %again = icmp ult i32 %next, %id
  br i1 %again, label %loop, label %end
end:
{}{}  store i32 %old.sum0, ptr addrspace(1) %slot",
        loads("first", VALUES, "%id"),
        sum("new", VALUES, "0"),
        sum("old", VALUES, "%new.sum0"),
    );
    case("", "", &body, &[Vec::new()])
}

/// A uniform skip, a divergent skip and a back edge each span 18,000 instructions of 8 bytes.
fn branch_over_128_kib() -> Case {
    const STEPS: usize = 18_000;
    let chain = each(STEPS, |n| format!("  %x{} = {} i32 %x{n}, {}", n + 1, ["add", "xor"][n % 2], 1000 + 77 * n));
    let body = format!(
        "  %skips = icmp eq i32 %trips, 0
  br i1 %skips, label %end, label %loop
loop:
  %trip = phi i32 [0, %entry], [%next, %latch]
  %x0 = phi i32 [%id, %entry], [%x, %latch]
  %runs = icmp ugt i32 %id, 65
  br i1 %runs, label %long, label %latch
long:
{chain}  br label %latch
latch:
  %x = phi i32 [%trip, %loop], [%x{STEPS}, %long]
  %next = add i32 %trip, 1
  %again = icmp ult i32 %next, %trips
  br i1 %again, label %loop, label %end
end:
  %result = phi i32 [-1, %entry], [%x, %latch]
  store i32 %result, ptr addrspace(1) %slot"
    );
    case("", ", i32 %trips", &body, &[dword(0), dword(2)])
}

fn fifty_arguments_beside_a_16_kib_array() -> Case {
    let params: String = (0..50).map(|n| format!(", i64 %a{n}")).collect();
    let stores = each(50, |n| {
        format!(
            "  %at{n} = getelementptr [1 x i64], ptr addrspace(5) %array, i32 %id, i32 {}
  store volatile i64 %a{n}, ptr addrspace(5) %at{n}",
            40 * n
        )
    });
    let sums = each(50, |n| {
        format!(
            "  %got{n} = load volatile i64, ptr addrspace(5) %at{}
  %product{n} = mul i64 %got{n}, %a{n}
  %sum{} = add i64 %sum{n}, %product{n}",
            49 - n,
            n + 1
        )
    });
    let body = format!(
        "  %array = alloca [2048 x i64], addrspace(5)\n  %sum0 = zext i32 %id to i64\n{stores}{sums}  store i64 %sum50, ptr addrspace(1) %slot"
    );
    let values = (1..=50u64).map(|n| Argument::Value(n.wrapping_mul(0x9e37_79b9_7f4a_7c15).to_le_bytes().into()));
    let kernel = case("", &params, &body, &[values.collect()]);
    let call = format!("(ptr addrspace(1) %slot, i32 %id{params})");
    let function = format!("define internal void @callee{call} noinline {{\n{body}\n  ret void\n}}");
    let calling = format!(
        "define amdgpu_kernel void @calling(ptr addrspace(1) %out, ptr addrspace(4) %in{params}) {{
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i64, ptr addrspace(1) %out, i32 %id
  call void @callee{call}
  ret void
}}\n"
    );
    let second = Launch { kernel: "calling".into(), ..kernel.launches[0].clone() };
    Case { ir: kernel.ir + &function + "\n" + &calling, launches: [kernel.launches, vec![second]].concat() }
}

/// Forty nested divergent branches spill their saved masks, and each join needs a spilled vector value at once.
fn exec_is_restored_before_reloads() -> Case {
    const DEPTH: usize = 40;
    let down = each(DEPTH, |n| {
        format!(
            "level{n}:\n  %deeper{n} = icmp ugt i32 %id, {n}\n  br i1 %deeper{n}, label %level{}, label %join{n}",
            n + 1
        )
    });
    let up = each(DEPTH, |step| {
        let n = DEPTH - 1 - step;
        format!(
            "  br label %join{n}
join{n}:
  %in{n} = phi i32 [%s{n}, %level{n}], [%out{}, %{}]
  %out{n} = add i32 %in{n}, %v{n}",
            n + 1,
            if step == 0 { format!("level{DEPTH}") } else { format!("join{}", n + 1) }
        )
    });
    let body = format!(
        "{}{}  br label %level0\n{down}level{DEPTH}:\n  %out{DEPTH} = mul i32 %id, %id\n{up}{}  store i32 %v.sum0, ptr addrspace(1) %slot",
        loads("v", DEPTH, "%id"),
        loads("s", DEPTH, "0"),
        sum("v", DEPTH, "%out0")
    );
    case("", "", &body, &[vec![]])
}

/// Every register is taken, the spill slots lie past any immediate offset, and the second wave enters the region with
/// no lane active. A comparison of uniform values is live across the frame code.
fn far_spills(in_function: bool) -> Case {
    let body = format!(
        "  %low = alloca [2200 x i32], addrspace(5)
  %high = alloca [2200 x i32], addrspace(5)
  %low.at = getelementptr i32, ptr addrspace(5) %low, i32 %id
  %high.at = getelementptr [1 x i32], ptr addrspace(5) %high, i32 %id, i32 2100
  store volatile i32 5, ptr addrspace(5) %low.at
  store volatile i32 %id, ptr addrspace(5) %high.at
{}{}  %less = icmp ult i32 %s0, %s1
  %inside = icmp ult i32 %id, 21
  br i1 %inside, label %region, label %join
region:
{}{}  %chosen = select i1 %less, ptr addrspace(5) %low.at, ptr addrspace(5) %high.at
  store volatile i32 %t.sum0, ptr addrspace(5) %chosen
  br label %join
join:
  %first = load volatile i32, ptr addrspace(5) %low.at
  %second = load volatile i32, ptr addrspace(5) %high.at
  %both = sub i32 %first, %second
{}{}  store i32 %v.sum0, ptr addrspace(1) %slot",
        loads("s", 120, "0"),
        loads("v", 140, "%id"),
        loads("t", 110, "300"),
        sum("t", 110, "%id"),
        sum("s", 120, "%both"),
        sum("v", 140, "%s.sum0")
    );
    if !in_function {
        return case("", "", &body, &[vec![]]);
    }
    let function = format!(
        "declare ptr addrspace(4) @llvm.amdgcn.readfirstlane.p4(ptr addrspace(4))
define internal void @callee(ptr addrspace(1) %slot, ptr addrspace(4) %table, i32 %id) noinline convergent {{
  %in = call ptr addrspace(4) @llvm.amdgcn.readfirstlane.p4(ptr addrspace(4) %table)
{body}
  ret void
}}"
    );
    let caller = format!(
        "{}  %odd = trunc i32 %id to i1
  br i1 %odd, label %call, label %join
call:
  call void @callee(ptr addrspace(1) %slot, ptr addrspace(4) %in, i32 %id)
  br label %join
join:
{}  %upper = getelementptr i32, ptr addrspace(1) %slot, i32 1
  store i32 %k.sum0, ptr addrspace(1) %upper",
        loads("k", 30, "%id"),
        sum("k", 30, "%id")
    );
    case(&function, "", &caller, &[vec![]])
}

/// The return address outlives an ordinary call, a stack object and every scalar register being used.
fn tail_call_under_pressure() -> Case {
    let functions = format!(
        "declare ptr addrspace(4) @llvm.amdgcn.readfirstlane.p4(ptr addrspace(4))
define internal i32 @triple(i32 %x) noinline {{
  %y = mul i32 %x, 3
  ret i32 %y
}}
define internal i32 @middle(ptr addrspace(4) %table, i32 %id) noinline convergent {{
  %object = alloca i32, addrspace(5)
  store volatile i32 %id, ptr addrspace(5) %object
  %in = call ptr addrspace(4) @llvm.amdgcn.readfirstlane.p4(ptr addrspace(4) %table)
{}{}  %first = call i32 @triple(i32 %id)
  %kept = load volatile i32, ptr addrspace(5) %object
  %start = add i32 %first, %kept
{}{}  %result = tail call i32 @triple(i32 %v.sum0)
  ret i32 %result
}}",
        loads("s", 110, "0"),
        loads("v", 60, "%id"),
        sum("s", 110, "%start"),
        sum("v", 60, "%s.sum0")
    );
    let body =
        "  %result = call i32 @middle(ptr addrspace(4) %in, i32 %id)\n  store i32 %result, ptr addrspace(1) %slot";
    case(&functions, "", body, &[vec![]])
}

/// Both need callee-saved VGPRs, of which a cap of 48 leaves eight.
fn spill_lanes_give_way_to_whole_wave_values() -> Case {
    let callee = "define internal i32 @triple(i32 %x) noinline {\n  %y = mul i32 %x, 3\n  ret i32 %y\n}";
    let body = format!(
        "{}  %all = call i32 @llvm.amdgcn.wave.reduce.xor.i32(i32 %id, i32 0)
  %start = call i32 @triple(i32 %all)
{}  store i32 %s.sum0, ptr addrspace(1) %slot",
        loads("s", 400, "0"),
        sum("s", 400, "%start")
    );
    case(callee, "", &body, &[vec![]])
}

/// The 40th version of each value is read again after the later ones have been made, and one insertion is in a loop.
fn large_values_change_one_member_at_a_time() -> Case {
    const MEMBERS: usize = 70;
    let record = format!("%record = type {{ {} }}", ["i32, [2 x i16]"; MEMBERS].join(", "));
    let inserts = each(MEMBERS, |n| {
        let next = n + 1;
        let field = 2 * n;
        format!(
            "  %x{n} = add i32 %id, {next}
  %r{next} = insertvalue %record %r{n}, i32 %x{n}, {field}
  %v{next} = insertelement <{MEMBERS} x i32> %v{n}, i32 %x{n}, i32 {n}"
        )
    });
    let picks = [(40, 39), (40, 40), (MEMBERS, 0), (MEMBERS, 40), (MEMBERS, 69)];
    let reads = each(picks.len(), |n| {
        let (version, member) = picks[n];
        let field = 2 * member;
        format!(
            "  %field{n} = extractvalue %record %r{version}, {field}
  %lane{n} = extractelement <{MEMBERS} x i32> %v{version}, i32 {member}
  %both{n} = mul i32 %field{n}, %lane{n}"
        )
    });
    let body = format!(
        "  %r0 = freeze %record zeroinitializer
  %v0 = freeze <{MEMBERS} x i32> zeroinitializer
{inserts}{reads}  br label %loop
loop:
  %trip = phi i32 [0, %entry], [%next, %loop]
  %old = extractvalue %record %r{MEMBERS}, 2
  %next = add i32 %trip, %old
  %changed = insertvalue %record %r{MEMBERS}, i32 %next, 2
  %more = icmp ult i32 %next, 100
  br i1 %more, label %loop, label %done
done:
  %last = extractvalue %record %changed, 2
{}  store i32 %both.sum0, ptr addrspace(1) %slot",
        sum("both", picks.len(), "%last")
    );
    case(&record, "", &body, &[vec![]])
}

/// Inlining takes several rounds for so many levels.
fn calls_forty_deep() -> Case {
    let level = |n: usize| {
        format!(
            "define internal i32 @level{n}(i32 %x) alwaysinline {{
  %changed = xor i32 %x, {n}
  %inner = call i32 @level{}(i32 %changed)
  %result = add i32 %inner, %x
  ret i32 %result
}}",
            n + 1
        )
    };
    let functions = each(40, level) + "define internal i32 @level40(i32 %x) {\n  ret i32 %x\n}";
    let body = "  %result = call i32 @level0(i32 %id)\n  store i32 %result, ptr addrspace(1) %slot";
    case(&functions, "", body, &[vec![]])
}
