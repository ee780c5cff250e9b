//! A large file of bitcode, of which only the tables are in memory. Each body is read from it when it is needed.
//!
//! LLVM writes a module's tables first, then its bodies, and then an index of where each body is.

use super::codes::block;
use super::stream::{Bits, Header, OUTERMOST_WIDTH, UnreadBlock, cut_short};
use super::{MAGIC, damaged};
use crate::text::check_size;
use crate::{Error, Loc, Result};
use std::fs::File;

/// A block's header takes no more.
const HEADER_BYTES: u64 = 16;
/// A symbol's record is seldom longer than its name, and the other tables of a library seldom take more than this.
const SMALL_TABLES_BYTES: u64 = 1 << 16;

pub struct Parts {
    file: SizedFile,
    /// The start of the module's block, which should reach past its first body.
    pub(super) module: FetchedBlock,
    pub(super) strings: FetchedBlock,
}

pub struct FetchedBlock {
    header: Header,
    bytes: Vec<u8>,
}

impl FetchedBlock {
    pub fn unread(&self) -> UnreadBlock<'_> {
        self.header.with(&self.bytes)
    }
}

impl Parts {
    /// If this or [`super::Bitcode::open_parts`] fails, the file may still be good when it is read whole.
    pub fn read(file: File) -> Result<Self> {
        let file = SizedFile { len: file.metadata().map_err(unreadable)?.len(), file };
        check_size(file.len.try_into().unwrap_or(usize::MAX))?;
        if file.read(0, MAGIC.len() as u64)? != MAGIC {
            return Err(damaged("it does not start as bitcode does"));
        }
        let mut blocks = Vec::new();
        let mut offset = MAGIC.len() as u64;
        while offset < file.len {
            let (header, start) = file.header_at(offset, OUTERMOST_WIDTH)?;
            blocks.extend(matches!(header.id, block::MODULE | block::STRINGS).then_some((header, start)));
            offset = start + header.len;
        }
        let [
            (module @ Header { id: block::MODULE, .. }, module_start),
            (strings @ Header { id: block::STRINGS, .. }, strings_start),
        ] = blocks[..]
        else {
            return Err(damaged("it is not one module and its names"));
        };
        let tables_len = module.len.min(strings.len + SMALL_TABLES_BYTES);
        Ok(Self {
            module: FetchedBlock { header: module, bytes: file.read(module_start, tables_len)? },
            strings: FetchedBlock { header: strings, bytes: file.read(strings_start, strings.len)? },
            file,
        })
    }

    /// The block within the module that starts at a 32-bit word of the file.
    pub(super) fn fetch(&self, word: u32, id: u64) -> Result<FetchedBlock> {
        let (header, start) = self.file.header_at(4 * u64::from(word), self.module.header.width)?;
        if header.id != id {
            return Err(damaged("its index leads to the wrong kind of block"));
        }
        Ok(FetchedBlock { header, bytes: self.file.read(start, header.len)? })
    }
}

struct SizedFile {
    file: File,
    len: u64,
}

impl SizedFile {
    /// A block's header, and where its contents start.
    fn header_at(&self, offset: u64, entry_width: u32) -> Result<(Header, u64)> {
        let bytes = self.read(offset, HEADER_BYTES.min(self.len.saturating_sub(offset)))?;
        let mut bits = Bits::new(&bytes);
        Ok((bits.block_start(entry_width)?, offset + bits.bytes_read() as u64))
    }

    fn read(&self, offset: u64, len: u64) -> Result<Vec<u8>> {
        if offset + len > self.len {
            return Err(cut_short());
        }
        let mut bytes = vec![0; len as usize];
        read_at(&self.file, &mut bytes, offset).map_err(unreadable)?;
        Ok(bytes)
    }
}

/// It does not move the file's position, which threads and forked children share.
#[cfg(unix)]
fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> std::io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset)
}

#[cfg(not(unix))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}

fn unreadable(cause: std::io::Error) -> Error {
    Error::new(Loc::NOWHERE, format!("the bitcode cannot be read: {cause}"))
}
