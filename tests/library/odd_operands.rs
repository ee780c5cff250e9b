//! Every intrinsic and instruction, with types and constants that no front end would give it, is compiled or refused.

use fastrand::Rng;
use gcnc::{Compiler, ErrorKind, Format, Options, Target};
use gcnc_frontend::ir::{Class, Intrinsic, Pattern, Slot, Types};
use std::collections::BTreeMap;

const INTEGERS: &[&str] =
    &["i1", "i7", "i8", "i16", "i16", "i24", "i32", "i32", "i32", "i48", "i64", "i64", "i96", "i128"];
const FLOATS: &[&str] = &["half", "bfloat", "float", "float", "double"];
const SPACES: &[u32] = &[0, 0, 1, 1, 2, 3, 3, 4, 5, 5, 6, 7, 8, 9, 99];
/// The lengths of vectors, where 0 stands for a scalar.
const LENGTHS: &[u32] = &[0, 0, 0, 0, 1, 2, 2, 3, 4, 5, 9];
const NUMBERS: &[i64] =
    &[0, 0, 0, 1, 1, 2, 3, 4, 7, 15, 16, 31, 32, 64, 255, 256, 4096, 65535, -1, i32::MIN as i64, i64::MAX];
const ORDERINGS: &[&str] =
    &["monotonic", "seq_cst", "syncscope(\"workgroup\") seq_cst", "syncscope(\"agent\") monotonic"];

/// A function of one instruction, whose operands are uniform, divergent or constant.
struct Case {
    random: Rng,
    body: String,
    values: u32,
}

struct Instruction {
    /// What follows `%result =`.
    text: String,
    ty: String,
}

