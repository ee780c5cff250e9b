//! The structure of a body: where values stand, what they dominate, and how blocks end.

use super::check_weight;
use super::operation::check_operation;
use crate::ir::{Body, Function, Module, Op, Scalar, Type};
use crate::ssa::{Block, Exit, Terminator, Value};
use crate::{Error, Loc, Result, limits};
use cranelift_entity::EntityRef;
use gcnc_graph::Dominators;
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Nowhere,
    /// In no block, but used.
    Constant,
    /// In this block, further on than the check has come.
    Ahead(Block),
    Passed(Block),
}

struct Verifier<'a> {
    module: &'a Module,
    body: &'a Body,
    dominators: Option<Dominators<Block>>,
    places: Vec<Place>,
    constants: Vec<Value>,
}

fn require(holds: bool, loc: Loc, problem: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(loc, problem)) }
}

pub fn verify_body(module: &Module, function: &Function, body: &Body) -> Result<()> {
    let stated = function.signature.params.iter().map(|param| param.ty);
    let matches = |entry: &crate::ssa::BlockData| entry.params.iter().map(|&param| body[param].ty).eq(stated);
    let loc = function.symbol.loc;
    require(
        body.blocks.get(Block::ENTRY).is_some_and(matches),
        loc,
        "the first block must have the function's parameters",
    )?;

    let mut places = vec![Place::Nowhere; body.values.len()];
    for (block, data) in body.blocks.iter() {
        for &value in data.params.iter().chain(&data.insts) {
            let earlier = std::mem::replace(&mut places[value.index()], Place::Ahead(block));
            require(earlier == Place::Nowhere, body[value].loc, "this value is defined twice")?;
        }
        let valid = |target| target != Block::ENTRY && body.blocks.is_valid(target);
        require(data.terminator.targets().all(valid), data.terminator.loc, "nothing may branch to the first block")?;
    }
    let dominators = (body.blocks.len() > 1).then(|| Dominators::new(&body.graph()));
    let mut verifier = Verifier { module, body, dominators, places, constants: Vec::new() };
    body.blocks.keys().try_for_each(|block| verifier.block(block, function.signature.result.ty))?;
    verifier.constants()
}

