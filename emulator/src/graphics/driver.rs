//! What a graphics driver does before a shader starts: buffers, descriptors and the first registers.

use super::format::{Format, View};
use super::launch::{Image, Input, Named, Shader};
use super::texture::Texture;
use super::{Generation, dwords};
use crate::dispatch::{Dispatch, Parameter, Signature};
use crate::isa::low_bits;
use crate::memory::Memory;
use crate::{Argument, Error, Launch};

/// The low dwords of some addresses. The driver's table is first, and the launch's follow.
const TABLE_SPACING: u32 = 1 << 20;
const CODE: u32 = 1 << 31;
const MAX_TABLES: usize = 1000;

/// One dword of a register or table.
#[derive(Clone)]
pub enum Source {
    /// They repeat.
    Each(Vec<u32>),
    Index,
}

impl Source {
    /// For a work-item, or for a wave.
    pub fn get(&self, index: usize) -> u32 {
        match self {
            Self::Each(values) => values[index % values.len()],
            Self::Index => index as u32,
        }
    }
}

/// A shader's launch, laid out in memory.
pub struct Draw {
    pub shader: Shader,
    pub items: usize,
    pub sgprs: Vec<Source>,
    pub vgprs: Vec<Source>,
    pub generation: Generation,
}

/// Takes each of the launch's arguments for a buffer, so that a [`Dispatch`] gives them their addresses.
pub fn signature(launch: &Launch) -> Result<Signature, Error> {
    if launch.grid != launch.workgroup {
        return Err(Error::Invalid("a shader's launch is one work-group, so `grid` must equal `workgroup`".into()));
    } else if launch.args.iter().any(|argument| matches!(argument, Argument::Value(_) | Argument::Local(_))) {
        return Err(Error::Invalid("a shader's `args` are all buffers; its values go in `sgprs` and `vgprs`".into()));
    }
    let parameter = Parameter { offset: 0, size: 8, pointee_align: None };
    Ok(Signature { parameters: vec![parameter; launch.args.len()], kernarg_size: 8, ..Signature::default() })
}

impl Shader {
    fn address(&self, low: u32) -> u64 {
        u64::from(self.high_address) << 32 | u64::from(low)
    }

    pub(crate) fn driver_table(&self) -> u64 {
        self.address(TABLE_SPACING)
    }

    pub(crate) fn code_address(&self) -> u64 {
        self.address(CODE)
    }

    pub(crate) fn lanes(&self, default: usize) -> Result<usize, Error> {
        match self.wave_size {
            None => Ok(default),
            Some(lanes @ (32 | 64)) => Ok(lanes as usize),
            Some(lanes) => Err(Error::Invalid(format!("a wave has 32 or 64 lanes, not {lanes}"))),
        }
    }
}

impl Draw {
    /// `scratch` is the descriptor that the driver's table holds, once for graphics and once for compute.
    pub fn new(
        launch: &Launch,
        shader: &Shader,
        dispatch: &Dispatch,
        generation: Generation,
        scratch: u128,
        memory: &mut Memory,
    ) -> Result<Self, Error> {
        if shader.tables.len() > MAX_TABLES {
            return Err(Error::Invalid(format!("a launch has at most {MAX_TABLES} tables")));
        }
        let resolve = |inputs: &[Input]| Resolver { shader, dispatch, generation }.all(inputs).map_err(Error::Invalid);
        memory.pin("the driver's table".into(), shader.driver_table(), scratch.to_le_bytes().repeat(2), usize::MAX)?;
        for (index, table) in shader.tables.iter().enumerate() {
            let bytes: Vec<u8> = resolve(table)?.iter().flat_map(|source| source.get(0).to_le_bytes()).collect();
            if bytes.len() >= TABLE_SPACING as usize {
                return Err(Error::Invalid(format!("a table has less than {TABLE_SPACING} bytes")));
            }
            memory.pin(format!("table {index}"), shader.address(table_address(index)), bytes, usize::MAX)?;
        }
        let (sgprs, vgprs) = (resolve(&shader.sgprs)?, resolve(&shader.vgprs)?);
        let items = launch.workgroup.iter().product::<u32>() as usize;
        Ok(Self { shader: shader.clone(), items, sgprs, vgprs, generation })
    }

