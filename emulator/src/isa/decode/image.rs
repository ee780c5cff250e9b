//! The image formats.

use super::decoder::{Decoded, Decoder};
use crate::graphics::access::Operation;
use crate::isa::encoding::ImageFields;
use crate::isa::graphics::{Directions, Graphics, Image, Intersection, Transfer};
use crate::isa::ops::image::ImageKind;
use crate::isa::register::{Reg, Span};
use crate::processor::{Family, Features};

const LONGEST_LIST_WITH_BUG: usize = 5;

impl Decoder {
    fn intersection(&self, fields: &ImageFields, node_dwords: usize) -> Decoded {
        if !self.target.has(Features::RAY_TRACING) {
            return Err(format!("{} has no {}", self.target.processor.name, fields.op.name));
        }
        if fields.operands.channels != 15 || fields.resource_dwords != 4 || fields.has_status || fields.has_half_data {
            return Err(format!("{} needs all four channels and a short descriptor", fields.op.name));
        }
        let lists_groups = !matches!(self.target.family(), Family::Rdna2);
        let (directions, groups): (_, &[usize]) = match (fields.has_half_addresses, lists_groups) {
            (false, _) => (Directions::Floats, &[node_dwords, 1, 3, 3, 3]),
            (true, false) => (Directions::Halves, &[node_dwords, 1, 3, 3]),
            (true, true) => (Directions::HalvesByAxis, &[node_dwords, 1, 3, 3]),
        };
        let dwords = groups.iter().sum();
        let address = match &fields.operands.addresses[..] {
            [first] => first.span(dwords).regs().collect(),
            listed if lists_groups => listed.iter().zip(groups).flat_map(|(reg, &len)| reg.span(len).regs()).collect(),
            listed => listed.get(..dwords).ok_or("too few address registers are listed")?.to_vec(),
        };
        let result = Reg::vector_or_accumulator(fields.operands.data, false).span(4);
        let resource = self.address_registers(fields.operands.resource, 4)?;
        let intersection = Intersection { address, node_dwords, directions, result, resource };
        Ok((fields.op.name.into(), Graphics::Intersect(intersection).into()))
    }

    pub(super) fn image(&self) -> Decoded {
        let fields = self.known((self.encoding.image)(self.raw, self.target.processor))?;
        let kind = fields.op.kind;
        let (operation, transfer) = match kind {
            ImageKind::Load { has_level } => (Operation::Texel { has_level }, Transfer::Read),
            ImageKind::Store { has_level } => (Operation::Texel { has_level }, Transfer::Write),
            ImageKind::Atomic(op) => {
                (Operation::Texel { has_level: false }, Transfer::Atomic { op, returns: fields.atomic_returns })
            }
            ImageKind::Size => (Operation::Size, Transfer::Read),
            ImageKind::LevelQuery => (Operation::Level, Transfer::Read),
            ImageKind::Sample(sampling) | ImageKind::SampleByHalfSlopes(sampling) => {
                (Operation::Sample(sampling), Transfer::Read)
            }
            ImageKind::Gather(sampling) => (Operation::Gather(sampling), Transfer::Read),
            ImageKind::Intersect { node_dwords } => return self.intersection(&fields, node_dwords),
        };
        let channels = fields.operands.channels;
        let components = operation.components(channels);
        let width = self.data_width(fields.has_half_data);
        let dwords = width.dwords(components);
        let is_miscounted = match kind {
            ImageKind::Gather(_) => self.target.has(Features::GATHER_D16_BUG),
            ImageKind::Store { .. } => self.target.has(Features::STORE_D16_BUG),
            _ => false,
        };
        if fields.operands.addresses.len() > LONGEST_LIST_WITH_BUG && self.target.has(Features::ADDRESS_LIST_BUG) {
            return Err(format!(
                "{} cannot list over {LONGEST_LIST_WITH_BUG} address registers",
                self.target.processor.name
            ));
        }
        let first = Reg::vector_or_accumulator(fields.operands.data, fields.has_agprs);
        let data = |dwords| first.span(dwords + usize::from(fields.has_status));
        let image = Image {
            operation,
            transfer,
            dim: fields.dim,
            channels,
            addresses: fields.operands.addresses,
            data: data(dwords),
            reckoned_data: data(if is_miscounted { components } else { dwords }),
            resource: self.address_registers(fields.operands.resource, fields.resource_dwords)?,
            sampler: if operation.has_sampler() { self.address_registers(fields.sampler, 4)? } else { Span::NONE },
            is_unnormalized: fields.is_unnormalized,
            has_half_addresses: fields.has_half_addresses,
            has_half_slopes: fields.has_half_slopes || matches!(kind, ImageKind::SampleByHalfSlopes(_)),
            width,
        };
        Ok((fields.op.name.into(), Graphics::Image(image).into()))
    }
}
