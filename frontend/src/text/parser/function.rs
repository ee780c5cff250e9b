//! Functions: their headers, local names, blocks and phis.

use super::Parser;
use super::symbols::Meaning;
use crate::ir::{Address, Body, Convention, Function, KernelArgInfo, Op, Param, Signature, Type};
use crate::ssa::{Args, Block, Flags, Node, Value};
use crate::text::cursor::{Name, is_word_byte};
use crate::{Error, Loc, Result};
use cranelift_entity::{EntityRef, SecondaryMap};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Default, PartialEq)]
enum Local {
    #[default]
    Unseen,
    Value(Value),
    Block(Block),
    /// A stand-in for a value that is used before its definition.
    ForwardValue(Value),
    ForwardBlock(Block, Loc),
}

struct Phi {
    block: Block,
    param: Value,
    incoming: std::ops::Range<usize>,
}

/// The function that is being read. Its tables keep their memory for the next.
pub struct FunctionState<'a> {
    pub body: Body,
    pub block: Block,
    /// Where the current instruction or constant expression starts.
    pub loc: Loc,
    pub in_constant: bool,
    pub leaves: FxHashMap<(Op, Type), Value>,
    numbered: Vec<Local>,
    /// Also the numbers that are too large for `numbered`.
    named: FxHashMap<Name<'a>, Local>,
    has_large_numbers: bool,
    next_number: u32,
    undefined: usize,
    stand_ins: SecondaryMap<Value, Option<Value>>,
    /// Whether anything but a phi uses a stand-in.
    uses_stand_ins: bool,
    /// The blocks in the order of the text.
    order: Vec<Block>,
    phis: Vec<Phi>,
    incoming: Vec<(Block, Value)>,
}

impl Default for FunctionState<'_> {
    fn default() -> Self {
        Self {
            body: Body::default(),
            block: Block::ENTRY,
            loc: Loc::NOWHERE,
            in_constant: false,
            leaves: FxHashMap::default(),
            numbered: Vec::new(),
            named: FxHashMap::default(),
            has_large_numbers: false,
            next_number: 0,
            undefined: 0,
            stand_ins: SecondaryMap::new(),
            uses_stand_ins: false,
            order: Vec::new(),
            phis: Vec::new(),
            incoming: Vec::new(),
        }
    }
}

impl<'a> FunctionState<'a> {
    pub fn finish_body(&mut self) -> Body {
        // Clearing a hash table takes as long as it is large, so one huge function must not leave a huge table.
        const KEPT: usize = 1024;
        self.leaves.clear();
        self.leaves.shrink_to(KEPT);
        self.named.clear();
        self.named.shrink_to(KEPT);
        self.numbered.clear();
        self.stand_ins.clear();
        self.order.clear();
        self.phis.clear();
        self.incoming.clear();
        (self.has_large_numbers, self.uses_stand_ins, self.next_number) = (false, false, 0);
        std::mem::take(&mut self.body)
    }

    #[inline]
    fn local(&mut self, name: &Name<'a>) -> &mut Local {
        if let &Name::Number(number) = name {
            let index = number as usize;
            if index >= self.numbered.len() && index < 256 + 4 * self.body.values.len() {
                self.numbered.resize(index + 64, Local::Unseen);
            }
            if index < self.numbered.len() {
                if self.has_large_numbers
                    && let Some(local) = self.named.remove(name)
                {
                    self.numbered[index] = local;
                }
                return &mut self.numbered[index];
            }
            self.has_large_numbers = true;
        }
        self.named.entry(name.clone()).or_default()
    }

    /// The name of a definition, which takes the next number if it has none.
    #[inline]
    fn numbering(&mut self, name: Option<Name<'a>>) -> Name<'a> {
        let name = name.unwrap_or(Name::Number(self.next_number));
        if let Name::Number(number) = name {
            self.next_number = number.saturating_add(1);
        }
        name
    }

    /// Shortens the chain as it goes.
    fn resolve(&mut self, value: Value) -> Value {
        let mut root = value;
        while let Some(next) = self.stand_ins[root] {
            root = next;
        }
        let mut link = value;
        while link != root {
            link = self.stand_ins[link].replace(root).unwrap_or(root);
        }
        root
    }
}

impl<'a> Parser<'a> {
    pub(super) fn function(&mut self, defined: bool) -> Result<()> {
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
            if defined {
                return Err(Error::new(symbol.loc, "an intrinsic cannot be defined"));
            }
            self.text.skip_brackets()?;
            return self.skip_attributes();
        }
        let address = Address::Function(self.module.functions.next_key());
        self.symbols.define(name, &mut symbol, Meaning::Defined(address))?;

