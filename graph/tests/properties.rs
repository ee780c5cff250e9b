//! Each analysis against its definition, on seeded random graphs.

use cranelift_entity::{EntityRef, entity_impl};
use gcnc_graph::{Dominators, Graph, Loops, Regions};

#[derive(Clone, Copy, PartialEq, Eq)]
struct Node(u32);
entity_impl!(Node, "n");

/// Each graph with its seed. Most edges are short, as in a program.
fn graphs() -> impl Iterator<Item = (u64, Graph<Node>)> {
    (0..2000).map(|seed| (seed, random_graph(seed)))
}

fn random_graph(seed: u64) -> Graph<Node> {
    let mut random = fastrand::Rng::with_seed(seed);
    let count = random.usize(1..16);
    let reach = random.usize(2..8);
    Graph::new(count, |from: Node| {
        let next = from.index() + 1;
        let near = from.index().saturating_sub(reach / 2)..(from.index() + reach).min(count);
        let mut targets = Vec::new();
        for to in [next, random.usize(near.clone()), random.usize(near)] {
            let chance_in_ten = if to == next { 9 } else { 3 };
            if (1..count).contains(&to) && random.u8(..10) < chance_in_ten {
                targets.push(Node::new(to));
            }
        }
        targets
    })
}

fn nodes(graph: &Graph<Node>) -> impl Iterator<Item = Node> + Clone {
    (0..graph.node_count()).map(Node::new)
}

fn reaches(graph: &Graph<Node>, from: Node, to: Node, avoiding: Node) -> bool {
    let mut seen = vec![avoiding];
    let mut work = vec![from];
    while let Some(node) = work.pop() {
        if !seen.contains(&node) {
            seen.push(node);
            work.extend(graph.successors(node));
        }
    }
    seen[1..].contains(&to)
}

#[test]
fn a_dominator_is_on_every_path() {
    for (seed, graph) in graphs() {
        let dominators = Dominators::new(&graph);
        for a in nodes(&graph) {
            for b in nodes(&graph) {
                assert_eq!(dominators.dominates(a, b), !reaches(&graph, Node(0), b, a), "seed {seed}: {a} and {b}");
            }
        }
    }
}

#[test]
fn a_loop_has_what_reaches_its_back_edges() {
    for (seed, graph) in graphs() {
        let dominators = Dominators::new(&graph);
        let loops = Loops::new(&graph, &dominators);
        let reachable = nodes(&graph).filter(|&it| dominators.is_reachable(it));
        for header in reachable.clone() {
            let is_latch = |&&from: &&Node| dominators.is_reachable(from) && dominators.dominates(header, from);
            let latches: Vec<_> = graph.predecessors(header).iter().filter(is_latch).collect();
            assert_eq!(loops.headed_by(header).is_some(), !latches.is_empty(), "seed {seed}: {header}");
            let Some(id) = loops.headed_by(header) else { continue };
            for node in reachable.clone() {
                let is_inside = node == header || latches.iter().any(|&&latch| reaches(&graph, node, latch, header));
                assert_eq!(loops.contains(id, node), is_inside, "seed {seed}: {node} in {header}");
            }
        }
    }
}

#[test]
fn a_region_has_one_way_in_and_one_way_out() {
    let mut found = 0;
    for (seed, graph) in graphs() {
        let regions = Regions::new(&graph);
        for (end, earliest) in nodes(&graph).flat_map(|end| nodes(&graph).map(move |earliest| (end, earliest))) {
            let Some(before) = regions.before(end, earliest).map(Node::index) else { continue };
            let end = end.index();
            assert!((earliest.index()..end).contains(&before), "seed {seed}: before {end}");
            found += usize::from(before + 1 < end);
            for node in before + 1..=end {
                let from = graph.predecessors(Node::new(node));
                assert!(from.iter().all(|from| (before..end).contains(&from.index())), "seed {seed}: into {node}");
            }
            for node in before + 1..end {
                let to = graph.successors(Node::new(node));
                assert!(to.iter().all(|to| (before + 1..=end).contains(&to.index())), "seed {seed}: out of {node}");
            }
        }
    }
    assert!(found > 500, "only {found} regions");
}

#[test]
fn each_of_many_nested_loops_is_a_region() {
    // The heads are 1 to 100, and the ends 101 to 200 from the inside out.
    let successors = |Node(number)| match number {
        0..=100 => vec![Node(number + 1)],
        101..=200 => vec![Node(number + 1), Node(201 - number)],
        _ => vec![],
    };
    let regions = Regions::new(&Graph::new(202, successors));
    assert!((102..202).all(|end| regions.before(Node(end), Node(0)) == Some(Node(201 - end))));
}

#[test]
fn a_run_of_branches_is_a_region_from_each_of_them() {
    // Each even node may skip the odd one after it.
    let successors = |Node(number)| (number + 1..=(number + 2) & !1).filter(|&to| to <= 200).map(Node);
    let regions = Regions::new(&Graph::new(201, successors));
    for end in (2..=200).step_by(2) {
        for earliest in (0..end).step_by(2) {
            assert!(regions.before(Node(end), Node(earliest)) == Some(Node(earliest)), "from {earliest} to {end}");
        }
    }
}
