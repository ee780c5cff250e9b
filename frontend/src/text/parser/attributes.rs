//! Reads calling conventions, and the attributes of parameters and functions. Unknown attributes are skipped.

use super::Parser;
use super::function_attributes::{Attribute, Modes};
use super::opcode::{Opcode, is_value_word};
use super::symbols::Presence;
use super::types::is_type_word;
use crate::ir::{Convention, FuncId, Param, Symbol, Type};
use crate::text::keywords::{self, Keyword, PARAM_FLAGS, WITH_POINTEE};
use crate::{Error, Loc, Result};
use rustc_hash::FxHashMap;
use std::borrow::Cow;

enum Mention<'a> {
    Group(u32),
    Attribute(Attribute<'a>),
}

/// The attributes of functions wait for the end of the text, as groups are defined after the functions that use them.
#[derive(Default)]
pub struct PendingAttributes<'a> {
    groups: FxHashMap<u32, Vec<Attribute<'a>>>,
    mentions: Vec<(FuncId, Mention<'a>)>,
}

impl<'a> Parser<'a> {
    pub(super) fn convention(&mut self) -> Result<Convention> {
        let word = self.text.peek_word();
        if let Some(convention) = self.text.keyword(Convention::from_word) {
            Ok(convention)
        } else if word.ends_with("cc") || ["amdgpu_", "spir_", "ptx_", "cc"].iter().any(|stem| word.starts_with(stem)) {
            Err(self.text.error(format!("the calling convention `{word}` is not supported")))
        } else {
            Ok(Convention::C)
        }
    }

    /// Reads a parameter's attributes, up to a type, a value or the end of the parameter.
    #[inline]
    pub(super) fn param_attributes(&mut self, param: &mut Param) -> Result<()> {
        while matches!(self.text.peek(), b'a'..=b'z' | b'"') {
            if !self.param_attribute(param)? {
                break;
            }
        }
        Ok(())
    }

    /// Reads one attribute of a parameter. False if the next word is none.
    fn param_attribute(&mut self, param: &mut Param) -> Result<bool> {
        let start = self.text;
        match start.peek_word() {
            // By far the commonest, so it is not looked up.
            "noundef" => {
                self.text.word();
            }
            word if is_type_word(word) || is_value_word(word) || word == "addrspace" => return Ok(false),
            "align" => {
                self.text.word();
                param.align = Some(self.alignment()?);
            }
            word @ ("inalloca" | "preallocated" | "swifterror") => {
                return Err(start.error(format!("the attribute `{word}` is not supported")));
            }
            word if let Some(flag) = keywords::lookup(&PARAM_FLAGS, word) => {
                self.text.word();
                param.flags |= flag;
                if flag.intersects(WITH_POINTEE) {
                    self.text.expect(b'(')?;
                    param.pointee = Some(self.sized_type()?);
                    self.text.expect(b')')?;
                }
            }
            word => {
                self.attribute()?;
                // More likely a misspelt type than an attribute that stands last.
                if param.ty == Type::Void && self.text.peek() == b'@' && !word.is_empty() {
                    return Err(start.expected("a type"));
                }
            }
        }
        Ok(true)
    }

