//! A function's blocks, and the ways out of them.

use super::{Function, Module, Owner, Result, Type, misuse, require};
use crate::Error;
use cranelift_entity::EntitySet;
use gcnc_frontend::Loc;
use gcnc_frontend::ir::{self, Linkage, Op};
use gcnc_frontend::ssa::{self, Exit, Flags, Terminator};
use std::collections::HashMap;

/// An argument, a block's parameter, a constant or an instruction's result, in one [`Body`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    pub(super) id: ssa::Value,
    owner: Owner,
}

/// A run of instructions that ends in a jump, a branch or a return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    id: ssa::Block,
    owner: Owner,
}

/// Adds instructions to the end of the current block, which at first is the function's entry. The function has no
/// body until [`finish`](Self::finish) succeeds.
///
/// ```
/// use gcnc::builder::{Binary, Module, Type};
///
/// let mut module = Module::new();
/// let square = module.function("square", &[Type::F32], Type::F32)?;
/// let mut body = module.define(square)?;
/// let x = body.argument(0)?;
/// assert!(body.binary(Binary::Mul, x, x).is_err());
/// let product = body.binary(Binary::FMul, x, x)?;
/// body.ret(Some(product))?;
/// body.finish()?;
/// # Ok::<(), gcnc::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "the function has no body until `finish` is called"]
pub struct Body<'module> {
    pub(super) module: &'module mut Module,
    module_owner: Owner,
    owner: Owner,
    pub(super) function: ir::FuncId,
    pub(super) ir: ir::Body,
    current: ssa::Block,
    ended: EntitySet<ssa::Block>,
    /// Equal constants are one value, as the parser makes them.
    leaves: HashMap<(Op, ir::Type), ssa::Value>,
    pub(super) float_flags: Flags,
    /// Of the instructions that are added.
    pub(super) loc: Loc,
    /// The function's place among the module's routines, once it has a location.
    pub(super) routine: Option<usize>,
}

impl Module {
    /// Starts on the instructions of a function, kernel or shader.
    pub fn define(&mut self, function: Function) -> Result<Body<'_>> {
        let id = self.function_id(function)?;
        self.require_undefined(id)?;
        Ok(Body::new(self, id))
    }
}

impl<'module> Body<'module> {
    fn new(module: &'module mut Module, function: ir::FuncId) -> Self {
        let mut ir = ir::Body::default();
        let current = ir.add_block();
        for param in &module.ir.functions[function].signature.params {
            ir.add_param(current, param.ty);
        }
        Self {
            module_owner: module.owner,
            module,
            owner: Owner::unique(),
            function,
            ir,
            current,
            ended: EntitySet::new(),
            leaves: HashMap::new(),
            float_flags: Flags::empty(),
            loc: Loc::NOWHERE,
            routine: None,
        }
    }

    /// For declaring types, functions and variables on the way.
    pub fn module(&mut self) -> &mut Module {
        self.module
    }

    /// One of the function's arguments.
    pub fn argument(&self, index: usize) -> Result<Value> {
        self.parameter(Block { id: ssa::Block::ENTRY, owner: self.owner }, index)
    }

    /// A value's type.
    pub fn type_of(&self, value: Value) -> Result<Type> {
        Ok(self.module.public(self.ty(value)?))
    }

    /// A new block. Each way into it passes a value for each parameter.
    pub fn block(&mut self, parameters: &[Type]) -> Result<Block> {
        self.require_same_module()?;
        let types = parameters.iter().map(|&ty| self.module.sized(ty)).collect::<Result<Vec<_>>>()?;
        let block = self.ir.add_block();
        for ty in types {
            self.ir.add_param(block, ty);
        }
        Ok(Block { id: block, owner: self.owner })
    }

    /// One of a block's parameters.
    pub fn parameter(&self, block: Block, index: usize) -> Result<Value> {
        let params = &self.ir.blocks[self.own_block(block)?].params;
        let missing = || misuse(format_args!("there is no parameter {index}, as there are {}", params.len()));
        Ok(self.handle(*params.get(index).ok_or_else(missing)?))
    }

    /// The block that instructions are added to.
    pub fn current_block(&self) -> Block {
        Block { id: self.current, owner: self.owner }
    }

    /// Adds the following instructions to another block. A block that is left unended can be taken up again.
    pub fn switch_to(&mut self, block: Block) -> Result<()> {
        self.current = self.own_block(block)?;
        Ok(())
    }

    /// Ends the block with a jump.
    pub fn jump(&mut self, target: Block, arguments: &[Value]) -> Result<()> {
        self.end(Exit::Jump, &[], &[(target, arguments)])
    }

    /// Ends the block with a jump to `then` in the lanes where `condition` holds, and to `otherwise` in the rest.
    pub fn branch(&mut self, condition: Value, then: (Block, &[Value]), otherwise: (Block, &[Value])) -> Result<()> {
        require(self.ty(condition)? == ir::Type::I1, "a condition must be an `i1`")?;
        self.end(Exit::Branch, &[condition.id], &[then, otherwise])
    }

    /// Ends the block with a jump to the block of the case that equals `selector`, an integer. The cases' blocks
    /// have no parameters.
    pub fn switch(&mut self, selector: Value, cases: &[(i64, Block)], otherwise: (Block, &[Value])) -> Result<()> {
        let ty = self.type_of(selector)?;
        require(matches!(ty.ir, ir::Type::Scalar(ir::Scalar::Int(_))), "a `switch` selects by an integer")?;
        let mut args = vec![selector.id];
        let mut edges = vec![otherwise];
        for &(case, block) in cases {
            args.push(self.int(ty, case)?.id);
            edges.push((block, &[]));
        }
        self.end(Exit::Switch, &args, &edges)
    }

