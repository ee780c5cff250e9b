//! Shaders whose exports are worked out here, and the generator's first pixel shaders.

use std::collections::BTreeMap;

use gcn_run::{ExportTarget, Launch, Output, Outputs};
use gcnc_testsuite::generate::{Features, generate_shader};
use gcnc_testsuite::{Build, Caps, Case, Level, features, wave_size};
use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::harness::{WITH_GRAPHICS, check, check_all_builds, options, processors, through, trial};

const SYSTEMS: [&str; 3] = ["amdgcn-mesa-mesa3d", "amdgcn-amd-amdpal", "amdgcn--"];
const ITEMS: usize = 64;

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for (index, processor) in (0..).zip(processors(WITH_GRAPHICS)) {
        let mut add = |name: &str, run: fn(&str, u64) -> Vec<String>| {
            let processor = processor.clone();
            trials.push(trial(format!("shader::{name}::{processor}"), move || run(&processor, index)));
        };
        add("random", random);
        add("derivatives_in_a_loop_after_a_demote", derivatives_in_a_loop_after_a_demote);
        // RDNA 3 stores its parameters to memory, and does not export them.
        if !gcnc_testsuite::generate::loads_parameters(&processor) {
            add("indexed_array_and_33_exports", indexed_array_and_33_exports);
        }
    }
    trials
}

fn random(processor: &str, index: u64) -> Vec<String> {
    let failure = |seed| {
        let case = generate_shader(seed, processor, wave_size(processor), Features::all(), Features::empty());
        check_all_builds(&format!("shader-{seed}"), &case, through(), processor)
    };
    (1000 * index..1000 * index + 40).filter_map(failure).collect()
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

/// For each system, the interpreter must give `stated`, and every build what the interpreter gives.
fn run(name: &str, processor: &str, ir: &str, mut shader: Value, stated: &Outputs) -> Vec<String> {
    shader["wave_size"] = json!(wave_size(processor) as u32);
    let launch = json!([{"kernel": "main", "grid": [ITEMS, 1, 1], "workgroup": [ITEMS, 1, 1], "shader": shader}]);
    let launches = Launch::parse_all(&launch.to_string()).expect("the launch is well formed");
    let failure = |triple| {
        let case = Case { ir: format!("target triple = \"{triple}\"\n{ir}"), launches: launches.clone() };
        let expected = case.interpret(wave_size(processor), &options());
        if let Ok(outcomes) = &expected {
            assert_eq!(outcomes[0].shader.as_ref(), Some(stated));
        }
        let mut builds = Build::all(through(), processor, &case);
        builds.push(Build { level: Level::O2, caps: Some(Caps { vgprs: 128, sgprs: 48 }), ..builds[0] });
        check(name, &case, &builds, expected, &options())
    };
    SYSTEMS.into_iter().filter_map(failure).collect()
}

/// More values go round the loop than the tight cap has VGPRs, and each takes in its neighbour's.
fn derivatives_in_a_loop_after_a_demote(processor: &str, _: u64) -> Vec<String> {
    const HELD: usize = 40;
    let starts = lines(HELD, |k| format!("%start{k} = mul i32 %square, {}", k + 1));
    let phis = lines(HELD, |k| format!("%held{k} = phi i32 [%start{k}, %entry], [%next{k}, %loop]"));
    let steps = lines(HELD, |k| {
        let other = (k + 1) % HELD;
        let swap = [0xb1, 0x4e, 0x1b][k % 3];
        let across_quad = if features(processor).contains(Features::DPP) {
            format!("update.dpp.i32(i32 0, i32 %held{other}, i32 {swap}, i32 15, i32 15, i1 true)")
        } else {
            format!("ds.swizzle(i32 %held{other}, i32 {})", 0x8000 | swap)
        };
        format!(
            "%moved{k} = call i32 @llvm.amdgcn.{across_quad}
            %change{k} = sub i32 %moved{k}, %held{other}
            %slope{k} = call i32 @llvm.amdgcn.wqm.i32(i32 %change{k})
            %next{k} = add i32 %held{k}, %slope{k}"
        )
    });
    let sums =
        lines(HELD, |k| format!("%triple{k} = mul i32 %sum{k}, 3\n%sum{} = add i32 %triple{k}, %next{k}", k + 1));
    let ir = format!(
        "define amdgpu_ps void @main(i32 inreg %driver, <2 x i32> %inputs) {{
        entry:
          %id = extractelement <2 x i32> %inputs, i32 0
          %square = mul i32 %id, %id
          {starts}
          %third = urem i32 %id, 3
          %stays = icmp ne i32 %third, 0
          call void @llvm.amdgcn.wqm.demote(i1 %stays)
          %quad = lshr i32 %id, 2
          %last = and i32 %quad, 3
          br label %loop
        loop:
          %trip = phi i32 [0, %entry], [%later, %loop]
          {phis}{steps}
          %later = add i32 %trip, 1
          %again = icmp ult i32 %trip, %last
          br i1 %again, label %loop, label %exit
        exit:
          %sum0 = add i32 %id, 1
          {sums}
          call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %sum{HELD}, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
          ret void
        }}"
    );
    let is_valid = |id: usize| id % 5 != 1 && !id.is_multiple_of(3);
    let colour = |id: usize| {
        let mut quad: [[u32; HELD]; 4] =
            std::array::from_fn(|lane| std::array::from_fn(|k| ((id / 4 * 4 + lane).pow(2) * (k + 1)) as u32));
        for _ in 0..=id / 4 % 4 {
            let slope = |lane: usize, k: usize| {
                quad[lane ^ (k % 3 + 1)][(k + 1) % HELD].wrapping_sub(quad[lane][(k + 1) % HELD])
            };
            quad = std::array::from_fn(|lane| std::array::from_fn(|k| quad[lane][k].wrapping_add(slope(lane, k))));
        }
        let sum = quad[id % 4].iter().fold(id as u32 + 1, |sum, &held| sum.wrapping_mul(3).wrapping_add(held));
        (id, [Output::Bits(sum), Output::Absent, Output::Absent, Output::Absent])
    };
    let stated = Outputs {
        exports: [(ExportTarget(0), (0..ITEMS).filter(|&id| is_valid(id)).map(colour).collect())].into(),
        valid: gcn_run::shader::Mask((0..ITEMS).map(is_valid).collect()),
        ..Outputs::default()
    };
    let shader = json!({"sgprs": ["driver"], "vgprs": ["index", 0], "coverage": "10111"});
    run("derivatives-after-a-demote", processor, &ir, shader, &stated)
}

