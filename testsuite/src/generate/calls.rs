//! Functions, and direct, indirect, recursive and tail calls of them. A function calls only itself and earlier ones.

use gcnc_frontend::ir::AddrSpace;

use super::builder::{Builder, Spread, Val, commas};
use super::memory::AREA;
use super::types::Ty;
use super::{Features, Program};

const FLAT: Ty = Ty::pointer(AddrSpace::FLAT);
const PRIVATE: Ty = Ty::pointer(AddrSpace::PRIVATE);

#[derive(Clone, PartialEq)]
enum Param {
    /// The work-item's output.
    Out,
    /// How much deeper a recursion may go.
    Depth,
    Plain(Ty, &'static str),
    /// How far its arguments spread. Where they are divergent, the caller needs a waterfall loop.
    InReg(Ty, Spread),
    Struct(Vec<Ty>),
    ByVal,
    StructRet,
}

#[derive(Clone, PartialEq)]
struct Signature {
    convention: &'static str,
    params: Vec<Param>,
    /// More than one make a struct.
    results: Vec<Ty>,
}

#[derive(Clone)]
pub struct Callee {
    name: String,
    signature: Signature,
}

fn struct_type(fields: &[Ty]) -> String {
    format!("{{{}}}", commas(fields))
}

impl Param {
    /// With its attributes.
    fn type_text(&self) -> String {
        match self {
            Self::Out => "ptr addrspace(1)".into(),
            Self::Depth => "i32".into(),
            Self::Plain(ty, extension) => format!("{ty}{extension}"),
            Self::InReg(ty, _) => format!("{ty} inreg"),
            Self::Struct(fields) => struct_type(fields),
            Self::ByVal => format!("{PRIVATE} byval([{AREA} x i8]) align 16"),
            Self::StructRet => format!("{PRIVATE} sret([{AREA} x i8]) align 16"),
        }
    }

    fn may_point_to_stack(&self) -> bool {
        matches!(self, Self::StructRet | Self::Plain(FLAT | PRIVATE, _) | Self::InReg(FLAT | PRIVATE, _))
    }
}

impl Signature {
    fn result_type(&self) -> String {
        match &self.results[..] {
            [] => "void".into(),
            [only] => only.to_string(),
            fields => struct_type(fields),
        }
    }
}

impl Program {
    fn data_types(&mut self, count: u32) -> Vec<Ty> {
        (0..count).map(|_| self.data_type()).collect()
    }

    fn param(&mut self) -> Param {
        let scalars = self.features.contains(Features::SCALAR_ARGUMENTS);
        match (self.rng.u32(..12), self.any_type()) {
            (0, _) => Param::Struct(self.data_types(3)),
            (1, _) => Param::ByVal,
            (2 | 3, ty) if scalars && !ty.is_pointer() && ty.bits() <= 64 && ty.width() >= 16 => {
                Param::InReg(ty, Spread::Fixed)
            }
            (4..8, ty) if !ty.is_float() && ty.lanes == 1 && ty.width() < 32 => {
                Param::Plain(ty, if self.rng.bool() { " zeroext" } else { " signext" })
            }
            (_, ty) => Param::Plain(ty, ""),
        }
    }

    fn signature(&mut self) -> Signature {
        let earlier = self.rng.choice(&self.callees).map(|callee| callee.signature.clone());
        if let Some(earlier) = earlier.clone().filter(|_| self.rng.u32(..5) < 2) {
            return earlier;
        }
        let mut params: Vec<Param> = (0..self.rng.u32(..5)).map(|_| self.param()).collect();
        params.push(Param::Out);
        if self.features.contains(Features::SCALAR_ARGUMENTS) && self.rng.u32(..3) == 0 {
            let ty = self.any_type();
            let fits = ty.bits() <= 64 && ty.width() >= 16;
            params.push(Param::InReg(if fits { ty } else { Ty::I32 }, Spread::Divergent));
        }
        params.extend((self.rng.u32(..4) == 0).then_some(Param::Depth));
        if self.rng.u32(..5) == 0 {
            // Enough to reach the stack.
            let filler = [Ty::I32.times(8), Ty::I32.times(4), Ty::I64][self.rng.usize(..3)];
            params.extend(vec![Param::Plain(filler, ""); (self.rng.u32(28..40) * 32 / filler.bits()) as usize]);
        }
        self.rng.shuffle(&mut params);
        let count = [0, 1, 1, 1, 2, 3][self.rng.usize(..6)];
        let results =
            earlier.filter(|_| self.rng.bool()).map_or_else(|| self.data_types(count), |earlier| earlier.results);
        if results.is_empty() && self.rng.bool() {
            params.insert(0, Param::StructRet);
        }
        Signature { convention: if self.rng.u32(..4) == 0 { "fastcc " } else { "" }, params, results }
    }

