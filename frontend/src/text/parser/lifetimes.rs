//! Reads the lifetime markers of a function, for the one thing that they are good for here: stack objects that are
//! never alive together can share their bytes. The markers themselves do not become instructions.

use crate::ir::{Body, Cast, Op, SharedBytes};
use crate::ssa::{Block, Value};
use cranelift_entity::SecondaryMap;
use std::cmp::Reverse;

/// A bit for each object that is followed. Only the largest are.
type Objects = u64;
/// Smaller objects mostly end up in registers, and are not worth following.
const LEAST_BYTES: u32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Lifetime {
    Start,
    End,
}

pub struct Marker {
    pub block: Block,
    pub pointer: Value,
    pub lifetime: Lifetime,
}

/// A marker of an object that is followed.
#[derive(Clone, Copy)]
struct Event {
    object: usize,
    lifetime: Lifetime,
}

impl Event {
    fn after(self, alive: Objects) -> Objects {
        if self.lifetime == Lifetime::Start { alive | 1 << self.object } else { alive & !(1 << self.object) }
    }
}

/// The `markers` of each block are in their order.
pub fn share_stack(body: &mut Body, markers: &[Marker]) {
    let Some(objects) = largest_objects(body, markers).filter(|objects| objects.len() > 1) else { return };
    let mut events = SecondaryMap::<Block, Vec<Event>>::new();
    for marker in markers {
        let alloca = without_cast(body, marker.pointer);
        if let Some(object) = objects.iter().position(|&object| object == alloca) {
            events[marker.block].push(Event { object, lifetime: marker.lifetime });
        }
    }
    let alive_at_start = alive_at_starts(body, &events, objects.len());

    // Each object joins the first group that it never meets.
    let mut groups: Vec<Objects> = Vec::new();
    for (object, &alloca) in objects.iter().enumerate() {
        let meets = |other: usize| (alive_at_start[object] >> other | alive_at_start[other] >> object) & 1 != 0;
        let is_apart = |&group: &Objects| (0..object).all(|other| group >> other & 1 == 0 || !meets(other));
        let group = groups.iter().position(is_apart).unwrap_or(groups.len());
        groups.resize(groups.len().max(group + 1), 0);
        groups[group] |= 1 << object;
        if let Op::Alloca { shares, .. } = &mut body[alloca].op {
            *shares = Some(SharedBytes(group as u8));
        }
    }
}

fn without_cast(body: &Body, pointer: Value) -> Value {
    if body[pointer].op == Op::Cast(Cast::AddrSpace) { body.args(pointer)[0] } else { pointer }
}

/// Of those whose life a marker starts, the largest first. None if it is not plain which object a marker starts.
fn largest_objects(body: &Body, markers: &[Marker]) -> Option<Vec<Value>> {
    let mut objects = Vec::new();
    for marker in markers.iter().filter(|marker| marker.lifetime == Lifetime::Start) {
        let alloca = without_cast(body, marker.pointer);
        let Op::Alloca { size, .. } = body[alloca].op else { return None };
        if size >= LEAST_BYTES {
            objects.push((Reverse(size), alloca));
        }
    }
    objects.sort_unstable();
    objects.dedup();
    Some(objects.into_iter().map(|(_, alloca)| alloca).take(Objects::BITS as usize).collect())
}

/// For each object, those that may be alive where its life starts.
fn alive_at_starts(body: &Body, events: &SecondaryMap<Block, Vec<Event>>, count: usize) -> Vec<Objects> {
    let mut alive_at_start = vec![0; count];
    let mut alive_at_entry = SecondaryMap::<Block, Option<Objects>>::new();
    let mut work = vec![(Block::ENTRY, 0)];
    while let Some((block, arriving)) = work.pop() {
        let mut alive = alive_at_entry[block].unwrap_or(0) | arriving;
        if alive_at_entry[block].replace(alive) == Some(alive) {
            continue;
        }
        for &event in &events[block] {
            if event.lifetime == Lifetime::Start {
                alive_at_start[event.object] |= alive;
            }
            alive = event.after(alive);
        }
        work.extend(body.blocks[block].terminator.targets().map(|target| (target, alive)));
    }
    alive_at_start
}
