//! Calls of functions, inline assembly and intrinsics.

use super::Parser;
use super::builtins::Builtin;
use super::metadata::Item;
use crate::ir::{AddrSpace, CallId, InlineAsm, Op, Param, Signature, Tail, Type};
use crate::ssa::{Flags, Value};
use crate::text::Quoted;
use crate::text::cursor::Name;
use crate::{Error, Result, limits};
use smallvec::SmallVec;
use std::borrow::Cow;

/// What a call passes.
#[derive(Default)]
pub struct Arguments<'a> {
    pub values: SmallVec<[Value; 8]>,
    pub params: SmallVec<[Param; 8]>,
    /// The first metadata argument.
    pub metadata: Option<Item<'a>>,
}

/// An instruction that has been read.
pub struct Instruction {
    pub value: Value,
    /// Whether the text counts it among the named and numbered values. A token counts, though its type is `Void`.
    pub has_result: bool,
}

/// Whether the metadata names a rounding mode that may differ from the default.
fn is_directed(mode: &str) -> bool {
    mode.starts_with("round.") && mode != "round.tonearest"
}

impl<'a> Parser<'a> {
    /// Reads what follows `call`.
    pub(super) fn call(&mut self, mut tail: Tail) -> Result<Instruction> {
        let flags = self.flags();
        let convention = self.convention()?;
        let mut result = Param::of(Type::Void);
        self.param_attributes(&mut result)?;
        let space = self.address_space()?.unwrap_or(AddrSpace::FLAT);
        let is_token = self.text.rest().starts_with(b"token");
        let (ty, fixed_count) = self.call_type()?;
        result.ty = ty;

        let value = if let Some((builtin, name)) = self.builtin()? {
            self.call_builtin(builtin, &name, ty, flags)?
        } else if self.text.eat_word("asm") {
            self.call_asm(ty)?
        } else {
            let callee = self.value(Type::ptr(space))?;
            let mut arguments = self.arguments()?;
            if let Some(fixed) = fixed_count {
                if tail == Tail::Must {
                    return Err(self.wrong("`musttail` is not supported on a variadic call"));
                }
                // The callee now reads the caller's frame.
                tail = Tail::No;
                self.pack_arguments(&mut arguments, fixed)?;
            }
            let Arguments { mut values, params, .. } = arguments;
            values.insert(0, callee);
            let id = self.call_id(Signature { convention, params: params.into_vec(), result });
            self.emit_with(Op::Call(id, tail), ty, &values, flags)
        };
        self.skip_attributes()?;
        if self.text.peek() == b'[' {
            // Operand bundles say nothing to a back end that never moves a convergent operation.
            self.text.skip_brackets()?;
        }
        Ok(Instruction { value, has_result: ty != Type::Void || is_token })
    }

    pub(super) fn call_id(&mut self, signature: Signature) -> CallId {
        *self.signatures.entry(signature).or_insert_with_key(|signature| self.module.calls.push(signature.clone()))
    }

    /// Reads the callee if it is an `llvm.*` function.
    fn builtin(&mut self) -> Result<Option<(Builtin, Cow<'a, str>)>> {
        let start = self.text;
        if !start.rest().starts_with(b"@llvm.") && !start.rest().starts_with(b"@\"llvm.") {
            return Ok(None);
        }
        let Name::Text(name) = self.text.name(b'@')? else { return Err(start.expected("a name")) };
        if let Some(&builtin) = self.builtins.get(&*name) {
            return Ok(Some((builtin, name)));
        }
        let builtin = Builtin::named(&name).map_err(|message| Error::new(start.loc(), message))?;
        if let Cow::Borrowed(name) = name {
            self.builtins.insert(name, builtin);
        }
        Ok(Some((builtin, name)))
    }

    fn call_builtin(&mut self, builtin: Builtin, name: &str, ty: Type, flags: Flags) -> Result<Value> {
        if builtin == Builtin::Nothing {
            self.text.skip_brackets()?;
            return Ok(self.leaf(Op::Undef, ty, self.function.loc));
        }
        let mut arguments = self.arguments()?;
        let follows_mode = name.starts_with("llvm.experimental.constrained.")
            && matches!(&arguments.metadata, Some(Item::Text(mode)) if is_directed(mode));
        if follows_mode {
            for value in &mut arguments.values {
                *value = self.pinned(*value);
            }
        }
        let known_values = self.function.body.values.len();
        let result = self.upgrade(builtin, arguments, ty, flags);
        if let Builtin::Expanded(_) = builtin {
            self.spend_on_expansion(self.function.body.values.len() - known_values)?;
        }
        match result {
            Some(value) if self.type_of(value) == ty => Ok(if follows_mode { self.pinned(value) } else { value }),
            _ => Err(self.wrong(format!("`@{}` does not take these arguments", Quoted(name)))),
        }
    }

    fn spend_on_expansion(&mut self, values: usize) -> Result<()> {
        self.expanded_values += values;
        if self.expanded_values > limits::EXPANDED_VALUES {
            let limit = limits::EXPANDED_VALUES;
            return Err(self.wrong(format!("the intrinsics stand for more operations than the limit of {limit}")));
        }
        Ok(())
    }

    /// A copy that nothing sees through or moves, so that an operation between two of them is neither folded, nor
    /// merged with its like, nor moved past a change of the rounding mode.
    fn pinned(&mut self, value: Value) -> Value {
        let copy = InlineAsm { text: String::new(), constraints: "=v,0".into(), side_effects: true };
        let id = self.module.asms.push(copy);
        self.emit(Op::Asm(id), self.type_of(value), &[value])
    }

    fn call_asm(&mut self, ty: Type) -> Result<Value> {
        let side_effects = self.text.eat_word("sideeffect");
        for word in ["alignstack", "inteldialect", "unwind"] {
            self.text.eat_word(word);
        }
        let text = self.text.string()?.into_owned();
        self.text.expect(b',')?;
        let constraints = self.text.string()?.into_owned();
        let id = self.module.asms.push(InlineAsm { text, constraints, side_effects });
        let arguments = self.arguments()?;
        Ok(self.emit(Op::Asm(id), ty, &arguments.values))
    }

    fn arguments(&mut self) -> Result<Arguments<'a>> {
        let mut arguments = Arguments::default();
        let mut first = true;
        self.text.expect(b'(')?;
        while self.text.more(first, b')')? {
            first = false;
            if self.text.eat_word("metadata") {
                let item = self.metadata_item()?;
                arguments.metadata.get_or_insert(item);
                continue;
            }
            let mut param = Param::of(self.sized_type()?);
            self.param_attributes(&mut param)?;
            arguments.values.push(self.value(param.ty)?);
            arguments.params.push(param);
        }
        Ok(arguments)
    }
}
