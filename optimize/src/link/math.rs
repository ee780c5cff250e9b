//! Turns the math intrinsics that the hardware lacks into calls of the device libraries.

use gcnc_frontend::Loc;
use gcnc_frontend::ir::{
    AddrSpace, Attributes, Body, CallId, Cast, Convention, FuncId, Function, Intrinsic, Module, Op, Param, Scalar,
    Signature, Symbol, Tail, Type,
};
use gcnc_frontend::passes::Inserter;
use gcnc_frontend::ssa::{Node, Value};
use rustc_hash::FxHashMap;

/// The functions that have been declared. Where the module has one of that name already, `resolve` joins the two.
type Declared = FxHashMap<(Intrinsic, Scalar), (FuncId, CallId)>;

pub fn call_libraries(module: &mut Module) {
    let mut declared = Declared::default();
    for id in module.functions.keys() {
        let Some(mut body) = module.functions[id].body.take() else { continue };
        if body.insts().any(|inst| lacking(&body[inst]).is_some()) {
            rewrite(&mut body, module, &mut declared);
        }
        module.functions[id].body = Some(body);
    }
}

/// The intrinsic and the type of its elements, if only a library has it.
fn lacking(node: &Node<Op>) -> Option<(Intrinsic, Scalar)> {
    use Intrinsic::*;
    let Op::Intrinsic(intrinsic) = node.op else { return None };
    let element = node.ty.element()?;
    let is_lacking = match intrinsic {
        Tan | Asin | Acos | Atan | Atan2 | Sinh | Cosh | Tanh => true,
        Sin | Cos | Exp | Exp2 | Exp10 | Log | Log2 | Log10 | Pow => element == Scalar::Double,
        _ => false,
    };
    is_lacking.then_some((intrinsic, element))
}

fn rewrite(body: &mut Body, module: &mut Module, declared: &mut Declared) {
    let mut replacements = cranelift_entity::SecondaryMap::new();
    for block in body.blocks.keys() {
        for inst in std::mem::take(&mut body.blocks[block].insts) {
            let Node { ty, loc, args, .. } = body[inst];
            let Some((intrinsic, element)) = lacking(&body[inst]) else {
                body.blocks[block].insts.push(inst);
                continue;
            };
            // The libraries have nothing for `bfloat`.
            let computed = if element == Scalar::BFloat { Scalar::Float } else { element };
            let declare = || declare(module, intrinsic, computed, args.len(), loc);
            let (function, signature) = *declared.entry((intrinsic, computed)).or_insert_with(declare);
            let callee = body.make(Op::Function(function), Type::ptr(AddrSpace::FLAT), &[]);
            let args = body[args].to_vec();
            let mut call =
                Call { at: Inserter { body, block, loc }, callee, signature, computed: Type::Scalar(computed) };
            replacements[inst] = Some(call.on_each_element(&args, ty));
        }
    }
    body.replace_values(&mut replacements);
}

fn declare(module: &mut Module, intrinsic: Intrinsic, element: Scalar, params: usize, loc: Loc) -> (FuncId, CallId) {
    let param = Param::of(Type::Scalar(element));
    let signature = Signature { convention: Convention::C, params: vec![param; params], result: param };
    let symbol = Symbol { name: format!("__ocml_{}_f{}", intrinsic.name(), element.bits()), loc, ..Symbol::default() };
    let call = module.calls.push(signature.clone());
    let function = Function { symbol, signature, attributes: Attributes::default(), arg_info: Vec::new(), body: None };
    (module.functions.push(function), call)
}

struct Call<'a> {
    at: Inserter<'a>,
    callee: Value,
    signature: CallId,
    /// The type that the callee takes and gives.
    computed: Type,
}

impl Call<'_> {
    fn on_each_element(&mut self, args: &[Value], ty: Type) -> Value {
        let Type::Vector(element, len) = ty else { return self.on_scalars(args, ty) };
        let element = Type::Scalar(element);
        let mut results = self.at.body.make(Op::Undef, ty, &[]);
        for index in 0..len {
            let index = self.at.body.constant(Type::I32, index.into());
            let scalars: Vec<Value> =
                args.iter().map(|&arg| self.at.add(Op::ExtractElement, element, &[arg, index])).collect();
            let result = self.on_scalars(&scalars, element);
            results = self.at.add(Op::InsertElement, ty, &[results, result, index]);
        }
        results
    }

    fn on_scalars(&mut self, args: &[Value], ty: Type) -> Value {
        let mut operands = vec![self.callee];
        operands.extend(args.iter().map(|&arg| self.at.cast(Cast::FpExt, arg, self.computed)));
        let result = self.at.add(Op::Call(self.signature, Tail::No), self.computed, &operands);
        self.at.cast(Cast::FpTrunc, result, ty)
    }
}
