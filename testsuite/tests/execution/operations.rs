//! Builds the kernels that apply one operation to edge values: uniform, divergent, mixed, and against constants.

use std::fmt::Write;

use gcn_run::{Argument, Interpreter, Launch, Options, Program};
use gcnc_testsuite::Case;
use gcnc_testsuite::generate::types::Ty;

/// The bytes for each operand and result in memory.
const SLOT: usize = 32;
const WAVE: usize = 32;

/// Instructions from `%a`, `%b` and `%c` to `%r`.
///
/// In the text, `$T` is the first operand's type, `$R` the result's and `$B` that of a comparison. `$t` and `$r` are
/// the first two as an intrinsic's suffixes.
#[derive(Clone)]
pub struct Operation {
    pub text: String,
    pub operands: Vec<Ty>,
    pub result: Ty,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Uniform,
    Divergent,
}

type Tuple = Vec<u128>;

impl Operation {
    /// None if no edge values give a result that is fixed.
    pub fn case(&self) -> Option<Case> {
        use Source::*;
        let tuples = self.defined_tuples();
        let arity = self.operands.len();
        tuples.first()?;
        let mut case = Case { ir: String::new(), launches: Vec::new() };
        let shapes = [[Divergent; 3], [Uniform; 3], [Uniform, Divergent, Uniform], [Divergent, Uniform, Uniform]];
        for shape in &shapes[..if arity == 1 { 2 } else { 4 }] {
            self.add_kernel(&mut case, &shape[..arity], &[], &tuples);
        }
        if arity > 1 {
            let (constants, tuples) = with_any_last(&tuples);
            for source in [Divergent, Uniform] {
                self.add_kernel(&mut case, &vec![source; arity - 1], &constants, &tuples);
            }
        }
        case.ir += &self.declarations();
        Some(case)
    }

    /// The edge elements on which the interpreter says that the result is fixed.
    fn defined_tuples(&self) -> Vec<Tuple> {
        let operands = self.operands.iter().map(|ty| ty.scalar()).collect();
        let scalar = Self { text: self.text.clone(), operands, result: self.result.scalar() };
        let edges: Vec<_> = scalar.operands.iter().map(|ty| distinct(ty.edges())).collect();
        let tuple = |number: usize| {
            let first = number % edges[0].len();
            let second = number / edges[0].len();
            edges
                .iter()
                .zip([first, second, 3 * first + 5 * second])
                .map(|(edges, index)| edges[index % edges.len()])
                .collect()
        };
        let mut tuples: Vec<Tuple> = (0..edges.iter().take(2).map(Vec::len).product()).map(tuple).collect();
        let text = scalar.kernel("probe", &vec![Source::Uniform; edges.len()], &[], 1) + &scalar.declarations();
        let mut interpreter = Interpreter::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        interpreter.strict = true;
        tuples.retain(|tuple| {
            interpreter.run(&scalar.launch("probe", std::slice::from_ref(tuple), 1, 1), &Options::default()).is_ok()
        });
        tuples
    }

    fn add_kernel(&self, case: &mut Case, sources: &[Source], constants: &[u128], tuples: &[Tuple]) {
        let letters = sources.iter().map(|&source| if source == Source::Uniform { 'u' } else { 'd' });
        let name: String = letters.chain(constants.first().map(|_| 'c')).collect();
        // Where one operand is uniform, the others look divergent to the compiler, and one lane runs.
        let lanes = if sources.contains(&Source::Uniform) { 1 } else { WAVE };
        case.ir += &self.kernel(&name, sources, constants, lanes);
        case.launches.push(self.launch(&name, tuples, lanes, constants.len().max(1)));
    }

    fn launch(&self, name: &str, tuples: &[Tuple], lanes: usize, results: usize) -> Launch {
        let elements = self.result.lanes as usize;
        let rows = tuples.len().div_ceil(elements).next_multiple_of(lanes);
        let mut input = Vec::new();
        for row in 0..rows {
            for (index, ty) in self.operands.iter().enumerate() {
                // The bits above a narrow operand are junk, as they may be in a register.
                let mut slot = [0xa5u8; SLOT];
                let width = ty.width() as usize;
                for bit in 0..ty.bits() as usize {
                    let set = tuples[(row * elements + bit / width) % tuples.len()][index] >> (bit % width) & 1;
                    slot[bit / 8] = slot[bit / 8] & !(1 << (bit % 8)) | (set as u8) << (bit % 8);
                }
                input.extend(slot);
            }
        }
        let output = vec![0; rows * results * SLOT];
        let rows = (rows as u32).to_le_bytes().into();
        let size = [lanes as u32, 1, 1];
        Launch::new(name, size, size, vec![Argument::Buffer(output), Argument::Buffer(input), Argument::Value(rows)])
    }