    /// The lanes that start active in the wave that has `lanes` work-items from `first` on.
    pub fn coverage(&self, first: usize, lanes: usize) -> u64 {
        let (bits, count) = (&self.shader.coverage.0, lanes.min(self.items - first));
        if bits.is_empty() {
            return low_bits(count as u32);
        }
        (0..count).map(|lane| u64::from(bits[(first + lane) % bits.len()]) << lane).sum()
    }
}

fn table_address(index: usize) -> u32 {
    (index as u32 + 2) * TABLE_SPACING
}

struct Resolver<'a> {
    shader: &'a Shader,
    dispatch: &'a Dispatch,
    generation: Generation,
}

impl Resolver<'_> {
    fn all(&self, inputs: &[Input]) -> Result<Vec<Source>, String> {
        let mut sources = Vec::new();
        for input in inputs {
            let fixed = match input {
                Input::Named(Named::Index) => {
                    sources.push(Source::Index);
                    continue;
                }
                Input::Each { each } if each.is_empty() => return Err("`each` needs at least one number".into()),
                Input::Each { each } => {
                    sources.push(Source::Each(each.iter().map(|dword| dword.0).collect()));
                    continue;
                }
                Input::Number(dword) => vec![dword.0],
                Input::Named(Named::Driver) => vec![TABLE_SPACING],
                &Input::Table { table } if table < self.shader.tables.len() => vec![table_address(table)],
                Input::Table { table } => return Err(format!("there is no table {table}")),
                &Input::Address { address } => dwords(self.buffer(address)?.0.into())[..2].into(),
                &Input::Buffer { buffer, stride, format } => self.buffer_descriptor(buffer, stride, format)?.into(),
                Input::Image(image) => self.image_descriptor(image)?.into(),
                Input::Sampler { sampler } => sampler.encode().into(),
            };
            sources.extend(fixed.into_iter().map(|dword| Source::Each(vec![dword])));
        }
        Ok(sources)
    }

    fn buffer(&self, index: usize) -> Result<(u64, usize), String> {
        self.dispatch.buffer(index).ok_or_else(|| format!("`args` has no buffer {index}"))
    }

    fn buffer_descriptor(&self, index: usize, stride: u16, format: Format) -> Result<[u32; 4], String> {
        const CHECK_INDEX: u32 = 1 << 28;
        const CHECK_BYTES: u32 = 3 << 28;
        const RESOURCE_LEVEL: u32 = 1 << 24;
        if stride >= 1 << 14 {
            return Err(format!("a buffer's stride is less than {}", 1 << 14));
        }
        let ((base, size), check) = (self.buffer(index)?, if stride == 0 { CHECK_BYTES } else { CHECK_INDEX });
        let flags = match self.generation {
            Generation::Gfx9 => 0,
            Generation::Rdna2 => check | RESOURCE_LEVEL,
            Generation::Rdna3 => check,
        };
        let (records, last) =
            (size as u32 / u32::from(stride.max(1)), View::plain(format).buffer_bits(self.generation)?);
        Ok([base as u32, (base >> 32) as u32 | u32::from(stride) << 16, records, last | flags])
    }

    fn image_descriptor(&self, &Image { image, dim, size, levels, format }: &Image) -> Result<[u32; 8], String> {
        if size.iter().any(|size| !(1..=Texture::MAX_SIZE).contains(size)) || !(1..=16).contains(&levels) {
            return Err(format!("an image has sizes from 1 to {}, and 1 to 16 levels", Texture::MAX_SIZE));
        }
        let ((base, room), last_level) =
            (self.buffer(image)?, if dim.has_samples() { levels.ilog2() } else { levels - 1 });
        let texture = Texture { base, view: View::plain(format), dim, size, first_level: 0, last_level };
        match texture.bytes_before(texture.levels()) {
            needed if needed > room as u64 => {
                Err(format!("an image needs {needed} bytes, and buffer {image} has {room}"))
            }
            _ => texture.encode(self.generation),
        }
    }
}
