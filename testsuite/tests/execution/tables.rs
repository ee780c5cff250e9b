//! Each operation on each type.

use gcn_run::Options;
use gcnc_frontend::ir::Scalar;
use gcnc_testsuite::Build;
use gcnc_testsuite::generate::types::Ty;
use libtest_mimic::Trial;

use crate::harness::{MAIN_PROCESSOR, check, options, processors, through, trial};
use crate::operations::Operation;

const I16: Ty = Ty::int(16);
const HALF: Ty = Ty::of(Scalar::Half);
const BFLOAT: Ty = Ty::of(Scalar::BFloat);
const FLOAT: Ty = Ty::of(Scalar::Float);
const DOUBLE: Ty = Ty::of(Scalar::Double);

/// `i1` comes first, as some operations leave it out.
const INTEGERS: [Ty; 11] = [
    Ty::I1,
    Ty::I8,
    I16,
    Ty::int(24),
    Ty::I32,
    Ty::int(41),
    Ty::I64,
    Ty::int(128),
    Ty::I8.times(3),
    I16.times(2),
    Ty::I32.times(2),
];
/// `bfloat` comes last, likewise.
const FLOATS: [Ty; 7] = [HALF, FLOAT, DOUBLE, HALF.times(2), HALF.times(3), FLOAT.times(2), BFLOAT];

#[derive(Default)]
struct Table(Vec<Trial>);

impl Table {
    fn add(&mut self, name: &str, text: &str, signatures: impl IntoIterator<Item = (Vec<Ty>, Ty)>) {
        let operation = |(operands, result)| Operation { text: text.into(), operands, result };
        let (operations, name): (Vec<_>, _) =
            (signatures.into_iter().map(operation).collect(), format!("operation::{name}"));
        self.0
            .push(trial(name.clone(), move || operations.iter().flat_map(|operation| run(&name, operation)).collect()));
    }

    /// Operands and result have one type.
    fn alike(&mut self, name: &str, text: &str, arity: usize, types: &[Ty]) {
        self.add(name, text, types.iter().map(|&ty| (vec![ty; arity], ty)));
    }

    fn instructions(&mut self, names: &str, types: &[Ty]) {
        for name in names.split(' ') {
            self.alike(name, &format!("%r = {name} $T %a, %b"), 2, types);
        }
    }

    fn intrinsics(&mut self, names: &str, arity: usize, types: &[Ty]) {
        let args = ["$T %a", "$T %b", "$T %c"][..arity].join(", ");
        for name in names.split(' ') {
            self.alike(name, &format!("%r = call $T @llvm.{name}.$t({args})"), arity, types);
        }
    }

    fn comparisons(&mut self, op: &str, predicates: &str, types: &[Ty]) {
        for predicate in predicates.split(' ') {
            let signatures = types.iter().map(|&ty| (vec![ty; 2], ty.with_width(1)));
            self.add(&format!("{op}.{predicate}"), &format!("%r = {op} {predicate} $T %a, %b"), signatures);
        }
    }

    fn casts(&mut self, name: &str, from: &[Ty], to: &[Ty], suits: fn(Ty, Ty) -> bool) {
        let pairs = from
            .iter()
            .flat_map(|&from| to.iter().filter(|to| to.lanes == 1).map(move |to| (from, to.times(from.lanes))));
        let pairs = pairs.filter(|&(from, to)| suits(from, to) && (from.lanes == 1 || matches!(to.width(), 16 | 32)));
        let text = if name.ends_with(".sat") {
            format!("%r = call $R @llvm.{name}.$r.$t($T %a)")
        } else {
            format!("%r = {name} $T %a to $R")
        };
        self.add(name, &text, pairs.map(|(from, to)| (vec![from], to)));
    }
}

fn run(name: &str, operation: &Operation) -> Vec<String> {
    let name = format!("{name}-{}-{}", operation.operands[0].suffix(), operation.result.suffix());
    let case = operation.case().unwrap_or_else(|| panic!("{name} has no fixed result"));
    // The hardware's division sequence needs a better reciprocal than the worst that is documented, for a divisor
    // whose fraction is all ones.
    let options = Options { approximate: !operation.text.contains("fdiv"), ..options() };
    let failure = |processor: &String| {
        let mut builds = Build::all(through(), processor, &case);
        builds.retain(|build| build.caps.is_none());
        check(&name, &case, &builds, case.interpret(gcnc_testsuite::wave_size(processor), &options), &options)
    };
    processors(&[MAIN_PROCESSOR]).iter().filter_map(failure).collect()
}

pub fn trials() -> Vec<Trial> {
    let mut table = Table::default();
    integers(&mut table);
    floats(&mut table);
    conversions(&mut table);
    hardware(&mut table);
    table.0
}

