//! What a function gets at its entry, and what it gives back.

mod call;
mod chain;
mod convention;
mod frame;
mod launch;
mod preload;
mod tail_call;

pub use preload::preload_arguments;

pub use convention::Padding;

use super::Legalizer;
use super::memory::Place;
use crate::legal::{Input, MemTraits, Space, Ty, Value, Values};
use crate::module::KernargLayout;
use convention::{Home, by_value};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Align, Convention, ParamFlags};
use gcnc_frontend::ssa::Block;
use gcnc_machine::{MemObject, Phys, RegFile};

/// The runtime aligns a kernel's arguments to at least so many bytes.
const KERNARG_ALIGN: Align = Align::of(16);

impl Legalizer<'_> {
    pub fn is_kernel(&self) -> bool {
        self.function.signature.convention == Convention::Kernel
    }

    /// Whether it is called, and neither started by the hardware nor chained.
    fn has_caller(&self) -> bool {
        matches!(self.function.signature.convention, Convention::C | Convention::Gfx)
    }

    /// For each parameter, whether all lanes get the same.
    pub fn scalar_parameters(&self) -> Vec<bool> {
        let signature = &self.function.signature;
        let params = signature.params.iter();
        if !self.has_caller() {
            return params.map(|param| self.is_kernel() || param.flags.contains(ParamFlags::IN_REG)).collect();
        }
        let is_sgpr = |home: &Home| matches!(home, Home::Register(register) if register.file == RegFile::Scalar);
        let with_homes = params.zip(self.layout(signature).params);
        with_homes.map(|(param, homes)| by_value(param).is_some() || homes.iter().all(is_sgpr)).collect()
    }

    /// What a register holds at the entry.
    pub fn register(&self, register: Phys) -> Value {
        self.input(Input::Register(register), Ty::Dwords(register.len))
    }

    pub fn receive_arguments(&mut self) -> Result<()> {
        self.check_definition()?;
        self.shape_frame();
        match self.function.signature.convention {
            Convention::Kernel => {
                self.start_helpers();
                self.receive_kernel_arguments()?;
            }
            Convention::Chain(spare) => self.receive_chained_arguments(spare)?,
            Convention::Shader(stage) => self.receive_shader_arguments(stage)?,
            Convention::C | Convention::Gfx => self.receive_from_caller(),
        }
        Ok(())
    }

    fn receive_from_caller(&mut self) {
        let signature = &self.function.signature;
        let layout = self.layout(signature);
        self.result_pointer = layout.result_pointer.map(|register| self.register(register));
        let base = self.frame.borrow().base.arguments_register();
        for (index, &value) in self.source.blocks[Block::ENTRY].params.iter().enumerate() {
            let param = &signature.params[index];
            let receive = |&home: &Home| match home {
                Home::Register(register) => self.register(register),
                Home::Stack(offset) if by_value(param).is_some() => self.frame_address(base, offset),
                Home::Stack(offset) => self.load_bytes(self.stack_place(base).at(offset.into()), 4)[0],
            };
            let words: Values = layout.params[index].iter().map(receive).collect();
            let parts = self.off_dwords(&words, param.ty);
            self.table.define(value, &parts);
        }
    }

    fn receive_kernel_arguments(&mut self) -> Result<()> {
        let layout = KernargLayout::new(self.module, self.function)?;
        let segment = Place::new(self.kernel_arguments(), Space::Global, KERNARG_ALIGN, MemTraits::CONSTANT);
        for (index, &value) in self.source.blocks[Block::ENTRY].params.iter().enumerate() {
            let param = &self.function.signature.params[index];
            let place = segment.at(layout.offsets[index].into());
            self.loc.set(self.source[value].loc);
            if param.flags.contains(ParamFlags::BY_REF) {
                let address = self.address(place);
                let pointer = if param.ty.bits() == 64 { address } else { self.low(address) };
                self.table.define(value, &[pointer]);
            } else {
                let parts = self.load(param.ty, place);
                self.table.define(value, &parts);
                self.objects[value] = MemObject::argument(index, param.flags.contains(ParamFlags::NO_ALIAS));
            }
        }
        self.implicit_offset = layout.implicit_offset;
        Ok(())
    }

    /// The registers in which the function leaves its result, with their values.
    pub fn results(&self, parts: &[Value]) -> Result<Vec<(Phys, Value)>> {
        if self.stage().is_some() {
            return self.shader_results(parts);
        }
        let result = &self.function.signature.result;
        if let Some(pointer) = self.result_pointer {
            let align = self.types.align(result.ty).min(Align::DWORD);
            self.store(parts, result.ty, Place::new(pointer, Space::Private, align, MemTraits::empty()));
            return Ok(Vec::new());
        }
        let vgprs = (0..=u8::MAX).map(|number| Phys::vgprs(number, 1));
        Ok(vgprs.zip(self.to_dwords(parts, result, Padding::Open)).collect())
    }
}
