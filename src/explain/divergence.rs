//! Each value as uniform or divergent, with the reasons.

use super::facts::{Facts, Item, ItemId, Reason};
use super::text::Text;
use cranelift_entity::{PrimaryMap, SecondaryMap};
use gcnc_frontend::Loc;
use std::collections::BTreeMap;

/// The links that are spelt out before a chain skips to its source. Each has a row of its own too.
const LINKS: usize = 4;

type Items = PrimaryMap<ItemId, Item>;

pub struct Row {
    pub loc: Loc,
    /// None if it is uniform.
    pub chain: Option<String>,
}

/// The item that this one is divergent because of.
fn culprit(item: Item) -> Option<ItemId> {
    match item.reason? {
        Reason::Source(_) => None,
        Reason::Operand(other) | Reason::Join(other) | Reason::LoopExit(other) => Some(other),
    }
}

/// One for each place in the text, in order. A place that has become several values is divergent if any is.
pub fn rows(facts: &Facts, text: &Text) -> Vec<Row> {
    let items = &facts.items;
    let mut places = BTreeMap::<Loc, ItemId>::new();
    for (id, item) in items.iter().filter(|(_, item)| text.line_of(item.loc).is_some()) {
        let chosen = places.entry(item.loc).or_insert(id);
        if items[*chosen].reason.is_none() {
            *chosen = id;
        }
    }
    let sources = sources(items);
    let chain_of = |id: ItemId| items[id].reason.and(sources[id]).map(|source| chain(items, id, source, text));
    places.into_iter().map(|(loc, id)| Row { loc, chain: chain_of(id) }).collect()
}

/// The item at the end of each one's chain.
fn sources(items: &Items) -> SecondaryMap<ItemId, Option<ItemId>> {
    let mut sources = SecondaryMap::<ItemId, Option<ItemId>>::new();
    for start in items.keys() {
        let mut path = vec![start];
        let mut end = start;
        while let Some(next) = culprit(items[end]).filter(|_| sources[end].is_none()) {
            path.push(next);
            end = next;
        }
        let source = sources[end].unwrap_or(end);
        for id in path {
            sources[id] = Some(source);
        }
    }
    sources
}

fn chain(items: &Items, start: ItemId, source: ItemId, text: &Text) -> String {
    let mut words = String::from("it ");
    let mut at = start;
    for _ in 0..LINKS {
        let Some(next) = culprit(items[at]) else { break };
        let name = text.name(items[next].loc);
        words += &match items[at].reason {
            Some(Reason::Join(_)) => format!("merges the two sides of the branch at {name}, which "),
            Some(Reason::LoopExit(_)) => {
                format!("reads a value of a loop that lanes leave at different times, by the branch at {name}, which ")
            }
            _ if items[next].loc == items[at].loc => String::new(),
            _ => format!("uses {name}, which "),
        };
        at = next;
    }
    if at != source {
        words += &format!("in the end depends on {}, which ", text.name(items[source].loc));
    }
    match items[source].reason {
        Some(Reason::Source(why)) => words + why,
        _ => words + "is divergent",
    }
}

pub fn describe(facts: &Facts, text: &Text) -> String {
    let mut lines = String::new();
    for Row { loc, chain } in rows(facts, text) {
        let line = text.line_of(loc).unwrap_or(0);
        let kind = if chain.is_some() { "divergent" } else { "uniform" };
        lines += &format!("{line:6}  {kind:9}  {}\n", text.quote(loc));
        if let Some(chain) = chain {
            lines += &format!("{:21}{chain}\n", "");
        }
    }
    lines
}
