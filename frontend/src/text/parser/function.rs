//! Functions: their headers and their blocks.

use super::Parser;
use super::lifetimes::{Marker, share_stack};
use super::locals::Locals;
use super::phis::Phis;
use super::symbols::{Meaning, Presence};
use super::variadic::ARGUMENT_LIST;
use crate::ir::{Address, Attributes, Body, Convention, Function, KernelArgInfo, Op, Param, Signature, Type};
use crate::ssa::{Block, Flags, Node, Value};
use crate::text::cursor::Name;
use crate::text::quoting::is_word_byte;
use crate::{Error, Loc, Result};
use rustc_hash::FxHashMap;

/// The values that a new body has room for, which spares a small function from growing it.
const FIRST_CAPACITY: usize = 64;
/// The entries that a hash table keeps room for between functions. Clearing one takes as long as it is large, so a
/// huge function must not leave a huge table.
const KEPT_CAPACITY: usize = 1024;

/// The function that is being read. Its tables keep their memory for the next.
pub struct FunctionState<'a> {
    pub body: Body,
    pub block: Block,
    /// The block of the last label. An intrinsic with branches goes on in a new one.
    pub labelled: Block,
    /// Where the current instruction or constant expression starts.
    pub loc: Loc,
    pub in_constant: bool,
    /// The constants without operands that have been made.
    pub leaves: FxHashMap<(Op, Type), Value>,
    pub locals: Locals<'a>,
    pub phis: Phis,
    /// The blocks in the order of the text. They are numbered in the order of their first mention.
    pub order: Vec<Block>,
    pub markers: Vec<Marker>,
    /// The parameter of a variadic function that points to them.
    pub further_arguments: Option<Value>,
    /// Where the function's own variadic calls put theirs.
    pub argument_buffer: Option<Value>,
}

impl Default for FunctionState<'_> {
    fn default() -> Self {
        Self {
            body: Body::default(),
            block: Block::ENTRY,
            labelled: Block::ENTRY,
            loc: Loc::NOWHERE,
            in_constant: false,
            leaves: FxHashMap::default(),
            locals: Locals::default(),
            phis: Phis::default(),
            order: Vec::new(),
            markers: Vec::new(),
            further_arguments: None,
            argument_buffer: None,
        }
    }
}

impl FunctionState<'_> {
    /// Takes the body, and gets ready for the next function.
    pub fn finish_body(&mut self) -> Body {
        self.leaves.clear();
        self.leaves.shrink_to(KEPT_CAPACITY);
        self.locals.clear(KEPT_CAPACITY);
        self.phis.clear();
        self.order.clear();
        self.markers.clear();
        self.further_arguments = None;
        self.argument_buffer = None;
        std::mem::take(&mut self.body)
    }
}

impl<'a> Parser<'a> {
    /// Reads what follows `define` or `declare`.
    pub(super) fn function(&mut self, presence: Presence) -> Result<()> {
        while self.text.eat(b'!') {
            self.text.word();
            self.skip_metadata()?;
        }
        let (mut symbol, _) = self.symbol_prefix();
        let convention = self.convention()?;
        let mut result = Param::of(Type::Void);
        self.param_attributes(&mut result)?;
        result.ty = self.ty()?;
        symbol.loc = self.text.loc();
        let name = self.text.name(b'@')?;
        if matches!(&name, Name::Text(name) if name.starts_with("llvm.")) {
            return self.skip_intrinsic(presence, symbol.loc);
        }
        let address = Address::Function(self.module.functions.next_key());
        self.symbols.define(name, &mut symbol, Meaning::Defined(address))?;

        let signature = Signature { convention, params: Vec::new(), result };
        let attributes = Attributes::default();
        let mut function = Function { symbol, signature, attributes, arg_info: Vec::new(), body: None };
        let is_defined = presence == Presence::Defined;
        self.function.body = Body::with_capacity(if is_defined { FIRST_CAPACITY } else { 0 });
        self.function.block = self.function.body.add_block();
        self.parameters(&mut function)?;
        self.function_attributes(&mut function.symbol, presence)?;
        if is_defined {
            self.blocks()?;
        }
        let body = self.function.finish_body();
        function.body = is_defined.then_some(body);
        self.module.functions.push(function);
        Ok(())
    }

