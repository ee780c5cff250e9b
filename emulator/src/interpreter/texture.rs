//! The accesses that convert formats: images, and formatted buffer loads and stores.

use gcnc_frontend::ir::{self, Image, ImageOp, Op, Type};
use gcnc_frontend::ssa::Value;

use super::cell::{Cell, cell_count};
use super::device::Device;
use super::effects::Step;
use super::format::Format;
use super::layout::Byte;
use super::wave::Wave;
use crate::bits::{has_bit, quad_start};
use crate::error::Fault;
use crate::graphics::access::{Access, Level, Operands, Operation, Sampling};
use crate::graphics::format::View;
use crate::graphics::sampler::Sampler;
use crate::graphics::texture::{Dim, Texture};

fn operation(op: ImageOp) -> Operation {
    let sampling = |ir::Sampling { compare, level, clamp, offset }| Sampling {
        level: match level {
            ir::Level::Implicit => Level::Quad,
            ir::Level::Biased => Level::Biased,
            ir::Level::Given => Level::Given,
            ir::Level::Zero => Level::Zero,
            ir::Level::Derivatives | ir::Level::CoarseDerivatives => Level::Slopes,
        },
        has_offset: offset,
        compares: compare,
        clamps: clamp,
    };
    match op {
        ImageOp::Load { mip } | ImageOp::Store { mip } => Operation::Texel { has_level: mip },
        ImageOp::Atomic(_) | ImageOp::AddPairs { .. } | ImageOp::CmpSwap => Operation::Texel { has_level: false },
        ImageOp::Size => Operation::Size,
        ImageOp::Lod => Operation::Level,
        ImageOp::Sample(variant) => Operation::Sample(sampling(variant)),
        ImageOp::Gather(variant) => Operation::Gather(sampling(variant)),
    }
}

fn dim(dim: ir::Dim) -> Dim {
    match dim {
        ir::Dim::Line => Dim::Line,
        ir::Dim::Plane => Dim::Plane,
        ir::Dim::Volume => Dim::Volume,
        ir::Dim::Cube => Dim::Cube,
        ir::Dim::Lines => Dim::Lines,
        ir::Dim::Planes => Dim::Planes,
        ir::Dim::Multisampled => Dim::Multisampled,
        ir::Dim::MultisampledPlanes => Dim::MultisampledPlanes,
    }
}

fn has_halves(ty: Type) -> bool {
    ty.element().is_some_and(|element| element.bits() == 16)
}

impl<'a> Wave<'a> {
    /// Fills a load's result. Components past those that were read are open, and a status says that all went well.
    fn give_components(&self, components: &[u32], narrow: impl Fn(u32) -> u32, step: &mut Step, device: &Device) {
        let types = &device.module().types;
        let data = if let Type::Aggregate(id) = step.ty { types.member(id, 0).0 } else { step.ty };
        step.out.extend(components.iter().map(|&bits| Cell::new(if has_halves(data) { narrow(bits) } else { bits })));
        step.out.resize(cell_count(types, data), Cell::OPEN);
        step.out.resize(cell_count(types, step.ty), Cell::new(0u8));
    }

    fn store_texel(
        &self,
        address: u64,
        view: View,
        texel: [Option<Cell>; 4],
        step: &Step,
        device: &mut Device,
    ) -> Result<(), Fault> {
        let format = view.format;
        let ty = self.frame.body[step.args[0]].ty;
        let is_nan = |cell: &Cell| ty.element().and_then(Format::of).is_some_and(|format| format.is_nan(cell.bits));
        let exact = texel[..format.channel_count()].iter().flatten().all(|cell| cell.exact && !is_nan(cell));
        let widen = |cell: Cell| if has_halves(ty) { format.widen(cell.bits as u32) } else { cell.bits as u32 };
        let bytes: Vec<Byte> =
            format.pack(texel.map(|cell| cell.map_or(0, widen))).into_iter().map(|bits| Byte { bits, exact }).collect();
        device.storage.write(self.first_item + step.lane, address, &bytes)
    }

