//! Global variables and aliases.

use super::Parser;
use super::symbols::Meaning;
use crate::ir::{AddrSpace, Address, Alias, Global, Linkage, Symbol, Type, Visibility};
use crate::text::cursor::Name;
use crate::text::keywords::Keyword;
use crate::{Error, Result};

impl<'a> Parser<'a> {
    /// Linkage and visibility, and whether the linkage is one that declarations have.
    pub(super) fn symbol_prefix(&mut self) -> (Symbol, bool) {
        let (mut symbol, mut external) = (Symbol::default(), false);
        loop {
            let word = self.text.peek_word();
            if let Some(linkage) = Linkage::from_word(word) {
                (symbol.linkage, external) = (linkage, word.starts_with("extern"));
            } else if let Some(visibility) = Visibility::from_word(word) {
                symbol.visibility = visibility;
            } else if word == "dso_local" {
                symbol.dso_local = true;
            } else if !matches!(word, "dso_preemptable" | "dllimport" | "dllexport" | "appending")
                && !word.ends_with("unnamed_addr")
            {
                return (symbol, external);
            }
            self.text.word();
        }
    }

    pub(super) fn global(&mut self) -> Result<()> {
        let loc = self.text.loc();
        let name = self.text.name(b'@')?;
        self.text.expect(b'=')?;
        let (mut symbol, external) = self.symbol_prefix();
        symbol.loc = loc;
        let space = self.address_space()?.unwrap_or(AddrSpace::FLAT);
        self.text.eat_word("externally_initialized");
        let start = self.text;
        let constant = match self.text.word() {
            "global" => false,
            "constant" => true,
            "alias" => return self.alias(name, symbol),
            word @ ("thread_local" | "ifunc") => return Err(start.error(format!("`{word}` is not supported"))),
            _ => return Err(start.expected("`global`, `constant` or `alias`")),
        };
        let ty = match if external { self.ty()? } else { self.sized_type()? } {
            Type::Void => Type::I8,
            ty => ty,
        };
        let initializer = if external { None } else { Some(self.initializer(ty)?) };
        let align = self.module.types.align(ty);
        let mut global = Global { symbol, ty, space, align, constant, section: None, initializer };
        self.global_options(&mut global)?;

        if let Name::Text(name) = &name
            && name.starts_with("llvm.")
        {
            let pointers = global.initializer.iter().flat_map(|initializer| &initializer.pointers);
            match &**name {
                "llvm.used" | "llvm.compiler.used" => self.module.used.extend(pointers.map(|pointer| pointer.target)),
                "llvm.global_ctors" | "llvm.global_dtors" if pointers.clone().count() > 0 => {
                    return Err(Error::new(loc, format!("`@{name}` is not supported")));
                }
                _ => {}
            }
            if !name.starts_with("llvm.amdgcn.") && !name.starts_with("llvm.embedded.") {
                return Ok(());
            }
        }
        let address = Address::Global(self.module.globals.next_key());
        self.symbols.define(name, &mut global.symbol, Meaning::Defined(address))?;
        self.module.globals.push(global);
        Ok(())
    }

    fn global_options(&mut self, global: &mut Global) -> Result<()> {
        while self.text.eat(b',') {
            let start = self.text;
            match self.text.word() {
                "align" => global.align = self.alignment()?,
                "section" => global.section = Some(self.text.string()?.into_owned()),
                "partition" | "code_model" => drop(self.text.string()?),
                "comdat" if self.text.peek() == b'(' => self.text.skip_brackets()?,
                "comdat" => {}
                word if word.contains("sanitize_") => {}
                "" if self.text.eat(b'!') => {
                    if self.text.word() == "absolute_symbol" {
                        return Err(start.error("`!absolute_symbol` is not supported"));
                    }
                    self.skip_metadata()?;
                }
                _ => return Err(start.expected("`align`, `section`, `comdat` or metadata")),
            }
        }
        while self.text.eat(b'#') {
            self.text.number::<u32>()?;
        }
        Ok(())
    }

    fn alias(&mut self, name: Name<'a>, mut symbol: Symbol) -> Result<()> {
        self.ty()?;
        self.text.expect(b',')?;
        let target = self.aliasee()?;
        let meaning = Meaning::Alias(target, symbol.loc);
        self.symbols.define(name, &mut symbol, meaning)?;
        self.module.aliases.push(Alias { symbol, target: Address::Global(target) });
        Ok(())
    }
}
