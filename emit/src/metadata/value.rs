//! The tree that metadata is made of, and its MessagePack form.

use rmp::encode::{self, ByteBuf, ValueWriteError};
use std::borrow::Cow;
use std::convert::Infallible;

/// The variants are in the order in which LLVM's tools sort keys.
#[derive(PartialEq, PartialOrd)]
pub(crate) enum Value<'a> {
    Negative(i64),
    Number(u64),
    Nil,
    Bool(bool),
    Real(f64),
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

    /// It may recurse, as the depth of a tree from the input is limited.
    fn pack(&self, out: &mut ByteBuf) -> Result<(), ValueWriteError<Infallible>> {
        match self {
            Self::Nil => encode::write_nil(out).map_err(ValueWriteError::InvalidMarkerWrite)?,
            Self::Bool(value) => encode::write_bool(out, *value).map_err(ValueWriteError::InvalidMarkerWrite)?,
            Self::Negative(value) => {
                encode::write_sint(out, *value)?;
            }
            Self::Number(value) => {
                encode::write_uint(out, *value)?;
            }
            Self::Real(value) if (*value as f32).is_normal() => encode::write_f32(out, *value as f32)?,
            Self::Real(value) => encode::write_f64(out, *value)?,
            Self::Text(text) => encode::write_str(out, text)?,
            Self::List(items) => {
                encode::write_array_len(out, items.len() as u32)?;
                for item in items {
                    item.pack(out)?;
                }
            }
            Self::Map(entries) => {
                encode::write_map_len(out, entries.len() as u32)?;
                for (key, value) in entries {
                    key.pack(out)?;
                    value.pack(out)?;
                }
            }
        }
        Ok(())
    }
}

impl From<bool> for Value<'_> {
    fn from(value: bool) -> Self {
        Self::Bool(value)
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