fn integers(table: &mut Table) {
    let wider = &INTEGERS[1..];
    table.instructions("add sub mul and or xor", &[&INTEGERS[..], &[Ty::I1.times(4)]].concat());
    table.instructions("shl lshr ashr udiv urem sdiv srem", wider);
    table.comparisons("icmp", "eq ne ugt uge ult ule sgt sge slt sle", &INTEGERS);
    table.intrinsics("smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat", 2, &INTEGERS);
    table.intrinsics("sshl.sat ushl.sat", 2, wider);
    table.intrinsics("ctpop bitreverse", 1, &INTEGERS);
    table.intrinsics("bswap", 1, &[I16, Ty::I32, Ty::int(48), Ty::I64, Ty::int(128), I16.times(2)]);
    table.intrinsics("fshl fshr", 3, wider);
    for (name, poison) in ["abs", "ctlz", "cttz"].into_iter().flat_map(|name| [(name, false), (name, true)]) {
        table.alike(
            &format!("{name}.{poison}"),
            &format!("%r = call $T @llvm.{name}.$t($T %a, i1 {poison})"),
            1,
            wider,
        );
    }
    for name in ["scmp", "ucmp"] {
        let text = format!("%r = call $R @llvm.{name}.$r.$t($T %a, $T %b)");
        table.add(name, &text, wider.iter().map(|&ty| (vec![ty; 2], ty.with_width(8))));
    }
    for name in ["sadd", "uadd", "ssub", "usub", "smul", "umul"] {
        let text = format!(
            "%r.both = call {{$T, $B}} @llvm.{name}.with.overflow.$t($T %a, $T %b); \
             %r.value = extractvalue {{$T, $B}} %r.both, 0; %r.flag = extractvalue {{$T, $B}} %r.both, 1; \
             %r.mask = sext $B %r.flag to $T; %r = xor $T %r.value, %r.mask"
        );
        table.alike(&format!("{name}.with.overflow"), &text, 2, wider);
    }
    let signatures = INTEGERS.iter().chain(&FLOATS).map(|&ty| (vec![ty, ty.with_width(1), ty], ty));
    table.add("select", "%r = select $B %b, $T %a, $T %c", signatures);
}

fn floats(table: &mut Table) {
    table.instructions("fadd fsub fmul fdiv", &FLOATS);
    table.instructions("frem", &FLOATS[..3]);
    table.alike("fneg", "%r = fneg $T %a", 1, &FLOATS);
    table.comparisons(
        "fcmp",
        "oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno",
        &[HALF, FLOAT, DOUBLE, BFLOAT],
    );
    table.intrinsics("fabs floor ceil trunc rint round canonicalize sqrt", 1, &FLOATS);
    table.intrinsics("copysign minnum maxnum minimum maximum minimumnum maximumnum", 2, &FLOATS);
    table.intrinsics("fma", 3, &FLOATS);
    let scalars = || FLOATS[..3].iter().copied();
    table.add("ldexp", "%r = call $T @llvm.ldexp.$t.i32($T %a, i32 %b)", scalars().map(|ty| (vec![ty, Ty::I32], ty)));
    let frexp = "%r.both = call {$T, i32} @llvm.frexp.$t.i32($T %a); %r = extractvalue {$T, i32} %r.both";
    table.add("frexp.fraction", &format!("{frexp}, 0"), scalars().map(|ty| (vec![ty], ty)));
    table.add("frexp.exponent", &format!("{frexp}, 1"), scalars().map(|ty| (vec![ty], Ty::I32)));
    for classes in [3, 0x204, 0x90, 0x60, 0x1f8, 0x3c] {
        let text = format!("%r = call $B @llvm.is.fpclass.$t($T %a, i32 {classes})");
        table.add(&format!("is.fpclass.{classes:x}"), &text, FLOATS.map(|ty| (vec![ty], ty.with_width(1))));
    }
}

fn conversions(table: &mut Table) {
    table.casts("trunc", &INTEGERS, &INTEGERS, |from, to| from.width() > to.width());
    table.casts("fptrunc", &FLOATS, &FLOATS, |from, to| from.width() > to.width());
    table.casts("fpext", &FLOATS, &FLOATS, |from, to| from.width() < to.width());
    for name in ["zext", "sext"] {
        table.casts(name, &INTEGERS, &INTEGERS, |from, to| from.width() < to.width());
    }
    for name in ["uitofp", "sitofp"] {
        table.casts(name, &INTEGERS, &FLOATS, |_, _| true);
    }
    for name in ["fptoui", "fptosi"] {
        table.casts(name, &FLOATS, &INTEGERS, |_, _| true);
        table.casts(&format!("{name}.sat"), &FLOATS, &INTEGERS[1..], |_, to| to.width() <= 64);
    }
}

fn hardware(table: &mut Table) {
    for name in ["perm", "lerp", "sad.u8", "sad.hi.u8", "sad.u16", "msad.u8", "ubfe.i32", "sbfe.i32"] {
        table.alike(name, &format!("%r = call i32 @llvm.amdgcn.{name}(i32 %a, i32 %b, i32 %c)"), 3, &[Ty::I32]);
    }
    for name in ["mul.i24.i32", "mul.u24.i32", "mulhi.i24", "mulhi.u24"] {
        table.alike(name, &format!("%r = call i32 @llvm.amdgcn.{name}(i32 %a, i32 %b)"), 2, &[Ty::I32]);
    }
    table.intrinsics("amdgcn.sffbh", 1, &[Ty::I32]);
    table.intrinsics("amdgcn.fract amdgcn.frexp.mant", 1, &FLOATS[..3]);
    let class = "%r = call i1 @llvm.amdgcn.class.$t($T %a, i32 %b)";
    table.add("class", class, FLOATS[..3].iter().map(|&ty| (vec![ty, Ty::I32], Ty::I1)));
    for (name, ty) in
        [("pkrtz", FLOAT), ("pknorm.i16", FLOAT), ("pknorm.u16", FLOAT), ("pk.i16", Ty::I32), ("pk.u16", Ty::I32)]
    {
        let pair = if name == "pkrtz" { HALF } else { I16 }.times(2);
        let text =
            format!("%r.pair = call {pair} @llvm.amdgcn.cvt.{name}($T %a, $T %b); %r = bitcast {pair} %r.pair to i32");
        table.add(&format!("cvt.{name}"), &text, [(vec![ty; 2], Ty::I32)]);
    }
}