    /// The declaration of an intrinsic says nothing that its calls do not.
    fn skip_intrinsic(&mut self, presence: Presence, loc: Loc) -> Result<()> {
        if presence == Presence::Defined {
            return Err(Error::new(loc, "an intrinsic cannot be defined"));
        }
        self.text.skip_brackets()?;
        self.skip_attributes()
    }

    fn parameters(&mut self, function: &mut Function) -> Result<()> {
        let signature = &mut function.signature;
        self.text.expect(b'(')?;
        while self.text.more(signature.params.is_empty(), b')')? {
            if self.text.eat_word("...") {
                if signature.convention.is_entry() {
                    return Err(Error::new(function.symbol.loc, "a kernel or a shader cannot be variadic"));
                }
                self.function.loc = function.symbol.loc;
                signature.params.push(Param::of(ARGUMENT_LIST));
                self.function.further_arguments = Some(self.add_param(ARGUMENT_LIST));
                return self.text.expect(b')');
            }
            self.function.loc = self.text.loc();
            let mut param = Param::of(self.sized_type()?);
            self.param_attributes(&mut param)?;
            signature.params.push(param);
            let name = if self.text.peek() == b'%' { Some(self.text.name(b'%')?) } else { None };
            if signature.convention == Convention::Kernel {
                let name = if let Some(Name::Text(name)) = &name { Some(name.to_string()) } else { None };
                function.arg_info.push(KernelArgInfo { name, ..Default::default() });
            }
            let value = self.add_param(param.ty);
            self.define_value(name, value)?;
        }
        Ok(())
    }

    pub(super) fn add_param(&mut self, ty: Type) -> Value {
        let state = &mut self.function;
        let param = state.body.add_param(state.block, ty);
        state.body[param].loc = state.loc;
        param
    }

    fn blocks(&mut self) -> Result<()> {
        self.text.expect(b'{')?;
        loop {
            self.start_block()?;
            self.instructions()?;
            self.function.phis.note_exit(self.function.labelled, self.function.block);
            while self.text.eat_word("uselistorder") {
                self.skip_line();
            }
            if self.text.eat(b'}') {
                break;
            }
        }
        let FunctionState { body, locals, phis, order, markers, .. } = &mut self.function;
        locals.check_all_defined(body)?;
        phis.pass_arguments(body, locals)?;
        locals.replace_stand_ins(body);
        share_stack(body, markers);
        if !order.is_sorted() {
            body.reorder_blocks(order);
        }
        Ok(())
    }

    fn start_block(&mut self) -> Result<()> {
        let loc = self.text.loc();
        let label = self.label()?;
        self.function.block = self.define_block(label, loc)?;
        self.function.labelled = self.function.block;
        self.function.order.push(self.function.block);
        Ok(())
    }

    /// Reads `name:`, if that is next.
    fn label(&mut self) -> Result<Option<Name<'a>>> {
        let mut ahead = self.text;
        if !is_word_byte(ahead.peek()) && ahead.peek() != b'"' {
            return Ok(None);
        }
        let name = ahead.bare_name()?;
        if !ahead.eat(b':') {
            return Ok(None);
        }
        self.text = ahead;
        Ok(Some(name))
    }

    #[inline]
    pub(super) fn type_of(&self, value: Value) -> Type {
        self.function.body[value].ty
    }

    /// Adds an instruction, or inside a constant expression a constant.
    #[inline]
    pub(super) fn emit_with(&mut self, op: Op, ty: Type, args: &[Value], flags: Flags) -> Value {
        let state = &mut self.function;
        let args = state.body.list(args);
        let value = state.body.values.push(Node { op, ty, args, flags, loc: state.loc });
        if !state.in_constant {
            state.body.blocks[state.block].insts.push(value);
        }
        value
    }

    pub(super) fn emit(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.emit_with(op, ty, args, Flags::empty())
    }
}