/// The first export is the position, and the last channels go round to the array's start.
fn indexed_array_and_33_exports(processor: &str, _: u64) -> Vec<String> {
    const LENGTH: usize = 126;
    let target = |export: usize| if export == 0 { 12 } else { 31 + export };
    let loads = lines(LENGTH, |k| {
        format!(
            "%at{k} = getelementptr float, ptr addrspace(5) %array, i32 {k}\n%x{k} = load float, ptr addrspace(5) %at{k}"
        )
    });
    let exports = lines(33, |export| {
        let values = [0, 1, 2, 3].map(|channel| format!("float %x{}", (4 * export + channel) % LENGTH)).join(", ");
        format!(
            "call void @llvm.amdgcn.exp.f32(i32 {}, i32 15, {values}, i1 {}, i1 false)",
            target(export),
            export == 0
        )
    });
    let initial: Vec<_> = (0..LENGTH).map(|k| format!("float -{k}.0")).collect();
    let ir = format!(
        "define amdgpu_vs void @main(i32 inreg %driver, i32 inreg %step, i32 %id) {{
        entry:
          %array = alloca [{LENGTH} x float], align 16, addrspace(5)
          store [{LENGTH} x float] [{}], ptr addrspace(5) %array
          br label %loop
        loop:
          %trip = phi i32 [0, %entry], [%later, %loop]
          %distance = mul i32 %trip, %step
          %sum = add i32 %distance, %id
          %index = urem i32 %sum, {LENGTH}
          %place = getelementptr float, ptr addrspace(5) %array, i32 %index
          %value = uitofp i32 %sum to float
          store float %value, ptr addrspace(5) %place
          %later = add i32 %trip, 1
          %again = icmp ult i32 %trip, %id
          br i1 %again, label %loop, label %exit
        exit:
          {loads}{exports}
          ret void
        }}",
        initial.join(", ")
    );
    let mut exports: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
    for id in 0..ITEMS {
        let mut array: [f32; LENGTH] = std::array::from_fn(|k| -(k as f32));
        for sum in (0..=id).map(|trip| 37 * trip + id) {
            array[sum % LENGTH] = sum as f32;
        }
        for export in 0..33 {
            let channels = [0, 1, 2, 3].map(|channel| Output::Bits(array[(4 * export + channel) % LENGTH].to_bits()));
            exports.entry(ExportTarget(target(export) as u8)).or_default().insert(id, channels);
        }
    }
    let shader = json!({"sgprs": ["driver", 37], "vgprs": ["index"]});
    run("indexed-array-and-33-exports", processor, &ir, shader, &Outputs { exports, ..Outputs::default() })
}
