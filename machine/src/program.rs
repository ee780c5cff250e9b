//! A whole module after allocation: what emission takes.

use crate::{
    Block, Inst, Kernel, LdsSymbol, PalMetadata, Phys, Shader, ShaderFunction, SourceLoc, SourceMap, Subtarget, Symbol,
    SymbolId, Text, Triple,
};
use cranelift_entity::PrimaryMap;
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Program {
    pub target: Subtarget,
    /// For the functions, and their aliases, that have another wave size.
    pub other_targets: BTreeMap<SymbolId, Subtarget>,
    pub triple: Triple,
    pub version: CodeObjectVersion,
    /// A symbol is defined if a function, variable, alias or LDS symbol names it. One that is neither defined nor
    /// used is left out of the output.
    pub symbols: PrimaryMap<SymbolId, Symbol>,
    pub functions: Vec<Definition>,
    pub variables: Vec<Variable>,
    pub aliases: Vec<Alias>,
    pub printf_formats: Vec<Text>,
    pub lds_symbols: Vec<LdsSymbol>,
    pub pal_metadata: Option<PalMetadata>,
    /// None where there are to be no line tables.
    pub source_map: Option<SourceMap>,
    pub own_sections: OwnSections,
}

/// What gets a section named after itself, which a linker can drop if nothing uses it.
#[derive(Clone, Copy, Debug, Default)]
pub struct OwnSections {
    pub functions: bool,
    pub variables: bool,
}

impl Program {
    pub fn new(target: Subtarget, triple: Triple, version: CodeObjectVersion) -> Self {
        Self {
            target,
            other_targets: BTreeMap::new(),
            triple,
            version,
            symbols: PrimaryMap::new(),
            functions: Vec::new(),
            variables: Vec::new(),
            aliases: Vec::new(),
            printf_formats: Vec::new(),
            lds_symbols: Vec::new(),
            pal_metadata: None,
            source_map: None,
            own_sections: OwnSections::default(),
        }
    }

    pub fn target_of(&self, function: SymbolId) -> &Subtarget {
        self.other_targets.get(&function).unwrap_or(&self.target)
    }

    /// The triple with the processor and its settings, as in `amdgcn-amd-amdhsa--gfx90a:xnack-`.
    pub fn target_id(&self) -> String {
        format!("{}--{}", self.triple, self.target)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum CodeObjectVersion {
    V4 = 4,
    V5 = 5,
    #[default]
    V6 = 6,
}

/// Another name for a place in a function or variable of this module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alias {
    pub symbol: SymbolId,
    pub target: SymbolId,
    pub offset: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub symbol: SymbolId,
    pub section: Section,
    /// In bytes, a power of two.
    pub align: u64,
    pub size: u64,
    /// The first bytes; the rest are zero.
    pub bytes: Vec<u8>,
    /// In order of offset. The bytes under them are ignored.
    pub pointers: Vec<Pointer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Section {
    /// `.rodata`, or `.data.rel.ro` if the variable holds pointers.
    ReadOnly,
    /// `.data`, or `.bss` if the variable is all zero.
    Writable,
    Named {
        name: Text,
        writable: bool,
    },
}

/// A 64-bit address in a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub offset: u64,
    pub symbol: SymbolId,
    pub addend: i64,
}

/// A function of the module.
#[derive(Clone, Debug)]
pub struct Definition {
    pub symbol: SymbolId,
    pub code: Code,
    pub kernel: Option<Kernel>,
    pub shader: Option<Shader>,
    pub shader_function: Option<ShaderFunction>,
}

/// A function's instructions, with physical registers only.
///
/// A block falls through to the next unless it ends in `s_branch`, `s_endpgm` or `s_setpc_b64`. Branches stand only
/// at a block's end. A call is `s_swappc_b64`, and a return or tail call `s_setpc_b64`. SCC is never live from one
/// block into another. A shader returns to its epilog by running off the end of the last block.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Code {
    /// In layout order.
    pub blocks: PrimaryMap<Block, Vec<Inst>>,
    /// A pair that long branches may overwrite.
    pub spare_sgprs: Option<Phys>,
}

impl Code {
    /// Gives each instruction without a location that of the next in its block, which it was added for. At the end of
    /// a block it is that of the one before, and `function` where there is none.
    pub fn inherit_locations(&mut self, function: SourceLoc) {
        let mut previous = function;
        for insts in self.blocks.values_mut() {
            previous = insts.iter().map(|inst| inst.loc).rfind(|&loc| loc != SourceLoc::NOWHERE).unwrap_or(previous);
            let mut next = previous;
            for inst in insts.iter_mut().rev() {
                if inst.loc == SourceLoc::NOWHERE {
                    inst.loc = next;
                }
                next = inst.loc;
            }
        }
    }
}
