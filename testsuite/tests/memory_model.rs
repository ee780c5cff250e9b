//! Each ordering, scope and address space against the code sequences in LLVM's `AMDGPUUsage`. An emulator without
//! caches cannot see a missing write-back or invalidation, so this reads the assembly.

use gcnc::{Compiler, Format, Options, Target};

const VM: &str = "vmcnt(0)";
const VS: &str = "vscnt(0)";
const LGKM: &str = "lgkmcnt(0)";

/// What one scope asks of accesses to global memory.
#[derive(Clone, Copy, Default)]
struct Rules {
    /// Cache bits of a load, a store and a read-modify-write.
    bits: [&'static str; 3],
    write_back: Option<&'static str>,
    /// The counters that loads and stores must have drained from.
    counters: &'static [&'static str],
    invalidations: &'static [&'static str],
}

struct Model {
    processor: &'static str,
    features: &'static str,
    /// For the scopes workgroup, agent and system.
    rules: [Rules; 3],
    /// Cache bits of a load and of a store.
    volatile: [&'static str; 2],
    non_temporal: [&'static str; 2],
}

fn models() -> Vec<Model> {
    let one_cache = Rules::default();
    let l1 = Rules { bits: ["glc", "", ""], write_back: None, counters: &[VM], invalidations: &["buffer_wbinvl1_vol"] };
    let l2 = Rules { write_back: Some("buffer_wbl2"), invalidations: &["buffer_invl2", "buffer_wbinvl1_vol"], ..l1 };
    let gfx9 = |processor, features, rules| Model {
        processor,
        features,
        rules,
        volatile: ["glc", ""],
        non_temporal: ["glc slc"; 2],
    };

    let group = Rules { bits: ["sc0", "sc0", ""], ..one_cache };
    let split_group = Rules { counters: &[VM], invalidations: &["buffer_inv sc0"], ..group };
    let agent = Rules {
        bits: ["sc1", "sc1", ""],
        write_back: Some("buffer_wbl2 sc1"),
        invalidations: &["buffer_inv sc1"],
        ..l1
    };
    let system = Rules {
        bits: ["sc0 sc1", "sc0 sc1", "sc1"],
        write_back: Some("buffer_wbl2 sc0 sc1"),
        invalidations: &["buffer_inv sc0 sc1"],
        ..l1
    };
    let gfx942 = |features, group| Model {
        processor: "gfx942",
        features,
        rules: [group, agent, system],
        volatile: ["sc0 sc1"; 2],
        non_temporal: ["nt"; 2],
    };

    let one_unit = Rules { counters: &[VM, VS], ..one_cache };
    let two_units = Rules { bits: ["glc", "", ""], invalidations: &["buffer_gl0_inv"], ..one_unit };
    let gfx11_device = Rules { invalidations: &["buffer_gl1_inv", "buffer_gl0_inv"], ..two_units };
    let gfx10_device = Rules { bits: ["glc dlc", "", ""], ..gfx11_device };
    let gfx10 = |features, group| Model {
        processor: "gfx1030",
        features,
        rules: [group, gfx10_device, gfx10_device],
        volatile: ["glc dlc", ""],
        non_temporal: ["slc", "glc slc"],
    };
    let gfx11 = |features, group| Model {
        processor: "gfx1100",
        features,
        rules: [group, gfx11_device, gfx11_device],
        volatile: ["glc dlc", "dlc"],
        non_temporal: ["slc dlc", "glc slc dlc"],
    };
    let scoped = |scope, invalidation| Rules { bits: [scope; 3], invalidations: invalidation, ..one_unit };
    let engine = scoped("scope:SCOPE_SE", &["global_inv scope:SCOPE_SE"]);
    let device = scoped("scope:SCOPE_DEV", &["global_inv scope:SCOPE_DEV"]);
    let everyone = scoped("scope:SCOPE_SYS", &["global_inv scope:SCOPE_SYS"]);
    let gfx12 = |features, group| Model {
        processor: "gfx1201",
        features,
        rules: [group, device, Rules { write_back: Some("global_wb scope:SCOPE_SYS"), ..everyone }],
        volatile: ["scope:SCOPE_SYS"; 2],
        non_temporal: ["th:TH_LOAD_NT", "th:TH_STORE_NT"],
    };
    vec![
        gfx9("gfx900", "", [one_cache, l1, l1]),
        gfx9("gfx906", "", [one_cache, l1, l1]),
        gfx9("gfx908", "", [one_cache, l1, l1]),
        gfx9("gfx90a", "", [one_cache, l1, l2]),
        gfx9("gfx90a", "+tgsplit", [l1, l1, l2]),
        gfx942("", group),
        gfx942("+tgsplit", split_group),
        Model { processor: "gfx1010", ..gfx10("", two_units) },
        gfx10("", two_units),
        gfx10("+cumode", one_unit),
        gfx11("", two_units),
        gfx11("+cumode", one_unit),
        gfx12("", engine),
        gfx12("+cumode", one_unit),
    ]
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Space {
    Flat = 0,
    Global = 1,
    Local = 3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operation {
    Load,
    Store,
    Add { is_used: bool },
    CompareExchange,
    Fence,
}

impl Operation {
    fn orderings(self) -> &'static [&'static str] {
        match self {
            Self::Load => &["monotonic", "acquire", "seq_cst"],
            Self::Store => &["monotonic", "release", "seq_cst"],
            Self::Fence => &["acquire", "release", "acq_rel", "seq_cst"],
            _ => &["monotonic", "acquire", "release", "acq_rel", "seq_cst"],
        }
    }

    /// It defines `%result`.
    fn text(self, pointer: &str, order: &str) -> String {
        let no_result = "%result = add i32 %x, 1";
        match self {
            Self::Load => format!("%result = load atomic i32, {pointer} {order}, align 4"),
            Self::Store => format!("store atomic i32 %x, {pointer} {order}, align 4\n{no_result}"),
            Self::Add { is_used: true } => format!("%result = atomicrmw add {pointer}, i32 %x {order}"),
            Self::Add { is_used: false } => format!("%old = atomicrmw add {pointer}, i32 %x {order}\n{no_result}"),
            Self::CompareExchange => format!(
                "%pair = cmpxchg {pointer}, i32 0, i32 %x {order} monotonic\n%result = extractvalue {{i32, i1}} %pair, 0"
            ),
            Self::Fence => format!("fence {order}\n{no_result}"),
        }
    }
}

/// The waits, cache operations and accesses of a function, in order.
#[derive(Debug)]
struct Events(Vec<String>);

impl Events {
    /// Puts `operation` on `%at` between accesses that it may have to order. Their offsets tell them apart.
    fn around(model: &Model, space: Space, operation: impl FnOnce(&str) -> String) -> Self {
        let pointer = format!("ptr addrspace({})", space as u32);
        let operation = operation(&format!("{pointer} %at"));
        let source = format!(
            "define i32 @f({pointer} %base, ptr addrspace(1) %in, ptr addrspace(1) %out, ptr addrspace(3) %lds, i32 %x) {{
               %at = getelementptr inbounds nuw i8, {pointer} %base, i32 64
               %early.at = getelementptr i8, ptr addrspace(1) %in, i32 16
               %early = load i32, ptr addrspace(1) %early.at
               %global.at = getelementptr i8, ptr addrspace(1) %out, i32 16
               store i32 %x, ptr addrspace(1) %global.at
               %lds.at = getelementptr i8, ptr addrspace(3) %lds, i32 16
               store i32 %x, ptr addrspace(3) %lds.at
               {operation}
               %late.at = getelementptr i8, ptr addrspace(1) %in, i32 256
               %late = load i32, ptr addrspace(1) %late.at
               %sum = add i32 %late, %early
               %all = mul i32 %sum, %result
               ret i32 %all
             }}"
        );
        let target = Target::new(model.processor).unwrap().with_features(model.features).unwrap();
        let program = Compiler::new(target, Options::default()).compile(source.as_bytes()).unwrap();
        let assembly = String::from_utf8(program.emit(Format::Assembly).unwrap()).unwrap();
        Self(assembly.lines().flat_map(|line| Self::of_line(line.trim())).collect())
    }

    fn of_line(line: &str) -> Vec<String> {
        let words: Vec<_> = line.split_whitespace().collect();
        let offset = words.iter().position(|word| word.starts_with("offset:"));
        match (&words[..], offset) {
            (["s_waitcnt", counters @ ..], _) => counters.iter().map(|counter| counter.to_string()).collect(),
            (["s_waitcnt_vscnt", _, "0x0" | "0"], _) => vec![VS.into()],
            (["s_wait_storecnt", "0x0"], _) => vec![VS.into()],
            (["s_wait_loadcnt", "0x0"], _) => vec![VM.into()],
            (["s_wait_dscnt", "0x0"], _) => vec![LGKM.into()],
            (["s_wait_storecnt_dscnt", "0x0"], _) => vec![VS.into(), LGKM.into()],
            (["s_wait_loadcnt_dscnt", "0x0"], _) => vec![VM.into(), LGKM.into()],
            ([name, ..], _) if is_cache_operation(name) => vec![words.join(" ")],
            (_, Some(at)) => vec![match words[at] {
                "offset:16" => "earlier".into(),
                "offset:256" => "later".into(),
                _ => format!("access {}", words[at + 1..].join(" ")),
            }],
            // RDNA 1's flat accesses have no offset.
            ([name, rest @ ..], None) if name.starts_with("flat_") => {
                let bits: Vec<_> = rest.iter().copied().filter(|word| word.ends_with("lc")).collect();
                vec![format!("access {}", bits.join(" "))]
            }
            _ => Vec::new(),
        }
    }

    fn last(&self, name: &str) -> usize {
        self.0.iter().rposition(|event| event.starts_with(name)).unwrap_or_else(|| panic!("no {name} in {self:?}"))
    }

    fn bits(&self) -> &str {
        &self.0[self.last("access")]["access ".len()..]
    }

    /// Whether the steps come in order between two events. Those of one step may come in any order.
    fn has_between(&self, first: &str, steps: &[Vec<&str>], last: &str) -> bool {
        let next = |from: usize, name: &str| Some(from + self.0[from..].iter().position(|event| event == name)?);
        let step =
            |from, names: &Vec<&str>| names.iter().try_fold(from, |end: usize, name| Some(end.max(next(from, name)?)));
        steps.iter().try_fold(self.last(first), step).is_some_and(|end| end < self.last(last))
    }

    fn cache_operations(&self) -> Vec<&str> {
        self.0.iter().map(String::as_str).filter(|event| is_cache_operation(event)).collect()
    }
}

fn is_cache_operation(event: &str) -> bool {
    ["buffer_", "global_inv", "global_wb"].iter().any(|name| event.starts_with(name))
}

/// How an atomic asks for its result.
fn return_bit(processor: &str) -> &'static str {
    match processor {
        "gfx942" | "gfx950" => "sc0",
        "gfx1201" => "th:TH_ATOMIC_RETURN",
        _ => "glc",
    }
}