    /// A formatted load or store. `address` is `None` outside the buffer.
    pub fn formatted(
        &self,
        address: Option<u64>,
        view: View,
        step: &mut Step,
        device: &mut Device,
    ) -> Result<(), Fault> {
        if step.ty == Type::Void {
            let cells = self.frame.get(step.args[0], step.lane);
            let texel = std::array::from_fn(|index| cells.get(index).copied());
            return address.map_or(Ok(()), |address| self.store_texel(address, view, texel, step, device));
        }
        let bytes = address.map_or(Ok(&[][..]), |address| device.storage.global.read(address, view.format.size()));
        let texel = view.read(bytes?);
        self.give_components(&texel, |channel| view.format.narrow(channel), step, device);
        Ok(())
    }

    /// One lane's operands. Those of a lane that does not run are not known.
    fn image_operands(&self, args: &[Value], lane: usize) -> Operands {
        let operand = |&arg: &Value| {
            let cell =
                has_bit(self.frame.active, lane).then(|| self.frame.scalar(arg, lane)).filter(|cell| cell.exact)?;
            Some(match self.frame.body[arg].ty.element().and_then(Format::of) {
                Some(Format::HALF) => (Format::HALF.value(cell.bits) as f32).to_bits(),
                _ => cell.bits as u32,
            })
        };
        args.iter().map(operand).collect()
    }

    pub fn image(&self, image: Image, step: &mut Step, device: &mut Device<'a>) -> Result<(), Fault> {
        let lane = step.lane;
        let operation = operation(image.op);
        let dim = dim(image.dim);
        // After the data come any channel mask, the address, the image, and any sampler with its `unorm` flag.
        let (data, rest) = step.args.split_at(image.data_args());
        let dwords = |value: Value| self.frame.get(value, lane).iter().map(|cell| cell.bits as u32).collect::<Vec<_>>();
        let (channels, rest) = if image.is_atomic() { (1, rest) } else { (dwords(rest[0])[0], &rest[1..]) };
        let (operands, rest) = rest.split_at(operation.groups(dim).iter().map(|(_, count)| count).sum());
        let texture = Texture::decode(&dwords(rest[0]), device.loaded.processor.family)?;
        let mut sampler = Sampler::default();
        if image.has_sampler() {
            sampler = Sampler::decode(&dwords(rest[1]), device.loaded.processor.family)?;
            sampler.unnormalized |= dwords(rest[2]) == [1];
        }
        let access = Access { operation, dim, channels, texture, sampler };
        if data.is_empty() {
            let quad = [0, 1, 2, 3].map(|index| self.image_operands(operands, quad_start(lane) + index));
            let components = access.read(&quad, lane % 4, &device.storage.global)?.unwrap_or_default();
            self.give_components(&components, |component| access.narrow(component), step, device);
            return Ok(());
        }
        let coordinates = operands.iter().map(|&arg| Ok(self.deciding(arg, lane, "an address", device)? as u32));
        let address = access.address(&coordinates.collect::<Result<Vec<_>, Fault>>()?);
        let (Some(address), Some(Texture { view, .. })) = (address, texture) else {
            self.give_components(&[0], |zero| zero, step, device);
            return Ok(());
        };
        match image.op {
            ImageOp::Atomic(op) => self.access(Op::AtomicRmw(op, ir::Access::default()), address, data, step, device),
            ImageOp::AddPairs { .. } => {
                self.access(Op::AtomicRmw(ir::RmwOp::FAdd, ir::Access::default()), address, data, step, device)
            }
            ImageOp::CmpSwap => {
                self.access(Op::CmpXchg(ir::Access::default()), address, &[data[1], data[0]], step, device)
            }
            _ => {
                let texel = access.spread(self.frame.get(data[0], lane).iter().copied().map(Some));
                self.store_texel(address, view, texel, step, device)
            }
        }
    }
}
