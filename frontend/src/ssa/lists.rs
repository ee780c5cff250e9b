//! A list for each value, all in one array.

use super::{Body, Operation, Value, ValueId};
use std::marker::PhantomData;

pub struct ValueLists<T = Value, V = Value> {
    /// Where each value's list starts, and last where all end.
    starts: Vec<u32>,
    items: Vec<T>,
    keys: PhantomData<V>,
}

impl<T: Copy, V: ValueId> ValueLists<T, V> {
    /// `pairs` gives each `(key, item)` to its argument. It is run twice: to count, and to fill each list from its end.
    pub fn new(values: usize, pairs: impl Fn(&mut dyn FnMut(V, T))) -> Self {
        let mut starts = vec![0u32; values + 1];
        let mut filler = None;
        pairs(&mut |key, item| {
            starts[key.index()] += 1;
            filler = Some(item);
        });
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut items = filler.map_or_else(Vec::new, |item| vec![item; starts[values] as usize]);
        pairs(&mut |key, item| {
            starts[key.index()] -= 1;
            items[starts[key.index()] as usize] = item;
        });
        Self { starts, items, keys: PhantomData }
    }

    pub fn of(&self, value: V) -> &[T] {
        &self.items[self.starts[value.index()] as usize..self.starts[value.index() + 1] as usize]
    }
}

/// The arguments that each block parameter receives.
pub struct Incoming<V = Value>(ValueLists<V, V>);

impl<V: ValueId> Incoming<V> {
    pub fn new<O: Operation<Value = V>>(body: &Body<O>) -> Self {
        Self(ValueLists::new(body.values.len(), |add| {
            for edge in body.blocks.values().flat_map(|block| &block.terminator.edges) {
                for (&param, &arg) in body.blocks[edge.target].params.iter().zip(&body[edge.args]) {
                    add(param, arg);
                }
            }
        }))
    }

    pub fn of(&self, param: V) -> &[V] {
        self.0.of(param)
    }
}
