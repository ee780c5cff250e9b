//! Reads a front end's metadata, and finds the places in it where the back end's goes.

use super::value::Value;
use crate::error::Error;

/// Far deeper than PAL's metadata, and shallow enough for the stack.
const MAX_DEPTH: usize = 64;

type Result<T> = std::result::Result<T, Error>;

fn bad(reason: impl Into<String>) -> Error {
    Error::BadPalMetadata(reason.into())
}

impl<'a> Value<'a> {
    pub fn from_message_pack(mut bytes: &[u8]) -> Result<Self> {
        let read = rmpv::decode::read_value_with_max_depth(&mut bytes, MAX_DEPTH);
        Self::from_read(read.map_err(|cause| bad(format!("is not MessagePack: {cause}")))?)
    }

    /// Takes what assembly can spell too.
    fn from_read(value: rmpv::Value) -> Result<Self> {
        use rmpv::Value::*;
        Ok(match value {
            Nil => Self::Nil,
            Boolean(value) => Self::Bool(value),
            Integer(value) if let Some(natural) = value.as_u64() => Self::Number(natural),
            Integer(value) => Self::Negative(value.as_i64().expect("an integer has 64 bits")),
            F32(value) => Self::Real(value.into()),
            F64(value) => Self::Real(value),
            String(text) => text.into_str().ok_or_else(|| bad("holds a string that is not UTF-8"))?.into(),
            Array(items) => Self::List(items.into_iter().map(Self::from_read).collect::<Result<_>>()?),
            Map(entries) => Self::from_read_entries(entries)?,
            Binary(_) | Ext(..) => return Err(bad("holds binary data, which assembly cannot spell")),
        })
    }

    fn from_read_entries(read: Vec<(rmpv::Value, rmpv::Value)>) -> Result<Self> {
        let mut entries = Vec::new();
        for (key, value) in read {
            if !key.is_str() && !key.is_u64() {
                return Err(bad("has a key that is neither a string nor a natural number"));
            }
            entries.push((Self::from_read(key)?, Self::from_read(value)?));
        }
        entries.sort_by(|(a, _), (b, _)| a.partial_cmp(b).expect("no key is a float"));
        if !entries.is_sorted_by(|(a, _), (b, _)| a < b) {
            return Err(bad("has a key twice in one map"));
        }
        Ok(Self::Map(entries))
    }

    /// The value for a key of this map, which is added as nil if it is missing. Nil becomes a map.
    pub fn entry(&mut self, key: impl Into<Self>) -> Result<&mut Self> {
        if *self == Self::Nil {
            *self = Self::Map(Vec::new());
        }
        let Self::Map(entries) = self else { return Err(bad("has something else where PAL expects a map")) };
        let key = key.into();
        let index = entries.partition_point(|(other, _)| *other < key);
        if entries.get(index).is_none_or(|(found, _)| *found != key) {
            entries.insert(index, (key, Self::Nil));
        }
        Ok(&mut entries[index].1)
    }

    /// The first item of this list, likewise.
    pub fn first_item(&mut self) -> Result<&mut Self> {
        if *self == Self::Nil {
            *self = Self::List(Vec::new());
        }
        let Self::List(items) = self else { return Err(bad("has something else where PAL expects a list")) };
        if items.is_empty() {
            items.push(Self::Nil);
        }
        Ok(&mut items[0])
    }

    pub fn set(&mut self, key: impl Into<Self>, value: impl Into<Self>) -> Result<()> {
        *self.entry(key)? = value.into();
        Ok(())
    }

    pub fn get(&self, key: &'a str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        let key = Self::from(key);
        entries.iter().find(|(found, _)| *found == key).map(|(_, value)| value)
    }

    /// Zero for anything that is not a natural number.
    pub fn number(&self) -> u64 {
        if let Self::Number(number) = *self { number } else { 0 }
    }
}
