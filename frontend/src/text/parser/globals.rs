//! Global variables and aliases.

use super::Parser;
use super::constructors::Occasion;
use super::symbols::{Meaning, Presence};
use crate::Result;
use crate::ir::{AddrSpace, Address, Alias, Align, ComdatKind, Global, Initializer, Linkage, Symbol, Type, Visibility};
use crate::text::cursor::Name;
use crate::text::keywords::Keyword;

impl<'a> Parser<'a> {
    /// Reads a symbol's linkage and visibility. Also tells whether a variable with that linkage is only declared.
    pub(super) fn symbol_prefix(&mut self) -> (Symbol, Presence) {
        let mut symbol = Symbol::default();
        let mut presence = Presence::Defined;
        loop {
            match self.text.peek_word() {
                word if let Some(linkage) = Linkage::from_word(word) => {
                    symbol.linkage = linkage;
                    presence = if word.starts_with("extern") { Presence::Declared } else { Presence::Defined };
                }
                word if let Some(visibility) = Visibility::from_word(word) => symbol.visibility = visibility,
                "dso_local" => symbol.dso_local = true,
                "dso_preemptable" | "dllimport" | "dllexport" | "appending" => {}
                word if word.ends_with("unnamed_addr") => {}
                _ => return (symbol, presence),
            }
            self.text.word();
        }
    }

    pub(super) fn global(&mut self) -> Result<()> {
        let loc = self.text.loc();
        let name = self.text.name(b'@')?;
        self.text.expect(b'=')?;
        let (mut symbol, presence) = self.symbol_prefix();
        symbol.loc = loc;
        let space = self.address_space()?.unwrap_or(AddrSpace::FLAT);
        let is_provisional = self.text.eat_word("externally_initialized");
        let start = self.text;
        let constant = match self.text.word() {
            "global" => false,
            "constant" => true,
            "alias" => return self.alias(name, symbol),
            word @ ("thread_local" | "ifunc") => return Err(start.error(format!("`{word}` is not supported"))),
            _ => return Err(start.expected("`global`, `constant` or `alias`")),
        };
        let (ty, initializer) = self.type_and_initializer(&name, presence)?;
        let initializer = initializer.map(|data| Initializer { is_provisional, ..data });
        let align = self.default_alignment(ty, space, presence);
        let mut global = Global { symbol, ty, space, align, constant, section: None, initializer };
        self.global_options(&mut global, if let Name::Text(name) = &name { name } else { "" })?;

        if let Name::Text(name) = &name
            && name.starts_with("llvm.")
        {
            self.special_global(name, &global)?;
            if !name.starts_with("llvm.amdgcn.") && !name.starts_with("llvm.embedded.") {
                return Ok(());
            }
        }
        let address = Address::Global(self.module.globals.next_key());
        self.symbols.define(name, &mut global.symbol, Meaning::Defined(address))?;
        self.module.globals.push(global);
        Ok(())
    }

    /// LLVM gives a large variable more alignment than its type needs, and front ends count on that.
    fn default_alignment(&self, ty: Type, space: AddrSpace, presence: Presence) -> Align {
        const LARGE: u64 = 16;
        let types = &self.module.types;
        let is_large = presence == Presence::Defined && space != AddrSpace::LOCAL && types.size(ty) > LARGE;
        if is_large { types.align(ty).max(Align::of(LARGE)) } else { types.align(ty) }
    }

    fn type_and_initializer(&mut self, name: &Name, presence: Presence) -> Result<(Type, Option<Initializer>)> {
        if presence == Presence::Declared {
            // A declaration may have a type without a size.
            let ty = self.ty()?;
            return Ok((if ty == Type::Void { Type::I8 } else { ty }, None));
        }
        let ty = self.sized_type()?;
        let is_list = matches!(name, Name::Text(name) if name == "llvm.used" || name == "llvm.compiler.used");
        Ok((ty, Some(if is_list { self.list_of_symbols(ty)? } else { self.initializer(ty)? })))
    }

    /// A variable named `llvm.*` is a list that says something of the symbols in it.
    fn special_global(&mut self, name: &str, global: &Global) -> Result<()> {
        let Some(Initializer { pointers, .. }) = &global.initializer else { return Ok(()) };
        match name {
            "llvm.used" | "llvm.compiler.used" => self.module.used.extend(pointers.iter().map(|listed| listed.target)),
            "llvm.global_ctors" => self.kernel_for_list(global, Occasion::Load)?,
            "llvm.global_dtors" => self.kernel_for_list(global, Occasion::Unload)?,
            _ => {}
        }
        Ok(())
    }

    fn global_options(&mut self, global: &mut Global, name: &str) -> Result<()> {
        while self.text.eat(b',') {
            let start = self.text;
            match self.text.word() {
                "align" => global.align = self.alignment()?,
                "section" => global.section = Some(self.text.string()?.into_owned()),
                "partition" | "code_model" => drop(self.text.string()?),
                "comdat" => global.symbol.comdat = Some(self.comdat(name)?),
                word if word.contains("sanitize_") => {}
                // No word, but metadata.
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

    pub(super) fn comdat_definition(&mut self) -> Result<()> {
        let name = self.comdat_name()?;
        self.text.expect(b'=')?;
        self.text.expect_word("comdat")?;
        let kind = match self.text.word() {
            "largest" => ComdatKind::Largest,
            "nodeduplicate" => ComdatKind::NoDeduplicate,
            _ => return Ok(()),
        };
        self.module.comdat_kinds.insert(name, kind);
        Ok(())
    }

    fn comdat_name(&mut self) -> Result<String> {
        Ok(match self.text.name(b'$')? {
            Name::Text(text) => text.into_owned(),
            Name::Number(number) => number.to_string(),
        })
    }

    /// Reads what follows `comdat`. A comdat that is not named has the name of its symbol.
    pub(super) fn comdat(&mut self, symbol: &str) -> Result<String> {
        if !self.text.eat(b'(') {
            return Ok(symbol.into());
        }
        let name = self.comdat_name()?;
        self.text.expect(b')')?;
        Ok(name)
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