    /// Ends the block with a return.
    pub fn ret(&mut self, result: Option<Value>) -> Result<()> {
        self.require_same_module()?;
        let stated = self.module.ir.functions[self.function].signature.result.ty;
        if result.map_or(Ok(ir::Type::Void), |value| self.ty(value))? != stated {
            return Err(misuse(format_args!("this function returns `{}`", self.module.ir.types.brief(stated))));
        }
        self.end(Exit::Return, result.map(|value| value.id).as_slice(), &[])
    }

    /// Ends a block whose end no work-item reaches.
    pub fn unreachable(&mut self) -> Result<()> {
        self.end(Exit::Unreachable, &[], &[])
    }

    /// Gives the function this body, if every block has ended and every value is defined on each path to its uses.
    pub fn finish(self) -> Result<()> {
        self.require_same_module()?;
        self.module.require_undefined(self.function)?;
        let function = &self.module.ir.functions[self.function];
        let wrong = |problem: &str| misuse(format_args!("in {:?}: {problem}", function.symbol.name));
        if let Some(index) = self.ir.blocks.keys().position(|block| !self.ended.contains(block)) {
            return Err(wrong(&format!("block {index} does not end in a jump, a branch or a return")));
        }
        gcnc_frontend::verify_body(&self.module.ir, function, &self.ir).map_err(|error| wrong(&error.message))?;
        let function = &mut self.module.ir.functions[self.function];
        function.body = Some(self.ir);
        if !function.signature.convention.is_entry() {
            function.symbol.linkage = Linkage::Internal;
        }
        Ok(())
    }

    fn end(&mut self, kind: Exit, args: &[ssa::Value], targets: &[(Block, &[Value])]) -> Result<()> {
        self.require_open()?;
        let edges = targets.iter().map(|&(target, values)| self.edge(target, values)).collect::<Result<_>>()?;
        let args = self.ir.list(args);
        self.ir.blocks[self.current].terminator = Terminator { kind, args, edges, loc: self.loc };
        self.ended.insert(self.current);
        Ok(())
    }

    fn edge(&mut self, target: Block, values: &[Value]) -> Result<ssa::Edge> {
        let target = self.own_block(target)?;
        let values = self.own_values(values)?;
        require(target != ssa::Block::ENTRY, "nothing may branch to the first block")?;
        let ty = |&value: &ssa::Value| self.ir[value].ty;
        let fit = self.ir.blocks[target].params.iter().map(ty).eq(values.iter().map(ty));
        require(fit, "a jump must pass one value of the right type for each parameter of its target")?;
        Ok(self.ir.edge(target, &values))
    }

    /// Adds an instruction, if the verifier has nothing against it.
    pub(super) fn add(&mut self, op: Op, ty: ir::Type, args: &[Value]) -> Result<Value> {
        self.require_open()?;
        let args = self.own_values(args)?;
        let inst = self.checked(op, ty, &args)?;
        if matches!(op, Op::Float(_) | Op::FNeg | Op::FCmp(_) | Op::Intrinsic(_)) {
            self.ir[inst].flags = self.float_flags;
        }
        self.ir[inst].loc = self.loc;
        self.ir.blocks[self.current].insts.push(inst);
        Ok(self.handle(inst))
    }

    /// A value in no block.
    fn checked(&mut self, op: Op, ty: ir::Type, args: &[ssa::Value]) -> Result<ssa::Value> {
        self.require_same_module()?;
        let value = self.ir.make(op, ty, args);
        gcnc_frontend::check_operation(&self.module.ir, &self.ir, value).map_err(Error::input)?;
        Ok(value)
    }

    /// A constant without operands.
    pub(super) fn leaf(&mut self, op: Op, ty: ir::Type) -> Result<Value> {
        if let Some(&known) = self.leaves.get(&(op, ty)) {
            return Ok(self.handle(known));
        }
        let value = self.checked(op, ty, &[])?;
        self.leaves.insert((op, ty), value);
        Ok(self.handle(value))
    }

    /// A constant that is made of others.
    pub(super) fn composed(&mut self, ty: ir::Type, members: &[ssa::Value]) -> Result<Value> {
        let value = self.checked(Op::Compose, ty, members)?;
        Ok(self.handle(value))
    }

    fn handle(&self, id: ssa::Value) -> Value {
        Value { id, owner: self.owner }
    }

    pub(super) fn ty(&self, value: Value) -> Result<ir::Type> {
        Ok(self.ir[self.own_value(value)?].ty)
    }

    fn own_value(&self, value: Value) -> Result<ssa::Value> {
        self.require_same_module()?;
        require(value.owner == self.owner, "this value is of another function")?;
        Ok(value.id)
    }

    fn own_values(&self, values: &[Value]) -> Result<smallvec::SmallVec<[ssa::Value; 4]>> {
        values.iter().map(|&value| self.own_value(value)).collect()
    }

    fn own_block(&self, block: Block) -> Result<ssa::Block> {
        require(block.owner == self.owner, "this block is of another function")?;
        Ok(block.id)
    }

    fn require_open(&self) -> Result<()> {
        require(!self.ended.contains(self.current), "the current block has ended")
    }

    pub(super) fn require_same_module(&self) -> Result<()> {
        require(self.module.owner == self.module_owner, "the module was replaced while a body was being built")
    }
}