impl Case {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn word(&mut self, words: &'static str) -> &'static str {
        self.pick(&words.split(' ').collect::<Vec<_>>())
    }

    fn scalar(&mut self, class: Class) -> String {
        match class {
            Class::Int | Class::IntOrVector | Class::IntVector => self.pick(INTEGERS).into(),
            Class::Float | Class::FloatOrVector | Class::FloatVector => self.pick(FLOATS).into(),
            Class::Ptr | Class::PtrOrVector => format!("ptr addrspace({})", self.pick(SPACES)),
            Class::Any | Class::Values => {
                let class = self.pick(&[Class::Int, Class::Int, Class::Float, Class::Float, Class::Ptr]);
                self.scalar(class)
            }
        }
    }

    fn value(&mut self, ty: &str) -> String {
        match self.random.u8(..8) {
            0 => self.word("poison zeroinitializer").into(),
            1 | 2 if ty.starts_with('i') => self.pick(NUMBERS).to_string(),
            kind => {
                self.values += 1;
                let address = if kind < 5 { "addrspace(4) %uniform" } else { "addrspace(1) %divergent" };
                self.body += &format!("%v{} = load {ty}, ptr {address}\n", self.values);
                format!("%v{}", self.values)
            }
        }
    }

    fn operand(&mut self, ty: &str) -> String {
        format!("{ty} {}", self.value(ty))
    }

    fn intrinsic(&mut self, intrinsic: Intrinsic) -> Instruction {
        let pattern = intrinsic.pattern();
        let overloads = self.choose_overloads(&pattern);
        let mut arguments = Vec::new();
        for &slot in &pattern.params {
            match slot {
                Slot::Alignment => {}
                Slot::Immediate(bits) => {
                    let number = if self.random.bool() { 0 } else { self.pick(NUMBERS) };
                    arguments.push(format!("i{bits} {number}"));
                }
                _ => arguments.push(self.operand(&overloads.type_of(slot))),
            }
        }
        let ty = overloads.type_of(pattern.result);
        let flags = self.pick(&["", "", "fast"]);
        let text = format!("call {flags} {ty} @\"llvm.{}\"({})", intrinsic.name(), arguments.join(", "));
        Instruction { text, ty }
    }

    fn choose_overloads(&mut self, pattern: &Pattern) -> Overloads {
        let mut overloads = Overloads { len: self.pick(LENGTHS), chosen: BTreeMap::new() };
        for &slot in pattern.params.iter().chain([&pattern.result]) {
            if let Slot::Overloaded(number, class) = slot {
                let len = if matches!(class, Class::Int | Class::Float | Class::Ptr) { 0 } else { overloads.len };
                overloads.chosen.entry(number).or_insert_with(|| Shape { element: self.scalar(class), len });
            }
        }
        overloads
    }

    /// One of the words of `operations`, and two operands.
    fn binary(&mut self, operations: &'static str, ty: &str) -> String {
        format!("{} {}, {}", self.word(operations), self.operand(ty), self.value(ty))
    }

    fn instruction(&mut self) -> Instruction {
        let len = self.pick(LENGTHS);
        let [int, float, pointer, any, other] =
            [Class::Int, Class::Float, Class::Ptr, Class::Any, Class::Any].map(|class| self.scalar(class));
        let [ints, floats, anys, others, bools] = [&*int, &float, &any, &other, "i1"].map(|ty| shaped(ty, len));
        let align = 1 << self.random.u8(..6);
        let ordering = self.pick(ORDERINGS);
        let integer = self.binary("add sub mul udiv sdiv urem srem shl lshr ashr and or xor", &ints);
        let real = self.binary("fadd fsub fmul fdiv frem", &floats);
        let icmp = self.binary("eq ult sge", &anys);
        let fcmp = self.binary("oeq ult uno true", &floats);
        let [a, b, address, index] = [&anys, &anys, &pointer, &int].map(|ty| self.operand(ty));
        let (text, ty) = match self.random.u8(..16) {
            0 | 1 => (integer, ints),
            2 => (real, floats),
            3 => (format!("icmp {icmp}"), bools),
            4 => (format!("fcmp {fcmp}"), bools),
            5..=7 => (format!("{} {a} to {others}", self.word(casts_between(&any, &other))), others),
            8 => (format!("select {}, {a}, {b}", self.operand(&bools)), anys),
            9 => (format!("extractelement {a}, {index}"), any),
            10 => (format!("insertelement {a}, {}, {index}", self.operand(&any)), anys),
            11 => (format!("getelementptr {anys}, {address}, {index}"), pointer),
            12 if self.random.bool() => (format!("load atomic {anys}, {address} {ordering}, align {align}"), anys),
            12 => (format!("load {anys}, {address}, align {align}"), anys),
            13 if self.random.bool() => {
                (format!("store atomic {a}, {address} {ordering}, align {align}"), "void".into())
            }
            13 => (format!("store {a}, {address}, align {align}"), "void".into()),
            14 => {
                let op = self.word("xchg add nand max umin uinc_wrap usub_sat fadd fsub fmax fminimum");
                let ty = if op.starts_with('f') { floats } else { int };
                (format!("atomicrmw {op} {address}, {} {ordering}", self.operand(&ty)), ty)
            }
            _ => (
                format!("cmpxchg {address}, {index}, {} {ordering} acquire", self.operand(&int)),
                format!("{{ {int}, i1 }}"),
            ),
        };
        Instruction { text, ty }
    }

    /// The whole module around an instruction.
    fn source(mut self, Instruction { text: instruction, ty }: Instruction) -> String {
        let convention = self.pick(&["amdgpu_kernel", "amdgpu_kernel", "amdgpu_ps", ""]);
        let (triple, passing) = if convention == "amdgpu_ps" { ("amdpal", "inreg") } else { ("amdhsa", "") };
        let is_kernel = convention == "amdgpu_kernel";
        let (lane, id) =
            if is_kernel { ("", "%id = call i32 @llvm.amdgcn.workitem.id.x()") } else { (", i32 %id", "") };
        let kept = format!("%result = {instruction}\nstore {ty} %result, ptr addrspace(1) %divergent");
        format!(
            "target triple = \"amdgcn-amd-{triple}\"\n\
            define {convention} void @f(ptr addrspace(4) {passing} %uniform, ptr addrspace(1) {passing} %out{lane}) {{\n\
            {id}\n%divergent = getelementptr i32, ptr addrspace(1) %out, i32 %id\n{}{}\nret void\n}}\n",
            self.body,
            if ty == "void" { instruction } else { kept }
        )
    }
}

/// The types that a call chooses for an intrinsic's overloaded slots.
struct Overloads {
    /// The length that all its vectors share.
    len: u32,
    chosen: BTreeMap<u8, Shape>,
}

struct Shape {
    element: String,
    len: u32,
}

impl Overloads {
    fn type_of(&self, slot: Slot) -> String {
        let whole = |number| self.chosen.get(&number).map_or("i32".into(), |shape| shaped(&shape.element, shape.len));
        match slot {
            Slot::Is(ty) => Types::default().brief(ty).to_string(),
            Slot::Immediate(bits) => format!("i{bits}"),
            Slot::Alignment => unreachable!("the text has none"),
            Slot::Overloaded(number, _) => whole(number),
            Slot::Element => self.chosen[&0].element.clone(),
            Slot::Bools => shaped("i1", self.len),
            Slot::WithBools => format!("{{ {}, {} }}", whole(0), shaped("i1", self.len)),
            Slot::Two(ty) => format!("{{ {0}, {0} }}", Types::default().brief(ty)),
            Slot::WithInts => format!("{{ {}, {} }}", whole(0), shaped("i32", self.len)),
        }
    }
}

/// The casts that may fit two scalar types, judged by their first letters.
fn casts_between(from: &str, to: &str) -> &'static str {
    match (&from[..1], &to[..1]) {
        ("i", "i") => "trunc zext sext",
        ("p", "p") => "addrspacecast",
        ("i", "p") => "inttoptr",
        ("p", _) => "ptrtoint",
        ("i", _) => "uitofp sitofp bitcast",
        (_, "i") => "fptoui fptosi bitcast",
        _ => "fptrunc fpext",
    }
}