    pub(super) fn add_callee(&mut self) {
        let callee = Callee { name: format!("@f{}", self.callees.len()), signature: self.signature() };
        let linkage = ["internal", "internal", "hidden", "protected"][self.rng.usize(..4)];
        let recurses = callee.signature.params.contains(&Param::Depth);
        let inlining =
            ["noinline", "noinline", "noinline", "", if recurses { "" } else { "alwaysinline" }][self.rng.usize(..5)];
        let budget = self.statement_count(1..6);
        let mut builder = Builder::new(self, false, budget);
        let params = commas(callee.signature.params.iter().map(|param| builder.receive(param)).collect::<Vec<_>>());
        builder.function_body(&callee);
        let Callee { name, signature } = &callee;
        builder.finish(&format!(
            "define {linkage} {}{} {name}({params}) {inlining}",
            signature.convention,
            signature.result_type()
        ));
        self.callees.push(callee);
    }
}

impl Builder<'_> {
    /// Publishes a parameter, and returns its text.
    fn receive(&mut self, param: &Param) -> String {
        let name = match param {
            Param::Out => "%out".into(),
            Param::Depth => "%depth".into(),
            _ => self.fresh_name(),
        };
        match *param {
            Param::Out => {}
            Param::Depth => self.publish(Val::new(Ty::I32, &name), Spread::Divergent),
            Param::Plain(ty, _) => self.publish(Val::new(ty, &name), Spread::Divergent),
            Param::InReg(ty, spread) => self.publish(Val::new(ty, &name), spread),
            Param::Struct(ref fields) => self.publish_fields(fields, &name),
            Param::ByVal | Param::StructRet => {
                let area = Val::new(PRIVATE, &name);
                let value = self.operand(Ty::I32);
                self.store(&value, &area, 4);
                self.publish(area, Spread::Divergent);
            }
        }
        format!("{} {name}", param.type_text())
    }

    fn publish_fields(&mut self, fields: &[Ty], name: &str) {
        for (index, &ty) in fields.iter().enumerate() {
            let field = self.emit(ty, format_args!("extractvalue {} {name}, {index}", struct_type(fields)));
            self.publish(field, Spread::Divergent);
        }
    }

    fn compose(&mut self, fields: &[Val]) -> String {
        let ty = struct_type(&fields.iter().map(|field| field.ty).collect::<Vec<_>>());
        let insert = |whole, (index, field)| self.named(format_args!("insertvalue {ty} {whole}, {field}, {index}"));
        fields.iter().enumerate().fold("poison".into(), insert)
    }

    fn function_body(&mut self, own: &Callee) {
        let signature = &own.signature;
        let done = self.label(&signature.results.iter().map(|&ty| (ty, Spread::Divergent)).collect::<Vec<_>>());
        self.context.escapes.push(done);
        self.statements(self.budget);
        let mut followers = self.program.callees.clone();
        followers.retain(|callee| callee.signature.results == signature.results);
        if signature.params.contains(&Param::Depth) {
            let depth = Val::new(Ty::I32, "%depth");
            let deeper = self.label(&[]);
            let rest = self.label(&[]);
            let at_end = self.compare("eq", &depth, &Val::splat(Ty::I32, 0u8));
            for label in [rest, deeper] {
                self.edge(label, Vec::new());
            }
            self.line(format_args!("br {at_end}, {rest}, {deeper}"));
            self.enter(deeper);
            let less = self.with_constant("sub", &depth, 1u8);
            let target = Val::new(FLAT, &own.name);
            if self.one_in(2) {
                self.tail_call(signature, &target, Some(less), false);
            } else {
                self.plain_call(signature, &target, Some(less));
                self.jump(done, &[], 0);
            }
            self.enter(rest);
        }
        if !followers.is_empty() && !self.one_in(3) {
            let callee = self.choose(&followers);
            let target = self.target(&callee);
            // Only a call that all lanes make together can always be a jump.
            let together = !self.is_reached(done) && !signature.params.contains(&Param::Depth);
            let may_loop = signature.params.iter().any(|param| matches!(param, Param::InReg(_, Spread::Divergent)));
            let can_jump = together && !may_loop && callee.signature == *signature && target.name == callee.name;
            self.tail_call(&callee.signature, &target, None, can_jump);
        } else {
            self.jump(done, &[], 0);
        }
        if self.is_reached(done) {
            self.enter(done);
            let results: Vec<Val> = self.phis(done).into_iter().map(|(phi, _)| phi).collect();
            let result = match &results[..] {
                [] => String::new(),
                [only] => only.name.clone(),
                fields => self.compose(fields),
            };
            self.line(format_args!("ret {} {result}", signature.result_type()));
        }
    }

