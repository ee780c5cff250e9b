//! The structure of a body: where values stand, what they dominate, and how blocks end.

use super::operation::check_operation;
use super::types::check_weight;
use crate::ir::{Body, Function, Module, Op, Scalar, Type};
use crate::ssa::{Block, Exit, Terminator, Value};
use crate::{Error, Loc, Result, limits};
use cranelift_entity::EntityRef;
use gcnc_graph::Dominators;
use rustc_hash::{FxHashMap, FxHashSet};

/// How deep constants may be nested in memory. One level of the text may become more than one here.
const CONSTANT_DEPTH: u32 = 2 * limits::NESTING;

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
    /// None for a body of one block.
    dominators: Option<Dominators<Block>>,
    places: Vec<Place>,
    /// The constants that have been used and are not checked yet.
    constants: Vec<Value>,
}

fn require(holds: bool, loc: Loc, problem: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(loc, problem)) }
}

pub fn verify_body(module: &Module, function: &Function, body: &Body) -> Result<()> {
    let stated = function.signature.params.iter().map(|param| param.ty);
    let entry = body.blocks.get(Block::ENTRY);
    let has_params = entry.is_some_and(|entry| entry.params.iter().map(|&param| body[param].ty).eq(stated));
    require(has_params, function.symbol.loc, "the first block must have the function's parameters")?;

    let places = find_places(body)?;
    let dominators = (body.blocks.len() > 1).then(|| Dominators::new(&body.graph()));
    let mut verifier = Verifier { module, body, dominators, places, constants: Vec::new() };
    for block in body.blocks.keys() {
        verifier.block(block, function.signature.result.ty)?;
    }
    verifier.constants()
}

/// The block of each value. Also checks the edges' targets, without which no graph can be built.
fn find_places(body: &Body) -> Result<Vec<Place>> {
    let mut places = vec![Place::Nowhere; body.values.len()];
    for (block, data) in body.blocks.iter() {
        for &value in data.params.iter().chain(&data.insts) {
            require(places[value.index()] == Place::Nowhere, body[value].loc, "this value is defined twice")?;
            places[value.index()] = Place::Ahead(block);
        }
        let valid = |target| target != Block::ENTRY && body.blocks.is_valid(target);
        require(data.terminator.targets().all(valid), data.terminator.loc, "nothing may branch to the first block")?;
    }
    Ok(places)
}

impl Verifier<'_> {
    fn block(&mut self, block: Block, result: Type) -> Result<()> {
        let body = self.body;
        let data = &body.blocks[block];
        for &param in &data.params {
            let node = &body[param];
            require(node.op == Op::Param && node.ty != Type::Void, node.loc, "this is not a parameter")?;
            check_weight(self.module, node.ty, node.loc)?;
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
            let args = &body[edge.args];
            let params = &body.blocks[edge.target].params;
            require(args.len() == params.len(), terminator.loc, "an edge must pass one value for each phi")?;
            for (&arg, &param) in args.iter().zip(params) {
                self.uses(block, &[arg], body[param].loc)?;
                require(body[arg].ty == body[param].ty, body[param].loc, "a phi's values must have its type")?;
            }
        }
        self.terminator(terminator, result)
    }

    /// Checks that `values` are defined where the check has come to in `block`, and notes the constants among them.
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
                // Only in a block that never runs may a use come before its definition.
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
        let body = self.body;
        let loc = terminator.loc;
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
                check_cases(body, body[selector].ty, cases, loc)
            }
            _ => Err(Error::new(loc, "this terminator has the wrong number of operands or edges")),
        }
    }

    /// Checks the constants that are used, and those that they are made of.
    fn constants(&mut self) -> Result<()> {
        let body = self.body;
        let mut compound = Vec::new();
        while let Some(value) = self.constants.pop() {
            let node = &body[value];
            require(may_be_constant(node.op), node.loc, "this value is used, but is in no block")?;
            for &arg in body.args(value) {
                let constant = arg < value && matches!(self.places[arg.index()], Place::Nowhere | Place::Constant);
                require(constant, node.loc, "a constant must be made of earlier constants")?;
                self.uses(Block::ENTRY, &[arg], node.loc)?;
            }
            check_operation(self.module, body, value)?;
            if !node.args.is_empty() {
                compound.push(value);
            }
        }
        check_depths(body, compound)
    }
}

fn is_only_constant(op: Op) -> bool {
    matches!(op, Op::Undef | Op::Zero | Op::Const(_) | Op::Compose | Op::Global(_) | Op::Function(_))
}

fn may_be_constant(op: Op) -> bool {
    match op {
        Op::Int(_) | Op::Float(_) | Op::FNeg | Op::ICmp(_) | Op::FCmp(_) | Op::Cast(_) => true,
        Op::Select | Op::Gep { .. } | Op::ExtractElement | Op::InsertElement | Op::ShuffleVector => true,
        _ => is_only_constant(op),
    }
}

fn check_cases(body: &Body, selector: Type, cases: &[Value], loc: Loc) -> Result<()> {
    require(matches!(selector, Type::Scalar(Scalar::Int(_))), loc, "a `switch` selects by an integer")?;
    let mut seen = FxHashSet::default();
    for &case in cases {
        let is_literal = matches!(body[case].op, Op::Const(_) | Op::Zero | Op::Compose);
        require(is_literal && body[case].ty == selector, loc, "each case must be a literal of the selector's type")?;
        require(seen.insert(nonzero_limbs(body, case)), loc, "this `switch` has one case twice")?;
    }
    Ok(())
}

/// The 64-bit pieces of an integer literal that are not zero, with their places. Equal numbers give equal lists.
fn nonzero_limbs(body: &Body, literal: Value) -> Vec<(usize, u64)> {
    let limbs = if body[literal].op == Op::Compose { body.args(literal) } else { &[literal] };
    limbs.iter().filter_map(|&limb| body.unsigned(limb)).enumerate().filter(|&(_, bits)| bits != 0).collect()
}

/// Checks how deep the constants with operands are nested, as later passes recurse into them.
fn check_depths(body: &Body, mut compound: Vec<Value>) -> Result<()> {
    // A constant comes after its operands.
    compound.sort_unstable();
    let mut depths: FxHashMap<Value, u32> = FxHashMap::default();
    for value in compound {
        let deepest_operand = body.args(value).iter().filter_map(|arg| depths.get(arg)).max();
        let depth = 1 + deepest_operand.unwrap_or(&0);
        require(depth <= CONSTANT_DEPTH, body[value].loc, "this constant is nested too deeply")?;
        depths.insert(value, depth);
    }
    Ok(())
}