fn shaped(element: &str, len: u32) -> String {
    if len == 0 { element.into() } else { format!("<{len} x {element}>") }
}

/// Compiles `count` cases in each round, and reports one of each kind of fault. `GCNC_ROUNDS` asks for more rounds.
fn search(count: usize, make: impl Fn(&mut Case, usize) -> Instruction) {
    let rounds = std::env::var("GCNC_ROUNDS").map_or(2, |text| text.parse().unwrap());
    let processors = Target::processors().collect::<Vec<_>>();
    let mut faults = BTreeMap::new();
    let mut accepted = 0;
    for seed in 0..rounds * count {
        let mut case = Case { random: Rng::with_seed(seed as u64), body: String::new(), values: 0 };
        let instruction = make(&mut case, seed % count);
        let processor = case.pick(&processors);
        let mut options = Options::default();
        options.verify = true;
        options.optimize = seed % 5 > 0;
        options.optimize_ir = seed % 5 > 2;
        let source = case.source(instruction);
        let program = Compiler::new(Target::new(processor).unwrap(), options.clone()).compile(&source);
        match program.and_then(|program| program.emit(Format::Assembly).and(program.emit(Format::Object))) {
            Ok(_) => accepted += 1,
            Err(error) if error.kind() == ErrorKind::Input => {}
            Err(error) => {
                let kind = error.message().split(':').take(2).collect::<String>();
                let report = format!("; {error}\n; {processor}, {options:?}\n{source}\n");
                faults.entry(kind).or_insert(report);
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.into_values().collect::<String>());
    assert!(accepted > rounds * count / 10, "only {accepted} were compiled");
}

#[test]
fn intrinsics() {
    let all: Vec<_> = Intrinsic::all().filter(|it| !matches!(it, Intrinsic::Image(_))).collect();
    search(all.len(), |case, index| case.intrinsic(all[index]));
}

#[test]
fn image_intrinsics() {
    let all: Vec<_> = Intrinsic::all().filter(|it| matches!(it, Intrinsic::Image(_))).collect();
    search(all.len(), |case, index| case.intrinsic(all[index]));
}

#[test]
fn instructions() {
    search(500, |case, _| case.instruction());
}
