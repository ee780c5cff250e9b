//! The metadata that runtimes read: one tree, written as MessagePack in ELF and as YAML in assembly.

mod hsa;
mod pal;
mod yaml;

pub(crate) use hsa::hsa_metadata;
pub(crate) use pal::pal_metadata;

use std::borrow::Cow;

pub(crate) enum Value<'a> {
    Bool(bool),
    Number(u64),
    Text(Cow<'a, str>),
    List(Vec<Value<'a>>),
    /// Sorted by key, as LLVM's tools write maps.
    Map(Vec<(Value<'a>, Value<'a>)>),
}

impl<'a> Value<'a> {
    /// Without the entries that have no value.
    fn map(entries: impl IntoIterator<Item = (&'a str, Option<Self>)>) -> Self {
        let mut entries: Vec<_> = entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
        entries.sort_by_key(|entry| entry.0);
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn message_pack(&self) -> Vec<u8> {
        let mut buffer = rmp::encode::ByteBuf::new();
        self.pack(&mut buffer);
        buffer.into_vec()
    }

    /// The tree's depth does not depend on the input, and writing to memory cannot fail.
    fn pack(&self, out: &mut rmp::encode::ByteBuf) {
        use rmp::encode::{write_array_len, write_bool, write_map_len, write_str, write_uint};
        match self {
            Self::Bool(value) => _ = write_bool(out, *value),
            Self::Number(value) => _ = write_uint(out, *value),
            Self::Text(text) => _ = write_str(out, text),
            Self::List(items) => {
                _ = write_array_len(out, items.len() as u32);
                items.iter().for_each(|item| item.pack(out));
            }
            Self::Map(entries) => {
                _ = write_map_len(out, entries.len() as u32);
                entries.iter().flat_map(|(key, value)| [key, value]).for_each(|part| part.pack(out));
            }
        }
    }
}

impl From<u32> for Value<'_> {
    fn from(value: u32) -> Self {
        Self::Number(value.into())
    }
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

/// Both formats hold Unicode, so other bytes become U+FFFD.
impl<'a> From<&'a Vec<u8>> for Value<'a> {
    fn from(bytes: &'a Vec<u8>) -> Self {
        Self::Text(String::from_utf8_lossy(bytes))
    }
}

/// The value of an entry that is always there.
fn always<'a>(value: impl Into<Value<'a>>) -> Option<Value<'a>> {
    Some(value.into())
}