    /// The function itself, or a choice among those with its signature.
    fn target(&mut self, callee: &Callee) -> Val {
        let mut family = self.program.callees.clone();
        family.retain(|other| other.signature == callee.signature && other.name != callee.name);
        let direct = Val::new(FLAT, &callee.name);
        if family.is_empty() || self.one_in(3) {
            return direct;
        }
        let other = self.choose(&family);
        let limit = self.random_spread();
        let (condition, _) = self.within(limit, |this| this.pick(Ty::I1));
        self.select(&condition, &direct, &Val::new(FLAT, other.name))
    }

    /// A divergent value. Most have only two values in a wave, which keeps a waterfall loop over them short.
    fn one_of_two(&mut self, ty: Ty) -> Val {
        let limit = if ty.is_pointer() || self.one_in(8) { Spread::Divergent } else { Spread::Uniform };
        let ([a, b], _) = self.within(limit, |this| [this.pick(ty), this.operand(ty)]);
        let varied = self.varied();
        let is_odd = self.cast("trunc", &varied, Ty::I1);
        self.select(&is_odd, &a, &b)
    }

    /// The text of a call, and the stack areas that it passes.
    fn call_of(&mut self, signature: &Signature, target: &Val, depth: Option<Val>) -> (String, Vec<Val>) {
        let mut areas = Vec::new();
        let argument = |param: &Param| {
            let name = match *param {
                Param::Out => "%out".into(),
                Param::Depth => depth.clone().unwrap_or_else(|| self.index(4)).name,
                Param::Plain(ty, _) => self.operand(ty).name,
                Param::InReg(ty, Spread::Divergent) => self.one_of_two(ty).name,
                Param::InReg(ty, spread) => self.within(spread, |this| this.operand(ty)).0.name,
                Param::Struct(ref fields) => {
                    let fields: Vec<_> = fields.iter().map(|&ty| self.operand(ty)).collect();
                    self.compose(&fields)
                }
                Param::ByVal | Param::StructRet => {
                    // What `sret` points to is the callee's alone.
                    let area = if *param == Param::ByVal { self.pick(PRIVATE) } else { self.area(AddrSpace::PRIVATE) };
                    areas.push(area.clone());
                    area.name
                }
            };
            format!("{} {name}", param.type_text())
        };
        let args = commas(signature.params.iter().map(argument).collect::<Vec<_>>());
        (format!("call {}{} {}({args})", signature.convention, signature.result_type(), target.name), areas)
    }

    fn plain_call(&mut self, signature: &Signature, target: &Val, depth: Option<Val>) {
        let (call, areas) = self.call_of(signature, target, depth);
        match signature.results[..] {
            [] => self.line(call),
            [ty] => {
                let result = self.emit(ty, call);
                self.publish(result, Spread::Divergent);
            }
            ref fields => {
                let name = self.named(call);
                self.publish_fields(fields, &name);
            }
        }
        for area in areas {
            self.publish(area, Spread::Divergent);
        }
    }

    fn tail_call(&mut self, signature: &Signature, target: &Val, depth: Option<Val>, can_jump: bool) {
        let (call, _) = self.call_of(signature, target, depth);
        self.observe_unused(0);
        let marker = if !self.has(Features::TAIL_CALLS) || signature.params.iter().any(Param::may_point_to_stack) {
            ""
        } else if can_jump && !signature.params.contains(&Param::ByVal) && self.one_in(2) {
            "musttail "
        } else {
            "tail "
        };
        if signature.results.is_empty() {
            self.line(format_args!("{marker}{call}\n  ret void"));
        } else {
            let result = self.named(format_args!("{marker}{call}"));
            self.line(format_args!("ret {} {result}", signature.result_type()));
        }
    }

    pub fn call(&mut self) {
        let callee = self.choose(&self.program.callees.clone());
        let target = self.target(&callee);
        self.plain_call(&callee.signature, &target, None);
    }
}
