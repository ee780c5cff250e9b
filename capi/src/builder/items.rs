//! The ids by which C knows a builder's types, functions, variables, blocks and values.

use super::Result;
use super::arguments::Array;
use crate::error::Error;
use gcnc::builder::{Block, Function, Type, Value, Variable};

/// From 1; 0 is none.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Id(u32);

/// `enum gcnc_plain_type`
const PLAIN_TYPES: [Type; 10] =
    [Type::VOID, Type::I1, Type::I8, Type::I16, Type::I32, Type::I64, Type::F16, Type::BF16, Type::F32, Type::F64];

/// What an id may stand for.
pub trait Kind: Sized {
    const NAME: &str;
    fn of(item: Item) -> Option<Self>;
}

/// What a step gives.
pub trait Made {
    type ForC: Default;
    fn register(self, items: &mut Items) -> Result<Self::ForC>;
}

impl Made for () {
    type ForC = ();

    fn register(self, _: &mut Items) -> Result<()> {
        Ok(())
    }
}

macro_rules! kinds {
    ($($kind:ident $name:literal),*) => {
        #[derive(Clone, Copy)]
        pub enum Item {
            $($kind($kind)),*
        }

        $(impl Kind for $kind {
            const NAME: &str = $name;

            fn of(item: Item) -> Option<Self> {
                if let Item::$kind(it) = item { Some(it) } else { None }
            }
        }

        impl Made for $kind {
            type ForC = Id;

            fn register(self, items: &mut Items) -> Result<Id> {
                items.0.push(Item::$kind(self));
                items.0.len().try_into().map(Id).map_err(|_| Error::usage("the builder has run out of ids"))
            }
        })*
    };
}

kinds!(Type "type", Function "function", Variable "variable", Block "block", Value "value");

pub struct Items(Vec<Item>);

impl Items {
    pub fn new() -> Self {
        Self(PLAIN_TYPES.map(Item::Type).into())
    }

    pub fn get<T: Kind>(&self, Id(id): Id) -> Result<T> {
        let item = id.checked_sub(1).and_then(|index| self.0.get(index as usize));
        item.copied().and_then(T::of).ok_or_else(|| Error::usage(&format!("{id} is not the id of a {}", T::NAME)))
    }

    pub fn optional<T: Kind>(&self, id: Id) -> Result<Option<T>> {
        (id.0 != 0).then(|| self.get(id)).transpose()
    }

    pub fn list<T: Kind>(&self, ids: Array<Id>, count: usize) -> Result<Vec<T>> {
        ids.read(count)?.iter().map(|&id| self.get(id)).collect()
    }
}
