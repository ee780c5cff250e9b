//! Variables, aliases, and the headers of functions.

use super::{Output, Writer, when};
use crate::Result;
use crate::bitcode::attributes::{ListId, Subject};
use crate::bitcode::body::Body;
use crate::bitcode::codes::block;
use crate::bitcode::symbols::{Comdat, Function, Kind, Placement, Stored, Symbol, Variable};
use crate::bitcode::{Bitcode, SymbolId, damaged, item, unsupported, words};
use crate::text::string;

/// Writes a symbol, and the metadata that it is the first to refer to.
pub(super) fn write(bitcode: &Bitcode, id: SymbolId, output: &mut Output) -> Result<()> {
    let symbol = &bitcode.symbols.get(id)?;
    let fetched;
    let body = match symbol.kind {
        Kind::Function(Function { body: Some(stored), .. }) => {
            let unread = match stored {
                Stored::InMemory(unread) => unread,
                Stored::InFile { parts, word } => {
                    fetched = parts.fetch(word, block::FUNCTION)?;
                    fetched.unread()
                }
            };
            Body::read(bitcode, unread, bitcode.types.function(symbol.ty)?)?
        }
        _ => Body::default(),
    };
    let mut writer = Writer::new(bitcode, &body, output);
    match &symbol.kind {
        Kind::Variable(variable) => writer.variable(id, variable)?,
        Kind::Alias { target } => writer.alias(symbol, *target)?,
        Kind::Function(function) => writer.function(symbol, function)?,
    }
    writeln!(writer)?;
    if let Some(Comdat { name, kind }) = writer.comdat_of(symbol)?.filter(|comdat| comdat.kind != "any") {
        writeln!(writer, "${} = comdat {kind}", string(name))?;
    }
    writer.pending_nodes()
}

impl<'a> Writer<'a> {
    fn variable(&mut self, id: SymbolId, variable: &Variable) -> Result<()> {
        let symbol = &self.bitcode.symbols.get(id)?;
        if variable.is_thread_local {
            return Err(unsupported("`thread_local`"));
        }
        let is_external = symbol.linkage == "external";
        if symbol.is_defined() == (symbol.linkage == "extern_weak") && !is_external {
            return Err(damaged("a variable's linkage does not go with its initialiser"));
        }
        write!(self, "{symbol} ={}", when(is_external && !symbol.is_defined(), " external"))?;
        self.linkage(symbol)?;
        self.address_space(symbol.space)?;
        write!(self, "{}", when(variable.is_externally_initialized, " externally_initialized"))?;
        write!(self, " {} ", if variable.is_constant { "constant" } else { "global" })?;
        let ty = self.bitcode.types.get(symbol.ty)?;
        match variable.initializer {
            Some(value) => self.typed(self.expecting(value, ty)?)?,
            None => write!(self, "{ty}")?,
        }
        self.placement(symbol, variable.placement, ",")?;
        self.attachments(self.bitcode.metadata.attached_to(id.as_u32().into()), ",")
    }

    fn alias(&mut self, symbol: &Symbol, target: u64) -> Result<()> {
        write!(self, "{symbol} =")?;
        self.linkage(symbol)?;
        write!(self, " alias {}, ", self.bitcode.types.get(symbol.ty)?)?;
        self.typed(self.known(target)?)
    }

    fn function(&mut self, symbol: &Symbol, function: &Function) -> Result<()> {
        let Bitcode { types, attributes, .. } = self.bitcode;
        if let Some(word) = function.extra_data {
            return Err(unsupported(&format!("`{word}`")));
        }
        let ty = types.function(symbol.ty)?;
        let list = attributes.list(function.attributes)?;
        self.param_types = ty.params.iter().map(|&id| types.get(id)).collect::<Result<_>>()?;

        write!(self, "\n{}", if symbol.is_defined() { "define" } else { "declare" })?;
        self.linkage(symbol)?;
        self.convention(function.convention)?;
        write!(self, "{} {} {symbol}(", attributes.spelling(list, Subject::Result), types.get(ty.result)?)?;
        self.separated(0..ty.params.len(), |this, index| {
            let ty = this.param_types[index];
            write!(this, "{ty}{}", attributes.spelling(list, Subject::Parameter(index as u64)))?;
            this.body.params.get(index).map_or(Ok(()), |name| write!(this, " %{name}"))
        })?;
        self.close_parameters(ty.params.len(), ty.variadic)?;
        self.address_space(symbol.space)?;
        self.function_attributes(list)?;
        self.placement(symbol, function.placement, "")?;
        if symbol.is_defined() { self.function_body() } else { Ok(()) }
    }

    pub(super) fn close_parameters(&mut self, count: usize, is_variadic: bool) -> Result<()> {
        write!(self, "{}{})", when(is_variadic && count > 0, ", "), when(is_variadic, "..."))
    }

    pub(super) fn function_attributes(&mut self, list: ListId) -> Result<()> {
        self.bitcode.attributes.function_group(list).map_or(Ok(()), |number| write!(self, " #{number}"))
    }

    fn linkage(&mut self, &Symbol { linkage, visibility, dso_local, .. }: &Symbol) -> Result<()> {
        write!(self, "{}", when(linkage != "external", format_args!(" {linkage}")))?;
        write!(self, "{}", when(dso_local, " dso_local"))?;
        write!(self, "{}", when(visibility != "default", format_args!(" {visibility}")))
    }

    pub(super) fn convention(&mut self, number: u64) -> Result<()> {
        match words::convention(number) {
            Some("ccc") => Ok(()),
            Some(word) => write!(self, " {word}"),
            None => write!(self, " cc{number}"),
        }
    }

    pub(super) fn address_space(&mut self, space: u64) -> Result<()> {
        write!(self, "{}", when(space != 0, format_args!(" addrspace({space})")))
    }

    fn comdat_of(&self, symbol: &Symbol) -> Result<Option<&'a Comdat<'a>>> {
        symbol.comdat.checked_sub(1).map(|index| item(&self.bitcode.comdats, index, "a comdat")).transpose()
    }

    /// `separator` comes before each part.
    fn placement(&mut self, symbol: &Symbol, placement: Placement, separator: &str) -> Result<()> {
        if let Some(index) = placement.section.checked_sub(1) {
            let name = item(&self.bitcode.settings.sections, index, "a section")?;
            write!(self, "{separator} section {}", string(name))?;
        }
        if let Some(comdat) = self.comdat_of(symbol)? {
            write!(self, "{separator} comdat(${})", string(comdat.name))?;
        }
        words::alignment(placement.log_align)?.map_or(Ok(()), |bytes| write!(self, "{separator} align {bytes}"))
    }
}
