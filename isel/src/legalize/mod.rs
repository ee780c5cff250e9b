//! From the source dialect to the legal one: what the hardware lacks is expanded here, once for both units.
//!
//! `blocks` walks the function, and `instruction` sends each instruction to the module that expands it. An expansion
//! takes source values and gives *parts*, the legal values that stand for its result (see `parts`).

mod asm;
mod blocks;
mod convert;
mod endless;
mod float;
mod function;
mod instruction;
mod integer;
mod intrinsic;
mod lanes;
mod memory;
mod parts;
mod scan;
mod shader;
mod source;
mod vector;

use crate::legal::{AsmCall, AsmId, Builder, CallId, CallSite, Legal, ShaderInputs, Value};
use crate::module::{FunctionInfo, ModuleInfo};
use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap};
use gcnc_frontend::ir::{self, FuncId, Types};
use gcnc_frontend::ssa::{self, Block, Cfg, Value as Source};
use gcnc_frontend::{Error, Result};
use gcnc_machine::{Feature, Frame, MemObject, Os, Subtarget};
use rustc_hash::FxHashMap;
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;

/// An instruction of the source function.
type Node = ssa::Node<ir::Op>;

/// About how many legal values a source value becomes. Room is made for so many at the start.
const GROWTH: usize = 2;

struct Legalizer<'a> {
    builder: Builder,
    module: &'a ModuleInfo<'a>,
    types: &'a Types,
    target: Subtarget,
    function: &'a ir::Function,
    info: &'a FunctionInfo,

    source: &'a ir::Body,
    cfg: &'a Cfg,
    analyses: source::Analyses,
    /// The block of the source that is being expanded.
    source_block: Block,
    table: parts::PartTable,
    /// What each pointer points into.
    objects: SecondaryMap<Source, MemObject>,
    pointers: RefCell<EntitySet<Value>>,
    divisions: RefCell<integer::Divisions>,

    /// Where a kernel's hidden arguments start among its others.
    implicit_offset: u32,
    /// A callable function's pointer to the hidden arguments.
    implicit_args: OnceCell<Value>,
    tail_calls: EntitySet<Source>,
    /// Exec at the entry, if a tail call may be made by only some lanes.
    entering_lanes: Option<Value>,
    /// Where a result that is too large for registers goes.
    result_pointer: Option<Value>,
    /// The one block that returns.
    exit: Block,
    shader: ShaderInputs,
    helpers: Option<shader::Helpers>,

    frame: RefCell<Frame>,
    shared_objects: RefCell<FxHashMap<ir::SharedBytes, Value>>,
    calls: RefCell<PrimaryMap<CallId, CallSite>>,
    asms: RefCell<PrimaryMap<AsmId, AsmCall>>,
    warnings: RefCell<BTreeSet<String>>,
}

/// Expansions are formulas over the builder's operations, and read best without its name in every term.
impl std::ops::Deref for Legalizer<'_> {
    type Target = Builder;

    fn deref(&self) -> &Builder {
        &self.builder
    }
}

/// `source` must be reducible and have no switches.
pub fn legalize(module: &ModuleInfo, id: FuncId, mut source: ir::Body) -> Result<Legal> {
    let cfg = source.canonicalize();
    let mut legalizer = Legalizer {
        builder: Builder::new(GROWTH * source.values.len()),
        module,
        types: &module.module.types,
        target: module.target(id),
        function: &module.module.functions[id],
        info: &module.functions[id],
        source: &source,
        cfg: &cfg,
        analyses: source::Analyses::default(),
        source_block: Block::ENTRY,
        table: parts::PartTable::new(source.values.len()),
        objects: SecondaryMap::new(),
        pointers: RefCell::default(),
        divisions: RefCell::default(),
        implicit_offset: 0,
        implicit_args: OnceCell::new(),
        tail_calls: EntitySet::new(),
        entering_lanes: None,
        result_pointer: None,
        exit: source.blocks.next_key(),
        shader: ShaderInputs::default(),
        helpers: None,
        frame: RefCell::default(),
        shared_objects: RefCell::default(),
        calls: RefCell::default(),
        asms: RefCell::default(),
        warnings: RefCell::default(),
    };
    let results = legalizer.expand_function()?;
    let (body, known) = legalizer.builder.finish();
    let mut legal = Legal {
        body,
        known,
        pointers: legalizer.pointers.take(),
        results,
        shader: legalizer.shader,
        gds_bytes: legalizer.function.attributes.gds_bytes,
        frame: legalizer.frame.take(),
        calls: legalizer.calls.take(),
        asms: legalizer.asms.take(),
        has_strict_quads: legalizer.helpers.is_some_and(|helpers| helpers.has_strict_quads()),
        warnings: legalizer.warnings.take(),
    };
    function::preload_arguments(module, legalizer.function, &mut legal)?;
    Ok(legal)
}

impl Legalizer<'_> {
    fn has(&self, feature: Feature) -> bool {
        self.target.has(feature)
    }

    fn os(&self) -> Os {
        self.module.settings.triple.os
    }

    /// An error at the instruction that is being expanded.
    fn error(&self, message: impl Into<String>) -> Error {
        Error::new(self.loc.get(), message)
    }

    /// `what` follows the function's name.
    fn warn(&self, what: impl std::fmt::Display) {
        self.warnings.borrow_mut().insert(format!("{:?} {what}", self.function.symbol.name));
    }

    fn refuse<T>(&self, message: impl Into<String>) -> Result<T> {
        Err(self.error(message))
    }
}