        let signature = Signature { convention, params: Vec::new(), result, variadic: false };
        let mut function =
            Function { symbol, signature, attributes: Default::default(), arg_info: Vec::new(), body: None };
        self.function.body = Body::with_capacity(if defined { 64 } else { 0 });
        self.function.block = self.function.body.add_block();
        self.parameters(&mut function)?;
        self.function_attributes(defined)?;
        if defined {
            self.blocks()?;
        }
        function.body = Some(self.function.finish_body()).filter(|_| defined);
        self.module.functions.push(function);
        Ok(())
    }

    fn parameters(&mut self, function: &mut Function) -> Result<()> {
        let signature = &mut function.signature;
        self.text.expect(b'(')?;
        while self.text.more(signature.params.is_empty(), b')')? {
            if self.text.eat_word("...") {
                signature.variadic = true;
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

    fn add_param(&mut self, ty: Type) -> Value {
        let state = &mut self.function;
        let param = state.body.add_param(state.block, ty);
        state.body[param].loc = state.loc;
        param
    }

    fn blocks(&mut self) -> Result<()> {
        self.text.expect(b'{')?;
        loop {
            self.start_block()?;
            while self.instruction()? {}
            while self.text.eat_word("uselistorder") {
                self.skip_line();
            }
            if self.text.eat(b'}') {
                break;
            }
        }
        self.check_all_defined()?;
        self.pass_phi_arguments()?;
        let state = &mut self.function;
        if state.uses_stand_ins {
            state.body.replace_values(&mut state.stand_ins);
        }
        if !state.order.is_sorted() {
            state.body.reorder_blocks(&state.order);
        }
        Ok(())
    }

    fn start_block(&mut self) -> Result<()> {
        let start = self.text;
        let mut label = None;
        if is_word_byte(start.peek()) || start.peek() == b'"' {
            label = Some(self.text.bare_name()?);
            if !self.text.eat(b':') {
                (label, self.text) = (None, start);
            }
        }
        let state = &mut self.function;
        let name = state.numbering(label);
        let known = *state.local(&name);
        state.block = match known {
            Local::Unseen if state.order.is_empty() => Block::ENTRY,
            Local::Unseen => state.body.add_block(),
            Local::ForwardBlock(block, _) => {
                state.undefined -= 1;
                block
            }
            Local::ForwardValue(_) => return Err(start.error(format!("`%{name}` is used as a value, but is a block"))),
            _ => return Err(start.error(format!("`%{name}` is defined twice"))),
        };
        *state.local(&name) = Local::Block(state.block);
        state.order.push(state.block);
        Ok(())
    }

    #[inline]
    pub(super) fn define_value(&mut self, name: Option<Name<'a>>, value: Value) -> Result<()> {
        let state = &mut self.function;
        let name = state.numbering(name);
        let problem = match std::mem::replace(state.local(&name), Local::Value(value)) {
            Local::Unseen => return Ok(()),
            Local::ForwardValue(stand_in) if state.resolve(value) == stand_in => "is defined as itself",
            Local::ForwardValue(stand_in) => {
                state.undefined -= 1;
                state.stand_ins[stand_in] = Some(value);
                let Node { ty, loc, .. } = state.body[stand_in];
                return self.check_type(value, ty, loc).map(drop);
            }
            Local::ForwardBlock(..) => "is used as a block, but is a value",
            _ => "is defined twice",
        };
        Err(Error::new(state.loc, format!("`%{name}` {problem}")))
    }

    #[inline]
    pub(super) fn local_value(&mut self, ty: Type) -> Result<Value> {
        let loc = self.text.loc();
        let name = self.text.name(b'%')?;
        let state = &mut self.function;
        let value = match *state.local(&name) {
            Local::Value(value) => value,
            Local::ForwardValue(stand_in) => {
                state.uses_stand_ins = true;
                stand_in
            }
            Local::Unseen => {
                let stand_in = state.body.make(Op::Undef, ty, &[]);
                state.body[stand_in].loc = loc;
                *state.local(&name) = Local::ForwardValue(stand_in);
                (state.undefined, state.uses_stand_ins) = (state.undefined + 1, true);
                stand_in
            }
            _ => return Err(Error::new(loc, format!("`%{name}` is a block, not a value"))),
        };
        self.check_type(value, ty, loc)
    }

    pub(super) fn block_name(&mut self) -> Result<Block> {
        let loc = self.text.loc();
        let name = self.text.name(b'%')?;
        let state = &mut self.function;
        match *state.local(&name) {
            Local::Block(block) | Local::ForwardBlock(block, _) => Ok(block),
            Local::Unseen => {
                let block = state.body.add_block();
                *state.local(&name) = Local::ForwardBlock(block, loc);
                state.undefined += 1;
                Ok(block)
            }
            _ => Err(Error::new(loc, format!("`%{name}` is a value, not a block"))),
        }
    }

    fn check_all_defined(&self) -> Result<()> {
        let state = &self.function;
        if state.undefined == 0 {
            return Ok(());
        }
        let numbered = (0..).map(Name::Number).zip(&state.numbered);
        let locals = numbered.chain(state.named.iter().map(|(name, local)| (name.clone(), local)));
        let first_uses = locals.filter_map(|(name, local)| match *local {
            Local::ForwardValue(stand_in) => Some((state.body[stand_in].loc, name)),
            Local::ForwardBlock(_, loc) => Some((loc, name)),
            _ => None,
        });
        let first = first_uses.min_by_key(|first| first.0);
        first.map_or(Ok(()), |(loc, name)| Err(Error::new(loc, format!("`%{name}` is not defined"))))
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

    pub(super) fn phi(&mut self) -> Result<Value> {
        let (block, loc) = (self.function.block, self.function.loc);
        if block == Block::ENTRY || !self.function.body.blocks[block].insts.is_empty() {
            return Err(Error::new(loc, "a phi must stand at the start of a block, and not of the first"));
        }
        let ty = self.sized_type()?;
        let (first, uses_stand_ins) = (self.function.incoming.len(), self.function.uses_stand_ins);
        while self.text.eat(b'[') {
            let value = self.value(ty)?;
            self.text.expect(b',')?;
            let predecessor = self.block_name()?;
            self.text.expect(b']')?;
            self.function.incoming.push((predecessor, value));
            if !self.more_operands() {
                break;
            }
        }
        let param = self.add_param(ty);
        let state = &mut self.function;
        state.uses_stand_ins = uses_stand_ins;
        state.phis.push(Phi { block, param, incoming: first..state.incoming.len() });
        Ok(param)
    }

    /// Turns the phis' lists into the arguments of the edges.
    fn pass_phi_arguments(&mut self) -> Result<()> {
        let state = &mut self.function;
        if state.phis.is_empty() {
            return Ok(());
        }
        let mut edges = Vec::new();
        for (source, block) in state.body.blocks.iter() {
            let targets = block.terminator.targets().enumerate();
            let with_phis = targets.filter(|&(_, target)| !state.body.blocks[target].params.is_empty());
            edges.extend(with_phis.map(|(index, target)| (target, source, index)));
        }
        edges.sort_unstable();

        let phis = std::mem::take(&mut state.phis);
        // For each predecessor of the current block: that block, and the arguments of one edge to it.
        let mut lists = vec![(Block::ENTRY, Args::default()); state.body.blocks.len()];
        let mut blank = Vec::new();
        let missing = Value::new(u32::MAX as usize - 1);
        for phis in phis.chunk_by(|a, b| a.block == b.block) {
            let block = phis[0].block;
            let edges =
                &edges[edges.partition_point(|edge| edge.0 < block)..edges.partition_point(|edge| edge.0 <= block)];
            let wrong = |body: &Body, phi: &Phi| {
                Error::new(body[phi.param].loc, "a phi must have one value for each edge into its block")
            };
            if let Some(phi) = phis.iter().find(|phi| phi.incoming.len() != edges.len()) {
                return Err(wrong(&state.body, phi));
            }
            blank.resize(phis.len(), missing);
            for &(_, source, _) in edges {
                lists[source.index()] = (block, state.body.list(&blank));
            }
            for (position, phi) in phis.iter().enumerate() {
                for entry in phi.incoming.clone() {
                    let (source, value) = state.incoming[entry];
                    let ((target, list), value) = (lists[source.index()], state.resolve(value));
                    if target != block {
                        return Err(wrong(&state.body, phi));
                    }
                    let earlier = std::mem::replace(&mut state.body[list][position], value);
                    if earlier != missing && !may_be_equal(&state.body, earlier, value) {
                        return Err(wrong(&state.body, phi));
                    }
                }
            }
            for (at, &(_, source, index)) in edges.iter().enumerate() {
                let mut list = lists[source.index()].1;
                if let Some(position) = state.body[list].iter().position(|&value| value == missing) {
                    return Err(wrong(&state.body, &phis[position]));
                }
                if at > 0 && edges[at - 1].1 == source {
                    let copy = state.body[list].to_vec();
                    list = state.body.list(&copy);
                }
                state.body.blocks[source].terminator.edges[index].args = list;
            }
        }
        Ok(())
    }
}

/// Constants with operands are made anew at each mention, so two of one kind are given the benefit of the doubt.
fn may_be_equal(body: &Body, a: Value, b: Value) -> bool {
    let compound = matches!(body[a].op, Op::Compose | Op::Gep { .. } | Op::Cast(_));
    a == b || compound && body[a].op == body[b].op
}