    fn kernel(&self, name: &str, sources: &[Source], constants: &[u128], lanes: usize) -> String {
        let row = SLOT * self.operands.len();
        let results = constants.len().max(1);
        let mut text = format!(
            "define amdgpu_kernel void @{name}(ptr addrspace(1) %out, ptr addrspace(4) %in, i32 %rows) {{
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %uniform = phi i32 [0, %entry], [%next, %loop]
  %divergent = add i32 %uniform, %lane
"
        );
        for (index, ((source, ty), name)) in sources.iter().zip(&self.operands).zip(["%a", "%b", "%c"]).enumerate() {
            let number = if *source == Source::Uniform { "%uniform" } else { "%divergent" };
            let place = format!("[{row} x i8], ptr addrspace(4) %in, i32 {number}, i32 {}", SLOT * index);
            let _ = writeln!(text, "  {name}.at = getelementptr inbounds {place}\n{}", load(name, *ty));
        }
        for number in 0..results {
            let mut body = self.instructions();
            if let Some(&constant) = constants.get(number) {
                let last = sources.len();
                body = body.replace(["%a", "%b", "%c"][last], &self.operands[last].constant(|| constant));
            }
            let place =
                format!("[{} x i8], ptr addrspace(1) %out, i32 %divergent, i32 {}", SLOT * results, SLOT * number);
            let lines = format!("  {body}\n  %r.at = getelementptr inbounds {place}\n{}\n", store(self.result));
            text += &lines.replace("%r", &format!("%r{number}"));
        }
        text + &format!(
            "  %next = add i32 %uniform, {lanes}
  %more = icmp ult i32 %next, %rows
  br i1 %more, label %loop, label %end
end:
  ret void
}}

"
        )
    }

    fn instructions(&self) -> String {
        let ty = self.operands[0];
        let result = self.result;
        let names = [("$T", ty.to_string()), ("$R", result.to_string()), ("$B", ty.with_width(1).to_string())];
        let suffixes = [("$t", ty.suffix()), ("$r", result.suffix())];
        names
            .into_iter()
            .chain(suffixes)
            .fold(self.text.replace("; ", "\n  "), |text, (key, value)| text.replace(key, &value))
    }

    fn declarations(&self) -> String {
        let declaration = |line: &str| {
            let (head, args) = line.split_once("= call ")?.1.trim_end_matches(')').split_once('(')?;
            let types: Vec<_> = args.split(", ").filter_map(|arg| Some(arg.rsplit_once(' ')?.0)).collect();
            Some(format!("declare {head}({})\n", types.join(", ")))
        };
        self.instructions().lines().filter_map(declaration).collect::<String>()
            + "declare i32 @llvm.amdgcn.workitem.id.x()\n"
    }
}

fn distinct(mut values: Vec<u128>) -> Vec<u128> {
    values.sort_unstable();
    values.dedup();
    values
}

/// Values for the last operand, and the tuples whose other operands go with each of them.
fn with_any_last(tuples: &[Tuple]) -> (Vec<u128>, Vec<Tuple>) {
    let last = tuples[0].len() - 1;
    let partners = |constant: u128| tuples.iter().filter(move |tuple| tuple[last] == constant);
    let mut constants = distinct(tuples.iter().map(|tuple| tuple[last]).collect());
    let most = constants.iter().map(|&constant| partners(constant).count()).max().unwrap_or_default();
    constants.retain(|&constant| partners(constant).count() + 1 >= most);
    let suits_all =
        |tuple: &&Tuple| last > 1 || constants.iter().all(|&c| partners(c).any(|other| other[0] == tuple[0]));
    (constants.clone(), partners(constants[0]).filter(suits_all).cloned().collect())
}

/// In whole dwords, which a scalar load can do.
fn load(name: &str, ty: Ty) -> String {
    let bits = ty.bits();
    let from = format!("ptr addrspace(4) {name}.at, align 16");
    if bits.is_multiple_of(32) {
        return format!("  {name} = load {ty}, {from}");
    }
    let whole = bits.next_multiple_of(32);
    format!(
        "  {name}.whole = load i{whole}, {from}
  {name}.bits = trunc i{whole} {name}.whole to i{bits}
  {name} = bitcast i{bits} {name}.bits to {ty}"
    )
}

/// Widening a narrow result shows whether the bits above it are taken for clean.
fn store(ty: Ty) -> String {
    let wide = ty.with_width(ty.width().next_power_of_two().max(32));
    let (lines, stored) = if ty.is_float() {
        let flags = ty.with_width(1);
        let marker = ty.constant(|| ty.float_bits(-77.0));
        (format!("%r.nan = fcmp uno {ty} %r, %r\n  %r.out = select {flags} %r.nan, {ty} {marker}, {ty} %r"), ty)
    } else if wide == ty {
        (format!("%r.out = bitcast {ty} %r to {ty}"), ty)
    } else {
        (format!("%r.out = zext {ty} %r to {wide}"), wide)
    };
    format!("  {lines}\n  store {stored} %r.out, ptr addrspace(1) %r.at, align 16")
}
