//! Executes the accesses that convert formats: image instructions, and formatted buffer loads and stores.

use super::addressing::AN_ADDRESS;
use super::atomic;
use super::device::Device;
use super::place::Place;
use super::wave::Wave;
use super::word::Word;
use crate::bits::{each_lane, from_bytes, from_dwords, quad_start, to_dwords};
use crate::error::Fault;
use crate::graphics::access::{Access, Group, Operands};
use crate::graphics::format::{Format, View};
use crate::graphics::sampler::Sampler;
use crate::graphics::texture::{Dim, Texture};
use crate::isa::access::{Address, Atomic};
use crate::isa::graphics::{DataWidth, DeclaredDim, Formatted, Image, Transfer};
use crate::isa::op::Part;
use crate::isa::operand::{Bits, Source};
use crate::isa::register::{Reg, Span};
use crate::isa::usage::Usage;
use crate::memory::Memory;

/// One channel's value in a register. It is `None` where it comes from something that was never written.
type Component = Option<u32>;

fn part(word: Word<u32>, bits: Bits) -> Component {
    (word.doubt & bits.mask() == 0).then(|| bits.extract(word.value, false))
}

fn store(address: u64, format: Format, texel: [Component; 4], device: &mut Device) -> Result<(), Fault> {
    if texel[..format.channel_count()].contains(&None) {
        return Err("stores a result that comes from something that was never written".into());
    }
    device.store(address, &format.pack(texel.map(Option::unwrap_or_default)))
}

impl Wave {
    pub(super) fn descriptor(&self, span: Span) -> Result<Vec<u32>, Fault> {
        span.regs().map(|reg| Ok(self.registers.deciding(Source::Registers(reg.span(1)), AN_ADDRESS)? as u32)).collect()
    }

    /// A lane's data for a store. Components of 16 bits are widened for `format`.
    fn components(&self, data: Span, width: DataWidth, format: Format, lane: usize) -> Vec<Component> {
        let words = data.regs().map(|reg| self.registers.row(reg).lane(lane));
        if !width.is_half() {
            return words.map(|word| part(word, Bits::ALL)).collect();
        }
        let widened = |word, high| part(word, Bits::half(high)).map(|half| format.widen(half));
        words
            .flat_map(|word| [widened(word, false), widened(word, true)].into_iter().take(width.in_each_register()))
            .collect()
    }

    /// Writes a lane's result. A half that no 16-bit component fills gets junk.
    fn deliver_components(&mut self, first: Reg, components: &[u32], width: DataWidth, lane: usize) {
        for (index, chunk) in components.chunks(width.in_each_register()).enumerate() {
            let word = match *chunk {
                [low, high] => Word::known(high << 16 | low),
                [low] if width.is_half() => {
                    Word { value: Word::JUNK.value << 16 | low, doubt: Bits::half(true).mask() }
                }
                _ => Word::known(chunk[0]),
            };
            self.registers.row_mut(first.plus(index)).set_lane(lane, word);
        }
    }

    pub(super) fn formatted(&mut self, formatted: &Formatted, device: &mut Device) -> Result<(), Fault> {
        let &Formatted { address, format, data, components, is_store, width } = formatted;
        let Address::Buffer { descriptor, .. } = address else { unreachable!("only a buffer access has a format") };
        let exec = self.registers.exec();
        if exec == 0 {
            return Ok(());
        }
        let view = match format {
            Some(format) => View::plain(format),
            None => View::of_buffer(from_dwords(&self.descriptor(descriptor)?), device.target.family())?,
        };
        let places = self.places(address, exec, device.target)?;
        let size = view.format.size();
        for lane in each_lane(exec) {
            let Place::Global { address, in_range } = places[lane] else {
                return Err("formatted accesses to a swizzled buffer are not supported".into());
            };
            let is_inside = usize::from(in_range) >= size;
            if is_store && is_inside {
                let given = self.components(data, width, view.format, lane);
                let texel = std::array::from_fn(|index| if index < components { given[index] } else { Some(0) });
                store(address, view.format, texel, device).map_err(|why| format!("lane {lane} {why}"))?;
            } else if !is_store {
                let bytes = if is_inside { device.memory.read(address, size) } else { Ok(&[][..]) };
                let texel = view.read(bytes.map_err(|why| format!("lane {lane} {why}"))?);
                let texel = texel.map(|channel| if width.is_half() { view.format.narrow(channel) } else { channel });
                self.deliver_components(data.first, &texel[..components], width, lane);
            }
        }
        Ok(())
    }