    /// `word`, `word(...)`, `word=number`, `"key"` or `"key"="value"`.
    fn attribute(&mut self) -> Result<Attribute<'a>> {
        let loc = self.text.loc();
        let key = match self.text.peek() {
            b'"' => self.text.string()?,
            b'a'..=b'z' => self.text.word().into(),
            _ => return Err(self.text.expected("an attribute")),
        };
        let value = self.attribute_value(&key)?;
        let attribute = Attribute { key, value, loc };
        if attribute.key == "amdgpu-hidden-argument" {
            return Err(Error::new(loc, "the attribute `amdgpu-hidden-argument` is not supported"));
        }
        if attribute.is_unknown() {
            self.module.unknown_attributes.insert(attribute.key.to_string());
        }
        Ok(attribute)
    }

    fn attribute_value(&mut self, key: &str) -> Result<Cow<'a, str>> {
        let start = self.text;
        if start.peek() == b'(' {
            self.text.skip_brackets()?;
            let inside = &self.text.since(start)[1..];
            return Ok(inside.split_once(')').map_or(inside, |(value, _)| value).into());
        }
        let has_value = self.text.eat(b'=') || matches!(key, "align" | "section" | "partition" | "gc");
        if !has_value {
            return Ok("".into());
        }
        if self.text.peek() == b'"' { self.text.string() } else { Ok(self.text.word().into()) }
    }

    /// An attribute after a declaration or a call. Nothing ends that list, so a new line has to.
    fn trailing_attribute(&mut self) -> Result<Option<Mention<'a>>> {
        Ok(match self.text.peek() {
            b'#' if self.text.peek_at(1).is_ascii_digit() => {
                self.text.advance(1);
                Some(Mention::Group(self.text.number()?))
            }
            b'"' | b'a'..=b'z' if !self.text.starts_line() => match self.text.peek_word() {
                "define" | "declare" | "attributes" | "to" => None,
                word if Opcode::named(word).is_some() => None,
                _ => Some(Mention::Attribute(self.attribute()?)),
            },
            _ => None,
        })
    }

    pub(super) fn skip_attributes(&mut self) -> Result<()> {
        while self.trailing_attribute()?.is_some() {}
        Ok(())
    }

    /// Reads what follows a function's parameters, up to its body if it has one.
    pub(super) fn function_attributes(&mut self, symbol: &mut Symbol, presence: Presence) -> Result<()> {
        let function = self.module.functions.next_key();
        loop {
            if let word @ ("prefix" | "prologue") = self.text.peek_word() {
                return Err(self.text.error(format!("`{word}` is not supported")));
            }
            if self.text.eat_word("comdat") {
                symbol.comdat = Some(self.comdat(&symbol.name)?);
            } else if self.text.eat_word("personality") {
                self.typed_constant()?;
            } else if let Some(mention) = self.trailing_attribute()? {
                self.attributes.mentions.push((function, mention));
            } else if presence == Presence::Declared || self.text.peek() == b'{' {
                return Ok(());
            } else if self.text.eat(b'!') {
                self.function_attachment()?;
            } else {
                // A definition's attributes end at its brace, and so may go on over several lines.
                let attribute = self.attribute().map_err(|_| self.text.expected("`{`"))?;
                self.attributes.mentions.push((function, Mention::Attribute(attribute)));
            }
        }
    }

    pub(super) fn attribute_group(&mut self) -> Result<()> {
        self.text.expect(b'#')?;
        let number = self.text.number()?;
        self.text.expect(b'=')?;
        self.text.expect(b'{')?;
        let mut group = self.attributes.groups.remove(&number).unwrap_or_default();
        while !self.text.eat(b'}') {
            let attribute = self.attribute()?;
            // Keeping only the last of each that matters bounds the work for each function that names the group.
            if attribute.matters()? {
                group.retain(|earlier| earlier.key != attribute.key);
                group.push(attribute);
            }
        }
        self.attributes.groups.insert(number, group);
        Ok(())
    }

    pub(super) fn apply_attributes(&mut self, defaults: &[(String, String)]) -> Result<()> {
        self.attributes.mentions.sort_by_key(|&(id, _)| id);
        let mut mentions = self.attributes.mentions.iter().peekable();
        for (id, function) in self.module.functions.iter_mut() {
            let mut modes = Modes::default();
            for (key, value) in defaults {
                let attribute = Attribute { key: key.into(), value: value.into(), loc: Loc::NOWHERE };
                attribute.apply(&mut function.attributes, &mut modes)?;
            }
            while let Some((_, mention)) = mentions.next_if(|&&(owner, _)| owner == id) {
                let attributes = match mention {
                    Mention::Attribute(attribute) => std::slice::from_ref(attribute),
                    Mention::Group(number) => self.attributes.groups.get(number).map_or(&[][..], Vec::as_slice),
                };
                for attribute in attributes {
                    attribute.apply(&mut function.attributes, &mut modes)?;
                }
            }
            modes.settle(function);
        }
        Ok(())
    }
}