fn check(model: &Model, scope: &str, rules: Rules, space: Space, operation: Operation, ordering: &str) {
    let events = Events::around(model, space, |at| operation.text(at, &format!("syncscope(\"{scope}\") {ordering}")));
    let case =
        format!("{} {} {operation:?} {space:?} {scope:?} {ordering}: {events:?}", model.processor, model.features);
    let releases = matches!(ordering, "release" | "acq_rel" | "seq_cst");
    let acquires = matches!(ordering, "acquire" | "acq_rel" | "seq_cst") && operation != Operation::Store;
    let is_wide = !matches!(scope, "singlethread" | "wavefront");
    let lds = (is_wide && !scope.ends_with("one-as")).then_some(LGKM);

    let write_back = rules.write_back.filter(|_| releases && operation != Operation::Load);
    let invalidations = if acquires { rules.invalidations } else { &[] };
    assert_eq!(events.cache_operations(), [write_back.as_slice(), invalidations].concat(), "{case}");
    let invalidations = invalidations.iter().map(|&name| vec![name]);
    // The write-back need only come before the wait for global memory.
    let drain = |counters: &[&'static str]| [write_back.into_iter().collect(), counters.to_vec()];
    if operation == Operation::Fence {
        for counters in [rules.counters, lds.as_slice()] {
            let steps: Vec<_> = drain(counters).into_iter().chain(invalidations.clone()).collect();
            assert!(events.has_between("earlier", &steps, "later"), "{case}");
        }
        return;
    }

    let returns = !matches!(operation, Operation::Store | Operation::Add { is_used: false });
    let bits = match operation {
        _ if space == Space::Local => String::new(),
        Operation::Load => rules.bits[0].into(),
        Operation::Store => rules.bits[1].into(),
        _ if returns => format!("{} {}", return_bit(model.processor), rules.bits[2]),
        _ => rules.bits[2].into(),
    };
    assert_eq!(events.bits(), bits.trim(), "{case}");
    if releases {
        let lds = lds.filter(|_| space != Space::Local);
        assert!(events.has_between("earlier", &drain(rules.counters), "access"), "{case}");
        assert!(events.has_between("earlier", &[lds.into_iter().collect()], "access"), "{case}");
    }
    if acquires {
        let own = if returns { rules.counters.first() } else { rules.counters.last() };
        let global = own.copied().filter(|_| space != Space::Local && !rules.invalidations.is_empty());
        let waits = global.into_iter().chain(lds.filter(|_| space != Space::Global)).collect();
        let steps: Vec<_> = [waits].into_iter().chain(invalidations).collect();
        assert!(events.has_between("access", &steps, "later"), "{case}");
    }
}

#[test]
fn atomics_and_fences() {
    use Operation::*;
    for model in models() {
        let [group, agent, system] = model.rules;
        let none = Rules::default();
        let narrow = [("singlethread", none), ("wavefront", none), ("workgroup", group)];
        let wide =
            [("agent", agent), ("", system), ("workgroup-one-as", group), ("agent-one-as", agent), ("one-as", system)];
        for operation in [Load, Store, Add { is_used: true }, Add { is_used: false }, CompareExchange, Fence] {
            for &ordering in operation.orderings() {
                for (scope, rules) in narrow.into_iter().chain(wide) {
                    check(&model, scope, rules, Space::Global, operation, ordering);
                    check(&model, scope, rules, Space::Flat, operation, ordering);
                }
                // A group that is split over compute units has no LDS.
                for (scope, rules) in narrow.into_iter().filter(|_| model.features != "+tgsplit") {
                    check(&model, scope, rules, Space::Local, operation, ordering);
                }
            }
        }
    }
}

#[test]
fn volatile_and_non_temporal_accesses() {
    for model in models() {
        let counters = model.rules[2].counters;
        for space in [Space::Global, Space::Flat] {
            let access = |is_store, volatile, hint| {
                Events::around(&model, space, |at| match is_store {
                    false => format!("%result = load {volatile} i32, {at} {hint}"),
                    true => format!("store {volatile} i32 %x, {at} {hint}\n%result = add i32 %x, 1"),
                })
            };
            for (index, counter) in [counters[0], counters[counters.len() - 1]].into_iter().enumerate() {
                let events = access(index == 1, "volatile", "");
                assert_eq!(events.bits(), model.volatile[index], "{}", model.processor);
                assert!(
                    events.0[events.last("access") + 1..].iter().take(2).any(|event| event == counter),
                    "{events:?}"
                );
                let events = access(index == 1, "", ", !nontemporal !{i32 1}");
                assert_eq!(events.bits(), model.non_temporal[index], "{}", model.processor);
            }
        }
    }
}