    /// Every lane's operands, active or not, as the texture unit reads a whole quad's.
    fn image_operands(&self, image: &Image, dim: Dim, device: &mut Device) -> Result<Vec<Operands>, Fault> {
        let mut places = Vec::new();
        let mut next = 0;
        for (group, count) in image.operation.groups(dim) {
            let are_halves = match group {
                Group::Offset | Group::Reference => false,
                Group::Bias | Group::Coordinates => image.has_half_addresses,
                Group::SlopesAcross | Group::SlopesDown => image.has_half_slopes,
            };
            let in_each = 1 + usize::from(are_halves);
            for index in 0..count {
                let reg = image.address_register(next + index / in_each);
                self.read_also(&[reg.span(1)], device)?;
                places.push(Part { reg, bits: if are_halves { Bits::half(index % 2 == 1) } else { Bits::ALL } });
            }
            next += count.div_ceil(in_each);
        }
        let operand = |lane, &Part { reg, bits }: &Part| {
            let raw = part(self.registers.row(reg).lane(lane), bits)?;
            let is_half_float = bits != Bits::ALL && image.operation.has_sampler();
            Some(if is_half_float { half::f16::from_bits(raw as u16).to_f32().to_bits() } else { raw })
        };
        Ok((0..device.target.lanes).map(|lane| places.iter().map(|place| operand(lane, place)).collect()).collect())
    }

    /// No texel ever fails to be resident, so a status dword stays as it is.
    pub(super) fn image(&mut self, image: &Image, device: &mut Device) -> Result<(), Fault> {
        device.code.budget.check(&Usage::reading(&[image.reckoned_data]))?;
        let exec = self.registers.exec();
        if exec == 0 {
            return Ok(());
        }
        let texture = Texture::decode(&self.descriptor(image.resource)?, device.target.family())?;
        let dim = match image.dim {
            DeclaredDim::Exact(dim) => dim,
            DeclaredDim::IsArray(is_array) => texture.map_or(Dim::Line, |texture| texture.dim.declared(is_array)),
        };
        let mut sampler = Sampler::decode(&self.descriptor(image.sampler)?, device.target.family())?;
        sampler.unnormalized |= image.is_unnormalized;
        let access = Access { operation: image.operation, dim, channels: image.channels, texture, sampler };
        let operands = self.image_operands(image, dim, device)?;
        for lane in each_lane(exec) {
            let done = match image.transfer {
                Transfer::Read => {
                    self.read_image(image, &access, &operands[quad_start(lane)..][..4], lane, &device.memory)
                }
                _ => self.change_image(image, &access, &operands[lane], lane, device),
            };
            done.map_err(|why| format!("lane {lane} {why}"))?;
        }
        Ok(())
    }

    fn read_image(
        &mut self,
        image: &Image,
        access: &Access,
        quad: &[Operands],
        lane: usize,
        memory: &Memory,
    ) -> Result<(), Fault> {
        match access.read(quad, lane % 4, memory)? {
            Some(mut components) => {
                if image.width.is_half() {
                    for component in &mut components {
                        *component = access.narrow(*component);
                    }
                }
                self.deliver_components(image.data.first, &components, image.width, lane);
            }
            None => {
                for reg in image.data.regs() {
                    self.registers.row_mut(reg).set_lane(lane, Word::JUNK);
                }
            }
        }
        Ok(())
    }

    /// One lane's store or atomic.
    fn change_image(
        &mut self,
        image: &Image,
        access: &Access,
        coordinates: &Operands,
        lane: usize,
        device: &mut Device,
    ) -> Result<(), Fault> {
        let Some(coordinates) = coordinates.iter().copied().collect::<Option<Vec<u32>>>() else {
            return Err("has a coordinate that comes from something that was never written".into());
        };
        let address = access.address(&coordinates);
        let format = access.texture.map(|texture| texture.view.format).unwrap_or_default();
        let given = self.components(image.data, image.width, format, lane);
        match (image.transfer, address) {
            (Transfer::Atomic { op, returns }, _) => {
                let dwords = given.len() / op.operands();
                let given = given.into_iter().collect::<Option<Vec<_>>>();
                let given = given.ok_or("stores a result that comes from something that was never written")?;
                let old = address.map_or(Ok(0), |address| atomic_texel(op, address, format, &given, device))?;
                if returns {
                    self.deliver_components(
                        image.data.first,
                        &to_dwords(old.into())[..dwords.min(2)],
                        DataWidth::Dwords,
                        lane,
                    );
                }
                Ok(())
            }
            (_, Some(address)) => {
                let texel = access.spread(given.into_iter().map(Some)).map(|channel| channel.unwrap_or(Some(0)));
                store(address, format, texel, device)
            }
            (_, None) => Ok(()),
        }
    }
}

/// Applies an atomic to the texel at `address`, and returns its old value.
fn atomic_texel(op: Atomic, address: u64, format: Format, data: &[u32], device: &mut Device) -> Result<u64, Fault> {
    let dwords = data.len() / op.operands();
    let size = format.size();
    if size != 4 * dwords || dwords > 2 {
        return Err(format!("has an atomic of {dwords} dwords on an image of {format}"));
    }
    let (_, place) = device.memory.write(address, size)?;
    let old = from_bytes(place) as u64;
    let [data, second] = [&data[..dwords], &data[dwords..]].map(|dwords| from_dwords(dwords) as u64);
    let new = atomic::apply(op, atomic::Site::new(dwords == 2, None, device.target), [old, data, second]);
    device.store(address, &new.to_le_bytes()[..size])?;
    Ok(old)
}
