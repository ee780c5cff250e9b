//! Puts the compiled functions and the module's data together for emission.

use super::{Compiled, ModuleInfo};
use gcnc_frontend::ir::{self, AddrSpace, Address, Convention, FuncId, GlobalId, Linkage};
use gcnc_frontend::{Error, Result};
use gcnc_machine::{
    Alias, Binding, Code, CodeObjectVersion, Definition, PalMetadata, Pointer, Program, Section, Symbol, SymbolKind,
    Variable, Visibility,
};

impl ModuleInfo<'_> {
    pub(super) fn version(&self) -> CodeObjectVersion {
        match self.module.code_object_version {
            Some(4) => CodeObjectVersion::V4,
            Some(5) => CodeObjectVersion::V5,
            _ => CodeObjectVersion::default(),
        }
    }

    pub fn program(&self, compiled: Vec<(FuncId, Compiled)>) -> Result<Program> {
        let module = self.module;
        let mut program = Program::new(self.settings.target, self.settings.triple, self.version());
        program.printf_formats = module.printf_formats.iter().map(|format| format.clone().into_bytes()).collect();
        program.lds_symbols = self.lds_symbols.values().copied().collect();
        program.pal_metadata = module.pal_metadata.clone().map(|metadata| match metadata {
            ir::PalMetadata::MessagePack(bytes) => PalMetadata::MessagePack(bytes),
            ir::PalMetadata::Registers(pairs) => PalMetadata::Registers(pairs),
        });
        // The symbols are in the order of `symbol_id` and `scratch_symbols`.
        for function in module.functions.values() {
            program.symbols.push(symbol(&function.symbol, SymbolKind::Function));
        }
        for (id, global) in module.globals.iter() {
            program.symbols.push(symbol(&global.symbol, SymbolKind::Variable));
            program.variables.extend(self.variable(id)?);
        }
        for name in ["SCRATCH_RSRC_DWORD0", "SCRATCH_RSRC_DWORD1"] {
            program.symbols.push(Symbol { name: name.into(), kind: SymbolKind::Variable, ..Symbol::default() });
        }
        for alias in module.aliases.iter().filter(|alias| self.is_emitted(alias.target)) {
            let target = self.symbol_id(alias.target);
            let symbol = program.symbols.push(symbol(&alias.symbol, program.symbols[target].kind));
            program.aliases.push(Alias { symbol, target, offset: 0 });
        }
        for (id, info) in
            self.functions.iter().filter(|(_, info)| info.target.wave_size() != program.target.wave_size())
        {
            program.other_targets.insert(self.symbol_id(Address::Function(id)), info.target);
        }
        for alias in &program.aliases {
            if let Some(&target) = program.other_targets.get(&alias.target) {
                program.other_targets.insert(alias.symbol, target);
            }
        }
        program.functions = self.definitions(compiled)?;
        Ok(program)
    }

    fn definitions(&self, compiled: Vec<(FuncId, Compiled)>) -> Result<Vec<Definition>> {
        let needs = self.needs(&compiled);
        let mut definitions = Vec::new();
        for (id, function) in compiled {
            let symbol = self.symbol_id(Address::Function(id));
            let mut definition =
                Definition { symbol, code: Code::default(), kernel: None, shader: None, shader_function: None };
            match self.source(id).signature.convention {
                Convention::Kernel => definition.kernel = Some(self.kernel(id, &function, needs[id])?),
                Convention::Shader(stage) => definition.shader = Some(self.shader(id, stage, &function, needs[id])?),
                Convention::Gfx | Convention::Chain(_) => {
                    definition.shader_function = Some(self.shader_function(id, &function, needs[id]))
                }
                Convention::C => {}
            }
            definitions.push(Definition { code: function.code, ..definition });
        }
        Ok(definitions)
    }

    pub(super) fn is_emitted(&self, address: Address) -> bool {
        match address {
            Address::Function(id) => self.functions[id].is_defined,
            Address::Global(id) => self.module.globals[id].initializer.is_some() && !self.is_on_chip(address),
        }
    }

    pub(super) fn is_on_chip(&self, address: Address) -> bool {
        let Address::Global(id) = address else { return false };
        matches!(self.module.globals[id].space, AddrSpace::LOCAL | AddrSpace::REGION)
    }

    fn variable(&self, id: GlobalId) -> Result<Option<Variable>> {
        let global = &self.module.globals[id];
        let Some(data) = &global.initializer else { return Ok(None) };
        if self.is_on_chip(Address::Global(id)) {
            return Ok(None);
        }
        let mut bytes = data.bytes.clone();
        let mut pointers = Vec::new();
        for &ir::PointerInit { offset, size, target, addend } in &data.pointers {
            if let Some(address) = self.lds_address_in_data(target) {
                let place = offset as usize..offset as usize + usize::from(size);
                bytes.resize(bytes.len().max(place.end), 0);
                let value = u64::from(address).wrapping_add_signed(addend);
                bytes[place].copy_from_slice(&value.to_le_bytes()[..size.into()]);
            } else if size == 8 && !self.is_on_chip(target) {
                pointers.push(Pointer { offset, symbol: self.symbol_id(target), addend });
            } else {
                let message = "an initial value can hold only 64-bit addresses of global memory, and addresses of LDS that no driver lays out";
                return Err(Error::new(global.symbol.loc, message));
            }
        }
        Ok(Some(Variable {
            symbol: self.symbol_id(Address::Global(id)),
            section: match &global.section {
                Some(name) => Section::Named { name: name.clone().into_bytes(), writable: !global.constant },
                None if global.constant => Section::ReadOnly,
                None => Section::Writable,
            },
            align: global.align.bytes(),
            size: self.module.types.size(global.ty),
            bytes,
            pointers,
        }))
    }
}

fn symbol(source: &ir::Symbol, kind: SymbolKind) -> Symbol {
    let binding = match source.linkage {
        Linkage::Internal | Linkage::Private => Binding::Local,
        Linkage::External => Binding::Global,
        _ => Binding::Weak,
    };
    let visibility = match source.visibility {
        ir::Visibility::Default => Visibility::Default,
        ir::Visibility::Hidden => Visibility::Hidden,
        ir::Visibility::Protected => Visibility::Protected,
    };
    Symbol { name: source.name.clone().into_bytes(), binding, visibility, kind }
}
