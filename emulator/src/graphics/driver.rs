//! What a graphics driver does before a shader starts: buffers, descriptors and the first registers.

use super::format::{Format, View};
use super::launch::{Image, Input, Named, Shader};
use super::texture::Texture;
use crate::bits::{low_bits, to_dwords};
use crate::buffer_descriptor::BufferDescriptor;
use crate::dispatch::{Dispatch, Extent, Parameter, Signature};
use crate::error::Error;
use crate::launch::{Argument, Launch};
use crate::memory::Memory;
use crate::processor::Family;

/// The tables lie this far apart. The driver's is first, and the launch's follow.
const TABLE_SPACING: u32 = 1 << 20;
/// The low dword of the code's address.
const CODE: u32 = 1 << 31;
/// The bytes that the driver's table starts with.
const SCRATCH_DESCRIPTORS: usize = 2 * size_of::<u128>();
const MAX_TABLES: usize = 1000;
const MAX_LEVELS: u32 = 16;
/// As the offset from which a table is writable.
const READ_ONLY: usize = usize::MAX;

/// One dword of a register or table.
#[derive(Clone)]
pub enum InputDword {
    /// A value for each work-item or wave. The values repeat.
    Each(Vec<u32>),
    /// The number of the work-item or wave.
    Index,
}

impl InputDword {
    /// The dword for the work-item or the wave with this number.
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
    pub sgprs: Vec<InputDword>,
    pub vgprs: Vec<InputDword>,
}

/// Takes each of the launch's arguments for a buffer, so that a [`Dispatch`] gives them their addresses.
pub fn signature(launch: &Launch) -> Result<Signature, Error> {
    if launch.grid != launch.workgroup {
        return Err(Error::Invalid("a shader's launch is one work-group, so `grid` must equal `workgroup`".into()));
    }
    if launch.args.iter().any(|argument| matches!(argument, Argument::Value(_) | Argument::Local(_))) {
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
    pub fn new(
        launch: &Launch,
        shader: &Shader,
        dispatch: &Dispatch,
        family: Family,
        memory: &mut Memory,
    ) -> Result<Self, Error> {
        if shader.tables.len() > MAX_TABLES {
            return Err(Error::Invalid(format!("a launch has at most {MAX_TABLES} tables")));
        }
        let resolve = |inputs: &[Input]| Resolver { shader, dispatch, family }.all(inputs).map_err(Error::Invalid);
        let table_bytes = |start: usize, table: &[Input]| {
            let mut bytes = vec![0; start];
            bytes.extend(resolve(table)?.iter().flat_map(|source| source.get(0).to_le_bytes()));
            if bytes.len() >= TABLE_SPACING as usize {
                return Err(Error::Invalid(format!("a table has less than {TABLE_SPACING} bytes")));
            }
            Ok(bytes)
        };
        let drivers_bytes = table_bytes(SCRATCH_DESCRIPTORS, &shader.driver_table)?;
        memory.pin("the driver's table".into(), shader.driver_table(), drivers_bytes, READ_ONLY)?;
        for (index, table) in shader.tables.iter().enumerate() {
            memory.pin(
                format!("table {index}"),
                shader.address(table_address(index)),
                table_bytes(0, table)?,
                READ_ONLY,
            )?;
        }
        let sgprs = resolve(&shader.sgprs)?;
        let vgprs = resolve(&shader.vgprs)?;
        let items = launch.workgroup.iter().product::<u32>() as usize;
        Ok(Self { shader: shader.clone(), items, sgprs, vgprs })
    }

    /// Puts the scratch descriptor in the driver's table, once for graphics and once for compute.
    pub fn provide_scratch(&self, descriptor: BufferDescriptor, memory: &mut Memory) {
        let table = memory.contents_mut(self.shader.driver_table());
        table[..SCRATCH_DESCRIPTORS].copy_from_slice(&descriptor.0.to_le_bytes().repeat(2));
    }

    /// The lanes that start active in the wave that has `lanes` work-items from `first` on.
    pub fn coverage(&self, first: usize, lanes: usize) -> u64 {
        let bits = &self.shader.coverage.0;
        let count = lanes.min(self.items - first);
        if bits.is_empty() {
            return low_bits(count as u32);
        }
        (0..count).map(|lane| u64::from(bits[(first + lane) % bits.len()]) << lane).sum()
    }
}

fn table_address(index: usize) -> u32 {
    (index as u32 + 2) * TABLE_SPACING
}

/// Turns the inputs of a launch into dwords.
struct Resolver<'a> {
    shader: &'a Shader,
    dispatch: &'a Dispatch,
    family: Family,
}

impl Resolver<'_> {
    fn all(&self, inputs: &[Input]) -> Result<Vec<InputDword>, String> {
        let mut sources = Vec::new();
        for input in inputs {
            let fixed = match input {
                Input::Named(Named::Index) => {
                    sources.push(InputDword::Index);
                    continue;
                }
                Input::Each { each } if each.is_empty() => return Err("`each` needs at least one number".into()),
                Input::Each { each } => {
                    sources.push(InputDword::Each(each.iter().map(|dword| dword.0).collect()));
                    continue;
                }
                Input::Number(dword) => vec![dword.0],
                Input::Named(Named::Driver) => vec![TABLE_SPACING],
                &Input::Table { table } if table < self.shader.tables.len() => vec![table_address(table)],
                Input::Table { table } => return Err(format!("there is no table {table}")),
                &Input::Address { address } => to_dwords(self.buffer(address)?.address.into())[..2].into(),
                &Input::Buffer { buffer, stride, format } => self.buffer_descriptor(buffer, stride, format)?.into(),
                Input::Image(image) => self.image_descriptor(image)?.into(),
                Input::Sampler { sampler } => sampler.encode(self.family).into(),
            };
            sources.extend(fixed.into_iter().map(|dword| InputDword::Each(vec![dword])));
        }
        Ok(sources)
    }

    fn buffer(&self, index: usize) -> Result<Extent, String> {
        self.dispatch.buffer(index).ok_or_else(|| format!("`args` has no buffer {index}"))
    }

    fn buffer_descriptor(&self, index: usize, stride: u16, format: Format) -> Result<[u32; 4], String> {
        if stride > BufferDescriptor::MAX_STRIDE {
            return Err(format!("a buffer's stride is at most {}", BufferDescriptor::MAX_STRIDE));
        }
        let Extent { address, size } = self.buffer(index)?;
        let view = View::plain(format).buffer_bits(self.family)?;
        Ok(to_dwords(BufferDescriptor::new(address, size, stride, view, self.family).0))
    }

    fn image_descriptor(&self, &Image { image, dim, size, levels, format }: &Image) -> Result<[u32; 8], String> {
        if size.iter().any(|size| !(1..=Texture::MAX_SIZE).contains(size)) || !(1..=MAX_LEVELS).contains(&levels) {
            return Err(format!("an image has sizes from 1 to {}, and 1 to {MAX_LEVELS} levels", Texture::MAX_SIZE));
        }
        let buffer = self.buffer(image)?;
        let last_level = if dim.has_samples() { levels.ilog2() } else { levels - 1 };
        let texture =
            Texture { base: buffer.address, view: View::plain(format), dim, size, first_level: 0, last_level };
        let needed = texture.bytes_before(texture.levels());
        if needed > buffer.size as u64 {
            return Err(format!("an image needs {needed} bytes, and buffer {image} has {}", buffer.size));
        }
        texture.encode(self.family)
    }
}
