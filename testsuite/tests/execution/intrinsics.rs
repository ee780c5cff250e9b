//! The intrinsics that the interpreter does not run: gcnc's code must compute what `llc`'s does from the same data.

use gcn_run::{Argument, Launch, Outcome};
use gcnc_testsuite::{Build, Case, Failure, Level, Stage, Through, llvm};
use libtest_mimic::Trial;

use crate::harness::{PROCESSORS, buffer, check, options, processors, through, trial};
use crate::intrinsic_table::{Row, rows};

/// Enough for four of the widest operand.
const DWORDS_IN_LANE: u32 = 128;
const UNWRITTEN: u32 = 0xdead_beef;

const PROLOGUE: &str = "entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr [128 x i32], ptr addrspace(1) %in, i32 %id
  %result = getelementptr [128 x i32], ptr addrspace(1) %out, i32 %id
";

pub fn trials() -> Vec<Trial> {
    let on = |processor: String| {
        trial(format!("intrinsic::{processor}"), move || {
            llvm::is_installed().then(|| compare(&processor)).flatten().into_iter().collect()
        })
    };
    processors(PROCESSORS).into_iter().map(on).collect()
}

fn compare(processor: &str) -> Option<String> {
    let theirs = Build { through: Through::Llc, processor, level: Level::O2, caps: None };
    let lanes = theirs.wave_size() as u32;
    let mut case = Case { ir: "@lds = addrspace(3) global [512 x i32] poison\n".into(), launches: Vec::new() };
    for (seed, (name, body)) in (1..).zip(rows(processor, lanes).iter().flat_map(kernels)) {
        let name = format!("k{seed}.{name}");
        let parameters = "ptr addrspace(1) noalias %out, ptr addrspace(1) noalias %in, i32 %trips";
        case.ir += &format!("define amdgpu_kernel void @{name}({parameters}) #0 {{\n{PROLOGUE}{body}\nret void\n}}\n");
        // A fifth operand lies in the next lane's data.
        let dwords = 0..(lanes + 1) * DWORDS_IN_LANE;
        let output = dwords.clone().map(|_| UNWRITTEN);
        let input = dwords.map(|index| datum(seed, index));
        let args = vec![buffer(output), buffer(input), Argument::Value(3u32.to_le_bytes().into())];
        case.launches.push(Launch::new(name, [lanes, 1, 1], [lanes, 1, 1], args));
    }
    case.ir += "attributes #0 = { \"amdgpu-flat-work-group-size\"=\"1,64\" }\n";
    let builds = [Level::O2, Level::O0].map(|level| Build { through: through(), level, ..theirs });
    check(&format!("intrinsic-{processor}"), &case, &builds, outcomes(&case, theirs), &options())
}

/// Random, but moderate and finite as a float of any width.
fn datum(seed: u32, index: u32) -> u32 {
    let mixed = (u64::from(seed) << 32 | u64::from(index)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let random = ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32;
    random & 0x83ff_83ff | if random & 0x400 == 0 { 0x3c00_4000 } else { 0x4000_3c00 }
}

fn outcomes(case: &Case, build: Build) -> Result<Vec<Outcome>, Failure> {
    let program = build.program(&case.ir)?;
    let run = |launch: &Launch| {
        let outcome = program.run(launch, &options()).map_err(|error| error.to_string())?;
        let is_written = outcome.args[0].iter().any(|bytes| bytes[..4] != UNWRITTEN.to_le_bytes());
        is_written.then_some(outcome).ok_or_else(|| format!("{} stores nothing", launch.kernel))
    };
    let failure = |message| Failure { stage: Stage::Running, message: format!("llc's code: {message}") };
    case.launches.iter().map(|launch| run(launch).map_err(failure)).collect()
}

/// Each is a name and a body.
fn kernels(row: &Row) -> Vec<(String, String)> {
    let (result, name, parameters) = match row {
        Row::Body(name, body) => return vec![(name.to_string(), body.clone())],
        Row::Call(signature) => {
            let (head, parameters) = signature.trim_end_matches(')').split_once('(').expect("a row has parameters");
            let (result, name) = head.rsplit_once(' ').expect("a row has a result type");
            (result, name, parameters.split(", ").collect::<Vec<_>>())
        }
    };
    let is_constant = |parameter: &str| parameter.contains(' ') && !parameter.ends_with('>');
    let variables = || parameters.iter().enumerate().filter(|(_, parameter)| !is_constant(parameter));
    let loads = |from: &str| -> String {
        let load = |(index, ty)| {
            format!(
                "%p{index} = getelementptr [32 x i32], ptr addrspace(1) {from}, i32 {index}\n\
                 %a{index} = load {ty}, ptr addrspace(1) %p{index}, align 16\n"
            )
        };
        variables().enumerate().map(|(index, (_, ty))| load((index, ty))).collect()
    };
    let call = |carried: Option<usize>| {
        let mut arguments: Vec<_> = parameters.iter().map(|parameter| parameter.to_string()).collect();
        for (index, (place, _)) in variables().enumerate() {
            arguments[place] += &if carried == Some(index) { " %carried".into() } else { format!(" %a{index}") };
        }
        format!("%r = call {result} @llvm.amdgcn.{name}({})\n", arguments.join(", "))
    };
    let store = format!("store {result} %r, ptr addrspace(1) %result, align 16");
    let mut kernels = vec![
        (format!("{name}.divergent"), loads("%mine") + &call(None) + &store),
        (format!("{name}.uniform"), loads("%in") + &call(None) + &store),
    ];
    let accumulator = variables().enumerate().take(3).filter(|&(_, (_, &ty))| ty == result).last();
    kernels.extend(accumulator.map(|(index, _)| {
        let body = format!(
            "{}br label %loop
            loop:
            %carried = phi {result} [%a{index}, %entry], [%r, %loop]
            %trip = phi i32 [0, %entry], [%next, %loop]
            {}%next = add i32 %trip, 1
            %again = icmp ult i32 %next, %trips
            br i1 %again, label %loop, label %exit
            exit:
            {store}",
            loads("%mine"),
            call(Some(index))
        );
        (format!("{name}.loop"), body)
    }));
    kernels
}
