//! The tree that metadata is made of, and its MessagePack form.

use rmp::encode::{ByteBuf, ValueWriteError, write_array_len, write_bool, write_map_len, write_str, write_uint};
use std::borrow::Cow;
use std::convert::Infallible;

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
    pub fn map(entries: impl IntoIterator<Item = (&'a str, Option<Self>)>) -> Self {
        let mut entries: Vec<_> = entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
        entries.sort_by_key(|&(key, _)| key);
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn message_pack(&self) -> Vec<u8> {
        let mut buffer = ByteBuf::new();
        self.pack(&mut buffer).expect("writing to memory cannot fail");
        buffer.into_vec()
    }

    /// It may recurse, as the tree's depth does not depend on the input.
    fn pack(&self, out: &mut ByteBuf) -> Result<(), ValueWriteError<Infallible>> {
        match self {
            Self::Bool(value) => write_bool(out, *value).map_err(ValueWriteError::InvalidMarkerWrite)?,
            Self::Number(value) => {
                write_uint(out, *value)?;
            }
            Self::Text(text) => write_str(out, text)?,
            Self::List(items) => {
                write_array_len(out, items.len() as u32)?;
                for item in items {
                    item.pack(out)?;
                }
            }
            Self::Map(entries) => {
                write_map_len(out, entries.len() as u32)?;
                for (key, value) in entries {
                    key.pack(out)?;
                    value.pack(out)?;
                }
            }
        }
        Ok(())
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
pub(super) fn always<'a>(value: impl Into<Value<'a>>) -> Option<Value<'a>> {
    Some(value.into())
}
