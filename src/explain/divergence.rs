//! Each value as uniform or divergent, with the reasons.

use super::facts::{Facts, Item, Reason};
use super::text::Text;
use gcnc_frontend::Loc;
use std::collections::BTreeMap;
use std::fmt::Write;

/// The links that are spelt out before a chain skips to its source. Each has a row of its own too.
const LINKS: usize = 4;

pub struct Row {
    pub loc: Loc,
    /// None if it is uniform.
    pub chain: Option<String>,
}

fn next(item: Item) -> Option<usize> {
    match item.reason? {
        Reason::Source(_) => None,
        Reason::Operand(other) | Reason::Join(other) | Reason::LoopExit(other) => Some(other),
    }
}

/// One for each place in the text, in order. A place that has become several values is divergent if any is.
pub fn rows(facts: &Facts, text: &Text) -> Vec<Row> {
    let mut places = BTreeMap::<Loc, usize>::new();
    for (index, item) in facts.items.iter().enumerate().filter(|(_, item)| text.line_of(item.loc).is_some()) {
        let chosen = places.entry(item.loc).or_insert(index);
        if facts.items[*chosen].reason.is_none() {
            *chosen = index;
        }
    }
    let sources = sources(&facts.items);
    let chain = |index: usize| facts.items[index].reason.map(|_| chain(&facts.items, index, sources[index], text));
    places.into_iter().map(|(loc, index)| Row { loc, chain: chain(index) }).collect()
}

/// The item at the end of each one's chain.
fn sources(items: &[Item]) -> Vec<usize> {
    let mut sources = vec![None; items.len()];
    for start in 0..items.len() {
        let path: Vec<usize> =
            std::iter::successors(Some(start), |&at| next(items[at]).filter(|_| sources[at].is_none())).collect();
        let end = path[path.len() - 1];
        let source = sources[end].unwrap_or(end);
        path.into_iter().for_each(|at| sources[at] = Some(source));
    }
    sources.into_iter().flatten().collect()
}

fn chain(items: &[Item], start: usize, source: usize, text: &Text) -> String {
    let (mut words, mut at) = (String::from("it "), start);
    for _ in 0..LINKS {
        let Some(other) = next(items[at]) else { break };
        let name = text.name(items[other].loc);
        _ = match items[at].reason {
            Some(Reason::Join(_)) => write!(words, "merges the two sides of the branch at {name}, which "),
            Some(Reason::LoopExit(_)) => write!(
                words,
                "reads a value of a loop that lanes leave at different times, by the branch at {name}, which "
            ),
            _ if items[other].loc == items[at].loc => Ok(()),
            _ => write!(words, "uses {name}, which "),
        };
        at = other;
    }
    if at != source {
        _ = write!(words, "in the end depends on {}, which ", text.name(items[source].loc));
    }
    words + if let Some(Reason::Source(why)) = items[source].reason { why } else { "is divergent" }
}

pub fn describe(facts: &Facts, text: &Text) -> String {
    let mut lines = String::new();
    for Row { loc, chain } in rows(facts, text) {
        let (line, kind) = (text.line_of(loc).unwrap_or(0), if chain.is_some() { "divergent" } else { "uniform" });
        _ = writeln!(lines, "{line:6}  {kind:9}  {}", text.quote(loc));
        chain.into_iter().for_each(|chain| _ = writeln!(lines, "{:21}{chain}", ""));
    }
    lines
}
