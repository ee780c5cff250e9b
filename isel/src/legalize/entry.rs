//! What a function gets at its entry, and what it gives back.

use super::Legalizer;
use super::convention::{self, Home, by_value, preserved_by};
use super::memory::Place;
use crate::legal::{Input, Known, MemTraits, Op, Reach, Space, Ty, Values};
use crate::module::{Inputs, KernargLayout};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, AddrSpace, Address, Align, Convention, GlobalId, Intrinsic, ParamFlags};
use gcnc_frontend::ssa::{Block, Value};
use gcnc_machine::{Feature, Frame, FrameBase, MemObject, Phys, RegFile, STACK_ALIGN};

impl Legalizer<'_> {
    pub(super) fn is_kernel(&self) -> bool {
        self.function.signature.convention == Convention::Kernel
    }

    /// Whether the hardware starts it.
    pub(super) fn is_entry(&self) -> bool {
        self.function.signature.convention.is_entry()
    }

    pub(super) fn is_scalar_parameter(&self, index: usize) -> bool {
        if self.is_entry() {
            return self.is_kernel() || self.function.signature.params[index].flags.contains(ParamFlags::IN_REG);
        }
        let homes = &self.layout(&self.function.signature).params[index];
        by_value(&self.function.signature.params[index]).is_some()
            || homes.iter().all(|home| matches!(home, Home::Register(register) if register.file == RegFile::Scalar))
    }

    pub(super) fn receive_arguments(&mut self) -> Result<()> {
        self.check_convention(&self.function.signature, true)?;
        self.shape_frame();
        if self.is_kernel() {
            return self.receive_kernel_arguments();
        }
        if let Some(stage) = self.stage() {
            return self.receive_shader_arguments(stage);
        }
        let (signature, layout) = (&self.function.signature, self.layout(&self.function.signature));
        self.result_pointer = layout.result_pointer.map(|register| self.register(register));
        let base = self.frame.borrow().base.arguments_register();
        for ((&value, param), homes) in
            self.source.blocks[Block::ENTRY].params.iter().zip(&signature.params).zip(&layout.params)
        {
            let words = homes.iter().map(|&home| match home {
                Home::Register(register) => self.register(register),
                Home::Stack(offset) if by_value(param).is_some() => self.frame_address(base, offset),
                Home::Stack(offset) => self.load_bytes(self.stack_place(base, offset), 4)[0],
            });
            self.define(value, &self.off_dwords(&words.collect::<Values>(), param.ty));
        }
        Ok(())
    }

    fn receive_kernel_arguments(&mut self) -> Result<()> {
        let (signature, layout) = (&self.function.signature, KernargLayout::new(self.module, self.function)?);
        let base = self.input(Input::KernargPtr, Ty::B64);
        let segment = Place::new(base, Space::Global, Align::of(16), MemTraits::CONSTANT);
        for (index, (&value, param)) in
            self.source.blocks[Block::ENTRY].params.iter().zip(&signature.params).enumerate()
        {
            let offset = layout.offsets[index];
            self.loc.set(self.source[value].loc);
            if param.flags.contains(ParamFlags::BY_REF) {
                let address = self.add(base, offset);
                self.define(value, &[if param.ty.bits() == 64 { address } else { self.low(address) }]);
            } else {
                self.define(value, &self.load(param.ty, segment.at(offset.into())));
                self.objects[value] = MemObject::argument(index, param.flags.contains(ParamFlags::NO_ALIAS));
            }
        }
        self.implicit_offset = layout.implicit_offset;
        Ok(())
    }

    /// Decides what the frame is addressed from, which depends on the calls and allocas to come.
    fn shape_frame(&mut self) {
        let mut frame = Frame { align: 4, for_caller: preserved_by(&self.function.signature), ..Frame::default() };
        if !self.is_entry() {
            frame.arguments = self.layout(&self.function.signature).stack_bytes;
        }
        for (block, data) in self.source.blocks.iter() {
            for &inst in &data.insts {
                match self.source[inst].op {
                    ir::Op::Call(signature, _) => {
                        if self.can_jump(inst, block, frame.arguments) {
                            self.tail_calls.insert(inst);
                            if self.is_made_together(inst, block) {
                                continue;
                            }
                            self.entering_lanes = self.entering_lanes.or_else(|| Some(self.ballot(self.boolean(true))));
                        }
                        let kept = preserved_by(&self.module.module.calls[signature]);
                        (frame.has_calls, frame.across_calls) =
                            (true, Some(frame.across_calls.unwrap_or(kept).and(kept)));
                    }
                    ir::Op::Alloca { align, .. } if self.static_size(inst, block).is_some() => {
                        frame.align = frame.align.max(align.bytes().min(1 << 20) as u32)
                    }
                    ir::Op::Alloca { .. } | ir::Op::Intrinsic(Intrinsic::Stacksave | Intrinsic::Stackrestore) => {
                        frame.is_dynamic = true
                    }
                    _ => {}
                }
            }
        }
        frame.base = match () {
            _ if self.is_entry() => FrameBase::Zero,
            _ if frame.align > STACK_ALIGN || frame.arguments > Frame::NEAR / 2 => FrameBase::Realigned,
            _ if frame.has_calls || frame.is_dynamic => FrameBase::FramePointer,
            _ => FrameBase::StackPointer,
        };
        frame.size = if frame.base == FrameBase::Realigned { 0 } else { frame.arguments };
        *self.frame.get_mut() = frame;
    }

    pub(super) fn stack_place(&self, base: Option<Phys>, offset: u32) -> Place {
        Place::new(self.frame_address(base, 0), Space::Private, Align::of(STACK_ALIGN.into()), MemTraits::empty())
            .at(offset.into())
    }

    pub(super) fn results(&self, parts: &[Value]) -> Result<Vec<(Phys, Value)>> {
        if self.stage().is_some() {
            return self.shader_results(parts);
        }
        let (result, vgprs) = (&self.function.signature.result, (0..=u8::MAX).map(|number| Phys::vgprs(number, 1)));
        let Some(pointer) = self.result_pointer else { return Ok(vgprs.zip(self.to_dwords(parts, result)).collect()) };
        self.store(
            parts,
            result.ty,
            Place::new(pointer, Space::Private, Align::DWORD.min(self.types.align(result.ty)), MemTraits::empty()),
        );
        Ok(Vec::new())
    }

    /// Whether it is told of the dispatch that it runs in.
    pub(super) fn knows_launch(&self) -> bool {
        matches!(self.function.signature.convention, Convention::Kernel | Convention::C)
    }

    pub(super) fn register(&self, register: Phys) -> Value {
        self.input(Input::Register(register), Ty::Dwords(register.len))
    }

    /// One of the scalar inputs of the launch.
    pub(super) fn launch_input(&self, which: Inputs) -> Value {
        let dimension = [Inputs::WORKGROUP_X, Inputs::WORKGROUP_Y, Inputs::WORKGROUP_Z]
            .iter()
            .position(|&it| it == which)
            .unwrap_or(0) as u8;
        let input = match which {
            Inputs::DISPATCH_PTR => Input::DispatchPtr,
            Inputs::QUEUE_PTR => Input::QueuePtr,
            Inputs::DISPATCH_ID => Input::DispatchId,
            Inputs::IMPLICIT_ARGS if self.is_kernel() => {
                return self.add(self.input(Input::KernargPtr, Ty::B64), self.implicit_offset);
            }
            Inputs::IMPLICIT_ARGS => {
                return *self.implicit_args.get_or_init(|| self.register(convention::IMPLICIT_ARGS));
            }
            _ => Input::WorkgroupId(dimension),
        };
        let register = super::call::register_of(which);
        if self.is_kernel() { self.input(input, Ty::Dwords(register.len)) } else { self.register(register) }
    }

    /// All three, ten bits each; those that nothing needs may be missing.
    pub(super) fn packed_workitem_ids(&self) -> Value {
        if !self.is_kernel() {
            return self.register(convention::WORKITEM_IDS);
        }
        if self.has(Feature::PackedWorkItemIds) {
            return self.register(Phys::vgprs(0, 1));
        }
        (0..=self.info.last_workitem_id()).fold(self.int(0), |all, dimension| {
            self.or(all, self.shl(self.workitem_id(dimension), 10 * u32::from(dimension)))
        })
    }

    pub(super) fn workitem_id(&self, dimension: u8) -> Value {
        let attributes = &self.function.attributes;
        let size =
            attributes.required_workgroup_size.map_or(self.info.workgroup_size, |sizes| sizes[usize::from(dimension)]);
        let id = match self.is_kernel() {
            true if !self.has(Feature::PackedWorkItemIds) || self.info.last_workitem_id() == 0 => {
                self.register(Phys::vgprs(dimension, 1))
            }
            _ => self.field(self.packed_workitem_ids(), 10 * u32::from(dimension), 10),
        };
        self.assume(id, Known::up_to(u64::from(size.clamp(1, 1024)) - 1))
    }

    pub(super) fn symbol_address(&self, address: Address) -> Value {
        let symbol = self.module.symbol_id(address);
        if !self.module.needs_got(address) {
            return self.emit(Op::Symbol(symbol, Reach::Direct), Ty::B64, &[]);
        }
        let entry = self.emit(Op::Symbol(symbol, Reach::Got), Ty::B64, &[]);
        self.compose(&self.load_bytes(Place::new(entry, Space::Global, Align::of(8), MemTraits::CONSTANT), 8))
    }

    pub(super) fn global_address(&self, id: GlobalId) -> Result<Value> {
        let global = &self.module.module.globals[id];
        match global.space {
            AddrSpace::LOCAL => Ok(self.module.lds_address(self.info, id).map_or_else(
                || {
                    // No kernel of this module gets here, and that of another has set nothing aside.
                    self.trap();
                    self.int(0)
                },
                |address| self.int(address),
            )),
            AddrSpace::FLAT | AddrSpace::GLOBAL | AddrSpace::CONSTANT => Ok(self.symbol_address(Address::Global(id))),
            AddrSpace::CONSTANT_32 => Ok(self.low(self.symbol_address(Address::Global(id)))),
            space => self.refuse(format!("variables in address space {} are not supported", space.0)),
        }
    }
}