impl Verifier<'_> {
    fn block(&mut self, block: Block, result: Type) -> Result<()> {
        let (body, data) = (self.body, &self.body.blocks[block]);
        for &param in &data.params {
            require(
                body[param].op == Op::Param && body[param].ty != Type::Void,
                body[param].loc,
                "this is not a parameter",
            )?;
            check_weight(self.module, body[param].ty, body[param].loc)?;
            self.places[param.index()] = Place::Passed(block);
        }
        for &inst in &data.insts {
            let node = &body[inst];
            self.uses(block, &body[node.args], node.loc)?;
            require(!is_only_constant(node.op) && node.op != Op::Param, node.loc, "this cannot be an instruction")?;
            check_operation(self.module, body, inst)?;
            self.places[inst.index()] = Place::Passed(block);
        }
        let terminator = &data.terminator;
        self.uses(block, &body[terminator.args], terminator.loc)?;
        for edge in &terminator.edges {
            let (args, params) = (&body[edge.args], &body.blocks[edge.target].params);
            require(args.len() == params.len(), terminator.loc, "an edge must pass one value for each phi")?;
            for (&arg, &param) in args.iter().zip(params) {
                self.uses(block, &[arg], body[param].loc)?;
                require(body[arg].ty == body[param].ty, body[param].loc, "a phi's values must have its type")?;
            }
        }
        self.terminator(terminator, result)
    }

    #[inline]
    fn uses(&mut self, block: Block, values: &[Value], loc: Loc) -> Result<()> {
        for &value in values {
            let available = match self.places.get(value.index()) {
                Some(Place::Nowhere) => {
                    self.places[value.index()] = Place::Constant;
                    self.constants.push(value);
                    true
                }
                Some(Place::Constant) => true,
                Some(&Place::Passed(home)) if home == block => true,
                Some(&Place::Ahead(home)) if home == block => {
                    self.dominators.as_ref().is_some_and(|dominators| !dominators.is_reachable(block))
                }
                Some(&(Place::Ahead(home) | Place::Passed(home))) => {
                    self.dominators.as_ref().is_some_and(|dominators| dominators.dominates(home, block))
                }
                None => false,
            };
            require(available, loc, "this uses a value that is not defined on every path to it")?;
        }
        Ok(())
    }

    fn terminator(&self, terminator: &Terminator, result: Type) -> Result<()> {
        let (body, loc) = (self.body, terminator.loc);
        match (terminator.kind, &body[terminator.args], terminator.edges.len()) {
            (Exit::Jump, [], 1) | (Exit::Unreachable, [], 0) => Ok(()),
            (Exit::Branch, &[condition], 2) => {
                require(body[condition].ty == Type::I1, loc, "a condition must be an `i1`")
            }
            (Exit::Return, [], 0) if result == Type::Void => Ok(()),
            (Exit::Return, &[value], 0) if body[value].ty == result && result != Type::Void => Ok(()),
            (Exit::Return, ..) => {
                Err(Error::new(loc, format!("this function returns `{}`", self.module.types.brief(result))))
            }
            (Exit::Switch, &[selector, ref cases @ ..], edges) if edges == cases.len() + 1 => {
                let ty = body[selector].ty;
                require(matches!(ty, Type::Scalar(Scalar::Int(_))), loc, "a `switch` selects by an integer")?;
                let mut seen = FxHashSet::default();
                cases.iter().try_for_each(|&case| {
                    let literal = matches!(body[case].op, Op::Const(_) | Op::Zero | Op::Compose);
                    require(literal && body[case].ty == ty, loc, "each case must be a literal of the selector's type")?;
                    let limbs = body.args(case).iter().chain([&case]).filter_map(|&limb| body.unsigned(limb));
                    let limbs: Vec<_> = limbs.enumerate().filter(|limb| limb.1 != 0).collect();
                    require(seen.insert(limbs), loc, "this `switch` has one case twice")
                })
            }
            _ => Err(Error::new(loc, "this terminator has the wrong number of operands or edges")),
        }
    }

    fn constants(&mut self) -> Result<()> {
        let body = self.body;
        let mut compound = Vec::new();
        while let Some(value) = self.constants.pop() {
            let node = &body[value];
            let pure =
                matches!(node.op, Op::Int(_) | Op::Float(_) | Op::FNeg | Op::ICmp(_) | Op::FCmp(_) | Op::Cast(_))
                    || matches!(
                        node.op,
                        Op::Select | Op::Gep { .. } | Op::ExtractElement | Op::InsertElement | Op::ShuffleVector
                    );
            require(pure || is_only_constant(node.op), node.loc, "this value is used, but is in no block")?;
            for &arg in body.args(value) {
                let constant = arg < value && matches!(self.places[arg.index()], Place::Nowhere | Place::Constant);
                require(constant, node.loc, "a constant must be made of earlier constants")?;
                self.uses(Block::ENTRY, &[arg], node.loc)?;
            }
            check_operation(self.module, body, value)?;
            if !node.args.is_empty() {
                compound.push((value, 0));
            }
        }
        compound.sort_unstable();
        for index in 0..compound.len() {
            let value = compound[index].0;
            let depth = |arg| compound.binary_search_by_key(arg, |known| known.0).map_or(0, |at| compound[at].1);
            compound[index].1 = 1 + body.args(value).iter().map(depth).max().unwrap_or(0);
            require(compound[index].1 <= 2 * limits::NESTING, body[value].loc, "this constant is nested too deeply")?;
        }
        Ok(())
    }
}

fn is_only_constant(op: Op) -> bool {
    matches!(op, Op::Undef | Op::Zero | Op::Const(_) | Op::Compose | Op::Global(_) | Op::Function(_))
}
